"""A result beside the right one, both as plain lists and numbers."""

from collections.abc import Callable
from typing import Any, NamedTuple

from fromscratch.course._checks import Check
from fromscratch.course.judge._compare import agree, entries


class Pair(NamedTuple):
    """One run. Every kind of container has become a list."""

    actual: Any
    right: Any
    inputs: dict[str, Any]


def entrywise(f: Callable[[Any], Any]) -> Callable[[Any], Any]:
    def mapped(value: Any) -> Any:
        return [mapped(item) for item in value] if isinstance(value, list) else f(value)

    return mapped


def flat(value: Any) -> list[Any]:
    return [x for item in value for x in flat(item)] if isinstance(value, list) else [value]


def lists(value: Any) -> Any:
    items = entries(value)
    return value if items is None else [lists(item) for item in items]


def holds(pairs: list[Pair], check: Check, sides: Callable[[Pair], tuple[Any, Any]]) -> bool:
    try:
        return all(agree(*sides(pair), check) for pair in pairs)
    except (TypeError, ValueError, ArithmeticError, LookupError):  # Not for this kind of result.
        return False


def is_grid(value: Any) -> bool:
    return bool(value) and isinstance(value[0], list)
