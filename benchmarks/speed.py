"""Time the library beside bare lists and its peers, in one run: python benchmarks/speed.py

It needs the `bench` extra. Each figure is the best of several rounds, and the contenders take
turns within a round, so that a busy moment does not favour one of them.
"""

import math
import os
import platform
import statistics
import subprocess
import sys
import tempfile
import time
import timeit
import tracemalloc
from collections.abc import Callable
from functools import partial

from workloads import WORKLOADS, Contenders, random_problem

import fromscratch as fs

ROUNDS = 15

# Our time is at most this many times the floor's, on every Python.
MOST_OF_FLOOR = {
    "add, 10,000 entries": 1.25,
    "dot, 10,000 entries": 1.25,
    "60x60 product": 1.25,
    "60x60 solve": 1.8,
    "variance, 10,000 entries": 2,
    "descent step with its cost, 1000x10": 1.5,
}
# And at most this many times a peer's, from Python 3.12 on, which has math.sumprod.
MOST_OF_PEER = {
    "dot, 10,000 entries": ("naive", 1 / 4),
    "60x60 product": ("matrixa", 1 / 3),
    "60x60 solve": ("matrixa", 0.6),
    "variance, 10,000 entries": ("statistics", 1 / 5),
    "descent step with its cost, 1000x10": ("naive", 1 / 4),
    "descent step with its cost, the flats": ("NumPy", 2),
    "import": ("NumPy", 1 / 2),
}


def best_times(contenders: Contenders) -> dict[str, float]:
    """Seconds for one call of each contender."""
    timers = {name: timeit.Timer(call) for name, call in contenders.items()}
    calls = {name: math.ceil(0.01 / timer.timeit(1)) for name, timer in timers.items()}
    rounds = [
        {name: timer.timeit(calls[name]) / calls[name] for name, timer in timers.items()}
        for _ in range(ROUNDS)
    ]
    return {name: min(times[name] for times in rounds) for name in timers}


def import_times() -> dict[str, float]:
    """Seconds for the import statement in a new interpreter, with bytecode already cached."""
    clock = "import time; t = time.perf_counter(); import {}; print(time.perf_counter() - t)"
    with tempfile.TemporaryDirectory() as cache:
        environment = {**os.environ, "PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": cache}

        def once(module: str) -> float:
            command = [sys.executable, "-c", clock.format(module)]
            return float(subprocess.check_output(command, env=environment))

        ours, numpy = zip(*((once("fromscratch"), once("numpy")) for _ in range(ROUNDS)))
    return {"fromscratch": min(ours), "NumPy": min(numpy)}


def verdicts(work: str, times: dict[str, float]) -> str:
    """Each target for this work, as the most that ours / theirs may be, and whether it is met."""
    targets = [("floor", MOST_OF_FLOOR[work])] if work in MOST_OF_FLOOR else []
    if work in MOST_OF_PEER and sys.version_info >= (3, 12):
        targets.append(MOST_OF_PEER[work])
    return ", ".join(
        f"{most:.3g} of {name}: {'met' if times['fromscratch'] <= most * times[name] else 'MISSED'}"
        for name, most in targets
    )


def print_row(work: str, times: dict[str, float]) -> None:
    """Our time, and each other contender's as a multiple of ours."""
    targets = verdicts(work, times)
    ours = times.pop("fromscratch")
    floor = f"{ours / times.pop('floor'):.2f}" if "floor" in times else ""
    peers = ", ".join(f"{name} {seconds / ours:.3g}" for name, seconds in times.items())
    print(f"| {work} | {ours * 1e6:,.1f} | {floor} | {peers} | {targets} |", flush=True)


def seconds_and_bytes(call: Callable[[], object]) -> tuple[float, int]:
    """The call's median time, and its peak of allocated memory."""
    seconds = statistics.median(timeit.repeat(call, number=1, repeat=3, timer=time.process_time))
    tracemalloc.start()
    call()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return seconds, peak


def print_growth() -> None:
    """What ten times the rows costs."""
    print(
        "\n| Fit, 10 features | 2,000 rows | 20,000 rows | Time | Memory |\n|---|---|---|---|---|"
    )
    problems = [(fs.Matrix(X), fs.Vector.of(y)) for X, y in map(random_problem, (2000, 20000))]
    for method in ("gradient_descent", "normal_equations", "qr"):
        fit = fs.LinearRegression(method).fit
        (t1, m1), (t2, m2) = (seconds_and_bytes(partial(fit, X, y)) for X, y in problems)
        sizes = f"{t1:.2f} s, {m1 / 1e6:.1f} MB | {t2:.2f} s, {m2 / 1e6:.1f} MB"
        print(f"| {method} | {sizes} | {t2 / t1:.1f}x | {m2 / m1:.1f}x |", flush=True)


def main() -> None:
    """Print the tables of docs/performance.md."""
    print(f"Python {platform.python_version()} on {platform.system()} {platform.machine()}\n")
    print("| Work | Ours, microseconds | Ours / floor | Theirs / ours | Targets |")
    print("|---" * 5 + "|")
    for work, (build, repeats) in WORKLOADS.items():
        print_row(work, {name: t / repeats for name, t in best_times(build()).items()})
    print_row("import", import_times())
    print_growth()


if __name__ == "__main__":
    main()
