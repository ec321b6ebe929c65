"""The worked steps for spaces, eigenvalues and factorizations."""

import math
import re
from fractions import Fraction as F
from random import Random

import pytest
import sympy
from hypothesis import given

import fromscratch as fs
from fromscratch import Matrix, Vector, explain
from tests.support import any_rank, refused
from tests.worked import blackboard


def lines(*args):
    return str(explain(*args)).splitlines()


@pytest.mark.parametrize("convert", [int, F, float])
def test_results_are_the_functions_own_and_latex_is_balanced(convert):
    A, v = Matrix([[4, 1], [2, 3]]).map(convert), Vector(1, 4).map(convert)
    wide, swap = Matrix([[0, 2, 4], [1, 1, 1]]).map(convert), Matrix([[0, 1], [1, 0]]).map(convert)
    spaces = fs.rank, fs.null_space, fs.column_space, fs.row_space, fs.left_null_space
    others = fs.is_independent, fs.is_echelon, fs.is_rref, fs.lu
    for function, *args in (
        *((f, M) for f in (*spaces, *others) for M in (A, wide, wide.T, 0 * A)),
        *((f, A) for f in (fs.characteristic_polynomial, fs.eigenvalues, fs.diagonalize)),
        *((fs.matrix_power, A, n) for n in (-3, 0, 1, 6)),
        *((f, v, A) for f in (fs.in_span, fs.coordinates, fs.project)),
        *((f, A, v) for f in (fs.solution_set, fs.least_squares, fs.normal_equations)),
        *((fs.solution_set, wide, v), (fs.eigenspace, A, 2), (fs.steady_state, swap)),
        *((fs.project, v, A[0]), (fs.project, v, 0 * A), (fs.min_max, v)),
    ):
        worked = explain(function, *args)
        latex = worked.latex()
        assert repr(worked.result) == repr(function(*args))
        assert str(worked).isascii()
        assert latex.count("{") == latex.count("}")
        assert len(re.findall(r"\\left[(\[]", latex)) == len(re.findall(r"\\right[)\]]", latex))
        assert not re.search(r"<-|\*|~|\$|sqrt\(|(?<!\\)lambda|\\text\{[^}]*[_^]", latex)


@given(any_rank())
def test_the_vectors_shown_are_sympys(A):
    S = sympy.Matrix([list(row) for row in A])
    for function, basis in ((fs.null_space, S.nullspace()), (fs.column_space, S.columnspace())):
        shown = re.findall(r"^v\d = \((.*)\)$", str(explain(function, A)), re.MULTILINE)
        assert shown == [", ".join(map(str, v)) for v in basis]


@pytest.mark.parametrize("n", [1, 2, 3, 4])
def test_every_line_about_the_polynomial_is_true(n):
    random, x = Random(n), sympy.Symbol("L")
    for _ in range(12):
        rows = [[random.choice([0, 0, 1, -1, 2, F(1, 2)]) for _ in range(n)] for _ in range(n)]
        text = str(explain(fs.eigenvalues, Matrix(rows)))
        claims = re.findall(r"^p\(lambda\) = ([^M\n]*)$", text, re.M)
        assert claims
        for side in " = ".join(claims).split(" = "):
            assert (
                sympy.expand(blackboard.value(side) - sympy.Matrix(rows).charpoly(x).as_expr()) == 0
            )


def test_eigenvalues_as_on_the_board():
    assert lines(fs.eigenvalues, Matrix([[2, 1, 0], [1, 3, 1], [0, 1, 2]]))[-7:] == [
        "p(lambda) = lambda^3 - 7lambda^2 + 14lambda - 8",
        "Try simple numbers: p(1) = 0. Divide out that factor:",
        "p(lambda) = (lambda - 1) (lambda^2 - 6lambda + 8)",
        "In factors:",
        "p(lambda) = (lambda - 1) (lambda - 2) (lambda - 4)",
        "The eigenvalues are the roots, each as often as it occurs:",
        "lambda = 1, 2, 4",
    ]
    assert "lambda = (1 +- sqrt(5)) / 2" in lines(fs.eigenvalues, Matrix([[1, 1], [1, 0]]))
    assert lines(fs.eigenvalues, Matrix([[1, -2], [2, 1]]))[-1] == "lambda = 1 - 2i, 1 + 2i"


def test_every_real_eigenvalue_has_steps_rounding_and_all():
    A = Matrix([[1, 1, 0], [1, 0, 2], [3, 1, -5]])
    for value in fs.eigenvalues(A):
        assert explain(fs.eigenspace, A, value).result == fs.eigenspace(A, value)


@pytest.mark.parametrize("convert", [int, float])
def test_why_a_matrix_is_not_diagonalizable(convert):
    for rows, reason in (
        ([[1, 1], [0, 1]], "1 independent eigenvector"),
        ([[0, -1], [1, 0]], "real"),
    ):
        worked = explain(fs.diagonalize, Matrix(rows).map(convert))
        assert worked.result is None
        assert reason in worked.steps[-1].text


def test_conclusions():
    A = Matrix([[1, 2], [2, 4]])
    assert lines(fs.solution_set, A, Vector(3, 6))[-1] == "x = (3, 0) + t (-2, 1)"
    assert lines(fs.in_span, Vector(3, 6), A)[-1] == "v = 3 C1"
    assert lines(fs.in_span, Vector(3, 7), A)[-1].endswith("v is not in the span.")
    assert lines(fs.is_independent, A)[-2] == "C2 = 2 C1"
    assert "v = 3 (1, 1) + 2 (1, -1)" in lines(
        fs.coordinates, Vector(5, 1), Matrix([[1, 1], [1, -1]])
    )
    assert lines(fs.steady_state, Matrix([[9, 5], [1, 5]]).exact() / 10)[-1].endswith("(5/6, 1/6)")
    assert "A^13 = A^8 A^4 A^1 =" in lines(fs.matrix_power, A, 13)
    assert lines(fs.project, Vector(1, 2), Vector(3, 4))[-1].endswith("u = (33/25, 44/25)")
    assert lines(fs.min_max, Vector(-1, 0, 3))[-1].endswith("= (0, 1/4, 1)")


@pytest.mark.parametrize("convert", [int, F, float])
def test_the_steps_lead_to_the_reason_why_there_is_no_answer(convert):
    def of(*rows):
        return Matrix(rows).map(convert)

    for reason, *call in (
        ("C2 = 2 C1\nSo the columns are not", fs.coordinates, Vector(1, 2), of([1, 2], [2, 4])),
        ("v is not in the span", fs.coordinates, Vector(1, 3), of([1], [2])),
        ("4 is no eigenvalue.\nThe nearest one is 3", fs.eigenspace, of([2, 1], [1, 2]), 4),
        ("no eigenvalue.\nThe nearest one is", fs.eigenspace, of([0, -1], [1, 0]), 0),
        ("v2 = (0, 1)\nMore than one vector is steady", fs.steady_state, of([1, 0], [0, 1])),
        ("it has no inverse", fs.matrix_power, of([1, 1], [1, 1]), -2),
    ):
        worked = explain(*call)
        assert worked.result is None
        assert reason in str(worked).replace("\n\n", "\n")


def test_bad_input_is_an_error_and_not_a_missing_answer():
    with refused(ValueError, "rows of P sum to 1", "transpose"):
        explain(fs.steady_state, Matrix([[0.8, 0.2], [0.3, 0.7]]))
    for value, phrase in ((complex(1, math.inf), "finite"), (math.nan, "finite")):
        with refused(ValueError, phrase):
            explain(fs.eigenspace, Matrix([[0, -1], [1, 0]]), value)


def test_the_discriminant_of_decimals_holds_no_rounding():
    assert lines(fs.eigenvalues, Matrix([[0.2, 0.1], [-0.1, 0]]))[-1] == "lambda = 0.1, 0.1"
    assert "lambda = (0.2 +- sqrt(0.08)) / 2" in lines(
        fs.eigenvalues, Matrix([[0.2, 0.1], [0.1, 0]])
    )


def test_limits():
    assert explain(fs.inverse, 2 * Matrix.identity(25).exact()).result == Matrix.identity(25) / 2
    with refused(ValueError, "A is 26x26", "25 rows"):
        explain(fs.inverse, Matrix.identity(26))
    with refused(ValueError, "120 digits"):
        explain(fs.det, 10**9 * Matrix.identity(25))
    with refused(ValueError, "1,001 numbers"):
        explain(fs.variance, Vector.ones(1001))
    with refused(ValueError, "1,000 at most"):
        explain(fs.matrix_power, Matrix([[2]]), 10**9)
    with refused(ValueError, "1,000 digits"):
        explain(fs.matrix_power, Matrix([[10**100]]), 1000)
