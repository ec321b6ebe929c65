"""Quiz papers to print, and after them their worked keys."""

import re
from collections.abc import Iterable, Sequence
from html import escape

from fromscratch.classroom._page import page
from fromscratch.classroom.quiz import Paper
from fromscratch.formatting import short
from fromscratch.worked.typeset import Line, Piece

# The page must print without a download, so it sets the little LaTeX that the problems use.
_SYMBOLS = {
    **{"theta": "θ", "lambda": "λ", "leftarrow": "←", "leftrightarrow": "↔", "left": ""},
    **{"right": "", "cdot": "·", "pm": "±", "approx": "≈", "times": "\N{MULTIPLICATION SIGN}"},
}
_FORMS = (
    (r"\\frac\{([^{}]*)\}\{([^{}]*)\}", r'<span class="fraction"><span>\1</span>\2</span>'),
    (r"_\{([^{}]*)\}", r"<sub>\1</sub>"),
    (r"\^\{([^{}]*)\}", r"<sup>\1</sup>"),
    (r"\^(<i>\w</i>)", r"<sup>\1</sup>"),
    (r"\\mathrm\{([^{}]*)\}", r"\1"),
    (r"\\sqrt\{([^{}]*)\}", r'√<span class="root">\1</span>'),
)


def quiz_page(papers: Sequence[Paper], title: str) -> str:
    sheets = [_sheet(paper, f"{title}, paper {i}") for i, paper in enumerate(papers, 1)]
    keys = [_key(paper, f"{title}, key to paper {i}") for i, paper in enumerate(papers, 1)]
    return page(title, "\n".join([*sheets, *keys]))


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
        return escape(piece.text) if piece.latex is None else _mathematics(piece.latex)
    rows = piece.symbols or [[short(x) for x in row] for row in piece.matrix or ()]
    body = "".join(f"<tr>{''.join(_cells(row, piece.bar))}</tr>" for row in rows)
    return f'<table class="matrix">{body}</table>'


def _cells(row: Sequence[str], bar: int | None) -> Iterable[str]:
    for j, cell in enumerate(row):
        start = '<td class="after-bar">' if j == bar else "<td>"
        yield f"{start}{_piece(Piece(cell, is_mathematics=True))}</td>"


def _mathematics(latex: str) -> str:
    text = escape(latex, quote=False).replace("-", "\N{MINUS SIGN}")
    text = re.sub(r"\\([a-z]+)", lambda name: _SYMBOLS.get(name[1], name[0]), text)
    text = re.sub(r"(?<![^\W\d_])[A-Za-zθλ](?![^\W\d_])", r"<i>\g<0></i>", text)
    for pattern, replacement in _FORMS:
        text = re.sub(pattern, replacement, text)
    return f'<span class="mathematics">{text}</span>'
