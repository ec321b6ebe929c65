"""Concepts: mini-batches."""

from fromscratch.practice.concepts._conditions import both_sides, each, same_size, vectors
from fromscratch.practice.concepts._kinds import Concept, Statement
from fromscratch.stats import mean
from fromscratch.vector import Vector

CHAPTER = "16_no_formula"

_LET = "Each row of a table gives one slope. We cut these slopes into two batches, $u$ and $v$."
_THEN = "then the mean of all the slopes is halfway between the means of the batches."
_HALFWAY = both_sides(lambda u, v: (mean(u.concat(v)), (mean(u) + mean(v)) / 2))

CONCEPTS: list[Concept] = [
    Statement(
        "mean_of_any_batches",
        level=2,
        text=f"{_LET} If each has at least two rows, {_THEN}",
        parts=vectors("u", "v"),
        premises=[each(name, lambda x: len(x) > 1, "has only one entry") for name in "uv"],
        conclusion=_HALFWAY,
        counterexample={"u": Vector(0, 0, 0), "v": Vector(5, 5)},
        why=[
            "The mean of all five is 2, and not $5/2$. Each row of a smaller batch counts for more."
        ],
    ),
    Statement(
        "mean_of_equal_batches",
        level=2,
        text=f"{_LET} If they have equally many rows, {_THEN}",
        parts=vectors("u", "v"),
        premises=[same_size("u", "v")],
        conclusion=_HALFWAY,
        reason="In both calculations, every slope has the same weight.",
        wrong_reasons=[
            ("Batches of the same size have the same mean.", "(0, 0) and (5, 5) do not."),
            (
                "A mean of means is always the mean of all the values.",
                "For (0, 0, 0) and (5, 5) it is 5/2, but the mean of all is 2.",
            ),
        ],
        why=[
            "With $n$ rows in each batch, both calculations add up all the slopes and divide by "
            "$2 n$."
        ],
    ),
]
