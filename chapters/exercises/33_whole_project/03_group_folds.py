"""Make folds when one bird has several rows.

Some birds were measured several times, and each time made a row. If a bird has one row in the
hidden fold and another in the training rows, a model can succeed just by remembering that bird. The
result then says too little about new birds. So all the rows of one bird must be in the same fold.

Give the birds to the folds in turn, in the order in which they first appear: the first bird to fold
0, the next new bird to fold 1, and so on. After the last fold, start again with fold 0. There are
at least as many birds as folds.
"""


def group_folds(birds: list[str], folds: int) -> list[list[int]]:
    """For each fold, the numbers of its rows in rising order. Row i is about the bird birds[i].

    >>> group_folds(["Pip", "Pip", "Ada", "Moe", "Ada"], 2)
    [[0, 1, 3], [2, 4]]
    """
    # BEGIN SOLUTION
    fold_of: dict[str, int] = {}
    rows: list[list[int]] = [[] for _ in range(folds)]
    for i, bird in enumerate(birds):
        if bird not in fold_of:
            fold_of[bird] = len(fold_of) % folds
        rows[fold_of[bird]].append(i)
    return rows
    # END SOLUTION


# HINT: Go through the rows once. A new bird gets a fold, and a known bird keeps the one it has.
# HINT: A dict can remember each bird's fold. Its length says how many birds you have met.
# HINT: The remainder after division by the number of folds counts 0, 1, ... and then starts again.
