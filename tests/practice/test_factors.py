"""The topics on eigenvectors and right angles, against SymPy working from the givens alone."""

import re
from functools import cache

import pytest
import sympy as sp
from sympy import I, Matrix, diag, eye, sqrt

from fromscratch.practice import problem
from tests.practice.test_problems import symbolic

n = sp.Symbol("n")


@cache
def drawn(topic, level, seed):
    return problem(topic, seed, level)


def written(value):
    if isinstance(value, sp.MatrixBase):
        return "[" + "; ".join(", ".join(map(written, row)) for row in value.tolist()) + "]"
    if isinstance(value, list):
        return ", ".join(written(x.T if isinstance(x, Matrix) else x) for x in value)
    if isinstance(value, str):
        return value
    return (
        str(value if sp.S(value).has(n) else sp.expand(value)).replace("**", "^").replace("I", "i")
    )


def typed(parts):
    if isinstance(parts, str):
        return parts
    return ", ".join(f"{name} = {written(value)}" for name, value in parts.items())


def columns(vectors):
    return Matrix.hstack(*vectors)


# Each solver gives another answer than the key, where there is another.


def diagonalize(p, A, *_):
    if not A.is_diagonalizable():
        return "A is not diagonalisable."
    P, D = A.diagonalize(sort=True)
    return {"P": -3 * P[:, ::-1], "D": D[::-1, ::-1]}


def complex_eigenvalues(p, A):
    value = max(A.eigenvals(), key=sp.im)
    v = sp.expand((2 - I) * Matrix([A[0, 1], value - A[0, 0]]))
    if p.level < 3:
        scale = {"r": abs(value)} if p.level == 2 else {}
        return {"lambda": [value.conjugate(), value], "v": v, **scale}
    P = columns([sp.re(v), sp.im(v)]).as_mutable()
    C = sp.simplify(P.inv() * A * P)
    return {"P": P, "C": C, "r": sqrt(C.det()), "theta": sp.deg(sp.atan2(C[1, 0], C[0, 0])) + 360}


def dynamics(p, A, v):
    P, D = A.diagonalize()
    x = P * diag(*(t**n for t in D.diagonal())) * (P.inv() * v)
    far = A**400 * v
    if p.level == 3:
        return {"x_n": x, "limit": far.applyfunc(lambda a: a.limit_denominator(100))}
    return {"x_n": x, "ratio": (far[0] / far[1]).limit_denominator(100)}


def orthogonal_complement(p, *vectors):
    basis = columns(vectors).T.nullspace()
    return {"B": [v - 2 * basis[0] for v in basis]}


def projection_matrix(p, *vectors):
    return {"P": columns(vectors) * columns(vectors).pinv()}


def gram_schmidt(p, *given):
    if p.level < 3:
        return {"basis": sp.GramSchmidt([-v for v in given[::-1]], orthonormal=p.level == 1)}
    Q, R = given[0].QRdecomposition()
    return {"Q": Q * diag(1, -1, 1), "R": diag(1, -1, 1) * R}


def axes(A):
    found = sorted(A.eigenvects(), reverse=True, key=lambda each: each[0])
    Q = columns(-q for _, _, basis in found for q in sp.GramSchmidt(basis[::-1], True))
    return Q, sp.expand(Q.T * A * Q)


def spectral(p, A, *_):
    return dict(zip("QD", axes(A)))


def quadratic_form(p, _):
    formula = re.sub(r"(?<=\d) x", "*x", p.question.splitlines()[0].partition("=")[2])
    A = sp.hessian(sp.sympify(formula), sp.symbols("x1:4" if p.level == 3 else "x1:3")) / 2
    Q, D = axes(A)
    kinds = (
        "positive definite",
        "negative definite",
        "positive semidefinite",
        "negative semidefinite",
    )
    kind = next((k for k in kinds if getattr(A, "is_" + k.replace(" ", "_"))), "indefinite")
    extremes = {"max": D[0, 0], "min": D[-1, -1], "u": Q[:, 0]} if p.level > 1 else {}
    return {"A": A, "kind": kind, **extremes}


def svd(p, A):
    V, D = axes(A.T * A)
    Sigma = diag(sqrt(D[0, 0]), sqrt(D[1, 1]))
    U = A * V[:, :2] * Sigma.inv()
    return {"U": U, "Sigma": Sigma.row_join(sp.zeros(2, A.cols - 2)), "V": V}


SOLVERS = {
    solver.__name__: solver
    for solver in (
        *(diagonalize, complex_eigenvalues, dynamics, orthogonal_complement, projection_matrix),
        *(gram_schmidt, spectral, quadratic_form, svd),
    )
}
every_level = pytest.mark.parametrize(
    ("topic", "level"), [(topic, level) for topic in SOLVERS for level in (1, 2, 3)]
)


@cache
def solved(topic, level, seed):
    p = drawn(topic, level, seed)
    return p, SOLVERS[topic](p, *map(symbolic, p.given))


@every_level
@pytest.mark.parametrize("seeds", [range(2), pytest.param(range(2, 12), marks=pytest.mark.slow)])
def test_sympys_answer_is_right_and_a_changed_entry_is_not(topic, level, seeds):
    for seed in seeds:
        p, parts = solved(topic, level, seed)
        assert p.check(typed(parts)) == p.check(p.answer) == (True, "Right.", True), typed(parts)
        for name in () if isinstance(parts, str) else parts.keys() - {"kind"}:
            correct, feedback, readable = p.check(typed(parts | {name: changed(parts[name], seed)}))
            assert (correct, readable) == (False, True), (p, name, feedback)


def changed(value, seed):
    if isinstance(value, list):
        return [changed(value[0], seed), *value[1:]]
    if not isinstance(value, sp.MatrixBase):
        return value + sp.Rational(1, 7)
    value = Matrix(value)
    value[seed % len(value)] += sp.Rational(1, 7)
    return value


@every_level
def test_a_class_gets_different_problems_in_one_form(topic, level):
    problems = [drawn(topic, level, seed) for seed in range(30)]
    assert len({p.question for p in problems}) >= 25
    assert len({p.form for p in problems}) == 1
    assert all(p.question.isascii() and p.blanks.rows for p in problems)
    if topic != "orthogonal_complement":
        assert len({tuple(map(len, p.blanks.rows)) for p in problems}) == 1


@every_level
def test_the_steps_reach_the_matrices_of_the_key(topic, level):
    for p in (drawn(topic, level, seed) for seed in range(3)):
        assert p.steps.latex().count("{") == p.steps.latex().count("}") > 0
        shown = [line.matrix for line in p.step_lines if line.matrix]
        shown = {re.sub(r"[\s\[\];]", "", str(M)) for A in shown for M in (A, A.T)}
        for matrix in re.findall(r"\[.*?\]", p.answer):
            assert re.sub(r"[\s\[\];]", "", matrix) in shown, p


def test_the_answers_vary_in_kind():
    for level in (2, 3):
        problems = [drawn("diagonalize", level, seed) for seed in range(30)]
        assert 3 <= sum(p.check("impossible").correct for p in problems) <= 12
    forms = [drawn("quadratic_form", level, seed) for level in (1, 2) for seed in range(30)]
    assert len({re.search("kind = ([a-z ]+)", p.answer)[1] for p in forms}) == 5


def rounded(A):
    return Matrix(A.rows, A.cols, [sp.Symbol(f"{float(x):.3f}") for x in A])


def without_division(Q):
    return Q * diag(*(1 / min(abs(x) for x in Q[:, j] if x) for j in range(Q.cols)))


def with_shadows(vectors, shadow):
    us = []
    for a in vectors:
        us.append(sum((-shadow(a, u, old) for u, old in zip(us, vectors)), a))
    return {"basis": us}


def powers(A, v, weights=None, order=1):
    P, D = A.diagonalize(sort=True)
    P *= diag(*(1 / x for x in P[-1, :]))
    return {
        "x_n": P * diag(*(t**n for t in list(D.diagonal())[::order])) * (weights or P.inv() * v)
    }


def pair(s, change):
    value = s["lambda"][1]
    middle, offset = change(sp.re(value), sp.im(value))
    return {"lambda": [middle + offset, middle - offset]}


# A topic, its level, the words, and the parts that the slip changes: from SymPy's s and the givens.
SLIPS = [
    ("diagonalize", 1, "exchanged P and D", lambda s, A: {"P": s["D"], "D": s["P"]}),
    ("diagonalize", 1, "are the rows of your P", lambda s, A: {"P": s["P"].T}),
    ("diagonalize", 1, "inverse of a right one", lambda s, A: {"P": s["P"].inv()}),
    ("diagonalize", 1, "in another order", lambda s, A: {"P": s["P"][:, ::-1]}),
    ("diagonalize", 1, "Check the signs in D", lambda s, A: {"D": -s["D"]}),
    ("diagonalize", 1, "D has to be diagonal", lambda s, A: {"D": A}),
    ("diagonalize", 1, "too often", lambda s, A: {"D": s["D"][0] * eye(2)}),
    ("diagonalize", 1, "Column 2 of P is zero", lambda s, A: {"P": s["P"] * diag(1, 0)}),
    ("diagonalize", 1, "Column 2 of P is not an", lambda s, A: {"P": s["P"][:, [0, 0]]}),
    ("complex_eigenvalues", 2, "sign of the real", lambda s, A: pair(s, lambda a, b: (-a, b * I))),
    ("complex_eigenvalues", 2, "i is missing", lambda s, A: pair(s, lambda a, b: (a, b))),
    ("complex_eigenvalues", 2, "still", lambda s, A: pair(s, lambda a, b: (2 * a, 2 * b * I))),
    ("complex_eigenvalues", 2, "as well", lambda s, A: pair(s, lambda a, b: (a, 2 * b * I))),
    ("complex_eigenvalues", 2, "b^2 in", lambda s, A: pair(s, lambda a, b: (a, b * b * I))),
    ("complex_eigenvalues", 2, "diagonal", lambda s, A: {"lambda": list(A.diagonal())}),
    ("complex_eigenvalues", 2, "Give both", lambda s, A: {"lambda": s["lambda"][:1]}),
    ("complex_eigenvalues", 2, "change i to -i", lambda s, A: {"v": s["v"].conjugate()}),
    ("complex_eigenvalues", 2, "wrong sign", lambda s, A: {"v": diag(1, -1) * s["v"]}),
    ("complex_eigenvalues", 2, "zero vector", lambda s, A: {"v": 0 * s["v"]}),
    ("complex_eigenvalues", 2, "square root of that", lambda s, A: {"r": s["r"] ** 2}),
    ("complex_eigenvalues", 3, "opposite sign of b", lambda s, A: {"C": s["C"].T}),
    ("complex_eigenvalues", 3, "the rows of your P", lambda s, A: {"P": s["P"].T}),
    ("complex_eigenvalues", 3, "no inverse", lambda s, A: {"P": 0 * s["P"]}),
    ("complex_eigenvalues", 3, "not an eigenvalue", lambda s, A: {"C": 2 * s["C"]}),
    ("complex_eigenvalues", 3, "the other way", lambda s, A: {"theta": -s["theta"]}),
    ("complex_eigenvalues", 3, "half a turn", lambda s, A: {"theta": s["theta"] - 180}),
    ("dynamics", 2, "one step behind", lambda s, A, v: {"x_n": s["x_n"].subs(n, n - 1)}),
    ("dynamics", 2, "one step ahead", lambda s, A, v: {"x_n": s["x_n"].subs(n, n + 1)}),
    ("dynamics", 2, "changed places", lambda s, A, v: powers(A, v, order=-1)),
    ("dynamics", 2, "weights are missing", lambda s, A, v: powers(A, v, Matrix([1, 1]))),
    ("dynamics", 2, "entries as the weights", lambda s, A, v: powers(A, v, v)),
    ("dynamics", 2, "second entry divided", lambda s, A, v: {"ratio": 1 / s["ratio"]}),
    ("dynamics", 2, "factor by which", lambda s, A, v: {"ratio": max(A.eigenvals(), key=abs)}),
    ("dynamics", 2, "vector with 2 entries", lambda s, A, v: {"x_n": 2**n}),
    ("dynamics", 3, "different multiple", lambda s, A, v: {"limit": 2 * s["limit"]}),
    (
        "dynamics",
        3,
        "brackets",
        lambda s, A, v: {"x_n": written(s["x_n"]).replace("(-1/2)^n", "(-(1/2)^n)")},
    ),
    ("orthogonal_complement", 2, "W itself", lambda s, *a: {"B": list(a)}),
    ("projection_matrix", 1, "divided by a1 . a1", lambda s, a: {"P": a * a.T}),
    ("projection_matrix", 2, "I minus it", lambda s, a, b: {"P": eye(3) - s["P"]}),
    ("projection_matrix", 2, "That is A A^T", lambda s, a, b: {"P": a * a.T + b * b.T}),
    ("projection_matrix", 2, "weights", lambda s, *a: {"P": columns(a).pinv()}),
    ("projection_matrix", 2, "determinant", lambda s, a, b: {"P": s["P"] * a.cross(b).norm() ** 2}),
    ("projection_matrix", 2, "middle", lambda s, a, b: {"P": (a * a.T + b * b.T) ** 2}),
    ("projection_matrix", 2, "adds the", lambda s, a, b: {"P": a * a.pinv() + b * b.pinv()}),
    ("gram_schmidt", 1, "not have length 1", lambda s, *a: {"basis": sp.GramSchmidt(a)}),
    (
        "gram_schmidt",
        1,
        "root of",
        lambda s, *a: {"basis": [u / u.dot(u) for u in sp.GramSchmidt(a)]},
    ),
    ("gram_schmidt", 1, "not in W", lambda s, *a: {"basis": [eye(3)[:, 0], eye(3)[:, 1]]}),
    ("gram_schmidt", 2, "has 3 vectors", lambda s, *a: {"basis": s["basis"][:2]}),
    ("gram_schmidt", 2, "along the given", lambda s, *a: {"basis": list(a)}),
    ("gram_schmidt", 2, "adds", lambda s, *a: with_shadows(a, lambda a, u, _: -a.project(u))),
    ("gram_schmidt", 2, "without", lambda s, *a: with_shadows(a, lambda a, u, _: a.dot(u) * u)),
    ("gram_schmidt", 2, "a3 on a2", lambda s, *a: with_shadows(a, lambda a, _, w: a.project(w))),
    (
        "gram_schmidt",
        2,
        "by a . a",
        lambda s, *a: with_shadows(a, lambda a, u, _: a.dot(u) / a.dot(a) * u),
    ),
    (
        "gram_schmidt",
        2,
        "not that on the second",
        lambda s, *a: with_shadows(a, lambda b, u, _: b.project(u) * int(u == a[0])),
    ),
    ("gram_schmidt", 3, "R is transposed", lambda s, A: {"R": s["R"].T}),
    ("gram_schmidt", 3, "row 2, column 2 of R", lambda s, A: {"R": diag(1, -1, 1) * s["R"]}),
    ("gram_schmidt", 3, "multiple of A's first", lambda s, A: {"Q": s["Q"][:, ::-1]}),
    ("spectral", 1, "not have length 1", lambda s, A: {"Q": without_division(s["Q"])}),
    ("spectral", 1, "If you rounded", lambda s, A: {"Q": rounded(s["Q"])}),
    ("spectral", 3, "Use Gram-Schmidt", lambda s, A: dict(zip("QD", A.diagonalize()))),
    ("quadratic_form", 2, "Halve", lambda s, _: {"A": 2 * s["A"] - diag(*s["A"].diagonal())}),
    ("quadratic_form", 2, "not symmetric", lambda s, _: {"A": s["A"] + Matrix([[0, 1], [-1, 0]])}),
    ("quadratic_form", 2, "not its diagonal", lambda s, _: {"kind": "Positive-definite"}),
    ("quadratic_form", 2, "one is 0", lambda s, _: {"kind": "negative semi-definite"}),
    ("quadratic_form", 2, "exchanged", lambda s, _: {"max": s["min"], "min": s["max"]}),
    ("quadratic_form", 2, "axes", lambda s, _: {"max": s["A"][0, 0], "min": s["A"][1, 1]}),
    ("quadratic_form", 2, "At your u, q is", lambda s, _: {"u": Matrix([1, 0])}),
    ("svd", 1, "their square roots", lambda s, A: {"Sigma": s["Sigma"] ** 2}),
    ("svd", 1, "largest singular value first", lambda s, A: {"Sigma": s["Sigma"][::-1, ::-1]}),
    ("svd", 1, "never negative", lambda s, A: {"Sigma": -s["Sigma"], "U": -s["U"]}),
    ("svd", 1, "exchanged U and V", lambda s, A: {"U": s["V"], "V": s["U"]}),
    ("svd", 1, "Column 2 of U has the wrong sign", lambda s, A: {"U": s["U"] * diag(1, -1)}),
    ("svd", 1, "still has to be divided", lambda s, A: {"U": A * s["V"]}),
    ("svd", 2, "or a 3x2 U with a 2x2", lambda s, A: {"U": eye(3)}),
    ("svd", 3, "transpose of a right one", lambda s, A: {"V": s["V"].T}),
]


@pytest.mark.parametrize(("topic", "level", "words", "slip"), SLIPS)
def test_a_slip_is_refused_with_its_words(topic, level, words, slip):
    """With some numbers a slip does no harm, or gives what another gives."""
    for seed in range(30):
        p, parts = solved(topic, level, seed)
        verdict = p.check(typed(parts | slip(parts, *map(symbolic, p.given))))
        assert verdict.readable, verdict
        if words in verdict.feedback:
            assert not verdict.correct
            return
    pytest.fail(verdict.feedback)


def test_a_formula_that_is_right_only_at_first_is_refused():
    p, parts = solved("dynamics", 2, 0)
    late = sp.prod(n - k for k in range(1, 30))
    verdict = p.check(typed(parts | {"x_n": parts["x_n"] + Matrix([late, 0])}))
    assert verdict.feedback.startswith("For n = 30,")


def test_the_same_eigenvector_twice_is_refused():
    p = next(p for seed in range(30) if (p := drawn("diagonalize", 3, seed)).answer[0] != "P")
    found = [(t, v) for t, count, (v,) in symbolic(*p.given).eigenvects() for _ in range(count)]
    parts = {"P": columns(v for _, v in found), "D": diag(*(t for t, _ in found))}
    assert "they are dependent" in p.check(typed(parts)).feedback


def test_any_turn_within_a_repeated_eigenspace_is_right():
    most = 0
    for seed in range(4):
        p, parts = solved("spectral", 3, seed)
        turn = Matrix([[1, -sqrt(6)], [sqrt(6), 1]]) / sqrt(7) * sp.rot_axis3(sp.pi / 4)[:2, :2]
        turn = diag(turn, 1) if parts["D"][0, 0] == parts["D"][1, 1] else diag(1, turn)
        text = typed(parts | {"Q": parts["Q"] * turn})
        assert p.check(text).correct, text
        most = max(most, len(set(re.findall(r"sqrt\(\d+\)", text))))
    assert most > 4


@pytest.mark.parametrize(
    ("topic", "level", "text"),
    [
        ("spectral", 1, "Q = 1/sqrt(5) [1 -2; 2 1], D = [1 0; 0 6]"),
        ("spectral", 1, "Q = [√5/5 -2√5/5; 2√5/5 √5/5] D = diag(1, 6)"),
        ("spectral", 1, "d = [6 0; 0 1] and q = [2 1; -1 2]/√5"),
        ("gram_schmidt", 1, "q1 = 1/√6(2,1,1), q2 = (1,0,-2)/sqrt(5)"),
        ("diagonalize", 2, "D = diag(3, 3, 5), P = [-1 2 2; 1 0 1; 0 1 1]"),
        ("complex_eigenvalues", 1, "λ = -2 ± 2i, v = [13; -3 - 2i]"),
        ("complex_eigenvalues", 1, "λ1 = -2+2i, λ2 = -2-2i, v = (-3+2i, 1)"),
        ("complex_eigenvalues", 3, "P = [-2 1; 1 0], C = [-1 -1; 1 -1], r = √2, θ = 135°"),
        ("quadratic_form", 1, "A = 7 2; 2 4, Positive-Definite"),
    ],
)
def test_the_ways_that_students_type(topic, level, text):
    assert drawn(topic, level, 0).check(text).feedback == "Right."
