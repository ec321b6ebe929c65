"""Making several repairs at once."""

import ast
import itertools
import re
from collections.abc import Callable

from fromscratch.course.judge.diagnosis._code import Code, Repair, Replacement


def repeated(repairs: list[Repair], key: Callable[[Repair], str]) -> list[Repair]:
    """One repair for each group of like ones, which makes the changes of them all."""
    groups: dict[str, list[Repair]] = {}
    for repair in repairs:
        groups.setdefault(key(repair), []).append(repair)
    return [
        first._replace(
            text=f"{first.text} The same happens more than once.",
            changes={n: new for each in (first, *rest) for n, new in each.changes.items()},
        )
        for first, *rest in groups.values()
        if rest
        and all(
            not a.changes.keys() & b.changes.keys() for a, b in itertools.pairwise([first, *rest])
        )
    ]


def alone_and_repeated(edits: list[Repair]) -> list[Repair]:
    """Then like edits together: all those of one kind, and all those to one thing."""
    groups = repeated(edits, _gist) + repeated(edits, _without_positions)
    return edits + list({repr(each.changes): each for each in groups}.values())


def _without_positions(edit: Repair) -> str:
    """What an edit says, with `U[0]` and `U[i]` made alike, and `f(0)` and `f(i)`."""
    return re.sub(r"(?<=\w)(\[[^][]*\]|\([^()]*\))", "", edit.text)


def together(repairs: list[Repair]) -> dict[ast.AST, Replacement]:
    return {node: new for each in repairs for node, new in each.changes.items()}


def are_apart(code: Code, a: Repair, b: Repair) -> bool:
    """Whether neither changes what the other does, or something inside it."""
    return not any(
        each in other.changes
        for one, other in ((a, b), (b, a))
        for node in one.changes
        for each in (node, *code.ancestors(node))
    )


def _gist(edit: Repair) -> str:
    """What an edit says, without the "in `...`, " that says where."""
    return edit.text.rpartition("`, ")[2]
