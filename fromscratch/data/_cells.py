"""From a file to rows of cells: decoding it, finding its separator, splitting its lines."""

import csv
import os
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from fromscratch.data._numbers import is_number

Row = tuple[int, list[str]]  # The line it starts on, and its cells.

MAX_MEGABYTES = 60
MAX_COLUMNS = 256
TOO_LARGE = "Plain Python is too slow for that: use pandas and scikit-learn."
HEAD = 1000  # The form of a file is judged from this many lines.

SEPARATORS = "\t;,|"  # In order of preference: `12,5;105,5` has two cells, not three.
SPACES = " "  # Any run of blanks separates cells.
GAPS = "  "  # Only a tab or two spaces do, so that a cell may hold several words.

_QUOTED = r'"[^"]*(?:""[^"]*)*"'
_WORD = r"(?:\S|(?<=\d)[\xa0\u202f](?=\d{3}(?!\d)))+"  # A no-break space may join thousands.
_CELL = {
    SPACES: re.compile(rf"(?:{_QUOTED}|'[^']*')(?!\S)|{_WORD}"),
    GAPS: re.compile(rf"(?:{_QUOTED}|'[^']*')(?!\S)|{_WORD}(?: {_WORD})*"),
}


def read_lines(path: str | os.PathLike[str], encoding: str) -> list[str]:
    """The file's lines, without their ends."""
    with Path(path).open("rb") as file:
        content = file.read(MAX_MEGABYTES * 10**6 + 1)
    if len(content) > MAX_MEGABYTES * 10**6:
        raise ValueError(f"the file is larger than the limit of {MAX_MEGABYTES} MB. {TOO_LARGE}")
    if content.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise ValueError(
            "this is a workbook or an archive, not text. "
            "Open it in your spreadsheet program and save the sheet as CSV."
        )
    advice = (
        "Name its encoding: --encoding cp1252 for most Windows files, "
        "--encoding utf-16 for Excel's 'Unicode Text'. Or save it again as 'CSV UTF-8'."
    )
    try:
        text = content.decode(encoding)
    except LookupError:
        raise ValueError(f"there is no text encoding called {encoding!r}. {advice}") from None
    except UnicodeDecodeError as error:
        line = len((error.object[: error.start] + b".").splitlines())
        name = encoding.removesuffix("-sig")
        raise ValueError(f"line {line} is not {name} text. {advice}") from None
    if text[:100].count("\0") > len(text[:100]) / 4:
        raise ValueError(f"the file does not read as text. {advice}")
    if not re.search(r"\w", text):
        raise ValueError("the file is empty.")
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n").split("\n")


def named_delimiter(name: str) -> str:
    """The separator that a user means by this name."""
    delimiter = {"tab": "\t", "\\t": "\t", "space": SPACES}.get(name.lower(), name)
    if len(delimiter) != 1 or delimiter in '"\r\n':
        raise ValueError(f"--delimiter takes one character, 'tab' or 'space', not {name!r}.")
    return delimiter


def find_delimiter(lines: list[str], given: str | None, decimal: str | None) -> str:
    """The separator: the given one, the one that the file declares, or what its data suggest."""
    if given is None and (declared := re.match(r'"?sep=(.)', lines[0], re.IGNORECASE)):
        given = declared[1]
    block = _header_and_data(lines)
    delimiter = _sniff(block) if given is None else named_delimiter(given)
    if given is None and delimiter == "," and _commas_are_in_numbers(block):
        delimiter = _comma_or_spaces(lines, block, decimal)
    if given is None and delimiter == "\t" and _tabs_only_align(block):
        delimiter = SPACES
    return GAPS if delimiter == SPACES and _cells_have_words(block) else delimiter


def split_rows(lines: list[str], delimiter: str) -> Iterator[Row]:
    """Each row's cells, without the blanks and quotes around them."""
    if delimiter in (SPACES, GAPS):
        for number, line in enumerate(lines, 1):
            yield number, [_unquote(cell) for cell in _CELL[delimiter].findall(line)]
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


def _header_and_data(lines: list[str]) -> list[str]:
    """The first lines of data and the line above them, with anything in quotes masked."""
    wanted = (line for line in lines if re.search(r"\w", line) and not re.match(r"#[ #]", line))
    head = "\n".join(line[:20_000] for line in islice(wanted, HEAD))
    masked = re.sub(rf"(?<![^\s,;|]){_QUOTED}", "x", head).split("\n")
    data = [i for i, line in enumerate(masked) if any(map(is_number, re.split(r"[\s,;|]", line)))]
    if len(data) < len(masked) / 4:
        return masked  # All is quoted, or all is text.
    first = masked.index(_alike([masked[i] for i in data])[0])
    return [masked[i] for i in [first - 1, *data] if i >= max(first - 1, 0)]


def _without_text(line: str) -> str:
    """The line without its runs of words, whose commas (`Smith, John`) say nothing."""
    if re.search(r"\d", line):
        line = re.sub(r"[^\W\d]\D*[^\W\d]", "x", line)
    return re.sub("[\"']", "", line)


def _alike(lines: list[str]) -> list[str]:
    """The lines that have the commonest numbers of separators. In a tie, the titles lose."""
    shapes = [tuple(map(_without_text(line).count, SEPARATORS)) for line in lines]
    usual = Counter(reversed(shapes)).most_common(1)[0][0]
    return [line for line, shape in zip(lines, shapes) if shape == usual]


def _sniff(block: list[str]) -> str:
    sniffer = csv.Sniffer()
    sniffer.preferred = list(SEPARATORS)
    sample = "\n".join(map(_without_text, _alike(block)[-10:]))
    try:
        return sniffer.sniff(sample, SEPARATORS).delimiter
    except csv.Error:
        return SPACES


def _commas_are_in_numbers(block: list[str]) -> bool:
    words = (word for line in block for word in _CELL[SPACES].findall(line))
    return all(is_number(word) for word in words if "," in word)


def _comma_or_spaces(lines: list[str], block: list[str], decimal: str | None) -> str:
    """Tell `40,105` (two cells) from `12,5  105,5` (two) and a single column of `12,5`."""
    widths = [len(_CELL[SPACES].findall(line)) for line in block]
    if decimal == "," or min(widths) > 1:
        return SPACES
    if decimal is None and "," not in block[0]:
        number = next((i for i, line in enumerate(lines, 1) if line in block[1:]), 1)
        line = lines[number - 1]
        raise ValueError(
            f"line {number}, column {block[0].strip()!r}: {line.strip()!r} could be one number "
            "or two. Pass --decimal , for one, or --delimiter , for two."
        )
    return ","


def _tabs_only_align(block: list[str]) -> bool:
    """Whether the columns are lined up with blanks, some of which happen to be tabs."""
    if any(_is_several_numbers(cell) for cell in block[-1].split("\t")):
        return True
    tabs = {line.rstrip().count("\t") for line in block}
    return len(tabs) > 1 and len({len(line.split()) for line in block}) == 1


def _cells_have_words(block: list[str]) -> bool:
    """Whether single spaces lie inside the cells, as in `floor area   price`."""
    words, phrases = ([_CELL[gap].findall(line) for line in block] for gap in (SPACES, GAPS))
    if any(_is_several_numbers(cell) for line in phrases for cell in line):
        return False
    ((word_width, word_votes),) = Counter(map(len, reversed(words))).most_common(1)
    ((phrase_width, phrase_votes),) = Counter(map(len, reversed(phrases))).most_common(1)
    return word_width == 1 or (phrase_width > 1 and phrase_votes > word_votes)


def _is_several_numbers(cell: str) -> bool:
    words = cell.split()
    return len(words) > 1 and all(map(is_number, words)) and not is_number(cell.strip())
