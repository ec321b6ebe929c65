import math
from fractions import Fraction as F
from itertools import chain

import pytest
from hypothesis import given
from hypothesis import strategies as st

import fromscratch as fs
from fromscratch import Matrix, Vector
from fromscratch.linalg.elimination import to_echelon, to_reduced, working_rows
from tests.support import any_matrix, any_rank, kinds, symbolic

sparse = any_matrix(st.sampled_from([0, 0, 0, 1, 1, 2]))


@given(st.one_of(any_rank(), sparse))
def test_each_operation_replays_and_the_last_leaves_the_rref(A):
    rows, n, before = working_rows(A), A.shape[1], A.exact()
    for operation in chain(to_echelon(rows, n), to_reduced(rows, n)):
        assert operation.apply(before) == Matrix(rows) != before
        before = Matrix(rows)
    assert symbolic(before) == symbolic(A).rref()[0]


@given(sparse)
def test_exact_rows_are_swapped_only_at_a_zero(A):
    rows = working_rows(A)
    for kind, top, other, _ in to_echelon(rows, A.shape[1]):
        if kind == "swap":
            column = next(j for j, x in enumerate(rows[top]) if x)
            assert not any(row[column] for row in rows[top + 1 : other + 1])


def test_lu_is_the_one_found_on_paper_unless_there_are_floats():
    A = Matrix([[1, 4], [3, 2]])
    on_paper = (Matrix.identity(2), Matrix([[1, 0], [3, 1]]), Matrix([[1, 4], [0, -10]]))
    assert fs.lu(A) == fs.lu(A.exact()) == on_paper
    assert Matrix([[0, 1], [1, 0]]) == fs.lu(A * 1.0).P


@given(sparse)
def test_the_forms_are_recognised(A):
    assert fs.is_echelon(A) is symbolic(A).is_echelon
    assert fs.is_rref(A) is (symbolic(A) == symbolic(A).rref()[0])
    assert fs.is_echelon(fs.lu(A).U)
    assert fs.is_rref(fs.rref(A))
    assert fs.is_rref(fs.rref(A / 10))


@pytest.mark.parametrize(
    ("rows", "echelon", "reduced"),
    [
        ([[0, 0], [0, 0]], True, True),
        ([[0, 0], [0, 1]], False, False),
        ([[1, 0], [1, 0]], False, False),
        ([[2, 0], [0, 1]], True, False),
        ([[1, 1], [0, 1]], True, False),
        ([[0, 1, 7, 0], [0, 0, 0, 1], [0, 0, 0, 0]], True, True),
    ],
)
def test_forms_from_a_textbook(rows, echelon, reduced):
    assert (fs.is_echelon(Matrix(rows)), fs.is_rref(Matrix(rows))) == (echelon, reduced)


@pytest.mark.parametrize(
    "function",
    [
        *(fs.solve, fs.least_squares, fs.normal_equations),
        lambda A, v: fs.solution_set(A, v).particular,
        lambda A, v: fs.solution_set(A[:1], v[:1]).directions,
        lambda A, v: fs.coordinates(v, A),
        lambda A, v: fs.project(v, A),
        lambda A, v: fs.project(v, 0 * A),
        lambda A, v: fs.project(v, A[0]),
        lambda A, v: Vector(fs.covariance(v, A[0]), fs.covariance(A[0], v)),
        lambda A, v: Vector(fs.quantile(v, A[0, 0] * 0 + 1)),
        lambda A, v: fs.outer(v, A[0]) / 3,
    ],
)
def test_integers_beside_fractions_stay_exact(function):
    A, v = Matrix([[3, 2], [1, 5]]), Vector(1, 8)
    expected = function(A.exact(), v.exact())
    for result in (function(A.exact(), v), function(A, v.exact())):
        assert (result, kinds(result)) == (expected, {F})


@pytest.mark.parametrize("n", [23, 30])
def test_integers_are_never_singular_on_the_word_of_floats(n):
    """Pascal's matrix has determinant 1, and a condition number of 1e22 at 23 rows."""
    P, ones = Matrix([math.comb(i + j, i) for j in range(n)] for i in range(n)), Vector.ones(n)
    assert (fs.det(P), fs.rank(P), fs.null_space(P).shape) == (1, n, (n, 0))
    assert fs.solve(P, P @ ones) == fs.least_squares(P, P @ ones) == ones
    assert fs.solve(P, P.column(1) * 1.0)[1] == pytest.approx(1)
    assert fs.lu(P).U[-1, -1] == 1
    assert not fs.in_span(P.column(-1), P[:, :-1])
    assert fs.rank(Matrix([*P[:-1], P[0] + P[-2]])) == n - 1


def test_a_rounded_right_side_is_still_allowed_its_rounding():
    A = Matrix([[1, 2], [3, 6]])
    assert fs.solution_set(A, Vector(0.1, 3 * 0.1)).particular == Vector(0.1, 0)
