from fromscratch import Matrix, cholesky, eigh, gram_schmidt, qr, svd
from fromscratch.course import Check, Mistake
from fromscratch.course.strategies import tall_systems

FORBIDDEN = [gram_schmidt, qr, svd, eigh, cholesky]

CHECKS = [
    Check(
        "gram_schmidt(A)",
        lambda A: qr(A).Q,
        examples=[
            (Matrix([[3, 1], [4, 3]]),),
            (Matrix([[1, 1], [1, 7], [1, 9], [1, 15]]),),
            (Matrix([[2, 1, 3], [0, 3, 1], [0, 4, 8]]),),
            (Matrix([[-3, 1], [4, -2], [0, 5]]),),
        ],
        inputs=tall_systems().map(lambda system: system[:1]),
    ),
    Check(
        "Q = gram_schmidt(A)\nQ.T @ Q",
        lambda A: Matrix.identity(3),
        examples=[(Matrix([[1, 1, 1], [1e-8, 0, 0], [0, 1e-8, 0], [0, 0, 1e-8]]),)],
        about="These columns are nearly dependent. Q.T @ Q must still be the identity.",
        absolute=1e-5,  # A good method loses about 1e-16 times the condition number, 1e8.
    ),
]

REMOVE, KEEP = "rest - (rest @ q) * q", "directions.append(rest / rest.norm())"
MISTAKES = [
    Mistake(
        "each shadow is measured on the original column. Measure it on what is left so far.",
        {REMOVE: "rest - (column @ q) * q"},
        id="classical",
    ),
    Mistake(
        "the columns are orthogonal, but they are never divided by their lengths.",
        {REMOVE: "rest - (rest @ q) / (q @ q) * q", KEEP: "directions.append(rest)"},
        id="not-normalised",
    ),
    Mistake(
        "(w @ q) * q is the shadow only if q has length 1. Divide each direction by its length "
        "as soon as you have found it.",
        {KEEP: "directions.append(rest)", "(directions)": "(q / q.norm() for q in directions)"},
        id="normalised-late",
    ),
    Mistake(
        "only the shadow on the latest direction is removed. Remove those on all the earlier ones.",
        {"q in directions": "q in directions[-1:]"},
        id="latest-only",
    ),
    Mistake(
        "you divide by the length of the original column, and not of what is left of it.",
        {"rest.norm()": "column.norm()"},
        id="original-length",
    ),
    Mistake(
        "the shadows are added. They must be subtracted.",
        {REMOVE: "rest + (rest @ q) * q"},
        id="sign",
    ),
    Mistake(
        "the directions have become the rows of your result. Use Matrix.from_columns.",
        {"Matrix.from_columns(directions)": "Matrix(directions)"},
        id="transposed",
    ),
    Mistake(
        "no shadow is removed: the columns are only brought to length 1.",
        {REMOVE: "column"},
        id="no-shadows",
    ),
    Mistake(
        "you make the rows of A orthonormal. A loop over a Matrix gives its rows: the columns "
        "are those of A.T.",
        {"in A.T": "in A", "Matrix.from_columns(directions)": "Matrix(directions)"},
        id="rows",
    ),
]
