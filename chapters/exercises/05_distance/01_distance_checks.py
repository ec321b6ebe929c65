import math

from fromscratch import Vector
from fromscratch.course import Check, Mistake
from fromscratch.course.strategies import vector_pairs

CHECKS = [
    Check(
        "distance(p, q)",
        lambda p, q: math.dist(p, q),
        examples=[
            (Vector(1), Vector(4)),
            (Vector(1, 1), Vector(4, 5)),
            (Vector(2, -1, 0.5), Vector(-1, 3, 2)),
        ],
        inputs=vector_pairs(),
    ),
]

LENGTH = "(p - q).norm()"
MISTAKES = [
    Mistake("the square root is missing.", {LENGTH: "(p - q) @ (p - q)"}, id="no-root"),
    Mistake(
        "this compares how far the two points are from the origin. Subtract the points first.",
        {LENGTH: "abs(p.norm() - q.norm())"},
        id="gap-of-lengths",
    ),
    Mistake(
        "this is the distance along a grid of streets. Square the differences, add them up, "
        "and only then take the root.",
        {LENGTH: "(p - q).norm(1)"},
        id="manhattan",
    ),
    Mistake(
        "the differences are not squared, so they can cancel.",
        {LENGTH: "sum(p - q)"},
        id="not-squared",
    ),
    Mistake(
        "this is the difference of two lengths. Subtract the points first.",
        {LENGTH: "p.norm() - q.norm()"},
        id="difference-of-lengths",
    ),
    Mistake(
        "only the largest difference counts. Every coordinate has its share in the distance.",
        {"(p - q).norm()": "max(abs(p - q))"},
        id="largest-difference",
    ),
    Mistake(
        "the squares are averaged. A distance adds them up, and divides by nothing.",
        {"(p - q).norm()": "(p - q).norm() / len(p) ** 0.5"},
        id="averaged",
    ),
    Mistake(
        "this is the way from p to q through the origin. Subtract the points first.",
        {"(p - q).norm()": "p.norm() + q.norm()"},
        id="sum-of-lengths",
    ),
]
