"""What holds for every command: no terminal codes get out, and no files are left behind."""

import os
import re
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

import fromscratch
from fromscratch import LinearRegression, Matrix, Vector
from fromscratch.cli import main
from fromscratch.course.content.catalog import Catalog
from fromscratch.display.console import plain_output
from fromscratch.display.terminal import screen

CODES = "\x1b]0x\x07\x9b2J\u202e"
SPELLED = r"\x1b]0x\x07\x9b2J\u202e"


@pytest.fixture(autouse=True)
def _in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.slow
@pytest.mark.skipif(os.name == "nt", reason="Windows has no such file names")
@pytest.mark.parametrize(
    "command",
    [
        ["init", CODES, "--only", "mean"],
        ["predict", "model.json", "rows.csv"],
        ["describe", CODES],
        ["verify", CODES],
        ["grade", CODES, "--only", "mean"],
        ["quiz", "--topics", "det", "--html", f"{CODES}/quiz.html"],
    ],
    ids=range(6),
)
def test_terminal_codes_are_spelled_out(command, capsys):
    Path("rows.csv").write_text(f"a{CODES},x0\nb{CODES},1\n", encoding="utf-8")
    model = LinearRegression().fit(Matrix([[1], [2]]), Vector(1, 2), feature_names=["x0"])
    model.save("model.json")
    main(command)
    shown = "".join(capsys.readouterr())
    assert SPELLED in shown
    assert not re.search(r"[\x1b\x07\x9b\u202e]", shown)


def test_colours_get_through_and_the_codes_in_coloured_text_do_not(capsys):
    with plain_output():
        screen(force_terminal=True, color_system="standard", no_color=False).print(
            "\x1b[2J", style="red"
        )
    assert capsys.readouterr().out == "\x1b[31m\\x1b[2J\x1b[0m\n"


def test_a_progress_display_keeps_its_own_codes(capsys):
    with plain_output(), screen(stderr=True, force_terminal=True).status("Working"):
        pass
    assert "\\" not in capsys.readouterr().err


def test_no_command_makes_a_console_of_its_own():
    package = Path(fromscratch.__file__).parent
    sources = [*package.glob("cli/*.py"), *package.glob("display/*.py")]
    assert [path.name for path in sources if b"Console(" in path.read_bytes()] == ["terminal.py"]


def test_the_spaces_and_joiners_of_other_scripts_stay(capsys):
    names = "山田\u3000太郎\tعلی\u200cمحمد\n"
    with plain_output():
        print(names, end="")
    assert capsys.readouterr().out == names


@pytest.mark.slow
@pytest.mark.skipif(os.name == "nt", reason="Windows ends a process without a signal")
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
def test_a_command_that_is_ended_cleans_up_as_after_ctrl_c(tmp_path, name):
    scratch = tmp_path / "scratch"
    scratch.mkdir()
    main(["init", "course", "--only", "mean"])
    [answer] = Path("course/exercises").glob("*/mean.py")
    answer.write_text("import time\nopen('started', 'w').close()\ntime.sleep(99)\n")
    with subprocess.Popen(
        [sys.executable, "-m", "fromscratch", "check", "mean"],
        cwd="course",
        env=os.environ | {"TMPDIR": str(scratch)},
        preexec_fn=lambda: signal.signal(signal.SIGHUP, signal.SIG_DFL),
    ) as process:
        while process.poll() is None and not list(scratch.glob("*/started")):
            time.sleep(0.02)
        process.send_signal(signal.Signals[name])
    assert process.returncode == 128 + signal.Signals[name]
    assert list(scratch.iterdir()) == []


@pytest.mark.slow
def test_checks_that_write_files_leave_none_behind(monkeypatch):
    """Those of saved_model write model.json, and move it to moved.json."""
    exercise = Catalog.load().find("saved_model")
    Path("pack/extra").mkdir(parents=True)
    shutil.copy(exercise.source, "pack/extra/kept.py")
    shutil.copy(exercise.checks, "pack/extra/kept_checks.py")
    assert main(["gradescope", "a.zip", "--pack", "pack", "--only", "kept"]) == 0  # It seals.
    assert main(["init", "course", "--only", "saved_model", "--solved"]) == 0
    assert main(["grade", "course", "--only", "saved_model"]) == 0
    monkeypatch.chdir("course")
    assert main(["check", "saved_model"]) == 0
    subprocess.run([sys.executable, "-m", "pytest", "-q"], check=True)
    assert [path for path in Path("..").rglob("mo*.json") if "mypy" not in path.parts] == []
