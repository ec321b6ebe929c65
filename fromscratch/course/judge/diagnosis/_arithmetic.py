"""A result that is the right one rounded, shifted or scaled."""

import math
from collections.abc import Callable, Iterator
from dataclasses import replace
from fractions import Fraction
from typing import Any

from fromscratch.course._checks import Check
from fromscratch.course.judge._compare import kind
from fromscratch.course.judge.diagnosis._pairs import Pair, entrywise, flat, holds, is_grid, lists


def arithmetic(pairs: list[Pair], check: Check) -> Iterator[tuple[str, str]]:
    for digits in range(7):
        near = replace(check, absolute=0.51 * 10**-digits)
        is_short = all(round(x, digits) == x for pair in pairs for x in flat(pair.actual))
        is_whole = all(round(x) == x for pair in pairs for x in flat(pair.right))
        if is_short and not is_whole and check.absolute and holds(pairs, near, lambda p: p[:2]):
            yield "rounded", "is rounded. Keep all the digits, and round only when printing."

    def scaled_by(factor: Callable[[dict[str, Any]], float]) -> bool:
        return holds(
            pairs, check, lambda p: (p.actual, entrywise(lambda x: x * factor(p.inputs))(p.right))
        )

    def shifted_by(offset: Callable[[dict[str, Any]], float]) -> bool:
        return holds(
            pairs, check, lambda p: (p.actual, entrywise(lambda x: x + offset(p.inputs))(p.right))
        )

    numbers = [(a, r, p.inputs) for p in pairs for a, r in zip(flat(p.actual), flat(p.right))]
    actual, right, inputs = max(numbers, key=lambda each: abs(each[1]))
    if not right or not actual or not math.isfinite(actual / right):
        return
    product = entrywise(lambda x: actual * right / x)
    if holds(pairs, check, lambda p: (p.actual, product(p.right))):
        yield "reciprocal", f"is upside down: it is {_simply(actual * right)} over the right one."
    if shifted_by(lambda _: actual - right):
        side = "high" if actual > right else "low"
        yield "offset", f"is always too {side} by {abs(actual - right):.6g}."
    for name, size in {"": lambda _: 1, **dict(_quantities(inputs))}.items():
        if name and shifted_by(size):
            yield "offset", f"is too high by {name}."
        if name and shifted_by(lambda x: -size(x)):  # noqa: B023
            yield "offset", f"is too low by {name}."
        for power, verb in (1, "multiplied"), (-1, "divided"):
            c = actual / right / size(inputs) ** power if size(inputs) else 0
            if c and scaled_by(lambda x: c * size(x) ** power):  # noqa: B023
                steps = [f"{verb} by {name}"] * bool(name)
                steps += [f"multiplied by {_simply(c)}"] * (not math.isclose(c, 1))
                yield "factor", f"is the right one {', and '.join(steps)}."
    if sum(len(set(flat(pair.right))) > 2 for pair in pairs) > 1:
        if holds(pairs, check, lambda p: (_centred(p.actual), _centred(p.right))):
            yield (
                "shift",
                "is off by one amount in all its entries. Check what you add or subtract.",
            )
        if holds(pairs, check, lambda p: (_direction(p.actual), _direction(p.right))):
            yield "scale", "is off by one factor in all its entries. Check what you scale it by."


def _centred(value: Any) -> list[float]:
    return [x - flat(value)[0] for x in flat(value)]


def _direction(value: Any) -> list[float]:
    length = math.hypot(*flat(value)) or 1
    return [x / length for x in flat(value)]


def _quantities(inputs: dict[str, Any]) -> Iterator[tuple[str, Callable[[dict[str, Any]], float]]]:
    """The numbers that a formula tends to be off by."""
    for name, value in inputs.items():
        yield from _quantities_of(name, lists(value))


def _quantities_of(
    name: str, value: Any
) -> Iterator[tuple[str, Callable[[dict[str, Any]], float]]]:
    if kind(value) == "a number":
        yield f"`{name}`", lambda x: x[name]
    elif isinstance(value, list):
        n = f"len({name})"
        yield f"`{n}`", lambda x: len(x[name])
        if len(value) > 1:
            yield f"`{n} / ({n} - 1)`", lambda x: len(x[name]) / max(len(x[name]) - 1, 1)
        yield f"the square root of `{n}`", lambda x: math.sqrt(len(x[name]))
        if is_grid(value):
            yield f"the number of columns of `{name}`", lambda x: len(x[name][0])


def _simply(number: float) -> str:
    """A factor as one would write it.

    >>> _simply(0.5), _simply(-2.0), _simply(2**0.5)
    ('1/2', '-2', '1.41421')
    """
    fraction = Fraction(number).limit_denominator(12)
    return str(fraction) if math.isclose(fraction, number) else f"{number:.6g}"
