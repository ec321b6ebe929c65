"""The class report: how each exercise went, and what the class misunderstood."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from fromscratch.classroom._examples import without_authors
from fromscratch.classroom._paper_report import MOST_SHOWN, first_tries, ranking
from fromscratch.classroom.marks import OUTCOMES, Graded, Mark, Outcome, as_number
from fromscratch.course.content.assignment import Assignment
from fromscratch.course.content.catalog import Catalog
from fromscratch.course.result import Cause, Kind
from fromscratch.display.page import as_html, page
from fromscratch.formatting import counted
from fromscratch.stats import median
from fromscratch.vector import Vector

MOST_UNEXPLAINED = 5  # The answers shown for one exercise.

_CODE = re.compile(r"`([^`]+)`")
_LABELS: dict[Kind, str] = {"slip": "Slip", "types": "Types", "rule": "Rule", "limit": "Limit"}


class _Answer(NamedTuple):
    """A wrong answer, and what its author was told about one of its causes."""

    submission: str
    mark: Mark
    told: str


class _Mistake(NamedTuple):
    """A misconception belongs to one exercise. Other kinds count together in all of them."""

    kind: Kind
    title: str
    exercise: str

    @classmethod
    def of(cls, cause: Cause, exercise: str) -> "_Mistake":
        return cls(cause.kind, cause.title, exercise if cause.kind == "misconception" else "")


def class_report(
    graded: Graded, assignment: Assignment, catalog: Catalog, members: Mapping[str, Sequence[str]]
) -> str:
    """One page that names no student. `members` has the roster's names for each submission."""
    mistakes: dict[_Mistake, list[_Answer]] = {}
    unexplained: dict[str, list[_Answer]] = {exercise.name: [] for exercise in assignment.points}
    for submission, row in graded:
        in_python = (mark for mark in row.marks if mark.exercise in unexplained)
        for mark in (mark for mark in in_python if mark.outcome in {"failed", "types"}):
            # Where the values are wrong, mypy mostly names the same fault a second time.
            causes = [c for c in mark.mistakes if c.kind != "types" or mark.outcome == "types"]
            if not causes:
                unexplained[mark.exercise].append(_Answer(submission.label, mark, ""))
            for cause in causes:
                answer = _Answer(submission.label, mark, cause.text)
                mistakes.setdefault(_Mistake.of(cause, mark.exercise), []).append(answer)

    writer = _Writer(catalog, members, len(graded))
    ranked = sorted(mistakes, key=lambda mistake: -_submissions(mistakes[mistake]))
    title = assignment.title or "Class report"
    parts = [
        f"<h1>{as_html(title)}</h1>{_summary(graded, assignment)}",
        f"<h2>How each {_noun(assignment)} went</h2>{_outcome_table(graded, assignment)}",
        first_tries(graded, assignment),
        _section(
            "Slips on paper",
            "These submissions got this feedback on at least one try, even if a later try was "
            f"right. The commonest is first, and at most {MOST_SHOWN} are shown. Feedback that "
            "gives only a place or general advice is left out.",
            list(ranking(graded, assignment, "slip")),
        ),
        _section(
            "Statements and examples",
            "These submissions had at least one wrong try at this question, or at its reason. "
            f"Not every student had each question. At most {MOST_SHOWN} are shown.",
            list(ranking(graded, assignment, "misconception")),
        ),
        _section(
            "Misconceptions",
            "These answers make the same mistake about the subject. The commonest is first.",
            [writer.mistake(each, mistakes[each]) for each in ranked if each.exercise],
        ),
        _section(
            "Slips in the code",
            "The answers under one title may differ in their details. "
            "A fault in the types is counted only where the values are right.",
            [writer.mistake(each, mistakes[each]) for each in ranked if not each.exercise],
        ),
        _section(
            "Wrong answers with no known cause",
            "These may have nothing in common.",
            [writer.unexplained(name, answers) for name, answers in unexplained.items() if answers],
        ),
    ]
    style = Path(__file__).with_name("report.css").read_text(encoding="utf-8")
    return page(title, style, "\n".join(parts))


class _Writer(NamedTuple):
    catalog: Catalog
    members: Mapping[str, Sequence[str]]
    class_size: int

    def mistake(self, mistake: _Mistake, answers: list[_Answer]) -> str:
        label = _LABELS.get(mistake.kind, f"In `{mistake.exercise}`")
        count = f"<b>{_submissions(answers)} of {counted(self.class_size, 'submission')}</b>"
        exercises = dict.fromkeys(answer.mark.exercise for answer in answers)
        if mistake.exercise:
            place = f". Revisit {self._chapter(mistake.exercise)}."
        else:
            place = f", in {', '.join(f'`{name}`' for name in exercises)}."
        shortest = min(answers, key=lambda each: (not each.mark.example, len(each.mark.example)))
        heading = _prose(f"{label}: {mistake.title}")
        example = self._example(shortest, mistake.title)
        return f'<li><h3>{heading}</h3><p class="count">{count}{_prose(place)}</p>{example}</li>'

    def unexplained(self, exercise: str, answers: list[_Answer]) -> str:
        shown = answers[:MOST_UNEXPLAINED]
        some = f" The first {len(shown)} are here." if shown != answers else ""
        summary = _prose(f"`{exercise}`: {counted(len(answers), 'answer')}.{some}")
        examples = "".join(self._example(answer) for answer in shown)
        return f'<li class="apart"><details><summary>{summary}</summary>{examples}</details></li>'

    def _example(self, answer: _Answer, title: str = "") -> str:
        """Code and message are hidden together, so that a name becomes the same word in both."""
        if not answer.mark.example:
            return ""
        authors = [answer.submission, *self.members.get(answer.submission, ())]
        exercise = self.catalog.find(answer.mark.exercise)
        text = without_authors(f"{answer.mark.example}\0{answer.told}", authors, exercise)
        code, _, told = text.rpartition("\0")
        is_whole = _CODE.sub("", told) == _CODE.sub("", answer.told)  # No word of it is hidden.
        caption = f"<figcaption>{_prose(f'In this example: {told}')}</figcaption>"
        caption *= is_whole and answer.told != title
        return f'<figure><pre tabindex="0">{as_html(code)}</pre>{caption}</figure>'

    def _chapter(self, exercise: str) -> str:
        [chapter] = [c for c in self.catalog.chapters if self.catalog.find(exercise) in c.exercises]
        return f"the chapter “{chapter.title}”"


def _submissions(answers: Iterable[_Answer]) -> int:
    return len({answer.submission for answer in answers})


def _prose(text: str) -> str:
    return _CODE.sub(r"<code>\1</code>", as_html(text))


def _section(heading: str, explanation: str, items: list[str]) -> str:
    return (
        f'<h2>{heading}</h2><p class="muted">{explanation}</p>'
        f'<ol class="mistakes">{"".join(items)}</ol>'
    ) * bool(items)


def _summary(graded: Graded, assignment: Assignment) -> str:
    """Work that could not be graded has no score, and so does not lower the median."""
    scores, most = [row.score for _, row in graded if row.has_a_score], as_number(assignment.total)
    sentences = [f"{counted(len(graded), 'submission')}."]
    if len(scores) < len(graded):
        sentences.append(f"{len(graded) - len(scores)} of them could not be given a score.")
    if scores:
        sentences.append(
            f"The median score is {as_number(median(Vector.of(scores)))} of {most} points, and "
            f"{sum(as_number(score) == most for score in scores)} got all the points."
        )
    return f'<p class="muted">{" ".join(sentences)}</p>'


def _noun(assignment: Assignment) -> str:
    nouns = ["exercise"] * bool(assignment.points) + ["problem"] * bool(assignment.problems)
    return " and ".join(nouns)


def _outcome_table(graded: Graded, assignment: Assignment) -> str:
    outcomes = {name: Counter[Outcome]() for name in assignment.worth}
    for mark in (mark for _, row in graded for mark in row.marks):
        outcomes[mark.exercise][mark.outcome] += 1
    seen = [each for each in OUTCOMES if any(counts[each] for counts in outcomes.values())]
    style = {outcome: outcome.replace(" ", "-") for outcome in seen}
    heads = "".join(f'<th><i class="key {style[each]}"></i>{OUTCOMES[each]}</th>' for each in seen)
    rows = []
    for name, counts in outcomes.items():
        bar = "".join(f'<i class="{style[each]}" style="flex:{counts[each]}"></i>' for each in seen)
        cells = "".join(f"<td>{counts[each] or ''}</td>" for each in seen)
        rows.append(
            f'<tr><th scope="row"><code>{as_html(name)}</code></th>'
            f'<td><div class="bar" aria-hidden="true">{bar}</div></td>{cells}</tr>'
        )
    return (
        '<div class="scrolls" tabindex="0"><table class="outcomes">'
        f"<tr><th>{_noun(assignment).capitalize()}</th><th>Class</th>{heads}</tr>"
        f"{''.join(rows)}</table></div>"
    )
