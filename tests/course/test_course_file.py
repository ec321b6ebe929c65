"""A lecturer's own course: docs/example-course, as it is and with typing mistakes."""

import io
import re
import shutil
from pathlib import Path
from unittest.mock import patch

import pytest

from fromscratch.classroom import quiz_layout
from fromscratch.cli import main
from fromscratch.course.content.catalog import Catalog
from fromscratch.course.content.proofreading import proofread
from fromscratch.course.workspace import files as workspace
from fromscratch.site._chapters import cells_with_outputs

DOCS = Path(__file__).parents[2] / "docs"
COURSE, CHAPTER, SOLUTIONS = Path("course.toml"), Path("areas.py"), Path("solutions/areas.toml")
HOMEWORK = Path("homework1.toml")
TO_HTML = ("--html", "quiz.html")


@pytest.fixture(autouse=True)
def _in_a_copy(tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(DOCS / "example-course", tmp_path / "course"))


def change(file, old, new):
    text = file.read_text(encoding="utf-8")
    assert old in text
    file.write_text(text.replace(old, new, 1), encoding="utf-8")


def load(text=None):
    if text:
        COURSE.write_text(text, encoding="utf-8")
    return Catalog.load(course=COURSE)


def test_the_example_has_no_fault_and_is_the_one_in_the_manual():
    catalog = load()
    assert proofread(catalog) == []
    (course,) = catalog.tracks
    weeks = {chapter.name: course.when(chapter) for chapter in course.chapters}
    assert weeks == {"01_vectors": "week 1", "02_matrices": "week 1", "areas": "week 2"}
    assert [each.name for each in catalog.taught[-3:]] == ["field_area", "my_vector", "my_matrix"]
    assert COURSE.read_text("utf-8") in (DOCS / "own-course.md").read_text("utf-8")


@pytest.mark.parametrize("track", ["linear-algebra", "machine-learning"])
def test_a_track_is_such_a_file(track):
    ours = Catalog.load()
    catalog = Catalog.load(course=ours.folder / "tracks" / f"{track}.toml")
    assert catalog.course._replace(name=track) == ours.track(track)
    assert proofread(catalog) == []


def test_chapters_may_be_listed_with_or_without_weeks():
    text = 'title = "T"\nchapters = [2, "areas.py", "01_vectors"]\n'
    for weeks in ("", '[[weeks]]\nchapters = ["matrices"]\n' * 2):
        course = load(text + weeks).course
        assert [each.name for each in course.chapters] == ["02_matrices", "areas", "01_vectors"]
    assert [course.when(each) for each in course.chapters] == ["weeks 1 and 2", "", ""]


def test_an_edited_copy_takes_our_chapters_place_and_keeps_its_exercises():
    Path("01_vectors.py").write_text("# %% [markdown]\n# # Arrows\n")
    (chapter,) = load('title = "T"\nchapters = ["01_vectors.py"]').course.chapters
    assert chapter.title == "Arrows"
    assert chapter.exercises == Catalog.load().chapter("vectors").exercises


@pytest.mark.parametrize(
    ("file", "old", "new", "words"),
    [
        (COURSE, "title", "titel", "course.toml: 'titel' is not a setting. Did you mean title?"),
        (COURSE, "title", "# title", "it needs a line like title"),
        (COURSE, 'vectors"', 'vectros"', "no chapter 'vectros'. Did you mean vectors?"),
        (COURSE, "areas.py", "areas", "Did you mean areas.py?"),
        (COURSE, "areas.py", ".", "there is no chapter '.'"),
        (COURSE, '["pack"]', '"pack"', "packs needs a list"),
        (COURSE, '["pack"]', '["pakc"]', "Did you mean pack?"),
        (COURSE, "homework1", "homework_1", "Did you mean homework1.toml?"),
        (COURSE, '["homework1.toml"', '["homework1.toml", "./homework1.toml"', "two assignments"),
        (COURSE, "triangle", "triangel", "Did you mean triangle?"),
        (COURSE, "quiz", "title", "in week 1, title belongs to the whole course"),
        (COURSE, '"vectors",', '"vectors"', "not valid TOML: Unclosed array (at line 8"),
        (COURSE, "packs", 'chapters = ["vectors"]\npacks', "a week has 'matrices'"),
        (COURSE, "packs", 'chapters = ["vectors", 1]\npacks', "01_vectors comes twice"),
        (HOMEWORK, "dot_product", "z_score", "sets z_score, so add its chapter 04_scaling"),
        (CHAPTER, "$(10, 10)$", "$(10, 10)", "areas.py, the paragraph at line 4: a $ is not"),
        (CHAPTER, "[a b; c d]", "[a b; c]", "line 12: in $A = [a b; c]$, the rows"),
        (CHAPTER, "p, q, r =", "p, q, r = =", "areas.py, line 29: invalid syntax"),
        (CHAPTER, "# %%\n", "#%%\n", "areas.py, line 25: a cell starts with"),
        (CHAPTER, "# # Areas", "# Areas", "areas.py: start it with"),
        (CHAPTER, "Question 2", "Question 3", "areas.py: number the questions"),
        (SOLUTIONS, "number", "nubmer", "areas.toml, the answer of [1]: each part"),
        (
            SOLUTIONS,
            "answer.area.number",
            "answer",
            "areas.toml, the answer of [1]: each part of an",
        ),
        (SOLUTIONS, "[2]", "[3]", "areas.toml: [2] is missing"),
        (SOLUTIONS, "hint", "hnit", "areas.toml: [1] cannot have 'hnit'. Did you mean hint?"),
        (SOLUTIONS, "solution", "# solution", "areas.toml: [1] needs a line like solution"),
        (SOLUTIONS, "[2]", "[2", "areas.toml is not valid TOML"),
        (SOLUTIONS, "ad$", "ad", "areas.toml, the solution of [2]: a $ is not closed"),
    ],
)
def test_a_mistake_is_named_and_nothing_is_written(file, old, new, words, capsys):
    change(file, old, new)
    assert main(["init", "../out", "--course", "course.toml"]) != 0
    assert words in " ".join(capsys.readouterr().err.split())
    assert not Path("../out").exists()


@pytest.mark.parametrize(
    ("file", "old", "new", "words"),
    [
        (COURSE, '"vectors", "matrices"', "2, 1", "needs 01_vectors, which comes after it"),
        (COURSE, '"matrices"', '2, "span"', "needs 06_linear_systems, which is not in the course"),
        (COURSE, "my_vector", "my_vectr", "Did you mean my_vector?"),
        (HOMEWORK, '"product"', '"svd"', "sets svd, which asks about 31_svd"),
        (HOMEWORK, '"product"', '"true_false"', "Give its [[problems]] a list of chapters"),
        (CHAPTER, "01_vectors.py", "vectors.py", "Did you mean 01_vectors.py?"),
        (CHAPTER, "check field_area", "check field_aera", "Did you mean field_area?"),
    ],
)
def test_a_doubtful_choice_gets_one_warning(file, old, new, words):
    change(file, old, new)
    (warning,) = proofread(load())
    assert words in warning


def test_questions_need_their_file_of_solutions():
    SOLUTIONS.unlink()
    with pytest.raises(ValueError, match=r"areas\.py has questions.*areas\.toml"):
        proofread(load())


def test_a_chapter_in_a_pack_gets_a_warning_unless_the_course_lists_it():
    Path("pack/notes.py").write_text("# %% [markdown]\n# # Notes\n")
    (warning,) = proofread(Catalog.load([Path("pack")]))
    assert "notes.py is a chapter" in warning
    change(COURSE, '"areas.py"', '"areas.py", "pack/notes.py"')
    assert proofread(load()) == []


def test_a_crash_is_reported_with_its_line_in_the_chapter():
    change(CHAPTER, "[q - p, r - p]", "[q - p, s - p]")
    with pytest.raises(ValueError, match=r'(?s)"areas\.py", line 30.*s - p.*NameError'):
        cells_with_outputs(CHAPTER, "")


def test_a_workspace_is_refused_around_the_lecturers_files():
    with pytest.raises(ValueError, match="holds your own files"):
        workspace.init(Path(".."), load())


def test_a_title_of_any_signs_reaches_the_workspace_whole():
    catalog = load('title = \'A "B" \\ <b> é 😀\'\nchapters = ["areas.py"]')
    workspace.init(Path("../out"), catalog, [])
    assert workspace.catalog_of(Path("../out")).course.title == 'A "B" \\ <b> é 😀'


def test_a_weeks_quiz(capsys):
    assert main(["quiz", "--course", "course.toml", "--week", "2", "--html", "quiz.html"]) == 0
    page = Path("quiz.html").read_text(encoding="utf-8")
    assert "Linear algebra for surveyors, week 2" in page
    assert "area of the triangle" in page
    assert main(["quiz", "--course", "machine-learning", "--week", "7", "--html", "q.html"]) != 0
    assert "week 7 has no quiz" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("words", "chapters"),
    [
        (["--week", "1"], {"01_vectors"}),
        (["--topics", "true_false"], {"01_vectors", "21_determinants"}),
        (["--assignment", "exam.toml"], {"01_vectors", "21_determinants"}),
    ],
)
def test_a_quiz_asks_only_about_chapters_that_were_read(words, chapters):
    weeks = '[[weeks]]\nchapters = [1]\nquiz = ["true_false"]\n[[weeks]]\nchapters = [21]'
    COURSE.write_text(f'title = "T"\n{weeks}')
    Path("exam.toml").write_text('[[problems]]\ntopic = "true_false"')
    with patch.object(quiz_layout, "lay_out", wraps=quiz_layout.lay_out) as lay_out:
        for seed in map(str, range(12)):
            assert main(["quiz", "--course", "course.toml", *words, "--seed", seed, *TO_HTML]) == 0
    assert {call.args[0][0][0].chapter for call in lay_out.call_args_list} == chapters


def test_our_chapters_go_by_their_titles_too():
    title = "Eigenvalues and Diagonalization"
    catalog = load(f'title = "T"\nchapters = ["{title}", "Vectors"]\noptional = ["{title}"]')
    assert [each.name for each in catalog.course.chapters] == ["22_diagonalization", "01_vectors"]
    assert catalog.course.optional == ("22_diagonalization",)
    assert catalog.chapter(title).name == "22_diagonalization"


def test_an_own_topic_without_the_course_says_what_to_add(capsys):
    Path("exam.toml").write_text('[[problems]]\ntopic = "never_loaded"')
    assert main(["quiz", "--assignment", "exam.toml", *TO_HTML]) != 0
    assert "needs --pack or --course" in " ".join(capsys.readouterr().err.split())


def test_grade_asks_which_assignment(capsys):
    assert main(["grade", "pack", "--course", "course.toml"]) != 0
    assert "--assignment homework1.toml" in " ".join(capsys.readouterr().err.split())


@pytest.mark.slow
def test_a_workspace_needs_none_of_the_lecturers_files(tmp_path, monkeypatch, capsys):
    assert main(["init", "../out", "--course", "course.toml"]) == 0
    monkeypatch.chdir(tmp_path / "out")
    shutil.rmtree(tmp_path / "course")
    chapters = {file.name: file.read_text(encoding="utf-8") for file in Path("chapters").iterdir()}
    scripts = {"01_vectors.py", "02_matrices.py", "areas.py"}
    assert chapters.keys() == {*scripts, "README.md", "glossary.md"}
    assert set(re.findall(r"\]\((\w+\.py)", "".join(chapters.values()))) == scripts
    files = [file for file in Path().rglob("*") if file.is_file()]
    assert not any(b"first[0] * second[1]" in file.read_bytes() for file in files)

    for command, typed, words in [
        ("init .", "", "holds the course, with 9 exercises"),
        ("list", "", "field_area"),
        ("practice --questions areas", "11/2\n", "Right."),
        ("practice --assignment homework1", "", "3 problems"),
        ("practice --exam", "", "Linear algebra for surveyors"),
        ("practice --up-to matrices --steps", "", 'surveyors, up to "Matrices"'),
    ]:
        capsys.readouterr()
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        assert main(command.split()) == 0
        assert words in capsys.readouterr().out


@pytest.mark.slow
def test_a_student_gets_a_later_version_and_keeps_their_work():
    assert main(["init", "../out", "--course", "course.toml"]) == 0
    answer = Path("../out/exercises/areas/field_area.py")
    answer.write_text("mine")
    change(COURSE, '["areas.py"]', '["linear_systems", "areas.py"]')
    change(CHAPTER, "Areas from corners", "Fields")
    shutil.copytree(".", "../handout", ignore=shutil.ignore_patterns("pack"))
    assert main(["prove", "pack", "--copy", "../handout/pack"]) == 0
    assert main(["init", "../out", "--course", "../handout/course.toml"]) == 0
    assert answer.read_text() == "mine"
    assert "4. [Fields](areas.py), week 2" in Path("../out/chapters/README.md").read_text("utf-8")
    assert Path("../out/exercises/06_linear_systems/solve.py").is_file()
