# %% [markdown]
# # The gradient
#
# With one parameter, we could only go left or right. A line has two parameters, and our model for
# the flats has three. Now there are infinitely many directions to choose from.
# **Which way is downhill?**
#
# We need not try them all. It is enough to find one slope for each parameter, by the rules of
# [Descent with one parameter](08_descent.py). Together these slopes form a vector, and that vector
# tells us the slope in every direction.

# %%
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
from fromscratch.display.verbs import arrows, draw, explore, line, points, show

print("The gradient")

# %% [markdown]
# ## A map of the cost
#
# Begin with a simple cost that has two parameters, $a$ and $b$:
#
# $$J(a, b) = a^2 + 2b^2$$
#
# Think of $(a, b)$ as a place on a map, and of $J$ as the height of the ground there. This ground
# has the shape of a bowl, with its minimum at $(0, 0)$. At $(3, 2)$, the height is
# $3^2 + 2 · 2^2 = 17$. A map for walkers shows such heights by lines.
#
# > **Definition.** A **contour** of $J$ consists of all the points at which $J$ has one given
# > value.
#
# The points $(3, 2)$, $(-3, 2)$ and $(3, -2)$ lie on one contour, since each has the cost 17. The
# point $(2, 3)$ is not on it, since its cost is 22. The contours of our bowl are ovals around the
# minimum, called ellipses.

# %%
explore(
    "gradient",
    H=Matrix([[2, 0], [0, 4]]),
    lowest=(0, 0),
    start=(3, 2),
    rate=0.1,
    question="These are the contours of our bowl. Drag the start to other places with the cost 17. "
    "The arrow is the gradient, which we define next. At what angle does it cross the contour? "
    "Does it point uphill or downhill?",
    answer="The cost is 17 at (-3, 2), (3, -2) and (-3, -2), for example. The arrow always crosses "
    "the contour at a right angle, and it points uphill.",
)

# %% [markdown]
# ## One parameter at a time
#
# Stand at $(3, 2)$, and move only $a$. Then $b$ stays 2, and the cost is $a^2 + 8$. That is a
# function of one letter, so we can differentiate it. Its derivative is $2a$, which is 6 here.
#
# Now move only $b$. Then $a$ stays 3, and the cost is $9 + 2b^2$. Its derivative is $4b$, which is
# 8 here.
#
# > **Definition.** The **partial derivative** of $J$ by a parameter is its derivative when only
# > that parameter moves. The one by $a$ is written $∂J/∂a$. The **gradient** $∇J$ is the vector of
# > all the partial derivatives, in the order of the parameters.
# >
# > $$∇J = \left(\frac{∂J}{∂a}, \frac{∂J}{∂b}\right)$$
#
# Read $∂J/∂a$ as "d J by d a". It is one symbol, and not a fraction that you can cancel. Read $∇J$
# as "the gradient of J". For our bowl, $∇J = (2a, 4b)$. At $(3, 2)$, that is $(6, 8)$. The gradient
# is not the sum $6 + 8$. It is a vector, with one entry for each parameter.
#
# > **Recipe: find a gradient.**
# >
# > 1. Choose one parameter. Treat all the others as fixed numbers, and differentiate.
# > 2. Do the same for each other parameter.
# > 3. Put the point into the results, and write them as a vector.
#
# > **Example: a term with both letters.** Find the gradient of $J = 3a^2 b + b^3 - 4a$ at $(1, 2)$.
# >
# > First treat $b$ as a fixed number. Then $3a^2 b$ is the number $3b$ times $a^2$, so it gives
# > $3b · 2a$. The term $b^3$ is a constant, so it gives 0. The term $-4a$ gives -4.
# >
# > $$\frac{∂J}{∂a} = 6ab - 4$$
# >
# > Now treat $a$ as fixed. Then $3a^2 b$ is the number $3a^2$ times $b$, so it gives $3a^2$. The
# > term $b^3$ gives $3b^2$, and $-4a$ is a constant.
# >
# > $$\frac{∂J}{∂b} = 3a^2 + 3b^2$$
# >
# > At $(1, 2)$, the gradient is $(12 - 4, 3 + 12) = (8, 15)$.
#
# Notice what happens to a fixed letter. A term that has only fixed letters disappears. A fixed
# letter that *multiplies* the moving one stays.
#
# > **Question 1.** Find the gradient of $J = a^2 b + 5b$ at $(a, b) = (3, 1)$.
#
# ## Moving all the parameters
#
# We write the parameters as one vector $θ$, and a move as a vector $d$.
#
# > **Theorem.** A small move $d$ changes the cost by about the dot product of $d$ with the
# > gradient:
# >
# > $$J(θ + d) ≈ J(θ) + ∇J(θ) · d$$
#
# *Why.* Make the move $d = (d_1, d_2)$ in two parts. First move $a$ by $d_1$. The cost changes by
# about $∂J/∂a$ times $d_1$. Then move $b$ by $d_2$. The cost changes by about $∂J/∂b$ times $d_2$.
# The sum of these two changes is the dot product. We have assumed that the first small move hardly
# changes the second slope. That is true of all the costs in this chapter.
#
# > **Example: predicting a change.** At $(3, 2)$, our bowl has the cost 17 and the gradient
# > $(6, 8)$. Move by $d = (0.01, 0.02)$. The predicted cost is
# >
# > $$17 + (6, 8) · (0.01, 0.02) = 17 + 0.06 + 0.16 = 17.22$$
# >
# > The true cost is $3.01^2 + 2 · 2.02^2 = 17.2209$. For the long move $d = (-3, -2)$, the formula
# > gives $17 - 18 - 16 = -17$, but the true cost is 0. The gradient describes only the ground
# > nearby.
#
# > **Question 2.** At some point, the cost is 7 and the gradient is $(2, -5)$. Estimate the cost
# > after both parameters grow by 0.1.
#
# ## The gradient points uphill
#
# To compare directions fairly, we describe each by a unit vector $u$. Go a short distance $h$ in
# that direction. The move is $hu$, so the cost changes by about $h$ times $∇J · u$. Divide by the
# distance: *the slope in the direction $u$ is $∇J · u$*.
#
# > **Example: five directions.** The gradient $(6, 8)$ has the length 10. So the unit vector along
# > it is $(0.6, 0.8)$.
# >
# > | direction | slope |
# > |---|---|
# > | only $a$ grows | $(6, 8) · (1, 0) = 6$ |
# > | only $b$ grows | $(6, 8) · (0, 1) = 8$ |
# > | along the gradient | $(6, 8) · (0.6, 0.8) = 10$ |
# > | at a right angle to it | $(6, 8) · (0.8, -0.6) = 0$ |
# > | against the gradient | $(6, 8) · (-0.6, -0.8) = -10$ |
#
# > **Theorem.** At a point where the gradient is not 0:
# >
# > 1. The steepest way up is along $∇J$. The slope in that direction is $‖∇J‖$.
# > 2. The steepest way down is along $-∇J$.
# > 3. The gradient crosses the contour at a right angle.
#
# *Why.* Let $φ$ (phi) be the angle between $u$ and the gradient. Since $u$ has the length 1, the
# formula for angles in [Vectors](01_vectors.py) says that the slope is
#
# $$∇J · u = ‖∇J‖ \cos φ$$
#
# The cosine is largest, 1, when $u$ points along the gradient. It is smallest, -1, when $u$ points
# the opposite way. Along a contour, the height does not change. So the slope is 0 there, and the
# angle is a right angle.

# %%
here = Vector(3, 2)
contour = []
for k in range(-82, 83):
    contour.append((k / 20, ((17 - (k / 20) ** 2) / 2) ** 0.5))
for a, b in reversed(contour.copy()):
    contour.append((a, -b))
draw(
    "Directions at (3, 2), on the contour with the cost 17",
    line(Matrix(contour + contour[:1]).T),
    arrows({"steepest up": Vector(1.2, 1.6), "steepest down": Vector(-1.2, -1.6)}, start=here),
    arrows(level=Vector(1.6, -1.2), start=here),
    points(minimum=Vector(0, 0)),
    axes=["a", "b"],
)

# %% [markdown]
# The steepest way down does not point at the minimum. It is only the best direction for a very
# short step. So we take a short step, and find the gradient again.
#
# > **Question 3.** The gradient at some point is $(5, 12)$. Give the unit vector $u$ of the
# > steepest way down, and the slope in that direction. Give also a vector $v$, not 0, that points
# > along the contour.
#
# ## Descent with vectors
#
# The step of gradient descent is the same as before. Only now it has vectors in it.
#
# $$θ ← θ - α ∇J(θ)$$
#
# The move is $d = -α∇J$. For a small rate, the cost changes by about $∇J · d = -α‖∇J‖^2$. So it
# falls, unless the gradient is 0. Descent stops when the length of the gradient is almost 0.
#
# > **Example: two steps in the bowl.** Our bowl has $∇J = (2a, 4b)$. Start at $(3, 2)$, with
# > $α = 0.1$. The first step goes to
# >
# > $$(3, 2) - 0.1(6, 8) = (2.4, 1.2)$$
# >
# > There the gradient is $(4.8, 4.8)$. It has turned, so the second step has another direction.
# >
# > $$(2.4, 1.2) - 0.1(4.8, 4.8) = (1.92, 0.72)$$
# >
# > The cost has fallen from 17 to 8.64, and then to 4.7232.
#
# > **Question 4.** Take one step on $J = a^2 + ab + b^2$, from $(a, b) = (4, 2)$, with $α = 0.25$.
# > Give the new point.
#
# ## The gradient of the mean squared error
#
# Now for a real cost. We fit the line $θ_0 + θ_1 x$ to four points, with $x = (-1, 0, 1, 2)$ and
# $y = (3, 2, 3, 6)$. Point $i$ has the residual
#
# $$r_i = y_i - θ_0 - θ_1 x_i$$
#
# The cost $J$ is the mean of the squares $r_i^2$. Each square is a case for the chain rule. Its
# outside has the derivative $2r_i$. Its inside is the residual, with $x_i$ and $y_i$ as fixed
# numbers.
#
# | Differentiate by | The inside gives | So $r_i^2$ gives |
# |---|---|---|
# | $θ_0$ | -1 | $-2r_i$ |
# | $θ_1$ | $-x_i$ | $-2 x_i r_i$ |
#
# By the rules for sums and multiples, the derivative of a mean is the mean of the derivatives. So,
# with $N$ points,
#
# $$\frac{∂J}{∂θ_0} = -\frac{2}{N} (r_1 + … + r_N)$$
#
# $$\frac{∂J}{∂θ_1} = -\frac{2}{N} (x_1 r_1 + … + x_N r_N)$$
#
# The first bracket is the dot product of $r$ with the column of ones. The second is the dot product
# of $r$ with the column $x$. Those are the two columns of $X$, and the same pattern holds for any
# number of columns.
#
# > **Theorem.** Let $X$ have $N$ rows. The mean squared error of the predictions $Xθ$ has the
# > gradient
# >
# > $$∇J(θ) = -\frac{2}{N} X^T (y - Xθ)$$
#
# *Why.* In the residual $r_i$, the parameter $θ_j$ stands only in the term $-x_{ij} θ_j$. Here
# $x_{ij}$ is the entry of row $i$ in that parameter's column. By the chain rule, $r_i^2$ has the
# partial derivative $-2 x_{ij} r_i$. The mean over all the rows is $-2/N$ times the dot product of
# that column with $r$. And $X^T r$ is the vector of the dot products of all the columns with $r$.
#
# The minus sign makes sense. If all the predictions are too low, the residuals are positive. Then
# $∂J/∂θ_0$ is negative, and descent raises the intercept.
#
# > **Recipe: one step on the mean squared error.**
# >
# > 1. Find the predictions $Xθ$.
# > 2. Find the residuals $r = y - Xθ$.
# > 3. Find $X^T r$, and multiply it by $-2/N$. This is the gradient.
# > 4. Subtract $α$ times the gradient from $θ$.
#
# > **Example: one step for a line.** Start from $θ = (1, 1)$, with $α = 0.25$. For our four points,
# > the predictions and the residuals are
# >
# > $$Xθ = [1 -1; 1 0; 1 1; 1 2][1; 1] = [0; 1; 2; 3]
# > \qquad r = [3; 2; 3; 6] - [0; 1; 2; 3] = [3; 1; 1; 3]$$
# >
# > The cost is $(9 + 1 + 1 + 9)/4 = 5$. Next comes the gradient.
# >
# > $$X^T r = [1 1 1 1; -1 0 1 2][3; 1; 1; 3] = [8; 4]
# > \qquad ∇J = -\frac{2}{4} [8; 4] = [-4; -2]$$
# >
# > The new $θ$ is $(1, 1) - 0.25(-4, -2) = (2, 1.5)$. Its residuals are $(2.5, 0, -0.5, 1)$, so the
# > cost has fallen to $(6.25 + 0 + 0.25 + 1)/4 = 1.875$.
#
# > **Question 5.** Let $X = [1 0; 1 2]$ and $y = (1, 7)$. Find the gradient of the mean squared
# > error at $θ = (2, 1)$.
#
# The library's `MeanSquaredError` holds the data, and has the methods `cost` and `gradient`. The
# function `descend` repeats our step, and gives one $θ$ after another. These approach $θ = (3, 1)$.

# %%
X, y = Matrix([[-1], [0], [1], [2]]).with_intercept(), Vector(3, 2, 3, 6)
problem, start = MeanSquaredError(X, y), Vector(1, 1)

path = [start]
for theta in descend(problem.gradient, start, 0.25):
    path.append(theta)
    if len(path) > 20:
        break

rows = [{"step": k, "θ": path[k], "cost": problem.cost(path[k])} for k in [0, 1, 2, 3, 10, 20]]
show("Descent on the four points, at the rate 0.25.", rows, decimals=3)

for (panel,) in figure("09_contours"):
    best = normal_equations(X, y)
    draw_valley(panel, problem.hessian(), best, path, labels=("intercept", "slope"))
    panel.set_title("Each step leaves its contour at a right angle")

# %% [markdown]
# Each *point* of this picture is a whole line through the data. Its axes are the two parameters,
# and not $x$ and $y$.
#
# Where does descent stop? The gradient is 0 exactly when $X^T (y - Xθ) = 0$. These are the normal
# equations of [Least squares](07_least_squares.py), and their solutions are the best fits. So *the
# mean squared error is level only at a global minimum*.
#
# > **Example: level, but not perfect.** At $θ = (3, 1)$, the predictions are $(2, 3, 4, 5)$. So the
# > residuals are $r = (1, -1, -1, 1)$, and
# >
# > $$X^T r = [1 1 1 1; -1 0 1 2][1; -1; -1; 1] = [0; 0]$$
# >
# > The gradient is 0, so this is the best line. Its cost is 1, and not 0. A gradient of 0 says that
# > no line is better. It does not say that the line goes through the points.

# %%
explore(
    "gradient",
    H=problem.hessian(),
    lowest=(3, 1),
    start=start,
    rate=0.25,
    question="This is the bowl of the four points, with its least cost counted as 0. Check the "
    "gradient at the start, and the first step. The second parameter is the slope of the line. It "
    "begins at its best value, 1. Does it stay there? Why?",
    answer="The gradient is (-4, -2), and the first step goes to (2, 1.5). The slope moves away, "
    "and comes back later. While the intercept is too low, a larger slope lowers the cost too.",
)

# %% [markdown]
# ## A real use: the flats
#
# The same formula works for any number of parameters. The flats have three. We first turn the area
# and the age into z-scores, as in [Scaling](04_scaling.py). [The narrow valley](10_valley.py) shows
# why.

# %%
flats = load_flats()
Z = flats.X.map_columns(z_score).with_intercept()
prices = MeanSquaredError(Z, flats.y)
run = gradient_descent(
    prices.cost, prices.gradient, Vector.zeros(3), learning_rate=0.1, max_steps=100, tolerance=0
)
show(
    "The intercept, and the coefficients of area and age, on z-scores.",
    {"100 steps at the rate 0.1": run.theta, "the normal equations": normal_equations(Z, flats.y)},
    decimals=3,
)

# %% [markdown]
# After 100 steps from zeros, descent has $θ = (183.000, 52.386, -4.404)$. The normal equations give
# the same, but descent did not have to solve any system.
#
# These coefficients are easy to read. An average flat has all its z-scores at 0, so the intercept
# is its predicted price. That is the mean price, 183 thousand euros. Each other coefficient is the
# change in price when its feature grows by one standard deviation. They have the same unit, so we
# can compare them. Among these flats, the area matters far more than the age.
#
# ## Break it: one parameter after another
#
# In a program, it is natural to update the parameters in a loop: find one derivative, move that
# parameter, and go on to the next. But then the derivative by the second parameter is found *after*
# the first has moved, at a different place on the map.
#
# > **Example: three different steps.** Our step from $(1, 1)$ ended at $(2, 1.5)$. Now move $θ_0$
# > first, to 2. At $(2, 1)$, the residuals are $(2, 0, 0, 2)$. So the partial derivative by $θ_1$
# > is
# >
# > $$-\frac{2}{4} (-1, 0, 1, 2) · (2, 0, 0, 2) = -1$$
# >
# > It was -2 before. So this step ends at $(2, 1.25)$. If we move $θ_1$ first, the step ends at a
# > third place, $(1.875, 1.5)$.
#
# That is another algorithm, and its result depends on the order of the parameters. Often the cost
# still falls, so nothing warns you. Gradient descent makes a **simultaneous update**: it finds all
# the partial derivatives at the same $θ$, and only then moves. A step that is written with vectors
# does this by itself.
#
# ## Break it: the wrong sign
#
# Write the residual as $Xθ - y$, but keep the minus sign in front. Now every step goes uphill, and
# a smaller rate cannot help. A forgotten 2 or $N$ is harder to notice, since it acts like a change
# of the rate. So check each new gradient against the cost itself.
#
# > **Recipe: check a gradient.** Choose a point at which no partial derivative is 0, since a 0
# > would hide a wrong sign or factor. For each parameter, move it alone by $h$ to both sides, and
# > find the central difference of the cost. Compare it with that entry of your gradient.
#
# > **Example: checking one entry.** We claimed that $∂J/∂θ_0 = -4$ at $(1, 1)$. Move $θ_0$ alone,
# > by $h = 0.5$. The residuals $(3, 1, 1, 3)$ all fall by 0.5, or all rise by 0.5. So the cost is
# > 3.25 at $(1.5, 1)$, and 7.25 at $(0.5, 1)$.
# >
# > $$\frac{3.25 - 7.25}{2 · 0.5} = -4$$
# >
# > It agrees exactly, because this cost is a parabola in each parameter. For other costs, take a
# > much smaller $h$.
#
# The library's `numeric_gradient` does this for every entry. It needs two costs for each parameter,
# so it is too slow for descent on a large model. But it is a very good test.


# %%
def wrong_gradient(theta: Vector) -> Vector:
    return -problem.gradient(theta)


measured = numeric_gradient(problem.cost, start)
show("Two gradients at (1, 1).", measured=measured, wrong=wrong_gradient(start), decimals=4)
try:
    gradient_descent(problem.cost, wrong_gradient, start, learning_rate=0.25)
except DivergenceError as error:
    show("Descent with the wrong one.", error)

# %% [markdown]
# ## What to remember
#
# - For a partial derivative, treat the other parameters as fixed numbers. The gradient has one
#   partial derivative for each parameter.
# - A small move $d$ changes the cost by about $∇J · d$.
# - The gradient points along the steepest way up, at a right angle to the contour.
# - Descent repeats $θ ← θ - α∇J(θ)$. All the partial derivatives come from the same $θ$.
# - For the mean squared error, $∇J = -(2/N) X^T (y - Xθ)$. It is 0 exactly at the best fits.
# - Check every gradient that you write by central differences.
#
# ## Questions
#
# > **Question 6.** Find the gradient of $f(x, y, z) = x^2 y + yz - z^3$ at $(1, 2, -1)$.
#
# > **Question 7.** Use the chain rule to find the gradient of $J = (a + 2b - 1)^2 + (3a - b)^2$ at
# > $(a, b) = (1, 1)$.
#
# > **Question 8.** Fit a line to the points $(0, 3)$, $(1, 3)$ and $(2, 6)$, with the mean squared
# > error. Start from $θ = (0, 0)$, with $α = 0.1$. Give the intercept and the slope after one step.
#
# > **Question 9.** The bowl $J = a^2 + ab + b^2 - 9a$ has one minimum. Find its $a$ and $b$, by
# > setting the gradient to 0.
#
# > **Question 10.** A table has 200 rows and 5 features, and the model has an intercept. How many
# > entries does the vector $r$ of residuals have? How many does the gradient have?
#
# > **Question 11.** A cost has $J(1.1, 2) = 8.46$, $J(0.9, 2) = 7.26$, $J(1, 2.1) = 7.63$ and
# > $J(1, 1.9) = 8.03$. Estimate the gradient at $(1, 2)$. A program gives $(3, -1)$ there. Explain
# > what its author may have forgotten.
#
# > **Question 12.** "If the mean squared error is 0 at some $θ$, then its gradient is 0 there." Is
# > this true or false? Give a reason or a counterexample.
#
# > **Question 13.** Show that $J = a^2 - b^2$ has the gradient 0 at $(0, 0)$. Explain why this
# > point is neither a local minimum nor the top of a hill.
#
# For more problems, and for worked steps:
#
#     fromscratch practice --questions gradient
#     fromscratch practice gradient descent_step
#     fromscratch explain step "1 -1; 1 0; 1 1; 1 2" "3 2 3 6" "1 1" 0.25
#
# ## In the library
#
# - `MeanSquaredError.gradient`, in `fromscratch/descent/costs.py`: the formula of our theorem.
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
