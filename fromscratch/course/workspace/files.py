"""The learner's folder: finding it, and writing into it without ever losing their work."""

import hashlib
import itertools
import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from fromscratch import __version__
from fromscratch._files import write_atomically
from fromscratch.course.content.catalog import COURSE, Catalog, topics_of
from fromscratch.course.content.exercise import Exercise
from fromscratch.course.content.passages import linking_only_to
from fromscratch.course.content.sealing import packed_in, write_sealed
from fromscratch.course.content.sources import read_source
from fromscratch.course.workspace.syllabus import COURSE_FILE, course_copy, syllabus_of

FORMAT = 1
HOMEWORK = "homework"  # The folder for assignments, and for the answers to their problems.
_MANIFEST = ".fromscratch/workspace.json"
_PACK = ".fromscratch/pack"

_README = """\
# Your fromscratch course

Read a chapter and run it, then do its exercises. chapters/README.md is the syllabus.

    python chapters/NAME.py
    fromscratch watch

| Command | What it does |
|---|---|
| `fromscratch watch` | checks each time you save, and moves on to the next exercise |
| `fromscratch check [NAME or CHAPTER]` | checks once; plain `pytest` does the same |
| `fromscratch practice --questions CHAPTER` | asks a chapter's written questions |
| `fromscratch practice --assignment NAME` | asks the paper homework in homework/NAME.toml |
| `fromscratch list` | shows every exercise |
| `fromscratch hint NAME` | gives one more hint each time |
| `fromscratch solution NAME` | prints a solution, and leaves your file alone |
| `fromscratch reset NAME` | starts an exercise again, keeping your version in backups/ |

Edit the files in exercises/, and keep their names, signatures and type annotations.
Do not import `statistics`, or NumPy unless the task asks for it: they would do the work for you.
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


@dataclass
class _Manifest:
    """The fingerprints of the files, and of the solutions, that `init` has written.

    `only` names the exercises of a workspace that holds just a part of the course. `track` is
    the one that it follows.
    """

    files: dict[str, str] = field(default_factory=dict)
    solutions: dict[str, str] = field(default_factory=dict)
    only: list[str] | None = None
    track: str | None = None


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


def catalog_of(workspace: Path | None) -> Catalog:
    """The course, and the teacher's exercises and problems that the workspace carries."""
    packs = [workspace / _PACK] if workspace else []
    packs = [pack for pack in packs if packed_in(pack) or topics_of([pack])]
    return Catalog.load(packs, course=course_of(workspace))


def course_of(workspace: Path | None) -> Path | None:
    """The workspace's copy of a lecturer's course file, if it has one."""
    return workspace / COURSE_FILE if workspace and (workspace / COURSE_FILE).is_file() else None


def exercises_of(workspace: Path | None, catalog: Catalog) -> list[Exercise]:
    """Those that were handed out."""
    only = _read_manifest(workspace).only if workspace else None
    return [exercise for exercise in catalog.exercises if only is None or exercise.name in only]


def track_of(workspace: Path | None) -> str:
    """The name of the track that the workspace follows, if `init` was given one."""
    if course_of(workspace):
        return COURSE
    return (_read_manifest(workspace).track or "") if workspace else ""


def init(
    folder: Path,
    catalog: Catalog,
    only: Sequence[Exercise] | None = None,
    solved: bool = False,
    track: str | None = None,
    assignments: Sequence[Path] = (),
) -> Changes:
    """Write the catalog, or add a part of it to what the folder has.

    A file is replaced only if it is still as an earlier `init` left it.
    """
    if folder.exists() and not folder.is_dir():
        raise ValueError(f"{folder} is a file; name a folder for the workspace")
    if (folder / "chapters").resolve() == catalog.folder:
        raise ValueError(f"{folder} holds fromscratch itself; name a new folder, like my-course")
    for pack in catalog.packs:
        if folder.resolve().is_relative_to(pack):
            raise ValueError(f"{folder} is inside the pack {pack}; name a folder outside it")
    source = catalog.course_file and catalog.course_file.path.resolve()
    if source and source.is_relative_to(folder.resolve()) and not source.match(COURSE_FILE):
        raise ValueError(f"{folder} holds your own files of the course; name a new folder")
    manifest, changes = _read_manifest(folder), Changes()
    is_whole = only is None or ((folder / _MANIFEST).is_file() and manifest.only is None)
    names = {*(manifest.only or ()), *(exercise.name for exercise in only or ())}
    exercises = [
        exercise
        for exercise in catalog.exercises
        if only is None
        or exercise.name in names
        or (is_whole and not catalog.is_from_a_pack(exercise))
    ]
    write_sealed(list(filter(catalog.is_from_a_pack, exercises)), folder / _PACK, catalog.topics)
    listed = {exercise.name for exercise in exercises}
    exercises += [each for each in packed_in(folder / _PACK) if each.name not in listed]
    for path, text in course_copy(catalog):
        _write(folder / path, text)
    copies = [(f"{HOMEWORK}/{file.stem}.toml", read_source(file), False) for file in assignments]
    for path, text, is_solution in [*_files(catalog, exercises, is_whole, solved), *copies]:
        target = folder / path
        replaceable = {manifest.files.get(path), manifest.solutions.get(path) if solved else None}
        if not target.exists():
            changes.added.append(path)
            _write(target, text)
        elif (found := _fingerprint(target.read_bytes())) != _fingerprint(text.encode()):
            if found not in replaceable:
                changes.kept.append(path)
                continue
            changes.updated.append(path)
            _write(target, text)
        (manifest.solutions if is_solution else manifest.files)[path] = _fingerprint(text.encode())
    manifest.only = None if is_whole else sorted(names)
    manifest.track = track or manifest.track
    _write_manifest(folder, manifest)
    return changes


def reset(workspace: Path, exercise: Exercise) -> Path | None:
    """Put the stub back. Return the backup, if there was anything to keep."""
    manifest = _read_manifest(workspace)
    target, backup = workspace / exercise.path, None
    stub = manifest.files[exercise.path] = _fingerprint(exercise.stub.encode())
    if target.exists() and _fingerprint(work := target.read_bytes()) != stub:
        names = (workspace / "backups" / f"{exercise.name}_{n}.py" for n in itertools.count(1))
        backup = next(name for name in names if not name.exists())
        _write(backup, work)
    _write(target, exercise.stub)
    _write_manifest(workspace, manifest)
    return backup


def _files(
    catalog: Catalog, exercises: list[Exercise], is_whole: bool, solved: bool
) -> Iterator[tuple[str, str, bool]]:
    """Each file's path and text, and whether it is a solution."""
    yield "README.md", _README, False
    yield "pytest.ini", _PYTEST_INI, False
    yield ".gitignore", _GITIGNORE, False
    for name, text in _reading(catalog, exercises, is_whole).items():
        yield f"chapters/{name}", text, False
    for exercise in exercises:
        is_solution = solved and not exercise.is_sealed
        yield exercise.path, exercise.solution if is_solution else exercise.stub, is_solution
        if not catalog.is_from_a_pack(exercise):
            yield exercise.checks_path, read_source(exercise.checks), False


def _reading(catalog: Catalog, exercises: list[Exercise], is_whole: bool) -> dict[str, str]:
    """The files of the folder chapters/, by name."""
    lessons = {each.chapter for each in exercises if not catalog.is_from_a_pack(each)}
    lessons.update(
        catalog.course_file.scripts if catalog.course_file else (e.chapter for e in exercises)
    )
    files = {file.name: file.read_text("utf-8") for file in sorted(catalog.folder.glob("*.md"))}
    for name, script, _ in catalog.chapters:
        if script and (is_whole or name in lessons or not lessons):  # Paper homework needs any.
            files[script.name] = script.read_text("utf-8-sig")
    if not catalog.course:
        return files
    files["README.md"] = syllabus_of(catalog.course)
    held = [Path(name).stem for name in files]
    return {name: linking_only_to(held, text) for name, text in files.items()}


def _write(path: Path, content: str | bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(path, content)


def _fingerprint(content: bytes) -> str:
    """The same for either line ending, since git changes them without asking."""
    return hashlib.sha256(content.replace(b"\r\n", b"\n")).hexdigest()


def _read_manifest(folder: Path) -> _Manifest:
    path = folder / _MANIFEST
    if not path.is_file():
        return _Manifest()
    try:
        manifest = json.loads(path.read_bytes())
        if manifest["format"] <= FORMAT:
            only = [str(name) for name in manifest["only"]] if "only" in manifest else None
            track = str(manifest["track"]) if "track" in manifest else None
            return _Manifest(dict(manifest["files"]), dict(manifest["solutions"]), only, track)
    except (ValueError, KeyError, TypeError, RecursionError):
        raise ValueError(
            f"{path} is damaged. Delete it and run `fromscratch init` on its workspace again; "
            "your work will be kept."
        ) from None
    raise ValueError(
        f"{folder} was written by a newer fromscratch (workspace format {manifest['format']}; "
        f"version {__version__} reads up to {FORMAT}). Upgrade fromscratch to use it."
    )


def _write_manifest(folder: Path, manifest: _Manifest) -> None:
    fields = {key: value for key, value in vars(manifest).items() if value is not None}
    text = json.dumps({"format": FORMAT, "release": __version__, **fields}, indent=1)
    _write(folder / _MANIFEST, text + "\n")
