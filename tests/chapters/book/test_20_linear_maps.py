"""The numbers of "Linear maps". test_numbers.py compares them with the text."""

import cmath
import math

import pytest
import sympy as sp
from sympy.abc import h, x, y, z

from tests.chapters.exact import same
from tests.chapters.paper import Answer, V, beside, rref
from tests.chapters.reading import Chapter

E1, E2, POINT = V(1, 0), V(0, 1), V(3, 2)
TURN, SHEAR = sp.rot_ccw_axis3(sp.pi / 2)[:2, :2], V(x + y, y).jacobian([x, y])
INTO_SPACE = V(x + 2 * y, 3 * y, x - y)
OF_RANK_TWO = V(x + y, y + z, x + 2 * y + z)


def at(T, v):
    return T.subs(dict(zip((x, y, z), v)), simultaneous=True)


def is_linear(T):
    return all(
        entry.is_polynomial(x, y) and sp.Poly(entry, x, y).homogeneous_order() in (1, -sp.oo)
        for entry in T
    )


def reflection(along):
    return 2 * along * along.T / along.dot(along) - sp.eye(2)


def slide(p, q):
    return V(x + p * z, y + q * z, z).jacobian([x, y, z])


def running_text():
    yield from (POINT, TURN * POINT, V(1, 2))
    for A in sp.diag(2, 1), TURN, reflection(E1), reflection(V(1, 1)), SHEAR, sp.diag(1, 0):
        yield from (A, A * E1, A * E2)
    yield from (V(0, 3), V(1, 3), V(3, 1), sp.diag(1, 0) * V(3, 1))
    yield from (TURN**2 * E1, TURN**2 * E2, reflection(E2) * E1)
    yield from (TURN * SHEAR * E1, SHEAR * TURN * E1, SHEAR.inv(), sp.diag(2, 1).inv()[0])
    A = OF_RANK_TWO.jacobian([x, y, z])
    assert A * V(0, 1, 0) == A * V(1, 0, 1)
    yield from (A * V(0, 1, 0), *A.nullspace())
    moved = TURN * SHEAR * POINT
    yield from (SHEAR * POINT, moved, SHEAR.inv() * moved, TURN.inv() * SHEAR.inv() * moved)
    S = V(x + 5, y)
    yield from (S, at(S, E1), at(S, E2), at(S, POINT), beside(at(S, E1), at(S, E2)) * POINT)
    hand = cmath.rect(3, math.radians(30)) + cmath.rect(2, math.radians(30 + 60))
    yield V(hand.real, hand.imag)


def example_a_map_that_is_linear():
    T = V(x + 2 * y, 3 * y)
    assert is_linear(T)
    yield from (T, at(T, sp.symbols("v1 v2")), at(T, sp.symbols("w1 w2")))


def example_two_maps_that_are_not_linear():
    S, T, v = V(x + 5, y), V(x**2, y), V(1, 1)
    assert not is_linear(S)
    assert not is_linear(T)
    yield from (S, at(S, 0 * v), T, v, at(T, 2 * v), 2 * at(T, v))


def example_from_a_formula():
    yield from (INTO_SPACE, at(INTO_SPACE, E1), at(INTO_SPACE, E2), INTO_SPACE.jacobian([x, y]))


def example_from_two_other_inputs():
    u, v, Tu, Tv = V(1, 1), V(1, 2), V(3, 1), V(4, 5)
    A = beside(Tu, Tv) * beside(u, v).inv()
    yield from (u, v, Tu, Tv, rref(beside(u, v, E1, E2)), A * E1, A * E2, A)


def example_the_order_matters():
    AB, BA = TURN * SHEAR, SHEAR * TURN
    yield from (TURN, SHEAR, AB, BA, SHEAR * E2, AB * E2, POINT, AB * POINT, BA * POINT)


def example_a_kernel_and_an_image():
    A = OF_RANK_TWO.jacobian([x, y, z])
    yield from (OF_RANK_TWO, A, rref(A), *A.nullspace(), *A.columnspace())


def example_one_without_the_other():
    S = V(x + y, y + z)
    A, B = INTO_SPACE.jacobian([x, y]), S.jacobian([x, y, z])
    assert A.rank() == A.cols < A.rows
    assert B.rank() == B.rows < B.cols
    yield from (INTO_SPACE, S, A, B)


def example_where_is_the_hand():
    arm = slide(3, 0) * sp.diag(TURN, 1) * slide(2, 0)
    yield from (slide(3, 0), slide(2, 0), arm, arm[:, 2], arm[:2, 2])
    yield from (slide(3, 0)[:2, 2], slide(2, 0)[:2, 2])


def question_1():
    S, T = V(y, 0), V(abs(x), y)
    yield from (S, at(T, -E1), -at(T, E1), Answer(S=is_linear(S), T=is_linear(T)))


def question_2():
    T = V(2 * x - z, y + 4 * z)
    A = T.jacobian([x, y, z])
    yield from (T, A, *A.T.tolist(), Answer(A=A))


def question_3():
    A = reflection(V(1, -1))
    yield from (A, A * E1, A * E2, Answer(A=A))


def question_4():
    A = TURN * reflection(V(1, 1))
    assert reflection(E2) == A
    yield from (A, Answer(A=A))


def question_5():
    n, m, kernel = 5, 3, 2
    yield from (n, n - kernel, Answer(rank=n - kernel, onto=n - kernel == m))


def question_6():
    Tu, Tv = V(1, 4), V(2, -1)
    yield from (Tu, Tv, 3 * Tu - 2 * Tv, Answer(w=3 * Tu - 2 * Tv))


def question_7():
    A = sp.rot_ccw_axis3(sp.rad(45))[:2, :2]
    yield from (45, A, A * V(1, 1), Answer(A=A, p=A * V(1, 1)))


def question_8():
    u, v, Tu, Tv = V(1, 1), V(1, -1), V(5, 1), V(1, 3)
    A = beside(Tu, Tv) * beside(u, v).inv()
    yield from (u, v, Tu, Tv, A, Answer(A=A))


def question_9():
    T = V(x + 2 * y + z, 2 * x + 4 * y + 3 * z)
    A = T.jacobian([x, y, z])
    [v] = A.nullspace()
    yield from (T, A, rref(A), v, Answer(v=v, onto=A.rank() == A.rows))


def question_10():
    T = V(x + 3 * y, 2 * x + h * y)
    A = T.jacobian([x, y])
    [value] = sp.solve(A.det())
    [v] = A.subs(h, value).columnspace()
    yield from (T, A, value, v, Answer(h=value, v=v))


def question_11():
    A = sp.diag(1, 1, -1) * sp.rot_ccw_axis3(sp.pi / 2)
    yield from (A, Answer(A=A))


def question_12():
    A = sp.diag(TURN, 1) * slide(4, 1)
    yield from (V(4, 1), A, A[:2, 2], Answer(A=A))


def question_13():
    inputs = beside(E1, V(1, 1))
    assert (sp.diag(1, 0) * inputs).rank() < inputs.rank()
    yield from inputs.T.tolist()


def test_the_library_finds_the_kernel_and_the_image(chapter_run):
    chapter, A = Chapter("20_linear_maps", chapter_run), OF_RANK_TWO.jacobian([x, y, z])
    assert same(chapter.value("kernel"), beside(*A.nullspace()))
    assert same(chapter.value("image"), beside(*A.columnspace()))


def test_the_last_move_is_undone_first(chapter_run):
    chapter = Chapter("20_linear_maps", chapter_run)
    assert same(chapter.line("undo the turn first ="), list(POINT))
    assert not same(chapter.line("undo the shear first ="), list(POINT))


def test_the_robots_hand(chapter_run):
    poses = Chapter("20_linear_maps", chapter_run).table("shoulder   elbow", 4)
    for shoulder, elbow, across, up in poses:
        upper, fore = math.radians(shoulder), math.radians(shoulder + elbow)
        hand = cmath.rect(3, upper) + cmath.rect(2, fore)
        assert complex(across, up) == pytest.approx(hand, abs=0.005)
