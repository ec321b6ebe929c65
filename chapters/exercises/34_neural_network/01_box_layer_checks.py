from hypothesis import strategies as st

from fromscratch import Vector
from fromscratch.course import Check, Mistake
from fromscratch.course.strategies import vectors


def distance(low: Vector, high: Vector, x: Vector) -> float:
    return sum(abs(each - min(max(each, a), b)) for a, b, each in zip(low, high, x))


CHECKS = [
    Check(
        "W, b = box_layer(low, high)\nsum(max(z, 0) for z in x @ W + b)",
        distance,
        examples=[
            (Vector(1, 2), Vector(4, 6), Vector(-2, 11)),
            (Vector(1, 2), Vector(4, 6), Vector(3, 5)),
            (Vector(2), Vector(5), Vector(7)),
            (Vector(-3, 0.5, -8), Vector(-1, 2, 4), Vector(2.5, -1, 0)),
        ],
        inputs=st.tuples(vectors(3), vectors(3), vectors(3)).map(
            lambda drawn: (drawn[0], drawn[0] + abs(drawn[1]), drawn[2])
        ),
        about="The activations must add up to the distance of x from the box.",
    ),
]

MISTAKES = [
    Mistake(
        "the neurons are active on the wrong side of each end. Inside the box, no score may be "
        "positive.",
        {"[-unit, unit]": "[unit, -unit]", "[low[i], -high[i]]": "[-low[i], high[i]]"},
        id="wrong-side",
    ),
    Mistake(
        "the biases have the wrong signs. Each score must be 0 at its end of the box.",
        {"[low[i], -high[i]]": "[-low[i], high[i]]"},
        id="bias-signs",
    ),
    Mistake(
        "a feature that is too low is not counted. It needs a neuron of its own.",
        {"[-unit, unit]": "[unit]", "[low[i], -high[i]]": "[-high[i]]"},
        id="only-high",
    ),
    Mistake(
        "each neuron is a row of W. It must be a column.",
        {"Matrix.from_columns(columns)": "Matrix(columns)"},
        id="neurons-in-rows",
    ),
]
