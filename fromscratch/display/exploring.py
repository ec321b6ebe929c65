"""`explore`: a figure to drag, with a chapter's own numbers. site/web/src/figures/ draws it."""

from collections.abc import Callable
from typing import Any, NamedTuple

from fromscratch.display import outlet
from fromscratch.display._blocks import Piece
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
_WORDS = Argument("a text", str.strip)


def _are_points(x: list[float], y: list[float]) -> bool:
    return len(x) == len(y) and min(x) < max(x)


def _has_a_valley(X: list[list[float]], y: list[float]) -> bool:
    design = Matrix(X).with_intercept()
    return len(X) == len(y) and rank(Matrix.from_columns([*design.T, Vector.of(y)])) == 4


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
        {"x": _DATA, "unit": _WORDS},
        "an x with no negative entry, in which the entries besides the largest are not all equal",
        lambda given: 0 <= min(given["x"]) < sorted(given["x"])[-2],
    ),
    "descent": Figure(
        "descent under four scalings",
        {"X": _ROWS, "y": _DATA, "feature": _WORDS},
        "one y for each row of X, and the ones, the columns of X and y must be independent",
        lambda given: _has_a_valley(given["X"], given["y"]),
    ),
}


def explore(figure: str, *, question: str, answer: str = "", **numbers: object) -> None:
    """Place a figure to drag on the course's site. Elsewhere, one line says that it is there.

    >>> explore("map", A=Matrix([[2, 1], [0, 1]]), question="Can you flatten the plane?")
    (The course's site has a figure to drag here: the plane under a linear map.)

    The answer stays folded until the reader asks for it. docs/reference.md lists the figures.
    """
    if not isinstance(figure, str) or figure not in FIGURES:
        raise ValueError(f"there is no figure {figure!r:.60}. There are: {', '.join(FIGURES)}")
    shows, arguments, needs, is_met = FIGURES[figure]
    if numbers.keys() != arguments.keys():
        raise TypeError(
            f"the figure {figure!r} takes {', '.join(arguments)}, question and answer, "
            f"but got {', '.join([*numbers, 'question'])}"
        )
    given = {}
    for name, (wanted, read) in (arguments | {"question": _WORDS, "answer": _WORDS}).items():
        value = (numbers | {"question": question, "answer": answer})[name]
        try:
            given[name] = read(value)
        except (TypeError, ValueError):
            raise ValueError(
                f"in the figure {figure!r}, {name} must be {wanted}, but is {value!r:.80}"
            ) from None
    if not is_met(given):
        raise ValueError(f"the figure {figure!r} needs {needs}")
    words = f"(The course's site has a figure to drag here: {shows}.)"
    output = {"kind": "explorable", "text": words, "figure": figure, "given": given}
    outlet.send(output, Piece(words).markdown)
