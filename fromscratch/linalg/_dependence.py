"""Saying how a column depends on the others."""

from collections.abc import Mapping

from fromscratch._floats.rounding import AGREEMENT
from fromscratch.errors import SingularMatrixError
from fromscratch.formatting import short
from fromscratch.matrix import Matrix

_MOST_TERMS = 6  # A longer combination is not written out.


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
