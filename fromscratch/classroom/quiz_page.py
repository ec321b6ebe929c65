"""Quiz papers to print, and after them their worked keys."""

from collections.abc import Iterable, Sequence
from html import escape
from pathlib import Path

from fromscratch.classroom.quiz import Paper
from fromscratch.display.page import page
from fromscratch.notation.setting import HTML
from fromscratch.worked.typeset import Line, Piece


def quiz_page(papers: Sequence[Paper], title: str) -> str:
    sheets = [_sheet(paper, f"{title}, paper {i}") for i, paper in enumerate(papers, 1)]
    keys = [_key(paper, f"{title}, key to paper {i}") for i, paper in enumerate(papers, 1)]
    style = Path(__file__).with_name("quiz.css").read_text(encoding="utf-8")
    return page(title, style, "\n".join([*sheets, *keys]))


def _sheet(paper: Paper, heading: str) -> str:
    items = "".join(f"<li>{_lines(each.question_lines)}</li>" for each in paper)
    return (
        f'<section class="sheet paper"><h1>{escape(heading)}</h1>'
        f'<p class="name">Name</p><ol>{items}</ol></section>'
    )


def _key(paper: Paper, heading: str) -> str:
    items = "".join(
        f"<li>{_lines(each.question_lines)}"
        f'<div class="answer">{_lines([each.answer_line])}</div>'
        f'<div class="steps">{_lines(each.step_lines)}</div></li>'
        for each in paper
    )
    return f'<section class="sheet"><h1>{escape(heading)}</h1><ol>{items}</ol></section>'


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
