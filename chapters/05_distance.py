# %% [markdown]
# # Distance and nearest neighbours
#
# You meet a penguin in Antarctica. Its bill (its beak) is 47 mm long, and it weighs 3700 g. Three
# species live here: Adelie, Chinstrap and Gentoo.
#
# **Which species is it?**
#
# Here is a simple plan. We have a table of birds whose species we know. Find the birds that are
# most like the new one, and copy their answer. This is our first method that learns from data. It
# works very well, but only with the help of [Scaling](04_scaling.py).

# %%
from fromscratch import (
    KNeighborsClassifier,
    Matrix,
    StandardScaler,
    Vector,
    load_penguins,
    min_max,
    train_test_split,
    z_score,
)
from fromscratch.display.figures import figure
from fromscratch.display.verbs import draw, explore, points, show

print("Distance and nearest neighbours")

# %% [markdown]
# ## Alike means near
#
# > **Definition.** In **classification**, each row of a table belongs to one of a few groups, which
# > are called **classes**. The name of a row's class is its **label**. The task is to predict the
# > label of a new row from its features.
#
# To predict a bird's species is classification. To predict the price of a flat is not, because a
# price is an amount, and not the name of a group.
#
# Each row is a vector, so it is also a point. Rows that are alike are points that are near each
# other. From [Vectors](01_vectors.py) we know how to measure that: subtract, square, add, and take
# the root.
#
# $$‖p - q‖ = \sqrt{∑_{j=1}^{n} (p_j - q_j)^2}$$
#
# The sum has one term for each of the $n$ features. The full name of this distance is the
# **Euclidean distance**. The known row that is nearest to a new point is its **nearest neighbour**.
#
# To find it, we can leave out the root. A larger number has a larger root, so the *squared*
# distances are in the same order as the distances.
#
# > **Example: the nearest leaf.** We start with leaves, because both their features have the same
# > unit. Each leaf is a point (length, width), in centimetres. We know six leaves from two kinds of
# > tree, birch and beech. A new leaf is $(6, 4)$. Subtract it from each known leaf.
# >
# > | leaf | label | point | difference | squared distance |
# > |---|---|---|---|---|
# > | A | birch | $(3, 2)$ | $(-3, -2)$ | $9 + 4 = 13$ |
# > | B | birch | $(4, 2)$ | $(-2, -2)$ | $4 + 4 = 8$ |
# > | C | birch | $(5, 4)$ | $(-1, 0)$ | $1 + 0 = 1$ |
# > | D | beech | $(7, 5)$ | $(1, 1)$ | $1 + 1 = 2$ |
# > | E | beech | $(8, 3)$ | $(2, -1)$ | $4 + 1 = 5$ |
# > | F | beech | $(9, 7)$ | $(3, 3)$ | $9 + 9 = 18$ |
# >
# > The nearest neighbour is C, which is a birch leaf. Remember to square each difference *before*
# > you add. For leaf E, the differences 2 and -1 must not cancel each other.
#
# > **Question 1.** Which of $p = (5, 5)$ and $q = (2, 6)$ is nearer to $(2, 1)$? Answer p, q or
# > neither.
#
# ## Let several neighbours vote
#
# The single nearest row may be unusual for its class, or its label may be a mistake. It is safer to
# ask several rows. The method is called **k nearest neighbours**, or k-NN.
#
# > **Recipe: k nearest neighbours.** Choose a whole number $k$, from 1 to the number of known rows.
# >
# > 1. Find the squared distance from the new point to each known row.
# > 2. Take the $k$ nearest rows. If two are equally near, prefer the earlier row of the table.
# > 3. Count their labels. The most frequent label is the prediction.
# > 4. If several labels are tied for first place, choose the one that has the nearest row.
#
# > **Example: a vote among the leaves.** Sort the leaves by their squared distances from $(6, 4)$.
# >
# > | leaf | C | D | E | B | A | F |
# > |---|---|---|---|---|---|---|
# > | squared distance | 1 | 2 | 5 | 8 | 13 | 18 |
# > | label | birch | beech | beech | birch | birch | beech |
# >
# > With $k = 1$, only C votes, and the prediction is birch.
# >
# > With $k = 3$, the leaves C, D and E vote. Beech wins by 2 votes to 1. Each of them has one vote,
# > however near it is.
# >
# > With $k = 4$, leaf B votes too, and each label has 2 votes. The nearest leaf is C, so step 4
# > chooses birch.
#
# So the prediction can depend on $k$. That happens when the new point lies between the classes, as
# ours does. With two classes, people choose an odd $k$, because then there is never a tie.

# %%
explore(
    "neighbours",
    X=Matrix([[3, 2], [4, 2], [5, 4], [7, 5], [8, 3], [9, 7]]),
    labels=["birch", "birch", "birch", "beech", "beech", "beech"],
    point=Vector(6, 4),
    axes=["length (cm)", "width (cm)"],
    question="These are the leaves. Move k from 1 to 5, and watch the vote. Then drag the new leaf "
    "to (4, 3), and try again. In which place would you trust the prediction more?",
    answer="At (6, 4), the vote changes from birch to beech and back. At (4, 3), it is birch for "
    "every k. That leaf lies among the birch leaves, so its prediction is safer.",
)

# %% [markdown]
# > **Question 2.** The points $(0, 0)$, $(3, 2)$ and $(6, 6)$ are red. The points $(1, 3)$ and
# > $(3, 4)$ are blue. Predict the colour of $(2, 2)$ with $k = 1$, and with $k = 3$. Call your
# > answers k1 and k3.
#
# ## Break it: add millimetres to grams
#
# Now for our penguin. We begin with five invented birds.
#
# > **Example: the wrong species.** The new bird is $(47, 3700)$. We take $k = 3$.
# >
# > | bird | species | bill, mass | difference | squared distance |
# > |---|---|---|---|---|
# > | 1 | Adelie | $(38, 3600)$ | $(-9, -100)$ | 10,081 |
# > | 2 | Adelie | $(41, 3700)$ | $(-6, 0)$ | 36 |
# > | 3 | Chinstrap | $(47, 3300)$ | $(0, -400)$ | 160,000 |
# > | 4 | Chinstrap | $(49, 3900)$ | $(2, 200)$ | 40,004 |
# > | 5 | Gentoo | $(45, 4500)$ | $(-2, 800)$ | 640,004 |
# >
# > The nearest are birds 2, 1 and 4. So the vote says Adelie. But look at the bills. Both Adelie
# > birds have short bills, and the new bird has a long one, like the Chinstraps.
#
# What went wrong? For bird 1, the squared distance is $9^2 + 100^2 = 81 + 10000$. A difference of 9
# mm in the bill is huge for a penguin. A difference of 100 g in the mass is very little. But the
# formula sees only that 100 is more than 9, and the bill gives less than 1% of the sum.
#
# *The feature with the largest differences decides the distance.* And the size of the differences
# depends on the unit. In kilograms, the same sum would be $9^2 + 0.1^2 = 81 + 0.01$. Then the bill
# would decide, and the mass would hardly count. A bird's species should not depend on such a
# choice.
#
# Exactly which changes to the data can change the neighbours?
#
# > **Theorem.** Make the same change to all the known rows and to the new point.
# >
# > 1. If you add a number to one feature, all the distances stay the same.
# > 2. If you multiply *every* feature by the same $c > 0$, all the distances are multiplied by $c$.
# >    So the neighbours stay the same.
# > 3. If you multiply *only one* feature by $c$, its term in each squared distance is multiplied by
# >    $c^2$. The neighbours can change.
#
# *Why.* A distance uses only the differences $p_j - q_j$. A number that is added to both cancels. A
# factor does not cancel: $(c p_j - c q_j)^2 = c^2 (p_j - q_j)^2$. If every term gets this factor,
# then so does their sum, and the root gets the factor $c$. If only one term gets it, then the
# terms count differently than before. The next question shows that this can change the order.
#
# > **Question 3.** The points $p = (1, 0)$ and $q = (0, 4)$ have both features in centimetres.
# > Change only the first feature to millimetres, by multiplying it by 10. Which point is nearer to
# > $(0, 0)$ before the change, and which after?
#
# ## Scale first
#
# Z-scores have no unit, and they give every feature the same spread. So we standardize each column
# before we measure. Feature $j$ has its own mean $μ_j$ and standard deviation $σ_j$. The mean
# cancels in a difference, so the squared distance between the z-scores of $p$ and $q$ is
#
# $$∑_{j=1}^{n} \left( \frac{p_j - q_j}{σ_j} \right)^2$$
#
# Each difference is now compared with what is typical for its own feature. Values that have not
# been scaled are called *raw*.
#
# > **Recipe: k-NN with z-scores.**
# >
# > 1. Find $σ$ for each column of the *known* rows.
# > 2. Subtract the new point from each known row. Divide each difference by the $σ$ of its column.
# > 3. Square, add, and let the $k$ nearest rows vote.
#
# > **Example: the right species.** The five bills have the mean 44, and the deviations
# > $(-6, -3, 3, 5, 1)$. The five masses have the mean 3800, and the deviations
# > $(-200, -100, -500, 100, 700)$. So
# >
# > $$σ_1 = \sqrt{80/5} = 4 \qquad σ_2 = \sqrt{800000/5} = 400$$
# >
# > Take the differences from the last example. Divide the first entry by 4, and the second by 400.
# >
# > | bird | species | difference | divided | squared distance |
# > |---|---|---|---|---|
# > | 1 | Adelie | $(-9, -100)$ | $(-2.25, -0.25)$ | 5.125 |
# > | 2 | Adelie | $(-6, 0)$ | $(-1.5, 0)$ | 2.25 |
# > | 3 | Chinstrap | $(0, -400)$ | $(0, -1)$ | 1 |
# > | 4 | Chinstrap | $(2, 200)$ | $(0.5, 0.5)$ | 0.5 |
# > | 5 | Gentoo | $(-2, 800)$ | $(-0.5, 2)$ | 4.25 |
# >
# > Now the nearest are birds 4, 3 and 2. Chinstrap wins by 2 votes to 1. With the masses in
# > kilograms, we would get exactly the same last two columns.
#
# In the library, a scaler's method `fit` measures the known rows. Then `transform` scales any rows
# with those numbers, so we use it for the new bird too. In the picture of the z-scores, the
# distances that you see are the distances that k-NN uses.

# %%
birds = Matrix([[38, 3600], [41, 3700], [47, 3300], [49, 3900], [45, 4500]])
new_bird = Vector(47, 3700)

scaler = StandardScaler().fit(birds)
Z, z = scaler.transform(birds), scaler.transform(new_bird)

draw(
    "In z-scores, the Chinstraps are nearest",
    points(Adelie=Z[:2].T),
    points(Chinstrap=Z[2:4].T),
    points(Gentoo=Z[4]),
    points(new=z),
    axes=["z-score of the bill", "z-score of the mass"],
)

# %%
species = ["Adelie", "Adelie", "Chinstrap", "Chinstrap", "Gentoo"]

explore(
    "neighbours",
    X=birds,
    labels=species,
    point=new_bird,
    axes=["bill (mm)", "mass (g)"],
    question="With raw values, drag the new bird to the left and to the right. Does its bill "
    "change the vote? Now take the distances from z-scores, and try again.",
    answer="With raw values, the vote is Adelie for every bill. The neighbours are simply the "
    "birds of the most similar mass. With z-scores, a short bill gives Adelie, and a long one "
    "gives Chinstrap.",
)

# %% [markdown]
# > **Question 4.** In a table of people, the ages have $σ = 10$ years, and the yearly incomes have
# > $σ = 5000$ euros. Two people differ by 30 years and by 20,000 euros. Find the distance $d$
# > between their z-scores.
#
# ## How good is the method?
#
# To judge a method, we ask it about rows whose labels we know, and count its right answers. But
# they must be rows that it has not seen. So we hide some rows before we begin.
#
# > **Definition.** The **training set** holds the rows that a model learns from. The **test set**
# > holds other rows, which are used only to judge it. The **accuracy** on a set of rows is the
# > number of right predictions, divided by the number of rows.
#
# > **Example: testing on four leaves.** Our leaves A to F are the training set, and $k = 1$. Four
# > more leaves are the test set. We find the nearest neighbour of each among A to F. Only then do
# > we look at its true label.
# >
# > | test leaf | nearest neighbour | prediction | true label |
# > |---|---|---|---|
# > | $(4, 3)$ | B, at $(4, 2)$ | birch | birch |
# > | $(6, 5)$ | D, at $(7, 5)$ | beech | birch |
# > | $(8, 2)$ | E, at $(8, 3)$ | beech | beech |
# > | $(9, 6)$ | F, at $(9, 7)$ | beech | beech |
# >
# > Three of the four predictions are right. The accuracy is $3/4 = 0.75$, or 75%.
#
# Is 75% good? Compare it with a rule that ignores the features, and always answers with the most
# frequent label of the training set. Here the two labels are equally frequent in both sets, so such
# a rule gets 50%. If one class is very common, that rule gets a high accuracy, although it has
# learnt nothing useful.
#
# > **Question 5.** A test set has 40 emails, and 4 of them are spam (unwanted advertising). A
# > filter finds 3 of these 4. It also marks 5 good emails as spam. Find the accuracy of the filter,
# > and the accuracy of the lazy rule that always says "not spam". Give both as decimals.
#
# ## A real use: 342 penguins
#
# Here are the real birds that Kristen Gorman measured at Palmer Station. The picture shows two of
# their features. Our new bird lies among the Chinstraps.

# %%
penguins = load_penguins()
bills, masses = penguins.X.column(0), penguins.y

for (panel,) in figure("05_penguins"):
    for name, marker in [("Adelie", "o"), ("Chinstrap", "^"), ("Gentoo", "s")]:
        rows = [i for i in range(len(bills)) if penguins.labels[i] == name]
        panel.plot([bills[i] for i in rows], [masses[i] for i in rows], marker, label=name)
    panel.plot(new_bird[0], new_bird[1], "k*", markersize=16, label="the new bird")
    panel.set(title="Three species", xlabel="bill (mm)", ylabel="mass (g)")
    panel.legend()

# %% [markdown]
# We now use four features: the length and the depth of the bill, the length of the flipper, and the
# mass. `train_test_split` hides a quarter of the birds, which it chooses at random. The same `seed`
# always gives the same choice.

# %%
X = Matrix.from_columns([bills, penguins.X.column(1), penguins.X.column(2), masses])
X_train, X_test, y_train, y_test = train_test_split(X, penguins.labels, seed=0)

scaler = StandardScaler().fit(X_train)  # The test birds are hidden from the scaler too.
Z_train, Z_test = scaler.transform(X_train), scaler.transform(X_test)

show("The birds are split in two.", {"training set": len(X_train), "test set": len(X_test)})
show({"the four standard deviations": scaler.scale_}, decimals=1)

# %% [markdown]
# The standard deviation of the mass is 817.9, and the next largest is only 14.2. So without
# scaling, the mass will decide almost alone.
#
# All the library's models have the same three methods. `fit` learns from the training set,
# `predict` answers for new rows, and `score` says how good the answers are. For k-NN, the score is
# the accuracy. We take $k = 5$.

# %%
as_measured = KNeighborsClassifier(n_neighbors=5).fit(X_train, y_train)
scaled = KNeighborsClassifier(n_neighbors=5).fit(Z_train, y_train)

show("The accuracy on the test birds, as a percentage.")
show({"as measured": 100 * as_measured.score(X_test, y_test)}, decimals=1)
show({"with z-scores": 100 * scaled.score(Z_test, y_test)}, decimals=1)

# %% [markdown]
# The birds and the method are the same, but the accuracy rises from 77.9% to 98.8%. Among the 86
# test birds, scaling takes us from 19 mistakes to 1.
#
# ## Break it: test on the training set
#
# Take $k = 1$, and ask about the training birds themselves. The nearest neighbour of each is that
# same bird, at the distance 0. So every answer is right, even without scaling. The accuracy of 100%
# shows only that the method can look a bird up in its table. On the test birds, it gets 88.4%.

# %%
model = KNeighborsClassifier(n_neighbors=1).fit(X_train, y_train)

show("The accuracy with k = 1 and no scaling, as a percentage.")
show({"on the training set": 100 * model.score(X_train, y_train)}, decimals=1)
show({"on the test set": 100 * model.score(X_test, y_test)}, decimals=1)

# %% [markdown]
# ## Break it: let every row vote
#
# If more voters are safer, why not ask them all? Then every new point has the same neighbours. If
# one class is the largest, it wins every vote, and the features do not matter at all.
#
# So a very small $k$ trusts single rows too much, and a very large $k$ ignores where the new point
# is. Keep $k$ well below the size of the smallest class. [Overfitting](25_overfitting.py) shows how
# to choose such a setting from the data.
#
# ## Does every method need scaling?
#
# No. Think of a rule with a **threshold**, which is a value that separates two answers: "if the
# flipper is longer than this, the bird is a Gentoo".
#
# > **Example: a threshold in two scales.** Four birds have flippers of $(180, 190, 210, 220)$ mm,
# > and the last two are Gentoos. The rule "more than 200" picks out exactly those two.
# >
# > Now apply min-max scaling. The flippers become $(0, 0.25, 0.75, 1)$. The threshold becomes
# > $(200 - 180)/40 = 0.5$. The rule "more than 0.5" picks out the same two birds.
#
# Such a rule never adds one feature to another. It only asks which of two values is larger, and
# scaling keeps the order. To learn the rule from the real birds, we try every flipper length as the
# threshold, and keep the one with the fewest mistakes.

# %%
flippers = penguins.X.column(2)
versions = {"mm": flippers, "z-scores": z_score(flippers), "min-max": min_max(flippers)}

table = []
for name, values in versions.items():
    results = []
    for threshold in set(values):
        mistakes = 0
        for value, label in zip(values, penguins.labels):
            if (value > threshold) != (label == "Gentoo"):
                mistakes += 1
        results.append((mistakes, threshold))
    fewest, best = min(results)  # Python compares pairs by their first entries.
    table.append({"flipper in": name, "best threshold": best, "mistakes": fewest})
show("The rule says Gentoo if the flipper is above the threshold.", table, decimals=2)

# %% [markdown]
# The best threshold is 206 mm. In the other scales it has another number, but it makes the same 8
# mistakes.
#
# A **decision tree** is a series of such threshold questions, so it needs no scaling. Neither does
# **naive Bayes**, a method that judges each feature alone, against that feature's own spread. We do
# not study these two in this book. A distance needs scaling because it *adds up the differences of
# all the features*, whatever their units.
#
# ## What to remember
#
# - k-NN predicts the most frequent label among the $k$ nearest known rows.
# - To find the nearest rows, it is enough to compare squared distances.
# - The feature with the largest differences decides a distance. So scale before you measure, and
#   scale the new point with the same numbers.
# - Judge a model on a test set that it has never seen. Compare its accuracy with that of always
#   answering the most frequent label.
# - A threshold on one feature picks out the same rows in any scale.
#
# ## Questions
#
# > **Question 6.** A table has only one feature. The values 1, 2 and 4 have the label "low". The
# > values 7 and 9 have the label "high". Predict the label of 6 with $k = 3$, and with $k = 5$.
# > Call your answers k3 and k5.
#
# > **Question 7.** Two flats are $p = (60, 4)$ and $q = (75, 2)$, as (area, rooms). In the whole
# > table, the areas have $σ = 20$, and the numbers of rooms have $σ = 1$. Which flat is nearer to
# > $(65, 2)$ in raw values, and which in z-scores? Call your answers raw and scaled.
#
# > **Question 8.** A training set has only two rows. The point $(0, 0)$ is red, and $(4, 2)$ is
# > blue. For which $h$ is the point $(h, 3)$ equally far from both?
#
# > **Question 9.** A training set has 60 cats and 40 dogs. A test set has 9 cats and 11 dogs. Find
# > the accuracy on the test set of k-NN with $k = 100$, as a decimal.
#
# > **Question 10.** We find the mean of each column of the known rows. We subtract these means from
# > the known rows and from the new point. "This centring can change the prediction of k-NN." Is
# > this statement true or false? Give a reason.
#
# > **Question 11.** A model says "ill" when a temperature is above 38 degrees. The temperatures are
# > then standardized, with $μ = 37$ and $σ = 0.5$. Which threshold $z$ gives the same answers?
#
# > **Question 12.** Each penguin has a ring with a random number on it. Someone adds that number to
# > the table as a feature, and standardizes all the columns. Explain why k-NN is likely to become
# > worse, and why scaling does not prevent this.
#
#     fromscratch practice --questions distance  # Hints, checks and solutions.
#
# ## In the library
#
# - `KNeighborsClassifier`, in `fromscratch/models/neighbors.py`: `fit` only keeps the rows. All the
#   work is done in `predict`, which follows our recipe. It does not scale the rows for you.
# - `train_test_split`, in `fromscratch/models/split.py`: it shuffles the row numbers, and cuts that
#   list in two.
# - `StandardScaler`, in `fromscratch/scaling.py`: the mean is its shift, and the standard deviation
#   is its scale.
#
# ## Exercises
#
# In one of them the check may mention `str | None`. That type means "a string, or else `None`".
#
# - `fromscratch check distance`: measure how far apart two points are.
# - `fromscratch check majority_vote`: repair a type error in the vote.
# - `fromscratch check knn_predict`: put both together, and write k-NN yourself.
