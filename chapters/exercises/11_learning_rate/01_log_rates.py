"""Fix a type error in a list of learning rates to try.

A good rate may be 0.0001 or 1, so try rates on a log scale: each ten times the last.
Printed, this list looks nearly right. But look at the type of its entries: no descent could use it.
"""


def log_rates(lowest: int, highest: int) -> list[float]:
    """The powers of ten from 10 ** lowest to 10 ** highest, both included.

    >>> log_rates(-3, 0)
    [0.001, 0.01, 0.1, 1.0]
    """
    # BEGIN SOLUTION
    return [10.0**power for power in range(lowest, highest + 1)]
    # STUB
    # return [f"1e{power}" for power in range(lowest, highest + 1)]
    # END SOLUTION


# HINT: "1e-3" in quotes is text that looks like a number. What would "1e-3" * gradient do?
# HINT: Compute each rate with **, or turn the text into a number with float().
