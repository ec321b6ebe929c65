"""A different paper for each student, drawn from the practice problems."""

from collections import Counter
from collections.abc import Sequence

from fromscratch.practice import problem
from fromscratch.practice.question import Problem

MOST_PROBLEMS = 5_000  # Papers times questions.

_TRIES = 10  # Seeds tried for each problem that is wanted, before a topic counts as used up.

Paper = tuple[Problem, ...]


def papers(topics: Sequence[str], variants: int, seed: int) -> list[Paper]:
    """Each has a problem for each topic. No problem comes twice while its topic has others."""
    if variants < 1:
        raise ValueError(f"--variants counts the papers, so it is at least 1, and not {variants}")
    if variants * len(topics) > MOST_PROBLEMS:
        raise ValueError(
            f"{variants:,} papers of {len(topics)} questions are too many: the limit is "
            f"{MOST_PROBLEMS:,} questions in all"
        )
    per_paper = Counter(topics)
    piles = {topic: _pile(topic, variants * count, seed) for topic, count in per_paper.items()}
    dealt = [tuple(piles[topic].pop() for topic in topics) for _ in range(variants)]
    different = len({tuple(each.question for each in paper) for paper in dealt})
    if different < variants:
        raise ValueError(f"these topics make only {different} different papers: add another")
    return dealt


def _pile(topic: str, count: int, seed: int) -> list[Problem]:
    """The first to deal is last, so that asking for more papers leaves the earlier ones alone."""
    found: dict[str, Problem] = {}
    for attempt in range(_TRIES * count):
        if len(found) < count:
            drawn = problem(topic, seed * _TRIES * MOST_PROBLEMS + attempt)
            found.setdefault(drawn.question, drawn)
    pile = list(found.values())
    return [pile[i % len(pile)] for i in reversed(range(count))]
