"""Surds and polynomials: their laws, SymPy's values, and the library's elimination on them."""

import math
import pickle
import random
from fractions import Fraction

import pytest
import sympy

import fromscratch as fs
from fromscratch import Matrix, Vector
from fromscratch.notation.polynomial import Polynomial
from fromscratch.notation.surd import I, Surd, sqrt

k = Polynomial([0, 1], "k")


def symbolic(x):
    if isinstance(x, Surd):
        return sum(sympy.Rational(c) * sympy.sqrt(n) for n, c in x.terms.items())
    if isinstance(x, Polynomial):
        return sum(symbolic(c) * sympy.Symbol(x.letter) ** p for p, c in enumerate(x.coefficients))
    return sympy.Rational(x)


def surds(seed, under=(1, 2, 3, 6, 8, 10, 15, -1, -2, -12)):
    dice = random.Random(seed)
    while True:
        weights = (Fraction(dice.randint(1, 9), dice.choice([-3, -1, 1, 2])) for _ in range(3))
        yield sum(c * sqrt(n) for c, n in zip(weights, dice.sample(under, 3)))


@pytest.mark.slow
def test_arithmetic_agrees_with_sympy():
    for _, x, y in zip(range(20), surds(0), surds(1)):
        a, b = symbolic(x), symbolic(y)
        for ours, theirs in ((x + y, a + b), (x - y, a - b), (x * y, a * b), (x**2, a**2)):
            assert symbolic(ours) == sympy.expand(theirs)
        assert x / y * y == x
        assert x**-2 * x * x == 1
        assert complex(x) == pytest.approx(complex(a), rel=1e-15)


def test_a_rational_surd_is_a_fraction():
    assert type(sqrt(2) * sqrt(8)) is Fraction
    assert {Surd({1: Fraction(1, 2)}), Fraction(1, 2), 0.5} == {0.5}
    assert len({sqrt(8), 2 * sqrt(2), 4 / sqrt(2), sqrt(2)}) == 2
    assert not Surd({5: 0})
    assert pickle.loads(pickle.dumps(1 + I)) == 1 + I
    with pytest.raises(ZeroDivisionError):
        sqrt(2) / 0


def test_order_is_exact_where_floats_see_no_difference():
    tiny = (sqrt(2) - 1) ** 200
    assert -tiny < 0 < tiny < 2 * tiny
    assert 1 + tiny > 1
    assert float(tiny) == pytest.approx(float((sympy.sqrt(2) - 1) ** 200), rel=1e-15, abs=0)
    assert abs(1 - sqrt(2)) == sqrt(2) - 1
    assert 1.41 < sqrt(2) < math.inf
    with pytest.raises(TypeError, match="not real"):
        assert I < 1


def test_roots_of_whole_numbers_and_of_surds():
    for n in [*range(-30, 130), 1009**2 * 7, 10007**2 * 10009, 10**400, 999983 * 999979]:
        assert symbolic(sqrt(n)) == sympy.sqrt(n)
    for x in (1 + sqrt(2), sqrt(2) - 1, sqrt(6) - sqrt(2), 2 + I, 1 - 3 * I, (sqrt(2) - 1) * I):
        assert sqrt(x * x) == x
    with pytest.raises(ValueError, match="root inside"):
        sqrt(5 + sqrt(5))
    with pytest.raises(TypeError, match="exact root"):
        sqrt(2.0)


def test_growth_is_refused():
    with pytest.raises(OverflowError, match="15 digits"):
        sqrt(10**40 + 121)
    with pytest.raises(OverflowError, match="32 roots"):
        1 / sum(map(sqrt, sympy.primerange(60)))


def test_polynomials_agree_with_sympy():
    dice = random.Random(0)
    for _ in range(20):
        p, q = (Polynomial([*dice.sample(range(-5, 6), n), 3], "k") for n in (4, 2))
        a, b = symbolic(p), symbolic(q)
        assert symbolic(p * q - 2 * p + q**2) == sympy.expand(a * b - 2 * a + b**2)
        assert tuple(map(symbolic, divmod(p, q))) == sympy.div(a, b, domain="QQ")
        assert p * q / q == p
        assert symbolic(p(1 + sqrt(2))) == sympy.expand(a.subs("k", 1 + sympy.sqrt(2)))
    assert (k - sqrt(2)) * (sqrt(2) + k) / 2 == k**2 / 2 - 1
    assert {Polynomial([3]), 3, k - k + 3} == {3}


def test_what_is_no_polynomial_is_refused():
    with pytest.raises(ValueError, match="no polynomial"):
        1 / k
    with pytest.raises(ValueError, match="one letter"):
        k + Polynomial([0, 1], "t")
    with pytest.raises(TypeError, match=r"explain\(rank, A\)"):
        fs.rank(Matrix([[k]]))


def test_vectors_and_matrices_stay_exact():
    v = Vector(1, sqrt(2))
    assert v / 3 == Vector(Fraction(1, 3), sqrt(2) / 3)
    assert sqrt(2) * v == v * sqrt(2) == Vector(sqrt(2), 2)
    assert v / sqrt(v @ v) @ v == sqrt(3)
    assert sqrt(2) - v == Vector(sqrt(2) - 1, 0)
    assert sqrt(2) / v == Vector(sqrt(2), 1)
    assert k / Vector(1, 2) == Vector(k, k / 2)
    assert (Matrix([[I, 1], [1, 2]]) / 3)[1, 0] == Fraction(1, 3)
    assert (k * Matrix.identity(2) - Matrix([[1, 2], [3, 4]]))[1] == Vector(-3, k - 4)


def test_the_one_elimination_works_with_roots_and_i():
    golden = (1 + sqrt(5)) / 2
    shifted = Matrix([[1, 1], [1, 0]]) - golden * Matrix.identity(2)
    assert fs.null_space(shifted) == Matrix([[golden], [1]])
    assert fs.solution_set(shifted, Vector(0, 0)).directions == Matrix([[golden], [1]])
    entries = surds(2, under=(1, 2, -1, -2))
    A = Matrix([next(entries) for _ in range(3)] for _ in range(3))
    assert A @ fs.inverse(A) == Matrix.identity(3)
    assert A @ fs.solve(A, Vector(1, I, 0)) == Vector(1, I, 0)
    assert fs.det(A) == A[0] @ fs.cross(A[1], A[2])
    with pytest.raises(fs.SingularMatrixError):
        fs.inverse(Matrix([[1, I], [I, -1]]))


def test_what_needs_conjugates_refuses_i():
    column = Matrix([[1], [2 * I]])
    for call in (lambda: fs.least_squares(column, Vector(1, 0)), lambda: fs.pinv(column)):
        with pytest.raises(TypeError, match="must be real"):
            call()
    assert fs.pinv(Matrix([[1], [sqrt(2)]])) == Matrix([[1, sqrt(2)]]) / 3


def test_text():
    assert f"{Vector(sqrt(2), I):.2f}" == "(1.41, 0.00+1.00j)"
    for x, text in (
        (3 / sqrt(5), "3sqrt(5)/5"),
        (-sqrt(2) / 2, "-sqrt(2)/2"),
        (1 - 2 * I, "1 - 2i"),
        ((sqrt(-3) - 1) / 2, "(-1 + i*sqrt(3))/2"),
        (2 * k**2 - 3 * k / 2 + 1, "2k^2 - 3k/2 + 1"),
        ((1 + I) * k**2 - I * k - 1 - sqrt(2), "(1 + i)k^2 - i*k - 1 - sqrt(2)"),
        (0.5 * k - 0.25, "0.5k - 0.25"),
    ):
        assert str(x) == text
