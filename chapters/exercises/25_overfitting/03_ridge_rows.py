"""Turn the ridge's penalty into rows of data.

Ridge minimises the sum of squared errors, plus strength times the sum of the squared slopes. It
needs no solver of its own. A penalty on a slope is the squared error of a made-up row, one that
"wants" that slope to be 0. Add such rows, and ordinary least squares does the rest.

The first column of X is all ones. Its coefficient, the intercept, has no penalty.
"""

import math

from fromscratch import Matrix, Vector


def ridge_rows(X: Matrix, y: Vector, strength: float) -> tuple[Matrix, Vector]:
    """A taller X and a longer y, whose sum of squared errors is the ridge's cost for every theta.

    >>> taller, longer = ridge_rows(Matrix([[1, 2], [1, 5]]), Vector(7, 16), strength=4)
    >>> errors = longer - taller @ Vector(1, 3)  # This line hits both points, and its slope is 3.
    >>> print(f"{errors @ errors:.1f}")
    36.0
    """
    # BEGIN SOLUTION
    made_up = math.sqrt(strength) * Matrix.identity(X.shape[1])[1:]
    return Matrix([*X, *made_up]), y.concat(Vector.zeros(len(made_up)))
    # END SOLUTION


# HINT: Take the row (0, c) with the target 0. What does theta predict for it, and what is its
#   squared error? Which c makes that the penalty?
# HINT: Each slope needs a row of its own, with zeros everywhere else, also in the column of ones.
# HINT: Collect the old rows and the new ones in a list, and give it to Matrix(...). Do the same for
#   the targets, with Vector.of(...).
