from hypothesis import strategies as st

from fromscratch import descent
from fromscratch.course import Check, Function, Mistake
from fromscratch.course.strategies import numbers

FORBIDDEN = [descent]

CURVES = [Function(f"lambda t: {f}") for f in ("t * t", "t ** 3 - t", "math.sin(t)", "5 - 2 * t")]

CHECKS = [
    Check(
        "slope(f, t, h)",
        lambda f, t, h: (f(t + h) - f(t - h)) / (2 * h),
        examples=[
            (CURVES[0], 3, 0.5),
            (CURVES[1], 1, 0.5),
            (CURVES[1], -0.2, 0.1),
        ],
        inputs=st.tuples(st.sampled_from(CURVES), numbers, st.sampled_from([0.5, 0.1, 0.001])),
    ),
]

RISE = "rise = f(t + h) - f(t - h)"
MISTAKES = [
    Mistake(
        "you divide by h, but the two points are 2 h apart.",
        {"rise / (2 * h)": "rise / h"},
        id="divides-by-h",
    ),
    Mistake(
        "the rise is multiplied by h, as in rise / 2 * h. Divide it by (2 * h).",
        {"rise / (2 * h)": "rise / 2 * h"},
        id="width-unbracketed",
    ),
    Mistake(
        "the subtraction is reversed.",
        {RISE: "rise = f(t - h) - f(t + h)"},
        id="reversed-subtraction",
    ),
    Mistake(
        "this is the forward difference, from t to t + h. Take a point on either side of t.",
        {RISE: "rise = 2 * (f(t + h) - f(t))"},
        id="forward-difference",
    ),
    Mistake(
        "this is the backward difference, from t - h to t. Take a point on either side of t.",
        {"f(t + h) - f(t - h)": "2 * (f(t) - f(t - h))"},
        id="backward-difference",
    ),
    Mistake(
        "the rise is measured from t, over one h, but divided by 2 h.",
        {"f(t + h) - f(t - h)": "f(t + h) - f(t)"},
        id="one-sided-rise",
    ),
    Mistake(
        "h must change the input of f, inside its parentheses, and not its result.",
        {"f(t + h) - f(t - h)": "2 * h"},
        id="not-inside",
    ),
    Mistake(
        "this is the mean height of the two points. A slope is their difference in height, over "
        "their distance apart.",
        {"f(t + h) - f(t - h)": "(f(t + h) + f(t - h)) * h"},
        id="mean-height",
    ),
]
