"""Questions about ideas: true or false, give an example, and deduce.

Each other file here belongs to one chapter. It has that `CHAPTER`, and a list of `CONCEPTS`.
A seed is a place in a topic's list, so a released list may neither grow nor shrink.
"""

import hashlib
import importlib
import pkgutil
from functools import cache

from fromscratch.practice._dice import Dice
from fromscratch.practice.concepts._kinds import Concept
from fromscratch.practice.concepts._kinds import Condition as Condition
from fromscratch.practice.concepts._kinds import Statement as Statement
from fromscratch.practice.question import Problem


@cache
def concepts(topic: str, level: int | None = None) -> list[tuple[str, Concept]]:
    """The topic's concepts with their chapters, in an order that mixes the chapters."""
    files = [each.name for each in pkgutil.iter_modules(__path__) if each.name[0] != "_"]
    modules = [importlib.import_module(f"{__name__}.{name}") for name in files]
    found = [
        (module.CHAPTER, concept)
        for module in modules
        for concept in module.CONCEPTS
        if concept.topic == topic and level in (None, concept.level)
    ]
    return sorted(found, key=lambda pair: hashlib.sha256(pair[1].name.encode()).digest())


def concept_at(topic: str, seed: int, level: int | None) -> tuple[str, Concept]:
    """The chapter and the concept for a seed. Seeds in a row go through all before one repeats."""
    found = concepts(topic, level)
    return found[seed % len(found)]


def pose(dice: Dice) -> Problem:
    """The problem for the dice's topic, seed and level."""
    chapter, concept = concept_at(dice.topic, dice.seed, dice.level)
    posed = concept.pose(dice)
    posed.chapter = chapter
    return posed
