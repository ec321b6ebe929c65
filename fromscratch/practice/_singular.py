"""Problems on the singular value decomposition."""

from math import isqrt

from fromscratch.linalg.spaces import null_space
from fromscratch.linalg.svd import svd
from fromscratch.matrix import Matrix
from fromscratch.notation.surd import sqrt
from fromscratch.notation.writer import text
from fromscratch.practice._axes import eigenvectors, orthonormal, whole
from fromscratch.practice._dice import Dice
from fromscratch.practice._factors import (
    Factors,
    boxes,
    diagonal_fault,
    diagonal_of,
    not_stretched,
    orthonormal_fault,
)
from fromscratch.practice._key import fields
from fromscratch.practice.answers import Blanks, Part
from fromscratch.practice.question import Problem, steps_of
from fromscratch.scalars import Number
from fromscratch.worked.typeset import formula, listed, say


def decomposition(dice: Dice) -> Problem:
    """2x2; 3x2, full or reduced; and 2x3, where V needs a vector of the null space."""
    level = dice.some_level()
    A, squares = _with_whole_squares(dice, 2 if level == 1 else 3)
    A = A.T if level == 3 else A
    (m, n), sigmas = A.shape, list(map(sqrt, squares))
    V = orthonormal(eigenvectors(A.T @ A, [*squares, 0][:n]))
    U = orthonormal([*(A @ v for v in eigenvectors(A.T @ A, squares)), *null_space(A.T).T])
    Sigma = Matrix([sigmas[j] if i == j else 0 for j in range(n)] for i in range(m)).exact()

    def test(U: Matrix, Sigma: Matrix, V: Matrix) -> str | None:
        if U.shape[1] != len(Sigma) or len(Sigma) not in (2, m):
            return "Give a 3x3 U with a 3x2 Sigma, or a 3x2 U with a 2x2 Sigma."
        if fault := diagonal_fault("Sigma", Sigma) or _values_fault(squares, diagonal_of(Sigma)):
            return fault
        fault = _vectors_fault(A, U, Sigma, V)
        if fault and not _vectors_fault(A, U, Sigma, V.T):
            return "Your V is the transpose of a right one. Its columns are the eigenvectors."
        if fault and m == n and not _vectors_fault(A, V, Sigma, U):
            return "You have exchanged U and V. The eigenvectors of A^T A belong in V."
        return fault

    size = None if level == 2 else m
    parts = [Part("U", "matrix", m, size), Part("Sigma", "matrix", size, n)]
    blanks = Blanks(
        "In each column of V, make the last nonzero entry positive."
        + " Give only the first two columns of U." * (m == 3),
        (fields("singular value {}", sigmas), *boxes("U", U[:, :2]), *boxes("V", V)),
    )
    right = {"U": U, "Sigma": Sigma, "V": V}
    key = Factors([*parts, Part("V", "matrix", n, n)], right, test, blanks=blanks)
    words = (
        "U and V are square, and their columns are perpendicular and of length 1. $Sigma$ has the "
        "shape of A. Its diagonal holds the singular values, largest first, and the rest is 0."
    ) + " You may leave out the last column of U, with the last row of $Sigma$." * (level == 2)
    task = say("Find a singular value decomposition $A = U Sigma V^T$.")
    return Problem([task, formula("A =", A), say(words)], (A,), key, steps_of(svd, A))


def _with_whole_squares(dice: Dice, m: int) -> tuple[Matrix, list[Number]]:
    """An m x 2 matrix with short singular vectors, and the two eigenvalues of its A^T A."""
    largest, most = (5, 60) if m == 2 else (3, 24)
    while True:
        x, y = ([dice.between(-largest, largest) for _ in range(m)] for _ in range(2))
        a, b, d = (sum(p * q for p, q in zip(u, v)) for u, v in ((x, x), (x, y), (y, y)))
        gap = isqrt((a - d) ** 2 + 4 * b * b)  # Between the eigenvalues, if it is exact.
        if (
            b
            and gap**2 == (a - d) ** 2 + 4 * b * b
            and gap < a + d <= most
            and (m > 2 or x[1] != y[0])
        ):
            A, squares = Matrix([x, y]).T.exact(), [(a + d + gap) // 2, (a + d - gap) // 2]
            left = A @ A.T
            axes = map(whole, eigenvectors(left, squares))
            if all(left[i, j] for i in range(m) for j in range(i)) and all(
                u @ u <= 45 for u in axes
            ):
                return A, squares


def _values_fault(squares: list[Number], given: list[Number]) -> str | None:
    right = list(map(sqrt, squares))
    if given == right:
        return None
    if given == squares:
        return "Sigma holds the eigenvalues of A^T A. The singular values are their square roots."
    if given == right[::-1]:
        return "Put the largest singular value first, and order the columns of U and V to match."
    if min(given) < 0:
        return "A singular value is never negative. A minus sign belongs in a column of U."
    for x in given:
        if x not in right:
            return f"{text(x)} is not a singular value: its square is no eigenvalue of A^T A."
    return "A has two different singular values, and Sigma holds only one of them."


def _vectors_fault(A: Matrix, U: Matrix, Sigma: Matrix, V: Matrix) -> str | None:
    """The singular values are known to be right."""
    sigmas = diagonal_of(Sigma)
    for j, (v, sigma) in enumerate(zip(V.T, sigmas), start=1):
        if A.T @ A @ v != sigma * sigma * v:
            reason = not_stretched(A.T @ A, v, sigma * sigma, "A^T A")
            return (
                f"Column {j} of V is not an eigenvector for singular value {j} squared: {reason}."
            )
    if fault := orthonormal_fault("V", V):
        return fault
    for j, (u, v, sigma) in enumerate(zip(U.T, V.T, sigmas), start=1):
        if A @ v == -sigma * u:
            return f"Column {j} of U has the wrong sign for your V. Find each u as A v / sigma."
        if A @ v == u != sigma * u:
            return f"Column {j} of U is A v. It still has to be divided by the singular value."
        if A @ v != sigma * u:
            return (
                f"Column {j} of U has to be A v / sigma, where your V gives A v = {listed(A @ v)}."
            )
    return orthonormal_fault("U", U)
