"""mypy's guesses never refuse a right answer, and a real type fault comes with its edit."""

import ast
import re
import textwrap
from pathlib import Path

import pytest

from fromscratch.course.content.catalog import Catalog
from fromscratch.course.grader import Answer, Grader
from fromscratch.course.judge.running import LEARNER, Program
from fromscratch.course.runners.processes import ProcessRunner
from fromscratch.course.types.faults import type_remarks
from fromscratch.course.types.witness import Witness

pytestmark = pytest.mark.slow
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
    for words in RIGHT[title][1]:
        assert words in results[title].feedback


def test_a_guess_about_a_variable_gets_no_tip(results):
    assert results["mean: guesses in a branch that the checks never take"].feedback == ""


@pytest.mark.parametrize("title", FAULTY)
def test_type_fault_is_told_that_its_values_are_right_and_how_to_mend_it(title, results):
    result = results[title]
    assert (result.status, result.only_types) == ("failed", True)
    assert result.feedback.startswith("Your values are right.")
    assert result.feedback.count("\n    line ") == 1
    assert [cause.kind for cause in result.mistakes] == ["types"]
    for words in FAULTY[title][1]:
        assert words in result.feedback


def test_each_exact_edit_makes_the_answer_pass(results, grader):
    mended = []
    for title, ((exercise, content), _) in (RIGHT | FAULTY).items():
        feedback = results[title].feedback
        if edit := re.search(r"line (\d+): (.*)\n.*Change it to:\n    (.*)", feedback):
            lines, row = content.decode().split("\n"), int(edit[1]) - 1
            lines[row] = lines[row].replace(edit[2], edit[3])
            imports = re.findall(r"top of the file:\n    (.*)", feedback)
            mended.append(Answer(exercise, "\n".join(imports + lines).encode()))
    assert len(mended) >= 50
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


def test_an_attribute_counts_as_a_method_leaves_it(grader):
    exercise = find("my_vector")
    [store] = re.findall(r"self\.elements = .*", exercise.solution)
    stores = ["self.elements = {}; " + store, "self.elements = (*elements,)"]
    sources = [exercise.solution.replace(store, each) for each in stores]
    passing, lasting = grader.grade(Answer(exercise, source.encode()) for source in sources)
    assert passing.passed, passing.feedback
    assert not lasting.passed
    assert "elements: tuple" not in lasting.feedback  # The stub's annotation has to stay.


def test_the_stubs_attribute_must_end_as_it_is_declared():
    stub = "class Box:\n    size: int\n"
    source = stub + "    def fill(self) -> None:\n        self.size = 0.5\nBox().fill()\n"
    witness = Witness(source)
    Program(source, LEARNER, trace=witness.trace)
    [fault] = type_remarks(source, stub, [], witness.evidence)
    assert fault.what == "`self.size` is declared to be int, but it ends as float."


def test_a_long_run_is_not_watched_to_its_end_and_no_line_is_called_unused(monkeypatch):
    monkeypatch.setattr("fromscratch.course.types.witness._MOST_EVENTS", 100)
    source = "for i in range(200):\n    pass\nn: int = 0.5"
    witness = Witness(source)
    Program(source, LEARNER, trace=witness.trace)
    assert witness.evidence == ([1, 2, 3], {}, [])


def test_a_silenced_fault_is_shown_after_the_news_that_the_values_are_right(grader):
    exercise, content = FAULTY["mean: a bare return"][0]
    silenced = content.replace(b"return\n", b"return  # type: ignore\n")
    [result] = grader.grade([Answer(exercise, silenced)])
    assert result.feedback.startswith("Your values are right.")
    assert [cause.id for cause in result.mistakes] == ["rule:hiding-types", "types:wrong-return"]


def test_an_attribute_may_be_none_until_it_is_set(grader):
    exercise = find("my_scaler")
    start = "    def __init__(self) -> None:\n        self.mean_ = None\n\n    def fit("
    source = exercise.solution.replace("    def fit(", start)
    [result] = grader.grade([Answer(exercise, source.encode())])
    assert result.passed, result.feedback


def test_an_edit_comes_with_the_imports_that_it_needs(grader):
    exercise = find("pivot_columns")
    source = exercise.solution.replace('"""\n    ', '"""\n    first(R, R[0])\n    ', 1)
    source += "\ndef first(R, row):\n    return 0\n"
    [result] = grader.grade([Answer(exercise, source.encode())])
    assert "def first(R: Matrix, row: Vector) -> int:" in result.feedback
    assert re.findall("import .*", result.feedback) == ["import Vector"]
