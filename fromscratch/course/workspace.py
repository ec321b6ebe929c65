"""The learner's folder: finding it, and writing into it without ever losing their work."""

import hashlib
import itertools
import json
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from fromscratch import __version__
from fromscratch._files import write_atomically
from fromscratch.course.catalog import Exercise, all_exercises, chapters_folder

FORMAT = 1
_MANIFEST = ".fromscratch/workspace.json"

_README = """\
# Your fromscratch course

Read a chapter and run it, then do its exercises. chapters/README.md is the syllabus.

    python chapters/01_vectors.py
    fromscratch watch

| Command | What it does |
|---|---|
| `fromscratch watch` | checks each time you save, and moves on to the next exercise |
| `fromscratch check [NAME or CHAPTER]` | checks once; plain `pytest` does the same |
| `fromscratch list` | shows every exercise |
| `fromscratch hint NAME` | gives one more hint each time |
| `fromscratch solution NAME` | prints a solution, and leaves your file alone |
| `fromscratch reset NAME` | starts an exercise again, keeping your version in backups/ |

Edit the files in exercises/, and keep their names, signatures and type annotations.
The files in checks/ are there to be read, and give some answers away. Editing them changes nothing.
"""
_PYTEST_INI = """\
[pytest]
addopts = -p fromscratch.course.pytest_plugin
testpaths = exercises
"""
_GITIGNORE = "__pycache__/\n.hypothesis/\n.fromscratch/cache/\n"


@dataclass
class Changes:
    """What `init` did, as paths relative to the workspace."""

    added: list[str] = field(default_factory=list)
    updated: list[str] = field(default_factory=list)
    kept: list[str] = field(default_factory=list)


def find_workspace(start: Path) -> Path | None:
    """The workspace that this folder is, or is inside."""
    for folder in (start.resolve(), *start.resolve().parents):
        if (folder / _MANIFEST).is_file():
            check_format(folder)
            return folder
    return None


def current_workspace() -> Path:
    workspace = find_workspace(Path.cwd())
    if workspace is None:
        nearby = sorted(path.parent.parent.name for path in Path.cwd().glob(f"*/{_MANIFEST}"))
        advice = (
            f"There is one in {nearby[0]}: `cd` there first."
            if nearby
            else "`cd` into yours, or make one with `fromscratch init my-course`."
        )
        raise ValueError(f"this folder is not in a course workspace. {advice}")
    return workspace


def cache_of(workspace: Path) -> Path:
    """Where to keep what may be deleted at any time."""
    return workspace / ".fromscratch" / "cache"


def check_format(folder: Path) -> None:
    """Refuse a workspace that a later release has written."""
    _read_manifest(folder)


def init(folder: Path, solved: bool = False) -> Changes:
    """Write the course. A file is replaced only if it is still as an earlier `init` left it."""
    if folder.exists() and not folder.is_dir():
        raise ValueError(f"{folder} is a file; name a folder for the workspace")
    if (folder / "chapters").resolve() == chapters_folder():
        raise ValueError(f"{folder} holds fromscratch itself; name a new folder, like my-course")
    originals, solutions = _read_manifest(folder)
    changes = Changes()
    for path, text, is_solution in _files(solved):
        target = folder / path
        replaceable = {originals.get(path), solutions.get(path) if solved else None}
        if not target.exists():
            changes.added.append(path)
            _write(target, text)
        elif (found := _fingerprint(target.read_bytes())) != _fingerprint(text.encode()):
            if found not in replaceable:
                changes.kept.append(path)
                continue
            changes.updated.append(path)
            _write(target, text)
        (solutions if is_solution else originals)[path] = _fingerprint(text.encode())
    _write_manifest(folder, originals, solutions)
    return changes


def reset(workspace: Path, exercise: Exercise) -> Path | None:
    """Put the stub back. Return the backup, if there was anything to keep."""
    originals, solutions = _read_manifest(workspace)
    target, backup = workspace / exercise.path, None
    stub = _fingerprint(exercise.stub.encode())
    if target.exists() and _fingerprint(work := target.read_bytes()) != stub:
        names = (workspace / "backups" / f"{exercise.name}_{n}.py" for n in itertools.count(1))
        backup = next(name for name in names if not name.exists())
        _write(backup, work)
    _write(target, exercise.stub)
    _write_manifest(workspace, originals | {exercise.path: stub}, solutions)
    return backup


def _files(solved: bool) -> Iterator[tuple[str, str, bool]]:
    """Each file's path and text, and whether it is a solution."""
    yield "README.md", _README, False
    yield "pytest.ini", _PYTEST_INI, False
    yield ".gitignore", _GITIGNORE, False
    for chapter in sorted(chapters_folder().glob("*.*")):
        if chapter.suffix in {".py", ".md"}:
            yield f"chapters/{chapter.name}", chapter.read_text(encoding="utf-8"), False
    for exercise in all_exercises():
        yield exercise.path, exercise.solution if solved else exercise.stub, solved
        yield exercise.checks_path, exercise.checks.read_text(encoding="utf-8"), False


def _write(path: Path, content: str | bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(path, content)


def _fingerprint(content: bytes) -> str:
    """The same for either line ending, since git changes them without asking."""
    return hashlib.sha256(content.replace(b"\r\n", b"\n")).hexdigest()


def _read_manifest(folder: Path) -> tuple[dict[str, str], dict[str, str]]:
    """The fingerprints of the files, and of the solutions, that `init` has written."""
    path = folder / _MANIFEST
    if not path.is_file():
        return {}, {}
    try:
        manifest = json.loads(path.read_bytes())
        if manifest["format"] <= FORMAT:
            return dict(manifest["files"]), dict(manifest["solutions"])
    except (ValueError, KeyError, TypeError, RecursionError):
        raise ValueError(
            f"{path} is damaged. Delete it and run `fromscratch init` on its workspace again; "
            "your work will be kept."
        ) from None
    raise ValueError(
        f"{folder} was written by a newer fromscratch (workspace format {manifest['format']}; "
        f"version {__version__} reads up to {FORMAT}). Upgrade fromscratch to use it."
    )


def _write_manifest(folder: Path, files: dict[str, str], solutions: dict[str, str]) -> None:
    manifest = {"format": FORMAT, "release": __version__, "files": files, "solutions": solutions}
    _write(folder / _MANIFEST, json.dumps(manifest, indent=1) + "\n")
