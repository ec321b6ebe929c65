import statistics

from fromscratch import Vector, least_squares, models, normal_equations
from fromscratch.course import Check, Mistake
from fromscratch.course.strategies import vector_pairs

FORBIDDEN = [normal_equations, least_squares, models]

CHECKS = [
    Check(
        "fit_line(x, y)",
        lambda x, y: statistics.linear_regression(x, y)[::-1],
        examples=[(Vector(0, 2), Vector(1, 7)), (Vector(1, 2, 6), Vector(4, 1, 7))],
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
]
