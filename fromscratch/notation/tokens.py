"""Text, cut into numbers, names and signs.

>>> [token.text for token in tokenize("3/2 x_1 - 2√5")]
['3', '/', '2', 'x', '_', '1', '-', '2', 'sqrt', '5']
"""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, cast

LONGEST_TEXT = 100_000
UNSIGNED = r"(?:\d+(?:\.(?!\.)\d*)?|\.\d+)(?:[eE][+-]?\d+)?"

GREEK = {  # Letters that may be typed by their names.
    name: unicodedata.lookup(f"GREEK {'CAPITAL' if name.istitle() else 'SMALL'} LETTER {official}")
    for name, official in {
        **{name: name for name in ("alpha", "beta", "gamma", "theta", "kappa", "mu")},
        **{"sigma": "sigma", "Sigma": "sigma"},
        **{"lambda": "lamda", "Lambda": "lamda"},  # Unicode's own spelling.
    }.items()
}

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
_RAISED = "[\u2070\u00b9\u00b2\u00b3\u2074-\u2079\u207b\u207f\u1d40]+"  # Or 2² would become 22.
_TOKEN = re.compile(
    r"(?P<gap>[^\S\n]*)(?:"
    rf"(?P<number>{UNSIGNED})|(?P<root>sqrt|√)|(?P<name>(?:(?!sqrt)[^\W\d_])+\d*)|"
    r"(?P<sign><->|<-|->|<=|>=|!=|\+-|\.\.\.|\S|\n)|$)"
)

Kind = Literal["number", "root", "name", "sign"]


@dataclass(frozen=True)
class Token:
    """A number, a name, the root sign or any other sign, and how many spaces stand before it."""

    kind: Kind
    text: str
    gap: int = 0


def tokenize(text: str) -> Iterator[Token]:
    """The tokens of a plain text. Every character belongs to one, so this never fails."""
    for found in _TOKEN.finditer(text):
        if found.lastgroup != "gap":
            kind = cast("Kind", found.lastgroup)
            yield Token(kind, "sqrt" if kind == "root" else found[kind], len(found["gap"]))


def plain(text: str) -> str:
    """The text in the keyboard's own characters: a hyphen for a minus, 1/2 for one half."""
    if len(text) > LONGEST_TEXT:
        raise ValueError(f"the text is longer than {LONGEST_TEXT:,} characters, which is the limit")
    if mixed := re.search(r"\d[\u00bc-\u00be\u2150-\u215e]", text):
        raise ValueError(f"write {mixed[0]!r} as one fraction, such as 3/2")
    text = unicodedata.normalize("NFKC", re.sub(_RAISED, r"^\g<0>", text))
    return text.translate(_PLAIN).replace("\t", "  ").strip()


def quoted(text: str) -> str:
    """The start of somebody's text, in quotes and with control characters spelt out."""
    return repr(text if len(text) <= 40 else f"{text[:37]}...")
