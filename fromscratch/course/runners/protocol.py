"""What the grader needs from whatever runs code for it."""

from collections.abc import Callable, Mapping
from typing import Protocol

from fromscratch.course.content.exercise import Exercise
from fromscratch.course.result import Verdict
from fromscratch.course.types.witness import Evidence

MYPY_ARGUMENTS = ("--config-file", "mypy.ini", "@files.txt")
OUT_OF_MEMORY = (
    "Your code ran out of memory and was stopped. "
    "Does a list grow without end, or is a size far larger than you meant?"
)


class Runner(Protocol):
    """`processes.ProcessRunner` serves a terminal, and `in_process.InProcessRunner` a browser."""

    def start(self) -> None:
        """Get ready in the background, if that saves time."""

    def verdict(self, exercise: Exercise, source: str) -> Verdict:
        """How the source behaves on the exercise's checks."""

    def observe(self, exercise: Exercise, source: str) -> Evidence:
        """Run the checks again on a source whose values are right, and watch its types."""

    def start_mypy(self, files: Mapping[str, str], afresh: bool) -> Callable[[], tuple[int, str]]:
        """Run mypy with MYPY_ARGUMENTS in a folder of these files; `afresh` distrusts its cache.

        The function that is returned waits for mypy's exit status and all that it printed.
        """

    def close(self) -> None:
        """Stop whatever still runs."""
