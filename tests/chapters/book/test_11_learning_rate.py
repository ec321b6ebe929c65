"""The numbers of "Choosing the learning rate". test_numbers.py compares them with the text."""

import re

import numpy as np
import sympy as sp

from tests.chapters.descending import RAW, Z_SCORES, Flats, Q, a, at, b, path, printed, t, walk
from tests.chapters.paper import Answer, M, V
from tests.chapters.reading import Chapter

BOWL, START = a**2 + 9 * b**2, V(10, 1)
CURVATURES = sp.hessian(BOWL, (a, b)).diagonal()
SCALED, UNSCALED = Flats(Z_SCORES), Flats(RAW)
ALPHA = sp.Symbol("α")


def factors(rate):
    return path(BOWL, (1, 1), rate, 1)[1]


def fastest(low, high):
    [rate] = sp.solve((1 - ALPHA * low) + (1 - ALPHA * high), ALPHA)
    return rate


def first_rise(rate):
    return int(np.flatnonzero(np.diff(SCALED.costs(rate, 100)) > 0)[0]) + 1


def running_text():
    yield from (*V(0.1, 0.2, 0.3, 0.4), Q(0.1) / Q(0.01), 500, 85, 20, *CURVATURES, 9, Q(0.9))
    assert UNSCALED.limit < 0.1
    yield from (*SCALED.curvatures[[0, -1]], 0.001 / SCALED.curvatures[0])

    slider = [Q(0.05) * share for share in V(0.1, 0.2, 0.5, 1, 1.5, 2, 3, 4, 5, 10)]
    yield min(slider, key=lambda rate: at(BOWL, path(BOWL, START, rate, 10)[-1]))
    assert factors(0.15)[1] < -1
    yield from (Q(0.15), at(BOWL, START), round(at(BOWL, path(BOWL, START, 0.15, 1)[1])))

    yield max(sp.solve(t - Q(0.1) * (t**4).diff(t) + t))  # The step goes from t to -t.
    place = 1.0
    for _ in range(30):
        place -= 0.1 * 4 * place**3
    yield from (30, place)

    kappa = sp.Symbol("κ")
    yield 1 - fastest(1, kappa)
    theta = np.array([150, 40, 3])
    parts = SCALED.directions.T @ (theta - SCALED.best)
    assert [SCALED.cost(theta) - SCALED.least] == printed([SCALED.curvatures @ parts**2 / 2], 8)


def example_four_short_trials():
    J = 20 * t**2
    yield from (J, J.subs(t, 1), J.diff(t).subs(t, 1), 10)
    for rate in (0.001, 0.01, 0.1, 1, 0.03):
        end = walk(J, 1, rate, 1)[1]
        yield from (Q(rate), end, J.subs(t, end))


def example_three_cost_curves():
    yield from (BOWL, START, 4, *CURVATURES, *factors(0.125))
    for rate in (0.001, 0.1, 0.125):
        yield Q(rate)
        yield from (at(BOWL, place) for place in path(BOWL, START, rate, 4))


def example_the_limit_for_the_flats():
    yield from (*SCALED.curvatures, SCALED.limit)
    for rate in (0.95, 0.97):
        yield from (Q(rate), 1 - rate * SCALED.curvatures[-1])


def example_four_rates_compared():
    yield from (*CURVATURES, 2 / max(CURVATURES), fastest(*CURVATURES))
    for rate in (0.01, 0.05, 0.1, 0.11):
        yield from (Q(rate), *factors(rate))


def example_why_31_steps():
    extra = SCALED.cost(np.zeros(3)) - SCALED.least
    yield from (SCALED.least, SCALED.least / 100, round(extra), Q(0.1))
    yield from (SCALED.steps(0.1), SCALED.steps(0.1) - 1)
    flat = UNSCALED.curvatures[0]
    term = flat * (UNSCALED.directions[:, 0] @ UNSCALED.best) ** 2 / 2
    shrink = (1 - 0.0001 * flat) ** 2
    steps = np.log(UNSCALED.least / 100 / term) / np.log(shrink)
    assert np.ceil(steps) == 294_203
    yield from (flat, round(term), Q(0.0001), shrink, round(steps, -3))


def example_the_same_cost_different_errors():
    yield Q(0.01)
    for curvature in (2, Q(0.02)):
        yield from (curvature, max(sp.solve(curvature * t**2 / 2 - Q(0.01))))


def example_one_rate_two_starts():
    J = t**4
    yield from (J.diff(t), J.diff(t, 2), Q(0.1), walk(J, 1, 0.1, 1)[1], walk(J, 3, 0.1, 1)[1])


def question_1():
    first, last = Q(0.002), Q(0.25)
    ratio = sp.cbrt(last / first)
    yield from (first, last, ratio, Answer(second=first * ratio, third=first * ratio**2))


def question_2():
    costs = [50, 20, 14, 19, 41]
    yield from (*costs, Answer(rate="too large" if max(np.diff(costs)) > 0 else "good"))


def question_3():
    eigenvalues = V(1, 4, 25)
    limit = 2 / max(eigenvalues)
    yield from (*eigenvalues, Q(0.1), limit, Answer(limit=limit, converges=Q(0.1) < limit))


def question_4():
    rate = fastest(3, 7)
    yield from (7, rate, 1 - 3 * rate, Answer(rate=rate, size=abs(1 - 7 * rate)))


def question_5():
    length = sp.diag(Q(0.002), 40).solve(V(0.006, 0)).norm()
    yield from (*V(0.006, 0.002, 40), Answer(length=length))


def question_6():
    H = M("7 2; 2 4")
    low, high = sorted(H.eigenvals())
    yield from (H, low, high, Answer(limit=2 / high, fastest=fastest(low, high)))


def question_7():
    J = 2 * t**2
    costs = [J.subs(t, place) for place in walk(J, 8, 0.125, 4)]
    yield from (8, Q(0.125), *costs, Answer(steps=[cost < 1 for cost in costs].index(True)))


def question_8():
    steps = int(round(6000 * np.log(1 - 0.001 * 2) / np.log(1 - 0.004 * 2), -2))
    yield from (6000, *V(0.001, 0.004), Q(0.004) / Q(0.001), 100, steps, Answer(steps=steps))


def question_9():
    costs = 5, 20, 80
    [curvature] = [x for x in sp.solve(costs[0] * (1 - Q(0.3) * t) ** 2 - costs[1]) if x > 0]
    yield costs[1] // costs[0]
    yield from (*costs, Q(0.3), curvature, Answer(curvature=curvature, limit=2 / curvature))


def question_10():
    [rate] = sp.solve((ALPHA * (50 * t**2).diff(t) - Q(0.1) * (t**2).diff(t)).subs(t, 1))
    yield from (50, Q(0.1), rate, Answer(rate=rate))


def question_11():
    [rate] = set(sp.solve((1 - 2 * ALPHA) ** 2 - walk(t**2, 1, 0.1, 1)[1] ** 2)) - {Q(0.1)}
    yield from (Q(0.1), rate, Answer(rate=rate))


def question_12():
    start, end = path(BOWL, (10, 0.1), 0.5, 1)
    assert at(BOWL, end) < at(BOWL, start)
    yield from (BOWL, 2 / max(CURVATURES), start, Q(0.5), end, at(BOWL, start), at(BOWL, end))
    yield from (factors(0.5)[1], Answer(statement="false"))


def question_13():
    yield Q(0.0001)


def test_the_trials(chapter_output):
    output = chapter_output("11_learning_rate")
    assert re.findall(r"\S+ +(too slow|good|diverges)\n", output) == [
        *["too slow"] * 3,
        "good",
        "diverges",
    ]
    finishes = {float(x): int(n) for x, n in re.findall(r"(\S+) +is within 1% +(\d+)", output)}
    assert finishes == {0.001: 3415, 0.01: 339, 0.1: 31, 0.5: 2, 0.95: 524}
    assert finishes == {rate: SCALED.steps(rate) for rate in finishes}
    rises = {float(x): int(n) for x, n in re.findall(r"(\S+) +rises +(\d+)", output)}
    assert rises == {rate: first_rise(rate) for rate in (0.97, 1)}


def test_the_limit_and_the_librarys_rate(chapter_run):
    chapter = Chapter("11_learning_rate", chapter_run)
    assert list(chapter.value("limit")) == printed([SCALED.limit], 6) == [0.954651]
    assert list(chapter.value("LinearRegression's rate")) == printed([0.75 * SCALED.limit], 6)


def test_a_finished_cost_does_not_prove_the_coefficients(chapter_run):
    chapter = Chapter("11_learning_rate", chapter_run)
    assert round(chapter.line("within 1%")[-1], 2) == 200.41
    assert chapter.line("within 1%")[1:4] == printed(SCALED.after(31, 0.1), 3)
    assert chapter.line("converged  ") == chapter.line("exact")
    assert round(chapter.line("exact")[-1], 2) == 200.62


def test_slow_progress_is_taken_for_the_end(chapter_run):
    chapter, costs = Chapter("11_learning_rate", chapter_run), UNSCALED.costs(0.0001, 200)
    steps = np.flatnonzero(costs[1:] > 0.9999 * costs[:-1])[0] + 1
    assert chapter.value("steps") == [steps]
    theta = UNSCALED.after(steps, 0.0001)
    assert list(chapter.variables["theta"]) == printed(theta, 8)
    assert theta[2] > 0 > UNSCALED.best[2]  # Old flats seem to cost more.
    assert not chapter.variables["patient"].converged
