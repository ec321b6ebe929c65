"""The first few problems of each kind, posed during the build so that they need no Python."""

from collections.abc import Sequence
from datetime import date

from fromscratch.practice.choosing import chapters_of, is_concept, topics_in
from fromscratch.practice.topics import LEVELS, TABLE
from fromscratch.site.browser import practice

_SEEDS = (1, 2, 3)


def first_problems(
    chapters: Sequence[str], first_track: Sequence[str]
) -> dict[str, list[practice.Data]]:
    """Those of each topic, of each chapter that has concepts, and of a newcomer's plan."""
    found = {
        topic: [
            practice.pose((topic, seed, level))
            for level in LEVELS
            if chapters_of(topic, level)
            for seed in _SEEDS
        ]
        for topic in TABLE
    }
    for chapter in {chapter: None for topic, chapter in topics_in(chapters) if is_concept(topic)}:
        found[chapter] = []
        for seed in _SEEDS:
            asked = [posed["task"] for posed in found[chapter]]
            found[chapter].append(practice.next_of_chapter(chapter, seed, asked))
    any_day = date.min.isoformat()
    if topics_in(first_track):
        found["plan"] = [practice.next_of_plan(first_track, _SEEDS[0], [], any_day, [], {})]
    return found
