"""From lines to rows of cells."""

import csv
import re
from collections.abc import Iterator

Row = tuple[int, list[str]]  # The line it starts on, and its cells.

SPACES = " "  # Any run of blanks separates cells.
GAPS = "  "  # Only a tab or two spaces do, so that a cell may hold several words.

QUOTED = r'"[^"]*(?:""[^"]*)*"'
_WORD = r"(?:\S|(?<=\d)[\xa0\u202f](?=\d{3}(?!\d)))+"  # A no-break space may join thousands.
CELL = {
    SPACES: re.compile(rf"(?:{QUOTED}|'[^']*')(?!\S)|{_WORD}"),
    GAPS: re.compile(rf"(?:{QUOTED}|'[^']*')(?!\S)|{_WORD}(?: {_WORD})*"),
}


def split_rows(lines: list[str], delimiter: str) -> Iterator[Row]:
    """Each row's cells, without the blanks and quotes around them."""
    if delimiter in (SPACES, GAPS):
        for number, line in enumerate(lines, 1):
            yield number, [_unquote(cell) for cell in CELL[delimiter].findall(line)]
        return
    reader = csv.reader((line + "\n" for line in lines), delimiter=delimiter, skipinitialspace=True)
    done = 0
    try:
        for cells in reader:
            if reader.line_num > done + 1 or (cells and cells[-1].endswith("\n")):
                _check_quotes(lines[done : reader.line_num], delimiter, len(cells))
            yield done + 1, [cell.strip().strip("\0\x1a\u200b\ufeff") for cell in cells]
            done = reader.line_num
    except csv.Error:
        raise ValueError(
            f'line {done + 1} opens a quote (") that does not close, or has an enormous cell.'
        ) from None


def _check_quotes(lines: list[str], delimiter: str, width: int) -> None:
    """Raise csv.Error if a row's line break is really a stray quote swallowing other rows."""
    list(csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True))
    if width > 2 and all(line.count(delimiter) == width - 1 for line in lines):
        raise csv.Error


def _unquote(cell: str) -> str:
    is_quoted = len(cell) > 1 and cell[0] == cell[-1] and cell[0] in "\"'"
    return cell[1:-1].replace('""', '"').strip() if is_quoted else cell
