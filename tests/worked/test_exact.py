"""Roots, i and a letter in the worked steps. What is printed is checked with SymPy."""

import operator
import re
from itertools import combinations
from random import Random

import mpmath
import pytest
import sympy

import fromscratch as fs
from fromscratch import Matrix, Vector, explain
from fromscratch.notation.polynomial import Polynomial
from fromscratch.notation.surd import I, sqrt
from fromscratch.worked.explainers import TOPICS, Entries, Form
from tests.support import refused
from tests.worked.blackboard import (
    assert_arithmetic_is_true,
    grid_after,
    is_zero,
    k,
    symbolic,
    typed,
    value,
)

ROUNDS = 3
WHOLE = ["0", "0", "1", "1", "-1", "2", "-2", "3"]
ROOTS = [*WHOLE, "1/2", "sqrt(2)", "1+sqrt(2)", "-sqrt(3)"]
COMPLEX = [*WHOLE, "i", "1-i"]
LETTER = [*WHOLE, "k", "k", "k-1", "2k", "k^2"]


def drawn(entries, shapes):
    dice = Random(str(entries))
    for m, n in shapes * ROUNDS:
        yield typed("; ".join(", ".join(dice.choices(entries, k=n)) for _ in range(m)))


def cases(*texts):
    return pytest.mark.parametrize("text", texts)


def assert_orthonormal(Q, worked):
    assert is_zero(Q.T * Q - sympy.eye(Q.cols), worked)


def assert_exact(worked):
    assert not re.search(r"\d\.\d|~", str(worked))


def check_diagonalize(A):
    worked, S = explain(fs.diagonalize, A), symbolic(A)
    assert_arithmetic_is_true(worked)
    if "A = P D P^-1" in str(worked):
        P, D = grid_after("P has", worked), grid_after("D has", worked)
        assert is_zero(S * P - P * D, worked)
        assert abs(P.det()) > 1e-6
    elif "not diagonalizable" in str(worked):
        assert not symbolic(A.exact()).is_diagonalizable()
    else:
        assert not all(t.is_real for t in S.charpoly().nroots())
    return worked


def check_eigh(A):
    worked = explain(fs.eigh, A)
    Q, D = grid_after("Q has", worked), grid_after("D has", worked)
    assert_arithmetic_is_true(worked)
    assert_orthonormal(Q, worked)
    assert is_zero(Q * D * Q.T - symbolic(A), worked)
    assert list(map(float, D.diagonal())) == pytest.approx(list(fs.eigh(A).values), abs=1e-3)
    assert worked.result == fs.eigh(A)
    return worked


def check_svd(A):
    worked = explain(fs.svd, A)
    U, Sigma, Vt = (grid_after(words, worked) for words in ("U has", "Sigma has", "V^T has"))
    assert_arithmetic_is_true(worked)
    assert_orthonormal(U, worked)
    assert_orthonormal(Vt, worked)
    assert is_zero(U * Sigma * Vt - symbolic(A), worked)
    assert list(map(float, Sigma.diagonal())) == pytest.approx(list(fs.svd(A).s), abs=1e-3)
    assert worked.result == fs.svd(A)
    return worked


def check_qr(A):
    worked = explain(fs.qr, A)
    Q, R = grid_after("Q has", worked), grid_after("Each entry of R", worked)
    assert_arithmetic_is_true(worked)
    assert_orthonormal(Q, worked)
    assert is_zero(Q * R - symbolic(A), worked)
    assert R.is_upper
    assert (Q.shape, worked.result) == (fs.qr(A).Q.shape, fs.qr(A))
    return worked


# Eigenvalues and the decompositions


@cases(
    "1 1; 1 0",
    "0 -1; 1 0",
    "0 1 0; 0 0 1; 1 0 0",
    "1/sqrt(2), -1/sqrt(2), 0; 1/sqrt(2), 1/sqrt(2), 0; 0, 0, 1",
    "2, i; -i, 2",
    "sqrt(2), 1; 1, 1",
    "1, i; 2, 3",
    "0 1 0 0; 0 0 1 0; 0 0 0 1; -1 0 0 0",
    "1 1 0 0 0; 1 0 0 0 0; 0 0 1 1 0; 0 0 1 0 0; 0 0 0 0 2",
    "123456789 1; 1 2",
)
def test_diagonalize_is_exact(text):
    worked = check_diagonalize(typed(text))
    assert "A = P D P^-1" in str(worked)
    assert_exact(worked)


@cases(
    "1 1; 1 0",
    "2 1 1; 1 2 1; 1 1 2",
    "0 0; 0 0",
    "5",
    "2 -1 0 0; -1 2 -1 0; 0 -1 2 -1; 0 0 -1 2",
    "sqrt(2), 1; 1, 1",
    "0 1 0 0; 1 0 1 0; 0 1 0 2; 0 0 2 0",
)
def test_eigh_is_exact(text):
    assert_exact(check_eigh(typed(text)))


@cases("1 2; 3 4", "1 1; 0 1", "3 2 2; 2 3 -2", "1 -1; -2 2; 2 -2", "0 0", "1 1 1", "1; 2; 2", "-3")
def test_svd_is_exact(text):
    assert_exact(check_svd(typed(text)))


@cases("1 1 2; 1 0 1; 0 1 1", "0 0; 0 0", "0 1; 0 1", "1 2 3; 4 5 6", "1+sqrt(5), 1; 2, 0")
def test_qr_is_exact(text):
    assert_exact(check_qr(typed(text)))


@pytest.mark.slow
@pytest.mark.parametrize("entries", [WHOLE, ROOTS])
@pytest.mark.parametrize("in_floats", [False, True])
def test_random_decompositions(entries, in_floats):
    for A in drawn(entries, [(2, 2), (3, 3), (2, 3), (4, 2)]):
        A = A.map(float) if in_floats else A
        check_qr(A)
        check_svd(A)
        if len(A) == A.shape[1]:
            check_eigh(A + A.T)
            check_diagonalize(A)


def test_decimals_come_with_their_reason():
    worked = check_eigh(typed("1 1 0 0; 1 0 2 0; 0 2 -5 0; 0 0 0 7"))
    assert "No simple factor of lambda^3 + 4lambda^2 - 10lambda - 1 was found" in str(worked)
    assert "q4 = w4 / sqrt(1) = (0, 0, 0, 1)" in str(worked)


def test_a_root_inside_a_root_stays_in_closed_form():
    assert "q2 = w2 / sqrt(10 + 2sqrt(5))\n" in str(explain(fs.eigh, Matrix([[1, 1], [1, 0]])))


def test_the_result_stays_the_functions_own():
    A = Matrix([[1, 1], [1, 0]])
    assert explain(fs.diagonalize, A).result == fs.diagonalize(A)
    golden = (1 + sqrt(5)) / 2
    worked = explain(fs.eigenspace, A, golden)
    assert worked.result == fs.eigenspace(A, float(golden))
    assert worked.steps[-1].text == "v1 = ((1 + sqrt(5))/2, 1)"


@pytest.mark.parametrize("convert", [int, float])
def test_a_complex_eigenvector(convert):
    A = Matrix([[1, -2], [1, 3]]).map(convert)
    for given in (2 + I, 2 + 1j, fs.eigenvalues(A)[1]):
        assert explain(fs.eigenspace, A, given).result == Matrix([[-1 + I], [1]])
    worked = explain(fs.eigenspace, A, 3 + I)
    assert (worked.result, worked.steps[-1].text) == (None, "The nearest one is 2 + i.")
    cycle = Matrix([[0, 1, 0], [0, 0, 1], [1, 0, 0]])
    assert "sqrt(3)" in str(explain(fs.eigenspace, cycle, fs.eigenvalues(cycle)[0]))
    cubic = Matrix([[0, 1, 0], [0, 0, 1], [2, 0, 0]])
    with refused(ValueError, "needs the exact value"):
        explain(fs.eigenspace, cubic, fs.eigenvalues(cubic)[0])


# The other topics


def last_vector(worked):
    return sympy.Matrix(value(worked.steps[-1].text.rpartition(" = ")[2]))


def basis_of(worked):
    return [sympy.Matrix(value(v)) for v in re.findall(r"^v\d = (.*)$", str(worked), re.M)]


def assert_same(ours, theirs):
    assert len(ours) == len(theirs)
    assert all(is_zero(x - y) for x, y in zip(ours, theirs))


@pytest.mark.slow
@pytest.mark.parametrize("entries", [ROOTS, COMPLEX])
def test_elimination_with_roots_and_i(entries):
    for M in drawn(entries, [(2, 3), (3, 4)]):
        A, b, S = M[:, :-1], M.column(-1), symbolic(M)
        R, pivots = S.rref(simplify=True)
        assert is_zero(symbolic(explain(fs.rref, M).steps[-2].matrix) - R)
        assert explain(fs.rank, M).steps[-1].text == f"rank = {len(pivots)}"
        assert_same(basis_of(explain(fs.null_space, M)), S.nullspace(simplify=True))
        assert_same(basis_of(explain(fs.left_null_space, M.T)), S.nullspace(simplify=True))
        assert_same(basis_of(explain(fs.column_space, M)), [S[:, j] for j in pivots])
        assert_same(basis_of(explain(fs.row_space, M)), [R[i, :].T for i in range(len(pivots))])
        assert ("not in the span" in str(explain(fs.in_span, b, A))) == (len(A) in pivots)
        S, worked = S[:, :-1], explain(fs.lu, A)
        P, L, U = (symbolic(step.matrix) for step in worked.steps[-2:-5:-1])
        assert is_zero(P * L * U - S)
        assert is_zero([value(explain(fs.det, A).steps[-1].text.split(" = ")[-1]) - S.det()])
        assert is_zero(symbolic(explain(fs.matrix_power, A, 5).steps[-1].matrix) - S**5)
        assert is_zero(symbolic(explain(operator.matmul, A, M).steps[-1].matrix) - S * symbolic(M))
        if pivots == tuple(range(len(A))):
            assert is_zero(last_vector(explain(fs.solve, A, b)) - R[:, -1])
            assert is_zero(last_vector(explain(fs.coordinates, b, A)) - R[:, -1])
            assert is_zero(symbolic(explain(fs.inverse, A).steps[-1].matrix) - S.inv())


@pytest.mark.slow
def test_shadows_and_statistics_with_roots():
    for M in drawn(ROOTS, [(3, 3), (4, 3)]):
        X, y, S, t = M[:, :2], M.column(2), symbolic(M)[:, :2], symbolic(M)[:, 2]
        if fs.is_independent(X):
            theta = (S.T * S).inv() * S.T * t
            assert is_zero(last_vector(explain(fs.least_squares, X, y)) - theta)
            assert is_zero(last_vector(explain(fs.project, y, X)) - S * theta)
            Q = sympy.Matrix.hstack(*sympy.GramSchmidt([S[:, 0], S[:, 1]], orthonormal=True))
            assert is_zero(grid_after("Q has", explain(fs.gram_schmidt, X)) - Q)
        if min(t) != max(t):
            ones = sympy.ones(len(t), 1)
            d = t - sum(t) / len(t) * ones
            assert is_zero(last_vector(explain(fs.z_score, y)) - d / sympy.sqrt(d.dot(d) / len(t)))
            scaled = (t - min(t) * ones) / (max(t) - min(t))
            assert is_zero(last_vector(explain(fs.min_max, y)) - scaled)


# Determinants


@pytest.mark.slow
@pytest.mark.parametrize("entries", [WHOLE, ROOTS, COMPLEX, LETTER])
def test_cofactors(entries):
    for A in drawn(entries, [(1, 1), (2, 2), (3, 3), (4, 4)]):
        worked = explain(fs.det, A, cofactors=True)
        assert_arithmetic_is_true(worked)
        shown = re.findall(r"\bdet = (?:.* = )?(.*?)\.?$", str(worked), re.M)[-1]
        expected = symbolic(A).det(method="berkowitz")
        assert sympy.expand(value(shown) - expected) == 0
        assert sympy.expand(value(worked.result) - expected) == 0


def test_cofactors_take_the_best_line():
    worked = str(explain(fs.det, typed("1 2 0; 3 -1 4; 2 5 0"), cofactors=True))
    assert "Expand along column 3" in worked
    assert "det = -4 M[2,3]\n" in worked


def test_where_a_determinant_is_zero():
    for text, phrase in (
        ("k 2; 8 k", "= k^2 - 16\nIn factors:\ndet = (k + 4) (k - 4)\n"),
        ("k 2; 8 k", "0 when k = -4 or k = 4."),
        ("k 1; 2 k", "0 when k = -sqrt(2) or k = sqrt(2)."),
        ("k 1; -1 k", "not 0 for any real k"),
        ("k, i; i, k", "0 when k = -i or k = i."),
        ("k^3, 1; 2, 1", "0 when k^3 = 2 (so k ~ 1.25992)."),
        ("k 1; k 1", "always singular"),
    ):
        assert phrase in str(explain(fs.det, typed(text)))


# Cases for a letter


def verdict_at(x, worked):
    """What the summary says about this value of k."""
    *special, usual = str(worked).split("In summary:\n")[1].splitlines()
    for line in special:
        conditions, verdict = re.split(", (?=the|v is)", re.sub(r"^When | \(so .*?\)", "", line))
        for condition in re.split(" or |, ", conditions):
            for sign in "+-":
                left, right = map(value, condition.replace("+-", sign).split(" = "))
                if is_zero([(left - right).subs(k, x)]):
                    return verdict
    return usual.split(", ")[1]


def rank_at(x, S):
    with mpmath.workdps(40):
        return sum(
            s > 1e-25 for s in mpmath.svd_r(mpmath.matrix(S.subs(k, x).evalf(40)), compute_uv=False)
        )


def check_cases(M):
    """Each verdict is right wherever a minor is 0, which is the only place where one can change."""
    A, b, S = M[:, :-1], M.column(-1), symbolic(M)
    m, n = A.shape
    minors = {
        sympy.Poly(S.extract(list(rows), list(columns)).det(method="berkowitz"), k)
        for size in range(1, min(S.shape) + 1)
        for rows in combinations(range(m), size)
        for columns in combinations(range(n + 1), size)
    }
    values = {x for p in minors if p.degree() > 0 for x in p.sqf_part().nroots(40) if x.is_real}
    solved, spanned = explain(fs.solution_set, A, b), explain(fs.in_span, b, A)
    ranked, independent = explain(fs.rank, M), explain(fs.is_independent, M)
    for x in [*values, sympy.Rational(17, 7)]:
        r, with_b = rank_at(x, S[:, :n]), rank_at(x, S)
        count = "no solution" if with_b > r else "exactly one" if r == n else "infinitely many"
        assert count in verdict_at(x, solved)
        assert ("not" in verdict_at(x, independent)) == (with_b <= n)
        assert ("not" in verdict_at(x, spanned)) == (with_b > r)
        assert verdict_at(x, ranked) == f"the rank is {with_b}."
    formulas = re.findall(r"^(x\d) = (.*)", str(solved).split("read the echelon form")[1], re.M)
    if formulas:
        x = sympy.Matrix([value(dict(formulas).get(f"x{j + 1}", f"x{j + 1}")) for j in range(n)])
        assert (S[:, :n] * x - S[:, n]).subs(k, sympy.Rational(17, 7)).expand().is_zero_matrix


@cases(
    "k 1 1 1; 1 k 1 1; 1 1 k 1",
    "k 1 1; 2 k 0",
    "k 1 0 1; 0 k 1 0; 2 0 k 1",
    "k, 1, k; k^2, k, 2",
    "k 0; 0 0",
    "k^6-5k^3+6, k^3-2",  # A pivot is 0 for only some roots of a factor that was not split.
    "k^4-2, k^2-2",
    "k^2-2k-1, k-1; 0, 0",
)
def test_cases_for_a_letter(text):
    check_cases(typed(text))


@pytest.mark.slow
def test_random_cases():
    for M in drawn(LETTER, [(2, 2), (2, 3), (3, 3), (3, 4), (2, 4)]):
        if symbolic(M).has(k):
            check_cases(M)


def test_an_irrational_case_is_solved():
    worked = explain(fs.solution_set, typed("k 1; 2 k"), Vector(1, sqrt(2)))
    assert "x1 = sqrt(2)/2 - sqrt(2)/2 x2" in str(worked)
    assert [step.text for step in worked.steps[-3:]] == [
        "When k = -sqrt(2), there is no solution.",
        "When k = sqrt(2), there are infinitely many solutions.",
        "For every other real k, there is exactly one solution.",
    ]


# What each topic takes


@pytest.mark.parametrize("name", [name for name in TOPICS if name != "step"])
def test_a_topic_works_or_names_what_it_cannot_take(name):
    topic = TOPICS[name]
    for entries, text in zip(Entries, ("1/sqrt(2)", "i", "k")):
        x = typed(text)[0, 0]
        v = Vector(x, 1 - x)
        given = {Form.VECTOR: v, Form.RIGHT_SIDE: v, Form.NUMBER: 1, Form.WHOLE_NUMBER: 3}
        A = Matrix([[x, 1 - x], [1 - x, x]])
        args = [given.get(form, A) for form in topic.arguments.values()]
        if entries > topic.entries:
            with refused(ValueError, name, "holds i" if text == "i" else "holds a letter"):
                explain(topic.function, *args)
        else:
            worked = explain(topic.function, *args)
            assert_exact(worked)
            assert_arithmetic_is_true(worked)


def test_decimals_beside_roots_and_letters():
    assert explain(fs.det, Matrix([[0.5, 0], [0, sqrt(2)]])).result == 0.5 * 2**0.5
    assert explain(fs.det, Matrix([[0.1, 0], [0, I]])).result == I / 10
    assert "k = 1/10" in str(explain(fs.rank, Matrix([[Polynomial([-0.1, 1], "k")]])))


def test_limits():
    for phrase, *call in (
        ("6 rows", fs.rank, sqrt(2) * Matrix.identity(7)),
        ("4 different roots", fs.variance, Vector.of(map(sqrt, (2, 3, 5, 7, 11)))),
        ("above 12", fs.det, typed("k^7, 1; 1, k^6")),
        ("above 12", fs.matrix_power, typed("k 1; 1 0"), 1000),
        ("cannot be negative", fs.matrix_power, typed("k"), -1),
        ("k and t", operator.matmul, typed("k"), typed("t")),
        ("1,000 digits", fs.matrix_power, typed("999 1; 1 0"), 1000),
        ("1,000 digits", fs.matrix_power, typed("999 1; 1 0"), -340),
        ("1,000 digits", fs.matrix_power, typed("999 1; 1 0"), 512),
        ("range of floats", fs.qr, Matrix([[1e-200, 1], [0, 1]])),
        ("100 digits", fs.det, typed("k 1e101; 1 k")),
        ("row 1, column 2 holds 2", fs.eigh, typed("1 2; 3 4")),
        ("A^T A is 26x26", fs.svd, Matrix([[1] * 26])),
    ):
        with refused(ValueError, phrase):
            explain(*call)
    with refused(ValueError, "limited to 6"):
        explain(fs.det, Matrix.identity(7), cofactors=True)


# Decimals


def test_a_factor_near_one_is_shown():
    assert "R2 <- 1.00000023333 R2" in str(explain(fs.rref, Matrix([[1e-7, 1], [3, 7]])))
    assert "R2 <- R2\n" not in str(explain(fs.rref, Matrix([[1, 0.1], [1, 1.1 + 2e-16]])))


def test_the_eigenvalues_of_a_triangle_are_read_off():
    worked = explain(fs.eigenvalues, Matrix.identity(3) * Vector(0.5, 0.2, 0.1))
    assert [step.text for step in worked.steps[2:]] == [
        "p(lambda) = (lambda - 0.5) (lambda - 0.2) (lambda - 0.1)",
        "The eigenvalues are the roots, each as often as it occurs:",
        "lambda = 0.1, 0.2, 0.5",
    ]


def test_an_unknown_is_zero_and_not_nearly_zero():
    assert "x1 = 0\n" in str(explain(fs.null_space, Matrix([[0.1, 0.1, 0.3], [0.1, 0.3, 0.9]])))


@pytest.mark.slow
def test_no_conclusion_shows_rounding_error():
    tenths = ["0.1", "0.1", "0.2", "0.3", "-0.3", "0.6", "0.9", "0"]
    for exact in drawn(tenths, [(2, 2), (3, 3), (3, 3)]):
        A, v = exact.map(float), (3 * exact.column(0)).map(float)
        given = {Form.VECTOR: v, Form.RIGHT_SIDE: v, Form.NUMBER: 0, Form.WHOLE_NUMBER: 3}
        for name, topic in TOPICS.items():
            args = [given.get(form, A) for form in topic.arguments.values()]
            if name == "step":
                args = [fs.MeanSquaredError(A, v).gradient, Vector.of([3, 0, 0][: len(A)]), 0.1]
            try:
                lines = explain(topic.function, *args).lines
            except ValueError:  # Such as dependent columns, or no Markov chain.
                continue
            for line in lines:
                if not line.operation and "counts as 0" not in line.text:
                    assert not re.search(r"e-[1-9]\d", line.text), (name, A, line.text)
