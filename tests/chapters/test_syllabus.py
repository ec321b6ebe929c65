"""chapters/README.md agrees with the chapters that it describes."""

import re
from pathlib import Path

CHAPTERS = Path(__file__).parents[2] / "chapters"
SYLLABUS = (CHAPTERS / "README.md").read_text(encoding="utf-8")
SOURCES = {p.name: p.read_text(encoding="utf-8") for p in sorted(CHAPTERS.glob("[0-9][0-9]_*.py"))}


def test_links_go_to_each_chapter_and_nowhere_else():
    """A workspace has the chapters, but none of the repository's other pages."""
    assert re.findall(r"\]\((.*?)\)", SYLLABUS.partition("## Six")[2]) == list(SOURCES)


def test_each_chapter_is_listed_with_the_exercises_that_it_cites():
    for name, source in SOURCES.items():
        [row] = [line for line in SYLLABUS.splitlines() if f"]({name}) |" in line and "`" in line]
        cited = re.findall(r"`fromscratch check ([a-z]\w*)`", source.partition("## Exercises")[2])
        assert re.findall(r"`(\w+)`", row.split("|")[-2]) == cited


def test_the_glossary_names_the_chapter_that_introduces_each_term():
    entries = re.findall(r"^\| (\d+) \| (.+?) \|", SYLLABUS.partition("## Glossary")[2], re.M)
    assert {int(number) for number, _ in entries} == set(range(1, len(SOURCES) + 1))
    texts = [source.replace("\n# ", " ").lower() for source in SOURCES.values()]
    for number, term in entries:
        assert f"**{term.lower()}**" in texts[int(number) - 1], term
