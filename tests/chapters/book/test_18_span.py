"""The numbers of "Span and independence". test_numbers.py compares them with the text."""

import sympy as sp

from tests.chapters.exact import same
from tests.chapters.paper import Answer, M, V, beside, rref
from tests.chapters.reading import Chapter

CLASSIC, FRUITY, DELUXE = V(1, 2, 1), V(1, 1, 3), V(3, 5, 5)
MUESLI = beside(CLASSIC, FRUITY, DELUXE)
ORDER = V(5, 8, 9)


def running_text():
    yield from (CLASSIC, FRUITY, DELUXE, MUESLI, rref(MUESLI))
    yield from (M("1 3 0; 0 0 1"), M("1 3 2; 0 0 1"), M("1 3 0; 0 0 2"))
    yield from (M("1 2; 2 4"), rref(M("1 2; 2 4")))
    assert (M("5 -2 -1") * MUESLI).is_zero_matrix
    assert MUESLI * V(3, 2, 0) == MUESLI * V(1, 1, 1) == ORDER
    assert beside(V(2, 1), V(-1, 1)).solve(V(0, 3)) == V(1, 2)


def example_inside_and_outside_a_span():
    v, w, b = V(2, 1), V(-1, 1), V(3, 3)
    yield from (v, w, b, -2 * v)
    assert beside(v, w).solve(b) == V(2, 1)
    assert beside(v, -2 * v, b).rank() == 2


def example_an_order_that_can_be_filled():
    yield from (ORDER, beside(MUESLI, ORDER), rref(beside(MUESLI, ORDER)))


def example_an_order_that_cannot_be_filled():
    b = V(5, 8, 6)
    yield from (b, beside(MUESLI, b))
    assert beside(MUESLI, b).rank() > MUESLI.rank()


def example_finding_a_relation():
    vectors = V(1, 0, 2), V(2, 1, 1), V(1, 2, -4)
    yield from (*vectors, beside(*vectors), rref(beside(*vectors)))
    yield beside(*vectors).nullspace()[0].dot(sp.symbols("a1:4"))


def example_three_independent_vectors():
    A = beside(CLASSIC, FRUITY, V(1, 0, 0))
    yield A
    assert A.rank() == 3


def example_spanning_but_not_independent():
    vectors = V(1, 2), V(2, 4), V(0, 1)
    yield from (*vectors, beside(*vectors), rref(beside(*vectors)))


def question_1():
    v, w = V(1, 0, 2), V(-3, 0, -6)
    yield from (v, w)
    yield Answer(span=["point", "line", "plane", "space"][beside(v, w).rank()])


def question_2():
    A = M("2 4 2; 1 2 3")
    yield from (A, rref(A), Answer(rref=rref(A)))


def question_3():
    v, w, b = V(1, 2, 3), V(1, 1, 1), V(4, 5, 6)
    x1, x2 = beside(v, w).solve(b)
    yield from (beside(v, w, b), b, Answer(x1=x1, x2=x2))


def question_4():
    R, a1, a2 = M("1 0 4; 0 1 -5; 0 0 0"), V(1, 1, 2), V(0, 1, 1)
    a3 = beside(a1, a2) * R[:2, 2]
    assert rref(beside(a1, a2, a3)) == R
    yield from (R, a1, a2, a3, Answer(a3=a3))


def question_5():
    rows, columns, pivots = 4, 6, 4
    yield from (rows, columns, Answer(independent=pivots == columns, span=pivots == rows))


def question_6():
    A = M("0 2 4 2; 1 1 3 2; 2 0 2 4")
    yield from (A, rref(A), Answer(rref=rref(A), pivots=A.rank()))


def question_7():
    A, b = beside(V(3, 1), V(1, 2)), V(14, 13)
    first, second = A.solve(b)
    yield from (*A.T.tolist(), b, beside(A, b), first, second, Answer(first=first, second=second))


def question_8():
    v, w, b = V(1, 1, 2), V(1, 2, 1), V(1, 4, sp.Symbol("h"))
    [h] = sp.solve(beside(v, w, b).det())
    yield from (v, w, b, beside(v, w, b), h, Answer(h=h))


def question_9():
    vectors = V(1, 2, 0), V(1, 0, 1), V(5, 4, 3)
    [x] = beside(*vectors).nullspace()
    yield from (*vectors, beside(*vectors), -x, Answer(x=x))


def question_10():
    v, w = V(1, 0, 2), V(0, 1, -3)
    p, q, _ = -v.cross(w) / v.cross(w)[2]
    yield from (v, w, p, q, Answer(p=p, q=q))


def question_12():
    a1, a2, a3 = V(1, 0), V(2, 0), V(0, 1)
    assert beside(a1, a2).rank() < beside(a1, a2, a3).rank() < 3
    yield from (a1, a2, a3, Answer(statement="false"))


def test_the_loop_and_the_library_reduce_as_sympy_does(chapter_run):
    by_loop, by_library = Chapter("18_span", chapter_run).values("rref")
    assert same(by_loop, rref(beside(MUESLI, ORDER)))
    assert same(by_library, rref(MUESLI))


def test_the_species_add_up_to_the_ones(chapter_run):
    top = Chapter("18_span", chapter_run).value("the top of the rref")
    assert same(top, M("1 0 0 1; 0 1 0 -1; 0 0 1 -1; 0 0 0 0"))


def test_floats_mislead_the_loop_but_not_the_library(chapter_run):
    chapter = Chapter("18_span", chapter_run)
    assert same(chapter.value("our row_reduce gives"), sp.eye(3))
    assert chapter.value("the library's rank") == [MUESLI.rank()]
