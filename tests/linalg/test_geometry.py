import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import fromscratch as fs
from fromscratch import Matrix, ShapeError, Vector
from tests.support import any_rank, matrices, refused, sizes, vectors


@given(vectors(3), vectors(3))
def test_cross_and_outer_products(v, w):
    assert fs.cross(v, w) == Vector.of(
        fs.det(Matrix([axis, v, w])) for axis in Matrix.identity(3).exact()
    )
    assert fs.outer(v, w) == Matrix(np.outer(np.array(v), np.array(w)))
    assert fs.trace(fs.outer(v, w)) == v @ w


@given(sizes.flatmap(lambda n: st.tuples(matrices(n, n), matrices(n, n))))
def test_the_trace_ignores_the_order_of_a_product(pair):
    A, B = pair
    assert fs.trace(A @ B) == fs.trace(B @ A)


@given(any_rank(), st.data())
def test_a_projection_leaves_a_perpendicular_rest(A, data):
    v = data.draw(vectors(len(A)))
    shadow = fs.project(v, A)
    assert not any(A.T @ (v - shadow))
    assert fs.rank(Matrix([*A.T, shadow])) == fs.rank(A)
    if any(A.column(0)):
        assert fs.project(v, A.column(0)) == fs.project(v, A[:, :1])


@given(st.floats(0, math.pi), st.sampled_from([1e-200, 1, 1e200]))
def test_angles_and_projections_at_any_size(turn, unit):
    v, w = Vector(3, 0) * unit, Vector(math.cos(turn), math.sin(turn)) * unit
    assert fs.angle(v, w) == pytest.approx(turn, rel=1e-14, abs=1e-120)
    assert (fs.project(w, v) / unit).is_close(Vector(math.cos(turn), 0))


def test_refusals():
    for function in (fs.angle, fs.project):
        with refused(ValueError, "zero vector has no direction"):
            function(Vector(1, 2), Vector(0, 0))
    for function, name in ((fs.angle, "w"), (fs.cross, "w"), (fs.project, "onto")):
        with refused(ShapeError, f"v and {name}", "3 and 2"):
            function(Vector(1, 2, 3), Vector(1, 2))
    with refused(ShapeError, "length 3", "have length 2"):
        fs.cross(Vector(1, 2), Vector(3, 4))
    with refused(ShapeError, "onto is a 1x1 matrix and v has length 2"):
        fs.project(Vector(1, 2), Matrix([[1]]))
    with refused(TypeError, "v must be a Vector"):
        fs.outer([1], Vector(1))
    with refused(TypeError, "w must be a Vector"):
        fs.outer(Vector(1), [1])


def test_the_shadow_on_nothing_is_zero():
    assert fs.project(Vector(1, 2), Matrix.zeros(2, 1)) == Vector(0, 0)
