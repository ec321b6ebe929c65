"""The value of a tree: a number, or a block of them. Nothing that is typed is ever run."""

from collections.abc import Callable
from fractions import Fraction
from functools import reduce
from typing import TypeAlias

from fromscratch.notation import layout
from fromscratch.notation.arithmetic import Arithmetic
from fromscratch.notation.blocks import Block, stacked
from fromscratch.notation.grammar import (
    Bracket,
    Item,
    Items,
    Ratio,
    Root,
    Script,
    is_sign,
    source,
    split,
)
from fromscratch.notation.layout import SIGNS, ends_a_value, neighbours, two_readings
from fromscratch.notation.linear import Linear
from fromscratch.notation.polynomial import Polynomial
from fromscratch.notation.tokens import Token, quoted
from fromscratch.scalars import Number

Letters: TypeAlias = Callable[[str], Number | None]  # What a name stands for, if for anything.
Value: TypeAlias = Number | Block


class Evaluator:
    """Works out one text. If it `is_formula`, a gap before a letter always multiplies."""

    def __init__(self, letters: Letters, roots: bool = True, is_formula: bool = False) -> None:
        self._letters, self._is_formula = letters, is_formula
        self._arithmetic = Arithmetic(roots)
        self.saw_decimals = False

    def table(self, items: Items, is_number: bool = False, is_sum: bool = False) -> Block:
        """Rows of entries, or vectors one after another."""
        rows = split(items, *layout.ROW_ENDS)
        blocks = [block for row in rows for block in self._row(row, is_number, is_sum)]
        if not blocks:
            raise ValueError("the text holds no numbers")
        block = stacked(blocks)
        used = sorted({x.letter for x in block.entries if isinstance(x, Polynomial)})
        if len(used) > 1:
            raise ValueError(f"only one letter can be used, but here are {used[0]} and {used[1]}")
        return block

    def _row(self, row: Items, is_number: bool, is_sum: bool) -> list[Block]:
        """A bar at either end is only a border, and one between two vectors only parts them."""
        is_formula = is_sum or self._is_formula
        sides = [layout.entries(side, is_formula, is_number) for side in split(row, "|", ":")]
        sides = [side for side in sides if side]
        values = [self._sum(entry, is_number) for side in sides for entry in side]
        blocks = [value for value in values if isinstance(value, Block)]
        if len(blocks) == len(values) and (len(sides) < 2 or all(len(b.rows) == 1 for b in blocks)):
            return blocks
        if blocks:
            raise ValueError(f"{quoted(source(*row))} is neither a row of numbers nor of vectors")
        if len(sides) > 2:
            raise ValueError(
                f"the row {quoted(source(*row))} has more than one bar: put ; between rows"
            )
        return [Block([values], len(sides[0]) if len(sides) == 2 else None)]

    def _sum(self, items: Items, is_number: bool) -> Value:
        terms: list[list[Item]] = [[]]
        for before, item, _ in neighbours(items):
            if is_sign(item, *SIGNS) and ends_a_value(before):
                terms.append([])
            terms[-1].append(item)
        return reduce(self._add, [self._product(tuple(term), is_number, items) for term in terms])

    def _add(self, x: Value, y: Value) -> Value:
        if isinstance(x, Block) != isinstance(y, Block):
            raise ValueError("a number cannot be added to a vector")
        add = self._arithmetic.add
        return x.plus(y, add) if isinstance(x, Block) else add(x, y)

    def _product(self, items: Items, is_number: bool, entry: Items) -> Value:
        factors: list[Value] = []
        for before, item, after in neighbours(items):
            follows_a_value = ends_a_value(before)
            if is_sign(item, "+", "-", "+-") and after:
                factors += [] if is_sign(item, "+") else [Fraction(-1)]
            elif is_sign(item, "%") and follows_a_value:
                factors.append(Fraction(1, 100))
            elif is_sign(item, "'") and follows_a_value and isinstance(factors[-1], Block):
                factors[-1] = factors[-1].transposed()
            elif is_sign(item, "/") and isinstance(before, Ratio) and after:
                raise two_readings(entry, "Add brackets, as in (1/2)/3 or 1/(2/3)")
            elif is_sign(item, "*") and follows_a_value and after:
                pass
            elif is_sign(item) or (follows_a_value and layout.starts_with_digit(item)):
                raise _no_number(entry)
            elif follows_a_value and isinstance(item, Bracket) and not item.close:
                raise _not_closed(item)
            else:
                factors.append(self._factor(item, is_number))
                if not item.gap and not isinstance(factors[-1], Block | Linear):
                    _refuse_unclear_end(before, item, entry)
        return reduce(self._multiply, factors)

    def _multiply(self, x: Value, y: Value) -> Value:
        if isinstance(x, Block) and isinstance(y, Block):
            raise ValueError("put a comma or a semicolon between two vectors")
        if isinstance(x, Block) or isinstance(y, Block):
            block, number = (x, y) if isinstance(x, Block) else (y, x)
            return block.map(lambda entry: self._arithmetic.multiply(number, entry))
        return self._arithmetic.multiply(x, y)

    def _factor(self, item: Item, is_number: bool) -> Value:
        match item:
            case Token(kind="number"):
                self.saw_decimals |= not item.text.isdigit()
                return self._arithmetic.number(item.text)
            case Token(text="i"):
                return self._arithmetic.root(Fraction(-1))
            case Token(kind="name"):
                if (value := self._letters(item.text)) is not None:
                    return value
            case Root():
                return self._arithmetic.root(self._number((item.radicand,)))
            case Ratio():
                return self._ratio(item, is_number)
            case Script(sign="^") if source(*item.script).strip("(){}") == "T":
                if isinstance(base := self._factor(item.base, False), Block):
                    return base.transposed()
            case Script(sign="^") if not isinstance(item.base, Script):
                return self._arithmetic.power(self._number((item.base,)), self._number(item.script))
            case Bracket():
                return self._bracket(item, is_number)
        raise _no_number((item,))

    def _ratio(self, ratio: Ratio, is_number: bool) -> Value:
        top, bottom = self._sum(ratio.top, is_number), self._number(ratio.bottom)
        if bottom == 0:
            raise ValueError(f"{quoted(source(ratio))} is not a number: it divides by 0")
        if isinstance(top, Block):
            return self._multiply(self._arithmetic.divide(Fraction(1), bottom), top)
        return self._arithmetic.divide(top, bottom)

    def _bracket(self, bracket: Bracket, is_number: bool) -> Value:
        """Round brackets with one entry only group it. Square ones always make a block."""
        if bracket.open == "[":
            return self.table(bracket.items)
        is_sum = layout.has_lone(bracket.items, *SIGNS) and layout.has_letters(bracket.items)
        block = self.table(bracket.items, is_number, is_sum)
        if block.shape != (1, 1):
            return block
        if not bracket.close and len(bracket.items) > 1:
            raise _not_closed(bracket)
        return block.entries[0]

    def _number(self, items: Items) -> Number:
        value = self._sum(items, is_number=True)
        if isinstance(value, Block):
            raise _no_number(items)
        return value


def _refuse_unclear_end(before: Item | None, item: Item, entry: Items) -> None:
    """In 1/2k, √2k and 2^3k, the k may or may not belong to what stands before it."""
    is_letter = source(item)[0].isalpha() and not isinstance(item, Root)
    is_bare_power = isinstance(before, Script) and isinstance(before.script[-1], Token)
    if isinstance(before, Ratio):
        raise two_readings(entry, "Add brackets, as in (1/2)k or 1/(2k)")
    if is_letter and _is_bare_root(before):
        raise two_readings(entry, "Add brackets, as in √(2)k or √(2k)")
    if is_letter and is_bare_power:
        raise two_readings(entry, "Add brackets, as in (2^3)k or 2^(3k)")


def _is_bare_root(item: Item | None) -> bool:
    return isinstance(item, Root) and not isinstance(item.radicand, Bracket)


def _not_closed(bracket: Bracket) -> ValueError:
    return ValueError(f"the bracket in {quoted(source(bracket))} is not closed")


def _no_number(items: Items) -> ValueError:
    return ValueError(f"{quoted(source(*items))} is not a number such as -2, 0.5, 3/4 or sqrt(5)")
