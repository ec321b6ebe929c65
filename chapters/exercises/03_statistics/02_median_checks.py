import statistics

from hypothesis import strategies as st

from fromscratch import Vector, median, quantile, quartiles
from fromscratch.course import Check, Mistake
from fromscratch.course.strategies import vectors

FORBIDDEN = [median, quantile, quartiles]

CHECKS = [
    Check(
        "median(x)",
        lambda x: statistics.median(x),
        examples=[
            (Vector(2, 1),),
            (Vector(6, 1, 2),),
            (Vector(6, 1, 2, 100),),
            (Vector(5, 1, 5, 5, 2),),
            (Vector(9, -3, 4, 0.5, 7, 20),),
            (Vector(-1, -6, -2),),
            (Vector(-1, -6),),
        ],
        inputs=st.tuples(vectors()),
    ),
]

MISTAKES = [
    Mistake(
        "an even number of values has two middle ones, and only the upper one is used.",
        {"len(ordered) % 2 == 0": "False"},
        id="upper-middle",
    ),
    Mistake("the values are not sorted first.", {"sorted(x)": "list(x)"}, id="unsorted"),
    Mistake(
        "the pair is one place too far right: `middle` is already the upper of the two.",
        {"ordered[middle - 1]": "ordered[middle + 1]"},
        id="pair-too-far-right",
    ),
    Mistake(
        "the mean of the two middle values is rounded down.",
        {"]) / 2": "]) // 2"},
        id="floor-division",
    ),
    Mistake(
        "two values are averaged even when the count is odd, and there is just one in the middle.",
        {"len(ordered) % 2 == 0": "True"},
        id="always-averages",
    ),
    Mistake(
        "this is the mean. The median is found by its position among the sorted values.",
        {"    ordered = sorted(x)\n": "    return sum(x) / len(x)\n    ordered = sorted(x)\n"},
        id="mean",
    ),
    Mistake(
        "an even number of values has two middle ones, and only the lower one is used.",
        {"(ordered[middle - 1] + ordered[middle]) / 2": "ordered[middle - 1]"},
        id="lower-middle",
    ),
    Mistake(
        "you average the two middle positions, and not the values that stand there.",
        {"(ordered[middle - 1] + ordered[middle]) / 2": "middle - 0.5"},
        id="positions",
    ),
    Mistake(
        "values that repeat are counted only once, as in a set.",
        {"sorted(x)": "sorted(set(x))"},
        id="duplicates-dropped",
    ),
]
