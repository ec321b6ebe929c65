from hypothesis import strategies as st

from fromscratch import Vector, descend, descent
from fromscratch.course import Check, Function, Mistake
from fromscratch.course.strategies import numbers

FORBIDDEN = [descent]

SLOPES = [Function(f"lambda t: {f}") for f in ("2 * t", "2 * (t - 3)", "t + math.sin(t)")]


def expected(
    derivative: Function, start: float, learning_rate: float, tolerance: float, max_steps: int
) -> float:
    steps = descend(lambda theta: theta.map(derivative), Vector(start), learning_rate)
    path = [start, *(next(steps)[0] for _ in range(max_steps))]
    return next((t for t in path if abs(derivative(t)) <= tolerance), path[-1])


CHECKS = [
    Check(
        "minimize(derivative, start, learning_rate, tolerance, max_steps)",
        expected,
        examples=[
            (SLOPES[0], 8, 0.25, 3, 1),
            (SLOPES[0], 8, 0.25, 3, 20),
            (SLOPES[0], -8, 0.25, 3, 20),
            (SLOPES[0], 1, 0.25, 3, 20),
            (SLOPES[0], 8, 0.01, 0.1, 2),
        ],
    ),
    Check(
        "minimize(derivative, start, learning_rate, tolerance, max_steps)",
        expected,
        examples=[(SLOPES[0], 1, 1.5, 0.1, 4)],
        # The tolerances are odd numbers, so that no derivative lands just on one.
        inputs=st.tuples(
            st.sampled_from(SLOPES),
            numbers,
            st.sampled_from([0.25, 0.1, 0.7]),
            st.sampled_from([0.37, 0.0013]),
            st.sampled_from([1, 2, 5, 30]),
        ),
    ),
]

STEP = "t = t - learning_rate * derivative(t)"
MISTAKES = [
    Mistake(
        "a negative derivative counts as level ground. Compare its size, with abs().",
        {"abs(derivative(t))": "derivative(t)"},
        id="no-abs",
    ),
    Mistake(
        "the tolerance is ignored: all the steps are taken.",
        {"break": "pass"},
        id="tolerance-ignored",
    ),
    Mistake(
        "one step too many is allowed.",
        {"range(max_steps)": "range(max_steps + 1)"},
        id="step-too-many",
    ),
    Mistake(
        "one step too few is allowed.",
        {"range(max_steps)": "range(max_steps - 1)"},
        id="step-too-few",
    ),
    Mistake(
        "one more step is taken after arriving.",
        {"break": f"{STEP}\n            break"},
        id="step-after-arriving",
    ),
    Mistake("the sign is wrong, so the steps go uphill.", {"t = t - ": "t = t + "}, id="sign"),
    Mistake(
        "max_steps is ignored, so a bad learning rate would never stop.",
        {"range(max_steps)": "range(1000)"},
        id="limit-ignored",
    ),
    Mistake(
        "you compare the step with the tolerance. It is the derivative that must be small.",
        {"abs(derivative(t))": "abs(learning_rate * derivative(t))"},
        id="tests-step",
    ),
    Mistake(
        "you return the number of steps. The answer is the value of t.",
        {
            "    for _ in range(max_steps):": "    for count in range(max_steps):",
            "break": "return count",
            "    return t": "    return max_steps",
        },
        id="returns-count",
    ),
]
