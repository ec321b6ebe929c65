from hypothesis import strategies as st

from fromscratch import Matrix, Vector, eigh, models, outer, power_iteration, svd
from fromscratch.course import Check, Mistake

FORBIDDEN = [power_iteration, eigh, svd, models]


def either_sign(result: object) -> object:
    """v and -v are the same answer, so make the first entry that is clearly not zero positive."""
    match result:
        case (value, Vector() as v) if next((x for x in v if abs(x) > 1e-3), 0) < 0:
            return value, 0 - v
    return result


def expected(A: Matrix, start: Vector) -> object:
    values, vectors = eigh(A)
    return either_sign(max(zip(values, vectors.T), key=lambda pair: abs(pair[0])))


def stretching(entries: list[int]) -> tuple[Matrix, Vector]:
    """The eigenvalue along u is u @ u + 1, and all the others are 1. The start leans along u."""
    u = Vector.of(entries)
    return outer(u, u) + Matrix.identity(len(u)), u + 0.25


CODE, HELPERS = "either_sign(power_iteration(A, start))", {"either_sign": either_sign}
CHECKS = [
    Check(
        CODE,
        expected,
        examples=[
            (Matrix([[2, 1], [1, 2]]), Vector(1, 0)),
            (Matrix([[1, 2], [2, 4]]), Vector(3, 1)),
            (Matrix([[2, -1], [-1, 2]]), Vector(1, 0)),
            (Matrix([[5, 1, 0], [1, 2, 1], [0, 1, 1]]), Vector(1, 1, 1)),
            (Matrix([[2, -1], [-1, 2]]), Vector(1, -1)),
        ],
        inputs=st.lists(st.sampled_from([1, 2, -1, -2]), min_size=2, max_size=3).map(stretching),
        helpers=HELPERS,
        absolute=1e-5,  # An answer may stop as soon as v hardly changes.
    ),
    Check(
        CODE,
        expected,
        examples=[(Matrix([[1, 0], [0, -3]]), Vector(1, 1))],
        helpers=HELPERS,
        about="Here the eigenvalue that is largest in size is negative.",
        absolute=1e-5,
    ),
    Check(
        CODE,
        expected,
        examples=[(Matrix([[2e20, 1e20], [1e20, 2e20]]), Vector(1, 0))],
        helpers=HELPERS,
        about="This matrix makes a vector very much longer in every round.",
        relative=1e-5,
    ),
]

SHRINK, RESULT = "stretched / stretched.norm()", "return v @ (A @ v), v"
MISTAKES = [
    Mistake(
        "you use the length of A @ v as the eigenvalue, and a length is never negative. "
        "Use the Rayleigh quotient.",
        {RESULT: "return (A @ v).norm(), v"},
        id="length-as-value",
    ),
    Mistake(
        "v grows until it overflows. Divide it by its length in every round, not only at the end.",
        {SHRINK: "stretched", RESULT: f"v = v / v.norm()\n    {RESULT}"},
        id="overflows",
    ),
    Mistake(
        "only one multiplication has any effect. Each round must go on from the latest v.",
        {"stretched = A @ v": "stretched = A @ start"},
        id="one-round",
    ),
    Mistake(
        "v has not settled after ten rounds. Take 100.",
        {"range(100)": "range(10)"},
        id="ten-rounds",
    ),
    Mistake(
        "you measure v after bringing it to length 1, so the eigenvalue is always 1.",
        {RESULT: "return v.norm(), v"},
        id="value-always-one",
    ),
    Mistake(
        "the eigenvector has the right direction, but its largest entry is 1. Its length must be.",
        {"stretched.norm()": "max(abs(stretched))", RESULT: "return v @ (A @ v) / (v @ v), v"},
        id="largest-entry-one",
    ),
    Mistake(
        "you return A @ v as the eigenvector. Divide it by its length first.",
        {RESULT: "return v @ (A @ v), A @ v"},
        id="not-normalised",
    ),
    Mistake(
        "you begin at (1, 1, ...), which can be another eigenvector. Begin at `start`.",
        {"v = start": "v = Vector.ones(len(A))"},
        id="start-ignored",
    ),
]
