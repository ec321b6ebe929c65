# %% [markdown]
# # Determinants
#
# A surveyor walks round a field, and writes down its five corners, in metres:
# (10, 10), (70, 20), (80, 60), (40, 40) and (20, 70).
#
# **How large is the field?**
#
# In chapter 6 the determinant was a product of pivots that warned us of a singular matrix. In
# chapter 20 it turned up as $ad - bc$. Now we see what it *is*: an area. All its rules follow from
# that picture, and so does a way to measure the field in one short loop.

# %%
import math

from fromscratch import Matrix, Vector, det, explain, inverse, rank, solve
from fromscratch.display.verbs import arrows, draw, explore, line, points, shape, show

print("Determinants")

# %% [markdown]
# ## Area, with a sign
#
# A matrix sends the unit square, with the sides $e_1$ and $e_2$, to the parallelogram whose sides
# are its columns, $(a, c)$ and $(b, d)$. To find that area, draw a box round it, as in the picture.
# The box has the area $(a + b)(c + d)$. Take away two triangles of $ac/2$, two of $bd/2$, and two
# rectangles of $bc$. What is left is the **determinant**:
#
# $$\det [a b; c d] = ad - bc$$
#
# Columns that point in other directions need another drawing, but give the same formula. The map
# does the same to every small square of a grid, and small squares can fill any shape as closely as
# we like. So *all* areas are multiplied by the same number.
#
# It can be negative. From $e_1$ to $e_2$ is a turn to the left. If the shorter way from the first
# column to the second is a turn to the right, the map has flipped the plane over, as a mirror does.
# We say that it reverses **orientation**. The area is then the determinant without its sign.

# %%
cases = {
    "keeps its orientation": Matrix([[3, 1], [1, 2]]),
    "is flipped over": Matrix([[1, 3], [2, 1]]),
    "is flattened": Matrix([[3, 1.5], [2, 1]]),
}

rows = []
for fate, A in cases.items():
    (a, b), (c, d) = A
    rows.append({"A": A, "ad − bc": a * d - b * c, "the square": fate})

show("What becomes of the unit square?", rows)

# %%
first, second = Vector(3, 1), Vector(1, 2)
far = first + second
draw(
    "The box around the parallelogram",
    shape((0, 0), first, far, second, name="ad − bc"),
    shape((0, 0), (3, 0), first, name="ac/2"),
    shape((3, 0), (4, 0), (4, 1), first, name="bc"),
    shape(first, (4, 1), far, name="bd/2"),
    line((0, 0), (0, 3), far),
    line((0, 2), second, (1, 3)),
    points({"(a, c)": first, "(b, d)": second}),
    axes=[],
)

square = Matrix([[0, 1, 1, 0], [0, 0, 1, 1]])
F = Matrix([[3, 4, 4, 6, 6, 4, 4, 7, 7, 3], [2, 2, 4, 4, 5, 5, 7, 7, 8, 8]]) / 10
for fate, A in cases.items():
    sides = arrows(first=A.column(0), second=A.column(1))
    draw("The square " + fate, shape(A @ square), shape(A @ F), sides)

# %%
explore(
    "map",
    A=Matrix([[3, 1], [0, 2]]),
    question="Slide the second column sideways, parallel to the first. What happens to the area? "
    "Now swing it through the line of the first column.",
    answer="Sliding keeps the base and the height, so adding a multiple of one column to another "
    "keeps the determinant. On the line it is 0, and beyond it the sign changes.",
)

# %% [markdown]
# ## Three rules
#
# With three columns, the parallelogram becomes a slanted box, and the determinant is its volume,
# again with a sign. Beyond three we cannot draw, so we say what a volume with a sign must do.
#
# **Definition.** The determinant of a square matrix is the number that obeys these rules.
#
# 1. $\det I = 1$. The unit cube has volume 1.
# 2. Swapping two columns changes its sign. The box is flipped over.
# 3. It is linear in each column, while the others stay fixed. Scaling one column scales it, and if
#    one column is $v + w$, it is the determinant with $v$ there plus the one with $w$ there.
#
# Two equal columns give 0, since swapping them changes the sign and yet changes nothing. So, by
# rule 3, *adding a multiple of one column to another changes nothing*: the extra part has two equal
# columns. In the picture, that is a shear, which keeps the base and the height.
#
# The rules leave no choice. Write the two columns as $ae_1 + ce_2$ and $be_1 + de_2$, and multiply
# out by rule 3. The terms with the same $e_i$ twice are 0, which leaves
#
# $$ad \det(e_1, e_2) + cb \det(e_2, e_1) = ad - bc$$
#
# The same works for any size, and gives one big sum. Each term is a product with *one entry from
# each row and each column*. It has a minus if an odd number of swaps puts its $e_i$ in order. That
# description treats rows and columns alike. So $\det A^T = \det A$, and the rules hold for rows.
#
# ## By hand: two methods
#
# The first method is elimination. We know what each row operation does:
#
# | Row operation | The determinant |
# |---|---|
# | add a multiple of one row to another | stays the same |
# | swap two rows | changes its sign |
# | multiply a row by $c$ | is multiplied by $c$ |
#
# For a triangular matrix, only one term of the big sum can avoid the zeros: the product of the
# diagonal. So make the matrix triangular, multiply along the diagonal, and count the swaps.

# %%
A = Matrix([[0, 1, 2], [1, 1, 0], [2, 0, 3]])

show("The determinant by elimination.", explain(det, A))

# %% [markdown]
# The second method sorts the terms of the big sum by their entry from the first row. Take the entry
# $a_{ij}$, and cross out its row $i$ and its column $j$. The determinant of what is left is its
# **minor**, $M_{ij}$. With the sign $(-1)^{i+j}$, it is the entry's **cofactor**. Then
#
# $$\det A = a_{11} M_{11} - a_{12} M_{12} + a_{13} M_{13} - …$$
#
# This **cofactor expansion** works along any row or column, so choose the one with the most zeros.
# The signs form a chessboard, with plus at the top left.

# %%
total, terms = 0.0, []
for j in range(3):
    a, b = [A[1, k] for k in range(3) if k != j]  # The other two rows, without column j.
    c, d = [A[2, k] for k in range(3) if k != j]
    sign, rest, minor = (-1) ** j, Matrix([[a, b], [c, d]]), a * d - b * c
    total += sign * A[0, j] * minor
    terms.append({"sign": sign, "entry": A[0, j], "rest": rest, "minor": minor, "sum": total})

show("By cofactors, along the first row.", terms)

# %% [markdown]
# ## The library does the same
#
# `det` uses elimination. Let us try it on the two theorems that matter most.
#
# **Theorem.** $A$ is invertible exactly when $\det A ≠ 0$.
#
# *Why.* No row operation turns a determinant of 0 into another number, or back. The rref of $A$ is
# either $I$, with determinant 1, or it has a row of zeros, and determinant 0. In pictures:
# dependent columns make a flat box.
#
# **Theorem.** $\det(AB) = \det A ⋅ \det B$. In particular, $\det A^{-1} = 1 / \det A$.
#
# *Why.* $B$ multiplies all volumes by $\det B$, and then $A$ multiplies them by $\det A$. Without
# pictures: the table says just this when $A$ is an elementary matrix, and an invertible $A$ is a
# product of those. If $A$ is singular, $AB$ is not onto either, and both sides are 0.

# %%
B = Matrix([[2, 0, 0], [1, 1, 0], [4, 5, 3]])

show("The library does the same.", {"det(A)": det(A), "det(A.T)": det(A.T)})
show({"det(inverse(A))": det(inverse(A.exact()))})
show({"B": B, "det(B)": det(B), "det(A @ B)": det(A @ B), "det(B @ A)": det(B @ A)})

# %% [markdown]
# ## A formula for the solution
#
# **Theorem.** Let $A$ be invertible, and let $A_j$ be $A$ with column $j$ replaced by $b$. Then the
# solution of $Ax = b$ has $x_j = \det A_j / \det A$. This is **Cramer's rule**.
#
# *Why.* The new column is $b = x_1 a_1 + … + x_n a_n$. Its multiples of the other columns change
# nothing. That leaves $x_j a_j$, so $\det A_j = x_j \det A$.
#
# With $b = e_1, …, e_n$ it gives the inverse: the matrix of cofactors, transposed, and divided by
# $\det A$. For two rows, that is the formula of chapter 20.

# %%
right_side = Vector(8, 3, 11)

unknowns = []
for j in range(3):
    columns = list(A.T)
    columns[j] = right_side
    above = det(Matrix.from_columns(columns))
    unknowns.append({"j": j + 1, "det Aⱼ": above, "det A": det(A), "xⱼ": above / det(A)})

show("Cramer's rule for Ax = b.", unknowns)
show({"b": right_side, "solve(A, b)": solve(A.exact(), right_side)})

# %% [markdown]
# ## A real use: the area of the field
#
# Stand at the origin, and watch the surveyor walk from one corner $p$ to the next, $q$. Your line
# of sight sweeps a triangle. It is half the parallelogram of $p$ and $q$, so its area is half their
# determinant.
#
# These triangles cover ground outside the field too. But there your eye sweeps once to the left and
# once to the right, and the signs cancel. Only the field remains. This is the **shoelace formula**,
# with which mapping programs measure plots of land. Our surveyor keeps the field on the left. A
# walk the other way round gives the same number with a minus sign.

# %%
corners = [Vector(10, 10), Vector(70, 20), Vector(80, 60), Vector(40, 40), Vector(20, 70)]
following = corners[1:] + corners[:1]  # The last side leads back to the start.

area, triangles = 0.0, []
for p, q in zip(corners, following):
    triangle = det(Matrix.from_columns([p, q])) / 2
    area += triangle
    triangles.append({"from": p, "to": q, "triangle": triangle})

show("The area of the field, in square metres.", triangles, area=area)

p, q, r = corners[:3]
field = shape(*corners)
draw("Your eye sweeps to the left: add", field, shape((0, 0), q, r))
draw("It sweeps to the right: take away", field, shape((0, 0), p, q))

# %% [markdown]
# ## Break it: treat it as linear
#
# The determinant is linear in *one column at a time*, not in the whole matrix. Doubling a matrix
# doubles all $n$ sides of the box, so $\det(cA) = c^n \det A$. For a sum there is no simple rule.

# %%
show("Two rules that do not exist.", {"det(2 * A)": det(2 * A), "2 * det(A)": 2 * det(A)})
show({"det(A + B)": det(A + B), "det(A) + det(B)": det(A) + det(B)})

# %% [markdown]
# ## Break it: use it on a large matrix
#
# On paper, "is the determinant 0?" is a fine test. In floats it is tempting to ask "is it tiny?"
# But a small box need not be a flat box. The matrix below only changes millimetres to centimetres.
#
# And the big sum has $n! = 1 ⋅ 2 ⋅ … ⋅ n$ terms, all of which cofactor expansion visits.
# Elimination needs about $n^3 / 3$ multiplications. So programs use `rank` and `solve`, and leave
# cofactors and Cramer's rule to small matrices and to proofs.

# %%
shrink = Matrix.identity(20) / 10
show("The identity with 20 rows, divided by 10.", det=det(shrink), rank=rank(shrink))

work = []
for n in (5, 10, 20):
    work.append({"rows": n, "terms of the big sum": math.factorial(n), "elimination": n**3 / 3})
show("How much work is a determinant?", work, decimals=0)

# %% [markdown]
# ## On paper
#
# Mix the methods: make zeros with row operations, and then expand along the line that has them.
# Write down every swap and every scaling as you do it.
#
# 1. Find the area of the triangle with the corners (1, 1), (4, 2) and (2, 5).
# 2. $A$ has three rows, and $\det A = 5$. Find $\det(2A)$ and $\det(A^T A^{-1})$.
# 3. For which $k$ is $[k 2; 8 k]$ singular?
#
# *Answers.* (1) The sides from the first corner are (3, 1) and (1, 4), so it is $11/2$.
# (2) 40 and 1. (3) The determinant is $k^2 - 16$, so for $k = 4$ and $k = -4$.
#
# For more problems, and for worked steps:
#
#     fromscratch practice det
#     fromscratch explain det "0 1 2; 1 1 0; 2 0 3"
#
# ## What to remember
#
# - The determinant is the factor by which a map multiplies areas or volumes. A minus sign means
#   that it flips them over.
# - It is 0 exactly when the columns are dependent, and the matrix has no inverse.
# - Adding a multiple of another row changes nothing, a swap changes the sign, and scaling one row
#   scales it. For a triangular matrix it is the product of the diagonal.
# - $\det(AB) = \det A ⋅ \det B$ and $\det A^T = \det A$, but $\det(cA) = c^n \det A$.
#
# ## In the library
#
# - `det`, in `fromscratch/linalg/systems.py`: it counts the swaps, and multiplies the pivots.
# - `cross`, in `fromscratch/linalg/geometry.py`: three cofactors, which make a vector at right
#   angles to two others.
#
# ## Exercises
#
# - `fromscratch check polygon_area`: measure a field, whichever way the surveyor walked.
# - `fromscratch check cofactor_expansion`: write a function that calls itself on the minors.
# - `fromscratch check elimination_det`: repair a determinant that is sometimes wrong.
# - `fromscratch check cramers_rule`: solve a system with determinants, or refuse.
