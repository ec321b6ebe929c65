"""The layers of docs/architecture.md, and what a learner's type checker sees."""

import ast
import re
import sys
from pathlib import Path

import pytest
from mypy import api

import fromscratch

PACKAGE = Path(fromscratch.__file__).parent
LAYERS = [
    {"errors", "scalars", "formatting", "_sums", "_shapes", "_files", "_extras"},
    {"vector", "matrix", "_elementwise", "_checks"},
    {"stats", "scaling", "_estimator"},
    {"linalg"},
    {"descent"},
    {"models"},
    {"data"},
    {"display"},
    {"course"},
    {"cli", "__main__", "demo", "__init__"},
]
LAYER = {name: depth for depth, names in enumerate(LAYERS) for name in names}
SOURCES = [p for p in PACKAGE.rglob("*.py") if p.relative_to(PACKAGE).parts[0] != "chapters"]


def layer(path):
    return LAYER[path.relative_to(PACKAGE).parts[0].removesuffix(".py")]


def nodes(path):
    return ast.walk(ast.parse(path.read_bytes()))


def imports(path):
    for node in nodes(path):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0, f"{path} has a relative import"
            yield from ([*node.module.split("."), alias.name] for alias in node.names)


def test_imports_point_one_way():
    for path in SOURCES:
        for top, *rest in imports(path):
            if top == "fromscratch":  # A name taken from the package itself is its top layer's.
                target = LAYER.get(rest[0] if rest else "", LAYER["display"])
                assert target <= layer(path), f"{path} imports {rest}"


def test_the_mathematics_uses_only_the_standard_library_and_never_prints():
    allowed = (sys.stdlib_module_names | {"fromscratch"}) - {"statistics"}
    mathematics = [path for path in SOURCES if layer(path) < LAYER["display"]]
    assert len(mathematics) > 30
    for path in mathematics:
        assert {top for top, *_ in imports(path)} <= allowed, path
        assert not any(getattr(node, "id", "") == "print" for node in nodes(path)), path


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
