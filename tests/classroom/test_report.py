"""The class report: each count is true of the sentence above it, and nobody is named."""

import re
from pathlib import Path

import pytest

from fromscratch.classroom._examples import example, without_authors
from fromscratch.classroom.marks import Mark, Marks
from fromscratch.classroom.report import class_report
from fromscratch.classroom.submissions import Student, Submission
from fromscratch.cli import main
from fromscratch.course.content.assignment import Assignment
from fromscratch.course.result import Cause
from tests.classroom.samples import CATALOG, MEAN, SAMPLE_VARIANCE, VARIANCE, write

HEAD = "from fromscratch import Vector\n\n\ndef mean(x: Vector) -> float:\n"


def outline(page):
    """For each section after the table: the text of its titles, counts and summaries."""
    sections = [part.partition("</h2>") for part in page.split("<h2>")[2:]]
    items = r"<h3>(.*?)</h3><p class=\"count\"><b>(\d+) of|<summary>(.*?)</summary>"
    return {
        heading: [re.sub("<.*?>", "", " ".join(item)).strip() for item in re.findall(items, body)]
        for heading, _, body in sections
    }


def report(rows, members=None):
    graded = [(Submission(name, Student(name)), Marks(marks, "")) for name, marks in rows.items()]
    return class_report(graded, Assignment.of([MEAN, VARIANCE]), CATALOG, members or {})


def wrong(exercise, *causes, code="pass"):
    return Mark(exercise, "failed", 0, 1, "", causes, code)


def test_slips_have_a_general_title_below_the_misconceptions_and_the_unexplained_stand_apart():
    def slip(n):
        return Cause(f"slip:{n}", f"`{n}` should be `+`.", "slip", "an operator is wrong.")

    known = Cause.plain("divisor", "misconception", "you divide by `N - 1`.")
    page = report(
        {
            **{f"s{n}": [wrong("mean", slip(n)), wrong("variance", slip(n))] for n in range(4)},
            **{f"k{n}": [wrong("mean"), wrong("variance", known)] for n in range(2)},
            "other": [wrong("mean", known), wrong("variance")],
        }
    )
    assert outline(page) == {
        "Misconceptions": [
            "In variance: you divide by N - 1. 2",
            "In mean: you divide by N - 1. 1",
        ],
        "Slips in the code": ["Slip: an operator is wrong. 4"],
        "Wrong answers with no known cause": ["mean: 2 answers.", "variance: 1 answer."],
    }
    assert "In this example: <code>0</code> should be" in page
    assert "`" not in page


def test_work_without_a_score_does_not_lower_the_median():
    rows = {
        name: [Mark("mean", outcome, points, 1, ""), Mark("variance", outcome, points, 1, "")]
        for name, outcome, points in [("a", "passed", 1), ("b", "too new", 0), ("c", "missing", 0)]
    }
    assert "2 of them could not be given a score. The median score is 2 of 2" in report(rows)


def test_a_groups_members_are_hidden_in_the_code_and_in_its_message():
    cause = Cause("slip:name", "`ada_sum` is not defined.", "slip", "a name is not defined.")
    page = report({"Red": [wrong("mean", cause, code="return ada_sum")]}, {"Red": ["Ada Byron"]})
    assert "return hidden1</pre><figcaption>In this example: <code>hidden1</code> is" in page


def test_a_message_with_a_name_in_its_words_is_left_out():
    cause = Cause("slip:key", "the key 'Ada' is missing.", "slip", "a key is missing.")
    assert "In this example" not in report({"Ada": [wrong("mean", cause)]})


@pytest.mark.parametrize(
    ("author", "code", "shown"),
    [
        (
            "Ada Byron",
            "ada = byronSum + ADA_2 + ada + total",
            "hidden1 = hidden2 + hidden3 + hidden1 + total",
        ),
        ("Åsa Öst", "asa, åsas_sum, ost", "hidden1, hidden2, hidden3"),
        ("byronada", "ada, byron, row", "hidden1, hidden2, row"),
        ("Max Li", "max(li, line, x)", "max(hidden1, line, x)"),
        ("राम शर्मा", "राम + 1", "hidden1 + 1"),
        ("s1234567", "s1234567 + s + 12", "hidden1 + s + 12"),
    ],
)
def test_a_name_is_hidden_however_it_is_written(author, code, shown):
    assert without_authors(code, [author], MEAN) == shown


def test_an_example_is_the_answer_and_its_helpers_without_comments_or_strings():
    source = (
        "ME = 'Ada'\ndef other(): ...\ndef add(x):\n    'By Ada'\n    return sum(x)  # Ada\n"
        "def mean(x):\n    print('Ada')\n    return add(x)\n"
    )
    shown = "def add(x):\n    return sum(x)\n\ndef mean(x):\n    print('...')\n    return add(x)"
    assert example(source, MEAN) == shown


def test_a_syntax_error_shows_its_line():
    assert example(HEAD + "    if x == 'Ada'  # Ada\n        pass\n", MEAN) == "if x == '...'"
    assert example(HEAD + "    total = sum(x)\nreturn total\n", MEAN) == "return total"


@pytest.mark.slow
def test_a_class_as_the_grader_sees_it(run):
    bodies = {
        "a": "return sum(x) * len(x)",
        "b": "return sum(x) - len(x)",
        "c": "return sum(x) + len(x)",
        "d": "return sum(x) // len(x)",
        "e": "return total / len(x)",
    }
    write({f"{name}/mean.py": f"{HEAD}    {body}\n" for name, body in bodies.items()})
    write({f"{name}/variance.py": SAMPLE_VARIANCE for name in "ab"})
    assert run("grade", *bodies, "--only", "mean,variance", "--report", "class.html")[0] == 0
    sections = outline(Path("class.html").read_text(encoding="utf-8"))
    assert sections["Misconceptions"][0].startswith("In variance:")
    counts = [int(item.rpartition(" ")[2]) for items in sections.values() for item in items]
    assert sum(counts) == 7  # Each wrong answer is listed once.
    assert not any("`*`" in item or " * " in item for item in sections["Slips in the code"])


@pytest.mark.slow
def test_a_caption_does_not_point_at_an_input_that_the_report_does_not_show(tmp_path):
    work, page = tmp_path / "ada", tmp_path / "class.html"
    work.mkdir()
    (work / "mean.py").write_text(HEAD + "    return sum(x) * len(x)\n")
    assert main(["grade", str(work), "--only", "mean", "--report", str(page)]) == 0
    [caption] = re.findall("<figcaption>(.*?)</figcaption>", page.read_text(encoding="utf-8"))
    assert "wrong operator" in caption
    assert "above" not in caption
