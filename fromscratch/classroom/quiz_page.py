"""Quiz papers to print, and after them their worked keys.

Browsers cannot be told to start on a new sheet. So papers are divided into pages here, and each
has an even number of them. Printed on both sides, no paper then shares a sheet with anything else.
"""

import math
from collections.abc import Iterable, Sequence
from html import escape
from itertools import pairwise
from pathlib import Path

from fromscratch.classroom.quiz import Paper
from fromscratch.display.page import page
from fromscratch.notation.setting import HTML
from fromscratch.worked.typeset import Line, Piece

QUESTIONS_ON_A_SHEET = 6


def quiz_page(papers: Sequence[Paper], title: str) -> str:
    sheets = [_paper(paper, f"{title}, paper {i}") for i, paper in enumerate(papers, 1)]
    keys = [_key(paper, f"{title}, key to paper {i}") for i, paper in enumerate(papers, 1)]
    style = Path(__file__).with_name("quiz.css").read_text(encoding="utf-8")
    return page(title, style, "\n".join([*sheets, *keys]))


def _paper(paper: Paper, heading: str) -> str:
    count = 2 * math.ceil(len(paper) / QUESTIONS_ON_A_SHEET)
    starts = [math.ceil(len(paper) * number / count) for number in range(count + 1)]
    pages = []
    for number, (start, end) in enumerate(pairwise(starts), 1):
        items = "".join(f"<li>{_lines(each.question_lines)}</li>" for each in paper[start:end])
        body = f'<ol start="{start + 1}">{items}</ol>' if items else "<p>Space for your work.</p>"
        pages.append(
            f'<section class="page"><header><h1>{escape(heading)}</h1>Page {number} of {count}'
            f'</header><p class="name">Name</p>{body}</section>'
        )
    return "".join(pages)


def _key(paper: Paper, heading: str) -> str:
    items = "".join(
        f"<li>{_lines(each.question_lines)}"
        f'<div class="answer">{_lines([each.answer_line])}</div>'
        f'<div class="steps">{_lines(each.step_lines)}</div></li>'
        for each in paper
    )
    return (  # A table, because its head is printed again on each page that it reaches.
        f'<table class="key" role="presentation"><thead><tr><td><h1>{escape(heading)}</h1></td>'
        f"</tr></thead><tr><td><ol>{items}</ol></td></tr></table>"
    )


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
