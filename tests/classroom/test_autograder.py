"""The Gradescope zip, run as run_autograder runs it. `.ci/gradescope` runs setup.sh too."""

import json
import os
import subprocess
import sys
import time
import zipfile
from pathlib import Path

import pytest

from tests.classroom.samples import MEAN, MEAN_WITH_A_TYPE_FAULT, SAMPLE_VARIANCE, rows_of, write

pytestmark = pytest.mark.slow

GRADE = [sys.executable, "-m", "fromscratch.classroom._autograde"]
PACK = {
    "pack/extra/double.py": '''"""Double a number."""


def double(x: float) -> float:
    # BEGIN SOLUTION
    return x + x + 0 * 12345
    # END SOLUTION
''',
    "pack/extra/double_checks.py": """from fromscratch.course import Check, Mistake

CHECKS = [Check("double(x)", lambda x: 2 * x + 0 * 12345, examples=[(3,)])]
MISTAKES = [Mistake("you square it.", {"x + x": "x * x"}, id="square")]
""",
    "week.toml": "types = 0.5\n[points]\nmean = 3\nvariance = 1\ndouble = 2\n",
}
SQUARE = "def double(x: float) -> float:\n    return x * x\n"


def unpack(run, *options):
    assert run("gradescope", "out.zip", *options)[0] == 0
    with zipfile.ZipFile("out.zip") as archive:
        archive.extractall("source")
        return {entry.filename: entry.external_attr >> 16 for entry in archive.infolist()}


def results():
    return json.loads(Path("results/results.json").read_text())["tests"]


def test_it_grades_loose_files_with_points_and_a_pack_whose_answers_stay_at_home(run):
    write(PACK)
    modes = unpack(run, "--assignment", "week.toml", "--pack", "pack")
    assert modes["setup.sh"] & modes["run_autograder"] & 0o100
    assert not any("12345" in path.read_text() for path in Path("source/pack").glob("*/*"))
    work = {"Mean (1).py": MEAN_WITH_A_TYPE_FAULT, "hw_1_2_x.py": SAMPLE_VARIANCE, "d.py": SQUARE}
    write(work, "submission")
    subprocess.run(GRADE, cwd="source", check=True)
    assert [(test["score"], test["max_score"]) for test in results()] == [(1.5, 3), (0, 1), (0, 2)]
    assert "N - 1" in results()[1]["output"]
    assert "you square it" in results()[2]["output"]


def test_grade_takes_the_same_pack(run):
    write(PACK | {"ada/double.py": SQUARE.replace("x * x", "x * 2"), "bo/double.py": SQUARE})
    options = ("--pack", "pack", "--only", "extra", "--csv", "m.csv", "--report", "class.html")
    assert run("grade", "ada", "bo", *options)[0] == 0
    assert [row[:3] for row in rows_of("m.csv")[1:]] == [["ada", "1", "1"], ["bo", "0", "1"]]
    assert "you square it" in Path("class.html").read_text(encoding="utf-8")


def test_a_run_that_is_cut_short_leaves_the_results_so_far(run):
    unpack(run, "--only", "mean,variance")
    write({"mean.py": MEAN.solution, "variance.py": "import time\ntime.sleep(99)\n"}, "submission")
    with subprocess.Popen(GRADE, cwd="source") as process:
        while process.poll() is None and not (
            Path("results/results.json").exists() and results()[0]["score"]
        ):
            time.sleep(0.02)
        process.kill()
    assert [test["score"] for test in results()] == [1, 0]
    assert "cut short" in results()[1]["output"]


@pytest.mark.skipif(sys.platform != "linux", reason="the script is for Gradescope's Linux")
@pytest.mark.parametrize(
    ("grader", "seconds", "status"), [("exec sleep 9999", "0.1", 0), ("exit 3", "9999", 1)]
)
def test_our_own_deadline_ends_a_run_well_and_a_failure_stays_one(run, grader, seconds, status):
    unpack(run, "--only", "mean", "--minutes", "20")
    assert Path("source/seconds.txt").read_text() == str(18 * 60)
    write({"env/bin/python": f"#!/bin/sh\n{grader}\n", "seconds.txt": seconds}, "source")
    Path("source/env/bin/python").chmod(0o755)
    here = os.environ | {"AUTOGRADER_DIR": "."}
    assert subprocess.run(["bash", "source/run_autograder"], env=here).returncode == status
