"""Running cells of code, and passing on what they print and draw as it comes."""

import ast
import html
import io
import linecache
import re
import sys
import traceback
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import ModuleType
from typing import Any, NoReturn

from fromscratch.course.runners.protocol import OUT_OF_MEMORY
from fromscratch.display import outlet
from fromscratch.display.svg import Picture, capture

Output = dict[str, Any]  # As in web/src/python/protocol.ts.

_MOST_CHARACTERS = 50_000
_MOST_FIGURES = 30
_MOST_SHOWN = 500


class _Halt(BaseException):
    """Not an Exception, so that a loop that catches errors ends too."""


class _NoKeyboard(io.TextIOBase):
    def readline(self, *_: object) -> NoReturn:
        raise _Halt("There is no keyboard for input() here. Write the value into the code.")

    read = readline


class _Screen(io.TextIOBase):
    def __init__(self, emit: Callable[[Output], object]) -> None:
        self._emit = emit
        self._waiting = ""
        self._characters = self._figures = self._shown = 0

    def write(self, text: str) -> int:
        self._waiting += text[: max(_MOST_CHARACTERS - self._characters, 0)]
        self._count(text)
        if "\n" in text:
            self.flush()
        return len(text)

    def _count(self, text: str) -> None:
        self._characters += len(text)
        if self._characters > _MOST_CHARACTERS:
            raise _Halt(
                f"Stopped after printing {_MOST_CHARACTERS:,} characters. "
                "Is there a print in a loop that never ends?"
            )

    def flush(self) -> None:
        if self._waiting:
            self._emit({"kind": "text", "text": self._waiting})
            self._waiting = ""

    def draw(self, picture: Picture) -> None:
        panels = [_panel(svg) for svg in picture.panels]
        self.add({"kind": "figure", "columns": picture.columns, "panels": panels})

    def add(self, output: Output) -> None:
        self._count(output.get("text", ""))
        self._shown += output["kind"] == "shown"
        self._figures += output["kind"] != "shown"
        if self._shown > _MOST_SHOWN:
            raise _Halt(
                f"Stopped after {_MOST_SHOWN} calls of show. Is there a loop that never ends?"
            )
        if self._figures > _MOST_FIGURES:
            raise _Halt(f"Stopped after {_MOST_FIGURES} figures. Is there a loop that never ends?")
        self.flush()
        self._emit(output)


def _panel(svg: str) -> dict[str, object]:
    width, height = re.findall(r'viewBox="0 0 (\d+) (\d+)"', svg)[0]
    label = html.unescape(". ".join(re.findall(r"<(?:title|desc)>([^<]+)", svg)))
    return {"svg": svg, "label": label, "width": int(width), "height": int(height)}


def describe_depth() -> str:
    return f"On this site, calls can go only {sys.getrecursionlimit()} deep."


class Notebook:
    """Cells that share their variables."""

    def __init__(self) -> None:
        self._module = ModuleType("__main__")
        self._cells: set[str] = set()
        self.is_out_of_memory = False

    def run(self, source: str, name: str, emit: Callable[[Output], object]) -> bool:
        """Whether the cell ran to its end. If not, the last output says why."""
        self._cells.add(name)
        linecache.cache[name] = (len(source), None, source.splitlines(keepends=True), name)
        screen = _Screen(emit)
        try:
            with self._attached(screen):
                self._execute(source, name)
        except BaseException as error:  # sys.exit() too
            message = self._explain(error)
            screen.flush()
            emit({"kind": "error", "text": message})
            return False
        screen.flush()
        return True

    def _execute(self, source: str, name: str) -> None:
        """As in a notebook, a last line that is an expression shows its value."""
        names, tree = vars(self._module), ast.parse(source, name)
        last = tree.body.pop() if tree.body and isinstance(tree.body[-1], ast.Expr) else None
        exec(compile(tree, name, "exec", dont_inherit=True), names)
        if isinstance(last, ast.Expr):
            value = eval(compile(ast.Expression(last.value), name, "eval"), names)
            if value is not None:
                print(repr(value))

    @contextmanager
    def _attached(self, screen: _Screen) -> Iterator[None]:
        before = sys.stdin, sys.stdout, sys.stderr, sys.modules["__main__"]
        sys.stdin, sys.stdout, sys.stderr = _NoKeyboard(), screen, screen
        sys.modules["__main__"] = self._module  # dataclasses and pickle look for it
        try:
            with capture(screen.draw), outlet.capture(screen.add), warnings.catch_warnings():
                yield
        finally:
            sys.stdin, sys.stdout, sys.stderr, sys.modules["__main__"] = before

    def _explain(self, error: BaseException) -> str:
        """Python's own report, with only the learner's lines in it."""
        if isinstance(error, MemoryError):
            vars(self._module).clear()  # Even a message needs room.
            traceback.clear_frames(error.__traceback__)
            self.is_out_of_memory = True
            return OUT_OF_MEMORY
        if isinstance(error, _Halt):
            return str(error)
        report = traceback.TracebackException.from_exception(error)
        own = [frame for frame in report.stack if frame.filename in self._cells]
        report.stack = traceback.StackSummary.from_list(own[-8:])
        text = "".join(report.format(chain=False)).rstrip()
        if isinstance(error, RecursionError):
            text += f"\n{describe_depth()} Does a function call itself for ever?"
        return text[:_MOST_CHARACTERS]
