import statistics

from hypothesis import strategies as st

from fromscratch import Vector
from fromscratch.course import Check, Mistake
from fromscratch.course.strategies import vectors

CHECKS = [
    Check(
        "pareto_scale(x)",
        lambda x: (x - statistics.mean(x)) / statistics.pvariance(x) ** 0.25,
        examples=[(Vector(1, 9),), (Vector(6, 1, 2),)],
        inputs=st.tuples(vectors((2, 8), varied=True)),
    ),
]

MISTAKES = [
    Mistake(
        "this is the z-score: the square root of the standard deviation is missing.",
        {"math.sqrt(std(x))": "std(x)"},
        id="no-root",
    ),
    Mistake("the mean is never subtracted.", {"(x - mean(x))": "x"}, id="not-centred"),
    Mistake(
        "the subtraction is reversed: it is x - mean.",
        {"(x - mean(x))": "(mean(x) - x)"},
        id="reversed-subtraction",
    ),
    Mistake(
        "your standard deviation divides by N - 1, not by N.",
        {"std(x)": "std(x, 1)"},
        id="sample-divisor",
    ),
    Mistake(
        "you divide by the variance. You need the square root of the standard deviation.",
        {"math.sqrt(std(x))": "std(x) ** 2"},
        id="root-of-variance-twice",
    ),
    Mistake(
        "the deviations are under the root too, and some are negative. Only the standard "
        "deviation belongs there.",
        {"(x - mean(x)) / math.sqrt(std(x))": "((x - mean(x)) / std(x)).map(math.sqrt)"},
        id="root-of-all",
    ),
]
