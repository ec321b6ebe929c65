"""Is this set a subspace? The answer is a basis, or vectors of one's own that show what fails."""

import re
from collections.abc import Callable, Sequence
from itertools import combinations, permutations
from typing import NamedTuple

from fromscratch.linalg.spaces import null_space, rank
from fromscratch.matrix import Matrix
from fromscratch.notation.writer import combination, one_line, text
from fromscratch.practice import _phrases
from fromscratch.practice._dice import Dice
from fromscratch.practice._key_parts import Parts
from fromscratch.practice._key_spaces import Basis
from fromscratch.practice._lu import nonzero
from fromscratch.practice.answers import Blanks, Part
from fromscratch.practice.question import Problem, steps_of
from fromscratch.vector import Vector
from fromscratch.worked.typeset import Line, say


class _Set(NamedTuple):
    """A condition on two linear expressions f and g, and a number c that is not 0.

    A subspace is where the first so many `equations` of f = 0 and g = 0 hold. For another set,
    `witnesses` are the values of f and g at vectors that show what fails.
    """

    words: str
    holds: Callable[[float, float, int], bool]
    equations: int = 0
    witnesses: Sequence[tuple[int, int]] = ()
    remark: str = ""


_PLANE = _Set("${f} = 0$", lambda f, g, c: f == 0, 1)
_BOTH = _Set("${f} = 0$ and ${g} = 0$", lambda f, g, c: f == g == 0, 2)
_SUBSPACES = (
    [_PLANE, _PLANE._replace(words="$x1 = {rest}$")],
    [_BOTH, _BOTH._replace(words="$x1 = {rest}$ and ${g} = 0$")],
    [
        _BOTH._replace(
            words="$({f})^2 + ({g})^2 = 0$",
            remark="A square is never negative. So the sum is 0 only if both terms are 0.",
        ),
        _BOTH._replace(
            words="$|{f}| + |{g}| = 0$",
            remark="An absolute value is never negative. So the sum is 0 only if both terms are 0.",
        ),
    ],
)
_OTHER_SETS = (
    [
        _Set("${f} = {c}$", lambda f, g, c: f == c, witnesses=[(0, 0)]),
        _Set("${f} >= 0$", lambda f, g, c: f >= 0, witnesses=[(1, 0), (-1, 0)]),
        _Set("${f} <= 0$", lambda f, g, c: f <= 0, witnesses=[(-1, 0), (1, 0)]),
    ],
    [
        _Set("${f} = 0$ or ${g} = 0$", lambda f, g, c: f * g == 0, witnesses=[(1, 0), (0, 1)]),
        _Set("${f} = ({g})^2$", lambda f, g, c: f == g * g, witnesses=[(1, 1), (2, 2)]),
        _Set("${f} = 0$ and ${g} >= 0$", lambda f, g, c: f == 0 <= g, witnesses=[(0, 1), (0, -1)]),
    ],
    [
        _Set("$({f})^2 - ({g})^2 = 0$", lambda f, g, c: f * f == g * g, 0, [(1, 1), (1, -1)]),
        _Set("$|{f}| - |{g}| = 0$", lambda f, g, c: f * f == g * g, 0, [(1, 1), (1, -1)]),
        _Set("$({f}) ({g}) >= 0$", lambda f, g, c: f * g >= 0, 0, [(1, 0), (0, -1)]),
    ],
)
_CONCLUSION = "A subspace holds 0, and all sums and multiples of its vectors. So W is not one."


class _VerdictAndVectors(Parts):
    """The names may be left out, as in: no, (1, 0, 0), (0, 1, 0)."""

    def fault(self, text: str) -> str | None:
        verdict = r"(?i)^(?:subspace ?= ?)?(yes|no)\b(?:,? it is(?: not)?)?"
        start = verdict + r"[ ,.:;\n]*(?:(?:vectors|basis) ?[=:]?)?"
        if not (found := re.match(start, text := _phrases.words(text))):
            return super().fault(text)
        if not (vectors := text[found.end() :].strip()):
            raise ValueError("give the vectors that show it too")
        if re.fullmatch(r"(?i)(the )?(0|zero)( vector)?", vectors):
            vectors = "0 " * (self.form.parts[1].columns or 0)
        vectors = re.sub(r"\b[a-z]\d? ?=", "", vectors) if "(" in vectors else vectors
        return super().fault(f"subspace = {found[1]}, vectors = {vectors}")


def subspace(dice: Dice) -> Problem:
    """One condition, then two, and then conditions that do not look linear. Half are subspaces."""
    level = dice.some_level()
    n, largest = [(3, 12), (3, 5), (4, 3)][level - 1]
    kind = dice.pick(dice.pick([_SUBSPACES, _OTHER_SETS])[level - 1])
    f = Vector(1, *(nonzero(dice, largest) for _ in range(n - 1))).exact()
    g = Vector(0, 1, *(nonzero(dice, largest) for _ in range(n - 2))).exact()
    c, names = nonzero(dice, 9), [f"x{j + 1}" for j in range(n)]
    condition = kind.words.format(
        f=combination("", zip(f, names)),
        g=combination("", zip(g, names)),
        rest=combination("", zip(-f[1:], names[1:])),
        c=c,
    )

    def contains(v: Vector) -> bool:
        return kind.holds(f @ v, g @ v, c)

    if kind.equations:
        A = Matrix([f, g][: kind.equations])
        right = null_space(A).T
    else:
        right = Matrix([p - f[1] * q, q, *[0] * (n - 2)] for p, q in kind.witnesses)

    def test(subspace: str, vectors: Matrix) -> str | None:
        if subspace == "no":
            return None if _failure(vectors, contains) else _why_no_failure(vectors, contains)
        if not kind.equations:
            return "W is not a subspace. Try the zero vector, some sums, and negative multiples."
        outside = f"it does not satisfy {condition.replace('$', '')}"
        return Basis("subspace", right.T, Blanks("", ()), lambda _: outside).fault(
            one_line(vectors)
        )

    def work() -> list[Line]:
        if failure := _failure(right, contains):
            return [say(f"Put each vector into {condition}."), say(failure), say(_CONCLUSION)]
        return [
            *([say(kind.remark)] if kind.remark else []),
            say("W is the null space of this matrix A, and every null space is a subspace:", A),
            *steps_of(null_space, A)(),
        ]

    parts = [Part("subspace", "choice", choices=("yes", "no")), Part("vectors", "vectors", None, n)]
    answer = {"subspace": "yes" if kind.equations else "no", "vectors": right}
    lines = [
        say(f"W is the set of all $({', '.join(names)})$ in $R^{n}$ with {condition}."),
        say("Is W a subspace? If it is, give a basis."),
        say("If it is not, give vectors that show what fails. There are three ways:"),
        say("(a) the zero vector, if it is not in W;"),
        say("(b) two vectors in W whose sum is not in W;"),
        say("(c) a vector in W, and a multiple of it that is not in W."),
    ]
    return Problem(lines, (), _VerdictAndVectors(parts, answer, test), work)


def _failure(vectors: Matrix, contains: Callable[[Vector], bool]) -> str | None:
    """How these vectors show that the set is no subspace, if they do."""
    if any(not any(v) and not contains(v) for v in vectors):
        return "The zero vector is not in W."
    for u, v in permutations(vectors, 2):
        if contains(u) and not contains(v) and any(u) and rank(Matrix([u, v])) == 1:
            return f"${text(u)}$ is in W, but its multiple ${text(v)}$ is not."
    for u, v in combinations(filter(contains, vectors), 2):
        if not contains(u + v):
            return f"${text(u)}$ and ${text(v)}$ are in W, but their sum ${text(u + v)}$ is not."
    return None


def _why_no_failure(vectors: Matrix, contains: Callable[[Vector], bool]) -> str:
    u, v = vectors[0], vectors[-1]
    if outside := [each for each in vectors if not contains(each)]:
        seen = f"{text(outside[0])} is not in W, and it is no multiple of a vector of yours in W"
    elif len(vectors) == 1:
        seen = f"{text(u)} is in W"
    else:
        seen = f"{text(u)} and {text(v)} are in W, and so is their sum {text(u + v)}"
    return f"{seen}. That shows no failure. A sum or a multiple has to start in W and end outside."
