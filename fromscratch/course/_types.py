"""Strict mypy, run once for many files, in the background."""

import hashlib
import os
import re
import subprocess
from collections.abc import Iterable
from pathlib import Path

from fromscratch.course._python import python_command
from fromscratch.course._rules import without_comments
from fromscratch.course.result import quote_line, shorten

_SETTINGS = """\
[mypy]
strict = True
disallow_any_explicit = True
disable_error_code = no-any-return
color_output = False
error_summary = False
cache_dir = $FROMSCRATCH_TYPE_CACHE

[mypy-matplotlib.*,mpl_toolkits.*,rich.*,scipy.*,sklearn.*]
follow_imports = skip
follow_imports_for_stubs = True
ignore_missing_imports = True
"""
_ERROR = re.compile(r"^(answer_\w+)\.py:(?:(\d+):)? error: (.*)$", re.MULTILINE)
# NumPy's annotations cannot say that np.mean(r) or r @ r is one float. Running the answer shows it.
_NUMPY_SCALAR = re.compile(
    r'\((got|expression has type) "(floating|ndarray)\[[^"]*", (expected|variable has type) "float"'
)
_PRIVATE_SUGGESTION = re.compile(r'; maybe "_\w+"\?')
_TIPS = {
    'expression has type "float", variable has type "int"': (
        "A variable keeps the type of its first value: 0 is an int, and 0.0 is a float."
    ),
    "[explicit-any]": "Any turns type checking off. Name the real type.",
    "[var-annotated]": "Say what an empty collection will hold: `values: list[float] = []`.",
    'to "Vector" has incompatible type': "To make a Vector from a list, write Vector.of(values).",
    '"Matrix" has no attribute': "A row is A[i], a column A.column(j), and the size A.shape.",
}
_MOST_SHOWN = 3
_PATIENCE = 300  # seconds


class TypeChecker:
    """Checks copies named after their content, so that mypy's cache cannot be out of date."""

    def __init__(self, sources: Iterable[str], folder: Path, cache: Path) -> None:
        self._folder = folder
        self._cache = cache
        self._errors: dict[str, list[tuple[int | None, str]]] = {}
        self._process: subprocess.Popen[bytes] | None = None
        self._waiting: list[str] = []
        (folder / "mypy.ini").write_text(_SETTINGS, encoding="utf-8")
        for module, source in {_module_for(source): source for source in sources}.items():
            (folder / f"{module}.py").write_text(without_comments(source), encoding="utf-8")
            self._waiting.append(module)
        if self._waiting:
            self._start(self._waiting)

    def problems(self, source: str) -> list[str]:
        """What mypy says about one of the sources. Waits for it if need be."""
        module = _module_for(source)
        while module not in self._errors:
            self._collect()
        errors = [
            (line, _PRIVATE_SUGGESTION.sub("", message))
            for line, message in self._errors[module]
            if not _NUMPY_SCALAR.search(message)
        ]
        messages = [
            f"Type error: {shorten(message.replace(module + '.', ''))}"
            + quote_line(source, line)
            + "".join(f"\n{tip}" for symptom, tip in _TIPS.items() if symptom in message)
            for line, message in errors[:_MOST_SHOWN]
        ]
        if len(errors) > _MOST_SHOWN:
            messages.append(f"mypy found {len(errors) - _MOST_SHOWN} more.")
        return messages

    def close(self) -> None:
        if self._process is not None:
            self._process.kill()
            self._process.wait()

    def _start(self, modules: list[str]) -> None:
        self._running = list(modules)
        environment = {key: value for key, value in os.environ.items() if key != "MYPYPATH"}
        files = [f"{module}.py" for module in modules]
        (self._folder / "files.txt").write_text("\n".join(files), encoding="utf-8")
        with (self._folder / "report.txt").open("wb") as report:
            self._process = subprocess.Popen(
                python_command("mypy", "--config-file", "mypy.ini", "@files.txt"),
                cwd=self._folder,
                env=environment | {"FROMSCRATCH_TYPE_CACHE": str(self._cache)},
                stdin=subprocess.DEVNULL,
                stdout=report,
                stderr=report,
            )

    def _collect(self) -> None:
        """Settle at least one file, or narrow the search for the file that stops mypy."""
        assert self._process is not None
        try:
            status = self._process.wait(_PATIENCE)
        except subprocess.TimeoutExpired:
            self.close()
            status = None
        report = (self._folder / "report.txt").read_text(encoding="utf-8", errors="replace")
        found: dict[str, list[tuple[int | None, str]]] = {}
        for module, line, message in _ERROR.findall(report):
            found.setdefault(module, []).append((int(line) if line else None, message))

        finished = status == 0 or (status == 1 and ": error: " in report)
        if finished:
            found = {module: found.get(module, []) for module in self._running}
        elif not found and len(self._running) > 1:
            self._start(self._running[: len(self._running) // 2])
            return
        elif not found:
            lines = [line for line in report.splitlines() if line and "note:" not in line]
            cause = lines[-1] if lines else "it ran out of time"
            advice = f"If this happens for every exercise, delete {self._cache}."
            found = {self._running[0]: [(None, f"mypy could not finish ({cause}). {advice}")]}

        self._errors |= found
        self._waiting = [module for module in self._waiting if module not in found]
        if self._waiting:
            self._start(self._waiting)


def _module_for(source: str) -> str:
    return "answer_" + hashlib.sha256(source.encode()).hexdigest()[:16]
