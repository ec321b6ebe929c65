"""The numbers of "Gram-Schmidt and QR". test_numbers.py compares them with the text."""

import numpy as np
import pytest
import sympy as sp

from tests.chapters.paper import Answer, M, V, beside
from tests.chapters.reading import Chapter

A1, A2 = V(1, 1, 0), V(3, 1, 1)
THREE = V(1, 0, 1, 0), V(2, 1, 1, 0), V(1, 3, 1, 2)
XS, YS = V(1, 7, 9, 15), V(3, 5, 9, 11)
LINE = beside(sp.ones(4, 1), XS)


def rests(*vectors):
    return sp.GramSchmidt(list(vectors))


def units(*vectors):
    return sp.GramSchmidt(list(vectors), orthonormal=True)


def running_text():
    X = M("1 1; 0.001 0; 0 0.001")
    assert {f"{float(entry):.6g}" for entry in X.T * X} == {"1"}
    yield from (X, X.T * X, V(3, 4), *rests(V(2, 1), V(3, 4)))
    yield from (M("0 3; 2 4"), *M("0 3; 2 4").QRdecomposition())
    a1, a2, a3 = THREE
    yield a3 - a3.project(a1) - a3.project(a2)
    yield 1967  # The year of Longley's paper.


def example_an_orthonormal_basis_of_a_plane():
    yield from (A2, A1.dot(A2), *rests(A1, A2), *units(A1, A2))


def example_projecting_with_the_new_basis():
    A, b = beside(A1, A2), V(2, 4, 5)
    p = A * A.solve_least_squares(b)
    assert beside(*rests(A1, A2)).solve(p) == V(3, 1)
    yield from (b, p, b - p)


def example_three_vectors():
    _, u2, u3 = rests(*THREE)
    yield from (*THREE, u2, 2 * u2, u3, *units(*THREE))


def example_q_and_r_with_roots():
    yield from (beside(A1, A2), *units(A1, A2), *rests(A1, A2), *beside(A1, A2).QRdecomposition())


def example_a_line_by_qr():
    Q, R = LINE.QRdecomposition()
    yield from (XS, YS, sum(XS) / 4, Q.T, R, Q.T * YS, *LINE.solve_least_squares(YS))


def example_the_cost_without_the_residuals():
    p = LINE * LINE.solve_least_squares(YS)
    yield from (YS.dot(YS), p.dot(p), YS - p, (YS - p).dot(YS - p))


def example_a_reflection_that_makes_a_zero():
    a = V(3, 4)
    v = a + a.norm() * V(1, 0)
    yield from (a, a.norm(), v, a - 2 * a.project(v))


def question_1():
    a1, a2 = V(1, 2, 2), V(4, 3, 4)
    u2, q2 = rests(a1, a2)[1], units(a1, a2)[1]
    yield from (a1, a2, u2, u2.norm(), q2, Answer(u2=u2, q2=q2))


def question_2():
    vectors = V(1, 1, 1), V(1, 0, -1), V(4, 0, 2)
    yield from (*vectors, Answer(u3=rests(*vectors)[2]))


def question_3():
    A = M("4 5; 3 10")
    Q, R = A.QRdecomposition()
    yield from (A, Q, R, Answer(Q=Q, R=R))


def question_4():
    Q, R, y = M("1 2; 2 1; 2 -2") / 3, M("1 3; 0 2"), V(5, 8, 3)
    theta = (Q * R).solve_least_squares(y)
    yield from (Q, R, y, Q.T * y, theta, Answer(theta=theta))


def question_5():
    length = sp.sqrt(9**2 - V(4, 7).norm() ** 2)
    yield from (9, V(4, 7), length, Answer(length=length))


def question_6():
    vectors = V(1, 0, 1), V(3, 2, 1)
    q1, q2 = units(*vectors)
    yield from (*vectors, rests(*vectors)[1].norm(), q1, q2, Answer(q1=q1, q2=q2))


def question_7():
    A = M("1 3 4; 1 1 2; 1 3 2; 1 1 0")
    Q, R = A.QRdecomposition()
    yield from (A, Q, 2 * Q, R, Answer(Q=Q, R=R))


def question_8():
    u1, normal = V(1, -1, 0), V(1, 1, 2)
    [u2] = beside(u1, normal).T.nullspace()
    yield from (u1, -u2, Answer(u2=u2))


def question_9():
    vectors = V(1, 1, 0), V(0, 1, 1), V(2, 5, sp.Symbol("h"))
    [h] = sp.solve(beside(*vectors).det())
    yield from (*vectors, Answer(h=h))


def question_10():
    x, y = V(1, 1, 5, 5), V(2, 4, 9, 13)
    X = beside(sp.ones(4, 1), x)
    Q, R = X.QRdecomposition()
    yield from (x, y, rests(X[:, 0], x)[1], R, Q.T * y)
    yield Answer(R=R, theta=X.solve_least_squares(y))


def question_11():
    R = M("2 5 1; 0 3 4; 0 0 2")
    yield from (R, Answer(volume=abs((M("1 2 2; 2 1 -2; 2 -2 1") / 3 * R).det())))


def question_12():
    one_way, other_way = units(V(1, 0), V(1, 1)), units(V(1, 1), V(1, 0))
    yield from (*one_way, other_way[0], Answer(statement=str(other_way[0] in one_way).lower()))


@pytest.fixture
def chapter(chapter_run):
    return Chapter("14_orthogonality", chapter_run)


def test_the_library_fits_the_line(chapter):
    assert chapter.value("theta") == pytest.approx(
        np.polyfit([1, 7, 9, 15], [3, 5, 9, 11], 1)[::-1]
    )


def test_qr_keeps_more_digits_on_longley(chapter):
    assert chapter.says("at least four more digits")
    assert chapter.value("by the normal equations") + 4 <= chapter.value("by QR")
    assert len(chapter.variables["longley"].y) == 16


def test_plain_gram_schmidt_loses_its_right_angles(chapter):
    last = chapter.variables["table"][-1]
    assert last["columns"] == 12
    assert last["our recipe"] > 0.9
    assert last["the library's qr"] < 1e-14
