"""The topics, and the problem for each topic and seed."""

import difflib
import operator

from fromscratch.practice import (
    _descent,
    _eigen,
    _products,
    _shadows,
    _spaces,
    _square,
    _statistics,
    _systems,
)
from fromscratch.practice._dice import Dice
from fromscratch.practice.question import Problem

_FAMILIES = {
    "product": ("Matrix products", _products.product),
    "matrix_power": ("Matrix powers", _products.power),
    "rref": ("Reduced row echelon form", _systems.reduced_form),
    "solve": ("Square systems", _systems.square_system),
    "solution_set": ("Solution sets", _systems.any_system),
    "span": ("Span", _spaces.span),
    "independence": ("Linear independence", _spaces.independence),
    "rank": ("Rank", _spaces.rank_of),
    "null_space": ("Null space", _spaces.null_space_of),
    "column_space": ("Column space", _spaces.column_space_of),
    "row_space": ("Row space", _spaces.row_space_of),
    "coordinates": ("Coordinates in a basis", _spaces.coordinates_in),
    "linear_map": ("The matrix of a linear map", _products.linear_map),
    "inverse": ("Inverses", _square.inverse_of),
    "det": ("Determinants", _square.determinant),
    "eigenvalues": ("Eigenvalues", _eigen.eigenvalues_of),
    "eigenspace": ("Eigenspaces", _eigen.eigenspace_of),
    "steady_state": ("Steady states", _eigen.markov_chain),
    "projection": ("Projection", _shadows.projection),
    "least_squares": ("Least squares", _shadows.best_fit),
    "variance": ("Variance", _statistics.population_variance),
    "sample_variance": ("Sample variance", _statistics.sample_variance),
    "z_score": ("Z-scores", _statistics.z_scores),
    "min_max": ("Min-max scaling", _statistics.min_max_scaling),
    "descent_step": ("A step of gradient descent", _descent.descent_step),
}

TOPICS = tuple(_FAMILIES)
TITLES = {topic: title for topic, (title, _) in _FAMILIES.items()}


def problem(topic: str, seed: int = 0) -> Problem:
    """The problem with this seed: the same one on every machine, and in every Python."""
    require_topic(topic)
    if not hasattr(seed, "__index__"):
        raise TypeError(f"the seed must be a whole number (an int), but it is {seed!r}")
    seed = int(operator.index(seed))
    posed = _FAMILIES[topic][1](Dice(topic, seed))
    posed.topic, posed.seed = topic, seed
    return posed


def require_topic(topic: str) -> None:
    """The topic must be one of TOPICS."""
    if topic not in TOPICS:
        name = str(topic).lower()
        close = difflib.get_close_matches(name, TOPICS, n=1)
        close = close or [each for each, title in TITLES.items() if name in title.lower()]
        guess = f" Did you mean {close[0]}?" if close else ""
        raise ValueError(f"there is no topic {topic!r}.{guess} The topics are {', '.join(TOPICS)}.")
