"""How long feedback takes, as a multiple of a bare pytest run of one trivial Hypothesis test.

And how long the first check in a new workspace takes, as a multiple of the second.
Run `python benchmarks/grading.py`, with the `dev` extra.
It ends with `classroom.py`, and exits with 1 if a ratio is over its limit.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import classroom

ROUNDS = 5
FIRST_CHECK_LIMIT = 1.5
TRIVIAL_TEST = """\
from hypothesis import given, strategies

@given(strategies.integers())
def test_trivial(n):
    assert n == n
"""


def seconds(folder: Path, command: str) -> float:
    """The time that `python -m command` takes, with bytecode cached as it is for a learner."""
    environment = os.environ | {"PYTHONDONTWRITEBYTECODE": ""}
    arguments = [sys.executable, "-m", *command.split()]
    start = time.perf_counter()
    subprocess.run(arguments, cwd=folder, env=environment, check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - start


def first_and_second_check(folder: Path) -> list[float]:
    """The times of `init`, and of the same check twice."""
    start = seconds(folder.parent, f"fromscratch init {folder.name} --solved")
    return [start, *(seconds(folder, "fromscratch check variance") for _ in range(2))]


def main() -> int:
    with tempfile.TemporaryDirectory() as scratch:
        bare, course = Path(scratch, "bare"), Path(scratch, "course")
        bare.mkdir()
        (bare / "test_trivial.py").write_text(TRIVIAL_TEST, encoding="utf-8")
        seconds(Path(scratch), "fromscratch init course --solved")
        limits = {
            (bare, "pytest test_trivial.py"): 1,
            (course, "fromscratch check variance"): 3,
            (course, "fromscratch check descent_step"): 3,
            (course, "fromscratch check"): 25,
            (course, "pytest"): 25,
        }
        # The commands take turns, so that all meet the same load. The first round warms the caches.
        _, *rounds = [[seconds(*job) for job in limits] for _ in range(1 + ROUNDS)]
        new = [first_and_second_check(Path(scratch, f"new{n}")) for n in range(ROUNDS)]
        print(f"{len(list(course.glob('exercises/*/*.py')))} exercises, median of {ROUNDS} runs")

    medians = [statistics.median(times) for times in zip(*rounds)]
    ratios = [median / medians[0] for median in medians]
    for ((_, command), limit), median, ratio in zip(limits.items(), medians, ratios):
        print(f"{command:32} {median:6.2f} s {ratio:6.1f}x   limit {limit}x")
    init, first, second = (statistics.median(times) for times in zip(*new))
    print(f"{'fromscratch init':32} {init:6.2f} s")
    print(
        f"{'first check, against the second':32} {first:6.2f} s {first / second:6.1f}x"
        f"   limit {FIRST_CHECK_LIMIT}x"
    )
    is_slow = any(ratio > limit for ratio, limit in zip(ratios, limits.values()))
    return int(is_slow or first / second > FIRST_CHECK_LIMIT)


if __name__ == "__main__":
    raise SystemExit(max(main(), classroom.main()))
