"""Problems with a letter in the matrix: for which k does something special happen?"""

from collections.abc import Callable
from typing import Any

from fromscratch.linalg.solution_set import solution_set
from fromscratch.linalg.span import is_independent
from fromscratch.linalg.systems import det
from fromscratch.matrix import Matrix
from fromscratch.notation.polynomial import Polynomial
from fromscratch.notation.writer import text
from fromscratch.practice._dice import Dice, is_friendly
from fromscratch.practice._key_parts import Parts
from fromscratch.practice._lu import factors, nonzero
from fromscratch.practice.answers import Blanks, Field, Part
from fromscratch.practice.question import Problem, steps_of
from fromscratch.worked.typeset import formula, say

_K: Any = Polynomial([0, 1], "k")


def parameter(dice: Dice) -> Problem:
    """Dependent vectors, a matrix with no inverse, or the number of solutions of a system."""
    return [_dependent, _singular, _solutions][dice.some_level() - 1](dice)


def _dependent(dice: Dice) -> Problem:
    L, U = factors(dice, 3, 3, 2)
    A = L @ U
    special, A[2, 2] = A[2, 2], _K

    def why_not(k: float) -> str:
        return f"For k = {text(k)} the vectors are independent: each column gets a pivot."

    advice = "Reduce with k in the matrix, and ask when the last pivot is 0."
    blanks = Blanks("", ((Field("k", special),),))
    lines = [
        say("Find all the values of $k$ for which these vectors are linearly dependent."),
        *(formula(f"v{j} = {text(v)}") for j, v in enumerate(A.T, start=1)),
    ]
    key = _values_of_k([special], why_not, advice, blanks)
    return Problem(lines, (A,), key, steps_of(is_independent, A))


def _singular(dice: Dice) -> Problem:
    """Clearing column 1 leaves [k-p u; v k-q], whose determinant is 0 at p + u and at q - u."""
    while True:
        a, b, c, d, u = (nonzero(dice, 3) for _ in range(5))
        p, q, sign = c * a, d * b, dice.pick([-1, 1])
        e, f = c * b + sign * u, d * a + sign * (p + u - q)
        if e and f and p + u != q - u and is_friendly([e, f, p + u, q - u], largest=9):
            break
    A = Matrix([[1, a, b], [c, _K, e], [d, f, _K]]).exact()
    special = sorted([p + u, q - u])

    def why_not(k: float) -> str:
        return f"For k = {text(k)}, det(A) is {text(det(_at(A, k)))}, so A is invertible."

    advice = "Write det(A) as a polynomial in k, and find all its roots."
    boxes = Field("smallest k", special[0]), Field("largest k", special[1])
    blanks = Blanks("If there is just one value, give it twice.", (boxes,))
    lines = [say("Find all the values of $k$ for which A is not invertible."), formula("A =", A)]
    return Problem(lines, (A,), _values_of_k(special, why_not, advice, blanks), steps_of(det, A))


def _values_of_k(
    special: list[Any], why_not: Callable[[float], str], advice: str, blanks: Blanks
) -> Parts:
    def test(k: list[float]) -> str | None:
        if set(k) == set(special):
            return None
        if {-x for x in k} == set(special):
            return "Check the sign. For example, k + 10 is 0 when k = -10, and not when k = 10."
        if wrong := [x for x in k if x not in special]:
            return f"{why_not(wrong[0])} {advice}"
        return f"That value works, but there is another. {advice}"

    reply = f"There is such a k. {advice}"
    parts = [Part("k", "list")]
    return Parts(parts, {"k": special}, test, none="no such k", if_none=reply, blanks=blanks)


def _solutions(dice: Dice) -> Problem:
    """The last row of the echelon form says (k^2 - r^2) x3 = k - r."""
    L, U = factors(dice, 3, 4, 2)
    M, r = L @ U, nonzero(dice, 4)
    M[2, 2] += _K**2 - r**2
    M[2, 3] += _K - r
    A, b = M[:, :3], M.column(3)

    def test(none: list[float], many: list[float]) -> str | None:
        if (set(none), set(many)) == ({r}, {-r}):
            return (
                "The two cases have changed places. A row that says 0 = 0 does no harm. A row "
                "that says 0 = c, where c is not 0, leaves no solution."
            )
        cases = {-r: "no solution", r: "infinitely many solutions"}
        for k, claim in [(k, cases[-r]) for k in none] + [(k, cases[r]) for k in many]:
            truth = "exactly one solution" if k not in cases else cases[int(k)]
            if truth != claim:
                return (
                    f"For k = {text(k)} the system has {truth}. Reduce with k in the matrix. "
                    "Find each k that makes the last pivot 0, and put it into the last row."
                )
        return None

    boxes = Field("k with no solution", -r), Field("k with infinitely many solutions", r)
    parts = [Part("none", "list"), Part("many", "list")]
    key = Parts(parts, {"none": [-r], "many": [r]}, test, blanks=Blanks("", (boxes,)))
    lines = [
        say("This is the augmented matrix of a system:", M, 3),
        say("For most values of $k$, it has exactly one solution. Find all the other values."),
        say("Which give no solution (none), and which give infinitely many (many)?"),
    ]
    return Problem(lines, (A, b), key, steps_of(solution_set, A, b))


def _at(A: Matrix, k: float) -> Matrix:
    return Matrix([k if x == _K else x for x in row] for row in A)
