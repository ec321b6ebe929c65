"""Choosing, among the files of one submission, the answer to each exercise and to the problems."""

import ast
import re
from collections.abc import Container, Iterable, Sequence
from importlib.util import decode_source
from typing import NamedTuple

from fromscratch._parsing import parse
from fromscratch.classroom._archives import File, is_zip, unpacked
from fromscratch.classroom.submissions import Submission
from fromscratch.course.content.catalog import Catalog
from fromscratch.course.content.exercise import Exercise
from fromscratch.course.grader import LARGEST_FILE
from fromscratch.practice import sheet

MOST_PYTHON_BYTES = 20_000_000  # In one submission. A whole solved workspace has a hundredth.
MOST_SHEETS = 20  # The JSON files that are opened in one submission.
RULE = (
    "a finished file comes before an unfinished one; then the one in the workspace's own place, "
    "then one with the exercise's name, then the highest copy number, then the shortest path"
)

_COURSE_FOLDERS = {"chapters", "checks", "backups"}
_PYTHON = re.compile(r"(.*)\.py(\.txt)?", re.IGNORECASE)
_JSON = re.compile(r".*\.json(\.txt)?", re.IGNORECASE)
_OTHER_ARCHIVE = re.compile(r".*\.(rar|7z|tar|tgz|gz|bz2|xz)", re.IGNORECASE)
_COPY = re.compile(r"(?:[\s_-]{0,3}(?:copy|\((\d\d?)\))|[\s_-](\d\d?)){1,3}$", re.IGNORECASE)
_DEFINITION = re.compile(r"^(?:def|class)\s+([^\W_]\w*)", re.MULTILINE)


class Candidate(NamedTuple):
    """A file, with its text or the reason that there is none."""

    parts: tuple[str, ...]
    content: bytes = b""
    source: str = ""
    fault: str = ""

    @property
    def path(self) -> str:
        """Where it is within the submission."""
        return "/".join(self.parts[1:] or self.parts)

    def named_after(self, names: Container[str]) -> str:
        """The one of these names that it bears, if any: `Z-score (1).py` is z_score."""
        stem = _PYTHON.sub(r"\1", self.parts[-1]).lstrip("0123456789_- ")
        forms = (re.sub(r"[\s-]+", "_", form.strip()) for form in (stem, _COPY.sub("", stem)))
        return next((form.lower() for form in forms if form.lower() in names), "")

    @property
    def copy_number(self) -> int:
        """2 for `variance (2).py`, and for whatever lies in `work-2.zip`."""
        uploads = [*filter(is_zip, self.parts), self.parts[-1]]
        copies = (_COPY.search(name.partition(".")[0]) for name in uploads)
        return max((int(copy[1] or copy[2] or 0) for copy in copies if copy), default=0)

    def is_in_place(self, exercise: Exercise) -> bool:
        return "/".join(self.parts[-3:]) == exercise.path


class Choice(NamedTuple):
    """The files that could be the answer to an exercise, the one that counts first."""

    exercise: Exercise
    files: list[Candidate]

    @property
    def is_readable(self) -> bool:
        return bool(self.files) and not self.files[0].fault


class Work(NamedTuple):
    """What a submission holds. `faults` names what could not be opened, and so may hold more.

    `sheets` are the files of answers to the problems.
    """

    choices: list[Choice]
    faults: list[str]
    names: list[str]
    sheets: Sequence[Candidate] = ()


def find_work(
    submission: Submission, exercises: Sequence[Exercise], catalog: Catalog, homework: str = ""
) -> Work:
    """`homework` is the assignment's name, if it sets problems."""
    try:
        with unpacked(submission.files()) as everything:
            files = [file for file in everything if not _is_the_courses(file)]
            candidates, faults = _read(files) if exercises else [], _faults(files)
            sheets = _sheets(files, homework) if homework else []
    except ValueError as error:
        return Work([Choice(exercise, []) for exercise in exercises], [str(error)], [])
    names = {exercise.name.lower() for exercise in catalog.exercises}
    named = {candidate: candidate.named_after(names) for candidate in candidates}
    choices = [Choice(exercise, _ranked(exercise, named)) for exercise in exercises]
    return Work(choices, faults, [file.name for file in files], sheets)


def _is_the_courses(file: File) -> bool:
    """Lessons and checks define the exercises' functions too, and backups were given up."""
    return file.name.endswith("_checks.py") or not _COURSE_FOLDERS.isdisjoint(file.parts[:-1])


def _read(files: Iterable[File]) -> list[Candidate]:
    python = [file for file in files if _PYTHON.fullmatch(file.name)]
    if sum(file.size for file in python if file.size <= LARGEST_FILE) > MOST_PYTHON_BYTES:
        raise ValueError(f"it holds more than {MOST_PYTHON_BYTES / 1e6:g} MB of Python files")
    return [_candidate(file) for file in python]


def _candidate(file: File) -> Candidate:
    try:
        content = file.read(LARGEST_FILE)
        return Candidate(file.parts, content, decode_source(content))
    except OSError as error:
        return Candidate(file.parts, fault=error.strerror or str(error))
    except (SyntaxError, UnicodeError, LookupError):
        return Candidate(file.parts, fault="it is not text in the encoding UTF-8")


def _sheets(files: Iterable[File], homework: str) -> list[Candidate]:
    """A file says itself which assignment it answers, since uploads get new names."""

    def is_named(file: File) -> bool:
        name = re.escape(sheet.folded(homework))
        return bool(re.search(rf"{name}(?![^\W_])", sheet.folded(file.name)))

    found, others = dict[object, Candidate](), []
    jsons = [file for file in files if _JSON.fullmatch(file.name)]
    for file in sorted(jsons, key=lambda file: not is_named(file))[:MOST_SHEETS]:
        try:
            answers = sheet.Sheet.read(content := file.read(sheet.LARGEST_FILE))
        except (OSError, ValueError) as error:
            if is_named(file):
                fault = getattr(error, "strerror", None) or str(error)
                found[file.parts] = Candidate(file.parts, fault=fault)
            continue
        if answers.is_for(homework):
            found.setdefault(content, Candidate(file.parts, content))
        else:
            fault = f"it answers {answers.assignment[:80]}, and this assignment is {homework}"
            others.append(Candidate(file.parts, fault=fault))
    return list(found.values()) or others


def _faults(files: Iterable[File]) -> list[str]:
    faults = []
    for file in files:
        if _OTHER_ARCHIVE.fullmatch(file.name):
            faults.append(f"{file.name} cannot be read: of archives, only zips can")
        elif file.fault and (is_zip(file.name) or "." not in file.name):  # It could hold files.
            faults.append(f"{file.name} cannot be read: {file.fault}")
    return faults[:5]


def _ranked(exercise: Exercise, named: dict[Candidate, str]) -> list[Candidate]:
    """A helper in another exercise's file is no answer, whatever it is called."""
    wanted = set(_DEFINITION.findall(exercise.stub))

    def could_answer(file: Candidate) -> bool:
        if named[file]:
            return named[file] == exercise.name.lower()
        return bool(wanted) and wanted <= set(_DEFINITION.findall(file.source))

    def rank(file: Candidate) -> tuple[object, ...]:
        return (
            not file.fault and _is_unfinished(file, exercise, wanted),
            bool(file.fault),
            not file.is_in_place(exercise),
            not named[file],
            -file.copy_number,
            len(file.path),
            file.parts,
        )

    files = list(filter(could_answer, named))
    return sorted(files, key=rank) if len(files) > 1 else files


def _is_unfinished(file: Candidate, exercise: Exercise, wanted: set[str]) -> bool:
    """Only when that is certain, since the file then loses to an older one."""
    return (
        not wanted <= set(_DEFINITION.findall(file.source))
        or file.source.split() == exercise.stub.split()
        or not _never_returning(file.source).isdisjoint(_never_returning(exercise.stub))
    )


def _never_returning(source: str) -> set[str]:
    """The functions that still end in the stub's `raise`, and have no `return` before it."""
    try:
        tree = parse(source)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return set()
    last = {node.name: node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)}
    return {
        name
        for name, function in last.items()
        if isinstance(end := function.body[-1], ast.Raise)
        and any(getattr(node, "id", "") == "NotImplementedError" for node in ast.walk(end))
        and not any(isinstance(node, ast.Return) for node in ast.walk(function))
    }
