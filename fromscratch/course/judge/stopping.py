"""What a runner needs in order to stop an answer. It uses no process, thread or signal."""

from dataclasses import replace
from types import FrameType

from fromscratch.course._verdict import Verdict as Verdict
from fromscratch.course.judge.feedback import describe_hang
from fromscratch.course.judge.running import Abandon as Abandon
from fromscratch.course.judge.running import Outcome, Program, learners_line
from fromscratch.course.judge.running import stop_call as stop_call


def run_in_progress() -> Outcome | None:
    """The call of an answer that is going on now. Each call is a new object."""
    return Program.running


def describe_stuck(frame: FrameType | None, source: str) -> str:
    """The feedback for an answer that has to be stopped in this frame."""
    return describe_hang(replace(Program.running or Outcome(), line=learners_line(frame)), source)
