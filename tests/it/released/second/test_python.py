"""A program written against the second release's Python package, and what it pickled."""

import enum
import json
import pickle
from pathlib import Path

import numpy as np
import pytest

import sudograde

STORED = Path(__file__).with_name("stored")
SMALL = "...3...11..44.1."
HARD = ".7.9....2.4.1....6..6....3.......8....9.2.5.......1.9.2..3.5.1.1.8...........7..3"
SHARED = {
    "size": 9,
    "rules": None,
    "latin": False,
    "symbols": None,
    "techniques": None,
    "budget": np.int8(2),
}


def test_each_function_keeps_its_fields_in_order():
    usual = [
        "puzzle",
        "status",
        "grade",
        "exact",
        "band",
        "technique",
        "solution",
        "error",
    ]
    assert list(sudograde.solve(HARD, **SHARED)) == [*usual, "rules", "pencilmarks"]
    assert list(sudograde.grade(HARD, **SHARED))[10:13] == [
        "nesting",
        "effort",
        "techniques",
    ]
    assert list(sudograde.batch([HARD], jobs=2, **SHARED)) == ["index", *usual]
    assert {"mistakes", "steps", "text"} <= set(sudograde.hint(HARD, None, **SHARED))
    assert {"verdict", "mistakes", "error"} <= set(sudograde.check(HARD, HARD, **SHARED))
    assert set(sudograde.Step.__annotations__) <= set(sudograde.steps(HARD, **SHARED)[0])


def test_keywords_take_what_they_took():
    assert sudograde.solve("." * 16, max_solutions=1, columns="Status, clues") == {
        "status": "multiple",
        "clues": 0,
        "solution_count": 1,
        "all_counted": False,
    }
    assert sudograde.solve(SMALL, no_grade=1, count_solutions=1, columns=["grade"]).grade == 0
    assert sudograde.solve(SMALL, list_solutions=True).solutions == ["2143342112344312"]
    assert sudograde.grade(HARD, techniques={"Singles", " locked"}).grade == 4
    assert sudograde.grade(HARD, techniques=iter(["singles", "locked"])).grade == 4
    assert sudograde.hint(HARD, level=np.int64(2), all=np.True_, pattern="pointing").steps
    assert sudograde.Puzzle(SMALL, techniques="singles").rows[0] == [0, 0, 0, 3]
    assert sudograde.generate(0) == []


@pytest.mark.parametrize(
    "keywords",
    [
        *({"grade": it} for it in [1, "1", [1], (None, 1), range(1, 2), " 1 .. 2", "", ".."]),
        *({"effort": it} for it in [(6.25, 9), 7, np.float32(7.5), "6.25..", (None, None)]),
        {"clues": (np.int64(24), None), "symmetry": "Half-Turn", "time_limit": 600},
        {"band": enum.Enum("Band", {"HARD": "hard"}, type=str).HARD, "minimal": True},
        {"technique": "naked-pair", "practice": True},
        {"grade": (0, 2), "ramp": True},
        {"pattern": "skyscraper"},
    ],
)
def test_generate_takes_what_it_took(keywords):
    puzzles = sudograde.generate(count=2, seed=np.uint64(2**64 - 1), **keywords)
    assert [sudograde.grade(puzzle).status for puzzle in puzzles] == ["unique"] * 2


@pytest.mark.parametrize(
    "error, call",
    [
        (TypeError, lambda: sudograde.grade(HARD, count_solutions=True)),
        (TypeError, lambda: sudograde.batch(HARD)),
        (sudograde.InvalidError, lambda: sudograde.solve(HARD, max_solutions=0)),
        (sudograde.InvalidError, lambda: sudograde.generate(seed=2**64)),
        (sudograde.InvalidError, lambda: sudograde.generate(grade=(8, 4))),
        (sudograde.InvalidError, lambda: sudograde.generate(time_limit=float("nan"))),
        (sudograde.UnfinishedError, lambda: sudograde.generate(time_limit=0)),
        (
            sudograde.UnfinishedError,
            lambda: sudograde.grade(HARD, techniques="singles"),
        ),
        (sudograde.MultipleSolutionsError, lambda: sudograde.steps("." * 16)),
        (sudograde.UnsolvableError, lambda: sudograde.hint("12....3....4.1..")),
    ],
)
def test_each_fault_keeps_its_exception(error, call):
    with pytest.raises(error):
        call()


def test_its_pickles_open_whole():
    results = pickle.loads((STORED / "results.pickle").read_bytes())
    assert json.loads(json.dumps(results)) == json.loads((STORED / "results.json").read_text())
    puzzle, report, hint, check = results
    assert (puzzle.rules, puzzle.rows[0]) == ("latin", [0, 0, 0, 3])
    assert report.solution.rules == "diagonal" and check.verdict == "wrong"
    assert all("<svg" in it.to_svg() for it in [puzzle, hint, hint.steps[0]])
