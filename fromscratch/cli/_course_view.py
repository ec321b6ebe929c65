"""Showing results on a terminal. Whatever a learner wrote is shown as it is, never as markup."""

import os
import textwrap
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TypeVar

from rich.console import Console
from rich.progress import track
from rich.table import Column, Table
from rich.text import Text

from fromscratch.course.content.exercise import Exercise
from fromscratch.course.result import Result
from fromscratch.display import terminal

_Item = TypeVar("_Item")
_COLOURS = {"passed": "green", "failed": "red", "todo": "yellow"}


def console() -> Console:
    return terminal.screen()


def fresh_screen() -> Console:
    screen = console()
    if screen.file.isatty():
        screen.clear()
    return screen


def with_progress(items: Iterable[_Item], total: int) -> list[_Item]:
    """The items, behind a progress bar that vanishes, if somebody is looking."""
    screen = terminal.screen(stderr=True)
    is_hidden = not screen.file.isatty()
    return list(track(items, "Checking", total, console=screen, transient=True, disable=is_hidden))


def show_each(results: Sequence[Result], workspace: Path) -> None:
    for result in results:
        show_result(result, workspace)
    if len(results) > 1:
        console().print(tally(results))


def show_course(results: Sequence[Result], workspace: Path) -> None:
    """A table of the chapters, and the details of the first unfinished exercise."""
    _show_chapters(results)
    console().print(f"\n{tally(results)}")
    if tipped := [each.exercise.name for each in results if each.passed and each.feedback]:
        console().print(f"Some have tips. To read them: fromscratch check {' '.join(tipped)}")
    if upcoming := first_unfinished(results):
        console().print()
        show_result(upcoming, workspace)


def show_overview(results: Sequence[Result], current: Exercise) -> None:
    """The exercises of the current chapter, under as many chapters around it as fit the screen."""
    near = [result for result in results if result.exercise.chapter == current.chapter]
    chapters = list(dict.fromkeys(result.exercise.chapter for result in results))
    room = max(3, console().height - 2 * len(near) - 6)  # A title may take two lines.
    first = max(0, min(chapters.index(current.chapter) - room // 2, len(chapters) - room))
    _show_chapters([each for each in results if each.exercise.chapter in chapters[first:][:room]])
    console().print()
    show_list([result.exercise for result in near], [result.status for result in near])


def _show_chapters(results: Sequence[Result]) -> None:
    table = Table("Chapter", "Passed", "", "Next", box=None, pad_edge=False)
    for chapter in dict.fromkeys(result.exercise.chapter for result in results):
        own = [result for result in results if result.exercise.chapter == chapter]
        passed = sum(result.passed for result in own)
        upcoming = first_unfinished(own)
        note = Text()
        if upcoming:
            note = Text.assemble(upcoming.exercise.name, " ", _status(upcoming.status, "({})"))
        table.add_row(chapter, f"{passed}/{len(own)}", _bar(own), note)
    console().print(table)


def first_unfinished(results: Sequence[Result]) -> Result | None:
    """An exercise that waits for an install comes last, so that it holds nobody up."""
    unfinished = (result for result in results if not result.passed)
    return min(unfinished, key=lambda result: bool(result.exercise.missing_modules), default=None)


def tally(results: Sequence[Result]) -> str:
    passed = sum(result.passed for result in results)
    praise = " Well done!" if passed == len(results) else ""
    return f"{passed} of {len(results)} exercises passed.{praise}"


def show_result(result: Result, workspace: Path, has_keys: bool = False) -> None:
    exercise, screen = result.exercise, console()
    path = os.path.relpath(workspace / exercise.path)
    heading = Text.assemble(
        _status(result.status, "{:6}"), "  ", (exercise.name, "bold"), "  ", path
    )
    screen.print(heading, soft_wrap=True)
    if not result.feedback:
        return
    screen.print()
    for line in result.feedback.split("\n"):
        is_code = line.startswith(" ")  # Prose is wrapped on a terminal; code can be copied whole.
        style = "bold" if line.startswith(("Likely cause", "Your values are right")) else ""
        screen.print(line, style=style, soft_wrap=is_code or not screen.file.isatty())
    lesson = workspace / "chapters" / f"{exercise.chapter}.py"
    helps = [f"read {os.path.relpath(lesson)}"] if lesson.is_file() else []
    if exercise.hints:
        helps.append("press h" if has_keys else f"run: fromscratch hint {exercise.name}")
    if helps and not result.passed and not exercise.missing_modules:
        advice = ", or ".join(helps)
        screen.print(f"\n{advice[0].upper()}{advice[1:]}", style="dim")
    screen.print()


def show_hints(exercise: Exercise, count: int, how_to_get_more: str) -> None:
    total = len(exercise.hints)
    for number, hint in enumerate(exercise.hints[:count], start=1):
        print(textwrap.fill(f"Hint {number} of {total}: {hint}", 80, subsequent_indent="    "))
    if not total:
        print(f"{exercise.name} has no hints.")
    elif count < total:
        print(f"\nFor a stronger one, {how_to_get_more} again.")
    elif not exercise.is_sealed:
        print(f"\nStill stuck? `fromscratch solution {exercise.name}` prints a solution.")


def show_list(
    exercises: Sequence[Exercise], statuses: Sequence[str], optional: Sequence[Exercise] = ()
) -> None:
    table = Table.grid(Column(no_wrap=True), Column(no_wrap=True), Column(), padding=(0, 1))
    for chapter in dict.fromkeys(exercise.chapter for exercise in exercises):
        table.add_row(chapter, style="bold")
        for exercise, status in zip(exercises, statuses):
            if exercise.chapter == chapter:
                title = "Optional: " * (exercise in optional) + exercise.title
                table.add_row(f"  {exercise.name}", _status(status, "{}"), title)
    console().print(table)


def _status(status: str, template: str) -> Text:
    return Text(template.format(status), _COLOURS.get(status, ""))


def _bar(results: Sequence[Result]) -> Text:
    marks = {"passed": "#", "failed": "x", "todo": "."}
    return Text.assemble(*((marks[each.status], _COLOURS[each.status]) for each in results))
