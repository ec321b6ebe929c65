# %% [markdown]
# # Projections and orthogonal matrices
#
# You walk from your camp to a bridge, on to a hut, and back to the camp. On each part, your phone
# measures how many metres you rise. A negative rise means that you go down. The phone reports 3, 2
# and -2. That cannot be right. You end where you began, so the three rises must add up to 0.
#
# **Which possible rises are nearest to the measured ones?**
#
# The possible rises are the vectors $v$ with $v_1 + v_2 + v_3 = 0$. They form a plane $W$ in $ℝ^3$.
# The measured vector $b = (3, 2, -2)$ lies outside it. So we need the point of a subspace that is
# nearest to a given point. We shall find it with right angles. Recall from [Vectors](01_vectors.py)
# that two vectors are orthogonal when their dot product is 0.

# %%
from fromscratch import Matrix, Vector, inverse, left_null_space, project
from fromscratch.display.verbs import arrows, draw, explore, line, points, show, span

print("Projections and orthogonal matrices")

# %% [markdown]
# ## The nearest point on a line
#
# Begin with the line through the origin and a vector $u ≠ 0$. Its points are the multiples $cu$.
# Which of them is nearest to $b$?
#
# The shortest way from a point to a line meets the line at a right angle. So we want the rest,
# $b - cu$, to be orthogonal to $u$. That is one equation for $c$:
#
# $$u · (b - cu) = 0 \qquad \text{so} \qquad u · b = c (u · u)$$
#
# > **Definition.** The **projection** of $b$ on the line through $u ≠ 0$ is the vector
# >
# > $$p = \frac{u · b}{u · u} u$$
# >
# > The difference $r = b - p$ is called the **rest**. It is orthogonal to $u$.
#
# If light falls on the line at a right angle, then $p$ is the shadow of $b$. Other books say
# *orthogonal projection* for $p$, and *error* or *residual* for $r$.
#
# > **Example: projecting on a line.** Project $b = (1, 3)$ on the line through $u = (4, 2)$. The
# > dot products are $u · b = 4 + 6 = 10$ and $u · u = 16 + 4 = 20$. So
# >
# > $$p = \frac{10}{20} [4; 2] = [2; 1] \qquad r = [1; 3] - [2; 1] = [-1; 2]$$
# >
# > Check the right angle: $(4, 2) · (-1, 2) = 0$. The distance from $b$ to the line is
# > $‖r‖ = \sqrt{5}$.
# >
# > The point $(1, 0.5)$ is on the line too, straight below $b$. It is not the projection. Its rest
# > $(0, 2.5)$ is not orthogonal to $u$, and it is longer than $r$.
#
# The vector that you project *on* appears four times in the formula, and $b$ appears only once. The
# fraction is a number, so you cannot cancel $u$ in it.

# %%
explore(
    "projection",
    v=Vector(1, 3),
    u=Vector(4, 2),
    question="Here v is the vector b of the example. Drag u along its own line: does p move? "
    "And where can v go without moving p?",
    answer="p depends only on the line, and not on the length of u. It also stays where it is "
    "while v moves along the dashed line, at a right angle to u.",
)

# %% [markdown]
# > **Question 1.** Find the projection $p$ of $(6, 1, 5)$ on the line through $(1, 2, 2)$, and the
# > rest $r$.
#
# ## Orthogonal complements
#
# For a plane, the rest will have to be orthogonal to *every* vector in the plane. We give such
# vectors a name.
#
# > **Definition.** Let $W$ be a subspace of $ℝ^n$. Its **orthogonal complement** $W^⊥$ is the set
# > of all vectors in $ℝ^n$ that are orthogonal to every vector in $W$. Read it as "W perp".
#
# Put the origin in a corner of a room. The complement of the floor is the vertical line through
# that corner. A wall is *not* the complement of the floor, although it stands at a right angle to
# it. A vector along the bottom of the wall lies in both, and it is not orthogonal to itself. Only
# the zero vector lies in both $W$ and $W^⊥$.
#
# We need not test infinitely many vectors. Suppose that $a_1$ and $a_2$ span $W$, and that $x$ is
# orthogonal to both. Then $x$ is orthogonal to each of their combinations:
#
# $$(c_1 a_1 + c_2 a_2) · x = c_1 (a_1 · x) + c_2 (a_2 · x) = 0$$
#
# The same holds for more vectors. And the entries of a matrix times $x$ are the dot products of its
# rows with $x$. So $W^⊥$ is a null space, and therefore a subspace.
#
# > **Recipe: a basis of the complement.** Take vectors that span $W$. Write them as the *rows* of a
# > matrix. Find a basis of its null space.
#
# > **Example: the complement of a plane.** The vectors $(1, -1, 0)$ and $(0, 1, -1)$ lie in the
# > plane $W$ of our walk, since their entries add up to 0. They are independent, so they span it.
# > Write them as rows, and reduce.
# >
# > $$[1 -1 0; 0 1 -1] \xrightarrow{R_1 + R_2} [1 0 -1; 0 1 -1]$$
# >
# > The rows say $x_1 = x_3$ and $x_2 = x_3$, and $x_3$ is free. So $W^⊥$ is the line through
# > $(1, 1, 1)$.
# >
# > We could have read this from the plane's equation. The equation $v_1 + v_2 + v_3 = 0$ says that
# > $(1, 1, 1) · v = 0$. In the same way, for any plane through the origin in $ℝ^3$, the vector of
# > the coefficients in its equation spans the complement.
#
# > **Question 2.** The complement of the span of $(1, 2, 0)$ and $(0, 1, 3)$ is a line. Give a
# > vector $x ≠ 0$ on it.
#
# The recipe shows that the four subspaces of [Solution sets and subspaces](19_subspaces.py) form
# two pairs.
#
# > **Theorem.** Let $A$ be any matrix, and let $W$ be any subspace of $ℝ^n$.
# >
# > 1. The complement of the row space of $A$ is the null space of $A$.
# > 2. The complement of the column space of $A$ is the null space of $A^T$, which is the left null
# >    space.
# > 3. The dimensions of $W$ and $W^⊥$ add up to $n$.
# > 4. The complement of $W^⊥$ is $W$.
#
# *Why.* Statement 1 is the recipe. Statement 2 is the same for $A^T$, whose rows are the columns of
# $A$. For statement 3, write a basis of $W$ as the rows of a matrix. If there are $k$ of them, then
# $k$ columns get a pivot, and $n - k$ variables are free. For statement 4, every vector in $W$ is
# orthogonal to all of $W^⊥$. So $W$ lies inside the complement of $W^⊥$. By statement 3, both have
# the dimension $k$, so they are equal.
#
# > **Example: four subspaces at right angles.** Reduce a matrix $A$ whose third row is the first
# > plus twice the second.
# >
# > $$[1 0 1; 0 1 1; 1 2 3] \xrightarrow[R_3 - 2R_2]{R_3 - R_1} [1 0 1; 0 1 1; 0 0 0]$$
# >
# > The row space is a plane. The null space is the line through $(-1, -1, 1)$, which has the dot
# > product 0 with each *row*. For example, $(1, 2, 3) · (-1, -1, 1) = 0$.
# >
# > The column space is another plane, so the left null space is a line. The relation among the rows
# > has the weights $(1, 2, -1)$, so this vector spans that line. It has the dot product 0 with each
# > *column*. For example, $(1, 1, 3) · (1, 2, -1) = 0$.

# %%
explore(
    "spaces",
    A=Matrix([[1, 0, 1], [0, 1, 1], [1, 2, 3]]),
    question="Turn the picture until you see the row space from its edge. At what angle does the "
    "null space meet it? Then find an x, not 0, that is orthogonal to every row. Where is Ax?",
    answer="They meet at a right angle. At x = (-1, -1, 1), and at its multiples, Ax is 0.",
)

# %% [markdown]
# ## The nearest point in a subspace
#
# > **Definition.** The **projection** of $b$ on a subspace $W$ is the vector $p$ with two
# > properties: $p$ is in $W$, and the rest $r = b - p$ is in $W^⊥$.
#
# The projection of $(3, 2, 1)$ on the floor $x_3 = 0$ is $(3, 2, 0)$. It is not $(3, 0, 0)$. That
# vector is in the floor, but its rest $(0, 2, 1)$ is not vertical. If $b$ is in $W$ already, then
# $p = b$. If $b$ is in $W^⊥$, then $p = 0$.
#
# > **Theorem.** The projection $p$ is nearer to $b$ than any other vector in $W$.
#
# *Why.* Let $w$ be another vector in $W$. Go from $w$ to $b$ by way of $p$, so that
# $b - w = (p - w) + r$. The first part is in $W$, and the second is in $W^⊥$. So they are
# orthogonal, and Pythagoras gives
#
# $$‖b - w‖^2 = ‖p - w‖^2 + ‖r‖^2$$
#
# Since $w ≠ p$, this is more than $‖r‖^2$. So there can be only one projection, and $‖r‖$ is the
# distance from $b$ to $W$.

# %%
b, p, w = Vector(1, 2, 3), Vector(1, 2, 0), Vector(1, -2, 0)
draw(
    "The triangle has its right angle at p",
    span((1, 0, 0), (0, 1, 0), name="W"),
    line(p, w, b),
    arrows(r=b - p, start=p),
    points(b=b, p=p, w=w),
    axes=[],
)

# %% [markdown]
# To find $p$, write a basis of $W$ as the columns of a matrix $A$. Then turn the two properties
# into equations.
#
# - "$p$ is in $W$" means that $p = Ax$ for some weights $x$.
# - "The rest is in $W^⊥$" means that it is in the null space of $A^T$. So $A^T (b - Ax) = 0$, which
#   is $A^T A x = A^T b$.
#
# The entries of $A^T A$ are the dot products of the columns with each other. Those of $A^T b$ are
# their dot products with $b$. For one column, this is our equation $(u · u) c = u · b$ again.
#
# > **Theorem.** If the columns of $A$ are independent, then $A^T A$ is invertible. So every $b$ has
# > a projection on every subspace.
#
# *Why.* The matrix $A^T A$ is square, so it is enough to show that its null space holds only 0.
# Suppose that $A^T A x = 0$. Then the vector $Ax$ is in the null space of $A^T$, which is $W^⊥$.
# But it is also in $W$, as a combination of the columns. So $Ax = 0$. The columns are independent,
# so $x = 0$. Therefore $A^T A x = A^T b$ has a solution for every $b$, and that solution gives the
# projection.
#
# > **Recipe: project on a subspace.**
# >
# > 1. Write a basis of $W$ as the columns of $A$.
# > 2. Solve $A^T A x = A^T b$.
# > 3. The projection is $p = Ax$. Check that $b - p$ is orthogonal to each column.
#
# > **Example: correcting the walk.** Let $x_1$ and $x_2$ be the heights of the bridge and of the
# > hut above the camp. Then the three rises are $x_1$, $x_2 - x_1$ and $-x_2$. That is $Ax$, where
# >
# > $$A = [1 0; -1 1; 0 -1]$$
# >
# > Its columns are our basis of $W$. With $b = (3, 2, -2)$,
# >
# > $$A^T A = [1 -1 0; 0 1 -1][1 0; -1 1; 0 -1] = [2 -1; -1 2]$$
# >
# > $$A^T b = [1 -1 0; 0 1 -1][3; 2; -2] = [1; 4]$$
# >
# > $$[2 -1 | 1; -1 2 | 4] \xrightarrow[R_2 + 2R_1]{R_1 ↔ R_2} [-1 2 | 4; 0 3 | 9]$$
# >
# > So $x_2 = 3$, and then $x_1 = 2$. The bridge is 2 metres above the camp, and the hut is 3 metres
# > above it. The nearest possible rises are
# >
# > $$p = 2[1; -1; 0] + 3[0; 1; -1] = [2; 1; -3]$$
# >
# > The rest is $(3, 2, -2) - (2, 1, -3) = (1, 1, 1)$, which is in $W^⊥$. So the best correction
# > takes 1 metre from each measurement.
#
# Do not stop at $x$. It holds only the weights, and the projection is $Ax$.
#
# There is often a shorter way. The equation $b = p + r$ splits $b$ into a part in $W$ and a part in
# $W^⊥$. So $r$ is the projection of $b$ on $W^⊥$. If $W^⊥$ is only a line, project on that line and
# subtract. For the walk, $(1, 1, 1) · (3, 2, -2) = 3$, so $r = \frac{3}{3} (1, 1, 1)$ at once.

# %%
a1, a2, b = Vector(1, -1, 0), Vector(0, 1, -1), Vector(3, 2, -2)
explore(
    "plane_projection",
    v=a1,
    w=a2,
    b=b,
    question="The weights are the heights of the bridge and of the hut. At the start, the first "
    "dot product is already 0. Is that enough for the least distance? Then make both 0.",
    answer="One is not enough: the weights 1 and 1 make the first dot product 0. Both are 0 only "
    "at the weights 2 and 3, and there the distance is least.",
)

# %% [markdown]
# > **Question 3.** Find the projection $p$ of $(4, 1, 3)$ on the span of $(1, 1, 0)$ and
# > $(0, 1, 1)$.
#
# ## Orthogonal bases
#
# The work in the recipe is to solve a system. With a well chosen basis, that work disappears.
#
# > **Definition.** A basis is an **orthogonal basis** if each of its vectors is orthogonal to all
# > the others. It is **orthonormal** if each vector also has length 1. We use these words for other
# > lists of vectors too.
#
# The basis $(3, 4)$, $(-4, 3)$ of $ℝ^2$ is orthogonal, but not orthonormal. Divide each vector by
# its length, 5, and it becomes orthonormal. The basis of our walk is not orthogonal, since
# $(1, -1, 0) · (0, 1, -1) = -1$.
#
# > **Theorem.** Let $u_1, …, u_k$ be orthogonal to each other, and let none be 0. Then they are
# > independent. The projection of $b$ on their span is the sum of its projections on each of them:
# >
# > $$p = \frac{u_1 · b}{u_1 · u_1} u_1 + … + \frac{u_k · b}{u_k · u_k} u_k$$
#
# *Why.* Take a combination $p = c_1 u_1 + … + c_k u_k$, and form its dot product with $u_1$. Every
# term but the first is 0, so $u_1 · p = c_1 (u_1 · u_1)$.
#
# If $p = 0$, this gives $c_1 = 0$. In the same way all the other weights are 0, so the vectors are
# independent. If $p$ is the projection of $b$, then $b - p$ is orthogonal to $u_1$, so
# $u_1 · p = u_1 · b$. This gives $c_1 = (u_1 · b)/(u_1 · u_1)$, and the other weights follow in the
# same way.
#
# For an orthonormal basis, each denominator is 1, and the weights are just dot products. If $b$ is
# in the span, then $p = b$. So the formula also gives the coordinates of $b$ in an orthogonal
# basis, with no elimination.
#
# > **Example: the walk with an orthogonal basis.** The vectors $u_1 = (1, -1, 0)$ and
# > $u_2 = (1, 1, -2)$ lie in $W$, because their entries add up to 0. They are orthogonal, since
# > $(1, -1, 0) · (1, 1, -2) = 0$. For $b = (3, 2, -2)$, the weights are
# >
# > $$c_1 = \frac{3 - 2}{1 + 1} = \frac{1}{2}
# > \qquad c_2 = \frac{3 + 2 + 4}{1 + 1 + 4} = \frac{3}{2}$$
# >
# > $$p = \frac{1}{2} [1; -1; 0] + \frac{3}{2} [1; 1; -2] = [2; 1; -3]$$
# >
# > The weights are new, but $p$ is the same. It depends on the subspace, and not on the basis.
#
# [Gram-Schmidt and QR](14_orthogonality.py) shows how to find an orthogonal basis of any subspace.
#
# > **Question 4.** The vectors $(1, 1, 0)$, $(1, -1, 1)$ and $(1, -1, -2)$ are an orthogonal basis
# > of $ℝ^3$. Find the coordinates $c = (c_1, c_2, c_3)$ of $(5, 1, -1)$ in it, with no elimination.
#
# ## The projection matrix
#
# To correct many walks, we solve the system once with letters. The weights are
# $x = (A^T A)^{-1} A^T b$, and $p = Ax$. So $p$ is a fixed matrix times $b$, and projecting is a
# linear map.
#
# > **Definition.** The **projection matrix** of a subspace $W$ is the matrix $P$ for which $Pb$ is
# > the projection of $b$ on $W$, for every $b$. If the columns of $A$ are a basis of $W$, then
# >
# > $$P = A (A^T A)^{-1} A^T$$
#
# For the line through $u$, the matrix in the middle is the single number $u · u$. So
# $P = uu^T/(u · u)$. Here $uu^T$ is a column times a row. It is a square matrix, whose entries are
# $u_i u_j$.
#
# > **Example: the matrix that corrects every walk.** We found $A^T A = [2 -1; -1 2]$. Its
# > determinant is 3, so
# >
# > $$[2 -1; -1 2]^{-1} = \frac{1}{3} [2 1; 1 2]$$
# >
# > Keep the fraction outside until the end.
# >
# > $$P = \frac{1}{3} [1 0; -1 1; 0 -1][2 1; 1 2][1 -1 0; 0 1 -1]
# > = \frac{1}{3} [2 1; -1 1; -1 -2][1 -1 0; 0 1 -1]
# > = \frac{1}{3} [2 -1 -1; -1 2 -1; -1 -1 2]$$
# >
# > The rest is $b - Pb = (I - P) b$. So $I - P$ should be the projection matrix of $W^⊥$, the line
# > through $u = (1, 1, 1)$. It is:
# >
# > $$\frac{uu^T}{u · u} = \frac{1}{3} [1 1 1; 1 1 1; 1 1 1] = I - P$$
#
# > **Theorem.** A square matrix $P$ is a projection matrix exactly when $P^2 = P$ and $P^T = P$. It
# > then projects on its own column space.
#
# *Why.* Let $P$ be a projection matrix. The vector $Pb$ is in $W$ already, so projecting it again
# changes nothing: $P^2 = P$. To transpose the formula for $P$, reverse its three factors and
# transpose each. The matrix $A^T A$ is symmetric. So is its inverse, because the transpose of an
# inverse is the inverse of the transpose. So we get the same formula back.
#
# Conversely, let $P$ obey both equations. The vector $Pb$ is in its column space. The rest is in
# the complement of that space, because $P^T (b - Pb) = Pb - P^2 b = 0$.
#
# Both equations are needed. The matrix $[1 2; 0 0]$ is equal to its square, but it is not
# symmetric. It moves $(0, 1)$ to the point $(2, 0)$ of the first axis, although the nearest point
# is the origin.
#
# A projection matrix keeps each vector in $W$, and sends each vector in $W^⊥$ to 0. So these
# vectors, except 0, are its eigenvectors, with the eigenvalues 1 and 0.
#
# > **Question 5.** Find the projection matrix $P$ of the line through $(1, 3)$.
#
# ## Orthogonal matrices
#
# We write $Q$ for a matrix whose columns are orthonormal. The entries of $Q^T Q$ are the dot
# products of those columns. They are 1 on the diagonal, and 0 elsewhere. So *a matrix has
# orthonormal columns exactly when $Q^T Q = I$*. In the formula for the projection matrix of its
# column space, the middle factor is then $I$. So $P = QQ^T$.
#
# > **Theorem.** If $Q$ has orthonormal columns, then $(Qv) · (Qw) = v · w$ for all $v$ and $w$. So
# > multiplying by $Q$ keeps all lengths and all angles.
#
# *Why.* A dot product is a row times a column: $v · w = v^T w$. So
#
# $$(Qv) · (Qw) = (Qv)^T Qw = v^T Q^T Q w = v^T w$$
#
# Lengths and angles are computed from dot products, so they stay the same too.
#
# > **Definition.** An **orthogonal matrix** is a *square* matrix with *orthonormal* columns.
#
# The name is misleading, because right angles are not enough. The first matrix below is orthogonal.
# The second is not, since its columns have length 5. The third is not, since it is not square.
#
# $$[3/5 -4/5; 4/5 3/5] \qquad [3 -4; 4 3] \qquad [1 0; 0 1; 0 0]$$
#
# > **Theorem.** If $Q$ is an orthogonal matrix, then $Q^{-1} = Q^T$. Its rows are orthonormal too,
# > and its determinant is 1 or -1.
#
# *Why.* For a square matrix, $Q^T Q = I$ says that $Q^T$ is the inverse. Then also $QQ^T = I$, and
# the entries of that product are the dot products of the rows. Finally, $\det Q^T = \det Q$, so
# $(\det Q)^2 = \det I = 1$.
#
# > **Example: solving with no elimination.** Solve $Qx = (3, 0, 3)$, where
# >
# > $$Q = \frac{1}{3} [2 -1 2; 2 2 -1; -1 2 2]$$
# >
# > First check the columns. Each has the squared length $(4 + 4 + 1)/9 = 1$. The first two have the
# > dot product $(-2 + 4 - 2)/9 = 0$, and so have the other two pairs. So $Q$ is orthogonal, and $x$
# > is $Q^T$ times the right side:
# >
# > $$x = \frac{1}{3} [2 2 -1; -1 2 2; 2 -1 2][3; 0; 3] = [1; 1; 4]$$
# >
# > The length is kept: $9 + 0 + 9 = 1 + 1 + 16$.
#
# In the plane, the first column of an orthogonal matrix is a unit vector $(\cos θ, \sin θ)$. Only
# two unit vectors are orthogonal to it. So there are only two kinds:
#
# $$[\cos θ, -\sin θ; \sin θ, \cos θ] \qquad [\cos θ, \sin θ; \sin θ, -\cos θ]$$
#
# The first is the rotation by the angle $θ$, and its determinant is 1. The second is a reflection,
# and its determinant is -1. It sends $(1, 0)$ to the angle $θ$, so its mirror is the line at the
# angle $θ/2$.

# %%
explore(
    "ellipse",
    A=Matrix([[0.6, -0.8], [0.8, 0.6]]),
    question="This is the orthogonal matrix from above. Turn the two unit vectors. Can you make "
    "an image longer or shorter, or change the angle between the images?",
    answer="No. The images always have length 1, and stay at a right angle. The image of the "
    "circle is the same circle.",
)

# %% [markdown]
# > **Question 6.** The matrix $[5/13, a; 12/13, b]$ is orthogonal, and its determinant is -1. Find
# > $a$ and $b$.
#
# ## A real use: a network of paths
#
# For one round trip, you might have guessed that each measurement should get the same correction.
# Surveyors measure whole networks, and there a guess is not enough. Add two paths to our map: from
# the hut to a tower, and from the tower to the camp. The phone reports the rises 4 and -5.
#
# There are now three unknown heights and five measurements. Each row of $A$ belongs to one path. It
# has 1 for the place where the path ends, and -1 for the place where it starts. The camp has height
# 0, and needs no column.

# %%
A = Matrix([[1, 0, 0], [-1, 1, 0], [0, -1, 0], [0, -1, 1], [0, 0, -1]]).exact()
measured = Vector(3, 2, -2, 4, -5)
corrected = project(measured, A)

show("The columns are the bridge, the hut and the tower.", A=A, b=measured)
show(p=corrected, r=measured - corrected)
show({"a basis of the complement": left_null_space(A)})

# %% [markdown]
# The projection takes 1.25 metres from each of the first two rises, 0.5 from the third, and 0.75
# from each of the new ones. After that, the rises add up to 0 on every round trip.
#
# ## Break it: add projections on any basis
#
# It is tempting to project on each basis vector, and to add the results. Try that with the first
# basis of the walk, whose vectors are not orthogonal.
#
# $$\frac{1}{2} [1; -1; 0] + \frac{4}{2} [0; 1; -1] = [0.5; 1.5; -2]$$
#
# This is in the plane, but it is not the nearest point $(2, 1, -3)$. Its rest is not orthogonal to
# the basis. Before you add projections, check that *every pair* of basis vectors has the dot
# product 0. If not, solve $A^T A x = A^T b$.

# %%
added = project(b, a1) + project(b, a2)
plane = Matrix.from_columns([a1, a2]).exact()
show("Distances from b.", {"to the sum of the two projections": (b - added).norm()})
show({"to the true projection": (b - project(b, plane)).norm()})

# %% [markdown]
# ## Break it: treat a tall matrix as a square one
#
# The rule for the inverse of a product seems to give $(A^T A)^{-1} = A^{-1} (A^T)^{-1}$. Then
# everything in the formula for $P$ would cancel, and leave $I$. But that rule is for invertible
# matrices, and our $A$ is not even square. It is *tall*: it has more rows than columns.
#
# In the same way, $Q^T Q = I$ does not give $QQ^T = I$ unless $Q$ is square. For a tall $Q$, the
# product $QQ^T$ is a projection matrix. Both mistakes give the right answer only when the subspace
# is the whole space.

# %%
P = plane @ inverse(plane.T @ plane) @ plane.T
show("Nothing cancels in the formula for the walk.", P=P)

Q = Matrix([[1, 0], [0, 1], [0, 0]])
show("Orthonormal columns, but not square.", {"Q": Q, "QᵀQ": Q.T @ Q, "QQᵀ": Q @ Q.T})

# %% [markdown]
# ## What to remember
#
# - $W^⊥$ holds the vectors that are orthogonal to all of $W$. To find it, write a spanning set as
#   rows, and take the null space.
# - Every $b$ splits in one way as $p + r$, with $p$ in $W$ and $r$ in $W^⊥$. The projection $p$ is
#   the nearest point of $W$.
# - With a basis of $W$ in the columns of $A$, solve $A^T A x = A^T b$. Then $p = Ax$.
# - With an orthogonal basis, add the projections $\frac{u · b}{u · u} u$ on its vectors.
# - The projection matrix is $P = A (A^T A)^{-1} A^T$. It has $P^2 = P$ and $P^T = P$.
# - An orthogonal matrix is square with orthonormal columns. It keeps lengths and angles, and
#   $Q^{-1} = Q^T$.
#
# ## Questions
#
# > **Question 7.** Find a basis of the orthogonal complement of the span of $(1, 1, 0, 2)$ and
# > $(2, 2, 1, 1)$.
#
# > **Question 8.** Find the point $p$ of the plane $x_1 + 2x_2 - 2x_3 = 0$ that is nearest to
# > $b = (4, 5, -2)$, and its distance from $b$.
#
# > **Question 9.** Let $W$ be the span of $(1, 1, 1, 1)$ and $(1, -1, 1, -1)$. Write
# > $(5, 1, 3, -1)$ as $p + r$, with $p$ in $W$ and $r$ in $W^⊥$.
#
# > **Question 10.** Find the projection matrix $P$ of the span of $(1, 0, 1)$ and $(1, 1, 1)$.
#
# > **Question 11.** A matrix has 5 rows, 7 columns and rank 3. Find the dimension $c$ of the
# > complement of its column space, and the dimension $d$ of the complement of its null space.
#
# > **Question 12.** The matrix $P$ projects $ℝ^5$ on a subspace of dimension 2. Find its trace and
# > its determinant.
#
# > **Question 13.** "A square matrix whose determinant is 1 is orthogonal." Is this true or false?
# > Give a reason or a counterexample.
#
# > **Question 14.** Explain why the product of two orthogonal matrices of one size is orthogonal.
#
# > **Question 15.** Explain why the projection of $b$ is never longer than $b$. When do they have
# > the same length?
#
# For more problems, and for worked steps:
#
#     fromscratch practice --questions projections
#     fromscratch practice projection orthogonal_complement projection_matrix
#     fromscratch explain project "3 2 -2" "1 0; -1 1; 0 -1"
#
# ## In the library
#
# - `project`, in `fromscratch/linalg/geometry.py`: it projects on one vector, or on the span of a
#   matrix's columns.
# - `left_null_space`, in `fromscratch/linalg/spaces.py`: a basis of the complement of the column
#   space.
#
# ## Exercises
#
# - `fromscratch check nearest_on_segment`: find the nearest point of a straight road that has two
#   ends.
# - `fromscratch check mirror_matrix`: build the matrix that reflects in a subspace.
# - `fromscratch check gap_between_lines`: measure how near two straight cables come to each other.
# - `fromscratch check nearest_solution`: correct measurements so that they obey some equations.
