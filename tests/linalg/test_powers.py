from fractions import Fraction as F

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import fromscratch as fs
from fromscratch import Matrix, SingularMatrixError, Vector
from tests.support import any_matrix, assert_near, invertible, kinds, refused, symbolic

FIBONACCI = Matrix([[1, 1], [1, 0]])


@given(invertible(), st.integers(-6, 9))
def test_powers_agree_with_sympy(A, n):
    assert symbolic(fs.matrix_power(A, n)) == symbolic(A) ** n
    assert kinds(fs.matrix_power(A, n)) == {F}


def test_integers_stay_whole_and_a_huge_power_is_quick():
    assert fs.matrix_power(FIBONACCI, np.int64(100))[0, 1] == 354224848179261915075
    assert fs.matrix_power(FIBONACCI, -3) == Matrix([[-1, 2], [2, -3]])
    assert fs.matrix_power(Matrix([[1, 1], [0, 1]]), 10**400) == Matrix([[1, 10**400], [0, 1]])
    assert fs.matrix_power(Matrix.zeros(2, 2), 0) == Matrix.identity(2)
    assert fs.matrix_power(FIBONACCI, 1) is not FIBONACCI


def test_powers_that_do_not_exist():
    with refused(TypeError, "n must be a whole number", "0.5"):
        fs.matrix_power(FIBONACCI, 0.5)
    with refused(SingularMatrixError, "no inverse"):
        fs.matrix_power(Matrix([[1, 2], [2, 4]]), -1)
    with refused(OverflowError, "the power is too large"):
        fs.matrix_power(FIBONACCI * 1.0, 2000)


@given(any_matrix(st.sampled_from([0, 0, 0, 1, 2, 7]), square=True))
def test_the_steady_state_is_sympys_or_is_not_unique(counts):
    counts = counts + Matrix.identity(len(counts)) * counts.reduce_columns(lambda c: not any(c))
    P = counts.exact() / counts.reduce_columns(sum)
    first, *others = symbolic(P - Matrix.identity(len(P))).nullspace()
    if others:
        for chain in (P, P.map(float)):
            with refused(ValueError, "not unique", f"{len(others) + 1} groups"):
                fs.steady_state(chain)
    else:
        assert symbolic(fs.steady_state(P)) == first / sum(first)
        assert_near(fs.steady_state(P.map(float)), fs.steady_state(P), 1e-14)
        assert "-" not in [str(x)[0] for x in fs.steady_state(P.map(float))]


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        ([[1]], [1]),
        ([[0, 1], [1, 0]], [0.5, 0.5]),
        ([[0.95, 0.03], [0.05, 0.97]], [0.375, 0.625]),
        ([[0.5, 0.2, 0.3], [0.3, 0.8, 0.3], [0.2, 0, 0.4]], [0.3, 0.6, 0.1]),
        ([[1 - 1e-12, 3e-12], [1e-12, 1 - 3e-12]], [0.75, 0.25]),
        ([[0.3, 0.6, 1 - 0.9 - 0.1], [0.7, 0.4, 0.9], [0, 0, 0.1]], [6 / 13, 7 / 13, 0]),
        ([[0.333333333333, 0.5], [0.666666666666, 0.5]], [3 / 7, 4 / 7]),
    ],
)
def test_steady_states_worked_by_hand(rows, expected):
    assert fs.steady_state(Matrix(rows)).is_close(Vector.of(expected))


def test_what_is_no_chain():
    with refused(ValueError, "rows of P sum to 1", "steady_state(P.T)"):
        fs.steady_state(Matrix([[0.9, 0.1], [0.5, 0.5]]))
    with refused(ValueError, "column 1 sums to 0.999."):
        fs.steady_state(Matrix([[0.5, 0.333], [0.5, 0.666]]))
    with refused(ValueError, "column 0 sums to 999999999999/1000000000000."):
        fs.steady_state(Matrix([[1 - F(1, 10**12)]]))
    with refused(ValueError, "P[1, 0] is -0.5", "negative"):
        fs.steady_state(Matrix([[1.5, 0], [-0.5, 1]]))


def two_wells(n):
    """States in a line, with a chance of 0.5 towards the nearer end and 0.01 towards the middle."""
    P = Matrix.zeros(n, n)
    for j in range(n):
        for i in {max(j - 1, 0), min(j + 1, n - 1)} - {j}:
            P[i, j] = 0.5 if abs(i - n // 2) > abs(j - n // 2) else 0.01
        P[j, j] = 1 - sum(P.column(j))
    return P


@pytest.mark.slow
@pytest.mark.parametrize("n", [25, 401])  # With 401, the middle's chance is below 1e-323.
def test_two_ends_that_seldom_meet_share_the_steady_state(n):
    x = fs.steady_state(two_wells(n))
    assert (x[0], x[-1]) == pytest.approx((0.49, 0.49), rel=1e-12)


@given(st.data(), st.integers(2, 6))
def test_floats_keep_every_probability_of_the_exact_steady_state(data, n):
    chances = st.sampled_from([0, F(1, 8), F(1, 2**20), F(1, 2**50)])
    P = Matrix(data.draw(st.lists(chances, min_size=n, max_size=n)) for _ in range(n)).exact()
    for j in range(n):
        P[j, j] += 1 - sum(P.column(j))
    if len(fs.null_space(P - Matrix.identity(n)).T) > 1:
        with refused(ValueError, "not unique"):
            fs.steady_state(P.map(float))
    else:
        assert fs.steady_state(P.map(float)).is_close(fs.steady_state(P), rel_tol=1e-15, abs_tol=0)
