"""The figures of the central lesson, on the ten flats."""

from fractions import Fraction as F
from itertools import islice

import pytest

import fromscratch as fs
from fromscratch import Vector

FLATS = fs.load_flats()
START = Vector.zeros(3)


def problem(scaling):
    X = FLATS.X.map_columns(scaling) if scaling else FLATS.X
    return fs.MeanSquaredError(X.with_intercept(), FLATS.y)


def test_statistics():
    scaler = fs.StandardScaler().fit(FLATS.X)
    assert scaler.mean_ == Vector(78, 28)
    assert FLATS.X.reduce_columns(fs.variance) == Vector(641, 126)
    assert f"{FLATS.X.reduce_columns(lambda x: fs.variance(x, 1)):.2f}" == "(712.22, 140.00)"
    assert f"{scaler.scale_:.4f}" == "(25.3180, 11.2250)"
    assert f"{scaler.transform(FLATS.X)[0, 0]:.2f}" == "-1.50"


def test_the_normal_equations():
    theta = fs.normal_equations(FLATS.X.with_intercept().exact(), FLATS.y.exact())
    assert theta == Vector(F(2101295, 64467), F(14821, 7163), F(-25292, 64467))
    assert f"{problem(None).cost(theta):.6f}" == "4.277150"


@pytest.mark.parametrize("method", ["gradient_descent", "normal_equations", "qr"])
@pytest.mark.parametrize("scaling", ["z_score", "min_max"])
def test_every_method_gives_the_same_model(method, scaling):
    model = fs.LinearRegression(method, scaling).fit(FLATS.X, FLATS.y)
    assert f"{Vector(model.intercept_, *model.coef_):.6f}" == "(32.594894, 2.069105, -0.392325)"
    assert f"{model.score(FLATS.X, FLATS.y):.6f}" == "0.998442"
    assert f"{model.predict(Vector(85, 20)):.2f}" == "200.62"


def test_near_the_least_cost_is_not_yet_converged():
    path = list(islice(fs.descend(problem(fs.z_score).gradient, START, 0.1), 100))
    flat = Vector(1, *fs.StandardScaler().fit(FLATS.X).transform(Vector(85, 20)))
    assert f"{path[30] @ flat:.2f}" == "200.41"
    assert f"{path[99]:.3f}" == "(183.000, 52.386, -4.404)"


@pytest.mark.parametrize(
    ("scaling", "condition", "limit"),
    [
        (None, "119564", "0.000133995"),
        (fs.center, "641.35", None),
        (fs.min_max, "21.91", "0.65495"),
        (fs.z_score, "1.0997", "0.954651"),
    ],
)
def test_the_valley(scaling, condition, limit):
    def like(figure, value):
        return f"{value:.{len(figure.partition('.')[2])}f}"

    J = problem(scaling)
    values = fs.eigh(J.hessian()).values
    for value in (J.condition_number(), fs.condition_number(J.hessian()), values[-1] / values[0]):
        assert like(condition, value) == condition
    assert limit is None or like(limit, J.max_learning_rate()) == limit


@pytest.mark.parametrize(
    ("scaling", "rate", "steps"),
    [
        pytest.param(None, 0.0001, 294_203, marks=pytest.mark.slow),
        (fs.center, 0.001, 3390),
        (fs.min_max, 0.1, 278),
        *((fs.z_score, *pair) for pair in [(0.1, 31), (0.001, 3415), (0.01, 339), (0.5, 2)]),
        (fs.z_score, 0.95, 524),
    ],
)
def test_steps_to_within_one_percent(scaling, rate, steps):
    J = problem(scaling)
    goal = 1.01 * problem(None).cost(fs.least_squares(FLATS.X.with_intercept(), FLATS.y))
    path = enumerate(islice(fs.descend(J.gradient, START, rate), steps + 1), start=1)
    assert next(step for step, theta in path if J.cost(theta) <= goal) == steps


@pytest.mark.parametrize(
    ("scaling", "rate"), [(None, 0.00015), (fs.z_score, 0.97), (fs.z_score, 1)]
)
def test_rates_above_the_limit_diverge(scaling, rate):
    J = problem(scaling)
    with pytest.raises(fs.DivergenceError, match="too large"):
        fs.gradient_descent(J.cost, J.gradient, START, learning_rate=rate)


def test_creeping_along_the_floor_is_not_convergence():
    J = problem(None)
    run = fs.gradient_descent(J.cost, J.gradient, START, learning_rate=0.0001, max_steps=10_000)
    assert (run.converged, run.steps) == (False, 10_000)
