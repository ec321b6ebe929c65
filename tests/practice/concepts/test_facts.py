"""The exact tests on eigenvalues agree with SymPy."""

import pytest
import sympy

from fromscratch import Matrix
from fromscratch.notation.surd import sqrt
from fromscratch.practice.concepts import _facts as facts
from tests.practice.concepts import pool


def in_sympy(A):
    return sympy.Matrix([[sympy.sympify(str(x)) for x in row] for row in A])


@pytest.mark.parametrize("n", [1, 2, *(pytest.param(n, marks=pytest.mark.slow) for n in (3, 4))])
def test_facts_agree_with_sympy(n):
    for A in pool.matrices(n, n):
        S = in_sympy(A)
        factors = S.charpoly().factor_list()[1]
        real = sum(p.count_roots() for p, _ in factors)
        different = sum(p.degree() for p, _ in factors)
        assert (facts.count_real_eigenvalues(A), facts.count_eigenvalues(A)) == (real, different)
        at_S = [sum((c * S**k for (k,), c in p.terms()), 0 * S) for p, _ in factors]
        eigenvectors = sum(n - each.rank() for each in at_S)
        assert facts.is_diagonalizable(A) == (real == different and eigenvectors == n)
        assert facts.is_positive_definite(A) == (S.is_symmetric() and S.is_positive_definite)
        largest = max(abs(complex(x)) for p, _ in factors for x in p.nroots())
        assert facts.powers_vanish(A / 2) == (largest < 2 - 1e-9)


def test_roots_as_entries_are_exact():
    root = sqrt(2)
    assert not facts.is_diagonalizable(Matrix([[root + 1, 1], [-1, root - 1]]))
    assert facts.is_diagonalizable(Matrix([[root, 1], [0, root + root / 10**20]]))
    turn = Matrix([[1, -1], [1, 1]]).exact() / root
    assert facts.is_orthogonal(turn)
    assert not facts.powers_vanish(turn)
    assert facts.powers_vanish(turn - turn / 10**20)
    assert not facts.is_positive_definite(Matrix([[1, root], [root, 2]]))


def test_the_slowest_regular_chain_is_found():
    cycle = Matrix([[0, 0, 0, 1], [1, 0, 0, 0], [0, 1, 0, 0], [0, 0, 1, 0]]).exact()
    assert not facts.is_regular(cycle)
    cycle[0, 3] = cycle[1, 3] = cycle[0, 3] / 2
    assert facts.is_regular(cycle)
