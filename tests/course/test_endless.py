"""A call that a runner stops is diagnosed like any other failure."""

import sys
import threading
import time

import pytest

from fromscratch.course.judge.judge import Judge
from fromscratch.course.judge.running import Program, stop_call
from fromscratch.course.runners._watchdog import frame_of
from tests.course.answers import CATALOG, source_of


@pytest.fixture(autouse=True)
def _impatient_runner():
    judging, is_over = threading.get_ident(), threading.Event()

    def watch():
        call, since = None, 0
        while not is_over.wait(0.02):
            if call is not Program.running:
                call, since = Program.running, time.process_time()
            elif time.process_time() - since > 0.5:
                stop_call(frame_of(judging))

    thread = threading.Thread(target=watch)
    thread.start()
    yield
    is_over.set()
    thread.join()


SKIPS = """i, total = 0, 0
while i < len(x):
    if x[i] == 0:
        continue
    total += x[i]
    i += 1
return total / len(x)"""
COUNTS_UP = """while days:
    today = P @ today
    days += 1
return today"""
WAITS = """x = Matrix.identity(len(P))[0]
while (P @ x - x).norm() > 1e-13:
    x = P @ x
return x"""


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "body", "cause"),
    [
        ("mean", "i = 0\nwhile i < len(x):\n    total = x[i]", "loop:unchanged"),
        ("mean", SKIPS, "slip:skipped-update"),
        ("forecast", COUNTS_UP, "edit:line"),
        ("steady_state", WAITS, "loop:circles"),
        ("mean", "t = 2.0\nwhile t > 1:\n    t = t * t", "loop:diverges"),
        ("mean", "t = 0.5\nwhile t < 1:\n    t = t * t", "loop:unchanged"),
        (
            "mean",
            "i = 0\nwhile i < len(x):\n    print(x[i])\nreturn sum(x) / len(x)",
            "loop:unchanged",
        ),
    ],
)
def test_an_endless_loop_gets_its_cause(name, body, cause):
    status, problems, found = Judge(CATALOG.find(name)).verdict(source_of(name, body))
    assert status == "failed"
    assert "took too long" in problems[0]
    assert [each.id for each in found] == [cause]


def test_a_loop_that_is_only_long_is_not_said_to_be_stuck():
    body = "i = 0\nwhile i < 1e15:\n    for value in x:\n        pass\n    i += 1"
    _, _, found = Judge(CATALOG.find("mean")).verdict(source_of("mean", body))
    assert [each.id for each in found] == ["limit:time"]


def test_there_is_nothing_to_stop_between_calls():
    assert not stop_call(sys._getframe())
