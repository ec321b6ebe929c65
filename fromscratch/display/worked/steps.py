"""The released address of `fromscratch.worked.steps`."""

from fromscratch.worked.steps import Explanation, Step

__all__ = ["Explanation", "Step"]
