"""A different paper for each student, drawn from the practice problems."""

import itertools
from collections import Counter
from collections.abc import Callable, Sequence

from fromscratch.practice import problem
from fromscratch.practice.question import Problem
from fromscratch.practice.topics import read_topic

MOST_PROBLEMS = 5_000  # Papers times questions.

_TRIES = 10  # Seeds tried for each problem that is wanted, before a topic counts as used up.

Paper = tuple[Problem, ...]


def papers(topics: Sequence[str], variants: int, seed: int) -> list[Paper]:
    """Each has a problem for each topic, such as `det` or `det:2`. No two are alike."""
    dealt = deal(topics, variants, seed)
    different = len({tuple(each.question for each in paper) for paper in dealt})
    if different < variants:
        raise ValueError(f"these topics make only {different} different papers: add another")
    return dealt


def deal(
    topics: Sequence[str],
    variants: int,
    seed: int,
    suits: Callable[[Problem], bool] = lambda _: True,
) -> list[Paper]:
    """Each topic must have problems that suit. None comes twice while its topic has others."""
    if variants < 1:
        raise ValueError(f"--variants counts the papers, so it is at least 1, and not {variants}")
    if variants * len(topics) > MOST_PROBLEMS:
        raise ValueError(
            f"{variants:,} papers of {len(topics)} questions are too many: the limit is "
            f"{MOST_PROBLEMS:,} questions in all"
        )
    asked = list(map(read_topic, topics))
    piles = {each: _pile(*each, variants * n, seed, suits) for each, n in Counter(asked).items()}
    return [tuple(piles[each].pop() for each in asked) for _ in range(variants)]


def _pile(
    topic: str, level: int | None, count: int, seed: int, suits: Callable[[Problem], bool]
) -> list[Problem]:
    """The first to deal is last, so that asking for more papers leaves the earlier ones alone."""
    drawn = (problem(topic, each, level) for each in itertools.count(seed * _TRIES * MOST_PROBLEMS))
    found: dict[str, Problem] = {}
    for each in itertools.islice(filter(suits, drawn), _TRIES * count):
        found.setdefault(each.question, each)
        if len(found) == count:
            break
    pile = list(found.values())
    return [pile[i % len(pile)] for i in reversed(range(count))]
