"""The pictures that the demo, the chapters and the report share. They need the `plot` extra."""

from __future__ import annotations

import io
import math
import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from fromscratch._extras import require
from fromscratch._files import write_atomically
from fromscratch.linalg.eigh import eigh
from fromscratch.matrix import Matrix
from fromscratch.vector import Vector

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

PATH_COLOUR = "#d55e00"
DATA_COLOUR = "#0072b2"


def new_figure(rows: int = 1, columns: int = 1) -> tuple[Figure, list[Axes]]:
    """A figure with a grid of panels, and the panels row by row. It opens no window."""
    require("plot", "matplotlib")
    from matplotlib.figure import Figure

    figure = Figure(figsize=(5.2 * columns, 3.9 * rows), layout="constrained")
    return figure, [figure.add_subplot(rows, columns, k + 1) for k in range(rows * columns)]


def image_bytes(figure: Figure, kind: str = "png") -> bytes:
    """The figure as the content of an image file."""
    buffer = io.BytesIO()
    figure.savefig(buffer, format=kind, dpi=100)
    return buffer.getvalue()


def save_figure(figure: Figure, path: str | os.PathLike[str]) -> None:
    """Write the figure in the format that the name's ending asks for (PNG if it has none)."""
    write_atomically(path, image_bytes(figure, Path(path).suffix[1:].lower() or "png"))


def draw_histogram(ax: Axes, x: Sequence[float], label: str) -> None:
    """The values' histogram. The bins depend only on their number, so scaling keeps the shape."""
    values = [float(value) for value in x]
    low, high = min(values), max(values)
    bins = min(30, max(5, math.isqrt(len(values))))
    width, counts = (high - low) / bins or abs(low) / 10 or 1, [0] * bins
    for value in values:  # The 1e-9 keeps a value on an edge in the same bin in any units.
        counts[min(bins - 1, int((value - low) / width + 1e-9))] += 1
    edges = [low + k * width for k in range(bins)]
    ax.bar(edges, counts, width, align="edge", color=DATA_COLOUR, edgecolor="white")
    ax.set_xlabel(label, parse_math=False)
    ax.set_ylabel("rows")
    ax.locator_params(axis="x", nbins=5)  # Long numbers would run into each other.
    ax.locator_params(axis="y", integer=True)


def draw_cost_curves(
    ax: Axes, curves: Mapping[str, Sequence[float]], least: float | None = None
) -> None:
    """Each run's cost against its steps, both on log scales, above the least cost's line."""
    for label, costs in curves.items():
        steps = sorted({round(len(costs) ** (k / 400)) - 1 for k in range(401)})
        ax.plot(steps, [costs[step] for step in steps], label=label)
    top = 1e3 * max(costs[0] for costs in curves.values())
    if least:
        ax.axhline(least, color="grey", linestyle=":", label="least cost")
    ax.set_xscale("symlog", linthresh=1, linscale=0.4)
    ax.set(xlabel="step", ylabel="cost J", xlim=(0, None))
    if top > 0:
        ax.set_yscale("log")
        lowest = min(cost for costs in curves.values() for cost in costs if cost > 0)
        highest = max(max(costs) for costs in curves.values())
        ax.set_ylim(min(lowest, least or lowest) / 3, min(3 * highest, top))
    for text in ax.legend(fontsize="small").get_texts():
        text.set_parse_math(False)


def draw_valley(
    ax: Axes,
    hessian: Matrix,
    best: Vector,
    path: Sequence[Vector],
    pair: tuple[int, int] = (0, 1),
    labels: tuple[str, str] = ("theta[0]", "theta[1]"),
    stretched: bool = False,
) -> None:
    """The contours of a squared-error cost around its minimum `best`, and a descent's path.

    It shows the plane of two parameters, with the others held at their best values; the path is
    seen from above. Both axes have the same scale, so the shapes are true, unless the vertical
    one is `stretched` to fit the path, which a note in the corner then says.
    """
    i, j = pair
    H = Matrix([[hessian[i, i], hessian[i, j]], [hessian[j, i], hessian[j, j]]]).map(float)
    centre = Vector(best[i], best[j]).map(float)
    points = Matrix([[theta[i], theta[j]] for theta in path]).map(float)
    reach = 1.25 * max((point - centre).norm() for point in points) or 1
    height = (1.6 * max(abs(points.column(1) - centre[1])) if stretched else 0) or reach
    height = min(height, reach)

    # The contours are ellipses along the eigenvectors. Drawn directly, thin ones stay smooth.
    (flat, steep), axes = eigh(H)
    stretch = math.sqrt(steep / flat) if flat > 0 else 1e8
    turns = [k * math.tau / 720 for k in range(721)]
    ellipse = Matrix([stretch * math.cos(t), math.sin(t)] for t in turns) @ axes.T
    thickness = (axes.column(1) * Vector(reach, height)).norm()  # Across the valley, to the edge.
    for k in range(-1, 9):
        contour = centre + 0.8 * thickness * 0.6**k * ellipse
        ax.plot(*contour.T, color=DATA_COLOUR, linewidth=0.8, alpha=0.6, scalex=False, scaley=False)
    ax.plot(*points.T, ".-", color=PATH_COLOUR, markersize=4, linewidth=1, label="descent")
    ax.plot(*points[0], "o", color=PATH_COLOUR, markerfacecolor="white", label="start")
    ax.plot(*centre, "k*", markersize=11, label="minimum")
    ax.set_xlim(centre[0] - 1.35 * reach, centre[0] + 1.35 * reach)
    ax.set_ylim(centre[1] - height, centre[1] + height)
    ax.set_aspect(reach / height)
    ax.locator_params(nbins=5)
    if height < reach:
        note = f"vertical axis stretched {reach / height:,.3g} times"
        ax.text(0.02, 0.03, note, transform=ax.transAxes, size="small", backgroundcolor="white")
    ax.set_xlabel(labels[0], parse_math=False)
    ax.set_ylabel(labels[1], parse_math=False)
    ax.legend(fontsize="small")
