"""The grammar of formulas and of typed answers: from tokens to a tree, by recursive descent.

    items   = { sign | ratio }
    ratio   = glued [ "/" [ "-" ] power ]
    glued   = { power }                       with no gap between them, as in 3sqrt(5)
    power   = simple { ( "^" | "_" ) [ "-" ] simple }
    simple  = number | name | "sqrt" [ "-" ] simple | "(" items ")" | "[" items "]" | "{" items "}"

The tree holds what is two-dimensional on paper: fractions, powers, roots and brackets. The rest
stays a row of items with their gaps, since "8 k" is a product in a formula but two entries in a
matrix. Any text has a tree. Whether it also has a value is for the reader to say.

>>> [type(item).__name__ for item in parse("R2 - 3/2 R1")]
['Token', 'Token', 'Ratio', 'Token']
"""

from dataclasses import dataclass, replace
from typing import TypeAlias

from fromscratch.notation.tokens import GREEK, Token, tokenize

DEEPEST = 15  # Brackets, roots and powers inside each other.
OPENING, CLOSING = ("(", "[", "{"), (")", "]", "}")


@dataclass(frozen=True)
class Bracket:
    """Items between brackets. `close` is empty if the text ended first."""

    open: str
    items: "Items"
    close: str
    gap: int = 0


@dataclass(frozen=True)
class Root:
    """A square root."""

    radicand: "Item"
    gap: int = 0


@dataclass(frozen=True)
class Script:
    """A power, whose `sign` is ^, or a subscript, whose sign is _."""

    base: "Item"
    sign: str
    script: "Items"
    gap: int = 0


@dataclass(frozen=True)
class Ratio:
    """A fraction. It `is_spaced` if it was written a / b."""

    top: "Items"
    bottom: "Items"
    is_spaced: bool = False
    gap: int = 0


Item: TypeAlias = Token | Bracket | Root | Script | Ratio
Items: TypeAlias = tuple[Item, ...]


def parse(text: str) -> Items:
    """The tree of a plain text."""
    return _Parser(text).items(depth=0)


def is_sign(item: Item | None, *signs: str) -> bool:
    """Whether the item is one of these signs or, if none is named, any sign."""
    return isinstance(item, Token) and item.kind == "sign" and (item.text in signs or not signs)


def split(items: Items, *signs: str) -> list[Items]:
    """The items between these signs, as `str.split` would give them."""
    parts: list[list[Item]] = [[]]
    for item in items:
        if is_sign(item, *signs):
            parts.append([])
        else:
            parts[-1].append(item)
    return [tuple(part) for part in parts]


def source(*items: Item) -> str:
    """The items as text again."""
    return "".join(" " * bool(item.gap) + _source(item) for item in items).strip()


def _source(item: Item) -> str:
    match item:
        case Bracket():
            return f"{item.open}{source(*item.items)}{item.close}"
        case Root():
            return ("sqrt" if isinstance(item.radicand, Bracket) else "√") + source(item.radicand)
        case Script():
            return f"{source(item.base)}{item.sign}{source(*item.script)}"
        case Ratio():
            return f"{source(*item.top)}{' / ' if item.is_spaced else '/'}{source(*item.bottom)}"
    return item.text


def _is_function(item: Item) -> bool:
    """Whether it is a word such as det, which keeps its bracket in 1/det(A)."""
    name = item.text if isinstance(item, Token) and item.kind == "name" else ""
    return name.isalpha() and len(name) > 2 and name not in GREEK


class _Parser:
    """A method for each rule of the grammar."""

    def __init__(self, text: str) -> None:
        self._tokens = list(tokenize(text))[::-1]  # So that the next one is popped from the end.

    def items(self, depth: int) -> Items:
        items: list[Item] = []
        while self._tokens and not (depth and is_sign(self._peek(), *CLOSING)):
            items += self._ratio(depth) if self._is_operand(0) else [self._tokens.pop()]
        return tuple(items)

    def _ratio(self, depth: int) -> Items:
        glued = [self._power(depth)]
        while self._is_operand(0) and not self._tokens[-1].gap:
            glued.append(self._power(depth))
        if not self._comes("/"):
            return tuple(glued)
        is_spaced = bool(self._tokens.pop().gap)
        bottom = (*self._sign(), self._power(depth))
        if _is_function(bottom[-1]) and is_sign(self._peek(), "("):
            bottom += (self._power(depth),)
        return (Ratio((replace(glued[0], gap=0), *glued[1:]), bottom, is_spaced, glued[0].gap),)

    def _power(self, depth: int) -> Item:
        item = self._simple(depth)
        while self._comes("^", "_"):
            depth += 1
            sign = self._tokens.pop().text
            item = Script(item, sign, (*self._sign(), self._simple(depth)), item.gap)
        return item

    def _simple(self, depth: int) -> Item:
        if depth > DEEPEST:
            raise ValueError(f"brackets, roots or powers stand over {DEEPEST} deep, the limit")
        token = self._tokens.pop()
        if token.kind == "root" and self._is_signed_operand(0):
            sign, radicand = self._sign(), self._simple(depth + 1)
            return Root(Bracket("(", (*sign, radicand), ")") if sign else radicand, token.gap)
        if is_sign(token, *OPENING):
            items = self.items(depth + 1)
            close = self._tokens.pop().text if self._tokens else ""
            return Bracket(token.text, items, close, token.gap)
        return token

    def _sign(self) -> Items:
        return (self._tokens.pop(),) if is_sign(self._peek(), "-", "+") else ()

    def _comes(self, *signs: str) -> bool:
        """Whether one of these signs comes next, with something after it to work on."""
        return is_sign(self._peek(), *signs) and self._is_signed_operand(1)

    def _is_signed_operand(self, ahead: int) -> bool:
        return self._is_operand(ahead + is_sign(self._peek(ahead), "-", "+"))

    def _is_operand(self, ahead: int) -> bool:
        token = self._peek(ahead)
        return token is not None and (not is_sign(token) or is_sign(token, *OPENING))

    def _peek(self, ahead: int = 0) -> Token | None:
        return self._tokens[-1 - ahead] if ahead < len(self._tokens) else None
