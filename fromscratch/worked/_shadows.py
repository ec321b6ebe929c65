"""Worked shadows: projection, least squares and Gram-Schmidt."""

import math
from fractions import Fraction

from fromscratch.formatting import short
from fromscratch.linalg.geometry import project
from fromscratch.linalg.gram_schmidt import gram_schmidt, orthogonalize
from fromscratch.linalg.least_squares import least_squares, normal_equations
from fromscratch.linalg.qr import QR
from fromscratch.linalg.spaces import column_space
from fromscratch.matrix import Matrix
from fromscratch.scalars import Scalar
from fromscratch.vector import Vector
from fromscratch.worked._products import products_added
from fromscratch.worked._sheet import Sheet, on_paper
from fromscratch.worked.steps import Working
from fromscratch.worked.typeset import Line, combination, factor, formula, listed, say


def explain_project(v: Vector, onto: Vector | Matrix) -> Working[Vector]:
    """The shadow on a line, or on the span of some columns."""
    result = project(v, onto)
    v = on_paper(v, onto)
    if isinstance(onto, Vector):
        lines = [
            say(f"The shadow of $v = {listed(v)}$ on $u = {listed(onto)}$ is a multiple of u:"),
            formula(f"v . u = {products_added(v, onto)} = {short(v @ onto)}"),
            formula(f"u . u = {products_added(onto, onto)} = {short(onto @ onto)}"),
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
