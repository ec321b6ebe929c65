"""`fromscratch explain`: worked steps for numbers typed on the command line."""

from __future__ import annotations

import argparse
import operator
import re
from collections.abc import Callable
from fractions import Fraction

import fromscratch as fs

_MATRIX = 'a matrix, with ; between rows: "2 1; 1 3"'
_VECTOR = 'a vector: "3 5"'
_NUMBER = re.compile(r"[+-]?(\d+/0*[1-9]\d*|(\d+\.?\d*|\.\d+)([eE][+-]?\d{1,3})?)")

# For each topic: its summary, its function, and its arguments.
_TOPICS: dict[str, tuple[str, Callable[..., object], dict[str, str]]] = {
    "solve": ("solve A x = b", fs.solve, {"A": _MATRIX, "b": _VECTOR}),
    "rref": ("the reduced row echelon form", fs.rref, {"A": _MATRIX}),
    "det": ("the determinant", fs.det, {"A": _MATRIX}),
    "inverse": ("the inverse", fs.inverse, {"A": _MATRIX}),
    "gram_schmidt": ("make the columns perpendicular", fs.gram_schmidt, {"A": _MATRIX}),
    "product": ("the matrix product A B", operator.matmul, {"A": _MATRIX, "B": _MATRIX}),
    "variance": ("the variance", fs.variance, {"x": _VECTOR}),
    "z_score": ("the z-scores", fs.z_score, {"x": _VECTOR}),
    "step": (
        "one step of gradient descent on the mean squared error",
        fs.descend,
        {"X": _MATRIX, "y": _VECTOR, "theta": _VECTOR, "rate": "the learning rate: 0.1"},
    ),
}


def register(commands: argparse._SubParsersAction[argparse.ArgumentParser]) -> None:
    """Add `explain` and its topics."""
    parser = commands.add_parser(
        "explain",
        help="show the steps of a calculation, as you would write them by hand",
        epilog='Example: fromscratch explain solve "2 1; 1 3" "3 5"',
    )
    _add_output_options(parser, default=False)
    topics = parser.add_subparsers(metavar="TOPIC", required=True)
    for name, (summary, _, inputs) in _TOPICS.items():
        aliases = [name.replace("_", "-")] if "_" in name else []
        topic = topics.add_parser(name, aliases=aliases, help=summary, description=summary)
        topic._negative_number_matcher = re.compile(r"-[\d.]")  # "-1/2" is no option.
        for argument, form in inputs.items():
            topic.add_argument(argument, help=form)
        if "x" in inputs:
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
    def matrix(name: str) -> fs.Matrix:
        A = _parse(getattr(arguments, name), name)
        if arguments.float and max(map(max, abs(A))) > 1e308:
            raise ValueError(f"{name} has an entry too large for a float: leave out --float")
        return A.map(float) if arguments.float else A

    def vector(name: str) -> fs.Vector:
        A = matrix(name)
        if 1 not in A.shape:
            raise ValueError(f"{name} must be {_VECTOR}, but it has {len(A)} rows of {A.shape[1]}")
        return A[0] if len(A) == 1 else A.column(0)

    _, function, inputs = _TOPICS[arguments.topic]
    values: list[object]
    if function is fs.descend:
        if len(rate := vector("rate")) != 1:
            raise ValueError(f"the rate must be one number, but it is {arguments.rate!r}")
        values = [fs.MeanSquaredError(matrix("X"), vector("y")).gradient, vector("theta"), rate[0]]
    elif function is operator.matmul:
        A, B = matrix("A"), matrix("B")
        values = [A, B[0] if len(B) == 1 < A.shape[1] else B]  # "3 5" can only mean a vector here.
    else:
        values = [
            matrix(name) if form == _MATRIX else vector(name) for name, form in inputs.items()
        ]
    if "ddof" in arguments:
        values.append(arguments.ddof)
    explanation = fs.explain(function, *values)
    print(explanation.latex() if arguments.latex else explanation)
    return 0


def _parse(text: str, name: str) -> fs.Matrix:
    """Rows between semicolons or brackets, and entries between spaces."""
    if comma := re.search(r"\d+,\d+", text):
        raise ValueError(
            f"in {name}, {comma[0]!r} could be one number or two. Write decimals with a point, "
            "and put a space between entries."
        )
    lines = re.split(r"[;\n\]]", text.replace("\N{MINUS SIGN}", "-"))
    rows = [words for line in lines if (words := re.findall(r"[^\s,\[()]+", line))]
    if not rows:
        raise ValueError(f"{name} holds no numbers; write {_MATRIX}")
    for i, row in enumerate(rows, start=1):
        if len(row) != len(rows[0]):
            raise ValueError(
                f"in {name}, row {i} has length {len(row)} but row 1 has length {len(rows[0])}"
            )
        for word in row:
            if not _NUMBER.fullmatch(word):
                raise ValueError(f"in {name}, {word!r} is not a number such as -2, 0.5 or 3/4")
    return fs.Matrix(map(Fraction, row) for row in rows)
