"""The numbers of "Descent with one parameter". test_numbers.py compares them with the text."""

import sympy as sp

from tests.chapters.descending import Q, t, walk
from tests.chapters.paper import Answer, V
from tests.chapters.reading import Chapter

h = sp.Symbol("h")
PARCEL = ((2 - t) ** 2 + (4 - t) ** 2) / 2
TWO_VALLEYS = 3 * t**4 - 4 * t**3 - 36 * t**2


def slope(f, place):
    return f.diff(t).subs(t, place)


def is_convex(f):
    return sp.solveset(f.diff(t, 2) < 0, t, sp.Reals).is_empty


def running_text():
    yield from (PARCEL, PARCEL.diff(t), slope(PARCEL, 5))
    for move in V(1, 0.1, 0.01, -0.01):
        change = PARCEL.subs(t, 5 + move) - PARCEL.subs(t, 5)
        yield from (move, PARCEL.subs(t, 5 + move), change, change / move)
    before, after = (V(t, 7 - 3 * t, (7 - 3 * t) ** 2).subs(t, x) for x in (1, Q(1.01)))
    yield from (7, *before, *after, *(after - before), 2 * before[1], slope((7 - 3 * t) ** 2, 1))
    yield from (place - 3 for place in walk(PARCEL, 7, 0.25, 3))
    assert walk(PARCEL, h, 0.5, 1)[1] == 3
    assert sp.expand(walk(PARCEL, h, 1.25, 1)[1] - 3 + Q(1.5) * (h - 3)) == 0
    yield Q(1.25)
    assert is_convex(PARCEL)
    assert not is_convex(TWO_VALLEYS)


def example_a_square_and_a_corner():
    yield from (((t + h) ** 2 - t**2) / h, (t**2).diff(t), slope(t**2, 3))
    assert [sp.limit(abs(h) / h, h, 0, side) for side in "+-"] == [1, -1]


def example_term_by_term():
    cubic = 4 * t**3 - t + 7
    yield from (PARCEL, PARCEL.diff(t), 5, slope(PARCEL, 5), -6, 10, cubic, cubic.diff(t))


def example_a_squared_residual():
    yield from (7, (7 - 3 * t) ** 2, ((7 - 3 * t) ** 2).diff(t))


def example_three_steps():
    places = walk(PARCEL, 7, 0.25, 3)
    yield from (PARCEL.diff(t), Q(0.25), *places, slope(PARCEL, 0), walk(PARCEL, 0, 0.25, 1)[1])
    for place in places[:3]:
        yield from (PARCEL.subs(t, place), slope(PARCEL, place))


def example_six_rates():
    yield 7
    for rate in (0.05, 0.25, 0.5, 0.9, 1, 1.1):
        errors = [place - 3 for place in walk(PARCEL, 7, rate, 2)]
        yield from (Q(rate), errors[1] / errors[0], *errors)


def example_three_level_places():
    left, top, right = sp.solve(TWO_VALLEYS.diff(t))
    signs = [sp.sign(slope(TWO_VALLEYS, x)) for x in (left - 1, top - 1, top + 1, right + 1)]
    assert signs == [-1, 1, -1, 1]
    yield from (TWO_VALLEYS, TWO_VALLEYS.diff(t), left, top, right)
    yield from (TWO_VALLEYS.subs(t, left), TWO_VALLEYS.subs(t, right))


def question_1():
    f = t**2 + t
    fraction = sp.cancel((f.subs(t, 2 + h) - f.subs(t, 2)) / h)
    yield from (f.subs(t, 2), fraction, slope(f, 2))
    yield Answer(fraction=fraction, derivative=slope(f, 2))


def question_2():
    f = 2 * t**3 - 5 * t**2 + 4 * t - 9
    yield from (f, 4, -5, f.diff(t), Answer(derivative=f.diff(t)))


def question_3():
    f = (1 - 4 * t) ** 2
    yield from (f, -4, slope(f, 2), Answer(derivative=slope(f, 2)))


def question_4():
    J = t**2 + 4 * t
    _, first, second = walk(J, 2, 0.25, 2)
    yield from (J, J.diff(t), Q(0.25), slope(J, 2), slope(J, first))
    yield Answer(first=first, second=second)


def question_5():
    J, alpha = 5 * (t - 1) ** 2 + 2, sp.Symbol("α")
    factor = 1 - alpha * J.diff(t, 2)
    [rate], [limit] = sp.solve(factor), sp.solve(factor + 1)
    yield from (J, 5, factor, rate, limit, Answer(rate=rate, limit=limit))


def question_6():
    first, second = t**3, t**4 + t
    yield from (second, first.diff(t), second.diff(t))
    yield Answer(first=is_convex(first), second=is_convex(second))


def question_7():
    place, cost, derivative, new = 4, 10, -3, Q(4.2)
    estimate = cost + derivative * (new - place)
    yield from (place, cost, new, new - place, estimate)
    yield Answer(cost=estimate, direction="right" if derivative < 0 else "left")


def question_8():
    f = (t**2 - 2) ** 3
    yield from (f.diff(t), slope(f, 2), Answer(derivative=slope(f, 2)))


def question_9():
    move = Q(0.5)
    estimate = ((2 + move) ** 3 - (2 - move) ** 3) / (2 * move)
    yield from (move, 2 + move, 2 - move, estimate, Answer(estimate=estimate, exact=slope(t**3, 2)))


def question_10():
    points = V(1, 3), V(3, 4)
    J = sum((y - t * x) ** 2 for x, y in points) / 2
    [best], step = sp.solve(J.diff(t)), walk(J, 0, 0.05, 1)[1]
    yield from (*points, J, J.diff(t), best, Q(0.05), slope(J, 0), step)
    yield Answer(derivative=sp.expand(J.diff(t)), best=best, step=step)


def question_11():
    factor, m = sp.symbols("factor m")
    [found] = sp.solve([4 - m - factor * (10 - m), 7 - m - factor * (4 - m)], dict=True)
    yield from (10, 4, 7, 2 * 4, *found.values(), Answer(factor=found[factor], m=found[m]))


def question_12():
    J = t**3 - 12 * t
    [low] = [x for x in sp.solve(J.diff(t)) if slope(J.diff(t), x) > 0]
    yield from (J, J.diff(t), J.subs(t, low), -5, J.subs(t, -5))
    yield Answer({"t": low, "global": J.subs(t, low) <= J.subs(t, -5)})


def question_13():
    start, end = walk(t**2, 2, 0.75, 1)
    assert -start < end < 0
    yield from (Q(0.75), end, start**2, Answer(statement="false"))


def test_the_library_takes_the_same_steps(chapter_run):
    chapter, places = Chapter("08_descent", chapter_run), walk(PARCEL, 7, 0.25, 30)
    assert chapter.variables["run"].costs[:4] == [float(PARCEL.subs(t, x)) for x in places[:4]]
    level = [slope(PARCEL, x) <= slope(PARCEL, 7) / 10**6 for x in places]
    assert chapter.value("steps") == [level.index(True)]
    assert "The learning rate 1.1 is too large" in " ".join(chapter.output.split())


def test_the_start_decides_which_valley_is_found():
    derivative = sp.lambdify(t, TWO_VALLEYS.diff(t))
    for quarters in range(-14, 19):
        place = quarters / 4
        for _ in range(30):
            place -= 0.004 * derivative(place)
        assert round(place, 1) == {-1: -2, 0: 0, 1: 3}[sp.sign(quarters)]
