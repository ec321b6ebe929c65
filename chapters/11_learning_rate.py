# %% [markdown]
# # Choosing the learning rate
#
# So far, the learning rate has come from nowhere: we wrote 0.1, and it worked. With your own data,
# nobody will hand you that number. **How do you choose it, and how do you know when to stop?**
#
# You run a few short experiments and watch the cost. This chapter is about reading what you see.

# %%
import math
from itertools import islice

from fromscratch import (
    LinearRegression,
    MeanSquaredError,
    StandardScaler,
    Vector,
    descend,
    eigh,
    gradient_descent,
    load_flats,
    normal_equations,
    sweep_learning_rates,
)
from fromscratch.display.figures import draw_cost_curves, figure

print("Choosing the learning rate")

# %% [markdown]
# ## By hand
#
# Scale the features first. After chapter 10 you know why: in a narrow valley, no rate is good.
#
# We do not even know the rough size of a good rate. So 0.1, 0.2, 0.3 would be a poor list to try,
# because those are all about the same size. Make each rate ten times the one before. Such a list
# is on a **log scale**. Then give every rate the same short trial, from the same start.

# %%
flats = load_flats()
scaler = StandardScaler().fit(flats.X)
Z = scaler.transform(flats.X).with_intercept()
problem = MeanSquaredError(Z, flats.y)
start = Vector.zeros(3)

print(f"\n--- The flats on z-scores; the cost starts at {problem.cost(start):,.0f} ---")
print("  rate   cost after 20 steps")
for exponent in range(-4, 2):
    rate = 10.0**exponent
    theta = start
    for _ in range(20):
        theta = theta - rate * problem.gradient(theta)
    print(f"{rate:6g} {problem.cost(theta):21.5g}")

# %% [markdown]
# The winner is 0.1. Below it, the cost falls slowly. Above it, the cost grows or explodes.
#
# The last cost alone can hide things, so it is better to look at the cost after every step. That
# is the **cost curve**, and one rule tells you how to read it: **the cost must fall at every
# step.** A small enough step against the gradient always goes down. So:
#
# - If the cost rises even once, the rate is too large. (Or the gradient is wrong: see chapter 9.
#   At the very bottom, a wobble in the last digits is only rounding.)
# - If the cost falls steadily but only crawls, the rate is too small.
#
# ## The library does the same
#
# `sweep_learning_rates` runs the trials and applies that rule. We give it a few more rates, to look
# closely at the interesting part between 0.1 and 1. For the rates that do not diverge, we also
# count the steps to the finish line of chapter 10.
#
# The figure shows the cost curves. Both of its axes are on a log scale, so that very fast and very
# slow runs fit into one picture.

# %%
best = normal_equations(Z, flats.y)
least = problem.cost(best)


def steps_to_finish(learning_rate: float) -> int:
    steps, theta = 0, start
    while problem.cost(theta) > 1.01 * least:
        steps, theta = steps + 1, theta - learning_rate * problem.gradient(theta)
    return steps


rates = [0.001, 0.01, 0.1, 0.5, 0.95, 0.97, 1]

print("\n--- A sweep ---")
print(" rate  verdict   what happens")
for trial in sweep_learning_rates(problem.cost, problem.gradient, start, rates):
    if trial.verdict == "diverges":
        story = f"the cost first rises at step {len(trial.costs) - 1}"
    else:
        story = f"within 1% of the least cost after {steps_to_finish(trial.rate):,} steps"
    print(f"{trial.rate:5}  {trial.verdict:8}  {story}")

# %%
for left, right in figure("11_cost_curves", columns=2):
    for ax, chosen in [(left, rates[:3]), (right, rates[3:])]:
        curves = {}
        for rate in chosen:
            path = islice(descend(problem.gradient, start, rate), 5000 if ax is left else 1000)
            curves[f"rate {rate}"] = [problem.cost(theta) for theta in [start, *path]]
        draw_cost_curves(ax, curves, least)
    left.set_title("Larger rates are faster...")
    right.set_title("...until they come near the limit")

# %% [markdown]
# While the rate is small, ten times the rate means a tenth of the steps: 3,415, then 339, then 31.
# At 0.5, only 2 steps are needed. But 0.95 is slow again, with 524 steps, because it jumps from
# side to side and gains very little each time.
#
# The rate 0.97 can fool you. Its cost falls for a while, and only then turns up. Watch the whole
# curve, and not just its beginning.
#
# ## The exact limit
#
# For the mean squared error, we can compute where the edge is. Each step multiplies the error in
# each direction of the valley by $1 - αλ$, where $α$ is the rate and $λ$ the curvature there, an
# eigenvalue of the Hessian. This factor must stay above -1, and the steepest direction gets there
# first:
#
# $$α < \frac{2}{λ_{\max}}$$
#
# Here that limit is 0.954651, just between our 0.95 and 0.97. Anything from half to three quarters
# of the limit is a good, safe choice. `LinearRegression` makes such a choice for you.
#
# For other costs the curvature changes from place to place, and there is no such formula. Then use
# the sweep: take the largest rate at which the cost falls smoothly, and stay a little below it.

# %%
curvatures, _directions = eigh(problem.hessian())

print("\n--- The limit ---")
print(f"curvatures: {curvatures:.4f}")
print(f"2 / the largest:     {2 / max(curvatures):.6f}")
print(f"max_learning_rate(): {problem.max_learning_rate():.6f}")
for rate in (0.5, 0.95, 0.97):
    print(f"at the rate {rate:4}, each step multiplies the errors by {1 - rate * curvatures:z6.3f}")
model = LinearRegression().fit(flats.X, flats.y)
print(f"LinearRegression chooses a rate by itself: {model.learning_rate_:.3f}")

# %% [markdown]
# ## When to stop
#
# "Always run 1000 steps" is a poor rule. At one rate it wastes almost all of them, and at another
# it stops far too early. Stop when there is no more progress, and keep a largest number of steps
# only for safety.
#
# But be careful with the word "progress". The bottom of a bowl is flat, so the cost is almost right
# long before $θ$ is. After 31 steps the cost is within 1% of its minimum, and yet the flat from
# chapter 7 is priced at 200.41 and not at 200.62. So compare the coefficients too, and not only the
# costs.

# %%
flat = Vector(1, *scaler.transform(Vector(85, 20)))
early = list(islice(descend(problem.gradient, start, 0.1), steps_to_finish(0.1)))[-1]
run = gradient_descent(problem.cost, problem.gradient, start, learning_rate=0.1)

print("\n--- Nearly the least cost is not yet the right answer ---")
print("                  cost  theta                      85 m^2, 20 years")
for name, theta in [("within 1%", early), ("converged", run.theta), ("exact answer", best)]:
    print(f"{name:14} {problem.cost(theta):7.4f}  {theta:.3f} {flat @ theta:17.2f}")

# %% [markdown]
# ## Break it
#
# Here is a stopping rule that many programs use: stop when a step improves the cost by less than
# 0.01%. Let us try it on the raw flats, in the narrow valley.
#
# The descent drops quickly to the floor of the valley, and then crawls along it. The rule mistakes
# the crawl for the end. It reports success with an intercept that is nowhere near the right one,
# and it even says that old flats cost *more*.

# %%
X = flats.X.with_intercept()
raw = MeanSquaredError(X, flats.y)

theta, steps, previous = start, 0, math.inf
while raw.cost(theta) < (1 - 0.0001) * previous:
    previous = raw.cost(theta)
    theta, steps = theta - 0.0001 * raw.gradient(theta), steps + 1
right_answer = normal_equations(X, flats.y)

print("\n--- Raw features: stopping when the cost hardly changes ---")
print(f"stopped after {steps} steps: theta {theta:.3f}, cost {raw.cost(theta):.2f}")
print(f"the right answer:       theta {right_answer:.3f}, cost {raw.cost(right_answer):.2f}")

patient = gradient_descent(raw.cost, raw.gradient, start, learning_rate=0.0001, max_steps=10_000)
print(f"gradient_descent, after {patient.steps:,} steps: converged? {patient.converged}")

# %% [markdown]
# The library asks a stricter question: has the gradient shrunk to a tiny share of what it was at
# the start? On the floor of the valley it has not, so `converged` is false. Always look at that
# answer before you trust a result.
#
# ## What to remember
#
# - Scale the features, then try rates on a log scale.
# - The cost must fall at every step. A rise means too large a rate, and a crawl too small a one.
#   (A rate just under the limit crawls too.)
# - For the mean squared error, the limit is $2 / λ_{\max}$: 2 over the largest curvature.
# - Stop when progress ends, and not after a fixed count. But a cost that looks finished does not
#   prove that the coefficients are right.
#
# ## In the library
#
# - `sweep_learning_rates`, in `fromscratch/descent/rates.py`: one short descent for each rate, and
#   a verdict on each.
# - `MeanSquaredError.max_learning_rate`, in `fromscratch/descent/costs.py`: 2 over the largest
#   eigenvalue.
# - `safe_rate`, in `fromscratch/descent/rates.py`: the share of that limit which `LinearRegression`
#   takes.
#
# ## Exercises
#
# - `fromscratch check log_rates`: fix a type error in a list of rates.
# - `fromscratch check stable_rate`: compute the limit from a Hessian.
# - `fromscratch check best_rate`: write your own sweep.
