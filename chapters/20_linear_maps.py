# %% [markdown]
# # Linear maps
#
# A game must turn, stretch and mirror a drawing of ten thousand points, sixty times a second. It
# describes each such move with only four numbers.
#
# **How can four numbers say where every point goes? And which moves can be undone?**
#
# So far a matrix has been a table, or a list of columns. In this chapter it *acts*: it takes a
# vector $x$, and gives the vector $Ax$. Then we can draw what a matrix does, and see what a product
# of matrices means.

# %%
import math

from fromscratch import Matrix, Vector, column_space, null_space
from fromscratch.display.verbs import arrows, draw, explore, grid, line, points, shape, show

print("Linear maps")

# %% [markdown]
# ## Which maps are linear?
#
# A *map* from $ℝ^n$ to $ℝ^m$ is a function $T$ that takes a vector $x$ with $n$ entries, and gives
# a vector $T(x)$ with $m$ entries. We call $x$ the input and $T(x)$ the output. When we list the
# input's entries, we write $T(x, y)$ with only one pair of brackets. There, $x$ and $y$ are
# numbers.
#
# Take the map that turns the whole plane a quarter turn to the left, about the origin. That is a
# turn by 90°, anticlockwise. Draw the parallelogram with the sides $v$ and $w$, whose diagonal is
# $v + w$. After the turn it is still a parallelogram, with the sides $T(v)$ and $T(w)$.

# %%
v, w, origin = Vector(3, 1), Vector(1, 2), Vector(0, 0)
turn = Matrix([[0, -1], [1, 0]])
before = Matrix.from_columns([origin, v, v + w, w])

draw("Before the turn", shape(before), arrows({"v": v, "w": w, "v + w": v + w}))
turned = {"T(v)": turn @ v, "T(w)": turn @ w, "T(v + w)": turn @ (v + w)}
draw("After the turn", shape(turn @ before), arrows(turned))

# %% [markdown]
# So the turned diagonal, $T(v + w)$, is the sum of the turned sides. We may add first or turn
# first, and the result is the same. We may also double an arrow before or after we turn it. These
# two facts are all that we need.
#
# > **Definition.** A map $T$ from $ℝ^n$ to $ℝ^m$ is a **linear map** if, for all vectors $v$ and
# > $w$ in $ℝ^n$ and every number $c$,
# >
# > $$T(v + w) = T(v) + T(w) \qquad \text{and} \qquad T(cv) = c T(v)$$
#
# In words, $T$ *keeps* sums and multiples. Many books call it a *linear transformation*. With
# $c = 0$, the second rule says $T(0) = 0$. So a linear map never moves the origin.
#
# > **Recipe: is the map linear?**
# >
# > 1. Compute $T(0)$. If it is not 0, the map is not linear.
# > 2. If the formula has a power, a product of entries or an absolute value, try some numbers. One
# >    failure of one rule shows that the map is not linear.
# > 3. To show that it is linear, check both rules with letters. Numbers are not enough, because the
# >    rules must hold for *all* vectors.
#
# > **Example: a map that is linear.** Let $T(x, y) = (x + 2y, 3y)$. Take any $v = (v_1, v_2)$ and
# > $w = (w_1, w_2)$. Put their sum into the formula, and sort the terms.
# >
# > $$T(v + w) = (v_1 + w_1 + 2(v_2 + w_2), 3(v_2 + w_2))
# > = (v_1 + 2v_2, 3v_2) + (w_1 + 2w_2, 3w_2)$$
# >
# > That is $T(v) + T(w)$. Now put in a multiple, and take the factor $c$ out.
# >
# > $$T(cv) = (c v_1 + 2c v_2, 3c v_2) = c(v_1 + 2v_2, 3v_2)$$
# >
# > That is $c T(v)$. Both rules hold, so $T$ is linear.
#
# > **Example: two maps that are not linear.** The map $S(x, y) = (x + 5, y)$ slides the plane to
# > the right. It sends the origin to $(5, 0)$, so it is not linear. At school, a function such as
# > $x + 5$ is called linear because its graph is a line. Our definition is stricter.
# >
# > The map $T(x, y) = (x^2, y)$ does keep the origin, but that is not enough. Try $v = (1, 1)$ and
# > $c = 2$. Doubling first gives $T(2, 2) = (4, 2)$. Doubling afterwards gives $2T(1, 1) = (2, 2)$.
# > These differ, so $T$ is not linear.
#
# > **Question 1.** Is $S(x, y) = (y, 0)$ linear? Is $T(x, y) = (|x|, y)$ linear?
#
# ## The matrix of a linear map
#
# The quarter turn sends "right" to "up", and "up" to "left". That is enough to find where it sends
# any other point. The point $(3, 2)$ is 3 steps right and 2 steps up. So it goes to 3 steps up and
# 2 steps left, which is $(-2, 3)$. To say this for every map, we name the steps.
#
# > **Definition.** The **standard basis** of $ℝ^n$ is the columns $e_1, …, e_n$ of the identity
# > matrix. The vector $e_j$ has a 1 in place $j$, and 0 in all other places.
#
# In the plane, $e_1 = (1, 0)$ and $e_2 = (0, 1)$. A vector's own entries are the weights that make
# it from this basis: $(3, 2) = 3e_1 + 2e_2$. Other bases, such as $(1, 1)$ and $(1, 2)$, do not
# have this property.
#
# > **Theorem.** Every linear map from $ℝ^n$ to $ℝ^m$ is $T(x) = Ax$ for exactly one $m × n$ matrix
# > $A$. Column $j$ of $A$ is $T(e_j)$. Also, every matrix $A$ gives a linear map $T(x) = Ax$.
#
# *Why.* Write $x = x_1 e_1 + … + x_n e_n$. The first rule lets us apply $T$ to each term alone. The
# second lets us take the weights out. So
#
# $$T(x) = x_1 T(e_1) + … + x_n T(e_n)$$
#
# This is a combination of the columns of $A$ with the weights $x_1, …, x_n$, so it is $Ax$. No
# other matrix works, because a matrix times $e_j$ is its column $j$. Finally, we saw in
# [Matrices](02_matrices.py) that $A(v + w) = Av + Aw$ and $A(cv) = cAv$. These are the two rules.
#
# So the game's four numbers are the entries of $T(e_1)$ and $T(e_2)$. For the quarter turn, they
# are the columns $(0, 1)$ and $(-1, 0)$. The matrix then moves every point:
#
# $$[0 -1; 1 0][3; 2] = 3[0; 1] + 2[-1; 0] = [-2; 3]$$
#
# > **Recipe: find the matrix of a linear map.** Work out $T(e_1), …, T(e_n)$. Write them side by
# > side as *columns*, not as rows. Check the size: one column for each entry of the input, and one
# > row for each entry of the output.
#
# > **Example: from a formula.** The map $T(x, y) = (x + 2y, 3y, x - y)$ goes from $ℝ^2$ to $ℝ^3$.
# > We get $T(1, 0) = (1, 0, 1)$ and $T(0, 1) = (2, 3, -1)$. These are the columns. To check,
# > multiply by a general vector.
# >
# > $$[1 2; 0 3; 1 -1][x; y] = [x + 2y; 3y; x - y]$$
# >
# > The formula is back. So $T$ is a matrix times its input, which also proves that $T$ is linear.
# > This is often quicker than checking the two rules.
#
# > **Example: from two other inputs.** A linear map sends $u = (1, 1)$ to $(3, 1)$, and
# > $v = (1, 2)$ to $(4, 5)$. To find its matrix, first make $e_1$ and $e_2$ from $u$ and $v$. That
# > means solving two systems. Both have $u$ and $v$ as their columns, so both need the same row
# > operations. We solve them together, with $e_1$ and $e_2$ after the bar.
# >
# > $$[1 1 | 1 0; 1 2 | 0 1]
# > \xrightarrow{R_2 - R_1} [1 1 | 1 0; 0 1 | -1 1]
# > \xrightarrow{R_1 - R_2} [1 0 | 2 -1; 0 1 | -1 1]$$
# >
# > Each column after the bar is the solution of one system. So $e_1 = 2u - v$ and $e_2 = -u + v$. A
# > linear map keeps these weights:
# >
# > $$T(e_1) = 2(3, 1) - (4, 5) = (2, -3) \qquad T(e_2) = -(3, 1) + (4, 5) = (1, 4)$$
# >
# > So the matrix is $[2 1; -3 4]$. Check it on $v$: $[2 1; -3 4][1; 2] = [4; 5]$.
#
# The outputs for *any* basis fix a linear map in this way. Dependent inputs do not. If you know
# $T(u)$, then $T(2u)$ tells you nothing new.
#
# > **Question 2.** Find the matrix $A$ of $T(x, y, z) = (2x - z, y + 4z)$.
#
# ## Moves of the plane
#
# You do not have to learn the matrices of the usual moves. Make a sketch, and see where $e_1$ and
# $e_2$ go.
#
# A **rotation** turns the plane about the origin. It is linear for the same reason as the quarter
# turn. A positive angle $θ$ turns it to the left. Then $e_1$ goes to the point at the angle $θ$ on
# the circle of radius 1, which is $(\cos θ, \sin θ)$. The vector $e_2$ stays a quarter turn ahead
# of it. A quarter turn sends $(x, y)$ to $(-y, x)$, so $e_2$ goes to $(-\sin θ, \cos θ)$. The
# matrix is
#
# $$[\cos θ, -\sin θ; \sin θ, \cos θ]$$
#
# A **reflection** sends each point to its mirror image on the other side of a line. For a linear
# map, that line must pass through the origin. A **shear** keeps one line fixed, and pushes the
# other points parallel to it. The farther a point is from the line, the farther it moves. The two
# sides of the line move in opposite directions. Slanted letters are made in this way.
#
# | Move | $e_1$ goes to | $e_2$ goes to | Matrix |
# |---|---|---|---|
# | stretch by 2 along the $x$-axis | $(2, 0)$ | $(0, 1)$ | $[2 0; 0 1]$ |
# | quarter turn to the left | $(0, 1)$ | $(-1, 0)$ | $[0 -1; 1 0]$ |
# | reflect in the $x$-axis | $(1, 0)$ | $(0, -1)$ | $[1 0; 0 -1]$ |
# | reflect in the line $y = x$ | $(0, 1)$ | $(1, 0)$ | $[0 1; 1 0]$ |
# | shear along the $x$-axis | $(1, 0)$ | $(1, 1)$ | $[1 1; 0 1]$ |
# | flatten onto the $x$-axis | $(1, 0)$ | $(0, 0)$ | $[1 0; 0 0]$ |
#
# Here is what they do to a letter F. The dashed outline shows the letter before the move.

# %%
shear, flatten = Matrix([[1, 1], [0, 1]]), Matrix([[1, 0], [0, 0]])
gallery = {
    "Stretch by 2": Matrix([[2, 0], [0, 1]]),
    "Quarter turn": turn,
    "Reflect in the x-axis": Matrix([[1, 0], [0, -1]]),
    "Reflect in the line y = x": Matrix([[0, 1], [1, 0]]),
    "Shear": shear,
    "Flatten onto the x-axis": flatten,
}
# Each column is a corner of the letter.
F = Matrix([[1, 2, 2, 4, 4, 2, 2, 5, 5, 1, 1], [1, 1, 4, 4, 5, 5, 7, 7, 8, 8, 1]]) / 5

for name, A in gallery.items():
    columns = arrows({"T(e₁)": A.column(0), "T(e₂)": A.column(1)})
    draw(name, grid(A), line(F), columns, shape(A @ F))

# %% [markdown]
# Unless the map flattens the plane, the lines of the grid stay straight, parallel and evenly
# spaced. The origin stays in its place. That is how a linear map looks. (The next figure also shows
# a number called the determinant. You do not need it until [Determinants](21_determinants.py).)

# %%
explore(
    "map",
    A=shear,
    question="The arrows are the matrix's columns: where e₁ and e₂ go. Drag them to give the F a "
    "half turn. Then make the reflection in the y-axis.",
    answer="The half turn has the columns (-1, 0) and (0, -1). The reflection in the y-axis has "
    "the columns (-1, 0) and (0, 1).",
)

# %% [markdown]
# > **Question 3.** Find the matrix $A$ of the reflection in the line $y = -x$.
#
# ## One map after another
#
# The game often needs two moves in a row. Can one matrix do both?
#
# > **Definition.** The **composition** $S ∘ T$ of two maps sends $x$ to $S(T(x))$. It does $T$
# > first, and then $S$, so read it as "$S$ after $T$". The outputs of $T$ must have as many entries
# > as the inputs of $S$.
#
# So a quarter turn can follow a map from $ℝ^3$ to $ℝ^2$. It cannot follow a map from $ℝ^2$ to
# $ℝ^3$, because it needs an input with two entries.
#
# > **Theorem.** If $S$ has the matrix $A$, and $T$ has the matrix $B$, then $S ∘ T$ is linear, and
# > its matrix is $AB$.
#
# *Why.* $S(T(x)) = A(Bx) = (AB)x$. You can also follow $e_j$. The first map sends it to column $j$
# of $B$. The second multiplies that column by $A$. The result is column $j$ of $AB$. The matrix
# product was defined to make this true.
#
# So read a product *from right to left*. The matrix that stands next to $x$ acts first.
#
# > **Example: the order matters.** Let $A = [0 -1; 1 0]$ be the quarter turn, and $B = [1 1; 0 1]$
# > the shear. To shear first and then turn, put the shear on the right.
# >
# > $$AB = [0 -1; 1 0][1 1; 0 1] = [0 -1; 1 1]$$
# >
# > Check by following $e_2$. The shear sends it to $(1, 1)$, and the turn sends that to $(-1, 1)$.
# > This is column 2 of $AB$. To turn first and then shear, put the turn on the right.
# >
# > $$BA = [1 1; 0 1][0 -1; 1 0] = [1 -1; 1 0]$$
# >
# > It is another map. The point $(3, 2)$ goes to $(-2, 5)$ under $AB$, but to $(1, 3)$ under $BA$.

# %%
explore(
    "compose",
    A=turn,
    B=shear,
    question="Follow the shape through the shear B and then the turn A. Then change the order. "
    "Where does e₁ end each time?",
    answer="With the shear first, e₁ stays and is then turned to (0, 1). With the turn first, it "
    "goes to (0, 1) and is then sheared to (1, 1). These are the first columns of AB and BA.",
)

# %% [markdown]
# The game multiplies its moves together once. Then it has only one matrix to apply to each of its
# ten thousand points.
#
# > **Question 4.** Find the matrix $A$ that first reflects in the line $y = x$, and then makes a
# > quarter turn to the left. Which single move is this?
#
# ## Kernel and image
#
# Flattening onto the $x$-axis differs from the other moves in two ways. It sends the whole $y$-axis
# to 0, so it loses information. And its outputs fill only the $x$-axis. Two sets describe this for
# any map.
#
# > **Definition.** The **kernel** of a linear map $T$ is the set of all inputs $x$ with $T(x) = 0$.
# > The **image** of $T$ is the set of all its outputs.
#
# For the flattening, $(0, 3)$ is in the kernel, but $(1, 3)$ is not. The vector $(3, 0)$ is in the
# image, but $(3, 1)$ is not. (A single output $T(x)$ is also called "the image of $x$".)
#
# You know both sets from [Solution sets and subspaces](19_subspaces.py). If $T(x) = Ax$, then the
# kernel is the null space of $A$, and the image is the column space of $A$. The kernel lies in
# $ℝ^n$, with the inputs. The image lies in $ℝ^m$, with the outputs. The rank-nullity theorem now
# says
#
# $$\text{dimension of the kernel} + \text{dimension of the image} = n$$
#
# > **Example: a kernel and an image.** Let $T(x, y, z) = (x + y, y + z, x + 2y + z)$. Write down
# > its matrix, and reduce it.
# >
# > $$[1 1 0; 0 1 1; 1 2 1]
# > \xrightarrow{R_3 - R_1} [1 1 0; 0 1 1; 0 1 1]
# > \xrightarrow[R_3 - R_2]{R_1 - R_2} [1 0 -1; 0 1 1; 0 0 0]$$
# >
# > For the kernel, set the outputs to 0. The rows say $x = z$ and $y = -z$, and $z$ is free. So the
# > kernel is the line spanned by $(1, -1, 1)$.
# >
# > For the image, take the pivot columns of the *original* matrix. The image is the plane spanned
# > by $(1, 0, 1)$ and $(1, 1, 2)$. The dimensions add up to $1 + 2 = 3$, as they must.

# %%
A = Matrix([[1, 1, 0], [0, 1, 1], [1, 2, 1]])
show("The library finds the same bases, as the columns of two matrices.", A=A)
show(kernel=null_space(A.exact()), image=column_space(A.exact()))

# %% [markdown]
# The next figure calls the kernel the null space, and the image the column space. Among the inputs
# it also shows the row space, the span of the rows of $A$. Here that is the plane at a right angle
# to the kernel. The dashed lines split $x$ into a part in this plane and a part in the kernel. The
# map sends the second part to 0, so only the first part decides the output.

# %%
explore(
    "spaces",
    A=A,
    question="Set x to (0, 1, 0), and look at Ax. Can you find another x with the same output?",
    answer="The output is (1, 1, 2). Add a vector of the kernel, such as (1, -1, 1), and it does "
    "not change. So x = (1, 0, 1) has the same output.",
)

# %% [markdown]
# ## One-to-one and onto
#
# Someone shows you an output, and asks for the input. Two things can go wrong. There may be several
# such inputs, or there may be none.
#
# > **Definition.** A map from $ℝ^n$ to $ℝ^m$ is **one-to-one** if different inputs always give
# > different outputs. It is **onto** if every vector of $ℝ^m$ is an output.
#
# Other words for these are *injective* and *surjective*. A rotation is both. The flattening is
# neither. It sends both $(3, 1)$ and $(3, 2)$ to $(3, 0)$, and it sends nothing to $(0, 1)$.
#
# > **Theorem.** Let $T(x) = Ax$, where $A$ is $m × n$. On each side of this table, the statements
# > are all true or all false.
# >
# > | $T$ is one-to-one | $T$ is onto |
# > |---|---|
# > | $Ax = b$ never has two solutions | $Ax = b$ has a solution for every $b$ |
# > | the kernel holds only 0 | the image is all of $ℝ^m$ |
# > | the columns of $A$ are independent | the columns of $A$ span $ℝ^m$ |
# > | an echelon form has a pivot in every column | an echelon form has a pivot in every row |
# > | the rank is $n$ | the rank is $m$ |
#
# *Why.* Only one step is new: $T$ is one-to-one exactly when its kernel holds only 0. If $v ≠ w$
# but $T(v) = T(w)$, then $T(v - w) = 0$. So the kernel holds $v - w$, which is not 0. In the other
# direction, a vector $u ≠ 0$ in the kernel has the same output as 0. The other lines repeat the
# definitions in other words, or come from the theorems of [Span and independence](18_span.py).
#
# > **Example: one without the other.** Take $T(x, y) = (x + 2y, 3y, x - y)$ again, and reduce its
# > matrix.
# >
# > $$[1 2; 0 3; 1 -1] \xrightarrow{R_3 - R_1} [1 2; 0 3; 0 -3]
# > \xrightarrow{R_3 + R_2} [1 2; 0 3; 0 0]$$
# >
# > Both columns have a pivot, so $T$ is one-to-one. Row 3 has none, so $T$ is not onto. Its image
# > is a plane in space.
# >
# > Now take $S(x, y, z) = (x + y, y + z)$. Its matrix $[1 1 0; 0 1 1]$ is in echelon form already.
# > Both rows have a pivot, so $S$ is onto. Column 3 has none, so $S$ is not one-to-one.
#
# The rank is at most $m$ and at most $n$. So the sizes alone tell you something.
#
# - If $n > m$, the map is never one-to-one. It may or may not be onto.
# - If $n < m$, the map is never onto. It may or may not be one-to-one.
# - If $n = m$, the map is both one-to-one and onto, or it is neither.
#
# > **Question 5.** A linear map goes from $ℝ^5$ to $ℝ^3$, and its kernel has dimension 2. Find the
# > rank of its matrix. Is the map onto?
#
# ## Undoing a move
#
# If a map is one-to-one and onto, each $b$ comes from exactly one input. Then a second map can undo
# it, by sending $b$ back to that input. For a simple move, you can see what this second map is.
#
# | Move | What undoes it |
# |---|---|
# | a rotation by $θ$ | the rotation by $-θ$ |
# | a stretch by 2 | the stretch by $1/2$ along the same axis |
# | a reflection | the same reflection again |
# | a shear | the same shear in the opposite direction |
# | a flattening | nothing, because one entry is lost |
#
# A move followed by its undoing changes nothing. So the product of their matrices is the identity.
# For the shear:
#
# $$[1 -1; 0 1][1 1; 0 1] = [1 0; 0 1]$$
#
# [Matrix algebra, inverses and LU](27_inverses.py) shows how to find such a matrix when there is no
# picture.
#
# ## Break it: undo in the wrong order
#
# Shear the point $(3, 2)$ to $(5, 2)$, and then turn it to $(-2, 5)$. To get back, it is tempting
# to undo the moves in the order in which we made them. But undoing the shear gives $(-7, 5)$, and
# turning that back gives $(5, 7)$. This is not where we started.

# %%
unshear, unturn = Matrix([[1, -1], [0, 1]]), Matrix([[0, 1], [-1, 0]])
point = Vector(3, 2)
moved = turn @ shear @ point

show("A point is sheared and then turned.", point=point, moved=moved)
show({"undo the shear first": unturn @ unshear @ moved})
show({"undo the turn first": unshear @ unturn @ moved})

# %% [markdown]
# Undo the *last* move first. Turning back gives $(5, 2)$, and undoing the shear then gives
# $(3, 2)$.
#
# ## Break it: a move that is not linear
#
# The slide $S(x, y) = (x + 5, y)$ is not linear. Suppose that we use the recipe anyway. We find
# $S(e_1) = (6, 0)$ and $S(e_2) = (5, 1)$, and write them as columns. Nothing warns us, but this is
# the matrix of another map:
#
# $$[6 5; 0 1][3; 2] = [28; 2] \qquad \text{but} \qquad S(3, 2) = (8, 2)$$
#
# The recipe is only for maps that you know to be linear.
#
# ## A real use: a robot's arm
#
# Games and robots do need slides. So they write the point $(x, y)$ as $(x, y, 1)$. These are its
# **homogeneous coordinates**. (The name has nothing to do with homogeneous systems.) Now a 3×3
# matrix can slide by $(p, q)$. Its third column is multiplied by the 1, and so is simply added:
#
# $$[1 0 p; 0 1 q; 0 0 1][x; y; 1] = [x + p; y + q; 1]$$
#
# A linear move keeps its 2×2 matrix, in the top left corner, and leaves the 1 alone:
#
# $$[a b 0; c d 0; 0 0 1][x; y; 1] = [ax + by; cx + dy; 1]$$
#
# Now both kinds of move are matrices, and we can multiply them together.
#
# > **Example: where is the hand?** A robot's shoulder is at the origin. Its upper arm, from the
# > shoulder to the elbow, has length 3, and points along the $x$-axis. Its forearm, from the elbow
# > to the hand, has length 2, and the elbow is bent a quarter turn to the left.
# >
# > Three moves take the hand from the origin to its place. First slide it by $(2, 0)$. That makes
# > the forearm, with the elbow at the origin. Then turn the forearm about the origin, which bends
# > the elbow. Last, slide the forearm by $(3, 0)$, to the end of the upper arm. The first move
# > stands on the right.
# >
# > $$[1 0 3; 0 1 0; 0 0 1][0 -1 0; 1 0 0; 0 0 1][1 0 2; 0 1 0; 0 0 1] = [0 -1 3; 1 0 2; 0 0 1]$$
# >
# > This matrix sends the origin, $(0, 0, 1)$, to its third column, $(3, 2, 1)$. So the hand is at
# > $(3, 2)$.
#
# One more rotation, on the left, turns the whole arm at the shoulder. The same product then works
# for all angles. With 30° at the shoulder and 60° at the elbow, the hand is at about
# $(2.60, 3.50)$.


# %%
def slide(p: float, q: float) -> Matrix:
    return Matrix([[1, 0, p], [0, 1, q], [0, 0, 1]])


def joint(degrees: float) -> Matrix:
    c, s = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return Matrix([[c, -s, 0], [s, c, 0], [0, 0, 1]])


poses = []
for shoulder, elbow in [(0, 0), (0, 90), (90, -90), (30, 60)]:
    arm = joint(shoulder) @ slide(3, 0) @ joint(elbow) @ slide(2, 0)
    hand = arm @ Vector(0, 0, 1)
    poses.append({"shoulder": shoulder, "elbow": elbow, "hand": hand[:2]})

show("Where is the robot's hand? The angles are in degrees.", poses, decimals=2)

# %%
bend = joint(30) @ Vector(3, 0, 1)
places = points(shoulder=origin, elbow=bend[:2], hand=hand[:2])
draw("30° at the shoulder and 60° at the elbow", line(origin, bend[:2], hand[:2]), places)

# %% [markdown]
# ## What to remember
#
# - A linear map keeps sums and multiples, and so it keeps the origin.
# - Every linear map from $ℝ^n$ to $ℝ^m$ is $T(x) = Ax$. Column $j$ of $A$ is $T(e_j)$.
# - $AB$ means "first $B$, then $A$". To undo both, undo $A$ first.
# - The kernel is the null space, and the image is the column space.
# - The map is one-to-one when an echelon form has a pivot in every column. It is onto when an
#   echelon form has a pivot in every row.
# - A slide is not linear. But it has a matrix, if you give each point an extra 1.
#
# ## Questions
#
# > **Question 6.** A linear map has $T(u) = (1, 4)$ and $T(v) = (2, -1)$. Find $w = T(3u - 2v)$.
#
# > **Question 7.** Find the matrix $A$ of the rotation by 45° to the left. Use
# > $\cos 45° = \sin 45° = \sqrt{2}/2$. To which point $p$ does it send $(1, 1)$? Give exact values.
#
# > **Question 8.** A linear map sends $(1, 1)$ to $(5, 1)$, and $(1, -1)$ to $(1, 3)$. Find its
# > matrix $A$.
#
# > **Question 9.** Let $T(x, y, z) = (x + 2y + z, 2x + 4y + 3z)$. Find a vector $v$ that spans the
# > kernel. Is $T$ onto?
#
# > **Question 10.** For which $h$ is $T(x, y) = (x + 3y, 2x + hy)$ not one-to-one? For this $h$,
# > find a vector $v$ that spans the image.
#
# > **Question 11.** A map of space makes a quarter turn about the $z$-axis, so that $e_1$ goes to
# > $e_2$. Then it reflects in the plane $z = 0$, as if that plane were a mirror. Find its matrix
# > $A$.
#
# > **Question 12.** Use homogeneous coordinates. Find the 3×3 matrix $A$ that first slides by
# > $(4, 1)$, and then makes a quarter turn to the left about the origin.
#
# > **Question 13.** $T$ is linear, and $u$ and $v$ are independent. Give an example in which $T(u)$
# > and $T(v)$ are dependent. Then explain why this cannot happen if $T$ is one-to-one.
#
# > **Question 14.** $S$ and $T$ are linear maps, and $S ∘ T$ is one-to-one. Explain why $T$ is
# > one-to-one.
#
# For more problems, and for worked steps:
#
#     fromscratch practice --questions linear_maps
#     fromscratch practice linear_map basis product
#     fromscratch explain null_space "1 1 0; 0 1 1; 1 2 1"
#
# ## In the library
#
# - `null_space`, in `fromscratch/linalg/spaces.py`: a basis of the kernel.
# - `column_space`, in `fromscratch/linalg/spaces.py`: a basis of the image.
#
# ## Exercises
#
# - `fromscratch check matrix_of`: find the matrix of any linear function.
# - `fromscratch check chain_moves`: repair a product that does its moves in the wrong order.
# - `fromscratch check linearity_property`: write a test that tells linear maps from others.
# - `fromscratch check turn_about`: turn a drawing about any point, with one matrix.
