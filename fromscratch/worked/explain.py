"""`explain`: which worked steps belong to which function."""

import operator
from collections.abc import Callable
from typing import Any

from fromscratch.descent.loop import descend
from fromscratch.linalg.gram_schmidt import gram_schmidt
from fromscratch.linalg.systems import det, inverse, rref, solve
from fromscratch.matrix import Matrix
from fromscratch.scaling import z_score
from fromscratch.stats import variance
from fromscratch.vector import Vector
from fromscratch.worked import _formulas, _row_operations
from fromscratch.worked.steps import Explanation

__all__ = ["explain"]

_EXPLAINERS: dict[object, Callable[..., Explanation[Any]]] = {
    solve: _row_operations.explain_solve,
    rref: _row_operations.explain_rref,
    det: _row_operations.explain_det,
    inverse: _row_operations.explain_inverse,
    gram_schmidt: _formulas.explain_gram_schmidt,
    operator.matmul: _formulas.explain_product,
    Matrix.__matmul__: _formulas.explain_product,
    Vector.__matmul__: _formulas.explain_product,
    variance: _formulas.explain_variance,
    z_score: _formulas.explain_z_score,
    descend: _formulas.explain_step,
}


def explain(function: Callable[..., object], *args: object, **kwargs: object) -> Explanation[Any]:
    """The steps of function(*args) as one writes them by hand: in fractions, unless given floats.

    >>> explain(det, Matrix([[2, 1], [3, 4]]))
    Make A triangular. Only a swap changes the determinant: it flips the sign.
        [2  1]
        [3  4]
    <BLANKLINE>
    R2 <- R2 - 3/2 R1
        [2    1]
        [0  5/2]
    <BLANKLINE>
    Multiply along the diagonal:
    det = 2 * (5/2) = 5

    Where `solve` or `inverse` has no single answer, the steps say why and `.result` is None.
    """
    if not callable(function) or function not in _EXPLAINERS:
        given = getattr(function, "__name__", f"a {type(function).__name__}")
        raise ValueError(
            f"explain has no steps for {given}. Give it a function and then its arguments, as in "
            "explain(solve, A, b). It knows solve, rref, det, inverse, gram_schmidt, variance, "
            "z_score, operator.matmul (a product) and descend (one step)."
        )
    return _EXPLAINERS[function](*args, **kwargs)
