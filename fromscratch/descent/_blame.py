"""After a descent has failed: was it the learning rate, a gradient, or the cost itself?"""

import math
from collections.abc import Sequence

from fromscratch.descent._watch import UphillError, Watch, cost_or_infinity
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


def explain_divergence(watch: Watch, step: int, theta: Vector, error: Exception) -> DivergenceError:
    """The error for a descent that went wrong at theta."""
    if not theta.norm() < math.inf:
        symptom = "theta is no longer finite"
    elif isinstance(error, UphillError):
        symptom = f"the cost {error}"
    else:
        symptom = f"the cost is no longer finite or defined ({error})"

    if not _gradient_matches_cost(watch):
        cause = WRONG_GRADIENT
    elif isinstance(error, UphillError) and _batches_point_uphill(watch, theta):
        cause = "The batch_gradient disagrees with the whole gradient: check its sign."
    elif watch.costs[-1] < BOTTOMLESS:
        cause = "It was falling without end, so it may have no minimum: check its sign."
    else:
        cause = blame_rate(watch.learning_rate)
    return diverged(step, symptom, cause, watch.costs)


def require_reason_to_stall(watch: Watch, slope: Vector) -> None:
    """A line search that gains nothing must be near a minimum, or have a tiny rate."""
    promises_more = slope @ slope > CLEAR_GAIN * watch.cost_jitter() * watch.curvature() > 0
    if promises_more and not _gradient_matches_cost(watch):
        symptom = "the cost stopped falling on a steep slope"
        raise diverged(len(watch.costs), symptom, WRONG_GRADIENT, watch.costs)


def blame_rate(rate: Scalar) -> str:
    """The usual cause."""
    rate = float(rate)
    return f"The learning rate {rate:g} is too large: try {rate / 10:g}, or scale the features."


def diverged(step: int, symptom: str, cause: str, costs: Sequence[float] = ()) -> DivergenceError:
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


def _batches_point_uphill(watch: Watch, theta: Vector) -> bool:
    """Whether the batches' mean is nearer to minus the whole gradient than to zero."""
    if not watch.batch_gradient:
        return False
    slope = watch.gradient(theta)
    along = sum(watch.batch_gradient(theta) @ slope for _ in range(BATCHES)) / BATCHES
    return along < -(slope @ slope) / 2
