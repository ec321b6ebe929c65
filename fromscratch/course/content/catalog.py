"""Finding the exercises, and reading a stub, a solution and hints out of each one's source."""

import ast
import difflib
import re
import tomllib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from importlib.util import find_spec
from pathlib import Path, PurePath
from typing import NamedTuple, Self

_BLOCK = re.compile(
    r"^(?P<indent> *)# BEGIN SOLUTION\n(?P<solution>.*?)"
    r"(?:^ *# STUB\n(?P<stub>.*?))?^ *# END SOLUTION\n",
    re.MULTILINE | re.DOTALL,
)
_NOTE = re.compile(r"^# (HINT|NEEDS|SEALED): (.*\n(?:#   .*\n)*)", re.MULTILINE)


@dataclass(frozen=True)
class Exercise:
    """An exercise, known by its source: chapters/exercises/04_scaling/01_z_score.py."""

    source: Path

    @property
    def name(self) -> str:
        return re.sub(r"^\d+_", "", self.source.stem)

    @property
    def chapter(self) -> str:
        return self.source.parent.name

    @property
    def path(self) -> str:
        """Where the learner's file is, relative to the workspace."""
        return f"exercises/{self.chapter}/{self.name}.py"

    @property
    def checks_path(self) -> str:
        """Where the learner's reading copy of the checks is, relative to the workspace."""
        return f"checks/{self.chapter}/{self.name}_checks.py"

    @property
    def checks(self) -> Path:
        return self.source.with_name(f"{self.source.stem}_checks.py")

    @property
    def title(self) -> str:
        return (ast.get_docstring(ast.parse(self.stub)) or "").partition("\n")[0]

    @property
    def is_sealed(self) -> bool:
        """Is this the students' copy of a teacher's exercise, which holds no solution?"""
        return bool(self._notes("SEALED"))

    @cached_property
    def solution(self) -> str:
        """Empty if the exercise is sealed."""
        if self.is_sealed:
            return ""
        return _BLOCK.sub(lambda block: block["solution"].rstrip() + "\n", self._code)

    @cached_property
    def stub(self) -> str:
        return _BLOCK.sub(_stub_of, self._code)

    @property
    def hints(self) -> list[str]:
        return self._notes("HINT")

    @property
    def needs(self) -> list[str]:
        """The other packages that this exercise may, and must be able to, import."""
        return " ".join(self._notes("NEEDS")).split()

    @property
    def missing_modules(self) -> list[str]:
        return [module for module in self.needs if find_spec(module) is None]

    @cached_property
    def _text(self) -> str:
        return read_source(self.source)

    @property
    def _code(self) -> str:
        return _NOTE.sub("", self._text).rstrip() + "\n"

    def _notes(self, kind: str) -> list[str]:
        found = _NOTE.findall(self._text)
        return [re.sub(r"\n#   ", " ", text).strip() for key, text in found if key == kind]


def _stub_of(block: re.Match[str]) -> str:
    if block["stub"] is None:
        return f"{block['indent']}raise NotImplementedError  # Replace this line with your code.\n"
    return re.sub(r"^( *)# ?", r"\1", block["stub"], flags=re.MULTILINE)


def read_source(path: Path) -> str:
    """The text of one of an author's files, ending in a newline."""
    try:
        return path.read_text(encoding="utf-8-sig").removesuffix("\n") + "\n"
    except UnicodeError:
        raise ValueError(f"{path} is not UTF-8 text: save it again with that encoding") from None


def chapters_folder() -> Path:
    """The chapters: inside the package in a wheel, beside it in a clone."""
    package = Path(__file__).resolve().parents[2]
    inside = package / "chapters"
    return inside if inside.is_dir() else package.parent / "chapters"


class Chapter(NamedTuple):
    """A lesson and its exercises. A pack's chapter may have no lesson."""

    name: str
    script: Path | None
    exercises: tuple[Exercise, ...]

    @property
    def title(self) -> str:
        """The lesson's first heading."""
        text = read_source(self.script) if self.script else ""
        heading = re.search(r"^# # (.+)", text, re.MULTILINE)
        return heading[1] if heading else self.name.lstrip("0123456789_").replace("_", " ")


class Track(NamedTuple):
    """A way through the course. Its file is chapters/tracks/NAME.toml.

    `optional` names the chapters and the exercises that nothing else in it needs.
    """

    name: str
    title: str
    introduction: str
    chapters: tuple[Chapter, ...]
    optional: tuple[str, ...] = ()

    @property
    def exercises(self) -> list[Exercise]:
        """In reading order, but with the optional ones last."""
        found = [exercise for chapter in self.chapters for exercise in chapter.exercises]
        return sorted(found, key=self.is_optional)

    def is_optional(self, exercise: Exercise) -> bool:
        return exercise.name in self.optional or exercise.chapter in self.optional


@dataclass(frozen=True)
class Catalog:
    """The course in `folder`, followed by the exercises of any packs."""

    folder: Path
    packs: tuple[Path, ...]
    exercises: tuple[Exercise, ...]

    @classmethod
    def load(cls, packs: Iterable[Path] = (), folder: Path | None = None) -> Self:
        folder = folder or chapters_folder()
        packs = tuple(dict.fromkeys(pack.resolve() for pack in packs))
        by_name: dict[str, Exercise] = {}
        for exercise in (each for home in (folder, *packs) for each in exercises_in(home)):
            if (first := by_name.setdefault(exercise.name, exercise)) is not exercise:
                raise ValueError(
                    f"two exercises are called {exercise.name}: {first.source} and "
                    f"{exercise.source}. Rename the second."
                )
        return cls(folder, packs, tuple(by_name.values()))

    @cached_property
    def chapters(self) -> tuple[Chapter, ...]:
        scripts = {script.stem: script for script in sorted(self.folder.glob("[0-9]*.py"))}
        names = dict.fromkeys([*scripts, *(exercise.chapter for exercise in self.exercises)])
        return tuple(
            Chapter(name, scripts.get(name), tuple(e for e in self.exercises if e.chapter == name))
            for name in names
        )

    @cached_property
    def tracks(self) -> tuple[Track, ...]:
        chapters = {chapter.name: chapter for chapter in self.chapters}
        tracks = []
        for file in sorted(self.folder.glob("tracks/*.toml")):
            track = tomllib.loads(read_source(file))
            in_order = tuple(chapters[name] for name in track["chapters"])
            words, optional = (track["title"], track["introduction"]), track.get("optional", ())
            tracks.append(Track(file.stem, *words, in_order, tuple(optional)))
        return tuple(tracks)

    def is_from_a_pack(self, exercise: Exercise) -> bool:
        return not exercise.source.is_relative_to(self.folder)

    def track(self, word: str) -> Track:
        """The track with this name or title, or a part of it that fits no other."""
        wanted = re.sub(r"[\s_-]+", " ", word.lower())
        found = [track for track in self.tracks if wanted in track.title.lower()]
        if len(found) != 1:
            names = " or ".join(track.name for track in self.tracks)
            raise ValueError(f"there is no track called {word!r}. Choose {names}.")
        return found[0]

    def chapter(self, word: str) -> Chapter:
        """The chapter with this number, name or path: 4, scaling or 04_scaling."""
        meanings = {alias: each for each in self.chapters[::-1] for alias in _aliases(each.name)}
        if _bare(word) not in meanings:
            raise ValueError(
                f"there is no chapter called {word!r}.{suggestion(_bare(word), meanings)} "
                "`fromscratch list` shows all."
            )
        return meanings[_bare(word)]

    def select(self, words: Sequence[str]) -> list[Exercise]:
        """The exercises that these names, chapters or paths stand for, in the catalog's order."""
        chosen = {exercise for word in words for exercise in self._meaning_of(word)}
        return [exercise for exercise in self.exercises if exercise in chosen]

    def find(self, word: str) -> Exercise:
        """The one exercise that this name or path stands for."""
        found = self._meaning_of(word)
        if found[0].name != _bare(word):
            names = ", ".join(exercise.name for exercise in found)
            raise ValueError(f"{word} is a chapter; name one of its exercises: {names}")
        return found[0]

    def _meaning_of(self, word: str) -> list[Exercise]:
        meanings: dict[str, list[Exercise]] = {}
        for exercise in self.exercises:
            for alias in _aliases(exercise.chapter):
                meanings.setdefault(alias, []).append(exercise)
        meanings |= {exercise.name: [exercise] for exercise in self.exercises}
        if _bare(word) in meanings:
            return meanings[_bare(word)]
        raise ValueError(
            f"there is no exercise or chapter called {word!r}."
            f"{suggestion(_bare(word), meanings)} `fromscratch list` shows all."
        )


def exercises_in(folder: Path) -> list[Exercise]:
    """Every NAME.py with a NAME_checks.py beside it, at any depth. Its folder is its chapter."""
    if not folder.is_dir():
        raise ValueError(f"{folder} {'is not a folder' if folder.exists() else 'does not exist'}")
    found = [
        Exercise(checks.with_name(checks.name.removesuffix("_checks.py") + ".py"))
        for checks in sorted(folder.rglob("*_checks.py"))
        if not any(part.startswith(".") for part in checks.relative_to(folder).parts)
    ]
    if not found:
        raise ValueError(
            f"there are no exercises in {folder}. Each is two files, such as 01_centre.py and "
            "01_centre_checks.py."
        )
    for exercise in found:
        if not exercise.source.is_file():
            raise ValueError(f"{exercise.checks} has no {exercise.source.name} beside it")
        if not exercise.name.isidentifier():
            raise ValueError(f"{exercise.source}: name it with letters, digits and underscores")
    return found


def suggestion(word: str, known: Iterable[str]) -> str:
    """A sentence to add to an error, if the word looks like a slip for a known one.

    >>> suggestion("zscore", ["mean", "z_score"])
    ' Did you mean z_score?'
    >>> suggestion("dot", ["mean", "dot_product"])
    ' Did you mean dot_product?'
    """
    names = list(known)
    close = difflib.get_close_matches(word.lower(), names, n=1)
    close = close or [name for name in names if word.lower() in name.split("_")]
    return f" Did you mean {close[0]}?" if close else ""


def _aliases(chapter: str) -> set[str]:
    number, _, topic = chapter.partition("_")
    return {chapter, number, str(int(number)), topic} - {""} if number.isdecimal() else {chapter}


def _bare(word: str) -> str:
    return PurePath(word).name.removesuffix(".py")
