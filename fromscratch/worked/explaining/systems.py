"""Worked elimination: systems, reduced forms, inverses and LU."""

from fromscratch._guards import require_matrix, require_square, require_system
from fromscratch.linalg.elimination import is_echelon, is_rref, leading
from fromscratch.linalg.lu import LU, lu
from fromscratch.linalg.solution_set import SolutionSet, solution_set
from fromscratch.linalg.systems import inverse, rref, solve
from fromscratch.matrix import Matrix
from fromscratch.notation.polynomial import Polynomial
from fromscratch.vector import Vector
from fromscratch.worked.desk import how_far
from fromscratch.worked.explaining import cases
from fromscratch.worked.explaining.sheet import Sheet
from fromscratch.worked.numbers import by_hand, holds, on_paper
from fromscratch.worked.steps import Working
from fromscratch.worked.typeset import Line, combination, formula, joined, listed, say

_SIDE_BY_SIDE = "Write A and b side by side:"


def explain_solve(A: Matrix, b: Vector) -> Working[Vector | None]:
    """Any shape of system. The result is None unless there is exactly one solution."""
    if holds(Polynomial, A, b):
        return Working(explain_solution_set(A, b).lines, None)
    lines, x = _solving(A, b)
    return Working(lines, solve(A, b) if x and len(A) == A.shape[1] else x)


def explain_solution_set(A: Matrix, b: Vector) -> Working[SolutionSet | None]:
    """As for `solve`, and then all the solutions in one formula."""
    if holds(Polynomial, A, b):
        require_system(A, b, ("A", "b"))
        return Working(cases.by_cases(_SIDE_BY_SIDE, A, b, _solutions_of), None)
    lines, x = _solving(A, b)
    solutions = solution_set(on_paper(A, b), b)
    if solutions.particular and not x:
        lines.append(say("Give each free unknown a parameter, and collect the terms of each:"))
        lines.append(formula(str(solutions)))
    return Working(lines, solution_set(A, b))


def _solving(A: Matrix, b: Vector) -> tuple[list[Line], Vector | None]:
    require_system(A, b, ("A", "b"))
    sheet = Sheet(_SIDE_BY_SIDE, A, b)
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


def _solutions_of(U: Matrix) -> tuple[list[Line], str]:
    """Back substitution in an echelon form of [A | b] that may hold a letter."""
    if why := cases.contradiction(U):
        return why, "there is no solution"
    vectors, scale = cases.null_vectors(U)
    particular = -vectors.pop(U.shape[1] - 1)  # A x - b = 0 has -1 for the column of b.
    lines = [say("Substitute back, from the last row up:")]
    for i in reversed([leading(row) for row in U if any(row)]):
        terms = [(particular[i], ""), *((v[i], f"x{j + 1}") for j, v in vectors.items())]
        value = combination("", [(cases.ratio(x, scale), name) for x, name in terms if x])
        lines.append(formula(f"x{i + 1} = {value}"))
    if not vectors:
        return lines, "there is exactly one solution"
    names = joined(f"$x{j + 1}$" for j in vectors)
    lines.insert(0, say(f"There is no pivot for {names}, which may have any value."))
    return lines, "there are infinitely many solutions"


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
    if holds(float, A):  # With the rows in this order, exact work shows which 1e-17 is 0.
        same_order, *exact = by_hand(lu, P.T @ A)
        if same_order == Matrix.identity(len(A)):
            L, U = (M * zeros.map(bool) for M, zeros in zip((L, U), exact))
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
