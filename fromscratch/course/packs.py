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
import pickle
import re
import zlib
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from fromscratch._extras import require
from fromscratch.course._checks import Case, Check, Function
from fromscratch.course.catalog import Exercise, read_source

_Record = tuple[dict[str, bool], list[Case], list[object]]


def sealed_files(exercises: Iterable[Exercise]) -> dict[str, str]:
    """Each file's text, by its path in a folder that `Catalog.load` accepts as a pack."""
    files = {}
    for exercise in exercises:
        paths = exercise.source, exercise.checks, exercise.checks.with_suffix(".json")
        texts = map(read_source, paths) if exercise.is_sealed else _seal(exercise)
        files |= {f"{exercise.chapter}/{path.name}": text for path, text in zip(paths, texts)}
    return files


def unseal(checks: list[Check], recording: str) -> list[Check]:
    """A sealed checks file ends by calling this, so its name and its format have to last."""
    records: list[_Record] = pickle.loads(zlib.decompress(base64.b64decode(recording)))
    whole = []
    for check, (parameters, generated, results) in zip(checks, records, strict=True):
        cases = [*check.examples, *generated]
        whole.append(replace(check, examples=cases, expect=_table(parameters, cases, results)))
    return whole


def _table(parameters: dict[str, bool], cases: list[Case], results: list[object]) -> Any:
    """A function that looks the result up. `parameters` says which of them have a default."""

    def key(case: Case) -> str:
        return re.sub(r" object at 0x\w+", "", repr(case))  # The judge asks about a copy.

    known = {key(case): result for case, result in zip(cases, results, strict=True)}
    expect: Any = lambda *case: known[key(case)]  # noqa: E731
    kind, required = inspect.Parameter.POSITIONAL_OR_KEYWORD, inspect.Parameter.empty
    expect.__signature__ = inspect.Signature(
        [
            inspect.Parameter(name, kind, default=None if is_optional else required)
            for name, is_optional in parameters.items()
        ]
    )
    return expect


def _seal(exercise: Exercise) -> tuple[str, str, str]:
    require("course", "hypothesis")
    from fromscratch.course._judge import Judge, read_checks

    if exercise.stub == exercise.solution:
        raise ValueError(
            f"{exercise.source} would be handed out whole. Put its answer between the lines "
            "`# BEGIN SOLUTION` and `# END SOLUTION`."
        )
    try:
        judge, checks = Judge(exercise), read_checks(exercise)["CHECKS"]
        expects = {getattr(check.expect, "__name__", "") for check in checks}
        code = _without_answers(read_source(exercise.checks), expects)
        recording = _pack([_record(check, list(judge.cases(check))) for check in checks])
        mistakes = judge.record()
    except Exception as error:  # A checks file is anybody's code.
        raise ValueError(f"{exercise.checks} cannot be sealed: {error}") from error
    notes = [
        *(f"# HINT: {hint}" for hint in exercise.hints),
        *(f"# NEEDS: {module}" for module in exercise.needs),
        "# SEALED: This copy has no solution.",
    ]
    ending = [
        "from fromscratch.course.packs import unseal",
        f"CHECKS = unseal(CHECKS, {recording!r})",
        "MISTAKES = []",
    ]
    return exercise.stub + "\n".join([*notes, ""]), "\n".join([code, *ending, ""]), mistakes


def _record(check: Check, cases: list[Case]) -> _Record:
    parameters = inspect.signature(check.expect).parameters.values()
    return (
        {each.name: each.default is not each.empty for each in parameters},
        cases[len(check.examples) :],
        [check.expect(*copy.deepcopy(case)) for case in cases],
    )


class _Pickler(pickle.Pickler):
    def reducer_override(self, value: object) -> Any:
        return (Function, (repr(value),)) if type(value) is Function else NotImplemented


def _pack(records: list[_Record]) -> str:
    file = io.BytesIO()
    _Pickler(file, protocol=4).dump(records)
    return base64.b64encode(zlib.compress(file.getvalue())).decode()


def _without_answers(source: str, expects: set[str]) -> str:
    """The statements that CHECKS and FORBIDDEN still need once `expect` and `inputs` are gone."""
    tree = ast.parse(source)
    for call in ast.walk(tree):
        if isinstance(call, ast.Call) and ast.unparse(call.func).rpartition(".")[2] == "Check":
            call.args = call.args[:1]
            call.keywords = [each for each in call.keywords if each.arg not in ("expect", "inputs")]
            call.keywords.append(ast.keyword("expect", ast.Constant(None)))
    needed, kept = {"CHECKS", "FORBIDDEN", "annotations", "*"}, list[ast.stmt]()
    while more := [node for node in tree.body if node not in kept and _sets(node) & needed]:
        kept += more
        needed |= {name for node in more for name in _reads(node)}
    for node in (node for statement in kept for node in ast.walk(statement)):
        if isinstance(node, ast.FunctionDef) and node.name in expects:
            raise ValueError(
                f"{node.name} gives the right results, and students would see it. "
                "Use it only as the second argument of Check."
            )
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
