"""How a wrong result relates to the right one, where one relation holds on every input."""

import math
from collections.abc import Callable, Iterator
from typing import Any

from fromscratch.course._checks import Check, Raises
from fromscratch.course.judge._compare import agree, entries, kind
from fromscratch.course.judge.diagnosis._arithmetic import arithmetic
from fromscratch.course.judge.diagnosis._failure import Failure, Finding
from fromscratch.course.judge.diagnosis._pairs import Pair, entrywise, flat, holds, is_grid, lists
from fromscratch.course.judge.feedback import show


def _opposite(value: Any) -> Any:
    return not value if isinstance(value, bool) else None


# What is done to the right result, and what the learner's result then is.
_FORMS: dict[str, tuple[Callable[[Any], Any], str]] = {
    "inverted": (_opposite, "is True where it should be False, and the other way round."),
    "sign": (
        entrywise(lambda x: -x),
        "has the opposite sign. Is a subtraction reversed?",
    ),
    "signs-lost": (entrywise(abs), "has the right size, but the minus signs are lost."),
    "squared": (entrywise(lambda x: x * x), "is the square of the right one. Is a root missing?"),
    "root": (entrywise(math.sqrt), "is the square root of the right one."),
    "floored": (entrywise(math.floor), "is rounded down to a whole number, as by `//`."),
    "truncated": (entrywise(int), "has lost its decimals, as by `int`."),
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
    "flattened": (flat, "has the right numbers, but all in one row."),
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
    "extra-parts": (lambda items: items[0], "has the right answer as its first part, and more."),
    "extra-parts-first": (lambda items: items[-1], "has the right answer only as its last part."),
    "text": (entrywise(lambda x: float(x + "")), "is text. Return the numbers themselves."),
    "extra-nesting": (flat, "has the right numbers, but each in a row or list of its own."),
}
# The part of a result that is right, and what to say.
_PARTS: dict[str, tuple[slice, str]] = {
    "all-but-last": (slice(-1), "is right in all but its last entry."),
    "all-but-first": (slice(1, None), "is right in all but its first entry."),
    "first-right": (slice(1), "is right for the first entry only."),
    "last-right": (slice(-1, None), "is right for the last entry only."),
}
_KINDS_OF_INPUT: dict[str, Callable[[list[Any]], bool]] = {
    "no input is negative": lambda case: all(x >= 0 for x in flat(case) if kind(x) == "a number"),
    "the inputs are whole numbers": lambda case: not any(type(x) is float for x in flat(case)),
    "there are at most two values, or rows and columns": lambda case: (
        max(map(_longest, case), default=0) <= 2
    ),
    "there is just one value": lambda case: max(map(_longest, case), default=0) <= 1,
    "the matrices are square": lambda case: all(
        len(x) == len(x[0]) for x in case if isinstance(x, list) and is_grid(x)
    ),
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
        parts = [[Pair(a[i], r[i], x) for a, r, x in pairs] for i in range(len(right))]
        wrong = [i for i, part in enumerate(parts) if not holds(part, check, lambda p: p[:2])]
        if len(wrong) == 1:
            subject = f"only part {wrong[0] + 1} of the {len(right)} that you return is wrong"
            found = next(_relations(parts[wrong[0]], check), None)
            if found is None:
                return [Finding("relation:one-part", f"{subject}.")]
            subject += ". It"
    return [Finding(f"relation:{found[0]}", f"{subject} {found[1]}")] if found else []


def when_right(failure: Failure) -> list[Finding]:
    """A kind of input on which the answer is always right, and on the others mostly wrong."""
    for words, test in _KINDS_OF_INPUT.items():
        inside: list[bool] = []
        outside: list[bool] = []
        for question, _, failed in failure.latest:
            (inside if test(lists(question.case)) else outside).append(failed)
        if len(inside) > 2 and not any(inside) and sum(outside) > max(2, 0.7 * len(outside)):
            return [Finding("relation:special-case", f"your code works only when {words}.")]
    return []


def _longest(value: Any) -> int:
    return max(len(value), *map(_longest, value), 0) if isinstance(value, list) else 0


def _pairs(failure: Failure) -> list[Pair]:
    """Nothing, unless the run that the learner sees, and most others, gave a result."""
    alike = (each for each in failure.trials if each.question.check.code == failure.check.code)
    trials = [failure.shown, *alike]
    answered = [trial for trial in trials if trial.outcome.error is None]
    if failure.shown.outcome.value is None or 2 * len(answered) < len(trials):
        return []
    return [
        Pair(lists(outcome.value), lists(expected), check.name_inputs(case))
        for (check, case, expected, _), outcome, _ in answered
        if not isinstance(expected, Raises)
    ]


def _same_shape(a: Any, b: Any, deep: bool = True) -> bool:
    if not (isinstance(a, list) and isinstance(b, list)):
        return not isinstance(a, list) and not isinstance(b, list)
    return len(a) == len(b) and (not deep or all(map(_same_shape, a, b)))


def _relations(pairs: list[Pair], check: Check) -> Iterator[tuple[str, str]]:
    """Each must hold for at least two different results, so that it is no coincidence."""
    if len({show(pair.right) for pair in pairs}) < 2:
        return
    if len({show(pair.actual) for pair in pairs}) == 1:
        yield "constant", "is the same answer whatever the input is."
    if any(holds(pairs, check, _is_row(name)) for name in pairs[0].inputs):
        yield "one-row", "is only one row of the right one. Return the whole matrix."
    for name in pairs[0].inputs:
        if holds(pairs, check, lambda p: (p.actual, lists(p.inputs[name]))):  # noqa: B023
            yield "unchanged", f"is just `{name}`, as it came in."
        if holds(pairs, check, lambda p: (p.inputs[name][p.actual], p.right)):  # noqa: B023
            yield "position", f"is the position of the right one in `{name}`. Return what is there."
    for name, (form, words) in _FORMS.items():
        if holds(pairs, check, lambda p: (p.actual, form(p.right))):  # noqa: B023
            yield name, words
    for name, (remedy, words) in _REMEDIES.items():
        if holds(pairs, check, lambda p: (remedy(p.actual), p.right)):  # noqa: B023
            yield name, words
    if not all(_same_shape(pair.actual, pair.right) for pair in pairs):
        return
    if all(kind(x) == "a number" for pair in pairs for x in flat([pair.actual, pair.right])):
        yield from arithmetic(pairs, check)
    if any(isinstance(pair.right, list) and len(pair.right) > 1 for pair in pairs):
        if holds(pairs, check, lambda p: (sorted(flat(p.actual)), sorted(flat(p.right)))):
            yield "order", "has the right values, but in the wrong places."
        for name, (part, words) in _PARTS.items():
            if holds(pairs, check, lambda p: (p.actual[part], p.right[part])):  # noqa: B023
                yield name, words.replace("entry", "row" if is_grid(pairs[0].right) else "entry")


def _is_row(name: str) -> Callable[[Pair], tuple[Any, Any]]:
    return lambda pair: (pair.actual, pair.right[pair.inputs[name]][:])
