"""The functions for one puzzle, against the command line."""

import copy
import json
import pickle
from xml.etree import ElementTree

import pytest
from support import CLASHING, EASY, HARD, SOLVED, TWO_SOLUTIONS, UNSOLVABLE, command

import sudograde


def flags(keywords):
    named = {"--" + name.replace("_", "-"): value for name, value in keywords.items()}
    return [flag if value is True else f"{flag}={value}" for flag, value in named.items()]


@pytest.mark.parametrize(
    "name, puzzle, keywords",
    [
        ("solve", HARD, {}),
        ("solve", HARD, {"no_grade": True}),
        ("solve", TWO_SOLUTIONS, {"list_solutions": True}),
        ("solve", "." * 16, {"max_solutions": 7, "size": 4}),
        ("solve", UNSOLVABLE, {"count_solutions": True}),
        ("solve", ".............123", {"rules": "diagonal", "count_solutions": True}),
        ("solve", "...N...WW..TT.W.", {"symbols": "WANT"}),
        ("grade", HARD, {"budget": 2}),
        ("grade", HARD, {"techniques": "singles,forcing"}),
        ("grade", HARD, {"columns": "canonical,clues"}),
    ],
)
def test_a_report_is_the_command_lines_row(name, puzzle, keywords):
    report = getattr(sudograde, name)(puzzle, **keywords)
    [row] = command(name, puzzle, *flags(keywords))
    row.pop("index", None)
    grid = {key: keywords[key] for key in ("rules", "symbols", "latin") if key in keywords}
    [parts] = command("batch", puzzle, "--columns=givens,rules", *flags(grid))
    parts = {} if "columns" in keywords else parts
    assert json.loads(json.dumps(report)) == {**dict.fromkeys(report), **row, **parts}


def test_rules_apply_to_a_puzzle_that_states_none():
    def rules(source):
        return sudograde.solve(sudograde.Puzzle(source), latin=True, max_solutions=1).rules

    assert (rules(EASY), rules(".............123 rules=diagonal")) == ("latin", "diagonal")


def test_fields_are_attributes():
    report = sudograde.solve(EASY, no_grade=True)
    assert report.solution == SOLVED and report.solution.rows[0] == [8, 7, 3, 9, 6, 4, 1, 5, 2]
    assert not hasattr(report, "grade")


def test_steps_are_the_command_lines():
    steps = sudograde.steps(HARD)
    assert steps == command("grade", "--steps", HARD)[0]["steps"]
    assert str(steps[0]) == steps[0]["text"]


@pytest.mark.parametrize(
    "keywords",
    [
        {},
        {"level": 1},
        {"level": 2},
        {"all": True},
        {"pattern": "pointing"},
        {"pattern": "pointing", "all": True},
        {"position": "1" + "." * 80},
        {"position": "5" + HARD[1:]},
    ],
)
def test_a_hint_is_the_command_lines(keywords):
    hint, [row] = sudograde.hint(HARD, **keywords), command("hint", HARD, *flags(keywords))
    assert (hint.mistakes, hint.steps) == (row["mistakes"], row["steps"])
    assert hint.mistakes or hint.steps


@pytest.mark.parametrize(
    "answer, verdict, kinds",
    [
        (SOLVED, "solved", []),
        ("8" + "." * 80, "unfinished", []),
        ("1" + SOLVED[1:], "wrong", ["wrong-entry"]),
        ("81" + SOLVED[2:], "wrong", ["changed-given"]),
        (SOLVED[1:], "unreadable", []),
        ("I give up", "unreadable", []),
        ([10] * 81, "unreadable", []),
        ([1] * 16, "unreadable", []),
        (None, "unreadable", []),
    ],
)
def test_check_marks_an_answer(answer, verdict, kinds):
    check = sudograde.check(EASY, answer)
    assert (check.verdict, [mistake["kind"] for mistake in check.mistakes]) == (verdict, kinds)
    assert (bool(check), bool(check.error)) == (verdict == "solved", verdict == "unreadable")


@pytest.mark.parametrize(
    "keywords",
    [
        {"band": "hard", "symmetry": "half-turn", "clues": "24..30"},
        {"grade": "0..4", "ramp": True},
        {"effort": "6..", "minimal": True},
        {"technique": "naked-pair"},
        {"pattern": "skyscraper", "practice": True},
        {"size": 6, "symbols": "PLANET", "latin": True},
        {"rules": "jigsaw"},
    ],
)
def test_a_seed_gives_the_command_lines_puzzles(keywords):
    puzzles = sudograde.generate(3, seed=5, **keywords)
    columns = ["puzzle", "pencilmarks", "rules", "solution"]
    rows = command(
        "generate", "-n3", "--seed=5", *flags({**keywords, "columns": ",".join(columns)})
    )
    assert [sudograde.solve(puzzle, columns=columns) for puzzle in puzzles] == rows


def test_a_range_has_several_spellings():
    made = [sudograde.generate(4, seed=1, grade=it) for it in [(2, 4), range(2, 5), "2..4"]]
    assert made[0] == made[1] == made[2]
    assert sudograde.grade(sudograde.generate(grade=3)[0]).grade == 3
    assert sudograde.generate() != sudograde.generate()


def test_a_shortfall_keeps_the_puzzles_made():
    with pytest.raises(sudograde.UnfinishedError, match="13 of 20") as raised:
        sudograde.generate(20, size=4, clues=4, seed=1)
    assert len(raised.value.puzzles) == 13
    with pytest.raises(sudograde.UnfinishedError, match="time limit"):
        sudograde.generate(10**9, time_limit=0.05)


@pytest.mark.parametrize("function", [sudograde.solve, sudograde.steps, sudograde.hint])
@pytest.mark.parametrize(
    "puzzle, error",
    [
        (CLASHING, sudograde.InvalidError),
        (EASY[1:], sudograde.InvalidError),
        (UNSOLVABLE, sudograde.UnsolvableError),
        (TWO_SOLUTIONS, sudograde.MultipleSolutionsError),
    ],
)
def test_an_improper_puzzle_raises(function, puzzle, error):
    with pytest.raises(error):
        function(puzzle)


@pytest.mark.parametrize(
    "call, message",
    [
        (lambda: sudograde.grade(HARD, techniques=["singles"]), "do not finish"),
        (lambda: sudograde.grade(HARD, techniques="magic"), "naked-pair"),
        (lambda: sudograde.grade(HARD, columns=["grades"]), "the fields are"),
        (lambda: sudograde.grade(HARD, budget=0), "budget"),
        (lambda: sudograde.grade(HARD, size=-1), "size"),
        (lambda: sudograde.batch([HARD], rules="thermo"), "thermo"),
        (lambda: sudograde.batch([HARD], jobs=0), "jobs"),
        (lambda: sudograde.solve(HARD, list_solutions=True, max_solutions=10**9), "at most"),
        (lambda: sudograde.hint(HARD, level=4), "`1`, `2`, `3`"),
        (lambda: sudograde.hint(HARD, HARD.replace("7", "8")), "changes the given"),
        (lambda: sudograde.check(UNSOLVABLE, SOLVED), "no solution"),
        (lambda: sudograde.generate(band="tough"), "fiendish"),
        (lambda: sudograde.generate(grade=4.5), "grade: give a whole number"),
        (lambda: sudograde.generate(clues=10), "17"),
        (lambda: sudograde.generate(practice=True, grade=4, clues=25), "practice"),
        (lambda: sudograde.generate(seed=-1), "seed"),
        (lambda: sudograde.generate(time_limit=-1), "time_limit"),
    ],
)
def test_an_error_names_its_cause(call, message):
    with pytest.raises(sudograde.Error, match=message):
        call()


def test_a_misspelt_keyword_is_refused():
    with pytest.raises(TypeError, match="rule"):
        sudograde.grade(HARD, rule="diagonal")


def test_a_puzzle_a_step_and_a_hint_draw_themselves():
    def words(drawn):
        svg = ElementTree.fromstring(drawn._repr_svg_())
        assert svg.tag == "{http://www.w3.org/2000/svg}svg"
        return " ".join(svg.itertext()).split()

    assert sorted(filter(str.isdigit, words(sudograde.Puzzle(EASY)))) == sorted(
        EASY.replace(".", "")
    )
    for step in sudograde.steps(HARD)[-1], sudograde.hint(HARD).steps[0]:
        assert step.text in " ".join(words(step))
    nudge = sudograde.hint(HARD, level=1)
    assert "Look" in words(nudge) and nudge.steps[0]._repr_svg_() is None


def test_a_pickle_holds_no_picture_and_does_not_follow_a_changed_array():
    work = [int(symbol) for symbol in ("1" + HARD[1:]).replace(".", "0")]
    hint = sudograde.hint(HARD, work)
    work[0] = 0
    pickled = pickle.dumps([hint, sudograde.steps(HARD)])
    assert b"<svg" not in pickled
    assert hint.mistakes and pickle.loads(pickled)[0].to_svg() == hint.to_svg()


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))])
def test_results_can_go_to_another_process(clone):
    for keywords in [
        {"rules": "jigsaw"},
        {"size": 6, "symbols": "PLANET", "latin": True},
        {"size": 16, "band": "beginner"},
        {"grade": 4, "practice": True},
    ]:
        [puzzle] = sudograde.generate(seed=1, **keywords)
        assert sudograde.solve(clone(puzzle)) == clone(sudograde.solve(puzzle))
        assert clone(puzzle).to_svg() == puzzle.to_svg()
    hint, steps = sudograde.hint(HARD), sudograde.steps(HARD)
    assert [step.to_svg() for step in clone(steps)] == [step.to_svg() for step in steps]
    assert (clone(hint), clone(hint).steps[0].to_svg()) == (hint, hint.steps[0].to_svg())


def test_a_hint_takes_entries_partial_marks_and_every_name():
    small = "1....2....4...23"
    [mistake] = sudograde.hint(small, "r1c2=23", marks="complete").mistakes
    assert mistake["kind"] == "lost-candidate"
    assert sudograde.hint(small, "r1c2=23") == sudograde.hint(small)
    for name in "x-wing", "als-xz":
        (position,) = sudograde.generate(pattern=name, practice=True, seed=1)
        step = sudograde.hint(position, pattern=name).steps[0]
        assert name in (step.pattern, step.technique) and name in step.to_svg().lower()


def test_generate_cycles_and_excludes():
    six = sudograde.generate(6, seed=1, rules="diagonal")
    assert sudograde.generate(3, seed=1, rules="diagonal", exclude=six[:3]) == six[3:]
    weeks = sudograde.generate(4, seed=1, grade=(0, 2), cycle=2)
    assert [sudograde.grade(puzzle).grade for puzzle in weeks] == [0, 2, 0, 2]


def test_a_killer_keeps_its_cages_in_a_table():
    killers = sudograde.generate(2, rules="killer", size=4, seed=1)
    table = sudograde.batch(killers, columns="puzzle,grade")
    assert sudograde.batch(table["puzzle"], columns="puzzle,grade") == table
    assert list(table) == ["puzzle", "grade"]
