# %% [markdown]
# # The golden rule
#
# The model is trained. Next month an estate agent sends you three new flats, and asks for their
# prices. Your $θ$ expects z-scores, and a z-score needs a mean and a standard deviation. **Which
# mean, and which standard deviation?**
#
# There is one right answer and there are several wrong ones. None of the wrong ones gives an error
# message. That is why this short rule has a chapter of its own.

# %%
import json
from pathlib import Path
from tempfile import TemporaryDirectory

from fromscratch import (
    LinearRegression,
    Matrix,
    StandardScaler,
    Vector,
    load_flats,
    load_penguins,
    mean,
    normal_equations,
    std,
    train_test_split,
    z_score,
)
from fromscratch.display.figures import figure

print("The golden rule")

# %% [markdown]
# ## By hand
#
# Think about what the model has learned: "one standard deviation more area adds 52.386 thousand
# euros". That means one standard deviation *of the ten training flats*, counted from *their* mean.
# Those numbers are the ruler with which $θ$ was measured. With another ruler, $θ$ means nothing.
# So:
#
# > **$μ$ and $σ$ are part of the model.** Compute them from the training data alone. Save them
# > together with $θ$. Use those same numbers for every new row.

# %%
flats = load_flats()
mu, sigma = flats.X.reduce_columns(mean), flats.X.reduce_columns(std)
theta = normal_equations(((flats.X - mu) / sigma).with_intercept(), flats.y)

print("\n--- The model is three vectors ---")
print(f"mu    = {mu:g}\nsigma = {sigma:.4f}\ntheta = {theta:.3f}")

print("\n--- The price of a flat of 85 m^2, 20 years old ---")
flat = Vector(85, 20)
price = theta[0]
print(f"an average flat costs {price:.2f}")
for j, name in enumerate(flats.feature_names):
    z = (flat[j] - mu[j]) / sigma[j]
    effect = theta[j + 1] * z
    price += effect
    print(f"{name:4}: z = ({flat[j]} - {mu[j]:g}) / {sigma[j]:.2f} = {z:6.3f}, adds {effect:5.2f}")
print(f"together: {price:.2f} thousand euros")

# %% [markdown]
# ## The library does the same
#
# This rule is the reason why a scaler has two methods. `fit` measures $μ$ and $σ$, and keeps them.
# `transform` only uses what was kept. So **call `fit` once, on the training data, and `transform`
# on everything.** (`inverse_transform` goes back: $x = σz + μ$.)
#
# What an object has learned in `fit` gets a name that ends in `_`. And `fit` returns the object
# itself, so you can make it and fit it on one line. scikit-learn has the same habits.
#
# The new flats are all large, so their z-scores for the area are all positive. New rows need not
# have mean 0, and after min-max scaling they may fall outside 0 to 1. That is not a fault. It is
# exactly what tells the model that these flats are large.

# %%
new = Matrix([[85, 20], [105, 10], [125, 30]])
scaler = StandardScaler().fit(flats.X)
right = scaler.transform(new).with_intercept() @ theta

print("\n--- Three new flats ---")
print(f"the scaler remembers mean_ = {scaler.mean_:g} and scale_ = {scaler.scale_:.4f}")
for row, scaled, price in zip(new, scaler.transform(new), right):
    print(f"area and age {row:3}   z-scores {scaled:5.2f}   price {price:.2f}")

# %% [markdown]
# ## Break it
#
# We break the rule in three ways. All three are common in real programs.
#
# 1. **Forget to scale.** The model reads "85" as 85 standard deviations above the mean.
# 2. **Scale the new rows by their own mean and standard deviation.** This is the dangerous one,
#    because the prices look believable. But our flat of 85 square metres is the smallest of these
#    three, so the model takes it for a small flat. Its price now depends on which other flats
#    happened to arrive on the same day.
# 3. **Fit a new scaler to each row.** One row is its own mean, so all its z-scores are 0. Every
#    flat gets the average price.

# %%
one_by_one = Matrix([StandardScaler().fit(Matrix([row])).transform(row) for row in new])
attempts = {
    "the training ruler (right)": scaler.transform(new),
    "1. not scaled": new,
    "2. scaled by the new rows": new.map_columns(z_score),
    "3. each row by itself": one_by_one,
}

print("\n--- Prices of the three flats; nothing raises an error ---")
for name, rows in attempts.items():
    print(f"{name:27} {rows.with_intercept() @ theta:7.2f}")

# %%
for (ax,) in figure("12_wrong_ruler"):
    wrong = new.map_columns(z_score).with_intercept() @ theta
    ax.plot(flats.X.column(0), flats.y, "o", color="grey", label="training flats")
    ax.vlines(new.column(0), wrong, right, color="grey", linestyle=":")
    ax.plot(new.column(0), right, "C0s", label="new, with the training ruler")
    ax.plot(new.column(0), wrong, "C1X", markersize=9, label="new, with their own ruler")
    ax.set(title="The same theta, two rulers", xlabel="area (m²)", ylabel="price (thousand euros)")
    ax.legend()

# %% [markdown]
# The flat that is worth 200.62 is offered for 118.84. Somebody would be very happy to buy it.
#
# There is also a quieter way to break the rule: scale the *whole* table first, and split it into a
# training set and a test set afterwards. Then the test rows have helped to make the ruler, and they
# are no longer quite unseen. This is called **data leakage**. With a scaler its effect is often
# small, but a test is only honest if it copies real life, where the new rows do not exist yet.
# The safe order is: **split, fit, transform.**
#
# ## Save the whole model
#
# A model that lives only in a running program is gone when the program ends. So we write it to a
# file. **JSON** is a text format for lists, dictionaries and numbers. `json.dumps` makes the text,
# and `json.loads` reads it back. It does not know our `Vector`, so we give it lists.
#
# A file with $θ$ alone would be useless. All three vectors go in.

# %%
with TemporaryDirectory() as folder:  # A folder that is removed at the end of this block.
    path = Path(folder) / "model.json"
    parts = {"mu": list(mu), "sigma": list(sigma), "theta": list(theta)}
    path.write_text(json.dumps(parts), encoding="utf-8")

    # Next month, in another program:
    saved = json.loads(path.read_text(encoding="utf-8"))

scaled = (flat - Vector.of(saved["mu"])) / Vector.of(saved["sigma"])

print("\n--- Saved by hand ---")
print("the file holds:", ", ".join(saved))
print(f"the price, from the file alone: {Vector(1, *scaled) @ Vector.of(saved['theta']):.2f}")

# %% [markdown]
# ## Everything together
#
# The best way to keep a rule is to make it hard to break. `LinearRegression` has its scaler inside.
# Its `fit` measures the ruler, chooses a safe learning rate, and descends. Its `predict` takes rows
# in the original units, and `save` writes the ruler together with $θ$.
#
# Here is everything so far in a few lines. We predict the mass of Kristen Gorman's penguins from
# their bill and flipper. You have now built every part of this yourself.

# %%
penguins = load_penguins()
X_train, X_test, y_train, y_test = train_test_split(penguins.X, penguins.y, seed=0)

with TemporaryDirectory() as folder:
    LinearRegression().fit(X_train, y_train).save(Path(folder) / "penguins.json")
    model = LinearRegression.load(Path(folder) / "penguins.json")

errors = y_test - model.predict(X_test)

print(f"\n--- Penguins: trained on {len(X_train)}, saved, loaded, tested on {len(X_test)} ---")
print(f"its mu:    {model.shift_:.1f}\nits sigma: {model.scale_:.1f}")
print(f"a test bird, {X_test[0]:g} mm: predicted {model.predict(X_test[0]):.0f} g", end="")
print(f", true {y_test[0]:.0f} g")
print(f"R squared on the test birds: {model.score(X_test, y_test):.2f}")
print(f"the mean size of an error:   {mean(abs(errors)):.0f} g")

# %% [markdown]
# ## What to remember
#
# - $μ$ and $σ$ are part of the model, just as $θ$ is.
# - Compute them from the training data alone: split, fit, transform.
# - Save them with $θ$, and use them for every new row.
# - Breaking this rule gives wrong predictions and no error. A good test is to predict one row
#   alone, and again among other rows. The two answers must be the same.
#
# You can now train a linear model, and use it safely. The machine learning track goes on with
# chapter 16, for models that have no formula, and chapter 25, for models that learn too much.
# Chapters 13 to 15 look deeper into rounding and geometry.
#
# ## In the library
#
# - `Scaler`, in `fromscratch/scaling.py`: `fit` stores a shift and a scale, and `transform` only
#   reads them.
# - `LinearRegression.fit`, in `fromscratch/models/linear_regression.py`: scale, descend, unscale.
#   The ruler is kept beside $θ$.
# - `LinearRegression.save`, in `fromscratch/models/linear_regression.py`: all three vectors go into
#   its file, which is JSON.
#
# ## Exercises
#
# - `fromscratch check scale_new_rows`: repair code that uses the wrong ruler.
# - `fromscratch check my_scaler`: build a scaler that remembers.
# - `fromscratch check saved_model`: train, save, and predict from the file alone.
