"""NumPy's arrays and pandas' frames go in wherever a Matrix does."""

import numpy as np
import pandas as pd
import pytest

import fromscratch as fs
from fromscratch import Matrix, Vector
from tests.support import refused

FLATS = fs.load_flats()
X, LABELS = FLATS.X.map(float), ["dear" if price > 180 else "cheap" for price in FLATS.y]
INDEX = [7, 2, 9, 0, 4, 1, 8, 3, 6, 5]
FRAME = pd.DataFrame(np.array(X), columns=["area", "age"], index=INDEX)
PRICE = pd.Series(FLATS.y.elements, name="price", index=INDEX)

every_estimator = pytest.mark.parametrize(
    ("kind", "y", "use"),
    [
        (fs.LinearRegression, FLATS.y, "predict"),
        (fs.LogisticRegression, LABELS, "predict_proba"),
        (fs.KNeighborsClassifier, LABELS, "predict"),
        *((kind, FLATS.y, "transform") for kind in (fs.PCA, fs.StandardScaler, fs.RobustScaler)),
        (fs.MinMaxScaler, FLATS.y, "transform"),
    ],
)


@every_estimator
def test_every_container_gives_the_same_model(kind, y, use):
    expected = getattr(kind().fit(X, y), use)(X)
    series = pd.Series(list(y), index=INDEX[::-1])
    for rows, targets, one_row in (
        (FRAME, series, FRAME.iloc[3]),
        (FRAME.convert_dtypes(), series.to_frame(), X[3]),
        (np.array(X), np.array(y), np.array(X[3])),
        (np.array(X), np.array(y)[:, None], X[3]),
        (X, list(y), FRAME.iloc[3]),
    ):
        model = kind().fit(rows, targets)
        assert getattr(model, use)(rows) == expected
        assert getattr(model, use)(one_row) == expected[3]
        if hasattr(model, "score"):
            assert model.score(rows, targets) == model.score(X, y)


@every_estimator
def test_named_columns_are_found_by_name(kind, y, use):
    model = kind().fit(FRAME, y)
    apply = getattr(model, use)
    assert model.feature_names_ == model.feature_names_in_ == ["area", "age"]
    assert apply(FRAME[["age", "area"]].assign(street="High")) == apply(X)
    assert apply(FRAME.iloc[0][["age", "area"]]) == apply(X[0])
    with refused(ValueError, "fitted on the columns ['area', 'age']", "lacks ['age']"):
        apply(FRAME.rename(columns={"age": "floor"}))
    assert model.fit(pd.DataFrame(np.array(X)), y).feature_names_ is None
    assert not hasattr(model, "feature_names_in_")


def test_names_are_saved_with_the_model(tmp_path):
    fs.LinearRegression().fit(FRAME, PRICE).save(tmp_path / "m.json")
    model = fs.LinearRegression.load(tmp_path / "m.json")
    assert (model.feature_names_, model.target_name_) == (["area", "age"], "price")
    assert round(model.predict(pd.DataFrame({"age": [20], "area": [85]}))[0], 2) == 200.62


def test_inverse_transforms_take_arrays():
    for model in (fs.PCA(), fs.StandardScaler()):
        assert model.inverse_transform(np.array(model.fit_transform(FRAME))).is_close(X)


@pytest.mark.parametrize(
    ("rows", "targets", "kind", "phrase"),
    [
        (FRAME.assign(street="High"), PRICE, TypeError, "column 'street' of X must hold only"),
        (FRAME.assign(age=np.nan), PRICE, ValueError, "X has NaN at row 0, column 1"),
        (FRAME.where(FRAME > 10).convert_dtypes(), PRICE, TypeError, "column 'age'"),
        (np.ma.masked_less(np.array(X), 11), PRICE, TypeError, "position 4 holds None"),
        (FRAME["area"], PRICE, TypeError, "Matrix.from_columns([X])"),
        (FRAME[:0], PRICE[:0], fs.ShapeError, "at least one row"),
        (np.zeros((10, 2, 2)), PRICE, fs.ShapeError, "3 dimensions"),
        (FRAME, FRAME, fs.ShapeError, "y must be one column"),
        (FRAME, pd.Series(LABELS), TypeError, "y must hold only numbers"),
        (FRAME, PRICE[1:], fs.ShapeError, "y has length 9"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_data_is_named(rows, targets, kind, phrase):
    with refused(kind, phrase):
        fs.LinearRegression().fit(rows, targets)


@pytest.mark.parametrize("rows", [X, FRAME, np.array(X)], ids=["Matrix", "frame", "array"])
@pytest.mark.parametrize(
    "targets",
    [PRICE, PRICE.set_axis(list("abcdefghij")), PRICE.to_frame(), PRICE.to_numpy()],
    ids=["shuffled", "lettered", "frame", "array"],
)
def test_a_split_pairs_by_position(rows, targets):
    for part, expected in zip(fs.train_test_split(rows, targets), fs.train_test_split(X, FLATS.y)):
        assert np.array(part).ravel().tolist() == np.array(expected).ravel().tolist()


def test_a_split_frame_keeps_its_names():
    X_train, _, y_train, _ = fs.train_test_split(FRAME, PRICE)
    assert fs.LinearRegression().fit(X_train, y_train).feature_names_ == ["area", "age"]
    assert isinstance(fs.train_test_split(np.array(X), Vector.of(PRICE))[0], Matrix)
