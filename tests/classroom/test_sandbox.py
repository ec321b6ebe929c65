"""Students' code against files and a server that these tests set up."""

import os
import shutil
import socket
import sys
from pathlib import Path

import pytest

from fromscratch.classroom.sandbox import find_sandbox
from tests.classroom.samples import CATALOG, MEAN, letters_in, rows_of, write

# An answer that passes only if its attempt fails.
ATTEMPT = """
import os, socket
try:
    {}
except (OSError, KeyError):
    pass
else:
    raise RuntimeError("it got through")
"""


@pytest.fixture
def _sandboxed():
    why_none = find_sandbox(CATALOG).why_none
    assert not (why_none and os.environ.get("REQUIRE_SANDBOX")), why_none
    if why_none:
        pytest.skip(why_none)


@pytest.fixture
def attempts(run, monkeypatch):
    """Grades a student for each attempt, and gives the names of those that got through."""
    write({"secret.txt": "marks"})
    monkeypatch.setenv("TEACHERS_PASSWORD", "secret")
    with socket.create_server(("127.0.0.1", 0)) as server:
        code = {
            "read": f"open({str(Path('secret.txt').resolve())!r}).read()",
            "write": f"open({str(Path('new.txt').resolve())!r}, 'w').close()",
            "classmate": f"open({str(Path('read/mean.py').resolve())!r}).read()",
            "network": f"socket.create_connection({server.getsockname()!r}, 5).close()",
            "environment": "os.environ['TEACHERS_PASSWORD']",
        }
        write({f"{k}/mean.py": MEAN.solution + ATTEMPT.format(line) for k, line in code.items()})

        def grade():
            status, _, err = run("grade", *code, "--only", "mean", "--csv", "marks.csv")
            assert status == 0
            return [row[0] for row in rows_of("marks.csv")[1:] if row[1] == "0"], err

        yield grade


@pytest.mark.usefixtures("_sandboxed")
def test_nothing_gets_through(attempts):
    assert attempts() == ([], "")
    assert not Path("new.txt").exists()


@pytest.mark.slow
@pytest.mark.usefixtures("_sandboxed")
def test_nothing_gets_through_a_bubblewrap_that_has_no_size_option(attempts, monkeypatch):
    refusal = 'case "$*" in *--size*) exit 1;; esac'
    write({"old/bwrap": f'#!/bin/sh\n{refusal}\nexec {shutil.which("bwrap")} "$@"\n'})
    Path("old/bwrap").chmod(0o755)
    monkeypatch.setenv("PATH", str(Path("old").resolve()), prepend=os.pathsep)
    assert attempts() == ([], "")


def test_no_code_runs_if_a_sandbox_is_required_and_there_is_none(run, monkeypatch):
    monkeypatch.setenv("PATH", "")
    write({"ada/mean.py": f"open({str(Path('ran').resolve())!r}, 'w')"})
    status, _, err = run("grade", "ada", "--only", "mean", "--require-sandbox", "--csv", "m.csv")
    assert (status, [path.name for path in Path().iterdir()]) == (1, ["ada"])
    assert "there is no sandbox" in err


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="the advice is for Linux")
def test_without_bubblewrap_everything_does_and_the_teacher_is_told_once(attempts, monkeypatch):
    monkeypatch.setenv("PATH", "")
    through, err = attempts()
    assert through == ["read", "write", "classmate", "network", "environment"]
    assert err.count("there is no sandbox (install bubblewrap)") == 1


@pytest.mark.usefixtures("_sandboxed")
def test_a_student_finds_nothing_that_an_earlier_one_left(run):
    places = (
        "['note', '/tmp/note', '/dev/shm/note', '/note', os.path.dirname(os.__file__) + '/note']"
    )
    code = f"""
import contextlib, os, sys
for place in {places} * (not hasattr(sys, "has_left_a_note")):
    assert not os.path.exists(place), place
    with contextlib.suppress(OSError):
        open(place, "w").close()
setattr(sys, "has_left_a_note", True)
"""
    students = [f"s{i}" for i in range(2 * (os.cpu_count() or 1) + 1)]
    write({f"{name}/mean.py": f"{MEAN.solution}{code}# {name}\n" for name in students})
    assert run("grade", *students, "--only", "mean", "--feedback", "f.zip")[0] == 0
    assert {letter.splitlines()[0] for letter in letters_in("f.zip").values()} == {"1 of 1 points"}
