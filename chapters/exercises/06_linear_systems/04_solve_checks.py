from fromscratch import Matrix, Vector, linalg, models, solve
from fromscratch.course import Check, Mistake
from fromscratch.course.strategies import square_systems

FORBIDDEN = [linalg, models]

CHECKS = [
    Check(
        "solve(A, b)",
        lambda A, b: solve(A, b),
        examples=[
            (Matrix([[2]]), Vector(6)),
            (Matrix([[2, 1], [1, 3]]), Vector(5, 10)),
            (Matrix([[4, 1, 2], [1, 5, -1], [2, 1, 6]]), Vector(1, 2, 3)),
        ],
    ),
    Check(
        "solve(A, b)",
        lambda A, b: solve(A, b),
        examples=[
            (Matrix([[0, 1], [2, 3]]), Vector(4, 14)),
            (Matrix([[0, 1], [-2, 3]]), Vector(4, 10)),
            (Matrix([[1, 1, 1], [1, 1, 2], [1, 2, 1]]), Vector(6, 9, 8)),
            (Matrix([[2, 4, 1], [1, 2, 3], [1, 1, 5]]), Vector(3, -1, 0.5)),
            (Matrix([[1, 2, 0], [2, -1, 1], [-6, 1, 3]]), Vector(-3, 1, 2)),
        ],
        inputs=square_systems(),
    ),
    Check(
        "solve(A, b)",
        lambda A, b: solve(A, b),
        examples=[(Matrix([[1e-20, 1], [1, 1]]), Vector(1, 2))],
        about="Look at the size of the first pivot.",
    ),
]

PIVOT = "sizes.index(max(sizes))"
MISTAKES = [
    Mistake(
        "rows are never swapped, so a zero can end up as the pivot.", {PIVOT: "0"}, id="no-swap"
    ),
    Mistake(
        "a tiny pivot is accepted, and rounding wipes out the other rows. Take the largest one.",
        {PIVOT: "[size > 0 for size in sizes].index(True)"},
        id="tiny-pivot",
    ),
    Mistake(
        "the pivot is chosen without abs(), so 0 beats -2.", {"abs(row[j])": "row[j]"}, id="no-abs"
    ),
    Mistake(
        "the row operations change A, but have no effect on b. Is b left out, or is its factor "
        "worked out after the entry of A has become 0?",
        {"(rows[i][n] -": "(b[i] -"},
        id="b-not-reduced",
    ),
    Mistake(
        "the rows of A are swapped, but the entries of b are not.",
        {
            "        for i in range(j + 1, n):": (
                "        rows[j][n], rows[pivot][n] = rows[pivot][n], rows[j][n]\n"
                "        for i in range(j + 1, n):"
            )
        },
        id="b-not-swapped",
    ),
    Mistake(
        "each unknown is read off its own row, as if the rows had only their diagonal left. "
        "Substitute back.",
        {"(rows[i][n] - rows[i][:n] @ x)": "rows[i][n]"},
        id="no-substitution",
    ),
]
