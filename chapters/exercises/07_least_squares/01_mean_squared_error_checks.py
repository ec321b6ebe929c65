import math

from fromscratch import Matrix, Vector, descent
from fromscratch.course import Check, Mistake
from fromscratch.course.strategies import datasets

FORBIDDEN = [descent]

CHECKS = [
    Check(
        "mean_squared_error(X, y, theta)",
        lambda X, y, theta: math.dist(y, X @ theta) ** 2 / len(y),
        examples=[
            (Matrix([[1], [2]]), Vector(3, 1), Vector(2)),
            (Matrix([[1], [2], [3]]), Vector(3, 1, 8), Vector(2)),
            (Matrix([[1, 0], [1, 2], [1, -3]]), Vector(2, 2, 0.5), Vector(1, 2)),
        ],
        inputs=datasets(),
    ),
]

SQUARES = "errors @ errors"
MISTAKES = [
    Mistake("the sum of squares is never divided by N.", {" / len(y)": ""}, id="not-divided"),
    Mistake(
        "you divide by 2N, as some books do. Here it is N.", {"len(y)": "(2 * len(y))"}, id="halved"
    ),
    Mistake(
        "you divide by the number of columns. N counts rows.",
        {"len(y)": "len(theta)"},
        id="counts-columns",
    ),
    Mistake(
        "the errors are not squared, so they can cancel.",
        {SQUARES: "sum(errors)"},
        id="not-squared",
    ),
    Mistake(
        "the sum is squared. Square each error, then add.",
        {SQUARES: "sum(errors) ** 2"},
        id="sum-squared",
    ),
    Mistake(
        "you average absolute errors, not squared ones.",
        {SQUARES: "sum(abs(errors))"},
        id="absolute-errors",
    ),
    Mistake(
        "this is the root of the mean squared error. J takes no square root.",
        {f"{SQUARES} / len(y)": f"({SQUARES} / len(y)) ** 0.5"},
        id="root",
    ),
    Mistake(
        "you divide by N - 1. A mean divides by N.",
        {"/ len(y)": "/ (len(y) - 1)"},
        id="sample-divisor",
    ),
    Mistake(
        "X has gained a column. Use it as it is, without adding ones.",
        {"y - X @ theta": "y - X.with_intercept() @ theta"},
        id="extra-intercept",
    ),
]
