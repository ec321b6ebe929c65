# %% [markdown]
# # Automatic gradients
#
# Every new cost has needed a new gradient, worked out on paper. A large model has millions of
# parameters, and a formula that fills pages. We could measure each derivative by a central
# difference, but then one gradient would need millions of costs. **Can the computer find an exact
# gradient by itself, and quickly?**
#
# It can. It needs only the chain rule, and a record of how the cost was computed. We first do its
# work on paper. Then we use it to train a small neural network.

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
    std,
    train_test_split,
    z_score,
)
from fromscratch.display.figures import figure
from fromscratch.display.verbs import arrows, draw, explore, points, show

print("Automatic gradients")

# %% [markdown]
# ## A formula is a list of small steps
#
# A computer never works out a long formula at once. It does one small step after another. Take the
# squared error of a line with the slope $w$ and the intercept $b$, for a row with $x = 4$ and
# $y = 9$. The formula $J = (4w + b - 9)^2$ is three steps:
#
# $$u = 4w \qquad m = u + b - 9 \qquad J = m^2$$
#
# Here $m$ is the miss, which is the prediction minus the truth. It is the residual with the
# opposite sign, so it has the same square. Each step alone is easy to differentiate. We write
# $dJ/dm$ for the derivative of $J$ by $m$. It means the same as $∂J/∂m$ in
# [The gradient](09_gradient.py), and it is easier to type.
#
# > **Definition.** A **computation graph** has a point for each parameter, and for the result of
# > each step. An arrow goes from each input of a step to its result. The arrow's **local
# > derivative** is the derivative of that one step by that input, with its other inputs held fixed.
#
# This kind of graph is a diagram, and not the curve of a function. In ours, $du/dw = 4$ and
# $dJ/dm = 2m$ are local derivatives. The number that we want, $dJ/dw$, is not one. No single step
# leads from $w$ to $J$.
#
# A short table gives the local derivatives of most steps. Here $c$ is a fixed number.
#
# | step | by $a$ | by $b$ |
# |---|---|---|
# | $a + b$ | 1 | 1 |
# | $a - b$ | 1 | -1 |
# | $ab$ | $b$ | $a$ |
# | $ca$ | $c$ | |
# | $a^2$ | $2a$ | |
# | $e^a$ | $e^a$ | |
# | $\ln a$ | $1/a$ | |
#
# Look at the product. Its derivative by one factor is the *other* factor, because that one is held
# fixed. So a local derivative often depends on the present values, and we must compute those first.
#
# > **Question 1.** A step computes $u = ab$, with $a = 7$ and $b = -2$. Give its local derivative
# > $p$ by $a$, and its local derivative $q$ by $b$.
#
# ## Forward, and then backward
#
# Suppose that $m$ changes 4 times as fast as $w$, and $J$ changes 10 times as fast as $m$. Then $J$
# changes 40 times as fast as $w$. This is the chain rule of
# [Descent with one parameter](08_descent.py). In our new notation, it says
#
# $$\frac{dJ}{dw} = \frac{dJ}{dm} · \frac{dm}{dw}$$
#
# We use it once for each arrow. First we go through the steps, and compute their values. That is
# the **forward pass**. Then we start at $J$, and go against the arrows. At each arrow we multiply
# by its local derivative. That is the **backward pass**.
#
# > **Example: one squared error.** Find the gradient of $J = (4w + b - 9)^2$ at $w = 3$ and
# > $b = 2$. The forward pass gives
# >
# > $$u = 4 · 3 = 12 \qquad m = 12 + 2 - 9 = 5 \qquad J = 5^2 = 25$$
# >
# > The backward pass starts from $dJ/dJ = 1$, since $J$ changes exactly as fast as itself. It
# > takes the last step first.
# >
# > | step | local derivative | derivative of $J$ |
# > |---|---|---|
# > | $J = m^2$ | $2m = 10$ by $m$ | $dJ/dm = 1 · 10 = 10$ |
# > | $m = u + b - 9$ | 1 by $b$ | $dJ/db = 10 · 1 = 10$ |
# > | | 1 by $u$ | $dJ/du = 10 · 1 = 10$ |
# > | $u = 4w$ | 4 by $w$ | $dJ/dw = 10 · 4 = 40$ |
# >
# > So the gradient by $(w, b)$ is $(40, 10)$. To check its first entry, raise $w$ by 0.01. The miss
# > becomes 5.04, and the cost changes at the rate
# >
# > $$\frac{5.04^2 - 25}{0.01} = 40.16$$

# %%
w, u, b, m, J = Vector(0, 3), Vector(3, 3), Vector(3, 0), Vector(6, 1.5), Vector(9, 1.5)
draw(
    "A graph with its local derivatives",
    arrows({"du/dw = 4": 0.8 * (u - w)}, start=w),
    arrows({"dm/du = 1": 0.8 * (m - u)}, start=u),
    arrows({"dm/db = 1": 0.8 * (m - b)}, start=b),
    arrows({"dJ/dm = 10": 0.8 * (J - m)}, start=m),
    points({"w = 3": w, "u = 12": u, "b = 2": b, "m = 5": m, "J = 25": J}),
    axes=[],
)

# %% [markdown]
# In the picture, the values go from left to right. The derivatives of $J$ come back from right to
# left, and each arrow multiplies them by its local derivative.
#
# Two slips are common. One is to add the local derivatives along the way. The other is to put the
# wrong value into one of them. The square's input is $m$, so its local derivative is $2m$, and not
# $2w$ or $2J$.
#
# > **Question 2.** Let $u = 5w - 7$ and $J = 4u^2$. At $w = 2$, find $J$, and the derivative $g$ of
# > $J$ by $w$.
#
# ## When a number is used twice
#
# So far, only one path of arrows led from each parameter to $J$. But a real cost has many rows, and
# every row uses the same $w$. Then there are many paths.
#
# > **Theorem.** Let every step of a computation graph have its local derivatives. To find $dJ/dw$,
# > multiply the local derivatives along each path from $w$ to $J$. Then add up the paths.
#
# *Why.* Say that $w$ goes into $u$ and $v$, and that these go into $J$. Move $w$ by a small $h$.
# Then $u$ moves by about $(du/dw) h$, and $v$ moves by about $(dv/dw) h$. So both inputs of $J$
# move at once. We saw in [The gradient](09_gradient.py) what happens then: each move is multiplied
# by its own partial derivative, and the results are added. Divide that sum by $h$.
#
# $$\frac{dJ}{dw} = \frac{dJ}{du} · \frac{du}{dw} + \frac{dJ}{dv} · \frac{dv}{dw}$$
#
# In a larger graph, use the same argument again for $dJ/du$ and $dJ/dv$.
#
# A large graph has far too many paths to list. But the formula shows that we need no list. The
# derivative by $w$ comes from the derivatives by the steps that use $w$ *directly*. If we go
# backwards, we have those already.
#
# > **Recipe: the gradient of any formula.** This method is called **backpropagation**.
# >
# > 1. Split the formula into small steps. Compute their values, from the first to the last.
# > 2. Give each parameter and each result a total, which starts at 0. Only the total of $J$ starts
# >    at 1.
# > 3. Take the steps from the last to the first. For each input of a step, multiply the step's
# >    total by the local derivative. *Add* this to the input's total.
# > 4. Each total is now the derivative of $J$ by that number.
#
# The order matters. Every step that uses a number comes later than that number. So when we go
# backwards, a total is complete before we pass it on.
#
# > **Example: two paths.** Let $u = w^2$, $v = 2w + 1$ and $J = uv$. At $w = 3$, the forward pass
# > gives
# >
# > $$u = 3^2 = 9 \qquad v = 2 · 3 + 1 = 7 \qquad J = 9 · 7 = 63$$
# >
# > | step | local derivative | total |
# > |---|---|---|
# > | $J = uv$ | $v = 7$ by $u$ | of $u$: $0 + 1 · 7 = 7$ |
# > | | $u = 9$ by $v$ | of $v$: $0 + 1 · 9 = 9$ |
# > | $v = 2w + 1$ | 2 by $w$ | of $w$: $0 + 9 · 2 = 18$ |
# > | $u = w^2$ | $2w = 6$ by $w$ | of $w$: $18 + 7 · 6 = 60$ |
# >
# > So $dJ/dw = 60$. To check, multiply out: $J = 2w^3 + w^2$. Its derivative is $6w^2 + 2w$, which
# > is $6 · 9 + 2 · 3 = 60$ at $w = 3$.

# %%
explore(
    "slope",
    coefficients=[2, 1, 0, 0],
    between=(0, 4),
    start=3,
    rate=0.01,
    question="This is the curve of J = 2w³ + w². Backpropagation gave one number, the slope at "
    "w = 3. Where will one step of descent land, at the rate 0.01? Set the steps to 1, and see. "
    "Can the second step use the same number?",
    answer="It lands at 3 - 0.01 · 60 = 2.4. There the curve is less steep. Backpropagation gives "
    "a number and not a formula, so both passes must be done again at each new point.",
)

# %% [markdown]
# > **Question 3.** Let $u = a + b$ and $J = ua$. Use backpropagation to find the gradient $g$ of
# > $J$ by $(a, b)$, at $a = 2$ and $b = 5$.
#
# The backward pass does one multiplication and one addition for each arrow. So it takes about as
# long as a few forward passes, however many parameters there are.
#
# > **Example: a million parameters.** A model has 1,000,000 parameters, and its cost takes 0.01
# > seconds to compute. Central differences need two costs for each parameter. In seconds, one
# > gradient then takes
# >
# > $$2 · 10^6 · 0.01 = 20000$$
# >
# > That is about 5.6 hours. Now suppose that a backward pass takes twice as long as the cost. Then
# > both passes together give the whole gradient in 0.03 seconds.
#
# ## The library does the same
#
# Nothing in the recipe needs thought, so a program can follow it. A `Value` is a number that keeps
# a record. Each time that you compute with it, the result notes its inputs, and the local
# derivative by each. So the forward pass builds the graph. Then `backward()` does the backward
# pass. A Value's number is its `.data`, and its total is its `.grad`.

# %%
weight = Value(3)
result = weight**2 * (2 * weight + 1)
result.backward()
show("The example with two paths.", {"J": result.data, "dJ/dw": weight.grad})

# %% [markdown]
# For a larger test, we write only the *cost* of the ten flats, with their features as z-scores. At
# $θ = (100, 10, 1)$, backpropagation gives the gradient $(-166, -84.258, 6.781)$. The formula that
# we derived on paper gives the same.

# %%
flats = load_flats()
Z = flats.X.map_columns(z_score).with_intercept()

theta = [Value(100), Value(10), Value(1)]
result = Value(0)
for row, price in zip(Z, flats.y):
    prediction = theta[0] + theta[1] * row[1] + theta[2] * row[2]
    result = result + (price - prediction) ** 2 / len(Z)
result.backward()

automatic = Vector.of([parameter.grad for parameter in theta])
formula = MeanSquaredError(Z, flats.y).gradient(Vector(100, 10, 1))
show("The gradient of the flats' cost.", automatic=automatic, formula=formula, decimals=3)

# %% [markdown]
# ## Neural networks
#
# Now we are free to invent a model, because we shall never have to differentiate it. We want one
# that can bend. A sum of lines is only another line, so we must bend each line before we add.
#
# > **Definition.** A **neuron** computes a score $z = wx + b$, and puts it into a function $f$
# > that is not a straight line. That function is its **activation function**. A **neural network**
# > is a model that is built from neurons. The simplest kind is a weighted sum of them:
# >
# > $$\hat{y} = c + v_1 f(w_1 x + b_1) + v_2 f(w_2 x + b_2) + …$$
#
# Here $\hat{y}$ is the prediction, and all of $c$, $v_j$, $w_j$ and $b_j$ are parameters. You have
# met one neuron already: logistic regression, whose $f$ is the sigmoid. The function $f(z) = 3z$
# would not do, because it leaves a line straight.
#
# A common choice is the **ReLU**. It keeps a positive $z$, and turns any other $z$ into 0. So its
# local derivative is 1 for a positive $z$, and 0 for a negative one. At its corner it has no
# derivative, and programs use 0 there.
#
# > **Example: two bends.** Let $f$ be the ReLU, and take the network
# > $\hat{y} = 2f(x - 1) - 2f(x - 3)$.
# >
# > | $x$ | 0 | 1 | 2 | 3 | 4 | 5 |
# > |---|---|---|---|---|---|---|
# > | $f(x - 1)$ | 0 | 0 | 1 | 2 | 3 | 4 |
# > | $f(x - 3)$ | 0 | 0 | 0 | 0 | 1 | 2 |
# > | $\hat{y}$ | 0 | 0 | 2 | 4 | 4 | 4 |
# >
# > Up to $x = 1$, both neurons give 0. There the first begins to work, and the slope becomes 2. At
# > $x = 3$ the second begins, and cancels that slope. The curve is level, then rises, and then is
# > level again. Each neuron makes one bend.

# %%
xs = Vector.of(range(11)) / 2
neurons = []
for corner in [1, 2, 3]:
    neurons.append(Vector.of([max(x - corner, 0) for x in xs]))
explore(
    "curves",
    x=xs,
    y=Vector(0, 0, 0, 0.5, 1, 0.5, 0, 0, 0, 0, 0),
    curves=neurons,
    names=["f(x - 1)", "f(x - 2)", "f(x - 3)"],
    question="Here are three ReLU neurons. Choose their weights so that the sum equals y. Work "
    "from left to right. What does each weight say about the curve?",
    answer="The weights are 1, -2 and 1. Each is the change of the slope at its neuron's corner. "
    "With enough neurons, you can follow any curve by short straight pieces.",
)

# %% [markdown]
# > **Question 4.** Let $f$ be the ReLU, and let $\hat{y} = 1 + 3f(x - 2) + f(4 - x)$. Find the
# > predictions at $x = 0$, at $x = 3$ and at $x = 6$, as one vector.
#
# To train a network, we descend on its cost. Backpropagation gives the gradient.
#
# > **Example: backpropagation through a neuron.** A network with one ReLU has $w = 2$, $b = -3$,
# > $v = 3$ and $c = -2$. A row has $x = 4$ and $y = 16$. Write $a$ for the neuron's result, $f(z)$.
# > The forward pass gives
# >
# > $$z = wx + b = 2 · 4 - 3 = 5 \qquad a = 5$$
# >
# > $$m = c + va - y = -2 + 3 · 5 - 16 = -3 \qquad J = m^2 = 9$$
# >
# > | step | local derivative | derivative of $J$ |
# > |---|---|---|
# > | $J = m^2$ | $2m = -6$ by $m$ | $dJ/dm = -6$ |
# > | $m = c + va - y$ | 1 by $c$ | $dJ/dc = -6 · 1 = -6$ |
# > | | $a = 5$ by $v$ | $dJ/dv = -6 · 5 = -30$ |
# > | | $v = 3$ by $a$ | $dJ/da = -6 · 3 = -18$ |
# > | $a = f(z)$ | 1, since $z$ is positive | $dJ/dz = -18 · 1 = -18$ |
# > | $z = wx + b$ | 1 by $b$ | $dJ/db = -18 · 1 = -18$ |
# > | | $x = 4$ by $w$ | $dJ/dw = -18 · 4 = -72$ |
# >
# > The gradient by $(w, b, v, c)$ is $(-72, -18, -30, -6)$. All its entries are negative, so
# > descent raises all four parameters. That makes sense, because the prediction was too low.
#
# > **Question 5.** Keep the network of this example, and take the row with $x = 1$ and $y = 2$.
# > Find the gradient $g$ of its squared error by $(w, b, v, c)$.
#
# ## A real use: the mass of a penguin
#
# We predict a penguin's mass from the depth of its bill. A line does this badly. The heavy Gentoos
# have shallow bills, but among the other birds a deeper bill goes with a heavier body.
#
# We take two neurons, which makes seven parameters. For a smooth curve, the activation function is
# $\tanh z$. It equals $2s(2z) - 1$, where $s$ is the sigmoid, so it rises from -1 to 1, and
# $\tanh 0 = 0$. A `Value` knows its local derivative.
#
# We train on 60 birds, and keep the other 282 as a test set. The parameters start at small random
# values, and we descend with momentum. This time we turn the target into z-scores too, so that
# small parameters are enough. So each prediction must be turned back into grams, with the mean and
# the standard deviation of the training masses.

# %%
penguins = load_penguins()
train, test, mass, test_mass = train_test_split(penguins.X[:, 1:2], penguins.y, test_size=282)
depth = train.column(0)
training = list(zip(z_score(depth), z_score(mass)))


def network(parameters: list[Value], x: float) -> Value:
    c, v1, w1, b1, v2, w2, b2 = parameters
    return c + v1 * (w1 * x + b1).tanh() + v2 * (w2 * x + b2).tanh()


def forward(parameters: list[Value]) -> Value:
    """The mean squared error on the training birds."""
    total = Value(0)
    for x, y in training:
        total = total + (network(parameters, x) - y) ** 2
    return total / len(training)


def as_values(point: Vector) -> list[Value]:
    return [Value(number) for number in point]


def cost(point: Vector) -> float:
    return forward(as_values(point)).data


def gradient(point: Vector) -> Vector:
    parameters = as_values(point)
    forward(parameters).backward()
    return Vector.of([parameter.grad for parameter in parameters])


chance = random.Random(0)
start = Vector.of([chance.random() - 0.5 for _ in range(7)])
run = gradient_descent(cost, gradient, start, learning_rate=0.2, momentum=0.9, max_steps=100)
show("Descent with momentum.", steps=run.steps)
show({"cost at the start": run.costs[0], "cost at the end": run.costs[-1]}, decimals=2)


# %%
def predict(millimetres: float) -> float:
    """The mass in grams. Both scalings are those of the training birds."""
    x = (millimetres - mean(depth)) / std(depth)
    return mean(mass) + std(mass) * network(as_values(run.theta), x).data


line = LinearRegression().fit(train, mass)
by_line = math.sqrt(mean((test_mass - line.predict(test)) ** 2))
by_network = math.sqrt(mean((test_mass - test.column(0).map(predict)) ** 2))
show("The error on the test birds, in grams.", line=by_line, network=by_network, decimals=0)

for (panel,) in figure("26_network"):
    depths = Vector.of(range(130, 216)) / 10
    panel.plot(test.column(0), test_mass, ".", label="test birds")
    panel.plot(depths, depths.map(predict), label="the network")
    panel.plot(depths, line.predict(Matrix.from_columns([depths])), "--", label="the line")
    panel.set(xlabel="bill depth (mm)", ylabel="mass (g)")
    panel.set(title="Two neurons find the drop between the species")
    panel.legend()

# %% [markdown]
# On the test birds, the line has a root mean squared error of 740 g, and the network has 647 g.
# Nobody told the network about species, yet it has found the drop in mass between them.
#
# Large networks feed neurons into further neurons, and compute with whole matrices at a time, as [A
# neural network](34_neural_network.py) will show. They are trained by this same loop: forward,
# backward, and a step downhill. But their cost is not convex, so another start may end at another
# local minimum. And they have much freedom, so all the warnings of [Overfitting](25_overfitting.py)
# apply.
#
# ## Break it: start at zero
#
# For linear models, we always started at $θ = 0$. Try that with the network.

# %%
zeros = Vector.zeros(7)
show("With all seven parameters at 0.", gradient=gradient(zeros), cost=cost(zeros), decimals=6)

# %% [markdown]
# The gradient is 0, so descent never moves. The computation graph shows why. The path from each
# $v_j$ has the neuron's result as a factor, and $\tanh 0$ is 0. The paths from $w_j$ and $b_j$ have
# the factor $v_j$, which is 0 too. Only $c$ could move, but the best constant is the mean of the
# targets. They are z-scores, so that is 0 already.
#
# It does not help to start all the parameters at some other equal value. Two neurons that start
# alike get the same derivatives, so they stay alike. That is why a network starts at random.
#
# ## Break it: leave a step out of the record
#
# A `Value` records only what is done to it *as a Value*. Take its plain number out with `.data`,
# and whatever you compute from that looks like a constant.
#
# > **Example: a lost path.** Let $u = e^t$ and $J = tu$, at $t = 2$. Two paths lead from $t$ to
# > $J$. The direct one has the local derivative $u = e^2$. The one through $u$ has the local
# > derivatives $e^2$ and $t = 2$. So
# >
# > $$dJ/dt = e^2 + e^2 · 2 ≈ 22.167$$
# >
# > If $u$ is computed from `t.data`, only the direct path is recorded. The result is then
# > $e^2 ≈ 7.389$.

# %%
t = Value(2)
whole = t * t.exp()
whole.backward()
recorded = {"computed as": "t * t.exp()", "J": whole.data, "dJ/dt": t.grad}

t = Value(2)
cut = t * math.exp(t.data)
cut.backward()
lost = {"computed as": "t * math.exp(t.data)", "J": cut.data, "dJ/dt": t.grad}
show("The same value, with two different derivatives.", [recorded, lost], decimals=3)

# %% [markdown]
# The value is right, the derivative is wrong, and there is no error message. So check even an
# automatic gradient once, against central differences. The library's `numeric_gradient` does that.
#
# ## Optional: a number that keeps a record
#
# This section is for readers who can write a Python class, as at the end of
# [Vectors](01_vectors.py). The methods `__add__` and `__mul__` say what `+` and `*` do. Here each
# makes a new number, and gives it one pair for each input: the input, and the local derivative by
# it. Each method is one row of our table of local derivatives.


# %%
class Number:
    """A value, and the pairs (input, local derivative) that it was made from."""

    def __init__(self, data: float, inputs: list[tuple["Number", float]]) -> None:
        self.data, self.inputs = data, inputs

    def __add__(self, other: "Number") -> "Number":
        return Number(self.data + other.data, [(self, 1), (other, 1)])

    def __mul__(self, other: "Number") -> "Number":
        return Number(self.data * other.data, [(self, other.data), (other, self.data)])


product = Number(9, []) * Number(7, [])
record = [{"input": each.data, "local derivative": local} for each, local in product.inputs]
show("The record that the product of 9 and 7 keeps.", record)

# %% [markdown]
# These pairs are the arrows of the graph. A program also keeps a list of all the numbers, in the
# order in which they were made. It is called a *tape*. The backward pass is then a loop over the
# tape, from its end to its start. You will write that loop, and more methods, in the exercises.
#
# ## What to remember
#
# - A formula is a graph of small steps, and each step has simple local derivatives.
# - Multiply along a path, and add up the paths.
# - The forward pass finds the values. One backward pass then gives the derivative by every
#   parameter. It is exact, apart from rounding.
# - With automatic gradients, a new model needs only its cost.
# - A neural network adds up bent lines. Start its parameters at random.
# - Whatever is computed from `.data` is left out of the gradient.
#
# ## Questions
#
# > **Question 6.** Let $u = 2w + 5b$, $m = u^2 - 5$ and $J = m^2$. Find the gradient $g$ of $J$ by
# > $(w, b)$, at $w = -1$ and $b = 1$.
#
# > **Question 7.** A cost $J$ is computed from $u$ and $v$, and both are computed from $w$. At one
# > point, $du/dw = 6$, $dv/dw = -2$ and $dJ/du = 3$. Also, $dJ/dw = 0$ there. Find the local
# > derivative $d$ of $J$ by $v$.
#
# > **Question 8.** A model $wx$ has two rows, with $x = (1, 2)$ and $y = (5, 3)$. Its cost is
# > $J = m_1^2 + m_2^2$, where $m_1$ and $m_2$ are the two misses. At $w = 4$, find what the path
# > through the first miss adds to $dJ/dw$, what the path through the second adds, and the total.
#
# > **Question 9.** The log loss of a row of class 0 is computed by the steps $z = 4w$, $u = e^z$,
# > $a = 1 + u$ and $J = \ln a$. Use backpropagation to find the derivative $g$ of $J$ by $w$, at
# > $w = 0$. Compare it with the formula $(p - y)x$ of logistic regression.
#
# > **Question 10.** A program computes $J = w · w$ as a product with two inputs, at $w = 7$. But
# > its backward pass *replaces* each total, and does not add to it. Give the wrong derivative that
# > it finds, and the right one.
#
# > **Question 11.** A network has no activation function: $\hat{y} = 1 + 2(3x - 1) - 4(x - 2)$.
# > Simplify this to a formula in $x$. Explain why more such neurons would not help.
#
# > **Question 12.** A chain has 10 sigmoids, and the result of each is the input of the next. The
# > slope of a sigmoid is never more than $1/4$. Explain why a parameter at the start of the chain
# > learns very slowly. Why can a ReLU do better?
#
# For more problems, and for worked steps:
#
#     fromscratch practice --questions automatic_gradients
#     fromscratch practice chain_rule
#
# ## In the library
#
# - `Value`, in `fromscratch/descent/autograd.py`: each operation is its result and its local
#   derivatives. `backward` follows our recipe, and finds a safe order without a tape.
# - `numeric_gradient`, in `fromscratch/descent/costs.py`: the slow way, with two costs for each
#   parameter.
#
# ## Exercises
#
# - `fromscratch check chain_rule`: find the derivative of a chain of functions.
# - `fromscratch check backward_pass`: repair a walk that loses some of the paths.
# - `fromscratch check local_derivatives`: teach a number to subtract, divide and take a root.
# - `fromscratch check train_with_values`: minimize any cost, with no formula for its gradient.
