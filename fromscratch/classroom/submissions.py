"""Telling whose work is whose: in a Moodle or Canvas download, or in a path for each student."""

import os
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Literal, NamedTuple

from fromscratch.classroom._archives import File, in_zip, is_clutter, is_zip, on_disk

Platform = Literal["Moodle", "Canvas"]
Files = Callable[[], Iterator[File]]

_NAMING: dict[Platform, re.Pattern[str]] = {
    # Ada Lovelace_12_assignsubmission_file, then perhaps _variance.py. A default group has no ID.
    "Moodle": re.compile(r"(?P<name>.+?)(_(?P<id>\d+))?_assignsubmission_[a-z]+(_(?P<file>.*))?"),
    # lovelaceada_LATE_12_345_variance.py, anon_a1B2c_345_variance.py, lovelaceada_12_text.html
    # A name may be in any script, and \w leaves out the vowel signs of many.
    "Canvas": re.compile(
        r"(?P<name>(LATE_)?anon(?=_)|[0-9A-Za-z_\x80-\U0010ffff]+?)(_LATE)?_(?P<id>(?<=anon_)[^\W_]+|\d+)"
        r"_(\d+_|(?=(text|link)\.html$))(?P<file>.+)"
    ),
}


class Student(NamedTuple):
    """Who handed work in. Only a platform's download gives an ID."""

    name: str
    platform: Platform | None = None
    id: str = ""


@dataclass
class Submission:
    """`label` tells it from all the others. Its files are not looked at until they are needed."""

    label: str
    student: Student
    sources: list[Files] = field(default_factory=list)

    def files(self) -> Iterator[File]:
        for source in self.sources:
            yield from source()


class Class(NamedTuple):
    """The submissions, and the names in a download that belong to no student."""

    submissions: list[Submission]
    strays: list[str]


@contextmanager
def open_class(paths: Sequence[Path]) -> Iterator[Class]:
    """Each path is a whole download, one student's part of a download, or one student's work."""
    found: dict[object, Submission] = {}
    strays = []
    with ExitStack() as open_files:
        for path, label in zip(paths, _labels(paths)):
            whole: Files = partial(_at, path)
            if _NAMING["Moodle"].fullmatch(path.name) or _is_canvas_file(path):
                place, entries = path.parent, {path.name: whole}
            else:
                place, entries = path, _download_in(path, open_files)
            if not entries or (place == path and len(paths) > 1 and _is_one_students(entries)):
                entries = {}
                found[path] = Submission(label, Student(label), [whole])
            for name, files in entries.items():
                if (named := _read_name(name)) is None:
                    strays.append(name)
                    continue
                student, file_name = named
                key = place, student
                found.setdefault(key, Submission(student.name, student))
                found[key].sources.append(partial(_renamed, files, file_name))
        _tell_apart(list(found.values()))
        yield Class(list(found.values()), strays)


def one_submission(folder: Path) -> Submission:
    """All that is in the folder, whatever its names look like."""
    return Submission(folder.name, Student(folder.name), [partial(_at, folder)])


def _at(path: Path) -> Iterator[File]:
    """The path itself may be a link, since the teacher named it."""
    if not path.exists():
        raise ValueError(f"{path} does not exist")
    return on_disk(path.resolve(), path.name or path.resolve().name)


def _read_name(name: str) -> tuple[Student, str] | None:
    """The student, and the name that they gave to the file."""
    for platform, pattern in _NAMING.items():
        if match := pattern.fullmatch(name):
            student = Student(match["name"].removeprefix("LATE_"), platform, match["id"] or "")
            return student, match["file"] or name
    return None


def _is_canvas_file(path: Path) -> bool:
    return path.is_file() and bool(_NAMING["Canvas"].fullmatch(path.name))


def _is_one_students(entries: dict[str, Files]) -> bool:
    """Among other students' folders, ada/ex_3_1_mean.py only looks like a Canvas download."""
    students = {named[0] for named in map(_read_name, entries) if named}
    return len(students) == 1 and students.pop().platform == "Canvas"


def _renamed(files: Files, name: str) -> Iterator[File]:
    return (file.at(name, *file.parts[1:]) for file in files())


def _download_in(path: Path, open_files: ExitStack) -> dict[str, Files]:
    """The top entries of the folder or zip if most bear a platform's names, and otherwise none."""
    with ExitStack() as this_file:
        try:
            if path.is_dir():
                entries = _entries_of_folder(path)
            elif is_zip(path.name):
                entries = _entries_of_zip(list(in_zip(this_file.enter_context(path.open("rb")))))
            else:
                return {}
        except OSError:  # Reading it as one student's work will meet this again, and report it.
            return {}
        if 2 * sum(_read_name(name) is not None for name in entries) <= len(entries):
            return {}
        open_files.push(this_file.pop_all())
        return entries


def _entries_of_folder(folder: Path) -> dict[str, Files]:
    inside = sorted(path for path in folder.iterdir() if not is_clutter(path.name))
    is_wrapper = len(inside) == 1 and inside[0].is_dir() and not inside[0].is_symlink()
    if is_wrapper and _read_name(inside[0].name) is None:
        return _entries_of_folder(inside[0])
    return {path.name: partial(on_disk, path, path.name) for path in inside}


def _entries_of_zip(files: list[File]) -> dict[str, Files]:
    while _is_wrapped(files):
        files = [file.at(*file.parts[1:]) for file in files]
    entries: dict[str, list[File]] = {}
    for file in sorted(files, key=lambda file: file.parts):
        entries.setdefault(file.parts[0], []).append(file)
    return {name: entry.__iter__ for name, entry in entries.items()}


def _is_wrapped(files: list[File]) -> bool:
    """Whether all lies in one folder, as when a download is unpacked and zipped again."""
    tops = {file.parts[0] for file in files}
    is_one_folder = len(tops) == 1 and all(len(file.parts) > 1 for file in files)
    return is_one_folder and _read_name(tops.pop()) is None


def _labels(paths: Sequence[Path]) -> list[str]:
    """Each path's name, with as many of its parents as tell it from the others.

    >>> _labels([Path("a/ada"), Path("b/ada"), Path("b/bo")])
    ['a/ada', 'b/ada', 'bo']
    """
    # Unlike resolve(), abspath keeps the name that a link was given.
    places = [Path(os.path.abspath(path)).parts for path in paths]  # noqa: PTH100
    labels = []
    for parts in places:
        depth = 1
        while any(other != parts and other[-depth:] == parts[-depth:] for other in places):
            depth += 1
        labels.append(Path(*parts[-depth:]).as_posix())
    return labels


def _tell_apart(submissions: list[Submission]) -> None:
    """Namesakes get their IDs. One student who is in two downloads gets a number too."""
    names, seen = Counter(each.label for each in submissions), Counter[str]()
    for each in submissions:
        if names[each.label] > 1 and each.student.id:
            each.label += f" ({each.student.id})"
        seen[each.label] += 1
        if seen[each.label] > 1:
            each.label += f" #{seen[each.label]}"
