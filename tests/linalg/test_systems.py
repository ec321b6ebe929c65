import math
from fractions import Fraction as F

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import fromscratch as fs
from fromscratch import Matrix, ShapeError, SingularMatrixError, Vector
from tests.support import (
    EPS,
    any_rank,
    array,
    assert_near,
    generators,
    invertible,
    kinds,
    matrices,
    refused,
    sizes,
    vectors,
)

TENTHS = Matrix([[0.1, 0.2, 0.3], [0.4, 0.5, 0.6], [0.7, 0.8, 0.9]])


@given(invertible(), st.data())
def test_solve_and_inverse_are_exact_in_fractions(A, data):
    b = data.draw(vectors(len(A), st.integers(-9, 9)))
    x = fs.solve(A, b)
    assert A @ x == b
    assert A @ fs.inverse(A) == Matrix.identity(len(A))
    assert kinds(x) == kinds(fs.inverse(A)) == {F}


@given(sizes.flatmap(lambda n: st.tuples(matrices(n, n), matrices(n, n))))
def test_the_determinant_of_a_product(pair):
    A, B = pair
    assert fs.det(A @ B) == fs.det(A) * fs.det(B)
    assert fs.det(A.T) == fs.det(A)
    assert type(fs.det(A)) is F


@given(generators, st.integers(1, 12))
def test_numpy_agrees(rng, n):
    A, b = rng.normal(size=(n, n)), rng.normal(size=n)
    error = 20 * n * EPS * np.linalg.cond(A)
    x, inverse = np.linalg.solve(A, b), np.linalg.inv(A)
    assert_near(fs.solve(Matrix(A), Vector.of(b)), x, error * np.abs(x).max())
    assert_near(fs.inverse(Matrix(A)), inverse, error * np.abs(inverse).max())
    assert fs.det(Matrix(A)) == pytest.approx(np.linalg.det(A), rel=error, abs=0)


@given(any_rank())
def test_rref_and_the_two_spaces(A):
    R, r, null, columns = fs.rref(A), fs.rank(A), fs.null_space(A), fs.column_space(A)
    pivots = [row.index(next(filter(None, row))) for row in R[:r]]
    assert pivots == sorted(set(pivots))
    assert Matrix([row[j] for j in pivots] for row in R[:r]) == Matrix.identity(r)
    assert not any(map(any, R[r:]))
    assert columns @ R[:r] == A
    assert A @ null == Matrix.zeros(len(A), A.shape[1] - r)
    assert r == A.shape[1] or fs.det(null.T @ null) != 0
    assert fs.rank(A.T) == r
    assert kinds(R) | kinds(null) == {F}


@given(any_rank(), generators)
def test_units_never_change_the_rank(A, rng):
    m, n = A.shape
    scaled = array(A) * 10 ** rng.uniform(-12, 12, n) * 10 ** rng.uniform(-12, 12, (m, 1))
    assert fs.rank(A.map(float)) == fs.rank(Matrix(scaled)) == fs.rank(A)


@pytest.mark.parametrize(("n", "r"), [(6, 3), (10, 9), (30, 15), (40, 39)])
def test_rounding_error_is_not_a_pivot(n, r):
    rng = np.random.default_rng(n)
    for _ in range(100 // n):
        assert fs.rank(Matrix(rng.normal(size=(n, r)) @ rng.normal(size=(r, n)))) == r


def test_rounding_error_that_a_small_pivot_has_magnified_is_not_a_pivot():
    assert fs.rank(Matrix([[1, 1, 0], [1, 1.000000001, 1], [0.7, 0.700000003, 3]])) == 2


def test_a_small_pivot_is_not_rounding_error():
    assert fs.rank(Matrix([1 / (i + j + 1) for j in range(11)] for i in range(11))) == 11
    assert fs.rank(Matrix([[1, 1], [1, 1 + 64 * EPS]])) == 2
    assert fs.rank(Matrix([[1, 1], [1, 1 + 16 * EPS]])) == 1
    assert fs.rank(Matrix([[1, 1e20, 0], [0, 1, 1e20], [0, 0, 1]])) == 3
    A = Matrix([[1e-12, 1e11], [2e-12, 5e11]])
    assert fs.det(A) == pytest.approx(0.3)
    assert fs.inverse(A).is_close(Matrix([[5e11, -1e11], [-2e-12, 1e-12]]) / 0.3, abs_tol=0)
    assert fs.inverse(1e-13 * Matrix.identity(3)).is_close(1e13 * Matrix.identity(3))


def test_pivoting():
    assert fs.solve(Matrix([[1e-20, 1], [1, 1]]), Vector(1, 2)) == Vector(1, 1)
    assert fs.solve(Matrix([[2, 2e20], [1, 1]]), Vector(2e20, 2)) == Vector(1, 1)
    assert fs.solve(Matrix([[1, 1], [2, 2e20]]), Vector(2, 2e20)) == Vector(1, 1)
    assert fs.inverse(Matrix([[0, 1], [2, 3]])) == Matrix([[-1.5, 0.5], [1, 0]])


def test_the_tenths_are_singular():
    assert (fs.rank(TENTHS), fs.det(TENTHS)) == (2, 0)
    assert fs.rref(TENTHS).is_close(Matrix([[1, 0, -1], [0, 1, 2], [0, 0, 0]]))
    assert fs.null_space(TENTHS).is_close(Matrix([[1], [-2], [1]]))
    with pytest.raises(
        SingularMatrixError, match=r"column 2 equals -1 . column 0 . 2 . col"
    ) as caught:
        fs.solve(TENTHS, Vector(1, 2, 3))
    assert (caught.value.column, caught.value.depends_on) == (2, (0, 1))


def test_a_singular_matrix_says_what_the_column_is_made_of():
    with refused(SingularMatrixError, "column 0 is all zeros", "no inverse"):
        fs.inverse(Matrix([[0]]))
    with refused(SingularMatrixError, "column 2 equals 3 * column 1 (", "explain(solve"):
        fs.solve(Matrix([[1, 1, 3], [0, 2, 6], [5, 0, 0]]), Vector(1, 2, 3))
    with refused(SingularMatrixError, "column 2 equals 1 * column 0 - 1/2 * column 1"):
        fs.inverse(Matrix([[1, 0, 1], [0, 2, -1], [0, 0, 0]]))
    with refused(SingularMatrixError, "column 2 equals 1e+20 * column 0 + 1e-20 * column 1"):
        fs.inverse(Matrix([[1e-20, 0, 1], [0, 1e20, 1], [0, 0, 0]]))
    with refused(SingularMatrixError, "column 7 is a combination of 7 earlier"):
        fs.inverse(Matrix([*([*row, 1] for row in Matrix.identity(7)), [0] * 8]))


def test_integers():
    big = Matrix([[10**17, 10**17 + 1], [1, 1]])
    assert (fs.det(big), type(fs.det(big)), fs.rank(big)) == (-1, int, 2)
    assert repr(fs.solve(Matrix([[2, 1], [1, 3]]), Vector(3, 5))) == "Vector(0.8, 1.4)"
    assert repr(fs.rref(Matrix([[-2.0, 0]]))) == "Matrix([[1.0, 0.0]])"
    assert kinds(fs.solve(Matrix([[2]]), Vector(F(1, 3)))) == {F}
    assert kinds(fs.solve(Matrix([[F(2)]]), Vector(0.5))) == {float}
    large = 3 * Matrix.identity(30) + 1
    assert fs.det(large) == 3**29 * 33
    assert fs.solve(large, Vector.ones(30)).is_close(Vector.ones(30) / 33)


def test_the_range_of_floats():
    assert fs.det(Matrix.identity(4) * Vector(1e200, 1e200, 1e-200, 1e-200)) == pytest.approx(1)
    with refused(OverflowError, "determinant", "exact()"):
        fs.det(1e200 * Matrix.identity(2))
    with refused(OverflowError, "the answer is too large"):
        fs.solve(Matrix([[1e-200]]), Vector(1e200))


@pytest.mark.parametrize(
    "function",
    [
        *(fs.det, fs.inverse, fs.rank, fs.rref, fs.null_space, fs.column_space, fs.trace),
        *(fs.lu, fs.qr, fs.gram_schmidt, fs.cholesky, fs.eigh, fs.svd, fs.pinv),
        *(fs.row_space, fs.left_null_space, fs.is_echelon, fs.is_rref, fs.eigenvalues),
        *(fs.characteristic_polynomial, fs.diagonalize, lambda A: fs.matrix_power(A, -2)),
        lambda A: fs.solution_set(A, Vector(1, 2)),
        *(fs.condition_number, fs.power_iteration, lambda A: fs.solve(A, Vector(1, 2))),
    ],
)
def test_every_algorithm_checks_its_matrix_and_leaves_it_alone(function):
    with refused(ValueError, "A has NaN at row 1, column 0"):
        function(Matrix([[1, 2], [math.nan, 4]]))
    with refused(TypeError, "A must be a Matrix", "list"):
        function([[1, 2], [3, 4]])
    with refused(ShapeError, "at least one row"):
        function(Matrix.zeros(2, 0))
    A = Matrix([[1.0, 2.0], [2.0, 5.0]])
    function(A)
    assert Matrix([[1, 2], [2, 5]]) == A


def test_shapes():
    wide = Matrix([[1, 2]])
    for function in (
        *(fs.det, fs.trace, fs.eigh, fs.cholesky, fs.power_iteration, fs.eigenvalues),
        *(fs.characteristic_polynomial, fs.diagonalize, fs.steady_state),
        *(lambda A: fs.matrix_power(A, 1), lambda A: fs.eigenspace(A, 1)),
    ):
        with refused(ShapeError, "square", "1x2"):
            function(wide)
    with refused(ShapeError, "square", "pinv"):
        fs.inverse(wide)
    with refused(ShapeError, "square", "least_squares"):
        fs.solve(wide, Vector(1))
    with refused(ShapeError, "A is a 1x1 matrix and b has length 2", "per row (1)"):
        fs.solve(Matrix([[1]]), Vector(1, 2))
    with refused(ValueError, "b has NaN at row 0"):
        fs.solve(Matrix([[1]]), Vector(math.nan))


def test_the_determinant_of_many_integers_is_exact():
    n = 25
    pascal = Matrix([math.comb(i + j, i) for j in range(n)] for i in range(n))
    assert fs.det(pascal) == 1
