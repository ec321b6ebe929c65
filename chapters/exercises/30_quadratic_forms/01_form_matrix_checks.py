from collections.abc import Callable

from fromscratch import Matrix, Vector
from fromscratch.course import Check, Function, Mistake
from fromscratch.course.strategies import matrices


def expected(q: Callable[[Vector], float], n: int) -> Matrix:
    identity = Matrix.identity(n)
    return Matrix([(q(v + w) - q(v - w)) / 4 for w in identity] for v in identity)


def form_of(X: Matrix) -> tuple[Function, int]:
    return Function(f"lambda x: x @ Matrix({[row.elements for row in X]}) @ x"), len(X)


CHECKS = [
    Check(
        "form_matrix(q, n)",
        expected,
        examples=[
            (Function("lambda x: 5 * x[0]**2 + 6 * x[0] * x[1] + 2 * x[1]**2"), 2),
            (Function("lambda x: -x[0]**2 + 3 * x[0] * x[2] - 8 * x[1] * x[2] + x[2]**2"), 3),
            (Function("lambda x: -2.5 * x[0]**2"), 1),
        ],
        inputs=matrices(4, 4).map(form_of),
    ),
]

MISTAKES = [
    Mistake(
        "the whole coefficient of a mixed term stands in both of its places. Each gets half.",
        {"mixed / 2": "mixed"},
        id="not-halved",
    ),
    Mistake(
        "the entries off the diagonal still include the two squares. Subtract those first.",
        {" - q(e[i]) - q(e[j])": ""},
        id="squares-left-in",
    ),
    Mistake(
        "each mixed term stands in one place only, so your matrix is not symmetric.",
        {"mixed / 2": "mixed if i < j else 0"},
        id="one-side",
    ),
    Mistake(
        "the diagonal is halved too. A square has only one place, so it keeps its coefficient.",
        {"A[i, j] = q(e[i])": "A[i, j] = q(e[i]) / 2"},
        id="diagonal-halved",
    ),
    Mistake(
        "half of an odd coefficient is rounded down.", {"mixed / 2": "mixed // 2"}, id="rounded"
    ),
]
