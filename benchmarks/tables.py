"""Time and peak memory of the table commands: python benchmarks/tables.py [ROWS ...]"""

import argparse
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

PENGUINS = Path(__file__).parents[1] / "fromscratch" / "data" / "penguins.csv"

# Each command gets a process of its own, which says last its processor time and its most bytes.
MEASURED = """
import sys, time
from fromscratch.cli import main
status = main(sys.argv[1:])
print(time.process_time())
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


def write_penguins(path: Path, times: int) -> int:
    """The penguins, gaps and all, so many times over. Returns the number of rows."""
    header, *rows = PENGUINS.read_text(encoding="utf-8").splitlines()
    path.write_text("\n".join([header, *rows * times, ""]), encoding="utf-8")
    return len(rows) * times


def measure(*arguments: str | Path) -> tuple[float, float, float]:
    """The command's seconds, its processor's seconds, and its peak megabytes (NaN on Windows)."""
    start = time.perf_counter()
    command = [sys.executable, "-c", MEASURED, *map(str, arguments)]
    output = subprocess.run(command, capture_output=True, check=True).stdout
    processor, peak = map(float, output.split()[-2:])
    return time.perf_counter() - start, processor, peak / 1e6


def report(table: str, rows: int, commands: dict[str, list[str | Path]]) -> None:
    for name, arguments in commands.items():
        figures = "{:.1f} | {:.1f} | {:.0f}".format(*measure(*arguments))
        print(f"| {table} | `{name}` | {rows:,} | {figures} |", flush=True)


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", nargs="*", type=int, default=[10_000, 100_000])
    parser.add_argument("--columns", type=int, default=10)
    options = parser.parse_args(argv)
    print("| Table | Command | Rows | Seconds | Processor seconds | Peak MB |")
    print("|---|---|--:|--:|--:|--:|")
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
            report(f"{options.columns} columns", rows, commands)

        classify: list[str | Path] = ["fit", table, "--target", "species"]
        features = ["island", "sex", "bill_length_mm", "bill_depth_mm", "body_mass_g"]
        commands = {
            "fit": [*classify, "--save", model],
            "fit --report": [*classify, "--report", page],
            "fit --features island sex ...": [*classify, "--features", *features],
            "predict": ["predict", model, table],
        }
        for times in (1, 10):
            report("penguins", write_penguins(table, times), commands)


if __name__ == "__main__":
    main()
