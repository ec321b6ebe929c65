"""Exact statistics of SymPy columns, for the files in book/. The divisor is N - ddof."""

import numpy as np
import sympy as sp

from tests.chapters.paper import V, beside

AREA = V(40, 50, 55, 65, 70, 80, 90, 100, 110, 120)
AGE = V(20, 45, 25, 40, 10, 30, 15, 35, 20, 40)
PRICE = V(105, 120, 140, 150, 175, 185, 210, 225, 255, 265)


def mean(x):
    return sum(x) / len(x)


def scaled(x, shift, scale=1):
    return x.applyfunc(lambda value: (value - shift) / scale)


def deviations(x):
    return scaled(x, mean(x))


def variance(x, ddof=0):
    return deviations(x).dot(deviations(x)) / (len(x) - ddof)


def std(x):
    return sp.sqrt(variance(x))


def quartiles(x):
    return [sp.Rational(q) for q in np.percentile([float(value) for value in x], [25, 50, 75])]


def z_scores(x):
    return scaled(x, mean(x), std(x))


def min_max(x):
    return scaled(x, min(x), max(x) - min(x))


def by_columns(f, X):
    return beside(*(f(X[:, j]) for j in range(X.cols)))
