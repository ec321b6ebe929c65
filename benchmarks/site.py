"""What the site makes a learner download, and how long a verdict takes beside `fromscratch check`.

Run `python benchmarks/site.py` in a clone, with the `dev` extra, Node, and Chromium on the PATH.
It exits with 1 if a figure is over its limit.
"""

import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from fromscratch.course.content.catalog import Catalog

WEB = Path(__file__).resolve().parent.parent / "fromscratch" / "site" / "web"
EXERCISE = Catalog.load().find("variance")
# Each differs from the last, as a learner's do, so that no cache has the verdict.
ANSWERS = [f"{EXERCISE.solution}\n# Attempt {n}\n" for n in range(8)]


def run(folder: Path, *command: str, **variables: str) -> bytes:
    environment = os.environ | {"PYTHONDONTWRITEBYTECODE": ""} | variables
    return subprocess.check_output(command, cwd=folder, env=environment)


def terminal_seconds(folder: Path) -> list[float]:
    run(folder, sys.executable, "-m", "fromscratch", "init", "course")
    times = []
    for answer in ANSWERS:
        (folder / "course" / EXERCISE.path).write_text(answer, encoding="utf-8")
        start = time.perf_counter()
        run(folder / "course", sys.executable, "-m", "fromscratch", "check", EXERCISE.name)
        times.append(time.perf_counter() - start)
    return times


def main() -> int:
    npm = shutil.which("npm") or "npm"
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        run(folder, sys.executable, "-m", "fromscratch", "site", "site")
        if not (WEB / "node_modules").is_dir():
            run(WEB, npm, "ci", "--ignore-scripts")
        variables = {"SITE": str(folder / "site"), "ANSWERS": json.dumps([EXERCISE.name, *ANSWERS])}
        browser = json.loads(run(WEB, npm, "run", "--silent", "measure", **variables))
        terminal = statistics.median(terminal_seconds(folder)[1:])
        whole = sum(path.stat().st_size for path in folder.glob("site/archives/*"))

    name, heaviest = max(browser["chapters"].items(), key=lambda item: item[1]["plain"])
    topic, problem = max(browser["problems"].items(), key=lambda item: item[1]["plain"])
    first, later = browser["firstVerdict"], statistics.median(browser["seconds"][1:])
    rows = [
        (f"{name}, from a plain host (KB)", heaviest["plain"] / 1e3, 500),
        ("the same, from a host that compresses (KB)", heaviest["compressed"] / 1e3, 500),
        (f"a first problem of {topic}, from a plain host (KB)", problem["plain"] / 1e3, 500),
        ("the same, from a host that compresses (KB)", problem["compressed"] / 1e3, 500),
        ("the first verdict, from a plain host (MB)", first["plain"] / 1e6, None),
        ("the same, from a host that compresses (MB)", first["compressed"] / 1e6, 15),
        ("the offline copy, Python included (MB)", whole / 1e6, None),
        ("from opening the page to the first verdict (s)", browser["seconds"][0], None),
        ("a later verdict (s)", later, None),
        (f"fromscratch check {EXERCISE.name} (s)", terminal, None),
        ("a later verdict, as a multiple of that", later / terminal, 1),
    ]
    for label, value, limit in rows:
        print(f"{label:64}{value:8.2f}" + (f"   limit {limit}" if limit else ""))
    return int(any(limit and value > limit for _, value, limit in rows))


if __name__ == "__main__":
    sys.exit(main())
