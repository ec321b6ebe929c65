"""The numbers of "A whole project". test_numbers.py compares them with the text."""

import csv
import itertools
import random

import numpy as np
import pytest
import sympy as sp
from sklearn.compose import make_column_transformer
from sklearn.dummy import DummyClassifier, DummyRegressor
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import accuracy_score, confusion_matrix, precision_score, recall_score
from sklearn.model_selection import PredefinedSplit, StratifiedKFold, cross_val_score
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler

from tests.chapters.paper import Answer, M, V, beside
from tests.chapters.reading import ROOT, Chapter

ISLANDS = OneHotEncoder(sparse_output=False, dtype=int).fit([["Dream"], ["Torgersen"], ["Biscoe"]])
FLIPPERS, RINGS = [186, 190, 195, 202, 212, 220], [11, 12, 31, 32, 51, 52]
SIX, IN_TURN = np.array(list("AACCGG")), PredefinedSplit([0, 1] * 3)
TRUE, PREDICTED = list("AAAAACCGGG"), list("AAACCACCGG")
x = sp.Symbol("x")


def softmax(z):
    powers = V(*z).applyfunc(sp.exp)
    return powers / sum(powers)


def gradient(X, classes, Theta):
    """SymPy differentiates the definition, so this does not use the chapter's theorem."""
    T = sp.Matrix(*Theta.shape, lambda i, j: sp.Symbol(f"t{i}{j}"))
    J = -sum(sp.log(softmax(X[i, :] * T)[k]) for i, k in enumerate(classes)) / len(classes)
    return T.applyfunc(J.diff).subs(dict(zip(T, Theta)))


def fraction(share):
    return sp.Rational(share).limit_denominator(1000)


def measures(true, predicted):
    """The accuracy, the recalls and the precisions."""
    shares = (score(true, predicted, average=None) for score in (recall_score, precision_score))
    return fraction(accuracy_score(true, predicted)), *(list(map(fraction, s)) for s in shares)


def nearest(values, folds):
    scores = cross_val_score(KNeighborsClassifier(1), np.c_[values], SIX, cv=folds)
    return list(map(fraction, scores))


def best_lines():
    """In the figure: the best precision with the recall 1, and the other way round."""
    X = np.array([[1, 1], [1, 3], [2, 2], [4, 2], [3, 2], [5, 2], [6, 1], [6, 3]])
    results = set()
    for angle in np.radians(range(0, 360, 5)):
        scores = (X @ [np.cos(angle), np.sin(angle)]).round(9)
        for threshold in scores:
            called = scores >= threshold
            results.add((sum(called[4:]) / 4, sum(called[4:]) / sum(called)))
    yield fraction(max(precision for recall, precision in results if recall == 1))
    yield fraction(max(recall for recall, precision in results if precision == 1))


def running_text():
    z = V(2, -1, 1)
    yield from (z, z / sum(z), fraction(precision_score(np.equal(TRUE, "C"), [True] * 10)))
    yield from best_lines()
    yield from (sp.Rational(1, 5), sp.Rational(1, 100))  # A threshold, and a small difference.
    yield fraction(np.mean([190, 186, 194, 196, 214]))  # The flipper that fills a gap.


def example_seven_birds_with_gaps():
    rows = np.c_[
        [190, 186, 194, 196, np.nan, 214, 200], [3600, np.nan, 3800, 3700, 5000, 4900, 3900]
    ]
    yield from (*range(1, 8), *map(int, rows[np.isfinite(rows)]))
    filled = SimpleImputer().fit_transform(rows[:6])
    yield from (fraction(filled[4, 0]), fraction(filled[1, 1]))


def example_three_islands_three_columns():
    X, theta = sp.Matrix(ISLANDS.transform([["Dream"], ["Torgersen"], ["Biscoe"]])), V(-4, 5, -2)
    yield from (X, theta, X * theta)


def example_the_baseline_of_six_birds():
    baseline, test = DummyClassifier().fit(range(6), list("AAACGG")), list("ACGGG")
    yield from (6, fraction(baseline.score(range(5), test)))
    yield fraction(accuracy_score(test, ["G"] * 5))


def example_three_scores_for_one_bird():
    Theta = M("1 1 0; -1 0 2")
    assert list(sp.Matrix([[1, x]]) * Theta) == [1 - x, 1, 2 * x]
    z = sp.Matrix([[1, 21 - 20]]) * Theta
    yield from (
        21,
        20,
        Theta,
        Theta[:, 0],
        Theta[:, 2],
        z,
        sum(z.applyfunc(sp.exp)),
        softmax(z),
        max(softmax(z)),
    )


def example_one_step_with_three_classes():
    X, classes = beside(sp.ones(4, 1), V(-2, -1, 0, 2)), [0, 0, 1, 2]
    Y, G = sp.eye(3)[classes, :], gradient(X, classes, sp.zeros(2, 3))
    rate = sp.Rational("1.2")
    yield from (X[:, 1], X.rows, Y, sp.ones(4, 3) / 3 - Y, G, sp.Rational(1, 12), rate, -rate * G)


def example_good_folds_and_bad_folds():
    assert nearest(FLIPPERS, PredefinedSplit([0, 0, 1, 1, 2, 2])) == [0, 0, 0]
    scores = nearest(FLIPPERS, IN_TURN)
    yield from (*FLIPPERS, *scores, sum(scores) / 2)


def example_ring_numbers():
    assert nearest(RINGS, IN_TURN) == [1, 1]
    later = KNeighborsClassifier(1).fit(np.c_[RINGS], SIX).predict(np.c_[60:200])
    assert set(later) == {"G"}
    yield from (*RINGS, 60)


def example_ten_predictions():
    counts = confusion_matrix(TRUE, PREDICTED)
    accuracy, recalls, precisions = measures(TRUE, PREDICTED)
    yield from (counts, counts.sum(axis=1), counts.sum(axis=0), accuracy, *recalls, *precisions)


def example_predicting_from_a_file():
    Theta, [island] = M("1 1 0; 0 -2 1; 0 1 -2; 1 -2 -2; -1 0 2"), ISLANDS.transform([["Dream"]])
    z = sp.Matrix([[1, *island, sp.Rational(210 - 200, 10)]]) * Theta
    assert np.argmax(z) == 1
    yield from (200, 10, 210, island, Theta, z, softmax(z)[1])


def question_1():
    filled = SimpleImputer().fit(np.c_[[4, np.nan, 11, 3]]).transform(np.c_[[np.nan, 22]])
    yield from (4, 11, 22, Answer(value=fraction(filled[0, 0])))


def question_2():
    encoder = OneHotEncoder(sparse_output=False, dtype=int).fit([[k % 4, k] for k in range(7)])
    first, second = encoder.transform([[0, 5], [3, 5]])
    yield from (4, 7, Answer(n=2 + len(first), d=V(*(first - second)).norm()))


def question_3():
    training, test = V(2, 4, 9), V(4, 8)
    predicted = DummyRegressor().fit(range(3), [2.0, 4.0, 9.0]).predict(range(2))
    residuals = test - V(*map(fraction, predicted))
    yield from (training, test, residuals, Answer(J=residuals.dot(residuals) / 2))


def question_4():
    z = V(sp.log(2), 0, sp.log(5))
    yield from (z, z.applyfunc(sp.exp), softmax(z), Answer(p=softmax(z)))


def question_5():
    y = np.repeat([0, 1, 2], [60, 25, 15])
    [(rows, rabbits)] = {(len(b), sum(y[a] == 2)) for a, b in StratifiedKFold(5).split(y, y)}
    yield from (60, 25, 15, Answer(rows=rows, rabbits=rabbits))


def question_6():
    yield Answer(leak="complaints")


def question_7():
    counts = M("8 2 0; 1 6 3; 3 0 7")
    pairs = [(i, j) for i, j in np.ndindex(3, 3) for _ in range(counts[i, j])]
    accuracy, recalls, precisions = measures(*zip(*pairs))
    yield from (counts, sum(counts), sum(counts[0, :]))
    yield Answer(accuracy=accuracy, recall=recalls[1], precision=precisions[1])


def question_8():
    remain = [
        200 - len({*range(a, a + 10), *range(b, b + 20), *range(30)})
        for a, b in itertools.product(range(0, 100, 10), repeat=2)
    ]
    yield Answer(least=min(remain), most=max(remain))


def question_9():
    X, y = sp.eye(2)[[0, 0, 1, 1, 1], :], V(2, 4, 7, 9, 11)
    yield from (X, y, X.T * X, X.T * y, X.pinv() * y, Answer(theta=X.pinv() * y))


def question_10():
    wins = sp.reduce_inequalities([3 - x < 1, 2 * x - 9 < 1]).as_set()
    yield from (2 * x - 9, wins.end, Answer(a=wins.start, b=wins.end))


def question_11():
    p, X = V(0.5, 0.3, 0.2), M("1 2")
    G = gradient(X, [1], sp.Matrix([list(p.applyfunc(sp.log)), [0, 0, 0]]))
    yield from (p, X, G, -sp.log(p[1]), Answer(G=G, J=round(float(-sp.log(p[1])), 2)))


def question_12():
    a, b, c, d = sp.symbols("a:d")
    facts = [a + b + c + d - 1000, a + b - 20, 10 * a - 9 * (a + b), 4 * a - (a + c)]
    C = sp.Matrix([[a, b], [c, d]]).subs(sp.solve(facts))
    yield from (C, sum(C[:, 0]), sum(C[1, :]) / 1000, Answer(C=C, accuracy=C.trace() / 1000))


@pytest.fixture
def chapter(chapter_run):
    return Chapter("33_whole_project", chapter_run)


@pytest.fixture(scope="module")
def published():
    text = (ROOT / "fromscratch" / "data" / "penguins.csv").read_text(encoding="utf-8")
    return list(csv.DictReader(text.splitlines()))


def shuffled(count):
    order = list(range(count))
    random.Random(0).shuffle(order)
    return np.array(order)


@pytest.fixture(scope="module")
def birds(published):
    """The training and the test set, each as X and y. X has island, flipper, mass and line."""
    rows = [
        [bird["island"], int(bird["flipper_length_mm"]), int(bird["body_mass_g"]), line]
        for line, bird in enumerate(published, 2)
        if bird["body_mass_g"] != "NA"
    ]
    X = np.array(rows, dtype=object)[shuffled(len(rows))]
    y = np.array([published[line - 2]["species"] for line in X[:, 3]])
    return (X[86:], y[86:]), (X[:86], y[:86])


def pipeline(*columns):
    steps = [("passthrough" if j else OneHotEncoder(sparse_output=False), [j]) for j in columns]
    last = LogisticRegression(solver="newton-cg", tol=1e-9)
    return make_pipeline(make_column_transformer(*steps), StandardScaler(), last)


def crossed(X, y, *columns):
    """The folds are dealt as the chapter says, after the library's shuffle."""
    order = shuffled(len(y))
    folds = np.argsort(order[np.argsort(y[order], kind="stable")]) % 5
    return cross_val_score(pipeline(*columns), X, y, cv=PredefinedSplit(folds))


def test_the_gaps_and_the_baseline(chapter, published, birds):
    (X, y), (X_test, y_test) = birds
    gaps = {name: sum(bird[name] == "NA" for bird in published) for name in published[0]}
    assert sorted(gaps.values()) == [0, 0, 0, 2, 2, 2, 2, gaps["sex"]]
    assert chapter.says(f"are {len(published)} birds. Each measurement has 2 gaps")
    assert chapter.says(f'"sex" has {gaps["sex"]}.')
    assert chapter.says(f"and {len(y) + len(y_test)} remain")
    assert chapter.says(f"train on {len(y)}. Of these, {sum(y == 'Adelie')} are Adelies")
    baseline = DummyClassifier().fit(X, y)
    assert chapter.says(f"on the training set is {baseline.score(X, y):.2f}")
    assert chapter.says(f"The baseline has {baseline.score(X_test, y_test):.2f}")


def test_the_island_wins_on_every_fold(chapter, birds):
    without, with_it = crossed(*birds[0], 1, 2), crossed(*birds[0], 0, 1, 2)
    assert list(chapter.variables["without_island"]) == pytest.approx(without)
    assert list(chapter.variables["with_island"]) == pytest.approx(with_it)
    assert all(with_it > without)
    assert chapter.says(f"from {without.mean():.2f} to {with_it.mean():.2f}")
    assert chapter.says(f"gets {min(with_it):.2f} on one fold, and {max(with_it):.2f} on another")


def test_the_line_number_looks_best_and_fails_on_new_lines(chapter, published, birds):
    X, y = birds[0]
    alone = [crossed(X, y, j).mean() for j in range(4)]
    assert [row["accuracy"] for row in chapter.variables["alone"]] == pytest.approx(alone)
    assert chapter.says(f"alone has the accuracy {alone[3]:.2f}")
    assert alone[3] > np.mean(list(chapter.variables["with_island"]))
    blocks = [name for name, _ in itertools.groupby(bird["species"] for bird in published)]
    assert blocks == ["Adelie", "Gentoo", "Chinstrap"]

    leaky, as_new = pipeline(0, 1, 2, 3).fit(X, y), X.copy()
    as_new[:, 3] = len(published) + 2
    assert chapter.says(f"falls from {leaky.score(X, y):g} to {leaky.score(as_new, y):.2f}")
    assert chapter.value(f"on line {as_new[0, 3]}") == round(leaky.score(as_new, y), 2)


def test_the_report_is_scikit_learns(chapter, birds):
    (X, y), (X_test, y_test) = birds
    model = pipeline(0, 1, 2).fit(X, y)
    predicted = model.predict(X_test)
    counts = confusion_matrix(y_test, predicted)
    assert chapter.says("[" + "; ".join(" ".join(map(str, row)) for row in counts) + "]")
    for name, score in [("recall", recall_score), ("precision", precision_score)]:
        shown = [row[name] for row in chapter.variables["report"]]
        assert shown == pytest.approx(score(y_test, predicted, average=None))
    assert chapter.says(f"= {counts[1].sum()} Chinstraps")
    assert chapter.says(f"= {counts[:, 1].sum()} times")
    assert set(X_test[predicted != y_test, 0]) == {"Dream"}

    answers = chapter.variables["answers"]
    new = np.array([[a["island"], a["flipper"], a["mass"], 0] for a in answers], dtype=object)
    sure = model.predict_proba(new).max(axis=1)
    assert [a["prediction"] for a in answers] == list(model.predict(new))
    ours = [[a[name] for name in model.classes_] for a in answers]
    assert ours == pytest.approx(model.predict_proba(new), abs=1e-6)
    assert min(sure[:2]) > 0.99
    assert chapter.says(f"called a {model.predict(new)[2]}, with a probability of only about 0.6")
    assert round(sure[2], 1) == 0.6
    assert chapter.variables["same"] is True
    assert "the pipeline stops with a ValueError" in chapter.output


def test_the_ring_changes_the_vote_three_ways():
    model = KNeighborsClassifier(1).fit(np.c_[RINGS, FLIPPERS], SIX)
    votes = model.predict([[ring, 186] for ring in range(60, 10, -1)])
    assert [name for name, _ in itertools.groupby(votes)] == ["G", "C", "A"]
