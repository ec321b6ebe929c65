"""The report's figures on why descent converges: scaling, learning rates and the valley."""

import math
from itertools import islice

from fromscratch.descent.loop import descend
from fromscratch.descent.rates import Trial, sweep_learning_rates
from fromscratch.display import plots, svg
from fromscratch.formatting import counted, short
from fromscratch.tables.reporting._section import Section, axis_label
from fromscratch.tables.reporting._words import SCALINGS, figure, roughly
from fromscratch.tables.studying import Bowl, Study
from fromscratch.vector import Vector

MOST_HISTOGRAMS = 4
SWEEP_STEPS = 200
VALLEY_STEPS = 30


def descent_sections(study: Study) -> list[Section]:
    return [_histograms(study), _sweep(study), _valley(study)]


def _histograms(study: Study) -> Section:
    names, spreads, after = study.data.features, study.bowls.std, study.after
    order = sorted(range(len(names)), key=lambda j: spreads[j])
    half = MOST_HISTOGRAMS // 2
    shown = sorted({*order[:half], *order[-half:]})
    panels = svg.new_panels(2 * len(shown))
    for j, left, right in zip(shown, panels[::2], panels[1::2]):
        x, name = study.X.column(j), axis_label(names[j])
        plots.draw_histogram(left, x.elements, name)
        scaled = (x - after.shift[j]) / after.scale[j]
        plots.draw_histogram(right, scaled.elements, f"{name} ({SCALINGS[study.scaling]})")

    narrow, wide = order[0], order[-1]
    caption = f"Before scaling, {names[wide]} has standard deviation {_four_digits(spreads[wide])}"
    if narrow != wide:
        caption += f" and {names[narrow]} has {_four_digits(spreads[narrow])}"
    result = "runs from 0 to 1"
    if study.scaling == "z_score":
        result = "has mean 0 and standard deviation 1"
    caption += (
        f". After it, {'it' if narrow == wide else 'each feature'} {result}. "
        "The shape stays: only the numbers on the axis change."
    )
    if len(shown) < len(names):
        caption += f" Of {len(names)} features, the {half} widest and {half} narrowest are shown."
    return Section("Before and after scaling", panels, caption)


def _sweep(study: Study) -> Section:
    bowl = study.bowl if _is_drawable(study.bowl) else study.after
    shares = (0.001, 0.01, 0.1, 0.5, 1.5)
    rates = {float(f"{share * bowl.max_rate:.2g}") for share in shares}
    rates |= {float(f"{study.run.rate:.3g}")} if bowl is study.bowl else set()
    J = bowl.problem
    trials = sweep_learning_rates(
        J.cost, J.gradient, bowl.start, sorted(rates), max_steps=SWEEP_STEPS
    )
    start = J.cost(bowl.start)
    least = max((study.train.rmse / bowl.unit) ** 2, 1e-14 * start)  # Below that is rounding.
    curves = {f"rate {t.rate:g}": [max(cost, least) for cost in _costs(bowl, t)] for t in trials}
    [ax] = svg.new_panels(1)
    plots.draw_cost_curves(ax, curves, None if study.train.is_exact else least)
    if bowl.unit != 1:
        ax.set_ylabel(f"cost J, with the target in units of {bowl.unit:.3g}")

    scaling = SCALINGS["none" if bowl is study.before else study.scaling]
    caption = f"The largest stable rate here ({scaling}) is {bowl.max_rate:.3g}. "
    return Section("Choosing the learning rate", [ax], caption + _race(trials, least))


def _costs(bowl: Bowl, trial: Trial) -> list[float]:
    """A trial stops at its first rise. Follow it on for a while, so that the rise can be seen."""
    if trial.verdict != "diverges" or trial.rate > 1000 * bowl.max_rate:
        return trial.costs
    path = islice(descend(bowl.problem.gradient, bowl.start, trial.rate), len(trial.costs) + 5)
    return trial.costs[:1] + list(map(bowl.problem.cost, path))


def _race(trials: list[Trial], least: float) -> str:
    """Which rates got near the least cost, which did not, and which diverged."""
    rising = [trial.rate for trial in trials if trial.verdict == "diverges"]
    falling = [trial for trial in trials if trial.verdict != "diverges"]
    arrivals = {
        trial.rate: next(step for step, cost in enumerate(trial.costs) if cost <= 1.01 * least)
        for trial in falling
        if min(trial.costs) <= 1.01 * least
    }
    if arrivals:
        rate = min(arrivals, key=arrivals.__getitem__)
        steps = counted(arrivals[rate], "step")
        words = f"Rate {rate:g} is the first to reach the bottom (within 1%), in {steps}."
        if not arrivals[rate]:
            words = "Descent starts within 1% of the least cost, so there is little to gain."
        slow = [t.rate for t in falling if t.rate not in arrivals and t.verdict == "too slow"]
        if slow:
            words += f" For {_listed(slow)}, even {SWEEP_STEPS} steps are too few."
    else:
        best = min(falling, key=lambda trial: trial.costs[-1])
        words = (
            f"No rate comes within 1% of the least cost in {SWEEP_STEPS} steps; {best.rate:g} "
            f"gets furthest, from {best.costs[0]:.4g} to {best.costs[-1]:.4g}."
        )
    return words + (
        f" At {_listed(rising)} the cost ends up rising: descent diverges." if rising else ""
    )


def _valley(study: Study) -> Section:
    names = ["intercept", *(f"slope of {name}" for name in study.data.features)]
    sizes = {j: column.norm() for j, column in enumerate(study.before.R.T) if j}
    by_size = sorted(sizes, key=sizes.__getitem__)
    pair = sorted([by_size[0], by_size[-1]]) if len(sizes) > 1 else [0, 1]
    across, up = names[pair[0]], names[pair[1]]
    caption = f"Each contour joins values of the {across} and the {up} that cost the same"
    caption += ", with the other parameters held at their best." if len(names) > 2 else "."

    panels = svg.new_panels(2)
    views = {"Unscaled": study.before, SCALINGS[study.scaling].capitalize(): study.after}
    for ax, (title, bowl) in zip(panels, views.items()):
        ax.set_title(title)
        theta = bowl.theta_of(study.fit)
        best = Vector.of(theta[j] for j in pair)
        if not _is_drawable(bowl) or not _is_drawable(plane := bowl.plane(pair, best)):
            ax.set_axis_off()
            caption += f" {title}: the numbers are too extreme to draw."
            continue
        steps = descend(plane.problem.gradient, plane.start, plane.safe_rate)
        path = [plane.start, *islice(steps, VALLEY_STEPS)]
        labels = axis_label(across), axis_label(up)
        plots.draw_valley(ax, plane.problem.hessian(), best, path, labels=labels)
        caption += f" {title}: {_shape(plane)}, and {_progress(path, best)}."
    if len(names) > 2:
        caption += (
            f" Over all {len(names)} parameters, the condition number is "
            f"{figure(study.before.condition)} before scaling and "
            f"{figure(study.after.condition)} after it."
        )
    return Section("The valley", panels, caption)


def _is_drawable(bowl: Bowl) -> bool:
    return all(1e-60 < column.norm() < 1e60 for column in bowl.R.T)


def _shape(plane: Bowl) -> str:
    stretch = math.sqrt(plane.condition)
    if stretch < 1.5:
        return "the contours are nearly round"
    if stretch > 1e6:
        return "the contours are over a million times as long as they are wide"
    return f"the contours are {roughly(stretch)} times as long as they are wide"


def _progress(path: list[Vector], best: Vector) -> str:
    if not any(best):
        return "descent starts at the minimum"
    left = [(theta - best).norm() / best.norm() for theta in path]
    if left[-1] <= 0.01:
        steps = counted(next(step for step, share in enumerate(left) if share <= 0.01), "step")
        return f"descent in this plane covers 99% of the way in {steps}"
    return f"after {VALLEY_STEPS} steps in this plane {left[-1]:.0%} of the way is still to go"


def _four_digits(value: float) -> str:
    return short(float(f"{value:.4g}"))


def _listed(rates: list[float]) -> str:
    *others, last = (f"{rate:g}" for rate in rates)
    return f"{', '.join(others)} and {last}" if others else last
