# %% [markdown]
# # Solution sets and subspaces
#
# A town centre has four junctions, P, Q, R and S, and five one-way streets. Each hour, 30 cars
# drive into the centre at P and 10 at Q, while 25 leave it at R and 15 at S.
#
# | street | 1 | 2 | 3 | 4 | 5 |
# |---|---|---|---|---|---|
# | runs | P to Q | Q to R | R to P | R to S | S to P |
#
# **How busy is each street? And if we cannot tell, how many streets must we watch?**
#
# There are five unknowns and only four equations, so there will be no single answer. In this
# chapter we learn to write down *all* the answers, and to measure how many there are.

# %%
from fromscratch import (
    Matrix,
    Vector,
    column_space,
    in_span,
    left_null_space,
    null_space,
    rank,
    row_space,
    rref,
    solution_set,
)
from fromscratch.display.verbs import arrows, draw, points, show, span

print("Solution sets and subspaces")

# %% [markdown]
# ## By hand: all the solutions
#
# Let $x_j$ be the number of cars in street $j$. No car stays at a junction. So the cars that leave
# it along our streets, minus those that arrive along them, are the cars that join from outside. At
# P that is $x_1 - x_3 - x_5 = 30$. Each junction gives a row, and we reduce as in chapter 18.

# %%
A = Matrix([[1, 0, -1, 0, -1], [-1, 1, 0, 0, 0], [0, -1, 1, 1, 0], [0, 0, 0, -1, 1]]).exact()
b = Vector(30, 10, -25, -15)
augmented = Matrix.from_columns([*A.T, b])
R = rref(augmented)

show("The traffic equations have a row for each junction, and a column for each street.")
show({"[A | b]": augmented, "its rref": R}, bar=5)

# %% [markdown]
# The columns of $x_3$ and $x_5$ have no pivot. They are **free variables**: choose any values for
# them, and each row then gives one of the others. The first row says $x_1 = 30 + x_3 + x_5$. Notice
# that the signs change as the free variables cross to the right side.
#
# To list the solutions, first set all free variables to 0. That gives a **particular solution**.
# Then ask how the solution changes when one free variable grows by 1. That gives a direction. With
# $x_3 = s$ and $x_5 = t$, every solution is the particular one, plus $s$ times the first direction,
# plus $t$ times the second.

# %%
pivots, free = [0, 1, 3], [2, 4]  # Python counts the columns from 0.

particular = Vector.zeros(5)
for i, pivot in enumerate(pivots):
    particular[pivot] = R[i, 5]

directions = []
for j in free:
    direction = Vector.zeros(5)
    direction[j] = 1
    for i, pivot in enumerate(pivots):
        direction[pivot] = -R[i, j]
    directions.append(direction)

show("All the solutions, by hand.", particular=particular, directions=directions)

trials = []
for s, t in ((0, 0), (7, 0), (2, 5)):
    x = particular + s * directions[0] + t * directions[1]
    trials.append({"s": s, "t": t, "x": x, "Ax": A @ x})
show(trials)

show("The library's solution_set(A, b) has the directions as columns.", solution_set(A, b))

# %% [markdown]
# This is the **parametric form** of the solutions. The two directions have a meaning. Streets 1, 2
# and 3 form a loop, and so do 1, 2, 4 and 5. A car that drives round and round never enters or
# leaves, so our counts cannot see it. We must watch two streets, such as 3 and 5, which tell us $s$
# and $t$. (For cars, neither can be negative. The equations do not know that.)
#
# **Definition.** The **null space** of $A$ is the set of all solutions of $Ax = 0$. A system with 0
# on the right is called **homogeneous**.
#
# **Theorem.** If $p$ is one solution of $Ax = b$, then the solutions are exactly the vectors
# $p + z$, with $z$ in the null space. So a system has no solution, one, or infinitely many.
#
# *Why.* If $Az = 0$, then $A(p + z) = Ap + Az = b + 0$. And if $x$ is any solution, then
# $z = x - p$ has $Az = b - b = 0$. If the null space holds any $z$ other than 0, it holds all its
# multiples too.
#
# The second picture shows this for one equation in two unknowns: the solutions are a line, parallel
# to the null space.

# %%
west, north, east, south = Vector(-2, 0), Vector(0, 1.3), Vector(2, 0), Vector(0, -1.3)
draw(
    "The cars in each street",
    points({"P +30": west, "Q +10": north, "R −25": east, "S −15": south}),
    arrows({"x₁ = 30 + s + t": north - west}, start=west),
    arrows({"x₂ = 40 + s + t": east - north}, start=north),
    arrows({"x₃ = s": west - east}, start=east),
    arrows({"x₄ = 15 + t": south - east}, start=east),
    arrows({"x₅ = t": west - south}, start=south),
    axes=[],
)

p, z = Vector(4, 0), Vector(-2, 1)
draw(
    "The solutions are the null space, moved by p",
    span(z, name="x₁ + 2x₂ = 0"),
    span(z, through=p, name="x₁ + 2x₂ = 4"),
    arrows(p=p),
    arrows(z=z, start=p),
    axes=["x₁", "x₂"],
)

# %% [markdown]
# ## Subspaces, bases and dimension
#
# **Definition.** A **subspace** of $ℝ^n$ is a set of vectors that contains 0, and that you cannot
# leave by adding or scaling: with $v$ and $w$ it contains $v + w$ and every $cv$.
#
# In $ℝ^3$ the subspaces are the origin alone, the lines and the planes through it, and all of
# $ℝ^3$. Every span is a subspace, because sums and multiples of combinations are combinations. So
# is every null space: if $Av = 0$ and $Aw = 0$, then $A(v + w) = 0$ and $A(cv) = 0$.
#
# **Definition.** A **basis** of a subspace is a list of vectors in it that span it and are
# independent: enough to make everything, and none to spare.
#
# Our two loops are a basis of the null space. We saw that they span it. They are independent
# because each has a 1 at its own free variable, where the other has 0. There are many other bases:
# we could replace one loop by the sum of both. But the *number* of vectors never changes.
#
# **Theorem.** All bases of a subspace have the same number of vectors: its **dimension**.
#
# *Why.* Let the columns of $B$ be a basis, and let $C$ have more columns, all in the subspace. Each
# is a combination of the basis. Write its weights as a column of a matrix $M$. Then $M$ has more
# columns than rows, so by chapter 18 some $x ≠ 0$ has $Mx = 0$. But $Mx$ holds the weights that
# make $Cx$ from the basis, so $Cx = 0$ too. So the longer list is dependent, and is no basis.
#
# A line has dimension 1 and a plane 2. The origin alone has dimension 0: its basis is empty. And
# if you know that the dimension is $k$, half of the work is saved. Any $k$ independent vectors in
# the subspace are a basis, because a vector outside their span would make $k + 1$ independent ones.
#
# ## The four subspaces
#
# A matrix with $m$ rows, $n$ columns and rank $r$ has four subspaces. We know one already. The
# **column space** is the span of the columns: every $b$ for which $Ax = b$ can be solved. The **row
# space** is the span of the rows. The **left null space** is the null space of the transpose $A^T$:
# the weights that combine the rows to 0.
#
# | Subspace | Lies in | Dimension | A basis |
# |---|---|---|---|
# | column space | $ℝ^m$ | $r$ | the pivot columns of $A$ itself |
# | null space | $ℝ^n$ | $n - r$ | one direction for each free variable |
# | row space | $ℝ^n$ | $r$ | the rows of the rref that are not zero |
# | left null space | $ℝ^m$ | $m - r$ | one direction for each free variable of $A^T$ |
#
# *Why.* The pivot columns are independent, and the other columns are combinations of them. Row
# operations only combine rows, and can be undone, so they keep the row space. And the rows of the
# rref that are not zero are independent, since each has a pivot where the others have 0.
#
# Two famous theorems are in that table. The rows and the columns span spaces of the same dimension,
# so $A$ and $A^T$ have the same rank. And each column either has a pivot or is free, which is the
# **rank-nullity theorem**. (The nullity is the dimension of the null space.)
#
# $$\text{rank} + \text{nullity} = n$$
#
# ## The library does the same
#
# Each of these functions returns a basis as the *columns* of a Matrix, also for the row space.

# %%
show("The four subspaces of A.", shape=A.shape, rank=rank(A))
for space in (column_space, null_space, row_space, left_null_space):
    basis = space(A)
    show({space.__name__: basis, "dimension": basis.shape[1]})

# %% [markdown]
# The four come in two pairs. $Az = 0$ says that $z$ has the dot product 0 with every row. So *the
# null space is perpendicular to the row space*. In the same way, the left null space is
# perpendicular to the column space. In each pair the dimensions add up to that of the whole space.
#
# That gives a quick test for $b$. Our left null space is spanned by (1, 1, 1, 1), so a solution
# needs $b_1 + b_2 + b_3 + b_4 = 0$. Of course: as many cars must leave the centre as enter it.

# %%
miscounted = Vector(30, 10, -25, -10)

show("The dot products of each loop with the rows of A.")
show([{"loop": loop, "A @ loop": A @ loop} for loop in directions])

show("There is a solution only if the counts add up to 0.")
for counts in (b, miscounted):
    show({"b": counts, "their sum": sum(counts), "a solution": solution_set(A, counts).particular})

# %% [markdown]
# ## A real use: balancing a reaction
#
# Propane burns in oxygen to carbon dioxide and water. How many molecules of each take part?
#
#     x1 C3H8 + x2 O2  ->  x3 CO2 + x4 H2O
#
# No atom appears or vanishes. So give each element a row and each molecule a column, with minus
# signs for the right side. The balanced reactions are the null space.

# %%
atoms = Matrix([[3, 0, -1, 0], [8, 0, 0, -2], [0, 2, -2, -1]]).exact()
reaction = null_space(atoms).column(0)

show("Burning propane. The rows are C, H and O. The columns are C₃H₈, O₂, CO₂ and H₂O.")
show(atoms=atoms, rank=rank(atoms), reaction=reaction)
show({"in whole molecules": reaction / reaction[0]})

# %% [markdown]
# The nullity is $4 - 3 = 1$. So apart from scaling, there is exactly one way to balance it.
#
# ## Break it: take the columns from the rref
#
# The rref says *which* columns to take. It is a favourite exam mistake to take them *from* the
# rref. Row operations keep the row space and the null space, but they usually change the column
# space.

# %%
wrong_basis = Matrix.from_columns(R.column(j) for j in pivots)

show("The pivot columns of the rref span another space.", wrong_basis=wrong_basis)
show({"is its first column in the column space of A?": in_span(wrong_basis.column(0), A)})
show({"A's last column": A.column(4), "is that in its span?": in_span(A.column(4), wrong_basis)})

# %% [markdown]
# ## Break it: add two solutions
#
# The solutions of $Ax = b$ form a flat set, but unless $b = 0$ it misses the origin, as in the
# picture. It is not a subspace. So you may scale the directions, but never the particular solution.

# %%
another = particular + directions[0]

show("The sum of two solutions gives 2b, and their difference gives 0.", p=particular, q=another)
show({"A(p + q)": A @ (particular + another), "A(q − p)": A @ (another - particular)})

# %% [markdown]
# ## On paper
#
# Reduce once, mark the pivot columns, and read the bases from the table. Then check: $A$ times each
# direction must be 0, and the dimensions must add up. To show that a set is *not* a subspace, one
# example is enough.
#
# 1. Write all solutions of $x_1 + 2x_2 - x_3 = 4$ and $2x_1 + 4x_2 - x_3 = 9$.
# 2. A matrix has 3 rows and 7 columns. How small can its nullity be?
# 3. Do the points of the plane with $x_1 x_2 = 0$ form a subspace?
#
# *Answers.* (1) $(5, 0, 1) + t(-2, 1, 0)$. (2) The rank is at most 3, so the nullity is at least 4.
# (3) No. It contains (1, 0) and (0, 1), but not their sum.
#
# For more problems, and for worked steps:
#
#     fromscratch practice solution_set null_space column_space row_space rank
#     fromscratch explain solution_set "1 2 -1; 2 4 -1" "4 9"
#     fromscratch explain null_space "1 2 -1; 2 4 -1"
#     fromscratch explain column_space "1 2 -1; 2 4 -1"
#
# ## What to remember
#
# - All the solutions are one solution plus the null space. Each free variable gives a direction.
# - A subspace contains 0, and the sums and multiples of its vectors.
# - A basis spans it and is independent. The number of its vectors is the dimension.
# - The column space and the row space both have dimension $r$. The null space has $n - r$.
# - For a basis of the column space, take the pivot columns of $A$, not those of its rref.
#
# ## In the library
#
# - `solution_set`, in `fromscratch/linalg/solution_set.py`: one solution, plus the null space.
# - `null_space`, in `fromscratch/linalg/spaces.py`: our loop over the free variables.
# - `column_space`, in `fromscratch/linalg/spaces.py`: see which matrix the columns come from.
#
# ## Exercises
#
# - `fromscratch check particular_solution`: read one solution from an rref, or refuse.
# - `fromscratch check null_basis`: find one direction for each free variable.
# - `fromscratch check column_basis`: repair the favourite exam mistake.
# - `fromscratch check basis_property`: write a test that recognises a basis of the null space.
