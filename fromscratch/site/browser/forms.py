"""The answer form: the parts that a page shows, and what was put in them as text for the judge."""

import re
from collections.abc import Callable
from typing import Any

from fromscratch.notation import writer
from fromscratch.notation.reader import read_formula
from fromscratch.notation.tokens import GREEK
from fromscratch.practice.answers import Form, Part, Verdict
from fromscratch.site.browser.paper import read_box, sentence

Boxes = list[list[str]]
Answer = list[Boxes]  # The boxes of each part, and then one box for "true" or "no inverse".

_SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")


class UnreadableError(ValueError):
    """A sentence for the student. `box` is the part, the row and the column that it is about."""

    def __init__(self, words: str, box: tuple[int, int, int] | None = None) -> None:
        super().__init__(words)
        self.box = box


def described(form: Form) -> dict[str, Any]:
    """The form as web/src/python/protocol.ts has it."""
    parts = [part._asdict() | {"name": _label(part.name)} for part in parts_of(form)]
    return {"kind": form.kind, "none": form.none, "parts": parts}


def parts_of(form: Form) -> list[Part]:
    """Any form as parts. A size is None only where the student chooses it."""
    match form.kind:
        case "parts" | "true_false":
            return [_with_its_size(part) for part in form.parts]
        case "yes_no":
            return [Part("", "choice", 1, 1, ("yes", "no"))]
        case "basis" | "solution_set":
            return [Part("", "vectors", None, form.columns)]
        case kind:
            return [Part("", kind, form.rows, form.columns)]


def _with_its_size(part: Part) -> Part:
    if part.kind in ("number", "formula", "choice"):
        return part._replace(rows=1, columns=1)
    return part._replace(rows=1) if part.kind in ("list", "vector") else part


def _label(name: str) -> str:
    """lambda1 as λ₁."""
    return re.sub("[A-Za-z]+", lambda word: GREEK.get(word[0], word[0]), name).translate(
        _SUBSCRIPTS
    )


def is_blank(answer: Answer) -> bool:
    return not any(box for boxes in answer for row in boxes for box in row)


def as_text(form: Form, answer: Answer) -> str:
    """The answer as it would be typed in a terminal."""
    parts = parts_of(form)
    given, claim = answer[: len(parts)], answer[len(parts) :]
    if form.none and claim == [[[form.none]]]:
        return form.none
    if form.kind == "true_false" and is_blank(claim):
        raise UnreadableError("Choose True or False.")
    if form.kind == "true_false" and is_blank(given):
        raise UnreadableError("To show that it is false, give a counterexample.")
    texts = [_part_as_text(part, p, boxes) for p, (part, boxes) in enumerate(zip(parts, given))]
    return ", ".join(f"{p.name} = {text}" if p.name else text for p, text in zip(parts, texts))


def readable(form: Form, answer: Answer, check: Callable[[str], Verdict]) -> str:
    """The answer as text that `check` can read."""
    text = as_text(form, answer)
    if not (verdict := check(text)).readable:
        raise UnreadableError(verdict.feedback.removesuffix(form.hint).strip())
    return text


def _part_as_text(part: Part, p: int, boxes: Boxes) -> str:
    if part.kind == "choice":
        if not boxes[0][0]:
            raise UnreadableError(f"Choose one of these: {', '.join(part.choices)}.")
        return boxes[0][0]
    rows = [
        [_read(part, box, (p, i, j)) for j, box in enumerate(row) if not _is_spare(part, j, box)]
        for i, row in enumerate(boxes)
        if i == 0 or any(row) or part.kind != "vectors"  # A vector may be added and not needed.
    ]
    if part.kind in ("number", "list", "formula"):
        return ", ".join(rows[0])
    if part.kind == "matrix":
        return f"[{'; '.join(map(', '.join, rows))}]"
    return ", ".join(f"({', '.join(row)})" for row in rows)


def _is_spare(part: Part, j: int, box: str) -> bool:
    return part.kind == "list" and part.columns is None and j > 0 and not box


def _read(part: Part, box: str, place: tuple[int, int, int]) -> str:
    try:
        if part.kind != "formula" or not box:
            return writer.text(read_box(box, "this box"))
        read_formula(box, part.letter, "this box")
    except ValueError as error:
        raise UnreadableError(sentence(error), place) from None
    return box
