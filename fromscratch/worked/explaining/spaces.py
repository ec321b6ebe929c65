"""Worked questions about spans and bases. Each is answered by where the pivots fall."""

from collections.abc import Iterable

from fromscratch._guards import require_columns, require_matrix
from fromscratch.formatting import counted
from fromscratch.linalg.elimination import leading
from fromscratch.linalg.spaces import column_space, left_null_space, null_space, rank, row_space
from fromscratch.linalg.span import coordinates, in_span, is_independent
from fromscratch.matrix import Matrix
from fromscratch.notation.polynomial import Polynomial
from fromscratch.vector import Vector
from fromscratch.worked.explaining.cases import by_cases, contradiction
from fromscratch.worked.explaining.sheet import Sheet
from fromscratch.worked.numbers import holds, on_paper
from fromscratch.worked.steps import Working
from fromscratch.worked.typeset import Line, combination, formula, joined, listed, numbered, say


def explain_rank(A: Matrix) -> Working[int | None]:
    """Down to the echelon form, and count."""
    if holds(Polynomial, A):
        require_matrix(A)
        return Working(by_cases("Reduce A to echelon form:", A, None, _rank_of), None)
    result = rank(A)
    sheet = Sheet("Reduce A to echelon form:", A)
    return Working([*sheet.lines, _pivots(sheet.pivots), formula(f"rank = {result}")], result)


def _rank_of(U: Matrix) -> tuple[list[Line], str]:
    pivots = [leading(row) for row in U if any(row)]
    return [_pivots(pivots)], f"the rank is {len(pivots)}"


def explain_null_space(A: Matrix) -> Working[Matrix]:
    """Solve A x = 0, with one basis vector for each free unknown."""
    result = null_space(A)
    lines, vectors = solving_for_zero("To solve $A x = 0$, reduce A:", A)
    return Working(lines + named("v", vectors), result)


def explain_left_null_space(A: Matrix) -> Working[Matrix]:
    """The null space of the transpose."""
    result = left_null_space(A)
    title = "The left null space is the null space of $A^T$. To solve $A^T x = 0$, reduce $A^T$:"
    lines, vectors = solving_for_zero(title, A.T)
    return Working(lines + named("v", vectors), result)


def solving_for_zero(title: str, A: Matrix) -> tuple[list[Line], list[Vector]]:
    """The lines that lead up to a basis of A's null space, and that basis."""
    sheet = Sheet(title, A)
    if not sheet.free:
        end = say("Every column has a pivot, so only $x = 0$ works: the basis has no vectors.")
        return [*sheet.lines, end], []
    names = joined(f"$x{j + 1}$" for j in sheet.free)
    how = (
        f"Set {names} to 1"
        if len(sheet.free) == 1
        else "Set each free unknown to 1 and the rest to 0"
    )
    return [
        *sheet.reduce().lines,
        say(f"There is no pivot for {names}, which may have any value."),
        *sheet.unknowns(),
        say(f"{how}, for a basis:"),
    ], list(null_space(Matrix(sheet.rows)).T)


def explain_column_space(A: Matrix) -> Working[Matrix]:
    """The pivots choose among A's own columns."""
    result = column_space(A)
    sheet = Sheet("Reduce A to echelon form, to see which columns have pivots:", A)
    end = "Row operations change the column space, so take the basis from A's own columns:"
    return Working([*sheet.lines, _pivots(sheet.pivots), *_basis(end, result)], result)


def explain_row_space(A: Matrix) -> Working[Matrix]:
    """The rows that survive elimination."""
    result = row_space(A)
    sheet = Sheet("Row operations keep the row space, so reduce A:", A).reduce()
    end = "The rows that are not zero are independent, so they are a basis:"
    return Working([*sheet.lines, *_basis(end, row_space(Matrix(sheet.rows)))], result)


def explain_is_independent(A: Matrix) -> Working[bool | None]:
    """Independent columns each have a pivot."""
    title = "The columns are independent if each gets a pivot. Reduce to echelon form:"
    if holds(Polynomial, A):
        return Working(by_cases(title, A, None, _independence_of), None)
    result = is_independent(A)
    sheet = Sheet(title, A)
    if sheet.free:
        end = [*sheet.why_dependent(), say("So the columns are not independent.")]
    else:
        end = [say("Every column has a pivot, so the columns are independent.")]
    return Working(sheet.lines + end, result)


def _independence_of(U: Matrix) -> tuple[list[Line], str]:
    if free := sorted(set(range(U.shape[1])) - set(map(leading, U))):
        why = say(f"There is no pivot in {numbered('column', free)}.")
        return [why], "the columns are not independent"
    return [say("Every column has a pivot.")], "the columns are independent"


def explain_in_span(v: Vector, A: Matrix) -> Working[bool | None]:
    """v is in the span when A x = v has a solution."""
    require_columns(A, v)
    title = "v is in the span of A's columns if $A x = v$ has a solution:"
    if holds(Polynomial, A, v):
        return Working(by_cases(title, A, v, _span_of), None)
    result = in_span(v, A)
    sheet = Sheet(title, A, v)
    if clash := sheet.clash:
        end = [say(f"{clash}, which is never true: v is not in the span.")]
    else:
        weights = [(row[-1], f"C{j + 1}") for j, row in zip(sheet.pivots, sheet.reduce().rows)]
        end = [say("No row is contradictory, so v is in the span:")]
        end.append(formula(f"v = {combination('', weights)}"))
    return Working(sheet.lines + end, result)


def _span_of(U: Matrix) -> tuple[list[Line], str]:
    if why := contradiction(U):
        return why, "v is not in the span"
    return [say("No row is contradictory.")], "v is in the span"


def explain_coordinates(v: Vector, basis: Matrix) -> Working[Vector | None]:
    """The weights with which the basis makes v. The result is None unless there is just one set."""
    require_columns(basis, v, "basis")
    sheet = Sheet("With the basis as the columns of B, the coordinates solve $B c = v$:", basis, v)
    if sheet.free:
        verdict = say("So the columns are not independent: they are no basis.")
        return Working([*sheet.lines, *sheet.why_dependent(), verdict], None)
    if clash := sheet.clash:
        verdict = say(
            f"{clash}, which is never true: v is not in the span, and has no coordinates."
        )
        return Working([*sheet.lines, verdict], None)
    result, c = coordinates(v, basis), coordinates(v, on_paper(basis, v))
    lines = [
        *sheet.reduce().lines,
        formula(f"v = {combination('', zip(c, map(listed, basis.T)))}"),
        say("The coordinates are these weights:"),
        formula(f"c = {listed(c)}"),
    ]
    return Working(lines, result)


def _pivots(columns: list[int]) -> Line:
    where = f", in {numbered('column', columns)}" if columns else ""
    return say(f"That shows {counted(len(columns), 'pivot')}{where}.")


def _basis(words: str, basis: Matrix) -> list[Line]:
    empty = say("The space holds only the zero vector, so its basis has no vectors.")
    return [say(words), *named("v", basis.T)] if basis.shape[1] else [empty]


def named(letter: str, vectors: Iterable[Vector], first: int = 1) -> list[Line]:
    """v1 = (1, 2), and so on."""
    return [formula(f"{letter}{k} = {listed(v)}") for k, v in enumerate(vectors, first)]
