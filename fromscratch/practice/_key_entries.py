"""Keys for answers that are right entry by entry: a number, a vector, a matrix, or yes or no."""

import re
from collections.abc import Callable, Iterable
from fractions import Fraction

from fromscratch.formatting import counted, short
from fromscratch.matrix import Matrix
from fromscratch.notation.tokens import quoted
from fromscratch.notation.writer import one_line
from fromscratch.practice import _meanings, _phrases
from fromscratch.practice._key import Key, fields, yes_or_no
from fromscratch.practice.answers import Blanks, Field, Form
from fromscratch.scalars import Scalar, exact
from fromscratch.vector import Vector
from fromscratch.worked.typeset import formula, listed, say

Value = Matrix | Vector | Scalar

_HINTS = {
    "number": "Type one number, such as -2, 0.5 or 3/4.",
    "vector": "Type the entries in order, as in 1 -2 3/4.",
    "matrix": "Type the rows with ; between them, as in 1 2; 3/4 0.",
}


class Entries(Key):
    """A number, Vector or Matrix called `name`.

    `slips` pairs the results of known slips with what to say. `test` finds a fault in an answer of
    the right shape by trying it out. With `none`, such as "no inverse", the answer may be that
    there is no such thing. Unless it `exists`, `right` is only the shape, in zeros.
    """

    values: tuple[tuple[float, ...], ...]

    def __init__(
        self,
        name: str,
        right: Value,
        slips: Iterable[tuple[Value, str]] = (),
        test: Callable[[Matrix], str | None] = lambda _: None,
        none: str | None = None,
        exists: bool = True,
    ) -> None:
        self._right, self._test, self._exists = _as_matrix(right), test, exists
        slips = list(slips)
        if not all(isinstance(each, tuple | list) for each in slips):
            raise TypeError('slips is a list of pairs: [(a wrong value, "what to say")]')
        self.slips = [(_as_matrix(value), words) for value, words in slips]
        m, n = self._right.shape
        if isinstance(right, Matrix):
            self.form = Form("matrix", m, n, _HINTS["matrix"], none)
            self.line = formula(f"{name} =", right)
            boxes = [fields(f"row {i}, column {{}}", row) for i, row in enumerate(right, start=1)]
        elif isinstance(right, Vector):
            self.form = Form("vector", 1, n, _HINTS["vector"], none)
            self.line = formula(f"{name} = {listed(right)}")
            boxes = [fields(f"{name}{{}}", right)]
        else:
            self.form = Form("number", 1, 1, _HINTS["number"], none)
            self.line = formula(f"{name} = {short(right)}")
            boxes = [(Field(name, self._right[0, 0]),)]
        self.text, self.values = one_line(self._right), tuple(map(tuple, self._right))
        self.blanks = Blanks("", tuple(boxes))
        if none:
            self.form = self.form._replace(hint=f"{self.form.hint} Or type: {none}")
            menu = yes_or_no(f"Is there {'an' if 'inverse' in none else 'a'} {none[3:]}?", exists)
            self.blanks = Blanks(f"If there is {none}, put 0 in every box.", ((menu,), *boxes))
        if none and not exists:
            self.text, self.line, self.values = none, say(f"There is {none}."), ()

    def fault(self, text: str) -> str | None:
        if self.form.none and _phrases.says_none(text):
            return "There is one: every column of A gets a pivot." if self._exists else None
        if self.form.kind == "vector" and self.form.none and _phrases.says_many(text):
            return "There are not infinitely many. That needs a free unknown, and no row 0 = c."
        answer = self._read(text)
        if answer == self._right and self._exists:
            return None
        if answer.shape != self._right.shape:
            self._refuse_decimal_commas(text)
        elif _has_i(answer) and not _has_i(self._right):
            return "The numbers in this problem are all real, so the answer has no i in it."
        elif not self._exists:
            return self._test(answer)
        named = next((words for value, words in self.slips if value == answer), None)
        named = named or (self._relation(answer) if self._exists else None)
        named = named or next((words for slip, words in self.slips if _rounds(slip, answer)), None)
        if answer.shape != self._right.shape:
            return named or self._wrong_shape(answer)
        return named or self._test(answer) or self._where(answer)

    def _read(self, text: str) -> Matrix:
        if self.form.kind == "number":
            return _meanings.number(text)
        A, bar = _meanings.matrix(text)
        if self.form.kind == "matrix":
            is_beside_identity = bar and A[:, :bar] == Matrix.identity(len(A))
            return A[:, bar:] if is_beside_identity and A[:, bar:].shape == self._right.shape else A
        return A.T if A.shape[1] == 1 else A

    def _refuse_decimal_commas(self, text: str) -> None:
        """0,5; 0,5 has the wrong shape only if its commas part numbers."""
        try:
            with_points = self._read(re.sub(r"(?<=\d),(?=\d)", ".", text))
        except ValueError:
            return
        if with_points.shape == self._right.shape:
            raise ValueError("a comma could part two numbers, so write decimals with a point")

    def _relation(self, answer: Matrix) -> str | None:
        """How the answer is related to the right one, if it is in some plain way."""
        right = self._right
        if answer == right.T:
            return "That is the right answer transposed: its rows should be its columns."
        if answer.shape != right.shape:
            return None
        pairs = [pair for rows in zip(answer, right) for pair in zip(*rows)]
        wrong = [(x, y) for x, y in pairs if x != y]
        if answer == -right:
            return "The sign is wrong" + (" in every entry." if len(pairs) > 1 else ".")
        if all(x == -y for x, y in wrong):
            return f"Check the sign: {self._where(answer)[0].lower()}{self._where(answer)[1:]}"
        if _rounds(right, answer):
            return "That is the answer, rounded. Give it exactly, with fractions such as 2/3."
        return None

    def _wrong_shape(self, answer: Matrix) -> str:
        (m, n), (rows, columns) = self._right.shape, answer.shape
        got = f"{rows}x{columns}" if rows > 1 or m > 1 else counted(columns, "number")
        return f"It would have to be {f'{m}x{n}' if m > 1 else counted(n, 'number')}, not {got}."

    def _where(self, answer: Matrix) -> str:
        if self.form.kind == "number":
            return f"It is not {short(answer[0, 0])}."
        m, n = answer.shape
        wrong = [(i, j) for i in range(m) for j in range(n) if answer[i, j] != self._right[i, j]]
        i, j = wrong[0]
        place = f"row {i + 1}, column {j + 1}" if self.form.kind == "matrix" else f"entry {j + 1}"
        if len(wrong) == 1:
            return f"Only {place} is wrong."
        if len(wrong) == m * n:
            return "None of the entries is right."
        return f"{len(wrong)} of the {m * n} entries are wrong, starting with {place}."


def _has_i(A: Matrix) -> bool:
    return any(x.imag for row in A for x in row)


def _rounds(right: Matrix, answer: Matrix) -> bool:
    """Whether the answer is these numbers, to two decimal places or more."""
    return (
        right.shape == answer.shape
        and not _has_i(right)
        and all(
            any(x == _rounded(y, places) for places in range(2, 18)) or x == y
            for rows in zip(answer, right)
            for x, y in zip(*rows)
        )
    )


def _rounded(x: float, places: int) -> Scalar:
    return round(x if isinstance(x, Fraction) else exact(float(x)), places)


def _as_matrix(value: Value) -> Matrix:
    if isinstance(value, str | list | tuple):
        raise TypeError(f"Entries takes a number, a Vector or a Matrix, but not {value!r}")
    if isinstance(value, Matrix):
        return value.exact()
    return Matrix([value if isinstance(value, Vector) else [value]]).exact()


class YesOrNo(Key):
    """A truth, the `reason` for it, and words other than yes and no that say it or deny it."""

    def __init__(self, truth: bool, reason: str, yes: str, no: str) -> None:
        self._reason = reason
        self._meanings = dict.fromkeys(["yes", "y", "true", *yes.split("|")], True)
        self._meanings |= dict.fromkeys(["no", "n", "false", *no.split("|")], False)
        self.values, self.text = truth, "yes" if truth else "no"
        self.line = say(f"{self.text.capitalize()}.")
        self.form = Form("yes_no", 1, 1, "Type yes or no.")
        self.blanks = Blanks("", ((yes_or_no("Answer", truth),),))

    def fault(self, text: str) -> str | None:
        said = _phrases.phrase(text).partition(",")[0].removeprefix("v is ")
        meaning = self._meanings.get(
            re.sub(r"linearly |(?<=^yes) (it|they) .*|(?<=^no) (it|they) .*", "", said)
        )
        if meaning is None:
            raise ValueError(f"{quoted(text)} is neither yes nor no")
        return None if meaning == self.values else self._reason
