# %% [markdown]
# # Eigenvalues and diagonalization
#
# In the Fibonacci numbers 0, 1, 1, 2, 3, 5, 8, 13, each is the sum of the two before it. We call
# them $F_0, F_1, F_2$ and so on.
#
# **What is number 100? Can we find it without the ones before it, and how fast do they grow?**
#
# One step takes the pair (this number, the one before) to (their sum, this number). That is a
# linear map, so a hundred steps are the hundredth power of a matrix. Powers of a matrix are hard,
# and powers of a number are easy. So we look for directions in which a matrix acts like a number.

# %%
import math

from fromscratch import (
    Matrix,
    Vector,
    characteristic_polynomial,
    det,
    diagonalize,
    eigenspace,
    eigenvalues,
    inverse,
    matrix_power,
    null_space,
    trace,
)
from fromscratch.display.verbs import arrows, draw, explore, show, span

print("Eigenvalues and diagonalization")

# %% [markdown]
# ## Eigenvectors
#
# **Definition.** Let $A$ be square. A vector $v ≠ 0$ is an **eigenvector** of $A$ if
#
# $$Av = λv$$
#
# for some number $λ$ ("lambda"), its **eigenvalue**. So $A$ keeps $v$ on its own line. The
# eigenvalue may be negative, or 0. The vector may not be 0, since that would fit every $λ$.
#
# We begin with a cousin of Fibonacci's rule that has friendlier numbers: the next number is this
# one plus *twice* the one before. Its matrix $A = [1 2; 1 0]$ sends $(x, y)$ to $(x + 2y, x)$.

# %%
A = Matrix([[1, 2], [1, 0]])
v, w = Vector(2, 1), Vector(1, 1)
show("A stretches v, but it turns w.", A=A, v=v, Av=A @ v, w=w, Aw=A @ w)

draw("v stays on its line: λ = 2", span(v), arrows(Av=A @ v), arrows(v=v))
draw("w leaves its line", span(w), arrows(Aw=A @ w), arrows(w=w))

# %%
explore(
    "eigenvectors",
    matrices=[A, Matrix([[2, 1], [1, 2]])],
    question="Drag v around the origin until A v lies on the same line. Our A keeps one more line "
    "besides the one through (2, 1). Where is it? Then try the other matrix.",
    answer="A reverses the line through (-1, 1), so its eigenvalues are 2 and -1. The other matrix "
    "keeps the lines through (1, 1) and (1, -1), with the eigenvalues 3 and 1.",
)

# %% [markdown]
# ## By hand: first the values, then the vectors
#
# We cannot try every vector. Move everything to one side: $(A - λI)v = 0$. So $v$ is in the null
# space of $A - λI$, which is $A$ with $λ$ taken from its diagonal. That null space holds more than
# 0 exactly when the matrix is singular, and chapter 21 has a test for that.
#
# **Theorem.** The eigenvalues of $A$ are the roots of its **characteristic polynomial**,
# $\det(λI - A)$. For $n$ rows it has degree $n$, so there are at most $n$ eigenvalues.
#
# (Many books write $\det(A - λI)$. That has the same roots.) For $A = [a b; c d]$, multiply out:
#
# $$(λ - a)(λ - d) - bc = λ^2 - (a + d)λ + (ad - bc)$$
#
# The sum of the diagonal, $a + d$, is the **trace**. Our $A$ has trace 1 and determinant -2, which
# gives $λ^2 - λ - 2 = (λ - 2)(λ + 1)$. For each root we then solve $(A - λI)v = 0$, as in
# chapter 19. That null space is the **eigenspace** of $λ$: all its eigenvectors, together with 0.

# %%
(a, b), (c, d) = A
root = math.sqrt((a + d) ** 2 - 4 * (a * d - b * c))  # The quadratic formula.

show("The eigenvalues by hand.", trace=a + d, determinant=a * d - b * c)
for value in ((a + d - root) / 2, (a + d + root) / 2):
    shifted = A - value * Matrix.identity(2)
    show({"λ": value, "A − λI": shifted, "eigenvector": null_space(shifted).column(0)})

# %% [markdown]
# Here is a check for any size. Compare the polynomial with $(λ - λ_1) … (λ - λ_n)$, and you find
# that *the eigenvalues add up to the trace, and their product is the determinant*. (Count a
# repeated root each time, and also the complex roots that we meet below.) And for a triangular
# matrix there is nothing to do: the polynomial is already a product, and the eigenvalues stand on
# the diagonal.
#
# ## Diagonalization
#
# Write the starting pair as a combination of eigenvectors, $x = c_1 v_1 + c_2 v_2$. Each step only
# multiplies each part by its own eigenvalue. So after $k$ steps,
#
# $$A^k x = c_1 λ_1^k v_1 + c_2 λ_2^k v_2$$
#
# Our $A$ has $v_1 = (2, 1)$ and $v_2 = (-1, 1)$, and the start (1, 0) is $(v_1 - v_2)/3$. So after
# ten steps, the second entry is $(2^{10} - (-1)^{10})/3 = 341$.
#
# Let us say that with matrices. Put the eigenvectors in the columns of $P$. Put their eigenvalues,
# in the same order, in a **diagonal matrix** $D$, which has zeros everywhere off the diagonal.
#
# **Theorem.** A square matrix with $n$ rows can be written as $A = PDP^{-1}$, with $D$ diagonal,
# exactly when it has $n$ independent eigenvectors. It is then called **diagonalizable**, and
#
# $$A^k = P D^k P^{-1}$$
#
# *Why.* Column $j$ of $AP$ is $Av_j$, and column $j$ of $PD$ is $λ_j v_j$. So $AP = PD$ says that
# the columns are eigenvectors, and $P$ has an inverse when they are independent. In the power
# $(PDP^{-1})(PDP^{-1})…$, each $P^{-1}P$ in the middle cancels.
#
# Read it from the right: $P^{-1}$ finds the weights $c_j$, then $D^k$ multiplies them by $λ_j^k$,
# and $P$ puts the vector together again.
#
# **Theorem.** Eigenvectors with different eigenvalues are independent. So a matrix with $n$
# different real eigenvalues is diagonalizable.
#
# *Why.* Suppose that $c_1 v_1 + c_2 v_2 = 0$. Multiply by $A - λ_2 I$, which sends $v_2$ to 0. That
# leaves $c_1 (λ_1 - λ_2) v_1 = 0$, so $c_1 = 0$, and then $c_2 = 0$. With more vectors, remove all
# but one in the same way.
#
# ## The library does the same
#
# Any multiple of an eigenvector but 0 will do, and so will any order, if $P$ and $D$ agree. So your
# answer on paper may differ from the library's. Check it with $AP = PD$.

# %%
show("The library lists the polynomial's coefficients from the highest power down.")
show(coefficients=list(characteristic_polynomial(A)), trace=trace(A), det=det(A))
show({"eigenvalues(A)": eigenvalues(A), "eigenspace(A, 2)": eigenspace(A.exact(), 2)})

# %%
P, D = diagonalize(A.exact())
show("A = PDP⁻¹ gives its tenth power.", P=P, D=D)
show({"PD¹⁰P⁻¹": P @ matrix_power(D, 10) @ inverse(P), "A¹⁰": matrix_power(A, 10)})

# %% [markdown]
# ## A real use: a formula for Fibonacci
#
# Fibonacci's matrix $[1 1; 1 0]$ sends $(x, y)$ to $(x + y, x)$. It has trace 1 and determinant -1,
# so its polynomial is $λ^2 - λ - 1$. The roots are the golden ratio
# $φ = (1 + \sqrt{5})/2 ≈ 1.618$, and $ψ = (1 - \sqrt{5})/2 ≈ -0.618$.
# The eigenvectors are $(φ, 1)$ and $(ψ, 1)$.
#
# We start from $(F_1, F_0) = (1, 0)$, which is their difference divided by $\sqrt{5}$. After $k$
# steps, the second entry is
#
# $$F_k = (φ^k - ψ^k) / \sqrt{5}$$

# %%
fibonacci = Matrix([[1, 1], [1, 0]])
psi, phi = eigenvalues(fibonacci)

rows = []
for k in (1, 2, 5, 10, 20, 100):
    following, this = matrix_power(fibonacci, k) @ Vector(1, 0)
    formula = (phi**k - psi**k) / math.sqrt(5)
    rows.append({"k": k, "F": this, "by the formula": formula, "next / this": following / this})

show("Fibonacci's eigenvalues, and his numbers F.", {"φ": phi, "ψ": psi}, rows[:-1], decimals=6)
show("And number 100.", rows[-1], decimals=6)

# %% [markdown]
# Number 100 is 354,224,848,179,261,915,075. In floats the formula gives only its first digits.
# `matrix_power` keeps whole numbers exact, and it is quick too. Squaring doubles the exponent, so
# it can climb through the powers 1, 2, 3, 6, 12, 24, 25, 50 and 100.
#
# But the formula tells us more. The part with $ψ$ dies away, because $|ψ| < 1$. Soon each number is
# 1.618 times the one before. *In the long run, the eigenvalue that is largest in size takes over*,
# if no other ties with it and the start has some part along it. This is how biologists tell whether
# a population will grow or die out, and engineers whether a vibration will.
#
# ## Break it: the wrong power
#
# In this library, as in NumPy, `A ** 2` squares *each entry*. It is not `A @ A`, and there is no
# error to warn you. Likewise `A ** -1` is not the inverse. Use `matrix_power` and `inverse`.

# %%
show("The operator ** is not the matrix power.")
show({"fibonacci ** 10": fibonacci**10, "matrix_power(fibonacci, 10)": matrix_power(fibonacci, 10)})

# %% [markdown]
# For a diagonal matrix and a positive power, the two agree. That is what makes $D^k$ easy.
#
# ## Break it: too few eigenvectors
#
# The shear $[1 1; 0 1]$ has the polynomial $(λ - 1)^2$. The number of times that an eigenvalue is a
# root, here 2, is its **algebraic multiplicity**. The dimension of its eigenspace is its
# **geometric multiplicity**. That is at least 1, and never more than the algebraic one (chapter 24
# shows why). But it can be less: a shear keeps only one line through the origin.
#
# So, with real numbers, a matrix is diagonalizable exactly when all the roots are real, and the two
# multiplicities agree for each. Only then do the eigenspaces supply $n$ independent vectors. A
# repeated root alone does no harm: the identity has the same polynomial as the shear, and is
# diagonal already.
#
# The quarter turn $[0 -1; 1 0]$ fails in the other way. It keeps no line at all, and its polynomial
# $λ^2 + 1$ has no real root. The roots are the complex numbers $i$ and $-i$, where $i^2 = -1$.
# (Python writes $i$ as `1j`.) Complex eigenvalues are the sign that a map turns something round.

# %%
shear, turn = Matrix([[1, 1], [0, 1]]), Matrix([[0, -1], [1, 0]])

show("A basis of the eigenspace of 1, as columns.")
show({"for the identity": eigenspace(Matrix.identity(2), 1), "for the shear": eigenspace(shear, 1)})

# %%
for M in (shear, turn):
    show("This matrix cannot be diagonalized.", M=M, eigenvalues=eigenvalues(M))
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
# A matrix that equals its own transpose never fails in either way. Chapter 15 is about those.
#
# ## On paper
#
# Find the polynomial and its roots, and check them against the trace. Then find a basis of each
# null space. If you find only $v = 0$, your eigenvalue is wrong. Never row reduce $A$ *before* you
# subtract $λ$: row operations change the eigenvalues. For three rows, expand along a line with
# zeros and keep the factors. Or, if the entries are whole numbers, try the divisors of the constant
# term as roots, with both signs.
#
# 1. Diagonalize $[4 -2; 1 1]$.
# 2. Is $[2 0 0; 0 2 1; 0 0 3]$ diagonalizable?
# 3. If $Av = λv$, what do $A^2$ and $A + 5I$ do to $v$?
#
# *Answers.* (1) $λ^2 - 5λ + 6$ has the roots 2 and 3, with the eigenvectors (1, 1) and (2, 1). So
# $P = [1 2; 1 1]$ and $D = [2 0; 0 3]$. (2) Yes. The eigenvalue 2 is repeated, but
# $A - 2I$ has rank 1, so its eigenspace is a plane. (3) They multiply it by $λ^2$ and by $λ + 5$.
#
# For more problems, and for worked steps:
#
#     fromscratch practice eigenvalues eigenspace matrix_power
#     fromscratch explain eigenvalues "4 -2; 1 1"
#     fromscratch explain eigenspace "4 -2; 1 1" 3
#     fromscratch explain diagonalize "4 -2; 1 1"
#
# ## What to remember
#
# - An eigenvector is a $v ≠ 0$ with $Av = λv$.
# - The eigenvalues are the roots of $\det(λI - A)$. The eigenspace is the null space of $A - λI$.
# - With $n$ independent eigenvectors, $A = PDP^{-1}$ and $A^k = PD^kP^{-1}$. Having $n$ different
#   real eigenvalues guarantees that. A repeated one must be checked.
# - The eigenvalue that is largest in size rules the long run.
# - `A ** k` works entry by entry. The matrix power is `matrix_power(A, k)`.
#
# ## In the library
#
# - `matrix_power`, in `fromscratch/linalg/powers.py`: squaring, again and again.
# - `eigenspace`, in `fromscratch/linalg/eigenvectors.py`: the null space of $A - λI$.
# - `diagonalize`, in `fromscratch/linalg/eigenvectors.py`: it collects the bases, and counts them.
#
# ## Exercises
#
# - `fromscratch check two_eigenvalues`: solve the characteristic equation, or refuse.
# - `fromscratch check find_eigenvector`: go from an eigenvalue to an eigenvector.
# - `fromscratch check power_by_diagonal`: repair a power that uses `**` in the wrong place.
# - `fromscratch check eigen_property`: write a test that recognises a diagonalization.
