from hypothesis import strategies as st

from fromscratch import Matrix
from fromscratch.course import Check, Mistake
from fromscratch.course.strategies import matrices


def expected(moves: list[Matrix]) -> Matrix:
    arrows = list(Matrix.identity(moves[0].shape[1]))
    for move in moves:
        arrows = [move @ arrow for arrow in arrows]
    return Matrix.from_columns(arrows)


STRETCH, TURN = Matrix([[2, 0], [0, 1]]), Matrix([[0, -1], [1, 0]])
SHEAR = Matrix([[1, 0.5], [0, 1]])
CHECKS = [
    Check(
        "chain_moves(moves)",
        expected,
        examples=[([STRETCH, TURN],), ([SHEAR],), ([TURN, SHEAR, STRETCH],)],
        inputs=st.tuples(st.lists(matrices(2, 2), min_size=1, max_size=4)),
    ),
    Check(
        "chain_moves(moves)",
        expected,
        examples=[([Matrix([[1, 0, 2], [0, 1, 3]]), TURN, Matrix([[1, 4]])],)],
        about="A move may change the number of entries. Here space goes to a plane, then a line.",
    ),
]

STEP = "move @ whole"
MISTAKES = [
    Mistake(
        "the last move acts first. In a product, the matrix on the right is the first to act.",
        {STEP: "whole @ move"},
        id="reversed",
    ),
    Mistake(
        "* multiplies entry by entry. One map after another is the matrix product, @.",
        {STEP: "move * whole"},
        id="entrywise",
    ),
    Mistake(
        "the matrices are added. One map after another is their product.",
        {STEP: "move + whole"},
        id="added",
    ),
    Mistake(
        "the later moves are in the right order, but the first is done last.",
        {STEP: "whole @ move", "in moves[1:]": "in reversed(moves[1:])"},
        id="first-last",
    ),
    Mistake("the first move is done twice.", {"in moves[1:]": "in moves"}, id="first-twice"),
    Mistake(
        "the result is transposed. That reverses the order, but it also changes each move.",
        {STEP: "whole @ move", "return whole": "return whole.T"},
        id="transposed",
    ),
    Mistake(
        "only the first and the last move are done. Each must act on the product so far.",
        {STEP: "move @ moves[0]"},
        id="first-and-last",
    ),
    Mistake(
        "only the last move is kept. Multiply it by the product so far.",
        {STEP: "move"},
        id="last-only",
    ),
]
