import math

import numpy as np
import pytest

import fromscratch as fs
from fromscratch import PCA, KNeighborsClassifier, LogisticRegression, Vector
from tests.models.samples import PAIR
from tests.support import refused


@pytest.mark.parametrize("model", [KNeighborsClassifier(1), LogisticRegression()], ids=repr)
def test_labels(model):
    for labels, expected in (
        (np.array([7, 2]), 7),
        (Vector(1.0, 0.0), 1),
        (np.array(["x", "y"]), "x"),
    ):
        label = model.fit(PAIR, labels).predict(Vector(0))
        assert (label, type(label)) == (expected, type(expected))
    for labels, kind, phrase in (
        ("ab", TypeError, "one label per row, not 'ab'"),
        (None, TypeError, "one label per row"),
        (["a"], fs.ShapeError, "labels has length 1"),
        (["a", 1], TypeError, "mixed"),
        ([1, 0.5], ValueError, "row 1 has 0.5"),
        ([math.nan, 1], ValueError, "row 0 has nan"),
        ([None, 1], ValueError, "row 0 has None"),
    ):
        for use in (model.fit, model.score):
            with refused(kind, phrase):
                use(PAIR, labels)
    with refused(ValueError, "X has NaN"):
        model.fit(PAIR * math.nan, [0, 1])


@pytest.mark.parametrize(
    "use", [KNeighborsClassifier().predict, LogisticRegression().predict, PCA(1).transform]
)
def test_use_before_fit(use):
    with refused(fs.NotFittedError, "fit"):
        use(PAIR)
