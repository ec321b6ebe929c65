from fromscratch import Matrix
from fromscratch.course import Check, Function, Mistake
from fromscratch.course.strategies import matrices

CHECKS = [
    Check(
        "matrix_of(T, n)",
        lambda T, n: Matrix(map(T, Matrix.identity(n))).T,
        examples=[
            (Function("lambda v: Vector(v[0] + 2 * v[1], 3 * v[1])"), 2),
            (Function("lambda v: Vector(-v[1], 0.5 * v[0])"), 2),
        ],
    ),
    Check(
        "matrix_of(T, n)",
        lambda T, n: Matrix(map(T, Matrix.identity(n))).T,
        examples=[
            (Function("lambda v: Vector(v[0], v[0] - v[1], 4 * v[1])"), 2),
            (Function("lambda v: Vector(sum(v))"), 3),
            (Function("lambda v: v[1:] - v[:-1]"), 4),
        ],
        inputs=matrices().map(lambda A: (Function(f"lambda v: {A!r} @ v"), A.shape[1])),
        about="There is a column for each entry of the input, and a row for each of the result.",
    ),
]

RESULT = "Matrix.from_columns(images)"
MISTAKES = [
    Mistake(
        "the images of the standard basis are your rows. They must be the columns.",
        {RESULT: "Matrix(images)"},
        id="transposed",
    ),
    Mistake(
        "the 1 of each input stays in the next one. Start from fresh zeros each time.",
        {"        e = Vector.zeros(n)\n": "", "images = []": "images, e = [], Vector.zeros(n)"},
        id="stale-ones",
    ),
    Mistake(
        "T is called on a vector of ones. Each input needs a single 1, among zeros.",
        {"Vector.zeros(n)": "Vector.ones(n)"},
        id="all-ones",
    ),
    Mistake(
        "T is called only on zeros, which every linear map sends to zeros.",
        {"e[j] = 1": "pass"},
        id="all-zeros",
    ),
    Mistake(
        "you collect the standard basis itself, without sending it through T.",
        {"append(T(e))": "append(e)"},
        id="not-applied",
    ),
    Mistake(
        "the matrix is cut to n rows. It needs one for each entry of T's result.",
        {RESULT: f"{RESULT}[:n]"},
        id="square",
    ),
    Mistake(
        "you try only the two arrows of the plane. T takes n entries, so it needs n of them.",
        {"images = []": "images, n = [], 2"},
        id="two-inputs",
    ),
    Mistake(
        "you make room for n rows. The matrix needs one for each entry of T's result.",
        {
            "return "
            + RESULT: "A = Matrix.zeros(n, n)\n    for i, row in enumerate(zip(*images)):\n"
            "        A[i] = row\n    return A"
        },
        id="square-storage",
    ),
]
