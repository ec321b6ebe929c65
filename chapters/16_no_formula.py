# %% [markdown]
# # Logistic regression and faster descent
#
# **If a formula gives the best line at once, why did we learn gradient descent?**
#
# Because the formula works for only one kind of problem: a linear model with squared errors.
# Change the question a little, and there is no formula any more. Descent still works, with the
# same loop as before.
#
# Here is such a question. Adelie and Chinstrap penguins are about the same size, but Chinstraps
# usually have longer bills. We measure a bill. *How likely* is it that the bird is a Chinstrap?
#
# ## From a score to a probability
#
# A **probability** is a number from 0 (certainly not) to 1 (certainly). A line cannot give one,
# because a line goes on below 0 and above 1. So we compute a **score** as before,
# $z = θ_0 + θ_1 x$, and then squeeze it with the S-shaped **sigmoid** function:
#
# $$\text{sigmoid}(z) = \frac{1}{1 + e^{-z}}$$
#
# Here $e$ is the number 2.718..., and $e^z$ is `math.exp(z)` in Python. This model is **logistic
# regression**.

# %%
import math
import random
from itertools import islice

from fromscratch import (
    LogisticRegression,
    Matrix,
    MeanSquaredError,
    StandardScaler,
    Vector,
    center,
    descend,
    gradient_descent,
    least_squares,
    load_flats,
    load_penguins,
    numeric_gradient,
    sigmoid,
    train_test_split,
    z_score,
)
from fromscratch.display.figures import draw_cost_curves, figure

print("Logistic regression and faster descent")

print("\n--- The sigmoid ---")
print("The sigmoid turns a score into a probability:")
for z in (-4, -1, 0, 1, 4):
    print(f"  sigmoid({z:2}) = {1 / (1 + math.exp(-z)):.3f}")

# %% [markdown]
# ## By hand: a cost for probabilities
#
# Descent needs a cost. For each bird, we take the probability $p$ that the model gave to the *true*
# species, and charge $-\log p$. (This is the natural logarithm, which undoes $e^z$.) Think of it as
# surprise. If $p$ is 1, there is no surprise and no cost. As $p$ nears 0, the cost grows without
# limit, so it is very expensive to be sure and wrong. The mean surprise is the **log loss**.
#
# Write $y = 1$ for a Chinstrap and $y = 0$ for an Adelie. The derivatives then come out very
# simply:
#
# $$∇J(θ) = \frac{1}{N} X^T (\text{sigmoid}(Xθ) - y)$$
#
# This is "prediction minus truth, times the feature", as in chapter 9. For squared errors we could
# set the gradient to zero and solve for $θ$. Now $θ$ is locked inside the sigmoid, and no algebra
# can get it out. We have to descend.
#
# Let us try six imaginary birds. Their $x$ is the bill length minus 44 mm, so that it is near zero.

# %%
xs = [-6, -3, -1, 1, 2, 5]
ys = [0, 0, 1, 0, 1, 1]


def log_loss(theta: Vector) -> float:
    """The mean of -log(the probability given to the true species)."""
    total = 0.0
    for x, y in zip(xs, ys):
        p = sigmoid(theta[0] + theta[1] * x)
        total += -math.log(p if y == 1 else 1 - p)
    return total / len(xs)


def log_loss_gradient(theta: Vector) -> Vector:
    """The mean of (prediction - truth) * (1, x)."""
    total = Vector(0, 0)
    for x, y in zip(xs, ys):
        p = sigmoid(theta[0] + theta[1] * x)
        total = total + (p - y) * Vector(1, x)
    return total / len(xs)


somewhere = Vector(0.5, -0.2)
print("\n--- Logistic regression, by hand ---")
print(f"Six birds: x = {xs}, y = {ys}")
print(f"The gradient of the log loss at theta = {somewhere}:")
print(f"  by our formula:   {log_loss_gradient(somewhere):.6f}")
print(f"  by nudging theta: {numeric_gradient(log_loss, somewhere):.6f}")

theta = Vector(0, 0)
print("Descent at the learning rate 0.2:")
for step in range(501):
    if step in (0, 1, 2, 10, 100, 500):
        print(f"  step {step:3}: theta = {theta:.4f}, log loss {log_loss(theta):.4f}")
    theta = theta - 0.2 * log_loss_gradient(theta)

# %% [markdown]
# At the start the model says "fifty-fifty" for every bird, which costs $\log 2 = 0.6931$. Then the
# cost falls, and $θ$ settles. The update is exactly the one from chapter 9.
#
# ## The library does the same
#
# `LogisticRegression` adds one thing. It also charges a **penalty** for large slopes, and we will
# soon see why. The setting `C` says how much the data counts against that penalty. With a huge `C`
# the penalty hardly matters, so we should get our own answer back.
#
# Then we move to the real birds, and keep a quarter of them aside as a test.

# %%
six_birds = Matrix.from_columns([xs])
model = LogisticRegression(C=1e9).fit(six_birds, ys)
print("\n--- The library does the same ---")
print(f"LogisticRegression(C=1e9): theta = {Vector(model.intercept_, *model.coef_):.4f}")

penguins = load_penguins()
chosen = [i for i, label in enumerate(penguins.labels) if label != "Gentoo"]
bills = Matrix([penguins.X[i, 0]] for i in chosen)
species = [penguins.labels[i] for i in chosen]
bills_train, bills_test, species_train, species_test = train_test_split(bills, species, seed=0)

scaler = StandardScaler().fit(bills_train)
model = LogisticRegression().fit(scaler.transform(bills_train), species_train)


def chance_of_chinstrap(length: float) -> float:
    """The model gives a probability for each species, in alphabetical order."""
    return model.predict_proba(scaler.transform(Vector(length)))[1]


print(f"\nTrained on {len(bills_train)} real Adelie and Chinstrap penguins:")
for length in (38, 42, 44, 46, 50):
    print(f"  a bill of {length} mm: Chinstrap with probability {chance_of_chinstrap(length):.2f}")
accuracy = model.score(scaler.transform(bills_test), species_test)
print(f"  It names the right species for {accuracy:.0%} of the {len(bills_test)} test birds.")

for (panel,) in figure("16_sigmoid"):
    for height, name in enumerate(model.classes_):
        lengths = [row[0] for row, label in zip(bills_train, species_train) if label == name]
        panel.plot(lengths, [height] * len(lengths), "|", markersize=14, label=f"{name} birds")
    grid = Vector.of(range(120, 241)) / 4
    panel.plot(grid, grid.map(chance_of_chinstrap), color="black", label="the model")
    panel.set(xlabel="bill length (mm)", ylabel="probability of Chinstrap")
    panel.set_title("Unsure where the species overlap")
    panel.legend(loc="center right")

# %% [markdown]
# Much larger models, such as neural networks, are trained in this same way, as chapter 26 will
# show. For them, plain descent has two weaknesses: it needs too many steps, and each step reads all
# the data. There is a remedy for each. We will try both on squared errors, where we know the right
# answer and can check.
#
# ## Momentum: fewer steps
#
# Plain descent forgets each step as soon as it has taken it. A ball that rolls down a valley does
# not: it gathers speed. So let us keep a **velocity** $v$, a running sum of gradients in which the
# old ones slowly fade, and step along that:
#
# $$v ← βv + ∇J(θ)$$
#
# $$θ ← θ - αv$$
#
# The **momentum** $β$ is a number from 0 to just below 1. Across the valley, the gradient keeps
# changing its sign, so those parts cancel. Along the valley it always points the same way, so those
# parts add up. With momentum 0.9 they add up to $1 + 0.9 + 0.81 + … = 10$ times one gradient.
#
# We test it on the flats, centred but not scaled, which leaves a narrow valley.

# %%
flats = load_flats()
X = flats.X.map_columns(center).with_intercept()
valley = MeanSquaredError(X, flats.y)
least_cost = valley.cost(least_squares(X, flats.y))


def costs_with_momentum(momentum: float, steps: int) -> list[float]:
    """The cost at the start and after each step."""
    theta, velocity = Vector.zeros(3), Vector.zeros(3)
    costs = [valley.cost(theta)]
    for _ in range(steps):
        velocity = momentum * velocity + valley.gradient(theta)
        theta = theta - 0.001 * velocity
        costs.append(valley.cost(theta))
    return costs


curves = {}
print("\n--- Momentum ---")
print("Steps until the flats' cost stays within 1% of its least value:")
for momentum in (0, 0.5, 0.9, 0.99):
    costs = curves[f"momentum {momentum}"] = costs_with_momentum(momentum, 4000)
    last_too_high = max(step for step, cost in enumerate(costs) if cost > 1.01 * least_cost)
    print(f"  momentum {momentum:<4} {last_too_high + 1:6,}")

run = gradient_descent(
    valley.cost, valley.gradient, Vector.zeros(3), learning_rate=0.001, momentum=0.9, max_steps=300
)
same = Vector.of(run.costs).is_close(Vector.of(costs_with_momentum(0.9, 300)))
print(f"  gradient_descent(..., momentum=0.9) has the same costs as our loop: {same}")

for (panel,) in figure("16_momentum"):
    draw_cost_curves(panel, curves, least_cost)
    panel.set_title("Momentum helps, until there is too much")

# %% [markdown]
# Momentum 0.9 needs 268 steps where plain descent needs 3,390. But more is not always better. At
# 0.99 the ball has too little friction. It rolls past the bottom and swings back and forth for a
# long time. So with momentum, a cost that rises for a while is normal.
#
# Remember also that z-scores solved this problem in 31 steps. Scale first. Momentum is for the
# narrow valleys that scaling cannot remove.
#
# ## Mini-batches: cheaper steps
#
# The gradient is a mean over all the rows. With a million rows, one step is slow. But a mean can
# be estimated from a sample, as an opinion poll does. So we shuffle the rows, cut them into small
# groups called **mini-batches**, and take one step for each group. Every step is a little wrong,
# but we get many steps for the price of one.
#
# One pass through all the rows is an **epoch**. The method is also known as *stochastic* gradient
# descent, which means that it uses chance. We give the random generator a fixed **seed**, a
# starting number, so that every run shuffles in the same way.
#
# We predict the penguins' body mass from their other three measurements.

# %%
Z, mass = penguins.X.map_columns(z_score).with_intercept(), penguins.y
problem = MeanSquaredError(Z, mass)
best_cost = problem.cost(least_squares(Z, mass))


def costs_by_epoch(batch_size: int, rate: float, epochs: int) -> Vector:
    """The cost on all the rows, at the start and after each epoch, divided by the least cost."""
    generator = random.Random(0)
    order, theta = list(range(len(Z))), Vector.zeros(4)
    costs = [problem.cost(theta)]
    for _ in range(epochs):
        generator.shuffle(order)
        for start in range(0, len(order), batch_size):
            rows = order[start : start + batch_size]
            batch = MeanSquaredError(Matrix(Z[i] for i in rows), Vector.of(mass[i] for i in rows))
            theta = theta - rate * batch.gradient(theta)
        costs.append(problem.cost(theta))
    return Vector.of(costs) / best_cost


runs = {size: costs_by_epoch(size, rate=0.1, epochs=30) for size in (len(Z), 18, 3)}
print("\n--- Mini-batches ---")
print("The cost after some epochs, divided by the least cost (1 is perfect):")
print("  batch size   steps per epoch   epoch 1   epoch 3   epoch 30   mean of last 10")
for size, ratios in runs.items():
    print(
        f"  {size:10} {math.ceil(len(Z) / size):17} {ratios[1]:9.3f} {ratios[3]:9.3f}"
        f" {ratios[30]:10.3f} {sum(ratios[-10:]) / 10:17.3f}"
    )

batch_gradient = problem.mini_batches(batch_size=18, seed=0)
*_, after_one_epoch = islice(descend(batch_gradient, Vector.zeros(4), 0.1), len(Z) // 18)
ratio = problem.cost(after_one_epoch) / best_cost
print(f"  With the library's mini_batches(batch_size=18), epoch 1 ends at {ratio:.3f}.")

for left, right in figure("16_batches", columns=2):
    for size, ratios in runs.items():
        left.semilogy(ratios[:11], ".-", label=f"batches of {size}")
        right.plot(range(10, 31), ratios[10:], ".-", label=f"batches of {size}")
    left.set_title("Small batches arrive sooner ...")
    right.set(title="... but they never stand still", xticks=range(10, 31, 5))
    for panel in (left, right):
        panel.set(xlabel="epoch", ylabel="cost / least cost")
        panel.legend()

# %% [markdown]
# Every row of the table reads the same amount of data. After one epoch, plain descent (one batch of
# 342) has taken one step and is still far away. With batches of 18 we have taken 19 steps, and we
# are almost there.
#
# The price is noise. Each batch pulls $θ$ towards its own best fit, so $θ$ never comes to rest. The
# smaller the batch, the more it shakes. The usual cure is to lower the learning rate as training
# goes on.
#
# ## Break it: a very sure model
#
# Our first sigmoid was the formula as it is written. Give it a very negative score, as unscaled
# features easily do, and $e^{-z}$ overflows, although the answer is simply almost 0. (To
# **overflow** is to be too large for a float.)

# %%
print("\n--- A very sure model ---")
print("The sigmoid of -1000:")
try:
    print(1 / (1 + math.exp(1000)))
except OverflowError as error:
    print(f"  by the plain formula: {type(error).__name__}")
print(f"  by the library: {sigmoid(-1000)}")

# %% [markdown]
# For a negative $z$, the library uses the equal form $e^z / (1 + e^z)$. At worst that is rounded to
# 0, which does no harm here.
#
# ## Break it: data that is too easy
#
# Among our six birds, one Chinstrap had a shorter bill than one Adelie. Swap those two, and a
# single cut separates the species perfectly. That sounds like good news.

# %%
ys = [0, 0, 0, 1, 1, 1]
print("\n--- Data that is too easy ---")
print(f"Six birds that are easy to separate, y = {ys}:")
for step, theta in enumerate(islice(descend(log_loss_gradient, Vector(0, 0), 0.2), 10_000), 1):
    if step in (10, 100, 1000, 10_000):
        print(f"  step {step:6,}: slope {theta[1]:.2f}, log loss {log_loss(theta):.5f}")
print(f"  With the penalty, C=1: slope {LogisticRegression().fit(six_birds, ys).coef_[0]:.2f}")

# %% [markdown]
# The slope never stops growing. Every bird is already on the correct side, so a steeper curve
# always lowers the cost a little more. This cost has no minimum, and the model becomes completely
# sure of itself after seeing just six birds.
#
# That is the reason for the penalty. It adds the squared slopes to the cost, so a large slope must
# earn its place, and there is a minimum again. The same idea for a line is called **ridge**
# regression: `LinearRegression(ridge=1)`. Chapter 25 shows what it is good for.
#
# ## What to remember
#
# - Most models have no formula for the best $θ$. Descent needs only a cost and its gradient.
# - Logistic regression turns a score into a probability with the sigmoid, and minimises the log
#   loss. Check a new gradient with `numeric_gradient`.
# - Momentum adds up the gradients that agree, so a narrow valley takes fewer steps.
# - Mini-batches make steps cheap and noisy. Shuffle the rows, and set a seed.
# - With either of them, the cost may rise for a while. Judge the trend, not one step.
# - A penalty on large slopes keeps a model from becoming too sure.
#
# ## In the library
#
# - `sigmoid`, in `fromscratch/models/logistic_regression.py`: one form for each sign of $z$, so
#   that nothing overflows.
# - `LogisticRegression.fit`, in `fromscratch/models/logistic_regression.py`: it scales the
#   features, and descends on the log loss with its penalty.
# - `gradient_descent`, in `fromscratch/descent/loop.py`: momentum and batches only change the slope
#   that a step uses. The step itself is that of chapter 9.
# - `MeanSquaredError.mini_batches`, in `fromscratch/descent/costs.py`: a gradient that looks at the
#   next few rows on each call.
#
# ## Exercises
#
# - `fromscratch check sigmoid`: repair a sigmoid that overflows.
# - `fromscratch check momentum_step`: take one step with a velocity.
# - `fromscratch check mini_batches`: cut shuffled data into batches, and lose no row.
# - `fromscratch check logistic_gradient`: write the gradient of the log loss, with a penalty.
