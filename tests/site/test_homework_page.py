"""What Python tells an assignment's page."""

import json
import runpy
from dataclasses import asdict
from pathlib import Path

import fromscratch.site
from fromscratch.course.content.catalog import Catalog
from fromscratch.practice.homework import Homework, ProblemSet
from fromscratch.practice.sheet import Sheet
from fromscratch.site._assignments import assignments_of
from fromscratch.site.browser.homework import open_homework, try_homework

KEYS = Path(fromscratch.site.__file__).parent / "web" / "tests" / "keys.py"
in_boxes = runpy.run_path(str(KEYS))["in_boxes"]


class Page:
    """It keeps the sheet, as the real page does."""

    def __init__(self, *sets):
        self.sets = json.loads(json.dumps([asdict(each) for each in sets]))
        self.sheet = {"assignment": "week", "seed": 2**49 + 5, "answers": {}}
        self.problems = [
            item.posed for item in Homework(sets, Sheet("week", self.sheet["seed"])).items
        ]

    def item(self, index):
        return open_homework(self.sets, self.sheet)[index]

    def answer(self, index, boxes):
        reply = try_homework(self.sets, self.sheet, index, boxes)
        if "tries" in reply:
            self.sheet["answers"][self.item(index)["id"]] = reply["tries"]
        return self.item(index)


def test_a_calculation_has_further_tries_and_an_unreadable_one_costs_none():
    page = Page(ProblemSet("det", 1))
    assert try_homework(page.sets, page.sheet, 0, [[["1/"]]])["box"] == (0, 0, 0)
    assert page.item(0)["state"] == "new"
    wrong = page.answer(0, [[["9999"]]])
    assert (wrong["state"], wrong["lastWrong"][0], wrong["accepted"]) == ("wrong", "9999", None)
    right = page.answer(0, in_boxes(page.problems[0]))
    assert (right["state"], right["accepted"]) == ("right", page.problems[0].answer)


def test_a_choice_has_one_try():
    page = Page(ProblemSet("span", 1))
    assert page.item(0)["rule"] == "You have one try."
    other = {"yes": "no", "no": "yes"}[page.problems[0].answer]
    assert page.answer(0, [[[other]]])["state"] == "lost"
    assert page.answer(0, in_boxes(page.problems[0]))["state"] == "lost"


def test_a_true_statement_asks_for_its_reason_only_after_the_answer():
    page = Page(ProblemSet("true_false", count=6, chapters=("21_determinants",)))
    index, posed = next((i, each) for i, each in enumerate(page.problems) if each.follow_up)
    assert page.item(index)["followUp"] is None
    asked = page.answer(index, in_boxes(posed))
    assert asked["state"] == "why"
    assert asked["followUp"]["form"]["parts"][0]["kind"] == "choice"
    assert page.answer(index, in_boxes(posed.follow_up))["state"] == "right"


def test_what_to_read_follows_from_what_is_set_in_the_order_of_the_course(tmp_path):
    course = tmp_path / "course.toml"
    course.write_text(
        'title = "A"\nchapters = ["determinants", "matrices", "vectors"]\nassignments = ["w.toml"]'
    )
    (tmp_path / "w.toml").write_text('[points]\ndot_product = 2\n[[problems]]\ntopic = "det"')
    [described] = assignments_of(Catalog.load(course=course))
    assert [name.partition("_")[2] for name in described["reading"]] == ["determinants", "vectors"]
    assert described["points"] == {"dot_product": 2}
