"""A cell gives what the script gives at that point, in whatever order the cells are run."""

import decimal
import random
from pathlib import Path

import pytest

from fromscratch.course.content.passages import cells_of
from fromscratch.site.browser.script import Script

CHAPTERS = sorted((Path(__file__).parents[2] / "chapters").glob("[0-9]*.py"))


@pytest.fixture(autouse=True)
def own_chance_and_decimals():
    state = random.getstate()
    with decimal.localcontext():
        yield
    random.setstate(state)


def press_run(script, cells, index):
    """As the page does it. Returns the cell's outputs, and how many cells above ran first."""
    first = script.rewind(cells[:index])
    for i in range(first, index + 1):
        outputs = []
        if not script.run(cells[i], f"cell {i + 1}", outputs.append):
            break
    return outputs, index - first


def printed(script, cells, index):
    return "".join(output["text"] for output in press_run(script, cells, index)[0]).strip()


@pytest.mark.slow
@pytest.mark.parametrize("path", CHAPTERS, ids=lambda path: path.stem)
def test_a_chapter_gives_the_same_from_the_bottom_up(path):
    cells = [cell.source for cell in cells_of(path.read_text("utf-8")) if not cell.is_prose]
    script = Script()
    downwards = [press_run(script, cells, i) for i in range(len(cells))]
    assert [reruns for _, reruns in downwards] == [0] * len(cells)
    assert "error" not in {output["kind"] for outputs, _ in downwards for output in outputs}
    for i in reversed(range(len(cells))):
        assert press_run(script, cells, i)[0] == downwards[i][0], f"cell {i + 1}"


COUNTER = "def make():\n n = 0\n def f():\n  nonlocal n; n += 1; return n\n return f\nf = make()"
POINT = "from dataclasses import dataclass\n@dataclass\nclass P:\n x: int\np = P(1)"
LIBRARY = "from fromscratch import *\nflats = load_flats()\n"

# A first cell, a second that changes what the first has made, and what the second prints.
PUT_BACK = [
    ("area = 3", "area = area * 2; area", "6"),
    ("x = 1", "y = x; del x; y", "1"),
    ("", "print('late' in globals()); late = 1", "False"),
    ("a = [1]; b = [a]", "a.append(2); b", "[[1, 2]]"),
    ("t = ({'k': {1}},)", "t[0]['k'].add(len(t[0]['k']) + 1); t", "({'k': {1, 2}},)"),
    ("from collections import *; c = Counter('aa')", "c.update('a'); c", "Counter({'a': 3})"),
    ("from collections import *; d = deque([1, 2])", "d.popleft()", "1"),
    ("from collections import *; d = OrderedDict(a=1, b=2)", "d.popitem()", "('b', 2)"),
    (COUNTER, "f()", "1"),
    ("def f(seen=[]):\n seen.append(1); return seen", "f()", "[1]"),
    ("k = 2\ndef f(): return k", "k += 1; f()", "3"),
    ("class C:\n n = 0\n all = []", "C.n += 1; C.all.append(1); C.n, C.all", "(1, [1])"),
    ("class C: ...", "print(hasattr(C, 'f')); C.f = len", "False"),
    ("class C:\n __slots__ = 'a'\nc = C()", "print(hasattr(c, 'a')); c.a = 1", "False"),
    (POINT, "p.x += 1; p", "P(x=2)"),
    (
        "import typing\nclass Q(typing.NamedTuple):\n a: list\nq = Q([])",
        "q.a.append(1); q",
        "Q(a=[1])",
    ),
    ("import functools; a = []; f = functools.partial(a.append, 1)", "f(); a", "[1]"),
    ("a = []; add = a.append", "add(1); a", "[1]"),
    (LIBRARY + "v = w = Vector(1, 2)", "v[0] += 1; w", "Vector(2, 2)"),
    (LIBRARY, "flats.X[0, 0] += 1; flats.X[0, 0] == 41", "True"),
    (LIBRARY + "s = StandardScaler()", "print(hasattr(s, 'mean_')); _ = s.fit(flats.X)", "False"),
    ("import math", "math.tau *= 2; round(math.tau)", "13"),
    ("import random; draw = random.Random(0).random", "round(draw(), 4)", "0.8444"),
    ("import random; random.seed(0)", "round(random.random(), 4)", "0.8444"),
    ("from decimal import getcontext", "getcontext().prec -= 1; getcontext().prec", "27"),
]
MADE_AGAIN = [
    ("g = (n for n in range(9))", "next(g)", "0"),
    ("i = [iter('abc')]", "next(i[0])", "'a'"),
    ("import io; f = io.StringIO('ab')", "f.read(1)", "'a'"),
    ("b = bytearray(1)", "b[0] += 1; b[0]", "1"),
    ("import functools\n@functools.cache\ndef f(): print('new')", "f()", "new"),
    ("big = [0] * 300_000", "big[0] += 1; big[0]", "1"),
]


@pytest.mark.parametrize(("first", "second", "expected"), PUT_BACK + MADE_AGAIN)
def test_a_cell_does_not_see_its_own_last_run(first, second, expected):
    script, cells = Script(), ["slow = 1", first, second]
    assert [printed(script, cells, 2) for _ in range(3)] == [expected] * 3
    reruns = press_run(script, cells, 2)[1]
    assert reruns == (0 if (first, second, expected) in PUT_BACK else 1)
    script.rewind(cells[:2])  # This puts `math` back for the other tests.


def test_an_edit_that_is_taken_back_leaves_nothing():
    script, cells = Script(), ["area = [3]", "pass", "area"]
    assert printed(script, [cells[0], "area[0] *= 2", cells[2]], 2) == "[6]"
    assert printed(script, cells, 2) == "[3]"


def test_a_cell_that_failed_leaves_nothing_and_is_not_skipped():
    script, cells = Script(), ["a = []", "a.append(1); 1 / 0", "a"]
    for _ in range(2):
        assert "ZeroDivisionError" in printed(script, cells, 2)
    assert printed(script, ["a = []", "a"], 1) == "[]"


def test_without_a_seed_each_run_draws_anew():
    script, cells = Script(), ["import random", "x = 1", "random.random()"]
    draws = [printed(script, cells, index) for index in (2, 2, 1, 2, 2)]
    assert len(set(draws)) == len(draws)
