from fractions import Fraction as F
from random import Random

import pytest
import sympy

from fromscratch import Matrix, Vector
from fromscratch.notation import writer
from fromscratch.notation.polynomial import Polynomial
from fromscratch.notation.reader import read_formula, read_matrix, read_named, read_number
from fromscratch.notation.surd import I, Surd, sqrt
from tests.support import refused

k = Polynomial([0, 1], "k")
A = Matrix([[1, -2], [F(3, 4), F(1, 2)]])


@pytest.mark.parametrize(
    "text",
    [
        "1 -2; 3/4 0.5",
        " 1\t-2 \r\n 3 / 4   .5 ;",
        "[[1, -2], [0.75, 5e-1]]",
        "[[1,-2],[3/4,1/2]]",
        "(1, -2) (3/4, 1/2)",
        "(1, -2) | (3/4, 1/2)",
        "|1 -2|\n|3/4 1/2|",
        "Matrix([[1, -2], [0.75, 0.5]])",
        "+1\N{NO-BREAK SPACE}\N{MINUS SIGN}2; \u00be \u00bd",
        "1 \N{EN DASH}2; 3\N{FRACTION SLASH}4 0.5",
        "1/4 [4 -8; 3 2]",
        "(1/4) * [[4, -8], [3, 2]]",
        "[4 -8; 3 2] / 4",
        "1, - 2; 3/4, 1/2",
        "1 -(2); 3/4 1/2",
        "-(1/4)[-4 8; -3 -2]",
        "1 4/-2; 3/4 1/2",
        "[1 3/4; -2 1/2]'",
        "[1 3/4; -2 1/2]^T",
        "[1; 3/4], [-2; 1/2]",
        "1/4 [4 -8]\n[3 2]",
        "[4 -8] [3 2] / 4",
        "[1 -2; 75% 1/2",
        "1 2/-1; 3/2\N{SUPERSCRIPT TWO} 2^-1",
        r"$\frac{1}{4}\begin{pmatrix}4&-8\\3&2\end{pmatrix}$",
    ],
)
def test_ways_of_typing_one_matrix(text):
    assert read_matrix(text)[:2] == (A, None)


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("k 2; 8 k", [[k, 2], [8, k]]),
        ("k-1 2k; k^2 -k/2", [[k - 1, 2 * k], [k * k, -k / 2]]),
        ("k - 1, 2 k; (k + 1)(k - 1), 1/2 k", [[k - 1, 2 * k], [k * k - 1, k / 2]]),
        ("sqrt(5) √5 1/√2 (1 + 2 √5)/2", [[sqrt(5), sqrt(5), sqrt(2) / 2, sqrt(5) + F(1, 2)]]),
        ("√2/2 √3/3 √2/3 -2√5/3", [[sqrt(2) / 2, sqrt(3) / 3, sqrt(2) / 3, -2 * sqrt(5) / 3]]),
        ("sqrt3/2 √(2/3) √6/√2", [[sqrt(3) / 2, sqrt(6) / 3, sqrt(3)]]),
        ("2 + i 1; 1 -i", [[2 + I, 1], [1, -I]]),
        ("2 - i", [[2 - I]]),
        ("(1 i)", [[1, I]]),
        ("1/√2 [1 1; 1 -1]", Matrix([[1, 1], [1, -1]]) / sqrt(2)),
        ("2 (-1) (-2)", [[2, -1, -2]]),
        ("1,2,3", [[1, 2, 3]]),
        ("(1 ± √5)/2, √-4", [[(1 + sqrt(5)) / 2, (1 - sqrt(5)) / 2, 2 * I]]),
        ("\N{GREEK SMALL LETTER LAMDA} lambda", [[Polynomial([0, 1], "lambda")] * 2]),
    ],
)
def test_roots_and_letters(text, rows):
    assert read_matrix(text).matrix == Matrix(rows)


def test_it_says_whether_there_were_decimals():
    texts = "1 1/2 √2", "1 0.5", "1e-3", "sqrt(2.0)"
    assert [read_matrix(text).has_decimals for text in texts] == [False, True, True, True]


def test_where_one_number_is_expected_gaps_part_nothing():
    texts = "- 3", "3 / 4", "1/-2", "50%", "1 - 2", "2 + 3 i", "2 √5", "-2^2"
    values = [-3, F(3, 4), F(-1, 2), F(1, 2), -1, 2 + 3 * I, 2 * sqrt(5), -4]
    assert list(map(read_number, texts)) == values
    for text in ("1,5", "1 -2", "1 1/2"):
        with refused(ValueError, "more than one number"):
            read_number(text)


def test_formulas():
    assert list(map(read_formula("3*2^n - (-1)^n"), range(4))) == [2, 7, 11, 25]
    assert read_formula("2^(n-1) (1, n) + (0, 1)/3^n")(2) == Vector(2, F(37, 9))
    assert read_formula("[1 k; 0 2\N{SUPERSCRIPT TWO}]", "k")(5) == Matrix([[1, 5], [0, 4]])
    for text, phrase in (("2^m", "'m' is not"), ("2^2n", "two ways"), ("1/2n", "two ways")):
        with refused(ValueError, phrase):
            read_formula(text)


@pytest.mark.parametrize(
    "text",
    [
        "P = [1 1; 0 1], D = [2 0; 0 3]",
        "P = 1 1; 0 1\nD = 2 0; 0 3",
        "P=[1 1; 0 1] D=[2 0; 0 3]",
        writer.text({"P": Matrix([[1, 1], [0, 1]]), "D": Matrix([[2, 0], [0, 3]])}),
        writer.latex({"P": Matrix([[1, 1], [0, 1]]), "D": Matrix([[2, 0], [0, 3]])}),
    ],
)
def test_named_matrices(text):
    named = [(name, block.rows) for name, block in read_named(text, "it")]
    assert named == [("P", [[1, 1], [0, 1]]), ("D", [[2, 0], [0, 3]])]


def any_number(random):
    def fraction():
        return F(random.randint(-12, 12), random.choice([1, 1, 2, 7]))

    def surd():
        return sum(fraction() * sqrt(random.choice([1, -1, 2, -3, 20])) for _ in range(2))

    kind = random.choice([fraction, surd])
    return random.choice([kind(), kind(), kind() * k, kind() * k * k + kind() * k + kind()])


@pytest.mark.parametrize("shape", [(1, 1), (1, 3), (3, 1), (2, 3)])
def test_what_is_written_is_read_back(shape):
    random, (m, n) = Random(sum(shape)), shape
    for _ in range(15):
        A = Matrix([any_number(random) for _ in range(n)] for _ in range(m))
        bar = random.choice([None, n - 1]) or None
        for write in (writer.text, writer.one_line, writer.latex):
            assert read_matrix(write(A, bar)) == (A, bar, False), write(A, bar)
        assert read_matrix(writer.text(A[0])).matrix[0] == A[0]


def any_expression(random, depth):
    """Text that SymPy reads too. Some brackets are left out, to test which sign binds first."""
    if not depth:
        return random.choice(["2", "3", "7", "0.25", "i", "sqrt(2)", "sqrt(12)", "sqrt(-3)"])
    a, b = (any_expression(random, random.randrange(depth)) for _ in "ab")
    forms = "{a}+{b}", "{a}-{b}", "{a}*{b}", "({a})*({b})", "({a})/({b})", "-{a}", "({a})^-2"
    return random.choice([*forms, "{a}*5^2", "{a}*({b})/7"]).format(a=a, b=b)


def test_arithmetic_agrees_with_sympy():
    random = Random(0)
    for _ in range(40):
        text = any_expression(random, 3)
        expected = sympy.sympify(text.replace("i", "I"), rational=True)
        try:
            x = read_number(text)
        except ValueError as error:
            assert "divides by 0" in str(error) or "two ways" in str(error), text  # noqa: PT017
            continue
        terms = x.terms if isinstance(x, Surd) else {1: x}
        assert abs((sum(c * sympy.sqrt(n) for n, c in terms.items()) - expected).n(40)) < 1e-30


@pytest.mark.parametrize(
    "text",
    [
        *("1 - 2", "(1 - 2)", "[3 1 - 2]", "k - 1 2; 3 k", "1 + 2 k", "1/2k", "1/2i", "1/2(k+1)"),
        *("1/2√3", "√2k", "2^3k", "1/2/3", "(1)(2)", "2, 2 - 1"),
    ],
)
def test_two_readings(text):
    with refused(ValueError, "can be read in two ways"):
        read_matrix(text)


@pytest.mark.parametrize(
    ("text", "phrase"),
    [
        ("1,5 2", "'1,5' could be one number or two"),
        ("1,5, 2,5", "could be one number or two"),
        ("1,5 k", "'1,5' could be one number or two"),
        ("2e", "'e' is not a number"),
        ("1.2.3", "'1.2.3' is not a number"),
        ("3/", "'3/' is not a number"),
        ("O 2", "'O' is not a number"),
        ("k 1; 1 t", "only one letter"),
        ("1/k", "no polynomial"),
        ("sqrt(k)", "under a root"),
        ("sqrt(1+2", "not closed"),
        ("1 (2 3", "not closed"),
        ("2^0.5", "whole number"),
        ("[1 2; 3 4] | [5; 6]", "neither a row of numbers nor of vectors"),
        (r"2\frac{1}{2}", "LaTeX"),
        ("1\u00bd", "one fraction"),
        ("1/00", "not a number"),
        ("nan", "not a number"),
        ("__import__('os')", "not a number"),
        ("1 | 2 3; 4 5 | 6", "the bar stands after 1 number in one row and after 2"),
        ("1 | 2 | 3", "more than one bar"),
        ("[]", "no numbers"),
        ("1e1001", "at most 1,000 digits"),
        pytest.param("9" * 5000, "at most 1,000 digits", id="a long number"),
        ("2^1001", "1,000 at most"),
        ("(9^999)^999", "over 1,000 digits"),
        ("(k+1)^999", "more arithmetic than the limit"),
        ("sqrt(1e15)", "15 digits at most"),
        pytest.param("(" * 5000, "deep", id="brackets"),
        pytest.param("√" * 5000 + "2", "deep", id="roots"),
        pytest.param("2^" * 5000 + "2", "deep", id="powers"),
        pytest.param("1" + " " * 100_000, "100,000 characters", id="a long text"),
    ],
)
def test_refusals(text, phrase):
    with refused(ValueError, phrase):
        read_matrix(text)
