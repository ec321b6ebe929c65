"""Why a `while` loop does not end, from watching it go round."""

import ast
import math
from types import FrameType
from typing import Any

from fromscratch.course.judge._compare import kind
from fromscratch.course.judge.diagnosis._code import Code, Repair, find, loaded, quoted, stored
from fromscratch.course.judge.diagnosis._failure import Failure, Finding
from fromscratch.course.judge.diagnosis._relations import each_entry, flat, lists
from fromscratch.course.judge.feedback import whiles_around
from fromscratch.course.judge.running import LEARNER, Stuck

_LINES_WATCHED = 6000
_ROUNDS_COMPARED = 24

Round = dict[str, Any]  # The value of each variable.


def skipped_update(code: Code, node: ast.AST) -> list[Repair]:
    """A `continue` that jumps over the last line of a `while` loop."""
    loop = next(code.loops_around(node), None)
    if not (isinstance(node, ast.Continue) and isinstance(loop, ast.While)):
        return []
    update = loop.body[-1]
    text = f"`continue` jumps over {quoted(update)}, so the same round is repeated for ever."
    return [Repair("slip:skipped-update", text, {node: [ast.unparse(update), "continue"]})]


def stuck_loop(failure: Failure) -> list[Finding]:
    """What becomes of the variables that the loop's end depends on."""
    for loop in whiles_around(failure.shown.outcome.line, failure.code.tree):
        rounds = _watch(failure, loop)
        if len(rounds) > _ROUNDS_COMPARED and (fate := _fate(rounds, failure.code)):
            return [Finding(*fate, loop.lineno)]
    return []


def _fate(rounds: list[Round], code: Code) -> tuple[str, str] | None:
    late = rounds[-_ROUNDS_COMPARED:]
    for name, value in late[-1].items():
        if _is_lost(value) and not all(_is_lost(each.get(name)) for each in rounds):
            text = f"`{name}` becomes infinite or NaN, and so never meets the test that ends "
            return "loop:diverges", text + "the loop. Does each round lead away from the goal?"
    moving = [name for name in late[-1] if any(each.get(name) != late[-1][name] for each in late)]
    numbers = [name for name, value in late[-1].items() if kind(flat([value, 0])[0]) == "a number"]
    # The inputs, such as x in `i < len(x)`, are seldom meant to change.
    own = [name for name in numbers if name in stored(code.tree)]
    names = " and ".join(f"`{name}`" for name in moving or own or numbers)
    if not moving and names:
        stay = "stay" if " and " in names else "stays"
        text = f"round after round, {names} {stay} the same, so the loop cannot end."
        return "loop:unchanged", text + " Each round must bring the end of the loop nearer."
    for period in range(2, len(late) // 3) if moving else ():
        if late[period:] == late[:-period]:
            text = f"the loop goes round in a circle: every {period} rounds, it is back at the "
            return "loop:circles", text + f"same {names}, so it never settles."
    return None


def _is_lost(value: object) -> bool:
    return any(isinstance(x, float) and not math.isfinite(x) for x in flat(value))


def _watch(failure: Failure, loop: ast.While) -> list[Round]:
    """Run again for a while, and note the values that the loop's tests read in each round."""
    exits = [each for each in find(loop, ast.If) if find(each, ast.Break) + find(each, ast.Return)]
    tested = loaded(loop.test) + [name for each in exits for name in loaded(each.test)]
    rounds: list[Round] = []
    lines = previous = 0

    def trace(frame: FrameType, event: str, argument: object) -> Any:
        nonlocal lines, previous
        if frame.f_code.co_filename != LEARNER:
            return None
        if (lines := lines + 1) > _LINES_WATCHED:
            raise Stuck
        is_new_round = frame.f_lineno == loop.lineno != previous
        previous = frame.f_lineno
        if is_new_round:
            values = frame.f_locals
            rounds.append({name: _snapshot(values[name]) for name in tested if name in values})
        return trace

    failure.program.run(failure.check, failure.shown.question.case, trace, can_be_stopped=True)
    return rounds


def _snapshot(value: object) -> Any:
    """Numbers, in lists if there are several. Any other object is known by how it prints."""
    return each_entry(lambda x: x if kind(x) == "a number" else repr(x), lists(value))
