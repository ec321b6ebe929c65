"""Values for the premises that the pool seldom meets, or meets mostly with zeros."""

from fromscratch import Matrix, Vector
from fromscratch.linalg.spaces import null_space
from fromscratch.linalg.systems import inverse
from tests.practice.concepts import pool


def sent_to_zero(dice, A):
    return sum((dice.between(-2, 3) * z for z in null_space(A).T), start=0 * A[0])


def perpendicular_to(dice, v):
    return sent_to_zero(dice, Matrix([v]))


def on_a_plane(names, normal):
    return lambda dice: {name: perpendicular_to(dice, normal.exact()) for name in names}


def equal_dot_products(dice):
    u, v = dice.vector(3), dice.vector(3)
    return {"u": u, "v": v, "w": v + perpendicular_to(dice, u)}


def two_perpendiculars(dice):
    v = dice.vector(2)
    return {"u": perpendicular_to(dice, v), "v": v, "w": perpendicular_to(dice, v)}


def two_solutions(dice):
    A, u = pool.matrix(dice, dice.between(1, 3), 3), dice.vector(3)
    return {"A": A, "b": A @ u, "u": u, "v": u + sent_to_zero(dice, A)}


def solution_of_the_new_system(dice):
    A, x, c = pool.matrix(dice, 2, 2), dice.vector(2), dice.pick(pool.NUMBERS)
    first, second = Matrix([A[0], A[1] + c * A[0]]) @ x
    return {"A": A, "b": Vector(first, second - c * first), "x": x, "c": c}


def weights_for_the_equations(dice):
    A = pool.matrix(dice, 3, dice.between(1, 3))
    return {"A": A, "b": dice.vector(3), "y": sent_to_zero(dice, A.T)}


def null_vector(dice):
    A = pool.matrix(dice, dice.between(1, 3), 3)
    return {"A": A, "v": sent_to_zero(dice, A)}


def zero_product(dice):
    A = pool.matrix(dice, dice.between(1, 3), dice.between(2, 4))
    return {"A": A, "B": Matrix.from_columns(sent_to_zero(dice, A) for _ in range(3))}


def square_is_zero(dice):
    v = dice.vector(3)
    return {"A": Matrix.from_columns([v]) @ Matrix([perpendicular_to(dice, v)])}


def inverses(dice):
    A = pool.invertible(dice, dice.between(1, 3))
    return {"A": A, "B": inverse(A)}


def equal_products(dice):
    A, B = pool.matrix(dice, 2, 2), pool.matrix(dice, 2, 2)
    return {"A": A, "B": B, "C": B + Matrix.from_columns(sent_to_zero(dice, A) for _ in "12")}


def maps_that_agree(dice):
    A, inputs = pool.matrix(dice, 2, 2), pool.matrix(dice, 2, 2)
    B = A + Matrix(sent_to_zero(dice, inputs) for _ in "12")
    return {"A": A, "B": B, "u": inputs[0], "v": inputs[1]}


def commuting(dice):
    A = dice.matrix(2, 2)
    return {"A": A, "B": A @ A - A, "C": 3 * A + Matrix.identity(2)}


def factors(dice):
    L, U = dice.matrix(3, 3), pool.matrix(dice, 3, 3)
    return {
        "L": Matrix([L[i, j] if j < i else int(i == j) for j in range(3)] for i in range(3)),
        "U": Matrix([U[i, j] * (j >= i) for j in range(3)] for i in range(3)),
    }


def rows_that_sum_to_zero(dice):
    n = dice.between(2, 4)
    return {"A": Matrix(perpendicular_to(dice, Vector.ones(n).exact()) for _ in range(n))}


def skew(dice):
    A = dice.matrix(3, 3)
    return {"A": A - A.T}


def first_image_is_right(dice):
    a, b = dice.vector(2)
    return {"A": Matrix([[1 - 2 * a, a], [-2 * b, b]])}


DRAWS = {
    "equal_dot_products": equal_dot_products,
    "two_perpendiculars_in_the_plane": two_perpendiculars,
    "adding_an_equation": solution_of_the_new_system,
    "mean_of_two_solutions": two_solutions,
    "weights_that_show_a_contradiction": weights_for_the_equations,
    "independent_with_zero_sums": on_a_plane("uvw", Vector(1, 1, 1)),
    "sum_in_a_plane": on_a_plane("uv", Vector(1, -2, 1)),
    "null_space_meets_the_row_space": null_vector,
    "null_space_is_the_column_space_in_space": square_is_zero,
    "ranks_in_a_zero_product": zero_product,
    "maps_that_agree_on_a_basis": maps_that_agree,
    "map_that_breaks_a_multiple": first_image_is_right,
    "cancel_an_invertible_matrix": equal_products,
    "commuting_with_a_product": commuting,
    "inverse_on_one_side_if_square": inverses,
    "identity_minus_a_matrix_with_square_zero": square_is_zero,
    "null_space_of_the_upper_factor": factors,
    "det_of_an_inverse": inverses,
    "det_when_the_rows_sum_to_zero": rows_that_sum_to_zero,
    "det_of_a_skew_matrix_with_three_rows": skew,
    "whole_inverse": lambda dice: {"A": pool.invertible(dice, dice.between(2, 3))},
    "sum_of_polynomials_with_one_root": on_a_plane("pq", Vector(1, 1, 1)),
    "three_polynomials_with_one_root": on_a_plane("pqr", Vector(1, 1, 1)),
}
