from fromscratch import Matrix
from fromscratch.course import Check, Function, Mistake
from fromscratch.course.impostors import near_misses

RIGHT = [
    Function("lambda A: (lu(A.exact()).L, lu(A.exact()).U)"),
    Function("lambda A: (lu(A).L + 1e-12, lu(A).U - 1e-12)"),
]
WRONG = [
    Function("lambda A: (2 * Matrix.identity(3) - lu(A).L, lu(A).U)"),
    Function("lambda A: (Matrix.identity(3), A)"),
    Function("lambda A: (lu(A.T).U.T, lu(A.T).L.T)"),
]
# Each diagonal is large, so that the library swaps no rows.
SAMPLE = Matrix([[4, 1, 2], [2, 5, 1], [-1, 2, 6]])
SAMPLES = [SAMPLE, Matrix([[3, 1], [-1, 2]]), Matrix([[-7, 0.1, 2], [0.3, 9, -1], [1, 2.5, 6]])]
WRONG_PRODUCT = near_misses("lambda A: (lu(A + error).L, lu(A + error).U)", (3, 3), by=0.01)
# For a triangular A, these keep the product. One wrong entry spoils the pattern in just one way.
TRIANGULAR = Matrix([[4, 1, 2], [0, 5, 1], [0, 0, 6]])
WRONG_PATTERN = near_misses(
    "lambda A: (Matrix.identity(3) + error, inverse(Matrix.identity(3) + error) @ A)",
    (3, 3),
    by=0.01,
)

CHECKS = [
    Check(
        "lu_property(factorize, A)",
        lambda factorize, A: True,
        examples=[(right, A) for right in RIGHT for A in SAMPLES],
        about="These factors are right, apart from rounding, so the property must hold.",
    ),
    Check(
        "lu_property(factorize, A)",
        lambda factorize, A: False,
        examples=[
            *((wrong, SAMPLE) for wrong in [*WRONG, *WRONG_PRODUCT]),
            *((wrong, TRIANGULAR) for wrong in WRONG_PATTERN),
        ],
        about="These are not the L and U of A, so the property must fail.",
    ),
]

ALL = "product and ones and lower and upper"
MISTAKES = [
    Mistake(
        "factors with the right pattern get through, although their product is not A.",
        {ALL: "ones and lower and upper"},
        id="no-product",
    ),
    Mistake(
        "any two factors with the product A get through. Test their zeros and ones too.",
        {ALL: "product"},
        id="product-only",
    ),
    Mistake(
        "an L with other numbers than 1 on its diagonal gets through.",
        {ALL: "product and lower and upper"},
        id="no-ones",
    ),
    Mistake(
        "a U with entries below its diagonal gets through.",
        {ALL: "product and ones and lower"},
        id="not-upper",
    ),
    Mistake(
        "an L with entries above its diagonal gets through.",
        {ALL: "product and ones and upper"},
        id="not-lower",
    ),
]
