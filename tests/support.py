"""Strategies and independent answers that several test files use."""

import re
import sys
from contextlib import contextmanager
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import strategies as st

from fromscratch import Matrix, Vector

EPS = sys.float_info.epsilon

sizes = st.integers(1, 5)
fractions = st.builds(Fraction, st.integers(-20, 20), st.integers(1, 6))
decimals = st.integers(-100_000, 100_000).map(lambda n: n / 1000)
floats = st.floats(-1e6, 1e6)
generators = st.integers(0, 2**32).map(np.random.default_rng)


def vectors(n, entries=fractions):
    return st.lists(entries, min_size=n, max_size=n).map(Vector.of)


def matrices(m, n, entries=fractions):
    return st.lists(vectors(n, entries), min_size=m, max_size=m).map(Matrix)


def samples(entries=decimals, least=1):
    return st.lists(entries, min_size=least, max_size=20).map(Vector.of)


varied = st.lists(decimals, min_size=2, max_size=20, unique=True).map(Vector.of)


@st.composite
def any_matrix(draw, entries=floats, square=False):
    m = draw(sizes)
    return draw(matrices(m, m if square else draw(sizes), entries))


@st.composite
def any_rank(draw, square=False):
    """A matrix of Fractions, as a product through 1 to 5 dimensions: often rank-deficient."""
    m, r = draw(sizes), draw(sizes)
    return draw(matrices(m, r)) @ draw(matrices(r, m if square else draw(sizes)))


@st.composite
def invertible(draw):
    """A matrix of Fractions: shuffled rows of a product of two triangles."""
    n = draw(sizes)
    A = draw(matrices(n, n))
    L = Matrix([A[i, j] if j < i else int(i == j) for j in range(n)] for i in range(n))
    U = Matrix([A[i, j] or int(i == j) if j >= i else 0 for j in range(n)] for i in range(n))
    return Matrix(draw(st.permutations(list(L @ U)))).exact()


def array(value):
    return np.array(value, dtype=float)


def assert_near(actual, expected, tolerance):
    """Equal shapes, and no entry further off than the tolerance."""
    assert array(actual).shape == array(expected).shape
    assert np.abs(array(actual) - array(expected)).max(initial=0) <= tolerance


def kinds(value):
    rows = value if isinstance(value, Matrix) else [value]
    return {type(x) for row in rows for x in row}


@contextmanager
def refused(kind, *phrases):
    """The block raises this kind of error, and its message holds every phrase."""
    with pytest.raises(kind, match="".join(f"(?=.*{re.escape(p)})" for p in phrases) or None):
        yield


def exact_least_squares(X, y):
    """The normal equations of the floats' exact values, by a Gauss-Jordan of the tests' own."""
    columns = [[Fraction(row[j]) for row in X] for j in range(len(X[0]))]
    both = [*columns, [Fraction(value) for value in y]]
    rows = [[sum(p * q for p, q in zip(a, b)) for b in both] for a in columns]
    for k in range(len(rows)):
        top = [value / rows[k][k] for value in rows[k]]
        rows = [[p - row[k] * q for p, q in zip(row, top)] for row in rows]
        rows[k] = top
    return [row[-1] for row in rows]


def symbolic(value):
    """A Matrix, or a Vector as a column, for SymPy."""
    import sympy

    rows = value if isinstance(value, Matrix) else Matrix.from_columns([value])
    return sympy.Matrix(*rows.shape, [sympy.Rational(x) for row in rows.exact() for x in row])
