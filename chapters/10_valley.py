# %% [markdown]
# # The narrow valley
#
# In [The gradient](09_gradient.py), we turned the flats' features into z-scores, and did not say
# why. They hold the same information, after all.
# **What happens if we leave the features as they are?**
#
# Descent still finds the answer. But it needs 294,203 steps in place of 31. This chapter explains
# that difference in three parts. First we see why a narrow bowl makes descent slow. Then we learn
# to measure how narrow a bowl is. Last, we see why raw features, which have not been scaled, make
# it narrow.

# %%
from fromscratch import (
    DivergenceError,
    Matrix,
    MeanSquaredError,
    Vector,
    center,
    descend,
    eigh,
    gradient_descent,
    load_flats,
    min_max,
    normal_equations,
    z_score,
)
from fromscratch.display.figures import draw_valley, figure
from fromscratch.display.verbs import arrows, draw, explore, show, span

print("The narrow valley")

# %% [markdown]
# ## Two curvatures, one rate
#
# The parabolas $t^2$ and $25t^2$ have the same minimum, but the second bends much more sharply. We
# need a number for that.
#
# > **Definition.** The **curvature** of a cost is the derivative of its derivative. It says how
# > fast the slope changes as we move. We write it $λ$ (lambda). In calculus it is called the second
# > derivative.
#
# The parabola $25t^2$ has the derivative $50t$, and so the curvature 50. The parabola $t^2$ has the
# curvature 2. Curvature is not slope. The straight line $50t$ is steep, but its slope never
# changes, so its curvature is 0.
#
# Recall that the *error* of a parameter is its value minus its best value. On a parabola, the slope
# is 0 at the minimum, and it grows by $λ$ for each unit of error. So the slope is $λ$ times the
# error, and a step subtracts $αλ$ times the error. Each step therefore multiplies the error by
#
# $$\text{factor} = 1 - αλ$$
#
# This is the factor $1 - 2aα$ of [Descent with one parameter](08_descent.py), where the parabola
# had the curvature $2a$. The error shrinks if the factor stays above -1, that is, if $α < 2/λ$. It
# shrinks *quickly* only if the factor is near 0. Now give the cost two parameters with different
# curvatures.
#
# > **Example: a valley.** The cost $J = a^2 + 25b^2$ has its minimum at $(0, 0)$, so $a$ and $b$
# > are their own errors. Its gradient is $(2a, 50b)$. The curvature is 2 along $a$, and 50 along
# > $b$. With $α = 0.03$, the two factors are
# >
# > $$1 - 0.03 · 2 = 0.94 \qquad 1 - 0.03 · 50 = -0.5$$
# >
# > | steps | 0 | 1 | 2 | 3 | 10 |
# > |---|---|---|---|---|---|
# > | $a$ | 10 | 9.4 | 8.84 | 8.31 | 5.39 |
# > | $b$ | 2 | -1 | 0.5 | -0.25 | 0.002 |
# >
# > After 10 steps, $b$ has almost arrived, but $a$ is not even halfway. The rate 0.5 would bring
# > $a$ to 0 in one step. But it would give $b$ the factor $1 - 0.5 · 50 = -24$, and $b$ would
# > diverge. We must keep the rate below $2/50 = 0.04$.

# %%
zigzag = [Vector(10 * 0.94**k, 2 * (-0.5) ** k) for k in range(21)]
for (panel,) in figure("10_zigzag"):
    draw_valley(panel, Matrix([[2, 0], [0, 50]]), Vector(0, 0), zigzag, labels=("a", "b"))
    panel.set(title="20 steps: between the walls, then along the floor")
    panel.set(xlim=(-1.5, 11), ylim=(-4, 4))

# %% [markdown]
# The bowl has become a valley, with steep walls and a long, almost level floor. We call the
# direction of the largest curvature the *steep* direction, and that of the smallest the *flat* one.
# (Here "flat" means almost straight. It has nothing to do with the flats that are for sale.)
#
# Minus the gradient points mostly across the valley, and not at the minimum. So the path jumps from
# side to side, and then moves slowly along the floor.
#
# There are two curvatures, but only one rate. *The steep direction limits the rate. The flat
# direction then decides how long we wait.*

# %%
explore(
    "gradient",
    H=Matrix([[2, 0], [0, 50]]),
    lowest=(0, 0),
    start=(10, 2),
    rate=0.01,
    question="Take 10 steps, and raise the rate slowly. Which rate removes the error in b at once? "
    "At which rate does b stop shrinking? How far does a get with the next smaller rate?",
    answer="The rate 0.02 gives b the factor 0. At 0.04, b jumps between 2 and -2 for ever. The "
    "next smaller rate is 0.03, and with it a only gets from 10 to 5.39.",
)

# %% [markdown]
# > **Question 1.** Descent runs on $J = 2a^2 + 10b^2$, with $α = 0.08$. Give the factor for $a$ and
# > the factor for $b$. Find also the limit for the rate, above which descent diverges.
#
# So what matters is how *unequal* the curvatures are. If both were 50, the rate 0.02 would end the
# descent in one step.
#
# > **Definition.** The **condition number** $κ$ (kappa) of a bowl is its largest curvature divided
# > by its smallest:
# >
# > $$κ = \frac{λ_{\max}}{λ_{\min}}$$
#
# Our valley has $κ = 50/2 = 25$. The bowl $25a^2 + 25b^2$ is steep, but it is not narrow. Its
# contours are circles, and it has $κ = 1$, the least possible value.
#
# > **Theorem.** Let the fixed rate $α$ be below the limit $2/λ_{\max}$. Then halving the error in
# > the flat direction takes more than $κ/4$ steps.
#
# *Why.* Each step removes the share $αλ_{\min}$ of that error. Since $α < 2/λ_{\max}$, this share
# is less than $2/κ$. The error never grows, so each step removes less than $2/κ$ of the *first*
# error. To remove a half of it, we need more than $κ/4$ such steps.
#
# No choice of the rate can avoid this. We must change the shape of the bowl.
#
# ## The Hessian
#
# A real valley seldom lies along an axis. Take
#
# $$J = 3a^2 + 4ab + 3b^2$$
#
# If only $a$ moves, the curvature is 6. If only $b$ moves, it is 6 too. Yet the bowl is not round.
# The points $(1, 1)$ and $(1, -1)$ are equally far from the minimum at $(0, 0)$, but their costs
# are 10 and 2. The reason is the term $4ab$. It makes the slope along $a$ change when $b$ moves. To
# record that too, we need a matrix.
#
# > **Definition.** The **Hessian** $H$ of a cost is a square matrix. Its entry in row $i$ and
# > column $j$ is the partial derivative of entry $i$ of the gradient, by parameter $j$.
#
# > **Example: two Hessians.** The gradient of $J = 3a^2 + 4ab + 3b^2$ is $(6a + 4b, 4a + 6b)$.
# > Differentiate its first entry by $a$ and by $b$, to get the first row. Its second entry gives
# > the second row.
# >
# > $$H = [6 4; 4 6]$$
# >
# > The Hessian does not just copy the numbers of $J$: the term $3a^2$ gave a 6. Our first valley
# > had the gradient $(2a, 50b)$. Its Hessian is the diagonal matrix $[2 0; 0 50]$.
#
# The diagonal holds the curvatures along the axes. The term $4ab$ gave a 4 on both sides of the
# diagonal, so $H$ is symmetric. So are all the Hessians that we shall meet. This bowl has its
# minimum at $(0, 0)$, so $(a, b)$ holds the errors. Notice that $H$ times these errors is the
# gradient. The mean squared error behaves in the same way.
#
# > **Theorem.** The Hessian of the mean squared error is the same at every point:
# >
# > $$H = \frac{2}{N} X^T X$$
# >
# > Let $θ^*$ ("theta star") be a best fit, and let $e = θ - θ^*$ be the vector of errors. Then
# > $∇J(θ) = He$.
#
# *Why.* Multiply out the formula for the gradient.
#
# $$∇J(θ) = \frac{2}{N} X^T X θ - \frac{2}{N} X^T y$$
#
# The last term does not depend on $θ$. The first is a matrix times $θ$. If parameter $j$ grows by
# 1, that product grows by column $j$ of the matrix. So this matrix is the Hessian. At $θ^*$ the
# gradient is 0, so $\frac{2}{N} X^T y = Hθ^*$. That gives $∇J(θ) = Hθ - Hθ^* = He$.
#
# A step subtracts $α∇J$ from $θ$, and so from $e$. Descent is therefore very simple:
#
# $$e ← e - αHe$$
#
# The Hessian does not contain $y$. The prices decide where the bowl is, but *the features alone
# decide its shape*.
#
# > **Question 2.** Find the Hessian of $J = 2a^2 - 3ab + 4b^2 + 7a$.
#
# ## The valley's own directions
#
# Our first valley was easy, because a step only multiplied each error by a factor. In general, $He$
# points in another direction than $e$, and the step mixes the errors. But suppose that $He$ is a
# *multiple* of $e$, say $He = λe$. Then the step gives
#
# $$e - αλe = (1 - αλ)e$$
#
# That is our factor again, with $λ$ as the curvature. So we look for the directions that $H$ only
# scales.
#
# > **Definition.** An **eigenvector** of a square matrix $H$ is a vector $v$, not 0, with
# > $Hv = λv$ for some number $λ$. That number is its **eigenvalue**.
#
# "Eigen" is German for "own". Any multiple of an eigenvector, except 0, is an eigenvector with the
# same eigenvalue. Only the direction matters.
#
# > **Example: testing three directions.** Multiply each vector by the Hessian of
# > $3a^2 + 4ab + 3b^2$.
# >
# > $$[6 4; 4 6][1; 1] = [10; 10] = 10[1; 1] \qquad [6 4; 4 6][1; -1] = [2; -2] = 2[1; -1]$$
# >
# > So $(1, 1)$ is an eigenvector with the eigenvalue 10. It is the steep direction. And $(1, -1)$
# > is one with the eigenvalue 2. It is the flat direction. The condition number is $10/2 = 5$. But
# >
# > $$[6 4; 4 6][1; 0] = [6; 4]$$
# >
# > is not a multiple of $(1, 0)$. So $(1, 0)$ is not an eigenvector.
#
# The picture shows these three vectors, as $v$, $w$ and $u$, and what $H$ makes of them.

# %%
H = Matrix([[6, 4], [4, 6]])
steep, flat, other = Vector(1, 1), Vector(1, -1), Vector(1, 0)
draw(
    "H keeps v and w on their lines, but it turns u",
    span(steep),
    span(flat),
    arrows(Hv=H @ steep, v=steep),
    arrows(Hw=H @ flat, w=flat),
    arrows(Hu=H @ other, u=other),
    axes=["a", "b"],
)

# %% [markdown]
# > **Question 3.** Let $H = [3 2; 2 6]$. One of $(1, 1)$ and $(1, 2)$ is an eigenvector. Give that
# > vector, and its eigenvalue.
#
# Most errors are not eigenvectors. But we can split them into eigenvectors.
#
# > **Theorem.** A symmetric $n × n$ matrix has $n$ eigenvectors that are orthogonal to each other.
# > Every vector in $ℝ^n$ is a linear combination of them.
#
# We do not prove this here. It is the subject of
# [Symmetric matrices and quadratic forms](30_quadratic_forms.py). Since $H(v + w) = Hv + Hw$, a
# step treats each part of the error separately. Each part is multiplied by its own factor.
#
# > **Example: one step, part by part.** Start from the error $(3, 1)$, with $α = 0.15$. To
# > split it, solve $c_1 (1, 1) + c_2 (1, -1) = (3, 1)$. That says $c_1 + c_2 = 3$ and
# > $c_1 - c_2 = 1$, so
# >
# > $$(3, 1) = 2(1, 1) + 1(1, -1)$$
# >
# > The steep part has the factor $1 - 0.15 · 10 = -0.5$. The flat part has $1 - 0.15 · 2 = 0.7$. So
# > one step gives
# >
# > $$-0.5 · 2(1, 1) + 0.7(1, -1) = (-0.3, -1.7)$$
# >
# > Check this with the gradient, $He = (22, 18)$. It gives $(3, 1) - 0.15(22, 18) = (-0.3, -1.7)$.
# > The parts also tell us the future. After $k$ steps, the error is
# > $(-0.5)^k · 2(1, 1) + 0.7^k (1, -1)$. The steep part soon disappears, and the flat part remains.
#
# So a tilted valley is just our first valley, turned. *The eigenvalues of the Hessian are the
# curvatures that count*, both for the limit $2/λ_{\max}$ and for the condition number. Do not take
# them from the diagonal, unless all the other entries are 0.

# %%
explore(
    "gradient",
    H=H,
    lowest=(0, 0),
    start=(3, 1),
    rate=0.15,
    question="Drag the start until the whole path lies on one straight line through the minimum. "
    "There are two such lines. Which are they, and how do the paths on them differ?",
    answer="They are the lines of the eigenvectors. On the line through (1, 1), the factor is "
    "-0.5, so the path jumps from side to side. On the line through (1, -1), it is 0.7, so the "
    "path comes closer from one side.",
)

# %% [markdown]
# ## Finding the eigenvalues
#
# For two parameters, we need not guess. Write the Hessian as $H = [p q; q s]$. Then $Hv = λv$ says
# $p v_1 + q v_2 = λ v_1$ and $q v_1 + s v_2 = λ v_2$. Move everything to the left:
#
# $$(p - λ) v_1 + q v_2 = 0 \qquad q v_1 + (s - λ) v_2 = 0$$
#
# Multiply the first by $s - λ$ and the second by $q$. Subtract, and $v_2$ disappears:
#
# $$((p - λ)(s - λ) - q^2) v_1 = 0$$
#
# If we remove $v_1$ instead, we get the same equation for $v_2$. An eigenvector is not 0, so $v_1$
# or $v_2$ is not 0. So the long bracket must be 0. And for such a $λ$, one of our two equations is
# a multiple of the other. So they do have a solution that is not 0.
#
# > **Recipe: the curvatures of a bowl with two parameters.**
# >
# > 1. Find the Hessian, $[p q; q s]$.
# > 2. Solve the quadratic equation $(p - λ)(s - λ) - q^2 = 0$. Its solutions are the eigenvalues.
# > 3. If you need an eigenvector, put its $λ$ into the two equations. Choose a solution that is
# >    not 0.
#
# > **Example: from data to curvatures.** We fit a line to four points with $x = (0, 0, 1, 3)$. The
# > Hessian is
# >
# > $$\frac{2}{4} [1 1 1 1; 0 0 1 3][1 0; 1 0; 1 1; 1 3] = \frac{2}{4} [4 4; 4 10] = [2 2; 2 5]$$
# >
# > The left side of the quadratic equation is
# >
# > $$(2 - λ)(5 - λ) - 2^2 = λ^2 - 7λ + 6 = (λ - 1)(λ - 6)$$
# >
# > So the eigenvalues are 1 and 6. The condition number is 6, and the rate must stay below
# > $2/6 = 1/3$.
# >
# > For $λ = 1$, both equations say $v_1 + 2v_2 = 0$. So the flat direction is $(2, -1)$. Along the
# > floor of this valley, the intercept rises while the slope falls.
#
# With letters, the quadratic formula gives both eigenvalues at once. Let $m$ be the mean of $p$ and
# $s$. Then they are
#
# $$m ± \sqrt{(p - m)^2 + q^2}$$
#
# For larger matrices, we let the library's `eigh` find them.
#
# > **Question 4.** Find the eigenvalues of $H = [13 6; 6 4]$, and the condition number $κ$.
#
# ## Where valleys come from
#
# Fit a line to one feature $x$, with the mean $μ$ and the standard deviation $σ$. The matrix $X$
# has two columns: the ones, and $x$. The entries of $X^T X$ are their dot products. Divided by
# $N$, these become means.
#
# - The ones with themselves give 1.
# - The ones with $x$ give the mean of $x$, which is $μ$.
# - The column $x$ with itself gives the mean of the squares, which is $μ^2 + σ^2$.
#
# To see the last line, write each value as $μ + d$, where $d$ is its deviation. Its square is
# $μ^2 + 2μd + d^2$. The deviations have the mean 0, and their squares have the mean $σ^2$. So the
# Hessian is
#
# $$H = 2[1, μ; μ, μ^2 + σ^2]$$
#
# A bowl is round when its two eigenvalues are equal. Then the root in their formula is 0, so $H$
# has zeros off the diagonal, and equal numbers on it. Here that needs $μ = 0$ and $σ = 1$. *That is
# exactly what a z-score has.*
#
# > **Example: one feature in three forms.** The feature $x = (5, 15)$ has $μ = 10$ and $σ = 5$.
# > Centred, it is $(-5, 5)$. As z-scores, it is $(-1, 1)$. The three Hessians are
# >
# > $$[2 20; 20 250] \qquad [2 0; 0 50] \qquad [2 0; 0 2]$$
# >
# > For the first, use the formula for both eigenvalues. The diagonal has the mean $m = 126$, and
# > the root is $\sqrt{124^2 + 20^2} ≈ 125.603$. So its eigenvalues are about 0.397 and 251.6, and
# > its condition number is about 633.
# >
# > The second is the valley with which we began, with the condition number 25. The third is a round
# > bowl, with the condition number 1.
#
# Each half of the z-score removes one cause of the valley.
#
# - *Centring* removes the tilt. When all the values of $x$ are large and positive, a higher
#   intercept and a larger slope do almost the same thing: they raise every prediction. Raise one
#   and lower the other, and the cost hardly changes. That is the flat direction.
# - *Dividing by $σ$* makes the curvatures equal. If a feature's numbers are 5 times as large, a
#   change in its coefficient moves the predictions 5 times as far. The cost squares that, so the
#   curvature is 25 times as large.
#
# > **Question 5.** A feature has the mean 3 and the standard deviation 2. Give the Hessian $H$ for
# > fitting a line to it. What is the condition number $κ$ after the feature is centred?
#
# ## A real use: the race
#
# The flats have three parameters, so their bowl has three curvatures.

# %%
flats = load_flats()
y = flats.y
versions = {
    "raw": flats.X,
    "centred": flats.X.map_columns(center),
    "min-max": flats.X.map_columns(min_max),
    "z-scores": flats.X.map_columns(z_score),
}

for name in ["raw", "z-scores"]:
    H = MeanSquaredError(versions[name].with_intercept(), y).hessian()
    curvatures, directions = eigh(H)
    show("The Hessian for intercept, area and age: " + name + ".", H=H, decimals=3)
    show(eigenvalues=curvatures, decimals=3)

# %% [markdown]
# With raw features, the curvatures run from 0.125 to about 14,926. The condition number is 119,564.
# By our theorem, each halving of the error in the flat direction takes nearly 30,000 steps or more.
# With z-scores, all three curvatures are close to 2, and the bowl is nearly round.
#
# Now we count the steps. The normal equations tell us the least possible cost, and a descent has
# finished when its cost is at most 1% above that. Each descent starts from zeros. It uses the
# largest of the rates 0.1, 0.01, 0.001 and 0.0001 that is below its limit. The raw features will
# keep your computer busy for a few seconds.

# %%
rates = {"raw": 0.0001, "centred": 0.001, "min-max": 0.1, "z-scores": 0.1}
results = []
for name, rate in rates.items():
    X = versions[name].with_intercept()
    problem = MeanSquaredError(X, y)
    finish = 1.01 * problem.cost(normal_equations(X, y))
    run = gradient_descent(
        problem.cost, problem.gradient, Vector.zeros(3), learning_rate=rate, max_steps=300_000
    )
    too_high = [cost for cost in run.costs if cost > finish]  # A step follows each of these.
    results.append(
        {
            "features": name,
            "condition number": round(problem.condition_number(), 2),
            "limit of the rate": problem.max_learning_rate(),
            "rate": rate,
            "steps": len(too_high),
        }
    )
show("Steps until the cost is within 1% of the least cost.", results)

# %% [markdown]
# Raw features need 294,203 steps. Centring brings that down to 3,390, and z-scores to 31. Here, a
# smaller condition number always gave fewer steps. Min-max scaling makes the sizes similar, but it
# does not centre. So its valley is still tilted, and it needs 278 steps.
#
# The next picture shows a model with only two parameters, the intercept and the area. On the left,
# the area is in tens of square metres. In square metres, the valley would be too thin to draw. The
# path soon reaches the floor, but it ends far from the minimum. On the right, with z-scores, it
# goes straight to the minimum.


# %%
def first_steps(problem: MeanSquaredError, rate: float, steps: int) -> list[Vector]:
    path = [Vector(0, 0)]
    for theta in descend(problem.gradient, Vector(0, 0), rate):
        path.append(theta)
        if len(path) > steps:
            break
    return path


area = flats.X.column(0)
labels = ("intercept", "coefficient of the area")
for left, right in figure("10_valleys", columns=2):
    runs = [(left, area / 10, 0.013, 200), (right, z_score(area), 0.1, 20)]
    for panel, feature, rate, steps in runs:
        X = Matrix.from_columns([feature]).with_intercept()
        problem = MeanSquaredError(X, y)
        path = first_steps(problem, rate, steps)
        draw_valley(panel, problem.hessian(), normal_equations(X, y), path, labels=labels)
    left.set(title="Not scaled: 200 steps at the rate 0.013", xlim=(-14, 48), ylim=(-3, 43))
    right.set(title="Z-scores: 20 steps at the rate 0.1")

# %%
explore(
    "descent",
    X=flats.X,
    y=y,
    feature="area",
    question="For each scaling, find the largest rate on the slider that does not diverge. Which "
    "scaling then arrives soonest? Can any scaling arrive sooner with a smaller rate?",
    answer="At those rates, min-max wins: 54 steps at the rate 0.5. Z-scores need 524 steps at "
    "0.95, centred features 2,259 steps at 0.0015, and raw features over 200,000 steps at 0.00013. "
    "But just below the limit, the steep direction has a factor near -1, and that is slow too. On "
    "z-scores, the rate 0.5 makes every factor almost 0, and descent arrives in 2 steps.",
)

# %% [markdown]
# ## Back to square metres
#
# The fast descent gives coefficients for z-scores. To get them in the original units, put
# $z = (x - μ)/σ$ into the model, and multiply out. Each feature's term becomes
#
# $$θ_j \frac{x - μ}{σ} = \frac{θ_j}{σ} x - \frac{θ_j}{σ} μ$$
#
# The first part gives the new coefficient of $x$. The second is a constant, so it joins the
# intercept.
#
# > **Recipe: undo the z-scores.**
# >
# > 1. Divide each feature's coefficient by that feature's $σ$.
# > 2. For each feature, subtract the *new* coefficient times its $μ$ from the intercept.
#
# > **Example: the flats in their own units.** On z-scores, descent found
# > $θ = (183, 52.386, -4.404)$. The area has $μ = 78$ and $σ = 25.318$. The age has $μ = 28$ and
# > $σ = 11.225$. The new coefficients are
# >
# > $$\frac{52.386}{25.318} ≈ 2.0691 \qquad \frac{-4.404}{11.225} ≈ -0.3923$$
# >
# > The new intercept is
# >
# > $$183 - 2.0691 · 78 - (-0.3923) · 28 ≈ 32.595$$
#
# This is the rule that the normal equations gave in [Least squares](07_least_squares.py). Scaling
# changes how long the descent takes. It does not change the best predictions.
#
# > **Question 6.** On z-scores, a model is $50 + 12z$. The feature has $μ = 20$ and $σ = 4$. Give
# > the intercept and the slope in the original units.
#
# ## Break it: a slightly larger rate
#
# Could we skip the scaling, and just hurry the raw descent a little? Raise its rate from 0.0001 to
# 0.00015. The factor in the steep direction becomes $1 - 0.00015 · 14{,}926 ≈ -1.24$. That is below
# -1, so the descent diverges.

# %%
raw = MeanSquaredError(flats.X.with_intercept(), y)
try:
    gradient_descent(raw.cost, raw.gradient, Vector.zeros(3), learning_rate=0.00015)
except DivergenceError as error:
    show("Raw features, at the rate 0.00015.", error)

# %% [markdown]
# ## Break it: two features that say the same
#
# Z-scores treat each feature alone. They do not remove a correlation *between* features. Z-scores
# are their own deviations, and their standard deviation is 1. So for two such columns, the mean of
# their products is their correlation, $r$. The mean of each column's squares is 1. So the Hessian
# for their two coefficients is
#
# $$2[1 r; r 1]$$
#
# Multiply it by $(1, 1)$ and by $(1, -1)$. You find the eigenvalues $2(1 + r)$ and $2(1 - r)$. The
# flats were a lucky case: area and age have $r ≈ 0.048$. But a flat's area and its heating bill
# might have $r = 0.99$. Then the condition number is $1.99/0.01 = 199$, even on z-scores. One
# coefficient can rise while the other falls, and the predictions hardly change.
#
# You can then leave one of the two features out. Or you can use a faster kind of descent, from
# [Logistic regression and faster descent](16_no_formula.py).
#
# ## What to remember
#
# - The curvatures of a bowl are the eigenvalues of its Hessian. For the mean squared error,
#   $H = (2/N) X^T X$.
# - Along each eigenvector, a step multiplies the error by $1 - αλ$.
# - The steep direction limits the rate to $2/λ_{\max}$. The flat direction then decides how long we
#   wait.
# - The condition number $λ_{\max}/λ_{\min}$ says how narrow the valley is.
# - Features that are not centred, or have unequal spreads, make a narrow valley. Z-scores make it
#   nearly round, unless features are strongly correlated.
# - Scaling changes the speed, and not the best predictions.
#
# ## Questions
#
# > **Question 7.** A line is fitted to four points with $x = (-2, 0, 2, 4)$. Find the Hessian of
# > the mean squared error.
#
# > **Question 8.** A bowl has $H = [5 3; 3 5]$, with the eigenvectors $(1, 1)$ and $(1, -1)$.
# > Descent starts with the error $(4, 0)$, at the rate $1/8$. Find the error after two steps.
#
# > **Question 9.** A line is fitted to a centred feature with a standard deviation of 3 metres.
# > Give the condition number when the feature is in metres, and when it is in centimetres.
#
# > **Question 10.** Two features have the correlation -0.8. Both are turned into z-scores. Find the
# > condition number $κ$ of the bowl of their two coefficients, and a vector $v$ in its flat
# > direction.
#
# > **Question 11.** "On every bowl, minus the gradient points straight at the minimum." Is this
# > true or false? Explain for which errors $e$ it does.
#
# > **Question 12.** The flats' prices are changed from thousands of euros to euros. Does that
# > change the condition number? Give a reason.
#
# > **Question 13.** Explain why an eigenvalue of $H = (2/N) X^T X$ is never negative. What does an
# > eigenvalue of 0 say about the columns of $X$?
#
#     fromscratch practice --questions valley  # Hints, checks and solutions.
#
# ## In the library
#
# - `MeanSquaredError.hessian`, in `fromscratch/descent/costs.py`: the formula for $H$.
# - `MeanSquaredError.condition_number`, in `fromscratch/descent/costs.py`: the largest curvature
#   over the smallest. It works from $X$ itself, which rounds less.
# - `unscale`, in `fromscratch/scaling.py`: back to the original units.
#
# ## Exercises
#
# - `fromscratch check hessian`: find the Hessian from the data.
# - `fromscratch check steps_to_target`: run the race yourself.
# - `fromscratch check unscale_theta`: bring coefficients back to the original units.
