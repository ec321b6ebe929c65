import copy
import operator
import pickle
from fractions import Fraction as F

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from fromscratch import Matrix, ShapeError, Vector, mean, z_score
from tests.support import kinds, matrices, refused, sizes, vectors

ROWS = [[1, 2, 3], [4, 5, 6]]


@given(st.data(), sizes, sizes, sizes, sizes)
def test_product_laws(data, m, n, p, q):
    A, B, B2, C = (data.draw(matrices(*shape)) for shape in ((m, n), (n, p), (n, p), (p, q)))
    v, w = data.draw(vectors(p)), data.draw(vectors(m))
    assert (A @ B) @ C == A @ (B @ C)
    assert A @ (B + B2) == A @ B + A @ B2
    assert (A @ B).T == B.T @ A.T
    assert (A @ B) @ v == A @ (B @ v)
    assert w @ A == A.T @ w
    assert Matrix.identity(m) @ A == A == A @ Matrix.identity(n)
    assert A + Matrix.zeros(m, n) == A == A.T.T
    assert Matrix(np.array(A).dot(np.array(B))) == A @ B


@pytest.mark.parametrize(
    "op", [operator.add, operator.sub, operator.mul, operator.truediv, operator.pow]
)
@pytest.mark.parametrize(
    "other", [2, np.float64(3), Vector(3, 1, 2), Matrix([[2, 2, 1], [1, 3, 2]])]
)
def test_operators_match_numpy_on_either_side(op, other):
    A = Matrix(ROWS)
    assert op(A, other) == Matrix(op(np.array(A), np.array(other)))
    assert op(other, A) == Matrix(op(np.array(other), np.array(A)))
    assert Matrix(ROWS) == A
    with pytest.raises(TypeError):
        op(A, None)


def test_making_one_matrix_from_another():
    A = Matrix(ROWS)
    assert -A == A.map(lambda x: -x) == Matrix([[-1, -2, -3], [-4, -5, -6]])
    assert abs(-A) == A
    assert Matrix.from_columns(ROWS) == A.T == Matrix([[1, 4], [2, 5], [3, 6]])
    assert A.with_intercept() == Matrix([[1, 1, 2, 3], [1, 4, 5, 6]])
    assert A.reduce_columns(mean) == Vector(2.5, 3.5, 4.5)
    assert A.map_columns(z_score) == Matrix([[-1, -1, -1], [1, 1, 1]])
    assert Matrix([[0.1]]).exact()[0, 0] == F(1, 10)
    assert Matrix(iter(row) for row in ROWS) == Matrix(np.array(ROWS)) == A


def test_indexing():
    A = Matrix(ROWS)
    assert (A.shape, len(A), A[1, 2], A[-1][0], A[0, -1]) == ((2, 3), 2, 6, 4, 3)
    assert list(A) == [Vector(1, 2, 3), Vector(4, 5, 6)]
    assert A.column(1) == A[:, 1] == Vector(2, 5)
    assert (A[1:, 0], A[1, :2]) == (Vector(4), Vector(4, 5))
    assert (A[1:], A[:1, 1:]) == (Matrix([[4, 5, 6]]), Matrix([[2, 3]]))
    for key, phrase in ((2, "no row 2"), ((0, 3), "no column 3"), ((2, 0), "no row 2")):
        with refused(IndexError, phrase):
            A[key]
        with refused(IndexError, phrase):
            A[key] = 0
    with refused(IndexError, "no column 3", "there are 3"):
        A.column(3)


def test_rows_can_be_picked_as_scikit_learn_does():
    A = Matrix(ROWS)
    picked = A[np.array([1, 1, 0]), ...]
    assert picked == Matrix([ROWS[1], ROWS[1], ROWS[0]])
    picked[0][0] = 9
    assert (picked[1, 0], A[1, 0]) == (4, 4)


def test_rows_are_never_shared():
    source = [[0] * 2] * 2
    A = Matrix(source)
    A[0, 0] = 1
    assert (A, source) == (Matrix([[1, 0], [0, 0]]), [[0, 0], [0, 0]])
    A[1][1] = 2
    A[0], A[1] = A[1], A[0]
    assert Matrix([[0, 2], [1, 0]]) == A
    A[0] = A[1]
    A[0][1] = 7
    assert Matrix([[1, 7], [1, 0]]) == A
    Z = Matrix.zeros(2, 2)
    Z[0][0] = 1
    assert Z[1] == Vector(0, 0)


def test_copies_are_copies():
    A = Matrix(ROWS)
    pickled = pickle.loads(pickle.dumps(A))
    for other in (A.copy(), A[:], A.T.T, copy.copy(A), copy.deepcopy(A), pickled):
        assert other == A
        other[0][0] = 9
    A.column(0)[0] = A[0, :][0] = 9
    assert Matrix(ROWS) == A


def test_fractions_promote_the_whole_matrix():
    assert kinds(Matrix([[1, 2], [3, F(1, 2)]])) == {F}
    assert kinds(Matrix([[1, 0.5], [3, F(1, 2)]])) == {int, float, F}
    assert kinds(Matrix(ROWS).exact().with_intercept()) == {F}
    for i in range(3):
        A, B = Matrix.identity(3), Matrix.identity(3).exact()
        A[i, 1], B[i] = F(1, 2), [1, 2, 3]
        assert kinds(A) == kinds(B) == {F}
    for use in (
        lambda A: A / 2,
        lambda A: A.T[0] / 2,
        lambda A: A.column(0) / 2,
        lambda A: Matrix([[1, 1], [1, 1]]) / A,
        lambda A: A.map(lambda x: x / 2),
    ):
        A = Matrix([[1, 2], [3, 4]])
        A[1][1] = F(1, 2)
        assert kinds(use(A)) == {F}


@pytest.mark.parametrize(
    "use",
    [
        *(lambda B: B + 1, lambda B: 1 / B, lambda B: Matrix.identity(2) - B, operator.neg, abs),
        *(lambda B: B @ B, lambda B: B @ Vector(1, 2), lambda B: Vector(1, 2) @ B, lambda B: B.T),
        *(lambda B: B.column(1), lambda B: B[:, 1], lambda B: B.map(abs), Matrix.copy, Matrix),
        *(lambda B: B.reduce_columns(mean), Matrix.with_intercept, Matrix.exact),
    ],
)
def test_an_operand_never_changes(use):
    B = Matrix([[1, 2], [3, 4]])
    B[0][0] = F(1, 2)
    before = repr(B)
    assert kinds(use(B)) == {F}
    assert repr(B) == before


def test_empty_matrices_keep_their_shape():
    A = Matrix.zeros(2, 0)
    assert (A.shape, A.T.shape, A.T.T.shape, Matrix([]).shape) == ((2, 0), (0, 2), (2, 0), (0, 0))
    assert Matrix.zeros(2, 2) == A @ A.T
    assert A @ Vector() == Vector(0, 0)
    assert Matrix(ROWS)[:0].shape == pickle.loads(pickle.dumps(Matrix.zeros(0, 3))).shape == (0, 3)
    assert str(Matrix([])) == "[]"


def test_errors_teach():
    A = Matrix(ROWS)
    with refused(ShapeError, "row 1 has length 1", "row 0 has length 2"):
        Matrix([[1, 2], [3]])
    with refused(ShapeError, "column 1 has length 1"):
        Matrix.from_columns([[1, 2], [3]])
    with refused(TypeError, "row 0 is 1", "from_columns"):
        Matrix([1, 2])
    with refused(TypeError, "row 0 is 'ab'"):
        Matrix(["ab"])
    with refused(TypeError, "in row 1", "position 0"):
        Matrix([[1], [None]])
    with refused(ShapeError, "3x1 matrix", "length 3", "per column (1)"):
        Matrix([[1], [2], [3]]) - Vector(1, 2, 3)
    with refused(ShapeError, "2x3", "3x2", "write @"):
        A * A.T
    with refused(ShapeError, "2x3 matrix by a 2x3", "(3)", ".T"):
        A @ A
    with refused(ShapeError, "2x3", "length 2", "(3)", "theta needs an entry"):
        A @ Vector(1, 2)
    with refused(ShapeError, "per column (3)", "with_intercept"):
        A @ Vector(1, 2, 3, 4)
    with refused(ShapeError, "length 3 by a 2x3", "per row (2)"):
        Vector(1, 2, 3) @ A
    with refused(ShapeError, "length 2 as a row of a 2x3"):
        A[0] = [1, 2]
    with refused(TypeError, "row 1 is 5"):
        A[1] = 5
    with refused(TypeError, "another Matrix", "list"):
        A.is_close(ROWS)
    for bad in (lambda: A @ 2, lambda: 2 @ A):
        with refused(TypeError, "unsupported operand"):
            bad()
    with refused(ValueError, "negative"):
        Matrix.identity(-1)


def test_comparing():
    A = Matrix(ROWS)
    assert A.is_close(A * (1 + 1e-10))
    assert (0 * A).is_close(0 * A + 1e-13)
    assert A.is_close(1.05 * A, rel_tol=0.1)
    assert A.is_close(A + 0.05, abs_tol=0.1)
    for other in (A[:1], A + 1e-7):
        assert not A.is_close(other)
        assert other != A
    assert A != ROWS


def test_printing():
    A = Matrix([[1, -20], [300, 4]])
    assert repr(A) == "Matrix([[1, -20], [300, 4]])"
    assert str(A) == "[  1  -20]\n[300    4]"
    assert f"{A:.1f}" == "[  1.0  -20.0]\n[300.0    4.0]"
    assert A._repr_latex_() == r"$\begin{bmatrix} 1 & -20 \\ 300 & 4 \end{bmatrix}$"
