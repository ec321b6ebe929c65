"""How much the work varies within each level of each calculation: python benchmarks/levels.py det

The work is the number of sums, differences, products, quotients and powers of exact numbers that
are made while a problem's worked steps are written. One with 0 or 1 is no work. Arithmetic that a
topic does earlier, while it draws the problem, is not seen.
"""

import statistics
import sys
from contextlib import ExitStack
from fractions import Fraction
from unittest.mock import patch

from fromscratch.practice.question import Problem
from fromscratch.practice.topics import LEVELS, TABLE, problem

SEEDS = range(30)
OPERATIONS = ("add", "sub", "mul", "truediv", "pow")


def work(posed: Problem) -> int:
    """The operations in the worked steps, which nobody may have asked for yet."""
    count = 0

    def counting(name: str) -> object:
        operation = getattr(Fraction, name)

        def counted(a: Fraction, b: object) -> object:
            nonlocal count
            result = operation(a, b)
            count += result is not NotImplemented and a not in (0, 1) and b not in (0, 1)
            return result

        return counted

    with ExitStack() as patches:
        for name in (f"__{side}{each}__" for each in OPERATIONS for side in ("", "r")):
            patches.enter_context(patch.object(Fraction, name, counting(name)))
        _ = posed.step_lines
    return count


def spread(topic: str, level: int | None) -> str:
    """The median, and in brackets the least and the most."""
    counts = [work(problem(topic, seed, level)) for seed in SEEDS]
    return f"{statistics.median_low(counts)} ({min(counts)}-{max(counts)})"


def main(topics: list[str]) -> None:
    """Print a table in Markdown."""
    print("| Topic | No level | Level 1 | Level 2 | Level 3 |\n|---|---|---|---|---|")
    for topic in topics or [name for name, each in TABLE.items() if each.chapter]:
        cells = " | ".join(spread(topic, level) for level in (None, *LEVELS))
        print(f"| `{topic}` | {cells} |", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
