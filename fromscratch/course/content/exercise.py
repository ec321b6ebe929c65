"""Reading a stub, a solution and hints out of an exercise's source."""

import ast
import re
from dataclasses import dataclass
from functools import cached_property
from importlib.util import find_spec
from pathlib import Path

from fromscratch._parsing import parse
from fromscratch.course.content.sources import read_source

_BLOCK = re.compile(
    r"^(?P<indent> *)# BEGIN SOLUTION\n(?P<solution>.*?)"
    r"(?:^ *# STUB\n(?P<stub>.*?))?^ *# END SOLUTION\n",
    re.MULTILINE | re.DOTALL,
)
_NOTE = re.compile(r"^# (HINT|NEEDS|SEALED): (.*\n(?:#   .*\n)*)", re.MULTILINE)


@dataclass(frozen=True)
class Exercise:
    """An exercise, known by its source: chapters/exercises/04_scaling/01_z_score.py."""

    source: Path

    @property
    def name(self) -> str:
        return re.sub(r"^\d+_", "", self.source.stem)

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
        return (ast.get_docstring(parse(self.stub)) or "").partition("\n")[0]

    @property
    def is_sealed(self) -> bool:
        """Is this the students' copy of a teacher's exercise, which holds no solution?"""
        return bool(self._notes("SEALED"))

    @cached_property
    def solution(self) -> str:
        """Empty if the exercise is sealed."""
        if self.is_sealed:
            return ""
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
        return read_source(self.source)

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
