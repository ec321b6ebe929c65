# %% [markdown]
# # Change of basis and other vector spaces
#
# A thermometer takes 48 readings a day, but its radio can send only 6 numbers.
#
# **Which six should it send?**
#
# It could send six of the readings, and leave the other 42 to guesswork. But a vector can be
# described in any basis, and in a well chosen one, a few numbers say nearly everything. This is how
# photographs and music are made small. On the way we will see what diagonalization really was, and
# that vectors need not be lists of numbers at all.

# %%
import math

from fromscratch import Matrix, Vector, coordinates, det, inverse, matrix_power, null_space, trace
from fromscratch.display.figures import figure
from fromscratch.display.verbs import arrows, draw, grid, line, points, show

print("Change of basis and other vector spaces")

# %% [markdown]
# ## By hand: coordinates
#
# **Definition.** Let $b_1, …, b_n$ be a basis. The **coordinates** of $v$ in this basis are the
# weights $c_1, …, c_n$ with $v = c_1 b_1 + … + c_n b_n$.
#
# They exist because a basis spans, and they are unique because it is independent (chapter 18). The
# entries of a vector are just its coordinates in the standard basis.
#
# Put the basis in the columns of $B$. Then $v = Bc$. So $B$ turns coordinates *into* the vector,
# and to go the other way we solve $Bc = v$. For a basis of all of $ℝ^n$, that is $c = B^{-1}v$.
#
# Take $b_1 = (2, 1)$, $b_2 = (-1, 1)$ and $v = (1, 5)$. The equations are $2c_1 - c_2 = 1$ and
# $c_1 + c_2 = 5$. Their sum is $3c_1 = 6$, so $c = (2, 3)$.

# %%
B = Matrix.from_columns([Vector(2, 1), Vector(-1, 1)]).exact()
v, c = Vector(1, 5), Vector(2, 3)

built, walk = Vector.zeros(2), []
for weight, b in zip(c, B.T):
    built = built + weight * b
    walk.append({"walk": weight, "times": b, "and arrive at": built})

show("One vector has two descriptions.", walk)
show({"v": v, "coordinates(v, B)": coordinates(v, B), "Bc": B @ c})

# %%
for title, basis in (
    ("Standard basis: v is (1, 5)", Matrix.identity(2)),
    ("Basis B: v is (2, 3)", B),
):
    corner = coordinates(v, basis)[0] * basis.column(0)
    draw(title, grid(basis), line((0, 0), corner, v), arrows(basis), points(v=v))

# %% [markdown]
# To go from coordinates in one basis $B$ to those in another, $C$, pass through the vector itself:
# multiply by $B$, and then by $C^{-1}$. The product $C^{-1}B$ is the **change of basis matrix**.
# Its columns are the old basis vectors, written in the new basis.
#
# ## The same map in another basis
#
# **Theorem.** If a linear map from $ℝ^n$ to itself has the matrix $A$ in the standard basis, then
# in the basis $B$ it has the matrix $M = B^{-1}AB$. Two matrices related in this way are called
# **similar**.
#
# *Why.* Read from the right. $B$ turns coordinates into a vector, $A$ moves the vector, and
# $B^{-1}$ turns the result into coordinates again. So column $j$ of $M$ is $Ab_j$, in the basis.
#
# You have seen our basis before: it is the two eigenvectors of the matrix in chapter 22.

# %%
A = Matrix([[1, 2], [1, 0]])
M = Matrix.from_columns(coordinates(A @ b, B) for b in B.T)

show("One map has two matrices: A in the standard basis, and M in the basis B.")
show({"A": A, "M": M, "B⁻¹AB": inverse(B) @ A @ B})
show([{"matrix": X, "trace": trace(X), "determinant": det(X)} for X in (A, M)])

# %% [markdown]
# So *to diagonalize is to change to a basis of eigenvectors*. There the map only scales the axes.
#
# **Theorem.** Similar matrices have the same characteristic polynomial. So they have the same
# eigenvalues, trace and determinant. These belong to the map, and not to our way of writing it.
#
# *Why.* $λI - M = B^{-1}(λI - A)B$. Take determinants, and those of $B^{-1}$ and $B$ cancel.
#
# This also shows why a geometric multiplicity is never more than the algebraic one (chapter 22). If
# an eigenvalue has $k$ independent eigenvectors, begin a basis with them. The first $k$ columns of
# $M$ then hold only that eigenvalue, on the diagonal. Expand $\det(λI - M)$ along them, and you see
# that it is a root at least $k$ times.
#
# ## Break it: the wrong direction
#
# "$B$ changes to the basis $B$" sounds right, and is backwards. If you are unsure, test a basis
# vector: the coordinates of $b_1$ must be (1, 0).

# %%
b1 = B.column(0)

show("The coordinates of b₁. The first try is wrong, and gives no error.")
show({"b₁": b1, "Bb₁": B @ b1, "B⁻¹b₁": inverse(B) @ b1})

# %% [markdown]
# ## Other vector spaces
#
# Span, independence, basis and linear map were all defined with two operations: adding and scaling.
# So they make sense for anything that can be added and scaled.
#
# **Definition.** A **vector space** is a set whose members can be added, and multiplied by numbers,
# with results in the same set. For all members $u, v, w$ and all numbers $a, b$:
#
# - $v + w = w + v$, and $(u + v) + w = u + (v + w)$.
# - There is a member 0 with $v + 0 = v$, and each $v$ has a $-v$ with $v + (-v) = 0$.
# - $1v = v$, and $a(bv) = (ab)v$.
# - $a(v + w) = av + aw$, and $(a + b)v = av + bv$.
#
# | Vector space | A basis | Dimension |
# |---|---|---|
# | polynomials of degree at most 3 | $1, t, t^2, t^3$ | 4 |
# | matrices with 2 rows and 3 columns | those with a single 1 among zeros | 6 |
# | sequences that obey Fibonacci's rule | one begins with 1, 0, and the other with 0, 1 | 2 |
# | all functions from $ℝ$ to $ℝ$ | no finite list is enough | infinite |
#
# The polynomials of degree *exactly* 3 are not a vector space: $t^3$ plus $1 - t^3$ has degree 0.
#
# **Theorem.** In a space with a basis of $n$ members, taking coordinates is a linear map to $ℝ^n$
# that is one-to-one and onto. Such a map is called an **isomorphism**.
#
# *Why.* Adding two combinations adds their weights, and scaling one scales them. Each member has
# exactly one list of weights, and each list gives a member.
#
# So every question about such a space is a question about columns of numbers. The polynomial
# $5 + 3t^2 + t^3$ is (5, 0, 3, 1). And taking the derivative is a linear map, so it has a matrix.
# (The derivative gives the slope of a curve. Here you need only know that it turns $t^k$ into
# $kt^{k-1}$.)

# %%
derivative = Matrix.zeros(4, 4)
for k in range(1, 4):
    derivative[k - 1, k] = k  # Column k is the derivative of t^k.

p = Vector(5, 0, 3, 1)
shifted_powers = Matrix.from_columns([[1, 0, 0, 0], [-1, 1, 0, 0], [1, -2, 1, 0], [-1, 3, -3, 1]])

show("In the basis 1, t, t², t³, the derivative D turns 5 + 3t² + t³ into 6t + 3t².")
show(D=derivative, p=p, Dp=derivative @ p)

show("Its kernel holds the constants, and four derivatives leave nothing.")
show({"kernel": null_space(derivative.exact()), "D⁴": matrix_power(derivative, 4)})

show("In the basis 1, t − 1, (t − 1)², (t − 1)³, the same p has other coordinates.")
show(coordinates=coordinates(p, shifted_powers.exact()))

# %% [markdown]
# In the second basis, $p = 9 + 9(t - 1) + 6(t - 1)^2 + (t - 1)^3$. That shows at a glance what the
# first hides: at $t = 1$, our polynomial has the value 9 and the slope 9. Choose the basis that
# suits the question.
#
# ## A real use: compressing a signal
#
# A day's readings are one vector in $ℝ^{48}$. (Ours are made up: a warm afternoon, and a little
# noise.) Temperature changes slowly, so we choose a basis of waves. The first is flat, the next is
# half a cosine wave, the next a whole one, and so on to the fastest. JPEG pictures use these waves.
#
# The plan is to change basis, keep the six coordinates that are largest in size, and set the others
# to 0. The receiver changes back. It must know which six were kept, but here they are simply the
# six slowest waves. (In the code, `v.map(f)` applies a function to each entry, and `lambda h: ...`
# is a short way to write a function of `h`.)


# %%
def wave(k: int, n: int) -> Vector:
    """k half waves of a cosine, at n points, scaled to length 1."""
    heights = Vector.of(math.cos(math.pi * k * (i + 0.5) / n) for i in range(n))
    return heights / heights.norm()


def compressed(signal: Vector, basis: Matrix, keep: int) -> Vector:
    weights = coordinates(signal, basis)
    smallest_kept = sorted(abs(weights))[-keep]
    return basis @ weights.map(lambda weight: weight if abs(weight) >= smallest_kept else 0)


hours = Vector.of(range(48)) / 2
readings = hours.map(lambda h: 9 + 11 * math.exp(-((h - 15) ** 2) / 30) + 0.3 * math.sin(h * h))
waves = Matrix.from_columns(wave(k, 48) for k in range(48))

errors = []
for keep in (1, 3, 6, 12, 48):
    plain = max(abs(readings - compressed(readings, Matrix.identity(48), keep)))
    wavy = max(abs(readings - compressed(readings, waves, keep)))
    errors.append({"numbers kept": keep, "standard basis": plain, "basis of waves": wavy})

show("The largest error in 48 readings, in degrees.", errors, decimals=2)

# %%
for left, right in figure("24_signal", columns=2):
    left.bar(range(48), abs(coordinates(readings, waves)))
    left.set(title="In the basis of waves, few numbers matter", xlabel="wave")
    left.set_ylabel("size of the coordinate")
    right.plot(hours, readings, "k.", label="48 readings")
    right.plot(hours, compressed(readings, waves, 6), label="from 6 coordinates")
    right.set(title="The day, from six numbers", xlabel="hour", ylabel="degrees Celsius")
    right.legend()

# %% [markdown]
# Six numbers give every reading to within half a degree, and most of what is lost is the noise.
# The change of basis itself loses nothing: with all 48, the error is 0.
#
# ## Break it: a basis that is nearly dependent
#
# We assumed that large coordinates matter and small ones do not. That is true of our waves, because
# they have length 1 and are at right angles to each other. If two basis vectors are almost
# parallel, a small vector can have huge coordinates that nearly cancel.

# %%
narrow = Matrix.from_columns([Vector(1, 0), Vector(1, 0.01)])
small = Vector(1, 1)

show("A narrow basis.", basis=narrow, v=small, coordinates=coordinates(small, narrow))
show({"from the larger coordinate alone": compressed(small, narrow, 1)})

# %% [markdown]
# Sending nothing at all would have been better. Chapter 14 shows how to make a basis with right
# angles, and chapter 15 how to let the data choose the best one.
#
# ## On paper
#
# To find coordinates, reduce $[B | v]$. For the change of basis matrix from $B$ to $C$, reduce
# $[C | B]$ to $[I | C^{-1}B]$. Turn polynomials into columns first.
#
# 1. Find the coordinates of $3 + 5t$ in the basis $1 + t$, $1 - t$.
# 2. Are $1 + t$, $t + t^2$ and $1 - t^2$ independent?
# 3. A reflection swaps $x$ and $y$. What is its matrix in the basis (1, 1), (1, -1)?
#
# *Answers.* (1) $c_1 + c_2 = 3$ and $c_1 - c_2 = 5$ give (4, -1). (2) No. The third is the first
# minus the second. (3) It keeps the first vector and reverses the second. So the matrix is
# $[1 0; 0 -1]$.
#
# For more problems, and for worked steps:
#
#     fromscratch practice coordinates
#     fromscratch explain coordinates "1 5" "2 -1; 1 1"
#
# ## What to remember
#
# - Coordinates are the weights in a basis. $v = Bc$, so finding $c$ means solving a system.
# - In the basis $B$, the map $A$ has the matrix $B^{-1}AB$. Similar matrices have the same
#   eigenvalues, trace and determinant.
# - A vector space is anything that can be added and scaled by the usual rules. A basis of $n$
#   members turns it into $ℝ^n$.
# - To compress, change to a basis in which most coordinates are small, and drop those.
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
# - `fromscratch check derivative_matrix`: write the derivative as a matrix.
# - `fromscratch check my_polynomial`: build a vector space of your own.
# - `fromscratch check compress_signal`: keep only the coordinates that matter.
