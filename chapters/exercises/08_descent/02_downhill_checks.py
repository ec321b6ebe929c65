from hypothesis import strategies as st

from fromscratch import descent
from fromscratch.course import Check, Function, Mistake
from fromscratch.course.strategies import numbers

FORBIDDEN = [descent]

SLOPES = [Function(f"lambda t: {f}") for f in ("2 * t", "2 * (t - 3)", "math.cos(t)")]

CHECKS = [
    Check(
        "downhill(derivative, t, learning_rate)",
        lambda derivative, t, learning_rate: t - learning_rate * derivative(t),
        examples=[
            (SLOPES[0], 4, 0.25),
            (SLOPES[0], -4, 0.25),
            (SLOPES[1], 1, 0.1),
        ],
        inputs=st.tuples(st.sampled_from(SLOPES), numbers, st.sampled_from([0.5, 0.1, 0.01])),
    ),
]

MISTAKES = [
    Mistake(
        "the sign is wrong. The derivative points uphill, and the step follows it.",
        {"t - learning_rate": "t + learning_rate"},
        id="sign",
    ),
    Mistake(
        "the step always goes left. Left of the minimum it has to go right.",
        {"* derivative(t)": "* abs(derivative(t))"},
        id="always-left",
    ),
    Mistake(
        "the subtraction is reversed: t is taken from the step.",
        {"t - learning_rate * derivative(t)": "learning_rate * derivative(t) - t"},
        id="reversed-subtraction",
    ),
    Mistake(
        "the step has a fixed length. It should shrink with the derivative, as the ground levels.",
        {"learning_rate * derivative(t)": "learning_rate * (1 if derivative(t) > 0 else -1)"},
        id="fixed-step",
    ),
    Mistake(
        "the learning rate is taken from t, and the rest is multiplied by the derivative. The "
        "step is the learning rate times the derivative, and that is taken from t.",
        {"t - learning_rate * derivative(t)": "(t - learning_rate) * derivative(t)"},
        id="step-times-slope",
    ),
]
