"""What each release offered, and what its users stored, still works.

A file beside this one was written by the release whose number it has, and is never regenerated.
The saved model is tests/models/version_1.json.
"""

import json
import pickle
import runpy
import shutil
import sys
from fractions import Fraction as F
from pathlib import Path

import pytest

from fromscratch import Matrix, Vector
from fromscratch.classroom.quiz import papers
from fromscratch.cli import main
from fromscratch.practice import problem
from tests.release import surface

HERE = Path(__file__).parent
SIZES = {1: (17, 64), 2: (26, 101)}  # The chapters and the exercises of each release's workspace.


@pytest.fixture(params=SIZES)
def release(request):
    return request.param


def recorded(name):
    return json.loads((HERE / name).read_bytes())


def calls_still_fit(old, new):
    """Each parameter keeps its name, place and default, and the new ones are optional."""
    by_name = {name: (kind, default) for name, kind, default in new}
    keeps_places = all(
        new[i][:2] == [name, kind] for i, (name, kind, _) in enumerate(old) if "POSITIONAL" in kind
    )
    keeps_defaults = all(
        name in by_name and default in (None, by_name[name][1]) for name, _, default in old
    )
    required = {name for name, kind, default in new if default is None and "VAR" not in kind}
    return keeps_places and keeps_defaults and required <= {name for name, *_ in old}


def losses(old, new, place):
    for key, value in old.items():
        if key not in new:
            yield f"{place} {key}"
        elif key == "parameters":
            if not calls_still_fit(value, new[key]):
                yield f"{place}: {value} became {new[key]}"
        elif key == "bases":
            yield from (f"{place} is no {base}" for base in value if base not in new[key])
        else:
            yield from losses(value, new[key], f"{place} {key}")


def test_every_released_name_and_argument_is_there(release):
    released = recorded(f"surface_{release}.json")
    assert list(losses(released["modules"], surface.modules(), "")) == []


def test_every_released_command_and_flag_is_there(release):
    released = recorded(f"surface_{release}.json")
    assert list(losses(released["commands"], surface.commands(), "fromscratch")) == []


def test_pickled_vectors_and_matrices_load():
    expected = [
        Vector(1, 2.5),
        Vector(F(1, 2), 3),
        Matrix([[1, 2], [3, 4.5]]),
        Matrix([[1, 2]]).exact(),
        Matrix.zeros(0, 3),
    ]
    assert repr(pickle.loads((HERE / "values_1.pickle").read_bytes())) == repr(expected)


@pytest.fixture
def workspace(release, tmp_path, monkeypatch):
    """A solved workspace."""
    shutil.unpack_archive(HERE / f"workspace_{release}.zip", tmp_path)
    monkeypatch.chdir(tmp_path)
    return tmp_path


def answers(workspace):
    return {path: path.read_bytes() for path in workspace.glob("exercises/*/*.py")}


@pytest.mark.slow
def test_a_released_workspace_still_passes(release, workspace, capsys):
    status = main(["check", "--json", *(path.stem for path in answers(workspace))])
    results = json.loads(capsys.readouterr().out)["exercises"]
    assert [each for each in results if each["status"] != "passed"] == []
    assert (status, len(results)) == (0, SIZES[release][1])
    assert {"name", "chapter", "path", "status", "feedback"} <= results[0].keys()


@pytest.mark.slow
def test_a_released_workspace_gains_the_new_files_and_keeps_its_answers(
    workspace, tmp_path_factory
):
    before, fresh = answers(workspace), tmp_path_factory.mktemp("fresh")
    assert main(["init", str(workspace)]) == main(["init", str(fresh)]) == 0
    assert before.items() <= answers(workspace).items()
    missing = [p for p in fresh.rglob("*.py") if not (workspace / p.relative_to(fresh)).exists()]
    assert missing == []


@pytest.mark.slow
def test_the_released_chapters_still_run(release, workspace, monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", ["chapter"])
    for number, script in enumerate(sorted(workspace.glob("chapters/*.py")), 1):
        runpy.run_path(str(script), run_name="__main__")
        assert capsys.readouterr().out.startswith(f"Chapter {number}. ")
    assert number == SIZES[release][0]


@pytest.mark.parametrize("release", [2])
def test_a_released_workspace_keeps_its_passes_hints_and_practice(workspace, capsys):
    def output(*words):
        assert main(list(words)) == 0
        return " ".join(capsys.readouterr().out.split())

    assert "spread passed" in output("list", "extra")
    assert "Hint 2 of 3" in output("hint", "variance")
    topics = output("practice", "--list")
    assert "Rank 0 of 1 right, needs another go" in topics
    assert "Determinants 1 of 1 right" in topics


@pytest.mark.slow
@pytest.mark.parametrize("release", [2])
def test_a_released_sealed_pack_still_names_its_mistakes(workspace, capsys):
    answer = Path("exercises/extra/spread.py")
    answer.write_text(answer.read_text().replace("max(x) - min(x)", "min(x) + max(x)"))
    assert main(["check", "spread"]) == 1
    assert "Likely cause: the ends are added." in capsys.readouterr().out


PRACTICE = recorded("problems_2.json")


@pytest.mark.parametrize("topic", PRACTICE["problems"])
def test_a_released_seed_keeps_its_problem_and_accepts_its_key(topic):
    for seed, (given, key) in PRACTICE["problems"][topic].items():
        posed = problem(topic, int(seed))
        assert (repr(posed.given), posed.check(key).correct) == (given, True), seed


def test_a_released_quiz_deals_the_same_problems():
    """Their keys are among those of the test above."""
    quiz = PRACTICE["quiz"]
    dealt = papers(quiz["topics"], len(quiz["papers"]), quiz["seed"])
    assert [[each.seed for each in paper] for paper in dealt] == quiz["papers"]
