"""A chapter's written questions. The script asks them, and solutions/NAME.toml answers them."""

import tomllib
from pathlib import Path
from typing import NamedTuple

from fromscratch.course.content.catalog import read_source
from fromscratch.course.content.passages import passages_in
from fromscratch.practice.written import Answer


class Question(NamedTuple):
    """The three texts are Markdown. The `answer` is empty if it has to be given in words."""

    number: int
    text: str
    hint: str
    solution: str
    answer: Answer


def questions_in(script: Path) -> list[Question]:
    """The questions of the chapter in this file, in order."""
    asked = [each for each in passages_in(read_source(script)) if each.kind == "question"]
    if not asked:
        return []
    numbers = [each.title for each in asked]
    if numbers != [str(n + 1) for n in range(len(asked))]:
        raise ValueError(f"{script}: number the questions 1, 2, 3, and not {', '.join(numbers)}")
    file = script.parent / "solutions" / f"{script.stem}.toml"
    solved = tomllib.loads(read_source(file))
    if list(solved) != numbers:
        raise ValueError(f"{file} needs one table for each question, from [1] to [{len(asked)}]")
    questions = []
    for _, number, text in asked:
        entry = {"answer": {}} | solved[number]
        if entry.keys() != {"answer", "hint", "solution"}:
            raise ValueError(f"{file}: [{number}] takes a hint, a solution, and perhaps an answer")
        hint, solution = entry["hint"].strip(), entry["solution"].strip()
        questions.append(Question(int(number), text, hint, solution, entry["answer"]))
    return questions
