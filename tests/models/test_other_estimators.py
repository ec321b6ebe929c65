import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn import decomposition, linear_model, neighbors

import fromscratch as fs
from fromscratch import PCA, KNeighborsClassifier, LogisticRegression, Matrix, Vector
from tests.support import array, assert_near, refused

PENGUINS = fs.load_penguins()
RAW, SCALED = PENGUINS.X, fs.StandardScaler().fit_transform(PENGUINS.X)
PAIR = Matrix([[0], [3]])
both_ways = pytest.mark.parametrize("X", [RAW, SCALED], ids=["raw", "scaled"])


@both_ways
@pytest.mark.parametrize("k", [1, 5])
def test_neighbours_match_scikit_learn_apart_from_ties(X, k):
    X_train, X_test, y_train, y_test = fs.train_test_split(X, PENGUINS.labels)
    ours = KNeighborsClassifier(k).fit(X_train, y_train)
    theirs = neighbors.KNeighborsClassifier(k).fit(array(X_train), y_train)
    clear = theirs.predict_proba(array(X_test)).max(axis=1) > 0.5
    predicted = np.array(ours.predict(X_test))
    assert clear.mean() > 0.9
    assert list(predicted[clear]) == list(theirs.predict(array(X_test))[clear])
    assert ours.score(X_test, y_test) == np.mean(predicted == y_test)
    assert ours.classes_ == list(theirs.classes_)


def test_the_nearest_breaks_a_tied_vote():
    X = PAIR[:]
    model = KNeighborsClassifier(2).fit(X, ["b", "a"])
    X[0, 0] = 100
    assert model.predict(Matrix([[1], [2]])) == ["b", "a"]
    five = KNeighborsClassifier().fit(Matrix([x] for x in range(6)), [1, 3, 2, 2, 3, 2])
    assert five.predict(Vector(0)) == 3
    with refused(ValueError, "n_neighbors=3", "X has 2"):
        KNeighborsClassifier(3).fit(PAIR, ["a", "b"])
    with refused(ValueError, "n_neighbors must be at least 1"):
        KNeighborsClassifier(0)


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


@both_ways
@pytest.mark.parametrize("k", [1, 2, 3, None])
def test_pca_matches_scikit_learn(X, k):
    ours, theirs = PCA(k), decomposition.PCA(k, svd_solver="full")
    scores = theirs.fit_transform(array(X))
    signs = np.sign([max(row, key=abs) for row in theirs.components_])
    assert_near(ours.fit_transform(X), scores * signs, 1e-10)
    assert_near(ours.components_, theirs.components_ * signs[:, None], 1e-12)
    assert_near(ours.explained_variance_, theirs.explained_variance_, 1e-10)
    assert_near(ours.explained_variance_ratio_, theirs.explained_variance_ratio_, 1e-12)
    assert_near(
        ours.inverse_transform(ours.transform(X[0])), theirs.inverse_transform(scores)[0], 1e-10
    )


def test_pca_edges():
    assert PCA(1).fit(Matrix([[1, 2], [1, 2]])).explained_variance_ratio_ == Vector(0)
    with refused(ValueError, "2x1", "at most 1, not 2"):
        PCA(2).fit(PAIR)
    with refused(ValueError, "two rows"):
        PCA(1).fit(PAIR[:1])
    with refused(ValueError, "n_components"):
        PCA(0)
    with refused(ValueError, "X has NaN"):
        PCA(1).fit(PAIR * math.nan)


@pytest.mark.parametrize(
    "use", [KNeighborsClassifier().predict, LogisticRegression().predict, PCA(1).transform]
)
def test_use_before_fit(use):
    with refused(fs.NotFittedError, "fit"):
        use(PAIR)


@given(st.integers(2, 40), st.integers(1, 50), st.integers(0, 99))
def test_a_split_keeps_every_row_with_its_target(n, percent, seed):
    X, y = Matrix([i] for i in range(n)), Vector.of(range(n))
    X_train, X_test, y_train, y_test = split = fs.train_test_split(X, y, percent / 100, seed)
    assert (X_train.column(0), X_test.column(0)) == (y_train, y_test)
    assert sorted(y_train.concat(y_test)) == list(y)
    assert len(y_test) == -(-n * percent // 100)
    assert split == fs.train_test_split(X, y, percent / 100, seed)


def test_split_options():
    X, labels = RAW[:20], list("abcdefghijklmnopqrst")
    assert fs.train_test_split(X, labels)[3] == list("ksqoa")
    assert fs.train_test_split(X, labels, seed=1)[3] != list("ksqoa")
    assert len(fs.train_test_split(X, labels, 19)[3]) == 19
    for size in (0, 1.0, 20, 0.99):
        with refused(ValueError, "test_size", str(size)):
            fs.train_test_split(X, labels, size)
    with refused(fs.ShapeError, "y has length 19"):
        fs.train_test_split(X, labels[1:])
    with refused(TypeError, "X must be a Matrix"):
        fs.train_test_split([[1], [2]], [1, 2])


def test_logistic_regression_can_run_a_fixed_number_of_steps():
    with pytest.warns(fs.ConvergenceWarning):
        runs = [LogisticRegression(max_steps=n, tolerance=0).fit(PAIR, [0, 1]) for n in (0, 3)]
    assert [model.descent_.steps for model in runs] == [0, 3]
