"""Worked products and powers, and what is built of dot products: shadows and least squares."""

import math
from fractions import Fraction

from fromscratch._guards import require_matrix, require_square, require_vector
from fromscratch.formatting import short
from fromscratch.linalg.geometry import project
from fromscratch.linalg.gram_schmidt import gram_schmidt, orthogonalize
from fromscratch.linalg.least_squares import least_squares, normal_equations
from fromscratch.linalg.powers import matrix_power
from fromscratch.linalg.qr import QR
from fromscratch.linalg.spaces import column_space
from fromscratch.matrix import Matrix
from fromscratch.scalars import Scalar
from fromscratch.vector import Vector
from fromscratch.worked._sheet import Sheet, on_paper
from fromscratch.worked.limits import HIGHEST_POWER, require_short
from fromscratch.worked.steps import Working
from fromscratch.worked.typeset import Line, combination, factor, formula, listed, say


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
    product = left @ right
    lines = [formula("A =", left), formula("B =", right)]
    lines.append(say("Each entry of $C = AB$ is a row of A times a column of B:"))
    for i, row in enumerate(left):
        for j, column in enumerate(right.T):
            lines.append(
                formula(f"C[{i + 1},{j + 1}] = {_dot(row, column)} = {short(product[i, j])}")
            )
    return Working([*lines, formula("C =", product)], result)


def explain_matrix_power(A: Matrix, n: int) -> Working[Matrix]:
    """Square again and again, and multiply the squares whose exponents add up to n."""
    require_square(A)
    if not isinstance(n, int) or abs(n) > HIGHEST_POWER:
        raise ValueError(f"n must be a whole number, of size {HIGHEST_POWER:,} at most")
    sign = -1 if n < 0 else 1
    squares = {sign: matrix_power(on_paper(A), sign)}  # By their exponents.
    while 2 * abs(k := max(squares, key=abs)) <= abs(n):
        require_short(squares[k], f"A^{k}")
        squares[2 * k] = matrix_power(squares[k], 2)
    lines = [formula("A =", A)]
    if n < 0:
        lines.append(say("A negative power is a power of the inverse, $A^-1$:", squares[-1]))
    lines += [formula(f"A^{k} = A^{k // 2} A^{k // 2} =", squares[k]) for k in list(squares)[1:]]
    used = [k for k in reversed(squares) if abs(k) & abs(n)]
    if len(used) != 1:
        factors = " ".join(f"A^{k}" for k in used) or "I"
        lines.append(formula(f"A^{n} = {factors} =", matrix_power(on_paper(A), n)))
    return Working(lines, matrix_power(A, n))


def explain_project(v: Vector, onto: Vector | Matrix) -> Working[Vector]:
    """The shadow on a line, or on the span of some columns."""
    result = project(v, onto)
    v = on_paper(v, onto)
    if isinstance(onto, Vector):
        lines = [
            say(f"The shadow of $v = {listed(v)}$ on $u = {listed(onto)}$ is a multiple of u:"),
            formula(f"v . u = {_dot(v, onto)} = {short(v @ onto)}"),
            formula(f"u . u = {_dot(onto, onto)} = {short(onto @ onto)}"),
        ]
        recipe = f"((v . u) / (u . u)) u = ({factor(v @ onto)} / {factor(onto @ onto)}) u"
    elif (X := column_space(onto)).shape[1]:
        lines = [say("With a basis of the space as the columns of X, the shadow is $X theta$.", X)]
        lines += _normal_equations(X, v, "v")
        recipe = "X theta"
    else:
        lines, recipe = [say("The columns span only the zero vector.")], "0"
    shadow = project(v, onto)
    return Working([*lines, formula(f"p = {recipe} = {listed(shadow)}")], result)


def explain_least_squares(X: Matrix, y: Vector) -> Working[Vector]:
    """By hand, least squares is done with the normal equations."""
    result = least_squares(X, y)
    return Working(_normal_equations(X, y, "y"), result)


def explain_normal_equations(X: Matrix, y: Vector) -> Working[Vector]:
    """Form X^T X and X^T y, and solve."""
    result = normal_equations(X, y)
    return Working(_normal_equations(X, y, "y"), result)


def _normal_equations(X: Matrix, y: Vector, name: str) -> list[Line]:
    X = on_paper(X, y)
    return [
        say(f"The residual ${name} - X theta$ must be perpendicular to every column of X:"),
        formula(f"X^T X theta = X^T {name}"),
        formula("X^T X =", X.T @ X),
        formula(f"X^T {name} = {listed(X.T @ y)}"),
        *Sheet("Solve these normal equations:", X.T @ X, X.T @ y).reduce().lines,
        formula(f"theta = {listed(least_squares(X, y))}"),
    ]


def explain_gram_schmidt(A: Matrix) -> Working[QR]:
    """Each column less its shadows on the earlier ones; then each at length 1."""
    result = gram_schmidt(A)
    A = on_paper(A)
    us, shares = orthogonalize(A)
    lines = [say("Take from each column of A its shadows on the earlier ones:", A)]
    for k, (a, u, taken) in enumerate(zip(A.T, us, shares), start=1):
        lines.append(formula(f"a{k} = {listed(a)}"))
        for j, (earlier, share) in enumerate(zip(us, taken), start=1):
            ratio = f"{factor(a @ earlier)} / {factor(earlier @ earlier)}"
            lines.append(formula(f"(a{k} . u{j}) / (u{j} . u{j}) = {ratio} = {short(share)}"))
        terms = [(-share, f"u{j}") for j, share in enumerate(taken, start=1)]
        lines.append(formula(f"u{k} = {combination(f'a{k}', terms)} = {listed(u)}"))
    lines.append(say("Divide each by its length:"))
    for k, (u, q) in enumerate(zip(us, result.Q.T), start=1):
        root = exact_root(u @ u)
        value = f"= {listed(u / root)}" if root else f"~ {listed(q)}"
        lines.append(formula(f"q{k} = u{k} / sqrt({short(u @ u)}) {value}"))
    lines += [say("Q has these as its columns:", result.Q), formula("R = Q^T A ~", result.R)]
    return Working(lines, result)


def exact_root(square: Scalar) -> Fraction | None:
    """The square root of a Fraction, if that is a Fraction too."""
    if not isinstance(square, Fraction):
        return None
    root = Fraction(math.isqrt(square.numerator), math.isqrt(square.denominator))
    return root if root * root == square else None


def _dot(v: Vector, w: Vector) -> str:
    return " + ".join(f"{factor(a)} * {factor(b)}" for a, b in zip(v, w))
