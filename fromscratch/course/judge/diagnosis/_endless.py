"""Why a `while` loop does not end, from watching it go round."""

import ast
import math
from types import FrameType
from typing import Any

from fromscratch.course.judge._compare import kind
from fromscratch.course.judge.diagnosis._code import Code, Repair, find, loaded, quoted, stored
from fromscratch.course.judge.diagnosis._failure import Failure, Finding
from fromscratch.course.judge.diagnosis._pairs import flat, lists
from fromscratch.course.judge.feedback import whiles_around, why_endless
from fromscratch.course.judge.running import LEARNER, Stuck

_LINES_WATCHED = 6000
_ROUNDS_COMPARED = 24

Round = dict[str, list[float]]  # The numbers in each variable.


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
        if text := why_endless(loop):
            return [Finding("loop:unchanged", text, loop.lineno)]
        rounds = _watch(failure, loop)
        if len(rounds) > _ROUNDS_COMPARED and rounds[-1] and (fate := _fate(rounds)):
            return [Finding(*fate, loop.lineno)]
    return []


def _fate(rounds: list[Round]) -> tuple[str, str] | None:
    late = rounds[-_ROUNDS_COMPARED:]
    for name, numbers in late[-1].items():
        if _is_lost(numbers) and not all(_is_lost(each.get(name, [])) for each in rounds):
            text = f"`{name}` becomes infinite or NaN, and so never meets the test that ends "
            return "loop:diverges", text + "the loop. Does each round lead away from the goal?"
    moving = [name for name in late[-1] if any(each.get(name) != late[-1][name] for each in late)]
    names = " and ".join(f"`{name}`" for name in moving or late[-1])
    if not moving:
        return "loop:stands-still", f"the rounds stop changing {names} before the loop can end."
    for period in range(2, len(late) // 3):
        if late[period:] == late[:-period]:
            text = f"the loop goes round in a circle: every {period} rounds, it is back at the "
            return "loop:circles", text + f"same {names}, so it never settles."
    return None


def _is_lost(numbers: list[float]) -> bool:
    return any(isinstance(x, float) and not math.isfinite(x) for x in numbers)


def _watch(failure: Failure, loop: ast.While) -> list[Round]:
    """Run again for a while, and note the numbers that the loop's tests read in each round."""
    exits = [each for each in find(loop, ast.If) if find(each, ast.Break) + find(each, ast.Return)]
    tested = loaded(loop.test) + [name for each in exits for name in loaded(each.test)]
    given = {each.arg for each in find(failure.code.tree, ast.arg)} - set(stored(loop))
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
            values = {name: flat(lists(frame.f_locals.get(name))) for name in tested}
            numeric = (n for n, xs in values.items() if all(kind(x) == "a number" for x in xs))
            rounds.append({name: values[name] for name in numeric if name not in given})
        return trace

    failure.program.run(failure.check, failure.shown.question.case, trace, can_be_stopped=True)
    return rounds
