"""The examples in the README and the docs are true, and the links lead somewhere."""

import doctest
import re
import shlex
import shutil
from pathlib import Path

import pytest

from fromscratch.cli import main
from fromscratch.course.content.exercise import Exercise
from fromscratch.course.grader import Answer, Grader
from fromscratch.course.runners.processes import ProcessRunner

ROOT = Path(__file__).parents[1]
DOCS = ROOT / "docs"
PAGES = [ROOT / "README.md", *sorted(DOCS.glob("*.md"))]


def blocks(page, language):
    text = page.read_text(encoding="utf-8")
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.MULTILINE | re.DOTALL)


def pages_with(language):
    pages = [page for page in PAGES if blocks(page, language)]
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.name)


@pytest.fixture(autouse=True)
def _in_a_scratch_folder(tmp_path, monkeypatch):
    for table in [*DOCS.glob("*.csv"), ROOT / "fromscratch/data/penguins.csv"]:
        shutil.copy(table, tmp_path)
    monkeypatch.chdir(tmp_path)


@pages_with("pycon")
def test_python_sessions(page):
    session = "\n".join(blocks(page, "pycon"))
    test = doctest.DocTestParser().get_doctest(session, {}, page.name, str(page), 0)
    failed, attempted = doctest.DocTestRunner().run(test)
    assert (failed, attempted) == (
        0,
        page.read_text(encoding="utf-8").count("\n>>> ") - quoted(page),
    )


def quoted(page):
    """The prompts in other kinds of block."""
    return sum(block.count("\n>>> ") for block in blocks(page, "python"))


@pages_with("console")
def test_command_sessions(page, capsys):
    for session in blocks(page, "console"):
        for example in re.split(r"^\$ fromscratch ", session, flags=re.MULTILINE)[1:]:
            command, _, shown = example.partition("\n")
            assert main(shlex.split(command)) == 0
            printed = " ".join("".join(capsys.readouterr()).split())
            for part in re.split(r"^\.\.\.$", shown, flags=re.MULTILINE):
                assert " ".join(part.split()) in printed


def grade(exercise, source):
    with Grader(ProcessRunner(Path("cache"))) as grader:
        (result,) = grader.grade([Answer(exercise, source.encode())])
    return result


@pytest.mark.slow
def test_the_readme_shows_real_feedback():
    (shown,) = blocks(ROOT / "README.md", "text")
    exercise = Exercise(next(ROOT.glob("chapters/exercises/*/*[0-9]_variance.py")))
    result = grade(exercise, exercise.solution.replace("len(x) - ddof", "len(x) - 1"))
    assert " ".join(result.feedback.split()) in " ".join(shown.split())


def test_other_pages_give_their_examples_as_sessions():
    """The example problems are tested in course/test_own_topics.py."""
    names = {page.name for page in PAGES if blocks(page, "python")}
    assert names == {"writing-exercises.md", "writing-problems.md"}


@pytest.mark.slow
def test_the_example_exercise_works():
    source, fragment, checks = blocks(DOCS / "writing-exercises.md", "python")
    Path("01_centre.py").write_text(source, encoding="utf-8")
    Path("01_centre_checks.py").write_text(checks, encoding="utf-8")
    exercise = Exercise(Path("01_centre.py").resolve())
    assert grade(exercise, exercise.solution).status == "passed"
    wrong = grade(exercise, exercise.solution.replace("x - mean(x)", "-x + mean(x)"))
    assert "the subtraction is reversed" in wrong.feedback

    Path("02_step.py").write_text(f"def step(t, learning_rate, derivative):\n{fragment}")
    repair, steps = Exercise(Path("02_step.py")), []
    for code in (repair.solution, repair.stub):
        exec(code, names := {})
        steps.append(names["step"](1, 0.5, abs))
    assert steps == [0.5, 1.5]


@pytest.mark.parametrize("page", [*PAGES, ROOT / "chapters" / "README.md"], ids=lambda p: p.name)
def test_links(page):
    without_code = re.sub("`[^`\n]*`", "", page.read_text(encoding="utf-8"))
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", without_code)
    assert [target for target in targets if not (page.parent / target).exists()] == []
