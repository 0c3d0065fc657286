"""Signals, threads, panics, and the command that the wheel installs."""

import signal
import subprocess
import sys
from pathlib import Path

import pytest
from support import BINARY, EASY, HARD, UNSOLVABLE

import sudograde

SCRIPT = Path(sys.executable).with_name("sudograde")
# Only a hang takes this long.
PATIENCE = 60

# The work never ends, and the signal comes from a thread that needs the GIL to send it.
INTERRUPTED = """
import itertools, os, signal, threading, sudograde
signal.signal(signal.SIGINT, signal.default_int_handler)
try:
    threading.Timer(0.3, os.kill, [os.getpid(), signal.SIGINT]).start()
    {work}
except KeyboardInterrupt:
    print(sudograde.grade({puzzle!r}).band)
"""


@pytest.mark.parametrize(
    "work",
    [
        f"sudograde.batch(itertools.repeat({HARD!r}))",
        f"sudograde.batch(itertools.repeat({HARD!r}), jobs=1)",
        "sudograde.generate(10**12)",
        "sudograde.generate(grade=(3004, None), jobs=2)",
        "sudograde.solve('.' * 81, max_solutions=2**60, budget=2**31)",
    ],
)
def test_work_releases_the_gil_and_stops_on_ctrl_c(work):
    script = INTERRUPTED.format(work=work, puzzle=HARD)
    run = subprocess.run([sys.executable, "-Ic", script], capture_output=True, timeout=PATIENCE)
    assert (run.stdout, run.stderr) == (b"hard\n", b"")


@pytest.mark.parametrize("work", ["grade(text)", "batch([text], jobs=2)", f"check({HARD!r}, text)"])
def test_ctrl_c_stops_the_reading_of_a_huge_text(work):
    # Signals that wait are handled as one, so a third call means that the reader let Python run.
    script = f"""
import signal, sudograde
text, calls = "1 2 3 no puzzle here\\n" * 5 * 10**6, []
def handle(*_):
    calls.append(1)
    if len(calls) == 3:
        raise KeyboardInterrupt
signal.signal(signal.SIGALRM, handle)
signal.setitimer(signal.ITIMER_REAL, 0.02, 0.02)
try:
    sudograde.{work}
except KeyboardInterrupt:
    print("stopped")
finally:
    signal.setitimer(signal.ITIMER_REAL, 0)
"""
    run = subprocess.run([sys.executable, "-Ic", script], capture_output=True, timeout=PATIENCE)
    assert (run.stdout, run.stderr) == (b"stopped\n", b"")


def test_a_forked_child_has_threads_of_its_own():
    script = """
import multiprocessing, sudograde
def work(seed):
    return sudograde.batch(sudograde.generate(3, seed=seed, jobs=2), jobs=2)
expected = work(1)
with multiprocessing.get_context("fork").Pool(2) as pool:
    assert pool.map(work, [1] * 4) == [expected] * 4
"""
    subprocess.run([sys.executable, "-Ic", script], timeout=PATIENCE, check=True)


def test_a_panic_is_an_exception():
    with pytest.raises(RuntimeError, match="a bug in sudograde.*a test asked for it"):
        sudograde._native.panic()
    assert sudograde.grade(HARD).grade == 4


@pytest.mark.parametrize(
    "args", [["batch", EASY], ["solve", UNSOLVABLE], ["--help"], ["solv"], ["batch", b"\xff.txt"]]
)
def test_the_command_is_the_native_one(args):
    ours, native = (subprocess.run([it, *args], capture_output=True) for it in (SCRIPT, BINARY))
    assert ours.returncode == native.returncode
    assert (ours.stdout, ours.stderr) == (native.stdout, native.stderr)


def test_the_command_dies_of_ctrl_c():
    with subprocess.Popen(
        [SCRIPT, "batch", "--format=line"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        bufsize=0,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as child:
        child.stdin.write(f"{EASY}\n".encode())
        assert child.stdout.readline() == f"{EASY}\n".encode()
        child.send_signal(signal.SIGINT)
        assert child.wait(PATIENCE) == -signal.SIGINT
