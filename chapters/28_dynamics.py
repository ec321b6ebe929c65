# %% [markdown]
# # Complex eigenvalues and dynamics
#
# Rabbits and foxes live on an island. Let $x$ say how far the number of rabbits is above its usual
# level, in hundreds. Let $y$ say how many more foxes there are than usual. A negative value means
# fewer than usual.
#
# Here is a simple model. Extra foxes eat more rabbits, so next year $x$ becomes $x - y$. Extra
# rabbits feed more young foxes, so next year $y$ becomes $x/2$. After one very good summer for
# rabbits, this happens:
#
# | year | 0 | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 |
# |---|---|---|---|---|---|---|---|---|---|
# | rabbits, $x$ | 16 | 16 | 8 | 0 | -4 | -4 | -2 | 0 | 1 |
# | foxes, $y$ | 0 | 8 | 8 | 4 | 0 | -2 | -2 | -1 | 0 |
#
# **Why do the numbers go up and down? Could we have known how long a cycle takes, and whether the
# cycles die out?**
#
# One year is a multiplication by the matrix
#
# $$A = [1 -1; 1/2 0]$$
#
# So we ask for its eigenvalues. But its characteristic polynomial $λ^2 - λ + 1/2$ has no real root.
# We need a larger set of numbers. In that set the roots exist, and they answer all our questions.

# %%
from fromscratch import Matrix, Vector, eigenvalues, matrix_power
from fromscratch.display.verbs import arrows, draw, explore, line, points, show, span

print("Complex eigenvalues and dynamics")

# %%
A = Matrix([[1, -1], [0.5, 0]])
years = [Vector(16, 0)]
for _ in range(8):
    years.append(A @ years[-1])
path = Matrix.from_columns(years)

marks = points({"year 0": years[0], "year 1": years[1], "year 2": years[2], "year 4": years[4]})
draw("The years go round the origin", line(path), points(path), marks, axes=["rabbits", "foxes"])

# %% [markdown]
# ## Complex numbers
#
# No real number has the square -1. So we introduce a new number $i$, with the rule
#
# $$i^2 = -1$$
#
# > **Definition.** A **complex number** is $z = a + bi$, where $a$ and $b$ are real. Its **real
# > part** is $a$, and its **imaginary part** is $b$. Its **conjugate** is $\bar{z} = a - bi$.
#
# The number $4 + 3i$ has the real part 4, and the imaginary part 3 (not $3i$). Its conjugate is
# $4 - 3i$. It is not $-4 - 3i$: only the sign in front of $i$ changes. A real number is a complex
# number with $b = 0$, and it is its own conjugate.
#
# A number times its conjugate is always real:
#
# $$(a + bi)(a - bi) = a^2 - b^2 i^2 = a^2 + b^2$$
#
# > **Recipe: complex arithmetic.** Add, subtract and multiply as if $i$ were a letter. Then replace
# > $i^2$ by -1. To divide, multiply the top and the bottom by the conjugate of the bottom. That
# > makes the bottom real.
#
# > **Example: sum, product and quotient.** Take $z = 4 + 3i$ and $w = 1 + 2i$.
# >
# > $$z + w = (4 + 1) + (3 + 2)i = 5 + 5i$$
# >
# > $$zw = 4 + 8i + 3i + 6i^2 = 4 + 11i - 6 = -2 + 11i$$
# >
# > $$\frac{z}{w} = \frac{(4 + 3i)(1 - 2i)}{(1 + 2i)(1 - 2i)}
# > = \frac{4 - 8i + 3i + 6}{1 + 4} = \frac{10 - 5i}{5} = 2 - i$$
# >
# > Check the quotient: $(2 - i)(1 + 2i) = 4 + 3i$.
#
# > **Question 1.** Let $z = 1 + 5i$ and $w = 1 + i$. Find the product $zw$ and the quotient $z/w$.
#
# ## To multiply is to turn and scale
#
# Draw $a + bi$ as the point $(a, b)$ of the plane. The real numbers lie on the horizontal axis, and
# $i$ is the point $(0, 1)$.
#
# > **Definition.** The **modulus** of $z = a + bi$ is its distance from 0, which is
# > $|z| = \sqrt{a^2 + b^2}$. If $z ≠ 0$, its **argument** is the angle $θ$ from the positive
# > horizontal axis to $z$, measured anticlockwise. With $r = |z|$,
# >
# > $$a = r \cos θ \qquad b = r \sin θ$$
#
# The number $1 + i$ has the modulus $\sqrt{2}$ and the argument 45°. The number $-1 - i$ has the
# same modulus, and the same ratio $b/a$. But it points the opposite way, so its argument is 225°.
# So to find an argument, first sketch the point. Then take the angle with $\cos θ = a/r$ that fits
# your sketch. The modulus of a real number is its absolute value: $|-3| = 3$. The plural of modulus
# is *moduli*.
#
# What does multiplying by $a + bi$ do to a point $x + yi$?
#
# $$(a + bi)(x + yi) = (ax - by) + (bx + ay)i$$
#
# It sends $(x, y)$ to $(ax - by, bx + ay)$. This is a linear map, with the matrix
#
# $$C = [a -b; b a] = r [\cos θ, -\sin θ; \sin θ, \cos θ]$$
#
# We know the matrix on the right from [Linear maps](20_linear_maps.py). It is the rotation by $θ$.
# So we have shown this:
#
# > **Theorem.** Multiplying by a complex number with the modulus $r$ and the argument $θ$ turns the
# > plane by $θ$, and scales it by $r$. So in a product, the moduli are multiplied and the arguments
# > are added. The power $z^k$ has the modulus $r^k$ and the argument $kθ$.
#
# For example, $i$ has the modulus 1 and the argument 90°, so it makes a quarter turn. Two quarter
# turns reverse every vector. That is the meaning of $i^2 = -1$.
#
# > **Example: a power without multiplying out.** Take $z = 1 + i$. Each factor $z$ turns by 45° and
# > scales by $\sqrt{2}$. So $z^2$ has the argument 90° and the modulus 2. That is the number $2i$.
# > Check: $(1 + i)^2 = 1 + 2i + i^2 = 2i$.
# >
# > Eight factors turn by $8 · 45° = 360°$, which is one full turn. They scale by
# > $(\sqrt{2})^8 = 16$. So $(1 + i)^8 = 16$.

# %%
powers = {"1": (1, 0), "z": (1, 1), "z²": (0, 2), "z³": (-2, 2), "z⁴": (-4, 0)}
draw("The powers of z = 1 + i", arrows(powers), axes=["real part", "imaginary part"])

# %% [markdown]
# > **Question 2.** Let $z = -1 + \sqrt{3} i$. Find its modulus $r$, its argument in degrees (from 0
# > to 360), and the cube $z^3$.
#
# ## Complex eigenvalues
#
# A negative number now has square roots: those of -9 are $3i$ and $-3i$. So the quadratic formula
# always gives roots. More is true, although we do not prove it: every polynomial of degree $n$ has
# $n$ complex roots, if we count repeats. So every $n × n$ matrix has $n$ eigenvalues in this sense.
# Their sum is still the trace, and their product is still the determinant.
#
# A complex eigenvalue has eigenvectors with complex entries. We find them by the recipe of
# [Eigenvalues and diagonalization](22_diagonalization.py), and half of the work can be saved.
#
# > **Theorem.** Let $A$ have real entries. If $Av = λv$, then $A\bar{v} = \bar{λ}\bar{v}$, where
# > $\bar{v}$ has the conjugates of the entries of $v$. So the eigenvalues that are not real come in
# > pairs, $a + bi$ and $a - bi$.
#
# *Why.* The only rule about $i$ is $i^2 = -1$, and $-i$ obeys it too. So a true calculation stays
# true if we replace every $i$ by $-i$. Do that in $Av = λv$. It turns $v$ and $λ$ into their
# conjugates. It does not change $A$, which has no $i$ in it.
#
# > **Recipe: complex eigenvectors of a real 2×2 matrix.**
# >
# > 1. Find the roots $a ± bi$ of the characteristic polynomial. Take $λ = a + bi$, with $b > 0$.
# > 2. Write down $A - λI$. It is singular, so its two rows give the same equation. Use the simpler
# >    row.
# > 3. Set one unknown to 1, and solve for the other. This gives $v$.
# > 4. For $a - bi$, take the conjugate of $v$.
#
# > **Example: the eigenvectors of the island.** The matrix $A = [1 -1; 1/2 0]$ has the trace 1 and
# > the determinant 1/2. So its polynomial is $λ^2 - λ + 1/2$. Under the square root in the
# > quadratic formula, we get $1 - 4 · \frac{1}{2} = -1$. So the eigenvalues are $(1 + i)/2$ and
# > $(1 - i)/2$. For the first,
# >
# > $$A - λI = [(1 - i)/2, -1; 1/2, -(1 + i)/2]$$
# >
# > Multiply the second row by 2. It says $x_1 - (1 + i)x_2 = 0$. With $x_2 = 1$, we get
# > $v = (1 + i, 1)$.
# >
# > The first row looks different, so it is a good check: $\frac{1 - i}{2} (1 + i) - 1 = 0$. The
# > other eigenvalue has the eigenvector $(1 - i, 1)$.
#
# Any complex multiple of $v$, except 0, is an eigenvector too. So two right answers can look very
# different. For example, $(1 - i)(1 + i, 1) = (2, 1 - i)$ is an eigenvector for the same eigenvalue
# as $v$. To test an answer, work out $Av$ and $λv$.
#
# > **Question 3.** Find the eigenvalues of $[3 -5; 1 -1]$. For the one with a positive imaginary
# > part, find the eigenvector $v$ whose second entry is 1.
#
# ## A rotation in another basis
#
# There is no complex number of rabbits. But a complex eigenvector holds two real vectors: the real
# parts of its entries, and their imaginary parts. These two are a basis in which the map is easy to
# understand.
#
# > **Theorem.** Let a real 2×2 matrix $A$ have the eigenvalues $a ± bi$, with $b > 0$. Take an
# > eigenvector for $a - bi$, the one with the *minus* sign. Write it as $p + iq$, with real vectors
# > $p$ and $q$, and let $P$ have the columns $p$ and $q$. Then
# >
# > $$A = PCP^{-1} \qquad \text{with} \qquad C = [a -b; b a]$$
# >
# > So in the basis $P$, the map turns by the argument of $a + bi$, and scales by its modulus.
#
# *Why.* Multiply out both sides of $A(p + iq) = (a - bi)(p + iq)$:
#
# $$Ap + iAq = (ap + bq) + i(-bp + aq)$$
#
# The real parts must agree, so $Ap = ap + bq$. The imaginary parts must agree, so $Aq = -bp + aq$.
# So in the basis $p, q$, the two images have the coordinates $(a, b)$ and $(-b, a)$. These are the
# columns of $C$, as in [Change of basis and other vector spaces](24_change_of_basis.py).
#
# And $p, q$ really is a basis. If both lay on one line, these equations would show that $A$ keeps
# that line. Then $A$ would have a real eigenvalue, but its only eigenvalues are $a ± bi$.
#
# If you take the eigenvector for $a + bi$ by mistake, your $P$ belongs to the opposite turn. So
# check your answer with $AP = PC$.
#
# > **Example: the cycle of the island.** Here $a$ and $b$ are both 1/2. Split the eigenvector of
# > $(1 - i)/2$ into its two parts:
# >
# > $$[1 - i; 1] = [1; 1] + i[-1; 0]$$
# >
# > So $p = (1, 1)$ and $q = (-1, 0)$. This gives
# >
# > $$P = [1 -1; 1 0] \qquad C = [1/2 -1/2; 1/2 1/2]$$
# >
# > Check: $AP$ and $PC$ are both $[0 -1; 1/2 -1/2]$.
# >
# > The argument of $(1 + i)/2$ is 45°, and its modulus is $r = \sqrt{1/4 + 1/4} ≈ 0.71$. So in the
# > basis $P$, each year is a turn by 45° and a scaling by 0.71. A full cycle takes $360/45 = 8$
# > years. In that time, everything is multiplied by $r^8 = 1/16$. That is what the table showed:
# > $(16, 0)$ became $(1, 0)$.
# >
# > We also get a formula. The start is $-16q$, so its coordinates are $16(0, -1)$. In $k$ years,
# > they are scaled by $r^k$ and turned by $θ = k · 45°$. That turn sends $(0, -1)$ to
# > $(\sin θ, -\cos θ)$. Multiply by $P$ to get the animals:
# >
# > $$[x; y] = 16r^k [1 -1; 1 0][\sin(θ); -\cos(θ)]
# > = 16r^k [\sin(θ) + \cos(θ); \sin(θ)]$$
#
# So the numbers go up and down because the map is a rotation in another basis. *The argument of the
# eigenvalue gives the length of a cycle. Its modulus says whether the cycles grow or die out.*
#
# For a pair $a ± bi$, the determinant of a 2×2 matrix is their product, $a^2 + b^2$. So there is a
# quick way to the modulus: $r = \sqrt{\det A}$.

# %%
explore(
    "orbit",
    A=A,
    x=Vector(16, 0),
    question="Count the steps of one full cycle. Then move the start. Can you find a start whose "
    "cycle is longer, or does not shrink?",
    answer="No. From every start except the origin, a cycle takes 8 steps, and divides the vector "
    "by 16. In this picture, not every step turns by 45°, because the basis P is slanted.",
)

# %% [markdown]
# > **Question 4.** In a suitable basis, $[0 -2; 2 2]$ turns the plane and scales it. Find the scale
# > $r$, and the angle in degrees (anticlockwise, and less than a half turn).
#
# ## The long run
#
# > **Definition.** A rule $x_{k+1} = Ax_k$ is a linear **dynamical system**. The vector $x_k$ is
# > the state after $k$ steps, so $x_k = A^k x_0$. The list $x_0, x_1, x_2, …$ is the **orbit** of
# > the start $x_0$.
#
# The island is such a system, and its table is the beginning of an orbit. In this section, $x_k$ is
# a whole vector, and not an entry. The rule $x_{k+1} = Ax_k + b$, with $b ≠ 0$, is not linear,
# since it moves the origin.
#
# > **Recipe: a formula for the state.** This needs a basis of eigenvectors.
# >
# > 1. Find the eigenvalues $λ_1, …, λ_n$ and their eigenvectors $v_1, …, v_n$.
# > 2. Solve $x_0 = c_1 v_1 + … + c_n v_n$ for the weights.
# > 3. Each step multiplies the *part* $c_j v_j$ by $λ_j$. So
# >    $x_k = c_1 λ_1^k v_1 + … + c_n λ_n^k v_n$.
# > 4. A part with $|λ| < 1$ approaches 0. A part with $|λ| > 1$ grows, unless its weight is 0. A
# >    part with $λ = 1$ stays as it is.
#
# > **Example: one part grows and one shrinks.** Take $A = [1 1/2; 1 3/2]$ and $x_0 = (-7, 10)$. The
# > trace is 5/2 and the determinant is 1, so the polynomial is
# >
# > $$λ^2 - \frac{5}{2} λ + 1 = (λ - 2)(λ - \frac{1}{2})$$
# >
# > The first row of $A - 2I$ is $(-1, 1/2)$, which gives $v_1 = (1, 2)$. The first row of
# > $A - \frac{1}{2} I$ is $(1/2, 1/2)$, which gives $v_2 = (-1, 1)$. Now find the weights.
# >
# > $$[1 -1 | -7; 2 1 | 10]
# > \xrightarrow{R_2 - 2R_1} [1 -1 | -7; 0 3 | 24]
# > \xrightarrow[R_1 + R_2]{R_2/3} [1 0 | 1; 0 1 | 8]$$
# >
# > They are 1 and 8. So
# >
# > $$x_k = 2^k [1; 2] + 8(1/2)^k [-1; 1]$$
# >
# > Check with $k = 1$: the formula and $Ax_0$ both give $(-2, 8)$. The second part approaches 0. So
# > in the long run, the state doubles at each step, and its two entries approach the ratio 1 to 2.
# > Only a start on the line through $v_2$ has no growing part, and goes to the origin.

# %%
explore(
    "orbit",
    A=Matrix([[1, 0.5], [1, 1.5]]),
    x=Vector(-7, 10),
    question="Find a start whose orbit goes to the origin. Then move it a little, to each side. "
    "What happens?",
    answer="Every start on the line through (-1, 1) goes to the origin. From a start beside that "
    "line, the orbit comes closer at first. Then it leaves along the line through (1, 2), upwards "
    "or downwards.",
)

# %% [markdown]
# The state 0 never changes. We describe a system by what the orbits of other starts do.
#
# > **Definition.** The origin is an **attractor** if every orbit approaches it. It is a
# > **repeller** if the orbit of every start except 0 grows without limit. It is a **saddle** if
# > some of those orbits approach it, and some grow without limit. An orbit that goes round the
# > origin while it shrinks or grows is a **spiral**.
#
# > **Theorem.** For $x_{k+1} = Ax_k$, look at the moduli of all the eigenvalues, real or complex.
# >
# > - The origin is an attractor exactly when all are less than 1.
# > - It is a repeller if all are greater than 1.
# > - It is a saddle if some are less than 1, and some are greater.
#
# *Why.* The formula for $x_k$ also holds with complex eigenvalues and weights. Each part has a
# factor $λ^k$, and $|λ^k| = |λ|^k$. That approaches 0 if $|λ| < 1$, and grows without limit if
# $|λ| > 1$. If $|λ| = 1$, the part keeps its size, so it does not approach 0. The theorem is also
# true for a matrix with too few eigenvectors, but we do not prove that.
#
# If a 2×2 matrix has eigenvalues that are not real, both have the same modulus $r$. The orbits
# spiral inwards if $r < 1$, and outwards if $r > 1$. If $r = 1$, each stays on an ellipse (a circle
# that may be stretched), and the origin is none of our three kinds.
#
# > **Example: which kind is it?** Take the three matrices
# >
# > $$[0.8 0; 0.3 0.6] \qquad [0.8 0; 0.3 -1.2] \qquad [0.9 -0.6; 0.6 0.9]$$
# >
# > The first is triangular, with the eigenvalues 0.8 and 0.6. Both moduli are less than 1, so the
# > origin is an attractor.
# >
# > The second has the eigenvalues 0.8 and -1.2. The number -1.2 is less than 1, but its *modulus*
# > is greater. So this is a saddle. The growing part changes its sign at every step.
# >
# > The third has the form of $C$, so its eigenvalues are $0.9 ± 0.6i$. Their modulus is
# > $\sqrt{0.81 + 0.36} ≈ 1.08$. So the origin is a repeller, and the orbits spiral outwards.

# %%
attractor, repeller = Matrix([[0.8, 0], [0.3, 0.6]]), Matrix([[0.9, -0.6], [0.6, 0.9]])


def orbit(M: Matrix, start: Vector) -> Matrix:
    """The start and the next twelve states, as columns."""
    return Matrix.from_columns(matrix_power(M, k) @ start for k in range(13))


first, second = orbit(attractor, Vector(4, -3)), orbit(attractor, Vector(-4, 3))
starts = points({"one start": first.column(0), "another start": second.column(0)})
draw("An attractor", span((2, 3)), line(first), line(second), points(first, second), starts)

first = orbit(repeller, Vector(2, 0))
draw("A repeller with spirals", line(first), points(first), points(start=first.column(0)))

# %% [markdown]
# In the picture of the attractor, the part with the eigenvalue 0.6 shrinks faster. So the orbits
# arrive along the grey line, which is the eigenspace of 0.8.
#
# > **Question 5.** Let $A = [0.5 3; 0 -0.8]$ and $B = [0.5 0; 1 -2]$. For the dynamical system of
# > each matrix, is the origin an attractor, a repeller or a saddle?
#
# ## The library does the same
#
# Python writes $i$ as `1j`, so $4 + 3i$ is `4 + 3j`. A complex number `z` has `z.real`, `z.imag`
# and the modulus `abs(z)`. The library's `eigenvalues` gives complex numbers where they are needed.

# %%
z, w = 4 + 3j, 1 + 2j
show("Complex arithmetic.", {"z": z, "w": w, "zw": z * w, "z / w": z / w, "|z|": abs(z)})

values = eigenvalues(A)
show("The island.", A=A, eigenvalues=values, modulus=abs(values[0]))
show({"A⁸": matrix_power(A.exact(), 8)})

# %% [markdown]
# ## Change without steps
#
# This section and the next use the derivative, from calculus. If you have not met it yet, come back
# to them later. In that case, also leave out the questions with $x'$ in them.
#
# A cup of tea does not cool in yearly steps. It cools all the time, and a law of nature gives its
# *rate* of change. The rate of change of a function $x(t)$ of the time $t$ is its derivative, $x'$.
# The simplest such law is $x' = λx$. Its solutions are the exponential functions $x(t) = ce^{λt}$,
# where $c$ is the value at $t = 0$. They approach 0 if $λ < 0$, and grow if $λ > 0$.
#
# With several unknowns, the rate of each may depend on all of them. Call them $x_1, …, x_n$. So
# these letters are now entries again, and not states. Collect them in a vector $x(t)$, and their
# derivatives in $x'(t)$. We get a system of linear **differential equations**:
#
# $$x' = Ax$$
#
# > **Theorem.** Let $A$ have a basis of eigenvectors $v_1, …, v_n$, with the real eigenvalues
# > $λ_1, …, λ_n$. If $x(0) = c_1 v_1 + … + c_n v_n$, then the solution of $x' = Ax$ is
# >
# > $$x(t) = c_1 e^{λ_1 t} v_1 + … + c_n e^{λ_n t} v_n$$
#
# *Why.* Write $x = Pu$, where the columns of $P$ are the eigenvectors, and $u$ holds the
# coordinates. Then $Pu' = APu$, so $u' = P^{-1}APu = Du$. Here $D$ is diagonal, and holds the
# eigenvalues. So each coordinate has its own equation $u_j' = λ_j u_j$, and starts at $c_j$. Its
# solution is $c_j e^{λ_j t}$.
#
# So the recipe is the same as before, with $e^{λt}$ in place of $λ^k$.
#
# > **Example: two rooms cool down.** Two rooms are $x_1$ and $x_2$ degrees warmer than the air
# > outside. The first loses heat to the outside at the rate $x_1$, and to the second room at the
# > rate $x_1 - x_2$. So $x_1' = -x_1 - (x_1 - x_2) = -2x_1 + x_2$. The second room behaves in the
# > same way, which gives
# >
# > $$x' = [-2 1; 1 -2] x$$
# >
# > The polynomial is $λ^2 + 4λ + 3 = (λ + 1)(λ + 3)$. The first row of $A + I$ is $(-1, 1)$, so the
# > eigenvalue -1 has the eigenvector $(1, 1)$. The first row of $A + 3I$ is $(1, 1)$, so -3 has the
# > eigenvector $(1, -1)$.
# >
# > At the start, the two values are $(10, 2)$. The weights solve $c_1 + c_2 = 10$ and
# > $c_1 - c_2 = 2$. So $(10, 2) = 6(1, 1) + 4(1, -1)$, and
# >
# > $$x(t) = 6e^{-t} [1; 1] + 4e^{-3t} [1; -1]$$
# >
# > The second part is the difference between the rooms, and it disappears quickly. After that, both
# > rooms cool together.
#
# For a 2×2 matrix with the eigenvalues $a ± bi$, change to the basis $P$ with $A = PCP^{-1}$. The
# coordinates then obey $u' = Cu$. One solution is
#
# $$u(t) = e^{at} [\cos(bt); \sin(bt)]$$
#
# To check it, use the product rule. The derivatives of the two entries are $au_1 - bu_2$ and
# $bu_1 + au_2$, and that is $Cu$. From any other start, $u$ moves in the same way: it is turned by
# the angle $bt$, and scaled by $e^{at}$. This angle is in radians, in which a half turn is $π$. So
# now the *real part* decides between growing and shrinking, and the imaginary part is the speed of
# turning.
#
# This table compares the two kinds of system. It is true for square matrices of every size.
#
# | The origin is | for $x_{k+1} = Ax_k$, if | for $x' = Ax$, if |
# |---|---|---|
# | an attractor | all moduli are less than 1 | all real parts are negative |
# | a repeller | all moduli are greater than 1 | all real parts are positive |
# | a saddle | some are less than 1, and some greater | some are negative, and some positive |
#
# > **Question 6.** A matrix $A$ has the eigenvector $v_1 = (1, 0)$ with the eigenvalue -2, and
# > $v_2 = (1, 1)$ with the eigenvalue 1. The solution of $x' = Ax$ that starts at $(5, 2)$ is
# > $c_1 e^{-2t} v_1 + c_2 e^t v_2$. Find $c_1$ and $c_2$. Is the origin an attractor, a repeller or
# > a saddle?
#
# ## A real use: the springs of a car
#
# > **Example: after a bump.** The body of a car is at the height $x_1$ above its resting position,
# > and moves upwards at the speed $x_2$. So $x_1' = x_2$. The springs pull it back, and friction
# > slows it down. For our car, $x_2' = -5x_1 - 2x_2$. So
# >
# > $$A = [0 1; -5 -2]$$
# >
# > The polynomial is $λ^2 + 2λ + 5$. Under the square root we get $4 - 20 = -16$, so the
# > eigenvalues are $(-2 ± 4i)/2$. So $a = -1$ and $b = 2$. For $λ = -1 - 2i$, the first row of
# > $A - λI$ says $x_2 = λx_1$. That gives the eigenvector $(1, -1 - 2i)$. Its real part is
# > $p = (1, -1)$, and its imaginary part is $q = (0, -2)$.
# >
# > A bump gives the car the upward speed 2. So the start is $(0, 2)$. This is $-q$, so its
# > coordinates are $(0, -1)$. Turn them by $2t$, scale them by $e^{-t}$, and multiply by $P$:
# >
# > $$x(t) = e^{-t} [1 0; -1 -2][\sin(2t); -\cos(2t)]$$
# >
# > The first entry is the height, $e^{-t} \sin 2t$. The car swings up and down, because the
# > eigenvalues are not real. The swings die out, because their real part is negative.
#
# Engineers design cars, bridges and autopilots in this way. They change the design until every
# eigenvalue has a real part that is well below 0.

# %%
explore(
    "flow",
    A=Matrix([[0, 1], [-5, -2]]),
    x=Vector(0, 2),
    question="The first entry is the height of the car, and the second is its speed. At about what "
    "time is the height 0 again? Does a harder bump, with a higher speed, change that time?",
    answer="It happens when 2t = π, at about t = 1.57. A harder bump makes the spiral larger, but "
    "the time stays the same.",
)

# %% [markdown]
# ## Break it: the test for the other kind of system
#
# The two columns of the table are easy to mix up. Take the eigenvalue -2. In $x' = Ax$, it gives
# the factor $e^{-2t}$, which approaches 0. In $x_{k+1} = Ax_k$, it gives the factors 1, -2, 4, -8
# and so on, which grow. For the eigenvalue 1/2, it is the other way round. So first ask: does the
# matrix give the next state, or the rate of change?
#
# ## Break it: judge by the entries
#
# Small entries do not make an attractor, and neither does a small determinant. The matrix $S$ below
# has both, but its eigenvalues are 0 and 1.2. The matrix $L$ has a large entry, but its eigenvalues
# are 0.5 and 0.4.
#
# $$S = [0.6 0.6; 0.6 0.6] \qquad L = [0.5 10; 0 0.4]$$

# %%
S, L = Matrix([[0.6, 0.6], [0.6, 0.6]]), Matrix([[0.5, 10], [0, 0.4]])
start = Vector(0, 1)

rows = []
for k in [0, 1, 2, 5, 10, 20]:
    with_s, with_l = matrix_power(S, k) @ start, matrix_power(L, k) @ start
    rows.append({"steps": k, "length with S": with_s.norm(), "length with L": with_l.norm()})
show("The length of the state, from the start (0, 1).", rows, decimals=2)

# %% [markdown]
# From the start $(0, 1)$, the first step of $S$ makes the state shorter, and the first step of $L$
# makes it 10 times as long. But in the end, $S$ makes it grow without limit, and $L$ takes it to 0.
# Only the eigenvalues tell you the long run.
#
# ## What to remember
#
# - Calculate with $i$ as with a letter, and use $i^2 = -1$. Multiplying by a complex number turns
#   by its argument, and scales by its modulus.
# - If a real matrix has the eigenvalue $a + bi$, it also has $a - bi$, with the conjugate
#   eigenvector.
# - A real 2×2 matrix with such a pair is $PCP^{-1}$. It turns and scales, in another basis.
# - Write the start as a combination of eigenvectors. In $x_{k+1} = Ax_k$, each part is multiplied
#   by $λ^k$. In $x' = Ax$, it is multiplied by $e^{λt}$.
# - With steps, every orbit approaches 0 exactly when all the eigenvalues have a modulus below 1.
#   For $x' = Ax$, all must have a negative real part.
#
# ## Questions
#
# > **Question 7.** A real 3×3 matrix has the eigenvalues 2 and $1 + 3i$. Find its trace and its
# > determinant.
#
# > **Question 8.** Write $A = [5 -13; 1 -1]$ as $PCP^{-1}$, as in the theorem. Take $b > 0$, and
# > for $a - bi$ use the eigenvector whose second entry is 1. Give $P$ and $C$.
#
# > **Question 9.** Let $x_{k+1} = [1 4; 1 1] x_k$ and $x_0 = (2, 3)$. Find a formula, with the
# > letter $k$, for the second entry of $x_k$. Which number does the ratio of the first entry to the
# > second approach?
#
# > **Question 10.** On another island, each fox eats more, and the matrix is $[1 -h; 1/2 0]$. For
# > which $h$ do the numbers go round in cycles that neither grow nor die out? How many years does
# > one cycle take?
#
# > **Question 11.** A car has $x' = Ax$ with $A = [0 1; -9 -c]$, where $c > 0$ measures the
# > friction. What is the smallest $c$ for which the eigenvalues are real, so that the car does not
# > swing?
#
# > **Question 12.** A real 2×2 matrix has the eigenvalues $-1 ± i$. Do the orbits spiral inwards or
# > outwards with steps, $x_{k+1} = Ax_k$? And with rates, $x' = Ax$?
#
# > **Question 13.** Explain why every real 3×3 matrix has a real eigenvalue. What does this say
# > about a rotation of space?
#
# > **Question 14.** The origin is an attractor of $x_{k+1} = Ax_k$. Explain why $I - A$ is
# > invertible.
#
# For more problems, and for worked steps:
#
#     fromscratch practice --questions dynamics
#     fromscratch practice complex_eigenvalues dynamics
#     fromscratch explain eigenvalues "1 -1; 1/2 0"
#     fromscratch explain eigenspace "0 1; -5 -2" "-1 + 2i"
#
# ## In the library
#
# - `eigenvalues`, in `fromscratch/linalg/eigenvalues.py`: all the roots, with the complex ones.
# - `matrix_power`, in `fromscratch/linalg/powers.py`: many steps in a few products.
#
# ## Exercises
#
# - `fromscratch check regular_polygon`: find the corners of a polygon by multiplying.
# - `fromscratch check make_tone`: choose the eigenvalues first, and build a rule that has them.
# - `fromscratch check resting_point`: find where a system with a steady supply settles, or refuse.
# - `fromscratch check largest_time_step`: find out when a simulation goes wrong.
