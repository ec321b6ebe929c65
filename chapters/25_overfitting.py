# %% [markdown]
# # Overfitting
#
# So far, a lower cost has always meant a better model. Now give a model so much freedom that it
# passes through every point, and its cost is 0. **Why is that a bad model, and how can we tell?**
#
# You need chapters 7, 12 and 16.
#
# ## By hand
#
# A line has two coefficients. A **polynomial** has one for each power of $x$, up to its **degree**:
#
# $$y = θ_0 + θ_1 x + θ_2 x^2 + θ_3 x^3$$
#
# It bends, but we need nothing new to fit it. Treat $x$, $x^2$ and $x^3$ as three features, and it
# is the least squares of chapter 7.
#
# A plant grows by about 1 cm a week. We measure it in weeks 0 to 3, not very carefully, and get 1,
# 3, 2 and 4 cm. With degree 3 there are four coefficients for four points, so the curve can hit
# them all. Then we ask both models about week 4, when the plant is 5 cm tall.

# %%
import math
import random
from itertools import combinations_with_replacement

from fromscratch import (
    LinearRegression,
    Matrix,
    StandardScaler,
    Vector,
    least_squares,
    load_penguins,
    mean,
    solve,
    train_test_split,
)
from fromscratch.display.figures import figure
from fromscratch.display.verbs import explore

print("Overfitting")


def powers(x: Vector, degree: int) -> Matrix:
    """The columns 1, x, x ** 2, ..., x ** degree."""
    return Matrix.from_columns(x**k for k in range(degree + 1))


def error(actual: Vector, predicted: Vector) -> float:
    """The root of the mean squared error: a typical miss, in the target's own units."""
    return math.sqrt(mean((actual - predicted) ** 2))


weeks, heights = Vector(0, 1, 2, 3), Vector(1, 3, 2, 4)
print(f"\n--- A plant: weeks {weeks}, heights {heights} ---")
for degree in (1, 3):
    theta = least_squares(powers(weeks, degree), heights)
    miss = error(heights, powers(weeks, degree) @ theta)
    forecast = sum(theta[k] * 4**k for k in range(degree + 1))
    print(f"degree {degree}: error {miss:.2f}, week 4 gets {forecast:4.1f} cm, theta = {theta:.1f}")

# %% [markdown]
# Check the curve on paper: at $x = 2$ it gives $1 + 11 - 18 + 8 = 2$, exactly as measured. And it
# expects a plant of 15 cm next week. The line misses every point, and forecasts a sensible 4.5 cm.
#
# Data is a pattern plus **noise**: accidents that will not happen in the same way again. The curve
# had enough freedom to learn the accidents too. That is **overfitting**.
#
# ## Too stiff, too free
#
# Here is an imaginary day, measured with a thermometer that is off by about a degree. We fit the
# readings of the odd hours. We hide those of the even hours, and use them only to judge.

# %%
hours = Vector.of(range(1, 24, 2))
readings = Vector(7.0, 5.5, 6.4, 6.6, 13.8, 16.1, 16.9, 18.8, 17.5, 14.4, 13.0, 8.7)
hidden_hours = Vector.of(range(2, 24, 2))
hidden_readings = Vector(5.9, 5.4, 8.2, 10.3, 14.1, 15.6, 17.9, 16.9, 17.1, 13.7, 10.8)


def curve(degree: int, at: Vector) -> Vector:
    """Fit the readings, and predict other hours. Hours become -1 to 1, to keep powers small."""
    theta = least_squares(powers(hours / 12 - 1, degree), readings)
    return powers(at / 12 - 1, degree) @ theta


degrees = range(1, 12)
on_seen = [error(readings, curve(degree, hours)) for degree in degrees]
on_hidden = [error(hidden_readings, curve(degree, hidden_hours)) for degree in degrees]

print("\n--- A day's temperature: the error, in degrees Celsius ---")
print("degree   on the 12 fitted readings   on the 11 hidden ones")
for degree, seen, hidden in zip(degrees, on_seen, on_hidden):
    remark = "   <- the least" if hidden == min(on_hidden) else ""
    print(f"{degree:6} {seen:27.2f} {hidden:23.2f}{remark}")

# %%
for panels in figure("25_degrees", rows=2, columns=2):
    day = Vector.of(range(10, 231)) / 10
    for ax, degree, verdict in zip(panels, (1, 4, 11), ("too stiff", "about right", "too free")):
        ax.plot(day, curve(degree, day), color="black")
        ax.plot(hours, readings, "C0o", label="fitted")
        ax.plot(hidden_hours, hidden_readings, "C1x", label="hidden")
        ax.set(title=f"Degree {degree}: {verdict}", xlabel="hour", ylabel="°C", ylim=(-6, 26))
        ax.legend(loc="lower center")
    ax = panels[3]
    ax.plot(degrees, on_seen, "C0o-", label="on the fitted readings")
    ax.plot(degrees, on_hidden, "C1x-", label="on the hidden readings")
    ax.set(title="Only hidden rows show the best degree", xlabel="degree", ylabel="error (°C)")
    ax.legend(loc="upper center")

# %% [markdown]
# The error on the fitted rows never rises, and it cannot: a higher degree can always give its new
# coefficient the value 0. So that error cannot tell us when to stop.
#
# The error on the hidden rows has the shape of a U. On the left the model is too stiff to follow
# the pattern, which is **underfitting**. On the right it follows the noise. Degree 4 misses by 0.65
# °C, and the "perfect" degree 11 by 4.26 °C: worse than a straight line. (That the hidden rows are
# at first the easier ones is luck. They happen to have less noise.)
#
# A setting like the degree, which we choose and the fit does not, is a **hyperparameter**. Rows
# that are hidden in order to choose one are a **validation set**.

# %%
explore(
    "overfitting",
    x=hours,
    y=readings,
    hidden_x=hidden_hours,
    hidden_y=hidden_readings,
    question="The curve is fitted to the large points only. Raise the degree: which is best for "
    "the small, hidden ones? Then drag one large point a little, at degree 4 and at degree 11.",
    answer="The error on the hidden points is least at degree 4. At degree 11 there are twelve "
    "coefficients for twelve points. The curve follows the noise, and one small move swings all of "
    "it.",
)

# %% [markdown]
# ## Ridge: freedom at a price
#
# To swing so wildly, a curve needs huge coefficients that nearly cancel. So there is another cure:
# keep all the features, and charge for the size of their coefficients. This is the ridge regression
# that chapter 16 mentioned. It minimises
#
# $$||y - Xθ||^2 + λ (θ_1^2 + θ_2^2 + …)$$
#
# The number $λ$ ("lambda") is the price, and we choose it. The intercept $θ_0$ is free, because it
# only moves the curve up and down. Setting the gradient to zero gives the normal equations, with
# $λ$ added along the diagonal:
#
# $$(X^T X + λD) θ = X^T y$$
#
# $D$ is the identity matrix, but with a 0 in the intercept's place. For one centred feature this
# says that the slope is $∑ xy / (∑ x^2 + λ)$. The plant's centred weeks have $∑ xy = 4$ and
# $∑ x^2 = 5$, so its slope of 4/5 shrinks to 4/8 when $λ = 3$.
#
# The price is the same for every coefficient, which is fair only if the features have the same
# scale. So we take z-scores first, and `LinearRegression` does that too.


# %%
def ridge(X: Matrix, y: Vector, strength: float) -> Vector:
    """Theta, for an X whose first column is the intercept's."""
    D = Matrix.identity(X.shape[1])
    D[0, 0] = 0
    return solve(X.T @ X + strength * D, X.T @ y)


print("\n--- Ridge ---")
print(f"the plant's slope with lambda = 3: {ridge(powers(weeks, 1), heights, 3)[1]:.1f}")

features = powers(hours / 12 - 1, 11)[:, 1:]
scaler = StandardScaler().fit(features)
Z = scaler.transform(features).with_intercept()
Z_hidden = scaler.transform(powers(hidden_hours / 12 - 1, 11)[:, 1:]).with_intercept()

print("the day, at degree 11:")
print("  lambda   largest slope   error on fitted   error on hidden")
for strength in (0, 0.001, 0.1, 10, 1000):
    theta = ridge(Z, readings, strength)
    seen, hidden = error(readings, Z @ theta), error(hidden_readings, Z_hidden @ theta)
    print(f"  {strength:6} {max(abs(theta[1:])):15.1f} {seen:17.2f} {hidden:17.2f}")

model = LinearRegression("qr", ridge=0.1).fit(features, readings)
same = model.theta_.is_close(ridge(Z, readings, 0.1))
print(f"LinearRegression(ridge=0.1) finds the same theta: {same}")

# %% [markdown]
# It is the same U, from the other side: a small $λ$ overfits, and a large one underfits. With
# $λ = 0.1$, the same eleven powers miss by only 0.52 °C, even a little less than the best degree
# did.
#
# ## Cross-validation, on real birds
#
# Hiding half of the rows is wasteful when rows are scarce. So take turns. Deal the rows into five
# heaps, called **folds**. Hide one fold, fit on the other four, and predict the hidden one. After
# five turns, every row has been predicted once by a model that never saw it. This is
# **cross-validation**.
#
# Suppose that we could weigh only 30 penguins. Eager for a good model, we take their three
# measurements, each minus a usual size, and add every product of two or three of them. That makes
# 19 features. Cross-validation must choose $λ$ from the 30 birds alone. The other 312 are the test
# set, which shows afterwards whether it chose well.


# %%
def cross_validate(model: LinearRegression, X: Matrix, y: Vector, folds: int = 5) -> float:
    """The error when each row is predicted by a fit to the other folds."""
    predicted = Vector.zeros(len(y))
    for fold in range(folds):
        seen = [i for i in range(len(y)) if i % folds != fold]
        model.fit(Matrix(X[i] for i in seen), Vector.of(y[i] for i in seen))  # It scales anew, too.
        for i in range(fold, len(y), folds):
            predicted[i] = model.predict(X[i])
    return error(y, predicted)


def with_products(X: Matrix) -> Matrix:
    """The columns a, b, c, then a * a, a * b, ..., and so on up to c * c * c."""
    return Matrix(
        [math.prod(some) for k in (1, 2, 3) for some in combinations_with_replacement(row, k)]
        for row in X
    )


penguins = load_penguins()
few, others, mass, other_mass = train_test_split(penguins.X, penguins.y, test_size=312, seed=0)
usual = Vector(45, 17, 200)  # Round numbers, in mm. Means would leak from the hidden folds.
X, X_test = with_products(few - usual), with_products(others - usual)

print(f"\n--- The mass of penguins: {len(X)} birds, {X.shape[1]} features; errors in grams ---")
print("  lambda   on the fitted birds   cross-validated   on the test birds")
validated = {}
for strength in (0, 0.1, 1, 10, 100, 1000):
    model = LinearRegression("qr", ridge=strength)
    validated[strength] = cross_validate(model, X, mass)
    model.fit(X, mass)
    seen, tested = error(mass, model.predict(X)), error(other_mass, model.predict(X_test))
    print(f"  {strength:6} {seen:21.0f} {validated[strength]:17.0f} {tested:19.0f}")
print(f"cross-validation chooses lambda = {min(validated, key=lambda s: validated[s])}")

plain = LinearRegression("qr")
print(
    f"the three measurements alone: cross-validated {cross_validate(plain, few, mass):.0f}", end=""
)
print(f", on the test birds {error(other_mass, plain.fit(few, mass).predict(others)):.0f}")

# %% [markdown]
# The fitted birds vote for $λ = 0$, which misses new birds by almost a kilogram. Cross-validation
# chooses $λ = 10$, and the test birds agree: 448 grams.
#
# Now read the last line. The plain model with three features validates just as well, and on the
# test birds it is better. Ridge repaired most of the harm of our eager features, but they had
# nothing to add. Always let a simple model compete, and in a near tie, take it.
#
# ## Break it: choose on the test set
#
# We looked at the test birds for every $λ$ only to show that the method works. Why not simply
# choose by them? Because choosing is a kind of fitting. Here are 1,000 "models" that guess coin
# tosses at random. We keep the one that does best on 20 test tosses.

# %%
chance = random.Random(0)


def tosses(n: int) -> list[bool]:
    """True for heads."""
    return [chance.random() < 0.5 for _ in range(n)]


def hits(guesses: list[bool], truth: list[bool]) -> float:
    """The share of right guesses."""
    return sum(guess == toss for guess, toss in zip(guesses, truth)) / len(truth)


coin = tosses(220)
guessers = [tosses(220) for _ in range(1000)]
winner = max(guessers, key=lambda guesses: hits(guesses[:20], coin[:20]))

print("\n--- The best of 1,000 random guessers ---")
print(f"on the 20 tosses that chose it: {hits(winner[:20], coin[:20]):.0%} right")
print(f"on 200 new tosses:              {hits(winner[20:], coin[20:]):.0%} right")

# %% [markdown]
# The winner knows nothing. It was only the luckiest, and the score that made it win still holds
# that luck. So rows have three different jobs: **training rows fit, validation rows choose, and
# test rows are used once, at the very end.**
#
# ## What to remember
#
# - A model with too much freedom learns the noise. Its error is low on its own rows, and high on
#   new ones. If both are high, it is too stiff.
# - The error on the training rows always favours the freest model. Choose by hidden rows.
# - Cross-validation hides each fold in turn. All learning, scaling too, happens inside each turn.
# - Ridge adds $λ$ to the diagonal of $X^T X$, and shrinks the slopes. Scale the features first.
# - A score that was used to choose a model is too good. Report the test set's.
#
# ## In the library
#
# - `LinearRegression`, in `fromscratch/models/linear_regression.py`: `fit` learns the scaling from
#   the rows that it is given, so no fold leaks into another. In floats, its `ridge` takes the way
#   of the third exercise.
# - `train_test_split`, in `fromscratch/models/split.py`: one shuffle, and one cut.
#
# ## Exercises
#
# - `fromscratch check polynomial_predict`: fit a polynomial, and use it on new points.
# - `fromscratch check choose_degree`: repair a choice that always takes the freest model.
# - `fromscratch check ridge_rows`: turn the penalty into rows of data.
# - `fromscratch check leave_one_out`: cross-validate with one row in each fold.
