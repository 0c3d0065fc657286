"""One function for each command."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any

from . import _native
from ._errors import UnfinishedError
from ._options import Conditions, Names, Options, Span, keywords, names
from ._pictures import Explanation
from ._puzzle import Puzzle, PuzzleLike
from ._results import Check, Hint, Report, Step

if TYPE_CHECKING:
    from typing_extensions import Unpack


def solve(
    puzzle: PuzzleLike,
    *,
    no_grade: bool = False,
    count_solutions: bool = False,
    list_solutions: bool = False,
    max_solutions: int | None = None,
    columns: Names | None = None,
    **options: Unpack[Options],
) -> Report:
    """The solution, and unless `no_grade` the grade.

    It raises an `Error` unless there is just one solution, or the solutions are counted or listed,
    up to `max_solutions` (1,000).

    >>> solve("...3...11..44.1.").solution
    '2143342112344312'
    >>> solve("." * 16, count_solutions=True).solution_count
    288
    """
    wanted = keywords(
        options,
        no_grade=bool(no_grade),
        count_solutions=bool(count_solutions),
        list_solutions=list_solutions,
        max_solutions=max_solutions,
    )
    return _report(*_native.solve(puzzle, wanted, names(columns)))


def grade(
    puzzle: PuzzleLike, *, columns: Names | None = None, **options: Unpack[Options]
) -> Report:
    """The grade on Makay's scale, with the effort and the techniques used.

    It raises an `Error` if the puzzle has no grade.

    >>> grade("...3...11..44.1.").band
    'beginner'
    """
    return _report(*_native.grade(puzzle, keywords(options), names(columns)))


def repair(
    puzzle: PuzzleLike,
    *,
    count: int = 5,
    grade: Span[int] | None = None,
    band: str | None = None,
    columns: Names | None = None,
    **options: Unpack[Options],
) -> list[Report]:
    """Up to `count` proper puzzles that are nearest to this one, each with its `edits`.

    With `grade` or `band`, each has that difficulty. If none is found, it raises an
    `UnfinishedError`.

    >>> repair("2..3...11..4421.")[0].edits
    'r4c2=3'
    """
    wanted = keywords(options, count=count, grade=grade, band=band)
    return [_report(*found) for found in _native.repair(puzzle, wanted, names(columns))]


def _report(fields: dict[str, Any], grid: _native.Grid, solution: _native.Grid | None) -> Report:
    for name, its_grid in ("puzzle", grid), ("solution", solution):
        if its_grid and name in fields:
            fields[name] = Puzzle._of(its_grid, fields[name])
    return Report(fields)


def steps(puzzle: PuzzleLike, **options: Unpack[Options]) -> list[Step]:
    """Every step of the solve, cheapest first. It raises an `Error` if the puzzle has no grade.

    >>> steps("...3...11..44.1.")[0].technique
    'naked-single'
    """
    return Explanation("steps", puzzle, keywords(options)).steps()


def hint(
    puzzle: PuzzleLike,
    position: PuzzleLike | None = None,
    *,
    level: int = 3,
    step: int = 1,
    all: bool = False,
    pattern: str | None = None,
    marks: str | None = None,
    **options: Unpack[Options],
) -> Hint:
    """The mistakes in a player's `position`, or else the steps that fill a cell most cheaply.

    `level` 1 says where to look, 2 also the technique, and 3 the whole step. `all` lists every step
    that is available now. `pattern` finds that pattern or technique, whatever it costs. Pencilmarks
    are only notes unless every empty cell has some, or `marks` says "complete" or "partial". A
    position may be `"r1c2=9 r5c5=3"`. The words and the picture show the `step` of this number.

    >>> print(hint("...3...11..44.1.", "4..3...11..44.1.").mistakes[0]["text"])
    Your entry in r1c1 is wrong.
    """
    wanted = keywords(options, level=level, step=step, all=all, pattern=pattern, marks=marks)
    return Explanation("hint", puzzle, wanted, position).hint()


def check(
    puzzle: PuzzleLike,
    position: PuzzleLike | None,
    *,
    reply: bool = False,
    **options: Unpack[Options],
) -> Check:
    """Marks an answer, with or without the givens, as solved, unfinished, wrong or unreadable.

    Any solution is right. A bad answer raises nothing, but a puzzle with no solution does. With
    `reply`, the answer is found in a language model's reply, and the puzzle may be in a prompt.

    >>> check("...3...11..44.1.", "2143342112344312").verdict
    'solved'
    """
    return Check(_native.check(puzzle, keywords(options, reply=reply), position))


def generate(
    count: int = 1,
    *,
    clues: Span[int] | None = None,
    symmetry: str = "none",
    minimal: bool = False,
    practice: bool = False,
    ramp: bool = False,
    cycle: int | None = None,
    exclude: Iterable[Puzzle | str] = (),
    seed: int | None = None,
    time_limit: float | None = None,
    jobs: int | None = 1,
    **options: Unpack[Conditions],
) -> list[Puzzle]:
    """`count` new puzzles that meet every condition. No two are equivalent.

    `grade`, `band`, `effort`, `technique` and `pattern` say how hard they must be.

    A `seed` gives the same puzzles as on the command line, on any number of `jobs`. With `None`,
    that is all cores. If too few turn up, or `time_limit` seconds pass, it raises an
    `UnfinishedError` that holds those that were made.

    >>> [grade(puzzle).grade for puzzle in generate(2, band="hard")]
    [4, 4]
    """
    own = {name: value for name, value in locals().items() if name != "options"}
    listed = [exclude] if isinstance(exclude, Puzzle | str) else exclude
    own["exclude"] = [it._grid.line() if isinstance(it, Puzzle) else it for it in listed]
    fresh_seed = int.from_bytes(os.urandom(8), "big")
    grids, shortfall = _native.generate(keywords(options, **own), fresh_seed)
    puzzles = [Puzzle._of(grid) for grid in grids]
    if shortfall is None:
        return puzzles
    error = UnfinishedError(f"made {len(puzzles)} of {count} puzzles: {shortfall}")
    error.puzzles = puzzles
    raise error


def batch(
    puzzles: Iterable[PuzzleLike | None],
    *,
    columns: Names | None = None,
    shuffle: int | None = None,
    minimise: bool = False,
    minimize: bool = False,
    symmetry: str | None = None,
    sort: Names | None = None,
    dedupe: bool = False,
    exclude: Iterable[PuzzleLike] = (),
    jobs: int | None = None,
    **options: Unpack[Conditions],
) -> dict[str, list[Any]]:
    """Grades many puzzles on `jobs` threads (all cores), and gives a list for each column.

    `puzzles` is any iterable of puzzles, or an array of shape (N, 81) or (N, 9, 9). Each has one
    row, in order. A bad one gets its `status` and `error`, and raises nothing.

    `minimise` takes out the givens that a puzzle can spare, and keeps any `symmetry` that is named.
    `shuffle` is a seed for giving each in a random orientation, and `sort` orders the rows, as in
    `"grade:desc,effort"`. `dedupe` drops each puzzle that is equivalent to an earlier one, and
    `exclude` each that is to one of those.
    `grade`, `band`, `effort`, `technique` and `pattern` drop each that does not meet them.

    >>> batch(["...3...11..44.1.", "oops"], columns=["status", "grade"])
    {'status': ['unique', 'invalid'], 'grade': [0, None]}
    """
    own = {"shuffle": shuffle, "minimise": minimise or minimize, "sort": sort, "dedupe": dedupe}
    wanted = keywords(options, jobs=jobs, symmetry=symmetry, **own)
    excluded = _many([exclude] if isinstance(exclude, str) else exclude)
    return _native.batch(_many(puzzles), wanted, names(columns) or None, excluded)


def check_batch(
    puzzles: Iterable[PuzzleLike | None],
    answers: Iterable[PuzzleLike | None],
    *,
    reply: bool = False,
    columns: Names | None = None,
    jobs: int | None = None,
    **options: Unpack[Options],
) -> dict[str, list[Any]]:
    """Marks each puzzle's answer as `check` does, and gives a list for each column as `batch` does.

    There must be as many answers as puzzles. `columns` may add any field, such as `band`.

    >>> check_batch(["...3...11..44.1."], ["2143342........."], columns="verdict,accuracy")
    {'verdict': ['unfinished'], 'accuracy': [0.6]}
    """
    pairs = zip(_many(puzzles), _many(answers), strict=True)
    wanted = keywords(options, reply=reply, jobs=jobs)
    return _native.check_batch(pairs, wanted, names(columns) or None)


def _many(grids: Iterable[PuzzleLike | None]) -> Iterable[PuzzleLike | None]:
    # These are iterable too, but over characters or the names of columns.
    if isinstance(grids, str | bytes | Mapping) or hasattr(grids, "columns"):
        raise TypeError(
            f"batch takes puzzles, not a {type(grids).__name__}: "
            'give it a list, an array, or a column such as table["puzzle"]'
        )
    return grids
