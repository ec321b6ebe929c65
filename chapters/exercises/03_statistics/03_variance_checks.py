import statistics

from hypothesis import strategies as st

from fromscratch import MeanSquaredError, Vector, covariance, models, std, variance
from fromscratch.course import Check, Mistake
from fromscratch.course.strategies import vectors

FORBIDDEN = [variance, std, covariance, MeanSquaredError, models]

AREAS = Vector(40, 50, 55, 65, 70, 80, 90, 100, 110, 120, 250, 31.5)
SMALL = Vector(0.01, 0.02, 0.06)

CHECKS = [
    Check(
        "variance(x)",
        lambda x: statistics.pvariance(x),
        examples=[(Vector(1, 5),), (Vector(3, 3),), (Vector(1, 2, 6),), (SMALL,), (AREAS,)],
        inputs=st.tuples(vectors((2, 8))),
    ),
    Check(
        "variance(x, ddof)",
        lambda x, ddof: statistics.pvariance(x) * len(x) / (len(x) - ddof),
        examples=[(Vector(1, 5), 1), (Vector(1, 5), 0), (Vector(1, 2, 6), 1), (AREAS, 1)],
        inputs=st.tuples(vectors((3, 8)), st.sampled_from([1, 0])),
    ),
    Check(
        "variance(x, ddof)",
        lambda x, ddof: statistics.pvariance(x) * len(x) / (len(x) - ddof),
        examples=[(Vector(1, 2, 6), 2), (AREAS, 3)],
        about="The divisor is N - ddof for any ddof below N, unless you refuse such a ddof.",
        may_refuse=True,
    ),
]

DIVISOR, SQUARE = "(len(x) - ddof)", "(value - mu) ** 2"
SAMPLE = Mistake(
    "you divide by N - 1, as for a sample. The divisor is N - ddof, and ddof defaults to 0.",
    {DIVISOR: "(len(x) - 1)"},
    id="sample-divisor",
)
ABSOLUTE = Mistake(
    "the deviations are not squared: you average their absolute values.",
    {SQUARE: "abs(value - mu)"},
    id="absolute-deviations",
)
ROOT = Mistake(
    "this is the standard deviation. The variance takes no square root.",
    {f"total / {DIVISOR}": f"(total / {DIVISOR}) ** 0.5"},
    id="standard-deviation",
)
MISTAKES = [
    SAMPLE,
    Mistake(
        "ddof is ignored: you always divide by N. With ddof=1 the divisor is N - 1.",
        {DIVISOR: "len(x)"},
        id="ddof-ignored",
    ),
    Mistake(
        "you divide by N + ddof. It is subtracted: with ddof=1 the divisor is N - 1.",
        {DIVISOR: "(len(x) + ddof)"},
        id="ddof-added",
    ),
    Mistake(
        "ddof is subtracted after dividing by N. Put parentheses round N - ddof.",
        {DIVISOR: "len(x) - ddof"},
        id="ddof-outside",
    ),
    Mistake(
        "ddof is treated as yes or no. It is a number, and the divisor is N - ddof.",
        {DIVISOR: "(len(x) - bool(ddof))"},
        id="ddof-as-flag",
    ),
    Mistake(
        "the answer is always 0. That is what deviations add up to, unless each is squared first.",
        {SQUARE: "value - mu"},
        id="not-squared",
    ),
    ABSOLUTE,
    Mistake(
        "the values are squared without subtracting the mean first.",
        {SQUARE: "value**2"},
        id="not-centred",
    ),
    Mistake(
        "only the mean is squared. Note that ** comes before -, so x - mean needs parentheses.",
        {SQUARE: "value - mu**2"},
        id="only-mean-squared",
    ),
    ROOT,
    Mistake(
        "the sum of squares is never divided by N - ddof.",
        {f"total / {DIVISOR}": "total"},
        id="not-divided",
    ),
    Mistake(
        "the result is rounded down to a whole number.",
        {"total /": "total //"},
        id="floor-division",
    ),
    Mistake(
        "the mean is rounded down to a whole number.",
        {"= mean(x)": "= mean(x) // 1"},
        id="floored-mean",
    ),
    Mistake(
        "the mean is divided by N - ddof too. A mean always divides by N.",
        {"= mean(x)": "= sum(x) / (len(x) - ddof)"},
        id="mean-uses-ddof",
    ),
    Mistake(
        "only the last squared deviation counts. Does the loop say = where it needs +=?",
        {"in x)": "in x[-1:])"},
        id="last-only",
    ),
    ROOT.along_with(SAMPLE),
    ABSOLUTE.along_with(SAMPLE),
]
