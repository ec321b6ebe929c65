# %% [markdown]
# # The narrow valley
#
# In chapter 9 we turned the flats' features into z-scores, and did not say why. It is the same
# information, after all. **What happens if we leave the features as they are?**
#
# Descent still finds the answer. But it needs 294,203 steps in place of 31. This chapter explains
# where that difference comes from. It is the place where scaling and descent meet.

# %%
from itertools import islice
from textwrap import fill

from fromscratch import (
    DivergenceError,
    Matrix,
    MeanSquaredError,
    Vector,
    center,
    descend,
    eigh,
    gradient_descent,
    load_flats,
    mean,
    min_max,
    normal_equations,
    std,
    z_score,
)
from fromscratch.display.figures import draw_valley, figure
from fromscratch.display.verbs import explore

print("The narrow valley")

# %% [markdown]
# ## By hand
#
# Take a cost with two parameters, $J = a^2 + 25 b^2$. Its minimum is at (0, 0). Its derivatives are
# $2a$ and $50b$.
#
# The numbers 2 and 50 say how fast the slope changes as we move. This is the **curvature**. Along
# $b$ the ground curves sharply, and along $a$ it is almost flat. The bowl has become a valley, with
# steep walls and a long floor.
#
# As in chapter 8, each step multiplies the distance from the minimum by a factor:
#
# $$\text{factor} = 1 - α ⋅ \text{curvature}$$
#
# There are two curvatures, but only *one* learning rate $α$. For $b$, the factor must stay above
# -1, so the rate must stay below $2/50 = 0.04$. Let us take nearly as much as we may.

# %%
a, b, learning_rate = 10.0, 2.0, 0.036
zigzag = []

print(f"\n--- J = a^2 + 25 b^2, with the learning rate {learning_rate} ---")
print(f"factor for a: {1 - learning_rate * 2:.3f}   factor for b: {1 - learning_rate * 50:.3f}")
print("step       a       b")
for step in range(26):
    zigzag.append(Vector(a, b))
    if step <= 5 or step == 25:
        print(f"{step:4} {a:7.3f} {b:7.3f}")
    a, b = a - learning_rate * 2 * a, b - learning_rate * 50 * b

# %%
for (ax,) in figure("10_zigzag"):
    draw_valley(ax, Matrix([[2, 0], [0, 50]]), Vector(0, 0), zigzag, labels=("a", "b"))
    ax.set(title="Jumping between the walls, crawling along the floor")
    ax.set(xlim=(-1.5, 11), ylim=(-4, 4))

# %% [markdown]
# $b$ jumps from wall to wall, while $a$ only crawls. We cannot speed $a$ up, because a larger rate
# would make $b$ diverge. **The steepest direction limits the rate, and the flattest direction then
# decides how long we wait.**
#
# So what matters is the largest curvature divided by the smallest. This is the **condition number**
# of the valley. Here it is 25. For a perfectly round bowl it is 1.
#
# ## The library measures the valley
#
# Where do unequal curvatures come from? The area of a flat is around 78, so a small change in its
# coefficient changes the predictions 78 times as much as the same change in the intercept. The cost
# squares that. **Features with large numbers make steep walls.**
#
# All the curvatures are collected in a matrix, the **Hessian**. Entry $H_{ij}$ says how fast
# derivative $i$ changes when $θ_j$ moves. We get it from the formula for the gradient, by keeping
# the part that multiplies $θ$:
#
# $$H = \frac{2}{N} X^T X$$
#
# The diagonal holds the curvature along each parameter. If the other entries are not zero, the
# valley lies at an angle to the axes. The curvatures along the valley's *own* directions are called
# the **eigenvalues** of $H$. The function `eigh` finds them, and you may take it on trust here.
# Chapter 15 explains how, and chapter 22 finds eigenvalues on paper.

# %%
flats = load_flats()
y = flats.y
versions = {
    "raw": flats.X,
    "centred": flats.X.map_columns(center),
    "min-max": flats.X.map_columns(min_max),
    "z-scores": flats.X.map_columns(z_score),
}

print("\n--- The Hessian of the flats; rows and columns: intercept, area, age ---")
for name in ("raw", "z-scores"):
    H = MeanSquaredError(versions[name].with_intercept(), y).hessian()
    curvatures, _directions = eigh(H)
    print(f"{name}:\n{H:z.2f}\ncurvatures, from the flattest to the steepest: {curvatures:.3f}")

# %% [markdown]
# With raw features, the walls curve 119,564 times as sharply as the floor. With z-scores, all
# three curvatures are close to 2: the bowl is nearly round, and the gradient points almost straight
# at the minimum.
#
# ## The race
#
# Now we count steps. The normal equations tell us the least possible cost, and the finish line is
# 1% above it. Every runner starts from zeros, with the largest of the rates 0.1, 0.01, 0.001, ...
# that is below its limit. The raw features will keep your computer busy for a few seconds.


# %%
def steps_to_finish(X: Matrix, learning_rate: float) -> int:
    problem = MeanSquaredError(X, y)
    finish = 1.01 * problem.cost(normal_equations(X, y))
    theta, steps = Vector.zeros(X.shape[1]), 0
    path = descend(problem.gradient, theta, learning_rate)
    while problem.cost(theta) > finish:
        theta, steps = next(path), steps + 1
    return steps


rates = {"raw": 0.0001, "centred": 0.001, "min-max": 0.1, "z-scores": 0.1}

print("\n--- Steps until the cost is within 1% of its minimum ---")
print("features  condition number  limit of the rate  rate used     steps")
for name, features in versions.items():
    X = features.with_intercept()
    problem = MeanSquaredError(X, y)
    narrowness, limit = problem.condition_number(), problem.max_learning_rate()
    steps = steps_to_finish(X, rates[name])
    print(f"{name:9} {narrowness:16,.2f} {limit:18.6g} {rates[name]:10} {steps:9,}")

# %% [markdown]
# The steps follow the condition number. Each half of the z-score does its own job.
#
# - **Centring** separates the intercept from the other parameters. When all the areas are large and
#   positive, a higher intercept and a steeper slope do almost the same thing. Trading one for the
#   other hardly changes the cost, and that trade is the long floor of the valley.
# - **Dividing by $σ$** makes the curvature the same along every parameter.
#
# Min-max makes the sizes similar but does not centre, so it comes second. And z-scores have their
# own limit: if two features are strongly correlated, trading one for the other is a valley too.
#
# The figure shows a model with two parameters, the intercept and the area. On the left the area is
# in tens of square metres. In square metres, the valley would be too thin to draw. The path jumps
# between the walls until it settles, and then turns to crawl along the floor.

# %%
for panels in figure("10_valleys", columns=2):
    area = flats.X.column(0)
    runs = [("Not scaled", area / 10, 200), ("Z-scores", z_score(area), 20)]
    for ax, (title, column, steps) in zip(panels, runs):
        X = Matrix.from_columns([column]).with_intercept()
        problem = MeanSquaredError(X, y)
        rate = min(0.1, 0.9 * problem.max_learning_rate())
        path = [Vector(0, 0), *islice(descend(problem.gradient, Vector(0, 0), rate), steps)]
        labels = ("intercept", "coefficient of the area")
        draw_valley(ax, problem.hessian(), normal_equations(X, y), path, labels=labels)
        ax.set_title(f"{title}: {steps} steps at the rate {rate:.2g}")
    panels[0].set(xlim=(-14, 48), ylim=(-3, 43))

# %%
explore(
    "descent",
    X=flats.X,
    y=y,
    feature="area",
    question="For each scaling, raise the rate until descent diverges, and step back one notch. "
    "Which scaling arrives soonest? Can a smaller rate beat it? You can drag the start too.",
    answer="One notch below the limit, min-max wins: 54 steps at the rate 0.5. Z-scores need 524 "
    "steps at 0.95, centred features 2,259 steps at 0.0015, and raw features over 200,000 steps at "
    "0.00013. But the largest stable rate is not always the fastest. On z-scores the bowl is "
    "round, and the rate 0.5 arrives in 2 steps, which no other scaling comes near.",
)

# %% [markdown]
# ## Back to square metres
#
# The fast descent gives coefficients for z-scores. To get them in the original units, put
# $z = (x - μ) / σ$ into the model and multiply out. For each feature,
#
# $$θ_j \frac{x - μ}{σ} = \frac{θ_j}{σ} x - \frac{θ_j}{σ} μ$$
#
# So each slope is divided by its $σ$, and the intercept loses the new slope times $μ$ for each
# feature. The result is the answer of chapter 7. Scaling changed the road, but not the place where
# it ends.

# %%
scaled = MeanSquaredError(versions["z-scores"].with_intercept(), y)
theta = gradient_descent(scaled.cost, scaled.gradient, Vector.zeros(3), learning_rate=0.1).theta
mu, sigma = flats.X.reduce_columns(mean), flats.X.reduce_columns(std)
slopes = theta[1:] / sigma
intercept = theta[0] - slopes @ mu

print("\n--- Back to the original units: (intercept, area, age) ---")
print(f"descent on z-scores:   {theta:.4f}")
print(f"the same, unscaled:    {Vector(intercept, *slopes):.4f}")
print(f"normal equations, raw: {normal_equations(flats.X.with_intercept(), y):.4f}")

# %% [markdown]
# ## Break it
#
# Could we skip the scaling and just hurry the raw descent a little? Raise its rate from 0.0001 to
# 0.00015. That is over the limit in the table, and the walls throw us out of the valley.

# %%
raw = MeanSquaredError(flats.X.with_intercept(), y)

print("\n--- Raw features, a slightly larger rate ---")
try:
    gradient_descent(raw.cost, raw.gradient, Vector.zeros(3), learning_rate=0.00015)
except DivergenceError as error:
    print(fill(str(error), 88))

# %% [markdown]
# ## What to remember
#
# - Features on unequal scales turn the bowl into a narrow valley.
# - The steepest direction limits the learning rate to 2 over the largest curvature. The flattest
#   direction then crawls, and near the limit the path zig-zags.
# - The condition number, steepest over flattest, says how bad the valley is.
# - Z-scores make the bowl nearly round. They change the speed, and not the answer.
#
# ## In the library
#
# - `MeanSquaredError.hessian`, in `fromscratch/descent/costs.py`: the formula for $H$.
# - `MeanSquaredError.condition_number`, in `fromscratch/descent/costs.py`: steepest over flattest,
#   found from $X$ itself, which rounds less.
# - `unscale`, in `fromscratch/scaling.py`: back to the original units, in two lines.
#
# ## Exercises
#
# - `fromscratch check hessian`: find the curvatures.
# - `fromscratch check steps_to_target`: run the race yourself.
# - `fromscratch check unscale_theta`: bring coefficients back to the original units.
