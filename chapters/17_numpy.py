# %% [markdown]
# # NumPy and scikit-learn
#
# **What do people use at work, and how much of this course is useful there?**
#
# Nearly all of it. **NumPy** is Python's usual package for vectors and matrices. **scikit-learn**
# is built on NumPy, and provides scalers and models. Our library copies their habits on purpose, so
# you already know much of both.
#
# One skill is new. Our library refuses most calculations whose sizes do not fit. NumPy often finds
# a meaning for them, and it may not be the meaning that you wanted. So in this chapter you learn to
# work out the shape of every result *before* you run the code. The questions need only paper.
#
# This is the only chapter whose code needs the two packages. Without them, it skips the parts that
# begin with `if INSTALLED`. To get them, use this command in your copy of fromscratch:
#
#     python -m pip install ".[course]"

# %%
import fromscratch as fs
from fromscratch import Matrix, Vector
from fromscratch.display.verbs import show

print("NumPy and scikit-learn")

try:
    import numpy as np
    from sklearn.linear_model import LinearRegression, Ridge
    from sklearn.pipeline import make_pipeline
    from sklearn.preprocessing import StandardScaler
except ImportError:
    INSTALLED = False
    show("The cells that need NumPy and scikit-learn are skipped. To get them, run this")
    show('in your copy of fromscratch: python -m pip install ".[course]"')
else:
    INSTALLED = True

# %% [markdown]
# ## Arrays and their shapes
#
# NumPy has one type for both vectors and matrices. Its short name in a program is `np`.
#
# > **Definition.** An **array** is a block of numbers in which each entry is found by a fixed
# > number of indices. Each index belongs to one **axis**. The array's shape lists the lengths of
# > its axes.
#
# A vector needs one index, so it has one axis. `np.array([4, 7, 1])` has the shape `(3,)`. The
# comma is how Python writes a tuple with one member. A matrix has two axes. Axis 0 counts its rows,
# and axis 1 counts its columns. A stack of 100 grey photographs, each with 20 rows of 30 points,
# has three axes, and the shape `(100, 20, 30)`. The list `[[1, 2], [3]]` makes no array of numbers,
# because its rows have different lengths.
#
# On paper, a vector is the same thing as a matrix with one column. *In NumPy it is not.* These are
# three different arrays.
#
# | array | shape | what it is |
# |---|---|---|
# | `np.array([4, 7, 1])` | `(3,)` | a vector, which is neither a row nor a column |
# | `np.array([[4, 7, 1]])` | `(1, 3)` | a matrix with one row |
# | `np.array([[4], [7], [1]])` | `(3, 1)` | a matrix with one column |
#
# The transpose `.T` reverses the order of the axes. So it turns the second into the third, but it
# does nothing to the first. To make a column of a vector `v`, write `v.reshape(3, 1)`. To make a
# vector of any array, use its method `ravel()`.
#
# Indices count from 0. A *slice* such as `1:3` takes the indices 1 and 2: it stops *before* its
# second number. If a number is left out, the slice goes to that end. So a colon alone means "all".
# *A whole number as an index removes its axis. A slice keeps its axis*, even if only one row or
# column is left.
#
# > **Example: parts of an array.** Two students each took three tests. Their marks are
# >
# > $$A = [1 2 9; 5 8 11]$$
# >
# > | code | entries | shape | reason |
# > |---|---|---|---|
# > | `A[1, 2]` | 11 | a number | both axes are removed |
# > | `A[1]` | $(5, 8, 11)$ | `(3,)` | axis 0 is removed |
# > | `A[:, 2]` | $(9, 11)$ | `(2,)` | axis 1 is removed |
# > | `A[:, 2:3]` | $[9; 11]$ | `(2, 1)` | the slice keeps axis 1 |
# > | `A[:, :2]` | $[1 2; 5 8]$ | `(2, 2)` | the slice stops before index 2 |

# %%
if INSTALLED:
    A = np.array([[1, 2, 9], [5, 8, 11]])
    show("NumPy prints one pair of brackets for each axis.")
    show({"A": A, "A[:, 2]": A[:, 2], "A[:, 2:3]": A[:, 2:3]})

# %% [markdown]
# > **Question 1.** The array `X` has the shape `(8, 5)`. How many axes does `X[:, 0]` have, and how
# > many entries? Give the shape of `X[:3, 1:].T`.
#
# ## Along an axis
#
# `A.mean()` is the mean of all the entries. More often we want one mean for each column, or one for
# each row. For that we name an axis. *The axis that you name is the one that disappears.* The same
# holds for `sum`, `std`, `min` and `max`.
#
# > **Example: three kinds of mean.** The marks $A = [1 2 9; 5 8 11]$ have the shape `(2, 3)`.
# >
# > `A.mean(axis=0)` removes the axis of length 2, and leaves the shape `(3,)`. So there is one mean
# > for each test.
# >
# > $$\frac{1}{2} (1 + 5, 2 + 8, 9 + 11) = (3, 5, 10)$$
# >
# > `A.mean(axis=1)` removes the axis of length 3, and leaves the shape `(2,)`. So there is one mean
# > for each student.
# >
# > $$\frac{1}{3} (1 + 2 + 9, 5 + 8 + 11) = (4, 8)$$
# >
# > `A.mean()` removes both axes. It gives the one number $36/6 = 6$.
#
# The usual slip is to think: "Axis 0 counts the rows, so `axis=0` gives one result for each row."
# It is the other way round. The rows are combined, and one result for each *column* is left. In a
# table of data, `axis=0` gives one result for each feature.
#
# > **Question 2.** Let $B = [4 0; 1 7; 6 2]$. Find the vectors `s = B.sum(axis=0)` and
# > `m = B.max(axis=1)`.
#
# ## Broadcasting
#
# The operators `+`, `-`, `*`, `/` and `**` work entry by entry. But what if the two shapes differ?
# To centre a table, for example, we want to subtract one vector of means from every row. NumPy
# allows this. It acts as if it had repeated the smaller array.
#
# > **Recipe: the shape of an entry-by-entry result.** This rule is called **broadcasting**.
# >
# > 1. Write one shape below the other, so that their *right* ends are level.
# > 2. If one shape is shorter, fill it up with ones on the left.
# > 3. Compare the lengths in each position. If they are equal, keep that length. If one of them is
# >    1, that array is repeated along the axis, and the result has the other length.
# > 4. If two lengths differ, and neither is 1, it is an error.
#
# > **Example: centring the columns.** `A - A.mean(axis=0)` has the shapes `(2, 3)` and `(3,)`. The
# > second is filled up to `(1, 3)`. On the right, 3 equals 3. On the left, 2 meets 1. So the row of
# > means is used twice, and the result has the shape `(2, 3)`.
# >
# > $$[1 2 9; 5 8 11] - [3 5 10; 3 5 10] = [-2 -3 -1; 2 3 1]$$
# >
# > Each column now has the mean 0.
#
# > **Example: centring the rows.** `A - A.mean(axis=1)` has the shapes `(2, 3)` and `(2,)`. The
# > second is filled up to `(1, 2)`. On the right, 3 meets 2, so this is an error. NumPy does not
# > look for another axis that would fit.
# >
# > We need the means as a column, with the shape `(2, 1)`. `A.mean(axis=1, keepdims=True)` gives
# > that: it keeps the named axis, with the length 1. Now the column is used three times.
# >
# > $$[1 2 9; 5 8 11] - [4 4 4; 8 8 8] = [-3 -2 5; -3 0 3]$$
# >
# > Each row now has the mean 0.

# %%
if INSTALLED:
    columns_centred = A - A.mean(axis=0)
    rows_centred = A - A.mean(axis=1, keepdims=True)
    show("The marks, centred in both ways.")
    show({"columns centred": Matrix(columns_centred), "rows centred": Matrix(rows_centred)})
    try:
        A - A.mean(axis=1)
    except ValueError as error:
        show("Without keepdims, NumPy says:", error)

# %% [markdown]
# Both arrays can be repeated in the same calculation.
#
# > **Example: a column and a row.** Add the column $[10; 20]$ to the vector $(1, 2, 3)$. The shapes
# > are `(2, 1)` and `(3,)`, and the second is filled up to `(1, 3)`. Each position has a 1. So the
# > column is used three times, the row is used twice, and the result has the shape `(2, 3)`.
# >
# > $$[10 10 10; 20 20 20] + [1 2 3; 1 2 3] = [11 12 13; 21 22 23]$$
# >
# > This is a table of all the possible sums.
#
# > **Question 3.** `P` has the shape `(5, 1, 4)`, and `Q` has the shape `(6, 1)`. Give the shape of
# > `P + Q`. Does it work to add arrays of the shapes `(6, 4)` and `(6,)`?
#
# ## Matrix products
#
# As in our library, `*` works entry by entry, and `@` is the matrix product. The product has its
# own rule, which you know from [Matrices](02_matrices.py). *The two inner lengths must be equal,
# and they disappear.* So `(4, 3) @ (3, 5)` gives `(4, 5)`, and `(4, 3) @ (3,)` gives `(4,)`. Two
# vectors give their dot product.
#
# > **Example: the shapes in a gradient.** Ten flats have a column of ones and two features. So `X`
# > has the shape `(10, 3)`, `y` has `(10,)`, and `theta` has `(3,)`. Follow the product
# > $X^T (y - Xθ)$ from the inside.
# >
# > | code | shapes | result |
# > |---|---|---|
# > | `X @ theta` | `(10, 3) @ (3,)` | `(10,)`: a prediction for each flat |
# > | `r = y - X @ theta` | `(10,) - (10,)` | `(10,)`: a residual for each flat |
# > | `X.T @ r` | `(3, 10) @ (10,)` | `(3,)`: a number for each parameter |
# >
# > The last shape is that of `theta`, as it must be for a gradient. If you write `X * theta` by
# > mistake, you get no error there. Broadcasting gives the shape `(10, 3)`, with all the products
# > but without their sums.
#
# > **Question 4.** Let $M = [2 1; 0 4]$, and let `v` be the vector $(5, 3)$. Find `P = M * v` and
# > `q = M @ v`.
#
# Most of the rest is a change of name. `np.array(...)` makes an array from a list, a Vector or a
# Matrix. `Vector.of(...)` and `Matrix(...)` convert back.
#
# | fromscratch | NumPy |
# |---|---|
# | `Vector.zeros(n)`, `Matrix.identity(n)` | `np.zeros(n)`, `np.eye(n)` |
# | `A.column(j)` | `A[:, j]` |
# | `X.with_intercept()` | `np.column_stack([np.ones(len(X)), X])` |
# | `mean(x)`, `variance(x)`, `std(x)` | `x.mean()`, `x.var()`, `x.std()`. The divisor is $N$ |
# | `v.map(math.exp)`, `v.map(math.log)` | `np.exp(v)`, `np.log(v)` |
# | `v.norm()` | `np.linalg.norm(v)` |
# | `v.is_close(w)` | `np.allclose(v, w)`, which is less strict |
# | `solve(A, b)`, `rank(A)` | `np.linalg.solve(A, b)`, `np.linalg.matrix_rank(A)` |
# | `least_squares(X, y)` | `np.linalg.lstsq(X, y)[0]` |
#
# For readers of the linear algebra track: `det`, `qr`, `eigh` and `svd` have the same names in
# `np.linalg`, and `inverse` is `inv` there. The signs of their vectors may differ from ours.
#
# Let us solve the normal equations of the flats in both. They give the same coefficients as in
# [Least squares](07_least_squares.py): 32.595, 2.069 and -0.392.

# %%
flats = fs.load_flats()
ours = fs.normal_equations(flats.X.with_intercept(), flats.y)
show("The best θ for the flats.", fromscratch=ours, decimals=3)

if INSTALLED:
    features, y = np.array(flats.X), np.array(flats.y)
    X = np.column_stack([np.ones(len(features)), features])
    theta = np.linalg.solve(X.T @ X, X.T @ y)
    show(NumPy=Vector.of(theta), decimals=3)

# %% [markdown]
# ## Break it: a column in place of a vector
#
# When you read the targets from a file, they often arrive as a table with one column. The
# predictions are a vector. What is their difference?
#
# > **Example: a perfect model with a large cost.** The targets are 1, 3 and 7, and a model predicts
# > them exactly. But `y` has the shape `(3, 1)`, and the predictions have `(3,)`. That is a column
# > and a row, so their difference has the shape `(3, 3)`.
# >
# > $$[1 1 1; 3 3 3; 7 7 7] - [1 3 7; 1 3 7; 1 3 7] = [0 -2 -6; 2 0 -4; 6 4 0]$$
# >
# > Every prediction was subtracted from every target. We wanted only the diagonal. The mean of all
# > nine squares is
# >
# > $$\frac{2(4 + 36 + 16)}{9} ≈ 12.44$$
# >
# > The true cost is 0, and there is no error message.

# %%
if INSTALLED:
    right = y - X @ theta
    wrong = y.reshape(10, 1) - X @ theta
    costs = [
        {"y is a": "vector", "residuals": str(right.shape), "cost": (right**2).mean()},
        {"y is a": "column", "residuals": str(wrong.shape), "cost": (wrong**2).mean()},
    ]
    show("The same slip with the ten flats.", costs, decimals=2)

# %% [markdown]
# For the flats, the cost comes out as 5487.72, and not as 4.28. The mean turns any shape into one
# number, so it hides the slip. When a result surprises you, print the shapes first.
#
# ## Break it: three more surprises
#
# - A slice of a Vector is a copy. A slice of an array is a **view**: it uses the same numbers in
#   memory. Change the view, and you change the original. Use `.copy()` when you need a copy. Also,
#   `a -= b` changes the array `a` itself, while `a = a - b` makes a new one.
# - All the entries of an array have one type, its **dtype**. An array that was made from whole
#   numbers stays whole, and cuts off the decimals of what you store in it. Ask for `dtype=float`.
# - Dividing an array by zero is not an error. NumPy gives a warning, and goes on. The result is
#   `inf` for `1 / 0`, and `nan` ("not a number") for `0 / 0`. A sum or a product with a `nan` is
#   `nan` too. The z-scores of a constant column are all `0 / 0`, so one such column can spoil every
#   prediction.

# %%
if INSTALLED:
    original = np.array([1, 2, 3])
    part = original[:2]
    part[0] = 99
    show("Store 99 in a slice of (1, 2, 3).", original=Vector.of(original))

    whole = np.array([1, 2, 3])
    whole[0] = 0.9
    show("Store 0.9 in the first entry of (1, 2, 3).", whole=Vector.of(whole))

    constant = np.array([5.0, 5.0, 5.0])
    with np.errstate(invalid="ignore"):  # This hides the warning.
        scores = (constant - constant.mean()) / constant.std()
    show("Take the z-scores of (5, 5, 5).", scores=scores)

# %% [markdown]
# > **Question 5.** A program runs `a = np.array([4, 6, 8, 10])`, then `b = a[1:3]`, and then
# > `b[0] = 2.7`. What is `a` now?
#
# ## Models and pipelines
#
# The models of scikit-learn will look familiar. You make one with its settings, and then call `fit`
# and `predict`. What it has learned has a name that ends in `_`, such as `coef_`. The model adds
# the intercept itself.
#
# The features must always have two axes: a row for each case, and a column for each feature. So one
# new flat is `[[85, 20]]`, with the shape `(1, 2)`. Ten values of a single feature need the shape
# `(10, 1)`. The targets should be a vector.

# %%
flat = Vector(85, 20)
our_price = fs.LinearRegression().fit(flats.X, flats.y).predict(flat)
show("The price of a flat of 85 square metres, 20 years old.", fromscratch=our_price, decimals=2)

if INSTALLED:
    model = LinearRegression().fit(features, y)
    show({"scikit-learn": model.predict([[85, 20]])[0]}, decimals=2)

# %% [markdown]
# Both predict 200.62 thousand euros. But there is a difference inside. Our `LinearRegression` turns
# the features into z-scores, and the models of scikit-learn do not. For plain least squares, that
# changes no prediction. For the nearest neighbours, or with a penalty, it does.
#
# So join a scaler and the model in a pipeline, as in [A whole project](33_whole_project.py). In
# scikit-learn, you make one with `make_pipeline(scaler, model)`. It follows
# [The golden rule](12_golden_rule.py) for you, because its `predict` never fits the scaler again.
#
# > **Example: inside a pipeline.** A `StandardScaler` is followed by a `LinearRegression`. The
# > training rows have $x = (10, 30)$ and $y = (5, 9)$.
# >
# > In `fit`, the scaler stores the mean 20 and the standard deviation 10. So the model sees the
# > z-scores -1 and 1. It finds the line $7 + 2z$.
# >
# > Now call `predict([[35]])`. The scaler uses the numbers that it stored, and the model follows.
# >
# > $$z = (35 - 20)/10 = 1.5 \qquad 7 + 2 · 1.5 = 10$$
# >
# > The result is an array of the shape `(1,)`, with the entry 10.
#
# Here is the ridge regression of [Overfitting](25_overfitting.py), with $λ = 1$. In scikit-learn it
# is `Ridge`, and $λ$ is called `alpha`. That is not a learning rate.

# %%
our_price = fs.LinearRegression(ridge=1).fit(flats.X, flats.y).predict(flat)
show("The same flat, by ridge regression.", fromscratch=our_price, decimals=2)

if INSTALLED:
    pipeline = make_pipeline(StandardScaler(), Ridge(alpha=1)).fit(features, y)
    unscaled = Ridge(alpha=1).fit(features, y)
    show({"scikit-learn, pipeline": pipeline.predict([[85, 20]])[0]}, decimals=2)
    show({"scikit-learn, no scaler": unscaled.predict([[85, 20]])[0]}, decimals=2)

# %% [markdown]
# The pipeline agrees with our library, at 198.87. Without the scaler, the result is 200.62 again,
# as if there were no penalty. The raw features are so large that the penalty does nearly nothing,
# and no message tells you so.
#
# ## When to use which
#
# Use these packages as soon as your aim is the result, and not the method. A Vector holds a
# list, and Python handles its numbers one at a time. NumPy gives a whole array to a loop that is
# already in the processor's own language. On large data that is far faster, but only if you compute
# with whole arrays. A Python `for` loop over the entries of an array is slow again.
#
# Come back to our library when you want to *see*: to read a method on one page, to follow its
# steps, or to check an answer in exact fractions. And keep the habit of this whole course. Before
# you trust a tool with large data, give it a case that you can work out by hand.
#
# ## What to remember
#
# - The shapes `(n,)`, `(n, 1)` and `(1, n)` are three different things.
# - The axis that you name disappears. So `axis=0` gives one result for each column.
# - Broadcasting compares shapes from the right, and repeats each axis of length 1. It turns
#   `(n, 1)` and `(n,)` into `(n, n)`, without a warning.
# - `*` works entry by entry, and `@` is the matrix product.
# - Slices are views, arrays of whole numbers stay whole, and `nan` spreads.
# - scikit-learn does not scale for you. A pipeline keeps a scaler together with its model.
#
# ## Questions
#
# > **Question 6.** Let `c = np.array([[2], [5]])` and `r = np.array([1, 0, 4])`. Find `P = c * r`.
#
# > **Question 7.** The array `T` has the shape `(12, 7, 24)`. It holds the temperature in 12 towns,
# > on 7 days, at each of 24 hours. Which axis must you name to get the mean of each day in each
# > town? Give the shape of `T.max(axis=0)`.
#
# > **Question 8.** Let $S = [1 3; 7 9]$. A student wants to centre each row, and writes
# > `C = S - S.mean(axis=1)`. Find `C`. Why is there no error, and how would you repair the line?
#
# > **Question 9.** `X` has the shape `(50, 4)`, and `theta` has the shape `(4,)`. By mistake, `y`
# > has the shape `(50, 1)`. Give the shape of `X.T @ (y - X @ theta)`. Explain why this cannot be
# > the shape of the gradient.
#
# > **Question 10.** Let $X = [4 6; 1 2; 7 10]$, and let `p` be the vector $(1, 2)$. Find the vector
# > `d = np.sqrt(((X - p) ** 2).sum(axis=1))`. What do its entries mean?
#
# > **Question 11.** A pipeline of a `StandardScaler` and a `LinearRegression` is fitted to
# > $x = (2, 8)$ and $y = (20, 8)$. Give the slope that its model finds, and the pipeline's
# > prediction for $x = 11$.
#
# > **Question 12.** One student scales a whole table, and then cross-validates a model on it.
# > Another cross-validates a pipeline on the table as it is. Explain why only the second keeps the
# > hidden folds hidden.
#
#     fromscratch practice --questions numpy  # Hints, checks and solutions.
#
# ## In the library
#
# - `Estimator`, in `fromscratch/_estimator.py`: what all our models share. It is also why a
#   pipeline of scikit-learn accepts them.
# - `Vector.__getitem__`, in `fromscratch/vector.py`: a slice makes a new Vector, where NumPy would
#   make a view.
#
# ## Exercises
#
# - `fromscratch check numpy_z_score`: scale every column of an array in one line.
# - `fromscratch check numpy_broadcasting`: repair a cost that broadcasting has spoiled.
# - `fromscratch check numpy_descent`: write gradient descent with arrays.
# - `fromscratch check sklearn_pipeline`: scale, fit and predict with scikit-learn.
