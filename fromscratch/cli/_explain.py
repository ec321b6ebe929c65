"""`fromscratch explain`: worked steps for numbers typed on the command line."""

from __future__ import annotations

import argparse
import inspect
import operator
import re
from collections.abc import Iterable
from typing import Any

import fromscratch as fs
from fromscratch.notation.polynomial import Polynomial
from fromscratch.notation.reader import as_vector, read_matrix, read_number
from fromscratch.worked.explainers import TOPICS, Form, require_entries
from fromscratch.worked.limits import MOST_COLUMNS, MOST_ROWS, require_listable, require_short
from fromscratch.worked.numbers import holds, holds_i, in_decimals
from fromscratch.worked.typeset import numbered

_HELP = {
    Form.MATRIX: 'a matrix, with ; between rows: "2 1; 1 3"',
    Form.VECTOR: 'a vector: "3 5"',
    Form.RIGHT_SIDE: 'a vector: "3 5". Or put it behind a bar in the matrix: "2 1 | 3; 1 3 | 5"',
    Form.VECTOR_OR_MATRIX: "a vector, or a matrix with ; between rows",
    Form.DATA: "the data, with ; between rows",
    Form.NUMBER: "a number: 3, 0.1, 1/2 or sqrt(5)",
    Form.WHOLE_NUMBER: "a whole number",
}
_OPTIONS: dict[str, dict[str, Any]] = {  # A topic has each one that its steps take.
    "ddof": {"type": int, "default": 0, "help": "divide by N - DDOF"},
    "cofactors": {"action": "store_true", "help": "expand along the line with the most zeros"},
}


class _TopicParser(argparse.ArgumentParser):
    """A parser for which -1/2 or -k is a value: it gets a space, which no option starts with."""

    def parse_known_args(self, args: Iterable[str] | None = None, namespace: Any = None) -> Any:
        spaced = [re.sub(r"^(?=-[^-])(?!-h$)", " ", argument) for argument in args or ()]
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
    for name, topic in TOPICS.items():
        aliases = [name.replace("_", "-")] if "_" in name else []
        own = topics.add_parser(
            name, aliases=aliases, help=topic.summary, description=topic.summary
        )
        for argument, form in topic.arguments.items():
            own.add_argument(
                argument, help=_HELP[form], nargs="?" if form is Form.RIGHT_SIDE else None
            )
        for option in _OPTIONS.keys() & inspect.signature(topic.steps).parameters:
            own.add_argument(f"--{option}", **_OPTIONS[option])
        _add_output_options(own, default=argparse.SUPPRESS)
        own.set_defaults(run=_run, topic=name)


def _add_output_options(parser: argparse.ArgumentParser, default: object) -> None:
    for option, effect in (
        ("--latex", "print LaTeX"),
        ("--float", "work in floats, not fractions"),
    ):
        parser.add_argument(option, action="store_true", default=default, help=effect)


def _run(arguments: argparse.Namespace) -> int:
    topic = TOPICS[arguments.topic]
    function, values, bar = topic.function, list[Any](), None
    for name, form in topic.arguments.items():
        if (text := getattr(arguments, name)) is None:
            values = _split_at_bar(values[0], bar, name)
            continue
        if form is Form.RIGHT_SIDE and bar:
            raise ValueError(f"{name} is given twice: behind the bar, and after the matrix")
        value, its_bar = _read(text, name, form)
        bar = bar or its_bar
        in_floats = arguments.float and form is not Form.WHOLE_NUMBER
        values.append(_in_floats(value, name) if in_floats else value)

    options = {name: getattr(arguments, name) for name in _OPTIONS if name in arguments}
    if function is fs.rref:
        options["bar"] = bar
    elif function is fs.descend:  # X and y go into the cost, where explain does not see them.
        require_entries(arguments.topic, dict(zip(topic.arguments, values)))
        require_short(values[0], "X")
        require_listable(values[1], "y")
        values[:2] = [fs.MeanSquaredError(*values[:2]).gradient]
    elif function is operator.matmul and len(values[1]) == 1 < values[0].shape[1]:
        values[1] = values[1][0]  # "3 5" can only mean a vector here.
    elif function is fs.project and 1 in values[1].shape:
        values[1] = as_vector(values[1], "onto")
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


def _read(text: str, name: str, form: Form) -> tuple[Any, int | None]:
    """The text as the kind of thing that the argument is, and the place of its bar."""
    if form in (Form.NUMBER, Form.WHOLE_NUMBER):
        number = read_number(text, name)
        if form is Form.WHOLE_NUMBER and getattr(number, "denominator", None) != 1:
            raise ValueError(f"{name} must be one whole number")
        return int(number) if form is Form.WHOLE_NUMBER else number, None
    A, bar, _ = read_matrix(text, name)
    return as_vector(A, name) if form in (Form.VECTOR, Form.RIGHT_SIDE) else A, bar


def _split_at_bar(A: fs.Matrix, bar: int | None, name: str) -> list[Any]:
    if bar != A.shape[1] - 1:
        raise ValueError(f"{name} is missing. It is {_HELP[Form.RIGHT_SIDE]}")
    return [A[:, :bar], A.column(bar)]


def _in_floats(value: object, name: str) -> object:
    if holds_i(value) or holds(Polynomial, value):
        raise ValueError(
            f"a float cannot stand for the i or the letter in {name}: leave out --float"
        )
    try:
        return in_decimals(value)
    except OverflowError:
        raise ValueError(f"{name} has an entry too large for a float: leave out --float") from None
