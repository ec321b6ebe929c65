"""The rooms of docs/architecture.md, and what a learner's type checker sees."""

import ast
import graphlib
import re
import sys
from pathlib import Path

import pytest
from mypy import api

import fromscratch

PACKAGE = Path(fromscratch.__file__).parent
TEXTBOOK = [  # And what is under its floor. The order among these is held by the test on cycles.
    {"errors", "scalars", "formatting", "vector", "matrix", "stats", "scaling"},
    {"linalg", "_numerics"},
    {"descent"},
    {"models"},
    {"data"},
]
BUILT_ON_IT = [
    {"notation"},
    {"worked"},
    {"practice"},
    {"display"},
    {"tables"},
    {"course"},
    {"classroom", "site"},
]
ROOMS = [*TEXTBOOK, *BUILT_ON_IT, {"cli", "demo", "__main__"}]
DEPTH = {name: depth for depth, names in enumerate(ROOMS) for name in names}
MOVED = {"fromscratch.data.table", "fromscratch.display.worked"}  # Released addresses, kept alive.


def module_name(path):
    parts = path.relative_to(PACKAGE.parent).with_suffix("").parts
    return ".".join(parts).removesuffix(".__init__")


SOURCES = {
    module_name(path): path
    for path in PACKAGE.rglob("*.py")
    if not {"chapters", "node_modules", "tests"} & set(path.relative_to(PACKAGE).parts)
    and not module_name(path).startswith(tuple(MOVED))
}


def depth(module):
    """The front door offers `explain`, so only the rooms after `worked` may use it."""
    room = module.partition(".")[2].partition(".")[0] or "practice"
    return DEPTH.get(room, 0) if room.startswith("_") else DEPTH[room]


def nodes(module):
    return ast.walk(ast.parse(SOURCES[module].read_bytes()))


def imported_names(module):
    for node in nodes(module):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0, f"{module} has a relative import"
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


IMPORTS = {
    module: {
        name if name in SOURCES else name.rpartition(".")[0]
        for name in imported_names(module)
        if name.partition(".")[0] == "fromscratch"
    }
    for module in SOURCES
}
EDGES = [(module, target) for module, targets in IMPORTS.items() for target in sorted(targets)]


def test_imports_point_one_way():
    inner = [(module, target) for module, target in EDGES if module != "fromscratch"]
    assert [(module, target) for module, target in inner if depth(target) > depth(module)] == []


def test_there_is_no_cycle():
    assert set(graphlib.TopologicalSorter(IMPORTS).static_order()) == set(SOURCES)


def test_what_is_private_stays_in_its_package():
    def trespasses(module, name):
        owner, *private = re.split(r"\._(?!_)", name)
        inside = f"{module}.".startswith(f"{owner}.")
        return name.startswith("fromscratch.") and private and (len(private) > 1 or not inside)

    pairs = [(module, name) for module in SOURCES for name in imported_names(module)]
    assert [pair for pair in pairs if trespasses(*pair)] == []


def test_the_textbook_uses_only_the_standard_library_and_never_prints():
    allowed = (sys.stdlib_module_names | {"fromscratch"}) - {"statistics"}
    textbook = [module for module in SOURCES if depth(module) <= DEPTH["practice"]]
    assert len(textbook) > 30
    for module in textbook:
        needs = {name.partition(".")[0] for name in imported_names(module)}
        # scikit-learn's own calls, such as `clone`, are answered in its own types.
        assert needs <= allowed | ({"sklearn"} if "sklearn" in module else set()), module
        assert not any(getattr(node, "id", "") == "print" for node in nodes(module)), module


def test_what_grades_a_class_parses_in_one_thread_at_a_time():
    """`_parsing` says why. Diagnosis runs in a worker, where only one thread parses."""
    graders = [module for module in SOURCES if re.match(r"fromscratch\.(course|classroom)", module)]
    direct = [module for module in graders if b"ast.parse(" in SOURCES[module].read_bytes()]
    assert len(graders) > 30
    assert [module for module in direct if ".diagnosis." not in module] == []


def test_every_public_name_is_in_the_reference():
    reference = (PACKAGE.parent / "docs" / "reference.md").read_text(encoding="utf-8")
    assert [name for name in fromscratch.__all__ if not re.search(rf"`{name}\b", reference)] == []


@pytest.mark.slow
def test_what_mypy_accepts_and_rejects(tmp_path, monkeypatch):
    program = """\
from fractions import Fraction
from fromscratch import KNeighborsClassifier, LinearRegression, Matrix, Vector, train_test_split
v, A = Vector(1, 2.5, Fraction(1, 2)), Matrix([[1, 2, 3]])
def mean(x: Vector) -> float: return sum(x) / len(x)
number: float = v @ v + v[0] + A[0, 0] + A[0][0] + max(v) + LinearRegression().predict(v)
vector: Vector = 2 * v - Fraction(1, 2) / v + A @ v + v @ A + A[:, 0] + v[1:] ** 2
matrix: Matrix = (A - v) / v + v * A + A @ A.T + A[:1]
targets: Vector = train_test_split(A, v)[2]
labels: list[str] = train_test_split(A, ["a"])[2]
steps: int = LinearRegression(ridge=Fraction(1, 2)).fit(A, v).descent_.steps
name: str = KNeighborsClassifier().predict(v)
Vector("a")  # rejected
Vector([1, 2])  # rejected
v @ 3  # rejected
v + [1]  # rejected
x: float = A @ v  # rejected
LinearRegression().coeff_  # rejected
"""
    monkeypatch.chdir(PACKAGE.parent)
    report, _, _ = api.run(["--config-file=", "--strict", f"--cache-dir={tmp_path}", "-c", program])
    rejected = {i for i, line in enumerate(program.splitlines(), 1) if "rejected" in line}
    assert {int(n) for n in re.findall(r"<string>:(\d+): error", report)} == rejected
