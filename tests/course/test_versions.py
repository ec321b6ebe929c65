"""An answer that needs a later Python gets a warning where it works, and no verdict elsewhere."""

import sys
import tomllib
from pathlib import Path

import pytest

from fromscratch.course.content.catalog import Catalog
from fromscratch.course.grader import Answer, Grader
from fromscratch.course.judge.versions import OLDEST, novelties
from fromscratch.course.runners.processes import ProcessRunner

ROOT = Path(__file__).parents[2]
LATER = {
    "import math\nmath.sumprod(v, w)": 12,
    "import math as m\nm.fma(a, b, c)": 13,
    "\nfrom itertools import batched as cut": 12,
    "from math import *\nsumprod(v, w)": 12,
    "import copy\ncopy.replace(a)": 13,
    "\nfrom typing import override": 12,
    '\nf"{d["a"]}"': 12,
    "\nf'{d['a']:.{n}f} of {{x}}'": 12,
    "\nf'{\"\\n\".join(rows)}'": 12,
    '\nf"{a +\n b}"': 12,
    '\nf"{f"{a}"}"': 12,
    "\ntype Row = list[float]": 12,
    "\ndef first[T](items: list[T]) -> T: ...": 12,
    "try: pass\nexcept KeyError, ValueError: pass": 14,
    "class Row:\n    def copy(self) -> Row: ...": 14,
}
OLD_ENOUGH = [
    "import math\nmath.cbrt(math.nextafter(a, b))",
    "import math\nmath.sumprodd(v, w)",
    "import numpy as math\nmath.sumprod(v, w)",
    "from math import *\ndef sumprod(v, w): ...\nsumprod(v, w)",
    "from math import *\nfma = 1",
    'f"{d[\'a\']}\\n{{" + "}"',
    "f\"{'{'}\" + f\"{'}'}\"",
    'f"""{d["a"] +\n 1}"""',
    'f"{x:\'>5}" + f"{y:\'>5}"',
    'f"\\N{DEGREE SIGN}{x}"',
    '# f"{d["a"]}"\n"""\ntype Row = list\ndef f[T](): math.sumprod\n"""',
    "type = 1\ntype [0] = 2",
    "from __future__ import annotations\nclass Row:\n    def copy(self) -> Row: ...",
    "class Row:\n    def copy(self) -> 'Row': ...\ndef first(row: Row): ...",
]
NEVER_PYTHON = ['print(f"{x", "y}")', 'f"{d["a"}"', 'f"{d["a"]}" +', "type Row = ", 'f"{' * 10_000]


def test_the_oldest_python_is_the_packages():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    assert project["requires-python"] == f">=3.{OLDEST}"


@pytest.mark.parametrize("source", LATER)
def test_what_came_later_is_found_with_its_version_and_line(source):
    assert [(each.since, each.line) for each in novelties(source)] == [(LATER[source], 2)]


@pytest.mark.parametrize("source", OLD_ENOUGH + NEVER_PYTHON, ids=lambda source: source[:40])
def test_nothing_else_is(source):
    assert novelties(source) == []


@pytest.mark.slow
def test_an_answer_is_warned_or_left_unjudged_but_never_called_wrong(grading_cache):
    exercise = Catalog.load().find("dot_product")
    head = "import math\nfrom fromscratch import Vector\n"
    head += "def dot_product(v: Vector, w: Vector) -> float:\n    "
    plain = "return sum(a * b for a, b in zip(v, w))"
    main = "\nif __name__ == '__main__':\n    print(math.sumprod([1], [2]))"
    bodies = [
        "return math.sumprod(v, w)",
        f'print(f"{{"a"}}"); {plain}',
        plain + main,
        f"{plain} + 1{main}",
    ]
    with Grader(ProcessRunner(grading_cache)) as grader:
        *new, right, wrong = grader.grade(Answer(exercise, (head + b).encode()) for b in bodies)
    for result in new:
        assert "needs Python 3.12 or later.\n    line 4: " in result.feedback
        expected = (True, "") if sys.version_info >= (3, 12) else (False, "3.12")
        assert (result.passed, result.needs_python, result.mistakes) == (*expected, ())
    assert right.passed
    assert right.feedback.startswith("Warning: `math.sumprod` needs Python 3.12")
    assert (wrong.status, wrong.needs_python) == ("failed", "")
