# %% [markdown]
# # Least squares
#
# A flat of 85 square metres, 20 years old, is for sale. **What is a fair price?**
#
# We know the prices of ten other flats. In [Matrices](02_matrices.py) we guessed a rule for them,
# and $Xθ$ gave its predictions. Could we now *solve* $Xθ = y$, where $y$ holds the true prices? No.
# We have ten equations and only three unknowns, and real prices do not follow any rule exactly.
#
# So we change the question. Which $θ$ is the *least wrong*? Finding it is called **fitting** the
# model, and a model of the form $Xθ$ is called a **linear regression**.

# %%
from fromscratch import (
    LinearRegression,
    Matrix,
    MeanSquaredError,
    SingularMatrixError,
    Vector,
    load_flats,
    normal_equations,
)
from fromscratch.display.figures import figure
from fromscratch.display.verbs import arrows, draw, explore, line, points, show, span

print("Least squares")

# %% [markdown]
# ## Too many equations
#
# Start with a problem that fits on paper. We want a line $y = θ_0 + θ_1 x$ through the three points
# $(1, 1)$, $(2, 5)$ and $(3, 6)$. The intercept $θ_0$ is the height of the line at $x = 0$. The
# **slope** $θ_1$ says how much the line rises when $x$ grows by 1.
#
# The unknowns are $θ_0$ and $θ_1$, and not $x$ and $y$. Each point gives one equation for them. The
# second point, for example, asks for $θ_0 + 2θ_1 = 5$. Together the equations are $Xθ = y$, with
#
# $$X = [1 1; 1 2; 1 3] \qquad θ = [θ_0; θ_1] \qquad y = [1; 5; 6]$$
#
# The first column of $X$ holds ones, and the second holds the values of $x$. From now on, $x$ and
# $y$ also stand for the vectors of all the values. Try elimination.
#
# $$[1 1 | 1; 1 2 | 5; 1 3 | 6]
# \xrightarrow[R_3 - R_1]{R_2 - R_1} [1 1 | 1; 0 1 | 4; 0 2 | 5]
# \xrightarrow{R_3 - 2R_2} [1 1 | 1; 0 1 | 4; 0 0 | -3]$$
#
# The last row says $0 = -3$. No line goes through all three points.
#
# ## How wrong is a line?
#
# To choose between lines that all miss, we give each line one number. It is built from a **mean**,
# which is the sum of some numbers, divided by how many there are.
#
# > **Definition.** A **residual** is a true value minus its prediction. The vector of all $N$
# > residuals is $r = y - Xθ$. The mean of their squares is the **mean squared error**:
# >
# > $$J(θ) = \frac{r_1^2 + … + r_N^2}{N} = \frac{1}{N} ‖y - Xθ‖^2$$
#
# A number that says how bad a model is, is called its **cost**, and $J$ is the usual letter for it.
# In a picture, a residual is the *vertical* gap between a point and the line. It is positive if the
# point is above the line. It is not the shortest distance from the point to the line.
#
# > **Example: the cost of two lines.** The horizontal line $y = 4$ has $θ = (4, 0)$. Its residuals
# > and its cost are
# >
# > $$r = [1; 5; 6] - [4; 4; 4] = [-3; 1; 2] \qquad J = \frac{9 + 1 + 4}{3} = \frac{14}{3}$$
# >
# > The line $y = 2x$ has $θ = (0, 2)$. It predicts 2, 4 and 6.
# >
# > $$r = [1; 5; 6] - [2; 4; 6] = [-1; 1; 0] \qquad J = \frac{1 + 1 + 0}{3} = \frac{2}{3}$$
# >
# > The second line has the lower cost, so it is the better one.
#
# This example shows why we square. The residuals of both lines add up to 0, because misses above
# and below cancel. Squares cannot cancel. The cost is 0 only if every prediction is exact.
#
# > **Definition.** A **least-squares solution** of $Xθ = y$ is a $θ$ whose cost is as small as
# > possible. The method of **least squares** is to choose such a $θ$.
#
# So $(4, 0)$ is not a least-squares solution of our system, since $(0, 2)$ does better. We shall
# see that $(-1, 2.5)$ is one. Notice that it need not *solve* $Xθ = y$.

# %%
xs, ys = Vector(1, 2, 3), Vector(1, 5, 6)
explore(
    "residuals",
    x=xs,
    y=ys,
    question="Each square has a residual for its side. Move the ends of the line to make the "
    "total area as small as you can. Does the best line go through any of the points?",
    answer="No, it misses each by a little: one large square costs more than several small ones. "
    "But it goes through the small cross, which is at the mean of x and the mean of y.",
)

# %% [markdown]
# > **Question 1.** Take the points $(0, 3)$, $(1, 2)$ and $(2, 5)$, and the line $y = 1 + 2x$. Find
# > the vector $r$ of residuals, and the cost $J$ as a fraction.
#
# ## The best fit leaves a right angle
#
# We cannot try every line, so we need an idea. The cost is the squared distance between the vectors
# $y$ and $Xθ$, divided by the fixed number $N$. So we are looking for *the vector $Xθ$ that is
# nearest to $y$*. That is a question of geometry.
#
# Look at the smallest case. You weigh a parcel twice, and get 2 kg and 4 kg. Its weight $θ$ should
# obey both $θ = 2$ and $θ = 4$, which is impossible. Here $X$ is the single column $(1, 1)$, and
# the predictions are its multiples. In the next picture, each axis belongs to one weighing. All the
# data are the one point $y = (2, 4)$, and all the possible predictions form a line.

# %%
weighed, best, other = Vector(2, 4), Vector(3, 3), Vector(1, 1)
draw(
    "The shortest way to the line meets it at a right angle",
    span(other),
    line(other, weighed),
    arrows(r=weighed - best, start=best),
    points({"y": weighed, "θ = 3": best, "θ = 1": other}),
    axes=["first weighing", "second weighing"],
)

# %% [markdown]
# The nearest point of the line is $(3, 3)$. There the residual vector is $(-1, 1)$, and it is
# orthogonal to the column $(1, 1)$. The way from $y$ to any other point of the line is the longest
# side of a right-angled triangle, so it is longer. The same holds for any number of rows and
# columns.
#
# > **Theorem.** A vector $θ$ is a least-squares solution of $Xθ = y$ exactly when its residual
# > vector $r = y - Xθ$ is orthogonal to every column of $X$.
#
# *Why.* First suppose that $r$ is orthogonal to every column. We show that no other parameters do
# better. Any other parameters can be written as $θ + d$, where $d$ is the change.
#
# 1. The new residual vector is $y - X(θ + d) = r - Xd$.
# 2. The vector $Xd$ is a combination of the columns. Each column has the dot product 0 with $r$, so
#    the combination has too. So $r$ and $Xd$ are orthogonal.
# 3. By Pythagoras for $r$ and $-Xd$, $‖r - Xd‖^2 = ‖r‖^2 + ‖Xd‖^2$. The last term is never
#    negative, so the change cannot lower the cost.
#
# Now suppose that some column $a$ has $a · r ≠ 0$. We show that $θ$ can be improved. Add a number
# $t$ to the parameter of that column. The residual vector becomes $r - ta$. Multiply out its dot
# product with itself:
#
# $$‖r - ta‖^2 = ‖r‖^2 - 2t(a · r) + t^2 (a · a)$$
#
# Choose $t = (a · r)/(a · a)$. Then the right side is $‖r‖^2 - (a · r)^2/(a · a)$, which is less
# than $‖r‖^2$. So $θ$ was not the best.
#
# > **Example: is this line the best?** The columns of our $X$ are $(1, 1, 1)$ and $(1, 2, 3)$. The
# > line $y = 2x$ left $r = (-1, 1, 0)$. Take both dot products.
# >
# > $$(1, 1, 1) · (-1, 1, 0) = 0 \qquad (1, 2, 3) · (-1, 1, 0) = 1$$
# >
# > The second is not 0, so this line is not the best. Now try the line $y = -1 + 2.5x$. It leaves
# >
# > $$r = (1, 5, 6) - (1.5, 4, 6.5) = (-0.5, 1, -0.5)$$
# >
# > $$(1, 1, 1) · (-0.5, 1, -0.5) = 0 \qquad (1, 2, 3) · (-0.5, 1, -0.5) = 0$$
# >
# > Both are 0, so no line is better. Its cost is $(0.25 + 1 + 0.25)/3 = 0.5$.
#
# The dot product with a column of ones is the sum of the entries. So *if the model has an
# intercept, the residuals of the best fit add up to 0*.
#
# With three data points, $y$ is a point in space. The combinations of our two columns form a plane,
# and the best prediction is the point of that plane that is nearest to $y$. That point is called
# the projection of $y$ on the plane.

# %%
explore(
    "plane_projection",
    v=Vector(1, 1, 1),
    w=xs,
    b=ys,
    question="Here v is the column of ones, w is the column of x, and b is y. So the weights are "
    "the intercept and the slope. Make the distance to b as small as you can. What are the two "
    "dot products then?",
    answer="The distance is least at the weights -1 and 2.5. Only there are both dot products 0.",
)

# %% [markdown]
# > **Question 2.** Two students each measure four points with $x = (0, 1, 2, 3)$, and each draws a
# > line. The first gets the residuals $(1, -1, 1, -1)$, and the second gets $(2, -2, -2, 2)$. Has
# > the first found the best line for her points? Has the second?
#
# ## The normal equations
#
# The theorem can test a guess. It can also *find* $θ$. The rows of $X^T$ are the columns of $X$. So
# the entries of $X^T r$ are the dot products of $r$ with all the columns, and the theorem says
#
# $$X^T (y - Xθ) = 0$$
#
# Multiply out, and move the term with $θ$ to the other side.
#
# > **Definition.** The **normal equations** of $Xθ = y$ are
# >
# > $$X^T X θ = X^T y$$
#
# "Normal" is another word for orthogonal. The solutions of the normal equations are exactly the
# least-squares solutions. This new system is square, with one equation for each parameter, however
# many rows the data have.
#
# It always has a solution. The solution is unique exactly when no column of $X$ is zero or a
# combination of the others. You can use these two facts without their proofs. Those are in
# [Projections and orthogonal matrices](29_projections.py), in the linear algebra track. That
# chapter has the same equations, with the letters $A$, $x$ and $b$ for our $X$, $θ$ and $y$.
#
# > **Recipe: fit by least squares.**
# >
# > 1. Write one equation for each data point, as if the model were exact. Read off $X$ and $y$.
# > 2. Compute $X^T X$. Its entries are the dot products of the columns with each other.
# > 3. Compute $X^T y$. Its entries are the dot products of the columns with $y$.
# > 4. Solve $X^T X θ = X^T y$ by elimination.
# > 5. Check that $r = y - Xθ$ is orthogonal to every column.
#
# > **Example: the best line.** For our three points,
# >
# > $$X^T X = [1 1 1; 1 2 3][1 1; 1 2; 1 3] = [3 6; 6 14]$$
# >
# > $$X^T y = [1 1 1; 1 2 3][1; 5; 6] = [12; 29]$$
# >
# > Write them side by side, and eliminate.
# >
# > $$[3 6 | 12; 6 14 | 29] \xrightarrow{R_2 - 2R_1} [3 6 | 12; 0 2 | 5]$$
# >
# > The second row gives $θ_1 = 2.5$. The first gives $θ_0 = (12 - 6 · 2.5)/3 = -1$. So the best
# > line is $y = -1 + 2.5x$. We checked its residuals in the last example.

# %%
draw(
    "The best line, and its three residuals",
    span((1, 2.5), through=(0, -1), name="y = -1 + 2.5x"),
    line((1, 1), (1, 1.5)),
    line((2, 5), (2, 4)),
    line((3, 6), (3, 6.5)),
    points((1, 1), (2, 5), (3, 6)),
)

# %% [markdown]
# Two mistakes are common. One is to compute $XX^T$, which has a row for each data point and not for
# each parameter. The other is to "cancel" $X^T$ on both sides. That leads back to $Xθ = y$, which
# has no solution. So check that your matrix has one row for each parameter. To check your
# arithmetic, remember that $X^T X$ is always symmetric.
#
# > **Question 3.** Use the normal equations to find the intercept and the slope of the best line
# > for the points $(0, 1)$, $(1, 1)$ and $(2, 4)$.
#
# The model need not be a line. The recipe works whenever each parameter multiplies a known number,
# and the results are added. So it fits $θ_0 + θ_1 x + θ_2 x^2$. It does not fit $θ_0 x^{θ_1}$,
# where a parameter is an exponent.
#
# > **Example: the best parabola.** Fit $y = θ_0 + θ_1 x + θ_2 x^2$ to five points, with
# > $x = (-2, -1, 0, 1, 2)$ and $y = (9, 1, 2, 7, 11)$. The first point asks for
# > $θ_0 - 2θ_1 + 4θ_2 = 9$. So the columns hold 1, $x$ and $x^2$.
# >
# > $$X = [1 -2 4; 1 -1 1; 1 0 0; 1 1 1; 1 2 4]
# > \qquad X^T X = [5 0 10; 0 10 0; 10 0 34] \qquad X^T y = [30; 10; 88]$$
# >
# > For example, the third column has the dot product $16 + 1 + 0 + 1 + 16 = 34$ with itself, and
# > $36 + 1 + 0 + 7 + 44 = 88$ with $y$. One row operation is enough.
# >
# > $$[5 0 10 | 30; 0 10 0 | 10; 10 0 34 | 88]
# > \xrightarrow{R_3 - 2R_1} [5 0 10 | 30; 0 10 0 | 10; 0 0 14 | 28]$$
# >
# > From the bottom up, $θ_2 = 2$, $θ_1 = 1$ and $θ_0 = (30 - 10 · 2)/5 = 2$. The parabola is
# > $y = 2 + x + 2x^2$. Its residuals are
# >
# > $$(9, 1, 2, 7, 11) - (8, 3, 2, 5, 12) = (1, -2, 0, 2, -1)$$
# >
# > Their dot product with each of the three columns is 0.
#
# ## A short way for a line
#
# Lines are fitted so often that it is worth solving their normal equations once, with letters.
# In this chapter, a bar stands for a mean. So $\bar{x}$ and $\bar{y}$ are the means of $x$ and $y$.
#
# Each residual is $r_i = y_i - θ_0 - θ_1 x_i$. The residuals add up to 0, so their mean is 0:
#
# $$0 = \bar{y} - θ_0 - θ_1 \bar{x}$$
#
# This says that *the best line goes through the point $(\bar{x}, \bar{y})$*. Subtract this equation
# from the one for $r_i$, and the intercept disappears:
# $r_i = (y_i - \bar{y}) - θ_1 (x_i - \bar{x})$. As vectors, that is $r = v - θ_1 u$, where $u$ and
# $v$ are $x$ and $y$ with their means taken away.
#
# The vector $u$ is the column $x$ minus a multiple of the ones. The best $r$ is orthogonal to both
# columns, so it is orthogonal to $u$: $u · v - θ_1 (u · u) = 0$. That gives the slope.
#
# > **Recipe: the best line from the means.** The values of $x$ must not all be equal.
# >
# > 1. Subtract $\bar{x}$ from each entry of $x$, to get $u$. Subtract $\bar{y}$ from each entry of
# >    $y$, to get $v$.
# > 2. The slope is $θ_1 = (u · v)/(u · u)$.
# > 3. The intercept is $θ_0 = \bar{y} - θ_1 \bar{x}$.
#
# > **Example: a spring.** Loads of $x = (1, 2, 4, 5)$ kg stretch a spring to the lengths
# > $y = (12, 13, 18, 21)$ cm. The means are 3 and 16. So $u = (-2, -1, 1, 2)$ and
# > $v = (-4, -3, 2, 5)$.
# >
# > $$θ_1 = \frac{8 + 3 + 2 + 10}{4 + 1 + 1 + 4} = 2.3 \qquad θ_0 = 16 - 2.3 · 3 = 9.1$$
# >
# > The line says that the spring is 9.1 cm long with no load, and that each kilogram adds 2.3 cm.
#
# In statistics, $(u · v)/N$ is called the *covariance* of $x$ and $y$, and $(u · u)/N$ is called
# the *variance* of $x$. So the slope is also the covariance divided by the variance. One of the
# exercises uses those names.
#
# > **Question 4.** Use the means to find the slope and the intercept of the best line for
# > $x = (2, 4, 6, 8)$ and $y = (9, 8, 4, 3)$.
#
# ## How good is the fit?
#
# Is a cost of 0.5 good? That depends on the units, so we need something to compare it with. The
# simplest model ignores the features, and always predicts the same number. Its $X$ is a column of
# ones. So its one normal equation is $Nθ = y_1 + … + y_N$, and *the best constant is the mean*.
#
# > **Definition.** Let $J$ be the cost of a model, and let $J_0$ be the cost of always predicting
# > the mean of $y$. If $J_0$ is not 0, then the model's **R squared** is
# >
# > $$R^2 = 1 - \frac{J}{J_0}$$
#
# It is the share of $J_0$ that the model removes. A perfect fit has $R^2 = 1$. A model that is no
# better than the mean has $R^2 = 0$, and a worse one has a negative $R^2$, in spite of the name.
#
# > **Example: R squared of the best line.** The mean of $y = (1, 5, 6)$ is 4. We found that the
# > line $y = 4$ costs $14/3$, and that the best line costs $1/2$. So
# >
# > $$R^2 = 1 - \frac{1/2}{14/3} = \frac{25}{28} ≈ 0.89$$
#
# > **Question 5.** The true values are $y = (2, 2, 4, 8)$, and a model predicts $(1, 3, 5, 7)$.
# > Find its $R^2$, as a fraction.
#
# ## A real use: the price of the flat
#
# The matrix $X$ of the flats has ten rows. Its three columns hold the ones, the areas and the ages.
# The prices $y$ are in thousands of euros. The recipe is the same, and we leave the arithmetic to
# the library. The normal equations are
#
# $$[10 780 280; 780 67250 21975; 280 21975 9100] θ = [1830; 155950; 51025]$$

# %%
flats = load_flats()
X, y = flats.X.with_intercept(), flats.y
theta = normal_equations(X, y)
cost = MeanSquaredError(X, y).cost(theta)

show("The best intercept, and the best weights of area and age.", θ=theta, J=cost, decimals=6)
show({"85 square metres, 20 years old": Vector(1, 85, 20) @ theta}, decimals=2)

# %% [markdown]
# The solution gives this rule, with the cost 4.277.
#
# $$\text{price} = 32.595 + 2.069 · \text{area} - 0.392 · \text{age}$$
#
# The entries of $θ$ are also called **coefficients**, and each has a meaning. One more square metre
# adds 2.069 thousand euros, if the age stays the same. One more year takes away 0.392 thousand, if
# the area stays the same. For our flat, the rule gives 200.62 thousand euros. That is the fair
# price that we were looking for.
#
# Always predicting the mean price of 183 would cost 2746. So $R^2 = 1 - 4.277/2746 ≈ 0.998$.
# `LinearRegression` does all this in three calls, and adds the column of ones itself.

# %%
model = LinearRegression(method="normal_equations").fit(flats.X, y)
show("The same fit, by LinearRegression.", {"R squared": model.score(flats.X, y)})
show(prediction=model.predict(Vector(85, 20)), decimals=2)

for (panel,) in figure("07_residuals"):
    panel.plot(X.column(1), y, "o", label="true price")
    panel.plot(X.column(1), X @ theta, "x", label="predicted from area and age")
    panel.set(title="Ten flats", xlabel="area (m²)", ylabel="price (thousand euros)")
    panel.legend()

# %% [markdown]
# ## Break it: the same column twice
#
# Give $X$ a fourth column: the area again, this time in square feet. The new column is a multiple
# of an old one. Now the model can give the effect of size to either column, or share it between
# them in any way. All those choices predict the same prices, so they have the same cost. There are
# infinitely many best $θ$, and $X^T X$ is singular.

# %%
ones, area, age = X.T
twice = Matrix.from_columns([ones, area, age, 10.7639 * area])
try:
    normal_equations(twice, y)
except SingularMatrixError as error:
    show("With the area twice, the library refuses. It counts columns from 0.", error)

# %% [markdown]
# The best *predictions* are still unique. By step 3 of our proof, a change $d$ keeps the least cost
# only if $Xd = 0$. To get one $θ$, leave the repeated column out.
#
# ## Break it: one wrong number
#
# The second weakness gives no error message. A residual that is ten times larger costs a hundred
# times more. So one value that is far from the others can pull the whole fit towards it. Type the
# price of the smallest flat as 1050, and not as 105.

# %%
mistyped = y.copy()
mistyped[0] = 1050
show("The first price has an extra zero.", {"θ now": normal_equations(X, mistyped)}, decimals=2)

# %% [markdown]
# The coefficient of the area is now negative: larger flats seem to be *cheaper*. Always look at
# your data, and at the residuals.
#
# For a small problem with good data, the normal equations are the best tool. Two other chapters,
# one in each track, deal with their limits. [Gram-Schmidt and QR](14_orthogonality.py) finds the
# same $θ$ with less rounding. [Descent with one parameter](08_descent.py) begins a method for very
# many features, and for models that have no formula at all.
#
# ## What to remember
#
# - A residual is the true value minus the prediction. The cost $J$ is the mean squared residual.
# - At the best $θ$, the residual vector is orthogonal to every column of $X$.
# - That gives the normal equations, $X^T X θ = X^T y$.
# - With an intercept, the best residuals add up to 0, and the best line goes through
#   $(\bar{x}, \bar{y})$.
# - $R^2$ compares the cost with that of always predicting the mean.
# - If a column is a combination of the others, there are many best $θ$. One wrong value can spoil
#   the whole fit.
#
# ## Questions
#
# > **Question 6.** Find the least-squares solution $θ$ of
# > $[1 2; 0 1; 1 0; 1 -1] θ = [5; -1; 1; 1]$, and its cost $J$.
#
# > **Question 7.** A scale says that one suitcase weighs 20 kg, that a second weighs 31 kg, and
# > that both together weigh 54 kg. Find the least-squares weights of the first and the second.
#
# > **Question 8.** After 1, 2 and 3 hours, a walker has covered 5, 9 and 11 km. Fit the model
# > $y = θx$, which has no intercept. Give the speed $θ$, and the sum of the residuals.
#
# > **Question 9.** Fit $y = a + bx^2$ to the points $(-1, 2)$, $(0, 1)$, $(1, 4)$ and $(2, 9)$.
# > Give $a$ and $b$.
#
# > **Question 10.** The best line for four points with $x = (0, 1, 2, 4)$ leaves the residuals
# > $(a, b, -2, 2)$. Find $a$ and $b$.
#
# > **Question 11.** Fit a line to the points $(2, 1)$, $(2, 2)$ and $(2, 6)$. Is the best line
# > unique? What is its prediction at $x = 2$?
#
# > **Question 12.** The best line for some points is $y = 2 + 3x$. Now every point is moved up
# > by 10. Give the intercept and the slope of the new best line, and explain why it is the best.
#
# > **Question 13.** Someone gives $X$ one more column, which holds random numbers, and fits again.
# > Explain why the least cost cannot rise. Does a higher $R^2$ show that the new column is useful?
#
# For more problems, and for worked steps:
#
#     fromscratch practice --questions least_squares
#     fromscratch practice least_squares
#     fromscratch explain normal_equations "1 1; 1 2; 1 3" "1 5 6"
#
# ## In the library
#
# - `MeanSquaredError.cost`, in `fromscratch/descent/costs.py`: the residuals' dot product with
#   themselves, divided by $N$.
# - `normal_equations`, in `fromscratch/linalg/least_squares.py`: it forms $X^T X$ and $X^T y$, and
#   eliminates.
# - `LinearRegression.score`, in `fromscratch/models/linear_regression.py`: R squared.
#
# ## Exercises
#
# - `fromscratch check mean_squared_error`: compute the cost of a model.
# - `fromscratch check fit_line`: find the best line from the means.
# - `fromscratch check normal_equations`: fit any number of features.
# - `fromscratch check residual_property`: recognize the best fit by its residuals.
