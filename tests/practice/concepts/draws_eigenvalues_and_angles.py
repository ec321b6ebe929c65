"""Values with known eigenvectors, right angles, chances or a best fit."""

from fractions import Fraction

from fromscratch import Matrix, Vector, inverse, null_space, project, solution_set
from tests.practice.concepts import pool


def _diagonal(values):
    return Matrix.identity(len(values)) * Vector.of(values).exact()


def _orthogonal(dice, n):
    """Cayley's formula gives a rotation in fractions. Some columns then change their sign."""
    K, identity = pool.matrix(dice, n, n) + dice.matrix(n, n, -1, 1), Matrix.identity(n)
    turn = (identity - K + K.T) @ inverse(identity + K - K.T)
    return turn @ _diagonal([dice.pick([1, -1]) for _ in range(n)])


def _with_eigenvectors(dice, basis, choices=range(-3, 5)):
    P = basis(dice, dice.between(2, 3))
    values = [Fraction(dice.pick(choices)) for _ in P]
    return {"A": P @ _diagonal(values) @ inverse(P), "u": P.T[0], "v": P.T[1], "c": values[0]}


def eigen(*names, basis=pool.invertible, choices=range(-3, 5)):
    return lambda dice: {
        k: v for k, v in _with_eigenvectors(dice, basis, choices).items() if k in names
    }


def product_with_an_eigenvalue(dice):
    values = _with_eigenvectors(dice, pool.invertible)
    B = pool.invertible(dice, len(values["A"]))
    return {"A": values["A"] @ inverse(B), "B": B, "c": values["c"]}


def stretches(dice, values):
    return _orthogonal(dice, len(values)) @ _diagonal(values) @ _orthogonal(dice, len(values))


def singular_value(dice):
    values = [Fraction(dice.between(0, 4)) for _ in range(dice.between(1, 3))]
    return {"A": stretches(dice, values), "s": values[0]}


def small(dice):
    n = dice.between(1, 3)
    return {"A": pool.matrix(dice, n, n) / dice.between(2, 6)}


def chain(dice, n=None):
    n = n or dice.between(2, 3)
    return {"P": Matrix.from_columns(v / sum(v) for v in dice.matrix(n, n, 0, 4))}


def symmetric_chain(dice):
    A = dice.matrix(3, 3, 0, 4)
    S = (A + A.T) / 24
    return {"P": S + _diagonal([1 - sum(row) for row in S])}


def steady_chain(dice):
    P = chain(dice)["P"]
    q = null_space(P - Matrix.identity(len(P))).T[0]
    return {"P": P, "q": q / sum(q)}


def right_angles(dice):
    return {name: dice.between(1, 3) * row for name, row in zip("uvw", _orthogonal(dice, 3))}


def tall(dice):
    n = dice.between(1, 3)
    return {"Q": _orthogonal(dice, 3)[:, :n], "R": pool.matrix(dice, n, dice.between(1, 3))}


def projection(dice):
    Q = tall(dice)["Q"]
    return {"P": Q @ Q.T}


def fits(dice):
    X = pool.matrix(dice, m := dice.between(2, 4), dice.between(1, 3))
    X, y = dice.pick([X, X.with_intercept()]), dice.vector(m)
    u, free = solution_set(X, project(y, X))[0], null_space(X).T
    return {"X": X, "y": y, "u": u, "v": sum(free, u)}


def fit(dice):
    values = fits(dice)
    return {"X": values["X"], "y": values["y"], "theta": values["v"]}


def trace_one(dice):
    a, b = Fraction(dice.between(-3, 4)), dice.pick([1, 2, -1, 3])
    return {"A": Matrix([[a, b], [a * (1 - a) / b, 1 - a]])}


def symmetric(dice, n):
    A = dice.matrix(n, n)
    return dice.pick([A + A.T, A.T @ A])


def perfect_fit(dice):
    X, theta = dice.matrix(3, 2), dice.vector(2)
    return {"X": X, "y": X @ theta, "theta": theta}


DRAWS = {
    "perfect_means_level": perfect_fit,
    "short_of_the_minimum_is_better": lambda dice: {
        "t": Fraction(dice.between(-5, 5)),
        "alpha": Fraction(dice.between(1, 8), 12),
    },
    "half_of_a_good_rate_is_good": lambda dice: {
        "x": dice.vector(2),
        "alpha": Fraction(dice.between(1, 12), 16),
    },
    "sum_across_eigenspaces": eigen("A", "u", "v"),
    "eigenspaces_are_orthogonal": eigen("A", "u", "v", basis=_orthogonal),
    "singular_values_of_a_symmetric_matrix": eigen("A", "c", basis=_orthogonal),
    "idempotent_is_diagonalizable": eigen("A", choices=[0, 1]),
    "diagonalizable_with_one_eigenvalue": lambda dice: eigen("A", choices=[dice.between(-9, 9)])(
        dice
    ),
    "eigenvalues_in_both_orders": product_with_an_eigenvalue,
    "singular_and_not_diagonalizable": trace_one,
    "negative_det_and_real_eigenvalues": lambda dice: {"A": dice.matrix(2, 2)},
    "positive_entries_that_turn": lambda dice: {"A": dice.matrix(2, 2, 1, 6)},
    "vanishing_has_a_small_det": small,
    "vanishing_has_no_fixed_vector": small,
    "square_of_a_stochastic_matrix": chain,
    "symmetric_chain_shares_equally": symmetric_chain,
    "regular_has_a_positive_steady_state": steady_chain,
    "other_eigenvectors_sum_to_zero": lambda dice: {**chain(dice, 2), "v": dice.vector(2, -1, 1)},
    "chain_that_grows": lambda dice: chain(dice, 2),
    "nonzero_orthogonal_vectors_are_independent": right_angles,
    "weights_in_an_orthonormal_basis": lambda dice: dict(
        zip("uvx", [*_orthogonal(dice, 2), dice.vector(2)])
    ),
    "dot_products_from_qr": tall,
    "trace_of_a_projection": projection,
    "det_of_an_orthogonal_matrix": lambda dice: {"Q": _orthogonal(dice, dice.between(2, 3))},
    "orthonormal_rows_of_a_square_matrix": lambda dice: {
        "Q": _orthogonal(dice, dice.between(2, 3))
    },
    "rotation_has_an_axis": lambda dice: {"Q": _orthogonal(dice, 3)},
    "orthogonal_that_stretches": lambda dice: {"Q": _orthogonal(dice, 3)},
    "residuals_with_an_intercept": fit,
    "residuals_and_predictions": fit,
    "best_predictions_are_unique": fits,
    "trace_and_det_in_two_rows": lambda dice: {"S": symmetric(dice, 2)},
    "singular_values_of_a_gram_matrix": singular_value,
    "eigenvalue_above_the_stretch": lambda dice: {"A": stretches(dice, [2, 1])},
}
