from fromscratch import Matrix
from fromscratch.course import Check, Mistake

FORBIDDEN = [Matrix.identity]

CHECKS = [
    Check(
        "identity(n)",
        lambda n: [list(row) for row in Matrix.identity(n)],
        examples=[(n,) for n in range(1, 10)],
    ),
]

MISTAKES = [
    Mistake(
        "all the rows are one and the same list, so a change to one shows in all of them.",
        {"[[0.0] * n for _ in range(n)]": "[[0.0] * n] * n"},
        id="shared-rows",
    ),
]
