"""`fromscratch practice`: choose problems, and keep the score."""

from __future__ import annotations

import argparse
import contextlib
import importlib
import random
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from fromscratch.cli._assignment import add_pack_option, names
from fromscratch.cli._practice_asking import KEYS, ask, show, worked
from fromscratch.cli._practice_exam import sit_exam
from fromscratch.cli._practice_questions import ask_questions
from fromscratch.cli._practice_record import Record
from fromscratch.cli._practice_scope import Scope, scope_of
from fromscratch.course.content.catalog import Catalog
from fromscratch.course.workspace.files import catalog_of, find_workspace
from fromscratch.practice import TOPICS, problem
from fromscratch.practice.choosing import Task, is_concept, topics_in, within
from fromscratch.practice.topics import TABLE, TITLES, read_topic

Wish = tuple[str, int | None]  # A topic and its level.
Chooser = Callable[[Sequence[Task]], Task]  # From the problems so far to the next.

_USUAL_COUNT = 5


def register(commands: argparse._SubParsersAction[argparse.ArgumentParser]) -> None:
    """Add `practice`."""
    parser = commands.add_parser(
        "practice",
        help="work problems on paper, and have your answers checked",
        description="With no topic, it takes turns between a topic that went wrong, a topic that "
        "is due, and the next new topic. Your workspace remembers these, and --track and --up-to.",
        epilog=f"Topics: {', '.join(TOPICS)}.",
    )
    add = parser.add_argument
    add("topics", metavar="TOPIC", nargs="*", help="det, or with a level from 1 to 3: det:2")
    add("--track", help="follow linear-algebra or machine-learning")
    add("--up-to", metavar="CHAPTER", help="the last chapter that you have read: 18, or span")
    add("--chapter", metavar="NAME", action="extend", type=names, help="ask just about this one")
    add("--questions", metavar="CHAPTER", help="ask its written questions: span, or from 3: span:3")
    add("--assignment", metavar="NAME", help="do your paper homework: week2, or its file")
    add("--seed", type=int, metavar="N", help="the same N gives the same problems")
    add("--count", type=int, metavar="N", help="how many to ask (5, or one a topic)")
    add_pack_option(parser)
    add = parser.add_mutually_exclusive_group().add_argument
    add("--exam", action="store_true", help="sit a mock final, with no feedback until the end")
    add("--steps", action="store_true", help="show the problems worked, and ask nothing")
    add("--list", action="store_true", help="show the topics, and how each has gone")
    parser.set_defaults(run=_run)


def _run(arguments: argparse.Namespace) -> int:
    workspace = find_workspace(Path.cwd())
    catalog = Catalog.load(arguments.pack) if arguments.pack else catalog_of(workspace)
    wishes = [read_topic(name) for text in arguments.topics for name in names(text)]
    if arguments.count is not None and arguments.count < 1:
        raise ValueError(f"--count must be at least 1, but it is {arguments.count}")
    if arguments.exam and (wishes or arguments.count):
        raise ValueError(
            "an exam chooses its own topics and length. To narrow it, use --up-to or --chapter"
        )
    if arguments.assignment:
        rest = ("track", "up_to", "chapter", "questions", "count", "exam", "steps", "list")
        if wishes or arguments.seed is not None or any(getattr(arguments, x) for x in rest):
            raise ValueError("--assignment chooses the problems, and goes with no other option")
        from fromscratch.cli._practice_homework import do_homework

        do_homework(arguments.assignment)
        return 0
    if arguments.questions:
        others = ("topics", "track", "up_to", "chapter", "seed", "exam", "list")
        if any(getattr(arguments, name) for name in others):
            raise ValueError(
                "--questions names the chapter, and goes only with --count and --steps"
            )
        ask_questions(catalog, arguments.questions, arguments.count, arguments.steps)
        return 0
    record = Record(workspace)
    scope = scope_of(arguments, record, catalog)
    if arguments.chapter and not wishes:
        wishes = _wishes_in(scope)
    if arguments.list:
        _list([topic for topic, _ in wishes] or list(TITLES), record)
        return 0

    seed = random.randrange(100_000) if arguments.seed is None else arguments.seed
    with contextlib.suppress(ImportError):
        importlib.import_module("readline")  # With it, the arrow keys bring back the last try.
    if arguments.exam:
        sit_exam(scope, seed, record)
        return 0

    if wishes:
        choose = _in_turn(wishes, scope, seed)
    elif arguments.seed is not None or (arguments.up_to and not record.is_kept):
        draw = random.Random(seed).random  # There is no record to follow, so any order will do.
        choose = _in_turn(sorted(_wishes_in(scope), key=lambda _: draw()), scope, seed)
    else:
        choose = partial(record.next_task, scope.names, seed)
    if not wishes or (scope.is_remembered and any(is_concept(topic) for topic, _ in wishes)):
        show(scope.notice)
    usual = max(1 if arguments.steps else _USUAL_COUNT, len(wishes))
    if len(wishes) == 1:  # A teacher's short list is asked once.
        usual = min(usual, len(TABLE[wishes[0][0]].fixed) or usual)
    if arguments.steps:
        _work(choose, arguments.count or usual)
    else:
        _practise(choose, arguments.count or usual, record)
    return 0


def _wishes_in(scope: Scope) -> list[Wish]:
    if places := topics_in(scope.names):
        return [(topic, None) for topic, _ in places]
    raise ValueError(f"there are no problems in {', '.join(scope.names)}")


def _in_turn(wishes: Sequence[Wish], scope: Scope, seed: int) -> Chooser:
    for topic, level in wishes:
        within(scope.names, Task(topic, seed, level))  # So that a refusal comes at the start.

    def choose(asked: Sequence[Task]) -> Task:
        topic, level = wishes[len(asked) % len(wishes)]
        return within(scope.names, Task(topic, seed + len(asked), level), asked)

    return choose


def _practise(choose: Chooser, count: int, record: Record) -> None:
    asked: list[Task] = []
    outcomes: list[bool] = []
    previous = None
    show(KEYS)
    try:
        while len(asked) < count:
            posed = problem(*_announce(choose, asked, count))
            for outcome in ask(posed, previous):
                outcomes.append(outcome)
                record.note(asked[-1], outcome)
            previous = posed
    except EOFError:
        print()
    if outcomes:
        print(f"\nRight at the first try: {sum(outcomes)} of {len(outcomes)}.")
    again: dict[str, dict[str, None]] = {}
    for task in filter(record.needs_another_go, asked):
        option = f" --chapter {task.chapter}" if is_concept(task.topic) else ""
        again.setdefault(option, {})[task.topic] = None
    for option, topics in again.items():
        print(f"Worth another go: fromscratch practice {' '.join(topics)}{option}")


def _work(choose: Chooser, count: int) -> None:
    asked: list[Task] = []
    while len(asked) < count:
        posed = problem(*_announce(choose, asked, count))
        show(f"{posed.question}\n\n{worked(posed)}")


def _announce(choose: Chooser, asked: list[Task], count: int) -> Task:
    asked.append(task := choose(asked))
    print(f"\nProblem {len(asked)} of {count} ({task.spelt}, seed {task.seed})\n")
    return task


def _list(topics: Sequence[str], record: Record) -> None:
    name_width, title_width = (max(map(len, texts)) + 2 for texts in (TITLES, TITLES.values()))
    for topic in dict.fromkeys(topics):
        print(f"{topic:{name_width}}{TITLES[topic]:{title_width}}{record.summary(topic)}".rstrip())
