"""The numbers of "Distance and nearest neighbours". test_numbers.py compares them with the text."""

import statistics

import numpy as np
import pytest
import sympy as sp
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from fromscratch import load_penguins
from tests.chapters.paper import Answer, V, beside
from tests.chapters.paper_statistics import deviations, mean, min_max, std
from tests.chapters.reading import Chapter

LEAVES = [V(3, 2), V(4, 2), V(5, 4), V(7, 5), V(8, 3), V(9, 7)]
TREES = ["birch"] * 3 + ["beech"] * 3
LEAF = V(6, 4)
BIRDS = [V(38, 3600), V(41, 3700), V(47, 3300), V(49, 3900), V(45, 4500)]
SPECIES = ["Adelie", "Adelie", "Chinstrap", "Chinstrap", "Gentoo"]
BIRD = V(47, 3700)
BILLS, MASSES = beside(*BIRDS)[0, :].T, beside(*BIRDS)[1, :].T
PER_SIGMA = sp.diag(1 / std(BILLS), 1 / std(MASSES))


def squared(v):
    return v.dot(v)


def nearest(rows, point, k):
    return sorted(range(len(rows)), key=lambda i: squared(rows[i] - point))[:k]


def vote(rows, labels, point, k):
    """Among tied labels, `mode` gives the first."""
    return statistics.mode(labels[i] for i in nearest(rows, point, k))


def running_text():
    yield from (*BIRD, LEAF, V(4, 3), 5, *abs(BIRDS[0] - BIRD), 75, 50, 19)
    assert (BIRDS[0] - BIRD)[0] ** 2 / squared(BIRDS[0] - BIRD) < 0.01
    assert {vote(LEAVES, TREES, V(4, 3), k) for k in range(1, 7)} == {"birch"}
    assert vote(LEAVES, TREES, LEAF, 5) == "birch"
    assert {vote(BIRDS, SPECIES, V(bill, 3700), 3) for bill in range(30, 60)} == {"Adelie"}
    scaled = [PER_SIGMA * bird for bird in BIRDS]
    votes = [vote(scaled, SPECIES, PER_SIGMA * V(bill, 3700), 3) for bill in (38, 50)]
    assert votes == ["Adelie", "Chinstrap"]
    yield len(load_penguins().X)


def example_the_nearest_leaf():
    for leaf in LEAVES:
        yield from (leaf, leaf - LEAF, squared(leaf - LEAF))
    yield LEAF
    assert nearest(LEAVES, LEAF, 1) == [2]


def example_a_vote_among_the_leaves():
    yield from (LEAF, 4, *(squared(leaf - LEAF) for leaf in LEAVES))
    assert "".join("ABCDEF"[i] for i in nearest(LEAVES, LEAF, 6)) == "CDEBAF"
    assert [vote(LEAVES, TREES, LEAF, k) for k in (1, 3, 4)] == ["birch", "beech", "birch"]


def example_the_wrong_species():
    for number, bird in enumerate(BIRDS, 1):
        yield from (number, bird, bird - BIRD, squared(bird - BIRD))
    yield BIRD
    assert nearest(BIRDS, BIRD, 3) == [1, 0, 3]


def example_the_right_species():
    for x in (BILLS, MASSES):
        yield from (mean(x), deviations(x), std(x))
    for number, bird in enumerate(BIRDS, 1):
        divided = PER_SIGMA * (bird - BIRD)
        yield from (number, bird - BIRD, divided, squared(divided))
    assert nearest([PER_SIGMA * bird for bird in BIRDS], PER_SIGMA * BIRD, 3) == [3, 2, 1]


def example_testing_on_four_leaves():
    tests, labels = [V(4, 3), V(6, 5), V(8, 2), V(9, 6)], ["birch", "birch", "beech", "beech"]
    right = 0
    for leaf, label in zip(tests, labels):
        [i] = nearest(LEAVES, leaf, 1)
        right += TREES[i] == label
        yield from (leaf, LEAVES[i])
    yield from (right / 4, 100 * right / 4)


def example_a_threshold_in_two_scales():
    x = V(180, 190, 210, 220)
    yield from (x, 200, min_max(x), min_max(V(*x, 200))[4])


def question_1():
    p, q, x = V(5, 5), V(2, 6), V(2, 1)
    nearer = ["p", "neither", "q"][1 + sp.sign(squared(p - x) - squared(q - x))]
    yield from (p, q, x, (p - x).norm(), Answer(nearer=nearer))


def question_2():
    rows, x = [V(0, 0), V(3, 2), V(6, 6), V(1, 3), V(3, 4)], V(2, 2)
    colours = ["red"] * 3 + ["blue"] * 2
    yield from (*rows, x, *(squared(row - x) for row in rows))
    yield Answer(k1=vote(rows, colours, x, 1), k3=vote(rows, colours, x, 3))


def question_3():
    old = [V(1, 0), V(0, 4)]
    new = [sp.diag(10, 1) * row for row in old]
    yield from (*old, *new, *(row.norm() for row in old + new))
    yield Answer(before=vote(old, "pq", V(0, 0), 1), after=vote(new, "pq", V(0, 0), 1))


def question_4():
    yield from (10, 5000, 30, 20000, Answer(d=(sp.diag(10, 5000).inv() * V(30, 20000)).norm()))


def question_5():
    spam = np.array([1] * 4 + [0] * 36)
    marked = np.array([0] + [1] * 3 + [1] * 5 + [0] * 31)
    filtered, lazy = (sp.Rational(int((spam == said).sum()), 40) for said in (marked, 0))
    yield from (len(spam), 4, 5, filtered, lazy, Answer(filter=filtered, lazy=lazy))


def question_6():
    values, labels = [1, 2, 4, 7, 9], ["low"] * 3 + ["high"] * 2
    k3, k5 = (vote([V(x) for x in values], labels, V(6), k) for k in (3, 5))
    yield from (*values, 6, *(abs(x - 6) for x in values), Answer(k3=k3, k5=k5))


def question_7():
    rows, x, S = [V(60, 4), V(75, 2)], V(65, 2), sp.diag(20, 1).inv()
    for row in rows:
        yield from (row, row - x, squared(row - x), S * (row - x), squared(S * (row - x)))
    scaled = vote([S * row for row in rows], "pq", S * x, 1)
    yield from (x, 20, Answer(raw=vote(rows, "pq", x, 1), scaled=scaled))


def question_8():
    x, blue = V(sp.Symbol("h"), 3), V(4, 2)
    [h] = sp.solve(squared(x) - squared(x - blue))
    yield from (blue, squared(x), squared(x - blue), 8, Answer(h=h))


def question_9():
    always = statistics.mode(["cat"] * 60 + ["dog"] * 40)
    accuracy = sp.Rational((["cat"] * 9 + ["dog"] * 11).count(always), 20)
    yield from (60, 40, 100, 9, 11, Answer(accuracy=accuracy))


def question_10():
    mu = V(mean(BILLS), mean(MASSES))
    changed = nearest([bird - mu for bird in BIRDS], BIRD - mu, 5) != nearest(BIRDS, BIRD, 5)
    yield Answer(statement=str(changed).lower())


def question_11():
    yield from (38, 37, 0.5, Answer(z=(38 - 37) / sp.Rational(1, 2)))


def test_the_accuracies_are_those_of_scikit_learn(chapter_run):
    chapter = Chapter("05_distance", chapter_run)
    X_train, X_test, y_train, y_test = (
        np.array(chapter.variables[name]) for name in ("X_train", "X_test", "y_train", "y_test")
    )
    for name, model, mistakes in [
        ("as measured", KNeighborsClassifier(5), 19),
        ("with z-scores", make_pipeline(StandardScaler(), KNeighborsClassifier(5)), 1),
    ]:
        accuracy = model.fit(X_train, y_train).score(X_test, y_test)
        assert round((1 - accuracy) * len(y_test)) == mistakes
        assert chapter.value(name) == pytest.approx(100 * accuracy, abs=0.05)


def test_the_training_set_gives_too_good_a_score(chapter_run):
    chapter = Chapter("05_distance", chapter_run)
    assert chapter.value("on the training set") == [100]
    assert chapter.value("on the test set") < 90


def test_a_threshold_makes_the_same_mistakes_in_any_scale(chapter_run):
    penguins = load_penguins()
    x, is_gentoo = np.array(penguins.X.column(2)), np.array(penguins.labels) == "Gentoo"
    mistakes, best = min((((x > t) != is_gentoo).sum(), t) for t in x)
    thresholds = [best, (best - x.mean()) / x.std(), (best - x.min()) / np.ptp(x)]
    table = Chapter("05_distance", chapter_run).table("best threshold", 3)
    assert table[:, 0] == pytest.approx(thresholds, abs=0.005)
    assert table[:, 1].tolist() == [mistakes] * 3
