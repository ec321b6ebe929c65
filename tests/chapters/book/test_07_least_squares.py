"""The numbers of "Least squares". test_numbers.py compares them with the text."""

import pytest
import sympy as sp

from fromscratch import load_flats
from tests.chapters.paper import Answer, M, V, beside
from tests.chapters.reading import Chapter


def with_ones(*columns):
    return beside(sp.ones(columns[0].rows, 1), *columns)


def fit(X, y):
    return X.solve_least_squares(y, method="QR").applyfunc(sp.simplify)


def normal(X, y):
    return beside(X.T * X, X.T * y)


def cost(r):
    return r.dot(r) / len(r)


def mean(x):
    return sum(x) / len(x)


def centred(x):
    return x - mean(x) * sp.ones(len(x), 1)


def points(x, y):
    return [V(*pair) for pair in zip(x, y)]


XS, YS = V(1, 2, 3), V(1, 5, 6)
SMALL = with_ones(XS)
FLATS = with_ones(sp.Matrix([[int(x) for x in row] for row in load_flats().X]))
PRICES = V(*map(int, load_flats().y))
THETA = FLATS.solve_least_squares(PRICES)


def running_text():
    yield from (*points(XS, YS), SMALL, YS, beside(SMALL, YS), V(4, 0), V(0, 2), fit(SMALL, YS))
    yield cost(YS - SMALL * fit(SMALL, YS))
    best = V(1, 1) * fit(V(1, 1), V(2, 4))
    yield from (V(2, 4), best, V(2, 4) - best)
    yield from (FLATS.T * FLATS, FLATS.T * PRICES, *map(abs, THETA), V(1, 85, 20).dot(THETA))
    yield from (85, 20, cost(PRICES - FLATS * THETA), mean(PRICES), cost(centred(PRICES)))
    yield from (PRICES[0], 10 * PRICES[0])


def example_the_cost_of_two_lines():
    for theta in V(4, 0), V(0, 2):
        yield from (theta, SMALL * theta, YS - SMALL * theta, cost(YS - SMALL * theta))


def example_is_this_line_the_best():
    theta = fit(SMALL, YS)
    yield from (XS, YS - SMALL * V(0, 2), *theta, YS - SMALL * theta, cost(YS - SMALL * theta))


def example_the_best_line():
    yield from (SMALL, YS, normal(SMALL, YS), *fit(SMALL, YS))


def example_the_best_parabola():
    x, y = V(-2, -1, 0, 1, 2), V(9, 1, 2, 7, 11)
    X = with_ones(x, x.multiply_elementwise(x))
    theta = fit(X, y)
    yield from (x, y, X, X.T * X, X.T * y, normal(X, y), y - X * theta)
    yield theta.dot([sp.Symbol("x") ** k for k in range(3)])


def example_a_spring():
    x, y = V(1, 2, 4, 5), V(12, 13, 18, 21)
    yield from (x, y, mean(x), mean(y), centred(x), centred(y), *fit(with_ones(x), y))


def example_r_squared_of_the_best_line():
    J, J0 = cost(YS - SMALL * fit(SMALL, YS)), cost(centred(YS))
    yield from (YS, mean(YS), J, J0, 1 - J / J0)


def question_1():
    x, y = V(0, 1, 2), V(3, 2, 5)
    r = y - with_ones(x) * V(1, 2)
    yield from (*points(x, y), r, Answer(r=r, J=cost(r)))


def question_2():
    x, r, s = V(0, 1, 2, 3), V(1, -1, 1, -1), V(2, -2, -2, 2)
    first, second = (fit(with_ones(x), each).is_zero_matrix for each in (r, s))
    yield from (x, r, s, Answer(first=first, second=second))


def question_3():
    x, y = V(0, 1, 2), V(1, 1, 4)
    X = with_ones(x)
    theta = fit(X, y)
    yield from (*points(x, y), X, normal(X, y), *theta, y - X * theta)
    yield Answer(intercept=theta[0], slope=theta[1])


def question_4():
    x, y = V(2, 4, 6, 8), V(9, 8, 4, 3)
    intercept, slope = fit(with_ones(x), y)
    yield from (x, y, mean(x), mean(y), centred(x), centred(y), slope, intercept)
    yield Answer(slope=slope, intercept=intercept)


def question_5():
    y, predicted = V(2, 2, 4, 8), V(1, 3, 5, 7)
    yield from (y, predicted, centred(y), Answer(R2=1 - cost(y - predicted) / cost(centred(y))))


def question_6():
    X, y = M("1 2; 0 1; 1 0; 1 -1"), V(5, -1, 1, 1)
    theta = fit(X, y)
    yield from (X, y, X.T * X, X.T * y, normal(X, y), theta, X * theta)
    yield Answer(theta=theta, J=cost(y - X * theta))


def question_7():
    X, y = M("1 0; 0 1; 1 1"), V(20, 31, 54)
    first, second = fit(X, y)
    yield from (X, y, normal(X, y), first, second, Answer(first=first, second=second))


def question_8():
    x, y = V(1, 2, 3), V(5, 9, 11)
    [speed] = fit(x, y)
    yield from (y, speed, y - speed * x, Answer(speed=speed, sum=sum(y - speed * x)))


def question_9():
    x, y = V(-1, 0, 1, 2), V(2, 1, 4, 9)
    X = with_ones(x.multiply_elementwise(x))
    a, b = fit(X, y)
    yield from (*points(x, y), X, y, normal(X, y), Answer(a=a, b=b))


def question_10():
    x, (a, b) = V(0, 1, 2, 4), sp.symbols("a b")
    found = sp.solve(with_ones(x).T * V(a, b, -2, 2))
    yield from (x, x.dot(V(a, b, -2, 2)), found[a], found[b], Answer(a=found[a], b=found[b]))


def question_11():
    x, y = V(2, 2, 2), V(1, 2, 6)
    X = with_ones(x)
    yield from (*points(x, y), X, normal(X, y))
    yield Answer(unique=X.rank() == 2, prediction=(X * X.pinv() * y)[0])


def question_12():
    y = SMALL * V(2, 3) + V(1, -2, 1)
    assert fit(SMALL, y) == V(2, 3)
    intercept, slope = fit(SMALL, y + V(10, 10, 10))
    yield from (intercept, Answer(intercept=intercept, slope=slope))


def test_the_flats(chapter_run):
    chapter = Chapter("07_least_squares", chapter_run)
    assert V(2101295, 14821 * 9, -25292) / 64467 == THETA
    assert chapter.value("theta").tolist() == [32.594894, 2.069105, -0.392325]
    assert chapter.value("theta") == pytest.approx(list(map(float, THETA)), abs=1e-6)
    assert chapter.value("J") == [4.277150]
    assert chapter.value("R squared") == [0.998442]
    assert chapter.value("prediction") == [200.62]


def test_the_two_ways_to_break_it(chapter_run):
    chapter = Chapter("07_least_squares", chapter_run)
    assert "the library refuses" in chapter.output
    assert chapter.value("theta now")[1] < 0
