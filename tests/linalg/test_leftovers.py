import numpy as np
import pytest

import fromscratch as fs
from fromscratch import Matrix, Vector


@pytest.mark.parametrize("seed", range(60))
def test_decimals_have_their_zeros_where_the_exact_solutions_do(seed):
    rng = np.random.default_rng(seed)
    A = Matrix(rng.integers(-4, 5, (4, 3)) @ rng.integers(-2, 3, (3, 5)))
    b = A @ Vector.of(rng.choice([0, 0, 1, 3], 5) * [1, 1, 1, 0, 0])
    basis = fs.column_space(A)

    def zeros(A, b, basis):
        particular, directions = fs.solution_set(A, b)
        vectors = [particular, *directions.T, fs.coordinates(b, basis)]
        return [[x == 0 for x in v] for v in vectors]

    assert zeros(A / 10, b / 10, basis / 10) == zeros(A, b, basis)


@pytest.mark.parametrize("tiny", [1e-12, 1e-200])
def test_a_tiny_weight_that_is_needed_stays(tiny):
    assert fs.coordinates(Vector(1, tiny), Matrix.identity(2)) == Vector(1, tiny)
    assert fs.solution_set(Matrix([[1, 0, 1], [0, 1, tiny]]), Vector(0, 0)).directions == Matrix(
        [[-1], [-tiny], [1]]
    )


def test_no_columns_and_columns_of_zeros():
    assert fs.coordinates(Vector(0.0, 0.0), fs.null_space(Matrix.identity(2))) == Vector()
    assert str(fs.solution_set(Matrix([[0.0, 2.0]]), Vector(0))) == "x = (0, 0) + t (1, 0)"
