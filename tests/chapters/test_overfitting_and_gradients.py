"""Chapters 25 and 26: what their prose quotes is true, by NumPy and scikit-learn."""

import math

import numpy as np
import pytest
from sklearn.linear_model import Ridge
from sklearn.model_selection import PredefinedSplit, cross_val_predict
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import PolynomialFeatures, StandardScaler

from fromscratch import Value, Vector, numeric_gradient
from tests.chapters.reading import Chapter
from tests.support import array


@pytest.fixture
def overfitting(chapter_run):
    return Chapter("25_overfitting", chapter_run)


@pytest.fixture
def gradients(chapter_run):
    return Chapter("26_automatic_gradients", chapter_run)


def typical(misses):
    return math.sqrt(np.mean(misses**2))


def test_the_plant(overfitting):
    weeks, heights = np.arange(4), np.array([1, 3, 2, 4])
    for degree, forecast in ((1, 4.5), (3, 15)):
        theta = np.polyfit(weeks, heights, degree)
        assert np.polyval(theta, 4) == pytest.approx(forecast)
        assert overfitting.line(f"degree {degree}:")[2:] == pytest.approx([forecast, *theta[::-1]])
        assert overfitting.says(f" {forecast} cm")
    centred = weeks - weeks.mean()
    assert overfitting.says(f"∑ xy = {centred @ heights:g} and ∑ x^2 = {centred @ centred:g}")
    assert overfitting.line("the plant's slope") == [3, 4 / 8]


def test_the_error_on_hidden_rows_is_a_u(overfitting):
    known = overfitting.variables
    x, hidden_x = (array(known[name]) / 12 - 1 for name in ("hours", "hidden_hours"))
    y, hidden_y = array(known["readings"]), array(known["hidden_readings"])
    degrees, seen, hidden = overfitting.table("on the 11 hidden ones", 11).T
    fits = [np.polyfit(x, y, int(degree)) for degree in degrees]
    assert hidden == pytest.approx(
        [typical(np.polyval(fit, hidden_x) - hidden_y) for fit in fits], abs=0.005
    )
    assert list(seen) == sorted(seen, reverse=True)
    assert overfitting.says(f"Degree {hidden.argmin() + 1} misses by {hidden.min()} °C")
    assert overfitting.says(f"degree 11 by {hidden[-1]} °C")
    assert hidden[-1] > hidden[0]

    strengths, largest, _, ridged = overfitting.table("error on hidden", 5).T
    assert list(largest) == sorted(largest, reverse=True)
    assert overfitting.says(f"λ = {strengths[ridged.argmin()]}, the same eleven powers")
    assert overfitting.says(f"miss by only {ridged.min()} °C")
    assert ridged.min() < hidden.min()
    assert "finds the same theta: True" in overfitting.output


def test_cross_validation_chooses_what_the_test_birds_confirm(overfitting):
    known = overfitting.variables
    strengths, seen, validated, tested = overfitting.table(
        "cross-validated   on the test birds", 6
    ).T
    products = PolynomialFeatures(3, include_bias=False)
    X, y = products.fit_transform(array(known["few"]) - array(known["usual"])), array(known["mass"])
    assert X.shape == (30, 19)
    for strength, ours in zip(strengths[1:], validated[1:]):
        model, folds = make_pipeline(StandardScaler(), Ridge(strength)), np.arange(30) % 5
        predicted = cross_val_predict(model, X, y, cv=PredefinedSplit(folds))
        assert ours == round(typical(predicted - y))
    assert (seen.argmin(), validated.argmin()) == (0, tested.argmin())
    assert 900 < tested[0] < 1000
    assert overfitting.says(
        f"λ = {strengths[tested.argmin()]:g}, and the test birds agree: {tested.min():g} grams",
    )
    plain_validated, plain_tested = overfitting.line("the three measurements alone:")
    assert plain_validated == pytest.approx(validated.min(), rel=0.05)
    assert plain_tested < tested.min()


def test_the_luckiest_guesser_knows_nothing(overfitting):
    assert overfitting.line("on the 20 tosses that chose it:")[0] >= 80
    assert 45 <= overfitting.line("on 200 new tosses:")[0] <= 55


def test_every_way_gives_the_same_gradient(gradients):
    assert gradients.line("forward:") == [6, 2, 4]
    assert gradients.line("backward:") == [4, 4, 4, 12]
    assert gradients.line("by nudging w and b:") == gradients.line("J = 4,") == [12, 4]
    assert gradients.line("by Value:") == gradients.line("by the formula:")
    assert gradients.line("with t.exp():") == pytest.approx([math.e, 2 * math.e], abs=0.0005)
    assert gradients.line("with math.exp(t.data):") == pytest.approx([math.e, math.e], abs=0.0005)
    assert gradients.says(f"2e = {2 * math.e:.3f}")


def test_the_network_finds_the_step_and_beats_the_line(gradients):
    known = gradients.variables
    point = Vector.of(range(7)) / 5
    nudged = numeric_gradient(lambda p: known["loss"]([Value(x) for x in p]).data, point)
    assert known["gradient"](point).is_close(nudged, rel_tol=1e-6)
    assert gradients.line("the network misses")[1] < 0.9 * gradients.line("the line misses")[1]
    shallow, gentoo, other, deep = map(known["predict"], (14, 16, 18, 21))
    assert other < deep < shallow < gentoo
