"""Numbers, vectors and matrices as people type them. The text is matched, and never run.

>>> A, bar = read_matrix("1 2 | 3; 4 0.5 | -3/4")
>>> print(A[1], bar)
(4, 1/2, -3/4) 2
"""

import re
import unicodedata
from fractions import Fraction
from typing import NamedTuple

from fromscratch.formatting import counted
from fromscratch.matrix import Matrix
from fromscratch.vector import Vector
from fromscratch.worked.limits import MOST_DIGITS, require_listable, require_workable

UNSIGNED = r"(?:\d+/\d+|(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][+-]?\d+)?)"
NUMBER = rf"[+-]?{UNSIGNED}"

_LONGEST_TEXT = 100_000
_LOOKALIKES = {  # What word processors and textbooks put in place of the keyboard's characters.
    "-": "\u2212\u2010\u2011\u2012\u2013\u2014",
    "/": "\u2044\u2215\u00f7",
    "*": "\u00b7\u22c5\u00d7",
    "|": "\u2502\u2223\u00a6",
    "(": "\u27e8\u239b\u239c\u239d",
    ")": "\u27e9\u239e\u239f\u23a0",
    "[": "\u23a1\u23a2\u23a3",
    "]": "\u23a4\u23a5\u23a6",
    "": "\u200b\ufeff",
}
_PLAIN = {ord(c): plain for plain, others in _LOOKALIKES.items() for c in others}
_RAISED = "[\u2070\u00b9\u00b2\u00b3\u2074-\u2079\u1d40]+"  # Or 2 squared would be read as 22.
_SIGNS = (  # Signs that stand apart from their number, and yet can only be its own.
    (r"(?m)((?:^|[,;\[(]) ?[+-]) (?=[\d.])", r"\1"),
    (rf"-\(({UNSIGNED})\)", r"-\1"),
    (r"(?<![-\w.])(\d+)/-(?=\d)", r"-\1/"),
)


class Typed(NamedTuple):
    """A matrix, and how many of its columns stand before the bar, if it has one."""

    matrix: Matrix
    bar: int | None


def plain(text: str) -> str:
    """The text in the keyboard's own characters: a hyphen for a minus, 1/2 for one half."""
    if len(text) > _LONGEST_TEXT:
        raise ValueError(
            f"the text is longer than {_LONGEST_TEXT:,} characters, which is the limit"
        )
    if mixed := re.search(r"\d[\u00bc-\u00be\u2150-\u215e]", text):
        raise ValueError(f"write {mixed[0]!r} as one fraction, such as 3/2")
    text = unicodedata.normalize("NFKC", re.sub(_RAISED, r"^\g<0>", text)).translate(_PLAIN)
    return re.sub(r" ?/ ?", "/", re.sub(r"[^\S\n]+", " ", text)).strip()


def read_number(word: str) -> Fraction:
    """The exact value of -2, 0.5, 1e-3 or 3/4."""
    if not re.fullmatch(NUMBER, word) or re.search(r"/0+$", word):
        raise ValueError(f"{quoted(word)} is not a number such as -2, 0.5 or 3/4")
    exponent = word.lower().partition("e")[2]
    if len(word) > MOST_DIGITS or abs(int(exponent or 0)) > MOST_DIGITS:
        raise ValueError(
            f"{quoted(word)} is not a number of at most {MOST_DIGITS:,} digits, which is the limit"
        )
    return Fraction(word)


def read_matrix(text: str, name: str = "A") -> Typed:
    """A matrix within the limits: rows between semicolons, brackets or line ends."""
    typed = read_rows(text, name)
    require_workable(typed.matrix, name)
    return typed


def as_vector(A: Matrix, name: str) -> Vector:
    """The one row or the one column that was typed."""
    if 1 not in A.shape:
        raise ValueError(
            f'{name} must be a vector, such as "3 5", but it has {len(A)} rows of {A.shape[1]}'
        )
    v = A[0] if len(A) == 1 else A.column(0)
    require_listable(v, name)
    return v


def read_rows(text: str, name: str) -> Typed:
    """A matrix of any shape. It may have a factor in front and ^T behind, as in 1/5 [3 1]^T."""
    try:
        text, transposes = re.subn(r"(?<=[\])]) ?(\^T|')$", "", plain(text))
        for pattern, number in _SIGNS:
            text = re.sub(pattern, number, text)
        scale, text = _split_factor(re.sub(r"\b(Matrix|Vector)\(", "(", text))
        lines = [line for line in re.split(r"[;\n\])}>]", text) if line.strip(" ,|[({<")]
        rows = [_read_row(line) for line in lines]
    except ValueError as error:
        raise ValueError(f"in {name}, {error}") from None
    if not rows:
        raise ValueError(
            f'{name} holds no numbers; write them as in "2 1; 1 3", with ; after a row'
        )
    for i, (row, _) in enumerate(rows, start=1):
        if len(row) != len(rows[0][0]):
            raise ValueError(
                f"in {name}, row {i} has length {len(row)} but row 1 has length {len(rows[0][0])}"
            )
    bars = {bar for _, bar in rows if bar is not None}
    if len(bars) > 1:
        first, second, *_ = sorted(bars)
        raise ValueError(
            f"in {name}, the bar stands after {counted(first, 'number')} in one row and after "
            f"{second} in another"
        )
    A = scale * Matrix(row for row, _ in rows)
    return Typed(A.T, None) if transposes else Typed(A, bars.pop() if bars else None)


def _split_factor(text: str) -> tuple[Fraction, str]:
    if front := re.fullmatch(
        rf"(?:({NUMBER})|\(({NUMBER})\)) ?\*? ?(\[.*\]|\(.*[ ,].*\))", text, re.S
    ):
        return read_number(front[1] or front[2]), front[3]
    if behind := re.fullmatch(r"(.*[\])])/(\d+)", text, re.S):
        return read_number(f"1/{behind[2]}"), behind[1]
    return Fraction(1), text


def _read_row(line: str) -> tuple[list[Fraction], int | None]:
    """The numbers, and how many stand before a bar. Bars at the ends are only a border."""
    line = re.sub(r"[\[({<]", " ", line.replace(":", "|")).strip(" ,|")
    if (comma := re.search(r"\d,\d", line)) and re.search(r"[\d,] +[-+.\d]", line):
        word = next(word for word in line.split() if comma[0] in word).strip(",")
        raise ValueError(
            f"{quoted(word)} could be one number or two. Write decimals with a point, and put a "
            "space between entries."
        )
    left, *right = [re.findall(r"[^ ,]+", side) for side in line.split("|")]
    if len(right) > 1:
        raise ValueError(f"the row {quoted(line)} has more than one bar: put ; between rows")
    words = left + (right[0] if right else [])
    return [read_number(word) for word in words], len(left) if right else None


def quoted(text: str) -> str:
    """The start of somebody's text, in quotes and with control characters spelt out."""
    return repr(text if len(text) <= 40 else f"{text[:37]}...")
