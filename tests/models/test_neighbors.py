import numpy as np
import pytest
from sklearn import neighbors

import fromscratch as fs
from fromscratch import KNeighborsClassifier, Matrix, Vector
from tests.models.samples import PAIR, PENGUINS, both_ways
from tests.support import array, refused


@both_ways
@pytest.mark.parametrize("k", [1, 5])
def test_neighbours_match_scikit_learn_apart_from_ties(X, k):
    X_train, X_test, y_train, y_test = fs.train_test_split(X, PENGUINS.labels)
    ours = KNeighborsClassifier(k).fit(X_train, y_train)
    theirs = neighbors.KNeighborsClassifier(k).fit(array(X_train), y_train)
    clear = theirs.predict_proba(array(X_test)).max(axis=1) > 0.5
    predicted = np.array(ours.predict(X_test))
    assert clear.mean() > 0.9
    assert list(predicted[clear]) == list(theirs.predict(array(X_test))[clear])
    assert ours.score(X_test, y_test) == np.mean(predicted == y_test)
    assert ours.classes_ == list(theirs.classes_)


def test_the_nearest_breaks_a_tied_vote():
    X = PAIR[:]
    model = KNeighborsClassifier(2).fit(X, ["b", "a"])
    X[0, 0] = 100
    assert model.predict(Matrix([[1], [2]])) == ["b", "a"]
    five = KNeighborsClassifier().fit(Matrix([x] for x in range(6)), [1, 3, 2, 2, 3, 2])
    assert five.predict(Vector(0)) == 3
    with refused(ValueError, "n_neighbors=3", "X has 2"):
        KNeighborsClassifier(3).fit(PAIR, ["a", "b"])
    with refused(ValueError, "n_neighbors must be at least 1"):
        KNeighborsClassifier(0)


def test_the_classes_do_not_equal_one_label():
    classes = fs.KNeighborsClassifier(1).fit(Matrix([[1], [2]]), ["a", "b"]).classes_
    assert (bool(classes == "zzz"), bool(classes == "a"), classes != "a") == (False, False, True)
    assert list(classes == "b") == [False, True]  # As scikit-learn looks a label up.
