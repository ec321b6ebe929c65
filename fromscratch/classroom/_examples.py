"""A student's code, made fit to show in a lecture: short, and without its author."""

import ast
import builtins
import keyword
import re
import unicodedata
from collections.abc import Iterable

from fromscratch._parsing import parse, require_compiles
from fromscratch.course.content.exercise import Exercise

LONGEST_EXAMPLE = 40  # Lines.

_NAME = re.compile(r"[0-9A-Za-z_\x80-\U0010ffff]+")
_PYTHONS_NAMES = {*dir(builtins), *keyword.kwlist}


def example(source: str, exercise: Exercise) -> str:
    """The answer without the comments and strings where people sign.

    Of a file that Python cannot read, it is the line that Python points to.
    """
    try:
        require_compiles(source)
        tree = parse(source)
        tree.body = _needed(tree.body, set(_NAME.findall(exercise.stub)))
        for node in ast.walk(tree):
            if isinstance(node, ast.FunctionDef | ast.ClassDef):
                node.body = [line for line in node.body if not _is_text(line)] or [ast.Pass()]
            elif isinstance(node, ast.Constant) and isinstance(node.value, str):
                node.value = node.value if f"class {node.value}:" in source else "..."
        lines = ast.unparse(tree).splitlines()
    except SyntaxError as error:
        line = "".join(source.split("\n")[(error.lineno or 1) - 1 :][:1])
        lines = [re.sub(r"""(["']).*?(\1|$)""", r"\1...\2", line).partition("#")[0].strip()]
    except (ValueError, RecursionError, MemoryError):
        return ""
    shown = [line[:200] for line in lines[:LONGEST_EXAMPLE]]
    return "\n".join(shown + ["..."] * (len(lines) > LONGEST_EXAMPLE))


def _needed(statements: list[ast.stmt], names: set[str]) -> list[ast.stmt]:
    """The imports, the definitions of these names, and the helpers that those use."""
    waiting = {s.name: s for s in statements if isinstance(s, ast.FunctionDef | ast.ClassDef)}
    kept: set[ast.stmt] = set()
    while reached := [waiting.pop(name) for name in names & waiting.keys()]:
        kept.update(reached)
        names = {n.id for each in reached for n in ast.walk(each) if isinstance(n, ast.Name)}
    return [s for s in statements if s in kept or isinstance(s, ast.Import | ast.ImportFrom)]


def _is_text(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)


def without_authors(code: str, authors: Iterable[str], exercise: Exercise) -> str:
    """The code, with a neutral word for each name in it that holds a part of an author's name.

    Python's names and the exercise's stay, so a student called Max still calls max().
    """
    parts = {part for author in authors for part in _parts(author)}
    ours = _PYTHONS_NAMES.union(_NAME.findall(exercise.stub + exercise.solution))
    hidden: dict[str, str] = {}

    def shown(name: str) -> str:
        if name in ours or not any(_gives_away(word, parts) for word in _parts(name)):
            return name
        return hidden.setdefault(name, f"hidden{len(hidden) + 1}")

    return _NAME.sub(lambda name: shown(name[0]), code)


def _gives_away(word: str, parts: set[str]) -> bool:
    """Either may be run together, as in adasum, or in Canvas's lovelaceada."""
    pairs = [sorted([word, part], key=len) for part in parts]
    return word in parts or any(
        len(short) > 2 and (long.startswith(short) or long.endswith(short)) for short, long in pairs
    )


def _parts(name: str) -> list[str]:
    """Its words in lower case and without accents, and any number as long as a student's.

    >>> _parts("åsaTotal_x2")
    ['asa', 'total']
    """
    letters = (c for c in unicodedata.normalize("NFKD", name) if unicodedata.category(c)[0] != "M")
    words = re.findall(r"[^\W\d_]+|\d{5,}", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", "".join(letters)))
    return [word.casefold() for word in words if len(word) > 1 or not word.isascii()]
