"""What holds for every chapters/NN_name.py, also for one that is added tomorrow."""

import ast
import os
import re
import runpy
import subprocess
import sys
from collections import Counter
from pathlib import Path
from xml.etree import ElementTree

import pytest

import fromscratch
from fromscratch.course.content.passages import passages_in
from fromscratch.course.content.questions import questions_in
from fromscratch.display import drawing, figures, verbs
from fromscratch.display._explorables import FIGURES
from fromscratch.site._chapters import with_matrices

ROOT = Path(__file__).parents[2]
CHAPTERS = ROOT / "chapters"
NAMES = sorted(path.stem for path in CHAPTERS.glob("[0-9][0-9]_*.py"))
NEEDS_PACKAGES = {"17_numpy"}

every_chapter = pytest.mark.parametrize("name", NAMES)


def source(name):
    return (CHAPTERS / f"{name}.py").read_text(encoding="utf-8")


def draws(name):
    return bool(re.search(r" in figure\(|\bdraw\(", source(name)))


def title(name):
    return source(name).splitlines()[1].removeprefix("# # ")


def prose(name):
    """The chapter's passages, and the hints and solutions of its questions."""
    questions = questions_in(CHAPTERS / f"{name}.py")
    solved = [text for each in questions for text in (each.hint, each.solution)]
    return [passage.text for passage in passages_in(source(name))] + solved


def count(kind, name):
    return sum(passage.kind == kind for passage in passages_in(source(name)))


def cited_exercises(name):
    return re.findall(r"`fromscratch check ([a-z]\w*)`", source(name).partition("## Exercises")[2])


def test_chapters_are_numbered_without_gaps():
    assert NAMES
    assert [int(name[:2]) for name in NAMES] == list(range(1, len(NAMES) + 1))


@every_chapter
def test_output_fits_any_console(name, chapter_output):
    output = chapter_output(name)
    assert output.startswith(f"{title(name)}\n")
    assert [line for line in output.splitlines() if not line.isascii() or len(line) > 88] == []


@every_chapter
def test_output_has_no_negative_zero(name, chapter_output):
    """Its sign is rounding noise, which differs between versions of Python."""
    assert re.findall(r".*-0\.0+(?![\de]).*", chapter_output(name)) == []


@pytest.mark.slow
@every_chapter
def test_a_bare_clone_prints_the_same(name, chapter_output):
    """-S hides every installed package. A second process also has another hash seed."""
    command = [sys.executable, "-S", "-m", f"chapters.{name}"]
    poor = os.environ | {"PYTHONIOENCODING": "ascii"}
    bare = subprocess.run(command, cwd=ROOT, env=poor, capture_output=True, text=True, check=False)
    assert (bare.returncode, bare.stderr) == (0, "")
    if name in NEEDS_PACKAGES:
        assert "pip install" in bare.stdout
        return
    lines = bare.stdout.splitlines()
    notices = [line for line in lines if line.startswith("(Figures need matplotlib")]
    assert len(notices) == draws(name)
    assert [line for line in lines if line not in notices] == chapter_output(name).splitlines()


@pytest.mark.slow
@every_chapter
def test_plot_saves_each_figure_under_the_chapters_number(name, chapter_run, tmp_path, monkeypatch):
    pictures = chapter_run(name).pictures
    monkeypatch.setattr(drawing, "_drawn", Counter())  # As in a new process.
    monkeypatch.setattr(sys, "argv", [str(CHAPTERS / f"{name}.py"), "--plot", str(tmp_path)])
    runpy.run_path(sys.argv[0], run_name="__main__")
    saved = sorted(tmp_path.iterdir())
    assert [path.name for path in saved] == sorted(f"{picture.name}.png" for picture in pictures)
    for path in saved:
        assert path.name.startswith(name[:3])
        assert path.read_bytes().startswith(b"\x89PNG")


@every_chapter
def test_each_figure_draws_as_a_small_svg_with_a_title(name, chapter_run):
    pictures = chapter_run(name).pictures
    names = [picture.name for picture in pictures]
    by_hand = re.findall(r' in figure\(\s*"(\w+)"', source(name))
    assert [each for each in names if not re.fullmatch(rf"{name}_\d+", each)] == by_hand
    assert bool(names) == draws(name)
    for picture in pictures:
        assert sum(map(len, picture.panels)) < 80_000
        for panel in picture.panels:
            assert ElementTree.XML(panel).findtext("{*}title") != picture.name
            assert not re.search(r"\b(nan|inf)\b", panel)


@every_chapter
def test_has_the_form_of_a_notebook(name):
    text = source(name)
    assert text.startswith("# %% [markdown]\n# # ")
    headings = re.findall(r"^# ## (.*)", text, flags=re.MULTILINE)
    assert headings[-4:] == ["What to remember", "Questions", "In the library", "Exercises"]
    assert any(heading.startswith("Break it") for heading in headings)
    assert "__file__" not in text
    assert "sys.path" not in text
    for cell in re.split(r"^# %%", text, flags=re.MULTILINE):
        if cell.startswith(" [markdown]"):  # Code here would run in a script but not in a notebook.
            assert [line for line in cell.splitlines()[1:] if line and line[0] != "#"] == []


@every_chapter
def test_each_pointer_into_the_library_is_true(name):
    section = source(name).partition("# ## In the library")[2].partition("# ## ")[0]
    bullets = re.findall(r"^# - (.*)", section, flags=re.MULTILINE)
    assert bullets
    for bullet in bullets:
        pointer = re.match(r"`([\w.]+)`, in `(fromscratch/[\w/]+\.py)`:", bullet)
        assert pointer, bullet
        scope = ast.parse((ROOT / pointer[2]).read_bytes())
        for part in pointer[1].split("."):
            kinds = ast.FunctionDef | ast.ClassDef
            defined = {node.name: node for node in scope.body if isinstance(node, kinds)}
            assert part in defined, bullet
            scope = defined[part]


@every_chapter
def test_each_formula_is_closed_on_its_line(name):
    """A stray dollar sign would turn the sentences after it into mathematics."""
    comments = [line for line in source(name).splitlines() if line.startswith("#")]
    assert [line for line in comments if line.count("$") % 2] == []


@every_chapter
def test_each_matrix_in_the_prose_can_be_typeset(name):
    for text in prose(name):
        formulas = re.findall(r"\$\$?([^$]+)\$\$?", with_matrices(text))
        assert [formula for formula in formulas if re.search(r"\[[^\]]*;", formula)] == []


@every_chapter
def test_the_prose_suits_a_reader_without_a_terminal(name):
    """Commands stand in an indented block, which the site folds away. It links each check."""
    for_a_terminal = r"`(python|pip|fromscratch (?!check \w+`))[ \w]|--plot|# %%|\bterminal\b"
    for paragraph in "\n\n".join(prose(name)).split("\n\n"):
        if not re.match(r"    (python|fromscratch|#) ", paragraph):
            assert not re.search(for_a_terminal, paragraph)


@every_chapter
def test_formats_no_text(name):
    assert not re.search(r'(?<!return )\bf"', source(name))  # Except in a __repr__.
    assert len(re.findall(r"^ *print\(", source(name), re.MULTILINE)) == 1  # The title.


@every_chapter
def test_refers_to_chapters_by_title(name):
    text = " ".join(" ".join(prose(name)).split())
    assert not re.search(r"[Cc]hapters? \d", source(name) + text)
    for words, other in re.findall(r"\[([^\[\]]+)\]\((\d\d_\w+)\.py\)", text):
        assert words == title(other)


@every_chapter
def test_each_quotation_is_a_box(name):
    assert [text for text in prose(name) if text.startswith(">")] == []


@every_chapter
def test_has_examples_and_questions(name):
    before_the_end = source(name).partition("# ## What to remember")[0]
    assert count("example", name) >= 3
    assert count("question", name) >= 10
    assert before_the_end.count("**Question ") >= 3


def test_the_size_of_the_book():
    assert sum(count("example", name) for name in NAMES) >= 150
    assert sum(count("question", name) for name in NAMES) >= 320
    figures = [kind for name in NAMES for kind in re.findall(r'explore\(\s*"(\w+)"', source(name))]
    assert len(figures) >= 50
    assert set(figures) == set(FIGURES)


@every_chapter
def test_imports_only_public_names(name):
    public = {module.__name__: module.__all__ for module in (fromscratch, figures, verbs)}
    for node in ast.walk(ast.parse(source(name))):
        if isinstance(node, ast.ImportFrom) and node.module.startswith("fromscratch"):
            assert {alias.name for alias in node.names} <= set(public.get(node.module, ()))


@every_chapter
def test_cites_exactly_its_own_exercises(name):
    folder = CHAPTERS / "exercises" / name
    stems = sorted(path.stem for path in folder.glob("[0-9][0-9]_*.py"))
    exercises = [stem[3:] for stem in stems if not stem.endswith("_checks")]
    assert cited_exercises(name) == exercises
