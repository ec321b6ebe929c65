"""Worked statistics, scaling and descent. Each value shown comes from the library's function."""

from fromscratch.descent.costs import Gradient, MeanSquaredError
from fromscratch.descent.loop import descend
from fromscratch.formatting import short
from fromscratch.scalars import Scalar
from fromscratch.scaling import center, min_max, z_score
from fromscratch.stats import mean, std, variance
from fromscratch.vector import Vector
from fromscratch.worked._shadows import exact_root
from fromscratch.worked._sheet import on_paper
from fromscratch.worked.steps import Working
from fromscratch.worked.typeset import Line, factor, formula, listed


def explain_variance(x: Vector, ddof: int = 0) -> Working[float]:
    """The mean, the deviations, their squares, and the mean of those."""
    result = variance(x, ddof)
    return Working(_variance_lines(on_paper(x), ddof), result)


def _variance_lines(x: Vector, ddof: int) -> list[Line]:
    squares = center(x) ** 2
    divisor = f"({len(x)} - {ddof})" if ddof else len(x)
    return [
        formula(f"x = {listed(x)}"),
        formula(f"mean = {_added(x)} / {len(x)} = {short(mean(x))}"),
        formula(f"x - mean = {listed(center(x))}"),
        formula(f"(x - mean)^2 = {listed(squares)}"),
        formula(f"variance = {_added(squares)} / {divisor} = {short(variance(x, ddof))}"),
    ]


def explain_z_score(x: Vector, ddof: int = 0) -> Working[Vector]:
    """The variance, its root, and the deviations divided by that."""
    result = z_score(x, ddof)
    x = on_paper(x)
    square = variance(x, ddof)
    if (root := exact_root(square)) is not None:
        spread, scores = f"= {root}", f"{factor(root)} = {listed(center(x) / root)}"
    else:
        spread, scores = f"~ {short(std(x, ddof))}", f"sqrt({short(square)}) ~ {listed(result)}"
    lines = [
        *_variance_lines(x, ddof),
        formula(f"std = sqrt({short(square)}) {spread}"),
        formula(f"z = (x - mean) / std = {listed(center(x))} / {scores}"),
    ]
    return Working(lines, result)


def explain_min_max(x: Vector) -> Working[Vector]:
    """The distances from the least value, as shares of the range."""
    result = min_max(x)
    x = on_paper(x)
    lines = [
        formula(f"x = {listed(x)}"),
        formula(f"max - min = {short(max(x))} - {factor(min(x))} = {short(max(x) - min(x))}"),
        formula(f"x - min = {listed(x - min(x))}"),
        formula(f"(x - min) / (max - min) = {listed(min_max(x))}"),
    ]
    return Working(lines, result)


def explain_step(gradient: Gradient, start: Vector, learning_rate: Scalar) -> Working[Vector]:
    """One update of `descend`. A MeanSquaredError's gradient is worked out too."""
    result = next(descend(gradient, start, learning_rate))
    theta = on_paper(start, Vector(learning_rate))
    lines = [formula(f"theta = {listed(theta)}")]
    problem = getattr(gradient, "__self__", None)
    if isinstance(problem, MeanSquaredError):
        X, residual = problem.X, problem.residual(theta)
        lines += [
            formula(f"prediction = X theta = {listed(X @ theta)}"),
            formula(f"residual = y - prediction = {listed(residual)}"),
            formula(f"X^T residual = {listed(X.T @ residual)}"),
            formula(f"gradient = -(2/{len(X)}) X^T residual = {listed(gradient(theta))}"),
        ]
    else:
        lines.append(formula(f"gradient = {listed(gradient(theta))}"))
    moved = next(descend(gradient, theta, learning_rate))
    lines.append(formula(f"theta <- theta - {factor(learning_rate)} * gradient = {listed(moved)}"))
    return Working(lines, result)


def _added(x: Vector) -> str:
    return f"({' + '.join(map(short, x)).replace('+ -', '- ')})"
