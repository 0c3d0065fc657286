"""A puzzle that has been read."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, Protocol, TypeAlias

from . import _native
from ._options import GridOptions, keywords

if TYPE_CHECKING:
    from typing_extensions import Self, Unpack


class Array(Protocol):
    """A NumPy array, or anything like one."""

    def tolist(self) -> Any: ...


PuzzleLike: TypeAlias = str | bytes | Sequence[Any] | Array
"""Text in any form that the command line reads, or the cells, flat or by rows."""


class Puzzle(str):
    """One line that is the whole puzzle, with its rules. It draws itself in a notebook.

    >>> Puzzle([[0, 0, 0, 3], [0, 0, 0, 1], [1, 0, 0, 4], [4, 0, 1, 0]])
    '...3...11..44.1.'
    """

    _grid: _native.Grid

    def __new__(cls, source: PuzzleLike, **options: Unpack[GridOptions]) -> Self:
        return cls._of(_native.read(source, keywords(options)))

    @classmethod
    def _of(cls, grid: _native.Grid, text: str | None = None) -> Self:
        puzzle = str.__new__(cls, text or grid.line())
        puzzle._grid = grid
        return puzzle

    @property
    def rows(self) -> list[list[int]]:
        """The digits, with 0 for a blank."""
        return self._grid.rows()

    @property
    def rules(self) -> str | None:
        """Its rules, unless they are the usual ones."""
        return self._grid.rules()

    def to_svg(self) -> str:
        """A picture, as an SVG document."""
        return self._grid.svg()

    _repr_svg_ = to_svg

    def __reduce__(self) -> tuple[Callable[..., Puzzle], tuple[object, ...]]:
        return _load, (str(self), self._grid.save())


def _load(text: str, saved: str) -> Puzzle:
    return Puzzle._of(_native.Grid.load(saved), text)


def _restore(text: str, line: str, options: GridOptions) -> Puzzle:
    """Pickles of an earlier release name this function."""
    return Puzzle._of(_native.read(line, keywords(options)), text)
