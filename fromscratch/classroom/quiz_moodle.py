"""A quiz as a Moodle question bank: cloze questions, which Moodle marks by itself."""

from collections.abc import Sequence
from html import escape
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from fromscratch.classroom.quiz import Paper
from fromscratch.practice.answers import Field
from fromscratch.practice.question import Problem
from fromscratch.practice.topics import TITLES
from fromscratch.worked.typeset import Line, Piece

DECIMALS = 2  # Moodle's fields take no fractions, so students round to this many places.


def question_bank(papers: Sequence[Paper], title: str) -> bytes:
    """A category for each question, so that a quiz can draw one at random from each."""
    bank = Element("quiz")
    for number, variants in enumerate(zip(*papers), 1):
        name = f"{number}. {TITLES[variants[0].topic]}"
        path = f"$course$/top/{title.replace('/', '//')}/{name}"
        _add_text(SubElement(bank, "question", type="category"), "category", path)
        for paper, problem in enumerate(variants, 1):
            question = SubElement(bank, "question", type="cloze")
            _add_text(question, "name", f"{name}, paper {paper}")
            _add_text(question, "questiontext", _question(problem), format="html")
            _add_text(question, "generalfeedback", _lines(problem.step_lines), format="html")
    indent(bank)
    return bytes(tostring(bank, encoding="utf-8", xml_declaration=True))


def _add_text(parent: Element, tag: str, text: str, **attributes: str) -> None:
    SubElement(SubElement(parent, tag, attributes), "text").text = text


def _question(problem: Problem) -> str:
    rows, notes = problem.blanks.rows, [problem.blanks.instruction]
    if not all(field.choices for row in rows for field in row):
        notes.append(f"Write fractions as decimals, rounded to {DECIMALS} places.")
    # A menu above boxes asks whether there is an answer at all, and counts as much as they do.
    boxes = max(1, sum(not field.choices for row in rows for field in row))
    cells = (
        "".join(f"<td>{escape(field.label)}<br>{_blank(field, boxes)}</td>" for field in row)
        for row in rows
    )
    table = "".join(f"<tr>{row}</tr>" for row in cells)
    advice = " ".join(filter(None, notes))
    return f"{_lines(problem.question_lines)}<p>{escape(advice)}</p><table>{table}</table>"


def _blank(field: Field, menu_weight: int) -> str:
    if isinstance(field.value, str):
        choices = ("=" * (choice == field.value) + choice for choice in field.choices)
        return f"{{{menu_weight}:MULTICHOICE:{'~'.join(choices)}}}"
    tolerance = 0.51 / 10**DECIMALS  # Half of the last place, and a hair for a tie.
    return f"{{1:NUMERICAL:={float(field.value):.6f}:{tolerance:.6f}}}"


def _lines(lines: Sequence[Line]) -> str:
    return "".join(f"<p>{''.join(map(_piece, line.pieces))}</p>" for line in lines)


def _piece(piece: Piece) -> str:
    return escape(piece.text if piece.latex is None else rf"{' ' * piece.is_grid}\({piece.latex}\)")
