"""A chapter's written questions. The script asks them, and solutions/NAME.toml answers them."""

import tomllib
from pathlib import Path
from typing import Any, NamedTuple

from fromscratch.course.content.passages import passages_in
from fromscratch.course.content.sources import read_source, suggestion
from fromscratch.practice.written import Answer

_KEYS = ("hint", "solution", "answer")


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
    file = solutions_of(script)
    if not file.is_file():
        raise ValueError(f"{script} has questions, so write their hints and solutions in {file}")
    try:
        solved = tomllib.loads(read_source(file))
    except tomllib.TOMLDecodeError as error:
        advice = "Put text with a backslash between single quotes."
        raise ValueError(f"{file} is not valid TOML: {error}. {advice}") from None
    if odd := [
        number for number in [*numbers, *solved] if (number in solved) != (number in numbers)
    ]:
        fault = "is no question of the chapter" if odd[0] in solved else "is missing"
        raise ValueError(f"{file}: [{odd[0]}] {fault}. Each question needs one table.")
    return [_question(file, number, text, solved[number]) for _, number, text in asked]


def solutions_of(script: Path) -> Path:
    return script.parent / "solutions" / f"{script.stem}.toml"


def _question(file: Path, number: str, text: str, entry: Any) -> Question:
    entry = {"answer": {}} | entry if isinstance(entry, dict) else {}
    for key in entry.keys() - _KEYS:
        raise ValueError(f"{file}: [{number}] cannot have {key!r}.{suggestion(key, _KEYS)}")
    for key in ("hint", "solution"):
        if not isinstance(entry.get(key), str):
            raise ValueError(f"{file}: [{number}] needs a line like {key} = '…'")
    hint, solution = entry["hint"].strip(), entry["solution"].strip()
    return Question(int(number), text, hint, solution, entry["answer"])
