"""The same requests, to the binary, Python and the WebAssembly. All three must be built."""

import json
import random
import subprocess
from pathlib import Path

import pytest
from support import command

import sudograde

ROW = [
    "puzzle",
    "rules",
    "pencilmarks",
    "status",
    "grade",
    "band",
    "technique",
    "solution",
    "effort",
    "techniques",
]
SHARED = {"size", "rules", "latin", "symbols", "techniques", "budget"}
HINTS = [
    {},
    {"level": 1},
    {"level": 2, "all": True},
    {"pattern": "pointing", "all": True},
]


def binary(name, options, *args, stdin=""):
    def flag(key, value):
        gap = "," if key == "techniques" else ".."
        parts = value if isinstance(value, list) else [value]
        text = gap.join("" if part is None else str(part) for part in parts)
        return f"--{key}" if value is True else f"--{key}={text}"

    return command(name, *args, *(flag(*option) for option in options.items()), stdin=stdin)


def web(*calls):
    script = Path(__file__).with_name("call.mjs")
    return json.loads(subprocess.check_output(["node", script], input=json.dumps(calls).encode()))


def only(keys, rows):
    return [{key: row[key] for key in keys} for row in rows]


@pytest.mark.parametrize(
    "wanted",
    [
        {"seed": 2**64 - 59, "band": "hard", "symmetry": "half-turn"},
        {"seed": 2**53 + 1, "effort": [6, 9], "ramp": True},
        {"seed": 1, "size": 6, "rules": "jigsaw+diagonal", "grade": [1, None]},
        {"seed": 2, "symbols": "PLANET", "latin": True, "minimal": True},
        {"seed": 3, "pattern": "skyscraper", "practice": True, "budget": 2},
        {
            "seed": 4,
            "clues": [26, 30],
            "techniques": ["singles", "forcing"],
            "grade": 8,
        },
    ],
)
def test_all_three_give_the_same_puzzles_rows_and_hints(wanted):
    wanted, columns = {"count": 3, **wanted}, "--columns=" + ",".join(ROW)
    shared = {key: value for key, value in wanted.items() if key in SHARED}
    rows = binary("generate", wanted, columns)
    puzzles = sudograde.generate(**wanted, jobs=2)
    [grids] = web(("generate", [{**wanted, "seed": str(wanted["seed"])}]))
    assert len(rows) == 3
    assert [sudograde.grade(puzzle, columns=ROW, **shared) for puzzle in puzzles] == rows
    assert only(ROW, web(*(("steps", [grid, shared]) for grid in grids))) == rows
    assert binary("batch", shared, columns, stdin="\n".join(puzzles)) == rows

    for asked in ({**shared, **hint} for hint in HINTS):
        keys = ["mistakes", "steps"]
        hints = only(keys, binary("hint", asked, stdin="\n".join(puzzles)))
        assert only(keys, [sudograde.hint(puzzle, **asked) for puzzle in puzzles]) == hints
        assert only(keys, web(*(("hint", [grid, asked]) for grid in grids))) == hints


def test_a_large_seed_is_not_rounded():
    near = web(*(("generate", [{"seed": str(2**53 + step)}]) for step in (0, 1)))
    assert near[0] != near[1]


@pytest.mark.parametrize("seed", range(12))
def test_a_puzzles_text_gets_its_grade_back_with_no_option(seed):
    rules = ["classic", "latin", "diagonal", "jigsaw", "killer", "anti-king"][seed % 6]
    size = random.Random(seed).choice([6, 8, 9] if seed % 6 else [4, 12, 16])
    wanted = {"seed": seed, "size": size, "rules": rules}
    if seed % 2:
        wanted["symbols"] = "XPLANETSBCDFGHIJ"[:size]
    if seed >= 6 and size > 4:
        wanted |= {"practice": True, "grade": [1, None]}
    [row] = binary("generate", wanted, "--columns=puzzle,grade")
    text, keys = row["puzzle"], ["puzzle", "grade"]
    assert binary("batch", {}, "--columns=puzzle,grade", stdin=text) == [row]
    assert only(keys, [sudograde.grade(text), *web(("grade", [text]))]) == [row, row]


@pytest.mark.parametrize(
    ("puzzle", "wanted"),
    [
        ("2..3...11..4421.", {"count": 3}),
        ("cages=ABBCABDCEFDDEFGG:3-8-6-8-7-3-6", {}),
        (sudograde.generate(band="expert", seed=1)[0], {"band": "easy"}),
    ],
)
def test_all_three_give_the_same_repairs(puzzle, wanted):
    keys = ["puzzle", "edits", "fewest", "grade"]
    rows = binary("repair", wanted, "--columns=" + ",".join(keys), stdin=puzzle)
    assert len(rows) > 1
    assert only(keys, sudograde.repair(puzzle, **wanted)) == rows
    assert only(keys, web(("repair", [puzzle, wanted]))[0]) == rows
