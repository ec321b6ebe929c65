# %% [markdown]
# # The golden rule
#
# We have trained a model on the z-scores of ten flats. Next month an estate agent sends you three
# new flats, and asks for their prices. Your $θ$ expects z-scores, and a z-score needs a mean and a
# standard deviation.
#
# **Which mean, and which standard deviation?**
#
# There is one right answer, and there are several wrong ones. The wrong ones give no error message,
# and their prices can look believable. That is why this short rule has a chapter of its own.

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
    train_test_split,
)
from fromscratch.display.figures import figure
from fromscratch.display.verbs import explore, show

print("The golden rule")

# %% [markdown]
# ## What has the model learnt?
#
# To see the answer, we train a model that is small enough for paper. It has one feature. We use the
# normal equations of [Least squares](07_least_squares.py). Descent would arrive at the same $θ$.
#
# > **Example: training on z-scores.** Five flats have the areas $x = (30, 50, 60, 70, 90)$. Their
# > prices are $y = (90, 135, 140, 175, 210)$, in thousands of euros.
# >
# > The mean area is $μ = 60$, and the deviations are $(-30, -10, 0, 10, 30)$. So
# > $σ = \sqrt{2000/5} = 20$. Put the z-scores beside a column of ones. We do not scale the prices.
# >
# > $$Z = [1 -1.5; 1 -0.5; 1 0; 1 0.5; 1 1.5]$$
# >
# > The normal equations are $Z^T Z θ = Z^T y$. The z-scores add up to 0, and their squares add up
# > to 5. The prices add up to 750. Their dot product with the z-scores is
# > $-135 - 67.5 + 0 + 87.5 + 315 = 200$. So
# >
# > $$[5 0; 0 5] θ = [750; 200] \qquad θ = [150; 40]$$
# >
# > The model predicts the price $\hat{y} = 150 + 40z$.
#
# The hat on $\hat{y}$ marks a prediction. Read the model in words: "A flat of average size costs
# 150. Each standard deviation more of area adds 40."
#
# But *average* means 60 square metres here, and *a standard deviation* means 20 square metres. The
# numbers 150 and 40 were fitted to exactly that meaning. If we make z-scores with any other mean or
# standard deviation, then $θ$ no longer fits them.
#
# > **Definition.** The **golden rule** of scaling says that $μ$ and $σ$ are part of the model.
# > Compute them from the training set alone. Save them together with $θ$. Use those same numbers
# > for every new row.
#
# So our model is not two numbers, but four: $μ$, $σ$, $θ_0$ and $θ_1$.
#
# > **Recipe: predict for a new row.**
# >
# > 1. Turn each feature into a z-score, with that feature's $μ$ and $σ$ *from the training set*.
# > 2. Put a 1 in front, for the intercept.
# > 3. Take the dot product with $θ$.
#
# > **Example: two new flats.** They have 80 and 100 square metres. We use the saved $μ = 60$ and
# > $σ = 20$. For the first flat,
# >
# > $$z = \frac{80 - 60}{20} = 1 \qquad \hat{y} = (1, 1) · (150, 40) = 190$$
# >
# > For the second,
# >
# > $$z = \frac{100 - 60}{20} = 2 \qquad \hat{y} = (1, 2) · (150, 40) = 230$$
# >
# > The predictions are already in thousands of euros, because we never scaled the prices.
#
# The new z-scores, 1 and 2, do not have the mean 0. That is not a fault, and you must not correct
# it. It is exactly what tells the model that both flats are large.
#
# > **Question 1.** A model has two features, with the training means $μ = (50, 10)$ and the
# > standard deviations $σ = (10, 4)$. Its parameters are $θ = (200, 30, -8)$. Find the prediction
# > for the new row $(65, 2)$.
#
# ## Break it: three wrong ways to scale new rows
#
# All three are common in real programs.
#
# > **Example: three wrong prices.** The flat of 80 square metres should get the price 190. It
# > arrives together with the flat of 100 square metres.
# >
# > *Mistake 1: forget to scale.* The model reads 80 as "80 standard deviations above the mean". It
# > predicts $150 + 40 · 80 = 3350$.
# >
# > *Mistake 2: scale the new rows by their own mean and standard deviation.* For the two new flats,
# > those are 90 and 10. So our flat gets $z = (80 - 90)/10 = -1$, and the price is
# > $150 + 40 · (-1) = 110$. It is the smaller of the two, so the model treats it as a small flat.
# >
# > *Mistake 3: fit a new scaler to each row alone.* A single value is its own mean, so its
# > deviation is 0. Its $σ$ is 0 too, and a scaler then divides by 1 instead. So every flat gets the
# > z-score 0, and the price 150.
#
# You would notice the first mistake, because the price is absurd. The second is the dangerous one.
# Its price looks believable, but it depends on which other flats arrive on the same day.

# %%
explore(
    "spread",
    x=Vector(80, 100, 120),
    unit="square metres",
    question="Three new flats arrive together, and we make mistake 2. Leave the flat of 80 where "
    "it is. Drag the other two until it lies above their common mean. What happens to its price?",
    answer="Drag them to 60 and 70, for example. The flat's z-score changes from negative to "
    "positive. So its price goes from below 150 to above 150, although it is the same flat.",
)

# %% [markdown]
# How can you find such a mistake, if there is no error message? Take a row of the training set that
# is far from the mean. Send it through your program as if it were new: once alone, and once among
# other new rows. *Both times, it must get the same prediction as it got in training.*
#
# > **Question 2.** A model is $\hat{y} = 50 + 10z$, with the training values $μ = 20$ and $σ = 5$.
# > The new values 30 and 40 arrive together. Find the right prediction for 30. Then find the wrong
# > one that mistake 2 gives.
#
# ## The rule holds for every scaling and every model
#
# With min-max scaling, the numbers to save are the smallest training value and the training range.
#
# > **Example: a new value outside the range.** Our five training areas go from 30 to 90. So min-max
# > scaling subtracts 30, and divides by 60. A new flat of 120 square metres gets
# >
# > $$t = \frac{120 - 30}{60} = 1.5$$
# >
# > This is more than 1, and it is right. Only the *training* values must lie between 0 and 1. If we
# > changed it to 1, the model would treat this flat as one of 90 square metres.
#
# Such a value does tell you something. The model has never seen so large a flat. A prediction
# outside the range of the training data is called **extrapolation**, and you should trust it less.
#
# > **Question 3.** A min-max scaler is fitted to the training values $(10, 14, 18, 30)$. Find the
# > vector $t$ that it gives for the new values $(5, 20, 40)$.
#
# The rule is not only for models with a $θ$. In
# [Distance and nearest neighbours](05_distance.py), we divided by the standard deviations of the
# *known* birds. A distance has a meaning only if both points were scaled with the same numbers.

# %%
explore(
    "neighbours",
    X=Matrix([[38, 3600], [41, 3700], [47, 3300], [49, 3900], [45, 4500]]),
    labels=["Adelie", "Adelie", "Chinstrap", "Chinstrap", "Gentoo"],
    point=Vector(47, 3700),
    axes=["bill (mm)", "mass (g)"],
    question="Take the distances from z-scores, and set k to 1. Mistake 3 gives every new bird the "
    "z-scores (0, 0). That is the mean of the known birds, at 44 mm and 3800 g. Drag the new bird "
    "there. Which species would every new bird get?",
    answer="Every new bird would be called an Adelie, because the bird with the bill of 41 mm is "
    "nearest to the mean. Even a very heavy Gentoo would get that answer.",
)

# %% [markdown]
# ## Back to the original units
#
# "Each standard deviation adds 40" is of little use to an estate agent. She wants the price of one
# square metre. To find it, we undo the z-scores, as in [The narrow valley](10_valley.py). Put the
# formula for $z$ into the model.
#
# $$\hat{y} = 150 + 40 · \frac{x - 60}{20} = 150 + 2(x - 60) = 30 + 2x$$
#
# So one more square metre adds 2 thousand euros. This is the same model, and it takes the area as
# it is. For 80 square metres it gives $30 + 2 · 80 = 190$, as before.
#
# We now have two forms of one model, so we need two sets of letters. We keep $θ$ for the form on
# z-scores. In the original units, we write $\hat{y} = b + w_1 x_1 + … + w_n x_n$, with the
# intercept $b$ and the slopes $w_j$. Let feature $j$ have the training mean $μ_j$ and the standard
# deviation $σ_j$. Then the recipe for undoing the z-scores says
#
# $$w_j = \frac{θ_j}{σ_j} \qquad b = θ_0 - w_1 μ_1 - … - w_n μ_n$$
#
# > **Example: two features in their own units.** A model predicts the price of a car, in hundreds
# > of euros, from its power in kilowatts and its age in years. It has
# >
# > $$μ = (80, 6) \qquad σ = (20, 3) \qquad θ = (120, 30, -24)$$
# >
# > Divide each slope by its standard deviation.
# >
# > $$w_1 = 30/20 = 1.5 \qquad w_2 = -24/3 = -8$$
# >
# > Do not forget that the intercept changes too.
# >
# > $$b = 120 - 1.5 · 80 - (-8) · 6 = 48$$
# >
# > So $\hat{y} = 48 + 1.5x_1 - 8x_2$. Check with the average car. Its z-scores are 0, so it must
# > get $θ_0$. And indeed $48 + 1.5 · 80 - 8 · 6 = 120$.
#
# Each form has its use. The slope $w_j$ is the effect of *one unit*, such as one year. The slope
# $θ_j$ is the effect of *one standard deviation*, so only the $θ_j$ can be compared with each
# other. For the cars, $w_2$ has the larger size. But a typical difference in power changes the
# prediction by 30, and a typical difference in age changes it by only 24.
#
# > **Question 4.** A model is $\hat{y} = 70 + 12z$, with $μ = 10$ and $σ = 4$. Write it as
# > $\hat{y} = b + wx$. Find $b$ and $w$.
#
# ## The library does the same
#
# The golden rule is the reason why a scaler has two separate methods. `fit` measures $μ$ and $σ$,
# and keeps them. `transform` only uses what was kept. So *call* `fit` *once, on the training set,
# and* `transform` *on everything*. The method `fit_transform` does both, so it is only for the
# training set. `inverse_transform` goes back, by $x = μ + σz$.
#
# Here are our ten flats, with their area and age. Whatever an object has learnt in `fit` has a name
# that ends in `_`.

# %%
flats = load_flats()
scaler = StandardScaler().fit(flats.X)
theta = normal_equations(scaler.transform(flats.X).with_intercept(), flats.y)

show("The model is three vectors.", mu=scaler.mean_, sigma=scaler.scale_, theta=theta, decimals=3)

# %% [markdown]
# The model has $μ = (78, 28)$, $σ ≈ (25.318, 11.225)$ and $θ ≈ (183, 52.386, -4.404)$. Now we can
# answer the estate agent.
#
# > **Example: the first of the three flats.** It has 85 square metres, and is 20 years old.
# >
# > $$z_1 = \frac{85 - 78}{25.318} ≈ 0.2765 \qquad z_2 = \frac{20 - 28}{11.225} ≈ -0.7127$$
# >
# > $$\hat{y} ≈ 183 + 52.386 · 0.2765 + (-4.404) · (-0.7127) ≈ 200.62$$
# >
# > The price is 200.62 thousand euros. The flat is a little larger and newer than the average, so
# > it costs a little more than 183.
#
# [Least squares](07_least_squares.py) gave the same price, without any scaling. Here are all three
# new flats, with the right prices and with mistakes 1 and 2.

# %%
new = Matrix([[85, 20], [105, 10], [125, 30]])

right = scaler.transform(new).with_intercept() @ theta
not_scaled = new.with_intercept() @ theta
own_scaler = StandardScaler().fit_transform(new).with_intercept() @ theta

show("The new flats, as area and age.", new=new)
show("Their prices. Python reports no error.")
show({"right": right, "not scaled": not_scaled, "by their own scaler": own_scaler}, decimals=2)

# %%
for (panel,) in figure("12_new_flats"):
    panel.plot(flats.X.column(0), flats.y, "o", label="training flats")
    panel.plot(new.column(0), right, "s", label="new, with the training scaler")
    panel.plot(new.column(0), own_scaler, "x", label="new, with their own scaler")
    panel.set(title="The same θ, two scalers", xlabel="area (m²)", ylabel="price (thousand euros)")
    panel.legend()

# %% [markdown]
# The right prices follow the training flats. With their own scaler, all three are too low. The flat
# that is worth 200.62 is offered for 118.84.
#
# ## Break it: scale first, and split afterwards
#
# A test set should behave like next month's rows. Those rows do not exist yet when we train, so
# they cannot help to make the model. But it is tempting to standardize the *whole* table first, and
# to split it afterwards.
#
# > **Definition.** There is **data leakage** when information from the test set has helped to make
# > the model.
#
# > **Example: a test row changes the training rows.** The training areas are
# > $(30, 50, 60, 70, 90)$, and the test set is one flat of 120 square metres. The right mean is 60.
# > The mean of all six is
# >
# > $$\frac{30 + 50 + 60 + 70 + 90 + 120}{6} = 70$$
# >
# > So the training flat of 70 square metres now gets the z-score 0, in place of 0.5. The training
# > data has changed because of a flat that should be hidden.
#
# With a scaler, the harm is often small. For plain least squares there is none, because the best
# predictions do not depend on the scaling. But the neighbours in k-NN do depend on it. And other
# kinds of leakage can make a useless model look good, such as choosing the features that suit the
# test rows best. So always split first.
#
# > **Recipe: train and test without leakage.**
# >
# > 1. *Split* the rows into a training set and a test set.
# > 2. *Fit* the scaler to the training set.
# > 3. *Transform* both sets with that scaler.
# > 4. Train the model on the scaled training set. Then judge it on the scaled test set.
#
# The same holds for every number that you learn from data. If you fill missing values with a mean,
# for example, then use the mean of the training set. It is not leakage to *transform* the test
# rows, because nothing is learnt from them.
#
# > **Question 5.** A table has the values $(2, 10, 4, 30)$. The first two are the training set, and
# > the last two are the test set. Find the vector $z$ of the z-scores of the test set, by the
# > golden rule.
#
# ## Save the whole model
#
# When a program ends, its variables are gone. So we write the model to a file. A file with $θ$
# alone would be useless: $μ$ and $σ$ must go in too.
#
# **JSON** is a way to write lists, dictionaries and numbers as text. `json.dumps` makes the text,
# and `json.loads` reads it back. JSON does not know our `Vector`, so we use lists. Here is the
# small model from the start of this chapter.

# %%
text = json.dumps({"mu": [60], "sigma": [20], "theta": [150, 40]})
show("The text that goes into the file.", text)

saved = json.loads(text)
show({"theta, read back": Vector.of(saved["theta"])})

# %% [markdown]
# `Path("model.json").write_text(text)` puts the text in a file, and `read_text()` gets it back.
#
# ## A real use: from a table to a saved model
#
# The best way to keep a rule is to make it hard to break. The library's `LinearRegression` has its
# scaler inside. Its `fit` finds $μ$ and $σ$, chooses a safe learning rate, and runs descent. Its
# `predict` takes rows in the original units. Its `save` writes $μ$ and $σ$ together with $θ$.
#
# We predict the mass of Kristen Gorman's penguins from their bill and flipper. You now know what
# happens inside each of these lines.

# %%
penguins = load_penguins()
X_train, X_test, y_train, y_test = train_test_split(penguins.X, penguins.y, seed=0)

with TemporaryDirectory() as folder:  # This folder is removed at the end of the block.
    path = Path(folder) / "penguins.json"
    LinearRegression().fit(X_train, y_train).save(path)
    model = LinearRegression.load(path)

errors = y_test - model.predict(X_test)
show("The model was trained, saved, loaded, and tested on birds that it had not seen.")
show({"R squared": model.score(X_test, y_test)}, decimals=2)
show({"the mean size of an error, in grams": mean(abs(errors))}, decimals=0)

# %% [markdown]
# On the test birds, $R^2$ is 0.71. On average, a prediction misses by 310 g.
#
# ## What to remember
#
# - $μ$ and $σ$ are part of the model, just as $θ$ is. Save them with $θ$, and use them for every
#   new row.
# - Compute them from the training set alone: split, fit, transform.
# - Scaled new rows need not have the mean 0, or lie between 0 and 1.
# - Breaking the rule gives wrong predictions, and no error. A row must get the same prediction
#   alone as among other rows.
# - In the original units, the slopes are $w_j = θ_j/σ_j$, and the intercept changes too.
#
# You can now train a linear model, and use it safely.
# [Logistic regression and faster descent](16_no_formula.py) uses the same steps to predict a label.
#
# ## Questions
#
# > **Question 6.** A scaler is fitted to the training table $[2 100; 6 300]$, and makes z-scores.
# > Find the matrix $Z$ that it gives for the new rows $[8 150; 4 500]$.
#
# > **Question 7.** A training set has $x = (1, 1, 7, 7)$ and $y = (8, 12, 20, 24)$. Standardize
# > $x$, and find $θ$ for the model $\hat{y} = θ_0 + θ_1 z$ by least squares. Then find the
# > prediction for the new value 10.
#
# > **Question 8.** A model on z-scores has $μ = (20, 5)$, $σ = (4, 2)$ and $θ = (100, 12, -10)$.
# > Find the intercept $b$ and the vector $w$ of slopes in the original units.
#
# > **Question 9.** Someone saved only $θ = (80, 6)$, for a model with one feature. Their notes say
# > that it predicted 86 for the value 25, and 68 for the value 10. Find the lost mean $μ$ and
# > standard deviation $σ$.
#
# > **Question 10.** A model was trained on the z-scores of areas in square metres. A new table
# > gives its areas in square feet. Someone says: "Z-scores have no unit, so we can put these areas
# > into the saved scaler as they are." Is this statement true or false? Give a reason.
#
# > **Question 11.** A model has $θ = (60, 9, -4)$. Each day, a program makes mistake 2: it
# > standardizes that day's new rows by their own means and standard deviations. Find the mean of
# > its predictions on any one day.
#
# > **Question 12.** After a year you have many more rows. You fit the scaler again, to all of them,
# > but you keep the old $θ$. Explain why this is wrong, and what you should do.
#
#     fromscratch practice --questions golden_rule  # Hints, checks and solutions.
#
# ## In the library
#
# - `Scaler`, in `fromscratch/scaling.py`: `fit` stores a shift and a scale, and `transform` only
#   reads them.
# - `LinearRegression.fit`, in `fromscratch/models/linear_regression.py`: it scales, descends, and
#   goes back to the original units. Our $w$ and $b$ are its `coef_` and `intercept_`.
# - `Estimator.save`, in `fromscratch/_estimator.py`: every model has it. All that the model has
#   learnt goes into one JSON file, and so do its $μ$ and $σ$.
#
# ## Exercises
#
# The second exercise uses a class, as in the optional section of [Vectors](01_vectors.py).
#
# - `fromscratch check scale_new_rows`: repair code that uses the wrong mean and standard deviation.
# - `fromscratch check my_scaler`: build a scaler that remembers.
# - `fromscratch check saved_model`: train, save, and predict from the file alone.
