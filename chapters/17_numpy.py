# %% [markdown]
# # NumPy and scikit-learn
#
# **What do people use at work, and how much of this course carries over?**
#
# Nearly all of it. **NumPy** is Python's standard package for vectors and matrices.
# **scikit-learn** is built on NumPy, and provides scalers and models. `fromscratch` copies their
# habits on purpose, so you already know much of both. In this chapter we do the same work twice,
# side by side, and look closely at the few places where the habits differ.
#
# This is the only chapter that needs the two packages. They come with the course, so you have
# them if you ran this in your clone of fromscratch:
#
#     python -m pip install ".[course]"
#
# (With `numpy` in place of `course`, you get those two and no grader.)
# Without them the chapter still runs, but it skips the cells that begin with `if INSTALLED`.

# %%
import fromscratch as fs
from fromscratch import Matrix, Vector
from fromscratch.display.figures import figure

print("NumPy and scikit-learn")

try:
    import numpy as np
    from sklearn.linear_model import LinearRegression
    from sklearn.neighbors import KNeighborsClassifier
    from sklearn.pipeline import make_pipeline
    from sklearn.preprocessing import StandardScaler
except ImportError:
    INSTALLED = False
    print("\nThe cells that need NumPy and scikit-learn are skipped. To get them,")
    print('in your clone of fromscratch, run: python -m pip install ".[course]"')
else:
    INSTALLED = True

# %% [markdown]
# ## By hand, one last time
#
# Here are the z-scores of the flats, first with plain loops and then with our library.

# %%
flats = fs.load_flats()
first_row = []
for column in flats.X.T:
    total = squares = 0.0
    for value in column:
        total += value
    mean = total / len(column)
    for value in column:
        squares += (value - mean) ** 2
    first_row.append((column[0] - mean) / (squares / len(column)) ** 0.5)

our_z = flats.X.map_columns(fs.z_score)
print("\n--- Z-scores, side by side ---")
print("The z-scores of the first flat (area, age):")
print(f"  plain loops   {Vector.of(first_row):.4f}")
print(f"  fromscratch   {our_z[0]:.4f}")

# %% [markdown]
# ## Arrays
#
# NumPy has one type for both vectors and matrices: the **array**. Its `shape` is `(10,)` for a
# vector of ten numbers, and `(10, 2)` for a matrix of ten rows and two columns. `np.array(...)`
# makes an array from a list, a Vector or a Matrix. `Vector.of(...)` and `Matrix(...)` convert back.
#
# Each direction of an array is an **axis**. Axis 0 runs down the rows, and axis 1 runs across the
# columns. In `X.mean(axis=0)` you name the axis that *disappears*: the rows are averaged away, and
# one mean for each column is left. With no axis you get a single mean of all the entries.

# %%
if INSTALLED:
    X, y = np.array(flats.X), np.array(flats.y)
    Z = (X - X.mean(axis=0)) / X.std(axis=0)
    print(f"  NumPy         {Vector.of(Z[0]):.4f}")

    print("\n--- Shapes and axes ---")
    print(f"X has the shape {X.shape}, and y has the shape {y.shape}.")
    print(f"  X.mean(axis=0) = {X.mean(axis=0)}, one for each column")
    print(f"  X.mean(axis=1) has the shape {X.mean(axis=1).shape}, one for each row")
    print(f"  X.mean() = {X.mean()}, areas and ages mixed together")

# %% [markdown]
# The operators `+ - * / ** @`, the transpose `.T` and indexing such as `A[i, j]` mean what you
# expect. Most of the rest is a change of name:
#
# | fromscratch | NumPy |
# |---|---|
# | `Vector.zeros(n)`, `Matrix.identity(n)` | `np.zeros(n)`, `np.eye(n)` |
# | `A.column(j)` | `A[:, j]` |
# | `X.with_intercept()` | `np.column_stack([np.ones(len(X)), X])` |
# | `mean(x)`, `variance(x)`, `std(x)` | `x.mean()`, `x.var()`, `x.std()` |
# | `v.norm()` | `np.linalg.norm(v)` |
# | `v.is_close(w)` | `np.allclose(v, w)`, which is less strict |
# | `solve`, `det`, `qr`, `eigh`, `svd` | the same names in `np.linalg` |
# | `inverse(A)`, `condition_number(A)` | `np.linalg.inv(A)`, `np.linalg.cond(A)` |
# | `matrix_power(A, n)`, `rank(A)` | `np.linalg.matrix_power(A, n)`, `np.linalg.matrix_rank(A)` |
# | `eigenvalues(A)` | `np.linalg.eigvals(A)`, in no fixed order |
# | `least_squares(X, y)` | `np.linalg.lstsq(X, y)[0]` |
#
# NumPy's `qr`, `eigh` and `svd` may choose other signs than ours, which is the same answer. Its
# `svd` needs `full_matrices=False` to give the shapes of ours (chapters 14 and 15 explain these
# three).
#
# Let us fit the flats in both. The descent loop hardly changes at all.

# %%
design = our_z.with_intercept()
our_theta = Vector.zeros(3)
for _ in range(100):
    our_gradient = -2 / len(design) * (design.T @ (flats.y - design @ our_theta))
    our_theta = our_theta - 0.1 * our_gradient

print("\n--- Descent and least squares ---")
print("Theta for the flats, on z-scores:")
print(f"  fromscratch, 100 steps       {our_theta:.3f}")
print(f"  fromscratch, least_squares   {fs.least_squares(design, flats.y):.3f}")

if INSTALLED:
    A = np.column_stack([np.ones(len(Z)), Z])
    theta = np.zeros(3)
    for _ in range(100):
        gradient = -2 / len(A) * (A.T @ (y - A @ theta))
        theta = theta - 0.1 * gradient

    print(f"  NumPy, 100 steps             {Vector.of(theta):.3f}")
    print(f"  NumPy, lstsq                 {Vector.of(np.linalg.lstsq(A, y, rcond=None)[0]):.3f}")

# %% [markdown]
# ## Models
#
# scikit-learn's models will look familiar: settings go in the constructor, then come `fit` and
# `predict`, and learned values have names that end in `_`. One difference is that `predict` always
# wants a table of rows. For a single flat, write a table with one row: `[[85, 20]]`.

# %%
our_model = fs.LinearRegression().fit(flats.X, flats.y)
print("\n--- Models ---")
print("LinearRegression:  intercept   slopes            85 m^2, 20 years")
print(
    f"  fromscratch      {our_model.intercept_:9.3f}   {our_model.coef_:.3f}"
    f"   {our_model.predict(Vector(85, 20)):.2f}"
)

if INSTALLED:
    model = LinearRegression().fit(X, y)
    print(
        f"  scikit-learn     {model.intercept_:9.3f}   {Vector.of(model.coef_):.3f}"
        f"   {model.predict([[85, 20]])[0]:.2f}"
    )

# %% [markdown]
# Our `LinearRegression` keeps a scaler inside. scikit-learn's models do not scale for you, but it
# has a good tool for the job. A **pipeline** joins a scaler and a model into one object. Its `fit`
# fits the scaler on the training rows, and its `predict` uses that same scaler on new rows. This is
# the golden rule of chapter 12, in a form that you cannot forget to follow.

# %%
penguins = fs.load_penguins()
birds = Matrix.from_columns([*penguins.X.T, penguins.y])
train, test, train_species, test_species = fs.train_test_split(birds, penguins.labels, seed=0)

scaler = fs.StandardScaler().fit(train)
neighbours = fs.KNeighborsClassifier(n_neighbors=5).fit(scaler.transform(train), train_species)
our_accuracy = neighbours.score(scaler.transform(test), test_species)
print("\n--- Scaling before a model ---")
print(f"The share of {len(test)} test penguins that 5 nearest neighbours name correctly:")
print(f"  fromscratch, scaler and model   {our_accuracy:.1%}")

if INSTALLED:
    pipeline = make_pipeline(StandardScaler(), KNeighborsClassifier(n_neighbors=5))
    pipeline.fit(np.array(train), train_species)
    print(f"  scikit-learn, pipeline          {pipeline.score(np.array(test), test_species):.1%}")

    unscaled = KNeighborsClassifier(n_neighbors=5).fit(np.array(train), train_species)
    print(f"  scikit-learn, with no scaler    {unscaled.score(np.array(test), test_species):.1%}")

# %% [markdown]
# The tools are new, but the lesson of chapter 5 is not: without scaling, the accuracy falls, and
# nothing warns you.
#
# ## Break it: shapes that should not fit
#
# Our library refuses what looks like a mistake. NumPy trusts you. When two shapes differ, it lines
# them up from the right, and repeats any axis that has length 1, or is missing, until they match.
# This is **broadcasting**. It is why `X - X.mean(axis=0)` works: shape `(2,)` is repeated for each
# of the ten rows of `(10, 2)`.
#
# Now suppose that `y` arrives as a table with one column, of shape `(10, 1)`. That happens easily
# when you read a file. The predictions have the shape `(10,)`. What is their difference?

# %%
print("\n--- Shapes that should not fit ---")
print("A column of prices, 10 x 1, minus a vector of 10 predictions:")
try:
    Matrix.from_columns([flats.y]) - our_model.predict(flats.X)
except fs.ShapeError as error:
    print(f"  fromscratch: {type(error).__name__}")

if INSTALLED:
    y_column, predictions = y.reshape(10, 1), model.predict(X)
    wrong = y_column - predictions
    right = y_column.ravel() - predictions  # ravel() lays the entries out as a vector.
    print(f"  NumPy:         shape {wrong.shape}, mean squared error {(wrong**2).mean():.2f}")
    print(f"  after ravel(): shape {right.shape},    mean squared error {(right**2).mean():.2f}")

    for (panel,) in figure("17_broadcasting"):
        panel.imshow(wrong, cmap="RdBu", vmin=-300, vmax=300, aspect="auto")
        for (i, j), entry in np.ndenumerate(wrong):
            box = {"facecolor": "white"} if i == j else None
            panel.text(j, i, str(round(entry)), ha="center", va="center", fontsize=8, bbox=box)
        panel.set(ylabel="the price of flat ...", xlabel="... minus the prediction for flat")
        panel.set(title="(10, 1) - (10,): we wanted only the boxes")
        panel.set(xticks=range(10), yticks=range(10))

# %% [markdown]
# NumPy subtracted every prediction from every price, and made a table of 100 differences. Their
# mean square is an ordinary-looking number, more than a thousand times the true cost of 4.28. When
# a NumPy result surprises you, print the shapes first.
#
# ## Break it: three more surprises
#
# - A slice of a Vector is a copy. A slice of an array is a **view**: a window on to the same
#   numbers. Change the view, and you change the original. Use `.copy()` when you need a copy.
# - All the entries of an array have one type, its **dtype**. An array made from whole numbers stays
#   whole, and cuts off the decimals of what you store in it. Ask for `dtype=float`.
# - Dividing by zero is not an error. NumPy gives a warning and goes on with `inf`, or with `nan`,
#   "not a number". Every later result that touches a `nan` becomes `nan` too.

# %%
if INSTALLED:
    vector, array = Vector(1, 2, 3), np.array([1, 2, 3])
    vector_part, array_part = vector[:2], array[:2]
    vector_part[0] = array_part[0] = 99
    print("\n--- Three more surprises ---")
    print("Take a slice of (1, 2, 3), and store 99 in the slice. The original is now:")
    print(f"  fromscratch {vector}, NumPy {Vector.of(array)}")

    vector, array = Vector(1, 2, 3), np.array([1, 2, 3])
    vector[0] = array[0] = 0.9
    print("Store 0.9 in the first entry of (1, 2, 3):")
    print(f"  fromscratch {vector}, NumPy {Vector.of(array)}")

    constant = np.array([5.0, 5.0, 5.0])
    with np.errstate(invalid="ignore"):  # This hides the warning.
        scores = (constant - constant.mean()) / constant.std()
    print("The z-scores of the constant (5, 5, 5):")
    try:
        fs.z_score(Vector.of(constant))
    except ValueError as error:
        print(f"  fromscratch {type(error).__name__}, NumPy {Vector.of(scores)}")

# %% [markdown]
# ## When to move
#
# Move as soon as your aim is the result and not the method. A Vector holds a list, and Python
# handles its numbers one at a time. An array is one block of memory, which NumPy hands to loops
# that are already translated into machine code. On large data that is far faster, but only if you
# work on whole arrays. A Python `for` loop over the entries of an array throws the gain away.
#
# scikit-learn also has dozens of models that we did not build, and many years of testing by many
# people. Use those two for real work.
#
# Come back to `fromscratch` when you want to *see*: to read an algorithm on one page, to follow the
# steps with `explain`, or to check an answer in exact fractions. And keep the habit that we used in
# every chapter. Before you trust a tool with large data, give it a case that is small enough to
# work out by hand.
#
# ## What to remember
#
# - The formulas are the same in NumPy. `axis=0` gives one result for each column.
# - Broadcasting joins shapes `(n, 1)` and `(n,)` into `(n, n)` without a word. Check your shapes.
# - Slices are views, whole-number arrays stay whole, and `nan` spreads quietly.
# - A pipeline keeps the scaler with the model, so it follows the golden rule for you.
# - No package decides whether to scale, or whether to believe the answer. That is your job.
#
# ## In the library
#
# - `Estimator`, in `fromscratch/_estimator.py`: what all our models share. It is also why
#   scikit-learn's `clone` and `Pipeline` accept them.
# - `Vector.__getitem__`, in `fromscratch/vector.py`: a slice makes a new Vector, where NumPy would
#   make a view.
#
# ## Exercises
#
# - `fromscratch check numpy_z_score`: scale every column of an array in one line.
# - `fromscratch check numpy_broadcasting`: repair a cost that broadcasting has spoiled.
# - `fromscratch check numpy_descent`: write gradient descent with arrays.
# - `fromscratch check sklearn_pipeline`: scale, fit and predict with scikit-learn.
