from fromscratch import (
    Matrix,
    Vector,
    coordinates,
    inverse,
    least_squares,
    rref,
    solution_set,
    solve,
)
from fromscratch.course import Check, Mistake, Raises
from fromscratch.course.strategies import square_systems

FORBIDDEN = [solve, inverse, rref, solution_set, coordinates, least_squares]

CHECKS = [
    Check(
        "cramers_rule(A, b)",
        lambda A, b: solve(A, b),
        examples=[
            (Matrix([[2, 1], [4, 3]]), Vector(8, 18)),
            (Matrix([[1, 2], [3, 2]]), Vector(2, 7)),
            (Matrix([[0, 1, 2], [1, 1, 0], [3, 0, 3]]), Vector(8, 3, -1)),
        ],
        inputs=square_systems().map(lambda system: tuple(each.map(round) for each in system)),
    ),
    Check(
        "cramers_rule(A, b)",
        lambda A, b: Raises(ValueError, saying="singular"),
        examples=[
            (Matrix([[2, 1], [4, 2]]), Vector(8, 9)),
            (Matrix([[2, 1], [4, 2]]), Vector(8, 16)),
            (Matrix([[1, 2, 3], [4, 5, 6], [7, 8, 9]]), Vector(1, 0, 0)),
        ],
    ),
]

ABOVE, COLUMNS = "det(Matrix.from_columns(columns))", "        columns = list(A.T)\n"
MISTAKES = [
    Mistake(
        "b replaces a row. It must replace a column.", {"list(A.T)": "list(A)"}, id="row-replaced"
    ),
    Mistake(
        "b stays in the earlier columns. Start from A again for each unknown.",
        {COLUMNS: "", "x = []": "x, columns = [], list(A.T)"},
        id="stale-columns",
    ),
    Mistake(
        "the fraction is upside down. The determinant of A goes below.",
        {f"{ABOVE} / below": f"below / {ABOVE}"},
        id="upside-down",
    ),
    Mistake("the determinants are not divided by that of A.", {" / below": ""}, id="not-divided"),
    Mistake(
        "the unknowns are rounded down, as by //.",
        {" / below": " // below"},
        id="floor",
    ),
    Mistake(
        "a negative determinant is refused. Only 0 means that the matrix is singular.",
        {"below == 0": "below <= 0"},
        id="refuses-negative",
    ),
    Mistake(
        "the determinant of A loses its sign. Cramer's rule needs it.",
        {"below = det(A)": "below = abs(det(A))"},
        id="unsigned",
    ),
    Mistake(
        "a singular matrix gets as far as the division by zero.",
        {"below == 0": "False"},
        id="no-refusal",
    ),
]
