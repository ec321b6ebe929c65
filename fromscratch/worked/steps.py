"""The lines of a worked answer, as text and as LaTeX."""

import re
from typing import Generic, NamedTuple, TypeVar

from fromscratch.formatting import grid, latex_grid, short
from fromscratch.linalg.elimination import RowOperation
from fromscratch.matrix import Matrix
from fromscratch.scalars import Scalar
from fromscratch.vector import Vector

__all__ = ["Explanation", "Step"]

Result = TypeVar("Result")


class Step(NamedTuple):
    """One line. A row operation also holds the `matrix` after it, and can be replayed."""

    text: str
    latex: str
    matrix: Matrix | None = None
    operation: RowOperation | None = None

    def __str__(self) -> str:
        return self.text


class Explanation(Generic[Result]):
    """The `steps` to an answer, and the `result` that the function itself gives."""

    def __init__(self, steps: list[Step], result: Result) -> None:
        self.steps = steps
        self.result = result

    def __str__(self) -> str:
        return "".join(
            step.text + ("\n\n" if step.matrix else "\n") for step in self.steps
        ).rstrip()

    __repr__ = __str__

    def latex(self) -> str:
        """The steps for LaTeX's math mode, with amsmath."""
        lines = " \\\\[4pt]\n".join(f"& {step.latex}" for step in self.steps)
        return f"\\begin{{aligned}}\n{lines}\n\\end{{aligned}}"

    def _repr_latex_(self) -> str:
        return f"$${self.latex()}$$"


def say(words: str, matrix: Matrix | None = None, bar: int | None = None) -> Step:
    """A step in words, perhaps with a matrix under it."""
    return _with_matrix(Step(words, rf"\text{{{words}}}"), matrix, bar)


def formula(line: str, matrix: Matrix | None = None, bar: int | None = None) -> Step:
    """A step in plain-text mathematics, such as 'R2 <- R2 - 3/2 R1'."""
    latex = line
    for pattern, replacement in _TO_LATEX:
        latex = re.sub(pattern, replacement, latex)
    return _with_matrix(Step(line, latex), matrix, bar)


_TO_LATEX = (
    (r"\b(mean|variance|std|det|rank|gradient|residual|prediction)\b", r"\\mathrm{\1}"),
    (r"\btheta\b", r"\\theta"),
    (r"(?<=\d)e\+?(-?)0*(\d+)", r" \\times 10^{\1\2}"),
    (r"\b([A-Za-z])(\d+)\b", r"\1_{\2}"),
    (r"\b([A-Za-z])\[(\d+),(\d+)\]", r"\1_{\2,\3}"),
    (r"\^(\d+)", r"^{\1}"),
    (r"(\d+)/(\d+)", r"\\frac{\1}{\2}"),
    (r"sqrt\(([^()]*)\)", r"\\sqrt{\1}"),
    (r"\(", r"\\left("),
    (r"\)", r"\\right)"),
    (r"<->", r"\\leftrightarrow"),
    (r"<-", r"\\leftarrow"),
    (r" [*.] ", r" \\cdot "),
    (r"~", r"\\approx"),
)


def _with_matrix(step: Step, matrix: Matrix | None, bar: int | None) -> Step:
    if matrix is None:
        return step
    cells = [[short(x) for x in row] for row in matrix]
    if bar is not None:
        cells = [[*row[:bar], "|", *row[bar:]] for row in cells]
    picture = "\n".join(f"    {line}" for line in grid(cells).splitlines())
    return Step(f"{step.text}\n{picture}", rf"{step.latex} \quad {latex_grid(matrix, bar)}", matrix)


def listed(v: Vector) -> str:
    """(1, 3/2, -2)"""
    return f"({', '.join(map(short, v))})"


def factor(value: Scalar) -> str:
    """The value, in brackets if it would be misread inside a product or a power."""
    text = short(value)
    return f"({text})" if set(text) & set("-/e") else text


def combination(start: str, terms: list[tuple[float, str]]) -> str:
    """start + 2 R1 - 3/2 R2, leaving out zero terms and factors of 1."""
    for weight, name in terms:
        if weight:
            term = name if abs(weight) == 1 else f"{short(abs(weight))} {name}"
            sign = ("-", "")[weight > 0] if not start else (" - ", " + ")[weight > 0]
            start += sign + term
    return start or "0"


def by_hand(*values: Vector | Matrix) -> bool:
    """Whether these can be worked in fractions: none of them holds a float."""
    rows = [row for value in values for row in (value if isinstance(value, Matrix) else [value])]
    return not any(isinstance(x, float) for row in rows for x in row)
