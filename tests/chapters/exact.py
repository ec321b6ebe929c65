"""Comparing printed numbers with SymPy's, which never equal a float."""

import numpy as np


def same(printed, exact):
    return np.array_equal(printed, np.array(exact, dtype=float))
