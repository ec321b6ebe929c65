"""chapters/README.md agrees with the chapters that it describes."""

import re
import tomllib
from pathlib import Path

import pytest

from fromscratch.course.content.catalog import Catalog
from fromscratch.practice.topics import TABLE, read_topic

CHAPTERS = Path(__file__).parents[2] / "chapters"
SYLLABUS = (CHAPTERS / "README.md").read_text(encoding="utf-8")
SOURCES = {p.name: p.read_text(encoding="utf-8") for p in sorted(CHAPTERS.glob("[0-9][0-9]_*.py"))}
SECTIONS = dict(section.split("\n", 1) for section in SYLLABUS.split("\n## ")[1:])
TRACKS = ["Track: Linear algebra", "Track: Towards machine learning"]


def links(text):
    return re.findall(r"\]\((.*?)\)", text)


def names(cell):
    return re.findall(r"`(\w+)`", cell)


def listed(name):
    """The cells of a chapter's row, by heading."""
    table = [line.split("|") for line in SECTIONS["The chapters"].splitlines() if "|" in line]
    [row] = [row for row in table if links(row[1]) == [name]]
    return {heading.strip(): cell for heading, cell in zip(table[0], row, strict=True)}


def test_links_go_to_each_chapter_and_nowhere_else():
    """A workspace has the chapters, but none of the repository's other pages."""
    assert sorted(links(SECTIONS["The chapters"])) == list(SOURCES)
    assert set(links(SYLLABUS)) == {*SOURCES, "glossary.md"}
    for title, name in re.findall(r"\[([^]]*)\]\((\w+\.py)\)", SYLLABUS):
        assert f"\n# # {title}\n" in SOURCES[name]


def test_the_weeks_follow_each_tracks_file():
    tracks = Catalog.load().tracks
    assert [f"Track: {track.title}" for track in tracks] == TRACKS
    for track, heading in zip(tracks, TRACKS):
        rows = re.findall(r"^\| (\d+) \|(.*)", SECTIONS[heading], re.M)
        assert [(int(number), links(row)) for number, row in rows] == [
            (number, [f"{name}.py" for name in week.chapters])
            for number, week in enumerate(track.weeks, 1)
        ]


def test_a_weeks_quiz_asks_only_about_what_has_been_read():
    for track in Catalog.load().tracks:
        read = set()
        for week in track.weeks:
            read.update(week.chapters)
            assert {TABLE[read_topic(word)[0]].chapter for word in week.quiz} <= read


def test_every_chapter_is_in_a_track():
    assert {name for track in TRACKS for name in links(SECTIONS[track])} == set(SOURCES)


@pytest.mark.parametrize("track", TRACKS)
def test_a_track_brings_each_chapter_once_and_after_those_that_it_needs(track):
    needs = tomllib.loads((CHAPTERS / "needs.toml").read_text(encoding="utf-8"))
    assert [f"{name}.py" for name in needs] == list(SOURCES)
    read = set()
    for name in links(SECTIONS[track]):
        assert set(needs.get(name[:-3], ())) <= read, name
        assert name[:-3] not in read
        read.add(name[:-3])


def test_each_chapter_is_listed_with_the_exercises_that_it_cites():
    for name, source in SOURCES.items():
        cited = re.findall(r"`fromscratch check ([a-z]\w*)`", source.partition("## Exercises")[2])
        assert names(listed(name)["Exercises"]) == cited


def test_the_opening_counts_the_chapters_and_exercises():
    assert f"{len(SOURCES)} chapters and {len(Catalog.load().exercises)} exercises" in SYLLABUS


def test_no_exercise_has_the_short_name_of_another_chapter():
    """`fromscratch check span` means a chapter, and `fromscratch check in_span` an exercise."""
    for name in SOURCES:
        others = {other[3:-3] for other in SOURCES if other != name}
        assert not others & set(names(listed(name)["Exercises"]))


def test_each_practice_topic_has_a_chapter():
    on_paper = {(name[:-3], topic) for name in SOURCES for topic in names(listed(name)["On paper"])}
    assert {topic for _, topic in on_paper} <= TABLE.keys()
    assert {(each.chapter, topic) for topic, each in TABLE.items() if each.chapter} <= on_paper


def test_the_topics_that_a_chapter_points_to_are_listed_with_it():
    for name, source in SOURCES.items():
        for topics in re.findall(r"^#     fromscratch practice((?: \w+)+)", source, re.M):
            assert set(topics.split()) <= set(names(listed(name)["On paper"])), name
