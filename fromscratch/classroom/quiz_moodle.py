"""A quiz as a Moodle question bank: cloze questions, which Moodle marks by itself."""

from collections.abc import Sequence
from functools import cache
from html import escape
from itertools import islice
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from fromscratch.classroom.quiz import Topic, as_set, deal
from fromscratch.practice.answers import Field
from fromscratch.practice.question import Problem
from fromscratch.practice.topics import TABLE, TITLES
from fromscratch.worked.typeset import Line, Piece

DECIMALS = 2  # Moodle's fields take no fractions, so students round to this many places.

_SAMPLE = 40  # The most problems of a topic that are looked at, to see if Moodle can mark it.
_FEWEST_ANSWERS = 5  # With fewer different answers than this, a guess is right too often.


@cache
def why_left_out(topic: Topic) -> str | None:
    """Why Moodle cannot mark a topic such as `det:2` fairly, or None if it can."""
    answers, has_blanks = set(), False
    for posed in islice(as_set(topic).problems(0), _SAMPLE):
        has_blanks |= bool(posed.blanks.rows)
        if _has_boxes(posed):
            answers.add(tuple(field.value for row in posed.blanks.rows for field in row))
        if len(answers) == (1 if TABLE[posed.topic].fixed else _FEWEST_ANSWERS):
            return None
    return "its answers are too easy to guess" if has_blanks else "its answers do not fit in boxes"


def _has_boxes(posed: Problem) -> bool:
    """Menus alone can be guessed."""
    return any(not field.choices for row in posed.blanks.rows for field in row)


def question_bank(topics: Sequence[Topic], variants: int, seed: int, title: str) -> bytes:
    """A category for each topic that is not left out, for a quiz to draw one question from."""
    numbered = {number: topic for number, topic in enumerate(topics, 1) if not why_left_out(topic)}
    papers = deal(list(numbered.values()), variants, seed, _has_boxes)
    bank = Element("quiz")
    for number, problems in zip(numbered, zip(*papers)):
        name = f"{number}. {TITLES[problems[0].topic]}"
        path = f"$course$/top/{title.replace('/', '//')}/{name}"
        _add_text(SubElement(bank, "question", type="category"), "category", path)
        for paper, posed in enumerate(problems, 1):
            question = SubElement(bank, "question", type="cloze")
            _add_text(question, "name", f"{name}, paper {paper}")
            _add_text(question, "questiontext", _question(posed), format="html")
            _add_text(question, "generalfeedback", _lines(posed.step_lines), format="html")
    indent(bank)
    return bytes(tostring(bank, encoding="utf-8", xml_declaration=True))


def _add_text(parent: Element, tag: str, text: str, **attributes: str) -> None:
    SubElement(SubElement(parent, tag, attributes), "text").text = text


def _question(posed: Problem) -> str:
    cells = (
        "".join(f"<td>{escape(field.label)}<br>{_blank(field)}</td>" for field in row)
        for row in posed.blanks.rows
    )
    table = "".join(f"<tr>{row}</tr>" for row in cells)
    advice = f"{posed.blanks.instruction} Write numbers as decimals, rounded to {DECIMALS} places."
    return f"{_lines(posed.question_lines)}<p>{escape(advice.strip())}</p><table>{table}</table>"


def _blank(field: Field) -> str:
    if isinstance(field.value, str):
        choices = ("=" * (choice == field.value) + choice for choice in field.choices)
        return f"{{{_weight(field)}:MULTICHOICE:{'~'.join(choices)}}}"
    tolerance = 0.51 / 10**DECIMALS  # Half of the last place, and a hair for a tie.
    return f"{{{_weight(field)}:NUMERICAL:={float(field.value):.6f}:{tolerance:.6f}}}"


def _weight(field: Field) -> int:
    """Moodle gives credit box by box. So what is easy to guess counts for less: 0, 1 or a menu."""
    if field.value == 0:
        return 1
    return 50 if field.value == 1 or field.choices else 200


def _lines(lines: Sequence[Line]) -> str:
    return "".join(f"<p>{''.join(map(_piece, line.pieces))}</p>" for line in lines)


def _piece(piece: Piece) -> str:
    if piece.latex is None:
        return escape(piece.text).replace("{", "&#123;")  # It could open a field.
    return escape(rf"{' ' * piece.is_grid}\({piece.latex}\)")
