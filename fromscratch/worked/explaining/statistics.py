"""Worked statistics, scaling and descent. Each value shown comes from the library's function."""

from fromscratch.descent.costs import Gradient, MeanSquaredError
from fromscratch.descent.loop import descend
from fromscratch.formatting import short
from fromscratch.matrix import Matrix
from fromscratch.scalars import Number, Scalar
from fromscratch.scaling import center, min_max, z_score
from fromscratch.stats import mean, std, variance
from fromscratch.vector import Vector
from fromscratch.worked.explaining.orthogonal import over_root
from fromscratch.worked.numbers import by_hand, holds, on_paper, root
from fromscratch.worked.steps import Working
from fromscratch.worked.typeset import Line, factor, formula, listed


def explain_variance(x: Vector, ddof: int = 0) -> Working[float]:
    """The mean, the deviations, their squares, and the mean of those."""
    result = variance(x, ddof)
    return Working(_variance_lines(on_paper(x), ddof), result)


def _variance_lines(x: Vector, ddof: int) -> list[Line]:
    middle, deviations = by_hand(lambda x: (mean(x), center(x)), x)
    squares = deviations**2
    divisor = f"({len(x)} - {ddof})" if ddof else len(x)
    return [
        formula(f"x = {listed(x)}"),
        formula(f"mean = {_added(x)} / {len(x)} = {short(middle)}"),
        formula(f"x - mean = {listed(deviations)}"),
        formula(f"(x - mean)^2 = {listed(squares)}"),
        formula(f"variance = {_added(squares)} / {divisor} = {short(variance(x, ddof))}"),
    ]


def explain_z_score(x: Vector, ddof: int = 0) -> Working[Vector]:
    """The variance, its root, and the deviations divided by that."""
    result = z_score(x, ddof)
    x = on_paper(x)
    square, deviations = variance(x, ddof), by_hand(center, x)
    written, sign = f"sqrt({short(square)})", "~" if holds(float, x) else "="
    spread: Number = std(x, ddof) if holds(float, x) else root(square)
    divisor = written if spread is None else factor(spread)
    scores = deviations / spread if spread else [over_root(d, square) for d in deviations]
    lines = [
        *_variance_lines(x, ddof),
        formula(f"std = {written}" + f" {sign} {short(spread)}" * (divisor != written)),
        formula(f"z = (x - mean) / std = {listed(deviations)} / {divisor} {sign} {listed(scores)}"),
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
    if type(problem) is MeanSquaredError and gradient == problem.gradient:
        X, y = problem.X, problem.residual(Vector.zeros(len(theta)))
        prediction, residual, pull, slope = by_hand(_gradient_in_parts, X, y, theta)
        lines += [
            formula(f"prediction = X theta = {listed(prediction)}"),
            formula(f"residual = y - prediction = {listed(residual)}"),
            formula(f"X^T residual = {listed(pull)}"),
            formula(f"gradient = -(2/{len(X)}) X^T residual = {listed(slope)}"),
        ]
    else:
        slope = gradient(theta)
        lines.append(formula(f"gradient = {listed(slope)}"))
    moved = by_hand(lambda theta, g, rate: theta - rate * g, theta, slope, learning_rate)
    lines.append(formula(f"theta <- theta - {factor(learning_rate)} * gradient = {listed(moved)}"))
    return Working(lines, result)


def _gradient_in_parts(X: Matrix, y: Vector, theta: Vector) -> list[Vector]:
    problem = MeanSquaredError(X, y)
    residual = problem.residual(theta)
    return [X @ theta, residual, X.T @ residual, problem.gradient(theta)]


def _added(x: Vector) -> str:
    return f"({' + '.join(map(short, x)).replace('+ -', '- ')})"
