from fromscratch import Matrix, Vector, linalg, rref, solution_set
from fromscratch.course import Check, Mistake, Raises
from fromscratch.course.strategies import matrices

FORBIDDEN = [linalg]


def expected(R: Matrix) -> Vector | Raises:
    x = solution_set(R[:, :-1], R.column(-1)).particular
    return Raises(ValueError, saying="no solution") if x is None else x


CHECKS = [
    Check(
        "particular_solution(R)",
        expected,
        examples=[
            (Matrix([[1, 0, 4], [0, 1, -3]]),),
            (Matrix([[1, 2, 0, 5], [0, 0, 1, 7]]),),
            (Matrix([[0, 1, -2, 0.5]]),),
            (Matrix([[1, 0, 3, 0], [0, 1, 1, 2]]),),
        ],
    ),
    Check(
        "particular_solution(R)",
        expected,
        examples=[(Matrix([[1, 2, 3], [0, 0, 0]]),), (Matrix([[1, 6], [0, 0], [0, 0]]),)],
        about="A row of zeros says 0 = 0, which is always true.",
    ),
    Check(
        "particular_solution(R)",
        expected,
        examples=[(Matrix([[1, 2, 0], [0, 0, 1]]),), (Matrix([[1, 0], [0, 1], [0, 0]]),)],
        inputs=matrices((1, 3), (2, 5)).map(lambda M: (rref(M),)),
    ),
]

PLACE, REFUSE = "x[used[0]] =", "elif row[unknowns] != 0:"
MISTAKES = [
    Mistake(
        "you return the last column as it stands. Each of its entries belongs to the unknown where "
        "that row has its pivot.",
        {"return x": "return R.column(unknowns)"},
        id="last-column",
    ),
    Mistake(
        "row i is taken to give unknown i. After a free variable, the pivots lie further right.",
        {PLACE: "x[list(R).index(row)] ="},
        id="diagonal",
    ),
    Mistake(
        "the value goes to the last unknown in its row. The pivot is the first.",
        {PLACE: "x[used[-1]] ="},
        id="last-entry",
    ),
    Mistake(
        "the right side changes its sign. Only terms that cross the equals sign do that.",
        {"= row[unknowns]": "= -row[unknowns]"},
        id="sign",
    ),
    Mistake(
        "there is one entry too many. The last column is the right side, not an unknown.",
        {"Vector.zeros(unknowns)": "Vector.zeros(unknowns + 1)"},
        id="extra-unknown",
    ),
    Mistake(
        "the free variables are set to 1. They should be 0.",
        {"Vector.zeros(unknowns)": "Vector.ones(unknowns)"},
        id="free-ones",
    ),
    Mistake(
        "a row of zeros is refused. Only a row that says 0 = 1 is a contradiction.",
        {REFUSE: "else:"},
        id="refuses-zero-row",
    ),
    Mistake(
        "a row that says 0 = 1 is passed over. It means that there is no solution.",
        {REFUSE: "elif False:"},
        id="ignores-contradiction",
    ),
    Mistake(
        "only the last row is searched for 0 = 1, but rows of zeros may follow it.",
        {REFUSE: "elif R[-1][unknowns] != 0:"},
        id="last-row-only",
    ),
    Mistake(
        "every unknown in a row gets that row's right side. Only the pivot's does: the others are "
        "free, and stay 0.",
        {PLACE: "for j in used:\n                x[j] ="},
        id="every-unknown",
    ),
    Mistake(
        "every 1 in a row is taken for a pivot. Only the row's first entry that is not 0 is one.",
        {PLACE: "for j in [j for j in used if row[j] == 1]:\n                x[j] ="},
        id="every-one",
    ),
    Mistake(
        "a pivot in the last column is taken for an unknown. It says 0 = 1, so there is no "
        "solution.",
        {"in range(unknowns) if": "in range(unknowns + 1) if"},
        id="pivot-on-right",
    ),
    Mistake(
        "you make one entry for each row. There is one unknown for each column but the last.",
        {"Vector.zeros(unknowns)": "Vector.zeros(len(R))"},
        id="one-per-row",
    ),
    Mistake(
        "a last row that ends in a number other than 0 is refused. That is a contradiction only if "
        "the rest of the row is zeros.",
        {
            "    for row in R:": '    if R[-1][-1] != 0:\n        raise ValueError("no solution")\n'
            "    for row in R:"
        },
        id="refuses-last-entry",
    ),
]
