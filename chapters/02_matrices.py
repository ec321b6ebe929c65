# %% [markdown]
# # Matrices
#
# Three people have three shopping lists, and the town has two shops.
#
# | kilograms | apples | bread |
# |---|---|---|
# | person 1 | 2 | 1 |
# | person 2 | 1 | 3 |
# | person 3 | 4 | 0 |
#
# | euros for 1 kg | shop 1 | shop 2 |
# |---|---|---|
# | apples | 3 | 2 |
# | bread | 4 | 5 |
#
# **Which shop is cheaper for whom?**
#
# That is six bills, and by [Vectors](01_vectors.py) each bill is a dot product. In this chapter we
# learn to ask for all of them at once, by multiplying the two tables. The same product will move a
# drawing, and make a prediction for every row of some data.

# %%
from fromscratch import Matrix, ShapeError, Vector, load_flats
from fromscratch.display.verbs import draw, explore, line, shape, show

print("Matrices")

# %% [markdown]
# ## Tables of numbers
#
# Leave out the words, and give each table a capital letter.
#
# $$A = [2 1; 1 3; 4 0] \qquad B = [3 2; 4 5]$$
#
# > **Definition.** A **matrix** is a rectangular table of numbers. Its **rows** run across, and its
# > **columns** run down. With $m$ rows and $n$ columns, it has the **size**, or **shape**, $m × n$.
# > It is a **square matrix** if $m = n$.
# >
# > The entry of $A$ in row $i$ and column $j$ is called $a_{ij}$. The whole of column $j$ is a
# > vector, called $a_j$.
#
# Read $m × n$ as "m by n". The plural of matrix is matrices. In sizes and in entries, *the row
# always comes first*.
#
# Our $A$ has the size 3×2, so it is not square. $B$ is square. Person 3 buys $a_{31} = 4$ kg of
# apples. There is no entry $a_{13}$, because $A$ has no third column. The second column,
# $a_2 = (1, 3, 0)$, holds everybody's bread.
#
# Sums and multiples work as for vectors: entry by entry. Two matrices can be added only if they
# have the same size. The **zero matrix** has only zeros, and we write it as $0$.
#
# > **Example: new prices.** Shop 1 raises both its prices by 1 euro, and shop 2 lowers its price of
# > bread by 2 euros. Add the changes to $B$.
# >
# > $$[3 2; 4 5] + [1 0; 1 -2] = [4 2; 5 3]$$
# >
# > The old prices for 10 kg are a multiple of $B$.
# >
# > $$10[3 2; 4 5] = [30 20; 40 50]$$
# >
# > The sum $A + B$ does not exist, because $A$ has three rows and $B$ has two.
#
# ## A matrix times a vector
#
# Start with shop 1, whose prices are the vector $x = (3, 4)$. Each person's bill is the dot product
# of their row of $A$ with $x$. The three bills form a new vector.
#
# > **Definition.** Let $A$ be an $m × n$ matrix, and let $x$ have $n$ entries. The product $Ax$ is
# > the vector with $m$ entries, in which entry $i$ is the dot product of row $i$ of $A$ with $x$.
#
# > **Example: the bills in one shop.** Go along each row of the matrix, and down the vector.
# >
# > $$[2 1; 1 3; 4 0][3; 4] = [2·3 + 1·4; 1·3 + 3·4; 4·3 + 0·4] = [10; 15; 12]$$
# >
# > Two prices go in, and three bills come out. The same $A$ cannot multiply $(3, 4, 1)$. Its rows
# > have only two entries, so the dot products do not exist.
#
# There is a second way to find the same bills. First find what everybody pays for apples: that is 3
# times the first column. Then add what everybody pays for bread: that is 4 times the second column.
#
# $$3[2; 1; 4] + 4[1; 3; 0] = [6; 3; 12] + [4; 12; 0] = [10; 15; 12]$$
#
# > **Theorem.** The product $Ax$ is a linear combination of the columns of $A$. The weights are the
# > entries of $x$.
# >
# > $$Ax = x_1 a_1 + x_2 a_2 + … + x_n a_n$$
#
# *Why.* On both sides, entry $i$ is $a_{i1} x_1 + a_{i2} x_2 + … + a_{in} x_n$.
#
# Learn both ways. The rows are quicker for arithmetic. The columns show what the product means, and
# we shall use them all through the book.
#
# > **Question 1.** Take $A = [1 0 -2; 3 1 4]$ and $x = (2, 5, 1)$. Find $b = Ax$ by rows. Then
# > check it by columns.
#
# Suppose that each price is the sum of a basic price and a tax. Then each bill is the basic bill
# plus the bill for the tax. And if all prices double, then all bills double. This holds for every
# matrix.
#
# > **Theorem.** Let $A$ have $n$ columns. For all $v$ and $w$ in $ℝ^n$, and every scalar $c$,
# >
# > $$A(v + w) = Av + Aw \qquad A(cv) = cAv$$
#
# *Why.* Take any row $r$ of $A$. By the laws of the dot product, $r · (v + w) = r · v + r · w$, and
# $r · (cv) = c(r · v)$. So the two sides agree in each entry.
#
# > **Question 2.** You do not know the matrix $A$. But you know that $Av = (1, 4)$ and
# > $Aw = (2, -1)$. Find $b = A(3v + w)$.
#
# ## A matrix times a matrix
#
# Now take both shops. Each column of $B$ holds the prices of one shop. So we multiply $A$ by each
# column of $B$, and write the results side by side.
#
# > **Definition.** Let $A$ be $m × n$, and let $B$ be $n × p$, with the columns $b_1, …, b_p$. The
# > **matrix product** $AB$ is the $m × p$ matrix with the columns $Ab_1, …, Ab_p$.
#
# > **Recipe: multiply two matrices.**
# >
# > 1. Write the two sizes side by side: $m × n$ and $n × p$. The two inner numbers must be equal.
# >    If they differ, there is no product.
# > 2. The two outer numbers are the size of the product. Draw an empty matrix of that size.
# > 3. In row $i$ and column $j$, write the dot product of row $i$ of the left matrix with column
# >    $j$ of the right matrix.
#
# > **Example: all six bills.** The sizes are 3×2 and 2×2. The inner numbers agree, because
# > both count the goods. The product is 3×2, with a row for each person and a column for each
# > shop.
# >
# > $$[2 1; 1 3; 4 0][3 2; 4 5]
# > = [2·3 + 1·4, 2·2 + 1·5; 1·3 + 3·4, 1·2 + 3·5; 4·3 + 0·4, 4·2 + 0·5]
# > = [10 9; 15 17; 12 8]$$
# >
# > For instance, row 2 of $A$ and column 2 of $B$ give $(1, 3) · (2, 5) = 17$. That is the bill of
# > person 2 in shop 2.
# >
# > Now compare the two bills in each row. Person 2 buys a lot of bread, and should go to shop 1.
# > The other two should go to shop 2.
#
# The product $BA$ does not exist. Its sizes would be 2×2 and 3×2, and the inner numbers
# differ.
#
# > **Question 3.** Take $A = [1 2 0; -1 3 1]$ and $B = [2 1; 0 4; 5 -2]$. Find $AB$.
#
# Why do we multiply in this way, and not entry by entry? Because then $AB$ does in one step what
# $B$ and $A$ do in two.
#
# > **Theorem.** Let $A$ be $m × n$, and let $B$ be $n × p$. For every $x$ in $ℝ^p$,
# >
# > $$(AB)x = A(Bx)$$
#
# *Why.* The vector $Bx$ is the combination $x_1 b_1 + … + x_p b_p$. Multiply it by $A$. By the last
# theorem, we may take each term alone, and move its weight to the front.
#
# $$A(Bx) = x_1 Ab_1 + … + x_p Ab_p$$
#
# The vectors $Ab_1, …, Ab_p$ are the columns of $AB$. So the right side is $(AB)x$.
#
# > **Example: one step or two.** Everybody buys their list twice in shop 1, and once in shop 2. So
# > take $x = (2, 1)$. We can combine the prices first, and then find the bills.
# >
# > $$Bx = [3 2; 4 5][2; 1] = [8; 13]$$
# >
# > $$A(Bx) = [2 1; 1 3; 4 0][8; 13] = [29; 47; 32]$$
# >
# > Or we can combine the bills that we have found already. The result is the same.
# >
# > $$(AB)x = [10 9; 15 17; 12 8][2; 1] = [29; 47; 32]$$
#
# A product of matrices is found one column at a time. So we can use our last two theorems on each
# column. That gives two laws for all matrices whose sizes fit:
#
# $$(AB)C = A(BC) \qquad A(B + C) = AB + AC$$
#
# The sum may also stand on the left: $(A + B)C = AC + BC$. In each entry, this is law 2 of the dot
# product.
#
# Since $(AB)C = A(BC)$, we can write $ABC$ without brackets. But we must keep the order of the
# letters, as the next section shows.
#
# ## A matrix moves the plane
#
# A 2×2 matrix $A$ takes a vector $x$ in the plane, and gives the vector $Ax$ in the plane. We
# say that it *sends* $x$ to $Ax$. So it moves every point of a drawing. Such a rule for moving
# points is called a *map*. Here are the matrices of two maps.
#
# $$S = [2 0; 0 1] \qquad R = [0 -1; 1 0]$$
#
# The first sends $(x_1, x_2)$ to $(2x_1, x_2)$. It stretches a drawing to twice its width. The
# second sends $(x_1, x_2)$ to $(-x_2, x_1)$. So "right", which is $(1, 0)$, becomes "up", which is
# $(0, 1)$. And "up" becomes "left". It turns a drawing anticlockwise, by a right angle.
#
# Since $RSx = R(Sx)$, the product $RS$ first stretches and then turns. *The matrix that is nearest
# to the vector acts first.*
#
# > **Example: the order matters.** Multiply the two matrices in both orders.
# >
# > $$RS = [0 -1; 1 0][2 0; 0 1] = [0 -1; 2 0]$$
# >
# > $$SR = [2 0; 0 1][0 -1; 1 0] = [0 -2; 1 0]$$
# >
# > The products differ. The first sends $(1, 0)$ to $(0, 2)$, and the second sends it to $(0, 1)$.
# > The pictures show what each does to a house. The dashed line is the house before the move.

# %%
S, R = Matrix([[2, 0], [0, 1]]), Matrix([[0, -1], [1, 0]])
house = Matrix([[0, 1, 1, 0.5, 0, 0], [0, 0, 1, 1.6, 1, 0]])  # Each column is a corner.

draw("RS: stretched, then turned", line(house), shape(R @ S @ house))
draw("SR: turned, then stretched", line(house), shape(S @ R @ house))

# %% [markdown]
# With numbers, $ab = ba$. With matrices, *usually* $AB ≠ BA$, even when both products exist. So
# always say on which side you multiply. In the figure, $e_1$ and $e_2$ are short names for $(1, 0)$
# and $(0, 1)$.

# %%
explore(
    "compose",
    A=R,
    B=S,
    question="Here A is the turn and B is the stretch. Follow the square through both steps, and "
    "then change the order. In which order does it end up wider than it is tall?",
    answer="When the turn comes first and the stretch last. That is the product BA. In AB, the "
    "stretch comes first, and the turn then makes the stretched direction point up.",
)

# %% [markdown]
# ## Diagonal matrices and the identity
#
# > **Definition.** The **diagonal** of a square matrix holds the entries $a_{11}, a_{22}, …$, from
# > the top left to the bottom right. In a **diagonal matrix**, all the other entries are 0. The
# > **identity matrix** $I$ is the diagonal matrix with only ones on its diagonal. There is one for
# > each square size.
#
# The first of these three matrices is the 3×3 identity. The second is diagonal. The third is
# not, because it has 2 and -1 outside the diagonal.
#
# $$[1 0 0; 0 1 0; 0 0 1] \qquad [2 0 0; 0 5 0; 0 0 -1] \qquad [0 0 2; 0 5 0; -1 0 0]$$
#
# A diagonal matrix multiplies each entry of a vector by its own number.
#
# $$[2 0 0; 0 5 0; 0 0 -1][x_1; x_2; x_3] = [2x_1; 5x_2; -x_3]$$
#
# The identity multiplies each entry by 1, so $Ix = x$. It does for matrices what 1 does for
# numbers: $IA = A$ and $AI = A$, where each $I$ has the size that fits.
#
# The columns of $I$ are useful too. Take the weights $(1, 0)$ in a combination of two columns, and
# only the first column remains.
#
# $$[2 1; 1 3; 4 0][1; 0] = [2; 1; 4]$$
#
# In general, $A$ times column $j$ of $I$ is column $j$ of $A$. So the columns of a 2×2 matrix
# show where it sends $(1, 0)$ and $(0, 1)$. The figure also shows a number called the determinant.
# You do not need it yet.

# %%
explore(
    "map",
    A=S,
    question="The two arrows are the columns of the stretch S. Drag them until the matrix is the "
    "turn R. Then find the matrix that leaves the whole picture where it is.",
    answer="For the turn, drag the first column to (0, 1) and the second to (−1, 0). Nothing moves "
    "when the columns are (1, 0) and (0, 1). That is the identity matrix.",
)

# %% [markdown]
# ## The transpose
#
# We gave each person a row. We could as well have given each person a column.
#
# > **Definition.** The **transpose** $A^T$ has the rows of $A$ as its columns. So the entry
# > $a_{ij}$ moves to row $j$ and column $i$, and the size $m × n$ becomes $n × m$. A matrix is
# > **symmetric** if $A^T = A$.
#
# $$[2 1; 1 3; 4 0]^T = [2 1 4; 1 3 0]$$
#
# The $T$ is not a power. Transposing twice gives $A$ back. A symmetric matrix must be square, with
# $a_{ij} = a_{ji}$ everywhere. So $[1 7; 7 2]$ is symmetric. Our $B = [3 2; 4 5]$ is not, because
# $b_{12} = 2$ but $b_{21} = 4$.
#
# The rows of $A^T$ are the columns of $A$. So $A^T y$ *holds the dot products of* $y$ *with the
# columns of* $A$.
#
# > **Example: what the shops must stock.** This week person 1 shops twice, and the others once. So
# > take $y = (2, 1, 1)$. The total of apples is the dot product of $y$ with the column of apples,
# > and the same goes for bread.
# >
# > $$A^T y = [2 1 4; 1 3 0][2; 1; 1] = [4 + 1 + 4; 2 + 3 + 0] = [9; 5]$$
# >
# > They buy 9 kg of apples and 5 kg of bread.
#
# A vector is a matrix with one column, so its transpose has one row. A row times a column has a
# single entry, the dot product. We treat it as a number. That is why many books write $v^T w$ for
# $v · w$.
#
# > **Theorem.** If the product $AB$ exists, then its transpose is the product of the transposes *in
# > the opposite order*:
# >
# > $$(AB)^T = B^T A^T$$
#
# *Why.* Look at row $j$ and column $i$ on both sides. On the left stands the entry from row $i$ and
# column $j$ of $AB$. It is the dot product of row $i$ of $A$ with column $j$ of $B$. On the right,
# row $j$ of $B^T$ meets column $i$ of $A^T$. These are the same two lists of numbers, so their dot
# product is the same.
#
# > **Example: the bills, transposed.** We found $AB = [10 9; 15 17; 12 8]$. Now multiply the
# > transposes.
# >
# > $$B^T A^T = [3 4; 2 5][2 1 4; 1 3 0] = [10 15 12; 9 17 8]$$
# >
# > These are the same six bills, with a row for each shop. The other order, $A^T B^T$, does not
# > even exist. Its sizes would be 2×3 and 2×2.
#
# > **Question 4.** Take $A = [1 2; 0 1; 3 -1]$. Find $C = A^T A$. Is $C$ symmetric?
#
# ## The library does the same
#
# `Matrix` takes a list of rows, and `Matrix.from_columns` takes a list of columns. Both kinds of
# product are written with `@`, and the transpose is `A.T`. Python counts from 0, so $a_{31}$ is
# `A[2, 0]`.

# %%
A = Matrix([[2, 1], [1, 3], [4, 0]])
B = Matrix.from_columns([Vector(3, 4), Vector(2, 5)])

show("The shopping lists, and some of their parts.", {"A": A, "A.shape": A.shape})
show({"A[2, 0]": A[2, 0], "the first row, A[0]": A[0], "A.column(1)": A.column(1), "A.T": A.T})

# %%
show("The bills in shop 1, and in both shops.")
show({"A @ Vector(3, 4)": A @ Vector(3, 4), "A @ B": A @ B})

# %% [markdown]
# ## A real use: a prediction for every row
#
# The library has a table of ten flats (apartments). Each row is one flat. Each column is a
# **feature**: something that we know about the flat. Here the features are the area in square
# metres and the age in years. The **target** is the number that we would like to predict. Here it
# is the price, in thousands of euros. By tradition, a table of data is called $X$, it has $N$ rows,
# and the vector of targets is $y$.
#
# A **model** is a rule that makes predictions. Let us guess one:
#
# $$\text{price} = 30 + 2 · \text{area} - 0.5 · \text{age}$$
#
# The three numbers are the model's **parameters**. We keep them in a vector $θ = (30, 2, -0.5)$.
# The letter theta is a tradition too, and here it is not an angle. The first parameter, which no
# feature multiplies, is the **intercept**. It is called $θ_0$, so that $θ_1$ and $θ_2$ belong to
# features 1 and 2. So the parameters are counted from 0.
#
# The rule is almost a dot product, but the intercept has nothing to multiply. So we put a 1 in
# front of every row. With this *column of ones* in $X$, the product $Xθ$ predicts all the prices at
# once.
#
# > **Example: three predictions.** The first three flats have the areas 40, 50 and 55, and the ages
# > 20, 45 and 25.
# >
# > $$Xθ = [1 40 20; 1 50 45; 1 55 25][30; 2; -0.5]
# > = [30 + 80 - 10; 30 + 100 - 22.5; 30 + 110 - 12.5] = [100; 107.5; 127.5]$$
# >
# > Their true prices are 105, 120 and 140.

# %%
flats = load_flats()
X = flats.X.with_intercept()
theta = Vector(30, 2, -0.5)

table = []
for flat, prediction, price in zip(X, X @ theta, flats.y):
    table.append({"row of X": flat, "prediction": prediction, "true price": price})
show("Ten predictions from one product, X @ theta.", table)

# %% [markdown]
# For all ten flats, our guess is too low. [Least squares](07_least_squares.py) will find the *best*
# $θ$.
#
# ## Break it: forget the column of ones
#
# Without the ones, the table has two columns, but $θ$ has three entries. There is no such product,
# and the library says so. When a formula with matrices fails, write down all the sizes before you
# do anything else.

# %%
try:
    flats.X @ theta
except ShapeError as error:
    show("These sizes do not fit.", error)

# %% [markdown]
# ## Break it: copy Python onto paper
#
# On paper, the square of a square matrix is the product $B^2 = BB$. It is *not* found by squaring
# each entry.
#
# $$B^2 = [3 2; 4 5][3 2; 4 5] = [17 16; 32 33]$$
#
# But for a `Matrix` in Python, every arithmetic operator except `@` works entry by entry, and no
# error warns you. So `B ** 2` and `B * B` both give $[9 4; 16 25]$.
#
# Also, on paper you cannot subtract a number from a matrix. You can subtract a multiple of $I$,
# which changes only the diagonal. Python's `B - 2` changes every entry, so it is not $B - 2I$.
#
# $$B - 2I = [3 2; 4 5] - [2 0; 0 2] = [1 2; 4 3]$$

# %%
show("Only the first is the square of B.", {"B @ B": B @ B, "B ** 2": B**2})
show("Only the first is B − 2I.")
show({"B - 2 * Matrix.identity(2)": B - 2 * Matrix.identity(2), "B - 2": B - 2})

# %% [markdown]
# ## Break it: use one row twice
#
# This mistake is about Python's own lists. `[row] * 2` does not copy the row. It makes a list that
# holds the *same* row twice. So a change to one row appears in both. To get separate rows, you must
# make a new list for each. The library's `Matrix` always copies the rows that you give it.

# %%
row = [0, 0]
shared = [row] * 2
copied = Matrix([row] * 2)

shared[0][0] = 7
copied[0, 0] = 7

show("We set only the top left entry to 7.")
show({"with Python's lists": Matrix(shared), "with the library": copied})

# %% [markdown]
# ## What to remember
#
# - An $m × n$ matrix has $m$ rows and $n$ columns. The entry $a_{ij}$ is in row $i$ and column $j$.
# - $Ax$ holds the dot products of the rows with $x$. It is also the combination of the columns with
#   the weights $x$.
# - $A(v + w) = Av + Aw$, and $A(cv) = cAv$.
# - Each entry of $AB$ is the dot product of a row of $A$ with a column of $B$. The inner sizes must
#   be equal.
# - $(AB)x = A(Bx)$, so $B$ acts first. Usually $AB ≠ BA$.
# - The transpose turns rows into columns, and $(AB)^T = B^T A^T$.
# - With a column of ones in a table $X$, the product $Xθ$ makes a prediction for every row.
#
# ## Questions
#
# > **Question 5.** Take $A = [1 -2; 0 4]$ and $B = [2 1; -1 3]$. Find $C = 3A - 2B^T + I$.
#
# > **Question 6.** Take $A = [1 2; 0 3]$ and $B = [4 0; 1 -1]$. Find $AB$ and $BA$.
#
# > **Question 7.** The matrix $A$ is 5×3, and the product $AB$ is 5×4. How many rows and
# > how many columns does $B$ have?
#
# > **Question 8.** A baker needs 2 eggs and 3 cups of flour for a cake, and 1 egg and 2 cups of
# > flour for a pie. Find the matrix $A$ that turns the vector (cakes, pies) into the vector (eggs,
# > cups of flour). Use it to find the vector $b$ of what is needed for 4 cakes and 5 pies.
#
# > **Question 9.** A 2×2 matrix $A$ sends $(1, 0)$ to $(2, 5)$, and it sends $(1, 1)$ to
# > $(6, 4)$. Find $A$.
#
# > **Question 10.** Take $A = [1 2; 3 4]$ and $B = [0 2; 3 h]$. For which $h$ is $AB = BA$?
#
# > **Question 11.** A taxi costs 4 euros at the start, plus 2 euros for each kilometre, plus 0.5
# > euros for each minute. So $θ = (4, 2, 0.5)$. One ride is 3 km long and takes 10 minutes. A
# > second is 8 km long and takes 14 minutes. Write down the matrix $X$ for these rides, with its
# > column of ones. Then find the vector $Xθ$ of the fares, which are the prices of the rides.
#
# > **Question 12.** "If $AB$ is the zero matrix, then $A$ or $B$ is the zero matrix." Is this
# > statement true or false? Give a reason or a counterexample.
#
# > **Question 13.** Explain why $A^T A$ exists and is symmetric, for every matrix $A$.
#
# > **Question 14.** Let $A$ be $m × n$, with $x$ in $ℝ^n$ and $y$ in $ℝ^m$. Explain why
# > $(Ax) · y = x · (A^T y)$.
#
# For more problems, and for worked steps:
#
#     fromscratch practice --questions matrices
#     fromscratch practice product
#     fromscratch explain product "2 1; 1 3; 4 0" "3 2; 4 5"
#
# ## In the library
#
# - `Matrix.__matmul__`, in `fromscratch/matrix.py`: it compares the inner sizes, and then takes the
#   dot product of each row with each column.
# - `Matrix.T`, in `fromscratch/matrix.py`: the columns become the rows.
# - `Matrix.with_intercept`, in `fromscratch/matrix.py`: a 1 in front of every row.
#
# ## Exercises
#
# - `fromscratch check transpose`: turn rows into columns.
# - `fromscratch check shared_rows`: repair a matrix whose rows all change together.
# - `fromscratch check matrix_product`: one dot product for each row and each column.
# - `fromscratch check my_matrix`: build your own class. It needs the optional section of
#   [Vectors](01_vectors.py).
