"""Writing CSV cells that a spreadsheet will not run."""

import unicodedata

FORMULA_STARTS = ("=", "+", "-", "@")


def as_text(cell: str) -> str:
    """The cell, behind an apostrophe if a spreadsheet could take it for a formula.

    Call it on text that came from elsewhere: names, messages, headers. `-1` is then a name like
    any other. Write your own numbers without it, so that they stay numbers.

    >>> [as_text(cell) for cell in ("Ada", "=1+1", "-1")]
    ['Ada', "'=1+1", "'-1"]
    """
    # Spreadsheets skip blanks and control characters, and some accept full-width signs.
    visible = (c for c in unicodedata.normalize("NFKC", cell) if c.isprintable() and c != " ")
    is_risky = next(visible, "") in FORMULA_STARTS or cell.startswith(("\t", "\r", "\n"))
    return "'" + cell if is_risky else cell
