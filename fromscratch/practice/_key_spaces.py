"""Keys for answers that can be right in many ways: a basis, or the solutions of a system."""

import re
from collections.abc import Callable, Iterable

from fromscratch.formatting import counted, short
from fromscratch.linalg.elimination import echelon, pivot_columns
from fromscratch.linalg.solution_set import solution_set
from fromscratch.linalg.spaces import rank
from fromscratch.linalg.span import in_span
from fromscratch.matrix import Matrix
from fromscratch.notation.writer import one_line
from fromscratch.practice import _meanings, _phrases
from fromscratch.practice._key import Key, fields
from fromscratch.practice.answers import Blanks, Field, Form
from fromscratch.vector import Vector
from fromscratch.worked.typeset import formula, listed, say


class Basis(Key):
    """Any basis of the span of `right`'s columns, which is called `space`.

    `slips` pairs the spaces that known slips lead to with what to say, and `why_outside` says how
    to see that a vector is not in the space.
    """

    def __init__(
        self,
        space: str,
        right: Matrix,
        blanks: Blanks,
        why_outside: Callable[[Vector], str],
        slips: Iterable[tuple[Matrix, str]] = (),
    ) -> None:
        self._space, self._right, self._why_outside = space, right, why_outside
        self._slips = list(slips)
        self.text, self.values, self.blanks = one_line(right.T), tuple(map(tuple, right.T)), blanks
        self.line = say("One basis is " + ", ".join(f"${listed(v)}$" for v in right.T) + ".")
        self.form = Form(
            "basis", None, len(right), "Type the vectors with ; between them: 1 0; 2 1."
        )

    def fault(self, text: str) -> str | None:
        n, dimension = self._right.shape
        if _phrases.says_none(text):
            return f"The {self._space} holds more than the zero vector."
        vectors = _meanings.basis(text, n)
        if not _same_span(vectors.T, self._right):
            for slip, words in self._slips:
                if _same_span(vectors.T, slip):
                    return words
        if vectors.shape[1] != n:
            return (
                f"Vectors in the {self._space} have {n} entries, but yours have {vectors.shape[1]}."
            )
        for v in vectors:
            if not in_span(v, self._right):
                advice = " If you rounded, use fractions." if re.search(r"\.\d\d", text) else ""
                return f"{listed(v)} is not in the {self._space}: {self._why_outside(v)}.{advice}"
        if not all(map(any, vectors)):
            return "A basis never holds the zero vector: with it, the vectors are dependent."
        if rank(vectors) < len(vectors):
            return (
                f"Your vectors are in the {self._space}, but they are dependent: one is a "
                "combination of the others, and a basis has none to spare."
            )
        if len(vectors) < dimension:
            return (
                f"What you have is in the {self._space}, but does not span it: a basis needs more "
                f"than {counted(len(vectors), 'vector')}."
            )
        return None


def _same_span(A: Matrix, B: Matrix) -> bool:
    return (
        len(A) == len(B) and 0 not in B.shape and rank(A) == rank(B) == rank(Matrix([*A.T, *B.T]))
    )


def from_elimination(basis: Matrix) -> Blanks:
    """Fields for the one basis of a null space that elimination gives."""
    return Blanks(
        "Give the basis that elimination gives: vector k has a 1 for the k-th free unknown, "
        "counting from the left, and a 0 for every other free unknown.",
        tuple(fields(f"vector {k}, entry {{}}", v) for k, v in enumerate(basis.T, start=1)),
    )


class Solutions(Key):
    """Any description of all the x with A @ x == b."""

    def __init__(self, A: Matrix, b: Vector) -> None:
        self._A, self._b = A, b
        solutions = self._point, self._directions = solution_set(A, b)
        point, directions, n = self._point, self._directions.T, A.shape[1]
        self.text = str(solutions)
        self.line = formula(self.text) if point else say("There is no solution.")
        self.values = tuple(map(tuple, (point, *directions))) if point else ()
        hint = (
            "Type one solution plus its directions, as in (1, 0) + t (-2, 1). Or type: no solution"
        )
        self.form = Form("solution_set", None, n, hint, "no solution")
        counts = "none", "exactly one", "infinitely many"
        count = counts[min(2, len(self.values))]
        at_ones = sum(directions, start=point) if point else Vector.zeros(n).exact()
        self.blanks = Blanks(
            "The free unknowns are those whose columns get no pivot. Give the solution in which "
            "they are all 0, and the one in which they are all 1. If there is just one solution, "
            "give it twice. If there is none, put 0 in every box.",
            (
                (Field("Number of solutions", count, counts),),
                fields("free unknowns 0: x{}", point or at_ones),
                fields("free unknowns 1: x{}", at_ones),
            ),
        )

    def fault(self, text: str) -> str | None:
        A, b, n = self._A, self._b, self._A.shape[1]
        if _phrases.says_none(text):
            return "It can be solved: no row ever says 0 = c." if self._point else None
        if _phrases.says_many(text):
            raise ValueError("it does not say which vectors are solutions")
        point, *directions = _meanings.solutions(text, n)
        if len(point) != n:
            return f"There are {n} unknowns, but your vectors have {counted(len(point), 'number')}."
        if failure := first_failure(A, point, b):
            sign = " With every sign changed, it would be one." * (A @ -point == b)
            if directions and not any(point):
                return f"The directions need a solution to start from: at 0, {failure}."
            return f"{listed(point)} is not a solution: {failure}.{sign}"
        for v in directions:
            if any(A @ v):
                return (
                    f"{listed(point)} is a solution, but {listed(v)} is no direction to move in. "
                    f"A times a direction must be 0, and here it is {listed(A @ v)}."
                    + self._sign_advice(v)
                )
        if (rank(Matrix(directions)) if directions else 0) < self._directions.shape[1]:
            return "Those solve it, but there are more: use a parameter for each free unknown."
        return None

    def _sign_advice(self, v: Vector) -> str:
        if any(v == with_pivot_signs_kept(self._A, each) for each in self._directions.T):
            return " Check the signs: a term changes its sign as it moves to the right-hand side."
        return ""


def first_failure(A: Matrix, x: Vector, b: Vector) -> str | None:
    """The first equation of A x = b that x does not satisfy."""
    for i, (got, wanted) in enumerate(zip(A @ x, b), start=1):
        if got != wanted:
            return f"equation {i} comes to {short(got)}, not {short(wanted)}"
    return None


def with_pivot_signs_kept(A: Matrix, direction: Vector) -> Vector:
    """A direction of A's null space as it comes out if terms cross the = without changing sign."""
    pivots = pivot_columns(echelon(A), A.shape[1])
    return Vector.of(-x if j in pivots else x for j, x in enumerate(direction))
