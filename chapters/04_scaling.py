# %% [markdown]
# # Scaling
#
# One of our flats has 40 square metres and is 20 years old. The average flat has 78 square metres
# and is 28 years old. **Is this flat more unusual in its size, or in its age?**
#
# We cannot compare square metres with years. First we must get rid of the units. That is called
# **feature scaling**. It looks like a small thing, but chapters 5, 10 and 15 will show that it can
# decide whether a method works at all.

# %%
import math
from textwrap import fill

from fromscratch import (
    Matrix,
    RobustScaler,
    Vector,
    center,
    explain,
    load_flats,
    load_penguins,
    mean,
    min_max,
    minmax_scale,
    std,
    z_score,
)
from fromscratch.display.figures import draw_histogram, figure
from fromscratch.display.verbs import explore

print("Scaling")

# %% [markdown]
# ## By hand
#
# Every scaling in this chapter has the same two steps: subtract something, then divide by
# something.
#
# $$\text{scaled} = \frac{x - \text{shift}}{\text{scale}}$$
#
# Subtracting the mean is called **centring**. It moves the data so that the mean is 0. It scales
# nothing: the spread and the units stay as they were.
#
# Now divide by the standard deviation. Square metres divided by square metres leave no unit. The
# result is the **z-score**: how many standard deviations a value lies above or below the mean.
#
# $$z = \frac{x - μ}{σ}$$

# %%
flats = load_flats()
area, age = flats.X.column(0), flats.X.column(1)
mu, sigma = mean(area), std(area)

print("\n--- Z-scores of the area, by hand ---")
print(f"mean {mu:g} m^2, standard deviation {sigma:.2f} m^2")
print("area  centred  z-score")
for value in area:
    centred = value - mu
    print(f"{value:4.0f} {centred:8.0f} {centred / sigma:8.2f}")

z_of_age = (age[0] - mean(age)) / std(age)
print(f"the first flat's age: ({age[0]:g} - {mean(age):g}) / {std(age):.2f} = {z_of_age:.2f}")

# %% [markdown]
# Now we can answer. The flat's area has the z-score -1.50, and its age has -0.71. Its size is the
# more unusual.
#
# This scaling has many names. Statisticians say **standardization**, chemists say **autoscaling**,
# and in scikit-learn it is the `StandardScaler`.
#
# The other common choice is **min-max scaling**. Subtract the smallest value, and divide by the
# **range**: the largest value minus the smallest. The result runs from 0 to 1. To make it run from
# $a$ to $b$, stretch it by $b - a$ and then add $a$.
#
# $$a + (b - a) \frac{x - \min}{\max - \min}$$

# %%
low, high = min(area), max(area)
a, b = -1, 1

print("\n--- Min-max scaling of the area, by hand ---")
print(f"area   0 to 1  {a} to {b}")
for value in (area[0], area[3], area[-1]):
    t = (value - low) / (high - low)
    print(f"{value:4.0f} {t:8.4f} {a + (b - a) * t:8.3f}")

# %% [markdown]
# ## The library does the same
#
# With a `Vector`, each formula is one line with no loop. `explain` shows the steps on the week of
# temperatures from chapter 3.
#
# After that comes a table of what each scaling promises. Z-scores always have mean 0 and standard
# deviation 1, but no fixed ends. Min-max has fixed ends, but no fixed mean. (The `z` in the format
# `z8.3f` prints a tiny negative rounding error as 0.000, without a minus sign.)

# %%
print("\n--- The library ---")
print(explain(z_score, Vector(-1, 0, 1, 2, 3, 4, 5)))

scalings = {
    "as measured": area,
    "center": center(area),
    "z_score": z_score(area),
    "min_max": min_max(area),
    "minmax_scale, -1 to 1": minmax_scale(area, -1, 1),
    # Three relatives of the z-score. They centre too, but divide by something else.
    "Pareto: sqrt(std)": center(area) / math.sqrt(std(area)),
    "range: max - min": center(area) / (max(area) - min(area)),
    "level: mean": center(area) / mean(area),
}
print("\nthe area                  mean      std      min      max")
for name, x in scalings.items():
    print(f"{name:21} {mean(x):z8.3f} {std(x):8.3f} {min(x):8.3f} {max(x):8.3f}")

square_feet = area * 10.7639
print("\nare the z-scores the same in square feet?", z_score(square_feet).is_close(z_score(area)))

# %% [markdown]
# The last three rows are relatives that you may meet in chemistry. **Pareto scaling** goes only
# half of the way: it shrinks large spreads, but leaves them larger than small ones. **Range
# scaling** divides the centred data by the range. **Level scaling** divides it by the mean, so that
# 0.538 means "a little more than half above the average".
#
# ## What scaling does not do
#
# Many people believe that z-scores make data look like a bell curve. They do not. Shifting and
# dividing only change the numbers on the axis. The lengths of the penguins' flippers (their wings)
# have two humps, because one species is larger than the others. After scaling, the humps are
# exactly the same.

# %%
flippers = load_penguins().X.column(2)

for panels in figure("04_histograms", columns=3):
    versions = [
        ("As measured", flippers, "flipper length (mm)"),
        ("Z-scores", z_score(flippers), "standard deviations from the mean"),
        ("Min-max", min_max(flippers), "share of the range"),
    ]
    for ax, (title, values, label) in zip(panels, versions):
        draw_histogram(ax, values, label)
        ax.set(title=title, ylabel="penguins")

# %% [markdown]
# ## Break it
#
# Let us add one palace of 2000 square metres to the flats. For min-max, this outlier alone decides
# the range. The ten ordinary flats used to fill everything from 0 to 1. Now they are squeezed into
# the first 4% of it.
#
# Z-scores suffer too, because the palace makes the standard deviation large. But there the palace
# is one voice among many, so with more ordinary rows it matters less. Min-max never recovers.
#
# **Robust scaling** subtracts the median and divides by the interquartile range. As we saw in
# chapter 3, those two hardly notice an outlier.


# %%
def robust(x: Vector) -> Vector:
    """The library's RobustScaler, for a single column."""
    return RobustScaler().fit_transform(Matrix.from_columns([x])).column(0)


def width(x: Vector) -> float:
    return max(x) - min(x)


print("\n--- One palace of 2000 m^2: how much of their width do the other flats keep? ---")
print("ordinary flats  min-max  z-score   robust")
for copies in (1, 100):
    ordinary = Vector.of(list(area) * copies)
    with_palace = ordinary.concat(Vector(2000))
    kept = [
        width(scale(with_palace)[:-1]) / width(scale(ordinary))  # [:-1] leaves the palace out.
        for scale in (min_max, z_score, robust)
    ]
    print(f"{len(ordinary):14} {kept[0]:8.0%} {kept[1]:8.0%} {kept[2]:8.0%}")

# %%
explore(
    "outlier",
    x=area,
    unit="square metres",
    question="These are the areas of the ten flats. Drag the largest to the right, as if it were a "
    "typing error. What happens to the other nine? Can its own z-score pass 3?",
    answer="Both scalings squeeze the nine together. Min-max pins the outlier at 1, and presses "
    "the rest against 0. Its z-score never passes 3, the square root of N - 1, because it inflates "
    "the standard deviation that it is divided by.",
)

# %% [markdown]
# A **constant** column, in which all the values are equal, breaks every scaling: it has no spread
# to divide by. We already have such a column. It is the column of ones for the intercept.
# So never scale that one: scale the features first, and add the ones afterwards.
#
# `X.map_columns(z_score)` scales each column of a matrix by its own mean and standard deviation.

# %%
print("\n--- The column of ones ---")
try:
    flats.X.with_intercept().map_columns(z_score)
except ValueError as error:
    print(fill(f"ones first, then scaling: {error}", 88))

Z = flats.X.map_columns(z_score).with_intercept()
print(f"scaling first, then ones (three of the rows):\n{Z[:3]:.2f}")

# %% [markdown]
# How should a program recognise a constant column? `sigma == 0` looks right, but it is not safe.
# The computer cannot store 0.1 exactly, so the mean of three such values can be wrong in its last
# digit. Then `sigma` is tiny but not 0, and we divide one rounding error by another.
#
# "Smaller than some tiny number" is not safe either, because a real feature can be tiny: think of
# the size of an atom in metres. The test that always works is `min(x) == max(x)`.

# %%
same = Vector(0.1, 0.1, 0.1)
deviations = same - (same[0] + same[1] + same[2]) / 3
spread = math.sqrt(deviations @ deviations / 3)

print(f"\n--- Careless z-scores of {same} ---")
print(f"sigma comes out as {spread:.1e}, and the z-scores as {deviations / spread:.0f}")
print("is min == max?", min(same) == max(same))

# %% [markdown]
# ## What to remember
#
# - Every scaling here subtracts a shift and divides by a scale, with its own two numbers for each
#   column.
# - Centring only moves the data. Z-scores have no unit, mean 0 and standard deviation 1. Min-max
#   runs from 0 to 1, or from $a$ to $b$.
# - Scaling keeps the order of the values and the shape of the histogram.
# - Outliers hurt min-max most. If you have no reason to choose something else, use z-scores.
# - A constant column has no spread. Add the column of ones after scaling.
#
# ## In the library
#
# - `z_score`, in `fromscratch/scaling.py`: a check for a constant column, and then the formula.
# - `min_max`, in `fromscratch/scaling.py`: the same two steps, with the smallest value and the
#   range.
# - `RobustScaler`, in `fromscratch/scaling.py`: all that it has to say is which shift and which
#   scale to use.
# - `is_constant`, in `fromscratch/stats.py`: the test that involves no arithmetic.
#
# ## Exercises
#
# - `fromscratch check z_score`: standardize a column.
# - `fromscratch check minmax_scale`: make a column run from $a$ to $b$.
# - `fromscratch check pareto_scale`: scale half of the way.
# - `fromscratch check safe_z_score`: deal with a column that may be constant.
