from hypothesis import strategies as st

from fromscratch import Vector
from fromscratch.course import Check, Mistake


def expected(p: Vector, y: list[int], needed: float) -> tuple[float, float]:
    ill = sorted((chance for chance, label in zip(p, y) if label), reverse=True)
    threshold = next(chance for k, chance in enumerate(ill, 1) if k >= needed * len(ill))
    return threshold, sum(c >= threshold for c in ill) / sum(c >= threshold for c in p)


CALL = "threshold_for_recall(p, y, needed)"
P, Y = Vector(0.3, 0.8, 0.55, 0.1, 0.9, 0.6, 0.2, 0.7), [1, 0, 1, 0, 1, 0, 1, 0]
CHANCES = st.permutations([0.05, 0.2, 0.35, 0.5, 0.75, 0.95]).map(Vector.of)
LABELS = st.lists(st.integers(0, 1), min_size=6, max_size=6).filter(any)
CHECKS = [
    Check(
        CALL,
        expected,
        examples=[(P, Y, 0.7), (P, Y, 0.5), (P, Y, 1), (Vector(0.875, 0.123), [0, 1], 0.25)],
        inputs=st.tuples(CHANCES, LABELS, st.sampled_from([0.25, 0.5, 0.75, 1])),
    ),
    Check(
        CALL,
        expected,
        examples=[(Vector(0.6, 0.6, 0.9, 0.6, 0.2), [0, 1, 1, 0, 0], 1)],
        about="People with equal probabilities are all called ill, or none of them is.",
    ),
]

MISTAKES = [
    Mistake(
        "the second result is the recall. The precision divides by the number who are called ill.",
        {"sum(called) / len(called)": "sum(called) / sum(y)"},
        id="recall-returned",
    ),
    Mistake(
        "this is the lowest threshold. The highest one with enough recall is wanted.",
        {", reverse=True": ""},
        id="lowest",
    ),
    Mistake(
        "the precision is compared with the needed recall. The recall divides by the number who "
        "really are ill.",
        {"sum(called) / sum(y)": "sum(called) / len(called)"},
        id="precision-compared",
    ),
    Mistake(
        "a person whose probability equals the threshold is called healthy. They count as ill.",
        {"chance >= threshold": "chance > threshold"},
        id="strict-threshold",
    ),
    Mistake(
        "a recall that equals the needed one is refused. It is enough.",
        {">= needed": "> needed"},
        id="strict-recall",
    ),
]
