"""What a repaired answer may use, and which answers may not be repaired at all."""

import ast
import copy
import functools
import math
import operator
from typing import Any

from fromscratch import Matrix, Vector, inverse
from fromscratch.course._checks import Check
from fromscratch.course.judge._compare import agree
from fromscratch.course.judge.diagnosis._code import called, find

_LARGEST_EXPONENT = 2000
# A repair runs code that the learner never wrote, so it must not be able to reach their files.
_UNSAFE_MODULES = {"os", "shutil", "subprocess", "socket", "ctypes", "multiprocessing", "threading"}
_UNSAFE_CALLS = {"unlink", "rmdir", "rename", "chmod", "eval", "exec"}
FILE_CALLS = {"open", "Path"}


def _modest(exponent: Any) -> Any:
    """One power of integers can take for ever, and nothing can interrupt it."""
    entries = exponent if isinstance(exponent, Vector) else [exponent]
    if any(isinstance(x, int) and abs(x) > _LARGEST_EXPONENT for x in entries):
        raise OverflowError
    return exponent


def _matrix_power(A: Matrix, n: int) -> Matrix:
    return functools.reduce(operator.matmul, [A] * n, Matrix.identity(A.shape[0]))


def _roughly(a: Any, b: Any, slack: float) -> bool:
    """Whether two results are equal but for far more than rounding. Counts must be equal."""
    if isinstance(a, int) and isinstance(b, int):
        return False
    return agree(a, b, Check("", object, relative=slack, absolute=slack))


# What the text of a repair may use, whatever the learner has imported.
TOOLS = {
    "_math": math,
    "_Vector": Vector,
    "_copy": copy.deepcopy,
    "_modest": _modest,
    "_inverse": inverse,
    "_roughly": _roughly,
    "_matrix_power": _matrix_power,
}


def is_safe(tree: ast.Module) -> bool:
    modules = [alias.name for node in find(tree, ast.Import) for alias in node.names]
    modules += [node.module or "" for node in find(tree, ast.ImportFrom)]
    calls = {called(call) for call in find(tree, ast.Call)}
    return not {name.partition(".")[0] for name in modules} & _UNSAFE_MODULES and not (
        calls & _UNSAFE_CALLS
    )
