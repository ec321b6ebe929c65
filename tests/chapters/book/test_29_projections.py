"""The numbers of "Projections and orthogonal matrices". test_numbers.py compares them."""

import sympy as sp

from tests.chapters.exact import same
from tests.chapters.paper import Answer, M, V, beside, rref
from tests.chapters.reading import Chapter

A1, A2, B = V(1, -1, 0), V(0, 1, -1), V(3, 2, -2)
WALK = beside(A1, A2)
NETWORK, MEASURED = M("1 0 0; -1 1 0; 0 -1 0; 0 -1 1; 0 0 -1"), V(3, 2, -2, 4, -5)
SINGULAR = M("1 0 1; 0 1 1; 1 2 3")


def projector(*columns):
    return beside(*columns) * beside(*columns).pinv()


def complement(*vectors):
    return beside(*vectors).T.nullspace()


def running_text():
    yield from (B, projector(WALK) * B, *SINGULAR.nullspace())
    high = V(3, 2, 1)
    yield from (high, projector(V(1, 0, 0), V(0, 1, 0)) * high, V(3, 0, 0), high - V(3, 0, 0))
    assert A1.dot(B - WALK * V(1, 1)) == 0 != A2.dot(B - WALK * V(1, 1))
    slanted = M("1 2; 0 0")
    assert slanted**2 == slanted
    yield from (slanted, slanted * V(0, 1))
    turn = M("3 -4; 4 3")
    assert turn.T * turn == 25 * sp.eye(2)
    yield from (turn, turn / 5, turn[:, 0], turn[:, 1], turn[:, 0].norm(), sp.eye(3)[:, :2])
    yield from (*MEASURED, *(MEASURED - projector(NETWORK) * MEASURED))
    yield projector(A1) * B + projector(A2) * B


def example_projecting_on_a_line():
    b, u, below = V(1, 3), V(4, 2), V(1, 0.5)
    p = projector(u) * b
    yield from (b, u, p, b - p, (b - p).norm(), below, b - below)
    assert projector(u) * below == below
    assert (b - below).norm() > (b - p).norm()


def example_the_complement_of_a_plane():
    yield from (A1, A2, WALK.T, rref(WALK.T), *complement(WALK))


def example_four_subspaces_at_right_angles():
    yield from (SINGULAR, rref(SINGULAR), *SINGULAR.nullspace(), -complement(SINGULAR)[0])


def example_correcting_the_walk():
    p = projector(WALK) * B
    assert WALK.solve(p) == V(2, 3)
    yield from (WALK, B, beside(WALK.T * WALK, WALK.T * B), p, B - p)


def example_the_walk_with_an_orthogonal_basis():
    u = V(1, 1, -2)
    assert projector(A1, u) == projector(WALK)
    yield from (A1, u, B, *beside(A1, u).solve_least_squares(B), projector(WALK) * B)


def example_the_matrix_that_corrects_every_walk():
    yield from (WALK.T * WALK, projector(WALK), sp.eye(3) - projector(WALK))
    yield 3 * projector(V(1, 1, 1))


def example_solving_with_no_elimination():
    Q, b = M("2 -1 2; 2 2 -1; -1 2 2") / 3, V(3, 0, 3)
    assert sp.eye(3) == Q.T * Q
    yield from (Q, b, Q.solve(b))


def question_1():
    b, u = V(6, 1, 5), V(1, 2, 2)
    p = projector(u) * b
    yield from (b, u, p, Answer(p=p, r=b - p))


def question_2():
    v, w = V(1, 2, 0), V(0, 1, 3)
    [x] = complement(v, w)
    yield from (v, w, beside(v, w).T, x, Answer(x=x))


def question_3():
    b, v, w = V(4, 1, 3), V(1, 1, 0), V(0, 1, 1)
    A, p = beside(v, w), projector(v, w) * b
    yield from (b, v, w, A.T * A, A.T * b, beside(A.T * A, A.T * b), p, b - p, Answer(p=p))


def question_4():
    basis, b = (V(1, 1, 0), V(1, -1, 1), V(1, -1, -2)), V(5, 1, -1)
    assert (beside(*basis).T * beside(*basis)).is_diagonal()
    yield from (*basis, b, Answer(c=beside(*basis).solve(b)))


def question_5():
    u = V(1, 3)
    yield from (u, u * u.T, projector(u), Answer(P=projector(u)))


def question_6():
    first, (a, b) = V(5, 12) / 13, sp.symbols("a b")
    Q = beside(first, V(a, b))
    [second] = map(sp.Matrix, sp.solve([*(Q.T * Q - sp.eye(2)), Q.det() + 1], [a, b]))
    yield from (Q, second, -second, Answer(a=second[0], b=second[1]))


def question_7():
    v, w = V(1, 1, 0, 2), V(2, 2, 1, 1)
    yield from (v, w, beside(v, w).T, *complement(v, w), Answer(basis=complement(v, w)))


def question_8():
    u, b = V(1, 2, -2), V(4, 5, -2)
    p = projector(*complement(u)) * b
    yield from (u, b, p, Answer(p=p, distance=(b - p).norm()))


def question_9():
    v, w, b = V(1, 1, 1, 1), V(1, -1, 1, -1), V(5, 1, 3, -1)
    p = projector(v, w) * b
    yield from (v, w, b, v.dot(b), w.dot(b), p, Answer(p=p, r=b - p))


def question_10():
    A = beside(V(1, 0, 1), V(1, 1, 1))
    yield from (A, A.T * A, projector(A), Answer(P=projector(A)))


def question_11():
    A = sp.diag(1, 1, 1, sp.zeros(2, 4))
    yield from (*A.shape, A.rank(), len(A.nullspace()))
    yield Answer(c=len(complement(A)), d=len(complement(*A.nullspace())))


def question_12():
    P = projector(V(1, 2, 3, 4, 5), V(1, 0, 1, 1, 0))
    yield from (P.rows, Answer(trace=P.trace(), det=P.det()))


def question_13():
    shear = M("1 1; 0 1")
    assert shear.det() == 1
    yield from (shear, shear[:, 1].norm(), Answer(statement=str(shear.inv() == shear.T).lower()))


def test_the_library_corrects_the_network_as_sympy_does(chapter_run):
    variables = Chapter("29_projections", chapter_run).variables
    assert same(variables["corrected"], list(projector(NETWORK) * MEASURED))
    assert projector(WALK).tolist() == list(map(list, variables["P"]))
