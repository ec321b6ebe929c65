"""The numbers of "Complex eigenvalues and dynamics", for test_numbers.py."""

import numpy as np
import pytest
import sympy as sp

from tests.chapters.exact import same
from tests.chapters.paper import Answer, M, V, beside
from tests.chapters.reading import Chapter

ISLAND, START, CAR = M("1 -1; 1/2 0"), V(16, 0), M("0 1; -5 -2")
SMALL, LARGE = M("0.6 0.6; 0.6 0.6"), M("0.5 10; 0 0.4")
LAMBDA, k, t = sp.symbols("λ k t")
i = sp.I


def shifted(A, value):
    return A - value * sp.eye(A.rows)


def polynomial(A):
    return shifted(A, LAMBDA).det().expand()


def roots(A):
    """The largest imaginary part comes first, and then the largest real part."""
    return sorted(A.eigenvals(multiple=True), key=lambda z: (-sp.im(z), -sp.re(z)))


def eigenvector(A, value, one_at=1):
    [v] = shifted(A, value).nullspace(simplify=True)
    return sp.simplify(v / v[one_at]).expand()


def degrees(z):
    return sp.deg(sp.arg(z)) % 360


def rotation_form(A, v):
    p, q = v.as_real_imag()
    P = beside(p, q)
    return P, P.inv() * A * P


def kind(signs):
    return {(-1,): "attractor", (1,): "repeller", (-1, 1): "saddle"}[tuple(sorted(set(signs)))]


def kind_with_steps(A):
    return kind(sp.sign(abs(value) - 1) for value in roots(A))


def running_text():
    yield from (ISLAND, polynomial(ISLAND), 4 + 3 * i, sp.conjugate(4 + 3 * i), sp.sqrt(-9), -9)
    yield from (degrees(1 + i), degrees(-1 - i), degrees(i), abs(1 + i), sp.pi / 2)
    yield from (SMALL, LARGE, *roots(SMALL), *roots(LARGE), V(-1, 1), V(1, 2))
    for year in range(9):
        yield from (year, *ISLAND**year * START)
    yield from [(-2) ** n for n in range(4)]
    assert (SMALL * V(0, 1)).norm() < 1
    assert round((LARGE * V(0, 1)).norm()) == 10
    assert SMALL.det() == 0
    a, b = sp.symbols("a b")
    u = sp.exp(a * t) * V(sp.cos(b * t), sp.sin(b * t))
    assert sp.simplify(u.diff(t) - M("a -b; b a") * u).is_zero_matrix


def example_sum_product_and_quotient():
    z, w = 4 + 3 * i, 1 + 2 * i
    yield from (z, w, z + w, z * w, z / w)


def example_a_power_without_multiplying_out():
    z = 1 + i
    yield from (z, abs(z), degrees(z), degrees((z**2).expand()), z**2, z**8)


def example_the_eigenvectors_of_the_island():
    yield from (ISLAND, polynomial(ISLAND), *roots(ISLAND), shifted(ISLAND, roots(ISLAND)[0]))
    yield from (eigenvector(ISLAND, value) for value in roots(ISLAND))


def example_the_cycle_of_the_island():
    value = roots(ISLAND)[0]
    v = eigenvector(ISLAND, value.conjugate())
    P, C = rotation_form(ISLAND, v)
    yield from (value, v, P, C, ISLAND * P, degrees(value), abs(value), abs(value) ** 8)
    yield from (START, P.solve(START) / 16, ISLAND**8 * START)
    for year in range(9):
        angle = year * sp.pi / 4
        formula = 16 * abs(value) ** year * V(sp.cos(angle) + sp.sin(angle), sp.sin(angle))
        assert formula == ISLAND**year * START


def example_one_part_grows_and_one_shrinks():
    A, start = M("1 1/2; 1 3/2"), V(-7, 10)
    P = beside(2 * eigenvector(A, 2), eigenvector(A, roots(A)[1]))
    yield from (A, start, A.trace(), polynomial(A), *P.T.tolist(), beside(P, start))
    yield from (shifted(A, value)[0, :].T for value in roots(A))
    yield from (*P.solve(start), A**k * start, A * start)


def example_which_kind_is_it():
    matrices = M("0.8 0; 0.3 0.6"), M("0.8 0; 0.3 -1.2"), M("0.9 -0.6; 0.6 0.9")
    assert [kind_with_steps(A) for A in matrices] == ["attractor", "saddle", "repeller"]
    value = roots(matrices[2])[0]
    yield from (*matrices, *roots(matrices[0]), *roots(matrices[1]), sp.re(value), abs(value))


def example_two_rooms_cool_down():
    A, start = M("-2 1; 1 -2"), V(10, 2)
    yield from (A, start, polynomial(A), *roots(A), (A * t).exp() * start)
    yield from (eigenvector(A, value, one_at=0) for value in roots(A))
    yield from (shifted(A, value)[0, :].T for value in roots(A))


def example_after_a_bump():
    v = eigenvector(CAR, roots(CAR)[1], one_at=0)
    P, _ = rotation_form(CAR, v)
    yield from (CAR, polynomial(CAR), roots(CAR)[1], v, *v.as_real_imag(), P)
    x = P * sp.exp(-t) * V(sp.sin(2 * t), -sp.cos(2 * t))
    assert sp.simplify(x.diff(t) - CAR * x).is_zero_matrix
    assert x.subs(t, 0) == V(0, 2)
    yield from (x.subs(t, 0), P.solve(V(0, 2)))
    assert x[0] == sp.exp(-t) * sp.sin(2 * t)


def question_1():
    z, w = 1 + 5 * i, 1 + i
    yield from (z, w, Answer(product=(z * w).expand(), quotient=(z / w).expand()))


def question_2():
    z = -1 + sp.sqrt(3) * i
    yield from (z, degrees(z), sp.cos(sp.arg(z)))
    yield Answer(r=abs(z), argument=degrees(z), cube=(z**3).expand())


def question_3():
    A = M("3 -5; 1 -1")
    v = eigenvector(A, roots(A)[0])
    yield from (A, polynomial(A), *roots(A), shifted(A, roots(A)[0]), v)
    yield Answer(eigenvalues=roots(A), v=v)


def question_4():
    A = M("0 -2; 2 2")
    value = roots(A)[0]
    yield from (A, polynomial(A), value, degrees(value), sp.cos(sp.arg(value)))
    yield Answer(r=abs(value), angle=degrees(value))


def question_5():
    A, B = M("0.5 3; 0 -0.8"), M("0.5 0; 1 -2")
    yield from (A, B, *roots(A), *roots(B), Answer(A=kind_with_steps(A), B=kind_with_steps(B)))


def question_6():
    start = V(5, 2)
    c1, c2 = beside(V(1, 0), V(1, 1)).solve(start)
    yield from (start, Answer(c1=c1, c2=c2, origin=kind(map(sp.sign, (-2, 1)))))


def question_7():
    A = sp.diag(2, M("1 -3; 3 1"))
    yield from (*roots(A), Answer(trace=A.trace(), det=A.det()))


def question_8():
    A = M("5 -13; 1 -1")
    v = eigenvector(A, roots(A)[1])
    P, C = rotation_form(A, v)
    yield from (A, polynomial(A), roots(A)[1], v, P, C, Answer(P=P, C=C))


def question_9():
    A, start = M("1 4; 1 1"), V(2, 3)
    x, v = A**k * start, eigenvector(A, roots(A)[0])
    yield from (A, start, polynomial(A), v, eigenvector(A, roots(A)[1]), x, x[1])
    yield Answer(second=x[1], ratio=v[0] / v[1])


def question_10():
    A = M("1 -h; 1/2 0")
    [h] = sp.solve(A.det() - 1)
    value = roots(A.subs("h", h))[0]
    yield from (A, polynomial(A.subs("h", h)), value, degrees(value))
    yield Answer(h=h, years=360 / degrees(value))


def question_11():
    A = M("0 1; -9 -c")
    discriminant = sp.discriminant(polynomial(A), LAMBDA)
    c = max(sp.solve(discriminant))
    yield from (A, polynomial(A), discriminant, c, Answer(c=c))


def question_12():
    value, way = -1 + i, {True: "outwards", False: "inwards"}
    yield abs(value)
    yield Answer(steps=way[bool(abs(value) > 1)], rates=way[bool(sp.re(value) > 0)])


@pytest.fixture
def chapter(chapter_run):
    return Chapter("28_dynamics", chapter_run)


def test_the_table_of_years(chapter):
    rabbits, foxes = beside(*(ISLAND**year * START for year in range(9))).tolist()
    assert chapter.says(f"| rabbits, x | {' | '.join(map(str, rabbits))} |")
    assert chapter.says(f"| foxes, y | {' | '.join(map(str, foxes))} |")
    assert same(chapter.variables["path"], [rabbits, foxes])


def test_the_drawn_powers(chapter):
    drawn = [complex(*point) for point in chapter.variables["powers"].values()]
    assert drawn == [(1 + 1j) ** n for n in range(5)]


def test_the_entries_mislead(chapter):
    for steps, *lengths in chapter.table("length with S", 6):
        expected = [float((A ** int(steps) * V(0, 1)).norm()) for A in (SMALL, LARGE)]
        assert np.allclose(lengths, expected, atol=0.005)
