"""The proof, for every exercise found: stubs fail, solutions pass, mistakes get their diagnosis."""

import doctest
import re
import sys
import types
from contextlib import closing

import pytest

from fromscratch.course._judge import read_checks
from fromscratch.course._process import WorkerProcess
from fromscratch.course.catalog import all_exercises, chapters_folder
from fromscratch.course.grader import Answer, Grader

each_exercise = pytest.mark.parametrize("exercise", all_exercises(), ids=lambda e: e.name)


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
    with Grader(grading_cache) as grader:
        return dict(zip(keys, grader.grade(answers)))


@pytest.fixture(scope="module")
def worker(tmp_path_factory, grading_cache):
    with closing(WorkerProcess(tmp_path_factory.mktemp("worker"), grading_cache)) as process:
        yield process


@each_exercise
def test_solution_passes_and_stub_does_not(exercise, results):
    solution, stub = results[exercise, "solution"], results[exercise, "stub"]
    assert solution.passed, solution.feedback
    assert stub.status == "todo"
    assert "could not finish" not in stub.feedback


@each_exercise
def test_each_known_wrong_answer_gets_its_own_diagnosis(exercise, worker):
    mistakes = read_checks(exercise)["MISTAKES"]
    assert len({mistake.diagnosis for mistake in mistakes}) == len(mistakes) >= 1
    for mistake in mistakes:
        status, problems = worker.verdict(exercise, mistake.apply(exercise.solution))
        report = "\n\n".join([f"With {mistake.edits}:", *problems])
        assert status == "failed", report
        assert f"Likely cause: {mistake.diagnosis}" in problems, report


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
    names = [exercise.name for exercise in all_exercises()]
    assert len(set(names)) == len(names) >= 40
    assert not set(names) & {*sys.stdlib_module_names, "fromscratch", "numpy", "sklearn", "pytest"}


def test_every_file_belongs_to_an_exercise():
    known = {path for exercise in all_exercises() for path in (exercise.source, exercise.checks)}
    assert set((chapters_folder() / "exercises").rglob("*.py")) == known
