# %% [markdown]
# # Distance and nearest neighbours
#
# You meet a penguin in Antarctica. Its bill (its beak) is 47 mm long, and it weighs 3700 g. Three
# species live here: Adelie, Chinstrap and Gentoo. **Which one is it?**
#
# Here is a simple plan. We have a table of birds whose species we know. Find the ones that are most
# like the new bird, and copy their answer. The plan works very well, but only with the help of
# chapter 4.

# %%
import math
from collections import Counter

from fromscratch import (
    KNeighborsClassifier,
    Matrix,
    StandardScaler,
    Vector,
    load_penguins,
    min_max,
    std,
    train_test_split,
    z_score,
)
from fromscratch.display.figures import figure

print("Distance and nearest neighbours")

# %% [markdown]
# ## By hand
#
# Each bird is a vector, so it is also a point on a map. Birds that are alike are near each other.
# The **distance** between two points is the length of the arrow from one to the other: subtract,
# square, add, and take the root. With the library, that is `(p - q).norm()`. Its full name is the
# **Euclidean distance**.
#
# $$||p - q|| = \sqrt{∑_j (p_j - q_j)^2}$$
#
# The answer that we want for each row, here the species, is called its **label**. Predicting a
# label is **classification**. Let us try it with five made-up birds.


# %%
def distance(p: Vector, q: Vector) -> float:
    squares = 0.0
    for a, b in zip(p, q):
        squares += (a - b) ** 2
    return math.sqrt(squares)


birds = Matrix([[38, 3650], [39, 3750], [48, 3500], [49, 3900], [47, 5200]])
species = ["Adelie", "Adelie", "Chinstrap", "Chinstrap", "Gentoo"]
stranger = Vector(47, 3700)

print(f"\n--- Distances from the stranger, {stranger} ---")
print("bill (mm)  mass (g)  species    distance")
for bird, label in zip(birds, species):
    print(f"{bird[0]:9} {bird[1]:9}  {label:9} {distance(bird, stranger):9.1f}")

# %% [markdown]
# A single neighbour could be an odd bird. So we take the $k$ nearest, and let them vote. The method
# is called **k nearest neighbours**, or k-NN. If the vote is tied, the nearest of the tied labels
# wins.
#
# `Counter` counts the votes. Among equal counts it keeps the order in which it met the labels,
# so sorting by distance also settles the ties. We sort the row numbers, and `key=lambda i: ...` is
# a tiny function that tells `sorted` what to compare them by.


# %%
def vote(rows: Matrix, labels: list[str], point: Vector, k: int) -> str:
    distances = [distance(row, point) for row in rows]
    nearest_first = sorted(range(len(rows)), key=lambda i: distances[i])
    votes = Counter([labels[i] for i in nearest_first[:k]])
    winner, _count = votes.most_common(1)[0]
    return winner


print("the 3 nearest vote for:", vote(birds, species, stranger, k=3))

# %% [markdown]
# ## It is already broken
#
# The answer is Adelie. But look at the table: both Adelie birds have short bills, and the
# stranger's bill is long, like a Chinstrap's. What went wrong?
#
# The distance adds squared millimetres to squared grams. A difference of 9 mm in the bill is huge
# for a penguin. A difference of 50 g is a small meal. But the formula sees only that 50 is more
# than 9. **The feature with the largest numbers rules the distance.**
#
# Had we weighed the birds in kilograms, the bill would rule instead. An answer should not depend on
# such a choice. Z-scores have no units, so they give each feature a fair voice.
#
# A `StandardScaler` makes z-scores for a whole table. Its method `fit` measures the mean and the
# standard deviation of each column. Then `transform` uses them, for the known birds and for the
# stranger alike.

# %%
gap = birds[0] - stranger
print("\n--- Who decides? ---")
print(f"first bird minus stranger: {gap}; squared: {gap**2}")
print(f"the mass makes up {gap[1] ** 2 / (gap @ gap):.0%} of the squared distance")

to_kg = Vector(1, 0.001)
scaler = StandardScaler().fit(birds)
print("vote in mm and g: ", vote(birds, species, stranger, k=3))
print("vote in mm and kg:", vote(birds * to_kg, species, stranger * to_kg, k=3))
print("vote in z-scores: ", vote(scaler.transform(birds), species, scaler.transform(stranger), k=3))

# %% [markdown]
# ## The library, on real birds
#
# Now the 342 penguins that Kristen Gorman measured at Palmer Station, with four features each.
#
# How do we know whether the method is good? Asking it about birds that it already knows would be
# too easy: each one is its own nearest neighbour. So we hide a quarter of the birds. They are the
# **test set**, and the rest are the **training set**. The share of test birds that get the right
# label is the **accuracy**.
#
# The library's models all work the same way: `fit` learns from the training set, `predict` answers
# for new rows, and `score` measures how good the answers are.

# %%
penguins = load_penguins()
# The columns of three lengths, and then the mass. The star unpacks them into the new list.
X = Matrix.from_columns([*penguins.X.T, penguins.y])
X_train, X_test, y_train, y_test = train_test_split(X, penguins.labels, seed=0)

scaler = StandardScaler().fit(X_train)  # The test birds stay hidden from the scaler too.
Z_train, Z_test = scaler.transform(X_train), scaler.transform(X_test)

print(f"\n--- {len(X)} birds: {len(X_train)} to learn from, {len(X_test)} to test on ---")
for name, column in zip([*penguins.feature_names, penguins.target_name], X_train.T):
    print(f"standard deviation of {name:17} {std(column):6.1f}")
for name, train, test in [("as measured", X_train, X_test), ("z-scores", Z_train, Z_test)]:
    model = KNeighborsClassifier(n_neighbors=5).fit(train, y_train)
    accuracy = model.score(test, y_test)
    print(f"{name:11}  accuracy {accuracy:.1%}, mistakes: {round((1 - accuracy) * len(test))}")

# %% [markdown]
# The same birds and the same method: the accuracy rises from 77.9% to 98.8%. Scaling took us from
# 19 mistakes to 1.
#
# The figure shows the stranger's 15 nearest neighbours among the real birds, by bill and mass.
# Without scaling, "near" means a thin slice of birds with the same mass and any bill. With
# z-scores it means what your eye would call near.

# %%
for panels in figure("05_neighbourhoods", columns=2):
    points = Matrix.from_columns([penguins.X.column(0), penguins.y])
    units = {"Nearest in mm and g": Vector(1, 1), "Nearest in z-scores": points.reduce_columns(std)}
    for ax, (title, unit) in zip(panels, units.items()):
        for name, marker in zip(sorted(set(penguins.labels)), "o^s"):
            group = Matrix(p for p, label in zip(points, penguins.labels) if label == name)
            ax.plot(*group.T, marker, markersize=4, alpha=0.6, label=name)
        near = Matrix(sorted(points, key=lambda p: ((p - stranger) / unit).norm())[:15])
        ax.plot(*near.T, "ko", markersize=8, markerfacecolor="none", label="neighbours")
        ax.plot(*stranger, "r*", markersize=14, label="stranger")
        ax.set(title=title, xlabel="bill length (mm)", ylabel="body mass (g)")
        ax.legend(fontsize="small", loc="upper left")

# %% [markdown]
# ## Does every method need scaling?
#
# No. Think of a rule with a **threshold**: "if the flipper is longer than this, it is a Gentoo".
# To learn the rule, try every value as the threshold and keep the one with the fewest mistakes.
#
# This rule never adds one feature to another. It only asks which of two values is larger, and
# scaling keeps the order. The threshold gets a new number, but it picks out exactly the same birds.


# %%
def best_threshold(values: Vector, is_gentoo: list[bool]) -> float:
    def mistakes(threshold: float) -> int:
        return sum((value > threshold) != truth for value, truth in zip(values, is_gentoo))

    return min(sorted(set(values)), key=mistakes)


flippers = penguins.X.column(2)
is_gentoo = [label == "Gentoo" for label in penguins.labels]
versions = {"mm": flippers, "z-scores": z_score(flippers), "min-max": min_max(flippers)}

print("\n--- A rule that does not care: Gentoo if the flipper is above a threshold ---")
for name, values in versions.items():
    threshold = best_threshold(values, is_gentoo)
    chosen = [value > threshold for value in values]
    wrong = sum(guess != truth for guess, truth in zip(chosen, is_gentoo))
    print(f"{name:8}  threshold {threshold:6.2f}: picks {sum(chosen)} birds, {wrong} mistakes")

# %% [markdown]
# A **decision tree** is a series of such threshold questions, so trees need no scaling. Neither
# does **naive Bayes**, a method that judges each feature on its own, against that feature's own
# spread. Scaling matters when a method *mixes* features, as a distance does.
#
# ## What to remember
#
# - The distance between two points is $||p - q||$. k-NN lets the $k$ nearest rows vote.
# - The feature with the largest numbers rules a distance. Scale before you measure.
# - Judge a model on a test set that it has never seen.
# - Methods that look at one feature at a time, such as trees, do not need scaling.
#
# ## In the library
#
# - `KNeighborsClassifier`, in `fromscratch/models/neighbors.py`: `fit` only keeps the rows. The
#   work is the vote, which is our `vote`.
# - `train_test_split`, in `fromscratch/models/split.py`: it shuffles the row numbers, and cuts that
#   list in two.
# - `StandardScaler`, in `fromscratch/scaling.py`: the mean is its shift, and the standard deviation
#   its scale.
#
# ## Exercises
#
# In one of them the check may mention `str | None`. That type means "a string, or else `None`".
#
# - `fromscratch check distance`: measure how far apart two points are.
# - `fromscratch check majority_vote`: fix a type error in the vote.
# - `fromscratch check knn_predict`: put both together into a classifier.
