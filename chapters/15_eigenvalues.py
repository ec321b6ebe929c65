# %% [markdown]
# # Power iteration and principal components
#
# The library has four measurements of each of 342 penguins: the length and the depth of the bill
# (the beak), the length of the flipper (the wing), and the mass. So each bird is a point in $ℝ^4$.
# A page has only two directions.
#
# **How can we draw the birds, and lose as little as possible?**
#
# We could leave out two of the measurements. But the measurements go together: a heavy bird has
# long flippers. So the cloud of points is long in some sloping directions, and thin in others. We
# shall see that the long directions are eigenvectors of a symmetric matrix. Then we need a way to
# find eigenvectors when the matrix is too large for work on paper.

# %%
from fromscratch import (
    PCA,
    Matrix,
    Vector,
    center,
    load_penguins,
    mean,
    power_iteration,
    z_score,
)
from fromscratch.display.figures import figure
from fromscratch.display.verbs import arrows, draw, explore, line, points, show, span

print("Power iteration and principal components")

# %% [markdown]
# ## Measuring spread
#
# Begin with a table that fits on paper. Four students have taken two tests. Each row of $X$ holds
# the two marks of one student, so each student is a point in the plane.
#
# $$X = [5 6; 7 2; 13 10; 15 6]$$
#
# We want to know how the students *differ*. So we measure each mark from the mean of its column.
#
# > **Definition.** To **centre** a vector of $N$ values is to subtract their mean from each. Let
# > $z$ be the centred vector. The **variance** of the values is the mean of the squares of its
# > entries, $(z · z)/N$. The square root of the variance is the **standard deviation**.
#
# The values $(1, 5)$ have the mean 3. Centred, they are $(-2, 2)$, so their variance is
# $(4 + 4)/2 = 4$, and their standard deviation is 2. The values $(9, 9)$ are larger, but their
# variance is 0. Variance measures spread, and not size.
#
# > **Definition.** Take two columns of a table, and call their centred vectors $z$ and $w$. Their
# > **covariance** is $(z · w)/N$.
#
# A row adds a positive term to $z · w$ if both its values are above their means, or both below. So
# a positive covariance says that the two columns tend to rise together. A negative one says that
# one tends to fall when the other rises.
#
# All these numbers are dot products of centred columns. So one matrix product gives them all.
#
# > **Definition.** Centre each column of a table with $N$ rows, and call the result $Z$. The
# > **covariance matrix** is
# >
# > $$C = \frac{1}{N} Z^T Z$$
# >
# > Its diagonal holds the variances, and its other entries are the covariances.
#
# > **Example: a covariance matrix.** The means of the two tests are $(5 + 7 + 13 + 15)/4 = 10$ and
# > $(6 + 2 + 10 + 6)/4 = 6$. Subtract 10 from the first column, and 6 from the second.
# >
# > $$Z = [-5 0; -3 -4; 3 4; 5 0]$$
# >
# > Each column of $Z$ adds up to 0, as it must. Then
# >
# > $$C = \frac{1}{4} [-5 -3 3 5; 0 -4 4 0][-5 0; -3 -4; 3 4; 5 0]
# > = \frac{1}{4} [68 24; 24 32] = [17 6; 6 8]$$
# >
# > The first test has the variance 17, and the second has 8. Their covariance is 6. So a student
# > who does well in one test tends to do well in the other.
#
# A covariance matrix is symmetric and positive semidefinite, because $Z^T Z$ is. So $[1 3; 3 1]$,
# which is indefinite, is not the covariance matrix of any table.
#
# Many books divide by $N - 1$, and not by $N$. That multiplies all of $C$ by one number, so it
# changes none of the directions or shares in this chapter.
#
# > **Question 1.** Find the covariance matrix of the four points $(1, 7)$, $(1, 5)$, $(3, 3)$ and
# > $(7, 1)$. Divide by $N$.
#
# ## The direction of the largest variance
#
# Suppose that we may keep only one number for each student. Choose a unit vector $u$, and project
# each centred point on the line through $u$. From now on, $z$ is such a point: a *row* of $Z$. Its
# position along that line is $z · u$. We call it the point's **score**. The scores of all the rows
# are the entries of $Zu$.
#
# If all the scores were nearly equal, we could no longer tell the students apart. So we want scores
# with a large variance.

# %%
X = Matrix([[5, 6], [7, 2], [13, 10], [15, 6]])
explore(
    "components",
    X=X,
    axes=["first test", "second test"],
    question="Turn the line. At which angle is the variance along it largest? What happens to the "
    "sum of the variances along and across the line?",
    answer="At about 27°, the variance along the line is 20, and the variance across it is 5. "
    "Their sum is 25 at every angle.",
)

# %% [markdown]
# > **Theorem.** The scores along a unit vector $u$ have the variance $u^T Cu$.
#
# *Why.* The vector $Zu$ is a combination of the columns of $Z$. Each of those adds up to 0, so $Zu$
# does too: it is centred already. So its variance is
#
# $$\frac{1}{N} (Zu) · (Zu) = \frac{1}{N} u^T Z^T Zu = u^T Cu$$
#
# > **Example: the variance along a line.** Take $u = (0.8, 0.6)$. The scores of the four students
# > are
# >
# > $$[-5 0; -3 -4; 3 4; 5 0][0.8; 0.6] = [-4; -4.8; 4.8; 4]$$
# >
# > Their variance is $(16 + 23.04 + 23.04 + 16)/4 = 19.52$. The theorem gives the same without the
# > table:
# >
# > $$17 · 0.8^2 + 2 · 6 · 0.8 · 0.6 + 8 · 0.6^2 = 19.52$$
# >
# > This is more than the variance of either test alone.
#
# So we want the largest value of a quadratic form on unit vectors. We solved that problem in
# [Symmetric matrices and quadratic forms](30_quadratic_forms.py). The answer is the largest
# eigenvalue, at its eigenvector. Among the directions at a right angle to that one, the best is the
# next eigenvector, and so on.
#
# > **Definition.** The **principal components** of a table are orthonormal eigenvectors
# > $u_1, u_2, …$ of its covariance matrix, from the largest eigenvalue down. Finding and using them
# > is **principal component analysis**, or PCA.
#
# The eigenvalue $λ_i$ is the variance along $u_i$. The sum of the variances of all the columns is
# the *total variance*. It is the trace of $C$, so it is also the sum of the eigenvalues. So each
# component holds a share of it: its eigenvalue, divided by the trace.
#
# > **Recipe: PCA.**
# >
# > 1. Centre each column, to get $Z$.
# > 2. Compute $C = Z^T Z / N$. Find its eigenvalues, from the largest down, and unit eigenvectors.
# > 3. Keep the first few components, until their shares add up to enough for your purpose.
# > 4. Describe each centred row $z$ by its scores $z · u_1$, $z · u_2$ and so on.
#
# > **Example: one number for each student.** The matrix $C = [17 6; 6 8]$ has the trace 25 and the
# > determinant 100. So its polynomial is $λ^2 - 25λ + 100 = (λ - 20)(λ - 5)$.
# >
# > $$C - 20I = [-3 6; 6 -12] → [1 -2; 0 0]$$
# >
# > So the first component is $u_1 = (2, 1)/\sqrt{5}$. It holds $20/25 = 80\%$ of the variance. The
# > second is $u_2 = (-1, 2)/\sqrt{5}$, and it holds the remaining share.
# >
# > The last student has the marks $(15, 6)$. Centred, they are $(5, 0)$. So her first score is
# > $(5, 0) · (2, 1)/\sqrt{5} = 2\sqrt{5}$. To estimate her marks from this one number, go that far
# > from the mean along $u_1$:
# >
# > $$(10, 6) + 2\sqrt{5} · \frac{1}{\sqrt{5}} (2, 1) = (14, 8)$$
# >
# > What we have lost is $(15, 6) - (14, 8) = (1, -2)$. That is her part along $u_2$.

# %%
Z = X.map_columns(center)
first, second = Vector(2, 1) / 5**0.5, Vector(-1, 2) / 5**0.5
last, kept = Z[3], (Z[3] @ first) * first

draw(
    "The centred marks and their components",
    span(first),
    line(last, kept),
    points(Z.T),
    arrows({"u₁": first, "u₂": second}),
    points({"kept": kept}),
    axes=["first test", "second test"],
)

# %% [markdown]
# The largest variance also means the smallest loss. By Pythagoras, $‖z‖^2$ is the squared score
# plus the squared distance from $z$ to the line. And $‖z‖^2$ does not depend on the line. So the
# line with the largest squared scores is also the line that is nearest to the points.
#
# This is not the line of [Least squares](07_least_squares.py). There we measured vertical gaps,
# because one column was to be predicted. Here we measure at a right angle to the line, and all the
# columns are treated alike.
#
# > **Question 2.** A table has the covariance matrix $[3 -3; -3 11]$. Find a vector $v$, of any
# > length, along its first principal component. What share of the total variance does it hold? Give
# > a fraction.
#
# ## PCA is the SVD of the centred table
#
# In [The singular value decomposition](31_svd.py), the right singular vectors of $Z$ were the
# eigenvectors of $Z^T Z$. Dividing by $N$ keeps the eigenvectors, and divides the eigenvalues.
#
# > **Theorem.** The principal components are the right singular vectors of the centred table $Z$.
# > The variance along component $i$ is $σ_i^2 / N$.
#
# For the students, $Z^T Z$ has the eigenvalues $4 · 20 = 80$ and $4 · 5 = 20$. So the singular
# values of $Z$ are $\sqrt{80}$ and $\sqrt{20}$. To keep $k$ components is to keep the first $k$
# layers of $Z$, which are its best approximation of rank $k$. Many programs do PCA in this way.
# Take care with the letters: our components $u_i$ stand in the SVD's matrix $V$, and not in $U$.
#
# > **Question 3.** A centred table has 10 rows, and the singular values 10, 4 and 2. Find the
# > variance along its first component. What share of the total do the first two components hold
# > together? Give a fraction.
#
# ## Power iteration
#
# The covariance matrix of the penguins is 4×4, and real tables can have thousands of columns.
# Solving a characteristic polynomial is then not practical. But often we want only the first
# eigenvector, and there is a simple way to get it.
#
# Suppose that $A$ has a basis of eigenvectors, and write any vector $x$ in that basis. For a 2×2
# matrix, $x = c_1 v_1 + c_2 v_2$. Multiply by $A$ again and again. After $k$ steps,
#
# $$A^k x = c_1 λ_1^k v_1 + c_2 λ_2^k v_2
# = λ_1^k \left(c_1 v_1 + c_2 (λ_2/λ_1)^k v_2\right)$$
#
# If $|λ_2| < |λ_1|$, then $(λ_2/λ_1)^k$ approaches 0. Only the part along $v_1$ is left in the
# bracket. For a larger matrix there are more terms, and they shrink in the same way. We call $|λ|$
# the *size* of an eigenvalue.
#
# > **Theorem.** Let $A$ be diagonalizable. Let one eigenvalue $λ_1$ be larger in size than all the
# > others, and not repeated. Let $v_1$ be its eigenvector. If the weight $c_1$ of $v_1$ in $x$ is
# > not 0, then the line through $A^k x$ approaches the line through $v_1$.
#
# Such an eigenvalue is called **dominant**. Among the eigenvalues 3, 1 and -5, it is -5. Among 3, 1
# and -3, none is dominant.
#
# That gives the eigenvector, but only nearly. So $Ax$ is not exactly a multiple of $x$, and we
# cannot read off the eigenvalue. We take the multiple of $x$ that is *nearest* to $Ax$. That is the
# projection of $Ax$ on $x$, and its weight has a name.
#
# > **Definition.** The **Rayleigh quotient** of a square matrix $A$ at a vector $x ≠ 0$ is
# >
# > $$\frac{x · Ax}{x · x}$$
#
# If $Ax = λx$, the quotient is exactly $λ$. At other vectors it is only an estimate, and need not
# be an eigenvalue. For a unit vector, it is $x^T Ax$. So for a symmetric matrix, it always lies
# between the smallest and the largest eigenvalue.
#
# > **Recipe: power iteration.** The method is called **power iteration**, because it computes
# > $A^k x$.
# >
# > 1. Choose a start $x ≠ 0$.
# > 2. Replace $x$ by $Ax$. A computer also divides by the length, so that the numbers do not grow
# >    too large. That does not change the line through $x$.
# > 3. Repeat step 2 until the line hardly changes. Then $x$ is nearly an eigenvector, and its
# >    Rayleigh quotient is nearly the eigenvalue.
#
# > **Example: four steps.** Take $A = [2 1; 1 2]$, and start from $(1, 0)$. On paper, we keep whole
# > numbers and do not divide.
# >
# > $$[2 1; 1 2][1; 0] = [2; 1] \qquad [2 1; 1 2][2; 1] = [5; 4]$$
# >
# > $$[2 1; 1 2][5; 4] = [14; 13] \qquad [2 1; 1 2][14; 13] = [41; 40]$$
# >
# > The two entries become nearly equal, so the direction approaches $(1, 1)$. The last step also
# > gives the Rayleigh quotient at $(14, 13)$:
# >
# > $$\frac{(14, 13) · (41, 40)}{(14, 13) · (14, 13)} = \frac{1094}{365} ≈ 2.997$$
# >
# > The true eigenvalues are 3 and 1, with the eigenvectors $(1, 1)$ and $(1, -1)$. We can see both
# > parts in $\frac{81}{2} (1, 1) + \frac{1}{2} (1, -1) = (41, 40)$. The first was multiplied by 3
# > four times, and the second has not grown.

# %%
A = Matrix([[2, 1], [1, 2]])
explore(
    "orbit",
    A=A / 3,
    x=Vector(3, -1),
    question="This is our A divided by 3, so that the points stay in the picture. Take more "
    "steps, and try other starts. Which line do the points approach? Which starts are unlucky?",
    answer="They approach the line through (1, 1). A start on the line through (1, -1) has no part "
    "along (1, 1), so it stays on its own line.",
)

# %% [markdown]
# > **Question 4.** Start from $(1, 0)$, and multiply twice by $[3 1; 1 1]$, without dividing. Give
# > the vector $x$ that you reach, and the Rayleigh quotient $r$ at that vector, to three decimals.
#
# > **Example: a negative eigenvalue.** Take $[-3 2; 2 0]$, with the same start.
# >
# > $$[-3 2; 2 0][1; 0] = [-3; 2] \qquad [-3 2; 2 0][-3; 2] = [13; -6]$$
# >
# > $$[-3 2; 2 0][13; -6] = [-51; 26]$$
# >
# > The vector is reversed at each step, but its line approaches the line through $(2, -1)$. The
# > lengths grow by a factor of about 4. The Rayleigh quotient also finds the sign:
# >
# > $$\frac{(13, -6) · (-51, 26)}{(13, -6) · (13, -6)} = \frac{-819}{205} ≈ -3.995$$
# >
# > The true eigenvalues are -4 and 1. Power iteration finds the one that is largest *in size*.
#
# How many steps do we need? Compared with the first part, the second shrinks by the factor
# $|λ_2/λ_1|$ in each step. Here $λ_2$ is the next eigenvalue in size. If that factor is $1/2$, then
# 10 steps make the error about a thousand times smaller, since $2^{10} = 1024$. If it is 0.99, the
# same gain takes nearly 700 steps.
#
# For a symmetric matrix, we can go on to the second eigenvector. The matrix is a sum of terms
# $λ_i u_i u_i^T$. Subtract the term that we have found. In what remains, $u_1$ has the eigenvalue
# 0, and the other eigenvalues are as before.
#
# > **Example: the second eigenvector.** For $A = [2 1; 1 2]$ we found $λ_1 = 3$ and
# > $u_1 = (1, 1)/\sqrt{2}$. Subtract $λ_1 u_1 u_1^T$.
# >
# > $$[2 1; 1 2] - \frac{3}{2} [1 1; 1 1] = [1/2 -1/2; -1/2 1/2]$$
# >
# > Now use power iteration on this matrix. One step sends $(1, 0)$ to $(1/2, -1/2)$, and the next
# > step leaves that vector as it is. So the second eigenvalue is 1, with the eigenvector $(1, -1)$.
#
# ## A real use: drawing the penguins
#
# The mass is in grams, and the other three measurements are in millimetres. Variances in different
# units cannot be compared. So after centring, we divide each column by its standard deviation. The
# results are called **z-scores**. They have no unit, and each column of them has the variance 1.

# %%
penguins = load_penguins()
bill_length, bill_depth, flipper = penguins.X.T
measurements = Matrix.from_columns([bill_length, bill_depth, flipper, penguins.y])

Z = measurements.map_columns(z_score)
C = Z.T @ Z / len(Z)
value, vector = power_iteration(C)

show("The columns are bill length, bill depth, flipper length and mass.", C=C, decimals=2)
show({"by power iteration, λ₁": value, "u₁": vector}, decimals=2)

# %% [markdown]
# The total variance is 4, and the largest eigenvalue is 2.75. So one direction holds 69% of the
# variance. That direction is $u_1 = (0.46, -0.40, 0.58, 0.55)$, and we can read it. A bird gets a
# high score if it has a long and thin bill, long flippers and a large mass.
#
# The library's `PCA` finds all the components at once, by the SVD.

# %%
pca = PCA().fit(Z)
rows = []
for component, share in zip(pca.components_, pca.explained_variance_ratio_):
    rows.append({"component": component, "share of the variance": share})
show("The four principal components of the penguins.", rows, decimals=2)


# %%
def birds_of(species: str, table: Matrix) -> Matrix:
    """The rows of the table that belong to one species."""
    return Matrix([row for row, label in zip(table, penguins.labels) if label == species])


scores = pca.transform(Z)
rows = []
for species in ["Adelie", "Chinstrap", "Gentoo"]:
    rows.append({"species": species, "mean first score": mean(birds_of(species, scores).column(0))})
show("The first component separates one species.", rows, decimals=2)

for (panel,) in figure("15_penguins"):
    for species, marker in [("Adelie", "o"), ("Chinstrap", "^"), ("Gentoo", "s")]:
        birds = birds_of(species, scores)
        panel.plot(birds.column(0), birds.column(1), marker, markersize=3, label=species)
    panel.set(title="Four measurements in two numbers", xlabel="score 1", ylabel="score 2")
    panel.legend()

# %% [markdown]
# The picture shows each bird at its first two scores. The birds belong to three species, and each
# species has its own mark. The first two components hold 88% of the variance, so this picture loses
# only 12%. We never told PCA the species. Yet the Gentoo penguins form a group of their own, on the
# right.
#
# ## Break it: forget to scale
#
# PCA looks for large variance, and variance depends on the units. Multiply a column by 1000, and
# its variance is multiplied by a million. The masses in grams have a standard deviation of
# about 800. The largest of the other three is about 14.

# %%
raw = PCA().fit(measurements)
show("PCA of the penguins without z-scores.", {"first component": raw.components_[0]}, decimals=3)
show({"its share of the variance": raw.explained_variance_ratio_[0]}, decimals=4)

# %% [markdown]
# One component with 99.99% of the variance looks like a great success. But it is almost exactly
# $(0, 0, 0, 1)$, the mass column again. We have only discovered that a gram is a small unit. If the
# columns have different units, use z-scores. If they have the same unit, as the two tests do,
# centring is often enough.
#
# ## Break it: an unlucky start, or a tie
#
# The theorem on power iteration has conditions, and they matter. Start our $A$ from $(1, -1)$. This
# vector has no part along $(1, 1)$, and
#
# $$[2 1; 1 2][1; -1] = [1; -1]$$
#
# The vector never changes, so the method seems to have finished. But it has found the eigenvalue 1,
# and not 3. Simple matrices often have simple eigenvectors, so simple starts are risky. The library
# starts from a random direction.
#
# The reflection $[0 1; 1 0]$ has the eigenvalues 1 and -1, so neither is dominant. It sends
# $(1, 0)$ to $(0, 1)$ and back again, for ever. The Rayleigh quotient is 0 at every step, although
# 0 is not an eigenvalue. So do not stop only because the quotient has stopped changing. Check that
# $Ax$ is close to $λx$.
#
# ## What to remember
#
# - Centre the columns to get $Z$. The covariance matrix is $C = Z^T Z / N$, and the variance along
#   a unit vector $u$ is $u^T Cu$.
# - The principal components are the eigenvectors of $C$, and the right singular vectors of $Z$.
#   Each eigenvalue is the variance along its component.
# - If the columns have different units, use z-scores. A component with the opposite sign is the
#   same answer.
# - Power iteration finds the eigenvector of a dominant eigenvalue. Each step shrinks the error by
#   about the factor $|λ_2/λ_1|$.
# - The Rayleigh quotient estimates an eigenvalue from a vector that is nearly an eigenvector.
#
# ## Questions
#
# > **Question 5.** Take the points $(0, 0)$, $(2, 4)$, $(4, 2)$ and $(6, 6)$. Find their covariance
# > matrix $C$, with the divisor $N$. Find also a vector $v$ along the first principal component,
# > and that component's share of the variance.
#
# > **Question 6.** A table has the means $(20, 30)$ and the first component $u_1 = (0.6, 0.8)$.
# > Find the first score of the row $(30, 35)$. Then find the estimate $x$ of the row from that
# > score alone.
#
# > **Question 7.** A covariance matrix has the eigenvalues 10, 6, 2.5, 1 and 0.5. How many
# > components ($k$) must be kept, to hold at least 90% of the variance?
#
# > **Question 8.** A matrix has the eigenvalues 2, -8 and 4. Which eigenvalue (value) does power
# > iteration find from a random start? By about what positive factor does each step multiply the
# > error in the direction?
#
# > **Question 9.** An invertible matrix $A$ has the eigenvalues 5, -3 and $1/4$. We use power
# > iteration on $A^{-1}$. Which eigenvalue of $A^{-1}$ does it find (found)? To which eigenvalue of
# > $A$ does that eigenvector belong (original)?
#
# > **Question 10.** A table has two columns, which give the lengths of some different objects. The
# > first column is in metres, and the second is in centimetres. Without scaling, find a vector $v$
# > along the first component. What is the smaller eigenvalue (value) of the covariance matrix?
#
# > **Question 11.** "If we add 100 to every value in one column, then the principal components
# > change." Is this true or false? Give a reason.
#
# > **Question 12.** Explain why the scores along the first component and the scores along the
# > second have the covariance 0.
#
# For more problems, and for worked steps:
#
#     fromscratch practice --questions 15_eigenvalues
#     fromscratch explain variance "5 7 13 15"
#     fromscratch explain eigh "17 6; 6 8"
#
# ## In the library
#
# - `power_iteration`, in `fromscratch/linalg/power_iteration.py`: the recipe, with a random start
#   and a test for when to stop.
# - `PCA.fit`, in `fromscratch/models/pca.py`: it centres the table, and takes its SVD. It does not
#   scale. Its `explained_variance_` divides by $N - 1$.
#
# ## Exercises
#
# - `fromscratch check rayleigh_quotient`: fix a type error in the estimate of an eigenvalue.
# - `fromscratch check power_iteration`: find the dominant eigenvalue and its eigenvector.
# - `fromscratch check low_rank`: rebuild a matrix from the first layers of its SVD.
# - `fromscratch check first_component`: find the direction in which data varies most.
