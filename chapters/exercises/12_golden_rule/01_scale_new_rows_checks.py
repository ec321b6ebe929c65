import statistics

from hypothesis import strategies as st

from fromscratch import Matrix
from fromscratch.course import Check, Mistake
from fromscratch.course.strategies import matrices


def expected(train: Matrix, new: Matrix) -> Matrix:
    return (new - train.reduce_columns(statistics.mean)) / train.reduce_columns(statistics.pstdev)


CHECKS = [
    Check(
        "scale_new_rows(train, new)",
        expected,
        examples=[
            (Matrix([[40], [80]]), Matrix([[100], [120]])),
            (Matrix([[1, 10], [2, 40], [6, 25]]), Matrix([[5, 0], [-1, 30]])),
        ],
        inputs=st.integers(1, 3).flatmap(
            lambda n: st.tuples(matrices((2, 4), n, varied=True), matrices((2, 3), n, varied=True))
        ),
    ),
    Check(
        "scale_new_rows(train, new)",
        expected,
        examples=[(Matrix([[40, 10], [80, 30]]), Matrix([[85, 20]]))],
    ),
]

SCALED = "StandardScaler().fit(train).transform(new)"
MISTAKES = [
    Mistake(
        "the scaler is refitted on the new data. The mean and the standard deviation belong to "
        "the model, and come from the training data alone.",
        {".fit(train)": ".fit(new)"},
        id="refitted",
    ),
    Mistake(
        "the scaler is refitted on the training data and the new data together. "
        "New rows must not change the scale.",
        {".fit(train)": ".fit(Matrix([*train, *new]))"},
        id="fitted-on-both",
    ),
    Mistake(
        "the training rows are scaled, and not the new ones.",
        {".transform(new)": ".transform(train)"},
        id="scales-train",
    ),
    Mistake(
        "train and new have changed places.",
        {".fit(train).transform(new)": ".fit(new).transform(train)"},
        id="arguments-swapped",
    ),
    Mistake(
        "your standard deviation divides by N - 1. The model was trained with N (ddof=0).",
        {SCALED: f"{SCALED} * (1 - 1 / len(train)) ** 0.5"},
        id="sample-divisor",
    ),
]
