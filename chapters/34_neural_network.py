# %% [markdown]
# # A neural network
#
# A gardener sows one seed in each of 60 pots. Each pot gets its own temperature, and its own amount
# of water. A seed sprouts (begins to grow) only if it is neither too cold nor too warm, and neither
# too dry nor too wet. We want to predict which seeds will sprout.
#
# Logistic regression cannot do it. Its decision boundary is a straight line, and here one class
# lies all around the other. **How can a model learn a boundary that is not straight?**
#
# The idea is to move the points first, until a line *can* separate them. A matrix and a bend do the
# moving, and descent finds the matrix. This chapter needs little that is new. It joins the products
# of [Matrices](02_matrices.py) to the neurons of [Automatic gradients](26_automatic_gradients.py).
# The pots are made up, so that you can see the whole problem in one picture.

# %%
import math
import random

from fromscratch import (
    LogisticRegression,
    Matrix,
    MinMaxScaler,
    StandardScaler,
    Value,
    Vector,
    mean,
    numeric_gradient,
    sigmoid,
)
from fromscratch.display.figures import figure
from fromscratch.display.verbs import draw, explore, line, points, show

print("A neural network")

# %%
chance = random.Random(0)
rows, labels = [], []
for _ in range(260):  # The last 200 are the test set.
    degrees, water = 5 + 30 * chance.random(), 100 + 800 * chance.random()
    rows.append([degrees, water])
    labels.append(int(((degrees - 20) / 11) ** 2 + ((water - 500) / 300) ** 2 < 1))
pots, sprouted = Matrix(rows[:60]), Vector.of(labels[:60])
test_pots, test_sprouted = Matrix(rows[60:]), Vector.of(labels[60:])


def where(table: Matrix, classes: Vector, wanted: int) -> Matrix:
    """The rows of one class."""
    return Matrix([row for row, label in zip(table, classes) if label == wanted])


for (panel,) in figure("34_pots"):
    good, bad = where(pots, sprouted, 1), where(pots, sprouted, 0)
    panel.plot(good.column(0), good.column(1), "o", label="sprouted")
    panel.plot(bad.column(0), bad.column(1), "x", label="did not sprout")
    panel.set(xlabel="temperature (°C)", ylabel="water (ml)", ylim=(50, 1100))
    panel.set(title="No line separates the two classes")
    panel.legend()

# %% [markdown]
# ## What no line can do
#
# We begin with a problem of the same kind that has only four rows. A lamp on the stairs has two
# switches, $x_1$ and $x_2$. Each is down (0) or up (1). The lamp is on, which is class 1, when
# exactly one switch is up.
#
# > **Example: the lamp has no line.** Try any score $θ_0 + θ_1 x_1 + θ_2 x_2$. It should be
# > positive where the lamp is on, and negative where it is off.
# >
# > | switches | lamp | score |
# > |---|---|---|
# > | $(0, 0)$ | off | $θ_0$ |
# > | $(1, 0)$ | on | $θ_0 + θ_1$ |
# > | $(0, 1)$ | on | $θ_0 + θ_2$ |
# > | $(1, 1)$ | off | $θ_0 + θ_1 + θ_2$ |
# >
# > The two "on" scores add up to $2θ_0 + θ_1 + θ_2$. So do the two "off" scores. But the first sum
# > should be positive, and the second negative. That is impossible, so no $θ$ works.

# %%
draw(
    "Each class lies on one diagonal of a square",
    line(Vector(1, 0), Vector(0, 1)),
    line(Vector(0, 0), Vector(1, 1)),
    points({"on": Matrix([[1, 0], [0, 1]])}),
    points({"off": Matrix([[0, 1], [0, 1]])}),
    axes=["x₁", "x₂"],
)

# %% [markdown]
# More data or more steps would not help. We need another model.
#
# ## A layer is a matrix and a bend
#
# A neuron computes a score, and puts it into an activation function $f$. We call that second step
# the *bend*. With two features, the neuron's result is $f(w_1 x_1 + w_2 x_2 + b)$. The slopes $w_1$
# and $w_2$ are called its weights, and its intercept $b$ is called its **bias**.
#
# Let the table $X$ hold the features, with no column of ones. If a neuron's weights are the vector
# $w$, then $Xw$ has its weighted sum for every row. Now take several neurons, and make their
# weights the columns of a matrix $W$. The product $XW$ multiplies $X$ by each of these columns. So
# one product does the work of all the neurons, for all the rows.
#
# > **Definition.** A **layer** of $k$ neurons with $n$ inputs has an $n × k$ **weight matrix** $W$,
# > a vector $b$ of $k$ biases, and an activation function $f$. From a table $X$ with $n$ columns,
# > it computes
# >
# > $$Z = XW + b \qquad A = f(Z)$$
# >
# > Here $b$ is added to *every row* of $XW$, and $f$ is applied to *each entry* of $Z$. The entries
# > of $Z$ are the scores, and those of $A$ are the **activations**.
#
# These scores are not z-scores, although the letter is the same.
#
# So far, we could not add a vector to a matrix on paper. From now on, it means "add it to every
# row", as it does in the library. If $X$ has $N$ rows, then $Z$ and $A$ are $N × k$. They have *a
# row for each row of the data, and a column for each neuron*.
#
# For example, a layer of 5 neurons with 2 inputs has a 2×5 matrix $W$. A 5×2 matrix would not do,
# because $XW$ would not exist. (Some books put each neuron in a row of $W$, and write $XW^T$.)
#
# > **Question 1.** A table has 50 rows and 3 features. It goes into a layer of 8 neurons. How many
# > rows and columns does $A$ have? How many parameters does the layer have?
#
# > **Example: a layer for the lamp.** We take two neurons. The first has the weights $(3, -2)$, the
# > second has $(-1, 2)$, and both have the bias -1. The rows of $X$ are the four positions of the
# > switches.
# >
# > $$XW = [0 0; 1 0; 0 1; 1 1][3 -1; -2 2] = [0 0; 3 -1; -2 2; 1 1]$$
# >
# > Add $b = (-1, -1)$ to every row. Then bend with the ReLU, which turns each negative entry to 0.
# >
# > $$Z = [-1 -1; 2 -2; -3 1; 0 0] \qquad A = [0 0; 2 0; 0 1; 0 0]$$
# >
# > The first column of $A$ is positive when only the first switch is up. The second is positive
# > when only the second switch is up.
#
# Read $A$ as a new table, with two new features. Each row of $X$ was a point in the plane, and the
# layer has moved it to the same row of $A$. Both "off" points are now at $(0, 0)$. The "on" points
# are at $(2, 0)$ and $(0, 1)$. It is easy to put a line between the classes now.
#
# The figure moves a whole grid in this way. Its thick lines are the points that end on the
# separating line. So they are the decision boundary, as it looks before the move.

# %%
explore(
    "layers",
    X=Matrix([[0, 0], [1, 0], [0, 1], [1, 1]]),
    labels=["off", "on", "on", "off"],
    weights=[Matrix([[3, -1], [-2, 2]])],
    biases=[Vector(-1, -1)],
    activation="ReLU",
    question="Move the slider slowly through the layer's three steps: multiply, add and bend. In "
    "which step does a line first separate the classes? Then take the activation function away.",
    answer="In the bend. The matrix turns and stretches the grid, and the biases slide it, but its "
    "lines stay straight. The ReLU moves each point with a negative entry onto an axis. With no "
    "activation function, no line ever separates the classes.",
)

# %% [markdown]
# > **Question 2.** A ReLU layer has $W = [1 -2; 3 1]$ and $b = (-4, 1)$. Find its activations $A$
# > for $X = [2 1; -1 3]$.
#
# ## From a layer to a network
#
# To finish the model, we put an ordinary linear model on the new features. It has a vector $v$ of
# $k$ weights, and an intercept $c$, which is added to every entry. The whole forward pass is
#
# $$Z = XW + b \qquad A = f(Z) \qquad u = Av + c$$
#
# The vector $u$ has one *output* for each row. To predict a number, we take $u$ itself. To predict
# a class, we take $p = s(u)$, where $s$ is the sigmoid. That is logistic regression on the table
# $A$, so a positive output means class 1. The data tell us what $X$ and $y$ are, but not what $A$
# should be. For that reason, the layer that makes $A$ is called a **hidden layer**.
#
# > **Example: the lamp is solved.** Keep the layer, and take $v = (2, 4)$ and $c = -2$.
# >
# > $$Av = [0 0; 2 0; 0 1; 0 0][2; 4] = [0; 4; 4; 0]$$
# >
# > Add $c$, and the outputs are $u = (-2, 2, 2, -2)$. Their signs say off, on, on, off. All four
# > are right.
#
# > **Question 3.** The lamp's network accepts any point of the plane, and not only positions of the
# > switches. Find its output $u$ at the point $(1, 3)$.
#
# Do we really need the bend? Yes.
#
# > **Theorem.** Without an activation function, the network is a linear model. It has the weights
# > $Wv$, and the intercept $b · v + c$.
#
# *Why.* With no bend, $A = XW + b$. Multiply by $v$. The first part gives $(XW)v$, and that is
# $X(Wv)$. The second part has $b$ in every row, so it gives $b · v$ in every entry. Then add $c$.
#
# So without the bend, even a thousand neurons give a straight boundary. With it, we can go further.
# The activations are a table like any other, so they can be the input of a second layer, with a
# matrix and biases of its own. A network with many hidden layers is called **deep**.
#
# The next figure has two layers. Their activation function is $\tanh$, whose curve rises from -1 to
# 1 in the shape of an S.

# %%
inner = [[-0.5, -0.5], [-0.25, 0.0], [0.0, 0.25], [0.25, 0.0], [0.5, -0.5]]
outer = [[-1.0, -0.25], [-0.75, 0.5], [0.0, 1.0], [0.75, 0.5], [1.0, -0.25]]
arches = Matrix(inner + outer)
weights = [Matrix([[1, -1], [0.5, 0.5]]), Matrix([[3, 0], [0, 2]])]
biases = [Vector(0, -0.5), Vector(-1.5, 0)]
explore(
    "layers",
    X=arches,
    labels=["inner"] * 5 + ["outer"] * 5,
    weights=weights,
    biases=biases,
    activation="tanh",
    question="The thick curve is a decision boundary. Follow it through both layers. What shape "
    "has it at the end? Can a line separate the classes after the first layer?",
    answer="At the end it is straight. The first layer is not enough here, but the second finishes "
    "the work. A network's boundary is a straight line among its last activations. It is curved "
    "only when we draw it among the original features.",
)

# %% [markdown]
# ## Backward through a product
#
# We chose the lamp's weights by hand. For the seeds, descent must find them, so we need the
# derivative of the cost $J$ by every parameter. Until now, our backward pass has worked with single
# numbers. But it is shorter, and much faster, to go backwards through a whole matrix at once.
#
# > **Definition.** The **gradient by a matrix** $W$ is the matrix $G_W$ of the same size, which has
# > $dJ/dw_{ij}$ in the place of each entry $w_{ij}$. In the same way, we write $G_Z$ for the
# > gradient by $Z$, and $G_b$ for the gradient by the vector $b$.
#
# For example, if $W$ is 2×2 and $J = 5w_{12} - w_{21}$, then $G_W = [0 5; -1 0]$. It is not the
# vector $(0, 5, -1, 0)$, because a step of descent must be able to compute $W - αG_W$.
#
# Suppose that the backward pass has come as far as $Z$, so that we know $G_Z$. How do we go on?
#
# > **Theorem.** Let $Z = XW + b$, and let $J$ depend on $X$, $W$ and $b$ only through $Z$. Then
# >
# > $$G_W = X^T G_Z \qquad G_X = G_Z W^T$$
# >
# > and $G_b$ is the sum of the rows of $G_Z$.
#
# *Why.* We use the rule for a graph: multiply along each path, and add up the paths. To keep the
# sums short, let all the matrices be 2×2. Write $g_{ij}$ for the entries of $G_Z$. The four scores
# are
#
# $$z_{11} = x_{11}w_{11} + x_{12}w_{21} + b_1 \qquad z_{12} = x_{11}w_{12} + x_{12}w_{22} + b_2$$
#
# $$z_{21} = x_{21}w_{11} + x_{22}w_{21} + b_1 \qquad z_{22} = x_{21}w_{12} + x_{22}w_{22} + b_2$$
#
# *A weight is used once for each row.* Look for $w_{21}$. It is in $z_{11}$, with the local
# derivative $x_{12}$. It is also in $z_{21}$, with the local derivative $x_{22}$. So
#
# $$dJ/dw_{21} = x_{12} g_{11} + x_{22} g_{21}$$
#
# This is the dot product of column 2 of $X$ with column 1 of $G_Z$. But a matrix product takes a
# *row* from its left factor. So we transpose $X$, and its column 2 becomes row 2. Our sum is then
# the entry in row 2 and column 1 of $X^T G_Z$. That is the place of $w_{21}$.
#
# *An input is used once for each neuron.* Look for $x_{12}$. It is in $z_{11}$ and in $z_{12}$, so
#
# $$dJ/dx_{12} = g_{11} w_{21} + g_{12} w_{22}$$
#
# This is the dot product of row 1 of $G_Z$ with row 2 of $W$. Now the right factor needs the
# transpose. Our sum is the entry in row 1 and column 2 of $G_Z W^T$.
#
# *A bias is used once for each row,* with the local derivative 1. So $dJ/db_1 = g_{11} + g_{21}$,
# which is the first entry of the sum of the rows.
#
# All the other entries work in the same way. Larger matrices only make the sums longer.
#
# For two numbers, the derivative of a product by one factor was the other factor. For matrices it
# is the other factor *transposed*, and it stays on its own side: $X$ on the left, $W$ on the right.
# You have met this before. The gradient $X^T (p - y)/N$ of logistic regression is our first
# formula, for a single neuron.
#
# > **Question 4.** A layer has the input $X = [1 0 2; -1 3 1]$, and $G_Z = [2 1; 0 -1]$. Find $G_W$
# > and $G_b$. Call them GW and Gb.
#
# We cannot change the data, so why do we want $G_X$? Because the input of a later step is the
# result of an earlier one. The step $u = Av + c$ has the same form as $Z = XW + b$, if we read $u$
# and $v$ as matrices with one column. Put $A$ in place of $X$, $v$ in place of $W$, and $u$ in
# place of $Z$. Then the theorem gives $G_v = A^T G_u$, and it takes us back to the hidden layer
# with $G_A = G_u v^T$. This is a column times a row. It is not a dot product: the result is a
# matrix of the size of $A$.
#
# ## Backward through a bend
#
# The step $A = f(Z)$ is simpler. Each score $z$ goes into just one activation $a$, so there is only
# one path. To get $G_Z$, multiply each entry of $G_A$ by the slope of $f$ at the score in the same
# place. This is done entry by entry, and is *not* a matrix product.
#
# | $f$ | slope |
# |---|---|
# | ReLU | 1 if $z$ is positive, and otherwise 0 |
# | $\tanh$ | $1 - a^2$, where $a = \tanh z$ |
#
# For example, let a ReLU have the scores 3 and -1, and let their entries of $G_A$ be -2 and 2. The
# slopes are 1 and 0, so their entries of $G_Z$ are -2 and 0.
#
# We do not prove the rule for $\tanh$ here. It says that $\tanh$ is steepest in the middle, where
# $a$ is 0, and almost level where $a$ is near -1 or 1.
#
# > **Question 5.** A ReLU layer has $Z = [2 -1; -3 4]$ and $G_A = [5 6; -7 -2]$. Find $G_Z$.
#
# ## Both passes on paper
#
# Only the start of the backward pass is missing, and we know it from earlier chapters. A row's
# squared error has the derivative $2(u - y)$ by its output. Its log loss has the derivative
# $p - y$, where $p = s(u)$. The cost is the mean over the rows, so we divide by $N$.
#
# > **Recipe: the gradient of a network with one hidden layer.**
# >
# > 1. Go forward: $Z = XW + b$, then $A = f(Z)$, then $u = Av + c$. Keep all three.
# > 2. For the mean squared error, $G_u = 2(u - y)/N$. For the log loss, $G_u = (p - y)/N$.
# > 3. Go back through the output: $G_v = A^T G_u$, and $G_c$ is the sum of the entries of $G_u$.
# >    Also find $G_A = G_u v^T$.
# > 4. Go back through the bend: multiply each entry of $G_A$ by its slope, to get $G_Z$.
# > 5. Go back through the product: $G_W = X^T G_Z$, and $G_b$ is the sum of the rows of $G_Z$.
# >
# > Check that each gradient has the size of the thing that it belongs to.
#
# > **Example: a forward pass.** A network has three ReLU neurons, and predicts a number. There are
# > two rows, with the targets $y = (3, 8)$. The other numbers are
# >
# > $$X = [1 2; 3 -1] \qquad W = [1 -1 2; 2 1 -1]$$
# >
# > $$b = (0, 1, -3) \qquad v = (2, -3, 1) \qquad c = 1$$
# >
# > Multiply, add $b$ to both rows, and bend.
# >
# > $$XW = [1 2; 3 -1][1 -1 2; 2 1 -1] = [5 1 0; 1 -4 7]$$
# >
# > $$Z = [5 2 -3; 1 -3 4] \qquad A = [5 2 0; 1 0 4]$$
# >
# > $$Av = [5 2 0; 1 0 4][2; -3; 1] = [4; 6]$$
# >
# > Add $c$ to get $u = (5, 7)$. So $u - y = (2, -1)$, and the mean squared error is
# >
# > $$J = \frac{2^2 + (-1)^2}{2} = 2.5$$
#
# > **Example: its backward pass.** Here $N$ is 2, so $G_u = 2(u - y)/2 = (2, -1)$. The sum of these
# > entries is $G_c = 1$. Go back through the output.
# >
# > $$G_v = A^T G_u = [5 1; 2 0; 0 4][2; -1] = [9; 4; -4]$$
# >
# > The next product is 2×1 times 1×3, so it is 2×3. Each row is an entry of $G_u$ times $v$.
# >
# > $$G_A = G_u v^T = [2; -1][2 -3 1] = [4 -6 2; -2 3 -1]$$
# >
# > Two scores in $Z$ were negative: the last of row 1, and the middle one of row 2. In those places
# > the slope is 0, and in the others it is 1.
# >
# > $$G_Z = [4 -6 0; -2 0 -1]$$
# >
# > Its rows add up to $G_b = (2, -6, -1)$. Finally,
# >
# > $$G_W = X^T G_Z = [1 3; 2 -1][4 -6 0; -2 0 -1] = [-2 -6 -3; 10 -12 1]$$
#
# Three products have given all 13 derivatives. Two slips are common. One is to look at the signs of
# $G_A$ in the bend, when the signs of $Z$ decide. The other is to change $v$ before $G_A$ is found.
# Find all the gradients first, and only then take the step.
#
# > **Example: checking one weight.** We found $dJ/dw_{21} = 10$. Raise that weight by 0.01. It
# > multiplies the second feature, which is 2 in one row and -1 in the other. So the first neuron's
# > activations change by $(0.02, -0.01)$. That neuron has the weight 2 in $v$, so $u - y$ becomes
# > $(2.04, -1.02)$. The cost changes at a rate that is close to 10:
# >
# > $$\frac{2.04^2 + 1.02^2}{2} = 2.601 \qquad \frac{2.601 - 2.5}{0.01} = 10.1$$
#
# In code, the recipe is as short as on paper. Between two matrices, `@` is the matrix product, and
# `*` works entry by entry.

# %%
X, y = Matrix([[1, 2], [3, -1]]), Vector(3, 8)
W, b = Matrix([[1, -1, 2], [2, 1, -1]]), Vector(0, 1, -3)
v, c = Vector(2, -3, 1), 1

Z = X @ W + b
A = Z.map(lambda z: max(z, 0))
u = A @ v + c

G_u = 2 * (u - y) / len(y)
G_A = Matrix.from_columns([G_u]) @ Matrix([v])  # A column times a row.
G_Z = G_A * Z.map(lambda z: int(z > 0))
show("The gradient by W, from products.", G_W=X.T @ G_Z)

# %% [markdown]
# A `Value` knows nothing about matrices or transposes. It follows one number at a time. So it gives
# an independent check, and it finds the same six derivatives.

# %%
first = [Value(weight) for weight in W[0]]
second = [Value(weight) for weight in W[1]]
J = Value(0)
for row, target in zip(X, y):
    output = Value(c)
    for j in range(3):
        score = row[0] * first[j] + row[1] * second[j] + b[j]
        output = output + v[j] * score.relu()
    J = J + (output - target) ** 2 / len(y)
J.backward()

by_values = Matrix([[weight.grad for weight in first], [weight.grad for weight in second]])
show("The gradient by W, from Values.", G_W=by_values)

# %% [markdown]
# A deeper network needs no new rule. The gradient by a layer's input is the $G_A$ of the layer
# before it. So repeat steps 4 and 5 for each layer, from the last to the first.
#
# > **Question 6.** A network has $v = (3, -1)$, and it classifies two rows with the labels
# > $y = (1, 0)$. It gives them $p = (0.6, 0.2)$. The cost is the log loss. Find $G_u$ and $G_A$.
# > Call them Gu and GA.
#
# ## Training: which seeds will sprout?
#
# Now we return to the pots. We take one hidden layer of 4 neurons with $\tanh$, and the log loss.
# There are 8 weights in $W$, 4 biases, 4 weights in $v$, and $c$. For descent, we keep these 17
# parameters in one long vector $θ$, and we put their derivatives in the same order.


# %%
def unpack(theta: Vector) -> tuple[Matrix, Vector, Vector, float]:
    """W, b, v and c, for two features and k neurons."""
    k = len(theta) // 4
    W = Matrix([theta[:k], theta[k : 2 * k]])
    return W, theta[2 * k : 3 * k], theta[3 * k : 4 * k], theta[-1]


def forward(X: Matrix, theta: Vector) -> tuple[Matrix, Vector]:
    """The activations A, and the outputs u."""
    W, b, v, c = unpack(theta)
    A = (X @ W + b).map(math.tanh)
    return A, A @ v + c


def cost_and_gradient(X: Matrix, y: Vector, theta: Vector) -> tuple[float, Vector]:
    A, u = forward(X, theta)
    q = sigmoid(u * (2 * y - 1))  # The true class has s(u) if y is 1, and s(-u) if y is 0.
    v = unpack(theta)[2]
    G_u = (sigmoid(u) - y) / len(y)
    G_A = Matrix.from_columns([G_u]) @ Matrix([v])
    G_Z = G_A * (1 - A * A)
    G_W, G_b = X.T @ G_Z, G_Z.reduce_columns(sum)
    G_v, G_c = A.T @ G_u, sum(G_u)
    gradient = Vector.of(list(G_W[0]) + list(G_W[1]) + list(G_b) + list(G_v) + [G_c])
    return -mean(q.map(math.log)), gradient


# %% [markdown]
# We turn both features into z-scores. The parameters start at random values from -0.5 to 0.5,
# because neurons that start alike stay alike. Before we trust the gradient, we measure it by
# central differences. All 17 entries agree to six decimals.


# %%
def random_start(neurons: int) -> Vector:
    chance = random.Random(0)
    return Vector.of([chance.random() - 0.5 for _ in range(4 * neurons + 1)])


scaler = StandardScaler().fit(pots)
scaled, test_scaled = scaler.transform(pots), scaler.transform(test_pots)

start = random_start(4)
formula = cost_and_gradient(scaled, sprouted, start)[1]
measured = numeric_gradient(lambda theta: cost_and_gradient(scaled, sprouted, theta)[0], start)
show("The first four derivatives.", formula=formula[:4], measured=measured[:4], decimals=6)
show({"largest difference in all 17": max(abs(formula - measured))}, decimals=6)

# %% [markdown]
# We descend with the rate 1 and the momentum 0.9. We stop when the log loss is below 0.1, or after
# 300 steps. Then we test the network on 200 pots that it has never seen.


# %%
def train(X: Matrix, neurons: int) -> tuple[Vector, list[float]]:
    """The last parameters, and the costs on the way, beginning with that of the start."""
    theta = random_start(neurons)
    velocity = Vector.zeros(len(theta))
    cost, gradient = cost_and_gradient(X, sprouted, theta)
    costs = [cost]
    while cost >= 0.1 and len(costs) <= 300:
        velocity = 0.9 * velocity + gradient
        theta = theta - velocity
        cost, gradient = cost_and_gradient(X, sprouted, theta)
        costs.append(cost)
    return theta, costs


def classify(X: Matrix, theta: Vector) -> Vector:
    return forward(X, theta)[1].map(lambda u: int(u > 0))


theta, costs = train(scaled, 4)
named = classify(test_scaled, theta)
logistic = LogisticRegression().fit(scaled, labels[:60])
show("Descent on z-scores.", steps=len(costs) - 1)
show(
    "The accuracy on the test pots.",
    {"always class 0": 1 - mean(test_sprouted)},
    {"logistic regression": logistic.score(test_scaled, labels[60:])},
    network=1 - mean(abs(named - test_sprouted)),
    decimals=3,
)

# %%
for (panel,) in figure("34_learned"):
    good, bad = where(test_pots, named, 1), where(test_pots, named, 0)
    panel.plot(good.column(0), good.column(1), "o", label="will sprout")
    panel.plot(bad.column(0), bad.column(1), "x", label="will not")
    panel.set(xlabel="temperature (°C)", ylabel="water (ml)", ylim=(50, 1100))
    panel.set(title="What the network says about the test pots")
    panel.legend()

# %% [markdown]
# The network needs 93 steps. Its accuracy on the test pots is 0.915. Logistic regression gets only
# 0.445. That is worse than the baseline, which always says "it will not sprout", and gets 0.6.
#
# Nobody told the network that the good pots lie in the middle. Each of its neurons has a line on
# which its score is 0, and the sign of its activation tells on which side of that line a pot is.
# The output combines these four answers, and so it can enclose a region.
#
# The cost of a network is not convex. So another random start needs another number of steps, and
# ends with a different boundary.
#
# ## Break it: leave the features as they are
#
# In [The narrow valley](10_valley.py), raw features made descent slow. Does a network care too? We
# train it again, with the same start, rate and momentum. Only the scaling changes.

# %%
min_max_costs = train(MinMaxScaler().fit_transform(pots), 4)[1]
raw_costs = train(pots, 4)[1]
race = {"z-scores": costs, "min-max": min_max_costs, "raw": raw_costs}

table = []
for name, curve in race.items():
    table.append({"features": name, "steps": len(curve) - 1, "last log loss": curve[-1]})
show("Descent until the log loss is below 0.1, for at most 300 steps.", table, decimals=2)

for (panel,) in figure("34_race"):
    for name, curve in race.items():
        panel.plot(range(len(curve)), curve, label=name)
    panel.set(xlabel="step", ylabel="log loss", title="With raw features, nothing is learnt")
    panel.legend()

# %% [markdown]
# Z-scores need 93 steps. Min-max scaling does not centre, and it needs 234. With raw features,
# the log loss stays at 0.69. That is about $\ln 2$, the cost of giving every pot the probability
# 0.5. A smaller rate is no cure. We also tried 0.1, 0.01, 0.001 and 0.0001, with 20,000 steps each,
# and none of them brought the log loss near 0.1.
#
# The numbers in one column are much larger than in the other, as they were for the flats. But a
# network has a second problem, which is worse.
#
# > **Example: a neuron that cannot learn.** A pot has 20 degrees and 500 ml of water. A neuron with
# > $\tanh$ starts with the small weights $(0.3, -0.2)$, and the bias 0. Its score is
# >
# > $$0.3 · 20 - 0.2 · 500 = -94$$
# >
# > Its activation is so near -1 that a float holds it as -1. So its slope is $1 - (-1)^2 = 0$.
# > This entry of $G_Z$ is 0, however wrong the prediction is.
# >
# > Now take a pot with the z-scores $(1, -1)$. The same neuron has the score $0.3 + 0.2 = 0.5$, and
# > the activation 0.462. Its slope is $1 - 0.462^2 ≈ 0.79$, so the gradient passes through.
#
# A neuron whose score is so far from 0 that its slope is almost 0 is called **saturated**. With raw
# features, nearly every score is like that from the start. Then $G_Z$ is almost 0, and so is
# $G_W = X^T G_Z$. For the flats, scaling decided how soon descent arrived. Here it decides whether
# the network learns at all.
#
# ## Break it: too few neurons
#
# One layer of two neurons was enough for the lamp. Is it enough for the seeds?

# %%
small_theta, small_costs = train(scaled, 2)
show("Two neurons, on z-scores.", steps=len(small_costs) - 1)
show({"log loss with two neurons": small_costs[-1]}, decimals=1)

# %% [markdown]
# No. After 300 steps, the log loss is still about 0.4. Two neurons have only two lines, and it
# takes at least three lines to enclose a region. But more is not always better. A network with many
# neurons can also learn the noise, so choose their number by validation, as in
# [Overfitting](25_overfitting.py).
#
# ## Break it: forget a transpose
#
# If you write $XG_Z$ in place of $X^T G_Z$, the sizes usually do not fit, and you get an error. But
# in our example on paper, $X$ was square.

# %%
show("Both products exist, and have the size of W.", right=X.T @ G_Z, wrong=X @ G_Z)

# %% [markdown]
# The wrong product is $[0 -6 -2; 14 -18 1]$. Compare it with the $G_W$ of that example. It has the
# right size, and even most of the right signs, so descent may seem to work. Only a check finds this
# slip. Test your code with sizes that all differ, and compare it with a measured gradient.
#
# ## What to remember
#
# - A layer is a matrix and a bend: $A = f(XW + b)$. Each neuron is a column of $W$.
# - The hidden layers make new features, for which a linear model is enough. Without the bends, the
#   whole network is linear.
# - Backward through a product, multiply by the other factor, transposed: $G_W = X^T G_Z$ and
#   $G_X = G_Z W^T$. For the biases, add up the rows of $G_Z$.
# - Backward through a bend, multiply by the slopes, entry by entry.
# - Each gradient has the size of the thing that it belongs to. Check it against a measured one.
# - Scale the features, and start with small random weights. A saturated neuron hardly learns.
#
# ## Questions
#
# > **Question 7.** A network has 4 features, a hidden layer of 10 neurons, a second hidden layer of
# > 5 neurons, and one output. How many parameters does it have, with all the biases and the
# > intercept?
#
# > **Question 8.** A layer has $W = [1 2 0; -1 1 3]$, and $G_Z = [2 1 -1; 0 3 1]$. Find the
# > gradient $G_X$ by its input.
#
# > **Question 9.** A layer with $\tanh$ gets one row. Its three activations are $(0, 0.8, -1)$,
# > after rounding. The cost has the derivative 5 by each of them. Find the vector $g$ of the
# > derivatives by the three scores. Which neuron is saturated: the first, the second or the third?
#
# > **Question 10.** A ReLU network has $W = [2 -1; 1 3]$, $b = (-1, 0)$, $v = (1, 2)$ and $c = -1$.
# > The data are $X = [1 1; 2 -1]$ and $y = (4, 4)$, and the cost is the mean squared error. Find
# > $u$, $G_v$ and $G_W$. Call them u, Gv and GW.
#
# > **Question 11.** A network has no activation function. It has $W = [1 2; -3 1]$, $b = (2, -1)$,
# > $v = (3, 1)$ and $c = 4$. Its output is $θ_0 + θ_1 x_1 + θ_2 x_2$. Find the vector $θ$.
#
# > **Question 12.** A lamp is on only when *both* of its switches are up. Does a model of this lamp
# > need a hidden layer? Give a reason.
#
# > **Question 13.** In a network with one hidden ReLU layer, one neuron has a negative score for
# > every training row. Explain why plain descent never changes its weights or its bias.
#
# > **Question 14.** A network with one hidden layer starts with a random $W$ and $b$, but with
# > $v = 0$. Explain why the first step of descent does not change $W$. Can a later step change it?
#
#     fromscratch practice --questions neural_network  # Hints, checks and solutions.
#
# ## In the library
#
# The library has no class for a network, because the operations of `Matrix` are enough.
#
# - `Matrix.map`, in `fromscratch/matrix.py`: the bend, which applies a function to each entry.
# - `Value`, in `fromscratch/descent/autograd.py`: backpropagation with one number at a time. The
#   large libraries for networks keep the same kind of record, with a whole matrix in each step.
# - `numeric_gradient`, in `fromscratch/descent/costs.py`: the check for any backward pass.
#
# ## Exercises
#
# - `fromscratch check box_layer`: choose by hand a layer that tells how far a point is from a box.
# - `fromscratch check absorb_scaling`: change a trained layer so that it takes raw features.
# - `fromscratch check feature_slopes`: find how a network's output depends on each feature.
# - `fromscratch check deep_gradients`: go backward through any number of layers.
