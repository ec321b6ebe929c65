import json
import os
import re
import time
from pathlib import Path

import numpy as np
import pytest

from fromscratch import LinearRegression, Matrix, MeanSquaredError, Vector, gradient_descent
from fromscratch import train_test_split as split
from fromscratch.display.progress import progress

INTERCEPT, SLOPES = 2101295 / 64467, {"area": 14821 / 7163, "age": -25292 / 64467}


def as_csv(data):
    names = [f"x{j}" for j in range(data.shape[1] - 1)] + ["y"]
    return "\n".join(",".join(map(str, row)) for row in [names, *data.tolist()])


def with_column(table, name, cell):
    header, *rows = table.splitlines()
    return "\n".join([f"{name},{header}", *(f"{cell(row)},{row}" for row in rows)])


@pytest.fixture
def fit(run, flats):
    def fit(*options, table=flats):
        result = run("fit", "t.csv", "--json", *options, table=table)
        assert result.status == 0, result.err
        return json.loads(result.out, parse_constant=pytest.fail)

    return fit


@pytest.mark.parametrize("scaling", ["z_score", "min-max"])
def test_both_methods_give_the_exact_answer(fit, scaling):
    result = fit("--scaling", scaling)
    assert (result["rows"], result["dropped"], result["target"]) == (10, 0, "price")
    assert result["r2"] == pytest.approx(0.998442, abs=1e-6)
    assert result["descent"]["converged"] is True
    for answer, tolerance in ((result, 1e-12), (result["descent"], 1e-7)):
        assert answer["intercept"] == pytest.approx(INTERCEPT, rel=tolerance)
        assert answer["coefficients"] == pytest.approx(SLOPES, rel=tolerance)


def test_the_text_shows_the_lesson(run):
    result = run("fit", "flats.csv")
    for expected in ("Target: price", "The two agree", "0.998442", "119564", "0.000133995"):
        assert expected in result.out
    assert "0.954651" in result.out
    assert result.out.count("2.0691") == 2


def test_descent_takes_the_same_steps_as_on_all_the_rows(fit):
    result = fit("--scaling", "none", "--learning-rate", "1e-4", "--max-steps", "50")
    data = Matrix(np.loadtxt("flats.csv", delimiter=",", skiprows=1).tolist())
    J = MeanSquaredError(data[:, :2].with_intercept(), data.column(2))
    plain = gradient_descent(J.cost, J.gradient, Vector.zeros(3), learning_rate=1e-4, max_steps=50)
    found = [result["descent"]["intercept"], *result["descent"]["coefficients"].values()]
    assert found == pytest.approx(list(plain.theta), rel=1e-10)


@pytest.mark.parametrize("features", [1, 5, 35])
def test_fit_and_curvature_match_numpy(fit, features):
    generator = np.random.default_rng(features)
    data = generator.normal(3, 1, (80, features + 1)) * generator.uniform(1, 30, features + 1)
    result = fit(table=as_csv(data))
    X, y = data[:, :-1], data[:, -1]
    raw, scaled = (np.c_[np.ones(80), A] for A in (X, (X - X.mean(0)) / X.std(0)))
    found = [result["intercept"], *result["coefficients"].values()]
    assert found == pytest.approx(np.linalg.lstsq(raw, y, rcond=None)[0], rel=1e-8)
    assert result["descent"]["converged"]
    for key, A in (("before_scaling", raw), ("after_scaling", scaled)):
        s = np.linalg.svd(A, compute_uv=False) ** 2 * 2 / 80
        expected = {"condition_number": s[0] / s[-1], "max_learning_rate": 2 / s[0]}
        assert result["descent"][key] == pytest.approx(expected, rel=1e-7)


@pytest.mark.parametrize(
    ("options", "why"),
    [
        ("--learning-rate 1", "largest stable one, 0.954651"),
        ("--learning-rate 1e300", "diverged"),
        ("--learning-rate 1e-9", "steps are tiny"),
        ("--learning-rate 0.9546 --max-steps 99", "zig-zags"),
        ("--max-steps 2", "limit of 2 steps"),
        ("--scaling none --max-steps 99", "--scaling z_score"),
    ],
)
def test_least_squares_stands_when_descent_fails(fit, options, why):
    result = fit(*options.split())
    assert result["coefficients"] == pytest.approx(SLOPES)
    assert result["descent"]["converged"] is False
    assert why in result["descent"]["verdict"]


def test_a_small_gradient_with_wrong_coefficients_is_not_convergence(fit):
    table = as_csv(np.array([[1e13 + 1e6 * x, x] for x in (1, 2, 4, 7)]))
    assert fit("--scaling", "none", table=table)["descent"]["converged"] is False


def test_nearly_dependent_columns_end_soon_with_the_reason(fit):
    a, noise, y = np.random.default_rng(0).normal(size=(3, 30))
    descent = fit(table=as_csv(np.c_[a, a + 1e-5 * noise, y]))["descent"]
    assert "nearly repeat" in descent["verdict"]
    assert descent["steps"] <= 10_000


@pytest.mark.parametrize(("x", "y"), [(1e200, 1), (1e-200, 1), (1, 1e200), (1e-170, 1e-170)])
@pytest.mark.parametrize("scaling", ["z_score", "none"])
def test_units_do_not_matter(fit, x, y, scaling):
    table = as_csv(np.array([[1, 3], [2, 5], [4, 9.0]]) * [x, y])
    result = fit("--scaling", scaling, table=table)
    assert result["coefficients"]["x0"] == pytest.approx(2 * y / x, rel=1e-12, abs=0)
    assert result["descent"]["converged"] is (scaling == "z_score" or x == 1)


def test_a_target_far_from_zero_converges(fit):
    a, b = np.random.default_rng(0).normal(size=(2, 30))
    assert fit(table=as_csv(np.c_[a, a + b, 1e12 + b]))["descent"]["converged"]


def test_what_is_left_out_is_told_and_costs_no_rows(run, fit, flats):
    table = with_column(flats, "city", lambda _: "Rome")
    table = with_column(table, "lift", lambda row: "" if "105" in row else 1)
    table = with_column(table, "", len) + "\n7,1,Rome,60,?,150\n"
    result = fit(table=table)
    assert (result["rows"], result["dropped"]) == (10, 1)
    assert result["coefficients"] == pytest.approx(SLOPES)
    out = run("fit", "t.csv").out
    for why in ("lift (constant)", "city (text", "row names", "1 row", "1 in age; line 12"):
        assert why in out
    assert fit("--features", " AREA", table=table)["rows"] == 11


def test_a_typo_matters_only_in_a_column_in_use(run, fit, flats):
    table = flats.replace("45", "about 45")
    assert list(fit("--features", "area", table=table)["coefficients"]) == ["area"]
    assert "line 3, column 'age'" in run("fit", "t.csv").err


def test_held_out_rows_take_no_part_in_the_fit(fit):
    result = fit("--test-size", "0.3", "--seed", "4")
    data = Matrix(np.loadtxt("flats.csv", delimiter=",", skiprows=1).tolist())
    X, X_test, y, y_test = map(np.array, split(data[:, :2], data.column(2), 0.3, seed=4))
    theta = np.linalg.lstsq(np.c_[np.ones(7), X], y, rcond=None)[0]
    errors = y_test - theta[0] - X_test @ theta[1:]
    assert result["intercept"] == pytest.approx(theta[0])
    assert result["test"]["r2"] == pytest.approx(1 - np.mean(errors**2) / y_test.var())
    assert fit("--test-size", "0.05")["test"]["r2"] is None


@pytest.mark.parametrize(
    ("table", "options", "message"),
    [
        (None, "--target prise", "Did you mean 'price'"),
        (None, "--features price", "is the target"),
        (None, "--test-size 0.8", "smaller --test-size"),
        (None, "--test-size 25", "between 0 and 1"),
        (None, "--learning-rate nan", "positive"),
        (None, "--max-steps -1", "whole number"),
        ("m,ft,y\n1,3.3,1\n2,6.6,5\n3,9.9,2\n5,16.5,2\n", "", "from 'm', so.*Drop 'ft' or 'm'"),
        ("a,b,c,y\n1,0,0,1\n0,1,0,5\n0,0,1,2\n1,0,0,3\n0,1,0,3\n", "", "'a', 'b'.*Drop 'c'"),
        ("x,y\n1,5\n2,5\n3,5\n", "", "'y' is constant"),
        ("a,b,y\n1,2,3\n2,1,5\n", "", "at least 3 complete rows"),
        ("a,y\n1,2\n", "", "at least 2 complete rows"),
        ("a,y\n1,\n2,\n,3\n,4\n", "", "has 0.*lacks 2 values"),
        ("n,y\na,1\nb,2\n", "", "no feature.*'n' is left out: text"),
        ("n,x,y\na,1,1\nb,2,3\n", "--target n", "'n' has a new value in nearly every row"),
    ],
)
def test_what_cannot_be_fitted_gets_a_message(run, flats, table, options, message):
    result = run("fit", "t.csv", "--json", *options.split(), table=table or flats)
    assert result.status != 0
    assert result.out == ""
    assert re.search(message, result.err)


def test_the_saved_model_loads_in_python(run):
    run("fit", "flats.csv", "--save", "model.json")
    model = LinearRegression.load("model.json")
    assert model.predict(Vector(85, 20)) == pytest.approx(200.62, abs=0.005)


@pytest.mark.parametrize(
    "options",
    [
        "--save flats.csv",
        "--report ./sub/../flats.csv",
        "--save hard.csv",
        "--save a --report a",
        "--save sub",
        "--save a --report nowhere/b",
    ],
)
def test_a_bad_output_is_refused_before_anything_is_written(run, flats, options):
    Path("sub").mkdir()
    os.link("flats.csv", "hard.csv")
    result = run("fit", "flats.csv", *options.split())
    assert (result.status, result.out) == (1, "")
    assert sorted(path.name for path in Path().iterdir()) == ["flats.csv", "hard.csv", "sub"]
    assert Path("flats.csv").read_text(encoding="utf-8") == flats


def test_an_interrupted_write_leaves_the_old_file(run, monkeypatch):
    def interrupt(_):
        raise KeyboardInterrupt

    Path("model.json").write_text("old", encoding="utf-8")
    monkeypatch.setattr(os, "fsync", interrupt)
    assert run("fit", "flats.csv", "--save", "model.json").status == 130
    assert sorted(path.name for path in Path().iterdir()) == ["flats.csv", "model.json"]
    assert Path("model.json").read_text(encoding="utf-8") == "old"


def test_long_work_shows_progress_without_a_terminal(capsys):
    with progress(log_seconds=0.01) as update:
        update("Descent", 0.5)
        deadline = time.monotonic() + 60
        while "Descent, 50%" not in capsys.readouterr().err:
            assert time.monotonic() < deadline
            time.sleep(0.05)


@pytest.mark.parametrize(
    ("table", "options", "expected"),
    [
        ("x,y/1,2/2,4/3,6/4,8/5,10/15,30", ["--no-total"], [6, 0, 2]),
        (
            "geo,2004,2011,2012/AA,9,10,14/BB,19,20,19/CC,28,30,37/DD,41,40,38",
            [],
            [4, -1.5, -3, 4.05],
        ),
        ("x|y/1,5|2,5/2,5|4,5/3,5|6,5", [], [3, -0.5, 2]),
    ],
)
def test_rows_and_fit_of_files_that_invite_a_wrong_reading(fit, table, options, expected):
    result = fit(*options, table=table.replace("/", "\n"))
    found = [result["rows"], result["intercept"], *result["coefficients"].values()]
    assert found == pytest.approx(expected, abs=1e-12)


@pytest.mark.parametrize(
    ("target", "model"),
    [
        ([0, 0, 1, 1], "LogisticRegression"),
        ([1, 3, 2, 3, 1, 2], "KNeighborsClassifier"),
        ([2, 4, 4, 6, 9, 9], None),
        ([0.5, 0.5, 1.5, 1.5], None),
    ],
)
def test_a_target_of_class_codes_gets_a_remark(run, target, model):
    out = run("fit", "t.csv", table=as_csv(np.c_[range(len(target)), target])).out
    assert model in out if model else "classes" not in out


def test_a_report_that_fails_leaves_the_old_model(run, monkeypatch):
    def fail(*_):
        raise OSError(28, "No space left on device")

    Path("model.json").write_text("old")
    monkeypatch.setattr("fromscratch.tables.reporting.fit_page", fail)
    assert run("fit", "flats.csv", "--save", "model.json", "--report", "report.html").status == 1
    assert Path("model.json").read_text() == "old"
