"""The numbers of "Vectors". test_numbers.py compares them with the text."""

import pytest
import sympy as sp

from tests.chapters.exact import same
from tests.chapters.paper import Answer, V, beside
from tests.chapters.reading import Chapter

YOURS, FRIENDS, PRICES = V(2, 1, 3), V(1, 2, 0), V(3, 4, 1)
BASKET = YOURS + FRIENDS
v, w = V(3, 1), V(1, 2)
NOTE, ARTICLE, ELECTION = V(2, 2, 1), V(12, 9, 0), V(0, 3, 4)
h, x = sp.symbols("h x")


def cosine(a, b):
    return a.dot(b) / (a.norm() * b.norm())


def degrees(a, b):
    return sp.deg(sp.acos(cosine(a, b)))


def running_text():
    yield from (YOURS, V(2, 1), V(1, 2, 3), 2 * YOURS + 3 * FRIENDS, v, w, V(0, -1), V(3, 4))
    yield from (NOTE, ARTICLE, ELECTION, BASKET.dot(PRICES), BASKET[:2, 0].dot(PRICES[:2, 0]))
    for angle in (0, 45, 60, 90, 120, 135, 180):
        yield from (angle, sp.cos(sp.rad(angle)))
    for text in (ARTICLE, ELECTION):
        yield from ((NOTE - text).norm(), cosine(NOTE, text))
    assert (NOTE - ELECTION).norm() < (NOTE - ARTICLE).norm()
    assert cosine(NOTE, ELECTION) < cosine(NOTE, ARTICLE)
    assert beside(v, w).solve(V(5, 0)) == V(2, -1)
    assert v.dot(V(-1, 3)) == v.dot(V(1, -3)) == 0
    yield from (V(-1, 3), V(1, -3))


def example_what_you_must_carry():
    yield from (YOURS, FRIENDS, BASKET, 2 * YOURS, V(4, 2, 5), V(1, 2))
    assert beside(YOURS, V(4, 2, 5)).rank() == 2


def example_finding_the_weights():
    b = V(1, -3)
    yield from (v, w, b, *beside(v, w).solve(b))


def example_what_it_all_costs():
    yield from (BASKET, PRICES, BASKET.dot(PRICES), BASKET.multiply_elementwise(PRICES))
    yield from (YOURS.dot(PRICES), FRIENDS.dot(PRICES))


def example_a_length_a_unit_vector_and_a_distance():
    v, w = V(1, -2, 2), V(5, 2, 0)
    yield from (v, w, v.norm(), v.normalized(), v - w, (v - w).norm())


def example_pythagoras_in_space():
    v, w = V(1, 2, 2), V(4, 0, -2)
    yield from (v, w, v.dot(w), v + w, v.dot(v), w.dot(w), (v + w).dot(v + w))
    assert (v + w).norm() < v.norm() + w.norm()


def example_finding_an_angle():
    yield from (v, w, v.dot(w), v.norm(), w.norm(), cosine(v, w), degrees(v, w))


def example_testing_both_inequalities():
    v, w = V(3, 4), V(3, -4)
    yield from (v, w, v.norm(), w.norm(), v.dot(w), v + w, (v + w).norm())


def question_1():
    v, w = V(1, -2, 4), V(3, 0, -1)
    yield from (v, w, 2 * v - 3 * w, Answer(u=2 * v - 3 * w))


def question_2():
    start, end = V(1, 4), V(5, 1)
    yield from (start, end, end - start, Answer(u=end - start))


def question_3():
    v, w = V(2, -1, 5), V(4, 3, -2)
    yield from (v, w, v.dot(w), Answer(d=v.dot(w)))


def question_4():
    v = V(1, -4, 8)
    yield from (v, v.norm(), v.normalized(), Answer(length=v.norm(), u=v.normalized()))


def question_5():
    v, w = V(2, h, 1), V(4, -2, 6)
    [root] = sp.solve(v.dot(w))
    yield from (v, w, v.dot(w), root, Answer(h=root))


def question_6():
    v, w = V(1, 0, 2, 3), V(2, 2, 4, 7)
    yield from (v, w, (v - w).norm(), Answer(distance=(v - w).norm()))


def question_7():
    v, w, b = V(1, 1), V(2, -1), V(7, 1)
    x1, x2 = beside(v, w).solve(b)
    yield from (v, w, b, x1, x2, Answer(x1=x1, x2=x2))


def question_8():
    v, w = V(1, 1, 0), V(0, -1, 1)
    yield from (v, w, cosine(v, w), degrees(v, w), Answer(degrees=degrees(v, w)))


def question_9():
    marks, shares, wanted = V(80, 60, x), V(0.2, 0.3, 0.5), 70
    [exam] = sp.solve(marks.dot(shares) - wanted)
    yield from (marks, shares, wanted, marks.dot(shares), exam, Answer(x=exam))


def question_10():
    v, w = V(1, 2, 0), V(0, 1, 3)
    yield from (v, w, v.cross(w), Answer(x=v.cross(w)))


def question_11():
    v, w = V(5, 0), V(2, sp.sqrt(96)) / 5
    length = (v + 2 * w).norm()
    assert (v.norm(), w.norm(), v.dot(w)) == (5, 2, 2)
    yield from (v.norm(), length, Answer(length=length))


def question_12():
    first, second, dot = 2, 4, -9
    yield from (second, dot, sp.Rational(dot, first * second))
    yield Answer(possible=abs(dot) <= first * second)


def question_13():
    u, v, w = V(1, 0), V(2, 1), V(2, 3)
    assert u.dot(v) == u.dot(w) == 2
    yield from (u, v, w, Answer(statement=str(v == w).lower()))


def test_the_library_gives_the_bill(chapter_run):
    chapter = Chapter("01_vectors", chapter_run)
    assert same(chapter.values("basket @ prices"), [[BASKET.dot(PRICES)]] * 2)
    assert same(chapter.value("2 * yours + 3 * friends"), list(2 * YOURS + 3 * FRIENDS))
    assert same(chapter.value("basket * prices"), list(BASKET.multiply_elementwise(PRICES)))
    assert same(chapter.value("the length of (3, 4)"), [V(3, 4).norm()])


def test_the_texts_are_compared_as_sympy_does(chapter_run):
    chapter = Chapter("01_vectors", chapter_run)
    for name, text in (("football article", ARTICLE), ("election note", ELECTION)):
        exact = [(NOTE - text).norm(), cosine(NOTE, text)]
        assert chapter.line(name) == pytest.approx([round(float(each), 2) for each in exact])


def test_our_class_adds_and_scales(chapter_output):
    assert f"Arrow(1, 2): Arrow{tuple(2 * v + w)}" in chapter_output("01_vectors")
