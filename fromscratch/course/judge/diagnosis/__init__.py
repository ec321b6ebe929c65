"""Finding out why an answer is wrong. Where the evidence is weak, no cause is named."""

from collections.abc import Iterator

from fromscratch.course._checks import Raises
from fromscratch.course.judge.diagnosis import (
    _crashes,
    _edits,
    _endless,
    _expression_slips,
    _laws,
    _loop_slips,
    _refusals,
    _relations,
    _statement_slips,
    structure,
)
from fromscratch.course.judge.diagnosis._failure import Failure as Failure
from fromscratch.course.judge.diagnosis._failure import Finding as Finding
from fromscratch.course.judge.diagnosis._known import KnownMistakes as KnownMistakes
from fromscratch.course.judge.diagnosis._workshop import Workshop
from fromscratch.course.judge.running import Stuck

_SLIPS = [*_expression_slips.RULES, *_loop_slips.RULES, *_statement_slips.RULES]


def diagnose(failure: Failure, known: KnownMistakes, is_stub: bool) -> list[Finding]:
    """The causes of a failure, or nothing. A stub's bug is the learner's to find."""
    try:
        if is_stub:
            return known.like(failure.shown, failure.trials)
        is_stuck = isinstance(failure.shown.outcome.error, Stuck)
        explanations = _why_stuck(failure) if is_stuck else _explanations(failure, known)
        return next((found for found in explanations if found), [])
    except Exception:  # A learner's values can break anything, and the verdict stands without this.
        return []


def _why_stuck(failure: Failure) -> Iterator[list[Finding]]:
    workshop = Workshop(failure)
    yield workshop.find_slip([_endless.skipped_update, *_SLIPS])
    yield workshop.find_edit([*_edits.PLAIN_RULES, _edits.unread_name])
    yield _endless.stuck_loop(failure)


def _explanations(failure: Failure, known: KnownMistakes) -> Iterator[list[Finding]]:
    """From the most helpful to the least. Each is worked out only if those before found nothing."""
    is_property = _laws.is_property(failure)
    # Laws of many kinds fail the first check alike. The later impostors tell them apart.
    trials = _laws.on_every_example(failure) if is_property else failure.trials
    mistakes = known.like(failure.shown, trials)
    if not mistakes:
        yield _relations.wrong_container(failure)
    workshop = Workshop(failure)
    yield mistakes + workshop.find_slip(_SLIPS)
    error = failure.shown.outcome.error
    crash = _crashes.locate(error, failure.code)
    if crash is None and isinstance(error, AttributeError):
        yield _crashes.unstored(error, failure.code)
    if crash and crash.line in failure.given:  # The bad value came from somewhere else.
        crash = None
    if crash:
        yield _crashes.clear_cause(crash, failure.exam.spy)
    if is_property:
        yield _laws.rounding(failure, workshop)
        yield _laws.weak_law(failure)
        yield workshop.find_edit(_edits.PLAIN_RULES)  # A loose edit can turn True to False by luck.
        yield _laws.false_law(failure, workshop)
        return
    yield workshop.find_edit(_edits.PLAIN_RULES, _edits.LOOSE_RULES)
    if isinstance(failure.shown.question.expected, Raises):
        yield _refusals.why_not_refused(failure)
    yield structure.changed_input(failure)
    yield _relations.relation(failure)
    if crash:
        yield _crashes.vague_cause(crash)
