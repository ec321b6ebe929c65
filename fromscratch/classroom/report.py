"""The class report: how each exercise went, and what the class misunderstood."""

import ast
import re
from collections import Counter
from dataclasses import dataclass, field
from html import escape
from pathlib import Path

from fromscratch.classroom.exports import Graded
from fromscratch.classroom.marks import OUTCOMES, Mark, Outcome, as_number
from fromscratch.course.content.assignment import Assignment
from fromscratch.course.content.catalog import Catalog
from fromscratch.display.page import page
from fromscratch.formatting import counted
from fromscratch.stats import median
from fromscratch.vector import Vector

LONGEST_EXAMPLE = 40  # Lines.

_UNEXPLAINED = "The answer is wrong, and matches no known mistake."


@dataclass
class _Mistake:
    """The same slip in two exercises is one mistake, and a student counts once."""

    diagnosis: str
    example: str
    students: int = 0
    exercises: dict[str, None] = field(default_factory=dict)


def class_report(graded: Graded, assignment: Assignment, catalog: Catalog) -> str:
    """One page that names no student, so that it can be shown in a lecture."""
    outcomes = {exercise.name: Counter[Outcome]() for exercise in assignment.points}
    mistakes: dict[str, _Mistake] = {}
    scores = []
    for submission, row in graded:
        scores.append(row.score)
        made = set()
        for mark in row.marks:
            outcomes[mark.exercise][mark.outcome] += 1
            made |= _note_mistakes(mark, submission.label, mistakes)
        for key in made:
            mistakes[key].students += 1

    most = as_number(assignment.total)
    chapters = {
        e.name: _chapter_name(c.name, c.title) for c in catalog.chapters for e in c.exercises
    }
    ranked = sorted(mistakes.values(), key=lambda mistake: -mistake.students)
    items = "".join(_mistake_item(mistake, chapters, len(scores)) for mistake in ranked)
    title = assignment.title or "Class report"
    return page(
        title,
        Path(__file__).with_name("report.css").read_text(encoding="utf-8"),
        f"<h1>{escape(title)}</h1>"
        f'<p class="muted">{counted(len(scores), "submission")}. The median is '
        f"{as_number(median(Vector.of(scores)))} of {most} points, and "
        f"{sum(as_number(score) == most for score in scores)} got them all.</p>"
        f"<h2>How each exercise went</h2>{_outcome_table(outcomes)}"
        "<h2>Mistakes, the commonest first</h2>"
        + (f'<ol class="mistakes">{items}</ol>' if items else "<p>No answer had a mistake.</p>"),
    )


def _note_mistakes(mark: Mark, student: str, mistakes: dict[str, _Mistake]) -> set[str]:
    """Keep the shortest example of each, and return their keys."""
    if mark.outcome not in {"failed", "types"}:
        return set()
    example, keys = _without_name(_bare_code(mark.source), student), set()
    for id_, diagnosis, *_ in mark.mistakes or [("", _UNEXPLAINED)]:
        key = id_ if ":" in id_ else f"{mark.exercise} {id_}"  # General IDs are like slip:caret.
        shown = _without_name(diagnosis, student), example
        mistake = mistakes.setdefault(key, _Mistake(*shown))
        if example and (not mistake.example or len(example) < len(mistake.example)):
            mistake.diagnosis, mistake.example = shown
        mistake.exercises[mark.exercise] = None
        keys.add(key)
    return keys


def _bare_code(source: str) -> str:
    """The imports and definitions, without the comments and strings where people sign."""
    try:
        tree = ast.parse(source)
        for node in ast.walk(tree):
            if isinstance(node, ast.FunctionDef | ast.ClassDef):
                node.body = [line for line in node.body if not _is_text(line)] or [ast.Pass()]
            elif isinstance(node, ast.Constant) and isinstance(node.value, str):
                node.value = node.value if f"class {node.value}:" in source else "..."
        kept = ast.FunctionDef | ast.ClassDef | ast.Import | ast.ImportFrom
        tree.body = [node for node in tree.body if isinstance(node, kept)]
        lines = ast.unparse(tree).splitlines()
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return ""
    return "\n".join(lines[:LONGEST_EXAMPLE] + ["..."] * (len(lines) > LONGEST_EXAMPLE))


def _is_text(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)


def _without_name(text: str, student: str) -> str:
    """Only as a name is written, with a capital, so that a student called Max leaves max() be."""
    for word in re.findall(r"[^\W\d_]{2,}", student):
        text = re.sub(rf"\b{word.capitalize()}\b", "Student", text)
    return text


def _chapter_name(name: str, title: str) -> str:
    number = name.partition("_")[0]
    return f"chapter {int(number)}, {title}" if number.isdecimal() else title


def _outcome_table(outcomes: dict[str, Counter[Outcome]]) -> str:
    seen = [each for each in OUTCOMES if any(counts[each] for counts in outcomes.values())]
    style = {outcome: outcome.replace(" ", "-") for outcome in seen}
    heads = "".join(f'<th><i class="key {style[each]}"></i>{OUTCOMES[each]}</th>' for each in seen)
    rows = []
    for name, counts in outcomes.items():
        bar = "".join(f'<i class="{style[each]}" style="flex:{counts[each]}"></i>' for each in seen)
        cells = "".join(f"<td>{counts[each] or ''}</td>" for each in seen)
        rows.append(
            f'<tr><th scope="row"><code>{escape(name)}</code></th>'
            f'<td><div class="bar" aria-hidden="true">{bar}</div></td>{cells}</tr>'
        )
    return (
        '<div class="scrolls" tabindex="0"><table class="outcomes">'
        f"<tr><th>Exercise</th><th>Class</th>{heads}</tr>{''.join(rows)}</table></div>"
    )


def _mistake_item(mistake: _Mistake, chapters: dict[str, str], class_size: int) -> str:
    places = ", ".join(f"<code>{escape(name)}</code>" for name in mistake.exercises)
    revisit = "; ".join(dict.fromkeys(chapters[name] for name in mistake.exercises))
    example = f'<pre tabindex="0">{escape(mistake.example)}</pre>' if mistake.example else ""
    return (
        f"<li><h3>{mistake.students} of {counted(class_size, 'submission')}, in {places}</h3>"
        f"<blockquote><b>Diagnosis:</b> {escape(mistake.diagnosis)}</blockquote>{example}"
        f'<p class="muted">Revisit {escape(revisit)}.</p></li>'
    )
