"""Reading a passage of the book: are its equations true, and is each number accounted for?"""

import re
from typing import Any, NamedTuple

import numpy as np
import sympy as sp

from tests.chapters.formulas import NUMBER, split_outside_brackets, value_of

_BETWEEN_CLAUSES = r"\\q?quad|\\text\{[^}]*\}|\\\\|,(?!\d{3}(?!\d))|[;:⇒]|\.\s*$|\.(?=\s)"
_RELATION = r"[=≈≠<>≤≥→]|\\xrightarrow(?:\[[^\]]*\])?\{[^}]*\}"
_LITERAL = re.compile(
    rf"\[[^\[\]]*\]|\((?:[^()]|\([^()]*\))*\)|(?<![\w.])-?{NUMBER}(?:/\d+(?![\d.]))?"
)
_NO_QUANTITY = (
    r"`[^`]*`|\[[^\]]*\]\([\w.#-]+\)|^ *\d+\. |^    .*|[Qq]uestions? \d+|\d+ ?× ?\d+(?![\d.^])"
)


class Side(NamedTuple):
    """What stands on one side of a relation."""

    text: str
    value: Any

    @property
    def is_closed(self):
        return self.value is not None and not self.value.free_symbols

    @property
    def is_bare(self):
        return bool(_LITERAL.fullmatch(self.text))

    @property
    def slack(self):
        """Half a unit in the last decimal that is written."""
        units = []
        for digits, exponent in re.findall(r"\.(\d+)(?:e([-+]?\d+))?", self.text):
            units.append(10.0 ** (int(exponent or 0) - len(digits)))
        if power := re.fullmatch(r"[-\d.]+ ?[·×] ?10\^\{?(-?\d+)\}?", self.text):
            return 0.5001 * min(units, default=1) * 10.0 ** int(power[1])
        return 0.5001 * min(units, default=0) / (100 if self.text.endswith("%") else 1)


def side_of(text):
    return Side(text.strip(), value_of(text))


def as_sympy(value):
    if isinstance(value, np.ndarray | list | tuple):
        return sp.ImmutableMatrix(value)
    return value.as_immutable() if isinstance(value, sp.MatrixBase) else sp.sympify(value)


def entries(value):
    return list(value) if value.is_Matrix else [value]


def are_equal(a, b, slack=0.0):
    shapes = {getattr(a, "shape", (1, 1)), getattr(b, "shape", (1, 1))}
    if len(shapes) > 1:  # The zero vector is written 0.
        return (a == 0 and b.is_zero_matrix) or (b == 0 and a.is_zero_matrix)
    return all(_is_zero(x - y, slack or 1e-12 * _size(x)) for x, y in zip(entries(a), entries(b)))


def _size(x):
    return 1 if x.free_symbols else abs(complex(x))


def _is_zero(x, slack):
    if not x.free_symbols:
        return x == 0 or abs(complex(x.evalf(30))) <= max(slack, 1e-100)
    letters = sorted(x.free_symbols, key=str)
    values = [
        x.subs({s: sp.Rational(k + 7 * j, 11) for j, s in enumerate(letters)}) for k in (13, 30)
    ]
    return all(value.is_finite and abs(complex(value.evalf(30))) < 1e-20 for value in values)


def after_row_operations(A, arrow):
    """In R_2 - 2R_1, the row that is named first is the one that changes."""
    A = A.as_mutable()
    rows = sp.symbols(f"R1:{A.rows + 1}")
    for step in ",".join(re.findall(r"[\[{]([^\]}]*)", arrow)[::-1]).split(","):
        named = [int(n) - 1 for n in re.findall(r"R_(\d)", step)]
        if "↔" in step:
            A.row_swap(*named)
        else:
            A[named[0], :] = sp.Matrix([[value_of(step).diff(row) for row in rows]]) * A
    return A


def _look_like_one_polynomial(a, b):
    """Then the equation multiplies out or factorizes, and is not one to solve."""
    if a.is_Matrix or b.is_Matrix or len(a.free_symbols) != 1 or a.free_symbols != b.free_symbols:
        return False
    return a.is_polynomial() and b.is_polynomial() and sp.degree(a) == sp.degree(b) >= 2


def holds(left, relation, right):
    """True or False, or None if the two sides alone cannot decide it."""
    a, b = left.value, right.value
    if a is None or b is None:
        return None
    if "R_" in relation:
        return a.is_Matrix and are_equal(after_row_operations(a, relation), b)
    if not (left.is_closed and right.is_closed):  # An identity, or else a condition.
        if relation == "=" and _look_like_one_polynomial(a, b):
            return are_equal(a, b)
        return (relation == "=" and are_equal(a, b)) or None
    if relation == "→":
        is_reduction = a.is_Matrix and b.is_Matrix and a.cols > 1
        return a.rref()[0] == b.rref()[0] if is_reduction else None
    if left.is_bare and right.is_bare and relation == "=" and not are_equal(a, b):
        return None  # Such as 0 = 1, in a system with no solution.
    if relation in "=≠":
        return bool(are_equal(a, b)) == (relation == "=")
    if relation == "≈":
        slack = right.slack or (0.005 if right.text.endswith("%") else 0.5001)
        return are_equal(a, b, slack * (np.pi / 180 if right.text.endswith("°") else 1))
    if relation in "<>≤≥":
        return bool({"<": a < b, ">": a > b, "≤": a <= b, "≥": a >= b}[relation])
    return None


class Reading:
    """A text's `false` equations, the sides that a true one vouches for, and the other sides."""

    def __init__(self, text):
        self.false, self.vouched, self.others = [], [], []
        pieces = re.split(r"\$\$?([^$]+)\$\$?", re.sub(r"`[^`]*`", "", text))
        for formula in pieces[1::2]:
            formula = re.sub(r"\\(begin|end)\{\w+\}|&", " ", " ".join(formula.split()))
            formula = re.sub(r"(?:\\\\|\\q?quad) *(?=[=≈→]|\\xright)", "", formula)
            for clause in split_outside_brackets(formula.replace("\\%", "%"), _BETWEEN_CLAUSES)[
                ::2
            ]:
                self._read_chain(split_outside_brackets(clause, _RELATION))
        words = re.sub(_NO_QUANTITY, " ", " $ ".join(pieces[::2]), flags=re.MULTILINE)
        self.others += literals_in(" ".join(words.split()))

    def _read_chain(self, pieces):
        sides, vouched = [side_of(text) for text in pieces[::2]], set()
        for i, relation in enumerate(pieces[1::2]):
            verdict = holds(sides[i], relation, sides[i + 1])
            if verdict is False:
                self.false.append(f"{sides[i].text} {relation} {sides[i + 1].text}")
            elif verdict and relation not in "≠<>≤≥":
                vouched |= {i, i + 1}
        for i, side in enumerate(sides):
            (self.vouched if i in vouched else self.others).append(side)

    def lacks(self, values):
        """Those of the values that the text does not give."""
        sides = [*self.vouched, *self.others]
        sides += [literal for side in sides for literal in literals_in(side.text, deep=True)]
        return [value for value in values if not any(_gives(side, value) for side in sides)]

    def unaccounted(self, values, printed=()):
        """What the text gives, although neither the values nor a true equation account for it."""
        vouched = [part for side in self.vouched for part in (side, *literals_in(side.text))]
        values = [*values, *(side.value for side in vouched if side.value is not None)]
        numbers = {x for value in values for x in entries(value) if x.is_number} | set(printed)
        sizes = np.array([abs(complex(x)) for x in numbers])

        def is_known(side):
            return any(_gives(side, value) for value in values)

        def is_accounted_for(literal):
            if literal.value.is_Matrix:
                is_plain = set(literal.value) <= {0, 1} and literal.value.cols == 1
                is_printed = printed and all(is_among(x, literal.slack) for x in literal.value)
                return is_plain or is_printed or is_known(literal)
            return abs(literal.value) in (0, 1, 2, 3) or is_among(literal.value, literal.slack)

        def is_among(x, slack):
            size = abs(complex(x))
            return any(abs(sizes - size) <= (slack or 1e-12 * size))

        left = [
            each for side in self.others if not is_known(side) for each in literals_in(side.text)
        ]
        return sorted({literal.text for literal in left if not is_accounted_for(literal)})


def _gives(side, value):
    if side.value is None or side.value.free_symbols != value.free_symbols:
        return False
    if side.value.is_Matrix != value.is_Matrix and side.value == 0:
        return bool(value.is_zero_matrix)
    return are_equal(side.value, value, side.slack)


def literals_in(text, deep=False):
    """The matrices, vectors and numbers. If `deep`, also those that have letters in them."""
    found = []
    for literal in _LITERAL.findall(re.sub(r"_(\{[^}]*\}|\d)", "", text) if not deep else text):
        side = side_of(literal)
        is_whole = side.value is not None and (side.value.is_Matrix or literal[0] not in "([")
        if is_whole and (deep or side.is_closed):
            found.append(side)
        elif literal[0] in "([":
            found += literals_in(literal[1:-1], deep)
    return found
