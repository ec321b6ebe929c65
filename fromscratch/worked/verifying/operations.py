"""Row operations in the notations of textbooks.

Each of these is the same: `R2 <- R2 - 2 R1`, `R2 -> R2 - 2R1`, `-2R1 + R2 -> R2`, `r_2 -= 2 r_1`,
`II - 2 I`, `add -2 times row 1 to row 2`.
"""

import re
from fractions import Fraction
from typing import NamedTuple, TypeAlias

from fromscratch.formatting import counted
from fromscratch.notation.linear import weights_of
from fromscratch.notation.reader import many_letters, read_number
from fromscratch.notation.tokens import plain, quoted

Weights: TypeAlias = dict[int, Fraction]  # How much of each row, counted from 0.


class Swap(NamedTuple):
    """Two rows change places."""

    row: int
    other: int


class Replace(NamedTuple):
    """A row becomes a combination of rows."""

    row: int
    weights: Weights


Operation: TypeAlias = Swap | Replace

_ROMAN = {name: n for n, name in enumerate(["I", "II", "III", "IV", "V", "VI"], start=1)}
_ROW_NAME = r"(?i:(?<![a-z])(?:rows?|[rlzfe](?<!\de))) ?_?(?:\{(\d{1,9})\}|(\d{1,9})(?!\d))'?"
_ROMAN_NAME = rf"(?<![A-Za-z])({'|'.join(reversed(_ROMAN))})(?![A-Za-z])'?"
_SPELLINGS = (
    (r"<-+>|<=>|[\u2194\u21d4\u27f7\u21c4\u21c6]|\\leftrightarrow", "<->"),
    (r"<-+(?![->])|<=|:=|[\u2190\u27f5]|\\leftarrow|\\gets", "<-"),
    (r"(?<![<-])-+>|=>|[\u2192\u27f6\u21d2\u21a6]|\\rightarrow|\\to", "->"),
    (r"^(?:(?i:step ?\d+)[:.)]?|~|->|--+)|(?:~|->|[:.])$", ""),  # What only leads to the matrix.
)
_IN_WORDS = (
    (
        r"(?:swap|switch|exchange|interchange) ?\(?R?(\d{1,9}) ?(?:and|with|<->|,)? ?R?(\d+)\)?",
        r"R\1<->R\2",
    ),
    (r"add (.+) to (R\d+)", r"\2+=\1"),
    (r"subtract (.+) from (R\d+)", r"\2-=\1"),
    (r"(?:multiply|scale) (R\d+) by (.+)", r"\1*=\2"),
    (r"divide (R\d+) by (.+)", r"\1/=\2"),
    (r"replace (R\d+) (?:by|with) (.+)", r"\1<-\2"),
)


def tidy(text: str) -> str:
    """The plain text with single gaps, and none round a slash."""
    return re.sub(r" ?/ ?", "/", re.sub(r"[^\S\n]+", " ", plain(text)))


def find_row_name(line: str) -> re.Match[str] | None:
    """The first place where this plain line names a row."""
    return re.search(f"{_ROW_NAME}|{_ROMAN_NAME}", line)


def read_label(text: str, height: int) -> list[list[Operation]]:
    """The operations in the text, each as a list of its readings: R1 + R2 may replace either."""
    line = re.sub(_ROW_NAME, lambda name: f"R{name[1] or name[2]}", tidy(text))
    line = re.sub(_ROMAN_NAME, lambda name: f"R{_ROMAN[name[1]]}", line)
    for pattern, spelling in _SPELLINGS:
        line = re.sub(pattern, spelling, line).strip()
    line = re.sub(_IN_WORDS[0][0], _IN_WORDS[0][1], line, flags=re.I)  # It holds "and" or a comma.
    parts = [part.strip() for part in re.split(r"[,;\n]|\band\b|\bthen\b", line) if part.strip()]
    try:
        operations = [_read_operation(part) for part in parts or [""]]
    except ValueError:
        raise ValueError(
            f"{quoted(text.strip())} is not a row operation such as R2 <- R2 - 2 R1, "
            "R1 <- 1/2 R1 or R1 <-> R2"
        ) from None
    for number in map(int, re.findall(r"R(\d+)", line)):
        if not 1 <= number <= height:
            raise ValueError(
                f"there is no row {number}: the matrix has {counted(height, 'row')}, counted from 1"
            )
    return operations


def _read_operation(text: str) -> list[Operation]:
    for pattern, symbols in _IN_WORDS:
        text = re.sub(f"^{pattern}$", symbols, text, flags=re.I)
    text = re.sub(r"(?<=\d) (?=\d)", "?", text)  # "1 2 R1" is not 12 R1.
    text = re.sub(r"(?<!\\)times", "*", text).replace(" ", "")
    if enclosed := re.fullmatch(r"\(([^()]*R[^()]*)\)|\[(.*)\]", text):
        text = enclosed[1] or enclosed[2]
    if swap := re.fullmatch(r"R(\d+)<->R(\d+)", text):
        return [Swap(int(swap[1]) - 1, int(swap[2]) - 1)]
    text = re.sub(r"^(R\d+)([-+*/])=(.+)", r"\1=\1\2(\3)", text)
    if front := re.fullmatch(r"R(\d+)(?:<-|->|=|:)(.+)", text):
        return [Replace(int(front[1]) - 1, _read_sum(front[2]))]
    if behind := re.fullmatch(r"(.+)(?:->|=)R(\d+)", text):
        return [Replace(int(behind[2]) - 1, _read_sum(behind[1]))]
    weights = _read_sum(text)  # Most likely it replaces the first row that is taken just once.
    return [Replace(row, weights) for row in sorted(weights, key=lambda row: weights[row] != 1)]


def _read_sum(text: str) -> Weights:
    """The weights in 'R2-2R1', '(1/2)R1', 'R1/2' or '(R2-R1)/3'."""
    weights = weights_of(read_number(text, letters=many_letters, roots=False))
    if not all(name.startswith("R") for name in weights):
        raise ValueError(text)
    return {int(name[1:]) - 1: weight for name, weight in weights.items()}


def why_not_allowed(operation: Operation) -> str | None:
    """Why this is no row operation, or None if it is one."""
    if isinstance(operation, Swap) or operation.weights.get(operation.row):
        return None
    name = f"R{operation.row + 1}"
    if not any(operation.weights.values()):
        return f"multiplying {name} by 0 is no row operation: it wipes the row out for good"
    return (
        f"the new {name} must contain a multiple of the old {name}, or that row is lost for good "
        "(to swap two rows, write <-> between them)"
    )
