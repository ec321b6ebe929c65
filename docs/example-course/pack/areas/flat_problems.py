"""Three points on a line."""

from fromscratch.practice.writing import Problem, key_to

question = "For which $h$ are the points $(0, 0)$, $(2, 3)$ and $(4, h)$ on one line?"
steps = "The triangle must have the area 0. So $det [2 4; 3 h] = 2 h - 12 = 0$."
PROBLEMS = [Problem(question, (), key_to({"h": {"number": "6"}}), steps)]
