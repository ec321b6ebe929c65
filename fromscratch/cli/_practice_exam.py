"""`fromscratch practice --exam`: sitting a mock final in a terminal, and its result."""

import re
import time
from collections.abc import Sequence

from fromscratch.cli._practice_asking import SKIP, STEPS, answer_of, read_line, show, show_question
from fromscratch.cli._practice_record import Record
from fromscratch.cli._practice_scope import Scope
from fromscratch.formatting import counted
from fromscratch.practice import problem
from fromscratch.practice.choosing import Task
from fromscratch.practice.exam import Mark, mark, reason_to_ask, set_exam, to_reread, worth
from fromscratch.practice.question import Problem
from fromscratch.practice.topics import TITLES

_KEYS = "Type an answer, or: skip, back, go 3 (to question 3), list (your answers), finish, quit."


def sit_exam(scope: Scope, seed: int, record: Record) -> None:
    """Ask the questions, and give the result. Ctrl-C or the end of input gives it at once."""
    paper = _Paper(set_exam(scope.names, seed))
    total = sum(map(worth, paper.tasks))
    show(f"Mock exam: {scope.notice}")
    show(
        f"There are {counted(len(paper.tasks), 'question')} and {total} points. Allow about a "
        "minute for each point. Work on paper. You get no feedback until you finish, and until "
        f"then you can change any answer.\n{_KEYS}"
    )
    try:
        paper.sit()
        paper.ask_for_reasons()
    except (EOFError, KeyboardInterrupt):
        print()

    answers = sorted(paper.answers.items())
    marks = [mark(paper.tasks[i], text, paper.reasons.get(i)) for i, text in answers]
    for each, (_, text) in zip(marks, answers):
        if text:
            record.note(each.task, each.is_full)
    for each, (i, text) in zip(marks, answers):
        _show_mark(i + 1, each, text)
    points, out_of = sum(each.points for each in marks), sum(each.out_of for each in marks)
    print(f"\nResult: {points} of {out_of} points, in {counted(paper.minutes, 'minute')}.")
    if out_of < total:
        show(f"That counts only what you answered or skipped. The whole exam has {total} points.")
    if lost := to_reread(marks, scope.names):
        print("Read these chapters again:")
        for chapter in scope.chapters:
            if chapter.name in lost:
                print(f"    {chapter.title} ({chapter.name}): {lost[chapter.name]} points lost")
    print(f"The same exam again:\n    fromscratch practice --exam {scope.options} --seed {seed}")


class _Paper:
    """The questions, and what was typed for each. A question that was skipped has empty text."""

    def __init__(self, tasks: Sequence[Task]) -> None:
        self.tasks = tasks
        self.answers: dict[int, str] = {}
        self.reasons: dict[int, str] = {}
        self._start = time.monotonic()

    @property
    def minutes(self) -> int:
        return round((time.monotonic() - self._start) / 60)

    def sit(self) -> None:
        """The place after the last question shows the list of answers."""
        place: int | None = 0
        while place is not None:
            posed = self._turn_to(place)
            place = self._next_place(place, posed)
        self.answers = {i: self.answers.get(i, "") for i in range(len(self.tasks))}

    def ask_for_reasons(self) -> None:
        """They come last, since to be asked for a reason shows that the answer was right."""
        for i, answer in sorted(self.answers.items()):
            if follow_up := reason_to_ask(self.tasks[i], answer):
                print(f"\nYour answer to question {i + 1} is right. Now give the reason.\n")
                show(f"{problem(*self.tasks[i]).question}\n")
                print()
                show_question(follow_up)
                self.reasons[i] = _read_reason(follow_up)

    def _turn_to(self, place: int) -> Problem | None:
        if place == len(self.tasks):
            self._list()
            show("\nTo change an answer, type go and its number. To hand in, type finish.")
            return None
        task = self.tasks[place]
        print(f"\nQuestion {place + 1} of {len(self.tasks)} ({worth(task)} points)\n")
        show_question(posed := problem(*task))
        if answer := self.answers.get(place):
            show(f"Your answer: {answer}\nType a new one, or type skip to keep it.")
        return posed

    def _next_place(self, place: int, posed: Problem | None) -> int | None:
        end = len(self.tasks)
        while True:
            text = read_line()
            word = text.lower()
            if word in ("finish", "done"):
                return None
            if word == "back":
                return max(place - 1, 0)
            if word == "list":
                self._list()
            elif number := re.fullmatch(r"go(?: ?to)? ?([0-9]{0,9})", word):
                if 1 <= int(number[1] or 0) <= end:
                    return int(number[1]) - 1
                print(f"After go, give a number from 1 to {end}.")
            elif posed is None:
                print("Type finish, or type go and the number of a question.")
            elif word in SKIP:
                self.answers.setdefault(place, "")
                return place + 1
            elif word in ("", "help", "?", "last", *STEPS):
                show(f"{posed.form.hint}\n{_KEYS}")
            elif (verdict := posed.check(text)).readable:
                self.answers[place] = text
                return next((i for i in range(place, end) if not self.answers.get(i)), end)
            else:
                show(verdict.feedback)

    def _list(self) -> None:
        print(f"\nYour answers after {counted(self.minutes, 'minute')}:")
        for i in range(len(self.tasks)):
            print(f"{i + 1:4}. {self.answers.get(i) or '(none)'}")


def _read_reason(follow_up: Problem) -> str:
    while (text := read_line()).lower() not in SKIP:
        if (verdict := follow_up.check(text)).readable:
            return text
        show(verdict.feedback)
    return ""


def _show_mark(number: int, marked: Mark, answer: str) -> None:
    task, points, out_of, feedback = marked
    posed = problem(*task)
    print(f"\nQuestion {number} ({TITLES[task.topic]}): {points} of {out_of} points")
    if not marked.is_full:
        show(posed.question)
    if answer:
        show(f"You typed: {answer}")
    show(f"{feedback}\n{answer_of(posed)}")
    print(f"Worked steps: fromscratch practice {task.spelt} --seed {task.seed} --steps")
