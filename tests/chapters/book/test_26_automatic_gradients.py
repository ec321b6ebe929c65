"""The numbers of "Automatic gradients". SymPy differentiates each whole formula at once."""

import numpy as np
import pytest
import sympy as sp

from fromscratch import Vector, load_flats, load_penguins, numeric_gradient
from tests.chapters.paper import Answer, V
from tests.chapters.reading import Chapter
from tests.support import array

a, b, c, t, v, w, x = sp.symbols("a b c t v w x")
NEURON = {w: 2, b: -3, v: 3, c: -2}
TWO_PATHS = w**2 * (2 * w + 1)


def gradient(J, point):
    return V(*(J.diff(letter).subs(point) for letter in point))


def slope(J, at):
    [letter] = J.free_symbols
    return J.diff(letter).subs(letter, at)


def relu(z):
    return sp.Max(z, 0)


def squared_error(x, y):
    return (c + v * relu(w * x + b) - y) ** 2


def running_text():
    X, y, theta = array(load_flats().X), array(load_flats().y), np.array([100, 10, 1])
    Z = np.c_[np.ones(10), (X - X.mean(0)) / X.std(0)]
    yield from (theta, Z.T @ (Z @ theta - y) / 5, len(load_penguins().y) - 60, 60)
    yield from (slope(4 * w, 3), slope((4 * w - 7) ** 2, 3))
    yield from (slope(TWO_PATHS, 3), 0.01, 3 - 0.01 * slope(TWO_PATHS, 3))
    assert sp.Poly(TWO_PATHS).all_coeffs() == [2, 1, 0, 0]
    assert sp.simplify(2 / (1 + sp.exp(-2 * t)) - 1 - sp.tanh(t).rewrite(sp.exp)) == 0


def example_one_squared_error():
    J, point = (4 * w + b - 9) ** 2, {w: 3, b: 2}
    yield from (J.subs(point), gradient(J, point))
    yield (J.subs({w: sp.Rational("3.01"), b: 2}) - J.subs(point)) * 100


def example_two_paths():
    yield from (TWO_PATHS, TWO_PATHS.diff(w), TWO_PATHS.subs(w, 3), slope(TWO_PATHS, 3))


def example_a_million_parameters():
    parameters, seconds = 10**6, sp.Rational("0.01")
    yield from (parameters, 2 * parameters * seconds / 3600, seconds + 2 * seconds)


def example_two_bends():
    predicted = [2 * relu(x - 1) - 2 * relu(x - 3) for x in range(6)]
    assert predicted == [0, 0, 2, 4, 4, 4]
    yield from (*range(6), *predicted)


def example_backpropagation_through_a_neuron():
    J = squared_error(4, 16)
    yield from (J.subs(NEURON), gradient(J, NEURON))


def example_a_lost_path():
    yield from (slope(t * sp.exp(t), 2), slope(t * sp.exp(2), 2))


def question_1():
    p, q = gradient(a * b, {a: 7, b: -2})
    yield from (p, q, Answer(p=p, q=q))


def question_2():
    J = 4 * (5 * w - 7) ** 2
    yield from (slope(4 * t**2, 1), slope(J, 2), Answer(J=J.subs(w, 2), g=slope(J, 2)))


def question_3():
    g = gradient((a + b) * a, {a: 2, b: 5})
    yield from (g, Answer(g=g))


def question_4():
    predictions = V(*(1 + 3 * relu(x - 2) + relu(4 - x) for x in (0, 3, 6)))
    yield from (6, predictions, Answer(predictions=predictions))


def question_5():
    g = gradient(squared_error(1, 2), NEURON)
    yield from (g, Answer(g=g))


def question_6():
    g = gradient(((2 * w + 5 * b) ** 2 - 5) ** 2, {w: -1, b: 1})
    yield from (g, Answer(g=g))


def question_7():
    [d] = sp.solve((3 * (6 * w) + t * (-2 * w)).diff(w))
    yield from (d, Answer(d=d))


def question_8():
    x, y = V(1, 2), V(5, 3)
    first, second = (slope(miss**2, 4) for miss in w * x - y)
    total = slope((w * x - y).dot(w * x - y), 4)
    yield from (x, y, first, second, total, Answer(first=first, second=second, total=total))


def question_9():
    g = slope(sp.log(1 + sp.exp(4 * w)), 0)
    yield from (g, 1 / (1 + sp.exp(0)), Answer(g=g))


def question_10():
    yield Answer(wrong=gradient(a * b, {a: 7, b: 7})[1], right=slope(w * w, 7))


def question_11():
    y = sp.expand(1 + 2 * (3 * x - 1) - 4 * (x - 2))
    yield from (y, Answer(y=y))


def question_12():
    steepest = slope(1 / (1 + sp.exp(-t)), 0)
    yield from (steepest, steepest**10)


@pytest.fixture
def chapter(chapter_run):
    return Chapter("26_automatic_gradients", chapter_run)


def test_values_give_the_gradients_of_the_text(chapter):
    assert chapter.value("dJ/dw") == float(slope(TWO_PATHS, 3))
    assert list(chapter.value("automatic")) == list(chapter.value("formula"))
    value, right = 2 * np.exp(2), float(slope(t * sp.exp(t), 2))
    assert chapter.line("t * t.exp()") == pytest.approx([value, right], abs=0.0005)
    assert chapter.line("t * math.exp(t.data)") == pytest.approx([value, np.exp(2)], abs=0.0005)


def test_three_neurons_make_the_peak(chapter):
    made = np.array([1, -2, 1]) @ [array(neuron) for neuron in chapter.variables["neurons"]]
    assert list(made) == [0, 0, 0, 0.5, 1, 0.5, 0, 0, 0, 0, 0]


def test_the_network_finds_the_step_and_beats_the_line(chapter):
    known, point = chapter.variables, Vector.of(range(7)) / 5
    assert known["gradient"](point).is_close(numeric_gradient(known["cost"], point), rel_tol=1e-6)
    [line], [network] = chapter.value("line"), chapter.value("network")
    assert network < 0.9 * line
    assert chapter.says(f"error of {line:g} g, and the network has {network:g} g")
    shallow, gentoo, other, deep = map(known["predict"], (14, 16, 18, 21))
    assert other < deep < shallow < gentoo


def test_neurons_that_start_alike_stay_alike(chapter):
    assert not chapter.value("gradient").any()
    found = chapter.variables["gradient"](Vector.ones(7))
    assert found[1:4].is_close(found[4:])
