"""Building the site: describe the course as data, and let web/builder make the files from it."""

import ast
import hashlib
import json
import shutil
import subprocess
import tempfile
from collections.abc import Callable
from dataclasses import replace
from importlib import metadata
from pathlib import Path
from typing import Any

from fromscratch import __version__, load_flats
from fromscratch.course.content.catalog import Catalog, Chapter
from fromscratch.course.content.exercise import Exercise
from fromscratch.course.content.passages import linking_only_to
from fromscratch.course.content.proofreading import formulas_in
from fromscratch.course.content.sources import read_source
from fromscratch.course.workspace import files as workspace
from fromscratch.practice.choosing import is_concept
from fromscratch.practice.topics import TABLE, TITLES, TOPICS
from fromscratch.site import _assignments, _chapters, _destination, _library, _problems, _toolchain

_NOT_FOR_THE_BROWSER = ("__pycache__", ".*", "web", "cli", "classroom", "chapters", "__main__.py")
_PROSE = {"text", "hint", "solution"}


def build(folder: Path, catalog: Catalog, say: Callable[[str], object] = print) -> None:
    """Write the site into a folder that is new, empty, or an earlier build."""
    _destination.earlier_files(folder)
    npm = _toolchain.find_npm()
    packages, wheels = _toolchain.node_packages(npm, say), _toolchain.wheels(say)
    # Node finds packages in the folders above a script, so the work is done under them.
    with tempfile.TemporaryDirectory(prefix="build-", dir=packages) as scratch:
        work = Path(scratch)
        leftovers = shutil.ignore_patterns("node_modules", ".out", "tests")
        _copy(_toolchain.WEB, work, leftovers)
        part, homework = (
            (catalog.taught, course.assignments) if (course := catalog.course) else (None, ())
        )
        workspace.init(work / "workspace", catalog, part, assignments=homework)
        sealed = workspace.catalog_of(work / "workspace")  # Its packs have no solutions.
        catalog = replace(sealed, course_file=catalog.course_file)
        _gather_package(catalog, work / "package" / "fromscratch")
        say("Running the chapters")
        job = _describe(catalog, _digest(work / "package" / "fromscratch")) | {
            "package": str(work / "package"),
            "wheels": str(wheels),
            "cache": str(_toolchain.cache() / "archives"),
        }
        (work / "job.json").write_text(json.dumps(job), encoding="utf-8")
        if subprocess.run([npm, "run", "--silent", "site"], cwd=work).returncode:
            if (work / "mistakes.txt").exists():
                raise ValueError(read_source(work / "mistakes.txt").strip())
            raise ValueError(
                f"the pages could not be built, and {folder} is as it was. "
                f"If the cause above is a damaged download, delete {_toolchain.cache()}."
            )
        _destination.publish(work / "site", folder)


def _copy(source: Path, target: Path, ignore: Callable[[str, list[str]], set[str]]) -> None:
    shutil.copytree(source, target, ignore=ignore, dirs_exist_ok=True)
    for path in (target, *target.rglob("*")):  # An installed package may be read-only.
        path.chmod(0o755)


def _gather_package(catalog: Catalog, target: Path) -> None:
    """The package as the browser imports it, with the exercises and the sealed packs inside."""
    ignore = shutil.ignore_patterns(*_NOT_FOR_THE_BROWSER)
    _copy(_library.PACKAGE, target, ignore)
    _copy(catalog.folder / "exercises", target / "chapters" / "exercises", ignore)
    for pack in catalog.packs:
        _copy(pack, target / "packs", ignore)


def _digest(package: Path) -> str:
    """It changes with any file that a chapter's output may depend on."""
    files = [path for path in sorted(package.rglob("*")) if path.is_file()]
    unused = {"chapters", "packs", "site", "course", "practice"}
    used = [path for path in files if path.relative_to(package).parts[0] not in unused]
    used += [package / "site" / "browser" / "cells.py", package / "site" / "_chapters.py"]
    return hashlib.sha256(b"\0".join(path.read_bytes() for path in used)).hexdigest()


def _describe(catalog: Catalog, digest: str) -> dict[str, Any]:
    """The course, in the form of web/builder/job.ts."""
    flats, chapters = load_flats(), _chapters_shown(catalog)
    lessons = [chapter.name for chapter in chapters if chapter.script]
    return {
        "title": catalog.course.title if catalog.course else None,
        "formulas": [each for path in catalog.own_scripts.values() for each in formulas_in(path)],
        "version": __version__,
        "licence": _own_licence(),
        "syllabus": read_source(catalog.folder / "README.md"),
        "glossary": linking_only_to(lessons, read_source(catalog.folder / "glossary.md")),
        "flats": {"X": [list(row) for row in flats.X], "y": list(flats.y)},
        "chapters": [_describe_chapter(chapter, digest, lessons) for chapter in chapters],
        "tracks": [
            {
                "name": track.name,
                "title": track.title,
                "description": linking_only_to((), track.introduction),
                "chapters": [chapter.name for chapter in track.chapters],
                "optional": track.optional,
                "when": {chapter.name: track.when(chapter) for chapter in track.chapters},
            }
            for track in catalog.tracks
        ],
        "assignments": _assignments.assignments_of(catalog),
        "modules": _library.modules(),
        "publicNames": _library.public_names(),
        "topics": TITLES,
        "concepts": [] if catalog.course else list(filter(is_concept, TABLE)),
        "problems": _problems.first_problems(
            lessons,
            [chapter.name for chapter in catalog.tracks[0].chapters],
        ),
    }


def _chapters_shown(catalog: Catalog) -> list[Chapter]:
    """Of a chapter that a course leaves out, only what a pack adds to it remains."""
    if catalog.course is None:
        return list(catalog.chapters)
    added = {each.chapter for each in catalog.taught} | {each.chapter for each in catalog.topics}
    return [*catalog.course.chapters] + [
        Chapter(chapter.name, None, tuple(filter(catalog.is_from_a_pack, chapter.exercises)))
        for chapter in catalog.chapters
        if chapter.name in added and chapter not in catalog.course.chapters
    ]


def _describe_chapter(chapter: Chapter, digest: str, lessons: list[str]) -> dict[str, Any]:
    script = read_source(chapter.script) if chapter.script else ""
    cells = _chapters.cells_with_outputs(chapter.script, digest) if chapter.script else []
    questions = _chapters.questions(chapter.script) if chapter.script else []
    for each in [*questions, *(passage for cell in cells for passage in cell["passages"])]:
        each |= {k: linking_only_to(lessons, each[k]) for k in each.keys() & _PROSE}
    return {
        "name": chapter.name,
        "title": chapter.title,
        "cells": cells,
        "questions": questions,
        "links": _library.links_in(script),
        "needs": _chapters.other_packages(script),
        "topics": [
            name
            for name, topic in TABLE.items()
            if topic.chapter == chapter.name and (chapter.script or name not in TOPICS)
        ],
        "exercises": [_describe_exercise(exercise) for exercise in chapter.exercises],
    }


def _describe_exercise(exercise: Exercise) -> dict[str, Any]:
    return {
        "name": exercise.name,
        "title": exercise.title,
        "task": (ast.get_docstring(ast.parse(exercise.stub)) or "").partition("\n")[2],
        "stub": exercise.stub,
        "solution": None if exercise.is_sealed else exercise.solution,
        "hints": exercise.hints,
        "needs": exercise.needs,
    }


def _own_licence() -> str:
    """It lies beside the package in a clone, and with the metadata in an installed wheel."""
    if (_library.PACKAGE / "chapters").is_dir():
        return metadata.distribution("fromscratch").read_text("licenses/LICENSE") or ""
    return read_source(_library.PACKAGE.parent / "LICENSE")
