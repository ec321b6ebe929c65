# %% [markdown]
# # The singular value decomposition
#
# A grey picture is a matrix, with one number for the brightness of each small square. Our picture
# of a house has 30 rows and 40 columns, so it takes 1200 numbers. A photograph takes millions.
#
# **Can we keep a third of the numbers, and still see the picture?**
#
# In [Symmetric matrices and quadratic forms](30_quadratic_forms.py) we wrote a matrix as a sum of
# simple parts, one for each eigenvalue. We could keep the large parts, and leave out the small
# ones. But a picture is not symmetric. It is not even square, so it has no eigenvalues. We need
# something that works for *every* matrix.

# %%
import math

from fromscratch import Matrix, Vector, condition_number, load_flats, pinv, rank, svd
from fromscratch.display.figures import figure
from fromscratch.display.verbs import arrows, draw, explore, shape, show

print("The singular value decomposition")

# %% [markdown]
# ## A circle becomes an ellipse
#
# Begin with a small matrix, and ask how much it stretches each direction.
#
# $$A = [2 3; 6 2]$$
#
# Apply it to all the vectors of length 1. They form the unit circle, and their images form an
# ellipse. Two vectors at a right angle usually lose that angle. The images of $(1, 0)$ and $(0, 1)$
# are the columns of $A$, and $(2, 6) · (3, 2) = 18$. But there is a special pair that keeps it.

# %%
A = Matrix([[2, 3], [6, 2]])
explore(
    "ellipse",
    A=A,
    question="Turn the two unit vectors until their images are at a right angle too. How long are "
    "the images then? Can you make an image longer than that?",
    answer="At about 27°, the images have the lengths 7 and 2. They lie along the two axes of the "
    "ellipse. No image is longer than 7, or shorter than 2.",
)

# %% [markdown]
# How do we find this pair? The squared length of an image is a quadratic form:
#
# $$‖Ax‖^2 = (Ax)^T (Ax) = x^T (A^T A) x$$
#
# For any $m × n$ matrix $A$, the matrix $A^T A$ is $n × n$, symmetric and positive semidefinite. So
# it has orthonormal eigenvectors $v_1, …, v_n$, and no eigenvalue is negative. At $v_i$, the form
# equals the eigenvalue $λ_i$. So $‖Av_i‖ = \sqrt{λ_i}$. These lengths have a name.
#
# > **Definition.** The **singular values** of $A$ are the square roots of the eigenvalues of
# > $A^T A$. We call them $σ_1, σ_2, …$ ("sigma"), from the largest down. A repeated eigenvalue
# > counts each time.
#
# On unit vectors, a form runs from its smallest eigenvalue to its largest. So *$σ_1$ is the largest
# factor by which $A$ stretches any vector, and $σ_n$ is the smallest*.
#
# > **Example: the largest stretch.** For our matrix,
# >
# > $$A^T A = [2 6; 3 2][2 3; 6 2] = [40 18; 18 13]$$
# >
# > The trace is 53, and the determinant is $40 · 13 - 18^2 = 196$. So the polynomial is
# > $λ^2 - 53λ + 196 = (λ - 49)(λ - 4)$. The singular values are $σ_1 = \sqrt{49} = 7$ and
# > $σ_2 = \sqrt{4} = 2$.
# >
# > The numbers 49 and 4 are not the singular values: do not forget the roots. The eigenvalues of
# > $A$ itself are not the singular values either. They are about 6.24 and -2.24, and a singular
# > value is never negative.
#
# > **Question 1.** Find the singular values of $[4 -2; 4 4]$.
#
# > **Theorem.** Let $v_1, …, v_n$ be orthonormal eigenvectors of $A^T A$. Then their images
# > $Av_1, …, Av_n$ are orthogonal to each other.
#
# *Why.* Take two different ones, $v_i$ and $v_j$. Then
#
# $$(Av_i) · (Av_j) = v_i^T (A^T A v_j) = λ_j (v_i · v_j) = 0$$
#
# ## The decomposition
#
# The images are orthogonal, and $Av_i$ has the length $σ_i$. If $σ_i$ is not 0, divide by it to get
# a unit vector $u_i$. Then
#
# $$Av_i = σ_i u_i$$
#
# This looks like $Av = λv$, but there are now *two* sets of orthonormal vectors. The $v_i$ are
# inputs, in $ℝ^n$. The $u_i$ are outputs, in $ℝ^m$. That is why $A$ need not be square.
#
# > **Theorem.** Every real $m × n$ matrix has a **singular value decomposition**, or SVD:
# >
# > $$A = UΣV^T$$
# >
# > - $V$ is an orthogonal $n × n$ matrix. Its columns $v_i$ are the **right singular vectors**.
# > - $U$ is an orthogonal $m × m$ matrix. Its columns $u_i$ are the **left singular vectors**.
# > - $Σ$ (a capital sigma) has the size of $A$. It has $σ_1, σ_2, …$ on its diagonal, which starts
# >   at the top left. All its other entries are 0.
#
# *Why.* We have a $u_i$ for each $σ_i$ that is not 0. If these are fewer than $m$, add more vectors
# to get an orthonormal basis of $ℝ^m$. Column $i$ of $AV$ is $Av_i$. Column $i$ of $UΣ$ is
# $σ_i u_i$, which is the same. (If $σ_i = 0$, both columns are 0.) So $AV = UΣ$. Multiply on the
# right by $V^T$, which is the inverse of $V$.
#
# Read $UΣV^T$ from the right. First, $V^T$ turns or reflects, so that the $v_i$ lie along the usual
# axes. Then $Σ$ stretches each axis. (If it is not square, it also removes entries, or adds entries
# that are 0.) Last, $U$ turns or reflects the axes on to the $u_i$. So every linear map does only
# these three things.
#
# > **Recipe: the SVD by hand.**
# >
# > 1. Compute $A^T A$. Find its eigenvalues, from the largest down, and orthonormal eigenvectors.
# >    These are the columns of $V$.
# > 2. Put the square roots of the eigenvalues on the diagonal of $Σ$, which has the size of $A$.
# > 3. For each $σ_i$ that is not 0, compute $u_i = Av_i / σ_i$.
# > 4. If $U$ needs more columns, solve $A^T x = 0$, and take an orthonormal basis of the solutions.
#
# Step 4 works because the $u_i$ from step 3 span the column space of $A$, as we shall see. The
# solutions of $A^T x = 0$ are the vectors that are orthogonal to all the columns of $A$.
#
# > **Example: a square matrix.** For $A = [2 3; 6 2]$, we know that $A^T A$ has the eigenvalues 49
# > and 4.
# >
# > $$A^T A - 49I = [-9 18; 18 -36] → [1 -2; 0 0]$$
# >
# > This gives the eigenvector $(2, 1)$. The other is orthogonal to it, so we take $(-1, 2)$. Divide
# > both by $\sqrt{5}$ to get $v_1$ and $v_2$. Now step 3, with $σ_1 = 7$ and $σ_2 = 2$:
# >
# > $$u_1 = \frac{1}{7\sqrt{5}} [2 3; 6 2][2; 1] = \frac{1}{7\sqrt{5}} [7; 14]
# > = \frac{1}{\sqrt{5}} [1; 2]$$
# >
# > $$u_2 = \frac{1}{2\sqrt{5}} [2 3; 6 2][-1; 2] = \frac{1}{2\sqrt{5}} [4; -2]
# > = \frac{1}{\sqrt{5}} [2; -1]$$
# >
# > They came out with length 1 and at a right angle. That is a good check. So
# >
# > $$U = \frac{1}{\sqrt{5}} [1 2; 2 -1] \qquad Σ = [7 0; 0 2] \qquad
# > V = \frac{1}{\sqrt{5}} [2 -1; 1 2]$$
# >
# > To multiply out $UΣV^T$, remember to transpose $V$.
# >
# > $$\frac{1}{5} [1 2; 2 -1][7 0; 0 2][2 1; -1 2]
# > = \frac{1}{5} [7 4; 14 -2][2 1; -1 2] = [2 3; 6 2]$$

# %%
v1, v2 = Vector(2, 1) / math.sqrt(5), Vector(-1, 2) / math.sqrt(5)
unit_vectors = []
for degrees in range(0, 360, 5):
    t = math.radians(degrees)
    unit_vectors.append(Vector(math.cos(t), math.sin(t)))
circle = Matrix.from_columns(unit_vectors)

draw("The inputs: the unit circle", shape(circle), arrows({"v₁": v1, "v₂": v2}))
images = arrows({"Av₁ = 7u₁": A @ v1, "Av₂ = 2u₂": A @ v2})
draw("The outputs, at a smaller scale", shape(A @ circle), images)

# %% [markdown]
# The singular values are fixed by $A$, but $U$ and $V$ are not. For example, you may change the
# sign of $v_i$ if you change the sign of $u_i$ too.
#
# > **Question 2.** Find an SVD of $[1 1; -3 3]$. Give its singular values, which we here call
# > $s_1 > s_2$, and the matrices $U$ and $V$. Make the second entry of each column of $V$ positive.
#
# ## Matrices that are not square
#
# > **Example: more rows than columns.** The matrix $B$ is 3×2. So $V$ is 2×2, and $U$ is 3×3.
# >
# > $$B = [1 2; 2 0; 0 2] \qquad B^T B = [5 2; 2 8]$$
# >
# > The polynomial is $λ^2 - 13λ + 36 = (λ - 9)(λ - 4)$, so $σ_1 = 3$ and $σ_2 = 2$. The matrix
# > $B^T B - 9I = [-4 2; 2 -1]$ gives $v_1 = (1, 2)/\sqrt{5}$. At a right angle to it is
# > $v_2 = (-2, 1)/\sqrt{5}$. Multiply by $B$, and divide by the singular values.
# >
# > $$u_1 = \frac{1}{3\sqrt{5}} [1 2; 2 0; 0 2][1; 2] = \frac{1}{3\sqrt{5}} [5; 2; 4]$$
# >
# > $$u_2 = \frac{1}{2\sqrt{5}} [1 2; 2 0; 0 2][-2; 1] = \frac{1}{\sqrt{5}} [0; -2; 1]$$
# >
# > We need a third column, so we solve $B^T x = 0$.
# >
# > $$B^T = [1 2 0; 2 0 2] \xrightarrow[-R_2/4]{R_2 - 2R_1} [1 2 0; 0 1 -1/2]
# > \xrightarrow{R_1 - 2R_2} [1 0 1; 0 1 -1/2]$$
# >
# > With $x_3 = 2$, the solution is $(-2, 1, 2)$. Its length is 3, so $u_3 = (-2, 1, 2)/3$. The
# > matrix $U$ has the columns $u_1, u_2, u_3$, and
# >
# > $$Σ = [3 0; 0 2; 0 0] \qquad V = \frac{1}{\sqrt{5}} [1 -2; 2 1]$$
#
# In the product $UΣ$, the column $u_3$ meets only the row of zeros. So we may leave out both, and
# the product is still $B$. This shorter form is the **reduced SVD**. If a matrix has more columns
# than rows, we leave out the extra columns of $Σ$ and of $V$ instead.
#
# > **Example: a matrix of lower rank.** This matrix has more columns than rows, and its rank is
# > only 1.
# >
# > $$C = [1 2 2; 2 4 4] \qquad C^T C = [5 10 10; 10 20 20; 10 20 20] → [1 2 2; 0 0 0; 0 0 0]$$
# >
# > The null space of $C^T C$ is the plane $x_1 + 2x_2 + 2x_3 = 0$. So 0 is an eigenvalue twice. The
# > trace gives the third eigenvalue, $5 + 20 + 20 = 45$, and so $σ_1 = \sqrt{45} = 3\sqrt{5}$. Its
# > eigenvector is orthogonal to the plane: $v_1 = (1, 2, 2)/3$.
# >
# > The plane has the basis $(-2, 1, 0)$ and $(-2, 0, 1)$. Gram-Schmidt replaces the second by
# >
# > $$(-2, 0, 1) - \frac{4}{5} (-2, 1, 0) = \frac{1}{5} (-2, -4, 5)$$
# >
# > So $v_2 = (-2, 1, 0)/\sqrt{5}$ and $v_3 = (-2, -4, 5)/\sqrt{45}$. Step 3 gives only one column
# > of $U$, since we cannot divide by 0.
# >
# > $$u_1 = \frac{1}{3\sqrt{5}} · \frac{1}{3} [1 2 2; 2 4 4][1; 2; 2]
# > = \frac{1}{9\sqrt{5}} [9; 18] = \frac{1}{\sqrt{5}} [1; 2]$$
# >
# > In the plane, we can see a unit vector that is orthogonal to it: $u_2 = (-2, 1)/\sqrt{5}$. The
# > matrix $V$ has the columns $v_1, v_2, v_3$, and
# >
# > $$U = \frac{1}{\sqrt{5}} [1 -2; 2 1] \qquad Σ = [3\sqrt{5} 0 0; 0 0 0]$$
#
# Here the diagonal of $Σ$ has only two places, so $σ_3 = 0$ is not written. Many books, and the
# library, list only the singular values that have a place.
#
# There is a shortcut for a matrix with more columns than rows. Transposing $A = UΣV^T$ gives
# $A^T = VΣ^T U^T$. So $A^T$ has the same singular values, apart from zeros, and $U$ and $V$ change
# roles. You can start from the smaller matrix $AA^T$. Its orthonormal eigenvectors are the $u_i$.
# Then $v_i = A^T u_i / σ_i$ for each $σ_i$ that is not 0. The other columns of $V$ are an
# orthonormal basis of the solutions of $Ax = 0$. For our $C$, the smaller matrix is
#
# $$CC^T = [1 2 2; 2 4 4][1 2; 2 4; 2 4] = [9 18; 18 36]$$
#
# Its determinant is 0, so one eigenvalue is 0. The other is the trace, $9 + 36 = 45$, as before.
#
# The library's `svd` gives the reduced form, in floats. It returns $U$, a vector of the singular
# values, and $V^T$. So the right singular vectors are the *rows* of its last result. Here it has
# chosen the opposite signs for $u_2$ and $v_2$.

# %%
B = Matrix([[1, 2], [2, 0], [0, 2]])
U, s, Vt = svd(B)
show("The reduced SVD of B.", {"B": B, "U": U, "singular values": s, "Vᵀ": Vt}, decimals=3)

# %% [markdown]
# ## What the SVD shows
#
# > **Theorem.** Let $A$ be $m × n$, and let exactly $r$ of its singular values be positive. Then
# > its rank is $r$, and the SVD holds an orthonormal basis of each of its four subspaces.
#
# | Subspace | Basis |
# |---|---|
# | row space | $v_1, …, v_r$ |
# | null space | the other $n - r$ columns of $V$ |
# | column space | $u_1, …, u_r$ |
# | left null space | the other $m - r$ columns of $U$ |
#
# *Why.* Write any input as $x = c_1 v_1 + … + c_n v_n$. The last $n - r$ of these vectors are sent
# to 0, so
#
# $$Ax = c_1 σ_1 u_1 + … + c_r σ_r u_r$$
#
# So the outputs are exactly the combinations of $u_1, …, u_r$. That gives the column space and the
# rank. The output is 0 exactly when $c_1, …, c_r$ are all 0, which gives the null space. The other
# two subspaces are the orthogonal complements of these two.
#
# The matrix $C$ has $r = 1$. Its rows are multiples of $v_1$, and its columns are multiples of
# $u_1$. It sends the plane of $v_2$ and $v_3$ to 0.
#
# > **Question 3.** A matrix has 7 rows and 4 columns. Its singular values are 9, 5, 1 and 0. Find
# > its rank, the dimension of its null space (null), and that of its left null space (left).
#
# For a square matrix with an inverse, the singular values tell us more.
#
# - The inverse is $VΣ^{-1}U^T$. It undoes each stretch, so its singular values are the numbers
#   $1/σ_i$. The largest is $1/σ_n$.
# - Orthogonal matrices have the determinant 1 or -1. So $|\det A|$ is the product of the singular
#   values. For our first matrix, $\det [2 3; 6 2] = -14$, and $7 · 2 = 14$.
#
# The SVD also gives a condition number to any matrix with independent columns. It is $σ_1 / σ_n$,
# the largest stretch divided by the smallest. For a positive definite matrix, $A^T A = A^2$ has the
# eigenvalues $λ^2$. So its singular values are its eigenvalues, and this agrees with our earlier
# definition. A large condition number says that the columns are *nearly* dependent, or of very
# different lengths. The rank cannot show that.

# %%
X = load_flats().X.with_intercept()
show("The matrix X of the ten flats.", {"its singular values": svd(X).s}, decimals=2)
show({"condition number of X": condition_number(X), "of XᵀX": condition_number(X.T @ X)})

# %% [markdown]
# The flats' $X$ has a condition number of about 346. The eigenvalues of $X^T X$ are the squares
# $σ_i^2$, so its condition number is the square of that: 119,564. We met that number at the end of
# [Symmetric matrices and quadratic forms](30_quadratic_forms.py).
#
# ## A matrix as a sum of layers
#
# We found that $Ax$ is the sum of the terms $c_i σ_i u_i$. The $v_i$ are orthonormal, so the
# weights of $x$ are $c_i = v_i · x = v_i^T x$. So each term is $σ_i u_i v_i^T x$. This holds for
# every $x$, and therefore
#
# $$A = σ_1 u_1 v_1^T + … + σ_r u_r v_r^T$$
#
# A column times a row, such as $uv^T$, is called an **outer product**. It is a whole matrix, but
# all its columns are multiples of $u$. So its rank is 1, unless it is zero. It has $mn$ entries,
# but the $m + n$ entries of $u$ and $v$ describe it. We call each term $σ_i u_i v_i^T$ a *layer* of
# $A$. The vectors have length 1, so $σ_i$ says how large the layer is.
#
# > **Definition.** The sum $A_k$ of the first $k$ layers is a **low-rank approximation** of $A$.
# > For $k ≤ r$, its rank is $k$.
#
# To say how good it is, we measure the distance between two matrices of one size as we do for
# vectors. Subtract them, square all the entries, add, and take the root.
#
# > **Theorem.** No matrix of rank $k$ or less is nearer to $A$ than $A_k$ is. The distance from $A$
# > to $A_k$ comes from the layers that were left out:
# >
# > $$\sqrt{σ_{k+1}^2 + … + σ_r^2}$$
#
# We do not prove this theorem, but we can check the distance in an example.
#
# > **Example: the best matrix of rank 1.** The two layers of $A = [2 3; 6 2]$ are
# >
# > $$σ_1 u_1 v_1^T = \frac{7}{5} [1; 2][2 1] = [2.8 1.4; 5.6 2.8]$$
# >
# > $$σ_2 u_2 v_2^T = \frac{2}{5} [2; -1][-1 2] = [-0.8 1.6; 0.4 -0.8]$$
# >
# > Their sum is $A$. The first is $A_1$, so the second is the error $A - A_1$. The distance is
# > $\sqrt{0.64 + 2.56 + 0.16 + 0.64} = 2$, which is $σ_2$.
# >
# > The matrix $[2 0; 6 0]$ has rank 1 too, and two of its entries are exactly right. But its
# > distance from $A$ is $\sqrt{3^2 + 2^2} ≈ 3.6$, which is worse.
#
# > **Question 4.** A matrix has the singular values 20, 12 and 5. Find its distance $d_1$ from the
# > nearest matrix of rank 1, and its distance $d_2$ from the nearest matrix of rank 2.
#
# ## A real use: a picture in layers
#
# We draw the house with a few rules. The number 0 is black, and 1 is white. To keep only the first
# layers, we replace the other singular values by 0, and multiply out $UΣV^T$.


# %%
def brightness(i: int, j: int) -> float:
    """The picture's entry in row i and column j."""
    if (i - 6) ** 2 + (j - 33) ** 2 <= 13:
        return 1.0  # The sun.
    if 3 <= i <= 13 and abs(j - 15) <= i - 2:
        return 0.1  # The roof.
    if 19 <= i <= 25 and 14 <= j <= 16:
        return 0.0  # The door.
    if 16 <= i <= 19 and 4 <= abs(j - 15) <= 7:
        return 0.2  # The windows.
    if 14 <= i <= 25 and abs(j - 15) <= 9:
        return 0.9  # The wall.
    return 0.3 if i >= 26 else 0.6  # The ground, or the sky.


house = Matrix.zeros(30, 40)
for i in range(30):
    for j in range(40):
        house[i, j] = brightness(i, j)

U, s, Vt = svd(house)
show("The picture of the house.", {"rank": rank(house), "σ₁ to σ₈": s[:8]}, decimals=1)

# %%
rows, sums = [], {}
for k in [1, 2, 5]:
    kept = Matrix.zeros(30, 30)
    for i in range(k):
        kept[i, i] = s[i]
    sums[k] = U @ kept @ Vt
    rows.append({"layers": k, "numbers": k * (30 + 40 + 1), "distance": s[k:].norm()})
show("What the first layers cost, and how far they are from the picture.", rows, decimals=1)

pictures = {"1 layer": sums[1], "2 layers": sums[2], "5 layers": sums[5], "The picture": house}
for panels in figure("31_house", rows=2, columns=2):
    for panel, title in zip(panels, pictures):
        panel.imshow([row.elements for row in pictures[title]], cmap="gray", vmin=0, vmax=1)
        panel.set(title=title, xticks=[], yticks=[])

# %% [markdown]
# One layer needs a $u$, a $v$ and a $σ$, so it takes $30 + 40 + 1 = 71$ numbers. Five layers take
# $5 · 71 = 355$, which is less than a third of 1200. They show the house, its door and its windows.
#
# Horizontal and vertical edges need few layers. For $u = v = (0, 1, 1, 0)$, the matrix $uv^T$ is a
# white square on a black background. So one layer can draw a rectangle. The sloping roof and the
# round sun need more layers. The method works when the singular values fall quickly. For a picture
# of random dots they fall slowly, and a few layers show almost nothing.
#
# ## The pseudoinverse
#
# A matrix such as $C$ has no inverse. But we can undo as much as possible. $A$ sends $v_i$ to
# $σ_i u_i$, so we send $u_i$ back to $v_i / σ_i$. We do this for each singular value that is not 0,
# and we ignore the others.
#
# > **Definition.** The **pseudoinverse** of an $m × n$ matrix $A$ of rank $r$ is the $n × m$ matrix
# >
# > $$A^+ = \frac{1}{σ_1} v_1 u_1^T + … + \frac{1}{σ_r} v_r u_r^T$$
#
# If $A$ has an inverse, then $A^+$ is that inverse. Otherwise it is not a true inverse. The
# pseudoinverse of $[2 0; 0 0]$ is $[1/2 0; 0 0]$, and their product is not $I$.
#
# In [Least squares](07_least_squares.py), dependent columns gave us infinitely many best solutions.
# The pseudoinverse chooses one of them.
#
# > **Theorem.** For every $A$ and $b$, the vector $A^+ b$ is a least-squares solution of $Ax = b$.
# > It is shorter than every other one.
#
# *Why.* Write $x = c_1 v_1 + … + c_n v_n$, so that $Ax = c_1 σ_1 u_1 + … + c_r σ_r u_r$. This is
# nearest to $b$ when it is the projection of $b$ on the column space. That projection has the
# weights $u_i · b$. So we need $c_i = (u_i · b)/σ_i$ for $i$ up to $r$. The other weights do not
# change $Ax$. But $‖x‖^2$ is the sum of all the $c_i^2$, so $x$ is shortest when they are 0. That
# $x$ is $A^+ b$.
#
# > **Example: the shortest best solution.** Take $C = [1 2 2; 2 4 4]$ and $b = (5, 20)$. The second
# > entry of $Cx$ is always twice the first, so $Cx = b$ has no solution. The matrix has one layer,
# > so
# >
# > $$C^+ = \frac{1}{3\sqrt{5}} · \frac{1}{3} [1; 2; 2] · \frac{1}{\sqrt{5}} [1 2]
# > = \frac{1}{45} [1 2; 2 4; 2 4]$$
# >
# > $$x = \frac{1}{45} [1 2; 2 4; 2 4][5; 20] = [1; 2; 2]$$
# >
# > Then $Cx = (9, 18)$. The residual is $(5, 20) - (9, 18) = (-4, 2)$. It is orthogonal to every
# > column of $C$, so no $x$ does better. The vector $(9, 0, 0)$ gives the same $Cx$. But its length
# > is 9, and ours is 3.

# %%
C, b = Matrix([[1, 2, 2], [2, 4, 4]]), Vector(5, 20)
show("The library's pinv gives the same.", {"pinv(C)": pinv(C.exact()), "x": pinv(C.exact()) @ b})

# %% [markdown]
# > **Question 5.** The single equation $3x_1 + 4x_2 = 50$ has the matrix $A = [3 4]$. Use $A^+$ to
# > find its shortest solution $x$.
#
# ## Break it: find U and V separately
#
# The $v_i$ are eigenvectors of $A^T A$, and the $u_i$ are eigenvectors of $AA^T$. So it is tempting
# to solve two eigenvalue problems, and to skip step 3. But an eigenvector can have either sign, and
# only one sign of $u_i$ fits your $v_i$.
#
# For our first matrix, $(-2, 1)/\sqrt{5}$ is a correct unit eigenvector of $AA^T$. Use it as $u_2$,
# and the product is
#
# $$\frac{1}{5} [1 -2; 2 1][7 0; 0 2][2 1; -1 2] = [3.6 -0.2; 5.2 3.6]$$
#
# This is not $A$. It is the first layer *minus* the second. Always get $u_i$ from $v_i$, or $v_i$
# from $u_i$.
#
# ## Break it: measure a stretch by eigenvalues
#
# The matrix $[1 3; 0 1]$ has only the eigenvalue 1. That does not mean that it keeps lengths. It
# sends the unit vector $(0, 1)$ to $(3, 1)$. Eigenvalues describe only the lines that a matrix
# keeps. Singular values describe all directions.

# %%
explore(
    "ellipse",
    A=Matrix([[1, 3], [0, 1]]),
    question="Both eigenvalues of this shear are 1. Find its largest and its smallest stretch. "
    "What is their product, and why?",
    answer="They are about 3.3 and 0.3. Their product is 1, because the determinant is 1: the "
    "ellipse has the same area as the circle.",
)

# %% [markdown]
# For a *symmetric* matrix the two ideas do agree, apart from signs. Then $A^T A = A^2$, which has
# the eigenvalues $λ^2$. So the singular values are the numbers $|λ|$.
#
# ## What to remember
#
# - The singular values are the square roots of the eigenvalues of $A^T A$. The first is the largest
#   stretch of any vector.
# - Every matrix is $UΣV^T$, with orthogonal $U$ and $V$. Find $V$ from $A^T A$, and then
#   $u_i = Av_i / σ_i$.
# - The rank counts the singular values that are not 0. The columns of $U$ and $V$ give bases of the
#   four subspaces.
# - A matrix is a sum of layers $σ_i u_i v_i^T$. The first $k$ are its best approximation of rank
#   $k$.
# - $A^+ b$ is the shortest least-squares solution of $Ax = b$.
#
# ## Questions
#
# > **Question 6.** Find the singular values $s_1 > s_2$ of $A = [1 1; 1 1; 1 -1]$. Give also
# > vectors $u_1$ and $u_3$, of any length, along the first and the third column of $U$.
#
# > **Question 7.** Use $AA^T$ to find the singular values $s_1 > s_2$ of $A = [2 1 0; 0 1 2]$. Give
# > also vectors $v_1$ and $v_3$, of any length, along the first and the third column of $V$.
#
# > **Question 8.** A 3×3 matrix $A$ has the singular values 6, 3 and $1/2$. Find $d = |\det A|$,
# > the largest singular value $s$ of $A^{-1}$, and the condition number $c$ of $A$.
#
# > **Question 9.** Find the singular values $s_1 > s_2$ of the symmetric matrix $[-1 5; 5 -1]$, and
# > the matrix $B$ of rank 1 that is nearest to it.
#
# > **Question 10.** A picture has 200 rows and 299 columns. How many numbers ($n$) do its first 20
# > layers take? What is the largest number $k$ of layers that takes fewer numbers than the picture
# > itself?
#
# > **Question 11.** Find the pseudoinverse $P$ of $A = [1 3; 1 3]$, and the shortest least-squares
# > solution $x$ of $Ax = (4, 16)$.
#
# > **Question 12.** "If all the singular values of a square matrix are 1, then the matrix is
# > orthogonal." Is this true or false? Give a reason or a counterexample.
#
# > **Question 13.** Explain why a real eigenvalue $λ$ of an $n × n$ matrix always has
# > $σ_n ≤ |λ| ≤ σ_1$.
#
# For more problems, and for worked steps:
#
#     fromscratch practice --questions svd
#     fromscratch practice svd
#     fromscratch explain svd "2 3; 6 2"
#     fromscratch explain svd "1 2 2; 2 4 4"
#
# ## In the library
#
# - `svd`, in `fromscratch/linalg/svd.py`: it turns two columns at a time, until all are orthogonal.
#   It never forms $A^T A$, because rounding would then spoil the small singular values.
# - `pinv`, in `fromscratch/linalg/svd.py`: the pseudoinverse.
# - `condition_number`, in `fromscratch/linalg/svd.py`: the first singular value, divided by the
#   last.
#
# ## Exercises
#
# - `fromscratch check stretch_range`: find the smallest and the largest stretch of any matrix.
# - `fromscratch check layers_needed`: find how many layers bring you near enough.
# - `fromscratch check nearest_orthogonal`: mend a rotation that rounding has spoilt.
# - `fromscratch check truncated_solve`: solve a system, and ignore its weakest layers.
