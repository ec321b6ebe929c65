"""The faults that a teacher's problem can be seen to have. Each is a ValueError."""

import inspect
import re
from typing import Any

from fromscratch.matrix import Matrix
from fromscratch.notation.writer import one_line
from fromscratch.practice._dice import Dice
from fromscratch.practice._key_entries import Entries
from fromscratch.practice._key_parts import shown
from fromscratch.practice.answers import Part
from fromscratch.practice.concepts import Statement
from fromscratch.practice.question import Problem
from fromscratch.practice.topics import LEVELS

_EXAMPLES = 300  # That a statement is tried on.


def require_sound(posed: Problem) -> None:
    """Its key is accepted, its slips are not, and its lines can be typeset."""
    if re.search(r"\d{13}", posed.answer):
        raise ValueError(
            f"the key is {posed.answer}, which looks like a rounded float. Divide with "
            'Fraction(a, b), and give a root as text: key_to({"x": {"number": "sqrt(2)"}}).'
        )
    if not (verdict := posed.check(posed.answer)).correct:
        raise ValueError(f"the key, {posed.answer}, is not accepted. {verdict.feedback}")
    for value, words in posed._key.slips if isinstance(posed._key, Entries) else ():
        if posed.check(one_line(value)).correct:
            raise ValueError(
                f"the slip {words!r} gives the right answer, {posed.answer}. "
                "For such numbers, draw again: return draw(dice)."
            )
    for line in (*posed.question_lines, *posed.step_lines):
        if re.search(r"[\\\a\b\f\r\t\v]", line.text):
            raise ValueError(
                f"{line.text!r} looks like LaTeX. Write a formula as you would type it: "
                "$1/2$, $sqrt(2)$, $lambda$, $[1 2; 3 4]$."
            )
        if any("\n" in piece.content for piece in line.pieces):
            raise ValueError(
                f"{line.text!r} is more than one line. Give a list of lines, "
                'and show a matrix with say("$A =$", A).'
            )
        _ = line.latex  # It refuses what it cannot typeset.
    if posed.follow_up:
        require_sound(posed.follow_up)


def require_consistent(statement: Statement) -> None:
    """Its conditions can judge small examples, and if it is true, none of these refutes it."""
    if statement.level not in LEVELS:
        raise ValueError(f"the level must be 1, 2 or 3, but it is {statement.level!r}")
    if not {part.kind for part in statement.parts} <= {"number", "vector", "matrix"}:
        raise ValueError("the kind of each Part must be number, vector or matrix")
    names = {part.name for part in statement.parts}
    for condition in (*statement.premises, statement.conclusion):
        for each in inspect.signature(condition.test).parameters.values():
            if each.name not in names and each.kind is not each.VAR_KEYWORD:
                raise ValueError(f"a condition takes {each.name}, but no Part has that name")
    is_true = statement.counterexample is None
    if bool(statement.reason) != bool(statement.wrong_reasons):
        raise ValueError("give both a reason and wrong_reasons, or neither")
    dice = Dice(statement.name, 0)
    for _ in range(_EXAMPLES):
        sizes = dice.between(1, 3), dice.between(1, 3)
        values = {part.name: _any(part, sizes, dice) for part in statement.parts}
        example = shown(statement.parts, values).text
        try:
            refutes = statement._fault(**values) is None
        except ValueError:  # A student is told its words, such as that A is not square.
            continue
        except Exception as error:
            error.add_note(f"A student may offer {example}.")
            raise
        if refutes and is_true:
            raise ValueError(
                f"it has no counterexample, so it counts as true. But it fails for {example}."
            )


def _any(part: Part, sizes: tuple[int, int], dice: Dice) -> Any:
    """Sizes that are left open come from `sizes`, so that they often fit each other."""
    m, n = part.rows or dice.pick(sizes), part.columns or dice.pick(sizes)
    A = Matrix([dice.pick((-2, -1, 0, 0, 1, 1, 2)) for _ in range(n)] for _ in range(m)).exact()
    return {"number": A[0, 0], "vector": A[0], "matrix": A}[part.kind]
