"""Repair a choice that always takes the freest model.

choose_degree should try each degree from 0 to max_degree, and return the one that can be expected
to do best on new data. The code runs, but it answers max_degree for nearly any data. Find out why.
"""

from fromscratch import Matrix, Vector, least_squares, mean


def powers(x: Vector, degree: int) -> Matrix:
    """The columns 1, x, x ** 2, ..., x ** degree."""
    return Matrix.from_columns(x**k for k in range(degree + 1))


def choose_degree(x: Vector, y: Vector, hidden_x: Vector, hidden_y: Vector, max_degree: int) -> int:
    """The best degree. The hidden points are a validation set; judge by mean squared error.

    >>> weeks, heights = Vector(0, 1, 2, 3), Vector(1, 3, 2, 4)
    >>> choose_degree(weeks, heights, Vector(0.5, 4), Vector(1.5, 5), max_degree=3)
    1
    """
    errors: list[float] = []
    # BEGIN SOLUTION
    for degree in range(max_degree + 1):
        theta = least_squares(powers(x, degree), y)
        misses = hidden_y - powers(hidden_x, degree) @ theta
        errors.append(mean(misses**2))
    return errors.index(min(errors))
    # STUB
    # for degree in range(max_degree + 1):
    #     theta = least_squares(powers(x, degree), y)
    #     misses = y - powers(x, degree) @ theta
    #     errors.append(mean(misses**2))
    # return errors.index(min(errors))
    # END SOLUTION


# HINT: Print the list of errors. Why does it only ever fall?
# HINT: Two of the arguments are never used. One set of points should fit, and the other judge.
