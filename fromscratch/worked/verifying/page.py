"""Reading a page of somebody's row reduction: its matrices, and the operations between them."""

import re
from dataclasses import dataclass, field
from itertools import pairwise

from fromscratch.formatting import counted
from fromscratch.matrix import Matrix
from fromscratch.notation.tokens import UNSIGNED, quoted
from fromscratch.worked.limits import LONGEST_PAGE, MOST_MATRICES, MOST_ROWS
from fromscratch.worked.rational import read_rational
from fromscratch.worked.verifying.operations import Operation, find_row_name, read_label, tidy

_MOST_OPERATIONS = 2000
_NUMBER = rf"[+-]?(?:\d+/\d+|{UNSIGNED})"
_ARROW = r"(?:~|<?(?<![-=])[-=]+>|[\u2192\u27f6\u21d2\u223c])"
_EQUALS = r"(?:[A-Z]\w?|[\[(][^=\d]*[\])])? ?=(?!>)"  # "A =" or "[A | b] =", but not "x =".
_BEFORE_A_ROW = rf"^(?:{_EQUALS}|{_ARROW}|[Rr]\d+(?::| (?=[\[(|]))) ?"
_ROW = r"(?:Matrix)?[\[(|{ ]*[-+]?(?:\.?\d|sqrt|√)"
_SECOND_ROW = r"[;\]] ?,? ?[-+\[(.\d]|[ ,][^ ,()]+\) ?,? ?\("  # In "1 2; 3 4" or "(1 2) (3 4)".


@dataclass
class Written:
    """One matrix on the page, and the operations that are said to lead to it."""

    line: int
    matrix: Matrix
    bar: int | None
    operations: list[list[Operation]]


@dataclass
class _Block:
    """The lines of one matrix, and of the labels above it and beside it, with their numbers."""

    above: list[tuple[int, str]] = field(default_factory=list)
    rows: list[tuple[int, str]] = field(default_factory=list)
    beside: list[tuple[int, str]] = field(default_factory=list)


def read_page(text: str) -> list[Written]:
    """The matrices in order. A ValueError names the line that cannot be read."""
    if len(text) > LONGEST_PAGE:
        raise ValueError(f"the work is longer than {LONGEST_PAGE:,} characters, which is the limit")
    blocks = _split(text)
    if not blocks:
        raise ValueError(
            "there is no matrix here. Write one row a line, and between two matrices a blank "
            "line or an operation such as R2 <- R2 - 2 R1."
        )
    if len(blocks) > MOST_MATRICES:
        raise ValueError(f"there are {len(blocks):,} matrices, but the limit is {MOST_MATRICES}")
    # Notes in the margin say either what comes next or what was done. The first matrix tells which.
    looks_ahead = bool(blocks[0].beside)
    page = [Written(blocks[0].rows[0][0], *_read_block(blocks[0]), [])]
    for earlier, block in pairwise(blocks):
        labels = earlier.beside + block.above if looks_ahead else block.above + block.beside
        operations = []
        for number, label in labels:
            try:
                operations += read_label(label, len(page[-1].matrix))
            except ValueError as error:
                raise ValueError(f"line {number}: {error} (a remark starts with #)") from None
        page.append(Written(block.rows[0][0], *_read_block(block), operations))
    if sum(len(each.operations) for each in page) > _MOST_OPERATIONS:
        raise ValueError(f"there are over {_MOST_OPERATIONS:,} operations, which is the limit")
    return page


def _split(text: str) -> list[_Block]:
    blocks = [_Block()]
    for number, raw in enumerate(text.splitlines(), start=1):
        raw, remark, _ = raw.partition("#")
        if remark and not raw.strip():
            continue
        if r"\begin{" in raw:
            raise ValueError(
                f"line {number} is LaTeX. Write the matrices as plain text, one row a line, as "
                "explain does without --latex."
            )
        row, label = _split_line(raw)
        is_whole = bool(re.search(_SECOND_ROW, row))
        if blocks[-1].rows and (is_whole or not row):
            blocks.append(_Block())
        if row:
            blocks[-1].rows.append((number, row))
        if label:
            (blocks[-1].beside if row else blocks[-1].above).append((number, label))
        if is_whole:
            blocks.append(_Block())
    return [block for block in blocks if block.rows]


def _split_line(raw: str) -> tuple[str, str]:
    """The line's row of numbers and its label. A heading or a rule has neither."""
    line = tidy(re.sub(r"(?<=\S)(?:\t|\s{2})\s*", " \0 ", raw.strip()))  # Mark the wide gaps.
    body = re.sub(_BEFORE_A_ROW, "", line.replace(" \0", ""))
    if re.match(r"\d+[.)]( \D|$)", body):  # A numbered step.
        line = body = body.partition(" ")[2]
    name = find_row_name(body)
    if name is None:
        body = re.sub(rf" ?({_ARROW}|=)$", "", body)
        is_row = re.match(_ROW, body) or _is_mistyped_row(body)
        return body if is_row and "=" not in body else "", ""
    start = re.sub(_BEFORE_A_ROW, "", line).lstrip("\0 ")
    before = start[: (find_row_name(start) or name).start()]
    # A label in the margin starts after the row's bracket, after the last wide gap, or at a name.
    row = re.match(r".*\]|.*(?=\0)|.*\d", before)
    if row and re.match(_ROW, row[0]) and len(re.findall(_NUMBER, row[0])) > 1:
        label = start[row.end() :].replace("\0", "").strip(" |")
        return row[0].replace("\0", ""), re.sub(r"^(<-+|\u2190)", "", label)
    return "", line.replace(" \0", "")


def _is_mistyped_row(line: str) -> bool:
    """As "O 2" and "1O 2 3" are. "Problem 2" is a heading."""
    first, *rest = re.split(r"[ ,|]+", line.rstrip(" ,|.;:)]}"))
    is_a_letter = len(first.lstrip("[-")) == 1 and first[-1].isalpha()
    are_numbers = all(re.fullmatch(_NUMBER, word) for word in rest)
    return bool(first) and are_numbers and len(rest) >= (1 if is_a_letter else 2)


def _read_block(block: _Block) -> tuple[Matrix, int | None]:
    first = block.rows[0][0]
    if len(block.rows) > MOST_ROWS:
        raise ValueError(
            f"the matrix at line {first} has {len(block.rows):,} rows, but the limit is "
            f"{MOST_ROWS}. Put a blank line between two matrices."
        )
    widths = [read_rational(row, f"line {number}")[0].shape[1] for number, row in block.rows]
    for (number, row), width in zip(block.rows, widths):
        if width != widths[0]:
            raise ValueError(
                f"line {number}, {quoted(row)}, has {counted(width, 'number')}, but the row in "
                f"line {first} has {widths[0]}"
            )
    return read_rational("\n".join(row for _, row in block.rows), f"the matrix at line {first}")
