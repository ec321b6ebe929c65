"""Which worked steps belong to which function."""

import inspect
import operator
from collections.abc import Callable
from fractions import Fraction
from typing import Any

from fromscratch.descent.loop import descend
from fromscratch.linalg.eigenvalues import characteristic_polynomial, eigenvalues
from fromscratch.linalg.eigenvectors import diagonalize, eigenspace
from fromscratch.linalg.elimination import is_echelon, is_rref
from fromscratch.linalg.geometry import project
from fromscratch.linalg.gram_schmidt import gram_schmidt
from fromscratch.linalg.least_squares import least_squares, normal_equations
from fromscratch.linalg.lu import lu
from fromscratch.linalg.markov import steady_state
from fromscratch.linalg.powers import matrix_power
from fromscratch.linalg.solution_set import solution_set
from fromscratch.linalg.spaces import column_space, left_null_space, null_space, rank, row_space
from fromscratch.linalg.span import coordinates, in_span, is_independent
from fromscratch.linalg.systems import det, inverse, rref, solve
from fromscratch.matrix import Matrix
from fromscratch.scaling import min_max, z_score
from fromscratch.stats import variance
from fromscratch.vector import Vector
from fromscratch.worked import (
    _eigenvectors,
    _polynomials,
    _products,
    _shadows,
    _spaces,
    _statistics,
    _systems,
)
from fromscratch.worked.limits import require_listable, require_workable
from fromscratch.worked.steps import Working

_EXPLAINERS: dict[Callable[..., object], Callable[..., Working[Any]]] = {
    solve: _systems.explain_solve,
    solution_set: _systems.explain_solution_set,
    rref: _systems.explain_rref,
    is_echelon: _systems.explain_is_echelon,
    is_rref: _systems.explain_is_rref,
    det: _systems.explain_det,
    inverse: _systems.explain_inverse,
    lu: _systems.explain_lu,
    rank: _spaces.explain_rank,
    null_space: _spaces.explain_null_space,
    column_space: _spaces.explain_column_space,
    row_space: _spaces.explain_row_space,
    left_null_space: _spaces.explain_left_null_space,
    is_independent: _spaces.explain_is_independent,
    in_span: _spaces.explain_in_span,
    coordinates: _spaces.explain_coordinates,
    characteristic_polynomial: _polynomials.explain_characteristic_polynomial,
    eigenvalues: _polynomials.explain_eigenvalues,
    eigenspace: _eigenvectors.explain_eigenspace,
    diagonalize: _eigenvectors.explain_diagonalize,
    steady_state: _eigenvectors.explain_steady_state,
    matrix_power: _products.explain_matrix_power,
    project: _shadows.explain_project,
    gram_schmidt: _shadows.explain_gram_schmidt,
    least_squares: _shadows.explain_least_squares,
    normal_equations: _shadows.explain_normal_equations,
    variance: _statistics.explain_variance,
    z_score: _statistics.explain_z_score,
    min_max: _statistics.explain_min_max,
    descend: _statistics.explain_step,
    operator.matmul: _products.explain_product,
}


def work_out(function: Callable[..., object], *args: object, **kwargs: object) -> Working[Any]:
    """What `explain` gives, once the function is known and its arguments are within the limits."""
    if callable(function) and function in (Matrix.__matmul__, Vector.__matmul__):
        function = operator.matmul
    if not callable(function) or function not in _EXPLAINERS:
        given = getattr(function, "__name__", f"a {type(function).__name__}")
        known = ", ".join(each.__name__ for each in list(_EXPLAINERS)[:-2])
        raise ValueError(
            f"explain has no steps for {given}. Give it a function and then its arguments, as in "
            f"explain(solve, A, b). It knows {known}, descend (one step) and operator.matmul "
            "(a product)."
        )
    explainer = _EXPLAINERS[function]
    for name, value in inspect.signature(explainer).bind(*args, **kwargs).arguments.items():
        if isinstance(value, Matrix):
            require_workable(value, name)
        elif isinstance(value, Vector | int | Fraction):
            require_listable(value if isinstance(value, Vector) else Vector(value), name)
    return explainer(*args, **kwargs)
