import statistics

from hypothesis import strategies as st

from fromscratch import Vector, stats
from fromscratch.course import Check, Mistake
from fromscratch.course.strategies import vectors

FORBIDDEN = [stats]

CHECKS = [
    Check(
        "mean(x)",
        lambda x: statistics.mean(x),
        examples=[
            (Vector(1, 2),),
            (Vector(1, 2, 6),),
            (Vector(-4, 0.5, -1),),
        ],
        inputs=st.tuples(vectors()),
    ),
]

MISTAKES = [
    Mistake(
        "the sum is never divided by the number of values.", {" / len(x)": ""}, id="not-divided"
    ),
    Mistake(
        "the mean is rounded down to a whole number.",
        {"/ len(x)": "// len(x)"},
        id="floor-division",
    ),
    Mistake(
        "the sum is divided by N - 1. A mean divides by N.",
        {"/ len(x)": "/ (len(x) - 1)"},
        id="sample-divisor",
    ),
    Mistake(
        "this is the median, the middle value. The mean adds up all the values.",
        {"sum(x) / len(x)": "(sorted(x)[(len(x) - 1) // 2] + sorted(x)[len(x) // 2]) / 2"},
        id="median",
    ),
    Mistake(
        "this is the point halfway between the smallest and the largest value. Every value must "
        "count.",
        {"sum(x) / len(x)": "(min(x) + max(x)) / 2"},
        id="midrange",
    ),
]
