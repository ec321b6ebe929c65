"""Time and peak memory of the table commands: python benchmarks/tables.py [ROWS ...]"""

import argparse
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

# Each command gets a process of its own, which says last how many bytes it used at most.
MEASURED = """
import sys
from fromscratch.cli import main
status = main(sys.argv[1:])
if sys.platform == "win32":
    print("nan")
else:
    import resource
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    print(peak if sys.platform == "darwin" else peak * 1024)
sys.exit(status)
"""


def write_table(path: Path, rows: int, columns: int) -> None:
    """Correlated features of very different scales, and a noisy linear target."""
    generator = random.Random(0)
    with path.open("w", encoding="utf-8") as file:
        print(*(f"x{j}" for j in range(1, columns)), "y", sep=",", file=file)
        for _ in range(rows):
            shared = generator.gauss(0, 1)
            z = [shared + generator.gauss(5, 1) for _ in range(columns - 1)]
            cells = [x * 10 ** (j % 4) for j, x in enumerate(z)] + [generator.gauss(sum(z), 1)]
            print(*(f"{cell:.4f}" for cell in cells), sep=",", file=file)


def measure(*arguments: str | Path) -> tuple[float, float]:
    """The command's seconds and peak megabytes (NaN on Windows)."""
    start = time.perf_counter()
    command = [sys.executable, "-c", MEASURED, *map(str, arguments)]
    output = subprocess.run(command, capture_output=True, check=True).stdout
    return time.perf_counter() - start, float(output.split()[-1]) / 1e6


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", nargs="*", type=int, default=[10_000, 100_000])
    parser.add_argument("--columns", type=int, default=10)
    options = parser.parse_args(argv)
    print(f"| Command, {options.columns} columns | Rows | Seconds | Peak MB |\n|---|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as folder:
        table, model, page = (Path(folder, name) for name in ("t.csv", "m.json", "r.html"))
        commands: dict[str, list[str | Path]] = {
            "describe": ["describe", table],
            "fit": ["fit", table, "--save", model],
            "fit --report": ["fit", table, "--report", page],
            "predict": ["predict", model, table],
        }
        for rows in options.rows:
            write_table(table, rows, options.columns)
            for name, arguments in commands.items():
                seconds, megabytes = measure(*arguments)
                print(f"| `{name}` | {rows:,} | {seconds:.1f} | {megabytes:.0f} |", flush=True)


if __name__ == "__main__":
    main()
