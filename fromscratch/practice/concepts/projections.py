"""Concepts: projections, and their matrices."""

from fromscratch.linalg.geometry import project, trace
from fromscratch.linalg.spaces import rank
from fromscratch.matrix import Matrix
from fromscratch.notation.writer import text
from fromscratch.practice._dice import Dice
from fromscratch.practice.concepts._conditions import (
    both_sides,
    each,
    independent,
    matrix,
    not_zero,
    number,
    right_side,
    same_size,
    vector,
    vectors,
)
from fromscratch.practice.concepts._facts import is_projection, is_symmetric
from fromscratch.practice.concepts._kinds import Concept, Condition, Deduction, Example, Statement
from fromscratch.practice.concepts._numbers import named_numbers
from fromscratch.practice.question import Problem
from fromscratch.vector import Vector
from fromscratch.worked.typeset import say

CHAPTER = "29_projections"

_LET = "Let $u$ and $v$ be in $R^n$, and let neither $u$ nor the number $c$ be 0."
_A_LINE = [same_size("u", "v"), not_zero("u"), not_zero("c")]
_MEANING = "A projection matrix sends each vector to the nearest point of one subspace."


def _projection_matrix(name: str) -> Condition:
    return each(name, is_projection, "is not a projection matrix")


def _sum_of_projections(u: Vector, v: Vector, x: Vector) -> tuple[Vector, Vector]:
    return project(x, Matrix.from_columns([u, v])), project(x, u) + project(x, v)


def _reflection_from_a_rank(dice: Dice) -> Problem:
    n = dice.between(5, 12)
    k = dice.between(2, n - 2)
    t, d = 2 * k - n, (-1) ** (n - k)
    slips = [
        ("t", k, "That is the trace of P."),
        ("t", 2 * k - 1, f"The trace of I is {n}."),
        (
            "d",
            0,
            "That is the determinant of P. The matrix 2 P - I sends no other vector than 0 to 0.",
        ),
    ]
    question = (
        f"$P$ is the matrix that projects $R^{n}$ on a subspace $W$ of dimension {k}. "
        "Find the trace $t$ and the determinant $d$ of $2 P - I$."
    )
    steps = [
        say("$P$ keeps each vector in $W$, and sends each vector that is orthogonal to $W$ to 0."),
        say(f"So {k} eigenvalues of $2 P - I$ are $1$, and the other {n - k} are $-1$."),
        say(f"Their sum is $t = {t}$, and their product is $d = {d}$."),
    ]
    return Problem([say(question)], (n, k), named_numbers({"t": t, "d": d}, slips), steps.copy)


CONCEPTS: list[Concept] = [
    Statement(
        "projection_on_a_multiple",
        level=1,
        text=f"{_LET} Then the projection of $v$ on $c u$ is equal to the projection of $v$ on "
        "$u$.",
        parts=[*vectors("u", "v"), number("c")],
        premises=_A_LINE,
        conclusion=both_sides(lambda u, v, c: (project(v, c * u), project(v, u))),
        reason="$u$ and $c u$ lie on the same line, and the projection depends only on the line.",
        wrong_reasons=[
            (
                "$v . (c u)$ is equal to $v . u$, and the projection depends only on that number.",
                "v . (c u) is c times v . u.",
            ),
            (
                "The projection always has length 1, so the length of $u$ does not matter.",
                "It can have any length. The projection of (5, 1) on (1, 0) is (5, 0).",
            ),
        ],
        why=[
            "The projection on $u$ is $(v . u)/(u . u) u$.",
            "With $c u$ in place of $u$, we get the factor $c^2$ above and below the line, "
            "and it cancels.",
        ],
    ),
    Statement(
        "projection_grows_with_the_direction",
        level=1,
        text=f"{_LET} Then the projection of $v$ on $c u$ is $c$ times the projection of $v$ on "
        "$u$.",
        parts=[*vectors("u", "v"), number("c")],
        premises=_A_LINE,
        conclusion=both_sides(lambda u, v, c: (project(v, c * u), c * project(v, u))),
        counterexample={"u": Vector(1, 0), "v": Vector(1, 1), "c": 2},
        why=[
            "Both projections are $(1, 0)$. Only the line through $u$ matters, "
            "and not the length of $u$."
        ],
    ),
    Statement(
        "projection_on_a_plane_by_parts",
        level=2,
        text="If $u$ and $v$ in $R^3$ are independent, then the projection of any $x$ on their "
        "span "
        "is the sum of its projections on $u$ and on $v$.",
        parts=vectors("u", "v", "x", length=3),
        premises=[independent("u", "v")],
        conclusion=both_sides(_sum_of_projections),
        counterexample={"u": Vector(1, 0, 0), "v": Vector(1, 1, 0), "x": Vector(2, 0, 0)},
        why=[
            "$x$ is in the span, so it is its own projection. "
            "But the sum is $(2, 0, 0) + (1, 1, 0)$.",
            "The statement is true if $u$ and $v$ are orthogonal. "
            "That is why we use Gram-Schmidt first.",
        ],
    ),
    Statement(
        "projection_is_not_longer",
        level=2,
        text="If $x$ has one entry for each row of $A$, then the projection of $x$ on the column "
        "space of $A$ is not longer than $x$.",
        parts=[matrix("A"), vector("x")],
        premises=[right_side("A", "x")],
        conclusion=Condition(
            lambda A, x: project(x, A) @ project(x, A) <= x @ x,
            lambda A, x: f"the projection is {text(project(x, A))}",
        ),
        reason="The projection and the rest are orthogonal, so their squared lengths add up.",
        wrong_reasons=[
            (
                "No entry of the projection is larger in size than the same entry of $x$.",
                "One can be. The projection of (2, 0) on (1, 1) is (1, 1).",
            ),
            (
                "The projection and the rest add up to $x$, so their lengths add up too.",
                "(3, 0) + (0, 4) has the length 5, and not 7.",
            ),
        ],
        why=[
            "Write $x = p + r$, where $p$ is the projection. Then $p . r = 0$.",
            "So $||x||^2 = ||p||^2 + ||r||^2$, which is at least $||p||^2$.",
        ],
    ),
    Statement(
        "product_of_projections",
        level=3,
        text=f"{_MEANING} If $P$ and $Q$ are projection matrices of one size, "
        "then $P Q$ is one too.",
        parts=[matrix("P"), matrix("Q")],
        premises=[*map(_projection_matrix, "PQ"), same_size("P", "Q")],
        conclusion=Condition(lambda P, Q: is_projection(P @ Q), "P Q is a projection matrix"),
        counterexample={"P": Matrix([[1, 0], [0, 0]]), "Q": Matrix([[1, 1], [1, 1]]).exact() / 2},
        why=[
            "They project on the lines through $(1, 0)$ and $(1, 1)$.",
            "$P Q$ sends $(1, 0)$ to $(1/2, 0)$, and that to $(1/4, 0)$. "
            "But projecting a second time must change nothing.",
        ],
    ),
    Statement(
        "trace_of_a_projection",
        level=3,
        text=f"{_MEANING} If $P$ is a projection matrix, then its trace is equal to its rank.",
        parts=[matrix("P")],
        premises=[_projection_matrix("P")],
        conclusion=both_sides(lambda P: (trace(P), rank(P))),
        reason="Its eigenvalues are 1 on the subspace, and 0 at right angles to it.",
        wrong_reasons=[
            (
                "Its diagonal holds a 1 for each pivot, and a 0 in every other place.",
                "The projection on (1, 1) is [1/2 1/2; 1/2 1/2].",
            ),
            (
                "Its rref has a 1 for each pivot, and row operations keep the trace.",
                "They do not. Scaling a row of I changes the trace.",
            ),
        ],
        why=[
            "Let the subspace $W$ have dimension $r$. It is the column space of $P$, "
            "so $r$ is the rank.",
            "Take a basis of $W$, and a basis of the space of all vectors orthogonal to $W$. "
            "Together they are a basis of eigenvectors.",
            "The first $r$ have the eigenvalue 1, and the others 0. The trace is their sum, $r$.",
        ],
    ),
    Example(
        "vector_with_a_given_projection",
        level=1,
        text="Give a vector $x$ with no entry 0 whose projection on $(1, 2)$ is $(2, 4)$, "
        "and that is not "
        "$(2, 4)$ itself, or say that none exists.",
        parts=[vector("x", 2)],
        conditions=[
            each("x", all, "has an entry that is 0"),
            each("x", lambda x: x != Vector(2, 4), "is (2, 4) itself"),
            Condition(
                lambda x: x @ Vector(1, 2) == 10,
                lambda x: f"the projection of your x is {text(project(x, Vector(1, 2)))}",
            ),
        ],
        answer={"x": Vector(4, 3)},
        why=["Add a vector that is orthogonal to $(1, 2)$, as in $(2, 4) + (2, -1) = (4, 3)$."],
    ),
    Example(
        "slanted_projection",
        level=3,
        text="Give a 2x2 matrix $P$ with $P^2 = P$ and $P^T != P$, or say that none exists.",
        parts=[matrix("P", 2, 2)],
        conditions=[
            each("P", lambda P: not is_symmetric(P), "is symmetric"),
            Condition(lambda P: P @ P == P, "your P^2 is not P"),
        ],
        answer={"P": Matrix([[1, 1], [0, 0]])},
        why=[
            "$[1 1; 0 0]$ moves each point to the first axis, and keeps the points that are on it.",
            "It moves them along $(1, -1)$, and not at a right angle. "
            "So it does not find the nearest point.",
        ],
    ),
    Deduction("reflection_from_a_rank", level=3, draw=_reflection_from_a_rank),
]
