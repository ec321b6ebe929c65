import math

import numpy as np
import pandas as pd
import pytest
from sklearn import preprocessing

import fromscratch as fs
from fromscratch import Matrix, OneHotEncoder, Vector
from tests.support import refused

ROWS = [["red", 10], ["Red", 2], ["red ", 2], ["红", -1], ["é", 10]]


@pytest.mark.parametrize("drop", [None, "first"])
@pytest.mark.parametrize(
    "kind", [list, pd.DataFrame, lambda rows: np.array(rows, dtype=object)], ids=range(3)
)
def test_it_matches_scikit_learn(drop, kind):
    ours, theirs = OneHotEncoder(drop=drop), preprocessing.OneHotEncoder(drop=drop)
    expected = theirs.fit_transform(np.array(ROWS, dtype=object)).toarray()
    assert ours.fit_transform(kind(ROWS)) == Matrix(expected)
    assert ours.categories_ == [list(each) for each in theirs.categories_]
    assert ours.transform(ROWS[1]) == Vector.of(expected[1])


def test_other_columns_stay_in_their_places():
    encoder = OneHotEncoder([2, 0]).fit([["b", 0.5, 7], ["a", 1.5, 3]])
    assert encoder.transform([["a", 9.5, 7.0]]) == Matrix([[1, 0, 9.5, 0, 1]])
    assert OneHotEncoder([]).fit_transform([[0.5]]) == Matrix([[0.5]])
    assert OneHotEncoder().fit_transform(Matrix([[2.0], [1.0]])) == Matrix([[0, 1], [1, 0]])


def test_a_frame_is_read_by_name():
    frame = pd.DataFrame({"colour": ["red", "blue"], "size": [1.5, 2.5]})
    encoder = OneHotEncoder([0]).fit(frame)
    assert encoder.transform(frame[["size", "colour"]]) == Matrix([[0, 1, 1.5], [1, 0, 2.5]])
    assert encoder.transform(frame.iloc[1]) == Vector(1, 0, 2.5)
    with refused(ValueError, "column 'colour' has 'Red'"):
        encoder.transform(["Red", 1])


def test_an_unseen_category():
    with refused(ValueError, "column 0 has 'c'", "'a', 'b'", "handle_unknown"):
        OneHotEncoder().fit([["a"], ["b"]]).transform([["c"]])
    assert OneHotEncoder(handle_unknown="ignore").fit([["a"], ["b"]]).transform(["c"]) == Vector(
        0, 0
    )


@pytest.mark.parametrize(
    ("X", "kind", "phrase"),
    [
        (["a", "b"], TypeError, "For one column"),
        ("ab", TypeError, "list of rows"),
        ([], fs.ShapeError, "empty"),
        ([["a"], ["b", "c"]], fs.ShapeError, "row 1 has length 2"),
        ([["a"], [1]], TypeError, "mixes"),
        ([["a", 0.5]], ValueError, "columns=["),
        *(([["a"], [gap]], ValueError, "missing cell") for gap in (None, math.nan, pd.NA, " ")),
    ],
)
def test_bad_rows(X, kind, phrase):
    with refused(kind, phrase):
        OneHotEncoder().fit(X)


def test_bad_use():
    encoder = OneHotEncoder([0])
    with refused(fs.NotFittedError, "fit"):
        encoder.transform([["a"]])
    encoder.fit([["a", 1]])
    with refused(fs.ShapeError, "rows of 2 values"):
        encoder.transform(["a"])
    with refused(TypeError, "column 1 has 'b'", "needs a number"):
        encoder.transform(["a", "b"])
    with refused(ValueError, "NaN"):
        encoder.transform(["a", math.nan])
    with refused(fs.ShapeError, "no column 1"):
        OneHotEncoder([1]).fit([["a"]])
    for name in ("columns", "drop", "handle_unknown"):
        with refused((TypeError, ValueError), f"{name} must be"):
            OneHotEncoder(**{name: "x"})
