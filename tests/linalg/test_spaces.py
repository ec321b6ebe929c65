from fractions import Fraction as F

import pytest
from hypothesis import given
from hypothesis import strategies as st

import fromscratch as fs
from fromscratch import Matrix, ShapeError, SingularMatrixError, Vector
from tests.support import (
    any_rank,
    assert_near,
    invertible,
    kinds,
    refused,
    sizes,
    symbolic,
    vectors,
)


@st.composite
def systems(draw):
    """A and b, where b is as often in the column space as it is anywhere."""
    A = draw(any_rank())
    return A, draw(st.one_of(vectors(len(A)), vectors(A.shape[1]).map(A.__matmul__)))


@given(any_rank())
def test_the_four_subspaces(A):
    (m, n), r = A.shape, symbolic(A).rank()
    rows, left = fs.row_space(A), fs.left_null_space(A)
    assert symbolic(rows.T) == symbolic(A).rref()[0][:r, :]
    assert [symbolic(y) for y in left.T] == symbolic(A).T.nullspace()
    assert (rows.shape, left.shape) == ((n, r), (m, m - r))
    assert rows.T @ fs.null_space(A) == Matrix.zeros(r, n - r)
    assert left.T @ fs.column_space(A) == Matrix.zeros(m - r, r)
    assert all(map(fs.is_independent, (rows, left)))


@given(systems())
def test_the_solution_set(system):
    A, b = system
    particular, directions = fs.solution_set(A, b)
    assert [symbolic(v) for v in directions.T] == symbolic(A).nullspace()
    pivots = symbolic(A).row_join(symbolic(b)).rref()[1]
    assert (particular is None) == (A.shape[1] in pivots) == (not fs.in_span(b, A))
    if particular is not None:
        assert A @ particular == b
        assert not any(x for j, x in enumerate(particular) if j not in pivots)
        assert kinds(particular) == {F}


@given(systems(), st.sampled_from([1e-30, 1.0, 1e30]))
def test_floats_get_the_same_verdicts_in_any_unit(system, unit):
    A, b = system
    exact, rounded = fs.solution_set(A, b), fs.solution_set(A.map(float), b * unit)
    assert fs.is_independent(A * unit) is (symbolic(A).rank() == A.shape[1])
    assert fs.in_span(b * unit, A.map(float)) is (exact.particular is not None)
    assert rounded.directions.shape == exact.directions.shape
    assert (rounded.particular is None) == (exact.particular is None)


@pytest.mark.parametrize("typed", [lambda x: x, lambda x: x / 10, lambda x: x.exact() / 7])
def test_a_solution_set_prints_in_parametric_form(typed):
    def printed(rows, *b):
        return str(fs.solution_set(typed(Matrix(rows)), typed(Vector(*b))))

    assert printed([[1, 1], [1, -1]], 3, 1) == "x = (2, 1)"
    assert printed([[1, 2], [3, 6]], 3, 9) == "x = (3, 0) + t (-2, 1)"
    assert printed([[1, 2, -4]], 8) == "x = (8, 0, 0) + t1 (-2, 1, 0) + t2 (4, 0, 1)"
    assert printed([[1, 2], [3, 6]], 3, 8) == printed([[0]], 1) == "no solution"
    assert printed([[0]], 0) == "x = (0) + t (1)"


def test_a_notebook_typesets_a_solution_set():
    assert fs.solution_set(Matrix([[0]]), Vector(1))._repr_latex_() == "no solution"
    assert fs.solution_set(Matrix([[2, 4]]).exact(), Vector(2))._repr_latex_() == (
        r"$x = \begin{bmatrix} 1 \\ 0 \end{bmatrix} + t \begin{bmatrix} -2 \\ 1 \end{bmatrix}$"
    )


@given(invertible(), sizes, st.data())
def test_coordinates_undo_a_combination(A, columns, data):
    basis = A[:, :columns]
    c = data.draw(vectors(basis.shape[1]))
    assert fs.coordinates(basis @ c, basis) == c
    rounded = fs.coordinates((basis @ c).map(float), basis)
    assert_near(rounded, c, 1e-13 * fs.condition_number(basis))


def test_the_empty_basis_spans_only_zero():
    nothing = fs.null_space(Matrix.identity(2))
    assert fs.is_independent(nothing)
    assert (fs.in_span(Vector(0, 0), nothing), fs.in_span(Vector(0, 1e-300), nothing)) == (
        True,
        False,
    )
    assert fs.coordinates(Vector(0, 0), nothing) == Vector()
    assert fs.project(Vector(1, 2), nothing) == Vector(0, 0)


def test_refusals():
    line, v = Matrix([[1], [2]]), Vector(1, 2)
    with refused(ValueError, "not in the span", "project(v, basis)"):
        fs.coordinates(Vector(1, 3), line)
    with refused(SingularMatrixError, "column 1 equals 2 * column 0", "independent"):
        fs.coordinates(v, Matrix([[1, 2], [2, 4]]))
    for function in (fs.in_span, fs.coordinates):
        with refused(ShapeError, "2x1 matrix and v has length 3"):
            function(Vector(1, 2, 3), line)
        with refused(TypeError, "from_columns"):
            function(v, [v])
        with refused(TypeError, "wrong way round"):
            function(line, v)
    with refused(TypeError, "from_columns"):
        fs.is_independent([v, v])
    with refused(ShapeError, "b has length 1"):
        fs.solution_set(line, Vector(1))
