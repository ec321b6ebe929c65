"""What `draw` can draw. A vector is a Vector, a list or a tuple. A Matrix stands for its columns.

Each function only checks its vectors and keeps them, so a mistake is reported on its own line.
"""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Literal, SupportsFloat

from fromscratch.errors import ShapeError
from fromscratch.matrix import Matrix
from fromscratch.vector import Vector

Entries = Iterable[SupportsFloat]
Vectors = Entries | Matrix
Kind = Literal["arrows", "points", "line", "shape", "span", "grid"]

MOST_VECTORS = 2000


@dataclass(frozen=True)
class Thing:
    """Groups of vectors, each with a name that may be empty, and the point that they start from."""

    kind: Kind
    groups: list[tuple[str, list[Vector]]]
    start: Vector
    dimension: int

    @property
    def vectors(self) -> list[Vector]:
        return [v for _, group in self.groups for v in group]

    def __str__(self) -> str:
        """In words, for a reader who cannot see the picture."""
        groups = [
            f"{name}: " * bool(name)
            + (", ".join(f"{v:z.3g}" for v in group[:4]) or "no vectors")
            + " and more" * (len(group) > 4)
            for name, group in self.groups[:8]
        ]
        start = f" from {self.start:z.3g}" * any(self.start)
        return f"{self.kind.capitalize()}{start}: {'; '.join(groups)}."

    def __repr__(self) -> str:
        return f'<{self.kind}: to see it, write draw("A title", {self.kind}(...))>'


def arrows(
    *vectors: Vectors | Mapping[str, Vectors], start: Entries | None = None, **named: Vectors
) -> Thing:
    """An arrow for each vector, from the origin or from `start`, all in one colour.

    A keyword is a label, and so is a key of a dict: arrows(v=v), arrows({"v + w": v + w}).
    """
    thing = _thing("arrows", named_values(vectors, named), start)
    for name, group in thing.groups:
        if name and len(group) != 1:
            raise ShapeError(
                f"arrows: {name!r} can name one arrow, but it has {len(group)}. "
                "Give each its own name, or give a matrix without a name."
            )
    return thing


def points(*vectors: Vectors | Mapping[str, Vectors], **named: Vectors) -> Thing:
    """A dot for each vector, all in one colour. Labels are given as to `arrows`."""
    return _thing("points", named_values(vectors, named))


def line(*corners: Vectors, name: str = "") -> Thing:
    """A dashed line from each point to the next. For an endless line, use `span`."""
    return _thing("line", [(name, corner) for corner in corners], least=2)


def shape(*corners: Vectors, name: str = "") -> Thing:
    """The filled polygon with these corners. With the corners in the columns of S, its image under
    the map A is shape(A @ S)."""
    return _thing("shape", [(name, corner) for corner in corners], least=3)


def span(*vectors: Vectors, through: Entries | None = None, name: str = "") -> Thing:
    """All combinations of the vectors: the origin, a line, a plane or all of space.

    With `through`, it is moved so that it passes through that point.
    """
    return _thing("span", [(name, v) for v in vectors], through)


def grid(*vectors: Vectors) -> Thing:
    """The grid whose cells have these two vectors as sides. So grid(A) is what the map A makes of
    the usual grid. Of three vectors, only one cell is drawn: a box."""
    thing = _thing("grid", [("", v) for v in vectors])
    if len(thing.vectors) not in (2, 3):
        raise ShapeError(f"grid needs 2 or 3 vectors, but got {len(thing.vectors)}")
    return thing


def named_values(values: Iterable[Any], named: Mapping[str, Any]) -> list[tuple[str, Any]]:
    """Each value with its name. Keywords and the keys of dicts are names.

    >>> named_values([1, {"a + b": 2}], {"c": 3})
    [('', 1), ('a + b', 2), ('c', 3)]
    """
    dicts = [value if isinstance(value, Mapping) else {"": value} for value in (*values, named)]
    return [(str(name), value) for each in dicts for name, value in each.items()]


def _thing(
    kind: Kind, values: list[tuple[str, Any]], start: Entries | None = None, least: int = 0
) -> Thing:
    """Values with the same name make one group."""
    if not values:
        raise ValueError(f"{kind} needs a vector or a matrix, but got none")
    groups: dict[str, list[Vector]] = {}
    for name, value in values:
        columns = value.T if isinstance(value, Matrix) else [value]
        groups.setdefault(str(name), []).extend(_vector(kind, column) for column in columns)
    vectors = [v for group in groups.values() for v in group]
    heights = {len(value) for _, value in values if isinstance(value, Matrix)}
    lengths = heights | set(map(len, vectors))
    origin = Vector.zeros(min(lengths)) if start is None else _vector(kind, start)
    lengths.add(len(origin))
    if lengths not in ({2}, {3}):
        found = " and ".join(map(str, sorted(lengths)))
        hint = " A matrix stands for its columns. For its rows, give A.T." if heights else ""
        raise ShapeError(
            f"{kind}: all vectors need 2 entries (the plane) or all need 3 (space), but they have "
            f"{found}.{hint}"
        )
    if len(vectors) < least:
        raise ShapeError(f"{kind} needs at least {least} points, but got {len(vectors)}")
    if len(vectors) > MOST_VECTORS:
        raise ValueError(f"{kind} takes at most {MOST_VECTORS:,} vectors: draw fewer")
    return Thing(kind, list(groups.items()), origin, len(origin))


def _vector(kind: Kind, value: Any) -> Vector:
    try:
        if isinstance(value, str | bytes | Mapping | set):
            raise TypeError
        entries = [float(entry) for entry in value]
    except OverflowError:
        entries = [math.inf]
    except (TypeError, ValueError):
        raise TypeError(
            f"{kind} takes vectors of real numbers, such as {kind}(v) or {kind}((2, 1)), "
            f"or a Matrix, but got {value!r:.60}"
        ) from None
    if not all(abs(entry) < 1e300 for entry in entries):
        raise ValueError(f"{kind} cannot draw {value!r:.60}: an entry is NaN or too large")
    return Vector.of(entries)
