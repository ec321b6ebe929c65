"""The one function that the browser's worker calls. web/src/python/protocol.ts has the forms."""

import json
import signal
import sys
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from fromscratch.site.browser.cells import Notebook
from fromscratch.site.browser.script import Script

if TYPE_CHECKING:
    from fromscratch.site.browser.checking import Checker

# The browser's own stack runs out before Python's usual limit, and that ends the interpreter.
_RECURSION_LIMIT = 300

_chapter = Script()


def start() -> None:
    sys.setrecursionlimit(_RECURSION_LIMIT)
    signal.signal(signal.SIGINT, lambda *_: None)  # The worker's clock: only checks heed it.


def answer(request: str, emit: Callable[[str], object]) -> str:
    """The result, and whether the interpreter is unfit for further use."""
    result: object = None
    is_spent = False
    match json.loads(request):
        case {"kind": "prepare"}:
            _checker()
        case {"kind": "check", "details": {"name": name, "source": source}}:
            result, is_spent = _checker().check(name, source)[0].as_json(), _checker().is_spent
        case {"kind": "rewind", "details": {"above": above}}:
            result = _chapter.rewind(above)
        case {"kind": "run_cell", "details": {"name": name, "source": source}}:
            result = _chapter.run(source, name, lambda output: emit(json.dumps(output)))
            is_spent = _chapter.is_out_of_memory
        case {"kind": "run_file", "details": {"name": name, "source": source}}:
            file, checker = Notebook(), _checker()
            result = file.run(source, name, lambda output: emit(json.dumps(output)))
            is_spent = file.is_out_of_memory or checker.is_spent
        case {"kind": "reduce", "details": details}:
            from fromscratch.site.browser import paper

            result = paper.reduce(**details)
        case {"kind": "mark_question", "details": details}:
            from fromscratch.site.browser import questions

            result = questions.mark(**details)
        case {"kind": "open_homework" | "try_homework" as kind, "details": details}:
            from fromscratch.site.browser import homework

            _load_topics()
            result = getattr(homework, kind)(**details)
        case {"kind": kind, "details": details}:
            from fromscratch.site.browser import practice

            _load_topics()
            result = getattr(practice, kind)(**details)
    return json.dumps({"result": result, "isSpent": is_spent})


@cache
def _load_topics() -> None:
    """Those of the teacher's packs."""
    from fromscratch.practice.own import own_topics

    for topic in own_topics(Path(__file__).parents[2].glob("packs")):
        topic.load()


@cache
def _checker() -> "Checker":
    """Only an exercise's page downloads what this imports."""
    from fromscratch.site.browser.checking import Checker

    return Checker()
