"""Finding the exercises, and reading a stub, a solution and hints out of each one's source."""

import ast
import difflib
import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from importlib.util import find_spec
from pathlib import Path, PurePath

_BLOCK = re.compile(
    r"^(?P<indent> *)# BEGIN SOLUTION\n(?P<solution>.*?)"
    r"(?:^ *# STUB\n(?P<stub>.*?))?^ *# END SOLUTION\n",
    re.MULTILINE | re.DOTALL,
)
_NOTE = re.compile(r"^# (HINT|NEEDS): (.*\n(?:#   .*\n)*)", re.MULTILINE)


@dataclass(frozen=True)
class Exercise:
    """An exercise, known by its source: chapters/exercises/04_scaling/01_z_score.py."""

    source: Path

    @property
    def name(self) -> str:
        return self.source.stem.partition("_")[2]

    @property
    def chapter(self) -> str:
        return self.source.parent.name

    @property
    def path(self) -> str:
        """Where the learner's file is, relative to the workspace."""
        return f"exercises/{self.chapter}/{self.name}.py"

    @property
    def checks_path(self) -> str:
        """Where the learner's reading copy of the checks is, relative to the workspace."""
        return f"checks/{self.chapter}/{self.name}_checks.py"

    @property
    def checks(self) -> Path:
        return self.source.with_name(f"{self.source.stem}_checks.py")

    @property
    def title(self) -> str:
        return (ast.get_docstring(ast.parse(self.solution)) or "").partition("\n")[0]

    @cached_property
    def solution(self) -> str:
        return _BLOCK.sub(lambda block: block["solution"].rstrip() + "\n", self._code)

    @cached_property
    def stub(self) -> str:
        return _BLOCK.sub(_stub_of, self._code)

    @property
    def hints(self) -> list[str]:
        return self._notes("HINT")

    @property
    def needs(self) -> list[str]:
        """The other packages that this exercise may, and must be able to, import."""
        return " ".join(self._notes("NEEDS")).split()

    @property
    def missing_modules(self) -> list[str]:
        return [module for module in self.needs if find_spec(module) is None]

    @cached_property
    def _text(self) -> str:
        return self.source.read_text(encoding="utf-8")

    @property
    def _code(self) -> str:
        return _NOTE.sub("", self._text).rstrip() + "\n"

    def _notes(self, kind: str) -> list[str]:
        found = _NOTE.findall(self._text)
        return [re.sub(r"\n#   ", " ", text).strip() for key, text in found if key == kind]


def _stub_of(block: re.Match[str]) -> str:
    if block["stub"] is None:
        return f"{block['indent']}raise NotImplementedError  # Replace this line with your code.\n"
    return re.sub(r"^( *)# ?", r"\1", block["stub"], flags=re.MULTILINE)


def chapters_folder() -> Path:
    """The chapters: inside the package in a wheel, beside it in a clone."""
    package = Path(__file__).resolve().parent.parent
    inside = package / "chapters"
    return inside if inside.is_dir() else package.parent / "chapters"


@cache
def all_exercises() -> tuple[Exercise, ...]:
    """Every exercise, in the order of the course."""
    sources = sorted((chapters_folder() / "exercises").glob("[0-9]*/[0-9]*_*.py"))
    if not sources:
        raise ValueError(
            f"there are no exercises in {chapters_folder()}; install fromscratch again"
        )
    return tuple(Exercise(source) for source in sources if not source.stem.endswith("_checks"))


def select(words: Sequence[str]) -> list[Exercise]:
    """The exercises that these names, chapters or paths stand for, in the order of the course."""
    chosen = {exercise for word in words for exercise in _meaning_of(word)}
    return [exercise for exercise in all_exercises() if exercise in chosen]


def find(word: str) -> Exercise:
    """The one exercise that this name or path stands for."""
    found = _meaning_of(word)
    if found[0].name != _bare(word):
        names = ", ".join(exercise.name for exercise in found)
        raise ValueError(f"{word} is a chapter; name one of its exercises: {names}")
    return found[0]


def _bare(word: str) -> str:
    return PurePath(word).name.removesuffix(".py")


def _meaning_of(word: str) -> list[Exercise]:
    meanings: dict[str, list[Exercise]] = {}
    for exercise in all_exercises():
        number, _, topic = exercise.chapter.partition("_")
        for alias in {exercise.chapter, number, str(int(number)), topic}:
            meanings.setdefault(alias, []).append(exercise)
    meanings |= {exercise.name: [exercise] for exercise in all_exercises()}
    if _bare(word) in meanings:
        return meanings[_bare(word)]
    close = difflib.get_close_matches(_bare(word).lower(), meanings, n=1)
    guess = f" Did you mean {close[0]}?" if close else ""
    raise ValueError(
        f"there is no exercise or chapter called {word!r}.{guess} `fromscratch list` shows all."
    )
