"""A chapter's script as cells, and its prose as running text and boxes."""

import re
from collections.abc import Collection, Iterator
from itertools import groupby
from typing import NamedTuple

# Code, an escaped dollar sign, or a formula. Only a formula has the groups: its signs and its text.
MATHEMATICS = r"(?s)`[^`]*`|\\\$|(\$\$?)((?:\\.|[^$\\])+)\1"
_LABEL = re.compile(r"\*\*(Definition|Theorem|Recipe|Example|Question):? ?(.*?)\.?\*\*\s*", re.S)


class Cell(NamedTuple):
    is_prose: bool
    source: str


class Passage(NamedTuple):
    """A box, such as an "example". Running text has no `kind`. A question's title is its number."""

    kind: str
    title: str
    text: str


def cells_of(script: str) -> list[Cell]:
    r"""The `# %%` cells of a script. Prose loses its comment signs.

    >>> cells_of("# %% [markdown]\n# A *point*.\n\n# %%\nx = 1\n")
    [Cell(is_prose=True, source='A *point*.'), Cell(is_prose=False, source='x = 1')]
    """
    _, *parts = re.split(r"^# %%(.*)\n", script, flags=re.MULTILINE)
    cells = []
    for marker, text in zip(parts[::2], parts[1::2]):
        is_prose = "[markdown]" in marker
        source = re.sub(r"^# ?", "", text, flags=re.MULTILINE) if is_prose else text
        cells.append(Cell(is_prose, source.strip("\n")))
    return cells


def passages_of(prose: str) -> list[Passage]:
    r"""A box is a quotation that starts with its label in bold.

    >>> for passage in passages_of("Try it.\n\n> **Example: a sum.** Add 1\n> and 2."):
    ...     print(tuple(passage))
    ('', '', 'Try it.')
    ('example', 'a sum', 'Add 1\nand 2.')
    """
    passages = []
    for is_quoted, lines in groupby(prose.splitlines(), lambda line: line.startswith(">")):
        text = "\n".join(lines).strip("\n")
        inside = re.sub(r"^> ?", "", text, flags=re.MULTILINE)
        if is_quoted and (label := _LABEL.match(inside)):
            passages.append(Passage(label[1].lower(), label[2], inside[label.end() :]))
        elif text:
            passages.append(Passage("", "", text))
    return passages


def passages_in(script: str) -> list[Passage]:
    """The passages of all the prose cells, in order."""
    cells = [cell for cell in cells_of(script) if cell.is_prose]
    return [passage for cell in cells for passage in passages_of(cell.source)]


def prose_by_line(script: str) -> Iterator[tuple[int, str]]:
    r"""Each paragraph of the prose cells, with the number of its first line.

    >>> list(prose_by_line("# %% [markdown]\n# One\n#\n# > two\n# > three\n# %%\n# code\n"))
    [(2, 'One'), (4, 'two\nthree')]
    """
    lines, is_prose = [], False
    for number, line in enumerate(script.split("\n"), 1):
        if line.startswith("# %%"):
            is_prose, line = "[markdown]" in line, ""
        lines.append((number, re.sub(r"^#? ?>? ?", "", line) if is_prose else ""))
    for has_words, group in groupby(lines, lambda each: bool(each[1].strip())):
        numbers, texts = zip(*group)
        if has_words:
            yield numbers[0], "\n".join(texts)


def linking_only_to(chapters: Collection[str], prose: str) -> str:
    """A link to any other file becomes its words alone.

    >>> linking_only_to(["a"], "[A](a.py#top), [B](b.py), [C](https://c.org), $[1](2)$")
    '[A](a.py#top), B, [C](https://c.org), $[1](2)$'
    """
    files = {"README.md", "glossary.md", *(f"{name}.py" for name in chapters)}
    return re.sub(
        r"!?\[([^\[\]]+)\]\(([\w./-]+\.[a-z]{2,4})(?:#[^()]*)?\)",
        lambda link: link[0] if link[2] in files else link[1],
        prose,
    )
