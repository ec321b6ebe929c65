"""When a descent fails, and why: was it the learning rate, a gradient, or the cost itself?"""

import math
from collections.abc import Sequence

from fromscratch.descent._watch import Watch, cost_or_infinity
from fromscratch.descent.costs import Gradient
from fromscratch.errors import DivergenceError
from fromscratch.scalars import Scalar
from fromscratch.vector import Vector

BOTTOMLESS = -1e100  # A cost that falls this far and then overflows has no minimum.
CLEAR_GAIN = 1e4  # A slope that promises this many times the cost's jitter must show some of it.
BATCHES = 20  # One batch may point anywhere, but the mean of this many follows the whole gradient.

WRONG_GRADIENT = (
    "The gradient disagrees with the cost: check its sign and its factors against "
    "numeric_gradient(cost, theta)."
)
WRONG_BATCHES = "The batch_gradient disagrees with the whole gradient: check its sign."


def went_uphill(
    watch: Watch, theta: Vector, slope: Vector, momentum: Scalar, batches: Gradient | None
) -> DivergenceError:
    """The error for a cost that rose; with momentum or batches, for one that went on rising."""
    costs, cause = watch.costs, _cause(watch)
    if batches and cause != WRONG_GRADIENT and _point_uphill(batches, theta, slope):
        cause = WRONG_BATCHES
    verb, before = ("grew", costs[0]) if momentum or batches else ("rose", watch.lowest)
    return _diverged(len(costs) - 1, f"the cost {verb} {_change(before, costs[-1])}", cause, costs)


def overflowed(step: int, rate: Scalar, costs: Sequence[float] = ()) -> DivergenceError:
    """The error for a theta that is no longer finite."""
    return _diverged(step, "theta is no longer finite", _too_large(rate), costs)


def undefined(watch: Watch, theta: Vector, detail: str = "") -> DivergenceError:
    """The error for a step to a theta that has no cost, or no gradient."""
    if not theta.norm() < math.inf:
        return overflowed(len(watch.costs), watch.learning_rate, watch.costs)
    symptom = f"the cost is no longer finite or defined{detail}"
    return _diverged(len(watch.costs), symptom, _cause(watch), watch.costs)


def require_reason_to_stall(watch: Watch, slope: Vector) -> None:
    """A line search that gains nothing must be near a minimum, or have a tiny rate."""
    promises_more = slope @ slope > CLEAR_GAIN * watch.cost_jitter() * watch.curvature() > 0
    if promises_more and not _gradient_matches_cost(watch):
        symptom = "the cost stopped falling on a steep slope"
        raise _diverged(len(watch.costs), symptom, WRONG_GRADIENT, watch.costs)


def _cause(watch: Watch) -> str:
    if not _gradient_matches_cost(watch):
        return WRONG_GRADIENT
    if watch.costs[-1] < BOTTOMLESS:
        return "It was falling without end, so it may have no minimum: check its sign."
    return _too_large(watch.learning_rate)


def _too_large(rate: Scalar) -> str:
    rate = float(rate)
    return f"The learning rate {rate:g} is too large: try {rate / 10:g}, or scale the features."


def _diverged(step: int, symptom: str, cause: str, costs: Sequence[float]) -> DivergenceError:
    """The error that gives the step, what was seen, and the likely cause."""
    message = f"descent diverged at step {step:,}: {symptom}. {cause}"
    return DivergenceError(message, step, tuple(costs))


def _gradient_matches_cost(watch: Watch) -> bool:
    """Whether the cost climbs along the gradient as steeply as it says, to within a quarter."""
    theta, slope = watch.best_theta, watch.best_slope
    steepness = slope.norm()

    def matches(h: float) -> bool:
        nudge = h * (slope / steepness)
        ahead, behind = (cost_or_infinity(watch.cost, t) for t in (theta + nudge, theta - nudge))
        return abs(ahead - behind - 2 * h * steepness) < h * steepness / 2

    # No one nudge suits every cost, so a right gradient gets several chances to show it.
    lengths = (theta.norm() or 1, watch.learning_rate * steepness)
    return not steepness or any(matches(x / 1000**k) for x in lengths for k in (1, 2, 3))


def _point_uphill(batches: Gradient, theta: Vector, slope: Vector) -> bool:
    """Whether the batches' mean is nearer to minus the whole gradient than to zero."""
    return sum(batches(theta) @ slope for _ in range(BATCHES)) / BATCHES < -(slope @ slope) / 2


def _change(before: float, after: float) -> str:
    """'from 64 to 576', with as many digits as it takes to tell the two apart."""
    a, b = float(before), float(after)
    digits = next((n for n in range(6, 17) if f"{a:.{n}g}" != f"{b:.{n}g}"), 17)
    return f"from {a:.{digits}g} to {b:.{digits}g}"
