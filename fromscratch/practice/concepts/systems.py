"""Concepts: linear systems and row operations."""

from fromscratch.matrix import Matrix
from fromscratch.practice._dice import Dice
from fromscratch.practice._key_entries import Entries
from fromscratch.practice.concepts._conditions import (
    can_multiply,
    each,
    matrix,
    not_zero,
    number,
    right_side,
    same_size,
    vector,
    vectors,
    without_zeros,
)
from fromscratch.practice.concepts._kinds import Concept, Condition, Deduction, Example, Statement
from fromscratch.practice.concepts._spans import (
    are_independent,
    is_solvable,
    is_zero,
)
from fromscratch.practice.question import Problem
from fromscratch.vector import Vector
from fromscratch.worked.typeset import combination, listed, say

CHAPTER = "06_linear_systems"


def _solution_from_two_others(dice: Dice) -> Problem:
    u, v = dice.vector(3), dice.vector(3)
    while not are_independent(u, v):
        u, v = dice.vector(3), dice.vector(3)
    a, c = dice.pick([2, 3]), dice.pick([-2, -1, 4])
    side, x = combination("", [(a, "p"), (c, "q")]), combination("", [(a, "u"), (c, "v")])
    slips = [
        (u + v, "That solves A x = p + q."),
        (c * u + a * v, "The two factors have changed places: u goes with p, and v with q."),
    ]
    steps = [
        say(f"Each entry of $A x$ is a dot product with $x$, so $A ({x}) = {side}$."),
        say(f"$A$ is not singular, so the only solution is ${x} = {listed(a * u + c * v)}$."),
    ]
    question = [
        say("$A$ is 3x3 and not singular."),
        say(
            f"$A x = p$ has the solution $u = {listed(u)}$, "
            f"and $A x = q$ has the solution $v = {listed(v)}$."
        ),
        say(f"Solve $A x = {side}$."),
    ]
    return Problem(question, (u, v, a, c), Entries("x", a * u + c * v, slips), steps.copy)


def _misses(A: Matrix, b: Vector, x: Vector) -> Vector:
    """The left side minus the right side, for each equation."""
    return A @ x - b


def _solves(x: str) -> Condition:
    return Condition(
        lambda A, b, **values: A @ values[x] == b, f"your {x} does not solve the system"
    )


_SYSTEM = [matrix("A"), vector("b")]
_SMALL_SYSTEM = [matrix("A", 2, 2), *vectors("b", "x", length=2), number("c")]
_X_SOLVES = Condition(lambda A, b, x: A @ x == b, "x solves A x = b")
_TWO_SOLUTIONS = [
    right_side("A", "b"),
    can_multiply("A", "u"),
    same_size("u", "v"),
    _solves("u"),
    _solves("v"),
]

CONCEPTS: list[Concept] = [
    Statement(
        "scaling_an_equation",
        level=1,
        text="Let $A x = b$ have 2 equations and 2 unknowns. Multiply both sides of the first "
        "equation by a number $c$. If $x$ solves the new system, then it solves $A x = b$.",
        parts=_SMALL_SYSTEM,
        premises=[
            Condition(
                lambda A, b, x, c: is_zero(Matrix([[c, 0], [0, 1]]) @ _misses(A, b, x)),
                "your x does not solve the new system",
            )
        ],
        conclusion=_X_SOLVES,
        counterexample={"A": Matrix.identity(2), "b": Vector(1, 1), "x": Vector(5, 1), "c": 0},
        why=[
            "The first equation becomes $0 = 0$, so the new system allows any $x1$.",
            "That is why a row operation never multiplies by 0.",
        ],
    ),
    Statement(
        "adding_an_equation",
        level=1,
        text="Let $A x = b$ have 2 equations and 2 unknowns. Add $c$ times the first equation to "
        "the second, for a number $c$. If $x$ solves the new system, then it solves $A x = b$.",
        parts=_SMALL_SYSTEM,
        premises=[
            Condition(
                lambda A, b, x, c: is_zero(Matrix([[1, 0], [c, 1]]) @ _misses(A, b, x)),
                "your x does not solve the new system",
            )
        ],
        conclusion=_X_SOLVES,
        reason="Subtracting $c$ times the first equation brings the old system back.",
        wrong_reasons=[
            (
                "Every solution of the old system is a solution of the new system.",
                "That is true, but it is the other direction. "
                "It also holds if we multiply an equation by 0, which can add solutions.",
            ),
            (
                "Dividing the new second equation by $c$ brings the old system back.",
                "The step added an equation, and dividing does not take it away. Also, c may be 0.",
            ),
        ],
        why=[
            "$x$ obeys the first equation, which has not changed, and it obeys the new second one.",
            "So it obeys the new second one minus $c$ times the first. That is the old second one.",
        ],
    ),
    Statement(
        "sum_of_two_solutions",
        level=2,
        text="If $u$ and $v$ are solutions of $A x = b$, then so is $u + v$.",
        parts=[*_SYSTEM, *vectors("u", "v")],
        premises=_TWO_SOLUTIONS,
        conclusion=Condition(lambda A, b, u, v: A @ (u + v) == b, "b is zero, and so is A (u + v)"),
        counterexample={
            "A": Matrix([[1, 1], [2, 2]]),
            "b": Vector(1, 2),
            "u": Vector(1, 0),
            "v": Vector(0, 1),
        },
        why=["$A (u + v) = A u + A v = 2 b$. That is $b$ only if $b$ is the zero vector."],
    ),
    Statement(
        "mean_of_two_solutions",
        level=2,
        text="If $u$ and $v$ are solutions of $A x = b$, then so is $(u + v)/2$.",
        parts=[*_SYSTEM, *vectors("u", "v")],
        premises=_TWO_SOLUTIONS,
        conclusion=Condition(lambda A, b, u, v: A @ (u + v) == 2 * b, "A times (u + v)/2 is b"),
        reason="Multiplying that vector by $A$ gives $(b + b)/2$.",
        wrong_reasons=[
            (
                "Sums and multiples of solutions are solutions.",
                "They are not, unless b is zero: A (u + v) is 2 b.",
            ),
            ("A system has only one solution, so $u = v$.", "x1 + x2 = 1 has many solutions."),
        ],
        why=[
            "Each row $r$ of $A$ has $r . (u + v) = r . u + r . v$. So $A (u + v) = b + b$.",
            "Halving a vector halves its dot products, which leaves $b$.",
        ],
    ),
    Statement(
        "more_equations_than_unknowns",
        level=2,
        text="If $A x = b$ has more equations than unknowns, and no two rows of $A$ are equal, "
        "then it has no solution.",
        parts=_SYSTEM,
        premises=[
            right_side("A", "b"),
            each("A", lambda A: len(A) > A.shape[1], "does not have more rows than columns"),
            each("A", lambda A: all(list(A).count(row) == 1 for row in A), "has two equal rows"),
        ],
        conclusion=Condition(lambda A, b: not is_solvable(A, b), "the system has no solution"),
        counterexample={"A": Matrix([[1, 0], [0, 1], [1, 1]]), "b": Vector(1, 2, 3)},
        why=[
            "$x = (1, 2)$ solves it. The third equation is the sum of the others, "
            "and says nothing new."
        ],
    ),
    Statement(
        "weights_that_show_a_contradiction",
        level=3,
        text="Let $b$ and $y$ have one entry for each row of $A$. "
        "If $A^T y$ is the zero vector and $y . b != 0$, then $A x = b$ has no solution.",
        parts=[*_SYSTEM, vector("y")],
        premises=[
            right_side("A", "b"),
            right_side("A", "y"),
            Condition(lambda A, y: is_zero(A.T @ y), "your A^T y is not zero"),
            Condition(lambda b, y: y @ b, "your y . b is 0"),
        ],
        conclusion=Condition(lambda A, b: not is_solvable(A, b), "the system has no solution"),
        reason="Adding up $y_i$ times equation $i$ gives $0 = y . b$.",
        wrong_reasons=[
            (
                "$A$ is singular, and such a system has no solution.",
                "A system with a singular matrix can have many solutions. "
                "And A need not be square.",
            ),
            (
                "$y$ is not zero, so $A^T y = 0$ makes $A$ the zero matrix.",
                "[1 1; 1 1] times (1, -1) is zero too.",
            ),
        ],
        why=[
            "Multiply each equation by its entry of $y$, and add them all.",
            "The factors of the unknowns are then the entries of $A^T y$, which are all 0.",
            "The right side is $y . b$, which is not 0. No $x$ can make that true.",
        ],
    ),
    Statement(
        "weights_that_show_no_contradiction",
        level=3,
        text="Let $b$ and $y$ have one entry for each row of $A$, and let $y$ not be the zero "
        "vector. If $A^T y$ is the zero vector and $y . b = 0$, then $A x = b$ has a solution.",
        parts=[*_SYSTEM, vector("y")],
        premises=[
            right_side("A", "b"),
            right_side("A", "y"),
            not_zero("y"),
            Condition(lambda A, y: is_zero(A.T @ y), "your A^T y is not zero"),
            Condition(lambda b, y: y @ b == 0, "your y . b is not 0"),
        ],
        conclusion=Condition(lambda A, b: is_solvable(A, b), "the system has a solution"),
        counterexample={
            "A": Matrix([[1, 1], [1, 1], [1, 1]]),
            "b": Vector(1, 1, 2),
            "y": Vector(1, -1, 0),
        },
        why=["This $y$ shows only that the first two equations agree. The third contradicts them."],
    ),
    Example(
        "system_with_no_solution",
        level=1,
        text="Give a system $A x = b$ with no solution, where $A$ is 2x2 and has no entry 0, "
        "or say that none exists.",
        parts=[matrix("A", 2, 2), vector("b", 2)],
        conditions=[
            without_zeros("A"),
            Condition(lambda A, b: not is_solvable(A, b), "your system has a solution"),
        ],
        answer={"A": Matrix([[1, 1], [2, 2]]), "b": Vector(1, 3)},
        why=[
            "Draw two parallel lines: double the left side of an equation, but not its right side."
        ],
    ),
    Deduction("solution_from_two_others", level=1, draw=_solution_from_two_others),
]
