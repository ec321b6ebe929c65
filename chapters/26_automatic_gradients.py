# %% [markdown]
# # Automatic gradients
#
# Every new cost has needed a new gradient, worked out on paper. A large model has millions of
# parameters and a formula that fills pages. Nudging each parameter, as `numeric_gradient` does,
# would take millions of costs for one step. **Can the computer find an exact gradient by itself,
# and quickly?**
#
# It can, with one rule and some bookkeeping. You need chapters 9 and 16.
#
# ## By hand
#
# If $u$ changes 3 times as fast as $w$, and $J$ changes 4 times as fast as $u$, then $J$ changes 12
# times as fast as $w$. Write $du/dw$ for the derivative of $u$ by $w$, here 3. Along a chain,
# derivatives multiply. This is the **chain rule**:
#
# $$dJ/dw = dJ/du ⋅ du/dw$$
#
# Any formula is a chain of very small steps. Take one squared error, $J = (wx + b - y)^2$, at
# $w = 2$ and $b = 1$, for a row with $x = 3$ and $y = 5$. Each step has a **local derivative** by
# each of its inputs, and those are easy:
#
# | step | value | local derivatives |
# |---|---|---|
# | $u = wx$ | 6 | $x = 3$ by $w$ |
# | $m = u + b - y$ | 2 | 1 by $u$, and 1 by $b$ |
# | $J = m^2$ | 4 | $2m = 4$ by $m$ |
#
# Going down the table is the **forward pass**. Then comes the **backward pass**: start at the
# bottom with $dJ/dJ = 1$, and go up, multiplying by the local derivatives.

# %%
import math
import random

from fromscratch import (
    LinearRegression,
    Matrix,
    MeanSquaredError,
    Value,
    Vector,
    gradient_descent,
    load_flats,
    load_penguins,
    mean,
    numeric_gradient,
    std,
    train_test_split,
    z_score,
)
from fromscratch.display.figures import figure

print("Automatic gradients")

w, b, x, y = 2, 1, 3, 5
u = w * x
m = u + b - y
J = m**2

m_grad = 1 * (2 * m)  # dJ/dm
u_grad, b_grad = m_grad * 1, m_grad * 1
w_grad = u_grad * x

print("\n--- J = (w x + b - y)^2, by hand ---")
print(f"forward:  u = {u}, m = {m}, J = {J}")
print(f"backward: dJ/dm = {m_grad}, dJ/du = {u_grad}, dJ/db = {b_grad}, dJ/dw = {w_grad}")
nudged = numeric_gradient(lambda theta: (theta[0] * x + theta[1] - y) ** 2, Vector(w, b))
print(f"by nudging w and b: {nudged:.3f}")

# %%
for (ax,) in figure("26_graph"):
    boxes = {  # Where each stands, its value, and the derivative of J by it.
        "w": (0, 1, w, w_grad),
        "u": (1, 1, u, u_grad),
        "b": (1, 0, b, b_grad),
        "m": (2, 0.5, m, m_grad),
        "J": (3, 0.5, J, 1),
    }
    for name, (left, up, number, derivative) in boxes.items():
        ax.text(left, up, f"{name} = {number}", ha="center", va="center", fontsize=13)
        ax.text(left, up - 0.2, f"dJ/d{name} = {derivative}", ha="center", va="center", color="C1")
    for source, target, local in (("w", "u", x), ("u", "m", 1), ("b", "m", 1), ("m", "J", 2 * m)):
        tail, head = Vector(*boxes[source][:2]), Vector(*boxes[target][:2])
        start, middle, end = (tail + share * (head - tail) for share in (0.3, 0.5, 0.7))
        ax.annotate("", (end[0], end[1]), (start[0], start[1]), arrowprops={"arrowstyle": "->"})
        ax.text(middle[0], middle[1] + 0.09, str(local), ha="center", color="C0", fontsize=12)
    ax.set(title="Values go right, and derivatives come back", xlim=(-0.5, 3.5), ylim=(-0.5, 1.4))
    ax.axis("off")

# %% [markdown]
# This drawing is a **computation graph**. The number above each arrow is a local derivative. To get
# from one derivative of $J$ to the next, go against an arrow and multiply by its number. One walk
# back gave the derivatives by *both* parameters, and it could as well have given a million. The
# method is called **backpropagation**.
#
# ## A number that remembers
#
# We do not want to write such tables ourselves. So we make a kind of number that writes its own.
# As in chapter 1, `__add__` and `__mul__` say what `+` and `*` do. Here they compute the result,
# and also note its inputs, with the local derivative by each.
#
# Every new number also goes on a list, the *tape*. A result is always made after its inputs, so
# reading the tape backwards is a safe order: a number's own derivative is complete before we pass
# it on.

# %%
tape: list["Number"] = []


class Number:
    """A value, and the pairs (input, local derivative) that it was made from."""

    def __init__(self, data: float, *inputs: tuple["Number", float]) -> None:
        self.data, self.grad = data, 0.0
        self.inputs = inputs  # The star above collects all the arguments after the first.
        tape.append(self)

    def __add__(self, other: "Number") -> "Number":
        return Number(self.data + other.data, (self, 1), (other, 1))

    def __mul__(self, other: "Number") -> "Number":
        return Number(self.data * other.data, (self, other.data), (other, self.data))


weight, bias = Number(2), Number(1)
miss = weight * Number(3) + bias + Number(-5)
cost = miss * miss

cost.grad = 1
for result in reversed(tape):
    for made_from, local_derivative in result.inputs:
        made_from.grad += result.grad * local_derivative

print("\n--- The same, by numbers that remember ---")
print(f"J = {cost.data}, dJ/dw = {weight.grad:g}, dJ/db = {bias.grad:g}")

# %% [markdown]
# That is the whole idea, and it is the heart of PyTorch too. Note the `+=`. The number `miss` is
# used twice, so there are two paths from it to the cost, and each brings a derivative of 2.
# **Multiply along a path, and add up the paths.** With `=`, the second would replace the first, and
# every answer would be half of the right one.
#
# ## The library does the same
#
# `Value` is our `Number` with more operations, and it mixes with plain numbers. `backward()` does
# the walk. Let us write only the *cost* of the flats, and compare the gradient that we get for free
# with the formula of chapter 9.

# %%
flats = load_flats()
Z = flats.X.map_columns(z_score).with_intercept()

theta = [Value(100), Value(10), Value(1)]
total = Value(0)
for row, price in zip(Z, flats.y):
    total += (price - sum(t * z for t, z in zip(theta, row))) ** 2
(total / len(Z)).backward()

print("\n--- The gradient of the flats' cost at (100, 10, 1) ---")
print(f"by Value:       {Vector.of(t.grad for t in theta):.9f}")
print(f"by the formula: {MeanSquaredError(Z, flats.y).gradient(Vector(100, 10, 1)):.9f}")

# %% [markdown]
# ## A neural network
#
# Now we are free to invent a model. We predict a penguin's mass from the depth of its bill. A line
# does this badly: the heavy Gentoos have shallow bills, but among the other birds a deeper bill
# goes with a heavier body.
#
# A **neuron** is a line put through an S-shaped curve. We use `tanh`, a sigmoid that runs from -1
# to 1. A **neural network** adds up several neurons, so that each can supply one bend:
#
# $$y = c + v_1 \tanh(w_1 x + b_1) + v_2 \tanh(w_2 x + b_2)$$
#
# That makes seven parameters, and we shall not work out a single derivative. They start at small
# random values, since neurons that start alike get the same gradient and stay alike. As chapter 25
# taught us, we judge on birds that the model has not seen.

# %%
penguins = load_penguins()
seen, unseen, mass, unseen_mass = train_test_split(penguins.X[:, 1:2], penguins.y, test_size=282)
depth = seen.column(0)
training = list(zip(z_score(depth), z_score(mass)))


def network(parameters: list[Value], z: float) -> Value:
    """The z-score of the mass, from that of the bill's depth."""
    c, v1, w1, b1, v2, w2, b2 = parameters
    return c + v1 * (w1 * z + b1).tanh() + v2 * (w2 * z + b2).tanh()


def loss(parameters: list[Value]) -> Value:
    """The mean squared error on the training birds."""
    squares = [(network(parameters, z) - target) ** 2 for z, target in training]
    return sum(squares, Value(0)) / len(squares)


def gradient(point: Vector) -> Vector:
    """One forward pass and one backward pass. These three lines would serve any loss."""
    parameters = [Value(number) for number in point]
    loss(parameters).backward()
    return Vector.of(parameter.grad for parameter in parameters)


chance = random.Random(0)
run = gradient_descent(
    lambda point: loss([Value(number) for number in point]).data,
    gradient,
    Vector.of(chance.random() - 0.5 for _ in range(7)),
    learning_rate=0.2,
    momentum=0.9,
    max_steps=100,
)


def predict(millimetres: float) -> float:
    """Grams, by way of the training birds' z-scores: the golden rule."""
    z = (millimetres - mean(depth)) / std(depth)
    return mean(mass) + std(mass) * network([Value(number) for number in run.theta], z).data


line = LinearRegression().fit(seen, mass)
predictions = {"line": line.predict(unseen), "network": unseen.column(0).map(predict)}

print(f"\n--- Mass from the depth of the bill, trained on {len(seen)} penguins ---")
print(
    f"the network's loss falls from {run.costs[0]:.2f} to {run.costs[-1]:.2f} in {run.steps} steps"
)
for name, predicted in predictions.items():
    typical = math.sqrt(mean((unseen_mass - predicted) ** 2))
    print(f"the {name} misses {len(unseen)} other birds by typically {typical:.0f} g")

# %%
for (ax,) in figure("26_network"):
    grid = Vector.of(range(130, 216)) / 10
    ax.plot(unseen.column(0), unseen_mass, ".", color="0.7", label="unseen birds")
    ax.plot(depth, mass, "C0o", markersize=4, label="training birds")
    ax.plot(grid, line.predict(Matrix.from_columns([grid])), "k--", label="the line")
    ax.plot(grid, grid.map(predict), "C1", linewidth=2.5, label="the network")
    ax.set(
        title="Two neurons find the step between the species",
        xlabel="bill depth (mm)",
        ylabel="mass (g)",
    )
    ax.legend(loc="upper right")

# %% [markdown]
# Nobody told the network about species, yet it has found the step between them. Large networks feed
# neurons into further neurons, and compute with whole matrices at a time. They are trained by this
# same loop: forward, backward, and a step downhill.
#
# ## Break it: cut the history
#
# A `Value` remembers only what was done to it *as a Value*. Take the plain number out with `.data`,
# and whatever follows looks like a constant. Here is the derivative of $t ⋅ e^t$ at $t = 1$, which
# is $2e = 5.437$.

# %%
print("\n--- The derivative of t * exp(t) at t = 1 ---")
t = Value(1)
whole = t * t.exp()
whole.backward()
print(f"with t.exp():          value {whole.data:.3f}, derivative {t.grad:.3f}")

t = Value(1)
cut = t * math.exp(t.data)
cut.backward()
print(f"with math.exp(t.data): value {cut.data:.3f}, derivative {t.grad:.3f}")

# %% [markdown]
# The value is right, the derivative is wrong, and there is no error message: one of the two paths
# is missing from the graph. So even an automatic gradient deserves one check against
# `numeric_gradient`.
#
# ## What to remember
#
# - A formula is a graph of small steps, and each step has simple local derivatives.
# - The chain rule: multiply along a path, and add up the paths.
# - One backward pass gives the derivative by every parameter, for about as much work again as the
#   cost itself. It is exact, apart from rounding.
# - With automatic gradients, a new model needs only its cost.
# - Whatever is computed from `.data` is left out of the gradient.
#
# ## In the library
#
# - `Value`, in `fromscratch/descent/autograd.py`: each operation is its result and its local
#   derivatives. `backward` has our loop, and finds a safe order without a tape.
# - `numeric_gradient`, in `fromscratch/descent/costs.py`: the slow way, with two costs for each
#   parameter.
#
# ## Exercises
#
# - `fromscratch check chain_rule`: find the derivative of a chain of functions.
# - `fromscratch check backward_pass`: repair a walk that loses some of the paths.
# - `fromscratch check local_derivatives`: teach a number to subtract, divide and take a root.
# - `fromscratch check train_with_values`: minimise any cost, with no formula for its gradient.
