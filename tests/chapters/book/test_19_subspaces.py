"""The numbers of "Solution sets and subspaces". test_numbers.py compares them with the text."""

import sympy as sp

from tests.chapters.exact import same
from tests.chapters.paper import Answer, M, V, beside, rref
from tests.chapters.reading import Chapter

STREETS = ("PQ", "QR", "RP", "RS", "SP")
TOWN = sp.Matrix([[(at == a) - (at == b) for at in "PQRS"] for a, b in STREETS]).T
COUNTS = V(30, 10, -25, -15)
B, C = M("1 3 1 4; 2 6 3 7; 1 3 3 2"), M("1 -1 1; 2 -1 0; 1 0 -1")
PLANE = M("1 1 -2")
h, s, t, u = sp.symbols("h s t u")


def solved(system):
    """All the solutions, with t, or s and t, for the free variables."""
    x, free = system[:, :-1].gauss_jordan_solve(system[:, -1])
    return x.subs(dict(zip(free, [s, t][-len(free) :])))


def row_space(A):
    return [rref(A).row(i).T for i in range(A.rank())]


def running_text():
    yield from (*map(abs, COUNTS), TOWN.cols, len(TOWN.nullspace()), *TOWN.T.nullspace())
    line, p, q = M("1 2"), V(4, 0), V(2, 1)
    assert line * p == line * q == V(4)
    yield from (p, q, p + q, *line.nullspace(), *(line * (p + q)))
    assert beside(*PLANE.nullspace()).solve(V(3, 1, 2)) == V(1, 2)
    another_basis = V(1, 1, 1), V(0, 2, 1)
    assert (PLANE * beside(*another_basis)).is_zero_matrix
    yield from (*another_basis, *C.nullspace(), V(1, 0, 0) + C.nullspace()[0])
    assert (TOWN.rank(), C.rank()) == (3, 2)
    small = M("1 2; 3 6")
    yield from (small, *row_space(small), small.col(0), -small.T.nullspace()[0])
    yield from rref(B).columnspace()
    assert 0 not in B.row(-1)


def example_a_line_of_solutions():
    system = M("1 2 -1 | 4; 2 4 -1 | 9")
    x = solved(system)
    yield from (system, rref(system), x, x.subs(t, 0), x.diff(t))


def example_the_five_streets():
    system = beside(TOWN, COUNTS)
    yield from (system, rref(system), solved(system), *solved(system)[:2], *TOWN.nullspace())
    yield TOWN.cols


def example_finding_a_null_space():
    yield from (C, rref(C), *C.nullspace(), C * V(1, 1, 1))


def example_three_sets_that_are_not_subspaces():
    yield from (4, V(1, 0) + V(0, 1), -V(1, 0))


def example_a_basis_of_a_plane():
    yield from (PLANE, solved(beside(PLANE, V(0))), *PLANE.nullspace())


def example_a_basis_of_a_span():
    first, second = B.columnspace()
    yield from (B, rref(B), first, second, first + second)
    assert beside(B, V(0, 0, 1)).rank() > B.rank()


def example_extending_to_a_basis():
    A = beside(V(1, 1, 1), V(2, 1, 1), sp.eye(3))
    yield from (A, *A.columnspace(), A.rref()[1][-1] + 1)


def example_the_other_three_subspaces():
    yield from (B, rref(B), *row_space(B), *B.nullspace(), B.T, rref(B.T), *B.T.nullspace())
    yield from (*B.shape, B.rank())


def example_burning_propane():
    atoms = beside(V(3, 8, 0), V(0, 0, 2), -V(1, 0, 2), -V(0, 2, 1))
    [x] = atoms.nullspace()
    yield from (atoms, rref(atoms), x, x / x[0])


def question_1():
    system = M("1 0 3 | 2; 0 1 -4 | 6")
    yield from (system, solved(system), Answer(x=solved(system)))


def question_2():
    p, q = V(3, 1, 4), V(1, 2, 0)
    yield from (p, q, p - q, Answer(z=p - q))


def question_3():
    def is_closed(second_entry):
        return sp.expand(second_entry(s + u * t) - second_entry(s) - u * second_entry(t)) == 0

    yield from (V(1, 1), 2 * V(1, 1), V(1, 3))
    yield Answer(U=is_closed(lambda x: x**2), W=is_closed(lambda x: 3 * x))


def question_4():
    basis = M("1 -3 4").nullspace()
    yield from (*basis, Answer(basis=basis))


def question_5():
    rows, columns, nullity = 4, 9, 6
    rank = columns - nullity
    yield from (rows, columns, nullity, rank, Answer(rank=rank, solvable=rank == rows))


def question_6():
    system = M("1 -2 1 3 | 2; 2 -4 3 4 | 7")
    yield from (system, rref(system), solved(system), Answer(x=solved(system)))


def question_7():
    A = M("1 2 3; 2 5 4; 1 1 5")
    yield from (A, rref(A), *A.nullspace(), *A.columnspace(), *row_space(A))
    yield Answer(null=A.nullspace(), column=A.columnspace(), row=row_space(A))


def question_8():
    x = V(s + 2 * t, 2 * s + 4 * t + u, u, s + 2 * t)
    basis = x.jacobian([s, t, u]).columnspace()
    yield from (x, *basis, Answer(basis=basis, dimension=len(basis)))


def question_9():
    given = V(1, 0, 2), V(3, 0, 1)
    [v] = [v for v in sp.eye(3).columnspace() if beside(*given, v).rank() == 3]
    A = beside(*given, sp.eye(3))
    yield from (*given, A, A.rref()[1][-1] + 1, v, Answer(v=v))


def question_10():
    A, b = M("1 2; 2 3; 4 7"), V(1, 3, h)
    [y] = A.T.nullspace()
    [value] = sp.solve(y.dot(b))
    yield from (A, b, A.T, y, value, A.solve(b.subs(h, value)), Answer(y=y, h=value))


def question_11():
    a1, a2, z = V(1, 4), V(2, 1), V(3, -1, 1)
    a3 = -beside(a1, a2) * z[:2, 0] / z[2]
    assert beside(a1, a2, a3).nullspace() == [z]
    yield from (a1, a2, z, a3, Answer(a3=a3))


def question_12():
    n = 5
    yield from (n, Answer(exists=any(rank == n - rank for rank in range(n + 1))))


def test_the_library_finds_all_the_traffic(chapter_run):
    chapter = Chapter("19_subspaces", chapter_run)
    assert chapter.says(" | ".join(f"{a} to {b}" for a, b in STREETS))
    x = solved(beside(TOWN, COUNTS))
    assert same(chapter.value("particular"), list(x.subs({s: 0, t: 0})))
    assert same(chapter.value("directions"), x.jacobian([s, t]))


def test_the_library_finds_the_four_bases(chapter_run):
    chapter = Chapter("19_subspaces", chapter_run)
    assert same(chapter.value("column space"), beside(*B.columnspace()))
    assert same(chapter.value("null space"), beside(*B.nullspace()))
    assert same(chapter.value("row space"), beside(*row_space(B)))
    assert same(chapter.value("left null space"), beside(*B.T.nullspace()))
