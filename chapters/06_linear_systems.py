# %% [markdown]
# # Linear systems
#
# A cafe has lost its price list, but it still has three receipts.
#
# | coffees | buns | juices | total (euros) |
# |---|---|---|---|
# | 2 | 1 | 1 | 12 |
# | 4 | 3 | 3 | 30 |
# | 2 | 3 | 5 | 32 |
#
# **What does each thing cost?**
#
# In chapter 2 we knew the prices $x$, and $Ax$ gave the bills $b$. Now we must go backwards: we
# know $A$ and $b$, and we look for the $x$ with $Ax = b$. Each receipt is one equation. Together
# they are a **linear system**. "Linear" means that the unknowns are only multiplied by numbers and
# added.

# %%
from textwrap import fill

from fromscratch import Matrix, SingularMatrixError, Vector, det, explain, inverse, rank, solve
from fromscratch.display.figures import figure
from fromscratch.display.verbs import explore

print("Linear systems")

# %% [markdown]
# ## By hand
#
# Take the second receipt, and subtract two copies of the first. The coffees cancel. What remains is
# a new true fact: one bun and one juice cost 6 euros.
#
# This is a **row operation**: subtract a multiple of one row from another. It never changes the
# solution, and neither does swapping two rows or multiplying a row by a number other than zero.
# We write each total at the end of its row, so that it gets the same treatment.
#
# **Gaussian elimination** repeats this step with a plan. It takes the columns from left to right.
# In each column the entry on the diagonal, called the **pivot**, is used to turn the entries below
# it into zeros.


# %%
def eliminate(rows: Matrix, column: int) -> None:
    """Change the rows so that there are only zeros below the pivot of this column."""
    pivot = rows[column, column]
    for i in range(column + 1, len(rows)):
        factor = rows[i, column] / pivot
        rows[i] = rows[i] - factor * rows[column]


receipts = Matrix([[2, 1, 1, 12], [4, 3, 3, 30], [2, 3, 5, 32]])

print("\n--- Elimination, by hand ---")
print(f"each row is a receipt: coffees, buns, juices, total\n{receipts}")
for column in (0, 1):
    eliminate(receipts, column)
    print(f"after clearing column {column}:\n{receipts:g}")

# %% [markdown]
# The zeros form a triangle, and the system is now called **triangular**. Its last row has only one
# unknown: two juices cost 8 euros, so a juice costs 4. Put that into the row above, and that row
# has only one unknown too. Climbing up like this is called **back substitution**.


# %%
def substitute_back(rows: Matrix) -> Vector:
    n = len(rows)
    x = Vector.zeros(n)
    for i in reversed(range(n)):
        rest = rows[i, n]  # Start from the total, and take away what we already know.
        for j in range(i + 1, n):
            rest -= rows[i, j] * x[j]
        x[i] = rest / rows[i, i]
    return x


print(f"back substitution: coffee, bun, juice = {substitute_back(receipts):g} euros")

# %% [markdown]
# ## The library does the same
#
# `solve(A, b)` does all of this. Finding $x$ is hard, but checking it is easy: multiply, and see
# whether you get $b$. Make that a habit.
#
# `explain` prints every row operation, so you can use it to check your homework. It works as you
# would on paper: with fractions, and with the rows called R1, R2, ... It does its back substitution
# with row operations too, until the solution stands alone in the last column.

# %%
A = Matrix([[2, 1, 1], [4, 3, 3], [2, 3, 5]])
b = Vector(12, 30, 32)
x = solve(A, b)

print("\n--- The library ---")
print(f"solve(A, b) = {x:g}; check: A @ x = {A @ x:g}")
print("\nA smaller system, with every step. R1 is the first row.")
print(explain(solve, Matrix([[2, 1], [1, 3]]), Vector(8, 9)))

# %% [markdown]
# The **inverse** $A^{-1}$ is the matrix that undoes $A$: the product $A^{-1}A$ is the identity
# matrix. So books often write the solution as $x = A^{-1}b$, which is `inverse(A) @ b`. That is
# correct, but finding the inverse means solving one system for each column. In a program, use
# `solve`. (`A.exact()` turns the entries into fractions, so that nothing is rounded.)

# %%
undo = inverse(A.exact())

print(f"\n--- The inverse of the receipts' matrix ---\n{undo}")
print("inverse(A) @ b =", undo @ b)

# %% [markdown]
# ## Break it: a receipt that says nothing new
#
# Suppose that the cafe sells only coffee and buns, and that the second customer ordered exactly
# twice as much as the first. If the second total is also twice the first, we have learned nothing
# new, and many price lists fit. If it is not, the receipts disagree, and no price list fits.
#
# Either way there is no single answer, and the matrix is called **singular**. Elimination finds
# this out: it runs out of pivots. Two numbers tell the story.
#
# - The **rank** is the number of pivots: how many really different facts the rows hold.
# - The **determinant** is the product of the diagonal that elimination leaves, with a change of
#   sign for each swap of rows. A missing pivot leaves a 0 there, so it is 0 exactly when the matrix
#   is singular. Chapter 21 shows that it is also an area.
#
# The same fault shows in the columns. Both customers took two coffees for each bun, so one column
# is a multiple of the other, and nothing can tell the two prices apart. We say that the column
# **depends** on the other. Chapter 18 starts from this idea, and chapter 19 finds *all* the price
# lists that fit, for any number of receipts.

# %%
repeated = Matrix([[2, 1], [4, 2]])

print("\n--- A singular matrix ---")
print(f"the three receipts: rank {rank(A)} of {len(A)}, determinant {det(A)}")
print(f"{repeated!r}: rank {rank(repeated)} of {len(repeated)}, determinant {det(repeated)}")
try:
    solve(repeated, Vector(8, 16))
except SingularMatrixError as error:
    print(fill(f"solve says: {error}", 88))

# %% [markdown]
# With two unknowns we can draw this. The prices that fit one receipt form a line. A solution must
# lie on both lines.

# %%
for panels in figure("06_lines", columns=3):
    cases = {
        "One solution: the lines cross": [(2, 1, 8), (1, 3, 9)],
        "Many solutions: the same line twice": [(2, 1, 8), (4, 2, 16)],
        "No solution: parallel lines": [(2, 1, 8), (4, 2, 20)],
    }
    coffee = Vector(0, 6)
    for ax, (title, equations) in zip(panels, cases.items()):
        for (m, n, total), style in zip(equations, ("-", "--")):
            label = f"{m} * coffee + {n} * bun = {total}"
            ax.plot(coffee, (total - m * coffee) / n, style, linewidth=2.5, label=label)
        ax.set(title=title, xlabel="price of a coffee", ylabel="price of a bun")
        ax.set(xlim=(0, 6), ylim=(0, 10))
        ax.grid(alpha=0.3)
        ax.legend()

# %%
explore(
    "lines",
    A=Matrix([[2, 1], [1, 3]]),
    b=Vector(8, 9),
    question="Each equation is a line, held by two points. Make a system with no solution, then "
    "one with endlessly many. Can you make one with exactly two?",
    answer="Parallel lines give none, and the same line twice gives endlessly many. Exactly two is "
    "impossible: lines that share two points share them all. Close to parallel, a small move sends "
    "the solution far away.",
)

# %% [markdown]
# ## Break it: a bad pivot
#
# Our `eliminate` divides by the pivot. If the pivot is 0, the program stops with an error, even
# when the system has a perfectly good solution. A pivot that is *almost* 0 is more dangerous.
#
# In the system below, `1e-20` is Python's way to write a 1 in the twentieth decimal place. Both
# unknowns are very nearly 1. But dividing by that pivot makes enormous numbers. A `float` keeps
# only about 16 digits, so beside them the second equation is rounded away completely.
#
# The cure is simple. Before you clear a column, look at the diagonal entry and those below it. Take
# the one that is **farthest from zero**, whatever its sign, and swap its row up. This is called
# **partial pivoting**. (The library also compares each entry with the rest of its own row, so that
# the units of an equation cannot mislead it.)
#
# Only floats need this care. Fractions are never rounded, so any pivot but 0 will do. There the
# library works as you would on paper, and swaps rows only when it meets a 0.

# %%
careless = Matrix([[1e-20, 1, 1], [1, 1, 2]])
eliminate(careless, 0)

swapped = Matrix([[1e-20, 1, 1], [1, 1, 2]])
swapped[0], swapped[1] = swapped[1], swapped[0]
eliminate(swapped, 0)

print("\n--- A tiny pivot: 1e-20 * x0 + x1 = 1 and x0 + x1 = 2 ---")
print(f"rows as they come: {substitute_back(careless):g}, which is wrong, and no error")
print(f"rows swapped:      {substitute_back(swapped):g}")
print(f"the library:       {solve(Matrix([[1e-20, 1], [1, 1]]), Vector(1, 2)):g}")

# %% [markdown]
# ## What to remember
#
# - Solving $Ax = b$ is going backwards through a matrix. Check the answer by going forwards.
# - Elimination makes the system triangular. Back substitution then finds one unknown at a time.
# - Whatever you do to a row of $A$, do to the same entry of $b$.
# - With floats, choose the pivot that is farthest from zero. With fractions, swap only at a 0.
# - A singular matrix has a column that depends on the others. Then there is no single solution.
#
# The linear algebra track goes on with chapter 18, and the machine learning track with chapter 7.
#
# ## In the library
#
# - `to_echelon`, in `fromscratch/linalg/elimination.py`: our `eliminate`, for every column in turn.
#   It hands out each row operation as it is done.
# - `choose_pivot`, in `fromscratch/linalg/elimination.py`: one rule for floats, and one for
#   fractions.
# - `back_substitute`, in `fromscratch/linalg/triangular.py`: our `substitute_back`.
# - `solve`, in `fromscratch/linalg/systems.py`: the two together. In the same file, `det` counts
#   the swaps and multiplies the pivots.
#
# ## Exercises
#
# - `fromscratch check row_operation`: subtract a multiple of one row from another.
# - `fromscratch check back_substitution`: solve a triangular system.
# - `fromscratch check choose_pivot`: repair the choice of the pivot.
# - `fromscratch check solve`: put the three together into your own solver.
