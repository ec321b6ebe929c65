"""Each deduction against SymPy, on a matrix that is built to fit what the question gives.

A function here has a deduction's name. It takes the givens, and returns the answer.
"""

import pytest
import sympy
from sympy import Matrix, diag, eye

from fromscratch.practice._dice import Dice
from fromscratch.practice.concepts import concepts

DEDUCTIONS = {concept.name: concept for _, concept in concepts("deduce")}
ORACLES = []
MIX = Matrix([[1, 2, 0], [1, 3, 1], [2, 4, 1]])  # Its determinant is 1.


def oracle(function):
    ORACLES.append(function)
    return function


def of_rank(m, n, r):
    A = Matrix(m, r, lambda i, j: (i + 1) ** j) * Matrix(r, n, lambda i, j: (j + 1) ** i)
    assert A.rank() == r
    return A


def with_det(d):
    return MIX * diag(d, 1, 1) * MIX.T


@oracle
def dot_with_a_combination(p, q, a, b):
    u, v, w = Matrix([1, 1]), Matrix([p - 3, 3]), Matrix([2, q - 2])
    return u.dot(a * v + b * w)


@oracle
def norm_of_a_combination(p, q, d, c):
    assert abs(d) <= p * q
    u, v = Matrix([p, 0]), Matrix([d / p, sympy.sqrt(q**2 - (d / p) ** 2)])
    return (u + c * v).dot(u + c * v)


@oracle
def shape_of_a_factor(m, n, p, q):
    rows, columns = sympy.ones(m, n).T.cols, sympy.ones(p, q).rows
    assert (sympy.ones(m, n).T * sympy.ones(rows, columns) * sympy.ones(p, q)).shape == (n, q)
    return {"rows": rows, "columns": columns}


@oracle
def solution_from_two_others(u, v, a, c):
    return MIX.solve(a * MIX * u + c * MIX * v)


@oracle
def solution_from_a_relation(p, q):
    a1, a3 = MIX[:, 0], MIX[:, 1]
    (z,) = Matrix.hstack(a1, p * a1 + q * a3, a3).nullspace()
    return z / z[1]


@oracle
def column_from_the_rref(R, u, v):
    A = Matrix.hstack(u, v, u.cross(v)) * R
    assert (A.rref()[0], A[:, 0], A[:, 2]) == (R, u, v)
    return A[:, 3]


@oracle
def rank_from_a_solution_set(m, p, directions):
    assert len(p) == directions.cols
    rows = Matrix.hstack(*directions.nullspace()).T
    A = of_rank(m, rows.rows, rows.rows) * rows
    assert len(A.nullspace()) == directions.rank() == directions.rows
    return {"columns": A.cols, "rank": A.rank()}


@oracle
def third_solution(p, q, first):
    A = MIX[:, :2] * Matrix.hstack(*(q - p).T.nullspace()).T
    assert (A.rank(), A * p) == (2, A * q)
    x = Matrix([first, *sympy.symbols("x2 x3")])
    return x.subs(sympy.solve(A * x - A * p))


@oracle
def nullities_from_a_rank(m, n, r):
    A = of_rank(m, n, r)
    return {"p": len(A.nullspace()), "q": len(A.T.nullspace())}


@oracle
def nullity_from_a_shape(m, n):
    found = [len(A.nullspace()) for A in (sympy.ones(m, n), eye(m, n))]
    return {"smallest": min(found), "largest": max(found)}


@oracle
def rank_in_a_zero_product(m, n, p, r):
    A = of_rank(m, n, r)
    N = Matrix.hstack(*A.nullspace())
    return (N * eye(N.cols, p)).rank()


@oracle
def matrix_from_two_images(u, Tu, v, Tv):
    return Tu.row_join(Tv) * u.row_join(v).inv()


@oracle
def image_from_two_images(u, Tu, v, Tv, w):
    return matrix_from_two_images(u, Tu, v, Tv) * w


@oracle
def image_from_a_kernel(m, n, k):
    A = of_rank(m, n, n - k)
    assert len(A.nullspace()) == k
    return {"dimension": len(A.columnspace()), "onto": "no" if A.T.nullspace() else "yes"}


@oracle
def solve_with_an_inverse(M, b):
    return M.inv().solve(b)


@oracle
def inverse_of_a_product(M, N):
    return (M.inv() * N.inv()).inv()


@oracle
def inverse_from_an_equation(p, q):
    A, (a, b) = Matrix([[0, -q], [1, -p]]), sympy.symbols("a b")
    assert (A**2 + p * A + q * eye(2)).is_zero_matrix
    return sympy.solve(A.inv() - a * A - b * eye(2))


@oracle
def inverse_after_a_row_operation(M, c, i, j):
    return M.inv().elementary_row_op("n->n+km", row=i, k=c, row2=j).inv()


@oracle
def det_of_a_multiple(n, c, d):
    return (c * diag(with_det(d), eye(n - 3))).det()


@oracle
def det_of_a_product(a, b):
    return (with_det(a).T * with_det(b).inv() * with_det(a)).det()


@oracle
def area_of_an_image(d, area):
    A = Matrix([[1, 2], [3, 6 + d]])
    corners = [A * Matrix(corner) for corner in [(0, 0), (2, 0), (1, area)]]
    return abs(sympy.Triangle(*map(tuple, corners)).area)


@oracle
def det_after_row_operations(d, i, j, c, k):
    B = with_det(d).elementary_row_op("n<->m", row1=i - 1, row2=j - 1)
    B[1, :] *= c
    B[2, :] += k * B[0, :]
    return B.det()


@oracle
def det_of_combined_columns(d, a, b, c):
    u, v, w = (with_det(d)[:, j] for j in range(3))
    return Matrix.hstack(u + a * v, v + b * w, w + c * u).det()


@oracle
def matrix_in_a_basis(weights):
    B = MIX[:2, :2]
    images = [p * B[:, 0] + q * B[:, 1] for p, q in weights.T.tolist()]
    return Matrix.hstack(*map(B.solve, images))


@oracle
def coordinates_in_the_other_basis(weights, x):
    C = MIX[:2, :2]
    b1, b2 = (p * C[:, 0] + q * C[:, 1] for p, q in weights.T.tolist())
    return C.solve(x[0] * b1 + x[1] * b2)


@oracle
def entries_of_a_similar_matrix(p, q, a, b):
    x, y = sympy.symbols("x y")
    A = Matrix([[a, b], [x, y]])
    found = sympy.solve([(A - value * eye(2)).det() for value in (p, q)])
    assert A.subs(found).eigenvals() == {p: 1, q: 1}
    return found


@oracle
def dimension_with_given_roots(n, roots):
    return len(Matrix([[t**k for k in range(n + 1)] for t in roots]).nullspace())


def in_sympy(given):
    if hasattr(given, "shape"):
        return Matrix([list(row) for row in given])
    return Matrix(list(given)) if hasattr(given, "norm") else sympy.Rational(given)


def typed(answer):
    if isinstance(answer, dict):
        return ", ".join(f"{name} = {value}" for name, value in answer.items())
    if isinstance(answer, sympy.MatrixBase):
        return "; ".join(" ".join(map(str, row)) for row in answer.tolist())
    return str(answer)


@pytest.mark.slow
@pytest.mark.parametrize("find", ORACLES, ids=lambda find: find.__name__)
def test_a_deduction_agrees_with_a_matrix_that_fits(find):
    for seed in range(6):
        problem = DEDUCTIONS[find.__name__].pose(Dice("deduce", seed))
        answer = typed(find(*map(in_sympy, problem.given)))
        assert problem.check(answer).correct, (problem.question, answer)
        assert problem.blanks.rows
