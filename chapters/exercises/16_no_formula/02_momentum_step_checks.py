from hypothesis import strategies as st

from fromscratch import Vector, descent
from fromscratch.course import Check, Function, Mistake
from fromscratch.course.strategies import vectors

FORBIDDEN = [descent]

BOWL = Function("lambda theta: 2 * theta")
VALLEY = Function("lambda theta: Vector(10 * theta[0] + theta[1], theta[0] + theta[1] - 3)")


def expected(
    gradient: Function, theta: Vector, velocity: Vector, learning_rate: float, momentum: float
) -> tuple[Vector, Vector]:
    speeds = [momentum * old + slope for old, slope in zip(velocity, gradient(theta))]
    return Vector.of(t - learning_rate * v for t, v in zip(theta, speeds)), Vector.of(speeds)


CHECKS = [
    Check(
        "momentum_step(gradient, theta, velocity, learning_rate, momentum)",
        expected,
        examples=[
            (BOWL, Vector(3), Vector(4), 0.25, 0.5),
            (BOWL, Vector(5), Vector(0), 0.1, 0.9),
            (VALLEY, Vector(1, 2), Vector(-10, 5), 0.1, 0.9),
            (BOWL, Vector(-5), Vector(1), 0.1, 0.9),
        ],
        inputs=st.tuples(
            st.sampled_from([BOWL, VALLEY]),
            vectors(2),
            vectors(2),
            st.sampled_from([0.1, 0.5, 0.01]),
            st.sampled_from([0.9, 0.5, 0]),
        ),
    ),
]

STEP, SLOPE = "theta - learning_rate * new_velocity", "+ gradient(theta)"
MISTAKES = [
    Mistake(
        "theta moves by the old velocity. Update the velocity first.",
        {STEP: "theta - learning_rate * velocity"},
        id="old-velocity-moves",
    ),
    Mistake(
        "theta moves by the gradient alone, so the velocity has no effect on it.",
        {STEP: "theta - learning_rate * gradient(theta)"},
        id="velocity-unused",
    ),
    Mistake(
        "theta moves uphill. The velocity is a sum of gradients, so subtract it.",
        {STEP: "theta + learning_rate * new_velocity"},
        id="sign",
    ),
    Mistake(
        "the old velocity never fades. Multiply it by momentum.",
        {"momentum * velocity": "velocity"},
        id="never-fades",
    ),
    Mistake(
        "momentum multiplies the new gradient too. It should only fade the old velocity.",
        {f"momentum * velocity {SLOPE}": f"momentum * (velocity {SLOPE})"},
        id="gradient-fades",
    ),
    Mistake(
        "the gradient is multiplied by 1 - momentum. Some books do that; here it is added whole.",
        {SLOPE: "+ (1 - momentum) * gradient(theta)"},
        id="gradient-damped",
    ),
    Mistake(
        "your velocity includes the learning rate and the minus sign. Some books do that, but here "
        "it only adds up gradients.",
        {SLOPE: "- learning_rate * gradient(theta)", STEP: "theta + new_velocity"},
        id="rate-in-velocity",
    ),
    Mistake(
        "you return the old velocity, so the next step would forget this gradient.",
        {", new_velocity": ", velocity"},
        id="returns-old-velocity",
    ),
    Mistake(
        "the two results have changed places. Theta comes first.",
        {f"{STEP}, new_velocity": f"new_velocity, {STEP}"},
        id="order",
    ),
]
