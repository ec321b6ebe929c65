"""The numbers of "Matrices". test_numbers.py compares them with the text."""

import sympy as sp

from fromscratch import load_flats
from tests.chapters.exact import same
from tests.chapters.paper import Answer, M, V, beside
from tests.chapters.reading import Chapter

A, B = M("2 1; 1 3; 4 0"), M("3 2; 4 5")
S, R = M("2 0; 0 1"), M("0 -1; 1 0")
THETA = V(30, 2, -0.5)
FLATS = load_flats()
X = beside(sp.ones(10, 1), sp.Matrix([[int(x) for x in row] for row in FLATS.X]))
PRICES = V(*map(int, FLATS.y))


def running_text():
    yield from (A, B, A[2, 0], A.col(1), B.col(0), A * B.col(0), S, R, R.col(1), A.T, THETA)
    yield from (sp.eye(3), sp.diag(2, 5, -1), M("0 0 2; 0 5 0; -1 0 0"), M("1 7; 7 2"))
    yield from (B**2, B.multiply_elementwise(B), B - 2 * sp.eye(2))
    assert not B.is_symmetric()
    assert min(PRICES - X * THETA) > 0
    assert (S * R).row(0).norm() == (R * S).row(1).norm() == 2


def example_new_prices():
    changes = M("1 0; 1 -2")
    yield from (B, changes, B + changes, 10 * B)


def example_the_bills_in_one_shop():
    yield from (A, B.col(0), A * B.col(0), V(3, 4, 1))


def example_all_six_bills():
    yield from (A, B, A * B, (A * B)[1, 1])
    assert [row.index(min(row)) + 1 for row in (A * B).tolist()] == [2, 1, 2]


def example_one_step_or_two():
    x = V(2, 1)
    yield from (x, B * x, A * B, A * B * x)


def example_the_order_matters():
    yield from (R * S, S * R, R * S * V(1, 0), S * R * V(1, 0))


def example_what_the_shops_must_stock():
    y = V(2, 1, 1)
    yield from (y, A.T, A.T * y)


def example_the_bills_transposed():
    yield from (A * B, B.T, A.T, (A * B).T)


def example_three_predictions():
    yield from (X[:3, :], THETA, X[:3, :] * THETA, *PRICES[:3])


def question_1():
    A, x = M("1 0 -2; 3 1 4"), V(2, 5, 1)
    yield from (A, x, A * x, Answer(b=A * x))


def question_2():
    Av, Aw = V(1, 4), V(2, -1)
    yield from (Av, Aw, 3 * Av + Aw, Answer(b=3 * Av + Aw))


def question_3():
    A, B = M("1 2 0; -1 3 1"), M("2 1; 0 4; 5 -2")
    yield from (A, B, A * B, Answer(AB=A * B))


def question_4():
    A = M("1 2; 0 1; 3 -1")
    C = A.T * A
    yield from (A, A.T, C, Answer(C=C, symmetric=C.is_symmetric()))


def question_5():
    A, B = M("1 -2; 0 4"), M("2 1; -1 3")
    C = 3 * A - 2 * B.T + sp.eye(2)
    yield from (A, B, C, Answer(C=C))
    yield from (3 * A, 2 * B.T)


def question_6():
    A, B = M("1 2; 0 3"), M("4 0; 1 -1")
    yield from (A, B, A * B, B * A, Answer(AB=A * B, BA=B * A))


def question_7():
    A, AB = sp.ones(5, 3), sp.ones(5, 4)
    rows, columns = (A.pinv() * AB).shape
    yield from (A.rows, rows, columns, Answer(rows=rows, columns=columns))


def question_8():
    A, x = beside(V(2, 3), V(1, 2)), V(4, 5)
    yield from (A, x, A * x, Answer(A=A, b=A * x))


def question_9():
    inputs, outputs = (V(1, 0), V(1, 1)), (V(2, 5), V(6, 4))
    A = beside(*outputs) * beside(*inputs).inv()
    yield from (*inputs, *outputs, A, Answer(A=A))


def question_10():
    A, B, h = M("1 2; 3 4"), M("0 2; 3 h"), sp.Symbol("h")
    value = sp.solve(A * B - B * A, h)[h]
    yield from (A, B, A * B, B * A, *(A * B).subs(h, value)[1:3], value, Answer(h=value))


def question_11():
    X, theta = M("1 3 10; 1 8 14"), V(4, 2, 0.5)
    yield from (X, theta, X * theta, Answer(X=X, fares=X * theta))


def question_12():
    A, B = M("1 1; 2 2"), M("1 3; -1 -3")
    assert (A * B).is_zero_matrix
    yield from (A, B, Answer(statement="false"))


def test_the_library_gives_the_bills(chapter_run):
    chapter = Chapter("02_matrices", chapter_run)
    assert same(chapter.value("A @ B"), A * B)
    assert same(chapter.value("A[2, 0]"), [A[2, 0]])


def test_only_the_at_sign_is_the_matrix_product(chapter_run):
    chapter = Chapter("02_matrices", chapter_run)
    assert same(chapter.value("B @ B"), B**2)
    assert same(chapter.value("B ** 2"), B.multiply_elementwise(B))
    assert same(chapter.value("B - 2"), B - 2 * sp.ones(2))


def test_the_ten_predictions(chapter_run):
    table = Chapter("02_matrices", chapter_run).table("true price", 10)
    assert same(table, beside(X, X * THETA, PRICES))


def test_a_shared_row_changes_twice(chapter_run):
    chapter = Chapter("02_matrices", chapter_run)
    assert same(chapter.value("with Python's lists"), M("7 0; 7 0"))
    assert same(chapter.value("with the library"), M("7 0; 0 0"))
