"""A teacher's own topics. Each is a file in a pack, and its folder is its chapter."""

import copy
import re
import runpy
import traceback
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

from fromscratch.practice._dice import Dice
from fromscratch.practice.concepts import Condition, Statement
from fromscratch.practice.question import Problem
from fromscratch.practice.topics import TABLE, TITLES, TOPICS, Topic

_ENDING = "_problems.py"

_TAKEN = (*TOPICS, "plan", "main")  # The last two have meanings in the site's addresses.

Fixed = Problem | Statement


@dataclass(frozen=True)
class OwnTopic:
    """A topic, known by its source: pack/21_determinants/triangle_problems.py."""

    source: Path

    @property
    def name(self) -> str:
        return re.sub(r"^\d+_", "", self.source.name.removesuffix(_ENDING))

    @property
    def chapter(self) -> str:
        return self.source.parent.name

    def load(self) -> Topic:
        """Run the file. From then on, `problem` knows the topic."""
        try:
            names = runpy.run_path(str(self.source))
        except (Exception, SystemExit) as error:  # It is anybody's code.
            raise ValueError(f"{self.source} cannot be loaded: {self.describe(error)}") from error
        title = (names["__doc__"] or "").strip().partition("\n")[0].removesuffix(".")
        draw, fixed = names.get("draw"), names.get("PROBLEMS", [])
        if callable(draw) == bool(fixed):
            raise ValueError(f"{self.source} needs either a function draw(dice) or a list PROBLEMS")
        if not (isinstance(fixed, list | tuple) and all(isinstance(x, Fixed) for x in fixed)):
            raise ValueError(f"{self.source}: PROBLEMS must be a list of Problems and Statements")
        pose = partial(self._pose, draw if callable(draw) else partial(_from_list, fixed))
        topic = Topic(title or self.name.replace("_", " "), self.chapter, pose, tuple(fixed))
        TABLE[self.name], TITLES[self.name] = topic, topic.title
        return topic

    def describe(self, error: BaseException) -> str:
        """The error, with the last line of this file on the way to it, if there is one."""
        frames = traceback.extract_tb(error.__traceback__)
        lines = [frame.lineno for frame in frames if frame.filename == str(self.source)]
        kind, words = type(error).__name__, [str(error), *getattr(error, "__notes__", ())]
        if isinstance(error, SyntaxError):
            lines, words = [error.lineno], [error.msg]
        opening = f"line {lines[-1]}: {kind}: " if lines else f"{kind}: " * (kind != "ValueError")
        return opening + ". ".join(words)

    def place(self, seed: int, level: int | None) -> str:
        """How a message names one problem."""
        return f"{self.source} ({self.name}{f':{level}' if level else ''}, seed {seed})"

    def _pose(self, draw: Callable[[Dice], Problem], dice: Dice) -> Problem:
        place = self.place(dice.seed, dice.level)
        try:
            posed = draw(dice)
        except Exception as error:
            if dice.level is None and "NoneType" in str(error):
                error.add_note("Without a level, dice.level is None: use dice.some_level().")
            raise ValueError(f"{place}: {self.describe(error)}") from error
        if not isinstance(posed, Problem):
            raise ValueError(f"{place}: draw must return a Problem, but it returns {posed!r}")
        return copy.copy(posed)  # A fixed one serves many seeds.


def _from_list(fixed: Sequence[Fixed], dice: Dice) -> Problem:
    chosen = fixed_at(fixed, dice.seed, dice.level)
    if isinstance(chosen, Problem):
        return chosen
    *premises, conclusion = (_Guarded(**vars(x)) for x in (*chosen.premises, chosen.conclusion))
    return replace(chosen, premises=premises, conclusion=conclusion).pose(dice)


class _Guarded(Condition):
    """An example that a teacher did not expect must not stop the grading of a class."""

    def holds(self, values: dict[str, Any]) -> bool:
        try:
            return super().holds(values)
        except (ArithmeticError, AttributeError, LookupError, TypeError) as error:
            raise ValueError(f"this problem cannot judge these values ({error})") from error


def fixed_at(fixed: Sequence[Fixed], seed: int, level: int | None) -> Fixed:
    """Seeds in a row go through the list. A level leaves out other levels' statements."""
    suit = [x for x in fixed if isinstance(x, Problem) or level in (None, x.level)] or fixed
    return suit[seed % len(suit)]


def own_topics(packs: Iterable[Path]) -> list[OwnTopic]:
    """Every NAME_problems.py that is not an exercise, at any depth. None of them is run."""
    found: dict[str, OwnTopic] = {}
    for pack in packs:
        for file in sorted(pack.resolve().rglob(f"*{_ENDING}")):
            is_hidden = any(part[0] == "." for part in file.relative_to(pack.resolve()).parts)
            if is_hidden or file.with_name(f"{file.stem}_checks.py").exists():
                continue
            topic = OwnTopic(file)
            if not re.fullmatch("[a-z][a-z0-9_]*", topic.name):
                raise ValueError(f"{file}: name it with the letters a to z, digits and underscores")
            if topic.name in _TAKEN:
                raise ValueError(f"{file}: the course uses the name {topic.name}. Rename the file.")
            if (first := found.setdefault(topic.name, topic)) != topic:
                raise ValueError(
                    f"two topics are called {topic.name}: {first.source} and {file}. "
                    "Rename the second."
                )
    return list(found.values())
