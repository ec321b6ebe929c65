import random

import numpy as np
from numpy.typing import NDArray

from fromscratch import KNeighborsClassifier, Matrix, StandardScaler, models, scaling
from fromscratch.course import Check, Mistake

FORBIDDEN = [scaling, models]

Array = NDArray[np.float64]


def expected(X_train: Array, labels: list[str], X_new: Array, k: int) -> object:
    scaler = StandardScaler().fit(Matrix(X_train))
    model = KNeighborsClassifier(k).fit(scaler.transform(Matrix(X_train)), labels)
    return model.predict(scaler.transform(Matrix(X_new)))


def flock(seed: int, k: int) -> tuple[Array, list[str], Array, int]:
    """Random sizes, two species and an odd k, so that neither distances nor votes are tied."""
    draw = random.Random(seed).uniform
    birds = np.array([[round(draw(35, 55), 2), round(draw(3000, 5000))] for _ in range(9)])
    return birds[:6], LABELS, birds[6:], k


LABELS = ["Adelie"] * 3 + ["Chinstrap"] * 3
TWO = np.array([[38.0, 3700.0], [50.0, 3800.0]])
SIX = np.array([[36.0, 4300], [40, 3900], [42, 3200], [44, 3400], [44, 3300], [50, 3500]])
NEW = np.array([[43.0, 3500], [47, 4700], [34, 3000], [51, 4600]])

CHECKS = [
    Check(
        "sklearn_pipeline(X_train, labels, X_new, k)",
        expected,
        examples=[
            (TWO, ["Adelie", "Chinstrap"], np.array([[49.0, 3730.0]]), 1),
            (SIX, LABELS, NEW, 3),
            *(flock(seed, k) for seed, k in enumerate([1, 3, 5])),
        ],
    ),
]

NEIGHBOURS = "KNeighborsClassifier(n_neighbors=k)"
PIPELINE = f"make_pipeline(StandardScaler(), {NEIGHBOURS})"
FIT, PREDICT = "model.fit(X_train, labels)", "model.predict(X_new)"
FIT_SCALED = "model.fit(StandardScaler().fit_transform(X_train), labels)"
MISTAKES = [
    Mistake(
        "nothing is scaled, so the column with the largest numbers rules the distances.",
        {PIPELINE: NEIGHBOURS},
        id="not-scaled",
    ),
    Mistake(
        "a scaler is fitted again on the new rows. They must get the training rows' scaling.",
        {
            PIPELINE: NEIGHBOURS,
            FIT: FIT_SCALED,
            PREDICT: "model.predict(StandardScaler().fit_transform(X_new))",
        },
        id="refitted",
    ),
    Mistake(
        "the training rows are scaled, but the new rows are not. A pipeline does both for you.",
        {PIPELINE: NEIGHBOURS, FIT: FIT_SCALED},
        id="new-rows-unscaled",
    ),
    Mistake(
        "the scaler has seen the new rows too. Fit it on the training rows alone.",
        {
            FIT: "model[0].fit(np.vstack([X_train, X_new]))\n"
            "    model[1].fit(model[0].transform(X_train), labels)"
        },
        id="fitted-on-both",
    ),
    Mistake(
        "k is not passed on, so five neighbours vote, the default.",
        {"n_neighbors=k": ""},
        id="k-ignored",
    ),
    Mistake(
        "you scale by the range of each column. Z-scores need StandardScaler.",
        {"import StandardScaler": "import MinMaxScaler as StandardScaler"},
        id="min-max",
    ),
    Mistake(
        "predict returns an array. Turn it into a list with its tolist method.",
        {f"[str(label) for label in {PREDICT}]": PREDICT},
        id="returns-array",
    ),
]
