from hypothesis import strategies as st

from fromscratch import Matrix, Vector, solve
from fromscratch.course import Check, Mistake
from fromscratch.course.strategies import square_systems

CHECKS = [
    Check(
        "convert_coordinates(c, old, new)",
        lambda c, old, new: solve(new, old @ c),
        examples=[
            (Vector(2, 3), Matrix([[2, -1], [1, 1]]), Matrix([[1, 0], [1, 1]])),
            (Vector(1, -0.5), Matrix([[1, 2], [0, 4]]), Matrix([[3, 1], [2, 1]])),
        ],
        inputs=st.builds(lambda a, b: (a[1], a[0], b[0]), square_systems(3), square_systems(3)),
    ),
]

BUILD, READ = "old @ c", "inverse(new) @ vector"
BACKWARDS_IN = Mistake(
    "the old basis is inverted. It turns coordinates into the vector as it is.",
    {BUILD: "inverse(old) @ c"},
    id="old-inverted",
)
BACKWARDS_OUT = Mistake(
    "the vector is multiplied by the new basis. Finding coordinates needs its inverse.",
    {READ: "new @ vector"},
    id="new-not-inverted",
)
MISTAKES = [
    BACKWARDS_IN,
    BACKWARDS_OUT,
    BACKWARDS_IN.along_with(BACKWARDS_OUT),
    Mistake(
        "you convert from the new basis to the old.",
        {BUILD: "new @ c", READ: "inverse(old) @ vector"},
        id="new-to-old",
    ),
    Mistake(
        "the two steps are in the wrong order. The old basis must act on c first.",
        {BUILD: "inverse(new) @ c", READ: "old @ vector"},
        id="order",
    ),
    Mistake(
        "this is the vector itself, in the standard basis. Go on to the new one.",
        {READ: "vector"},
        id="standard",
    ),
    Mistake(
        "c is taken for the vector itself, but it is only its coordinates in the old basis.",
        {BUILD: "c"},
        id="old-ignored",
    ),
    Mistake(
        "dot products give coordinates only in a basis of perpendicular vectors of length 1.",
        {READ: "new.T @ vector"},
        id="transpose",
    ),
    Mistake(
        "the basis vectors are taken from the rows. They are the columns.",
        {BUILD: "old.T @ c", READ: "inverse(new.T) @ vector"},
        id="rows",
    ),
    Mistake(
        "both bases are inverted, and the new one acts first. The old basis, as it is, must act "
        "first.",
        {BUILD: "inverse(new) @ c", READ: "inverse(old) @ vector"},
        id="both-inverted",
    ),
    Mistake(
        "a basis on both sides changes the matrix of a map. A vector needs each basis only once.",
        {BUILD: "old @ new @ c"},
        id="similarity",
    ),
    Mistake(
        "both bases multiply the vector. The old basis acts first, and then the inverse of the new "
        "one.",
        {BUILD: "new @ c", READ: "old @ vector"},
        id="no-inverse",
    ),
]
