"""The numbers of "Inner products and fitting functions". test_numbers.py compares them."""

import numpy as np
import pytest
import sympy as sp

from tests.chapters.paper import Answer, M, V
from tests.chapters.reading import Chapter

t = sp.Symbol("t")
ONE, HALF = sp.Integer(1), sp.Rational(1, 2)


def integral(a, b):
    return lambda f, g: sp.integrate(sp.expand(f * g), (t, a, b))


def samples(f, *places):
    return V(*(f.subs(t, place) for place in places))


def sampled(*places):
    return lambda f, g: samples(f, *places).dot(samples(g, *places))


def weighted(*weights):
    return lambda u, v: u.dot(sp.diag(*weights) * v)


def best(f, degree, inner):
    """By the normal equations for the powers of t, which are not the chapter's way."""
    powers = [t**k for k in range(degree + 1)]
    products = sp.Matrix([[inner(p, q) for q in powers] for p in powers])
    return products.solve(V(*(inner(f, p) for p in powers))).dot(powers)


def orthogonal_polynomial(degree, inner):
    return t**degree - best(t**degree, degree - 1, inner)


UNIT, BOTH_SIDES, PERIOD = integral(0, 1), integral(-1, 1), integral(-sp.pi, sp.pi)


def weight(f, u, inner=PERIOD):
    return inner(f, u) / inner(u, u)


def in_square_wave(k):
    wave = sp.sin(k * t)
    return (integral(0, sp.pi)(1, wave) - integral(-sp.pi, 0)(1, wave)) / PERIOD(wave, wave)


def on_a_slider(x):
    return sp.Rational(round(20 * x), 20)


def running_text():
    u = orthogonal_polynomial(2, BOTH_SIDES)
    yield from (u, BOTH_SIDES(u, u), BOTH_SIDES(t, t))
    weights = [weight(sp.sqrt(t), each, UNIT) for each in (ONE, t - HALF)]
    yield from (*weights, *map(on_a_slider, weights))
    yield from (on_a_slider(in_square_wave(k)) for k in range(1, 6))
    samples = [sp.sin(3 * (i + HALF) * sp.pi / 50).evalf() for i in range(50)]  # The right half.
    yield on_a_slider(sum(samples) / sum(x**2 for x in samples))
    yield sum(in_square_wave(k) ** 2 for k in range(1, 6)) / 2
    yield weight(5 + 2 * sp.sin(3 * t), ONE)
    yield 2 * sp.Si(sp.pi).evalf() / sp.pi
    wrong = weight(sp.sqrt(t), ONE, UNIT) + weight(sp.sqrt(t), t, UNIT) * t
    assert sp.discriminant(wrong.subs(t, t**2) - t) < 0  # It never meets the root.
    yield wrong


def example_a_weighted_dot_product():
    inner, u, v = weighted(1, 4), V(3, 2), V(8, -3)
    yield from (u, v, sp.sqrt(inner(u, u)), inner(u, v), u.dot(v))


def example_two_rules_that_are_not_inner_products():
    yield from (V(1, 2), weighted(1, -1)(V(1, 2), V(1, 2)))


def example_two_measurements_of_unequal_quality():
    f, u = V(10, 15), V(1, 1)
    c = weight(f, u, weighted(1, 4))
    yield from (f, c, f - c * u)


def example_three_samples():
    yield from (samples(f, -1, 0, 1) for f in (ONE, t, t**2, t**3 - t))


def example_the_interval_matters():
    yield from (BOTH_SIDES(1, 1), BOTH_SIDES(t, t), UNIT(1, t))


def example_the_best_line_for_a_root():
    f, u = sp.sqrt(t), orthogonal_polynomial(1, UNIT)
    yield from (u, UNIT(u, u), UNIT(f, 1), UNIT(f, u), weight(f, u, UNIT), best(f, 1, UNIT))
    yield from (UNIT(t, 1), u.subs(t, 0) ** 2, (f * t).exp)


def example_orthogonal_polynomials_from_1_to_1():
    u = orthogonal_polynomial(2, BOTH_SIDES)
    yield from (u, u**2, BOTH_SIDES(u, u))


def example_a_parabola_for_a_corner():
    f, u = abs(t), orthogonal_polynomial(2, BOTH_SIDES)

    def inner(g, h):
        product = g * h
        return integral(-1, 0)(product.subs(f, -t), 1) + UNIT(product.subs(f, t), 1)

    p = best(f, 2, inner)
    yield from (
        inner(f, f),
        weight(f, ONE, inner),
        inner(f, u),
        weight(f, u, inner),
        p,
        inner(f - p, f - p),
    )


def example_the_square_wave():
    assert in_square_wave(2) == in_square_wave(4) == 0
    yield from map(in_square_wave, (1, 3, 5))


def question_1():
    inner, v = weighted(3, 1), V(2, 2)
    product = inner(V(1, sp.Symbol("h")), v)
    yield from (v, product, Answer(norm=sp.sqrt(inner(v, v)), h=sp.solve(product)[0]))


def question_2():
    [v] = M("1 2").nullspace()
    yield from (-v, Answer(v=v))


def question_3():
    f, u = V(20, 26, 23), V(1, 1, 1)
    c = weight(f, u, weighted(3, 1, 2))
    yield from (*f, c, f - c * u, Answer(c=c))


def question_4():
    inner = sampled(0, 1, 2)
    yield from (samples(t, 0, 1, 2), samples(t**2 + 1, 0, 1, 2))
    yield Answer(product=inner(t, t**2 + 1), norm=sp.sqrt(inner(t, t)))


def question_5():
    yield Answer(product=BOTH_SIDES(1 + t, 3 * t + t**2))


def question_6():
    p = best(t**3, 2, BOTH_SIDES)
    yield from (orthogonal_polynomial(2, BOTH_SIDES), t**4, BOTH_SIDES(t**3, t), p, Answer(p=p))


def question_7():
    f = (1 + sp.sin(t)) ** 2
    a0, b1, a2 = (weight(f, u) for u in (ONE, sp.sin(t), sp.cos(2 * t)))
    yield from (a0, a2, Answer(a0=a0, b1=b1, a2=a2))


def question_8():
    inner = sampled(0, 1, 2)
    u2, u3 = orthogonal_polynomial(1, inner), orthogonal_polynomial(2, inner)
    yield from (samples(f, 0, 1, 2) for f in (t, t**2, u2, u3))
    yield from (inner(t**2, ONE), inner(t**2, u2), u2, u3, Answer(u2=u2, u3=u3))


def question_9():
    cosine = UNIT(1, t) / sp.sqrt(UNIT(1, 1) * UNIT(t, t))
    angle = sp.deg(sp.acos(cosine))
    yield from (UNIT(1, t), UNIT(t, t), cosine, angle, Answer(angle=angle))


def question_10():
    p = best(t**2, 1, UNIT)
    yield from (t - HALF, UNIT(t**2, 1), UNIT(t**2, t - HALF), p, Answer(p=p))


def question_11():
    p, u = best(t**4, 2, BOTH_SIDES), orthogonal_polynomial(2, BOTH_SIDES)
    yield from (sp.degree(t**4), t**4 * u, BOTH_SIDES(t**4, 1), BOTH_SIDES(t**4, u), p, Answer(p=p))


def question_12():
    b1, b2, b3 = (weight(t, sp.sin(k * t)) for k in (1, 2, 3))
    yield from (b3, Answer(a1=weight(t, sp.cos(t)), b1=b1, b2=b2, b3=b3))


def question_13():
    A = M("5 2; -1 3")
    c = weight(A, sp.eye(2), lambda B, C: (B.T * C).trace())
    rest = A - c * sp.eye(2)
    yield from (A, c, rest, Answer(c=c, distance=rest.norm()))


def question_14():
    f, g = sp.Max(HALF - t, 0), sp.Max(t - HALF, 0)
    assert samples(f * g, *(ONE * i / 10 for i in range(11))).is_zero_matrix
    yield from (HALF - t, t - HALF, Answer(statement="false"))


def test_samples_give_the_fourier_coefficients_and_the_peak(chapter_run):
    variables = Chapter("32_inner_products", chapter_run).variables
    exact = [float(in_square_wave(k)) for k in range(1, 6)]
    for column in "by samples", "by the integral":
        assert [row[column] for row in variables["table"]] == pytest.approx(exact, abs=1e-4)
    assert np.max(variables["sound"]) == pytest.approx(1.18, abs=0.005)
