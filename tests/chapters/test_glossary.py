"""The glossary has each term that a chapter sets in bold, and nothing else."""

import re

import pytest

from fromscratch.course.content.catalog import Catalog
from fromscratch.course.content.passages import passages_in
from tests.chapters.reading import ROOT

GLOSSARY = (ROOT / "chapters" / "glossary.md").read_text(encoding="utf-8")
ROWS = [line[2:-2].split(" | ") for line in GLOSSARY.splitlines() if line.endswith(".py) |")]


@pytest.mark.parametrize("chapter", Catalog.load().chapters, ids=lambda chapter: chapter.name)
def test_a_chapters_rows_are_its_bold_terms(chapter):
    passages = passages_in(chapter.script.read_text(encoding="utf-8"))
    text = " ".join(" ".join(passage.text for passage in passages).replace("$", "").split())
    bold = re.findall(r"\*\*(.+?)\*\*", re.sub("`[^`]*`", "", text))
    terms = {words.lower() for words in bold if words[-1] not in "?."}
    place = f"[{chapter.title}]({chapter.name}.py)"
    assert sorted(row[0].lower() for row in ROWS if row[-1] == place) == sorted(terms)


def test_each_row_has_a_meaning_and_both_languages():
    assert [row for row in ROWS if len(row) != 5 or not all(row)] == []
