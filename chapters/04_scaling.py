# %% [markdown]
# # Scaling
#
# One of our ten flats has 40 square metres, and is 20 years old. The average flat has 78 square
# metres, and is 28 years old.
#
# **Is this flat more unusual in its size, or in its age?**
#
# It is 38 square metres below one mean, and 8 years below the other. But we cannot compare square
# metres with years. In months, the 8 would be 96. First we must remove the units, with the mean and
# the standard deviation of [Statistics](03_statistics.py). Later we shall see that this small step
# can decide whether a method works at all.

# %%
from fromscratch import (
    Matrix,
    MinMaxScaler,
    RobustScaler,
    StandardScaler,
    Vector,
    center,
    load_flats,
    load_penguins,
    mean,
    min_max,
    std,
    z_score,
)
from fromscratch.display.figures import draw_histogram, figure
from fromscratch.display.verbs import draw, explore, points, show

print("Scaling")

# %% [markdown]
# ## Z-scores
#
# Is 38 square metres a large difference? That depends on how much flats usually differ. So we
# compare the deviation with a *typical* deviation, which is $σ$.
#
# > **Definition.** Let a column have the mean $μ$, and the standard deviation $σ > 0$. Subtracting
# > $μ$ from every value is called **centring**. The **z-score** of a value $x$ is
# >
# > $$z = \frac{x - μ}{σ}$$
# >
# > Replacing every value by its z-score is called **standardization**.
#
# A z-score says *how many standard deviations a value lies above the mean*. A negative z-score
# means below the mean. Square metres divided by square metres leave no unit, so z-scores from
# different columns can be compared. Centring alone is not enough for that. It moves the mean to 0,
# but the unit and the spread stay as they were.
#
# > **Example: size or age?** The areas of the flats have $μ = 78$ and $σ ≈ 25.32$. The ages have
# > $μ = 28$ and $σ ≈ 11.22$. So our flat has the z-scores
# >
# > $$\text{area: } \frac{40 - 78}{25.32} ≈ -1.50 \qquad
# > \text{age: } \frac{20 - 28}{11.22} ≈ -0.71$$
# >
# > It is one and a half standard deviations below the mean in size, and less than one in age. The
# > z-score that is farther from 0 is the more unusual. So the answer is: its size.
#
# > **Question 1.** You get 70 marks in physics, where the class has $μ = 60$ and $σ = 20$. You get
# > 62 in history, where it has $μ = 50$ and $σ = 8$. Find your z-score in each subject.
#
# > **Recipe: standardize a column.**
# >
# > 1. Find the mean, and subtract it from each value.
# > 2. Find $σ$ from these deviations. Use the divisor $N$, and remember the square root.
# > 3. Divide each deviation by $σ$.
#
# > **Example: five parcels.** The parcels weigh $x = (5, 7, 9, 13, 16)$ kg. The mean is
# > $50/5 = 10$ kg. Centring gives the deviations
# >
# > $$d = (-5, -3, -1, 3, 6)$$
# >
# > These are not yet z-scores, because they are still in kilograms. Find $σ$, and divide.
# >
# > $$σ = \sqrt{\frac{25 + 9 + 1 + 9 + 36}{5}} = \sqrt{16} = 4$$
# >
# > $$z = \frac{1}{4} (-5, -3, -1, 3, 6) = (-1.25, -0.75, -0.25, 0.75, 1.5)$$
# >
# > A common slip is to divide by the variance, 16. Divide by its root.
#
# We can always go back. Solve the definition for $x$:
#
# $$x = μ + σz$$
#
# In words: start at the mean, and go $z$ steps of the length $σ$. The parcel with the z-score 1.5
# weighs $10 + 4 · 1.5 = 16$ kg.
#
# > **Question 2.** Find the vector $z$ of the z-scores of $(4, 7, 8, 10, 16)$.

# %%
explore(
    "spread",
    x=Vector(5, 7, 9, 13, 16),
    unit="kg",
    question="These are the parcels. The shaded band holds the z-scores from −1 to 1. Give the "
    "parcel of 9 kg the z-score 0, by dragging only the heaviest parcel.",
    answer="Drag the heaviest to 11 kg. Then the mean is 9 kg. A z-score depends on the whole "
    "column, so it can change although its own value does not.",
)

# %% [markdown]
# ## What z-scores promise
#
# After standardization, all columns have the same centre and the same spread.
#
# > **Theorem.** The z-scores of a column have the mean 0 and the standard deviation 1.
#
# *Why.* We know what a shift and a stretch do. Subtracting $μ$ changes the mean to 0, and leaves
# the standard deviation at $σ$. Dividing by $σ$ then divides both: the mean becomes $0/σ = 0$, and
# the standard deviation becomes $σ/σ = 1$.
#
# The mean of the z-scores is 0, so they are their own deviations. Their variance is 1. That gives
# two checks for your arithmetic:
#
# $$∑ z_i = 0 \qquad ∑ z_i^2 = N$$
#
# So $(-1, -1, 1, 1)$ can be the z-scores of a column. But $(-1, 0, 1)$ cannot, because its squares
# add up to 2, and $N$ is 3. Also, no single $z_i^2$ can be more than $N$. In a short column, no
# z-score is very large.
#
# > **Theorem.** If $c > 0$, then the values $c x_i + b$ have the same z-scores as the values $x_i$.
#
# *Why.* The new mean is $cμ + b$, and the new standard deviation is $cσ$. First $b$ cancels, and
# then $c$.
#
# $$\frac{(c x_i + b) - (cμ + b)}{cσ} = \frac{c(x_i - μ)}{cσ} = \frac{x_i - μ}{σ}$$
#
# So z-scores are the same in years or in months, and in Celsius or in Fahrenheit. If $c$ is
# negative, the deviations change their signs, but the standard deviation stays positive. Then every
# z-score changes its sign.
#
# > **Example: from z-scores back to the column.** In some column, the value 44 has the z-score -1,
# > and the value 62 has the z-score 2. What are $μ$ and $σ$? Use $x = μ + σz$ for both values.
# >
# > $$44 = μ - σ \qquad 62 = μ + 2σ$$
# >
# > Subtract the first equation from the second. That gives $18 = 3σ$, so $σ = 6$. Then
# > $μ = 44 + 6 = 50$. Check: $(62 - 50)/6 = 2$.
#
# > **Question 3.** A column has six values. Five of their z-scores are -1.5, -0.5, 0, 1 and 1.5.
# > Find the sixth z-score, $z_6$. Check it with the sum of the squares.
#
# ## Min-max scaling
#
# Sometimes we want values between fixed ends. A program that draws the data may need a brightness
# from 0 to 1, for example. Z-scores have no fixed ends. So we ask another question: how far along
# is a value, on the way from the smallest to the largest?
#
# > **Definition.** Let a column have the smallest value $\min$ and the largest value $\max$, which
# > are not equal. **Min-max scaling** replaces each value $x$ by
# >
# > $$t = \frac{x - \min}{\max - \min}$$
#
# The divisor is the range. The smallest value goes to 0, and the largest goes to 1. To get other
# ends $a$ and $b$, start at $a$, and go the part $t$ of the way to $b$:
#
# $$a + (b - a)t$$
#
# > **Example: areas between fixed ends.** Our flats have areas from 40 to 120, so the range is
# > $120 - 40 = 80$. For the flat of 100 square metres,
# >
# > $$t = \frac{100 - 40}{80} = 0.75$$
# >
# > It is three quarters of the way from the smallest flat to the largest. Notice that $t$ is not
# > $100/120$. We must subtract the smallest value in the top of the fraction, and in the bottom
# > too.
# >
# > Now take the ends $a = -1$ and $b = 1$. The way between them has the length 2. So the same flat
# > gets $-1 + 2 · 0.75 = 0.5$.
#
# Min-max scaling does not fix the mean. The column $(0, 1, 2, 10)$ becomes $(0, 0.1, 0.2, 1)$, and
# most of those values are far below one half.
#
# > **Question 4.** Scale $(12, 20, 14, 32)$ by min-max, to get a vector $t$ with the ends 0 and 1.
# > Then find the vector $u$ with the ends 1 and 6.
#
# ## Scaling a table
#
# Both methods have the same two steps: subtract one number, and divide by another.
#
# > **Definition.** In **feature scaling**, each feature gets a number called its *shift*, and a
# > positive number called its *scale*. Each value $x$ of that feature is replaced by
# >
# > $$\frac{x - \text{shift}}{\text{scale}}$$
#
# Notice that the shift is *subtracted*. For z-scores, the shift is $μ$ and the scale is $σ$. For
# min-max, they are the smallest value and the range. Each *column* has its own two numbers. Never
# scale along a row: the mean of one flat's area and its age has no meaning.
#
# > **Example: standardizing a table.** Each row is a house. The columns are the number of rooms,
# > and the area.
# >
# > $$X = [1 30; 1 90; 5 110; 5 170]$$
# >
# > The means of the columns are $12/4 = 3$ and $400/4 = 100$. Subtract each from its own column.
# >
# > $$[1 30; 1 90; 5 110; 5 170] - [3 100; 3 100; 3 100; 3 100] = [-2 -70; -2 -10; 2 10; 2 70]$$
# >
# > Find the standard deviation of each column.
# >
# > $$σ_1 = \sqrt{\frac{4 + 4 + 4 + 4}{4}} = 2$$
# >
# > $$σ_2 = \sqrt{\frac{4900 + 100 + 100 + 4900}{4}} = 50$$
# >
# > Divide the first column by 2, and the second by 50.
# >
# > $$Z = [-1 -1.4; -1 -0.2; 1 0.2; 1 1.4]$$
# >
# > In $X$, the areas were far larger than the numbers of rooms. In $Z$, the two columns have the
# > same spread.
#
# > **Question 5.** Standardize each column of $X = [10 7; 10 1; 30 9; 30 15]$, to get the matrix
# > $Z$.
#
# ## The library does the same
#
# `center`, `z_score` and `min_max` each scale one column. The table shows what each promises.
# Z-scores have the mean 0 and the standard deviation 1. Min-max has the ends 0 and 1.

# %%
flats = load_flats()
area = flats.X.column(0)
versions = {"as measured": area, "center": center(area)}
versions["z_score"] = z_score(area)
versions["min_max"] = min_max(area)

table = []
for name, x in versions.items():
    table.append({"area": name, "mean": mean(x), "std": std(x), "min": min(x), "max": max(x)})
show("The areas of the ten flats, in four versions.", table, decimals=2)

# %% [markdown]
# For a whole table there is a **scaler**: an object that finds the shift and the scale of each
# column, and keeps them. `StandardScaler` makes z-scores, and `MinMaxScaler` does min-max scaling.
# In Python, a function that belongs to an object is called a *method*. A scaler's method
# `fit_transform` finds the numbers, and applies them.
#
# In the pictures, each point is a flat. Standardization moves the middle of the points to the
# origin. It also makes them as spread out in height as in width.

# %%
Z = StandardScaler().fit_transform(flats.X)
show("The first flat.", {"as measured": flats.X[0], "z-scores": Z[0]}, decimals=2)

draw("As measured", points(flats.X.T), axes=["area (m²)", "age (years)"])
draw("As z-scores", points(Z.T), axes=["z-score of the area", "z-score of the age"])

# %% [markdown]
# ## What scaling does not change
#
# > **Theorem.** Feature scaling keeps the order of the values in a column. It also divides all the
# > gaps between them by the same number.
#
# *Why.* Call the shift $m$ and the scale $s$. Two values $p$ and $q$ get the new gap
#
# $$\frac{p - m}{s} - \frac{q - m}{s} = \frac{p - q}{s}$$
#
# Since $s$ is positive, this has the same sign as $p - q$. So the larger value stays the larger.
#
# Many people believe that z-scores give data the shape of a bell, with one peak in the middle. But
# by the theorem, scaling cannot change the shape. It changes only the numbers on the axis. The
# lengths of the penguins' flippers (their wings) have two peaks, because one species is larger than
# the others. After scaling, the peaks are exactly the same.

# %%
flippers = load_penguins().X.column(2)

for left, middle, right in figure("04_histograms", columns=3):
    draw_histogram(left, flippers, "flipper length (mm)")
    draw_histogram(middle, z_score(flippers), "z-score")
    draw_histogram(right, min_max(flippers), "part of the range")
    left.set(title="As measured")
    middle.set(title="Z-scores")
    right.set(title="Min-max")

# %% [markdown]
# ## Break it: add an outlier
#
# One outlier can make the range and the standard deviation huge. If we divide by a huge scale, all
# the ordinary values come out almost equal. The median and the quartiles hardly change, so we can
# use them instead.
#
# > **Definition.** **Robust scaling** subtracts the median, and divides by the interquartile range,
# > which must not be 0. "Robust" means that a few outliers hardly change it.
#
# > **Example: one outlier, three scalings.** Take $x = (1, 2, 3, 4, 101)$. Min-max subtracts 1, and
# > divides by the range, 100.
# >
# > $$(0, 0.01, 0.02, 0.03, 1)$$
# >
# > Standardization subtracts the mean, 22.2, and divides by $σ ≈ 39.41$. The z-scores are about
# >
# > $$(-0.54, -0.51, -0.49, -0.46, 2.00)$$
# >
# > In both results, the four ordinary values are hard to tell apart. Robust scaling subtracts the
# > median, 3. The quartiles $Q_1$ and $Q_3$ are 2 and 4, so it divides by $4 - 2 = 2$.
# >
# > $$(-1, -0.5, 0, 0.5, 49)$$
# >
# > Now the ordinary values are well apart. The outlier has not been removed, and it is easy to see.

# %%
explore(
    "outlier",
    x=area,
    unit="square metres",
    question="These are the areas of the ten flats. Drag the largest to the right, as if it were a "
    "typing mistake. What happens to the other nine? Can its own z-score pass 3?",
    answer="Both scalings press the nine together. The outlier's z-score comes close to 3, but "
    "never passes it. As the outlier grows, so does the standard deviation that divides it.",
)

# %% [markdown]
# Does more data help? Let us add one palace of 2000 square metres, first to our 10 flats, and then
# to 1000 such flats. We find the range of the ordinary flats after scaling, once without the palace
# and once with it. The second range is only a part of the first. We say that the flats *keep* this
# part, and more is better.

# %%
table = []
for copies in [1, 100]:
    ordinary = Matrix.from_columns([list(area) * copies])
    with_palace = Matrix.from_columns([list(area) * copies + [2000]])
    row: dict[str, object] = {"ordinary flats": len(ordinary)}
    scalers = {"min-max": MinMaxScaler(), "z-scores": StandardScaler(), "robust": RobustScaler()}
    for name, scaler in scalers.items():
        before = scaler.fit(ordinary).scale_[0]
        after = scaler.fit(with_palace).scale_[0]
        row[name] = round(100 * before / after)
    table.append(row)
show("The percentage of their scaled range that the ordinary flats keep.", table)

# %% [markdown]
# With z-scores they keep 5% in the small table, and 38% in the large one. The palace is only one of
# the $N$ terms in the variance, so it matters less as $N$ grows. With min-max they keep 4% in both,
# because the palace alone decides the largest value. Robust scaling keeps 89%, and then 100%.
#
# So outliers harm min-max most. Choose min-max when you need fixed ends, and robust scaling when
# the data has outliers. Otherwise, use z-scores.
#
# ## Break it: scale the column of ones
#
# In a **constant column**, all the values are equal. Its standard deviation and its range are 0, so
# both of our formulas would divide by 0. We already have such a column: the column of ones, for the
# intercept. Even centring would ruin it, by turning it into zeros.
#
# So *scale the features first, and add the ones afterwards*.

# %%
try:
    z_score(Vector(1, 1, 1))
except ValueError as error:
    show("The z-scores of a column of ones.", error)

show("The right order.", {"the first three rows": Z.with_intercept()[:3]}, decimals=2)

# %% [markdown]
# How should a program recognize a constant column? The test `sigma == 0` is not safe. A computer
# cannot store 0.1 exactly, so the mean of three such values can be wrong in its last digit. Then
# the deviations are tiny, but not 0, and we divide one rounding error by another.

# %%
careless_mean = (0.1 + 0.1 + 0.1) / 3
show("Three values are all 0.1, so each deviation should be 0.", deviation=0.1 - careless_mean)

# %% [markdown]
# The test "σ is very small" is not safe either, because a real feature can be tiny. Think of the
# size of an atom in metres. A safe test does no arithmetic at all: it asks whether the smallest
# value equals the largest.
#
# ## Optional: three more scalings
#
# Chemists call standardization **autoscaling**. They also use three other scalings. All three
# subtract the mean, and they differ only in the scale.
#
# - **Range scaling** divides by the range.
# - **Level scaling** divides by the mean, which must be positive. The result 0.6 then means "60%
#   above the mean".
# - **Pareto scaling** divides by $\sqrt{σ}$. The new standard deviation is $σ/\sqrt{σ} = \sqrt{σ}$.
#   So two columns with the standard deviations 100 and 4 get 10 and 2. Their spreads come closer,
#   but the larger stays the larger.
#
# The heaviest parcel had the deviation 6, in a column with the range 11, the mean 10 and $σ = 4$.
# The three scalings turn it into $6/11 ≈ 0.55$, $6/10 = 0.6$ and $6/\sqrt{4} = 3$.
#
# ## What to remember
#
# - Feature scaling subtracts a shift and divides by a scale. Each column has its own two numbers.
#
# | Method | Shift | Scale | The result has |
# |---|---|---|---|
# | centring | mean | 1 | the mean 0, and the old unit |
# | standardization | mean | $σ$ | the mean 0, and the standard deviation 1 |
# | min-max | smallest value | range | the ends 0 and 1 |
# | robust | median | interquartile range | the median 0, and the interquartile range 1 |
#
# - A z-score counts standard deviations from the mean. To go back, use $x = μ + σz$.
# - Scaling keeps the order of the values, and the shape of the histogram.
# - Outliers harm min-max most, and robust scaling least.
# - A constant column has no spread. Add the column of ones after scaling.
#
# ## Questions
#
# > **Question 6.** The heights of some people have $μ = 170$ cm and $σ = 8$ cm. Which height $x$
# > has the z-score -1.25?
#
# > **Question 7.** In one column, the value 31 has the z-score -2, and the value 66 has the z-score
# > 3. Find the column's mean, and its standard deviation $σ$.
#
# > **Question 8.** Min-max scaling sends the value 30 to 0.25, and the value 50 to 0.75. Find the
# > smallest and the largest value of the column.
#
# > **Question 9.** Apply robust scaling to $(4, 6, 7, 10, 47)$. Give the result as a vector $u$.
#
# > **Question 10.** A runner's time has the z-score -1.5, among times in minutes. Find her z-score
# > $p$ if all the times are given in seconds. Find her z-score $q$ if each time $x$ is replaced by
# > the mark $100 - x$.
#
# > **Question 11.** Can a column of 8 values contain one with the z-score 3? Say yes or no, and
# > give a reason.
#
# > **Question 12.** "If we apply min-max scaling first, and then standardize the result, we get the
# > z-scores of the original column." Is this statement true or false? Give a reason or a
# > counterexample. The column is not constant.
#
# > **Question 13.** A column has only two values, and they differ. Explain why their z-scores are
# > always -1 and 1.
#
# For more problems, and for worked steps:
#
#     fromscratch practice --questions scaling
#     fromscratch practice z_score min_max
#     fromscratch explain z_score "5 7 9 13 16"
#
# ## In the library
#
# - `z_score`, in `fromscratch/scaling.py`: a check for a constant column, and then the formula.
# - `minmax_scale`, in `fromscratch/scaling.py`: min-max scaling, with any ends $a$ and $b$.
# - `RobustScaler`, in `fromscratch/scaling.py`: it only has to say which shift and which scale to
#   use.
# - `is_constant`, in `fromscratch/stats.py`: the test that does no arithmetic.
#
# ## Exercises
#
# - `fromscratch check z_score`: standardize a column.
# - `fromscratch check minmax_scale`: make a column run from $a$ to $b$.
# - `fromscratch check pareto_scale`: write a scaling from the optional section.
# - `fromscratch check safe_z_score`: deal with a column that may be constant.
