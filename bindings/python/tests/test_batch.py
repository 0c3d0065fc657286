import numpy as np
import pandas as pd
import polars as pl
import pytest
from support import CLASHING, EASY, TWO_SOLUTIONS, UNSOLVABLE, cells, command, listed

import sudograde

MIXED = listed("mixed.txt")


@pytest.mark.parametrize("jobs", [None, 1, 5])
def test_the_columns_are_the_command_lines(jobs):
    puzzles = [*MIXED, UNSOLVABLE, TWO_SOLUTIONS, CLASHING, *MIXED]
    rows = command("batch", stdin="\n".join(puzzles))
    table = sudograde.batch(iter(puzzles), jobs=jobs)
    assert list(table.items()) == [(name, [row[name] for row in rows]) for name in rows[0]]


def test_arrays_and_columns_give_the_rows_of_strings():
    array = np.array([cells(puzzle) for puzzle in MIXED])
    expected = sudograde.batch(MIXED)
    for puzzles in [
        array,
        array.reshape(-1, 9, 9).astype(np.uint8),
        array.astype(np.float32),
        np.asfortranarray(array),
        np.array(MIXED),
        pd.Series(MIXED, index=range(len(MIXED), 0, -1)),
        pl.Series(MIXED),
        pl.Series(array),
    ]:
        assert sudograde.batch(puzzles) == expected


@pytest.mark.parametrize("bad", [-1, 10, 256, 0.5])
def test_a_bad_row_of_an_array_spoils_no_other(bad):
    array = np.array([cells(EASY), [bad] + cells(EASY)[1:], cells(EASY)])
    assert sudograde.batch(array)["status"] == ["unique", "invalid", "unique"]


def test_the_columns_fit_pandas_and_polars():
    columns = ["index", "solution", "grade", "exact", "effort", "techniques", "error"]
    table = sudograde.batch([*MIXED, None], columns=columns)
    assert pl.DataFrame(table).to_dict(as_series=False) == table
    frame = pd.DataFrame(table)
    assert (list(frame), frame["solution"][0]) == (columns, table["solution"][0])
    [counts] = command("grade", MIXED[0])
    assert table["techniques"][0].split() == [f"{k}:{n}" for k, n in counts["techniques"].items()]


def test_rules_come_when_a_row_has_some():
    assert sudograde.batch([EASY, ".............123 rules=diagonal"])["rules"] == [None, "diagonal"]


def test_no_puzzles_give_empty_columns():
    assert sudograde.batch([], columns=["index", "grade"]) == {"index": [], "grade": []}
    assert sudograde.batch([EASY, EASY], columns=["index"]) == {"index": [1, 2]}


@pytest.mark.parametrize("kind", [dict, pd.DataFrame, pl.DataFrame, lambda _: EASY])
def test_a_whole_table_or_one_string_is_refused(kind):
    with pytest.raises(TypeError, match="a column such as"):
        sudograde.batch(kind({"puzzle": [EASY]}))


def test_an_iterables_own_exception_comes_through():
    def torn():
        yield from MIXED
        raise OSError("the disk is gone")

    with pytest.raises(OSError, match="the disk"):
        sudograde.batch(torn())
