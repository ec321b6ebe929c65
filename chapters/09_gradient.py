# %% [markdown]
# # The gradient
#
# With one parameter, we could only go left or right. A line has two parameters, and our model for
# the flats has three. Now there are endless directions to choose from.
# **Which way is downhill?**

# %%
import math
from itertools import islice
from textwrap import fill

from fromscratch import (
    DivergenceError,
    Matrix,
    MeanSquaredError,
    Vector,
    descend,
    gradient_descent,
    load_flats,
    normal_equations,
    numeric_gradient,
    z_score,
)
from fromscratch.display.figures import draw_valley, figure

print("The gradient")

# %% [markdown]
# ## By hand
#
# We fit the line $θ_0 + θ_1 x$ to four points. Think of $θ$ as a place on a map, and of the cost as
# the height of the ground there. The ground has the shape of a bowl.
#
# Ask the question of chapter 8 once for each parameter: if I move *only this one*, how fast does
# the cost change? The answer is a **partial derivative**. The vector of all of them is the
# **gradient**, written $∇J$.
#
# For the mean squared error we can work it out. A row $x$ with the residual $r$ adds $r^2 / N$ to
# the cost.
#
# 1. If $θ_j$ grows by a little, the row's prediction grows by $x_j$ times as much.
# 2. So its residual, the true value minus the prediction, *falls* by $x_j$ times as much.
# 3. And a square changes $2r$ times as fast as the residual itself.
#
# Multiply these, and the row's share of derivative $j$ is $-2 r x_j / N$.

# %%
X = Matrix([[-1], [0], [1], [2]]).with_intercept()
y = Vector(1, 1, 3, 7)
start = Vector(0, 0)
N = len(y)

print(f"\n--- The gradient at theta = {start}, by hand ---")
print("row       y  residual  share of the gradient")
slopes = Vector(0, 0)
for row, target in zip(X, y):
    residual = target - row @ start
    share = Vector.of([-2 * residual * row[j] / N for j in range(len(row))])
    slopes = slopes + share
    print(f"{row!s:7} {target:3} {residual:9}  {share:zg}")
print(f"the sum is the gradient: {slopes:g}")

# %% [markdown]
# The loop takes the dot product of the residuals with each column of $X$. We know that from chapter
# 2 as `X.T @ residuals`. So the whole gradient is one line:
#
# $$∇J(θ) = -\frac{2}{N} X^T (y - Xθ)$$
#
# At the minimum the ground is level, and the gradient is zero. Set this formula to zero, and you
# have the normal equations of chapter 7. Two different roads lead to the same place.
#
# ## The library does the same
#
# `MeanSquaredError` holds the data, and has the methods `cost` and `gradient`.
#
# It is easy to lose a sign or a factor of 2 in a gradient. So check every new gradient against the
# cost itself: move each parameter a little to both sides, and measure the slope as in chapter 8.
# `numeric_gradient` does that. It is too slow for daily work, but it is a very good test. (Chapter
# 26 shows how a program can work out the exact gradient by itself.)

# %%
problem = MeanSquaredError(X, y)

print("\n--- The same gradient, three more ways ---")
print(f"the one-line formula:   {-(2 / N) * X.T @ (y - X @ start):.4f}")
print(f"the library:            {problem.gradient(start):.4f}")
print(f"measured from the cost: {numeric_gradient(problem.cost, start):.4f}")

# %% [markdown]
# ## The gradient points uphill
#
# The gradient is a vector, so it is also an arrow on our map. Where does it point? Let us stand at
# the start, face in different directions, and measure the slope in each. Every direction below is
# an arrow of length 1.

# %%
uphill = slopes / slopes.norm()
directions = {
    "along the gradient": uphill,
    "only theta[0] grows": Vector(1, 0),
    "only theta[1] grows": Vector(0, 1),
    "at a right angle to it": Vector(-uphill[1], uphill[0]),
    "against the gradient": -uphill,
}
h = 0.001

print("\n--- The slope in different directions ---")
print("direction                               measured  gradient @ direction")
for name, way in directions.items():
    measured = (problem.cost(start + h * way) - problem.cost(start - h * way)) / (2 * h)
    print(f"{name:23} {way:5.2f} {measured:z9.2f} {slopes @ way:z21.2f}")

# %% [markdown]
# The slope in any direction is the dot product of that direction with the gradient. From chapter 1
# we know what follows. The slope is largest along the gradient: **the gradient points straight
# uphill**. The opposite way is the steepest way down.
#
# At a right angle to the gradient, the slope is zero. If you keep walking that way you stay at the
# same height, on a line that maps call a **contour**. So the gradient crosses every contour at a
# right angle. Look for that in the figure.
#
# The rule for a step is the same as before. Only now it has vectors in it.
#
# $$θ ← θ - α ∇J(θ)$$

# %%
theta = start

print("\n--- Descent with the learning rate 0.1 ---")
print("step  theta             cost")
for step in range(51):
    if step in (0, 1, 2, 3, 10, 50):
        print(f"{step:4}  {theta:.3f} {problem.cost(theta):7.3f}")
    theta = theta - 0.1 * problem.gradient(theta)
best = normal_equations(X, y)
print(f"the normal equations give {best:.3f}")

# %%
for (ax,) in figure("09_contours"):
    path = [start, *islice(descend(problem.gradient, start, 0.1), 30)]
    draw_valley(ax, problem.hessian(), best, path, labels=("intercept", "slope"))
    for way in Matrix([[1, 0], [1, 2], [-1, 2], [-2, 1], [1, -2], [2, -1]]):
        place = best + way * math.sqrt(5 / (problem.cost(best + way) - problem.cost(best)))
        arrow = problem.gradient(place) / problem.gradient(place).norm()
        ax.arrow(place[0], place[1], *arrow, width=0.04, color="black", length_includes_head=True)
    ax.set_title("Gradients (arrows) point uphill, across the contours")

# %% [markdown]
# ## The flats
#
# The same code works for any number of parameters. Here are the flats, with their features as
# z-scores. (The next chapter shows what happens without that.)
#
# On z-scores the coefficients are easy to read. An average flat has all its z-scores at 0, so the
# intercept is the mean price: 183 thousand euros. Each of the others is the effect of one standard
# deviation. They share a unit, so we can compare them: the area (52.386) matters far more than the
# age (-4.404).

# %%
flats = load_flats()
Z = flats.X.map_columns(z_score).with_intercept()
prices = MeanSquaredError(Z, flats.y)
run = gradient_descent(
    prices.cost, prices.gradient, Vector.zeros(3), learning_rate=0.1, max_steps=100, tolerance=0
)

print("\n--- The flats, on z-scores: (intercept, area, age) ---")
print(f"{run.steps} steps at the rate 0.1: {run.theta:.3f}")
print(f"the normal equations:      {normal_equations(Z, flats.y):.3f}")

# %% [markdown]
# ## Break it
#
# Here is a mistake that almost everyone makes once. It feels natural to update the parameters one
# after the other, in a loop. But then the slope for $θ_1$ is measured *after* $θ_0$ has moved, at a
# different place on the map.
#
# The result is not a step of gradient descent. It even depends on the order of the parameters. It
# is another algorithm, and often the cost still falls, so nothing warns you.
#
# The right way is a **simultaneous update**: first find all the derivatives at the same $θ$, and
# only then move. The one-line vector form does this by itself.


# %%
def one_after_another(theta: Vector, order: list[int]) -> Vector:
    theta = Vector.of(theta)  # A copy: the caller's vector must not change.
    for j in order:
        theta[j] -= 0.1 * problem.gradient(theta)[j]  # The mistake: theta is already half new.
    return theta


print(f"\n--- One step from {start} on the four points ---")
print(f"all at once:    {start - 0.1 * problem.gradient(start):.2f}")
print(f"theta[0] first: {one_after_another(start, [0, 1]):.2f}")
print(f"theta[1] first: {one_after_another(start, [1, 0]):.2f}")

# %% [markdown]
# The other classic mistake is the sign. Write the residual the wrong way round, and every step goes
# straight uphill. A smaller learning rate cannot help. The library compares the gradient with the
# cost, so it can tell you which of the two problems you have.


# %%
def wrong_gradient(theta: Vector) -> Vector:
    return -(2 / N) * X.T @ (X @ theta - y)


print("\n--- The wrong sign ---")
try:
    gradient_descent(problem.cost, wrong_gradient, start, learning_rate=0.1)
except DivergenceError as error:
    print(fill(str(error), 88))

# %% [markdown]
# ## What to remember
#
# - The gradient has one derivative for each parameter. It points uphill, across the contours.
# - For the mean squared error it is $-(2/N) X^T (y - Xθ)$.
# - Step against it, and update all the parameters from the same $θ$.
# - Check every gradient that you write by measuring slopes of the cost.
#
# ## In the library
#
# - `MeanSquaredError.gradient`, in `fromscratch/descent/costs.py`: the one-line formula.
# - `numeric_gradient`, in `fromscratch/descent/costs.py`: it moves one parameter at a time, a
#   little to each side.
# - `descend`, in `fromscratch/descent/loop.py`: the update is written with vectors, so it is
#   simultaneous.
#
# ## Exercises
#
# - `fromscratch check mse_gradient`: write the gradient of the mean squared error.
# - `fromscratch check descent_step`: take one step.
# - `fromscratch check simultaneous_update`: repair an update that mixes old and new.
# - `fromscratch check gradient_property`: catch wrong gradients by measuring.
