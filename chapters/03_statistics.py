# %% [markdown]
# # Statistics
#
# In one town, the temperatures of a week were -1, 0, 1, 2, 3, 4 and 5 degrees. In another town it
# was 2 degrees every day. On average the weeks were the same, but only one of them had frost.
#
# **How can we describe a column of numbers with just two numbers?**
#
# We need one number for where the values lie, their **centre**. We need another for how far apart
# they lie, their **spread**. A column of data is a vector, so the dot product and the length from
# [Vectors](01_vectors.py) will do much of the work.

# %%
import math

from fromscratch import (
    Vector,
    correlation,
    covariance,
    load_flats,
    load_penguins,
    mean,
    median,
    quartiles,
    std,
    variance,
)
from fromscratch.display.figures import draw_histogram, figure
from fromscratch.display.verbs import draw, explore, points, show

print("Statistics")

# %% [markdown]
# ## A short way to write sums
#
# A column has $N$ values, $x_1, …, x_N$. We shall add such values very often, so we want a short
# way to write a sum.
#
# > **Definition.** The **summation sign** $∑$ means "add up".
# >
# > $$∑_{i=1}^{N} x_i = x_1 + x_2 + … + x_N$$
# >
# > In the expression after the sign, replace $i$ by 1, then by 2, and so on up to $N$. Add the
# > results. When it is clear that $i$ goes from 1 to $N$, we write only $∑ x_i$.
#
# The sign is the Greek capital letter sigma. It works like a `for` loop that keeps a total.
#
# > **Example: reading sums.** Take $x = (1, 2, 4)$.
# >
# > $$∑ x_i = 1 + 2 + 4 = 7$$
# >
# > $$∑ x_i^2 = 1 + 4 + 16 = 21$$
# >
# > $$∑ (x_i + 10) = 11 + 12 + 14 = 37$$
# >
# > The second sum squares first, and then adds. It is not the square of the first sum, which is
# > $7^2 = 49$. In the third sum, the 10 is added three times: once for each value.
#
# We may add numbers in any order, and we may take a common factor out of a sum. That gives three
# rules. In them, $c$ is a number that does not depend on $i$.
#
# $$∑ (x_i + y_i) = ∑ x_i + ∑ y_i \qquad ∑ c x_i = c ∑ x_i \qquad ∑ c = Nc$$
#
# If a formula with $∑$ confuses you, write it out for three values.
#
# > **Question 1.** A column has 5 values, with $∑ x_i = 20$. Find the sum $S = ∑ (3x_i - 2)$.
#
# ## The mean
#
# Suppose that the total were shared out equally. How large would each value be?
#
# > **Definition.** The **mean**, or average, of $N$ values is their sum divided by $N$.
# >
# > $$μ = \frac{1}{N} ∑ x_i$$
# >
# > The **deviation** of a value is the value minus the mean: $d_i = x_i - μ$.
#
# The letter $μ$ is the Greek mu. Another common name for the mean of $x$ is $\bar{x}$.
#
# > **Example: the mean of the week.** The first town has $x = (-1, 0, 1, 2, 3, 4, 5)$, so $N = 7$.
# > The day with 0 degrees counts like any other.
# >
# > $$μ = \frac{-1 + 0 + 1 + 2 + 3 + 4 + 5}{7} = \frac{14}{7} = 2$$
# >
# > Subtract 2 from each value, to get the vector of deviations:
# >
# > $$d = (-3, -2, -1, 0, 1, 2, 3)$$
# >
# > A deviation has a sign. The first is -3 and not 3, because that day was *below* the mean.
#
# Large deviations mean a large spread. Could we measure the spread by the mean of the deviations?
# For the week, that gives 0. Unfortunately, it always does.
#
# > **Theorem.** The deviations from the mean add up to 0.
#
# *Why.* By the definition of the mean, $∑ x_i = Nμ$. Now use the rules for sums.
#
# $$∑ (x_i - μ) = ∑ x_i - ∑ μ = Nμ - Nμ = 0$$
#
# ## The variance and the standard deviation
#
# The negative deviations cancel the positive ones. To prevent that, we square them first.
#
# > **Definition.** The **variance** is the mean of the squared deviations.
# >
# > $$σ^2 = \frac{1}{N} ∑ (x_i - μ)^2$$
# >
# > Its square root $σ$ is the **standard deviation**.
#
# The letter $σ$ is a small sigma. We take the root because squaring also squares the unit. If the
# values are in metres, then the variance is in square metres, and $σ$ is in metres again. Read $σ$
# as *a typical distance from the mean*.
#
# > **Recipe: the variance and the standard deviation.**
# >
# > 1. Find the mean.
# > 2. Subtract it from each value. Check that these deviations add up to 0.
# > 3. Square each deviation, and add the squares.
# > 4. Divide by $N$. This is the variance. Its square root is the standard deviation.
#
# > **Example: the spread of the two weeks.** For the first town, we have done steps 1 and 2. The
# > deviations are $(-3, -2, -1, 0, 1, 2, 3)$. The square of a negative number is positive, so
# >
# > $$σ^2 = \frac{9 + 4 + 1 + 0 + 1 + 4 + 9}{7} = \frac{28}{7} = 4$$
# >
# > The variance is 4 squared degrees. The standard deviation is not 4, but $σ = \sqrt{4} = 2$
# > degrees.
# >
# > In the second town every value equals the mean. All the deviations are 0, so $σ = 0$.
#
# That answers our question. Both weeks have the mean 2. One has the standard deviation 2, and the
# other has 0. A variance is never negative, and it is 0 only if all the values are equal.
#
# > **Question 2.** Find the mean, the variance and the standard deviation $σ$ of
# > $(3, 5, 7, 11, 14)$.

# %%
week = Vector(-1, 0, 1, 2, 3, 4, 5)

explore(
    "spread",
    x=week,
    unit="degrees",
    question="These are the seven days. Drag the day with 2 degrees to 3, and read the variance. "
    "Put it back. Now drag the day with 5 degrees to 6. Which move changes the variance more?",
    answer="The first move gives about 4.12, and the second gives about 4.98. Both move the mean "
    "equally far. But a square grows fastest where the deviation is large already.",
)

# %% [markdown]
# Why do we square, when we could simply drop the minus signs? That would measure spread too. But
# squares are easier to calculate with, because a sum of squares is a dot product. With the vector
# $d$ of deviations,
#
# $$σ^2 = \frac{d · d}{N} \qquad σ = \frac{‖d‖}{\sqrt{N}}$$
#
# Squares also fit the mean especially well. Suppose that we measure from another number $c$, in
# place of $μ$.
#
# > **Theorem.** For every number $c$,
# >
# > $$\frac{1}{N} ∑ (x_i - c)^2 = σ^2 + (μ - c)^2$$
# >
# > So the mean of these squares is smallest when $c$ is the mean $μ$.
#
# *Why.* Write $x_i - c$ as $d_i + (μ - c)$. Its square is $d_i^2 + 2(μ - c) d_i + (μ - c)^2$. Add
# this over all $i$, by the three rules for sums.
#
# $$∑ (x_i - c)^2 = ∑ d_i^2 + 2(μ - c) ∑ d_i + N(μ - c)^2$$
#
# The middle term is 0, because the deviations add up to 0. Now divide by $N$.
#
# The case $c = 0$ gives a second way to find a variance. It is *the mean of the squares, minus the
# square of the mean*.
#
# $$σ^2 = \frac{1}{N} ∑ x_i^2 - μ^2$$
#
# For the week, the squares of the values add up to 56. So $σ^2 = 56/7 - 2^2 = 4$, as before. On
# paper, this way is quicker when the mean is a fraction.
#
# The standard deviation is a typical distance, and not the largest one. But only a few values can
# be much farther away.
#
# > **Theorem.** In any column, at least $3/4$ of the values are at most $2σ$ from the mean.
#
# *Why.* The squared deviations add up to $Nσ^2$. A value that is farther than $2σ$ from the mean
# adds more than $4σ^2$ to this sum. So there cannot be more than $N/4$ such values.
#
# ## Changing the unit
#
# To **shift** data is to add the same number to every value. To **stretch** it is to multiply every
# value by the same number. A change of unit does one of these, or both. We do not have to start the
# calculation again.
#
# > **Theorem.** Let the values $x_i$ have the mean $μ$ and the standard deviation $σ$. Then the
# > values $c x_i + b$ have
# >
# > - the mean $cμ + b$,
# > - the variance $c^2 σ^2$,
# > - the standard deviation $|c| σ$.
#
# *Why.* The new sum is $∑ (c x_i + b) = cNμ + Nb$. Divide by $N$ to get the new mean. So a new
# deviation is
#
# $$(c x_i + b) - (cμ + b) = c(x_i - μ)$$
#
# The shift $b$ has cancelled. Each deviation is multiplied by $c$, so each square is multiplied by
# $c^2$. The square root of $c^2$ is $|c|$, which is $c$ without its sign.
#
# > **Example: the week in Fahrenheit.** To turn degrees Celsius into degrees Fahrenheit, multiply
# > by 1.8 and add 32. The week had $μ = 2$ and $σ = 2$.
# >
# > The new mean is $1.8 · 2 + 32 = 35.6$. The new standard deviation is $1.8 · 2 = 3.6$, and the
# > new variance is $1.8^2 · 4 = 12.96$.
# >
# > Do not add 32 to the standard deviation. A shift moves all the values together, so they are as
# > far apart as before.
#
# > **Question 3.** The values $x_i$ have the mean 4 and the variance 9. Find the mean, the variance
# > and the standard deviation $σ$ of the values $10 - 2x_i$.
#
# ## The median and the quartiles
#
# Three people earn 1, 2 and 30 thousand euros in a month. The mean is 11 thousand, which describes
# none of them. Another kind of centre looks at the order of the values.
#
# > **Definition.** Sort the values. The **median** is the one in the middle. If $N$ is even, two
# > values are in the middle, and the median is their mean. The **mode** is the most frequent value.
# > There may be several modes.
#
# The median of $(30, 1, 2)$ is 2. It is not 1, which stands in the middle only because we have not
# sorted yet. At least half of the values are greater than or equal to the median. For the mean,
# that can fail: only one of our three people earns 11 thousand or more.
#
# The sorted values also give two kinds of spread.
#
# > **Definition.** The **range** is the largest value minus the smallest. The three **quartiles**
# > lie one quarter, one half and three quarters of the way through the sorted values. They are
# > $Q_1$, the median, and $Q_3$. The **interquartile range** is $Q_3 - Q_1$.
#
# So the interquartile range is the width of the middle half of the data.
#
# > **Recipe: the quartiles.**
# >
# > 1. Sort the values. From position 1 to position $N$, there are $N - 1$ steps.
# > 2. $Q_1$ is at position $1 + (N - 1)/4$, and $Q_3$ is at position $1 + 3(N - 1)/4$.
# > 3. If a position is not a whole number, go that part of the way from one value to the next.
#
# > **Example: waiting for a bus.** On six days you wait $(8, 2, 24, 6, 2, 12)$ minutes. Sort them:
# >
# > $$(2, 2, 6, 8, 12, 24)$$
# >
# > The mode is 2, and the range is $24 - 2 = 22$. The median is $(6 + 8)/2 = 7$.
# >
# > $Q_1$ is at position $1 + 5/4 = 2.25$. That is a quarter of the way from the second value to the
# > third. $Q_3$ is at position $1 + 15/4 = 4.75$. That is three quarters of the way from the fourth
# > value to the fifth.
# >
# > $$Q_1 = 2 + 0.25(6 - 2) = 3 \qquad Q_3 = 8 + 0.75(12 - 8) = 11$$
# >
# > The interquartile range is $11 - 3 = 8$ minutes.
#
# Some books use slightly different positions for the quartiles. Ours are those of the library.
#
# > **Question 4.** Find the median of $(9, 1, 14, 4, 30, 7, 5, 12, 3)$, and its quartiles $Q_1$ and
# > $Q_3$.
#
# ## Divide by N, or by N - 1?
#
# Sometimes our values are everything that we care about, such as the marks of one whole class. Then
# they are a **population**. Often they are only a **sample**: a few values that were chosen at
# random from a population. We then use the sample to *estimate* the population's variance, which
# means to make a good guess at it.
#
# Here there is a difficulty. We should measure the deviations from the population's mean, but we do
# not know it. So we measure from the sample's own mean. We proved above that this choice makes the
# squares as small as possible. So our estimate tends to be too small. To correct this, we divide
# by a smaller number.
#
# > **Definition.** For a sample of $N ≥ 2$ values with the mean $\bar{x}$, the **sample variance**
# > is
# >
# > $$s^2 = \frac{1}{N - 1} ∑ (x_i - \bar{x})^2$$
#
# If our week is a sample, then $s^2 = 28/6 ≈ 4.67$, in place of 4. A smaller divisor gives a
# *larger* result.
#
# > **Example: every possible sample.** A bag holds two cards, with the numbers 0 and 6. This
# > population has the mean 3 and the variance $(9 + 9)/2 = 9$. Draw a card, put it back, and draw
# > again. There are four equally likely samples, each with $N = 2$.
# >
# > | sample | its mean | sum of squared deviations | divided by $N$ | divided by $N - 1$ |
# > |---|---|---|---|---|
# > | 0 and 0 | 0 | 0 | 0 | 0 |
# > | 0 and 6 | 3 | 18 | 9 | 18 |
# > | 6 and 0 | 3 | 18 | 9 | 18 |
# > | 6 and 6 | 6 | 0 | 0 | 0 |
# >
# > With $N$, the mean of the four estimates is $(0 + 9 + 9 + 0)/4 = 4.5$. That is too small. With
# > $N - 1$, it is $(0 + 18 + 18 + 0)/4 = 9$. No single estimate is right, but they are right *on
# > average*.
#
# The same holds for every population and every size of sample, if the values are drawn in this way.
# We do not prove that here. In this book, "variance" means dividing by $N$, unless we say "sample
# variance".
#
# > **Question 5.** Four eggs from a large farm weigh $(57, 59, 60, 64)$ grams. Find their sample
# > variance, as a fraction.
#
# ## Two columns together
#
# Do students who study for longer get higher marks? Now each row has two values, $x_i$ and $y_i$.
# Multiply their two deviations. The product is positive if both values are above their means, or
# both below. It is negative if one is above and the other below.
#
# > **Definition.** Let $u$ and $v$ be the vectors of deviations of two columns $x$ and $y$. The
# > **covariance** of the columns is the mean of the products $u_i v_i$. If neither $u$ nor $v$ is
# > 0, the columns also have a **correlation** $r$.
# >
# > $$\text{covariance} = \frac{u · v}{N} \qquad r = \frac{u · v}{‖u‖ ‖v‖}$$
#
# If all the values of a column are equal, its deviations are 0, and the correlation is not defined.
# The covariance of a column with itself is its variance. The size of a covariance depends on the
# units: it is 60 times larger with minutes than with hours. In the correlation, the units cancel.
# Since a standard deviation is $‖u‖/\sqrt{N}$, the correlation is also the covariance divided by
# both standard deviations.
#
# You have seen the formula for $r$ before. It is *the cosine of the angle between* $u$ *and* $v$.
# So $r$ is always between -1 and 1. If $r = 1$, the angle is 0°. Then $v$ is a positive multiple of
# $u$, and the points $(x_i, y_i)$ lie exactly on a rising line. If $r = -1$, they lie on a falling
# line.
#
# > **Example: hours and marks.** Four students study for $x = (1, 3, 5, 7)$ hours, and get the
# > marks $y = (5, 3, 9, 7)$. The means are 4 and 6. Do not sort, because each mark belongs to its
# > student. The deviations are
# >
# > $$u = (-3, -1, 1, 3) \qquad v = (-1, -3, 3, 1)$$
# >
# > $$u · v = 3 + 3 + 3 + 3 = 12$$
# >
# > The covariance is $12/4 = 3$. Both vectors have the squared length $9 + 1 + 1 + 9 = 20$. So
# >
# > $$r = \frac{12}{\sqrt{20} \sqrt{20}} = 0.6$$
# >
# > More hours tend to go with higher marks, but the points are not on one line. The picture shows
# > each student as the point $(u_i, v_i)$.

# %%
draw(
    "Top right and bottom left: positive products",
    points((-3, -1), (-1, -3), (1, 3), (3, 1)),
    axes=["deviation of the hours", "deviation of the mark"],
)

# %% [markdown]
# A correlation does not show that one thing causes the other. Sales of ice cream and of sun cream
# rise together, but only because both depend on the weather.
#
# > **Question 6.** Find the covariance and the correlation $r$ of $x = (2, 4, 6)$ and
# > $y = (9, 3, 6)$.
#
# ## The library does the same
#
# The functions have the names that you expect, and `std` is the standard deviation. Here are the
# ten flats of [Matrices](02_matrices.py). The setting `ddof` is the number to subtract from $N$.

# %%
flats = load_flats()
area, age = flats.X.column(0), flats.X.column(1)

show("The areas of the flats, in square metres.", area=area)
show(mean=mean(area), variance=variance(area), std=std(area))
show({"sample variance": variance(area, ddof=1)})

# %% [markdown]
# The areas have the mean 78 and the standard deviation 25.32. Their variance is 641, and their
# sample variance is 712.22. The ratio of these two is always $N/(N - 1)$, so the difference matters
# less as $N$ grows.
#
# Programs disagree about the divisor. This library and the library NumPy use $N$, unless you ask
# for $N - 1$. Python's `statistics.variance`, the library pandas and the language R use $N - 1$. If
# your answer differs a little from a friend's, compare your divisors first.

# %%
table = []
for name, column in [("area", area), ("age", age)]:
    r = correlation(column, flats.y)
    table.append({"feature": name, "covariance": covariance(column, flats.y), "correlation": r})
show("Which feature goes together with the price?", table, decimals=3)

# %% [markdown]
# Area and price have the correlation 0.996, so they lie almost on a line. Age and price have only
# -0.037.
#
# ## A real use: how heavy is a penguin?
#
# The library has measurements of 342 penguins. They were made in Antarctica by Kristen Gorman and
# the Palmer Station research programme. To see so many values at once, we draw a **histogram**. It
# cuts the number line into equal pieces. The bar on each piece counts the values in it.

# %%
mass = load_penguins().y
show("The mass of a penguin, in grams.", penguins=len(mass))
show(quartiles(mass), mean=mean(mass), std=std(mass), decimals=0)

for (panel,) in figure("03_penguins"):
    draw_histogram(panel, mass, "mass (g)")
    panel.axvline(median(mass), color="black", label="median")
    panel.axvline(mean(mass), color="red", linestyle="--", label="mean")
    panel.set(title="Heavy birds raise the mean", ylabel="penguins")
    panel.legend()

# %% [markdown]
# The median is 4050 g, and the middle half of the birds weigh from 3550 g to 4750 g. The bars reach
# farther to the right of the median than to the left. Those heavy birds raise the mean to 4202 g.
#
# ## Break it: one typing mistake
#
# Someone types 500 in place of the week's last value, 5. A value far from all the others is an
# **outlier**. The mean jumps from 2 to 72.7, and the standard deviation from 2 to 174.4. But the
# median and the quartiles do not move at all. For them, the last value is still just the largest.

# %%
typo = Vector(-1, 0, 1, 2, 3, 4, 500)

table = []
for x in [week, typo]:
    table.append({"last value": x[-1], "mean": mean(x), "std": std(x), "median": median(x)})
show("The week, without and with the mistake.", table, decimals=1)

# %%
explore(
    "spread",
    x=Vector(2, 2, 6, 8, 12, 24),
    unit="minutes",
    question="These are the waits for the bus. Drag the longest far to the right. Which centre "
    "follows it? Then drag it to the left. When does the median begin to move?",
    answer="The mean follows, and the median stays at 7. The median moves only when the value "
    "goes below 8, because then it is one of the two values in the middle.",
)

# %% [markdown]
# So look at the smallest and the largest value before you trust a mean. But do not simply delete an
# outlier. It may be a mistake, or it may be a true and important value.
#
# ## Break it: read a correlation of 0 as "unrelated"
#
# Take $x = (-2, -1, 0, 1, 2)$, and let $y$ hold the squares, $(4, 1, 0, 1, 4)$. Then $x$ tells us
# $y$ exactly. The means are 0 and 2, so the dot product of the deviations is
#
# $$(-2, -1, 0, 1, 2) · (2, -1, -2, -1, 2) = 0$$
#
# The correlation is 0. The points fall on the left and rise on the right, and the two halves
# cancel. A correlation only measures how well the points follow a *straight line*.
#
# ## Break it: a missing value
#
# A missing value is often stored as **NaN**, which means "not a number". Any sum with a NaN in it
# is NaN, and no error tells you where it came from. Even `==` cannot find it, because NaN is not
# equal to itself. Use `math.isnan`, or `math.isfinite`, which also notices infinity. The library
# refuses such data at once.

# %%
gap = Vector(-1, 0, math.nan, 2)
show("One value is missing.", {"Python's sum": sum(gap)})

try:
    mean(gap)
except ValueError as error:
    show({"the library says": error})

# %% [markdown]
# ## What to remember
#
# - The mean is $μ = \frac{1}{N} ∑ x_i$. The deviations from it add up to 0.
# - The variance $σ^2$ is the mean squared deviation. The standard deviation $σ$ is a typical
#   distance from the mean, in the unit of the data.
# - A shift does not change the spread. A stretch by $c$ multiplies $σ$ by $|c|$, and the variance
#   by $c^2$.
# - The sample variance divides by $N - 1$. That gives the larger result.
# - An outlier can change the mean and $σ$ greatly, but hardly changes the median and the quartiles.
# - The correlation is the cosine of the angle between two vectors of deviations.
#
# ## Questions
#
# > **Question 7.** A team scores $(0, 4, 1, 0, 5, 2)$ goals in six games. Find the mean, the
# > median, the mode and the variance. Give exact values.
#
# > **Question 8.** Ten values have $∑ x_i = 50$ and $∑ x_i^2 = 340$. Find their mean and their
# > standard deviation $σ$.
#
# > **Question 9.** A class of 10 students has the mean mark 60. A class of 30 students has the mean
# > mark 80. Find the mean mark of all the students together.
#
# > **Question 10.** Five values have the mean 10. Four of their deviations are -4, -1, 2 and 6.
# > Find the fifth value $x_5$.
#
# > **Question 11.** Nine values have the mean 20 and the median 18. Then we learn that the largest
# > was typed as 75, but should be 30. It is still the largest. Find the correct mean and median.
#
# > **Question 12.** Several ropes are each 50 m long, and we cut one piece from each. A column
# > holds the lengths of the pieces, which are not all equal. A second column holds the lengths that
# > remain. Find the correlation $r$ of the two columns.
#
# > **Question 13.** "Every value is at most two standard deviations from the mean." Is this
# > statement true or false? Give a reason or a counterexample.
#
# > **Question 14.** A column has $σ > 0$. We add one more value, which equals the mean. Explain why
# > the mean stays the same, and the variance becomes smaller.
#
# For more problems, and for worked steps:
#
#     fromscratch practice --questions statistics
#     fromscratch practice variance sample_variance
#     fromscratch explain variance "-1 0 1 2 3 4 5"
#
# ## In the library
#
# - `variance`, in `fromscratch/stats.py`: the dot product of the deviations with themselves,
#   divided by `len(x) - ddof`.
# - `quantile`, in `fromscratch/stats.py`: our recipe for the quartiles, for any part of the way.
# - `correlation`, in `fromscratch/stats.py`: the cosine of the angle between two vectors of
#   deviations.
#
# ## Exercises
#
# One exercise asks for a *property*: a law that holds for all data, such as those for a shift and a
# stretch. With a property you can test a function without knowing the right answer. Compare the two
# sides with `math.isclose`, because the computer rounds its last digits. The type
# `Callable[[Vector], float]` means "a function that takes a Vector and returns a float".
#
# - `fromscratch check mean`: one line to start with.
# - `fromscratch check median`: repair a median that is right only half the time.
# - `fromscratch check variance`: for a population and for a sample.
# - `fromscratch check variance_property`: catch wrong variances with the two laws.
# - `fromscratch check checked_mean`: refuse bad data with a helpful message.
