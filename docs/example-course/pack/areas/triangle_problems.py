"""The area of a triangle."""

from fromscratch import Matrix, det
from fromscratch.practice.writing import Entries, Problem, steps_of


def draw(dice):
    size = [3, 5, 9][dice.some_level() - 1]
    p, q, r = (dice.vector(2, -size, size) for _ in range(3))
    A = Matrix.from_columns([q - p, r - p])
    if det(A) == 0:
        return draw(dice)  # The corners are on one line, so draw again.
    area = abs(det(A)) / 2
    slips = [(2 * area, "That is the parallelogram's area."), (-area, "An area is not negative.")]
    question = f"Find the area of the triangle with the corners ${p}$, ${q}$ and ${r}$."
    steps = [f"Put the sides ${q - p}$ and ${r - p}$ in the columns of $A$.", steps_of(det, A)]
    steps += [f"The triangle is half of a parallelogram, so its area is $|det(A)|/2 = {area}$."]
    return Problem(question, (p, q, r), Entries("area", area, slips), steps)
