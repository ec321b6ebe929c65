import math

from hypothesis import strategies as st

from fromscratch import Matrix, Value, Vector, numeric_gradient
from fromscratch.course import Check, Mistake
from fromscratch.course.strategies import matrices, vectors

FORBIDDEN = [Value, numeric_gradient]


def expected(x: Vector, W: Matrix, b: Vector, v: Vector) -> Vector:
    slopes = Vector.zeros(len(x))
    for column, bias, weight in zip(W.T, b, v):
        slopes = slopes + weight * column / math.cosh(x @ column + bias) ** 2
    return slopes


CHECKS = [
    Check(
        "feature_slopes(x, W, b, v)",
        expected,
        examples=[
            (Vector(1, 2), Matrix([[1, -2], [0.5, 1]]), Vector(-1, 0.5), Vector(3, -2)),
            (Vector(2), Matrix([[0.25]]), Vector(-1), Vector(4)),
            (
                Vector(-1, 0.5),
                Matrix([[0.5, -1, 2], [-3, 0.25, 1]]),
                Vector(1, 0, 0.75),
                Vector(2, -1.5, -1),
            ),
        ],
        inputs=st.tuples(
            vectors(3).map(lambda x: x.map(math.sin)),
            matrices(3, 2).map(lambda W: W.map(math.sin)),
            vectors(2).map(lambda b: b.map(math.sin)),
            vectors(2),
        ),
    ),
]

MISTAKES = [
    Mistake(
        "the slopes of tanh are left out. The backward pass must go through the bend too.",
        {"(v * (1 - a**2))": "v"},
        id="no-bend",
    ),
    Mistake(
        "the slope is taken as 1 minus the square of the score. It needs the activation, tanh z.",
        {".map(math.tanh)": ""},
        id="score-for-activation",
    ),
    Mistake(
        "each feature uses a column of W. Going backward, it needs its row.",
        {"return W @": "return W.T @"},
        id="wrong-transpose",
    ),
    Mistake(
        "the biases are left out. They change the scores, and so they change the slopes of tanh.",
        {"(x @ W + b)": "(x @ W)"},
        id="no-biases",
    ),
    Mistake(
        "v is left out. It holds the derivatives of the output by the activations.",
        {"(v * (1 - a**2))": "(1 - a**2)"},
        id="no-output-weights",
    ),
]
