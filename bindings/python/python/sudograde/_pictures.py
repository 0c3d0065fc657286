"""Pictures that are drawn only when they are asked for, even after a pickle."""

from __future__ import annotations

from collections.abc import Callable
from copy import deepcopy
from functools import partial
from typing import Any

from . import _native
from ._puzzle import Puzzle
from ._results import Hint, Step, effect


class Explanation:
    """A walkthrough or a hint. Its pickle holds only the request, which is then made again."""

    def __init__(self, operation: str, *request: Any) -> None:
        self._request = (operation, *request)
        self._found: tuple[Any, list[dict[str, Any]], list[_native.Picture]] | None = None

    def __reduce__(self) -> tuple[Callable[..., Explanation], tuple[Any, ...]]:
        return Explanation, self._request

    def _find(self) -> tuple[Any, list[dict[str, Any]], list[_native.Picture]]:
        """The fields, those of each picture, and the pictures."""
        if self._found is None:
            operation, puzzle, options, *position = self._request
            fields, grid, pictures = getattr(_native, operation)(puzzle, options, *position)
            # The caller may change an array later, so what was read of it is kept, or a copy.
            self._request = (operation, Puzzle._of(grid), options, *deepcopy(position))
            pictured = [*fields["steps"][: len(pictures) - 1], fields] if position else fields
            self._found = fields, pictured, pictures
        return self._found

    def _draw(self, index: int, wanted: list[Any]) -> str | None:
        _, pictured, pictures = self._find()
        # Another release may choose other steps.
        is_same = index < len(pictures) and effect(pictured[index]) == wanted
        return pictures[index].svg() if is_same else None

    def steps(self, steps: list[dict[str, Any]] | None = None, drawn: bool = True) -> list[Step]:
        return [
            Step(step, partial(self._draw, index, effect(step)) if drawn else None)
            for index, step in enumerate(self._find()[0] if steps is None else steps)
        ]

    def hint(self) -> Hint:
        fields, _, pictures = self._find()
        steps = self.steps(fields["steps"], drawn=len(pictures) > 1)
        draw = partial(self._draw, len(pictures) - 1, effect(fields))
        return Hint({**fields, "steps": steps}, draw)
