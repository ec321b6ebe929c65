from functools import reduce
from itertools import zip_longest

from hypothesis import strategies as st

from fromscratch.course import Check, Mistake
from fromscratch.course.strategies import numbers


def trimmed(a: list[float]) -> list[float]:
    return a if not a or a[-1] != 0 else trimmed(a[:-1])


lists = st.lists(numbers, max_size=4)
CHECKS = [
    Check(
        "MyPolynomial(a).coefficients",
        trimmed,
        examples=[([1, 2],), ([4, 0],), ([0, 5, 0, 3, 0, 0],)],
    ),
    Check(
        "MyPolynomial(a).coefficients",
        trimmed,
        examples=[([0, 0],), ([],)],
        about="The zero polynomial has an empty list.",
    ),
    Check(
        "a = [1, 2]\np = MyPolynomial(a)\na[0] = 99\np.coefficients",
        lambda: [1, 2],
        about="Changing the list afterwards must not change the polynomial.",
    ),
    Check(
        "MyPolynomial(a)(t)",
        lambda a, t: reduce(lambda value, entry: value * t + entry, reversed(a), 0),
        examples=[([5, 0, 3], 2), ([1, -2, 0, 0.5], -3), ([7], 0), ([], 4)],
        inputs=st.tuples(lists, numbers),
    ),
    Check(
        "(MyPolynomial(a) + MyPolynomial(b)).coefficients",
        lambda a, b: trimmed([x + y for x, y in zip_longest(a, b, fillvalue=0)]),
        examples=[
            ([1, 2], [10, 30]),
            ([5, 0, 3], [1, 4]),
            ([2], [1, 4]),
            ([0], [1, 4]),
            ([1, 4], [0]),
            ([1, 3], [1, -3]),
            ([-2], [1, 0, -4, 3]),
            ([1, -5, 0, -2], [3]),
        ],
        inputs=st.tuples(lists, lists),
    ),
    Check(
        "(c * MyPolynomial(a)).coefficients",
        lambda c, a: trimmed([c * x for x in a]),
        examples=[(3, [1, 2]), (-0.5, [4, 0, 1]), (0, [1, 2])],
        inputs=st.tuples(numbers, lists),
    ),
    Check(
        "p, q = MyPolynomial([1]), MyPolynomial([5, 9])\n"
        "p + q, q + p, 2 * p, q(3)\n"
        "p.coefficients, q.coefficients",
        lambda: ([1], [5, 9]),
        about="Operators must leave their operands as they were.",
    ),
]

TRIM = "while self.coefficients and self.coefficients[-1] == 0:"
SUM, OURS = (
    "[a + b for a, b in zip(ours, theirs)]",
    "self.coefficients + [0] * (length - len(self.coefficients))",
)
MISTAKES = [
    Mistake("the zeros at the end of the list are kept.", {TRIM: "while False:"}, id="not-trimmed"),
    Mistake(
        "only one zero is taken from the end. There may be several.",
        {"while self": "if self"},
        id="one-zero",
    ),
    Mistake(
        "every zero is removed, which moves the later coefficients to other powers.",
        {"list(coefficients)": "[a for a in coefficients if a != 0]"},
        id="all-zeros",
    ),
    Mistake(
        "you look at the last entry even when the list has become empty.",
        {"self.coefficients and ": ""},
        id="empty-list",
    ),
    Mistake(
        "the polynomial works on the caller's own list. Make a copy first.",
        {"list(coefficients)": "coefficients"},
        id="shared-list",
    ),
    Mistake(
        "the first coefficient is given the highest power. Here the constant comes first.",
        {"enumerate(self.coefficients)": "enumerate(self.coefficients[::-1])"},
        id="highest-first",
    ),
    Mistake(
        "the coefficient is raised to the power along with t. Only t should be.",
        {"a * t**k": "(a * t) ** k"},
        id="coefficient-raised",
    ),
    Mistake(
        "the higher powers are lost. Note that zip() stops at the end of the shorter list.",
        {"length = max(": "length = min("},
        id="zip-truncates",
    ),
    Mistake(
        "+ on two lists joins them end to end. Add the coefficients of equal powers.",
        {SUM: "self.coefficients + other.coefficients"},
        id="joins-lists",
    ),
    Mistake(
        "adding lengthens an operand's own list. Put the extra zeros in a new list.",
        {f"ours = {OURS}": "ours = self.coefficients\n        ours += [0] * (length - len(ours))"},
        id="pads-in-place",
    ),
    Mistake(
        "t is multiplied by the exponent. Raise it to that power, with **.",
        {"a * t**k": "a * t * k"},
        id="times-exponent",
    ),
    Mistake(
        "you go only as far as the first polynomial's list. The other may be longer, or shorter.",
        {SUM: "[a + other.coefficients[k] for k, a in enumerate(self.coefficients)]"},
        id="own-length",
    ),
]
