"""What to practise next. The caller keeps the tallies, and says what day it is.

Practice takes turns between a topic that went wrong, a topic that is due, and the next new topic.
A right first try moves a topic up a level and makes it due in 2, 5 or 14 days, and a wrong one
moves it down a level.
"""

from collections.abc import Mapping, Sequence
from datetime import date, timedelta
from typing import Any, NamedTuple, Self

from fromscratch.practice.choosing import Task, is_concept, topics_in, within
from fromscratch.practice.topics import LEVELS

_DAYS_TO_WAIT = dict(zip(LEVELS, (2, 5, 14)))  # By the topic's level before the right answer.
_PAUSE = 2  # The other problems that come before a topic that went wrong is asked again.


class Tally(NamedTuple):
    """How a topic has gone, and at what level and on what day to ask it next."""

    tried: int = 0
    right: int = 0  # At the first try.
    again: bool = False  # Whether the latest was not.
    level: int = LEVELS[0]
    due: str = ""  # Such as "2027-01-31". A tally without a day is due.

    @classmethod
    def read(cls, saved: Mapping[str, Any]) -> Self:
        """The tally that `_asdict` gave. The first records had no level and no day."""
        tried, right, again = int(saved["tried"]), int(saved["right"]), bool(saved["again"])
        level, due = _nearest_level(int(saved.get("level", 1))), saved.get("due", "")
        return cls(tried, right, again, level, date.fromisoformat(due).isoformat() if due else "")

    def after(self, was_right: bool, today: date) -> "Tally":
        """The tally after one more first try."""
        level = _nearest_level(self.level + (1 if was_right else -1))
        due = today + timedelta(_DAYS_TO_WAIT[self.level] if was_right else 0)
        return Tally(self.tried + 1, self.right + was_right, not was_right, level, due.isoformat())

    def state(self, today: date) -> str:
        """One of "new", "again", "due" and "waiting"."""
        if not self.tried:
            return "new"
        if self.again:
            return "again"
        return "due" if self.due <= today.isoformat() else "waiting"


def tally_name(topic: str, chapter: str) -> str:
    """A calculation has one tally, "det". Concepts have one a chapter, "example/18_span"."""
    return f"{topic}/{chapter}" if is_concept(topic) else topic


def next_task(
    tallies: Mapping[str, Tally],
    chapters: Sequence[str],
    today: date,
    seed: int,
    asked: Sequence[Task] = (),
) -> Task:
    """The problem to ask after those `asked` in this sitting. The chapters are in reading order.

    The seed chooses only among the problems of one topic. If nothing is waiting for its turn, the
    topic is the one that will be due first.
    """
    places = {tally_name(*place): place for place in topics_in(chapters)}
    if not places:
        raise ValueError(f"there are no problems in {', '.join(chapters)}")
    tally = {name: tallies.get(name, Tally()) for name in places}
    seen = [tally_name(task.topic, task.chapter) for task in asked]
    queue = sorted(places, key=lambda name: (seen.count(name), tally[name].due))
    turns = [("again", seen[-_PAUSE:]), ("due", seen), ("new", seen)]
    first = len(asked) % len(turns)
    ready = (
        name
        for state, left_out in turns[first:] + turns[:first]
        for name in queue
        if tally[name].state(today) == state and name not in left_out
    )
    name = next(ready, queue[0])
    topic, chapter = places[name]
    return within([chapter], Task(topic, seed, tally[name].level), asked)


def _nearest_level(level: int) -> int:
    return max(LEVELS[0], min(level, LEVELS[-1]))
