import math
import tracemalloc
from fractions import Fraction as F

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import fromscratch as fs
from fromscratch import Matrix, MeanSquaredError, ShapeError, Vector
from tests.support import any_matrix, assert_near, decimals, fractions, generators, refused, vectors


@given(any_matrix(decimals), st.data())
def test_the_analytic_gradient_is_the_numeric_one(X, data):
    y, theta = (data.draw(vectors(n, decimals)) for n in X.shape)
    J = MeanSquaredError(X, y)
    terms = (abs(X) @ abs(theta) + abs(y)).norm() + np.abs(X).max()
    assert_near(fs.numeric_gradient(J.cost, theta), J.gradient(theta), 1e-9 * terms**2)


@given(any_matrix(fractions), st.data())
def test_cost_gradient_and_hessian_make_the_exact_parabola(X, data):
    y, theta, step = (data.draw(vectors(n)) for n in (*X.shape, X.shape[1]))
    J = MeanSquaredError(X, y)
    assert J.cost(theta) == sum((y - X @ theta) ** 2) / len(y)
    change = J.gradient(theta) @ step + step @ J.hessian() @ step / 2
    assert J.cost(theta + step) == J.cost(theta) + change


def test_numeric_gradient_of_other_functions():
    def cost(v):
        return math.sin(v[0]) + math.log(v[1])

    assert fs.numeric_gradient(cost, Vector(1, 1e9)) == pytest.approx(
        [math.cos(1), 1e-9], rel=1e-8, abs=0
    )
    with refused(TypeError, "theta must be a Vector"):
        fs.numeric_gradient(cost, [1, 2])


@given(generators, st.integers(1, 40), st.integers(1, 40))
def test_the_stable_rate_and_condition_number_match_numpy(rng, m, n):
    X = rng.normal(size=(m, n))
    J = MeanSquaredError(Matrix(X), Vector.ones(m))
    assert J.max_learning_rate() == pytest.approx(m / np.linalg.norm(X, 2) ** 2, rel=1e-9)
    if m < n or n < 8:
        assert J.condition_number() == pytest.approx(math.inf if m < n else np.linalg.cond(X) ** 2)


def test_a_flat_cost_has_no_limit_and_an_overflowing_one_is_refused():
    assert MeanSquaredError(Matrix.zeros(2, 2), Vector(1, 2)).max_learning_rate() == math.inf
    with refused(OverflowError, "curvature"):
        MeanSquaredError(Matrix([[1e200]]), Vector(1)).max_learning_rate()


@pytest.mark.slow
def test_many_features_never_make_a_square_matrix():
    rng = np.random.default_rng(0)
    X, y = Matrix(rng.normal(size=(3, 2000))), Vector(1, 2, 4)
    tracemalloc.start()
    MeanSquaredError(X, y).max_learning_rate()
    model = fs.LinearRegression().fit(X, y)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert model.predict(X).is_close(y)
    assert peak < 2000 * 2000  # A square one takes at least 8 bytes for each entry.


def test_the_kept_residual_is_never_stale():
    X, y, theta = Matrix([[1], [2]]), Vector(1, 2), Vector(0.5)
    J = MeanSquaredError(X, y)
    assert J.cost(theta) == 0.625
    X[0, 0] = y[0] = 99
    theta[0] = 1.0
    assert J.cost(theta) == 0
    assert type(J.cost(Vector(F(1)))) is F


def test_theta_must_fit():
    J = MeanSquaredError(fs.load_flats().X.with_intercept(), fs.load_flats().y)
    with refused(ShapeError, "10x3", "length 2", "intercept"):
        J.gradient(Vector(1, 2))
    with refused(TypeError, "Vector.of(theta)"):
        J.cost([1, 2, 3])


def test_mini_batches_visit_every_row_once_in_each_pass():
    J = MeanSquaredError(Matrix.identity(5), Vector.ones(5))

    def batches(*args):
        gradient = J.mini_batches(2, *args)
        return [gradient(Vector.zeros(5)) for _ in range(6)]

    first = batches()
    assert [sorted(filter(None, g)) for g in first] == [[-1, -1], [-1, -1], [-2]] * 2
    assert all(sum(first[:3]))
    assert all(sum(first[3:]))
    assert first[:3] != first[3:]
    assert first == batches(0) != batches(1)
    with refused(ValueError, "batch_size", "at least 1"):
        J.mini_batches(0)


def test_the_stable_rate_among_many_nearly_equal_curvatures():
    n = 150
    X = Matrix([math.sqrt(1 + i / n) * (i == j) for j in range(n)] for i in range(n))
    rate = MeanSquaredError(X, Vector.ones(n)).max_learning_rate()
    assert rate == pytest.approx(n / (2 - 1 / n), rel=1e-10)


@pytest.mark.parametrize("gap", [1e-3, 1e-6, 1e-9])
def test_the_stable_rate_tells_two_close_curvatures_apart(gap):
    X = Matrix.identity(30) * Vector(1, 1 - gap, *(k / 60 for k in range(28)))
    assert MeanSquaredError(X, Vector.ones(30)).max_learning_rate() == pytest.approx(30, rel=1e-12)
