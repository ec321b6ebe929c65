"""Finding the one wrong part of a formula, by putting a part of the solution in its place."""

import ast
import builtins
from collections.abc import Iterator

from fromscratch.course.judge.diagnosis._code import (
    Code,
    Repair,
    find,
    loaded,
    quoted,
    stored,
    term,
)

_LARGEST_PART_SHOWN = 7  # names, numbers and operations. More would give the answer away.


def grafts(code: Code, places: list[ast.expr], solution: Code) -> Iterator[Repair]:
    """The learner's smallest expressions first, so that the blame falls on no more than it must."""
    models = {function.name: function for function in find(solution.tree, ast.FunctionDef)}
    known = {
        *dir(builtins),
        *(alias.asname or alias.name for alias in find(solution.tree, ast.alias)),
    }
    parts = {name: _parts(function) for name, function in models.items()}
    for place in sorted(places, key=lambda each: (_is_local(code, each), _size(each))):
        holders = [each for each in code.ancestors(place) if isinstance(each, ast.FunctionDef)]
        assigned = {name for line in find(holders[-1], ast.Assign) for name in stored(line)}
        for part in parts.get(holders[-1].name, ()):
            free = set(loaded(part)) - set(stored(part)) - known
            # A part that does without one of the learner's variables would hide a fault in it.
            dropped = set(loaded(place)) & assigned - free
            if free <= set(code.variables(place)) and (isinstance(place, ast.Name) or not dropped):
                yield Repair("edit:wrong-part", _blame(place, part), {place: term(part)})


def _blame(place: ast.expr, part: ast.expr) -> str:
    fault = "does not hold the right value" if isinstance(place, ast.Name) else "is wrong"
    need = f" It should come to {quoted(part)}." if _size(part) <= _LARGEST_PART_SHOWN else ""
    return f"{quoted(place)} {fault}, though what you do with it is right.{need}"


def _is_local(code: Code, node: ast.expr) -> bool:
    """Such a name is blamed only if no part of the line that gives it its value is."""
    function = code.around(node, ast.FunctionDef)
    return isinstance(node, ast.Name) and function is not None and node.id in stored(function)


def _size(tree: ast.AST) -> int:
    return len(find(tree, ast.expr))


def _parts(function: ast.FunctionDef) -> list[ast.expr]:
    """Its expressions, as written and with its variables written out, but not its whole result."""
    once = {
        target.id: statement.value
        for statement in find(function, ast.Assign)
        if isinstance(target := statement.targets[0], ast.Name)
        and stored(function).count(target.id) == 1
        and target.id not in loaded(statement.value)
    }

    class WrittenOut(ast.NodeTransformer):
        def visit_Name(self, node: ast.Name) -> ast.AST:
            return written_out(once[node.id]) if node.id in once else node

    def written_out(node: ast.expr) -> ast.expr:
        result: ast.expr = WrittenOut().visit(ast.parse(term(node), mode="eval").body)
        return result

    kinds = ast.BinOp | ast.Call | ast.Subscript | ast.Compare | ast.BoolOp | ast.UnaryOp
    found = [n for line in function.body for n in ast.walk(line) if isinstance(n, kinds)]
    forms = {ast.unparse(form): form for node in found for form in (node, written_out(node))}
    for result in (each.value for each in find(function, ast.Return) if each.value):
        for whole in (result, written_out(result)):
            forms.pop(ast.unparse(whole), None)
    return sorted(forms.values(), key=_size)
