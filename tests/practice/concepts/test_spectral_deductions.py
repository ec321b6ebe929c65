"""Each deduction on eigenvalues, angles and data, solved by SymPy on a case that fits it."""

import pytest
import sympy
from sympy import Matrix, diag, eye

from fromscratch.practice._dice import Dice
from fromscratch.practice.concepts import concepts

DEDUCTIONS = {concept.name: concept for _, concept in concepts("deduce")}
a, b = sympy.symbols("a b")
TURN = Matrix([[1, 2, 2], [2, 1, -2], [2, -2, 1]]) / 3


def similar(*blocks):
    D = diag(*blocks)
    P = Matrix(*D.shape, lambda i, j: min(i, j) + 1)
    return P * D * P.inv()


def with_eigenvectors(u, c, v, d):
    return u.row_join(v) * diag(c, d) * u.row_join(v).inv()


def solved(equations, *unknowns):
    (solution,) = sympy.solve(list(equations), unknowns, dict=True)
    return [solution[each] for each in unknowns]


def trace_and_det(A):
    return [A.trace(), A.det()]


def missing_eigenvalue(trace, *known):
    (c,) = solved([similar(*known, a).trace() - trace], a)
    return [c, similar(*known, c).det()]


def ranks_from_multiplicities(p, j, q, k, c):
    return [(similar(*[p] * j, *[q] * k) - x * eye(j + k)).rank() for x in (p, c)]


def eigenvalue_from_ranks(n, trace, p, j, q, k):
    return missing_eigenvalue(trace, *[p] * (n - j), *[q] * (n - k))


def limit_from_eigenvectors(u, v, c, x):
    return [round(y) for y in with_eigenvectors(u, 1, v, c) ** 100 * x]


def chain(leave, back):
    return Matrix([[1 - leave, back], [leave, 1 - back]])


def gap_of_a_chain(trace, q, k):
    P = chain(a, b)
    return [(chain(*solved([*(P * q - q), P.trace() - trace], a, b)) ** k)[0, 0]]


def length_from_weights(*given):
    x = TURN * diag(*given[3:]) * Matrix(given[:3])
    return [x.dot(x)]


def dimensions_of_complements(m, n, r):
    A = Matrix(m, n, lambda i, j: int(i == j and j in range(r)))
    return [len(Matrix.hstack(*basis).T.nullspace()) for basis in (A.columnspace(), A.nullspace())]


def error_from_waves(p, q, r, k):
    f = p * sympy.sin(a) + q * sympy.cos(k * a) + r * sympy.sin((k + 1) * a)

    def inner(g, h):
        """The mean over a period is exact on enough equally spaced samples."""
        return round(sum(float((g * h).subs(a, j * sympy.pi / 8)) for j in range(16)) / 8)

    rest = f - sum(inner(f, wave) * wave for wave in (sympy.sin(a), sympy.cos(a)))
    return [inner(f, f), inner(rest, rest)]


def line_from_statistics(x, variance, y, covariance):
    d = Matrix([-1, 1]) * sympy.sqrt(variance)
    X = (d + Matrix([x, x])).row_join(Matrix([1, 1]))
    return [sympy.simplify(t) for t in X.solve(d * covariance / variance + Matrix([y, y]))]


def other_eigenvector(trace, u, c, x):
    A = Matrix([[a, b], [b, trace - a]])
    return list(A.subs(zip((a, b), solved(A * u - c * u, a, b))) * x)


def range_of_a_form(*given):
    values = (TURN * diag(*given[:3]) * TURN.T * given[3] ** 2).eigenvals()
    return [min(values), max(values)]


def from_singular_values(*values):
    A = TURN * diag(*values)
    return [abs(A.det()), max(A.inv().singular_values())]


def rank_from_singular_values(m, *squares):
    A = Matrix(m, len(squares), lambda i, j: sympy.sqrt(squares[j]) * int(i == j))
    return [A.norm(2), A.rank()]


def mean_and_variance_in_new_units(mean, variance, c, d):
    values = [c * (mean + k * sympy.sqrt(variance)) + d for k in (-1, 1)]
    return [sympy.expand(sum(values) / 2), sympy.expand((values[0] - sum(values) / 2) ** 2)]


def minimum_from_two_steps(t0, t1, t2):
    return solved([t0 - b * (t0 - a) - t1, t1 - b * (t1 - a) - t2], a, b)[:1]


def rates_from_curvatures(low, high):
    limit = max(sympy.solve((1 - a * high) ** 2 - 1))
    return [limit, max(sympy.solve((1 - a * high) ** 2 - (1 - a * low) ** 2))]


def ridge_from_two_slopes(squares, plain, ridge):
    x = Matrix([-1, 1]) * sympy.sqrt(squares / 2)
    cost = (plain * x - a * x).dot(plain * x - a * x) + b * a**2
    return solved([cost.diff(a).subs(a, ridge)], b)


SOLVERS = {
    "ruler_from_scores": lambda x, j, y, k: solved([x - b - j * a, y - b - k * a], a, b),
    "sum_over_paths": lambda p, q, r, s: [(r * sympy.sin(p * a) + s * q * a).diff(a).subs(a, 0)],
    "from_a_characteristic_polynomial": lambda *values: trace_and_det(similar(*values)),
    "det_of_a_polynomial": lambda *x: [(similar(*x[:3]) ** 2 + x[3] * eye(3)).det()],
    "conjugate_pair": lambda p, q, c: trace_and_det(similar(Matrix([[p, -q], [q, p]]), c)),
    "power_on_eigenvectors": lambda u, p, v, q, c, k: list(
        with_eigenvectors(u, p, v, q) ** k * (u + c * v)
    ),
    "chance_from_a_steady_state": lambda q, p: solved(chain(p, b) * q - q, b),
    "reflection_from_a_rank": lambda n, k: trace_and_det(2 * diag(eye(k), 0 * eye(n - k)) - eye(n)),
    "missing_residuals": lambda x, c, d: solved([x.dot([a, b, c, d]), a + b + c + d], b, a),
} | {
    solver.__name__: solver
    for solver in (
        missing_eigenvalue,
        mean_and_variance_in_new_units,
        minimum_from_two_steps,
        rates_from_curvatures,
        ridge_from_two_slopes,
        ranks_from_multiplicities,
        eigenvalue_from_ranks,
        limit_from_eigenvectors,
        gap_of_a_chain,
        length_from_weights,
        dimensions_of_complements,
        error_from_waves,
        line_from_statistics,
        other_eigenvector,
        range_of_a_form,
        from_singular_values,
        rank_from_singular_values,
    )
}


def in_sympy(x):
    return Matrix([sympy.Rational(y) for y in x]) if hasattr(x, "norm") else sympy.Rational(x)


@pytest.mark.parametrize("name", SOLVERS)
def test_the_key_is_what_sympy_finds(name):
    for seed in range(5):
        problem = DEDUCTIONS[name].pose(Dice("deduce", seed))
        key = [in_sympy(field.value) for row in problem.blanks.rows for field in row]
        assert key == SOLVERS[name](*map(in_sympy, problem.given))
