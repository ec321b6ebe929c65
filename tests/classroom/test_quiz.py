import os
import re
import shutil
import subprocess
from html import unescape
from pathlib import Path
from xml.etree import ElementTree

import pytest
import sympy

from benchmarks.guessing import blind_shares
from fromscratch.classroom.quiz import papers
from fromscratch.classroom.quiz_layout import lay_out
from fromscratch.classroom.quiz_moodle import why_left_out
from fromscratch.classroom.quiz_page import quiz_page
from fromscratch.practice import TOPICS


def questions(dealt):
    return [[each.question for each in paper] for paper in dealt]


def test_no_problem_comes_twice_and_the_seed_decides():
    dealt = questions(papers(["rref", "det", "det"], 30, seed=1))
    assert len({question for paper in dealt for question in paper}) == 90
    assert questions(papers(["rref", "det", "det"], 35, seed=1))[:30] == dealt
    assert questions(papers(["rref", "det", "det"], 30, seed=2)) != dealt


@pytest.mark.slow
def test_every_topic_prints_with_its_key_after_all_the_papers(run):
    command = ("quiz", "--topics", ",".join(TOPICS), "--variants", 2, "--seed", 1)
    assert run(*command, "--title", "<b>", "--html", "quiz.html")[0] == 0
    body = Path("quiz.html").read_text(encoding="utf-8").partition("<body>")[2]
    assert list(dict.fromkeys(re.findall("<h1>(.*?)</h1>", body))) == [
        f"&lt;b&gt;, {kind}paper {i}" for kind in ("", "key to ") for i in (1, 2)
    ]
    assert 'class="answer"' not in body.partition("key to")[0]
    assert body.count('class="answer"') == 2 * len(TOPICS)
    assert re.findall(r".{20}[\\{}^].{20}", body) == []


@pytest.mark.parametrize("count", range(1, 14))
def test_a_paper_fills_whole_sheets_and_has_each_question_once(count):
    [paper] = dealt = papers(["det"] * count, 1, seed=1)
    pages = re.findall(
        r'<section class="page">.*?</section>', quiz_page(dealt, lay_out(dealt, "Quiz"))
    )
    assert len(pages) % 2 == 0
    assert all("Quiz, paper 1" in each and each.count("<li ") <= 3 for each in pages)
    assert sum(each.count("<li ") for each in pages) == len(paper)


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
    n = len(lay_out(papers(topics.split(","), 2, 1), "Quiz").pages)
    assert labels[: 2 * n] == [["paper 1"]] * n + [["paper 2"]] * n
    assert len(labels) > 2 * n + 2  # So a key takes more than a page.
    assert all(label in (["key to paper 1"], ["key to paper 2"]) for label in labels[2 * n :])


def test_levels_set_the_points_and_a_topic_without_one_gets_a_warning(run):
    status, _, err = run("quiz", "--topics", "det:1,rref:3", "--html", "q.html")
    assert (status, err) == (0, "")
    assert re.findall(r"([\d.]+) points", Path("q.html").read_text("utf-8"))[:3] == ["8", "2", "6"]
    _, _, err = run("quiz", "--topics", "det:1,rref", "--points", "10,2.5", "--html", "q.html")
    assert "differ in difficulty, because no level is given for rref." in err
    page = Path("q.html").read_text("utf-8")
    assert re.findall(r"([\d.]+) points", page)[:3] == ["12.5", "10", "2.5"]


def test_a_longer_solution_gets_more_room():
    short, long = lay_out(papers(["det:1", "solve:3"], 2, seed=1), "Quiz").questions
    assert long.height > 2 * short.height


def test_on_paper_a_statement_asks_for_a_proof(run):
    assert run("quiz", "--topics", "true_false:1", "--html", "q.html", "--latex", "q.tex")[0] == 0
    for name in ("q.html", "q.tex"):
        assert "Give a proof or a counterexample." in Path(name).read_text("utf-8")


def test_in_latex_a_title_is_text(run):
    run("quiz", "--topics", "det:1", "--title", r"\bf 5% {a_b} --", "--latex", "q.tex")
    assert r"{\textbackslash{}bf 5\% \{a\_b\} -{}-}" in Path("q.tex").read_text("utf-8")


@pytest.mark.slow
@pytest.mark.skipif(not all(map(shutil.which, ["pdflatex", "pdftotext"])), reason="it compiles")
def test_the_latex_of_every_topic_compiles_to_labelled_sheets(run):
    run("quiz", "--topics", ",".join(TOPICS), "--variants", 2, "--seed", 1, "--latex", "q.tex")
    subprocess.run(["pdflatex", "-interaction=nonstopmode", "-halt-on-error", "q.tex"], check=True)
    pages = subprocess.check_output(["pdftotext", "q.pdf", "-"], text=True).split("\f")[:-1]
    labels = [re.search(r"Quiz, (.*paper \d)", each)[1] for each in pages]
    assert len(set(labels)) == 4
    assert all(front == back for front, back in zip(labels[::2], labels[1::2]))


def bank(run, topics, variants):
    command = ("quiz", "--topics", topics, "--variants", variants, "--seed", 1, "--moodle", "q.xml")
    assert run(*command)[0] == 0
    cloze = ElementTree.parse("q.xml").findall("question[@type='cloze']")
    return [question.findtext("questiontext/text") for question in cloze]


@pytest.mark.slow
def test_every_field_has_a_form_that_moodle_reads_and_one_right_answer(run):
    texts = bank(run, ",".join(TOPICS), 2)
    assert len(texts) == 2 * sum(not why_left_out(topic) for topic in TOPICS) >= 2 * 21
    for text in texts:
        fields = re.findall(r"\{\d+:[^}]*\}", text)
        assert fields
        for field in fields:
            assert re.fullmatch(r"\{\d+:(NUMERICAL:=-?[\d.]+:[\d.]+|MULTICHOICE:[^#/\\]+)\}", field)
            assert field.count("=") == 1


@pytest.mark.slow
@pytest.mark.parametrize(
    "topic", ["rref", "rref:2", "row_space", "null_space", "inverse:2", "solution_set:1", "min_max"]
)
def test_in_moodle_zeros_and_a_guess_earn_less_than_a_tenth(run, topic):
    assert blind_shares(bank(run, topic, 12))[1] < 0.1


def test_what_moodle_cannot_mark_fairly_is_left_out_with_a_message(run):
    status, _, err = run("quiz", "--topics", "span:1,det:1,true_false:1", "--moodle", "q.xml")
    assert status == 0
    assert "span:1 is left out of Moodle: its answers are too easy to guess." in err
    assert "true_false:1 is left out of Moodle: its answers do not fit in boxes." in err
    names = [each.text for each in ElementTree.parse("q.xml").findall("question/name/text")]
    assert names == ["2. Determinants, paper 1"]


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
        (["--topics", "det:4", "--html", "q.html"], "must be 1, 2 or 3"),
        (["--topics", "span:1", "--moodle", "q.xml"], "too easy to guess"),
        (["--topics", "det:1", "--points", "1,2", "--html", "q.html"], "has 2 numbers"),
        (["--topics", "det:1", "--points", "nan", "--html", "q.html"], "such as 4 or 2.5"),
        (["--topics", "det:1", "--instructions", "a" * 601, "--html", "q.html"], "at most 600"),
        (["--topics", "det"], "--html FILE, --moodle FILE"),
        (["--topics", "det", "--variants", "0", "--html", "q.html"], "at least 1"),
        (["--topics", "det", "--variants", "9999999", "--html", "q.html"], "the limit is 5,000"),
    ],
)
def test_refusals(run, arguments, words):
    status, _, err = run("quiz", *arguments)
    assert (status, list(Path().iterdir())) == (1, [])
    assert words in err
