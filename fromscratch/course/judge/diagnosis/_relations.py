"""How a wrong result relates to the right one, where one relation holds on every input."""

import math
from collections.abc import Callable, Iterator
from fractions import Fraction
from typing import Any, NamedTuple

from fromscratch.course._checks import Check, Raises
from fromscratch.course.judge._compare import agree, entries, kind
from fromscratch.course.judge.diagnosis._failure import Failure, Finding
from fromscratch.course.judge.feedback import show


class _Pair(NamedTuple):
    """One run. Every kind of container has become a list."""

    actual: Any
    right: Any
    inputs: dict[str, Any]


def lists(value: Any) -> Any:
    items = entries(value)
    return value if items is None else [lists(item) for item in items]


def flat(value: Any) -> list[Any]:
    return [x for item in value for x in flat(item)] if isinstance(value, list) else [value]


def each_entry(f: Callable[[Any], Any], value: Any) -> Any:
    return [each_entry(f, item) for item in value] if isinstance(value, list) else f(value)


# Two values that agree if the relation holds, made from the learner's result and the right one.
_RELATIONS: dict[str, tuple[Callable[[Any, Any], tuple[Any, Any]], str]] = {
    "sign": (lambda a, r: (a, each_entry(lambda x: -x, r)), "has the opposite sign."),
    "squared": (
        lambda a, r: (a, each_entry(lambda x: x * x, r)),
        "is the square of the right one.",
    ),
    "text": (
        lambda a, r: (each_entry(lambda x: float(x + ""), a), r),
        "is text. Return the numbers themselves.",
    ),
    "transposed": (
        lambda a, r: (a, [list(column) for column in zip(*r)]),
        "is transposed: its rows should be its columns.",
    ),
    "reversed": (lambda a, r: (a, r[::-1]), "has the right values in the reverse order."),
    "last-missing": (lambda a, r: (a, r[:-1]), "is one short: the last entry is missing."),
    "first-missing": (lambda a, r: (a, r[1:]), "is one short: the first entry is missing."),
    "first-entry": (lambda a, r: (a, r[0]), "is only the first part of the right one."),
    "not-summed": (lambda a, r: (sum(a), r), "holds the right terms, but they are not added up."),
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
    """It must hold for at least two different wrong results, so that it is no coincidence."""
    pairs, check = _pairs(failure), failure.check
    if len({show(p.right) for p in pairs if not agree(p.actual, p.right, check)}) < 2:
        return []
    for name, words in _relations(pairs, check):
        return [Finding(f"relation:{name}", f"your result {words}")]
    return []


def _pairs(failure: Failure) -> list[_Pair]:
    """Nothing, unless the run that the learner sees, and most others, gave a result."""
    alike = (each for each in failure.trials if each.question.check.code == failure.check.code)
    trials = [failure.shown, *alike]
    answered = [trial for trial in trials if trial.outcome.error is None]
    if failure.shown.outcome.value is None or 2 * len(answered) < len(trials):
        return []
    return [
        _Pair(lists(outcome.value), lists(expected), check.name_inputs(case))
        for (check, case, expected, _), outcome, _ in answered
        if not isinstance(expected, Raises)
    ]


def _relations(pairs: list[_Pair], check: Check) -> Iterator[tuple[str, str]]:
    def holds(sides: Callable[[Any, Any], tuple[Any, Any]]) -> bool:
        try:
            return all(agree(*sides(actual, right), check) for actual, right, _ in pairs)
        except (TypeError, ValueError, ArithmeticError, LookupError):  # Not for such a result.
            return False

    if len({show(pair.actual) for pair in pairs}) == 1:
        yield "constant", "is the same answer whatever the input is."
    for name in pairs[0].inputs:
        if all(name in x and agree(actual, lists(x[name]), check) for actual, _, x in pairs):
            yield "unchanged", f"is just `{name}`, as it came in."
    yield from ((name, words) for name, (sides, words) in _RELATIONS.items() if holds(sides))
    numbers = [(a, r) for pair in pairs for a, r in zip(flat(pair.actual), flat(pair.right))]
    if not numbers or any(kind(x) != "a number" for both in numbers for x in both):
        return
    actual, right = max(numbers, key=lambda both: abs(both[1]))
    if not (right and math.isfinite(actual / right)):
        return
    if actual and holds(lambda a, r: (a, each_entry(lambda x: x * actual / right, r))):
        yield "factor", f"is always the right one multiplied by {_simply(actual / right)}."
    if holds(lambda a, r: (a, each_entry(lambda x: x + actual - right, r))):
        side = "high" if actual > right else "low"
        yield "offset", f"is always too {side} by {_simply(abs(actual - right))}."


def _simply(number: float) -> str:
    """A factor as one would write it.

    >>> _simply(0.5), _simply(-2.0), _simply(2**0.5)
    ('1/2', '-2', '1.41421')
    """
    fraction = Fraction(number).limit_denominator(12)
    return str(fraction) if math.isclose(fraction, number) else f"{float(number):.6g}"
