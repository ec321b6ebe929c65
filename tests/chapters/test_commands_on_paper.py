"""The `fromscratch explain` commands that the chapters show can be typed as they stand."""

import re
import shlex
from pathlib import Path

import pytest

from fromscratch.cli import main

CHAPTERS = Path(__file__).parents[2] / "chapters"
COMMANDS = [
    command
    for path in sorted(CHAPTERS.glob("[0-9][0-9]_*.py"))
    for command in re.findall(r"^#     fromscratch (explain .*)", path.read_text("utf-8"), re.M)
]


@pytest.mark.parametrize("command", COMMANDS)
def test_the_command_shows_steps(command, capsys):
    assert main(shlex.split(command)) == 0
    assert len(capsys.readouterr().out.splitlines()) > 3
