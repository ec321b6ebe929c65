"""Our estimators inside scikit-learn's own tools, against its own estimators."""

import subprocess
import sys

import numpy as np
import pandas as pd
import pytest
from sklearn import base, decomposition, linear_model, neighbors, preprocessing
from sklearn.model_selection import GridSearchCV, cross_val_predict, cross_val_score
from sklearn.pipeline import make_pipeline

import fromscratch as fs
from tests.models.samples import PENGUINS
from tests.support import array, refused

X, MASS = array(PENGUINS.X)[::4], array(PENGUINS.y)[::4]
KIND = np.array([label if label == "Adelie" else "other" for label in PENGUINS.labels])[::4]
FRAME = pd.DataFrame(X, columns=PENGUINS.feature_names)


@pytest.mark.parametrize(
    "model",
    [
        *(fs.LinearRegression("qr", ridge=2), fs.LogisticRegression(3, max_steps=900), fs.PCA(1)),
        *(fs.KNeighborsClassifier(3), fs.StandardScaler(), fs.MinMaxScaler(), fs.RobustScaler()),
    ],
    ids=repr,
)
def test_a_clone_has_the_settings_and_nothing_learned(model):
    copy = base.clone(model.fit(X, KIND == "Adelie"))
    assert (repr(copy), copy.get_params()) == (repr(model), model.get_params())
    assert not hasattr(copy, "n_features_in_")
    assert base.is_classifier(copy) == hasattr(model, "classes_")
    assert base.is_regressor(copy) == isinstance(model, fs.LinearRegression)


def test_settings_are_checked_before_any_is_changed():
    model = fs.LinearRegression()
    with refused(ValueError, "no setting ['alpha']", "ridge"):
        model.set_params(alpha=1)
    with refused(ValueError, "ridge must be"):
        model.set_params(method="qr", ridge=-1)
    assert model.get_params() == fs.LinearRegression().get_params()
    assert model.set_params(ridge=2).ridge == 2


@pytest.mark.parametrize("scoring", [None, "neg_mean_squared_error"])
def test_cross_validating_a_regression(scoring):
    pipelines = [
        make_pipeline(scaler.StandardScaler(), pca.PCA(2), linear.LinearRegression())
        for scaler, pca, linear in [
            (preprocessing, decomposition, linear_model),
            (fs, fs, fs),
            (fs, decomposition, fs),
            (preprocessing, fs, linear_model),
        ]
    ]
    theirs, *ours = (cross_val_score(p, FRAME, MASS, scoring=scoring) for p in pipelines)
    for scores in ours:
        assert scores == pytest.approx(theirs)


@pytest.mark.parametrize("scoring", [None, "f1_macro", "roc_auc", "neg_log_loss"])
@pytest.mark.parametrize("y", [KIND, (KIND == "Adelie").astype(int)], ids=["text", "numbers"])
def test_cross_validating_a_classifier(scoring, y):
    exact = linear_model.LogisticRegression(solver="newton-cholesky", tol=1e-12)
    ours, theirs = (
        cross_val_score(make_pipeline(fs.StandardScaler(), model), X, y, cv=2, scoring=scoring)
        for model in (fs.LogisticRegression(), exact)
    )
    assert ours == pytest.approx(theirs)


def test_cross_validated_predictions():
    ours, theirs = (
        cross_val_predict(module.LinearRegression(), X, MASS) for module in (fs, linear_model)
    )
    assert ours == pytest.approx(theirs)


def test_a_grid_search():
    grid = {"kneighborsclassifier__n_neighbors": np.array([1, 3, 9])}
    ours, theirs = (
        GridSearchCV(make_pipeline(a.StandardScaler(), b.KNeighborsClassifier()), grid)
        for a, b in [(fs, fs), (preprocessing, neighbors)]
    )
    assert ours.fit(FRAME, KIND).best_params_ == theirs.fit(FRAME, KIND).best_params_
    assert ours.predict(FRAME) == list(theirs.predict(FRAME))
    assert list(ours.feature_names_in_) == list(FRAME)


def test_nothing_is_imported_until_it_asks():
    program = (
        "import sys, fromscratch as fs; flats = fs.load_flats();"
        "fs.LinearRegression().set_params(ridge=1).fit(flats.X, flats.y);"
        "sys.exit(len({'sklearn', 'numpy', 'pandas'} & set(sys.modules)))"
    )
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0


def test_our_own_matrices_can_be_cross_validated():
    scores = cross_val_score(fs.LinearRegression(), fs.Matrix(X), fs.Vector.of(MASS))
    assert scores == pytest.approx(cross_val_score(linear_model.LinearRegression(), X, MASS))
