# %% [markdown]
# # Span and independence
#
# A shop sells three kinds of muesli, a breakfast food, and will blend (mix) them for you. A
# customer's *order* says how many spoons of oats, nuts and raisins the blend must hold. The shop
# measures with a small cup, called a scoop. One scoop holds this many spoons:
#
# | | classic | fruity | deluxe |
# |---|---|---|---|
# | oats | 1 | 1 | 3 |
# | nuts | 2 | 1 | 5 |
# | raisins | 1 | 3 | 5 |
#
# **Which orders can the shop fill, and does it need all three kinds?**
#
# Two ideas answer this. *Span* says what some vectors can make. *Independence* says whether all of
# them are needed. Both are decided by the row operations of [Linear systems](06_linear_systems.py).

# %%
from fromscratch import Matrix, Vector, in_span, is_independent, load_penguins, rank, rref
from fromscratch.display.verbs import arrows, draw, explore, grid, line, points, show, span

print("Span and independence")

# %% [markdown]
# ## The span
#
# Write each kind of muesli as a vector: $a_1 = (1, 2, 1)$, $a_2 = (1, 1, 3)$ and $a_3 = (3, 5, 5)$.
# A blend takes $x_1$ scoops of the first kind, $x_2$ of the second and $x_3$ of the third. It is a
# linear combination of the three vectors. Put them in the columns of a matrix $A$, and the blend is
#
# $$x_1 a_1 + x_2 a_2 + x_3 a_3 = Ax$$
#
# So the shop's question is: which vectors are linear combinations of these three?
#
# > **Definition.** The **span** of some vectors is the set of all their linear combinations. Any
# > real weights are allowed, also 0 and negative ones. If the span is all of $ℝ^m$, we say that the
# > vectors span $ℝ^m$.
#
# A shop cannot serve a negative scoop. But an order outside the span is impossible even for a shop
# that could.
#
# > **Example: inside and outside a span.** Take $v = (2, 1)$ and $w = (-1, 1)$. The vector
# > $b = (3, 3)$ is in their span, because
# >
# > $$2[2; 1] + 1[-1; 1] = [3; 3]$$
# >
# > Now replace $w$ by $u = (-4, -2)$. This is $-2v$, so every combination of $v$ and $u$ is a
# > multiple of $v$. In such a multiple, the first entry is twice the second. That is not true of
# > $b$. So $b$ is not in the span of $v$ and $u$.

# %%
v, w, u, b = Vector(2, 1), Vector(-1, 1), Vector(-4, -2), Vector(3, 3)
route = line((0, 0), 2 * v, 2 * v + w)

draw("v and w span the plane: b = 2v + w", grid(v, w), route, arrows(v=v, w=w), points(b=b))
draw("v and u span only a line", span(v, u), arrows(v=v, u=u), points(b=b))

# %% [markdown]
# In the first picture, the lines of the grid cross at the combinations with whole weights. Other
# weights fill the gaps.
#
# A span always contains the origin, since all the weights may be 0. One vector that is not 0 spans
# a line through the origin. A second vector widens the line to a plane, unless it lies on that line
# already. A third widens the plane in $ℝ^3$ to all of space, unless it lies in that plane already.

# %%
explore(
    "span",
    v=v,
    w=w,
    b=Vector(0, 3),
    question="Here is another b. Set the weights so that x₁v + x₂w lands on it. Then drag w until "
    "no weights can reach b. Where did you have to put it?",
    answer="At the start, x₁ = 1 and x₂ = 2 reach b. It goes out of reach when w lies on the line "
    "through v. Then the span shrinks from the whole plane to that line.",
)

# %% [markdown]
# > **Question 1.** Is the span of $(1, 0, 2)$ and $(-3, 0, -6)$ a point, a line, a plane or all of
# > space?
#
# ## The reduced row echelon form
#
# For larger vectors we cannot guess the weights. We must solve $Ax = b$. Elimination reaches an
# echelon form, and back substitution does the rest. But we can also go on with row operations,
# until the answer stands in the matrix. To *reduce* a matrix means to simplify it by row
# operations.
#
# > **Definition.** A matrix is in **reduced row echelon form**, or rref, if it is in echelon form,
# > each pivot is 1, and all other entries in a pivot's column are 0. The columns that get a pivot
# > are the **pivot columns**. We use that name also for the same columns of the matrix that we
# > started from.
#
# The first of these three matrices is in rref, and its pivot columns are 1 and 3. The second is
# not, because a pivot has a 2 above it. The third is not, because its second pivot is not 1.
#
# $$[1 3 0; 0 0 1] \qquad [1 3 2; 0 0 1] \qquad [1 3 0; 0 0 2]$$
#
# > **Recipe: reach the rref.** Go through the columns from left to right.
# >
# > 1. Look for an entry that is not 0, in the rows that have no pivot yet. If there is none, go on
# >    to the next column.
# > 2. Swap its row up, to just below the rows that have a pivot. Divide the row by that entry.
# > 3. Subtract multiples of this row from all the other rows, to make the rest of the column 0.
#
# > **Example: an order that can be filled.** A customer wants $b = (5, 8, 9)$. Write $b$ beside
# > $A$. The first pivot is 1 already, so we clear the rest of its column.
# >
# > $$[1 1 3 | 5; 2 1 5 | 8; 1 3 5 | 9]
# > \xrightarrow[R_3 - R_1]{R_2 - 2R_1} [1 1 3 | 5; 0 -1 -1 | -2; 0 2 2 | 4]$$
# >
# > Make the second pivot 1. Then clear its column, above as well as below.
# >
# > $$[1 1 3 | 5; 0 -1 -1 | -2; 0 2 2 | 4]
# > \xrightarrow{-R_2} [1 1 3 | 5; 0 1 1 | 2; 0 2 2 | 4]
# > \xrightarrow[R_3 - 2R_2]{R_1 - R_2} [1 0 2 | 3; 0 1 1 | 2; 0 0 0 | 0]$$
# >
# > The rows say $x_1 + 2x_3 = 3$ and $x_2 + x_3 = 2$. Column 3 has no pivot, so we may choose $x_3$
# > freely. With $x_3 = 0$, the shop takes 3 scoops of classic and 2 of fruity. Check:
# > $3(1, 2, 1) + 2(1, 1, 3) = (5, 8, 9)$.
#
# > **Example: an order that cannot be filled.** Another customer wants fewer raisins:
# > $b = (5, 8, 6)$. The same steps begin with
# >
# > $$[1 1 3 | 5; 2 1 5 | 8; 1 3 5 | 6]
# > \xrightarrow[R_3 - R_1]{R_2 - 2R_1} [1 1 3 | 5; 0 -1 -1 | -2; 0 2 2 | 1]
# > \xrightarrow{R_3 + 2R_2} [1 1 3 | 5; 0 -1 -1 | -2; 0 0 0 | -3]$$
# >
# > We can stop here. The last row says $0 = -3$, and no blend can make that true.
#
# > **Theorem.** A vector $b$ is in the span of the columns of $A$ exactly when the last column of
# > $[A | b]$ is not a pivot column.
#
# *Why.* Row operations keep the solutions of $Ax = b$. A pivot in the last column is an equation
# such as $0 = -3$, so there is no solution. Without such a pivot, set the free variables to 0. Each
# row of the rref that has a pivot then gives the value of one other unknown.
#
# > **Question 2.** Find the rref of $[2 4 2; 1 2 3]$.
#
# > **Question 3.** Find the weights with $x_1 (1, 2, 3) + x_2 (1, 1, 1) = (4, 5, 6)$.
#
# Here is the recipe as a loop. `.exact()` makes the entries fractions, so that nothing is rounded.


# %%
def row_reduce(M: Matrix) -> Matrix:
    """The reduced row echelon form of M."""
    R = M.copy()
    height, width = R.shape
    top = 0  # The row that gets the next pivot.
    for column in range(width):
        candidates = [i for i in range(top, height) if R[i, column] != 0]
        if not candidates:
            continue
        R[top], R[candidates[0]] = R[candidates[0]], R[top]
        R[top] = R[top] / R[top, column]
        for i in range(height):
            if i != top:
                R[i] = R[i] - R[i, column] * R[top]
        top += 1
    return R


classic, fruity, deluxe = Vector(1, 2, 1), Vector(1, 1, 3), Vector(3, 5, 5)
order = Vector(5, 8, 9)
augmented = Matrix.from_columns([classic, fruity, deluxe, order]).exact()
show("The first order, reduced.", {"[A | b]": augmented, "rref": row_reduce(augmented)}, bar=3)

# %% [markdown]
# The three kinds of muesli span only a plane in $ℝ^3$. You can check in the table that, in each
# kind, the raisins are 5 times the oats minus 2 times the nuts. So every blend obeys this rule too,
# and it is the equation of the plane. The first order obeys that rule, since $5 · 5 - 2 · 8 = 9$.
# The second order has only 6 spoons of raisins, so it lies outside the plane.

# %%
explore(
    "span_in_space",
    vectors=[classic, fruity, deluxe],
    b=order,
    question="Turn the picture until you see that the three arrows lie in one plane. Then reach "
    "the order b in two ways: without the third vector, and with it.",
    answer="The weights 3, 2, 0 reach b. So do the weights 1, 1, 1.",
)

# %% [markdown]
# ## Independence
#
# Why do three vectors span only a plane? Look at $A$ and its rref. An arrow with no label stands
# for several row operations.
#
# $$[1 1 3; 2 1 5; 1 3 5] → [1 0 2; 0 1 1; 0 0 0]$$
#
# On the right, column 3 is 2 times column 1, plus column 2. The same is true on the left: a scoop
# of deluxe is 2 scoops of classic and 1 of fruity. The shop does not need deluxe.
#
# Move everything to one side: $2a_1 + a_2 - a_3 = 0$. This is a combination that gives the zero
# vector, although its weights are not all 0. We call it a **relation**.
#
# > **Definition.** Vectors $a_1, …, a_n$ are **linearly independent** if
# >
# > $$x_1 a_1 + … + x_n a_n = 0$$
# >
# > holds only when all the weights are 0. If they have a relation, they are **linearly dependent**.
#
# The three kinds of muesli are dependent. The vectors $(1, 0)$ and $(1, 1)$ are independent. Their
# combination is $(x_1 + x_2, x_2)$. If that is 0, then $x_2 = 0$, and so $x_1 = 0$ too.
#
# The weights of a relation solve $Ax = 0$, and row operations keep the solutions. So *row
# operations keep every relation among the columns*. That tells us how to read an rref. A pivot
# column is not a combination of the columns before it. Every other column is a combination of the
# pivot columns before it. Its entries in the rref are the weights: the first entry for the first
# pivot column, and so on. All this is fixed by $A$, so every choice of steps leads to the same
# rref.
#
# > **Recipe: are the vectors independent?** Put them in the columns of a matrix, and reduce it. If
# > every column has a pivot, they are independent. If a column has none, its entries in the rref
# > say how to make it from the pivot columns.
#
# > **Example: finding a relation.** Are $a_1 = (1, 0, 2)$, $a_2 = (2, 1, 1)$ and $a_3 = (1, 2, -4)$
# > independent?
# >
# > $$[1 2 1; 0 1 2; 2 1 -4]
# > \xrightarrow{R_3 - 2R_1} [1 2 1; 0 1 2; 0 -3 -6]
# > \xrightarrow[R_3 + 3R_2]{R_1 - 2R_2} [1 0 -3; 0 1 2; 0 0 0]$$
# >
# > Column 3 has no pivot, so they are dependent. Its entries say $a_3 = -3a_1 + 2a_2$. Check:
# > $-3(1, 0, 2) + 2(2, 1, 1) = (1, 2, -4)$. The relation is $3a_1 - 2a_2 + a_3 = 0$.
#
# > **Example: three independent vectors.** The shop replaces deluxe by plain oats, $(1, 0, 0)$. To
# > answer only yes or no, an echelon form is enough.
# >
# > $$[1 1 1; 2 1 0; 1 3 0]
# > \xrightarrow[R_3 - R_1]{R_2 - 2R_1} [1 1 1; 0 -1 -2; 0 2 -1]
# > \xrightarrow{R_3 + 2R_2} [1 1 1; 0 -1 -2; 0 0 -5]$$
# >
# > Every column has a pivot, so the three are independent.
#
# > **Question 4.** The rref of a matrix with the columns $a_1, a_2, a_3$ is
# > $[1 0 4; 0 1 -5; 0 0 0]$. Its first columns are $a_1 = (1, 1, 2)$ and $a_2 = (0, 1, 1)$. Find
# > $a_3$.
#
# > **Theorem.** For the columns of a matrix, these four statements are all true or all false.
# >
# > 1. They are independent.
# > 2. None is a combination of the others.
# > 3. Each vector in their span can be made in only one way.
# > 4. Every column is a pivot column.
#
# *Why.* Statement 1 fails exactly when there is a relation. We show the same for the other three.
#
# - Statement 2. A relation has a weight that is not 0. Divide by it, and move that column to the
#   other side: it is a combination of the others. Moving it back turns such a combination into a
#   relation.
# - Statement 3. Subtract two different ways to make one vector, and you get a relation. Add a
#   relation to one way, and you get another way.
# - Statement 4. A column without a pivot is a combination of earlier ones, which gives a relation.
#   If every column has a pivot, the rref of $Ax = 0$ reads $x_1 = 0, …, x_n = 0$.
#
# ## Counting pivots
#
# Take $n$ vectors in $ℝ^m$, so that $A$ has $m$ rows and $n$ columns. Independence asks about the
# columns of an echelon form. Spanning asks about its rows.
#
# > **Theorem.** The columns of $A$ span all of $ℝ^m$ exactly when an echelon form of $A$ has a
# > pivot in every row.
#
# *Why.* If every row has a pivot on the left of the bar, then no row can say $0 = 1$, whatever $b$
# is. If the echelon form has a row of zeros, write a 1 beside that row, and 0 beside the others.
# Undo the row operations. You get a system $[A | b]$ that has no solution.
#
# You must reduce first. The matrix $[1 2; 2 4]$ has no row of zeros, but its echelon form
# $[1 2; 0 0]$ has one. Its columns span only a line.
#
# No row and no column has two pivots. So three facts need no arithmetic.
#
# - More than $m$ vectors in $ℝ^m$ are always dependent. There are at most $m$ pivots, so some
#   column has none.
# - Fewer than $m$ vectors never span $ℝ^m$. There are fewer than $m$ pivots, so some row has none.
# - Exactly $m$ vectors in $ℝ^m$ are independent if and only if they span $ℝ^m$. Both mean that
#   there are $m$ pivots.
#
# > **Example: spanning, but not independent.** Take $(1, 2)$, $(2, 4)$ and $(0, 1)$. Three vectors
# > in $ℝ^2$ must be dependent. To see whether they span the plane, reduce.
# >
# > $$[1 2 0; 2 4 1] \xrightarrow{R_2 - 2R_1} [1 2 0; 0 0 1]$$
# >
# > Both rows have a pivot, so they span $ℝ^2$. Column 2 has no pivot. We could leave that vector
# > out, and the span would stay the same.
#
# > **Question 5.** A matrix has 4 rows and 6 columns, and its echelon form has 4 pivots. Are its
# > columns independent? Do they span $ℝ^4$?
#
# ## The library does the same
#
# `rref`, `in_span` and `is_independent` all ask about the columns of a matrix.

# %%
A = Matrix.from_columns([classic, fruity, deluxe])
show("The shop's three kinds.", A=A, rref=rref(A.exact()), independent=is_independent(A))

fewer_raisins = Vector(5, 8, 6)
show([{"order": b, "in the span?": in_span(b, A)} for b in [order, fewer_raisins]])

# %% [markdown]
# ## A real use: a column too many
#
# The library has a table of real penguins, of three species: Adelie, Chinstrap and Gentoo. Each
# bird is a row. A formula can only use numbers. So we give each species a column, with 1 for "yes"
# and 0 for "no". In front we put the column of ones, as in [Matrices](02_matrices.py). Call the
# result $X$. This looks harmless. But every bird belongs to exactly one species, so the three
# columns add up to the column of ones. That is a relation.

# %%
rows = []
for species in load_penguins().labels:
    rows.append([1] + [int(species == name) for name in ["Adelie", "Chinstrap", "Gentoo"]])
X = Matrix(rows)

show("The columns are the ones, Adelie, Chinstrap and Gentoo.", penguins=len(X))
show({"independent?": is_independent(X), "the top of the rref": rref(X.exact())[:4]})

# %% [markdown]
# The last column of the rref says: Gentoo = ones - Adelie - Chinstrap. The columns are dependent,
# so each vector in their span can be made in many ways. So many different $θ$ give the same
# predictions $Xθ$, and the data cannot decide between them. To repair this, leave out the column of
# one species. The span stays the same, so nothing is lost.
#
# ## Break it: look only at pairs
#
# Two vectors are dependent exactly when one is a multiple of the other. That is easy to see, so it
# is tempting to test three vectors two at a time. No kind of muesli is a multiple of another kind.
# Yet the three are dependent.

# %%
draw(
    "Three directions, but only one plane",
    span(A, name="the span"),
    arrows(classic=classic, fruity=fruity, deluxe=deluxe),
    axes=["oats", "nuts", "raisins"],
)

# %% [markdown]
# Independence is a property of the whole set. Reduce the whole matrix.
#
# ## Break it: trust a float to be zero
#
# Our loop asks whether an entry is exactly 0. Measure the same muesli in units of ten spoons. The
# entries become floats such as 0.1, which a computer must round.

# %%
tenths = A / 10
show("The same muesli in floats.", {"A / 10": tenths, "our row_reduce gives": row_reduce(tenths)})
show({"the library's rank": rank(tenths)})

# %% [markdown]
# Our loop now finds three pivots, which is wrong. Where 0 should be, rounding left a tiny number,
# and we divided by it. The library treats such a number as 0. For homework, use `.exact()`. Then
# nothing is rounded.
#
# ## What to remember
#
# - The span of the columns of $A$ is the set of all the vectors $Ax$.
# - $b$ is in the span exactly when the last column of $[A | b]$ is not a pivot column.
# - Vectors are independent when only weights of 0 combine them to 0. Then an echelon form has a
#   pivot in every column.
# - They span all of $ℝ^m$ when an echelon form has a pivot in every row.
# - Row operations keep the relations among the columns, and the rref shows them.
#
# ## Questions
#
# > **Question 6.** Find the rref of $[0 2 4 2; 1 1 3 2; 2 0 2 4]$. How many pivots does it have?
#
# > **Question 7.** A jeweller has two alloys (mixtures of metals). A bar of the first holds 3 g of
# > gold and 1 g of silver. A bar of the second holds 1 g of gold and 2 g of silver. How many bars
# > of each must be melted together to get 14 g of gold and 13 g of silver?
#
# > **Question 8.** For which $h$ is $(1, 4, h)$ in the span of $(1, 1, 2)$ and $(1, 2, 1)$?
#
# > **Question 9.** The vectors $a_1 = (1, 2, 0)$, $a_2 = (1, 0, 1)$ and $a_3 = (5, 4, 3)$ are
# > dependent. Find a vector $x$ of weights, not all 0, with $x_1 a_1 + x_2 a_2 + x_3 a_3 = 0$.
#
# > **Question 10.** The span of $(1, 0, 2)$ and $(0, 1, -3)$ is a plane. It consists of the vectors
# > $(b_1, b_2, b_3)$ with $b_3 = p b_1 + q b_2$. Find $p$ and $q$.
#
# > **Question 11.** Explain why vectors are always dependent if one of them is the zero vector.
#
# > **Question 12.** "If three vectors are dependent, then each of them is a combination of the
# > other two." Is this true or false? Give a reason or a counterexample.
#
# > **Question 13.** The vectors $v$ and $w$ are independent. Explain why $v + w$ and $v - w$ are
# > independent too.
#
# For more problems, and for worked steps:
#
#     fromscratch practice --questions span
#     fromscratch practice rref span independence setup
#     fromscratch explain rref "1 1 3; 2 1 5; 1 3 5"
#     fromscratch explain in_span "5 8 6" "1 1 3; 2 1 5; 1 3 5"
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
