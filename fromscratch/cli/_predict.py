"""The command that applies a saved model."""

import io
import os
import sys
from argparse import ArgumentParser, Namespace, _SubParsersAction

from fromscratch._files import check_outputs, write_atomically
from fromscratch.cli._tables import add_reading_options, read


def register(commands: "_SubParsersAction[ArgumentParser]") -> None:
    parser = commands.add_parser(
        "predict",
        help="predict with a saved model",
        description="Predict from typed values, or for each row of a file (written as CSV).",
        epilog="example: fromscratch predict model.json area=85 age=20",
    )
    parser.add_argument("model", metavar="MODEL", help="a file written by `fromscratch fit --save`")
    parser.add_argument("inputs", metavar="NAME=VALUE|FILE", nargs="+", help="the features")
    parser.add_argument("-o", "--output", metavar="FILE", help="write here, not to the screen")
    add_reading_options(parser)
    parser.set_defaults(run=_predict)


def _predict(arguments: Namespace) -> int:
    from fromscratch.display.progress import progress
    from fromscratch.display.terminal import printable, tell
    from fromscratch.formatting import counted
    from fromscratch.models.linear_regression import LinearRegression
    from fromscratch.tables import _predictions
    from fromscratch.tables._predictions_csv import predictions_csv

    first, *others = arguments.inputs
    is_file = not others and ("=" not in first or os.path.lexists(first))
    check_outputs([arguments.model, *[first] * is_file], {"--output": arguments.output})
    model = LinearRegression.load(arguments.model)

    if is_file:
        with progress() as update:
            update("Predicting", None)
            table = read(first, arguments)
            columns = _predictions.feature_columns(model, table)
            predictions = _predictions.predict_rows(model, columns)
            text = predictions_csv(table, model.target_name_, predictions)
        tell("note", *table.notes)
        if not model.feature_names_:
            tell("note", f"The model has no names: it got {', '.join(c.name for c in columns)}.")
        if gaps := predictions.count(None):
            tell("note", f"No prediction for {counted(gaps, 'row')}, where a feature is missing.")
        warnings = _predictions.range_warnings(model, [c.values for c in columns], columns[0].lines)
    else:
        row = _predictions.typed_row(model, arguments.inputs, arguments.decimal)
        prediction = _predictions.predict_row(model, row)
        text = f"{printable(model.target_name_ or 'prediction')} = {prediction:.8g}\n"
        warnings = _predictions.range_warnings(model, [[value] for value in row])

    if arguments.output:
        write_atomically(arguments.output, text)
    else:
        if is_file and isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8")  # A CSV file is UTF-8 in any locale.
        print(text, end="", flush=True)
    tell("warning", *warnings)
    return 0
