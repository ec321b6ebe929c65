"""The lines of a worked answer, as text and as LaTeX."""

from typing import Generic, NamedTuple, TypeVar

from fromscratch.linalg.elimination import RowOperation
from fromscratch.matrix import Matrix
from fromscratch.worked.typeset import Line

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
            step.text + ("\n\n" if step.matrix or "\n" in step.text else "\n")
            for step in self.steps
        ).rstrip()

    __repr__ = __str__

    def latex(self) -> str:
        """The steps for LaTeX's math mode, with amsmath."""
        lines = " \\\\[4pt]\n".join(f"& {step.latex}" for step in self.steps)
        return f"\\begin{{aligned}}\n{lines}\n\\end{{aligned}}"

    def _repr_latex_(self) -> str:
        return f"$${self.latex()}$$"


class Working(Explanation[Result]):
    """An Explanation that keeps its `lines`, for pages that set words and mathematics apart."""

    def __init__(self, lines: list[Line], result: Result) -> None:
        steps = [Step(line.text, line.latex, line.matrix, line.operation) for line in lines]
        super().__init__(steps, result)
        self.lines = lines
