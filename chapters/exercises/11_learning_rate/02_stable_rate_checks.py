from fromscratch import Matrix, descent, eigh, power_iteration
from fromscratch.course import Check, Mistake
from fromscratch.course.strategies import square_systems

FORBIDDEN = [descent, eigh, power_iteration]

CHECKS = [
    Check(
        "stable_rate(H)",
        lambda H: 2 / max(eigh(H).values),
        examples=[
            (Matrix([[2, 0], [0, 200]]),),
            (Matrix([[3, 1], [1, 3]]),),
            (Matrix([[5, -3], [-3, 8]]),),
        ],
        inputs=square_systems(2).map(lambda system: (system[0].T @ system[0],)),
        absolute=0,
    ),
]

MISTAKES = [
    Mistake(
        "you use the flattest direction. The steepest is the first to diverge.",
        {"steepest = (a + d) / 2 + r": "steepest = (a + d) / 2 - r"},
        id="flattest",
    ),
    Mistake(
        "1 / c is a safe rate, but the limit is 2 / c.",
        {"return 2 /": "return 1 /"},
        id="half-the-limit",
    ),
    Mistake(
        "b is ignored. A valley can run at a slant, and be steeper than either diagonal entry.",
        {"+ b**2": ""},
        id="b-ignored",
    ),
    Mistake("the square root in r is missing.", {"math.sqrt": ""}, id="no-root"),
    Mistake(
        "this is the steepest curvature. The limit on the rate is 2 divided by it.",
        {"2 / steepest": "steepest"},
        id="curvature",
    ),
    Mistake(
        "only one diagonal entry counts. The steepest curvature depends on a, b and d.",
        {"2 / steepest": "2 / a"},
        id="first-entry",
    ),
]
