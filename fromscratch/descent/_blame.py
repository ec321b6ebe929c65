"""When descent fails: is it the learning rate, the gradient, or the cost itself?"""

import math
from collections.abc import Callable, Sequence
from typing import TypeAlias

from fromscratch.errors import DivergenceError
from fromscratch.scalars import Scalar, as_scalar, is_finite
from fromscratch.vector import Vector

Cost: TypeAlias = Callable[[Vector], float]
Gradient: TypeAlias = Callable[[Vector], Vector]


def diverged(
    step: int, symptom: str, rate: Scalar, honest_gradient: bool, costs: Sequence[float] = ()
) -> DivergenceError:
    """The error that gives the step, what was seen, and the likely cause."""
    if not honest_gradient:
        cause = (
            "The gradient disagrees with the cost: check its sign and its factors against "
            "numeric_gradient(cost, theta)."
        )
    elif costs and costs[-1] < -1e100:
        cause = "It was falling without end, so it may have no minimum: check its sign."
    else:
        rate = float(rate)
        cause = (
            f"The learning rate {rate:g} is too large: try {rate / 10:g}, or scale the features."
        )
    return DivergenceError(
        f"descent diverged at step {step:,}: {symptom}. {cause}", step, (*costs,)
    )


def change(before: float, after: float) -> str:
    """'from 64 to 576', with as many digits as it takes to tell the two apart."""
    a, b = float(before), float(after)
    digits = next((n for n in range(6, 17) if f"{a:.{n}g}" != f"{b:.{n}g}"), 17)
    return f"from {a:.{digits}g} to {b:.{digits}g}"


def matches_cost(gradient: Gradient, cost: Cost, theta: Vector, rate: float) -> bool:
    """Whether the cost climbs along the gradient as steeply as the gradient says."""
    slope = gradient(theta)
    steepness = slope.norm()

    def matches(h: float) -> bool:
        nudge = h * (slope / steepness)
        climb = try_cost(cost, theta + nudge) - try_cost(cost, theta - nudge)
        return abs(climb - 2 * h * steepness) < h * steepness / 2

    lengths = (theta.norm() or 1, rate * steepness)
    return not steepness or any(matches(x / 1000**k) for x in lengths for k in (1, 2, 3))


def try_cost(cost: Cost, theta: Vector) -> float:
    """The cost at a trial point, which is infinitely bad if it overflows or is not defined."""
    try:
        value: float | complex = cost(theta)
    except (ArithmeticError, ValueError):
        return math.inf
    return math.inf if isinstance(value, complex) else value


def one_cost(cost: Cost, theta: Vector, place: str) -> float:
    """The cost at a point where it must be one finite number."""
    value = cost(theta)
    if as_scalar(value) is None:
        raise TypeError(f"the cost must return one number, not a {type(value).__name__}")
    if not is_finite(value):
        raise ValueError(f"the cost at {place} is {value}, but it must be finite")
    return value
