"""Puzzles, and the native command line to compare with."""

import json
import os
import subprocess
from pathlib import Path

ROOT = Path(__file__).parents[3]
BINARY = Path(os.environ.get("SUDOGRADE", ROOT / "target/release/sudograde"))

EASY = ".739....2.4......69.6...........98......2...1...7...9.2...8..191.8.36.7...4.....3"
SOLVED = "873964152541872936926351748315649827789523461462718395237485619198236574654197283"
HARD = ".7.9....2.4.1....6..6....3.......8....9.2.5.......1.9.2..3.5.1.1.8...........7..3"
UNSOLVABLE = "12345678" + "." * 27 + "9" + "." * 45
TWO_SOLUTIONS = "12343412.1.3.3.1"
CLASHING = "11" + "." * 79


def listed(name):
    """The puzzles of one of the project's lists."""
    return [line.split()[0] for line in (ROOT / "puzzles" / name).read_text().splitlines()]


def cells(line):
    return [int(symbol) for symbol in line.replace(".", "0")]


def command(*args, stdin=""):
    """The rows that the native binary writes."""
    run = subprocess.run(
        [BINARY, *args, "--format=jsonl"], input=stdin, capture_output=True, encoding="utf-8"
    )
    assert run.returncode < 2, run.stderr
    return [json.loads(line) for line in run.stdout.splitlines()]
