"""From a file to lines of text, unless it is too large or is not text."""

import os
import re
from pathlib import Path

MAX_MEGABYTES, MAX_LINES, MAX_COLUMNS, MAX_CELLS = 60, 2_000_000, 256, 8_000_000
TOO_LARGE = "Plain Python is too slow for that: use pandas and scikit-learn."
HEAD = 1000  # The form of a file is judged from this many lines.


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
    text = text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    require_at_most(MAX_LINES, text.count("\n"), "lines")
    return text.split("\n")


def require_at_most(limit: int, count: int, things: str) -> None:
    if count > limit:
        raise ValueError(f"{count:,} {things} are over the limit of {limit:,}. {TOO_LARGE}")
