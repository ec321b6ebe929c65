from hypothesis import strategies as st

from fromscratch import Matrix, Vector, inverse, least_squares, lu, rref, solution_set, solve
from fromscratch.course import Check, Mistake

FORBIDDEN = [solve, inverse, rref, lu, solution_set, least_squares]

small, pivots = st.integers(-3, 3), st.sampled_from([1, 2, -1, -2, 4])
lowers = st.builds(lambda a, b, c: Matrix([[1, 0, 0], [a, 1, 0], [b, c, 1]]), small, small, small)
uppers = st.builds(
    lambda d, a: Matrix([[d[0], a[0], a[1]], [0, d[1], a[2]], [0, 0, d[2]]]),
    st.tuples(pivots, pivots, pivots),
    st.tuples(small, small, small),
)

CHECKS = [
    Check(
        "solve_transposed(L, U, b)",
        lambda L, U, b: solve((L @ U).T.exact(), b.exact()).map(float),
        examples=[
            (Matrix([[1, 0], [3, 1]]), Matrix([[2, 1], [0, 4]]), Vector(14, 15)),
            (
                Matrix([[1, 0, 0], [2, 1, 0], [-1, 3, 1]]),
                Matrix([[2, 1, 3], [0, 3, 1], [0, 0, -4]]),
                Vector(1, -7, 2.5),
            ),
            (Matrix([[1]]), Matrix([[4]]), Vector(2)),
        ],
        inputs=st.tuples(lowers, uppers, st.builds(Vector, small, small, small)),
    ),
]

FACTORS = "lower, upper = U.T, L.T"
MISTAKES = [
    Mistake(
        "you solve the system with A, and not with its transpose.",
        {FACTORS: "lower, upper = L, U"},
        id="not-transposed",
    ),
    Mistake(
        "only the diagonals have an effect. After transposing, the lower triangular factor comes "
        "from U. Solve with it first, from the top row down.",
        {FACTORS: "lower, upper = L.T, U.T"},
        id="diagonals-only",
    ),
    Mistake(
        "the first substitution does not divide by the diagonal. The transpose of U need not have "
        "ones there.",
        {" / lower[i, i]": ""},
        id="no-division",
    ),
    Mistake(
        "this is the result of the first substitution. The system with the transpose of L must be "
        "solved too, from the bottom row up.",
        {"return x": "return y"},
        id="halfway",
    ),
]
