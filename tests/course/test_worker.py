"""Whatever one answer does to its process, it gets a verdict and the next is graded.

Whatever happens to the grader itself, no answer gets a verdict that it did not earn.
"""

import json
import os
import shutil
import signal
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from subprocess import PIPE, Popen, run

import pytest

import fromscratch
from fromscratch.course.content.catalog import Catalog
from fromscratch.course.content.exercise import Exercise
from fromscratch.course.grader import Answer, Grader
from fromscratch.course.result import GraderError
from fromscratch.course.runners.command import python_command
from fromscratch.course.runners.in_process import InProcessRunner
from fromscratch.course.runners.processes import ProcessRunner

MEAN = Catalog.load().find("mean")
RIGHT = "return sum(x) / len(x)"
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="only Linux offers this")


def mean_that(body):
    return MEAN.solution.replace(RIGHT, body.replace("\n", "\n    "))


def grade(runner, *sources, exercise=MEAN):
    with Grader(runner) as grader:
        return list(grader.grade(Answer(exercise, source.encode()) for source in sources))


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
    """Each disaster's result and then the solution's. Side by side, since much of it is waiting."""

    def survive(case):
        return grade(ProcessRunner(grading_cache), mean_that(case[0]), MEAN.solution)

    with ThreadPoolExecutor(len(DISASTERS)) as pool:
        return dict(zip(DISASTERS, pool.map(survive, DISASTERS.values())))


@pytest.mark.slow
@pytest.mark.parametrize("disaster", DISASTERS)
def test_next_answer_is_still_graded(disaster, aftermaths):
    bad, good = aftermaths[disaster]
    assert bad.status == "failed"
    assert all(words in bad.feedback for words in DISASTERS[disaster][1:]), bad.feedback
    assert len(bad.feedback) < 1000
    assert good.passed, good.feedback


@on_linux
def test_memory_is_limited_and_the_cause_is_named(grading_cache):
    outer_cap = ["sh", "-c", 'ulimit -v 2000000 && exec "$@"', "sh"]
    at_once = mean_that(f"ballast = bytes(700_000_000)\n{RIGHT}")
    bit_by_bit = mean_that("rows = []\nwhile True:\n    rows.append(bytes(100_000))")
    modest = mean_that(f"ballast = bytes(300_000_000)\n{RIGHT}")
    runner = ProcessRunner(grading_cache, outer_cap, warm=[MEAN])
    *greedy, good = grade(runner, at_once, bit_by_bit, modest)
    for result in greedy:
        assert "ran out of memory" in result.feedback
        assert "bytes(" in result.feedback
    assert good.passed, good.feedback


@on_linux
@pytest.mark.slow
def test_a_stalled_machine_does_not_count_against_an_answer(tmp_path, grading_cache):
    note = tmp_path / "pid"
    slow = (
        f"import os, time\nif not os.path.exists({str(note)!r}):\n"
        f"    os.symlink(str(os.getpid()), {str(note)!r} + '.link')\n"
        f"    open({str(note)!r}, 'w').close()\n"
        "    end = time.process_time() + 0.3\n    while time.process_time() < end:\n        pass\n"
    )
    with ThreadPoolExecutor() as pool:
        graded = pool.submit(grade, ProcessRunner(grading_cache), mean_that(slow + RIGHT))
        while not note.exists() and not graded.done():
            time.sleep(0.01)
        worker = int(note.with_suffix(".link").readlink().name)
        os.kill(worker, signal.SIGSTOP)
        time.sleep(9)
        os.kill(worker, signal.SIGCONT)
    assert graded.result()[0].passed


def test_worker_ends_when_the_grader_is_gone(tmp_path):
    command = python_command("fromscratch.course.runners._worker")
    request = json.dumps(["verdict", str(MEAN.source), mean_that("while True: pass")])
    with Popen(command, stdin=PIPE, stdout=PIPE, text=True, cwd=tmp_path) as worker:
        assert "ready" in worker.stdout.readline()
        assert worker.communicate(request + "\n", timeout=60)[0] == ""  # It gave no verdict.


LEFT_BEHIND = {
    "in memory": ("setattr(sys, 'trace', 1)", "hasattr(sys, 'trace')"),
    "a file": ("open('trace', 'w').close()", "os.path.exists('trace')"),
}


@pytest.mark.parametrize("trace", LEFT_BEHIND)
def test_a_renewed_worker_holds_no_trace_of_the_last(trace, grading_cache):
    leave, find = (f"import os, sys\n{line}" for line in LEFT_BEHIND[trace])
    leaver = mean_that(f"{leave}\n{RIGHT}")
    finder = mean_that(find.replace("\n", "\nassert not ") + f"\n{RIGHT}")
    runner = ProcessRunner(grading_cache, warm=[MEAN])
    with Grader(runner):
        assert [runner.verdict(MEAN, each).status for each in (leaver, finder)] == [
            *("passed", "failed"),
        ]
        runner.renew()
        assert runner.verdict(MEAN, finder).status == "passed"


@on_linux
def test_a_process_that_is_left_behind_ends_with_its_worker(tmp_path, grading_cache):
    note = tmp_path / "pid"
    stay = (
        "import subprocess\nchild = subprocess.Popen(['sleep', '60'])\n"
        f"with open({str(note)!r}, 'w') as file:\n    file.write(str(child.pid))\n"
    )
    runner = ProcessRunner(grading_cache, warm=[MEAN])
    with Grader(runner):
        assert runner.verdict(MEAN, stay + MEAN.solution).status == "passed"
        runner.renew()
        assert runner.verdict(MEAN, MEAN.solution).status == "passed"
        state = Path("/proc", note.read_text(), "stat")
        assert not state.exists() or " Z " in state.read_text()


def test_an_installed_package_does_not_hide_a_standard_module(tmp_path):
    """The package is copied beside an old `typing`, as it would be in site-packages."""
    package = Path(fromscratch.__file__).parent
    shutil.copytree(package, tmp_path / "fromscratch", ignore=shutil.ignore_patterns("site"))
    (tmp_path / "typing.py").write_text("raise SystemExit('the old typing')")
    command = python_command("fromscratch.course.runners._worker")
    command[command.index(str(package.parent))] = str(tmp_path)
    with Popen(command, stdin=PIPE, stdout=PIPE, text=True) as worker:
        assert "ready" in worker.stdout.readline()


@pytest.mark.slow
def test_a_cache_that_is_cut_short_is_rebuilt(tmp_path, grading_cache):
    assert grade(ProcessRunner(grading_cache), MEAN.solution)[0].passed
    cache = shutil.copytree(grading_cache, tmp_path / "cache")
    for file in cache.rglob("*"):
        if file.is_file() and ".meta" not in file.name:
            file.write_bytes(file.read_bytes()[: file.stat().st_size // 2])
    good, bad = grade(ProcessRunner(cache), MEAN.solution, MEAN.solution + "n: str = 1\n")
    assert (good.passed, bad.only_types) == (True, True)


class MypyThatCrashes(InProcessRunner):
    """On any batch with a marked file in it."""

    def start_mypy(self, files, afresh):
        is_fatal = any("fatal" in text for text in files.values())
        return lambda: (2, "Traceback (most recent call last):\nBoom") if is_fatal else (0, "")


def test_a_crash_of_mypy_is_an_error_for_that_answer_alone():
    sources = [MEAN.solution + f"{name} = 1\n" for name in ("a", "b", "fatal", "c")]
    a, b, fatal, c = ([Answer(MEAN, source.encode())] for source in sources)
    with Grader(MypyThatCrashes()) as grader:
        grader.foresee(a + b + fatal + c)
        assert all(next(grader.grade(answers)).passed for answers in (a, b, c))
        with pytest.raises(GraderError, match=r"mypy could not finish \(Boom\)"):
            next(grader.grade(fatal))


def test_a_worker_that_cannot_start_is_an_error(grading_cache):
    broken = [sys.executable, "-c", "raise SystemExit('no sandbox today')"]
    for warm in ([], [MEAN]):
        with pytest.raises(GraderError, match="could not start: no sandbox today"):
            grade(ProcessRunner(grading_cache, broken, warm), MEAN.solution)


def test_grading_needs_no_thread_and_no_process(grading_cache):
    program = f"""
import _thread, os, subprocess, sys, threading
def refuse(*_, **__): raise SystemExit("a browser cannot do that")
threading.Thread.start = subprocess.Popen.__init__ = os.fork = refuse
from fromscratch.course.content.catalog import Catalog
from fromscratch.course.grader import Answer, Grader
from fromscratch.course.runners.in_process import InProcessRunner
mean = Catalog.load().find("mean")
grader = Grader(InProcessRunner(["--cache-dir", {str(grading_cache / "mypy")!r}]))
print(next(grader.grade([Answer(mean, mean.solution.encode() + b"n: str = 1")])).feedback)
"""
    done = run([sys.executable, "-c", program], capture_output=True, text=True)
    assert "n: int = 1" in done.stdout, done.stderr


def copy_of_mean(folder: Path, source_end: str, checks_end: str) -> Exercise:
    exercise = Exercise(folder / "01_mean.py")
    for copy, original, end in [
        (exercise.source, MEAN.source, source_end),
        (exercise.checks, MEAN.checks, checks_end),
    ]:
        copy.write_text(original.read_text(encoding="utf-8") + end, encoding="utf-8")
    return exercise


@pytest.mark.parametrize("fault", ["CHECKS = []\n", "import os\nos._exit(1)\n"])
def test_broken_checks_are_an_error_and_not_a_verdict(fault, tmp_path, grading_cache):
    exercise = copy_of_mean(tmp_path, "", fault)
    with pytest.raises(GraderError, match="mean"):
        grade(ProcessRunner(grading_cache, warm=[MEAN]), MEAN.solution, exercise=exercise)


def test_exercise_waits_for_its_extra(tmp_path, grading_cache):
    exercise = copy_of_mean(tmp_path, "# NEEDS: not_installed\n", "")
    [result] = grade(ProcessRunner(grading_cache), MEAN.solution, exercise=exercise)
    assert result.status == "todo"
    assert 'pip install ".[course]"' in result.feedback


def test_exercise_may_use_what_it_needs(tmp_path, grading_cache):
    exercise = copy_of_mean(tmp_path, "# NEEDS: numpy\n", "")
    source = mean_that("import numpy\nreturn float(numpy.mean(x))")
    [result] = grade(ProcessRunner(grading_cache), source, exercise=exercise)
    assert result.passed, result.feedback
