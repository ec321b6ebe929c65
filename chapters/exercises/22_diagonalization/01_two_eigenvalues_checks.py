from fromscratch import Matrix, characteristic_polynomial, eigenvalues, eigh, power_iteration
from fromscratch.course import Check, Mistake, Raises
from fromscratch.course.strategies import matrices

FORBIDDEN = [eigenvalues, characteristic_polynomial, eigh, power_iteration]


def either_order(result: object) -> object:
    match result:
        case tuple((first, second)) if not isinstance(first, complex) and second < first:
            return second, first
    return result


def expected(A: Matrix) -> tuple[complex, ...] | Raises:
    values = tuple(eigenvalues(A))
    return Raises(ValueError, saying="complex") if values[0].imag else values


CODE, HELPERS = "either_order(two_eigenvalues(A))", {"either_order": either_order}
CHECKS = [
    Check(
        CODE,
        expected,
        examples=[
            (Matrix([[1, 2], [1, 0]]),),
            (Matrix([[4, 1], [2, 3]]),),
            (Matrix([[-3, 0.5], [4, 2]]),),
            (Matrix([[4, -2], [1, 1]]),),
        ],
        helpers=HELPERS,
    ),
    Check(
        CODE,
        expected,
        examples=[(Matrix([[3, 1], [0, 3]]),), (Matrix([[1, -1], [1, 3]]),)],
        helpers=HELPERS,
        about="Here one eigenvalue is repeated.",
    ),
    Check(
        CODE,
        expected,
        examples=[
            (Matrix([[0, -1], [1, 0]]),),
            (Matrix([[2, -5], [1, 1]]),),
            (Matrix([[1, -0.25], [0.25, 1]]),),
        ],
        inputs=matrices(2, 2).map(lambda A: (A.map(round),)),
        helpers=HELPERS,
    ),
]

ROOTS, REFUSE = "(trace - root) / 2, (trace + root) / 2", "discriminant < 0"
MISTAKES = [
    Mistake(
        "the diagonal holds the eigenvalues only if the matrix is triangular.",
        {ROOTS: "a, d"},
        id="diagonal",
    ),
    Mistake(
        "both signs are wrong. The polynomial has minus the trace, so the formula begins with plus "
        "the trace.",
        {ROOTS: "(-trace - root) / 2, (-trace + root) / 2"},
        id="sign",
    ),
    Mistake(
        "the roots are not divided by 2.", {ROOTS: "trace - root, trace + root"}, id="not-halved"
    ),
    Mistake(
        "only the square root is divided by 2. Put brackets round the whole sum.",
        {ROOTS: "trace - root / 2, trace + root / 2"},
        id="brackets",
    ),
    Mistake(
        "the determinant is ad - bc, and you add the two products.",
        {"a * d - b * c": "a * d + b * c"},
        id="determinant-plus",
    ),
    Mistake(
        "under the root, 4 times the determinant must be subtracted, not added.",
        {"- 4 *": "+ 4 *"},
        id="discriminant-plus",
    ),
    Mistake(
        "the square root is missing.", {"math.sqrt(discriminant)": "discriminant"}, id="no-root"
    ),
    Mistake(
        "a repeated eigenvalue is refused. The root of 0 is real.",
        {REFUSE: "discriminant <= 0"},
        id="refuses-repeated",
    ),
    Mistake(
        "a negative number gets as far as math.sqrt, whose message does not say why. Refuse it "
        "first.",
        {REFUSE: "False"},
        id="no-refusal",
    ),
    Mistake(
        "the sign under the root is dropped. If it is negative, there are no real eigenvalues.",
        {REFUSE: "False", "math.sqrt(discriminant)": "math.sqrt(abs(discriminant))"},
        id="abs",
    ),
    Mistake(
        "under the root, the determinant must be multiplied by 4.", {"- 4 *": "-"}, id="no-four"
    ),
    Mistake(
        "under the root, the square of the trace has a minus. Note that -t**2 means -(t**2).",
        {"= trace**2": "= -trace**2"},
        id="minus-squared",
    ),
    Mistake(
        "the a of the quadratic formula is the polynomial's first coefficient, 1. It is not the "
        "matrix's entry.",
        {ROOTS: "(trace - root) / (2 * a), (trace + root) / (2 * a)"},
        id="divided-by-entry",
    ),
    Mistake(
        "** 0.5 turns a negative number into a complex one, with no error. Refuse it first.",
        {REFUSE: "False", "math.sqrt(discriminant)": "discriminant**0.5"},
        id="returns-complex",
    ),
]
