"""Reading an author's files, and finding what a misspelt name meant."""

import difflib
import re
from collections.abc import Collection, Iterable
from pathlib import Path


def read_source(path: Path) -> str:
    """The text of one of an author's files, ending in a newline."""
    try:
        return path.read_text(encoding="utf-8-sig").removesuffix("\n") + "\n"
    except UnicodeError:
        raise ValueError(f"{path} is not UTF-8 text: save it again with that encoding") from None


def title_of(script: Path) -> str:
    """A chapter's first heading. Empty if it has none."""
    heading = re.search(r"^# # (.+)", read_source(script), re.MULTILINE)
    return heading[1] if heading else ""


def suggestion(word: str, known: Iterable[str]) -> str:
    """A sentence to add to an error, if the word looks like a slip for a known one.

    >>> suggestion("zscore", ["mean", "z_score"])
    ' Did you mean z_score?'
    >>> suggestion("dot", ["mean", "dot_product"])
    ' Did you mean dot_product?'
    """
    names = list(known)
    close = difflib.get_close_matches(word.lower(), names, n=1)
    close = close or [name for name in names if word.lower() in name.split("_")]
    return f" Did you mean {close[0]}?" if close else ""


def require_setting(key: str, known: Collection[str]) -> None:
    if key not in known:
        raise ValueError(
            f"{key!r} is not a setting.{suggestion(key, known)} They are {', '.join(known)}."
        )


def aliases(chapter: str) -> set[str]:
    """The words for a chapter: 04_scaling is also 04, 4 and scaling."""
    number, _, topic = chapter.partition("_")
    return {chapter, number, str(int(number)), topic} - {""} if number.isdecimal() else {chapter}
