"""Descent that learns the shape of the valley from its latest steps: the method L-BFGS.

Plain descent can need thousands of steps for three classes that are nearly apart. Here each step is
corrected by how the gradient changed along the earlier ones, and about a hundred are enough.
scikit-learn uses the same method.
"""

from collections import deque
from collections.abc import Sequence

from fromscratch.descent.costs import Cost, Gradient
from fromscratch.descent.loop import Descent
from fromscratch.vector import Vector

MEMORY = 30  # Steps. More would cost more time than they save.
SAME_COST = 1e-12  # A cost sums many terms, so two that differ by this share may really be equal.
ENOUGH = 1e-4  # A step must win this share of what the slope promises.
HALVINGS = 60  # By then a step is lost in rounding.


def lbfgs(
    cost: Cost, gradient: Gradient, start: Vector, max_steps: int, tolerance: float
) -> Descent:
    """Descend a positive, convex cost, until gradient / cost is `tolerance` times the start's."""
    theta, slope, costs = start, gradient(start), [cost(start)]
    goal = tolerance * slope.norm() / costs[0]
    memory: deque[tuple[Vector, Vector]] = deque(maxlen=MEMORY)
    while slope.norm() > goal * costs[-1]:
        if len(costs) > max_steps:
            return Descent(theta, max_steps, False, costs)
        step = _shortened(cost, gradient, theta, -_corrected(slope, memory))
        if theta + step == theta:
            break  # The floats have no more.
        theta = theta + step
        turn, slope = gradient(theta) - slope, gradient(theta)
        costs.append(cost(theta))
        if step @ turn > 0:  # A convex cost always curves upwards, apart from rounding.
            memory.append((step / turn.norm(), turn / turn.norm()))
    return Descent(theta, len(costs) - 1, True, costs)


def _corrected(slope: Vector, memory: Sequence[tuple[Vector, Vector]]) -> Vector:
    """An estimate of inverse(Hessian) @ slope, from pairs with Hessian @ step near the turn."""
    direction, shares = slope, []
    for step, turn in reversed(memory):
        shares.append(step @ direction / (step @ turn))
        direction = direction - shares[-1] * turn
    if memory:  # In all other directions, expect the latest curvature. Each turn has length 1.
        direction = direction * (memory[-1][0] @ memory[-1][1])
    for (step, turn), share in zip(memory, reversed(shares)):
        direction = direction + (share - turn @ direction / (step @ turn)) * step
    return direction


def _shortened(cost: Cost, gradient: Gradient, theta: Vector, step: Vector) -> Vector:
    """The step, halved until it lowers the cost enough; or zero."""
    height, slope = cost(theta), gradient(theta)
    for _ in range(HALVINGS):
        gain, promise = height - cost(theta + step), -(slope @ step)
        if abs(gain) <= SAME_COST * height:  # Too close to compare, so ask the two slopes.
            gain = (promise - gradient(theta + step) @ step) / 2
        if gain >= ENOUGH * promise > 0:
            return step
        step = step / 2
    return 0 * step
