from fractions import Fraction as F

import pytest

from fromscratch import Matrix, Vector
from fromscratch.notation.polynomial import Polynomial
from fromscratch.notation.prose import prose_latex
from fromscratch.notation.setting import HTML
from fromscratch.notation.surd import I, sqrt
from fromscratch.notation.writer import SetOf, combination, factor, latex, one_line, text
from tests.support import refused

k = Polynomial([0, 1], "k")


@pytest.mark.parametrize(
    ("value", "as_text", "as_latex"),
    [
        (F(-3, 2), "-3/2", r"-\frac{3}{2}"),
        (2.5e-7, "2.5e-07", r"2.5 \times 10^{-7}"),
        (-float("inf"), "-inf", r"-\infty"),
        (1 - 2j, "1 - 2i", "1 - 2i"),
        ((1 + sqrt(5)) / 2, "(1 + sqrt(5))/2", r"\frac{1 + \sqrt{5}}{2}"),
        (-3 / sqrt(5), "-3sqrt(5)/5", r"-\frac{3\sqrt{5}}{5}"),
        (k**12 - k / 2, "k^12 - k/2", r"k^{12} - \frac{k}{2}"),
        (Vector(1, I), "(1, i)", r"\begin{bmatrix} 1 \\ i \end{bmatrix}"),
        ((1, F(1, 2)), "(1, 1/2)", r"\left(1, \frac{1}{2}\right)"),
        (SetOf([2, -2]), "{2, -2}", r"\left\{2, -2\right\}"),
        ({"x1": 2, "theta": 3}, "x1 = 2, theta = 3", r"x_{1} = 2, \quad \theta = 3"),
    ],
)
def test_values(value, as_text, as_latex):
    assert (text(value), latex(value)) == (as_text, as_latex)


def test_a_notebook_shows_what_the_writer_gives():
    for value in (sqrt(5), k / 2, Vector(1 / sqrt(2), F(-1, 2)), Matrix([[k, 1e-9]])):
        assert value._repr_latex_() == f"${latex(value)}$"


def test_a_matrix_with_a_bar():
    A = Matrix([[k - 1, 2], [3, sqrt(2)]])
    assert text(A, 1) == "[k - 1  |        2]\n[    3  |  sqrt(2)]"
    assert one_line(A, 1) == "k-1 | 2; 3 | sqrt(2)"
    assert latex(A, 1) == (r"\left[\begin{array}{r|r} k - 1 & 2 \\ 3 & \sqrt{2} \end{array}\right]")


@pytest.mark.parametrize(
    ("formula", "expected"),
    [
        ("sqrt(10 + 2sqrt(5))", r"\sqrt{10 + 2\sqrt{5}}"),
        ("(1, 2)/sqrt(5)", r"\frac{\left(1, 2\right)}{\sqrt{5}}"),
        ("(a + b) / 2", r"\left(a + b\right) / 2"),
        ("A = U Sigma V^T", r"A = U \Sigma V^{T}"),
        ("sigma1^2 != 0", r"\sigma _{1}^{2} \neq 0"),
        ("k = +-4 or k = 0", r"k = \pm 4\ \mathrm{or}\ k = 0"),
        ("det A = ad - bc", r"\mathrm{det}\ A = ad - bc"),
        ("M[1,2] * A^-1", r"M_{1,2} \cdot A^{-1}"),
        ("2^(n - 1)", "2^{n - 1}"),
        ("|u1| = v . u", r"|u_{1}| = v \cdot u"),
        ("A =", "A ="),
        ("(a", r"\left(a\right."),
    ],
)
def test_formulas(formula, expected):
    assert latex(formula) == expected


def test_html_nests_and_escapes():
    assert HTML.formula("1/sqrt(2) < 1") == (
        '<span class="fraction"><span>1</span><span>√<span class="root">2</span></span></span>'
        " &lt; 1"
    )


def test_a_sum_is_bracketed_where_it_is_multiplied():
    terms = [(1 - k, "R1"), (-I, "R3"), (-(1 + sqrt(5)) / 2, "R4"), (0, "R5"), (-1 + I, "")]
    assert combination("R2", terms) == "R2 + (1 - k) R1 - i R3 + (-1 - sqrt(5))/2 R4 - 1 + i"
    values = [2, 0.5, k, sqrt(2), -2, F(1, 2), 1e-9, 2 * k, k**2, 1 + I]
    assert " ".join(map(factor, values)) == "2 0.5 k sqrt(2) (-2) (1/2) (1e-09) (2k) (k^2) (1 + i)"


@pytest.mark.parametrize(
    ("prose", "cells"),
    [
        ("[a b; c d]", r"a & b \\ c & d"),
        ("[1 -2 3]", "1 & -2 & 3"),
        ("[x_1; x_2]", r"x_{1} \\ x_{2}"),
        ("[2 - λ 1; 1 2-λ]", r"2 - λ & 1 \\ 1 & 2-λ"),
        (r"[\cos θ, -\sin θ; 0, 1]", r"\cos θ & -\sin θ \\ 0 & 1"),
        (r"[1/√2; \frac{a + b}{2}]", r"\frac{1}{\sqrt{2}} \\[3pt] \frac{a + b}{2}"),
    ],
)
def test_matrices_in_prose(prose, cells):
    assert prose_latex(f"A = {prose}^T") == rf"A = \begin{{bmatrix}} {cells} \end{{bmatrix}}^T"


def test_what_prose_keeps_and_refuses():
    for kept in ("[0, 1]", "[0, 1) ∪ (2, 3]", "[A | b]", "[v]_B", r"\sqrt[3]{x}", r"[a\;b]", "[]"):  # noqa: RUF001
        assert prose_latex(kept) == kept
    assert prose_latex(r"\xrightarrow[R_2 ↔ R_3]{R_1}") == r"\xrightarrow[R_2 ↔ R_3]{R_1}"
    assert prose_latex("[1 2 | 3; 4 5 | 6]") == latex(Matrix([[1, 2, 3], [4, 5, 6]]), bar=2)
    with refused(ValueError, "[1 2; 3]", "same length"):
        prose_latex("[1 2; 3]")


def test_a_complex_float_is_written_as_on_paper():
    assert [text(z) for z in (2 - 1j, 2 + 1j, 2 + 3j, -1j)] == [
        "2 - i",
        "2 + i",
        "2 + 3i",
        "-i",
    ]
