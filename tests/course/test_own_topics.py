"""A teacher's own problems, from their file to practice, quizzes, marks and `prove`."""

import io
import json
import shutil
import textwrap
import zipfile
from datetime import date
from pathlib import Path

import pytest

from fromscratch.cli import main
from fromscratch.course import proving_topics
from fromscratch.course.content.catalog import Catalog
from fromscratch.course.workspace import files as workspace
from fromscratch.practice import TOPICS, problem
from fromscratch.practice.exam import set_exam
from fromscratch.practice.homework import Homework, ProblemSet
from fromscratch.practice.own import OwnTopic
from fromscratch.practice.plan import next_task
from fromscratch.practice.sheet import Sheet
from fromscratch.practice.topics import TABLE, TITLES

DOCS = Path(__file__).parents[2] / "docs"
EXAMPLES = DOCS / "example-course" / "pack" / "areas"
NAMES = ("triangle", "flat", "doubling")
HEAD = "from fromscratch import *\nfrom fromscratch.practice.writing import *\n"
STATEMENT = (
    'PROBLEMS = [Statement("s", 1, text="t", parts=[Part("A", "matrix"), Part("B", "matrix")], '
    'why=["w"], conclusion=Condition({}, "it holds"), counterexample={})]'
)


def forget():
    for name in set(TABLE) - set(TOPICS):
        del TABLE[name], TITLES[name]


@pytest.fixture
def pack(tmp_path, monkeypatch):
    """It has problems, and no exercise."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "pack" / "21_determinants").mkdir(parents=True)
    for name in NAMES:
        shutil.copy(EXAMPLES / f"{name}_problems.py", tmp_path / "pack" / "21_determinants")
    yield tmp_path / "pack"
    forget()


def write(pack, code, name="mine"):
    file = pack / f"{name}_problems.py"
    file.write_text(HEAD + code, encoding="utf-8")
    return OwnTopic(file)


def drawing(*lines):
    body = "\n".join(["a, b = dice.between(1, 4), dice.between(2, 4)", *lines])
    return f"def draw(dice):\n{textwrap.indent(body, '    ')}\n"


def test_the_manual_shows_the_example_files():
    manual = (DOCS / "writing-problems.md").read_text(encoding="utf-8")
    for name in NAMES:
        assert (EXAMPLES / f"{name}_problems.py").read_text(encoding="utf-8") in manual


def test_a_calculation_has_a_key_slips_and_steps(pack):
    Catalog.load([pack])
    posed = problem("triangle", 1, 2)
    assert "(-3, 3), (-1, 5) and (5, -3)" in posed.question  # By the shoelace formula, it is 14.
    assert (posed.chapter, TITLES["triangle"]) == ("21_determinants", "The area of a triangle")
    assert posed.check("28/2").correct
    assert posed.check("28").feedback == "That is the parallelogram's area."
    assert "R2 <- R2 - R1" in str(posed.steps)


def test_a_list_is_asked_in_turn_and_takes_any_counterexample(pack):
    Catalog.load([pack])
    false, true = problem("doubling", 0, 3), problem("doubling", 1, 3)
    assert false.check("[1 2; 3 4]").correct
    assert not false.check("[1 2; 2 4]").correct
    assert not false.check("true").correct
    assert true.check("true").correct
    assert true.follow_up is not None
    assert [each.seed for each in [problem("flat", 1), problem("flat", 2)]] == [1, 2]


def test_a_condition_that_crashes_costs_no_try(pack):
    write(pack, STATEMENT.format("lambda A: A[1, 1] == 0", None)).load()
    assert not problem("mine").check("A = [1], B = [1]").readable


def test_no_built_in_problem_moves(pack):
    def concepts():
        return [problem("true_false", seed, 1).question for seed in range(9)]

    before = concepts()
    Catalog.load([pack])
    assert concepts() == before


def test_the_plan_has_them_all_and_the_exam_has_the_calculation(pack):
    Catalog.load([pack])
    asked = []
    for seed in range(12):
        asked.append(next_task({}, ["21_determinants"], date(2027, 1, 1), seed, asked))
    assert {task.topic for task in asked} >= set(NAMES)
    assert {task.topic for task in set_exam(["21_determinants"], 1)} & set(NAMES) == {"triangle"}


def test_a_workspace_carries_them_and_takes_a_new_version(pack, monkeypatch, capsys):
    workspace.init(Path("work"), Catalog.load([pack]))
    (pack / "21_determinants").rename(pack / "18_span")
    workspace.init(Path("work"), Catalog.load([pack]), [])
    forget()
    monkeypatch.chdir("work")
    monkeypatch.setattr("sys.stdin", io.StringIO("28\n14\n"))
    assert main(["practice", "triangle:2", "--seed", "1", "--count", "1"]) == 0
    assert "Not right. That is the parallelogram's area." in capsys.readouterr().out
    assert TABLE["triangle"].chapter == "18_span"


def test_a_quiz_has_them(pack, capsys):
    files = ["--html", "q.html", "--latex", "q.tex", "--moodle", "q.xml"]
    topics = "triangle:2,flat:1,doubling:1"
    assert main(["quiz", "--topics", topics, "--variants", "2", "--pack", "pack", *files]) == 0
    assert "doubling:1 is left out of Moodle" in capsys.readouterr().err
    for name in files[1::2]:
        text = Path(name).read_text(encoding="utf-8")
        assert "Find the area of the triangle" in text
        assert "on one line?" in text
    assert "NUMERICAL:=6.000000" in text


@pytest.mark.slow
def test_grading_uses_the_teachers_copy(pack):
    Path("week.toml").write_text('[[problems]]\ntopic = "triangle"\ncount = 2\n', encoding="utf-8")
    workspace.init(Path("ada"), Catalog.load([pack]), assignments=[Path("week.toml")])
    homework = Homework([ProblemSet("triangle", count=2)], Sheet("week"))
    homework.answer(homework.items[0], homework.items[0].posed.answer)
    Path("ada/homework/week.json").write_text(homework.sheet.as_json(), encoding="utf-8")
    next(Path("ada").rglob("triangle_problems.py")).write_text("1 / 0", encoding="utf-8")
    forget()
    options = ["--assignment", "week.toml", "--pack", "pack"]
    assert main(["grade", "ada", *options, "--gradescope", "r.json"]) == 0
    assert [test["score"] for test in json.loads(Path("r.json").read_bytes())["tests"]] == [1, 0]
    assert main(["gradescope", "a.zip", *options]) == 0
    with zipfile.ZipFile("a.zip") as archive:
        assert "pack/21_determinants/triangle_problems.py" in archive.namelist()


@pytest.mark.parametrize(
    ("name", "code", "words"),
    [
        ("det", drawing(), "the course uses the name det"),
        ("flat", drawing(), "two topics are called flat"),
        ("My-Own", drawing(), "name it with the letters"),
        ("mine", "def draw(dice)", "cannot be loaded: line 3: SyntaxError"),
        ("mine", "import no_such_module", "cannot be loaded: line 3: ModuleNotFoundError"),
        ("mine", "def Draw(dice): pass", "needs either a function"),
        ("mine", "PROBLEMS = ['What is 1 + 1?']", "must be a list of Problems"),
    ],
)
def test_a_file_that_cannot_serve_is_named(pack, name, code, words):
    write(pack, code, name)
    with pytest.raises(ValueError, match=words) as caught:
        Catalog.load([pack])
    assert f"{name}_problems.py" in str(caught.value)


def test_an_exercise_with_such_a_name_is_still_an_exercise(pack):
    write(pack, "1 / 0", "word")
    (pack / "word_problems_checks.py").touch()
    catalog = Catalog.load([pack])
    assert catalog.exercises[-1].name == "word_problems"
    assert {topic.name for topic in catalog.topics} == set(NAMES)


@pytest.mark.parametrize(
    ("code", "words"),
    [
        (drawing("pass"), "draw must return a Problem"),
        (drawing("1 / (a - b)", 'return Problem(f"{a}", (), Entries("x", a), "")'), "line 5: Zero"),
        (drawing('return Problem(f"{a} {b}", (), Entries("x", a / b), "")'), "a rounded float"),
        (drawing('return Problem("{a}", (), Entries("x", a), "")'), "but another answer"),
        (drawing('return Problem("$\\frac12$", (), Entries("x", 1), "")'), "looks like LaTeX"),
        (drawing('return Problem("$5", (), Entries("x", 1), "")'), "no closing"),
        (drawing('return Problem(f"{dice.matrix(2, 2)}", (), Entries("x", 1), "")'), "one line"),
        (drawing('return Problem("q", (), Entries("x", 1), steps_of(len, a))'), "has no steps"),
        (
            drawing('return Problem(f"{a} {b}", (), Entries("x", a * b, [(a + b, "Sum.")]), "")'),
            "the slip 'Sum.' gives the right answer, 4",
        ),
        (STATEMENT.format("lambda A, B: A @ B == B @ A", None), "But it fails for A ="),
        (STATEMENT.format("lambda A: A[1, 1] == A[1, 1]", None), "IndexError.*A student may offer"),
        (STATEMENT.format("lambda M: True", None), "no Part has that name"),
        (
            STATEMENT.format("lambda A: True", "dict(A=Matrix([[1]]), B=Matrix([[1]]))"),
            "is not accepted",
        ),
    ],
)
def test_a_fault_comes_with_its_file_topic_and_seed(pack, code, words):
    with pytest.raises(ValueError, match=rf"mine_problems.py \(mine(:\d)?, seed \d+\): .*{words}"):
        list(proving_topics._draws(write(pack, code), False, {}))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("while a == b: pass", r"seed \d+\): it did not end within 3 seconds. It was at line 5"),
        ("import random; a = random.randint(1, 99)", "does not always give the same problem"),
        ("import pytest", "students may not have pytest"),
    ],
)
def test_faults_that_need_another_process(pack, monkeypatch, line, words):
    monkeypatch.setattr(proving_topics, "SECONDS", 3)
    topic = write(pack, drawing(line, 'return Problem(f"{a}", (), Entries("x", a), "")'))
    with pytest.raises(ValueError, match=words):
        proving_topics.prove_topic(topic)


@pytest.mark.slow
def test_prove_passes_the_examples_and_finds_a_file_that_is_not_read(pack, capsys):
    assert main(["prove", "pack", "--copy", "out"]) == 0
    assert "proved  doubling: 2 different problems, in 21_determinants" in capsys.readouterr().out
    assert {topic.name for topic in Catalog.load([Path("out")]).topics} == set(NAMES)
    (pack / "21_determinants" / "triangle_problems.py").rename(pack / "triangle.py")
    assert main(["prove", "pack"]) == 1
    assert "triangle.py is not read" in capsys.readouterr().out
