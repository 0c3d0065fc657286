"""What earlier releases pickled."""

import json
import pickle

from support import ROOT

import sudograde


def opened(version):
    folder = ROOT / "tests/it/stored" / version
    results = pickle.loads((folder / "results.pickle").read_bytes())
    assert json.loads(json.dumps(results)) == json.loads((folder / "results.json").read_text())
    return results


def test_version_2_opens_whole():
    puzzle, report, hint, check = opened("v2")
    assert (puzzle.rules, puzzle.rows[0]) == ("latin", [0, 0, 0, 3])
    assert report.solution.rules == "diagonal" and check.verdict == "wrong"
    assert all("<svg" in it.to_svg() for it in [puzzle, hint, hint.steps[0]])


def test_version_3_opens_whole():
    word, report, hint, check, steps, position = opened("v3")
    assert sudograde.grade(word).puzzle == f"{word} rules=latin symbols=PLANET"
    assert sudograde.grade(report.puzzle).grade == report.grade
    assert sudograde.grade(position).pencilmarks == position and check.verdict == "wrong"
    assert all("<svg" in it.to_svg() for it in [word, hint, hint.steps[0], *steps])
