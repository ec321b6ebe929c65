"""The course's commands, and plain pytest, as a learner and a teacher use them."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from fromscratch import _extras
from fromscratch.cli import main
from fromscratch.course.catalog import all_exercises, find

MEAN, MEDIAN = find("mean"), find("median")
WRONG_MEAN = MEAN.solution.replace("sum(x) / len(x)", "sum(x) * len(x)")


@pytest.fixture(scope="module")
def template(tmp_path_factory):
    folder = tmp_path_factory.mktemp("template")
    assert main(["init", str(folder)]) == 0
    return folder


@pytest.fixture
def workspace(template, tmp_path, tmp_path_factory, monkeypatch):
    """A new workspace as the current folder. All of them share one mypy cache."""
    monkeypatch.setenv("MYPY_CACHE_DIR", str(tmp_path_factory.getbasetemp() / "grading-cache/mypy"))
    monkeypatch.chdir(shutil.copytree(template, tmp_path / "my course"))
    return Path.cwd()


@pytest.fixture
def run(capsys):
    def run(*arguments):
        capsys.readouterr()
        return main([str(argument) for argument in arguments]), *capsys.readouterr()

    return run


def save(exercise, source, folder=Path()):
    (folder / exercise.path).parent.mkdir(parents=True, exist_ok=True)
    (folder / exercise.path).write_text(source, encoding="utf-8")


def python(*arguments, **environment):
    command = [sys.executable, "-m", *arguments]
    done = subprocess.run(command, capture_output=True, env=os.environ | environment, timeout=120)
    return done.returncode, (done.stdout + done.stderr).decode(errors="replace")


def test_check_details_only_the_first_unfinished_exercise(workspace, run):
    for exercise in all_exercises():
        if exercise.chapter < "03":
            save(exercise, exercise.solution)
        elif exercise.chapter > "03_z":
            Path(exercise.path).unlink()
    save(MEAN, WRONG_MEAN)
    status, out, _ = run("check")
    assert status == 1
    assert f"8 of {len(all_exercises())} exercises passed" in out
    assert out.count("expected:") == 1
    assert "return sum(x) * len(x)" in out


def test_json_from_a_subfolder(workspace, run, monkeypatch):
    save(MEAN, MEAN.solution)
    save(MEDIAN, "")
    monkeypatch.chdir("exercises/03_statistics")
    status, out, _ = run("check", "statistics", "--json")
    first, *others = json.loads(out)["exercises"]
    assert status == 1
    assert first == {
        "name": "mean",
        "chapter": "03_statistics",
        "path": "exercises/03_statistics/mean.py",
        "status": "passed",
        "feedback": "",
    }
    assert [other["status"] for other in others] == ["failed", "todo", "todo", "todo"]
    assert "mean passed" in " ".join(run("list", "mean")[1].split())


def test_file_rewritten_at_the_same_size_and_time(workspace, run):
    for annotation, expected in [("int", 0), ("str", 1), ("int", 0)]:
        save(MEAN, MEAN.solution + f"n: {annotation} = 1\n")
        os.utime(MEAN.path, (1e9, 1e9))
        assert run("check", "mean")[0] == expected


@pytest.mark.parametrize(
    "console",
    [
        {"PYTHONIOENCODING": "ascii", "FORCE_COLOR": "1"},
        {"PYTHONIOENCODING": "cp1252", "NO_COLOR": "1"},
    ],
)
def test_any_console_shows_the_learners_text_as_it_is(workspace, console):
    save(MEAN, MEAN.solution.replace("sum(x) / len(x)", "'[/bold] :smile: \u03bc'"))
    status, out = python("fromscratch", "check", "mean", **console)
    assert status == 1
    assert r"return '[/bold] :smile: \u03bc'" in out


@pytest.mark.parametrize("command", ["check", "watch", "list", "hint", "solution", "reset"])
def test_mistyped_name_gets_a_suggestion(workspace, run, command):
    status, out, err = run(command, "zscore")
    assert (status, out) == (1, "")
    assert "Did you mean z_score?" in err


def test_outside_a_workspace(workspace, run, monkeypatch):
    monkeypatch.chdir("..")
    assert "There is one in my course" in run("check")[2]
    assert "z_score" in run("list")[1]
    assert run("solution", "mean")[1] == MEAN.solution


def test_missing_extra_gets_its_install_line(workspace, run, monkeypatch):
    monkeypatch.setattr(_extras, "find_spec", lambda name: name == "rich" or None)
    for command in (["check"], ["watch"]):
        status, _, err = run(*command)
        assert status == 1
        assert 'pip install ".[course]"' in err


def test_hints_come_one_at_a_time(workspace, run):
    assert [run("hint", "variance")[1].count("Hint ") for _ in range(4)] == [1, 2, 3, 3]
    assert run("hint", "mean", "--all")[1].count("Hint ") == 2


def test_reset_says_where_the_work_is(workspace, run):
    save(MEAN, "my work")
    assert "backups/mean_1.py" in run("reset", "mean")[1]
    assert Path("backups/mean_1.py").read_text() == "my work"


def test_watch_moves_on_after_each_save(workspace, run, monkeypatch):
    def saves(*_, **__):
        for exercise, source in [
            (MEAN, WRONG_MEAN),
            (MEAN, MEAN.solution),
            (MEDIAN, MEDIAN.solution),
        ]:
            yield save(exercise, source)

    monkeypatch.setattr("watchfiles.watch", saves)
    status, out, _ = run("watch", "mean", "median")
    headings = [line.split()[:2] for line in out.splitlines() if line.endswith(".py")]
    assert status == 0
    assert [" ".join(words) for words in headings] == [
        *("todo mean", "failed mean", "passed mean", "todo median", "passed median"),
    ]


def test_pytest_grades_types_and_survives_anything(workspace):
    save(MEAN, MEAN.solution)
    save(MEDIAN, MEDIAN.solution + "n: str = 1\n")
    save(find("variance"), "import os\nos._exit(0)\n")
    Path(find("checked_mean").path).unlink()
    shutil.rmtree("checks")
    Path("statistics.py").write_text("raise SystemExit(0)")
    status, out = python("pytest", "exercises/03_statistics")
    assert status == 1
    assert "4 failed, 1 passed" in out
    assert "Type error" in out
    assert "Traceback" not in out


@pytest.mark.parametrize(
    "selection", [["-k", "mean"], [MEAN.path], [MEAN.checks_path], [".", "-k", "mean"]], ids=str
)
def test_pytest_selects_one_exercise(workspace, selection):
    save(MEAN, MEAN.solution)
    status, out = python("pytest", "-q", *selection)
    assert (status, out.splitlines()[-1][:8]) == (0, "1 passed"), out
