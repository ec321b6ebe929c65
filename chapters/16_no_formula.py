# %% [markdown]
# # Logistic regression and faster descent
#
# **If a formula gives the best line at once, why did we learn gradient descent?**
#
# Because the formula works for only one kind of problem: a linear model with squared errors.
# Change the question a little, and there is no formula any more. Descent still works.
#
# Here is such a question. Adelie and Chinstrap penguins are about the same size, but Chinstraps
# usually have longer bills. We measure a bill. *How likely* is it that the bird is a Chinstrap?
#
# The first half of this chapter builds a model that answers, and trains it by descent. The second
# half shows two ways to make any descent faster. You can take a break between them.

# %%
import math

from fromscratch import (
    LogisticRegression,
    Matrix,
    MeanSquaredError,
    StandardScaler,
    Vector,
    center,
    gradient_descent,
    least_squares,
    load_flats,
    load_penguins,
    mean,
    numeric_gradient,
    sigmoid,
    train_test_split,
    z_score,
)
from fromscratch.display.figures import draw_cost_curves, figure
from fromscratch.display.verbs import draw, explore, points, show, span

print("Logistic regression and faster descent")

# %% [markdown]
# ## Two functions that we need
#
# The **exponential function** is $e^z$, where $e$ is a fixed number, about 2.718. (It is not the
# error vector of the earlier chapters.) The function's values are always positive, and they grow
# with $z$. For example, $e^{-2} ≈ 0.135$, $e^0 = 1$ and $e^2 ≈ 7.389$.
#
# The **natural logarithm** undoes it: $\ln a$ is the $z$ with $e^z = a$. It exists only for a
# positive $a$, and it grows with $a$. We have $\ln 1 = 0$, so a number below 1 has a negative
# logarithm. For example, $\ln 0.5 ≈ -0.693$.
#
# We use these rules, and do not prove them here.
#
# | | exponential function | logarithm |
# |---|---|---|
# | undoing | $e^{\ln a} = a$ | $\ln(e^z) = z$ |
# | products | $e^z e^w = e^{z + w}$ | $\ln(ab) = \ln a + \ln b$ |
# | one over | $e^{-z} = 1/e^z$ | $\ln(1/a) = -\ln a$ |
# | derivative | $e^z$ has the derivative $e^z$ | $\ln a$ has the derivative $1/a$ |
#
# There is no rule for $\ln(a + b)$. In Python, the two functions are `math.exp` and `math.log`.
#
# > **Question 1.** Find $a = e^{-\ln 5}$ and $b = \ln(e^4 e^3)$ without a calculator.
#
# ## From a score to a probability
#
# Our birds belong to two classes. We give a Chinstrap the label $y = 1$, and an Adelie the
# label $y = 0$. The model should give the **probability** of class 1. That is a number from 0
# (certainly not) to 1 (certainly). The probability 0.8 means: of many such birds, 80% are
# Chinstraps.
#
# A line cannot give a probability, because it goes on below 0 and above 1. So we work in two steps.
# First we compute a linear prediction, as before. Then we turn it into a number between 0 and 1.
#
# > **Definition.** The **sigmoid** is the function
# >
# > $$s(z) = \frac{1}{1 + e^{-z}}$$
# >
# > **Logistic regression** gives a row with the features $x_1, …, x_n$ the **score**
# > $z = θ_0 + θ_1 x_1 + … + θ_n x_n$. Its probability of class 1 is $p = s(z)$, and its probability
# > of class 0 is $1 - p$.
#
# The bottom of the fraction is always above 1, so $p$ lies between 0 and 1. A large positive score
# makes $e^{-z}$ tiny, so $p$ is near 1. A large negative score makes $e^{-z}$ huge, so $p$ is
# near 0. The score itself is not a probability, and it has nothing to do with a z-score. In spite
# of the word "regression", this model is used for classification.

# %%
for (panel,) in figure("16_curve"):
    scores = Vector.of(range(-60, 61)) / 10
    panel.plot(scores, sigmoid(scores))
    panel.set(title="The sigmoid", xlabel="score z", ylabel="probability p")

# %% [markdown]
# > **Example: three bills.** Let $x$ be the bill's length minus 44 mm, and take the score
# > $z = -1 + 0.5x$. A bill of 50 mm has $x = 6$, and so $z = 2$. Its probability is
# >
# > $$p = \frac{1}{1 + e^{-2}} ≈ 0.881$$
# >
# > A bill of 46 mm has $z = 0$, and a bill of 42 mm has $z = -2$. Their probabilities are
# >
# > $$\frac{1}{1 + e^0} = 0.5 \qquad \frac{1}{1 + e^2} ≈ 0.119$$
# >
# > So the first bird is probably a Chinstrap, and the last is probably an Adelie. About the second,
# > the model cannot decide.
#
# The scores 2 and -2 gave probabilities that add up to 1. That is always so for opposite scores.
# Multiply the top and the bottom of the sigmoid by $e^z$, and then subtract the result from 1.
#
# $$p = \frac{e^z}{e^z + 1} \qquad 1 - p = \frac{1}{e^z + 1} = s(-z)$$
#
# Divide the first of these by the second, and you get $p/(1 - p) = e^z$. So we can go back from a
# probability to its score:
#
# $$z = \ln \frac{p}{1 - p}$$
#
# > **Question 2.** A bird has the score $\ln 4$. Find its probability $p$ of class 1, as a
# > fraction.
#
# ## The decision boundary
#
# If we must name a class, we take the more probable one. That is class 1 when $p > 0.5$, which
# happens exactly when $z > 0$. So the sign of the score decides, and we need no sigmoid for that.
#
# > **Definition.** The **decision boundary** is the set of the points whose score is 0. On one side
# > of it the model names class 1, and on the other side it names class 0.
#
# With one feature, the boundary is a point: for our bills it is 46 mm. With two features it is a
# straight line, and with three it is a plane. It is never a curve, although the sigmoid is curved.
#
# > **Example: a boundary in the plane.** Take the score $z = -6 + x_1 + 2x_2$. The boundary is the
# > line $x_1 + 2x_2 = 6$. Put $x_2 = 0$, and then $x_1 = 0$, to find two of its points: $(6, 0)$
# > and $(0, 3)$. Now take the points $(4, 2)$ and $(3, 1)$. Their scores are
# >
# > $$-6 + 4 + 2 · 2 = 2 \qquad -6 + 3 + 2 · 1 = -1$$
# >
# > Neither is on the boundary. The first gets class 1, and the second gets class 0.

# %%
draw(
    "The two sides of a decision boundary",
    span(Vector(2, -1), through=Vector(0, 3), name="z = 0"),
    points({"z = 2: class 1": Vector(4, 2)}),
    points({"z = -1: class 0": Vector(3, 1)}),
    axes=["x₁", "x₂"],
)

# %% [markdown]
# > **Question 3.** A model has the score $z = 4 + x_1 - 2x_2$. Which label, 0 or 1, does it give to
# > the point $(1, 3)$? For which $h$ is the point $(6, h)$ on the boundary?
#
# ## A cost for probabilities
#
# To choose $θ$, we need a cost. We could count the wrongly named birds. But a tiny change of $θ$
# hardly ever changes that count. Its gradient is 0, so it cannot tell descent where to go.
#
# Here is a better idea. *A good model gives a high probability to what really happened.* For each
# row, write $q$ for the probability that the model gives to the row's *true* class. So $q = p$ if
# $y = 1$, and $q = 1 - p$ if $y = 0$.
#
# What probability does the model give to all the labels together? Think of two coins. The first
# shows heads in half of all tosses, and the second does so in half of those. So two heads have the
# probability $0.5 · 0.5 = 0.25$. When events do not affect each other, their probabilities
# multiply. We assume that this is true of our rows.
#
# > **Definition.** The **likelihood** of a model is the probability that it gives to all the true
# > labels together: $L = q_1 q_2 ⋯ q_N$.
#
# We want the $θ$ with the largest likelihood. But a product of thousands of such numbers is too
# small for a float, and its derivative is hard to find. The logarithm solves both problems, because
# it turns a product into a sum. We also change the sign, so that lower is better, and divide by
# $N$.
#
# > **Definition.** The **log loss** is the cost
# >
# > $$J(θ) = -\frac{\ln L}{N} = \frac{-\ln q_1 - … - \ln q_N}{N}$$
#
# The logarithm grows with $L$. So the $θ$ with the largest likelihood is the $θ$ with the least log
# loss. Each row costs $-\ln q$. That is 0 for $q = 1$, and it grows without limit as $q$
# approaches 0.
#
# > **Example: which model is better?** Three birds have the labels $y = (0, 1, 1)$. A first model
# > gives them $p = (0.2, 0.6, 0.8)$. The first bird is of class 0, so its $q$ is $1 - 0.2 = 0.8$.
# > For the other two, $q = p$.
# >
# > $$L = 0.8 · 0.6 · 0.8 = 0.384 \qquad J = -\frac{\ln 0.384}{3} ≈ 0.319$$
# >
# > A second model is more sure of itself: $p = (0.1, 0.1, 0.9)$.
# >
# > $$L = 0.9 · 0.1 · 0.9 = 0.081 \qquad J = -\frac{\ln 0.081}{3} ≈ 0.838$$
# >
# > The second model does better on two of the three birds. But the middle bird alone costs it
# > $-\ln 0.1 ≈ 2.303$. To be sure and wrong is very expensive, so the first model wins.
#
# The usual slip is to use $p$ for every row. For a row with $y = 0$, you need $1 - p$.
#
# > **Question 4.** Three rows have the labels $y = (1, 0, 0)$, and a model gives them
# > $p = (0.5, 0.25, 0.6)$. Find the likelihood $L$, and the log loss $J$ to two decimals.

# %%
places = Matrix([[1, 1], [3, 1], [1, 2], [4, 2], [2, 3], [5, 3], [3, 4], [5, 1], [4, 3]])
kinds = ["class 0"] * 3 + ["class 1"] * 5 + ["class 0"]
explore(
    "boundary",
    X=places,
    labels=kinds,
    axes=["x₁", "x₂"],
    question="Move the line until only one point is on the wrong side. Then make the sigmoid "
    "steeper, which multiplies all the scores by one number. Is the steepest sigmoid the best?",
    answer="No. A steeper sigmoid makes the model more sure of every point, also of the wrong one. "
    "The number of wrong points stays the same, but in the end that point makes the log loss rise.",
)

# %% [markdown]
# ## The gradient of the log loss
#
# > **Theorem.** Let $X$ have a column of ones, and then the features. Let the vector $p$ hold the
# > probabilities of class 1, and let $y$ hold the labels. Then the log loss has the gradient
# >
# > $$∇J(θ) = \frac{1}{N} X^T (p - y)$$
#
# *Why.* We look at one row, so for now $p$ and $y$ are single numbers. The row's cost is
# $c = -\ln q$. The parameters decide the score $z$, and the score decides $c$. So we use the chain
# rule of [Descent with one parameter](08_descent.py). First we find the derivative of $c$ by $z$.
# There are two cases.
#
# 1. If $y = 0$, then $q = 1 - p = 1/(1 + e^z)$. By the rule for "one over", $c = \ln(1 + e^z)$. The
#    inside is $a = 1 + e^z$, with the derivative $e^z$. The outside is $\ln a$, with the derivative
#    $1/a$. Their product is $e^z/(1 + e^z)$, and that is $p$.
# 2. If $y = 1$, then $q = p = 1/(1 + e^{-z})$, and so $c = \ln(1 + e^{-z})$. This is the first case
#    with $-z$ in place of $z$. The inside $-z$ has the derivative -1, so the chain rule gives
#    $-s(-z)$. That is $-(1 - p)$, or $p - 1$.
#
# In both cases, the derivative of $c$ by $z$ is $p - y$. Next, $z = θ_0 + θ_1 x_1 + … + θ_n x_n$
# has the derivative $x_j$ by $θ_j$, and the derivative 1 by $θ_0$. By the chain rule again, the row
# has the derivative $(p - y) x_j$ by $θ_j$.
#
# Finally, $J$ is the mean of the rows' costs. So we add these products over all the rows, and
# divide by $N$. The sum is the dot product of a column of $X$ with the vector $p - y$. The product
# $X^T (p - y)$ holds these dot products for all the columns.
#
# In [The gradient](09_gradient.py), the mean squared error had the gradient
# $-\frac{2}{N} X^T (y - Xθ)$. Move the minus sign inside, and it is $\frac{2}{N} X^T (Xθ - y)$. So
# both gradients multiply $X^T$ by "prediction minus truth". There, setting the gradient to 0 gave
# a linear system. Here $θ$ stands inside a sigmoid in every row. The equations are not linear, and
# in general no formula solves them. So we descend.
#
# > **Recipe: one step of logistic regression.**
# >
# > 1. Compute the scores $z = Xθ$.
# > 2. Put each score into the sigmoid, to get $p$.
# > 3. Compute the gradient $X^T (p - y)/N$.
# > 4. Subtract $α$ times the gradient from $θ$.
#
# > **Example: two steps for five birds.** Five birds have $x = (-3, -1, 0, 1, 3)$ and
# > $y = (0, 1, 0, 1, 1)$. We start at $θ = (0, 0)$, with the rate $α = 1$. All the scores are 0, so
# > every $p$ is 0.5. Subtract the labels, and multiply by $X^T$.
# >
# > $$∇J = \frac{1}{5} [1 1 1 1 1; -3 -1 0 1 3][0.5; -0.5; 0.5; -0.5; -0.5] = [-0.1; -0.6]$$
# >
# > So the step leads to $θ = (0.1, 0.6)$. For the second step, the scores are $0.1 + 0.6x$.
# >
# > $$z = (-1.7, -0.5, 0.1, 0.7, 1.9) \qquad p ≈ (0.15, 0.38, 0.52, 0.67, 0.87)$$
# >
# > $$∇J ≈ \frac{1}{5} [1 1 1 1 1; -3 -1 0 1 3][0.15; -0.62; 0.52; -0.33; -0.13] ≈ [-0.08; -0.11]$$
# >
# > Now $θ ≈ (0.18, 0.71)$. The log loss began at $\ln 2 ≈ 0.693$, and the two steps have lowered it
# > to 0.486 and then to 0.470.
#
# > **Question 5.** Four rows have $x = (1, 2, 3, 6)$ and $y = (1, 0, 0, 0)$. Find the gradient $g$
# > of the log loss at $θ = (0, 0)$. Then find $θ$ after one step with the rate 0.4.
#
# The computer can take more steps. But first we check our new gradient against one that is measured
# from the cost.

# %%
five_birds = Matrix.from_columns([Vector(-3, -1, 0, 1, 3)])
X, y = five_birds.with_intercept(), Vector(0, 1, 0, 1, 1)


def log_loss(theta: Vector) -> float:
    p = sigmoid(X @ theta)
    q = y * p + (1 - y) * (1 - p)  # This is p where y is 1, and 1 - p where y is 0.
    return -mean(q.map(math.log))


def gradient(theta: Vector) -> Vector:
    return X.T @ (sigmoid(X @ theta) - y) / len(y)


def report(steps: list[int]) -> None:
    """Descend from (0, 0) at the rate 1, and show where we are after these steps."""
    theta, table = Vector(0, 0), []
    for step in range(steps[-1] + 1):
        if step in steps:
            table.append({"step": step, "θ": theta, "log loss": log_loss(theta)})
        theta = theta - gradient(theta)
    show(table, decimals=3)


second = Vector(0.1, 0.6)
measured = numeric_gradient(log_loss, second)
show("The gradient at (0.1, 0.6).", formula=gradient(second), measured=measured, decimals=4)
show("Descent on the five birds.")
report([0, 1, 2, 10, 100, 1000])

# %% [markdown]
# Descent comes to rest at $θ ≈ (0.667, 0.940)$, with the log loss 0.449. Could another start find a
# lower cost? No, because the log loss is convex along every straight line.
#
# > **Theorem.** If the gradient of the log loss is 0 at some $θ$, then no other parameters have a
# > lower log loss.
#
# *Why.* Walk from $θ$ along a straight line, in any direction. Each row's score then changes by a
# fixed amount $a$ for each unit that we walk. By the chain rule, the derivative of that row's cost
# along our walk is $(p - y)a$.
#
# If $a$ is positive, then $p$ rises as we walk, and so does $(p - y)a$. If $a$ is negative, then
# $p$ falls, and $(p - y)a$ rises again. If $a$ is 0, nothing changes. So the derivative of $J$
# along the walk never decreases, which is the test for a convex function. It is 0 at the start, so
# it is never negative later. The walk never goes downhill.
#
# ## Break it: data that are too easy
#
# The theorem does not promise that the gradient is 0 anywhere. Among our five birds, one Chinstrap
# had a shorter bill than one Adelie. Swap those two labels, so that $y = (0, 0, 1, 1, 1)$. Now one
# threshold separates the species perfectly. That sounds like good news.

# %%
y = Vector(0, 0, 1, 1, 1)
show("Descent on five birds that one threshold separates.")
report([10, 100, 1000, 5000])

# %% [markdown]
# The slope is 4.458 after 100 steps, and 12.011 after 5,000. It never stops growing. Once every
# bird is on the correct side, doubling $θ$ doubles every score, and that brings every $q$ nearer
# to 1. So the cost can always be lowered, and it has no minimum. The model becomes completely sure
# of itself after seeing only five birds.

# %%
explore(
    "boundary",
    X=places[:8],
    labels=kinds[:8],
    axes=["x₁", "x₂"],
    question="These are the same points as before, without the difficult one. Put the line between "
    "the classes, with no point on it. Is the steepest sigmoid the best now?",
    answer="Yes. With no wrong point, a steeper sigmoid always has a lower log loss. The slider "
    "ends, but descent would go on for ever.",
)

# %% [markdown]
# The cure is to add a **penalty** to the cost: a positive multiple of $θ_1^2 + … + θ_n^2$. The
# intercept is left out. With the multiple 2, for example, $θ = (3, 1, -2)$ has the penalty
# $2(1 + 2^2) = 10$. The log loss cannot fall below 0, but the penalty grows without limit. So very
# large slopes are no longer the best. If both classes are in the data, there is a minimum again.
# [Overfitting](25_overfitting.py) shows what else a penalty is good for.
#
# The library's `LogisticRegression` always has a penalty. Its setting `C` says how much the data
# count against it, so a *large* `C` means a *small* penalty. With the usual value, which is 1, the
# easy birds get the slope 0.97. With a huge `C`, the first five birds get the $θ$ that we found.

# %%
easy = LogisticRegression().fit(five_birds, [0, 0, 1, 1, 1])
first = LogisticRegression(C=1e9).fit(five_birds, [0, 1, 0, 1, 1])
show("The easy birds, with C = 1.", {"easy slope": easy.coef_[0]}, decimals=2)
show(
    "The first birds, with a huge C.", intercept=first.intercept_, slope=first.coef_[0], decimals=3
)

# %% [markdown]
# ## A real use: which species is it?
#
# Now we take the real Adelies and Chinstraps, and keep a quarter of them aside as a test set. We
# turn the bill lengths into z-scores, with the mean and the standard deviation of the training set.

# %%
penguins = load_penguins()
rows, species = [], []
for row, label in zip(penguins.X, penguins.labels):
    if label != "Gentoo":
        rows.append([row[0]])
        species.append(label)
train, test, train_species, test_species = train_test_split(Matrix(rows), species, seed=0)

scaler = StandardScaler().fit(train)
model = LogisticRegression().fit(scaler.transform(train), train_species)


def chinstrap(length: float) -> float:
    """The model gives a probability for each species, in alphabetical order."""
    return model.predict_proba(scaler.transform(Vector(length)))[1]


table = [{"bill (mm)": mm, "probability of Chinstrap": chinstrap(mm)} for mm in [38, 44, 50]]
show("The model of the real birds.", table, decimals=2)
accuracy = model.score(scaler.transform(test), test_species)
show({"test birds": len(test), "accuracy": accuracy}, decimals=2)

# %%
for (panel,) in figure("16_sigmoid"):
    labels = [int(name == "Chinstrap") for name in train_species]
    lengths = Vector.of(range(120, 241)) / 4
    panel.plot(train.column(0), labels, "|", label="training birds")
    panel.plot(lengths, lengths.map(chinstrap), label="the model")
    panel.set(xlabel="bill length (mm)", ylabel="probability of Chinstrap")
    panel.set(title="The model is unsure where the species overlap")
    panel.legend()

# %% [markdown]
# A bill of 38 mm belongs to a Chinstrap with the probability 0.02, and a bill of 50 mm with 0.97.
# At 44 mm the model says 0.44, so it tells us that it does not know. On the 55 test birds, its
# accuracy is 0.98.
#
# ## Break it: a very sure model
#
# Features that are not scaled can easily give a score such as -1000. Its sigmoid is almost 0. But
# the formula first asks for $e^{1000}$, which is too large for a float. That is called an
# **overflow**.

# %%
try:
    show(p=1 / (1 + math.exp(1000)))
except OverflowError:
    show("For the score -1000, the plain formula stops with an OverflowError.")
show({"the library's sigmoid": sigmoid(-1000)})

# %% [markdown]
# Two formulas can be equal on paper, and behave differently in floats. For a negative score, the
# library uses our other form of the sigmoid, $e^z/(e^z + 1)$. There $e^z$ is below 1, so nothing
# overflows.
#
# ## Faster descent: momentum
#
# The second half of the chapter begins here. Large models are trained by the same descent, and for
# them it has two weaknesses. It needs many steps, and each step reads all the data. There is a
# remedy for each. We try both on squared errors, where we know the right answer.
#
# Recall [The narrow valley](10_valley.py). The steep sides force us to use a small rate. Along the
# valley, the gradient is small, but it points the same way step after step. Across the valley, it
# often changes its sign. So let us *add up* the recent gradients. The parts that agree will grow,
# and the parts that disagree will cancel.
#
# > **Recipe: descent with momentum.** Choose a rate $α$, and a number $β$ ("beta") with
# > $0 ≤ β < 1$, called the **momentum**. Keep a vector $v$, the **velocity**, which starts at 0. In
# > each step:
# >
# > 1. Replace $v$ by $βv + ∇J(θ)$.
# > 2. Replace $θ$ by $θ - αv$, with the *new* $v$.
#
# With $β = 0$, the velocity is only the newest gradient, and this is plain descent. Otherwise each
# older gradient stays in the sum, and is multiplied by $β$ in every step.
#
# > **Example: three steps with momentum.** Take $J(θ) = θ^2$, with the derivative $2θ$. Start at
# > $θ = 10$, with $α = 0.1$ and $β = 0.5$. Each line is one step.
# >
# > $$v = 0.5 · 0 + 2 · 10 = 20 \qquad θ = 10 - 0.1 · 20 = 8$$
# >
# > $$v = 0.5 · 20 + 2 · 8 = 26 \qquad θ = 8 - 0.1 · 26 = 5.4$$
# >
# > $$v = 0.5 · 26 + 2 · 5.4 = 23.8 \qquad θ = 5.4 - 0.1 · 23.8 = 3.02$$
# >
# > Plain descent with the same rate goes to 8, 6.4 and 5.12. The first step is the same. After it,
# > momentum moves faster towards the minimum at 0.
#
# How much faster can it be? Suppose that the gradient is always $g$. The velocity stops changing
# when $v = βv + g$, which means $v = g/(1 - β)$. For $β = 0.9$, that is 10 times the gradient.
#
# > **Question 6.** Take $J(θ) = (θ - 1)^2$, with $α = 0.25$ and $β = 0.5$. Start at $θ = 5$. Find
# > $θ$ after the second step, and after the third.
#
# We test the method on the flats. Their features are centred but not scaled, which leaves a narrow
# valley. The rate is 0.001. We count the steps until the cost stays within 1% of its least value.

# %%
flats = load_flats()
centred = flats.X.map_columns(center).with_intercept()
valley = MeanSquaredError(centred, flats.y)
least = valley.cost(least_squares(centred, flats.y))

curves, counts = {}, []
for beta in [0, 0.5, 0.9, 0.99]:
    run = gradient_descent(
        valley.cost,
        valley.gradient,
        Vector.zeros(3),
        learning_rate=0.001,
        momentum=beta,
        max_steps=3500,
    )
    too_high = [step for step, cost in enumerate(run.costs) if cost > 1.01 * least]
    counts.append({"momentum": beta, "steps needed": too_high[-1] + 1})
    curves["momentum " + str(beta)] = run.costs
show("The flats, centred.", counts)

for (panel,) in figure("16_momentum"):
    draw_cost_curves(panel, curves, least)
    panel.set(title="Momentum helps, until there is too much")

# %% [markdown]
# Plain descent needs 3,390 steps, and the momentum 0.9 needs only 268. But more is not always
# better: 0.99 needs 1,349. The old gradients then stay in the velocity for too long. They carry $θ$
# past the minimum, and it swings back and forth. So with momentum, a cost that rises for a while is
# normal.
#
# Remember that z-scores solved this problem in 31 steps. Scale first. Momentum is for the narrow
# valleys that scaling cannot remove.
#
# ## Faster descent: mini-batches
#
# The gradient is a mean, with one term for each row. With a million rows, one step is slow. But the
# mean of a few rows, chosen at random, is usually near the mean of all. So a few rows are enough to
# find a useful direction.
#
# > **Recipe: descent with mini-batches.**
# >
# > 1. Shuffle the rows. Cut them into small groups of one size, called **mini-batches**. The last
# >    group may be smaller.
# > 2. For each batch in turn, take one step. Use the gradient of the cost on that batch alone.
# > 3. Every row has now been used once. That is one **epoch**. Shuffle again, and repeat.
#
# The method is also called **stochastic gradient descent**. "Stochastic" means that it uses chance.
# A program's shuffle depends on a starting number, the **seed**. The same seed repeats the same
# run.
#
# > **Example: one epoch.** A model predicts one number $θ$ for the four values 2, 6, 8 and 12. Each
# > squared residual has the derivative $2(θ - y_i)$. So the mean squared error has the derivative
# > $2(θ - \bar{y})$, and the best $θ$ is the mean $\bar{y} = 7$. Start at 0, with $α = 0.25$. Plain
# > descent reads all four values, and takes one step.
# >
# > $$θ = 0 - 0.25 · 2(0 - 7) = 3.5$$
# >
# > Now suppose that a shuffle gives the batches $(2, 8)$ and $(6, 12)$. Their means are 5 and 9.
# > Each batch uses its own mean in place of 7.
# >
# > $$θ = 0 - 0.25 · 2(0 - 5) = 2.5 \qquad θ = 2.5 - 0.25 · 2(2.5 - 9) = 5.75$$
# >
# > We read the same four values, and came much nearer to 7. But look at what happens at $θ = 7$.
# > The two batches have the derivatives $2(7 - 5) = 4$ and $2(7 - 9) = -4$. Their mean is 0, but
# > each of them alone moves $θ$ away from the minimum.
#
# At any one $θ$, the mean of the batches' gradients is the whole gradient, if the batches have
# equal sizes. Both calculations then give every row the same weight. So a step is right on average.
#
# > **Question 7.** A table has 1,000 rows, and a batch has 64. How many steps does one epoch take?
# > How many rows are in the last batch?
#
# Let us predict the mass of all 342 penguins from the z-scores of their other three measurements.
# The table gives the cost divided by the least possible cost, so 1 is perfect.

# %%
Z, mass = penguins.X.map_columns(z_score).with_intercept(), penguins.y
problem = MeanSquaredError(Z, mass)
lowest = problem.cost(least_squares(Z, mass))

ratios, results = {}, []
for size in [342, 18, 3]:
    next_batch_gradient = problem.mini_batches(size, seed=0)
    theta, costs = Vector.zeros(4), []
    for _epoch in range(30):
        for _batch in range(342 // size):
            theta = theta - 0.1 * next_batch_gradient(theta)
        costs.append(problem.cost(theta) / lowest)
    ratios[size] = costs
    results.append({"batch size": size, "after 1 epoch": costs[0], "after 30 epochs": costs[-1]})
show("The cost, divided by the least cost. The rate is 0.1.", results, decimals=2)

# %%
for left, right in figure("16_batches", columns=2):
    for size, costs in ratios.items():
        left.semilogy(range(1, 11), costs[:10], label="batches of " + str(size))
        right.plot(range(16, 31), costs[15:])
    left.set(title="Small batches arrive sooner", xlabel="epoch", ylabel="cost / least cost")
    right.set(title="But they do not come to rest", xlabel="epoch", ylabel="cost / least cost")
    left.legend()

# %% [markdown]
# Plain descent has one batch of 342 rows. After one epoch it has taken one step, and its cost is
# still 76.26 times the least. Batches of 18 have taken 19 steps, and are already at 1.08.
#
# But each batch pulls $θ$ towards its own best fit, so $θ$ never comes to rest. The smaller the
# batch, the more it moves: batches of 3 are still at 1.19 after 30 epochs. The usual cure is to
# lower the rate as training goes on.
#
# ## What to remember
#
# - Most models have no formula for the best $θ$. Descent needs only a cost and its gradient.
# - Logistic regression turns the score $z$ into the probability $p = 1/(1 + e^{-z})$. Its decision
#   boundary is where $z = 0$.
# - The log loss is the mean of $-\ln q$, where $q$ is the probability of the true class. The $θ$
#   with the least log loss has the largest likelihood.
# - Its gradient is $X^T (p - y)/N$. The log loss is convex, but if the classes can be separated, it
#   has a minimum only with a penalty.
# - Momentum adds up the gradients that agree, so a narrow valley takes fewer steps.
# - Mini-batches make each step cheap, and a little wrong. With them, or with momentum, the cost may
#   rise for a while.
#
# ## Questions
#
# > **Question 8.** A student who works for $x$ hours passes an exam with the probability
# > $s(-3 + 0.5x)$. For which $x$ is that probability 0.9? Give two decimals.
#
# > **Question 9.** Three rows have $x = (-1, 0, 1)$ and $y = (1, 0, 1)$. Find the gradient $g$ of
# > the log loss at $θ = (0, \ln 3)$. You need no calculator.
#
# > **Question 10.** A model has only an intercept, so it gives every row the same $p$. Of 12 rows,
# > 3 have the label 1. Set the gradient to 0. Find the best $p$, and the intercept to two decimals.
#
# > **Question 11.** Every parameter of a logistic regression is doubled, also the intercept. Does
# > the decision boundary move? A row had the probability 0.75 before. Find its new probability $p$.
#
# > **Question 12.** We found that $-\ln s(z)$ has the derivative $s(z) - 1$. Use this to show that
# > $s'(z) = s(z)(1 - s(z))$. What is the slope of the sigmoid at $z = 0$?
#
# > **Question 13.** Descent has the momentum 0.8. Along a valley, the derivative is always 3.
# > Across it, the derivative is 9, then -9, then 9, and so on. After many steps, the velocity along
# > the valley is $a$, and the velocity across it jumps between $b$ and $-b$. Find $a$, and the
# > positive number $b$.
#
# > **Question 14.** A long table lists all the Adelies first, and then all the Chinstraps. Someone
# > trains a logistic regression with small batches, and does not shuffle. Explain what goes wrong.
#
# For more problems, and for worked steps:
#
#     fromscratch practice --questions no_formula
#     fromscratch practice --chapter no_formula
#
# ## In the library
#
# - `sigmoid`, in `fromscratch/models/logistic_regression.py`: one form for each sign of $z$, so
#   that nothing overflows.
# - `LogisticRegression.fit`, in `fromscratch/models/logistic_regression.py`: it descends on the log
#   loss with its penalty.
# - `gradient_descent`, in `fromscratch/descent/loop.py`: momentum and batches only change the
#   vector that a step uses in place of the gradient.
# - `MeanSquaredError.mini_batches`, in `fromscratch/descent/costs.py`: a gradient that looks at the
#   next few rows on each call.
#
# ## Exercises
#
# - `fromscratch check sigmoid`: repair a sigmoid that overflows.
# - `fromscratch check momentum_step`: take one step with a velocity.
# - `fromscratch check mini_batches`: cut shuffled data into batches, and lose no row.
# - `fromscratch check logistic_gradient`: write the gradient of the log loss, with a penalty.
