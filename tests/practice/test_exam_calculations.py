"""Setting up, parameters, bases, subspaces, LU, cofactors and derivatives, against SymPy.

SymPy works from the printed question, or from the matrix that it shows.
"""

import itertools
import re
from functools import cache

import pytest
import sympy
from sympy.parsing.sympy_parser import implicit_multiplication, parse_expr, standard_transformations

from fromscratch.practice import problem

k, t = sympy.symbols("k t")
X = sympy.symbols("x1:5")


@cache
def problems(topic, level):
    return [problem(topic, seed, level) for seed in range(30)]


def parsed(text):
    text = re.sub(r"\|(.*?)\|", r"Abs(\1)", str(text)).replace("^", "**")
    return parse_expr(text, transformations=(*standard_transformations, implicit_multiplication))


def matrix(p):
    return sympy.Matrix([[parsed(x) for x in row] for row in p.given[0]])


def numbers(text):
    return [int(x) for x in re.findall(r"(?<![\w^])-?\d+", text)]


def definitions(p):
    return {sympy.Symbol(a): parsed(b) for a, b in re.findall(r"(?m)^(\w+) = (.*)", p.question)}


def typed(**values):
    def one(x):
        if isinstance(x, sympy.MatrixBase):
            return "[" + "; ".join(" ".join(map(str, row)) for row in x.tolist()) + "]"
        return ", ".join(map(str, x)) if isinstance(x, list) else str(x)

    return ", ".join(f"{name} = {one(x)}" for name, x in values.items())


def said(p, **values):
    correct, feedback, readable = p.check(typed(**values))
    assert (correct, readable) == (False, True), (p, values, feedback)
    return feedback


def system(p):
    text, (x1, x2, x3, _) = p.question, X
    if "tickets" in text:
        count, money, adult, child = numbers(text)
        equations = [x1 + x2 - count, adult * x1 + child * x2 - money]
    elif "coins" in text:
        count, money, *worth, times, more, fewer = numbers(text)
        of = dict(zip(worth, X))
        total = sum(w * x for w, x in of.items())
        equations = [x1 + x2 + x3 - count, total - money, of[more] - times * of[fewer]]
    elif "graph" in text:
        a, pa, b, pb, _, c, slope = numbers(text)
        f = x1 + x2 * t + x3 * t**2
        equations = [f.subs(t, a) - pa, f.subs(t, b) - pb, f.diff(t).subs(t, c) - slope]
    elif "p1" in text:
        p1, p2, p3, q = definitions(p).values()
        equations = sympy.Poly(x1 * p1 + x2 * p2 + x3 * p3 - q, t).all_coeffs()[::-1]
    else:
        *columns, b = (sympy.Matrix(numbers(v)) for v in re.findall(r"\(.*?\)", text))
        equations = list(sum((x * v for x, v in zip(X, columns)), -b))
    return sympy.Matrix.hstack(*sympy.linear_eq_to_matrix(equations, X[: len(equations)]))


def equations(p):
    return {"M": -2 * system(p)[::-1, :]}


def parameter(p):
    A = matrix(p)
    roots = sorted(sympy.roots(A.det(), k), reverse=True)
    if p.level < 3:
        return {"k": roots}
    M = A.row_join(sympy.Matrix([parsed(x) for x in p.given[1]]))
    many = [r for r in roots if M.subs(k, r).rank() == A.subs(k, r).rank()]
    return {"many": many, "none": [r for r in roots if r not in many]}


def basis(p):
    A = matrix(p)
    onto, one_to_one = ("no" if B.nullspace() else "yes" for B in (A.T, A))
    names = [("basis", "basis"), ("span", "independent"), ("onto", "one-to-one")][p.level - 1]
    return {**dict(zip(names, (onto, one_to_one))), "rank": A.rank()}


def lu(p):
    L, U, swaps = matrix(p).LUdecomposition()
    assert not swaps
    return {"L": L, "U": U}


def cofactors(p):
    A, place = matrix(p), [n - 1 for n in numbers(p.question_lines[0].text)]
    if p.level == 1:
        return {"M": A.minor(*place), "C": A.cofactor(*place)}
    if p.level == 3:
        return {"det": A.det()}
    C = (A if "in row" in p.question else A.T).cofactor_matrix()
    return {"C": C[place[0], :], "det": A.det()}


def gradient(p):
    (J,) = definitions(p).values()
    point = dict(zip(sympy.symbols("x y z"), numbers(p.question_lines[0].text)))
    return {"gradient": sympy.Matrix([J.diff(x).subs(point) for x in point])}


def chain_rule(p):
    J = sympy.Symbol("J").subs(list(definitions(p).items())[::-1])
    point = dict(zip(sympy.symbols("w b"), numbers(p.question_lines[0].text)))
    return {"J": J.subs(point), **{f"dJ/d{x}": J.diff(x).subs(point) for x in point}}


SOLVERS = {f.__name__: f for f in (parameter, basis, lu, cofactors, gradient, chain_rule)}
SOLVERS["setup"] = equations
every_level = pytest.mark.parametrize("level", [1, 2, 3])


def changed(value, seed):
    if isinstance(value, sympy.MatrixBase):
        value = value.copy()
        value[seed % len(value)] += 1
        return value
    if isinstance(value, list):
        return [value[0] + 100, *value[1:]]
    return {"yes": "no", "no": "yes"}[value] if isinstance(value, str) else value + 1


@every_level
@pytest.mark.parametrize("topic", SOLVERS)
def test_sympys_answer_is_right_and_no_longer_so_with_a_change(topic, level):
    for p in problems(topic, level)[:10]:
        answer = SOLVERS[topic](p)
        assert p.check(typed(**answer)).correct, (p, answer)
        for name, value in answer.items():
            said(p, **{**answer, name: changed(value, p.seed)})


@every_level
@pytest.mark.parametrize("topic", [*SOLVERS, "subspace"])
def test_a_class_gets_different_problems_with_keys_and_steps(topic, level):
    assert len({p.question for p in problems(topic, level)}) >= 28
    for p in problems(topic, level):
        assert p.check(p.answer).correct
        assert p.question.isascii()
    for p in problems(topic, level)[:3]:
        assert p.steps.latex().count("{") == p.steps.latex().count("}") > 0


@every_level
@pytest.mark.parametrize("topic", SOLVERS)
def test_the_fields_hold_sympys_answer(topic, level):
    for p in problems(topic, level)[:6]:
        answer = [system(p)] if topic == "setup" else list(SOLVERS[topic](p).values())
        flat = [x for value in answer for x in sympy.flatten([value])]
        filled = [field.value for row in p.blanks.rows for field in row]
        assert filled == (flat[::-1] if topic == "parameter" else flat)


def membership(p):
    condition = re.search(r" with (.*)\.\n", p.question)[1]
    clauses = []
    for clause in re.split(" and | or ", condition):
        left, sign, right = re.split(" ([<>]?=) ", clause)
        clauses.append(f"({parsed(left)}) {'==' if sign == '=' else sign} ({parsed(right)})")
    code = compile((" or " if " or " in condition else " and ").join(clauses), "W", "eval")
    return lambda v: eval(code, {"Abs": abs}, dict(zip(map(str, X), v)))


@every_level
def test_a_subspace_takes_any_basis_and_another_set_takes_just_what_shows_a_failure(level):
    verdicts = set()
    for p in problems("subspace", level)[:14]:
        inside, n = membership(p), p.form.parts[1].columns
        key = [tuple(numbers(v)) for v in re.findall(r"\(.*?\)", p.answer)]
        verdicts.add(is_subspace := "yes" in p.answer)
        if is_subspace:
            sides = re.findall(r"x[-+ \dx]*(?:= [-+ \dx]*)?", p.question.split(" with ")[1])
            forms = [parsed(side.replace("=", "-(") + ")" * ("=" in side)) for side in sides]
            B = sympy.Matrix.hstack(*sympy.Matrix(forms).jacobian(X[:n]).nullspace())
            other = [tuple(B[:, j] * -2 + B[:, 0] * min(j, 1)) for j in range(B.cols)]
            assert all(map(inside, other))
            assert p.check(typed(subspace="yes", vectors=other)).correct
            assert "dependent" in said(p, subspace="yes", vectors=[*other, other[0]])
            moved = (other[0][0] + 1, *other[0][1:])
            assert "does not satisfy" in said(p, subspace="yes", vectors=[moved, *other[1:]])
        else:
            assert p.check(p.answer).correct
            assert "not a subspace" in said(p, subspace="yes", vectors=key)
        tried = [*key, (0,) * n, tuple(-3 * x for x in key[0]), (1,) * n]
        for u, v in itertools.combinations(tried, 2):
            is_parallel = all(u[i] * v[j] == u[j] * v[i] for i in range(n) for j in range(i))
            fails = (
                any(not any(w) and not inside(w) for w in (u, v))
                or (inside(u) and inside(v) and not inside([a + b for a, b in zip(u, v)]))
                or (
                    is_parallel
                    and any(any(a) and inside(a) > inside(b) for a, b in [(u, v), (v, u)])
                )
            )
            assert p.check(f"no, {u}, {v}").correct == fails, (p, u, v)
            assert not (fails and is_subspace)
    assert verdicts == {True, False}


def about(words, level):
    return next(p for p in problems("setup", level) if words in p.question)


def test_slips_in_setting_up():
    for p in (about("vector", 2), about("p1", 2)):
        M = system(p)
        assert "is a column" in said(p, M=M[:, :3].T.row_join(M[:, 3]))
        assert "Add the right-hand sides" in said(p, M=M[:, :3])
        assert "transposed" in said(p, M=M.T)
        assert "wrong sign" in said(p, M=M[:, :3].row_join(-M[:, 3]))
        assert "before any reducing" in said(p, M=M.rref()[0])
        assert "No row gives" in said(p, M=M[:2, :])
        assert "a column for each unknown" in said(p, M=M[:, :2])
    M = system(p := about("tickets", 1))
    assert "changed places" in said(p, M=M[:, :2].row_join(M[::-1, 2]))
    M = system(p := about("coins", 3))
    assert "changes its sign" in said(p, M=M.applyfunc(abs))
    assert "wrong unknown" in said(p, M=M[:2, :].col_join(M[2, :].applyfunc(lambda x: x and 1 / x)))
    M = system(p := about("graph", 3))
    u = M[2, 2] / 2
    assert "the slope that" in said(p, M=M[:2, :].col_join(sympy.Matrix([[1, u, u * u, M[2, 3]]])))
    M[0, 2] *= -1
    assert "Check a sign" in said(p, M=M)


def test_slips_with_a_parameter():
    p = problem("parameter", 3, 2)  # The determinant is (k + 3) (k - 4).
    assert "Check the sign" in said(p, k=[3, -4])
    assert "there is another" in said(p, k=[4])
    assert "For k = 1, det(A) is -12" in said(p, k=[4, 1])
    assert "There is such a k" in p.check("none").feedback
    p = problem("parameter", 3, 3)
    (many,), (none,) = parameter(p).values()
    assert "changed places" in said(p, none=many, many=none)
    assert "For k = 0 the system has exactly one" in said(p, none=none, many=0)
    assert f"k = {many} the system has infinitely many" in said(p, none=[none, many], many=many)
    assert p.check(f"none: {none}, many: {many}").correct


def test_slips_with_a_rank():
    p = problem("basis", 0, 2)  # Four vectors that span R^3.
    assert "changed places" in said(p, span="no", independent="yes", rank=3)
    assert "pivot in every column" in said(p, span="yes", independent="yes", rank=3)
    assert "at most 3" in said(p, span="yes", independent="yes", rank=4)
    assert "not 2" in said(p, span="no", independent="no", rank=2)


def test_slips_in_lu():
    L, U = lu(p := problem("lu", 0, 2)).values()
    D = sympy.diag(*U.diagonal())
    assert "signs below" in said(p, L=2 * sympy.eye(3) - L, U=U)
    assert "inverse" in said(p, L=L.inv(), U=U)
    assert "transposed" in said(p, L=L.T, U=U)
    assert "Do not scale" in said(p, L=L, U=D.inv() * U)
    assert "ones on its diagonal" in said(p, L=L * D, U=D.inv() * U)
    assert "zeros below" in said(p, L=sympy.eye(3), U=L * U)
    assert "Row 2 of your L U" in said(p, L=L, U=changed(U, 5))
    assert not re.search(r"\bP\b", str(p.steps))


@pytest.mark.parametrize(
    ("topic", "seed", "level", "text", "words"),
    [
        ("cofactors", 3, 1, "M = -27, C = -27", "That is the cofactor"),
        ("cofactors", 3, 1, "M = 33, C = -33", "a d + b c"),
        ("cofactors", 3, 1, "M = 38, C = -38", "without row 2 and column 1"),
        ("cofactors", 3, 1, "M = 27, C = 27", "chessboard"),
        ("cofactors", 3, 1, "M = 27, C = -162", "entry times its cofactor"),
        ("cofactors", 0, 2, "C = (5, 10, -10), det = -55", "the minors"),
        ("cofactors", 0, 2, "C = (5, -10, -10), det = 55", "opposite signs"),
        ("cofactors", 0, 2, "C = (5, -30, -30), det = -55", "Leave the entries out"),
        ("cofactors", 0, 2, "C = (-5, 10, 10), det = -5", "what the minors give"),
        ("cofactors", 0, 2, "C = (-5, 10, 10), det = 15", "sum of the cofactors"),
        ("cofactors", 0, 3, "9", "sign is wrong"),
        ("cofactors", 0, 3, "-99", "all the terms along row 2"),
        ("gradient", 0, 1, "(17, -3)", "downhill"),
        ("gradient", 0, 1, "(-18, 6)", "terms with two letters"),
        ("gradient", 0, 1, "(-8, 0)", "exponents"),
        ("gradient", 0, 3, "(-12, -1)", "keep the 2"),
        ("gradient", 0, 3, "(-10, -10)", "inner derivatives"),
        ("chain_rule", 0, 2, "J = 9, dJ/dw = -36, dJ/db = 72", "That is dJ/du"),
        ("chain_rule", 0, 2, "J = 9, dJ/dw = -18, dJ/db = 12", "middle factor"),
        ("chain_rule", 0, 2, "J = 9, dJ/dw = 3, dJ/db = -2", "adds the local"),
        ("chain_rule", 0, 3, "J = 1, dJ/dw = 36, dJ/db = 18", "only the path through u"),
        ("chain_rule", 0, 3, "J = 1, dJ/dw = 32, dJ/db = 6", "only the path through v"),
        ("chain_rule", 0, 3, "J = 1, dJ/dw = -144, dJ/db = 18", "multiplies the two paths"),
    ],
)
def test_a_slip_is_named(topic, seed, level, text, words):
    correct, feedback, _ = problem(topic, seed, level).check(text)
    assert not correct
    assert words in feedback


def test_slips_in_a_chain_of_two_steps():
    p = problem("chain_rule", 1, 1)
    (u, J), w = definitions(p).values(), p.given[0]
    inner, outer, value = u.diff("w"), J.diff("u"), chain_rule(p)["J"]
    at_u = outer.subs("u", u.subs("w", w))
    assert "That is dJ/du" in said(p, J=value, **{"dJ/dw": at_u})
    assert "adds the local" in said(p, J=value, **{"dJ/dw": at_u + inner})
    assert "value of w" in said(p, J=value, **{"dJ/dw": outer.subs("u", w) * inner})


@pytest.mark.parametrize(
    ("topic", "seed", "level", "text"),
    [
        ("setup", 0, 1, "[A|b] = 9 4 | 203; 1 1 | 27"),
        ("parameter", 3, 2, "k = -3 or k = 4"),
        ("subspace", 0, 1, "Yes, it is. v1 = (-5, 1, 0) and v2 = (-1, 0, 1)"),
        ("subspace", 3, 2, "No. (5, 1, 0), 2 (5, 1, 0)"),
        ("chain_rule", 0, 2, "J = 9, \u2202J/\u2202b = 72, \u2202J/\u2202w = -108"),
    ],
)
def test_right_answers_as_students_type_them(topic, seed, level, text):
    assert problem(topic, seed, level).check(text).correct


def test_the_zero_vector_may_be_named():
    for p in problems("subspace", 1):
        assert p.check("no, the zero vector").correct == (not membership(p)((0, 0, 0)))
