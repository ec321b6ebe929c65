"""A student's own problems, and what the typed answers earn."""

import json
import sys

import pytest

from fromscratch.practice import problem
from fromscratch.practice.choosing import Task, concept_of
from fromscratch.practice.homework import Homework, Item, ProblemSet, draw, judge
from fromscratch.practice.sheet import MOST_TRIES, Sheet

DET, RREF = ProblemSet("det", 1, 2), ProblemSet("rref", 1, 2)


def opened(*sets, seed=1, name="week2"):
    return Homework(sets, Sheet(name, seed))


def questions(homework):
    return [item.posed.question for item in homework.items]


def concept(topic, name):
    return problem(*next(t for seed in range(999) if concept_of(t := Task(topic, seed)) == name))


def first(topic, suits):
    return next(posed for seed in range(999) if suits(posed := problem(topic, seed)))


def state_after(posed, *tries):
    item, homework = Item("x#1", 1, posed), opened()
    homework.sheet.answers[item.id] = []
    for text in tries:
        homework.answer(item, text)
    return homework.standing(item).state


def test_a_saved_sheet_keeps_its_problems_in_every_release():
    saved = (
        '{"format": 1, "assignment": "week2", "seed": 1, "answers": {"9624d740b25303ad": ["60"]}}'
    )
    homework = Homework([DET], Sheet.read(saved))
    assert [homework.standing(item).state for item in homework.items] == ["right", "new"]


def test_the_numbers_depend_on_the_student_and_the_assignment():
    assert questions(opened(RREF)) == questions(opened(RREF, name="WEEK2"))
    assert questions(opened(RREF)) != questions(opened(RREF, seed=2))
    assert questions(opened(RREF)) != questions(opened(RREF, name="week3"))
    assert Sheet("week2").seed != Sheet("week2").seed


def test_answers_stay_with_their_problems_when_the_assignment_is_edited():
    before = opened(DET, RREF)
    for item in before.items:
        before.answer(item, item.posed.answer)
    edited = [ProblemSet("rref", 1, 3, points=5), ProblemSet("det", 2), ProblemSet("det", 1)]
    after = Homework(edited, Sheet.read(before.sheet.as_json()))
    states = {item.name: after.standing(item).state for item in after.items}
    assert [name for name in states if states[name] == "right"] == ["rref#1", "rref#2", "det#2"]
    assert [item.name for item in after.unseen] == ["rref#3", "det#1"]
    assert {states[item.name] for item in after.unseen} == {"new"}
    undone = Homework([DET, RREF], after.sheet)
    assert {undone.standing(item).state for item in undone.items} == {"right"}


def test_a_topic_that_is_listed_twice_repeats_no_problem():
    homework = opened(*[ProblemSet("inverse", 1, 10)] * 2)
    assert len(set(questions(homework))) == 20
    assert homework.items[-1].name == "inverse#20"


def test_chapters_narrow_a_concept_and_a_used_up_topic_repeats():
    drawn = draw([ProblemSet("example", None, 30, chapters=("18_span",))], 5)
    assert [posed.chapter for posed in drawn] == ["18_span"] * 30


def test_a_calculation_takes_any_number_of_tries_and_the_file_stays_small():
    homework = opened(DET)
    item = homework.items[0]
    for wrong in range(1000, 1020):
        assert not homework.answer(item, str(wrong)).correct
    assert not homework.answer(item, "what?").readable
    assert homework.answer(item, item.posed.answer).correct
    assert not homework.answer(item, "1000").readable
    tries = Sheet.read(homework.sheet.as_json()).answers[item.id]
    assert (len(tries), tries[0], tries[-2]) == (MOST_TRIES, "1000", "1019")
    assert homework.standing(item).state == "right"


def test_trying_every_choice_earns_nothing():
    true, false = (concept("true_false", name) for name in ("det_of_an_inverse", "det_of_a_sum"))
    reason = true.follow_up.answer
    other = next(letter for letter in "abc" if letter != reason)
    useless = "A = [1 0; 0 1], B = [0 0; 0 0]"
    assert state_after(true, "true") == "why"
    assert state_after(true, "false", "true", reason) == "right"  # A bare "false" is no try.
    assert state_after(true, "true", other, reason) == "lost"
    assert state_after(true, useless, "true", reason) == "lost"
    assert state_after(false, "T", false.answer) == "lost"
    assert state_after(false, useless, "true", false.answer) == "right"
    assert state_after(first("span", lambda p: p.answer == "no"), "yes", "no") == "lost"
    possible = first("example", lambda p: p.answer != "none exists")
    assert state_after(possible, "none exists", possible.answer) == "lost"


def test_choices_that_are_added_by_hand_do_not_count_either():
    homework = opened(ProblemSet("span", 1))
    [item] = homework.items
    homework.sheet.answers[item.id] = sorted(["yes", "no"], key=item.posed.answer.__eq__)
    assert homework.standing(item).state == "lost"


def test_an_answer_that_is_too_much_work_is_refused(monkeypatch):
    posed, profiler = problem("det", 1, 1), sys.getprofile()
    assert "at most 1000" in judge(posed, "1" + " " * 1000).feedback
    rows = "; ".join(" ".join(f"1/{101 + 6 * i + j}^9" for j in range(6)) for i in range(6))
    statement = concept("true_false", "det_of_a_sum")
    assert "too long" in judge(statement, f"A = [{rows}], B = [1]").feedback
    heaviest = problem("dynamics", 1, 3)
    assert judge(heaviest, heaviest.answer).correct
    monkeypatch.setattr("fromscratch.practice.homework._MOST_CALLS", 10_000)
    assert judge(heaviest, heaviest.answer)[1:] == (
        "That is too much work to check. Use simpler numbers.",
        False,
    )
    assert sys.getprofile() is profiler


@pytest.mark.parametrize(
    "change",
    [
        {"seed": -1},
        {"seed": "1"},
        {"seed": 10**99},
        {"assignment": None},
        {"answers": []},
        {"answers": {"a": "right"}},
        {"answers": {"a": [1]}},
        {"answers": {"a": ["1"] * (MOST_TRIES + 1)}},
    ],
)
def test_a_sheet_of_the_wrong_shape_is_refused(change):
    with pytest.raises(ValueError, match="damaged"):
        Sheet.read(json.dumps(json.loads(Sheet("week2").as_json()) | change))


def test_other_text_is_no_sheet():
    for content in (b"", b"\xff\xfe{", b"[" * 100_000, b"9" * 9000, b"[]"):
        with pytest.raises(ValueError, match="damaged"):
            Sheet.read(content)
    with pytest.raises(ValueError, match="newer"):
        Sheet.read('{"format": 2}')
