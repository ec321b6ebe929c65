"""Data that the estimators' tests share."""

import pytest

import fromscratch as fs
from fromscratch import Matrix

PENGUINS = fs.load_penguins()
RAW, SCALED = PENGUINS.X, fs.StandardScaler().fit_transform(PENGUINS.X)
PAIR = Matrix([[0], [3]])
both_ways = pytest.mark.parametrize("X", [RAW, SCALED], ids=["raw", "scaled"])
