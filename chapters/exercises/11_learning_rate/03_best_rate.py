"""Choose a learning rate by trying several.

Give each rate the same short trial: `steps` updates from the same start. The lowest cost wins.
You may use the library's descend, but not its sweep_learning_rates.
"""

from collections.abc import Callable

from fromscratch import Vector


def best_rate(
    cost: Callable[[Vector], float],
    gradient: Callable[[Vector], Vector],
    start: Vector,
    rates: list[float],
    steps: int,
) -> float:
    """The rate whose trial ends with the lowest cost. Some of the rates may diverge.

    >>> best_rate(lambda t: t @ t, lambda t: 2 * t, Vector(4), [0.01, 0.3, 2], 5)
    0.3
    """

    # BEGIN SOLUTION
    def final_cost(rate: float) -> float:
        theta = start
        for _ in range(steps):
            theta = theta - rate * gradient(theta)
        return cost(theta)

    return min(rates, key=final_cost)
    # END SOLUTION


# HINT: Write a helper that runs one trial and returns its last cost.
# HINT: Every trial begins at `start` again. Keep the best cost so far together with its rate, or
#   let min(rates, key=...) do that.
