"""The released address of `fromscratch.worked.explain`."""

from fromscratch.worked.explain import explain

__all__ = ["explain"]
