"""Paper homework: a student's own problems, and what the typed answers earn.

Nothing here uses a file or a clock, so the terminal, the site and `grade` all agree.
"""

import hashlib
import itertools
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from fromscratch.practice.answers import Verdict
from fromscratch.practice.choosing import Task, chapters_of
from fromscratch.practice.question import Problem
from fromscratch.practice.sheet import MOST_TRIES, Sheet
from fromscratch.practice.topics import problem

LONGEST_ANSWER = 1000  # Characters.

_MOST_CALLS = 3_000_000  # Of functions, to judge one answer. It is a limit that needs no clock.
_SPARE_DRAWS = 200  # Before a topic counts as used up.


@dataclass(frozen=True)
class ProblemSet:
    """`count` problems, worth `points` each. With `chapters`, they come only from those."""

    topic: str
    level: int | None = None
    count: int = 1
    points: float = 1
    chapters: tuple[str, ...] = ()

    def __str__(self) -> str:
        return Task(self.topic, 0, self.level).spelt

    def problems(self, seed: int) -> Iterator[Problem]:
        """Without end, and with repeats."""
        tasks = (Task(self.topic, each, self.level) for each in itertools.count(seed))
        homes = chapters_of(self.topic, self.level)
        if self.chapters and homes.isdisjoint(self.chapters):
            raise ValueError(f"{self} has no problems in {', '.join(self.chapters)}")
        return (problem(*t) for t in tasks if not self.chapters or t.chapter in self.chapters)


class Item(NamedTuple):
    """One problem of a homework. Its `name`, such as rref#2, is the same for every student."""

    name: str
    points: float
    posed: Problem

    @property
    def id(self) -> str:
        """Made from the words of the question, so an answer fits only the problem that was seen."""
        words = [each.question for each in (self.posed, self.posed.follow_up) if each]
        return _digest(*words).hex()[:16]


class Standing(NamedTuple):
    """How far a problem is. `wrong` has each wrong try, with its feedback.

    After "wrong" there are more tries, and after "lost" none. "why" waits for the follow-up.
    """

    state: Literal["new", "wrong", "why", "right", "lost"]
    wrong: list[tuple[str, str]]

    @property
    def is_over(self) -> bool:
        return self.state in ("right", "lost")


def names_and_points(sets: Sequence[ProblemSet]) -> dict[str, float]:
    """The problems of one topic are numbered through all the sets."""
    seen, found = Counter[str](), {}
    for each in sets:
        for _ in range(each.count):
            seen[each.topic] += 1
            found[f"{each.topic}#{seen[each.topic]}"] = each.points
    return found


def draw(sets: Sequence[ProblemSet], seed: int) -> list[Problem]:
    """None comes twice while its topic has others.

    A set's problems do not depend on its place or its points, and a higher count only adds some.
    So a teacher who mends an assignment changes as little as possible.
    """
    drawn: list[Problem] = []
    for each in sets:
        taken, most = {posed.question for posed in drawn}, len(drawn) + each.count
        for posed in itertools.islice(each.problems(seed), most + _SPARE_DRAWS):
            if posed.question not in taken:
                taken.add(posed.question)
                drawn.append(posed)
            if len(drawn) == most:
                break
        drawn += itertools.islice(each.problems(seed), most - len(drawn))
    return drawn


def has_one_try(posed: Problem) -> bool:
    """Whether the answer is a choice. Then a second try would be a guess."""
    return posed.form.kind == "yes_no" or {part.kind for part in posed.form.parts} == {"choice"}


def rule_for(posed: Problem) -> str:
    """What to say before a try that can lose the problem. Empty if no try can."""
    if has_one_try(posed):
        return "You have one try."
    if posed.form.kind == "true_false":
        return "Your first try decides between true and false. A counterexample may be mended."
    if posed.topic == "example":
        return "Your first try decides whether an example exists. An example may be mended."
    return ""


class Homework:
    """The problems for the sheet's seed. `answer` writes on the sheet.

    `unseen` has the items that the sheet did not know of. From now on it does.
    """

    def __init__(self, sets: Sequence[ProblemSet], sheet: Sheet) -> None:
        seed = int.from_bytes(_digest(sheet.assignment.casefold(), sheet.seed)[:6])
        places = names_and_points(sets).items()
        self.sheet = sheet
        self.items = [Item(*place, posed) for place, posed in zip(places, draw(sets, seed))]
        self.unseen = [item for item in self.items if item.id not in sheet.answers]
        sheet.answers |= {item.id: [] for item in self.unseen}

    def standing(self, item: Item) -> Standing:
        """Judge the tries again, in their order."""
        posed, wrong = item.posed, list[tuple[str, str]]()
        for text in self.sheet.answers[item.id]:
            verdict = judge(posed, text)
            if not verdict.readable:  # It was put there by hand.
                continue
            if not verdict.correct:
                wrong.append((text, verdict.feedback))
                if has_one_try(posed) or (
                    len(wrong) == 1 and _is_on_the_wrong_side(posed, verdict)
                ):
                    return Standing("lost", wrong)
            elif posed.follow_up:
                posed = posed.follow_up
            else:
                return Standing("right", wrong)
        return Standing("why" if posed is not item.posed else "wrong" if wrong else "new", wrong)

    def asking(self, item: Item) -> Problem:
        """What the next answer is to: the item's problem, or its follow-up."""
        return (self.standing(item).state == "why" and item.posed.follow_up) or item.posed

    def answer(self, item: Item, text: str) -> Verdict:
        """Judge a try, and keep it. Text that cannot be read costs no try."""
        if self.standing(item).is_over:
            return Verdict(False, "This problem is finished, and takes no more tries.", False)
        verdict = judge(self.asking(item), text)
        if verdict.readable:
            tries = self.sheet.answers[item.id]
            if len(tries) == MOST_TRIES:
                del tries[MOST_TRIES // 2]  # The first ones and the latest ones stay.
            tries.append(text)
        return verdict


def judge(posed: Problem, text: str) -> Verdict:
    """`posed.check`, with limits: no answer can make a student or a teacher wait for long."""
    if len(text) > LONGEST_ANSWER:
        return Verdict(False, f"An answer may have at most {LONGEST_ANSWER} characters.", False)
    calls, profiler = itertools.count(), sys.getprofile()

    def count(*_: object) -> None:
        if next(calls) > _MOST_CALLS:
            raise TimeoutError

    try:
        sys.setprofile(count)
        return posed.check(text)
    except (TimeoutError, ArithmeticError, RecursionError):
        return Verdict(False, "That is too much work to check. Use simpler numbers.", False)
    finally:
        sys.setprofile(profiler)


def _is_on_the_wrong_side(posed: Problem, wrong: Verdict) -> bool:
    """Of "true or false?" or "does one exist?". Otherwise "true" would be a free first guess."""
    none = str(posed.form.none)
    return bool(rule_for(posed)) and (posed.answer == none or wrong == posed.check(none))


def _digest(*values: object) -> bytes:
    return hashlib.sha256(ascii(values).encode()).digest()
