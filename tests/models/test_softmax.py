import math
import warnings

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import special
from sklearn import linear_model

import fromscratch as fs
from fromscratch import LogisticRegression, Matrix, Vector
from tests.models.samples import PENGUINS, both_ways
from tests.support import array, assert_near, generators, refused


@given(st.lists(st.floats(-1e307, 1e307) | st.floats(-9, 9), min_size=1, max_size=5))
def test_softmax_matches_scipy_and_never_overflows(z):
    assert_near(fs.softmax(Vector.of(z)), special.softmax(z), 1e-15)


def test_softmax_edges():
    assert fs.softmax(Vector(1.7e308, -1.7e308)) == Vector(1, 0)
    assert fs.softmax(Matrix([[0, 0], [0, 1000]])) == Matrix([[0.5, 0.5], [0, 1]])
    with refused(ValueError, "z has NaN"):
        fs.softmax(Vector(0, math.nan))
    with refused(TypeError, "must be a Vector"):
        fs.softmax([1, 2])


@both_ways
@pytest.mark.parametrize("C", [0.01, 1.0, 100])
def test_three_species_match_scikit_learn(X, C):
    y = PENGUINS.labels
    ours = LogisticRegression(C).fit(X, y)
    theirs = linear_model.LogisticRegression(solver="newton-cholesky", tol=1e-13)
    theirs.set_params(**{"alpha": 1 / C} if hasattr(theirs, "alpha") else {"C": C})
    probabilities = theirs.fit(array(X), y).predict_proba(array(X))
    assert ours.descent_.steps < 200
    assert ours.classes_ == list(theirs.classes_)
    assert_near(ours.coef_, theirs.coef_, 1e-6)
    assert ours.intercept_ == pytest.approx(list(theirs.intercept_), rel=1e-6)
    assert_near(ours.predict_proba(X), probabilities, 1e-7)
    assert ours.predict(X) == list(theirs.predict(array(X)))
    assert ours.predict_proba(X[0]) == ours.predict_proba(X)[0]
    loss = -np.log(probabilities[range(len(y)), [ours.classes_.index(label) for label in y]]).mean()
    penalty = (theirs.coef_**2).sum() / (2 * C * len(y))
    assert ours.descent_.costs[-1] == pytest.approx(loss + penalty)


def newtons_step(model, X, y):
    """How far the probabilities would move on the way to the minimum."""
    P, k = array(model.predict_proba(X)), len(model.classes_)
    design = np.c_[np.ones(len(X)), (X - X.mean(axis=0)) / X.std(axis=0)]
    ridge = np.tile(np.r_[0, X.std(axis=0) ** -2], k)
    pull = np.c_[np.zeros(k), array(model.coef_) / X.std(axis=0)]
    slope = ((P - np.eye(k)[y]).T @ design + pull).ravel()
    doubts = [np.diag(p) - np.outer(p, p) for p in P]
    hessian = sum(np.kron(D, np.outer(x, x)) for D, x in zip(doubts, design)) + np.diag(ridge)
    size = np.sqrt(np.abs(np.diag(hessian)))
    step = np.linalg.lstsq(hessian / np.outer(size, size), slope / size, rcond=1e-13)[0] / size
    return max(np.abs(D @ step.reshape(k, -1) @ x).max() for D, x in zip(doubts, design))


@settings(max_examples=20)
@given(generators, st.lists(st.integers(-6, 4), min_size=1, max_size=3), st.integers(3, 4))
def test_converged_is_true_only_at_the_minimum(rng, exponents, k):
    y = np.arange(12) % k
    X = (rng.normal(size=(12, len(exponents))) + y[:, None]) * 10.0 ** np.array(exponents)
    with warnings.catch_warnings(record=True, action="always") as caught:
        model = LogisticRegression(max_steps=150).fit(X, y)
    assert len(caught) == (not model.descent_.converged)
    assert caught or newtons_step(model, X, y) < 1e-6


@pytest.mark.parametrize("unit", [1, 1e3, 1e9])
def test_three_points_in_any_units(unit):
    """At the minimum, coef_ is (Y - P).T @ X."""
    X = Matrix([[-unit], [0], [unit]])
    model = LogisticRegression().fit(X, [5, 10, 20])
    P = model.predict_proba(X)
    assert model.coef_[2, 0] == pytest.approx(unit * (P[2, 0] + P[2, 1] + P[0, 2]), rel=1e-6, abs=0)
    assert model.predict(X * 1e100) == [5, 10, 20]


def test_edges():
    X, y = Matrix([[1, 7], [2, 7], [4, 7]]), ["a", "b", "c"]
    assert LogisticRegression().fit(X, y).coef_.column(1) == Vector(0, 0, 0)
    assert LogisticRegression().fit(X[:, 1:], y).predict(Vector(7)) == "a"
    with pytest.warns(fs.ConvergenceWarning, match="after 1 step") as caught:
        LogisticRegression(max_steps=1).fit(X, y)
    assert caught[0].filename == __file__
    with refused(OverflowError, "a score"):
        LogisticRegression(1e6).fit(X, y).predict(Vector(1e308, 7))
