"""What the first release offered, and what its users stored, still works.

The files beside this one were written by that release, and are never regenerated. Its saved model
is tests/models/version_1.json.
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
from fromscratch.cli import main
from tests.release import surface

HERE = Path(__file__).parent
RELEASED = json.loads((HERE / "surface_1.json").read_bytes())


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


def test_every_released_name_and_argument_is_there():
    assert list(losses(RELEASED["modules"], surface.modules(), "")) == []


def test_every_released_command_and_flag_is_there():
    assert list(losses(RELEASED["commands"], surface.commands(), "fromscratch")) == []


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
def workspace(tmp_path, monkeypatch):
    """A solved workspace."""
    shutil.unpack_archive(HERE / "workspace_1.zip", tmp_path)
    monkeypatch.chdir(tmp_path)
    return tmp_path


def answers(workspace):
    return {path: path.read_bytes() for path in workspace.glob("exercises/*/*.py")}


@pytest.mark.slow
def test_a_released_workspace_still_passes(workspace, capsys):
    status = main(["check", "--json", *(path.stem for path in answers(workspace))])
    results = json.loads(capsys.readouterr().out)["exercises"]
    assert [each for each in results if each["status"] != "passed"] == []
    assert (status, len(results)) == (0, 64)
    assert {"name", "chapter", "path", "status", "feedback"} <= results[0].keys()


def test_a_released_workspace_gains_the_new_files_and_keeps_its_answers(
    workspace, tmp_path_factory
):
    before, fresh = answers(workspace), tmp_path_factory.mktemp("fresh")
    assert main(["init", str(workspace)]) == main(["init", str(fresh)]) == 0
    assert before.items() <= answers(workspace).items()
    missing = [p for p in fresh.rglob("*.py") if not (workspace / p.relative_to(fresh)).exists()]
    assert missing == []


@pytest.mark.slow
def test_the_released_chapters_still_run(workspace, monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", ["chapter"])
    for number, script in enumerate(sorted(workspace.glob("chapters/*.py")), 1):
        runpy.run_path(str(script), run_name="__main__")
        assert capsys.readouterr().out.startswith(f"Chapter {number}. ")
    assert number == 17
