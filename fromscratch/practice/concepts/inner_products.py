"""Concepts: inner products of vectors and of functions."""

from fractions import Fraction

from fromscratch.practice._dice import Dice
from fromscratch.practice.concepts._conditions import (
    can_multiply,
    each,
    invertible,
    matrix,
    not_zero,
    perpendicular,
    vector,
    vectors,
)
from fromscratch.practice.concepts._kinds import Concept, Condition, Deduction, Example, Statement
from fromscratch.practice.concepts._numbers import named_numbers
from fromscratch.practice.question import Problem
from fromscratch.vector import Vector
from fromscratch.worked.typeset import factor, say

CHAPTER = "32_inner_products"

_WEIGHTS = Vector(1, 4)
_WEIGHTED = "In $R^2$, take the weighted dot product with the weights 1 and 4."
_SAMPLED = "Take the sum of the products of two polynomials' values at $t = -1$, $0$ and $1$."


def _samples(p: Vector) -> Vector:
    return Vector.of(sum(c * t**k for k, c in enumerate(p)) for t in (-1, 0, 1))


def _integral_of_even_times_odd(p: Vector, q: Vector) -> float:
    """From -1 to 1, for the coefficients of 1 and t^2, and those of t and t^3."""
    terms = [(a * b, 2 * (i + j + 1)) for i, a in enumerate(p) for j, b in enumerate(q)]
    return sum(c * Fraction(1 - (-1) ** k, k) for c, k in terms)


def _error_from_waves(dice: Dice) -> Problem:
    p, q, r = dice.some(3, [-4, -3, -2, 2, 3, 4, 5])
    k = dice.between(2, 4)
    whole, left = p * p + q * q + r * r, q * q + r * r
    slips = [
        ("m", (p + q + r) ** 2, "The waves are orthogonal, so their squared norms add up."),
        ("n", p * p, "That belongs to the approximation. The error is made of the other waves."),
    ]
    question = (
        "Take the inner product that integrates over one period, from -pi to pi. "
        f"A signal f is the sum of sin t, cos {k}t and sin {k + 1}t, with the weights ${p}$, ${q}$ "
        f"and ${r}$. Let g be its best approximation in the span of sin t and cos t. "
        "The squared norm of f is $m$ times pi, and that of f - g is $n$ times pi. "
        "Find $m$ and $n$."
    )
    steps = [
        say("The waves are orthogonal, and each has the squared norm pi."),
        say(f"By Pythagoras, $m = {factor(p)}^2 + {factor(q)}^2 + {factor(r)}^2 = {whole}$."),
        say(f"g is the term with sin t, so $n = {factor(q)}^2 + {factor(r)}^2 = {left}$."),
    ]
    key = named_numbers({"m": whole, "n": left}, slips)
    return Problem([say(question)], (p, q, r, k), key, steps.copy)


CONCEPTS: list[Concept] = [
    Statement(
        "weights_with_a_positive_sum",
        level=1,
        text="If the two entries of $w$ have a positive sum, then the weighted dot product with "
        "these weights gives every non-zero $v$ in $R^2$ a positive product with itself.",
        parts=vectors("w", "v", length=2),
        premises=[each("w", lambda w: sum(w) > 0, "does not have a positive sum"), not_zero("v")],
        conclusion=Condition(lambda w, v: (w * v) @ v > 0, "the product is positive"),
        counterexample={"w": Vector(2, -1), "v": Vector(0, 1)},
        why=["The product is $-1$. For an inner product, every weight must be positive."],
    ),
    Statement(
        "right_angles_survive_weights",
        level=1,
        text=f"{_WEIGHTED} If $u . v = 0$ in the usual dot product, then $u$ and $v$ are "
        "orthogonal in the weighted one too.",
        parts=vectors("u", "v", length=2),
        premises=[perpendicular("u", "v")],
        conclusion=Condition(lambda u, v: (_WEIGHTS * u) @ v == 0, "the weighted product is 0"),
        counterexample={"u": Vector(1, 1), "v": Vector(1, -1)},
        why=["The weighted product is $1 - 4 = -3$. Right angles depend on the inner product."],
    ),
    Statement(
        "cauchy_schwarz_with_weights",
        level=2,
        text=f"{_WEIGHTED} The product of any $u$ and $v$ is at most the product of their norms, "
        "if the norms use the same weights.",
        parts=vectors("u", "v", length=2),
        conclusion=Condition(
            lambda u, v: (_WEIGHTS @ (u * v)) ** 2 <= (_WEIGHTS @ (u * u)) * (_WEIGHTS @ (v * v)),
            "the product is at most the product of the norms",
        ),
        reason="It is the usual dot product, after the second entry of each vector is doubled.",
        wrong_reasons=[
            (
                "The weighted product is never larger than the usual dot product of the vectors.",
                "For u = v = (0, 1), it is 4, and the usual dot product is 1.",
            ),
            (
                "The weighted product is 4 times the usual one, and each norm is 2 times as large.",
                "Only the second entry has the weight 4. The vector (1, 0) keeps the norm 1.",
            ),
        ],
        why=[
            "Double the second entries of $u$ and $v$. Their product is then multiplied by 4.",
            "So the weighted product and norms are the usual ones of the new vectors, "
            "and the Cauchy-Schwarz inequality applies.",
        ],
    ),
    Statement(
        "inner_product_from_a_matrix",
        level=2,
        text="The rule $(A u) . (A v)$ is symmetric and linear. If $A$ is invertible, it is also "
        "positive: $(A v) . (A v) > 0$ for every non-zero $v$.",
        parts=[matrix("A"), vector("v")],
        premises=[invertible("A"), can_multiply("A", "v"), not_zero("v")],
        conclusion=Condition(lambda A, v: (A @ v) @ (A @ v) > 0, "(A v) . (A v) is positive"),
        reason="It is the squared length of $A v$, and an invertible matrix sends only 0 to 0.",
        wrong_reasons=[
            (
                "It is a sum of squares, and a sum of squares is always positive.",
                "It can be 0. With A = [1 1; 1 1] and v = (1, -1), it is.",
            ),
            (
                "An invertible matrix keeps all lengths, so it is equal to $v . v$.",
                "The matrix 2 I is invertible, and it doubles every length.",
            ),
        ],
        why=[
            "If $A v = 0$, then $v = A^-1 A v = 0$. So $A v$ is not 0, and its length is positive."
        ],
    ),
    Statement(
        "three_samples_for_a_cubic",
        level=2,
        text=f"{_SAMPLED} Let $p$ hold the coefficients of $1$, $t$, $t^2$ and $t^3$. "
        "If $p$ is not 0, then this sum is positive for the polynomial with itself.",
        parts=[vector("p", 4)],
        premises=[not_zero("p")],
        conclusion=Condition(lambda p: any(_samples(p)), "the sum is positive"),
        counterexample={"p": Vector(0, -1, 0, 1)},
        why=["$t^3 - t$ is 0 at all three places. Polynomials of degree 3 need four samples."],
    ),
    Statement(
        "even_and_odd_are_orthogonal",
        level=2,
        text="Let $p$ hold the coefficients of a combination of $1$ and $t^2$, and $q$ those of a "
        "combination of $t$ and $t^3$. Then the integral of the two polynomials' product, "
        "from $-1$ to $1$, is 0.",
        parts=vectors("p", "q", length=2),
        conclusion=Condition(
            lambda p, q: _integral_of_even_times_odd(p, q) == 0, "the integral is 0"
        ),
        reason="The product has only odd powers, and each of those has the integral 0.",
        wrong_reasons=[
            (
                "They have no power in common, and different powers are always orthogonal.",
                "1 and t^2 are different powers, but the integral of their product is 2/3.",
            ),
            (
                "The second has the integral 0, and the integrals of factors are multiplied.",
                "They are not. t has the integral 0, but t times t has the integral 2/3.",
            ),
        ],
        why=[
            "The product is a combination of $t$, $t^3$ and $t^5$.",
            "Each has opposite values at $t$ and $-t$, so the two halves of its integral cancel.",
        ],
    ),
    Example(
        "line_orthogonal_to_t",
        level=2,
        text="Take the inner product that integrates from 0 to 1. Give the coefficients "
        "$p = (a, b)$ of a non-zero polynomial $a + b t$ that is orthogonal to $t$, "
        "or say that none exists.",
        parts=[vector("p", 2)],
        conditions=[
            not_zero("p"),
            each("p", lambda p: p @ Vector(3, 2) == 0, "does not make the integral 0"),
        ],
        answer={"p": Vector(2, -3)},
        why=["The integral of $a t + b t^2$ is $a/2 + b/3$. It is 0 for $a = 2$ and $b = -3$."],
    ),
    Example(
        "orthogonal_to_every_power",
        level=3,
        text=f"{_SAMPLED} This is an inner product on the polynomials of degree at most 2. "
        "Give the three coefficients $p$, lowest power first, of a non-zero one that is "
        "orthogonal to $1$, $t$ and $t^2$, or say that none exists.",
        parts=[vector("p", 3)],
        conditions=[
            not_zero("p"),
            each(
                "p",
                lambda p: not any(_samples(p) @ Vector(-1, 0, 1) ** k for k in range(3)),
                "is not orthogonal to all three powers",
            ),
        ],
        answer=None,
        why=[
            "It would be orthogonal to every combination of the three powers, and so to itself.",
            "In an inner product, only 0 is orthogonal to itself.",
        ],
    ),
    Deduction("error_from_waves", level=2, draw=_error_from_waves),
]
