"""From where a drawing is seen, and how much of it: the geometry behind `draw`.

Every vector here has three entries. The plane is the floor of space, seen from above. Space is seen
without perspective, so parallel lines stay parallel.
"""

import math
from collections.abc import Sequence
from itertools import combinations, product
from typing import NamedTuple

from fromscratch.display._canvas import HEIGHT, WIDTH
from fromscratch.linalg.geometry import cross
from fromscratch.vector import Vector

ORIGIN = Vector(0.0, 0.0, 0.0)
AXES = X, Y, Z = Vector(1.0, 0.0, 0.0), Vector(0.0, 1.0, 0.0), Vector(0.0, 0.0, 1.0)
NEARLY_ZERO = 1e-9  # Relative to the vectors' lengths. It is far below what a picture can show.

Range = tuple[float, float]


def orthonormal(vectors: Sequence[Vector]) -> list[Vector]:
    """Perpendicular vectors of length 1 with the same span."""
    basis: list[Vector] = []
    for v in vectors:
        rest = v / (v.norm() or 1)
        for u in basis * 2:  # The second round removes what rounding left.
            rest = rest - (rest @ u) * u
        if rest.norm() > NEARLY_ZERO:
            basis.append(rest / rest.norm())
    return basis


class Sheet(NamedTuple):
    """A rectangle: the points origin + a * sides[0] + b * sides[1], with a and b in the ranges."""

    origin: Vector
    sides: Sequence[Vector]
    ranges: Sequence[Range]

    @classmethod
    def around(cls, origin: Vector, basis: Sequence[Vector], points: Sequence[Vector]) -> "Sheet":
        """The part of a plane that holds the shadows of the points. Its first side is level."""
        normal = cross(*basis)
        level = orthonormal([cross(Z, normal), X])[0] if abs(normal[2]) < 1 - NEARLY_ZERO else X
        sides = [level, cross(normal, level)]
        places = [[(point - origin) @ side for point in points] for side in sides]
        return cls(origin, sides, [(min(*at, -0.4) - 0.2, max(*at, 0.4) + 0.2) for at in places])

    @property
    def normal(self) -> Vector:
        return cross(*self.sides)

    @property
    def corners(self) -> list[Vector]:
        (u, v), ((left, right), (bottom, top)) = self.sides, self.ranges
        pairs = (right, top), (left, top), (left, bottom), (right, bottom)
        return [self.origin + a * u + b * v for a, b in pairs]

    def cut(self, through: Vector, way: Vector) -> list[Vector]:
        """The two ends of the part of a line that is on the sheet, or none."""
        return _cut(through, way, [self])

    def meet(self, other: "Sheet") -> list[Vector]:
        """The two ends of the line in which two sheets cut each other, or none."""
        way = cross(self.normal, other.normal)
        if way.norm() < 1e-6:
            return []
        towards = cross(way, self.normal)
        steps = (other.origin - self.origin) @ other.normal / (towards @ other.normal)
        return _cut(self.origin + steps * towards, way, [self, other])

    def hides(self, point: Vector, eye: Vector) -> bool:
        height, facing = (point - self.origin) @ self.normal, eye @ self.normal
        if height * facing >= 0 or abs(height) < 1e-6:
            return False
        seen = point - height / facing * eye - self.origin
        return all(low <= seen @ side <= high for side, (low, high) in zip(self.sides, self.ranges))


def _cut(through: Vector, way: Vector, sheets: Sequence[Sheet]) -> list[Vector]:
    first, last = -math.inf, math.inf
    for sheet in sheets:
        for side, (low, high) in zip(sheet.sides, sheet.ranges):
            start, speed = (through - sheet.origin) @ side, way @ side
            if abs(speed) > NEARLY_ZERO:
                near, far = sorted([(low - start) / speed, (high - start) / speed])
                first, last = max(first, near), min(last, far)
            elif not low <= start <= high:
                return []
    return [through + first * way, through + last * way] if 0 <= last - first < math.inf else []


def best_eye(ways: Sequence[Vector], normals: Sequence[Vector]) -> Vector:
    """The direction towards the viewer, as near to the usual one as the picture allows.

    No arrow or axis should point at the viewer, no two should seem parallel, and no plane should be
    seen from its edge. Nor should a plane face the viewer, for then all seems to lie in it. The
    worst of these decides.
    """
    ways = [*AXES, *(way / way.norm() for way in ways[:8] if way.norm())]
    pairs = [normal for u, v in combinations(ways, 2) if (normal := cross(u, v)).norm() > 0.1]
    wanted = [(normal / normal.norm(), 0.2) for normal in pairs] + [(n, 0.4) for n in normals]

    def eye(angles: tuple[int, int]) -> Vector:
        turn, tilt = map(math.radians, angles)
        return math.cos(tilt) * (math.cos(turn) * X + math.sin(turn) * Y) + math.sin(tilt) * Z

    def merit(angles: tuple[int, int]) -> float:
        towards = eye(angles)
        lengths = [math.sqrt(max(0, 1 - (way @ towards) ** 2)) / 0.5 for way in ways]
        areas = [abs(normal @ towards) / enough for normal, enough in wanted]
        slants = [(1.1 - abs(normal @ towards)) / 0.5 for normal in normals]
        return (
            min(1, *lengths, *areas, *slants)
            - abs(angles[0] - 25) / 400
            - abs(angles[1] - 20) / 100
        )

    return eye(max(product(range(-155, 205, 10), (12, 20, 28, 36)), key=merit))


class View:
    """The place on the page of each point, such that the given points just fit."""

    def __init__(self, eye: Vector, points: Sequence[Vector], margin: float) -> None:
        self.eye = eye
        right = orthonormal([cross(Z, eye), X])[0]
        self._sides = [right, cross(eye, right)]
        places = [[point @ side for point in points] for side in self._sides]
        self._middle = [(min(at) + max(at)) / 2 for at in places]
        sizes = [max(max(at) - min(at), 0.5) for at in places]
        self.scale = min((WIDTH - 2.5 * margin) / sizes[0], (HEIGHT - 2 * margin) / sizes[1])

    def __call__(self, point: Vector) -> complex:
        x, y = (point @ side - middle for side, middle in zip(self._sides, self._middle))
        return complex(WIDTH, HEIGHT) / 2 + self.scale * complex(x, y)

    @property
    def page(self) -> Sheet:
        """All that is in sight."""
        halves = WIDTH / 2 / self.scale, HEIGHT / 2 / self.scale
        ranges = [(middle - half, middle + half) for middle, half in zip(self._middle, halves)]
        return Sheet(ORIGIN, self._sides, ranges)
