"""Whether two results are the same, apart from rounding."""

import math
import sys
from numbers import Real
from typing import Any

from fromscratch import Matrix, Vector
from fromscratch.course._checks import Check, Raises
from fromscratch.course.judge.running import MODULE, Outcome


def meets(outcome: Outcome, expected: object, check: Check) -> bool:
    """Whether the run returned the expected value, or raised the expected error."""
    if isinstance(expected, Raises):
        error = outcome.error
        return isinstance(error, expected.kind) and expected.saying.lower() in str(error).lower()
    if check.may_refuse and isinstance(outcome.error, ValueError | AssertionError):
        return True
    return outcome.error is None and agree(outcome.value, expected, check)


def agree(actual: Any, expected: Any, check: Check) -> bool:
    """Numbers may differ within the check's tolerance. Containers must be of the same kind."""
    if kind(actual) != kind(expected):
        return False
    if kind(expected) == "a number":
        return _close(actual, expected, check)
    if isinstance(expected, dict):
        same_keys = actual.keys() == expected.keys()
        return same_keys and all(agree(actual[key], expected[key], check) for key in expected)
    if _is_numpy(expected, "ndarray"):
        return actual.shape == expected.shape and agree(actual.tolist(), expected.tolist(), check)
    if isinstance(expected, Vector | Matrix | list | tuple):
        same_length = len(actual) == len(expected)
        return same_length and all(agree(a, e, check) for a, e in zip(actual, expected))
    if type(expected).__module__ == MODULE:  # Two answers each have their own copy of the class.
        return repr(actual) == repr(expected)
    return bool(actual == expected)


def _close(actual: Any, expected: Any, check: Check) -> bool:
    try:
        both_nan = math.isnan(actual) and math.isnan(expected)
        close = math.isclose(actual, expected, rel_tol=check.relative, abs_tol=check.absolute)
    except OverflowError:  # an integer beyond the floats
        return bool(actual == expected)
    return close or both_nan


def kind(value: object) -> str:
    """What sort of value this is, in words.

    >>> [kind(value) for value in (None, 1, 1.5, True, [1], Vector(1))]
    ['None', 'a number', 'a number', 'a bool', 'a list', 'a Vector']
    """
    if value is None:
        return "None"
    if isinstance(value, bool) or _is_numpy(value, "bool_"):
        return "a bool"
    if isinstance(value, Real):
        return "a number"
    if _is_numpy(value, "ndarray"):
        return "a NumPy array"
    familiar = (cls for cls in (Vector, Matrix, list, tuple, dict, str) if isinstance(value, cls))
    return f"a {next(familiar, type(value)).__name__}"


def _is_numpy(value: object, name: str) -> bool:
    return "numpy" in sys.modules and isinstance(value, getattr(sys.modules["numpy"], name))


def entries(value: Any) -> list[Any] | None:
    """What a container holds, or None for anything else."""
    if _is_numpy(value, "ndarray"):
        return list(value) if value.ndim else None
    return list(value) if isinstance(value, Vector | Matrix | list | tuple) else None


def size(value: Any) -> int:
    """How many numbers a value holds: the measure of a small input.

    >>> size((Matrix([[1, 2], [3, 4]]), Vector(5, 6), 0.1))
    7
    """
    if isinstance(value, Vector | Matrix | list | tuple):
        return sum(size(item) for item in value)
    return int(value.size) if _is_numpy(value, "ndarray") else 1
