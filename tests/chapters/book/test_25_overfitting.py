"""The numbers of "Overfitting". test_numbers.py compares them with the text."""

import numpy as np
import pytest
import sympy as sp
from sklearn.linear_model import LinearRegression, Ridge
from sklearn.metrics import root_mean_squared_error as error
from sklearn.model_selection import PredefinedSplit, cross_val_predict
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import PolynomialFeatures, StandardScaler

from fromscratch import load_penguins
from tests.chapters.paper import Answer, M, V, beside
from tests.chapters.reading import Chapter
from tests.support import array

WEEKS, HEIGHTS = V(0, 1, 2, 3), V(1, 3, 2, 4)
t = sp.Symbol("x")


def powers(x, degree):
    return sp.Matrix(len(x), degree + 1, lambda i, k: x[i] ** k)


def fit(x, y, degree):
    return powers(x, degree).pinv() * y


def predict(theta, x):
    return powers(x, len(theta) - 1) * theta


def cost(y, predicted):
    return (y - predicted).norm() ** 2 / len(y)


def ridge(X, y, strength):
    """SymPy minimizes the definition, so this does not use the chapter's theorem."""
    theta = sp.Matrix(sp.symbols(f"t:{X.cols}"))
    r = y - X * theta
    total = r.dot(r) + strength * sum(slope**2 for slope in theta[1:])
    return theta.subs(sp.solve(list(total.diff(theta)), list(theta)))


def crossed(x, y, degree, folds):
    """Row i is in the fold i % folds."""
    predicted = []
    for i in range(len(y)):
        seen = [j for j in range(len(y)) if j % folds != i % folds]
        predicted += predict(fit(x[seen, :], y[seen, :], degree), [x[i]])
    return V(*predicted)


def centred(x):
    return x - sp.ones(len(x), 1) * sum(x) / len(x)


def running_text():
    assert fit(WEEKS, HEIGHTS, 2)[2] == 0
    yield from (ridge(powers(WEEKS, 1), HEIGHTS, 3)[1], len(load_penguins().y) - 30, 30)
    yield PolynomialFeatures(3, include_bias=False).fit(np.eye(3)).n_output_features_
    yield from (len(range(1, 24, 2)), len(range(2, 24, 2)))


def example_two_models_of_a_plant():
    u, v = centred(WEEKS), centred(HEIGHTS)
    line, curve = fit(WEEKS, HEIGHTS, 1), fit(WEEKS, HEIGHTS, 3)
    yield from (WEEKS, HEIGHTS, u, v, u.dot(v), u.dot(u), *line, *curve)
    yield from (HEIGHTS - predict(line, WEEKS), cost(HEIGHTS, predict(line, WEEKS)))
    yield beside(powers(WEEKS, 3)[1:, 1:], HEIGHTS[1:, :] - sp.ones(3, 1))
    for theta in (line, curve):
        yield from (*predict(theta, [t]), *predict(theta, [4]))


def example_choosing_the_plants_degree():
    x, y = V(4, 5), V(5, 6)
    yield from (*x, *y)
    for degree in (0, 1, 3):
        theta = fit(WEEKS, HEIGHTS, degree)
        yield cost(HEIGHTS, predict(theta, WEEKS))
        yield from (*predict(theta, x), cost(y, predict(theta, x)))


def example_the_plant_with_a_penalty():
    X = powers(WEEKS, 1)
    yield from (WEEKS, HEIGHTS, X.T * X, X.T * HEIGHTS, *ridge(X, HEIGHTS, 3))
    for theta in (ridge(X, HEIGHTS, 0), ridge(X, HEIGHTS, 3)):
        yield from (theta[1], cost(HEIGHTS, X * theta))


def example_the_plant_in_days():
    u, slope = centred(7 * WEEKS), ridge(powers(7 * WEEKS, 1), HEIGHTS, 3)[1]
    yield from (7 * WEEKS, u.dot(HEIGHTS), u.dot(u), slope, 7 * slope)
    yield ridge(powers(WEEKS, 1), HEIGHTS, 3)[1]


def example_two_folds():
    yield from zip(WEEKS, HEIGHTS)
    for degree in (0, 1):
        predicted = crossed(WEEKS, HEIGHTS, degree, 2)
        yield from (*predicted, *(HEIGHTS - predicted), cost(HEIGHTS, predicted))
        for fold in (0, 1):
            yield from predict(fit(WEEKS[fold::2, :], HEIGHTS[fold::2, :], degree), [t])


def question_1():
    x, y = V(0, 1, 2), V(2, 1, 4)
    theta = fit(x, y, 2)
    yield from (*zip(x, y), theta, Answer(theta=theta, prediction=predict(theta, [3])[0]))


def question_2():
    training, validation = [20, 7, 6, 1], [22, 9, 12, 40]
    best = np.argmin(validation)
    last = "overfits" if training[-1] < training[best] else "underfits"
    yield from (4, *training, *validation, Answer(degree=best + 1, last=last))


def question_3():
    def slope(strength):
        return sp.solve((4 * t**2 - 2 * 18 * t + strength * t**2).diff(t), t)[0]

    [strength] = sp.solve(slope(sp.Symbol("c")) - slope(0) / 2)
    yield from (slope(0), slope(2), strength, Answer(slope=slope(2), **{"lambda": strength}))


def question_4():
    y = V(1, 3, 11)
    predicted = crossed(V(0, 1, 2), y, 0, 3)
    yield from (y, predicted, cost(y, predicted), Answer(J=cost(y, predicted)))


def question_5():
    x, y = V(1, 3, 4), V(3, 8, 11)
    first, second = predict(V(1, 2), x), predict(V(1, 0, 1), x)
    yield from (x, y, first, second, Answer(first=cost(y, first), second=cost(y, second)))


def question_6():
    x, y = V(0, 1, 2), V(1, 2, 6)
    X = powers(x, 1)
    intercept, slope = ridge(X, y, 3)
    yield from (*zip(x, y), X.T * X, X.T * y, Answer(intercept=intercept, slope=slope))


def question_7():
    y = V(3, 5, 10)
    prediction = sp.limit(predict(ridge(powers(V(0, 1, 5), 1), y, t), [7])[0], t, sp.oo)
    yield from (y, prediction, Answer(prediction=prediction))


def question_8():
    folds = list(PredefinedSplit(np.arange(200) % 10).split())
    yield Answer(fits=3 * 5 * len(folds), rows=len(folds[0][0]))


def question_9():
    X, y = M("1 -1 -1; 1 0 0; 1 1 1"), V(1, 4, 7)
    yield from (X, y, X.T * X, X.T * y, ridge(X, y, 2), Answer(theta=ridge(X, y, 2)))


def question_10():
    x, y = V(0, 1, 2), V(0, 4, 2)
    constant, line = crossed(x, y, 0, 3), crossed(x, y, 1, 3)
    yield from (*zip(x, y), constant, line, Answer(constant=cost(y, constant), line=cost(y, line)))
    for seen in ([1, 2], [0, 2], [0, 1]):
        yield from predict(fit(x[seen, :], y[seen, :], 1), [t])


def question_11():
    yield Answer(statement="false")


@pytest.fixture
def chapter(chapter_run):
    return Chapter("25_overfitting", chapter_run)


def test_the_validation_error_is_a_u(chapter):
    known = chapter.variables
    x, hidden_x = (np.c_[array(known[name]) / 12 - 1] for name in ("hours", "hidden_hours"))
    y, hidden_y = array(known["readings"]), array(known["hidden_readings"])

    def errors(degree, last):
        model = make_pipeline(PolynomialFeatures(degree), StandardScaler(), last).fit(x, y)
        return error(y, model.predict(x)), error(hidden_y, model.predict(hidden_x))

    _, seen, hidden = chapter.table("each degree, in degrees Celsius.\ndegree", 11).T
    expected = [errors(degree, LinearRegression(tol=1e-12)) for degree in range(1, 12)]
    assert np.c_[seen, hidden] == pytest.approx(np.array(expected), abs=0.005)
    assert list(seen) == sorted(seen, reverse=True)
    assert chapter.says(
        f"by {hidden[0]} °C, and degree {hidden.argmin() + 1} by only {min(hidden)}"
    )
    assert chapter.says(f"misses the others by {hidden[-1]} °C")
    assert hidden[-1] > hidden[0]

    strengths, _, ridged = chapter.table("with a penalty, in degrees Celsius.\n", 5).T
    expected = [errors(11, Ridge(strength))[1] for strength in strengths[1:]]
    assert ridged[1:] == pytest.approx(expected, abs=0.005)
    assert chapter.says(f"λ = {strengths[ridged.argmin()]} misses by only {ridged.min()} °C")
    assert ridged.min() < hidden.min()


def test_cross_validation_chooses_what_the_test_birds_confirm(chapter):
    known = chapter.variables
    strengths, seen, validated, tested = chapter.table("19 features, in grams.\n", 6).T
    products = PolynomialFeatures(3, include_bias=False)
    X, y = products.fit_transform(array(known["few"]) - array(known["usual"])), array(known["mass"])
    for strength, ours in zip(strengths[1:], validated[1:]):
        model = make_pipeline(StandardScaler(), Ridge(strength))
        predicted = cross_val_predict(model, X, y, cv=PredefinedSplit(np.arange(30) % 5))
        assert ours == round(error(y, predicted))
    assert (seen.argmin(), validated.argmin()) == (0, tested.argmin())
    assert chapter.says(
        f"at {seen[0]:g} g. But that model misses the test birds by {tested[0]:g} g"
    )
    assert chapter.says(f"λ = {strengths[tested.argmin()]:g}, with an error of {min(validated):g}")
    assert chapter.value("five folds") == validated.min()
    assert chapter.value("test") < tested.min()


def test_the_luckiest_guesser_knows_nothing(chapter):
    assert chapter.says(f"gets {chapter.value('of the 20 tosses that chose it')[0]:g} of the 20")
    assert 90 <= chapter.value("of 200 new tosses") <= 110
