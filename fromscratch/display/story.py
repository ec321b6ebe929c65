"""What the demo computes for one data set. Nothing here prints."""

from collections.abc import Callable
from typing import NamedTuple

from fromscratch.descent.costs import MeanSquaredError
from fromscratch.descent.loop import descend
from fromscratch.display.plots import draw_cost_curves, draw_valley, new_figure, save_figure
from fromscratch.linalg.least_squares import least_squares
from fromscratch.linalg.systems import inverse
from fromscratch.matrix import Matrix
from fromscratch.vector import Vector


class Race(NamedTuple):
    """A descent from theta = 0 towards a cost within 1% of the least."""

    problem: MeanSquaredError
    best: Vector
    rate: float
    costs: list[float]
    path: list[Vector]

    @property
    def steps(self) -> int:
        """The number of updates made."""
        return len(self.costs) - 1

    @property
    def arrived(self) -> bool:
        """Whether the last cost is within 1% of the least."""
        return self.costs[-1] <= 1.01 * self.problem.cost(self.best)


def race(
    X: Matrix, y: Vector, rate: float, max_steps: int, on_progress: Callable[[int, float], object]
) -> Race:
    """Descend on the features X, with an intercept, until within 1% or out of steps."""
    design = X.with_intercept().map(float)
    problem, best = MeanSquaredError(design, y), least_squares(design, y)
    goal = 1.01 * problem.cost(best)
    start = Vector.zeros(len(best))
    costs, path = [problem.cost(start)], [start]
    for step, theta in enumerate(descend(problem.gradient, start, rate), start=1):
        costs.append(problem.cost(theta))
        done = costs[-1] <= goal or step == max_steps
        if step < 50 or step % 5000 == 0 or done:
            path.append(theta)
            on_progress(step, costs[-1])
        if done:
            break
    return Race(problem, best, rate, costs, path)


def draw_races(races: dict[str, Race], names: list[str], path: str) -> None:
    """Save each race's cost curve, and under it its valley."""
    figure, panels = new_figure(2, len(races))
    # Show the plane in which the first race's valley is narrowest.
    curvatures = [row[j] for j, row in enumerate(next(iter(races.values())).problem.hessian())]
    pair = curvatures.index(min(curvatures)), curvatures.index(max(curvatures))
    plane = Matrix(Matrix.identity(len(curvatures))[j] for j in pair)
    parameters = ["intercept", *(f"slope of {name}" for name in names)]
    labels = parameters[pair[0]], parameters[pair[1]]
    for (title, run), top, bottom in zip(races.items(), panels, panels[len(races) :]):
        draw_cost_curves(top, {f"rate {run.rate:g}": run.costs}, run.problem.cost(run.best))
        outcome = "within 1% after" if run.arrived else "not within 1% after"
        top.set_title(f"{title}: {outcome} {run.steps:,} steps")
        top.set_xlim(0, 1.5 * max(other.steps for other in races.values()))
        condition = run.problem.condition_number()
        # Seen from above like the path, the contours are the outlines of the true ones.
        outline = inverse(plane @ inverse(run.problem.hessian()) @ plane.T)
        outline = (outline + outline.T) / 2
        seen = [plane @ theta for theta in run.path]
        draw_valley(bottom, outline, plane @ run.best, seen, (0, 1), labels, condition > 1e5)
        bottom.set_title(f"contours of J: condition number {readable(condition)}")
    save_figure(figure, path)


def readable(value: float) -> str:
    """Five digits or the whole part, with separators; an exponent only where that is shorter."""
    return f"{value:,.0f}" if 1e4 <= abs(value) < 1e9 else f"{value:,.5g}"
