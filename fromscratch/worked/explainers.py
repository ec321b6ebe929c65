"""What `explain` can do: one table, for Python and for the command line."""

import inspect
import operator
from collections.abc import Callable, Mapping
from enum import Enum, IntEnum, auto
from fractions import Fraction
from typing import Any, NamedTuple

from fromscratch.descent.loop import descend
from fromscratch.linalg.eigenvalues import characteristic_polynomial, eigenvalues
from fromscratch.linalg.eigenvectors import diagonalize, eigenspace
from fromscratch.linalg.eigh import eigh
from fromscratch.linalg.elimination import is_echelon, is_rref
from fromscratch.linalg.geometry import project
from fromscratch.linalg.gram_schmidt import gram_schmidt
from fromscratch.linalg.least_squares import least_squares, normal_equations
from fromscratch.linalg.lu import lu
from fromscratch.linalg.markov import steady_state
from fromscratch.linalg.powers import matrix_power
from fromscratch.linalg.qr import qr
from fromscratch.linalg.solution_set import solution_set
from fromscratch.linalg.spaces import column_space, left_null_space, null_space, rank, row_space
from fromscratch.linalg.span import coordinates, in_span, is_independent
from fromscratch.linalg.svd import svd
from fromscratch.linalg.systems import det, inverse, rref, solve
from fromscratch.matrix import Matrix
from fromscratch.notation.polynomial import Polynomial
from fromscratch.scalars import Exact
from fromscratch.scaling import min_max, z_score
from fromscratch.stats import variance
from fromscratch.vector import Vector
from fromscratch.worked.explaining import (
    determinants,
    eigenvectors,
    orthogonal,
    products,
    shadows,
    spaces,
    statistics,
    symmetric,
    systems,
)
from fromscratch.worked.explaining import eigenvalues as values
from fromscratch.worked.limits import count_terms, require_listable, require_workable
from fromscratch.worked.numbers import as_written, holds, holds_i, in_decimals, numbers_in
from fromscratch.worked.steps import Working
from fromscratch.worked.typeset import joined


class Form(Enum):
    """The kind of thing that an argument is."""

    MATRIX = auto()
    VECTOR = auto()
    RIGHT_SIDE = auto()  # A vector, which may stand behind a bar in the matrix before it.
    VECTOR_OR_MATRIX = auto()
    DATA = auto()  # A matrix that may have many rows.
    NUMBER = auto()
    WHOLE_NUMBER = auto()


class Entries(IntEnum):
    """What the entries may hold. Each allows those before it too."""

    REAL = auto()  # Fractions, decimals and roots.
    COMPLEX = auto()
    LETTER = auto()


class Topic(NamedTuple):
    """A function, its worked `steps`, and the names and forms of the arguments that one types."""

    function: Callable[..., object]
    steps: Callable[..., Working[Any]]
    summary: str
    arguments: Mapping[str, Form]
    entries: Entries


REAL, COMPLEX, LETTER = Entries
_A, _V, _X = {"A": Form.MATRIX}, {"v": Form.VECTOR}, {"x": Form.VECTOR}
_SYSTEM, _FIT = {**_A, "b": Form.RIGHT_SIDE}, {"X": Form.MATRIX, "y": Form.RIGHT_SIDE}

TOPICS = {
    "product": Topic(
        operator.matmul,
        products.explain_product,
        "the product A B",
        {**_A, "B": Form.VECTOR_OR_MATRIX},
        LETTER,
    ),
    "matrix_power": Topic(
        matrix_power,
        products.explain_matrix_power,
        "A to the power n",
        {**_A, "n": Form.WHOLE_NUMBER},
        LETTER,
    ),
    "solve": Topic(solve, systems.explain_solve, "solve A x = b", _SYSTEM, LETTER),
    "solution_set": Topic(
        solution_set, systems.explain_solution_set, "all the solutions of A x = b", _SYSTEM, LETTER
    ),
    "rref": Topic(rref, systems.explain_rref, "the reduced row echelon form", _A, COMPLEX),
    "is_echelon": Topic(
        is_echelon, systems.explain_is_echelon, "whether A is in echelon form", _A, COMPLEX
    ),
    "is_rref": Topic(
        is_rref, systems.explain_is_rref, "whether A is in reduced echelon form", _A, COMPLEX
    ),
    "det": Topic(det, determinants.explain_det, "the determinant", _A, LETTER),
    "inverse": Topic(inverse, systems.explain_inverse, "the inverse", _A, COMPLEX),
    "lu": Topic(lu, systems.explain_lu, "A = P L U", _A, COMPLEX),
    "rank": Topic(rank, spaces.explain_rank, "the number of pivots", _A, LETTER),
    "is_independent": Topic(
        is_independent,
        spaces.explain_is_independent,
        "whether the columns are independent",
        _A,
        LETTER,
    ),
    "in_span": Topic(
        in_span, spaces.explain_in_span, "whether v is in the span of the columns", _V | _A, LETTER
    ),
    "coordinates": Topic(
        coordinates,
        spaces.explain_coordinates,
        "v in a basis of columns",
        {**_V, "basis": Form.MATRIX},
        COMPLEX,
    ),
    "null_space": Topic(
        null_space, spaces.explain_null_space, "a basis of the null space", _A, COMPLEX
    ),
    "column_space": Topic(
        column_space, spaces.explain_column_space, "a basis of the column space", _A, COMPLEX
    ),
    "row_space": Topic(
        row_space, spaces.explain_row_space, "a basis of the row space", _A, COMPLEX
    ),
    "left_null_space": Topic(
        left_null_space,
        spaces.explain_left_null_space,
        "a basis of the left null space",
        _A,
        COMPLEX,
    ),
    "characteristic_polynomial": Topic(
        characteristic_polynomial,
        values.explain_characteristic_polynomial,
        "det(lambda I - A)",
        _A,
        COMPLEX,
    ),
    "eigenvalues": Topic(eigenvalues, values.explain_eigenvalues, "the eigenvalues", _A, COMPLEX),
    "eigenspace": Topic(
        eigenspace,
        eigenvectors.explain_eigenspace,
        "the eigenvectors for a value",
        {**_A, "value": Form.NUMBER},
        COMPLEX,
    ),
    "diagonalize": Topic(
        diagonalize, eigenvectors.explain_diagonalize, "A = P D P^-1", _A, COMPLEX
    ),
    "steady_state": Topic(
        steady_state,
        eigenvectors.explain_steady_state,
        "the steady state of a Markov chain",
        {"P": Form.MATRIX},
        REAL,
    ),
    "project": Topic(
        project,
        shadows.explain_project,
        "v's shadow on a line or span",
        {**_V, "onto": Form.VECTOR_OR_MATRIX},
        REAL,
    ),
    "gram_schmidt": Topic(
        gram_schmidt, orthogonal.explain_gram_schmidt, "make the columns perpendicular", _A, REAL
    ),
    "qr": Topic(qr, orthogonal.explain_qr, "A = Q R", _A, REAL),
    "least_squares": Topic(
        least_squares, shadows.explain_least_squares, "the best theta for X theta = y", _FIT, REAL
    ),
    "normal_equations": Topic(
        normal_equations, shadows.explain_normal_equations, "solve X^T X theta = X^T y", _FIT, REAL
    ),
    "eigh": Topic(eigh, symmetric.explain_eigh, "A = Q D Q^T for a symmetric A", _A, REAL),
    "svd": Topic(svd, symmetric.explain_svd, "A = U Sigma V^T", _A, REAL),
    "variance": Topic(variance, statistics.explain_variance, "the variance", _X, REAL),
    "z_score": Topic(z_score, statistics.explain_z_score, "the z-scores", _X, REAL),
    "min_max": Topic(
        min_max, statistics.explain_min_max, "the values mapped onto [0, 1]", _X, REAL
    ),
    "step": Topic(
        descend,
        statistics.explain_step,
        "one step of gradient descent on the mean squared error",
        {"X": Form.DATA, "y": Form.VECTOR, "theta": Form.VECTOR, "rate": Form.NUMBER},
        REAL,
    ),
}


def work_out(function: Callable[..., object], *args: object, **kwargs: object) -> Working[Any]:
    """What `explain` gives, once the function is known and its arguments are within the limits."""
    name = _name_of(function)
    steps = TOPICS[name].steps
    arguments = inspect.signature(steps).bind(*args, **kwargs).arguments
    numbers = {
        argument: value
        for argument, value in arguments.items()
        if isinstance(value, Matrix | Vector | int | float | Fraction | Exact)
    }
    require_entries(name, numbers)
    if holds(float, *numbers.values()) and holds(Exact, *numbers.values()):
        is_real = not (holds(Polynomial, *numbers.values()) or holds_i(*numbers.values()))
        for argument, value in numbers.items():  # A float can stand for a root, but not for i or k.
            if not isinstance(value, int):
                arguments[argument] = in_decimals(value) if is_real else as_written(value)
    for argument in numbers:
        if isinstance(value := arguments[argument], Matrix):
            require_workable(value, argument)
        else:
            require_listable(value if isinstance(value, Vector) else Vector(value), argument)
    return steps(**arguments)


def _name_of(function: object) -> str:
    if callable(function) and function in (Matrix.__matmul__, Vector.__matmul__):
        function = operator.matmul
    for name, topic in TOPICS.items():
        if topic.function is function:
            return name
    given = getattr(function, "__name__", f"a {type(function).__name__}")
    known = ", ".join(name for name, topic in TOPICS.items() if topic.function.__name__ == name)
    raise ValueError(
        f"explain has no steps for {given}. Give it a function and then its arguments, as in "
        f"explain(solve, A, b). It knows {known}, descend (one step) and operator.matmul "
        "(a product)."
    )


def require_entries(name: str, numbers: Mapping[str, object]) -> None:
    """The arguments may hold only what this topic can work with."""
    for argument, value in numbers.items():
        if holds(Polynomial, value) and TOPICS[name].entries < LETTER:
            others = joined(each for each, topic in TOPICS.items() if topic.entries == LETTER)
            raise ValueError(
                f"{name} needs numbers, but {argument} holds a letter. Put a number in its place. "
                f"A letter works in {others}."
            )
        if holds_i(value) and TOPICS[name].entries < COMPLEX:
            raise ValueError(f"{name} needs real numbers, but {argument} holds i")
    letters = {x.letter for x in numbers_in(*numbers.values()) if isinstance(x, Polynomial)}
    if len(letters) > 1:
        raise ValueError(f"only one letter can be used, but here are {joined(sorted(letters))}")
    count_terms(*numbers.values())
