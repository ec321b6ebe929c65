"""Slips that beginners make inside an expression, each with its repair."""

import ast
from collections.abc import Iterator

from fromscratch.course.judge.diagnosis._code import Code, Repair, called, quoted, term

CARET = "`^` is not a power in Python. Write `**`, as in `x ** 2`."


def _powers(code: Code, node: ast.AST) -> Iterator[Repair]:
    match node:
        case ast.BinOp(op=ast.BitXor()):
            power = code.written(node).replace("^", "**")
            yield Repair("slip:caret", CARET, {node: power}, is_sure=True)
        case ast.BinOp(left, ast.Div(), ast.Constant(int(n))) if n:
            last = left
            while isinstance(last, ast.BinOp) and not isinstance(last.op, ast.Pow):
                last = last.right
            if isinstance(last, ast.BinOp) and ast.unparse(last.right) == "1":
                base = term(last.left)
                text = (
                    f"`** 1/{n}` is not a root. `**` comes before `/`, so this is "
                    f"{quoted(f'({base} ** 1) / {n}')}. Write `** (1 / {n})`."
                )
                root = ast.unparse(left).replace(ast.unparse(last), f"{base} ** (1 / {n})")
                yield Repair("slip:root-as-fraction", text, {node: root}, is_sure=True)
        case ast.BinOp(left, ast.Mult(), ast.Constant(2 | 0.5 as n)):
            text = f"`* {n}` multiplies by {n}. A power needs two stars: `** {n}`."
            yield Repair("slip:times-for-power", text, {node: f"{term(left)} ** {n}"})
            if isinstance(left, ast.BinOp):  # In a / b * 2, the power would belong to b.
                yield Repair(
                    "slip:times-for-power",
                    text,
                    {node: f"{ast.unparse(left)} ** {n}"},
                )
        case ast.BinOp(left, ast.Pow(), ast.UnaryOp(ast.USub(), ast.Constant(1))):
            text = "`** -1` on a Matrix is elementwise: 1 over each entry. That is not the inverse."
            yield Repair("slip:elementwise-power", text, {node: f"_inverse({term(left)})"})
        case ast.BinOp(left, ast.Pow(), right) if ast.unparse(right) != "0.5":
            text = (
                "`**` on a Matrix is elementwise: it raises each entry to the power. "
                "A power of the matrix is a repeated product with `@`."
            )
            power = f"_matrix_power({term(left)}, {term(right)})"
            yield Repair("slip:elementwise-power", text, {node: power})


def _operators(code: Code, node: ast.AST) -> Iterator[Repair]:
    if not isinstance(node, ast.BinOp):
        return
    a, b = term(node.left), term(node.right)
    match node.op:
        case ast.FloorDiv():
            text = "`//` rounds down to a whole number. Divide with a single `/`."
            yield Repair("slip:floor-division", text, {node: f"{a} / {b}"})
        case ast.Div() if isinstance(node.right, ast.Constant):
            text = "`/` always gives a float, even 4 / 2. For a whole number, divide with `//`."
            yield Repair("slip:float-position", text, {node: f"{a} // {b}"})
        case ast.Mult() if not any(isinstance(x, ast.Constant) for x in (node.left, node.right)):
            text = f"`*` is elementwise, and `@` is the product. {quoted(node)} needs `@`."
            yield Repair("slip:star-for-at", text, {node: f"{a} @ {b}"})
        case ast.MatMult():
            text = (
                "`@` is the product of vectors or matrices. To multiply by a number, or entry "
                f"by entry, {quoted(node)} needs `*`."
            )
            yield Repair("slip:at-for-star", text, {node: f"{a} * {b}"})


def _lists_and_vectors(code: Code, node: ast.AST) -> Iterator[Repair]:
    match node:
        case ast.BinOp(left, ast.Mult(), right):
            text = "`*` on a plain list repeats it. Multiply each entry, in a loop."
            for items, c in (left, right), (right, left):
                if isinstance(items, ast.Attribute | ast.Call | ast.Name):
                    scaled = f"[{term(c)} * _x for _x in list.copy({term(items)})]"
                    yield Repair("slip:list-repeated", text, {node: scaled})
        case ast.BinOp(left, ast.Add(), right):
            a, b = term(left), term(right)
            text = "`+` on plain lists joins them end to end. Add their entries in pairs."
            added = f"[_a + _b for _a, _b in zip(list.copy({a}), {b})]"
            yield Repair("slip:lists-joined", text, {node: added})
            text = "`+` on Vectors adds entry by entry. To join them end to end, use `concat`."
            yield Repair("slip:plus-for-concat", text, {node: f"{a}.concat({b})"})
        case ast.BinOp(left, ast.Div(), right):
            text = "`/` is elementwise: one cannot divide by a matrix. Solve the system instead."
            solved = f"_inverse({term(right)}) @ {term(left)}"
            yield Repair("slip:divided-by-matrix", text, {node: solved})
        case ast.Call(ast.Name("Vector"), [ast.Constant(0), *_]) | ast.Constant(0):
            if isinstance(code.parent[node], ast.Assign | ast.Return):
                for size in code.sizes(node):
                    text = f"{quoted(node)} does not fit every input: `{size}` zeros are needed."
                    yield Repair("slip:fixed-size", text, {node: f"_Vector.zeros({size})"})
        case ast.Call(ast.Name("max"), [ast.Name(name)], []):
            text = f"{quoted(node)} is the largest, or the last in the alphabet, not the commonest."
            yield Repair(
                "slip:largest-for-commonest", text, {node: f"max({name}, key={name}.count)"}
            )
            text = f"{quoted(node)} compares the keys of the dict. To compare its values, add "
            by_value = f"max({name}, key={name}.get)"
            yield Repair("slip:largest-key", text + f"`key={name}.get`.", {node: by_value})
        case ast.Call(ast.Name("max"), [ast.Call(ast.Attribute(ast.Name(name), "values"))], []):
            text = f"{quoted(node)} is the largest value, and the key that has it is needed."
            yield Repair("slip:value-for-key", text, {node: f"max({name}, key={name}.get)"})
        case ast.Attribute(ast.Name(owner), name, ast.Store()) if owner != "self":
            text = f"{quoted(node)} is shared by all objects of the class. Write `self.{name}`."
            yield Repair("slip:class-attribute", text, {node: f"self.{name}"})


def _is_nan(node: ast.AST) -> bool:
    spelling = ast.unparse(node).lower()
    return spelling in ("nan", "float('nan')") or spelling.endswith(".nan")


def _comparisons(code: Code, node: ast.AST) -> Iterator[Repair]:
    nan = "NaN equals nothing, not even itself, so no comparison finds it. Use `math.isnan`."
    match node:
        case ast.Compare(left, [op], [right]) if _is_nan(right) or _is_nan(left):
            value = term(left if _is_nan(right) else right)
            test = f"{'not' * isinstance(op, ast.NotEq | ast.IsNot)} _math.isnan({value})"
            yield Repair("slip:equals-nan", nan, {node: test}, is_sure=True)
        case ast.Compare(left, [ast.In()], [right]) if any(map(_is_nan, [left, *_items(right)])):
            test = f"any(map(_math.isnan, {term(right)}))"
            if not _is_nan(left):
                test = f"_math.isnan({term(left)}) or {term(node)}"
            yield Repair("slip:equals-nan", nan, {node: test}, is_sure=True)
        case ast.Compare(left, [ast.Is() | ast.IsNot() as op], [right]):
            sign = "==" if isinstance(op, ast.Is) else "!="
            text = (
                f"`is` asks whether two things are the same object. Compare values with `{sign}`."
            )
            yield Repair("slip:is-for-equals", text, {node: f"{term(left)} {sign} {term(right)}"})
        case ast.BoolOp(ast.Or(), [ast.Compare(left, [ast.Eq()], [_]) as first, *others]):
            text = (
                f"each side of `or` needs a comparison of its own: {quoted(others[0])} alone "
                "counts as true unless it is zero or empty."
            )
            tests = [term(first), *(f"{term(left)} == {term(other)}" for other in others)]
            if not any(isinstance(other, ast.Compare) for other in others):
                yield Repair("slip:bare-or", text, {node: " or ".join(tests)})
        case ast.Call(ast.Name("abs"), [ast.Compare(left, [_], [_]) as test]):
            text = f"the parenthesis of `abs` closes too late: {quoted(node)} holds the comparison."
            outside = ast.unparse(test).replace(ast.unparse(left), f"abs({term(left)})", 1)
            yield Repair("slip:late-parenthesis", text, {node: outside}, is_sure=True)


def _items(node: ast.AST) -> list[ast.expr]:
    return list(getattr(node, "elts", []))


def _sizes(code: Code, node: ast.AST) -> Iterator[Repair]:
    match node:
        case ast.Call(ast.Name("len"), [ast.Subscript(A, ast.Constant(0))]):
            text = f"{quoted(node)} counts the columns, and the number of rows is needed here."
            if term(A) in code.parameters(node, "list"):
                text = f"{quoted(node)} is the length of one item, and `len({term(A)})` is needed."
            yield Repair("slip:columns-for-rows", text, {node: f"len({term(A)})"})
        case ast.Subscript(ast.Attribute(A, "shape"), ast.Constant(1)):
            text = f"{quoted(node)} counts the columns. The number of rows is `shape[0]`."
            yield Repair("slip:columns-for-rows", text, {node: f"len({term(A)})"})
        case ast.Call(ast.Name("len"), [A]) | ast.Subscript(ast.Attribute(A, "shape"), _):
            call = code.parent[node]
            is_theta = isinstance(call, ast.Call) and called(call) in ("zeros", "ones")
            need = "the number of columns is needed here"
            if is_theta and len(call.args) == 1:  # type: ignore[attr-defined]
                need = "this Vector needs one entry for each column"
            own = [term(A)] if term(A) not in code.parameters(node, "Vector") else []
            for matrix in own or code.parameters(node, "Matrix")[:1]:
                text = f"{quoted(node)} counts rows, and {need}: {quoted(f'len({matrix}[0])')}."
                if matrix in code.parameters(node, "Matrix"):
                    text = text.replace(f"len({matrix}[0])", f"{matrix}.shape[1]")
                if matrix in code.parameters(node, "list"):
                    text = f"{quoted(node)} counts the items, and the length of one is needed."
                yield Repair("slip:rows-for-columns", text, {node: f"len({matrix}[0])"})
        case ast.Assign([ast.Tuple([first, second])], ast.Attribute(_, "shape")):
            text = f"`shape` is (rows, columns), so {quoted(first)} gets the number of rows."
            swapped = f"{ast.unparse(second)}, {ast.unparse(first)} = {ast.unparse(node.value)}"
            yield Repair("slip:shape-order", text, {node: swapped})


def _calls(code: Code, node: ast.AST) -> Iterator[Repair]:
    match node:
        case ast.Call(ast.Name("int" | "round" as name), [value, *_]):
            text = f"a value is rounded by `{name}`. Keep all the digits, and round only to print."
            yield Repair("slip:rounded", text, {node: term(value)})
        case ast.Call(ast.Name("set"), [value]):
            text = "a `set` forgets the order of its values, and drops those that repeat."
            yield Repair("slip:set", text, {node: f"list({term(value)})"})
        case ast.Attribute(_, name, ast.Load()) if not isinstance(code.parent[node], ast.Call):
            text = f"{quoted(node)} is the method itself. Call it, with parentheses: `{name}()`."
            yield Repair("slip:not-called", text, {node: f"{term(node)}()"})
        case ast.Assign(_, ast.GeneratorExp() | ast.Call(ast.Name("zip" | "map")) as once):
            text = f"{quoted(once)} is used up by the first pass over it. Make it a `list`."
            yield Repair("slip:used-up", text, {once: f"list({term(once)})"})
        case ast.BinOp(ast.List([row]), ast.Mult(), count) if not isinstance(row, ast.Constant):
            text = (
                f"{quoted(node)} repeats one and the same row, so a change to one shows in all. "
                "Build each row anew, in a loop or a comprehension."
            )
            rows = f"[_copy({term(row)}) for _ in range({term(count)})]"
            yield Repair("slip:shared-rows", text, {node: rows})


RULES = [_powers, _comparisons, _operators, _lists_and_vectors, _sizes, _calls]
