"""The numbers of "Floating point". test_numbers.py compares them with the text."""

import math
import re
import sys
from decimal import Context
from fractions import Fraction
from itertools import accumulate

import numpy as np
import pytest
import sympy as sp

from tests.chapters.paper import Answer, M, V, beside
from tests.chapters.reading import Chapter

DATA, LINES = V(4, 7, 13, 16), M("1 1; 1 1.0001")


def exact(text):
    return sp.Rational(text)


def keep(x):
    """What a computer with four digits stores."""
    return exact(str(Context(prec=4).create_decimal(str(sp.N(x, 30)))))


def mean(values):
    return sp.S(sum(values)) / len(values)


def variance(values):
    return mean([(x - mean(values)) ** 2 for x in values])


def shortcut(values):
    """Each stored number of the shortcut with four digits. The last is its result."""
    squares = [keep(x**2) for x in values]
    sums = list(accumulate(squares, lambda a, b: keep(a + b)))
    first, second = keep(sums[-1] / len(values)), keep(keep(mean(values)) ** 2)
    return [*squares, sums[-1], first, second, keep(first - second)]


def is_a_float(x):
    return Fraction(float(x)) == Fraction(x.p, x.q)


def running_text():
    yield from (*DATA, mean(DATA), variance(DATA), -round(math.ulp(1e18)), keep(exact("2/3")))
    yield from (exact("1.234") * 10**k for k in (0, 3, -3))
    moved = [x + 300 for x in DATA]
    yield from (300, shortcut(moved)[-1] - variance(moved))
    yield from (sys.float_info.mant_dig, round(sys.float_info.mant_dig * math.log10(2)))
    assert is_a_float(exact("0.75"))
    assert not is_a_float(exact("0.1"))
    yield from (LINES * V(1, 1), V(1, -1), LINES * V(1, -1))
    yield from (M("8 0; 0 -2"), M("8 0; 0 -2").condition_number())
    yield round(np.linalg.cond(np.array(LINES, dtype=float)), -3)
    high, low = np.linalg.svd([[1, 1], [3, 4]])[1]
    yield from (high, low, round(high / low), 10**8, 25)
    yield from (exact("1/3"), exact("2/3"), 10**9, 2 * 10**308)
    yield from (x * 10**200 for x in (3, 4, V(3, 4).norm()))
    yield round(round(high, 1) / round(low, 1))
    yield round(math.log10(math.ulp(0.0)) - math.log10(2))  # Half the smallest float becomes 0.
    assert f"{sys.float_info.max:.0e}" == "2e+308"


def example_a_large_error_that_is_small():
    x, found, truth = 123456, exact("0.003"), exact("0.002")
    yield from (x, keep(x), keep(x) - x, (keep(x) - x) / x)
    yield from (found, truth, found - truth, (found - truth) / truth)


def example_the_order_of_a_sum_matters():
    large, small = 1000, exact("0.4")
    yield from (large, small, large + small, keep(keep(large + small) + small))
    yield from (large + 2 * small, keep(large + keep(2 * small)))


def example_the_shortcut_with_four_digits():
    values = [x + 300 for x in DATA]
    stored, truth = shortcut(values), mean([x**2 for x in values])
    yield from (*values, *stored, truth, mean(values), variance(values))
    yield (stored[-3] - truth) / truth


def example_subtract_first():
    values = [x + 300 for x in DATA]
    yield from (mean(values), *(x - mean(values) for x in values), variance(values))


def example_a_difference_of_two_roots():
    root = keep(sp.sqrt(401))
    yield from (sp.sqrt(401) - 20, root, root - 20, root + 20, keep(1 / (root + 20)))


def example_two_lines_that_are_almost_parallel():
    for b in (V(2, 2.0001), V(2, 2.0002)):
        yield from (beside(LINES, b), LINES.solve(b))


def example_a_slope_with_the_wrong_sign():
    X, y = M("1 100; 1 101"), V(0, 1)
    stored = (X.T * X).applyfunc(keep)
    yield from (V(100, 0), V(101, 1), X, X.T * X, X.T * y, beside(stored, X.T * y))
    yield from (X.solve(y)[1], stored.solve(X.T * y)[1])


def question_1():
    x = exact("0.0456789")
    yield from (x, keep(x), keep(x) - x, Answer(stored=keep(x), error=keep(x) - x))
    yield from map(int, str(x.p)[:5])


def question_2():
    large, small = 5000, exact("0.3")
    a, b = keep(large + small) - large, keep(large - large) + small
    yield from (large, small, large + small, a, b, Answer(a=a, b=b))


def question_3():
    x, y = V(2.7186, 2.7174)
    difference = keep(x) - keep(y)
    error = difference / (x - y) - 1
    yield from (x, y, keep(x), keep(y), error, Answer(difference=difference, error=error))


def question_4():
    x, y = exact("1/300"), exact("1/301")
    plain, better = keep(x) - keep(y), keep(1 / keep(300 * 301))
    yield from (x, y, keep(x), keep(y), plain, better, Answer(plain=plain, better=better))


def question_5():
    numbers = V(0.2, 0.375, 0.6, 2.5, 7)
    yield from (*numbers, numbers[1].q, Answer(count=sum(map(is_a_float, numbers))))


def question_6():
    A, error = M("50 0; 0 1/4"), exact("0.001")
    k = A.condition_number()
    yield from (A, error, k, k * error, Answer(k=k, error=k * error))


def question_7():
    values = [401, 407]
    first, second, _, _, square, result = shortcut(values)
    yield from (*values, mean(values), first, second, square, variance(values))
    yield Answer(exact=variance(values), shortcut=result)


def question_8():
    x = sp.Symbol("x")
    root = keep(sp.sqrt(60**2 - 4))
    plain, better = keep(60 - root) / 2, keep(1 / (keep(60 + root) / 2))
    yield from (x**2 - 60 * x + 1, min(sp.solve(x**2 - 60 * x + 1)), root, keep(60 + root))
    yield from (plain, better, exact("1/60"), Answer(plain=plain, better=better))


def question_9():
    A = M("1 1; 1 1.001")
    first, second = A.solve(V(3, 3.001)), A.solve(V(3, 3.003))
    yield from (beside(A, V(3, 3.001)), first, second, Answer(first=first, second=second))
    yield from (exact("3.003"), exact("3.003") - 3)


def question_10():
    digits, k = 16, 5
    yield from (digits, 10**k, Answer(stable=digits - k, normal=digits - 2 * k))


def question_11():
    computed = math.sqrt(5e-200 * 5e-200 + 12e-200 * 12e-200)
    yield from (x * exact("1e-200") for x in (1, 5, 12))
    yield from (V(5, 12), V(5, 12).norm(), Answer(computed=computed, c=V(5, 12).norm()))


def question_12():
    A = M("1 1; 3 4")
    grows = sp.N((A / 1000).condition_number() / A.condition_number()) > 1 + 1e-9
    yield from (1000, Answer(statement=str(grows).lower()))


def question_13():
    sums = list(accumulate([0.1] * 11))
    assert 1 - 1e-15 < sums[9] < 1 < sums[10]
    assert 1 in accumulate([0.25] * 4)
    yield from (exact("0.1"), exact("0.25"))


@pytest.fixture
def chapter(chapter_run):
    return Chapter("13_floating_point", chapter_run)


def test_the_shortcut_gives_a_negative_variance_and_the_library_does_not(chapter):
    assert chapter.value("as they are") == [np.var([4, 7, 13, 16])]
    assert chapter.value("with one billion added") == [-math.ulp(1e18)]
    assert list(chapter.table("library", 5)[:, 2]) == [np.var([4, 7, 13, 16])] * 5


def test_the_obvious_length_overflows_and_underflows(chapter):
    assert re.search(r"\(3e\+200, 4e\+200\) +inf +5e\+200\n", chapter.output)
    assert chapter.line("(3e-200, 4e-200)") == [0, 5e-200]


def test_a_constant_seems_to_lie_below_its_own_mean(chapter):
    assert -1e-16 < chapter.value("0.1 - mean")[0] < 0


def test_the_normal_equations_lose_twice_the_digits(chapter):
    assert "normal_equations gives up" in chapter.output
    assert chapter.value("the slope, by least_squares") == [1]
    conditions, direct, squared = np.array(chapter.variables["results"]).T
    assert np.round(np.diff(np.log10(conditions))).tolist() == [1] * 6
    lost_per_row = [-np.polyfit(np.log10(conditions), digits, 1)[0] for digits in (direct, squared)]
    assert lost_per_row == pytest.approx([1, 2], abs=0.25)
