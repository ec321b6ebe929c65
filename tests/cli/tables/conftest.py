from pathlib import Path
from typing import NamedTuple

import pytest

from fromscratch.cli import main

FLATS = """\
area,age,price
40,20,105
50,45,120
55,25,140
65,40,150
70,10,175
80,30,185
90,15,210
100,35,225
110,20,255
120,40,265
"""


class Result(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """Runs the command in a folder that holds flats.csv, and t.csv if a table is given."""
    monkeypatch.chdir(tmp_path)
    Path("flats.csv").write_text(FLATS, encoding="utf-8")

    def run(*arguments, table=None):
        if table is not None:
            Path("t.csv").write_text(table, encoding="utf-8")
        try:
            status = main(arguments)
        except SystemExit as error:
            status = error.code
        return Result(status, *capsys.readouterr())

    return run


@pytest.fixture
def flats():
    return FLATS
