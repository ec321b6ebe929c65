"""Everything that a user's program can rely on, as JSON: `python -m tests.release.surface`."""

import argparse
import importlib
import inspect
import json
import pkgutil
from unittest import mock

import fromscratch
from fromscratch.cli import main


def parameters(function):
    return [
        [each.name, each.kind.name, None if each.default is each.empty else repr(each.default)]
        for each in inspect.signature(function).parameters.values()
    ]


def members(cls):
    """The attributes that this package defines, operators included."""
    ours = [base for base in cls.__mro__ if base.__module__.startswith("fromscratch")]
    for base in ours:
        for name in [*vars(base), *inspect.get_annotations(base)]:
            is_method = inspect.isfunction(getattr(cls, name, None))
            if not name.startswith("_") or (name.endswith("_") and is_method):
                yield name


def describe(value):
    if inspect.isclass(value):
        return {
            "bases": [base.__name__ for base in value.__mro__ if base.__module__ == "builtins"],
            "members": {
                name: describe(getattr(value, name, None)) for name in sorted(members(value))
            },
        }
    if inspect.isfunction(value) or inspect.ismethod(value):
        return {"parameters": parameters(value)}
    return {}


def modules():
    found = pkgutil.walk_packages(fromscratch.__path__, "fromscratch.")
    names = ["fromscratch", *(each.name for each in found if "._" not in each.name)]
    return {
        module.__name__: {name: describe(getattr(module, name)) for name in module.__all__}
        for module in map(importlib.import_module, names)
        if hasattr(module, "__all__")
    }


def options(parser):
    found = {}
    for action in parser._actions:
        if isinstance(action, argparse._SubParsersAction):
            found |= {name: options(command) for name, command in action.choices.items()}
        else:
            choices = {str(choice): {} for choice in action.choices or ()}
            found |= dict.fromkeys(action.option_strings, choices)
    return found


def commands():
    with mock.patch.object(argparse.ArgumentParser, "parse_args", autospec=True) as parse:
        parse.side_effect = KeyboardInterrupt
        main([])
    return options(parse.call_args.args[0])


if __name__ == "__main__":
    print(json.dumps({"modules": modules(), "commands": commands()}, separators=(",", ":")))
