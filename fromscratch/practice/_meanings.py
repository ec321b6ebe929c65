"""What a typed answer means as a vector, a matrix, a basis or a solution set.

The reader gives values with their names. Here the names put the values in order. Text that does
not fit is a ValueError.
"""

import re
from contextlib import suppress

from fromscratch.linalg.solution_set import solution_set
from fromscratch.matrix import Matrix
from fromscratch.notation.blocks import Block, stacked
from fromscratch.notation.linear import Linear, weights_of
from fromscratch.notation.reader import Expected, many_letters, no_letters, read_named
from fromscratch.notation.tokens import quoted
from fromscratch.notation.values import Letters
from fromscratch.practice._phrases import without_remarks, words
from fromscratch.scalars import Number
from fromscratch.worked.limits import require_workable

_NAME = "your answer"

Named = list[tuple[str, Block]]


def number(text: str) -> Matrix:
    """One number, as a 1 x 1 matrix."""
    (_, block), *others = _read(text, "number")
    if any(other != block for _, other in others):
        raise ValueError(f"{quoted(text)} is more than one number")
    return _matrix(block.rows)


def numbers(text: str) -> list[Number]:
    """Numbers whose order does not matter. Here 1 +- 2 is two of them, and so is 3 (twice)."""
    text = re.sub(r"([^\s,;=]+) \(?(twice|double|multiplicity 2)\)?", r"\1, \1", words(text))
    named = _read(re.sub(r"[;|\n]", ", ", text).replace("+-", "±"), "matrix")
    return list(_matrix([[x for _, block in named for x in block.entries]])[0])


def matrix(text: str) -> tuple[Matrix, int | None]:
    """A matrix or a vector, and its bar. `y = 2, x = 1` is put in order."""
    block = stacked(_in_order(_read(text, "matrix")))
    return _matrix(block.rows), block.bar


def basis(text: str, n: int) -> Matrix:
    """Vectors as rows, typed as a list or with parameters: t (3, 1), or (3t, t)."""
    try:
        return _vectors(_read(re.sub(r"(?i)\bspan\b", "", text), "vectors"), n)
    except ValueError:
        with suppress(ValueError):
            start, *directions = solutions(text, n)
            if directions and not any(start):
                return Matrix(directions)
        raise


def solutions(text: str, n: int) -> Matrix:
    """A solution set in n unknowns, as rows: one solution, and then the directions."""
    point, *span = re.split(r"(?i)\+? ?\bspan\b", without_remarks(text), maxsplit=1)
    if span:
        has_point = point.rpartition("=")[2].strip(" {")
        start = solutions(point, n) if has_point else Matrix.zeros(1, n)
        return _matrix(stacked([_block(start), _block(basis(span[0], n))]).rows)
    named = _read(point, "vectors", many_letters)
    if all(name and block.shape == (1, 1) for name, block in named):
        return _from_equations([(name, block.entries[0]) for name, block in named], n)
    (_, block), *others = named
    if others:
        raise ValueError("give one formula for the solutions, or one equation for each unknown")
    if not any(isinstance(x, Linear) for x in block.entries):
        return _vectors(named, n)
    if 1 not in block.shape or len(block.entries) != n:
        raise ValueError(f"a solution has {n} entries, with commas between them")
    entries = [weights_of(x) for x in block.entries]
    parameters = dict.fromkeys(["", *(name for entry in entries for name in entry)])
    return _matrix([[entry.get(name, 0) for entry in entries] for name in parameters])


def _from_equations(equations: list[tuple[str, Number]], n: int) -> Matrix:
    """x1 = 1 - 2 x2. An unknown that gets no value is free."""
    _require_different([name for name, _ in equations])
    values = {name: weights_of(x) for name, x in equations}
    unknowns = list("xyzw"[:n]) if set(values) <= set("xyzw") else [f"x{j + 1}" for j in range(n)]
    if len(unknowns) < n or not set(values) <= set(unknowns):
        raise ValueError(f"the unknowns are x1 to x{n}")
    parameters = {name for value in values.values() for name in value} - {"", *unknowns}
    A = _matrix(
        [
            [(name == each) - value.get(each, 0) for each in unknowns + sorted(parameters)]
            + [value.get("", 0)]
            for name, value in values.items()
        ]
    )
    point, directions = solution_set(A[:, :-1], A.column(-1))
    if point is None:
        raise ValueError("these equations contradict each other")
    return _matrix([list(v[:n]) for v in (point, *directions.T)])


def _read(text: str, expected: Expected, letters: Letters = no_letters) -> Named:
    text = re.sub(r"\b(and|or)\b", ", ", re.sub(r"\|([A-Z])\|", r"det \1", words(text)))
    if not re.search(r"[;\n\\]|\][ ,]*\[|\)[ ,]*\(", text):
        text = text.replace("|", ";")  # If nothing else parts the rows, bars do.
    return read_named(text, _NAME, expected, letters)


def _vectors(named: Named, n: int) -> Matrix:
    """Vectors of n entries, as rows. They are a matrix's columns if only that reading fits."""
    are_entries = all(block.shape == (1, 1) for _, block in named)
    block = stacked(_in_order(named) if are_entries else [block for _, block in named])
    height, width = block.shape
    are_columns = block.is_of_columns or width == 1 or width != n == height
    return _matrix((block.transposed() if are_columns else block).rows)


def _in_order(named: Named) -> list[Block]:
    """The values of x1, x2, x3, or of x, y, z, or of other names in the alphabet's order."""
    if len(named) == 1:
        return [named[0][1]]
    _require_different([name for name, _ in named])
    values = dict(named)
    stem, count = min(values).rstrip("0123456789"), len(values)
    if any(name[-1:].isdigit() for name in values):
        first = 0 if f"{stem}0" in values else 1
        order = [f"{stem}{j}" for j in range(first, first + count)]
    else:
        order = list("xyz"[:count]) if set(values) <= set("xyz") else sorted(values)
    if "" in values:
        raise ValueError("give a name to every value, or to none")
    if missing := [name for name in order if name not in values]:
        raise ValueError(f"it gives no value for {missing[0]}")
    return [values[name] for name in order]


def _require_different(names: list[str]) -> None:
    if repeated := [name for name in names if names.count(name) > 1]:
        raise ValueError(f"it gives two values for {repeated[0]}")


def _block(A: Matrix) -> Block:
    return Block([list(row) for row in A])


def _matrix(rows: list[list[Number]]) -> Matrix:
    A = Matrix(rows).exact()
    require_workable(A, _NAME)
    return A
