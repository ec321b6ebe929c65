"""The kinds of concept. Their texts have mathematics between dollar signs, as `say` takes it."""

import inspect
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from string import ascii_lowercase
from typing import Any, ClassVar

from fromscratch.practice import _phrases
from fromscratch.practice._dice import Dice
from fromscratch.practice._key_parts import Parts, shown
from fromscratch.practice.answers import Blanks, Field, Part
from fromscratch.practice.question import Problem
from fromscratch.worked.numbers import digits
from fromscratch.worked.typeset import Line, joined, say

LARGEST = 6  # The most rows or columns of a matrix that a student offers.
_MOST_DIGITS = 30  # Over its common denominator. With hundreds, its eigenvalues take a minute.


@dataclass(frozen=True)
class Condition:
    """A `test` of some of the student's values, which it takes by name, and what to say of it.

    The words may be a function of the values too. They are a clause without a full stop.
    """

    test: Callable[..., object]
    words: str | Callable[..., str]

    def holds(self, values: dict[str, Any]) -> bool:
        return bool(_call(self.test, values))

    def said_of(self, values: dict[str, Any]) -> str:
        return self.words if isinstance(self.words, str) else _call(self.words, values)


def _call(function: Callable[..., Any], values: dict[str, Any]) -> Any:
    """A function of A and B gets those two. One with ** gets them all."""
    wanted = inspect.signature(function).parameters
    if any(each.kind is each.VAR_KEYWORD for each in wanted.values()):
        return function(**values)
    return function(**{name: values[name] for name in wanted})


def first_unmet(conditions: Sequence[Condition], values: dict[str, Any]) -> str | None:
    """The words of the first condition that fails. So each test may rely on those before it."""
    for name, value in values.items():
        if hasattr(value, "shape") and max(value.shape) > LARGEST:
            raise ValueError(f"{name} may have at most {LARGEST} rows and {LARGEST} columns")
        if hasattr(value, "shape") and digits(value) > _MOST_DIGITS:
            raise ValueError(f"the numbers in {name} are too long, so choose simpler ones")
    return next((each.said_of(values) for each in conditions if not each.holds(values)), None)


def _sentence(clause: str) -> str:
    """A first word gets a capital, but a name such as v or det(A) does not."""
    is_word = re.match(r"(?!det|rank|trace|lambda|theta)(a|[a-z]{2,}) [a-zA-Z]", clause)
    return f"{clause[0].upper() if is_word else clause[0]}{clause[1:]}."


@dataclass(frozen=True)
class Concept:
    """Its name never changes, and its level is from 1 to 3."""

    topic: ClassVar[str]
    name: str
    level: int

    def pose(self, dice: Dice) -> Problem:
        raise NotImplementedError


@dataclass(frozen=True, kw_only=True)
class Statement(Concept):
    """For all values of the `parts` that meet the `premises`, the `conclusion` holds.

    A premise's words say that it fails: "your A is not square". The conclusion's words say that
    it holds: "both sides are 4". A false statement has a `counterexample`. A true one may
    have a `reason`, and `wrong_reasons`, each with what is wrong with it.
    `why` is the proof, or what the counterexample shows.
    """

    topic = "true_false"
    text: str
    parts: Sequence[Part]
    premises: Sequence[Condition] = ()
    conclusion: Condition
    counterexample: dict[str, Any] | None = None
    reason: str = ""
    wrong_reasons: Sequence[tuple[str, str]] = ()
    why: Sequence[str]

    def __post_init__(self) -> None:
        if isinstance(self.why, str):
            raise TypeError('why is a list of lines: why=["..."]')
        if not all(isinstance(each, Condition) for each in (*self.premises, self.conclusion)):
            raise TypeError("the conclusion and each premise must be a Condition(test, words)")
        names = {part.name for part in self.parts}
        if self.counterexample is not None and set(self.counterexample) != names:
            raise ValueError(f"the counterexample needs values for {joined(sorted(names))}")

    def pose(self, dice: Dice) -> Problem:
        key = _TrueOrFalse(self.parts, self.counterexample, self._fault)
        question = ["True or false? If it is false, give a counterexample.", self.text]
        posed = Problem(question, (), key, [key.line, *self.why])
        if self.counterexample is None and self.reason:
            posed.follow_up = self._choice_of_reason(dice)
        return posed

    def _fault(self, **values: Any) -> str | None:
        if unmet := first_unmet(self.premises, values):
            return _sentence(f"{unmet}, so the statement says nothing about your example")
        if self.conclusion.holds(values):
            return f"The statement holds for your example: {self.conclusion.said_of(values)}."
        return None

    def _choice_of_reason(self, dice: Dice) -> Problem:
        reasons: list[tuple[str, str | None]] = [(self.reason, None), *self.wrong_reasons]
        lettered = dict(zip(ascii_lowercase, dice.some(len(reasons), reasons)))
        right = next(letter for letter, (_, fault) in lettered.items() if fault is None)
        key = Parts(
            [Part("reason", "choice", choices=tuple(lettered))],
            {"reason": right},
            lambda reason: lettered[reason][1],
            blanks=Blanks("", ((Field("Reason", right, tuple(lettered)),),)),
        )
        options = [say(f"({letter}) {words}") for letter, (words, _) in lettered.items()]
        question = [say("Which of these shows that it is true?"), *options]
        return Problem(question, (), key, self.why)


class _TrueOrFalse(Parts):
    """The answer is "true" or a counterexample. A bare "false" is no attempt."""

    def __init__(
        self,
        parts: Sequence[Part],
        counterexample: dict[str, Any] | None,
        test: Callable[..., str | None],
    ) -> None:
        reply = "It is false. Look for a small counterexample."
        super().__init__(parts, counterexample, test, none="true", if_none=reply)
        how = self.form.hint.removesuffix(" Or type: true").partition(" as in ")[2]
        hint = f"Type true, or type a counterexample as in {how}"
        self.form = self.form._replace(kind="true_false", hint=hint)
        if counterexample is not None:
            self.line = Line((*say("False: take ").pieces, *shown(parts, counterexample).pieces))

    def fault(self, text: str) -> str | None:
        offered = re.sub(
            r"(?i)^(false|no|f)\b(?! ?=)[ ,.:;]*(take|let|for)?", "", _phrases.words(text)
        )
        if not offered:
            raise ValueError("to say that it is false, give a counterexample")
        return super().fault(offered)

    def _says_none(self, text: str) -> bool:
        return _phrases.phrase(text) in ("true", "t", "yes")


@dataclass(frozen=True, kw_only=True)
class Example(Concept):
    """Values for the `parts` that meet all the `conditions`, whose words say that they fail.

    `answer` is one example, or None if none exists. `why` says how to find one, or why not.
    """

    topic = "example"
    text: str
    parts: Sequence[Part]
    conditions: Sequence[Condition]
    answer: dict[str, Any] | None
    why: Sequence[str]

    def pose(self, dice: Dice) -> Problem:
        reply = "There is an example. Try small numbers."
        key = Parts(self.parts, self.answer, self._fault, none="none exists", if_none=reply)
        return Problem([say(self.text)], (), key, lambda: list(map(say, self.why)))

    def _fault(self, **values: Any) -> str | None:
        unmet = first_unmet(self.conditions, values)
        return unmet and _sentence(unmet)


@dataclass(frozen=True)
class Deduction(Concept):
    """A problem that needs a theorem and hardly any arithmetic. `draw` gives it its numbers."""

    topic = "deduce"
    draw: Callable[[Dice], Problem]

    def pose(self, dice: Dice) -> Problem:
        return self.draw(dice)
