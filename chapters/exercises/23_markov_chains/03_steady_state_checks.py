from hypothesis import strategies as st

from fromscratch import Matrix, Vector, diagonalize, eigenspace, power_iteration, steady_state
from fromscratch.course import Check, Mistake

FORBIDDEN = [steady_state, eigenspace, diagonalize, power_iteration]


def expected(P: Matrix) -> Vector:
    return steady_state(P.exact()).map(float)


columns = st.sampled_from([[0.5, 0.25, 0.25], [0.125, 0.375, 0.5]]).flatmap(st.permutations)
CHECKS = [
    Check(
        "steady_state(P)",
        expected,
        examples=[
            (Matrix([[0.9, 0.3], [0.1, 0.7]]),),
            (Matrix([[0.8, 0.2, 0.2], [0.1, 0.7, 0.3], [0.1, 0.1, 0.5]]),),
            (Matrix([[1, 0.5], [0, 0.5]]),),
        ],
        inputs=st.tuples(st.lists(columns, min_size=3, max_size=3).map(Matrix.from_columns)),
        absolute=1e-6,
    ),
    Check(
        "steady_state(P)",
        expected,
        examples=[(Matrix([[0, 0.5, 0], [1, 0, 1], [0, 0.5, 0]]),)],
        absolute=1e-6,
        about="This chain is periodic: it is in the middle state on every second day.",
    ),
]

SCALE, FIND = "direction / sum(direction)", "null_space(shifted).column(0)"
MISTAKES = [
    Mistake(
        "the direction is right, but the entries must add up to 1. Divide by their sum.",
        {SCALE: "direction"},
        id="not-scaled",
    ),
    Mistake(
        "the vector has length 1. A probability vector has the sum 1.",
        {SCALE: "direction / direction.norm()"},
        id="unit-length",
    ),
    Mistake(
        "all the states get the same share. That is the eigenvector of P's transpose, not of P.",
        {FIND: "null_space(shifted.T).column(0)"},
        id="transposed",
    ),
    Mistake(
        "the matrix whose null space you take is not singular, so there is no vector to take. "
        "Subtract 1, and only on the diagonal: P - 1 would take it from every entry.",
        {"P - Matrix.identity(len(P))": "Matrix.identity(len(P))"},
        id="not-singular",
    ),
    Mistake(
        "you take a row of the null space's Matrix. Its basis vectors are the columns.",
        {FIND: "null_space(shifted)[0]"},
        id="row",
    ),
    *(
        Mistake(
            f"you take an {parity} number of steps from {where}, but a periodic chain never "
            "settles. Solve for the steady state instead.",
            {FIND: f"{start}\n    for _ in range({steps}):\n        direction = P @ direction"},
            id=f"waits-{name}-{parity}",
        )
        for name, where, start in (
            ("equal", "equal shares", "Vector.ones(len(P))"),
            ("single", "one state", "Matrix.identity(len(P))[0]"),
        )
        for parity, steps in (("even", 200), ("odd", 201))
    ),
    Mistake(
        "P - I is singular, so solve has no single answer. Take its null space, or "
        'replace one equation by "the sum is 1".',
        {FIND: "solve(shifted, Vector.zeros(len(P)))", "Vector, null_space": "Vector, solve"},
        id="solves-singular",
    ),
    Mistake(
        "you divide by the number of entries. Divide by their sum.",
        {SCALE: "direction / len(direction)"},
        id="by-count",
    ),
]
