from decimal import Decimal

from hypothesis import strategies as st

from fromscratch import Matrix, softmax
from fromscratch.course import Check, Mistake
from fromscratch.course.strategies import matrices

FORBIDDEN = [softmax]


def expected(scores: Matrix, classes: list[int]) -> float:
    """The definition, in numbers that have room for exp(1000)."""
    total = Decimal(0)
    for row, true in zip(scores, classes):
        powers = [Decimal(float(z)).exp() for z in row]
        total -= (powers[true] / sum(powers)).ln()
    return float(total) / len(classes)


CALL = "softmax_loss(scores, classes)"
CHECKS = [
    Check(
        CALL,
        expected,
        examples=[
            (Matrix([[1, 0, 3], [2, 4, 1]]), [0, 1]),
            (Matrix([[-1.5, 2], [0, -3], [0.5, 1]]), [1, 1, 0]),
        ],
        inputs=st.tuples(matrices(3, 4), st.lists(st.integers(0, 3), min_size=3, max_size=3)),
    ),
    Check(
        CALL,
        expected,
        examples=[
            (Matrix([[900, 901, 899]]), [0]),
            (Matrix([[0, -2000, 1]]), [1]),
            (Matrix([[800, 802, 0], [-900, -901, -903]]), [0, 2]),
        ],
        about="These scores are far from 0, but the log loss is an ordinary number.",
    ),
]

COST = "math.log(sum(z.map(math.exp))) - z[true]"
MISTAKES = [
    Mistake("the costs are added, but not averaged.", {" / len(classes)": ""}, id="sum"),
    Mistake(
        "the sign is reversed. A row costs minus the logarithm, which is never negative.",
        {"total +=": "total -="},
        id="sign",
    ),
    Mistake(
        "each row is judged by its highest score. Use the score of its true class.",
        {"z[true]": "max(z)"},
        id="predicted-class",
    ),
    Mistake(
        "the exponential of a large score overflows. Lower all the scores of the row first.",
        {"row - max(row)": "row"},
        id="overflow",
    ),
    Mistake(
        "a tiny probability is rounded to 0 before its logarithm is taken. Use the rules of the "
        "logarithm, so that the probability is never computed.",
        {COST: "-math.log(math.exp(z[true]) / sum(z.map(math.exp)))"},
        id="log-of-zero",
    ),
    Mistake(
        "one number is subtracted from all the rows, so a low row has only exponentials of 0. "
        "Each row needs its own highest score.",
        {"max(row)": "max(map(max, scores))"},
        id="one-shift",
    ),
]
