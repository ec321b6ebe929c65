"""The grade command, from the work to the files."""

import json
import re
from pathlib import Path

import pytest

from fromscratch._files import user_cache
from fromscratch.course.runners.processes import ProcessRunner
from tests.classroom.samples import (
    MEAN,
    MEAN_WITHOUT_TYPES,
    MEDIAN,
    SAMPLE_VARIANCE,
    VARIANCE,
    letters_in,
    rows_of,
    write,
    zipped,
)

WEEK = 'title = "Week <2>"\ntypes = 0.25\n[points]\nmean = 2\nvariance = 3\n'


def test_a_teachers_week(run):
    signed = "# By Åsa Öst\n" + SAMPLE_VARIANCE.replace("    return", '    "Åsa"\n    return')
    marked_up = SAMPLE_VARIANCE.replace("    return", '    print("<script>s1234567")\n    return')
    download = {
        "Åsa Öst_1_assignsubmission_file/Variance (1).py": signed,
        "Åsa Öst_1_assignsubmission_file/variance.py": VARIANCE.stub,
        "Åsa Öst_1_assignsubmission_file/week2.py": MEAN_WITHOUT_TYPES,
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
        "Students with no work, whose rows are unchanged (1): Ed",
        "Work with no student in the roster (1): Di",
        "could not be graded, whose rows are unchanged (1): Cy",
        "scaled from a maximum of 5 to 10",
    ):
        assert words in " ".join(out.split())

    letters = letters_in("feedback.zip")
    assert "variance: unreadable (0/3)" in letters["Cy_3_assignsubmission_file_feedback.txt"]
    letter = letters["Åsa Öst_1_assignsubmission_file_feedback.txt"]
    assert letter.startswith("Week <2>: 1.5 of 5 points")
    assert "Graded Variance (1).py, and not variance.py. The rule:" in letter
    assert "Graded week2.py." in letter
    assert "N - 1" in letter

    page = Path("class.html").read_text(encoding="utf-8")
    assert re.findall(r"<h3>(\d) of 4 submissions, in <code>(\w+)", page) == [
        ("2", "variance"),
        ("1", "mean"),
    ]
    assert "Revisit chapter 3" in page
    assert "len(x) - 1" in page
    assert not re.search(r"Åsa|s1234567|<script|<2>|https?:", page)
    assert list((user_cache() / "grading").iterdir()) == []


def test_folders_give_the_released_table(run):
    write({MEAN.path: MEAN.solution, MEDIAN.path: MEDIAN.solution}, "a/ada")
    write({MEAN.path: MEAN.solution}, "=1+1/course")
    cheat = {
        MEAN.path: "import os\nopen('litter', 'w')\nos._exit(0)",
        MEDIAN.path: MEDIAN.solution + "\ndef untyped(x): ...\n",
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
