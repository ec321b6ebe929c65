"""The numbers of "The golden rule". test_numbers.py compares them with the text."""

import numpy as np
import pytest
import sympy as sp
from sklearn.linear_model import LinearRegression
from sklearn.preprocessing import StandardScaler

from tests.chapters.paper import Answer, M, V, beside
from tests.chapters.paper_statistics import (
    AGE,
    AREA,
    PRICE,
    deviations,
    mean,
    scaled,
    std,
    z_scores,
)
from tests.chapters.reading import Chapter

X, Y = V(30, 50, 60, 70, 90), V(90, 135, 140, 175, 210)
NEW = V(80, 100)


def with_ones(*columns):
    return beside(sp.ones(len(columns[0]), 1), *columns)


def fit(y, *columns):
    A = with_ones(*columns)
    return (A.T * A).inv() * A.T * y


def like(training, new):
    return scaled(new, mean(training), std(training))


def predict(theta, mu, sigma, row):
    return theta.dot(V(1, *(sp.diag(*sigma).inv() * (row - mu))))


def in_original_units(theta, mu, sigma):
    x = V(*sp.symbols(f"x:{len(mu)}"))
    model = predict(theta, mu, sigma, x)
    return model.subs(dict.fromkeys(x, 0)), model.diff(x)


THETA = fit(Y, z_scores(X))
FLATS_THETA = V(*(sp.N(t) for t in fit(PRICE, z_scores(AREA), z_scores(AGE))))


def running_text():
    b, w = fit(Y, X)
    yield from (*THETA, mean(X), std(X), b + w * sp.Symbol("x"), b + w * NEW[0], 70, 30, 24)
    assert z_scores(V(80, 100, 120))[0] < 0 < z_scores(V(80, 60, 70))[0]
    bills, masses = V(38, 41, 47, 49, 45), V(3600, 3700, 3300, 3900, 4500)
    birds = beside(z_scores(bills), z_scores(masses))
    yield from (mean(bills), mean(masses), bills[min(range(5), key=lambda i: birds[i, :].norm())])
    yield from (V(mean(AREA), mean(AGE)), V(std(AREA), std(AGE)), FLATS_THETA)


def example_training_on_z_scores():
    Z = with_ones(z_scores(X))
    yield from (X, Y, mean(X), deviations(X), std(X), Z, Z.T * Z, Z.T * Y, THETA)


def example_two_new_flats():
    yield from (*NEW, mean(X), std(X), *like(X, NEW), *(with_ones(like(X, NEW)) * THETA))


def example_three_wrong_prices():
    yield from (*NEW, mean(NEW), std(NEW))
    for z in (like(X, NEW)[0], NEW[0], z_scores(NEW)[0], 0):
        yield THETA.dot(V(1, z))


def example_a_new_value_outside_the_range():
    yield from (min(X), max(X), max(X) - min(X), 120, *scaled(V(120), min(X), max(X) - min(X)))


def example_two_features_in_their_own_units():
    model = V(120, 30, -24), V(80, 6), V(20, 3)
    b, w = in_original_units(*model)
    yield from (*model, b, *w)


def example_the_first_of_the_three_flats():
    yield from (85, 20, *like(AREA, V(85)), *like(AGE, V(20)), mean(PRICE))
    yield fit(PRICE, AREA, AGE).dot(V(1, 85, 20))


def example_a_test_row_changes_the_training_rows():
    whole = V(*X, 120)
    yield from (X, 120, mean(X), mean(whole), z_scores(whole)[3], z_scores(X)[3])


def question_1():
    given = V(200, 30, -8), V(50, 10), V(10, 4), V(65, 2)
    yield from (*given, Answer(prediction=predict(*given)))


def question_2():
    new = V(30, 40)
    right, wrong = (50 + 10 * z[0] for z in (scaled(new, 20, 5), z_scores(new)))
    yield from (*new, 20, 5, mean(new), std(new), Answer(right=right, wrong=wrong))


def question_3():
    x, new = V(10, 14, 18, 30), V(5, 20, 40)
    t = scaled(new, min(x), max(x) - min(x))
    yield from (x, new, t, Answer(t=t))


def question_4():
    b, [w] = in_original_units(V(70, 12), V(10), V(4))
    yield from (70, 12, 10, 4, Answer(b=b, w=w))


def question_5():
    x = V(2, 10, 4, 30)
    z = like(x[:2, :], x[2:, :])
    yield from (x, mean(x[:2, :]), std(x[:2, :]), z, Answer(z=z))


def question_6():
    training, new = M("2 100; 6 300"), M("8 150; 4 500")
    for j in (0, 1):
        yield from (mean(training[:, j]), std(training[:, j]))
    Z = beside(*(like(training[:, j], new[:, j]) for j in (0, 1)))
    yield from (training, new, Z, Answer(Z=Z))


def question_7():
    x, y = V(1, 1, 7, 7), V(8, 12, 20, 24)
    Z, theta = with_ones(z_scores(x)), fit(y, z_scores(x))
    yield from (x, y, 10, mean(x), z_scores(x), Z.T * Z, Z.T * y, theta)
    yield Answer(theta=theta, prediction=fit(y, x).dot(V(1, 10)))


def question_8():
    model = V(100, 12, -10), V(20, 5), V(4, 2)
    b, w = in_original_units(*model)
    yield from (*model, w, Answer(b=b, w=w))


def question_9():
    mu, sigma = sp.symbols("mu sigma")
    found = sp.solve(
        [predict(V(80, 6), V(mu), V(sigma), V(x)) - y for x, y in [(25, 86), (10, 68)]]
    )
    yield from (V(80, 6), 25, 86, 10, 68, Answer(mu=found[mu], sigma=found[sigma]))


def question_10():
    yield Answer(statement=str(like(X, NEW * 10.76) == like(X, NEW)).lower())


def question_11():
    theta = V(60, 9, -4)
    yield from (theta, Answer(mean=mean(with_ones(z_scores(AREA), z_scores(AGE)) * theta)))


def test_the_new_flats_get_the_prices_that_scikit_learn_gives(chapter_run):
    chapter = Chapter("12_golden_rule", chapter_run)
    raw, price = np.array(beside(AREA, AGE), float), np.array(PRICE, float).ravel()
    new = chapter.value("new")
    on_z_scores = LinearRegression().fit(StandardScaler().fit_transform(raw), price)
    expected = {
        "right": LinearRegression().fit(raw, price).predict(new),
        "not scaled": on_z_scores.predict(new),
        "by their own scaler": on_z_scores.predict(StandardScaler().fit_transform(new)),
    }
    for name, prices in expected.items():
        assert chapter.value(name) == pytest.approx(prices, abs=0.005)
    assert all(expected["by their own scaler"] < expected["right"])


def test_the_loaded_penguin_model_scores_as_scikit_learns_does(chapter_run):
    chapter = Chapter("12_golden_rule", chapter_run)
    X_train, X_test, y_train, y_test = (
        np.array(chapter.variables[name]) for name in ("X_train", "X_test", "y_train", "y_test")
    )
    model = LinearRegression().fit(X_train, y_train)
    error = np.abs(y_test - model.predict(X_test)).mean()
    assert chapter.value("R squared") == pytest.approx(model.score(X_test, y_test), abs=0.005)
    assert chapter.value("the mean size of an error, in grams") == pytest.approx(error, abs=0.5)
