"""The kinds of figure that `explore` can place, and the numbers that each one takes."""

import math
from collections.abc import Callable
from itertools import pairwise
from typing import Any, NamedTuple

from fromscratch.linalg.spaces import rank
from fromscratch.matrix import Matrix
from fromscratch.vector import Vector

Numbers = dict[str, Any]


class Argument(NamedTuple):
    """What it must be, and how to read it as plain data. Reading fails if it is something else."""

    wanted: str
    read: Callable[[Any], Any]


class Figure(NamedTuple):
    shows: str
    arguments: dict[str, Argument]
    needs: str = ""
    is_met: Callable[[Numbers], bool] = bool


def _many(read: Callable[[Any], Any], least: int, most: int) -> Callable[[Any], list[Any]]:
    def read_all(values: Any) -> list[Any]:
        if isinstance(values, str) or not least <= len(values) <= most:
            raise ValueError
        return [read(value) for value in values]

    return read_all


def _up_to(largest: float) -> Callable[[Any], float]:
    def read(value: Any) -> float:
        if not abs(value) <= largest:
            raise ValueError
        return float(value)

    return read


_PAIR = Argument("a vector of 2 real numbers from -50 to 50", _many(_up_to(50), 2, 2))
_SQUARE = Argument("a 2x2 matrix of real numbers from -50 to 50", _many(_PAIR.read, 2, 2))
_SQUARES = Argument(f"a list of 1 to 8 items, each {_SQUARE.wanted}", _many(_SQUARE.read, 1, 8))
_DATA = Argument("a vector of 3 to 30 real numbers from -1e6 to 1e6", _many(_up_to(1e6), 3, 30))
_ROWS = Argument(
    "a matrix of 2 columns and 4 to 30 rows, with real numbers from -1e6 to 1e6",
    _many(_many(_up_to(1e6), 2, 2), 4, 30),
)
_TRIPLE = Argument("a vector of 3 real numbers from -50 to 50", _many(_up_to(50), 3, 3))
_TRIPLES = Argument(f"a list of 1 to 3 items, each {_TRIPLE.wanted}", _many(_TRIPLE.read, 1, 3))
_CUBE = Argument("a 3x3 matrix of real numbers from -50 to 50", _many(_TRIPLE.read, 3, 3))
_FEW = Argument("a vector of 2 to 6 real numbers from -50 to 50", _many(_up_to(50), 2, 6))
_CHAIN = Argument("a matrix of 2 to 6 rows and columns", _many(_FEW.read, 2, 6))
_SAMPLES = Argument("a vector of 3 to 101 real numbers from -50 to 50", _many(_up_to(50), 3, 101))
_CURVES = Argument(f"a list of 1 to 5 items, each {_SAMPLES.wanted}", _many(_SAMPLES.read, 1, 5))
_RATE = Argument("a real number up to 10", _up_to(10))
_PLACE = Argument("a real number from -1e6 to 1e6", _up_to(1e6))
_POINT = Argument("a vector of 2 real numbers from -1e6 to 1e6", _many(_up_to(1e6), 2, 2))
WORDS = Argument("a text", str.strip)
_NAMES = Argument("a list of 1 to 6 texts", _many(str.strip, 1, 6))
_TWO_NAMES = Argument("a list of 2 texts", _many(str.strip, 2, 2))
_WEIGHTS = Argument(f"a list of 1 to 3 items, each {_SQUARE.wanted}", _many(_SQUARE.read, 1, 3))
_BIASES = Argument(f"a list of 1 to 3 items, each {_PAIR.wanted}", _many(_PAIR.read, 1, 3))
_LABELS = Argument("a list of 4 to 30 texts", _many(str.strip, 4, 30))


def _are_points(x: list[float], y: list[float]) -> bool:
    return len(x) == len(y) and min(x) < max(x)


def _has_a_valley(X: list[list[float]], y: list[float]) -> bool:
    design = Matrix(X).with_intercept()
    return len(X) == len(y) and rank(Matrix.from_columns([*design.T, Vector.of(y)])) == 4


def _varies(X: list[list[float]]) -> bool:
    return all(min(column) < max(column) for column in zip(*X))


def _has_classes(given: Numbers, most: int) -> bool:
    X, labels = given["X"], given["labels"]
    return len(labels) == len(X) and 2 <= len(set(labels)) <= most and _varies(X)


def _is_a_bowl(H: list[list[float]]) -> bool:
    (a, b), (c, d) = H
    return b == c and a > 0 and a * d > b * c


def _is_a_chain(P: list[list[float]], x: list[float], states: list[str]) -> bool:
    is_square = {len(P), len(x), *map(len, P)} == {len(states)}
    return is_square and all(min(v) >= 0 and math.isclose(sum(v), 1) for v in (x, *zip(*P)))


FIGURES = {
    "span": Figure("two vectors and their span", {"v": _PAIR, "w": _PAIR, "b": _PAIR}),
    "projection": Figure("the projection of v on u", {"v": _PAIR, "u": _PAIR}),
    "map": Figure("the plane under a linear map", {"A": _SQUARE}),
    "eigenvectors": Figure("a vector and its image", {"matrices": _SQUARES}),
    "lines": Figure(
        "two equations as two lines",
        {"A": _SQUARE, "b": _PAIR},
        "an entry of size 0.1 or more in each row of A",
        lambda given: all(max(map(abs, row)) >= 0.1 for row in given["A"]),
    ),
    "residuals": Figure(
        "a line and its squared residuals",
        {"x": _DATA, "y": _DATA},
        "one y for each x, and x must not be constant",
        lambda given: _are_points(given["x"], given["y"]),
    ),
    "overfitting": Figure(
        "polynomials of rising degree",
        {"x": _DATA, "y": _DATA, "hidden_x": _DATA, "hidden_y": _DATA},
        "one y for each x, one hidden_y for each hidden_x, and at most 12 x, all different",
        lambda given: (
            len(given["y"]) == len(given["x"]) == len(set(given["x"])) <= 12
            and len(given["hidden_y"]) == len(given["hidden_x"])
        ),
    ),
    "outlier": Figure(
        "an outlier under two scalings",
        {"x": _DATA, "unit": WORDS},
        "an x with no negative entry, in which the entries besides the largest are not all equal",
        lambda given: 0 <= min(given["x"]) < sorted(given["x"])[-2],
    ),
    "descent": Figure(
        "descent under four scalings",
        {"X": _ROWS, "y": _DATA, "feature": WORDS},
        "one y for each row of X, and the ones, the columns of X and y must be independent",
        lambda given: _has_a_valley(given["X"], given["y"]),
    ),
    "dot": Figure("two vectors and their dot product", {"v": _PAIR, "w": _PAIR}),
    "compose": Figure("one map after another", {"A": _SQUARE, "B": _SQUARE}),
    "basis": Figure("a point and its coordinates in a basis", {"P": _SQUARE, "x": _PAIR}),
    "orbit": Figure("the points x, Ax, AAx and so on", {"A": _SQUARE, "x": _PAIR}),
    "flow": Figure("the path that follows x' = Ax", {"A": _SQUARE, "x": _PAIR}),
    "ellipse": Figure("the unit circle and its image", {"A": _SQUARE}),
    "chain": Figure(
        "a Markov chain, step by step",
        {"P": _CHAIN, "x": _FEW, "states": _NAMES},
        "a stochastic matrix P and a probability vector x, with one row for each of the states",
        lambda given: _is_a_chain(given["P"], given["x"], given["states"]),
    ),
    "curves": Figure(
        "a function and a combination of others",
        {"x": _SAMPLES, "y": _SAMPLES, "curves": _CURVES, "names": _NAMES},
        "a rising x, a value of y and of each curve for each x, and a name for each curve",
        lambda given: (
            all(a < b for a, b in pairwise(given["x"]))
            and {len(given["y"]), *map(len, given["curves"])} == {len(given["x"])}
            and len(given["names"]) == len(given["curves"])
        ),
    ),
    "spread": Figure(
        "some values with their centre and spread",
        {"x": _DATA, "unit": WORDS},
        "at most 12 values, not all equal",
        lambda given: len(given["x"]) <= 12 and min(given["x"]) < max(given["x"]),
    ),
    "components": Figure(
        "the variance of data along a line",
        {"X": _ROWS, "axes": _TWO_NAMES},
        "columns that are not constant",
        lambda given: _varies(given["X"]),
    ),
    "neighbours": Figure(
        "a new point and its nearest neighbours",
        {"X": _ROWS, "labels": _LABELS, "point": _POINT, "axes": _TWO_NAMES},
        "a label for each row, 2 or 3 classes, and columns that are not constant",
        lambda given: _has_classes(given, 3),
    ),
    "boundary": Figure(
        "a line between two classes",
        {"X": _ROWS, "labels": _LABELS, "axes": _TWO_NAMES},
        "a label for each row, 2 classes, and columns that are not constant",
        lambda given: _has_classes(given, 2),
    ),
    "layers": Figure(
        "the layers of a network bend the plane",
        {
            "X": _ROWS,
            "labels": _LABELS,
            "weights": _WEIGHTS,
            "biases": _BIASES,
            "activation": WORDS,
        },
        "a label for each row, 2 classes, columns that are not constant, a vector of biases for "
        'each matrix of weights, and the activation "ReLU" or "tanh"',
        lambda given: (
            _has_classes(given, 2)
            and len(given["weights"]) == len(given["biases"])
            and given["activation"] in ("ReLU", "tanh")
        ),
    ),
    "slope": Figure(
        "descent on a curve",
        {"coefficients": _FEW, "between": _POINT, "start": _PLACE, "rate": _RATE},
        "a start between the two ends, and a rate above 0",
        lambda given: (
            given["between"][0] < given["start"] < given["between"][1] and given["rate"] > 0
        ),
    ),
    "gradient": Figure(
        "the gradient on the contours of a bowl",
        {"H": _SQUARE, "lowest": _PAIR, "start": _PAIR, "rate": _RATE},
        "a symmetric H with positive eigenvalues, and a rate above 0",
        lambda given: _is_a_bowl(given["H"]) and given["rate"] > 0,
    ),
    "span_in_space": Figure("a span in space", {"vectors": _TRIPLES, "b": _TRIPLE}),
    "planes": Figure(
        "three equations as three planes",
        {"A": _CUBE, "b": _TRIPLE},
        "an entry of size 0.1 or more in each row of A",
        lambda given: all(max(map(abs, row)) >= 0.1 for row in given["A"]),
    ),
    "spaces": Figure("the null space beside the column space", {"A": _CUBE}),
    "box": Figure("the box of three columns, and its volume", {"A": _CUBE}),
    "plane_projection": Figure(
        "the projection of b on a plane",
        {"v": _TRIPLE, "w": _TRIPLE, "b": _TRIPLE},
        "v and w that are independent",
        lambda given: rank(Matrix([given["v"], given["w"]])) == 2,
    ),
    "quadratic_form": Figure(
        "the surface of a quadratic form",
        {"A": _SQUARE},
        "a symmetric A",
        lambda given: given["A"][0][1] == given["A"][1][0],
    ),
}
