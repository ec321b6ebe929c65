# %% [markdown]
# # Change of basis and other vector spaces
#
# A thermometer takes 48 readings a day, but its radio can send only 6 numbers.
#
# **Which six should it send?**
#
# It could send six of the readings, and the receiver could guess the other 42. But a vector can be
# described in any basis, and in a well chosen one, a few numbers say nearly everything. This is how
# photographs and music are made small. On the way we will see diagonalization from a new side, and
# find that vectors need not be lists of numbers at all.

# %%
import math

from fromscratch import Matrix, Vector, coordinates, inverse
from fromscratch.display.figures import figure
from fromscratch.display.verbs import arrows, draw, explore, grid, line, points, show

print("Change of basis and other vector spaces")

# %% [markdown]
# ## Coordinates
#
# The vector $(1, 5)$ means: take 1 step along $e_1 = (1, 0)$, and 5 steps along $e_2 = (0, 1)$.
# With other steps, we can reach the same point by other numbers.
#
# > **Definition.** Let $b_1, …, b_n$ be a basis of a subspace, which may be the whole space. The
# > **coordinates** of a vector $v$ of that subspace are the weights $c = (c_1, …, c_n)$ with
# >
# > $$v = c_1 b_1 + … + c_n b_n$$
#
# The weights exist because a basis spans. They are unique because it is independent. Other lists of
# vectors give no coordinates. For example, $(1, 0)$ and $(2, 0)$ cannot make $(1, 5)$ at all, and
# they make $(2, 0)$ in many ways.
#
# Put the basis in the columns of a matrix $B$. We then say "the basis $B$", and the definition
# reads
#
# $$v = Bc$$
#
# > **Recipe: coordinates.** To get the vector from its coordinates, multiply: $v = Bc$. To get the
# > coordinates from the vector, solve $Bc = v$ by reducing $[B | v]$. If $B$ is square, that gives
# > $c = B^{-1}v$.
#
# > **Example: one point, two descriptions.** Find the coordinates of $v = (1, 5)$ in the basis
# > $b_1 = (2, 1)$, $b_2 = (-1, 1)$.
# >
# > $$[2 -1 | 1; 1 1 | 5]
# > \xrightarrow{R_1 ↔ R_2} [1 1 | 5; 2 -1 | 1]
# > \xrightarrow{R_2 - 2R_1} [1 1 | 5; 0 -3 | -9]
# > \xrightarrow[R_1 - R_2]{-R_2/3} [1 0 | 2; 0 1 | 3]$$
# >
# > So $c = (2, 3)$. Check: $2(2, 1) + 3(-1, 1) = (1, 5)$. The order of the basis matters. With
# > $b_2$ first, the coordinates would be $(3, 2)$.

# %%
b1, b2, v = Vector(2, 1), Vector(-1, 1), Vector(1, 5)
e1, e2 = Vector(1, 0), Vector(0, 1)

route = line((0, 0), e1, v)
draw("v = e₁ + 5e₂", grid(e1, e2), route, arrows({"e₁": e1, "e₂": e2}), points(v=v))
route = line((0, 0), 2 * b1, v)
draw("v = 2b₁ + 3b₂", grid(b1, b2), route, arrows({"b₁": b1, "b₂": b2}), points(v=v))

# %% [markdown]
# The point is the same in both pictures. Only the grid has changed. The next figure calls the basis
# vectors $p_1$ and $p_2$, and the point $x$.

# %%
B = Matrix.from_columns([b1, b2]).exact()
explore(
    "basis",
    P=B,
    x=v,
    question="Make the first basis vector twice as long, in the same direction. Before you do it, "
    "guess: what will happen to the coordinates (2, 3)?",
    answer="They become (1, 3). The step is twice as long, so you need half as many.",
)

# %% [markdown]
# > **Example: coordinates in a plane.** The vectors $(1, 0, 2)$ and $(1, 1, -1)$ are a basis of a
# > plane in $ℝ^3$. For $v = (3, 1, 3)$,
# >
# > $$[1 1 | 3; 0 1 | 1; 2 -1 | 3]
# > \xrightarrow{R_3 - 2R_1} [1 1 | 3; 0 1 | 1; 0 -3 | -3]
# > \xrightarrow[R_3 + 3R_2]{R_1 - R_2} [1 0 | 2; 0 1 | 1; 0 0 | 0]$$
# >
# > So $v$ has three entries, but only two coordinates: $(2, 1)$. There is one for each basis
# > vector. For a vector outside the plane, the system has no solution, so that vector has no
# > coordinates in this basis.
#
# > **Question 1.** A basis is $b_1 = (1, 2)$, $b_2 = (3, 1)$. Find the coordinates $c$ of
# > $(-3, 4)$. Then find the vector $w$ that has the coordinates $(2, 1)$.
#
# ## From one basis to another
#
# Suppose that you use the basis $B$ of $ℝ^n$, and a friend uses the basis $U$. A vector has the
# coordinates $c$ for you, and $d$ for your friend. It is the same vector, so $Ud = Bc$. Solve for
# $d$:
#
# $$d = U^{-1}Bc$$
#
# > **Definition.** The **change of basis matrix** from $B$ to $U$ is $U^{-1}B$. It turns
# > coordinates in $B$ into coordinates in $U$. Its column $j$ is $U^{-1}b_j$: the old basis vector
# > $b_j$, written in the new basis.
#
# For the opposite direction, from $U$ to $B$, use the inverse matrix $B^{-1}U$.
#
# > **Recipe: the change of basis matrix.** Write the new basis on the left, and the old one on the
# > right. Reduce $[U | B]$ to $[I | U^{-1}B]$. This finds the new coordinates of all the old basis
# > vectors at once.
#
# > **Example: changing the basis.** Keep $b_1 = (2, 1)$ and $b_2 = (-1, 1)$. The new basis is
# > $u_1 = (1, 1)$, $u_2 = (1, 2)$.
# >
# > $$[1 1 | 2 -1; 1 2 | 1 1]
# > \xrightarrow{R_2 - R_1} [1 1 | 2 -1; 0 1 | -1 2]
# > \xrightarrow{R_1 - R_2} [1 0 | 3 -3; 0 1 | -1 2]$$
# >
# > The first column on the right says $b_1 = 3u_1 - u_2$. Our point had the old coordinates
# > $(2, 3)$. Its new ones are
# >
# > $$[3 -3; -1 2][2; 3] = [-3; 4]$$
# >
# > Check: $-3(1, 1) + 4(1, 2) = (1, 5)$, which is the same point.
#
# > **Question 2.** Two bases are related by $b_1 = u_1 + 2u_2$ and $b_2 = 3u_1 - u_2$. A vector has
# > the coordinates $(2, 1)$ in the basis $B$. Find its coordinates $d$ in the basis $U$.
#
# ## Break it: the wrong direction
#
# It is natural to think that multiplying by $B$ changes *to* the basis $B$. It does the opposite.
# If you are unsure, test a basis vector. Since $b_1 = 1b_1 + 0b_2$, its coordinates must be
# $(1, 0)$. For our basis, $B^{-1}b_1$ gives that. But $Bb_1 = (3, 3)$, which is wrong.

# %%
show("Two tries at the coordinates of b₁. The first is wrong, and gives no error.")
show({"Bb₁": B @ b1, "B⁻¹b₁": inverse(B) @ b1, "the library's coordinates": coordinates(b1, B)})

# %% [markdown]
# ## The same map in another basis
#
# A linear map moves the points of the plane, whichever grid we draw. But its matrix depends on the
# grid. The matrix of a map *in the basis* $B$ takes the coordinates of a vector, and gives the
# coordinates of its image.
#
# > **Theorem.** Let a linear map from $ℝ^n$ to $ℝ^n$ have the matrix $A$ in the standard basis.
# > Then in the basis $B$, it has the matrix
# >
# > $$M = B^{-1}AB$$
# >
# > Column $j$ of $M$ holds the coordinates of $Ab_j$ in the basis $B$.
#
# *Why.* Start from the coordinates $c$. The vector is $Bc$. Its image is $ABc$. The coordinates of
# that image are $B^{-1}ABc$. Column $j$ of $B$ is $b_j$, so column $j$ of the product is
# $B^{-1}Ab_j$.
#
# > **Example: one map, three matrices.** Take $A = [1 2; 1 0]$. In the basis $u_1 = (1, 1)$,
# > $u_2 = (1, 2)$, its matrix is
# >
# > $$U^{-1}AU = [2 -1; -1 1][1 2; 1 0][1 1; 1 2]
# > = [2 -1; -1 1][3 5; 1 1] = [5 9; -2 -4]$$
# >
# > Check the first column: $Au_1 = (3, 1)$, and $5(1, 1) - 2(1, 2) = (3, 1)$.
# >
# > That basis did not make the map simpler. But $b_1 = (2, 1)$ and $b_2 = (-1, 1)$ are the
# > eigenvectors of $A$ that we found in [Eigenvalues and diagonalization](22_diagonalization.py).
# > So $Ab_1 = 2b_1 + 0b_2$ and $Ab_2 = 0b_1 - 1b_2$. These weights are the columns:
# >
# > $$B^{-1}AB = [2 0; 0 -1]$$
#
# So *to diagonalize is to change to a basis of eigenvectors*. In that basis, the map only scales
# each axis. The matrices $P$ and $D$ of a diagonalization are $B$ and $M$ here.
#
# We can also use the theorem backwards. Choose a basis in which a map is easy to describe. Then
# $A = BMB^{-1}$ is its *standard matrix*: its matrix in the standard basis.
#
# > **Example: a slanted mirror.** We want the reflection in the line through $(2, 1)$. It leaves
# > $(2, 1)$ as it is. It reverses $(-1, 2)$, which is at a right angle to the mirror, since
# > $(2, 1) · (-1, 2) = 0$. Take these two as the basis. Then $M = [1 0; 0 -1]$, and
# >
# > $$A = [2 -1; 1 2][1 0; 0 -1][2 -1; 1 2]^{-1}
# > = [2 1; 1 -2] · \frac{1}{5} [2 1; -1 2]
# > = \frac{1}{5} [3 4; 4 -3]$$
# >
# > Check: $\frac{1}{5} [3 4; 4 -3][2; 1] = [2; 1]$.
#
# > **Question 3.** A linear map $T$ has $T(b_1) = b_1 + 4b_2$ and $T(b_2) = -2b_2$. Find its matrix
# > $M$ in the basis $b_1, b_2$.
#
# ## Similar matrices
#
# > **Definition.** Two square matrices $A$ and $M$ are **similar** if $M = B^{-1}AB$ for some
# > invertible $B$. That is, they describe the same map in two bases.
#
# > **Theorem.** Similar matrices have the same characteristic polynomial. So they have the same
# > eigenvalues, trace and determinant. They also have the same rank.
#
# *Why.* Since $B^{-1}(λI)B = λI$, we have $λI - M = B^{-1}(λI - A)B$. The determinant of a product
# is the product of the determinants, and the numbers $\det B^{-1}$ and $\det B$ cancel. So the
# polynomials are equal. The trace and the determinant are two of the polynomial's coefficients,
# apart from their signs, as we saw for 2×2 matrices. The rank is the dimension of the map's image,
# and the image does not depend on the basis.
#
# We saw that $[1 2; 1 0]$, $[5 9; -2 -4]$ and $[2 0; 0 -1]$ are similar. Each has the trace 1 and
# the determinant -2. The matrix $[1 2; 1 3]$ is not similar to them, because its trace is 4.
#
# The theorem can prove that two matrices are *not* similar. It cannot prove that they are. The
# shear $[1 1; 0 1]$ has the same polynomial and rank as $I$. But $B^{-1}IB = I$ for every $B$, so
# $I$ is similar only to itself.
#
# We can now prove that a geometric multiplicity is at most the algebraic one. Suppose that an
# eigenvalue $a$ has $k$ independent eigenvectors. Extend them to a basis. In this basis, each of
# the first $k$ columns of $M$ has $a$ on the diagonal, and zeros elsewhere. Expand $\det(λI - M)$
# along these columns, and each gives a factor $λ - a$. So $a$ is a root at least $k$ times.
#
# ## Other vector spaces
#
# A polynomial is a sum of multiples of $1, t, t^2$ and so on. Its degree is the highest power in
# it. We can add and scale polynomials:
#
# $$(1 + 2t) + 3(t - t^2) = 1 + 5t - 3t^2$$
#
# Look at the coefficients. This is the same arithmetic as $(1, 2, 0) + 3(0, 1, -1) = (1, 5, -3)$.
# Span, independence, basis, linear map, kernel and image were all defined by adding and scaling
# alone. So they make sense for anything that can be added and scaled by the usual rules.
#
# > **Definition.** A **vector space** is a set whose members can be added, and multiplied by
# > numbers, with results in the same set. We call its members vectors. For all members $u, v, w$
# > and all numbers $a, b$:
# >
# > - $v + w = w + v$, and $(u + v) + w = u + (v + w)$.
# > - There is a member 0 with $v + 0 = v$, and each $v$ has a $-v$ with $v + (-v) = 0$.
# > - $1v = v$, and $a(bv) = (ab)v$.
# > - $a(v + w) = av + aw$, and $(a + b)v = av + bv$.
#
# | Vector space | A basis | Dimension |
# |---|---|---|
# | polynomials of degree at most 2, including 0 | $1, t, t^2$ | 3 |
# | matrices with 2 rows and 3 columns | those with a single 1, and zeros elsewhere | 6 |
# | sequences that obey Fibonacci's rule | one begins with 1, 0, and the other with 0, 1 | 2 |
# | all functions from $ℝ$ to $ℝ$ | no finite list is enough | infinite |
#
# Sequences are added term by term, and functions value by value: $f + g$ has the value
# $f(t) + g(t)$ at each $t$. A sequence that obeys Fibonacci's rule is fixed by its first two terms,
# and that is why two sequences are a basis.
#
# Among polynomials, the member 0 is the *zero polynomial*, whose coefficients are all 0. So
# $a + bt + ct^2 = 0$ means $a = b = c = 0$. That is why $1, t, t^2$ are independent.
#
# The polynomials of degree *exactly* 2 are not a vector space. Both $t^2$ and $1 - t^2$ are in that
# set, but their sum is not.
#
# You will seldom need to check the whole list of rules. Most sets are part of a known vector space,
# where the rules hold already. Then check only that the set is a subspace. It must contain 0, and
# the sums of its members, and their multiples.
#
# > **Example: a subspace of polynomials.** Take the polynomials $p$ of degree at most 2 with
# > $p(1) = 0$. That is, their value at $t = 1$ is 0. The zero polynomial is one of them. If $p$ and
# > $q$ are both 0 at $t = 1$, then so are $p + q$ and every multiple of $p$. So this set is a
# > subspace.
# >
# > To find a basis, write $p = a + bt + ct^2$. The condition says $a + b + c = 0$. So $b$ and $c$
# > are free, and $a = -b - c$. Then
# >
# > $$p = -b - c + bt + ct^2 = b(t - 1) + c(t^2 - 1)$$
# >
# > So $t - 1$ and $t^2 - 1$ span the subspace. Neither is a multiple of the other, so they are a
# > basis, and the dimension is 2.
# >
# > The polynomials with $p(1) = 3$ are not a subspace, because the zero polynomial is not among
# > them.
#
# > **Question 4.** Are the 2×2 matrices with the determinant 0 a subspace of all the 2×2 matrices?
#
# ## Every basis gives columns
#
# > **Theorem.** Let a vector space have a basis of $n$ members. Then taking coordinates is a linear
# > map from that space to $ℝ^n$, which is one-to-one and onto. Such a map is called an
# > **isomorphism**.
#
# *Why.* Adding two combinations adds their weights, and scaling one scales them. So the map is
# linear. Each member has exactly one list of weights, and each list gives exactly one member.
#
# For example, the map from $a + bt$ to $(a, b)$ is an isomorphism. The map from $a + bt$ to
# $(a, 0)$ is not, because it loses $b$.
#
# By the theorem, members of the space have a relation exactly when their coordinates have it. We
# need no new methods.
#
# > **Recipe: a question about polynomials or matrices.** Choose a simple basis, and write each
# > member as its column of coordinates. Answer the question for the columns, by row operations.
# > Then translate the answer back.
#
# For polynomials, we use the basis $1, t, t^2$, with the constant first. Write a 0 for a missing
# power: $5 + 3t^2$ is $(5, 0, 3)$. For a matrix, list its entries row by row: $[1 2; 0 3]$ is
# $(1, 2, 0, 3)$.
#
# > **Example: another basis of polynomials.** Are $1$, $t - 1$ and $(t - 1)^2$ a basis of the
# > polynomials of degree at most 2? If so, what are the coordinates of $p = 4 - 5t + 2t^2$?
# >
# > Multiply out: $(t - 1)^2 = 1 - 2t + t^2$. So the three columns are $(1, 0, 0)$, $(-1, 1, 0)$ and
# > $(1, -2, 1)$. Write the column of $p$ beside them.
# >
# > $$[1 -1 1 | 4; 0 1 -2 | -5; 0 0 1 | 2]
# > \xrightarrow[R_1 - R_3]{R_2 + 2R_3} [1 -1 0 | 2; 0 1 0 | -1; 0 0 1 | 2]
# > \xrightarrow{R_1 + R_2} [1 0 0 | 1; 0 1 0 | -1; 0 0 1 | 2]$$
# >
# > Left of the bar, every row and every column has a pivot. So the three are a basis. The
# > coordinates are $(1, -1, 2)$, which means
# >
# > $$p = 1 - (t - 1) + 2(t - 1)^2$$
# >
# > This basis suits questions about $t = 1$. There the last two terms are 0, so we see at once that
# > $p(1) = 1$.

# %%
times = Vector.of(range(21)) / 10
explore(
    "curves",
    x=times,
    y=4 - 5 * times + 2 * times**2,
    curves=[Vector.ones(21), times - 1, (times - 1) ** 2],
    names=["1", "t − 1", "(t − 1)²"],
    question="Build the polynomial p of the example from the three basis curves. Which weight "
    "changes the height at t = 1? What do the other two change?",
    answer="The weights are 1, -1 and 2. Only the first changes the height at t = 1. The second "
    "sets how steep the curve is there, and the third how much it bends.",
)

# %% [markdown]
# > **Question 5.** Find the coordinates $c$ of $3 + 5t$ in the basis $1 + t$, $1 - t$.
#
# ## The matrix of any linear map
#
# A map $T$ between vector spaces is linear if $T(v + w) = T(v) + T(w)$ and $T(av) = aT(v)$, as
# before. Then $T(c_1 b_1 + … + c_n b_n) = c_1 T(b_1) + … + c_n T(b_n)$. So the images of a basis
# decide everything, and we can store them in a matrix.
#
# > **Recipe: the matrix of a linear map.** Choose a basis for the inputs, and one for the outputs.
# > Apply the map to each input basis vector. Write the coordinates of each result as a *column*.
# > This matrix turns the coordinates of $v$ into those of $T(v)$.
#
# > **Example: two values of a polynomial.** Let $T(p) = (p(0), p(2))$, for polynomials of degree at
# > most 2. The values of a sum are the sums of the values, and likewise for multiples. So $T$ is
# > linear. The images of the basis are
# >
# > $$T(1) = (1, 1) \qquad T(t) = (0, 2) \qquad T(t^2) = (0, 4)$$
# >
# > These are the columns of the matrix. To find the kernel, reduce it.
# >
# > $$[1 0 0; 1 2 4] \xrightarrow[R_2/2]{R_2 - R_1} [1 0 0; 0 1 2]$$
# >
# > The null space is spanned by $(0, -2, 1)$. Translate back: the kernel of $T$ consists of the
# > multiples of $t^2 - 2t$. These are indeed 0 at both points. Both rows have a pivot, so $T$ is
# > onto: a polynomial can take any two values there.
#
# The next example comes from calculus. You need to know only that taking the derivative is linear,
# that it turns $t^k$ into $kt^{k-1}$, and that it turns a constant into 0.
#
# > **Example: the derivative is a matrix.** Take the polynomials of degree at most 3, with the
# > basis $1, t, t^2, t^3$ for both inputs and outputs. The derivatives of these four are $0$, $1$,
# > $2t$ and $3t^2$. Their coordinates are the columns of the matrix below. We apply it to
# > $5 + 3t^2 + t^3$.
# >
# > $$[0 1 0 0; 0 0 2 0; 0 0 0 3; 0 0 0 0][5; 0; 3; 1] = [0; 6; 3; 0]$$
# >
# > So the derivative is $6t + 3t^2$. The first column has no pivot, and the kernel consists of the
# > constants. The last row is 0, so the map is not onto: no result has a term with $t^3$.
#
# ## A real use: compressing a signal
#
# To compress is to store nearly the same information in fewer numbers. We try it by hand first.
#
# > **Example: four readings.** The temperatures at four times of day are $v = (9, 11, 19, 17)$.
# > None is small, so we cannot leave one out. Now change the basis:
# >
# > $$[9; 11; 19; 17] = 14[1; 1; 1; 1] - 4[1; 1; -1; -1] - [1; -1; 0; 0] + [0; 0; 1; -1]$$
# >
# > The first coordinate is the level of the whole day. The second compares its two halves. The last
# > two describe changes within each half, and they are small. So we send only 14 and -4. The
# > receiver works out
# >
# > $$14(1, 1, 1, 1) - 4(1, 1, -1, -1) = (10, 10, 18, 18)$$
# >
# > With half of the numbers, each reading is wrong by only 1 degree.
#
# A whole day's readings are one vector in $ℝ^{48}$. (Ours are made up: a warm afternoon, and small
# quick changes that we call noise.) Temperature changes slowly, so we choose a basis of 48 waves,
# each scaled to length 1. The first is flat, the next is half a cosine wave, the next a whole one,
# and so on to the fastest. JPEG pictures use such waves too.

# %%
hours = Vector.of(range(48)) / 2
readings = Vector.of(
    9 + 11 * math.exp(-((h - 15) ** 2) / 30) + 0.3 * math.sin(h * h) for h in hours
)

columns = []
for k in range(48):
    wave = Vector.of(math.cos(math.pi * k * (i + 0.5) / 48) for i in range(48))
    columns.append(wave / wave.norm())
waves = Matrix.from_columns(columns)

weights = coordinates(readings, waves)
show("The first eight coordinates in the basis of waves.", c=weights[:8], decimals=1)

# %% [markdown]
# The six coordinates that are largest in size belong to the six slowest waves. So the thermometer
# sends those. The receiver takes 0 for all the others, and multiplies by the basis.

# %%
errors = []
for keep in [1, 3, 6, 12, 48]:
    rebuilt = waves[:, :keep] @ weights[:keep]
    errors.append({"numbers sent": keep, "largest error": max(abs(readings - rebuilt))})

show("The largest error in the 48 readings, in degrees.", errors, decimals=2)

# %%
for left, right in figure("24_signal", columns=2):
    left.bar(range(48), abs(weights))
    left.set(title="Few coordinates are large", xlabel="wave", ylabel="size of the coordinate")
    right.plot(hours, readings, ".", label="48 readings")
    right.plot(hours, waves[:, :6] @ weights[:6], label="from 6 coordinates")
    right.set(title="The day, from six numbers", xlabel="hour", ylabel="degrees Celsius")
    right.legend()

# %% [markdown]
# Six numbers give every reading to within half a degree, and most of what is lost is the noise. The
# change of basis itself loses nothing: with all 48 numbers, the error is 0.
#
# ## Break it: a basis that is nearly dependent
#
# We assumed that it is enough to keep the largest coordinates. That is true for our waves, because
# they have length 1 and are at right angles to each other. But if two basis vectors are almost
# parallel, a small vector can have huge coordinates that nearly cancel:
#
# $$(1, 1) = -99(1, 0) + 100(1, 0.01)$$
#
# Keep only the larger coordinate, and you get $100(1, 0.01) = (100, 1)$. Sending nothing at all
# would have been better. [Gram-Schmidt and QR](14_orthogonality.py) shows how to make a basis with
# right angles.
#
# ## What to remember
#
# - Coordinates are the weights in a basis. Since $v = Bc$, finding $c$ means solving a system.
# - $U^{-1}B$ turns coordinates in $B$ into coordinates in $U$.
# - In the basis $B$, the map $A$ has the matrix $B^{-1}AB$. Similar matrices have the same
#   eigenvalues, trace, determinant and rank.
# - A vector space is a set whose members can be added and scaled by the usual rules. A basis of $n$
#   members turns it into $ℝ^n$.
# - Column $j$ of a map's matrix holds the coordinates of the image of basis vector $j$.
# - To compress, change to a basis in which most coordinates are small, and leave those out.
#
# ## Questions
#
# > **Question 6.** Find the change of basis matrix from $b_1 = (3, 1)$, $b_2 = (1, 2)$ to
# > $u_1 = (2, 1)$, $u_2 = (1, 1)$.
#
# > **Question 7.** A map has the standard matrix $A = [3 1; -1 1]$. Find its matrix $M$ in the
# > basis $b_1 = (1, -1)$, $b_2 = (1, 0)$.
#
# > **Question 8.** The matrix $[1 2; x y]$ is similar to $[3 0; 0 4]$. Find $x$ and $y$.
#
# > **Question 9.** For which $h$ are the polynomials $1 + t$, $t + t^2$ and $1 + ht^2$ dependent?
#
# > **Question 10.** The linear map $T$ replaces $t$ by $t + 1$ in a polynomial of degree at most 2.
# > Find its matrix $M$ in the basis $1, t, t^2$.
#
# > **Question 11.** The linear map $T(X) = X - X^T$ takes 2×2 matrices to 2×2 matrices. Find the
# > dimensions of its kernel and of its image.
#
# > **Question 12.** Let $M = B^{-1}AB$, and let $c$ be an eigenvector of $M$. Explain why $Bc$ is
# > an eigenvector of $A$, with the same eigenvalue.
#
# > **Question 13.** "Any four polynomials of degree at most 2 are dependent." Is this true or
# > false? Give a reason or a counterexample.
#
# For more problems, and for worked steps:
#
#     fromscratch practice --questions change_of_basis
#     fromscratch practice coordinates
#     fromscratch explain coordinates "1 5" "2 -1; 1 1"
#
# ## In the library
#
# - `coordinates`, in `fromscratch/linalg/span.py`: it solves $Bc = v$, also for a subspace.
# - `diagonalize`, in `fromscratch/linalg/eigenvectors.py`: its `P` is a basis, and its `D` is the
#   map in that basis.
#
# ## Exercises
#
# - `fromscratch check convert_coordinates`: repair a change of basis that runs backwards.
# - `fromscratch check derivative_matrix`: write the derivative as a matrix, for any degree.
# - `fromscratch check my_polynomial`: build a vector space of your own. It needs the optional
#   section on classes in [Vectors](01_vectors.py).
# - `fromscratch check compress_signal`: keep only the coordinates that matter.
