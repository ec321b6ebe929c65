"""`fromscratch watch`: check on every save, and always show the next thing to do."""

import itertools
from collections.abc import Iterator, Sequence
from pathlib import Path

import watchfiles

from fromscratch.cli import _course_view as view
from fromscratch.cli._course_keys import keyboard
from fromscratch.course.content.exercise import Exercise
from fromscratch.course.grader import Answer, Grader, read_answers
from fromscratch.course.result import Result
from fromscratch.course.runners.processes import ProcessRunner
from fromscratch.course.workspace.files import cache_of
from fromscratch.course.workspace.progress import is_stub, remember, take_hint

_KEYS = "h: hint   l: list   s: skip   q: quit"


def watch(workspace: Path, exercises: Sequence[Exercise]) -> int:
    """Run until every exercise passes, or until the learner quits."""
    with Grader(ProcessRunner(cache_of(workspace))) as grader, keyboard() as pressed:
        desk = _Desk(workspace, exercises, grader, _KEYS if pressed else "Ctrl-C stops.")
        try:
            for answers in _saved_answers(workspace, exercises):
                if answers:
                    desk.take(answers)
                if desk.current is None:
                    return 0
                if (key := pressed().lower() if pressed else "") == "q":
                    break
                desk.obey(key)
        except KeyboardInterrupt:
            pass
    print("\nStopped. `fromscratch watch` carries on from here.")
    return 0


class _Desk:
    """The latest results, and the exercise that is on the screen."""

    def __init__(
        self, workspace: Path, exercises: Sequence[Exercise], grader: Grader, help_line: str
    ) -> None:
        self._workspace = workspace
        self._grader = grader
        self._help_line = help_line
        self._queue = list(exercises)  # A skipped exercise goes to its end.
        self._latest: dict[Exercise, Result] = {}
        self._stubs: dict[Exercise, Answer] = {}  # Not graded until they are shown.
        self.current: Result | None = None

    def take(self, answers: list[Answer]) -> None:
        """Stay with the exercise that was saved until it passes."""
        is_first = not self._latest
        if is_first:
            self._stubs = {answer.exercise: answer for answer in answers if is_stub(answer)}
            self._latest = {exercise: Result(exercise, "todo") for exercise in self._queue}
            answers = [answer for answer in answers if answer.exercise not in self._stubs]
        results = self._grade(answers)
        just_saved = [] if is_first else results
        self.current = view.first_unfinished(just_saved) or self._next()
        self._show([result for result in just_saved if result.passed])

    def _grade(self, answers: list[Answer]) -> list[Result]:
        results = view.with_progress(self._grader.grade(answers), len(answers))
        remember(self._workspace, answers, results)
        for result in results:
            self._latest[result.exercise] = result
            self._stubs.pop(result.exercise, None)
        return results

    def obey(self, key: str) -> None:
        assert self.current is not None
        exercise = self.current.exercise
        if key == "h":
            self._show(hints=take_hint(self._workspace, exercise))
        elif key == "s":
            self._queue.sort(key=lambda each: each == exercise)
            self.current = self._next()
            self._show()
        elif key == "l":
            screen = view.fresh_screen()
            view.show_overview(list(self._latest.values()), exercise)
            screen.print(f"\nEnter: back to {exercise.name}   {_KEYS}", style="dim")
        elif key in ("\n", "\r"):
            self._show()

    def _next(self) -> Result | None:
        found = view.first_unfinished([self._latest[exercise] for exercise in self._queue])
        if found and found.exercise in self._stubs:
            self._grade([self._stubs[found.exercise]])
            return self._next()
        return found

    def _show(self, just_passed: Sequence[Result] = (), hints: int | None = None) -> None:
        screen = view.fresh_screen()
        for result in just_passed:
            view.show_result(result, self._workspace)
        screen.print(view.tally(list(self._latest.values())) + "\n")
        if self.current:
            view.show_result(self.current, self._workspace, has_keys=self._help_line == _KEYS)
            if hints is not None:
                view.show_hints(self.current.exercise, hints, "press h")
                screen.print()
            screen.print(f"Save the file to check again.   {self._help_line}", style="dim")


def _saved_answers(workspace: Path, exercises: Sequence[Exercise]) -> Iterator[list[Answer]]:
    """All the answers, and after that those that have changed, ten times a second.

    Events only say when to look. Comparing contents catches a save made during a check, and a
    look each second catches one that sends no event.
    """
    seen: dict[Exercise, str] = {}
    events = watchfiles.watch(workspace / "exercises", rust_timeout=100, yield_on_timeout=True)
    has_news = True
    for turn in itertools.count():
        answers = read_answers(workspace, exercises) if has_news or turn % 10 == 0 else []
        changed = [each for each in answers if seen.get(each.exercise) != repr(each.content)]
        seen |= {answer.exercise: repr(answer.content) for answer in changed}
        yield changed
        if not (workspace / "exercises").is_dir():
            raise ValueError(f"{workspace} has no exercises folder; `fromscratch init` restores it")
        has_news = bool(next(events) or changed)
