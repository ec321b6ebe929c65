"""A problem: its question, its key, and the worked steps."""

from collections.abc import Callable, Iterable
from functools import cached_property

from fromscratch.matrix import Matrix
from fromscratch.practice._key import Key
from fromscratch.practice.answers import Verdict
from fromscratch.scalars import Scalar
from fromscratch.vector import Vector
from fromscratch.worked.explainers import work_out
from fromscratch.worked.steps import Explanation, Working
from fromscratch.worked.typeset import Line


class Problem:
    """A `question` about the things `given`, its `answer`, and a `check` of yours."""

    topic: str
    seed: int
    level: int | None
    chapter: str = ""  # The one to read for it, such as "21_determinants".
    follow_up: "Problem | None" = None  # To ask after a right answer, such as "why?".

    def __init__(
        self,
        lines: Iterable[Line],
        given: tuple[Matrix | Vector | Scalar, ...],
        key: Key,
        work: Callable[[], list[Line]],
    ) -> None:
        self.question_lines = tuple(lines)
        self.question = "\n".join(line.text for line in self.question_lines)
        # Copies, since whoever reduces a given matrix in place must not change the problem.
        self.given = tuple(x.copy() if isinstance(x, Matrix | Vector) else x for x in given)
        self.answer, self.answer_line, self.values = key.text, key.line, key.values
        self.form, self.blanks = key.form, key.blanks
        self._key, self._work = key, work

    def check(self, text: str) -> Verdict:
        """Judge an answer by its mathematics, and say what went wrong."""
        if not isinstance(text, str):
            raise TypeError(f"an answer is text, not a {type(text).__name__}: use str(answer)")
        return verdict_on(text, self._key)

    @cached_property
    def step_lines(self) -> tuple[Line, ...]:
        """The worked steps, in pieces to typeset."""
        return tuple(self._work())

    @property
    def steps(self) -> Explanation[str]:
        """The worked steps, to print."""
        return Working(list(self.step_lines), self.answer)

    def __str__(self) -> str:
        return self.question

    def __repr__(self) -> str:
        level = "" if self.level is None else f", level={self.level}"
        return f"problem({self.topic!r}, {self.seed}{level})"

    def _repr_latex_(self) -> str:
        return Working(list(self.question_lines), None)._repr_latex_()


def verdict_on(text: str, key: Key) -> Verdict:
    """Text that the key cannot read is not judged."""
    try:
        fault = key.fault(text)
    except ValueError as error:
        reason = str(error).removeprefix("in your answer, ").rstrip(".")
        return Verdict(False, f"That could not be read: {reason}. {key.form.hint}", False)
    return Verdict(fault is None, fault or "Right.")


def steps_of(function: Callable[..., object], *args: object) -> Callable[[], list[Line]]:
    """The lines of `explain`, worked out only if somebody asks for them."""
    return lambda: work_out(function, *args).lines
