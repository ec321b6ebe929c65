# %% [markdown]
# # Floating point
#
# **Can a correct formula give a wrong answer?**
#
# Many statistics books offer a shortcut for the variance: take the mean of the squares, and
# subtract the square of the mean.
#
# $$σ^2 = \frac{1}{N} ∑_i x_i^2 - μ^2$$
#
# On paper this is exactly the variance of chapter 3. Let us try it on four numbers, and then on the
# same numbers plus one billion. Moving data does not change its spread, so the two answers should
# be equal.

# %%
import math
import random
from decimal import Decimal
from fractions import Fraction

from fromscratch import (
    Matrix,
    SingularMatrixError,
    Vector,
    angle,
    condition_number,
    least_squares,
    mean,
    median,
    minmax_scale,
    normal_equations,
    solve,
    std,
    variance,
)
from fromscratch.display.figures import figure

print("Floating point")


def shortcut_variance(x: Vector) -> float:
    """The mean of the squares minus the square of the mean. One pass over the data is enough."""
    total = total_of_squares = 0.0
    for value in x:
        total += value
        total_of_squares += value * value
    return total_of_squares / len(x) - (total / len(x)) ** 2


data = Vector(4.0, 7.0, 13.0, 16.0)
print("\n--- A correct formula, a wrong answer ---")
print("The variance by the shortcut, mean of squares - square of mean:")
print(f"  of {data:.0f}: {shortcut_variance(data)}")
print(f"  of the same plus one billion: {shortcut_variance(data + 1e9)}")

# %% [markdown]
# The first answer, 22.5, is right. The second is -128, and a variance can never be negative.
# There is no bug in the code, and Python reported no error. To understand what happened, we must
# look at how a computer keeps a number.
#
# ## By hand: a computer with four digits
#
# A **float** is a number stored as a fixed count of digits, plus an exponent that says where the
# decimal point goes. The point "floats": 1.234, 1234 and 0.001234 have the same four digits.
# When a result has too many digits, it is rounded. The difference is called **rounding error**.
#
# Real floats have too many digits to follow by eye, so let us build a toy that keeps only four.
# We round after every operation, as the real machine does.


# %%
def keep(value: float) -> float:
    """The value, rounded to four digits."""
    return float(f"{value:.4g}")


toy_data = data + 100
toy_total = toy_squares = 0.0
print("\n--- By hand, with four digits ---")
print(f"The shortcut for {toy_data:.0f} on a computer that keeps four digits:")
for value in toy_data:
    print(f"  {value:.0f} squared is {value * value:.0f}, kept as {keep(value * value):.0f}")
    toy_total = keep(toy_total + value)
    toy_squares = keep(toy_squares + keep(value * value))

mean_of_squares = keep(toy_squares / 4)
square_of_mean = keep(keep(toy_total / 4) ** 2)
print(f"  mean of squares: {mean_of_squares:.0f} (exactly {mean(toy_data**2)})")
print(f"  square of mean:  {square_of_mean:.0f}")
print(f"  difference:      {mean_of_squares - square_of_mean:.0f} (exactly {variance(toy_data)})")

# %% [markdown]
# The mean of the squares is very good: 12120 in place of 12122.5, wrong by only 0.02%. Then
# we subtract 12100. Of our four digits, the first three cancel. Only the last one is left, and the
# digits after it were rounded away. We get 20 in place of 22.5, wrong by 11%.
#
# This is **cancellation**: when two nearly equal numbers are subtracted, their small errors become
# a large part of the result. The subtraction itself makes no new error. It uncovers the old ones.
#
# ## Real floats
#
# Python's floats work in the same way, with about 16 digits. They are stored in base two, where
# even 0.1 has no end, just as 1/3 = 0.333... has no end in base ten. So 0.1 is rounded before we
# do anything with it. `Decimal` shows the number that is really stored.

# %%
print("\n--- Real floats ---")
print("Real floats keep about 16 digits:")
print(f"  0.1 is stored as {Decimal.from_float(0.1)}")
print(f"  0.1 + 0.2 gives {0.1 + 0.2}")
print(f"  0.1 + 0.2 == 0.3 is {0.1 + 0.2 == 0.3}")
print(f"  math.isclose(0.1 + 0.2, 0.3) is {math.isclose(0.1 + 0.2, 0.3)}")
for size in (1.0, 1e9, 1e18):
    print(f"  the gap from {size:g} to the next float is {math.ulp(size):.3g}")

# %% [markdown]
# (`1e9` means $1 ⋅ 10^9$, and `1e-9` is $10^{-9}$, which is 1 divided by that.)
#
# The gap between neighbouring floats grows with their size. That explains our -128. The square of a
# billion is $10^{18}$, and floats of that size are 128 apart. The shortcut subtracts two of them,
# so it can answer 0, or 128, or -128. It has no way to answer 22.5.
#
# It also tells us how to compare floats. `==` is too strict. A fixed limit such as 0.000001 is too
# strict for large numbers and too generous for small ones. Compare the difference with the size
# of the numbers: that is a **relative** test, and `math.isclose` makes one. Only near zero, where
# there is no size to compare with, do you need a fixed, **absolute** limit as well.
#
# ## The library: subtract first, square later
#
# The library's `variance` follows the definition. It subtracts the mean first, while the values
# still have all their digits. The deviations are small, so their squares lose nothing important.

# %%
print("\n--- Subtract first, square later ---")
print(f"The variance of {data:.0f} + shift:")
print("    shift   shortcut   library")
for shift in (0, 1e4, 1e8, 1e9, 1e12):
    moved = data + shift
    print(f"  {shift:7g} {shortcut_variance(moved):10g} {variance(moved):9g}")

# %% [markdown]
# Data like this is common. A computer's clock counts the seconds since 1970, which is more than
# a billion, and the events that you measure may be a few seconds apart.
#
# ## Break it: numbers that are too large or too small
#
# The exponent has limits too. A result above about $10^{308}$ becomes `inf`, infinity. This is
# **overflow**. A result that is far too near zero becomes exactly 0, which is **underflow**.
# Squaring doubles the exponent, so a length can fail halfway even when the answer would fit.
#
# The cure is to change units: divide by the largest entry, find the length, and multiply back.
# Python's `math.hypot` takes this care, and the library's `norm` calls it.

# %%
print("\n--- Overflow and underflow ---")
print("The length of a vector:")
print("  v                   sqrt(v @ v)   v.norm()")
for v in (Vector(3.0, 4.0), Vector(3e200, 4e200), Vector(3e-200, 4e-200)):
    print(f"  {format(v, 'g'):19} {math.sqrt(v @ v):11g} {v.norm():10g}")

# %% [markdown]
# ## Break it: the mean of a constant
#
# Three equal values have no spread, so they have no z-scores. A careful programmer checks whether
# the standard deviation is zero before dividing by it. Watch that check fail.

# %%
constant = Vector(0.1, 0.1, 0.1)
plain_mean = (constant[0] + constant[1] + constant[2]) / 3
deviations = constant - plain_mean
plain_std = math.sqrt(deviations @ deviations / 3)

print("\n--- The mean of a constant ---")
print(f"The constant {constant} with the plain formulas:")
print(f"  mean {plain_mean}, standard deviation {plain_std:.1e}")
print(f"  z-scores {deviations / plain_std:.1f}")
print(f"  The library: mean {mean(constant)}, standard deviation {std(constant)}")

# %% [markdown]
# The mean is wrong in its last digit, so the deviations are tiny but not zero. One rounding error
# is divided by another, and every value seems to be a whole standard deviation below the mean.
# The library asks a question that involves no arithmetic: is the minimum equal to the maximum?
#
# Here are three more places where the library's source avoids the obvious form.
#
# - A long sum rounds at every addition. `math.fsum` rounds only once, at the end.
# - The cosine of a tiny angle rounds to 1, so the angle cannot be found again from its cosine.
# - Min-max scaling on to $[a, b]$ should end exactly at $b$, but in floats $a + (b - a)$ is not
#   always $b$.

# %%
tenths = Vector.of([0.1] * 1000)
running_total = 0.0
for value in tenths:
    running_total += value

v, w = Vector(1, 0), Vector(1, 1e-9)
cosine = v @ w / (v.norm() * w.norm())
a, b = -1, 0.1

print("\n--- Three more traps ---")
print(f"{'':40}{'obvious form':22}library")
print(f"{'  the mean of 1000 times 0.1':40}{running_total / 1000:<22}{mean(tenths)}")
print(f"{f'  the angle from {v} to {w}':40}{math.acos(cosine):<22}{angle(v, w):g}")
print(f"{f'  the top of a scale from {a} to {b}':40}{a + (b - a):<22}{minmax_scale(data, a, b)[3]}")

# %% [markdown]
# ## When the problem itself is sensitive
#
# So far, a better formula always saved us. Sometimes no formula can. The two equations $x + y = 2$
# and $x + 1.0001 y = 2.0001$ describe two lines that are almost parallel. Move one line a little,
# and the point where they cross moves a long way.

# %%
A = Matrix([[1, 1], [1, 1.0001]])
print("\n--- A sensitive problem ---")
print("Two lines that are almost parallel:")
for right_side in (Vector(2, 2.0001), Vector(2, 2.0002)):
    x, y = solve(A.exact(), right_side.exact())
    print(f"  x + y = {right_side[0]} and x + {A[1, 1]} y = {right_side[1]} cross at ({x}, {y})")
print(f"  The condition number is {condition_number(A):,.0f}.")

# %% [markdown]
# We solved with exact fractions, so rounding is not to blame. A change in the fifth digit of the
# question changed the first digit of the answer.
#
# The **condition number** measures this: a relative error in the data can come out of `solve` that
# many times larger. Ours is about 40,000, so we may lose four or five digits. As a rule, a
# condition number of $10^k$ costs up to $k$ digits. Chapter 15 shows how it is computed. (If you
# have read chapter 10: it is the same kind of number that says how narrow a valley is.)
#
# A matrix with a large one is called **ill-conditioned**. Perhaps its columns have very different
# scales, which scaling can mend. Or perhaps they are nearly **dependent**, as here: one column is
# almost a mix of the others, so it adds almost nothing new.
#
# ## Why X.T @ X loses twice the digits
#
# The normal equations of chapter 7 do not solve with $X$. They solve with $X^T X$, which is a kind
# of square of $X$. A small difference between two columns of $X$ gets squared too, and then it is
# added to something large.

# %%
X = Matrix([[1.0, 1.0], [1e-9, 0.0], [0.0, 1e-9]])
print("\n--- What X.T @ X forgets ---")
print("The two columns of this X are different:")
print(X)
print("But in X.T @ X they are equal, because 1 + 1e-18 rounds to 1:")
print(X.T @ X)
target = X @ Vector(2, 3)
print("We make y = X @ (2, 3), and ask for those two coefficients back.")
try:
    normal_equations(X, target)
except SingularMatrixError as error:
    print(f"  normal_equations: {type(error).__name__}")
print(f"  least_squares:    {least_squares(X, target):.3f}")

# %% [markdown]
# The information was in $X$, and the multiplication destroyed it. In general, the condition number
# of $X^T X$ is the *square* of the condition number of $X$. If $X$ costs $k$ digits, the normal
# equations cost $2k$. `least_squares` works on $X$ directly, by the method of the next chapter.
#
# Let us measure this. We put ten points on the line $y = 2 + 3x$, fit a line, and count how many
# digits of the 2 and the 3 come back. Then we push the points closer together, so that the $x$
# column looks more and more like the column of ones. Rounding errors are sometimes lucky, so we
# take the median of 25 tries.


# %%
def correct_digits(found: Vector, truth: Vector) -> float:
    """A relative error of 0.001 means 3 correct digits. A float cannot have more than 16."""
    relative_error = (found - truth).norm() / truth.norm()
    return -math.log10(max(relative_error, 1e-16))


def try_a_fit(width: float, generator: random.Random) -> Vector:
    """With x from 1 to 1 + width: the condition number, and the digits that each method keeps."""
    X = Matrix([1, 1 + width * generator.random()] for _ in range(10))
    truth = Vector(2, 3)
    y = X @ truth
    return Vector(
        condition_number(X),
        correct_digits(least_squares(X, y), truth),
        correct_digits(normal_equations(X, y), truth),
    )


generator = random.Random(0)  # The 0 makes it give the same random numbers on every run.
results = []
print("\n--- Twice the digits ---")
print("Correct digits in the coefficients of a line:")
print("  x from 1 to   condition number   least_squares   normal_equations")
for width in (1, 1e-1, 1e-2, 1e-3, 1e-4, 1e-5, 1e-6):
    tries = Matrix(try_a_fit(width, generator) for _ in range(25))
    condition, direct, squared = tries.reduce_columns(median)
    results.append([condition, direct, squared])
    print(f"  {1 + width:<11} {condition:18,.0f} {direct:15.0f} {squared:18.0f}")

for left, right in figure("13_digits", columns=2):
    shifts = [10**k for k in range(11)]
    sample = Vector.of(generator.random() for _ in range(20))
    for name, formula in (("subtract first", variance), ("shortcut", shortcut_variance)):
        digits = []
        for shift in shifts:
            found, exact = formula(sample + shift), variance((sample + shift).map(Fraction))
            digits.append(max(0, correct_digits(Vector(found), Vector(exact))))
        left.semilogx(shifts, digits, "o-", label=name)
    left.set(title="The variance of numbers from shift to shift + 1", xlabel="shift")

    conditions, by_least_squares, by_normal_equations = Matrix(results).T
    right.semilogx(conditions, by_least_squares, "o-", label="least_squares")
    right.semilogx(conditions, by_normal_equations, "o-", label="normal_equations")
    right.set(title="The coefficients of a line", xlabel="condition number of X")
    for panel in (left, right):
        panel.set(ylabel="correct digits", ylim=(-0.5, 17))
        panel.legend(loc="lower left")

# %% [markdown]
# Each row has a condition number about ten times larger. It costs `least_squares` about one more
# digit, and that loss cannot be avoided: $y$ was already rounded when we stored it. It costs the
# normal equations about two. So a problem can be sensitive, and a method can make it worse. A
# method that adds little error of its own is called **stable**.
#
# (Our points lie exactly on a line. With noisy data, any method can lose more than this. Your own
# table may also differ by a digit, because versions of Python round sums in different ways.)
#
# ## What to remember
#
# - A float keeps about 16 digits, and almost every operation rounds.
# - Compare computed floats with a relative test, not with `==`.
# - Subtracting nearly equal numbers uncovers their errors. Look for a form that subtracts early,
#   or not at all.
# - Squares overflow and underflow long before the numbers do. Change units first.
# - A condition number of $10^k$ can cost $k$ digits. Through $X^T X$ it costs $2k$.
# - When in doubt, compute again with `.exact()` and compare.
#
# ## In the library
#
# - `variance`, in `fromscratch/stats.py`: subtract first, square afterwards.
# - `Vector.norm`, in `fromscratch/vector.py`: `math.hypot`, in place of the root of `v @ v`.
# - `angle`, in `fromscratch/linalg/geometry.py`: it does without the cosine.
#
# ## Exercises
#
# - `fromscratch check is_close`: compare two floats in a way that works at every size.
# - `fromscratch check stable_variance`: repair a variance that fails far from zero.
# - `fromscratch check safe_norm`: find a length without overflow or underflow.
# - `fromscratch check quadratic_roots`: take the cancellation out of a formula from school.
