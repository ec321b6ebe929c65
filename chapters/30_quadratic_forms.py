# %% [markdown]
# # Symmetric matrices and quadratic forms
#
# A builder has two designs for a curved roof. Each has a drain at the origin. At the point that is
# $x_1$ metres east and $x_2$ metres north of the drain, their heights in centimetres are
#
# $$5x_1^2 + 4x_1 x_2 + 2x_2^2 \qquad \text{and} \qquad x_1^2 + 6x_1 x_2 + x_2^2$$
#
# Both roofs rise when you walk east, west, north or south from the drain.
#
# **Is the drain the lowest point of each roof? In which direction from it is a roof steepest?**
#
# Without the terms with $x_1 x_2$, this would be easy, because a square is never negative. We shall
# remove those terms by turning the axes. The right axes are the eigenvectors of a symmetric matrix,
# so we study such matrices first.

# %%
import math

from fromscratch import Matrix, Vector, eigh, load_flats, normal_equations
from fromscratch.display.verbs import arrows, draw, explore, line, shape, show, span

print("Symmetric matrices and quadratic forms")

# %% [markdown]
# ## Eigenvectors at right angles
#
# Recall that a matrix is symmetric if $A^T = A$. In this chapter, all entries are real.
#
# > **Example: with and without symmetry.** The matrix $A = [5 2; 2 2]$ is symmetric. Its trace is 7
# > and its determinant is 6. So its characteristic polynomial is $λ^2 - 7λ + 6 = (λ - 6)(λ - 1)$,
# > and its eigenvalues are 6 and 1.
# >
# > $$A - 6I = [-1 2; 2 -4] → [1 -2; 0 0] \qquad
# > A - I = [4 2; 2 1] → [2 1; 0 0]$$
# >
# > The first gives the eigenvector $(2, 1)$, and the second gives $(-1, 2)$. They are orthogonal,
# > since $(2, 1) · (-1, 2) = 0$.
# >
# > The matrix $[1 2; 1 0]$ is not symmetric. In
# > [Eigenvalues and diagonalization](22_diagonalization.py) we found its eigenvectors $(2, 1)$ and
# > $(-1, 1)$. They are not orthogonal, since $(2, 1) · (-1, 1) = -1$.

# %%
A = Matrix([[5, 2], [2, 2]])
explore(
    "eigenvectors",
    matrices=[A, Matrix([[1, 2], [1, 0]]), Matrix([[1, 3], [3, 1]])],
    question="For each matrix, find the two lines that it keeps. For which matrices do the lines "
    "meet at a right angle?",
    answer="For the first and the third, which are symmetric. The first keeps the lines through "
    "(2, 1) and (-1, 2). The third keeps those through (1, 1) and (-1, 1).",
)

# %% [markdown]
# > **Theorem.** If two eigenvectors of a symmetric matrix have different eigenvalues, then they are
# > orthogonal.
#
# *Why.* A dot product is a row times a column: $v · w = v^T w$. So a symmetric matrix can move from
# one side of a dot product to the other:
#
# $$(Av) · w = (Av)^T w = v^T A^T w = v^T Aw = v · (Aw)$$
#
# Now let $Av = λ_1 v$ and $Aw = λ_2 w$. The left side is $λ_1 (v · w)$, and the right side is
# $λ_2 (v · w)$. So $(λ_1 - λ_2)(v · w) = 0$. The first factor is not 0, so $v · w = 0$.
#
# > **Question 1.** A symmetric 2×2 matrix has the eigenvalues 4 and 9. An eigenvector for 4 is
# > $(2, -5)$. Find an eigenvector $v$ for 9.
#
# ## The spectral theorem
#
# To diagonalize is to write $A = PDP^{-1}$, with eigenvectors in the columns of $P$. If those are
# orthogonal, we can also give them length 1. Then $P$ is an orthogonal matrix, as in
# [Projections and orthogonal matrices](29_projections.py). We call it $Q$, and its inverse needs no
# work: $Q^{-1} = Q^T$.
#
# A square matrix may have complex eigenvalues, or too few eigenvectors. Neither can happen to a
# symmetric one. The next theorem has its name from *spectrum*, a word for the list of eigenvalues.
#
# > **Theorem.** The **spectral theorem**: a symmetric $n × n$ matrix $A$ has only real eigenvalues,
# > and it has $n$ orthonormal eigenvectors. Put these in the columns of $Q$, and their eigenvalues
# > on the diagonal of $D$, in the same order. Then
# >
# > $$A = QDQ^T$$
# >
# > Only symmetric matrices can be written in this way, with a real orthogonal $Q$ and a real
# > diagonal $D$.
#
# *Why.* The last sentence is the easy part. The transpose of $QDQ^T$ is $QD^T Q^T$, and $D^T = D$.
# So such a product is always symmetric.
#
# We prove the other part for 2×2 matrices only. The polynomial of $[a b; b d]$
# is $λ^2 - (a + d)λ + (ad - b^2)$. In the quadratic formula, the number under the square root is
#
# $$(a + d)^2 - 4(ad - b^2) = (a - d)^2 + 4b^2$$
#
# A sum of squares is never negative, so the eigenvalues are real. If it is positive, they differ,
# and the last theorem gives the right angle. If it is 0, then $b = 0$. So the matrix is diagonal
# already, and $Q = I$ works.
#
# > **Recipe: write a symmetric matrix as QDQᵀ.** This is also called **orthogonal
# > diagonalization**.
# >
# > 1. Find the eigenvalues, and a basis of each eigenspace.
# > 2. If an eigenspace has two or more basis vectors, make them orthogonal by Gram-Schmidt.
# > 3. Divide each vector by its length.
# > 4. Put the vectors in the columns of $Q$, and their eigenvalues in $D$, in the same order.
#
# > **Example: two rows.** For $A = [5 2; 2 2]$ we have done step 1, and step 2 is not needed. Both
# > $(2, 1)$ and $(-1, 2)$ have the length $\sqrt{5}$. So
# >
# > $$Q = \frac{1}{\sqrt{5}} [2 -1; 1 2] \qquad D = [6 0; 0 1]$$
# >
# > Check by multiplying out $QDQ^T$. The two factors give $(1/\sqrt{5})^2 = 1/5$.
# >
# > $$\frac{1}{5} [2 -1; 1 2][6 0; 0 1][2 1; -1 2]
# > = \frac{1}{5} [12 -1; 6 2][2 1; -1 2] = [5 2; 2 2]$$
#
# Your $Q$ may differ from a friend's. Any column may change its sign, and the columns may be
# reordered together with the eigenvalues. On paper, we put the largest eigenvalue first.
#
# > **Question 2.** Write $[1 12; 12 -6]$ as $QDQ^T$. Put the larger eigenvalue first, and make the
# > second entry of each column of $Q$ positive.
#
# Step 2 is easy to forget. Vectors from *different* eigenspaces are orthogonal without any work.
# Two vectors from the *same* eigenspace need not be.
#
# > **Example: a repeated eigenvalue.** We can see one eigenvalue of this $B$, because $B - 2I$ has
# > three equal rows.
# >
# > $$B = [3 1 1; 1 3 1; 1 1 3] \qquad B - 2I = [1 1 1; 1 1 1; 1 1 1] → [1 1 1; 0 0 0; 0 0 0]$$
# >
# > So the eigenspace of 2 is the plane $x_1 + x_2 + x_3 = 0$. It has the basis $v_1 = (-1, 1, 0)$
# > and $v_2 = (-1, 0, 1)$. The trace is 9, so the third eigenvalue is $9 - 2 - 2 = 5$. Its
# > eigenvector must be orthogonal to the plane. The plane's equation can be written
# > $(1, 1, 1) · x = 0$, so $(1, 1, 1)$ is such a vector. Check: $B$ sends it to $(5, 5, 5)$.
# >
# > But $v_1 · v_2 = 1$, which is not 0. So subtract from $v_2$ its projection on $v_1$. Since
# > $v_1 · v_1 = 2$, this gives
# >
# > $$(-1, 0, 1) - \frac{1}{2} (-1, 1, 0) = (-1/2, -1/2, 1)$$
# >
# > We double it, to get $(-1, -1, 2)$. It is a combination of $v_1$ and $v_2$, so it is still an
# > eigenvector for 2. Last, divide $(1, 1, 1)$, $(-1, 1, 0)$ and $(-1, -1, 2)$ by their lengths.
# >
# > $$Q = [1/\sqrt{3}, -1/\sqrt{2}, -1/\sqrt{6}; 1/\sqrt{3}, 1/\sqrt{2}, -1/\sqrt{6};
# > 1/\sqrt{3}, 0, 2/\sqrt{6}] \qquad D = [5 0 0; 0 2 0; 0 0 2]$$
#
# The library's `eigh` finds $Q$ and the eigenvalues of a symmetric matrix. It works in floats, and
# puts the *smallest* eigenvalue first.

# %%
values, Q = eigh(A)
show("The eigenvalues of A, and its unit eigenvectors.", A=A, eigenvalues=values, Q=Q, decimals=3)

# %% [markdown]
# ## A sum of projections
#
# What does a symmetric matrix *do* to a vector $x$? Call its orthonormal eigenvectors
# $u_1, …, u_n$. In an orthonormal basis, the weights are dot products. For a 2×2 matrix,
#
# $$x = (u_1 · x) u_1 + (u_2 · x) u_2$$
#
# The two parts are the projections of $x$ on the lines through $u_1$ and $u_2$. Each part lies on a
# line that $A$ keeps, so $A$ multiplies it by the eigenvalue:
#
# $$Ax = λ_1 (u_1 · x) u_1 + λ_2 (u_2 · x) u_2$$
#
# The projection on the line through a unit vector $u$ has the matrix $uu^T$, a column times a row.
# So we have found another way to write $A = QDQ^T$.
#
# > **Theorem.** Let the symmetric $n × n$ matrix $A$ have the orthonormal eigenvectors
# > $u_1, …, u_n$, with the eigenvalues $λ_1, …, λ_n$. Then it has the **spectral decomposition**
# >
# > $$A = λ_1 u_1 u_1^T + … + λ_n u_n u_n^T$$
#
# > **Example: a matrix from its eigenvectors.** Our $A$ has $u_1 = (2, 1)/\sqrt{5}$ and
# > $u_2 = (-1, 2)/\sqrt{5}$. The two projection matrices are
# >
# > $$u_1 u_1^T = \frac{1}{5} [2; 1][2 1] = \frac{1}{5} [4 2; 2 1] \qquad
# > u_2 u_2^T = \frac{1}{5} [-1; 2][-1 2] = \frac{1}{5} [1 -2; -2 4]$$
# >
# > Multiply them by the eigenvalues 6 and 1, and add. We get $A$ back.
# >
# > $$\frac{6}{5} [4 2; 2 1] + \frac{1}{5} [1 -2; -2 4] = [5 2; 2 2]$$
#
# > **Question 3.** A symmetric 2×2 matrix $A$ has the eigenvalues 20 and 10. An eigenvector for 20
# > is $(1, 3)$. Find $A$.
#
# ## Quadratic forms
#
# Now back to the roofs. Take our $A$ and a vector $x$, and compute the number $x · (Ax)$. It is
# usually written $x^T Ax$.
#
# $$[x_1 x_2][5 2; 2 2][x_1; x_2] = x_1 (5x_1 + 2x_2) + x_2 (2x_1 + 2x_2)
# = 5x_1^2 + 4x_1 x_2 + 2x_2^2$$
#
# That is the height of the first roof. The diagonal of $A$ gave the coefficients of the squares.
# The *two* other entries together gave the 4.
#
# > **Definition.** A **quadratic form** is a function $q(x) = x^T Ax$, where $A$ is a symmetric
# > matrix. It takes a vector, and gives a number. A term with two different variables, such as
# > $4x_1 x_2$, is a **mixed term**.
#
# Each term of a quadratic form is a number times exactly two variables, which may be the same. So
# $x_1^2 + x_2^2$ is one, with $A = I$. But $x_1^2 + x_2$ and $x_1 x_2 + 1$ are not.
#
# > **Recipe: the matrix of a form.** Put the coefficient of $x_i^2$ on the diagonal, in row $i$.
# > Put *half* the coefficient of $x_i x_j$ in row $i$ and column $j$, and the other half in row $j$
# > and column $i$.
#
# > **Example: from a form to its matrix.** The second roof is $x_1^2 + 6x_1 x_2 + x_2^2$. Half of 6
# > is 3, so its matrix is $[1 3; 3 1]$. With three variables,
# >
# > $$2x_1^2 + 7x_2^2 - x_3^2 - 4x_1 x_2 + 10x_1 x_3 \qquad \text{has} \qquad
# > [2 -2 5; -2 7 0; 5 0 -1]$$
# >
# > There is no term with $x_2 x_3$, so its two places hold 0.
#
# > **Question 4.** Find the symmetric matrix $A$ of the form
# > $x_1^2 - 3x_3^2 + 8x_1 x_2 - 2x_2 x_3$.
#
# ## Turning the axes
#
# A form has no mixed terms when its matrix is diagonal. The spectral theorem says that this is
# always so in the right axes.
#
# > **Theorem.** Let $A = QDQ^T$, with an orthogonal $Q$ and a diagonal $D$. Let $c = Q^T x$, so
# > that $c_i = u_i · x$ is the coordinate of $x$ along the column $u_i$ of $Q$. Then
# >
# > $$x^T Ax = λ_1 c_1^2 + … + λ_n c_n^2$$
# >
# > The lines through $u_1, …, u_n$ are called the **principal axes** of the form.
#
# *Why.* The transpose of $c = Q^T x$ is $c^T = x^T Q$. So $x^T Ax = (x^T Q) D (Q^T x) = c^T Dc$.
# The matrix $D$ is diagonal, so this form has only squares.
#
# > **Example: the two roofs.** The first roof has the eigenvalues 6 and 1, with
# > $u_1 = (2, 1)/\sqrt{5}$ and $u_2 = (-1, 2)/\sqrt{5}$. So its height is $6c_1^2 + c_2^2$. With
# > the dot products written out,
# >
# > $$6 \left(\frac{2x_1 + x_2}{\sqrt{5}}\right)^2 + \left(\frac{-x_1 + 2x_2}{\sqrt{5}}\right)^2
# > = 5x_1^2 + 4x_1 x_2 + 2x_2^2$$
# >
# > This is positive everywhere except at the origin. So the drain is the lowest point.
# >
# > The second roof has the matrix $[1 3; 3 1]$, with the polynomial
# > $λ^2 - 2λ - 8 = (λ - 4)(λ + 2)$. The eigenvalue 4 has the eigenvector $(1, 1)$, and -2 has
# > $(-1, 1)$. So its height is $4c_1^2 - 2c_2^2$. Along the second axis, this roof goes *down*. At
# > $(-1, 1)$ its height is $1 - 6 + 1 = -4$. The rain runs away from the drain, to the north-west
# > and the south-east.
#
# A map shows heights by curves. The points at which a form has one fixed value make a **level
# curve**. Take two variables. If both eigenvalues and the value are positive, this curve is an
# *ellipse*: a circle that has been stretched along two axes at a right angle. If the eigenvalues
# have opposite signs and the value is not 0, it is a *hyperbola*, which has two branches that never
# end.
#
# > **Example: an ellipse.** Where is the first roof 6 cm high? In the principal axes, the equation
# > is $6c_1^2 + c_2^2 = 6$.
# >
# > On the first axis, $c_2 = 0$, and so $c_1$ is 1 or -1. On the second axis, $c_1 = 0$, and so
# > $c_2$ is $\sqrt{6}$ or $-\sqrt{6}$. So the ellipse reaches 1 metre from the drain in the
# > direction $(2, 1)$, and $\sqrt{6} ≈ 2.45$ metres in the direction $(-1, 2)$.
#
# The *larger* eigenvalue belongs to the *shorter* axis. Where the roof is steep, a short walk is
# enough to reach the height. In the first picture, the ellipse is the edge of the shaded region.
# The second picture shows where the second roof has the same height. That curve is a hyperbola,
# because the eigenvalues have opposite signs.

# %%
u1, u2 = Vector(2, 1) / math.sqrt(5), Vector(-1, 2) / math.sqrt(5)
ellipse = []
for degrees in range(0, 360, 5):
    t = math.radians(degrees)
    ellipse.append(math.cos(t) * u1 + math.sqrt(6) * math.sin(t) * u2)

draw(
    "The first roof at the height 6: an ellipse",
    shape(Matrix.from_columns(ellipse)),
    span(u1),
    span(u2),
    arrows({"u₁": u1, "u₂": u2}),
    axes=["x₁", "x₂"],
)

# %%
u1, u2 = Vector(1, 1) / math.sqrt(2), Vector(-1, 1) / math.sqrt(2)
branch = []
for step in range(-15, 16):
    c2 = step / 5
    c1 = math.sqrt((6 + 2 * c2**2) / 4)
    branch.append(c1 * u1 + c2 * u2)

draw(
    "The second roof at the height 6: a hyperbola",
    line(Matrix.from_columns(branch), name="one branch"),
    arrows({"u₁": u1, "u₂": u2}),
    line(-Matrix.from_columns(branch), name="the other"),
    axes=["x₁", "x₂"],
)

# %% [markdown]
# ## The five kinds of form
#
# Every form is 0 at the origin. We sort the forms by the signs that they have elsewhere.
#
# > **Definition.** A form $q$, and also its symmetric matrix, is
# >
# > - **positive definite** if $q(x) > 0$ for every $x ≠ 0$;
# > - **positive semidefinite** if $q(x) ≥ 0$ for every $x$;
# > - **negative definite** or **negative semidefinite** if the same holds for $-q$;
# > - **indefinite** if $q$ has both positive and negative values.
#
# The first roof is positive definite, and the second is indefinite. The form $(x_1 - x_2)^2$ is
# positive semidefinite. It is not positive definite, because it is 0 at $(1, 1)$. A definite form
# is semidefinite too. When we ask for the *kind* of a form, say "semidefinite" only if it is not
# definite.
#
# > **Theorem.** The signs of the eigenvalues of its symmetric matrix decide the kind of a form.
#
# | The eigenvalues | The kind | The graph, for two variables |
# |---|---|---|
# | all positive | positive definite | a bowl |
# | none negative, and some 0 | positive semidefinite | a valley with a level floor |
# | some positive and some negative | indefinite | a saddle: up one way, down the other |
# | none positive, and some 0 | negative semidefinite | a ridge with a level top |
# | all negative | negative definite | a hill |
#
# *Why.* The form is $λ_1 c_1^2 + … + λ_n c_n^2$. No square is negative, and if $x ≠ 0$, then at
# least one square is positive. So if all the eigenvalues have one sign, the form has that sign. And
# at $x = u_i$ the form equals $λ_i$. So every sign of an eigenvalue, also 0, really occurs.

# %%
explore(
    "quadratic_form",
    A=Matrix([[1, 3], [3, 1]]),
    question="This is the second roof. Turn it until you see where it goes down. Then lower the "
    "entry that is off the diagonal. At which value does the roof stop going down? When is it a "
    "bowl?",
    answer="At the value 1, one eigenvalue is 0, and the roof has a level floor along (-1, 1). "
    "Between -1 and 1, both eigenvalues are positive, and it is a bowl.",
)

# %% [markdown]
# Often we need only the signs of the eigenvalues, and determinants give those with less work.
#
# > **Theorem.** The symmetric matrix $[a b; b d]$ is indefinite if its determinant is negative. If
# > the determinant is positive, the matrix is positive definite for $a > 0$, and negative definite
# > for $a < 0$. If the determinant is 0, it is semidefinite, with the sign of its trace.
#
# *Why.* The determinant is $λ_1 λ_2$. If it is negative, the two signs differ. If it is positive,
# they agree. Then the form has only one sign, and we can read it at $(1, 0)$, where the value is
# $a$. If the determinant is 0, one eigenvalue is 0, and the other is the trace.
#
# For more rows, take the top left corners of the matrix, of the sizes 1×1, 2×2, and so on up to the
# whole matrix. Their determinants are the **leading minors**. We do not prove the next test.
#
# > **Theorem.** A symmetric matrix is positive definite exactly when all its leading minors are
# > positive. To see whether $A$ is negative definite, test $-A$.
#
# > **Example: a test with an unknown.** For which $h$ is this matrix positive definite?
# >
# > $$[1 2 1; 2 5 0; 1 0 h]$$
# >
# > The first leading minor is 1. The second is $\det [1 2; 2 5] = 1$. For the third, expand along
# > the last row.
# >
# > $$\det [1 2 1; 2 5 0; 1 0 h] = \det [2 1; 5 0] + h \det [1 2; 2 5] = h - 5$$
# >
# > All three are positive exactly when $h > 5$.
#
# Do not use this test with "at least 0" for semidefinite forms. The leading minors of $[0 0; 0 -1]$
# are both 0, but its form $-x_2^2$ has negative values.
#
# > **Question 5.** What kind of form is $-3x_1^2 + 4x_1 x_2 - 2x_2^2$?
#
# ## The steepest direction
#
# Doubling $x$ multiplies a form by 4. So to compare directions fairly, we use vectors of length 1.
# In the plane, these make the *unit circle*.
#
# > **Theorem.** Let $A$ be symmetric. Among all unit vectors $x$, the largest value of $x^T Ax$ is
# > the largest eigenvalue of $A$, and the smallest value is the smallest eigenvalue. Each is
# > reached at a unit eigenvector for that eigenvalue.
#
# *Why.* An orthogonal matrix keeps lengths, so $c = Q^T x$ is a unit vector too. Let $λ_1$ be the
# largest eigenvalue. If we replace every eigenvalue by $λ_1$, the sum cannot fall:
#
# $$λ_1 c_1^2 + … + λ_n c_n^2 ≤ λ_1 (c_1^2 + … + c_n^2) = λ_1$$
#
# At $x = u_1$, the form equals $λ_1$. The same argument works for the smallest eigenvalue.
#
# > **Example: a walk around the drain.** Walk on the first roof, always 1 metre from the drain. At
# > $(1, 0)$ the height is 5, and at $(0, 1)$ it is 2. But these are not the extremes. The
# > eigenvalues are 6 and 1. So the highest point is at $(2, 1)/\sqrt{5}$, and its height is
# >
# > $$5 · \frac{4}{5} + 4 · \frac{2}{5} + 2 · \frac{1}{5} = 6$$
# >
# > So the roof is steepest along the line through $(2, 1)$. The lowest points have the height 1,
# > and lie on the line through $(-1, 2)$. At 3 metres from the drain, all heights are $3^2 = 9$
# > times as large, so they run from 9 to 54.
#
# The same argument works if $x$ must also be orthogonal to $u_1$. Then $c_1 = 0$, so the largest
# value is the second largest eigenvalue, at $u_2$. This is how
# [Power iteration and principal components](15_eigenvalues.py) chooses two directions for drawing
# data.
#
# > **Question 6.** Find the largest value (max) and the smallest value (min) of
# > $7x_1^2 - 6x_1 x_2 - x_2^2$ on the unit circle. Give also a vector $v$, of any length, that
# > points to a place with the largest value.
#
# ## A real use: the valley of least squares
#
# One kind of symmetric matrix appears whenever we fit data.
#
# > **Theorem.** For any real matrix $X$, the matrix $X^T X$ is symmetric and positive semidefinite.
# > It is positive definite exactly when the columns of $X$ are independent.
#
# *Why.* Its transpose is $X^T (X^T)^T = X^T X$. Its form at a vector $d$ is a squared length:
#
# $$d^T X^T Xd = (Xd) · (Xd) = ‖Xd‖^2$$
#
# This is never negative. It is 0 only if $Xd = 0$, and with independent columns that means $d = 0$.
# With dependent columns, some $d ≠ 0$ has $Xd = 0$.
#
# In [Least squares](07_least_squares.py) we changed the best parameters $θ$ by a vector $d$. By
# Pythagoras, the sum of the squared residuals grew by $‖Xd‖^2$. Divide by the number $N$ of rows to
# get the cost:
#
# $$J(θ + d) = J(θ) + d^T Sd \qquad \text{where} \qquad S = \frac{1}{N} X^T X$$
#
# So the cost is a bowl, with the best fit at its lowest point. The eigenvalues of $S$ say how steep
# the bowl is along each principal axis.
#
# > **Definition.** The **condition number** of a positive definite matrix is its largest eigenvalue
# > divided by its smallest.
#
# The identity has the condition number 1, and its level curves are circles. The first roof has 6,
# and its ellipses are $\sqrt{6}$ times as long as they are wide. The second roof is not positive
# definite, so this definition does not apply to it.
#
# Now take the ten flats of that chapter. Their model has three parameters: the intercept, and the
# coefficients of the area and of the age. From the best fit, we go a distance of 1 along each
# principal axis, and see how much the cost rises.

# %%
flats = load_flats()
X, y = flats.X.with_intercept(), flats.y
best = normal_equations(X, y)
values, Q = eigh(X.T @ X / len(X))

rows = []
for value, axis in zip(values, Q.T):
    before, after = y - X @ best, y - X @ (best + axis)
    rise = (after @ after - before @ before) / len(X)
    rows.append({"axis (intercept, area, age)": axis, "eigenvalue": value, "rise of J": rise})

show("The principal axes of the cost of the flats.", rows, decimals=4)
show({"condition number": values[-1] / values[0]}, decimals=0)

# %% [markdown]
# The rises are the eigenvalues: 0.0624, 173.0 and 7462.9. So the condition number is 119,564. Its
# square root is 346, so this bowl is 346 times as long as it is wide. It is a narrow valley.
#
# The axis with the smallest eigenvalue is almost $(1, 0, 0)$, which changes only the intercept. Add
# 1 to the intercept, take a little from the two other parameters, and the ten predictions hardly
# change. So the data say little about the intercept. That makes sense: it is the price of a new
# flat with no area, and none of our flats is near that.
#
# A narrow valley also slows down the methods that look for the lowest point in small steps.
# In the track on machine learning, [The narrow valley](10_valley.py) shows this, and how to mend
# it.
#
# ## Break it: judge by the entries
#
# All the entries of $[1 3; 3 1]$ are positive, but it is indefinite. The matrix $[2 -1; -1 2]$ has
# negative entries, but its eigenvalues are 3 and 1, so it is positive definite.
#
# The diagonal holds the values of the form at $(1, 0)$ and $(0, 1)$. So a diagonal entry that is 0
# or negative shows that a matrix is *not* positive definite. But a positive diagonal does not show
# that it is. It tests only two directions, as we did when we walked east and north.
#
# ## Break it: a matrix that is not symmetric
#
# Put the whole mixed term of the second roof in one place, and you get $M = [1 6; 0 1]$. Then
# $x^T Mx$ is still the height of that roof. This matrix is triangular, so both its eigenvalues
# are 1. They are positive, and yet the roof goes down.

# %%
M, x = Matrix([[1, 6], [0, 1]]), Vector(-1, 1)
show("Both eigenvalues of M are 1, but its form is negative at x.", M=M, x=x, height=x @ M @ x)
show({"eigenvalues of the symmetric matrix": eigh((M + M.T) / 2).values})

# %% [markdown]
# Every test in this chapter needs the *symmetric* matrix of the form. From any other square matrix
# $M$, you get it as $(M + M^T)/2$.
#
# ## What to remember
#
# - A symmetric matrix has real eigenvalues and an orthonormal basis of eigenvectors: $A = QDQ^T$.
#   Use Gram-Schmidt for a repeated eigenvalue, and give every column length 1.
# - It is a sum of projections, each multiplied by an eigenvalue.
# - The matrix of a quadratic form holds half of each mixed coefficient, in two places.
# - In the principal axes, $x^T Ax = λ_1 c_1^2 + … + λ_n c_n^2$. So the signs of the eigenvalues
#   decide the kind of the form.
# - A symmetric matrix is positive definite exactly when all its leading minors are positive.
# - On unit vectors, the form runs from the smallest eigenvalue to the largest.
# - $X^T X$ is positive semidefinite. It is positive definite if $X$ has independent columns.
#
# ## Questions
#
# > **Question 7.** The matrix $A = [1 2 0; 2 2 2; 0 2 3]$ has the eigenvalues 5, 2 and -1. Find the
# > orthogonal $Q$ with $A = QDQ^T$, where $D$ has them in that order. Make the last entry of each
# > column positive.
#
# > **Question 8.** The matrix $A = [2 2 -1; 2 5 -2; -1 -2 2]$ has the eigenvalue 1, with the
# > eigenvector $(1, 0, 1)$. Find an eigenvector $v$ for 1 that is orthogonal to that one. Then find
# > an eigenvector $w$ for the other eigenvalue.
#
# > **Question 9.** The curve $5x_1^2 - 6x_1 x_2 + 5x_2^2 = 32$ is an ellipse. Find the largest
# > distance (max) and the smallest distance (min) from the origin to its points. Give also a vector
# > $v$ along its long axis.
#
# > **Question 10.** The form $2x_1^2 + x_2^2 + hx_3^2 + 2x_1 x_2 + 4x_2 x_3$ is positive definite
# > exactly when $h > k$. Find $k$.
#
# > **Question 11.** A symmetric 3×3 matrix $A$ has the eigenvalues 4, 1 and -3. What kind of matrix
# > is it? Find the largest value (max) and the smallest value (min) of $x^T Ax$ among the vectors
# > of length 2.
#
# > **Question 12.** "If $A$ and $B$ are symmetric and of one size, then $AB$ has an orthonormal
# > basis of eigenvectors." Is this true or false? Give a reason or a counterexample.
#
# > **Question 13.** The only eigenvalue of a symmetric matrix $A$ is 4. Explain why $A = 4I$. Would
# > this follow without symmetry?
#
# > **Question 14.** Explain why a positive definite matrix has an inverse, and why the inverse is
# > positive definite too.
#
# For more problems, and for worked steps:
#
#     fromscratch practice --questions quadratic_forms
#     fromscratch practice spectral quadratic_form
#     fromscratch explain eigh "3 1 1; 1 3 1; 1 1 3"
#
# ## In the library
#
# - `eigh`, in `fromscratch/linalg/eigh.py`: it turns two axes at a time, just far enough to remove
#   their mixed term. It repeats this until only the diagonal is left.
# - `outer`, in `fromscratch/linalg/geometry.py`: `outer(u, u)` is the matrix $uu^T$.
#
# ## Exercises
#
# - `fromscratch check form_matrix`: find the matrix of a form from its values alone.
# - `fromscratch check farthest_point`: find the end of an ellipse's long axis.
# - `fromscratch check matrix_root`: take the square root of a positive definite matrix.
# - `fromscratch check spectral_property`: write a test that recognizes $A = QDQ^T$.
