"""A typed matrix for somebody's own row reduction, which is checked in fractions."""

from fromscratch.matrix import Matrix
from fromscratch.notation.reader import no_letters, read_matrix
from fromscratch.worked.limits import require_workable


def read_rational(text: str, name: str = "A") -> tuple[Matrix, int | None]:
    """A matrix of Fractions within the limits, and how many columns stand before its bar."""
    A, bar, _ = read_matrix(text, name, no_letters, roots=False)
    require_workable(A, name)
    return A, bar
