"""Asking one problem in a terminal: read answers, and say what went wrong."""

import shutil
import sys
import textwrap
from collections.abc import Iterator

from fromscratch.practice.choosing import is_concept
from fromscratch.practice.homework import has_one_try
from fromscratch.practice.question import Problem

KEYS = "Type an answer, or: steps (see it worked), last (the one before), skip, quit."
SKIP = ("skip", "next")
STEPS = ("steps", "show", "hint")
_TRIES = 3


def ask(posed: Problem, previous: Problem | None) -> Iterator[bool]:
    """See one problem through, and yield whether the first try was right as soon as it is known."""
    most = 1 if has_one_try(posed) else _TRIES
    show_question(posed)
    for tries in range(most):
        text = _read(posed, previous)
        if text in SKIP:
            show(answer_of(posed))
            return
        correct = text not in STEPS and posed.check(text).correct
        if not tries and not correct:
            yield False
        if text in STEPS:
            break
        _say_verdict(posed, text)
        is_idea = is_concept(posed.topic) or posed.form.kind == "true_false"
        is_hopeless = not correct and is_idea and posed.answer == posed.form.none
        if is_hopeless and posed.form.kind == "true_false":
            show("No counterexample exists: the statement is true.")
        elif is_hopeless:
            show("No example can work: none exists.")
        if correct or is_hopeless:
            knows_why = posed.follow_up is None or _ask_why(posed.follow_up, previous)
            if not tries and correct:
                yield knows_why
            if is_idea:
                opening = "A proof:" if posed.follow_up else "One way to see it:"
                show(f"\n{opening}\n{posed.follow_up.steps if posed.follow_up else worked(posed)}")
            return
        if tries + 1 < most:
            print("Try again, or type: steps")
    show(f"\n{worked(posed)}")


def _ask_why(follow_up: Problem, previous: Problem | None) -> bool:
    print()
    show_question(follow_up)
    text = _read(follow_up, previous)
    was_tried = text not in (*SKIP, *STEPS)
    if was_tried:
        _say_verdict(follow_up, text)
    if was_tried and follow_up.check(text).correct:
        return True
    show(answer_of(follow_up))
    return False


def _read(posed: Problem, previous: Problem | None) -> str:
    """An answer that can be read, or one of the words for skipping and for the steps."""
    while True:
        text = read_line()
        word = text.lower()
        if word in (*SKIP, *STEPS):
            return word
        if word == "last" and previous:
            show(f"\n{worked(previous)}\n\nBack to this one.")
            show_question(posed)
        elif word in ("", "help", "?", "last"):
            show(f"{posed.form.hint}\n{KEYS}")
        elif (verdict := posed.check(text)).readable:
            return text
        else:
            show(verdict.feedback)


def _say_verdict(posed: Problem, text: str) -> None:
    verdict = posed.check(text)
    show(verdict.feedback if verdict.correct else f"Not right. {verdict.feedback}")


def answer_of(posed: Problem) -> str:
    """The key, as it could be typed."""
    is_false = posed.form.kind == "true_false" and posed.answer != posed.form.none
    is_one_of_many = posed.topic == "example" and posed.answer != posed.form.none
    return f"{'One answer' if is_one_of_many else 'Answer'}: {'false, ' * is_false}{posed.answer}"


def worked(posed: Problem) -> str:
    """The steps and the answer. The steps of a statement begin with its answer."""
    is_statement = posed.form.kind == "true_false"
    return str(posed.steps) if is_statement else f"{posed.steps}\n\n{answer_of(posed)}"


def read_line() -> str:
    """What is typed next. To quit is to end the input."""
    text = input("> ").strip()
    if text.lower() in ("quit", "q", "exit"):
        raise EOFError
    return text


def show_question(posed: Problem) -> None:
    show(f"{posed.question}\n\n{posed.form.hint}")


def show(text: str) -> None:
    """Print it, with long sentences folded for a terminal. A matrix's rows are indented."""
    width = shutil.get_terminal_size().columns - 1
    for line in text.splitlines():
        folds = sys.stdout.isatty() and not line.startswith(" ")
        print(textwrap.fill(line, width, break_on_hyphens=False) if folds else line)
