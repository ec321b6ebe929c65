"""On a numeric target, `fit` and `predict` print what the release printed."""

import re
import shlex
import shutil
from pathlib import Path

from fromscratch.cli import main

HERE = Path(__file__).parent


def without_timing(text):
    """Progress lines depend on the machine, and so may the last step of a descent."""
    return re.sub(r"^working: .*\n|(?<=converged in )[\d,]+", "", text, flags=re.MULTILINE)


def test_a_line_is_reported_as_before(tmp_path, monkeypatch, capsys):
    for table in ("docs/bikes.csv", "fromscratch/data/penguins.csv"):
        shutil.copy(HERE.parents[1] / table, tmp_path)
    monkeypatch.chdir(tmp_path)
    for example in (HERE / "fit_2.txt").read_text(encoding="utf-8").split("$ fromscratch ")[1:]:
        command, _, printed = example.partition("\n")
        main(shlex.split(command))
        assert without_timing("".join(capsys.readouterr())) == without_timing(printed)
