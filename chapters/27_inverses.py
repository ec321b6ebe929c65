# %% [markdown]
# # Matrix algebra, inverses and LU
#
# Each pixel of a camera has three sensors. They should measure red, green and blue light, but each
# sensor also reacts to other colours. In our simple camera, one unit of light gives these readings:
#
# | | red | green | blue |
# |---|---|---|---|
# | sensor 1 | 1 | 1 | 0 |
# | sensor 2 | 2 | 3 | 1 |
# | sensor 3 | 0 | 3 | 4 |
#
# Call this matrix $A$. Light with the colours $x$ gives the readings $b = Ax$. To find the true
# colours, the camera must solve $Ax = b$ for each of its twelve million pixels.
#
# **Can we do the elimination only once, and use it for every pixel?**
#
# There are two ways. The *inverse* is a matrix that undoes $A$. The *LU factorization* is a record
# of the elimination. For both, we must first know how to calculate with whole matrices.

# %%
from fromscratch import Matrix, Vector, inverse, lu, solve
from fromscratch.display.verbs import draw, explore, grid, line, shape, show

print("Matrix algebra, inverses and LU")

# %% [markdown]
# ## The laws of matrices
#
# Sums and multiples of matrices are made entry by entry, so they obey the same laws as numbers. For
# example, $A + B = B + A$. We write 0 for a matrix of zeros. Products obey most of the usual laws
# too.
#
# > **Theorem.** Let $c$ be a number, and let the sizes fit, so that the sums and products exist.
# >
# > 1. $(AB)C = A(BC)$. So we can write $ABC$ without brackets.
# > 2. $A(B + C) = AB + AC$, and $(B + C)A = BA + CA$.
# > 3. $(cA)B = A(cB) = c(AB)$.
# > 4. $IA = A$, and $AI = A$.
# > 5. $(A + B)^T = A^T + B^T$, and $(AB)^T = B^T A^T$.
#
# *Why.* Two matrices are equal if they do the same to every vector $x$. Both sides of law 1 do $C$,
# then $B$, then $A$, as in [Linear maps](20_linear_maps.py). For law 2, $A(Bx + Cx) = ABx + ACx$,
# because $A$ keeps sums. The rest of laws 2 to 4 is shown in the same way. For law 5, an entry of
# $AB$ is a row of $A$ times a column of $B$. The same two lists are a row of $B^T$ and a column of
# $A^T$.
#
# One law is missing: $AB$ is usually not $BA$. If $AB = BA$, we say that the two matrices
# **commute**. For example, $I$ commutes with every square matrix of its size. A shear and a quarter
# turn do not commute. So when you multiply out, *keep the factors in their order*.
#
# > **Definition.** The **power** $A^k$ of a square matrix is the product of $k$ copies of $A$. It
# > does the map $k$ times. We also set $A^0 = I$.
#
# A power is not made entry by entry: $[1 3; 0 1]^2 = [1 3; 0 1][1 3; 0 1] = [1 6; 0 1]$. A 2×3
# matrix has no square, because the sizes in $AA$ do not fit.
#
# > **Example: multiplying out a square.** Use law 2 twice, and keep the order.
# >
# > $$(A + B)^2 = A(A + B) + B(A + B) = A^2 + AB + BA + B^2$$
# >
# > We may write $2AB$ for the middle terms only if $A$ and $B$ commute. Try $A = [0 1; 0 0]$ and
# > $B = [0 0; 1 0]$. Both have the square 0, and
# >
# > $$AB = [0 1; 0 0][0 0; 1 0] = [1 0; 0 0] \qquad BA = [0 0; 1 0][0 1; 0 0] = [0 0; 0 1]$$
# >
# > So $(A + B)^2 = AB + BA = I$. The formula for numbers would give $2AB = [2 0; 0 0]$, which is
# > wrong.
#
# Take care also when you take out a factor. We have $AX - 3X = (A - 3I)X$. The $I$ is needed,
# because we cannot subtract a number from a matrix.
#
# > **Question 1.** A square matrix obeys $A^2 = 5I$. Multiply out $(A + I)(A - 3I)$, and write it
# > as $pA + qI$. Find $p$ and $q$.
#
# ## Break it: cancel a matrix
#
# For numbers, $ab = ac$ gives $b = c$, unless $a$ is 0. For matrices, this fails. Here the first
# factor is the same and is not 0. The second factors differ, but the products are equal.
#
# $$[1 2; 2 4][2 0; 0 1] = [2 2; 4 4] \qquad [1 2; 2 4][0 2; 1 0] = [2 2; 4 4]$$
#
# Subtract the two equations. We get a product that is 0, although neither factor is 0.
#
# $$[1 2; 2 4][2 -2; -1 1] = [0 0; 0 0]$$
#
# The cause is that $[1 2; 2 4]$ sends $(2, -1)$ to 0. It loses information, and we cannot get that
# back. We may cancel only a matrix that can be undone.
#
# ## The inverse
#
# To solve $5x = 10$, we multiply by $1/5$. This works because $1/5$ times 5 is 1. For matrices, $I$
# takes the place of 1.
#
# > **Definition.** A square matrix $A$ is **invertible** if there is a matrix $B$ with $AB = I$ and
# > $BA = I$. Then $B$ is the **inverse** of $A$, and we write it as $A^{-1}$.
#
# There is at most one inverse. If $B$ and $C$ are both inverses, then $B = B(AC) = (BA)C = C$. A
# matrix that is not square has no inverse.
#
# > **Example: with and without an inverse.** The inverse of $[2 1; 1 1]$ is $[1 -1; -1 2]$. To
# > check that, multiply in both orders.
# >
# > $$[2 1; 1 1][1 -1; -1 2] = [1 0; 0 1] \qquad [1 -1; -1 2][2 1; 1 1] = [1 0; 0 1]$$
# >
# > The matrix $A = [1 2; 2 4]$ has no inverse. Its second row is twice its first row. Then the same
# > is true of $AB$, whatever $B$ is. It is not true of $I$.

# %%
M, undo = Matrix([[2, 1], [1, 1]]), Matrix([[1, -1], [-1, 2]])
F = Matrix([[1, 2, 2, 4, 4, 2, 2, 5, 5, 1, 1], [1, 1, 4, 4, 5, 5, 7, 7, 8, 8, 1]]) / 5

draw("The first matrix moves the F", grid(M), line(F), shape(M @ F))
draw("Its inverse moves the F back", grid(undo @ M), line(M @ F), shape(undo @ M @ F))

# %%
explore(
    "compose",
    A=M,
    B=undo,
    question="B is the inverse of A. Follow the shape through both maps, in each order. What "
    "differs, and what is the same?",
    answer="Halfway, the two shapes differ. At the end, the shape is back at its start in both "
    "orders, because AB and BA are both the identity.",
)

# %% [markdown]
# > **Theorem.** If $A$ is invertible, then $Ax = b$ has exactly one solution for each $b$. It is
# > $x = A^{-1} b$.
#
# *Why.* It is a solution, since $A(A^{-1} b) = Ib = b$. And if $Ax = b$, multiply both sides by
# $A^{-1}$ *on the left*. That means writing it in front of each side: $A^{-1} Ax = A^{-1} b$. This
# says $x = A^{-1} b$, so there is no other solution.
#
# For a 2×2 matrix, there is a formula that is worth learning.
#
# > **Theorem.** The matrix $[a b; c d]$ is invertible exactly when $ad - bc ≠ 0$. Then
# >
# > $$[a b; c d]^{-1} = \frac{1}{ad - bc} [d -b; -c a]$$
#
# In words: swap the two entries on the diagonal, change the signs of the other two, and divide by
# $ad - bc$.
#
# *Why.* Multiply out. The other order gives the same result.
#
# $$[a b; c d][d -b; -c a] = [ad - bc, 0; 0, ad - bc]$$
#
# If $ad - bc ≠ 0$, divide by it to get $I$. If it is 0, the product is 0. Suppose that the first
# factor still had an inverse. Multiplying by it would show that the second factor is 0, so $a$,
# $b$, $c$ and $d$ are all 0. But a matrix of zeros has no inverse. The number $ad - bc$ is the
# subject of [Determinants](21_determinants.py).
#
# > **Example: solving with the formula.** Solve $3x + 2y = 7$ and $5x + 4y = 13$. The matrix is
# > $A = [3 2; 5 4]$, and $ad - bc = 3 · 4 - 2 · 5 = 2$. So
# >
# > $$A^{-1} = \frac{1}{2} [4 -2; -5 3]$$
# >
# > Multiply the right side by it. Leave the fraction in front until the end.
# >
# > $$[x; y] = \frac{1}{2} [4 -2; -5 3][7; 13] = \frac{1}{2} [2; 4] = [1; 2]$$
# >
# > Check: $3 · 1 + 2 · 2 = 7$ and $5 · 1 + 4 · 2 = 13$.

# %%
explore(
    "map",
    A=M,
    question="The determinant that this figure shows is ad - bc. Drag the second column until "
    "this number is 0. What happens to the F, and why can no matrix undo that?",
    answer="It is 0 when both columns lie on one line, for example when both are (2, 1). The whole "
    "plane is flattened onto that line. Many points have the same output, and no map can send "
    "that output back to all of them.",
)

# %% [markdown]
# > **Question 2.** Find the inverse of $[4 3; 2 1]$.
#
# ## Finding an inverse by elimination
#
# For a larger matrix, we look for a $B$ with $AB = I$, one column at a time. Column $j$ of $B$ must
# solve $Ax = e_j$. All these systems have the same matrix, so they need the same row operations. We
# solve them together, with all of $I$ after the bar.
#
# > **Recipe: invert a square matrix.**
# >
# > 1. Write $[A | I]$, and reduce it. Apply each operation to the whole row.
# > 2. If a row of zeros appears on the left of the bar, stop. There is no inverse.
# > 3. Otherwise, go on until the left half is $I$. The right half is then $A^{-1}$.
#
# > **Example: the camera's inverse.** First clear the entries below the pivots.
# >
# > $$[1 1 0 | 1 0 0; 2 3 1 | 0 1 0; 0 3 4 | 0 0 1]
# > \xrightarrow{R_2 - 2R_1} [1 1 0 | 1 0 0; 0 1 1 | -2 1 0; 0 3 4 | 0 0 1]
# > \xrightarrow{R_3 - 3R_2} [1 1 0 | 1 0 0; 0 1 1 | -2 1 0; 0 0 1 | 6 -3 1]$$
# >
# > There are three pivots, and they are 1 already. Now clear the entries above them, from the
# > bottom up.
# >
# > $$[1 1 0 | 1 0 0; 0 1 1 | -2 1 0; 0 0 1 | 6 -3 1]
# > \xrightarrow{R_2 - R_3} [1 1 0 | 1 0 0; 0 1 0 | -8 4 -1; 0 0 1 | 6 -3 1]
# > \xrightarrow{R_1 - R_2} [1 0 0 | 9 -4 1; 0 1 0 | -8 4 -1; 0 0 1 | 6 -3 1]$$
# >
# > The right half is $A^{-1}$. A slip is easy to make here, so always check by multiplying.
# >
# > $$[1 1 0; 2 3 1; 0 3 4][9 -4 1; -8 4 -1; 6 -3 1] = [1 0 0; 0 1 0; 0 0 1]$$
# >
# > Now each pixel needs only one product. For the readings $b = (4, 11, 11)$, the colours are
# >
# > $$x = [9 -4 1; -8 4 -1; 6 -3 1][4; 11; 11] = [3; 1; 2]$$

# %%
A = Matrix([[1, 1, 0], [2, 3, 1], [0, 3, 4]])
A_inverse = inverse(A.exact())
pixels = [Vector(4, 11, 11), Vector(5, 15, 20), Vector(2, 6, 6)]

show("The library inverts the camera's matrix once.", {"A⁻¹": A_inverse})
show([{"readings": b, "red, green, blue": A_inverse @ b} for b in pixels])

# %% [markdown]
# The recipe gives a $B$ with $AB = I$. Why is $BA = I$ too? Every row operation can be undone. So
# we can go back from $[I | B]$ to $[A | I]$. With the halves exchanged, the same steps lead from
# $[B | I]$ to $[I | A]$. That is the recipe applied to $B$, and its result is $A$. So $BA = I$.
#
# > **Example: the recipe stops.** Suppose that sensor 3 reacts a little less to blue: its row is
# > $(0, 3, 3)$.
# >
# > $$[1 1 0 | 1 0 0; 2 3 1 | 0 1 0; 0 3 3 | 0 0 1]
# > \xrightarrow[R_3 - 3R_2]{R_2 - 2R_1} [1 1 0 | 1 0 0; 0 1 1 | -2 1 0; 0 0 0 | 6 -3 1]$$
# >
# > The left half has a row of zeros. For $Ax = e_1$, this row says $0 = 6$, so there is no inverse.
# > Sensor 3 now tells us nothing that the other two do not.
#
# > **Question 3.** Find the inverse of $[1 0 2; 0 1 0; 1 1 3]$.
#
# ## Which matrices are invertible?
#
# The recipe succeeds exactly when every row and every column gets a pivot. So for a square matrix,
# many questions of the earlier chapters are one and the same question.
#
# > **Theorem.** For an $n × n$ matrix $A$, these statements are all true or all false.
# >
# > 1. $A$ is invertible.
# > 2. The rank is $n$. In other words, $A$ is not singular.
# > 3. The rref of $A$ is $I$.
# > 4. $Ax = 0$ has only the solution 0.
# > 5. The columns are independent, so the map of $A$ is one-to-one.
# > 6. $Ax = b$ has a solution for every $b$.
# > 7. The columns span $ℝ^n$, so the map of $A$ is onto.
# > 8. The columns are a basis of $ℝ^n$.
# > 9. The rows are independent.
# > 10. There is a matrix $B$ with $BA = I$.
# > 11. There is a matrix $C$ with $AC = I$.
#
# *Why.* Statements 4 and 5 say that an echelon form has a pivot in every column. Statements 6 and 7
# say that it has one in every row. In a square matrix, both mean $n$ pivots, which is 2 and 3.
# Statement 8 is 5 and 7 together. Statement 9 says that the row space has dimension $n$, and that
# dimension is the rank. So 2 to 9 agree.
#
# If they hold, the recipe finds an inverse, and 1, 10 and 11 hold too. In the other direction, 1
# includes 10 and 11. Statement 10 gives 4: multiply $Ax = 0$ by $B$, and you get $x = 0$. Statement
# 11 gives 6, because $x = Cb$ is a solution.
#
# So use whichever statement is easiest to test. If one column is the sum of two others, there is no
# inverse, and you need no elimination. The theorem also halves the work of a check. *For square
# matrices, $BA = I$ is enough.* Then $A^{-1}$ exists, and multiplying by it on the right gives
# $B = A^{-1}$.
#
# The matrix must be square. Here one product is $I$, but the other is not:
#
# $$[1 0][1; 0] = [1] \qquad [1; 0][1 0] = [1 0; 0 0]$$
#
# > **Question 4.** A 3×3 matrix $A$ sends $(1, 2, 4)$ and $(0, 5, 1)$ to the same vector. Is $A$
# > invertible? Is its map onto?
#
# ## Calculating with inverses
#
# > **Theorem.** Let $A$ and $B$ be invertible and of one size, and let $c ≠ 0$. Then $AB$, $A^T$,
# > $cA$ and $A^{-1}$ are invertible, and
# >
# > $$(AB)^{-1} = B^{-1} A^{-1} \qquad (A^T)^{-1} = (A^{-1})^T
# > \qquad (cA)^{-1} = \frac{1}{c} A^{-1} \qquad (A^{-1})^{-1} = A$$
#
# *Why.* To test an inverse, multiply. In $B^{-1} A^{-1} A B$, the middle pair gives $I$, and then
# the outer pair gives $I$. The order is reversed because we must undo the last move first. For the
# transpose, law 5 gives $(A^{-1})^T A^T = (A A^{-1})^T = I$. In the product of $cA$ and
# $(1/c)A^{-1}$, the two numbers cancel. And $A A^{-1} = I$ also says that $A$ undoes $A^{-1}$.
#
# There is no such rule for a sum. Both $I$ and $-I$ are invertible, but their sum is not.
#
# We never write a fraction of two matrices. It would not say whether we mean $A^{-1} B$ or
# $B A^{-1}$, and these usually differ.
#
# > **Recipe: solve for an unknown matrix X.**
# >
# > 1. Collect the terms with $X$ on one side, and take $X$ out as a factor.
# > 2. If an invertible matrix stands on the left of $X$, multiply both sides by its inverse *on the
# >    left*. If it stands on the right of $X$, multiply both sides *on the right*.
#
# > **Example: a matrix equation.** Solve $XA = X + B$, where $A = [3 1; 1 2]$ and $B = [1 2; 0 1]$.
# > Collect the terms: $XA - X = B$, so $X(A - I) = B$. The 2×2 formula gives
# >
# > $$(A - I)^{-1} = [2 1; 1 1]^{-1} = [1 -1; -1 2]$$
# >
# > The factor $A - I$ stands on the right of $X$, so we multiply on the right.
# >
# > $$X = B(A - I)^{-1} = [1 2; 0 1][1 -1; -1 2] = [-1 3; -1 2]$$
# >
# > Check: $XA$ and $X + B$ are both $[0 5; -1 3]$.
#
# Sometimes an equation gives an inverse without any entries. If $A^2 - 3A = I$, then
# $(A - 3I)A = I$. So $A$ is invertible, and $A^{-1} = A - 3I$.
#
# > **Question 5.** You know that $A^{-1} = [1 2; 0 1]$ and $B^{-1} = [1 0; 3 1]$. Find the inverse
# > of $AB$.
#
# ## Row operations as matrices
#
# A row operation does the same thing to each column of a matrix, and it keeps sums and multiples.
# So it is a linear map, with a column as its input, and it has a matrix. As always, we find that
# matrix by applying the map to the columns of $I$.
#
# > **Definition.** An **elementary matrix** is the result of one row operation on $I$.
#
# Here are the matrices that subtract 2 times row 1 from row 2, that swap the rows, and that
# multiply row 2 by 5.
#
# $$[1 0; -2 1] \qquad [0 1; 1 0] \qquad [1 0; 0 5]$$
#
# The matrix $[2 0; 0 5]$ is not elementary, because it needs two operations. To do an operation to
# any matrix, multiply by its elementary matrix *on the left*:
#
# $$[1 0; -2 1][a b; c d] = [a, b; c - 2a, d - 2b]$$
#
# Each elementary matrix is invertible. Its inverse is the elementary matrix of the opposite
# operation: add the multiple back, swap again, or divide the row.
#
# > **Example: a matrix as a product of steps.** Two operations reduce $A = [1 3; 2 7]$ to $I$.
# >
# > $$[1 3; 2 7] \xrightarrow{R_2 - 2R_1} [1 3; 0 1] \xrightarrow{R_1 - 3R_2} [1 0; 0 1]$$
# >
# > Their matrices are $E_1 = [1 0; -2 1]$ and $E_2 = [1 -3; 0 1]$. So $E_2 E_1 A = I$, with the
# > first step next to $A$. This says that $E_2 E_1$ is the inverse of $A$. To get $A$ itself, start
# > from $I$ and undo the steps, the last one first.
# >
# > $$A = E_1^{-1} E_2^{-1} = [1 0; 2 1][1 3; 0 1] = [1 3; 2 7]$$
#
# Every invertible matrix reduces to $I$. So in the same way, *every invertible matrix is a product
# of elementary matrices*.
#
# ## The LU factorization
#
# To solve a system, we need not reduce all the way to $I$. An echelon form is enough. If we stop
# there, the steps fit into one matrix with a simple pattern.
#
# > **Definition.** A square matrix is **upper triangular** if all its entries below the diagonal
# > are 0. It is **lower triangular** if all its entries above the diagonal are 0.
#
# The first of these is upper triangular, the second is lower triangular, and the third is neither.
#
# $$[1 3; 0 2] \qquad [1 0; 3 2] \qquad [0 1; 3 2]$$
#
# An upper triangular matrix is invertible exactly when no entry on its diagonal is 0. If none is 0,
# they are $n$ pivots. Otherwise, look at the first 0 on the diagonal. Its column has only zeros in
# the rows that have no pivot yet, so it gets no pivot. The same test works for a lower triangular
# matrix, since its transpose is upper triangular.
#
# > **Definition.** An **LU factorization** of $A$ is a product $A = LU$. Here $U$ is an echelon
# > form of $A$, and $L$ is lower triangular with ones on its diagonal.
#
# The product $[1 0; 2 1][1 3; 0 1]$ in the last example is an LU factorization. The product
# $[1 0; 2 2][1 3; 0 1/2]$ gives the same matrix. But it does not fit the definition, because its
# first factor has a 2 on the diagonal.
#
# > **Recipe: find L and U.**
# >
# > 1. Reduce $A$ to an echelon form $U$, column by column. Only subtract multiples of a pivot's row
# >    from the rows below it. Do not scale or swap rows.
# > 2. Start $L$ as the identity, with as many rows as $A$. When you *subtract* $c$ times row $j$
# >    from row $i$, write $c$ in row $i$ and column $j$ of $L$.
#
# > **Example: finding L and U.** Clear column 1, and then column 2.
# >
# > $$A = [2 1 3; 4 5 7; -2 8 4]
# > \xrightarrow[R_3 + R_1]{R_2 - 2R_1} [2 1 3; 0 3 1; 0 9 7]
# > \xrightarrow{R_3 - 3R_2} [2 1 3; 0 3 1; 0 0 4] = U$$
# >
# > We subtracted 2 times row 1 from row 2. We *added* row 1 to row 3, which is subtracting $-1$
# > times row 1. Then we subtracted 3 times row 2 from row 3. Each multiple goes into the place
# > where it made a zero.
# >
# > $$LU = [1 0 0; 2 1 0; -1 3 1][2 1 3; 0 3 1; 0 0 4] = [2 1 3; 4 5 7; -2 8 4]$$
#
# Why does this work? A row no longer changes once we use it as a pivot's row. So the rows that we
# subtract are rows of $U$. Call them $u_1$, $u_2$ and $u_3$. In the example, we made $u_3$ from row
# 3 of $A$ by adding $u_1$ and subtracting $3u_2$. So row 3 of $A$ is $-u_1 + 3u_2 + u_3$. These
# weights are row 3 of $L$.
#
# Now work out row 3 of the product $LU$. Each of its entries takes these same weights times a
# column of $U$. So the whole row is $-u_1 + 3u_2 + u_3$ too. In the same way, $LU$ and $A$ agree in
# every row.
#
# So $L$ costs no extra work. For the camera, the steps were $R_2 - 2R_1$ and $R_3 - 3R_2$. The
# bottom left entry was 0 already, so its multiple is 0. We can write down
#
# $$[1 1 0; 2 3 1; 0 3 4] = [1 0 0; 2 1 0; 0 3 1][1 1 0; 0 1 1; 0 0 1]$$
#
# > **Question 6.** Find $L$ and $U$ for $[3 1; -6 2]$.
#
# Now $Ax = b$ reads $L(Ux) = b$. Give $Ux$ the name $y$, and there are two easy systems.
#
# > **Recipe: solve with L and U.**
# >
# > 1. Solve $Ly = b$, from the top row down. This is called **forward substitution**.
# > 2. Solve $Ux = y$ by back substitution, from the bottom row up.
#
# > **Example: solving with L and U.** Take the same $A$, and $b = (1, 7, 10)$. First solve
# > $Ly = b$.
# >
# > $$[1 0 0 | 1; 2 1 0 | 7; -1 3 1 | 10]$$
# >
# > Row 1 gives $y_1 = 1$. Row 2 gives $y_2 = 7 - 2 · 1 = 5$. Row 3 gives
# > $y_3 = 10 + 1 - 3 · 5 = -4$. Then solve $Ux = y$.
# >
# > $$[2 1 3 | 1; 0 3 1 | 5; 0 0 4 | -4]$$
# >
# > Row 3 gives $x_3 = -1$. Row 2 gives $x_2 = (5 + 1)/3 = 2$. Row 1 gives
# > $x_1 = (1 - 2 + 3)/2 = 1$. So $x = (1, 2, -1)$. For another $b$, we keep $L$ and $U$, and repeat
# > only these two steps.
#
# ## When rows must be swapped
#
# The recipe fails if a pivot's place holds a 0, with an entry below it that is not 0. Then we must
# swap rows. For example, $[0 1; 1 0]$ is invertible, but has no LU factorization.
#
# So we do all the swaps first. A **permutation matrix** $P$ is $I$ with its rows in any order. The
# product $PA$ is $A$ with its rows in that same order. Every matrix has a factorization $PA = LU$:
# eliminate once to see which swaps are needed, make them, and start again. We do not prove this
# here.
#
# > **Example: a swap first.** The matrix $A = [0 1 1; 1 2 1; 2 7 9]$ starts with a 0. So we swap
# > rows 1 and 2, with $P = [0 1 0; 1 0 0; 0 0 1]$.
# >
# > $$PA = [1 2 1; 0 1 1; 2 7 9]
# > \xrightarrow{R_3 - 2R_1} [1 2 1; 0 1 1; 0 3 7]
# > \xrightarrow{R_3 - 3R_2} [1 2 1; 0 1 1; 0 0 4] = U$$
# >
# > Row 2 needed no step, so its multiple is 0, and $L = [1 0 0; 0 1 0; 2 3 1]$. To solve $Ax = b$,
# > swap the entries of $b$ too, and solve $LUx = Pb$.
#
# The library's `lu` writes the same fact as $A = PLU$. Its $P$ puts the rows back, so it is the
# inverse of ours. For a single swap, the two are equal.

# %%
needs_a_swap = Matrix([[0, 1, 1], [1, 2, 1], [2, 7, 9]])
show("The library's factors for this example.", lu(needs_a_swap.exact()))

# %% [markdown]
# ## A real use: heat in a rod
#
# An engineer heats a metal rod, and holds both ends at 0 degrees. She wants the temperatures $x_i$
# at points along it. Heat flows only between neighbours, so each equation has at most three
# unknowns: $-x_{i-1} + 2x_i - x_{i+1} = b_i$. Here $b_i$ is the heat that is put in at point $i$.
# The first and the last point have an end of the rod as one neighbour, so that term is 0. She will
# try many different $b$. For four points, the matrix and its inverse are
#
# $$[2 -1 0 0; -1 2 -1 0; 0 -1 2 -1; 0 0 -1 2]^{-1}
# = \frac{1}{5} [4 3 2 1; 3 6 4 2; 2 4 6 3; 1 2 3 4]$$
#
# The inverse has no zeros, because heat at any point warms the whole rod. But $L$ and $U$ keep the
# zeros. In each of their rows, at most two entries are not 0.

# %%
rod = Matrix([[2, -1, 0, 0], [-1, 2, -1, 0], [0, -1, 2, -1], [0, 0, -1, 2]]).exact()
factors = lu(rod)
heat = Vector(0, 5, 0, 0)

show("The factors of the rod's matrix keep its zeros.", L=factors.L, U=factors.U)
show(heat=heat, temperatures=solve(factors.U, solve(factors.L, heat)))

# %% [markdown]
# With 1000 points, the inverse has a million entries, while $L$ and $U$ together have fewer than
# 4000 that are not 0. Even for a matrix without zeros, finding $L$ and $U$ takes about a third of
# the work of finding the inverse. So a small matrix like the camera's is inverted, but a large one
# is factorized.
#
# ## Break it: invert entry by entry
#
# The inverse of a diagonal matrix has the entries $1/d$ on its diagonal, if no $d$ there is 0. It
# is tempting to invert every matrix like that. In Python, `1 / A` does so without an error. But the
# result does not undo $A$:
#
# $$[2 1; 1 1][1/2 1; 1 1] = [2 3; 3/2 2]$$

# %%
show("Only one of these undoes M.", M=M)
show({"M @ (1 / M)": M @ (1 / M), "M @ inverse(M)": M @ inverse(M)})

# %% [markdown]
# In the same way, `A ** 2` squares each entry. For $A^2$, write `A @ A`.
#
# ## What to remember
#
# - Multiply out as with numbers, but keep the factors in order. Cancel only an invertible matrix.
# - $A^{-1}$ undoes $A$. It exists exactly when $A$ is square and has a pivot in every column of an
#   echelon form. Then $Ax = b$ has the one solution $A^{-1} b$.
# - For a 2×2 matrix, use the formula with $ad - bc$. For a larger one, reduce $[A | I]$ to
#   $[I | A^{-1}]$.
# - $(AB)^{-1} = B^{-1} A^{-1}$.
# - A row operation is multiplication by an elementary matrix, on the left.
# - In $A = LU$, the matrix $U$ is an echelon form, and $L$ holds the multiples that were
#   subtracted. Solve $Ly = b$, and then $Ux = y$. With swaps, $PA = LU$.
#
# ## Questions
#
# > **Question 7.** Find the inverse of $[0 1 1; 1 1 0; 2 2 2]$.
#
# > **Question 8.** For which $h$ does $[1 2 0; 0 1 3; 1 0 h]$ have no inverse?
#
# > **Question 9.** Solve $AXB = C$ for $X$, where $A = [1 1; 0 1]$, $B = [1 0; 2 1]$ and
# > $C = [5 2; 4 1]$.
#
# > **Question 10.** Find $L$ and $U$ for $A = [1 2 1; 3 8 4; -2 4 5]$. Use them to solve
# > $Ax = (1, 2, -3)$. Give $L$, $U$ and $x$.
#
# > **Question 11.** Find the 3×3 matrix $E$ that adds 4 times row 3 to row 1. Then find its
# > inverse $F$, without elimination.
#
# > **Question 12.** A square matrix obeys $A^2 + 2A - 4I = 0$. Show that it is invertible, by
# > finding numbers $p$ and $q$ with $A(pA + qI) = I$ for every such $A$.
#
# > **Question 13.** "If $A$ is square and $A^2 = A$, then $A = 0$ or $A = I$." Is this true or
# > false? Give a reason or a counterexample.
#
# > **Question 14.** $A$ and $B$ are square and of one size, and $AB$ is invertible. Explain why $A$
# > and $B$ are both invertible.
#
# For more problems, and for worked steps:
#
#     fromscratch practice --questions inverses
#     fromscratch practice inverse lu
#     fromscratch explain inverse "1 1 0; 2 3 1; 0 3 4"
#     fromscratch explain lu "2 1 3; 4 5 7; -2 8 4"
#
# ## In the library
#
# - `inverse`, in `fromscratch/linalg/systems.py`: elimination, with the identity on the right.
# - `lu`, in `fromscratch/linalg/lu.py`: the same row operations, with their multiples kept.
# - `matrix_power`, in `fromscratch/linalg/powers.py`: it finds $A^k$ by squaring again and again.
#
# ## Exercises
#
# - `fromscratch check total_production`: solve a matrix equation for a group of factories.
# - `fromscratch check update_inverse`: mend an inverse after a row operation, with no elimination.
# - `fromscratch check solve_transposed`: use the factors of $A$ to solve a system with $A^T$.
# - `fromscratch check lu_property`: write a test that recognises an LU factorization.
