"""The numbers of "The narrow valley". test_numbers.py compares them with the text."""

import numpy as np
import pytest
import sympy as sp

from tests.chapters.descending import (
    AGE,
    AREA,
    RAW,
    Z_SCORES,
    Flats,
    Q,
    a,
    at,
    b,
    gradient,
    line_cost,
    path,
    printed,
)
from tests.chapters.paper import Answer, M, V, beside
from tests.chapters.reading import Chapter

VALLEY, TILTED = a**2 + 25 * b**2, 3 * a**2 + 4 * a * b + 3 * b**2
STEEP, FLAT = V(1, 1), V(1, -1)
CENTRED, MIN_MAX = RAW - RAW.mean(axis=0), (RAW - RAW.min(axis=0)) / np.ptp(RAW, axis=0)
LAMBDA = sp.Symbol("λ")


def hessian(J):
    return sp.hessian(J, (a, b))


def line_hessian(*x):
    return hessian(line_cost(x, [0] * len(x)))


def curvatures(H):
    return sorted(H.eigenvals(multiple=True))


def condition(H):
    least, most = curvatures(H)
    return most / least


def eigenvalue(H, v):
    value = (H * v)[0] / v[0]
    assert H * v == value * v
    return value


def running_text():
    yield from (VALLEY.coeff(b, 2), *curvatures(hessian(VALLEY)), condition(hessian(VALLEY)))
    yield from (Q(1) / 50, Q(2) / 50, Q(0.03), 10, path(VALLEY, (10, 2), 0.03, 10)[-1][0])
    yield from (TILTED, *hessian(TILTED), FLAT, at(TILTED, STEEP), at(TILTED, FLAT))
    yield from (1 - Q(0.15) * value for value in curvatures(hessian(TILTED)))

    p, q, s, r, mu, sigma = sp.symbols("p q s r μ σ")
    m = (p + s) / 2
    for sign in (1, -1):
        root = m + sign * sp.sqrt((p - m) ** 2 + q**2)
        assert sp.expand((p - root) * (s - root) - q**2) == 0
    yield sp.expand(line_hessian(mu - sigma, mu + sigma))
    yield from (eigenvalue(2 * sp.Matrix([[1, r], [r, 1]]), v) for v in (STEEP, FLAT))
    yield from (5, np.corrcoef(AREA, AGE)[0, 1], Q(0.99), condition(2 * M("1 0.99; 0.99 1")))

    raw = Flats(RAW)
    yield from (round(raw.curvatures[-1]), round(raw.condition), round(raw.condition / 4, -4))
    yield from (Q(0.01), Q(0.00015), 1 - 0.00015 * raw.curvatures[-1])
    for features, rate in [(MIN_MAX, 0.5), (Z_SCORES, 0.95), (CENTRED, 0.0015)]:
        yield from (Q(rate), Flats(features).steps(rate))
    assert raw.cost(raw.after(200_000, 0.00013)) > 1.01 * raw.least
    assert Flats(Z_SCORES).steps(0.5) == 2
    yield from (200_000, Q(0.00013))


def example_a_valley():
    places = path(VALLEY, (10, 2), 0.03, 10)
    yield from (VALLEY, gradient(VALLEY), Q(0.03), *curvatures(hessian(VALLEY)))
    for k in (0, 1, 2, 3, 10):
        yield from places[k]
    assert path(VALLEY, (10, 2), 0.5, 1)[1] == V(0, 2 * -24)
    yield 2 / max(curvatures(hessian(VALLEY)))


def example_two_hessians():
    for J in (TILTED, VALLEY):
        yield from (gradient(J), hessian(J))


def example_testing_three_directions():
    H = hessian(TILTED)
    yield from (H, FLAT, eigenvalue(H, STEEP), eigenvalue(H, FLAT), condition(H), H * V(1, 0))


def example_one_step_part_by_part():
    H, places = hessian(TILTED), path(TILTED, (3, 1), 0.15, 4)
    factors = [1 - Q(0.15) * eigenvalue(H, v) for v in (STEEP, FLAT)]
    yield from (*places[:2], Q(0.15), FLAT, *factors, H * places[0])
    for k, place in enumerate(places):
        assert place == factors[0] ** k * 2 * STEEP + factors[1] ** k * FLAT


def example_from_data_to_curvatures():
    x = (0, 0, 1, 3)
    H = line_hessian(*x)
    assert eigenvalue(H, V(2, -1)) == min(curvatures(H))
    yield from (x, H, (H - LAMBDA * sp.eye(2)).det(), *curvatures(H), 2 / max(curvatures(H)))
    yield V(2, -1)


def example_one_feature_in_three_forms():
    x = np.array([5, 15])
    mu, sigma = int(x.mean()), int(x.std())
    yield from (mu, sigma)
    for form in (x, x - mu, (x - mu) // sigma):
        H = line_hessian(*form)
        yield from (form, H, round(condition(H)))
    yield from (line_hessian(*x).trace() / 2, *curvatures(line_hessian(*x)))


def example_the_flats_in_their_own_units():
    yield from (Flats(Z_SCORES).best, *RAW.mean(axis=0), *RAW.std(axis=0), *Flats(RAW).best)


def question_1():
    J = 2 * a**2 + 10 * b**2
    factors, limit = path(J, (1, 1), 0.08, 1)[1], 2 / max(curvatures(hessian(J)))
    yield from (J, 10, gradient(J), Q(0.08), *factors, limit)
    yield Answer(a=factors[0], b=factors[1], limit=limit)


def question_2():
    J = 2 * a**2 - 3 * a * b + 4 * b**2 + 7 * a
    yield from (J, 7, gradient(J), hessian(J), Answer(H=hessian(J)))


def question_3():
    H = M("3 2; 2 6")
    [v] = [v for v in (V(1, 1), V(1, 2)) if beside(v, H * v).rank() == 1]
    yield from (H, v, eigenvalue(H, v), Answer(vector=v, eigenvalue=eigenvalue(H, v)))


def question_4():
    H = M("13 6; 6 4")
    yield from (H, (H - LAMBDA * sp.eye(2)).det(), *curvatures(H))
    yield Answer(eigenvalues=curvatures(H), kappa=condition(H))


def question_5():
    H, centred = line_hessian(3 - 2, 3 + 2), line_hessian(-2, 2)
    yield from (H, centred, condition(centred), Answer(H=H, kappa=condition(centred)))


def question_6():
    intercept, slope = sp.Poly(50 + 12 * (a - 20) / 4).all_coeffs()[::-1]
    yield from (50, 12, 20, 4, intercept, Answer(intercept=intercept, slope=slope))


def question_7():
    x = (-2, 0, 2, 4)
    yield from (x, line_hessian(*x), Answer(H=line_hessian(*x)))


def question_8():
    H, start, rate = M("5 3; 3 5"), V(4, 0), sp.Rational(1, 8)
    error = (sp.eye(2) - rate * H) ** 2 * start
    yield from (H, start, rate, FLAT, eigenvalue(H, STEEP), error, Answer(error=error))


def question_9():
    metres, centimetres = (condition(line_hessian(-sigma, sigma)) for sigma in (3, 300))
    yield from (300, metres, centimetres, Answer(metres=metres, centimetres=centimetres))


def question_10():
    H = 2 * M("1 -0.8; -0.8 1")
    v = min((STEEP, FLAT), key=lambda v: eigenvalue(H, v))
    yield from (Q(-0.8), FLAT, *curvatures(H), condition(H), Answer(kappa=condition(H), v=v))


def question_11():
    e = V(10, 2)
    down = -at(gradient(VALLEY), e)
    yield from (VALLEY, e, -e, down, Answer(statement=str(beside(e, down).rank() == 1).lower()))


def question_12():
    before, after = (hessian(line_cost((1, 2, 4), unit * V(3, 1, 5))) for unit in (1, 1000))
    yield Answer(changes=condition(before) != condition(after))


def test_the_picture_shows_the_steps_of_the_example(chapter_run):
    drawn = chapter_run("10_valley").variables["zigzag"]
    for point, exact in zip(drawn, path(VALLEY, (10, 2), 0.03, 20), strict=True):
        assert list(point) == printed(exact, 12)


def test_the_curvatures_of_the_flats(chapter_run):
    raw, scaled = Chapter("10_valley", chapter_run).values("eigenvalues")
    assert list(raw) == printed(Flats(RAW).curvatures, 3)
    assert list(scaled) == printed(Flats(Z_SCORES).curvatures, 3)


@pytest.mark.parametrize(
    ("name", "features", "rate", "steps"),
    [
        ("raw ", RAW, 0.0001, 294_203),
        ("centred ", CENTRED, 0.001, 3_390),
        ("min-max ", MIN_MAX, 0.1, 278),
        ("z-scores ", Z_SCORES, 0.1, 31),
    ],
    ids=["raw", "centred", "min-max", "z-scores"],
)
def test_the_race(name, features, rate, steps, chapter_run):
    flats = Flats(features)
    narrowness, limit, *rest = Chapter("10_valley", chapter_run).line(name)
    assert [narrowness] == printed([flats.condition], 2)
    assert limit == pytest.approx(flats.limit, rel=5e-6)  # Six digits are printed.
    assert rate < limit < 10 * rate
    assert rest == [rate, steps]
    assert flats.steps(rate, most=steps) == steps


def test_a_slightly_larger_rate_diverges(chapter_output):
    assert "The learning rate 0.00015 is too large" in " ".join(chapter_output("10_valley").split())
