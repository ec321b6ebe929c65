# %% [markdown]
# # Eigenvalues and diagonalization
#
# In the Fibonacci numbers 0, 1, 1, 2, 3, 5, 8, 13, each is the sum of the two before it. We call
# them $F_0, F_1, F_2$ and so on.
#
# **What is number 100? Can we find it without the ones before it, and how fast do they grow?**
#
# One step takes the pair (this number, the one before) to (their sum, this number). For example, it
# takes $(3, 2)$ to $(5, 3)$. The step is a linear map, so a hundred steps are the hundredth power
# of a matrix. Powers of a matrix are hard, and powers of a number are easy. So we look for
# directions in which a matrix acts like a number.

# %%
import math

from fromscratch import Matrix, Vector, diagonalize, eigenspace, eigenvalues, inverse, matrix_power
from fromscratch.display.verbs import arrows, draw, explore, show, span

print("Eigenvalues and diagonalization")

# %% [markdown]
# ## Eigenvectors
#
# We begin with a rule that has simpler numbers than Fibonacci's. The next number is this one plus
# *twice* the one before: 0, 1, 1, 3, 5, 11 and so on. One step sends the pair $(x, y)$ to
# $(x + 2y, x)$, so its matrix is
#
# $$A = [1 2; 1 0]$$
#
# This matrix moves most vectors to another line through the origin. But a few stay on their own
# line.
#
# > **Definition.** Let $A$ be a square matrix. A vector $v ≠ 0$ is an **eigenvector** of $A$ if
# >
# > $$Av = λv$$
# >
# > for some number $λ$ ("lambda"). That number is an **eigenvalue** of $A$.
#
# The vector may not be 0, because $A0 = λ0$ is true for every $λ$ and tells us nothing. The
# eigenvalue may be 0, or negative. In this chapter, all numbers are *real*: they are the ordinary
# numbers of the number line.
#
# > **Example: testing a vector.** Multiply, and see whether you get a multiple of the vector. For
# > $v = (2, 1)$,
# >
# > $$Av = [1 2; 1 0][2; 1] = [4; 2] = 2[2; 1]$$
# >
# > So $v$ is an eigenvector, with the eigenvalue 2. For $w = (1, 1)$,
# >
# > $$Aw = [1 2; 1 0][1; 1] = [3; 1]$$
# >
# > The first entry was multiplied by 3, but the second by 1. No single $λ$ does both, so $w$ is not
# > an eigenvector.

# %%
A = Matrix([[1, 2], [1, 0]])
v, w = Vector(2, 1), Vector(1, 1)

draw("v stays on its line: λ = 2", span(v), arrows(Av=A @ v), arrows(v=v))
draw("w leaves its line", span(w), arrows(Aw=A @ w), arrows(w=w))

# %% [markdown]
# Every multiple of an eigenvector, except 0, is one too, since $A(cv) = cAv = λ(cv)$. So it is
# really the whole line that $A$ keeps. The eigenvalue says what happens on that line. With $λ = 2$,
# vectors double. With $λ = -1$, they are reversed. With $λ = 0$, they are sent to the origin.
#
# Sometimes you can see the eigenvectors. A reflection of the plane leaves the vectors along its
# mirror as they are, so they have $λ = 1$. It reverses those at a right angle to the mirror, so
# they have $λ = -1$.

# %%
explore(
    "eigenvectors",
    matrices=[A, Matrix([[0, 1], [1, 0]])],
    question="Drag v around the origin until Av lies on the line of v. Our A keeps one more line "
    "besides the one through (2, 1). Where is it? Then choose the other matrix, a reflection. "
    "Where is its mirror?",
    answer="A reverses the line through (-1, 1), so its other eigenvalue is -1. The reflection "
    "leaves (1, 1) as it is, so its mirror is the line through (1, 1).",
)

# %% [markdown]
# > **Question 1.** One of $(1, 2)$ and $(3, -2)$ is an eigenvector of $[1 3; 2 2]$. What is its
# > eigenvalue?
#
# ## First the values, then the vectors
#
# We cannot try every vector. And $Av = λv$ is not a linear system, because both $λ$ and $v$ are
# unknown. So we find them one after the other. Write $λv$ as $λIv$, and move it to the left:
#
# $$(A - λI)v = 0$$
#
# The matrix $A - λI$ is $A$ with $λ$ subtracted from each entry *on its diagonal*. We need a
# solution $v$ that is not 0. There is one exactly when this matrix is singular. By
# [Determinants](21_determinants.py), that is when its determinant is 0. This condition has no $v$
# in it.
#
# The negative of this matrix, $λI - A$, is singular for the same values of $λ$. We use that one for
# the determinant, because the highest power of $λ$ then always has a plus sign. Many books use
# $\det(A - λI)$, and they get the same eigenvalues.
#
# > **Theorem.** Let $A$ be $n × n$. Its eigenvalues are the roots of its **characteristic
# > polynomial** $\det(λI - A)$, that is, the values of $λ$ that make it 0. The polynomial starts
# > with $λ^n$, so there are at most $n$ eigenvalues.
#
# > **Definition.** The **eigenspace** of an eigenvalue $λ$ is the null space of $A - λI$. It
# > consists of all the eigenvectors for $λ$, and the zero vector.
#
# For our $A$, the eigenspace of 2 will be the line through $(2, 1)$. The number 3 has no
# eigenspace: $A - 3I$ is invertible, so 3 is not an eigenvalue.
#
# > **Recipe: eigenvalues and eigenvectors.**
# >
# > 1. Write down $λI - A$. Every entry of $A$ changes its sign, and $λ$ is added on the diagonal.
# > 2. Work out its determinant, and find the roots. These are the eigenvalues.
# > 3. For each eigenvalue, reduce $A - λI$, and read off a basis of its null space.
# > 4. Check that $Av = λv$.
#
# > **Example: two rows.** For $A = [1 2; 1 0]$, the polynomial is
# >
# > $$\det [λ - 1, -2; -1, λ] = (λ - 1)λ - 2
# > = λ^2 - λ - 2 = (λ - 2)(λ + 1)$$
# >
# > So the eigenvalues are 2 and -1. (If you do not see the factors, use the quadratic formula.) For
# > $λ = 2$, subtract 2 from the diagonal of $A$, and reduce.
# >
# > $$A - 2I = [-1 2; 1 -2] \xrightarrow[-R_1]{R_2 + R_1} [1 -2; 0 0]$$
# >
# > The first row says $x_1 = 2x_2$, and $x_2$ is free. With $x_2 = 1$ we get $v_1 = (2, 1)$. For
# > $λ = -1$, we subtract -1, so we add 1.
# >
# > $$A + I = [2 2; 1 1] \xrightarrow[R_2 - R_1]{R_1/2} [1 1; 0 0]$$
# >
# > Now $x_1 = -x_2$, which gives $v_2 = (-1, 1)$. Check: $[1 2; 1 0][-1; 1] = [1; -1]$, and that is
# > $-v_2$.
#
# In step 3 you *must* get a row of zeros. If you find only $v = 0$, then your eigenvalue or your
# arithmetic is wrong.
#
# One formula gives the polynomial of every 2×2 matrix:
#
# $$\det [λ - a, -b; -c, λ - d] = λ^2 - (a + d)λ + (ad - bc)$$
#
# The last term is the determinant of $[a b; c d]$. The sum of the diagonal of a square matrix, here
# $a + d$, is called its **trace**. Our $A$ has the trace 1 and the determinant -2, which gives
# $λ^2 - λ - 2$ at once.
#
# > **Question 2.** Find the eigenvalues of $[5 -2; 4 -1]$, and an eigenvector $v$ for the smaller
# > one.
#
# ## Three rows
#
# The recipe is the same, but the polynomial has degree 3. If a row or a column has two zeros,
# expand along it, and do not multiply out: you have one factor already. Otherwise, look for one
# root by trying. If the matrix has whole entries, then any whole root divides the polynomial's
# constant term.
#
# > **Example: a polynomial of degree three.** Take
# >
# > $$B = [2 2 1; 1 3 1; -1 -2 0] \qquad
# > λI - B = [λ - 2, -2, -1; -1, λ - 3, -1; 1, 2, λ]$$
# >
# > We expand along the first row. Its three minors are
# >
# > $$\det [λ - 3, -1; 2, λ] = λ^2 - 3λ + 2$$
# >
# > $$\det [-1, -1; 1, λ] = 1 - λ \qquad
# > \det [-1, λ - 3; 1, 2] = 1 - λ$$
# >
# > Multiply them by the entries of the first row, with the signs plus, minus, plus. The second
# > entry is -2, so its two minus signs cancel.
# >
# > $$(λ - 2)(λ^2 - 3λ + 2) + 2(1 - λ) - (1 - λ)
# > = λ^3 - 5λ^2 + 7λ - 3$$
# >
# > The constant term is -3, so we try 1, -1, 3 and -3. The first works: $1 - 5 + 7 - 3 = 0$. Each
# > root $r$ of a polynomial gives a factor $λ - r$, so $λ - 1$ is a factor. The other factor must
# > start with $λ^2$ and end with 3, to give the terms $λ^3$ and -3. Call its middle term $pλ$:
# >
# > $$(λ - 1)(λ^2 + pλ + 3) = λ^3 + (p - 1)λ^2 + (3 - p)λ - 3$$
# >
# > We need $p - 1 = -5$, so $p = -4$. The other factor is $λ^2 - 4λ + 3 = (λ - 1)(λ - 3)$. So the
# > whole polynomial is
# >
# > $$λ^3 - 5λ^2 + 7λ - 3 = (λ - 1)^2 (λ - 3)$$
# >
# > Its roots are 1, 1 and 3. So $B$ has two different eigenvalues.
#
# > **Example: an eigenspace that is a plane.** We go on with $B$. For $λ = 1$,
# >
# > $$B - I = [1 2 1; 1 2 1; -1 -2 -1]
# > \xrightarrow[R_3 + R_1]{R_2 - R_1} [1 2 1; 0 0 0; 0 0 0]$$
# >
# > So $x_1 = -2x_2 - x_3$, with two free variables. Set each to 1 in turn, and the other to 0. That
# > gives the basis $(-2, 1, 0)$ and $(-1, 0, 1)$. This eigenspace is a plane. For $λ = 3$,
# >
# > $$B - 3I = [-1 2 1; 1 0 1; -1 -2 -3]
# > \xrightarrow{R_1 ↔ R_2} [1 0 1; -1 2 1; -1 -2 -3]
# > \xrightarrow[R_3 + R_1]{R_2 + R_1} [1 0 1; 0 2 2; 0 -2 -2]
# > \xrightarrow[R_2/2]{R_3 + R_2} [1 0 1; 0 1 1; 0 0 0]$$
# >
# > So $x_1 = -x_3$ and $x_2 = -x_3$. This eigenspace is the line through $(-1, -1, 1)$.
#
# ## Shortcuts and checks
#
# > **Theorem.** Let $A$ be $n × n$.
# >
# > 1. If $A$ is triangular, its eigenvalues are the entries on its diagonal.
# > 2. $A$ is invertible exactly when 0 is not an eigenvalue.
# > 3. If $Av = λv$, then $A^k v = λ^k v$ for $k = 1, 2, 3, …$, and $(A + cI)v = (λ + c)v$. If $A$
# >    is invertible, then also $A^{-1}v = (1/λ)v$.
# > 4. If the characteristic polynomial is $(λ - λ_1) … (λ - λ_n)$, then the sum of $λ_1, …, λ_n$ is
# >    the trace, and their product is the determinant. A repeated root counts each time.
#
# *Why.*
#
# 1. $λI - A$ is triangular too. So its determinant is the product of its diagonal entries
#    $λ - a_{ii}$.
# 2. The eigenvalue 0 means that $Av = 0$ for some $v ≠ 0$. That is, $A$ is singular.
# 3. Each multiplication by $A$ gives one more factor $λ$: $A^2 v = A(λv) = λ^2 v$, and so on. Next,
#    $(A + cI)v = λv + cv$. For the inverse, multiply $Av = λv$ by $A^{-1}$, and divide by $λ$.
# 4. For two rows, $(λ - λ_1)(λ - λ_2) = λ^2 - (λ_1 + λ_2)λ + λ_1 λ_2$. Compare this with the
#    formula above. We leave out the longer comparison for more rows.
#
# Always make the check with the trace, because it takes only seconds. The diagonal of $B$ adds up
# to $2 + 3 + 0 = 5$, and so do its roots: $1 + 1 + 3 = 5$.
#
# > **Question 3.** A 3×3 matrix has the trace 6. Two of its eigenvalues are 2 and 5. Find the third
# > eigenvalue, and the determinant.
#
# ## Diagonalization
#
# Powers are easy on an eigenvector. For any other vector $x$, we try to write it as a combination
# of eigenvectors, $x = c_1 v_1 + c_2 v_2$. Each step multiplies each part by its own eigenvalue. So
# after $k$ steps,
#
# $$A^k x = c_1 λ_1^k v_1 + c_2 λ_2^k v_2$$
#
# > **Example: ten steps at once.** Our sequence 0, 1, 1, 3, 5, 11 starts from the pair
# > $x = (1, 0)$, which has the later number first. To find the weights, solve
# > $c_1 (2, 1) + c_2 (-1, 1) = (1, 0)$. The two equations are $2c_1 - c_2 = 1$ and $c_1 + c_2 = 0$.
# > Their sum is $3c_1 = 1$, so $c_1 = 1/3$ and $c_2 = -1/3$. The eigenvalues are 2 and -1, so
# >
# > $$A^{10} x = \frac{2^{10}}{3} [2; 1] - \frac{(-1)^{10}}{3} [-1; 1]
# > = [683; 341]$$
# >
# > At the start, the second entry was number 0 of the sequence. So number 10 is 341.
#
# We did three things: find the weights, multiply them by powers of the eigenvalues, and combine the
# eigenvectors again. Each of these is a matrix. Put the eigenvectors in the columns of $P$. Put
# their eigenvalues, in the same order, on the diagonal of a diagonal matrix $D$. If $c$ is the
# vector of the weights, then $x = Pc$. So $P^{-1}$ finds the weights. Next, $D$ multiplies each
# weight by its eigenvalue. Last, $P$ combines. The first action stands on the right, so
# $A = PDP^{-1}$.
#
# > **Definition.** A square matrix $A$ is **diagonalizable** if $A = PDP^{-1}$ for some invertible
# > matrix $P$ and some diagonal matrix $D$. To diagonalize $A$ is to find such $P$ and $D$.
#
# Our $A$ is diagonalizable, and so is every diagonal matrix, with $P = I$. The quarter turn of the
# plane is not. It moves every vector but 0 off its line, so it has no eigenvector to put in $P$.
#
# > **Theorem.** An $n × n$ matrix $A$ is diagonalizable exactly when it has $n$ independent
# > eigenvectors. These are the columns of $P$, and their eigenvalues stand in $D$ in the same
# > order. Then, for $k = 1, 2, 3, …$,
# >
# > $$A^k = P D^k P^{-1}$$
#
# *Why.* Let $P$ have the columns $v_1, …, v_n$. Column $j$ of $AP$ is $Av_j$, and column $j$ of
# $PD$ is $λ_j v_j$. So $AP = PD$ says that $Av_j = λ_j v_j$ for each $j$. And $P$ has an inverse
# exactly when its columns are independent. Then $AP = PD$ is the same as $A = PDP^{-1}$. In a
# power, each $P^{-1}P$ in the middle cancels:
#
# $$A^2 = PD(P^{-1}P)DP^{-1} = PD^2 P^{-1}$$
#
# And $D^k$ is easy: raise each entry on its diagonal to the power $k$.
#
# > **Example: a formula for every power.** The eigenvectors and eigenvalues of $A = [1 2; 1 0]$
# > give
# >
# > $$P = [2 -1; 1 1] \qquad D = [2 0; 0 -1] \qquad
# > P^{-1} = \frac{1}{3} [1 1; -1 2]$$
# >
# > Check with $AP = PD$, which needs no inverse:
# >
# > $$[1 2; 1 0][2 -1; 1 1] = [4 1; 2 -1] = [2 -1; 1 1][2 0; 0 -1]$$
# >
# > Write $s$ for $2^k$ and $t$ for $(-1)^k$. Then
# >
# > $$A^k = \frac{1}{3} [2 -1; 1 1][s 0; 0 t][1 1; -1 2]
# > = \frac{1}{3} [2s, -t; s, t][1 1; -1 2]
# > = \frac{1}{3} [2s + t, 2s - 2t; s - t, s + 2t]$$
# >
# > Test it with $k = 1$. Then $s = 2$ and $t = -1$, and we get
# > $\frac{1}{3} [3 6; 3 0] = [1 2; 1 0]$, which is $A$.
#
# $P$ and $D$ are not unique. You may scale any column of $P$ by a number that is not 0. You may
# also reorder the columns, if you reorder the eigenvalues in $D$ in the same way.
#
# > **Question 4.** A matrix $A$ has the eigenvector $(1, 1)$ with the eigenvalue 4, and the
# > eigenvector $(1, 2)$ with the eigenvalue 1. Find $A$.
#
# ## Are there enough eigenvectors?
#
# We need $n$ independent eigenvectors. Often the eigenvalues alone show that they exist.
#
# > **Theorem.** Eigenvectors with different eigenvalues are independent. So an $n × n$ matrix with
# > $n$ different real eigenvalues is diagonalizable.
#
# *Why.* Suppose that $c_1 v_1 + c_2 v_2 = 0$. Multiply by $A - λ_2 I$. This sends $v_2$ to 0, and
# $v_1$ to $(λ_1 - λ_2) v_1$. What remains is $c_1 (λ_1 - λ_2) v_1 = 0$. The eigenvalues differ and
# $v_1 ≠ 0$, so $c_1 = 0$. Then $c_2 v_2 = 0$, so $c_2 = 0$ too. With more vectors, remove all but
# one in the same way, one after another.
#
# A polynomial can have too few real roots. For example, $λ^2 + 1$ has none, because the quadratic
# formula asks for the square root of a negative number. We say that its roots are *not real*. They
# give no eigenvectors in $ℝ^n$.
#
# If a root is repeated, there are fewer than $n$ eigenspaces. Then some of them must supply more
# than one vector. So we compare two counts.
#
# > **Definition.** The **algebraic multiplicity** of an eigenvalue is the number of times that it
# > is a root of the characteristic polynomial. Its **geometric multiplicity** is the dimension of
# > its eigenspace. That is the number of free variables of $A - λI$, or $n$ minus the rank of
# > $A - λI$.
#
# The matrix $B$ has the polynomial $(λ - 1)^2 (λ - 3)$, and the eigenspace of 1 is a plane. So both
# multiplicities of the eigenvalue 1 are 2. In the next example, they differ.
#
# > **Theorem.** The geometric multiplicity is at least 1, and at most the algebraic multiplicity. A
# > matrix is diagonalizable, with real $P$ and $D$, exactly when all the roots of its polynomial
# > are real, and the two multiplicities are equal for each.
#
# *Why.* An eigenvalue has an eigenvector, which gives "at least 1". We prove "at most" in
# [Change of basis and other vector spaces](24_change_of_basis.py). Now put the bases of all the
# eigenspaces together. These vectors are independent, for the same reason as in the last theorem.
# The polynomial has at most $n$ real roots, counted with repeats. So we reach $n$ vectors exactly
# when it has all $n$, and no eigenspace is too small.
#
# > **Recipe: diagonalize a matrix.**
# >
# > 1. Find the roots of the characteristic polynomial. If some are not real, stop: there are no
# >    real $P$ and $D$.
# > 2. Find a basis of each eigenspace. Begin with the repeated roots. If one has too few vectors,
# >    stop: the matrix is not diagonalizable.
# > 3. Put all these vectors in the columns of $P$, and their eigenvalues in $D$, in the same order.
#
# > **Example: the same polynomial, but different answers.** For $B$ we found three vectors: two for
# > the eigenvalue 1, and one for 3. So $B$ is diagonalizable, with
# >
# > $$P = [-2 -1 -1; 1 0 -1; 0 1 1] \qquad D = [1 0 0; 0 1 0; 0 0 3]$$
# >
# > The next matrix is triangular, so its roots are 1, 1 and 3 as well.
# >
# > $$C = [1 1 0; 0 1 1; 0 0 3] \qquad
# > C - I = [0 1 0; 0 0 1; 0 0 2] \xrightarrow{R_3 - 2R_2} [0 1 0; 0 0 1; 0 0 0]$$
# >
# > Only $x_1$ is free, so the eigenspace of 1 is the line through $(1, 0, 0)$. The geometric
# > multiplicity is 1, but the algebraic one is 2. With one more vector for the eigenvalue 3, we
# > have only two independent eigenvectors. So $C$ is not diagonalizable.
#
# > **Question 5.** A 4×4 matrix $A$ has the characteristic polynomial $(λ - 2)^3 (λ + 1)$, and
# > $A - 2I$ has rank 2. What is the dimension of the eigenspace of 2? Is $A$ diagonalizable?
#
# ## The library does the same
#
# The library lists the eigenvalues from the smallest up. So its $P$ and $D$ may differ from yours,
# and both can be right.

# %%
B = Matrix([[2, 2, 1], [1, 3, 1], [-1, -2, 0]])
show("The matrix with three rows.", B=B, eigenvalues=eigenvalues(B))
show({"a basis of the eigenspace of 1": eigenspace(B, 1)})

# %%
P, D = diagonalize(A.exact())
show("A = PDP⁻¹ gives the tenth power of A.", A=A, P=P, D=D)
show({"PD¹⁰P⁻¹": P @ matrix_power(D, 10) @ inverse(P), "A¹⁰": matrix_power(A, 10)})

# %% [markdown]
# ## A real use: a formula for Fibonacci
#
# > **Example: Fibonacci's numbers.** One step sends $(x, y)$ to $(x + y, x)$, so its matrix is
# > $[1 1; 1 0]$. The trace is 1 and the determinant is -1, so the polynomial is $λ^2 - λ - 1$. The
# > quadratic formula gives two roots, whose usual names are $φ$ ("phi", which is not an angle here)
# > and $ψ$ ("psi"):
# >
# > $$φ = \frac{1 + \sqrt{5}}{2} ≈ 1.618 \qquad
# > ψ = \frac{1 - \sqrt{5}}{2} ≈ -0.618$$
# >
# > Subtract an eigenvalue $λ$ from the diagonal. The second row then says $x_1 - λx_2 = 0$. The
# > matrix is singular, so the first row says nothing new. So $(φ, 1)$ and $(ψ, 1)$ are
# > eigenvectors.
# >
# > Their difference is $(φ - ψ, 0) = (\sqrt{5}, 0)$. So the start $(F_1, F_0) = (1, 0)$ is this
# > difference divided by $\sqrt{5}$. After $k$ steps,
# >
# > $$[F_{k+1}; F_k] = \frac{φ^k}{\sqrt{5}} [φ; 1] - \frac{ψ^k}{\sqrt{5}} [ψ; 1]$$
# >
# > The second entry is the formula that we wanted:
# >
# > $$F_k = \frac{φ^k - ψ^k}{\sqrt{5}}$$

# %%
fibonacci = Matrix([[1, 1], [1, 0]])
psi, phi = eigenvalues(fibonacci)

rows = []
for k in [1, 2, 5, 10, 20]:
    following, this = matrix_power(fibonacci, k) @ Vector(1, 0)
    formula = (phi**k - psi**k) / math.sqrt(5)
    rows.append({"k": k, "F": this, "by the formula": formula, "next / this": following / this})

show("Fibonacci's numbers F, and how fast they grow.", rows, decimals=4)
show({"number 100": matrix_power(fibonacci, 100)[1, 0]})

# %% [markdown]
# Number 100 is 354,224,848,179,261,915,075. In floats, the formula gives only its first digits.
# `matrix_power` keeps whole numbers exact.
#
# The formula also tells us how fast the numbers grow. The part with $ψ$ approaches 0, because
# $|ψ| < 1$. So each number is soon about 1.618 times the one before. *In the long run, that is,
# after many steps, the eigenvalue that is largest in size decides the growth.* Here size means
# absolute value. There are two conditions: no other eigenvalue has the same size, and the start has
# some part along its eigenvector. [Complex eigenvalues and dynamics](28_dynamics.py) builds on
# this.
#
# ## Break it: reduce first
#
# Row operations keep the solutions of a system, but they do not keep eigenvalues. One step makes
# our $A$ triangular:
#
# $$[1 2; 1 0] \xrightarrow{R_2 - R_1} [1 2; 0 -2]$$
#
# The new matrix has the eigenvalues 1 and -2. Those of $A$ are 2 and -1. So subtract $λ$ first, and
# reduce afterwards.
#
# ## Break it: the wrong power
#
# Only for a diagonal matrix is it always right to raise each entry to the power. But in this
# library, as in NumPy, `A ** 10` does that to every matrix, and there is no error to warn you. Use
# `matrix_power`.

# %%
show("The operator ** is not the matrix power.")
show({"fibonacci ** 10": fibonacci**10, "matrix_power(fibonacci, 10)": matrix_power(fibonacci, 10)})

# %% [markdown]
# ## Break it: too few eigenvectors
#
# There are two ways to have too few, and both can be seen in the plane.
#
# The shear $[1 1; 0 1]$ has the polynomial $(λ - 1)^2$, but it keeps only one line through the
# origin. A repeated root alone does no harm. The identity has the same polynomial, and it is
# diagonal already.
#
# The quarter turn $[0 -1; 1 0]$ keeps no line at all. Its polynomial $λ^2 + 1$ has no real root. It
# does have *complex* roots, and [Complex eigenvalues and dynamics](28_dynamics.py) explains what
# they mean.

# %%
shear, turn = Matrix([[1, 1], [0, 1]]), Matrix([[0, -1], [1, 0]])

for M in [shear, turn]:
    show("We ask the library to diagonalize this matrix.", M=M)
    try:
        diagonalize(M)
    except ValueError as error:
        show({"diagonalize says": error})

# %%
explore(
    "eigenvectors",
    matrices=[shear, turn, Matrix.identity(2)],
    question="How many lines does each of these matrices keep?",
    answer="The shear keeps only the line through (1, 0). The quarter turn keeps none. The "
    "identity keeps every line, so its eigenspace is the whole plane.",
)

# %% [markdown]
# Both the shear and the quarter turn are invertible. So "invertible" and "diagonalizable" are
# different properties. The first is about the eigenvalue 0, and the second about the number of
# independent eigenvectors.
#
# ## What to remember
#
# - An eigenvector is a $v ≠ 0$ with $Av = λv$.
# - The eigenvalues are the roots of $\det(λI - A)$. The eigenspace is the null space of $A - λI$.
# - If all the roots are real, and you count repeats, their sum is the trace and their product is
#   the determinant.
# - With $n$ independent eigenvectors, $A = PDP^{-1}$ and $A^k = PD^k P^{-1}$. Having $n$ different
#   real eigenvalues guarantees that. For a repeated root, compare the two multiplicities.
# - The eigenvalue that is largest in size decides the long run, if no other has the same size and
#   the start has some part along its eigenvector.
#
# ## Questions
#
# > **Question 6.** Diagonalize $[4 -2; 1 1]$. Put the smaller eigenvalue first in $D$, and scale
# > each column of $P$ so that its second entry is 1.
#
# > **Question 7.** Find the eigenvalues of $A = [1 5 2; 0 -2 0; 3 1 2]$.
#
# > **Question 8.** The matrix $A = [4 -1 2; 2 1 4; 1 -1 5]$ has the eigenvalue 3. Find a basis of
# > its eigenspace. Then find the other eigenvalue, without the characteristic polynomial.
#
# > **Question 9.** For which $h$ is $A = [2 1 h; 0 3 4; 0 0 2]$ diagonalizable?
#
# > **Question 10.** A sequence starts with $a_0 = 1$ and $a_1 = 4$. After that,
# > $a_{k+1} = 5a_k - 6a_{k-1}$. Find a formula for $a_k$, with the letter $k$.
#
# > **Question 11.** A 2×2 matrix $A$ has the eigenvalues 3 and -1. Find the eigenvalues and the
# > determinant of $A^2 + 2I$.
#
# > **Question 12.** "The sum of two eigenvectors of $A$ is an eigenvector of $A$, unless it is 0."
# > Is this true or false? Give a reason or a counterexample.
#
# > **Question 13.** A square matrix has $A^2 = A$. Explain why it can have no eigenvalues other
# > than 0 and 1.
#
# > **Question 14.** Explain why $A$ and $A^T$ have the same eigenvalues. Must they have the same
# > eigenvectors?
#
# For more problems, and for worked steps:
#
#     fromscratch practice --questions diagonalization
#     fromscratch practice eigenvalues eigenspace diagonalize matrix_power
#     fromscratch explain eigenvalues "2 2 1; 1 3 1; -1 -2 0"
#     fromscratch explain eigenspace "2 2 1; 1 3 1; -1 -2 0" 3
#     fromscratch explain diagonalize "1 2; 1 0"
#
# ## In the library
#
# - `eigenspace`, in `fromscratch/linalg/eigenvectors.py`: the null space of $A - λI$.
# - `diagonalize`, in `fromscratch/linalg/eigenvectors.py`: it collects the bases, and counts their
#   vectors.
# - `matrix_power`, in `fromscratch/linalg/powers.py`: it squares again and again, so it needs few
#   products.
#
# ## Exercises
#
# - `fromscratch check two_eigenvalues`: solve the characteristic equation, or refuse.
# - `fromscratch check find_eigenvector`: go from an eigenvalue to an eigenvector.
# - `fromscratch check power_by_diagonal`: repair a power that uses `**` in the wrong place.
# - `fromscratch check eigen_property`: write a test that recognises a diagonalization.
