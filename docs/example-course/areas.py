# %% [markdown]
# # Areas from corners
#
# A field has three corners. Measured in metres from the gate, they are at $(10, 10)$, $(50, 20)$
# and $(20, 40)$. **What is its area?**
#
# ## The determinant
#
# Two [vectors](01_vectors.py) that start at one point are two sides of a parallelogram. Put them in
# the columns of a matrix.
#
# > **Definition.** The **determinant** of $A = [a b; c d]$ is the number $\det A = ad - bc$.
#
# > **Theorem.** The parallelogram on the columns of $A$ has the area $|\det A|$.
#
# We use this without a proof, which is in [Determinants](21_determinants.py). A matrix is
# **invertible**, which means that multiplying by it can be undone, just when $\det A ≠ 0$.
#
# > **Example: the field.** The sides from the first corner are $(40, 10)$ and $(10, 30)$, and
# >
# > $$\det [40 10; 10 30] = 1200 - 100 = 1100$$
# >
# > The triangle is half of the parallelogram. So the field has 550 square metres.

# %%
from fromscratch import Matrix, Vector, det
from fromscratch.display.verbs import draw, explore, line, points, show

p, q, r = Vector(10, 10), Vector(50, 20), Vector(20, 40)
A = Matrix.from_columns([q - p, r - p])

show("The sides are the columns of", A)
show("The area is", abs(det(A)) / 2)
draw("The field", line(p, q, r, p), points(p=p, q=q, r=r))

# %%
explore(
    "map",
    A=Matrix([[2, 1], [0, 1]]),
    question="Move the second column. Where is the area 0?",
    answer="On the line of the first column. The parallelogram is then flat.",
)

# %% [markdown]
# ## Questions
#
# > **Question 1.** Find the area of the triangle with the corners $(0, 0)$, $(4, 1)$ and $(1, 3)$.
#
# > **Question 2.** You swap the two columns of $A$. What happens to $\det A$, and to the area?
#
# ## Exercises
#
# - `fromscratch check field_area`: find the area of a triangle from its corners.
#
# For more on paper:
#
#     fromscratch practice triangle
