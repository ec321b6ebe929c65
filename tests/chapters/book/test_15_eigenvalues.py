"""The numbers of "Power iteration and principal components". test_numbers.py reads the text."""

import numpy as np
import pytest
import sympy as sp
from sklearn.decomposition import PCA

from fromscratch import load_penguins
from tests.chapters.paper import Answer, M, V, beside
from tests.chapters.reading import Chapter

X, A = M("5 6; 7 2; 13 10; 15 6"), M("2 1; 1 2")


def means(table):
    return table.T * sp.ones(table.rows, 1) / table.rows


def centred(table):
    return table - sp.ones(table.rows, 1) * means(table).T


def covariances(table):
    return centred(table).T * centred(table) / table.rows


def values(S):
    """From the largest in size down."""
    return sorted(S.eigenvals(multiple=True), key=abs, reverse=True)


def vectors(S):
    found = [(S - value * sp.eye(S.rows)).nullspace()[0] for value in values(S)]
    return [v * sp.lcm([entry.q for entry in v]) for v in found]


def rayleigh(S, x):
    return x.dot(S * x) / x.dot(x)


def birds():
    penguins = load_penguins()
    return np.column_stack([np.array(penguins.X), np.array(penguins.y)])


def scaled_birds():
    return (birds() - birds().mean(0)) / birds().std(0)


C = covariances(X)


def running_text():
    yield from (len(birds()), X, V(1, 5), centred(V(1, 5)), covariances(V(1, 5))[0], V(9, 9))
    yield from (*values(C), C.trace(), round(np.degrees(np.arctan2(1, 2))))
    assert vectors(C)[0] == V(2, 1)
    yield from (*centred(X).singular_values(), M("1 3; 3 1"))
    assert not M("1 3; 3 1").is_positive_semidefinite
    yield from (sp.S.Half, 0.99, round(np.log(1e-3) / np.log(0.99), -2), V(1, -1), 1000)
    scaled = PCA().fit(scaled_birds())
    shares, first = scaled.explained_variance_ratio_, scaled.components_[0]
    yield from (4 * shares[0], V(*map(float, first * np.sign(first[0]))))
    yield from (round(100 * share) for share in (shares[0], shares[:2].sum(), shares[2:].sum()))
    yield from (round(birds().std(0)[3], -2), round(birds().std(0)[:3].max()))
    yield 100 * PCA().fit(birds()).explained_variance_ratio_[0]
    mirror = M("0 1; 1 0")
    yield from (mirror, *values(mirror), rayleigh(mirror, V(1, 0)))


def example_a_covariance_matrix():
    yield from (*means(X), centred(X), C)


def example_the_variance_along_a_line():
    u = V(0.8, 0.6)
    yield from (u, centred(X) * u, covariances(X * u)[0])


def example_one_number_for_each_student():
    last, u = X[3, :].T, vectors(C)[0].normalized()
    score = (last - means(X)).dot(u)
    yield from (C, C.trace(), C.det(), *values(C), C - values(C)[0] * sp.eye(2), *vectors(C))
    yield from (values(C)[0] / C.trace(), last, last - means(X), score, means(X) + score * u)


def example_four_steps():
    yield from (A**k * V(1, 0) for k in range(5))
    yield from (A, rayleigh(A, A**3 * V(1, 0)), *values(A), vectors(A)[0], -vectors(A)[1])


def example_a_negative_eigenvalue():
    S = M("-3 2; 2 0")
    yield from (S**k * V(1, 0) for k in range(4))
    yield from (S, rayleigh(S, S**2 * V(1, 0)), *values(S), -vectors(S)[0])


def example_the_second_eigenvector():
    u = vectors(A)[0].normalized()
    rest = A - values(A)[0] * u * u.T
    assert rest**2 == rest
    yield from (A, u, rest, rest * V(1, 0), values(A)[1], -vectors(A)[1])


def table_of(*points):
    return beside(*points).T


def question_1():
    points = V(1, 7), V(1, 5), V(3, 3), V(7, 1)
    table = table_of(*points)
    yield from (*points, *means(table), centred(table)[:, 0], centred(table)[:, 1])
    yield from (covariances(table), Answer(C=covariances(table)))


def question_2():
    S = M("3 -3; -3 11")
    v, share = vectors(S)[0], values(S)[0] / S.trace()
    yield from (S, values(S)[0], S - values(S)[0] * sp.eye(2), v, share, Answer(v=v, share=share))


def question_3():
    rows, s = 10, V(10, 4, 2)
    variance, share = s[0] ** 2 / rows, s[:2, :].norm() ** 2 / s.norm() ** 2
    yield from (rows, *s, variance, share, Answer(variance=variance, share=share))


def question_4():
    S = M("3 1; 1 1")
    x = S**2 * V(1, 0)
    r = rayleigh(S, x)
    yield from (S, x, r, values(S)[0], Answer(x=x, r=round(float(r), 3)))


def question_5():
    points = V(0, 0), V(2, 4), V(4, 2), V(6, 6)
    table = table_of(*points)
    S = covariances(table)
    share = values(S)[0] / S.trace()
    yield from (*points, centred(table)[:, 0], centred(table)[:, 1], S, values(S)[0], share)
    yield Answer(C=S, v=vectors(S)[0], share=share)


def question_6():
    middle, u, row = V(20, 30), V(0.6, 0.8), V(30, 35)
    score = (row - middle).dot(u)
    yield from (middle, u, row, score, middle + score * u)
    yield Answer(score=score, x=middle + score * u)


def question_7():
    variances = V(10, 6, 2.5, 1, 0.5)
    k = min(k for k in range(6) if 100 * sum(variances[:k]) >= 90 * sum(variances))
    yield from (*variances, 90, k, Answer(k=k))


def question_8():
    first, second, third = values(sp.diag(2, -8, 4))
    yield from (first, second, third, Answer(value=first, factor=abs(second / first)))


def question_9():
    S = M("5 0 0; 0 -3 0; 0 0 1/4")
    found = values(S.inv())[0]
    yield from (*values(S), *values(S.inv()), Answer(found=found, original=1 / found))


def question_10():
    metres = V(1, 2, 6)
    S = covariances(beside(metres, 100 * metres))
    yield from (vectors(S)[0], Answer(v=vectors(S)[0], value=values(S)[1]))


def question_11():
    moved = X + 100 * beside(sp.ones(4, 1), sp.zeros(4, 1))
    yield from (100, Answer(statement=str(covariances(moved) != C).lower()))


def test_the_components_match_scikit_learn(chapter_run):
    chapter = Chapter("15_eigenvalues", chapter_run)
    theirs = PCA().fit(scaled_birds())
    table = chapter.table("share of the variance", 4)
    assert abs(table[:, :4]) == pytest.approx(abs(theirs.components_), abs=0.005)
    assert table[:, 4] == pytest.approx(theirs.explained_variance_ratio_, abs=0.005)
    assert np.array(chapter.variables["vector"]) == pytest.approx(table[0, :4], abs=0.005)
    assert chapter.value("first component") == pytest.approx([0, 0, 0, 1], abs=0.02)


def test_the_first_component_sets_the_gentoos_apart(chapter_run):
    first = np.array(chapter_run("15_eigenvalues").variables["scores"])[:, 0]
    is_gentoo = np.array(load_penguins().labels) == "Gentoo"
    assert np.mean((first > 0.7) == is_gentoo) > 0.98
