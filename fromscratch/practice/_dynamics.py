"""Problems on A^n v: a formula for it, and what happens in the long run."""

from collections.abc import Callable, Sequence
from fractions import Fraction

from fromscratch.linalg.eigenvalues import eigenvalues
from fromscratch.linalg.span import coordinates
from fromscratch.matrix import Matrix
from fromscratch.notation.writer import combination, factor, text
from fromscratch.practice._axes import eigenvectors, three_by_three, two_by_two, whole
from fromscratch.practice._dice import Dice
from fromscratch.practice._factors import Factors
from fromscratch.practice._key import fields
from fromscratch.practice.answers import Blanks, Field, Part
from fromscratch.practice.question import Problem, steps_of
from fromscratch.scalars import Number
from fromscratch.vector import Vector
from fromscratch.worked.explaining.eigenvalues import Eigenvalue
from fromscratch.worked.explaining.eigenvectors import finding_eigenvectors
from fromscratch.worked.typeset import Line, formula, joined, listed, say

# A sum of k terms such as c t^n or c n t^n is 0 for k values of n in a row only if it always is.
# So a wrong formula would need dozens of terms to agree with the right one at all of these.
_TRIED = range(1, 41)

Formula = Callable[[int], Number]


def long_run(dice: Dice) -> Problem:
    """2x2, with the eigenvectors given at level 1. Level 3 is 3x3 and has a limit."""
    level = dice.some_level()
    if level == 3:
        A = three_by_three(dice, dice.some(3, (-1, 1, 2))) / 2
        values = [Fraction(-1, 2), Fraction(1, 2), Fraction(1)]
    else:
        s = dice.pick((-2, -1, 1, 2, 3))
        t = dice.pick([t for t in (-3, -2, 2, 3, 4, 5) if abs(t) > abs(s)])
        A, values = two_by_two(dice, s, t), sorted(map(Fraction, (s, t)))
    basis = list(map(whole, eigenvectors(A, values)))
    terms = [dice.pick((-2, -1, 1, 2, 3)) * u for u in basis]
    v = sum(terms[1:], start=terms[0])

    lines = [formula("A =", A)]
    if level == 1:
        lines.append(say(f"A has the eigenvectors {joined(f'${listed(u)}$' for u in basis)}."))
    if level == 3:
        lines.append(say(f"The eigenvalues of A are {joined(f'${t}$' for t in values)}."))
    end = "Divide the first entry of $x_n$ by the second. Which number (ratio) does that approach"
    end = "Which vector (limit) does $x_n$ approach" if level == 3 else end
    lines += [
        say(f"A system starts at $v = {listed(v)}$. After n steps, its state is $x_n = A^n v$."),
        say("Find a formula for $x_n$ with no matrix in it."),
        say(f"{end} as n grows?"),
    ]
    system = _System(A, v, values, basis, terms)
    return Problem(lines, (A, v), system.key(), lambda: system.work(level))


class _System:
    """The start v is the sum of the `terms`. Each is a multiple of a vector in the `basis`."""

    def __init__(
        self, A: Matrix, v: Vector, values: list[Fraction], basis: list[Vector], terms: list[Vector]
    ) -> None:
        self.A, self.v, self.values, self.basis, self.terms = A, v, values, basis, terms
        self.largest = max(values, key=abs)
        self.lasting = terms[values.index(self.largest)]
        self.formula = " + ".join(
            f"{factor(t)}^n " * (t != 1) + listed(w) for t, w in zip(values, terms)
        )

    def key(self) -> Factors:
        """With three entries it asks for the limit, and with two for their ratio."""
        n, w = len(self.v), self.lasting
        end = Part("limit", "vector", columns=n) if n == 3 else Part("ratio", "number")
        rows = [(Field(f"t{k}", t), *fields(f"w{k}, entry {{}}", term)) for k, t, term in self._all]
        if n == 2:
            rows.append((Field("ratio", w[0] / w[1]),))
        shape = " + ".join(f"t{k}^n w{k}" for k, _, _ in self._all)
        return Factors(
            [Part("x_n", "formula", columns=n), end],
            {"x_n": self.formula, end.name: w if n == 3 else w[0] / w[1]},
            lambda x_n, **last: self._formula_fault(x_n) or self._end_fault(*last.values()),
            blanks=Blanks(f"Write x_n as {shape}, with the t from least to greatest.", tuple(rows)),
        )

    @property
    def _all(self) -> list[tuple[int, Number, Vector]]:
        return [(k, *pair) for k, pair in enumerate(zip(self.values, self.terms), start=1)]

    def _formula_fault(self, given: Formula) -> str | None:
        values, terms, basis = self.values, self.terms, self.basis
        if not isinstance(given(1), Vector) or len(given(1)) != len(self.v):
            return f"x_n has to be a vector with {len(self.v)} entries."
        right = _sum_of_powers(values, terms)
        n = next((n for n in _TRIED if given(n) != right(n)), None)
        if n is None:
            return None
        slips: list[tuple[Formula, str]] = [
            (lambda n: right(n - 1), "That is A^(n-1) v. Your formula is one step behind."),
            (lambda n: right(n + 1), "That is A^(n+1) v. Your formula is one step ahead."),
            (
                lambda n: sum(abs(t) ** (n - 1) * t * w for t, w in zip(values, terms)),
                "A negative eigenvalue needs brackets: (-2)^n changes its sign, but -2^n does not.",
            ),
            (
                _sum_of_powers(values[::-1], terms),
                "Two eigenvalues have changed places: each belongs with its own eigenvector.",
            ),
            (
                _sum_of_powers(values, basis),
                "The weights are missing: first write v as a combination of the eigenvectors.",
            ),
            (
                _sum_of_powers(values, [x * u for x, u in zip(self.v, basis)]),
                "That takes v's entries as the weights. Solve for the weights that give v.",
            ),
        ]
        for slip, words in slips:
            if all(given(k) == slip(k) for k in _TRIED):
                return words
        return f"For n = {n}, your formula gives {text(given(n))}, but A^n v is {text(right(n))}."

    def _end_fault(self, given: Number) -> str | None:
        w = self.lasting
        if given == (w if isinstance(given, Vector) else w[0] / w[1]):
            return None
        if isinstance(given, Vector):
            if any(given) and self.A @ given == given:
                return "Your formula is right. The limit is a different multiple of that vector."
            return "Your formula is right, but not the limit. See which of its terms tend to 0."
        slips = [
            (w[1] / w[0], "That is the second entry divided by the first."),
            (self.largest, "That is the factor by which x_n grows, not the ratio of its entries."),
            *(
                (u[0] / u[1], "That ratio belongs to the term that matters less.")
                for u in self.terms
            ),
        ]
        words = next((words for value, words in slips if value == given), "")
        return "Your formula is right, but not the ratio. " + (
            words or "For large n, only the eigenvalue that is farthest from 0 matters."
        )

    def work(self, level: int) -> list[Line]:
        """The eigenvectors, v as a combination of them, and then each one's powers."""
        A, w = self.A, self.lasting
        lines = steps_of(eigenvalues, A)() if level == 2 else []
        for k, (t, u) in enumerate(zip(self.values, self.basis), start=1):
            if level == 1:
                product = f"$A v{k} = {listed(A @ u)}$, so its eigenvalue is ${t}$"
                lines.append(say(f"For $v{k} = {listed(u)}$, we have {product}."))
            else:
                lines += finding_eigenvectors(A, Eigenvalue(t, 1, t), "A", "v", k)[0]
        B = Matrix.from_columns(self.basis)
        weights = [(c, f"v{k}") for k, c in enumerate(coordinates(self.v, B), start=1)]
        lines += [
            say("Write v as a combination of these eigenvectors."),
            *steps_of(coordinates, self.v, B)(),
            formula(f"v = {combination('', weights)} = {' + '.join(map(listed, self.terms))}"),
            say("Each step multiplies each of these terms by its own eigenvalue:"),
            formula(f"x_n = {self.formula}"),
        ]
        if level == 3:
            return [
                *lines,
                say(f"The powers of $-1/2$ and $1/2$ tend to 0, and leave ${text(w)}$."),
            ]
        return [
            *lines,
            say(f"The eigenvalue ${self.largest}$ is farthest from 0, so its term grows most."),
            say(f"That term lies along ${text(w)}$, so the ratio tends to ${w[0] / w[1]}$."),
        ]


def _sum_of_powers(values: Sequence[Fraction], terms: Sequence[Vector]) -> Formula:
    return lambda n: sum(t**n * w for t, w in zip(values, terms))
