"""Values for the premises that the pool seldom meets."""

from fromscratch.linalg.systems import inverse
from tests.practice.concepts import pool


def inverses(dice):
    A = pool.invertible(dice, dice.between(1, 3))
    return {"A": A, "B": inverse(A)}


DRAWS = {"det_of_an_inverse": inverses}
