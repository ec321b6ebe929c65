import copy
import math
import operator
import pickle
from decimal import Decimal
from fractions import Fraction as F

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from fromscratch import Matrix, ShapeError, Vector
from tests.support import decimals, fractions, kinds, refused, samples, sizes, vectors

OPERATORS = [operator.add, operator.sub, operator.mul, operator.truediv, operator.pow]
triples = sizes.flatmap(lambda n: st.tuples(vectors(n), vectors(n), vectors(n)))


@given(triples, fractions, fractions)
def test_vector_space_laws(triple, a, b):
    u, v, w = triple
    assert (u + v) + w == u + (v + w)
    assert u + v == v + u
    assert u + Vector.zeros(len(u)) == u == u * Vector.ones(len(u))
    assert u + -u == u - u == Vector.zeros(len(u))
    assert a * (u + v) == a * u + a * v
    assert (a + b) * u == a * u + b * u
    assert a * (b * u) == (a * b) * u
    assert (a * u + v) @ w == a * (u @ w) + w @ v


@pytest.mark.parametrize("op", OPERATORS)
@pytest.mark.parametrize("scalar", [2, 2.5, F(3), np.float64(2.5), np.int32(2), np.float32(0.5)])
def test_operators_work_entry_by_entry_with_a_scalar_on_either_side(op, scalar):
    v, w = Vector(1, 2, 3), Vector(4, 5, 6)
    plain = Vector(scalar)[0]
    assert op(v, w) == Vector(op(1, 4), op(2, 5), op(3, 6))
    assert op(v, scalar) == Vector.of(op(x, plain) for x in (1, 2, 3))
    assert op(scalar, v) == Vector.of(op(plain, x) for x in (1, 2, 3))
    assert kinds(op(scalar, v)) <= {int, float, F}
    assert (v, w) == (Vector(1, 2, 3), Vector(4, 5, 6))


def test_small_cases():
    assert 5 - Vector(1, 2, 3) == Vector(4, 3, 2)
    assert 6 / Vector(1, 2, 3) == Vector(6, 3, 2)
    assert abs(Vector(-1, 2)) == Vector(1, 2)
    assert Vector(1, 2).concat(Vector(3)) == Vector(1, 2, 3)
    assert Vector(1, 4).map(math.sqrt) == Vector(1, 2)
    assert Vector.zeros(0) == Vector()
    assert sum([Vector(1, 2), Vector(3, 4)]) == Vector(4, 6)


def test_in_place_operators_leave_the_original_alone():
    v = w = Vector(1, 2)
    w += 1
    assert (v, w) == (Vector(1, 2), Vector(2, 3))


@pytest.mark.parametrize("op", [*OPERATORS, operator.matmul])
def test_bad_partners_are_refused(op):
    with refused(ShapeError, "3 and 2"):
        op(Vector(1, 2, 3), Vector(1, 2))
    for other in ("a", None, [1, 2], 1j, Decimal(1)):
        with pytest.raises(TypeError):
            op(Vector(1, 2), other)
        with pytest.raises(TypeError):
            op(other, Vector(1, 2))


@pytest.mark.parametrize("op", [*OPERATORS, operator.matmul, operator.eq, operator.ne])
@pytest.mark.parametrize("ours", [Vector(1, 2), Matrix([[1, 2], [3, 4]])])
def test_mixing_with_an_array_shows_both_conversions(op, ours):
    for pair in ((ours, np.array(ours)), (np.array(ours), ours)):
        with refused(TypeError, f"a {type(ours).__name__} with", "np.array(", "Vector.of("):
            op(*pair)
    with refused(TypeError, f"a {type(ours).__name__} with", "np.array("):
        ours.is_close(np.array(ours))


def test_entries_must_be_real_numbers():
    with refused(TypeError, "position 1", "'2'", "str", "float("):
        Vector(1, "2")
    with refused(TypeError, "position 0", "'12'"):
        Vector("12")
    with refused(TypeError, "list", "Vector(1, 2)", "Vector.of("):
        Vector([1, 2])
    for bad in (None, 1j, Decimal(1), np.complex128(1)):
        with refused(TypeError, "position 0", type(bad).__name__):
            Vector(bad)
    with refused(TypeError, "position 0"):
        Vector.of(np.array([[True], [False]]))
    with refused(ValueError, "-8", "0.5", "not a real number"):
        Vector(-8) ** 0.5
    with refused(ValueError, "negative", "-1"):
        Vector.zeros(-1)


def test_numpy_scalars_and_truth_values_become_plain_numbers():
    v = Vector(np.int64(1), np.float32(0.5), True, np.True_, np.False_, F(1, 2))
    assert [(x, type(x)) for x in v] == [
        (1, int), (0.5, float), (1, int), (1, int), (0, int), (F(1, 2), F),
    ]  # fmt: skip


def test_fractions_stay_exact():
    assert kinds(Vector(1, F(1, 2)) / 2) == {F}
    assert kinds(Vector(1, 2) / 2) == {float}
    assert kinds(Vector(1, F(1, 2), 0.5)[:2]) == {F}
    assert Vector(0.1, 3, F(1, 3)).exact().elements == [F(1, 10), 3, F(1, 3)]
    with refused(ValueError, "nan", "finite"):
        Vector(math.nan).exact()


@pytest.mark.parametrize("i", [0, 1, 2, -1])
def test_storing_promotes_the_integers_beside_fractions(i):
    v, w = Vector(1, 2, 3), Vector(1, 2, 3).exact()
    v[i], w[i] = F(1, 2), np.int64(7)
    assert (v[i], w[i]) == (F(1, 2), 7)
    assert kinds(v) == kinds(w) == {F}
    with refused(TypeError, f"position {i}"):
        v[i] = "1"


def test_access_and_copies():
    source = [1, 2, 3]
    v = Vector.of(source)
    for other in (v.copy(), v[:], copy.copy(v), copy.deepcopy(v), pickle.loads(pickle.dumps(v))):
        assert other == v
        other[0] = 9
    v[1] = 5
    assert source == [1, 2, 3]
    assert (len(v), list(v), v.elements, v[-3], v[::-2]) == (
        3,
        [1, 5, 3],
        [1, 5, 3],
        1,
        Vector(3, 1),
    )
    for i in (3, -4):
        with refused(IndexError, f"no entry {i}", "there are 3"):
            v[i]
    with pytest.raises(TypeError):
        hash(v)


def test_equality_is_exact_and_closeness_is_not():
    assert Vector(1, 2) == Vector(1.0, F(2))
    for other in (Vector(1), Vector(1, 2 + 1e-15), [1, 2], None, np.float64(1)):
        assert Vector(1, 2) != other
    assert Vector(math.nan) != Vector(math.nan)
    assert Vector(1e9, 0).is_close(Vector(1e9 + 0.5, 1e-13))
    for other in (Vector(1), Vector(1 + 1e-8, 0), Vector(1, 1e-11)):
        assert not Vector(1, 0).is_close(other)
    assert Vector(1, 0).is_close(Vector(1.05, 0), rel_tol=0.1)
    assert Vector(1, 0).is_close(Vector(1, 0.05), abs_tol=0.1)
    with refused(TypeError, "another Vector", "list"):
        Vector(1).is_close([1])


@given(
    samples(decimals), st.sampled_from([1, 1.5, 2, 3, math.inf]), st.sampled_from([-200, 0, 200])
)
def test_norms_match_numpy_at_any_size(v, p, exponent):
    unit = 10.0**exponent
    assert (v * unit).norm(p) / unit == pytest.approx(np.linalg.norm(v, p), rel=1e-13, abs=0)


def test_norm_edges():
    assert Vector(3, 4).norm() == 5
    assert Vector(F(1, 3), -1).norm(1) == F(4, 3)
    assert Vector().norm(3) == Vector(0).norm(3) == 0
    assert Vector(1, math.inf).norm(3) == math.inf
    assert math.isnan(Vector(1, math.nan).norm(math.inf))
    with refused(ValueError, "p >= 1", "0.5"):
        Vector(1).norm(0.5)


def test_printing():
    assert repr(Vector(1, 2.5)) == "Vector(1, 2.5)"
    assert str(Vector(1, 2, 3)) == "(1, 2, 3)"
    assert str(Vector(F(1, 2), 1)) == "(1/2, 1)"
    assert f"{Vector(F(1, 3), 2):.2f}" == "(0.33, 2.00)"
    assert Vector(F(1, 2), F(-2), F(-1, 3))._repr_latex_() == (
        r"$\begin{bmatrix} \frac{1}{2} \\[3pt] -2 \\[3pt] -\frac{1}{3} \end{bmatrix}$"
    )
    assert Vector(1 / 3, -0.0, 1e20, -math.inf, math.nan)._repr_latex_() == (
        r"$\begin{bmatrix} 0.333333 \\ 0 \\ 1 \times 10^{20} \\ -\infty \\ \mathrm{NaN} "
        r"\end{bmatrix}$"
    )


def test_ecosystem():
    from matplotlib.figure import Figure

    v = Vector(0.1 + 0.2, 2)
    assert np.array(v).tolist() == v.elements
    assert v == pytest.approx(Vector(0.3, 2)) == v
    assert v == pytest.approx([0.3, 2])
    assert v != pytest.approx([0.4, 2])
    (line,) = Figure().add_subplot().plot(v, 2 * v)
    assert line.get_xydata().tolist() == [[v[0], 2 * v[0]], [2, 4]]


def test_arithmetic_errors_teach():
    for divide in (lambda: Vector(1, 2) / Vector(1, 0), lambda: 1 / Vector(2, 0)):
        with pytest.raises(ZeroDivisionError, match=r"^cannot divide by zero at position 1$"):
            divide()  # A Vector cannot know what the numbers mean, so it guesses no cause.
    with refused(ZeroDivisionError, "negative power"):
        Vector(0) ** -1
    with refused(OverflowError, "1e+200", "too large"):
        Vector(1e200) ** 2
    with refused(TypeError, "whole number", "slice", "one entry"):
        Vector(1, 2)[:1] = [3]
    with refused(TypeError, "whole number", "0.5"):
        Vector(1, 2)[0.5]
    assert Vector(1, 2) * np.array(2.0) == Vector(2, 4)


def test_a_power_leaves_no_integer_beside_a_fraction():
    powers = Vector(2, 2) ** Vector(F(2), F(-1))
    assert (powers, kinds(powers)) == (Vector(4, F(1, 2)), {F})
