from hypothesis import strategies as st

from fromscratch import Vector, descend, descent
from fromscratch.course import Check, Function, Mistake
from fromscratch.course.strategies import vectors

FORBIDDEN = [descent]

GRADIENTS = [Function("lambda t: t + sum(t)"), Function("lambda t: 2 * (t @ t) * t / 100")]

CHECKS = [
    Check(
        "simultaneous_update(gradient, theta, learning_rate)",
        lambda gradient, theta, learning_rate: next(descend(gradient, theta, learning_rate)),
        examples=[
            (Function("lambda t: Vector(t[1], t[0])"), Vector(4, 2), 0.5),
            (GRADIENTS[0], Vector(-3, 0.5, 1), 0.1),
        ],
        inputs=st.tuples(st.sampled_from(GRADIENTS), vectors((1, 4)), st.sampled_from([0.1, 0.01])),
    ),
]

MISTAKES = [
    Mistake(
        "the update is not simultaneous: later derivatives see parameters that have already moved.",
        {"slopes[j]": "gradient(new)[j]"},
        id="not-simultaneous",
    ),
    Mistake(
        "the caller's theta moves too. Build a new Vector. Note that `new = theta` copies nothing.",
        {"Vector.of(theta)": "theta"},
        id="no-copy",
    ),
    Mistake("the sign is wrong, so the step goes uphill.", {"new[j] -": "new[j] +"}, id="sign"),
]
