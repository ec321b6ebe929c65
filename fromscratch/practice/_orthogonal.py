"""Problems on orthogonal complements, projection matrices, Gram-Schmidt and QR."""

from collections.abc import Callable
from itertools import combinations

from fromscratch.linalg.geometry import project
from fromscratch.linalg.qr import qr
from fromscratch.linalg.spaces import null_space, rank
from fromscratch.linalg.span import in_span
from fromscratch.linalg.systems import det, inverse
from fromscratch.matrix import Matrix
from fromscratch.notation.writer import text
from fromscratch.practice._axes import orthogonalized, orthonormal, outer, perpendicular
from fromscratch.practice._dice import Dice
from fromscratch.practice._factors import (
    Factors,
    boxes,
    length_fault,
    orthonormal_fault,
    perpendicular_fault,
)
from fromscratch.practice._key import fields
from fromscratch.practice._key_entries import Entries
from fromscratch.practice._key_spaces import Basis, from_elimination, with_pivot_signs_kept
from fromscratch.practice.answers import Blanks, Part
from fromscratch.practice.question import Problem, steps_of
from fromscratch.vector import Vector
from fromscratch.worked.explaining.orthogonal import making_perpendicular, making_unit
from fromscratch.worked.typeset import Line, formula, joined, listed, say


def _spanned(vectors: Matrix) -> Line:
    named = (f"$a{k} = {listed(a)}$" for k, a in enumerate(vectors, start=1))
    return say(f"W is the span of {joined(named)}.")


def complement(dice: Dice) -> Problem:
    """Of a plane in R^3 or R^4, or of four vectors in R^5 of which one is not needed."""
    A = dice.to_reduce(*[(2, 3, 2), (2, 4, 2), (4, 5, 3)][dice.some_level() - 1])
    N = null_space(A)

    def why_outside(v: Vector) -> str:
        k, dot = next((k, dot) for k, dot in enumerate(A @ v, start=1) if dot)
        return f"its dot product with a{k} is {text(dot)}, not 0"

    slips = [
        (A.T, "Those span W itself. Look for the vectors that are perpendicular to W."),
        (
            N.map_columns(lambda v: with_pivot_signs_kept(A, v)),
            "Check the signs: a term changes its sign as it moves to the right-hand side.",
        ),
        (null_space(A.T), "That takes the given vectors as columns. They have to be the rows."),
    ]
    blanks = from_elimination(N)
    blanks = blanks._replace(instruction=f"Take the vectors as rows. {blanks.instruction}")
    lines = [
        _spanned(A),
        say(
            "Find a basis of its orthogonal complement $W^perp$, which is the set of all the "
            "vectors that are perpendicular to every vector in W."
        ),
    ]
    idea = say("Take the vectors as the rows of A. Then x is in $W^perp$ exactly when $A x = 0$.")
    key = Basis("orthogonal complement", N, blanks, why_outside, slips)
    return Problem(lines, tuple(A), key, lambda: [idea, *steps_of(null_space, A)()])


def projector(dice: Dice) -> Problem:
    """On a line in R^3, or on a plane in R^3 or R^4 whose two vectors are not perpendicular."""
    count, n, largest = [(1, 3, 4), (2, 3, 2), (2, 4, 2)][dice.some_level() - 1]
    while True:
        X = (dice.to_multiply if count == 1 else dice.matrix)(count, n, -largest, largest).T
        G, zeros = X.T @ X, sum(row.count(0) for row in X)
        if zeros <= 2 * (count - 1) and all(map(any, X)) and all(G[0]) and 0 < det(G) <= 30:
            weights = inverse(G) @ X.T
            P = X @ weights
            if all(P[i, i] != 1 for i in range(n)):
                break
    slips = [
        (X @ X.T, "That is A A^T, for A with the vectors as columns. It needs orthonormal ones."),
        (
            Matrix.identity(n) - P,
            "That projects on the vectors perpendicular to W. Take I minus it.",
        ),
        (det(G) * P, "That still has to be divided by the determinant of A^T A."),
        (weights, "That is (A^T A)^-1 A^T, which gives the weights. Multiply by A on the left."),
        (X @ G @ X.T, "That has A^T A in the middle, where its inverse belongs."),
        (
            sum((outer(a) / (a @ a) for a in X.T), start=Matrix.zeros(n, n)),
            "That adds the projections on each vector, which needs perpendicular vectors.",
        ),
    ]
    if count == 1:
        slips = [(X @ X.T, "That is a1 a1^T. It still has to be divided by a1 . a1."), slips[1]]

    def work() -> list[Line]:
        G = X.T @ X
        if count == 1:
            return [
                say("v projects to $a1 (a1 . v) / (a1 . a1)$, so $P = a1 a1^T / (a1 . a1)$."),
                formula(f"a1 . a1 = {G[0, 0]}"),
                formula("a1 a1^T =", X @ X.T),
                formula("P =", X @ X.T / G[0, 0]),
            ]
        turned = Matrix([[G[1, 1], -G[0, 1]], [-G[1, 0], G[0, 0]]])
        return [
            say("Take the vectors as the columns of A:", X),
            say(
                "The projection of v is $A c$, where $A^T A c = A^T v$. So $P = A (A^T A)^-1 A^T$."
            ),
            formula("A^T A =", G),
            say(
                f"Its determinant is {det(G)}. So its inverse is $1/{det(G)}$ times this M:", turned
            ),
            formula("A M =", AM := X @ turned),
            formula("A M A^T =", product := AM @ X.T),
            say(f"Divide by {det(G)} for P:", product / det(G)),
        ]

    words = "Find the matrix P such that $P v$ is the orthogonal projection of v on W, for every v."
    return Problem([_spanned(X.T), say(words)], tuple(X.T), Entries("P", P, slips), work)


def orthogonal_basis(dice: Dice) -> Problem:
    """Two vectors in R^3, made orthonormal; three in R^4, made orthogonal; or a 4x3 QR."""
    level = dice.some_level()
    count, n = (2, 3) if level == 1 else (3, 4)
    while True:  # Gram-Schmidt run backwards, with whole weights.
        us = perpendicular(dice, count, n)
        A = Matrix(
            sum((dice.pick((-2, -1, 1, 1, 2)) * u for u in us[:k]), start=us[k])
            for k in range(count)
        )
        if all(a @ b for a, b in combinations(A, 2)) and all(u @ u <= 10 for u in us):
            break
    return _factorization(A.T) if level == 3 else _basis(A, is_unit=level == 1)


def _basis(A: Matrix, is_unit: bool) -> Problem:
    right = orthonormal(A).T if is_unit else Matrix(orthogonalized(A))

    def test(basis: Matrix) -> str | None:
        if len(basis) != len(A):
            return f"A basis of W has {len(A)} vectors, and you give {len(basis)}."
        if not all(map(any, basis)):
            return "A basis never holds the zero vector."
        if fault := perpendicular_fault(basis, "Vector"):
            return _slip_in(basis, A) or fault
        for k, v in enumerate(basis, start=1):
            if not in_span(v, A.T):
                return f"Vector {k} is not in W: it is no combination of the given vectors."
        lengths = (length_fault(v, f"Vector {k}") for k, v in enumerate(basis, start=1) if is_unit)
        return next(filter(None, lengths), None)

    def work() -> list[Line]:
        steps, us, _ = making_perpendicular(list(A), "a", "u", 1, range(len(A)))
        steps = [say("Take from each vector its projections on the earlier u:"), *steps]
        if is_unit:
            steps += [say("Divide each by its length:"), *making_unit(us, "u", "q")[0]]
        return steps

    blanks = Blanks(
        "Take the vectors in their order, and subtract their projections. "
        + ("Then divide each by its length." if is_unit else "Do not scale any vector."),
        tuple(fields(f"vector {k}, entry {{}}", v) for k, v in enumerate(right, start=1)),
    )
    kind = "orthonormal" if is_unit else "orthogonal"
    meaning = "perpendicular to each other" + ", and of length 1" * is_unit
    words = f"Use Gram-Schmidt to find an {kind} basis of W: its vectors are {meaning}."
    part = Part("basis", "vectors", columns=A.shape[1])
    key = Factors([part], {"basis": right}, test, blanks=blanks)
    return Problem([_spanned(A), say(words)], tuple(A), key, work)


def _slip_in(given: Matrix, A: Matrix) -> str | None:
    """The slip in Gram-Schmidt that leads from A's rows to multiples of the given rows."""
    shadows: list[tuple[Callable[[Vector, Vector, Vector], Vector], str]] = [
        (lambda a, _, __: 0 * a, "Those lie along the given vectors, which are not perpendicular."),
        (lambda a, u, _: -project(a, u), "That adds each projection. It has to be subtracted."),
        (lambda a, u, _: (a @ u) * u, "That subtracts (a . u) u, without dividing it by u . u."),
        (lambda a, u, _: (a @ u) / (a @ a) * u, "That divides by a . a, where it should be u . u."),
        (
            lambda a, _, old: project(a, old),
            "That projects a3 on a2. Project it on the new second vector, which is perpendicular "
            "to the first.",
        ),
        (
            lambda a, u, _: project(a, u) * (u == A[0]),
            "The third vector has lost its projection on the first, but not that on the second.",
        ),
    ]
    for shadow, words in shadows:
        us: list[Vector] = []
        for a in A:
            us.append(sum((-shadow(a, u, old) for u, old in zip(us, A)), start=a))
        if all(rank(Matrix([u, v])) == 1 for u, v in zip(us, given)):
            return words
    return None


def _factorization(A: Matrix) -> Problem:
    Q, (m, n) = orthonormal(A.T), A.shape
    R = Q.T @ A

    def test(Q: Matrix, R: Matrix) -> str | None:
        if fault := orthonormal_fault("Q", Q):
            return (
                _slip_in(Q.T, A.T) if perpendicular_fault(Q.T) and rank(Q) == n else ""
            ) or fault
        for j in range(1, n + 1):
            if not in_span(Q.column(j - 1), A[:, :j]):
                columns = "a multiple of A's first column"
                columns = f"a combination of A's first {j} columns" if j > 1 else columns
                return f"Column {j} of Q has to be {columns}, or R cannot be upper triangular."
        right = Q.T @ A
        if right == R.T:
            return "Q is right, but your R is transposed. Its zeros belong below the diagonal."
        wrong = [(i + 1, j + 1) for i in range(n) for j in range(n) if R[i, j] != right[i, j]]
        for i, j in wrong[:1]:
            return (
                f"Q is right, but row {i}, column {j} of R is wrong. It has to be the dot product "
                f"of Q's column {i} and A's column {j}."
            )
        return None

    parts = [Part("Q", "matrix", m, n), Part("R", "matrix", n, n)]
    upper = tuple(row[i:] for i, row in enumerate(boxes("R", R)))
    blanks = Blanks("Make the diagonal of R positive.", boxes("Q", Q) + upper)
    words = (
        f"Use Gram-Schmidt to write $A = Q R$. Q is {m}x{n}, and its columns are perpendicular and "
        "of length 1. R is upper triangular."
    )
    key = Factors(parts, {"Q": Q, "R": R}, test, blanks=blanks)
    return Problem([say(words), formula("A =", A)], (A,), key, steps_of(qr, A))
