"""Marks kept on the disk, so that an interrupted run goes on where it stopped.

A run never depends on them. So another run, or the user, may delete them at any time.
"""

import hashlib
import shutil
import sys
import time
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path

from fromscratch import __version__
from fromscratch._files import user_cache, write_atomically
from fromscratch.classroom._choice import Work
from fromscratch.classroom.marks import Marks
from fromscratch.course.content.assignment import Assignment

DAYS_KEPT = 7


class Cache:
    """Each file is named after the work and the terms, so whatever has changed is graded again."""

    def __init__(self, assignment: Assignment) -> None:
        self._folder = user_cache() / "grading"
        self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        self._used: set[Path] = set()
        exercises = [(e.stub, e.checks.read_bytes(), n) for e, n in assignment.points.items()]
        versions = __version__, sys.version, version("mypy"), version("hypothesis")
        self._terms = _digest([exercises, assignment.types, versions])
        self._remove_what_was_abandoned()

    def get(self, work: Work) -> Marks | None:
        with suppress(OSError, ValueError):
            return Marks.from_json(self._file(work).read_text(encoding="utf-8"))
        return None

    def put(self, work: Work, marks: Marks) -> None:
        with suppress(OSError):
            write_atomically(self._file(work), marks.as_json())

    def forget(self) -> None:
        """Once the marks are written out, nothing of the students' should stay behind."""
        for file in self._used:
            _remove(file)

    def _file(self, work: Work) -> Path:
        contents = [choice.files for choice in work.choices], work.faults, work.names
        self._used.add(file := self._folder / f"{_digest([self._terms, contents])}.json")
        return file

    def _remove_what_was_abandoned(self) -> None:
        for path in self._folder.iterdir():
            with suppress(OSError):
                if time.time() - path.stat().st_mtime > DAYS_KEPT * 24 * 3600:
                    _remove(path)


def _remove(path: Path) -> None:
    shutil.rmtree(path, ignore_errors=True)  # The first release kept a folder for each run.
    with suppress(OSError):
        path.unlink()


def _digest(value: object) -> str:
    return hashlib.sha256(ascii(value).encode()).hexdigest()[:32]
