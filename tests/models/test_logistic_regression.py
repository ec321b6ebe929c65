import math

import numpy as np
import pytest
from sklearn import linear_model

import fromscratch as fs
from fromscratch import LogisticRegression, Matrix, Vector
from tests.models.samples import PAIR, PENGUINS, both_ways
from tests.support import array, assert_near, refused


def test_sigmoid():
    assert (fs.sigmoid(1000), fs.sigmoid(-1000), fs.sigmoid(0)) == (1, 0, 0.5)
    assert (fs.sigmoid(0.5), fs.sigmoid(-40)) == pytest.approx(
        (1 / (1 + math.exp(-0.5)), math.exp(-40)), rel=1e-14, abs=0
    )


@both_ways
@pytest.mark.parametrize(("species", "C"), [("Adelie", 1.0), ("Gentoo", 0.01), ("Chinstrap", 100)])
def test_logistic_regression_matches_scikit_learn(X, species, C):
    y = [label if label == species else "other" for label in PENGUINS.labels]
    ours = LogisticRegression(C).fit(X, y)
    theirs = linear_model.LogisticRegression(solver="newton-cholesky", tol=1e-12)
    theirs.set_params(**{"alpha": 1 / C} if hasattr(theirs, "alpha") else {"C": C})
    probabilities = theirs.fit(array(X), y).predict_proba(array(X))
    assert ours.descent_.steps < 500
    assert ours.coef_ == pytest.approx(list(theirs.coef_[0]), rel=1e-6)
    assert ours.intercept_ == pytest.approx(theirs.intercept_[0], rel=1e-6)
    assert_near(ours.predict_proba(X), probabilities, 1e-6)
    assert ours.predict_proba(X[0]) == ours.predict_proba(X)[0]
    assert ours.predict(X) == list(theirs.predict(array(X)))
    assert ours.score(X, y) == theirs.score(array(X), y)
    loss = -np.log(probabilities[range(len(y)), [ours.classes_.index(label) for label in y]]).mean()
    penalty = ours.coef_ @ ours.coef_ / (2 * C * len(y))
    assert ours.descent_.costs[-1] == pytest.approx(loss + penalty)


def test_logistic_regression_edges():
    X = Matrix([[1e-9, 5, 1e9], [2e-9, 5, 1e9 + 1], [3e-9, 5, 1e9 + 2]])
    model = LogisticRegression().fit(X, [0, 1, 1])
    assert (model.C, model.coef_[1]) == (1, 0)
    assert model.predict_proba(Vector(0, 0, 0)) == Vector(1, 0)
    assert LogisticRegression().fit(Matrix([[1], [1]]), [0, 1]).predict(Vector(1)) == 0
    with pytest.warns(fs.ConvergenceWarning, match="after 1 step.*smaller C"):
        LogisticRegression(max_steps=1).fit(X, [0, 1, 1])
    assert LogisticRegression(tolerance=0.5).fit(X, [0, 1, 1]).descent_.steps < 5
    for labels in ([1, 1, 1], [1, 2, 3]):
        with refused(ValueError, "exactly two classes", str(sorted(set(labels)))):
            model.fit(X, labels)
    for name in ("C", "max_steps", "tolerance"):
        with refused(ValueError, f"{name} must be"):
            LogisticRegression(**{name: -1})


def test_logistic_regression_can_run_a_fixed_number_of_steps():
    with pytest.warns(fs.ConvergenceWarning):
        runs = [LogisticRegression(max_steps=n, tolerance=0).fit(PAIR, [0, 1]) for n in (0, 3)]
    assert [model.descent_.steps for model in runs] == [0, 3]
