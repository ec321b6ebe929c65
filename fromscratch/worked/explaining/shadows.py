"""Worked shadows: projection and least squares."""

from operator import matmul

from fromscratch._guards import finite
from fromscratch.formatting import short
from fromscratch.linalg.geometry import project
from fromscratch.linalg.least_squares import least_squares, normal_equations
from fromscratch.linalg.spaces import column_space
from fromscratch.matrix import Matrix
from fromscratch.vector import Vector
from fromscratch.worked.explaining.products import products_added
from fromscratch.worked.explaining.sheet import Sheet
from fromscratch.worked.numbers import by_hand
from fromscratch.worked.steps import Working
from fromscratch.worked.typeset import Line, factor, formula, listed, say


def explain_project(v: Vector, onto: Vector | Matrix) -> Working[Vector]:
    """The shadow on a line, or on the span of some columns."""
    result = project(v, onto)
    if isinstance(onto, Vector):
        dot = by_hand(matmul, v, onto)
        lines = [
            say(f"The shadow of $v = {listed(v)}$ on $u = {listed(onto)}$ is a multiple of u:"),
            formula(f"v . u = {products_added(v, onto)} = {short(dot)}"),
            formula(f"u . u = {products_added(onto, onto)} = {short(onto @ onto)}"),
        ]
        recipe = f"((v . u) / (u . u)) u = ({factor(dot)} / {factor(onto @ onto)}) u"
    elif (X := column_space(onto)).shape[1]:
        lines = [say("With a basis of the space as the columns of X, the shadow is $X theta$.", X)]
        lines += _normal_equations(X, v, "v")
        recipe, onto = "X theta", X
    else:
        lines, recipe = [say("The columns span only the zero vector.")], "0"
    shadow = by_hand(project, v, onto)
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
    XtX, Xty = by_hand(lambda X, y: (X.T @ X, X.T @ y), X, y)
    return [
        say(f"The residual ${name} - X theta$ must be perpendicular to every column of X:"),
        formula(f"X^T X theta = X^T {name}"),
        formula("X^T X =", finite(XtX, "X^T X")),
        formula(f"X^T {name} = {listed(Xty)}"),
        *Sheet("Solve these normal equations:", XtX, Xty).reduce().lines,
        formula(f"theta = {listed(by_hand(least_squares, X, y))}"),
    ]
