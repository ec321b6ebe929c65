"""`fromscratch explain`: worked steps for numbers typed on the command line."""

from __future__ import annotations

import argparse
import operator
import re
import sys
from collections.abc import Callable, Iterable
from typing import Any

import fromscratch as fs
from fromscratch.notation.reader import as_vector, read_matrix
from fromscratch.worked.limits import (
    MOST_COLUMNS,
    MOST_ROWS,
    require_short,
    require_workable,
)
from fromscratch.worked.typeset import numbered

_MATRIX = 'a matrix, with ; between rows: "2 1; 1 3"'
_VECTOR = 'a vector: "3 5"'
_RIGHT_SIDE = 'a vector: "3 5". Or put it behind a bar in the matrix: "2 1 | 3; 1 3 | 5"'
_VECTOR_OR_MATRIX = "a vector, or a matrix with ; between rows"
_DATA = "the data, with ; between rows"
_NUMBER = "a number: 3, 0.1 or 1/2"
_WHOLE_NUMBER = "a whole number"

_A = {"A": _MATRIX}
_SYSTEM = {"A": _MATRIX, "b": _RIGHT_SIDE}
_FIT = {"X": _MATRIX, "y": _RIGHT_SIDE}

# For each topic: its summary, its function, and its arguments.
_TOPICS: dict[str, tuple[str, Callable[..., object], dict[str, str]]] = {
    "product": ("the product A B", operator.matmul, {"A": _MATRIX, "B": _VECTOR_OR_MATRIX}),
    "matrix_power": ("A to the power n", fs.matrix_power, {"A": _MATRIX, "n": _WHOLE_NUMBER}),
    "solve": ("solve A x = b", fs.solve, _SYSTEM),
    "solution_set": ("all the solutions of A x = b", fs.solution_set, _SYSTEM),
    "rref": ("the reduced row echelon form", fs.rref, _A),
    "is_echelon": ("whether A is in echelon form", fs.is_echelon, _A),
    "is_rref": ("whether A is in reduced echelon form", fs.is_rref, _A),
    "det": ("the determinant", fs.det, _A),
    "inverse": ("the inverse", fs.inverse, _A),
    "lu": ("A = P L U", fs.lu, _A),
    "rank": ("the number of pivots", fs.rank, _A),
    "is_independent": ("whether the columns are independent", fs.is_independent, _A),
    "in_span": ("whether v is in the span of the columns", fs.in_span, {"v": _VECTOR, **_A}),
    "coordinates": ("v in a basis of columns", fs.coordinates, {"v": _VECTOR, "basis": _MATRIX}),
    "null_space": ("a basis of the null space", fs.null_space, _A),
    "column_space": ("a basis of the column space", fs.column_space, _A),
    "row_space": ("a basis of the row space", fs.row_space, _A),
    "left_null_space": ("a basis of the left null space", fs.left_null_space, _A),
    "characteristic_polynomial": ("det(lambda I - A)", fs.characteristic_polynomial, _A),
    "eigenvalues": ("the eigenvalues", fs.eigenvalues, _A),
    "eigenspace": ("the eigenvectors for a value", fs.eigenspace, {**_A, "value": _NUMBER}),
    "diagonalize": ("A = P D P^-1", fs.diagonalize, _A),
    "steady_state": ("the steady state of a Markov chain", fs.steady_state, {"P": _MATRIX}),
    "project": (
        "v's shadow on a line or span",
        fs.project,
        {"v": _VECTOR, "onto": _VECTOR_OR_MATRIX},
    ),
    "gram_schmidt": ("make the columns perpendicular", fs.gram_schmidt, _A),
    "least_squares": ("the best theta for X theta = y", fs.least_squares, _FIT),
    "variance": ("the variance", fs.variance, {"x": _VECTOR}),
    "z_score": ("the z-scores", fs.z_score, {"x": _VECTOR}),
    "min_max": ("the values mapped onto [0, 1]", fs.min_max, {"x": _VECTOR}),
    "step": (
        "one step of gradient descent on the mean squared error",
        fs.descend,
        {"X": _DATA, "y": _VECTOR, "theta": _VECTOR, "rate": _NUMBER},
    ),
}


class _TopicParser(argparse.ArgumentParser):
    """A parser for which -1/2 is a number. An option cannot start with a space, so it gets one."""

    def parse_known_args(self, args: Iterable[str] | None = None, namespace: Any = None) -> Any:
        spaced = [re.sub(r"^(?=-[\d.])", " ", argument) for argument in args or ()]
        return super().parse_known_args(spaced, namespace)


def register(commands: argparse._SubParsersAction[argparse.ArgumentParser]) -> None:
    """Add `explain` and its topics."""
    parser = commands.add_parser(
        "explain",
        help="show the steps of a calculation, as you would write them by hand",
        epilog='Example: fromscratch explain solve "2 1; 1 3" "3 5". '
        f"A matrix may have up to {MOST_ROWS} rows and {MOST_COLUMNS} columns.",
    )
    _add_output_options(parser, default=False)
    topics = parser.add_subparsers(metavar="TOPIC", required=True, parser_class=_TopicParser)
    for name, (summary, function, inputs) in _TOPICS.items():
        aliases = [name.replace("_", "-")] if "_" in name else []
        topic = topics.add_parser(name, aliases=aliases, help=summary, description=summary)
        for argument, form in inputs.items():
            topic.add_argument(argument, help=form, nargs="?" if form == _RIGHT_SIDE else None)
        if function in (fs.variance, fs.z_score):
            topic.add_argument("--ddof", type=int, default=0, help="divide by N - DDOF")
        _add_output_options(topic, default=argparse.SUPPRESS)
        topic.set_defaults(run=_run, topic=name)


def _add_output_options(parser: argparse.ArgumentParser, default: object) -> None:
    for option, effect in (
        ("--latex", "print LaTeX"),
        ("--float", "work in floats, not fractions"),
    ):
        parser.add_argument(option, action="store_true", default=default, help=effect)


def _run(arguments: argparse.Namespace) -> int:
    _, function, inputs = _TOPICS[arguments.topic]
    values: list[Any] = []
    bar = None
    for name, form in inputs.items():
        if (text := getattr(arguments, name)) is None:
            values = _split_at_bar(values[0], bar, name)
            continue
        A, its_bar, _ = read_matrix(text, name)
        if form == _RIGHT_SIDE and bar:
            raise ValueError(f"{name} is given twice: behind the bar, and after the matrix")
        bar = bar or its_bar
        values.append(_shaped(_in_floats(A, name) if arguments.float else A, name, form))

    options = {"ddof": arguments.ddof} if "ddof" in arguments else {}
    if function is fs.rref:
        options["bar"] = bar
    elif function is fs.descend:
        values[:2] = [fs.MeanSquaredError(*values[:2]).gradient]
    elif function is operator.matmul and len(values[1]) == 1 < values[0].shape[1]:
        values[1] = values[1][0]  # "3 5" can only mean a vector here.
    elif function is fs.project and 1 in values[1].shape:
        values[1] = as_vector(values[1], "onto")
    elif function is fs.eigenspace and values[1] % 1:
        require_workable(values[0])
        if values[1] not in fs.eigenvalues(values[0]):  # Then it is an irrational one, rounded.
            values[1] = _in_floats(fs.Matrix([[values[1]]]), "value")[0, 0]
    try:
        explanation = fs.explain(function, *values, **options)
    except fs.SingularMatrixError as error:  # Its own message counts columns as Python does.
        cause = (
            f"a combination of {numbered('column', error.depends_on)}" if error.depends_on else "0"
        )
        raise ValueError(
            f"this needs independent columns, but column {error.column + 1} is {cause}"
        ) from None
    except OverflowError:
        raise OverflowError("this leads to a number too large for a float (1.8e308)") from None
    print(explanation.latex() if arguments.latex else explanation)
    return 0


def _shaped(A: fs.Matrix, name: str, form: str) -> object:
    """The numbers as the kind of thing that the argument is."""
    if form in (_VECTOR, _RIGHT_SIDE):
        return as_vector(A, name)
    if form in (_NUMBER, _WHOLE_NUMBER):
        if A.shape != (1, 1) or (form == _WHOLE_NUMBER and A[0, 0] % 1):
            raise ValueError(f"{name} must be one {'whole ' * (form == _WHOLE_NUMBER)}number")
        return int(A[0, 0]) if form == _WHOLE_NUMBER else A[0, 0]
    if form == _DATA:  # It goes into the cost, where explain does not see it.
        require_short(A, name)
    return A


def _split_at_bar(A: fs.Matrix, bar: int | None, name: str) -> list[Any]:
    if bar != A.shape[1] - 1:
        raise ValueError(f"{name} is missing. It is {_RIGHT_SIDE}")
    return [A[:, :bar], A.column(bar)]


def _in_floats(A: fs.Matrix, name: str) -> fs.Matrix:
    if max(map(max, abs(A))) > sys.float_info.max:
        raise ValueError(f"{name} has an entry too large for a float: leave out --float")
    return A.map(float)
