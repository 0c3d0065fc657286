"""The examples in the docstrings and the docs."""

import doctest
import re
import subprocess

import openpyxl
import pandas as pd
import polars as pl
import pytest
from support import BINARY, EASY, HARD, ROOT, SOLVED, listed

import sudograde


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run_recipe(page):
    """Runs the page's one block of Python, and gives its variables."""
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    [recipe] = re.findall(r"```python\n(.*?)```", text, re.DOTALL)
    variables = {}
    exec(recipe, variables)
    return variables


def test_the_examples_give_what_they_show():
    for result in [
        doctest.testfile(ROOT / "docs/python.md", module_relative=False, encoding="utf-8"),
        doctest.testmod(sudograde._functions),
        doctest.testmod(sudograde._puzzle),
    ]:
        assert result.attempted and not result.failed


def test_the_recipe_labels_a_parquet_file():
    puzzles = [EASY.replace(".", "0"), None, HARD, EASY[::-1]]
    pd.DataFrame({"puzzle": puzzles, "id": list("abcd")}, index=[9, 3, 5, 1]).to_parquet(
        "puzzles.parquet"
    )
    labels = run_recipe("python.md")["labels"]
    table = pl.read_parquet("labelled.parquet").to_dict(as_series=False)
    assert (table["id"], table["grade"]) == (list("abcd"), [1, None, 4, 1])
    assert (table["solution"][0], table["status"][1]) == (SOLVED, "invalid")
    assert table["canonical"][0] == table["canonical"][3] != table["canonical"][2]
    assert pl.read_parquet("puzzles.parquet").hstack(pl.DataFrame(labels))["grade"][2] == 4


def test_the_recipe_loads_our_csv_whole():
    puzzles = [*listed("mixed.txt"), SOLVED]
    subprocess.run([BINARY, "batch", "-ograded.csv"], input="\n".join(puzzles).encode(), check=True)
    frames, expected = run_recipe("commands.md"), sudograde.batch(puzzles)
    for name in "puzzle", "solution", "grade":
        assert list(frames["in_pandas"][name]) == list(frames["in_polars"][name]) == expected[name]


def test_a_workbook_keeps_text_as_text():
    notes = ["=1+1", "007", "<b>é & 😀", "a\x1bb"]
    table = "puzzle,note\n" + "".join(f"{EASY},{note}\n" for note in notes)
    args = ["batch", "--keep", "--columns=solution,grade,exact", "-ograded.xlsx"]
    subprocess.run([BINARY, *args], input=table.encode(), check=True)
    header, *rows = openpyxl.load_workbook("graded.xlsx").active
    assert [cell.value for cell in header] == ["puzzle", "note", "solution", "grade", "exact"]
    for row, note in zip(rows, [*notes[:3], r"a\u{1b}b"], strict=True):
        assert [cell.value for cell in row] == [EASY, note, SOLVED, 1, True]
        assert [cell.data_type for cell in row] == list("sssnb")
