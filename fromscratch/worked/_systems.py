"""Worked elimination: systems, reduced forms, determinants, inverses and LU."""

from fromscratch._guards import require_matrix, require_square, require_system
from fromscratch.formatting import short
from fromscratch.linalg.elimination import is_echelon, is_rref
from fromscratch.linalg.lu import LU, lu
from fromscratch.linalg.solution_set import SolutionSet, solution_set
from fromscratch.linalg.systems import det, inverse, rref, solve
from fromscratch.matrix import Matrix
from fromscratch.vector import Vector
from fromscratch.worked._sheet import Sheet, on_paper
from fromscratch.worked.desk import how_far
from fromscratch.worked.steps import Working
from fromscratch.worked.typeset import Line, factor, formula, joined, listed, say


def explain_solve(A: Matrix, b: Vector) -> Working[Vector | None]:
    """Any shape of system. The result is None unless there is exactly one solution."""
    lines, x = _solving(A, b)
    return Working(lines, solve(A, b) if x and len(A) == A.shape[1] else x)


def explain_solution_set(A: Matrix, b: Vector) -> Working[SolutionSet]:
    """As for `solve`, and then all the solutions in one formula."""
    lines, x = _solving(A, b)
    solutions = solution_set(on_paper(A, b), b)
    if solutions.particular and not x:
        lines.append(say("Give each free unknown a parameter, and collect the terms of each:"))
        lines.append(formula(str(solutions)))
    return Working(lines, solution_set(A, b))


def _solving(A: Matrix, b: Vector) -> tuple[list[Line], Vector | None]:
    require_system(A, b, ("A", "b"))
    sheet = Sheet("Write A and b side by side:", A, b)
    if clash := sheet.clash:
        verdict = say(f"{clash}, which is never true: the system has no solution.")
        return [*sheet.lines, verdict], None
    lines = sheet.reduce().lines
    if sheet.free:
        names = joined(f"$x{j + 1}$" for j in sheet.free)
        lines.append(say(f"No row is contradictory, and there is no pivot for {names}."))
        lines.append(say(f"Any value of {names} works: the system has infinitely many solutions."))
        return lines + sheet.unknowns(), None
    x = Vector.of(row[-1] for row in sheet.rows[: sheet.width])
    lines.append(say("Every unknown has a pivot, so there is exactly one solution:"))
    return [*lines, formula(f"x = {listed(x)}")], x


def explain_rref(A: Matrix, *, bar: int | None = None) -> Working[Matrix]:
    """Down to the echelon form, and back up. A bar is drawn after `bar` columns."""
    require_matrix(A)
    if bar is not None and bar not in range(1, A.shape[1]):
        raise ValueError(f"bar must stand between two of A's {A.shape[1]} columns, but it is {bar}")
    sheet = Sheet("Start from A:", A, bar=bar).reduce()
    end = say(f"This is the reduced row echelon form. The rank is {len(sheet.pivots)}.")
    return Working([*sheet.lines, end], rref(A))


def explain_is_echelon(A: Matrix) -> Working[bool]:
    """The rule, and the first place where A breaks it."""
    result = is_echelon(A)
    rule = "In echelon form, each row starts further right than the last, and zero rows come last."
    return Working([say(rule, A), say(how_far(A))], result)


def explain_is_rref(A: Matrix) -> Working[bool]:
    """The rule, and the first place where A breaks it."""
    result = is_rref(A)
    rule = "In a reduced echelon form, each pivot is 1, and is alone in its column."
    return Working([say(rule, A), say(how_far(A))], result)


def explain_det(A: Matrix) -> Working[float]:
    """Down to a triangle, whose determinant is the product of its diagonal."""
    result = det(A)
    sheet = Sheet("Make A triangular. Only a swap changes the determinant: it flips the sign.", A)
    lines = sheet.lines + (sheet.why_dependent() if sheet.free else [])
    factors = [factor(row[i]) for i, row in enumerate(sheet.rows)]
    if swaps := sum(line.operation.kind == "swap" for line in lines if line.operation):
        factors.insert(0, f"(-1)^{swaps}")
    lines.append(say("Multiply along the diagonal:"))
    return Working([*lines, formula(f"det = {' * '.join(factors)} = {short(result)}")], result)


def explain_inverse(A: Matrix) -> Working[Matrix | None]:
    """[A | I] becomes [I | the inverse]. The result is None if A is singular."""
    require_square(A, "For other shapes, see pinv(A).")
    sheet = Sheet("Write A and the identity side by side:", A, Matrix.identity(len(A)))
    if sheet.free:
        verdict = say("So A is singular: it has no inverse.")
        return Working([*sheet.lines, *sheet.why_dependent(), verdict], None)
    right = Matrix(sheet.reduce().rows)[:, len(A) :]
    end = say("The left half is the identity, so the right is the inverse:", right)
    return Working([*sheet.lines, end], inverse(A))


def explain_lu(A: Matrix) -> Working[LU]:
    """Down to the echelon form, keeping the multiples."""
    result = lu(A)
    P, L, U = lu(on_paper(A))
    lines = Sheet("Reduce A to echelon form, and note each multiple that you subtract:", A).lines
    swapped = any(line.operation.kind == "swap" for line in lines if line.operation)
    moves = " When two rows are swapped, the multiples noted for them move too." * swapped
    order = "P puts the swapped rows back" if swapped else "No rows were swapped, so P does nothing"
    lines += [
        say("U is the echelon form" + ", less its last rows of zeros" * (len(U) < len(A)) + ":", U),
        say(
            f"L holds each multiple in its row, under the 1 of the row that was subtracted.{moves}",
            L,
        ),
        say(f"{order}:", P),
        formula("A = P L U"),
    ]
    return Working(lines, result)
