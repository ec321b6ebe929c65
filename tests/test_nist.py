"""Correct digits on NIST's Statistical Reference Datasets."""

import os
from fractions import Fraction
from pathlib import Path

import pytest

import fromscratch as fs
from benchmarks.accuracy import Certified, digits

FOLDER = os.environ.get("NIST_STRD_DIR")
pytestmark = pytest.mark.skipif(not FOLDER, reason="NIST_STRD_DIR is not set")

REGRESSIONS = {
    "Norris": 12,
    "NoInt1": 14,
    "Longley": 11,
    "Wampler1": 9,
    "Wampler5": 5.5,
    "Filip": 7,
}
MOMENTS = {"PiDigits": 14.5, "NumAcc1": 14.5, "Michelso": 13.5, "NumAcc4": 8.2}


@pytest.mark.parametrize("convert", [float, Fraction])
@pytest.mark.parametrize("name", REGRESSIONS)
def test_least_squares(name, convert):
    problem = Certified(Path(FOLDER, f"{name}.dat"))
    X, y, intercept = problem.design(convert), problem.y(convert), problem.powers[0] == 0
    model = fs.LinearRegression("qr", fit_intercept=intercept).fit(X[:, int(intercept) :], y)
    least = REGRESSIONS[name] if convert is float else 14
    assert digits(fs.least_squares(X, y), problem.theta) >= least
    assert digits([model.intercept_] * intercept + list(model.coef_), problem.theta) >= least


@pytest.mark.parametrize("name", MOMENTS)
def test_mean_and_std(name):
    problem = Certified(Path(FOLDER, f"{name}.dat"))
    x = problem.y(float)
    assert digits([fs.mean(x), fs.std(x, ddof=1)], problem.moments) >= MOMENTS[name]


def test_the_bundled_longley_is_the_certified_one():
    problem, data = Certified(Path(FOLDER, "Longley.dat")), fs.load_longley()
    assert (data.X.with_intercept(), data.y) == (problem.design(float), problem.y(float))
