"""Measure how strong one tone is in a recording.

The recording has N samples. Sample number i, counted from 0, is taken at the time t = 2 pi i / N.
It is a sum of a constant and some waves, each with a whole frequency below N / 2.

The wave with the frequency k has the form c sin(kt + s). Its strength c is not negative, and its
shift s is unknown. Find c. You need this rule for the sine of a sum:

    c sin(kt + s) = c sin(s) cos(kt) + c cos(s) sin(kt)

On these samples, the sines and cosines are orthogonal in the usual dot product.
"""

import math

from fromscratch import Vector


def tone_strength(recording: Vector, k: int) -> float:
    """The strength of the wave with the frequency k. k is at least 1, and below N / 2.

    >>> round(tone_strength(Vector(4, 5, -2, -3), 1), 6)  # 1 + 3 cos t + 4 sin t
    5.0
    """
    # BEGIN SOLUTION
    n = len(recording)
    angles = Vector.of(range(n)) * (2 * math.pi * k / n)
    cosine, sine = angles.map(math.cos), angles.map(math.sin)
    a = recording @ cosine / (cosine @ cosine)
    b = recording @ sine / (sine @ sine)
    return math.hypot(a, b)
    # END SOLUTION


# HINT: Make two Vectors, with the samples of cos(kt) and of sin(kt). Find the weight of the
#   recording's projection on each.
# HINT: The two weights are c sin(s) and c cos(s). What is the sum of their squares?
