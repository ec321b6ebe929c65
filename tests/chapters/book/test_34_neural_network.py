"""The numbers of "A neural network". SymPy differentiates the whole cost, with no transposes."""

import numpy as np
import pytest
import sympy as sp

from tests.chapters.paper import Answer, M, V
from tests.chapters.reading import Chapter
from tests.support import array

SWITCHES, LAMP = M("0 0; 1 0; 0 1; 1 1"), (M("3 -1; -2 2"), V(-1, -1), V(2, 4), -2)
ROWS, TARGETS = M("1 2; 3 -1"), V(3, 8)
PAPER = (M("1 -1 2; 2 1 -1"), V(0, 1, -3), V(2, -3, 1), 1)
SMALLER_RATES, PATIENCE = (0.1, 0.01, 0.001, 0.0001), 20_000


def relu(Z):
    return Z.applyfunc(lambda z: sp.Max(z, 0))


def scores(X, W, b):
    return X * W + sp.ones(X.rows, 1) * b.T


def output(A, v, c):
    return A * v + c * sp.ones(A.rows, 1)


def forward(X, W, b, v, c):
    Z = scores(X, W, b)
    return Z, relu(Z), output(relu(Z), v, c)


def mse(u, y):
    return (u - y).dot(u - y) / y.rows


def by(cost, at):
    """The derivative of cost(matrix) by each entry, at the given matrix."""
    letters = sp.Matrix(*at.shape, lambda i, j: sp.Dummy(real=True))
    J, point = cost(letters), dict(zip(letters, at))
    return letters.applyfunc(lambda letter: J.diff(letter).subs(point))


def pairing(G, Z):
    """A cost whose gradient by Z is G."""
    return sum(G.multiply_elementwise(Z))


def gradients(X, y, W, b, v, c):
    Z, A, u = forward(X, W, b, v, c)
    return {
        "u": by(lambda u: mse(u, y), u),
        "v": by(lambda v: mse(output(A, v, c), y), v),
        "c": by(lambda c: mse(output(A, v, c[0]), y), V(c))[0],
        "A": by(lambda A: mse(output(A, v, c), y), A),
        "Z": by(lambda Z: mse(output(relu(Z), v, c), y), Z),
        "b": by(lambda b: mse(forward(X, W, b, v, c)[2], y), b),
        "W": by(lambda W: mse(forward(X, W, b, v, c)[2], y), W),
    }


def is_separable(X, y):
    """Whether all of class 1 lies beyond all of class 0, in one of many directions."""
    angles, y = np.linspace(0, 2 * np.pi, 3600), np.array(y)
    along = np.array(X, float) @ [np.cos(angles), np.sin(angles)]
    return bool((along[y == 1].min(0) > along[y == 0].max(0)).any())


def running_text():
    yield from (60, 200, 4, 2 * 4 + 4 + 4 + 1, 2 * 4, 5, 0.5, -0.5, 0.9, PATIENCE, *SMALLER_RATES)
    yield sum(sp.Matrix(part).rows * sp.Matrix(part).cols for part in PAPER[:3]) + 1
    G = by(lambda W: 5 * W[0, 1] - W[1, 0], sp.zeros(2))
    yield from (G, V(*G), ROWS * gradients(ROWS, TARGETS, *PAPER)["Z"])
    z = sp.Symbol("z")
    assert sp.tanh(z).diff(z) == 1 - sp.tanh(z) ** 2


def example_the_lamp_has_no_line():
    assert not is_separable(SWITCHES.tolist(), [0, 1, 1, 0])
    yield from (row.T for row in map(SWITCHES.row, range(4)))


def example_a_layer_for_the_lamp():
    Z, A, _ = forward(SWITCHES, *LAMP)
    yield from (SWITCHES * LAMP[0], LAMP[0].col(0), LAMP[0].col(1), LAMP[1], Z, A)


def example_the_lamp_is_solved():
    u = forward(SWITCHES, *LAMP)[2]
    assert [bool(each > 0) for each in u] == [False, True, True, False]
    yield from (LAMP[2], u)


def example_a_forward_pass():
    Z, A, u = forward(ROWS, *PAPER)
    yield from (ROWS, TARGETS, *PAPER, Z, A, u, u - TARGETS, mse(u, TARGETS))


def example_its_backward_pass():
    yield from gradients(ROWS, TARGETS, *PAPER).values()


def example_checking_one_weight():
    W, *rest = PAPER
    _, A, u = forward(ROWS, *PAPER)
    _, new_A, new_u = forward(ROWS, W + M("0 0 0; 0.01 0 0"), *rest)
    yield from (gradients(ROWS, TARGETS, *PAPER)["W"][1, 0], (new_A - A).col(0), new_u - TARGETS)
    yield from (mse(new_u, TARGETS), 100 * (mse(new_u, TARGETS) - mse(u, TARGETS)))


def example_a_neuron_that_cannot_learn():
    w = V(0.3, -0.2)
    raw, scaled = w.dot(V(20, 500)), w.dot(V(1, -1))
    assert np.tanh(float(raw)) == -1
    yield from (w, V(1, -1), raw, scaled, sp.tanh(scaled), 1 / sp.cosh(scaled) ** 2)


def question_1():
    rows, columns = scores(sp.ones(50, 3), sp.ones(3, 8), sp.ones(8, 1)).shape
    parameters = len(sp.ones(3, 8)) + columns
    yield from (rows, parameters, Answer(rows=rows, columns=columns, parameters=parameters))


def question_2():
    b = V(-4, 1)
    Z = scores(M("2 1; -1 3"), M("1 -2; 3 1"), b)
    yield from (b, Z, relu(Z), Answer(A=relu(Z)))


def question_3():
    _, A, [u] = forward(M("1 3"), *LAMP)
    yield from (V(1, 3), A.T, u, Answer(u=u))


def question_4():
    X, G, W, b = M("1 0 2; -1 3 1"), M("2 1; 0 -1"), sp.ones(3, 2), V(0, 0)
    GW = by(lambda W: pairing(G, scores(X, W, b)), W)
    Gb = by(lambda b: pairing(G, scores(X, W, b)), b)
    yield from (X, GW, Gb, Answer(GW=GW, Gb=Gb))


def question_5():
    Z, G = M("2 -1; -3 4"), M("5 6; -7 -2")
    GZ = by(lambda Z: pairing(G, relu(Z)), Z)
    yield from (Z, G, GZ, Answer(GZ=GZ))


def question_6():
    def log_loss(u):
        return (sp.log(1 + sp.exp(-u[0])) + sp.log(1 + sp.exp(u[1]))) / 2

    p, v = V(0.6, 0.2), V(3, -1)
    u = p.applyfunc(lambda p: sp.log(p / (1 - p)))
    Gu, GA = by(log_loss, u), by(lambda A: log_loss(A * v), sp.Matrix.hstack(V(0, 0), -u))
    yield from (p, v, Gu, GA, Answer(Gu=Gu, GA=GA))


def question_7():
    parameters = sum((inputs + 1) * neurons for inputs, neurons in [(4, 10), (10, 5), (5, 1)])
    yield from (parameters, Answer(parameters=parameters))


def question_8():
    W, G = M("1 2 0; -1 1 3"), M("2 1 -1; 0 3 1")
    GX = by(lambda X: pairing(G, X * W), sp.ones(2))
    yield from (W, GX, Answer(GX=GX))


def question_9():
    a = V(0, 0.8, -1)
    slopes = a.applyfunc(lambda a: 1 / sp.cosh(sp.atanh(a)) ** 2)
    neuron = ["first", "second", "third"][list(slopes).index(0)]
    yield from (a, slopes, 5, 5 * slopes, Answer(g=5 * slopes, neuron=neuron))


def question_10():
    X, y, network = M("1 1; 2 -1"), V(4, 4), (M("2 -1; 1 3"), V(-1, 0), V(1, 2), -1)
    (Z, A, u), G = forward(X, *network), gradients(X, y, *network)
    yield from network
    yield from (y, Z, A, A * network[2], u, G["u"], G["v"], G["A"], G["Z"], G["W"])
    yield Answer(u=u, Gv=G["v"], GW=G["W"])


def question_11():
    x1, x2 = sp.symbols("x1 x2")
    W, b, v, c = M("1 2; -3 1"), V(2, -1), V(3, 1), 4
    [u] = output(scores(sp.Matrix([[x1, x2]]), W, b), v, c)
    theta = V(u.subs({x1: 0, x2: 0}), u.diff(x1), u.diff(x2))
    yield from (b, theta, Answer(theta=theta))


def question_12():
    assert list(output(SWITCHES, V(2, 2), -3)) == [-3, -1, -1, 1]
    yield Answer(needed=not is_separable(SWITCHES.tolist(), [0, 0, 0, 1]))


def question_14():
    W, b, v, c = *PAPER[:2], V(0, 0, 0), 0
    first = gradients(ROWS, TARGETS, W, b, v, c)
    assert first["W"].is_zero_matrix
    second = gradients(ROWS, TARGETS, W, b, v - first["v"] / 100, c - first["c"] / 100)
    yield Answer(later=not second["W"].is_zero_matrix)


@pytest.fixture
def chapter(chapter_run):
    return Chapter("34_neural_network", chapter_run)


def descend(X, y, theta, rate=1, steps=300):
    """The chapter's training in NumPy: the costs, and the last network as a function."""
    k, velocity, costs = len(theta) // 4, 0, []
    while True:
        W, b, v, c = (
            theta[: 2 * k].reshape(2, k),
            theta[2 * k : 3 * k],
            theta[-k - 1 : -1],
            theta[-1],
        )
        A = np.tanh(X @ W + b)
        u = A @ v + c
        costs.append(np.mean(np.logaddexp(0, u) - y * u))
        if costs[-1] < 0.1 or len(costs) > steps:
            return costs, lambda rows: np.tanh(rows @ W + b) @ v + c  # noqa: B023
        g = (0.5 + np.tanh(u / 2) / 2 - y) / len(y)
        G = np.outer(g, v) * (1 - A**2)
        velocity = 0.9 * velocity + np.r_[(X.T @ G).ravel(), G.sum(0), g @ A, g.sum()]
        theta = theta - rate * velocity


def test_products_and_values_give_the_gradient_on_paper(chapter):
    right = np.array(gradients(ROWS, TARGETS, *PAPER)["W"], float).tolist()
    assert [each.tolist() for each in chapter.values("G_W")] == [right, right]


def test_the_training_gradient_is_the_measured_one(chapter):
    formula, measured = (array(chapter.variables[name]) for name in ("formula", "measured"))
    assert formula == pytest.approx(measured, abs=1e-8)
    assert len(formula) == 17
    assert abs(formula).min() > 1e-4


def test_the_arches_need_both_layers(chapter):
    known, y = chapter.variables, [0] * 5 + [1] * 5
    table, separable = array(known["arches"]), []
    for W, b in zip(known["weights"], known["biases"]):
        table = np.tanh(table @ array(W) + array(b))
        separable.append(is_separable(table, y))
    assert separable == [False, True]


@pytest.mark.parametrize("nudge", [0, 1e-9])
def test_the_race_does_not_depend_on_rounding(chapter, nudge):
    known = chapter.variables
    X, y, start = array(known["pots"]), array(known["sprouted"]), array(known["start"]) + nudge
    assert not is_separable(X, y)
    quick, network = descend((X - X.mean(0)) / X.std(0), y, start)
    slow, _ = descend((X - X.min(0)) / np.ptp(X, axis=0), y, start)
    raw, _ = descend(X, y, start)
    for name, costs in {"z-scores": quick, "min-max": slow, "raw": raw}.items():
        assert chapter.line(name) == [len(costs) - 1, round(costs[-1], 2)]
        assert abs(np.array(costs) - 0.1).min() > 1e-6
    assert chapter.says(f"Z-scores need {len(quick) - 1} steps")
    assert chapter.says(f"and it needs {len(slow) - 1}.")
    assert chapter.says(f"stays at {raw[-1]:.2f}.")
    u = network((array(known["test_pots"]) - X.mean(0)) / X.std(0))
    assert abs(u).min() > 1e-3
    accuracy = np.mean((u > 0) == array(known["test_sprouted"]))
    assert chapter.says(
        f"needs {len(quick) - 1} steps. Its accuracy on the test pots is {accuracy}"
    )
    assert chapter.value("logistic regression") < chapter.value("always class 0") < accuracy


def test_nearly_every_raw_score_starts_saturated(chapter):
    W, b, _, _ = chapter.variables["unpack"](chapter.variables["start"])
    A = np.tanh(array(chapter.variables["pots"]) @ array(W) + array(b))
    assert np.mean(1 - A**2 < 0.001) > 0.9


@pytest.mark.slow
@pytest.mark.parametrize("rate", SMALLER_RATES)
def test_a_smaller_rate_does_not_cure_raw_features(chapter, rate):
    X, y, start = (array(chapter.variables[name]) for name in ("pots", "sprouted", "start"))
    assert min(descend(X, y, start, rate, PATIENCE)[0]) > 0.3
