"""Paper homework, from the teacher's file through a student's terminal to the marks."""

import io
import json
import re
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from fromscratch.classroom._choice import find_work
from fromscratch.classroom.paper import with_paper
from fromscratch.classroom.quiz import papers
from fromscratch.classroom.submissions import one_submission
from fromscratch.course.content.assignment import Assignment
from fromscratch.display.page import as_html
from fromscratch.practice.homework import Homework, ProblemSet
from fromscratch.practice.sheet import Sheet
from tests.classroom.samples import CATALOG, MEAN, letters_in, rows_of, write, zipped

DET = '[[problems]]\ntopic = "det"\nlevel = 1\ncount = 2\npoints = 1.5\n'
RREF = '[[problems]]\ntopic = "rref"\nlevel = 1\n'
WEEK = f'title = "Week <2>"\n{DET}{RREF}'
OUTPUTS = ("--csv", "m.csv", "--feedback", "f.zip", "--report", "r.html")


@pytest.fixture(autouse=True)
def _week(run):
    write({"week2.toml": WEEK})


def opened(sheet):
    return Homework(Assignment.read(Path("week2.toml"), CATALOG).problems, sheet)


def sheet(seed, right=3, name="week2", wrong=lambda _: []):
    """A file in which the first problems are right, perhaps after wrong tries."""
    homework = opened(Sheet(name, seed))
    for number, item in enumerate(homework.items):
        for text in wrong(item) + [item.posed.answer] * (number < right):
            homework.answer(item, text)
    return homework.sheet.as_json()


@pytest.fixture
def grade(run):
    def grade(files, *options):
        write(files, "in")
        status, out, err = run("grade", "in/*", "--assignment", "week2.toml", *OUTPUTS, *options)
        assert status == 0, err
        return {row[0]: row[1:] for row in rows_of("m.csv")}, out + err

    return grade


@pytest.fixture
def student(run, monkeypatch):
    assert "practice --assignment week2" in run("init", "ws", "--assignment", "week2.toml")[1]
    assert not Path("ws/homework/week2.json").exists()  # Everybody gets this folder.

    def practise(*typed, name="week2", status=0):
        with monkeypatch.context() as patch:
            patch.chdir("ws")
            patch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in typed)))
            got, out, err = run("practice", "--assignment", name)
        assert got == status, err
        return out + err

    return practise


def keys():
    saved = Sheet.read(Path("ws/homework/week2.json").read_bytes())
    return [item.posed.answer for item in opened(saved).items]


def test_a_student_comes_back_to_the_same_problems_and_gets_the_marks(student, grade):
    assert "3 problems, 3 left" in student()
    a, b, c = keys()
    out = student("999", "steps", "what?", a, "999", "quit")
    assert "earn 1.5 of 4 points" in out
    assert "Homework shows no steps" in out
    out = student("skip", c)
    assert "Your last try: 999" in out
    assert "Left to do: det#2." in out
    rows, _ = grade({"ada/homework/week2.json": Path("ws/homework/week2.json").read_bytes()})
    assert rows["submission"] == ["score", "max_score", "det#1", "det#2", "rref#1", "problem"]
    assert rows["ada"] == ["2.5", "4", "1.5", "0", "1", ""]
    assert "You typed: 999\nNot right." in letters_in("f.zip")["ada_feedback.txt"]
    assert "earn 4 of 4" in student(b)


def test_a_student_gets_the_edited_assignment_and_keeps_their_answers(student, run):
    student()
    student(*keys())
    write({"week2.toml": RREF + DET.replace("count = 2", "count = 3")})
    assert run("init", "ws", "--assignment", "week2.toml")[0] == 0
    out = student()
    assert "The assignment has changed. New: det#3." in out
    assert "earn 4 of 5.5" in out


def test_a_second_download_is_the_same_assignment(student):
    student()
    write({"ws/week2 (1).toml": WEEK})
    assert "earn 1.5 of" in student(keys()[0], name="week2 (1).toml")
    assert "Did you mean week2?" in student(name="weak2", status=1)


def test_a_damaged_file_is_not_written_over(student):
    write({"ws/homework/week2.json": '{"format": 1, "ass'})
    assert "left as it is" in student("1", status=1)
    assert Path("ws/homework/week2.json").read_text() == '{"format": 1, "ass'


def test_two_terminals_lose_no_answer(student, monkeypatch):
    student()
    path, (a, b, _) = Path("ws/homework/week2.json").resolve(), keys()
    other = opened(Sheet.read(path.read_bytes()))
    other.answer(other.items[1], b)
    typed = iter([a, "quit"])

    def meanwhile(_):
        if (text := next(typed)) == a:
            path.write_text(other.sheet.as_json())
        return text

    monkeypatch.setattr("builtins.input", meanwhile)
    assert "earn 3 of 4" in student()


def test_an_answer_is_never_judged_against_a_problem_that_was_not_seen(grade):
    files = {"ada/week2.json": sheet(1)}
    write({"week2.toml": RREF + DET.replace("level = 1", "level = 2")})
    rows, said = grade(files)
    assert rows["ada"][:5] == ["1", "4", "1", "0", "0"]
    assert rows["ada"][5] == "the student's copy of the assignment did not have det#1, det#2"
    assert "grade their work with the file that they had" in said
    assert "Not right" not in letters_in("f.zip")["ada_feedback.txt"]


def test_of_several_files_the_best_counts_whatever_its_name(grade):
    two = zipped({"homework/week2.json": sheet(1, right=1), "answers (1).JSON": sheet(2, right=2)})
    last_week = {"bo/week1.json": sheet(3, name="week1")}
    rows, _ = grade({"ada.zip": two, "bo/week2.json": sheet(4, right=0)} | last_week)
    assert rows["ada.zip"][0] == "3"
    assert "answers (1).JSON counts, since homework/week2.json" in rows["ada.zip"][-1]
    assert (rows["bo"][0], rows["bo"][-1]) == ("0", "")


def test_a_bad_file_costs_only_its_student(grade):
    forged = json.loads(sheet(1, right=0)) | {"score": 4, "correct": True}
    hostile = ["__import__('os')", "9^9^9^9", "(" * 999, "1" * 5000, "\ud800\x1b[2J<script>"]
    forged["answers"] = dict.fromkeys(forged["answers"], hostile)
    rows, said = grade(
        {
            "good/week2.json": sheet(2),
            "forged/week2.json": json.dumps(forged),
            "renamed/week2.json": sheet(3, name="week1").replace("week1", "week2"),
            "other/week2.json": sheet(4, name="week1\x1b"),
            "cut/week2.json": sheet(5)[:50],
            "huge.zip": zipped({"week2.json": " " * 3_000_000}),
            "none/notes.json": "{}",
        }
    )
    assert [name for name, row in rows.items() if row[0] not in ("0", "score")] == ["good"]
    assert "it answers week1\\x1b, and this assignment is week2" in rows["other"][-1]
    assert "damaged" in rows["cut"][-1]
    assert "larger than 2 MB" in rows["huge.zip"][-1]
    assert "no file answers these problems" in rows["none"][-1]
    report = Path("r.html").read_text(encoding="utf-8")
    assert "5 of them could not be given a score" in report
    assert "<script>" not in report
    assert "\x1b" not in said + "".join(letters_in("f.zip").values())


def test_slow_answers_end_with_a_note(monkeypatch):
    monkeypatch.setattr("fromscratch.classroom.paper.SECONDS", -1)
    write({"ada/week2.json": sheet(1)})
    work = find_work(one_submission(Path("ada")), [], CATALOG, "week2")
    row = with_paper([], work, Assignment.read(Path("week2.toml"), CATALOG))
    assert (row.has_a_score, row.problem) == (False, "some typed answers took too long to judge")


def test_only_a_shared_seed_is_called_the_same_numbers(grade):
    write({"week2.toml": '[[problems]]\ntopic = "example"\nlevel = 1\nchapters = [18]'})
    files = {f"s{seed}/week2.json": sheet(seed) for seed in range(8)}
    assert len({next(iter(json.loads(text)["answers"])) for text in files.values()}) < 8
    assert "same numbers" not in grade(files)[1]
    _, said = grade({"copy/week2.json": sheet(3, right=0)})
    assert re.search(r"The same numbers.* \(1\):\n  copy, s3\n", said)


def test_a_class_in_one_folder_is_not_taken_for_one_student(run):
    write({f"all/{name}/homework/week2.json": sheet(n) for n, name in enumerate(["ada", "bo"])})
    assert "holds 2 workspaces" in run("grade", "all", "--assignment", "week2.toml")[2]


def test_the_roster_gets_the_scaled_marks(run):
    header = "Identifier,Full name,Grade,Maximum Grade\n"
    write({"w.csv": f"{header}Participant 12,Ada King,,10.00\nParticipant 13,Bo Li,,10.00\n"})
    write({"d.zip": zipped({"Ada King_12_assignsubmission_file/week2.json": sheet(1, right=2)})})
    options = ("--assignment", "week2.toml", "--roster", "w.csv", "--csv", "m.csv")
    assert run("grade", "d.zip", *options)[0] == 0
    assert [row[2] and float(row[2]) for row in rows_of("m.csv")[1:]] == [7.5, ""]


def test_the_report_counts_a_submission_once_under_each_slip(grade):
    def negated(item):
        return [str(-int(item.posed.answer))] * 2 if item.posed.topic == "det" else []

    grade(
        {
            "mended/week2.json": sheet(1, wrong=negated),
            "gave up/week2.json": sheet(2, right=0, wrong=negated),
            "no cause/week2.json": sheet(3, wrong=lambda item: ["999"] * (item.name == "det#1")),
            "right/week2.json": sheet(4),
        }
    )
    report = Path("r.html").read_text(encoding="utf-8")
    [(slip, count)] = re.findall(r"<h3>(.*?)</h3>.*?<b>(.*?)</b>", report)
    assert ("b c - a d" in slip, count) == (True, "2 of 4 submissions")
    assert "<code>det</code> 3 of 8, <code>rref</code> 3 of 3." in report
    assert "Week &lt;2&gt;" in report


def test_the_report_says_whether_a_missed_statement_is_true(grade):
    write({"week2.toml": '[[problems]]\ntopic = "true_false"\nchapters = [18]\ncount = 6'})
    grade({"ada/week2.json": sheet(1, right=0, wrong=lambda _: ["true"])})
    false = [i.posed for i in opened(Sheet("week2", 1)).items if i.posed.answer != "true"]
    titles = re.findall(r"“(.*?)” \((\w+)\)</h3>", Path("r.html").read_text(encoding="utf-8"))
    assert false
    assert titles == [(as_html(posed.question_lines[-1].text), "False") for posed in false]


def test_an_exam_has_the_assignments_problems_and_points(run):
    write({"week2.toml": f"{WEEK}[points]\nmean = 5"})
    status, out, err = run("quiz", "--assignment", "week2.toml", "--html", "e.html")
    page = Path("e.html").read_text(encoding="utf-8")
    assert (status, "of 3 questions" in out, "are left out" in err) == (0, True, True)
    assert all(words in page for words in ("Week &lt;2&gt;", "1.5 points", "worth 4 points"))
    write({"week2.toml": "[points]\nmean = 5"})
    assert "no [[problems]]" in run("quiz", "--assignment", "week2.toml", "--html", "e.html")[2]


def test_overlapping_chapters_put_no_question_twice_on_a_paper():
    homes = [("18_span",), ("18_span", "19_subspaces")]
    for paper in papers([ProblemSet("true_false", chapters=each) for each in homes * 2], 3, 1):
        assert len({posed.question for posed in paper}) == 4
        assert paper[0].chapter == paper[2].chapter == "18_span"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('[problems]\ntopic = "det"', "in two brackets"),
        (f'{DET}[[problems]]\ntopic = "rreff"', "number 2, there is no topic 'rreff'. Did you"),
        ("[[problems]]\ncount = 2", "needs a line like"),
        (f"{RREF}cuont = 2", "Did you mean count?"),
        (f"{RREF}count = 0", "at least 1"),
        (f"{RREF}count = 10000000000", "at most 100"),
        (f"{RREF}points = -1", "the least is 0"),
        (RREF.replace("1", "4"), "1, 2 or 3"),
        (f'{RREF}chapters = "span"', "needs a list"),
        (f'{RREF}chapters = ["vectors"]', "rref:1 has no problems in 01_vectors"),
        ('[[problems]]\ntopic = "example"\nchapters = [18]\ncount = 40', "too few different"),
    ],
)
def test_faulty_problems_are_refused(text, words):
    write({"week2.toml": text})
    with pytest.raises(ValueError, match=re.escape(words)):
        opened(Sheet("week2"))


@pytest.mark.slow
def test_exercises_and_problems_add_up_here_and_on_gradescope(run, grade):
    write({"week2.toml": f"[points]\nmean = 2\n{DET}{RREF}chapters = [18]"})
    work = {"mean.py": MEAN.solution, "week2.json": sheet(1, right=1)}
    rows, _ = grade({"ada.zip": zipped(work), "bo/mean.py": MEAN.solution})
    assert rows["ada.zip"] == ["3.5", "6", "2", "1.5", "0", "0", ""]
    assert rows["bo"][:2] == ["2", "6"]
    assert "1 exercise and 3 problems" in run("gradescope", "a.zip", "--assignment=week2.toml")[1]
    with zipfile.ZipFile("a.zip") as archive:
        archive.extractall("source")
    write(work, "submission")
    command = [sys.executable, "-m", "fromscratch.classroom._autograde"]
    subprocess.run(command, cwd="source", check=True)
    tests = json.loads(Path("results/results.json").read_text())["tests"]
    scores = {test["name"]: test["score"] for test in tests}
    assert scores == {"mean": 2, "det#1": 1.5, "det#2": 0, "rref#1": 0}


def test_an_accent_in_the_assignments_name_may_be_stored_in_two_ways():
    write({"\u00dcbung.toml": WEEK, "ada/answers.json": sheet(1, name="U\u0308bung")})
    assignment = Assignment.read(Path("\u00dcbung.toml"), CATALOG)
    work = find_work(one_submission(Path("ada")), [], CATALOG, assignment.homework)
    assert with_paper([], work, assignment).score == assignment.total
