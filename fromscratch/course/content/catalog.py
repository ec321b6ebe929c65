"""Finding the chapters, the tracks and the exercises, ours and a lecturer's."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path, PurePath
from typing import TYPE_CHECKING, NamedTuple, Self

from fromscratch.course.content.course_file import CourseFile, Week
from fromscratch.course.content.exercise import Exercise
from fromscratch.course.content.sources import aliases, suggestion, title_of

if TYPE_CHECKING:
    from fromscratch.practice.own import OwnTopic

COURSE = "course"  # The name of the track that a lecturer's file describes.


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
        heading = title_of(self.script) if self.script else ""
        return heading or self.name.lstrip("0123456789_").replace("_", " ")


class Track(NamedTuple):
    """A way through the course. Its file is chapters/tracks/NAME.toml, or a lecturer's own.

    `optional` names the chapters and the exercises that nothing else in it needs.
    """

    name: str
    title: str
    introduction: str
    chapters: tuple[Chapter, ...]
    optional: tuple[str, ...] = ()
    weeks: tuple[Week, ...] = ()
    assignments: tuple[Path, ...] = ()

    @property
    def exercises(self) -> list[Exercise]:
        """In reading order, but with the optional ones last."""
        found = [exercise for chapter in self.chapters for exercise in chapter.exercises]
        return sorted(found, key=self.is_optional)

    def when(self, chapter: Chapter) -> str:
        """As in "week 3" or "weeks 3 and 4". Empty if no week has the chapter."""
        found = [str(n) for n, week in enumerate(self.weeks, 1) if chapter.name in week.chapters]
        return f"week{'s' * (len(found) > 1)} {' and '.join(found)}" if found else ""

    def read_by(self, week: int | None) -> list[str]:
        """The names of the chapters, without those that begin after this week."""
        begun = {name for each in self.weeks[:week] for name in each.chapters}
        later = {name for each in self.weeks for name in each.chapters} - begun
        return [each.name for each in self.chapters if each.name not in later]

    def is_optional(self, exercise: Exercise) -> bool:
        return exercise.name in self.optional or exercise.chapter in self.optional


@dataclass(frozen=True)
class Catalog:
    """The course in `folder`, followed by the exercises and the `topics` of any packs.

    With a `course_file`, it still knows every chapter and exercise, but has only that one track.
    """

    folder: Path
    packs: tuple[Path, ...]
    exercises: tuple[Exercise, ...]
    course_file: CourseFile | None = None
    topics: tuple["OwnTopic", ...] = ()

    @classmethod
    def load(
        cls, packs: Iterable[Path] = (), folder: Path | None = None, course: Path | None = None
    ) -> Self:
        folder = folder or chapters_folder()
        file = CourseFile.read(course, _scripts_in(folder)) if course else None
        packs = [*(file.packs if file else ()), *packs]
        packs = tuple(dict.fromkeys(pack.resolve() for pack in packs))
        exercises = tuple(each for home in (folder, *packs) for each in exercises_in(home))
        require_different_names(exercises)
        topics = tuple(topics_of(packs))
        for topic in topics:
            topic.load()
        return cls(folder, packs, exercises, file, topics)

    @cached_property
    def chapters(self) -> tuple[Chapter, ...]:
        """A lecturer's chapter takes the place of one of ours with the same name."""
        ours = {script.stem: script for script in _scripts_in(self.folder)}
        scripts = self.own_scripts | ours | self.own_scripts
        homes = [each.chapter for each in self.exercises] + [each.chapter for each in self.topics]
        names = dict.fromkeys([*scripts, *homes])
        return tuple(
            Chapter(name, scripts.get(name), tuple(e for e in self.exercises if e.chapter == name))
            for name in names
        )

    @cached_property
    def tracks(self) -> tuple[Track, ...]:
        if self.course_file:
            return (self._track_in(self.course_file, COURSE),)
        paths, ours = sorted(self.folder.glob("tracks/*.toml")), _scripts_in(self.folder)
        return tuple(self._track_in(CourseFile.read(path, ours), path.stem) for path in paths)

    @property
    def course(self) -> Track | None:
        """The track of the `course_file`."""
        return self.tracks[0] if self.course_file else None

    @property
    def own_scripts(self) -> dict[str, Path]:
        """The chapters that the lecturer wrote, by name."""
        scripts = self.course_file.scripts if self.course_file else {}
        return {name: path for name, path in scripts.items() if path.parent != self.folder}

    @property
    def taught(self) -> list[Exercise]:
        """The exercises of the course file's chapters and of the packs. Without that file, all."""
        if self.course is None:
            return list(self.exercises)
        from_packs = filter(self.is_from_a_pack, self.exercises)
        return list(dict.fromkeys([*self.course.exercises, *from_packs]))

    def _track_in(self, file: CourseFile, name: str) -> Track:
        chapters = {chapter.name: chapter for chapter in self.chapters}
        in_order = tuple(chapters[each] for each in file.scripts)
        return Track(
            name,
            file.title,
            file.introduction,
            in_order,
            file.optional,
            file.weeks,
            file.assignments,
        )

    def is_from_a_pack(self, exercise: Exercise) -> bool:
        return not exercise.source.is_relative_to(self.folder)

    def track(self, word: str) -> Track:
        """The track with this name or title, or a part of it that fits no other."""
        wanted = re.sub(r"[\s_-]+", " ", word.lower())
        found = [
            track for track in self.tracks if word == track.name or wanted in track.title.lower()
        ]
        if len(found) != 1:
            names = " or ".join(track.name for track in self.tracks)
            raise ValueError(f"there is no track called {word!r}. Choose {names}.")
        return found[0]

    def chapter(self, word: str) -> Chapter:
        """The chapter with this number, name, path or title: 4, scaling or 04_scaling."""
        meanings = {alias: each for each in self.chapters[::-1] for alias in aliases(each.name)}
        if _bare(word) not in meanings:
            if titled := [each for each in self.chapters if each.title.lower() == word.lower()]:
                return titled[0]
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
            for alias in aliases(exercise.chapter):
                meanings.setdefault(alias, []).append(exercise)
        meanings |= {exercise.name: [exercise] for exercise in self.exercises}
        if _bare(word) in meanings:
            return meanings[_bare(word)]
        raise ValueError(
            f"there is no exercise or chapter called {word!r}."
            f"{suggestion(_bare(word), meanings)} `fromscratch list` shows all."
        )


def _scripts_in(folder: Path) -> list[Path]:
    return sorted(folder.glob("[0-9]*.py"))


def exercises_in(folder: Path) -> list[Exercise]:
    """Every NAME.py with a NAME_checks.py beside it, at any depth. Its folder is its chapter."""
    if not folder.is_dir():
        raise ValueError(f"{folder} {'is not a folder' if folder.exists() else 'does not exist'}")
    found = [
        Exercise(checks.with_name(checks.name.removesuffix("_checks.py") + ".py"))
        for checks in sorted(folder.rglob("*_checks.py"))
        if not any(part.startswith(".") for part in checks.relative_to(folder).parts)
    ]
    if not found and not topics_of([folder]):
        raise ValueError(
            f"there are no exercises in {folder}. Each is two files, such as 01_centre.py and "
            "01_centre_checks.py. There is no file of problems either, such as area_problems.py."
        )
    for exercise in found:
        if not exercise.source.is_file():
            raise ValueError(f"{exercise.checks} has no {exercise.source.name} beside it")
        if not exercise.name.isidentifier():
            raise ValueError(f"{exercise.source}: name it with letters, digits and underscores")
    return found


def require_different_names(exercises: Iterable[Exercise]) -> None:
    by_name: dict[str, Exercise] = {}
    for exercise in exercises:
        if (first := by_name.setdefault(exercise.name, exercise)) is not exercise:
            raise ValueError(
                f"two exercises are called {exercise.name}: {first.source} and "
                f"{exercise.source}. Rename the second."
            )


def topics_of(packs: Sequence[Path]) -> list["OwnTopic"]:
    """Their files of problems. A grader with none has no need to import the practice."""
    if not any(file for pack in packs for file in pack.rglob("*_problems.py")):
        return []
    from fromscratch.practice.own import own_topics

    return own_topics(packs)


def _bare(word: str) -> str:
    return PurePath(word).name.removesuffix(".py")
