"""What stands on each page of a paper, in HTML and in LaTeX alike."""

import math
import re
from collections.abc import Iterable, Sequence
from decimal import Decimal
from typing import NamedTuple

from fromscratch.classroom.quiz import Paper
from fromscratch.practice.question import Problem
from fromscratch.worked.typeset import Line, say

INSTRUCTIONS = "Answer every question. Show your work, and give exact answers, such as 2/3."
LONGEST_INSTRUCTIONS = 600  # Characters. More would leave the first question no room.
POINTS = {1: 2, 2: 4, 3: 6, None: 4}  # For each level.

# Heights are counted in lines of print.
_PAGE = 32  # Under the heading and the name, on A4 or Letter.
_LEAST_ROOM = 6
_LINE = 80  # Characters.


class Question(NamedTuple):
    """A place on every paper: its number, its points, and its height with the room to work."""

    number: int
    points: Decimal
    height: int

    @property
    def worth(self) -> str:
        """Its points, in words."""
        return _in_words(self.points)


class Layout(NamedTuple):
    """All the papers have the same pages, so the room gives no answer away."""

    title: str
    instructions: str
    pages: list[list[Question]]

    @property
    def questions(self) -> list[Question]:
        """Those of all the pages, in order."""
        return [question for page in self.pages for question in page]


def lay_out(
    papers: Sequence[Paper],
    title: str,
    instructions: str = INSTRUCTIONS,
    points: Sequence[Decimal] = (),
) -> Layout:
    """An even number of pages: printed on both sides, a paper then has its sheets to itself."""
    if len(instructions) > LONGEST_INSTRUCTIONS:
        raise ValueError(f"--instructions may have at most {LONGEST_INSTRUCTIONS} characters")
    points = points or [Decimal(POINTS[each.level]) for each in papers[0]]
    instructions = f"{instructions} The paper is worth {_in_words(sum(points, Decimal()))}.".strip()
    pages: list[list[Question]] = [[]]
    left = _PAGE - math.ceil(len(instructions) / _LINE)
    for number, (variants, worth) in enumerate(zip(zip(*papers), points, strict=True), 1):
        height = min(_PAGE, max(map(_height_with_room, variants)))
        if height > left and pages[-1]:
            pages.append([])
            left = _PAGE
        pages[-1].append(Question(number, worth, height))
        left -= height
    if len(pages) % 2:  # The spare page takes the later half of the last one's questions.
        last = pages.pop()
        half = math.ceil(len(last) / 2)
        pages += [last[:half], last[half:]]
    return Layout(title, instructions, pages)


def read_points(texts: Sequence[str], questions: int) -> list[Decimal]:
    """A number for each question, from as many numbers or from one for all."""
    for text in texts:
        if not re.fullmatch(r"[0-9]{1,3}(\.[0-9]{1,2})?", text):
            raise ValueError(f"--points takes numbers below 1000, such as 4 or 2.5, not {text!r}")
    if len(texts) not in (0, 1, questions):
        raise ValueError(
            f"--points has {len(texts)} numbers. Give one for all the questions, or one for each "
            f"of the --topics, which has {questions}"
        )
    return [Decimal(text) for text in texts] * (questions if len(texts) == 1 else 1)


def on_paper(problem: Problem) -> tuple[Line, ...]:
    """The question. A teacher can read a proof, so a statement asks for one."""
    if problem.form.kind == "true_false":
        return say("True or false? Give a proof or a counterexample."), *problem.question_lines[1:]
    return problem.question_lines


def steps(problem: Problem) -> list[Line]:
    """The worked steps for a key, where the answer stands above them and need not come again."""
    return [line for line in problem.step_lines if line != problem.answer_line]


def _in_words(points: Decimal) -> str:
    return f"{points.normalize():f} point{'s' * (points != 1)}"


def _height_with_room(problem: Problem) -> int:
    """Writing is larger than print, but students put matrices side by side and use fewer words."""
    return _height(on_paper(problem)) + _LEAST_ROOM + _height(problem.step_lines) // 2


def _height(lines: Iterable[Line]) -> int:
    def of_line(line: Line) -> int:
        words = "".join(piece.content for piece in line.pieces)
        typed_rows = max((each.count(";") for each in re.findall(r"\[.*?\]", words)), default=0)
        rows = max((len(piece.cells) for piece in line.pieces), default=0)
        return max(rows, math.ceil(len(words) / _LINE) + typed_rows)

    return sum(map(of_line, lines))
