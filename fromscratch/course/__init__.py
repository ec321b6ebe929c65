"""The course's workspace and grader. These names are for writing an exercise's checks."""

from fromscratch.course._checks import Check, Function, Mistake, Raises

__all__ = ["Check", "Function", "Mistake", "Raises"]
