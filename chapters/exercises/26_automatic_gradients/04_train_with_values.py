"""Minimise any cost, with no formula for its gradient.

`cost` takes a list of Values, one for each parameter, and returns a Value. Take `steps` steps of
plain gradient descent from `start`. Do without numeric_gradient.

When you have finished, try it on the chapter's network, or on a cost of your own.
"""

from collections.abc import Callable

from fromscratch import Value, Vector


def train_with_values(
    cost: Callable[[list[Value]], Value], start: Vector, learning_rate: float, steps: int
) -> Vector:
    """The parameters after the last step.

    >>> train_with_values(lambda p: (p[0] - 1) ** 2, Vector(9), 0.25, 2)  # From 9 to 5 to 3.
    Vector(3.0)
    """
    # BEGIN SOLUTION
    theta = start
    for _ in range(steps):
        parameters = [Value(number) for number in theta]
        cost(parameters).backward()
        theta = theta - learning_rate * Vector.of(p.grad for p in parameters)
    return theta
    # END SOLUTION


# HINT: Each step has three parts: a forward pass, a backward pass, and the update.
# HINT: A Value's history is fixed when it is made, so the cost must be computed anew in each step.
# HINT: Wrap each entry of theta in a Value, and call backward() on their cost. Each of those
#   Values then has its derivative in .grad.
