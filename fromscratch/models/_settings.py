"""What the ways to fit a LinearRegression need to know of it."""

from typing import Protocol

from fromscratch.scalars import Scalar
from fromscratch.vector import Vector


class Settings(Protocol):
    """LinearRegression's settings."""

    method: str
    scaling: str | None
    learning_rate: Scalar | None
    max_steps: int | None
    tolerance: float
    fit_intercept: bool
    ridge: Scalar


def split(theta: Vector, settings: Settings) -> tuple[float, Vector]:
    """The intercept, which is 0 if the model has none, and the slopes."""
    return (theta[0], theta[1:]) if settings.fit_intercept else (0, theta)
