"""Concepts: linear maps."""

from collections.abc import Callable

from fromscratch.linalg.systems import det, inverse
from fromscratch.matrix import Matrix
from fromscratch.notation.writer import text
from fromscratch.practice._dice import Dice
from fromscratch.practice._key_entries import Entries
from fromscratch.practice.concepts._conditions import (
    both_sides,
    can_multiply,
    independent,
    matrix,
    not_zero,
    same_size,
    vectors,
)
from fromscratch.practice.concepts._kinds import Concept, Condition, Deduction, Example, Statement
from fromscratch.practice.concepts._spans import (
    are_independent,
    is_solvable,
)
from fromscratch.practice.question import Problem
from fromscratch.vector import Vector
from fromscratch.worked.typeset import combination, listed, say

CHAPTER = "20_linear_maps"


def _two_inputs(dice: Dice) -> tuple[Matrix, Vector, Vector]:
    """A 2x2 matrix, and a basis in which the standard one has whole coordinates."""
    while True:
        A, B = dice.matrix(2, 2), dice.matrix(2, 2, -2, 3)
        if abs(det(B)) == 1 and all(map(all, B)) and det(A):
            return A, B[0], B[1]


def _givens(A: Matrix, u: Vector, v: Vector) -> str:
    return (
        f"A linear map $T$ sends $u = {listed(u)}$ to ${listed(A @ u)}$, "
        f"and $v = {listed(v)}$ to ${listed(A @ v)}$."
    )


def _weights(u: Vector, v: Vector, w: Vector) -> tuple[str, str]:
    """w as a combination of u and v, and the same combination of their images."""
    c = inverse(Matrix.from_columns([u, v])) @ w
    return combination("", zip(c, "uv")), combination("", zip(c, ["T(u)", "T(v)"]))


def _image_from_two_images(dice: Dice) -> Problem:
    A, u, v = _two_inputs(dice)
    a, b = dice.some(2, [-2, -1, 2, 3])
    w = a * u + b * v
    inputs, outputs = _weights(u, v, w)
    slips = [
        (
            w[0] * (A @ u) + w[1] * (A @ v),
            "That uses the entries as weights. First find the weights that make the vector from u "
            "and v.",
        ),
        (Vector(a, b), "Those are the weights. Now use them on T(u) and T(v)."),
    ]
    steps = [
        say(f"Solve for the weights: ${listed(w)} = {inputs}$."),
        say(f"$T$ is linear, so it sends that to ${outputs} = {listed(A @ w)}$."),
    ]
    question = [say(_givens(A, u, v)), say(f"Find the vector $y$ to which it sends ${listed(w)}$.")]
    return Problem(question, (u, A @ u, v, A @ v, w), Entries("y", A @ w, slips), steps.copy)


def _matrix_from_two_images(dice: Dice) -> Problem:
    A, u, v = _two_inputs(dice)
    slips = [
        (
            Matrix.from_columns([A @ u, A @ v]),
            "Those columns are T(u) and T(v). The columns of A are T(e1) and T(e2).",
        )
    ]

    def test(answer: Matrix) -> str:
        x = u if answer @ u != A @ u else v
        return f"Your matrix sends {listed(x)} to {listed(answer @ x)}, and not to {listed(A @ x)}."

    steps = [
        say("The columns of $A$ are $T(e1)$ and $T(e2)$. So make $e1$ and $e2$ from $u$ and $v$.")
    ]
    for j, e in enumerate(Matrix.identity(2), start=1):
        inputs, outputs = _weights(u, v, e)
        steps.append(say(f"$e{j} = {inputs}$, so $T(e{j}) = {outputs} = {listed(A @ e)}$."))
    question = [say(_givens(A, u, v)), say("Find its matrix $A$ in the standard basis.")]
    return Problem(question, (u, A @ u, v, A @ v), Entries("A", A, slips, test), steps.copy)


def _additive(T: Callable[[Vector], Vector]) -> Condition:
    return both_sides(lambda u, v: (T(u + v), T(u) + T(v)))


def _sends(x: Vector, y: Vector) -> Condition:
    return Condition(lambda A: A @ x == y, lambda A: f"your A sends {text(x)} to {text(A @ x)}")


_MAP_AND_PAIR = [matrix("A"), *vectors("u", "v")]
_CAN_APPLY = [can_multiply("A", "u"), same_size("u", "v")]
_IMAGES_INDEPENDENT = Condition(
    lambda A, u, v: are_independent(A @ u, A @ v), "T(u) and T(v) are independent"
)
_TWO_MAPS = [matrix("A", 2, 2), matrix("B", 2, 2), *vectors("u", "v", length=2)]
_AGREE = [
    Condition(lambda A, B, u: A @ u == B @ u, "your A u and B u differ"),
    Condition(lambda A, B, v: A @ v == B @ v, "your A v and B v differ"),
]
_SAME_MAP = Condition(lambda A, B: A == B, "A and B are equal")

CONCEPTS: list[Concept] = [
    Statement(
        "map_with_a_product_of_entries",
        level=1,
        text="Let $T(x) = (x1 x2, x2)$. Then $T(u + v) = T(u) + T(v)$ for all $u$ and $v$ in "
        "$R^2$.",
        parts=vectors("u", "v", length=2),
        conclusion=_additive(lambda x: Vector(x[0] * x[1], x[1])),
        counterexample={"u": Vector(1, 0), "v": Vector(0, 1)},
        why=[
            "Then $T(u + v) = (1, 1)$, but $T(u) + T(v) = (0, 1)$.",
            "So $T$ is not linear, although $T(0) = 0$.",
        ],
    ),
    Statement(
        "map_with_a_difference_of_entries",
        level=1,
        text="Let $T(x) = (x1 - x2, x2)$. Then $T(u + v) = T(u) + T(v)$ for all $u$ and $v$ in "
        "$R^2$.",
        parts=vectors("u", "v", length=2),
        conclusion=_additive(lambda x: Vector(x[0] - x[1], x[1])),
        reason="$T$ multiplies every $x$ by one fixed matrix.",
        wrong_reasons=[
            (
                "$T(0) = 0$, and every such map is linear.",
                "The map (x1 x2, x2) also sends 0 to 0, and it is not linear.",
            ),
            (
                "The rule holds for $u = e1$ and $v = e2$.",
                "One pair is not enough. The map (x1^2, x2) passes that test too, "
                "and it is not linear.",
            ),
        ],
        why=["$T(x) = A x$ for $A = [1 -1; 0 1]$, and $A (u + v) = A u + A v$."],
    ),
    Statement(
        "images_of_independent_vectors",
        level=2,
        text="Let $T(x) = A x$. If $u$ and $v$ are independent, "
        "and neither $T(u)$ nor $T(v)$ is zero, then $T(u)$ and $T(v)$ are independent.",
        parts=_MAP_AND_PAIR,
        premises=[
            *_CAN_APPLY,
            independent("u", "v"),
            Condition(lambda A, u, v: any(A @ u) and any(A @ v), "your T(u) or T(v) is zero"),
        ],
        conclusion=_IMAGES_INDEPENDENT,
        counterexample={"A": Matrix([[1, 1], [1, 1]]), "u": Vector(1, 0), "v": Vector(0, 1)},
        why=["Both go to $(1, 1)$. The map flattens the plane to a line."],
    ),
    Statement(
        "vectors_with_independent_images",
        level=2,
        text="Let $T(x) = A x$. If $T(u)$ and $T(v)$ are independent, "
        "then $u$ and $v$ are independent.",
        parts=_MAP_AND_PAIR,
        premises=[
            *_CAN_APPLY,
            Condition(_IMAGES_INDEPENDENT.test, "your T(u) and T(v) are dependent"),
        ],
        conclusion=Condition(lambda u, v: are_independent(u, v), "u and v are independent"),
        reason="$T$ would turn a relation between $u$ and $v$ into one between their images.",
        wrong_reasons=[
            (
                "$T$ sends any independent vectors to vectors that are independent.",
                "[1 1; 1 1] does not. And the statement goes in the other direction.",
            ),
            (
                "$T$ must have an inverse, which sends the images back to $u$ and $v$.",
                "It need not: [1 0 0; 0 1 0] has none, but it sends e1 and e2 to independent "
                "vectors.",
            ),
        ],
        why=[
            "Suppose that $a u + b v = 0$. Apply $T$, which gives $a T(u) + b T(v) = 0$.",
            "The images are independent, so $a = b = 0$.",
        ],
    ),
    Statement(
        "maps_that_agree_on_a_basis",
        level=3,
        text="Let $A$ and $B$ be 2x2, and let $u$ and $v$ in $R^2$ be independent. "
        "If $A u = B u$ and $A v = B v$, then $A = B$.",
        parts=_TWO_MAPS,
        premises=[independent("u", "v"), *_AGREE],
        conclusion=_SAME_MAP,
        reason="Both $e1$ and $e2$ are combinations of $u$ and $v$.",
        wrong_reasons=[
            (
                "$u$ is not zero, so we can cancel it in $A u = B u$.",
                "We cannot cancel a vector: I and [1 0; 0 0] agree on (1, 0).",
            ),
            (
                "$A u$ and $A v$ are the two columns of $A$.",
                "The columns are A e1 and A e2, and u and v can be other vectors.",
            ),
        ],
        why=[
            "Two independent vectors span $R^2$. So each $x$ is some $a u + b v$.",
            "Then $A x = a A u + b A v = B x$. For $x = e1$ and $x = e2$, "
            "that says that the columns agree.",
        ],
    ),
    Statement(
        "maps_that_agree_on_two_vectors",
        level=3,
        text="Let $A$ and $B$ be 2x2, and let $u$ and $v$ in $R^2$ be different and not zero. "
        "If $A u = B u$ and $A v = B v$, then $A = B$.",
        parts=_TWO_MAPS,
        premises=[
            not_zero("u"),
            not_zero("v"),
            Condition(lambda u, v: u != v, "your u and v are equal"),
            *_AGREE,
        ],
        conclusion=_SAME_MAP,
        counterexample={
            "A": Matrix.identity(2),
            "B": Matrix([[1, 0], [0, 0]]),
            "u": Vector(1, 0),
            "v": Vector(2, 0),
        },
        why=["Both vectors lie on one line, so they say nothing about where $(0, 1)$ goes."],
    ),
    Example(
        "map_that_breaks_a_multiple",
        level=1,
        text="Give the matrix $A$ of a linear map that sends $(1, 2)$ to $(1, 0)$ and $(2, 4)$ to "
        "$(0, 1)$, or say that none exists.",
        parts=[matrix("A", 2, 2)],
        conditions=[_sends(Vector(1, 2), Vector(1, 0)), _sends(Vector(2, 4), Vector(0, 1))],
        answer=None,
        why=["$(2, 4)$ is twice $(1, 2)$. So a linear map must send it to twice $(1, 0)$."],
    ),
    Example(
        "given_kernel_and_image",
        level=2,
        text="Give the matrix $A$ of a linear map whose kernel is the line spanned by $(1, 1)$, "
        "and whose image is the line spanned by $(1, 2)$, or say that none exists.",
        parts=[matrix("A", 2, 2)],
        conditions=[
            _sends(Vector(1, 1), Vector(0, 0)),
            not_zero("A"),
            Condition(
                lambda A: is_solvable(A, Vector(1, 2)),
                "the image of your map does not contain (1, 2)",
            ),
        ],
        answer={"A": Matrix([[1, -1], [2, -2]])},
        why=[
            "The image is the span of the columns, so let the first column be $(1, 2)$.",
            "The kernel contains $(1, 1)$ if the two columns add up to 0.",
        ],
    ),
    Deduction("image_from_two_images", level=2, draw=_image_from_two_images),
    Deduction("matrix_from_two_images", level=3, draw=_matrix_from_two_images),
]
