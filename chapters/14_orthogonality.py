# %% [markdown]
# # Gram-Schmidt and QR
#
# **How can we fit a line without ever computing $X^T X$?**
#
# Chapter 13 showed that the normal equations lose twice as many digits as they need to. The way out
# comes from geometry. If the columns of $X$ were at right angles to each other, fitting would need
# nothing but a few dot products. They are usually not, but we can make them so.
#
# ## The shadow of a vector
#
# Two vectors are **orthogonal**, or perpendicular, when their dot product is zero.
#
# Draw a line along a vector $u$, and let light fall straight on to that line. Another vector $v$
# throws a shadow on it. This shadow is the **projection** of $v$ on $u$: the point on the line that
# is nearest to $v$. It is some number $c$ times $u$, and what is left of $v$ must be orthogonal to
# $u$:
#
# $$(v - cu) ⋅ u = 0, \quad \text{so} \quad c = \frac{v ⋅ u}{u ⋅ u}$$

# %%
import math
import textwrap

from fromscratch import (
    Matrix,
    SingularMatrixError,
    Vector,
    condition_number,
    gram_schmidt,
    least_squares,
    load_longley,
    normal_equations,
    project,
    qr,
    solve,
)
from fromscratch.display.figures import figure
from fromscratch.display.verbs import explore

print("Gram-Schmidt and QR")

v, u = Vector(1, 3), Vector(4, 2)
v_dot_u = u_dot_u = 0.0
for i in range(len(u)):
    v_dot_u += v[i] * u[i]
    u_dot_u += u[i] * u[i]
shadow = v_dot_u / u_dot_u * u
rest = v - shadow

print("\n--- Projection ---")
print(f"The shadow of v = {v} on u = {u}:")
print(f"  by hand: {v_dot_u:g} / {u_dot_u:g} * u = {shadow:g}")
print(f"  project(v, u) = {project(v, u):g}")
print(f"  What is left of v is {rest:g}, and its dot product with u is {rest @ u:g}.")

for (panel,) in figure("14_shadow"):
    origin = Vector(0, 0)
    for start, arrow, colour, thickness, label in (
        (origin, u, "silver", 0.018, "u"),
        (origin, v, "black", 0.008, "v"),
        (origin, shadow, "C0", 0.008, "the shadow of v on u"),
        (shadow, rest, "C1", 0.008, "what is left of v"),
    ):
        panel.quiver(
            *start, *arrow, angles="xy", scale_units="xy", scale=1,
            color=colour, width=thickness, label=label,
        )  # fmt: skip
    along, across = u / u.norm() / 4, rest / rest.norm() / 4
    corner = Matrix([shadow + along, shadow + along + across, shadow + across])
    panel.plot(*corner.T, color="grey", linewidth=1)
    panel.set(xlim=(-0.3, 5), ylim=(-0.3, 3.7), aspect="equal")
    panel.set_title("v is its shadow plus an orthogonal rest")
    panel.legend(loc="upper right")

# %%
explore(
    "projection",
    v=v,
    u=u,
    question="p is the shadow of v on the line through u. Drag u along its own line: does p move? "
    "And where can v go without moving p?",
    answer="p depends only on the line, and not on the length of u. It also stays put while v "
    "slides along the dashed line, at a right angle to u.",
)

# %% [markdown]
# So every vector splits into two parts: a shadow along $u$, and a rest that is orthogonal to $u$.
# The whole chapter is built from this one step.
#
# If $u$ has length 1, then $u ⋅ u = 1$ and the shadow is simply $(v ⋅ u) u$. Vectors that all have
# length 1 and are all orthogonal to each other are called **orthonormal**. The axes of a graph are
# the best known example.
#
# ## By hand: making columns orthonormal
#
# We will fit a line to four points. As always, $X$ has a column of ones and a column of $x$ values.
# The **Gram-Schmidt** method takes the columns one at a time. From each, it removes the shadows on
# the directions that it has already found. Then it divides the rest by its length.
#
# We also write down how much we removed, and the length, in a small matrix $R$.


# %%
def gram_schmidt_by_hand(A: Matrix) -> tuple[Matrix, Matrix]:
    """Orthonormal columns Q, and the notes R that say how to build A from them again."""
    directions: list[Vector] = []
    R = Matrix.zeros(A.shape[1], A.shape[1])
    for k, column in enumerate(A.T):
        rest = column
        for j, q in enumerate(directions):
            R[j, k] = column @ q
            rest = rest - R[j, k] * q
        R[k, k] = rest.norm()
        directions.append(rest / R[k, k])
    return Matrix.from_columns(directions), R


x, y = Vector(1, 7, 9, 15), Vector(3, 5, 9, 11)
X = Matrix.from_columns([x]).with_intercept()
Q, R = gram_schmidt_by_hand(X)
q0, q1 = Q.T

print("\n--- Orthonormal columns, by hand ---")
print(f"Gram-Schmidt on the columns {X.column(0)} and x = {x}:")
print(f"  The ones have length {R[0, 0]:g}, so q0 = {q0:g}.")
print(f"  The shadow of x on q0 is {R[0, 1]:g} * q0 = {R[0, 1] * q0:g}.")
print(f"  What is left of x is {x - R[0, 1] * q0:g}.")
print(f"  That has length {R[1, 1]:g}, so q1 = {q1:g}.")
print(f"Q has q0 and q1 as its columns:\n{Q:g}")
print(f"R holds the numbers that we used:\n{R:g}")
print(f"Q @ R gives X back: {(Q @ R).is_close(X)}")
print(f"Q.T @ Q is the identity: {(Q.T @ Q).is_close(Matrix.identity(2))}")

# %% [markdown]
# Look at the shadow of $x$: it is (8, 8, 8, 8), and 8 is the mean of $x$. Removing the shadow on
# the column of ones is *centring*. You have been making columns orthogonal since chapter 4.
#
# We have written $X$ as a product, $X = QR$. This is the **QR factorization**.
#
# - $Q$ has orthonormal columns. Each entry of $Q^T Q$ is the dot product of two of them, so it is
#   the identity matrix: ones on the diagonal, and zeros elsewhere.
# - $R$ is **upper triangular**: it has only zeros below the diagonal, because each column of $X$ is
#   built from its own direction and the earlier ones.
#
# ## Least squares is a shadow
#
# Think of $y$ as one point, with a coordinate for each row. Every prediction $Xθ$ is a mix of the
# columns of $X$, and all these mixes form a flat surface, which chapter 19 calls the column space.
# The best prediction is the point on that surface that is nearest to $y$. That is the shadow of
# $y$.
#
# The mixes of the columns of $Q$ form the same surface, and those columns are orthonormal. So the
# shadow is $(y ⋅ q_0) q_0 + (y ⋅ q_1) q_1$, or in short $Q (Q^T y)$. We want $Xθ$, which is
# $Q (Rθ)$, to be that shadow. Compare the two brackets:
#
# $$Rθ = Q^T y$$
#
# $R$ is triangular, so the last equation has only one unknown. We solve from the bottom up, as at
# the end of elimination in chapter 6.

# %%
c = Q.T @ y
slope = c[1] / R[1, 1]
intercept = (c[0] - R[0, 1] * slope) / R[0, 0]
residual = y - X @ Vector(intercept, slope)

print("\n--- Least squares from Q and R ---")
print(f"Fitting y = {y}, for which Q.T @ y = {c:g}:")
print(f"  {R[1, 1]:g} * slope = {c[1]:g}, so slope = {slope:g}")
print(f"  {R[0, 0]:g} * intercept + {R[0, 1]:g} * slope = {c[0]:g}, so intercept = {intercept:g}")
print(f"  The residual, y - X @ theta, is {residual:g}.")
print(f"  It is orthogonal to both columns of X: {(X.T @ residual).is_close(Vector(0, 0))}")

# %% [markdown]
# The line is $y = 2.2 + 0.6x$, and we never formed $X^T X$. Multiplying by $Q$ changes no lengths,
# so $Q$ cannot make an error larger. All the sensitivity of the problem is in $R$, which has the
# same condition number as $X$, and not its square.
#
# ## The library does the same
#
# `gram_schmidt` and `qr` both return $Q$ and $R$, and `least_squares` does the whole fit.

# %%
print("\n--- The library does the same ---")
print(f"  gram_schmidt(X) finds our Q: {gram_schmidt(X).Q.is_close(Q)}")
print(f"  qr(X) finds our Q and R: {qr(X).Q.is_close(Q) and qr(X).R.is_close(R)}")
print(f"  least_squares(X, y) = {least_squares(X, y):g}")
print(f"  condition number of X: {condition_number(X):.1f}, of R: {condition_number(R):.1f}")
print(f"  condition number of X.T @ X: {condition_number(X.T @ X):.1f}")

# %% [markdown]
# To check homework, import `explain`: `print(explain(gram_schmidt, X))` shows every step.
#
# ## Break it: a column with nothing new
#
# Add a third column, $2x + 1$. It is a mix of the first two, so it is all shadow. No rest is left
# to give a new direction.

# %%
print("\n--- A column with nothing new ---")
print("With a third column, 2x + 1:")
try:
    gram_schmidt(Matrix.from_columns([*X.T, 2 * x + 1]))
except SingularMatrixError as error:
    print(textwrap.fill(f"{type(error).__name__}: {error}", 88))

# %% [markdown]
# ## Break it: a column with almost nothing new
#
# This case is more dangerous, because there is no error message. When a column is nearly all
# shadow, the rest is the difference of two nearly equal vectors. That is cancellation. The rest is
# then partly rounding error, and rounding error points in any direction it likes.
#
# The columns $1, t, t^2, t^3$ and so on, which we would use to fit a curve, are like this. Between
# 0 and 1, the curve $t^9$ looks very much like $t^8$. To measure the damage, we look for the
# largest entry of $Q^T Q - I$, where $I$ is the identity. It should be zero.


# %%
def orthogonality_error(Q: Matrix) -> float:
    """How far Q's columns are from orthonormal: the largest entry of Q.T @ Q - I, in size."""
    difference = Q.T @ Q - Matrix.identity(Q.shape[1])
    return max(row.norm(math.inf) for row in difference)


t = Vector.of(i / 19 for i in range(20))
table = []
print("\n--- Columns with almost nothing new ---")
print("How far from orthonormal is Q, for the columns 1, t, t^2, ...? (0 is perfect)")
print("  columns   condition number    by hand   gram_schmidt         qr")
for count in (2, 4, 6, 8, 10, 12):
    powers = Matrix.from_columns(t**k for k in range(count))
    condition = condition_number(powers)
    ours, twice, mirrors = (
        orthogonality_error(method(powers)[0])
        for method in (gram_schmidt_by_hand, gram_schmidt, qr)
    )
    table.append([condition, ours, twice, mirrors])
    print(f"  {count:7} {condition:18.0e} {ours:10.0e} {twice:14.0e} {mirrors:10.0e}")

for (panel,) in figure("14_orthogonality"):
    conditions, *errors = Matrix(table).T
    for curve, style, label in zip(errors, ("o-", "s-", "^-"), ("by hand", "gram_schmidt", "qr")):
        panel.loglog(conditions, curve, style, label=label)
    panel.set(xlabel="condition number of the matrix", ylabel="largest entry of Q.T @ Q - I")
    panel.set_title("Plain Gram-Schmidt loses its right angles")
    panel.legend()

# %% [markdown]
# With twelve columns, two of our "orthogonal" directions have a dot product near 1, so they
# are almost parallel! The library's two methods stay at the level of rounding. They do it in
# different ways.
#
# `gram_schmidt` measures each shadow on what is left of the column, and then it removes all the
# shadows a *second* time. On paper the second round finds nothing. In floats it finds what
# rounding left behind.
#
# `qr` uses **Householder reflections**. It places a mirror so that the first column is reflected on
# to the first axis, where all its entries but one are zero. Another mirror makes the zeros of the
# second column, and so on, until the matrix has become $R$. A reflection keeps every length and
# every angle, so nothing small ever has to be stretched to length 1.
#
# To reflect a vector, remove its shadow *twice*, along the direction that sticks straight out of
# the mirror. Removing it once reaches the mirror. The second time goes as far on the other side.

# %%
column = Vector(3, 4)
on_axis = Vector(-column.norm(), 0)  # The far side of the axis, so that nothing cancels below.
out_of_mirror = column - on_axis
reflected = column - 2 * project(column, out_of_mirror)
print("\n--- A Householder reflection ---")
print(f"A mirror at right angles to {out_of_mirror:g} reflects {column} to {reflected:g}.")

# %% [markdown]
# ## Does it matter for real data?
#
# In 1967 James Longley gave sixteen years of figures about the US economy to the regression
# programs of his time, and found that many lost most of their digits. Prices, production and
# population all grow together, so the columns are nearly dependent. We can find the true
# coefficients with exact fractions, and count the correct digits in the worst coefficient.

# %%
longley = load_longley()
X, y = longley.X.with_intercept(), longley.y
truth = least_squares(X.exact(), y.exact())
Q, R = qr(X)

print("\n--- Real data ---")
print("Correct digits on Longley's data:")
for name, theta in (
    ("normal_equations(X, y)", normal_equations(X, y)),
    ("solve(R, Q.T @ y)", solve(R, Q.T @ y)),
    ("least_squares(X, y)", least_squares(X, y)),
):
    worst_error = max(abs((theta - truth) / truth))
    print(f"  {name:24}{math.floor(-math.log10(worst_error)):3}")

# %% [markdown]
# QR keeps at least four more digits than the normal equations. `least_squares` does a little
# better again, because it polishes the answer: it computes the residual with no rounding at all,
# and uses it to correct the coefficients.
#
# ## What to remember
#
# - Orthogonal means that the dot product is zero.
# - The projection of $v$ on $u$ is $\frac{v ⋅ u}{u ⋅ u} u$. What is left is orthogonal to $u$.
# - Gram-Schmidt removes shadows, column by column, and gives $X = QR$.
# - The best fit is the shadow of $y$ on the columns of $X$. To find it, solve $Rθ = Q^T y$.
# - QR does not square the condition number. Use it when columns are nearly dependent, as in
#   `LinearRegression(method="qr")`.
#
# ## In the library
#
# - `project`, in `fromscratch/linalg/geometry.py`: look for the shadow's formula,
#   `v @ u / (u @ u) * u`.
# - `gram_schmidt`, in `fromscratch/linalg/gram_schmidt.py`: each column loses its shadows, and in
#   floats it does so twice.
# - `qr`, in `fromscratch/linalg/qr.py`: one mirror for each column gives $R$. The same mirrors,
#   taken backwards, give $Q$.
# - `least_squares`, in `fromscratch/linalg/least_squares.py`: reflect, substitute back, and polish.
#
# ## Exercises
#
# - `fromscratch check project`: find the shadow of one vector on another.
# - `fromscratch check orthogonal_property`: write a test that recognises a true projection.
# - `fromscratch check gram_schmidt`: make columns orthonormal, even when they are nearly dependent.
# - `fromscratch check qr_least_squares`: fit a model from $Q$ and $R$.
