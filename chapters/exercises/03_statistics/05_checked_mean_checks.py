import math
import statistics

from hypothesis import strategies as st

from fromscratch import Vector, _guards, stats
from fromscratch.course import Check, Mistake, Raises
from fromscratch.course.strategies import vectors

FORBIDDEN = [stats, _guards]


def refusal(x: Vector) -> Raises:
    position = [math.isfinite(value) for value in x].index(False)
    return Raises(ValueError, saying=str(position))


CHECKS = [
    Check(
        "checked_mean(x)",
        lambda x: statistics.mean(x),
        examples=[
            (Vector(0),),
            (Vector(1, 2),),
            (Vector(-4, 0.5, -1),),
        ],
        inputs=st.tuples(vectors()),
    ),
    Check("checked_mean(x)", lambda x: Raises(ValueError, saying="empty"), examples=[(Vector(),)]),
    Check(
        "checked_mean(x)",
        refusal,
        examples=[
            (Vector.of([7] * before + [bad] + [8, bad][:after]),)
            for bad in (float("nan"), math.inf, -math.inf)
            for before, after in [(0, 0), (1, 0), (2, 1), (3, 2)]
        ],
    ),
]

FINITE = "not math.isfinite(value)"
MISTAKES = [
    Mistake(
        "an empty vector gets as far as the division by zero.",
        {"len(x) == 0": "False"},
        id="empty-unchecked",
    ),
    Mistake("NaN and infinity both get through.", {FINITE: "False"}, id="finite-unchecked"),
    Mistake(
        "NaN is refused, but infinity gets through.",
        {FINITE: "math.isnan(value)"},
        id="infinity-passes",
    ),
    Mistake(
        "infinity is refused, but NaN gets through. NaN equals nothing, not even itself.",
        {FINITE: "math.isinf(value)"},
        id="nan-passes",
    ),
    Mistake(
        "infinity is refused, but minus infinity gets through.",
        {"not math.isfinite(value)": "math.isnan(value) or value == math.inf"},
        id="negative-infinity-passes",
    ),
]
