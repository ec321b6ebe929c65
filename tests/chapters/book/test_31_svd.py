"""The numbers of "The singular value decomposition". test_numbers.py reads the text."""

import numpy as np
import pytest
import sympy as sp

from fromscratch import load_flats
from tests.chapters.paper import Answer, M, V, beside
from tests.chapters.reading import Chapter

A, B, C = M("2 3; 6 2"), M("1 2; 2 0; 0 2"), M("1 2 2; 2 4 4")


def values(S):
    return sorted(S.eigenvals(multiple=True), reverse=True)


def less(S, value):
    return S - value * sp.eye(S.rows)


def whole(v):
    return v * sp.lcm([entry.q for entry in v])


def vectors(S):
    """With whole entries, the last of them positive, from the largest eigenvalue down."""
    return [whole(v) for value in dict.fromkeys(values(S)) for v in less(S, value).nullspace()]


def stretches(X):
    return [sp.sqrt(value) for value in values(X.T * X)]


def svd(X):
    """The full U, Sigma and V."""
    vs = sp.GramSchmidt(vectors(X.T * X), orthonormal=True)
    us = [X * v / s for v, s in zip(vs, stretches(X)) if s] + sp.GramSchmidt(X.T.nullspace(), True)
    Sigma = sp.Matrix(*X.shape, lambda i, j: stretches(X)[j] * int(i == j))
    assert sp.simplify(beside(*us) * Sigma * beside(*vs).T) == X
    return beside(*us), Sigma, beside(*vs)


def layer(X, i):
    U, Sigma, W = svd(X)
    return Sigma[i, i] * U[:, i] * W[:, i].T


def running_text():
    yield from (A, *stretches(A), round(np.degrees(np.arctan2(1, 2))), 30, 40, 30 * 40)
    assert vectors(A.T * A)[0] == V(2, 1)
    condition = np.linalg.cond(np.array(load_flats().X.with_intercept(), dtype=float))
    yield from (round(condition), round(condition**2))
    yield from (M("2 0; 0 0"), M("2 0; 0 0").pinv())
    yield from (vectors(A * A.T)[1], layer(A, 0) - layer(A, 1))
    shear = M("1 3; 0 1")
    yield from (shear, shear[:, 1], *stretches(shear))


def example_the_largest_stretch():
    S = A.T * A
    yield from (S, S.trace(), S.det(), *values(S), *stretches(A), *values(A))


def example_a_square_matrix():
    S = A.T * A
    yield from (A, *values(S), less(S, values(S)[0]), *vectors(S), *stretches(A), *svd(A))


def example_more_rows_than_columns():
    S, (U, Sigma, W) = B.T * B, svd(B)
    yield from (B, S, less(S, values(S)[0]), *values(S), *vectors(S), Sigma, W)
    yield from (U[:, 0], U[:, 1], U[:, 2], whole(B.T.nullspace()[0]))


def example_a_matrix_of_lower_rank():
    S, (U, Sigma, W) = C.T * C, svd(C)
    yield from (C, S, *values(S), *vectors(S), U, U[:, 1], Sigma, W[:, 0], W[:, 1], W[:, 2])


def example_the_best_matrix_of_rank_1():
    other = beside(A[:, 0], V(0, 0))
    yield from (A, layer(A, 0), layer(A, 1), layer(A, 1).norm(), other, (A - other).norm())


def example_the_shortest_best_solution():
    b, other = V(5, 20), V(9, 0, 0)
    x = C.pinv() * b
    assert C * other == C * x
    assert (C.T * (b - C * x)).is_zero_matrix
    yield from (C, b, C.pinv(), x, C * x, b - C * x, other, x.norm())


def question_1():
    X = M("4 -2; 4 4")
    yield from (X, X.T * X, *stretches(X), Answer(values=stretches(X)))


def question_2():
    X = M("1 1; -3 3")
    (s1, s2), (U, _, W) = stretches(X), svd(X)
    yield from (X, X.T * X, *vectors(X.T * X), s1, s2, U, W, Answer(s1=s1, s2=s2, U=U, V=W))


def question_3():
    X = sp.diag(9, 5, 1, 0).col_join(sp.zeros(3, 4))
    yield from (*X.shape, *stretches(X))
    yield Answer(rank=X.rank(), null=len(X.nullspace()), left=len(X.T.nullspace()))


def question_4():
    X = sp.diag(20, 12, 5)
    d1, d2 = (X - layer(X, 0)).norm(), (X - layer(X, 0) - layer(X, 1)).norm()
    yield from (*stretches(X), d1, d2, Answer(d1=d1, d2=d2))


def question_5():
    X = M("3 4")
    yield from (X, X.T, 50, stretches(X)[0], X.pinv(), X.pinv() * 50, Answer(x=X.pinv() * 50))


def question_6():
    X = M("1 1; 1 1; 1 -1")
    (s1, s2), U = stretches(X), svd(X)[0] * sp.sqrt(2)
    yield from (X, X.T * X, X.T, s1, s2, U[:, 0], U[:, 2])
    yield Answer(s1=s1, s2=s2, u1=U[:, 0], u3=U[:, 2])


def question_7():
    X = M("2 1 0; 0 1 2")
    (s1, s2), (v1, _, v3) = stretches(X.T), vectors(X.T * X)
    yield from (X, X * X.T, s1, s2, v1, v3, Answer(s1=s1, s2=s2, v1=v1, v3=v3))


def question_8():
    X = M("6 0 0; 0 3 0; 0 0 1/2")
    d, s, c = abs(X.det()), stretches(X.inv())[0], X.condition_number()
    yield from (*stretches(X), d, s, c, Answer(d=d, s=s, c=c))


def question_9():
    X = M("-1 5; 5 -1")
    s1, s2 = stretches(X)
    yield from (X, *values(X), vectors(X)[1], layer(X, 0), Answer(s1=s1, s2=s2, B=layer(X, 0)))


def question_10():
    rows, columns, layers = 200, 299, 20
    each = rows + columns + 1
    k = (rows * columns - 1) // each
    yield from (rows, columns, layers, k, Answer(n=layers * each, k=k))


def question_11():
    X, b = M("1 3; 1 3"), V(4, 16)
    yield from (X, b, X[0, :].norm(), stretches(X)[0], X.pinv(), X.pinv() * b)
    yield Answer(P=X.pinv(), x=X.pinv() * b)


def question_12():
    yield Answer(statement="true")


def test_the_layers_of_the_house_are_numpys(chapter_run):
    chapter = Chapter("31_svd", chapter_run)
    house = np.array(chapter.variables["house"])
    U, s, Vt = np.linalg.svd(house)
    assert chapter.value("rank") == [np.linalg.matrix_rank(house)]
    for row in chapter.variables["rows"]:
        k = row["layers"]
        approximation = np.array(chapter.variables["sums"][k])
        assert approximation == pytest.approx(U[:, :k] * s[:k] @ Vt[:k])
        assert row["distance"] == pytest.approx(np.linalg.norm(house - approximation))
        assert row["numbers"] < house.size / 3
