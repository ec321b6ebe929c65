"""The numbers of "The gradient". test_numbers.py compares them with the text."""

import sympy as sp

from tests.chapters.descending import (
    PRICE,
    Z_SCORES,
    Flats,
    Q,
    a,
    at,
    b,
    gradient,
    line_cost,
    line_matrix,
    path,
    printed,
)
from tests.chapters.paper import Answer, V
from tests.chapters.reading import Chapter

BOWL, HERE = a**2 + 2 * b**2, V(3, 2)
UPHILL = at(gradient(BOWL), HERE)
XS, Y, START = V(-1, 0, 1, 2), V(3, 2, 3, 6), V(1, 1)
X, LINE = line_matrix(XS), line_cost(XS, Y)


def running_text():
    level = [HERE, V(-3, 2), V(3, -2), V(-3, -2)]
    [cost] = {at(BOWL, point) for point in level}
    yield from (BOWL, *level, cost, V(2, 3), at(BOWL, (2, 3)), gradient(BOWL), UPHILL)
    yield from (BOWL.subs(b, 2), BOWL.subs(a, 3), XS, Y, X.solve_least_squares(Y))
    yield from (at(gradient(LINE), START), path(LINE, START, 0.25, 1)[1], PRICE.mean())


def example_a_term_with_both_letters():
    J = 3 * a**2 * b + b**3 - 4 * a
    yield from (J, V(1, 2), -4, *gradient(J), at(gradient(J), (1, 2)))


def example_predicting_a_change():
    yield from (HERE, at(BOWL, HERE), UPHILL)
    for d in (V(0.01, 0.02), -HERE):
        yield from (d, at(BOWL, HERE) + UPHILL.dot(d), at(BOWL, HERE + d))


def example_five_directions():
    u, h = UPHILL.normalized(), sp.Symbol("h")
    yield from (UPHILL, UPHILL.norm())
    for way in (V(1, 0), V(0, 1), u, V(u[1], -u[0]), -u):
        yield from (way, at(BOWL, HERE + h * way).diff(h).subs(h, 0))


def example_two_steps_in_the_bowl():
    places = path(BOWL, HERE, 0.1, 2)
    yield from (gradient(BOWL), Q(0.1), *places, at(gradient(BOWL), places[1]))
    yield from (at(BOWL, place) for place in places)


def example_one_step_for_a_line():
    end, r = path(LINE, START, 0.25, 1)[1], Y - X * START
    yield from (Q(0.25), X, Y, X * START, r, X.T * r, at(gradient(LINE), START))
    yield from (end, Y - X * end, at(LINE, START), at(LINE, end))


def example_level_but_not_perfect():
    best = X.solve_least_squares(Y)
    yield from (best, X * best, Y - X * best, X.T, at(gradient(LINE), best))
    assert at(LINE, best) == 1


def example_three_different_steps():
    end = path(LINE, START, 0.25, 1)[1]
    first, second = V(end[0], START[1]), V(START[0], end[1])
    yield from (end, first, Y - X * first, at(LINE.diff(b), first), at(LINE.diff(b), START))
    yield V(end[0], path(LINE, first, 0.25, 1)[1][1])
    yield V(path(LINE, second, 0.25, 1)[1][0], end[1])


def example_checking_one_entry():
    yield from (at(LINE.diff(a), START), Q(0.5), Y - X * START)
    for place in (START + V(0.5, 0), START - V(0.5, 0)):
        yield from (place, at(LINE, place))


def question_1():
    J, point = a**2 * b + 5 * b, V(3, 1)
    found = at(gradient(J), point)
    yield from (J, 5, point, *gradient(J), found, Answer(gradient=found))


def question_2():
    cost = 7 + V(2, -5).dot(V(0.1, 0.1))
    yield from (7, V(2, -5), Q(0.1), cost, Answer(cost=cost))


def question_3():
    g = V(5, 12)
    u, [v] = -g.normalized(), g.T.nullspace()
    yield from (g, u, g.dot(u), -5 * v, Answer(u=u, slope=g.dot(u), v=v))


def question_4():
    J = a**2 + a * b + b**2
    start, end = path(J, (4, 2), 0.25, 1)
    yield from (J, start, Q(0.25), gradient(J), at(gradient(J), start), end, Answer(point=end))


def question_5():
    x, y, theta = (0, 2), V(1, 7), V(2, 1)
    found = at(gradient(line_cost(x, y)), theta)
    yield from (line_matrix(x), y, theta, found, Answer(gradient=found))


def question_6():
    x, y, z = letters = sp.symbols("x y z")
    f, point = x**2 * y + y * z - z**3, V(1, 2, -1)
    found = at(gradient(f, letters), point, letters)
    yield from (f, point, *gradient(f, letters), found, Answer(gradient=found))


def question_7():
    J = (a + 2 * b - 1) ** 2 + (3 * a - b) ** 2
    found = at(gradient(J), (1, 1))
    yield from (J, found, Answer(gradient=found))


def question_8():
    x, y = (0, 1, 2), (3, 3, 6)
    end = path(line_cost(x, y), (0, 0), 0.1, 1)[1]
    yield from (*zip(x, y), y, Q(0.1), at(gradient(line_cost(x, y)), (0, 0)), end)
    yield Answer(intercept=end[0], slope=end[1])


def question_9():
    J = a**2 + a * b + b**2 - 9 * a
    found = sp.solve(gradient(J))
    yield from (J, gradient(J), gradient(J)[0].subs(a, -2 * b), *found.values())
    yield Answer(a=found[a], b=found[b])


def question_10():
    rows, features = 200, 5
    yield from (rows, features, features + 1, Answer(r=rows, gradient=features + 1))


def question_11():
    above, below, h = V(8.46, 7.63), V(7.26, 8.03), Q(0.1)
    found = (above - below) / (2 * h)
    yield from (V(1 + h, 2), V(1 - h, 2), V(1, 2 + h), V(1, 2 - h), V(1, 2), *above, *below)
    yield from (2 * h, found, found / 2, Answer(gradient=found))


def question_12():
    perfect = line_cost(XS, X * V(4, 7))
    assert at(perfect, (4, 7)) == 0
    yield Answer(statement=str(at(gradient(perfect), (4, 7)).is_zero_matrix).lower())


def question_13():
    yield gradient(a**2 - b**2)


def test_the_library_takes_the_same_steps(chapter_run):
    found = chapter_run("09_gradient").variables["path"]
    for theta, exact in zip(found, path(LINE, START, 0.25, 20), strict=True):
        assert list(theta) == printed(exact, 12)


def test_a_hundred_steps_fit_the_flats(chapter_run):
    chapter, flats = Chapter("09_gradient", chapter_run), Flats(Z_SCORES)
    assert list(chapter.value("100 steps at the rate 0.1")) == printed(flats.best, 3)
    assert list(chapter.value("the normal equations")) == [183.000, 52.386, -4.404]


def test_the_wrong_sign_is_found(chapter_run):
    chapter = Chapter("09_gradient", chapter_run)
    assert list(chapter.value("measured")) == printed(at(gradient(LINE), START), 4)
    assert "The gradient disagrees with the cost" in " ".join(chapter.output.split())
