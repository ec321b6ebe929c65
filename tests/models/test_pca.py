import math

import numpy as np
import pytest
from sklearn import decomposition

from fromscratch import PCA, Matrix, Vector
from tests.models.samples import PAIR, both_ways
from tests.support import array, assert_near, refused


@both_ways
@pytest.mark.parametrize("k", [1, 2, 3, None])
def test_pca_matches_scikit_learn(X, k):
    ours, theirs = PCA(k), decomposition.PCA(k, svd_solver="full")
    scores = theirs.fit_transform(array(X))
    signs = np.sign([max(row, key=abs) for row in theirs.components_])
    assert_near(ours.fit_transform(X), scores * signs, 1e-10)
    assert_near(ours.components_, theirs.components_ * signs[:, None], 1e-12)
    assert_near(ours.explained_variance_, theirs.explained_variance_, 1e-10)
    assert_near(ours.explained_variance_ratio_, theirs.explained_variance_ratio_, 1e-12)
    assert_near(
        ours.inverse_transform(ours.transform(X[0])), theirs.inverse_transform(scores)[0], 1e-10
    )


def test_pca_edges():
    assert PCA(1).fit(Matrix([[1, 2], [1, 2]])).explained_variance_ratio_ == Vector(0)
    with refused(ValueError, "2x1", "at most 1, not 2"):
        PCA(2).fit(PAIR)
    with refused(ValueError, "two rows"):
        PCA(1).fit(PAIR[:1])
    with refused(ValueError, "n_components"):
        PCA(0)
    with refused(ValueError, "X has NaN"):
        PCA(1).fit(PAIR * math.nan)
