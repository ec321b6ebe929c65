from hypothesis import strategies as st

from fromscratch import Matrix, Vector
from fromscratch.course import Check, Mistake, Raises
from fromscratch.course.strategies import datasets, matrices

FORBIDDEN = [Matrix]


def plain(A: Matrix) -> list[list[float]]:
    return [list(row) for row in A]


CHECKS = [
    Check("MyMatrix(a).rows", lambda a: a, examples=[([[1, 2], [3, 4]],)]),
    Check(
        "a = [[1, 2]]\nA = MyMatrix(a)\na[0][0] = 99\nA.rows",
        lambda: [[1, 2]],
        about="Changing the lists afterwards must not change the matrix.",
    ),
    Check(
        "MyMatrix(a)",
        lambda a: Raises(ValueError),
        examples=[([[1, 2], [3]],), ([[1], [2], [3, 4]],), ([[1], [2, 3], [4]],)],
    ),
    Check(
        "MyMatrix(a).shape",
        lambda a: Matrix(a).shape,
        examples=[([[1, 2]],), ([[1], [2], [3]],), ([[1, 2, 3], [4, 5, 6]],)],
    ),
    Check(
        "MyMatrix(a).transpose().rows",
        lambda a: plain(Matrix(a).T),
        examples=[([[1, 2]],), ([[1, 2], [3, 4]],)],
        inputs=st.tuples(matrices().map(plain)),
    ),
    Check(
        "MyMatrix(a).apply(v)",
        lambda a, v: list(Matrix(a) @ Vector.of(v)),
        examples=[([[1, 2]], [10, 1]), ([[1, 2], [3, 4]], [10, 1])],
        inputs=datasets().map(lambda data: (plain(data[0]), list(data[2]))),
    ),
    Check(
        "(MyMatrix(a) @ MyMatrix(b)).rows",
        lambda a, b: plain(Matrix(a) @ Matrix(b)),
        examples=[([[1], [2]], [[3]]), ([[1, 2], [3, 4]], [[5, 6], [7, 8]])],
        inputs=st.tuples(matrices((1, 3), 3).map(plain), matrices(3, (1, 4)).map(plain)),
    ),
    Check(
        "A = MyMatrix([[1, 2], [3, 4]])\nA.transpose(), A.apply([5, 6]), A @ A\nA.rows",
        lambda: [[1, 2], [3, 4]],
        about="The methods must leave the matrix as it was.",
    ),
]

MISTAKES = [
    Mistake(
        "the rows are still shared with the caller. Each row needs a copy of its own.",
        {"[list(row) for row in rows]": "list(rows)"},
        id="shared-rows",
    ),
    Mistake(
        "the shape is the wrong way round: rows come first.",
        {"len(self.rows), len(self.rows[0])": "len(self.rows[0]), len(self.rows)"},
        id="shape-swapped",
    ),
    Mistake(
        "the product comes out transposed: its columns are stored as rows.",
        {"MyMatrix(columns).transpose()": "MyMatrix(columns)"},
        id="transposed",
    ),
]
