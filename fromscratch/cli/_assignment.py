"""The options that choose exercises, which several commands share."""

import shlex
import tempfile
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from fromscratch.course.content.assignment import Assignment
    from fromscratch.course.content.catalog import Catalog


def names(text: str) -> list[str]:
    """An option's value that is a list with commas."""
    return [name.strip() for name in text.split(",")]


def quoted(name: str | Path) -> str:
    """For a command that a message shows."""
    is_plain = shlex.quote(Path(name).as_posix()) == Path(name).as_posix()
    return str(name) if is_plain else f'"{name}"'


def add_assignment_options(parser: ArgumentParser) -> None:
    part = parser.add_mutually_exclusive_group()
    part.add_argument(
        "--only",
        metavar="NAMES",
        action="extend",
        type=names,
        default=[],
        help="just these exercises or chapters, a point each, separated by commas: 1,2,z_score",
    )
    part.add_argument("--assignment", metavar="FILE", type=Path, help="a TOML file of points")
    add_course_options(parser)


def add_course_options(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--course",
        metavar="FILE",
        type=_course_file,
        help="your own course: a TOML file of chapters and packs, or the name of a track",
    )
    add_pack_option(parser)


def _course_file(word: str) -> Path:
    from fromscratch.course.content.catalog import chapters_folder
    from fromscratch.course.content.sources import suggestion

    tracks = {file.stem: file for file in chapters_folder().glob("tracks/*.toml")}
    path = Path(word)
    if not path.is_file() and word not in tracks:
        near = [*path.parent.glob("*.toml"), *path.glob("*.toml"), *tracks]
        raise ArgumentTypeError(f"{word} is not a file.{suggestion(word, map(str, near))}")
    return path if path.is_file() else tracks[word]


def load_for_students(arguments: Namespace) -> "Catalog":
    """The catalog of --course and --pack, after it has been proofread."""
    from fromscratch.course.content.catalog import Catalog
    from fromscratch.course.content.proofreading import proofread
    from fromscratch.display.terminal import tell

    catalog = Catalog.load(arguments.pack, course=arguments.course)
    tell("warning", *proofread(catalog))
    return catalog


def add_pack_option(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--pack",
        metavar="DIR",
        type=Path,
        action="append",
        default=[],
        help="add a folder of your own problems, and exercises without their solutions",
    )


@contextmanager
def open_assignment(arguments: Namespace) -> Iterator[tuple["Assignment", "Catalog"]]:
    """Packs come as the students' copy, so that their code is never near a solution."""
    from fromscratch.course.content.assignment import Assignment
    from fromscratch.course.content.catalog import Catalog
    from fromscratch.course.content.sealing import write_sealed

    teachers = Catalog.load(arguments.pack, course=arguments.course)
    files = teachers.course.assignments if teachers.course else ()
    if files and not (arguments.assignment or arguments.only):
        example = f"--assignment {quoted(files[0])}"
        raise ValueError(f"say which of the course's work to grade, as in {example}")
    with tempfile.TemporaryDirectory(prefix="fromscratch-") as folder:
        own = list(filter(teachers.is_from_a_pack, teachers.exercises))
        write_sealed(own, Path(folder), teachers.topics)
        catalog = Catalog.load([Path(folder)] if own or teachers.topics else [])
        catalog = replace(catalog, course_file=teachers.course_file)
        if arguments.assignment:
            yield Assignment.read(arguments.assignment, catalog), catalog
        else:
            words = arguments.only or [exercise.name for exercise in teachers.taught]
            yield Assignment.of(catalog.select(words)), catalog
