# %% [markdown]
# # Choosing the learning rate
#
# So far, the learning rate was given: we wrote 0.1, and it worked. With your own data, nobody will
# give you that number. **How do you choose it, and how do you know when to stop?**
#
# There are two ways to choose. For any cost, you can run a few short experiments, and watch the
# cost. For the mean squared error, you can also compute a good rate from the curvatures.
#
# In both cases, scale the features first. As [The narrow valley](10_valley.py) showed, no rate is
# good if the condition number is large.

# %%
from fromscratch import (
    LinearRegression,
    Matrix,
    MeanSquaredError,
    StandardScaler,
    Vector,
    descend,
    gradient_descent,
    load_flats,
    normal_equations,
    sweep_learning_rates,
)
from fromscratch.display.figures import draw_cost_curves, figure
from fromscratch.display.verbs import explore, show

print("Choosing the learning rate")

# %% [markdown]
# ## Which rates to try
#
# At first we do not even know the rough size of a good rate. The flats needed 0.1 on z-scores, but
# 0.0001 on raw features. So the rates that we try must cover many sizes.
#
# > **Definition.** Numbers are evenly spaced on a **log scale** if each is the one before it times
# > the same number.
#
# The rates 0.001, 0.01, 0.1 and 1 are on a log scale, since each is 10 times the one before. The
# rates 0.1, 0.2, 0.3 and 0.4 are not: they *add* the same number each time. They would be a poor
# list to try, because they are all of about the same size. For the raw flats, all four diverge.
#
# > **Example: four short trials.** Pretend that we know nothing about the cost $J = 20t^2$, and can
# > only run descent on it. At the start, $t = 1$, the cost is 20 and the derivative is 40. Take one
# > step at each rate, always from this same start.
# >
# > | rate | the new $t$ | the new cost |
# > |---|---|---|
# > | 0.001 | 0.96 | 18.432 |
# > | 0.01 | 0.6 | 7.2 |
# > | 0.1 | -3 | 180 |
# > | 1 | -39 | 30,420 |
# >
# > The best of these is 0.01, and 0.1 is too large. Now try a rate between them. On a log scale,
# > the middle is near 0.03, since multiplying by 3 twice is nearly multiplying by 10. That rate
# > gives $t = -0.2$, with the cost 0.8.
#
# > **Question 1.** Four rates are evenly spaced on a log scale. The first is 0.002, and the last
# > is 0.25. Give the second and the third.
#
# ## Reading a cost curve
#
# With several parameters, one step is too short a trial. Even the last cost of a long trial can
# hide things. It is better to look at all the costs.
#
# > **Definition.** The **cost curve** of a descent shows the cost after each step, against the
# > number of steps.
#
# This is not the graph of $J$ against a parameter, which we can draw only for tiny models. A cost
# curve can be drawn for a model of any size.
#
# One rule tells you how to read it: *the cost must fall at every step*. A small enough step against
# the gradient goes down. So if the cost rises even once, that step was too long.
#
# > **Example: three cost curves.** These are the costs of descent on $J = a^2 + 9b^2$, from
# > $(10, 1)$.
# >
# > | rate | start | step 1 | step 2 | step 3 | step 4 |
# > |---|---|---|---|---|---|
# > | 0.001 | 109 | 108.3 | 107.6 | 106.9 | 106.2 |
# > | 0.1 | 109 | 69.8 | 44.6 | 28.6 | 18.3 |
# > | 0.125 | 109 | 70.3 | 53.6 | 52.1 | 63.7 |
# >
# > The first rate is too small: the cost falls, but very slowly. The second is good. The third
# > begins just as well, but it is too large, and step 4 shows that.
# >
# > Why did it look good at first? The curvatures are 2 and 18. So the factor for $a$ is
# > $1 - 0.125 · 2 = 0.75$, and the factor for $b$ is $1 - 0.125 · 18 = -1.25$. The error in $b$
# > grew from the first step on. But it began small, and for a while the progress in $a$ hid it.
#
# | The cost | The likely cause | What to do |
# |---|---|---|
# | falls quickly, and then becomes level | a good rate | check that it has converged |
# | falls slowly, and faster at a larger rate | too small a rate | raise the rate |
# | falls slowly, and faster at half the rate | a rate just below the limit | lower the rate |
# | rises, at once or later | too large a rate | lower the rate |
# | is slow at every rate that does not diverge | a narrow valley | scale the features |
# | rises even at tiny rates | a wrong gradient | check it by central differences |
#
# At the very bottom, the last digits of the cost may go up and down. That is only rounding.
#
# > **Recipe: choose a rate by experiment.**
# >
# > 1. Take rates on a log scale, such as 0.0001, 0.001, 0.01, 0.1 and 1.
# > 2. Give each the same start, and the same number of steps.
# > 3. Reject every rate at which the cost rises. Of the others, take the one that ends lowest.
# > 4. Try also 3 times that rate, and a third of it. Keep the best, and go on watching its curve in
# >    the real run.
#
# > **Question 2.** A descent with a correct gradient has the costs 50, 20, 14, 19 and 41. Is its
# > rate too small, good or too large?
#
# ## A real use: a rate for the flats
#
# We follow the recipe for the flats, on z-scores. The library's `sweep_learning_rates` runs the
# trials. It calls a rate good if the descent converges within 500 steps.

# %%
flats = load_flats()
scaler = StandardScaler().fit(flats.X)
Z = scaler.transform(flats.X).with_intercept()
problem, start = MeanSquaredError(Z, flats.y), Vector.zeros(3)

verdicts = []
for trial in sweep_learning_rates(problem.cost, problem.gradient, start):
    verdicts.append({"rate": trial.rate, "verdict": trial.verdict})
show("Five trials on the flats.", verdicts)

# %% [markdown]
# The winner is 0.1. The smaller rates are too slow, and the rate 1 diverges. Let us look more
# closely, and count the steps until the cost is within 1% of the least cost.

# %%
best = normal_equations(Z, flats.y)
least = problem.cost(best)
rates = [0.001, 0.01, 0.1, 0.5, 0.95, 0.97, 1]

rows = []
for trial in sweep_learning_rates(problem.cost, problem.gradient, start, rates, max_steps=4000):
    if trial.verdict == "diverges":
        rows.append({"rate": trial.rate, "the cost": "rises", "at step": len(trial.costs) - 1})
    else:
        too_high = [cost for cost in trial.costs if cost > 1.01 * least]
        rows.append({"rate": trial.rate, "the cost": "is within 1%", "at step": len(too_high)})
show("Seven longer trials.", rows)

# %% [markdown]
# While the rate is small, ten times the rate needs about a tenth of the steps: 3,415, then 339,
# then 31. At 0.5, only 2 steps are needed. But 0.95 is slow again, with 524 steps. It jumps from
# side to side, and gains very little each time. The rate 0.97 looks safe at first, but its cost
# rises at step 22.
#
# Here are the cost curves. Both axes have a log scale: each multiplication by 10 moves the same
# distance along the axis. So very fast and very slow runs fit into one picture.


# %%
def path_of(problem: MeanSquaredError, rate: float, steps: int) -> list[Vector]:
    """The start, and theta after each step."""
    path = [start]
    for theta in descend(problem.gradient, start, rate):
        path.append(theta)
        if len(path) > steps:
            break
    return path


def cost_curves(rates: list[float], steps: int) -> dict[str, list[float]]:
    curves = {}
    for rate in rates:
        path = path_of(problem, rate, steps)
        curves["rate " + str(rate)] = [problem.cost(theta) for theta in path]
    return curves


for left, right in figure("11_cost_curves", columns=2):
    draw_cost_curves(left, cost_curves(rates[:3], 5000), least)
    draw_cost_curves(right, cost_curves(rates[3:], 1000), least)
    left.set_title("Small rates: a larger one is faster")
    right.set_title("Near the limit: a larger one is worse")

# %% [markdown]
# ## The exact limit
#
# For the mean squared error, we can explain all these numbers. No eigenvalue of its Hessian $H$ is
# negative, because the cost would then fall for ever along that eigenvector. But a mean of squares
# cannot fall below 0. We assume from here on that none is 0 either, so that there is only one best
# fit, $θ^*$.
#
# Recall that the error $e = θ - θ^*$ is a sum of orthogonal vectors $w_1, …, w_n$, one along each
# eigenvector of $H$. We call them its parts. A step multiplies the part $w_i$ by its factor,
# $1 - αλ_i$. The cost splits in the same way.
#
# > **Theorem.** The mean squared error exceeds its least value by
# >
# > $$J(θ) - J(θ^*) = \frac{1}{2} λ_1 ‖w_1‖^2 + … + \frac{1}{2} λ_n ‖w_n‖^2$$
# >
# > We call this the *extra cost*.
#
# *Why.* In [Least squares](07_least_squares.py), we saw that a change $e$ of the best parameters
# adds $‖Xe‖^2$ to the sum of the squared residuals. Write this squared length as $(Xe)^T (Xe)$, and
# use $(Xe)^T = e^T X^T$. Since $H = (2/N) X^T X$, the extra cost is
#
# $$\frac{1}{N} ‖Xe‖^2 = \frac{1}{N} e^T X^T X e = \frac{1}{2} e · He$$
#
# Now put in $e = w_1 + … + w_n$ and $He = λ_1 w_1 + … + λ_n w_n$, and multiply out. Different parts
# have the dot product 0, so only the terms $λ_i w_i · w_i$ remain.
#
# For $J = a^2 + 9b^2$, the curvatures are 2 and 18. The parts of the error are $(a, 0)$ and
# $(0, b)$. So the theorem gives half of $2a^2 + 18b^2$, which is right. Since each term contains a
# square, *a step multiplies it by the square of its factor*.
#
# > **Theorem.** Descent on the mean squared error converges from every start exactly when
# >
# > $$0 < α < \frac{2}{λ_{\max}}$$
# >
# > At such a rate, the cost falls at every step, unless $θ$ is the best fit already.
#
# *Why.* At such a rate, every $αλ_i$ lies between 0 and 2. So every factor lies between -1 and 1.
# Each part of the error shrinks, and so does each term of the extra cost. At the limit, the steep
# part has the factor -1, and never shrinks. Above the limit, it grows. Only a start with no steep
# part at all would escape that.
#
# > **Example: the limit for the flats.** On z-scores, the curvatures are 1.905, 2 and 2.095. So the
# > limit is $2/2.095 ≈ 0.955$. It lies between the rates 0.95 and 0.97 of our trials. Their factors
# > in the steep direction are
# >
# > $$1 - 0.95 · 2.095 ≈ -0.99 \qquad 1 - 0.97 · 2.095 ≈ -1.03$$
# >
# > At the first rate, each step removes only a hundredth of the steep error. At the second, each
# > step adds three hundredths to it.
#
# > **Question 3.** A Hessian has the eigenvalues 1, 4 and 25. Give the limit of the rate. Does
# > descent converge from every start at the rate 0.1?
#
# ## The fastest rate
#
# The limit is not the best rate. In the long run, the part that shrinks most slowly is all that
# remains. The factor -0.9 is just as slow as 0.9, so only its *size* counts: the number without its
# sign. We want the largest size of a factor to be as small as possible.
#
# > **Example: four rates compared.** Take the curvatures 2 and 18 again. The limit is $2/18 = 1/9$.
# >
# > | rate | flat factor | steep factor | largest size |
# > |---|---|---|---|
# > | 0.01 | 0.98 | 0.82 | 0.98 |
# > | 0.05 | 0.9 | 0.1 | 0.9 |
# > | 0.1 | 0.8 | -0.8 | 0.8 |
# > | 0.11 | 0.78 | -0.98 | 0.98 |
# >
# > At first, a larger rate helps the flat direction. Beyond 0.1, the steep direction is the slower
# > one. So the best rate is the one at which the two factors have the same size.
#
# > **Theorem.** For the mean squared error, the largest size of a factor is least at the rate
# >
# > $$α = \frac{2}{λ_{\min} + λ_{\max}}$$
# >
# > That size is then $(κ - 1)/(κ + 1)$, where $κ$ is the condition number.
#
# *Why.* All the factors lie between the steep one and the flat one. These two have the same size
# and opposite signs when they add up to 0:
#
# $$(1 - αλ_{\min}) + (1 - αλ_{\max}) = 0$$
#
# Solving for $α$ gives the formula. A smaller rate makes the flat factor larger. A larger rate
# makes the steep factor more negative. So both are worse. For the size, put this $α$ into the flat
# factor. You get $(λ_{\max} - λ_{\min})/(λ_{\max} + λ_{\min})$. Divide the top and the bottom by
# $λ_{\min}$.
#
# For the flats on z-scores, this gives $2/(1.905 + 2.095) = 0.5$. That is the rate that needed only
# 2 steps.
#
# In a round bowl, the best rate is half the limit. In a narrow valley, it is just below the limit.
# So if you know only the limit, a half to three quarters of it is a safe choice.
# `LinearRegression` takes three quarters.

# %%
model = LinearRegression().fit(flats.X, flats.y)
limit = problem.max_learning_rate()
show("The flats on z-scores.", {"limit": limit, "LinearRegression's rate": model.learning_rate_})

# %%
explore(
    "gradient",
    H=Matrix([[2, 0], [0, 18]]),
    lowest=(0, 0),
    start=(10, 1),
    rate=0.05,
    question="Take 10 steps. Which rate on the slider ends with the lowest cost? Does its path "
    "jump from side to side? Now take the next larger rate, and only 1 step. Would you know from "
    "that one cost that it diverges?",
    answer="The rate 0.1 ends lowest, although its path jumps from side to side. The rate 0.15 "
    "diverges, but one cost does not show it: the first step lowers the cost from 109 to about 75.",
)

# %% [markdown]
# > **Question 4.** A Hessian has the eigenvalues 3 and 7. Find the fastest rate, and the size of
# > the factors at that rate.
#
# The factors even predict the result of the race in [The narrow valley](10_valley.py).
#
# > **Example: why 31 steps?** The least cost of the flats is 4.277. So we finish when the extra
# > cost is 1% of that, about 0.043. At the start, $θ = 0$, the extra cost is 36,231.
# >
# > On z-scores, all the curvatures are near 2. At the rate 0.1, all the factors are near
# > $1 - 0.1 · 2 = 0.8$. So each step multiplies the extra cost by about $0.8^2 = 0.64$.
# >
# > $$36{,}231 · 0.64^{30} ≈ 0.056 \qquad 36{,}231 · 0.64^{31} ≈ 0.036$$
# >
# > So 30 steps are too few, and 31 are enough.
# >
# > On raw features, the flat direction has the curvature 0.125. Its term of the extra cost starts
# > at only 66, and the other terms soon disappear. But at the rate 0.0001, each step multiplies the
# > flat term by about $(1 - 0.0001 · 0.125)^2 ≈ 0.999975$. To bring 66 down to 0.043 in this way
# > takes about 294,000 steps.
#
# ## When to stop
#
# "Always run a thousand steps" is a poor rule. At the rate 0.5, it wastes almost all of them. At
# the rate 0.001, it stops far too early. Stop when there is nothing left to gain, and keep a
# largest number of steps only for safety.
#
# But the cost does not show well whether we have arrived. The extra cost contains the *square* of
# the error. So the cost is almost right long before $θ$ is.
#
# > **Example: the same cost, different errors.** Suppose that the extra cost is 0.01, and that the
# > whole error lies along one eigenvector. Then $λ‖e‖^2/2 = 0.01$.
# >
# > If $λ = 2$, the error has the length $\sqrt{0.02/2} = 0.1$. On the floor of a valley with
# > $λ = 0.02$, it has the length $\sqrt{0.02/0.02} = 1$. The cost looks equally good, but the
# > parameters are ten times as wrong.
#
# The flats show this too. After 31 steps, the cost is within 1% of the least cost. Yet the model
# prices our flat of 85 square metres and 20 years at 200.41, and not at 200.62.

# %%
flat = Vector(1).concat(scaler.transform(Vector(85, 20)))
early = path_of(problem, 0.1, 31)[-1]
run = gradient_descent(problem.cost, problem.gradient, start, learning_rate=0.1)

rows = []
for name, theta in [("within 1%", early), ("converged", run.theta), ("exact", best)]:
    rows.append({"fit": name, "cost": problem.cost(theta), "θ": theta, "price": flat @ theta})
show("Nearly the least cost is not yet the right answer.", rows, decimals=3)

# %% [markdown]
# The gradient is a better test, because it shrinks with the error itself, and not with its square.
#
# > **Theorem.** For the mean squared error, the error in the parameters obeys
# >
# > $$‖e‖ ≤ \frac{‖∇J‖}{λ_{\min}}$$
#
# *Why.* The gradient is $He$. So it has the same orthogonal parts as $e$, each multiplied by its
# eigenvalue. Each part becomes at least $λ_{\min}$ times as long. By Pythagoras, so does the whole
# vector.
#
# For the flats on z-scores, $λ_{\min}$ is near 2. So a gradient of length 0.001 means an error of
# at most about 0.0005. In a narrow valley, $λ_{\min}$ can be tiny, and the same gradient proves
# much less. That is one more reason to scale.
#
# > **Recipe: stop a descent.**
# >
# > 1. If the gradient's length is below a small tolerance, stop. The descent has converged.
# > 2. If the cost rises, stop, and start again with a smaller rate.
# > 3. If you reach the largest number of steps, stop, and report that it has *not* converged.
#
# > **Question 5.** A descent on a mean squared error stops when the gradient has the length 0.006.
# > The Hessian's eigenvalues are 0.002 and 40. What is the largest length that the error $e$ can
# > still have?
#
# ## Break it: stop when the cost hardly changes
#
# Many programs stop when a step improves the cost by less than 0.01%. Let us try that rule on the
# raw flats, at the rate 0.0001.

# %%
X = flats.X.with_intercept()
raw = MeanSquaredError(X, flats.y)

steps, previous = 0, raw.cost(start)
for theta in descend(raw.gradient, start, 0.0001):
    steps += 1
    if raw.cost(theta) > 0.9999 * previous:
        break
    previous = raw.cost(theta)

show("Raw features, stopped when the cost hardly changes.", steps=steps)
show(θ=theta, cost=raw.cost(theta), decimals=3)
show({"the right θ": normal_equations(X, flats.y), "the least cost": least}, decimals=3)

# %% [markdown]
# The rule stops after 101 steps, and reports success. But the cost is 70.4, where 4.277 is
# possible. The intercept is 0.059 in place of 32.595. The coefficient of the age is even positive,
# so this model says that old flats cost *more*.
#
# The two steeper parts of the error have almost disappeared, and the flat part has hardly begun to
# shrink. Slow progress does not show that the minimum is near.
#
# The library asks instead whether the gradient has shrunk to a tiny share of its first length. On
# the floor of this valley it has not, so the library reports that the descent has not converged.
# Always look at that report before you trust a result.

# %%
patient = gradient_descent(raw.cost, raw.gradient, start, learning_rate=0.0001, max_steps=10_000)
show("The library, on raw features.", {"steps taken": patient.steps}, converged=patient.converged)

# %% [markdown]
# ## Break it: a curvature that changes
#
# Our formulas need a Hessian that is the same everywhere. For other costs, the curvature changes
# from place to place. Then a rate can be good at one start, and too large at another.
#
# > **Example: one rate, two starts.** The cost $J = t^4$ has the derivative $4t^3$, and the
# > curvature $12t^2$. Take $α = 0.1$. From $t = 1$, the step goes to $1 - 0.1 · 4 = 0.6$, and the
# > cost falls.
# >
# > From $t = 3$, it goes to $3 - 0.1 · 108 = -7.8$. That is farther from the minimum, so the curve
# > is even steeper there. The descent diverges.
#
# For such costs, use the experiments, and run them from the start that you will really use.

# %%
explore(
    "slope",
    coefficients=[1, 0, 0, 0, 0],
    between=(-3, 3),
    start=1,
    rate=0.1,
    question="Keep the rate, and drag the start away from 0. At which starts does descent diverge? "
    "Then go back to the start 1, and take 30 steps. Why is the end still so far from 0?",
    answer="It diverges from starts that are more than about 2.24 away from 0. Near 0, the "
    "curvature is almost 0. So the same rate is much too small there, and 30 steps reach only "
    "about 0.19.",
)

# %% [markdown]
# ## What to remember
#
# - Scale the features. Then try rates on a log scale, each from the same start.
# - The cost must fall at every step. Watch the whole curve, and not only its beginning.
# - For the mean squared error, the limit of the rate is $2/λ_{\max}$. In the long run, the fastest
#   rate is $2/(λ_{\min} + λ_{\max})$.
# - A rate can be slow because it is too small, or because it is just below the limit.
# - Stop when the gradient is small, and not after a fixed count. A cost that hardly changes does
#   not prove that the parameters are right.
#
# ## Questions
#
# > **Question 6.** A mean squared error has the Hessian $[7 2; 2 4]$. Find the limit of the rate,
# > and the fastest rate.
#
# > **Question 7.** Descent on $J = 2t^2$ starts at $t = 8$, with $α = 0.125$. After how many steps
# > is the cost first below 1?
#
# > **Question 8.** A descent needs 6,000 steps at the rate 0.001. The limit of the rate is near 1.
# > Estimate the number of steps at the rate 0.004, as a multiple of 100.
#
# > **Question 9.** Descent runs on a parabola whose least cost is 0. At the rate 0.3, its costs are
# > 5, 20 and 80. Find the curvature, and the limit of the rate.
#
# > **Question 10.** The rate 0.1 works well for a mean squared error with 50 rows. Another program
# > uses the *sum* of the squared residuals as its cost. Which rate makes it take the same steps?
#
# > **Question 11.** On $J = t^2$, the rate 0.1 gives a certain cost curve. Which other rate gives
# > exactly the same curve, from the same start? Explain how the two paths differ.
#
# > **Question 12.** "If the first step lowers a mean squared error, then the rate is below the
# > limit." Is this true or false? Give a reason or a counterexample.
#
# > **Question 13.** A program stops when a step moves $θ$ by less than 0.0001. Explain how it can
# > report success at the very first step, far from the minimum. What should it test instead?
#
#     fromscratch practice --questions learning_rate  # Hints, checks and solutions.
#
# ## In the library
#
# - `sweep_learning_rates`, in `fromscratch/descent/rates.py`: one short descent for each rate, and
#   a verdict on each.
# - `MeanSquaredError.max_learning_rate`, in `fromscratch/descent/costs.py`: 2 over the largest
#   eigenvalue.
# - `safe_rate`, in `fromscratch/descent/rates.py`: the share of that limit which `LinearRegression`
#   takes.
#
# ## Exercises
#
# - `fromscratch check log_rates`: fix a type error in a list of rates.
# - `fromscratch check stable_rate`: compute the limit from a Hessian.
# - `fromscratch check best_rate`: write your own trials.
