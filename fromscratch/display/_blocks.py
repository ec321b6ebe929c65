"""The parts of what `show` shows. Each has a form for a terminal, a notebook and the site."""

import re
import sys
import textwrap
import unicodedata
from typing import Any, NamedTuple

from fromscratch._text import printable

WIDTH = 88
SIGNS = {
    "\N{MINUS SIGN}": "-", "\N{MULTIPLICATION SIGN}": "x", "·": "*", "⋅": "*", "←": "<-", "→": "->",
    "↔": "<->", "≈": "~", "≠": "!=", "≤": "<=", "≥": ">=", "√": "sqrt ", "‖": "||", "°": " deg",
    "λ": "lambda",
}  # fmt: skip


class Piece(NamedTuple):
    """A value or a formula, which has LaTeX; or words, which have none."""

    text: str
    latex: str | None = None

    @property
    def plain(self) -> str:
        return for_terminal(self.text)

    @property
    def markdown(self) -> str:
        if self.latex is not None:
            return f"${self.latex}$"
        # A notebook looks for formulas after it has read the entities, but never across a tag.
        escaped = re.sub(r"[^\w .,?\n]|_|(?<=\d)\.", lambda sign: f"&#{ord(sign[0])};", self._safe)
        escaped = re.sub("&#(36|92);", r"<span>\g<0></span>", escaped)
        return f"<pre>{escaped.replace(chr(10), '<br>')}</pre>" if "\n" in escaped else escaped

    @property
    def data(self) -> dict[str, Any]:
        return {"text": self._safe, "latex": self.latex, "isMatrix": "\n" in self.text}

    @property
    def _safe(self) -> str:
        return printable(self.text, keep="\n")


class Lines(NamedTuple):
    """A sentence, or worked steps."""

    lines: list[list[Piece]]
    whole: str

    @property
    def plain(self) -> str:
        return "\n".join(map(_wrapped, for_terminal(self.whole).split("\n")))

    @property
    def markdown(self) -> str:
        lines = ("".join(piece.markdown for piece in line) for line in self.lines)
        return "\n\n".join(lines).replace("$$", "$ $")  # Two signs would start a display.

    @property
    def data(self) -> dict[str, Any]:
        return {"kind": "lines", "lines": [[piece.data for piece in line] for line in self.lines]}


class Named(NamedTuple):
    """A value after its name and a sign, as in "A =". The name may be empty."""

    name: Piece
    sign: str
    value: Piece

    @property
    def plain(self) -> str:
        start, value = self.name.plain + self.sign, self.value.plain
        return (
            f"{start.rstrip()}\n{value}".lstrip("\n") if "\n" in value else _wrapped(start + value)
        )

    @property
    def markdown(self) -> str:
        return self.name.markdown + self.sign + self.value.markdown

    @property
    def data(self) -> dict[str, Any]:
        name = self.name.data["text"]
        return {"kind": "named", "name": name, "sign": self.sign, "value": self.value.data}


class Table(NamedTuple):
    """Its first row is the heading. Columns of words stand to the left, and others to the right."""

    rows: list[list[Piece]]

    @property
    def are_words(self) -> list[bool]:
        return [all(cell.latex is None for cell in column) for column in zip(*self.rows[1:])]

    @property
    def plain(self) -> str:
        columns = []
        for cells, is_words in zip(zip(*self.rows), self.are_words):
            texts = [cell.plain.replace("\n", " ") for cell in cells]
            pad = str.ljust if is_words else str.rjust
            width = max(map(len, texts))
            columns.append([pad(text, width) for text in texts])
        return "\n".join("   ".join(row).rstrip() for row in zip(*columns))

    @property
    def markdown(self) -> str:
        heading, *body = ([cell.markdown for cell in row] for row in self.rows)
        rule = [":--" if is_words else "--:" for is_words in self.are_words]
        return "\n".join(f"| {' | '.join(row)} |" for row in (heading, rule, *body))

    @property
    def data(self) -> dict[str, Any]:
        rows = [[cell.data for cell in row] for row in self.rows]
        return {"kind": "table", "rows": rows, "areWords": self.are_words}


Block = Lines | Named | Table


def for_terminal(text: str) -> str:
    """The text without control codes, and in ASCII if the terminal lacks one of its signs."""
    text = printable(text, keep="\n")
    try:
        text.encode(sys.stdout.encoding or "utf-8")
    except UnicodeEncodeError:
        raised = re.sub("[⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ᵀᵏⁿ]+", r"^\g<0>", text)
        spelt = "".join(map(_spelt, unicodedata.normalize("NFKC", raised)))
        return spelt.encode("ascii", "backslashreplace").decode()
    return text


def _spelt(sign: str) -> str:
    greek = re.fullmatch(r"GREEK (SMALL|CAPITAL) LETTER (\w+)", unicodedata.name(sign, ""))
    if sign in SIGNS or not greek:
        return SIGNS.get(sign, sign)
    return greek[2].lower() if greek[1] == "SMALL" else greek[2].capitalize()


def _wrapped(line: str) -> str:
    """A row of a matrix stays whole, and so does every number."""
    if len(line) <= WIDTH or line.lstrip().startswith("["):
        return line
    return textwrap.fill(line, WIDTH, break_long_words=False, break_on_hyphens=False)
