"""Why a property fails: its law is false, too strict about rounding, or too weak."""

import ast
from collections.abc import Iterator

from fromscratch.course.impostors import NearMiss
from fromscratch.course.judge.diagnosis._code import Code, Repair, Replacement, called, term
from fromscratch.course.judge.diagnosis._failure import Failure, Finding
from fromscratch.course.judge.diagnosis._workshop import Workshop
from fromscratch.course.judge.exam import Trial

_SLACK = 1e-3  # Far above rounding error, and far below what a false law is off by.

_ROUNDING = Finding(
    "law:rounding",
    "your law is true, but it asks for more exactness than floats have. "
    "Allow for a small difference: `abs(a - b) < 1e-6`, in place of `a == b`.",
)
_FALSE = Finding(
    "law:false",
    "the law is false, as you have written it: a right function breaks it, by more than "
    "rounding. Work out both sides by hand for this input.",
)


def is_property(failure: Failure) -> bool:
    """Whether the learner's function is a test, and has run to its end."""
    return "_property(" in failure.check.code and isinstance(failure.shown.outcome.value, bool)


def on_every_example(failure: Failure) -> list[Trial]:
    """The runs so far, and those on the examples of the later checks."""
    exam, trials = failure.exam, list(failure.trials)
    later = exam.checks[exam.checks.index(failure.check) + 1 :]
    for check in later:
        trials += [exam.attempt(failure.program, each) for each in exam.examples(check)]
    return trials


def rounding(failure: Failure, workshop: Workshop) -> list[Finding]:
    """A property that refuses a right function, and accepts it once comparisons are lenient."""
    if not failure.shown.question.expected:
        return []
    refused = [trial.question for trial in failure.latest if trial.failed]
    lenient = _leniency(workshop)
    return [_ROUNDING] * all(workshop.passes_with(lenient, question) for question in refused)


def false_law(failure: Failure, workshop: Workshop) -> list[Finding]:
    """A property that refuses a right function, however lenient its comparisons are."""
    question = failure.shown.question
    return [_FALSE] * (
        question.expected and not workshop.passes_with(_leniency(workshop), question)
    )


def _leniency(workshop: Workshop) -> dict[ast.AST, Replacement]:
    return {node: new for each in workshop.repairs(_lenient) for node, new in each.changes.items()}


def _lenient(code: Code, node: ast.AST) -> Iterator[Repair]:
    def near(a: ast.expr, b: ast.expr) -> str:
        return f"_roughly({term(a)}, {term(b)}, {_SLACK})"

    new = ""
    match node:
        case ast.Compare(a, [ast.Eq() | ast.LtE() | ast.Lt()], [b]):
            new = f"{term(node)} or {near(a, b)}"
        case ast.Compare(a, [ast.NotEq() | ast.Gt()], [b]):
            new = f"{term(node)} and not {near(a, b)}"
        case ast.Compare(a, [ast.GtE()], [ast.Constant(float()) as b]):  # difference >= tolerance
            new = f"{term(node)} and not {near(a, b)}"
        case ast.Compare(a, [ast.GtE()], [b]):
            new = f"{term(node)} or {near(a, b)}"
        case ast.Call(_, [a, b, *_]) if called(node) == "isclose":
            new = near(a, b)
        case ast.Call(ast.Attribute(a, "is_close"), [b]):
            new = near(a, b)
    if new:
        yield Repair("", "", {node: new})


def weak_law(failure: Failure) -> list[Finding]:
    """The pattern in the near misses that the property lets through."""
    if failure.shown.question.expected:
        return []
    families: dict[str, list[tuple[dict[int, int], bool]]] = {}
    for check in failure.exam.checks:
        for question in failure.exam.examples(check):
            for impostor in question.case:
                if isinstance(impostor, NearMiss):
                    escapes = failure.exam.attempt(failure.program, question).outcome.value is True
                    families.setdefault(impostor.template, []).append((impostor.signs, escapes))
    found = [_pattern(family) for family in families.values() if any(e for _, e in family)]
    if len(found) == len(families) and all(each.id == "law:blind" for each in found):
        text = "even clearly wrong functions obey your law. Is it true of anything, or is its "
        return [Finding("law:blind", text + "tolerance too large?")] if found else []
    return found[:1]


def _pattern(family: list[tuple[dict[int, int], bool]]) -> Finding:
    alone = [
        (*signs.popitem(), e) for signs, e in ((dict(s), e) for s, e in family) if len(signs) == 1
    ]
    escaped = {(position, sign) for position, sign, escapes in alone if escapes}
    positions = {position for position, _, _ in alone}
    unseen = sorted(i for i in positions if {(i, 1), (i, -1)} <= escaped)
    if not escaped:
        text = "errors in different entries can cancel in your law, as in a sum. Test each alone."
        return Finding("law:cancels", text)
    if len(unseen) == len(positions):
        text = "your law cannot see this kind of error at all. Is a second law missing?"
        return Finding("law:blind", text)
    if unseen:
        where = f"entry {unseen[0]}" if len(unseen) == 1 else f"entries {str(unseen)[1:-1]}"
        text = f"an error in {where} (counting from 0) gets through. Your law must test them all."
        return Finding("law:some-entries", text)
    text = (
        "your law is one-sided: an error in one direction is caught, but the opposite error gets "
        "through. Compare the size of the difference, with `abs`."
    )
    return Finding("law:one-sided", text)
