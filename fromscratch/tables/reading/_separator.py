"""Finding what separates the cells of a file."""

import re
from collections import Counter
from itertools import islice

from fromscratch.tables.reading._cells import CELL, GAPS, QUOTED, SPACES
from fromscratch.tables.reading._lines import HEAD
from fromscratch.tables.reading._numbers import is_number

SEPARATORS = "\t;|,"  # In order of preference: `12,5;105,5` has two cells, not three.


def find_delimiter(lines: list[str], given: str | None, decimal: str | None) -> str:
    """The separator: the given one, the one that the file declares, or what its data suggest."""
    if given is None and (declared := re.match(r'"?sep=(.)', lines[0], re.IGNORECASE)):
        given = declared[1]
    block = _header_and_data(lines)
    if given is not None:
        delimiter = _named(given)
    elif (delimiter := _likeliest(block)) == ",":
        delimiter = _comma_or_spaces(lines, block, decimal)
    elif delimiter == "\t" and _tabs_only_align(block):
        delimiter = SPACES
    return GAPS if delimiter == SPACES and _cells_have_words(block) else delimiter


def _named(name: str) -> str:
    """The separator that a user means by this name."""
    delimiter = {"tab": "\t", "\\t": "\t", "space": SPACES}.get(name.lower(), name)
    if len(delimiter) != 1 or delimiter in '"\r\n':
        raise ValueError(f"--delimiter takes one character, 'tab' or 'space', not {name!r}.")
    return delimiter


def _header_and_data(lines: list[str]) -> list[str]:
    """The first lines of data and the line above them, with anything in quotes masked."""
    wanted = (line for line in lines if re.search(r"\w", line) and not re.match(r"#[ #]", line))
    head = "\n".join(line[:20_000] for line in islice(wanted, HEAD))
    masked = re.sub(rf"(?<![^\s,;|]){QUOTED}", "x", head).split("\n")
    data = [i for i, line in enumerate(masked) if any(map(is_number, re.split(r"[\s,;|]", line)))]
    if len(data) < len(masked) / 4:
        return masked  # All is quoted, or all is text.
    alike = set(_alike([masked[i] for i in data]))
    starts = [i for i in data if masked[i] in alike]
    first = next((i for i in starts if i + 1 in data), starts[0])  # A title may hold a number too.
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


def _likeliest(block: list[str]) -> str:
    """Of the separators in the usual row, the first that the line above the data has as often."""
    row, above = _alike(block)[-1], block[0].replace(", ", " ")  # Such a comma may be prose.
    found = [separator for separator in SEPARATORS if separator in _without_text(row)]
    shared = [separator for separator in found if above.count(separator) == row.count(separator)]
    return (shared or found or [SPACES])[0]


def _comma_or_spaces(lines: list[str], block: list[str], decimal: str | None) -> str:
    """Tell `40,105` (two cells) from `12,5  105,5` (two) and a single column of `12,5`."""
    is_tight = ", " not in _alike(block)[-1]  # Then a line like `Rome, 2024` is a title.
    rows = [line for line in block if "," in line and not (is_tight and ", " in line)]
    words = [CELL[SPACES].findall(line) for line in rows]
    if not rows or not all(is_number(word) for row in words for word in row if "," in word):
        return ","
    if decimal == "," or min(map(len, words)) > 1:
        return SPACES
    if decimal is None and "," not in block[0]:
        number = next((i for i, line in enumerate(lines, 1) if line in rows), 1)
        raise ValueError(
            f"line {number}, column {block[0].strip()!r}: {rows[0].strip()!r} could be one number "
            "or two. Pass --decimal , for one, or --delimiter , for two."
        )
    return ","


def _tabs_only_align(block: list[str]) -> bool:
    """Whether the columns are lined up with blanks, some of which happen to be tabs."""
    if any(_is_several_numbers(cell) for cell in block[-1].split("\t")):
        return True
    tabs = [line.rstrip().count("\t") for line in block]
    # A padded title, or a header with no name for the row names, has fewer tabs but is no sign.
    if "\t" in block[0] and len(set(tabs[1:])) == 1 and "\t\t" not in block[-1].strip():
        return tabs[0] > tabs[1] and len(block[0].split()) == tabs[1] + 1
    return len(set(tabs)) > 1 and len({len(line.split()) for line in block}) == 1


def _cells_have_words(block: list[str]) -> bool:
    """Whether single spaces lie inside the cells, as in `floor area   price`."""
    first_cell = CELL[SPACES].search(block[-1])
    if first_cell and block[0][: first_cell.end()].isspace():  # Row names have no name above them.
        block = ["x" + block[0], *block[1:]]
    words, phrases = ([CELL[gap].findall(line) for line in block] for gap in (SPACES, GAPS))
    if any(_is_several_numbers(cell) for line in phrases for cell in line):
        return False
    ((word_width, word_votes),) = Counter(map(len, reversed(words))).most_common(1)
    ((phrase_width, phrase_votes),) = Counter(map(len, reversed(phrases))).most_common(1)
    return word_width == 1 or (phrase_width > 1 and phrase_votes > word_votes)


def _is_several_numbers(cell: str) -> bool:
    words = cell.split()
    return len(words) > 1 and all(map(is_number, words)) and not is_number(cell.strip())
