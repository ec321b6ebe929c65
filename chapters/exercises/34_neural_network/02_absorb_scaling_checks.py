from hypothesis import strategies as st

from fromscratch import Matrix, Vector
from fromscratch.course import Check, Mistake
from fromscratch.course.strategies import matrices, vectors


def expected(W: Matrix, b: Vector, mu: Vector, sigma: Vector) -> tuple[Matrix, Vector]:
    return (W.T / sigma).T, b + W.T @ (-mu / sigma)


CHECKS = [
    Check(
        "absorb_scaling(W, b, mu, sigma)",
        expected,
        examples=[
            (Matrix([[4, 6], [-10, 5]]), Vector(1, 3), Vector(3, 20), Vector(2, 5)),
            (Matrix([[8, -4]]), Vector(2, 0), Vector(5), Vector(4)),
            (
                Matrix([[1, -2, 0.5], [3, 0, -1]]),
                Vector(0, -1.5, 2),
                Vector(-4, 7),
                Vector(0.5, 10),
            ),
        ],
        inputs=st.tuples(matrices(3, 2), vectors(2), vectors(3), vectors(3).map(abs)).map(
            lambda drawn: (*drawn[:3], drawn[3] + 1)
        ),
    ),
]

MISTAKES = [
    Mistake(
        "each column of W is divided by a sigma. A column is a neuron, and a feature is a row.",
        {"Matrix([row / spread for row, spread in zip(W, sigma)])": "W / sigma"},
        id="columns-divided",
    ),
    Mistake(
        "the weights are multiplied by sigma. A z-score divides by it.",
        {"row / spread": "row * spread"},
        id="times-sigma",
    ),
    Mistake(
        "the biases are unchanged. They must make up for the means, which are no longer "
        "subtracted.",
        {"b - mu @ weights": "b"},
        id="same-biases",
    ),
    Mistake(
        "the biases are corrected with the old weights. The means are divided by sigma too.",
        {"mu @ weights": "mu @ W"},
        id="old-weights",
    ),
    Mistake(
        "the means' part is added to the biases. A z-score subtracts the mean.",
        {"b - mu @": "b + mu @"},
        id="means-added",
    ),
]
