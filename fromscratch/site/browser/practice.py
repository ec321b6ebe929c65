"""Practice problems and mock exams, as data for their pages. The rules are in fromscratch.practice.

A page names a problem by its topic, seed and level, in a list.
"""

from collections import Counter
from collections.abc import Sequence
from datetime import date
from itertools import pairwise
from typing import Any

from fromscratch.notation.writer import one_line
from fromscratch.practice import exam, plan, problem
from fromscratch.practice.choosing import (
    Task,
    chapters_of,
    concept_of,
    is_concept,
    topics_in,
    within,
)
from fromscratch.practice.question import Problem
from fromscratch.practice.topics import LEVELS
from fromscratch.site.browser import forms
from fromscratch.site.browser.forms import Answer, UnreadableError
from fromscratch.site.browser.paper import line_of
from fromscratch.worked.typeset import Line

Named = Sequence[Any]
Data = dict[str, Any]

_HOPELESS = {  # So that nobody goes on looking for what is not there.
    "true_false": " No counterexample exists: the statement is true.",
    "example": " No example can work: none exists.",
}


def pose(task: Named) -> Data:
    posed = problem(*task)
    return {"task": list(task), "chapter": posed.chapter, **question_of(posed)}


def solve(task: Named) -> Data:
    posed = problem(*task)
    return {
        "steps": [line_of(*line.pieces) for line in posed.step_lines],
        "answer": line_of(*posed.answer_line.pieces),
        "matrix": _matrix_to_reduce(posed.step_lines),
    }


def mark(task: Named, answer: Answer, is_reason: bool = False) -> Data:
    """The verdict on an answer to the problem, or to its follow-up."""
    posed = problem(*task)
    posed = (is_reason and posed.follow_up) or posed
    try:
        correct, feedback, _ = posed.check(_readable(posed, answer))
    except UnreadableError as error:
        return {"status": "todo", "feedback": str(error), "box": error.box}
    if correct and is_reason:
        proof = [line_of(*line.pieces) for line in posed.step_lines]
        return {"status": "passed", "feedback": "", "proof": proof}
    if correct:
        follow_up = posed.follow_up and question_of(posed.follow_up)
        return {"status": "passed", "feedback": "", "followUp": follow_up}
    if posed.answer == posed.form.none:
        feedback += _HOPELESS.get(posed.form.kind) or _HOPELESS.get(posed.topic, "")
    return {"status": "failed", "feedback": feedback}


def next_of_topic(wish: Named, asked: Sequence[Named]) -> Data:
    return pose(within(chapters_of(wish[0]), Task(*wish), _tasks(asked)))


def next_of_chapter(chapter: str, seed: int, asked: Sequence[Named]) -> Data:
    """One of the chapter's concepts. All of them come before one repeats, the easiest first."""
    before = [task for task in _tasks(asked) if is_concept(task.topic) and task.chapter == chapter]
    times, turns = Counter(map(concept_of, before)), Counter(task.topic for task in before)
    offers = [
        within([chapter], Task(topic, seed, LEVELS[0]), before)
        for topic, _ in topics_in([chapter])
        if is_concept(topic)
    ]
    return pose(min(offers, key=lambda t: (times[concept_of(t)], t.level, turns[t.topic])))


def next_of_plan(
    chapters: Sequence[str],
    seed: int,
    asked: Sequence[Named],
    today: str,
    attempts: Sequence[Data],
    outcomes: dict[str, bool],
) -> Data:
    """The tallies are worked out from the `attempts`, oldest first, so two devices' work adds up.

    A topic with no attempts may have one of the `outcomes`, which is all that an older site kept.
    """
    tallies: dict[str, plan.Tally] = {}
    for each in attempts:
        task = Task(*each["task"])
        name = plan.tally_name(task.topic, task.chapter)
        day = date.fromisoformat(each["time"][:10])
        tallies[name] = tallies.get(name, plan.Tally()).after(each["wasRight"], day)
    for topic, was_right in outcomes.items():
        tallies.setdefault(topic, plan.Tally(1, int(was_right), not was_right))
    return pose(plan.next_task(tallies, chapters, date.fromisoformat(today), seed, _tasks(asked)))


def set_exam(chapters: Sequence[str], seed: int) -> list[Task]:
    return exam.set_exam(chapters, seed)


def pose_exam(tasks: Sequence[Named]) -> list[Data]:
    return [pose(task) | {"worth": exam.worth(task)} for task in _tasks(tasks)]


def mark_exam(
    tasks: Sequence[Named],
    chapters: Sequence[str],
    answers: Sequence[Answer],
    reasons: Sequence[Answer],
) -> Data:
    marked = list(map(_mark_question, _tasks(tasks), answers, reasons))
    return {
        "questions": [
            {"points": mark.points, "feedback": mark.feedback, **more} for mark, more in marked
        ],
        "reread": list(exam.to_reread([mark for mark, _ in marked], chapters).items()),
    }


def _mark_question(task: Task, answer: Answer, reason: Answer) -> tuple[exam.Mark, Data]:
    if forms.is_blank(answer):
        return exam.mark(task, ""), {"state": "blank"}
    try:
        text = _readable(problem(*task), answer)
    except UnreadableError as error:
        unmarked = exam.mark(task, "")._replace(feedback=str(error))
        return unmarked, {"state": "unreadable", "box": error.box}
    follow_up = exam.reason_to_ask(task, text)
    why = forms.as_text(follow_up.form, reason) if follow_up and not forms.is_blank(reason) else ""
    more = {"state": "answered", "followUp": follow_up and question_of(follow_up)}
    return exam.mark(task, text, why), more


def _readable(posed: Problem, answer: Answer) -> str:
    return forms.readable(posed.form, answer, posed.check)


def _tasks(named: Sequence[Named]) -> list[Task]:
    return [Task(*each) for each in named]


def question_of(posed: Problem) -> Data:
    lines = [line_of(*line.pieces) for line in posed.question_lines]
    return {"question": lines, "form": forms.described(posed.form)}


def _matrix_to_reduce(steps: Sequence[Line]) -> str | None:
    """The matrix that the first row operation is done to, written for the desk's address."""
    for before, line in pairwise(steps):
        if line.operation and before.matrix is not None:
            return one_line(before.matrix, before.pieces[-1].bar)
    return None
