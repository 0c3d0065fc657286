import json
import os
from pathlib import Path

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


def test_copies_are_dropped_at_any_size():
    puzzles = sudograde.generate(3, size=6, rules="diagonal", seed=1)
    copies = sudograde.batch(puzzles, shuffle=1, columns="puzzle")["puzzle"]
    assert copies != puzzles
    assert sudograde.batch(puzzles + copies, dedupe=True)["puzzle"] == puzzles
    assert sudograde.batch(puzzles, exclude=copies[:2])["puzzle"] == puzzles[2:]


def test_a_filter_is_the_command_lines():
    rows = command("batch", "--grade=2..7", "--columns=index,grade", stdin="\n".join(MIXED))
    table = sudograde.batch([*MIXED, "torn"], grade=(2, 7), columns="index,grade")
    assert 0 < len(rows) < len(MIXED)
    assert table == {name: [row[name] for row in rows] for name in rows[0]}


def test_rules_are_a_column_when_asked_for():
    table = sudograde.batch([EASY, ".............123 rules=diagonal"], columns="rules")
    assert table["rules"] == [None, "diagonal"]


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


def test_shuffling_minimising_and_sorting_are_the_command_lines():
    puzzles = [*MIXED[:40], UNSOLVABLE, sudograde.solve(EASY).solution]
    columns = "index,puzzle,solution,grade,minimal"
    flags = ["--shuffle=7", "--minimise", "--sort=grade:desc,effort", f"--columns={columns}"]
    rows = command("batch", *flags, stdin="\n\n".join(puzzles))
    expected = {name: [row[name] for row in rows] for name in rows[0]}
    for spelling in "minimise", "minimize":
        own = {"shuffle": 7, spelling: True, "sort": ["grade:desc", "effort"]}
        assert sudograde.batch(puzzles, columns=columns, **own) == expected


def test_check_batch_marks_each_row_as_check_does():
    solution = sudograde.solve(EASY).solution
    answers = [solution, cells(solution), EASY, "1" * 81, "no", None, [1, 2]]
    table = sudograde.check_batch([EASY] * len(answers), answers)
    for name in "verdict", "mistakes", "error", "accuracy":
        assert table[name] == [sudograde.check(EASY, answer)[name] for answer in answers]
    assert table["accuracy"][:3] + table["accuracy"][4:] == [1, 1, 0, 0, 0, 0]
    bad = sudograde.check_batch(["torn", UNSOLVABLE], [solution] * 2, columns="status,verdict")
    assert bad == {"status": ["invalid", "unsolvable"], "verdict": ["unreadable", None]}
    with pytest.raises(ValueError, match="shorter"):
        sudograde.check_batch([EASY, EASY], [solution])


@pytest.mark.skipif("SUDOGRADE_FORMS" not in os.environ, reason="it needs SUDOGRADE_FORMS")
def test_each_sample_reply_gets_its_verdict():
    lines = Path(os.environ["SUDOGRADE_FORMS"], "replies.jsonl").read_text().splitlines()
    rows = [json.loads(line) for line in lines]
    prompts, replies, verdicts = ([row[key] for row in rows] for key in rows[0])
    assert sudograde.check_batch(prompts, replies, reply=True)["verdict"] == verdicts
    for prompt, reply, verdict in zip(prompts, replies, verdicts, strict=True):
        assert sudograde.check(prompt, reply, reply=True).verdict == verdict
