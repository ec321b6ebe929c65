from itertools import islice

from hypothesis import strategies as st

from fromscratch import Vector, descend, sweep_learning_rates
from fromscratch.course import Check, Function, Mistake

FORBIDDEN = [sweep_learning_rates]

BOWL = Function("lambda t: t @ t"), Function("lambda t: 2 * t")
VALLEY = Function("lambda t: t[0] ** 2 + 9 * t[1] ** 2"), Function("lambda t: Vector(2, 18) * t")
OFF_CENTRE = Function("lambda t: (t[0] + 5) ** 2"), Function("lambda t: 2 * (t + 5)")


def expected(
    cost: Function, gradient: Function, start: Vector, rates: list[float], steps: int
) -> float:
    ends = {rate: list(islice(descend(gradient, start, rate), steps))[-1] for rate in rates}
    return min(rates, key=lambda rate: cost(ends[rate]))


CHECKS = [
    Check(
        "best_rate(cost, gradient, start, rates, steps)",
        expected,
        examples=[
            (*BOWL, Vector(4), [0.3, 0.01], 2),
            (*BOWL, Vector(4), [0.01, 0.3, 2], 2),
            (*BOWL, Vector(400), [0.001, 0.01], 1),
            *((*VALLEY, Vector(9, 0.1), [0.1, 0.3], steps) for steps in (1, 2, 5)),
            (*OFF_CENTRE, Vector(-1), [0.001, 0.4, 0.05], 3),
            (*VALLEY, Vector(9, 0.1), [0.05, 0.3], 6),
            (*OFF_CENTRE, Vector(-5.5), [0.9, 0.45], 2),
            (*VALLEY, Vector(-9, 0.1), [0.1, 0.12], 30),
            (*BOWL, Vector(4), [0.1, 0.45, 0.8], 4),
        ],
        inputs=st.builds(
            lambda curve, *rest: (*curve, *rest),
            st.sampled_from([BOWL, VALLEY]),
            st.sampled_from([Vector(4, 1), Vector(-9, 0.1), Vector(1, 7)]),
            st.permutations([0.001, 0.03, 0.1, 0.3, 2]).map(lambda rates: rates[:3]),
            st.integers(1, 6),
        ),
    ),
]

BEST = "min(rates, key=final_cost)"
MISTAKES = [
    Mistake(
        "you return the lowest cost, not the rate that reached it.",
        {BEST: "min(map(final_cost, rates))"},
        id="returns-cost",
    ),
    Mistake("the highest cost wins.", {BEST: "max(rates, key=final_cost)"}, id="highest-cost"),
    Mistake(
        "each trial carries on from where the last one ended. All must begin at `start`.",
        {
            "theta = start": "nonlocal start",
            "theta - rate * gradient(theta)": "start = start - rate * gradient(start)",
        },
        id="no-restart",
    ),
    Mistake(
        "the rates are judged after one step. A rate can start well and diverge later.",
        {"range(steps)": "range(1)"},
        id="one-step",
    ),
    Mistake(
        "every step uses the gradient at the start. Compute it again at each new theta.",
        {"gradient(theta)": "gradient(start)"},
        id="stale-gradient",
    ),
]
