import math
import tracemalloc
from fractions import Fraction as F

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import fromscratch as fs
from fromscratch import Matrix, ShapeError, SingularMatrixError, Vector
from tests.support import (
    EPS,
    assert_near,
    exact_least_squares,
    generators,
    invertible,
    kinds,
    refused,
    sizes,
    vectors,
)

SOLVERS = [fs.normal_equations, fs.least_squares]


@pytest.mark.parametrize("solver", SOLVERS)
@given(A=invertible(), columns=sizes, data=st.data())
def test_the_exact_residual_is_perpendicular_to_the_columns(solver, A, columns, data):
    X, y = A[:, :columns], data.draw(vectors(len(A)))
    theta = solver(X, y)
    assert not any(X.T @ (y - X @ theta))
    assert kinds(theta) == {F}


@pytest.mark.parametrize("solver", SOLVERS)
@given(rng=generators, n=sizes, extra=st.integers(0, 20))
def test_numpy_agrees_in_any_units(solver, rng, n, extra):
    X, y, units = (
        rng.normal(size=(n + extra, n)),
        rng.normal(size=n + extra),
        rng.uniform(-99, 99, n),
    )
    expected = np.linalg.lstsq(X, y, rcond=None)[0]
    theta = solver(Matrix(X * 10**units), Vector.of(y)) * Vector.of(10**units)
    assert_near(theta, expected, 100 * EPS * np.linalg.cond(X) ** 2 * (1 + np.abs(expected).max()))


@given(generators, st.integers(1, 9), st.sampled_from([1e-200, 1, 1e200]))
def test_least_squares_is_right_to_the_last_digits_on_a_bad_polynomial(rng, degree, unit):
    x = np.linspace(3, 9, 25) + rng.uniform(0, 0.1, 25)
    X, y = Matrix(np.vander(x, degree + 1) * unit), Vector.of(rng.normal(size=25) * unit)
    assert fs.least_squares(X, y) == pytest.approx(exact_least_squares(X, y), rel=1e-12, abs=0)


@pytest.mark.parametrize("solver", SOLVERS)
def test_dependent_columns_are_named(solver):
    area, age = fs.load_flats().X.T
    y, young = area + age**2, age.map(lambda years: int(years < 30))
    for columns, column, depends_on in (
        ([area, age, area * 10.7639], 3, (1,)),
        ([young, 1 - young, area], 2, (0, 1)),
        ([area, 0 * area], 2, ()),
        ([area / 7, area / 7 + 273.15], 2, (0, 1)),
    ):
        with pytest.raises(SingularMatrixError, match=f"column {column} .*drop") as caught:
            solver(Matrix.from_columns(columns).with_intercept(), y)
        assert (caught.value.column, caught.value.depends_on) == (column, depends_on)
    with refused(SingularMatrixError, "column 1 equals 1000 * column 0", "pinv"):
        solver(Matrix([[1.0, 1000, 3]]), Vector(1))


def test_a_zero_coefficient_is_exactly_zero():
    X = Matrix([[1.0], [-1], [1], [-1]]).with_intercept()
    assert fs.least_squares(X, Vector(1, 1, -1, -1)) == Vector(0, 0)
    assert fs.least_squares(Matrix([[1.0], [2], [7]]).with_intercept(), Vector(3, 6, 21)) == Vector(
        0, 3
    )
    assert fs.least_squares(Matrix.identity(2), Vector(1, 1e-40)) == Vector(1, 1e-40)


def test_least_squares_fits_what_the_normal_equations_cannot():
    X = Matrix([[1, 1], [1e-9, 0], [0, 1e-9]])
    assert fs.least_squares(X, X @ Vector(1, 2)).is_close(Vector(1, 2))
    with refused(SingularMatrixError, "least_squares can still fit it"):
        fs.normal_equations(X, Vector(1, 2, 3))
    for unit in (1e-170, 1e-160, 1e170):
        with refused(OverflowError, "squares of column 1", "least_squares"):
            fs.normal_equations(Matrix([[1.0, unit], [1, 0]]), Vector(1, 2))
    with refused(OverflowError, "X.T @ y"):
        fs.normal_equations(Matrix([[1e100]]), Vector(1e300))
    with refused(OverflowError, "a coefficient"):
        fs.least_squares(Matrix([[1e-200]]), Vector(1e200))
    with refused(SingularMatrixError, "With 2 rows, at most 2 of 3 columns"):
        fs.least_squares(Matrix([[1.0, 0, 1], [0, 1, 1]]), Vector(1, 2))


@pytest.mark.parametrize("solver", SOLVERS)
def test_bad_data(solver):
    with refused(ValueError, "y has NaN at row 1"):
        solver(Matrix([[1], [2], [3]]), Vector(2, math.nan, 6))
    with refused(ShapeError, "X is a 1x1 matrix and y has length 2"):
        solver(Matrix([[1]]), Vector(1, 2))


@pytest.mark.slow
def test_a_tall_matrix_never_becomes_a_square_one():
    x = Vector.of(range(2000)) / 7
    X = Matrix.from_columns([x]).with_intercept()
    tracemalloc.start()
    theta, shortest = fs.least_squares(X, 2 * x + 1), fs.pinv(X) @ (2 * x + 1)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert theta.is_close(Vector(1, 2))
    assert shortest.is_close(Vector(1, 2))
    assert peak < 2000 * 2000  # A square one takes at least 8 bytes for each entry.


def test_a_huge_row_does_not_make_columns_dependent():
    assert fs.least_squares(Matrix([[1e15, 1e15], [1, 2]]), Vector(2e15, 3)) == Vector(1.0, 1.0)


def test_one_exact_argument_makes_the_answer_exact():
    X, y = Matrix([[1], [2]]), Vector(1, 1)
    assert fs.least_squares(X.exact(), y) == fs.least_squares(X, y.exact()) == Vector(F(3, 5))


def test_the_advice_fits_the_case():
    for X, absent in (
        (Matrix([[3, 6], [5, 10]]).exact(), "nearly"),
        (Matrix([[3.0, 6], [5, 10]]), "With"),
    ):
        with pytest.raises(SingularMatrixError, match=r"equals 2 \* column 0") as caught:
            fs.least_squares(X, Vector(1, 2))
        assert absent not in str(caught.value)


def test_a_column_may_be_longer_than_the_largest_float():
    column = Vector(1.7e308, -1.7e308, 1.7e308, 0.85e308)
    X = Matrix.from_columns([column])
    assert fs.least_squares(X, column / 4) == Vector(0.25)
    assert fs.least_squares(X.with_intercept(), column) == Vector(0, 1)
