# %% [markdown]
# # Floating point
#
# **Can a correct formula give a wrong answer?**
#
# The *variance* of some numbers measures how far they are spread. Subtract their mean from each,
# square the results, and take the mean of those squares. The numbers 4, 7, 13 and 16 have the mean
# 10, so their variance is
#
# $$\frac{(-6)^2 + (-3)^2 + 3^2 + 6^2}{4} = 22.5$$
#
# There is a shortcut: take the mean of the squares, and subtract the square of the mean.
# Multiplying out the brackets shows that it always gives the same result. Here it gives
#
# $$\frac{4^2 + 7^2 + 13^2 + 16^2}{4} - 10^2 = 122.5 - 100 = 22.5$$
#
# Now add one billion, $10^9$, to each number. That moves the mean too, and leaves the spread as it
# was. So the variance is still 22.5. Let us ask the computer.

# %%
import math
import random
from decimal import Decimal

from fromscratch import (
    Matrix,
    SingularMatrixError,
    Vector,
    condition_number,
    least_squares,
    median,
    normal_equations,
    variance,
)
from fromscratch.display.figures import figure
from fromscratch.display.verbs import explore, show

print("Floating point")


def shortcut(x: Vector) -> float:
    """The mean of the squares, minus the square of the mean."""
    total = total_of_squares = 0.0
    for value in x:
        total += value
        total_of_squares += value * value
    return total_of_squares / len(x) - (total / len(x)) ** 2


data = Vector(4.0, 7.0, 13.0, 16.0)
show("The variance of 4, 7, 13 and 16, by the shortcut.")
show({"as they are": shortcut(data), "with one billion added": shortcut(data + 1e9)})

# %% [markdown]
# The computer answers -128. But a mean of squares can never be negative. There is no bug in the
# code, and Python reported no error. To understand this, we must look at how a computer keeps a
# number.
#
# ## A computer with four digits
#
# A float has a fixed count of digits, and an exponent that says where the decimal point goes. The
# point can move, or "float". So 1.234, 1234 and 0.001234 are stored with the same four digits. We
# count these **significant digits** from the first one that is not 0.
#
# Real floats have about 16 digits, which are too many to follow by eye. So imagine a computer that
# keeps only four. It does each operation exactly, and then rounds the result to four significant
# digits. We write an arrow for this rounding: $2/3 → 0.6667$. The change that it makes is a
# **rounding error**.
#
# > **Definition.** The **absolute error** of a computed number is its distance from the true
# > number. The **relative error** is that distance, divided by the size of the true number, which
# > must not be 0.
#
# > **Example: a large error that is small.** Our computer stores $123456 → 123500$. The absolute
# > error is 44, and the relative error is $44/123456 ≈ 0.00036$.
# >
# > Now suppose that some calculation gives 0.003, when the truth is 0.002. The absolute error is
# > only 0.001. But the relative error is $0.001/0.002 = 0.5$, and not even the first digit is
# > right.
#
# The *size* of a number is the number without its sign. The relative error is the error that counts
# correct digits. A relative error of $10^{-k}$ means about $k$ correct digits. One rounding always
# has a small relative error, however large or small the number is.
#
# > **Question 1.** Round 0.0456789 to four significant digits. Give the stored number, and its
# > absolute error.
#
# > **Example: the order of a sum matters.** Add 1000, 0.4 and 0.4 from the left. The first step is
# > $1000.4 → 1000$, because there is no room for a fifth digit. The second step is the same. So the
# > result is 1000.
# >
# > Now begin with the small numbers. They give $0.4 + 0.4 = 0.8$, and then $1000.8 → 1001$. This is
# > as near to the truth as four digits can be.
#
# So the law $(a + b) + c = a + (b + c)$ is not true of floats. A small number can be lost
# completely when it is added to a large one.
#
# > **Question 2.** Use four digits to compute $a = (5000 + 0.3) - 5000$ and
# > $b = (5000 - 5000) + 0.3$.
#
# ## Cancellation
#
# We can now see the shortcut fail. With four digits, we need not add a billion. Adding 300 is
# enough.
#
# > **Example: the shortcut with four digits.** The numbers are 304, 307, 313 and 316. Square each,
# > and round.
# >
# > $$304^2 = 92416 → 92420 \qquad 307^2 = 94249 → 94250$$
# >
# > $$313^2 = 97969 → 97970 \qquad 316^2 = 99856 → 99860$$
# >
# > Add them up, and round after each step.
# >
# > $$92420 + 94250 = 186670 → 186700$$
# >
# > $$186700 + 97970 = 284670 → 284700$$
# >
# > $$284700 + 99860 = 384560 → 384600$$
# >
# > So the mean of the squares comes out as $384600/4 = 96150$. The truth is 96122.5, so the
# > relative error is only 0.0003. The mean is 310, and $310^2 = 96100$ needs no rounding. Last, we
# > subtract:
# >
# > $$96150 - 96100 = 50$$
# >
# > The true variance is 22.5. Our answer is more than twice that.
#
# The absolute error was 27.5 before the subtraction, and it is 27.5 after it. But before, it was an
# error in a large number. After, it is an error in a small one. The first three digits were right,
# and the subtraction removed exactly those.
#
# > **Definition.** **Cancellation** is the loss of correct digits when we subtract two nearly equal
# > numbers that have errors already.
#
# The subtraction itself makes no new error. So it is harmless if the two numbers are exact, as in
# $304 - 310 = -6$. This suggests the cure: subtract *before* anything has been rounded.
#
# > **Example: subtract first.** Take the same four numbers, and follow the definition of the
# > variance. Subtract the mean 310, to get -6, -3, 3 and 6. Their squares are small, and
# >
# > $$(36 + 9 + 9 + 36)/4 = 22.5$$
# >
# > No step needed more than four digits. So the same computer now gives the exact answer.
#
# > **Question 3.** Round 2.7186 and 2.7174 to four digits, and then subtract the second from the
# > first. Give the computed difference, and its relative error as a fraction.
#
# > **Recipe: avoid cancellation.**
# >
# > 1. Look for a subtraction of two computed numbers that can be nearly equal.
# > 2. Use algebra to do that subtraction on paper, or to move it before the rounding.
# > 3. Test the new formula on a case for which you know the answer.
#
# > **Example: a difference of two roots.** We want $\sqrt{401} - \sqrt{400} ≈ 0.024984$. With four
# > digits, $\sqrt{401} → 20.02$. So we get $20.02 - 20 = 0.02$, which has one correct digit.
# >
# > Multiply and divide by the *sum* of the roots. Since $(a - b)(a + b) = a^2 - b^2$, the roots on
# > top disappear.
# >
# > $$\sqrt{401} - \sqrt{400} = \frac{401 - 400}{\sqrt{401} + \sqrt{400}}
# > = \frac{1}{\sqrt{401} + \sqrt{400}}$$
# >
# > Now nothing cancels. The same rounded root gives $1/40.02 → 0.02499$, and only the fourth digit
# > is off, by 1.
#
# > **Question 4.** Use four digits to compute $1/300 - 1/301$ as it stands (plain). Then write it
# > as one fraction on paper, and compute that with four digits (better).
#
# ## Real floats
#
# Python's floats work in the same way, but in base two. There, each digit is 0 or 1, and is called
# a *binary* digit. The places after the point stand for halves, quarters, eighths and so on. Floats
# keep 53 binary digits, which is about 16 decimal ones. So one rounding has a relative error of at
# most about $10^{-16}$.
#
# In base ten, $1/3$ has no end. In base two, the only fractions that end are those whose
# denominator, in lowest terms, is a power of 2. So $0.75 = 3/4$ is stored exactly, but $0.1 = 1/10$
# is not. It is rounded before we do anything with it.

# %%
show("Even 0.1 is rounded.", {"it is stored as": str(Decimal.from_float(0.1))})
show({"0.1 + 0.2": str(0.1 + 0.2), "is that equal to 0.3?": 0.1 + 0.2 == 0.3})

rows = []
for size in [1.0, 1e9, 1e18]:
    rows.append({"a float": size, "the gap to the next float": math.ulp(size)})
show("Large floats are far apart. Python writes 1e+18 for 10¹⁸.", rows)

# %% [markdown]
# The count of digits is fixed, so the gap between neighbouring floats grows with their size. That
# explains our -128. The square of a billion is $10^{18}$, and floats of that size are 128 apart.
# The shortcut subtracts two of them. So it can answer 0, or 128, or -128, but never 22.5.
#
# The library's `variance` subtracts the mean first.

# %%
rows = []
for shift in [0, 1e4, 1e8, 1e9, 1e12]:
    moved = data + shift
    rows.append({"added": shift, "shortcut": shortcut(moved), "library": variance(moved)})
show("The variance of our four numbers, after a large number is added to each.", rows)

# %% [markdown]
# Such data are common. A computer's clock counts seconds, and its count has passed one billion. The
# events that you measure may be a few seconds apart.
#
# > **Question 5.** How many of the numbers 0.2, 0.375, 0.6, 2.5 and 7 can a Python float hold
# > exactly?
#
# ## When the problem itself is sensitive
#
# So far, a better formula always helped. Sometimes no formula can.
#
# > **Example: two lines that are almost parallel.** Solve $x_1 + x_2 = 2$ and
# > $x_1 + 1.0001x_2 = 2.0001$, with no rounding at all.
# >
# > $$[1 1 | 2; 1 1.0001 | 2.0001] \xrightarrow{R_2 - R_1} [1 1 | 2; 0 0.0001 | 0.0001]$$
# >
# > So the solution is $(1, 1)$. Now change the last number from 2.0001 to 2.0002.
# >
# > $$[1 1 | 2; 1 1.0001 | 2.0002] \xrightarrow{R_2 - R_1} [1 1 | 2; 0 0.0001 | 0.0002]$$
# >
# > The solution is now $(0, 2)$. A change in the fifth digit of the data has changed the first
# > digit of the answer.
#
# If the data were measured or rounded, that fifth digit is uncertain. Then so is the whole answer,
# whatever method we use.

# %%
explore(
    "lines",
    A=Matrix([[1, 1], [3, 4]]),
    b=Vector(2, 7),
    question="These lines are nearly parallel. Move one handle up or down by one step, and watch "
    "the point where they meet. Then put the lines at a right angle, and try again.",
    answer="With nearly parallel lines, a small move can send the meeting point far away, or even "
    "leave none. At a right angle, the point moves about as far as the line does near it.",
)

# %% [markdown]
# We want a number that warns us of this. A matrix $A$ stretches a vector $x ≠ 0$ by the factor
# $‖Ax‖ / ‖x‖$, which depends on the direction of $x$. The matrix of the example sends $(1, 1)$ to
# $(2, 2.0001)$, which is about twice as long. But it sends $(1, -1)$ to $(0, -0.0001)$. So the
# solution can move far in that direction, while the right side hardly changes.
#
# > **Definition.** The **condition number** $κ$ ("kappa") of a matrix is its largest stretch,
# > divided by its smallest. If some $x ≠ 0$ has $Ax = 0$, it is infinite. A matrix with a large
# > condition number is **ill-conditioned**.
#
# The identity stretches every vector by 1, so it has $κ = 1$, which is the best possible. For a
# diagonal matrix, the largest and the smallest stretch are the sizes of entries on its diagonal. So
# $[8 0; 0 -2]$ has $κ = 8/2 = 4$. For other matrices we ask the library, which uses the method of
# [The singular value decomposition](31_svd.py). That chapter has the same definition, but you need
# not read it now. The matrix of the example has a condition number of about 40,000.

# %%
nearly_parallel = Matrix([[1, 1], [1, 1.0001]])
show("The matrix of the two lines is ill-conditioned.", A=nearly_parallel)
show({"condition number": condition_number(nearly_parallel)}, decimals=0)

# %%
explore(
    "ellipse",
    A=Matrix([[1, 1], [3, 4]]),
    question="This is the matrix of the lines in the last figure. Turn a unit vector x, and watch "
    "the length of Ax. Find the largest and the smallest length. Estimate the condition number.",
    answer="The lengths run from about 0.2 to about 5.2, which gives the estimate 26. More exact "
    "lengths give about 27.",
)

# %% [markdown]
# > **Theorem.** Let $A$ be square and not singular, and let $Ax = b$ with $b ≠ 0$. If $b$ changes
# > by a vector $e$, then the solution changes by a vector $d$ with
# >
# > $$\frac{‖d‖}{‖x‖} ≤ κ \frac{‖e‖}{‖b‖}$$
#
# In words: the relative error of the answer is at most $κ$ times the relative error of the data.
#
# *Why.* Subtract $Ax = b$ from $A(x + d) = b + e$, to get $Ad = e$. Call the largest stretch $L$,
# and the smallest $s$. The vector $d$ is stretched by at least $s$, so $‖d‖ ≤ ‖e‖/s$. The vector
# $x$ is stretched by at most $L$, so $‖x‖ ≥ ‖b‖/L$. Divide the first by the second, and use
# $κ = L/s$.
#
# So *a condition number of $10^k$ can cost $k$ correct digits*. A float starts with about 16.
# Measured data often have only three or four, and then our two lines leave none.
#
# > **Question 6.** Find the condition number $k$ of $A = [50 0; 0 1/4]$. The right side of $Ax = b$
# > has a relative error of 0.001. How large can the relative error of $x$ be, by the theorem?
#
# ## A real use: two ways to fit a line
#
# A method can also make a problem worse than it is. The normal equations of
# [Least squares](07_least_squares.py) do not work with $X$, but with $X^T X$. That product holds
# squares, and elimination then subtracts them from each other, as the shortcut did.
#
# > **Example: a slope with the wrong sign.** The line through $(100, 0)$ and $(101, 1)$ has the
# > slope 1. Let us find that from the normal equations.
# >
# > $$X = [1 100; 1 101] \qquad X^T X = [2 201; 201 20201] \qquad X^T y = [1; 101]$$
# >
# > $$[2 201 | 1; 201 20201 | 101] \xrightarrow{R_2 - 100.5R_1} [2 201 | 1; 0 0.5 | 0.5]$$
# >
# > The last row gives the slope 1, as it should. Four digits hold all of $X$ exactly. But in
# > $X^T X$ they round one entry: $20201 → 20200$. Even if nothing else is rounded, we now get
# >
# > $$[2 201 | 1; 201 20200 | 101] \xrightarrow{R_2 - 100.5R_1} [2 201 | 1; 0 -0.5 | 0.5]$$
# >
# > So the slope is -1. The information was in $X$, and the product has lost it.
#
# Real floats fail too, if the two values of $x$ are near $10^8$. The library's `least_squares`
# still finds the slope. It works on $X$ itself, by the method of
# [Gram-Schmidt and QR](14_orthogonality.py).

# %%
X, y = Matrix([[1, 1e8], [1, 1e8 + 1]]), Vector(0, 1)
show("The line through two points that are far from the origin.", X=X, y=y, decimals=0)
show({"the slope, by least_squares": least_squares(X, y)[1]}, decimals=3)
try:
    normal_equations(X, y)
except SingularMatrixError:
    show("normal_equations gives up: after rounding, XᵀX is singular or nearly so.")

# %% [markdown]
# In general, the condition number of $X^T X$ is the *square* of that of $X$. We do not prove it
# here. So if $X$ can cost $k$ digits, the normal equations can cost $2k$.
#
# Let us measure this. We put ten points on the line $y = 2 + 3x$, fit a line, and count the correct
# digits of the result. Then we move the points closer together, so that the column of $x$ looks
# more and more like the column of ones. Rounding errors are sometimes lucky, so we try 25 times and
# take the middle result.


# %%
def correct_digits(found: Vector, truth: Vector) -> float:
    """A relative error of 0.001 means 3 correct digits. A float has at most 16."""
    relative_error = (found - truth).norm() / truth.norm()
    return -math.log10(max(relative_error, 1e-16))


generator = random.Random(0)  # The 0 makes it give the same random numbers on every run.
truth = Vector(2, 3)
results = []
for width in [1, 1e-1, 1e-2, 1e-3, 1e-4, 1e-5, 1e-6]:
    tries = []
    for _ in range(25):
        X = Matrix([[1, 1 + width * generator.random()] for _ in range(10)])
        direct = correct_digits(least_squares(X, X @ truth), truth)
        squared = correct_digits(normal_equations(X, X @ truth), truth)
        tries.append([condition_number(X), direct, squared])
    results.append(Matrix(tries).reduce_columns(median))

# %%
rows = []
for kappa, direct, squared in results:
    rows.append({"condition number": kappa, "least_squares": direct, "normal_equations": squared})
show("The correct digits of a fitted line, by two methods.", rows, decimals=0)

conditions, by_least_squares, by_normal_equations = Matrix(results).T
for (panel,) in figure("13_digits"):
    panel.semilogx(conditions, by_least_squares, "o-", label="least_squares")
    panel.semilogx(conditions, by_normal_equations, "s-", label="normal_equations")
    panel.set(title="Fitting a line", xlabel="condition number of X", ylabel="correct digits")
    panel.legend()

# %% [markdown]
# Each time the condition number grows ten times, `least_squares` loses about one more digit. That
# loss cannot be avoided, because $y$ was rounded when we stored it. The normal equations lose about
# two. (Our points lie exactly on a line. With large residuals, any method can lose more.)
#
# So there are two separate questions. Is the *problem* sensitive? The condition number answers
# that. Does the *method* add much error of its own? If it does not, it is called **stable**.
# Subtracting the mean first is stable, and the shortcut is not.
#
# ## Break it: compare with ==
#
# In floats, `0.1 + 0.2 == 0.3` is false, because the two sides differ in their last digit. A test
# for zero fails in the same way. Three copies of 0.1 have no spread at all. But their computed mean
# is slightly too large, so each copy seems to differ from it.

# %%
average = (0.1 + 0.1 + 0.1) / 3
show("Three copies of 0.1.", {"their mean": str(average), "0.1 - mean": 0.1 - average})
show({"equal?": average == 0.1, "close?": math.isclose(average, 0.1)})

# %% [markdown]
# Ask whether two floats are *close*. A fixed limit such as $10^{-6}$ is too strict for large
# numbers, and too generous for small ones. So compare their difference with their size, as
# `math.isclose` does. Only a comparison with 0 needs a fixed limit, because 0 has no size to
# compare with.
#
# ## Break it: numbers that are too large or too small
#
# The exponent has limits too. A product above about $2 · 10^{308}$ becomes `inf`, for infinity.
# This is **overflow**. A result whose size is below about $10^{-324}$ becomes exactly 0, which is
# **underflow**.
#
# Squaring doubles the exponent. So a length can fail halfway, even when the answer would fit. The
# vector with the entries $3 · 10^{200}$ and $4 · 10^{200}$ has the length $5 · 10^{200}$. But the
# squares of its entries are above $10^{400}$.

# %%
lengths = []
for v in [Vector(3.0, 4.0), Vector(3e200, 4e200), Vector(3e-200, 4e-200)]:
    lengths.append({"v": v, "root of v · v": math.sqrt(v @ v), "the library's norm": v.norm()})
show("The length of a vector, in two ways.", lengths)

# %% [markdown]
# The cure is to change the unit. Divide the vector by its largest entry in size, find the length,
# and multiply back. The library's `norm` takes this care.
#
# ## What to remember
#
# - A float keeps about 16 significant digits, and almost every operation rounds.
# - The relative error counts the correct digits. Compare computed floats by it, and not with `==`.
# - Subtracting nearly equal numbers turns their small errors into a large relative error. Subtract
#   before you round, or remove the subtraction by algebra.
# - A condition number of $10^k$ can cost $k$ digits with any method. Through $X^T X$, it can cost
#   $2k$.
# - Squares overflow and underflow long before the numbers do. Change the unit first.
#
# ## Questions
#
# > **Question 7.** Find the true variance of the two numbers 401 and 407 (exact). Then compute it
# > by the shortcut with four digits, and round after every step (shortcut).
#
# > **Question 8.** The smaller root of $x^2 - 60x + 1 = 0$ is $(60 - \sqrt{3596})/2$. With four
# > digits, $\sqrt{3596} → 59.97$. Compute the root in this way (plain). The product of the two
# > roots is 1. So compute the larger root with four digits, and divide 1 by it (better).
#
# > **Question 9.** Solve $x_1 + x_2 = 3$ and $x_1 + 1.001x_2 = 3.001$ exactly (first). Then solve
# > the system again with 3.003 in place of 3.001 (second). Give both solutions as vectors.
#
# > **Question 10.** A matrix $X$ has the condition number $10^5$, and the data have 16 correct
# > digits. The points lie exactly on the model. About how many correct digits can you expect from
# > a stable method (stable), and from the normal equations (normal)?
#
# > **Question 11.** A vector has the entries $5 · 10^{-200}$ and $12 · 10^{-200}$. What does Python
# > give for the root of the sum of their squares (computed)? The true length is $c$ times
# > $10^{-200}$. Find $c$.
#
# > **Question 12.** "If we divide every entry of a matrix by 1000, its condition number grows." Is
# > this true or false? Give a reason.
#
# > **Question 13.** A program sets `x = 0.0`, and then adds 0.1 to it `while x != 1`. It never
# > stops. Explain why, and say how to mend it. Would it stop with steps of 0.25?
#
#     fromscratch practice --questions floating_point  # Hints, checks and solutions.
#
# ## In the library
#
# - `variance`, in `fromscratch/stats.py`: it subtracts first, and squares afterwards.
# - `Vector.norm`, in `fromscratch/vector.py`: it calls `math.hypot`, which changes the unit.
# - `angle`, in `fromscratch/linalg/geometry.py`: it avoids the cosine, because the cosine of a tiny
#   angle rounds to 1.
#
# ## Exercises
#
# - `fromscratch check is_close`: compare two floats in a way that works at every size.
# - `fromscratch check stable_variance`: repair a variance that fails far from zero.
# - `fromscratch check safe_norm`: find a length without overflow or underflow.
# - `fromscratch check quadratic_roots`: take the cancellation out of a formula from school.
