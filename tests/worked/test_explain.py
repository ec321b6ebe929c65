import operator
import re
from fractions import Fraction as F

import pytest
from hypothesis import given
from hypothesis import strategies as st

import fromscratch as fs
from fromscratch import Matrix, Vector, explain
from tests.support import any_rank, assert_near, invertible, refused, vectors


def replay(explanation):
    """Redo the row operations from their printed text alone."""
    A = explanation.steps[0].matrix[:]
    for step in filter(lambda step: step.operation, explanation.steps):
        before, line = A[:], step.text.splitlines()[0]
        if swap := re.fullmatch(r"R(\d) <-> R(\d)", line):
            i, k = (int(n) - 1 for n in swap.groups())
            A[i], A[k] = A[k], A[i]
        else:
            target, terms = re.fullmatch(r"R(\d) <- (.*)", line).groups()
            A[int(target) - 1] = sum(
                F(f"{sign}{size or 1}") * A[int(row) - 1]
                for sign, size, row in re.findall(r"([+-]?) ?([\d/]*) ?R(\d)", terms)
            )
        assert step.matrix == A == step.operation.apply(before)
    return A


def lines(*args, **kwargs):
    return str(explain(*args, **kwargs)).splitlines()


@given(any_rank())
def test_replaying_rref(A):
    worked = explain(fs.rref, A)
    assert replay(worked) == worked.result == fs.rref(A)
    assert str(worked).endswith(f"The rank is {fs.rank(A)}.")


@given(invertible(), st.data())
def test_replaying_solve_inverse_and_det(A, data):
    b, n = data.draw(vectors(len(A))), len(A)
    solved, inverted, det = explain(fs.solve, A, b), explain(fs.inverse, A), explain(fs.det, A)
    assert replay(solved).column(n) == solved.result == fs.solve(A, b)
    assert replay(inverted)[:, n:] == inverted.result == inverted.steps[-1].matrix == fs.inverse(A)
    triangle, product = replay(det), (-1) ** str(det).count("<->")
    for i in range(n):
        product *= triangle[i, i]
    assert product == det.result == fs.det(A)


@given(any_rank(), st.data(), st.booleans(), st.booleans())
def test_the_verdict_follows_the_ranks(A, data, consistent, in_floats):
    b = A @ data.draw(vectors(A.shape[1])) if consistent else data.draw(vectors(len(A)))
    rank, augmented = fs.rank(A), fs.rank(Matrix([*A.T, b]))
    worked = explain(fs.solve, A.map(float), b.map(float)) if in_floats else explain(fs.solve, A, b)
    verdict = (
        "no solution" if augmented > rank else "exactly one" if rank == A.shape[1] else "infinitely"
    )
    assert verdict in str(worked)
    assert (worked.result is not None) == (verdict == "exactly one")
    assert in_floats or worked.result is None or A @ worked.result == b


def test_replaying_in_floats():
    worked = explain(fs.rref, Matrix([[0.1, 0.2, 0.3], [0.4, 0.5, 0.6], [0.7, 0.8, 0.9]]))
    A = worked.steps[0].matrix
    for step in worked.steps:
        A = step.operation.apply(A) if step.operation else A
    assert_near(A, worked.result, 1e-14)
    assert "only rounding error counts as 0" in str(worked)


def test_integers_are_worked_in_fractions_and_give_the_functions_own_result():
    A, b = Matrix([[2, 1], [3, 4]]), Vector(3, 5)
    worked = explain(fs.solve, A, b)
    assert str(worked.steps[1]) == "R2 <- R2 - 3/2 R1\n    [2    1  |    3]\n    [0  5/2  |  1/2]"
    assert worked.steps[1].latex == (
        r"R_{2} \leftarrow R_{2} - \frac{3}{2} R_{1} \quad \left[\begin{array}{rr|r} "
        r"2 & 1 & 3 \\[3pt] 0 & \frac{5}{2} & \frac{1}{2} \end{array}\right]"
    )
    assert (worked.steps[-1].text, worked.result) == ("x = (7/5, 1/5)", fs.solve(A, b))
    assert worked._repr_latex_() == f"$${worked.latex()}$$"


def test_why_there_is_no_single_answer():
    A = Matrix([[1, 2], [2, 4]])
    assert lines(fs.solve, A, Vector(1, 5))[-1].startswith("Row 2 says 0 = 3")
    assert lines(fs.solve, A, Vector(1, 2))[-1] == "x1 = 1 - 2 x2"
    assert lines(fs.solve, A, Vector(0, 0))[-1] == "x1 = -2 x2"
    assert lines(fs.inverse, A)[-2:] == ["C2 = 2 C1", "So A is singular: it has no inverse."]
    assert explain(fs.inverse, A).result is None
    assert lines(fs.det, A)[-1] == "det = 1 * 0 = 0"
    assert lines(fs.det, Matrix([[0, 1], [2, -3]]))[-1] == "det = (-1)^1 * 2 * 1 = -2"


def test_formulas():
    assert lines(fs.z_score, Vector(-1, 0, 4), ddof=1) == [
        "x = (-1, 0, 4)",
        "mean = (-1 + 0 + 4) / 3 = 1",
        "x - mean = (-2, -1, 3)",
        "(x - mean)^2 = (4, 1, 9)",
        "variance = (4 + 1 + 9) / (3 - 1) = 7",
        "std = sqrt(7)",
        "z = (x - mean) / std = (-2, -1, 3) / sqrt(7) = (-2sqrt(7)/7, -sqrt(7)/7, 3sqrt(7)/7)",
    ]
    assert lines(fs.z_score, Vector(0, 1))[-1].endswith("(-1/2, 1/2) / (1/2) = (-1, 1)")
    assert lines(fs.variance, Vector(1, 2, 6))[-1] == "variance = (4 + 1 + 9) / 3 = 14/3"
    A = Matrix([[1, 2], [3, -4]])
    assert "C[2,1] = 3 * 1 + (-4) * 3 = -9" in lines(operator.matmul, A, A)
    assert {"u2 = a2 + u1 = (3, -1)", "q1 = u1 / sqrt(10) = (sqrt(10)/10, 3sqrt(10)/10)"} <= set(
        lines(fs.gram_schmidt, A)
    )
    J = fs.MeanSquaredError(Matrix([[1, 1], [1, 2]]), Vector(3, 5))
    assert lines(fs.descend, J.gradient, Vector(1, 0), F(1, 10))[1:] == [
        "prediction = X theta = (1, 1)",
        "residual = y - prediction = (2, 4)",
        "X^T residual = (6, 10)",
        "gradient = -(2/2) X^T residual = (-6, -10)",
        "theta <- theta - (1/10) * gradient = (8/5, 1)",
    ]
    assert explain(fs.descend, lambda v: 2 * v, Vector(8), 0.25).result == Vector(4)


@pytest.mark.parametrize("convert", [int, F, lambda x: x * 1e-7])
def test_results_are_the_functions_own_and_latex_is_balanced(convert):
    A, v = Matrix([[0, 2], [3, -4]]).map(convert), Vector(1, 4).map(convert)
    for function, *args in (
        *((f, A) for f in (fs.rref, fs.det, fs.inverse, fs.gram_schmidt)),
        *((fs.solve, A, v), (fs.variance, v), (fs.z_score, v), (Matrix.__matmul__, A, A)),
        *((operator.matmul, *pair) for pair in ((A, v), (v, A), (v, v))),
    ):
        worked = explain(function, *args)
        latex = worked.latex()
        assert worked.result == function(*args)
        assert str(worked).isascii()
        assert latex.count("{") == latex.count("}")
        assert len(re.findall(r"\\left[(\[]", latex)) == len(re.findall(r"\\right[)\]]", latex))
        assert not re.search(r"<-|\de-|\*|~|sqrt\(", latex)


def test_floats_keep_the_digits_that_tell_them_apart():
    worked = explain(fs.variance, 1e9 + Vector(4.5, 7, 13))
    assert worked.steps[0].text == "x = (1000000004.5, 1000000007, 1000000013)"
    assert worked.steps[1].text.endswith("= 1000000008.167")
    assert r"1 \times 10^{20}" in explain(fs.variance, Vector(1e20, 0)).latex()


def test_refusals():
    with refused(ValueError, "no steps for mean", "solve, solution_set"):
        explain(fs.mean, Vector(1))
    with refused(ValueError, "no steps for a Vector", "explain(solve, A, b)"):
        explain(Vector(1))
    with refused(TypeError, "B must be a Matrix"):
        explain(operator.matmul, Vector(1), [[1]])


def test_a_row_is_scaled_unless_its_pivot_is_one():
    steps = explain(fs.rref, Matrix([[1, 1], [1, 3]]).exact()).steps
    operations = [tuple(step.operation) for step in steps if step.operation]
    assert operations == [("subtract", 1, 0, 1), ("scale", 1, 1, F(1, 2)), ("subtract", 0, 1, 1)]
