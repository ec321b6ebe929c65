from hypothesis import strategies as st

from fromscratch import Vector
from fromscratch.course import Check, Mistake


def expected(s: Vector, allowed: float) -> int:
    return sum(sum(x * x for x in s.elements[k:]) > allowed**2 for k in range(len(s)))


SINGULAR_VALUES = st.lists(st.integers(0, 9), min_size=1, max_size=6).map(
    lambda values: Vector.of(sorted(values, reverse=True))
)

CHECKS = [
    Check(
        "layers_needed(s, allowed)",
        expected,
        examples=[
            (Vector(30, 9, 4, 4, 4, 4, 1, 1), 6.5),
            (Vector(20, 4, 3), 4.5),
            (Vector(20, 4, 3), 6),
            (Vector(0.9, 0.3, 0.2), 0.25),
        ],
    ),
    Check(
        "layers_needed(s, allowed)",
        expected,
        examples=[(Vector(2, 1), 10), (Vector(2, 1), 0.5), (Vector(5, 2, 0), 0)],
        inputs=st.tuples(SINGULAR_VALUES, st.integers(0, 12).map(lambda n: n + 0.5)),
        about="The answer can be 0, or all the layers. A distance equal to allowed is near enough.",
    ),
]

DISTANCE = "s[k:].norm()"
MISTAKES = [
    Mistake(
        "you count only the largest layer that is left out. All of them add to the distance.",
        {DISTANCE: "s[k]"},
        id="next-only",
    ),
    Mistake(
        "the singular values that are left out are added. Add their squares, and take the root.",
        {DISTANCE: "sum(s[k:])"},
        id="plain-sum",
    ),
    Mistake(
        "you compare the squared distance with the allowed distance.",
        {DISTANCE: "s[k:] @ s[k:]"},
        id="no-root",
    ),
    Mistake(
        "you always keep at least one layer. Here the zero matrix is near enough.",
        {"range(len(s))": "range(1, len(s))"},
        id="never-zero",
    ),
    Mistake(
        "a distance that equals the allowed one is refused.",
        {"distance <= allowed": "distance < allowed"},
        id="strict",
    ),
]
