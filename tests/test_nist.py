"""Correct digits on NIST's Statistical Reference Datasets."""

import os
import re
from fractions import Fraction
from pathlib import Path

import pytest

import fromscratch as fs
from benchmarks.accuracy import Certified, digits, regression_row, univariate_row

FOLDER = os.environ.get("NIST_STRD_DIR")
pytestmark = pytest.mark.skipif(
    not FOLDER,
    reason="the README's accuracy figures were not checked: set NIST_STRD_DIR to NIST's files",
)
ROOT = Path(__file__).parent.parent

# The least correct digits in floats: the README's "14 or more" on five sets, and 7.6 on Filip.
REGRESSIONS = {
    "Norris": 14,
    "NoInt1": 14.2,
    "Longley": 14.1,
    "Wampler1": 14.5,
    "Wampler5": 14.5,
    "Filip": 7.55,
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
    assert digits([model.intercept_] * intercept + list(model.coef_), problem.theta) >= least - 0.5


@pytest.mark.parametrize("name", [*REGRESSIONS, *MOMENTS])
def test_the_published_digits_are_ours_to_half_a_digit(name):
    page = (ROOT / "docs" / "accuracy.md").read_text(encoding="utf-8")
    (line,) = re.findall(rf"^\| {name} \|(.*)", page, re.MULTILINE)
    row, ours = (regression_row, 3) if name in REGRESSIONS else (univariate_row, 2)
    for measured, published in zip(
        row(Certified(Path(FOLDER, f"{name}.dat")))[:ours], line.split("|")
    ):
        assert measured == published.strip() or abs(float(measured) - float(published)) <= 0.5


@pytest.mark.parametrize("name", MOMENTS)
def test_mean_and_std(name):
    problem = Certified(Path(FOLDER, f"{name}.dat"))
    x = problem.y(float)
    assert digits([fs.mean(x), fs.std(x, ddof=1)], problem.moments) >= MOMENTS[name]


def test_the_bundled_longley_is_the_certified_one():
    problem, data = Certified(Path(FOLDER, "Longley.dat")), fs.load_longley()
    assert (data.X.with_intercept(), data.y) == (problem.design(float), problem.y(float))
