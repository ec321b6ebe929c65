"""Files of every kind. Those in saved_1/ were written by format 1, and are never regenerated."""

import json
from fractions import Fraction
from pathlib import Path

import pytest

import fromscratch as fs
from fromscratch import Matrix, Pipeline
from fromscratch.models.model_file import load_model
from tests.support import refused

SAVED = Path(__file__).with_name("saved_1")
X = Matrix([[0.1, 5], [1, 3], [2, 8], [4, 1]])
ROWS = [["é", 0.1], ["3/2", 1], ["é", 2], ["猫", 4]]
THREE = ["1", "Gentoo", "猫", "1"]
EXAMPLES = {
    "standard": lambda: (fs.StandardScaler().fit(X), X),
    "min_max": lambda: (fs.MinMaxScaler().fit(X.exact()), X.exact()),
    "robust": lambda: (fs.RobustScaler().fit(X), X),
    "pca": lambda: (fs.PCA(1).fit(X), X),
    "one_hot": lambda: (fs.OneHotEncoder([0], drop="first").fit(ROWS), ROWS),
    "neighbours": lambda: (fs.KNeighborsClassifier(1).fit(X, THREE), X),
    "two_classes": lambda: (fs.LogisticRegression(Fraction(1, 2)).fit(X, [7, 7, 10, 10]), X),
    "three_classes": lambda: (fs.LogisticRegression().fit(X, THREE), X),
    "classifier": lambda: (
        Pipeline([fs.OneHotEncoder([0]), fs.StandardScaler(), fs.LogisticRegression()]).fit(
            ROWS, THREE, feature_names=["kind", "größe"], target_name="class"
        ),
        ROWS,
    ),
    "regressor": lambda: (Pipeline([fs.PCA(1), fs.LinearRegression()]).fit(X, [1, 2, 4, 3]), X),
}
every_kind = pytest.mark.parametrize("name", EXAMPLES)


def results(model, rows):
    last = getattr(model, "steps", [model])[-1]
    uses = [use for use in ("transform", "predict_proba", "predict") if hasattr(last, use)]
    return [getattr(model, use)(rows) for use in uses]


def described(model):
    return repr(model), model.feature_names_, getattr(model, "target_name_", None)


@every_kind
def test_what_is_loaded_gives_identical_results(name, tmp_path):
    (model, rows), path = EXAMPLES[name](), tmp_path / "model.json"
    model.save(path)
    for loaded in (type(model).load(path), load_model(path)):
        assert repr(results(loaded, rows)) == repr(results(model, rows))
        assert described(loaded) == described(model)
    loaded.save(tmp_path / "again.json")
    assert (tmp_path / "again.json").read_bytes() == path.read_bytes()


@every_kind
def test_files_of_format_1_still_load(name):
    model, rows = EXAMPLES[name]()
    loaded = type(model).load(SAVED / f"{name}.json")
    assert described(loaded) == described(model)
    for old, new in zip(results(loaded, rows), results(model, rows), strict=True):
        assert old == new if isinstance(old, list) else old.is_close(new, abs_tol=1e-8)


def damaged(value):
    """The document with one value at a time removed, or replaced by one that cannot be right."""
    for key in value if isinstance(value, dict) else range(len(value)):
        inner = damaged(value[key]) if isinstance(value[key], dict | list) else []
        for bad in [{}, [[]], float("nan"), *inner]:
            changed = value.copy()
            changed[key] = bad
            if changed != value:  # A scaler's settings are {} already.
                yield changed
        if isinstance(value, dict):
            yield {other: value[other] for other in value if other != key}


@every_kind
def test_any_damaged_value_is_refused_with_the_name_of_the_file(name, tmp_path):
    path = tmp_path / "model.json"
    for document in damaged(json.loads((SAVED / f"{name}.json").read_bytes())):
        path.write_text(json.dumps(document))
        with refused(ValueError, "model.json"):
            load_model(path)


@pytest.mark.parametrize(
    ("change", "phrase"),
    [
        (lambda d: d.update(format_version=2), "Upgrade"),
        (lambda d: d["steps"][1].update(format_version=2), "Upgrade"),
        (lambda d: d.update(format="fromscratch.PCA"), "holds a 'PCA', and not a Pipeline"),
        (lambda d: d["steps"][0].update(format="collections.Counter"), "'collections.Counter'"),
        (lambda d: d["steps"].pop(), "damaged: step 2"),
        (lambda d: d["steps"][0]["categories"][0].pop(), "as many columns"),
        (lambda d: d["steps"][1].update(scale=[1, 1, 1, 0]), "greater than 0"),
        (lambda d: d["steps"][2]["classes"].reverse(), "in order"),
        (lambda d: d["steps"][2]["coef"].pop(), "3 rows"),
        (lambda d: d["steps"][2]["coef"][1].pop(), "4 numbers"),
    ],
)
def test_the_error_says_what_is_wrong(change, phrase, tmp_path):
    document = json.loads((SAVED / "classifier.json").read_bytes())
    change(document)
    (tmp_path / "model.json").write_text(json.dumps(document))
    with refused(ValueError, phrase):
        Pipeline.load(tmp_path / "model.json")


def test_the_first_format_of_a_regression_is_one_of_the_kinds():
    path = SAVED.with_name("version_1.json")
    assert load_model(path).coef_ == fs.LinearRegression.load(path).coef_
    with refused(ValueError, "holds a 'LinearRegression', and not a LogisticRegression"):
        fs.LogisticRegression.load(path)


def test_what_could_not_be_loaded_is_not_saved(tmp_path):
    class Mine(fs.StandardScaler):
        pass

    with refused(TypeError, "cannot hold Mine()"):
        Pipeline([Mine(), fs.KNeighborsClassifier(1)]).fit(X, THREE).save(tmp_path / "a.json")
    for model in (fs.StandardScaler(), Pipeline([fs.LogisticRegression()])):
        with refused(fs.NotFittedError, "fit"):
            model.save(tmp_path / "a.json")
    assert list(tmp_path.iterdir()) == []
