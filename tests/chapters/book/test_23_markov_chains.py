"""The numbers of "Markov chains and PageRank". test_numbers.py compares them with the text."""

import numpy as np
import pytest
import sympy as sp

from tests.chapters.paper import Answer, M, V, rref
from tests.chapters.reading import Chapter

BICYCLES, START = M("0.8 0.2 0.2; 0.1 0.7 0.3; 0.1 0.1 0.5"), V(0, 0, 600)
WEATHER, SWAP = M("0.9 0.5; 0.1 0.5"), M("0 1; 1 0")
LINKS = {
    "home": ["news"],
    "news": ["home", "shop", "blog"],
    "shop": ["home"],
    "blog": ["home", "shop", "photo", "game"],
    "photo": [],
    "game": ["game"],
}
k = sp.Symbol("k")


def shifted(P):
    return P - sp.eye(P.rows)


def steady(P):
    [v] = shifted(P).nullspace()
    return v / sum(v)


def other_eigenvalue(P):
    [value] = set(P.eigenvals()) - {1}
    return value


def is_regular(P):
    """If any power has no zeros, this one has none (Wielandt's bound)."""
    return min(P ** ((P.rows - 1) ** 2 + 1)) > 0


def clicks(links):
    n, columns = len(links), [out or list(links) for out in links.values()]
    return sp.Matrix(
        n, n, lambda i, j: sp.Rational(columns[j].count(list(links)[i]), len(columns[j]))
    )


def with_jumps(S, d):
    return d * S + (1 - d) / S.rows * sp.ones(S.rows)


def running_text():
    shared = min(BICYCLES[0, :]) * M("1 1 1; 0 0 0; 0 0 0")
    yield from (BICYCLES, *BICYCLES.eigenvals(), *steady(BICYCLES), BICYCLES**k * START)
    yield from (shared, BICYCLES - shared, sum((BICYCLES - shared)[:, 0]), sum(START))
    yield from (V(0.5, 0, 0.5), V(1.5, -0.5), M("0.5 0.5; 0.2 0.8"), V(3, -2), V(3, -2).norm(1))
    yield from (V(0.5, 0.5), WEATHER * V(0.5, 0.5), steady(WEATHER), 6 * steady(WEATHER))
    yield from (SWAP, steady(SWAP), V(500, 100), SWAP * V(500, 100), other_eigenvalue(SWAP))
    yield from 100 * BICYCLES
    yield from (V(0.75, 0, 0.25), round(sum(BICYCLES.T**30 * START)))


def example_two_days_of_bicycles():
    yield from (BICYCLES, START, BICYCLES * START, BICYCLES**2 * START)


def example_the_weather():
    yield from (WEATHER, *WEATHER.T.tolist(), WEATHER**2 * V(0, 1))


def example_where_the_bicycles_settle():
    q = steady(BICYCLES)
    yield from (10 * shifted(BICYCLES), rref(shifted(BICYCLES)), 10, q / q[2], q, 600 * q)
    yield from (sum(q / q[2]), sum(START))


def example_a_formula_for_the_weather():
    value = other_eigenvalue(WEATHER)
    [v] = (WEATHER - value * sp.eye(2)).nullspace()
    yield from (WEATHER, WEATHER.trace(), value, WEATHER - value * sp.eye(2), v)
    yield from (WEATHER**k * V(0, 1), (WEATHER**2)[1, 1])


def example_regular_or_not():
    first, second = M("0 0.5; 1 0.5"), M("1 0.5; 0 0.5")
    yield from (first, first**2, second)
    assert is_regular(first)
    assert not is_regular(second)


def example_two_absorbing_states():
    P = M("1 0.3 0; 0 0.6 0; 0 0.1 1")
    end = (P**k * V(0, 1, 0)).applyfunc(lambda entry: sp.limit(entry, k, sp.oo))
    yield from (P, shifted(P), *shifted(P).nullspace(), end, 100 * P[0, 1], 100 * P[2, 1])


def example_a_web_of_three_pages():
    S = clicks({1: [2, 3], 2: [3], 3: []})
    G = with_jumps(S, sp.Rational(1, 2))
    yield from (S, G, 12, 12 * shifted(G), steady(G), 33, *33 * steady(G))


def question_1():
    P = M("1-0.2 0.3; 0.2 1-0.3")
    yield from 100 * P
    yield from (P, P * V(100, 100), Answer(P=P, customers=(P * V(100, 100))[0]))


def question_2():
    P = M("0.6 0.1; 0.4 0.9")
    q = steady(P)
    yield from (P, 10, 10 * shifted(P), q / q[0], sum(q / q[0]), q, Answer(q=q))


def question_3():
    P = M("0.2 0.7; 0.8 0.3")
    yield from (P, Answer(eigenvalue=other_eigenvalue(P)))


def question_4():
    P = M("0 0.5 0; 1 0 1; 0 0.5 0")
    assert P**3 == P
    yield from (P, P**2, Answer(regular=is_regular(P)))


def question_5():
    S = clicks({1: [2], 2: [2]})
    G = with_jumps(S, sp.Rational("0.8"))
    yield from (S, G, steady(G), Answer(G=G, q=steady(G)))


def question_6():
    P = M("1-0.2 0.6; 0.2 1-0.6")
    q = steady(P)
    yield from (P, 10, 10 * shifted(P), q / q[1], q, Answer(chance=(P**2)[0, 0], share=q[0]))


def question_7():
    P = M("0.5 0.2 0; 0.5 0.6 0.5; 0 0.2 0.5")
    yield from (P, 10, 10 * shifted(P), 9, 9 * steady(P), steady(P), Answer(q=steady(P)))


def question_8():
    P = clicks({1: [2], 2: [1, 3], 3: [2, 4], 4: [3]})
    q = steady(P)
    yield from (P, q / q[0], q, Answer(q=q, approach=(P**101 * V(1, 0, 0, 0) - q).norm() < 0.01))


def question_9():
    P, q = M("0.7 h; 0.3 1-h"), V(0.25, 0.75)
    [h] = sp.solve((shifted(P) * q)[0])
    yield from (P, q, h, Answer(h=h))


def question_10():
    P = M("0.75 0.25; 0.25 0.75")
    chance = (P**k)[0, 0]
    yield from (P, P.trace(), other_eigenvalue(P), steady(P), chance, Answer(chance=chance))


def question_11():
    yield from (SWAP, steady(SWAP), Answer(statement=str(is_regular(SWAP)).lower()))


@pytest.fixture
def chapter(chapter_run):
    return Chapter("23_markov_chains", chapter_run)


def test_day_by_day(chapter):
    for row in (100 * BICYCLES).tolist():
        assert chapter.says("| {}% | {}% | {}% |".format(*row))
    for day, *counts in chapter.table("day   station", 6):
        expected = BICYCLES ** int(day) * START
        assert counts == pytest.approx([float(x) for x in expected], abs=0.05)
    assert f"steady state = {tuple(steady(BICYCLES))}" in chapter.output


def test_page_rank(chapter):
    for page in ("home", "news", "shop", "blog"):
        assert chapter.says(f"| {page} | {', '.join(LINKS[page])} |")
    S = clicks(LINKS)
    ranks = np.array(steady(with_jumps(S, sp.Rational("0.85"))), dtype=float).ravel()
    printed, without = chapter.table("with no jumps", 6).T
    assert printed == pytest.approx(ranks, abs=0.0005)
    assert list(without) == [float(x) for x in steady(S)]
    news, shop, game = map(list(LINKS).index, ("news", "shop", "game"))
    assert chapter.says("Only one page links to the news, and two link to the shop")
    assert [sum(page in out for out in LINKS.values()) for page in ("news", "shop")] == [1, 2]
    assert max(ranks) == ranks[game] > ranks[news] > ranks[shop]
    assert without[game] == 1


def test_the_broken_chains_are_refused(chapter):
    _, absorbing, transposed = " ".join(chapter.output.split()).split("steady_state says:")
    assert "not unique" in absorbing
    assert "rows" in transposed
    assert sum(chapter.value("after a month")) == 300
