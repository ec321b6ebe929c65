"""What a workspace keeps of a lecturer's course, so that it never needs the lecturer's files."""

from collections.abc import Iterator

from fromscratch.course.content.catalog import Catalog, Track
from fromscratch.course.content.questions import solutions_of
from fromscratch.course.content.sources import read_source

COURSE_FILE = ".fromscratch/course/course.toml"


def course_copy(catalog: Catalog) -> Iterator[tuple[str, str]]:
    """Each file's path and text. The commands read these, and the student edits chapters/."""
    home = COURSE_FILE.rpartition("/")[0]
    for name, script in catalog.own_scripts.items():
        yield f"{home}/{name}.py", read_source(script)
        if solutions_of(script).is_file():
            yield f"{home}/solutions/{name}.toml", read_source(solutions_of(script))
    if catalog.course_file:
        yield COURSE_FILE, catalog.course_file.copied(catalog.own_scripts)


def syllabus_of(course: Track) -> str:
    """It takes the place of chapters/README.md."""
    lines = [f"# {course.title}", course.introduction, "Read the chapters in this order."]
    rows = []
    for number, chapter in enumerate(course.chapters, 1):
        notes = [course.when(chapter), "optional" * (chapter.name in course.optional)]
        link = f"[{chapter.title}]({chapter.name}.py)"
        rows.append(f"{number}. {', '.join(filter(None, [link, *notes]))}")
    how = (
        "Each chapter is a Python file, with the text in its comments. Run it beside the text, as "
        f"in `python chapters/{course.chapters[0].name}.py`. "
        "Add `--plot figures` to save its pictures."
    )
    return "\n\n".join(filter(None, [*lines, "\n".join(rows), how])) + "\n"
