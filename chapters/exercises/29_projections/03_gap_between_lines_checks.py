from hypothesis import strategies as st

from fromscratch import Vector, cross
from fromscratch.course import Check, Mistake
from fromscratch.course.strategies import square_systems, vectors


def expected(a: Vector, u: Vector, b: Vector, v: Vector) -> float:
    normal = cross(u, v)
    if not any(normal):
        return cross(b - a, u).norm() / u.norm()
    return abs((b - a) @ normal) / normal.norm()


CODE = "gap_between_lines(a, u, b, v)"
CHECKS = [
    Check(
        CODE,
        expected,
        examples=[
            (Vector(0, 0, 1), Vector(1, 0, 0), Vector(5, 7, 4), Vector(1, 1, 0)),
            (Vector(1, -2, 0.5), Vector(2, 1, -1), Vector(-3, 0, -2), Vector(1, 3, 2)),
            (Vector(1, 1, 1), Vector(1, 2, 0), Vector(2, 4, 2), Vector(0, 1, 1)),
        ],
        inputs=st.tuples(square_systems(3), vectors(3)).map(
            lambda drawn: (drawn[0][1], drawn[0][0][0], drawn[1], drawn[0][0][1])
        ),
        absolute=1e-5,
    ),
    Check(
        CODE,
        expected,
        examples=[
            (Vector(0, 0, 1), Vector(1, 0, 0), Vector(2, 3, 5), Vector(-2, 0, 0)),
            (Vector(1, 0, -1), Vector(1, 2, 2), Vector(3, 1, 4), Vector(2, 4, 4)),
        ],
        about="These cables are parallel, so their directions span only a line.",
    ),
]

PROJECTION = "project(between, plane)"
MISTAKES = [
    Mistake(
        "this is the length of the projection. The gap is the length of the rest.",
        {f"between - {PROJECTION}": PROJECTION},
        id="projection-length",
    ),
    Mistake(
        "the projections on u and on v are added. That needs orthogonal directions.",
        {PROJECTION: "project(between, u) - project(between, v)"},
        id="added-projections",
    ),
    Mistake(
        "this is the distance from the point b to the first cable. Move along both cables.",
        {PROJECTION: "project(between, u)"},
        id="one-cable",
    ),
    Mistake(
        "this is the distance between a and b. Other points of the cables may be nearer.",
        {"rest.norm()": "between.norm()"},
        id="given-points",
    ),
]
