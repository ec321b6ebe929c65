# %% [markdown]
# # Power iteration and principal components
#
# A penguin has four measurements, and a page has two directions. **How can we draw the birds, and
# lose as little as possible?**
#
# We need the directions that matter most to a matrix. They come with numbers called eigenvalues,
# and this chapter explains both from the start. If you come from chapter 22, you can already find
# them on paper: here you see how a computer does it, and you may skip the section on the valley. If
# you come from chapters 10 and 11, that section explains the numbers that you took on trust.
#
# ## Directions that a matrix does not turn
#
# A matrix usually does two things to a vector: it stretches it and it turns it. But a few special
# directions are only stretched.

# %%
import math
from itertools import islice

from fromscratch import (
    PCA,
    Matrix,
    MeanSquaredError,
    Vector,
    angle,
    condition_number,
    descend,
    eigh,
    least_squares,
    load_flats,
    load_penguins,
    mean,
    outer,
    power_iteration,
    svd,
    z_score,
)
from fromscratch.display.figures import draw_valley, figure

print("Power iteration and principal components")

A = Matrix([[2, 1], [1, 2]])
print("\n--- Directions that are not turned ---")
print(f"What does this matrix A do to a vector?\n{A}")
for v in (Vector(1, 0), Vector(1, 2), Vector(1, 1), Vector(1, -1)):
    print(f"  A @ {v} = {A @ v}, turned by {math.degrees(angle(v, A @ v)):.0f} degrees")

# %% [markdown]
# $A$ makes (1, 1) three times longer, and it leaves (1, -1) as it is. A non-zero vector $v$ with
#
# $$Av = λv$$
#
# is an **eigenvector** of $A$, and the number $λ$ is its **eigenvalue**. ("Eigen" is German for
# "own".) Our matrix has the eigenvalues 3 and 1. Only the direction of an eigenvector matters:
# (2, 2) and (-1, -1) work as well as (1, 1). So we usually give it length 1, and its sign is a
# free choice.
#
# ## By hand: multiply again and again
#
# Any vector in the plane is a mix of our two eigenvectors. Each multiplication by $A$ makes the
# first part three times larger, and the second part stays the same. After a few rounds, the first
# part is nearly all there is. This method is **power iteration**.
#
# We divide by the length each time, so that the numbers stay small. To estimate the eigenvalue, we
# ask how many times $v$ fits into the shadow of $Av$ on $v$. As in chapter 14, that is
# $(v ⋅ Av) / (v ⋅ v)$. It is called the **Rayleigh quotient**.

# %%
v = Vector(1, 0)
print("\n--- Power iteration, by hand ---")
print("  round   v                  estimate of the eigenvalue")
for step in range(9):
    print(f"  {step:5}   {v:.4f}   {(v @ A @ v) / (v @ v):.4f}")
    stretched = A @ v
    v = stretched / stretched.norm()

# %% [markdown]
# ## The library does the same
#
# `power_iteration` repeats this until $v$ stops changing. `eigh` finds all the eigenvalues, from
# the smallest to the largest, with the eigenvectors as the *columns* of a matrix.
#
# `eigh` needs a **symmetric** matrix, one that equals its own transpose. Such matrices are
# especially friendly: one with $n$ rows always has $n$ eigenvectors at right angles to each other.
# They form a set of axes in which the matrix does nothing but stretch. Books call this the
# *spectral theorem*. (For any other square matrix there is `eigenvalues`, in chapter 22.)
#
# That is how `eigh` finds them. It turns two axes at a time, just far enough to make one entry
# outside the diagonal zero. It repeats this until only the diagonal is left: the eigenvalues.

# %%
value, vector = power_iteration(A)
values, vectors = eigh(A)
print("\n--- The library does the same ---")
print(f"power_iteration(A): eigenvalue {value:.4f}, eigenvector {vector:.4f}")
print(f"eigh(A): eigenvalues {values:g}, and the eigenvectors are the columns of")
print(f"{vectors:.4f}")

# %% [markdown]
# ## Back to the valley
#
# This section needs chapters 10 and 11. Without them, run its cells and go on to the SVD.
#
# The shape of the squared-error cost is held in one symmetric matrix, the Hessian of chapter 10,
# $H = (2/N) X^T X$. It says how the gradient grows as we move away from the best parameters,
# $θ_{\text{best}}$:
#
# $$∇J(θ) = H (θ - θ_{\text{best}})$$
#
# Suppose that $θ - θ_{\text{best}}$ points along an eigenvector of $H$. Then the gradient is just
# the eigenvalue times that distance, and one step at the rate $α$ multiplies the distance by
#
# $$1 - αλ$$
#
# Any other position is a mix of eigenvectors, and each part shrinks by its own factor. So the
# eigenvectors are the axes of the valley, and the eigenvalues say how sharply it curves along each.
# Here they are for the flats, with no scaling.

# %%
flats = load_flats()
X = flats.X.with_intercept()
problem = MeanSquaredError(X, flats.y)
curvatures, axes = eigh(problem.hessian())
flattest, steepest = curvatures[0], curvatures[-1]
rate = 0.0001

print("\n--- Back to the valley ---")
print(f"The valley of the raw flats, and one step at the learning rate {rate}:")
print("  eigenvalue   axis (intercept, area, age)   the distance is multiplied by")
for curvature, axis in zip(curvatures, axes.T):
    print(f"  {curvature:10.3f}   {axis:6.3f}      {1 - rate * curvature:9.6f}")
print(f"  2 / largest eigenvalue = {2 / steepest:.9f}")
print(f"  max_learning_rate()    = {problem.max_learning_rate():.9f}")
print(f"  largest / smallest eigenvalue = {steepest / flattest:,.0f}")
halving = math.log(0.5) / math.log(1 - rate * flattest)
print(f"  Along the flattest axis, it takes {halving:,.0f} steps to halve the distance.")

# %% [markdown]
# This small table explains chapters 10 and 11.
#
# - On the steepest axis the factor is negative. Each step jumps over the bottom to the other side:
#   that is the zig-zag. If the factor goes below -1, each jump is longer than the last. This
#   happens when the rate is above $2 / λ_{\max}$, so that is the limit.
# - On the flattest axis the factor is almost 1. It takes over 55,000 steps to get halfway: that is
#   the crawl.
#
# One rate has to serve all the axes, so the ratio of the largest eigenvalue to the smallest decides
# how slow descent is. That ratio, 119,564, is the condition number of the Hessian.
#
# The figure shows a gentler valley that fits on a page: the price from the area alone, measured in
# hundreds of square metres.

# %%
for (panel,) in figure("15_valley"):
    X_area = flats.X[:, :1].map(lambda area: area / 100).with_intercept()
    gentle = MeanSquaredError(X_area, flats.y)
    best, start = least_squares(X_area, flats.y), Vector(0, 0)
    path = [start, *islice(descend(gentle.gradient, start, 0.9 * gentle.max_learning_rate()), 60)]
    draw_valley(panel, gentle.hessian(), best, path, labels=("intercept", "slope"))
    bends, directions = eigh(gentle.hessian())
    for bend, direction, style in zip(bends, directions.T, ("--", ":")):
        ends = Matrix([best - 500 * direction, best + 500 * direction])
        panel.plot(*ends.T, style, color="black", label=f"eigenvalue {bend:.2f}")
    panel.set_title("The eigenvectors are the valley's axes")
    panel.legend(fontsize="small", loc="upper right", framealpha=1)

# %% [markdown]
# ## Any matrix: the SVD
#
# A table of data is usually not square, and only a square matrix can have eigenvectors. But there
# is something nearly as good. Every matrix has orthonormal input directions $v$, which it sends to
# orthonormal output directions $u$, with a stretch $s$ for each:
#
# $$Xv = su$$
#
# This is the **singular value decomposition**, or SVD, and the stretches are the **singular
# values**. `svd` returns the $u$ as the columns of `U`, the stretches from the largest down, and
# the $v$ as the *rows* of `Vt`.
#
# The largest stretch divided by the smallest is the condition number of chapter 13. And the $v$ are
# the eigenvectors of $X^T X$, with the eigenvalues $s^2$. That is why $X^T X$ squares the condition
# number.

# %%
U, s, Vt = svd(X)
print("\n--- The SVD ---")
print(f"The singular values of the flats' X are s = {s:.3f}.")
print(f"  X @ v = s * u for the first one: {(X @ Vt[0]).is_close(s[0] * U.column(0))}")
print(f"  largest / smallest = {s[0] / s[-1]:.2f}; condition_number(X) = {condition_number(X):.2f}")
print(f"  (2/N) * s ** 2 = {2 / len(X) * s**2:.3f}, the Hessian's eigenvalues")

# %% [markdown]
# The SVD also takes a matrix apart into layers. The **outer product** $uv^T$, or `outer(u, v)`, is
# the table of all the products $u_i v_j$, like a multiplication table. The matrix is the sum of the
# layers $s u v^T$, and the first layers, with the largest $s$, matter most. If we keep only $k$ of
# them, we get a **low-rank approximation**: the nearest matrix of rank $k$. All its columns are
# mixes of just $k$.
#
# A picture is a matrix too. Here is a small house, with 1 for ink and 0 for paper.

# %%
drawing = [
    ".....#.....",
    "...#####...",
    ".#########.",
    "###########",
    ".#########.",
    ".#..###..#.",
    ".#########.",
    ".####.####.",
    ".####.####.",
]
house = Matrix([int(mark == "#") for mark in line] for line in drawing)
U, s, Vt = svd(house)

approximation = Matrix.zeros(*house.shape)
pictures = []
for k in range(5):
    approximation = approximation + s[k] * outer(U.column(k), Vt[k])
    # We can only print ink or paper, so we round each entry.
    pictures.append(["".join("#" if ink > 0.5 else "." for ink in row) for row in approximation])

print("\n--- A low-rank approximation ---")
print(f"A picture with the singular values {s[:5]:.1f}, in its first k layers:")
print("  " + "   ".join(f"k = {k + 1:<7}" for k in range(5)).rstrip())
for lines in zip(*pictures):
    print("  " + "   ".join(lines))

# %% [markdown]
# The first layers give the rough shape, and the later ones add the details. After rounding, four
# are enough. Five give the picture exactly, because its rank is five.
#
# ## The axes of a cloud of data: PCA
#
# Each penguin has four measurements, so it is a point in four dimensions. We cannot draw that. But
# the measurements go together: a heavy bird has long flippers. The cloud of points is long in some
# directions and thin in others, and we lose little if we ignore the thin ones.
#
# **Principal component analysis**, or PCA, finds those directions. Centre the data and take its
# SVD. The first row of `Vt` is the direction in which the data has the largest variance: the first
# **principal component**. The second is the best direction at right angles to it, and so on. Each
# one's share of the total variance is its share of the sum of all the $s^2$.
#
# The components are also the eigenvectors of the **covariance matrix**, $Z^T Z / N$ for centred
# data $Z$. For readers of chapter 10: that is half of the Hessian for the same features. So the
# cloud and the valley have the same axes: where the data spreads widely, the valley is steep.

# %%
penguins = load_penguins()
measurements = Matrix.from_columns([*penguins.X.T, penguins.y])
Z = measurements.map_columns(z_score)

U, s, Vt = svd(Z)
pca = PCA(n_components=2).fit(Z)

print("\n--- Principal components ---")
print(f"PCA of {len(Z)} penguins, on z-scores (bill length, bill depth, flipper, mass):")
for k, share in enumerate(s**2 / (s @ s)):
    print(f"  component {k + 1}: {Vt[k]:5.2f} holds {share:3.0%} of the variance")
print(f"  PCA(n_components=2) finds the first two: {pca.components_.is_close(Vt[:2])}")

coordinates = pca.transform(Z)
print("The mean position of each species along those two:")
for species in sorted(set(penguins.labels)):
    birds = Matrix(row for row, label in zip(coordinates, penguins.labels) if label == species)
    print(f"  {species:10}{birds.reduce_columns(mean):5.2f}")

# %% [markdown]
# Two numbers for each bird keep 88% of the variance. We can even read the first component: it is
# large for a heavy bird with long flippers and a long, thin bill. PCA never saw the species, yet
# that direction sets the Gentoo penguins apart from the others.
#
# ## Break it: forget to scale
#
# PCA looks for large variance, and variance depends on units. The mass is in grams, so its
# numbers are in the thousands. The other three are in millimetres.

# %%
raw_pca = PCA(n_components=2).fit(measurements)
print("\n--- Forgetting to scale ---")
print("PCA without scaling:")
print(
    f"  component 1: {raw_pca.components_[0]:.3f} "
    f"holds {raw_pca.explained_variance_ratio_[0]:.2%} of the variance"
)

for left, right in figure("15_penguins", columns=2):
    for panel, points, title in (
        (left, coordinates, "On z-scores: all four measurements count"),
        (right, raw_pca.transform(measurements), "Unscaled: component 1 is the mass in grams"),
    ):
        for species, marker in zip(sorted(set(penguins.labels)), "o^s"):
            birds = Matrix(row for row, label in zip(points, penguins.labels) if label == species)
            panel.plot(*birds.T, marker, markersize=3.5, alpha=0.7, label=species)
        panel.set(title=title, xlabel="component 1", ylabel="component 2")
        panel.set_aspect("equal", adjustable="datalim")
        panel.legend(fontsize="small")

# %% [markdown]
# One component with 99.99% of the variance looks like a great success. But it is only the mass
# column again. We have discovered that a gram is a small unit.
#
# ## Break it: an unlucky start
#
# Power iteration makes the strongest part of the starting vector grow. What if the start has none
# of that part?

# %%
v = Vector(1, -1)
for _ in range(20):
    stretched = A @ v
    v = stretched / stretched.norm()
print("\n--- An unlucky start ---")
print(f"Power iteration on A from (1, -1) finds the eigenvalue {v @ A @ v:g}, not {value:g}.")

# %% [markdown]
# We started exactly on the other eigenvector, and we stay there. Tidy matrices often have tidy
# eigenvectors, so tidy starts are risky. The library starts from a random direction.
#
# ## What to remember
#
# - A matrix stretches its eigenvectors without turning them. The eigenvalues are the stretches.
# - The Hessian's eigenvectors are the valley's axes. The largest eigenvalue limits the learning
#   rate, and the smallest then sets the speed.
# - The SVD gives the stretches of any matrix. Its first layers are the best simple copy of it.
# - PCA is the SVD of centred data. If the columns have different units, scale them first.
# - An eigenvector or a component with the opposite sign is the same answer.
#
# This chapter ends the linear algebra track. Chapter 8 starts the road to machine learning from
# here, and chapter 17 shows the same tools in NumPy.
#
# ## In the library
#
# - `power_iteration`, in `fromscratch/linalg/power_iteration.py`: our loop, with a random start and
#   a test for when to stop.
# - `eigh`, in `fromscratch/linalg/eigh.py`: it turns two axes at a time, until only the diagonal is
#   left.
# - `svd`, in `fromscratch/linalg/svd.py`: the same turns, until the columns are at right angles to
#   each other.
# - `PCA.fit`, in `fromscratch/models/pca.py`: centre the data, and take its SVD.
#
# ## Exercises
#
# - `fromscratch check rayleigh_quotient`: fix a type error in the estimate of an eigenvalue.
# - `fromscratch check power_iteration`: find the strongest eigenvalue and its eigenvector.
# - `fromscratch check low_rank`: rebuild a matrix from its first layers.
# - `fromscratch check first_component`: find the direction in which data varies most.
