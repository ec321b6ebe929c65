"""The row-reduction desk as data for its page, and what practice shares with it.

The pages pass on what was typed, box by box. All reading and writing of numbers happens here.
"""

from typing import Any

from fromscratch.matrix import Matrix
from fromscratch.notation.reader import read_number
from fromscratch.notation.writer import cells, one_line
from fromscratch.scalars import Number
from fromscratch.worked import desk
from fromscratch.worked.rational import read_rational
from fromscratch.worked.typeset import Piece, written


def reduce(
    matrix: str, operations: list[str], choice: dict[str, Any] | None = None
) -> dict[str, Any]:
    """The matrix after each operation, how far it has come, and what could be done next.

    `choice` is one more operation, as it is set in the page's controls.
    """
    try:
        A, bar = read_rational(matrix, "the matrix")
        if choice:
            factor = read_box(choice["factor"] or "1", "the factor")
            chosen = desk.choose(choice["kind"], choice["row"], choice["other"], factor)
            operations = [*operations, written(chosen).text]
        start, steps, lines = _grid(A, bar), [], [one_line(A, bar)]
        for typed in operations:
            for operation in desk.read_operations(typed, len(A)):
                A = desk.apply_all([operation], A)
                lines.append(written(operation).text)
                steps.append({"operation": line_of(written(operation)), "result": _grid(A, bar)})
    except ValueError as error:
        return {"refusal": sentence(error)}
    advice = None
    if upcoming := desk.next_operation(A):
        shown = written(upcoming)
        purpose = desk.purpose(upcoming, A)
        advice = {"typed": shown.text, "operation": line_of(shown), "purpose": purpose}
    state = desk.how_far(A, bar)
    return {"lines": lines, "start": start, "steps": steps, "state": state, "next": advice}


def read_box(text: str, name: str) -> Number:
    """A box holds one number, so a comma in it is a decimal comma, as on many a phone's keys."""
    if not text:
        raise ValueError("fill in every box, with 0 where there is nothing")
    return read_number(text.replace(",", "."), name)


def sentence(error: ValueError) -> str:
    reason = str(error).removesuffix(".")
    return f"{reason[:1].upper()}{reason[1:]}."


def line_of(*pieces: Piece) -> list[dict[str, object]]:
    return [{"text": p.text, "latex": p.latex, "isMatrix": p.is_grid} for p in pieces]


def _grid(A: Matrix, bar: int | None) -> dict[str, object]:
    return {"rows": cells(A), "bar": bar}
