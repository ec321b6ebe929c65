"""Grading a class with one command, against a `check` for each student.

Run `python benchmarks/classroom.py`, with the `dev` extra, on Linux. It exits with 1 if the class
takes more than a third of the time of the checks. `grading.py` ends by running it.
"""

import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from fromscratch.course.content.catalog import Catalog
from fromscratch.course.content.exercise import Exercise
from fromscratch.course.workspace import files as workspace

STUDENTS = 100
CHAPTERS = ["1", "2"]
SHARE_WRONG = 0.25


def answer(exercise: Exercise, student: int, dice: random.Random) -> str:
    """The solution or a known mistake, with a line that makes it unlike any other student's."""
    source, checks = exercise.solution, {}
    if dice.random() < SHARE_WRONG:
        exec(exercise.checks.read_text(encoding="utf-8"), checks)
        source = dice.choice(checks["MISTAKES"]).apply(source)
    return f"{source}\nSTUDENT = {student}\n"


def write_class(folder: Path, exercises: list[Exercise], size: int) -> list[Path]:
    dice = random.Random(0)
    students = [folder / f"Participant_{i}_assignsubmission_file" for i in range(1, size + 1)]
    for i, student in enumerate(students):
        for exercise in exercises:
            (student / exercise.path).parent.mkdir(parents=True, exist_ok=True)
            (student / exercise.path).write_text(answer(exercise, i, dice), encoding="utf-8")
    return students


def run(folder: Path, *arguments: object) -> tuple[float, float]:
    """The seconds that the command takes, and the megabytes of its largest process."""
    command = [sys.executable, "-m", "fromscratch", *map(str, arguments)]
    start = time.perf_counter()
    process = subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode and arguments[0] == "grade":
        raise SystemExit("grade failed")
    return time.perf_counter() - start, usage.ru_maxrss / 1000


def main() -> int:
    catalog = Catalog.load()
    exercises = catalog.select(CHAPTERS)
    with tempfile.TemporaryDirectory() as scratch:
        home = Path(scratch)
        os.environ |= {"XDG_CACHE_HOME": str(home / "cache"), "PYTHONDONTWRITEBYTECODE": ""}
        outputs = ["--csv", "m.csv", "--feedback", "f.zip", "--report", "r.html"]
        times = {}
        for size in (STUDENTS, 4 * STUDENTS):
            students = write_class(home / str(size), exercises, size)
            times[size], memory = run(home, "grade", size, "--only", ",".join(CHAPTERS), *outputs)
            print(f"grade, {size} submissions: {times[size]:6.1f} s, {memory:.0f} MB at most")

        # One workspace serves all the checks, so that none of them pays for a cold cache.
        workspace.init(home / "course", catalog)
        run(home / "course", "check", *CHAPTERS)
        run(home / "course", "check", "my_vector")
        separate = 0.0
        for student in students[:STUDENTS]:
            for exercise in exercises:
                (student / exercise.path).replace(home / "course" / exercise.path)
            separate += run(home / "course", "check", *CHAPTERS)[0]
    ratio = times[STUDENTS] / separate
    print(f"{STUDENTS} checks of {len(exercises)} exercises: {separate:6.1f} s")
    print(f"grade takes {ratio:.2f} of that   limit 0.33")
    return int(ratio > 1 / 3)


if __name__ == "__main__":
    raise SystemExit(main())
