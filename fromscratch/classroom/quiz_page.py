"""Quiz papers to print, and after them their worked keys.

Browsers cannot be told to start on a new sheet, so each page of a paper is written out.
"""

from collections.abc import Iterable, Sequence
from html import escape
from pathlib import Path

from fromscratch.classroom.quiz import Paper
from fromscratch.classroom.quiz_layout import Layout, Question, on_paper, steps
from fromscratch.display.page import page
from fromscratch.notation.setting import HTML
from fromscratch.practice.question import Problem
from fromscratch.worked.typeset import Line, Piece


def quiz_page(papers: Sequence[Paper], layout: Layout) -> str:
    title = layout.title
    sheets = [_paper(paper, layout, f"{title}, paper {i}") for i, paper in enumerate(papers, 1)]
    keys = [_key(each, layout, f"{title}, key to paper {i}") for i, each in enumerate(papers, 1)]
    style = Path(__file__).with_name("quiz.css").read_text(encoding="utf-8")
    return page(title, style, "\n".join([*sheets, *keys]))


def _paper(paper: Paper, layout: Layout, heading: str) -> str:
    pages = []
    for number, questions in enumerate(layout.pages, 1):
        items = "".join(
            f'<li value="{each.number}" style="--lines: {each.height}">'
            f"{_question(each, paper[each.number - 1])}</li>"
            for each in questions
        )
        instructions = f'<p class="instructions">{escape(layout.instructions)}</p>' * (number == 1)
        body = f"<ol>{items}</ol>" if items else "<p>Space for your work.</p>"
        pages.append(
            f'<section class="page"><header><h1>{escape(heading)}</h1>'
            f"Page {number} of {len(layout.pages)}</header>"
            f'<p class="name">Name</p>{instructions}{body}</section>'
        )
    return "".join(pages)


def _key(paper: Paper, layout: Layout, heading: str) -> str:
    items = "".join(
        f"<li>{_question(question, each)}"
        f'<div class="answer">{_lines([each.answer_line])}</div>'
        f'<div class="steps">{_lines(steps(each))}</div></li>'
        for question, each in zip(layout.questions, paper)
    )
    return (  # A table, because its head is printed again on each page that it reaches.
        f'<table class="key" role="presentation"><thead><tr><td><h1>{escape(heading)}</h1></td>'
        f"</tr></thead><tr><td><ol>{items}</ol></td></tr></table>"
    )


def _question(question: Question, problem: Problem) -> str:
    return f'<span class="points">{question.worth}</span>{_lines(on_paper(problem))}'


def _lines(lines: Iterable[Line]) -> str:
    return "".join(f'<div class="line">{"".join(map(_piece, line.pieces))}</div>' for line in lines)


def _piece(piece: Piece) -> str:
    if not piece.is_grid:
        return _mathematics(piece.text) if piece.is_mathematics else escape(piece.text)
    body = "".join(f"<tr>{''.join(_cells(row, piece.bar))}</tr>" for row in piece.cells)
    return f'<table class="matrix">{body}</table>'


def _cells(row: Sequence[str], bar: int | None) -> Iterable[str]:
    for j, cell in enumerate(row):
        start = '<td class="after-bar">' if j == bar else "<td>"
        yield f"{start}{_mathematics(cell)}</td>"


def _mathematics(formula: str) -> str:
    return f'<span class="mathematics">{HTML.formula(formula)}</span>'
