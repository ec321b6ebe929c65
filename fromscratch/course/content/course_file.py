"""A course's file: one of chapters/tracks/, or a lecturer's own. See docs/own-course.md."""

import json
import re
import tomllib
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple, Self

from fromscratch.course.content.sources import (
    aliases,
    read_source,
    require_setting,
    suggestion,
    title_of,
)

_KEYS = ("title", "introduction", "chapters", "optional", "packs", "assignments", "weeks")
_WEEK_KEYS = ("chapters", "quiz")


class Week(NamedTuple):
    """The names of the chapters to read, and the topics of the quiz, such as "det:2"."""

    chapters: tuple[str, ...]
    quiz: tuple[str, ...]


@dataclass(frozen=True)
class CourseFile:
    """`scripts` has each chapter's file by its name, in reading order."""

    path: Path
    title: str
    introduction: str
    scripts: Mapping[str, Path]
    optional: tuple[str, ...]
    packs: tuple[Path, ...]
    assignments: tuple[Path, ...]
    weeks: tuple[Week, ...]

    @classmethod
    def read(cls, path: Path, ours: Collection[Path]) -> Self:
        """`ours` are the scripts that may be named without a path."""
        text = read_source(path)
        try:
            return cls._of(path, tomllib.loads(text), ours)
        except tomllib.TOMLDecodeError as error:
            raise ValueError(
                f"{path} is not valid TOML: {error}. Its lines look like "
                'title = "Algebra 1" and chapters = ["vectors", "notes/circuits.py"].'
            ) from None
        except ValueError as error:
            raise ValueError(f"{path}: {error}") from None

    @classmethod
    def _of(cls, path: Path, settings: dict[str, Any], ours: Collection[Path]) -> Self:
        _check_keys(settings, _KEYS)
        title, introduction = settings.get("title"), settings.get("introduction", "")
        if not isinstance(title, str) or not title.strip():
            raise ValueError('it needs a line like title = "Algebra 1"')
        if not isinstance(introduction, str):
            raise ValueError("the introduction is text, and needs quotes")
        weeks = _weeks(settings.get("weeks", []))
        listed = _words(settings, "chapters")
        words = dict.fromkeys([*listed, *(word for week in weeks for word in week.chapters)])
        if not words:
            raise ValueError('it needs a line like chapters = ["vectors", "matrices"]')
        found = {word: _script(word, path.parent, ours) for word in words}
        in_order = [found[word] for word in listed] or list(dict.fromkeys(found.values()))
        scripts = {script.stem: script for script in in_order}
        if len(scripts) < len(in_order):
            stems = [script.stem for script in in_order]
            raise ValueError(f"the chapter {max(stems, key=stems.count)} comes twice")
        for word, script in found.items():
            if script not in in_order:
                raise ValueError(f"a week has {word!r}, so add it to the chapters at the top too")
        names = {alias: name for name in scripts for alias in aliases(name)}
        names |= {word: script.stem for word, script in found.items()}
        return cls(
            path,
            " ".join(title.split()),
            introduction.strip(),
            scripts,
            tuple(names.get(Path(word).stem, word) for word in _words(settings, "optional")),
            tuple(_pack(path.parent / word) for word in _words(settings, "packs")),
            tuple(path.parent / word for word in _words(settings, "assignments")),
            tuple(Week(tuple(found[w].stem for w in week.chapters), week.quiz) for week in weeks),
        )

    def copied(self, own: Collection[str]) -> str:
        """The students' copy, with the `own` chapters beside it. It names no other files."""
        words = {name: f"{name}.py" if name in own else name for name in self.scripts}
        lines = [
            _line("title", self.title),
            _line("introduction", self.introduction),
            _line("chapters", list(words.values())),
            _line("optional", self.optional),
        ]
        for week in self.weeks:
            lines += ["[[weeks]]\n", _line("chapters", [words[name] for name in week.chapters])]
        return "".join(lines)


def _line(key: str, value: object) -> str:
    return f"{key} = {json.dumps(value, ensure_ascii=False)}\n".replace("\x7f", "")


def _check_keys(table: dict[str, Any], known: tuple[str, ...]) -> None:
    for key in table:
        if key not in known and key in _KEYS:
            raise ValueError(f"{key} belongs to the whole course: move it above [[weeks]]")
        require_setting(key, known)


def _words(table: dict[str, Any], key: str) -> tuple[str, ...]:
    words = table.get(key, [])
    if not isinstance(words, list) or not all(type(word) in (str, int) and word for word in words):
        raise ValueError(f'{key} needs a list of names, as in {key} = ["first", "second"]')
    return tuple(map(str, words))


def _weeks(tables: object) -> list[Week]:
    """Their chapters are still the author's words."""
    if not isinstance(tables, list) or not all(isinstance(table, dict) for table in tables):
        raise ValueError("each week starts with the line [[weeks]], in two brackets")
    weeks = []
    for number, table in enumerate(tables, 1):
        try:
            _check_keys(table, _WEEK_KEYS)
            weeks.append(Week(_words(table, "chapters"), _words(table, "quiz")))
        except ValueError as error:
            raise ValueError(f"in week {number}, {error}") from None
    return weeks


def _pack(folder: Path) -> Path:
    if not folder.is_dir():
        near = suggestion(folder.name, [each.name for each in folder.parent.glob("*/")])
        raise ValueError(f"the pack {folder} is not a folder.{near}")
    return folder


def _script(word: str, home: Path, ours: Collection[Path]) -> Path:
    """A word that ends in .py is a path, and any other names one of ours."""
    known = {alias: script for script in ours for alias in aliases(script.stem)}
    if word in known:
        return known[word]
    script = home / word
    if script.suffix != ".py" or not script.is_file():
        known |= {title_of(each).lower(): each for each in ours}
        if word.lower() in known:
            return known[word.lower()]
        near = [(Path(word).parent / each.name).as_posix() for each in script.parent.glob("*.py")]
        raise ValueError(
            f"there is no chapter {word!r}.{suggestion(word, [*known, *near])} Ours go by their "
            "titles, or by their files' names. Your own is a path from this file, and ends in .py."
        )
    if not re.fullmatch(r"\w+", script.stem, re.ASCII):
        raise ValueError(f"name {word} with the letters a to z, digits and underscores")
    return script
