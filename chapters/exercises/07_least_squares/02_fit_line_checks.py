import statistics

from fromscratch import Vector, least_squares, models, normal_equations
from fromscratch.course import Check, Mistake
from fromscratch.course.strategies import vector_pairs

FORBIDDEN = [normal_equations, least_squares, models]

CHECKS = [
    Check(
        "fit_line(x, y)",
        lambda x, y: statistics.linear_regression(x, y)[::-1],
        examples=[
            (Vector(0, 2), Vector(1, 7)),
            (Vector(1, 2, 6), Vector(4, 1, 7)),
            (Vector(-2, 0.5, 1, 4), Vector(3, -4, -1, -9)),
        ],
        inputs=vector_pairs((2, 6), varied=True),
    ),
]

MISTAKES = [
    Mistake(
        "the intercept comes first, then the slope.",
        {"n intercept, slope": "n slope, intercept"},
        id="order",
    ),
    Mistake(
        "the slope divides by the variance of y, not of x.",
        {"variance(x)\n": "variance(y)\n"},
        id="variance-of-y",
    ),
    Mistake(
        "the slope divides by the standard deviation. It needs the variance, with no square root.",
        {"/ variance(x)": "/ variance(x) ** 0.5"},
        id="divides-by-std",
    ),
    Mistake(
        "the covariance divides by N - 1 and the variance by N. They must agree.",
        {"covariance(x, y)": "covariance(x, y, 1)"},
        id="mixed-divisors",
    ),
    Mistake("the sign in the intercept is wrong.", {"mean(y) -": "mean(y) +"}, id="intercept-sign"),
    Mistake(
        "your line goes through the first and the last point, and ignores the others.",
        {
            "covariance(x, y) / variance(x)": "(y[-1] - y[0]) / (x[-1] - x[0])",
            "mean(y) - slope * mean(x)": "y[0] - slope * x[0]",
        },
        id="end-points",
    ),
    Mistake(
        "the mean of y is the height of the line at the mean of x. The intercept is its height at"
        " 0.",
        {"mean(y) - slope * mean(x)": "mean(y)"},
        id="mean-as-intercept",
    ),
    Mistake(
        "the values are not centred, so the slope is that of a line through the origin.",
        {"covariance(x, y) / variance(x)": "(x @ y) / (x @ x)"},
        id="through-origin",
    ),
    Mistake(
        "the correlation has no units, and is not the slope. Divide the covariance by the "
        "variance of x alone.",
        {"/ variance(x)": "/ (variance(x) * variance(y)) ** 0.5"},
        id="correlation",
    ),
]
