"""Concepts: maps that are one-to-one or onto."""

from fromscratch.matrix import Matrix
from fromscratch.notation.writer import one_line
from fromscratch.practice._dice import Dice
from fromscratch.practice._key import yes_or_no
from fromscratch.practice._key_parts import Parts
from fromscratch.practice.answers import Blanks, Field, Part
from fromscratch.practice.concepts._conditions import can_multiply, each, matrix, number, square
from fromscratch.practice.concepts._kinds import Concept, Condition, Deduction, Example, Statement
from fromscratch.practice.concepts._spans import is_onto, nullity
from fromscratch.practice.question import Problem
from fromscratch.worked.typeset import say

CHAPTER = "20_linear_maps"


def _image_from_a_kernel(dice: Dice) -> Problem:
    m, n = dice.some(2, range(3, 9))
    r = dice.pick([min(m, n), dice.between(2, min(m, n))])
    onto = "yes" if r == m else "no"

    def test(**values: object) -> str | None:
        if values["dimension"] == m - (n - r):
            return f"Subtract from {n}, the number of entries of an input, and not from {m}."
        if values["dimension"] != r:
            return f"The dimensions of the kernel and the image must add up to {n}."
        if values["onto"] != onto:
            return f"The dimension is right. T is onto exactly when its image is all of R^{m}."
        return None

    parts = [number("dimension"), Part("onto", "choice", choices=("yes", "no"))]
    blanks = Blanks("", ((Field("dimension", r), yes_or_no("Is T onto?", r == m)),))
    key = Parts(parts, {"dimension": r, "onto": onto}, test, blanks=blanks)
    steps = [
        say(
            f"The matrix of $T$ is {m}x{n}. The image has the dimension ${n} - {n - r} = {r}$, "
            "its rank."
        ),
        say(f"So the image is {'' if r == m else 'not '}all of $R^{m}$."),
    ]
    question = [
        say(f"$T$ is a linear map from $R^{n}$ to $R^{m}$, and its kernel has dimension {n - r}."),
        say("Find the dimension of its image. Is $T$ onto?"),
    ]
    return Problem(question, (m, n, n - r), key, steps.copy)


_TWO = [matrix("A"), matrix("B")]
_GIVES_ONE_TO_ONE = [
    can_multiply("A", "B"),
    Condition(lambda A, B: nullity(A @ B) == 0, "the map of your A B is not one-to-one"),
]
_IS_ONTO = Condition(lambda A: is_onto(A), "T is onto")

CONCEPTS: list[Concept] = [
    Statement(
        "map_to_a_smaller_space_repeats",
        level=1,
        text="If $T(x) = A x$ is a map from $R^3$ to $R^2$, then $T$ is not one-to-one.",
        parts=[matrix("A", 2, 3)],
        conclusion=Condition(lambda A: nullity(A), "T is not one-to-one"),
        reason="$A$ has 3 columns but at most 2 pivots.",
        wrong_reasons=[
            (
                "$A$ has 3 rows but at most 2 pivots.",
                "A has 2 rows, one for each entry of an output. "
                "And a row with no pivot would be about onto.",
            ),
            (
                "Only a square matrix can be one-to-one.",
                "[1 0; 0 1; 0 0] gives a map that is one-to-one.",
            ),
        ],
        why=[
            "$A$ is 2x3, so some column has no pivot. Then $A z = 0$ for some $z != 0$.",
            "So $T$ sends both $z$ and 0 to 0.",
        ],
    ),
    Statement(
        "map_to_a_smaller_space_is_onto",
        level=1,
        text="If $T(x) = A x$ is a map from $R^3$ to $R^2$, and $A$ has no row of zeros, "
        "then $T$ is onto.",
        parts=[matrix("A", 2, 3)],
        premises=[each("A", lambda A: all(map(any, A)), "has a row of zeros")],
        conclusion=_IS_ONTO,
        counterexample={"A": Matrix([[1, 1, 1], [2, 2, 2]])},
        why=[
            "Every output is a multiple of $(1, 2)$.",
            "For $T$ to be onto, the rref must have no row of zeros.",
        ],
    ),
    Statement(
        "onto_gives_one_to_one",
        level=2,
        text="If $T(x) = A x$ is a map from $R^n$ to $R^m$ that is onto, then it is one-to-one.",
        parts=[matrix("A")],
        premises=[Condition(_IS_ONTO.test, "your T is not onto")],
        conclusion=Condition(lambda A: nullity(A) == 0, "T is one-to-one"),
        counterexample={"A": Matrix([[1, 0, 0], [0, 1, 0]])},
        why=[
            "$T$ drops the last entry. It reaches all of $R^2$, but it sends both $e3$ and 0 to 0."
        ],
    ),
    Statement(
        "onto_gives_one_to_one_if_square",
        level=2,
        text="If $T(x) = A x$ is a map from $R^n$ to $R^n$ that is onto, then it is one-to-one.",
        parts=[matrix("A")],
        premises=[square("A"), Condition(_IS_ONTO.test, "your T is not onto")],
        conclusion=Condition(lambda A: nullity(A) == 0, "T is one-to-one"),
        reason="The rank is $n$, which leaves the nullity 0.",
        wrong_reasons=[
            (
                "Each input has exactly one output.",
                "That is true of every function. One-to-one means that no output comes from two "
                "inputs.",
            ),
            ("Every square matrix is invertible.", "[1 1; 1 1] is not."),
            (
                "For any linear map, the two words mean the same.",
                "[1 0 0; 0 1 0] gives a map that is onto, but not one-to-one.",
            ),
        ],
        why=[
            "$T$ is onto, so all $n$ rows of the rref have a pivot.",
            "Then all $n$ columns have one, so the kernel holds only 0.",
        ],
    ),
    Statement(
        "first_map_of_a_one_to_one_composition",
        level=3,
        text="If $A B$ is defined, and the map that sends $x$ to $A B x$ is one-to-one, "
        "then the map of $B$ is one-to-one.",
        parts=_TWO,
        premises=_GIVES_ONE_TO_ONE,
        conclusion=Condition(lambda B: nullity(B) == 0, "the map of B is one-to-one"),
        reason="Whatever $B$ sends to 0, $A B$ sends to 0 too.",
        wrong_reasons=[
            (
                "Whatever $A$ sends to 0, $A B$ sends to 0 too.",
                "B acts first. With A = [1 0; 0 0] and B = [0 1; 1 0], A sends (0, 1) to 0, "
                "but A B does not.",
            ),
            (
                "$A B$ is invertible, so both of its factors are.",
                "None of the three has to be square, and only a square matrix can be invertible.",
            ),
        ],
        why=[
            "If $B x = 0$, then $A B x = A 0 = 0$. The map of $A B$ is one-to-one, so $x = 0$.",
            "So the kernel of $B$ holds only 0.",
        ],
    ),
    Statement(
        "second_map_of_a_one_to_one_composition",
        level=3,
        text="If $A B$ is defined, and the map that sends $x$ to $A B x$ is one-to-one, "
        "then the map of $A$ is one-to-one.",
        parts=_TWO,
        premises=_GIVES_ONE_TO_ONE,
        conclusion=Condition(lambda A: nullity(A) == 0, "the map of A is one-to-one"),
        counterexample={"A": Matrix([[1, 0, 0], [0, 1, 0]]), "B": Matrix([[1, 0], [0, 1], [0, 0]])},
        why=["Then $A B = I$. $A$ sends $e3$ to 0, but $e3$ is not an output of $B$."],
    ),
    Example(
        "identity_through_a_larger_space",
        level=2,
        text="Give an example of a 2x3 matrix $A$ and a 3x2 matrix $B$ with $A B = I$, "
        "or say that none exists.",
        parts=[matrix("A", 2, 3), matrix("B", 3, 2)],
        conditions=[
            Condition(
                lambda A, B: Matrix.identity(2) == A @ B,
                lambda A, B: f"your A B is [{one_line(A @ B)}]",
            )
        ],
        answer={"A": Matrix([[1, 0, 0], [0, 1, 0]]), "B": Matrix([[1, 0], [0, 1], [0, 0]])},
        why=["Let $B$ add a third entry, 0, to a vector. Let $A$ drop that entry again."],
    ),
    Example(
        "identity_through_a_smaller_space",
        level=3,
        text="Give an example of a 3x2 matrix $A$ and a 2x3 matrix $B$ with $A B = I$, "
        "or say that none exists.",
        parts=[matrix("A", 3, 2), matrix("B", 2, 3)],
        conditions=[
            Condition(
                lambda A, B: Matrix.identity(3) == A @ B,
                lambda A, B: f"your A B is [{one_line(A @ B)}]",
            )
        ],
        answer=None,
        why=[
            "$B$ has more columns than rows, so $B z = 0$ for some $z != 0$.",
            "Then $A B z = 0$, but $I z = z$.",
        ],
    ),
    Deduction("image_from_a_kernel", level=2, draw=_image_from_a_kernel),
]
