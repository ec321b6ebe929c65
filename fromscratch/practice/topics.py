"""The topics, and the problem for each topic and seed."""

import difflib
import operator
from collections.abc import Callable
from typing import NamedTuple

from fromscratch.practice import (
    _basis,
    _cofactors,
    _complex,
    _derivatives,
    _descent,
    _diagonal,
    _dynamics,
    _eigen,
    _lu,
    _orthogonal,
    _parameter,
    _products,
    _setup,
    _shadows,
    _singular,
    _spaces,
    _square,
    _statistics,
    _subspace,
    _symmetric,
    _systems,
    concepts,
)
from fromscratch.practice._dice import Dice
from fromscratch.practice.question import Problem

LEVELS = (1, 2, 3)


class Topic(NamedTuple):
    """A kind of problem. With no `chapter`, each of its problems names its own."""

    title: str
    chapter: str
    draw: Callable[[Dice], Problem]
    fixed: tuple[Problem | concepts.Statement, ...] = ()  # If a teacher gave a list.


TABLE = {
    "product": Topic("Matrix products", "02_matrices", _products.product),
    "matrix_power": Topic("Matrix powers", "22_diagonalization", _products.power),
    "rref": Topic("Reduced row echelon form", "18_span", _systems.reduced_form),
    "solve": Topic("Square systems", "06_linear_systems", _systems.square_system),
    "solution_set": Topic("Solution sets", "19_subspaces", _systems.any_system),
    "span": Topic("Span", "18_span", _spaces.span),
    "independence": Topic("Linear independence", "18_span", _spaces.independence),
    "rank": Topic("Rank", "19_subspaces", _spaces.rank_of),
    "null_space": Topic("Null space", "19_subspaces", _spaces.null_space_of),
    "column_space": Topic("Column space", "19_subspaces", _spaces.column_space_of),
    "row_space": Topic("Row space", "19_subspaces", _spaces.row_space_of),
    "coordinates": Topic("Coordinates in a basis", "24_change_of_basis", _spaces.coordinates_in),
    "linear_map": Topic("The matrix of a linear map", "20_linear_maps", _products.linear_map),
    "inverse": Topic("Inverses", "27_inverses", _square.inverse_of),
    "det": Topic("Determinants", "21_determinants", _square.determinant),
    "eigenvalues": Topic("Eigenvalues", "22_diagonalization", _eigen.eigenvalues_of),
    "eigenspace": Topic("Eigenspaces", "22_diagonalization", _eigen.eigenspace_of),
    "steady_state": Topic("Steady states", "23_markov_chains", _eigen.markov_chain),
    "projection": Topic("Projection", "29_projections", _shadows.projection),
    "least_squares": Topic("Least squares", "07_least_squares", _shadows.best_fit),
    "variance": Topic("Variance", "03_statistics", _statistics.population_variance),
    "sample_variance": Topic("Sample variance", "03_statistics", _statistics.sample_variance),
    "z_score": Topic("Z-scores", "04_scaling", _statistics.z_scores),
    "min_max": Topic("Min-max scaling", "04_scaling", _statistics.min_max_scaling),
    "descent_step": Topic("A step of gradient descent", "09_gradient", _descent.descent_step),
    "setup": Topic("Setting up a system", "18_span", _setup.setup),
    "subspace": Topic("Is it a subspace?", "19_subspaces", _subspace.subspace),
    "basis": Topic("Basis, onto and one-to-one", "20_linear_maps", _basis.basis),
    "lu": Topic("LU factorization", "27_inverses", _lu.lu_of),
    "cofactors": Topic("Cofactors", "21_determinants", _cofactors.cofactors),
    "parameter": Topic("For which k?", "21_determinants", _parameter.parameter),
    "gradient": Topic("Gradients", "09_gradient", _derivatives.gradient),
    "chain_rule": Topic("The chain rule", "26_automatic_gradients", _derivatives.chain_rule),
    "diagonalize": Topic("Diagonalization", "22_diagonalization", _diagonal.diagonalization),
    "complex_eigenvalues": Topic("Complex eigenvalues", "28_dynamics", _complex.pair),
    "dynamics": Topic("Powers and the long run", "28_dynamics", _dynamics.long_run),
    "orthogonal_complement": Topic("Complements", "29_projections", _orthogonal.complement),
    "projection_matrix": Topic("Projection matrices", "29_projections", _orthogonal.projector),
    "gram_schmidt": Topic("Gram-Schmidt and QR", "14_orthogonality", _orthogonal.orthogonal_basis),
    "spectral": Topic("Symmetric matrices", "30_quadratic_forms", _symmetric.spectral),
    "quadratic_form": Topic("Quadratic forms", "30_quadratic_forms", _symmetric.quadratic_form),
    "svd": Topic("Singular value decomposition", "31_svd", _singular.decomposition),
    "true_false": Topic("True or false", "", concepts.pose),
    "example": Topic("Give an example", "", concepts.pose),
    "deduce": Topic("Deduce", "", concepts.pose),
}

TOPICS = tuple(TABLE)  # The built-in ones. Loading a pack adds its topics to TABLE and TITLES.
TITLES = {name: topic.title for name, topic in TABLE.items()}


def problem(topic: str, seed: int = 0, level: int | None = None) -> Problem:
    """The problem with this seed: the same one on every machine, and in every Python.

    The problems of one level, from 1 to 3, take about the same work. Without a level they vary.
    """
    require_topic(topic)
    if not hasattr(seed, "__index__"):
        raise TypeError(f"the seed must be a whole number (an int), but it is {seed!r}")
    if level is not None and level not in LEVELS:
        raise ValueError(f"the level must be 1, 2 or 3, but it is {level!r}")
    seed, level = int(operator.index(seed)), level and int(level)
    posed = TABLE[topic].draw(Dice(topic, seed, level))
    for each in filter(None, (posed, posed.follow_up)):
        each.topic, each.seed, each.level = topic, seed, level
        each.chapter = posed.chapter or TABLE[topic].chapter
    return posed


def read_topic(text: str) -> tuple[str, int | None]:
    """The topic and the level in `det:2`. In `det`, the level is None."""
    topic, colon, level = text.strip().replace("-", "_").partition(":")
    require_topic(topic)
    if colon and level not in map(str, LEVELS):
        raise ValueError(f"the level must be 1, 2 or 3, as in {topic}:2, but it is {level!r}")
    return topic, int(level) if colon else None


def require_topic(topic: str) -> None:
    """The topic must be a built-in one, or be in a pack that was loaded."""
    if topic not in (known := tuple(TABLE)):
        name = str(topic).lower()
        close = difflib.get_close_matches(name, known, n=1)
        close = close or [each for each, title in TITLES.items() if name in title.lower()]
        guess = f" Did you mean {close[0]}?" if close else ""
        raise ValueError(f"there is no topic {topic!r}.{guess} The topics are {', '.join(known)}.")
