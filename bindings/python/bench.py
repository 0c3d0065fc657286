"""Compares the CPU time of `sudograde.batch` with the command line's, and times `check`."""

import argparse
import itertools
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np

import sudograde

RELEASE_BINARY = Path(__file__).parents[2] / "target/release/sudograde"
ROUNDS = 7
ANSWERS = 100_000
BASELINE = "command line"


def cpu_seconds() -> float:
    """Of this process's threads, and of its children that have ended."""
    children = resource.getrusage(resource.RUSAGE_CHILDREN)
    return time.process_time() + children.ru_utime + children.ru_stime


def least_times(jobs: dict[str, Callable[[], object]]) -> dict[str, float]:
    """The jobs take turns, so that a busy spell slows them all."""
    least = dict.fromkeys(jobs, float("inf"))
    for _, (name, job) in itertools.product(range(ROUNDS), jobs.items()):
        start = cpu_seconds()
        job()
        least[name] = min(least[name], cpu_seconds() - start)
    return least


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("list", type=Path, help="proper 9×9 puzzles, each first on its line")
    parser.add_argument("--binary", type=Path, default=RELEASE_BINARY)
    args = parser.parse_args()
    lines = args.list.read_text().splitlines()
    puzzles = [line.split()[0] for line in lines if line.strip() and not line.startswith("#")]
    array = np.array([sudograde.Puzzle(puzzle).rows for puzzle in puzzles])
    pairs = zip(puzzles, sudograde.batch(puzzles)["solution"], strict=True)
    answers = itertools.islice(itertools.cycle(pairs), ANSWERS)

    with tempfile.TemporaryDirectory() as folder:
        listed, answered = Path(folder, "list.txt"), Path(folder, "answers.csv")
        listed.write_text("\n".join(puzzles))
        answered.write_text("\n".join(map(",".join, [("puzzle", "answer"), *answers])))

        def run(*command: str | Path) -> Callable[[], object]:
            return lambda: subprocess.run(command, stdout=subprocess.DEVNULL, check=True)

        script = "import sys, sudograde; sudograde.batch(open(sys.argv[1]).read().split())"
        times = least_times(
            {
                BASELINE: run(args.binary, "batch", listed),
                "batch of strings": lambda: sudograde.batch(puzzles),
                "batch of an (N, 81) array": lambda: sudograde.batch(array.reshape(-1, 81)),
                "batch of an (N, 9, 9) array": lambda: sudograde.batch(array),
                "a whole script, with start-up": run(sys.executable, "-I", "-c", script, listed),
                f"check of {ANSWERS:,} rows": run(args.binary, "check", answered),
            }
        )
    print(f"CPU time for {len(puzzles):,} puzzles, the least of {ROUNDS} rounds")
    for name, seconds in times.items():
        print(f"{name:32}{seconds:7.3f} s{seconds / times[BASELINE]:7.2f}×")


if __name__ == "__main__":
    main()
