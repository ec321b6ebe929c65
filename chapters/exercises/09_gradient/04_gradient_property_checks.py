from hypothesis import strategies as st

from fromscratch import Vector, descent
from fromscratch.course import Check, Function, Mistake
from fromscratch.course.impostors import near_misses
from fromscratch.course.strategies import vectors

FORBIDDEN = [descent]

BOWL = Function("lambda t: t @ t")
RIGHT = [
    (BOWL, Function("lambda t: 2 * t")),
    (Function("lambda t: (sum(t) - 1) ** 2"), Function("lambda t: 0 * t + 2 * (sum(t) - 1)")),
    (Function("lambda t: sum(t ** 3) / 100"), Function("lambda t: 3 * t ** 2 / 100")),
]
WRONG = [
    Function("lambda t: -2 * t"),
    Function("lambda t: t"),
    Function("lambda t: (2 * t[:-1]).concat(t[-1:])"),
]
NEARLY = near_misses("lambda t: 2 * t + error", 3, by=0.01)
SAMPLES = [Vector(1, 3), Vector(-2, 0.5, -1)]

CHECKS = [
    Check(
        "gradient_property(cost, gradient, theta)",
        lambda cost, gradient, theta: True,
        examples=[(*pair, theta) for pair in RIGHT for theta in [*SAMPLES, Vector(0, 0)]],
        inputs=st.builds(
            lambda pair, theta: (*pair, theta / 8), st.sampled_from(RIGHT), vectors((2, 4))
        ),
        about="This gradient is right, so the property must hold.",
    ),
    Check(
        "all(gradient_property(cost, gradient, theta) for theta in samples)",
        lambda cost, gradient, samples: False,
        examples=[(BOWL, wrong, SAMPLES) for wrong in WRONG],
        about="This gradient is an impostor, so the property must fail on one of the samples.",
    ),
    Check(
        "gradient_property(cost, gradient, theta)",
        lambda cost, gradient, theta: False,
        examples=[(BOWL, wrong, Vector(1, 0.5, 2)) for wrong in NEARLY],
        about="This gradient is slightly off, so the property must fail.",
    ),
]

DIFFERS = "abs(measured - claimed) > 1e-4"
MISTAKES = [
    Mistake(
        "every impostor obeys your law too, so it tells nothing apart.",
        {DIFFERS: "False"},
        id="too-weak",
    ),
    Mistake(
        "you catch a wrong direction, but not a wrong size.",
        {DIFFERS: "measured * claimed < -1e-4"},
        id="direction-only",
    ),
    Mistake(
        "a wrong last entry gets through. Is `return True` inside the loop?",
        {"enumerate(gradient(theta))": "enumerate(gradient(theta)[:1])"},
        id="first-only",
    ),
]
