"""The key to a written question, made from data: each part's name, its kind, and one right value.

>>> key = key_to({"h": {"number": "-1"}, "v": {"direction": "(2, 1)"}})
>>> key.fault("h = -1, v = (-4, -2)") is None
True
>>> key.fault("h = 1, v = (2, 1)")
'Check h. The sign is wrong.'
"""

import re
from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import Any, NamedTuple

from fromscratch.formatting import counted
from fromscratch.linalg.spaces import rank
from fromscratch.matrix import Matrix
from fromscratch.notation.reader import read_formula
from fromscratch.notation.writer import one_line, text
from fromscratch.practice import _meanings
from fromscratch.practice._key import Key
from fromscratch.practice._key_entries import Entries
from fromscratch.practice._key_parts import Parts
from fromscratch.practice._key_spaces import Solutions
from fromscratch.practice.answers import Blanks, Field, Part
from fromscratch.vector import Vector

Answer = Mapping[str, Mapping[str, Any]]

_FORMULA_TESTED_AT = range(1, 21)


class _Wanted(NamedTuple):
    """How a part is typed, one right value, and what is wrong with another value."""

    part: Part
    right: Any
    fault: Callable[[Any], str | None]
    boxes: tuple[tuple[Field, ...], ...] = ()


class _Written(Parts):
    """An angle may have its unit. Single values need no names, if they are in order: 9.4, right."""

    def fault(self, text: str) -> str | None:
        text = re.sub(r"(?<=\d) ?(°|deg(rees)?\b(?! ?=))", "", text)
        for name in (part.name for part in self.form.parts):  # G_W is the part GW.
            text = re.sub(re.escape(f"{name[0]}_{name[1:]}") + "(?= ?=)", name, text)
        parts, values = self.form.parts, text.split(", ")
        are_single = all(part.kind in ("number", "choice") for part in parts)
        if are_single and len(values) == len(parts) > 1 and not re.search("[=:]", text):
            text = ", ".join(f"{part.name} = {value}" for part, value in zip(parts, values))
        return super().fault(text)


def key_to(answer: Answer) -> Key:
    """docs/writing-chapters.md lists the kinds."""
    if not (isinstance(answer, Mapping) and all(isinstance(x, Mapping) for x in answer.values())):
        raise ValueError('each part of an answer has a name and a kind: {"h": {"number": "6"}}')
    kinds = [(name, kind, _typed(x)) for name, each in answer.items() for kind, x in each.items()]
    if [kind for _, kind, _ in kinds] == ["solutions"]:
        return _solutions(kinds[0][2])
    if len(kinds) != len(answer) or any(kind not in _KINDS for _, kind, _ in kinds):
        raise ValueError(
            f"each part of an answer has one of the kinds {', '.join(_KINDS)}. "
            "The kind solutions stands alone."
        )
    wanted = [_KINDS[kind](name, value) for name, kind, value in kinds]

    def test(**values: Any) -> str | None:
        for part, _, fault, _ in wanted:
            if words := fault(values[part.name]):
                return f"Check {part.name}. {words}" if len(wanted) > 1 else words
        return None

    right = {each.part.name: each.right for each in wanted}
    return _Written(
        [each.part for each in wanted], right, test, blanks=_blanks(wanted), is_complex=True
    )


def _solutions(system: str) -> Key:
    if not re.search("[;\n]", system) and system.count("|") == 1:
        system = system.strip("[] ") + ";"  # Otherwise the bar stands between two vectors.
    augmented, _ = _meanings.matrix(system)
    return Solutions(augmented[:, :-1], augmented.column(-1))


def _typed(value: Any) -> Any:
    """A value may come as a number, a Vector or a Matrix, in place of its text."""
    if isinstance(value, list):
        return list(map(_typed, value))
    if isinstance(value, Matrix):
        return one_line(value)
    return value if isinstance(value, str) else text(value)


def _blanks(wanted: list[_Wanted]) -> Blanks | None:
    """For Moodle, if each part has just one right value."""
    rows = tuple(row for each in wanted for row in each.boxes)
    return Blanks("", rows) if all(each.boxes for each in wanted) else None


def _exactly(part: Part, right: Any) -> _Wanted:
    entries = Entries(part.name, right)
    is_real = not any(x.imag for row in entries.values for x in row)
    boxes = entries.blanks.rows if is_real else ()
    return _Wanted(part, right, lambda typed: entries.fault(text(typed)), boxes)


def _number(name: str, value: str) -> _Wanted:
    return _exactly(Part(name, "number"), _meanings.number(value)[0, 0])


def _vector(name: str, value: str) -> _Wanted:
    right = Vector.of(_meanings.numbers(value))
    return _exactly(Part(name, "vector", columns=len(right)), right)


def _matrix(name: str, value: str) -> _Wanted:
    return _exactly(Part(name, "matrix"), _meanings.matrix(value)[0])


def _rounded(name: str, value: str) -> _Wanted:
    """A number, to as many decimals as the value has. More decimals are right too."""
    right, places = _meanings.number(value)[0, 0], len(value.partition(".")[2])
    unit = Fraction(1, 10**places)

    def fault(typed: Any) -> str | None:
        if abs(complex(typed - right)) <= float(unit / 2):
            return None
        if abs(complex(typed - right)) <= float(5 * unit):
            return f"That is close. Round only at the end, to {counted(places, 'decimal')}."
        return "That is not the right value."

    return _Wanted(Part(name, "number"), value, fault)


def _unordered(name: str, value: str) -> _Wanted:
    """Numbers in any order. One that is repeated must be given each time."""
    right = _meanings.numbers(value)

    def fault(typed: list[Any]) -> str | None:
        if strangers := [x for x in typed if x not in right]:
            return f"{text(strangers[0])} is not one of them."
        if any(x not in typed for x in right):
            return "What you have is right, but it is not complete."
        if any(typed.count(x) != right.count(x) for x in right):
            return "Those are the values. Give each as many times as it occurs."
        return None

    return _Wanted(Part(name, "list"), right, fault)


def _direction(name: str, value: str) -> _Wanted:
    """Any multiple of the vector, except 0."""
    right = Vector.of(_meanings.numbers(value))

    def fault(typed: Vector) -> str | None:
        if not any(typed):
            return "Give a vector that is not 0."
        pairs = list(zip(typed, right))
        is_multiple = all(x * b == y * a for x, a in pairs for y, b in pairs)
        return None if is_multiple else "That vector is not on the right line."

    return _Wanted(Part(name, "vector", columns=len(right)), right, fault)


def _basis(name: str, value: list[str]) -> _Wanted:
    """Any basis of the span of these independent vectors."""
    right = Matrix([_meanings.numbers(each) for each in value])

    def fault(typed: Matrix) -> str | None:
        for v in typed:
            if rank(Matrix([*right, v])) > len(right):
                return f"{text(v)} is not in that space."
        if rank(typed) < len(typed):
            return "Your vectors are in that space, but they are dependent."
        if len(typed) < len(right):
            return "What you have is in that space, but does not span it."
        return None

    return _Wanted(Part(name, "vectors", columns=right.shape[1]), list(right), fault)


def _formula(name: str, value: str) -> _Wanted:
    """A formula in one letter, such as 3*2^n - 1 or x^2 - x. It is compared at whole numbers."""
    letter = re.findall(r"[^\W\d_i]", value.replace("sqrt", "") + "n")[0]
    right = read_formula(value, letter)

    def fault(typed: Callable[[int], Any]) -> str | None:
        wrong = [n for n in _FORMULA_TESTED_AT if typed(n) != right(n)]
        return f"Your formula gives the wrong value for {letter} = {wrong[0]}." if wrong else None

    return _Wanted(Part(name, "formula", letter=letter), value, fault)


def _choice(name: str, value: list[str]) -> _Wanted:
    """The first is right. The student sees them in the alphabet's order."""
    if isinstance(value, str) or any(each != each.lower() for each in value):
        raise ValueError('the choices are a list of words in lower case: ["no", "yes"]')
    part = Part(name, "choice", choices=tuple(sorted(value)))
    return _Wanted(part, value[0], lambda typed: None if typed == value[0] else "That is not it.")


_KINDS: dict[str, Callable[[str, Any], _Wanted]] = {
    "number": _number,
    "vector": _vector,
    "matrix": _matrix,
    "rounded": _rounded,
    "unordered": _unordered,
    "direction": _direction,
    "basis": _basis,
    "formula": _formula,
    "choice": _choice,
}
