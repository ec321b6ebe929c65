"""Problems on real 2x2 matrices whose eigenvalues are a + bi and a - bi."""

from fractions import Fraction
from math import atan2, degrees

from fromscratch.linalg.eigenvalues import eigenvalues
from fromscratch.linalg.eigenvectors import eigenspace
from fromscratch.linalg.systems import det
from fromscratch.matrix import Matrix
from fromscratch.notation.surd import I, sqrt
from fromscratch.notation.writer import factor, text
from fromscratch.practice._axes import eigenvectors
from fromscratch.practice._dice import Dice
from fromscratch.practice._factors import Factors, diagonal, diagonal_of, not_stretched
from fromscratch.practice._key import fields
from fromscratch.practice.answers import Blanks, Field, Part
from fromscratch.practice.question import Problem, steps_of
from fromscratch.scalars import Number
from fromscratch.vector import Vector
from fromscratch.worked.typeset import Line, formula, say


def pair(dice: Dice) -> Problem:
    """An eigenvector; at level 2 also the scale; at level 3 the rotation that A is similar to."""
    level = dice.some_level()
    if level == 3:  # The angle is a multiple of 30 or of 45 degrees.
        size, square = dice.pick([(1, 1), (2, 4), (3, 9), (1, 3), (3, 3)])
        a = size * dice.pick((-1, 1))
    else:
        a, square = dice.pick((-4, -3, -2, -1, 1, 2, 3, 4, 5)), dice.between(1, 3) ** 2
    h, c = dice.pick(
        [
            (h, c)
            for h in (-3, -2, -1, 1, 2, 3)
            for c in range(-6, 7)
            if c and (h * h + square) % c == 0 and h * h + square <= 13 * abs(c)
            if level == 3 or (abs(c) == 1) == (level == 1)
        ]
    )
    A = Matrix([[a + h, -(h * h + square) // c], [c, a - h]]).exact()
    value = a + sqrt(square) * I
    return _rotation(A, value) if level == 3 else _eigenvector(A, value, asks_scale=level == 2)


def _eigenvector(A: Matrix, value: Number, asks_scale: bool) -> Problem:
    (v,) = eigenvectors(A, [value])
    right = {"lambda": [value, value.conjugate()], "v": v, "r": sqrt(det(A))}

    def test(**given: Number) -> str | None:
        return (
            _pair_fault(A, value, given["lambda"])
            or _vector_fault(A, value, given["v"])
            or _scale_fault(A, given.get("r", right["r"]))
        )

    parts = [Part("lambda", "list"), Part("v", "vector", columns=2)]
    words = (
        "The eigenvalues of A are complex: $a + b i$ and $a - b i$, where $i^2 = -1$ and $b > 0$. "
        "Find both values of $lambda$, and an eigenvector v for $a + b i$."
    )
    rows: list[tuple[Field, ...]] = [
        (Field("a", value.real), Field("b", value.imag)),
        (Field("real part of v1", v[0].real), Field("imaginary part of v1", v[0].imag)),
    ]
    if asks_scale:
        parts.append(Part("r", "number"))
        words += " In a suitable basis, A turns the plane and scales it by some $r > 0$. Find r."
        rows.append((Field("r", right["r"]),))
    blanks = Blanks("Give the eigenvector whose second entry is 1.", tuple(rows))

    def work() -> list[Line]:
        steps = steps_of(eigenvalues, A)() + steps_of(eigenspace, A, value)()
        return steps + [_scale_step(value)] * asks_scale

    key = Factors(parts, right, test, blanks=blanks, is_complex=True)
    # The usual sample has the letters a and b, which mean something else in this question.
    sample = "lambda = 7 + 8i, 7 - 8i, v = (9 - i, 8)" + ", r = 7" * asks_scale
    key.form = key.form._replace(hint=f"Type each part with its name, as in {sample}.")
    return Problem([say(words), formula("A =", A)], (A,), key, work)


def _pair_fault(A: Matrix, value: Number, given: list[Number]) -> str | None:
    a, b = value.real, value.imag
    slips = [
        (a, b * I, None),
        (-a, b * I, "Check the sign of the real part: the quadratic formula starts with a minus."),
        (a, b, "The i is missing: the square root of a negative number has i in it."),
        (2 * a, 2 * b * I, "Those still have to be divided by 2, as in the quadratic formula."),
        (a, 2 * b * I, "In the quadratic formula, the root has to be divided by 2 as well."),
        (a, b * b * I, "That has b^2 in place of b. Take the square root."),
    ]
    for middle, offset, words in slips:
        if given in ([middle + offset, middle - offset], [middle - offset, middle + offset]):
            return words
    if given == diagonal_of(A):
        return "Those are the diagonal entries: for this A, they are not the eigenvalues."
    for x in given:
        if x not in (value, value.conjugate()):
            at_x = text(det(diagonal([x, x]) - A))
            return f"{text(x)} is not an eigenvalue: det(lambda I - A) is {at_x} there."
    return "Give both eigenvalues, once each: a + bi and a - bi."


def _vector_fault(A: Matrix, value: Number, v: Vector) -> str | None:
    if not any(v):
        return "The zero vector is never an eigenvector."
    if A @ v == value * v:
        return None
    if A @ v == value.conjugate() * v:
        return f"Your v belongs to {text(value.conjugate())}. For {text(value)}, change i to -i."
    flipped = Vector(-v[0], v[1])
    if A @ flipped == value * flipped:
        return "One entry of v has the wrong sign: a term changes its sign as it crosses the =."
    return f"Your v is not an eigenvector for {text(value)}: {not_stretched(A, v, value)}."


def _scale_fault(A: Matrix, r: Number) -> str | None:
    if r == sqrt(det(A)):
        return None
    if r == det(A):
        return "Your r is a^2 + b^2. The scale is the square root of that."
    return f"r is not {text(r)}. It is the distance of the point (a, b) from 0."


def _scale_step(value: Number) -> Line:
    a, b = value.real, value.imag
    root = f"sqrt({factor(a)}^2 + {factor(b)}^2) = {text(sqrt(a * a + b * b))}"
    return say(f"The scale is the distance of $(a, b)$ from 0: $r = {root}$")


def _rotation(A: Matrix, value: Number) -> Problem:
    a, b = value.real, value.imag
    (v,) = eigenvectors(A, [value.conjugate()])
    P, C = Matrix([x.real, x.imag] for x in v), Matrix([[a, -b], [b, a]])

    def test(P: Matrix, C: Matrix, r: Number, theta: Number) -> str | None:
        return _similar_fault(A, value, P, C) or _scale_fault(A, r) or _angle_fault(C, theta)

    def work() -> list[Line]:
        return [
            *steps_of(eigenvalues, A)(),
            say(f"Take $a = {text(a)}$ and $b = {text(b)}$, and an eigenvector for $a - b i$."),
            *steps_of(eigenspace, A, value.conjugate())(),
            say("The columns of P are its real part and its imaginary part:", P),
            say("The real and imaginary parts of $A v = (a - b i) v$ say $A P = P C$, for C:", C),
            _scale_step(value),
            say(f"The angle from the x-axis to $(a, b)$, in degrees, is $theta = {_angle(C)}$."),
        ]

    parts = [Part("P", "matrix", 2, 2), Part("C", "matrix", 2, 2)]
    blanks = Blanks(
        "Take b > 0, theta between 0 and 180, and the P whose second row is (1, 0).",
        (
            (Field("a", a), Field("b", b)),
            fields("P: row 1, column {}", P[0]),
            (Field("r", sqrt(det(A))), Field("theta", _angle(C))),
        ),
    )
    key = Factors(
        [*parts, Part("r", "number"), Part("theta", "number")],
        {"P": P, "C": C, "r": sqrt(det(A)), "theta": _angle(C)},
        test,
        blanks=blanks,
    )
    lines = [
        say("A has complex eigenvalues. Find real P and $C = [a -b; b a]$ with $A = P C P^-1$."),
        formula("A =", A),
        say(
            "Your C turns the plane anticlockwise by $theta$ degrees, and scales it by $r > 0$. "
            "Find r and $theta$ too."
        ),
    ]
    return Problem(lines, (A,), key, work)


def _similar_fault(A: Matrix, value: Number, P: Matrix, C: Matrix) -> str | None:
    a, b = C.column(0)
    if C[:, 1] != Vector(-b, a):
        return "C has to have the form [a -b; b a]: equal on the diagonal, and opposite off it."
    if (a, abs(b)) != (value.real, value.imag):
        return f"Your C has a = {text(a)} and b = {text(b)}, but a + bi is not an eigenvalue of A."
    if not det(P):
        return "Your P has no inverse."
    if A @ P == P @ C:
        return None
    if A @ P == P @ C.T:
        return "Your P fits the opposite sign of b. Use an eigenvector for a - bi, not a + bi."
    if A @ P.T == P.T @ C:
        return "The eigenvector's real and imaginary parts are the rows of your P, not its columns."
    return (
        "A P is not P C. The columns of P have to be the real part and the imaginary part of an "
        "eigenvector for a - bi."
    )


def _angle(C: Matrix) -> int:
    return round(degrees(atan2(C[1, 0], C[0, 0])))


def _angle_fault(C: Matrix, theta: Number) -> str | None:
    def is_same(angle: int) -> bool:
        return isinstance(theta, Fraction) and (theta - angle) % 360 == 0

    if is_same(_angle(C)):
        return None
    if is_same(-_angle(C)):
        return "Your theta turns the other way. Anticlockwise, sin(theta) has the sign of your b."
    if is_same(_angle(C) + 180):
        return "Your theta has the right tangent, but is half a turn off. See where (a, b) lies."
    return f"theta is not {text(theta)}. It is the angle from the x-axis to (a, b), in degrees."
