import os
import re
import shutil
import subprocess
from html import unescape
from pathlib import Path
from xml.etree import ElementTree

import pytest
import sympy

from fromscratch.classroom.quiz import papers
from fromscratch.classroom.quiz_page import quiz_page
from fromscratch.practice import TOPICS


def questions(dealt):
    return [[each.question for each in paper] for paper in dealt]


def test_no_problem_comes_twice_and_the_seed_decides():
    dealt = questions(papers(["rref", "det", "det"], 30, seed=1))
    assert len({question for paper in dealt for question in paper}) == 90
    assert questions(papers(["rref", "det", "det"], 35, seed=1))[:30] == dealt
    assert questions(papers(["rref", "det", "det"], 30, seed=2)) != dealt


def test_every_topic_prints_with_its_key_after_all_the_papers(run):
    command = ("quiz", "--topics", ",".join(TOPICS), "--variants", 8, "--seed", 1)
    assert run(*command, "--title", "<b>", "--html", "quiz.html")[0] == 0
    body = Path("quiz.html").read_text(encoding="utf-8").partition("<body>")[2]
    assert list(dict.fromkeys(re.findall("<h1>(.*?)</h1>", body))) == [
        f"&lt;b&gt;, {kind}paper {i}" for kind in ("", "key to ") for i in range(1, 9)
    ]
    assert 'class="answer"' not in body.partition("key to")[0]
    assert body.count('class="answer"') == 8 * len(TOPICS)
    assert re.findall(r".{20}[\\{}^].{20}", body) == []


@pytest.mark.parametrize("count", range(1, 14))
def test_a_paper_fills_whole_sheets_and_has_each_question_once(count):
    [paper] = dealt = papers(["det"] * count, 1, seed=1)
    pages = re.findall(r'<section class="page">.*?</section>', quiz_page(dealt, "Quiz"))
    assert len(pages) % 2 == 0
    assert all("Quiz, paper 1" in each and each.count("<li>") <= 3 for each in pages)
    assert sum(each.count("<li>") for each in pages) == len(paper)


@pytest.mark.slow
@pytest.mark.skipif(not all(map(shutil.which, ["chromium", "pdftotext"])), reason="it prints")
def test_in_print_every_page_is_labelled_and_no_sheet_is_shared(run):
    topics = "rref,inverse,null_space,eigenspace,solve,det,rank"
    assert run("quiz", "--topics", topics, "--variants", 2, "--seed", 1, "--html", "q.html")[0] == 0
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    browser = [
        "chromium",
        "--headless",
        "--disable-background-networking",
        "--user-data-dir=profile",
    ]
    printing = ["--no-pdf-header-footer", "--print-to-pdf=q.pdf", Path("q.html").resolve().as_uri()]
    subprocess.run([*browser, *["--no-sandbox"] * is_root, *printing], check=True)
    pages = subprocess.check_output(["pdftotext", "q.pdf", "-"], text=True).split("\f")[:-1]
    labels = [re.findall(r"Quiz, (.*paper \d)", each) for each in pages]
    assert labels[:8] == [["paper 1"]] * 4 + [["paper 2"]] * 4
    assert len(labels) > 10  # So a key takes more than a page.
    assert all(label in (["key to paper 1"], ["key to paper 2"]) for label in labels[8:])


def bank(run, topics, variants):
    command = ("quiz", "--topics", topics, "--variants", variants, "--seed", 1, "--moodle", "q.xml")
    assert run(*command)[0] == 0
    cloze = ElementTree.parse("q.xml").findall("question[@type='cloze']")
    return [question.findtext("questiontext/text") for question in cloze]


def test_every_field_has_a_form_that_moodle_reads_and_one_right_answer(run):
    topics = TOPICS[:25]  # Each of these has blanks.
    texts = bank(run, ",".join(topics), 4)
    assert len(texts) == 4 * len(topics)
    for text in texts:
        fields = re.findall(r"\{\d+:[^}]*\}", text)
        assert fields
        for field in fields:
            assert re.fullmatch(r"\{\d+:(NUMERICAL:=-?[\d.]+:[\d.]+|MULTICHOICE:[\w ~=]+)\}", field)
            assert field.count("=") == 1


def test_moodle_accepts_the_inverse_of_the_matrix_that_it_shows_to_two_places(run):
    for text in bank(run, "inverse", 12):
        rows = re.search(r"bmatrix\}(.*?)\\end", unescape(text))[1].split(r"\\")
        A = sympy.Matrix([[int(cell) for cell in row.split("&")] for row in rows])
        assert ("=yes" in text) == (A.det() != 0)
        fields = re.findall(r"NUMERICAL:=(.*?):(.*?)\}", text)
        for entry, (value, tolerance) in zip(A.inv() if A.det() else 0 * A, fields, strict=True):
            assert abs(round(float(entry), 2) - float(value)) <= float(tolerance) < 0.01


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["--topics", "dett", "--html", "q.html"], "Did you mean det?"),
        (["--topics", "det"], "--html FILE, --moodle FILE"),
        (["--topics", "det", "--variants", "0", "--html", "q.html"], "at least 1"),
        (["--topics", "det", "--variants", "9999999", "--html", "q.html"], "the limit is 5,000"),
    ],
)
def test_refusals(run, arguments, words):
    status, _, err = run("quiz", *arguments)
    assert (status, list(Path().iterdir())) == (1, [])
    assert words in err
