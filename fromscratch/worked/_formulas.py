"""Worked formulas. Each value shown comes from the library function that computes it.

As on paper, rows and columns are numbered from 1 here.
"""

import math
from fractions import Fraction

from fromscratch._guards import require_matrix, require_vector
from fromscratch.descent._blame import Gradient
from fromscratch.descent.costs import MeanSquaredError
from fromscratch.descent.loop import descend
from fromscratch.formatting import short
from fromscratch.linalg.gram_schmidt import gram_schmidt, orthogonalize
from fromscratch.linalg.qr import QR
from fromscratch.matrix import Matrix
from fromscratch.scalars import Scalar
from fromscratch.scaling import center, z_score
from fromscratch.stats import mean, std, variance
from fromscratch.vector import Vector
from fromscratch.worked.steps import (
    Explanation,
    Step,
    by_hand,
    combination,
    factor,
    formula,
    listed,
    say,
)


def explain_product(A: Matrix | Vector, B: Matrix | Vector) -> Explanation[object]:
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
    steps = [formula("A =", left), formula("B =", right)]
    steps.append(say("Each entry of C = AB is a row of A times a column of B:"))
    for i, row in enumerate(left):
        for j, column in enumerate(right.T):
            terms = " + ".join(f"{factor(a)} * {factor(b)}" for a, b in zip(row, column))
            steps.append(formula(f"C[{i + 1},{j + 1}] = {terms} = {short(product[i, j])}"))
    return Explanation([*steps, formula("C =", product)], result)


def explain_variance(x: Vector, ddof: int = 0) -> Explanation[float]:
    """The mean, the deviations, their squares, and the mean of those."""
    result = variance(x, ddof)
    return Explanation(_variance_steps(x.exact() if by_hand(x) else x, ddof), result)


def _variance_steps(x: Vector, ddof: int) -> list[Step]:
    squares = center(x) ** 2
    divisor = f"({len(x)} - {ddof})" if ddof else len(x)
    return [
        formula(f"x = {listed(x)}"),
        formula(f"mean = {_added(x)} / {len(x)} = {short(mean(x))}"),
        formula(f"x - mean = {listed(center(x))}"),
        formula(f"(x - mean)^2 = {listed(squares)}"),
        formula(f"variance = {_added(squares)} / {divisor} = {short(variance(x, ddof))}"),
    ]


def explain_z_score(x: Vector, ddof: int = 0) -> Explanation[Vector]:
    """The variance, its root, and the deviations divided by that."""
    result = z_score(x, ddof)
    x = x.exact() if by_hand(x) else x
    square = variance(x, ddof)
    if (root := _exact_root(square)) is not None:
        spread, scores = f"= {root}", f"{factor(root)} = {listed(center(x) / root)}"
    else:
        spread, scores = f"~ {short(std(x, ddof))}", f"sqrt({short(square)}) ~ {listed(result)}"
    steps = [
        *_variance_steps(x, ddof),
        formula(f"std = sqrt({short(square)}) {spread}"),
        formula(f"z = (x - mean) / std = {listed(center(x))} / {scores}"),
    ]
    return Explanation(steps, result)


def explain_gram_schmidt(A: Matrix) -> Explanation[QR]:
    """Each column less its shadows on the earlier ones; then each at length 1."""
    result = gram_schmidt(A)
    A = A.exact() if by_hand(A) else A
    us, shares = orthogonalize(A)
    steps = [say("Take from each column of A its shadows on the earlier ones:", A)]
    for k, (a, u, taken) in enumerate(zip(A.T, us, shares), start=1):
        steps.append(formula(f"a{k} = {listed(a)}"))
        for j, (earlier, share) in enumerate(zip(us, taken), start=1):
            ratio = f"{factor(a @ earlier)} / {factor(earlier @ earlier)}"
            steps.append(formula(f"(a{k} . u{j}) / (u{j} . u{j}) = {ratio} = {short(share)}"))
        terms = [(-share, f"u{j}") for j, share in enumerate(taken, start=1)]
        steps.append(formula(f"u{k} = {combination(f'a{k}', terms)} = {listed(u)}"))
    steps.append(say("Divide each by its length:"))
    for k, (u, q) in enumerate(zip(us, result.Q.T), start=1):
        root = _exact_root(u @ u)
        value = f"= {listed(u / root)}" if root else f"~ {listed(q)}"
        steps.append(formula(f"q{k} = u{k} / sqrt({short(u @ u)}) {value}"))
    return Explanation(
        [*steps, say("Q has these as its columns:", result.Q), formula("R = Q^T A ~", result.R)],
        result,
    )


def explain_step(gradient: Gradient, start: Vector, learning_rate: Scalar) -> Explanation[Vector]:
    """One update of `descend`. A MeanSquaredError's gradient is worked out too."""
    result = next(descend(gradient, start, learning_rate))
    theta = start.exact() if by_hand(start, Vector(learning_rate)) else start
    steps = [formula(f"theta = {listed(theta)}")]
    problem = getattr(gradient, "__self__", None)
    if isinstance(problem, MeanSquaredError):
        X, residual = Matrix(problem._rows), Vector.of(problem._residual(theta))
        steps += [
            formula(f"prediction = X theta = {listed(X @ theta)}"),
            formula(f"residual = y - prediction = {listed(residual)}"),
            formula(f"X^T residual = {listed(X.T @ residual)}"),
            formula(f"gradient = -(2/{len(X)}) X^T residual = {listed(gradient(theta))}"),
        ]
    else:
        steps.append(formula(f"gradient = {listed(gradient(theta))}"))
    moved = next(descend(gradient, theta, learning_rate))
    steps.append(formula(f"theta <- theta - {factor(learning_rate)} * gradient = {listed(moved)}"))
    return Explanation(steps, result)


def _added(x: Vector) -> str:
    return f"({' + '.join(map(short, x)).replace('+ -', '- ')})"


def _exact_root(square: Scalar) -> Fraction | None:
    """The square root of a Fraction, if that is a Fraction too."""
    if not isinstance(square, Fraction):
        return None
    root = Fraction(math.isqrt(square.numerator), math.isqrt(square.denominator))
    return root if root * root == square else None
