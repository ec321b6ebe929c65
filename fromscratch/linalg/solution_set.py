"""All the solutions of A @ x = b: one of them, plus anything that A sends to zero."""

from fractions import Fraction
from typing import NamedTuple

from fromscratch._floats.kinds import kind_of, vector_answer
from fromscratch._guards import require_system
from fromscratch._numerics.leftovers import null_space_without_leftovers, without_leftovers
from fromscratch.formatting import latex_grid, short
from fromscratch.linalg.elimination import contradiction, echelon, recipe
from fromscratch.linalg.spaces import null_space
from fromscratch.matrix import Matrix
from fromscratch.scalars import exact
from fromscratch.vector import Vector

__all__ = ["solution_set"]


class SolutionSet(NamedTuple):
    """The solutions are particular + directions @ t, for every t. With None there are none."""

    particular: Vector | None
    directions: Matrix

    def __str__(self) -> str:
        if self.particular is None:
            return "no solution"
        start, *steps = (
            f"({', '.join(map(short, v))})" for v in (self.particular, *self.directions.T)
        )
        return f"x = {start}" + "".join(
            f" + {t} {v}" for t, v in zip(self._parameters("t{}"), steps)
        )

    def _repr_latex_(self) -> str:
        if self.particular is None:
            return "no solution"
        start, *steps = (latex_grid([x] for x in v) for v in (self.particular, *self.directions.T))
        terms = (f" + {t} {v}" for t, v in zip(self._parameters("t_{{{}}}"), steps))
        return f"$x = {start}{''.join(terms)}$"

    def _parameters(self, numbered: str) -> list[str]:
        count = self.directions.shape[1]
        return ["t"] if count == 1 else [numbered.format(k + 1) for k in range(count)]


def solution_set(A: Matrix, b: Vector) -> SolutionSet:
    """Every x with A @ x == b, for an A of any shape.

    >>> print(solution_set(Matrix([[1, 2], [2, 4]]), Vector(3, 6)))
    x = (3, 0) + t (-2, 1)
    >>> print(solution_set(Matrix([[1, 2], [2, 4]]), Vector(3, 7)))
    no solution

    `.particular` is the solution whose free variables are 0, or None if there is no solution.
    `.directions` is `null_space(A)`: a column for each free variable.
    """
    require_system(A, b, ("A", "b"))
    rows, n, kind = echelon(A, b), A.shape[1], kind_of(A, b)
    like_b = A.map(exact if kind is Fraction else kind)
    directions = null_space_without_leftovers(null_space(like_b), A)
    if contradiction(rows, n) is not None:
        return SolutionSet(None, directions)
    weights = recipe(rows, n)  # b, as a combination of the pivot columns.
    particular = vector_answer((weights.get(j, 0) for j in range(n)), kind)
    return SolutionSet(without_leftovers(particular, A, b), directions)
