"""Directions and shadows, safe at both ends of the floats' range."""

from fromscratch.vector import Vector, near_one


def share(v: Vector, u: Vector) -> float:
    """How many times u fits into v's shadow on it: (v @ u) / (u @ u)."""
    w = near_one(u)  # The size of this factor cancels, and now no square can overflow.
    return (v @ w) / (u @ w)


def direction(v: Vector) -> Vector:
    """v at length 1."""
    require_direction(v)
    v = near_one(v)  # The norm of a vector at either end of the floats' range is inaccurate.
    return v / v.norm()


def require_direction(v: Vector) -> None:
    if not any(v):
        raise ValueError("the zero vector has no direction: give one with a non-zero entry")


def sign_of(v: Vector) -> int:
    """1 or -1, whichever makes v's largest entry positive: the convention for an axis's sign."""
    return 1 if max(v, key=abs) >= 0 else -1
