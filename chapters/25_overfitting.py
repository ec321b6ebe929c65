# %% [markdown]
# # Overfitting
#
# So far, a lower cost has always meant a better model. Now give a model so much freedom that it
# passes through every point, and its cost is 0. **Why is that a bad model, and how can we tell?**
#
# We do not fit a model in order to predict the rows that we have. We know their values already. We
# want to predict *new* rows. This chapter shows how to measure that, and how to improve it.

# %%
import math
import random

from fromscratch import (
    LinearRegression,
    Matrix,
    Vector,
    load_penguins,
    mean,
    train_test_split,
)
from fromscratch.display.figures import figure
from fromscratch.display.verbs import explore, show

print("Overfitting")

# %% [markdown]
# ## A curve through every point
#
# We need a model whose freedom we can choose.
#
# > **Definition.** A **polynomial** is a sum of multiples of powers of $x$:
# >
# > $$y = θ_0 + θ_1 x + θ_2 x^2 + … + θ_d x^d$$
# >
# > Its **degree** $d$ is the highest power whose coefficient is not 0.
#
# A constant has degree 0, a sloping line has degree 1, and the parabola $1 - x^2$ has degree 2. The
# function $1/x$ is not a polynomial. To "fit degree $d$" means to allow all the powers up to $d$.
#
# We need nothing new for that. Treat $x$, $x^2$ and the other powers as features, and use
# [Least squares](07_least_squares.py). There are $d + 1$ coefficients. That is enough to pass
# through any $d + 1$ points with different values of $x$. We do not prove this here.
#
# > **Example: two models of a plant.** A plant grows by about 1 cm a week. We measure it in the
# > weeks $x = (0, 1, 2, 3)$, not very carefully, and get $y = (1, 3, 2, 4)$ cm.
# >
# > First fit a line, by the recipe that uses the means. They are 1.5 and 2.5. Subtract them, to get
# > $u = (-1.5, -0.5, 0.5, 1.5)$ and $v = (-1.5, 0.5, -0.5, 1.5)$. Then $u · v = 4$ and $u · u = 5$,
# > so
# >
# > $$θ_1 = 4/5 = 0.8 \qquad θ_0 = 2.5 - 0.8 · 1.5 = 1.3$$
# >
# > The line $1.3 + 0.8x$ leaves the residuals $(-0.3, 0.9, -0.9, 0.3)$. Its cost is 0.45.
# >
# > Now fit degree 3. Week 0 gives $θ_0 = 1$. Week 2 asks for $1 + 2θ_1 + 4θ_2 + 8θ_3 = 2$, and
# > weeks 1 and 3 give similar equations. Move the 1 to the right side of each, and eliminate.
# >
# > $$[1 1 1 | 2; 2 4 8 | 1; 3 9 27 | 3]
# > \xrightarrow[R_3 - 3R_1]{R_2 - 2R_1} [1 1 1 | 2; 0 2 6 | -3; 0 6 24 | -3]
# > \xrightarrow{R_3 - 3R_2} [1 1 1 | 2; 0 2 6 | -3; 0 0 6 | 6]$$
# >
# > From the bottom up, $θ_3 = 1$, $θ_2 = -4.5$ and $θ_1 = 5.5$. The curve $1 + 5.5x - 4.5x^2 + x^3$
# > passes through all four points, so its cost is 0. Ask both models about week 4.
# >
# > $$1.3 + 0.8 · 4 = 4.5 \qquad 1 + 5.5 · 4 - 4.5 · 4^2 + 4^3 = 15$$
# >
# > The line predicts a sensible 4.5 cm. The curve with the perfect fit predicts 15 cm.

# %%
weeks, heights = Vector(0, 1, 2, 3), Vector(1, 3, 2, 4)
for (panel,) in figure("25_plant"):
    times = Vector.of(range(41)) / 10
    panel.plot(weeks, heights, "o", label="measured")
    panel.plot(times, 1.3 + 0.8 * times, label="degree 1")
    panel.plot(times, 1 + 5.5 * times - 4.5 * times**2 + times**3, label="degree 3")
    panel.set(
        title="The better fit gives the worse prediction", xlabel="week", ylabel="height (cm)"
    )
    panel.legend()

# %% [markdown]
# What went wrong? The plant did not shrink in week 2. We measured it badly. Data are a pattern plus
# **noise**: accidents that will not happen in the same way again. The curve had enough freedom to
# learn the accidents too.
#
# > **Definition.** A model **overfits** when it follows the noise of its rows, so that a simpler
# > model would predict new rows better. It **underfits** when it is too simple to follow the
# > pattern.
#
# For the plant, degree 3 overfits. A constant underfits, because it cannot show any growth. The
# line does neither, although it misses every point.
#
# > **Question 1.** Find the coefficients $θ = (θ_0, θ_1, θ_2)$ of the parabola through $(0, 2)$,
# > $(1, 1)$ and $(2, 4)$. What does it predict at $x = 3$?
#
# ## Judge by rows that the fit has not seen
#
# The cost on the fitted rows is the **training cost**. It cannot warn us of overfitting.
#
# > **Theorem.** If we add a feature to a least-squares model, and fit it to the same rows again,
# > then the training cost does not rise.
#
# *Why.* The larger model may keep the old coefficients, and give the new feature the coefficient 0.
# That has the old cost. Least squares finds the least cost, so it does at least as well.
#
# So no degree ever has a lower training cost than the highest one. To learn how a model does on new
# rows, we must try it on new rows. If we have none, we hide some of ours before we fit.
#
# > **Definition.** A **hyperparameter** is a setting that we choose before the fit. Rows that are
# > hidden from the fit, and used to choose such a setting, are a **validation set**. The model's
# > cost on them is its **validation cost**.
#
# The degree is a hyperparameter. So are the learning rate, and the $k$ of the nearest neighbours. A
# slope is not one, because the fit finds it.
#
# > **Recipe: choose by validation.**
# >
# > 1. Split the rows into a training set and a validation set, usually at random.
# > 2. For each setting, fit a model to the training set alone.
# > 3. Let each model predict the validation set, and compute its cost there. Do not fit again.
# > 4. Choose the setting with the least validation cost.
#
# > **Example: choosing the plant's degree.** In weeks 4 and 5, the plant measures 5 cm and 6 cm. We
# > use these two rows as the validation set. The best constant is the mean of the training values,
# > which is 2.5. The other two models are those that we found above.
# >
# > | degree | training cost | predictions | validation cost |
# > |---|---|---|---|
# > | 0 | 1.25 | 2.5 and 2.5 | $(2.5^2 + 3.5^2)/2 = 9.25$ |
# > | 1 | 0.45 | 4.5 and 5.3 | $(0.5^2 + 0.7^2)/2 = 0.37$ |
# > | 3 | 0 | 15 and 41 | $(10^2 + 35^2)/2 = 662.5$ |
# >
# > As the degree rises, the training cost falls. The validation cost falls and then rises. We
# > choose degree 1.

# %%
explore(
    "overfitting",
    x=weeks,
    y=heights,
    hidden_x=Vector(0.5, 1.5, 2.5),
    hidden_y=Vector(1.5, 2.5, 3.5),
    question="The large points are the plant's training set. The small ones are hidden "
    "measurements between them. The table left out degree 2. Does it fit the large points better "
    "than degree 1? Then drag one large point up or down, and compare the two degrees again. "
    "Each error that the figure shows is the square root of a cost.",
    answer="At first they are equal, because the best coefficient of x² happens to be 0. After you "
    "move one point, degree 2 fits the large points better. It can never fit them worse.",
)

# %% [markdown]
# The two costs together say what is wrong. If both are high, the model underfits: give it more
# freedom. If the training cost is low and the validation cost is much higher, it overfits: give it
# less freedom, or more rows.
#
# > **Question 2.** The degrees 1, 2, 3 and 4 have the training costs 20, 7, 6 and 1. Their
# > validation costs are 22, 9, 12 and 40. Which degree do you choose? Say also whether the last
# > model overfits or underfits.
#
# ## A larger case: the temperature of a day
#
# Here is an imaginary day, measured with a thermometer that is wrong by about 1 °C. We fit the 12
# readings of the odd hours. The 11 readings of the even hours are the validation set.
#
# From now on, we report the square root of the cost. It is called the **root mean squared error**,
# and we say "error" for short. It measures the predictions, and not the parameters. It has the
# units of $y$, so it tells us the size of a typical miss.

# %%
hours = Vector.of(range(1, 24, 2))
readings = Vector(7.0, 5.5, 6.4, 6.6, 13.8, 16.1, 16.9, 18.8, 17.5, 14.4, 13.0, 8.7)
hidden_hours = Vector.of(range(2, 24, 2))
hidden_readings = Vector(5.9, 5.4, 8.2, 10.3, 14.1, 15.6, 17.9, 16.9, 17.1, 13.7, 10.8)


def powers(x: Vector, degree: int) -> Matrix:
    """The features x, x ** 2, ..., x ** degree. LinearRegression adds the ones itself."""
    return Matrix.from_columns([x**k for k in range(1, degree + 1)])


def error(actual: Vector, predicted: Vector) -> float:
    return math.sqrt(mean((actual - predicted) ** 2))


def temperature(at: Vector, degree: int, ridge: float = 0) -> Vector:
    """Fit the readings, and predict. Hours become -1 to 1, to keep their powers small."""
    model = LinearRegression("qr", ridge=ridge).fit(powers(hours / 12 - 1, degree), readings)
    return model.predict(powers(at / 12 - 1, degree))


by_degree = []
for degree in range(1, 12):
    training = error(readings, temperature(hours, degree))
    validation = error(hidden_readings, temperature(hidden_hours, degree))
    by_degree.append({"degree": degree, "training": training, "validation": validation})
show("The error of each degree, in degrees Celsius.", by_degree, decimals=2)

# %%
for panels in figure("25_degrees", rows=2, columns=2):
    day = Vector.of(range(10, 231)) / 10
    titles = ["Degree 1 underfits", "Degree 4 fits well", "Degree 11 overfits"]
    for panel, degree, title in zip(panels, [1, 4, 11], titles):
        panel.plot(hours, readings, "o", label="training")
        panel.plot(hidden_hours, hidden_readings, "x", label="validation")
        panel.plot(day, temperature(day, degree))
        panel.set(title=title, xlabel="hour", ylabel="°C", ylim=(-6, 26))
    for name in ["training", "validation"]:
        panels[3].plot(range(1, 12), [row[name] for row in by_degree], "o-", label=name)
    panels[3].set(title="Only validation shows the best degree", xlabel="degree", ylabel="error")
    panels[0].legend()
    panels[3].legend()

# %% [markdown]
# The training error never rises, as the theorem says. The validation error has the shape of a U.
# The line misses by 3.22 °C, and degree 4 by only 0.65 °C. Degree 11 passes through all 12 training
# points, and misses the others by 4.26 °C. That is worse than the line.
#
# For the low degrees, the validation error is even below the training error. That is luck. The even
# hours happen to have less noise.

# %%
explore(
    "overfitting",
    x=hours,
    y=readings,
    hidden_x=hidden_hours,
    hidden_y=hidden_readings,
    question="The curve is fitted to the large points only. Drag one large point a little, first "
    "at degree 4 and then at degree 11. How much does the curve change between the points?",
    answer="At degree 4 it hardly moves, because the other points hold it in place. At degree 11 "
    "it must pass through every point, and one small move makes it swing widely near the ends. So "
    "a little noise does the same.",
)

# %% [markdown]
# ## Ridge regression
#
# To swing so widely, a curve needs huge coefficients that nearly cancel. That suggests another
# cure. Keep all the features, but add a penalty for large coefficients, as we did in
# [Logistic regression and faster descent](16_no_formula.py).
#
# > **Definition.** **Ridge regression** chooses the $θ$ that minimizes
# >
# > $$‖y - Xθ‖^2 + λ(θ_1^2 + … + θ_n^2)$$
# >
# > The hyperparameter $λ ≥ 0$ ("lambda") is the strength of the penalty.
#
# This $λ$ is not an eigenvalue, although it has the same letter. Notice two things about the
# formula. The first term is the *sum* of the squared residuals, and not their mean. And the
# intercept $θ_0$ has no penalty, because it only moves the curve up and down. With $λ = 0$, this is
# plain least squares. With a larger $λ$, a slope is large only if that removes much error.
#
# > **Theorem.** Let $D$ be the identity matrix, but with 0 as its first entry. The $θ$ of ridge
# > regression solves
# >
# > $$(X^T X + λD) θ = X^T y$$
#
# *Why.* At a minimum, the gradient is 0. The first term is $N$ times the mean squared error. So, by
# [The gradient](09_gradient.py), its gradient is $2X^T (Xθ - y)$. The penalty has the derivative
# $2λθ_j$ by each slope $θ_j$, and 0 by the intercept. Together these form the vector $2λDθ$. So
#
# $$2X^T (Xθ - y) + 2λDθ = 0$$
#
# Divide by 2, and move $X^T y$ to the right side.
#
# > **Recipe: ridge regression by hand.** Write down the normal equations. Add $λ$ to each diagonal
# > entry of $X^T X$, except the first. Leave the right side as it is, and solve.
#
# > **Example: the plant with a penalty.** Fit the plant's line with $λ = 3$. The columns of $X$ are
# > the ones and $x = (0, 1, 2, 3)$, and $y = (1, 3, 2, 4)$. Their dot products give
# >
# > $$X^T X = [4 6; 6 14] \qquad X^T y = [10; 19]$$
# >
# > Add 3 to the 14, and eliminate.
# >
# > $$[4 6 | 10; 6 17 | 19] \xrightarrow{R_2 - 1.5R_1} [4 6 | 10; 0 8 | 4]$$
# >
# > So $θ_1 = 0.5$ and $θ_0 = (10 - 6 · 0.5)/4 = 1.75$. The slope has shrunk from 0.8 to 0.5. The
# > training cost has risen from 0.45 to 0.5625.
#
# The penalty does not change the first equation. So the line still goes through the point
# $(\bar{x}, \bar{y})$. Let $u$ and $v$ be the centred $x$ and $y$. Without the penalty, elimination
# leaves $(u · u) θ_1 = u · v$ in the second row. For the plant, that is $5θ_1 = 4$. The penalty
# adds $λ$ to the number in front of $θ_1$. So for one feature,
#
# $$θ_1 = \frac{u · v}{u · u + λ}$$
#
# For the plant, that is $4/(5 + 3) = 0.5$ again. As $λ$ grows, the slope approaches 0.
#
# > **Question 3.** One centred feature has $u · v = 18$ and $u · u = 4$. Find the ridge slope for
# > $λ = 2$. Which strength $λ$ gives half of the least-squares slope?
#
# The plant's line did not overfit, so it needs no penalty. The day's curve of degree 11 does.
# Let us keep its eleven powers, and try some values of $λ$.

# %%
by_strength = []
for strength in [0, 0.001, 0.1, 10, 1000]:
    training = error(readings, temperature(hours, 11, strength))
    validation = error(hidden_readings, temperature(hidden_hours, 11, strength))
    by_strength.append({"λ": str(strength), "training": training, "validation": validation})
show("The error of degree 11 with a penalty, in degrees Celsius.", by_strength, decimals=2)

# %% [markdown]
# The validation error is a U again, but now the overfitting is on the side of the *small* values.
# With $λ = 0$ it is 4.26 °C. With $λ = 1000$ the curve is almost a constant, and it is 4.23 °C. In
# between, $λ = 0.1$ misses by only 0.52 °C. That is even a little better than the best degree.
#
# ## Break it: change the units
#
# Least squares makes the same predictions in any units. Ridge regression does not.
#
# > **Example: the plant in days.** Count the time in days, so that $x = (0, 7, 14, 21)$. Then $u$
# > is 7 times as large as before. So $u · v = 7 · 4 = 28$ and $u · u = 7^2 · 5 = 245$. With the
# > same $λ = 3$, the slope is $28/248$ cm a day. In a week, that makes
# >
# > $$7 · \frac{28}{248} ≈ 0.79$$
# >
# > The same data and the same $λ$ gave 0.5 cm a week before. Now the penalty does almost nothing.
#
# A feature with large numbers needs only a small coefficient, so its penalty is tiny. With
# several features, their units would decide which ones shrink. So *turn the features into z-scores
# first*. The library's `LinearRegression` does that, and it did so for the day's powers.
#
# ## Cross-validation
#
# With few rows, a validation set is a problem. A large one leaves too few rows for the fit. A small
# one gives a cost that is mostly luck. The cure is to hide each row in turn.
#
# > **Recipe: cross-validation.** Split the rows into groups of about equal size, called **folds**.
# > A usual choice is five folds.
# >
# > 1. Hide one fold. Fit a new model to all the other rows. If you scale, use only those rows.
# > 2. Predict the hidden fold, and keep its residuals.
# > 3. Do the same for each fold. Then take the mean of all the squared residuals.
#
# This is **cross-validation**. Every row is predicted once, by a model that never saw it. We do it
# for each setting, and choose the one with the least cost. Then we fit that setting to all the
# rows.
#
# > **Example: two folds.** Is a constant or a line better for the plant? We use only the first four
# > measurements. Fold A holds the points $(0, 1)$ and $(2, 2)$. Fold B holds $(1, 3)$ and $(3, 4)$.
# > The best constant for two points is their mean, and the best line goes through both.
# >
# > | model | hidden | fitted to the other fold | predictions | residuals |
# > |---|---|---|---|---|
# > | constant | A | 3.5 | 3.5 and 3.5 | -2.5 and -1.5 |
# > | constant | B | 1.5 | 1.5 and 1.5 | 1.5 and 2.5 |
# > | line | A | $2.5 + 0.5x$ | 2.5 and 3.5 | -1.5 and -1.5 |
# > | line | B | $1 + 0.5x$ | 1.5 and 2.5 | 1.5 and 1.5 |
# >
# > The cross-validated costs of the constant and of the line are
# >
# > $$\frac{6.25 + 2.25 + 2.25 + 6.25}{4} = 4.25 \qquad \frac{4 · 2.25}{4} = 2.25$$
# >
# > We choose the line. The final model is neither of the two lines in the table. It is the line
# > that is fitted to all four points.
#
# With one row in each fold, the method is called **leave-one-out** cross-validation.
#
# > **Question 4.** A constant is fitted to the values 1, 3 and 11. Find its leave-one-out cost $J$.
#
# ## A real use: only 30 penguins
#
# Suppose that we could weigh only 30 penguins, and want to predict the mass of others. We have
# three measurements of each bird. From each we subtract a usual size, and call the results $a$, $b$
# and $c$. Hoping for a better model, we add every product of two or three of them, such as $ab$ and
# $ac^2$. That makes 19 features for 30 rows.
#
# Cross-validation must choose $λ$ from these 30 birds alone. The other 312 are the test set, which
# shows afterwards whether it chose well.


# %%
def with_products(X: Matrix) -> Matrix:
    """The three columns of X, and every product of two or three of them."""
    columns = []
    for i in range(3):
        columns.append(X.column(i))
        for j in range(i, 3):
            columns.append(X.column(i) * X.column(j))
            for k in range(j, 3):
                columns.append(X.column(i) * X.column(j) * X.column(k))
    return Matrix.from_columns(columns)


def five_folds(model: LinearRegression, X: Matrix, y: Vector) -> float:
    """The cross-validated error. Fold 0 has the rows 0, 5, 10 and so on."""
    squares = []
    for fold in range(5):
        seen = [i for i in range(len(y)) if i % 5 != fold]
        model.fit(Matrix([X[i] for i in seen]), Vector.of([y[i] for i in seen]))
        squares += list((y[fold::5] - model.predict(X[fold::5])) ** 2)
    return math.sqrt(sum(squares) / len(y))


penguins = load_penguins()
few, others, mass, other_mass = train_test_split(penguins.X, penguins.y, test_size=312, seed=0)
usual = Vector(45, 17, 200)  # Round numbers, in mm. Means would use the hidden folds.
X, X_test = with_products(few - usual), with_products(others - usual)

# %%
trials = []
for strength in [0, 0.1, 1, 10, 100, 1000]:
    model = LinearRegression("qr", ridge=strength)
    crossed = five_folds(model, X, mass)
    model.fit(X, mass)
    training, test = error(mass, model.predict(X)), error(other_mass, model.predict(X_test))
    trials.append({"λ": str(strength), "training": training, "five folds": crossed, "test": test})
show("The error with 19 features, in grams.", trials, decimals=0)

plain = LinearRegression("qr")
crossed = five_folds(plain, few, mass)
test = error(other_mass, plain.fit(few, mass).predict(others))
show("With only the three measurements.", {"five folds": crossed, "test": test}, decimals=0)

# %% [markdown]
# The training error is least for $λ = 0$, at 239 g. But that model misses the test birds by 986 g.
# Cross-validation chooses $λ = 10$, with an error of 459 g. The test birds agree: their error is
# least there too, at 448 g.
#
# Now compare the plain model, with three features and no penalty. Its cross-validated error is also
# 459 g, and it misses the test birds by only 395 g. Ridge repaired most of the harm that our extra
# features did, but they had nothing to add. Always try a simple model too. If the two are about
# equal, take the simple one.
#
# ## Break it: choose on the test set
#
# We looked at the test birds for every $λ$ only to show that the method works. Why not simply
# choose by them? Because choosing is a kind of fitting. Here are 1,000 "models" that guess the
# tosses of a coin at random. We keep the one that does best on 20 test tosses.

# %%
chance = random.Random(0)


def tosses(n: int) -> Vector:
    """1 for heads, and 0 for tails."""
    return Vector.of([int(chance.random() < 0.5) for _ in range(n)])


def hits(guesses: Vector, truth: Vector) -> float:
    """How many of the guesses are right."""
    return len(truth) - sum(abs(guesses - truth))


coin, winner = tosses(220), tosses(220)
for _ in range(999):
    guesses = tosses(220)
    if hits(guesses[:20], coin[:20]) > hits(winner[:20], coin[:20]):
        winner = guesses

show("The right guesses of the best of 1,000 random guessers.")
show({"of the 20 tosses that chose it": hits(winner[:20], coin[:20])})
show({"of 200 new tosses": hits(winner[20:], coin[20:])})

# %% [markdown]
# The winner gets 16 of the 20 tosses right, which looks like skill. On 200 new tosses it gets about
# half. It knows nothing. It was only the luckiest, and the result that made it win includes that
# luck. For the same reason, the least validation cost is usually a little too low.
#
# So rows have three different jobs. *Training rows fit. Validation rows choose. Test rows are used
# once, at the very end, to report how good the chosen model is.*
#
# ## What to remember
#
# - A model with too much freedom learns the noise. Its cost is low on its own rows, and high on new
#   ones. If both are high, it underfits.
# - More features never raise the training cost of least squares. So choose by hidden rows.
# - Ridge regression adds $λ$ to the diagonal of $X^T X$, except for the intercept. It shrinks the
#   slopes. Scale the features first.
# - Cross-validation hides each fold in turn. All learning, also the scaling, happens inside each
#   turn.
# - A cost that was used to choose a model is usually too low. Report the cost on the test set.
#
# ## Questions
#
# > **Question 5.** Two models were fitted to the same rows. The first predicts $1 + 2x$, and the
# > second predicts $1 + x^2$. The validation set has $x = (1, 3, 4)$ and $y = (3, 8, 11)$. Find the
# > validation cost of the first and of the second.
#
# > **Question 6.** Fit a line to the points $(0, 1)$, $(1, 2)$ and $(2, 6)$ by ridge regression,
# > with $λ = 3$. Do not scale. Give the intercept and the slope.
#
# > **Question 7.** Ridge regression is fitted to rows with $y = (3, 5, 10)$. As $λ$ grows without
# > limit, all its predictions approach one number. Which?
#
# > **Question 8.** You have 200 rows. You try every combination of 3 degrees and 5 values of $λ$,
# > with 10 folds. How many fits does that take, without the final one? How many rows does each fit
# > use?
#
# > **Question 9.** A table has the same feature twice: $X = [1 -1 -1; 1 0 0; 1 1 1]$, with
# > $y = (1, 4, 7)$. So least squares has many solutions. Find the one $θ$ of ridge regression with
# > $λ = 2$. Do not scale.
#
# > **Question 10.** The points are $(0, 0)$, $(1, 4)$ and $(2, 2)$. Find the leave-one-out cost of
# > a constant, and that of a line.
#
# > **Question 11.** "With a well-chosen $λ$, ridge regression has a lower mean squared error on the
# > training rows than least squares with the same features." Is this true or false? Give a reason.
#
# > **Question 12.** Every row of a table was entered twice by mistake. The rows are shuffled, and
# > cross-validation chooses the $k$ of the nearest neighbours. It reports that $k = 1$ is almost
# > perfect. Explain why you should not believe it.
#
# For more problems, and for worked steps:
#
#     fromscratch practice --questions overfitting
#     fromscratch practice --chapter overfitting
#
# ## In the library
#
# - `LinearRegression`, in `fromscratch/models/linear_regression.py`: `fit` learns the scaling from
#   the rows that it is given, so a hidden fold stays hidden. In floats, its `ridge` uses the idea
#   of the third exercise.
# - `train_test_split`, in `fromscratch/models/split.py`: one shuffle, and one cut.
#
# ## Exercises
#
# - `fromscratch check polynomial_predict`: fit a polynomial, and use it on new points.
# - `fromscratch check choose_degree`: repair a choice that always takes the highest degree.
# - `fromscratch check ridge_rows`: turn the penalty into rows of data.
# - `fromscratch check leave_one_out`: cross-validate with one row in each fold.
