"""The numbers of "Symmetric matrices and quadratic forms". test_numbers.py reads the text."""

import numpy as np
import pytest
import sympy as sp

from fromscratch import load_flats
from tests.chapters.paper import Answer, M, V, beside
from tests.chapters.reading import Chapter

x1, x2, x3, c1, c2, h = sp.symbols("x1 x2 x3 c1 c2 h")
FIRST, SECOND = 5 * x1**2 + 4 * x1 * x2 + 2 * x2**2, x1**2 + 6 * x1 * x2 + x2**2


def matrix_of(q):
    return sp.hessian(q, sorted(q.free_symbols - {h}, key=str)) / 2


def values(A):
    return sorted(A.eigenvals(multiple=True), reverse=True)


def less(A, value):
    return A - value * sp.eye(A.rows)


def whole(v):
    return v * sp.lcm([entry.q for entry in v])


def vectors(A):
    """With whole entries, the last of them positive, from the largest eigenvalue down."""
    return [whole(v) for value in dict.fromkeys(values(A)) for v in less(A, value).nullspace()]


def spectral(A):
    Q, D = beside(*sp.GramSchmidt(vectors(A), orthonormal=True)), sp.diag(*values(A))
    assert sp.simplify(Q * D * Q.T) == A
    return Q, D


def kind(A):
    low, high = min(values(A)), max(values(A))
    if low < 0 < high:
        return "indefinite"
    return f"{'positive' if high > 0 else 'negative'} {'semi' * (low * high == 0)}definite"


def valley():
    X = np.array(load_flats().X.with_intercept(), dtype=float)
    return np.linalg.eigh(X.T @ X / len(X))


A, B = matrix_of(FIRST), matrix_of(SECOND)


def running_text():
    yield from (FIRST, SECOND, A, B, *vectors(A), *vectors(B))
    assert (kind(A), kind(B)) == ("positive definite", "indefinite")
    assert kind(matrix_of((x1 - x2) ** 2)) == "positive semidefinite"
    assert [kind(M(f"1 {b}; {b} 1")) for b in ("1", "1/2")] == [
        "positive semidefinite",
        "positive definite",
    ]
    mixed_signs, lopsided, zero_minors = M("2 -1; -1 2"), M("1 6; 0 1"), M("0 0; 0 -1")
    yield from (mixed_signs, *values(mixed_signs), lopsided, zero_minors)
    assert (lopsided + lopsided.T) / 2 == B
    curvatures, axes = valley()
    yield from (*curvatures, round(curvatures[-1] / curvatures[0]))
    yield round(np.sqrt(curvatures[-1] / curvatures[0]))
    assert list(np.sign(axes[:, 0] / axes[0, 0])) == [1, -1, -1]
    assert abs(axes[0, 0]) > 0.999


def example_with_and_without_symmetry():
    other = M("1 2; 1 0")
    yield from (A, A.trace(), A.det(), *values(A), *vectors(A), other, *vectors(other))
    yield from (less(A, value) for value in values(A))


def example_two_rows():
    yield from (A, *vectors(A), *spectral(A))


def example_a_repeated_eigenvalue():
    S = M("3 1 1; 1 3 1; 1 1 3")
    top, v1, v2 = vectors(S)
    yield from (S, less(S, 2), S.trace(), *values(S), top, S * top, v1, v2, *spectral(S))
    yield whole(sp.GramSchmidt([v1, v2])[1])


def example_a_matrix_from_its_eigenvectors():
    Q, _ = spectral(A)
    yield from (A, *values(A), *vectors(A), Q[:, 0] * Q[:, 0].T, Q[:, 1] * Q[:, 1].T)


def example_from_a_form_to_its_matrix():
    q = 2 * x1**2 + 7 * x2**2 - x3**2 - 4 * x1 * x2 + 10 * x1 * x3
    yield from (SECOND, SECOND.coeff(x1 * x2), B, q, matrix_of(q))


def example_the_two_roofs():
    yield from (FIRST, B, *values(A), *values(B), *vectors(A), *vectors(B))
    yield from (V(*values(S)).dot([c1**2, c2**2]) for S in (A, B))
    yield from (spectral(A)[0][:, 0], SECOND.subs({x1: -1, x2: 1}))


def example_an_ellipse():
    yield from (6, *vectors(A), *(sp.sqrt(6 / value) for value in values(A)))


def example_a_test_with_an_unknown():
    S = M("1 2 1; 2 5 0; 1 0 h")
    yield from (S, S.det(), *sp.solve(S.det()))


def example_a_walk_around_the_drain():
    yield from (*A.diagonal(), *values(A), *vectors(A), *(9 * value for value in values(A)))


def question_1():
    u = V(2, -5)
    v = whole(u.T.nullspace()[0])
    yield from (4, 9, u, v, Answer(v=v))


def question_2():
    S = M("1 12; 12 -6")
    Q, D = spectral(S)
    yield from (S, S.trace(), less(S, D[0]), *vectors(S), Q, D, Answer(Q=Q, D=D))


def question_3():
    u = V(1, 3)
    P = beside(u, u.T.nullspace()[0])
    S = P * sp.diag(20, 10) * P.inv()
    yield from (20, 10, u, P[:, 1], S, Answer(A=S))


def question_4():
    q = x1**2 - 3 * x3**2 + 8 * x1 * x2 - 2 * x2 * x3
    yield from (q, q.coeff(x1 * x2), matrix_of(q), Answer(A=matrix_of(q)))


def question_5():
    q = -3 * x1**2 + 4 * x1 * x2 - 2 * x2**2
    yield from (q, matrix_of(q), Answer(kind=kind(matrix_of(q))))


def question_6():
    q = 7 * x1**2 - 6 * x1 * x2 - x2**2
    S = matrix_of(q)
    (high, low), v = values(S), vectors(S)[0]
    yield from (q, S, high, low, less(S, high), v, Answer(max=high, min=low, v=v))


def question_7():
    S = M("1 2 0; 2 2 2; 0 2 3")
    yield from (less(S, value) for value in values(S))
    yield from (S, *values(S), *vectors(S), spectral(S)[0], Answer(Q=spectral(S)[0]))


def question_8():
    S, u = M("2 2 -1; 2 5 -2; -1 -2 2"), V(1, 0, 1)
    assert S * u == u
    [v], w = less(S, 1).col_join(u.T).nullspace(), -vectors(S)[0]
    yield from (S, u, less(S, 1), vectors(S)[1], v, w, S * w, Answer(v=v, w=w))


def question_9():
    q = 5 * x1**2 - 6 * x1 * x2 + 5 * x2**2
    S = matrix_of(q)
    near, far = (sp.sqrt(32 / value) for value in values(S))
    yield from (q, 32, S, V(*values(S)).dot([c1**2, c2**2]), less(S, values(S)[1]), near, far)
    yield Answer(max=far, min=near, v=vectors(S)[1])


def question_10():
    q = 2 * x1**2 + x2**2 + h * x3**2 + 2 * x1 * x2 + 4 * x2 * x3
    [k] = sp.solve(matrix_of(q).det())
    yield from (q, matrix_of(q), k, Answer(k=k))


def question_11():
    D = sp.diag(4, 1, -3)
    high, _, low = (2**2 * value for value in values(D))
    yield from (*values(D), high, low, Answer(kind=kind(D), max=high, min=low))


def question_12():
    product = M("1 0; 0 2") * M("0 1; 1 0")
    yield from (product, Answer(statement=str(product.is_symmetric()).lower()))


def question_13():
    yield from (M("4 1; 0 4"), *values(M("4 1; 0 4")))


def test_the_cost_rises_by_the_eigenvalue_along_each_axis(chapter_run):
    chapter = Chapter("30_quadratic_forms", chapter_run)
    rises = [row["rise of J"] for row in chapter.variables["rows"]]
    assert rises == pytest.approx(valley()[0])
    assert chapter.value("condition number") == [119_564]


def test_the_drawn_curves_are_at_the_height_6(chapter_run):
    variables = chapter_run("30_quadratic_forms").variables
    for S, name in ((A, "ellipse"), (B, "branch")):
        points = np.array(variables[name])
        assert (points @ np.array(S, dtype=float) * points).sum(axis=1) == pytest.approx(6)
