"""Problems that a rank decides: spanning, independence, a basis, onto and one-to-one."""

from typing import Any, NamedTuple

from fromscratch.linalg.spaces import rank
from fromscratch.notation.writer import text
from fromscratch.practice._dice import Dice
from fromscratch.practice._key import yes_or_no
from fromscratch.practice._key_parts import Parts
from fromscratch.practice._lu import factors
from fromscratch.practice.answers import Blanks, Field, Part
from fromscratch.practice.question import Problem, steps_of
from fromscratch.worked.typeset import formula, say


class _Property(NamedTuple):
    """It holds when the rank is `needed`, which means a pivot in every `line`."""

    name: str
    clause: str
    line: str
    needed: int

    @property
    def rule(self) -> str:
        return f"{self.clause} exactly when an echelon form has a pivot in every {self.line}."


def basis(dice: Dice) -> Problem:
    """3 x 3, then 3 x 4 or 4 x 3, then 4 x 5 or 5 x 4. The rank is full, or one less."""
    level = dice.some_level()
    m, n = dice.some(2, [(3, 3), (3, 4), (4, 5)][level - 1])
    r = min(m, n) - dice.pick([0, 1] if level == 1 else [0, 0, 1])
    L, U = factors(dice, m, n, r)
    A = L @ U
    given = [formula(f"v{j} = {text(v)}") for j, v in enumerate(A.T, start=1)]
    matrix = "the matrix that has them as its columns"
    if level == 1:
        question = f"Are these vectors a basis of $R^{m}$?"
        asked = [_Property("basis", "The vectors are a basis", "row and every column", m)]
    elif level == 2:
        question = f"Do these vectors span $R^{m}$? Are they linearly independent?"
        asked = [
            _Property("span", "The vectors span the whole space", "row", m),
            _Property("independent", "The vectors are independent", "column", n),
        ]
    else:
        question = f"Is the map $T(x) = A x$ from $R^{n}$ to $R^{m}$ onto? Is it one-to-one?"
        given, matrix = [formula("A =", A)], "A"
        asked = [
            _Property("onto", "T is onto", "row", m),
            _Property("one-to-one", "T is one-to-one", "column", n),
        ]
    right = {each.name: "yes" if each.needed == r else "no" for each in asked}

    def test(rank: float, **said: Any) -> str | None:
        if rank not in range(min(m, n) + 1):
            return (
                f"The rank counts the pivots. In a {m}x{n} matrix, that is a whole number and at "
                f"most {min(m, n)}."
            )
        if rank != r:
            return (
                f"The rank is not {text(rank)}. Reduce all the way to an echelon form, and count "
                "the rows that are not zero."
            )
        wrong = [each for each in asked if said[each.name] != right[each.name]]
        if len(wrong) == len(set(right.values())) == 2:
            return f"Your two answers have changed places. {asked[0].rule} {asked[1].rule}"
        return f"The rank is right. {wrong[0].rule} The matrix is {m}x{n}." if wrong else None

    parts = [
        *(Part(name, "choice", choices=("yes", "no")) for name in right),
        Part("rank", "number"),
    ]
    boxes = (*(yes_or_no(each.name, each.needed == r) for each in asked), Field("rank", r))
    key = Parts(parts, {**right, "rank": r}, test, blanks=Blanks("", (boxes,)))
    lines = [say(question), say(f"As your reason, give the rank of {matrix}."), *given]
    endings = [
        say(f"{each.rule} That needs rank {each.needed}, so the answer is {right[each.name]}.")
        for each in asked
    ]
    start = [say("Put the vectors into the columns of a matrix A.")] if level < 3 else []
    return Problem(lines, (A,), key, lambda: [*start, *steps_of(rank, A)(), *endings])
