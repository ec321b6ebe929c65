"""A student's paper homework, as data for its page. The rules are in fromscratch.practice.homework.

The page keeps the sheet, and sends it with each request.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache, partial

from fromscratch.practice.homework import Homework, Item, ProblemSet, judge, rule_for
from fromscratch.practice.sheet import Sheet
from fromscratch.site.browser import forms
from fromscratch.site.browser.forms import Answer, UnreadableError
from fromscratch.site.browser.practice import Data, question_of


def open_homework(sets: Sequence[Data], sheet: Data) -> list[Data]:
    homework = _open(sets, sheet)
    return [_describe(homework, item) for item in homework.items]


def try_homework(sets: Sequence[Data], sheet: Data, index: int, answer: Answer) -> Data:
    """The problem's tries with this one, or the reason why it is no try."""
    homework = _open(sets, sheet)
    item = homework.items[index]
    try:
        forms.readable(homework.asking(item).form, answer, partial(homework.answer, item))
    except UnreadableError as error:
        return {"status": "todo", "feedback": str(error), "box": error.box}
    return {"tries": homework.sheet.answers[item.id]}


def _open(sets: Sequence[Data], sheet: Data) -> Homework:
    problems = tuple(replace(ProblemSet(**each), chapters=tuple(each["chapters"])) for each in sets)
    homework = _drawn(problems, sheet["assignment"], sheet["seed"])
    homework.sheet.answers = {
        item.id: list(sheet["answers"].get(item.id, [])) for item in homework.items
    }
    return homework


@lru_cache(maxsize=1)
def _drawn(sets: tuple[ProblemSet, ...], assignment: str, seed: int) -> Homework:
    """Drawing all the problems takes far longer than judging one try."""
    return Homework(sets, Sheet(assignment, seed))


def _describe(homework: Homework, item: Item) -> Data:
    """It holds no key and no steps."""
    tries, standing = homework.sheet.answers[item.id], homework.standing(item)
    accepted = next((text for text in tries if judge(item.posed, text).correct), None)
    follow_up = item.posed.follow_up if accepted and standing.state != "right" else None
    return {
        "id": item.id,
        "state": standing.state,
        "posed": question_of(item.posed),
        "followUp": follow_up and question_of(follow_up),
        "rule": rule_for(homework.asking(item)),
        "accepted": accepted,
        "lastWrong": standing.wrong[-1] if standing.wrong else None,
    }
