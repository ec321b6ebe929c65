# %% [markdown]
# # Descent with one parameter
#
# You stand on a hillside in thick fog. You cannot see the valley. You can only feel how the ground
# slopes under your feet. **Can you still find the lowest point?**
#
# You can try this: take a step downhill, feel the ground again, and repeat. That is how most models
# learn. Your position is the model's parameter, and your height is its cost. In
# [Least squares](07_least_squares.py), a formula gave the best parameters. Most other models have
# no such formula, but they still have a slope.
#
# We start with one parameter, so that we can draw everything. You need no calculus: this chapter
# builds the part that we use.

# %%
from fromscratch import DivergenceError, Vector, gradient_descent
from fromscratch.display.figures import figure
from fromscratch.display.verbs import explore, show

print("Descent with one parameter")

# %% [markdown]
# ## The slope of a curve
#
# You weigh a parcel twice, and get 2 kg and 4 kg. If you say that its weight is $t$, your mean
# squared error is
#
# $$J(t) = \frac{(2 - t)^2 + (4 - t)^2}{2} = t^2 - 6t + 10 = (t - 3)^2 + 1$$
#
# Drawn against $t$, this is a U-shaped curve called a **parabola**. A square is never negative, so
# the cost is lowest at $t = 3$. That place is the **minimum**. We know the answer here, and so we
# can check our method.
#
# Suppose that you stand at $t = 5$, where the cost is 5. How steep is the curve there? The slope of
# a straight line is its rise divided by the distance to the right. So move by a small number $h$,
# and divide the change in the cost by $h$. A negative $h$ is a move to the left.
#
# | the move $h$ | the new cost $J(5 + h)$ | the change | the change divided by $h$ |
# |---|---|---|---|
# | 1 | 10 | 5 | 5 |
# | 0.1 | 5.41 | 0.41 | 4.1 |
# | 0.01 | 5.0401 | 0.0401 | 4.01 |
# | -0.01 | 4.9601 | -0.0399 | 3.99 |
#
# The result depends on $h$, because the curve bends. But the shorter the move, the closer the
# result is to 4. We cannot put $h = 0$, since that would divide by 0. We can only see which number
# the results approach.
#
# > **Definition.** The **derivative** of a function $f$ at $t$ is the number that
# >
# > $$\frac{f(t + h) - f(t)}{h}$$
# >
# > approaches as $h$ approaches 0 from either side. We write it $f'(t)$, and say "f prime of t".
# > The **tangent** is the straight line through the curve's point at $t$ that has the slope
# > $f'(t)$.
#
# So $J'(5) = 4$. Do not confuse this with $J(5) = 5$. The cost says how *high* you are, and the
# derivative says how *steep* it is there.


# %%
def parcel_cost(t: float) -> float:
    return (t - 3) ** 2 + 1


ts = Vector.of(range(-10, 71)) / 10
for (panel,) in figure("08_tangent"):
    panel.plot(ts, ts.map(parcel_cost), label="the cost")
    panel.plot([3.5, 7], [-1, 13], "--", label="the tangent, with slope 4")
    panel.plot([5], [5], "o")
    panel.set(title="Near t = 5, the curve is almost its tangent", xlabel="t", ylabel="cost")
    panel.legend()

# %% [markdown]
# > **Example: a square and a corner.** Take $f(t) = t^2$. With letters, we can treat every $t$ and
# > every $h$ at once. Multiply out, and divide.
# >
# > $$\frac{(t + h)^2 - t^2}{h} = \frac{2th + h^2}{h} = 2t + h$$
# >
# > As $h$ approaches 0, this approaches $2t$. So $f'(t) = 2t$. At $t = 3$, the slope is 6.
# >
# > Now take $f(t) = |t|$, which has the shape of a V. Stand at its corner, $t = 0$. The fraction is
# > $|h|/h$. That is 1 for every move to the right, and -1 for every move to the left. It approaches
# > no single number, so this function has no derivative at 0.
#
# From here on, our functions have no corners and no jumps. Then the derivative *predicts a small
# change*. For a small $h$, the fraction is close to $f'(t)$. So the change $f(t + h) - f(t)$ is
# close to $f'(t) · h$. This is the most useful formula of the chapter:
#
# $$f(t + h) ≈ f(t) + f'(t) · h$$
#
# For the parcel at $t = 5$, with $h = 0.01$, it predicts $5 + 4 · 0.01 = 5.04$. The table has
# 5.0401. For a long move the prediction is poor, because the curve leaves its tangent.
#
# > **Question 1.** Let $f(t) = t^2 + t$. Simplify the fraction $(f(2 + h) - f(2))/h$ to a formula
# > in $h$. Then give the derivative at $t = 2$.
#
# ## Rules for derivatives
#
# To **differentiate** a function is to find its derivative. A few rules save us from working with
# $h$ each time.
#
# > **Theorem.** Let $c$ be a fixed number, and let $f$ and $g$ have derivatives.
# >
# > 1. The constant $c$ has the derivative 0, and $ct$ has the derivative $c$.
# > 2. The power $t^n$ has the derivative $n t^{n - 1}$, for $n = 2, 3, …$
# > 3. The multiple $c f(t)$ has the derivative $c f'(t)$.
# > 4. The sum $f(t) + g(t)$ has the derivative $f'(t) + g'(t)$.
#
# *Why.* The graphs in rule 1 are straight lines, with the slopes 0 and $c$. For rule 2, look first
# at a cube: $(t + h)^3 = t^3 + 3t^2 h + 3th^2 + h^3$. Subtract $t^3$, and divide by $h$. That
# leaves $3t^2 + 3th + h^2$, which approaches $3t^2$. In general, $(t + h)^n$ is a product of $n$
# brackets. Taking $t$ from every bracket gives $t^n$. Taking $h$ from just one gives $t^{n - 1} h$,
# and there are $n$ ways to do that. All other terms contain $h^2$, so they still approach 0 after
# we divide by $h$. For rules 3 and 4: $c$ times a function changes $c$ times as much, and the
# change of a sum is the sum of the changes.
#
# > **Example: term by term.** Differentiate the parcel's cost, $J(t) = t^2 - 6t + 10$. The term
# > $t^2$ gives $2t$. The term $-6t$ gives -6. The constant 10 gives 0. So
# >
# > $$J'(t) = 2t - 6$$
# >
# > At $t = 5$, this is $2 · 5 - 6 = 4$, as the table showed. In the same way, the derivative of
# > $4t^3 - t + 7$ is $4 · 3t^2 - 1 = 12t^2 - 1$.
#
# Two slips are common. One is to put in the number too early. *First differentiate, and then put in
# the number*, or you will differentiate a constant and get 0. The other is to invent a rule for
# products. The derivative of $t · t$ is $2t$, and not $1 · 1$. Multiply a product out first.
#
# > **Question 2.** Give the derivative of $2t^3 - 5t^2 + 4t - 9$, as a formula in $t$.
#
# ## The chain rule
#
# A squared residual such as $(7 - 3t)^2$ is computed in two stages. First we find the inside,
# $u = 7 - 3t$. Then we square it. Follow a small move through both stages, starting at $t = 1$.
#
# | | $t$ | $u = 7 - 3t$ | $u^2$ |
# |---|---|---|---|
# | before | 1 | 4 | 16 |
# | after | 1.01 | 3.97 | 15.7609 |
# | change | 0.01 | -0.03 | -0.2391 |
#
# The first stage multiplies the change by its slope, -3. The second multiplies it by about its own
# slope, which is $2u = 8$. Together they multiply it by about -24. With letters, we write two
# stages as $f(g(t))$. The *inside* $g$ acts first, and the *outside* $f$ acts on its result.
#
# > **Theorem.** Let $f$ and $g$ have derivatives, and let $u = g(t)$. The **chain rule** says that
# > the derivative of $f(g(t))$ is
# >
# > $$f'(u) · g'(t)$$
# >
# > In words: the derivative of the outside, times the derivative of the inside.
#
# *Why.* Move $t$ by a small $h$. Then $u$ moves by about $g'(t) · h$. That is a small move too, so
# $f$ changes by about $f'(u)$ times it. The whole change is about $f'(u) · g'(t) · h$. Now divide
# by $h$. A calculus course makes the word "about" exact.
#
# > **Recipe: use the chain rule.**
# >
# > 1. Call the inside $u$.
# > 2. Differentiate the outside, with $u$ as its letter.
# > 3. Multiply by the derivative of the inside.
# > 4. Replace $u$ by its formula.
#
# > **Example: a squared residual.** In $(7 - 3t)^2$, the inside is $u = 7 - 3t$, with the
# > derivative -3. The outside is $u^2$, with the derivative $2u$. So the derivative is
# >
# > $$2(7 - 3t) · (-3) = 18t - 42$$
# >
# > To check, multiply out first: $(7 - 3t)^2 = 9t^2 - 42t + 49$. Term by term, that gives the same.
# > The usual slip is to stop at $2(7 - 3t)$. Here that has the wrong size and even the wrong sign.
#
# You can also check a derivative with numbers alone. Go a little to *both* sides, and divide by the
# whole distance $2h$. This is the **central difference**:
#
# $$f'(t) ≈ \frac{f(t + h) - f(t - h)}{2h}$$
#
# In our first table, the move to the right gave 4.01, and the move to the left gave 3.99. The
# central difference is their mean, $(5.0401 - 4.9601)/0.02 = 4$. One was too large and the other
# too small, so their faults cancel. On a parabola they cancel exactly, and on other curves they
# nearly do.
#
# > **Question 3.** Use the chain rule to find the derivative of $(1 - 4t)^2$ at $t = 2$.
#
# ## Stepping downhill
#
# The sign of the derivative tells us which way to go.
#
# | $J'(t)$ | The curve | To go down |
# |---|---|---|
# | positive | rises to the right | make $t$ smaller |
# | negative | falls to the right | make $t$ larger |
# | 0 | is level (horizontal) | the slope does not say |
#
# In the first two rows, we move *against* the sign. So we subtract a multiple of the
# derivative, and need no separate cases.
#
# > **Definition.** **Gradient descent**, or just descent, repeats the step
# >
# > $$t ← t - α J'(t)$$
# >
# > Read the arrow as "becomes". The **learning rate** $α$ (alpha) is a positive number that we
# > choose. It says how far to move for each unit of slope.
#
# "Gradient" is the word for the derivative when there are many parameters.
#
# > **Theorem.** If $J'(t) ≠ 0$, then a step from $t$ with a small enough rate lowers the cost.
#
# *Why.* The move is $h = -α J'(t)$. For a small move, the cost changes by about
# $J'(t) · h = -α J'(t)^2$. The square is positive, so the change is negative.
#
# > **Recipe: descent by hand.**
# >
# > 1. Find a formula for $J'(t)$. Choose a start and a rate.
# > 2. Put the present $t$ into $J'$.
# > 3. Subtract $α$ times the result from $t$.
# > 4. Go back to step 2 with the new $t$. Stop when the derivative is almost 0.
#
# > **Example: three steps.** The parcel has $J'(t) = 2t - 6$. Start at $t = 7$, with $α = 0.25$.
# >
# > | $t$ | $J(t)$ | $J'(t)$ | the next $t$ |
# > |---|---|---|---|
# > | 7 | 17 | 8 | $7 - 0.25 · 8 = 5$ |
# > | 5 | 5 | 4 | $5 - 0.25 · 4 = 4$ |
# > | 4 | 2 | 2 | $4 - 0.25 · 2 = 3.5$ |
# >
# > The cost falls, and $t$ approaches 3. From the other side, the same rule moves to the right. At
# > $t = 0$, the derivative is -6, so the next $t$ is $0 - 0.25 · (-6) = 1.5$.
#
# The rate never changed, and yet the steps became shorter: 2, then 1, then 0.5. Near the minimum
# the curve is less steep, so the method slows down by itself.
#
# Usually it comes closer for ever, and never arrives exactly. So we stop when the derivative,
# without its sign, is below a small number, the **tolerance**. Then we say that the descent has
# **converged**. In case that never happens, we also set a largest number of steps.
#
# > **Question 4.** Take two steps on $J(t) = t^2 + 4t$, from $t = 2$, with $α = 0.25$. Give $t$
# > after the first step and after the second.
#
# ## Break it: take longer steps
#
# A larger rate should bring us there sooner. But the theorem promised only that a *small enough*
# step goes down. On a parabola, we can say exactly what happens at each rate.
#
# Call the minimum $m$. We call $t - m$ the *error* of $t$. It is negative on the left of the
# minimum. This is not a residual: it says how wrong the *parameter* is, and not a prediction. In
# the last example, the errors were 4, 2, 1 and 0.5. Each step halved the error.
#
# > **Theorem.** Let $J(t) = a(t - m)^2 + c$, with $a > 0$. Then each step of descent multiplies the
# > error by the same *factor*, $1 - 2aα$.
#
# *Why.* By the chain rule, $J'(t) = 2a(t - m)$. So the new error is
#
# $$t - α · 2a(t - m) - m = (1 - 2aα)(t - m)$$
#
# After $k$ steps, the first error has been multiplied by the factor $k$ times. So the error
# approaches 0 if the factor lies between -1 and 1. The factor is always below 1, because $a$ and
# $α$ are positive. It is above -1 when $2aα < 2$, that is, when $α < 1/a$. So $1/a$ is the *limit*
# for the rate.
#
# > **Example: six rates.** The parcel has $a = 1$ and $m = 3$, so the factor is $1 - 2α$. We start
# > at $t = 7$, where the error is 4.
# >
# > | $α$ | factor | the next errors | what happens |
# > |---|---|---|---|
# > | 0.05 | 0.9 | 3.6, 3.24 | it comes closer slowly |
# > | 0.25 | 0.5 | 2, 1 | it comes closer quickly |
# > | 0.5 | 0 | 0, 0 | it arrives in one step |
# > | 0.9 | -0.8 | -3.2, 2.56 | it jumps over the minimum, but comes closer |
# > | 1 | -1 | -4, 4 | it jumps between two places for ever |
# > | 1.1 | -1.2 | -4.8, 5.76 | it lands farther away each time |
#
# In the last row, each step starts in the right direction, but goes much too far. It lands where
# the curve is steeper, so the next step is longer still. We say that the descent **diverges**.

# %%
wide = Vector.of(range(-40, 111)) / 10
for panels in figure("08_parabola", rows=2, columns=2):
    titles = ["0.05: slow", "0.25: quick", "0.9: jumps over", "1.1: diverges"]
    for panel, rate, title in zip(panels, [0.05, 0.25, 0.9, 1.1], titles):
        path = Vector.of([3 + 4 * (1 - 2 * rate) ** k for k in range(4)])
        panel.plot(wide, wide.map(parcel_cost))
        panel.plot(path, path.map(parcel_cost), "o-", label="three steps from t = 7")
        panel.set(title="Rate " + title, xlabel="t", ylabel="cost")
        panel.legend()

# %%
explore(
    "slope",
    coefficients=[1, -6, 10],
    between=(-3, 9),
    start=7,
    rate=0.25,
    question="Find the rate that arrives in one step. Then drag the start. Does that rate still "
    "work? Can you find another start from which the rate 1.25 comes closer?",
    answer="The rate 0.5 arrives in one step from every start. The rate 1.25 diverges from every "
    "start except the minimum itself. On a parabola, the factor does not depend on the start.",
)

# %% [markdown]
# > **Question 5.** Let $J(t) = 5(t - 1)^2 + 2$. With which rate does descent arrive in one step?
# > Find also the limit for the rate, above which descent diverges.
#
# ## Break it: two valleys
#
# Descent uses only the slope at the place where it stands. So it cannot know about a deeper valley
# somewhere else.
#
# > **Definition.** A **local minimum** is a place where the cost is at least as low as at all
# > places nearby. A **global minimum** is a place where it is at least as low as at all places.
#
# The plural of minimum is minima. At a local minimum, the derivative is 0. If it were not, a small
# step would lower the cost. But a derivative of 0 does not prove a minimum. The top of a hill is
# level too.
#
# > **Example: three level places.** Let $J(t) = 3t^4 - 4t^3 - 36t^2$. Differentiate, and write the
# > result as a product.
# >
# > $$J'(t) = 12t^3 - 12t^2 - 72t = 12t(t + 2)(t - 3)$$
# >
# > This is 0 at $t = -2$, at $t = 0$ and at $t = 3$. Between those places, the signs of $t$,
# > $t + 2$ and $t - 3$ give the sign of $J'$.
# >
# > | $t$ | below -2 | from -2 to 0 | from 0 to 3 | above 3 |
# > |---|---|---|---|---|
# > | $J'(t)$ | negative | positive | negative | positive |
# > | the curve | falls | rises | falls | rises |
# >
# > So -2 and 3 are local minima, and 0 is the top of a hill. The costs at the minima are -64 and
# > -189. Only 3 is a global minimum. With a small enough rate, descent from any negative start ends
# > at -2.


# %%
def two_valleys(t: float) -> float:
    return 3 * t**4 - 4 * t**3 - 36 * t**2


ts = Vector.of(range(-35, 46)) / 10
for (panel,) in figure("08_two_valleys"):
    panel.plot(ts, ts.map(two_valleys), label="the cost")
    panel.plot([-2, 3], [-64, -189], "o--", label="the line between the minima")
    panel.set(title="A cost with two local minima", xlabel="t", ylabel="cost")
    panel.legend()

# %%
explore(
    "slope",
    coefficients=[3, -4, -36, 0, 0],
    between=(-3.5, 4.5),
    start=-3,
    rate=0.004,
    question="Keep the rate, and allow many steps. Drag the start from left to right. Where does "
    "the result change? What happens if you start exactly there?",
    answer="It changes at 0, the top of the hill. Starts on its left end at -2, and starts on its "
    "right end at 3. At 0 itself the slope is 0, so descent does not move.",
)

# %% [markdown]
# Some costs cannot have this problem.
#
# > **Definition.** A function is **convex** if the straight line between any two points of its
# > curve never goes below the curve.
#
# The parcel's parabola is convex. The cost with two valleys is not: the line between its minima
# goes below the hill. The derivative gives a test, which we do not prove here. *A function is
# convex exactly when its derivative never decreases as $t$ grows.* The parcel's derivative,
# $2t - 6$, passes this test. The other derivative goes from positive to negative, so it fails.
#
# > **Theorem.** If $J$ is convex and $J'(m) = 0$, then $m$ is a global minimum.
#
# *Why.* The derivative never decreases. So it is at most 0 on the left of $m$, and at least 0 on
# the right. The curve never rises before $m$, and never falls after it. No place can be lower.
#
# The mean squared error of a linear model is convex, so a descent that converges has found the best
# fit. The costs of the larger models in [Automatic gradients](26_automatic_gradients.py) are not
# convex. There, it can help to try several starts.
#
# > **Question 6.** The first function is $t^3$, and the second is $t^4 + t$. Is the first convex?
# > Is the second?
#
# ## The library does the same
#
# `gradient_descent` takes the cost, its derivative, a start and a rate. Real models have many
# parameters, so it keeps them in a `Vector`. Here that vector has one entry. The tolerance is given
# as a share of the slope at the start.


# %%
def cost(theta: Vector) -> float:
    return parcel_cost(theta[0])


def gradient(theta: Vector) -> Vector:
    return Vector(2 * theta[0] - 6)


run = gradient_descent(cost, gradient, Vector(7), learning_rate=0.25, tolerance=0.000001)
show("The parcel, from t = 7 at the rate 0.25.", {"the first costs": run.costs[:4]})
show(t=run.theta[0], steps=run.steps, converged=run.converged, decimals=4)

# %% [markdown]
# It converges after 20 steps, because 20 halvings shrink the slope to less than a millionth of the
# slope at the start. With the rate 1.1, the library sees that the cost rises, and stops at once.

# %%
try:
    gradient_descent(cost, gradient, Vector(7), learning_rate=1.1)
except DivergenceError as error:
    show("The same descent at the rate 1.1.", error)

# %% [markdown]
# ## What to remember
#
# - The derivative is the slope of a curve. A small move $h$ changes $f$ by about $f'(t) · h$.
# - Differentiate term by term. The power $t^n$ gives $n t^{n - 1}$.
# - The chain rule: the derivative of the outside, times the derivative of the inside.
# - Descent steps against the derivative: $t ← t - α J'(t)$. Near a minimum, the steps shrink.
# - On a parabola, each step multiplies the error by one factor. With too small a rate, descent is
#   slow. With too large a rate, it diverges.
# - Descent can stop at any level place. If the cost is convex, that is a global minimum.
#
# ## Questions
#
# > **Question 7.** You know only that $J(4) = 10$ and $J'(4) = -3$. Estimate the cost at $t = 4.2$.
# > Does descent from $t = 4$ move left or right?
#
# > **Question 8.** Find the derivative of $(t^2 - 2)^3$ at $t = 2$.
#
# > **Question 9.** Estimate the slope of $t^3$ at $t = 2$ by the central difference with $h = 0.5$.
# > Give the estimate, and the exact derivative.
#
# > **Question 10.** The model $y = tx$ has the parameter $t$. It is fitted to the points $(1, 3)$
# > and $(3, 4)$. Write down its mean squared error $J(t)$. Give the derivative as a formula in $t$,
# > and the best $t$. Where does one step from $t = 0$ end, with $α = 0.05$?
#
# > **Question 11.** Descent with a fixed rate runs on a parabola. It starts at 10, and its first
# > two steps go to 4 and 7. Find the factor, and the minimum $m$.
#
# > **Question 12.** Let $J(t) = t^3 - 12t$. Find the $t$ of its local minimum. Is that a global
# > minimum? Explain also what descent does from $t = -3$.
#
# > **Question 13.** "If a step goes past the minimum, then the cost rises." Is this true or false?
# > Give a reason or a counterexample.
#
# > **Question 14.** A model predicts the same number $t$ for all the values $y_1, …, y_N$. Use the
# > derivative to explain why the mean of the values has the least mean squared error.
#
#     fromscratch practice --questions descent  # Hints, checks and solutions.
#
# ## In the library
#
# - `descend`, in `fromscratch/descent/loop.py`: the step, repeated for ever. It hands out each new
#   $θ$, and waits until you ask for the next.
# - `gradient_descent`, in `fromscratch/descent/loop.py`: the same step, in a loop that keeps the
#   costs and knows when to stop.
#
# ## Exercises
#
# These exercises take a function as an argument, as `gradient_descent` does. The annotation
# `Callable[[float], float]` means "a function that takes one float and returns a float".
#
# - `fromscratch check slope`: measure a derivative.
# - `fromscratch check downhill`: repair a step that goes the wrong way.
# - `fromscratch check minimize`: write the loop, and know when to stop.
