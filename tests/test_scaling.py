import math
import pickle
from fractions import Fraction as F

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn import preprocessing

import fromscratch as fs
from fromscratch import Matrix, NotFittedError, ShapeError, Vector
from tests.support import EPS, any_matrix, assert_near, floats, fractions, refused, varied

SCALERS = [fs.StandardScaler, fs.MinMaxScaler, fs.RobustScaler]


@given(varied, st.floats(-12, 12), floats)
def test_z_score_ignores_units_and_offsets(x, exponent, offset):
    z = fs.z_score(x)
    rounding = 16 * EPS * (abs(offset) + max(abs(x))) / fs.std(x)
    assert_near(fs.z_score((x + offset) * 10**exponent), z, rounding)
    assert (fs.mean(z), fs.std(z)) == pytest.approx((0, 1), abs=rounding)
    assert fs.std(fs.z_score(x, ddof=1), ddof=1) == pytest.approx(1)


@given(varied, floats, st.floats(1e-3, 1e3))
def test_minmax_scale_hits_both_ends_exactly(x, a, width):
    scaled, b = fs.minmax_scale(x, a, a + width), a + width
    assert (scaled[x.index(min(x))], scaled[x.index(max(x))]) == (a, b)
    assert_near(
        scaled, a + (b - a) * (np.array(x) - min(x)) / np.ptp(x), 8 * EPS * (abs(a) + width)
    )
    assert fs.minmax_scale(x) == fs.min_max(x)


def test_fractions_stay_exact():
    x = Vector(0, 1, 3).exact()
    assert fs.center(x) == Vector(F(-4, 3), F(-1, 3), F(5, 3))
    assert fs.minmax_scale(x, 1, 2) == Vector(1, F(4, 3), 2)


def test_bad_ranges():
    for a, b in ((1, 1), (2, 1), (0, math.inf), (-math.inf, 0)):
        with refused(ValueError, "a < b", f"[{a}, {b}]"):
            fs.minmax_scale(Vector(1, 2), a, b)
    with refused(OverflowError, "range of x"):
        fs.min_max(Vector(-1e308, 1e308))
    with refused(OverflowError, "spread of a column"):
        fs.MinMaxScaler().fit(Matrix([[-1e308], [1e308]]))


@pytest.mark.parametrize("kind", SCALERS)
@given(X=any_matrix(st.floats(-1e6, 1e6).map(lambda x: round(x, 12))))
def test_scalers_invert(kind, X):
    scaler = kind()
    back = scaler.inverse_transform(scaler.fit_transform(X))
    assert_near(back, X, 8 * EPS * np.abs(X).max())
    assert scaler.inverse_transform(scaler.transform(X[0])) == back[0]


@pytest.mark.parametrize("kind", SCALERS[1:])
@given(X=any_matrix(fractions))
def test_scalers_without_a_root_invert_exactly(kind, X):
    scaler = kind().fit(X)
    assert scaler.inverse_transform(scaler.transform(X)) == X


@pytest.mark.parametrize("kind", SCALERS)
def test_scikit_learn_agrees_on_new_rows(kind):
    X = fs.load_penguins().X
    theirs = getattr(preprocessing, kind.__name__)().fit(np.array(X[:200]))
    assert_near(kind().fit(X[:200]).transform(X[200:]), theirs.transform(np.array(X[200:])), 1e-12)


@pytest.mark.parametrize("kind", SCALERS)
def test_a_constant_column_becomes_zeros_and_a_tiny_one_is_scaled(kind):
    x = Vector(1, 2, 4)
    scaler = kind()
    Z = scaler.fit_transform(Matrix.from_columns([[0.1] * 3, 1e-12 * x, x]))
    assert (Z.column(0), scaler.scale_[0]) == (Vector(0, 0, 0), 1)
    assert Z.column(1).is_close(Z.column(2))


def test_no_interquartile_range_means_scale_one():
    scaler = fs.RobustScaler().fit(Matrix([[5], [5], [5], [5], [9]]))
    assert scaler.transform(Vector(9)) == Vector(4)


@pytest.mark.parametrize("kind", SCALERS)
def test_misuse(kind):
    scaler, X = kind(), Matrix([[1, 2], [3, 5]])
    assert repr(scaler) == f"{kind.__name__}()"
    assert not hasattr(scaler, "scale_")
    with refused(NotFittedError, kind.__name__, ".fit("):
        scaler.transform(X)
    with refused(TypeError, "X must be a Matrix", "Matrix.from_columns([X])"):
        scaler.fit(Vector(1, 2))
    with refused(ShapeError, "X is a 0x0 matrix"):
        scaler.fit(Matrix([]))
    with refused(ValueError, "X has NaN at row 1, column 0"):
        scaler.fit(Matrix([[1], [math.nan]]))
    scaler = pickle.loads(pickle.dumps(scaler.fit(X)))
    assert repr(scaler) == f"{kind.__name__}()"
    with refused(ShapeError, kind.__name__, "2 values", "got 3"):
        scaler.transform(Vector(1, 2, 3))
    with refused(ValueError, "the row has NaN at position 1"):
        scaler.transform(Vector(1, math.nan))
    with refused(TypeError, "list", "Matrix(X)"):
        scaler.transform([[1, 2]])
    with refused(AttributeError, "no attribute 'sclae_'"):
        _ = scaler.sclae_
