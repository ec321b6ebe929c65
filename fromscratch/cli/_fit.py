"""The command that fits a table with a line, or with a classifier."""

import math
from argparse import ArgumentParser, ArgumentTypeError, Namespace, _SubParsersAction
from collections.abc import Callable
from pathlib import Path
from typing import Any

from fromscratch._files import check_outputs, write_together
from fromscratch.cli._tables import add_reading_options, read, show


def register(commands: "_SubParsersAction[ArgumentParser]") -> None:
    parser = commands.add_parser(
        "fit",
        help="fit a line or a classifier to your own table",
        description="Predict one column from others. Numbers get a line, by least squares and by "
        "descent. Text gets a classifier, which is tested on rows that it has not seen.",
        epilog="example: fromscratch fit flats.csv --target price --save model.json",
    )
    add = parser.add_argument
    add("file", metavar="FILE", help="a CSV file, or columns lined up with spaces")
    add("--target", metavar="NAME", help="what to predict (default: the last numeric column)")
    add(
        "--features",
        metavar="NAME",
        nargs="+",
        action="extend",
        help="what to predict it from (default: the other numeric columns); text is categories",
    )
    add(
        "--categories",
        metavar="NAME",
        nargs="+",
        action="extend",
        default=[],
        help="columns whose numbers are codes, not amounts; name the target to classify by it",
    )
    add(
        "--scaling",
        type=lambda name: name.lower().replace("-", "_"),
        choices=("z_score", "min_max", "none"),
        default="z_score",
        help="how descent sees the features (default: z_score)",
    )
    add("--learning-rate", metavar="RATE", type=_below(math.inf), help="default: a safe one")
    add("--max-steps", metavar="N", type=_count, help="default: about ten seconds' worth")
    add(
        "--test-size",
        metavar="SHARE",
        type=_below(1),
        help="hold out rows to test (default: none for a line, 0.25 for a classifier)",
    )
    add("--seed", metavar="N", type=int, default=0, help="chooses the test rows (default: 0)")
    add("--save", metavar="FILE", help="write the model as JSON, for `fromscratch predict`")
    add("--report", metavar="FILE", help="write an HTML page with figures")
    add("--json", action="store_true", help="print the results as JSON")
    add_reading_options(parser)
    parser.set_defaults(run=_fit)


def _fit(arguments: Namespace) -> int:
    from fromscratch.display.progress import progress
    from fromscratch.display.terminal import tell
    from fromscratch.models import model_file
    from fromscratch.tables import reporting
    from fromscratch.tables.studying import Classification, Settings, Study, select

    check_outputs([arguments.file], {"--save": arguments.save, "--report": arguments.report})
    settings = Settings(*(getattr(arguments, name) for name in Settings._fields))

    with progress() as update:
        update("Reading", None)
        sheet = read(arguments.file, arguments)
        data = select(sheet, arguments.target, arguments.features, arguments.categories)
        notes, source = sheet.notes, Path(arguments.file).name
        del sheet  # Its text takes more memory than the numbers do.
        study: Any = (Classification if data.labels else Study)(data, settings, update)
        as_text, as_json, as_page = (
            (reporting.classifier_text, reporting.classifier_json, reporting.classifier_page)
            if data.labels
            else (reporting.fit_text, reporting.fit_json, reporting.fit_page)
        )
        files = {arguments.save: model_file.as_text(study.whole_model)} if arguments.save else {}
        if arguments.report:
            update("Drawing the report", None)
            files[arguments.report] = as_page(study, source, notes)
        write_together(files)

    if arguments.json:
        tell("note", *notes, *reporting.remarks(data))
        print(as_json(study))
        return 0
    show(*notes, *as_text(study))
    if files:
        show("", f"Wrote {' and '.join(files)}")
    return 0


def _below(limit: float) -> Callable[[str], float]:
    def number(text: str) -> float:
        if not 0 < float(text) < limit:
            wanted = f"between 0 and {limit}" if limit < math.inf else "positive and finite"
            raise ArgumentTypeError(f"must be {wanted}, not {text}")
        return float(text)

    return number


def _count(text: str) -> int:
    if not text.replace("_", "").isdecimal() or int(text) < 1:
        raise ArgumentTypeError(f"must be a whole number of 1 or more, not {text}")
    return int(text)
