"""Print, as JSON, right answers in the boxes of the site's form. The argument lists the tasks."""

import json
import re
import sys
from typing import Any

from fromscratch.notation.writer import cells, text
from fromscratch.practice import problem
from fromscratch.practice._key_parts import _values
from fromscratch.practice.answers import Part
from fromscratch.practice.choosing import Task
from fromscratch.practice.question import Problem
from fromscratch.site.browser.forms import Answer, Boxes, parts_of


def in_boxes(posed: Problem) -> Answer:
    form = posed.form
    if posed.answer == form.none:
        return [[[""]] for _ in parts_of(form)] + [[[posed.answer]]]
    if isinstance(posed.values, bool):
        return [[[posed.answer]]]
    if not form.parts:
        return [cells(posed.values)]
    values = _values(posed.answer, form.parts)
    given = [_boxes(part, values[part.name], posed.answer) for part in form.parts]
    return given + [[["false"]]] * (form.kind == "true_false")


def _boxes(part: Part, value: Any, whole: str) -> Boxes:
    if part.kind == "formula":
        return [re.findall(rf"{re.escape(part.name)} = (.*?)(?:, \w+ = |$)", whole)]
    if part.kind in ("matrix", "vectors"):
        return cells(value)
    return cells([value]) if part.kind in ("list", "vector") else [[text(value)]]


def described(topic: str, seed: int, level: int | None) -> dict[str, Any]:
    posed = problem(topic, seed, level)
    return {
        "name": f"{Task(topic, seed, level).spelt}-{seed}",
        "answer": in_boxes(posed),
        "reason": posed.follow_up and in_boxes(posed.follow_up),
    }


if __name__ == "__main__":
    print(json.dumps([described(*task) for task in json.loads(sys.argv[1])]))
