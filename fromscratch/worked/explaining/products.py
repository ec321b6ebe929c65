"""Worked products and powers."""

from operator import matmul

from fromscratch._guards import require_matrix, require_square, require_vector
from fromscratch.formatting import short
from fromscratch.linalg.powers import matrix_power
from fromscratch.linalg.spaces import rank
from fromscratch.matrix import Matrix
from fromscratch.notation.polynomial import Polynomial
from fromscratch.vector import Vector
from fromscratch.worked.explaining.systems import explain_inverse
from fromscratch.worked.limits import (
    HIGHEST_DEGREE,
    HIGHEST_POWER,
    highest_power,
    require_short,
    too_high,
)
from fromscratch.worked.numbers import by_hand, holds, on_paper
from fromscratch.worked.steps import Working
from fromscratch.worked.typeset import factor, formula, say


def explain_product(A: Matrix | Vector, B: Matrix | Vector) -> Working[object]:
    """One line for each entry: a row of A times a column of B."""
    for operand, name in ((A, "A"), (B, "B")):
        if isinstance(operand, Vector):
            require_vector(operand, name)
        else:
            require_matrix(operand, name)
    result = A @ B
    left = Matrix([A]) if isinstance(A, Vector) else A
    right = Matrix.from_columns([B]) if isinstance(B, Vector) else B
    product = by_hand(matmul, left, right)
    lines = [formula("A =", left), formula("B =", right)]
    lines.append(say("Each entry of $C = AB$ is a row of A times a column of B:"))
    for i, row in enumerate(left):
        for j, column in enumerate(right.T):
            lines.append(
                formula(
                    f"C[{i + 1},{j + 1}] = {products_added(row, column)} = {short(product[i, j])}"
                )
            )
    return Working([*lines, formula("C =", product)], result)


def explain_matrix_power(A: Matrix, n: int) -> Working[Matrix | None]:
    """Square again and again, and multiply the squares whose exponents add up to n."""
    require_square(A)
    if not isinstance(n, int) or abs(n) > HIGHEST_POWER:
        raise ValueError(f"n must be a whole number, of size {HIGHEST_POWER:,} at most")
    if n < 0 and holds(Polynomial, A):
        raise ValueError("with a letter in A, n cannot be negative: the inverse may not exist")
    if n < 0 and rank(on_paper(A)) < len(A):
        why = explain_inverse(A).lines
        return Working([say("A negative power is a power of the inverse."), *why], None)
    sign = -1 if n < 0 else 1
    squares = {sign: matrix_power(on_paper(A), sign)}  # By their exponents.
    while 2 * abs(k := max(squares, key=abs)) <= abs(n):
        squares[2 * k] = _times(squares[k], squares[k], f"A^{n}")
    lines = [formula("A =", A)]
    if n < 0:
        lines.append(say("A negative power is a power of the inverse, $A^-1$:", squares[-1]))
    lines += [formula(f"A^{k} = A^{k // 2} A^{k // 2} =", squares[k]) for k in list(squares)[1:]]
    used = [k for k in reversed(squares) if abs(k) & abs(n)]
    if len(used) != 1:
        factors = " ".join(f"A^{k}" for k in used) or "I"
        power = Matrix.identity(len(A))
        for k in used:
            power = _times(power, squares[k], f"A^{n}")
        lines.append(formula(f"A^{n} = {factors} =", power))
    return Working(lines, matrix_power(A, n))


def _times(A: Matrix, B: Matrix, name: str) -> Matrix:
    """A B, unless that passes a limit."""
    product: Matrix = by_hand(matmul, A, B)
    require_short(product, name)
    if highest_power(product) > HIGHEST_DEGREE:
        raise too_high(name)
    return product


def products_added(v: Vector, w: Vector) -> str:
    """A dot product, written out: 1 * 3 + 2 * (-4)"""
    return " + ".join(f"{factor(a)} * {factor(b)}" for a, b in zip(v, w))
