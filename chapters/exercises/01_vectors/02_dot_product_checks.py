from fromscratch import Matrix, Vector
from fromscratch.course import Check, Mistake
from fromscratch.course.strategies import vector_pairs

FORBIDDEN = [Vector.__matmul__, Matrix.__matmul__, Matrix.__rmatmul__]

CHECKS = [
    Check(
        "dot_product(v, w)",
        lambda v, w: v @ w,
        examples=[(Vector(2), Vector(3)), (Vector(1, 2), Vector(3, 4))],
        inputs=vector_pairs(),
    ),
]

MISTAKES = [
    Mistake(
        "the products are right, but they are not added up.",
        {"sum(": "Vector.of("},
        id="not-summed",
    ),
    Mistake(
        "each pair of entries is added, and it should be multiplied.",
        {"a * b": "a + b"},
        id="adds-pairs",
    ),
    Mistake(
        "every entry of v meets every entry of w. Each has just one partner, at the same "
        "position, so one loop is enough.",
        {"for a, b in zip(v, w)": "for a in v for b in w"},
        id="all-pairs",
    ),
    Mistake(
        "only the first product counts. Is `return` inside the loop?",
        {"zip(v, w)": "zip(v[:1], w)"},
        id="first-only",
    ),
    Mistake(
        "only the last product counts. Does the loop say = where it needs +=?",
        {"zip(v, w)": "zip(v[-1:], w[-1:])"},
        id="last-only",
    ),
]
