"""Find enough of a class, and see what that costs.

A model gives each person a probability of being ill. We need not use 0.5 as the threshold. We
choose a threshold, and call a person ill if their probability is at least that. A lower threshold
finds more of the ill people, but it also calls more healthy people ill.

A doctor says which recall she needs for the class "ill". Find the highest threshold that gives at
least this recall on a validation set, and the precision there. The needed recall is above 0 and at
most 1, and at least one person is ill.
"""

from fromscratch import Vector


def threshold_for_recall(p: Vector, y: list[int], needed: float) -> tuple[float, float]:
    """The threshold, and its precision. The label in y is 1 for ill, and 0 for healthy.

    >>> p = Vector(0.4, 0.9, 0.1, 0.7, 0.6)
    >>> threshold_for_recall(p, [1, 1, 0, 0, 1], needed=1)
    (0.4, 0.75)
    """
    # BEGIN SOLUTION
    for threshold in sorted(p, reverse=True):
        called = [label for chance, label in zip(p, y) if chance >= threshold]
        if sum(called) / sum(y) >= needed:
            break
    return threshold, sum(called) / len(called)
    # END SOLUTION


# HINT: The predictions change only when the threshold passes one of the probabilities. So those
#   are the only thresholds to try.
# HINT: For one threshold, count the people who are called ill, and how many of them really are ill.
#   People with equal probabilities always get the same answer.
# HINT: Try the highest threshold first, and stop as soon as the recall is high enough.
