r"""The mathematics in a chapter's prose: LaTeX, in which a matrix is typed as it is elsewhere.

>>> print(prose_latex("A = [1 2; 3 a - b], t ∈ [0, 1]"))
A = \begin{bmatrix} 1 & 2 \\ 3 & a - b \end{bmatrix}, t ∈ [0, 1]
"""

import re
from collections.abc import Callable

from fromscratch.formatting import latex_cells
from fromscratch.notation.grammar import parse, source, split
from fromscratch.notation.setting import LATEX, entries_of

Writer = Callable[[list[list[str]], int | None], str]

_SQUARE_BRACKETS = r"(?<!\\left)(?<!\\xrightarrow)(?<!\\)\[((?:[^\[\]\\]|\\[a-zA-Z])*)\]"


def prose_latex(mathematics: str) -> str:
    """The text between two dollar signs as pure LaTeX."""
    return with_each_matrix(
        mathematics, lambda cells, bar: latex_cells([list(map(_latex, row)) for row in cells], bar)
    )


def with_each_matrix(mathematics: str, write: Writer) -> str:
    """Each matrix as `write` gives it, from its entries and its bar. A ragged one is a ValueError.

    Square brackets are a matrix if they hold a semicolon, or entries with only gaps between them.
    So the interval [0, 1] stays as it is, and so does [A | b].
    """
    return re.sub(_SQUARE_BRACKETS, lambda found: _matrix(found, write), mathematics)


def _matrix(found: re.Match[str], write: Writer) -> str:
    items = parse(found[1].replace("\n", " "))
    rows = [[entries_of(side) for side in split(row, "|")] for row in split(items, ";")]
    if len(rows) == 1 and (len(split(items, ",")) > 1 or max(map(len, rows[0])) < 2):
        return found[0]
    widths, *others = {tuple(map(len, row)) for row in rows}
    if others or len(widths) > 2:
        raise ValueError(
            f"the rows of {found[0]} must have the same length, and one bar at most. If an entry "
            "has a gap in it, put commas between the entries."
        )
    cells = [[source(*entry) for side in row for entry in side] for row in rows]
    return write(cells, widths[0] if len(widths) == 2 else None)


def _latex(entry: str) -> str:
    """An entry with a backslash is LaTeX already. Any other is a formula, such as 1/sqrt(2)."""
    return entry if "\\" in entry else LATEX.formula(entry)
