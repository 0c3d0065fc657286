"""The forms that a grid comes in."""

import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest
from support import EASY, SOLVED, cells

import sudograde


def forms(line):
    flat = np.array(cells(line))
    square, rows = flat.reshape(9, 9), [line[start : start + 9] for start in range(0, 81, 9)]
    return [
        line.replace(".", "0"),
        line.encode(),
        np.str_(line),
        sudograde.Puzzle(line),
        "\n".join(rows),
        rows,
        list(line),
        [list(row) for row in rows],
        cells(line),
        [cell or None for cell in cells(line)],
        tuple(map(tuple, square.tolist())),
        list(flat),
        list(square),
        [list(row) for row in square],
        flat,
        square,
        np.asfortranarray(square),
        square.astype(">i2"),
        *map(square.astype, [np.uint8, np.int16, np.int32]),
        square.astype(np.float32),
        np.where(square == 0, np.nan, square),
        np.ma.masked_equal(square, 0),
        square.astype(str),
        pd.Series(flat),
        pd.Series([cell or None for cell in cells(line)], dtype="Int64"),
        [[cell or pd.NA for cell in row] for row in square.tolist()],
        list(pa.array([cell or None for cell in cells(line)])),
        pl.Series(flat),
        pa.scalar(line),
    ]


@pytest.mark.parametrize("puzzle, answer", [*zip(forms(EASY), forms(SOLVED), strict=True)])
def test_every_form_is_the_same_grid(puzzle, answer):
    assert sudograde.solve(puzzle).puzzle == EASY
    assert sudograde.batch([puzzle])["solution"] == [SOLVED]
    assert sudograde.check(puzzle, answer).verdict == "solved"
    assert sudograde.check(EASY, puzzle).verdict == "unfinished"


@pytest.mark.parametrize(
    "puzzle, message",
    [
        (None, "missing"),
        (float("nan"), "missing"),
        (pd.NA, "missing"),
        (int(SOLVED), "as text"),
        ({"puzzle": EASY}, "not dict"),
        ([], "0"),
        (cells(EASY)[1:], "80"),
        ([-1] * 81, "-1"),
        (np.full(81, -1, np.int8), "-1"),
        (np.full((9, 9), 257), "257"),
        (np.zeros((3, 27), int), "row 1 has 27"),
        ([{"\n"}] * 81, "no digit"),
        ([10] + [0] * 80, "not 10"),
        ([1.5] * 81, "1.5"),
        ([[0] * 9] * 7 + [[0] * 8, [0] * 10], "row 8 has 8"),
        (np.zeros((9, 9, 9), int), "no digit"),
        ([0] * 10**6, "at most"),
        ("\ud800", "no puzzle"),
        (f"{EASY}\n{EASY}", "2 puzzles"),
    ],
    ids=lambda value: ascii(value)[:20],
)
def test_what_is_no_grid_gets_its_cause(puzzle, message):
    with pytest.raises(sudograde.InvalidError, match=message) as raised:
        sudograde.solve(puzzle)
    table = sudograde.batch([EASY, puzzle, EASY])
    assert table["status"] == ["unique", "invalid", "unique"]
    assert table["error"] == [None, str(raised.value), None]


@pytest.mark.parametrize("keywords", [{"size": 16}, {"size": 6, "symbols": "PLANET"}])
def test_an_answer_in_numbers_fits_any_alphabet(keywords):
    [puzzle] = sudograde.generate(seed=1, band="beginner", **keywords)
    assert sudograde.check(puzzle, np.array(sudograde.solve(puzzle).solution.rows))
