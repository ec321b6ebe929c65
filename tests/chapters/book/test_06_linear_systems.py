"""The numbers of "Linear systems". test_numbers.py compares them with the text."""

import sys

import sympy as sp

from tests.chapters.exact import same
from tests.chapters.paper import Answer, M, V
from tests.chapters.reading import Chapter

CAFE, TWO = M("2 1 1 | 12; 4 3 3 | 30; 2 3 5 | 32"), M("2 1 | 8; 1 3 | 9")
NONE, MANY = M("1 1 1 | 2; 1 2 3 | 3; 2 3 4 | 6"), M("1 1 1 | 2; 1 2 3 | 3; 2 3 4 | 5")
h, k, t = sp.symbols("h k t")


def solved(system):
    """The solution, with t for a free variable."""
    x, free = system[:, :-1].gauss_jordan_solve(system[:, -1])
    return x.subs(dict.fromkeys(free, t))


def how_many(system):
    rank = system[:, :-1].rank()
    return "none" if system.rank() > rank else "one" if rank == system.cols - 1 else "many"


def running_text():
    yield from (CAFE, CAFE[:, :3], CAFE[:, 3], TWO, solved(TWO), V(5, 1, 1))
    yield CAFE[1, :3].dot(V(5, 1, 1))
    echelon = [M("2 1 3; 0 -1 2; 0 0 3"), M("1 3 2; 0 0 2; 0 0 0")]
    others = [M("1 2 3; 0 1 1; 0 2 1"), M("1 2 3; 0 0 0; 0 0 1")]
    assert [each.is_echelon for each in echelon + others] == [True, True, False, False]
    yield from (*echelon, *others)

    parallel, doubled = M("2 1 | 8; 4 2 | 24"), M("2 1 | 8; 4 2 | 16")
    assert [how_many(each) for each in (TWO, parallel, doubled)] == ["one", "none", "many"]
    yield from (parallel[1, 2], doubled[1, 2], parallel[:, :2], parallel[:, :2].echelon_form())
    assert [MANY[pair, :3].rank() for pair in ([0, 1], [0, 2], [1, 2])] == [2, 2, 2]

    careless = M("1 -1; -1 1") * TWO
    assert careless * V(1, 1, -1) == V(0, 0)
    assert 0 not in TWO * V(1, 1, -1)
    yield from (
        careless,
        sys.float_info.dig + 1,
        M("0.0001 1 | 1; 1 1 | 2"),
        round(1 - 1 / 0.0001, -2),
    )
    assert (solved(M("0.0001 1 | 1; 1 1 | 2")) - V(1, 1)).norm() < 0.001
    yield from (16, 20, 14)


def example_two_receipts():
    yield from (TWO, *solved(TWO))


def example_the_cafes_prices():
    yield from (CAFE, solved(CAFE), *solved(CAFE))


def example_a_zero_in_the_pivots_place():
    system = M("0 2 1 | 1; 1 1 1 | 4; 3 1 4 | 17")
    yield from (system, solved(system), *solved(system))


def example_no_solution():
    yield NONE
    assert how_many(NONE) == "none"


def example_infinitely_many_solutions():
    x = solved(MANY)
    yield from (MANY, NONE[2, 3], x, *x, x.subs(t, 0), x.subs(t, 1))


def example_more_equations_than_unknowns():
    system = M("1 1 | 5; 1 -1 | 3; 2 1 | 9")
    yield from (system, solved(system))


def example_a_system_with_letters():
    system = M("1 2 | 3; 2 h | k")
    [h0], [k0] = sp.solve(system[:, :2].det()), sp.solve(system[:, [0, 2]].det())
    yield from (system, h0, k0)
    assert how_many(system.subs({h: h0, k: k0})) == "many"
    assert how_many(system.subs({h: h0, k: k0 + 1})) == "none"


def example_the_height_of_the_ball():
    system = sp.Matrix([[1, s, s**2, height] for s, height in ((1, 16), (2, 20), (3, 14))])
    yield from (system, *solved(system), solved(system).dot(V(1, t, t**2)))


def question_1():
    x1, x2, x3 = unknowns = sp.symbols("x1:4")
    A, b = sp.linear_eq_to_matrix([x1 - 4 * x3 - 7, 5 * x2 + 2 * x1 + x3], unknowns)
    yield from (A.row_join(b), Answer(M=A.row_join(b)))


def question_2():
    system = M("1 -2 | 4; -3 5 | -7")
    after = M("1 0; 3 1") * system
    yield from (system, after, solved(system), Answer(M=after, x=solved(system)))


def question_3():
    A = M("3 0 1 2; 0 0 0 1; 0 0 2 1")
    yield from (A, A.cols, Answer(echelon=A.is_echelon))
    assert A[[0, 2, 1], :].is_echelon


def question_4():
    system = M("1 2 1 | 1; 2 5 1 | -1; -1 0 2 | 3")
    yield from (system, solved(system), Answer(x=solved(system)))


def question_5():
    system = M("1 4 2 | 3; 0 0 5 | 0; 0 0 0 | 0")
    yield from (system, Answer(solutions=how_many(system)))


def question_6():
    system = M("3 2 | 4; 6 -1 | 3")
    yield from (system, solved(system), Answer(x=solved(system)))


def question_7():
    system = M("0 1 2 | 3; 2 4 -2 | -2; 3 5 1 | 6")
    yield from (system, solved(system), Answer(x=solved(system)))


def question_8():
    system = M("1 1 1 | 13; 8 5 3 | 75; 1 -2 0 | 0")
    adults, students, children = solved(system)
    yield from (system, adults, students, children)
    yield Answer(adults=adults, students=students, children=children)


def question_9():
    A = M("1 2 -1; 3 6 1; 2 4 6")
    yield from (A, Answer(rank=A.rank(), singular=A.det() == 0))


def question_10():
    system = M("1 1 2 | 5; 2 3 1 | 12")
    yield from (system, solved(system), Answer(x=solved(system)))


def question_11():
    system = M("1 -3 | 2; 4 h | 5")
    [value] = sp.solve(system[:, :2].det())
    assert how_many(system.subs(h, value)) == "none"
    yield from (system, value, Answer(h=value))


def question_12():
    system = M("1 2 | 1; 2 5 | 4; 3 4 | k")
    [value] = sp.solve(system.det())
    x = solved(system.subs(k, value))
    yield from (system, value, x, Answer(k=value, x=x))


def question_13():
    yield Answer(statement=str(how_many(M("1 1 1 | 1; 1 1 1 | 2")) == "many").lower())


def test_the_library_finds_the_prices(chapter_run):
    chapter = Chapter("06_linear_systems", chapter_run)
    assert same(chapter.values("x")[0], list(solved(CAFE)))
    assert same(chapter.value("rank(A)"), [CAFE[:, :3].rank()])


def test_a_tiny_pivot_fails_until_the_rows_are_swapped(chapter_run):
    chapter = Chapter("06_linear_systems", chapter_run)
    assert same(chapter.value("with the tiny pivot"), [0, 1])
    assert same([chapter.value("swapped"), chapter.value("the library")], [[1, 1], [1, 1]])
