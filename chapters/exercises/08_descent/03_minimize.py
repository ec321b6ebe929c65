"""Step downhill until the ground is level.

Before each step, look at the derivative. If its size is at most `tolerance`, you have arrived.
A bad learning rate never arrives, so take at most `max_steps` steps in any case.
Do without the library's descent.
"""

from collections.abc import Callable


def minimize(
    derivative: Callable[[float], float],
    start: float,
    learning_rate: float,
    tolerance: float,
    max_steps: int,
) -> float:
    """The value of t at which the descent stops.

    >>> minimize(lambda t: 2 * t, 8, 0.25, 3, 100)  # 8, 4, 2, 1: there the derivative is 2.
    1.0
    >>> minimize(lambda t: 2 * t, 8, 0.25, 3, 1)
    4.0
    """
    # BEGIN SOLUTION
    t = start
    for _ in range(max_steps):
        if abs(derivative(t)) <= tolerance:
            break
        t = t - learning_rate * derivative(t)
    return t
    # END SOLUTION


# HINT: `for _ in range(max_steps):` cannot run for ever, and `break` leaves it early.
# HINT: Inside the loop, first test abs(derivative(t)), then step. Work out the derivative anew at
#   each new t.
