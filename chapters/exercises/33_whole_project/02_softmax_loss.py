"""Find the log loss from scores of any size.

A row costs minus the natural logarithm of the probability that softmax gives to its true class.
That is hard for floats in two ways. The exponential of a score such as 1000 overflows. And a very
small probability is rounded to 0, which has no logarithm. Yet the cost itself is an ordinary number
in both cases. Compute it in a way that avoids both problems.

The library's softmax is not allowed. It would not solve the second problem.
"""

import math

from fromscratch import Matrix


def softmax_loss(scores: Matrix, classes: list[int]) -> float:
    """The mean cost of the rows. The true class of row i has the column classes[i], from 0.

    >>> round(softmax_loss(Matrix([[0, 1, 2], [5, 5, 5]]), [2, 0]), 3)
    0.753
    >>> round(softmax_loss(Matrix([[1000, 0, -1000]]), [1]), 3)
    1000.0
    """
    # BEGIN SOLUTION
    total = 0.0
    for row, true in zip(scores, classes):
        z = row - max(row)
        total += math.log(sum(z.map(math.exp))) - z[true]
    return total / len(classes)
    # END SOLUTION


# HINT: The reason for the chapter's gradient writes a row's cost without any probability.
# HINT: You may subtract one number from all the scores of a row. Which choice keeps every
#   exponential at most 1, and their sum at least 1?
# HINT: Subtract each row's own highest score. The row then costs the logarithm of the sum of the
#   exponentials, minus the new score of the true class.
