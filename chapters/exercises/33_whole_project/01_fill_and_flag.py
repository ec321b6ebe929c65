"""Fill gaps, and let the model know where they were.

A filled value looks like a measured one, so the model cannot know that it is a guess. But a gap can
be useful information. So turn one feature into two columns. The first has the values, with each gap
filled. The second is a flag: 1 where there was a gap, and 0 elsewhere.

Fill with the median, because an outlier hardly moves it. Keep the golden rule. A gap is written as
None, and the training set has at least one known value. You may use the library's median, which
takes a Vector.
"""

from fromscratch import Matrix, Vector, median


def fill_and_flag(training: list[float | None], new: list[float | None]) -> Matrix:
    """The two columns for the new values. Both lists hold values of the same feature.

    >>> fill_and_flag([1, None, 20, 3], [None, 8]) == Matrix([[3, 1], [8, 0]])
    True
    """
    # BEGIN SOLUTION
    known = [value for value in training if value is not None]
    usual = median(Vector.of(known))
    return Matrix([[usual, 1] if value is None else [value, 0] for value in new])
    # END SOLUTION


# HINT: One number fills all the gaps. Which of the two lists may it be learnt from?
# HINT: First collect the known values in a list. Test with "is None", because 0 is a known value.
# HINT: Make a row of two entries for each new value, and give the list of rows to Matrix(...).
