import statistics

from hypothesis import strategies as st

from fromscratch import Vector, covariance, variance
from fromscratch.course import Check, Mistake
from fromscratch.course.strategies import vectors

FORBIDDEN = [variance, covariance]

FAR = "These values are far from zero, so their squares have no digits to spare."
CHECKS = [
    Check(
        "stable_variance(x)",
        lambda x: statistics.pvariance(x),
        examples=[(Vector(1, 5),), (Vector(4, 7, 13, 16),), (Vector(3),)],
        inputs=st.tuples(vectors()),
    ),
    Check(
        "stable_variance(x)",
        lambda x: statistics.pvariance(x),
        examples=[(Vector(1, 5) + 1e9,), (Vector(7, 11) + 1e9,)],
        about=FAR,
        relative=1e-4,
    ),
    Check(
        "stable_variance(x)",
        lambda x: statistics.pvariance(x),
        examples=[(Vector(4, 7, 13, 16) + 1e9,), (Vector(0.5, 1.25, 3) - 1e9,)],
        inputs=st.tuples(vectors((2, 6), varied=True).map(lambda x: x + 1e9)),
        about=FAR,
        relative=1e-4,  # The values themselves are only stored to about 1e-7.
    ),
]

RESULT, SHORTCUT = "mean(deviations**2)", "mean(x**2) - mean(x) ** 2"
MISTAKES = [
    Mistake(
        "two huge, nearly equal numbers are subtracted, and only rounding error is left. "
        "Subtract the mean before you square.",
        {RESULT: SHORTCUT},
        id="cancellation",
    ),
    Mistake(
        "abs hides the minus sign, but the digits were already lost in the squares.",
        {RESULT: f"abs({SHORTCUT})"},
        id="abs-hides-sign",
    ),
    Mistake(
        "a negative result is replaced by 0, but the digits were already lost in the squares.",
        {RESULT: f"max(0, {SHORTCUT})"},
        id="clamped",
    ),
    Mistake(
        "you divide by N - 1, as for a sample. Here it is N (ddof=0).",
        {RESULT: "sum(deviations**2) / (len(x) - 1)"},
        id="sample-divisor",
    ),
    Mistake(
        "the deviations are added up with their signs, so they cancel to zero. Square each one "
        "before you take the mean.",
        {RESULT: "mean(deviations)"},
        id="not-squared",
    ),
    Mistake(
        "the sum of the squares is never divided by N.",
        {RESULT: "sum(deviations**2)"},
        id="not-divided",
    ),
    Mistake(
        "the square of the mean is still subtracted. After centring, the mean is already gone.",
        {RESULT: f"{RESULT} - mean(x) ** 2"},
        id="mean-subtracted-twice",
    ),
]
