"""Nothing that a learner wrote is ever lost."""

import json
import shutil

import pytest

from fromscratch.course.content.catalog import Catalog
from fromscratch.course.workspace import files as _workspace

COURSE = Catalog.load()
find, select = COURSE.find, COURSE.select
MEAN, MEDIAN = find("mean"), find("median")


def text(path):
    return path.read_text(encoding="utf-8")


@pytest.fixture
def release(tmp_path):
    """The sources of a course with one chapter, for a test to change."""
    sources = tmp_path / "release"
    shutil.copytree(MEAN.source.parent, sources / "exercises" / MEAN.chapter)
    for name in ("01_read.py", "02_edited.py"):
        (sources / name).write_text("first")
    return sources


@pytest.fixture
def workspace(release, tmp_path):
    _workspace.init(tmp_path / "course", Catalog.load(folder=release))
    return tmp_path / "course"


def test_upgrade_replaces_only_what_was_not_edited(release, workspace):
    (workspace / MEAN.path).write_text("my work")
    (workspace / "chapters/02_edited.py").write_text("my notes")
    (workspace / "chapters/mine.py").write_text("my own file")
    (workspace / MEDIAN.path).write_bytes(MEDIAN.stub.encode().replace(b"\n", b"\r\n"))
    for source in release.rglob("*.py"):
        source.write_text("# second\n" + text(source), encoding="utf-8")
    (release / "03_new.py").write_text("new")

    for _ in range(2):
        changes = _workspace.init(workspace, Catalog.load(folder=release))
        assert sorted(changes.kept) == ["chapters/02_edited.py", MEAN.path]
    assert text(workspace / MEAN.path) == "my work"
    assert text(workspace / "chapters/02_edited.py") == "my notes"
    assert text(workspace / "chapters/mine.py") == "my own file"
    assert text(workspace / "chapters/03_new.py") == "new"
    assert text(workspace / "chapters/01_read.py") == "# second\nfirst"
    assert text(workspace / MEDIAN.path) == "# second\n" + MEDIAN.stub


def test_solved_keeps_edits_and_plain_init_keeps_solutions(release, workspace):
    (workspace / MEAN.path).write_text("my work")
    for solved in (True, False):
        _workspace.init(workspace, Catalog.load(folder=release), solved=solved)
        assert text(workspace / MEAN.path) == "my work"
        assert text(workspace / MEDIAN.path) == MEDIAN.solution


def test_files_that_were_there_before_are_kept(tmp_path):
    (tmp_path / "README.md").write_text("mine")
    assert _workspace.init(tmp_path, COURSE, [MEAN]).kept == ["README.md"]
    assert text(tmp_path / "README.md") == "mine"


def test_each_reset_keeps_its_own_backup(workspace):
    backups = []
    for work in (b"first \xff", b"second"):
        (workspace / MEAN.path).write_bytes(work)
        backups.append(_workspace.reset(workspace, MEAN))
    assert [backup.read_bytes() for backup in backups] == [b"first \xff", b"second"]
    assert text(workspace / MEAN.path) == MEAN.stub
    assert _workspace.reset(workspace, MEAN) is None


@pytest.mark.parametrize(
    ("manifest", "words"),
    [(json.dumps({"format": 2}), "newer fromscratch"), ("{", "damaged"), ("[]", "damaged")],
)
def test_unreadable_format_is_refused(workspace, manifest, words):
    (workspace / ".fromscratch/workspace.json").write_text(manifest)
    for action in (lambda folder: _workspace.init(folder, COURSE), _workspace.find_workspace):
        with pytest.raises(ValueError, match=words):
            action(workspace)
    assert text(workspace / ".fromscratch/workspace.json") == manifest


def test_a_part_grows_with_each_init_and_never_shrinks(tmp_path):
    def held_after(only):
        _workspace.init(tmp_path, COURSE, only and select(only))
        return _workspace.exercises_of(tmp_path, COURSE)

    assert held_after(["4"]) == select(["4"])
    assert {path.name for path in tmp_path.glob("chapters/*")} == {
        "04_scaling.py",
        "README.md",
        "glossary.md",
    }
    assert len(list(tmp_path.glob("exercises/*/*"))) == len(select(["4"]))
    assert held_after(["mean"]) == select(["mean", "4"])
    assert held_after(None) == held_after(["mean"]) == list(COURSE.exercises)


def test_tracks_keep_the_syllabus_order_and_cover_the_course():
    algebra, learning = COURSE.tracks
    assert (algebra.name, algebra.title) == ("linear-algebra", "Linear algebra")
    assert (learning.name, learning.title) == ("machine-learning", "Towards machine learning")
    assert algebra.exercises.index(find("in_span")) < algebra.exercises.index(find("fit_line"))
    assert algebra.exercises.index(find("fit_line")) < algebra.exercises.index(find("my_vector"))
    assert MEAN not in algebra.exercises
    names = {each.name for each in (*COURSE.chapters, *COURSE.exercises)}
    assert {*algebra.optional, *learning.optional} <= names
    assert {*algebra.exercises, *learning.exercises} == {*COURSE.exercises}
    assert COURSE.track("Linear algebra") == COURSE.track("linear") == algebra


def test_the_clone_is_not_made_into_a_workspace():
    with pytest.raises(ValueError, match="fromscratch itself"):
        _workspace.init(COURSE.folder.parent, COURSE)


@pytest.mark.parametrize(
    "word", ["3", "03", "statistics", "03_statistics", "exercises/03_statistics/"]
)
def test_ways_to_name_a_chapter(word):
    assert {exercise.chapter for exercise in select([word])} == {"03_statistics"}


def test_an_exercise_wins_over_a_chapter_of_the_same_name():
    assert [exercise.name for exercise in select(["distance", MEAN.path])] == ["mean", "distance"]
