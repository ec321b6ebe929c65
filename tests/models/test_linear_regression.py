import math
import warnings
from fractions import Fraction as F

import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn import linear_model, preprocessing

import fromscratch as fs
from fromscratch import ConvergenceWarning, LinearRegression, Matrix, SingularMatrixError, Vector
from fromscratch.models._effort import step_budget
from tests.support import EPS, array, assert_near, exact_least_squares, generators, kinds, refused

METHODS = ["gradient_descent", "normal_equations", "qr"]
FLATS, PENGUINS = fs.load_flats(), fs.load_penguins()
LINE = Matrix([[100], [200], [300]]), Vector(201, 401, 601)


@st.composite
def problems(draw):
    """Correlated features in units from 1e-6 to 1e6, far from zero, and a target perhaps too."""
    rng, d = draw(generators), draw(st.integers(1, 4))
    n = d + draw(st.integers(3, 12))
    base = rng.normal(size=(n, d)) + draw(st.floats(0, 3)) * rng.normal(size=(n, 1))
    scales = [10 ** draw(st.floats(-6, 6)) for _ in range(d)]
    offsets = [draw(st.sampled_from([0, 1, -1e3, 1e6])) for _ in range(d)]
    y = base @ rng.normal(size=d) + draw(st.sampled_from([0, 0.1, 10])) * rng.normal(size=n)
    y = y * 10 ** draw(st.floats(-3, 3)) + draw(st.sampled_from([0, 50, 1e9]))
    return Matrix((base + offsets) * scales), Vector.of(y)


def assert_is_least_squares(model, X, y):
    intercept, *coef = exact_least_squares(X.with_intercept(), y)
    exact = [intercept + sum(c * F(x) for c, x in zip(coef, row)) for row in X]
    rounding = 8 * EPS * (max(abs(y)) + max(abs(X) @ abs(Vector.of(coef))))
    allowed, spreads = 1e-6 * fs.std(y) + rounding, X.reduce_columns(fs.std)
    assert_near(model.predict(X), exact, allowed)
    assert_near(model.coef_ * spreads, Vector.of(coef) * spreads, allowed)
    assert_near(model.intercept_ + X @ model.coef_, exact, allowed)


@pytest.mark.parametrize("scaling", ["z_score", "min_max"])
@given(problem=problems())
def test_descent_matches_the_exact_normal_equations(scaling, problem):
    model = LinearRegression(scaling=scaling).fit(*problem)
    assert model.descent_.converged
    assert_is_least_squares(model, *problem)


@pytest.mark.parametrize("method", METHODS[1:])
@given(problem=problems())
def test_direct_methods_match_the_exact_normal_equations(method, problem):
    assert_is_least_squares(LinearRegression(method).fit(*problem), *problem)


@given(problems())
def test_unscaled_descent_is_right_or_says_that_it_is_not(problem):
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        model = LinearRegression(scaling=None, max_steps=1000).fit(*problem)
    assert [w.category for w in caught] == [ConvergenceWarning] * (not model.descent_.converged)
    if model.descent_.converged:
        assert_is_least_squares(model, *problem)


def test_a_tiny_unscaled_feature_cannot_hide_behind_a_large_one():
    X = Matrix([[1e6, 1e-7], [-1e6, 1e-7], [1e6, -1e-7], [-1e6, -1e-7]])
    with pytest.warns(ConvergenceWarning, match="scaling='z_score'"):
        model = LinearRegression(scaling=None).fit(X, Vector(2, 0, 0, -2))
    assert not model.descent_.converged


@pytest.mark.parametrize(
    "load", [fs.load_flats, fs.load_penguins, pytest.param(fs.load_longley, marks=pytest.mark.slow)]
)
def test_the_defaults_converge_on_the_bundled_data(load):
    data = load()
    model = LinearRegression().fit(data.X, data.y)
    assert model.descent_.converged
    assert_is_least_squares(model, data.X, data.y)


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("ridge", [0, 7.5, 1e5])
@pytest.mark.parametrize("intercept", [True, False])
def test_scikit_learn_agrees(method, ridge, intercept):
    X, y = (PENGUINS.X, PENGUINS.y) if intercept else (FLATS.X, FLATS.y)
    ours = LinearRegression(method, fit_intercept=intercept, ridge=ridge).fit(X, y)
    scaler = preprocessing.StandardScaler(with_mean=intercept)
    Z = scaler.fit_transform(array(X))
    theirs = linear_model.Ridge(ridge, fit_intercept=intercept).fit(Z, array(y))
    assert ours.theta_ == pytest.approx([theirs.intercept_] * intercept + [*theirs.coef_], rel=1e-8)
    assert ours.coef_ == pytest.approx(list(theirs.coef_ / scaler.scale_), rel=1e-8)
    assert_near(ours.predict(X), theirs.predict(Z), 1e-6)
    assert_near(ours.intercept_ + X @ ours.coef_, theirs.predict(Z), 1e-6)
    assert ours.score(X, y) == pytest.approx(theirs.score(Z, array(y)))


@pytest.mark.parametrize("method", METHODS)
def test_unscaled_ridge_has_its_closed_form_even_with_dependent_columns(method):
    X, y = Matrix([[1, 2], [2, 4], [-1, -2], [0, 0]]), Vector(1, 3, 0, 2)
    model = LinearRegression(method, scaling=None, ridge=3).fit(X, y)
    D = X.with_intercept()
    closed = fs.solve(D.T @ D + Matrix.identity(3) * Vector(0, 3, 3), D.T @ y)
    assert model.theta_.is_close(closed)
    assert Vector(model.intercept_, *model.coef_) == model.theta_


@pytest.mark.parametrize("method", METHODS[1:])
def test_fractions_stay_exact(method):
    model = LinearRegression(method, "min_max").fit(FLATS.X.exact(), FLATS.y.exact())
    assert (model.intercept_, model.coef_[0]) == (F(2101295, 64467), F(14821, 7163))
    assert model.predict(Vector(85, 20)) == model.intercept_ + model.coef_ @ Vector(85, 20)
    assert type(model.score(FLATS.X.exact(), FLATS.y.exact())) is F
    assert kinds(LinearRegression().fit(FLATS.X.exact(), FLATS.y.exact()).theta_) == {float}


def test_what_a_fit_records():
    seen = []
    model = LinearRegression(learning_rate=0.1)
    assert model is model.fit(
        FLATS.X,
        FLATS.y,
        feature_names=("a", "b"),
        target_name="p",
        on_step=lambda *a: seen.append(a),
    )
    run = model.descent_
    assert seen[-1] == (run.steps, model.theta_, run.costs[-1])
    assert (run.theta, model.learning_rate_) == (model.theta_, 0.1)
    assert run.costs[0] == pytest.approx(fs.variance(FLATS.y))
    assert (model.feature_names_, model.target_name_) == (["a", "b"], "p")
    assert (model.feature_min_, model.feature_max_) == (Vector(40, 10), Vector(120, 45))
    assert LinearRegression().fit(FLATS.X, FLATS.y).learning_rate_ == pytest.approx(0.75 * 0.954651)
    direct = LinearRegression("qr").fit(*LINE)
    assert (direct.descent_, direct.learning_rate_, direct.feature_names_) == (None, None, None)
    assert direct.target_name_ is None
    assert repr(direct) == (
        "LinearRegression(method='qr', scaling='z_score', learning_rate=None, max_steps=None, "
        "tolerance=1e-12, fit_intercept=True, ridge=0)"
    )


def test_divergence_gives_the_stable_rate_and_keeps_the_old_fit():
    model = LinearRegression().fit(*LINE)
    model.scaling, model.learning_rate = None, 0.01
    with pytest.raises(fs.DivergenceError, match=r"step 1.* 0.01 .*below 2.1428e-05") as caught:
        model.fit(*LINE)
    assert (caught.value.step, len(caught.value.costs)) == (1, 2)
    assert Vector(model.intercept_, *model.coef_).is_close(Vector(1, 2))
    assert model.predict(Vector(50)) == pytest.approx(101)


def test_running_out_of_steps_warns():
    with pytest.warns(ConvergenceWarning, match="after 10,000 steps.*z_score"):
        model = LinearRegression(scaling=None, learning_rate=0.0001, max_steps=10_000).fit(
            *FLATS[1:3]
        )
    assert not model.descent_.converged
    with pytest.warns(ConvergenceWarning, match="after 1 step,.*max_steps"):
        LinearRegression(max_steps=1).fit(*LINE)


@pytest.mark.parametrize("kind", [LinearRegression, fs.LogisticRegression])
def test_the_warning_points_at_the_callers_line(kind):
    with pytest.warns(ConvergenceWarning) as caught:
        kind(max_steps=1).fit(LINE[0], Vector(0, 1, 1))
    assert caught[0].filename == __file__


@pytest.mark.parametrize("method", METHODS[1:])
def test_dependent_features_are_named_in_the_users_terms(method):
    area, age = FLATS.X.T
    young = age.map(lambda years: int(years < 30))

    def fit(*columns, **settings):
        X, names = Matrix.from_columns(columns), list("abc")[: len(columns)]
        LinearRegression(method, **settings).fit(X, FLATS.y[: len(X)], feature_names=names)

    for intercept in (True, False):
        with pytest.raises(
            SingularMatrixError, match=r"2 \('c'\).* of column 0 \('a'\)\."
        ) as caught:
            fit(area, age, area * 10.7639, fit_intercept=intercept)
        assert (caught.value.column, caught.value.depends_on) == (2, (0,))
    with refused(SingularMatrixError, "column 1 ('b')", "function of column 0", "ridge"):
        fit(young, 1 - young)
    with refused(SingularMatrixError, "column 1 ('b')", "is constant"):
        fit(area, 0 * area + 0.1)
    with refused(SingularMatrixError, "2 rows cannot settle 3 coefficients"):
        fit(area[:2], age[:2])
    with refused(SingularMatrixError, "column 0 of X is constant"):
        LinearRegression(method).fit(Matrix([[1], [1]]), Vector(1, 2))


def test_constants():
    flat = LinearRegression().fit(FLATS.X, Vector.ones(10) * 0.1)
    assert (flat.intercept_, flat.coef_, flat.descent_.steps) == (0.1, Vector(0, 0), 0)
    assert (flat.score(FLATS.X, Vector.ones(10) * 0.1), flat.score(FLATS.X, Vector.ones(10))) == (
        1,
        0,
    )
    assert LinearRegression().fit(FLATS.X.with_intercept(), FLATS.y).coef_[0] == 0
    assert LinearRegression(fit_intercept=False).fit(Matrix([[0]]), Vector(1)).coef_ == Vector(0)


@pytest.mark.parametrize("unit", [1e-200, 1e200])
def test_extreme_units(unit):
    X, y = LINE
    assert LinearRegression().fit(X * unit, y).coef_[0] * unit == pytest.approx(2)
    assert LinearRegression("qr").fit(X, y * unit).score(X, y * unit) == pytest.approx(1)
    with refused(OverflowError, "target's units"):
        LinearRegression().fit(X, y * unit)


@pytest.mark.parametrize(
    "settings",
    [
        *({"method": "svd"}, {"scaling": "robust"}, {"learning_rate": 0}, {"max_steps": -1}),
        *({"tolerance": -1}, {"ridge": -1}, {"fit_intercept": "no"}),
    ],
)
def test_bad_settings_are_named(settings):
    ((name, value),) = settings.items()
    with refused((ValueError, TypeError), f"{name} must be", str(value)):
        LinearRegression(**settings)


def test_misuse(tmp_path):
    model = LinearRegression()
    for use in (lambda: model.predict(Vector(1)), lambda: model.save(tmp_path / "m.json")):
        with refused(fs.NotFittedError, "LinearRegression", "fit"):
            use()
    with refused(ValueError, "y has NaN at row 1"):
        model.fit(LINE[0], Vector(2, math.nan, 6))
    for names in (["a", "b"], "a"):
        with refused(fs.ShapeError, "one name per column of X (1)"):
            model.fit(*LINE, feature_names=names)
    with refused(fs.ShapeError, "rows of 1 value,", "got 3"):
        model.fit(*LINE).predict(Vector(100, 200, 300))
    with refused(fs.ShapeError, "y has length 2"):
        model.score(LINE[0], Vector(1, 2))


def test_without_an_intercept_descent_is_right_or_says_that_it_is_not():
    X, y = FLATS.X.with_intercept(), FLATS.y + 1e9
    model = LinearRegression(fit_intercept=False).fit(X, y)
    assert_near(model.predict(X), X @ fs.least_squares(X, y), 1e-6 * fs.std(y))
    digits = Vector(3, 1, 4, 1, 5, 9, 2, 6)
    for other in (1e-13 * Vector.ones(8), 1.7e9 + Vector.of(range(8)) / 1000):
        with pytest.warns(ConvergenceWarning, match="method='qr'"):
            LinearRegression(fit_intercept=False, max_steps=2000).fit(
                Matrix.from_columns([other, digits]), digits + 10
            )


@pytest.mark.parametrize("method", METHODS[1:])
def test_ridge_in_fractions(method):
    X, y = Matrix([1_700_000_000 + i] for i in range(4)).exact(), Vector(1, 2, 3, 5)
    assert LinearRegression(method, None, ridge=1.5).fit(X, y).coef_ == Vector(1)
    assert LinearRegression(method, "min_max", ridge=F(1, 3)).fit(X, y).coef_ == Vector(F(13, 16))
    rooted = LinearRegression(method, ridge=1).fit(X, y).coef_
    assert (rooted, kinds(rooted)) == (pytest.approx([1.04]), {float})


@pytest.mark.parametrize("method", METHODS)
def test_a_constant_target_is_fitted_perfectly(method):
    X, y = Matrix([[1], [2], [4]]), Vector(0.1, 0.1, 0.1)
    model = LinearRegression(method).fit(X, y)
    assert model.score(X, y) == 1
    with refused(TypeError, "Vector(2)"):
        model.predict(2)


@pytest.mark.parametrize("unit", [1e-6, 1, 1e6])
@pytest.mark.parametrize(("size", "converges"), [(1, True), (1e-13, False)])
def test_the_verdict_on_unscaled_descent_ignores_the_targets_units(unit, size, converges):
    X = Matrix([[1, size], [-1, size], [1, -size], [-1, -size]] * 25)
    y = unit * (X.column(0) + 1e-7 * X.column(1) / size)
    with warnings.catch_warnings(action="ignore"):
        assert LinearRegression(scaling=None).fit(X, y).descent_.converged == converges


def test_a_constant_column_of_ones_own_starts_at_the_mean():
    X, y = Matrix([[-1, 4], [0, 4], [1, 4]]), Vector(18, 20, 22)
    options = {"scaling": None, "fit_intercept": False}
    with pytest.warns(ConvergenceWarning):
        assert LinearRegression(max_steps=0, **options).fit(X, y).coef_ == Vector(0, 5)
    assert LinearRegression(**options).fit(X, y).coef_ == pytest.approx([2, 5])


def test_no_tolerance_runs_every_step():
    model = LinearRegression(max_steps=300, tolerance=0).fit(*LINE)
    assert (model.descent_.steps, model.coef_[0]) == (300, pytest.approx(2))


@pytest.mark.parametrize("steps", range(100, 104))
def test_a_fit_that_ends_in_rounding_has_converged(steps):
    assert LinearRegression(max_steps=steps, tolerance=0).fit(FLATS.X, FLATS.y).descent_.converged


def test_a_line_through_the_origin_converges_on_a_target_far_from_it():
    model = LinearRegression(fit_intercept=False).fit(FLATS.X, FLATS.y + 1e9)
    assert model.coef_.is_close(fs.least_squares(FLATS.X, FLATS.y + 1e9), rel_tol=1e-12)


def test_qr_fits_what_is_too_narrow_for_the_normal_equations():
    X = Matrix([x, x + 2**-30 * wobble] for x, wobble in [(0, 1), (1, -1), (2, -1), (3, 1), (4, 0)])
    y = X @ Vector(1, 2)
    assert LinearRegression("qr").fit(X, y).coef_ == pytest.approx([1, 2], rel=1e-9)
    with refused(SingularMatrixError, "method='qr' can still fit it"):
        LinearRegression("normal_equations").fit(X, y)


@pytest.mark.parametrize(
    ("method", "kind", "target_kind"),
    [("qr", float, int), ("normal_equations", F, int), ("normal_equations", int, F)],
)
def test_qr_is_not_suggested_where_it_cannot_help(method, kind, target_kind):
    X = Matrix([[1, 2], [2, 4], [4, 8]]).map(kind)
    with pytest.raises(SingularMatrixError, match=r"use a larger ridge\.$"):
        LinearRegression(method).fit(X, Vector(1, 2, 3).map(target_kind))


def test_the_default_number_of_steps_is_the_one_in_the_reference():
    shapes = [(2, 2), (1000, 10), (2000, 2000)]
    assert [step_budget(Matrix.zeros(*shape)) for shape in shapes] == [2_000_000, 20_000, 100]
