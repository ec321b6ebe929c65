from hypothesis import strategies as st

from fromscratch import Matrix, Vector
from fromscratch.course import Check, Mistake
from fromscratch.course.strategies import numbers, vectors

FORBIDDEN = [Vector.__mul__, Vector.__rmul__, Vector.__truediv__, Matrix]

CHECKS = [
    Check(
        "scale_vector(v, c)",
        lambda v, c: c * v,
        examples=[(Vector(2), 3), (Vector(2, 5), 3), (Vector(1, -2, 0.5), -1.5)],
        inputs=st.tuples(vectors(), numbers),
    ),
]

MISTAKES = [
    Mistake(
        "c is added to each entry, and it should multiply it.",
        {"c * entry": "c + entry"},
        id="adds",
    ),
    Mistake(
        "the entries come back as they were. Assigning to a loop variable does not change the "
        "vector: collect the products in a new list.",
        {"c * entry": "entry"},
        id="loop-variable",
    ),
    Mistake(
        "only the first entry is scaled and returned. Is `return` inside the loop?",
        {"in v]": "in v[:1]]"},
        id="first-only",
    ),
    Mistake(
        "the positions 0, 1, 2 ... are multiplied, and not the entries at those positions.",
        {"in v]": "in range(len(v))]"},
        id="positions",
    ),
]
