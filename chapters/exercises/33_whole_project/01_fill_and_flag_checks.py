import statistics

from hypothesis import strategies as st

from fromscratch import Matrix
from fromscratch.course import Check, Mistake
from fromscratch.course.strategies import numbers


def expected(training: list[float | None], new: list[float | None]) -> Matrix:
    middle = statistics.median(value for value in training if value is not None)
    return Matrix([middle if value is None else value, int(value is None)] for value in new)


CELLS = st.lists(st.none() | numbers, min_size=1, max_size=6)
CHECKS = [
    Check(
        "fill_and_flag(training, new)",
        expected,
        examples=[
            ([2, None, 30, 4], [9, None, 12]),
            ([None, -1.5, 0, -7, 6], [None, 0, 2.5, None]),
            ([5, 1], [None]),
            ([5, None], [-2, 7]),
        ],
        inputs=st.tuples(CELLS.filter(lambda cells: set(cells) != {None}), CELLS),
    ),
]

KNOWN = "[value for value in training if value is not None]"
MISTAKES = [
    Mistake(
        "the median comes from the new values. It must come from the training set.",
        {"in training if": "in new if"},
        id="from-new",
    ),
    Mistake(
        "the new values help to make the median. It must come from the training set alone.",
        {"in training if": "in training + new if"},
        id="from-both",
    ),
    Mistake(
        "the gaps are filled with the mean, as in the chapter. Here the median is wanted.",
        {"median(Vector.of(known))": "sum(known) / len(known)"},
        id="mean",
    ),
    Mistake(
        "the gaps of the training set count as 0 in the median. Leave them out.",
        {KNOWN: "[value or 0 for value in training]"},
        id="gaps-as-zero",
    ),
    Mistake(
        "the flags are reversed. A gap gets 1, and a known value gets 0.",
        {"[usual, 1]": "[usual, 0]", "[value, 0]": "[value, 1]"},
        id="flags-reversed",
    ),
    Mistake(
        "a 0 in the training set is left out of the median. Only None is a gap.",
        {"if value is not None": "if value"},
        id="zero-left-out",
    ),
    Mistake(
        "a new value of 0 is treated as a gap. Only None is a gap.",
        {"if value is None": "if not value"},
        id="zero-filled",
    ),
]
