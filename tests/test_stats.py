import math
import statistics
from fractions import Fraction as F

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import fromscratch as fs
from fromscratch import Matrix, ShapeError, Vector
from tests.support import EPS, decimals, floats, fractions, refused, samples, varied, vectors

OF_ONE_VECTOR = [
    *(fs.mean, fs.median, fs.mode, fs.quartiles, fs.variance, fs.std),
    *(fs.center, fs.z_score, fs.min_max, fs.minmax_scale),
    lambda x: fs.quantile(x, 0.5),
    lambda x: fs.covariance(x, Vector(1, 2, 3)),
    lambda x: fs.correlation(x, Vector(1, 2, 3)),
]


@given(samples(fractions, least=2))
def test_fractions_give_the_exact_statistics(x):
    values = x.elements
    ours = [fs.mean(x), fs.median(x), fs.variance(x), fs.variance(x, 1), *fs.quartiles(x)]
    assert ours == [
        statistics.mean(values),
        statistics.median(values),
        statistics.pvariance(values),
        statistics.variance(values),
        *statistics.quantiles(values, method="inclusive"),
    ]
    assert {type(value) for value in ours} == {F}
    assert fs.covariance(x, 2 * x) == 2 * fs.variance(x)
    assert fs.mode(x) == min(statistics.multimode(values))
    assert fs.std(x, 1) == pytest.approx(statistics.stdev(values), rel=4 * EPS, abs=0)


@given(samples(floats, least=2), st.sampled_from([0, 1e9, 1e16]))
def test_floats_lose_only_the_last_digits_whatever_the_offset(x, offset):
    x = x + offset
    assert fs.mean(x) == pytest.approx(statistics.mean(x), rel=2 * EPS, abs=5e-324)
    assert fs.std(x) == pytest.approx(statistics.pstdev(x), rel=1e-13, abs=5e-324)
    assert fs.variance(x, 1) == pytest.approx(statistics.variance(x), rel=1e-13, abs=1e-320)


@given(varied, st.floats(0, 1), st.data())
def test_numpy_agrees(x, q, data):
    y = data.draw(vectors(len(x), decimals))
    assert fs.quantile(x, q) == pytest.approx(np.quantile(x, q), abs=1e-11)
    assert fs.median(x) == np.median(x)
    for ddof in (0, 1):
        assert fs.covariance(x, y, ddof) == pytest.approx(np.cov(x, y, ddof=ddof)[0, 1], abs=1e-10)
    y[0] = 101.0  # Beyond the other values, so that y is not constant.
    assert fs.correlation(x, y) == pytest.approx(np.corrcoef(x, y)[0, 1], abs=1e-12)


@given(varied, st.sampled_from([1e-200, 1e-150, 3, 1e150, 1e200]))
def test_a_line_has_correlation_one_at_any_size(x, unit):
    assert 1 - 1e-12 < fs.correlation(x * unit, x * 7 * unit) <= 1
    assert -1 <= fs.correlation(x * unit, -7 * x) < -1 + 1e-12


def test_a_long_vector_loses_no_digits():
    x = Vector.of([0.1, -0.1] * 5000)
    assert fs.variance(x) == pytest.approx(0.01, rel=32 * EPS, abs=0)
    assert fs.mean(Vector(1e16, 1.0, -1e16, 1.0)) == 0.5


def test_known_values():
    x = Vector(-1, 0, 1, 2, 3, 4, 5)
    assert (fs.mean(x), fs.variance(x), fs.std(x)) == (2, 4, 2)
    far = 1e9 + Vector(4, 7, 13, 16)
    assert (fs.variance(far), fs.variance(far, ddof=1)) == (22.5, 30)
    assert fs.mean(Vector(1e308, 1.5e308)) == 1.25e308
    assert fs.std(Vector(-1e308, 1e308)) == 1e308
    for x in ((0, 2, 2), (2, 0, 0), (0, 0, 2), (2, 2, 0)):
        assert fs.variance(1e16 + Vector(*x)) == pytest.approx(8 / 9)
    assert fs.std(Vector(1e308, 1.5e308)) == 2.5e307
    assert fs.std(Vector(0, 6)) == 3
    assert fs.covariance(Vector(1, 3), Vector(1, 5)) == 2
    assert fs.covariance(1e16 + Vector(0, 2, 2), 1e16 + Vector(2, 0, 0)) == pytest.approx(-8 / 9)


@pytest.mark.parametrize("x", [Vector.of([14.62] * 1000), Vector(0.1, 0.1, 0.1), Vector(7)])
def test_a_constant_has_exactly_no_spread(x):
    assert (fs.mean(x), fs.variance(x), fs.std(x)) == (x[0], 0, 0)
    assert type(fs.mean(x)) is float
    for scaling in (fs.z_score, fs.min_max, fs.minmax_scale):
        with refused(ValueError, "x is constant", str(x[0])):
            scaling(x)


@pytest.mark.parametrize("function", OF_ONE_VECTOR)
def test_bad_data_is_refused_in_the_same_words(function):
    for bad, name in ((math.nan, "NaN"), (-math.inf, "an infinity (-inf)")):
        for position in range(3):
            for x in (Vector(1.0, 2.0, 4.0), Vector(1, 2, 4)):
                x[position] = bad
                with refused(ValueError, f"x has {name} at position {position}"):
                    function(x)
    with refused(ValueError, "x is empty"):
        function(Vector())
    with refused(TypeError, "list", "Vector.of(x)"):
        function([1, 2, 3])
    with refused(TypeError, "x must be a Vector", "reduce_columns"):
        function(Matrix([[1, 2, 3]]))


def test_bad_arguments():
    x = Vector(1, 2)
    with refused(ValueError, "ddof=2", "there are 2"):
        fs.variance(x, 2)
    with refused(ValueError, "ddof", "at least 0", "-1"):
        fs.std(x, -1)
    with refused(TypeError, "ddof", "whole number", "0.5"):
        fs.variance(x, 0.5)
    for q in (-0.1, 1.1, math.nan):
        with refused(ValueError, "between 0 and 1", str(q)):
            fs.quantile(x, q)
    with refused(ShapeError, "x and y", "2 and 3"):
        fs.covariance(x, Vector(1, 2, 3))
    with refused(ValueError, "y has NaN"):
        fs.covariance(x, Vector(1, math.nan))
    with refused(ValueError, "y is constant"):
        fs.correlation(x, Vector(1, 1))
    with refused(ValueError, "x is constant"):
        fs.correlation(Vector(1, 1), x)
    with refused(OverflowError, "deviations", "too large"):
        fs.variance(1e200 * x)


def test_the_limits_of_floats_are_named():
    for function in (fs.z_score, lambda x: fs.correlation(x, x)):
        with refused(ValueError, "digits that floats lose", "subtract min(x)"):
            function(10**17 + Vector(0, 1, 2))
    with refused(OverflowError, "gap between two values"):
        fs.quantile(Vector(-1e308, 1e308), 0.5)
    with refused(TypeError, "int", "Vector(8)"):
        fs.mean(8)
    with refused(TypeError, "int", "Matrix([[8]])"):
        fs.det(8)
    with pytest.raises(ValueError, match="in column 1"):
        Matrix([[1, 5], [2, 5]]).map_columns(fs.z_score)


def test_the_ends_are_quantiles_and_floats_stay_floats():
    x = Vector(3, 1, 2)
    assert (fs.quantile(x, 0), fs.quantile(x, 1)) == (1, 3)
    assert type(fs.quantile(x, 0.25)) is float


def test_variance_is_accurate_when_the_first_value_is_an_outlier():
    values = [1e8 + 0.1, *(0.1 * (i % 7) for i in range(20_000))]
    exact = statistics.pvariance(map(F, values))
    assert fs.variance(Vector.of(values)) == pytest.approx(exact, rel=1e-13)


def test_a_spread_that_fits_in_a_float_is_found_at_the_end_of_their_range():
    assert fs.variance(Vector(1e308, 1e308, 1e308)) == 0
    x = Vector(-1.7e308, 1.7e308, 1.7e308)
    assert fs.std(x) == pytest.approx(statistics.pstdev(x), rel=4 * EPS)
    with refused(OverflowError, "the spread"):
        fs.std(x, ddof=2)
    with refused(OverflowError, "a deviation"):
        fs.z_score(x)
