# %% [markdown]
# # Linear systems
#
# A cafe has lost its price list, but it still has three receipts.
#
# | coffees | buns | juices | total, in euros |
# |---|---|---|---|
# | 2 | 1 | 1 | 12 |
# | 4 | 3 | 3 | 30 |
# | 2 | 3 | 5 | 32 |
#
# **What does each thing cost?**
#
# In [Matrices](02_matrices.py) we knew the prices $x$, and the product $Ax$ gave the bills. Now we
# must go backwards, from the bills to the prices. One method does this for any number of receipts.
# It also tells us when there is no answer, and when there are many. You will use it in most
# chapters that follow.

# %%
from fromscratch import Matrix, SingularMatrixError, Vector, explain, rank, solve
from fromscratch.display.verbs import draw, explore, points, show, span

print("Linear systems")

# %% [markdown]
# ## From receipts to a matrix
#
# Call the three prices $x_1$, $x_2$ and $x_3$. They are the **unknowns**, or variables. Each
# receipt is an equation.
#
# $$2x_1 + x_2 + x_3 = 12$$
#
# $$4x_1 + 3x_2 + 3x_3 = 30$$
#
# $$2x_1 + 3x_2 + 5x_3 = 32$$
#
# > **Definition.** In a **linear equation**, each unknown is multiplied by a known number, its
# > **coefficient**. The sum of these terms must equal another known number. A **linear system** is
# > a list of such equations. A **solution** is a vector $x = (x_1, …, x_n)$ that makes *all* of
# > them true.
#
# The equation $x_1 - x_2/2 = \sqrt{3}$ is linear. The equations $x_1 x_2 = 3$ and $x_1^2 + x_2 = 1$
# are not, because they multiply unknowns together.
#
# The vector $(5, 1, 1)$ fits the first receipt, since $10 + 1 + 1 = 12$. But for the second it
# gives $20 + 3 + 3 = 26$, and not 30. So it is not a solution.
#
# Each left side is a dot product with $x$. So the whole system is one equation, $Ax = b$.
#
# $$[2 1 1; 4 3 3; 2 3 5][x_1; x_2; x_3] = [12; 30; 32]$$
#
# We need not write the unknowns again and again, because the column of a coefficient tells us its
# unknown. So we write only $A$, with $b$ beside it. This is the **augmented matrix** $[A | b]$.
# Each row is an equation, and the bar stands for the equals sign.
#
# $$[2 1 1 | 12; 4 3 3 | 30; 2 3 5 | 32]$$
#
# Before you write this matrix, move all the unknowns to the left, and put them in order. A missing
# unknown has the coefficient 0.
#
# > **Question 1.** Write the augmented matrix $M$ of the two equations $x_1 - 4x_3 = 7$ and
# > $5x_2 + 2x_1 + x_3 = 0$. Keep the equations in this order.
#
# ## Row operations
#
# Take the second receipt, and subtract two copies of the first. The coffees cancel. What remains is
# a simpler fact: one bun and one juice cost $30 - 2 · 12 = 6$ euros. Our method is made of steps
# like this one. We write $R_1$ for row 1, and so on.
#
# > **Definition.** There are three kinds of **row operation**.
# >
# > 1. Add a multiple of one row to another row, or subtract it. We write $R_2 - 2R_1$ for "subtract
# >    2 times row 1 from row 2". Only the row that is named first changes.
# > 2. Swap two rows. We write $R_1 ↔ R_2$.
# > 3. Multiply or divide a row by a number *that is not 0*. We write $3R_1$, or $R_1/2$, or $-R_1$.
#
# A row operation acts on the whole row, also after the bar. Adding 1 to every entry of a row is not
# a row operation. Neither is multiplying a row by 0: that would turn an equation into $0 = 0$, and
# we would lose it.
#
# > **Theorem.** A row operation on an augmented matrix does not change the solutions of the system.
#
# *Why.* If $x$ makes two equations true, then it also makes their multiples and their sum true. So
# every solution of the old system solves the new one. Also, each row operation can be undone by
# another one. We can add back what we subtracted, swap again, or divide by what we multiplied by.
# So every solution of the new system solves the old one too.
#
# > **Example: two receipts.** In another cafe, 2 coffees and 1 bun cost 8 euros, while 1 coffee and
# > 3 buns cost 9 euros. We write each operation on an arrow. The swap is not needed, but it saves
# > us from fractions.
# >
# > $$[2 1 | 8; 1 3 | 9] \xrightarrow{R_1 ↔ R_2} [1 3 | 9; 2 1 | 8]
# > \xrightarrow{R_2 - 2R_1} [1 3 | 9; 0 -5 | -10]$$
# >
# > The new row 2 is $(2, 1, 8) - 2(1, 3, 9) = (0, -5, -10)$. Divide it by -5.
# >
# > $$[1 3 | 9; 0 -5 | -10] \xrightarrow{-R_2/5} [1 3 | 9; 0 1 | 2]$$
# >
# > Row 2 now says $x_2 = 2$. Row 1 says $x_1 + 3x_2 = 9$, so $x_1 = 9 - 6 = 3$. A coffee costs 3
# > euros, and a bun costs 2.
#
# We put arrows between the matrices, and not equals signs. The matrices differ. Only their
# solutions are the same.
#
# > **Question 2.** Do $R_2 + 3R_1$ to $[1 -2 | 4; -3 5 | -7]$. Give the new matrix $M$, and then
# > the solution $x$.
#
# ## Echelon form
#
# The last matrix of the example was easy to solve, because its second row had fewer unknowns than
# its first. We want to reach such a form for every system.
#
# > **Definition.** A matrix is in **echelon form** if it obeys two rules.
# >
# > 1. Any rows that hold only zeros are at the bottom.
# > 2. In each other row, the first entry that is not 0 stands further right than the first such
# >    entry of the row above.
# >
# > In an echelon form, each of these first entries is called a **pivot**.
#
# So each row starts with more zeros than the row above, until only rows of zeros are left. Below a
# pivot there are only zeros. These two matrices are in echelon form:
#
# $$[2 1 3; 0 -1 2; 0 0 3] \qquad [1 3 2; 0 0 2; 0 0 0]$$
#
# The first has the pivots 2, -1 and 3. The second has the pivots 1 and 2, in columns 1 and 3. So a
# pivot need not be 1, and it need not be on the diagonal. The next two matrices are not in echelon
# form:
#
# $$[1 2 3; 0 1 1; 0 2 1] \qquad [1 2 3; 0 0 0; 0 0 1]$$
#
# In the first, rows 2 and 3 start with the same number of zeros. In the second, the row of zeros is
# not at the bottom.
#
# > **Question 3.** Is $[3 0 1 2; 0 0 0 1; 0 0 2 1]$ in echelon form?
#
# ## Elimination and back substitution
#
# The plan for reaching an echelon form is called **Gaussian elimination**, or just elimination. To
# *clear* an entry means to make it 0.
#
# > **Recipe: elimination.**
# >
# > 1. Find the first column that is not all zeros. If its top entry is 0, swap the top row with a
# >    lower row whose entry is not 0. The top entry is now a pivot.
# > 2. Clear each entry below the pivot. To do so, subtract a multiple of the pivot's row. The
# >    multiple is that entry divided by the pivot.
# > 3. The pivot's row is finished. Cover it, and repeat these steps with the rows below it. Skip a
# >    column if it has only zeros in those rows. Stop when no rows are left, or only rows of zeros.
#
# When an arrow has two operations, do the upper one first.
#
# > **Example: the cafe's prices.** The first pivot is 2. Below it stand 4 and 2. So the multiples
# > are $4/2 = 2$ and $2/2 = 1$.
# >
# > $$[2 1 1 | 12; 4 3 3 | 30; 2 3 5 | 32]
# > \xrightarrow[R_3 - R_1]{R_2 - 2R_1} [2 1 1 | 12; 0 1 1 | 6; 0 2 4 | 20]$$
# >
# > Row 1 is finished. The next pivot is the 1 in row 2, column 2. Below it stands 2. We clear that
# > with row 2. (Row 1 would spoil the 0 that we have just made.)
# >
# > $$[2 1 1 | 12; 0 1 1 | 6; 0 2 4 | 20]
# > \xrightarrow{R_3 - 2R_2} [2 1 1 | 12; 0 1 1 | 6; 0 0 2 | 8]$$
# >
# > This is an echelon form. Read the rows as equations again, from the bottom up.
# >
# > - Row 3 says $2x_3 = 8$. So $x_3 = 4$.
# > - Row 2 says $x_2 + x_3 = 6$. So $x_2 = 6 - 4 = 2$.
# > - Row 1 says $2x_1 + x_2 + x_3 = 12$. So $2x_1 = 12 - 2 - 4 = 6$, and $x_1 = 3$.
# >
# > A coffee costs 3 euros, a bun 2 and a juice 4. Check this in the *original* system:
# >
# > $$[2 1 1; 4 3 3; 2 3 5][3; 2; 4] = [12; 30; 32]$$
#
# A system with only zeros below the diagonal is called **triangular**. Solving it from the bottom
# row up is called **back substitution**. Always do the check at the end. It is quick, and it finds
# almost every mistake.
#
# > **Example: a zero in the pivot's place.** Here the top left entry is 0. No multiple of 0 can
# > clear the entries below it, so we swap first.
# >
# > $$[0 2 1 | 1; 1 1 1 | 4; 3 1 4 | 17]
# > \xrightarrow{R_1 ↔ R_2} [1 1 1 | 4; 0 2 1 | 1; 3 1 4 | 17]$$
# >
# > Row 2 starts with 0 already. We clear the 3, and then the -2 that appears in column 2.
# >
# > $$[1 1 1 | 4; 0 2 1 | 1; 3 1 4 | 17]
# > \xrightarrow{R_3 - 3R_1} [1 1 1 | 4; 0 2 1 | 1; 0 -2 1 | 5]
# > \xrightarrow{R_3 + R_2} [1 1 1 | 4; 0 2 1 | 1; 0 0 2 | 6]$$
# >
# > Row 3 gives $x_3 = 3$. Row 2 gives $2x_2 = 1 - 3$, so $x_2 = -1$. Row 1 gives
# > $x_1 = 4 - (-1) - 3 = 2$. Check:
# >
# > $$[0 2 1; 1 1 1; 3 1 4][2; -1; 3] = [1; 4; 17]$$
#
# > **Question 4.** Solve the system $[1 2 1 | 1; 2 5 1 | -1; -1 0 2 | 3]$. Give the vector $x$.
#
# ## No solution, one, or infinitely many
#
# With two unknowns we can draw a system. The points that fit one equation, such as
# $2x_1 + x_2 = 8$, form a line. A solution of two equations must lie on both lines. Two lines can
# cross, or be parallel, or be the same line.
#
# - With $x_1 + 3x_2 = 9$ as the second equation, the lines cross at $(3, 2)$. There is one
#   solution.
# - With $4x_1 + 2x_2 = 24$, the second customer buys twice as much as the first, but pays three
#   times as much. The lines are parallel, and there is no solution.
# - With $4x_1 + 2x_2 = 16$, the second receipt is just the first one doubled. The lines are the
#   same, and each of their points is a solution.

# %%
first = span((1, -2), through=(4, 0), name="2x₁ + x₂ = 8")  # A direction, and a point.
crossing = span((3, -1), through=(0, 3), name="x₁ + 3x₂ = 9")
parallel = span((1, -2), through=(3, 6), name="4x₁ + 2x₂ = 24")

draw("One solution", first, crossing, points({"(3, 2)": (3, 2)}), axes=["x₁", "x₂"])
draw("No solution", first, parallel, axes=["x₁", "x₂"])

# %%
explore(
    "lines",
    A=Matrix([[2, 1], [1, 3]]),
    b=Vector(8, 9),
    question="Each equation is a line, held by two points. The figure calls the unknowns x and y. "
    "Make a system with no solution, and then one with infinitely many. Can you make one with "
    "exactly two?",
    answer="Parallel lines give none, and the same line twice gives infinitely many. Exactly two "
    "is impossible: lines that share two points share all their points.",
)

# %% [markdown]
# With more unknowns we cannot rely on a picture. But elimination shows which case we are in.
#
# > **Example: no solution.** We eliminate as usual.
# >
# > $$[1 1 1 | 2; 1 2 3 | 3; 2 3 4 | 6]
# > \xrightarrow[R_3 - 2R_1]{R_2 - R_1} [1 1 1 | 2; 0 1 2 | 1; 0 1 2 | 2]
# > \xrightarrow{R_3 - R_2} [1 1 1 | 2; 0 1 2 | 1; 0 0 0 | 1]$$
# >
# > In the last row, every unknown is multiplied by 0. So that row says $0 = 1$. No $x$ can make
# > that true. So the system has no solution.
#
# > **Definition.** A system is **consistent** if it has at least one solution. Otherwise it is
# > **inconsistent**. An unknown is a **free variable** if its column has no pivot in an echelon
# > form of the system.
#
# The cafe's system is consistent, and has no free variable. The last example is inconsistent. The
# next one shows why a variable is called free.
#
# > **Example: infinitely many solutions.** Take the system with no solution, and change its last
# > right side from 6 to 5.
# >
# > $$[1 1 1 | 2; 1 2 3 | 3; 2 3 4 | 5]
# > \xrightarrow[R_3 - 2R_1]{R_2 - R_1} [1 1 1 | 2; 0 1 2 | 1; 0 1 2 | 1]
# > \xrightarrow{R_3 - R_2} [1 1 1 | 2; 0 1 2 | 1; 0 0 0 | 0]$$
# >
# > Now the last row says $0 = 0$. That is true for every $x$, so we ignore it. Column 3 has no
# > pivot, so no row decides $x_3$. We may give it any value, which we call $t$. Then we do back
# > substitution as before.
# >
# > - Row 2 says $x_2 + 2t = 1$. So $x_2 = 1 - 2t$.
# > - Row 1 says $x_1 + x_2 + t = 2$. So $x_1 = 2 - (1 - 2t) - t = 1 + t$.
# >
# > The solutions are $x = (1 + t, 1 - 2t, t)$, one for each number $t$. For instance, $t = 0$ gives
# > $(1, 1, 0)$, and $t = 1$ gives $(2, -1, 1)$.
#
# With three unknowns, the points that fit one equation form a plane in space. The cafe's three
# planes meet in one point. In the last example, the three planes share a whole line.

# %%
explore(
    "planes",
    A=Matrix([[1, 1, 1], [1, 2, 3], [2, 3, 4]]),
    b=Vector(2, 3, 5),
    question="Turn the picture until you look along the line that the three planes share. Then "
    "change the last entry of b to 6. There is no solution now. Are any of the planes parallel?",
    answer="No. Each pair of planes still meets in a line. But these three lines are parallel, so "
    "no point lies on all three planes.",
)

# %% [markdown]
# > **Theorem.** A linear system has no solution, exactly one, or infinitely many. An echelon form
# > of its augmented matrix shows which.
# >
# > 1. If a pivot stands after the bar, there is no solution.
# > 2. If no pivot stands after the bar, and no variable is free, there is exactly one.
# > 3. If no pivot stands after the bar, and some variable is free, there are infinitely many.
#
# *Why.* A pivot after the bar has only zeros before it. So its row is a false equation, such as
# $0 = 1$. If there is no such row, choose any values for the free variables. Then go up through the
# rows. Each row with a pivot has just one unknown that has no value yet, and its coefficient is the
# pivot. We divide by the pivot, and get exactly one value. So there is one solution for each
# choice. With no free variable, there is nothing to choose.
#
# Ask the questions in that order: first "is it consistent?", and only then "is a variable free?".
# And look at the pivots, not at the numbers of rows or at the rows of zeros. The next example shows
# why.
#
# > **Example: more equations than unknowns.** Here are three equations for two unknowns.
# >
# > $$[1 1 | 5; 1 -1 | 3; 2 1 | 9]
# > \xrightarrow[R_3 - 2R_1]{R_2 - R_1} [1 1 | 5; 0 -2 | -2; 0 -1 | -1]
# > \xrightarrow[R_3 + R_2]{-R_2/2} [1 1 | 5; 0 1 | 1; 0 0 | 0]$$
# >
# > There is a row of zeros. But both unknowns have a pivot, so neither is free. The only solution
# > is $x = (4, 1)$. The third equation just agreed with the other two.
#
# > **Question 5.** Does the system $[1 4 2 | 3; 0 0 5 | 0; 0 0 0 | 0]$ have no solution, one, or
# > infinitely many? Answer none, one or many.
#
# > **Example: a system with letters.** For which numbers $h$ and $k$ does this system have no
# > solution, one, or infinitely many? Eliminate, and treat the letters as numbers.
# >
# > $$[1 2 | 3; 2 h | k] \xrightarrow{R_2 - 2R_1} [1 2 | 3; 0, h - 4 | k - 6]$$
# >
# > Do not divide by $h - 4$, because it may be 0. Look at the cases instead.
# >
# > - If $h ≠ 4$, then $h - 4$ is a pivot. There is exactly one solution, for every $k$.
# > - If $h = 4$ and $k ≠ 6$, the last row has its pivot after the bar. There is no solution.
# > - If $h = 4$ and $k = 6$, the last row says $0 = 0$, and $x_2$ is free. There are infinitely
# >   many.
#
# ## Rank and singular matrices
#
# In the example with infinitely many solutions, the third equation was the sum of the other two.
# Elimination found this out, and turned it into zeros. So the pivots count how many rows say
# something new.
#
# > **Definition.** The **rank** of a matrix is the number of pivots in an echelon form of it. A
# > square matrix is **singular** if its rank is less than its number of rows.
#
# Different steps can lead to different echelon forms. But the pivots always stand in the same
# columns, so the rank does not depend on your steps. We do not prove that here.
#
# The cafe's 3×3 matrix has rank 3, so it is not singular. The matrix $[2 1; 4 2]$ of the
# parallel lines has the echelon form $[2 1; 0 0]$. Its rank is 1, so it is singular. You must
# eliminate before you count: this matrix had no zeros at the start.
#
# > **Theorem.** Let $A$ be square. If $A$ is not singular, then $Ax = b$ has exactly one solution,
# > for every $b$. If $A$ is singular, then $Ax = b$ has no solution or infinitely many, depending
# > on $b$.
#
# *Why.* Let $A$ be $n × n$. The steps that bring $A$ to echelon form do not depend on $b$. No row
# and no column has two pivots. So if $A$ has $n$ pivots, there is one in every row, and none can
# stand after the bar. There is also one in every column, so no variable is free. If $A$ has fewer
# pivots, some variable is free. Then the system cannot have exactly one solution.
#
# ## The library does the same
#
# `solve(A, b)` does elimination and back substitution, for a square matrix. If the matrix is
# singular, it gives an error. The message names a column that is a combination of the columns
# before it. Such a column gets no pivot.

# %%
A, b = Matrix([[2, 1, 1], [4, 3, 3], [2, 3, 5]]), Vector(12, 30, 32)
x = solve(A, b)
show("The cafe's prices, and the check.", {"x": x, "A @ x": A @ x, "rank(A)": rank(A)})

try:
    solve(Matrix([[2, 1], [4, 2]]), Vector(8, 16))
except SingularMatrixError as error:
    show("The same receipt twice gives no single answer.", error)

# %% [markdown]
# `explain` shows every step, in fractions, so you can use it to check your own work. It writes our
# $R_1 - R_2$ as `R1 <- R1 - R2`, which means "row 1 becomes row 1 minus row 2". It does the back
# substitution with row operations too, until the solution stands alone after the bar.

# %%
show("The two receipts, step by step.", explain(solve, Matrix([[2, 1], [1, 3]]), Vector(8, 9)))

# %% [markdown]
# ## A real use: a curve through three points
#
# A ball is thrown upwards. After 1, 2 and 3 seconds, it is 16, 20 and 14 metres above the ground.
# Physics says that its height at the time $t$ is $x_1 + x_2 t + x_3 t^2$, for some numbers $x_1$,
# $x_2$ and $x_3$. The square does no harm, because the times are known. The equations are linear in
# the *unknowns*.
#
# > **Example: the height of the ball.** The time $t = 2$ gives the equation
# > $x_1 + 2x_2 + 4x_3 = 20$. The other two times give the other rows.
# >
# > $$[1 1 1 | 16; 1 2 4 | 20; 1 3 9 | 14]
# > \xrightarrow[R_3 - R_1]{R_2 - R_1} [1 1 1 | 16; 0 1 3 | 4; 0 2 8 | -2]
# > \xrightarrow{R_3 - 2R_2} [1 1 1 | 16; 0 1 3 | 4; 0 0 2 | -10]$$
# >
# > Row 3 gives $x_3 = -5$. Row 2 gives $x_2 = 4 + 15 = 19$. Row 1 gives $x_1 = 16 - 19 + 5 = 2$. So
# > the height is $2 + 19t - 5t^2$. Put in $t = 0$: the ball was thrown from a height of 2 metres.
#
# ## Break it: two operations at the same time
#
# To save writing, students sometimes do $R_1 - R_2$ and $R_2 - R_1$ in one step, both with the old
# rows. For our two receipts, that turns $[2 1 | 8; 1 3 | 9]$ into $[1 -2 | -1; -1 2 | 1]$. Now one
# row is minus the other, so an equation has been lost. The vector $(1, 1)$ solves the new system,
# but it fits neither receipt.
#
# Each operation must use the rows as they are *after* the operation before it. It is safe to
# subtract multiples of one row from several others, because that one row does not change.
#
# ## Break it: a tiny pivot
#
# A computer usually keeps a number as a **float**, which has only about 16 digits. Further digits
# are rounded away. To see what that can do, suppose that we keep only 3 digits, counted from the
# first that is not 0. The solution of this system is very near to $(1, 1)$.
#
# $$[0.0001 1 | 1; 1 1 | 2] \xrightarrow{R_2 - 10000R_1} [0.0001 1 | 1; 0 -9999 | -9998]$$
#
# With 3 digits, both large numbers are rounded to -10000. So we find $x_2 = 1$, which is nearly
# right. But then row 1 says $0.0001x_1 + 1 = 1$. This gives $x_1 = 0$, which is completely wrong.
# The tiny pivot made the multiple very large, and the numbers of the second equation were lost in
# the rounding. With the rows swapped, the multiple is small.
#
# $$[1 1 | 2; 0.0001 1 | 1] \xrightarrow{R_2 - 0.0001R_1} [1 1 | 2; 0 0.9999 | 0.9998]$$
#
# Both new numbers are rounded to 1. So $x_2 = 1$, and then row 1 gives $x_1 = 1$.
#
# Real floats fail in the same way, if the pivot is small enough. In Python, `1e-20` means
# $10^{-20}$.


# %%
def solve_two(top: Vector, bottom: Vector) -> Vector:
    """Solve two equations, given as rows of an augmented matrix. It never swaps."""
    bottom = bottom - (bottom[0] / top[0]) * top
    x2 = bottom[2] / bottom[1]
    x1 = (top[2] - top[1] * x2) / top[0]
    return Vector(x1, x2)


tiny, ordinary = Vector(1e-20, 1, 1), Vector(1, 1, 2)
show("The true solution is very near to (1, 1).")
show({"with the tiny pivot": solve_two(tiny, ordinary), "swapped": solve_two(ordinary, tiny)})
show({"the library": solve(Matrix([[1e-20, 1], [1, 1]]), Vector(1, 2))})

# %% [markdown]
# So a program chooses its pivots with care. In the rows that are not finished, it takes the entry
# of the column that is *farthest from 0*, and swaps that row up. This is called
# **partial pivoting**. On paper you work with exact fractions, so any pivot will do. Choose one
# that keeps the numbers simple.
#
# ## What to remember
#
# - A linear system is $Ax = b$. We work on its augmented matrix $[A | b]$.
# - The three row operations do not change the solutions.
# - Elimination reaches an echelon form. Back substitution then finds the unknowns, from the bottom
#   up. Check the result in the original system.
# - A pivot after the bar means no solution. Otherwise there is exactly one if no variable is free,
#   and there are infinitely many if some variable is free.
# - The rank is the number of pivots. A square system has exactly one solution, unless its matrix is
#   singular.
#
# ## Questions
#
# > **Question 6.** Solve $3x_1 + 2x_2 = 4$ and $6x_1 - x_2 = 3$. Give the vector $x$, with exact
# > fractions.
#
# > **Question 7.** Solve the system $[0 1 2 | 3; 2 4 -2 | -2; 3 5 1 | 6]$. Give the vector $x$.
#
# > **Question 8.** A theatre sold 13 tickets, for 75 euros in all. An adult pays 8 euros, a student
# > 5 and a child 3. There were twice as many adults as students. How many adults, students and
# > children were there?
#
# > **Question 9.** Find the rank of $[1 2 -1; 3 6 1; 2 4 6]$. Is the matrix singular?
#
# > **Question 10.** Find all the solutions of $x_1 + x_2 + 2x_3 = 5$ and $2x_1 + 3x_2 + x_3 = 12$.
# > Call the free variable $t$.
#
# > **Question 11.** For which $h$ does the system $[1 -3 | 2; 4 h | 5]$ have no solution?
#
# > **Question 12.** For which $k$ is the system $[1 2 | 1; 2 5 | 4; 3 4 | k]$ consistent? Give its
# > solution $x$ for that $k$.
#
# > **Question 13.** "A system with fewer equations than unknowns always has infinitely many
# > solutions." Is this statement true or false? Give a reason or a counterexample.
#
# > **Question 14.** Two different vectors $v$ and $w$ both solve $Ax = b$. Without elimination,
# > explain why $v + t(w - v)$ is a solution too, for every number $t$.
#
# For more problems, and for worked steps:
#
#     fromscratch practice --questions linear_systems
#     fromscratch practice solve
#     fromscratch explain solve "0 2 1 | 1; 1 1 1 | 4; 3 1 4 | 17"
#
# ## In the library
#
# - `to_echelon`, in `fromscratch/linalg/elimination.py`: our recipe for elimination.
# - `choose_pivot`, in `fromscratch/linalg/elimination.py`: one rule for floats, and one for
#   fractions.
# - `back_substitute`, in `fromscratch/linalg/triangular.py`: the unknowns, from the bottom row up.
# - `solve`, in `fromscratch/linalg/systems.py`: elimination, and then back substitution.
#
# ## Exercises
#
# - `fromscratch check row_operation`: subtract a multiple of one row from another.
# - `fromscratch check back_substitution`: solve a triangular system.
# - `fromscratch check choose_pivot`: repair the choice of the pivot.
# - `fromscratch check solve`: put the three together into your own solver.
