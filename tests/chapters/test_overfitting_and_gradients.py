"""Chapters 25 and 26: what their prose quotes is true, by NumPy and scikit-learn."""

import math
from pathlib import Path

import numpy as np
import pytest
from sklearn.linear_model import Ridge
from sklearn.model_selection import PredefinedSplit, cross_val_predict
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import PolynomialFeatures, StandardScaler

from fromscratch import Value, Vector, numeric_gradient
from tests.chapters.reading import numbers_in, row
from tests.support import array

CHAPTERS = Path(__file__).parents[2] / "chapters"
OVERFITTING, GRADIENTS = "25_overfitting", "26_automatic_gradients"


def says(name, words):
    lines = (CHAPTERS / f"{name}.py").read_text(encoding="utf-8").splitlines()
    return words in " ".join(" ".join(line[1:] for line in lines if line[:1] == "#").split())


def table(output, heading, rows):
    below = output.split(heading)[1].splitlines()[1 : rows + 1]
    return np.array([numbers_in(line) for line in below])


def typical(misses):
    return math.sqrt(np.mean(misses**2))


def test_the_plant(chapter_output):
    output, weeks, heights = chapter_output(OVERFITTING), np.arange(4), np.array([1, 3, 2, 4])
    for degree, forecast in ((1, 4.5), (3, 15)):
        theta = np.polyfit(weeks, heights, degree)
        assert np.polyval(theta, 4) == pytest.approx(forecast)
        assert row(output, f"degree {degree}:")[2:] == pytest.approx([forecast, *theta[::-1]])
        assert says(OVERFITTING, f" {forecast} cm")
    centred = weeks - weeks.mean()
    assert says(OVERFITTING, f"$∑ xy = {centred @ heights:g}$ and $∑ x^2 = {centred @ centred:g}$")
    assert row(output, "the plant's slope") == [3, 4 / 8]


def test_the_error_on_hidden_rows_is_a_u(chapter_run):
    output, known, *_ = chapter_run(OVERFITTING)
    x, hidden_x = (array(known[name]) / 12 - 1 for name in ("hours", "hidden_hours"))
    y, hidden_y = array(known["readings"]), array(known["hidden_readings"])
    degrees, seen, hidden = table(output, "on the 11 hidden ones", 11).T
    fits = [np.polyfit(x, y, int(degree)) for degree in degrees]
    assert hidden == pytest.approx(
        [typical(np.polyval(fit, hidden_x) - hidden_y) for fit in fits], abs=0.005
    )
    assert list(seen) == sorted(seen, reverse=True)
    assert says(OVERFITTING, f"Degree {hidden.argmin() + 1} misses by {hidden.min()} °C")
    assert says(OVERFITTING, f"degree 11 by {hidden[-1]} °C")
    assert hidden[-1] > hidden[0]

    strengths, largest, _, ridged = table(output, "error on hidden", 5).T
    assert list(largest) == sorted(largest, reverse=True)
    assert says(OVERFITTING, f"$λ = {strengths[ridged.argmin()]}$, the same eleven powers")
    assert says(OVERFITTING, f"miss by only {ridged.min()} °C")
    assert ridged.min() <= hidden.min()
    assert "finds the same theta: True" in output


def test_cross_validation_chooses_what_the_test_birds_confirm(chapter_run):
    output, known, *_ = chapter_run(OVERFITTING)
    strengths, seen, validated, tested = table(output, "cross-validated   on the test birds", 6).T
    products = make_pipeline(StandardScaler(), PolynomialFeatures(3, include_bias=False))
    X, y = products.fit_transform(array(known["few"])), array(known["mass"])
    assert X.shape == (30, 19)
    for strength, ours in zip(strengths[1:], validated[1:]):
        model, folds = make_pipeline(StandardScaler(), Ridge(strength)), np.arange(30) % 5
        predicted = cross_val_predict(model, X, y, cv=PredefinedSplit(folds))
        assert ours == round(typical(predicted - y))
    assert (seen.argmin(), validated.argmin()) == (0, tested.argmin())
    assert 900 < tested[0] < 1000
    assert says(
        OVERFITTING,
        f"$λ = {strengths[tested.argmin()]:g}$, and the test birds agree: {tested.min():g} grams",
    )
    plain_validated, plain_tested = row(output, "the three measurements alone:")
    assert plain_validated == pytest.approx(validated.min(), rel=0.05)
    assert plain_tested < tested.min()


def test_the_luckiest_guesser_knows_nothing(chapter_output):
    output = chapter_output(OVERFITTING)
    assert row(output, "on the 20 tosses that chose it:")[0] >= 80
    assert 45 <= row(output, "on 200 new tosses:")[0] <= 55


def test_every_way_gives_the_same_gradient(chapter_output):
    output = chapter_output(GRADIENTS)
    assert row(output, "forward:") == [6, 2, 4]
    assert row(output, "backward:") == [4, 4, 4, 12]
    assert row(output, "by nudging w and b:") == row(output, "J = 4,") == [12, 4]
    assert row(output, "by Value:") == row(output, "by the formula:")
    assert row(output, "with t.exp():") == pytest.approx([math.e, 2 * math.e], abs=0.0005)
    assert row(output, "with math.exp(t.data):") == pytest.approx([math.e, math.e], abs=0.0005)
    assert says(GRADIENTS, f"$2e = {2 * math.e:.3f}$")


def test_the_network_finds_the_step_and_beats_the_line(chapter_run):
    output, known, *_ = chapter_run(GRADIENTS)
    point = Vector.of(range(7)) / 5
    nudged = numeric_gradient(lambda p: known["loss"]([Value(x) for x in p]).data, point)
    assert known["gradient"](point).is_close(nudged, rel_tol=1e-6)
    assert row(output, "the network misses")[1] < 0.9 * row(output, "the line misses")[1]
    shallow, gentoo, other, deep = map(known["predict"], (14, 16, 18, 21))
    assert other < deep < shallow < gentoo
