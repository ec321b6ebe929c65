"""Repair the scaling of new rows.

A model was trained on the z-scores of `train`. Now new rows arrive, and must be scaled before the
model sees them. This code runs without an error, and every prediction made after it is wrong.
"""

from fromscratch import Matrix, StandardScaler


def scale_new_rows(train: Matrix, new: Matrix) -> Matrix:
    """The new rows, on the scale that the model was trained on.

    >>> scale_new_rows(Matrix([[40], [80]]), Matrix([[100], [120]]))  # Both are large flats.
    Matrix([[2.0], [3.0]])
    """
    # BEGIN SOLUTION
    return StandardScaler().fit(train).transform(new)
    # STUB
    # return StandardScaler().fit_transform(new)
    # END SOLUTION


# HINT: One parameter is never used. Whose mean and standard deviation does the model know?
# HINT: fit() learns the mean and the standard deviation, and transform() applies them. Each of
#   the two needs a different matrix.
