"""Pipelines, and the folds that they are tested on."""

from collections import Counter

import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn import base, compose, linear_model, model_selection, pipeline, preprocessing

import fromscratch as fs
from fromscratch import KNeighborsClassifier, Matrix, OneHotEncoder, Pipeline, StandardScaler
from tests.support import assert_near, refused

DATA = fs.load_penguins_table().dataset("species", ["sex", "bill_depth_mm", "body_mass_g"])
FRAME = pd.DataFrame(DATA.rows, columns=DATA.columns)


def ours():
    return Pipeline([OneHotEncoder([0]), StandardScaler(), fs.LogisticRegression()])


def theirs():
    encoder = compose.make_column_transformer(
        (preprocessing.OneHotEncoder(), [0]), remainder="passthrough"
    )
    model = linear_model.LogisticRegression(solver="newton-cholesky", tol=1e-12)
    return pipeline.make_pipeline(encoder, preprocessing.StandardScaler(), model)


def watched(labels, folds, seed=0):
    """The numbers of the rows that a scaler learns from, and then of those tested, in each fold."""
    seen = []

    class Spy(StandardScaler):
        def fit(self, X, y=None):
            seen.append([])
            seen[-1].append(list(X.column(0)))
            assert y == [labels[i] for i in X.column(0)]
            return super().fit(X)

        def transform(self, X):
            seen[-1][1:] = [list(X.column(0))]
            return super().transform(X)

    X = Matrix([i] for i in range(len(labels)))
    fs.cross_validate(Pipeline([Spy(), KNeighborsClassifier(1)]), X, labels, folds, seed)
    return seen


@given(st.lists(st.integers(2, 7), min_size=3, max_size=4), st.integers(2, 6), st.integers(0, 9))
def test_no_leak_every_row_is_tested_once_and_classes_are_shared_evenly(sizes, folds, seed):
    labels = [k for k, size in enumerate(sizes) for _ in range(size)]
    splits, everything = watched(labels, folds, seed), list(range(len(labels)))
    assert len(splits) == folds
    assert sorted(i for _, test in splits for i in test) == everything
    for train, test in splits:
        assert sorted(train + test) == everything
        assert {labels[i] for i in train} == set(labels)
        assert abs(len(test) - len(labels) / folds) < 1
        counts = Counter(labels[i] for i in test)
        assert all(abs(counts[k] - size / folds) < 1 for k, size in enumerate(sizes))


def test_the_seed_chooses_the_folds():
    labels = ["a", "b"] * 10
    assert watched(labels, 4, seed=1) == watched(labels, 4, seed=1) != watched(labels, 4, seed=2)


def test_the_scores_match_scikit_learn_on_the_same_folds():
    model, splits = ours(), watched(DATA.labels, 3)
    expected = model_selection.cross_val_score(theirs(), FRAME, DATA.labels, cv=splits)
    assert list(fs.cross_validate(model, DATA.rows, DATA.labels, 3)) == list(expected)
    assert not hasattr(model.steps[1], "shift_")


def test_a_pipeline_matches_scikit_learn_and_reads_a_frame_by_name():
    model, expected = ours().fit(FRAME, DATA.labels), theirs().fit(FRAME, DATA.labels)
    assert_near(model.predict_proba(FRAME.iloc[:, ::-1]), expected.predict_proba(FRAME), 1e-7)
    assert model.predict(DATA.rows) == list(expected.predict(FRAME))
    assert model.predict(DATA.rows[0]) == "Adelie"
    assert (model.classes_, model.feature_names_) == (list(expected.classes_), DATA.columns)
    assert base.is_classifier(base.clone(model))


def test_a_quantity_is_scored_by_r_squared_and_a_frame_goes_by_position():
    frame = pd.DataFrame({"x": range(10)}, index=range(9, -1, -1))
    scores = fs.cross_validate(fs.LinearRegression("qr"), frame, 2 * frame["x"] + 0.5)
    assert scores == pytest.approx([1] * 5)
    with refused(ValueError, "6 folds need at least 12 rows", "fewer folds"):
        fs.cross_validate(fs.LinearRegression(), frame, frame["x"], 6)


def test_a_category_that_only_the_test_fold_has():
    X, y = [["a"]] * 4 + [["b"]] * 3 + [["rare"]], [0] * 4 + [1] * 4
    with pytest.raises(ValueError, match=r"(?s)'rare'.*handle_unknown.*fold \d of 2"):
        fs.cross_validate(Pipeline([OneHotEncoder(), KNeighborsClassifier(1)]), X, y, 2)
    lenient = Pipeline([OneHotEncoder(handle_unknown="ignore"), KNeighborsClassifier(1)])
    assert sorted(fs.cross_validate(lenient, X, y, 2)) == [0.75, 1]


def test_bad_folds():
    model, X = KNeighborsClassifier(1), Matrix.identity(5)
    for arguments, kind, phrase in [
        ((model, X, list("aabbc"), 2), ValueError, "class 'c' has only one row"),
        ((model, X, list("aabbb"), 6), ValueError, "6 folds need at least 6 rows"),
        ((model, X, list("aabbb"), 1), ValueError, "folds must be at least 2"),
        ((model, X, list("aabb")), fs.ShapeError, "y has length 4"),
        ((KNeighborsClassifier, X, list("aabbb")), TypeError, "such as LogisticRegression()"),
    ]:
        with refused(kind, phrase):
            fs.cross_validate(*arguments)


def test_bad_pipelines():
    scaler, model = StandardScaler(), KNeighborsClassifier(1)
    for steps in (model, [], [scaler], [model, model], [StandardScaler, model], [("a", model)]):
        with refused(TypeError, "Pipeline([StandardScaler(), LogisticRegression()])"):
            Pipeline(steps)
    with refused(ValueError, "two steps"):
        Pipeline([scaler, scaler, model])


def test_a_failed_fit_leaves_no_mixture_of_old_and_new_steps():
    model = Pipeline([StandardScaler(), KNeighborsClassifier(1)]).fit(Matrix([[1]]), ["a"])
    with refused(fs.ShapeError, "labels"):
        model.fit(Matrix([[5], [9]]), ["a"])
    with refused(fs.NotFittedError, "this Pipeline"):
        model.predict(Matrix([[1]]))
