from decimal import Decimal

from hypothesis import strategies as st

from fromscratch import sigmoid
from fromscratch.course import Check, Mistake
from fromscratch.course.strategies import numbers

FORBIDDEN = [sigmoid]


def expected(z: float) -> float:
    """The plain formula, in Decimals, whose exponents go far beyond those of floats."""
    return float(1 / (1 + Decimal(-z).exp()))


CHECKS = [
    Check(
        "sigmoid(z)",
        expected,
        examples=[(0,), (2,), (-2,), (15,), (-15,)],
        inputs=st.tuples(numbers),
        absolute=1e-8,
    ),
    Check(
        "sigmoid(z)",
        expected,
        examples=[(-1000,), (1000,), (-710,), (710,), (-1e6,), (1e6,)],
        about="The model is very sure here.",
        absolute=1e-8,
    ),
]

TEST, NEGATIVE = "z >= 0", "math.exp(z) / (1 + math.exp(z))"
MISTAKES = [
    Mistake(
        "for a very negative z, exp(-z) overflows. Use another form there.",
        {TEST: "True"},
        id="overflows-below",
    ),
    Mistake(
        "the overflow has only moved: now exp(z) overflows for a large z. Each form is safe for "
        "one sign of z.",
        {TEST: "False"},
        id="overflows-above",
    ),
    Mistake(
        "each form is used for just the sign where it overflows. Swap them.",
        {TEST: "z < 0"},
        id="forms-swapped",
    ),
    Mistake(
        "the sign of z is lost. A negative score must give a probability below 0.5.",
        {NEGATIVE: "1 / (1 + math.exp(z))"},
        id="sign-lost",
    ),
    Mistake(
        "where exp overflows, you answer 1. That happens for very negative z, so it should be 0.",
        {NEGATIVE: "1.0 if z < -709 else 1 / (1 + math.exp(-z))"},
        id="overflow-as-one",
    ),
    Mistake(
        "you jump to 0 or 1 too early. A small probability is not the same as an impossible one.",
        {f"    if {TEST}": f"    if abs(z) > 10:\n        return float(z > 0)\n    if {TEST}"},
        id="cut-off",
    ),
]
