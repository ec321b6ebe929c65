"""Chapters 22 to 24: what they print and what their prose claims, checked with SymPy and NumPy."""

import numpy as np
import pytest
import sympy as sp

from tests.chapters.exact import same
from tests.chapters.reading import Chapter, numbers_in

COUSIN = sp.Matrix([[1, 2], [1, 0]])


class TestDiagonalization:
    @pytest.fixture
    def chapter(self, chapter_run):
        return Chapter("22_diagonalization", chapter_run)

    def test_the_cousin(self, chapter):
        P, D = COUSIN.diagonalize(sort=True)
        assert chapter.says("A = [1 2; 1 0] sends")
        assert same(chapter.value("coefficients"), COUSIN.charpoly().all_coeffs())
        assert same(chapter.value("P"), P)
        assert same(chapter.value("D"), D)
        assert same(np.vstack(chapter.values("eigenvector")), P.T)
        for name in ("PD^10P^-1", "A^10"):
            assert same(chapter.value(name), (COUSIN**10))

    def test_ten_steps_from_the_eigenvectors(self, chapter):
        assert chapter.says("v_1 = (2, 1) and v_2 = (-1, 1), and the start (1, 0) is (v_1 - v_2)/3")
        assert chapter.says(f"(2^{{10}} - (-1)^{{10}})/3 = {(COUSIN**10)[1, 0]}.")

    def test_fibonacci(self, chapter):
        last = [chapter.value(name)[0] for name in ("k", "F", "by the formula", "next / this")]
        shown = [*chapter.table("by the formula", 5), last]
        for (k, _, rounded, ratio), row in zip(shown, chapter.variables["rows"], strict=True):
            this, following = (int(sp.fibonacci(int(k) + i)) for i in (0, 1))
            assert str(this) in chapter.output.split()
            assert row["by the formula"] == pytest.approx(this, rel=1e-8)
            assert rounded == float(f"{this:.6g}")
            assert ratio == pytest.approx(following / this, abs=1e-6)
        assert chapter.says(f"Number 100 is {int(sp.fibonacci(100)):,}.")

    def test_the_start_is_the_difference_of_the_eigenvectors(self, chapter):
        assert chapter.says(r"which is their difference divided by \sqrt{5}")
        phi, psi = (1 + sp.sqrt(5)) / 2, (1 - sp.sqrt(5)) / 2
        for value in (phi, psi):
            assert sp.expand(value**2 - value - 1) == 0
            assert chapter.says(f"≈ {float(value):.3f}")
        assert (phi - psi) / sp.sqrt(5) == 1

    def test_the_two_powers_differ(self, chapter):
        fibonacci = np.array([[1, 1], [1, 0]])
        assert (chapter.table("fibonacci ** 10 =", 2) == fibonacci**10).all()
        true_power = np.linalg.matrix_power(fibonacci, 10)
        assert (chapter.table("matrix_power(fibonacci, 10) =", 2) == true_power).all()

    def test_both_ways_to_fail_are_shown(self, chapter):
        [(value, algebraic, basis)] = sp.Matrix([[1, 1], [0, 1]]).eigenvects()
        assert same(chapter.values("eigenvalues")[0], [value] * algebraic)
        assert same(chapter.value("for the shear"), sp.Matrix.hstack(*basis))
        _, shear, turn = " ".join(chapter.output.split()).split("diagonalize says:")
        assert "too few eigenvectors" in shear
        assert "complex" in turn

    def test_the_answers_on_paper(self, chapter):
        assert chapter.says("Diagonalize [4 -2; 1 1]")
        assert chapter.says("roots 2 and 3, with the eigenvectors (1, 1) and (2, 1)")
        assert chapter.says("P = [1 2; 1 1] and D = [2 0; 0 3]")
        P, D = sp.Matrix([[4, -2], [1, 1]]).diagonalize(sort=True)
        assert (P.T.tolist(), D) == ([[1, 1], [2, 1]], sp.diag(2, 3))
        assert chapter.says("[2 0 0; 0 2 1; 0 0 3] diagonalizable")
        assert sp.Matrix([[2, 0, 0], [0, 2, 1], [0, 0, 3]]).is_diagonalizable()


class TestMarkovChains:
    PERCENT = ((80, 20, 20), (10, 70, 30), (10, 10, 50))
    P = sp.Matrix(PERCENT) / 100

    @pytest.fixture
    def chapter(self, chapter_run):
        return Chapter("23_markov_chains", chapter_run)

    def test_day_by_day(self, chapter):
        for row in self.PERCENT:
            assert chapter.says("| {}% | {}% | {}% |".format(*row))
        for day, *counts in chapter.table("day  station", 6):
            expected = self.P ** int(day) * sp.Matrix([0, 0, 600])
            assert counts == pytest.approx([float(x) for x in expected], abs=0.05)

    def test_the_formula_for_day_k(self, chapter):
        assert chapter.says("(300, 200, 100) + 0.6^k (-300, 300, 0) + 0.4^k (0, -500, 500)")
        parts = {"1": (300, 200, 100), "3/5": (-300, 300, 0), "2/5": (0, -500, 500)}
        for value, part in parts.items():
            assert self.P * sp.Matrix(part) == sp.Rational(value) * sp.Matrix(part)
        assert np.sum(list(parts.values()), axis=0).tolist() == [0, 0, 600]
        assert "steady_state(P) = (1/2, 1/3, 1/6)" in chapter.output

    def test_page_rank(self, chapter):
        links = chapter.variables["links"]
        S = np.array([[page in out or not out for out in links.values()] for page in links])
        S = S / S.sum(axis=0)
        ranks = np.linalg.solve(np.eye(6) - 0.85 * S, np.full(6, 0.15 / 6))
        counts, printed, undamped = chapter.table("links from others", 6).T
        assert printed == pytest.approx(ranks, abs=0.0005)
        assert undamped == pytest.approx(np.linalg.matrix_power(S, 2000)[:, 0], abs=0.0005)
        news, shop, game = map(list(links).index, ("news", "shop", "game"))
        assert chapter.says("Only one page links to the news, and two link to the shop")
        assert (counts[news], counts[shop], undamped[game]) == (1, 2, 1)
        assert ranks[news] > ranks[shop]

    def test_the_broken_chains_are_refused(self, chapter):
        _, traps, transposed = " ".join(chapter.output.split()).split("steady_state says:")
        assert "not unique" in traps
        assert "rows" in transposed
        assert sum(chapter.line("after a month:")[:3]) < 600

    def test_the_answers_on_paper(self, chapter):
        weather = sp.Matrix([[9, 5], [1, 5]]) / 10
        assert chapter.says(f"so {float((weather**2)[1, 1])}.")
        [q] = (weather - sp.eye(2)).nullspace()
        assert chapter.says(f"q = {tuple(q / sum(q))}")
        assert chapter.says("the columns (0, 1) and (0.5, 0.5) regular")
        assert np.linalg.matrix_power([[0, 0.5], [1, 0.5]], 2).min() > 0


class TestChangeOfBasis:
    @pytest.fixture
    def chapter(self, chapter_run):
        return Chapter("24_change_of_basis", chapter_run)

    def test_coordinates_and_similarity(self, chapter):
        B = sp.Matrix([[2, -1], [1, 1]])
        assert chapter.says(f"c = {tuple(B.solve(sp.Matrix([1, 5])))}")
        assert same(chapter.value("M"), (B.inv() * COUSIN * B))

    def test_the_polynomial(self, chapter):
        t = sp.Symbol("t")
        p = 5 + 3 * t**2 + t**3
        derivative, about_one = (
            [sp.expand(q).coeff(t, k) for k in range(4)] for q in (p.diff(t), p.subs(t, t + 1))
        )
        assert f"Dp = {tuple(derivative)}" in chapter.output
        assert f"coordinates = {tuple(about_one)}" in chapter.output
        assert chapter.says(f"value {p.subs(t, 1)} and the slope {p.diff(t).subs(t, 1)}")

    def test_the_errors_of_compression(self, chapter):
        readings = np.array(chapter.variables["readings"])
        waves = np.cos(np.pi * np.outer(np.arange(48) + 0.5, np.arange(48)) / 48)
        waves /= np.linalg.norm(waves, axis=0)
        assert np.allclose(waves.T @ waves, np.eye(48))
        weights = waves.T @ readings
        assert chapter.says("they are simply the six slowest waves")
        assert set(np.argsort(-abs(weights))[:6]) == set(range(6))
        for keep, plain, wavy in chapter.table("numbers kept", 5):
            dropped = np.where(np.argsort(np.argsort(-abs(weights))) < keep, 0, weights)
            assert wavy == pytest.approx(max(abs(waves @ dropped)), abs=0.005)
            assert plain == pytest.approx([*sorted(readings)[::-1], 0][int(keep)], abs=0.005)

    def test_six_numbers_lose_little_but_the_noise(self, chapter):
        assert chapter.says("to within half a degree, and most of what is lost is the noise")
        readings, waves = chapter.variables["readings"], chapter.variables["waves"]
        lost = np.array(readings - chapter.variables["compressed"](readings, waves, 6))
        noise = 0.3 * np.sin((np.arange(48) / 2) ** 2)
        assert max(abs(lost)) < 0.5
        assert np.corrcoef(lost, noise)[0, 1] ** 2 > 0.5

    def test_a_narrow_basis_is_worse_than_nothing(self, chapter):
        back = numbers_in(chapter.output.split("coordinate alone")[1])
        assert np.linalg.norm(np.subtract(back, [1, 1])) > np.linalg.norm([1, 1])

    def test_the_answers_on_paper(self, chapter):
        t, B = sp.Symbol("t"), sp.Matrix([[1, 1], [1, -1]])
        assert chapter.says(f"give {tuple(B.solve(sp.Matrix([3, 5])))}.")
        assert chapter.says("Are 1 + t, t + t^2 and 1 - t^2 independent")
        assert (1 + t) - (t + t**2) == 1 - t**2
        assert chapter.says("the matrix is [1 0; 0 -1]")
        assert B.inv() * sp.Matrix([[0, 1], [1, 0]]) * B == sp.diag(1, -1)
