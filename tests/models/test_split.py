from hypothesis import given
from hypothesis import strategies as st

import fromscratch as fs
from fromscratch import Matrix, Vector
from tests.models.samples import RAW
from tests.support import refused


@given(st.integers(2, 40), st.integers(1, 50), st.integers(0, 99))
def test_a_split_keeps_every_row_with_its_target(n, percent, seed):
    X, y = Matrix([i] for i in range(n)), Vector.of(range(n))
    X_train, X_test, y_train, y_test = split = fs.train_test_split(X, y, percent / 100, seed)
    assert (X_train.column(0), X_test.column(0)) == (y_train, y_test)
    assert sorted(y_train.concat(y_test)) == list(y)
    assert len(y_test) == -(-n * percent // 100)
    assert split == fs.train_test_split(X, y, percent / 100, seed)


def test_split_options():
    X, labels = RAW[:20], list("abcdefghijklmnopqrst")
    assert fs.train_test_split(X, labels)[3] == list("ksqoa")
    assert fs.train_test_split(X, labels, seed=1)[3] != list("ksqoa")
    assert len(fs.train_test_split(X, labels, 19)[3]) == 19
    for size in (0, 1.0, 20, 0.99):
        with refused(ValueError, "test_size", str(size)):
            fs.train_test_split(X, labels, size)
    with refused(fs.ShapeError, "y has length 19"):
        fs.train_test_split(X, labels[1:])
    with refused(TypeError, "X must be a Matrix"):
        fs.train_test_split(fs.Vector(1, 2), [1, 2])


def test_rows_with_text_are_split_as_a_matrix_is():
    numbers = list(range(8))
    X_train, X_test, *ys = fs.train_test_split([[f"row {i}", i] for i in numbers], numbers)
    assert [X_train, X_test] == [[[f"row {i}", i] for i in y] for y in ys]
    assert ys == list(fs.train_test_split(fs.Matrix([i] for i in numbers), numbers)[2:])
