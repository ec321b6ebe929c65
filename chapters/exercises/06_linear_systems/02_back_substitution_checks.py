from fromscratch import Matrix, Vector, linalg, solve
from fromscratch.course import Check, Mistake
from fromscratch.course.strategies import square_systems

FORBIDDEN = [linalg]


def triangular(system: tuple[Matrix, Vector]) -> tuple[Matrix, Vector]:
    A, b = system
    rows = sorted(A, key=lambda row: row.index(max(row)))  # The large entries go on the diagonal.
    return Matrix([0] * i + list(row[i:]) for i, row in enumerate(rows)), b


CHECKS = [
    Check(
        "back_substitution(U, b)",
        lambda U, b: solve(U, b),
        examples=[
            (Matrix([[2]]), Vector(6)),
            (Matrix([[2, 1], [0, 4]]), Vector(5, 12)),
            (Matrix([[1, 2, 3], [0, -4, 5], [0, 0, 6]]), Vector(1, 2, 3)),
        ],
        inputs=square_systems().map(triangular),
    ),
]

MISTAKES = [
    Mistake(
        "the unknowns below each row play no part. Start from the last row, and use what you "
        "find, with the entries to the right of the diagonal.",
        {"reversed(range(n))": "range(n)"},
        id="top-down",
    ),
    Mistake(
        "the known terms keep their sign as they cross the =.", {"- known": "+ known"}, id="sign"
    ),
    Mistake("the division by the diagonal entry is missing.", {" / U[i, i]": ""}, id="not-divided"),
    Mistake(
        "only the next unknown is substituted. Row i involves all those after it.",
        {"range(i + 1, n)": "range(i + 1, n)[:1]"},
        id="next-only",
    ),
]
