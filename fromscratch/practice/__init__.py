"""Problems to work on paper, and a judge of the answers.

>>> p = problem("det", seed=1)
>>> p.check(p.answer).correct
True
"""

from fromscratch.practice.topics import TOPICS, problem

__all__ = ["TOPICS", "problem"]
