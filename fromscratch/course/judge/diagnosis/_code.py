"""The learner's syntax tree, and small changes to it."""

import ast
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple, TypeAlias, TypeVar

from fromscratch.course.result import shorten

Node = TypeVar("Node", bound=ast.AST)
Loop: TypeAlias = ast.For | ast.While
# What takes a node's place: source text, or for a statement any number of statements.
Replacement: TypeAlias = str | Sequence[str | ast.stmt]
SIGNS: dict[type[ast.AST], str] = {
    ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/", ast.FloorDiv: "//", ast.Mod: "%",
    ast.MatMult: "@", ast.Pow: "**", ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">=",
    ast.Eq: "==", ast.NotEq: "!=",
}  # fmt: skip


class Repair(NamedTuple):
    """A guess at what went wrong, with the change that would mend it.

    A guess is believed once the changed code passes. One that `is_sure` is a bug wherever it
    stands, so it need only mend the run that the learner is shown.
    """

    id: str
    text: str
    changes: Mapping[ast.AST, Replacement]
    is_sure: bool = False

    @property
    def line(self) -> int:
        """Where the first change is."""
        return int(getattr(next(iter(self.changes)), "lineno", 0))


class Code:
    def __init__(self, source: str) -> None:
        self.source = source
        self.tree = ast.parse(source)
        self.parent = {
            child: node for node in ast.walk(self.tree) for child in ast.iter_child_nodes(node)
        }
        self._risky = set(filter(_is_risky, self.parent))
        self._variables: dict[ast.AST, list[str]] = {}

    def around(self, node: ast.AST, kind: type[Node]) -> Node | None:
        """The innermost node of this kind that holds the node."""
        return next((each for each in self.ancestors(node) if isinstance(each, kind)), None)

    def ancestors(self, node: ast.AST) -> Iterator[ast.AST]:
        while node in self.parent:
            node = self.parent[node]
            yield node

    def holding(self, nodes: list[ast.AST]) -> ast.AST:
        """The smallest node that holds all of these, or is one of them."""
        first, *others = ([node, *self.ancestors(node)] for node in nodes)
        return next(each for each in first if all(each in chain for chain in others))

    def loops_around(self, node: ast.AST) -> Iterator[Loop]:
        """From the inside out, as far as the function."""
        for each in self.ancestors(node):
            if isinstance(each, ast.FunctionDef):
                return
            if isinstance(each, ast.For | ast.While):
                yield each

    def block(self, statement: ast.stmt) -> list[ast.stmt]:
        """The statements that stand in line with this one."""
        fields = (value for _, value in ast.iter_fields(self.parent[statement]))
        return next(value for value in fields if isinstance(value, list) and statement in value)

    def neighbour(self, statement: ast.stmt, step: int) -> ast.stmt | None:
        block = self.block(statement)
        i = block.index(statement) + step
        return block[i] if 0 <= i < len(block) else None

    def variables(self, node: ast.AST) -> list[str]:
        """The parameters and the assigned names of the functions around a node."""
        functions = [each for each in self.ancestors(node) if isinstance(each, ast.FunctionDef)]
        if not functions:
            return []
        if (outermost := functions[-1]) not in self._variables:
            names = [each.arg for each in find(outermost, ast.arg)] + stored(outermost)
            self._variables[outermost] = [name for name in dict.fromkeys(names) if name != "_"]
        return self._variables[outermost]

    def parameters(self, node: ast.AST, annotation: str) -> list[str]:
        """The parameters that are visible at a node and whose type starts so."""
        functions = [each for each in self.ancestors(node) if isinstance(each, ast.FunctionDef)]
        every = [each for function in functions for each in function.args.args]
        typed = [(each.arg, ast.unparse(each.annotation)) for each in every if each.annotation]
        return [name for name, spelling in typed if spelling.startswith(annotation)]

    def sizes(self, node: ast.AST) -> list[str]:
        """Code for the sizes of the inputs that are visible at a node."""
        matrices = self.parameters(node, "Matrix")[:1]
        rows = [f"len({name})" for name in self.parameters(node, "Vector")[:1] or matrices]
        rows += [f"len({name}[0])" for name in self.parameters(node, "list[Vector]")]
        return rows + [f"{name}.shape[1]" for name in matrices]

    def is_value(self, node: ast.AST) -> bool:
        """Whether the node is an expression that arithmetic could be done on."""
        holder = self.parent[node]
        if getattr(holder, "func", None) is node or isinstance(holder, ast.Expr):
            return False
        if isinstance(node, ast.Name) and node.id not in self.variables(node):
            return False
        kinds = ast.Name | ast.BinOp | ast.Call | ast.Subscript | ast.Attribute | ast.ListComp
        return isinstance(node, kinds) and not isinstance(getattr(node, "ctx", None), ast.Store)

    def written(self, node: ast.AST) -> str:
        """The node as the learner typed it."""
        return ast.get_source_segment(self.source, node) or ast.unparse(node)

    def changed(self, changes: Mapping[ast.AST, Replacement]) -> ast.Module:
        """A tree with the changes made, which is safe to run. It shares what has not changed."""
        waiting = dict(changes)
        touched = {each for node in [*changes, *self._risky] for each in self.ancestors(node)}
        touched |= self._risky

        def copies(node: Any) -> list[Any]:
            if node in waiting:
                # Once popped, a replacement may hold the very node that it replaces.
                new = waiting.pop(node)
                parts = [new] if isinstance(new, str) else new
                return [each for part in parts for each in replacing(node, part)]
            if node not in touched:
                return [node]
            twin = type(node)(**{key: field(key, old) for key, old in ast.iter_fields(node)})
            _tame(ast.copy_location(twin, node))
            return [twin]

        def replacing(old: ast.AST, new: str | ast.stmt) -> Sequence[ast.AST]:
            if not isinstance(new, str):
                return copies(new)
            trees = [_expression(new, old)] if isinstance(old, ast.expr) else ast.parse(new).body
            for node in [each for tree in trees for each in ast.walk(tree)]:
                _tame(ast.copy_location(node, old))
            return trees

        def field(name: str, value: object) -> object:
            if not isinstance(value, list):
                return copies(value)[0] if isinstance(value, ast.AST) else value
            items = [each for item in value for each in copies(item)]
            return items or (ast.parse("pass").body if name == "body" else [])

        return ast.Module([each for old in self.tree.body for each in copies(old)], [])


def find(tree: ast.AST, kind: type[Node]) -> list[Node]:
    return [node for node in ast.walk(tree) if isinstance(node, kind)]


def stored(tree: ast.AST) -> list[str]:
    return [name.id for name in find(tree, ast.Name) if isinstance(name.ctx, ast.Store)]


def loaded(tree: ast.AST) -> list[str]:
    return [name.id for name in find(tree, ast.Name) if isinstance(name.ctx, ast.Load)]


def called(call: ast.Call) -> str:
    """The last word of what is called: `sqrt`, for math.sqrt(2)."""
    return str(getattr(call.func, "id", getattr(call.func, "attr", "")))


def quoted(node: ast.AST | str) -> str:
    """Code for a message."""
    text = node if isinstance(node, str) else ast.unparse(node)
    if isinstance(node, ast.expr | ast.stmt):  # unparse puts a generator in a second pair.
        for each in find(node, ast.GeneratorExp):
            text = text.replace(f"({ast.unparse(each)})", ast.unparse(each))
    return f"`{shorten(text.splitlines()[0], 80)}`"


def term(node: ast.AST) -> str:
    """The source of an expression, safe to put beside any operator.

    >>> [term(ast.parse(text).body[0].value) for text in ("a + b", "f(a)")]
    ['(a + b)', 'f(a)']
    """
    is_whole = isinstance(node, ast.Name | ast.Constant | ast.Call | ast.Attribute | ast.Subscript)
    return ast.unparse(node) if is_whole else f"({ast.unparse(node)})"


def _expression(text: str, old: ast.expr) -> ast.expr:
    new = ast.parse(f"({text})", mode="eval").body
    if isinstance(new, ast.Name | ast.Attribute | ast.Subscript) and hasattr(old, "ctx"):
        new.ctx = old.ctx
    return new


def _is_risky(node: ast.AST) -> bool:
    """A power that may never end, or an `except` that would swallow the order to stop."""
    if isinstance(node, ast.ExceptHandler):
        return node.type is None or ast.unparse(node.type) == "BaseException"
    is_power = isinstance(node, ast.BinOp) and isinstance(node.op, ast.Pow)
    return is_power and not isinstance(getattr(node, "right", None), ast.Constant)


def _tame(node: ast.AST) -> None:
    if isinstance(node, ast.BinOp) and _is_risky(node):
        guard = ast.copy_location(ast.Name("_modest", ast.Load()), node)
        node.right = ast.copy_location(ast.Call(guard, [node.right], []), node)
    elif isinstance(node, ast.ExceptHandler) and _is_risky(node):
        node.type = ast.copy_location(ast.Name("Exception", ast.Load()), node)
