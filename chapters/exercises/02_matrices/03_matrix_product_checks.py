from hypothesis import strategies as st

from fromscratch import Matrix
from fromscratch.course import Check, Mistake
from fromscratch.course.strategies import matrices

FORBIDDEN = [Matrix.__matmul__, Matrix.__rmatmul__]

CHECKS = [
    Check(
        "matrix_product(A, B)",
        lambda A, B: A @ B,
        examples=[
            (Matrix([[2]]), Matrix([[3]])),
            (Matrix([[1, 2]]), Matrix([[3], [4]])),
            (Matrix([[1], [2]]), Matrix([[3]])),
            (Matrix([[1, 2], [3, 4]]), Matrix([[5, 6], [7, 8]])),
        ],
        inputs=st.integers(1, 3).flatmap(
            lambda n: st.tuples(matrices((1, 3), n), matrices(n, (1, 3)))
        ),
    ),
]

PRODUCT = "Matrix([[row @ column for column in columns] for row in A])"
MISTAKES = [
    Mistake(
        "* multiplies entry by entry, which is not the matrix product.",
        {PRODUCT: "A * B"},
        id="elementwise",
    ),
    Mistake(
        "rows of A are paired with rows of B. They should meet B's columns.",
        {"in columns]": "in B]"},
        id="rows-with-rows",
    ),
    Mistake(
        "the result is transposed. The outer loop should go over the rows of A.",
        {PRODUCT: f"{PRODUCT}.T"},
        id="transposed",
    ),
    Mistake(
        "this is B times A. For matrices the order matters.",
        {"columns = [": "A, B = B, A\n    columns = ["},
        id="reversed-order",
    ),
]
