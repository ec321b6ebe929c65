"""Chapters 18 to 21: what they print and what their prose claims, checked with SymPy and NumPy."""

import cmath
import math

import numpy as np
import pytest
import sympy as sp

from tests.chapters.exact import same
from tests.chapters.reading import Chapter

MUESLI = sp.Matrix([[1, 1, 3], [2, 1, 5], [1, 3, 5]])


def columns(*vectors):
    return sp.Matrix(vectors).T


class TestSpan:
    @pytest.fixture
    def chapter(self, chapter_run):
        return Chapter("18_span", chapter_run)

    def test_the_table_is_the_matrix(self, chapter):
        for name, row in zip(("oats", "nuts", "raisins"), MUESLI.tolist()):
            assert chapter.says("| {} | {} | {} | {} |".format(name, *row))
        assert same(chapter.value("A"), MUESLI)

    @pytest.mark.parametrize(("order", "is_possible"), [((5, 8, 9), True), ((5, 8, 6), False)])
    def test_the_orders(self, chapter, order, is_possible):
        reduced, pivots = MUESLI.row_join(sp.Matrix(order)).rref()
        k = 0 if is_possible else 1
        assert same(chapter.values("[A | b]")[k], MUESLI.row_join(sp.Matrix(order)))
        assert same(chapter.values("its rref")[k], reduced)
        assert (3 not in pivots) == is_possible
        assert f"{order}   {is_possible}" in chapter.output.split("plain oats")[0]

    def test_the_steps_in_the_text(self, chapter):
        start = MUESLI.row_join(sp.Matrix([5, 8, 9]))
        cleared = sp.Matrix([[1, 0, 0], [-2, 1, 0], [-1, 0, 1]]) * start
        typed = "[{}]".format("; ".join(["{} {} {} | {}"] * 3))
        assert chapter.says(" → ".join(typed.format(*M) for M in (start, cleared, start.rref()[0])))

    def test_the_plane_and_the_recipe(self, chapter):
        assert chapter.says("the raisins are 5 times the oats minus 2 times the nuts")
        assert MUESLI.row(2) == 5 * MUESLI.row(0) - 2 * MUESLI.row(1)
        assert chapter.says("deluxe is 2 scoops of classic and 1 of fruity")
        assert MUESLI.nullspace() == [sp.Matrix([-2, -1, 1])]

    def test_our_row_reduce_agrees_with_sympy(self, chapter):
        matrix, reduce = chapter.variables["Matrix"], chapter.variables["row_reduce"]
        random = np.random.default_rng(18)
        for _ in range(40):
            rows = random.integers(-1, 3, size=random.integers(1, 5, size=2)).tolist()
            ours = reduce(matrix(rows).exact())
            assert sp.Matrix([list(row) for row in ours]) == sp.Matrix(rows).rref()[0]

    def test_one_species_is_too_many(self, chapter):
        X = np.array(chapter.variables["X"])
        assert chapter.says("Gentoo = ones - Adelie - Chinstrap")
        assert (X[:, 3] == X[:, 0] - X[:, 1] - X[:, 2]).all()
        assert np.linalg.matrix_rank(X[:, :3]) == 3
        assert same(chapter.table("the top of the rref", 3)[:, 3], [1, -1, -1])

    def test_floats_fool_our_code_and_not_the_library(self, chapter):
        assert same(chapter.value("our row_reduce gives"), np.eye(3))
        for name in ("the library's rank", "with fractions"):
            assert same(chapter.value(name), [MUESLI.rank()])

    def test_the_answer_on_paper(self, chapter):
        assert chapter.says("is (1, 4, h) in the span of (1, 1, 2) and (1, 2, 1)")
        assert chapter.says("so h = -1. The weights are -2 and 3")
        x, y, h = sp.symbols("x y h")
        assert sp.solve([x + y - 1, x + 2 * y - 4, 2 * x + y - h]) == {x: -2, y: 3, h: -1}


class TestSubspaces:
    STREETS = ("PQ", "QR", "RP", "RS", "SP")
    A = sp.Matrix([[(at == a) - (at == b) for at in "PQRS"] for a, b in STREETS]).T

    @pytest.fixture
    def chapter(self, chapter_run):
        return Chapter("19_subspaces", chapter_run)

    def test_all_the_solutions(self, chapter):
        assert chapter.says(" | ".join(f"{a} to {b}" for a, b in self.STREETS))
        x, (s, t) = self.A.gauss_jordan_solve(sp.Matrix([30, 10, -25, -15]))
        parts = [*x.subs({s: 0, t: 0}), *x.diff(s), *x.diff(t)]
        by_hand, from_library = chapter.values("particular")
        assert same([*by_hand, *chapter.values("directions")[0]], parts)
        assert same([*from_library, *chapter.values("directions")[1].T.flat], parts)

    def test_the_four_bases(self, chapter):
        reduced, pivots = self.A.rref()
        bases = {
            "column_space": self.A.columnspace(),
            "null_space": self.A.nullspace(),
            "row_space": reduced[: len(pivots), :].tolist(),
            "left_null_space": self.A.T.nullspace(),
        }
        assert same(np.ravel(chapter.values("dimension")), [len(each) for each in bases.values()])
        for name, basis in bases.items():
            assert same(chapter.value(name).T.flatten(), sp.flatten(basis))

    def test_propane(self, chapter):
        propane, oxygen, dioxide, water = chapter.value("in whole molecules")
        assert (3 * propane, 8 * propane, 2 * oxygen) == (dioxide, 2 * water, 2 * dioxide + water)
        assert propane == 1

    def test_the_columns_of_the_rref_span_another_space(self, chapter):
        assert self.A.row_join(sp.Matrix([1, 0, 0, 0])).rank() > self.A.rank()
        assert "column space of A? False" in chapter.output
        assert f"{tuple(self.A.col(4))}\nis that in its span? False" in chapter.output

    def test_the_answer_on_paper(self, chapter):
        assert chapter.says("x_1 + 2x_2 - x_3 = 4 and 2x_1 + 4x_2 - x_3 = 9")
        assert chapter.says("(5, 0, 1) + t(-2, 1, 0)")
        x, (t,) = sp.Matrix([[1, 2, -1], [2, 4, -1]]).gauss_jordan_solve(sp.Matrix([4, 9]))
        assert list(x) == [5 - 2 * t, t, 1]


class TestLinearMaps:
    @pytest.fixture
    def chapter(self, chapter_run):
        return Chapter("20_linear_maps", chapter_run)

    def test_a_rotation_multiplies_complex_numbers(self, chapter):
        for degrees in (30, 90, -200):
            turned = (3 + 2j) * cmath.rect(1, math.radians(degrees))
            ours = np.array(chapter.variables["rotation"](degrees)) @ [3, 2]
            assert ours == pytest.approx([turned.real, turned.imag])

    def test_the_inverse_and_the_factors(self, chapter):
        A = sp.Matrix([[1, 2], [3, 7]])
        L, U, _ = A.LUdecomposition()
        assert same(chapter.value("E2E1[A | I]"), sp.eye(2).row_join(A.inv()))
        assert same(chapter.value("L"), L)
        assert same(chapter.value("U"), U)

    def test_the_order_matters(self, chapter):
        followed = chapter.value("following e1 and e2")
        assert same(followed, chapter.value("turn @ shear"))
        assert not same(followed, chapter.value("shear @ turn"))
        assert same(chapter.line("undo the turn first ="), [3, 2])
        assert chapter.line("undo the shear first =") != [3, 2]

    def test_the_robots_hand(self, chapter):
        assert chapter.says("of lengths 3 and 2")
        for shoulder, elbow, x, y in chapter.table("shoulder   elbow", 4):
            upper, fore = math.radians(shoulder), math.radians(shoulder + elbow)
            assert complex(x, y) == pytest.approx(
                cmath.rect(3, upper) + cmath.rect(2, fore), abs=0.005
            )

    def test_the_answers_on_paper(self, chapter):
        x, y = sp.symbols("x y")
        assert chapter.says("T(x, y) = (x + 2y, 3y, x - y)")
        assert chapter.says("The matrix is [1 2; 0 3; 1 -1]")
        A = sp.Matrix([x + 2 * y, 3 * y, x - y]).jacobian([x, y])
        assert (A, A.rank()) == (columns((1, 0, 1), (2, 3, -1)), 2)
        assert chapter.says("`turn @ mirror` is [-1 0; 0 1]")
        assert [1j * complex(z.imag, z.real) for z in (1, 1j)] == [-1, 1j]


class TestDeterminants:
    A = sp.Matrix([[0, 1, 2], [1, 1, 0], [2, 0, 3]])

    @pytest.fixture
    def chapter(self, chapter_run):
        return Chapter("21_determinants", chapter_run)

    def test_the_box_leaves_the_determinant(self, chapter):
        assert chapter.says("two triangles of ac/2, two of bd/2, and two rectangles of bc")
        a, b, c, d = sp.symbols("a b c d")
        assert sp.expand((a + b) * (c + d) - a * c - b * d - 2 * b * c) == a * d - b * c

    def test_both_methods(self, chapter):
        steps = chapter.table("sign   entry", 3)
        assert same(steps[:, -2], [self.A.minor(0, j) for j in range(3)])
        assert steps[-1, -1] == chapter.line("det(A) =")[0] == int(self.A.det())

    def test_the_rules_that_hold_and_those_that_do_not(self, chapter):
        A, B = self.A, sp.Matrix([[2, 0, 0], [1, 1, 0], [4, 5, 3]])
        assert same(chapter.value("det(A @ B)"), [(A * B).det()])
        assert same(chapter.value("det(B @ A)"), [(A * B).det()])
        assert same(chapter.line("det(2 * A) ="), [(2 * A).det()])
        assert same(chapter.line("2 * det(A) ="), [2 * A.det()])
        assert same(chapter.line("det(A + B) ="), [(A + B).det()])
        assert same(chapter.line("det(A) + det(B) ="), [A.det() + B.det()])

    def test_cramers_rule(self, chapter):
        x = self.A.solve(sp.Matrix([8, 3, 11]))
        assert same(chapter.table("det Aj", 3)[:, -1], list(x))

    def test_the_field(self, chapter):
        assert chapter.says("(10, 10), (70, 20), (80, 60), (40, 40) and (20, 70)")
        field = sp.Polygon((10, 10), (70, 20), (80, 60), (40, 40), (20, 70))
        assert same(chapter.value("area"), [field.area])

    def test_the_answers_on_paper(self, chapter):
        assert chapter.says("corners (1, 1), (4, 2) and (2, 5)")
        assert chapter.says(f"so it is {sp.Triangle((1, 1), (4, 2), (2, 5)).area}")
        A = sp.Matrix([[5, 1, 2], [0, 1, 3], [0, 0, 1]])
        assert chapter.says(f"(2) {(2 * A).det()} and {(A.T * A.inv()).det()}.")
        k = sp.Symbol("k")
        low, high = sp.solve(sp.Matrix([[k, 2], [8, k]]).det())
        assert chapter.says(f"for k = {high} and k = {low}")
