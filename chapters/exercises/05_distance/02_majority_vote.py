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
    # if not labels:
    #     return None
    # winner = labels[0]
    # END SOLUTION
    most = 0
    for label in labels:
        if labels.count(label) > most:
            winner = label
            most = labels.count(label)
    return winner


# HINT: Look at each `return`. Does every one of them give a str?
# HINT: An empty list has no winner. A function that cannot keep its promise raises ValueError.
