"""Which columns of categories a fit can use, and what to do about the others."""

from collections import Counter
from collections.abc import Iterator, Sequence

from fromscratch.formatting import counted
from fromscratch.tables.dataset import MOST_ENTRIES, category
from fromscratch.tables.reading import Column

MOST_CLASSES = 20
MOST_CATEGORIES = 50  # In one feature.
MOST_COLUMNS = 256  # With the one-hot columns: as many as a file may have.
MOST_WORK = 3_000_000  # A classifier's rows x (columns + 1) x classes.
LEAST_IDS = 20  # Fewer whole numbers than this often differ by chance.
NEARLY_ALL = 0.8


def is_nearly_unique(values: Sequence[object]) -> bool:
    return len(set(values)) > NEARLY_ALL * len(values)


def listed(names: Sequence[object], most: int = 5) -> str:
    """The first few, in quotes."""
    return ", ".join(repr(str(name)[:40]) for name in names[:most]) + ", ..." * (len(names) > most)


def require_categories(column: Column, cells: Sequence[str]) -> None:
    """A feature needs categories that recur, and not too many."""
    way_out = "Leave it out of --features" if column.kind == "text" else "Do not use it"
    _require_few(column, cells, MOST_CATEGORIES, "categories", way_out)


def require_classes(column: Column, labels: Sequence[str]) -> None:
    """A target needs a few classes, each with a row to learn from and a row to test."""
    _require_few(column, labels, MOST_CLASSES, "classes", "Choose another --target")
    if alone := [label for label, count in Counter(labels).items() if count == 1]:
        which = "the class {} has" if len(alone) == 1 else "the classes {} each have"
        line = next(
            line for line, cell in zip(column.lines, column.cells) if category(cell) == alone[0]
        )
        raise ValueError(
            f"in {column.name!r}, {which.format(listed(alone))} only one complete row (see line "
            f"{line}). A class needs a row to learn from and a row to test. Check the spelling, "
            "add rows, join it to another class, or empty the cell to leave the row out."
        )


def _require_few(column: Column, cells: Sequence[str], most: int, what: str, way_out: str) -> None:
    count = len(set(cells))
    if column.kind == "text":
        about = f" It is {column.holds()}."
    else:
        about = " If its numbers are amounts, take it out of --categories."
    if is_nearly_unique(cells):
        raise ValueError(
            f"{column.name!r} has a new value in nearly every row ({count:,} in "
            f"{counted(len(cells), 'row')}), as an ID or a name has. A model can learn only from "
            f"{what} that recur. {way_out}.{about}"
        )
    if count > most:
        raise ValueError(
            f"{column.name!r} has {count:,} {what}, and the limit is {most}. {way_out}, or join "
            f"the rare {what} into one.{about}"
        )


def rare_categories(column: Column, cells: Sequence[str]) -> Iterator[str]:
    """A slip in typing makes a category of one row."""
    if alone := [cell for cell, count in Counter(cells).items() if count == 1]:
        verb = "is" if len(alone) == 1 else "are each"
        yield f"In {column.name!r}, {listed(alone)} {verb} in only one row. Check the spelling."


def possible_id(column: Column, x: Sequence[float]) -> Iterator[str]:
    """In a file that is sorted by class, the number of a row tells its class."""
    if len(x) >= LEAST_IDS and all(value % 1 == 0 for value in x) and is_nearly_unique(x):
        yield (
            f"{column.name!r} has a new whole number in nearly every row. If it is an ID, it can "
            "make the accuracy falsely high: name the other columns after --features."
        )


def require_room(rows: int, columns: int, classes: int) -> None:
    """Refuse at once what would take many minutes. A line has no classes."""
    size = f"{rows:,} rows and {counted(columns, 'column')} (a category counts as a column)"
    advice = "Use fewer rows or fewer --features, or use pandas and scikit-learn."
    if columns > MOST_COLUMNS or rows * columns > MOST_ENTRIES:
        raise ValueError(
            f"this fit has {size}, and the limits are {MOST_COLUMNS} columns and "
            f"{MOST_ENTRIES:,} cells. {advice}"
        )
    if rows * (columns + 1) * classes > MOST_WORK:
        raise ValueError(
            f"this fit has {size}. With {classes} classes, the limit for so many columns is "
            f"{MOST_WORK // ((columns + 1) * classes):,} rows. {advice}"
        )
