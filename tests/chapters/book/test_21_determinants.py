"""The numbers of "Determinants". test_numbers.py compares them with the text."""

import math

import pytest
import sympy as sp
from sympy.abc import a, b, c, d, k

from tests.chapters.exact import same
from tests.chapters.paper import Answer, M, V, beside
from tests.chapters.reading import Chapter

EXPANDED, ELIMINATED = M("2 1 3; 4 0 5; 1 2 6"), M("0 1 2; 2 4 6; 1 5 4")
FIELD = [(10, 10), (70, 20), (80, 60), (40, 40), (20, 70)]


def with_determinant(value, n):
    """A matrix that is neither symmetric nor diagonal."""
    return sp.ones(n).upper_triangular() * sp.diag(value, sp.eye(n - 1))


def running_text():
    yield from FIELD
    rectangle, pieces = (a + b) * (c + d), a * c / 2 + b * c + b * d / 2
    assert sp.expand(rectangle - 2 * pieces) == sp.Matrix([[a, b], [c, d]]).det()
    yield from (rectangle - 2 * pieces, sp.Matrix([[a, b], [c, d]]).cofactor_matrix())
    yield sp.Matrix([[2, 1, a], [0, 2, b], [0, 0, c]]).det() / c
    yield sp.Matrix(3, 3, lambda i, j: (-1) ** (i + j))
    yield from (EXPANDED, EXPANDED.minor(0, 1), *EXPANDED.cofactor_matrix()[0, :])
    yield from (EXPANDED.adjugate(), (sp.eye(20) / 10).det())
    assert math.factorial(20) > 10**18
    assert 20**3 / 3 < 3000
    yield from (10**18, 3000)


def example_positive_negative_and_zero():
    for A in M("3 1; 1 2"), M("1 3; 2 1"), M("4 2; 2 1"):
        yield from (A, A.det())


def example_the_area_of_a_triangle():
    p, q, r = V(1, 1), V(4, 2), V(2, 5)
    yield from (p, q, r, q - p, r - p, sp.Triangle(*map(tuple, (p, q, r))).area)


def example_a_determinant_by_elimination():
    yield from (ELIMINATED, ELIMINATED.det())


def example_using_only_the_rules():
    A, B = with_determinant(5, 3), with_determinant(-2, 3)
    yield from (A.det(), B.det(), (2 * A.T * B.inv()).det())


def example_two_expansions_of_one_matrix():
    yield from (EXPANDED, EXPANDED.det())
    yield from (EXPANDED.minor_submatrix(i, j) for i, j in [(0, 0), (0, 1), (0, 2), (2, 1)])


def example_four_rows():
    A = M("1 2 0 3; 2 1 1 0; 0 1 0 2; 5 3 2 5")
    yield from (A, A.det())


def example_a_matrix_with_a_letter():
    A = M("1 2 0; 1 k 3; 0 1 k")
    yield from (A, A.det(), *sp.solve(A.det(), k))


def example_cramers_rule():
    A, right = M("3 2; 1 4"), V(4, -2)
    yield from (A, right, beside(right, A[:, 1]), beside(A[:, 0], right), *A.solve(right))


def example_the_field():
    for p, q in zip(FIELD, FIELD[1:] + FIELD[:1]):
        yield beside(V(*p), V(*q))
    yield from (sp.Polygon(*FIELD).area, sp.Polygon(*FIELD[::-1]).area)


def question_1():
    A, area = M("2 5; 3 4"), 6
    yield from (A, area, A.det(), Answer(det=A.det(), area=area * abs(A.det())))


def question_2():
    A = M("1 2 1; 2 4 5; 1 4 0")
    yield from (A, A.det(), Answer(det=A.det()))


def question_3():
    A = with_determinant(3, 4)
    p, q, r = (-A).det(), (A.T * A).det(), (2 * A.inv()).det()
    yield from (A.rows, A.inv().det(), p, q, r, Answer(p=p, q=q, r=r))


def question_4():
    A = M("1 4 2; 3 5 7; 0 0 2")
    yield from (A, A.cofactor(0, 1), A.det(), Answer(C=A.cofactor(0, 1), det=A.det()))


def question_5():
    A, right = M("5 3; 7 5"), V(1, 3)
    yield from (A, beside(A[:, 0], right), Answer(x2=A.solve(right)[1]))


def question_6():
    corners = (2, 1), (3, 6), (7, 2)
    area = abs(sp.Triangle(*corners).area)
    yield from (*corners, area, Answer(area=area))


def question_7():
    edges = V(1, 0, 2), V(0, 3, 1), V(2, 1, 1)
    volume = abs(edges[0].dot(edges[1].cross(edges[2])))
    yield from (*edges, beside(*edges), volume, Answer(volume=volume))


def question_8():
    A = M("2 0 1 3; 1 0 0 2; 4 3 5 1; 0 0 2 1")
    yield from (A, A.det(), Answer(det=A.det()))


def question_9():
    A = with_determinant(4, 3)
    u, v, w = A[0, :], A[1, :], A[2, :]
    value = sp.Matrix.vstack(v, u + 5 * v, 3 * w - u).det()
    yield from (A.det(), 5, value, Answer(det=value))


def question_10():
    A = M("k 1 0; 4 k 5; 0 1 k")
    yield from (A, A.det(), *sp.solve(A.det(), k), Answer(k=sp.solve(A.det(), k)))


def question_11():
    A = M("1 2 0; 0 1 3; 2 0 1")
    yield from (A, A.det(), A.inv()[0, 1], Answer(det=A.det(), entry=A.inv()[0, 1]))


def question_12():
    A, B = sp.Matrix(2, 2, sp.symbols("a:4")), sp.Matrix(2, 2, sp.symbols("b:4"))
    yield Answer(statement=str(sp.expand((A * B).det() - (B * A).det()) == 0).lower())


def test_the_library_agrees_with_the_theorems(chapter_run):
    chapter = Chapter("21_determinants", chapter_run)
    assert same(chapter.value("det A"), [EXPANDED.det()])
    assert same(chapter.value("det B"), [ELIMINATED.det()])
    assert same(chapter.value("det(AB)"), [EXPANDED.det() * ELIMINATED.det()])
    assert same(chapter.value("det(A^T)"), [EXPANDED.det()])


def test_a_tiny_determinant_with_full_rank(chapter_run):
    chapter = Chapter("21_determinants", chapter_run)
    assert chapter.value("det") == pytest.approx([1e-20], abs=0, rel=1e-6)
    assert chapter.value("rank") == [20]
