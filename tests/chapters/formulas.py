"""A formula of the book as SymPy values. This shares no code with the library's reader."""

import re

import sympy as sp

NUMBER = r"\d+(?:(?:\{,\}|,)\d{3}(?!\d))*(?:\.\d+)?(?:e[-+]?\d+)?"
_TOKEN = re.compile(rf"({NUMBER})|\\[a-zA-Z]+|[^\W\d_](?:_(?:\{{[^}}]*\}}|\w))?'*|\S")
_CLOSING = {"(": ")", "{": "}", "|": "|", "‖": "‖"}
_CONSTANTS = {"i": sp.I, "π": sp.pi, "e": sp.E}
_FUNCTIONS = {
    "√": sp.sqrt,
    r"\sqrt": sp.sqrt,
    r"\det": sp.det,
    r"\cos": sp.cos,
    r"\sin": sp.sin,
    r"\ln": sp.log,
    r"\log": sp.log,
}


class UnreadableError(Exception):
    pass


def value_of(text):
    """A number, an expression or a matrix. A vector is a column. None if it cannot be read."""
    text = re.sub(r"\\left|\\right|\\[,;! ]", " ", text).replace("\N{MINUS SIGN}", "-")
    try:
        parser = _Parser(text)
        value = parser.sum()
        return None if parser.tokens else value
    except (UnreadableError, TypeError, ValueError, AttributeError, IndexError):
        return None


def split_outside_brackets(text, pattern):
    """The pieces, with each separator between them."""
    pieces, depth, start, at, separator = [], 0, 0, 0, re.compile(pattern)
    while at < len(text):
        if depth == 0 and (found := separator.match(text, at)) and found[0]:
            pieces += [text[start:at], found[0]]
            start = at = found.end()
        else:
            depth += (text[at] in "([{") - (text[at] in ")]}")
            at += 1
    return [*pieces, text[start:]]


def _matrix(text):
    rows = []
    for row in text.split(";"):
        entries = []
        for side in row.split("|"):
            by_commas = split_outside_brackets(side, ",")
            joined = re.sub(r" ([-+]) ", r"\1", side.strip())
            entries += (
                by_commas if len(by_commas) > 1 else split_outside_brackets(joined, r"\s+")
            )[::2]
        rows.append(
            [value_of(entry.replace("sqrt(", "√(").replace("\\√", "√")) for entry in entries]
        )
    if not all(isinstance(x, sp.Expr) and not x.is_Matrix for row in rows for x in row):
        raise UnreadableError
    return sp.ImmutableMatrix(rows)


class _Parser:
    def __init__(self, text):
        self.tokens, self.open = [], []
        for i, piece in enumerate(re.split(r"\[([^\[\]]*)\]", text)):
            self.tokens += [_matrix(piece)] if i % 2 else [t[0] for t in _TOKEN.finditer(piece)]

    def sees(self, *signs):
        return bool(self.tokens) and isinstance(self.tokens[0], str) and self.tokens[0] in signs

    def takes(self, *signs):
        return self.sees(*signs) and self.tokens.pop(0)

    def sum(self):
        value = self.product()
        while sign := self.takes("+", "-"):
            value = value + self.product() if sign == "+" else value - self.product()
        return value

    def product(self):
        value = self.signed()
        while self.tokens and not self.sees("+", "-", ",", ")", "}", *self.open[-1:]):
            sign = self.takes("/", "·", "*", "×", r"\cdot", r"\times")
            other = self.signed()
            if sign == "/":
                value /= other
            elif sign and value.is_Matrix and other.is_Matrix and value.cols == other.cols == 1:
                value = value.cross(other) if sign in ("×", r"\times") else value.dot(other)
            else:
                value *= other
        return value

    def signed(self):
        return -self.signed() if self.takes("-") else self.power()

    def power(self):
        value = self.atom()
        while self.takes("^"):
            value = value.T if self.takes("T") else value ** self.atom()
        if sign := self.takes("°", "%", "!"):
            return {"°": value * sp.pi / 180, "%": value / 100, "!": sp.factorial(value)}[sign]
        return value

    def atom(self):
        token = self.tokens.pop(0)
        if not isinstance(token, str):
            return token
        if token[0].isdecimal():
            return sp.Rational(re.sub("[{,}]", "", token))
        if token in _CLOSING:
            return self.bracket(token)
        if token in (r"\frac", r"\tfrac", r"\dfrac"):
            return self.atom() / self.atom()
        if token in _FUNCTIONS:
            return _FUNCTIONS[token](
                self.atom() if "sqrt" in token or token == "√" else self.argument()
            )
        if token[0].isalpha() and token[0] not in "ℝℂ":
            return _CONSTANTS.get(token) or sp.Symbol(re.sub("[_{}]", "", token))
        raise UnreadableError

    def argument(self):
        return self.atom() if self.sees("(") else self.power()

    def bracket(self, opening):
        self.open.append(_CLOSING[opening])
        values = [self.sum()]
        while self.takes(","):
            values.append(self.sum())
        if not self.takes(self.open.pop()):
            raise UnreadableError
        if len(values) > 1 and any(value.is_Matrix for value in values):
            raise UnreadableError
        value = sp.ImmutableMatrix(values) if len(values) > 1 else values[0]
        return value if opening in "({" else value.norm() if opening == "‖" else abs(value)
