from datetime import date, timedelta

import pytest

from fromscratch.course.content.catalog import Catalog
from fromscratch.practice import problem
from fromscratch.practice.choosing import Task, concept_of, topics_in, within
from fromscratch.practice.concepts import concepts
from fromscratch.practice.plan import Tally, next_task, tally_name
from fromscratch.practice.topics import TABLE

TRACKS = [[chapter.name for chapter in track.chapters] for track in Catalog.load().tracks]
ALGEBRA = TRACKS[0]
DAY = date(2027, 1, 30)


def name_of(task):
    return tally_name(task.topic, task.chapter)


def sit(tallies, count, is_right=lambda task: True, chapters=ALGEBRA, day=DAY):
    asked = []
    for seed in range(count):
        asked.append(task := next_task(tallies, chapters, day, seed, asked))
        tallies[name_of(task)] = tallies.get(name_of(task), Tally()).after(is_right(task), day)
    return asked


def test_every_topic_and_concept_is_on_some_track():
    chapters = {chapter.name for chapter in Catalog.load().chapters}
    assert {topic for track in TRACKS for topic, _ in topics_in(track)} == set(TABLE)
    assert {chapter for topic in TABLE for chapter, _ in concepts(topic)} <= chapters


@pytest.mark.parametrize("chapters", TRACKS)
def test_new_topics_come_once_each_in_the_order_of_the_track(chapters):
    places = topics_in(chapters)
    asked = sit({}, len(places), chapters=chapters)
    assert [(task.topic, task.chapter) for task in asked] == places
    positions = [chapters.index(task.chapter) for task in asked]
    assert positions == sorted(positions)


def test_nothing_comes_from_a_later_chapter_even_if_it_went_wrong():
    tallies = {"det": Tally(1, 0, True), "eigenvalues": Tally(1, 1)}
    asked = sit(tallies, 60, lambda task: task.seed % 3 > 0, ALGEBRA[:4])
    assert {task.chapter for task in asked} <= set(ALGEBRA[:4])


def test_what_went_wrong_what_is_due_and_what_is_new_take_turns():
    tallies = {
        "rank": Tally(1, 0, True, 2, "2027-01-29"),
        "inverse": Tally(1, 0, True, 1, "2027-01-20"),
        "det": Tally(1, 1, False, 3, "2027-01-30"),
        "solve": Tally(1, 1, False, 2, "2027-01-28"),
        "rref": Tally(1, 1, False, 2, "2027-01-31"),
    }
    new = [place for place in topics_in(ALGEBRA) if place[0] not in tallies]
    asked = sit(tallies, 6)
    assert [asked[i].spelt for i in (0, 1, 3, 4)] == ["inverse:1", "solve:2", "rank:2", "det:3"]
    assert [(asked[i].topic, asked[i].chapter) for i in (2, 5)] == new[:2]


def test_a_topic_that_stays_wrong_comes_back_but_leaves_room_for_others():
    first = tally_name(*topics_in(ALGEBRA)[0])
    names = [name_of(task) for task in sit({}, 9, lambda task: name_of(task) != first)]
    assert [i for i, name in enumerate(names) if name == first] == [0, 3, 6]


def test_levels_and_days():
    tally, day, seen = Tally(), DAY, []
    for was_right in (True, True, True, True, False, False, False, True):
        tally = tally.after(was_right, day)
        seen.append((tally.level, (date.fromisoformat(tally.due) - day).days))
        day = date.fromisoformat(tally.due)
    assert seen == [(2, 2), (3, 5), (3, 14), (3, 14), (2, 0), (1, 0), (1, 0), (2, 2)]
    assert tally[:3] == (8, 5, False)
    assert [tally.state(day + timedelta(n)) for n in (-1, 0, 1)] == ["waiting", "due", "due"]


def test_with_nothing_due_it_asks_what_is_due_first():
    tallies = {tally_name(*at): Tally(1, 1, False, 2, "2027-03-01") for at in topics_in(ALGEBRA)}
    tallies["det"] = Tally(1, 1, False, 3, "2027-02-01")
    assert next_task(tallies, ALGEBRA, DAY, 7) == Task("det", 7, 3)


def test_an_old_tally_is_due_at_the_first_level():
    tally = Tally.read({"tried": 3, "right": 2, "again": False})
    assert (tally[:3], tally.level, tally.state(DAY)) == ((3, 2, False), 1, "due")
    assert Tally.read(tally.after(True, DAY)._asdict()) == tally.after(True, DAY)


@pytest.mark.parametrize("topic", ["true_false", "example", "deduce"])
def test_all_of_a_chapters_concepts_come_before_one_repeats(topic):
    wanted = [concept.name for chapter, concept in concepts(topic) if chapter == "21_determinants"]
    asked = []
    for seed in range(len(wanted)):
        asked.append(within(["21_determinants"], Task(topic, seed), asked))
    assert sorted(map(concept_of, asked)) == sorted(wanted)
    assert {problem(*task).chapter for task in asked} == {"21_determinants"}


def test_a_seed_that_belongs_is_kept():
    for seed in range(-3, 20):
        task = Task("true_false", seed, 1)
        assert within([task.chapter], task) == task


def test_chapters_without_problems_are_named():
    with pytest.raises(ValueError, match="no problems in 17_numpy"):
        next_task({}, ["17_numpy"], DAY, 0)
