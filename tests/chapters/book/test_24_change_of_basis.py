"""The numbers of "Change of basis and other vector spaces", for test_numbers.py."""

import numpy as np
import pytest
import sympy as sp

from tests.chapters.exact import same
from tests.chapters.paper import Answer, M, V, beside, rref
from tests.chapters.reading import Chapter

B1, B2, U1, U2, POINT = V(2, 1), V(-1, 1), V(1, 1), V(1, 2), V(1, 5)
A, B, U = M("1 2; 1 0"), beside(B1, B2), beside(U1, U2)
t = sp.Symbol("t")


def columns(*polynomials, size=3):
    return sp.Matrix(size, len(polynomials), lambda k, j: sp.expand(polynomials[j]).coeff(t, k))


def running_text():
    yield from (POINT, V(2, 0), B.solve(POINT), beside(2 * B1, B2).solve(POINT), B * B1)
    yield from (A, U.inv() * A * U, B.inv() * A * B, M("1 2; 1 3"), M("1 2; 1 3").trace())
    yield from (M("1 1; 0 1"), columns(5 + 3 * t**2), M("1 2; 0 3"), M("1 2; 0 3").reshape(4, 1))
    yield from (len(sp.zeros(2, 3)), 48 - 6)
    assert (A.trace(), A.det()) == (1, -2)


def example_one_point_two_descriptions():
    yield from (B1, B2, POINT, beside(B, POINT), B.solve(POINT), beside(B2, B1).solve(POINT))


def example_coordinates_in_a_plane():
    first, second, v = V(1, 0, 2), V(1, 1, -1), V(3, 1, 3)
    yield from (first, second, v, beside(first, second, v), beside(first, second).solve(v))


def example_changing_the_basis():
    yield from (B1, B2, U1, U2, beside(U, B), U.inv() * B, B.solve(POINT), U.solve(POINT))


def example_one_map_three_matrices():
    yield from (A, B1, B2, U, U.inv(), A * U1, U.inv() * A * U, B.inv() * A * B)


def example_a_slanted_mirror():
    along, across = V(2, 1), V(-1, 2)
    mirror = 2 * along * along.T / along.dot(along) - sp.eye(2)
    basis = beside(along, across)
    yield from (along, across, mirror, basis.inv() * mirror * basis)


def example_a_subspace_of_polynomials():
    for c in M("1 1 1").nullspace():
        yield c.dot([1, t, t**2])


def example_another_basis_of_polynomials():
    basis, p = columns(1, t - 1, (t - 1) ** 2), 4 - 5 * t + 2 * t**2
    yield from (p, *basis.T.tolist(), beside(basis, columns(p)), basis.solve(columns(p)))
    assert p.subs(t, 1) == 1


def example_two_values_of_a_polynomial():
    T = sp.Matrix([[(t**k).subs(t, at) for k in range(3)] for at in (0, 2)])
    [c] = T.nullspace()
    yield from (*T.T.tolist(), T, rref(T), c, c.dot([1, t, t**2]))


def example_the_derivative_is_a_matrix():
    p = 5 + 3 * t**2 + t**3
    yield columns(*[(t**k).diff(t) for k in range(4)], size=4)
    yield from (p, columns(p, size=4), p.diff(t), columns(p.diff(t), size=4))


def example_four_readings():
    basis, v = M("1 1 1 0; 1 1 -1 0; 1 -1 0 1; 1 -1 0 -1"), V(9, 11, 19, 17)
    c = basis.solve(v)
    rebuilt = basis[:, :2] * c[:2, :]
    yield from (v, c[0], c[1], rebuilt)
    assert set(abs(v - rebuilt)) == {1}


def question_1():
    basis, v, given = beside(V(1, 2), V(3, 1)), V(-3, 4), V(2, 1)
    yield from (v, given, beside(basis, v), basis.solve(v), basis * given)
    yield Answer(c=basis.solve(v), w=basis * given)


def question_2():
    change, c = beside(V(1, 2), V(3, -1)), V(2, 1)
    yield from (change, c, change * c, Answer(d=change * c))


def question_3():
    images = V(1, 4), V(0, -2)
    yield from (*images, beside(*images), Answer(M=beside(*images)))


def question_4():
    X, Y = sp.diag(1, 0), sp.diag(0, 1)
    assert X.det() == Y.det() == 0
    yield from (X, Y, Answer(subspace=(X + Y).det() == 0))


def question_5():
    basis, p = columns(1 + t, 1 - t, size=2), columns(3 + 5 * t, size=2)
    yield from (*basis.T.tolist(), p, beside(basis, p), basis.solve(p), Answer(c=basis.solve(p)))


def question_6():
    old, new = beside(V(3, 1), V(1, 2)), beside(V(2, 1), V(1, 1))
    yield from (*old.T.tolist(), beside(new, old), new.solve(old), Answer(matrix=new.solve(old)))


def question_7():
    A, basis = M("3 1; -1 1"), beside(V(1, -1), V(1, 0))
    N = basis.inv() * A * basis
    yield from (A, *(A * basis).T.tolist(), *N.T.tolist(), N, A.trace(), A.det(), Answer(M=N))


def question_8():
    A, D = M("1 2; x y"), sp.diag(3, 4)
    [found] = sp.solve([A.trace() - D.trace(), A.det() - D.det()], dict=True)
    x, y = A[1, :].subs(found)
    yield from (A, D, D.trace(), D.det(), x, y, Answer(x=x, y=y))


def question_9():
    A = columns(1 + t, t + t**2, 1 + sp.Symbol("h") * t**2)
    [h] = sp.solve(A.det())
    yield from (A, h, Answer(h=h))


def question_10():
    N = columns(*[(t + 1) ** k for k in range(3)])
    yield from (N, Answer(M=N))


def question_11():
    X = M("a b; c d")
    T = (X - X.T).reshape(4, 1).jacobian(list(X))
    yield from (X - X.T, *(c.reshape(2, 2) for c in T.nullspace() + T.columnspace()), T.cols)
    yield Answer(kernel=len(T.nullspace()), image=T.rank())


def question_13():
    yield Answer(statement=str(columns(1, t, t**2).rows < 4).lower())


@pytest.fixture
def chapter(chapter_run):
    return Chapter("24_change_of_basis", chapter_run)


def test_the_two_directions(chapter):
    assert same(chapter.value("Bb1"), list(B * B1))
    assert same(chapter.value("the library's coordinates"), list(B.solve(B1)))


def test_the_errors_of_compression(chapter):
    readings = np.array(chapter.variables["readings"])
    waves = np.cos(np.pi * np.outer(np.arange(48) + 0.5, np.arange(48)) / 48)
    waves /= np.linalg.norm(waves, axis=0)
    assert np.allclose(waves.T @ waves, np.eye(48))
    weights = waves.T @ readings
    assert chapter.value("c") == pytest.approx(weights[:8], abs=0.05)
    assert chapter.says("belong to the six slowest waves")
    assert set(np.argsort(-abs(weights))[:6]) == set(range(6))
    for keep, error in chapter.table("numbers sent", 5):
        lost = waves[:, int(keep) :] @ weights[int(keep) :]
        assert error == pytest.approx(max(abs(lost)), abs=0.005)


def test_six_numbers_lose_little_but_the_noise(chapter):
    assert chapter.says("to within half a degree, and most of what is lost is the noise")
    waves, weights = (np.array(chapter.variables[name]) for name in ("waves", "weights"))
    lost = np.array(chapter.variables["readings"]) - waves[:, :6] @ weights[:6]
    noise = 0.3 * np.sin((np.arange(48) / 2) ** 2)
    assert max(abs(lost)) < 0.5
    assert np.corrcoef(lost, noise)[0, 1] ** 2 > 0.5
