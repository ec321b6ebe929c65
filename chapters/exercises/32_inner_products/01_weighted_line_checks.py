from hypothesis import strategies as st

from fromscratch import Vector
from fromscratch.course import Check, Mistake
from fromscratch.course.strategies import vectors


def expected(x: Vector, y: Vector, weights: Vector) -> Vector:
    middle, height = weights @ x / sum(weights), weights @ y / sum(weights)
    slope = (weights * (x - middle)) @ y / (weights @ (x - middle) ** 2)
    return Vector(height - slope * middle, slope)


CHECKS = [
    Check(
        "weighted_line(x, y, weights)",
        expected,
        examples=[
            (Vector(0, 1, 2), Vector(1, 6, 3), Vector(1, 2, 1)),
            (Vector(-1, 0.5, 2, 4), Vector(3, 4, -2, -1.5), Vector(5, 0.5, 1, 2)),
        ],
        inputs=st.tuples(vectors(4, varied=True), vectors(4), vectors(4).map(lambda w: abs(w) + 1)),
    ),
]

MISTAKES = [
    Mistake(
        "every point counts the same. Use the weights in each dot product.",
        {"weights * column": "column"},
        id="unweighted",
    ),
    Mistake(
        "each weight is used twice, so it is squared. An inner product has it only once.",
        {"weights * column": "weights * weights * column"},
        id="weights-squared",
    ),
    Mistake(
        "the weights are missing from the right side, in the inner products with y.",
        {"weighted @ y": "X.T @ y"},
        id="one-side",
    ),
    Mistake(
        "the slope comes first in your answer. Give the intercept first.",
        {"weighted @ y)": "weighted @ y)[::-1]"},
        id="swapped",
    ),
]
