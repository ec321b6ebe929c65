"""A problem: its question, its key, and the worked steps."""

from collections.abc import Callable, Iterable
from functools import cached_property, partial

from fromscratch.matrix import Matrix
from fromscratch.practice._key import Key
from fromscratch.practice.answers import Verdict
from fromscratch.scalars import Scalar
from fromscratch.vector import Vector
from fromscratch.worked.explainers import work_out
from fromscratch.worked.steps import Explanation, Working
from fromscratch.worked.typeset import Line, say

Work = Callable[[], list[Line]]


class Problem:
    """A `question` about the things `given`, its `answer`, and a `check` of yours.

    A line may be text for `say`. Steps that take time to work out come as a function.
    """

    topic: str
    seed: int
    level: int | None
    chapter: str = ""  # The one to read for it, such as "21_determinants".
    follow_up: "Problem | None" = None  # To ask after a right answer, such as "why?".

    def __init__(
        self,
        question: Iterable[Line | str],
        given: tuple[Matrix | Vector | Scalar, ...],
        key: Key,
        steps: Work | Iterable[Line | str | Work],
    ) -> None:
        if not isinstance(key, Key):
            raise TypeError("the key must come from Entries(...) or key_to(...)")
        self.question_lines = tuple(_lines(question))
        self.question = "\n".join(line.text for line in self.question_lines)
        # Copies, since whoever reduces a given matrix in place must not change the problem.
        self.given = tuple(x.copy() if isinstance(x, Matrix | Vector) else x for x in given)
        self.answer, self.answer_line, self.values = key.text, key.line, key.values
        self.form, self.blanks = key.form, key.blanks
        self._key, self._work = key, steps if callable(steps) else partial(_lines, _listed(steps))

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


def _listed(lines: Iterable[Line | str | Work]) -> list[Line | str | Work]:
    """One line may stand for a list of one."""
    return [lines] if isinstance(lines, str | Line) else list(lines)


def _lines(lines: Iterable[Line | str | Work]) -> list[Line]:
    found = []
    for each in _listed(lines):
        if isinstance(each, Line):
            found.append(each)
        elif isinstance(each, str):
            if each.count("$") % 2:
                raise ValueError(f"a formula has no closing $ in {each!r}")
            found += [say(each)] if each else []
        elif callable(each):
            found += each()
        else:
            kind = type(each).__name__
            raise TypeError(f'a line is text, or say("$A =$", A) for a matrix, but one is a {kind}')
    return found


def verdict_on(text: str, key: Key) -> Verdict:
    """Text that the key cannot read is not judged."""
    try:
        fault = key.fault(text)
    except ValueError as error:
        reason = str(error).removeprefix("in your answer, ").rstrip(".")
        return Verdict(False, f"That could not be read: {reason}. {key.form.hint}", False)
    return Verdict(fault is None, fault or "Right.")


def steps_of(function: Callable[..., object], *args: object) -> Work:
    """The lines of `explain`, worked out only if somebody asks for them."""
    return lambda: work_out(function, *args).lines
