from hypothesis import strategies as st

from fromscratch import Matrix, Vector, solve
from fromscratch.course import Check, Mistake
from fromscratch.course.strategies import square_systems


def expected(signal: Vector, basis: Matrix, keep: int) -> Vector:
    weights = solve(basis.exact(), signal.exact())
    for _ in range(len(weights) - keep):
        _, last = min((abs(w), -j) for j, w in enumerate(weights) if w != 0)
        weights[-last] = 0
    return (basis.exact() @ weights).map(float)


def made_from(
    system: tuple[Matrix, Vector], weights: list[int], keep: int
) -> tuple[Vector, Matrix, int]:
    basis = system[0].map(round)
    return basis @ Vector.of(weights), basis, keep


STEPS = Matrix([[1, 1, 1, 0], [1, 1, -1, 0], [1, -1, 0, 1], [1, -1, 0, -1]])
SLANTED = Matrix([[2, -1], [1, 1]])
CODE = "compress_signal(signal, basis, keep)"
CHECKS = [
    Check(
        CODE,
        expected,
        examples=[
            (Vector(1, 5), SLANTED, 1),
            (Vector(3, 1, 8.5, 7.5), STEPS, 2),
            (Vector(9, -3, 0, 3), STEPS, 3),
            (Vector(7, -1), SLANTED, 1),
        ],
    ),
    Check(
        CODE,
        expected,
        examples=[(Vector(1, 5), SLANTED, 2), (Vector(1, 5), SLANTED, 0)],
        inputs=st.builds(
            made_from, square_systems(3), st.permutations([1, -4, 6]), st.integers(0, 3)
        ),
    ),
    Check(
        CODE,
        expected,
        examples=[
            (Vector(2, 5, -2), Matrix.identity(3), 2),
            (Vector(-3, 3, 3), Matrix.identity(3), 1),
        ],
        about="Of two coordinates of the same size, the earlier is kept first.",
    ),
]

KEY, FIND, CHOSEN = "-abs(weights[j])", "coordinates(signal, basis)", "in order[:keep]"
MISTAKES = [
    Mistake(
        "you return the kept coordinates. Change back, by combining the basis with them.",
        {"basis @ kept": "kept"},
        id="not-rebuilt",
    ),
    Mistake(
        "the coordinates are compared with their signs. A large negative one matters too.",
        {KEY: "-weights[j]"},
        id="signed",
    ),
    Mistake(
        "the smallest coordinates are kept, and not the largest.",
        {KEY: "abs(weights[j])"},
        id="smallest",
    ),
    Mistake("the first coordinates are kept, whatever their size.", {KEY: "j"}, id="first"),
    Mistake(
        "the signal is multiplied by the basis. Finding coordinates means solving a system.",
        {FIND: "basis @ signal"},
        id="backwards",
    ),
    Mistake(
        "dot products give coordinates only in a basis of perpendicular vectors of length 1.",
        {FIND: "basis.T @ signal"},
        id="transpose",
    ),
    Mistake(
        "the coordinates are sorted, and so no longer belong to their own basis vectors.",
        {"kept[j] =": "kept[order.index(j)] ="},
        id="positions-lost",
    ),
    Mistake(
        "when keep is 0, everything is kept. In Python, -0 is 0, which counts from the front.",
        {CHOSEN: "in order[: keep or None]"},
        id="keep-zero",
    ),
    Mistake("in a tie, the later coordinate is kept.", {KEY: f"({KEY}, -j)"}, id="tie-to-later"),
    Mistake(
        "in a tie, all the coordinates of that size are kept, which is too many.",
        {
            CHOSEN: "in [j for j in order if keep "
            "and abs(weights[j]) >= abs(weights[order[keep - 1]])]"
        },
        id="keeps-ties",
    ),
    Mistake(
        "to change back, multiply by the basis itself, and not by its inverse.",
        {"basis @ kept": "coordinates(kept, basis)"},
        id="inverse-twice",
    ),
    Mistake(
        "the kept coordinates lose their signs. Use the sizes only to choose them.",
        {"= weights[j]": "= abs(weights[j])"},
        id="signs-lost",
    ),
    Mistake(
        "you keep the signal's own largest entries. First find its coordinates in the basis.",
        {FIND: "signal", "basis @ kept": "kept"},
        id="basis-ignored",
    ),
    Mistake(
        "`keep` coordinates are set to 0. That is how many should stay.",
        {CHOSEN: "in order[: len(order) - keep]"},
        id="drops-keep",
    ),
]
