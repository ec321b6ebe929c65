"""The numbers of "Eigenvalues and diagonalization". test_numbers.py compares them with the text."""

import numpy as np
import pytest
import sympy as sp

from tests.chapters.exact import same
from tests.chapters.paper import Answer, M, V, beside, rref
from tests.chapters.reading import Chapter

A, B = M("1 2; 1 0"), M("2 2 1; 1 3 1; -1 -2 0")
FIBONACCI, SHEAR, TURN = M("1 1; 1 0"), M("1 1; 0 1"), M("0 -1; 1 0")
LAMBDA = sp.Symbol("λ")


def shifted(A, value):
    return A - value * sp.eye(A.rows)


def polynomial(A):
    return (-shifted(A, LAMBDA)).det().expand()


def roots(A):
    return sorted(A.eigenvals(multiple=True))


def eigenvectors(A, *values):
    return [v for value in values for v in shifted(A, value).nullspace()]


def running_text():
    yield from (A, polynomial(A), *eigenvectors(A, 2, -1), polynomial(B), B.trace())
    yield from (SHEAR, polynomial(SHEAR), TURN, polynomial(TURN), max(roots(FIBONACCI)))
    yield from [(A**k)[1, 0] for k in range(6)]
    yield from [sp.fibonacci(k) for k in (*range(8), 100)]
    assert shifted(A, 3).det() != 0
    assert roots(M("1 2; 0 -2")) == [-2, 1]
    assert eigenvectors(M("0 1; 1 0"), 1) == [V(1, 1)]
    assert eigenvectors(SHEAR, 1) == [V(1, 0)]
    assert SHEAR.det() == TURN.det() == 1


def example_testing_a_vector():
    v, w = V(2, 1), V(1, 1)
    yield from (A, v, w, A * v, A * w)


def example_two_rows():
    yield from (A, polynomial(A), *roots(A), shifted(A, 2), shifted(A, -1))
    yield from eigenvectors(A, 2, -1)


def example_a_polynomial_of_degree_three():
    N = -shifted(B, LAMBDA)
    yield from (B, N, polynomial(B), *(N.minor_submatrix(0, j) for j in range(3)))
    yield sp.quo(polynomial(B), LAMBDA - 1)
    assert roots(B) == [1, 1, 3]


def example_an_eigenspace_that_is_a_plane():
    yield from (shifted(B, 1), shifted(B, 3), *eigenvectors(B, 1, 3))


def example_ten_steps_at_once():
    x, basis = V(1, 0), eigenvectors(A, 2, -1)
    yield from (x, *basis, *beside(*basis).solve(x), 10, A**10 * x)
    yield from [(A**k)[1, 0] for k in (4, 5, 10)]


def example_a_formula_for_every_power():
    P = beside(*eigenvectors(A, 2, -1))
    yield from (A, P, P.inv() * A * P, P.inv(), P * sp.diag(*sp.symbols("s t")) * P.inv())


def example_the_same_polynomial_but_different_answers():
    P, C = beside(*eigenvectors(B, 1, 3)), M("1 1 0; 0 1 1; 0 0 3")
    yield from (P, P.inv() * B * P, C, shifted(C, 1), *eigenvectors(C, 1))
    assert polynomial(C) == polynomial(B)
    assert not C.is_diagonalizable()


def example_fibonaccis_numbers():
    psi, phi = roots(FIBONACCI)
    yield from (FIBONACCI, polynomial(FIBONACCI), phi, psi, V(phi - psi, 0))
    for value in (phi, psi):
        assert (shifted(FIBONACCI, value) * V(value, 1)).expand().is_zero_matrix


def question_1():
    A, w, v = M("1 3; 2 2"), V(1, 2), V(3, -2)
    assert beside(w, A * w).rank() == 2
    yield from (A, w, v, Answer(eigenvalue=v.solve(A * v)[0]))


def question_2():
    A = M("5 -2; 4 -1")
    [v] = eigenvectors(A, min(roots(A)))
    yield from (A, polynomial(A), shifted(A, 1), 2 * v, Answer(eigenvalues=roots(A), v=v))


def question_3():
    trace, first, second = 6, 2, 5
    third = trace - first - second
    yield from (trace, first, second, Answer(third=third, det=first * second * third))


def question_4():
    P, D = beside(V(1, 1), V(1, 2)), sp.diag(4, 1)
    yield from (P, P[:, 1], D, P.inv(), P * D * P.inv(), Answer(A=P * D * P.inv()))


def question_5():
    A = sp.diag(M("2 1; 0 2"), 2, -1)
    assert shifted(A, 2).rank() == 2
    yield from (polynomial(A), A.rows)
    yield Answer(dimension=len(eigenvectors(A, 2)), diagonalizable=A.is_diagonalizable())


def question_6():
    A = M("4 -2; 1 1")
    P, D = A.diagonalize(sort=True)
    yield from (A, A.trace(), A.det(), polynomial(A), shifted(A, 2), shifted(A, 3))
    yield from (*eigenvectors(A, 2, 3), P, D, Answer(P=P, D=D))


def question_7():
    A = M("1 5 2; 0 -2 0; 3 1 2")
    yield from (A, -shifted(A, LAMBDA), polynomial(A), *roots(A), Answer(eigenvalues=roots(A)))


def question_8():
    A = M("4 -1 2; 2 1 4; 1 -1 5")
    basis, [other] = eigenvectors(A, 3), set(roots(A)) - {3}
    yield from (A, shifted(A, 3), rref(shifted(A, 3)), *basis, Answer(basis=basis, other=other))


def question_9():
    A = M("2 1 h; 0 3 4; 0 0 2")
    [h] = sp.solve(shifted(A, 2)[:2, 1:].det())
    assert A.subs("h", h).is_diagonalizable()
    yield from (A, shifted(A, 2), h, Answer(h=h))


def question_10():
    A, start = M("5 -6; 1 0"), V(4, 1)
    formula = (A ** sp.Symbol("k") * start)[1]
    yield from (A, start, polynomial(A), *eigenvectors(A, 3, 2), formula, Answer(a_k=formula))


def question_11():
    N = M("3 1; 0 -1") ** 2 + 2 * sp.eye(2)
    yield from (*roots(N), N.det(), Answer(eigenvalues=roots(N), det=N.det()))


def question_12():
    A, total = sp.diag(1, 2), V(1, 1)
    yield from (A, total, A * total)
    yield Answer(statement=str(beside(total, A * total).rank() == 1).lower())


def question_14():
    [v] = eigenvectors(SHEAR, 1)
    yield from (SHEAR, SHEAR.T, v, SHEAR.T * v)


@pytest.fixture
def chapter(chapter_run):
    return Chapter("22_diagonalization", chapter_run)


def test_the_library_diagonalizes_as_sympy_does(chapter):
    P, D = A.diagonalize(sort=True)
    assert same(chapter.value("P"), P)
    assert same(chapter.value("D"), D)
    assert same(chapter.value("PD^10P^-1"), A**10)
    assert same(chapter.value("A^10"), A**10)
    assert same(chapter.value("eigenvalues"), roots(B))
    assert same(chapter.value("a basis of the eigenspace of 1"), beside(*eigenvectors(B, 1)))


def test_the_formula_gives_fibonaccis_numbers(chapter):
    for k, exact, by_formula, ratio in chapter.table("by the formula", 5):
        this, following = (int(sp.fibonacci(int(k) + i)) for i in (0, 1))
        assert exact == by_formula == this
        assert ratio == pytest.approx(following / this, abs=5e-5)
    assert f"number 100 = {sp.fibonacci(100)}" in chapter.output
    assert chapter.says(f"Number 100 is {int(sp.fibonacci(100)):,}.")


def test_the_two_powers_differ(chapter):
    assert same(chapter.value("fibonacci ** 10"), np.array(FIBONACCI) ** 10)
    assert same(chapter.value("matrix_power(fibonacci, 10)"), FIBONACCI**10)


def test_both_ways_to_fail_are_shown(chapter):
    _, shear, turn = " ".join(chapter.output.split()).split("diagonalize says:")
    assert "too few eigenvectors" in shear
    assert "complex" in turn
