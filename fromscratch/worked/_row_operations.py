"""Worked elimination: the library's own row operations, recorded as they happen.

As on paper, rows, columns and unknowns are numbered from 1 here.
"""

from fromscratch._guards import require_matrix, require_square, require_system
from fromscratch.formatting import short
from fromscratch.linalg.elimination import Elimination, RowOperation
from fromscratch.linalg.systems import det, inverse, rref, solve
from fromscratch.matrix import Matrix
from fromscratch.vector import Vector
from fromscratch.worked.steps import (
    Explanation,
    Step,
    by_hand,
    combination,
    factor,
    formula,
    listed,
    say,
)


class _Sheet:
    """An elimination that has reached the echelon form, and the steps written down so far."""

    def __init__(self, title: str, A: Matrix, B: Matrix | None = None) -> None:
        if by_hand(A, B or A):
            A, B = A.exact(), B and B.exact()
        self.bar = None if B is None else A.shape[1]
        self.work = Elimination(A, B, self._record)
        self.steps = [say(title, Matrix(self.work.rows), self.bar)]
        self.work.forward()
        self.note_rounding()

    def _record(self, operation: RowOperation, rows: list[list[float]]) -> None:
        row, other = f"R{operation.row + 1}", f"R{operation.other + 1}"
        if operation.kind == "swap":
            line = f"{row} <-> {other}"
        elif operation.kind == "scale":
            line = f"{row} <- {combination('', [(operation.factor, row)])}"
        else:
            line = f"{row} <- {combination(row, [(-operation.factor, other)])}"
        self.steps.append(formula(line, Matrix(rows), self.bar)._replace(operation=operation))

    def note_rounding(self) -> None:
        if (now := Matrix(self.work.rows)) != self.steps[-1].matrix:
            self.steps.append(say("What is only rounding error counts as 0:", now, self.bar))

    def why_dependent(self) -> list[Step]:
        column = self.work.free_columns()[0]
        terms = [(weight, f"C{j + 1}") for j, weight in self.work.recipe(column).items()]
        return [
            say(f"Column {column + 1} has no pivot, because the columns before it make it up:"),
            formula(f"C{column + 1} = {combination('', terms)}"),
        ]


def explain_solve(A: Matrix, b: Vector) -> Explanation[Vector | None]:
    """Any shape of system. The result is None unless there is exactly one solution."""
    require_system(A, b, ("A", "b"))
    sheet = _Sheet("Write A and b side by side:", A, Matrix.from_columns([b]))
    work, steps, n = sheet.work, sheet.steps, A.shape[1]
    impossible = work.find_pivot(n)
    sheet.note_rounding()
    if impossible is not None:
        clash = f"Row {impossible + 1} says 0 = {short(work.rows[impossible][n])}"
        steps.append(say(f"{clash}, which is never true: the system has no solution."))
        return Explanation(steps, None)

    work.backward()
    if free := work.free_columns():
        names = ", ".join(f"x{j + 1}" for j in free)
        steps.append(say(f"No row is contradictory, and there is no pivot for {names}."))
        steps.append(say(f"Any value of {names} works: the system has infinitely many solutions."))
        for pivot, row in zip(work.pivots, work.rows):
            terms = [(-row[j], f"x{j + 1}") for j in free]
            value = combination(short(row[n]) if row[n] else "", terms)
            steps.append(formula(f"x{pivot + 1} = {value}"))
        return Explanation(steps, None)

    x = Vector.of(row[n] for row in work.rows[:n])
    steps.append(say("Every unknown has a pivot, so there is exactly one solution:"))
    steps.append(formula(f"x = {listed(x)}"))
    return Explanation(steps, solve(A, b) if len(A) == n else x)


def explain_rref(A: Matrix) -> Explanation[Matrix]:
    """Down to the echelon form, and back up."""
    require_matrix(A)
    sheet = _Sheet("Start from A:", A)
    rank = len(sheet.work.backward().pivots)
    sheet.steps.append(say(f"This is the reduced row echelon form. The rank is {rank}."))
    return Explanation(sheet.steps, rref(A))


def explain_det(A: Matrix) -> Explanation[float]:
    """Down to a triangle, whose determinant is the product of its diagonal."""
    result = det(A)
    sheet = _Sheet("Make A triangular. Only a swap changes the determinant: it flips the sign.", A)
    if sheet.work.free_columns():
        sheet.steps += sheet.why_dependent()
    factors = [factor(row[i]) for i, row in enumerate(sheet.work.rows)]
    if sheet.work.swaps:
        factors.insert(0, f"(-1)^{sheet.work.swaps}")
    sheet.steps.append(say("Multiply along the diagonal:"))
    sheet.steps.append(formula(f"det = {' * '.join(factors)} = {short(result)}"))
    return Explanation(sheet.steps, result)


def explain_inverse(A: Matrix) -> Explanation[Matrix | None]:
    """[A | I] becomes [I | the inverse]. The result is None if A is singular."""
    require_square(A, "For other shapes, see pinv(A).")
    sheet = _Sheet("Write A and the identity side by side:", A, Matrix.identity(len(A)))
    if sheet.work.free_columns():
        verdict = say("So A is singular: it has no inverse.")
        return Explanation([*sheet.steps, *sheet.why_dependent(), verdict], None)
    right = Matrix(sheet.work.backward().rows)[:, len(A) :]
    sheet.steps.append(say("The left half is the identity, so the right is the inverse:", right))
    return Explanation(sheet.steps, inverse(A))
