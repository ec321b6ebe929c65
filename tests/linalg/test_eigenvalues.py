import cmath
import math
from collections import Counter
from fractions import Fraction as F

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import fromscratch as fs
from fromscratch import Matrix, Vector
from fromscratch._numerics.lanczos import largest_eigenvalue
from tests.support import (
    EPS,
    any_matrix,
    any_rank,
    array,
    assert_near,
    generators,
    kinds,
    matrices,
    refused,
    sizes,
    symbolic,
)

small = any_matrix(st.integers(-3, 3), square=True)
TYPINGS = [lambda A: A, lambda A: A * 1.0, lambda A: A / 10, lambda A: A.exact() / 7]


@st.composite
def disguised(draw):
    """Integers P @ J @ inverse(P), the Jordan form J, often defective, and P's condition number."""
    n = draw(sizes)
    values = sorted(draw(st.lists(st.integers(-2, 2), min_size=n, max_size=n)))
    J = Matrix.identity(n) * Vector.of(values)
    for i in range(n - 1):
        J[i, i + 1] = int(values[i] == values[i + 1] and draw(st.booleans()))
    B, unit = np.array(draw(matrices(n, n, st.integers(-2, 2)))), np.eye(n, dtype=int)
    P = Matrix((np.tril(B, -1) + unit) @ (np.triu(B, 1) + unit)).exact()
    return (P @ J @ fs.inverse(P)).map(int), J, np.linalg.cond(array(P))


def assert_same_values(ours, theirs, tolerance):
    """Each of theirs has one of ours to itself, and ours are in order."""
    assert ours == sorted(ours, key=lambda z: (z.real, z.imag))
    assert len(ours) == len(theirs)
    assert all(z.imag and z.conjugate() in ours for z in ours if isinstance(z, complex))
    left = list(ours)
    for value in theirs:
        nearest = min(left, key=lambda z: abs(z - value))
        assert abs(nearest - value) <= tolerance
        left.remove(nearest)


@given(st.one_of(small, any_rank(square=True)))
def test_the_characteristic_polynomial_is_sympys(A):
    p = fs.characteristic_polynomial(A)
    assert list(symbolic(p)) == symbolic(A).charpoly().all_coeffs()
    assert kinds(p) == kinds(A)


def test_the_characteristic_polynomial_of_floats():
    assert repr(fs.characteristic_polynomial(Matrix([[0.1, 0.2], [0.3, 0.4]]))) == (
        "Vector(1.0, -0.5, -0.02)"
    )
    with refused(OverflowError, "coefficient", "exact()"):
        fs.characteristic_polynomial(1e200 * Matrix.identity(2))


@given(small, st.sampled_from([1, F(1, 4)]))
def test_exact_eigenvalues_are_sympys(A, unit):
    ours, p = fs.eigenvalues(A * unit), symbolic(A * unit).charpoly()
    theirs = [complex(z) for q, k in p.sqf_list()[1] for z in q.nroots(n=25) * k]
    assert_same_values(ours, theirs, 2e-15)
    assert Counter(t for t in ours if type(t) is type(unit)) == {
        F(int(t.p), int(t.q)): k for t, k in p.ground_roots().items()
    }
    assert sum(not isinstance(t, complex) for t in ours) == len(p.real_roots())


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        ([[1, 1], [1, 0]], "[-0.6180339887498949, 1.618033988749895]"),
        ([[1, 0, 0], [2, 1, -2], [3, 2, 1]], "[(1-2j), 1, (1+2j)]"),
        ([[0, -1, 1, 0], [1, 0, 0, 1], [0, 0, 0, -1], [0, 0, 1, 0]], "[-1j, -1j, 1j, 1j]"),
        (
            [[0, -2, 0, 0], [1, 0, 0, 0], [0, 0, 1, -1], [0, 0, 1, 1]],
            "[-1.4142135623730951j, 1.4142135623730951j, (1-1j), (1+1j)]",
        ),
        (
            [[0, -2, 0, 0], [1, 0, 0, 0], [0, 0, 0, -1], [0, 0, 1, 0]],
            "[-1.4142135623730951j, -1j, 1j, 1.4142135623730951j]",
        ),
        ([[10**20, -1], [1, 10**20]], "[(1e+20-1j), (1e+20+1j)]"),
        ([[10**20, 2], [1, 10**20]], "[1e+20, 1e+20]"),
        ([[0.0, -1.0], [1.0, 0.0]], "[-1j, 1j]"),
        ([[1, -1e-9], [1e-9, 1]], "[(1-1e-09j), (1+1e-09j)]"),
        ([[1, 1], [1e-12, 1]], "[0.999999, 1.000001]"),
        ([[1e-20, 5, 0], [0, 2e-20, 7], [0, 0, 1]], "[1e-20, 2e-20, 1.0]"),
        ([[0.2, 0.2, -0.2], [0.5, 0.1, -0.3], [0.1, 0.5, -0.3]], "[0.0, 0.0, 0.0]"),
    ],
)
def test_known_eigenvalues(rows, expected):
    assert repr(fs.eigenvalues(Matrix(rows))) == expected


def test_a_huge_common_denominator_is_no_overflow():
    A = Matrix([[1 + F(1, 10**400), 2, 0], [0, 1, 3], [-1, 0, 2]])
    assert_same_values(fs.eigenvalues(A), np.linalg.eigvals(array(A)), 1e-14)
    with refused(OverflowError, "eigenvalue", "too large for a float"):
        fs.eigenvalues(Matrix([[10**400, 1], [1, 3]]))


def test_huge_eigenvalues_need_no_factoring():
    p, q = 2**521 - 1, 2**1279 - 1  # Primes.
    P = Matrix([[1, 2, 3], [1, 3, 5], [2, 5, 9]]).exact()
    A = P @ Matrix([[p, 1, 0], [0, p, 0], [0, 0, q]]) @ fs.inverse(P)
    assert fs.eigenvalues(A) == [p, p, q]
    assert fs.eigenspace(A, p).shape == (3, 1)


@given(generators, st.integers(1, 7), st.sampled_from([1e-250, 1, 1e250]), st.sampled_from([0, 15]))
def test_floats_agree_with_numpy_in_any_units(rng, n, unit, spread):
    A, units = rng.normal(size=(n, n)), 10 ** rng.uniform(-spread, spread, n)
    ours = fs.eigenvalues(Matrix(A * units / units[:, None] * unit))
    assert_same_values([z / unit for z in ours], np.linalg.eigvals(A), 1e-11)


@pytest.mark.slow
def test_fifty_by_fifty():
    A = np.random.default_rng(0).normal(size=(50, 50))
    assert_same_values(fs.eigenvalues(Matrix(A)), np.linalg.eigvals(A), 1e-11)
    L = np.tril(A)
    assert fs.eigenvalues(Matrix(L)) == sorted(np.diag(L))


@pytest.mark.parametrize("n", [3, 4, 9])
@pytest.mark.parametrize("one", [1, 1.0])
def test_a_cycle_has_the_roots_of_unity(n, one):
    ours = fs.eigenvalues(Matrix(np.roll(np.eye(n, dtype=int), 1, 0)) * one)
    assert_same_values(ours, [cmath.rect(1, 2 * math.pi * k / n) for k in range(n)], 1e-14)


def test_shifts_that_favour_no_eigenvalue():
    A = Matrix([[0, -1.0, 0], [1, 0, -1], [0, 1, 0]])
    assert_same_values(fs.eigenvalues(A), [0, math.sqrt(2) * 1j, -math.sqrt(2) * 1j], 1e-15)


@pytest.mark.parametrize(
    "rows",
    [
        [[2, -2, -3], [1, -1, -2], [1, -1, -1]],
        [[-16, 4, -4], [-48, 12, -12], [30, -7, 8]],
        [[4, 1, 0], [-5, 0, 1], [2, 1, 2]],
        [[-3, 6, 2], [-2, 4, 1], [-2, 3, 2]],
        [[0, 0, 2, 5], [0, 0, 3, 0], [0, 0, 5, 5], [10, 10, 0, 0]],
        [[0, 2, 0, 1], [0, 2, 0, 0], [0, 0, 0, -1], [1, 0, 1, 0]],
        [[1, 0, 1, 0], [1, 3, -1, -1], [-3, -1, 4, 0], [3, 3, -2, 0]],
        [
            [-11, 13, -2, 9, -16, 0],
            [-12, 18, -2, 12, -25, 0],
            [12, -18, 1, -11, 22, 0],
            [-1, 1, 0, -1, -1, 0],
            [-7, 12, -1, 7, -17, 0],
            [0, 0, 0, 0, 0, -1],
        ],
    ],
)
def test_a_split_eigenvalue_that_one_small_nudge_would_miss(rows):
    exact, rounded = fs.eigenvalues(Matrix(rows)), fs.eigenvalues(Matrix(rows) / 10)
    assert_same_values(rounded, [t / 10 for t in exact], 1e-12)
    assert len(set(rounded)) == len(set(exact)) < len(rows)


def test_sensitive_eigenvalues_are_not_taken_for_a_repeated_one():
    companion = np.eye(20, k=-1)
    companion[0] = -np.poly(np.arange(1.0, 21))[1:]
    assert_same_values(fs.eigenvalues(Matrix(companion)), range(1, 21), 0.3)


@pytest.mark.parametrize("typed", TYPINGS)
@given(disguised())
def test_repeated_and_defective_eigenvalues_however_they_are_typed(typed, case):
    A, J, condition = typed(case[0]), typed(case[1]), case[2]
    n, values = len(A), fs.eigenvalues(A)
    diagonal = [J[i, i] for i in range(n)]
    # Rounding changes A by about EPS of its size, and that moves J by `condition` times as much.
    error = 20 * EPS * condition * np.linalg.norm(array(A)) * (float in kinds(A))
    assert_same_values(values, diagonal, error)
    for value, true in dict(zip(values, diagonal)).items():
        basis = fs.eigenspace(A, value)
        assert basis.shape == fs.null_space(J - true * Matrix.identity(n)).shape
        assert fs.is_independent(basis)
        assert_near(A @ basis - value * basis, 0 * basis, error)
        assert kinds(basis) == kinds(A)
    assert len(set(values)) == len(set(diagonal))
    if Matrix.identity(n) * Vector.of(diagonal) == J:
        P, D = fs.diagonalize(A)
        assert fs.is_independent(P)
        assert_near(D - J, 0 * J, error)
        assert_near(A @ P - P @ D, 0 * P, error)
    else:
        with refused(ValueError, "too few eigenvectors"):
            fs.diagonalize(A)


@given(small, st.sampled_from(TYPINGS))
def test_every_value_that_eigh_gives_has_its_eigenspace(B, typed):
    A = typed(B + B.T)
    values = fs.eigh(A).values
    for value in values:
        basis = fs.eigenspace(A, value)
        assert basis.shape[1] == sum(abs(values - value).map(lambda gap: gap < 1e-9))
        assert_near(A @ basis, value * basis, 1e-12 * np.abs(array(basis)).max())


@given(generators, sizes, st.sampled_from([0, 8]))
def test_diagonalizing_floats_in_any_units(rng, n, spread):
    V, units = np.eye(n) + rng.uniform(-0.2, 0.2, (n, n)), 10 ** rng.uniform(-spread, spread, n)
    values = [-1, *sorted(rng.integers(1, 3, n - 1))]
    A = V * values @ np.linalg.inv(V)
    P, D = fs.diagonalize(Matrix(A * units[:, None] / units))
    assert_near(D, np.diag(values), 1e-12)
    P = array(P) / units[:, None]
    P /= np.abs(P).max(axis=0)
    assert_near(A @ P, P @ array(D), 1e-7)


def test_irrational_eigenvalues_of_integers():
    A = Matrix([[1, 1], [1, 0]])
    P, D = fs.diagonalize(A)
    assert (P @ D**10 @ fs.inverse(P)).is_close(fs.matrix_power(A, 10))
    twice = Matrix([[0, 2, 1, 0], [1, 0, 0, 1], [0, 0, 0, 2], [0, 0, 1, 0]])
    with refused(ValueError, "too few", "-1.41421 occurs 2 times", "1 independent eigenvector."):
        fs.diagonalize(twice)
    twice[0, 2] = twice[1, 3] = 0
    assert fs.eigenspace(twice, math.sqrt(2)).shape == (4, 2)


def test_an_eigenvector_of_decimals_has_clean_zeros():
    basis = fs.eigenspace(Matrix([[0.3, 0.1, 0.2], [0.1, 0.7, -0.1], [0.2, 0.3, 0.3]]), 0.5)
    assert fs.in_span(Vector(1, 0, 1), basis)


@pytest.mark.parametrize("n", [4, 5, 6])
@pytest.mark.parametrize("first", range(10))
def test_a_computed_projection_has_its_whole_eigenspaces(n, first):
    X = Matrix(np.vander(np.arange(n) + float(first), 3))
    H = X @ fs.inverse(X.T @ X) @ X.T
    assert fs.eigenspace(H, 1).shape == (n, 3)
    assert fs.eigenspace(H, 0).shape == (n, n - 3)


@pytest.mark.parametrize("diagonal", [(1, 1 + 1e-12), (0, 1e-20, 1), (1, 1, 2, 1e20)])
def test_close_eigenvalues_keep_their_own_eigenvectors(diagonal):
    A = Matrix(np.diag(diagonal))
    for value in diagonal:
        axes = [axis for axis, t in zip(Matrix.identity(len(A)), diagonal) if t == value]
        assert fs.eigenspace(A, value) == Matrix.from_columns(axes)


@pytest.mark.parametrize("gap", [1e-15, 1e-13, 1e-12, 1e-11, 1e-9])
def test_diagonalizing_values_that_are_nearly_equal(gap):
    Q = fs.qr(Matrix([[1, 2, 3], [4, 5, 6], [7, 8, 10]])).Q
    A = Q * Vector(1, 1 + gap, 3) @ Q.T
    P, D = fs.diagonalize(A)
    assert fs.condition_number(P) < 1.1
    assert_near(A @ P, P @ D, 1e-12)


def test_rounding_is_accepted_for_the_zero_of_an_empty_column():
    assert fs.eigenspace(Matrix([[0, 1], [0, 2]]), 1e-16) == Matrix([[1], [0]])


def test_a_repeated_zero_that_is_not_quite_zero_keeps_its_eigenvectors():
    rows = [[-50, 0, -16, 50, 16], [1, 0, 3, -1, 2], [76, 0, 34, -76, -16], [2, 0, 6, -2, 4]]
    units = Vector(1, 1e4, 1e-4, 1e-2, 1e2)
    A = ((Matrix([*rows, [-88, 0, -40, 88, 18]]) / 10 * units).T / units).T
    assert fs.eigenspace(A, 0).shape == (5, 2)


def test_a_row_of_nothing_but_rounding_costs_no_eigenvector():
    rows = [  # As left by I - X @ inverse(X.T @ X) @ X.T.
        [0.3378378378378244, -0.4729729729729826, 1.5987211554602254e-14],
        [-0.472972972972979, 0.6621621621621578, 7.105427357601002e-15],
        [-1.2434497875801753e-14, -8.881784197001252e-15, 1.5987211554602254e-14],
    ]
    assert fs.eigenspace(Matrix(rows), 0).shape == (3, 2)


def test_a_large_eigenvalue_does_not_hide_a_missing_eigenvector():
    A = Matrix([[1e12, 0, 0], [0, 1, 1], [0, 0, 1]])
    assert fs.eigenspace(A, 1) == Matrix([[0], [1], [0]])
    with refused(ValueError, "too few eigenvectors"):
        fs.diagonalize(A)


def test_what_eigh_takes_for_symmetric_has_its_eigenspace():
    A = Matrix([[1, -1e-12], [1e-12, 1]])
    assert fs.eigenspace(A, fs.eigh(A).values[0]).shape == (2, 2)


@pytest.mark.parametrize(("a", "b"), [(2, 1), (1, -2)])
def test_zero_comes_out_as_zero_between_a_complex_pair(a, b):
    assert fs.eigenvalues(Matrix([[0, 0, -a], [0, 0, -b], [a, b, 0]]) / 10)[1] == 0


def test_asking_again_gives_a_fresh_answer():
    A = Matrix([[2, 0], [0, 3]])
    fs.eigenvalues(A).clear()
    assert repr(fs.eigenvalues(A)) == "[2, 3]"
    assert repr(fs.eigenvalues(A * 1.0)) == "[2.0, 3.0]"
    A[0, 0] = 5
    assert fs.eigenvalues(A) == [3, 5]


def test_refusals():
    A, turn = Matrix([[2, 0], [0, 3]]), Matrix([[0, -1], [1, 0]])
    for matrix, value in ((A, 2.001), (A * 1.0, 2 + 1e-7), (A, 2 + F(1, 10**30)), (turn, 0)):
        with refused(ValueError, "is not an eigenvalue", "The nearest is"):
            fs.eigenspace(matrix, value)
    with refused(ValueError, "is not an eigenvalue"):
        fs.eigenspace(Matrix([[1, -1e-9], [1e-9, 1]]), 1)
    for value in (0, 5.0):
        with refused(ValueError, "is not an eigenvalue"):
            fs.eigenspace(Matrix([[1e12, 0, 0], [0, 0, -1], [0, 1, 0]]), value)
    with refused(ValueError, "is not an eigenvalue"):
        fs.eigenspace(Matrix([[10**9, 0], [0, 1]]), 1.1)
    with refused(ValueError, "is not an eigenvalue"):
        fs.eigenspace(Matrix([[1, 1e13], [0, 0.5]]), 7)
    with refused(ValueError, "complex", "real"):
        fs.eigenspace(turn, 1j)
    assert fs.eigenspace(A, np.complex128(2)) == fs.eigenspace(A, 2)
    with refused(ValueError, "finite", "nan"):
        fs.eigenspace(A, math.nan)
    with refused(TypeError, "one finite number", "[2, 3]"):
        fs.eigenspace(A, [2, 3])
    with refused(ValueError, "complex eigenvalues", "1j"):
        fs.diagonalize(turn)
    with refused(OverflowError, "an eigenvalue is too large"):
        fs.eigenvalues(Matrix([[1.7e308, 1e308], [1.5e308, 1.7e308]]))


@pytest.mark.parametrize("n", [1, 3, 45])
def test_the_largest_eigenvalue_from_products_alone(n):
    B = np.random.default_rng(n).normal(size=(n, n))
    for H in (B.T @ B, np.eye(n), np.ones((n, n)), np.zeros((n, n))):
        largest = largest_eigenvalue(Matrix(H).__matmul__, n)
        assert largest == pytest.approx(np.linalg.eigvalsh(H)[-1], rel=1e-10)
