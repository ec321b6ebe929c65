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
# A junction is a place where streets meet. Each street gives an unknown, and each junction gives an
# equation. That makes five unknowns and only four equations, so there will be no single answer. In
# this chapter we learn to write down *all* the solutions of a system. They form a point, a line, a
# plane or something similar. The ideas of *basis* and *dimension* say how large such a set is.

# %%
from fromscratch import (
    Matrix,
    Vector,
    column_space,
    left_null_space,
    null_space,
    row_space,
    rref,
    solution_set,
)
from fromscratch.display.verbs import arrows, draw, explore, points, show, span

print("Solution sets and subspaces")

# %% [markdown]
# ## All the solutions
#
# In [Linear systems](06_linear_systems.py) we gave a free variable the name $t$, and found the
# other unknowns from it. The rref of [Span and independence](18_span.py) makes this easy, also when
# several variables are free.
#
# > **Recipe: all the solutions of Ax = b.**
# >
# > 1. Reduce $[A | b]$ to its rref. If a pivot stands after the bar, there is no solution.
# > 2. Give each free variable its own letter, such as $s$ or $t$.
# > 3. Solve each row for the unknown of its pivot. The free variables move to the right side, so
# >    *their signs change*.
# > 4. Write all the unknowns in one vector. Split it into a part with no letter, and a part for
# >    each letter.
#
# > **Example: a line of solutions.** Solve $x_1 + 2x_2 - x_3 = 4$ and $2x_1 + 4x_2 - x_3 = 9$.
# >
# > $$[1 2 -1 | 4; 2 4 -1 | 9] \xrightarrow{R_2 - 2R_1} [1 2 -1 | 4; 0 0 1 | 1]
# > \xrightarrow{R_1 + R_2} [1 2 0 | 5; 0 0 1 | 1]$$
# >
# > Column 2 has no pivot, so put $x_2 = t$. Row 1 says $x_1 + 2t = 5$, so $x_1 = 5 - 2t$. Row 2
# > says $x_3 = 1$.
# >
# > $$x = [5 - 2t; t; 1] = [5; 0; 1] + t[-2; 1; 0]$$
# >
# > As $t$ changes, $x$ moves along a line. It goes through the point $(5, 0, 1)$, in the direction
# > $(-2, 1, 0)$.
#
# This is the **parametric form** of the solutions. The vector with no letter is a
# **particular solution**: just one of the solutions. We call the other vectors the directions.
# There is one direction for each free variable.
#
# Now for the town. Let $x_j$ be the number of cars that use street $j$ in an hour. No car stays at
# a junction. At P, 30 cars come from outside, and others come along streets 3 and 5. They all leave
# along street 1. So $x_1 - x_3 - x_5 = 30$. Each junction gives such a row. It has 1 for a street
# that leaves, and -1 for a street that arrives. Its right side counts the cars that come from
# outside. It is negative if cars leave the centre there.
#
# > **Example: the five streets.** The rows belong to P, Q, R and S.
# >
# > $$[1 0 -1 0 -1 | 30; -1 1 0 0 0 | 10; 0 -1 1 1 0 | -25; 0 0 0 -1 1 | -15]
# > \xrightarrow{R_2 + R_1} [1 0 -1 0 -1 | 30; 0 1 -1 0 -1 | 40; 0 -1 1 1 0 | -25; 0 0 0 -1 1 | -15]
# > \xrightarrow[R_4 + R_3]{R_3 + R_2}
# > [1 0 -1 0 -1 | 30; 0 1 -1 0 -1 | 40; 0 0 0 1 -1 | 15; 0 0 0 0 0 | 0]$$
# >
# > This is the rref. Columns 3 and 5 have no pivot, so put $x_3 = s$ and $x_5 = t$. The rows give
# > $x_1 = 30 + s + t$, $x_2 = 40 + s + t$ and $x_4 = 15 + t$.
# >
# > $$x = [30 + s + t; 40 + s + t; s; 15 + t; t]
# > = [30; 40; 0; 15; 0] + s[1; 1; 1; 0; 0] + t[1; 1; 0; 1; 1]$$
# >
# > So we must watch two streets. If we count the cars in streets 3 and 5, we know $s$ and $t$, and
# > with them all the rest.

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

# %% [markdown]
# The two directions have a meaning. Streets 1, 2 and 3 form a loop, and so do streets 1, 2, 4
# and 5. A car that only drives round a loop never enters or leaves the centre. So our counts cannot
# detect it. (For cars, $s$ and $t$ cannot be negative. The equations do not say that.)
#
# > **Question 1.** The rref of a system is $[1 0 3 | 2; 0 1 -4 | 6]$. Write all its solutions in
# > parametric form.
#
# ## The null space
#
# Suppose that no car enters or leaves the centre. Then every right side is 0. The particular
# solution becomes 0 too, and only the loops remain.
#
# > **Definition.** A system $Ax = 0$, with only zeros on the right, is called **homogeneous**. The
# > set of all its solutions is the **null space** of $A$.
#
# A homogeneous system is always consistent, because $x = 0$ solves it. That is called the trivial
# solution. Any other solution holds the weights of a relation among the columns. So the null space
# holds nothing but 0 exactly when the columns are independent.
#
# > **Example: finding a null space.** Row operations never change a column of zeros. So we leave
# > out the right side, and reduce only the matrix. We call this one $C$.
# >
# > $$[1 -1 1; 2 -1 0; 1 0 -1]
# > \xrightarrow[R_3 - R_1]{R_2 - 2R_1} [1 -1 1; 0 1 -2; 0 1 -2]
# > \xrightarrow[R_3 - R_2]{R_1 + R_2} [1 0 -1; 0 1 -2; 0 0 0]$$
# >
# > The rows say $x_1 - x_3 = 0$ and $x_2 - 2x_3 = 0$. With $x_3 = t$, we get
# > $x = (t, 2t, t) = t(1, 2, 1)$. So the null space is the line spanned by $(1, 2, 1)$. To test a
# > single vector, just multiply:
# >
# > $$[1 -1 1; 2 -1 0; 1 0 -1][1; 2; 1] = [0; 0; 0]$$
# >
# > The vector $(1, 1, 1)$ is not in the null space, because $C$ sends it to $(1, 1, 0)$.
#
# > **Theorem.** Suppose that $p$ is one solution of $Ax = b$. Then the solutions are exactly the
# > vectors $p + z$, with $z$ in the null space of $A$.
#
# *Why.* If $Az = 0$, then $A(p + z) = Ap + Az = b + 0$. So $p + z$ is a solution. Now let $x$ be
# any solution, and put $z = x - p$. Then $Az = Ax - Ap = b - b = 0$. So $z$ is in the null space,
# and $x = p + z$.
#
# So the solutions are the null space, moved by $p$. The picture shows this for the single equation
# $x_1 + 2x_2 = 4$, with $p = (4, 0)$ and $z = (-2, 1)$. Another right side would give another
# parallel line.

# %%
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
# > **Question 2.** Both $(3, 1, 4)$ and $(1, 2, 0)$ solve $Ax = b$. Find a vector $z$, other than
# > 0, that is certainly in the null space of $A$.
#
# ## Subspaces
#
# The two lines in the picture differ in an important way. Add two vectors of the null space, or
# scale one, and the result is still on that line. The other line does not have this property. Sets
# that have it get a name.
#
# > **Definition.** A set $W$ of vectors in $ℝ^n$ is a **subspace** if it obeys three rules.
# >
# > 1. The zero vector is in $W$.
# > 2. Whenever $v$ and $w$ are in $W$, so is $v + w$.
# > 3. Whenever $v$ is in $W$, so is $cv$, for every scalar $c$.
#
# Rules 2 and 3 are often put like this: $W$ is *closed* under adding and scaling. Together they say
# that every linear combination of vectors in $W$ is in $W$ too.
#
# > **Example: a plane through the origin.** Let $W$ be the set of all $x$ in $ℝ^3$ with
# > $x_1 + x_2 - 2x_3 = 0$. The rules must hold for *all* its vectors, so we check them with
# > letters.
# >
# > 1. The zero vector fits the equation.
# > 2. Suppose that $v$ and $w$ fit it. Put $v + w$ into the left side, and sort the terms. You get
# >    $(v_1 + v_2 - 2v_3) + (w_1 + w_2 - 2w_3)$. Both brackets are 0, so $v + w$ fits.
# > 3. Put $cv$ into the left side. You get $c(v_1 + v_2 - 2v_3)$, which is $c$ times 0. So $cv$
# >    fits.
# >
# > So $W$ is a subspace.
#
# > **Example: three sets that are not subspaces.** Here one failure is enough, and we give it in
# > numbers. All three sets lie in $ℝ^2$.
# >
# > - The line $x_1 + 2x_2 = 4$ does not contain $(0, 0)$. It breaks rule 1.
# > - The set with $x_1 x_2 = 0$ is made of the two axes. It contains $(1, 0)$ and $(0, 1)$, but not
# >   their sum $(1, 1)$. It breaks rule 2.
# > - The set with $x_1 ≥ 0$ is half of the plane. It contains $(1, 0)$, but not the multiple
# >   $(-1, 0)$. It breaks rule 3.
#
# We seldom need to check the rules with letters, because this theorem does it for us.
#
# > **Theorem.** Every span is a subspace. Every null space is a subspace.
#
# *Why.* A span contains 0, since all the weights may be 0. To add two combinations, add their
# weights. To scale one, scale its weights. Both results are combinations again.
#
# A null space contains 0, since $A0 = 0$. If $Av = 0$ and $Aw = 0$, then $A(v + w) = Av + Aw = 0$,
# and $A(cv) = cAv = 0$.
#
# > **Recipe: is W a subspace?**
# >
# > 1. If 0 is not in $W$, the answer is no.
# > 2. Try to write $W$ as a span, or as the solutions of a homogeneous linear system. If you can,
# >    the answer is yes.
# > 3. Otherwise, look for a sum or a multiple that leaves $W$. Expect one if you see an inequality,
# >    a product of unknowns, or the word "or". To prove that the answer is no, you must give such
# >    vectors in numbers.
#
# > **Question 3.** The set $U$ holds all $x$ in $ℝ^2$ with $x_2 = x_1^2$. The set $W$ holds all $x$
# > in $ℝ^2$ with $x_2 = 3x_1$. Is $U$ a subspace? Is $W$?
#
# ## Basis and dimension
#
# A line or a plane has infinitely many vectors. Yet two loops were enough to describe the town's
# whole null space. We want such a short list for every subspace: enough vectors to make everything,
# and none that is not needed.
#
# > **Definition.** A **basis** of a subspace $W$ is a list of vectors in $W$ that are independent,
# > and whose span is all of $W$.
#
# The plural is bases. Each vector of $W$ can be made from a basis, and by independence in only one
# way.
#
# The vectors $(1, 0)$ and $(0, 1)$ are a basis of $ℝ^2$. So are $(1, 0)$ and $(1, 1)$. The vector
# $(1, 0)$ alone is not a basis of $ℝ^2$, because it spans only a line. The three vectors $(1, 0)$,
# $(0, 1)$ and $(1, 1)$ together are not a basis either, because they are dependent.
#
# > **Example: a basis of a plane.** Our plane $x_1 + x_2 - 2x_3 = 0$ is the null space of the
# > matrix $[1 1 -2]$, which is in rref already. Put $x_2 = s$ and $x_3 = t$. Then $x_1 = -s + 2t$.
# >
# > $$x = [-s + 2t; s; t] = s[-1; 1; 0] + t[2; 0; 1]$$
# >
# > So the two directions span the plane. They are also independent. The last two entries of their
# > combination are $s$ and $t$, so it is 0 only if both weights are 0. Thus $(-1, 1, 0)$ and
# > $(2, 0, 1)$ are a basis.
#
# The same reason works for every matrix: *the directions of the parametric form are a basis of the
# null space*.

# %%
explore(
    "span_in_space",
    vectors=[Vector(-1, 1, 0), Vector(2, 0, 1)],
    b=Vector(3, 1, 2),
    question="The two arrows are our basis of the plane. The point b fits the plane's equation. "
    "Set the weights so that you reach it. Could you have read them from b?",
    answer="Only the weights 1 and 2 reach b. They are its last two entries, because those are "
    "the free variables s and t.",
)

# %% [markdown]
# A plane has many bases. But they all have something in common.
#
# > **Theorem.** If a subspace has a basis of $k$ vectors, then any list of more than $k$ vectors in
# > it is dependent. So all its bases have the same number of vectors.
#
# *Why.* Put the basis in the columns of a matrix $A$. Take a longer list from the subspace, as the
# columns of $L$. Each column of $L$ is $A$ times some vector of $k$ weights. Write these vectors
# side by side in a matrix $M$, so that $L = AM$.
#
# Now $M$ has $k$ rows, and more than $k$ columns. So the system $Mx = 0$ has a free variable, and
# some $x ≠ 0$ has $Mx = 0$. Then $Lx = A(Mx) = 0$ too. That is a relation, so the longer list is
# dependent. A basis is independent, so no basis can be longer than another.
#
# > **Definition.** The **dimension** of a subspace $W$ is the number of vectors in a basis of it.
# > We write it as $\dim W$.
#
# A line through the origin has dimension 1, and a plane through the origin has dimension 2. The
# columns of $I$ are a basis of $ℝ^n$, so its dimension is $n$. The zero vector alone is a subspace
# too. Its basis is the empty list, and its dimension is 0. So a subspace of $ℝ^3$ is the origin
# alone, a line or a plane through the origin, or all of $ℝ^3$.
#
# Do not confuse the dimension with the number of entries. The vectors of our plane have 3 entries,
# but its dimension is 2. The town's null space lies in $ℝ^5$, and also has dimension 2.
#
# > **Theorem.** Let $W$ be a subspace of $ℝ^n$.
# >
# > 1. Any independent vectors in $W$ can be extended to a basis of $W$, by putting more vectors in
# >    the list if needed. So $W$ has a basis.
# > 2. If $\dim W = k$, then any $k$ independent vectors in $W$ are a basis of $W$.
# > 3. If $\dim W = k$, then any $k$ vectors that span $W$ are a basis of $W$.
#
# *Why.* For statement 1, suppose that the vectors do not span $W$ yet. Take a vector of $W$ that is
# outside their span, and put it at the end of the list. It is not a combination of those before it,
# so its column gets a pivot too. So the list stays independent. Repeat this. It must stop, since
# more than $n$ vectors in $ℝ^n$ are dependent. It stops when the list spans $W$.
#
# In statement 2, extend the $k$ vectors to a basis. Every basis has exactly $k$ vectors, so no new
# vector was needed. In statement 3, suppose that the vectors were dependent. We could leave out
# those that are not needed, and get a basis with fewer than $k$ vectors. That is impossible.
#
# This saves work. The vectors $(1, 1, 1)$ and $(0, 2, 1)$ fit the equation of our plane, and
# neither is a multiple of the other. The dimension is 2, so they are a basis. We need not check
# that they span the plane.
#
# > **Question 4.** Find a basis of the plane $x_1 - 3x_2 + 4x_3 = 0$.
#
# ## The column space
#
# We can now find a basis when a subspace is given by equations. The other way to give a subspace is
# as a span. Put the vectors in the columns of a matrix.
#
# > **Definition.** The **column space** of $A$ is the span of its columns. So it is the set of all
# > $b$ for which $Ax = b$ has a solution.
#
# > **Theorem.** The pivot columns of $A$ are a basis of its column space. So its dimension is the
# > rank of $A$.
#
# *Why.* Row operations keep the relations among the columns. In the rref, the pivot columns are
# independent, and every other column is a combination of them. So the same is true in $A$. Leaving
# out those other columns does not change the span.
#
# > **Example: a basis of a span.** Find a basis for the span of the columns of this matrix, which
# > we call $B$.
# >
# > $$[1 3 1 4; 2 6 3 7; 1 3 3 2]
# > \xrightarrow[R_3 - R_1]{R_2 - 2R_1} [1 3 1 4; 0 0 1 -1; 0 0 2 -2]
# > \xrightarrow[R_3 - 2R_2]{R_1 - R_2} [1 3 0 5; 0 0 1 -1; 0 0 0 0]$$
# >
# > The pivots are in columns 1 and 3. Go back to $B$, and take these columns *from there*. The
# > basis is $(1, 2, 1)$ and $(1, 3, 3)$. So the four columns span only a plane in $ℝ^3$.
# >
# > The vector $(2, 5, 4)$ is in this column space, since $(1, 2, 1) + (1, 3, 3) = (2, 5, 4)$. The
# > vector $(0, 0, 1)$ is not. To make its two zeros from the basis, the weights $s$ and $t$ must
# > have $s + t = 0$ and $2s + 3t = 0$. Then both are 0, so the last entry cannot be 1.
#
# The same method extends independent vectors to a basis of $ℝ^n$. Write the columns of $I$ after
# them. Together they certainly span $ℝ^n$. Your own vectors come first and are independent, so they
# all become pivot columns.
#
# > **Example: extending to a basis.** Extend $(1, 1, 1)$ and $(2, 1, 1)$ to a basis of $ℝ^3$. An
# > echelon form is enough to show the pivots.
# >
# > $$[1 2 1 0 0; 1 1 0 1 0; 1 1 0 0 1]
# > \xrightarrow[R_3 - R_1]{R_2 - R_1} [1 2 1 0 0; 0 -1 -1 1 0; 0 -1 -1 0 1]
# > \xrightarrow{R_3 - R_2} [1 2 1 0 0; 0 -1 -1 1 0; 0 0 0 -1 1]$$
# >
# > The pivots are in columns 1, 2 and 4. So we add $(0, 1, 0)$. We could not have added
# > $(1, 0, 0)$, because it is in the span of the first two: $(2, 1, 1) - (1, 1, 1) = (1, 0, 0)$.
#
# ## Rank and nullity
#
# The dimension of the null space is called the **nullity**. Together with the rank, it obeys the
# **rank-nullity theorem**.
#
# > **Theorem.** If $A$ has $n$ columns, then
# >
# > $$\text{rank} + \text{nullity} = n$$
#
# *Why.* Each column either has a pivot or belongs to a free variable. The rank counts the pivots.
# The nullity counts the free variables, because each gives one vector of a basis of the null space.
#
# The town's matrix has 5 columns and rank 3. So its nullity is $5 - 3 = 2$: these are the two
# loops. Notice that the number of rows is not in the theorem.
#
# Our matrix $C$ has 3 columns and rank 2. So its column space is a plane, and its null space is a
# line. The figure shows them side by side. It also shows the span of the rows, which is the subject
# of the next section.

# %%
explore(
    "spaces",
    A=Matrix([[1, -1, 1], [2, -1, 0], [1, 0, -1]]),
    question="Here A is our matrix C. Set x to (1, 0, 0), and look at the product. Then add "
    "(1, 2, 1) to x. What happens to the product? Can any x move it out of its plane?",
    answer="At x = (2, 2, 1) the product is the same as before, because we added a vector of the "
    "null space. The product never leaves the column space: it is always a combination of the "
    "columns.",
)

# %% [markdown]
# > **Question 5.** A matrix $A$ has 4 rows and 9 columns, and its nullity is 6. What is its rank?
# > Is $Ax = b$ solvable for every $b$ in $ℝ^4$?
#
# ## The four subspaces
#
# The transpose of $A$ also has a column space and a null space. That makes four subspaces in all.
#
# > **Definition.** The **row space** of $A$ is the span of its rows. The **left null space** of $A$
# > is the null space of $A^T$. So it holds the weights $y$ that combine the *rows* of $A$ to 0.
#
# Take $[1 2; 3 6]$. Its row space is the line spanned by $(1, 2)$, which does not contain $(1, 3)$.
# Its left null space contains $(3, -1)$, because $3(1, 2) - (3, 6) = (0, 0)$. It does not contain
# $(1, 1)$, because the sum of the rows is not 0. The word "left" comes from writing $A^T y = 0$ as
# $y^T A = 0$.
#
# > **Theorem.** The rows of the rref of $A$ that are not zero are a basis of the row space of $A$.
# > So $A$ and $A^T$ have the same rank.
#
# *Why.* After a row operation, each new row is a combination of the old rows. The operation can be
# undone, so each old row is also a combination of the new ones. So the row space does not change,
# and the rows of the rref span it. Those that are not zero are independent, because each has a 1 in
# a column where the others have 0. Their number is the rank of $A$. But the row space of $A$ is the
# column space of $A^T$, so its dimension is also the rank of $A^T$.
#
# Here is everything for an $m × n$ matrix of rank $r$. The last line is the rank-nullity theorem
# for $A^T$, which has $m$ columns.
#
# | Subspace | Lies in | Dimension | A basis |
# |---|---|---|---|
# | column space | $ℝ^m$ | $r$ | the pivot columns of $A$ itself |
# | null space | $ℝ^n$ | $n - r$ | the directions of $Ax = 0$ |
# | row space | $ℝ^n$ | $r$ | the rows of the rref that are not zero |
# | left null space | $ℝ^m$ | $m - r$ | the directions of $A^T y = 0$ |
#
# > **Example: the other three subspaces.** We have found the column space of $B$, and its rref.
# >
# > $$[1 3 1 4; 2 6 3 7; 1 3 3 2] → [1 3 0 5; 0 0 1 -1; 0 0 0 0]$$
# >
# > The row space has the basis $(1, 3, 0, 5)$ and $(0, 0, 1, -1)$.
# >
# > For the null space, put $x_2 = s$ and $x_4 = t$. The rows give $x_1 = -3s - 5t$ and $x_3 = t$.
# >
# > $$x = [-3s - 5t; s; t; t] = s[-3; 1; 0; 0] + t[-5; 0; 1; 1]$$
# >
# > These two directions are a basis. For the left null space, we must reduce $B^T$.
# >
# > $$[1 2 1; 3 6 3; 1 3 3; 4 7 2]
# > \xrightarrow[R_3 - R_1]{R_2 - 3R_1} [1 2 1; 0 0 0; 0 1 2; 4 7 2]
# > \xrightarrow[R_2 ↔ R_3]{R_4 - 4R_1} [1 2 1; 0 1 2; 0 0 0; 0 -1 -2]
# > \xrightarrow[R_4 + R_2]{R_1 - 2R_2} [1 0 -3; 0 1 2; 0 0 0; 0 0 0]$$
# >
# > With $y_3 = t$, we get $y = t(3, -2, 1)$. So $(3, -2, 1)$ is a basis. Check that it combines the
# > rows of $B$ to 0:
# >
# > $$3(1, 3, 1, 4) - 2(2, 6, 3, 7) + (1, 3, 3, 2) = (0, 0, 0, 0)$$
# >
# > The dimensions agree with the table, for $m = 3$, $n = 4$ and $r = 2$.
#
# The equation $Az = 0$ says that $z$ has the dot product 0 with every row. Then it has the dot
# product 0 with every combination of the rows too. So *each vector of the null space is orthogonal
# to each vector of the row space*. In the same way, the left null space is orthogonal to the column
# space.
#
# That gives a test for $b$. If $Ax = b$ has a solution, then $b$ is in the column space. So $b$ is
# orthogonal to every vector of the left null space. The town's four rows add up to 0, so
# $(1, 1, 1, 1)$ is in the left null space. A solution can exist only if $b$ is orthogonal to it:
# $b_1 + b_2 + b_3 + b_4 = 0$. In words, as many cars must leave the centre as enter it. Our counts
# pass the test, since $30 + 10 - 25 - 15 = 0$.
#
# ## The library does the same
#
# `solution_set` gives a particular solution and the directions. The four other functions each give
# a basis. In all of them, the vectors are the *columns* of a matrix, also for the row space.

# %%
A = Matrix([[1, 0, -1, 0, -1], [-1, 1, 0, 0, 0], [0, -1, 1, 1, 0], [0, 0, 0, -1, 1]]).exact()
show("All the solutions for the town.", solution_set(A, Vector(30, 10, -25, -15)))

# %%
B = Matrix([[1, 3, 1, 4], [2, 6, 3, 7], [1, 3, 3, 2]]).exact()
show("A basis for each subspace of B. The vectors are the columns.")
show({"column space": column_space(B), "left null space": left_null_space(B)})
show({"row space": row_space(B), "null space": null_space(B)})

# %% [markdown]
# ## A real use: balancing a reaction
#
# Propane burns in oxygen to carbon dioxide and water. How many molecules of each take part?
#
# $$x_1 \text{C}_3\text{H}_8 + x_2 \text{O}_2 → x_3 \text{CO}_2 + x_4 \text{H}_2\text{O}$$
#
# The small numbers in a molecule count its atoms of carbon (C), hydrogen (H) and oxygen (O). A
# letter with no number is one atom. To *balance* the reaction means to have the same atoms on both
# sides. So each kind of atom gives an equation, and the system is homogeneous.
#
# > **Example: burning propane.** Carbon gives $3x_1 = x_3$. Hydrogen gives $8x_1 = 2x_4$. Oxygen
# > gives $2x_2 = 2x_3 + x_4$. Move everything to the left, and reduce.
# >
# > $$[3 0 -1 0; 8 0 0 -2; 0 2 -2 -1]
# > \xrightarrow[R_2 - 8R_1]{R_1/3} [1 0 -1/3 0; 0 0 8/3 -2; 0 2 -2 -1]
# > \xrightarrow[R_2/2]{R_2 ↔ R_3} [1 0 -1/3 0; 0 1 -1 -1/2; 0 0 8/3 -2]
# > \xrightarrow{3R_3/8} [1 0 -1/3 0; 0 1 -1 -1/2; 0 0 1 -3/4]
# > \xrightarrow[R_2 + R_3]{R_1 + R_3/3} [1 0 0 -1/4; 0 1 0 -5/4; 0 0 1 -3/4]$$
# >
# > The nullity is $4 - 3 = 1$, and the null space holds the vectors $t(1/4, 5/4, 3/4, 1)$. The
# > smallest whole numbers come from $t = 4$. They are $(1, 5, 3, 4)$. Every other way to balance
# > the reaction is a multiple of this one.
#
# ## Break it: take the columns from the rref
#
# The rref says *which* columns to take. A common mistake in exams is to take them *from* the rref.
# For our $B$, that gives $(1, 0, 0)$ and $(0, 1, 0)$. All their combinations end in 0, but no
# column of $B$ does. So they span the wrong plane.

# %%
draw(
    "The columns of B are not in the column space of its rref",
    span(rref(B), name="the wrong plane"),
    arrows({"column 1": B.column(0), "column 3": B.column(2)}),
)

# %% [markdown]
# Row operations keep the null space and the row space. They usually change the column space.
#
# ## Break it: add two solutions
#
# If $b$ is not 0, the solutions of $Ax = b$ are not a subspace. Both $(4, 0)$ and $(2, 1)$ solve
# $x_1 + 2x_2 = 4$. But their sum $(6, 1)$ gives $6 + 2 · 1 = 8$. In general, the sum of two
# solutions gives $2b$.
#
# So in a parametric form, you may scale a direction by any number but 0, for instance to remove
# fractions. You may not scale the particular solution.
#
# ## What to remember
#
# - All the solutions of $Ax = b$ are one solution plus the null space. Each free variable gives one
#   direction.
# - A subspace contains 0, and all sums and multiples of its vectors. Spans and null spaces are
#   subspaces.
# - A basis is independent, and spans the subspace. The number of its vectors is the dimension.
# - For a basis of the column space, take the pivot columns of $A$, and not those of its rref.
# - The column space and the row space both have the rank as their dimension.
# - The rank plus the nullity is the number of columns.
#
# ## Questions
#
# > **Question 6.** Write all the solutions of the system $[1 -2 1 3 | 2; 2 -4 3 4 | 7]$ in
# > parametric form.
#
# > **Question 7.** Take $A = [1 2 3; 2 5 4; 1 1 5]$. Find a basis of its null space, a basis of its
# > column space, and a basis of its row space.
#
# > **Question 8.** The subspace $W$ holds all the vectors $(s + 2t, 2s + 4t + u, u, s + 2t)$, where
# > $s$, $t$ and $u$ are any numbers. Find a basis of $W$, and its dimension.
#
# > **Question 9.** Which one of the columns of $I$ extends $(1, 0, 2)$ and $(3, 0, 1)$ to a basis
# > of $ℝ^3$? Give it as a vector $v$.
#
# > **Question 10.** Take $A = [1 2; 2 3; 4 7]$. Find a vector $y$ that spans its left null space.
# > Use it to find the only $h$ for which $Ax = (1, 3, h)$ can have a solution.
#
# > **Question 11.** A matrix $A$ has the rank 2. Its first two columns are $a_1 = (1, 4)$ and
# > $a_2 = (2, 1)$, and its null space is spanned by $(3, -1, 1)$. Find its third column $a_3$.
#
# > **Question 12.** Is there a 5×5 matrix whose null space is equal to its column space? Say
# > yes or no, and give a reason.
#
# > **Question 13.** Let $U$ and $W$ be subspaces of $ℝ^n$. Explain why the vectors that lie in both
# > of them form a subspace too.
#
# > **Question 14.** The product $AB$ exists. Explain why the rank of $AB$ is at most the rank of
# > $A$.
#
# For more problems, and for worked steps:
#
#     fromscratch practice --questions subspaces
#     fromscratch practice solution_set subspace null_space column_space row_space rank
#     fromscratch explain solution_set "1 2 -1 | 4; 2 4 -1 | 9"
#     fromscratch explain null_space "3 0 -1 0; 8 0 0 -2; 0 2 -2 -1"
#     fromscratch explain column_space "1 3 1 4; 2 6 3 7; 1 3 3 2"
#
# ## In the library
#
# - `solution_set`, in `fromscratch/linalg/solution_set.py`: one solution, plus the null space.
# - `null_space`, in `fromscratch/linalg/spaces.py`: one direction for each free variable.
# - `column_space`, in `fromscratch/linalg/spaces.py`: see which matrix the columns come from.
#
# ## Exercises
#
# - `fromscratch check particular_solution`: read one solution from an rref, or refuse.
# - `fromscratch check null_basis`: find one direction for each free variable.
# - `fromscratch check column_basis`: repair a basis that spans the wrong space.
# - `fromscratch check basis_property`: write a test that recognizes a basis of the null space.
