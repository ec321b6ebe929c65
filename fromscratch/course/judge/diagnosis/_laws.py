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
    "your law asks for more exactness than floats have. "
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
    question, lenient = failure.shown.question, _leniency(workshop)
    is_false = question.expected and lenient and not workshop.passes_with(lenient, question)
    return [_FALSE] if is_false else []


def _leniency(workshop: Workshop) -> dict[ast.AST, Replacement]:
    repairs = workshop.repairs([_lenient])
    return {node: new for each in repairs for node, new in each.changes.items()}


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
    """Why the near miss that is shown gets through, as its relatives tell."""
    shown = next((each for each in failure.shown.question.case if isinstance(each, NearMiss)), None)
    if shown is None:
        return []
    escapes = {  # For an error in one entry, by its position and its sign.
        next(iter(each.signs.items())): trial.failed
        for trial in failure.latest
        for each in trial.question.case
        if isinstance(each, NearMiss) and each.template == shown.template and len(each.signs) == 1
        if not trial.failed or trial.outcome.value is True
    }
    (position, sign), *others = shown.signs.items()
    if others:
        text = "errors in different entries cancel in your law, as in a sum. Test each alone."
        return [Finding("law:cancels", text)] * (not any(escapes.values()))
    if not escapes.get((position, -sign)):
        text = (
            "your law is one-sided: an error in one direction is caught, but the opposite error "
            "gets through. Compare the size of the difference, with `abs`."
        )
        return [Finding("law:one-sided", text)]
    if all(escapes.values()):
        text = "your law does not see this error. Is a law missing, or is the tolerance too large?"
        return [Finding("law:blind", text)]
    text = f"an error in entry {position} (counting from 0) gets through. Test every entry."
    return [Finding("law:some-entries", text)]
