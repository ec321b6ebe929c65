"""Practice problems and the row-reduction desk, as data for their pages."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from fromscratch.formatting import short
from fromscratch.matrix import Matrix
from fromscratch.practice import problem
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


def mark(topic: str, seed: int, text: str) -> dict[str, Any]:
    verdict = problem(topic, seed).check(text)
    return {"correct": verdict.correct, "readable": verdict.readable, "feedback": verdict.feedback}


def reduce(matrix: str, operations: list[str]) -> dict[str, Any]:
    """The matrix after each operation, how far it has come, and what could be done next."""
    try:
        A, bar = read_rational(matrix)
        start, steps = _grid(A, bar), []
        for typed in operations:
            elementary = desk.read_operations(typed, len(A))
            if not elementary:
                raise ValueError("that would change nothing")
            for operation in elementary:
                A = desk.apply_all([operation], A)
                steps.append({"operation": _line(written(operation)), "result": _grid(A, bar)})
    except ValueError as error:
        reason = str(error).removesuffix(".")
        return {"refusal": f"{reason[:1].upper()}{reason[1:]}."}
    advice = None
    if upcoming := desk.next_operation(A):
        shown = written(upcoming)
        purpose = desk.purpose(upcoming, A)
        advice = {"typed": shown.text, "operation": _line(shown), "purpose": purpose}
    return {"start": start, "steps": steps, "state": desk.how_far(A, bar), "next": advice}


def _line(*pieces: Piece) -> list[dict[str, object]]:
    return [{"text": p.text, "latex": p.latex, "isMatrix": p.is_grid} for p in pieces]


def _grid(A: Matrix, bar: int | None) -> dict[str, object]:
    return {"rows": [[short(x) for x in row] for row in A], "bar": bar}


def _matrix_to_reduce(steps: Sequence[Line]) -> str | None:
    """The matrix that the first row operation is done to, as it is typed."""
    for before, line in pairwise(steps):
        if line.operation and before.matrix is not None:
            rows = before.pieces[-1].text.replace("[", " ").replace("]", " ").splitlines()
            return "; ".join(" ".join(row.split()) for row in rows)
    return None
