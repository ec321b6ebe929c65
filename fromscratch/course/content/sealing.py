"""The students' copy of a teacher's exercises: one that checks answers, and holds none.

Three things would give an answer away: the solution, each check's `expect`, and the known
mistakes, which are edits to the solution. The first is left out. The other two are run once, and
only their results are kept.
"""

import ast
import base64
import copy
import inspect
import io
import os
import pickle
import re
import tempfile
import zlib
from collections.abc import Iterable, Sequence
from contextlib import chdir
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from fromscratch._extras import require
from fromscratch._files import user_cache, write_atomically
from fromscratch._parsing import parse
from fromscratch.course._checks import Case, Check, Function
from fromscratch.course.content.catalog import exercises_in, topics_of
from fromscratch.course.content.exercise import Exercise
from fromscratch.course.content.sources import read_source

if TYPE_CHECKING:
    from fromscratch.course.judge.judge import Judge
    from fromscratch.practice.own import OwnTopic

# For each check: the name of its `expect`, whether each parameter has a default, the generated
# inputs, and the right results for the examples and for those.
_Record = tuple[str, dict[str, bool], list[Case], list[object]]


def sealed_files(exercises: Iterable[Exercise]) -> dict[str, str]:
    """Each file's text, by its path in a folder that `Catalog.load` accepts as a pack."""
    files: dict[str, str] = {}
    for exercise in exercises:
        paths = _paths(exercise)
        texts = map(read_source, paths) if exercise.is_sealed else _seal(exercise)
        files |= {f"{exercise.chapter}/{path.name}": text for path, text in zip(paths, texts)}
    return files


def write_sealed(
    exercises: Sequence[Exercise], folder: Path, topics: Sequence["OwnTopic"] = ()
) -> None:
    """Add these to the sealed pack in this folder, in place of any of the same names.

    A topic is copied whole, since its code has to draw each student's numbers.
    """
    files, names = sealed_files(exercises), {exercise.name for exercise in exercises}
    files |= {f"{each.chapter}/{each.source.name}": read_source(each.source) for each in topics}
    earlier = packed_in(folder)
    if not all(exercise.is_sealed for exercise in earlier):
        raise ValueError(f"{folder} holds exercises with their solutions; name another folder")
    for path in (path for old in earlier if old.name in names for path in _paths(old)):
        path.unlink(missing_ok=True)
    for replaced in topics_of([folder]):
        if any(replaced.name == each.name for each in topics):
            replaced.source.unlink()
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        write_atomically(folder / name, text)


def packed_in(folder: Path) -> list[Exercise]:
    """The folder's exercises, if it is there and has any."""
    return exercises_in(folder) if any(folder.rglob("*_checks.py")) else []


def _paths(exercise: Exercise) -> tuple[Path, Path, Path]:
    return exercise.source, exercise.checks, exercise.checks.with_suffix(".json")


def unseal(names: dict[str, Any], recording: str) -> None:
    """A sealed checks file ends by calling this, so its name and its format have to last."""
    records: list[_Record] = pickle.loads(zlib.decompress(base64.b64decode(recording)))
    tables: dict[str, dict[str, object]] = {}
    checks = []
    for check, (name, parameters, generated, results) in zip(names["CHECKS"], records, strict=True):
        cases = [*check.examples, *generated]
        table = dict(zip(map(_key, cases), results, strict=True))
        checks.append(replace(check, examples=cases, expect=_looking_up(table, parameters)))
        tables.setdefault(name, {}).update(table)
        names.setdefault(name, _looking_up(tables[name], parameters))  # A helper may call it.
    names |= {"CHECKS": checks, "MISTAKES": []}


def _key(case: Case) -> str:
    return re.sub(r" object at 0x\w+", "", repr(case))  # The judge asks about a copy.


def _looking_up(table: dict[str, object], parameters: dict[str, bool]) -> Any:
    expect: Any = lambda *case: copy.deepcopy(table[_key(case)])  # noqa: E731
    kind, required = inspect.Parameter.POSITIONAL_OR_KEYWORD, inspect.Parameter.empty
    expect.__signature__ = inspect.Signature(
        [
            inspect.Parameter(name, kind, default=None if is_optional else required)
            for name, is_optional in parameters.items()
        ]
    )
    return expect


def _seal(exercise: Exercise) -> list[str]:
    """The text of each of its files."""
    require("course", "hypothesis")
    os.environ.setdefault("HYPOTHESIS_STORAGE_DIRECTORY", str(user_cache() / "hypothesis"))
    from fromscratch.course.judge.judge import Judge

    exercise = Exercise(exercise.source.resolve())
    if exercise.stub == exercise.solution:
        raise ValueError(
            f"{exercise.source} would be handed out whole. Put its answer between the lines "
            "`# BEGIN SOLUTION` and `# END SOLUTION`."
        )
    # Checks may write files, so they run in a folder of their own.
    with tempfile.TemporaryDirectory(prefix="fromscratch-") as folder, chdir(folder):
        try:
            judge = Judge(exercise)
            texts = [_sealed_source(exercise), _sealed_checks(exercise, judge), judge.record()]
        except Exception as error:  # A checks file is anybody's code.
            raise ValueError(f"{exercise.checks}: {type(error).__name__}: {error}") from error
        trial = Exercise(Path(folder, exercise.source.name))
        for path, text in zip(_paths(trial), texts):
            path.write_text(text, encoding="utf-8")
        try:
            problems = Judge(trial).verdict(exercise.solution).problems
        except Exception as error:
            problems = [f"{type(error).__name__}: {error}"]
    if problems:
        raise ValueError(
            f"{exercise.source} cannot be handed out, since its solution does not pass the "
            "students' copy of the checks. There, `expect` knows only the checks' own inputs.\n"
            + problems[0]
        )
    return texts


def _sealed_source(exercise: Exercise) -> str:
    hints = "".join(f"# HINT: {hint}\n" for hint in exercise.hints)
    needs = "".join(f"# NEEDS: {module}\n" for module in exercise.needs)
    return f"{exercise.stub}{hints}{needs}# SEALED: This copy has no solution.\n"


def _sealed_checks(exercise: Exercise, judge: "Judge") -> str:
    from fromscratch.course.judge.exam import read_checks

    checks = read_checks(exercise)["CHECKS"]
    records = [_record(check, list(judge.cases(check))) for check in checks]
    code = _without_answers(read_source(exercise.checks), {name for name, *_ in records})
    ending = f"from fromscratch.course.packs import unseal\nunseal(globals(), {_pack(records)!r})"
    return f"{code}\n{ending}\n"


def _record(check: Check, cases: list[Case]) -> _Record:
    parameters = inspect.signature(check.expect).parameters.values()
    return (
        getattr(check.expect, "__name__", ""),
        {each.name: each.default is not each.empty for each in parameters},
        cases[len(check.examples) :],
        [check.expect(*copy.deepcopy(case)) for case in cases],
    )


class _Pickler(pickle.Pickler):
    def reducer_override(self, value: object) -> Any:
        return (Function, (repr(value),)) if isinstance(value, Function) else NotImplemented


def _pack(records: list[_Record]) -> str:
    file = io.BytesIO()
    _Pickler(file, protocol=4).dump(records)
    return base64.b64encode(zlib.compress(file.getvalue())).decode()


def _without_answers(source: str, expects: set[str]) -> str:
    """The statements that CHECKS and FORBIDDEN still need once `expect` and `inputs` are gone."""
    tree = parse(source)
    for call in ast.walk(tree):
        if isinstance(call, ast.Call) and ast.unparse(call.func).rpartition(".")[2] == "Check":
            call.args = call.args[:1]
            call.keywords = [each for each in call.keywords if each.arg not in ("expect", "inputs")]
            call.keywords.append(ast.keyword("expect", ast.Constant(None)))
    tree.body = [n for n in tree.body if not (isinstance(n, ast.FunctionDef) and n.name in expects)]
    needed, kept = {"CHECKS", "FORBIDDEN", "annotations", "*"}, list[ast.stmt]()
    while more := [node for node in tree.body if node not in kept and _sets(node) & needed]:
        kept += more
        needed |= {name for node in more for name in _reads(node)}
    return "\n".join(ast.unparse(node) for node in tree.body if node in kept)


def _sets(statement: ast.stmt) -> set[str]:
    """The names that a statement of the file defines, or may add to, as in `CHECKS.append`."""
    if isinstance(statement, ast.FunctionDef | ast.ClassDef):
        return {statement.name}
    names = set()
    for node in ast.walk(statement):
        match node:
            case ast.Name(id=name, ctx=ast.Store()):
                names.add(name)
            case ast.Expr(ast.Call(ast.Attribute(ast.Name(id=name)))):
                names.add(name)
            case ast.Subscript(ast.Name(id=name), ctx=ast.Store()):
                names.add(name)
            case ast.alias(name=module, asname=name):
                names.add(name or module.partition(".")[0])
    return names


def _reads(statement: ast.stmt) -> set[str]:
    names = [node for node in ast.walk(statement) if isinstance(node, ast.Name)]
    return {name.id for name in names if isinstance(name.ctx, ast.Load)}
