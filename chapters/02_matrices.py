# %% [markdown]
# # Matrices
#
# Three people have three shopping lists, and the town has two shops.
# **Which shop is cheaper for whom?**
#
# That is six bills, so six dot products. In this chapter we learn to ask for all of them with one
# sign. Later, the same sign will make a prediction for every row of a table.

# %%
import operator

from fromscratch import Matrix, ShapeError, Vector, explain, load_flats, matrix_power
from fromscratch.display.verbs import draw, line, shape, show

print("Matrices")

# %% [markdown]
# ## By hand
#
# A **matrix** is a table of numbers. In plain Python it is a list of rows. Its **shape** is the
# number of rows and the number of columns, always in that order. If the two are equal, it is a
# **square matrix**. Positions follow the same order: `lists[i][j]` is in row `i` and column `j`,
# and counting starts at 0.
#
# Here each row is a person. The columns are kilograms of apples and of bread.
#
# Start with one shop. Each person's bill is the dot product of their row with the prices. This is
# the product of **a matrix and a vector**: one dot product for each row.

# %%
lists = [[2, 1], [1, 3], [4, 0]]
market = [3, 4]

people = []
for i, row in enumerate(lists):  # enumerate counts the rows as it goes.
    bill = 0
    for j in range(len(market)):
        bill += row[j] * market[j]
    people.append({"person": i, "kilograms": row, "prices": market, "bill": bill})

show("A matrix times a vector, by hand.", people)

# %% [markdown]
# Now the second shop, where apples cost less and bread costs more. We put the prices into a matrix
# too, with one **column** for each shop. The bill of person $i$ in shop $k$ is the dot product of
# row $i$ of the first matrix, $A$, with column $k$ of the second, $B$. A formula writes `A[i][j]`
# as $A_{ij}$, and $∑_j$ means "add up over every $j$":
#
# $$(AB)_{ik} = ∑_j A_{ij} B_{jk}$$
#
# The table of all these dot products is the **matrix product** $AB$. It takes three loops: one over
# the people, one over the shops, and one for the dot product.

# %%
prices = [[3, 2], [4, 5]]

bills = []
for i in range(len(lists)):
    bills_of_person = []
    for k in range(len(prices[0])):
        bill = 0
        for j in range(len(prices)):
            bill += lists[i][j] * prices[j][k]
        bills_of_person.append(bill)
    bills.append(bills_of_person)

show("A matrix times a matrix, by hand. Each row is a person.")
show([{"bill in shop 0": row[0], "bill in shop 1": row[1]} for row in bills])

# %% [markdown]
# Person 1 buys a lot of bread and should go to shop 0. The other two should go to shop 1.
#
# ## The library does the same
#
# The library's `Matrix` writes both products with `@`. The function `explain` shows its work.
# (`operator.matmul` is Python's name for `@`. And `explain` counts rows and columns from 1, as
# mathematics books do.)
#
# Look at the shapes: (3, **2**) times (**2**, 2) gives (3, 2). The two inner numbers must be equal,
# because both count the goods, apples and bread: each amount needs a price. They disappear in the
# sum. The outer numbers, people and shops, remain.

# %%
A, B = Matrix(lists), Matrix(prices)

show("The library's Matrix.", A=A, shape=A.shape, B=B)
show({"A[1]": A[1], "A.column(0)": A.column(0), "A[2, 0]": A[2, 0]})
show({"A @ market": A @ Vector.of(market)})

# %%
show("A @ B, with rows and columns counted from 1.", explain(operator.matmul, A, B))

# %% [markdown]
# Two more words will come up again and again.
#
# The **transpose** $A^T$, or `A.T` in Python, turns rows into columns: entry `[i, j]` moves to
# `[j, i]`. So `A.T @ v` takes the dot product of `v` with each *column* of `A`. If person 0 shops
# twice this week and the others once, `A.T @ Vector(2, 1, 1)` is the total of apples and of bread.
#
# The **identity matrix** $I$ is square. It has ones on the **diagonal**, where $i = j$, and zeros
# elsewhere. It is the number 1 among matrices: multiplying by it changes nothing, so $AI = A$.

# %%
visits = Vector(2, 1, 1)
identity = Matrix.identity(2)

show("The transpose gives the kilograms of apples and of bread, all together.")
show({"Aᵀ": A.T, "its shape": A.T.shape, "visits": visits, "A.T @ visits": A.T @ visits})
show("The identity changes nothing.", I=identity, AI=A @ identity)

# %% [markdown]
# ## A table of data is a matrix
#
# Meet the ten flats (apartments) that we will see in many chapters. Each row is one flat. Each
# column is a **feature**: something that we know about it. Here the features are the area in square
# metres and the age in years. The table is called $X$ by tradition. The **target** $y$ is what we
# would like to predict: the price, in thousands of euros.
#
# A **model** is a rule that makes predictions. Let us guess one:
#
# $$\text{price} = 30 + 2 ⋅ \text{area} - 0.5 ⋅ \text{age}$$
#
# The three numbers are the model's **parameters**. We keep them in a vector called $θ$, the Greek
# letter `theta`. The first one, which no feature multiplies, is the **intercept**.
#
# The rule is almost a dot product, and a small trick finishes the job. Put a 1 in front of every
# row. Then the intercept has something to multiply, and `X @ theta` predicts all the prices.

# %%
flats = load_flats()
X = flats.X.with_intercept()
theta = Vector(30, 2, -0.5)

table = []
for flat, prediction, price in zip(X, X @ theta, flats.y):
    table.append({"row of X": flat, "X @ theta": prediction, "true price": price})

show("Ten predictions with one @.", {"theta": theta}, table)

# %% [markdown]
# The guess is not bad, but it is always too low. Chapter 7 will find the *best* $θ$.
#
# ## Break it
#
# First, forget the column of ones. The shapes no longer fit, and the library says so. When a
# formula with matrices fails, print the shapes before you do anything else.

# %%
try:
    flats.X @ theta
except ShapeError as error:
    show("These shapes do not fit.", error)

# %% [markdown]
# Second, change the order. With numbers, $ab = ba$. With matrices, $AB$ is usually not $BA$.
#
# A picture shows why. A matrix with two rows and two columns takes an arrow and gives another
# arrow, so it moves every point of a drawing. `turn @ stretch @ v` first stretches `v` and then
# turns it: the matrix nearest to `v` acts first. The other order gives a different drawing. Chapter
# 20 is all about such moves.

# %%
turn = Matrix([[0, -1], [1, 0]])  # A quarter turn to the left.
stretch = Matrix([[2, 0], [0, 1]])  # Twice as wide.

show("The order matters.", turn=turn, stretch=stretch)
show({"turn @ stretch": turn @ stretch, "stretch @ turn": stretch @ turn})
show("Entry by entry is something else again.", {"turn * stretch": turn * stretch})

# %%
house = Matrix([[0, 1, 1, 0.5, 0, 0], [0, 0, 1, 1.6, 1, 0]])  # Each column is a corner.
draw("turn @ stretch: stretched, then turned", line(house), shape(turn @ stretch @ house))
draw("stretch @ turn: turned, then stretched", line(house), shape(stretch @ turn @ house))

# %% [markdown]
# Third, a power. In a book, $A^2$ means the product $AA$. But `A ** 2` squares *each entry*, just
# as `*` multiplies entry by entry, and no error warns you. The book's power is `A @ A`, or
# `matrix_power(A, 2)`. Two quarter turns should make a half turn, which sends $v$ to $-v$.

# %%
show("Two quarter turns make a half turn, but ** squares each entry.")
show({"turn @ turn": turn @ turn, "matrix_power(turn, 2)": matrix_power(turn, 2)})
show({"turn ** 2": turn**2})

# %% [markdown]
# Fourth, a trap in Python itself. `[row] * 2` does not copy the row. It makes a list that holds the
# *same* row twice, so a change to one is a change to "both". To get separate rows, build a new list
# for each. The library's `Matrix` always copies the rows that you give it.

# %%
shared = [[0, 0]] * 2
separate = [[0, 0] for _ in range(2)]
copied = Matrix([[0, 0]] * 2)

shared[0][0] = 7
separate[0][0] = 7
copied[0, 0] = 7

show("We set the top left entry to 7.")
show({"one row used twice": Matrix(shared), "a new list for each row": Matrix(separate)})
show({"the library": copied})

# %% [markdown]
# ## What to remember
#
# - A matrix is a table. Its shape and its positions give the row first, and then the column.
# - `A @ v` is one dot product for each row. `A.T @ v` is one for each column.
# - Entry $(i, k)$ of $AB$ is row $i$ of $A$ dot column $k$ of $B$. The inner sizes must match, and
#   the order matters. Only `@` is this product: `*` and `**` work entry by entry.
# - In a table of data, rows are examples and columns are features. With a column of ones in front,
#   `X @ theta` predicts every row.
#
# ## In the library
#
# - `Matrix.__matmul__`, in `fromscratch/matrix.py`: the inner sizes are compared, and then each row
#   meets each column.
# - `Matrix.T`, in `fromscratch/matrix.py`: the columns become the rows.
# - `Matrix.with_intercept`, in `fromscratch/matrix.py`: a 1 in front of every row.
# - `matrix_power`, in `fromscratch/linalg/powers.py`: it squares again and again, which saves most
#   of the products.
#
# ## Exercises
#
# - `fromscratch check transpose`: turn rows into columns.
# - `fromscratch check shared_rows`: repair a matrix whose rows all change together.
# - `fromscratch check matrix_product`: one dot product for each row and each column.
# - `fromscratch check my_matrix`: build your own class.
