from collections import Counter

import pytest

from fromscratch.course.content.catalog import Catalog
from fromscratch.practice import problem
from fromscratch.practice.choosing import Task, concept_of, is_concept, topics_in
from fromscratch.practice.exam import Mark, mark, reason_to_ask, set_exam, to_reread, worth

TRACKS = [[chapter.name for chapter in track.chapters] for track in Catalog.load().tracks]
ALGEBRA = TRACKS[0]


def test_a_seed_gives_one_exam():
    assert set_exam(ALGEBRA, 5) == set_exam(ALGEBRA, 5) != set_exam(ALGEBRA, 6)


def test_the_calculations_are_spread_over_the_course_and_each_has_its_chance():
    chapters = [name for name in ALGEBRA if name not in ("03_statistics", "04_scaling")]
    places, times = [topic for topic, _ in topics_in(chapters) if not is_concept(topic)], Counter()
    for seed in range(40):
        topics = [task.topic for task in set_exam(ALGEBRA, seed) if not is_concept(task.topic)]
        positions = [places.index(topic) for topic in topics]
        assert positions == sorted(set(positions))
        assert Counter(3 * at // len(places) for at in positions).most_common()[-1][1] >= 2
        assert len(topics) == 10
        times.update(topics)
    assert set(places) - set(times) == {"span", "independence"}  # They can be guessed.


def test_statistics_is_asked_on_the_way_to_machine_learning():
    asked = {task.chapter for task in set_exam(TRACKS[1], 1)}
    assert {"03_statistics", "04_scaling"} <= asked


def test_a_whole_exam_has_120_points_and_a_quarter_are_for_concepts():
    for seed in range(10):
        points = Counter()
        for task in set_exam(ALGEBRA, seed):
            points[is_concept(task.topic)] += worth(task)
        assert points == {True: 30, False: 90}


@pytest.mark.parametrize("track", TRACKS)
def test_an_exam_keeps_to_the_chapters_so_far_and_repeats_nothing(track):
    for end in range(2, len(track) + 1):
        tasks = set_exam(track[:end], end)
        assert {task.chapter for task in tasks} <= set(track[:end])
        names = [concept_of(task) if is_concept(task.topic) else task.spelt for task in tasks]
        assert len(set(names)) == len(names)


def test_the_keys_earn_every_point():
    for task in set_exam(ALGEBRA, 1):
        answer = problem(*task).answer
        why = reason_to_ask(task, answer)
        full = Mark(task, worth(task), worth(task), "Right.")
        assert mark(task, answer, why.answer if why else "") == full
        assert mark(task, " ").points == 0


def test_a_true_statement_needs_its_reason():
    task = next(t for s in range(99) if problem(*(t := Task("true_false", s))).follow_up)
    why = reason_to_ask(task, "true")
    wrong = next(c for c in why.form.parts[0].choices if not why.check(c).correct)
    assert [mark(task, "true", reason).points for reason in (why.answer, wrong, "")] == [5, 2, 2]
    assert why.check(wrong).feedback in mark(task, "true", wrong).feedback
    assert mark(task, "true", None)[1:3] == (2, 2)
    assert reason_to_ask(task, "") is None


def test_the_chapters_to_reread_are_in_the_order_of_the_track():
    points = {"least_squares": 0, "det": 9, "rank": 0, "null_space": 0}
    marks = [Mark(Task(topic, 1, 2), got, 9, "") for topic, got in points.items()]
    assert list(to_reread(marks, ALGEBRA).items()) == [
        ("19_subspaces", 18),
        ("07_least_squares", 9),
    ]
