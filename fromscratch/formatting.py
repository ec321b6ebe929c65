"""Numbers and grids of numbers, as text and as LaTeX."""

from collections.abc import Iterable
from fractions import Fraction

from fromscratch.scalars import Scalar

__all__: list[str] = []


def number(value: Scalar, spec: str = "") -> str:
    """The value as text. Without a format spec, a Fraction is written 3/2."""
    if not spec:
        return str(value)
    return format(float(value) if isinstance(value, Fraction) else value, spec)


def short(value: Scalar) -> str:
    """The value as one would write it by hand: whole if it is short, and otherwise rounded.

    >>> short(1.0000001), short(2 / 3), short(1e9 + 2 / 3)
    ('1.0000001', '0.666667', '1000000000.667')
    """
    if not isinstance(value, float):
        return str(value)
    if float(f"{value:.12g}") == value:
        return f"{value + 0.0:.12g}"
    whole_digits = len(f"{abs(value):.0f}")
    rounded = f"{value:.{max(6, whole_digits + 3) if whole_digits <= 12 else 6}g}"
    return f"{value:.12g}" if rounded in ("1", "-1") else rounded  # A factor of 1 is left out.


def counted(count: int, noun: str) -> str:
    """The count with its noun: '1 row', '2 rows'."""
    return f"{count:,} {noun}" + ("" if count == 1 else "s")


def grid(cells: Iterable[Iterable[str]]) -> str:
    """The cells in bracketed rows, with each column aligned on the right."""
    rows = [list(row) for row in cells]
    widths = [max(map(len, column)) for column in zip(*rows)]
    return "\n".join(f"[{'  '.join(map(str.rjust, row, widths))}]" for row in rows) or "[]"


def latex_number(value: Scalar) -> str:
    r"""The value in LaTeX.

    >>> print(latex_number(Fraction(-3, 2)), latex_number(2.5e-7))
    -\frac{3}{2} 2.5 \times 10^{-7}
    """
    if hasattr(value, "_repr_latex_"):  # A root or a polynomial.
        return str(value._repr_latex_()).strip("$")
    if isinstance(value, Fraction) and value.denominator != 1:
        sign = "-" if value < 0 else ""
        return rf"{sign}\frac{{{abs(value.numerator)}}}{{{value.denominator}}}"
    digits, _, exponent = short(value).partition("e")
    if exponent:
        return rf"{digits} \times 10^{{{int(exponent)}}}"
    return digits.replace("inf", r"\infty").replace("nan", r"\mathrm{NaN}")


def latex_grid(rows: Iterable[Iterable[Scalar]]) -> str:
    """The numbers as a LaTeX matrix."""
    return latex_cells([[latex_number(value) for value in row] for row in rows])


def latex_cells(cells: list[list[str]], bar: int | None = None) -> str:
    """Cells of LaTeX as a matrix, with a vertical line after `bar` columns if that is given."""
    is_tall = any("frac" in cell for row in cells for cell in row)
    body = (r" \\[3pt] " if is_tall else r" \\ ").join(" & ".join(row) for row in cells)
    if bar is None:
        return rf"\begin{{bmatrix}} {body} \end{{bmatrix}}"
    layout = "r" * bar + "|" + "r" * (len(cells[0]) - bar)
    return rf"\left[\begin{{array}}{{{layout}}} {body} \end{{array}}\right]"
