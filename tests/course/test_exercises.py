"""The proof, for every exercise found: stubs fail, solutions pass, mistakes get their diagnosis."""

import ast
import doctest
import re
import sys
import types

import pytest

from fromscratch.course.content.catalog import Catalog, chapters_folder
from fromscratch.course.grader import Answer, Grader
from fromscratch.course.impostors import NearMiss
from fromscratch.course.judge.exam import read_checks
from fromscratch.course.judge.judge import Judge
from fromscratch.course.runners.processes import ProcessRunner

EXERCISES = Catalog.load().exercises
each_exercise = pytest.mark.parametrize("exercise", EXERCISES, ids=lambda e: e.name)


@pytest.fixture(scope="module")
def results(request, grading_cache):
    """The stubs and solutions of the selected tests, graded as one batch."""
    items = (
        item for item in request.session.items if "results" in getattr(item, "fixturenames", ())
    )
    chosen = dict.fromkeys(
        item.callspec.params["exercise"] for item in items if item.path == request.path
    )
    keys = [(exercise, version) for exercise in chosen for version in ("stub", "solution")]
    answers = [Answer(exercise, getattr(exercise, version).encode()) for exercise, version in keys]
    with Grader(ProcessRunner(grading_cache)) as grader:
        return dict(zip(keys, grader.grade(answers)))


@each_exercise
def test_solution_passes_and_stub_does_not(exercise, results):
    solution, stub = results[exercise, "solution"], results[exercise, "stub"]
    assert solution.passed, solution.feedback
    assert stub.status == "todo"
    assert "could not finish" not in stub.feedback


@pytest.mark.slow
@each_exercise
def test_the_examples_alone_catch_and_name_each_known_mistake(exercise, tmp_path, monkeypatch):
    """Generated inputs differ between versions of Hypothesis, so nothing may depend on them."""
    monkeypatch.chdir(tmp_path)
    judge, mistakes = Judge(exercise, generate=False), read_checks(exercise)["MISTAKES"]
    assert len({mistake.diagnosis for mistake in mistakes}) == len(mistakes) >= 1
    for mistake in mistakes:
        status, problems, causes = judge.verdict(mistake.apply(exercise.solution))
        report = "\n\n".join([f"With {mistake.id}:", *problems])
        assert status == "failed", report
        assert causes[: len(mistake.causes)] == mistake.causes, report
        assert f"Likely cause: {mistake.diagnosis}" in problems, report


@each_exercise
def test_the_stub_does_not_spell_out_the_solution(exercise):
    """A formula may be given as mathematics, but not as a line to copy."""

    def squeezed(text):
        return re.sub(r"[\s()]", "", text)

    given = {ast.unparse(node) for node in ast.walk(ast.parse(exercise.stub))}
    for node in ast.walk(ast.parse(exercise.solution)):
        if isinstance(node, ast.Return | ast.Assign) and ast.unparse(node.value) not in given:
            for part in ast.walk(node.value):
                operations = [x for x in ast.walk(part) if isinstance(x, ast.BinOp)]
                if len(operations) >= 2 and ast.unparse(part) not in given:
                    assert squeezed(ast.unparse(part)) not in squeezed(exercise.stub)


@pytest.mark.parametrize(
    "exercise", [e for e in EXERCISES if e.name.endswith("_property")], ids=lambda e: e.name
)
def test_a_property_meets_near_misses(exercise):
    cases = [case for check in read_checks(exercise)["CHECKS"] for case in check.examples]
    assert any(isinstance(value, NearMiss) for case in cases for value in case)


@each_exercise
def test_each_known_mistake_has_an_id_of_its_own(exercise):
    ids = [mistake.id for mistake in read_checks(exercise)["MISTAKES"]]
    assert len(set(ids)) == len(ids)
    for each in ids:
        assert re.fullmatch(r"[a-z0-9]+([-+][a-z0-9]+)*", each), 'write id="like-this"'


@each_exercise
def test_worked_examples_are_true(exercise, monkeypatch):
    module = types.ModuleType("solution")
    monkeypatch.setitem(sys.modules, "solution", module)
    exec(exercise.solution, vars(module))
    outcome = doctest.testmod(module, verbose=False)
    assert outcome.attempted > 0
    assert outcome.failed == 0


@each_exercise
def test_exercise_is_complete(exercise):
    assert exercise.title.endswith(".")
    assert 2 <= len(exercise.hints) <= 3
    assert ">>>" in exercise.stub
    assert exercise.stub != exercise.solution
    for marker in ("SOLUTION", "# STUB", "# HINT", "# NEEDS"):
        assert marker not in exercise.stub + exercise.solution
    assert not exercise.needs or exercise.chapter == "17_numpy"


def test_names_are_unique_and_shadow_no_module():
    names = [exercise.name for exercise in EXERCISES]
    assert len(set(names)) == len(names) >= 40
    assert not set(names) & {*sys.stdlib_module_names, "fromscratch", "numpy", "sklearn", "pytest"}


def test_every_file_belongs_to_an_exercise():
    known = {path for exercise in EXERCISES for path in (exercise.source, exercise.checks)}
    assert set((chapters_folder() / "exercises").rglob("*.py")) == known
