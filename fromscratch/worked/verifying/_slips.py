"""Comparing a row that somebody wrote with the combination of rows that they were working out."""

from collections.abc import Iterator
from typing import NamedTuple

from fromscratch.formatting import short
from fromscratch.vector import Vector
from fromscratch.worked.typeset import combination, factor, listed, numbered


class Term(NamedTuple):
    """So much of a row."""

    weight: float
    name: str
    row: Vector


class Recipe:
    """A combination of rows, such as R2 - 2 R1. The row that is being changed comes first."""

    def __init__(self, *terms: Term) -> None:
        self.terms = terms
        self.value = Vector.zeros(len(terms[0].row))
        for term in terms:
            self.value += term.weight * term.row

    def __str__(self) -> str:
        return combination("", [(term.weight, term.name) for term in self.terms])

    def times(self, scale: float) -> "Recipe":
        """The same combination, scaled."""
        return Recipe(*(term._replace(weight=scale * term.weight) for term in self.terms))

    def misses(self, row: Vector) -> list[int]:
        """The columns in which the row is not this combination."""
        return [j for j, (x, y) in enumerate(zip(row, self.value)) if x != y]

    def is_copy(self) -> bool:
        """Whether it is one row, as it was."""
        return [term.weight for term in self.terms] == [1]

    def arithmetic(self, j: int) -> str:
        """5 - 2 * (-3) = 11"""
        if self.is_copy():
            return short(self.value[j])
        products = [
            (
                1 if weight > 0 else -1,
                f"{factor(abs(weight))} * {factor(row[j])}".removeprefix("1 * "),
            )
            for weight, _, row in self.terms
        ]
        return f"{combination('', products)} = {short(self.value[j])}"


def compare(row: Vector, recipe: Recipe, i: int) -> str:
    """Where row i differs from the recipe, and the slip that would explain it."""
    j, *others = recipe.misses(row)
    words = f"row {i + 1}, column {j + 1} should be {recipe.arithmetic(j)}, not {short(row[j])}."
    if others:
        words += f" The row also differs in {numbered('column', others)}: it should be "
        words += f"{listed(recipe.value)}."
    slip = likely_slip(row, recipe)
    return f"{words} Likely slip: {slip or 'the arithmetic in this row'}."


def likely_slip(row: Vector, recipe: Recipe) -> str | None:
    """The first known slip that gives every wrong entry of the row."""
    wrong = recipe.misses(row)
    for slip, result in _slips(recipe, row, wrong):
        if all(row[j] == result[j] for j in wrong):
            return slip
    return None


def _slips(recipe: Recipe, row: Vector, wrong: list[int]) -> Iterator[tuple[str, Vector]]:
    own, *others = recipe.terms
    if recipe.is_copy():
        yield "a sign changed as the row was copied", -own.row
        yield "the row was not copied as it stood", row
    if row == own.row:
        yield "the operation was not carried out on this row", row
    yield "the operation was left out there, but it applies to the whole row", own.row
    for other in others:
        did = "added, not subtracted" if other.weight < 0 else "subtracted, not added"
        flipped = recipe.value - 2 * other.weight * other.row
        if other.weight < 0 and all(other.row[j] < 0 for j in wrong):
            yield "a sign, since subtracting a negative number adds", flipped
        yield f"a sign, since the multiple of {other.name} was {did}", flipped
    yield "a sign was lost or gained", -recipe.value
    for weight, name, values in recipe.terms:
        if abs(weight) != 1:
            without = recipe.value - (weight - (1 if weight > 0 else -1)) * values
            yield f"{name} was not multiplied by {short(abs(weight))} there", without
    if not others:
        yield (
            f"multiplying by {short(1 / own.weight)} in place of dividing by it"
            if abs(own.weight) < 1
            else f"dividing by {short(own.weight)} in place of multiplying",
            own.row / own.weight,
        )
    if len(others) == 1 and len(wrong) > 1 and others[0].row[wrong[0]]:
        _, name, values = others[0]
        weight = (row - own.weight * own.row)[wrong[0]] / values[wrong[0]]
        used = Recipe(own, Term(weight, name, values))
        if used.value == row:
            yield f"the multiple, since what you wrote is {used}", row
    if all(abs(row[j] - recipe.value[j]) < 0.01 and row[j] % 1 for j in wrong):
        yield "rounding, where the exact fraction is needed", row
