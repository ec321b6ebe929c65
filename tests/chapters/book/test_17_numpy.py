"""The numbers of "NumPy and scikit-learn". NumPy itself runs the code that the text quotes."""

import subprocess
import sys

import numpy as np
import pytest
from sklearn.linear_model import LinearRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from fromscratch import load_flats
from tests.chapters.paper import Answer, V
from tests.chapters.reading import ROOT, Chapter
from tests.support import array

A = np.array([[1, 2, 9], [5, 8, 11]])


def exact(values):
    """For an Answer: an array as SymPy's vector or matrix."""
    return V(*map(float, values)) if np.ndim(values) == 1 else V(*values.tolist())


def fitted_pipeline(x, y):
    return make_pipeline(StandardScaler(), LinearRegression()).fit(np.c_[list(x)], y)


def running_text():
    X, y = array(load_flats().X.with_intercept()), array(load_flats().y)
    theta = np.linalg.lstsq(X, y)[0]
    yield from (*theta, np.mean((y - X @ theta) ** 2), np.mean((np.c_[y] - X @ theta) ** 2))
    photographs = np.stack([np.zeros((20, 30))] * 100)
    yield from photographs.shape
    v = np.array([4, 7, 1])
    assert (v.T.shape, np.array([v]).T.shape, v.reshape(3, 1).ravel().shape) == ((3,), (3, 1), (3,))
    assert ((np.ones((4, 3)) @ np.ones((3, 5))).shape, (np.ones((4, 3)) @ v).shape) == (
        (4, 5),
        (4,),
    )


def example_parts_of_an_array():
    parts = A[1, 2], A[1], A[:, 2], A[:, 2:3], A[:, :2]
    assert [part.shape for part in parts] == [(), (3,), (2,), (2, 1), (2, 2)]
    yield from (A, *parts)


def example_three_kinds_of_mean():
    yield from (A, A.mean(axis=0), A.mean(axis=1), A.mean())


def example_centring_the_columns():
    yield from (*np.broadcast_arrays(A, A.mean(axis=0)), A - A.mean(axis=0))


def example_centring_the_rows():
    with pytest.raises(ValueError, match="broadcast"):
        A - A.mean(axis=1)
    means = A.mean(axis=1, keepdims=True)
    yield from (*np.broadcast_arrays(A, means), A - means)


def example_a_column_and_a_row():
    column, row = np.array([[10], [20]]), np.array([1, 2, 3])
    yield from (column, row, *np.broadcast_arrays(column, row), column + row)


def example_the_shapes_in_a_gradient():
    X, y, theta = np.ones((10, 3)), np.ones(10), np.ones(3)
    found = X @ theta, y - X @ theta, X.T @ (y - X @ theta), X * theta
    assert [each.shape for each in found] == [(10,), (10,), (3,), (10, 3)]
    yield from ()


def example_a_perfect_model_with_a_large_cost():
    y = np.array([1, 3, 7])
    yield from (*y, np.c_[y] - y, np.mean((np.c_[y] - y) ** 2))


def example_inside_a_pipeline():
    x, y = (10, 30), (5, 9)
    scaler, model = pipeline = fitted_pipeline(x, y)
    yield from (x, y, *scaler.mean_, *scaler.scale_, model.intercept_, *model.coef_)
    yield from (*scaler.transform([[35]])[0], *pipeline.predict([[35]]))


def question_1():
    X = np.ones((8, 5))
    shape = X[:3, 1:].T.shape
    yield from (
        X[:, 0].size,
        shape,
        Answer(axes=X[:, 0].ndim, entries=X[:, 0].size, shape=V(*shape)),
    )


def question_2():
    B = np.array([[4, 0], [1, 7], [6, 2]])
    s, m = B.sum(axis=0), B.max(axis=1)
    yield from (B, s, m, Answer(s=exact(s), m=exact(m)))


def question_3():
    with pytest.raises(ValueError, match="broadcast"):
        np.ones((6, 4)) + np.ones(6)
    shape = (np.ones((5, 1, 4)) + np.ones((6, 1))).shape
    yield from (shape, Answer(shape=V(*shape), works=False))


def question_4():
    M, v = np.array([[2, 1], [0, 4]]), np.array([5, 3])
    yield from (M, v, M * v, M @ v, Answer(P=exact(M * v), q=exact(M @ v)))


def question_5():
    a = np.array([4, 6, 8, 10])
    b = a[1:3]
    b[0] = 2.7
    yield from (a, Answer(a=exact(a)))


def question_6():
    c, r = np.array([[2], [5]]), np.array([1, 0, 4])
    yield from (*np.broadcast_arrays(c, r), c * r, Answer(P=exact(c * r)))


def question_7():
    T = np.ones((12, 7, 24))
    [axis] = [axis for axis in range(3) if T.mean(axis=axis).shape == (12, 7)]
    shape = T.max(axis=0).shape
    yield from (*T.shape, shape, Answer(axis=axis, shape=V(*shape)))


def question_8():
    S = np.array([[1, 3], [7, 9]])
    C = S - S.mean(axis=1)
    yield from (S, S.mean(axis=1), C, S - S.mean(axis=1, keepdims=True))
    yield Answer(C=exact(C.astype(int)))


def question_9():
    X, y, theta = np.ones((50, 4)), np.ones((50, 1)), np.ones(4)
    shape = (X.T @ (y - X @ theta)).shape
    yield from (shape, Answer(shape=V(*shape)))


def question_10():
    X, p = np.array([[4, 6], [1, 2], [7, 10]]), np.array([1, 2])
    d = np.sqrt(((X - p) ** 2).sum(axis=1))
    yield from (X, p, X - p, d, Answer(d=exact(d)))


def question_11():
    x, y = (2, 8), (20, 8)
    scaler, model = pipeline = fitted_pipeline(x, y)
    slope, prediction = round(model.coef_[0], 9), round(pipeline.predict([[11]])[0], 9)
    yield from (x, y, *scaler.mean_, *scaler.scale_, Answer(slope=slope, prediction=prediction))


@pytest.fixture
def chapter(chapter_run):
    return Chapter("17_numpy", chapter_run)


def test_both_sides_print_the_same_numbers(chapter):
    theta, plain, [ridged] = chapter.values("fromscratch")
    assert list(theta) == list(chapter.value("NumPy"))
    assert plain == chapter.value("scikit-learn")
    assert ridged == chapter.value("scikit-learn, pipeline")
    assert chapter.says(f"agrees with our library, at {ridged}.")
    assert abs(chapter.value("scikit-learn, no scaler") - plain) < abs(ridged - plain) / 10


def test_numpy_has_the_three_surprises(chapter):
    assert list(chapter.value("original")) == [99, 2, 3]
    assert list(chapter.value("whole")) == [0, 2, 3]
    assert "[nan nan nan]" in chapter.output


def test_without_numpy_the_library_side_still_runs(chapter):
    command = [sys.executable, "-S", "-m", "chapters.17_numpy"]  # -S hides installed packages.
    bare = subprocess.run(command, cwd=ROOT, capture_output=True, check=True).stdout.decode()
    assert bare.count('python -m pip install ".[course]"') == 1
    results = [line for line in bare.splitlines() if line.startswith("fromscratch =")]
    assert len(results) == 3
    assert set(results) < set(chapter.output.splitlines())
