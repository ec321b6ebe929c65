"""The grade command, from the work to the files."""

import gc
import json
import os
import re
import time
import warnings
from dataclasses import replace
from pathlib import Path

import pytest

from fromscratch._files import user_cache
from fromscratch.classroom import exports
from fromscratch.course.grader import Grader
from fromscratch.course.runners.processes import ProcessRunner
from tests.classroom.samples import (
    MEAN,
    MEAN_WITH_A_TYPE_FAULT,
    MEDIAN,
    SAMPLE_VARIANCE,
    VARIANCE,
    letters_in,
    rows_of,
    write,
    zipped,
)

WEEK = 'title = "Week <2>\\u001b"\ntypes = 0.25\n[points]\nmean = 2\nvariance = 3\n'


def test_a_teachers_week(run):
    signed = "# By Åsa Öst\n" + SAMPLE_VARIANCE.replace("    return", '    "Åsa"\n    return')
    marked_up = SAMPLE_VARIANCE.replace("    return", '    print("<script>s1234567")\n    return')
    download = {
        "Åsa Öst_1_assignsubmission_file/Variance (1).py": signed,
        "Åsa Öst_1_assignsubmission_file/variance.py": VARIANCE.stub,
        "Åsa Öst_1_assignsubmission_file/week2.py": MEAN_WITH_A_TYPE_FAULT,
        "Bo_2_assignsubmission_file/w.zip": zipped({f"my/{VARIANCE.path}": marked_up}),
        "Cy_3_assignsubmission_file/w.zip": "not a zip",
        "Di_9_assignsubmission_file/all.py": VARIANCE.solution + MEAN.solution,
    }
    worksheet = "Identifier,Full name,Grade,Maximum Grade,Last modified (grade)\n" + "".join(
        f"Participant {i},{name},,10.00,-\n"
        for i, name in enumerate(["Åsa Öst", "Bo", "Cy", "Ed"], 1)
    )
    write({"download.zip": zipped(download), "week2.toml": WEEK, "worksheet.csv": worksheet})
    status, out, _ = run(
        *("grade", "download.zip", "--assignment", "week2.toml", "--roster", "worksheet.csv"),
        *("--csv", "marks.csv", "--feedback", "feedback.zip", "--report", "class.html"),
    )
    assert status == 0
    assert [row[2] for row in rows_of("marks.csv")] == ["Grade", "3.00", "0.00", "", ""]
    for words in (
        "Bo 0/5 failed: variance; missing: mean",
        "Cy 0/5 w.zip cannot be read: the zip is damaged",
        "Di 5/5",
        "no work that is surely theirs, whose rows are unchanged (1): Ed",
        "Work whose mark was not entered (1): Di, 5/5: it fits no row",
        "could not be graded, whose rows are unchanged (1): Cy",
        "The column 'Grade' got 2 marks, scaled from a maximum of 5 to 10",
    ):
        assert words in " ".join(out.split())

    letters = letters_in("feedback.zip")
    assert "variance: unreadable (0/3)" in letters["Cy_3_assignsubmission_file_feedback.txt"]
    letter = letters["Åsa Öst_1_assignsubmission_file_feedback.txt"]
    assert letter.startswith(r"Week <2>\x1b: 1.5 of 5 points")
    assert "Graded Variance (1).py, and not variance.py. The rule:" in letter
    assert "Graded week2.py." in letter
    assert "N - 1" in letter

    page = Path("class.html").read_text(encoding="utf-8")
    counts = re.findall(r"<h3>(\w+).*?<b>(\d) of 4 submissions", page)
    assert counts == [("In", "2"), ("Types", "1")]
    assert "Revisit the chapter “Statistics”" in page
    assert "len(x) - 1" in page
    assert not re.search(r"Åsa|s1234567|<script|<2>|https?:", page)
    assert list((user_cache() / "grading").iterdir()) == []


def test_folders_give_the_released_table(run):
    write({MEAN.path: MEAN.solution, MEDIAN.path: MEDIAN.solution}, "a/ada")
    write({MEAN.path: MEAN.solution}, "=1+1/course")
    cheat = {
        MEAN.path: "import os\nopen('litter', 'w')\nos._exit(0)",
        MEDIAN.path: MEDIAN.solution + "\nCOUNT: int = 0.5\n",
        "mypy.ini": "[mypy]\nignore_errors = True",
    }
    write(cheat | dict.fromkeys(["conftest.py", "sitecustomize.py"], "raise SystemExit"), "b/ada")
    before = sorted(Path("b").rglob("*"))
    outputs = ["--csv", "marks.csv", "--gradescope", "results.json"]
    assert run("grade", "b/ada", "gone", "a/ada", "=1+1", "--only", "mean,median", *outputs)[0] == 0
    assert Path("marks.csv").read_text().splitlines() == [
        "submission,score,max_score,mean,median,problem",
        "b/ada,0,2,0,0,",
        "gone,0,2,0,0,gone does not exist",
        "a/ada,2,2,1,1,",
        "'=1+1,1,2,1,0,",
    ]
    tests = json.loads(Path("results.json").read_text())["tests"]
    passed = [test["name"] for test in tests if test["score"]]
    assert passed == ["a/ada: mean", "a/ada: median", "=1+1: mean"]
    assert sorted(Path("b").rglob("*")) == before


def test_a_forgotten_assignment_is_pointed_out(run):
    write({"ada/mean.py": MEAN.solution})
    assert "nobody answered 4 of the 5 exercises" in run("grade", "ada", "--only", "3")[2]


def test_one_submission_for_gradescope_and_excel(run):
    write({MEAN.path: MEAN.stub}, "Åsa")
    assert run("grade", "Å*", "--only", "mean", "--gradescope", "r.json", "--csv", "m.csv")[0] == 0
    assert Path("m.csv").read_bytes().startswith("\ufeffsubmission,".encode())
    [test] = json.loads(Path("r.json").read_text())["tests"]
    assert test.pop("output").startswith("Not started.")
    assert test == {
        "name": "mean",
        "score": 0,
        "max_score": 1,
        "status": "failed",
        "output_format": "text",
    }


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["no-such-folder"], "no-such-folder does not exist"),
        (["week.toml"], "no file answers these exercises"),
        (["class"], "class holds 2 workspaces"),
        (["loose.zip"], "loose.zip holds 2 workspaces or folders"),
        (["cut.zip", "--roster", "week.toml"], "the zip is damaged"),
        (["class/ada", "--only", "meen"], "Did you mean mean?"),
        (["class/ada", "--report", "marks.csv"], "--report marks.csv would overwrite --csv"),
        (["class/ada", "--roster", "marks.csv"], "would overwrite the input"),
        (["class/ada", "--feedback", "no/such.zip"], "the folder no does not exist"),
        (["class/ada", "--column", "Grade"], "give --roster"),
    ],
)
def test_good_marks_survive_a_run_that_grades_nothing(run, arguments, words):
    loose = zipped({f"class/{name}/mean.py": MEAN.solution for name in ("ada", "bo")})
    write({"marks.csv": "good", "week.toml": WEEK, "loose.zip": loose, "cut.zip": loose[:-30]})
    write({f"class/{name}/{MEAN.path}": MEAN.solution for name in ("ada", "bo")})
    status, _, err = run("grade", *arguments, "--csv", "marks.csv")
    assert (status, Path("marks.csv").read_text()) == (1, "good")
    assert words in err


def test_a_file_that_excel_holds_is_refused_before_grading(run, monkeypatch):
    def locked(path, mode="r", *_, **__):
        raise PermissionError(13, "The file is being used by another process")

    write({"marks.csv": "good"})
    monkeypatch.setattr(Path, "open", locked)
    status, out, err = run("grade", "ada", "--csv", "marks.csv")
    assert (status, out) == (1, "")
    assert "open in another program" in err


def test_a_crash_of_mypy_is_nobodys_zero(run, monkeypatch):
    write({"ada/mean.py": MEAN.solution, "marks.csv": "good"})
    monkeypatch.setattr(ProcessRunner, "start_mypy", lambda *_, **__: lambda: (2, "INTERNAL ERROR"))
    status, _, err = run("grade", "ada", "--only", "mean", "--csv", "marks.csv")
    assert (status, Path("marks.csv").read_text()) == (1, "good")
    assert "while grading ada" in err


def test_a_package_that_the_teacher_lacks_is_nobodys_zero(run, monkeypatch):
    monkeypatch.setattr("fromscratch._extras.find_spec", lambda name: name != "numpy" or None)
    status, _, err = run("grade", "ada", "--only", "numpy_z_score")
    assert status == 1
    assert "this needs numpy" in err


def test_an_interrupted_run_goes_on_where_it_stopped(run, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    def spy(runner, exercise, source, verdict=ProcessRunner.verdict):
        graded.append(source)
        return verdict(runner, exercise, source)

    write({f"{name}/mean.py": f"{MEAN.solution}# {name}\n" for name in ("ada", "bo")})
    command = ("grade", "ada", "bo", "--only", "mean", "--csv", "marks.csv")
    with monkeypatch.context() as patch:
        patch.setattr("fromscratch.classroom.exports.as_table", interrupt)
        assert run(*command)[0] == 130
    write({"bo/mean.py": MEAN.stub})
    graded = []
    monkeypatch.setattr(ProcessRunner, "verdict", spy)
    assert run(*command)[0] == 0
    assert graded == [MEAN.stub]
    assert [row[:2] for row in rows_of("marks.csv")[1:]] == [["ada", "1"], ["bo", "0"]]


GROUPS = """ID,Name,Status,Gruppe,Bewertung,Bestwertung
Teilnehmer/in1,Ada,,Red,,2
Teilnehmer/in2,Bo,,Blue,,2
Teilnehmer/in3,Cy,,Red,,2
"""


@pytest.mark.slow
def test_group_work_marks_each_member_and_its_letter_has_the_downloads_prefix(run):
    red, blue = "Red_2_assignsubmission_file", "Blue_1_assignsubmission_file"
    write({f"in/{red}/mean.py": MEAN.solution, f"in/{blue}/mean.py": MEAN.stub, "r.csv": GROUPS})
    outputs = ("--roster", "r.csv", "--csv", "m.csv", "--feedback", "f.zip")
    assert "Red -> Ada, Cy" in run("grade", "in", "--only", "mean", *outputs)[1]
    assert [row[4] for row in rows_of("m.csv")[1:]] == ["2.00", "0.00", "2.00"]
    scores = {name: letter[:6] for name, letter in letters_in("f.zip").items()}
    assert scores == {f"{red}_feedback.txt": "1 of 1", f"{blue}_feedback.txt": "0 of 1"}


@pytest.mark.slow
def test_an_answer_that_needs_a_later_python_gets_no_zero(run, monkeypatch):
    def grade(grader, answers, grade=Grader.grade):
        for result in grade(grader, answers):
            yield result if result.passed else replace(result, needs_python="3.99")

    monkeypatch.setattr(Grader, "grade", grade)
    for who, variance in {"Ada_1": VARIANCE.solution, "Bo_2": SAMPLE_VARIANCE}.items():
        work = {"mean.py": MEAN.solution, "variance.py": variance}
        write(work, f"in/{who}_assignsubmission_file")
    write({"r.csv": GROUPS})
    command = ("grade", "in", "--only", "mean,variance", "--csv", "m.csv")

    _, out, err = run(*command, "--gradescope", "r.json", "--feedback", "f.zip")
    assert "?/2  needs a later Python: variance" in out
    assert "Install fromscratch in a later Python" in err
    assert rows_of("m.csv")[2][:5] == ["Bo", "", "2", "1", ""]
    assert "too old to grade the answer to variance" in rows_of("m.csv")[2][5]
    assert "(not graded)" in letters_in("f.zip")["Bo_2_assignsubmission_file_feedback.txt"]
    results = json.loads(Path("r.json").read_text())
    assert [test.get("score") for test in results["tests"]] == [1, 1, 1, None]
    assert "not final" in results["output"]

    assert run(*command, "--roster", "r.csv")[0] == 0
    assert [row[4] for row in rows_of("m.csv")[1:]] == ["2.00", "", ""]


@pytest.mark.slow
def test_a_run_finishes_though_another_clears_the_cache_under_it(run, monkeypatch):
    def another_run_first(*arguments, as_table=exports.as_table):
        assert run("grade", "b/ada", "--only", "mean")[0] == 0
        return as_table(*arguments)

    write({"a/ada/mean.py": MEAN.solution, "b/ada/mean.py": MEAN.solution})
    monkeypatch.setattr(exports, "as_table", another_run_first)
    assert run("grade", "a/ada", "--only", "mean", "--csv", "m.csv", "--feedback", "f.zip")[0] == 0
    assert rows_of("m.csv")[1][:2] == ["ada", "1"]


@pytest.mark.slow
def test_no_output_is_replaced_if_one_cannot_be(run, monkeypatch):
    def remove_its_folder(*_):
        Path("out").rmdir()
        return b""

    write({"ada/mean.py": MEAN.solution, "m.csv": "old"})
    Path("out").mkdir()
    monkeypatch.setattr(exports, "as_feedback", remove_its_folder)
    monkeypatch.setenv("XDG_CACHE_HOME", str(Path("cache").resolve()))  # The marks stay there.
    status, _, err = run("grade", "ada", "--only", "mean", "--csv", "m.csv", "--feedback", "out/f")
    assert (status, Path("m.csv").read_text()) == (1, "old")
    assert "out/f" in err


@pytest.mark.slow
def test_the_marks_of_an_abandoned_run_go_after_a_week(run, monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    folder = user_cache() / "grading"
    write({"old.json": "", "run/old.json": "", "recent.json": ""}, folder)
    for name, days in {"old.json": 8, "run": 8, "recent.json": 6}.items():
        os.utime(folder / name, (time.time() - days * 86400,) * 2)
    run("grade", "nobody", "no-one", "--only", "mean")
    assert [path.name for path in folder.iterdir()] == ["recent.json"]


@pytest.mark.slow
def test_threads_that_switch_while_they_parse_do_not_disturb_each_other(run, monkeypatch):
    def let_another_thread_run(phase, _):  # The collector may start in the middle of a parse.
        time.sleep(0.001)

    monkeypatch.setattr("fromscratch.classroom.grading._cores", lambda: 4)
    long_answer = MEAN.solution + "".join(f"\nx{i} = [1, 2, 3]" for i in range(200))
    write({f"s{i}/mean.py": f"{long_answer}\nstudent = {i}\n" for i in range(8)})
    filters = list(warnings.filters)
    gc.callbacks.append(let_another_thread_run)
    try:
        status, out, _ = run("grade", *(f"s{i}" for i in range(8)), "--only", "mean")
    finally:
        gc.callbacks.remove(let_another_thread_run)
    assert (status, out.count(" 1/1")) == (0, 8)
    assert warnings.filters == filters
