import statistics

from hypothesis import strategies as st

from fromscratch import StandardScaler, Vector, z_score
from fromscratch.course import Check, Mistake
from fromscratch.course.strategies import vectors

FORBIDDEN = [z_score, StandardScaler]

AREAS = Vector(40, 50, 55, 65, 70, 80, 90, 100, 110, 120, 250, 31.5)
WHOLE_MEAN = Vector(40, 50, 55, 65, 70, 80, 90, 100, 110, 120, 250, -22)


def expected(x: Vector) -> Vector:
    return (x - statistics.mean(x)) / statistics.pstdev(x)


CHECKS = [
    # Around a whole mean, unsquared deviations add up to exactly 0, in whatever order.
    Check("z_score(x)", expected, examples=[(Vector(1, 5),), (Vector(6, 1, 2),), (WHOLE_MEAN,)]),
    Check(
        "z_score(x)",
        expected,
        examples=[(Vector(1, 2),), (Vector(0.1, 0.2, 0.6),), (AREAS,)],
        inputs=st.tuples(vectors((2, 8), varied=True)),
    ),
]

SHIFT, SCALE = "(x - mean(x))", " / std(x)"
SAMPLE = Mistake(
    "your standard deviation divides by N - 1, as for a sample. Here it divides by N (ddof=0).",
    {"std(x)": "std(x, ddof=1)"},
    id="sample-divisor",
)
NO_ROOT = Mistake(
    "you divide by the variance. The standard deviation is its square root.",
    {SCALE: " / std(x) ** 2"},
    id="divides-by-variance",
)
REVERSED = Mistake(
    "the subtraction is reversed, so every sign is flipped. A value above the mean is positive.",
    {SHIFT: "(mean(x) - x)"},
    id="reversed-subtraction",
)
MISTAKES = [
    SAMPLE,
    NO_ROOT,
    REVERSED,
    Mistake("the mean is never subtracted.", {SHIFT: "x"}, id="not-centred"),
    Mistake(
        "the values are centred, but never divided by the standard deviation.",
        {SCALE: ""},
        id="not-divided",
    ),
    Mistake(
        "only the mean is divided. Note that / comes before -, so x - mean needs parentheses.",
        {SHIFT: "x - mean(x)"},
        id="only-mean-divided",
    ),
    Mistake(
        "the sum of squares inside your standard deviation is never divided by N.",
        {SCALE: " / (x - mean(x)).norm()"},
        id="sum-not-averaged",
    ),
    Mistake(
        "your spread is the mean absolute deviation. The square and the root are missing.",
        {SCALE: " / mean(abs(x - mean(x)))"},
        id="absolute-deviation",
    ),
    Mistake(
        "you divide by the range, max - min, and not by the standard deviation.",
        {SCALE: " / (max(x) - min(x))"},
        id="divides-by-range",
    ),
    Mistake(
        "this is min-max scaling. A z-score uses the mean and the standard deviation.",
        {SHIFT + SCALE: "(x - min(x)) / (max(x) - min(x))"},
        id="min-max",
    ),
    Mistake(
        "you divide by 0, although x is not constant. Is the square missing from your standard "
        "deviation? Deviations add up to 0 unless each is squared first.",
        {SCALE: " / (sum(x - mean(x)) / len(x)) ** 0.5"},
        id="spread-not-squared",
    ),
    Mistake(
        "your standard deviation has its root, but absolute values in place of the squares.",
        {SCALE: " / mean(abs(x - mean(x))) ** 0.5"},
        id="root-of-absolutes",
    ),
    Mistake(
        "the signs are lost. A value below the mean has a negative z-score.",
        {SHIFT: f"abs{SHIFT}"},
        id="signs-lost",
    ),
    NO_ROOT.along_with(SAMPLE),
    REVERSED.along_with(SAMPLE),
    REVERSED.along_with(NO_ROOT),
    Mistake(
        "you subtract the minimum, and not the mean.",
        {"(x - mean(x))": "(x - min(x))"},
        id="subtracts-minimum",
    ),
]
