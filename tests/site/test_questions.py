"""The chapters' written questions, as their pages ask and mark them."""

import json
import runpy
from pathlib import Path
from types import SimpleNamespace

import pytest

import fromscratch.site
from fromscratch.course.content.catalog import Catalog
from fromscratch.practice.written import key_to
from fromscratch.site._chapters import questions
from fromscratch.site.browser.questions import mark
from fromscratch.site.browser.requests import answer

KEYS = Path(fromscratch.site.__file__).parent / "web" / "tests" / "keys.py"
in_boxes = runpy.run_path(str(KEYS))["in_boxes"]
SCRIPTS = {chapter.name: chapter.script for chapter in Catalog.load().chapters}
LARGEST = 8  # Rows and columns, in web/src/practice/controls.ts.


def right_boxes(data):
    key = key_to(data)
    return in_boxes(SimpleNamespace(form=key.form, answer=key.text, values=key.values))


@pytest.mark.parametrize("name", SCRIPTS)
def test_every_answer_fits_its_form_and_passes_there(name):
    asked = json.loads(json.dumps(questions(SCRIPTS[name])))
    assert len({each["name"] for each in asked}) == len(asked)
    for number, each in enumerate(asked, start=1):
        key, form = each["key"], each["form"]
        assert bool(key) == bool(form), number
        if not form:
            continue
        boxes = right_boxes(key)
        assert mark(key, boxes) == {"status": "passed", "feedback": ""}, number
        if boxes[-1] == [[form["none"]]]:
            continue
        for part, rows in zip(form["parts"], boxes, strict=True):
            assert part["rows"] in (None, len(rows)), number
            assert part["columns"] in (None, len(rows[0])), number
            assert max(len(rows), len(rows[0])) <= LARGEST, number
            assert part["kind"] != "choice" or rows[0][0] in part["choices"], number


@pytest.mark.parametrize(
    ("key", "boxes", "status"),
    [
        ({"h": {"number": "-1"}}, [[["-2/2"]]], "passed"),
        ({"h": {"number": "-1"}}, [[["1"]]], "failed"),
        ({"h": {"number": "-1"}}, [[["1/"]]], "todo"),
        ({"h": {"number": "-1"}}, [[[""]]], "todo"),
        ({"p": {"rounded": "0.87"}}, [[["0,866"]]], "passed"),
        ({"v": {"direction": "(2, 1)"}}, [[["-4", "-2"]]], "passed"),
        ({"v": {"direction": "(2, 1)"}}, [[["2", "1", "0"]]], "failed"),
        ({"A": {"matrix": "1 2 0; 0 0 1"}}, [[["1", "2"], ["0", "0"]]], "failed"),
        ({"f": {"formula": "2^n - 1"}}, [[["-1 + 2^n"]]], "passed"),
        ({"f": {"formula": "2^n - 1"}}, [[["2^"]]], "todo"),
        ({"f": {"formula": "2^n - 1"}}, [[["1/(n - 1)"]]], "todo"),
        ({"span": {"choice": ["line", "plane"]}}, [[[""]]], "todo"),
        ({"x": {"solutions": "1 2 | 3; 2 4 | 6"}}, [[["1", "1"], ["4", "-2"]], [[""]]], "passed"),
        ({"x": {"solutions": "1 2 | 3; 2 4 | 6"}}, [[["", ""]], [["no solution"]]], "failed"),
    ],
)
def test_the_worker_tells_right_from_wrong_and_from_unreadable(key, boxes, status):
    request = {"kind": "mark_question", "details": {"key": key, "answer": boxes}}
    result = json.loads(answer(json.dumps(request), print))["result"]
    assert (result["status"], bool(result["feedback"])) == (status, status != "passed")


def test_saved_work_follows_a_questions_words_and_not_its_number(tmp_path):
    def names(*texts):
        boxes = [f"# > **Question {n}.** {text}\n" for n, text in enumerate(texts, start=1)]
        (tmp_path / "a.py").write_text("# %% [markdown]\n" + "#\n".join(boxes))
        tables = [f"[{n + 1}]\nhint = 'h'\nsolution = 's'\n" for n in range(len(texts))]
        (tmp_path / "solutions").mkdir(exist_ok=True)
        (tmp_path / "solutions" / "a.toml").write_text("".join(tables))
        return [each["name"] for each in questions(tmp_path / "a.py")]

    (before,) = names("Add 1 and 2.")
    changed, moved = names("Add 1 and 3.", "Add 1\n# > and 2.")
    assert changed != before == moved
