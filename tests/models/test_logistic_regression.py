import math
import warnings

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn import linear_model

import fromscratch as fs
from fromscratch import LogisticRegression, Matrix, Vector
from tests.models.samples import PAIR, PENGUINS, both_ways
from tests.support import array, assert_near, generators, refused


def test_sigmoid():
    assert (fs.sigmoid(1000), fs.sigmoid(-1000), fs.sigmoid(0)) == (1, 0, 0.5)
    assert (fs.sigmoid(0.5), fs.sigmoid(-40)) == pytest.approx(
        (1 / (1 + math.exp(-0.5)), math.exp(-40)), rel=1e-14, abs=0
    )


def test_sigmoid_works_entry_by_entry():
    assert fs.sigmoid(Vector(0, 1)) == Vector(0.5, fs.sigmoid(1))
    assert fs.sigmoid(Matrix([[0], [-1000]])) == Matrix([[0.5], [0]])
    with refused(TypeError, "a number, a Vector or a Matrix", "list"):
        fs.sigmoid([0, 1])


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
    with refused(ValueError, "at least two classes", "[1]"):
        model.fit(X, [1, 1, 1])
    for name in ("C", "max_steps", "tolerance"):
        with refused(ValueError, f"{name} must be"):
            LogisticRegression(**{name: -1})


def test_logistic_regression_can_run_a_fixed_number_of_steps():
    with pytest.warns(fs.ConvergenceWarning):
        runs = [LogisticRegression(max_steps=n, tolerance=0).fit(PAIR, [0, 1]) for n in (0, 3)]
    assert [model.descent_.steps for model in runs] == [0, 3]


def test_classes_far_apart_in_large_units():
    model = LogisticRegression().fit(Matrix([[2e6], [3e6], [6e6], [8e6]]), [0, 0, 1, 1])
    assert (model.coef_[0], model.intercept_) == pytest.approx((1.725438e-5, -77.6447), rel=1e-6)


@pytest.mark.parametrize("unit", [1e-9, 1, 1e3, 1e9, 1e20, 1e100])
def test_two_points_in_any_units(unit):
    """At the minimum, the slope w is 2 * unit * sigmoid(-w * unit)."""
    model = LogisticRegression().fit(Matrix([[-unit], [unit]]), [0, 1])
    (w,) = model.coef_
    assert w == pytest.approx(2 * unit * fs.sigmoid(-w * unit), rel=1e-6, abs=0)


def newtons_step(model, X, y):
    """How far the scores would move on the way to the minimum."""
    scores = array(model.intercept_ + Matrix(X) @ model.coef_)
    design = np.c_[np.ones(len(X)), (X - X.mean(axis=0)) / X.std(axis=0)]
    signs, penalties = 2 * np.array(y) - 1, np.r_[0, X.std(axis=0) ** -2]
    misses = np.exp(-np.logaddexp(0, signs * scores))
    slope = np.r_[0, array(model.coef_) / X.std(axis=0)] - design.T @ (signs * misses)
    hessian = design.T * (misses * (1 - misses)) @ design + np.diag(penalties)
    return np.abs(design @ np.linalg.solve(hessian, slope)).max()


@given(generators, st.lists(st.integers(-6, 9), min_size=1, max_size=3), st.sampled_from([0, 1]))
def test_converged_is_true_only_at_the_minimum(rng, exponents, noise):
    base = rng.normal(size=(8, len(exponents)))
    scores = base.sum(axis=1) + noise * rng.normal(size=8)
    X, y = base * 10.0 ** np.array(exponents), (scores > np.median(scores)).astype(int)
    with warnings.catch_warnings(record=True, action="always") as caught:
        model = LogisticRegression(max_steps=150).fit(X, y)
    assert len(caught) == (not model.descent_.converged)
    assert caught or newtons_step(model, X, y) < 1e-5


def test_a_flat_direction_cannot_pass_for_the_minimum():
    """The two rows at 0 keep the loss large while the slope's derivative fades."""
    with pytest.warns(fs.ConvergenceWarning, match="StandardScaler"):
        model = LogisticRegression().fit(Matrix([[-1e9], [1e9], [0], [0]]), [0, 1, 0, 1])
    assert model.descent_.steps < 1000  # It was not for lack of steps.


def test_thirty_unscaled_features_are_told_to_scale_and_that_works():
    rng = np.random.default_rng(0)
    base = rng.normal(size=(40, 30))
    X, y = base * np.logspace(-3, 3, 30), (base.sum(axis=1) > 0).astype(int)
    with pytest.warns(fs.ConvergenceWarning, match="scale them first, with StandardScaler"):
        LogisticRegression(max_steps=300).fit(X, y)
    Z = array(fs.StandardScaler().fit_transform(X))
    assert newtons_step(LogisticRegression(max_steps=300).fit(Z, y), Z, y) < 1e-7
