"""`fromscratch watch`: check on every save, and always show the next thing to do."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import watchfiles

from fromscratch.cli import _course_view as view
from fromscratch.course.catalog import Exercise
from fromscratch.course.grader import Answer, Grader, read_answers
from fromscratch.course.processes import ProcessRunner
from fromscratch.course.progress import remember
from fromscratch.course.result import Result
from fromscratch.course.workspace import cache_of


def watch(workspace: Path, exercises: Sequence[Exercise]) -> int:
    """Run until every exercise passes, or until Ctrl-C."""
    latest: dict[Exercise, Result] = {}
    with Grader(ProcessRunner(cache_of(workspace))) as grader:
        try:
            for answers in _saved_answers(workspace, exercises):
                results = view.with_progress(grader.grade(answers), len(answers))
                remember(workspace, answers, results)
                just_saved = results if latest else []
                latest |= {result.exercise: result for result in results}
                _show(just_saved, list(latest.values()), workspace)
                if all(result.passed for result in latest.values()):
                    break
        except KeyboardInterrupt:
            print("\nStopped. `fromscratch watch` carries on from here.")
    return 0


def _saved_answers(workspace: Path, exercises: Sequence[Exercise]) -> Iterator[list[Answer]]:
    """All the answers, and after that those that have changed.

    Events only say when to look. Comparing contents catches a save made during a check.
    """
    seen: dict[Exercise, str] = {}
    events = watchfiles.watch(workspace / "exercises", rust_timeout=1000, yield_on_timeout=True)
    while True:
        answers = read_answers(workspace, exercises)
        if changed := [each for each in answers if seen.get(each.exercise) != repr(each.content)]:
            seen |= {answer.exercise: repr(answer.content) for answer in changed}
            yield changed
        if not (workspace / "exercises").is_dir():
            raise ValueError(f"{workspace} has no exercises folder; `fromscratch init` restores it")
        next(events)


def _show(just_saved: list[Result], results: list[Result], workspace: Path) -> None:
    """Stay with the exercise that was saved until it passes."""
    screen = view.console()
    if screen.file.isatty():
        screen.clear()
    for result in just_saved:
        if result.passed:
            view.show_result(result, workspace)
    screen.print(view.tally(results) + "\n")
    if current := view.first_unfinished(just_saved) or view.first_unfinished(results):
        view.show_result(current, workspace)
        screen.print(
            "Save the file to check again. To type a command, press Ctrl-C first.", style="dim"
        )
