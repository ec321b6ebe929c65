import os
import subprocess
import sys
from pathlib import Path

import pytest

from fromscratch import demo

BARE = [sys.executable, "-S", "-m", "fromscratch.demo"]  # -S hides everything that is installed.
ROOT = Path(__file__).parents[1]


def test_the_story_in_a_bare_clone_on_an_ascii_console():
    environment = {**os.environ, "PYTHONIOENCODING": "ascii"}
    done = subprocess.run(BARE, cwd=ROOT, env=environment, capture_output=True, encoding="ascii")
    assert (done.returncode, done.stderr) == (0, "")
    assert len(done.stdout.splitlines()) <= 60
    assert max(map(len, done.stdout.splitlines())) < 80
    rest = " ".join(done.stdout.split())
    for figure in (
        *("mean 2, median 2, variance 4", "(2101295/64467, 14821/7163, -25292/64467)"),
        *("0.00015 diverges", "0.0001 needs 294,203 steps", "119,564 0.000133995", "1.0997"),
        *("0.1 needs 31 steps", "area 52.38556 2.069105 2.069105", "predicts 200.6", "What next"),
    ):
        assert figure in rest
        rest = rest.partition(figure)[2]


@pytest.mark.parametrize("unbuffered", ["", "1"])
def test_a_closed_pipe_gives_no_traceback(unbuffered):
    reader, writer = os.pipe()
    os.close(reader)
    environment = {**os.environ, "PYTHONUNBUFFERED": unbuffered}
    done = subprocess.run(BARE, cwd=ROOT, env=environment, stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert done.stderr == b""


def test_plotting_without_matplotlib_says_what_to_install():
    done = subprocess.run([*BARE, "--plot", "x.png"], cwd=ROOT, capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (1, "")
    assert 'pip install ".[plot]"' in done.stderr


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "row"), [("penguins", "50.26922 50.26922"), ("longley", "1829.151 1829.151")]
)
def test_the_other_data_sets_with_a_picture_and_progress(name, row, tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert demo.main(["--dataset", name, "--plot", str(tmp_path / "v.png")]) == 0
    out, err = capsys.readouterr()
    assert all(phrase in " ".join(out.split()) for phrase in ("diverges", "so we stop", row))
    assert "step 5,000: J = " in err
    assert (tmp_path / "v.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize("name", ["missing/v.png", "v.txt"])
def test_a_bad_picture_path_is_refused_before_the_work(name, tmp_path, capsys):
    assert demo.main(["--plot", str(tmp_path / name)]) == 1
    out, err = capsys.readouterr()
    assert (out, f"--plot {tmp_path / name}: " in err) == ("", True)
