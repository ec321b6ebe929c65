import numpy as np

from fromscratch import Matrix, StandardScaler, z_score
from fromscratch.course import Check, Mistake
from fromscratch.course.strategies import matrices

FORBIDDEN = [z_score, StandardScaler]

CHECKS = [
    Check(
        "numpy_z_score(X)",
        lambda X: np.array(Matrix(X).map_columns(z_score)),
        examples=[
            (np.array([[1.0, 30.0], [5.0, 10.0]]),),
            (np.array([[1.0, 40.0], [2.0, 10.0], [6.0, 25.0]]),),
        ],
        inputs=matrices((2, 5), (1, 3), varied=True).map(lambda X: (np.array(X, dtype=float),)),
    ),
]

MEAN, STD = "X.mean(axis=0)", "X.std(axis=0)"
MISTAKES = [
    Mistake(
        "with no axis, NumPy takes one mean and one spread for the whole table. Give axis=0.",
        {MEAN: "X.mean()", STD: "X.std()"},
        id="no-axis",
    ),
    Mistake(
        "the mean is that of the whole table. It needs axis=0 too.",
        {MEAN: "X.mean()"},
        id="mean-no-axis",
    ),
    Mistake(
        "the spread is that of the whole table. It needs axis=0 too.",
        {STD: "X.std()"},
        id="spread-no-axis",
    ),
    Mistake(
        "axis=1 gives one number for each row. For one for each column, it is axis=0.",
        {MEAN: "X.mean(axis=1)", STD: "X.std(axis=1)"},
        id="wrong-axis",
    ),
    Mistake(
        "you scale each row. It is the columns that are features, so use axis=0.",
        {MEAN: "X.mean(axis=1, keepdims=True)", STD: "X.std(axis=1, keepdims=True)"},
        id="scales-rows",
    ),
    Mistake(
        "you divide by the variance, not the standard deviation.",
        {STD: "X.var(axis=0)"},
        id="divides-by-variance",
    ),
    Mistake(
        "your standard deviation divides by N - 1. Here it divides by N, NumPy's default.",
        {STD: "X.std(axis=0, ddof=1)"},
        id="sample-divisor",
    ),
    Mistake(
        "on an array, -= and /= change the caller's own numbers. Use - and / to make a new one.",
        {f"(X - {MEAN}) / {STD}": f"X\n    Z -= {MEAN}\n    Z /= {STD}"},
        id="in-place",
    ),
]
