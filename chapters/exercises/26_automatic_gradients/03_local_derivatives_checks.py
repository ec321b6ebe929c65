import math

from hypothesis import strategies as st

from fromscratch import Value
from fromscratch.course import Check, Mistake

FORBIDDEN = [Value]

positive = st.sampled_from([0.25, 1, 2, 3.5, 16])
PAIRS = [(6, 4), (-1.5, 5), (2, -0.5)]
BOTH = (
    "a, b = Number(x), Number(y)\nresult = {}\n"
    "result.data, result.derivative(a), result.derivative(b)"
)

CHECKS = [
    Check(
        BOTH.format("a - b"),
        lambda x, y: (x - y, 1, -1),
        examples=PAIRS,
        inputs=st.tuples(positive, positive),
    ),
    Check(
        BOTH.format("a / b"),
        lambda x, y: (x / y, 1 / y, -x / y / y),
        examples=PAIRS,
        inputs=st.tuples(positive, positive),
    ),
    Check(
        "a = Number(x)\nresult = a.sqrt()\nresult.data, result.derivative(a)",
        lambda x: (math.sqrt(x), 0.5 / math.sqrt(x)),
        examples=[(9,), (0.25,)],
        inputs=st.tuples(positive),
    ),
    Check(
        BOTH.format("(a * a - b / a).sqrt() / b"),
        lambda x, y: (
            (root := math.sqrt(x * x - y / x)) / y,
            (x + y / x / x / 2) / root / y,
            -1 / (2 * x * root * y) - root / y / y,
        ),
        examples=[(2, 6), (3, -1.5)],
        about="Each operation is right by itself. Here they work together.",
    ),
]

BY_BOTTOM, BY_SQUARE = "-top / bottom**2", "1 / (2 * root)"
MISTAKES = [
    Mistake(
        "a - b falls when b grows, so its local derivative by b is negative.",
        {"(other, -1)": "(other, 1)"},
        id="difference-sign",
    ),
    Mistake(
        "the local derivatives of a - b do not depend on the values. Only a product's do.",
        {"(self, 1), (other, -1)": "(self, other.data), (other, -self.data)"},
        id="difference-like-product",
    ),
    Mistake(
        "a / b has been given the local derivatives of a * b.",
        {"1 / bottom), (other, " + BY_BOTTOM: "bottom), (other, top"},
        id="quotient-like-product",
    ),
    Mistake(
        "the derivative of a / b by b has lost its minus sign.",
        {BY_BOTTOM: "top / bottom**2"},
        id="quotient-sign",
    ),
    Mistake(
        "the derivative of a / b by b has lost the factor a.",
        {BY_BOTTOM: "-1 / bottom**2"},
        id="quotient-factor",
    ),
    Mistake(
        "in the derivative of a / b by b, the b below the line must be squared.",
        {BY_BOTTOM: "-top / bottom"},
        id="quotient-square",
    ),
    Mistake(
        "the root's derivative has lost its 2.", {BY_SQUARE: "1 / root"}, id="root-without-half"
    ),
    Mistake(
        "the root's derivative is multiplied by the root, and should be divided by it. Note that "
        "1 / 2 * r means (1 / 2) * r.",
        {BY_SQUARE: "1 / 2 * root"},
        id="root-brackets",
    ),
]
