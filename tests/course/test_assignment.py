"""An assignment's file is read as a teacher means it, or refused with the reason."""

import pytest

from fromscratch.course.content.assignment import Assignment
from fromscratch.course.content.catalog import Catalog
from fromscratch.course.result import Result

COURSE = Catalog.load()


@pytest.fixture
def read(tmp_path):
    def read(text, encoding="utf-8"):
        (tmp_path / "week2.toml").write_bytes(text.encode(encoding))
        return Assignment.read(tmp_path / "week2.toml", COURSE)

    return read


def test_points_and_the_share_for_types(read):
    week = read('title = "Åsa"\r\ntypes = 0.25\r\n[points]\r\nz_score = 1\r\nmean = 2', "utf-8-sig")
    mean = COURSE.find("mean")
    assert (week.title, week.total) == ("Åsa", 3)
    assert [exercise.name for exercise in week.exercises] == ["z_score", "mean"]
    results = (
        Result(mean, "passed"),
        Result(mean, "failed", only_types=True),
        Result(mean, "failed"),
    )
    assert [week.score(result) for result in results] == [2, 1.5, 0]
    plain = read("[points]\nmean = 2")
    assert (plain.title, plain.score(results[1])) == ("week2", 0)


@pytest.mark.parametrize("lines", ["4 = 1\nz_score = 3", "z_score = 3\nscaling = 1"])
def test_an_exercise_keeps_its_own_points_within_a_chapter(read, lines):
    points = {exercise.name: n for exercise, n in read(f"[points]\n{lines}").points.items()}
    assert points == {"z_score": 3, "minmax_scale": 1, "pareto_scale": 1, "safe_z_score": 1}


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('titel = "a"\n[points]\nmean = 1', "Did you mean title?"),
        ("[Points]\nmean = 1", "Did you mean points?"),
        ("[points]\nvarience = 1", "Did you mean variance?"),
        ("mean = 1", "belongs below a line that says"),
        ("[points]\nmean = 1\ntypes = 0.5", "move its line above"),
        ("", "needs a line that says"),
        ("types = 25\n[points]\nmean = 1", "from 0 to 1"),
        ("title = 2\n[points]\nmean = 1", "needs quotes"),
        ("[points]\nmean = 1,5", "not valid TOML"),
        ("[points]\nmean = -1", "the least is 0"),
        *((f"[points]\nmean = {value}", "needs a number") for value in ('"2"', "nan", "true")),
    ],
)
def test_a_faulty_file_is_refused(read, text, words):
    with pytest.raises(ValueError, match=r"week2\.toml") as caught:
        read(text)
    assert words in str(caught.value)
