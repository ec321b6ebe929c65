import math
from fractions import Fraction as F

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import fromscratch as fs
from fromscratch import Matrix, SingularMatrixError, Vector
from tests.support import (
    any_matrix,
    any_rank,
    array,
    assert_near,
    generators,
    invertible,
    kinds,
    refused,
    sizes,
)

gaussian = st.builds(
    lambda rng, m, n: Matrix(rng.normal(size=(m, n))), generators, st.integers(1, 14), sizes
)
everything = st.one_of(any_matrix(), any_rank().map(lambda A: A.map(float)), gaussian)
units = st.sampled_from([1, 1e-150, 1e150])


def rounding(A):
    """1e-12 of the largest entry, and the gap between the very smallest floats."""
    return 1e-12 * np.abs(array(A)).max() + 1e-321


def assert_orthonormal_columns(Q):
    assert_near(Q.T @ Q, np.eye(Q.shape[1]), 1e-12)


def assert_upper_triangular(R):
    assert not np.tril(array(R), -1).any()


@given(st.one_of(any_rank(), any_rank().map(lambda A: A.map(float)), gaussian))
def test_lu(A):
    P, L, U = fs.lu(A)
    (m, n), k = A.shape, min(A.shape)
    assert (P.shape, L.shape, U.shape) == ((m, m), (m, k), (k, n))
    assert sorted(map(list, P)) == sorted(map(list, Matrix.identity(m)))
    assert_upper_triangular(L.T)
    assert_upper_triangular(U)
    assert all(L[i, i] == 1 for i in range(k))
    assert_near(P @ L @ U, A, rounding(A))
    assert kinds(A) != {F} or P @ L @ U == A


@given(everything, units)
def test_qr(A, unit):
    Q, R = fs.qr(A * unit)
    assert R.shape == (min(A.shape), A.shape[1])
    assert_orthonormal_columns(Q)
    assert_upper_triangular(R)
    assert min(np.diag(R)) >= 0
    assert_near(Q @ R, A * unit, rounding(A * unit))


@given(invertible(), units, st.booleans(), sizes)
def test_gram_schmidt_gives_the_same_factors_as_qr(A, unit, exact, columns):
    A = A[:, :columns] if exact else A[:, :columns] * float(unit)
    Q, R = fs.gram_schmidt(A)
    assert_orthonormal_columns(Q)
    assert_upper_triangular(R)
    assert_near(Q @ R, A, rounding(A))
    assert_near(Q, fs.qr(A).Q, 1e-14 * np.linalg.cond(array(A)))


def test_gram_schmidt_stays_orthogonal_where_one_pass_would_not():
    assert_orthonormal_columns(
        fs.gram_schmidt(Matrix([1 / (i + j + 1) for j in range(9)] for i in range(9))).Q
    )


def test_gram_schmidt_names_a_dependent_column():
    for rows in ([[1, 2], [2, 4]], [[1.0, 2]]):
        with refused(SingularMatrixError, "column 1 equals 2 * column 0", "qr(A)"):
            fs.gram_schmidt(Matrix(rows))


@given(gaussian)
def test_cholesky(B):
    A = B.T @ B + Matrix.identity(B.shape[1])
    L = fs.cholesky(A)
    assert_upper_triangular(L.T)
    assert_near(L @ L.T, A, rounding(A))
    assert_near(L, np.linalg.cholesky(array(A)), rounding(A))


def test_cholesky_teaches_what_it_needs():
    with refused(ValueError, "not positive definite", "L[1, 1]", "-3"):
        fs.cholesky(Matrix([[1, 2], [2, 1]]))
    with refused(ValueError, "not positive definite", "L[0, 0]"):
        fs.cholesky(Matrix([[0, 1], [1, 0]]))
    with refused(SingularMatrixError, "column 1", "not positive definite"):
        fs.cholesky(Matrix([[0.1, 0.3], [0.3, 0.9]]))
    assert fs.cholesky(Matrix([[0.25]])) == Matrix([[0.5]])


@pytest.mark.parametrize("function", [fs.cholesky, fs.eigh])
@pytest.mark.parametrize("unit", [1e-30, 1, 1e30])
def test_symmetry_is_required_up_to_rounding(function, unit):
    with refused(ValueError, "symmetric", "A[1, 0]", "A[0, 1]"):
        function(Matrix([[2, 1 + 1e-9], [1, 2]]) * unit)
    function(Matrix([[2, 1 + 1e-15], [1, 2]]) * unit)


@given(st.one_of(any_matrix(square=True), any_rank(square=True)), units)
def test_eigh(B, unit):
    A = (B + B.T) * unit
    values, V = fs.eigh(A)
    assert_near(values, np.linalg.eigvalsh(array(B + B.T)) * unit, rounding(A))
    assert_orthonormal_columns(V)
    assert_near((V * values) @ V.T, A, rounding(A))
    assert all(max(v, key=abs) > 0 for v in V.T)


def test_repeated_and_graded_eigenvalues():
    values, V = fs.eigh(Matrix.identity(4) + 1)
    assert values.is_close(Vector(1, 1, 1, 5))
    assert_orthonormal_columns(V)
    graded = fs.eigh(Matrix([[1e40, 1e19], [1e19, 1]])).values
    assert graded.is_close(Vector(0.99, 1e40))


@given(everything, units, st.booleans())
def test_svd(A, unit, transposed):
    A = A.T if transposed else A
    U, s, Vt = fs.svd(A * unit)
    assert_near(s, np.linalg.svd(array(A), compute_uv=False) * unit, rounding(A * unit))
    assert_orthonormal_columns(U)
    assert_orthonormal_columns(Vt.T)
    assert_near((U * s) @ Vt, A * unit, rounding(A * unit))
    assert all(max(v, key=abs) > 0 for v in Vt)


@given(any_rank(), units)
def test_the_four_penrose_conditions(A, unit):
    P = fs.pinv(A)
    assert (A @ P @ A, P @ A @ P, (A @ P).T, (P @ A).T) == (A, P, A @ P, P @ A)
    assert kinds(P) == {F}
    condition = 1 + np.linalg.norm(array(A)) * np.linalg.norm(array(P))
    assert_near(fs.pinv(A * float(unit)) * unit, P, rounding(P) * condition)


@given(gaussian, st.booleans())
def test_pinv_and_condition_number_match_numpy(A, transposed):
    A = A.T if transposed else A
    condition, P = np.linalg.cond(array(A)), np.linalg.pinv(array(A))
    assert fs.condition_number(A) == pytest.approx(condition, rel=1e-13 * condition)
    assert_near(fs.pinv(A), P, rounding(P) * condition)


def test_singular_means_the_same_as_in_elimination():
    assert fs.condition_number(Matrix([[0.1, 0.3], [0.3, 0.9]])) == math.inf
    assert fs.condition_number(Matrix([[1, 0], [0, 1e-20]])) == pytest.approx(1e20)
    for A in (Matrix([[1e-12, 1e11], [2e-12, 5e11]]), Matrix([[1e-12, 2e-12], [1e11, 5e11]])):
        assert_near(fs.pinv(A), fs.inverse(A), rounding(fs.inverse(A)))


def test_results_beyond_the_floats_are_refused():
    huge = Matrix([[1.7e308] * 2] * 2)
    for function, name in ((fs.qr, "length"), (fs.eigh, "eigenvalue"), (fs.svd, "singular value")):
        with refused(OverflowError, name, "too large"):
            function(huge)
    for function in (fs.power_iteration, lambda A: fs.gram_schmidt(A[:, :1])):
        with refused(OverflowError, "too large"):
            function(huge)
    with refused(OverflowError, "pseudoinverse"):
        fs.pinv(Matrix([[1e-320, 0]]))


@given(generators, sizes, st.sampled_from([-3, 3]), units)
def test_power_iteration(rng, n, dominant, unit):
    V = np.eye(n) + rng.uniform(-0.15, 0.15, (n, n))
    A = V * [dominant, *rng.uniform(-2, 2, n - 1)] @ np.linalg.inv(V)
    value, vector = fs.power_iteration(Matrix(A) * unit)
    assert value / unit == pytest.approx(dominant, rel=1e-10)
    assert_near(vector, V[:, 0] / np.linalg.norm(V[:, 0]), 1e-10)


def test_power_iteration_edges():
    assert fs.power_iteration(Matrix([[2, -1], [-1, 2]])).value == pytest.approx(3)
    assert fs.power_iteration(Matrix([[0, 1], [0, 0]])) == (0, Vector(1, 0))
    assert fs.power_iteration(2 * Matrix.identity(3)).value == pytest.approx(2)
    assert fs.power_iteration(Matrix([[1, 2], [3, 4]])) == fs.power_iteration(
        Matrix([[1, 2], [3, 4]])
    )
    for rows in ([[0, 1], [1, 0]], [[0, -1], [1, 0]]):
        with refused(ValueError, "did not settle in 50 steps", "eigh"):
            fs.power_iteration(Matrix(rows), max_steps=50)
    for name in ("max_steps", "tolerance"):
        with refused(ValueError, name):
            fs.power_iteration(Matrix([[1]]), **{name: 0})


def test_small_entries_count_beside_huge_ones():
    for function in (fs.eigh, fs.cholesky):
        with refused(ValueError, "symmetric", "A[2, 1]"):
            function(Matrix([[1e13, 0, 0], [0, 1, 5], [0, 0, 1]]))
    golden = (1 + math.sqrt(5)) / 2
    s = fs.svd(Matrix([[1e150, 0, 0], [0, 1e-100, 1e-100], [0, 0, 1e-100]])).s
    assert s.is_close(Vector(1e150, 1e-100 * golden, 1e-100 / golden), abs_tol=0)
    assert (fs.pinv(Matrix([[1e-20, 2e-20], [1, 1]])) @ Vector(3e-20, 2)).is_close(Vector(1, 1))
    assert fs.power_iteration(Matrix([[1, 1e13], [0, 0.5]])).value == pytest.approx(1)
    assert fs.project(Vector(1e160, 0), Vector(1e-160, 1e-160)).is_close(Vector(5e159, 5e159))
    with refused(OverflowError, "ratio of two columns"):
        fs.gram_schmidt(Matrix([[1e-160, 1e160], [1e-160, 0]]))
    with refused(SingularMatrixError, "column 1 equals 1 * column 0"):
        fs.inverse(Matrix([[10**400, 10**400], [1, 1]]))


@pytest.mark.parametrize("first", [1, -1])
def test_the_mirror_is_chosen_so_that_nothing_cancels(first):
    A = Matrix([[first, 1], [1e-8, 1], [1e-8, 0]])
    Q, R = fs.qr(A)
    assert_near(Q @ R, A, 1e-15)
    assert (Q @ R)[1, 0] == pytest.approx(1e-8, rel=1e-14, abs=0)


def test_no_negative_zero_is_printed():
    A = Matrix([[-1, 0], [0, -2.0]])
    for factors in (fs.qr(A), fs.svd(A), fs.svd(A[::-1]), fs.eigh(A), fs.lu(A)):
        assert "-0.0" not in repr(factors)


def test_the_pseudoinverse_of_zeros():
    assert fs.pinv(Matrix.zeros(2, 3)) == Matrix.zeros(3, 2)


def test_gram_schmidt_keeps_digits_of_integers_that_floats_would_lose():
    Q, R = fs.gram_schmidt(Matrix([[10**17, 10**17 + 1], [10**17, 10**17 - 1]]))
    assert_near(Q * math.sqrt(2), [[1, 1], [1, -1]], 1e-15)
    assert R[1, 1] == pytest.approx(math.sqrt(2), rel=1e-15)
