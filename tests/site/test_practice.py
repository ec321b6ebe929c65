"""What Python tells the practice page and the exam page."""

import json
import runpy
from pathlib import Path

import pytest

import fromscratch.site
from fromscratch.practice import TOPICS, problem
from fromscratch.practice.answers import Form, Part
from fromscratch.practice.choosing import Task, chapters_of, concept_of
from fromscratch.practice.concepts import concepts
from fromscratch.site.browser import forms, practice

KEYS = Path(fromscratch.site.__file__).parent / "web" / "tests" / "keys.py"
in_boxes = runpy.run_path(str(KEYS))["in_boxes"]
CONCEPTS = ("true_false", "example", "deduce")
CHAPTER = "21_determinants"


def assert_right(task):
    posed = problem(*task)
    answer = in_boxes(posed)
    assert practice.mark(task, answer)["status"] == "passed", task
    if posed.follow_up:
        assert practice.mark(task, in_boxes(posed.follow_up), True)["status"] == "passed", task
    if posed.answer != posed.form.none:
        for part, rows in zip(forms.parts_of(posed.form), answer):
            assert part.rows in (None, len(rows)), task
            assert part.columns in (None, len(rows[0])), task
            assert max(len(rows), len(rows[0])) <= 8, task


@pytest.mark.parametrize("topic", TOPICS)
def test_the_key_fits_the_boxes_and_is_right_there(topic):
    for level in (None, 1, 2, 3):
        if chapters_of(topic, level):
            assert_right([topic, 1, level])


@pytest.mark.slow
@pytest.mark.parametrize("topic", CONCEPTS)
def test_every_concept_can_be_answered_in_the_boxes(topic):
    for seed in range(len(concepts(topic))):
        assert_right([topic, seed, None])


@pytest.mark.parametrize("text", ["", "3/", "1 2", "1;2", "<b>", "x"])
def test_a_box_without_a_number_is_named(text):
    mark = practice.mark(["solve", 0], [[["3", text]]])
    assert (mark["status"], mark["box"]) == ("todo", (0, 0, 1))
    assert problem("solve", 0).form.hint not in mark["feedback"]


def test_a_spare_vector_is_left_out_but_never_the_first():
    task, blank = ["solution_set", 7], ["", "", ""]
    point, direction = in_boxes(problem(*task))[0]
    assert practice.mark(task, [[point, blank, direction]])["status"] == "passed"
    assert practice.mark(task, [[blank, direction]])["box"] == (0, 0, 0)


@pytest.mark.parametrize(
    ("kind", "boxes", "text"),
    [
        ("number", [["(1+√(5))/2"]], "(1 + sqrt(5))/2"),
        ("number", [["√(2)/2"]], "sqrt(2)/2"),
        ("list", [["1\N{MINUS SIGN}2i", "", "0,5"]], "1 - 2i, 1/2"),
        ("vector", [["-2√3", "i"]], "(-2sqrt(3), i)"),
        ("matrix", [["1"], ["1 + 1"]], "[1; 2]"),
        ("vectors", [["1", "0"], ["", ""], ["0", "1"]], "(1, 0), (0, 1)"),
        ("formula", [["3*2^n"]], "3*2^n"),
    ],
)
def test_what_a_phones_keys_give_is_read(kind, boxes, text):
    form = Form("parts", None, 0, "", None, (Part("x", kind),))
    assert forms.as_text(form, [boxes]) == f"x = {text}"


def test_an_empty_row_of_a_matrix_is_not_left_out():
    form = Form("parts", None, 0, "", None, (Part("x", "number"), Part("A", "matrix")))
    with pytest.raises(forms.UnreadableError) as caught:
        forms.as_text(form, [[["1"]], [["1", "2"], ["", ""]]])
    assert caught.value.box == (1, 1, 0)


def test_a_posed_statement_holds_no_trace_of_its_truth():
    for seed in range(8):
        posed = practice.pose(["true_false", seed, None])
        assert set(posed) == {"task", "chapter", "question", "form"}
        assert (posed["form"]["none"], bool(posed["form"]["parts"])) == ("true", True)


def test_all_of_a_chapters_concepts_come_before_one_repeats():
    names = {c.name for topic in CONCEPTS for chapter, c in concepts(topic) if chapter == CHAPTER}
    asked = [["det", 1, 1]]
    for seed in range(len(names)):
        asked.append(practice.next_of_chapter(CHAPTER, seed, asked)["task"])
    assert {concept_of(Task(*task)) for task in asked[1:]} == names


def test_the_plan_follows_the_attempts_and_not_an_older_outcome():
    attempts = [
        {"task": ["det", seed, 1], "wasRight": True, "time": "2027-01-01T10:00"} for seed in (1, 2)
    ]

    def chosen(today):
        sitting = [["rank", 1, 1]]  # So it is the turn of what is due.
        return practice.next_of_plan([CHAPTER], 9, sitting, today, attempts, {"det": False})["task"]

    assert chosen("2027-01-05")[0] != "det"
    assert chosen("2027-01-06") == ["det", 9, 3]


def test_an_exam_tells_blank_from_unreadable_from_wrong():
    answers = [[], [[["3", "1/"]]], [[["3", "2"]]], [[["3", "1"]]]]
    result = practice.mark_exam([["solve", 0]] * 4, ["06_linear_systems"], answers, [[]] * 4)
    assert [(each["state"], each["points"]) for each in result["questions"]] == [
        ("blank", 0),
        ("unreadable", 0),
        ("answered", 0),
        ("answered", 9),
    ]
    assert json.dumps(result["reread"]) == '[["06_linear_systems", 27]]'
