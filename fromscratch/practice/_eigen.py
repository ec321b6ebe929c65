"""Problems on eigenvalues, eigenvectors and steady states."""

from fractions import Fraction
from itertools import pairwise

from fromscratch.formatting import short
from fromscratch.linalg.eigenvalues import eigenvalues
from fromscratch.linalg.eigenvectors import eigenspace
from fromscratch.linalg.markov import steady_state
from fromscratch.linalg.spaces import null_space, rank
from fromscratch.linalg.systems import det, inverse
from fromscratch.matrix import Matrix
from fromscratch.notation.writer import one_line
from fromscratch.practice import _meanings
from fromscratch.practice._dice import Dice, is_friendly
from fromscratch.practice._key import Key, fields
from fromscratch.practice._key_entries import Entries
from fromscratch.practice._key_spaces import Basis, from_elimination, with_pivot_signs_kept
from fromscratch.practice.answers import Blanks, Form
from fromscratch.practice.question import Problem, steps_of
from fromscratch.vector import Vector
from fromscratch.worked.typeset import formula, listed, say

_PATTERNS = {  # For each level: which eigenvalues are equal, and whether an eigenvector is lacking.
    1: [("ab", False)],
    2: [("abc", False)],
    3: [("abc", False), ("aab", True)],
    None: [("ab", False)] * 3
    + [("abc", False), ("aab", False)] * 2
    + [("aa", True), ("aab", True)],
}


def eigenvalues_of(dice: Dice) -> Problem:
    """Whole numbers: all different, or with one repeated."""
    A, values = _with_whole_eigenvalues(dice)
    lines = [say("Find the eigenvalues of A, each as often as it occurs."), formula("A =", A)]
    return Problem(lines, (A,), _Eigenvalues(A, sorted(values)), steps_of(eigenvalues, A))


def eigenspace_of(dice: Dice) -> Problem:
    """A line or a plane. A repeated eigenvalue may have either."""
    while True:
        A, (value, *_) = _with_whole_eigenvalues(dice)
        shifted = A - value * Matrix.identity(len(A))
        N = null_space(shifted)
        if all(is_friendly(row, largest=4, parts=2) for row in N):
            break
    slips = [
        (
            N.map_columns(lambda v: with_pivot_signs_kept(shifted, v)),
            "Check the signs: a term changes its sign as it moves to the right-hand side.",
        ),
        (
            null_space(A + value * Matrix.identity(len(A))),
            f"That is the eigenspace for {-value}. Check the sign: reduce A - lambda I.",
        ),
        (null_space(shifted.T), "That is the eigenspace of A transposed."),
    ]
    blanks = from_elimination(N)
    key = Basis(
        "eigenspace",
        N,
        blanks._replace(instruction=f"Reduce A - lambda I. {blanks.instruction}"),
        lambda v: f"A times it is {listed(A @ v)}, but {value} times it is {listed(value * v)}",
        slips,
    )
    lines = [formula("A =", A), say(f"Find a basis of A's eigenspace for $lambda = {value}$.")]
    return Problem(lines, (A, value), key, steps_of(eigenspace, A, value))


def _with_whole_eigenvalues(dice: Dice) -> tuple[Matrix, list[float]]:
    """P T P^-1 for a triangular T, and T's diagonal. A repeated value comes first."""
    pattern, lacks_a_vector = dice.pick(_PATTERNS[dice.level])
    n = len(pattern)
    while True:
        drawn = dict(
            zip(
                "abc",
                Vector.of(dice.some(3, [x for x in range(-3, 6) if x or not dice.level])).exact(),
            )
        )
        values = [drawn[letter] for letter in pattern]
        T = Matrix.identity(n) * Vector.of(values)
        T[0, 1] += lacks_a_vector
        P = dice.matrix(n, n, -1, 2)
        if dice.level == 2:  # A gets these zeros too, so one factor of its polynomial is plain.
            P[0, 1] = P[0, 2] = 0
        if abs(det(P)) in (1, 2):
            A = P @ T @ inverse(P)
            entries = [x for row in A for x in row]
            zeros = [2 * (dice.level == 2)] if dice.level else range(n * n // 2)
            if is_friendly(entries, largest=7) and entries.count(0) in zeros:
                return A, values


class _Eigenvalues(Key):
    """The values in any order."""

    def __init__(self, A: Matrix, values: list[float]) -> None:
        self._A, self._right = A, values
        self.text, self.values = one_line([values]), (tuple(values),)
        self.line = formula(f"lambda = {', '.join(map(short, values))}")
        self.form = Form("list", 1, len(A), "Type them in any order, with repeats, as in 2 2 -1.")
        self.blanks = Blanks(
            "List them from least to greatest.", (fields("eigenvalue {}", values),)
        )

    def fault(self, text: str) -> str | None:
        A, right = self._A, self._right
        values = sorted(_meanings.numbers(text), key=lambda x: (x.real, x.imag))
        if values == right:
            return None
        if values == sorted(-x for x in right):
            return "Every sign is wrong: the factor lambda - 2 gives the eigenvalue 2, not -2."
        if values == sorted(A[i, i] for i in range(len(A))):
            return "Those are the diagonal entries: for this A, they are not the eigenvalues."
        for x in values:
            if x not in right:
                sign = " Check its sign." * (-x in right and -x not in values)
                at_x = det(x * Matrix.identity(len(A)) - A)
                return (
                    f"{short(x)} is no eigenvalue: det(lambda I - A) is {short(at_x)} there.{sign}"
                )
        if set(values) == set(right):
            return (
                "Those are the eigenvalues, but not as often as they occur. With repeats there are "
                f"{len(A)}, and they add up to the sum of A's diagonal."
            )
        return "What you give are eigenvalues, but A has another."


def markov_chain(dice: Dice) -> Problem:
    """Two or three states, with chances in quarters, fifths, tenths or twentieths.

    At level 2, three of the chances are 0. At the other levels, none is.
    """
    n, parts = dice.by_level(
        ((2, 10), (3, 5), (3, 10)), [(2, 10), (2, 10), (2, 20), (3, 4), (3, 5)]
    )
    while True:
        cuts = [[0, *sorted(dice.between(0, parts) for _ in range(n - 1)), parts] for _ in range(n)]
        P = Matrix.from_columns([Fraction(b - a, parts) for a, b in pairwise(c)] for c in cuts)
        if dice.level and sum(row.count(0) for row in P) != 3 * (dice.level == 2):
            continue
        if rank(P - Matrix.identity(n)) == n - 1 and rank(P) > 1:
            x = steady_state(P)
            if all(x) and any(is_friendly(x, parts=denominator) for denominator in range(7, 13)):
                break

    def test(answer: Matrix) -> str:
        if P @ answer[0] == answer[0]:
            return f"That is steady, but its entries add up to {short(sum(answer[0]))}, not 1."
        return f"P changes that to {listed(P @ answer[0])}, so it is not steady."

    words = "Column j of P holds the chances of moving on from state j. Find the steady state x."
    return Problem(
        [say(words), formula("P =", P)], (P,), Entries("x", x, (), test), steps_of(steady_state, P)
    )
