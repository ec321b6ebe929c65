# %% [markdown]
# # Least squares
#
# A flat of 85 square metres, 20 years old, is for sale. **What is a fair price?**
#
# We know the prices of ten other flats. In chapter 2 we guessed a rule for them, and $Xθ$ gave its
# predictions. Could we now *solve* for $θ$? Not quite. We have ten equations and only three
# unknowns, and real prices do not follow any rule exactly. No $θ$ fits every flat.
#
# So we change the question. Which $θ$ is the *least wrong*? Finding it is called **fitting** the
# model, and this kind of model is called **linear regression**.

# %%
from textwrap import fill

from fromscratch import (
    LinearRegression,
    Matrix,
    MeanSquaredError,
    SingularMatrixError,
    Vector,
    covariance,
    load_flats,
    mean,
    normal_equations,
    solve,
    variance,
)
from fromscratch.display.figures import figure
from fromscratch.display.verbs import explore

print("Least squares")

# %% [markdown]
# ## By hand
#
# Start small, with three points and a straight line:
# $\text{prediction} = \text{intercept} + \text{slope} ⋅ x$. The **slope** says how much the line
# rises when $x$ grows by 1.
#
# What the line misses at a point is the **residual**: the true value minus the prediction. To give
# the whole line one mark, we do as we did for the variance: square the residuals, and take their
# mean. This is the **mean squared error**.
#
# $$J(θ) = \frac{1}{N} ||y - Xθ||^2$$
#
# A number that says how bad a model is, is called its **cost**, and $J$ is the usual letter for it.
# Making this cost as small as possible is the method of **least squares**.

# %%
xs, ys = Vector(1, 2, 3), Vector(1, 5, 6)


def cost_of_line(intercept: float, slope: float) -> float:
    squares = 0.0
    for x, y in zip(xs, ys):
        residual = y - (intercept + slope * x)
        squares += residual**2
    return squares / len(xs)


print(f"\n--- Lines through the points x = {xs}, y = {ys} ---")
print("intercept  slope  cost J")
for intercept, slope in [(4, 0), (0, 2), (-1, 2.5), (-2, 3)]:
    print(f"{intercept:9g} {slope:6g} {cost_of_line(intercept, slope):7.3f}")

# %%
explore(
    "residuals",
    x=xs,
    y=ys,
    question="Each square has a residual for its side. Move the ends of the line to make the "
    "squares as small as you can. Does the best line go through any of the points?",
    answer="It goes through none of them, but through their mean, the small cross. One large "
    "square costs more than several small ones, so the line gives every point a little.",
)

# %% [markdown]
# The third line is the best of these four. But is it the best of all? We cannot try every line.
# Let us think about what the residuals of the best line must look like.
#
# - They must add up to zero. If they were positive on average, we could lift the line and do
#   better.
# - They must not grow or fall with $x$. If they did, we could tilt the line and do better.
#
# Both conditions are dot products with the vector of residuals, $r$. The first says
# $(1, 1, 1) ⋅ r = 0$, and the second says $x ⋅ r = 0$. In the words of chapter 1: **the residuals
# are perpendicular to every column of $X$**. Nothing that the columns could explain is left in
# them.
#
# $X^T r$ takes the dot product with every column, so one line says it all. Then we multiply out:
#
# $$X^T (y - Xθ) = 0$$
#
# $$X^T X θ = X^T y$$
#
# These are the **normal equations** ("normal" is an old word for perpendicular). They have as many
# equations as unknowns, and chapter 6 taught us to solve such a system.

# %%
small = Matrix.from_columns([xs]).with_intercept()
line = solve(small.T @ small, small.T @ ys)
residuals = ys - small @ line

print("\n--- The normal equations ---")
print(f"X.T @ X =\n{small.T @ small}")
print(f"X.T @ y = {small.T @ ys}")
print(f"solution: intercept {line[0]:g}, slope {line[1]:g}")
print(f"residuals = {residuals:g}; X.T @ residuals = {small.T @ residuals:zg}")

# %% [markdown]
# With one feature, the solution has a short form in the words of chapter 3. The slope is the
# covariance of $x$ and $y$, divided by the variance of $x$. And the line goes through the point
# where both have their mean, which gives the intercept.

# %%
slope = covariance(xs, ys) / variance(xs)
print(f"from statistics: intercept {mean(ys) - slope * mean(xs):g}, slope {slope:g}")

# %% [markdown]
# ## The library does the same
#
# Now the flats. `normal_equations(X, y)` builds the system and solves it. The entries of $θ$ are
# also called **coefficients**, and they can be read. One more square metre adds 2.069 thousand
# euros, if the age stays the same. One more year takes away 0.392 thousand.

# %%
flats = load_flats()
X, y = flats.X.with_intercept(), flats.y
theta = normal_equations(X, y)
problem = MeanSquaredError(X, y)

print("\n--- The ten flats ---")
print(f"theta (intercept, area, age) = {theta:.6f}")
print(f"in exact fractions: {normal_equations(X.exact(), y.exact())}")
print(f"cost of the guess in chapter 2: {problem.cost(Vector(30, 2, -0.5)):.6f}")
print(f"the least possible cost:        {problem.cost(theta):.6f}")
print(f"a flat of 85 m^2, 20 years old: {Vector(1, 85, 20) @ theta:.2f} thousand euros")

# %% [markdown]
# There is our answer: 200.62 thousand euros.
#
# Is a cost of 4.277 good? That depends on the units, so we need something to compare it with. The
# laziest model ignores the features and always answers with the mean price. Its cost is the
# variance of $y$. The share of that cost which our model removes is called **R squared**. It is 1
# for a perfect fit, and 0 for a model that is no better than the mean.
#
# `LinearRegression` packs the whole chapter into `fit`, `predict` and `score`. It adds the column
# of ones itself.

# %%
model = LinearRegression(method="normal_equations").fit(flats.X, y)

print("\n--- How good is the fit? ---")
print(f"cost of always answering {mean(y):g}: {variance(y):g}")
print(f"R squared by hand:       {1 - problem.cost(theta) / variance(y):.6f}")
print(f"LinearRegression scores: {model.score(flats.X, y):.6f}")
print(f"and predicts:            {model.predict(Vector(85, 20)):.2f}")

# %%
for left, right in figure("07_residuals", columns=2):
    ends = Vector(0.5, 3.5)
    left.plot(ends, line[0] + line[1] * ends, label="the best line")
    left.vlines(xs, small @ line, ys, color="C1", linewidth=2.5, label="residuals")
    left.plot(xs, ys, "ko", label="data")
    left.set(title="Three points", xlabel="x", ylabel="y")
    area = flats.X.column(0)
    right.plot(area, y, "ko", label="true price")
    right.plot(area, X @ theta, "C0x", markersize=9, label="predicted from area and age")
    right.set(title="Ten flats", xlabel="area (m²)", ylabel="price (thousand euros)")
    left.legend()
    right.legend()

# %% [markdown]
# ## Break it
#
# Would more columns help? Chapter 25 asks that in earnest. For now, let us add the area again, this
# time in square feet. Now the model can give the effect of size to either column, or share it
# between them in any way. All those choices predict the same prices, so there is no single best
# $θ$. The system is singular.

# %%
twice = Matrix.from_columns([*X.T, X.column(1) * 10.7639])

print("\n--- The area twice: column 1 in m^2, column 3 in square feet ---")
try:
    normal_equations(twice, y)
except SingularMatrixError as error:
    print(fill(str(error), 88))

# %% [markdown]
# The second weakness gives no error. Squares make a large residual very expensive, so the fit will
# do almost anything to please an outlier. Type one price with an extra zero, and larger flats seem
# to be *cheaper*. Always look at your data, and at the residuals.

# %%
typo = Vector.of(y)
typo[0] = 10 * y[0]

print(f"\n--- The first price typed as {typo[0]:g}, not {y[0]:g} ---")
print(f"theta (intercept, area, age) = {normal_equations(X, typo):.2f}")

# %% [markdown]
# ## Why go on?
#
# For a small linear problem, a formula is the best tool: no settings, and the answer in one go. But
# the work of elimination grows with the cube of the number of features. Ten times the features
# means a thousand times the work. And for most other models, such as neural networks, no formula
# for the best $θ$ exists at all.
#
# Chapters 8 to 12 build a method for those two cases: very many features, or no formula. We will
# try it on the flats, exactly because we now know the right answer there. On the linear algebra
# track, go on to chapters 13 and 14 instead: they find the same answer with less rounding, as a
# shadow.
#
# ## What to remember
#
# - A residual is the true value minus the prediction. The cost $J$ is the mean squared residual.
# - At the best $θ$, the residuals are perpendicular to every column of $X$.
# - That gives the normal equations, $X^T X θ = X^T y$.
# - A column that repeats others makes them singular. An outlier can pull the whole fit away.
#
# ## In the library
#
# - `MeanSquaredError.cost`, in `fromscratch/descent/costs.py`: the residuals' dot product with
#   themselves, over $N$.
# - `normal_equations`, in `fromscratch/linalg/least_squares.py`: it forms $X^T X$ and $X^T y$, and
#   eliminates as in chapter 6.
# - `LinearRegression.score`, in `fromscratch/models/linear_regression.py`: R squared.
#
# ## Exercises
#
# - `fromscratch check mean_squared_error`: give a model its mark.
# - `fromscratch check fit_line`: find the best line with statistics.
# - `fromscratch check normal_equations`: fit any number of features.
# - `fromscratch check residual_property`: recognise the best fit by its residuals.
