"""Finding the mistakes in a lecturer's course before it is handed out."""

import re
import tomllib
from collections.abc import Collection, Iterator
from pathlib import Path

from fromscratch._parsing import parse
from fromscratch.course.content.assignment import Assignment
from fromscratch.course.content.catalog import Catalog, Track
from fromscratch.course.content.passages import MATHEMATICS, cells_of, prose_by_line
from fromscratch.course.content.questions import questions_in, solutions_of
from fromscratch.course.content.sources import read_source, suggestion
from fromscratch.notation.prose import prose_latex
from fromscratch.practice.choosing import chapters_of, is_concept
from fromscratch.practice.topics import TABLE, read_topic
from fromscratch.practice.written import key_to


def proofread(catalog: Catalog) -> list[str]:
    """The warnings. A mistake that would stop a student is a ValueError."""
    used = [script.resolve() for script in catalog.own_scripts.values()]
    warnings = [line for pack in catalog.packs for line in chapters_left_in(pack, used)]
    if catalog.course and catalog.course_file:
        try:
            warnings += _out_of_order(catalog.course, needs_in(catalog.folder))
            warnings += _in_settings(catalog.course, catalog)
        except ValueError as error:
            raise ValueError(f"{catalog.course_file.path}: {error}") from None
        for script in catalog.own_scripts.values():
            _check_chapter(script)
            warnings += _stray_links(script, catalog)
    return list(dict.fromkeys(warnings))


def needs_in(folder: Path) -> dict[str, list[str]]:
    """For each of our chapters, those to read first."""
    return tomllib.loads(read_source(folder / "needs.toml"))


def chapters_left_in(pack: Path, used: Collection[Path] = ()) -> Iterator[str]:
    for file in sorted(pack.rglob("*.py")):
        if file.resolve() not in used and b"# %% [markdown]" in file.read_bytes():
            yield (
                f"{file} is a chapter, and a pack does not hand it out. "
                "Only the `chapters` of a course file do: see --course."
            )


def _out_of_order(course: Track, needs: dict[str, list[str]]) -> Iterator[str]:
    names = [chapter.name for chapter in course.chapters]
    for i, name in enumerate(names):
        for needed in needs.get(name, []):
            if needed not in names[:i]:
                where = "comes after it" if needed in names else "is not in the course"
                yield f"the chapter {name} needs {needed}, which {where}."


def _in_settings(course: Track, catalog: Catalog) -> Iterator[str]:
    chapters, taught = [chapter.name for chapter in course.chapters], catalog.taught
    known = [*chapters, *(exercise.name for exercise in taught)]
    for word in course.optional:
        if word not in known:
            yield f"{word!r} is optional, but is not in the course.{suggestion(word, known)}"
    for week in course.weeks:
        for word in week.quiz:
            read_topic(word)
    names = []
    for file in course.assignments:
        if not file.is_file():
            near = suggestion(file.name, [each.name for each in file.parent.glob("*.toml")])
            raise ValueError(f"the assignment {file} does not exist.{near}")
        assignment = Assignment.read(file, catalog)
        if assignment.name in names:
            raise ValueError(f"two assignments are called {assignment.name}. Rename one file.")
        names.append(assignment.name)
        for exercise in assignment.exercises:
            if exercise not in taught:
                raise ValueError(
                    f"{file.name} sets {exercise.name}, so add its chapter {exercise.chapter}"
                )
        for each in assignment.problems:
            if strangers := set(each.chapters or chapters_of(each.topic)).difference(chapters):
                advice = " Give its [[problems]] a list of chapters." * is_concept(each.topic)
                yield (
                    f"{file.name} sets {each.topic}, which asks about {min(strangers)}. "
                    f"That chapter is not in the course.{advice}"
                )


def _check_chapter(script: Path) -> None:
    text = read_source(script)
    try:
        parse(text)
    except SyntaxError as error:
        raise ValueError(f"{script}, line {error.lineno}: {error.msg}") from None
    for number, line in enumerate(text.split("\n"), 1):
        if re.match(r"#\s*%%", line) and not re.fullmatch(r"# %%( \[markdown].*|[^\[]*)", line):
            raise ValueError(
                f"{script}, line {number}: a cell starts with just `# %%` or `# %% [markdown]`"
            )
    cells = cells_of(text)
    if not (cells and cells[0].is_prose and cells[0].source.startswith("# ")):
        raise ValueError(
            f"{script}: start it with the line `# %% [markdown]`, and then `# # Its title`"
        )
    for question in questions_in(script):
        try:
            if question.answer:
                key_to(question.answer)
        except Exception as error:  # A value of the wrong type fails in many ways.
            why = error if isinstance(error, ValueError) else 'write it like answer.x.number = "3"'
            place = f"{solutions_of(script)}, the answer of [{question.number}]"
            raise ValueError(f"{place}: {why}") from None
    formulas_in(script)


def formulas_in(script: Path) -> list[tuple[str, str]]:
    """The place and the LaTeX of each formula in a chapter and in its solutions."""
    formulas = []
    for place, text in _paragraphs(script):
        if "$" in re.sub(MATHEMATICS, "", text):
            raise ValueError(rf"{place}: a $ is not closed. For the sign itself, write \$")
        for found in re.finditer(MATHEMATICS, text):
            try:
                formulas += [(place, prose_latex(found[2]))] if found[1] else []
            except ValueError as error:
                raise ValueError(f"{place}: in {found[0]}, {error}") from None
    return formulas


def _paragraphs(script: Path) -> Iterator[tuple[str, str]]:
    for line, text in prose_by_line(read_source(script)):
        yield f"{script}, the paragraph at line {line}", text
    for number, _, hint, solution, _ in questions_in(script):
        yield f"{solutions_of(script)}, the hint of [{number}]", hint
        yield f"{solutions_of(script)}, the solution of [{number}]", solution


def _stray_links(script: Path, catalog: Catalog) -> Iterator[str]:
    files = [f"{each.name}.py" for each in catalog.chapters if each.script]
    known = {"check": [each.name for each in catalog.taught], "practice": list(TABLE)}
    for place, text in _paragraphs(script):
        for command, words in re.findall(r"fromscratch (check|practice)((?: [a-z]\w*)+)", text):
            for word in words.split():
                if word not in known[command]:
                    near = suggestion(word, known[command])
                    yield f"{place}: `fromscratch {command} {word}` gets no link.{near}"
        for target in re.findall(r"\]\(([^()#:]+)[#)]", re.sub(MATHEMATICS, "", text)):
            if target not in (*files, "README.md", "glossary.md"):
                yield (
                    f"{place}: the link to {target} leads nowhere. Give a chapter's file, or an "
                    f"address that starts with https://.{suggestion(target, files)}"
                )
