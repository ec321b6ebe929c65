r"""Setting a formula: its tree in LaTeX, or in HTML for a page that must print with no download.

>>> print(LATEX.formula("R2 <- R2 - 3/2 R1"))
R_{2} \leftarrow R_{2} - \frac{3}{2} R_{1}
>>> print(HTML.formula("lambda1^2"))
<i>λ</i><sub>1</sub><sup>2</sup>
>>> print(LATEX.formula("1/det(A)"))
\frac{1}{\mathrm{det}\left(A\right)}
>>> print(LATEX.formula("A = [1 -2; 0 1/2]"))
A = \begin{bmatrix} 1 & -2 \\ 0 & \frac{1}{2} \end{bmatrix}
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from string import ascii_uppercase

from fromscratch.notation.grammar import (
    Bracket,
    Item,
    Items,
    Ratio,
    Root,
    Script,
    is_sign,
    parse,
    split,
)
from fromscratch.notation.tokens import GREEK, Token

_SYMBOLS = {  # As each is typed, in LaTeX, and as a character.
    **{name: (f"\\{name} ", letter) for name, letter in GREEK.items()},
    "-": ("-", "\N{MINUS SIGN}"),
    "*": (r"\cdot ", "·"),
    ".": (r"\cdot ", "·"),
    "times": (r"\times ", "\N{MULTIPLICATION SIGN}"),
    "+-": (r"\pm ", "±"),
    "~": (r"\approx ", "≈"),
    "!=": (r"\neq ", "≠"),
    "<=": (r"\leq ", "≤"),
    ">=": (r"\geq ", "≥"),
    "<": ("<", "&lt;"),
    ">": (">", "&gt;"),
    "<-": (r"\leftarrow ", "←"),
    "->": (r"\to ", "→"),
    "<->": (r"\leftrightarrow ", "↔"),
    "...": (r"\dots ", "…"),
    "perp": (r"\perp ", "⊥"),
    "inf": (r"\infty ", "∞"),
    "{": (r"\{", "{"),
    "}": (r"\}", "}"),
    "": (".", ""),  # A bracket that is not closed.
    "%": (r"\%", "%"),
    "&": (r"\&", "&amp;"),
}


@dataclass(frozen=True)
class Style:
    """How each part of a formula is spelt in one language. A %s stands for what the part holds."""

    symbols: Mapping[str, str]
    letters: str
    word: str
    word_gap: str
    fraction: str
    root: str
    power: str
    subscript: str
    brackets: str
    matrix: str
    row_gap: str
    entry_gap: str

    def formula(self, text: str) -> str:
        """The formula in this language. A fraction a/b is stacked, and a / b stays on the line."""
        return " ".join(self._row(parse(text)).split())

    def _row(self, items: Items) -> str:
        parts: list[str] = []
        for before, item in zip((None, *items), items):
            if _is_index(before, item):
                parts.append(self.subscript % self._bare((item,)))
                continue
            if before and item.gap:
                parts.append(self.word_gap if _needs_room(before, item) else " ")
            parts.append(self._item(item))
        return "".join(parts)

    def _item(self, item: Item) -> str:
        match item:
            case Ratio(is_spaced=True):
                return f"{self._row(item.top)} / {self._row(item.bottom)}"
            case Ratio():
                return self.fraction % (self._bare(item.top), self._bare(item.bottom))
            case Root():
                return self.root % self._bare((item.radicand,))
            case Script():
                place = self.power if item.sign == "^" else self.subscript
                return self._item(item.base) + place % self._bare(item.script)
            case Bracket(open="[") if len(rows := split(item.items, ";")) > 1:
                lines = (self.entry_gap.join(map(self._row, entries_of(row))) for row in rows)
                return self.matrix % self.row_gap.join(lines)
            case Bracket():
                opening, closing = (self.symbols.get(x, x) for x in (item.open, item.close))
                return self.brackets % (opening, self._row(item.items), closing)
            case Token(kind="number"):
                return self._number(item.text)
            case Token(kind="name"):
                return self._name(item.text)
        return self.symbols.get(item.text, item.text)

    def _bare(self, items: Items) -> str:
        """The items without the brackets that only a line of text needs."""
        match items:
            case [Bracket(open="(", items=inner)] if any(is_sign(x, ",") for x in inner):
                return self._row(items)  # A vector.
            case [Bracket(items=inner)]:
                return self._row(inner)
        return self._row(items)

    def _number(self, text: str) -> str:
        digits, _, exponent = text.lower().partition("e")
        if not exponent:
            return digits
        power = self.power % self._row(parse(str(int(exponent))))
        return f"{digits} {self.symbols['times']} 10{power}"

    def _name(self, text: str) -> str:
        stem = text.rstrip("0123456789")
        style = self.word if _is_word(stem) else self.letters
        index = text.removeprefix(stem)
        return style % self.symbols.get(stem, stem) + (index and self.subscript % index)


def entries_of(items: Items) -> list[Items]:
    """Commas part the entries. If there are none, gaps do, except those round a plus or minus."""
    if len(by_commas := split(items, ",")) > 1:
        return by_commas
    entries: list[list[Item]] = []
    for before, item, after in zip((None, *items), items, (*items[1:], None)):
        is_joined = is_sign(before, "+", "-") or (is_sign(item, "+", "-") and after and after.gap)
        if not entries or (item.gap and not is_joined):
            entries.append([])
        entries[-1].append(item)
    return [tuple(entry) for entry in entries]


def _is_word(name: str) -> bool:
    """Whether it is a word such as det, and not a product of letters such as AB or ad."""
    return name not in _SYMBOLS and bool(re.fullmatch("[A-Za-z][a-z]{2,}|or|if", name))


def _needs_room(*neighbours: Item) -> bool:
    """Whether they are a word and its neighbour, as in det A. LaTeX would drop that gap."""
    has_word = any(isinstance(item, Token) and _is_word(item.text) for item in neighbours)
    return has_word and not any(map(is_sign, neighbours))


def _is_index(before: Item | None, item: Item) -> bool:
    """Whether this is the [1,2] of C[1,2]."""
    is_matrix = isinstance(before, Token) and before.text in ascii_uppercase
    return is_matrix and isinstance(item, Bracket) and item.open == "[" and not item.gap


LATEX = Style(
    symbols={typed: latex for typed, (latex, _) in _SYMBOLS.items()},
    letters="%s",
    word=r"\mathrm{%s}",
    word_gap=r"\ ",
    fraction=r"\frac{%s}{%s}",
    root=r"\sqrt{%s}",
    power="^{%s}",
    subscript="_{%s}",
    brackets=r"\left%s%s\right%s",
    matrix=r"\begin{bmatrix} %s \end{bmatrix}",
    row_gap=r" \\ ",
    entry_gap=" & ",
)
HTML = Style(
    symbols={typed: character for typed, (_, character) in _SYMBOLS.items()},
    letters="<i>%s</i>",
    word="%s",
    word_gap=" ",
    fraction='<span class="fraction"><span>%s</span><span>%s</span></span>',
    root='√<span class="root">%s</span>',
    power="<sup>%s</sup>",
    subscript="<sub>%s</sub>",
    brackets="%s%s%s",
    matrix='<table class="matrix"><tr><td>%s</td></tr></table>',
    row_gap="</td></tr><tr><td>",
    entry_gap="</td><td>",
)
