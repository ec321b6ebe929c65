"""Practice problems and the row-reduction desk, as data for their pages.

The pages pass on what was typed, box by box. All reading and writing of numbers happens here.
"""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from fromscratch.matrix import Matrix
from fromscratch.notation.reader import read_number
from fromscratch.notation.writer import cells, one_line
from fromscratch.practice import problem
from fromscratch.scalars import Number
from fromscratch.worked import desk
from fromscratch.worked.rational import read_rational
from fromscratch.worked.typeset import Line, Piece, written


def pose(topic: str, seed: int) -> dict[str, Any]:
    posed = problem(topic, seed)
    form = posed.form
    return {
        "question": [_line(*line.pieces) for line in posed.question_lines],
        "steps": [_line(*line.pieces) for line in posed.step_lines],
        "answer": _line(*posed.answer_line.pieces),
        "form": {"kind": form.kind, "rows": form.rows, "columns": form.columns, "none": form.none},
        "matrix": _matrix_to_reduce(posed.step_lines),
    }


def mark(topic: str, seed: int, answer: str | list[list[str]]) -> dict[str, Any]:
    """The verdict on a button's words or on a grid. `box` is the first box that has no number."""
    posed = problem(topic, seed)
    if not isinstance(answer, str):
        rows: list[list[Number]] = []
        for i, boxes in enumerate(answer):
            if i > 0 and posed.form.rows is None and not any(boxes):
                continue  # A row that was added, and then not needed.
            rows.append([])
            for j, box in enumerate(boxes):
                try:
                    rows[-1].append(_read_box(box, "this box"))
                except ValueError as error:
                    return {"status": "todo", "feedback": _sentence(error), "box": [i, j]}
        answer = one_line(rows)
    correct, feedback, readable = posed.check(answer)
    if not readable:
        return {"status": "todo", "feedback": feedback.removesuffix(posed.form.hint).strip()}
    return {"status": "passed" if correct else "failed", "feedback": "" if correct else feedback}


def reduce(
    matrix: str, operations: list[str], choice: dict[str, Any] | None = None
) -> dict[str, Any]:
    """The matrix after each operation, how far it has come, and what could be done next.

    `choice` is one more operation, as it is set in the page's controls.
    """
    try:
        A, bar = read_rational(matrix, "the matrix")
        if choice:
            factor = _read_box(choice["factor"] or "1", "the factor")
            chosen = desk.choose(choice["kind"], choice["row"], choice["other"], factor)
            operations = [*operations, written(chosen).text]
        start, steps, lines = _grid(A, bar), [], [one_line(A, bar)]
        for typed in operations:
            for operation in desk.read_operations(typed, len(A)):
                A = desk.apply_all([operation], A)
                lines.append(written(operation).text)
                steps.append({"operation": _line(written(operation)), "result": _grid(A, bar)})
    except ValueError as error:
        return {"refusal": _sentence(error)}
    advice = None
    if upcoming := desk.next_operation(A):
        shown = written(upcoming)
        purpose = desk.purpose(upcoming, A)
        advice = {"typed": shown.text, "operation": _line(shown), "purpose": purpose}
    state = desk.how_far(A, bar)
    return {"lines": lines, "start": start, "steps": steps, "state": state, "next": advice}


def _read_box(text: str, name: str) -> Number:
    """A box holds one number, so a comma in it is a decimal comma, as on many a phone's keys."""
    if not text:
        raise ValueError("fill in every box, with 0 where there is nothing")
    return read_number(text.replace(",", "."), name)


def _sentence(error: ValueError) -> str:
    reason = str(error).removesuffix(".")
    return f"{reason[:1].upper()}{reason[1:]}."


def _line(*pieces: Piece) -> list[dict[str, object]]:
    return [{"text": p.text, "latex": p.latex, "isMatrix": p.is_grid} for p in pieces]


def _grid(A: Matrix, bar: int | None) -> dict[str, object]:
    return {"rows": cells(A), "bar": bar}


def _matrix_to_reduce(steps: Sequence[Line]) -> str | None:
    """The matrix that the first row operation is done to, written for the desk's address."""
    for before, line in pairwise(steps):
        if line.operation and before.matrix is not None:
            return one_line(before.matrix, before.pieces[-1].bar)
    return None
