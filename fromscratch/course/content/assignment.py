"""An assignment: which exercises and problems count, and for how much. It is a small TOML file:

title = "Week 2"
types = 0.25

[points]
variance = 2
z_score = 1

[[problems]]
topic = "rref"
level = 2
count = 3
"""

import math
import re
import tomllib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from fromscratch.course.content.catalog import Catalog
from fromscratch.course.content.exercise import Exercise
from fromscratch.course.content.sources import read_source, require_setting, suggestion
from fromscratch.course.result import Result
from fromscratch.practice.homework import ProblemSet, draw, names_and_points
from fromscratch.practice.topics import read_topic

MOST_PROBLEMS = 100

_OWN = "One of your own needs --pack or --course."
_KEYS = ("title", "types", "points", "problems")
_PROBLEM_KEYS = ("topic", "level", "count", "points", "chapters")


@dataclass(frozen=True)
class Assignment:
    """`types` is the share of its points that an answer loses if only its types are wrong.

    `name` is its file's, and names the file of a student's answers to the `problems`.
    """

    title: str
    points: Mapping[Exercise, float]
    types: float = 1
    problems: tuple[ProblemSet, ...] = ()
    name: str = ""

    @classmethod
    def of(cls, exercises: Iterable[Exercise], title: str = "") -> Self:
        """One point for each."""
        return cls(title, dict.fromkeys(exercises, 1))

    @classmethod
    def read(cls, path: Path, catalog: Catalog) -> Self:
        """The exercises come in the file's order. Without a title, the file's name serves."""
        text = read_source(path)
        try:
            settings = tomllib.loads(text)
            for key in settings:
                _check_key(key, catalog)
            title, types = settings.get("title", path.stem), settings.get("types", 1)
            if not isinstance(title, str):
                raise ValueError(f'the title needs quotes: title = "{title}"')
            if not 0 <= _number("types", types) <= 1:
                raise ValueError(f"types is a share of the points, from 0 to 1, and not {types}")
            problems = _read_problems(settings.get("problems", []), catalog)
            table = settings.get("points", {})
            points = {} if problems and table == {} else _read_points(table, catalog)
            name = re.sub(r" ?\(\d+\)$", "", path.stem)  # A second download is "week2 (1).toml".
            return cls(title, points, types, problems, name)
        except tomllib.TOMLDecodeError as error:
            raise ValueError(
                f"{path} is not valid TOML: {error}. "
                'Its lines look like title = "Week 2", [points] and variance = 1.5.'
            ) from None
        except ValueError as error:
            raise ValueError(f"{path}: {error}") from None

    @property
    def exercises(self) -> list[Exercise]:
        return list(self.points)

    @property
    def needs(self) -> list[str]:
        """The other packages that its exercises import."""
        return sorted({module for exercise in self.points for module in exercise.needs})

    @property
    def homework(self) -> str:
        """Its name if it sets problems, and otherwise empty."""
        return self.name if self.problems else ""

    @property
    def worth(self) -> dict[str, float]:
        """The points of each exercise and then of each problem, by name."""
        return {each.name: n for each, n in self.points.items()} | names_and_points(self.problems)

    @property
    def total(self) -> float:
        return math.fsum(self.worth.values())

    def score(self, result: Result) -> float:
        share = 1 if result.passed else 1 - self.types if result.only_types else 0
        return self.points[result.exercise] * share


def _check_key(key: str, catalog: Catalog) -> None:
    if key in _KEYS:
        return
    if any(exercise.name == key for exercise in catalog.exercises):
        raise ValueError(f"{key} is an exercise, so it belongs below a line that says [points]")
    raise ValueError(
        f"{key!r} is not a setting.{suggestion(key, _KEYS)} "
        "They are title, types, [points] and [[problems]]."
    )


def _read_points(table: object, catalog: Catalog) -> dict[Exercise, float]:
    """A chapter's points go to each of its exercises, except those that have their own."""
    if not isinstance(table, dict) or not table:
        raise ValueError(
            "it needs a line that says [points], and below it some like variance = 2; "
            'or one that says [[problems]], and below it topic = "rref"'
        )
    points: dict[Exercise, float] = {}
    for word, value in table.items():
        if word in _KEYS:
            raise ValueError(f"{word} is not an exercise: move its line above [points]")
        try:
            exercises = catalog.select([word])
        except ValueError as error:
            raise ValueError(f"{error} {_OWN}") from None
        for exercise in exercises:
            if word == exercise.name or exercise not in points:
                points[exercise] = _number(word, value)
        if value < 0:
            raise ValueError(f"{word} cannot be worth {value} points: the least is 0")
    return points


def _read_problems(tables: object, catalog: Catalog) -> tuple[ProblemSet, ...]:
    if not isinstance(tables, list) or not all(isinstance(table, dict) for table in tables):
        raise ValueError("each set of problems starts with the line [[problems]], in two brackets")
    sets: list[ProblemSet] = []
    for number, table in enumerate(tables, 1):
        try:
            sets.append(_read_set(table, catalog))
        except ValueError as error:
            raise ValueError(f"in [[problems]] number {number}, {error}") from None
    if sum(each.count for each in sets) > MOST_PROBLEMS:
        raise ValueError(f"an assignment may have at most {MOST_PROBLEMS} problems")
    drawn = draw(sets, 0)
    if again := [p for i, p in enumerate(drawn) if p.question in {q.question for q in drawn[:i]}]:
        raise ValueError(
            f"{again[0].topic} has too few different problems for this. "
            f"Lower its count by {sum(each.topic == again[0].topic for each in again)}"
        )
    return tuple(sets)


def _read_set(table: dict[str, object], catalog: Catalog) -> ProblemSet:
    for key in table:
        require_setting(key, _PROBLEM_KEYS)
    word, count, chapters = table.get("topic"), table.get("count", 1), table.get("chapters", [])
    if not isinstance(word, str):
        raise ValueError('the topic needs a line like topic = "rref"')
    try:
        read_topic(word.partition(":")[0])
    except ValueError as error:
        raise ValueError(f"{error} {_OWN}") from None
    topic, level = read_topic(f"{word}:{table['level']}" if "level" in table else word)
    if type(count) is not int or count < 1:
        raise ValueError(f"count needs a whole number, at least 1, and not {count!r}")
    if (points := _number("points", table.get("points", 1))) < 0:
        raise ValueError(f"a problem cannot be worth {points} points: the least is 0")
    if not isinstance(chapters, list):
        raise ValueError('chapters needs a list, as in chapters = ["span", "subspaces"]')
    names = tuple(catalog.chapter(str(each)).name for each in chapters)
    return ProblemSet(topic, level, count, points, names)


def _number(key: str, value: object) -> float:
    if isinstance(value, bool) or not isinstance(value, int | float) or not abs(value) < 1e15:
        raise ValueError(f"{key} needs a number without quotes, such as 1 or 0.5, not {value!r}")
    return value
