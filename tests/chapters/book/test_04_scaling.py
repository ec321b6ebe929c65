"""The numbers of "Scaling". test_numbers.py compares them with the text."""

import numpy as np
import pytest
import sympy as sp

from tests.chapters.paper import Answer, M, V
from tests.chapters.paper_statistics import (
    AGE,
    AREA,
    by_columns,
    deviations,
    mean,
    min_max,
    quartiles,
    scaled,
    std,
    variance,
    z_scores,
)
from tests.chapters.reading import Chapter

PARCELS = V(5, 7, 9, 13, 16)


def robust(x):
    q1, median, q3 = quartiles(x)
    return scaled(x, median, q3 - q1)


def shift_and_scale(*pairs):
    """The two numbers that send each value to its scaled value."""
    shift, scale = sp.symbols("shift scale")
    found = sp.solve([shift + scale * new - old for old, new in pairs])
    return found[shift], found[scale]


def percentages_kept(copies):
    ordinary = np.tile(np.array(AREA, float).ravel(), copies)
    scales = np.ptp, np.std, lambda x: np.ptp(np.percentile(x, [25, 75]))
    return [round(100 * f(ordinary) / f(np.append(ordinary, 2000))) for f in scales]


def running_text():
    gap = mean(AGE) - AGE[0]
    yield from (AREA[0], AGE[0], mean(AREA), mean(AGE), mean(AREA) - AREA[0], gap, 12 * gap)
    yield from (z_scores(PARCELS)[4], mean(V(*PARCELS[:4], 11)), 11)
    assert z_scores(V(0, 0, 2, 2)) == V(-1, -1, 1, 1)
    yield from (V(-1, -1, 1, 1), V(-1, 0, 1), V(0, 1, 2, 10), min_max(V(0, 1, 2, 10)))
    assert 2.98 < z_scores(V(*AREA[:9], 1000))[9] < 3
    yield from (2000, 1000, *percentages_kept(1), *percentages_kept(100), 0.1)
    d = deviations(PARCELS)[4]
    yield from (d / (max(PARCELS) - min(PARCELS)), d / mean(PARCELS), 100 * d / mean(PARCELS))
    yield from (d / sp.sqrt(std(PARCELS)), 100, 4, sp.sqrt(100))


def example_size_or_age():
    for x in (AREA, AGE):
        yield from (mean(x), std(x), z_scores(x)[0])


def example_five_parcels():
    yield from (PARCELS, mean(PARCELS), deviations(PARCELS), variance(PARCELS), z_scores(PARCELS))


def example_from_z_scores_back_to_the_column():
    yield from (44, 62, 62 - 44, *shift_and_scale((44, -1), (62, 2)))


def example_areas_between_fixed_ends():
    t = min_max(AREA)[7]
    yield from (min(AREA), max(AREA), AREA[7], t, 2 * t - 1, AREA[7] / max(AREA))


def example_standardizing_a_table():
    X = M("1 30; 1 90; 5 110; 5 170")
    yield from (X, by_columns(deviations, X), std(X[:, 0]), std(X[:, 1]), by_columns(z_scores, X))


def example_one_outlier_three_scalings():
    x = V(1, 2, 3, 4, 101)
    yield from (x, max(x) - min(x), min_max(x), mean(x), std(x), z_scores(x))
    yield from (*quartiles(x), robust(x))


def question_1():
    physics, history = scaled(V(70), 60, 20)[0], scaled(V(62), 50, 8)[0]
    yield from (70, 60, 20, 62, 50, 8, Answer(physics=physics, history=history))


def question_2():
    x = V(4, 7, 8, 10, 16)
    yield from (x, deviations(x), std(x), Answer(z=z_scores(x)))


def question_3():
    z = z_scores(V(1, 3, 4, 6, 7, 3))
    yield from (*z, z.dot(z), Answer(z6=z[5]))


def question_4():
    x = V(12, 20, 14, 32)
    u = sp.ones(4, 1) + (6 - 1) * min_max(x)
    yield from (x, min(x), 6, 6 - 1, min_max(x), u, Answer(t=min_max(x), u=u))


def question_5():
    X = M("10 7; 10 1; 30 9; 30 15")
    for x in (X[:, 0], X[:, 1]):
        yield from (mean(x), deviations(x), std(x))
    yield from (X, by_columns(z_scores, X), Answer(Z=by_columns(z_scores, X)))


def question_6():
    [x] = sp.solve((sp.Symbol("x") - 170) / 8 + sp.Rational(5, 4))
    yield from (170, 8, -1.25, Answer(x=x))


def question_7():
    mu, sigma = shift_and_scale((31, -2), (66, 3))
    yield from (31, 66, 3 + 2, Answer(mean=mu, sigma=sigma))


def question_8():
    low, width = shift_and_scale((30, sp.Rational(1, 4)), (50, sp.Rational(3, 4)))
    yield from (30, 50, width, Answer(smallest=low, largest=low + width))


def question_9():
    x = V(4, 6, 7, 10, 47)
    yield from (x, *quartiles(x), robust(x), Answer(u=robust(x)))


def question_10():
    x = V(27, 29, 30, 31, 33)
    p, q = z_scores(60 * x)[0], z_scores(100 * sp.ones(5, 1) - x)[0]
    yield from (z_scores(x)[0], 60, 100, q, Answer(p=p, q=q))


def question_11():
    most_extreme = V(*[0] * 7, 1)
    yield from (len(most_extreme), Answer(possible=max(z_scores(most_extreme)) >= 3))


def question_12():
    yield Answer(statement=str(z_scores(min_max(PARCELS)) == z_scores(PARCELS)).lower())


def test_each_scaling_keeps_its_promise(chapter_run):
    chapter = Chapter("04_scaling", chapter_run)
    for name, f in {"center": deviations, "z_score": z_scores, "min_max": min_max}.items():
        x = np.array(f(AREA), float)
        expected = [x.mean(), x.std(), x.min(), x.max()]
        assert chapter.line(name + " ") == pytest.approx(expected, abs=0.005001)


def test_an_outlier_harms_min_max_most_and_more_rows_do_not_help(chapter_run):
    few, many = Chapter("04_scaling", chapter_run).table("ordinary flats  ", 2)[:, 1:].tolist()
    assert [few, many] == [percentages_kept(1), percentages_kept(100)]
    assert few[0] == many[0] < few[1] < many[1] < few[2]


def test_a_careless_mean_leaves_a_tiny_deviation(chapter_run):
    assert 0 < abs(Chapter("04_scaling", chapter_run).value("deviation")[0]) < 1e-15
