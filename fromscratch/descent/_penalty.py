"""The L2 penalty that ridge and logistic regression add to their costs."""

from fromscratch.descent._blame import Cost, Gradient
from fromscratch.vector import Vector


def penalized(cost: Cost, gradient: Gradient, weights: Vector) -> tuple[Cost, Gradient]:
    """The cost plus sum(weights * theta ** 2), and its gradient."""
    if not any(weights):
        return cost, gradient
    return (
        lambda theta: cost(theta) + (weights * theta) @ theta,
        lambda theta: gradient(theta) + 2 * weights * theta,
    )
