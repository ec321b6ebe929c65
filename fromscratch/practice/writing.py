"""What a teacher needs to write a problem. The built-in topics are made of the same things.

docs/writing-problems.md describes them.
"""

from fromscratch.practice._dice import Dice
from fromscratch.practice._key_entries import Entries
from fromscratch.practice.answers import Part
from fromscratch.practice.concepts import Condition, Statement
from fromscratch.practice.question import Problem, steps_of
from fromscratch.practice.written import key_to
from fromscratch.worked.typeset import say

__all__ = [
    "Condition",
    "Dice",
    "Entries",
    "Part",
    "Problem",
    "Statement",
    "key_to",
    "say",
    "steps_of",
]
