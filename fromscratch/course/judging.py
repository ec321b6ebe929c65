"""The judge, and what a runner needs in order to stop it. It uses no process, thread or signal."""

from dataclasses import replace
from types import FrameType

from fromscratch.course._feedback import describe_hang
from fromscratch.course._judge import Judge as Judge
from fromscratch.course._judge import read_checks as read_checks
from fromscratch.course._running import Abandon as Abandon
from fromscratch.course._running import Outcome, Program, learners_line
from fromscratch.course._running import stop_call as stop_call
from fromscratch.course._verdict import Verdict as Verdict
from fromscratch.course.catalog import Exercise


def run_in_progress() -> Outcome | None:
    """The call of an answer that is going on now. Each call is a new object."""
    return Program.running


def describe_stuck(frame: FrameType | None, source: str) -> str:
    """The feedback for an answer that has to be stopped in this frame."""
    return describe_hang(replace(Program.running or Outcome(), line=learners_line(frame)), source)


def known_mistakes(exercise: Exercise) -> list[tuple[str, str, str]]:
    """The ID, the source and the diagnosis of each known wrong answer."""
    mistakes = read_checks(exercise)["MISTAKES"]
    return [(each.id, each.apply(exercise.solution), each.diagnosis) for each in mistakes]
