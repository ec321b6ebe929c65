from hypothesis import strategies as st

from fromscratch import Matrix, Vector
from fromscratch.course import Check, Mistake
from fromscratch.course.strategies import datasets

FORBIDDEN = [Matrix.__matmul__, Matrix.__rmatmul__]


def expected(weights: list[float], vectors: list[Vector]) -> Vector:
    return Matrix.from_columns(vectors) @ Vector.of(weights)


CHECKS = [
    Check(
        "linear_combination(weights, vectors)",
        expected,
        examples=[
            ([3, 2], [Vector(1, 2), Vector(4, 7)]),
            ([2, -1, 0.5], [Vector(1, 0, 2), Vector(3, 1, 1), Vector(0, -4, 6)]),
        ],
    ),
    Check(
        "linear_combination(weights, vectors)",
        expected,
        examples=[
            ([3, 2], [Vector(1, 2, 1), Vector(1, 1, 3)]),
            ([2, 0, -1], [Vector(1, 2), Vector(5, 5), Vector(3, -1)]),
            ([-2], [Vector(1.5, 4)]),
        ],
        inputs=st.builds(lambda data: (list(data[1]), list(data[0])), datasets((1, 4), (1, 4))),
        about="The number of vectors need not be the number of entries in each.",
    ),
]

START, STEP = "Vector.zeros(len(vectors[0]))", "total + weight * vector"
MISTAKES = [
    Mistake(
        "the first scaled vector is counted twice.",
        {START: "weights[0] * vectors[0]"},
        id="first-term-twice",
    ),
    Mistake(
        "the vectors are added without their weights.", {STEP: "total + vector"}, id="no-weights"
    ),
    Mistake(
        "only the last scaled vector is kept. Add each one to the total.",
        {STEP: "weight * vector"},
        id="last-only",
    ),
    Mistake(
        "each weight is added to its vector. It should multiply it.",
        {STEP: "total + weight + vector"},
        id="weight-added",
    ),
    Mistake(
        "each weight scales the whole total so far, and not only its own vector.",
        {STEP: "weight * (total + vector)"},
        id="scales-total",
    ),
    Mistake(
        "the first vector is counted once too often. Start the total from zeros.",
        {START: "vectors[0]"},
        id="first-twice",
    ),
    Mistake(
        "you take the dot product of the weights with each vector, as if the vectors were the "
        "rows of a matrix. Each weight belongs to one whole vector.",
        {"return total": "return Vector.of(v @ Vector.of(weights) for v in vectors)"},
        id="rows-for-columns",
    ),
    Mistake(
        "the total starts with one entry for each vector. It needs as many entries as a vector "
        "has.",
        {START: "Vector.zeros(len(vectors))"},
        id="wrong-length",
    ),
    Mistake(
        "the first vector is taken without its weight.",
        {"return total": "return total + (1 - weights[0]) * vectors[0]"},
        id="first-unweighted",
    ),
    Mistake(
        "every weight multiplies every vector. Each belongs to one vector: use one loop, with zip.",
        {STEP: "total + sum(weights) * vector"},
        id="every-pair",
    ),
    Mistake(
        "you add up the entries within each vector. Add the vectors to each other, entry by entry.",
        {"return total": "return Vector.of(w * sum(v) for w, v in zip(weights, vectors))"},
        id="entries-added",
    ),
]
