"""One function for each command."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from itertools import zip_longest
from typing import TYPE_CHECKING, Any

from . import _native
from ._errors import UnfinishedError
from ._options import Names, Options, Span, names, settings, span, whole
from ._puzzle import Puzzle, PuzzleLike
from ._results import Check, Hint, Report, Step

if TYPE_CHECKING:
    from typing_extensions import Unpack

RATING = ["grade", "exact", "band", "technique"]
USUAL = ["puzzle", "status", *RATING, "solution", "error"]
# Without these, the field `puzzle` would be another puzzle.
CONTEXT = ["rules", "pencilmarks"]
COUNTING = ["solution_count", "all_counted"]
USUAL_MAX_SOLUTIONS = 1000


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
    fields = [name for name in USUAL + CONTEXT if not (no_grade and name in RATING)]
    fields = fields if columns is None else names(columns)
    if not (count_solutions or list_solutions or max_solutions is not None):
        return _report(puzzle, fields, options)
    limit = USUAL_MAX_SOLUTIONS if max_solutions is None else max_solutions
    limit = whole("max_solutions", limit, 1)
    return _report(puzzle, fields + COUNTING, options, limit, list_solutions)


def grade(
    puzzle: PuzzleLike, *, columns: Names | None = None, **options: Unpack[Options]
) -> Report:
    """The grade on Makay's scale, with the effort and the techniques used.

    It raises an `Error` if the puzzle has no grade.

    >>> grade("...3...11..44.1.").band
    'beginner'
    """
    usual = [*USUAL, *CONTEXT, "nesting", "effort", "techniques"]
    return _report(puzzle, usual if columns is None else names(columns), options)


def _report(
    puzzle: PuzzleLike,
    fields: list[str],
    options: Options,
    limit: int | None = None,
    lists: bool = False,
) -> Report:
    chosen = settings(**options)
    grid = _native.Grid(puzzle, chosen)
    values, solution, solutions = _native.assess(grid, chosen, fields, limit, lists)
    report = Report(zip(fields, values, strict=True))
    for name, its_grid in ("puzzle", grid), ("solution", solution):
        if its_grid and name in report:
            report[name] = Puzzle._of(its_grid, report[name])
    if lists:
        report["solutions"] = solutions
    return report


def steps(puzzle: PuzzleLike, **options: Unpack[Options]) -> list[Step]:
    """Every step of the solve, cheapest first. It raises an `Error` if the puzzle has no grade.

    >>> steps("...3...11..44.1.")[0].technique
    'naked-single'
    """
    chosen = settings(**options)
    fields, pictures = _native.steps(_native.Grid(puzzle, chosen), chosen)
    return list(map(Step, fields, pictures))


def hint(
    puzzle: PuzzleLike,
    position: PuzzleLike | None = None,
    *,
    level: int = 3,
    all: bool = False,
    pattern: str | None = None,
    **options: Unpack[Options],
) -> Hint:
    """The mistakes in a player's `position`, or else the steps up to the next filled cell.

    `level` 1 says where to look, 2 also the technique, and 3 the whole step. `all` lists every step
    that is available now. `pattern` finds that pattern, whatever it costs.

    >>> print(hint("...3...11..44.1.", "4..3...11..44.1.").mistakes[0]["text"])
    Your entry in r1c1 is wrong.
    """
    chosen = settings(**options)
    grid = _native.Grid(puzzle, chosen)
    fields, text, picture, pictures = _native.hint(grid, chosen, position, level, all, pattern)
    its_steps = [Step(*step) for step in zip_longest(fields["steps"], pictures)]
    return Hint({**fields, "steps": its_steps, "text": text}, picture)


def check(puzzle: PuzzleLike, position: PuzzleLike | None, **options: Unpack[Options]) -> Check:
    """Marks an answer, with or without the givens, as solved, unfinished, wrong or unreadable.

    Any solution is right. A bad answer raises nothing, but a puzzle with no solution does.

    >>> check("...3...11..44.1.", "2143342112344312").verdict
    'solved'
    """
    chosen = settings(**options)
    return Check(_native.check(_native.Grid(puzzle, chosen), chosen, position))


def generate(
    count: int = 1,
    *,
    grade: Span[int] | None = None,
    band: str | None = None,
    effort: Span[float] | None = None,
    technique: str | None = None,
    pattern: str | None = None,
    clues: Span[int] | None = None,
    symmetry: str = "none",
    minimal: bool = False,
    practice: bool = False,
    ramp: bool = False,
    seed: int | None = None,
    time_limit: float | None = None,
    **options: Unpack[Options],
) -> list[Puzzle]:
    """`count` new puzzles that meet every condition. No two are equivalent.

    A `seed` gives the same puzzles as on the command line. If too few turn up, or `time_limit`
    seconds pass, it raises an `UnfinishedError` that holds those that were made.

    >>> [grade(puzzle).grade for puzzle in generate(2, band="hard")]
    [4, 4]
    """
    request = {
        "count": whole("count", count, 0),
        "seed": int.from_bytes(os.urandom(8), "big") if seed is None else whole("seed", seed, 0),
        "grade": span("grade", grade, int),
        "band": band,
        "effort": span("effort", effort, float),
        "technique": technique,
        "pattern": pattern,
        "clues": span("clues", clues, int),
        "symmetry": symmetry,
        "minimal": minimal,
        "practice": practice,
        "ramp": ramp,
        "time_limit": time_limit,
    }
    grids, shortfall = _native.generate(request, settings(**options))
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
    jobs: int | None = None,
    **options: Unpack[Options],
) -> dict[str, list[Any]]:
    """Grades many puzzles on `jobs` threads (all cores), and gives a list for each column.

    `puzzles` is any iterable of puzzles, or an array of shape (N, 81) or (N, 9, 9). Each has one
    row, in order. A bad one gets its `status` and `error`, and raises nothing.

    >>> batch(["...3...11..44.1.", "oops"], columns=["status", "grade"])
    {'status': ['unique', 'invalid'], 'grade': [0, None]}
    """
    # These are iterable too, but over characters or the names of columns.
    if isinstance(puzzles, str | bytes | Mapping) or hasattr(puzzles, "columns"):
        raise TypeError(
            f"batch takes puzzles, not a {type(puzzles).__name__}: "
            'give it a list, an array, or a column such as table["puzzle"]'
        )
    wanted = ["index", *USUAL, *CONTEXT] if columns is None else names(columns)
    fields = [name for name in wanted if name != "index"]
    threads = None if jobs is None else whole("jobs", jobs, 1)
    table = _native.batch(puzzles, settings(**options), fields, threads)
    found = dict(zip(fields, table["columns"], strict=True))
    return {
        name: list(range(1, table["rows"] + 1)) if name == "index" else found[name]
        for name in wanted
        if columns is not None or name not in CONTEXT or any(found[name])
    }
