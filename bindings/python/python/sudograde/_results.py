"""What the functions give: dicts with the command line's JSON fields."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial
from typing import TYPE_CHECKING, Any, Literal

from ._puzzle import Puzzle


class Fields(dict[str, Any]):
    """A dict whose keys are attributes too."""

    # Hidden from type checkers, so that they catch a misspelt field.
    if not TYPE_CHECKING:

        def __getattr__(self, name: str) -> Any:
            if name not in self:
                raise AttributeError(f"there is no field {name!r}, only {', '.join(self)}")
            return self[name]

    def __dir__(self) -> list[str]:
        return [*super().__dir__(), *self]


def effect(fields: Mapping[str, Any]) -> list[Any]:
    """What a step or a hint does. Unlike its words, that is the same in every release."""
    if "steps" in fields:
        return [fields["mistakes"], *map(effect, fields["steps"])]
    return [fields.get(name) for name in ("technique", "placements", "eliminations")]


class Pictured(Fields):
    """Fields with words and a picture."""

    text: str

    def __init__(self, fields: Mapping[str, Any], draw: Callable[[], str | None] | None) -> None:
        super().__init__(fields)
        self._draw = draw

    def __setstate__(self, state: dict[str, Any]) -> None:
        draw = state["_draw"]
        # Pickles of format 3 know a picture by its number and its words.
        if isinstance(draw, partial) and [*map(type, draw.args)] == [int, str]:
            draw = partial(draw.func, draw.args[0], effect(self))
        self._draw = draw

    def __str__(self) -> str:
        return self.text

    def to_svg(self) -> str | None:
        """A picture, as an SVG document. A step that a hint only points to has none."""
        return self._draw() if self._draw else None

    _repr_svg_ = to_svg


class Report(Fields):
    """What `solve`, `grade` or `repair` found. It has the fields that were asked for."""

    puzzle: Puzzle
    status: Literal["unique", "multiple", "unsolvable"]
    grade: int | None
    exact: bool | None
    at_least: int | None
    band: str | None
    technique: str | None
    solution: Puzzle | None
    error: str | None
    givens: str
    rules: str | None
    clues: int
    nesting: int | None
    effort: float | None
    canonical: str | None
    pencilmarks: str | None
    techniques: dict[str, int] | None
    minimal: bool | None
    link: str | None
    solution_count: int
    all_counted: bool
    solutions: list[str]
    edits: str | None
    fewest: bool


class Step(Pictured):
    """One deduction. It prints and draws itself. Only some have `sets`, `sum` or `cages`."""

    technique: str
    score: int
    pattern: str | None
    move: int
    placements: list[dict[str, int]]
    eliminations: list[dict[str, int]]
    chain: list[dict[str, int]]
    cells: list[dict[str, int]]
    digits: list[int]
    houses: list[dict[str, Any]]
    cover: list[dict[str, Any]]
    proof: dict[str, Any] | None
    strong_links: list[dict[str, Any]]
    fins: list[dict[str, int]]
    sets_grade: bool
    sets: list[list[dict[str, int]]]
    sum: dict[str, Any]
    cages: list[dict[str, Any]]


class Hint(Pictured):
    """A player's mistakes, or else the next steps. It prints and draws itself as a step does."""

    mistakes: list[dict[str, Any]]
    steps: list[Step]


class Check(Fields):
    """An answer that has been marked. It is true only if the answer is solved."""

    verdict: Literal["solved", "unfinished", "wrong", "unreadable"]
    mistakes: list[dict[str, Any]]
    error: str | None
    accuracy: float | None

    def __bool__(self) -> bool:
        return self.verdict == "solved"
