# %% [markdown]
# # Vectors
#
# You buy 2 kg of apples, 1 kg of bread and 3 kg of potatoes. A friend gives you a second
# shopping list. **How much must you carry, and what will it all cost?**
#
# You can answer that without a course. But the few operations that you use on the way are the
# ones from which all of machine learning is built. In this chapter we give them names, and we
# teach them to Python.
#
# The code comes in short pieces, called cells. Read a cell, guess what it will print, and then look
# at its output. Change the numbers whenever you are curious, and run it again.
#
#     python chapters/01_vectors.py                  # Runs every cell. Each starts with "# %%".
#     python chapters/01_vectors.py --plot figures   # Also saves the pictures in that folder.

# %%
import math
from collections.abc import Sequence

from fromscratch import ShapeError, Vector
from fromscratch.display.verbs import arrows, draw, show

print("Vectors")

# %% [markdown]
# ## By hand
#
# A **vector** is a list of numbers in which each position has a meaning. Here position 0 is
# always apples, position 1 is bread, and position 2 is potatoes. The numbers are the vector's
# **entries**. One number alone, such as 2, is called a **scalar**.
#
# To **add** two vectors, add apples to apples and bread to bread. To **scale** a vector, multiply
# every entry by the same scalar. Python's `zip` walks along two lists together, one pair at a time.
# The course's `show` prints values with their names.

# %%
mine = [2, 1, 3]
yours = [1, 2, 0]

together = []
for a, b in zip(mine, yours):
    together.append(a + b)

doubled = []
for a in mine:
    doubled.append(2 * a)

show("Kilograms of apples, bread and potatoes.", mine=mine, yours=yours)
show(together=together, doubled=doubled)

# %% [markdown]
# The prices are a vector too. For the bill, multiply each amount by its price and add up the
# results. This is the **dot product**: two vectors go in, and *one number* comes out.
#
# $$v ⋅ w = v_0 w_0 + v_1 w_1 + …$$
#
# In a formula, $v_0$ is what Python calls `v[0]`. Remember this loop. A prediction, a distance and
# an error will all turn out to be dot products.

# %%
prices = [3, 4, 1]

show("The bill is a dot product.", amounts=together, prices=prices)
bill = 0
for amount, price in zip(together, prices):
    bill += amount * price
    show({"the bill so far": bill})

# %% [markdown]
# ## A vector is also an arrow
#
# Read (3, 4) as "3 steps to the right and 4 steps up", starting from the point (0, 0), which is
# called the **origin**. Now adding means walking along one arrow and then along the next. Scaling
# stretches an arrow, and a negative scalar turns it around.
#
# How long is the arrow? Pythagoras says: square the entries, add them, and take the square root.
# The sum of the squares is the dot product of the vector with itself. The result, here 5, is called
# the **norm**, and is written with double bars:
#
# $$||v|| = \sqrt{v ⋅ v}$$
#
# The formula works for any number of entries, even when we cannot draw them.

# %%
arrow = [3, 4]

squares = 0
for entry in arrow:
    squares += entry * entry

show("The length of an arrow.", arrow=arrow, squares=squares, norm=math.sqrt(squares))

# %% [markdown]
# ## Teaching Python to add
#
# We do not want to write a loop for every sum. We want to write `mine + yours`. With lists, that
# does something else: `+` joins two lists, and `*` repeats one.

# %%
show("Python's lists are not vectors.", {"mine + yours": mine + yours, "2 * mine": 2 * mine})

# %% [markdown]
# So we make a new type, with `class`. A function inside a class is a **method**, and its first
# parameter, `self`, is the object itself. Python calls methods with special names for us:
#
# | You write | Python calls |
# |---|---|
# | `MyVector([1, 2])` | `__init__`, to fill the new object |
# | `print(v)` | `v.__repr__()` |
# | `len(v)` | `v.__len__()` |
# | `v + w`, `v - w` | `v.__add__(w)`, `v.__sub__(w)` |
# | `v * 2` | `v.__mul__(2)` |
# | `2 * v` | `v.__rmul__(2)`, because the number 2 does not know our class |
# | `v @ w` | `v.__matmul__(w)`; `@` is Python's sign for the dot product |
#
# The words after `:` and `->` are **type annotations**. They say what goes in and what comes out.
# (`float` allows whole numbers too. The class's own name is in quotes, because the class is not
# finished yet.) Python ignores them, but a program called mypy reads them and finds mistakes before
# the code runs. It will read your exercises too.
#
# (In a string that starts with `f`, Python fills in the braces.)


# %%
class MyVector:
    """A first vector. Every operator returns something new, and changes nothing."""

    # First, hold the numbers and show them.
    def __init__(self, entries: Sequence[float]) -> None:
        self.entries = list(entries)  # A copy, which only this vector can change.

    def __repr__(self) -> str:
        return f"MyVector({self.entries})"

    def __len__(self) -> int:
        return len(self.entries)

    # Then our three loops, each on one line. [2 * a for a in xs] is the list of all the 2 * a.
    def __add__(self, other: "MyVector") -> "MyVector":
        return MyVector([a + b for a, b in zip(self.entries, other.entries)])

    def __mul__(self, scalar: float) -> "MyVector":
        return MyVector([scalar * a for a in self.entries])

    def __matmul__(self, other: "MyVector") -> float:
        return sum([a * b for a, b in zip(self.entries, other.entries)])

    # Everything else can be made from those three. Subtraction and the norm are left for you.
    def __rmul__(self, scalar: float) -> "MyVector":
        return self * scalar


my_list, your_list = MyVector(mine), MyVector(yours)

show("Our own class.", {"mine + yours": my_list + your_list, "2 * mine": 2 * my_list})
show({"(mine + yours) @ prices": (my_list + your_list) @ MyVector(prices)})

# %% [markdown]
# ## The library does the same
#
# The library's `Vector` is this class with more operators and more checks. From now on we use it.
# `Vector(2, 1, 3)` takes the entries one by one, and `Vector.of(...)` takes them from a list.
# As with a list, you can write `v[0]`, `len(v)`, `sum(v)` and `for entry in v`.
#
# Notice the difference between `*` and `@`. Like `+`, `-`, `/` and `**`, the operator `*` works
# **entry by entry** and gives a vector. Only `@` adds up the products. A scalar is used for every
# entry, so `cost + 1` raises all the prices.

# %%
basket = Vector.of(mine) + Vector.of(yours)
cost = Vector(3, 4, 1)

show("The library's Vector.", basket=basket, cost=cost)
show("What each product costs, and the whole bill.")
show({"basket * cost": basket * cost, "basket @ cost": basket @ cost})
show(
    "Higher prices, and a norm.", {"cost + 1": cost + 1, "the norm of (3, 4)": Vector(3, 4).norm()}
)

# %% [markdown]
# The dot product also tells us about direction. It is positive when two arrows point roughly the
# same way, and negative when they point roughly opposite ways. It is zero when they are
# **perpendicular**: at a right angle. Chapter 7 finds the best line through data with this fact.
# (If you know some trigonometry: $v ⋅ w$ is the two lengths multiplied together, times the cosine
# of the angle between the arrows.)

# %%
v = Vector(3, 1)
others = {"a similar direction": Vector(1, 2), "a right angle": Vector(-1, 3), "opposite": -v}

table = []
for meaning, w in others.items():
    table.append({"v": v, "w": w, "v @ w": v @ w, "meaning": meaning})

show("The sign of the dot product.", table)

# %% [markdown]
# `draw` makes a picture of the `arrows` that you give it. Try it with vectors of your own. (Later
# chapters also draw in blocks that start with `for ... in figure(...)`. You need not study those.)

# %%
w = Vector(1, 2)
draw("One arrow after the other", arrows(v=v), arrows(w=w, start=v), arrows({"v + w": v + w}))
draw("The dot product compares directions", arrows(v=v), arrows(others))

# %% [markdown]
# ## Break it
#
# What if we forget the price of the potatoes? `zip` stops at the end of the shorter list and says
# nothing. Our class answers 21 euros, when the true bill is 24.
#
# This is the worst kind of mistake: a wrong answer that looks right. An error message is much
# kinder. So before it starts, good code compares the lengths and, if they differ, stops with
# `raise ValueError("...")`. The library's `ShapeError` is a kind of `ValueError`. Below, `try` and
# `except` catch it so that the chapter can go on.

# %%
show("One price is missing.", {"the bill by our class": MyVector(together) @ MyVector([3, 4])})
try:
    basket @ Vector(3, 4)
except ShapeError as error:
    show({"the library says": error})

# %% [markdown]
# ## What to remember
#
# - A vector is a list of numbers in which each position has a meaning. It is also an arrow.
# - Adding and scaling work entry by entry. They give a new vector and leave the old ones alone.
# - The dot product $v ⋅ w$, or `v @ w` in Python, multiplies pairs and adds them up. Zero means a
#   right angle.
# - The norm, the length of the arrow, is $||v|| = \sqrt{v ⋅ v}$.
# - Vectors that you combine must have the same number of entries. `zip` does not check that.
#
# ## In the library
#
# - `Vector`, in `fromscratch/vector.py`: our `MyVector`, grown up. Before it works entry by entry,
#   it compares the lengths.
# - `Vector.__matmul__`, in `fromscratch/vector.py`: the check that `zip` does not make, and then
#   the dot product.
# - `Vector.norm`, in `fromscratch/vector.py`: the length of the arrow. Chapter 13 explains why it
#   uses `math.hypot`.
#
# ## Exercises
#
# - `fromscratch check scale_vector`: multiply every entry by one number.
# - `fromscratch check dot_product`: write the loop that the whole course stands on.
# - `fromscratch check vector_length`: read your first message from mypy, and fix the cause.
# - `fromscratch check my_vector`: build your own class, operator by operator.
