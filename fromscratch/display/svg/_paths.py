"""From many points to a short path: cut off what is out of sight, and drop what changes nothing."""

import math
from itertools import pairwise

from fromscratch.display.svg._markup import short

Point = tuple[float, float]

SIGHT = (-60, 500)  # No panel shows anything beyond these coordinates.
TOLERANCE = 0.12  # A point this close to the line through its neighbours is not needed.


def in_sight(point: Point) -> bool:
    return all(SIGHT[0] <= coordinate <= SIGHT[1] for coordinate in point)


def outline(points: list[Point], closed: bool = False) -> str:
    """The `d` of a path through the points. A NaN leaves a gap.

    >>> outline([(0, 0), (1, 1), (2, 2), (math.nan, 0), (5, 0), (1e99, 0)])
    'M0 0 2 2M5 0 500 0'
    """
    runs: list[list[Point]] = [[]]
    for point in points:
        if math.isnan(sum(point)):
            runs.append([])
        else:
            runs[-1].append(point)
    seen = (_simplified(_clipped(run + run[:1] if closed else run)) for run in runs)
    written = (" ".join(f"{short(x)} {short(y)}" for x, y in run) for run in seen if len(run) > 1)
    return "".join(f"M{run}{'z' * closed}" for run in written)


def _clipped(points: list[Point]) -> list[Point]:
    """Sutherland and Hodgman's method: each trip beyond a border becomes a walk along it."""
    for k, border, side in ((k, SIGHT[end], 1 - 2 * end) for k in (0, 1) for end in (0, 1)):
        kept: list[Point] = []
        for a, b in zip(points[:1] + points, points):
            was_in, is_in = side * (a[k] - border) >= 0, side * (b[k] - border) >= 0
            if was_in != is_in:
                near, far = (a, b) if was_in else (b, a)
                part = (border - near[k]) / (far[k] - near[k])
                other = near[1 - k] + part * (far[1 - k] - near[1 - k])
                kept.append((other, border) if k else (border, other))
            if is_in:
                kept.append(b)
        points = kept
    return points


def _simplified(points: list[Point]) -> list[Point]:
    """Douglas and Peucker's method, on short stretches, since its worst case is quadratic."""
    ends = [*range(0, len(points) - 1, 200), len(points) - 1] if points else []
    kept, stretches = set(ends), list(pairwise(ends))
    while stretches:
        i, j = stretches.pop()
        gaps = ((_distance(points[k], points[i], points[j]), k) for k in range(i + 1, j))
        gap, k = max(gaps, default=(0, i))
        if gap > TOLERANCE:
            kept.add(k)
            stretches += [(i, k), (k, j)]
    return [points[k] for k in sorted(kept)]


def _distance(point: Point, a: Point, b: Point) -> float:
    """From the point to the segment between a and b."""
    x, y, dx, dy = point[0] - a[0], point[1] - a[1], b[0] - a[0], b[1] - a[1]
    along = min(max((x * dx + y * dy) / (dx * dx + dy * dy or 1), 0), 1)
    return math.hypot(x - along * dx, y - along * dy)
