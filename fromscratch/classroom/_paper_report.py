"""The class report's part on paper homework. A wrong try counts even if a later one was right."""

import re
from collections.abc import Iterator

from fromscratch.classroom.marks import Graded
from fromscratch.course.content.assignment import Assignment
from fromscratch.course.result import Cause, Kind
from fromscratch.display.page import as_html
from fromscratch.formatting import counted
from fromscratch.practice.homework import names_and_points

MOST_SHOWN = 20

_NO_CAUSE = re.compile(  # Feedback that says only where an answer is wrong, or gives advice.
    r"(Check \S+\. )?(Only |None of the |\d+ of the \d+ entries |It is not -?\d|Go over it again)"
)


def first_tries(graded: Graded, assignment: Assignment) -> str:
    """With further tries most problems end as passed, so the first try says more."""
    topics: dict[str, list[bool]] = {each.topic: [] for each in assignment.problems}
    names = names_and_points(assignment.problems)
    for mark in (mark for _, row in graded for mark in row.marks):
        if mark.exercise in names and (mark.outcome == "passed" or mark.mistakes):
            topics[mark.exercise.rpartition("#")[0]].append(not mark.mistakes)
    counts = [f"<code>{as_html(t)}</code> {sum(x)} of {len(x)}" for t, x in topics.items() if x]
    words = f"Right at the first try, of the problems with a complete try: {', '.join(counts)}."
    return f"<p>{words}</p>" * bool(counts)


def ranking(graded: Graded, assignment: Assignment, kind: Kind) -> Iterator[str]:
    """The items of a list, with the commonest first. Feedback is grouped by its words."""
    groups: dict[tuple[str, ...], dict[str, Cause]] = {}
    names = names_and_points(assignment.problems)
    for submission, row in graded:
        for cause in (c for mark in row.marks if mark.exercise in names for c in mark.mistakes):
            if cause.kind == kind and not (kind == "slip" and _NO_CAUSE.match(cause.text)):
                words = _words(cause.text) if kind == "slip" else [cause.text]
                groups.setdefault((cause.id, *words), {}).setdefault(submission.label, cause)
    for group in sorted(groups.values(), key=len, reverse=True)[:MOST_SHOWN]:
        shortest = min(group.values(), key=lambda cause: len(cause.text))
        varies = any(cause.text != shortest.text for cause in group.values())
        yield (
            f"<li><h3>In <code>{as_html(shortest.id)}</code>: {as_html(shortest.text)}</h3>"
            f'<p class="count"><b>{len(group)} of {counted(len(graded), "submission")}</b>'
            f"{', some with other numbers' * varies}.</p></li>"
        )


def _words(feedback: str) -> list[str]:
    """Without the numbers, which differ from student to student.

    >>> _words("(2, -1/2) is not in the span of C1.")
    ['is', 'not', 'in', 'the', 'span', 'of']
    """
    return [word for word in re.findall(r"\w+", feedback) if word.isalpha() and word != "sqrt"]
