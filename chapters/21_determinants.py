# %% [markdown]
# # Determinants
#
# A surveyor measures land. She walks round a field, and writes down its five corners, in metres:
# (10, 10), (70, 20), (80, 60), (40, 40) and (20, 70).
#
# **How large is the field?**
#
# In [Matrix algebra, inverses and LU](27_inverses.py), the number $ad - bc$ decided whether a
# matrix has an inverse. Now we see what that number *is*: an area. Every square matrix has such a
# number. It will measure the field, and it will test matrices of any size for an inverse.

# %%
import math

from fromscratch import Matrix, Vector, det, rank
from fromscratch.display.verbs import arrows, draw, explore, line, points, shape, show

print("Determinants")

# %% [markdown]
# ## Area, with a sign
#
# The *unit square* has the sides $e_1$ and $e_2$, and the area 1. The matrix $[a b; c d]$ sends it
# to the parallelogram whose sides are the columns, $(a, c)$ and $(b, d)$. To find the new area,
# draw a rectangle round the parallelogram.

# %%
first, second = Vector(3, 1), Vector(1, 2)
far = first + second
draw(
    "The rectangle round the parallelogram",
    shape((0, 0), first, far, second, name="ad − bc"),
    shape((0, 0), (3, 0), first, name="ac/2"),
    shape((3, 0), (4, 0), (4, 1), first, name="bc"),
    shape(first, (4, 1), far, name="bd/2"),
    line((0, 0), (0, 3), far),
    line((0, 2), second, (1, 3)),
    points({"(a, c)": first, "(b, d)": second}),
    axes=[],
)

# %% [markdown]
# The rectangle has the width $a + b$ and the height $c + d$. Below the parallelogram are three
# pieces, with the areas $ac/2$, $bc$ and $bd/2$. The same three lie above it. Take all six away:
#
# $$(a + b)(c + d) - ac - 2bc - bd = ad - bc$$
#
# > **Definition.** The **determinant** of a 2×2 matrix is
# >
# > $$\det [a b; c d] = ad - bc$$
#
# Columns that point in other directions need another drawing. The area is then $ad - bc$ or its
# negative, and the sign has a meaning. From $e_1$ to $e_2$ is a turn to the left. If the shorter
# turn from the first column to the second goes to the right, the determinant is negative. Then the
# map makes mirror images. We say that it reverses **orientation**.
#
# > **Example: positive, negative and zero.** Multiply along the diagonal, and subtract the product
# > of the other two entries.
# >
# > $$\det [3 1; 1 2] = 3 · 2 - 1 · 1 = 5 \qquad \det [1 3; 2 1] = 1 · 1 - 3 · 2 = -5
# > \qquad \det [4 2; 2 1] = 4 · 1 - 2 · 2 = 0$$
# >
# > The first two matrices have the same columns, in opposite orders. Both parallelograms have the
# > area 5, but the second map reverses orientation. The columns of the third matrix lie on one
# > line. Its parallelogram is flat, and has no area.

# %%
square = Matrix([[0, 1, 1, 0], [0, 0, 1, 1]])
F = Matrix([[3, 4, 4, 6, 6, 4, 4, 7, 7, 3], [2, 2, 4, 4, 5, 5, 7, 7, 8, 8]]) / 10
cases = {
    "The unit square": Matrix.identity(2),
    "Determinant 5": Matrix([[3, 1], [1, 2]]),
    "Determinant -5: a mirror image": Matrix([[1, 3], [2, 1]]),
    "Determinant 0: flat": Matrix([[4, 2], [2, 1]]),
}
for title, A in cases.items():
    sides = arrows(first=A.column(0), second=A.column(1))
    draw(title, shape(A @ square), shape(A @ F), sides)

# %% [markdown]
# A linear map does the same to every small square of a grid. And small squares can fill a shape as
# closely as we like. So *the map multiplies every area by the same number*, $|\det A|$. The F above
# becomes 5 times as large too. (Some books write $|A|$ for the determinant. Here, bars always mean
# the absolute value.)
#
# > **Example: the area of a triangle.** A triangle has the corners $(1, 1)$, $(4, 2)$ and $(2, 5)$.
# > We need its sides, not its corners. So subtract the first corner from the other two, which gives
# > $(3, 1)$ and $(1, 4)$. The triangle is half of the parallelogram with these sides. (If the
# > determinant is negative, take its absolute value.)
# >
# > $$\frac{1}{2} \det [3 1; 1 4] = \frac{1}{2} (12 - 1) = \frac{11}{2}$$

# %%
explore(
    "map",
    A=Matrix([[3, 1], [0, 2]]),
    question="Slide the second column sideways, parallel to the first. What happens to the area? "
    "Now move it down, across the line of the first column.",
    answer="Sliding keeps the base and the height, so the area stays the same. On the line of the "
    "first column the determinant is 0, and below that line it is negative.",
)

# %% [markdown]
# > **Question 1.** Find the determinant of $A = [2 5; 3 4]$. A shape has the area 6. What is its
# > area after the map of $A$?
#
# ## Three rules for every size
#
# Three vectors in space are the edges of a slanted box, and we want its volume, again with a sign.
# For more than three vectors we cannot draw. So we list the rules that areas and volumes obey, and
# let the rules define the number.
#
# We state the rules for rows, because we know row operations well. For a 2×2 matrix this makes no
# difference: transposing exchanges $b$ and $c$, and keeps $ad - bc$. We will see that it makes no
# difference for any size. So for now, think of the *rows* as the edges of the box.
#
# > **Definition.** The determinant gives each square matrix $A$ a number $\det A$, so that these
# > rules hold.
# >
# > 1. $\det I = 1$.
# > 2. Swapping two rows changes the sign.
# > 3. It is linear in each row, while the other rows stay fixed. That means two things. Multiplying
# >    one row by $c$ multiplies it by $c$. And if one row is $v + w$, it is the determinant with
# >    $v$ in that row plus the determinant with $w$ in that row.
#
# Rule 1 says that the unit cube has the volume 1. Rule 2 says that a swap reverses orientation.
# Rule 3 comes from "base times height". The other rows make the base, and the heights of $v$ and
# $w$ above that base add up. Here are both parts of rule 3 in numbers, in the first row:
#
# $$\det [6 2; 1 2] = 2 \det [3 1; 1 2] = 2 · 5 = 10$$
#
# $$\det [3 1; 1 2] = \det [3 0; 1 2] + \det [0 1; 1 2] = 6 - 1 = 5$$
#
# The next section computes any determinant from the rules alone. So only one number can obey them.
# For a 2×2 matrix, $ad - bc$ obeys them, so our two definitions agree. It is also true that the
# rules never contradict each other, but we do not prove that here. A 1×1 matrix has $\det [a] = a$.
# A matrix that is not square has no determinant.
#
# > **Theorem.** For a square matrix:
# >
# > - If a row is 0, or two rows are equal, then the determinant is 0.
# > - Adding a multiple of one row to another row does not change the determinant.
# > - If the matrix is upper or lower triangular, the determinant is the product of its diagonal.
#
# *Why.* A row of zeros is 0 times itself, so rule 3 gives a factor 0. Swapping two equal rows
# changes the sign, and yet it changes nothing. Only the number 0 allows that.
#
# Now add $c$ times row $w$ to row $v$. By rule 3, the new determinant is the old one, plus $c$
# times a determinant that has the row $w$ twice. That extra part is 0. In a picture, this is a
# shear, which keeps the base and the height.
#
# Finally, take a triangular matrix. If its diagonal has no 0, adding multiples of rows clears all
# the other entries, and keeps the diagonal. Take each row's factor out, and $\det I = 1$ is left.
# If the diagonal has a 0, the matrix is singular. Then elimination makes a row of zeros, and the
# determinant is 0, as is the product.
#
# ## Determinants by elimination
#
# We now know what each row operation does.
#
# | Row operation | The determinant |
# |---|---|
# | add a multiple of one row to another | stays the same |
# | swap two rows | changes its sign |
# | multiply one row by $c$ | is multiplied by $c$ |
#
# > **Recipe: a determinant by elimination.** Make the matrix triangular, and write a chain of
# > *equal* numbers as you go.
# >
# > 1. When you swap two rows, put a minus sign in front.
# > 2. When you divide a row by $c$, put the factor $c$ in front.
# > 3. At the end, multiply the diagonal and all that stands in front.
#
# > **Example: a determinant by elimination.** The top left entry is 0, so swap rows 1 and 2. Then
# > take the factor 2 out of the new row 1.
# >
# > $$\det [0 1 2; 2 4 6; 1 5 4] = -\det [2 4 6; 0 1 2; 1 5 4] = -2 \det [1 2 3; 0 1 2; 1 5 4]$$
# >
# > Subtract row 1 from row 3. Then subtract 3 times row 2 from row 3. These steps change nothing in
# > front.
# >
# > $$-2 \det [1 2 3; 0 1 2; 0 3 1] = -2 \det [1 2 3; 0 1 2; 0 0 -5] = -2 · 1 · 1 · (-5) = 10$$
#
# A step such as "replace $R_2$ by $3R_2 - R_1$" is *two* operations. It multiplies row 2 by 3, and
# so it multiplies the determinant by 3. This is a common slip.
#
# > **Question 2.** Find $\det [1 2 1; 2 4 5; 1 4 0]$ by elimination.
#
# ## Inverses, products and transposes
#
# > **Theorem.** A square matrix $A$ is invertible exactly when $\det A ≠ 0$.
#
# *Why.* A row operation multiplies the determinant by a number that is not 0. So it cannot turn 0
# into another number, or another number into 0. If $A$ is invertible, its rref is $I$, with the
# determinant 1. If not, its rref has a row of zeros, and the determinant 0.
#
# This adds one more statement to the long theorem of
# [Matrix algebra, inverses and LU](27_inverses.py). In particular, $\det A = 0$ exactly when
# $Ax = 0$ has a solution other than 0. [Eigenvalues and diagonalization](22_diagonalization.py) is
# built on this fact.
#
# > **Theorem.** If $A$ and $B$ are square and of one size, then $\det(AB) = \det A · \det B$.
#
# *Why.* In the plane, $B$ multiplies all areas by one factor, and then $A$ multiplies them by
# another. For any size, use elementary matrices. Such a matrix $E$ is one row operation on $I$, so
# $\det E$ is the factor in the table: 1, $-1$ or $c$. And $EB$ is the same operation on $B$. So
# $\det(EB) = \det E · \det B$.
#
# An invertible $A$ is a product of elementary matrices. Use this equation for one of them at a
# time, and you get the theorem. If $A$ is not invertible, its map is not onto. Every output of $AB$
# is an output of $A$, so the map of $AB$ is not onto either. Then both sides are 0.
#
# Two rules follow. First, $\det(A^k) = (\det A)^k$. Second, if $A$ is invertible, then
# $\det A · \det(A^{-1}) = \det I = 1$. So $\det(A^{-1}) = 1/\det A$.
#
# > **Theorem.** For every square matrix, $\det(A^T) = \det A$.
#
# *Why.* It is true for an elementary matrix. The matrices that swap or scale are their own
# transposes. A matrix that adds a multiple is triangular, with ones on its diagonal, and so is its
# transpose. Both have the determinant 1.
#
# Now write an invertible $A$ as a product $E_1 E_2 … E_k$ of elementary matrices. Then
# $A^T = E_k^T … E_2^T E_1^T$. By the last theorem, both determinants are products of the same
# numbers, and the order of numbers does not matter. If $A$ is not invertible, then neither is
# $A^T$, and both determinants are 0.
#
# So *every rule for rows holds for columns too*. And we can return to our first picture. The
# columns of a 3×3 matrix are the edges of a box with the volume $|\det A|$, and the map multiplies
# all volumes by that number.
#
# The sign again tells the orientation. Point the fingers of your right hand along column 1, so that
# they can bend towards column 2. Your thumb then points to one side of the plane of these two
# columns. If column 3 points to that side, the columns are called *right-handed*, and the
# determinant is positive. An example is $e_1$, $e_2$, $e_3$. If column 3 points to the other side,
# as in $e_1$, $e_2$, $-e_3$, the columns are *left-handed*. Then the determinant is negative, and
# the map makes mirror images.

# %%
explore(
    "box",
    A=Matrix([[2, 1, 1], [0, 2, 1], [0, 0, 2]]),
    question="The first two columns make the base of the box. Change each entry of the third "
    "column. Which entries change the determinant? Can you make it 0, or negative?",
    answer="Only the last entry matters, because it is the height. The base has the area 4, so the "
    "determinant is 4 times that entry. At 0, the third column lies in the plane of the base. "
    "Below 0, it points to the other side of the base, and the columns are left-handed.",
)

# %% [markdown]
# > **Example: using only the rules.** $A$ and $B$ are 3×3, with $\det A = 5$ and $\det B = -2$.
# > Find the determinant of $2A^T B^{-1}$.
# >
# > The factor 2 multiplies *each of the three rows*. So it comes out three times, as $2^3$. The
# > transpose changes nothing, and the inverse gives $1/\det B$.
# >
# > $$\det(2A^T B^{-1}) = 2^3 · 5 · \frac{1}{-2} = -20$$
#
# In general, $\det(cA) = c^n \det A$ for an $n × n$ matrix.
#
# > **Question 3.** $A$ is 4×4, and $\det A = 3$. Find $p = \det(-A)$, $q = \det(A^T A)$ and
# > $r = \det(2A^{-1})$.
#
# ## Cofactors
#
# A second method makes a determinant from smaller ones. It is good when a matrix has many zeros, or
# has letters in it.
#
# > **Definition.** Cross out row $i$ and column $j$ of a square matrix. The determinant of what is
# > left is the **minor** $M_{ij}$. The **cofactor** is the minor with a sign:
# > $C_{ij} = (-1)^{i+j} M_{ij}$.
#
# The signs $(-1)^{i+j}$ alternate like the colours of a chessboard, with plus at the top left:
#
# $$[1 -1 1; -1 1 -1; 1 -1 1]$$
#
# Take $A = [2 1 3; 4 0 5; 1 2 6]$. Crossing out row 1 and column 2 gives the minor
# $M_{12} = \det [4 5; 1 6] = 19$. The cofactor is not 19, because its place has a minus sign:
# $C_{12} = -19$. Neither number uses the entry $a_{12}$ itself.
#
# > **Theorem.** Choose any one row or any one column of a square matrix. Multiply each of its
# > entries by that entry's cofactor, and add. The sum is the determinant. This is a **cofactor
# > expansion**. Along row 1 of a 3×3 matrix, it is
# >
# > $$\det A = a_{11} M_{11} - a_{12} M_{12} + a_{13} M_{13}$$
#
# *Why.* We follow row 1 of our $A$. That row is $2(1, 0, 0) + 1(0, 1, 0) + 3(0, 0, 1)$. So rule 3
# splits the determinant into three.
#
# $$\det [2 1 3; 4 0 5; 1 2 6]
# = 2 \det [1 0 0; 4 0 5; 1 2 6] + 1 \det [0 1 0; 4 0 5; 1 2 6] + 3 \det [0 0 1; 4 0 5; 1 2 6]$$
#
# In the first of these, row 1 clears the rest of column 1, and changes nothing else. The remaining
# elimination is that of the small matrix at the bottom right. So this determinant is the minor
# $M_{11}$:
#
# $$\det [1 0 0; 4 0 5; 1 2 6] = \det [1 0 0; 0 0 5; 0 2 6] = \det [0 5; 2 6]$$
#
# In the second, one swap of columns brings the 1 to the top left. That gives the minus sign:
#
# $$\det [0 1 0; 4 0 5; 1 2 6] = -\det [1 0 0; 0 4 5; 2 1 6] = -\det [4 5; 1 6]$$
#
# In the third, we move the 1 to the left by two swaps of neighbours, so that the other columns keep
# their order. The sign is plus again. In general, a 1 in row $i$ and column $j$ needs $i - 1$ swaps
# of rows and $j - 1$ swaps of columns. That gives the sign $(-1)^{i+j}$.
#
# > **Example: two expansions of one matrix.** Expand the same $A = [2 1 3; 4 0 5; 1 2 6]$ along
# > row 1. The signs are plus, minus, plus.
# >
# > $$2 \det [0 5; 2 6] - 1 \det [4 5; 1 6] + 3 \det [4 0; 1 2] = 2(-10) - 19 + 3 · 8 = -15$$
# >
# > Column 2 is quicker, because its 0 needs no minor. Its signs are minus, plus, minus.
# >
# > $$-1 \det [4 5; 1 6] + 0 - 2 \det [2 3; 4 5] = -19 - 2(-2) = -15$$
#
# You may have learnt a rule that multiplies along six diagonals (the rule of Sarrus). It gives the
# same number for a 3×3 matrix, but it is wrong for larger ones.
#
# > **Question 4.** For $[1 4 2; 3 5 7; 0 0 2]$, find the cofactor $C$ of the entry 4. Then find the
# > determinant.
#
# On paper, it is usually quickest to mix the two methods.
#
# > **Recipe: a determinant on paper.**
# >
# > 1. Choose the row or column with the most zeros.
# > 2. Make zeros in it, until only one of its entries is not 0. In a column, do this by adding
# >    multiples of a row to other rows. In a row, add multiples of a column to other columns.
# > 3. Expand along it, with the sign from the chessboard. Repeat with the smaller matrix.
#
# > **Example: four rows.** Column 3 has two zeros. Subtract 2 times row 2 from row 4 to make a
# > third.
# >
# > $$\det [1 2 0 3; 2 1 1 0; 0 1 0 2; 5 3 2 5] = \det [1 2 0 3; 2 1 1 0; 0 1 0 2; 1 1 0 5]$$
# >
# > Expand along column 3. Its 1 is in row 2, so the sign is $(-1)^{2+3} = -1$. In the smaller
# > matrix, subtract row 1 from row 3, and expand along column 1.
# >
# > $$-\det [1 2 3; 0 1 2; 1 1 5] = -\det [1 2 3; 0 1 2; 0 -1 2] = -\det [1 2; -1 2] = -4$$
#
# > **Example: a matrix with a letter.** For which $k$ is this matrix singular? In elimination, we
# > must take care not to divide by something that is 0 for some $k$. Cofactors need no division.
# > Subtract row 1 from row 2, and expand along column 1.
# >
# > $$\det [1 2 0; 1 k 3; 0 1 k] = \det [1, 2, 0; 0, k - 2, 3; 0, 1, k] = \det [k - 2, 3; 1, k]$$
# >
# > This is $(k - 2)k - 3 = k^2 - 2k - 3 = (k - 3)(k + 1)$. So the matrix is singular for $k = 3$
# > and for $k = -1$. For every other $k$, it is invertible.

# %%
A = Matrix([[2, 1, 3], [4, 0, 5], [1, 2, 6]])
B = Matrix([[0, 1, 2], [2, 4, 6], [1, 5, 4]])

show("The library agrees with two of our examples, and with the theorems.", A=A, B=B)
show({"det A": det(A), "det B": det(B), "det(AB)": det(A @ B), "det(Aᵀ)": det(A.T)})

# %% [markdown]
# ## Formulas for a solution and for the inverse
#
# Determinants give each unknown of a system by a formula of its own. That helps when you need only
# one unknown, or when the entries are letters.
#
# > **Theorem.** Let $A$ be invertible, and let $A_j$ be $A$ with column $j$ replaced by $b$. Then
# > the solution of $Ax = b$ has the entries
# >
# > $$x_j = \frac{\det A_j}{\det A}$$
# >
# > This is **Cramer's rule**.
#
# *Why.* The new column is $b = x_1 a_1 + … + x_n a_n$. Subtract from it the multiples of the other
# columns, which does not change the determinant. Only $x_j a_j$ is left. Take the factor $x_j$ out,
# and the matrix is $A$ again. So $\det A_j = x_j \det A$.
#
# > **Example: Cramer's rule.** Solve $3x_1 + 2x_2 = 4$ and $x_1 + 4x_2 = -2$. First,
# > $\det [3 2; 1 4] = 10$. This is not 0, so the rule applies. Put $b = (4, -2)$ into column 1, and
# > then into column 2.
# >
# > $$x_1 = \frac{1}{10} \det [4 2; -2 4] = \frac{20}{10} = 2
# > \qquad x_2 = \frac{1}{10} \det [3 4; 1 -2] = \frac{-10}{10} = -1$$
#
# If $\det A = 0$, the rule says nothing. The system may have no solution or infinitely many, and
# you must eliminate to find out.
#
# > **Question 5.** Use Cramer's rule to find only $x_2$, if $5x_1 + 3x_2 = 1$ and
# > $7x_1 + 5x_2 = 3$.
#
# Cramer's rule also gives the inverse, because column $i$ of $A^{-1}$ solves $Ax = e_i$. To find
# $x_j$, replace column $j$ of $A$ by $e_i$, and expand along that column. It holds only a 1 in row
# $i$, so $\det A_j$ is the cofactor $C_{ij}$. So $A^{-1}$ has $C_{ij}/\det A$ in row $j$, column
# $i$.
#
# > **Theorem.** Let $C$ be the matrix of all the cofactors of an invertible $A$. Its transpose
# > $C^T$ is called the **adjugate** of $A$, and
# >
# > $$A^{-1} = \frac{1}{\det A} C^T$$
#
# For $[a b; c d]$, the cofactors are $C = [d -c; -b a]$. Transposing gives the formula that you
# know. For our $A = [2 1 3; 4 0 5; 1 2 6]$, the cofactors of row 1 were $-10$, $-19$ and 8. They go
# into *column* 1:
#
# $$[2 1 3; 4 0 5; 1 2 6]^{-1} = \frac{1}{-15} [-10 0 5; -19 9 2; 8 -3 -4]$$
#
# ## A real use: the area of the field
#
# Stand at the origin, and watch the surveyor walk from one corner $p$ to the next, $q$. The line
# from you to the surveyor passes over a triangle. This is half of the parallelogram with the sides
# $p$ and $q$. So its area is half of the determinant with the columns $p$ and $q$, in this order.
# We keep the sign. It is positive if you turn to the left, and negative if you turn to the right.

# %%
corners = [Vector(10, 10), Vector(70, 20), Vector(80, 60), Vector(40, 40), Vector(20, 70)]
field = shape(*corners)

draw("You turn to the left: add", field, shape((0, 0), corners[1], corners[2]))
draw("You turn to the right: take away", field, shape((0, 0), corners[0], corners[1]))

# %% [markdown]
# The triangles also cover ground outside the field. But the line passes over that ground once to
# the left and once to the right, so the signs cancel. Only the field remains. This is the
# **shoelace formula**, with which mapping programs measure land. It works for any polygon whose
# sides do not cross.
#
# > **Example: the field.** Take one determinant for each of the five sides. The last side leads
# > back to the first corner.
# >
# > $$\det [10 70; 10 20] = -500 \qquad \det [70 80; 20 60] = 2600
# > \qquad \det [80 40; 60 40] = 800$$
# >
# > $$\det [40 20; 40 70] = 2000 \qquad \det [20 10; 70 10] = -500$$
# >
# > Add them with their signs, and divide by 2.
# >
# > $$(-500 + 2600 + 800 + 2000 - 500)/2 = 2200$$
# >
# > The field has 2200 square metres. A walk in the other direction gives $-2200$, so drop the sign
# > at the end.
#
# ## Break it: treat it as linear
#
# The determinant is linear in *one row at a time*, not in the whole matrix. Doubling a matrix
# doubles every edge of the box. So for a sum, $\det(A + B)$ is usually not $\det A + \det B$. Try
# $A = B = I$:
#
# $$\det [2 0; 0 2] = 4 \qquad \text{but} \qquad \det [1 0; 0 1] + \det [1 0; 0 1] = 2$$
#
# There is no simple rule for a sum. Add the matrices first.
#
# ## Break it: use it on a large matrix
#
# On paper, "is the determinant 0?" is a good test. A computer rounds, so it is tempting to ask "is
# it tiny?" But a small box need not be flat. The matrix $I/10$ only changes millimetres to
# centimetres, and is easy to invert. With 20 rows, its determinant is $10^{-20}$.

# %%
shrink = Matrix.identity(20) / 10
show("The identity with 20 rows, divided by 10.", det=det(shrink), rank=rank(shrink))

# %% [markdown]
# Cofactors have another fault. An expansion with $n$ rows needs $n$ minors, each of these needs
# $n - 1$ smaller ones, and so on. That makes $n! = 1 · 2 · … · n$ products. For 20 rows, this is
# more than $10^{18}$. Elimination needs about $n^3/3$ multiplications, which is fewer than 3000.

# %%
work = []
for n in [5, 10, 20]:
    work.append({"rows": n, "by cofactors": math.factorial(n), "by elimination": n**3 / 3})
show("How much work is a determinant?", work, decimals=0)

# %% [markdown]
# So programs use elimination, and they test the rank. Cofactors and Cramer's rule are for small
# matrices, for letters and for proofs.
#
# ## What to remember
#
# - A map multiplies areas or volumes by $|\det A|$. A negative determinant means a mirror image.
# - Adding a multiple of another row changes nothing. A swap changes the sign. Scaling one row
#   scales the determinant. The same holds for columns.
# - For a triangular matrix, multiply the diagonal. Otherwise make zeros, and expand by cofactors.
# - $A$ is invertible exactly when $\det A ≠ 0$.
# - $\det(AB) = \det A · \det B$ and $\det(A^T) = \det A$, but $\det(cA) = c^n \det A$. There is no
#   rule for a sum.
#
# ## Questions
#
# > **Question 6.** Find the area of the triangle with the corners $(2, 1)$, $(3, 6)$ and $(7, 2)$.
#
# > **Question 7.** Find the volume of the box with the edges $(1, 0, 2)$, $(0, 3, 1)$ and
# > $(2, 1, 1)$.
#
# > **Question 8.** Find $\det [2 0 1 3; 1 0 0 2; 4 3 5 1; 0 0 2 1]$.
#
# > **Question 9.** A 3×3 matrix has the rows $u$, $v$ and $w$, in this order, and the
# > determinant 4. Find the determinant of the matrix with the rows $v$, $u + 5v$ and $3w - u$.
#
# > **Question 10.** Find all $k$ for which $[k 1 0; 4 k 5; 0 1 k]$ is singular.
#
# > **Question 11.** Let $A = [1 2 0; 0 1 3; 2 0 1]$. Find its determinant. Then use one cofactor to
# > find the entry in row 1 and column 2 of $A^{-1}$.
#
# > **Question 12.** "If $A$ and $B$ are square and of one size, then $\det(AB) = \det(BA)$, even if
# > $AB ≠ BA$." Is this true or false? Give a reason or a counterexample.
#
# > **Question 13.** In each row of a square matrix, the entries add up to 0. Explain why its
# > determinant is 0.
#
# > **Question 14.** Explain why no 3×3 matrix with real entries has $A^2 = -I$. Why does your
# > reason fail for 2×2 matrices?
#
# For more problems, and for worked steps:
#
#     fromscratch practice --questions determinants
#     fromscratch practice det cofactors parameter
#     fromscratch explain det "0 1 2; 2 4 6; 1 5 4"
#
# ## In the library
#
# - `det`, in `fromscratch/linalg/systems.py`: it eliminates, and keeps count of the swaps.
# - `cross`, in `fromscratch/linalg/geometry.py`: three cofactors, which make a vector at right
#   angles to two others.
#
# ## Exercises
#
# - `fromscratch check polygon_area`: measure a field, whichever way the surveyor walked.
# - `fromscratch check cofactor_expansion`: write a function that calls itself on the minors.
# - `fromscratch check elimination_det`: repair a determinant that is sometimes wrong.
# - `fromscratch check cramers_rule`: solve a system with determinants, or refuse.
