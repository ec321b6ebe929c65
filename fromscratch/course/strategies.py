"""Hypothesis strategies for an exercise's inputs: small, ordinary and well conditioned."""

from hypothesis import strategies as st

from fromscratch import Matrix, Vector

__all__ = [
    "datasets",
    "matrices",
    "numbers",
    "square_systems",
    "tall_systems",
    "vector_pairs",
    "vectors",
]

# One choice from a list, the simplest first: quick to draw, and it shrinks to what is easy to read.
_NUMBERS: list[float] = [1, 2, 0, 3, 4, 5, 6, 7, 8, 9, 10, -1, -2, -3, -4, -5, -7, -9, 12, 25, 40]
_NUMBERS += [0.5, 1.5, 2.5, -0.5, -3.5, 0.25, 0.1, 0.7, 1.2, 3.3, -1.9, 6.4, -8.6, 17.5]

numbers: st.SearchStrategy[float] = st.sampled_from(_NUMBERS)

Size = int | tuple[int, int]


def _sizes(size: Size, varied: bool = False) -> st.SearchStrategy[int]:
    least, most = (size, size) if isinstance(size, int) else size
    if varied and most < 2:
        raise ValueError(f"it takes at least 2 entries to vary, and the size is {size}")
    return st.sampled_from(range(max(least, 2) if varied else least, most + 1))


def _entries(draw: st.DrawFn, count: int, varied: bool = False) -> list[float]:
    entries = [draw(numbers) for _ in range(count)]
    if varied and max(entries) - min(entries) < 0.5:
        entries[-1] += 2
    return entries


@st.composite
def vectors(draw: st.DrawFn, size: Size = (1, 8), varied: bool = False) -> Vector:
    """A size is a number or a (least, most) pair. A varied Vector is far from constant."""
    return Vector.of(_entries(draw, draw(_sizes(size, varied)), varied))


@st.composite
def vector_pairs(
    draw: st.DrawFn, size: Size = (1, 6), varied: bool = False
) -> tuple[Vector, Vector]:
    """Two Vectors of the same length."""
    n = draw(_sizes(size, varied))
    return Vector.of(_entries(draw, n, varied)), Vector.of(_entries(draw, n, varied))


@st.composite
def matrices(
    draw: st.DrawFn, rows: Size = (1, 4), columns: Size = (1, 4), varied: bool = False
) -> Matrix:
    """In a varied Matrix every column is far from constant."""
    m, n = draw(_sizes(rows, varied)), draw(_sizes(columns))
    return Matrix.from_columns(_entries(draw, m, varied) for _ in range(n))


@st.composite
def datasets(
    draw: st.DrawFn, rows: Size = (2, 5), columns: Size = (1, 3)
) -> tuple[Matrix, Vector, Vector]:
    """X, y and theta of matching sizes. X has no column of ones, and need not have full rank."""
    X = draw(matrices(rows, columns))
    return X, Vector.of(_entries(draw, X.shape[0])), Vector.of(_entries(draw, X.shape[1]))


@st.composite
def square_systems(draw: st.DrawFn, size: Size = (1, 4)) -> tuple[Matrix, Vector]:
    """A and b, where A is a diagonally dominant matrix with its rows shuffled."""
    n = draw(_sizes(size))
    rows = [_entries(draw, n) for _ in range(n)]
    for i, row in enumerate(rows):
        row[i] = 1 + 2 * round(sum(abs(entry) for j, entry in enumerate(row) if j != i) + 0.5)
    return Matrix(draw(st.permutations(rows))), Vector.of(_entries(draw, n))


@st.composite
def tall_systems(draw: st.DrawFn, columns: Size = (1, 3)) -> tuple[Matrix, Vector]:
    """X and y for least squares. X has full rank, and so has X.with_intercept()."""
    A, _ = draw(square_systems(columns))
    extra = draw(matrices((1, 2), len(A)))
    X = Matrix([*A, *extra, Vector.zeros(len(A))])
    return X, Vector.of(_entries(draw, len(X)))
