"""Putting a chapter's variables back as they were, without running its cells again.

Nothing is replaced by a copy. Each object that the variables reach gets its old contents back, so
two names for one list are still one list, and a function still sees the objects that it saw.
"""

import gc
import operator
import random
from collections import OrderedDict, defaultdict, deque
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from types import CellType, FunctionType, MemberDescriptorType, ModuleType, NoneType
from typing import Any

_MOST_REFERENCES = 200_000  # Beyond this, a snapshot costs more than it is likely to save.
_WRITTEN_IN_C = 1 << 8  # Py_TPFLAGS_IMMUTABLETYPE
_PLAIN = {int, float, str, bool, NoneType}
_CONTAINERS = (list, deque, set, dict, defaultdict, OrderedDict)
_UNCHANGING = (object, slice, partial, staticmethod, classmethod)


class HiddenStateError(Exception):
    """An object, such as a generator, cannot be put back. Or there are too many objects."""


class Snapshot:
    def __init__(self, variables: dict[str, Any]) -> None:
        self._undo: list[Callable[[], object]] = []
        self._note_contents(dict, variables)
        reached = [value for name, value in variables.items() if name != "__builtins__"]
        seen = {id(variables)}
        for thing in reached:
            if type(thing) not in _PLAIN and id(thing) not in seen:
                seen.add(id(thing))
                reached += self._note(thing)
                if len(reached) > _MOST_REFERENCES:
                    raise HiddenStateError

    def restore(self) -> None:
        for undo in reversed(self._undo):  # A set's members first, since it hashes them.
            undo()

    def _note(self, thing: Any) -> Iterable[object]:
        """Note how to put one object back, and return the objects that it holds."""
        kind = type(thing)
        if issubclass(kind, type | ModuleType):
            self._undo.append(partial(_set_members, thing, dict(vars(thing))))
            return _members(thing) if vars(thing).get("__module__") == "__main__" else []
        if kind is FunctionType:
            return [thing.__closure__, thing.__defaults__, thing.__kwdefaults__, vars(thing)]
        if kind is CellType:  # A variable that an inner function uses.
            return self._note_slots(thing, [vars(CellType)["cell_contents"]])
        if kind.__module__ == "typing":
            return []

        base: Any = next(c for c in kind.__mro__ if c is random.Random or _is_in_c(c))
        if base in _CONTAINERS:
            self._note_contents(base, thing)
        elif base is random.Random:
            self._undo.append(partial(base.setstate, thing, base.getstate(thing)))
        elif base not in _UNCHANGING and base.__hash__ in (None, object.__hash__):
            raise HiddenStateError  # Python hashes by value only what cannot change.
        members = (each for c in kind.__mro__ if not _is_in_c(c) for each in vars(c).values())
        self._note_slots(thing, [each for each in members if type(each) is MemberDescriptorType])
        return [*gc.get_referents(thing), vars(thing) if kind.__dictoffset__ else None]

    def _note_contents(self, base: Any, container: object) -> None:
        if base.__len__(container) > _MOST_REFERENCES:
            raise HiddenStateError
        self._undo.append(partial(_refill, base, container, _contents(base, container)))

    def _note_slots(self, thing: object, slots: list[Any]) -> list[object]:
        values = {}
        for slot in slots:
            with suppress(AttributeError, ValueError):  # It has no value yet.
                values[slot] = slot.__get__(thing)
        if slots:
            self._undo.append(partial(_set_slots, thing, slots, values))
        return list(values.values())


def _is_in_c(kind: type) -> bool:
    return bool(kind.__flags__ & _WRITTEN_IN_C)


def _members(own_class: type) -> list[object]:
    """What a cell has put into its class: not Python's own records, and not its fields."""
    return [
        value
        for name, value in vars(own_class).items()
        if not name.startswith(("__annotate", "_abc_"))
        and (type(value) is FunctionType or not name.startswith("__"))
        and not (_is_in_c(type(value)) and hasattr(value, "__set__"))
    ]


def _set_members(owner: object, members: dict[str, object]) -> None:
    for name, value in list(vars(owner).items()):
        # A module that was imported since then stays imported, so its package keeps its name.
        if name not in members and not isinstance(value, ModuleType):
            delattr(owner, name)
    for name, value in members.items():
        if name not in vars(owner) or vars(owner)[name] is not value:
            setattr(owner, name, value)


def _set_slots(thing: object, slots: list[Any], values: dict[Any, object]) -> None:
    for slot in slots:
        if slot in values:
            slot.__set__(thing, values[slot])
        else:
            with suppress(AttributeError):
                slot.__delete__(thing)


def _contents(base: Any, container: object) -> list[object]:
    """A container's items. For a dict, its keys and values take turns."""
    if issubclass(base, dict):
        return [each for pair in base.items(container) for each in pair]
    return list(base.__iter__(container))


def _refill(base: Any, container: object, contents: list[object]) -> None:
    now = _contents(base, container)
    if len(now) == len(contents) and all(map(operator.is_, now, contents)):
        return  # A set that is filled again may change its order.
    base.clear(container)
    fill = base.extend if base in (list, deque) else base.update
    fill(container, zip(contents[::2], contents[1::2]) if issubclass(base, dict) else contents)
