"""Finding a column that depends on the others, and saying how it does."""

from collections.abc import Mapping

from fromscratch._floats.rounding import AGREEMENT, is_rounding
from fromscratch._floats.units import near_one, unit_of
from fromscratch.errors import SingularMatrixError
from fromscratch.formatting import short
from fromscratch.linalg.qr import triangularize
from fromscratch.linalg.triangular import back_substitute
from fromscratch.matrix import Matrix
from fromscratch.vector import Vector

_MOST_TERMS = 6  # A longer combination is not written out.


def first_dependent(R: Matrix) -> tuple[int, Vector] | None:
    """For X = Q @ R, the first column that the earlier ones make up, and their weights.

    R[k, k] is what column k has that they lack, so it must be more than rounding.
    """
    lengths = R.reduce_columns(Vector.norm)
    for k, column in enumerate(R.T):
        weights = Vector.of(back_substitute((row.elements[:k] for row in R[:k]), column))
        if k == len(R) or is_rounding(R[k, k], lengths[k] + abs(weights) @ lengths[:k]):
            return k, weights
    return None


def require_independent(X: Matrix, advice: str) -> None:
    """X's columns must be independent, judged with all its rows brought to the same size."""
    units, (m, n) = X.reduce_columns(unit_of), X.shape
    if found := first_dependent(triangularize(Matrix(map(near_one, X / units)))[1]):
        k, weights = found
        few = f"With {m} rows, at most {m} of {n} columns can be independent. " if m < n else ""
        raise dependent_column(X, k, dict(enumerate(weights * units[k] / units[:k])), few + advice)


def dependent_column(
    A: Matrix, column: int, weights: Mapping[int, float], advice: str
) -> SingularMatrixError:
    """The error that says which columns of A, with which weights, make up `column`."""
    parts = {j: abs(weight) * A.column(j).norm(1) for j, weight in weights.items()}
    used = tuple(j for j, part in parts.items() if part and part / max(parts.values()) > AGREEMENT)
    if not used:
        cause = "is all zeros"
    elif len(used) > _MOST_TERMS:
        cause = f"is a combination of {len(used)} earlier columns"
    else:
        terms = " + ".join(f"{short(weights[j])} * column {j}" for j in used)
        cause = f"equals {terms.replace('+ -', '- ')}"
    return SingularMatrixError(
        f"column {column} {cause} (counting from 0), so it adds nothing new. {advice}", column, used
    )
