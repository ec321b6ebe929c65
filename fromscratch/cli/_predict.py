"""The command that applies a saved model."""

import os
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
    from fromscratch.display.console import print_in_utf8
    from fromscratch.display.progress import progress
    from fromscratch.display.terminal import tell
    from fromscratch.tables import reporting, studying

    first, *others = arguments.inputs
    is_file = not others and ("=" not in first or os.path.lexists(first))
    check_outputs([arguments.model, *[first] * is_file], {"--output": arguments.output})
    model = studying.Predictor(arguments.model)

    if is_file:
        with progress() as update:
            update("Predicting", None)
            sheet = read(first, arguments)
            predictions = studying.predict_sheet(model, sheet)
            text = reporting.predictions_csv(sheet, model.target, predictions)
    else:
        predictions = studying.predict_typed(model, arguments.inputs, arguments.decimal)
        text = reporting.prediction_text(model.target, predictions) + "\n"

    tell("note", *predictions.notes)
    if arguments.output:
        write_atomically(arguments.output, text)
    else:
        if is_file:
            print_in_utf8()  # A CSV file is UTF-8 in any locale.
        print(text, end="", flush=True)
    tell("warning", *predictions.warnings)
    return 0
