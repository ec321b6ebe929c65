"""The numbers of "Matrix algebra, inverses and LU". test_numbers.py compares them with the text."""

import numpy as np
import sympy as sp
from sympy.abc import h, t

from tests.chapters.exact import same
from tests.chapters.paper import Answer, M, V, beside, rref
from tests.chapters.reading import Chapter

CAMERA = M("1 1 0; 2 3 1; 0 3 4")
SMALL, SINGULAR = M("2 1; 1 1"), M("1 2; 2 4")
TO_FACTORIZE, NEEDS_A_SWAP = M("2 1 3; 4 5 7; -2 8 4"), M("0 1 1; 1 2 1; 2 7 9")
I2, I3 = sp.eye(2), sp.eye(3)


def factors(A):
    L, U, swaps = A.LUdecomposition()
    assert not swaps
    return L, U


def adding(c, source, target, n=2):
    """The elementary matrix that adds c times one row to another, counted from 1."""
    return sp.eye(n).elementary_row_op("n->n+km", row=target - 1, k=c, row2=source - 1)


def rod(n):
    return 2 * np.eye(n, dtype=int) - np.eye(n, k=1, dtype=int) - np.eye(n, k=-1, dtype=int)


def running_text():
    yield from (SINGULAR, -SINGULAR.nullspace()[0], 10, sp.Rational(1, 5))
    yield from (adding(-2, 1, 2), I2.elementary_row_op("n<->m", row1=0, row2=1))
    yield from (sp.diag(1, 5), sp.diag(2, 5))
    upper, lower, neither = M("1 3; 0 2"), M("1 0; 3 2"), M("0 1; 3 2")
    assert [(A.is_upper, A.is_lower) for A in (upper, lower, neither)] == [(1, 0), (0, 1), (0, 0)]
    yield from (upper, lower, neither)
    L, U = factors(M("1 3; 2 7"))
    yield from (L, U, L * sp.diag(1, 2), sp.diag(1, 2).inv() * U)
    yield from (5 * sp.Matrix(rod(4)).inv(), SMALL * SMALL.applyfunc(lambda x: 1 / x))
    yield from (*factors(CAMERA), SMALL[:, 0])
    yield from range(4, 12)  # The numbers of the laws and of the theorem's statements.
    n = 1000
    assert np.count_nonzero(np.linalg.inv(rod(n))) == 10**6
    assert 2 * np.count_nonzero(np.linalg.cholesky(rod(n))) < 4 * n  # It has the zeros of L.
    yield from (n, 4 * n)


def example_multiplying_out_a_square():
    A, B = M("0 1; 0 0"), M("0 0; 1 0")
    assert A**2 == B**2 == sp.zeros(2)
    assert (A + B) ** 2 == I2
    yield from (A, B, A * B, B * A, 2 * A * B)


def example_with_and_without_an_inverse():
    assert SINGULAR.rank() == 1
    yield from (SMALL, SMALL.inv(), SINGULAR)


def example_solving_with_the_formula():
    A, b = M("3 2; 5 4"), V(7, 13)
    yield from (A, b, A.det(), A.inv(), A.adjugate(), A.solve(b))


def example_the_cameras_inverse():
    b = V(4, 11, 11)
    yield from (beside(CAMERA, I3), rref(beside(CAMERA, I3)), CAMERA.inv(), b, CAMERA.solve(b))


def example_the_recipe_stops():
    A = CAMERA[:2, :].col_join(M("0 3 3"))
    assert A.rank() == 2
    yield from (A[2, :].T, beside(A, I3))


def example_a_matrix_equation():
    A, B = M("3 1; 1 2"), M("1 2; 0 1")
    X = B * (A - I2).inv()
    assert X * A == X + B
    yield from (A, B, A - I2, X, X * A)


def example_a_matrix_as_a_product_of_steps():
    A, E1, E2 = M("1 3; 2 7"), adding(-2, 1, 2), adding(-3, 2, 1)
    assert E2 * E1 * A == I2
    yield from (A, E1, E2, E1.inv(), E2.inv())


def example_finding_l_and_u():
    yield from (TO_FACTORIZE, *factors(TO_FACTORIZE))


def example_solving_with_l_and_u():
    (L, U), b = factors(TO_FACTORIZE), V(1, 7, 10)
    yield from (b, beside(L, b), *L.solve(b), beside(U, L.solve(b)), TO_FACTORIZE.solve(b))


def example_a_swap_first():
    L, U, swaps = NEEDS_A_SWAP.LUdecomposition()
    P = I3.permuteFwd(swaps)
    yield from (NEEDS_A_SWAP, P, P * NEEDS_A_SWAP, L, U)


def question_1():
    p, q = sp.Poly(sp.rem((t + 1) * (t - 3), t**2 - 5)).all_coeffs()
    yield from (5, p, q, Answer(p=p, q=q))


def question_2():
    A = M("4 3; 2 1")
    yield from (A, A.det(), A.inv(), Answer(inverse=A.inv()))


def question_3():
    A = M("1 0 2; 0 1 0; 1 1 3")
    yield from (A, A.inv(), Answer(inverse=A.inv()))


def question_4():
    v, w = V(1, 2, 4), V(0, 5, 1)
    largest_rank = 3 - (v - w).rank()
    yield from (v, w, Answer(invertible=largest_rank == 3, onto=largest_rank == 3))


def question_5():
    A, B = M("1 2; 0 1").inv(), M("1 0; 3 1").inv()
    yield from (A.inv(), B.inv(), (A * B).inv(), Answer(inverse=(A * B).inv()))


def question_6():
    A = M("3 1; -6 2")
    L, U = factors(A)
    yield from (A, L, U, Answer(L=L, U=U))


def question_7():
    A = M("0 1 1; 1 1 0; 2 2 2")
    yield from (A, A.inv(), Answer(inverse=A.inv()))


def question_8():
    A = sp.Matrix([[1, 2, 0], [0, 1, 3], [1, 0, h]])
    [value] = sp.solve(A.det())
    yield from (A, value, Answer(h=value))


def question_9():
    A, B, C = M("1 1; 0 1"), M("1 0; 2 1"), M("5 2; 4 1")
    X = A.inv() * C * B.inv()
    yield from (A, B, C, A.inv(), B.inv(), X, Answer(X=X))


def question_10():
    A, b = M("1 2 1; 3 8 4; -2 4 5"), V(1, 2, -3)
    L, U = factors(A)
    yield from (A, b, L, U, *L.solve(b), A.solve(b), Answer(L=L, U=U, x=A.solve(b)))


def question_11():
    E = adding(4, 3, 1, n=3)
    yield from (E, E.inv(), Answer(E=E, F=E.inv()))


def question_12():
    p, q = sp.Poly(sp.invert(t, t**2 + 2 * t - 4)).all_coeffs()
    yield from (4, p, q, Answer(p=p, q=q))


def question_13():
    A = sp.diag(1, 0)
    assert A**2 == A
    yield from (A, Answer(statement=str(A in (sp.zeros(2), I2)).lower()))


def test_the_library_inverts_the_camera(chapter_run):
    assert same(Chapter("27_inverses", chapter_run).value("A^-1"), CAMERA.inv())


def test_the_library_factorizes_as_sympy_does(chapter_run):
    chapter, A = Chapter("27_inverses", chapter_run), sp.Matrix(rod(4))
    assert same(chapter.value("P"), I3.permuteBkwd(NEEDS_A_SWAP.LUdecomposition()[2]))
    ours = chapter.variables["factors"]
    assert (sp.Matrix(list(map(list, ours.L))), sp.Matrix(list(map(list, ours.U)))) == factors(A)
    assert same(chapter.value("temperatures"), list(A.solve(V(0, 5, 0, 0))))
