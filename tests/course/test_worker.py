"""Whatever one answer does to its process, it gets a verdict and the next is graded."""

import json
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from subprocess import PIPE, Popen

import pytest

from fromscratch.course._python import python_command
from fromscratch.course.catalog import Exercise, find
from fromscratch.course.grader import Answer, Grader

MEAN = find("mean")


def mean_that(body):
    return MEAN.solution.replace("return sum(x) / len(x)", body.replace("\n", "\n    "))


DISASTERS = {
    "one endless operation": ("import itertools\nreturn sum(itertools.repeat(0))", "return sum("),
    "endless sleep": (
        "import time\nwhile True:\n    time.sleep(0.01)",
        "endless loop",
        "while True",
    ),
    "endless print": ("while True:\n    print('again')", "endless loop", "Vector(1, 2)", "again"),
    "os._exit": ("import os\nos._exit(0)", "ended the Python process"),
    "patched library": ("setattr(Vector, '__len__', lambda _: 99)\nreturn x[0]", "Wrong answer"),
}


@pytest.fixture(scope="module")
def aftermaths(grading_cache):
    """Each disaster's result and then the solution's. Side by side, since most of it is waiting."""

    def grade(case):
        sources = mean_that(case[0]), MEAN.solution
        with Grader(grading_cache) as grader:
            return list(grader.grade(Answer(MEAN, source.encode()) for source in sources))

    with ThreadPoolExecutor(len(DISASTERS)) as pool:
        return dict(zip(DISASTERS, pool.map(grade, DISASTERS.values())))


@pytest.mark.parametrize("disaster", DISASTERS)
def test_next_answer_is_still_graded(disaster, aftermaths):
    bad, good = aftermaths[disaster]
    assert bad.status == "failed"
    assert all(words in bad.feedback for words in DISASTERS[disaster][1:]), bad.feedback
    assert len(bad.feedback) < 1000
    assert good.passed, good.feedback


def test_worker_ends_when_the_grader_is_gone(tmp_path):
    command = python_command("fromscratch.course._worker")
    request = json.dumps({"exercise": str(MEAN.source), "source": mean_that("while True: pass")})
    with Popen(command, stdin=PIPE, stdout=PIPE, text=True, cwd=tmp_path) as worker:
        assert "ready" in worker.stdout.readline()
        assert worker.communicate(request + "\n", timeout=60)[0] == ""  # It gave no verdict.


def copy_of_mean(folder: Path, source_end: str, checks_end: str) -> Exercise:
    exercise = Exercise(folder / "01_mean.py")
    for copy, original, end in [
        (exercise.source, MEAN.source, source_end),
        (exercise.checks, MEAN.checks, checks_end),
    ]:
        copy.write_text(original.read_text(encoding="utf-8") + end, encoding="utf-8")
    return exercise


def grade_one(exercise, source, cache):
    with Grader(cache) as grader:
        [result] = grader.grade([Answer(exercise, source.encode())])
    return result


def test_no_checks_is_not_a_pass(tmp_path, grading_cache):
    exercise = copy_of_mean(tmp_path, "", "CHECKS = []\n")
    assert grade_one(exercise, MEAN.solution, grading_cache).status == "failed"


def test_exercise_waits_for_its_extra(tmp_path, grading_cache):
    exercise = copy_of_mean(tmp_path, "# NEEDS: not_installed\n", "")
    result = grade_one(exercise, MEAN.solution, grading_cache)
    assert result.status == "todo"
    assert 'pip install ".[course]"' in result.feedback


def test_exercise_may_use_what_it_needs(tmp_path, grading_cache):
    exercise = copy_of_mean(tmp_path, "# NEEDS: numpy\n", "")
    result = grade_one(
        exercise, mean_that("import numpy\nreturn float(numpy.mean(x))"), grading_cache
    )
    assert result.passed, result.feedback
