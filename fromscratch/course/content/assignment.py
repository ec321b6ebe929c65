"""An assignment: which exercises count, and for how much. It is a small TOML file:

title = "Week 2"
types = 0.25

[points]
variance = 2
z_score = 1
"""

import math
import tomllib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from fromscratch.course.content.catalog import Catalog, Exercise, read_source, suggestion
from fromscratch.course.result import Result

_KEYS = ("title", "types", "points")


@dataclass(frozen=True)
class Assignment:
    """`types` is the share of its points that an answer loses if only its types are wrong."""

    title: str
    points: Mapping[Exercise, float]
    types: float = 1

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
            return cls(title, _read_points(settings.get("points"), catalog), types)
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
    def total(self) -> float:
        return math.fsum(self.points.values())

    def score(self, result: Result) -> float:
        share = 1 if result.passed else 1 - self.types if result.only_types else 0
        return self.points[result.exercise] * share


def _check_key(key: str, catalog: Catalog) -> None:
    if key in _KEYS:
        return
    if any(exercise.name == key for exercise in catalog.exercises):
        raise ValueError(f"{key} is an exercise, so it belongs below a line that says [points]")
    raise ValueError(
        f"{key!r} is not a setting.{suggestion(key, _KEYS)} They are title, types and [points]."
    )


def _read_points(table: object, catalog: Catalog) -> dict[Exercise, float]:
    """A chapter's points go to each of its exercises, except those that have their own."""
    if not isinstance(table, dict) or not table:
        raise ValueError("it needs a line that says [points], and below it some like variance = 2")
    points: dict[Exercise, float] = {}
    for word, value in table.items():
        if word in _KEYS:
            raise ValueError(f"{word} is not an exercise: move its line above [points]")
        try:
            exercises = catalog.select([word])
        except ValueError as error:
            raise ValueError(f"{error} One of your own needs --pack.") from None
        for exercise in exercises:
            if word == exercise.name or exercise not in points:
                points[exercise] = _number(word, value)
        if value < 0:
            raise ValueError(f"{word} cannot be worth {value} points: the least is 0")
    return points


def _number(key: str, value: object) -> float:
    if isinstance(value, bool) or not isinstance(value, int | float) or not abs(value) < 1e15:
        raise ValueError(f"{key} needs a number without quotes, such as 1 or 0.5, not {value!r}")
    return value
