# %% [markdown]
# # Statistics
#
# In one town the temperatures of a week were -1, 0, 1, 2, 3, 4 and 5 degrees. In another it was
# 2 degrees every day. On average the weeks were the same, but they did not feel the same.
# **How can we describe a column of numbers in just two numbers?**
#
# We need one number for where the values lie, their **centre**, and one for how far apart they lie,
# their **spread**. The next chapter uses exactly these two to put all features on the same scale.

# %%
import math
from itertools import product
from textwrap import fill

from fromscratch import (
    Vector,
    correlation,
    covariance,
    explain,
    load_flats,
    load_penguins,
    mean,
    median,
    mode,
    quartiles,
    std,
    variance,
)
from fromscratch.display.figures import draw_histogram, figure

print("Statistics")

# %% [markdown]
# ## By hand
#
# The **mean**, or average, is the sum of the values divided by their number. That number is called
# $N$. The mean itself is often called $μ$, the Greek letter `mu`. The sign $∑$ means "add up":
#
# $$μ = \frac{1}{N} ∑_i x_i$$
#
# For the spread, ask how far each value is from the mean. That difference is its **deviation**.
# Could we take the mean of the deviations? No: the negative ones always cancel the positive ones,
# and the sum is 0 for any data. So we square them first. A square is never negative.

# %%
week = [-1, 0, 1, 2, 3, 4, 5]
N = len(week)

total = 0
for value in week:
    total += value
mu = total / N

print("\n--- Mean and variance, by hand ---")
print(f"mean = {total} / {N} = {mu:g}")
print("value  deviation  squared")
sum_of_deviations = sum_of_squares = 0.0
for value in week:
    deviation = value - mu
    sum_of_deviations += deviation
    sum_of_squares += deviation**2
    print(f"{value:5} {deviation:10g} {deviation**2:8g}")
print(f"  sum {sum_of_deviations:10g} {sum_of_squares:8g}")
print(f"variance = {sum_of_squares:g} / {N} = {sum_of_squares / N:g} (squared degrees)")
print(f"standard deviation = {math.sqrt(sum_of_squares / N):g} (degrees)")

# %% [markdown]
# The mean of the squared deviations is the **variance**. Here it is 4.
#
# $$σ^2 = \frac{1}{N} ∑_i (x_i - μ)^2$$
#
# Why squares, when we could simply drop the minus signs? That would work too. But a square makes a
# large deviation count for much more than a small one. It is also a smooth curve with no corner,
# which will help us in chapters 7 and 8. And a sum of squares is a dot product, which we already
# know.
#
# Squaring has a price: it squares the units too. Nobody can feel 4 "squared degrees". So we take
# the square root, and get the **standard deviation**, called $σ$, or `sigma`: 2 degrees. Read it as
# a typical distance from the mean.
#
# ## The library does the same

# %%
x = Vector.of(week)
flats = load_flats()
area, age = flats.X.column(0), flats.X.column(1)

print("\n--- The library ---")
print(explain(variance, x))
print("\nthe ten flats    mean  variance  standard deviation")
for name, column in [("area (m^2)", area), ("age (years)", age)]:
    print(f"{name:14} {mean(column):6g} {variance(column):9g} {std(column):19.4f}")

# %% [markdown]
# Two laws say what "spread" means. If you **shift** the data, by adding the same number to every
# value, the variance stays the same. If you **stretch** it, by multiplying by 3, the standard
# deviation grows 3 times and the variance 9 times.
#
# A law that holds for all data is called a **property**. Properties make good tests, because you
# can check them without knowing the right answer. (Compare with `math.isclose`, not with `==`:
# the computer rounds its last digits.)

# %%
print("\n--- Shift and stretch the week's temperatures ---")
for name, data in [("x", x), ("x + 100", x + 100), ("3 * x", 3 * x)]:
    print(f"{name:8} mean {mean(data):3g}   variance {variance(data):2g}   std {std(data):g}")

# %% [markdown]
# ## Other centres and spreads
#
# Sort the values. The **median** is the one in the middle. If $N$ is even there are two in the
# middle, and the median is their mean. The three **quartiles** cut the sorted values into four
# equal parts. Half of the data lies between the first and the third, and the distance between those
# two is the **interquartile range**. The **mode** is the most frequent value.
#
# Let us weigh 342 real penguins. They were measured in Antarctica by Kristen Gorman and the Palmer
# Station research programme. The figure is a **histogram**: each bar counts the values in its
# range. A tail of heavy birds pulls the mean above the median.

# %%
mass = load_penguins().y
q1, middle, q3 = quartiles(mass)

print(f"\n--- The body mass of {len(mass)} penguins, in grams ---")
print(f"mean {mean(mass):.0f}, median {median(mass):.0f}, mode {mode(mass):.0f}")
print(f"quartiles {q1:.0f}, {middle:.0f}, {q3:.0f}")
print(f"standard deviation {std(mass):.0f}, interquartile range {q3 - q1:.0f}")

# %%
for (ax,) in figure("03_penguins"):
    draw_histogram(ax, mass, "body mass (g)")
    ax.axvspan(q1, q3, color="gold", alpha=0.3, zorder=0, label="middle half")
    ax.axvline(median(mass), color="black", label="median")
    ax.axvline(mean(mass), color="red", linestyle="--", label="mean")
    ax.set(title="Centre and spread", ylabel="penguins")
    ax.legend()

# %% [markdown]
# ## Divide by N, or by N - 1?
#
# Sometimes our values are everything that we care about: a **population**. More often they are a
# **sample**, a few taken from a larger population, and we want to know about that population.
#
# A sample looks less spread out than its population. The reason is that we measure from the
# sample's own mean, which sits in the middle of just those values. Dividing by $N - 1$ repairs
# this. A smaller divisor gives a *larger* variance, as it must.
#
# We can test the claim. Take our week as the population, with its variance of 4. Draw two days at
# random (the same day may come twice). There are 49 possible samples, so we can try them all. The
# setting `ddof` is the number to subtract from $N$.

# %%
samples = [Vector(first, second) for first, second in product(week, week)]  # Every pair.

print(f"\n--- All {len(samples)} samples of two days; the true variance is {variance(x):g} ---")
for ddof in (0, 1):
    estimates = Vector.of([variance(sample, ddof) for sample in samples])
    print(f"dividing by N - {ddof}: the estimates are {mean(estimates):g} on average")

print("\ndata              N      ddof=0      ddof=1   larger by")
for name, data in [("flats, area", area), ("flats, age", age), ("penguins, mass", mass)]:
    by_n, by_less = variance(data), variance(data, ddof=1)
    print(f"{name:14} {len(data):4} {by_n:11.2f} {by_less:11.2f} {by_less / by_n - 1:11.1%}")

# %% [markdown]
# With $N - 1$ the estimate is right on average. The gap matters for ten flats (11.1%), and hardly
# at all for the penguins (0.3%).
#
# Programs disagree about the default. This library, NumPy and scikit-learn divide by $N$. Python's
# `statistics.variance`, pandas and R divide by $N - 1$. If your answer differs a little from a
# friend's, look here first.
#
# ## Two columns together
#
# The variance multiplies each deviation by itself. Multiply it instead by the deviation in another
# column, and the mean of those products is the **covariance**. It is positive when the two columns
# tend to be large together, and negative when one is large where the other is small.
#
# Divide it by both standard deviations to get the **correlation**, which has no units and lies
# between -1 and 1. At either end, the points lie exactly on a straight line. With $d$ and $e$ for
# the two vectors of deviations, both are dot products:
#
# $$\text{covariance} = \frac{d ⋅ e}{N}, \quad \text{correlation} = \frac{d ⋅ e}{||d|| ⋅ ||e||}$$

# %%
print("\n--- What moves together with the price of a flat? ---")
for name, column in [("area", area), ("age", age)]:
    together, r = covariance(column, flats.y), correlation(column, flats.y)
    print(f"{name:4}  covariance {together:6.0f}   correlation {r:6.3f}")

# %% [markdown]
# ## Break it
#
# Someone types 500 in place of 5. A value far from all the others is an **outlier**. The mean and
# the standard deviation use the size of every value, so one outlier ruins them. The median and the
# quartiles look at the middle of the order, and here they do not move at all.

# %%
typo = Vector(-1, 0, 1, 2, 3, 4, 500)

print("\n--- One typing mistake ---")
print("last value   mean     std   median   interquartile range")
for data in (x, typo):
    q1, middle, q3 = quartiles(data)
    print(f"{data[-1]:10} {mean(data):6.1f} {std(data):7.1f} {middle:8.1f} {q3 - q1:21.1f}")

# %% [markdown]
# A missing value is worse. It is often stored as **NaN**, "not a number". Any sum with a NaN in it
# is NaN, and no error tells you where it came from. Even `==` cannot find it, because NaN is not
# equal to itself: use `math.isnan`, or `math.isfinite`, which also catches infinity.
# The library refuses such data at once, and empty data too.

# %%
gap = Vector(-1, 0, math.nan, 2)

print("\n--- One missing value ---")
print(f"sum / N of {gap} is {sum(gap) / len(gap)}")
try:
    mean(gap)
except ValueError as error:
    print(fill(f"the library says: {error}", 88))

# %% [markdown]
# ## What to remember
#
# - The mean is the centre. The standard deviation is a typical distance from it, in the same units.
# - The variance is the mean squared deviation. Its units are squared.
# - For a sample, divide by $N - 1$ (`ddof=1`). That gives the larger figure; the gap fades as $N$
#   grows.
# - An outlier drags the mean and the standard deviation. The median and the quartiles resist.
#
# ## In the library
#
# - `variance`, in `fromscratch/stats.py`: the dot product of the deviations with themselves, over
#   `len(x) - ddof`.
# - `median`, in `fromscratch/stats.py`: one slice takes the middle value, or the middle two.
# - `correlation`, in `fromscratch/stats.py`: the cosine of the angle between two vectors of
#   deviations.
#
# ## Exercises
#
# One of them takes a function as its argument. The annotation `Callable[[Vector], float]` means
# "a function that takes a Vector and returns a float".
#
# - `fromscratch check mean`: one line to start with.
# - `fromscratch check median`: repair a median that is right only half the time.
# - `fromscratch check variance`: for a population and for a sample.
# - `fromscratch check variance_property`: catch wrong variances with the two laws.
# - `fromscratch check checked_mean`: refuse bad data with a helpful message.
