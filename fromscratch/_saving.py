"""An estimator as a JSON file. docs/reference.md describes the format.

A file holds only numbers and text. Nothing in it is run, and nothing is imported by its name.
Files of every released version must go on loading: a change of format needs a new VERSION and
a migration in `build`.
"""

import json
import os
from collections.abc import Sequence
from fractions import Fraction
from pathlib import Path
from typing import Any

from fromscratch.matrix import Matrix
from fromscratch.scalars import as_scalar, is_finite
from fromscratch.vector import Vector

PREFIX = "fromscratch."
VERSION = 1


class _UnreadableError(ValueError):
    """The file is not damaged, but it is newer or holds something else."""


def format_of(kind: type) -> str:
    """The library's name for a kind of estimator. A user's subclass has its parent's name."""
    return PREFIX + next(c.__name__ for c in kind.__mro__ if c.__module__.startswith(PREFIX))


def document_of(model: Any) -> dict[str, Any]:
    """All that is saved of a fitted estimator."""
    return {"format": format_of(type(model)), "format_version": VERSION, **model._saved()}


def as_text(model: Any) -> str:
    """What a fitted estimator's file holds."""
    document = document_of(model)
    text = json.dumps(document, indent=2, ensure_ascii=False, allow_nan=False, default=_plain)
    return text + "\n"


def _plain(value: object) -> object:
    """What JSON holds in place of a Matrix, a Vector, a Fraction or a NumPy number."""
    if isinstance(value, Matrix | Vector):
        return list(value)
    return str(value) if isinstance(value, Fraction) else as_scalar(value)


def read(path: str | os.PathLike[str], kinds: Sequence[type]) -> Any:
    """Load one of these kinds, or raise a ValueError that says what is wrong with the file."""
    try:
        document = json.loads(Path(path).read_bytes())
    except (ValueError, RecursionError) as error:
        raise ValueError(f"{path} is damaged, or not a saved model: not JSON ({error})") from None
    name = document.get("format") if isinstance(document, dict) else None
    if not isinstance(name, str) or not name.startswith(PREFIX):
        wanted = format_of(kinds[0])
        raise ValueError(f'{path} is not a saved model: it lacks "format": "{wanted}"')
    try:
        return build(document, kinds)
    except _UnreadableError as error:
        raise ValueError(f"{path} {error}") from None
    except KeyError as error:
        raise ValueError(f"{path} is damaged: {error} is missing. Fit and save it again.") from None
    except (ValueError, TypeError, ArithmeticError) as error:
        raise ValueError(f"{path} is damaged: {error}. Fit and save it again.") from None


def build(document: object, kinds: Sequence[Any]) -> Any:
    """The estimator that a document describes, which must be of one of these kinds."""
    saved = Saved(document, "a step")
    name, version = saved["format"], saved.values.get("format_version")
    kind = next((kind for kind in kinds if format_of(kind) == name), None)
    if kind is None:
        found = repr(str(name).removeprefix(PREFIX))[:60]
        wanted = " or ".join(kind.__name__ for kind in kinds)
        raise _UnreadableError(
            f"holds a {found}, and not a {wanted}. Load it with the class that saved it."
        )
    if isinstance(version, int) and version > VERSION:
        raise _UnreadableError(
            f"has format version {version}, which is newer than this fromscratch can read "
            f"({VERSION}). Upgrade fromscratch."
        )
    if type(version) is not int or version != VERSION:
        raise ValueError(f"its format_version is {version!r}")
    return kind._loaded(saved)


class Saved:
    """Named values from a file. Each is checked as it is taken."""

    def __init__(self, values: object, name: str) -> None:
        if not isinstance(values, dict):
            raise ValueError(f"{name} must hold named values")
        self.values: dict[str, Any] = values

    def __getitem__(self, name: str) -> Any:
        return self.values[name]

    @staticmethod
    def of(**values: object) -> "Saved":
        """Values from inside a list, with a name for the messages."""
        return Saved(values, "")

    def section(self, name: str) -> "Saved":
        return Saved(self[name], name)

    def setting(self, name: str) -> Any:
        """A setting, for the constructor to check."""
        return self.number(name) if _is_fraction(self[name]) else self[name]

    def number(self, name: str) -> float:
        return _number(self[name], name)

    def vector(self, name: str, length: int | None = None) -> Vector:
        return Vector.of(_number(x, name) for x in _list(self[name], name, length, "numbers"))

    def matrix(self, name: str, height: int | None, width: int) -> Matrix:
        rows = _list(self[name], name, height, "rows")
        return Matrix(self.of(**{name: row}).vector(name, width) for row in rows)

    def items(self, name: str, length: int | None = None) -> list[Any]:
        return _list(self[name], name, length, "items")

    def labels(self, name: str, length: int | None = None) -> list[Any]:
        labels = _list(self[name], name, length, "labels")
        if set(map(type, labels)) not in ({str}, {int}):
            raise ValueError(f"{name} must be all strings or all integers")
        return labels

    def classes(self, name: str) -> list[Any]:
        labels = self.labels(name)
        if labels != sorted(set(labels)):
            raise ValueError(f"{name} must be different from each other, and in order")
        return labels

    def names(self, name: str, length: int) -> list[str] | None:
        names: list[str] | None = self[name]
        if names is not None and set(map(type, _list(names, name, length, "names"))) != {str}:
            raise ValueError(f"{name} must be a list of {length} names")
        return names

    def text(self, name: str) -> str | None:
        if not isinstance(text := self[name], str | None):
            raise ValueError(f"{name} must be text")
        return text


def _list(values: object, name: str, length: int | None, what: str) -> list[Any]:
    if not isinstance(values, list) or not values or length not in (None, len(values)):
        raise ValueError(f"{name} must be a list of {length or 'some'} {what}")
    return values


def _is_fraction(value: object) -> bool:
    return isinstance(value, str) and value.lstrip("-").replace("/", "", 1).isdecimal()


def _number(value: Any, name: str) -> float:
    if _is_fraction(value):
        return Vector(Fraction(value))[0]
    if isinstance(value, bool) or not isinstance(value, int | float) or not is_finite(value):
        raise ValueError(f"{name} holds {value!r:.40}, which is not a finite number")
    return value
