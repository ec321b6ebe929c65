"""Cut shuffled data into batches, and lose no row.

Make the batches for one epoch:

- the rows are shuffled, and each row keeps its own target;
- every row is used exactly once;
- every batch has batch_size rows, except that the last may have fewer;
- the same seed gives the same batches, and another seed shuffles in another way.

random.Random(seed) makes a random generator, and its shuffle method mixes a list in place. Any fair
way to shuffle is fine. The library's mini_batches and train_test_split are not allowed.
"""

import random

from fromscratch import Matrix, Vector


def mini_batches(X: Matrix, y: Vector, batch_size: int, seed: int) -> list[tuple[Matrix, Vector]]:
    """A list of (rows, their targets). X and y stay as they are.

    >>> X, y = Matrix([[1], [2], [3], [4], [5]]), Vector(10, 20, 30, 40, 50)
    >>> [len(targets) for rows, targets in mini_batches(X, y, 2, seed=0)]
    [2, 2, 1]
    """
    # BEGIN SOLUTION
    order = list(range(len(X)))
    random.Random(seed).shuffle(order)
    batches = []
    for start in range(0, len(order), batch_size):
        chosen = order[start : start + batch_size]
        batches.append((Matrix(X[i] for i in chosen), Vector.of(y[i] for i in chosen)))
    return batches
    # END SOLUTION


# HINT: Do not shuffle X and y themselves. Shuffle one list of row numbers, and use it for both.
# HINT: range(0, n, batch_size) gives the place where each batch starts. A slice that goes past the
#   end of a list is simply shorter.
# HINT: For the row numbers `chosen`, the rows are Matrix(X[i] for i in chosen), and the targets are
#   Vector.of(y[i] for i in chosen).
