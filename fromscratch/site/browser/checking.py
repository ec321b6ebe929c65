"""The terminal's grader, with a runner that needs no second process."""

import signal
from pathlib import Path
from types import FrameType

import fromscratch
from fromscratch.course.content.catalog import Catalog
from fromscratch.course.content.exercise import Exercise
from fromscratch.course.grader import Answer, Grader
from fromscratch.course.judge.judge import verdict_on_hang
from fromscratch.course.judge.running import Abandon, Program, stop_call
from fromscratch.course.result import TOO_LARGE, Result, Verdict
from fromscratch.course.runners.in_process import InProcessRunner, shared_state
from fromscratch.site.browser.cells import describe_depth

_MYPY_OPTIONS = ["--cache-dir=/cache/mypy", "--skip-cache-mtime-checks"]
# A tick comes every 50 ms. The terminal allows a call 2 s; Python is slower here, and on a phone.
_TICKS_PER_CALL = 120
_COMMON_IMPORTS = (
    "collections, collections.abc, copy, dataclasses, decimal, fractions, functools, itertools, "
    "json, math, operator, pathlib, random, statistics, typing"
)


class _Runner(InProcessRunner):
    """Gives up on a call that takes too long. The worker sends SIGINT at each tick of its clock."""

    is_out_of_memory = False

    def verdict(self, exercise: Exercise, source: str) -> Verdict:
        call, ticks = None, 0
        hang: Verdict | None = None

        def on_tick(_: int, frame: FrameType | None) -> None:
            nonlocal call, ticks, hang
            now = Program.running
            call, ticks = now, ticks + 1 if now is call else 0
            if call is not None and ticks > _TICKS_PER_CALL and stop_call(frame):
                return  # The judge ends the call itself, and looks for a cause.
            if call is not None and (ticks > _TICKS_PER_CALL or hang):
                hang = hang or verdict_on_hang(frame, source)
                raise Abandon

        idle = signal.signal(signal.SIGINT, on_tick)
        try:
            verdict = super().verdict(exercise, source)
        except Abandon:
            assert hang is not None
            verdict = hang
        finally:
            signal.signal(signal.SIGINT, idle)
        self.is_out_of_memory |= TOO_LARGE in verdict.mistakes
        if any("RecursionError" in problem for problem in verdict.problems):
            return verdict._replace(problems=[*verdict.problems, describe_depth()])
        return verdict


class Checker:
    def __init__(self) -> None:
        self._catalog = Catalog.load(Path(fromscratch.__file__).parent.glob("packs"))
        self._runner = _Runner(_MYPY_OPTIONS)
        self._grader = Grader(self._runner)
        self.warm_up()
        self._state = shared_state()

    @property
    def is_spent(self) -> bool:
        """Whether an answer has left the interpreter unfit to judge the next."""
        return self._runner.is_out_of_memory or shared_state() != self._state

    def check(self, name: str, *sources: str) -> list[Result]:
        exercise = self._catalog.find(name)
        return list(self._grader.grade(Answer(exercise, source.encode()) for source in sources))

    def warm_up(self, extra_line: str = "") -> None:
        """Grade a solution, which imports all that a verdict needs."""
        first = self._catalog.exercises[0]
        self.check(first.name, first.solution + extra_line)


def fill_cache() -> None:
    """For the builder: let mypy read all that an answer is likely to import."""
    Checker().warm_up(f"import {_COMMON_IMPORTS}\n")
