from decimal import Decimal, localcontext

from hypothesis import strategies as st

from fromscratch.course import Check, Mistake


def expected(a: float, b: float, c: float) -> tuple[float, float]:
    """The school formula, with so many digits that it can afford to lose some."""
    with localcontext(prec=80):
        A, B, C = Decimal(a), Decimal(b), Decimal(c)
        root = (B * B - 4 * A * C).sqrt()
        low, high = sorted([(-B - root) / (2 * A), (-B + root) / (2 * A)])
    return float(low) + 0.0, float(high) + 0.0  # Adding 0.0 turns -0.0 into 0.0.


def with_roots(a: int, first: int, second: int) -> tuple[int, int, int]:
    return a, -a * (first + second), a * first * second


leading = st.sampled_from([1, 2, -1, -3, 5])
whole = st.integers(-9, 9)

CHECKS = [
    Check(
        "quadratic_roots(a, b, c)",
        expected,
        examples=[(1, -5, 6), (1, 5, 6), (2, -2, -12), (-1, 1, 6), (1, 0, -4), (1, -2, 1)],
    ),
    Check(
        "quadratic_roots(a, b, c)",
        expected,
        examples=[(1, 0, 0), (1, -3, 0), (1, 3, 0)],
        inputs=st.builds(with_roots, leading, whole, whole),
    ),
    Check(
        "quadratic_roots(a, b, c)",
        expected,
        examples=[(1, -1e9, 1), (1, 1e9, 1), (-2, 1e12, 3), (3, 1e7, -0.5)],
        inputs=st.tuples(leading, st.sampled_from([1e8, -1e8, 3e10, -7e12]), leading),
        about="Here b is large, so sqrt(D) is nearly equal to abs(b).",
        absolute=0,
    ),
]

NEAR, SIGNED = "c / (a * far)", "math.copysign(root_of_d, b)"
SCHOOL = "(-b - root_of_d) / (2 * a), (-b + root_of_d) / (2 * a)"
MISTAKES = [
    Mistake(
        "both roots come from the school formula, and the one near zero cancels. "
        "Get it from the product of the roots.",
        {NEAR: f"-(b - {SIGNED}) / (2 * a)"},
        id="school-formula",
    ),
    Mistake(
        "you always start from -b - sqrt(D), which cancels when b is negative. "
        "Choose the formula by the sign of b.",
        {SIGNED: "root_of_d", "return 0.0, 0.0": "return min(0, -b / a), max(0, -b / a)"},
        id="always-minus",
    ),
    Mistake(
        "you always start from -b + sqrt(D), which cancels when b is positive. "
        "Choose the formula by the sign of b.",
        {SIGNED: "-root_of_d", "return 0.0, 0.0": "return min(0, -b / a), max(0, -b / a)"},
        id="always-plus",
    ),
    Mistake(
        "the product of the roots is c / a, and you have used c alone.",
        {NEAR: "c / far"},
        id="product-without-a",
    ),
    Mistake(
        "the roots are right, but the lower one must come first.",
        {"min(far, near), max(far, near)": "far, near"},
        id="order",
    ),
    Mistake(
        "when a is negative, -b - sqrt(D) gives the higher root. Sort the two.",
        {"min(far, near), max(far, near)": SCHOOL},
        id="negative-a",
    ),
    Mistake(
        "you divide by the root from -b - sqrt(D), which can be 0. Start from the root that is "
        "further from zero, and treat the case that both are 0 separately.",
        {SIGNED: "root_of_d", "far == 0": "False"},
        id="divides-by-small-root",
    ),
    Mistake(
        "when b and c are both 0, you divide by a root that is 0. Both roots are 0 then.",
        {"far == 0": "False"},
        id="double-zero",
    ),
    Mistake(
        "you divide by 2 and multiply by a, as / 2 * a does. Write / (2 * a).",
        {f"{SIGNED}) / (2 * a)": f"{SIGNED}) / 2 * a"},
        id="divisor-unbracketed",
    ),
    Mistake(
        "both roots have the wrong sign. The formula starts with -b.",
        {"-(b + m": "(b + m"},
        id="sign",
    ),
]
