import math

from hypothesis import strategies as st

from fromscratch import Matrix, Vector
from fromscratch.course import Check, Mistake
from fromscratch.course.strategies import numbers

FORBIDDEN = [math.isclose, Vector.is_close, Matrix.is_close]


def expected(a: float, b: float, rel_tol: float = 1e-9, abs_tol: float = 0.0) -> bool:
    return math.isclose(a, b, rel_tol=rel_tol, abs_tol=abs_tol)


def near_pair(value: float, size: float, gap: float) -> tuple[float, float]:
    return value * size, value * size * (1 + gap)


CHECKS = [
    Check(
        "is_close(a, b)",
        expected,
        examples=[
            (0.1 + 0.2, 0.3),
            (1.0, 2.0),
            (2.0, 1.0),
            (1.0, -1.0),
            (1e-20, 2e-20),
            (1e12, 1e12 + 1),
            (-1e12, -1e12 - 1),
        ],
    ),
    Check(
        "is_close(a, b)",
        expected,
        examples=[(0.0, 0.0), (0.0, 1e-20)],
        inputs=st.builds(
            near_pair,
            numbers,
            st.sampled_from([1, 1e15, 1e-15]),
            st.sampled_from([0, 1e-12, -1e-12, 1e-6, -1e-6, 1]),
        ),
    ),
    Check(
        "is_close(a, b, rel_tol, abs_tol)",
        expected,
        examples=[
            (1000.0, 1001.0, 0.01, 0.0),
            (6.0, 10.0, 0.45, 0.0),
            (10.0, 6.0, 0.45, 0.0),
            (0.0, 0.001, 1e-9, 0.01),
            (0.0, 0.1, 1e-9, 0.01),
            (10.0, 8.5, 0.1, 1.0),
            (-6.0, -10.0, 0.45, 0.0),
            (-10.0, -6.0, 0.45, 0.0),
        ],
    ),
]

SIZE = "max(abs(a), abs(b))"
LIMIT = f"max(rel_tol * {SIZE}, abs_tol)"
MISTAKES = [
    Mistake(
        "only equal numbers count as close, as with ==. Is the limit missing, or does it come to "
        "0? The larger of the two limits counts.",
        {f"abs(a - b) <= {LIMIT}": "a == b"},
        id="exact",
    ),
    Mistake(
        "the difference keeps its sign, so any smaller a counts as close. Take abs(a - b).",
        {"abs(a - b)": "a - b"},
        id="no-abs",
    ),
    Mistake(
        "your limit is the same at every size. Multiply rel_tol by the size of the numbers.",
        {f" * {SIZE}": ""},
        id="absolute-limit",
    ),
    Mistake(
        "for negative numbers your limit is negative. Their size is their absolute value.",
        {SIZE: "max(a, b)"},
        id="negative-limit",
    ),
    Mistake(
        "only the size of a counts, so swapping a and b can change the answer. Use the larger.",
        {SIZE: "abs(a)"},
        id="size-of-a",
    ),
    Mistake(
        "only the size of b counts, so swapping a and b can change the answer. Use the larger.",
        {SIZE: "abs(b)"},
        id="size-of-b",
    ),
    Mistake(
        "abs_tol is never used, so nothing is close to zero.",
        {LIMIT: f"rel_tol * {SIZE}"},
        id="abs-tol-ignored",
    ),
    Mistake(
        "the two limits are added. The distance may be at most the larger of them.",
        {LIMIT: f"rel_tol * {SIZE} + abs_tol"},
        id="limits-added",
    ),
    Mistake(
        "zero is not close to itself. A distance that equals the limit counts too: <=.",
        {"<=": "<"},
        id="strict",
    ),
    Mistake(
        "you divide by the size of the numbers, which can be zero. Multiply rel_tol by it instead.",
        {f"<= {LIMIT}": f"/ {SIZE} <= rel_tol or abs(a - b) <= abs_tol"},
        id="divides-by-size",
    ),
    Mistake(
        "you take the larger number first, and its size afterwards. Of two negative numbers, "
        "that is the smaller size. Take abs of each.",
        {SIZE: "abs(max(a, b))"},
        id="size-of-larger",
    ),
]
