from hypothesis import strategies as st

from fromscratch import Matrix, MeanSquaredError, Vector, descent
from fromscratch.course import Check, Mistake
from fromscratch.course.strategies import matrices

FORBIDDEN = [descent]

CHECKS = [
    Check(
        "hessian(X)",
        lambda X: MeanSquaredError(X, Vector.zeros(len(X))).hessian(),
        examples=[
            (Matrix([[1], [2]]),),
            (Matrix([[1], [2], [2]]),),
            (Matrix([[1, 2], [1, 5]]),),
            (Matrix([[1, -2], [1, 0.5], [1, -3]]),),
        ],
        inputs=st.tuples(matrices((2, 5), (1, 3))),
    ),
]

FACTOR = "2 / len(X)"
MISTAKES = [
    Mistake("the factor 2/N is missing.", {FACTOR: "1"}, id="no-factor"),
    Mistake("the 2 of 2/N is missing.", {FACTOR: "1 / len(X)"}, id="no-two"),
    Mistake("the N of 2/N is missing.", {FACTOR: "2"}, id="no-n"),
    Mistake(
        "rows are paired with rows, as in X @ X.T. Pair columns with columns.",
        {"(X.T @ X)": "(X @ X.T)"},
        id="transpose-last",
    ),
    Mistake(
        "each entry of X is squared. An entry of the Hessian is about a pair of whole columns.",
        {"(X.T @ X)": "(X * X)"},
        id="elementwise",
    ),
    Mistake(
        "the columns' means are multiplied. Multiply the columns entry by entry first, and then"
        " take the mean.",
        {"(X.T @ X)": "(X.T @ (Matrix.zeros(len(X), len(X)) + 1 / len(X)) @ X)"},
        id="product-of-means",
    ),
]
