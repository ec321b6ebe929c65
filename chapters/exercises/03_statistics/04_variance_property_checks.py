from hypothesis import strategies as st

from fromscratch import Vector, covariance, std, variance
from fromscratch.course import Check, Function, Mistake
from fromscratch.course.impostors import near_misses
from fromscratch.course.strategies import vectors

FORBIDDEN = [variance, std, covariance]

RIGHT = [
    Function("lambda x: mean((x - mean(x)) ** 2)"),
    Function("lambda x: sum((a - b) ** 2 for a in x for b in x) / (2 * len(x) ** 2)"),
]
WRONG = [
    Function("lambda x: mean(x ** 2)"),
    Function("lambda x: mean(abs(x - mean(x)))"),
    Function("lambda x: math.sqrt(mean((x - mean(x)) ** 2))"),
]
NEARLY = [
    *near_misses("lambda x: mean((x - mean(x)) ** 2) + error * mean(x) ** 2"),
    *near_misses("lambda x: mean((x - mean(x)) ** 2) ** (1 + error)"),
]
SAMPLES = [Vector(1, 5), Vector(1, 2, 6), Vector(-3, 0.5, 4, 20)]

CHECKS = [
    Check(
        "variance_property(variance, x)",
        lambda variance, x: True,
        examples=[(right, x) for right in RIGHT for x in [*SAMPLES, Vector(0.1, 0.7)]],
        inputs=st.tuples(st.sampled_from(RIGHT), vectors((2, 6), varied=True)),
        about="This variance is right, so the property must hold.",
    ),
    Check(
        "all(variance_property(variance, x) for x in samples)",
        lambda variance, samples: False,
        examples=[(wrong, SAMPLES) for wrong in WRONG],
        about="This variance is an impostor, so the property must fail on one of the samples.",
    ),
    Check(
        "all(variance_property(variance, x) for x in samples)",
        lambda variance, samples: False,
        examples=[(wrong, SAMPLES) for wrong in NEARLY],
        about="This variance is slightly off, so the property must fail on one of the samples.",
    ),
]

BOTH = "ignores_a_shift and squares_a_stretch"
MISTAKES = [
    Mistake(
        "every impostor obeys your law too, so it tells nothing apart.",
        {BOTH: "True"},
        id="too-weak",
    ),
    Mistake(
        "you catch the one that forgets the mean, but not those in the wrong units. "
        "What should stretching the data do?",
        {BOTH: "ignores_a_shift"},
        id="misses-units",
    ),
    Mistake(
        "you catch those in the wrong units, but not the one that forgets the mean. "
        "What should shifting the data do?",
        {BOTH: "squares_a_stretch"},
        id="misses-shift",
    ),
]
