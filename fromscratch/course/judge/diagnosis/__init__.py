"""Finding out why an answer is wrong. A cause is named only when there is proof of it."""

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
            return known.like(failure.trials)
        is_stuck = isinstance(failure.shown.outcome.error, Stuck)
        explanations = _why_stuck(failure) if is_stuck else _explanations(failure, known)
        return next((found for found in explanations if found), [])
    except Exception:  # A learner's values can break anything, and the verdict stands without this.
        return []


def _why_stuck(failure: Failure) -> Iterator[list[Finding]]:
    workshop = Workshop(failure)
    yield workshop.mend_slips([_endless.skipped_update, *_SLIPS], in_pairs=False)
    seen = _endless.stuck_loop(failure)
    if any(each.id == "loop:unchanged" for each in seen):
        yield seen
    yield workshop.mend_by_edits(_edits.PLAIN_RULES)
    yield seen


def _explanations(failure: Failure, known: KnownMistakes) -> Iterator[list[Finding]]:
    """From the most helpful to the least. Each is worked out only if those before found nothing."""
    mistakes = known.like(failure.trials)
    if mistakes and _laws.is_property(failure):
        # Laws of many kinds fail the first check alike. The later impostors tell them apart.
        mistakes = known.like(_laws.on_every_example(failure))
    error = failure.shown.outcome.error
    crash = _crashes.locate(error, failure.code)
    workshop = Workshop(failure)
    if not mistakes and (container := _relations.wrong_container(failure)):
        yield container
    slips = workshop.mend_slips(_SLIPS, in_pairs=not mistakes)
    yield mistakes + slips
    if crash:
        yield _crashes.clear_cause(crash, failure.exam.spy)
    elif isinstance(error, AttributeError):
        yield _crashes.unstored(error, failure.code)
    if _laws.is_property(failure):
        yield _laws.rounding(failure, workshop)
        yield _laws.weak_law(failure)
        yield _laws.false_law(failure, workshop) + workshop.mend_by_edits(_edits.RULES)
        return
    yield workshop.mend_by_edits(_edits.RULES)
    yield workshop.mend_in_part()
    yield workshop.mend_to_known(known, _edits.CORRECTIONS)
    if not (lost := structure.assigned_loop_variable(failure)):  # It acts like steps left out.
        yield known.like_two(failure.trials)
        yield known.mostly_like(failure.trials)
    yield workshop.mend_twice(_edits.PLAIN_RULES)
    yield structure.no_result(failure)
    if isinstance(failure.shown.question.expected, Raises):
        yield _refusals.why_not_refused(failure)
    # A relation is the better lesson, but only a graft says where it comes from.
    relation = structure.changed_input(failure) + _relations.relation(failure)
    relation += lost
    yield relation + structure.unused_input(failure) + workshop.mend_by_grafts()
    if crash:
        yield _crashes.vague_cause(crash)
    yield _relations.when_right(failure)
