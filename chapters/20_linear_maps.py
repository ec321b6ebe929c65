# %% [markdown]
# # Linear maps
#
# A game must turn, stretch and mirror a drawing of ten thousand points, sixty times a second. It
# describes each such move with only four numbers.
#
# **How can four numbers say where every point goes? And how do we undo a move?**
#
# So far a matrix has been a table, or a list of columns. In this chapter it becomes something that
# *acts*: a function that takes a vector and gives a vector. That view explains why matrices are
# multiplied in such a strange way.

# %%
import math

from fromscratch import Matrix, SingularMatrixError, Vector, inverse, lu, null_space, rref
from fromscratch.display.verbs import arrows, draw, explore, grid, line, shape, show

print("Linear maps")

# %% [markdown]
# ## By hand: follow two arrows
#
# **Definition.** A function $T$ from $ℝ^n$ to $ℝ^m$ is a **linear map** if, for all vectors $v$ and
# $w$ and every number $c$,
#
# $$T(v + w) = T(v) + T(w) \quad \text{and} \quad T(cv) = c T(v)$$
#
# It does not matter whether you combine first or move first. With $c = 0$ we get $T(0) = 0$: a
# linear map never moves the origin.
#
# The vectors $e_1 = (1, 0)$ and $e_2 = (0, 1)$ are the **standard basis** of the plane. (In $ℝ^n$
# it is the $n$ columns of the identity matrix.) The point (3, 2) is $3e_1 + 2e_2$. So a linear map
# must send it to $3T(e_1) + 2T(e_2)$. If we know where two arrows go, we know everything.
#
# Try a quarter turn to the left. It sends "right" to "up", and "up" to "left".

# %%
images = [Vector(0, 1), Vector(-1, 0)]  # Where e1 and e2 go.
turn = Matrix.from_columns(images)

rows = []
for point in (Vector(3, 2), Vector(-1, 4)):
    moved = Vector.zeros(2)
    for weight, image in zip(point, images):
        moved = moved + weight * image
    rows.append({"point": point, "moved by hand": moved, "turn @ point": turn @ point})

show("A quarter turn.", {"T(e₁)": images[0], "T(e₂)": images[1], "turn": turn}, rows)

# %% [markdown]
# **Theorem.** Every linear map from $ℝ^n$ to $ℝ^m$ is $T(x) = Ax$ for exactly one matrix $A$, with
# $m$ rows and $n$ columns. Column $j$ of $A$ is $T(e_j)$. And every matrix gives a linear map.
#
# *Why.* By linearity, $T(x) = x_1 T(e_1) + … + x_n T(e_n)$. That is a combination of columns, so it
# is $Ax$ (chapter 18). No other matrix will do, because $Ae_j$ is column $j$. And multiplying out
# shows that $A(v + w) = Av + Aw$ and $A(cv) = cAv$.
#
# ## A gallery of maps
#
# You never have to learn these matrices by heart. Draw where $e_1$ and $e_2$ go. A **rotation** by
# the angle $θ$ sends $e_1$ to $(\cos θ, \sin θ)$, and $e_2$ to $(-\sin θ, \cos θ)$. A
# **reflection** in the line $y = x$ swaps them. A **shear** leaves $e_1$ alone and tilts $e_2$, as
# italic type does. A projection on the first axis flattens the plane: it keeps $e_1$, and sends
# $e_2$ to 0.


# %%
def rotation(degrees: float) -> Matrix:
    """The turn to the left about the origin."""
    c, s = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return Matrix.from_columns([Vector(c, s), Vector(-s, c)])


stretch, shear = Matrix([[2, 0], [0, 1]]), Matrix([[1, 1], [0, 1]])
mirror, flatten = Matrix([[0, 1], [1, 0]]), Matrix([[1, 0], [0, 0]])
gallery = {
    "Identity": Matrix.identity(2),
    "Stretch": stretch,
    "Rotation by 30 degrees": rotation(30),
    "Reflection": mirror,
    "Shear": shear,
    "Projection": flatten,
}
show("A gallery of maps. The columns show where e₁ and e₂ go.", gallery, decimals=3)

# %%
# Each column is a corner of the letter F. The dashed outline shows it before the move.
F = Matrix([[1, 2, 2, 4, 4, 2, 2, 5, 5, 1, 1], [1, 1, 4, 4, 5, 5, 7, 7, 8, 8, 1]]) / 5
for name, A in gallery.items():
    columns = arrows({"T(e₁)": A.column(0), "T(e₂)": A.column(1)})
    draw(name, grid(A), line(F), columns, shape(A @ F))

# %% [markdown]
# Unless the map flattens the plane, the lines of the grid stay straight, parallel and evenly
# spaced. That is what "linear" looks like.

# %%
explore(
    "map",
    A=shear @ stretch,
    question="The arrows are the matrix's columns: where (1, 0) and (0, 1) go. Drag them to turn "
    "the F a quarter turn to the left. Then make its mirror image.",
    answer="The quarter turn has the columns (0, 1) and (-1, 0). Swapping the two columns of any "
    "matrix gives a mirror image, and so does changing the sign of one.",
)

# %% [markdown]
# ## One map after another
#
# Do $B$ first and then $A$. This **composition** is linear too, so it has a matrix. To find it,
# follow the arrows: $B$ sends $e_j$ to its own column $j$, and $A$ then multiplies that column.
# But "$A$ times each column of $B$" is the matrix product of chapter 2. The product was invented
# to make this true:
#
# $$A(Bx) = (AB)x$$
#
# So read a product *from right to left*. Brackets do not matter, because $(AB)C$ and $A(BC)$ both
# mean "$C$, then $B$, then $A$". The order does: $AB$ is usually not $BA$.

# %%
e1, e2 = Vector(1, 0), Vector(0, 1)
followed = Matrix.from_columns([turn @ (shear @ e1), turn @ (shear @ e2)])

show("Shear, and then turn.", {"following e₁ and e₂": followed})
show({"turn @ shear": turn @ shear, "shear @ turn": shear @ turn})
show("30 degrees and then 60 make a quarter turn.", rotation(60) @ rotation(30), decimals=6)

# %% [markdown]
# The game multiplies its moves together once, and then has only one matrix to apply to each point.
#
# ## Which maps can be undone?
#
# A map is **one-to-one** if different inputs always give different outputs. It is **onto** if every
# vector of $ℝ^m$ is an output. We have met both ideas under other names.
#
# - The **image** of the map is the set of its outputs: the column space. So the map is onto when
#   every row has a pivot.
# - The **kernel** is the set that it sends to 0: the null space. $Av = Aw$ means $A(v - w) = 0$. So
#   the map is one-to-one when the kernel holds only 0, that is, when every column has a pivot.
#
# **Definition.** A square matrix $A$ is **invertible** if some matrix $A^{-1}$, its inverse, gives
# $A^{-1}A = AA^{-1} = I$, where $I$ is the identity matrix.
#
# **Theorem.** For a square matrix $A$ with $n$ rows, these are all true or all false.
#
# 1. $A$ is invertible.
# 2. $Ax = 0$ has only the solution 0. The columns are independent, and the map is one-to-one.
# 3. $Ax = b$ has a solution for every $b$. The columns span $ℝ^n$, and the map is onto.
# 4. The rank is $n$, and the rref is $I$.
#
# *Why.* In a square matrix, a pivot in every column is a pivot in every row, so 2, 3 and 4 agree.
# If there is an inverse, multiply $Ax = 0$ by it, and you get $x = 0$. It remains to build an
# inverse from 4, and that is also the way to compute one.
#
# ## By hand: the inverse
#
# A row operation is itself a linear map, applied to each column. Its matrix is called an
# **elementary matrix**, and you get it by doing the operation to $I$. If some operations turn $A$
# into $I$, the product $E$ of their matrices, with the first on the right, has $EA = I$. Each can
# be undone, so $E$ has an inverse, and multiplying by it gives $A = E^{-1}$. So $E$ is the inverse
# of $A$. To collect $E$, do the same operations to $I$:
#
# $$[A | I] → [I | A^{-1}]$$

# %%
A = Matrix([[1, 2], [3, 7]])
both = Matrix.from_columns([*A.T, *Matrix.identity(2)])
show("The inverse, by hand.", {"[A | I]": both}, bar=2)

E1 = Matrix([[1, 0], [-3, 1]])  # Subtract 3 times row 1 from row 2.
E2 = Matrix([[1, -2], [0, 1]])  # Subtract 2 times row 2 from row 1.
show({"E₁": E1, "E₁[A | I]": E1 @ both}, bar=2)
show({"E₂": E2, "E₂E₁[A | I]": E2 @ E1 @ both}, bar=2)

# %% [markdown]
# For two rows there is a formula worth learning. Multiply it out to check it. It fails when
# $ad - bc = 0$, and chapter 21 is about that number.
#
# $$[a b; c d]^{-1} = \frac{1}{ad - bc} [d -b; -c a]$$
#
# ## The library does the same
#
# `inverse` gives our right half. `lu` stops halfway, at the echelon form $U$, and keeps the steps
# that lead *back* to $A$ in a matrix $L$, which is *lower* triangular: it has only zeros above the
# diagonal. This is the **LU factorization**, $A = LU$. (If rows had to be swapped, a third matrix
# `P` in front swaps them back.) With it, each new system $Ax = b$ needs only two substitutions:
# solve $Ly = b$, and then $Ux = y$.

# %%
show("The library does the same.", {"inverse(A)": inverse(A.exact()), "rref(A)": rref(A.exact())})

P, L, U = lu(A.exact())
show("L holds the 3 of the first operation, and U is the echelon form.", L=L, U=U, LU=L @ U)

# %% [markdown]
# ## Break it: undo in the wrong order
#
# You put on socks and then shoes, but you take off the shoes first. In the same way,
#
# $$(AB)^{-1} = B^{-1} A^{-1}$$
#
# because in $B^{-1} A^{-1} A B$ the middle pair cancels, and then the outer pair. (A transpose
# reverses the order too: $(AB)^T = B^T A^T$.) And a map that flattens cannot be undone at all.

# %%
point = Vector(3, 2)
moved = turn @ shear @ point

show("A point is sheared and then turned.", point=point, moved=moved)
show({"undo the turn first": inverse(shear) @ inverse(turn) @ moved})
show({"undo the shear first": inverse(turn) @ inverse(shear) @ moved})

# %%
show("The projection sends different points to the same place.")
show([{"point": p, "flatten @ point": flatten @ p} for p in (point, Vector(3, 9))])
show({"a basis of its kernel": null_space(flatten.exact())})
try:
    inverse(flatten)
except SingularMatrixError as error:
    show({"inverse says": error})

# %% [markdown]
# ## Break it: a move that is not linear
#
# The simplest move of all, a slide to the side, is not linear: it moves the origin. If we follow
# $e_1$ and $e_2$ anyway, we get a matrix, and no error. But it is the matrix of another map.

# %%
step = Vector(5, 0)
false_slide = Matrix.from_columns([e1 + step, e2 + step])

show("A matrix cannot slide.", point=point, step=step)
show({"point + step": point + step, "false_slide @ point": false_slide @ point})

# %% [markdown]
# ## A real use: a robot's arm
#
# Games and robots need slides, so they use a trick. Write the point $(x, y)$ as $(x, y, 1)$. These
# are **homogeneous coordinates**. A slide of the plane is now a shear of space, which is linear:
# the third column is multiplied by the 1, and so is simply added. The intercept of chapter 2 was
# the same trick.
#
# An arm has two parts, of lengths 3 and 2. To find its hand, start at the origin and build the arm
# from the hand inwards: slide out by the forearm, bend the elbow, slide out by the upper arm, and
# turn the shoulder.


# %%
def slide(x: float, y: float) -> Matrix:
    return Matrix([[1, 0, x], [0, 1, y], [0, 0, 1]])


def joint(degrees: float) -> Matrix:
    (a, b), (c, d) = rotation(degrees)  # Two rows, each of two entries.
    return Matrix([[a, b, 0], [c, d, 0], [0, 0, 1]])


poses = []
for shoulder, elbow in ((0, 0), (0, 90), (90, -90), (30, 60)):
    arm = joint(shoulder) @ slide(3, 0) @ joint(elbow) @ slide(2, 0)
    hand = arm @ Vector(0, 0, 1)
    poses.append({"shoulder": shoulder, "elbow": elbow, "hand": hand[:2]})

show("Where is the robot's hand? The angles are in degrees.", poses, decimals=2)

# %% [markdown]
# ## On paper
#
# To find a map's matrix, write $T(e_1), …, T(e_n)$ as columns. To show that a map is not linear,
# give one example that breaks a rule, and try $T(0)$ first.
#
# 1. Find the matrix of $T(x, y) = (x + 2y, 3y, x - y)$. Is $T$ one-to-one? Is it onto?
# 2. Find the matrix that reflects in the line $y = x$, and then turns a quarter to the left.
# 3. Is $T(x, y) = (|x|, y)$ linear?
#
# *Answers.* (1) The matrix is $[1 2; 0 3; 1 -1]$. Both columns have a pivot, so it is one-to-one.
# Two pivots cannot fill three rows, so it is not onto. (2) `turn @ mirror` is $[-1 0; 0 1]$: the
# reflection in the $y$ axis. (3) No. $T(-e_1)$ is $e_1$, but $-T(e_1)$ is $-e_1$.
#
# For more problems, and for worked steps:
#
#     fromscratch practice linear_map product inverse
#     fromscratch explain inverse "1 2; 3 7"
#     fromscratch explain lu "1 2; 3 7"
#
# ## What to remember
#
# - A linear map respects sums and multiples. The columns of its matrix show where the standard
#   basis goes.
# - $AB$ means "first $B$, then $A$". Its inverse is $B^{-1} A^{-1}$.
# - One-to-one means a pivot in every column, and onto means a pivot in every row. For a square
#   matrix, either makes it invertible.
# - To invert $A$, reduce $[A | I]$.
# - A slide is not linear, until you give each point an extra 1.
#
# ## In the library
#
# - `inverse`, in `fromscratch/linalg/systems.py`: elimination, with the identity on the right.
# - `lu`, in `fromscratch/linalg/lu.py`: the same row operations, with their factors kept.
#
# ## Exercises
#
# - `fromscratch check matrix_of`: find the matrix of any linear function.
# - `fromscratch check chain_moves`: repair a product that does its moves in the wrong order.
# - `fromscratch check linearity_property`: write a test that tells linear maps from others.
# - `fromscratch check turn_about`: turn a drawing about any point, with one matrix.
