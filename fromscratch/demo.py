"""`python -m fromscratch.demo`: why features are scaled, with every number computed as it runs."""

import argparse
import math
import sys
import textwrap
from collections.abc import Sequence
from pathlib import Path

import fromscratch as fs
from fromscratch._extras import install_line, require
from fromscratch._files import check_outputs
from fromscratch.display.console import run_program
from fromscratch.display.story import Race, draw_races, race, readable

__all__ = ["main"]

_LOADERS = {"flats": fs.load_flats, "penguins": fs.load_penguins, "longley": fs.load_longley}
_WORK = 12_000_000  # Steps x rows x columns for one race: a few seconds.


def main(argv: Sequence[str] | None = None) -> int:
    """Tell the story, and return the exit status."""
    parser = argparse.ArgumentParser(
        prog="python -m fromscratch.demo", description="See why gradient descent needs scaling."
    )
    parser.add_argument("--dataset", choices=_LOADERS, default="flats", help="the data to fit")
    parser.add_argument("--plot", metavar="FILE.png", help="draw the costs and the valleys")
    arguments = parser.parse_args(argv)
    return run_program(lambda: _tell(_LOADERS[arguments.dataset](), arguments.plot))


def _tell(data: fs.Dataset, plot: str | None) -> int:
    if plot is not None:
        require("plot", "matplotlib")
        check_outputs([], {"--plot": plot})
        if Path(plot).suffix.lower() not in (".png", ".svg", ".pdf"):
            raise ValueError(f"--plot {plot}: the name must end in .png, .svg or .pdf")
    _scaling()
    exact = _closed_form(data)
    raw = _raw_descent(data)
    scaled = _scaled_descent(data, raw)
    _agreement(data, exact)
    if plot is not None:
        draw_races({"raw features": raw, "z-scores": scaled}, data.feature_names, plot)
    _next_steps(plot)
    return 0


def _scaling() -> None:
    x = fs.Vector(-1, 0, 1, 2, 3, 4, 5)
    print("1. Scaling changes the units of data, and not its shape")
    _say(
        f"x = {x} has mean {fs.mean(x):g}, median {fs.median(x):g}, variance {fs.variance(x):g} "
        f"and standard deviation (std) {fs.std(x):g}."
    )
    _table(
        ["centred: x - mean", f"{fs.center(x):5.2f}"],
        ["z-scores: centred / std", f"{fs.z_score(x):5.2f}"],
        ["min-max: onto [0, 1]", f"{fs.min_max(x):5.2f}"],
    )


def _closed_form(data: fs.Dataset) -> fs.Vector:
    X, y = data.X.with_intercept().exact(), data.y.exact()
    theta = fs.normal_equations(X, y)
    features = ", ".join(f"{n} ({u})" for n, u in zip(data.feature_names, data.feature_units))
    print(f"\n2. The best fit to the {data.name} data, exactly")
    _say(
        f"From {len(y)} rows, predict {data.target_name} ({data.target_unit}) by {features}. "
        "The cost J is the mean squared error. The normal equations, solved in fractions, give "
        "the intercept and the slopes with the least cost:"
    )
    if len(str(theta)) < 66:
        print(f"     theta = {theta}")
    _say(f"theta = {theta:.8g}", indent=5)
    _say(f"J = {float(fs.MeanSquaredError(X, y).cost(theta)):.7g}", indent=5)
    return theta


def _raw_descent(data: fs.Dataset) -> Race:
    problem = fs.MeanSquaredError(data.X.with_intercept(), data.y)
    limit = problem.max_learning_rate()
    # The round numbers on either side of the limit, in half steps of its leading digit.
    half = 10 ** math.floor(math.log10(limit)) / 2
    safe, unsafe = (float(f"{(limit // half + k) * half:.2g}") for k in (0, 1))
    print("\n3. Gradient descent on the raw features")
    _say("Start from theta = 0 and repeat: theta <- theta - rate * gradient.")
    try:
        start = fs.Vector.zeros(data.X.shape[1] + 1)
        fs.gradient_descent(problem.cost, problem.gradient, start, learning_rate=unsafe)
    except fs.DivergenceError as error:
        before, after = map(readable, error.costs[-2:])
        _say(f"Rate {unsafe:g} diverges: at step {error.step}, J rises from {before} to {after}.")
    return _run_race(data.X, data.y, safe)


def _scaled_descent(data: fs.Dataset, raw: Race) -> Race:
    Z = data.X.map_columns(fs.z_score)
    problems = raw.problem, fs.MeanSquaredError(Z.with_intercept(), data.y)
    print("\n4. Why: the cost is a narrow valley")
    _say(
        "Its steep walls limit the rate, and at that rate descent crawls along the floor. The "
        "condition number is how many times more the walls curve than the floor."
    )
    _table(
        ["", "condition number", "largest stable rate"],
        *(
            [name, readable(problem.condition_number()), f"{problem.max_learning_rate():.6g}"]
            for name, problem in zip(("raw features", "z-scores"), problems)
        ),
    )
    print("\n5. The same descent on z-scores")
    scaled = _run_race(Z, data.y, 0.1)
    if problems[1].condition_number() > 100:
        _say(
            "Scaling evens out the units. What is left of the valley comes from features that "
            "move together, and no scaling cures that."
        )
    return scaled


def _run_race(X: fs.Matrix, y: fs.Vector, rate: float) -> Race:
    def show(line: str) -> None:
        if sys.stderr.isatty():
            print(f"\r{line:50}\r", end="", file=sys.stderr, flush=True)

    budget = round(_WORK // (len(X) * (X.shape[1] + 1)), -3)
    sys.stdout.flush()
    run = race(X, y, rate, budget, lambda step, J: show(f"   step {step:,}: J = {readable(J)}"))
    show("")
    if run.arrived:
        _say(f"Rate {rate:g} needs {run.steps:,} steps to come within 1% of the least cost.")
    else:
        excess = run.costs[-1] / run.problem.cost(run.best)
        _say(
            f"Rate {rate:g} is stable, but after {run.steps:,} steps J is still "
            f"{excess:,.2f} times the least cost, so we stop."
        )
    return run


def _agreement(data: fs.Dataset, exact: fs.Vector) -> None:
    model = fs.LinearRegression().fit(data.X, data.y)
    found = fs.Vector(model.intercept_, *model.coef_)
    print("\n6. Run to the end, descent agrees with the normal equations")
    if model.descent_:
        _say(
            f"Within 1% is not the end. LinearRegression picks a rate, converges in "
            f"{model.descent_.steps:,} steps, and turns theta back into the original units:"
        )
    _table(
        ["", "on z-scores", "original units", "normal equations"],
        *(
            [name, *(f"{float(value):.7g}" for value in values)]
            for name, *values in zip(["intercept", *data.feature_names], model.theta_, found, exact)
        ),
    )
    row = fs.Vector(85, 20) if data.name == "flats" else data.X[-1]
    described = ", ".join(f"{name} {value:g}" for name, value in zip(data.feature_names, row))
    _say(
        "The means and stds are part of the model, so a new row is scaled with the same ones. "
        f"For {described}, it predicts {model.predict(row):,.1f} ({data.target_unit})."
    )
    if data.name != "flats":
        _say(f"Data ({data.licence}): {data.source}")


def _next_steps(plot: str | None) -> None:
    print("\nWhat next")
    _table(
        [
            f"open {plot}" if plot else "python -m fromscratch.demo --plot valley.png",
            "see the valley",
        ],
        ["fromscratch init my-course", "chapters and exercises"],
        ["fromscratch fit your-data.csv", "this lesson on your data"],
        align="<",
    )
    print("   To get these,", install_line("course").replace(": ", ":\n     "))


def _say(text: str, indent: int = 3) -> None:
    margin = " " * indent
    print(textwrap.fill(text, 79, initial_indent=margin, subsequent_indent=margin))


def _table(*rows: list[str], align: str = ">") -> None:
    first, *widths = (max(map(len, column)) for column in zip(*rows))
    for name, *cells in rows:
        rest = (f"{cell:{align}{width}}" for cell, width in zip(cells, widths))
        print("     " + "  ".join([name.ljust(first), *rest]).rstrip())


if __name__ == "__main__":
    raise SystemExit(main())
