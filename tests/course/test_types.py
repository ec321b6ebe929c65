"""mypy's guesses never refuse a right answer, and a real type fault comes with its edit."""

import ast
import re
import textwrap
from pathlib import Path

import pytest

from fromscratch.course.catalog import Catalog
from fromscratch.course.grader import Answer, Grader
from fromscratch.course.processes import ProcessRunner

find = Catalog.load().find
IMPORTS = "import math\nimport fromscratch as fs\nfrom fromscratch import Matrix, Vector\n"


def read_corpus(path):
    """Each entry's answer, and the words that its feedback needs."""
    corpus = {}
    for entry in path.read_text(encoding="utf-8").split("\n== ")[1:]:
        title, _, text = f"{entry}\n".partition("\n")
        body, _, above = re.sub(r"(?m)^> .*\n", "", text).partition("\n--\n")
        exercise = find(title.partition(":")[0])
        stub = ast.parse(exercise.stub).body
        imports = [ast.unparse(n) for n in stub if isinstance(n, ast.Import | ast.ImportFrom)]
        [function] = [node for node in stub if isinstance(node, ast.FunctionDef)]
        heading = ast.unparse(function).partition("\n")[0]
        source = "\n".join([*imports, IMPORTS, above, heading, textwrap.indent(body, "    ")])
        corpus[title] = Answer(exercise, source.encode()), re.findall(r"(?m)^> (.*)", text)
    return corpus


RIGHT = read_corpus(Path(__file__).with_name("right_answers.txt"))
FAULTY = read_corpus(Path(__file__).with_name("type_faults.txt"))


@pytest.fixture(scope="module")
def grader(grading_cache):
    with Grader(ProcessRunner(grading_cache)) as grader:
        yield grader


@pytest.fixture(scope="module")
def results(grader):
    corpus = RIGHT | FAULTY
    return dict(zip(corpus, grader.grade(answer for answer, _ in corpus.values())))


@pytest.mark.parametrize("title", RIGHT)
def test_right_answer_passes(title, results):
    assert results[title].passed, results[title].feedback


@pytest.mark.parametrize("title", FAULTY)
def test_type_fault_is_told_that_its_values_are_right_and_how_to_mend_it(title, results):
    result = results[title]
    assert (result.status, result.only_types) == ("failed", True)
    assert result.feedback.startswith("Your values are right.")
    assert result.feedback.count("\n    line ") == 1
    assert [name.partition(":")[0] for name, _ in result.mistakes] == ["types"]
    for words in FAULTY[title][1]:
        assert words in result.feedback


def test_each_exact_edit_makes_the_answer_pass(results, grader):
    mended = []
    for title, ((exercise, content), _) in FAULTY.items():
        if edit := re.search(r"line \d+: (.*)\nChange it to:\n    (.*)", results[title].feedback):
            mended.append(Answer(exercise, content.replace(edit[1].encode(), edit[2].encode())))
    assert len(mended) >= 9
    assert [result.feedback for result in grader.grade(mended) if not result.passed] == []


def test_wrong_values_are_not_called_right_nor_buried_in_guesses(grader):
    exercise, content = RIGHT["dot_product: a total that starts as an int"][0]
    wrong = content.replace(b"a * b", b"a * b + 1")
    unsigned = content.replace(b"v: Vector", b"v")
    both = wrong.replace(b"v: Vector", b"v")
    results = list(grader.grade(Answer(exercise, each) for each in (wrong, unsigned, both)))
    assert [result.only_types for result in results] == [False, True, False]
    assert ["values are right" in result.feedback for result in results] == [False, True, False]
    assert not any("Type error" in result.feedback for result in results)
