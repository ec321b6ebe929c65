"""Asking strict mypy about many answers at once, and reading its report."""

import hashlib
import re
from collections.abc import Iterable
from typing import NamedTuple

from fromscratch.course.judge.rules import without_comments
from fromscratch.course.result import GraderError, shorten
from fromscratch.course.runners.protocol import Runner

_SETTINGS = """\
[mypy]
strict = True
disallow_any_explicit = True
disallow_any_generics = False
disallow_untyped_calls = False
warn_redundant_casts = False
warn_return_any = False
implicit_reexport = True
color_output = False
error_summary = False
show_column_numbers = True
sqlite_cache = False

[mypy-fromscratch.*]
ignore_errors = True

[mypy-matplotlib.*,mpl_toolkits.*,rich.*,scipy.*,sklearn.*,pandas.*]
follow_imports = skip
follow_imports_for_stubs = True
ignore_missing_imports = True
"""
_ERROR = re.compile(
    r"^(answer_\w+)\.py:(?:(\d+):)?(?:(\d+):)? error: (.*?)(?:  \[([\w-]+)\])?\r?$", re.MULTILINE
)
_CRASH = re.compile(r"^(Traceback |\S* ?error: INTERNAL ERROR)", re.MULTILINE)
_PRIVATE_SUGGESTION = re.compile(r'; maybe "_\w+"\?')


class Complaint(NamedTuple):
    """One of mypy's errors. Columns count from 0, as in Python's syntax tree."""

    line: int
    column: int
    message: str
    code: str


class TypeChecker:
    """Each source is a module of its own, named after its content.

    So no answer can affect another, and mypy's cache cannot be out of date.
    """

    def __init__(self, runner: Runner, sources: Iterable[str]) -> None:
        self._runner = runner
        self._waiting = {_module_for(source): source for source in sources}
        self._settled: dict[str, list[Complaint] | GraderError] = {}
        self._has_doubted_the_cache = False
        if self._waiting:
            self._start(list(self._waiting))

    def covers(self, sources: Iterable[str]) -> bool:
        return all(m in self._waiting or m in self._settled for m in map(_module_for, sources))

    def complaints(self, source: str) -> list[Complaint]:
        """What mypy says about one of the sources. Waits for it if need be."""
        module = _module_for(source)
        while module not in self._settled:
            self._collect()
        found = self._settled[module]
        if isinstance(found, GraderError):
            raise found
        return found

    def _start(self, modules: list[str], afresh: bool = False) -> None:
        files = {f"{module}.py": without_comments(self._waiting[module]) for module in modules}
        files |= {"files.txt": "\n".join(files), "mypy.ini": _SETTINGS}
        self._running = modules
        self._wait = self._runner.start_mypy(files, afresh)

    def _collect(self) -> None:
        """Settle at least one file, or narrow the search for what stops mypy."""
        status, report = self._wait()
        found = _read_report(report)
        has_crashed = _CRASH.search(report)
        if status == 0 or (status == 1 and found and not has_crashed):
            self._settled |= {module: found.get(module, []) for module in self._running}
        elif status == 2 and found and not has_crashed:
            self._settled |= {  # Some faults make mypy give up on all the other files.
                module: [complaint._replace(code="blocking") for complaint in complaints]
                for module, complaints in found.items()
            }
        elif not self._has_doubted_the_cache:
            self._has_doubted_the_cache = True
            return self._start(self._running, afresh=True)
        elif len(self._running) > 1:
            return self._start(self._running[: len(self._running) // 2])
        else:
            lines = [line for line in report.splitlines() if line and "note:" not in line]
            cause = shorten(lines[-1]) if lines else f"its exit status was {status}"
            self._settled[self._running[0]] = GraderError(f"mypy could not finish ({cause})")
        self._waiting = {m: text for m, text in self._waiting.items() if m not in self._settled}
        if self._waiting:
            self._start(list(self._waiting))


def _read_report(report: str) -> dict[str, list[Complaint]]:
    found: dict[str, list[Complaint]] = {}
    for module, line, column, message, code in _ERROR.findall(report):
        message = _PRIVATE_SUGGESTION.sub("", message).replace(f"{module}.", "")
        complaint = Complaint(int(line or 1), int(column or 1) - 1, message, code)
        found.setdefault(module, []).append(complaint)
    return found


def _module_for(source: str) -> str:
    return "answer_" + hashlib.sha256(source.encode()).hexdigest()[:32]
