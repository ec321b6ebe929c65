import statistics

from hypothesis import strategies as st

from fromscratch import StandardScaler, Vector
from fromscratch.course import Check, Mistake
from fromscratch.course.strategies import vectors

FORBIDDEN = [StandardScaler]


def expected(x: Vector) -> Vector:
    return 0 * x if len(set(x)) == 1 else (x - statistics.mean(x)) / statistics.pstdev(x)


CHECKS = [
    Check(
        "safe_z_score(x)",
        expected,
        examples=[
            (Vector(1, 5),),
            (Vector(1, 2, 1),),
            (Vector(3, 3, 6),),
        ],
        inputs=st.tuples(vectors((2, 8), varied=True)),
    ),
    Check(
        "safe_z_score(x)",
        expected,
        examples=[
            (Vector(7),),
            (Vector(7, 7),),
            (Vector(0.1, 0.1, 0.1),),
            (14.62 * Vector.ones(9),),
        ],
        about="This x is constant.",
    ),
    Check(
        "safe_z_score(x)",
        expected,
        examples=[(Vector(1e-12, 5e-12),), (Vector(6e-30, 1e-30, 2e-30),)],
        about="This x is small, but it is not constant.",
    ),
]

TEST = "min(x) == max(x)"
MISTAKES = [
    Mistake(
        "constant data gets as far as z_score, which refuses it.",
        {TEST: "False"},
        id="constant-unchecked",
    ),
    Mistake(
        "constant data comes back as it was. It should be centred, which gives zeros.",
        {"Vector.zeros(len(x))": "x"},
        id="constant-kept",
    ),
    Mistake(
        "a fixed threshold takes small data for constant data. A change of units must not matter.",
        {TEST: "max(x) - min(x) < 1e-9"},
        id="fixed-threshold",
    ),
    Mistake(
        "rounding in the mean leaves a tiny spread, so testing for 0 misses constant data.",
        {
            f"    if {TEST}": "    d = x - sum(x) / len(x)\n    if d @ d == 0",
            "return z_score(x)": "return d / (d @ d / len(x)) ** 0.5",
        },
        id="tests-for-zero",
    ),
    Mistake(
        "you compare only the first value with the last. Those between can differ.",
        {"min(x) == max(x)": "x[0] == x[-1]"},
        id="ends-only",
    ),
    Mistake(
        "you compare only the first two values. A later one can differ.",
        {"min(x) == max(x)": "len(x) < 2 or x[0] == x[1]"},
        id="first-two",
    ),
]
