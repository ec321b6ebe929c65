"""Fix a type error in a vote among neighbours.

The function promises a str. mypy has found a way for it to return None instead, which would
surprise whoever calls it. Make the promise true, and keep the signature as it is.
"""


def majority_vote(labels: list[str]) -> str:
    """The most frequent of one or more labels. In a tie, the one that comes first in the list.

    >>> majority_vote(["Gentoo", "Adelie", "Adelie"])
    'Adelie'
    >>> majority_vote(["Gentoo", "Adelie"])
    'Gentoo'
    """
    # BEGIN SOLUTION
    winner = labels[0]
    # STUB
    # winner = None
    # END SOLUTION
    most = 0
    for label in labels:
        if labels.count(label) > most:
            winner = label
            most = labels.count(label)
    return winner


# HINT: "str | None" means "a str, or else None". What is returned if the loop never runs?
# HINT: There is always at least one label, so `winner` can start as a real one.
