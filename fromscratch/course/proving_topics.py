"""Proving a teacher's topic. It is drawn in other processes, since a draw may never end."""

import ast
import faulthandler
import json
import os
import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any

from fromscratch._parsing import parse
from fromscratch.course.content.sources import read_source
from fromscratch.course.runners.command import python_command
from fromscratch.practice.concepts import Statement
from fromscratch.practice.own import OwnTopic, fixed_at
from fromscratch.practice.proof import require_consistent, require_sound
from fromscratch.practice.question import Problem
from fromscratch.practice.topics import LEVELS, problem

SEEDS = 100  # At each level, and without one.
SECONDS = 10  # For one problem. It takes milliseconds.

_Drawn = dict[str, list[str]]  # For each place: the question, the key, and the steps.


def prove_topic(topic: OwnTopic) -> int:
    """How many different questions were seen. The first fault is a ValueError."""
    first, second = _draw_elsewhere(topic, 1), _draw_elsewhere(topic, 2)
    if place := next((each for each in first if first[each] != second.get(each)), None):
        raise ValueError(
            f"{place}: this seed does not always give the same problem. Take every random "
            "choice from the dice, and none from a set or from the module random."
        )
    for node in ast.walk(parse(read_source(topic.source))):
        if isinstance(node, ast.Import | ast.ImportFrom):
            names = [each.name for each in node.names]
            modules = names if isinstance(node, ast.Import) else [str(node.module)]
            packages = {module.partition(".")[0] for module in modules}
            if others := packages - sys.stdlib_module_names - {"fromscratch"}:
                raise ValueError(
                    f"{topic.source}, line {node.lineno}: students may not have {min(others)}. "
                    "Import only fromscratch and the standard library."
                )
    return len({question for question, *_ in first.values()})


def _draw_elsewhere(topic: OwnTopic, run: int) -> _Drawn:
    """The runs differ in the order of Python's sets, and in the order of the seeds."""
    command = python_command(__name__, str(topic.source), str(run), str(SECONDS))
    environment = os.environ | {"PYTHONHASHSEED": str(run)}
    ended = subprocess.run(
        command, env=environment, stdin=subprocess.DEVNULL, capture_output=True, encoding="utf-8"
    )
    reports = [{"at": topic.source}, *map(json.loads, ended.stdout.splitlines())]
    last: dict[str, Any] = reports[-1]
    match last:
        case {"drawn": drawn}:
            return dict(drawn)
        case {"fault": fault}:
            raise ValueError(fault)
        case _ if "Timeout (" in ended.stderr:
            line = re.search(rf'{re.escape(topic.source.name)}", (line \d+)', ended.stderr)
            where = f" It was at {line[1]}." if line else ""
            raise ValueError(f"{last['at']}: it did not end within {SECONDS} seconds.{where}")
        case _:
            raise ValueError(f"{last['at']}: Python stopped. {ended.stderr[-500:]}".strip())


def _draws(topic: OwnTopic, backwards: bool, drawn: _Drawn) -> Iterator[str]:
    """Fill `drawn`. Each place is yielded before the work on it."""
    yield str(topic.source)
    fixed = topic.load().fixed
    seeds = [(seed, level) for level in (None, *LEVELS) for seed in range(len(fixed) or SEEDS)]
    seen: dict[str, Problem] = {}
    for seed, level in seeds[::-1] if backwards else seeds:
        yield (place := topic.place(seed, level))
        posed = problem(topic.name, seed, level)
        try:
            if fixed and not level and isinstance(each := fixed_at(fixed, seed, None), Statement):
                require_consistent(each)
            require_sound(posed)
        except Exception as error:
            raise ValueError(f"{place}: {topic.describe(error)}") from error
        twin = seen.setdefault(posed.question, posed)
        if twin is not posed and not twin.check(posed.answer).correct:
            raise ValueError(
                f"{place}: {twin!r} has the same question, but another answer. "
                f"Does the question show all its numbers? It is:\n{posed.question}"
            )
        drawn[place] = [posed.question, posed.answer, str(posed.steps)]


def _main(source: str, run: str, seconds: str) -> None:
    """Write a line of JSON before each piece of work, and one with the result."""
    output, drawn = sys.stdout, _Drawn()
    result: dict[str, object] = {"drawn": drawn}
    with Path(os.devnull).open("w", encoding="utf-8") as nowhere, redirect_stdout(nowhere):
        try:
            for place in _draws(OwnTopic(Path(source)), run == "2", drawn):
                print(json.dumps({"at": place}), file=output, flush=True)
                faulthandler.dump_traceback_later(float(seconds), exit=True)
        except ValueError as error:
            result = {"fault": str(error)}
    print(json.dumps(result), file=output)


if __name__ == "__main__":
    _main(*sys.argv[1:])
