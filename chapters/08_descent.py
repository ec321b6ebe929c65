# %% [markdown]
# # Descent with one parameter
#
# You stand on a hillside in thick fog. You cannot see the valley. You can only feel how the ground
# slopes under your feet. **Can you still find the lowest point?**
#
# Yes: take a step downhill, feel the ground again, and repeat. This is how most models learn. The
# hill is the cost, and your position is $θ$. We start with a single parameter, so that we can see
# everything.

# %%
from itertools import islice
from textwrap import fill

from fromscratch import DivergenceError, Vector, descend, explain, gradient_descent, mean
from fromscratch.display.figures import figure

print("Descent with one parameter")

# %% [markdown]
# ## By hand
#
# We take the simplest model of all. It ignores the features and always predicts the same number,
# $t$. The true values are 1, 2 and 6, and the cost $J(t)$ is the mean squared error of chapter 7.
# Drawn against $t$, this cost is a U-shaped curve called a **parabola**. Its lowest point is the
# **minimum**.
#
# How do we feel the slope? Look a little to the right and a little to the left, and divide the
# change in height by the distance between the two places:
#
# $$\text{slope} = \frac{J(t + h) - J(t - h)}{2h}$$
#
# As the small number $h$ shrinks, this settles on a value called the **derivative** of the cost at
# $t$, written $J'(t)$. Often there is a formula for it. The derivative of $(y - t)^2$ is
# $-2(y - t)$, and the derivative of a mean is the mean of the derivatives. You need not take that
# on trust: we compute the slope both ways.

# %%
y = Vector(1, 2, 6)


def cost(t: float) -> float:
    return mean((y - t) ** 2)


def derivative(t: float) -> float:
    return mean(-2 * (y - t))


h = 0.001

print(f"\n--- The cost of predicting t for each of {y} ---")
print(" t    cost  measured slope  derivative")
for place in (-1, 1, 3, 5, 11):
    measured = (cost(place + h) - cost(place - h)) / (2 * h)
    print(f"{place:2} {cost(place):7.2f} {measured:z15.2f} {derivative(place):z11.2f}")

# %% [markdown]
# The derivative tells us two things.
#
# - Its **sign** says which way is up. If it is positive, the ground rises to the right, so we must
#   go left. If it is negative, we must go right. Either way, we move *against* the sign.
# - Its **size** says how steep the ground is. At the minimum the ground is level, and it is 0.
#
# One line uses both. The **learning rate**, often called $α$ (alpha), is a small positive number
# that we choose. It turns a slope into a step. Read the arrow as "becomes".
#
# $$t ← t - α J'(t)$$

# %%
t, learning_rate = 11.0, 0.25

print(f"\n--- Downhill from t = {t:g}, with the learning rate {learning_rate} ---")
print("step       t    cost  derivative    move")
for step in range(7):
    move = -learning_rate * derivative(t)
    print(f"{step:4} {t:7.3f} {cost(t):7.3f} {derivative(t):11.3f} {move:7.3f}")
    t = t + move

# %% [markdown]
# Look at the last column. The learning rate never changed, and yet the steps became shorter. Near
# the minimum the ground is flatter, so the method slows down by itself.
#
# It is heading for 3, the mean of the three values. So we have discovered something on the way: the
# mean is the one number with the least squared error.
#
# ## The library does the same
#
# Real models have many parameters, so the library keeps them in a `Vector`. It calls the vector of
# derivatives the **gradient**, and the method **gradient descent**. For now, both vectors have
# just one entry.
#
# `descend` is our loop. It hands out one $θ$ after another, for as long as you ask: `next` takes
# one, and `islice(..., 3)` takes three.
#
# When should we stop? We get closer for ever and never quite arrive. So we stop when the ground is
# level *enough*: when the size of the derivative is below a small **tolerance**. Then we say that
# the descent has **converged**. In case that never happens, we also set a largest number of steps.
# `gradient_descent` does both. Its tolerance is a share of the slope at the start.


# %%
def vector_cost(theta: Vector) -> float:
    return cost(theta[0])


def gradient(theta: Vector) -> Vector:
    return Vector(derivative(theta[0]))


start = Vector(11)

print("\n--- The library ---")
print("the first three steps:", *islice(descend(gradient, start, 0.25), 3))
print("the first step in detail:")
print(explain(descend, gradient, start, 0.25))
run = gradient_descent(vector_cost, gradient, start, learning_rate=0.25, tolerance=1e-6)
print(f"\ngradient_descent: t = {run.theta[0]:.4f} after {run.steps} steps")
print("converged?", run.converged)

# %% [markdown]
# ## Break it
#
# Larger steps should get us there sooner. Let us try.
#
# For this cost the derivative is $2(t - 3)$. So each step multiplies our distance from the minimum
# by $1 - 2α$. This one factor explains every row of the table.
#
# - Between 0 and 1, we come closer from one side. At exactly 0, we arrive in one step.
# - Between -1 and 0, we jump over the minimum, but land nearer to it than we were.
# - Below -1, we land *farther* away. There the ground is steeper, so the next jump is longer still.
#   The descent **diverges**.

# %%
print("\n--- The first five steps at different learning rates ---")
print("rate  factor       t after each step")
for rate in (0.05, 0.25, 0.5, 0.9, 1.0, 1.1):
    places = [f"{theta[0]:7.2f}" for theta in islice(descend(gradient, start, rate), 5)]
    print(f"{rate:4} {1 - 2 * rate:7.2f} ", *places)

try:
    gradient_descent(vector_cost, gradient, start, learning_rate=1.1)
except DivergenceError as error:
    print(fill(f"the library says: {error}", 88))

# %%
for panels in figure("08_parabola", rows=2, columns=2):
    titles = {0.05: "too small", 0.25: "good", 0.9: "jumps over", 1.1: "diverges"}
    curve = Vector.of(range(-140, 201)) / 10
    for ax, (rate, title) in zip(panels, titles.items()):
        path = Vector(start[0], *[theta[0] for theta in islice(descend(gradient, start, rate), 4)])
        ax.plot(curve, curve.map(cost))
        ax.plot(path, path.map(cost), "o-", color="C1", label="four steps")
        ax.plot(path[0], cost(path[0]), "ko", markerfacecolor="white", label="start")
        ax.set(title=f"Learning rate {rate}: {title}", xlabel="t", ylabel="cost")
        if rate < 1:
            ax.set(xlim=(-7, 13), ylim=(0, 100))
        ax.legend(loc="upper center")

# %% [markdown]
# One more warning. In the fog you find *a* low point, but not always the lowest. The curve below
# has two valleys, and where you end depends on where you start. A point that is lowest only among
# its neighbours is a **local minimum**.
#
# The mean squared error of a linear model has only one valley, so there we are safe. The networks
# of chapter 26 have many.


# %%
def bumpy(t: float) -> float:
    return t**4 - 2 * t**2 + t / 2


def bumpy_derivative(t: float) -> float:
    return 4 * t**3 - 4 * t + 1 / 2


print("\n--- Two valleys: t^4 - 2 t^2 + t / 2 ---")
for first in (-2.0, 2.0):
    t = first
    for _ in range(200):
        t = t - 0.02 * bumpy_derivative(t)
    print(f"from t = {first:2g} we end at t = {t:5.2f}, where the cost is {bumpy(t):.2f}")

# %% [markdown]
# ## What to remember
#
# - The derivative is the slope of the cost. You can measure it from two nearby values.
# - Step against it: $t ← t - α J'(t)$.
# - The steps shrink by themselves near the minimum. Stop when the slope is almost 0.
# - With too small a rate, descent crawls. With too large a rate, it diverges.
#
# ## In the library
#
# - `descend`, in `fromscratch/descent/loop.py`: our loop. `yield` hands out each $θ$, and waits
#   until you ask for the next.
# - `gradient_descent`, in `fromscratch/descent/loop.py`: the same update, in a loop that keeps the
#   costs and knows when to stop.
#
# ## Exercises
#
# These exercises take a function as an argument, as `descend` does. The annotation
# `Callable[[float], float]` means "a function that takes one float and returns a float".
#
# - `fromscratch check slope`: measure a derivative.
# - `fromscratch check downhill`: repair a step that goes the wrong way.
# - `fromscratch check minimize`: write the loop, and know when to stop.
