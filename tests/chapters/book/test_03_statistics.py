"""The numbers of "Statistics". test_numbers.py compares them with the text."""

import statistics
from itertools import product

import numpy as np
import pytest
import sympy as sp

from fromscratch import load_penguins
from tests.chapters.paper import Answer, V
from tests.chapters.paper_statistics import (
    AGE,
    AREA,
    PRICE,
    deviations,
    mean,
    quartiles,
    std,
    variance,
)
from tests.chapters.reading import Chapter

WEEK = V(-1, 0, 1, 2, 3, 4, 5)
WAITS = V(8, 2, 24, 6, 2, 12)
TYPO = V(*WEEK[:-1], 500)


def covariance(x, y):
    return deviations(x).dot(deviations(y)) / len(x)


def correlation(x, y):
    return covariance(x, y) / (std(x) * std(y))


def running_text():
    yield from (*WEEK, WEEK.dot(WEEK), variance(WEEK, 1), sp.Rational(3, 4), 60, 6)
    yield from (variance(V(-1, 0, 1, 3, 3, 4, 5)), variance(V(*WEEK[:-1], 6)))
    earnings = V(30, 1, 2)
    yield from (earnings, mean(earnings))
    yield from (mean(AREA), std(AREA), variance(AREA), variance(AREA, 1))
    yield from (correlation(AREA, PRICE), correlation(AGE, PRICE), mean(TYPO), std(TYPO))
    assert quartiles(TYPO) == quartiles(WEEK)
    medians = [quartiles(V(2, 2, 6, 8, 12, longest))[1] for longest in (50, 8, 7)]
    assert medians[0] == medians[1] > medians[2]
    yield from (medians[0], 8)
    x = V(-2, -1, 0, 1, 2)
    y = x.multiply_elementwise(x)
    assert correlation(x, y) == 0
    yield from (x, y, deviations(y))


def example_reading_sums():
    x = V(1, 2, 4)
    yield from (x, sum(x), x.dot(x), 10, sum(value + 10 for value in x), sum(x) ** 2)


def example_the_mean_of_the_week():
    yield from (WEEK, len(WEEK), mean(WEEK), deviations(WEEK))


def example_the_spread_of_the_two_weeks():
    yield from (deviations(WEEK), variance(WEEK), std(WEEK))


def example_the_week_in_fahrenheit():
    x = WEEK.applyfunc(lambda value: value * 9 / 5 + 32)
    yield from (1.8, 32, mean(x), std(x), variance(x))


def example_waiting_for_a_bus():
    q1, median, q3 = quartiles(WAITS)
    yield from (WAITS, V(*sorted(WAITS)), max(WAITS) - min(WAITS), q1, median, q3, q3 - q1)


def example_every_possible_sample():
    cards = V(0, 6)
    yield from (*cards, mean(cards), variance(cards))
    for ddof in (0, 1):
        estimates = V(*(variance(V(*pair), ddof) for pair in product(cards, cards)))
        yield from (*estimates, mean(estimates))


def example_hours_and_marks():
    x, y = V(1, 3, 5, 7), V(5, 3, 9, 7)
    yield from (x, y, mean(x), mean(y), deviations(x), deviations(y))
    yield from (covariance(x, y), correlation(x, y))


def question_1():
    x = V(1, 2, 3, 4, 10)
    yield from (len(x), sum(x), Answer(S=sum(3 * value - 2 for value in x)))


def question_2():
    x = V(3, 5, 7, 11, 14)
    yield from (x, deviations(x), Answer(mean=mean(x), variance=variance(x), sigma=std(x)))


def question_3():
    x = V(1, 7)
    y = V(10, 10) - 2 * x
    yield from (mean(x), variance(x), std(y))
    yield Answer(mean=mean(y), variance=variance(y), sigma=std(y))


def question_4():
    x = V(9, 1, 14, 4, 30, 7, 5, 12, 3)
    q1, median, q3 = quartiles(x)
    yield from (x, V(*sorted(x)), q1, median, q3, Answer(median=median, Q1=q1, Q3=q3))


def question_5():
    x = V(57, 59, 60, 64)
    yield from (x, deviations(x), Answer(variance=variance(x, 1)))


def question_6():
    x, y = V(2, 4, 6), V(9, 3, 6)
    yield from (x, y, mean(x), mean(y), deviations(x), deviations(y))
    yield Answer(covariance=covariance(x, y), r=correlation(x, y))


def question_7():
    x = V(0, 4, 1, 0, 5, 2)
    yield from (x, V(*sorted(x)), deviations(V(*sorted(x))))
    yield Answer(
        mean=mean(x), median=quartiles(x)[1], mode=statistics.mode(x), variance=variance(x)
    )


def question_8():
    x = V(*[2, 8] * 5)
    yield from (sum(x), x.dot(x), Answer(mean=mean(x), sigma=std(x)))


def question_9():
    yield from (10, 60, 30, 80, Answer(mean=mean(V(*[60] * 10, *[80] * 30))))


def question_10():
    known, last = [-4, -1, 2, 6], sp.Symbol("x")
    [x5] = sp.solve(mean(V(*(10 + d for d in known), last)) - 10)
    yield from (10, *known, x5, Answer(x5=x5))


def question_11():
    others = [2, 3, 5, 15, 18, 19, 20, 23]
    typed, right = V(*others, 75), V(*others, 30)
    yield from (75, 30, mean(typed), quartiles(typed)[1])
    yield Answer(mean=mean(right), median=quartiles(right)[1])


def question_12():
    x = V(4, 9, 30)
    yield from (50, Answer(r=correlation(x, V(50, 50, 50) - x)))


def question_13():
    x = V(*[0] * 9, 10)
    yield from (10, variance(x), std(x), sp.Rational(3, 4))
    yield Answer(statement=str(bool(max(deviations(x)) <= 2 * std(x))).lower())


def test_the_penguins_are_described_as_numpy_does(chapter_run):
    chapter, mass = Chapter("03_statistics", chapter_run), np.array(load_penguins().y)
    shown = [chapter.values(name)[-1][0] for name in ("q1", "median", "q3", "mean", "std")]
    assert shown == pytest.approx(
        [*np.percentile(mass, [25, 50, 75]), mass.mean(), mass.std()], abs=0.5
    )


def test_the_flats_have_both_variances(chapter_run):
    chapter = Chapter("03_statistics", chapter_run)
    assert chapter.value("variance") == [float(variance(AREA))]
    assert chapter.value("sample variance") == pytest.approx(float(variance(AREA, 1)), abs=5e-4)
