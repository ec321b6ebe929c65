from hypothesis import strategies as st

from fromscratch import Vector, numeric_gradient
from fromscratch.course import Check, Function, Mistake
from fromscratch.course.strategies import vectors

FORBIDDEN = [numeric_gradient]

VALLEY = Function("lambda p: (p[0] + 2 * p[1] - 3) ** 2 + p[0] * p[0]")
NEURON = Function("lambda p: (p[0] * p[1].tanh() - 1) ** 2")
BOWL = Function("lambda p: (p[0] - 1) ** 2")
GRADIENTS = {
    repr(BOWL): Function("lambda t: 2 * (t - 1)"),
    repr(VALLEY): Function("lambda t: Vector(2, 4) * (t[0] + 2 * t[1] - 3) + Vector(2 * t[0], 0)"),
    repr(NEURON): Function(
        "lambda t: 2 * (t[0] * math.tanh(t[1]) - 1)"
        " * Vector(math.tanh(t[1]), t[0] / math.cosh(t[1]) ** 2)"
    ),
}


def expected(cost: Function, start: Vector, learning_rate: float, steps: int) -> Vector:
    theta = start
    for _ in range(steps):
        theta = theta - learning_rate * GRADIENTS[repr(cost)](theta)
    return theta


CHECKS = [
    Check(
        "train_with_values(cost, start, learning_rate, steps)",
        expected,
        examples=[
            (BOWL, Vector(17), 0.125, 3),
            (VALLEY, Vector(2, -1.5), 0.05, 2),
            (NEURON, Vector(0.5, -1), 0.1, 5),
            (BOWL, Vector(9), 0.25, 0),
        ],
        inputs=st.tuples(st.just(VALLEY), vectors(2), st.just(0.1), st.integers(1, 4)),
    ),
]

MISTAKES = [
    Mistake(
        "theta never moves. Every .grad is 0 until backward() is called on the cost of those very "
        "Values.",
        {".backward()": ""},
        id="no-backward",
    ),
    Mistake("the steps go uphill. Subtract the gradient.", {"theta - ": "theta + "}, id="uphill"),
    Mistake(
        "every step uses the gradient at the start. Compute the cost anew from the present theta.",
        {"number in theta": "number in start"},
        id="stale-gradient",
    ),
    Mistake(
        "the steps follow .data, the parameters themselves. Their derivatives are in .grad.",
        {"p.grad": "p.data"},
        id="data-for-grad",
    ),
    Mistake("the learning rate is not used.", {"learning_rate * ": ""}, id="no-rate"),
    Mistake(
        "only one step counts. Each must go on from where the last one ended.",
        {"range(steps)": "range(min(steps, 1))"},
        id="one-step",
    ),
]
