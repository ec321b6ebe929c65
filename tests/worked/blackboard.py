"""Reading worked steps back with SymPy, from their printed text alone."""

import re

import sympy

from fromscratch.notation.reader import read_matrix

k = sympy.Symbol("k")
_NAMES = {"i": sympy.I, "k": k, "sqrt": sympy.sqrt}


def typed(text):
    return read_matrix(text).matrix


def value(text):
    """The number or expression. lambda is called L."""
    python = re.sub(r"(?<=[\d)])(?=[a-df-z(])|(?<=[\dkia)]) (?=[\w(])", "*", str(text)).replace(
        "lambda", "L"
    )
    return sympy.parse_expr(python.replace("^", "**"), dict(_NAMES))


def symbolic(rows):
    return sympy.Matrix([[value(x) for x in row] for row in rows])


def grid_after(words, worked):
    """The matrix of the line that starts with these words, with any names filled in."""
    [line] = [line for line in worked.lines if line.text.startswith(words)]
    names = re.findall(r"^(lambda\d) = (.*)", str(worked), re.M)
    M = symbolic(line.pieces[-1].cells)
    return M.subs({value(name): value(formula) for name, formula in names}).evalf(60)


def is_zero(M, worked=""):
    """To 25 digits, or to 3 if the steps are in decimals."""
    in_decimals = re.search(r"\d\.\d", str(worked))
    return all(abs(sympy.N(x, 40)) < (1e-3 if in_decimals else 1e-25) for x in M)


def assert_arithmetic_is_true(worked):
    """In a line such as x = 2 * 3 = 6, all the sides that hold only numbers are equal."""
    for line in worked.lines:
        sides = re.split(" [=~] ", line.text)
        numeric = [s for s in sides if re.fullmatch(r"(sqrt|lambda\b|[-+*/^()\d. ik])+", s)]
        if line.pieces[0].is_mathematics and len(numeric) > 1 and "+-" not in line.text:
            first, *others = (value(s).subs({k: 3, "L": 7}) for s in numeric if s != "lambda")
            assert is_zero([(first - x) / (1 + abs(first)) for x in others], line.text), line.text
