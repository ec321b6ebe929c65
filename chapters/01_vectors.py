# %% [markdown]
# # Vectors
#
# You go to the market with your own shopping list, and with the list of a friend.
#
# | | apples | bread | potatoes |
# |---|---|---|---|
# | your list, in kg | 2 | 1 | 3 |
# | your friend's list, in kg | 1 | 2 | 0 |
# | the price of 1 kg, in euros | 3 | 4 | 1 |
#
# **How much must you carry, and what will it all cost?**
#
# You can answer that without a course. But on the way you use two operations on lists of numbers,
# and this whole book is built from them. In this chapter we give them names. Then we find that they
# also measure lengths and angles.
#
# ## How to use this book
#
# - Keep a pencil and paper beside you. Work each question before you open its hint or its solution.
#   If you cannot begin, open only the hint. Most answers can be typed in and checked. Type a
#   fraction as `2/3`.
# - Each example is worked as you would do it on paper. Read it, cover it, and do it again yourself.
# - The code comes in short pieces, called cells. Guess what a cell will show before you run it.
#   Then change its numbers, and run it again. You can follow the mathematics without the code.
# - Formulas count from 1, but Python counts from 0. So $v_1$ in a formula is `v[0]` in a cell.
#
# A *definition* gives a word its meaning. A *theorem* is a statement that is always true, and the
# paragraph that starts with *Why* gives the reason. A *recipe* lists the steps of a method. A
# section called "Break it" makes a mistake on purpose, to show what goes wrong.
#
#     python chapters/01_vectors.py                  # Runs every cell. Each starts with "# %%".
#     python chapters/01_vectors.py --plot figures   # Also saves the pictures in that folder.

# %%
from fromscratch import ShapeError, Vector
from fromscratch.display.verbs import arrows, draw, explore, show

print("Vectors")

# %% [markdown]
# ## Lists of numbers
#
# Agree that apples always come first, bread second and potatoes third. Then your whole list is
# $(2, 1, 3)$, and we can give it one letter.
#
# > **Definition.** A **vector** is a list of numbers in a fixed order. The numbers are its
# > **entries**. We write $v = (v_1, …, v_n)$, so $v_i$ is the entry in position $i$. The set of all
# > vectors with $n$ entries is called $ℝ^n$. A single number is called a **scalar**.
#
# A *set* is a collection of things. The letter $ℝ$ stands for the real numbers, which are all the
# numbers on the number line. Read $ℝ^3$ as "R three".
#
# Your list $v = (2, 1, 3)$ is in $ℝ^3$, and its third entry is $v_3 = 3$. The vector $(2, 1)$ is
# not in $ℝ^3$, because it has only two entries. Two vectors are equal only if they agree in every
# position. So $(1, 2, 3)$ is not $v$: it buys other amounts.
#
# We often write a vector as a column. That is the same vector, and it is easier to calculate with.
#
# $$v = (2, 1, 3) = [2; 1; 3]$$
#
# ## Sums, multiples and combinations
#
# To join two shopping lists, you add apples to apples and bread to bread. To shop for two weeks,
# you double every amount.
#
# > **Definition.** To find the **sum** of two vectors in $ℝ^n$, add the entries in the same
# > position. To **scale** a vector by a scalar $c$, multiply every entry by $c$. The result is a
# > **multiple** of the vector.
# >
# > $$v + w = (v_1 + w_1, …, v_n + w_n) \qquad cv = (c v_1, …, c v_n)$$
#
# > **Example: what you must carry.** Add your list to your friend's.
# >
# > $$[2; 1; 3] + [1; 2; 0] = [2 + 1; 1 + 2; 3 + 0] = [3; 3; 3]$$
# >
# > You carry 3 kg of each thing. Your own list for two weeks is the multiple
# > $2(2, 1, 3) = (4, 2, 6)$.
# >
# > The vector $(4, 2, 5)$ is not a multiple of your list. Its first entry needs $c = 2$, but its
# > last entry does not fit that $c$. And $(2, 1, 3)$ has no sum with $(1, 2)$, because the third
# > entry has nothing to be added to.
#
# We write $-w$ for $(-1)w$, and $v - w$ for $v + (-w)$. So we also subtract entry by entry. The
# **zero vector** has only zeros. We write it simply as $0$, as in $v - v = 0$.
#
# Each entry is an ordinary number, so the usual rules hold. For example, $v + w = w + v$, and
# $c(v + w) = cv + cw$.
#
# Very often we scale some vectors first, and then add them.
#
# > **Definition.** A **linear combination** of the vectors $v$ and $w$ is a vector $x_1 v + x_2 w$.
# > The scalars $x_1$ and $x_2$ are its **weights**. They may be any numbers, also 0 or negative. In
# > the same way we can combine any number of vectors, with one weight for each.
#
# Suppose that you buy your list twice, and your friend's list three times. That is the linear
# combination with the weights 2 and 3:
#
# $$2[2; 1; 3] + 3[1; 2; 0] = [4; 2; 6] + [3; 6; 0] = [7; 8; 6]$$
#
# Not every vector is a combination of given ones. Each combination of $(1, 0, 0)$ and $(0, 1, 0)$
# has the form $(x_1, x_2, 0)$. So $(1, 1, 1)$ is not one of them.
#
# > **Question 1.** Take $v = (1, -2, 4)$ and $w = (3, 0, -1)$. Find the vector $u = 2v - 3w$.
#
# This book comes with a Python library, which writes your list as `Vector(2, 1, 3)`. Its function
# `show` prints values with their names.

# %%
yours, friends = Vector(2, 1, 3), Vector(1, 2, 0)
basket = yours + friends

show("Kilograms of apples, bread and potatoes.", yours=yours, friends=friends, basket=basket)
show({"2 * yours + 3 * friends": 2 * yours + 3 * friends, "the first entry, yours[0]": yours[0]})

# %% [markdown]
# ## A vector is also an arrow
#
# We can draw the vectors of $ℝ^2$ in the plane. Read $v = (3, 1)$ as "3 steps to the right, and 1
# step up". A negative entry means left, or down. Draw this as an arrow from the point $(0, 0)$,
# which is called the **origin**. The arrow ends at the point $(3, 1)$. So we may think of a vector
# as an arrow, or as the point at its tip.
#
# An arrow may also start somewhere else. If it makes the same steps, it is the same vector.
#
# - To find $v + w$, go along $v$. From there, go along $w$.
# - The arrow $2v$ has the direction of $v$, and is twice as long. The arrow $-v$ points the
#   opposite way. If $v$ is not 0, its multiples fill a line through the origin.
# - The difference $v - w$ goes from the tip of $w$ to the tip of $v$, because $w + (v - w) = v$.
#   Remember it as "end minus start".

# %%
v, w = Vector(3, 1), Vector(1, 2)

draw("The sum: first v, then w", arrows(v=v), arrows(w=w, start=v), arrows({"v + w": v + w}))
draw("The difference: from w to v", arrows(v=v), arrows(w=w), arrows({"v − w": v - w}, start=w))

# %% [markdown]
# A vector in $ℝ^3$ is an arrow in space, and its third entry is the height. We cannot draw a vector
# with more entries, but we calculate with it in the same way.
#
# > **Question 2.** Which vector $u$ is the arrow from the point $(1, 4)$ to the point $(5, 1)$?
#
# > **Example: finding the weights.** Is $b = (1, -3)$ a linear combination of $v = (3, 1)$ and
# > $w = (1, 2)$? We look for weights with
# >
# > $$x_1 [3; 1] + x_2 [1; 2] = [1; -3]$$
# >
# > The two sides must agree in each entry. That gives two equations:
# >
# > $$3x_1 + x_2 = 1 \qquad x_1 + 2x_2 = -3$$
# >
# > The first says $x_2 = 1 - 3x_1$. Put this into the second. Its left side becomes
# > $x_1 + 2(1 - 3x_1) = 2 - 5x_1$. So $2 - 5x_1 = -3$, which gives $x_1 = 1$. Then
# > $x_2 = 1 - 3 = -2$.
# >
# > The answer is yes: $b = v - 2w$. Check: $(3, 1) - 2(1, 2) = (1, -3)$.
#
# In the figure you can try other weights. It uses the word *span* for the set of all the
# combinations of $v$ and $w$.

# %%
explore(
    "span",
    v=v,
    w=w,
    b=Vector(5, 0),
    question="Here are the same v and w, with another point b. Leave the arrows as they are, and "
    "set the weights so that x₁v + x₂w lands on b. What does a negative weight do?",
    answer="The weights are x₁ = 2 and x₂ = −1. Go twice along v, and then once backwards along w.",
)

# %% [markdown]
# ## The dot product
#
# Now for the bill. The prices are a vector too. You multiply each amount by its price, and add up
# the results.
#
# > **Definition.** The **dot product** of two vectors in $ℝ^n$ is the number
# >
# > $$v · w = v_1 w_1 + v_2 w_2 + … + v_n w_n$$
#
# > **Example: what it all costs.** You carry $(3, 3, 3)$, and the prices are $(3, 4, 1)$.
# >
# > $$[3; 3; 3] · [3; 4; 1] = 3 · 3 + 3 · 4 + 3 · 1 = 9 + 12 + 3 = 24$$
# >
# > The bill is 24 euros. (Between two numbers, the dot is ordinary multiplication.) A common
# > mistake is to stop at the three products, and to answer $(9, 12, 3)$. That is not the dot
# > product. Two vectors go in, and *one number* comes out.
# >
# > You could also pay for the two lists separately.
# >
# > $$(2, 1, 3) · (3, 4, 1) = 6 + 4 + 3 = 13$$
# >
# > $$(1, 2, 0) · (3, 4, 1) = 3 + 8 + 0 = 11$$
# >
# > The total is the same: $13 + 11 = 24$.
#
# That agreement is the second of these laws.
#
# > **Theorem.** For all vectors $u$, $v$ and $w$ in $ℝ^n$, and every scalar $c$:
# >
# > 1. $v · w = w · v$.
# > 2. $(u + v) · w = u · w + v · w$.
# > 3. $(cv) · w = c(v · w)$.
# > 4. $v · v$ is positive, unless $v$ is the zero vector. Then it is 0.
#
# *Why.* Look at one position $i$. In law 2, it gives $(u_i + v_i) w_i$ to the left side, and
# $u_i w_i + v_i w_i$ to the right side. These numbers are equal, so the totals are equal too. Laws
# 1 and 3 are checked in the same way. For law 4, notice that $v · v = v_1^2 + … + v_n^2$. No square
# is negative, and only 0 has the square 0.
#
# So you may multiply out brackets as you did at school. We shall soon need this case:
#
# $$(v + w) · (v + w) = v · v + 2(v · w) + w · w$$
#
# But you may never divide by a vector.
#
# > **Question 3.** Find the dot product $d$ of $(2, -1, 5)$ and $(4, 3, -2)$.
#
# ## Length and distance
#
# How long is the arrow $(3, 4)$? It is the longest side of a triangle with a right angle. The other
# two sides are 3 steps across and 4 steps up. By Pythagoras' theorem from school, its length is
# $\sqrt{3^2 + 4^2} = 5$. The sum under the root is the dot product of the vector with itself. We
# use the same formula for any number of entries.
#
# > **Definition.** The **length**, or **norm**, of a vector $v$ is
# >
# > $$‖v‖ = \sqrt{v · v} = \sqrt{v_1^2 + … + v_n^2}$$
# >
# > The **distance** between $v$ and $w$ is $‖v - w‖$. A **unit vector** is a vector of length 1.
#
# The vector $(0, -1)$ is a unit vector. The vector $(1, 1)$ is not, because its length is
# $\sqrt{2}$. Take care: Python's `len(v)` counts the entries. It is not this length.
#
# Scaling by $c$ multiplies each square under the root by $c^2$. So $‖cv‖ = |c| ‖v‖$. Here $|c|$ is
# the absolute value, which is $c$ without its sign. A length is never negative.
#
# > **Recipe: a unit vector in the direction of v.** The vector $v$ must not be 0.
# >
# > 1. Find the length $‖v‖$.
# > 2. Divide every entry of $v$ by it. The result is $v/‖v‖$.
#
# > **Example: a length, a unit vector and a distance.** Take $v = (1, -2, 2)$. The square of a
# > negative entry is positive, so
# >
# > $$‖v‖ = \sqrt{1^2 + (-2)^2 + 2^2} = \sqrt{9} = 3$$
# >
# > The unit vector in its direction is $v/3 = (1/3, -2/3, 2/3)$. Check its squares:
# > $1/9 + 4/9 + 4/9 = 1$.
# >
# > How far is $v$ from $w = (5, 2, 0)$? Subtract first, and then take the length.
# >
# > $$v - w = (1, -2, 2) - (5, 2, 0) = (-4, -4, 2)$$
# >
# > $$‖v - w‖ = \sqrt{16 + 16 + 4} = 6$$
#
# > **Question 4.** Find the length of $(1, -4, 8)$, and the unit vector $u$ in its direction.
#
# ## Right angles
#
# Draw $(3, 1)$ and $(-1, 3)$. The arrows meet at a right angle. Their dot product is $-3 + 3 = 0$.
# We shall see that these two facts always go together.
#
# > **Definition.** Two vectors are **orthogonal**, or **perpendicular**, if their dot product is 0.
#
# So $(3, 1)$ is orthogonal to $(-1, 3)$. It is not orthogonal to $(1, 2)$, because
# $(3, 1) · (1, 2) = 5$. The zero vector is orthogonal to every vector.
#
# > **Theorem.** For all $v$ and $w$ in $ℝ^n$,
# >
# > $$‖v + w‖^2 = ‖v‖^2 + 2(v · w) + ‖w‖^2$$
# >
# > So $‖v + w‖^2 = ‖v‖^2 + ‖w‖^2$ exactly when $v$ and $w$ are orthogonal. This is
# > **Pythagoras' theorem** for vectors.
#
# The words "exactly when" make two claims: if the first thing is true then so is the second, and if
# the second is true then so is the first. The words "if and only if" mean the same.
#
# *Why.* A squared length is the dot product of a vector with itself. So the first formula is the
# one that we multiplied out above. Its middle term is 0 exactly when $v · w = 0$.
#
# Look again at the picture of the sum. The arrows $v$, $w$ and $v + w$ form a triangle. At school
# you learnt that Pythagoras' equation holds exactly when the angle between the first two sides is a
# right angle. That is why a dot product of 0 means a right angle.
#
# > **Example: Pythagoras in space.** Take $v = (1, 2, 2)$ and $w = (4, 0, -2)$. They are
# > orthogonal, because $v · w = 4 + 0 - 4 = 0$. Their sum is $(5, 2, 0)$. The squared lengths are
# >
# > $$‖v‖^2 = 1 + 4 + 4 = 9 \qquad ‖w‖^2 = 16 + 0 + 4 = 20$$
# >
# > $$‖v + w‖^2 = 25 + 4 + 0 = 29 = 9 + 20$$
# >
# > The *squares* of the lengths add up. The lengths themselves do not.
#
# > **Question 5.** For which $h$ are $(2, h, 1)$ and $(4, -2, 6)$ orthogonal?
#
# ## Other angles
#
# The dot product also measures angles that are not right angles. We call the angle $θ$, the Greek
# letter theta. It is between 0° and 180°. We need its cosine, which falls from 1 to -1 as the angle
# grows.
#
# | $θ$ | 0° | 45° | 60° | 90° | 120° | 135° | 180° |
# |---|---|---|---|---|---|---|---|
# | $\cos θ$ | $1$ | $1/\sqrt{2}$ | $1/2$ | $0$ | $-1/2$ | $-1/\sqrt{2}$ | $-1$ |
#
# The arrows $v$, $w$ and $v - w$ form a triangle, as in the picture of the difference. The angle
# between the sides $v$ and $w$ is $θ$. We can find the length of the third side in two ways. The
# first line below is the cosine rule from school, which we do not prove here. The second is our
# last theorem, with $-w$ in the place of $w$.
#
# $$‖v - w‖^2 = ‖v‖^2 + ‖w‖^2 - 2 ‖v‖ ‖w‖ \cos θ$$
#
# $$‖v - w‖^2 = ‖v‖^2 + ‖w‖^2 - 2(v · w)$$
#
# Compare the last terms: $v · w = ‖v‖ ‖w‖ \cos θ$. We use this for any number of entries.
#
# > **Definition.** If $v$ and $w$ are not 0, the **angle** between them is the $θ$ from 0° to 180°
# > with
# >
# > $$\cos θ = \frac{v · w}{‖v‖ ‖w‖}$$
#
# > **Example: finding an angle.** Take $v = (3, 1)$ and $w = (1, 2)$. We need the dot product and
# > both lengths.
# >
# > $$v · w = 3 + 2 = 5$$
# >
# > $$‖v‖ = \sqrt{9 + 1} = \sqrt{10} \qquad ‖w‖ = \sqrt{1 + 4} = \sqrt{5}$$
# >
# > $$\cos θ = \frac{5}{\sqrt{10} \sqrt{5}}
# > = \frac{5}{\sqrt{50}} = \frac{5}{5\sqrt{2}} = \frac{1}{\sqrt{2}}$$
# >
# > By the table, the angle is 45°. For a cosine that is not in the table, use the key marked
# > $\cos^{-1}$ or arccos on a calculator.
#
# The zero vector has no direction, so it has no angle with anything. For other vectors, the two
# lengths are positive, so the dot product has the sign of the cosine. A positive dot product means
# an angle below 90°. A negative one means an angle above 90°.

# %%
explore(
    "dot",
    v=v,
    w=w,
    question="These are the vectors of the example. Leave v where it is. Drag w to some different "
    "places at which v · w is 0. What do they have in common? Where is v · w negative?",
    answer="They lie on one line through the origin, at a right angle to v. Two such places are "
    "(−1, 3) and (1, −3). The dot product is positive on the side of this line that "
    "has v, and negative on the other side.",
)

# %% [markdown]
# ## Two inequalities
#
# A cosine is always between -1 and 1. Could our fraction be 2, for some vectors that we cannot
# draw? Then they would have no angle. This theorem says that it never happens.
#
# > **Theorem.** All $v$ and $w$ in $ℝ^n$ obey the **Cauchy–Schwarz inequality**:
# >
# > $$|v · w| ≤ ‖v‖ ‖w‖$$
#
# *Why.* If $v$ or $w$ is 0, both sides are 0. Otherwise, take the unit vectors $p = v/‖v‖$ and
# $q = w/‖w‖$. By laws 1 and 3, their dot product is our fraction: $p · q = (v · w)/(‖v‖ ‖w‖)$. Now
# use our formulas for the squared length of a difference and of a sum. The lengths of $p$ and $q$
# are 1, so
#
# $$‖p - q‖^2 = 2 - 2(p · q) \qquad ‖p + q‖^2 = 2 + 2(p · q)$$
#
# A square is never negative. So the first equation shows $p · q ≤ 1$, and the second shows
# $p · q ≥ -1$. The fraction is therefore between -1 and 1. Multiply by $‖v‖ ‖w‖$ to finish.
#
# The second inequality says that the direct way is never longer than a way through another point.
#
# > **Theorem.** All $v$ and $w$ in $ℝ^n$ obey the **triangle inequality**:
# >
# > $$‖v + w‖ ≤ ‖v‖ + ‖w‖$$
#
# *Why.* We know that $‖v + w‖^2 = ‖v‖^2 + 2(v · w) + ‖w‖^2$. By Cauchy–Schwarz, the middle term is
# at most $2 ‖v‖ ‖w‖$. So the right side is at most $‖v‖^2 + 2 ‖v‖ ‖w‖ + ‖w‖^2$, which is
# $(‖v‖ + ‖w‖)^2$. Now take square roots.
#
# > **Example: testing both inequalities.** The vectors $v = (3, 4)$ and $w = (3, -4)$ both have the
# > length 5. Their dot product is $9 - 16 = -7$. Cauchy–Schwarz holds, since $7 ≤ 5 · 5$.
# >
# > Their sum is $(6, 0)$, which has the length 6. The triangle inequality holds, since $6 ≤ 5 + 5$.
# > The picture shows the two ways from the origin to $(6, 0)$.

# %%
up, down = Vector(3, 4), Vector(3, -4)
draw(
    "The direct way is shorter",
    arrows({"length 5": up}),
    arrows({"length 5": down}, start=up),
    arrows({"length 6": up + down}),
)

# %% [markdown]
# ## The library does the same
#
# The library writes the dot product as `v @ w`, and the length as `v.norm()`.

# %%
prices = Vector(3, 4, 1)

show("The bill, and a length.", basket=basket, prices=prices)
show({"basket @ prices": basket @ prices, "the length of (3, 4)": Vector(3, 4).norm()})

# %% [markdown]
# ## A real use: which texts are alike?
#
# A search program can turn a text into a vector, by counting words. A real one counts thousands of
# words. We count only three: "goal", "team" and "vote".
#
# A short note about football gives $(2, 2, 1)$. A long article about football gives $(12, 9, 0)$. A
# short note about an election gives $(0, 3, 4)$. Which of the last two is more like the first? We
# can look for the smaller distance. Or we can look for the smaller angle, which has the *larger*
# cosine.

# %%
note = Vector(2, 2, 1)
texts = {"football article": Vector(12, 9, 0), "election note": Vector(0, 3, 4)}

table = []
for name, text in texts.items():
    cosine = (note @ text) / (note.norm() * text.norm())
    table.append({"text": name, "distance": (note - text).norm(), "cosine": cosine})
show("Each text is compared with the football note.", table, decimals=2)

# %% [markdown]
# The distance chooses the election note: 3.74 against 12.25. But that is only because both notes
# are short. The cosine chooses the football article: 0.93 against 0.67. An angle does not change
# when a vector is made longer. So it compares what the texts are about, and ignores how long they
# are.
#
# ## Break it: copy Python onto paper
#
# The library allows two things that mathematics does not. `v * w` multiplies entry by entry, and
# does not add up. `v + 1` adds 1 to every entry. Both are useful in programs. But on paper there is
# no such product, and you cannot add a scalar to a vector. Do not write either in an exam.

# %%
show("Only @ is the dot product.", {"basket @ prices": basket @ prices})
show("These two are not on paper.", {"basket * prices": basket * prices, "prices + 1": prices + 1})

# %% [markdown]
# Python's own lists are different again. For them, `+` joins two lists, and `*` repeats one. To
# calculate with a list, first turn it into a vector with `Vector.of`.

# %%
a_list = [2, 1, 3]
show("A list is not a vector.", {"2 * a_list": str(2 * a_list)})
show({"2 * Vector.of(a_list)": 2 * Vector.of(a_list)})

# %% [markdown]
# ## Break it: forget a price
#
# Python's `zip` goes along two lists together, one pair at a time. What if we forget the price of
# the potatoes? Then `zip` stops at the end of the shorter list, and says nothing. A bill made from
# its pairs is $9 + 12 = 21$ euros, although the true bill is 24.

# %%
too_few = Vector(3, 4)

pairs = []
for amount, price in zip(basket, too_few):
    pairs.append({"amount": amount, "price": price})
show("One price is missing, so zip gives only two pairs.", pairs)

try:
    basket @ too_few
except ShapeError as error:
    show({"the library says": error})

# %% [markdown]
# A wrong answer that looks right is worse than an error message. So the library first checks that
# both vectors have the same number of entries. Make the same check on paper. (The error message
# uses "length" as Python does, for the number of entries. In the cell, `try` and `except` catch the
# error, so that the chapter can go on.)
#
# ## Optional: teaching Python to add
#
# How does Python know what `+` means for a `Vector`? You need this section only for the last
# exercise.
#
# The word `class` makes a new type. A function inside a class is called a *method*. Its first
# parameter, `self`, is the object itself. Python calls the methods with special names for us.
#
# | You write | Python calls |
# |---|---|
# | `Arrow(3, 1)` | `__init__`, to fill the new object |
# | `print(v)` | `v.__repr__()`, to get a text |
# | `len(v)` | `v.__len__()` |
# | `v + w`, `v - w` | `v.__add__(w)`, `v.__sub__(w)` |
# | `v * 2` | `v.__mul__(2)` |
# | `2 * v` | `v.__rmul__(2)`, because the number 2 does not know our class |
# | `v @ w` | `v.__matmul__(w)` |
#
# Here is a class for arrows in the plane, which can only be added and scaled. The words after `:`
# and `->` say which types go in and come out. The class's own name is in quotes there, because the
# class is not finished yet. In a string that starts with `f`, Python fills in the braces.


# %%
class Arrow:
    def __init__(self, right: float, up: float) -> None:
        self.right = right
        self.up = up

    def __repr__(self) -> str:
        return f"Arrow({self.right}, {self.up})"

    def __add__(self, other: "Arrow") -> "Arrow":
        return Arrow(self.right + other.right, self.up + other.up)

    def __rmul__(self, c: float) -> "Arrow":
        return Arrow(c * self.right, c * self.up)


show("Our own class.", {"2 * Arrow(3, 1) + Arrow(1, 2)": 2 * Arrow(3, 1) + Arrow(1, 2)})

# %% [markdown]
# Each operator returns a new arrow, and leaves the old ones as they were. Your own class can also
# refuse bad input, with `raise ValueError("a message")`.
#
# ## What to remember
#
# - A vector in $ℝ^n$ is a list of $n$ numbers. It is also an arrow, or the point at its tip.
# - Sums and multiples are found entry by entry. A linear combination is a sum of multiples.
# - The dot product $v · w$ multiplies the entries in pairs, and adds up. It is one number.
# - The length is $‖v‖ = \sqrt{v · v}$, and the distance is $‖v - w‖$. If $v$ is not 0, then $v/‖v‖$
#   is a unit vector.
# - $v · w = ‖v‖ ‖w‖ \cos θ$. Orthogonal vectors have the dot product 0.
# - Always $|v · w| ≤ ‖v‖ ‖w‖$, and $‖v + w‖ ≤ ‖v‖ + ‖w‖$.
#
# ## Questions
#
# To show that a general statement is true, you need a reason that covers every case. To show that
# it is false, one case in which it fails is enough. Such a case is called a **counterexample**. The
# computer cannot check a reason. So type only the short answer, such as `yes` or `false`, and
# compare your reason with the solution.
#
# > **Question 6.** Find the distance between $(1, 0, 2, 3)$ and $(2, 2, 4, 7)$.
#
# > **Question 7.** Find the weights with $x_1 (1, 1) + x_2 (2, -1) = (7, 1)$.
#
# > **Question 8.** Find the angle between $(1, 1, 0)$ and $(0, -1, 1)$. Give only the number of
# > degrees.
#
# > **Question 9.** A course has homework, a test and an exam. The final mark is the dot product of
# > the three marks with $(0.2, 0.3, 0.5)$. You have 80 for the homework and 60 for the test. Which
# > mark $x$ in the exam gives the final mark 70?
#
# > **Question 10.** Find a vector $x$, other than 0, that is orthogonal to both $(1, 2, 0)$ and
# > $(0, 1, 3)$.
#
# > **Question 11.** You know that $‖v‖ = 5$, $‖w‖ = 2$ and $v · w = 2$. Find the length of
# > $v + 2w$.
#
# > **Question 12.** Is it possible that $‖v‖ = 2$, $‖w‖ = 4$ and $v · w = -9$? Say yes or no, and
# > give a reason.
#
# > **Question 13.** "If $u · v = u · w$ and $u$ is not 0, then $v = w$." Is this statement true or
# > false? Give a reason or a counterexample.
#
# > **Question 14.** The vectors $v$ and $w$ have the same length. Explain why $v + w$ and $v - w$
# > are orthogonal.
#
#     fromscratch practice --questions vectors  # Hints, checks and solutions.
#
# ## In the library
#
# - `Vector`, in `fromscratch/vector.py`: a list of entries, with a method for each operator.
# - `Vector.__matmul__`, in `fromscratch/vector.py`: the check that `zip` does not make, and then
#   the dot product.
# - `Vector.norm`, in `fromscratch/vector.py`: the length. [Floating point](13_floating_point.py)
#   explains why it uses `math.hypot`.
#
# ## Exercises
#
# The exercises are small programs for you to write or to repair. In them, `v: Vector` and
# `-> float` say which types go into a function and come out of it. A `float` is a number that may
# have decimals, and an `int` is a whole number. A program called mypy reads these notes, and
# reports code that does not agree with them.
#
# - `fromscratch check scale_vector`: multiply every entry by one number.
# - `fromscratch check dot_product`: write the dot product as a loop.
# - `fromscratch check vector_length`: read your first message from mypy, and fix the cause.
# - `fromscratch check my_vector`: after the optional section, build your own class.
