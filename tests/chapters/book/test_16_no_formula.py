"""The numbers of "Logistic regression and faster descent". test_numbers.py compares them."""

import numpy as np
import pytest
import sympy as sp
from sklearn.linear_model import LogisticRegression
from sklearn.preprocessing import StandardScaler

from fromscratch import load_flats
from tests.chapters.paper import Answer, V, beside
from tests.chapters.reading import Chapter
from tests.support import array

BILLS, LABELS, EASY = V(-3, -1, 0, 1, 3), V(0, 1, 0, 1, 1), V(0, 0, 1, 1, 1)
THETA = sp.Matrix(sp.symbols("t0 t1"))
HALF, t = sp.Rational(1, 2), sp.Symbol("t")


def s(z):
    return 1 / (1 + sp.exp(-z))


def score_of(p):
    [z] = sp.solve(s(t) - p)
    return z


def likelihood(p, y):
    return sp.prod(each if label else 1 - each for each, label in zip(p, y))


def log_loss(x, y, theta):
    return -sp.log(likelihood([s(theta[0] + theta[1] * each) for each in x], y)) / len(y)


def gradient(x, y, theta):
    """SymPy differentiates the definition, so this does not use the chapter's theorem."""
    return log_loss(x, y, THETA).diff(THETA).subs(dict(zip(THETA, theta)))


def with_momentum(derivative, theta, rate, momentum, steps):
    velocity, path = 0, []
    for _ in range(steps):
        velocity = momentum * velocity + derivative(theta)
        theta = theta - rate * velocity
        path.append(theta)
    return path


def steps_on_the_flats(scaled, rate, momentum):
    X, y = array(load_flats().X), array(load_flats().y)
    X = np.c_[np.ones(10), (X - X.mean(0)) / (X.std(0) if scaled else 1)]
    path = with_momentum(lambda at: X.T @ (X @ at - y) / 5, np.zeros(3), rate, momentum, 6000)
    costs = ((np.array(path) @ X.T - y) ** 2).sum(axis=1)
    return int(np.flatnonzero(costs > 1.01 * np.linalg.lstsq(X, y)[1])[-1]) + 2


def fitted(y, C):
    model = LogisticRegression(C=C, tol=1e-10).fit(np.array(BILLS, float), [int(c) for c in y])
    return V(float(model.intercept_[0]), float(model.coef_[0, 0]))


def running_text():
    best = fitted(LABELS, 1e9)
    yield from (sp.E, 0.8, 100 * 0.8, 44 + sp.solve(-1 + t / 2)[0], EASY)
    yield from (best, log_loss(BILLS, LABELS, best), fitted(EASY, 1)[1])
    yield from (1 / (1 - sp.Rational("0.9")), 0.001, 342 // 18, steps_on_the_flats(True, 0.1, 0))
    yield from (steps_on_the_flats(False, 0.001, momentum) for momentum in (0, 0.9, 0.99))
    for y in (0, 1):
        assert sp.simplify(-sp.log(likelihood([s(t)], [y])).diff(t) - (s(t) - y)) == 0


def example_three_bills():
    for length in (50, 46, 42):
        yield from (length, s(-1 + HALF * (length - 44)))
    yield from (44, 50 - 44, HALF)


def example_a_boundary_in_the_plane():
    def score(x1, x2):
        return -6 + x1 + 2 * x2

    yield from (V(*sp.solve(score(t, 0)), 0), V(0, *sp.solve(score(0, t))))
    yield from (V(4, 2), V(3, 1), score(4, 2), score(3, 1))


def example_which_model_is_better():
    y = V(0, 1, 1)
    for p in (V(0.2, 0.6, 0.8), V(0.1, 0.1, 0.9)):
        yield from (y, p, likelihood(p, y), -sp.log(likelihood(p, y)) / 3)


def example_two_steps_for_five_birds():
    start = V(0, 0)
    first = start - gradient(BILLS, LABELS, start)
    second = first - gradient(BILLS, LABELS, first).evalf()
    z = beside(sp.ones(5, 1), BILLS) * first
    yield from (BILLS, LABELS, start - first, first, z, z.applyfunc(s), z.applyfunc(s) - LABELS)
    yield from (first - second, second)
    yield from (log_loss(BILLS, LABELS, theta) for theta in (start, first, second))


def example_three_steps_with_momentum():
    for momentum in (HALF, 0):
        yield from with_momentum(lambda theta: 2 * theta, 10, sp.Rational("0.1"), momentum, 3)


def example_one_epoch():
    def step(theta, values):
        return theta - (sum((t - y) ** 2 for y in values) / len(values)).diff(t).subs(t, theta) / 4

    first, second = V(2, 8), V(6, 12)
    yield from (first, second, sum([*first, *second]) / 4, step(0, [*first, *second]))
    yield from (step(0, first), step(step(0, first), second))


def question_1():
    a, b = sp.exp(-sp.log(5)), sp.log(sp.exp(4) * sp.exp(3))
    yield from (a, b, Answer(a=a, b=b))


def question_2():
    yield from (s(sp.log(4)), Answer(p=s(sp.log(4))))


def question_3():
    [h] = sp.solve(4 + 6 - 2 * t)
    yield from (V(1, 3), h, Answer(label=int(4 + 1 - 2 * 3 > 0), h=h))


def question_4():
    y, p = V(1, 0, 0), V(0.5, 0.25, 0.6)
    L = likelihood(p, y)
    yield from (y, p, L, -sp.log(L) / 3, Answer(L=L, J=float(-sp.log(L) / 3)))


def question_5():
    x, y = V(1, 2, 3, 6), V(1, 0, 0, 0)
    g = gradient(x, y, V(0, 0))
    yield from (x, y, g, -g * 2 / 5, Answer(g=g, theta=-g * 2 / 5))


def question_6():
    path = with_momentum(lambda theta: 2 * (theta - 1), 5, HALF / 2, HALF, 3)
    yield from (*path, Answer(second=path[1], third=path[2]))


def question_7():
    batches = np.split(np.arange(1000), range(64, 1000, 64))
    yield from (len(batches), len(batches[-1]), Answer(steps=len(batches), rows=len(batches[-1])))


def question_8():
    [x] = sp.solve(-3 + t / 2 - score_of(sp.Rational("0.9")))
    yield from (HALF, x, Answer(x=float(x)))


def question_9():
    x, y = V(-1, 0, 1), V(1, 0, 1)
    g = gradient(x, y, V(0, sp.log(3)))
    yield from (
        x,
        y,
        (x * sp.log(3)).applyfunc(s),
        V(0, sp.log(3)),
        sp.exp(-sp.log(3)),
        g,
        Answer(g=g),
    )


def question_10():
    [p] = sp.solve(sp.log(likelihood([t] * 12, [1] * 3 + [0] * 9)).diff(t))
    yield from (12, p, score_of(p), Answer(p=p, intercept=float(score_of(p))))


def question_11():
    p = s(2 * score_of(sp.Rational("0.75")))
    yield from (p, Answer(moves=sp.solve(2 * t) != sp.solve(t), p=p))


def question_12():
    assert sp.simplify(s(t).diff(t) - s(t) * (1 - s(t))) == 0
    slope = s(t).diff(t).subs(t, 0)
    yield from (s(0), slope, Answer(slope=slope))


def question_13():
    velocity = np.zeros(2)
    for step in range(301):
        velocity = 0.8 * velocity + [3, 9 * (-1) ** step]
    a, b = (sp.nsimplify(round(each, 9)) for each in velocity)
    yield from (0.8, a, b, Answer(a=a, b=b))


@pytest.fixture
def chapter(chapter_run):
    return Chapter("16_no_formula", chapter_run)


def test_the_formula_the_loop_and_the_library_agree(chapter):
    assert list(chapter.value("formula")) == list(chapter.value("measured"))
    best = pytest.approx([float(each) for each in fitted(LABELS, 1e9)], abs=5e-4)
    assert list(chapter.table("log loss", 6)[-1][1:3]) == best
    assert [*chapter.value("intercept"), *chapter.value("slope")] == best


def test_separable_birds_have_no_best_parameters(chapter):
    _, _, slopes, losses = chapter.table("one threshold separates.\nstep", 4).T
    assert min(np.diff(slopes)) > 1
    assert max(np.diff(losses)) < 0
    assert "stops with an OverflowError" in chapter.output


def test_only_the_last_point_of_the_figure_cannot_be_separated(chapter):
    X, y = array(chapter.variables["places"]), np.array(chapter.variables["kinds"]) == "class 1"
    assert list((X @ [1, 2] > 6) == y) == [True] * 8 + [False]
    assert list((X[4] + 2 * X[5]) / 3) == list(X[8])  # It lies between two of the other class.


def test_the_real_birds_as_scikit_learn_sees_them(chapter):
    known = chapter.variables
    scaler = StandardScaler().fit(array(known["train"]))
    model = LogisticRegression().fit(
        scaler.transform(array(known["train"])), known["train_species"]
    )
    lengths, chances = chapter.table("probability of Chinstrap", 3).T
    expected = model.predict_proba(scaler.transform(np.c_[lengths]))[:, 1]
    assert chances == pytest.approx(expected, abs=0.005)
    accuracy = model.score(scaler.transform(array(known["test"])), known["test_species"])
    assert chapter.says(f"its accuracy is {accuracy:.2f}")


def test_momentum_helps_until_there_is_too_much(chapter):
    for momentum, steps in chapter.table("steps needed", 4):
        assert steps == steps_on_the_flats(False, 0.001, momentum)
    assert max(np.diff(chapter.variables["curves"]["momentum 0.99"])) > 0


def test_small_batches_arrive_sooner_and_move_more(chapter):
    whole, medium, small = chapter.variables["ratios"].values()
    assert medium[0] < 1.1 < 10 < whole[0]
    assert max(np.diff(whole)) < 0 < max(np.diff(medium))
    assert np.std(small[-10:]) > np.std(medium[-10:])
    assert chapter.says(f"still {whole[0]:.2f} times the least")
    assert chapter.says(f"already at {medium[0]:.2f}")
    assert chapter.says(f"still at {small[-1]:.2f}")
