"""`fromscratch watch`: check on every save, and always show the next thing to do."""

import itertools
from collections.abc import Iterator, Sequence
from pathlib import Path

import watchfiles

from fromscratch.cli import _course_view as view
from fromscratch.cli._course_keys import keyboard
from fromscratch.course.catalog import Exercise
from fromscratch.course.grader import Answer, Grader, read_answers
from fromscratch.course.processes import ProcessRunner
from fromscratch.course.progress import remember, take_hint
from fromscratch.course.result import Result
from fromscratch.course.workspace import cache_of

_KEYS = "h: hint   l: list   s: skip   q: quit"


def watch(workspace: Path, exercises: Sequence[Exercise]) -> int:
    """Run until every exercise passes, or until the learner quits."""
    with Grader(ProcessRunner(cache_of(workspace))) as grader, keyboard() as pressed:
        desk = _Desk(workspace, exercises, _KEYS if pressed else "Ctrl-C stops.")
        try:
            for answers in _saved_answers(workspace, exercises):
                if answers:
                    results = view.with_progress(grader.grade(answers), len(answers))
                    remember(workspace, answers, results)
                    desk.take(results)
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

    def __init__(self, workspace: Path, exercises: Sequence[Exercise], help_line: str) -> None:
        self._workspace = workspace
        self._help_line = help_line
        self._queue = list(exercises)  # A skipped exercise goes to its end.
        self._latest: dict[Exercise, Result] = {}
        self.current: Result | None = None

    def take(self, results: list[Result]) -> None:
        """Stay with the exercise that was saved until it passes."""
        just_saved = results if self._latest else []
        self._latest |= {result.exercise: result for result in results}
        self.current = view.first_unfinished(just_saved) or self._next()
        self._show([result for result in just_saved if result.passed])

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
        return view.first_unfinished([self._latest[exercise] for exercise in self._queue])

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
