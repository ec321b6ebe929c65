from hypothesis import strategies as st

from fromscratch import MinMaxScaler, Vector, min_max, minmax_scale
from fromscratch.course import Check, Mistake
from fromscratch.course.strategies import vectors

FORBIDDEN = [minmax_scale, min_max, MinMaxScaler]

AREAS = Vector(40, 50, 55, 65, 70, 80, 90, 100, 110, 120, 250, 31.5)
varied = vectors((2, 8), varied=True)

CHECKS = [
    Check(
        "minmax_scale(x)",
        lambda x: minmax_scale(x),
        examples=[
            (Vector(1, 5),),
            (Vector(5, 1),),
            (Vector(-5, -1),),
            (Vector(0.3, 0.1, 0.2),),
            (AREAS,),
        ],
        inputs=st.tuples(varied),
    ),
    Check(
        "minmax_scale(x, a, b)",
        lambda x, a, b: minmax_scale(x, a, b),
        examples=[(Vector(1, 5), 2, 5), (Vector(1, 5), -1, 0), (AREAS, -1, 1)],
        inputs=st.tuples(varied, st.sampled_from([0, 1, -1, -2.5]), st.sampled_from([2, 10, 1.5])),
    ),
]

SHIFT, RANGE, STRETCH = "t = (x - min(x))", "/ (max(x) - min(x))", "return a + (b - a) * t"
MISTAKES = [
    Mistake(
        "you divide by the maximum, and not by the range, max - min.",
        {RANGE: "/ max(x)"},
        id="divides-by-maximum",
    ),
    Mistake("the minimum is not subtracted from the values.", {SHIFT: "t = x"}, id="minimum-kept"),
    Mistake(
        "the scale is reversed: the largest value goes to 0. The smallest value must go there.",
        {SHIFT: "t = (max(x) - x)"},
        id="reversed-scale",
    ),
    Mistake(
        "a subtraction is reversed, so every sign is flipped. It is x - min, max - min and b - a.",
        {SHIFT: "t = (min(x) - x)"},
        id="reversed-subtraction",
    ),
    Mistake(
        "you subtract the mean, and not the minimum.",
        {SHIFT: "t = (x - sum(x) / len(x))"},
        id="subtracts-mean",
    ),
    Mistake(
        "only the minimum is divided. Note that / comes before -, so x - min needs parentheses.",
        {SHIFT: "t = x - min(x)"},
        id="only-minimum-divided",
    ),
    Mistake(
        "the minimum is subtracted after dividing. Put parentheses round max - min.",
        {RANGE: "/ max(x) - min(x)"},
        id="range-unbracketed",
    ),
    Mistake(
        "a and b are ignored: the result always runs from 0 to 1.",
        {STRETCH: "return t"},
        id="ends-ignored",
    ),
    Mistake(
        "you stretch by b, but the new range is b - a wide.",
        {STRETCH: "return a + b * t"},
        id="stretches-by-b",
    ),
    Mistake(
        "the width is right, but a is never added.",
        {STRETCH: "return (b - a) * t"},
        id="not-shifted",
    ),
    Mistake(
        "a is subtracted, and it should be added.",
        {STRETCH: "return (b - a) * t - a"},
        id="a-subtracted",
    ),
    Mistake(
        "the values start at a, but are not stretched by b - a.",
        {STRETCH: "return a + t"},
        id="not-stretched",
    ),
    Mistake(
        "you only divide by the maximum. Subtract the minimum, and divide by max - min.",
        {f"{SHIFT} {RANGE}": "t = x / max(x)"},
        id="only-divides",
    ),
    Mistake(
        "the values come back sorted. Each must keep its place.",
        {SHIFT: "t = (Vector.of(sorted(x)) - min(x))"},
        id="sorted",
    ),
    Mistake(
        "you take the first value for the smallest, and the last for the largest.",
        {f"{SHIFT} {RANGE}": "t = (x - x[0]) / (x[-1] - x[0])"},
        id="first-and-last",
    ),
    Mistake(
        "your maximum is never below 0. Start the search from x[0], or use max(x).",
        {RANGE: "/ (max(0, *x) - min(x))"},
        id="maximum-from-zero",
    ),
    Mistake(
        "your minimum is never above 0. Start the search from x[0], or use min(x).",
        {f"{SHIFT} {RANGE}": "t = (x - min(0, *x)) / (max(x) - min(0, *x))"},
        id="minimum-from-zero",
    ),
    Mistake(
        "a is added before the stretch, and so is stretched too. Add it last.",
        {"return a + (b - a) * t": "return (a + t) * (b - a)"},
        id="shifts-first",
    ),
]
