"""The key for an answer in named parts, such as `P = [1 1; 0 1], D = [2 0; 0 3]`."""

import re
from collections.abc import Callable, Mapping, Sequence
from string import ascii_lowercase
from typing import Any

from fromscratch.formatting import counted
from fromscratch.matrix import Matrix
from fromscratch.notation import writer
from fromscratch.notation.reader import read_formula
from fromscratch.notation.tokens import GREEK, quoted
from fromscratch.practice import _meanings, _phrases
from fromscratch.practice._key import Key
from fromscratch.practice.answers import Blanks, Form, Part
from fromscratch.vector import Vector
from fromscratch.worked.typeset import Line, Piece, joined, say

_SAMPLES = {  # How each kind is typed. With numbers, a sample could be a right answer.
    "number": "...",
    "list": "a, b",
    "vector": "(a, b)",
    "matrix": "[a b; c d]",
    "vectors": "(a, b), (c, d)",
    "formula": "3*2^{0} - 1",
}
_ALONE = {"number": "Type one number.", "list": "Type the values with commas between them."}
_AFTER_NAME = (
    r"(?:\([Aa-z]\)| A|\d\d|\[\d, ?\d\])?"  # As in rank(A), p(t), det A, C23 and C[2,3].
    r"(\^T)? ?(?:=|:(?: ?[a-z] ?=)?)"  # As in V^T = and none: k =.
)
_SPELT = str.maketrans({letter: name for name, letter in GREEK.items()} | {"\u2202": "d"})


class Parts(Key):
    """Any values for the `parts` in which `test` finds no fault. `right` is one such answer.

    `test` gets the values by name, once their shapes are right. A list is a list, `vectors` are
    the rows of a Matrix, a formula is a function, and a choice is one of the part's `choices`.

    With `none`, the answer may be that there is no such thing. If there is none, `right` is None.
    If there is one, `if_none` is the reply. Without `blanks`, Moodle cannot mark the problem.
    """

    def __init__(
        self,
        parts: Sequence[Part],
        right: Mapping[str, Any] | None,
        test: Callable[..., str | None],
        *,
        none: str | None = None,
        if_none: str = "There is one.",
        blanks: Blanks | None = None,
        is_complex: bool = False,
    ) -> None:
        self._parts, self._test, self._is_complex = tuple(parts), test, is_complex
        self._if_none = None if right is None else if_none
        hint = _hint(parts) + (f" Or type: {none}" if none else "")
        self.form = Form("parts", None, 0, hint, none, self._parts)
        self.blanks, self.values = blanks or Blanks("", ()), ()
        if right is None:
            self.text, self.line = str(none), say(f"{str(none).capitalize()}.")
        else:
            self.text = ", ".join(f"{p.name} = {_typed(p, right[p.name])}" for p in parts)
            self.line = shown(parts, right)

    def fault(self, text: str) -> str | None:
        if self.form.none and self._says_none(text):
            return self._if_none
        values = _values(text, self._parts)
        for part in self._parts:
            value = values[part.name]
            if fault := _wrong_shape(part, value):
                return fault
            if not self._is_complex and any(x.imag for x in _numbers(value)):
                return f"This problem is about real numbers, but your {part.name} has i in it."
        return self._test(**values)

    def _says_none(self, text: str) -> bool:
        return _phrases.phrase(text) == str(self.form.none).lower() or _phrases.says_none(text)


def shown(parts: Sequence[Part], values: Mapping[str, Any]) -> Line:
    """The values with their names, on one line."""
    pieces: list[Piece] = []
    for part in parts:
        typed = _typed(part, values[part.name])
        is_words = part.kind == "choice"
        pieces += [Piece(", "), Piece(f"{part.name} = {typed}", is_mathematics=not is_words)]
    return Line(tuple(pieces[1:]))


def _typed(part: Part, value: Any) -> str:
    if part.kind in ("list", "vectors"):
        return ", ".join(map(writer.text, value))
    return f"[{writer.one_line(value)}]" if part.kind == "matrix" else writer.text(value)


def _sample(part: Part) -> str:
    """A vector whose length is given has that many letters."""
    if part.kind == "vector" and part.columns:
        return f"({', '.join(ascii_lowercase[: part.columns])})"
    if part.kind == "formula" and part.columns:
        return f"(3*2^{part.letter} - 1, (-7)^{part.letter})"
    return " or ".join(part.choices) or _SAMPLES[part.kind].format(part.letter)


def _hint(parts: Sequence[Part]) -> str:
    """It shows the way to type, and says nothing about the answer."""
    samples = [_sample(part) for part in parts]
    if len(parts) == 1:
        usual = f"Type {samples[0]}." if parts[0].choices else f"Type it as in {samples[0]}."
        return _ALONE.get(parts[0].kind, usual)
    named = ", ".join(f"{part.name} = {sample}" for part, sample in zip(parts, samples))
    return f"Type each part with its name, as in {named.removesuffix('.')}."


def _values(text: str, parts: Sequence[Part]) -> dict[str, Any]:
    """The value after each part's name. One part alone needs no name."""
    text = re.sub(r"_\{?(\d+)\}?", r"\1", _phrases.words(text).translate(_SPELT))
    names = [part.name for part in parts]
    may_fold = len({name.lower() for name in names}) == len(names)  # Not if there are A and a.
    fold: Callable[[str], str] = str.lower if may_fold else str
    for name in names:  # The hyphens in one-to-one may be left out.
        text = text.replace(name.replace("-", " "), name)
    pattern = rf"(?<![\w^])({'|'.join(map(re.escape, names))}){_AFTER_NAME}"
    start, *found = re.split(pattern, text, flags=re.IGNORECASE if may_fold else 0)
    if len(parts) == 1 and not found:
        return {names[0]: _read(parts[0], text)}
    if start.strip(" ,:") or any("=" in typed for typed in found[2::3]):
        raise ValueError(f"each value needs its name, and the names are {joined(names)}")
    by_name, values = {fold(part.name): part for part in parts}, dict[str, Any]()
    for name, transposed, typed in zip(found[::3], found[1::3], found[2::3]):
        part = by_name[fold(name)]
        if part.name in values and part.kind != "list":
            raise ValueError(f"it gives two values for {part.name}")
        value = _read(part, re.sub(r"(?:[ ,;\n]|\b(?:and|or)\b)+$", "", typed).strip())
        if part.name in values:  # As in: k = 1 or k = 2.
            value = values[part.name] + value
        values[part.name] = value.T if transposed and part.kind == "matrix" else value
    if missing := [name for name in names if name not in values]:
        raise ValueError(f"it gives no value for {joined(missing)}")
    return values


def _read(part: Part, text: str) -> Any:
    match part.kind:
        case "number":
            return _meanings.number(text)[0, 0]
        case "list":
            return _meanings.numbers(text)
        case "vectors":
            return _meanings.basis(text, part.columns or 0)
        case "formula":
            return read_formula(text, part.letter, part.name)
        case "choice":
            said = _phrases.phrase(text).strip("()")
            if said not in part.choices:  # As in: a line. Or: no, because of row 3.
                said = re.sub(r"^(an?|the) |,? (because|since) .*", "", said)
            if said not in part.choices:
                raise ValueError(f"{quoted(text)} is not one of the choices")
            return said
    A, _ = _meanings.matrix(text)
    if part.kind == "vector" and 1 not in A.shape:
        raise ValueError(f"{part.name} is a vector, so it is one row or one column")
    return A if part.kind == "matrix" else Vector.of(_numbers(A))


def _numbers(value: Any) -> list[Any]:
    if isinstance(value, Matrix):
        return [x for row in value for x in row]
    if isinstance(value, Vector | list):
        return list(value)
    return [value] if hasattr(value, "imag") else []


def _wrong_shape(part: Part, value: Any) -> str | None:
    name, rows, columns = part.name, part.rows, part.columns
    if part.kind == "matrix":
        for noun, wanted, got in zip(("row", "column"), (rows, columns), value.shape):
            if wanted not in (None, got):
                return f"{name} has to have {counted(wanted, noun)}, but yours has {got}."
    elif part.kind in ("vector", "vectors"):
        got = len(value) if part.kind == "vector" else value.shape[1]
        if columns not in (None, got):
            what = name if part.kind == "vector" else "Each vector"
            return f"{what} has to have {columns} entries, and not {got}."
    return None
