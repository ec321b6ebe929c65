"""Each topic's answers, against SymPy working from the givens alone."""

import hashlib
import re
from fractions import Fraction as F
from functools import cache

import pytest
import sympy

from fromscratch import Matrix, Vector
from fromscratch.practice import problem
from fromscratch.practice.topics import LEVELS
from tests.support import refused


@cache
def problems(topic):
    return [problem(topic, seed) for seed in range(40)]


@cache
def at_level(topic, level):
    return [problem(topic, seed, level) for seed in range(4)]


def with_levels(topic):
    return problems(topic) + [p for level in LEVELS for p in at_level(topic, level)]


def symbolic(value):
    if isinstance(value, Matrix):
        return sympy.Matrix([list(row) for row in value])
    return sympy.Matrix(list(value)) if isinstance(value, Vector) else sympy.sympify(value)


def typed(value):
    if isinstance(value, list):  # Vectors: mixed and scaled, so that it is not the key's basis.
        return "; ".join(typed(-2 * v.T + min(k, 1) * value[0].T) for k, v in enumerate(value))
    if isinstance(value, sympy.MatrixBase):
        return "; ".join(" ".join(map(str, row)) for row in value.tolist())
    return {True: "yes", False: "no"}[value] if isinstance(value, bool) else str(value)


def solutions(A, b):
    found = sympy.linsolve((A, b), sympy.symbols(f"x1:{A.cols + 1}"))
    return str(next(iter(found))) if found else "no solution"


def spread(x, ddof=0):
    return sum((a - sum(x) / len(x)) ** 2 for a in x) / (len(x) - ddof)


def linear_map(*pairs):
    return sympy.Matrix.hstack(*pairs[1::2]) * sympy.Matrix.hstack(*pairs[::2]).inv()


def descent_step(X, y, theta, rate):
    t = sympy.Matrix(sympy.symbols("a b"))
    cost = (y - X * t).T * (y - X * t) / len(y)
    return theta - rate * cost.jacobian(t).T.subs(dict(zip(t, theta)))


def steady_state(P):
    (v,) = (P - sympy.eye(P.rows)).nullspace()
    return v / sum(v)


SOLVERS = {
    "product": lambda A, B: A * B,
    "matrix_power": lambda A, n: A**n,
    "rref": lambda A: A.rref()[0],
    "solve": solutions,
    "solution_set": solutions,
    "span": lambda v, A: A.rank() == A.row_join(v).rank(),
    "independence": lambda A: A.rank() == A.cols,
    "rank": lambda A: A.rank(),
    "null_space": lambda A: A.nullspace(),
    "column_space": lambda A: A.columnspace(),
    "row_space": lambda A: A.T.columnspace(),
    "coordinates": lambda v, B: B.pinv() * v,
    "linear_map": linear_map,
    "inverse": lambda A: A.inv() if A.det() else "singular",
    "det": lambda A: A.det(),
    "eigenvalues": lambda A: sympy.Matrix(A.charpoly().all_roots()[::-1]),
    "eigenspace": lambda A, value: (A - value * sympy.eye(A.rows)).nullspace(),
    "steady_state": steady_state,
    "projection": lambda v, X: X * X.pinv() * v,
    "least_squares": lambda X, y: X.pinv() * y,
    "variance": spread,
    "sample_variance": lambda x: spread(x, ddof=1),
    "z_score": lambda x: x.applyfunc(lambda a: (a - sum(x) / len(x)) / sympy.sqrt(spread(x))),
    "min_max": lambda x: x.applyfunc(lambda a: (a - min(x)) / (max(x) - min(x))),
    "descent_step": descent_step,
}
every_topic = pytest.mark.parametrize("topic", SOLVERS)


@every_topic
def test_sympys_answer_is_right(topic):
    for p in with_levels(topic):
        if topic != "linear_map" or len(p.given) > 1:
            answer = typed(SOLVERS[topic](*map(symbolic, p.given)))
            assert p.check(answer).correct, (p, answer)


def test_maps_in_words_move_points_as_the_words_say():
    def move(words, k, x, y):
        return {
            "turns the plane a quarter turn anticlockwise": (-y, x),
            "turns the plane a quarter turn clockwise": (y, -x),
            "reflects the plane in the x-axis": (x, -y),
            "reflects the plane in the y-axis": (-x, y),
            "reflects the plane in the line y = x": (y, x),
            f"multiplies every x-coordinate by {k}": (k * x, y),
            f"multiplies every y-coordinate by {k}": (x, k * y),
            f"adds {k} times the y-coordinate to the x-coordinate": (x + k * y, y),
            f"adds {k} times the x-coordinate to the y-coordinate": (x, y + k * x),
        }[words]

    in_words = [p for p in with_levels("linear_map") if len(p.given) == 1]
    assert in_words
    for p in in_words:
        first, second = re.search(r"first (.*), and then (.*)\.", p.question).groups()
        image = move(second, *p.given, *move(first, *p.given, 1, 100))
        assert Matrix(p.values) @ Vector(1, 100) == Vector(*image)


@every_topic
def test_the_answer_is_right_in_each_guise_and_fits_its_form(topic):
    for p in with_levels(topic):
        assert p.check(p.answer) == (True, "Right.", True)
        assert p.question.isascii()
        if isinstance(p.values, bool):
            assert not p.check("no" if p.values else "yes").correct
        elif p.values:
            assert p.check(str(Matrix(p.values))).correct
            assert p.form.rows in (None, len(p.values))
            assert p.form.columns == len(p.values[0])
            assert all(abs(x) <= 99 and F(x).denominator <= 12 for row in p.values for x in row)
        if p.form.none:
            assert p.check(p.form.none).correct == (p.values == ())
        for field in (field for row in p.blanks.rows for field in row):
            assert field.value in field.choices or isinstance(field.value, int | F)


@pytest.mark.slow
@every_topic
def test_a_changed_entry_is_wrong_unless_sympy_says_that_it_is_as_good(topic):
    for p in problems(topic)[:15]:
        if isinstance(p.values, bool) or not p.values:
            continue
        right, changed = Matrix(p.values), Matrix(p.values)
        changed[p.seed % len(right), p.seed % right.shape[1]] += 1
        R, C = symbolic(right), symbolic(changed)
        if p.form.kind == "solution_set":  # An affine space is the span of its lifted rows.
            R, C = (M.row_join(sympy.eye(M.rows)[:, 0]) for M in (R, C))
        as_good = p.form.rows is None and R.rref() == C.rref()
        verdict = p.check(str(changed))
        assert (verdict.correct, verdict.readable) == (as_good, True), (p, changed)


@every_topic
def test_a_class_gets_different_problems_with_worked_steps(topic):
    assert len({p.question for p in problems(topic)}) >= 35
    for p in problems(topic)[:5]:
        assert len(str(p.steps)) > 20
        assert p.steps.latex().count("{") == p.steps.latex().count("}")


@every_topic
def test_within_a_level_the_sizes_are_the_same(topic):
    def sizes(p):
        return tuple(getattr(symbolic(x), "shape", ()) for x in p.given)

    assert all(len(set(map(sizes, at_level(topic, level)))) == 1 for level in LEVELS)


def test_problems_vary_in_kind():
    def sizes(topic):
        return {len(p.values) for p in problems(topic)}

    assert sizes("solution_set") == {0, 1, 2, 3}
    assert sizes("solve") == {0, 1}
    assert sizes("inverse") == {0, 2, 3}
    assert sizes("null_space") == sizes("eigenspace") == {1, 2}
    assert {len(set(*p.values)) == len(*p.values) for p in problems("eigenvalues")} == {True, False}
    for topic in ("span", "independence"):
        assert 12 <= sum(p.values for p in problems(topic)) <= 28
    assert {p.values == ((0,),) for p in problems("det")} == {True, False}


def test_the_fields_hold_the_answer_that_their_instruction_picks():
    def filled(p):
        return [[field.value for field in row] for row in p.blanks.rows]

    for p in problems("null_space")[:10]:
        assert filled(p) == [list(v) for v in symbolic(*p.given).nullspace()]
    for p in problems("column_space")[:10]:
        chosen = tuple(j for j, word in enumerate(*filled(p)) if word == "yes")
        assert chosen == symbolic(*p.given).rref()[1]
    for p in problems("solution_set")[:15]:
        (count,), *points = filled(p)
        if count != "none":
            x, free = symbolic(p.given[0]).gauss_jordan_solve(symbolic(p.given[1]))
            assert points == [list(x.subs(dict.fromkeys(free, t))) for t in (0, 1)]
            assert (count == "exactly one") == (not free)


def test_seeds_give_the_problems_that_they_always_gave():
    assert problem("det", 1).given == (
        Matrix([[3, -2, 1, 2], [3, 0, 1, 3], [6, 2, 3, 5], [-6, -4, -2, -5]]),
    )
    numbers = [[problem(t, seed).given for seed in (0, 7, -7, 10**30)] for t in sorted(SOLVERS)]
    assert hashlib.sha256(repr(numbers).encode()).hexdigest()[:16] == "11f280b4df8b2490"


def test_changing_a_given_does_not_change_the_problem():
    p = problem("solution_set", 3)
    p.given[0][0, 0] += 1
    assert p.check(p.answer).correct


def test_refusals():
    with refused(ValueError, "no topic 'nullspace'", "Did you mean null_space?"):
        problem("nullspace", 1)
    with refused(ValueError, "Did you mean det?"):
        problem("determinant", 1)
    with refused(TypeError, "whole number"):
        problem("det", 1.5)
    with refused(TypeError, "text"):
        problem("det", 1).check(3)
