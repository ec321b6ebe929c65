"""Hypothesis finds the inputs, and shrinks one that fails. Both are the same on every run."""

from collections.abc import Callable
from contextlib import suppress

from hypothesis import HealthCheck, Phase, Verbosity, given, seed, settings
from hypothesis.errors import Flaky
from hypothesis.strategies import SearchStrategy

from fromscratch.course._checks import Case


class _FailedError(Exception):
    """Tells Hypothesis that this input is worth shrinking."""


def generate(inputs: SearchStrategy[Case], count: int) -> list[Case]:
    """About `count` inputs, the simplest first."""
    cases: list[Case] = []
    _explore(inputs, count, cases.append)
    return cases


def shrink(inputs: SearchStrategy[Case], count: int, fails: Callable[[Case], bool]) -> None:
    """Call `fails` on the inputs that `generate` gives, then on ever simpler failing ones."""

    def attempt(case: Case) -> None:
        if fails(case):
            raise _FailedError

    with suppress(_FailedError, Flaky):  # An answer may be random, or remember earlier calls.
        _explore(inputs, count, attempt)


def _explore(inputs: SearchStrategy[Case], count: int, attempt: Callable[[Case], None]) -> None:
    @seed(0)
    @settings(
        max_examples=count,
        derandomize=False,
        database=None,
        deadline=None,
        phases=[Phase.generate, Phase.shrink],
        report_multiple_bugs=False,
        suppress_health_check=list(HealthCheck),
        verbosity=Verbosity.quiet,
    )
    @given(inputs)
    def test(case: Case) -> None:
        attempt(case)

    test()
