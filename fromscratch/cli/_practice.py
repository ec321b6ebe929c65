"""`fromscratch practice`: ask problems, read answers, and say what went wrong."""

from __future__ import annotations

import argparse
import itertools
import random
import shutil
import textwrap
from collections.abc import Iterator
from pathlib import Path

from fromscratch.cli._practice_record import Record
from fromscratch.course.workspace import find_workspace
from fromscratch.practice import TOPICS, problem
from fromscratch.practice.question import Problem
from fromscratch.practice.topics import TITLES, require_topic

_KEYS = "At any time, type: steps (to see it worked), skip or quit."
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
    outcomes = []
    print(_KEYS)
    try:
        for number, posed in zip(range(1, count + 1), _problems(topics, seed)):
            print(f"\nProblem {number} of {count} ({posed.topic}, seed {posed.seed})\n")
            for outcome in _ask(posed):
                outcomes.append(outcome)
                record.note(posed.topic, outcome)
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


def _ask(posed: Problem) -> Iterator[bool]:
    """See one problem through, and yield whether the first try was right as soon as it is known."""
    _show(f"{posed.question}\n\n{posed.form.hint}")
    tries_left = most = 1 if posed.form.kind == "yes_no" else _TRIES
    while True:
        text = input("> ").strip()
        command = text.lower()
        if command in ("quit", "q", "exit"):
            raise EOFError
        if command in ("skip", "next"):
            print(f"The answer: {posed.answer}")
            return
        if command in ("", "help", "?"):
            _show(f"{posed.form.hint}\n{_KEYS}")
            continue
        if command in ("steps", "show", "hint"):
            if tries_left == most:
                yield False
            break
        verdict = posed.check(text)
        if verdict.readable and tries_left == most:
            yield verdict.correct
        _show(
            verdict.feedback
            if verdict.correct or not verdict.readable
            else f"Not right. {verdict.feedback}"
        )
        if verdict.correct:
            return
        tries_left -= verdict.readable
        if not tries_left:
            break
        if verdict.readable:
            print("Try again, or type: steps")
    _show(f"\n{posed.steps}\n\nThe answer: {posed.answer}")


def _show(text: str) -> None:
    """Print it with long sentences folded. The rows of a matrix are indented, and stay whole."""
    width = shutil.get_terminal_size().columns - 1
    for line in text.splitlines():
        print(line if line.startswith(" ") else textwrap.fill(line, width, break_on_hyphens=False))
