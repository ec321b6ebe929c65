"""`fromscratch practice`: ask problems, read answers, and say what went wrong."""

from __future__ import annotations

import argparse
import contextlib
import importlib
import itertools
import random
import shutil
import sys
import textwrap
from collections.abc import Iterator
from pathlib import Path

from fromscratch.cli._practice_record import Record
from fromscratch.course.workspace.files import find_workspace
from fromscratch.practice import TOPICS, problem
from fromscratch.practice.question import Problem
from fromscratch.practice.topics import TITLES, require_topic

_KEYS = "Type an answer, or: steps (see it worked), last (the one before), skip, quit."
_TRIES = 3


def register(commands: argparse._SubParsersAction[argparse.ArgumentParser]) -> None:
    """Add `practice`."""
    parser = commands.add_parser(
        "practice",
        help="work problems on paper, and have your answers checked",
        description="With no topic, it asks first about those that need another go, if you are in "
        "a workspace, and then about a mixture.",
        epilog=f"Topics: {', '.join(TOPICS)}.",
    )
    parser.add_argument("topics", metavar="TOPIC", nargs="*", help="what to practise")
    parser.add_argument("--seed", type=int, metavar="N", help="the same N gives the same problems")
    parser.add_argument(
        "--count", type=int, metavar="N", help="how many to ask (5, or one a topic)"
    )
    parser.add_argument(
        "--list", action="store_true", help="show the topics, and how each has gone"
    )
    parser.set_defaults(run=_run)


def _run(arguments: argparse.Namespace) -> int:
    topics = [name.replace("-", "_") for names in arguments.topics for name in names.split(",")]
    for topic in topics:
        require_topic(topic)
    count = max(5, len(topics)) if arguments.count is None else arguments.count
    if count < 1:
        raise ValueError(f"--count must be at least 1, but it is {count}")
    record = Record(find_workspace(Path.cwd()))
    if arguments.list:
        for topic in topics or TOPICS:
            print(f"{topic:17}{TITLES[topic]:29}{record.summary(topic)}".rstrip())
        return 0

    seed = random.randrange(100_000) if arguments.seed is None else arguments.seed
    topics = topics or _mixture(seed, record if arguments.seed is None else Record(None))
    outcomes: list[bool] = []
    previous = None
    with contextlib.suppress(ImportError):
        importlib.import_module("readline")  # With it, the arrow keys bring back the last try.
    print(_KEYS)
    try:
        for number, posed in zip(range(1, count + 1), _problems(topics, seed)):
            print(f"\nProblem {number} of {count} ({posed.topic}, seed {posed.seed})\n")
            for outcome in _ask(posed, previous):
                outcomes.append(outcome)
                record.note(posed.topic, outcome)
            previous = posed
    except EOFError:
        print()
    if outcomes:
        print(f"\nRight at the first try: {sum(outcomes)} of {len(outcomes)}.")
    if again := record.to_repeat():
        print(f"Worth another go: fromscratch practice {' '.join(again)}")
    return 0


def _mixture(seed: int, record: Record) -> list[str]:
    """Every topic: those to repeat, then those not yet tried, then the rest."""
    draw = random.Random(seed).random
    return sorted(
        TOPICS, key=lambda t: (t not in record.to_repeat(), bool(record.summary(t)), draw())
    )


def _problems(topics: list[str], seed: int) -> Iterator[Problem]:
    return map(problem, itertools.cycle(topics), itertools.count(seed))


def _ask(posed: Problem, previous: Problem | None) -> Iterator[bool]:
    """See one problem through, and yield whether the first try was right as soon as it is known."""
    most = 1 if posed.form.kind == "yes_no" else _TRIES
    question = f"{posed.question}\n\n{posed.form.hint}"
    _show(question)
    tries = 0
    while tries < most:
        text = input("> ").strip()
        match text.lower():
            case "quit" | "q" | "exit":
                raise EOFError
            case "skip" | "next":
                print(f"The answer: {posed.answer}")
                return
            case "last" if previous:
                _show(f"\n{previous.steps}\n\nBack to this one.\n{question}")
            case "" | "help" | "?" | "last":
                _show(f"{posed.form.hint}\n{_KEYS}")
            case "steps" | "show" | "hint":
                if not tries:
                    yield False
                break
            case _:
                correct, feedback, readable = posed.check(text)
                tries += readable
                if readable and tries == 1:
                    yield correct
                _show(f"Not right. {feedback}" if readable and not correct else feedback)
                if correct:
                    return
                if readable and tries < most:
                    print("Try again, or type: steps")
    _show(f"\n{posed.steps}\n\nThe answer: {posed.answer}")


def _show(text: str) -> None:
    """Print it, with long sentences folded for a terminal. A matrix's rows are indented."""
    width = shutil.get_terminal_size().columns - 1
    for line in text.splitlines():
        folds = sys.stdout.isatty() and not line.startswith(" ")
        print(textwrap.fill(line, width, break_on_hyphens=False) if folds else line)
