"""How a wrong result relates to the right one, where one relation holds on every input."""

import math
from collections.abc import Callable, Iterator
from dataclasses import replace
from fractions import Fraction
from typing import Any, NamedTuple

from fromscratch.course._checks import Check, Raises
from fromscratch.course._compare import agree, entries, kind
from fromscratch.course._feedback import show
from fromscratch.course.diagnosis._failure import Failure, Finding


class _Pair(NamedTuple):
    """One run. Every kind of container has become a list."""

    actual: Any
    right: Any
    inputs: dict[str, Any]


def _each(f: Callable[[Any], Any]) -> Callable[[Any], Any]:
    def mapped(value: Any) -> Any:
        return [mapped(item) for item in value] if isinstance(value, list) else f(value)

    return mapped


def _flat(value: Any) -> list[Any]:
    return [x for item in value for x in _flat(item)] if isinstance(value, list) else [value]


def _lists(value: Any) -> Any:
    items = entries(value)
    return value if items is None else [_lists(item) for item in items]


def _opposite(value: Any) -> Any:
    return not value if isinstance(value, bool) else None


# What is done to the right result, and what the learner's result then is.
_FORMS: dict[str, tuple[Callable[[Any], Any], str]] = {
    "inverted": (_opposite, "is True where it should be False, and the other way round."),
    "sign": (_each(lambda x: -x), "has the opposite sign. Is a subtraction the wrong way round?"),
    "signs-lost": (_each(abs), "has the right size, but the minus signs are lost."),
    "squared": (_each(lambda x: x * x), "is the square of the right one. Is a root missing?"),
    "root": (_each(math.sqrt), "is the square root of the right one."),
    "floored": (_each(math.floor), "is rounded down to a whole number, as by `//`."),
    "truncated": (_each(int), "has lost its decimals, as by `int`."),
    "transposed": (
        lambda rows: [list(column) for column in zip(*rows)],
        "is transposed: its rows should be its columns.",
    ),
    "reversed": (lambda items: items[::-1], "has the right values in the reverse order."),
    "sorted": (sorted, "has the right values, but sorted. Each must keep its place."),
    "last-missing": (lambda items: items[:-1], "is one short: the last entry is missing."),
    "first-missing": (lambda items: items[1:], "is one short: the first entry is missing."),
    "first-only": (lambda items: items[:1], "holds only the first entry. Does a loop end early?"),
    "last-only": (lambda items: items[-1:], "holds only the last entry."),
    "first-entry": (lambda items: items[0], "is only the first part of the right one."),
    "last-entry": (lambda items: items[-1], "is only the last part of the right one."),
    "summed": (sum, "is the sum of the right entries. They should stay apart."),
    "flattened": (_flat, "has the right numbers, but all in one row."),
    "nested": (lambda value: [value], "is right, but wrapped in an extra list or Vector."),
}
# What has to be done to the learner's result to make it right.
_REMEDIES: dict[str, tuple[Callable[[Any], Any], str]] = {
    "not-summed": (sum, "holds the right terms, but they are not added up."),
    "not-averaged": (
        lambda items: sum(items) / len(items),
        "holds the right terms, but their mean is not taken.",
    ),
    "extra-last": (lambda items: items[:-1], "has one entry too many, at the end."),
    "extra-first": (lambda items: items[1:], "has one entry too many, at the start."),
    "text": (_each(lambda x: float(x + "")), "is text. Return the numbers themselves."),
    "extra-nesting": (_flat, "has the right numbers, but each in a row or list of its own."),
}
# The part of a result that is right, and what to say.
_PARTS: dict[str, tuple[slice, str]] = {
    "all-but-last": (slice(-1), "is right in all but its last entry."),
    "all-but-first": (slice(1, None), "is right in all but its first entry."),
    "first-right": (slice(1), "is right for the first entry only."),
    "last-right": (slice(-1, None), "is right for the last entry only."),
}
_CONVERSIONS = {
    "a Vector": "Vector.of(...)",
    "a Matrix": "Matrix(...)",
    "a list": "list(...)",
    "a tuple": "tuple(...)",
    "a NumPy array": "np.array(...)",
}


def wrong_container(failure: Failure) -> list[Finding]:
    """The right values, held in the wrong kind of thing."""
    pairs = _pairs(failure)
    actual, right = failure.shown.outcome.value, failure.shown.question.expected
    if not pairs or not all(agree(pair.actual, pair.right, failure.check) for pair in pairs):
        return []
    while kind(actual) == kind(right) and entries(right):
        inner = zip(entries(actual) or [], entries(right) or [])
        actual, right = next(((a, r) for a, r in inner if not agree(a, r, failure.check)), (0, 0))
    if kind(actual) == kind(right) or kind(right) not in _CONVERSIONS:
        return []
    text = (
        f"the values are right, but {kind(actual)} stands where {kind(right)} is needed. "
        f"`{_CONVERSIONS[kind(right)]}` makes one."
    )
    return [Finding("relation:container", text)]


def relation(failure: Failure) -> list[Finding]:
    pairs, check = _pairs(failure), failure.check
    if all(agree(pair.actual, pair.right, check) for pair in pairs):
        return []
    found = next(_relations(pairs, check), None)
    subject = "your result"
    right = failure.shown.question.expected
    if isinstance(right, tuple) and all(_same_shape(p.actual, p.right, deep=False) for p in pairs):
        parts = [[_Pair(a[i], r[i], x) for a, r, x in pairs] for i in range(len(right))]
        wrong = [i for i, part in enumerate(parts) if not _holds(part, check, lambda p: p[:2])]
        if len(wrong) == 1:
            subject = f"only part {wrong[0] + 1} of the {len(right)} that you return is wrong"
            found = next(_relations(parts[wrong[0]], check), None)
            if found is None:
                return [Finding("relation:one-part", f"{subject}.")]
            subject += ". It"
    return [Finding(f"relation:{found[0]}", f"{subject} {found[1]}")] if found else []


def _pairs(failure: Failure) -> list[_Pair]:
    """Nothing, unless the run that the learner sees, and most others, gave a result."""
    alike = (each for each in failure.trials if each.question.check.code == failure.check.code)
    trials = [failure.shown, *alike]
    answered = [trial for trial in trials if trial.outcome.error is None]
    if failure.shown.outcome.value is None or 2 * len(answered) < len(trials):
        return []
    return [
        _Pair(_lists(outcome.value), _lists(expected), check.name_inputs(case))
        for (check, case, expected, _), outcome, _ in answered
        if not isinstance(expected, Raises)
    ]


def _holds(pairs: list[_Pair], check: Check, sides: Callable[[_Pair], tuple[Any, Any]]) -> bool:
    try:
        return all(agree(*sides(pair), check) for pair in pairs)
    except (TypeError, ValueError, ArithmeticError, LookupError):  # Not for this kind of result.
        return False


def _same_shape(a: Any, b: Any, deep: bool = True) -> bool:
    if not (isinstance(a, list) and isinstance(b, list)):
        return not isinstance(a, list) and not isinstance(b, list)
    return len(a) == len(b) and (not deep or all(map(_same_shape, a, b)))


def _relations(pairs: list[_Pair], check: Check) -> Iterator[tuple[str, str]]:
    """Each must hold for at least two different results, so that it is no coincidence."""
    if len({show(pair.right) for pair in pairs}) < 2:
        return
    if len({show(pair.actual) for pair in pairs}) == 1:
        yield "constant", "is the same answer whatever the input is."
    if any(_holds(pairs, check, _is_row(name)) for name in pairs[0].inputs):
        yield "one-row", "is only one row of the right one. Return the whole matrix."
    for name in pairs[0].inputs:
        if _holds(pairs, check, lambda p: (p.actual, _lists(p.inputs[name]))):  # noqa: B023
            yield "unchanged", f"is just `{name}`, as it came in."
    for name, (form, words) in _FORMS.items():
        if _holds(pairs, check, lambda p: (p.actual, form(p.right))):  # noqa: B023
            yield name, words
    for name, (remedy, words) in _REMEDIES.items():
        if _holds(pairs, check, lambda p: (remedy(p.actual), p.right)):  # noqa: B023
            yield name, words
    if not all(_same_shape(pair.actual, pair.right) for pair in pairs):
        return
    if all(kind(x) == "a number" for pair in pairs for x in _flat([pair.actual, pair.right])):
        yield from _arithmetic(pairs, check)
    if any(isinstance(pair.right, list) and len(pair.right) > 1 for pair in pairs):
        if _holds(pairs, check, lambda p: (sorted(_flat(p.actual)), sorted(_flat(p.right)))):
            yield "order", "has the right values, but in the wrong places."
        for name, (part, words) in _PARTS.items():
            if _holds(pairs, check, lambda p: (p.actual[part], p.right[part])):  # noqa: B023
                yield name, words.replace("entry", "row" if _is_grid(pairs[0].right) else "entry")


def _is_row(name: str) -> Callable[[_Pair], tuple[Any, Any]]:
    return lambda pair: (pair.actual, pair.right[pair.inputs[name]][:])


def _is_grid(value: Any) -> bool:
    return bool(value) and isinstance(value[0], list)


def _arithmetic(pairs: list[_Pair], check: Check) -> Iterator[tuple[str, str]]:
    for digits in range(7):
        near = replace(check, absolute=0.51 * 10**-digits)
        is_short = all(round(x, digits) == x for pair in pairs for x in _flat(pair.actual))
        is_whole = all(round(x) == x for pair in pairs for x in _flat(pair.right))
        if is_short and not is_whole and check.absolute and _holds(pairs, near, lambda p: p[:2]):
            yield "rounded", "is rounded. Keep all the digits, and round only when printing."

    def scaled_by(factor: Callable[[dict[str, Any]], float]) -> bool:
        return _holds(
            pairs, check, lambda p: (p.actual, _each(lambda x: x * factor(p.inputs))(p.right))
        )

    def shifted_by(offset: Callable[[dict[str, Any]], float]) -> bool:
        return _holds(
            pairs, check, lambda p: (p.actual, _each(lambda x: x + offset(p.inputs))(p.right))
        )

    numbers = [(a, r, p.inputs) for p in pairs for a, r in zip(_flat(p.actual), _flat(p.right))]
    actual, right, inputs = max(numbers, key=lambda each: abs(each[1]))
    if not right or not actual or not math.isfinite(actual / right):
        return
    product = _each(lambda x: actual * right / x)
    if _holds(pairs, check, lambda p: (p.actual, product(p.right))):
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


def _quantities(inputs: dict[str, Any]) -> Iterator[tuple[str, Callable[[dict[str, Any]], float]]]:
    """The numbers that a formula tends to be off by."""
    for name, value in inputs.items():
        yield from _quantities_of(name, _lists(value))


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
        if _is_grid(value):
            yield f"the number of columns of `{name}`", lambda x: len(x[name][0])


def _simply(number: float) -> str:
    """A factor as one would write it.

    >>> _simply(0.5), _simply(-2.0), _simply(2**0.5)
    ('1/2', '-2', '1.41421')
    """
    fraction = Fraction(number).limit_denominator(12)
    return str(fraction) if math.isclose(fraction, number) else f"{number:.6g}"
