import math

import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn import metrics

from fromscratch import Matrix, ShapeError, Vector, confusion_matrix
from tests.support import refused

codes = st.sampled_from([-1, 2, 10])


@pytest.mark.slow
@pytest.mark.filterwarnings("ignore:A single label")
@given(st.lists(st.tuples(codes, codes), min_size=1, max_size=8))
def test_it_matches_scikit_learn(pairs):
    true, predicted = zip(*pairs)
    ours = confusion_matrix(true, predicted)
    shares = metrics.precision_recall_fscore_support(
        true, predicted, average=None, zero_division=math.nan
    )
    assert ours.counts == Matrix(metrics.confusion_matrix(true, predicted))
    assert ours.accuracy == metrics.accuracy_score(true, predicted)
    for found, expected in zip((ours.precision, ours.recall), shares):
        assert found == pytest.approx(dict(zip(ours.labels, expected)), nan_ok=True)


def test_a_class_that_is_never_predicted_has_no_precision():
    result = confusion_matrix(Vector(2.0, 10.0, 10.0), [10, 10, 10])
    assert (result.labels, result.recall) == ([2, 10], {2: 0, 10: 1})
    assert result.precision == pytest.approx({2: math.nan, 10: 2 / 3}, nan_ok=True)


def test_the_table_lines_up_any_text_and_spells_out_control_codes():
    assert str(confusion_matrix(["猫", "a\n"], ["猫", "猫"])).splitlines() == [
        r"true \ predicted  a\n    猫  recall",
        r"a\n                 0     1    0.00",
        r"猫                  0     1    1.00",
        r"precision           -  0.50",
    ]


def test_bad_labels():
    for true, predicted, kind, phrase in [
        ([1, 2], [1], ShapeError, "2 and 1"),
        ([], [], ShapeError, "not empty"),
        (["1"], [1], TypeError, "both be strings"),
        ([1], [0.7], ValueError, "0.7"),
    ]:
        with refused(kind, phrase):
            confusion_matrix(true, predicted)
