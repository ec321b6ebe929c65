import math
from fractions import Fraction as F
from itertools import cycle, islice, pairwise

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import fromscratch as fs
from fromscratch import DivergenceError, Matrix, MeanSquaredError, ShapeError, Vector
from tests.support import generators, refused, sizes

FLATS = fs.load_flats()
RAW = MeanSquaredError(FLATS.X.with_intercept(), FLATS.y)
Z = FLATS.X.map_columns(fs.z_score).with_intercept()
SCALED, BEST = MeanSquaredError(Z, FLATS.y), fs.least_squares(Z, FLATS.y)
START = Vector.zeros(3)


def bowl(start=8, **settings):
    settings = {"learning_rate": 0.25, **settings}
    return fs.gradient_descent(lambda v: v @ v, lambda v: 2 * v, Vector(start), **settings)


def run(J, start=START, **settings):
    return fs.gradient_descent(J.cost, J.gradient, start, **settings)


def random_problem(rng, n, offset=0):
    X = rng.normal(size=(n + 5, n))
    y = X @ (rng.normal(size=n) + offset) + rng.normal(size=n + 5) * rng.choice([0, 1])
    return Matrix(X), Vector.of(y)


@given(generators, sizes, st.floats(0.01, 0.99), st.sampled_from([0, 1e9]))
def test_the_cost_never_rises_below_the_stable_rate(rng, n, share, offset):
    J = MeanSquaredError(*random_problem(rng, n, offset))
    rate = share * J.max_learning_rate()
    costs = run(J, Vector.zeros(n), learning_rate=rate, max_steps=300, tolerance=0).costs
    assert len(costs) == 301
    assert all(after <= before + 1e-14 * costs[0] for before, after in pairwise(costs))


@given(generators, sizes, st.floats(1.01, 1e6))
def test_descent_diverges_above_the_stable_rate(rng, n, share):
    X, y = random_problem(rng, n)
    J = MeanSquaredError(X, y)
    start = fs.least_squares(X, y) + fs.eigh(J.hessian()).vectors @ Vector.ones(n)
    with refused(DivergenceError, "learning rate", "too large"):
        run(J, start, learning_rate=share * J.max_learning_rate())


@given(generators, sizes, st.sampled_from([0, 1e9]), st.booleans())
def test_starting_at_the_minimum_is_convergence_and_not_divergence(rng, n, offset, line_search):
    X, y = random_problem(rng, n, offset)
    J, best = MeanSquaredError(X, y), fs.least_squares(X, y)
    result = run(J, best, learning_rate=J.max_learning_rate() / 2, line_search=line_search)
    assert result.converged
    assert result.steps < 1000
    assert (result.theta - best).norm() <= 1e-12 * (1 + best.norm())


def test_a_minimum_at_zero_with_a_gradient_of_pure_rounding():
    J = MeanSquaredError(Matrix([[1.0], [1.0], [1.0]]), Vector(0.1, 0.2, -0.3))
    result = run(J, Vector(0), learning_rate=0.1)
    assert result.converged
    assert result.steps < 10


def test_descend_is_the_textbook_update():
    X, y, theta = np.array(Z), np.array(FLATS.y), np.zeros(3)
    for ours in islice(fs.descend(SCALED.gradient, START, 0.1), 5):
        theta = theta + 0.1 * 2 / 10 * X.T @ (y - X @ theta)
        assert ours == pytest.approx(list(theta), rel=1e-12)
    assert Vector(0, 0, 0) == START
    assert next(fs.descend(lambda v: v, Vector(1), F(1, 3))) == Vector(F(2, 3))
    assert type(next(fs.descend(lambda v: v, Vector(1), np.float64(0.5)))[0]) is float


def test_the_record_of_a_run():
    seen = []

    def meddle(step, theta, cost):
        seen.append((step, theta[0], cost))
        theta[0] = 1e6

    result = bowl(max_steps=2, on_step=meddle)
    assert result == (Vector(2), 2, False, [64, 16, 4])
    assert seen == [(1, 4, 16), (2, 2, 4)]
    assert (
        repr(result) == "Descent(theta=Vector(2.0), steps=2, converged=False, costs=[64, ..., 4.0])"
    )


def test_when_it_stops():
    assert bowl(tolerance=0.25)[1:3] == (2, True)
    assert bowl(tolerance=0.25, max_steps=2)[1:3] == (2, True)
    assert bowl(max_steps=0) == (Vector(8), 0, False, [64])
    assert bowl(0)[1:3] == (0, True)
    assert bowl(0, tolerance=0, max_steps=5)[1:3] == (5, True)
    assert bowl(learning_rate=1, max_steps=50)[1:3] == (50, False)
    for rate in (1e-14, 1e-20, 1e-300):  # Too small to move theta, which is not convergence.
        assert bowl(learning_rate=rate, max_steps=50)[1:3] == (50, False)


@pytest.mark.parametrize(
    ("cost", "slope", "best"),
    [
        (lambda x: x * x - 2 * x + 1, lambda x: 2 * x - 2, 1),
        (lambda x: x * x - 2e3 * x + 1e6, lambda x: 2 * x - 2e3, 1000),
        (lambda x: math.exp(x) - x - 1, lambda x: math.exp(x) - 1, 0),
        (lambda x: (x - 3) ** 2 - 1e12, lambda x: 2 * (x - 3), 3),
    ],
)
@pytest.mark.parametrize("line_search", [False, True])
def test_a_jittering_cost_is_not_divergence(cost, slope, best, line_search):
    result = fs.gradient_descent(
        lambda v: cost(v[0]),
        lambda v: Vector(slope(v[0])),
        Vector(best + 0.37),
        learning_rate=0.07,
        tolerance=0,
        max_steps=700,
        line_search=line_search,
    )
    assert result.theta[0] == pytest.approx(best, abs=1e-7)


def test_the_error_has_the_step_and_the_costs():
    with pytest.raises(
        DivergenceError, match=r"step 1: the cost rose from 64 to 576.*try 0.2"
    ) as e:
        bowl(learning_rate=2)
    assert (e.value.step, e.value.costs) == (1, (64, 576))
    with refused(DivergenceError, "step 1:", "rose"):
        bowl(learning_rate=1 + 1e-9)


@pytest.mark.parametrize("settings", [{}, {"momentum": 0.9}, {"line_search": True}])
@pytest.mark.parametrize("wrong", [Vector(-1, -1, -1), Vector(1, -1, 1)])
def test_a_wrong_sign_blames_the_gradient(settings, wrong):
    with pytest.raises(DivergenceError, match="gradient disagrees") as caught:
        fs.gradient_descent(
            SCALED.cost, lambda t: wrong * SCALED.gradient(t), START, learning_rate=0.01, **settings
        )
    assert "rate" not in str(caught.value)


def test_a_lost_factor_blames_the_gradient():
    with refused(DivergenceError, "gradient disagrees"):
        fs.gradient_descent(
            SCALED.cost, lambda t: 10 * SCALED.gradient(t), START, learning_rate=0.2
        )


def test_nan_is_never_returned():
    with refused(DivergenceError, "step 1: the cost is no longer finite", "too large"):
        bowl(learning_rate=1e200)
    with refused(DivergenceError, "no longer finite", "too large"):
        fs.gradient_descent(lambda v: v[0] ** 2, lambda v: 2 * v, Vector(8), learning_rate=1e200)
    with refused(DivergenceError, "step 1: theta is no longer finite", "1e+308"):
        bowl(learning_rate=1e308)
    with pytest.raises(DivergenceError, match="step 2: theta") as caught:
        list(fs.descend(lambda v: v, Vector(1), 1e200))
    assert caught.value.step == 2
    with refused(DivergenceError, "no longer finite"):
        fs.gradient_descent(
            lambda v: v @ v,
            lambda v: 2 * v if v[0] > 5 else v * math.nan,
            Vector(8),
            learning_rate=0.25,
        )


def test_momentum_is_the_heavy_ball():
    assert bowl(momentum=0.5, max_steps=3, tolerance=0).costs == [64, 16, 0, 4]


def test_momentum_crosses_the_valley_sooner_and_may_rise():
    J = MeanSquaredError(FLATS.X.map_columns(fs.center).with_intercept(), FLATS.y)
    plain, heavy = (run(J, learning_rate=0.001, momentum=m) for m in (0, 0.95))
    assert heavy.converged
    assert heavy.steps < plain.steps / 10
    assert heavy.theta.is_close(plain.theta, rel_tol=1e-6)
    assert any(after > 1.01 * before for before, after in pairwise(heavy.costs))


@given(st.floats(0.01, 0.99), st.floats(0.01, 0.999))
def test_momentum_diverges_only_beyond_its_own_limit(momentum, share):
    limit = 1 + momentum
    assert bowl(momentum=momentum, learning_rate=share * limit, max_steps=1000).costs[-1] < 1e6
    with refused(DivergenceError, "grew from 64", "too large"):
        bowl(momentum=momentum, learning_rate=limit / share * 1.01)


def test_slow_but_sustained_growth_is_divergence():
    with refused(DivergenceError, "grew", "gradient disagrees"):
        fs.gradient_descent(
            lambda v: v[0], lambda v: Vector(-1), Vector(0), learning_rate=1, momentum=0.5
        )


@given(st.integers(0, 2**32), st.integers(1, 9), st.booleans())
def test_mini_batches_hover_near_the_minimum(seed, size, from_the_minimum):
    def once():
        batches, start = SCALED.mini_batches(size, seed), BEST if from_the_minimum else START
        return run(SCALED, start, learning_rate=0.03, max_steps=250, batch_gradient=batches)

    result = once()
    assert result == once()
    assert not result.converged
    assert result.costs[-1] < 2 * SCALED.cost(BEST)


def test_mini_batches_diverge_at_a_large_rate():
    with refused(DivergenceError, "grew", "too large"):
        run(SCALED, learning_rate=2, batch_gradient=SCALED.mini_batches(2))


@pytest.mark.parametrize("rate", [1, 1e3, 1e200])
def test_line_search_makes_any_rate_safe(rate):
    result = run(SCALED, learning_rate=rate, line_search=True)
    assert result.converged
    assert result.steps < 100
    assert result.theta.is_close(BEST, rel_tol=1e-8)
    costs = run(RAW, learning_rate=rate, line_search=True, max_steps=100).costs
    assert all(after < before for before, after in pairwise(costs))


def test_line_search_halves_and_never_exceeds_the_rate():
    assert bowl(learning_rate=3, line_search=True, max_steps=2).costs == [64, 4, 0.25]
    assert bowl(line_search=True, max_steps=3) == bowl(max_steps=3)


@pytest.mark.parametrize(
    ("settings", "kind", "phrase"),
    [
        *(
            ({"learning_rate": r}, ValueError, "greater than 0")
            for r in (0, -1, math.nan, math.inf)
        ),
        ({"learning_rate": "0.1"}, TypeError, "learning_rate must be a number"),
        ({"max_steps": -1}, ValueError, "max_steps must be at least 0"),
        ({"max_steps": 1e3}, TypeError, "max_steps must be a whole number"),
        ({"tolerance": -1}, ValueError, "tolerance must be finite and 0 or more"),
        ({"momentum": -0.1}, ValueError, "momentum must be finite"),
        ({"momentum": 1}, ValueError, "momentum must be below 1"),
        ({"momentum": 0.5, "line_search": True}, ValueError, "one or the other"),
        ({"batch_gradient": abs, "line_search": True}, ValueError, "one or the other"),
        ({"start": math.nan}, ValueError, "start has NaN"),
    ],
)
def test_bad_settings(settings, kind, phrase):
    with refused(kind, phrase):
        bowl(**settings)


@pytest.mark.parametrize(
    ("cost", "gradient", "kind", "phrase"),
    [
        (sum, sum, TypeError, "must return a Vector"),
        (sum, lambda v: Vector(1, 2), ShapeError, "returned a vector of length 2"),
        (sum, lambda v: v * math.nan, ValueError, "the gradient at the start has NaN"),
        (abs, abs, TypeError, "one number, not a Vector"),
        (lambda v: math.inf, abs, ValueError, "cost at the start is inf"),
    ],
)
def test_bad_functions(cost, gradient, kind, phrase):
    with refused(kind, phrase):
        fs.gradient_descent(cost, gradient, Vector(1), learning_rate=0.1)


def test_the_bare_loop_checks_too():
    with refused(TypeError, "Vector.of(start)"):
        next(fs.descend(abs, [1], 0.1))
    with refused(ValueError, "learning_rate"):
        next(fs.descend(abs, Vector(1), 0))
    with refused(ShapeError, "length 2", "theta (1)"):
        next(fs.descend(lambda v: Vector(1, 2), Vector(1), 0.1))


def test_sweep():
    trials = fs.sweep_learning_rates(SCALED.cost, SCALED.gradient, START)
    assert [(t.rate, t.verdict) for t in trials] == [
        *((rate, "too slow") for rate in (0.0001, 0.001, 0.01)),
        *((0.1, "good"), (1, "diverges")),
    ]
    assert {t.costs[0] for t in trials} == {SCALED.cost(START)}
    assert len(trials[0].costs) == 501
    assert trials[-1].costs[-1] > trials[-1].costs[0]
    assert repr(trials[3]).startswith("Trial(rate=0.1, costs=[36235.0, ..., 4.277")
    raw = fs.sweep_learning_rates(RAW.cost, RAW.gradient, START, [0.0001, 0.00015, 1e308])
    assert [t.verdict for t in raw] == ["too slow", "diverges", "diverges"]
    assert raw[-1].costs == [36235]
    (loose,) = fs.sweep_learning_rates(RAW.cost, RAW.gradient, START, [0.0001], tolerance=0.01)
    assert loose.verdict == "good"


@pytest.mark.parametrize("start", [0.3, 0.05, 1e-4, 1e-9])
@pytest.mark.parametrize("settings", [{}, {"learning_rate": 0.5, "line_search": True}])
def test_a_cost_that_cancels_to_zero_at_zero_converges(start, settings):
    for cost, slope in (
        (lambda v: math.exp(v[0]) - 1 - v[0], lambda v: v.map(math.expm1)),
        (lambda v: math.log((math.exp(v[0]) + math.exp(-v[0])) / 2), lambda v: v.map(math.tanh)),
    ):
        result = fs.gradient_descent(
            cost, slope, Vector(start), **{"learning_rate": 0.1, **settings}
        )
        assert result.converged
        assert abs(result.theta[0]) <= 1e-9 * start


def test_a_small_real_rise_is_seen_beside_a_huge_target():
    J = MeanSquaredError(Z, FLATS.y + 1e9)
    with pytest.raises(DivergenceError, match="too large") as caught:
        run(J, Vector(1e9 + 183, 52, -4), learning_rate=0.97)
    assert caught.value.costs[-1] < 1.0001 * min(caught.value.costs)
    with refused(DivergenceError, "from 1e+18 to 1.0000000001e+18"):
        bowl(1e9, learning_rate=1 + 2.5e-11)


@pytest.mark.parametrize(
    "cost", [lambda v: v[0] - 2 * math.sqrt(v[0]), lambda v: v[0] - 2 * v[0] ** 0.5]
)
def test_a_step_out_of_the_costs_domain(cost):
    def descent(**settings):
        return fs.gradient_descent(
            cost, lambda v: 1 - abs(v) ** -0.5, Vector(4), learning_rate=10, **settings
        )

    with refused(DivergenceError, "step 1", "or defined", "too large"):
        descent()
    assert descent(line_search=True).theta.is_close(Vector(1))


def test_a_cost_without_a_minimum_is_blamed():
    with refused(DivergenceError, "no minimum"):
        fs.gradient_descent(lambda v: -(v @ v), lambda v: -2 * v, Vector(1), learning_rate=0.5)


def test_a_sweep_does_not_take_the_valley_floor_for_the_minimum():
    years = Vector.of(range(2000, 2020))
    J = MeanSquaredError(Matrix.from_columns([years]).with_intercept(), 3 * years - 5000)
    assert (
        fs.sweep_learning_rates(J.cost, J.gradient, Vector(0, 0), [1e-7])[0].verdict == "too slow"
    )


def test_momentum_can_follow_batches():
    whole = run(SCALED, learning_rate=0.1, momentum=0.5, max_steps=5)
    batches = SCALED.mini_batches(len(Z))
    batched = run(SCALED, learning_rate=0.1, momentum=0.5, max_steps=5, batch_gradient=batches)
    assert batched.theta.is_close(whole.theta)


def test_line_search_wants_half_of_the_promised_gain():
    assert bowl(learning_rate=0.5, line_search=True).costs == [64, 0]
    assert bowl(learning_rate=0.625, line_search=True, max_steps=1).costs == [64, 9]


def scripted(costs, momentum=0.5):
    """A descent with momentum whose cost at each step is costs(step)."""
    taken = [0]
    return fs.gradient_descent(
        lambda theta: costs(taken[-1] + 1 if any(theta) else 0),
        lambda _: Vector(1),
        Vector(0),
        learning_rate=1,
        momentum=momentum,
        max_steps=400,
        on_step=lambda step, *_: taken.append(step),
    )


@pytest.mark.parametrize("costs", [lambda k: 100 + 3 * k, lambda k: 100 + 1e15 * (k == 7)])
def test_steady_growth_and_an_explosion_are_divergence(costs):
    with refused(DivergenceError, "grew from 100"):
        scripted(costs)


@pytest.mark.parametrize(
    "costs",
    [
        lambda k: 100 + 1e4 * (k == 7),  # One wild swing.
        lambda k: 100 + 30 * k * (k < 30),  # A long climb, which ends.
        lambda k: 100 + 0.2 * k,  # It never doubles.
        lambda k: 100 + 500 * (k > 1),  # High, but no longer rising.
    ],
)
def test_lesser_rises_are_allowed_with_momentum(costs):
    assert scripted(costs).steps == 400


@pytest.mark.parametrize(("start", "rate"), [(0, 3), (1e-9, 1e9), (1e9, 3)])
@pytest.mark.parametrize(("factor", "blamed"), [(1.2, "too large"), (1.5, "gradient disagrees")])
def test_the_gradient_is_blamed_only_if_it_is_well_off(start, rate, factor, blamed):
    with refused(DivergenceError, blamed):
        fs.gradient_descent(
            lambda v: (v[0] - 5) ** 2,
            lambda v: factor * 2 * (v - 5),
            Vector(start),
            learning_rate=rate,
        )


def test_a_trial_shows_its_first_and_last_cost():
    assert "costs=[9, ..., 1]" in repr(fs.Trial(0.1, [9, 4, 1], "good"))


def test_a_line_search_uphill_blames_the_gradient():
    with refused(DivergenceError, "stopped falling on a steep slope", "numeric_gradient"):
        fs.gradient_descent(
            lambda v: v @ v, lambda v: -2 * v, Vector(8), learning_rate=1, line_search=True
        )


@pytest.mark.parametrize("wrong", [Vector(-1, -1, -1), Vector(1, -1, 1)])
@pytest.mark.parametrize("size", [1, 4])
def test_a_wrong_sign_in_the_batches_blames_them(wrong, size):
    batches = SCALED.mini_batches(size)
    with pytest.raises(DivergenceError, match="batch_gradient disagrees") as caught:
        run(SCALED, learning_rate=0.01, batch_gradient=lambda t: wrong * batches(t))
    assert "rate" not in str(caught.value)


@given(st.integers(0, 2**32), st.integers(1, 9), st.floats(2, 1000))
def test_right_batches_are_never_blamed(seed, size, rate):
    with refused(DivergenceError, "too large"):
        run(SCALED, learning_rate=rate, batch_gradient=SCALED.mini_batches(size, seed))


def test_a_very_steep_start_does_not_take_the_floor_for_the_minimum():
    def valley(**settings):
        walls = Vector(1e12, 1)
        return fs.gradient_descent(
            lambda v: walls @ v**2, lambda v: 2 * walls * v, Vector(1, 1), max_steps=500, **settings
        )

    assert not valley(learning_rate=4e-13).converged
    assert not run(RAW, Vector(0, 1e8, 0), learning_rate=1e-4, max_steps=2000).converged
    cliff = fs.gradient_descent(
        lambda v: math.exp(v[0]) - v[0],
        lambda v: v.map(math.expm1),
        Vector(30),
        learning_rate=1,
        line_search=True,
    )
    assert cliff.converged
    assert abs(cliff.theta[0]) < 1e-6


def test_an_ordinary_start_stops_as_soon_as_the_gradient_has_shrunk():
    result = fs.gradient_descent(
        lambda v: v @ v + 0.01, lambda v: 2 * v, Vector(8), learning_rate=0.25, tolerance=2**-20
    )
    assert (result.steps, result.converged) == (20, True)


def test_an_error_in_on_step_is_not_taken_for_divergence():
    with refused(ZeroDivisionError):
        bowl(on_step=lambda *_: 1 / 0)


def test_more_momentum_may_climb_for_longer():
    assert scripted(lambda k: 100 + 30 * k * (k < 300), momentum=0.99).steps == 400


@pytest.mark.parametrize("pair", [(3, -1), (-1, 3)])
def test_one_contrary_batch_is_not_a_wrong_sign(pair):
    factors = cycle(pair)
    with refused(DivergenceError, "too large"):
        bowl(learning_rate=1e4, batch_gradient=lambda v: next(factors) * 2 * v)


def test_the_rounding_of_a_long_sum_is_not_a_rise():
    values = np.random.default_rng(0).choice([-1.1, 0.9], size=20_000)
    result = fs.gradient_descent(
        lambda v: float(np.cumsum((values - v[0]) ** 2)[-1]) / len(values),  # Added one by one.
        lambda v: 2 * (v - values.mean()),
        Vector(0),
        learning_rate=0.1,
    )
    assert result.theta[0] == pytest.approx(values.mean())


def test_a_rise_within_the_blur_of_theta_is_not_divergence():
    """The minimum lies between two floats, and the steps hop from the one to the other."""
    gap = math.ulp(1.0)
    result = fs.gradient_descent(
        lambda v: (v[0] - 1 - 0.4 * gap) ** 2,
        lambda v: 2 * (v - 1 - 0.4 * gap),
        Vector(1.0),
        learning_rate=0.9,
    )
    assert result.converged


def test_a_quiet_stretch_between_two_short_climbs_is_not_steady_growth():
    assert scripted(lambda k: 100 + 6 * k * (k <= 60 or 80 < k <= 140)).steps == 400
