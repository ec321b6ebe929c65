from hypothesis import strategies as st

from fromscratch import Vector
from fromscratch.course import Check, Function, Mistake
from fromscratch.course.impostors import near_misses
from fromscratch.course.strategies import matrices, numbers, vectors

RIGHT = [
    Function("lambda v: 3 * v"),
    Function("lambda v: Vector(v[0] - v[2], 2 * v[1])"),
    Function("lambda v: v / 7 - 0.3 * mean(v)"),
    Function("lambda v: 0 * v"),
]
WRONG = [
    Function("lambda v: v + Vector(1, 0, 0)"),
    Function("lambda v: v * v"),
    Function("lambda v: Vector(median(v))"),
    Function("lambda v: v.map(lambda entry: max(-20, min(entry, 20)))"),
    Function("lambda v: v if v.norm() < 20 else -v"),
]
SAMPLES = [
    (Vector(1, 2, 6), Vector(5, 0, 1), 10),
    (Vector(0.1, -0.7, 3.3), Vector(1.2, 0.2, -1.9), -0.3),
]
NEARLY = [
    *near_misses("lambda v: v + error * median(v)", 3, by=0.01),
    *near_misses("lambda v: v + error * int(v.norm() > 20)", 3, by=0.01),
]
linear_maps = matrices((1, 3), 3).map(lambda A: Function(f"lambda v: {A!r} @ v"))

CHECKS = [
    Check(
        "linearity_property(T, v, w, c)",
        lambda T, v, w, c: True,
        examples=[(T, *sample) for T in RIGHT for sample in SAMPLES],
        inputs=st.tuples(linear_maps, vectors(3), vectors(3), numbers),
        about="This map is linear, so the property must hold.",
    ),
    Check(
        "all(linearity_property(T, v, w, c) for v, w, c in samples)",
        lambda T, samples: False,
        examples=[
            *((wrong, SAMPLES) for wrong in WRONG),
            *((wrong, SAMPLES[:1]) for wrong in NEARLY),
        ],
        about="This map is not linear, so the property must fail on one of the samples.",
    ),
]

BOTH = "keeps_sums and keeps_multiples"
MISTAKES = [
    Mistake(
        "every impostor obeys your laws too, so they tell nothing apart.",
        {BOTH: "True"},
        id="too-weak",
    ),
    Mistake(
        "a map that respects these sums gets through. Test multiples too.",
        {BOTH: "keeps_sums"},
        id="sums-only",
    ),
    Mistake(
        "a map that respects multiples gets through. Test sums too.",
        {BOTH: "keeps_multiples"},
        id="multiples-only",
    ),
    Mistake(
        "one law is enough to get through. A linear map must obey both.",
        {BOTH: "keeps_sums or keeps_multiples"},
        id="either-law",
    ),
    Mistake(
        "any map that leaves the origin alone gets through. That is needed, but it is not enough.",
        {BOTH: "T(0 * v).norm() < 1e-6"},
        id="origin-only",
    ),
    Mistake(
        "you compare the lengths of the two sides. Vectors of one length can differ: take the "
        "length of their difference.",
        {
            "(T(v + w) - (T(v) + T(w))).norm()": "abs(T(v + w).norm() - (T(v) + T(w)).norm())",
            "(T(c * v) - c * T(v)).norm()": "abs(T(c * v).norm() - (c * T(v)).norm())",
        },
        id="lengths",
    ),
]
