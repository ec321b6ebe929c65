"""Facts about a student's matrix, decided exactly. Its entries are Fractions or real Surds."""

from itertools import pairwise

from fromscratch.linalg.eigenvalues import characteristic_polynomial
from fromscratch.linalg.powers import matrix_power
from fromscratch.linalg.spaces import rank
from fromscratch.matrix import Matrix
from fromscratch.notation.polynomial import Polynomial
from fromscratch.scalars import Number
from fromscratch.vector import Vector


def is_square(A: Matrix) -> bool:
    return len(A) == A.shape[1]


def is_invertible(A: Matrix) -> bool:
    return is_square(A) and rank(A) == len(A)


def is_symmetric(A: Matrix) -> bool:
    return A == A.T


def diagonal(A: Matrix) -> list[float]:
    return [A[i, i] for i in range(min(A.shape))]


def is_upper_triangular(A: Matrix) -> bool:
    return not any(any(row[:i]) for i, row in enumerate(A))


def has_orthonormal_columns(Q: Matrix) -> bool:
    return Matrix.identity(Q.shape[1]) == Q.T @ Q


def is_orthogonal(Q: Matrix) -> bool:
    return is_square(Q) and has_orthonormal_columns(Q)


def is_projection(P: Matrix) -> bool:
    """Whether P x is always the point nearest to x in some subspace."""
    return is_symmetric(P) and P @ P == P


def is_probability_vector(x: Vector) -> bool:
    return min(x) >= 0 and sum(x) == 1


def is_stochastic(P: Matrix) -> bool:
    return is_square(P) and all(map(is_probability_vector, P.T))


def is_regular(P: Matrix) -> bool:
    """For a stochastic P. If any power is positive, then power (n - 1)^2 + 1 is (Wielandt)."""
    moves = Matrix([int(x > 0) for x in row] for row in P)
    return all(map(all, matrix_power(moves, (len(P) - 1) ** 2 + 1)))


# Eigenvalues of a square matrix. They may be irrational, so none of these tests finds them.


def shifted(A: Matrix, c: float) -> Matrix:
    """A - c I"""
    return A - c * Matrix.identity(len(A))


def is_eigenvalue(c: float, A: Matrix) -> bool:
    return not is_invertible(shifted(A, c))


def is_eigenvector(v: Vector, A: Matrix) -> bool:
    return any(v) and rank(Matrix([v, A @ v])) == 1


def eigenvalue_of(v: Vector, A: Matrix) -> float:
    """For an eigenvector v."""
    return (v @ (A @ v)) / (v @ v)


def count_eigenvalues(A: Matrix) -> int:
    """How many different ones A has, real or complex."""
    return len(A) - _sturm_chain(A)[-1].degree


def count_real_eigenvalues(A: Matrix) -> int:
    """How many different ones. By Sturm's theorem, the chain loses one change of sign at each."""
    ends = [(p.coefficients[-1], p.degree) for p in _sturm_chain(A)]
    far_left, far_right = ([c * x**degree > 0 for c, degree in ends] for x in (-1, 1))
    return sum(a != b for a, b in pairwise(far_left)) - sum(a != b for a, b in pairwise(far_right))


def has_only_real_eigenvalues(A: Matrix) -> bool:
    return count_real_eigenvalues(A) == count_eigenvalues(A)


def is_diagonalizable(A: Matrix) -> bool:
    """Over the reals: the eigenvalues are real, and the product of the different A - c I is 0."""
    p, *_, repeats = _sturm_chain(A)
    product = 0 * A
    for c in reversed((p / repeats).coefficients):
        product = shifted(product @ A, -c)
    return not any(map(any, product)) and has_only_real_eigenvalues(A)


def is_positive_definite(A: Matrix) -> bool:
    """det(t I + A) has the factors t + lambda, so its coefficients show their signs."""
    return is_symmetric(A) and min(characteristic_polynomial(-A)) > 0


def powers_vanish(A: Matrix) -> bool:
    """Whether A^k approaches 0: whether every |lambda| < 1, by the test of Schur and Cohn."""
    p = characteristic_polynomial(A)
    while len(p) > 1:
        if abs(p[-1]) >= abs(p[0]):
            return False
        p = (p - p[-1] / p[0] * p[::-1])[:-1]
    return True


def _sturm_chain(A: Matrix) -> list[Polynomial]:
    """Euclid's algorithm on det(t I - A) and its derivative. The last holds the repeated roots."""
    p = Polynomial(reversed(characteristic_polynomial(A)))
    chain = [p, Polynomial([k * c for k, c in enumerate(p.coefficients)][1:])]
    while (rest := divmod(chain[-2], chain[-1])[1]) != 0:
        chain.append(_as_polynomial(-rest))
    return chain


def _as_polynomial(p: Number) -> Polynomial:
    return p if isinstance(p, Polynomial) else Polynomial([p])
