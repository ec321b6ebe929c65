# %% [markdown]
# # A whole project
#
# A team counts penguins on three islands. For each bird, they note the island, measure the flipper
# and find the mass. They give us their old table, in which an expert has named each species. They
# ask: **Can a program name the species of the next bird, and how far can we trust it?**
#
# Until now, our tables were ready for use. This one has gaps, it has words in place of numbers, and
# it has three classes. We go all the way from the table to a saved model. We work each step on a
# few made-up birds first, and then on the real ones.

# %%
from pathlib import Path
from tempfile import TemporaryDirectory

from fromscratch import (
    LogisticRegression,
    Matrix,
    OneHotEncoder,
    Pipeline,
    StandardScaler,
    Vector,
    confusion_matrix,
    cross_validate,
    load_penguins_table,
    mean,
    softmax,
    train_test_split,
)
from fromscratch.display.figures import figure
from fromscratch.display.verbs import explore, show

print("A whole project")

# %% [markdown]
# ## Missing cells
#
# Begin every project by looking at the table. Here are Kristen Gorman's penguins, as they were
# published. The letters NA mean "not available". They mark a **missing cell**, or *gap*, whose
# value nobody knows. A cell with 0 in it is not missing, and a missing mass is not 0 g.

# %%
table = load_penguins_table()

summary = []
for name in table.names:
    cells = table.cells(name)
    gaps = cells.count("NA")
    summary.append({"column": name, "first bird": cells[0], "fourth bird": cells[3], "gaps": gaps})
show("The published table.", {"birds": len(table)}, summary)

# %% [markdown]
# There are 344 birds. Each measurement has 2 gaps, and the column "sex" has 11. Earlier chapters
# used a cleaned copy of this table. Now we must decide for ourselves what to do with the gaps.
#
# > **Recipe: missing cells.**
# >
# > 1. Choose the columns that you will use. Gaps in the other columns do not matter.
# > 2. Leave out each row whose target is missing.
# > 3. If only a few rows have a missing feature, leave out those *whole rows*.
# > 4. Otherwise, split off the test set first. Then fill each gap with the mean of its column's
# >    known values in the training set. In a column of words, write "unknown".
#
# > **Example: seven birds with gaps.** These birds are a training set. The target is the species.
# >
# > | bird | island | flipper (mm) | mass (g) | species |
# > |---|---|---|---|---|
# > | 1 | Dream | 190 | 3600 | Adelie |
# > | 2 | Torgersen | 186 | NA | Adelie |
# > | 3 | Biscoe | 194 | 3800 | Adelie |
# > | 4 | Dream | 196 | 3700 | Chinstrap |
# > | 5 | Biscoe | NA | 5000 | Gentoo |
# > | 6 | Biscoe | 214 | 4900 | Gentoo |
# > | 7 | Dream | 200 | 3900 | NA |
# >
# > Bird 7 has no label, so we leave it out. If we also left out birds 2 and 5, we would lose a
# > third of the rest. So we fill their gaps. Each column has five known values, with the means
# >
# > $$\frac{190 + 186 + 194 + 196 + 214}{5} = 196$$
# >
# > $$\frac{3600 + 3800 + 3700 + 5000 + 4900}{5} = 4200$$
# >
# > Bird 5 gets a flipper of 196 mm, and bird 2 gets a mass of 4200 g. By
# > [The golden rule](12_golden_rule.py), a gap in a new row gets these same numbers.
#
# Neither way is perfect. A filled value is only a guess, and 196 mm is much too short for a
# Gentoo's flipper. And leaving out rows can change what the table shows. If the heaviest birds
# could not be weighed, then the complete rows have no such birds. So ask *why* cells are missing.
#
# A common slip is to remove the gaps from each column separately. For birds 1 to 6, that leaves
# five flippers and five masses, so no error appears. But the flipper of bird 2 then stands beside
# the mass of bird 3. Always keep the cells of a row together.
#
# > **Question 1.** A feature has the values 4, NA, 11 and 3 in the training set. It has the values
# > NA and 22 in the test set. Which number fills the gap in the test set?
#
# Our team does not measure the bill or find the sex of a new bird. So our features are the island,
# the flipper and the mass. Only 2 birds lack any of these. We leave them out, and 342 remain.

# %%
data = table.dataset("species", ["island", "flipper_length_mm", "body_mass_g"])
show("The rows that have all our columns.", {"kept": len(data.rows)})
show({"left out": len(data.left_out)})

# %% [markdown]
# ## Categories
#
# A model cannot multiply the word "Dream" by a slope. We must turn the islands into numbers.
#
# The first idea is to write 1 for Biscoe, 2 for Dream and 3 for Torgersen. With the slope $θ$, the
# islands then add $θ$, $2θ$ and $3θ$ to a score. So Dream's effect is always halfway between those
# of the other two. No slope can make it the largest. Our numbers have given the islands an order
# that they do not have.
#
# > **Definition.** A feature is **categorical** if its values are names, and not amounts. Each
# > possible value is a **category**. **One-hot encoding** replaces such a feature by one column for
# > each category. A row has 1 in the column of its own category, and 0 in the others.
#
# The island is categorical. So is a postcode, although it is written with digits: twice a postcode
# has no meaning. The number of eggs in a nest is not categorical, because it is an amount.
#
# > **Example: three islands, three columns.** We put the categories in alphabetical order: Biscoe,
# > Dream, Torgersen. Birds 1, 2 and 3 are from Dream, Torgersen and Biscoe. Their one-hot rows are
# >
# > $$[0 1 0; 0 0 1; 1 0 0]$$
# >
# > Each column gets a parameter of its own. Suppose that these are $(-4, 5, -2)$. Then the islands
# > add these amounts to the three birds' scores:
# >
# > $$[0 1 0; 0 0 1; 1 0 0][-4; 5; -2] = [5; -2; -4]$$
# >
# > Each row picks out the parameter of its own island. Now any island can have the largest effect.
#
# The one-hot columns add up to the column of ones. So we can add 1 to each island's parameter, and
# subtract 1 from the intercept, and no score changes. Many different parameters then fit equally
# well, so the normal equations of plain least squares are singular. The cure is to leave out one
# category's column. We will use a model with a penalty, which needs no cure. Among parameters that
# fit equally well, it chooses those with the least penalty.
#
# > **Question 2.** A table has two features that are amounts. It also has a colour, with 4
# > categories, and a day of the week, with 7. How many columns $n$ are there after one-hot
# > encoding, if none is left out? Do not count a column of ones. Two rows differ only in their
# > colour. Find the exact distance $d$ between them, without scaling.
#
# ## Split, and find a baseline
#
# No number has been learnt from the real birds yet, so this is the time to hide a test set. We will
# use it once, at the end.
#
# Next we need something to compare our models with. In
# [Distance and nearest neighbours](05_distance.py), we used a rule that ignores the features.
#
# > **Definition.** A **baseline** is a very simple model that a useful model must beat. For
# > classes, it always answers with the most frequent label of the training set. For a target that
# > is an amount, it always answers with the mean of the training targets.
#
# > **Example: the baseline of six birds.** Our birds 1 to 6 are three Adelies, one Chinstrap and
# > two Gentoos. So the baseline always says Adelie. A test set has one Adelie, one Chinstrap and
# > three Gentoos. There the baseline has the accuracy $1/5 = 0.2$.
# >
# > "Always Gentoo" would get $3/5 = 0.6$. But that is not the baseline, because we chose it by
# > looking at the test labels.

# %%
train, test, train_species, test_species = train_test_split(data.rows, data.labels, seed=0)
show("The birds are split in two.", {"training set": len(train), "test set": len(test)})

names = ["Adelie", "Chinstrap", "Gentoo"]
counts = []
for name in names:
    count = train_species.count(name)
    counts.append({"species": name, "training birds": count, "share": count / len(train)})
show(counts, decimals=2)

# %% [markdown]
# We hide 86 birds, and train on 256. Of these, 111 are Adelies. So the baseline says Adelie, and
# its accuracy on the training set is 0.43.
#
# > **Question 3.** A training set has the prices $(2, 4, 9)$, and a test set has $(4, 8)$. Find the
# > mean squared error $J$ of the baseline on the test set.
#
# ## Three classes
#
# In [Logistic regression and faster descent](16_no_formula.py), one score decided between two
# classes. With more classes, we give *each class a score of its own*, with its own intercept and
# slopes. The class with the highest score is the prediction.
#
# We also want a probability for each class. These must be positive, and add up to 1. We cannot
# simply divide the scores by their sum: the scores $(2, -1, 1)$ would give $(1, -0.5, 0.5)$. So we
# first make them positive, with the exponential function.
#
# > **Definition.** Let $K$ classes have the scores $z_1, …, z_K$. Their **softmax** is the vector
# > of the probabilities
# >
# > $$p_k = \frac{e^{z_k}}{S} \qquad \text{where} \quad S = e^{z_1} + … + e^{z_K}$$
#
# Each class has its own vector of parameters. We put these side by side, as the columns of a matrix
# $Θ$ (a capital theta). Let $X$ have a column of ones, and then the features. Then the product $XΘ$
# holds all the scores. It has a row for each bird, and a column for each class.
#
# > **Example: three scores for one bird.** Let $x$ be the flipper's length in cm, minus 20. A model
# > gives Adelie the score $1 - x$, Chinstrap the score 1, and Gentoo the score $2x$. So the first
# > column of $Θ$ is $(1, -1)$, the second is $(1, 0)$, and the third is $(0, 2)$.
# >
# > A flipper of 21 cm has $x = 1$. Put a 1 in front for the intercepts, and multiply by $Θ$.
# >
# > $$[1 1][1 1 0; -1 0 2] = [0 1 2]$$
# >
# > Take the exponential of each score, and add.
# >
# > $$S = e^0 + e^1 + e^2 ≈ 1 + 2.718 + 7.389 = 11.107$$
# >
# > Now divide each of the three terms by $S$.
# >
# > $$p ≈ (1, 2.718, 7.389)/11.107 ≈ (0.09, 0.24, 0.67)$$
# >
# > The model says Gentoo, with the probability 0.67. The highest score always gets the highest
# > probability, so the prediction alone needs no softmax.

# %%
Theta = Matrix([[1, 1, 0], [-1, 0, 2]])
x = Vector.of(range(-30, 31)) / 10
scores = Matrix.from_columns([x]).with_intercept() @ Theta

for left, right in figure("33_softmax", columns=2):
    for k in range(3):
        left.plot(x, scores.column(k), label=names[k])
        right.plot(x, softmax(scores).column(k))
    left.set(title="Each class has a score", xlabel="x", ylabel="score")
    right.set(title="Softmax makes probabilities", xlabel="x", ylabel="probability")
    left.legend()

# %% [markdown]
# > **Theorem.** If we add the same number to all the scores, their softmax does not change. With
# > two classes, the second has the probability $s(z_2 - z_1)$, where $s$ is the sigmoid.
#
# *Why.* Adding $a$ multiplies each term by $e^a$, because $e^{z + a} = e^z e^a$. So the top and the
# bottom of each fraction get the same factor, and it cancels. With two classes, subtract $z_2$ from
# both scores, to get $z_1 - z_2$ and 0. The second probability is then $1/(e^{z_1 - z_2} + 1)$, and
# that is $s(z_2 - z_1)$.
#
# So only the *differences* between scores matter. And with two classes, this model is the logistic
# regression that you know. It keeps that name with any number of classes.
#
# > **Question 4.** Three classes have the scores $(\ln 2, 0, \ln 5)$. Find the vector $p$ of their
# > probabilities, without a calculator.
#
# ## Training with three classes
#
# The cost is still the log loss: the mean of $-\ln q$, where $q$ is the probability of a row's true
# class. To write its gradient, we use one-hot encoding for the *labels*.
#
# > **Theorem.** Let each row of $P$ hold one bird's probabilities. Let the same row of $Y$ hold its
# > one-hot label. Then the derivatives of the log loss by the entries of $Θ$ form the matrix
# >
# > $$∇J(Θ) = \frac{1}{N} X^T (P - Y)$$
#
# *Why.* Take one bird, and let $t$ be the number of its true class. Then $q = e^{z_t} · (1/S)$. By
# the logarithm's rules for products and for "one over", $\ln q = z_t - \ln S$. So the bird costs
#
# $$-\ln q = \ln S - z_t$$
#
# We need the derivative by one score $z_k$. In $S$, only the term $e^{z_k}$ depends on it. So by
# the chain rule, $\ln S$ has the derivative $e^{z_k}/S$, which is $p_k$. Next, $z_t$ has the
# derivative 1 if $k = t$, and 0 otherwise. That is the entry $y_k$ of the one-hot label. So the
# bird's cost has the derivative $p_k - y_k$.
#
# This is "prediction minus truth", as with two classes. From here the steps are the same too.
# Column $k$ of $Θ$ makes only the score $z_k$, and each of its entries multiplies one entry of the
# bird's row in $X$. By the chain rule, we multiply that entry of $X$ by $p_k - y_k$. Then we take
# the mean over the birds. For the whole column, this gives $X^T$ times column $k$ of $P - Y$,
# divided by $N$.
#
# > **Example: one step with three classes.** Two Adelies, a Chinstrap and a Gentoo have
# > $x = (-2, -1, 0, 2)$. We start with zeros in $Θ$. So all the scores are 0, and every probability
# > is $1/3$.
# >
# > $$Y = [1 0 0; 1 0 0; 0 1 0; 0 0 1] \qquad P - Y = \frac{1}{3} [-2 1 1; -2 1 1; 1 -2 1; 1 1 -2]$$
# >
# > Multiply by $X^T$, and divide by $N = 4$. The two divisions give the factor $1/12$.
# >
# > $$∇J = \frac{1}{12} [1 1 1 1; -2 -1 0 2][-2 1 1; -2 1 1; 1 -2 1; 1 1 -2]
# > = \frac{1}{12} [-2 1 1; 8 -1 -7]$$
# >
# > With the rate 1.2, we subtract 1.2 times this gradient from the zeros.
# >
# > $$Θ = [0.2 -0.1 -0.1; -0.8 0.1 0.7]$$
# >
# > Adelie is the most frequent class, and it now has the highest intercept. In the second row, a
# > longer flipper lowers the score of Adelie, and raises that of Gentoo.
#
# The library's `LogisticRegression` minimizes this cost, with its penalty, when it gets more than
# two classes. It keeps the intercepts in `intercept_`. Its `coef_` has a *row* for each class.
#
# ## Compare models
#
# Does the island help, or are the two measurements enough? We must not ask the test set. So we use
# the cross-validation of [Overfitting](25_overfitting.py), find the accuracy on each hidden fold,
# and take their mean. With classes, the folds need some care.
#
# > **Definition.** Folds are **stratified** if each class is shared among them as equally as
# > possible. To make such folds, sort the rows by class. Then give one row to each fold in turn.
#
# > **Example: good folds and bad folds.** Two Adelies have flippers of 186 and 190 mm. Two
# > Chinstraps have 195 and 202, and two Gentoos have 212 and 220. The model is the nearest
# > neighbour, with $k = 1$.
# >
# > First cut this list, in its order, into three pairs. These folds are not stratified. Each is one
# > whole species, which the model never sees while that fold is hidden. So the accuracy is 0.
# >
# > Now give the birds in turn to two folds, A and B. Look for each bird's nearest neighbour in the
# > *other* fold.
# >
# > | fold | hidden bird | nearest in the other fold | right? |
# > |---|---|---|---|
# > | A | 186, Adelie | 190, Adelie | yes |
# > | A | 195, Chinstrap | 190, Adelie | no |
# > | A | 212, Gentoo | 220, Gentoo | yes |
# > | B | 190, Adelie | 186, Adelie | yes |
# > | B | 202, Chinstrap | 195, Chinstrap | yes |
# > | B | 220, Gentoo | 212, Gentoo | yes |
# >
# > The two accuracies are $2/3$ and 1. Their mean is $5/6$.
#
# > **Question 5.** A training set has 60 cats, 25 dogs and 15 rabbits. It is split into five
# > stratified folds. How many rows are in a fold? How many rabbits does each fit learn from?
#
# The real birds need one-hot columns first. An *encoder* makes them. Like a scaler, it has two
# methods. Its `fit` learns the categories from the training rows, and its `transform` uses them.

# %%
encoder = OneHotEncoder([0]).fit(train)  # Only column 0, the island, holds categories.

encoded = []
for row in train[:4]:
    encoded.append({"island": row[0], "encoded row": encoder.transform(row)})
show("Four training birds, as (Biscoe, Dream, Torgersen, flipper, mass).", encoded)

# %% [markdown]
# So three things learn from data. The encoder learns the categories, a scaler learns $μ$ and $σ$ of
# all five columns, and the model learns $Θ$. For each hidden fold, all three must learn again
# without it. That is easy to forget, so we join them.
#
# > **Definition.** A **pipeline** is one object that holds some steps of preparation, and then a
# > model. Its `fit` fits each step to what the step before it gives. Its `predict` sends new rows
# > through the same steps, and fits nothing.
#
# Our pipeline holds an encoder, a scaler and logistic regression, in this order. If we scaled the
# rows before cross-validation, the scaler would learn from the hidden fold too. So we give
# `cross_validate` a whole pipeline, and the raw rows. It makes five stratified folds, and we use
# the same folds for two models: one with the island, and one without it.


# %%
def new_pipeline(categorical: list[int]) -> Pipeline:
    """The list says which columns hold categories. The first column is 0."""
    return Pipeline([OneHotEncoder(categorical), StandardScaler(), LogisticRegression()])


measurements = [row[1:] for row in train]
without_island = cross_validate(new_pipeline([]), measurements, train_species)
with_island = cross_validate(new_pipeline([0]), train, train_species)

comparison = [
    {"features": "flipper, mass", "folds": without_island, "mean": mean(without_island)},
    {"features": "island, flipper, mass", "folds": with_island, "mean": mean(with_island)},
]
show("The accuracy on each hidden fold.", comparison, decimals=2)

# %% [markdown]
# Both models are far above the baseline. The island raises the mean accuracy from 0.80 to 0.89.
#
# Look at the single folds too. The same model gets 0.86 on one fold, and 0.98 on another. So luck
# matters, and a difference of 0.01 between two means would tell us little. But the model with the
# island wins on all five folds. We choose it.
#
# ## Break it: a feature that reveals the answer
#
# If one more column helped, why not use every column that we can find?
#
# > **Example: ring numbers.** Each of the last example's six birds wears a ring with a number. The
# > team visited one species after another. So the Adelies have the rings 11 and 12, the Chinstraps
# > have 31 and 32, and the Gentoos have 51 and 52.
# >
# > Use the ring as the only feature, with the same folds A and B. Ring 11 is nearest to 12, ring 31
# > to 32, and ring 51 to 52. Every answer is right, so the accuracy is 1. That beats the flipper.
# >
# > Next year, the rings start at 60. The nearest known ring is then always 52. Every new bird is
# > called a Gentoo.
#
# > **Definition.** There is **target leakage** when a feature tells us about the target in our
# > table, but cannot do so when the model is used.
#
# The ring is such a feature, or a *leak* for short. So is anything that is written down after the
# answer is known, such as the medicine that a patient got for the illness that we want to predict.
# The island is not a leak. The team knows it for each new bird, and the species nest in the same
# places every year.
#
# The data leakage of [The golden rule](12_golden_rule.py) was cured by splitting first. This kind
# is not. *The hidden rows come from the same table, so they have the same leak.*

# %%
explore(
    "neighbours",
    X=Matrix([[11, 186], [12, 190], [31, 195], [32, 202], [51, 212], [52, 220]]),
    labels=["Adelie", "Adelie", "Chinstrap", "Chinstrap", "Gentoo", "Gentoo"],
    point=Vector(60, 186),
    axes=["ring", "flipper (mm)"],
    question="This model has the flipper as well as the ring. The new bird has the short flipper "
    "of an Adelie. Use raw values, and set k to 1. Drag the bird to the left, so that only its "
    "ring changes. Does the good feature protect the model from the leak?",
    answer="No. The same bird is called a Gentoo, then a Chinstrap, and then an Adelie. A leak "
    "does harm even among good features, so it must be removed.",
)

# %% [markdown]
# > **Recipe: look for a leak.**
# >
# > 1. Ask of each feature: will I know it before the answer, and will it mean the same then?
# > 2. Cross-validate with each feature alone. If one is surprisingly good, plot it against the
# >    target, and find out why.
# > 3. If you can, test on rows that were collected later.
#
# The real table has no rings. But when a program saves a table, it often adds a column that numbers
# the lines. Suppose that we had taken this column as a feature. We try each feature alone.

# %%
# The same seed makes the same split, so these are the line numbers of the training birds.
_, _, lines, _ = train_test_split(data.rows, data.lines, seed=0)
numbered = []
for (island, flipper, mass), line in zip(train, lines):
    numbered.append([island, flipper, mass, line])

alone = []
for j, name in enumerate(["island", "flipper", "mass", "line number"]):
    pipeline = new_pipeline([0] if name == "island" else [])
    column = [[row[j]] for row in numbered]
    accuracies = cross_validate(pipeline, column, train_species)
    alone.append({"feature": name, "accuracy": mean(accuracies)})
show("The cross-validated accuracy of each feature alone.", alone, decimals=2)

# %%
for (panel,) in figure("33_leak"):
    for name in names:
        own = [line for line, label in zip(lines, train_species) if label == name]
        panel.plot(own, [name] * len(own), "|")
    panel.set(title="The file is sorted by species", xlabel="line number")

# %% [markdown]
# The line number alone has the accuracy 0.98. It beats all our real features together, although it
# says nothing about a bird. The picture shows why. The file lists the Adelies first, then the
# Gentoos, and then the Chinstraps.
#
# A new bird would be added at the end of the file. Let us train with all four features, and then
# ask about the very same birds, as if each stood on the next free line.

# %%
leaky = new_pipeline([0]).fit(numbered, train_species)
as_new = [[island, flipper, mass, 346] for island, flipper, mass in train]

show("The accuracy of a model with the leak, on its own training birds.")
show({"on their own lines": leaky.score(numbered, train_species)}, decimals=2)
show({"on line 346": leaky.score(as_new, train_species)}, decimals=2)

# %% [markdown]
# The accuracy falls from 1 to 0.57. The model that looked best would have been far worse than the
# one that we chose. We leave the line number out.
#
# > **Question 6.** When a parcel is ordered, a shop wants to predict whether it will arrive late.
# > Its table of old parcels has four features: weight, distance, weekday (of the order) and
# > complaints (about that parcel). Which one is a leak?
#
# ## Which mistakes does the model make?
#
# An accuracy counts all mistakes together. It does not say which classes are mistaken for which.
#
# > **Definition.** A **confusion matrix** has a row for each true class, and a column for each
# > predicted class. Its entry in row $i$ and column $j$ counts the cases of class $i$ that were
# > predicted as class $j$.
#
# The right answers are on the diagonal. Some books swap the rows and the columns, so always read
# the headings. For each class, we can now ask two different questions.
#
# > **Definition.** The **recall** of a class is its diagonal entry, divided by the sum of its
# > *row*. It answers: of the real cases of this class, what share did the model find?
# >
# > The **precision** of a class is its diagonal entry, divided by the sum of its *column*. It
# > answers: when the model names this class, how often is it right?
#
# > **Example: ten predictions.** We write A, C and G for the species.
# >
# > | true | A | A | A | A | A | C | C | G | G | G |
# > |---|---|---|---|---|---|---|---|---|---|---|
# > | predicted | A | A | A | C | C | A | C | C | G | G |
# >
# > Of the five Adelies, three were called A, two were called C, and none was called G. That is the
# > first row. The Chinstraps and the Gentoos give the other two.
# >
# > $$[3 2 0; 1 1 0; 0 1 2]$$
# >
# > The accuracy is $(3 + 1 + 2)/10 = 0.6$. The rows have the sums $(5, 2, 3)$, and the columns have
# > the sums $(4, 4, 2)$. Divide each diagonal entry by these.
# >
# > | class | recall | precision |
# > |---|---|---|
# > | Adelie | $3/5$ | $3/4$ |
# > | Chinstrap | $1/2$ | $1/4$ |
# > | Gentoo | $2/3$ | $2/2$ |
# >
# > The model is always right when it says Gentoo, but it finds only two of the three Gentoos.
#
# Neither number is enough alone. A model that calls every bird a Chinstrap finds all the
# Chinstraps, so their recall is 1. On these ten birds, its precision is only $2/10$. A class that
# is never predicted has no precision, because its column adds up to 0.
#
# We can choose which of the two to favour. Suppose that we say Chinstrap
# whenever its probability is at least 0.2, even if another class has more. Then we miss fewer
# Chinstraps, so their recall rises. But we also give that name to more other birds, so the
# precision usually falls.
#
# Which matters more depends on the use. A first test for an illness needs a high recall, so that
# few ill people are missed. A filter that deletes unwanted emails needs a high precision, so that
# few good emails are lost.

# %%
explore(
    "boundary",
    X=Matrix([[1, 1], [1, 3], [2, 2], [4, 2], [3, 2], [5, 2], [6, 1], [6, 3]]),
    labels=["Adelie"] * 4 + ["Chinstrap"] * 4,
    axes=["x₁", "x₂"],
    question="Move the line so that all the Chinstraps are found. What is the best precision that "
    "they can then have? Next, make their precision 1. What is their best recall now?",
    answer="With the recall 1, the best precision is 4/5, because one Adelie lies between two "
    "Chinstraps. With the precision 1, the best recall is 3/4, for the same reason. Both lines "
    "have one wrong point, so the accuracy cannot tell them apart.",
)

# %% [markdown]
# > **Question 7.** The classes cat, dog and fox have the confusion matrix $[8 2 0; 1 6 3; 3 0 7]$,
# > in this order. Its rows are the true classes. Find the accuracy. Then find the recall and the
# > precision of dog.
#
# ## A real use: the test, and the report
#
# All our choices are made. We fit the chosen pipeline to the whole training set. Now, for the first
# time, we use the test birds.

# %%
model = new_pipeline([0]).fit(train, train_species, feature_names=data.columns)
result = confusion_matrix(test_species, model.predict(test))

report = []
for name, row in zip(result.labels, result.counts):
    recall, precision = result.recall[name], result.precision[name]
    report.append({"species": name, "predicted": row, "recall": recall, "precision": precision})
show("The test birds, and how many were called (Adelie, Chinstrap, Gentoo).", report, decimals=2)
show(accuracy=result.accuracy, baseline=test_species.count("Adelie") / len(test), decimals=2)

# %% [markdown]
# With the species in the order Adelie, Chinstrap and Gentoo, the confusion matrix is
#
# $$[34 6 0; 4 10 0; 0 0 32]$$
#
# So this is our report to the team.
#
# - On 86 birds that it had not seen, the model has the accuracy $76/86 ≈ 0.88$. The baseline has
#   0.47. Cross-validation gave 0.89, so there is no surprise.
# - It found all 32 Gentoos, and it called no other bird a Gentoo. Their recall and precision are 1.
# - It confuses Adelies with Chinstraps. It found 10 of the $4 + 10 = 14$ Chinstraps, so their
#   recall is 0.71. It said "Chinstrap" $6 + 10 = 16$ times, so their precision is only
#   $10/16 = 0.625$. These counts are small, so other birds could give quite different shares.
# - It has learnt from these three islands only.
#
# The matrix also tells us what to try next. All its mistakes are between Adelies and Chinstraps.
# These have about the same size, and both live on Dream, so our features cannot separate them well.
# We know that their bills differ, so the team should measure the bill. A model that we change after
# this test needs new test birds.
#
# ## Save the pipeline
#
# The file must hold everything that was learnt: the categories, $μ$ and $σ$, and the matrix $Θ$. It
# must also list the features and the classes, in the order that $Θ$ expects.
#
# > **Example: predicting from a file.** A small saved model lists the categories Biscoe, Dream and
# > Torgersen. It scales only the flipper, with $μ = 200$ and $σ = 10$. Its classes are Adelie,
# > Chinstrap and Gentoo. Its $Θ$ is the large matrix below. The five rows are for the intercept,
# > the three islands and the flipper.
# >
# > A new bird from Dream has a flipper of 210 mm. The saved categories turn Dream into $(0, 1, 0)$.
# > The saved scaler gives $(210 - 200)/10 = 1$. Put a 1 in front, and multiply by $Θ$.
# >
# > $$[1 0 1 0 1][1 1 0; 0 -2 1; 0 1 -2; 1 -2 -2; -1 0 2] = [0 2 0]$$
# >
# > The second score is the highest, and the second saved class is Chinstrap. Its probability is
# >
# > $$\frac{e^2}{e^0 + e^2 + e^0} ≈ 0.79$$
# >
# > A new encoder, fitted to this bird alone, would know only Dream. It would make one column, where
# > $Θ$ needs three. So the golden rule holds for the categories too.
#
# A pipeline's `save` writes all its steps into one JSON file. We load the real model again, check
# that nothing was lost, and give it three new birds just as the team writes them down.

# %%
with TemporaryDirectory() as folder:  # This folder is removed at the end of the block.
    path = Path(folder) / "species.json"
    model.save(path)
    loaded = Pipeline.load(path)

same = loaded.predict_proba(train) == model.predict_proba(train)
show("The model was saved and loaded.", {"it gives the same probabilities": same})

answers = []
for bird in [["Biscoe", 220, 5200], ["Torgersen", 194, 3700], ["Dream", 194, 3700]]:
    answer = {"island": bird[0], "flipper": bird[1], "mass": bird[2]}
    for name, probability in zip(names, loaded.predict_proba(bird)):
        answer[name] = probability
    answer["prediction"] = loaded.predict(bird)
    answers.append(answer)
show("Three new birds, with the probability of each species.", answers, decimals=3)

# %% [markdown]
# The model is almost sure of the first two birds. The third has the same measurements as the
# second, but it is from Dream. It is called a Chinstrap, with a probability of only about 0.6. So
# the team should get the probability with each answer. It tells them when to ask the expert.
#
# ## Break it: a new category
#
# Next year, the team visits a fourth island.

# %%
try:
    loaded.predict(["Humble", 194, 3700])
except ValueError:
    show("For the island Humble, the pipeline stops with a ValueError.")
    show({"the islands that it knows": ", ".join(loaded.steps[0].categories_[0])})

# %% [markdown]
# There is no column for this island, and no parameter. An error is better than a guess here,
# because our test says nothing about that place. The cure is to collect labelled birds there, and
# to train again.
#
# More often, a new category is only a new spelling, such as "dream" for "Dream". To a program,
# these are different words. So list the categories of each column before you train.
#
# ## What to remember
#
# - Look at the table first. Leave out whole rows, or fill gaps from the training set.
# - One-hot encoding gives each category a column, and so a parameter of its own.
# - Split before anything is learnt. Compare every model with a baseline.
# - With several classes, the scores are $XΘ$, and softmax turns each row into probabilities. The
#   log loss has the gradient $X^T (P - Y)/N$.
# - Choose by cross-validating a whole pipeline, with stratified folds.
# - A leak makes even the hidden rows look good. If a result is surprisingly good, find out why.
# - Test once, and report the confusion matrix. Recall divides by a row's sum, and precision by a
#   column's sum.
# - Save the whole pipeline.
#
# For a table of your own, `read_table("birds.csv")` takes the place of `load_penguins_table()`.
# This command trains and tests a first model, without any program:
#
#     fromscratch fit birds.csv --target species
#
# ## Questions
#
# > **Question 8.** A table has 200 rows and three columns. The columns have 10, 20 and 30 missing
# > cells. We leave out every row that has a gap. What is the least number of rows that can remain,
# > and what is the most?
#
# > **Question 9.** Shop A sold an item for 2 and for 4 euros. Shop B sold it for 7, 9 and 11 euros.
# > Let $X$ have only the two one-hot columns, for A and for B, and no column of ones. Find $θ$ by
# > least squares. What do its entries mean?
#
# > **Question 10.** Three classes have the scores $z_1 = 3 - x$, $z_2 = 1$ and $z_3 = 2x - 9$. The
# > second class has the highest probability exactly when $a < x < b$. Find $a$ and $b$.
#
# > **Question 11.** A training set has one row, with one feature $x = 2$. Its true class is the
# > second of three. A model with intercepts gives it the probabilities $(0.5, 0.3, 0.2)$. Find the
# > gradient $G$ of the log loss, as a 2×3 matrix. Find also the log loss $J$, to two decimals.
#
# > **Question 12.** Of 1,000 people, 20 are ill. For the class "ill", a test has the recall 0.9 and
# > the precision 0.25. Find its confusion matrix $C$, with the true classes as rows, and with "ill"
# > first. Find its accuracy, and compare it with that of "always healthy". Is the test useless?
#
# > **Question 13.** To predict the species, someone fills each missing mass with the mean mass *of
# > that bird's own species*. They do so in the training set and in the test set, and the test
# > accuracy rises. Explain why the model will not do so well on new birds.
#
#     fromscratch practice --questions whole_project  # Hints, checks and solutions.
#
# ## In the library
#
# - `Table.dataset`, in `fromscratch/tables/table.py`: it keeps the cells of each row together, and
#   says which rows it left out.
# - `OneHotEncoder`, in `fromscratch/models/one_hot.py`: `fit` keeps a sorted list of each column's
#   categories.
# - `softmax`, in `fromscratch/models/softmax.py`: it subtracts the highest score first, so that
#   nothing overflows.
# - `Pipeline`, in `fromscratch/models/pipeline.py`: one loop fits the steps, and another uses them.
# - `cross_validate`, in `fromscratch/models/cross_validation.py`: each fold gets a new copy of the
#   pipeline.
# - `confusion_matrix`, in `fromscratch/models/confusion.py`: the precisions are the recalls of the
#   transposed matrix.
#
# ## Exercises
#
# - `fromscratch check fill_and_flag`: fill gaps, and let the model know where they were.
# - `fromscratch check softmax_loss`: find the log loss from scores of any size.
# - `fromscratch check group_folds`: make folds when one bird has several rows.
# - `fromscratch check threshold_for_recall`: find enough of a class, and see what that costs.
