# %% [markdown]
# # Gram-Schmidt and QR
#
# The normal equations of [Least squares](07_least_squares.py) have a weakness. Take a matrix whose
# two columns are independent, but nearly equal.
#
# $$X = [1 1; 0.001 0; 0 0.001] \qquad X^T X = [1.000001 1; 1 1.000001]$$
#
# A calculator that keeps six digits stores $X$ exactly. But it rounds every entry of $X^T X$ to 1,
# and that matrix is singular. All that made the columns different is lost. A computer keeps more
# digits, but it fails in the same way.
#
# **How can we fit a model without ever computing $X^T X$?**
#
# [Projections and orthogonal matrices](29_projections.py) points to a way. With an orthonormal
# basis, the nearest point needs nothing but dot products. The columns of $X$ are usually not
# orthonormal. So we shall replace them by vectors that are, and that have the same span.

# %%
import math

from fromscratch import (
    Matrix,
    SingularMatrixError,
    Vector,
    gram_schmidt,
    least_squares,
    load_longley,
    normal_equations,
    qr,
    solve,
)
from fromscratch.display.verbs import arrows, draw, explore, line, points, show, span

print("Gram-Schmidt and QR")

# %% [markdown]
# ## Two vectors
#
# Take two independent vectors $a_1$ and $a_2$. Keep the first, and call it $u_1$. Now split $a_2$
# into its projection on $u_1$, and a rest. The projection adds nothing new, because it lies along
# $u_1$. So keep only the rest:
#
# $$u_2 = a_2 - \frac{u_1 · a_2}{u_1 · u_1} u_1$$
#
# A rest is always orthogonal to the line that we project on. For $a_1 = (2, 1)$ and $a_2 = (3, 4)$,
# we get
#
# $$u_2 = [3; 4] - \frac{10}{5} [2; 1] = [-1; 2]$$

# %%
a1, a2 = Vector(2, 1), Vector(3, 4)
u2 = a2 - 2 * a1
draw(
    "u₂ is a₂ without its projection on u₁",
    span(a1),
    line(2 * a1, a2, u2),
    arrows({"u₁ = a₁": a1, "a₂": a2}),
    arrows({"u₂": u2}),
    points(projection=2 * a1),
)

# %% [markdown]
# The span has not changed. The new vector $u_2$ is a combination of $a_1$ and $a_2$, and the old
# vector $a_2$ is a combination of $u_1$ and $u_2$. So each pair can make whatever the other can.

# %%
explore(
    "projection",
    v=a2,
    u=a1,
    question="Here u is a₁ and v is a₂. The dashed line shows the rest. Where must v be for the "
    "rest to be all of v? Where must it be for no rest to be left?",
    answer="If v is at a right angle to u, then there is nothing to subtract. If v is on the line "
    "through u, then the rest is 0. The two vectors are then dependent.",
)

# %% [markdown]
# > **Example: an orthonormal basis of a plane.** Let $W$ be the span of $a_1 = (1, 1, 0)$ and
# > $a_2 = (3, 1, 1)$. Take $u_1 = a_1$. Then $u_1 · a_2 = 4$ and $u_1 · u_1 = 2$, so
# >
# > $$u_2 = [3; 1; 1] - \frac{4}{2} [1; 1; 0] = [1; -1; 1]$$
# >
# > Check: $(1, 1, 0) · (1, -1, 1) = 0$. So $u_1$ and $u_2$ are an orthogonal basis of $W$. To make
# > it orthonormal, divide each vector by its length.
# >
# > $$q_1 = \frac{1}{\sqrt{2}} [1; 1; 0] \qquad q_2 = \frac{1}{\sqrt{3}} [1; -1; 1]$$
#
# > **Example: projecting with the new basis.** To project $b = (2, 4, 5)$ on that plane, we now
# > need no system. We add the projections on $u_1$ and $u_2$, and not on $q_1$ and $q_2$, to avoid
# > square roots.
# >
# > $$p = \frac{2 + 4}{2} [1; 1; 0] + \frac{2 - 4 + 5}{3} [1; -1; 1] = [4; 2; 1]$$
# >
# > The rest is $(2, 4, 5) - (4, 2, 1) = (-2, 2, 4)$. It is orthogonal to the old vectors too: for
# > example, $(3, 1, 1) · (-2, 2, 4) = 0$.

# %%
explore(
    "plane_projection",
    v=Vector(1, 1, 0),
    w=Vector(1, -1, 1),
    b=Vector(2, 4, 5),
    question="Here v and w are u₁ and u₂. Set the first weight so that the first dot product is "
    "0. Now move the second weight. Do you have to correct the first one?",
    answer="No. The vectors are orthogonal, so each weight changes only its own dot product. "
    "The best weights, 3 and 1, can be found one at a time.",
)

# %% [markdown]
# > **Question 1.** Let $a_1 = (1, 2, 2)$ and $a_2 = (4, 3, 4)$. Find $u_2$, and the unit vector
# > $q_2$ in its direction.
#
# ## The Gram-Schmidt method
#
# A third vector must lose its projection on the *plane* of the first two. We already have an
# orthogonal basis of that plane. So this projection is the sum of the projections on $u_1$ and
# $u_2$:
#
# $$u_3 = a_3 - \frac{u_1 · a_3}{u_1 · u_1} u_1 - \frac{u_2 · a_3}{u_2 · u_2} u_2$$
#
# To go on in this way is called the **Gram-Schmidt** method.
#
# > **Recipe: Gram-Schmidt.** Start from independent vectors $a_1, …, a_n$.
# >
# > 1. Take $u_1 = a_1$.
# > 2. From the next $a_k$, subtract its projections on all the *new* vectors $u_1, …, u_{k-1}$. The
# >    rest is $u_k$.
# > 3. If $u_k$ has fractions, you may multiply it by a positive number to remove them. Check that
# >    it is orthogonal to the earlier ones. Go back to step 2 until no vector is left.
# > 4. For an orthonormal basis, divide by the lengths: $q_k = u_k/‖u_k‖$.
#
# Step 3 is allowed because a projection depends only on the line, and not on the length of the
# vector along it. Leave step 4 until the end, so that no square roots get into the arithmetic.
#
# > **Theorem.** If $a_1, …, a_n$ are independent, then Gram-Schmidt gives an orthogonal basis of
# > their span. For each $k$, the first $k$ new vectors have the same span as the first $k$ old
# > ones.
#
# *Why.* It is true for $k = 1$. Suppose that it is true for the vectors before $a_k$. Then
# $u_1, …, u_{k-1}$ are an orthogonal basis of a subspace, and step 2 subtracts the projection of
# $a_k$ on that subspace. So the rest $u_k$ is orthogonal to all of them. It is not 0, since $a_k$
# is not a combination of the earlier vectors. And $u_k$ differs from $a_k$ only by a vector in that
# subspace, so the span is the same whichever of the two we put after the earlier vectors.
#
# So every subspace that holds more than the zero vector has an orthonormal basis: take any basis,
# and use the recipe.
#
# > **Example: three vectors.** Take $a_1 = (1, 0, 1, 0)$, $a_2 = (2, 1, 1, 0)$ and
# > $a_3 = (1, 3, 1, 2)$. Start with $u_1 = a_1$. Then $u_1 · a_2 = 3$ and $u_1 · u_1 = 2$.
# >
# > $$[2; 1; 1; 0] - \frac{3}{2} [1; 0; 1; 0] = [1/2; 1; -1/2; 0]$$
# >
# > Multiply by 2, and take $u_2 = (1, 2, -1, 0)$. For the third vector we need three more dot
# > products: $u_1 · a_3 = 2$, $u_2 · a_3 = 6$ and $u_2 · u_2 = 6$.
# >
# > $$u_3 = [1; 3; 1; 2] - \frac{2}{2} [1; 0; 1; 0] - \frac{6}{6} [1; 2; -1; 0] = [-1; 1; 1; 2]$$
# >
# > Check all three pairs: $u_1 · u_2 = 1 - 1 = 0$, $u_1 · u_3 = -1 + 1 = 0$ and
# > $u_2 · u_3 = -1 + 2 - 1 = 0$. Finally, divide by the lengths.
# >
# > $$q_1 = \frac{1}{\sqrt{2}} [1; 0; 1; 0] \qquad q_2 = \frac{1}{\sqrt{6}} [1; 2; -1; 0]
# > \qquad q_3 = \frac{1}{\sqrt{7}} [-1; 1; 1; 2]$$
#
# > **Question 2.** Gram-Schmidt has found $u_1 = (1, 1, 1)$ and $u_2 = (1, 0, -1)$. The next vector
# > is $a_3 = (4, 0, 2)$. Find $u_3$, and do not scale it.
#
# ## The QR factorization
#
# Elimination could be recorded as a product of matrices, $A = LU$. So can Gram-Schmidt.
#
# Write each old vector in the new basis. The basis is orthonormal, so the weights are dot products.
# And by the theorem, $a_k$ needs only the first $k$ new vectors. For two vectors,
#
# $$a_1 = (q_1 · a_1) q_1 \qquad a_2 = (q_1 · a_2) q_1 + (q_2 · a_2) q_2$$
#
# Put the old vectors in the columns of $A$, and the new ones in the columns of $Q$. Each column of
# a product $QR$ is a combination of the columns of $Q$, with weights from a column of $R$. So the
# two equations say
#
# $$A = QR \qquad \text{with} \qquad R = [q_1 · a_1, q_1 · a_2; 0, q_2 · a_2]$$
#
# > **Definition.** A **QR factorization** of $A$ is a product $A = QR$, in which $Q$ has
# > orthonormal columns, and $R$ is square and upper triangular.
#
# Here are two ways to write one matrix. The first is a QR factorization. The second is not, since
# the columns of its left factor do not have length 1.
#
# $$[0 3; 2 4] = [0 1; 1 0][2 4; 0 3] = [0 3; 2 0][1 2; 0 1]$$
#
# > **Theorem.** If the columns of $A$ are independent, then $A$ has a QR factorization in which the
# > diagonal of $R$ is positive. So $R$ is invertible.
#
# *Why.* Gram-Schmidt gives $Q$, and the weights give $R$, as above. For the diagonal, split $a_k$
# into its projection on the earlier vectors and its rest. The unit vector $q_k$ is orthogonal to
# the projection, and has the direction of the rest. So $q_k · a_k$ is the length of the rest, which
# is not 0. The determinant of $R$ is the product of these lengths, so it is not 0 either.
#
# > **Recipe: find Q and R.** Use Gram-Schmidt on the columns of $A$, and make the unit vectors the
# > columns of $Q$. Then compute $R = Q^T A$. Its entries are the dot products $q_i · a_j$. Those
# > below the diagonal must come out as 0, which checks your work.
#
# The formula for $R$ comes from multiplying $A = QR$ by $Q^T$, since $Q^T Q = I$. The matrix $Q$
# has the size of $A$. So it is an orthogonal matrix only if $A$ is square.
#
# > **Example: Q and R with roots.** The columns of $A = [1 3; 1 1; 0 1]$ are the vectors of our
# > first example. There we found $q_1 = (1, 1, 0)/\sqrt{2}$ and $q_2 = (1, -1, 1)/\sqrt{3}$. The
# > four dot products are
# >
# > $$q_1 · a_1 = \frac{2}{\sqrt{2}} = \sqrt{2} \qquad q_1 · a_2 = \frac{4}{\sqrt{2}} = 2\sqrt{2}$$
# >
# > $$q_2 · a_1 = 0 \qquad q_2 · a_2 = \frac{3}{\sqrt{3}} = \sqrt{3}$$
# >
# > Write them in $R$, and multiply out to check.
# >
# > $$QR = [1/\sqrt{2}, 1/\sqrt{3}; 1/\sqrt{2}, -1/\sqrt{3}; 0, 1/\sqrt{3}]
# > [\sqrt{2}, 2\sqrt{2}; 0, \sqrt{3}] = [1 3; 1 1; 0 1]$$
#
# > **Question 3.** Find $Q$ and $R$ for $[4 5; 3 10]$, with a positive diagonal in $R$.
#
# ## Least squares by QR
#
# Now we can answer our opening question. The best prediction $Xθ$ is the point of the column space
# of $X$ that is nearest to $y$. That is the projection of $y$.
#
# Let $X = QR$. The columns of $Q$ are an orthonormal basis of the same space, so the projection is
# $QQ^T y$. We therefore want
#
# $$QRθ = QQ^T y$$
#
# Multiply both sides by $Q^T$, and use $Q^T Q = I$.
#
# > **Theorem.** If $X$ has independent columns and $X = QR$, then the least-squares solution of
# > $Xθ = y$ is the solution of
# >
# > $$Rθ = Q^T y$$
#
# The matrix $R$ is triangular, so this needs only back substitution.
#
# > **Recipe: fit by QR.** Factorize $X = QR$. Compute $Q^T y$. Solve $Rθ = Q^T y$, from the last
# > row up.
#
# > **Example: a line by QR.** Fit a line to $x = (1, 7, 9, 15)$ and $y = (3, 5, 9, 11)$. The
# > columns of $X$ are the ones and $x$. The ones have length 2. Remove from $x$ its projection on
# > them:
# >
# > $$u_2 = [1; 7; 9; 15] - \frac{32}{4} [1; 1; 1; 1] = [-7; -1; 1; 7]$$
# >
# > We have subtracted 8, the mean of $x$, just as in the short way of
# > [Least squares](07_least_squares.py). The length of $u_2$ is $\sqrt{49 + 1 + 1 + 49} = 10$.
# > Dividing by the two lengths gives $Q$, and then
# >
# > $$R = Q^T X = [0.5 0.5 0.5 0.5; -0.7 -0.1 0.1 0.7][1 1; 1 7; 1 9; 1 15] = [2 16; 0 10]$$
# >
# > $$Q^T y = [0.5 0.5 0.5 0.5; -0.7 -0.1 0.1 0.7][3; 5; 9; 11] = [14; 6]$$
# >
# > The last row of $Rθ = Q^T y$ says $10θ_1 = 6$, so $θ_1 = 0.6$. The first says
# > $2θ_0 + 16θ_1 = 14$, so $θ_0 = (14 - 16 · 0.6)/2 = 2.2$. The line is $y = 2.2 + 0.6x$, and we
# > never formed $X^T X$.
#
# > **Question 4.** A matrix $X$ has $Q = \frac{1}{3} [1 2; 2 1; 2 -2]$ and $R = [1 3; 0 2]$. Find
# > the least-squares solution $θ$ for $y = (5, 8, 3)$.
#
# Multiplying by $Q$ keeps every length. Multiplying by $Q^T$ need not, if $Q$ is not square. The
# projection is $p = Q(Q^T y)$, so $Q^T y$ has the length of $p$. That is the length of $y$ only if
# $y$ is in the column space. The residual vector $r = y - p$ is orthogonal to $p$, so Pythagoras
# gives
#
# $$‖r‖^2 = ‖y‖^2 - ‖Q^T y‖^2$$
#
# > **Example: the cost without the residuals.** For our line, $‖y‖^2 = 9 + 25 + 81 + 121 = 236$,
# > and $‖Q^T y‖^2 = 14^2 + 6^2 = 232$. So the squared residuals add up to $236 - 232 = 4$, and the
# > cost is $J = 4/4 = 1$. To check this, compute the residuals:
# >
# > $$r = (3, 5, 9, 11) - (2.8, 6.4, 7.6, 11.2) = (0.2, -1.4, 1.4, -0.2)$$
# >
# > Their squares add up to $0.04 + 1.96 + 1.96 + 0.04 = 4$.
#
# > **Question 5.** In a fit by QR, the vector $y$ has length 9, and $Q^T y = (4, 7)$. Find the
# > length of the residual vector.
#
# ## The library does the same
#
# `gram_schmidt` and `qr` both return $Q$ and $R$, and `least_squares` does the whole fit. For the
# matrix of our opening problem, the second rest has a length of about 0.00141. This small
# difference between the columns gets its own entry, on the diagonal of $R$. It is not added to 1,
# so rounding does not remove it.

# %%
X = Matrix([[1, 1], [1, 7], [1, 9], [1, 15]])
y = Vector(3, 5, 9, 11)
show("The line of the example.", qr(X), θ=least_squares(X, y))

nearly_equal = Matrix([[1, 1], [0.001, 0], [0, 0.001]])
show("The opening problem.", R=qr(nearly_equal).R, decimals=5)

# %% [markdown]
# ## A real use: sixteen years of an economy
#
# In 1967, James Longley gave sixteen years of data about the US economy to the regression programs
# of his time. Many programs gave answers in which most digits were wrong. Prices, production and
# population all grow together, so the columns are nearly dependent.
#
# We can find the true coefficients with exact fractions. Then we count how many digits each method
# gets right, in its worst coefficient.

# %%
longley = load_longley()
X, y = longley.X.with_intercept(), longley.y
truth = least_squares(X.exact(), y.exact())


def correct_digits(theta: Vector) -> int:
    worst_error = max(abs((theta - truth) / truth))
    return math.floor(-math.log10(worst_error))


Q, R = qr(X)
show("Correct digits on Longley's data.")
show({"by the normal equations": correct_digits(normal_equations(X, y))})
show({"by QR": correct_digits(solve(R, Q.T @ y))})

# %% [markdown]
# QR keeps at least four more digits than the normal equations. On paper, the two methods give the
# same answer, and the normal equations are usually less work. On a computer, QR is safer.
#
# ## Break it: project on the old vectors
#
# The most common mistake is to subtract projections on $a_1$ and $a_2$, and not on $u_1$ and $u_2$.
# In the example with three vectors, that gives
#
# $$[1; 3; 1; 2] - \frac{2}{2} [1; 0; 1; 0] - \frac{6}{6} [2; 1; 1; 0] = [-2; 2; -1; 2]$$
#
# This vector is not even orthogonal to the first one: $(1, 0, 1, 0) · (-2, 2, -1, 2) = -3$.
# Projections add up to the projection on a plane only if the vectors are orthogonal, and the old
# ones are not. The check in step 3 finds this mistake.
#
# ## Break it: a column with nothing new
#
# Give the matrix $X$ of our line a third column, with the entries $2x_i + 1$. It is a combination
# of the first two. So it is equal to its own projection, and the rest is the zero vector. We cannot
# divide that by its length.

# %%
x = Vector(1, 7, 9, 15)
try:
    gram_schmidt(Matrix.from_columns([x, 2 * x + 1]).with_intercept())
except SingularMatrixError as error:
    show("With a third column, 2x + 1, the library refuses.", error)

# %% [markdown]
# So Gram-Schmidt also tests independence: a rest of 0 shows a vector that is a combination of the
# earlier ones. If you only want a basis of the span, leave that vector out and go on.
#
# ## Optional: a column with almost nothing new
#
# This case is more dangerous, because there is no error message. If a column is almost equal to its
# projection, then the rest is the difference of two nearly equal vectors. Their first digits
# cancel, and much of what is left is rounding error. That error can point in any direction, and
# dividing by the tiny length makes it large.
#
# The columns $1, t, t^2, t^3$ and so on, which we use to fit a curve, are like this. Between 0 and
# 1, each high power looks very much like the next. The function below follows our recipe, and
# subtracts the whole projection $QQ^T a$ at once. To measure the damage, we take the largest
# absolute value of an entry of $Q^T Q - I$. It should be 0.


# %%
def plain_gram_schmidt(A: Matrix) -> Matrix:
    """The recipe of this chapter, in floats."""
    found = [A.column(0) / A.column(0).norm()]
    for k in range(1, A.shape[1]):
        Q, a = Matrix.from_columns(found), A.column(k)
        rest = a - Q @ (Q.T @ a)
        found.append(rest / rest.norm())
    return Matrix.from_columns(found)


def damage(Q: Matrix) -> float:
    difference = Q.T @ Q - Matrix.identity(Q.shape[1])
    return max(max(abs(row)) for row in difference)


t = Vector.of(range(20)) / 19
table = []
for count in [4, 8, 10, 12]:
    powers = Matrix.from_columns([t**k for k in range(count)])
    plain, library = damage(plain_gram_schmidt(powers)), damage(qr(powers).Q)
    table.append({"columns": count, "our recipe": plain, "the library's qr": library})
show("How far is Q from orthonormal? 0 is perfect.", table, decimals=6)

# %% [markdown]
# With twelve columns, two of our "orthogonal" unit vectors have a dot product near 1 or -1. They
# are almost parallel.
#
# A small change helps a great deal. Subtract the projections one at a time, and compute each from
# *what is left so far*, and not from the original column. On paper that makes no difference. In
# floats, each step then also removes some of the error of the steps before it. One of the exercises
# asks for this. The library's `gram_schmidt` does it, and then does it all a second time.
#
# ## Optional: Householder reflections
#
# The library's `qr` avoids the problem in another way. It makes the zeros of $R$ by reflections,
# column by column, as elimination makes zeros by row operations. A reflection is an orthogonal
# matrix. It keeps all lengths, so it cannot make an earlier rounding error larger.
#
# Let $v$ be orthogonal to the mirror. Subtracting from a vector $a$ its projection on $v$ takes it
# to the mirror. Subtracting it twice takes it equally far to the other side. This map is a
# **Householder reflection**, and we call its matrix $H$:
#
# $$Ha = a - 2 \frac{v · a}{v · v} v$$
#
# To reflect $a$ to another vector of the same length, take their difference as $v$.
#
# > **Example: a reflection that makes a zero.** The column $a = (3, 4)$ has length 5. We send it to
# > $(-5, 0)$, on the first axis. We choose the far side of the axis, so that no digits cancel in
# > $v = (3, 4) - (-5, 0) = (8, 4)$. Then
# >
# > $$Ha = [3; 4] - 2 · \frac{24 + 16}{64 + 16} [8; 4] = [-5; 0]$$
#
# Apply the same reflection to all the columns of $A$. The next reflection leaves the first row
# alone, and makes the zeros of the second column. In the end the top rows hold $R$, and the product
# of the reflections gives $Q$.
#
# ## What to remember
#
# - Gram-Schmidt subtracts from each vector its projections on the earlier *new* vectors. The rests
#   are an orthogonal basis of the same span.
# - Remove fractions as you go, and divide by the lengths at the end.
# - A matrix with independent columns is $QR$. The columns of $Q$ are orthonormal, and $R = Q^T A$
#   is upper triangular.
# - The least-squares solution solves $Rθ = Q^T y$. On a computer, this loses fewer digits than the
#   normal equations.
# - A rest of 0 shows that the vectors are dependent.
#
# ## Questions
#
# > **Question 6.** Use Gram-Schmidt on $(1, 0, 1)$ and $(3, 2, 1)$, in that order. Give the unit
# > vectors $q_1$ and $q_2$, with exact square roots.
#
# > **Question 7.** Find $Q$ and $R$ for $[1 3 4; 1 1 2; 1 3 2; 1 1 0]$, with a positive diagonal in
# > $R$.
#
# > **Question 8.** The plane $x_1 + x_2 + 2x_3 = 0$ contains $u_1 = (1, -1, 0)$. Find a vector
# > $u_2$ such that the two are an orthogonal basis of the plane.
#
# > **Question 9.** Gram-Schmidt is used on $(1, 1, 0)$, $(0, 1, 1)$ and $(2, 5, h)$. For which $h$
# > is the third rest the zero vector?
#
# > **Question 10.** Fit a line to $x = (1, 1, 5, 5)$ and $y = (2, 4, 9, 13)$ by QR. Give $R$, with
# > a positive diagonal, and $θ = (θ_0, θ_1)$.
#
# > **Question 11.** A square matrix $A$ has a QR factorization with $R = [2 5 1; 0 3 4; 0 0 2]$.
# > Find the volume of the box whose sides are the columns of $A$.
#
# > **Question 12.** "If the vectors are taken in another order, then Gram-Schmidt gives the same
# > unit vectors, in another order." Is this true or false? Give a reason or a counterexample.
#
# > **Question 13.** Let $X = QR$ have independent columns. Put this into the normal equations, and
# > show that they become $Rθ = Q^T y$. Where do you need the independence?
#
# For more problems, and for worked steps:
#
#     fromscratch practice --questions orthogonality
#     fromscratch practice gram_schmidt
#     fromscratch explain qr "1 3; 1 1; 0 1"
#
# ## In the library
#
# - `gram_schmidt`, in `fromscratch/linalg/gram_schmidt.py`: each column loses its projections, and
#   in floats it does so twice.
# - `qr`, in `fromscratch/linalg/qr.py`: one reflection for each column gives $R$. The same
#   reflections, taken backwards, give $Q$.
# - `least_squares`, in `fromscratch/linalg/least_squares.py`: it reflects, substitutes back, and
#   then corrects the answer with its residuals.
#
# ## Exercises
#
# The exercises also call a projection a *shadow*.
#
# - `fromscratch check project`: find the projection of one vector on another.
# - `fromscratch check orthogonal_property`: write a test that recognizes a true projection.
# - `fromscratch check gram_schmidt`: make columns orthonormal, even when they are nearly dependent.
# - `fromscratch check qr_least_squares`: fit a model from $Q$ and $R$.
