from hypothesis import strategies as st

from fromscratch import Matrix, Value, numeric_gradient
from fromscratch.course import Check, Mistake
from fromscratch.course.strategies import matrices

FORBIDDEN = [Value, numeric_gradient]


def expected(X: Matrix, weights: list[Matrix], G: Matrix) -> list[Matrix]:
    recorded = [[[Value(w) for w in row] for row in W] for W in weights]
    cost = Value(0)
    for x, g in zip(X, G):
        row = [Value(entry) for entry in x]
        for layer in recorded:
            scores = [sum((a * w for a, w in zip(row, column)), Value(0)) for column in zip(*layer)]
            row = [z.relu() for z in scores]
        cost = sum((a * each for a, each in zip(row, g)), cost)
    cost.backward()
    return [Matrix([[w.grad for w in row] for row in layer]) for layer in recorded]


def whole(rows: int, columns: int) -> st.SearchStrategy[Matrix]:
    """With whole numbers, rounding cannot decide the sign of a score."""
    return matrices(rows, columns).map(lambda A: A.map(round))


CHECKS = [
    Check(
        "deep_gradients(X, weights, G)",
        expected,
        examples=[
            (
                Matrix([[1, 2], [3, -1]]),
                [Matrix([[2, -1], [1, 3]]), Matrix([[1, 2], [-2, 1]])],
                Matrix([[4, -1], [2, 5]]),
            ),
            (Matrix([[1, -2]]), [Matrix([[3, 1, 2], [1, 2, 1]])], Matrix([[-2, 4, 7]])),
            (
                Matrix([[1, 0.5], [-2, 1], [3, -1]]),
                [
                    Matrix([[1, -1, 2], [0.5, 3, -1]]),
                    Matrix([[2, -1], [1, 1], [-0.5, 2]]),
                    Matrix([[3], [-1]]),
                ],
                Matrix([[-1], [2], [0.5]]),
            ),
        ],
        inputs=st.tuples(whole(4, 2), st.tuples(whole(2, 3), whole(3, 2)).map(list), whole(4, 2)),
    ),
]

MISTAKES = [
    Mistake(
        "the gradients are in reverse order. The first must belong to the first matrix.",
        {"return gradients": "return gradients[::-1]"},
        id="reversed",
    ),
    Mistake(
        "the backward pass skips the bends. Where a score is not positive, nothing goes back.",
        {"int(a > 0)": "1"},
        id="no-bend",
    ),
    Mistake(
        "the signs of the gradient decide what goes through a bend. The signs of the scores must.",
        {"tables[i + 1].map": "G.map"},
        id="signs-of-gradient",
    ),
    Mistake(
        "the gradient goes back to the layer before through W, and not through its transpose.",
        {"weights[i].T": "weights[i]"},
        id="weights-not-transposed",
    ),
    Mistake(
        "the gradient by a layer's weights uses its activations. It needs the layer's input.",
        {"tables[i].T": "tables[i + 1].T"},
        id="output-for-input",
    ),
]
