"""The course's commands, and plain pytest, as a learner and a teacher use them."""

import json
import os
import shutil
import subprocess
import sys
from contextlib import nullcontext
from pathlib import Path

import pytest

from fromscratch import _extras
from fromscratch.cli import _course_watch, main
from fromscratch.course.content.catalog import Catalog

COURSE = Catalog.load()
find = COURSE.find
MEAN, MEDIAN = find("mean"), find("median")
WRONG_MEAN = MEAN.solution.replace("sum(x) / len(x)", "sum(x) * len(x)")


@pytest.fixture(scope="module")
def template(tmp_path_factory):
    folder = tmp_path_factory.mktemp("template")
    assert main(["init", str(folder)]) == 0
    return folder


@pytest.fixture
def workspace(template, tmp_path, monkeypatch):
    """A new workspace as the current folder."""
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
    for exercise in COURSE.exercises:
        if exercise.chapter < "03":
            save(exercise, exercise.solution)
        elif exercise.chapter > "03_z":
            Path(exercise.path).unlink()
    save(MEAN, WRONG_MEAN)
    status, out, _ = run("check")
    assert status == 1
    assert f"8 of {len(COURSE.exercises)} exercises passed" in out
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


@pytest.mark.slow
def test_file_rewritten_at_the_same_size_and_time(workspace, run):
    for annotation, expected in [("int", 0), ("str", 1), ("int", 0)]:
        save(MEAN, MEAN.solution + f"n: {annotation} = 1\n")
        os.utime(MEAN.path, (1e9, 1e9))
        assert run("check", "mean")[0] == expected


@pytest.mark.slow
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


@pytest.mark.slow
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


def test_watch_obeys_its_keys(workspace, run, monkeypatch):
    keys = iter("hhslsQ")
    monkeypatch.setattr(_course_watch, "keyboard", lambda: nullcontext(lambda: next(keys)))
    status, out, _ = run("watch", "mean", "median")
    shown = [line.split()[1] for line in out.splitlines() if line.endswith(".py")]
    assert (status, shown) == (0, ["mean", "mean", "mean", "median", "mean"])
    assert (out.count("Hint 1"), out.count("Hint 2")) == (2, 1)
    assert MEDIAN.title in out.partition("Passed")[2].partition("back to median")[0]


def test_watch_grades_no_stub_before_it_shows_it(workspace, run, monkeypatch):
    graded, keys = [], iter("sq")
    monkeypatch.setattr(_course_watch, "keyboard", lambda: nullcontext(lambda: next(keys)))
    monkeypatch.setattr(_course_watch, "remember", lambda _, __, results: graded.extend(results))
    save(find("variance"), find("variance").solution)
    assert "1 of 5 exercises passed" in run("watch", "3")[1]
    assert [result.exercise.name for result in graded] == ["variance", "mean", "median"]


def test_the_list_in_watch_fits_a_small_terminal(workspace, run, monkeypatch):
    keys = iter("lq")
    monkeypatch.setattr(_course_watch, "keyboard", lambda: nullcontext(lambda: next(keys)))
    monkeypatch.setenv("LINES", "24")
    listing = run("watch")[1].partition("Passed")[2].partition("Enter: back")[0]
    assert "scale_vector (todo)" in listing
    assert listing.count("\n") < 24


def test_list_follows_a_track(workspace, run):
    out = run("list", "--track", "linear-algebra")[1]
    assert out.index("18_span") < out.index("07_least_squares")
    assert out.count("01_vectors") == 1
    assert "Optional: " in out.partition("my_vector")[2].partition("\n")[0]
    assert "08_descent" not in out
    assert "linear-algebra or machine-learning" in run("list", "--track", "algebar")[2]


def test_a_tracks_workspace_holds_it_and_follows_it(tmp_path, monkeypatch, run):
    monkeypatch.chdir(tmp_path)
    assert "Linear algebra" in run("init", ".", "--track", "linear")[1]
    run("init", ".")
    track = COURSE.track("linear")
    assert {path.stem for path in Path("chapters").glob("*.py")} == {c.name for c in track.chapters}
    followed = []
    monkeypatch.setattr(
        _course_watch, "watch", lambda _, exercises: followed.append(exercises) or 0
    )
    run("watch")
    assert followed.pop() == track.exercises
    assert run("practice", "--steps")[1].startswith("Linear algebra")

    run("init", ".", "--track", "machine")
    run("watch")
    learning = COURSE.track("machine").exercises
    assert followed[0][: len(learning)] == learning
    assert set(followed[0]) == set(COURSE.exercises)


def test_a_stub_saved_on_windows_is_not_edited(workspace, run):
    Path(MEAN.path).write_bytes(MEAN.stub.replace("\n", "\r\n").encode("utf-8-sig"))
    assert "mean todo" in " ".join(run("list", "mean")[1].split())
    assert "Not started" in run("check", "mean")[1]


def test_a_failure_of_mypy_is_an_error_and_is_not_remembered(workspace, run, monkeypatch):
    save(MEAN, MEAN.solution)
    Path("broken").mkdir()
    Path("broken/mypy.py").write_text("raise SystemExit('no mypy today')")
    monkeypatch.setenv("PYTHONPATH", str(workspace / "broken"))
    status, out, err = run("check", "mean", "--json")
    assert (status, out) == (1, "")
    assert "mypy could not finish (no mypy today)" in err
    assert "edited" in run("list", "mean")[1]


@pytest.mark.slow
def test_an_assignment_hands_out_just_its_part(workspace, run, monkeypatch):
    Path("week.toml").write_text("[points]\nmean = 2\nz_score = 1")
    shutil.copytree(".fromscratch/cache", "part/.fromscratch/cache")
    assert "with 2 exercises" in run("init", "part", "--assignment", "week.toml", "--solved")[1]
    monkeypatch.chdir("part")
    assert "2 of 2 exercises passed" in run("check")[1]
    assert "2 passed" in python("pytest", "-q")[1]
    assert "median" not in run("list", "3")[1]
    assert "--only median" in run("check", "median")[2]


@pytest.mark.slow
def test_a_tip_is_shown_and_costs_nothing(workspace, run):
    save(MEAN, MEAN.solution + "def spare(x): ...\n")
    for status, out, *_ in (run("check", "mean"), python("pytest", "-k", "mean")):
        assert status == 0
        assert "Tip: give spare a type" in out
    assert "To read them: fromscratch check mean\n" in run("check")[1]


@pytest.mark.slow
def test_pytest_grades_types_and_survives_anything(workspace, run):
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
    assert "pytest -k median" in out.splitlines()[-2]
    assert "mean passed" in " ".join(run("list", "mean")[1].split())


@pytest.mark.slow
@pytest.mark.parametrize(
    "selection", [["-k", "mean"], [MEAN.path], [MEAN.checks_path], [".", "-k", "mean"]], ids=str
)
def test_pytest_selects_one_exercise(workspace, selection):
    save(MEAN, MEAN.solution)
    status, out = python("pytest", "-q", *selection)
    assert (status, out.splitlines()[-1][:8]) == (0, "1 passed"), out
