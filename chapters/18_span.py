# %% [markdown]
# # 18. Span and independence
#
# A shop sells three kinds of muesli, and will blend them for you. One scoop holds this many spoons:
#
# | | classic | fruity | deluxe |
# |---|---|---|---|
# | oats | 1 | 1 | 3 |
# | nuts | 2 | 1 | 5 |
# | raisins | 1 | 3 | 5 |
#
# **Which orders can the shop fill, and does it need all three kinds?**
#
# In chapter 6 we solved systems with exactly one solution, and stopped at the others. Now we look
# at the others. Two ideas will do: *span*, for what can be made, and *independence*, for what is
# needed. You need chapters 1, 2 and 6.

# %%
from fromscratch import (
    Matrix,
    Vector,
    in_span,
    is_echelon,
    is_independent,
    is_rref,
    load_penguins,
    rank,
    rref,
)
from fromscratch.display.verbs import arrows, draw, explore, grid, line, points, show, span

print("Chapter 18. Span and independence")

# %% [markdown]
# ## Linear combinations
#
# Take $x_1$ scoops of the first kind, $x_2$ of the second, and so on. Scaling vectors and adding
# the results gives a **linear combination** of them, with the **weights** $x_1, …, x_n$. (Formulas
# count from 1, as books do. Python counts from 0.)
#
# Put the vectors side by side, as the columns $a_1, …, a_n$ of a matrix $A$. Then
#
# $$Ax = x_1 a_1 + x_2 a_2 + … + x_n a_n$$
#
# Chapter 2 computed `A @ x` row by row. This is the same arithmetic in another order, and it is the
# most useful sentence of the subject: *a matrix times a vector is a combination of the columns*.

# %%
classic, fruity, deluxe = Vector(1, 2, 1), Vector(1, 1, 3), Vector(3, 5, 5)
A = Matrix.from_columns([classic, fruity, deluxe])
scoops = Vector(2, 1, 1)

blend = Vector.zeros(3)
steps = []
for weight, column in zip(scoops, A.T):  # The rows of A.T are the columns of A.
    blend = blend + weight * column
    steps.append({"weight": weight, "column": column, "sum so far": blend})

show("A blend is a linear combination of the columns: classic, fruity and deluxe.", steps)
show(A=A, x=scoops, Ax=A @ scoops)

# %% [markdown]
# ## The span
#
# **Definition.** The **span** of some vectors is the set of all their linear combinations. Any
# real weights are allowed, also 0 and negative ones. (A shop cannot serve a negative scoop. But
# what is outside the span is impossible even for a shop that could.)
#
# We write $ℝ^m$ for all the vectors with $m$ real entries: $ℝ^2$ is the plane, and $ℝ^3$ is space.
# The vector with only zeros, the origin, is written simply 0. One vector, unless it is 0, spans a
# line through the origin. A second vector widens the span to a plane, but only if it does not lie
# on that line already. In the first picture, the lines of the grid cross at the combinations with
# whole weights. Other weights fill the gaps.

# %%
v, w, b = Vector(2, 1), Vector(-1, 1), Vector(3, 3)
route = line((0, 0), 2 * v, 2 * v + w)
draw("The span is the plane: b = 2v + w", grid(v, w), route, arrows(v=v, w=w), points(b=b))

u = Vector(-1, -0.5)
draw("The span is a line: b is out of reach", span(v, u), arrows(v=v, u=u), points(b=b))

# %%
explore(
    "span",
    v=v,
    w=w,
    b=Vector(0, 3),
    question="Here is another b. Set the weights so that x₁v + x₂w lands on it. Then drag w until "
    "no weights can reach b. Where did you have to put it?",
    answer="At the start, x₁ = 1 and x₂ = 2 reach b. It goes out of reach when w lies on the line "
    "through v: the span shrinks from the whole plane to that line.",
)

# %% [markdown]
# ## By hand: row reduction for any matrix
#
# An order $b$ is in the span of the columns exactly when $Ax = b$ has a solution. So we write $b$
# beside $A$, which gives the **augmented matrix** $[A | b]$, and eliminate. Chapter 6 expected its
# pivots on the diagonal. Now, if a column has no pivot to offer, we move on to the next column and
# stay in the same row.
#
# **Definition.** In each row, call the first entry that is not zero the pivot. A matrix is in
# **echelon form** if each pivot is to the right of the pivot above it, and any rows of zeros are at
# the bottom. It is in **reduced row echelon form**, or rref, if each pivot is also 1, and is the
# only entry of its column that is not zero. Here each $p$ is a pivot, and $∗$ is any number:
#
# $$\text{echelon: } [p ∗ ∗ ∗; 0 0 p ∗; 0 0 0 0]
# \qquad \text{reduced: } [1 ∗ 0 ∗; 0 0 1 ∗; 0 0 0 0]$$
#
# The columns that get a pivot are the **pivot columns**, and we use that name for the same columns
# of the matrix that we started from. Their number is the rank.
#
# To reach the rref, divide each pivot's row by the pivot, and clear its column above as well as
# below. Here is the order (5, 8, 9), at the start and after each of its two pivots:
#
# $$[1 1 3 | 5; 2 1 5 | 8; 1 3 5 | 9]
# → [1 1 3 | 5; 0 -1 -1 | -2; 0 2 2 | 4]
# → [1 0 2 | 3; 0 1 1 | 2; 0 0 0 | 0]$$


# %%
def row_reduce(M: Matrix) -> Matrix:
    """The reduced row echelon form of M."""
    R = M.copy()
    top = 0  # The row that gets the next pivot.
    for column in range(R.shape[1]):
        candidates = [i for i in range(top, len(R)) if R[i, column] != 0]
        if not candidates:  # Only zeros are left in this column.
            continue
        R[top], R[candidates[0]] = R[candidates[0]], R[top]  # Swap the first one up.
        R[top] = R[top] / R[top, column]
        for i in range(len(R)):
            if i != top:
                R[i] = R[i] - R[i, column] * R[top]
        top += 1
    return R


orders = [Vector(5, 8, 9), Vector(5, 8, 6)]

show("Two orders, reduced by hand.")
for order in orders:
    augmented = Matrix.from_columns([*A.T, order]).exact()  # The star unpacks A's columns.
    show({"[A | b]": augmented, "its rref": row_reduce(augmented)}, bar=3)

# %% [markdown]
# Read the rows as equations again. The first order gives $x_1 + 2x_3 = 3$ and $x_2 + x_3 = 2$. With
# $x_3 = 0$, that is 3 scoops of classic and 2 of fruity. For the second order, the last row says
# $0 = 1$. No blend can make that true.
#
# **Theorem.** $b$ is in the span of the columns of $A$ exactly when the last column of $[A | b]$ is
# not a pivot column. Such a system is called **consistent**.
#
# *Why.* Each row operation can be undone, so it neither loses a solution nor adds one. A pivot in
# the last column is the equation $0 = 1$. Without one, set the unknowns that have no pivot to 0.
# Each row of the rref that is not all zeros then gives the value of one other unknown.
#
# Our three kinds span only a plane in $ℝ^3$. In each of them, and so in every blend, the raisins
# are 5 times the oats minus 2 times the nuts. The first order obeys that, and the second does not.

# %%
draw(
    "Three kinds of muesli span only a plane",
    span(A, name="the span"),
    arrows(classic=classic, fruity=fruity, deluxe=deluxe),
    axes=["oats", "nuts", "raisins"],
)

# %% [markdown]
# ## Independence
#
# Why only a plane, from three vectors? Look at the third column of the rref, (2, 1, 0). It is 2
# times the first column plus 1 times the second. The same is true in $A$: a scoop of deluxe is 2
# scoops of classic and 1 of fruity. The shop does not need it.
#
# That is no accident. Move everything to one side: $2a_1 + a_2 - a_3 = 0$. Call this a *relation*:
# a combination that gives 0, though its weights are not all 0. Those weights solve $Ax = 0$, and
# row operations keep the solutions. So *row operations keep every relation among the columns*. The
# pivot columns are those that are not combinations of earlier columns. Every other column of the
# rref is a recipe: the weights that make it from the pivot columns. All this is fixed by $A$, so
# every route leads to the same rref.
#
# **Definition.** Vectors $a_1, …, a_n$ are **linearly independent** if
#
# $$x_1 a_1 + … + x_n a_n = 0$$
#
# holds only when all the weights are 0. If other weights give 0 too, they are **linearly
# dependent**.
#
# **Theorem.** For the columns of $A$, these four statements are all true or all false.
#
# 1. They are independent.
# 2. None is a combination of the others.
# 3. Each vector in their span can be made in only one way.
# 4. Every column is a pivot column.
#
# *Why.* Compare each with statement 1.
#
# - A relation has a weight that is not 0. Divide by it: that column is a combination of the others.
#   And such a combination, with everything moved to one side, is a relation.
# - Two ways to make one vector differ by a relation. Adding a relation to one way gives another.
# - A column without a pivot has a recipe, which is a relation. With a pivot in every column, the
#   rref of $Ax = 0$ reads $x_1 = 0, …, x_n = 0$.

# %%
show("Deluxe adds nothing new.", {"2 * classic + fruity": 2 * classic + fruity}, deluxe=deluxe)

relation = Vector(2, 1, -1)
ways = [Vector(3, 2, 0), Vector(3, 2, 0) - relation]
show("So A sends the relation to 0, and there are many ways to fill one order.")
show([{"x": x, "Ax": A @ x} for x in [relation, *ways]])

# %% [markdown]
# ## Counting pivots
#
# Take $n$ vectors in $ℝ^m$, so that $A$ has $m$ rows and $n$ columns. They are independent exactly
# when every *column* of the rref has a pivot. They span all of $ℝ^m$ exactly when every *row* has
# one: then no $b$ can give $0 = 1$. (If the rref has a row of zeros, put a 1 beside it and undo the
# row operations. That gives a $b$ out of reach.) No row or column has two pivots, so three facts
# come free.
#
# - More than $m$ vectors in $ℝ^m$ are always dependent.
# - Fewer than $m$ vectors never span $ℝ^m$.
# - Exactly $m$ vectors are independent if and only if they span $ℝ^m$.
#
# ## The library does the same
#
# `rref`, `in_span` and `is_independent` all ask about the columns of a matrix. Let the shop replace
# deluxe by plain oats, which are not in the plane.

# %%
R = rref(A.exact())

show("The library does the same.", {"rref(A)": R, "row_reduce(A)": row_reduce(A.exact())})
show({"is_echelon(A)": is_echelon(A), "is_echelon(R)": is_echelon(R), "is_rref(R)": is_rref(R)})

# %%
oats = Vector(1, 0, 0)
better = Matrix.from_columns([classic, fruity, oats])

for words, stock in (("With deluxe.", A), ("With plain oats.", better)):
    show(words, rank=rank(stock), is_independent=is_independent(stock))
    show([{"order": order, "in_span": in_span(order, stock)} for order in orders])

# %% [markdown]
# ## A real use: a column too many
#
# The library has a table of real penguins, of three species. A model can only multiply numbers, so
# to tell it a bird's species, we give each species a column, with 1 for "yes" and 0 for "no". And
# as in chapter 2, we put a column of ones in front. This looks harmless. But every bird belongs to
# exactly one species, so the three columns add up to the ones.

# %%
labels = load_penguins().labels
species = sorted(set(labels))
rows = [[1 if label == name else 0 for name in species] for label in labels]
X = Matrix(rows).with_intercept()

show("The columns are the ones, and then the species.", penguins=len(X), species=species)
show({"independent?": is_independent(X), "the top of the rref": rref(X.exact())[:4]})
show({"and without the last column?": is_independent(X[:, :3])})  # All rows, 3 columns.

# %% [markdown]
# The last column of the rref gives the recipe: Gentoo = ones - Adelie - Chinstrap. By statement 3,
# many different parameters then make the same predictions, so the data cannot decide between them.
# The cure is to leave one species out. The span stays the same, so the model loses nothing.
#
# ## Break it: look only at pairs
#
# Two vectors are dependent when one is a multiple of the other, which is easy to see. It is
# tempting to test three vectors two at a time.

# %%
pairs = []
for first, second in ((classic, fruity), (classic, deluxe), (fruity, deluxe)):
    pair = Matrix.from_columns([first, second])
    pairs.append({"first": first, "second": second, "is_independent": is_independent(pair)})

show("Every pair is independent.", pairs, {"and all three?": is_independent(A)})

# %% [markdown]
# Three arrows can point in three directions and still lie in one plane. Independence is a property
# of the whole set.
#
# ## Break it: trust a float to be zero
#
# Our `row_reduce` asks whether an entry is exactly 0. Measure the same muesli in units of ten
# spoons, and the entries become floats such as 0.1, which a computer must round.

# %%
tenths = A / 10

show("The same muesli in floats.", {"A / 10": tenths, "our row_reduce gives": row_reduce(tenths)})
show({"the library's rank": rank(tenths), "with fractions": rank(tenths.exact())})

# %% [markdown]
# Where 0 should be, rounding left a speck, and we divided by it. The library treats what is as
# small as rounding as zero. For homework, use `.exact()`, and the question never comes up.
#
# ## On paper
#
# Write the vectors as *columns*, reduce, and look at the pivots. Echelon form is enough to answer
# yes or no. Go on to the rref if you are asked for the weights. Try these, and then read on.
#
# 1. For which $h$ is (1, 4, h) in the span of (1, 1, 2) and (1, 2, 1)?
# 2. Can a set that contains the zero vector be independent?
#
# *Answers.* (1) Elimination leaves the last row $0 = h + 1$, so $h = -1$. The weights are
# -2 and 3. (2) No. Give the zero vector the weight 1, and all the others the weight 0.
#
# `practice` asks as many problems as you like, and `explain` shows every step.
#
#     fromscratch practice rref span independence
#     fromscratch explain rref "1 1 3; 2 1 5; 1 3 5"
#     fromscratch explain in_span "5 8 6" "1 1 3; 2 1 5; 1 3 5"
#
#     # Type the matrices of your own reduction into a file, with a blank line between them.
#     # This finds the slip:
#     fromscratch verify FILE
#
# ## What to remember
#
# - $Ax$ is a linear combination of the columns of $A$. The span is the set of all of them.
# - $b$ is in the span exactly when $[A | b]$ has no pivot in its last column.
# - Vectors are independent when only weights of 0 combine them to 0: a pivot in every column.
# - They span all of $ℝ^m$ when there is a pivot in every row.
# - Row operations keep the relations among the columns, and the rref shows them.
#
# ## In the library
#
# - `rref`, in `fromscratch/linalg/systems.py`: our `row_reduce`, in two sweeps, down and then up.
# - `in_span`, in `fromscratch/linalg/span.py`: it eliminates, and looks for the row $0 = 1$.
# - `is_independent`, in `fromscratch/linalg/span.py`: it looks for a column with no pivot.
#
# ## Exercises
#
# - `fromscratch check linear_combination`: scale some vectors, and add them up.
# - `fromscratch check pivot_columns`: find the steps of an echelon form.
# - `fromscratch check in_span`: repair a test that sometimes refuses a possible order.
# - `fromscratch check find_dependence`: prove that vectors are dependent, by giving the weights.
