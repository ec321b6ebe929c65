"""A teacher's exercises work on a student's machine, and their solutions never get there."""

import json
import shutil
from pathlib import Path

import pytest

from fromscratch.cli import main
from fromscratch.course.content.catalog import Catalog
from fromscratch.course.content.sealing import sealed_files
from fromscratch.course.workspace import files as workspace
from fromscratch.course.workspace import progress

SOURCE = '''"""Find the spread."""

from fromscratch import Vector


def spread(x: Vector) -> float:
    """The largest entry, less the smallest."""
    # BEGIN SOLUTION
    return max(x) - min(x)
    # END SOLUTION


# HINT: Find both ends.
'''
CHECKS = """from hypothesis import strategies as st

from fromscratch import Vector
from fromscratch.course import Check, Mistake
from fromscratch.course.strategies import vectors


def expected(x):
    return sorted(x)[-1] - sorted(x)[0]


# One that max(x) - min(x) gets right.
CHECKS = [Check("spread(x)", expected, examples=[(Vector(3, 1, 8),)], inputs=st.tuples(vectors()))]
MISTAKES = [Mistake("the ends are added.", {"max(x) - min(x)": "max(x) + min(x)"}, id="added")]
"""


@pytest.fixture
def pack(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("extra").mkdir()
    Path("extra/01_spread.py").write_text(SOURCE)
    Path("extra/01_spread_checks.py").write_text(CHECKS)
    return Path("extra")


@pytest.fixture
def run(capsys, monkeypatch, grading_cache):
    for module in (workspace, progress):  # If it were imported later, it would keep the patch.
        monkeypatch.setattr(module, "cache_of", lambda _: grading_cache)
    monkeypatch.setenv("XDG_CACHE_HOME", str(grading_cache / "user"))
    return lambda *words: (main([*map(str, words)]), "".join(capsys.readouterr()))


def test_a_workspace_checks_a_pack_without_it_and_holds_no_answer(pack, run, monkeypatch):
    assert run("init", "course", "--pack", pack, "--only", "spread,mean")[0] == 0
    shutil.rmtree(pack)
    monkeypatch.chdir("course")
    everything = b"".join(path.read_bytes() for path in Path().rglob("*") if path.is_file())
    assert b"max(x) -" not in everything
    assert b"sorted(x)[-1]" not in everything
    assert run("solution", "spread")[0] == 1
    assert "Find both ends" in run("hint", "spread")[1]

    answer = Path("exercises/extra/spread.py")
    stub = answer.read_text()

    def check(line):
        answer.write_text(stub.replace("raise NotImplementedError", line))
        return json.loads(run("check", "spread", "--json")[1])["exercises"][0]

    assert check("return abs(min(x) - max(x))")["status"] == "passed"
    assert "Likely cause: the ends are added." in check("return min(x) + max(x)")["feedback"]
    assert check("return 7")["status"] == "failed"  # Right for the one example.
    assert run("init", ".")[0] == run("reset", "spread")[0] == 0
    assert "spread todo" in " ".join(run("list", "extra")[1].split())


@pytest.mark.slow
def test_a_pack_that_was_sealed_in_the_first_format_still_checks_answers(pack, run, monkeypatch):
    """`prove --copy` wrote this file. Workspaces store its format, so it is never regenerated."""
    shutil.unpack_archive(Path(__file__).with_name("sealed_pack_1.zip"), "handout")
    assert run("init", "course", "--pack", "handout", "--only", "extra")[0] == 0
    monkeypatch.chdir("course")
    stubs = {path.stem: path.read_text() for path in Path("exercises/extra").iterdir()}

    def check(name, result):
        source = stubs[name].replace("raise NotImplementedError", f"return {result}")
        Path(f"exercises/extra/{name}.py").write_text(source)
        return json.loads(run("check", name, "--json")[1])["exercises"][0]

    assert check("spread", "abs(min(x) - max(x))")["status"] == "passed"
    assert "Likely cause: the ends are added." in check("spread", "min(x) + max(x)")["feedback"]
    assert check("spread", "7")["status"] == "failed"  # Right for the one example.
    assert check("stretch", "Matrix([list(map(f, row)) for row in A])")["status"] == "passed"
    assert check("stretch", "Matrix([list(map(f, A[0]))])")["status"] == "failed"
    assert "Find both ends" in run("hint", "spread")[1]


@pytest.mark.slow
def test_a_proved_copy_joins_a_part_and_can_be_revised(pack, run):
    course = Catalog.load()
    workspace.init(Path("course"), course, [course.find("mean")])
    assert run("prove", pack, "--copy", "handout")[0] == 0
    assert "with 2 exercises" in run("init", "course", "--pack", "handout")[1]
    for file in pack.iterdir():
        file.with_name(file.name.replace("01", "02")).write_text("# New.\n" + file.read_text())
        file.unlink()
    workspace.init(Path("course"), Catalog.load([pack]))
    assert workspace.catalog_of(Path("course")).find("spread").stub.startswith("# New.")
    assert Path("course/exercises/extra/spread.py").read_text().startswith("# New.")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("[-1] - ", "[-1] + ", "The solution does not pass"),
        ("    # END", "    # STUB\n    # return -min(x) + max(x)\n    # END", "The stub passes"),
        ('"max(x) + min(x)"', '"-min(x) + max(x)"', "'added' passes"),
        ('{"max(x) - min(x)"', '{"nowhere"', "exactly once"),
        ("def expected(x):", "def expected(x)", "SyntaxError"),
    ],
)
def test_prove_names_the_fault(pack, run, old, new, words):
    for file in pack.iterdir():
        file.write_text(file.read_text().replace(old, new))
    status, out = run("prove", pack, "--copy", "handout")
    assert (status, Path("handout").exists()) == (1, False)
    assert words in out


def test_a_pack_that_would_give_itself_away_or_clash_is_refused(pack, run):
    source = pack / "01_spread.py"
    source.write_text(SOURCE.replace("SOLUTION", "ANSWER"))
    assert "would be handed out whole" in run("init", "course", "--pack", pack)[1]
    for file in pack.iterdir():
        file.rename(file.with_name(file.name.replace("spread", "mean")))
    assert "two exercises are called mean" in run("init", "course", "--pack", pack)[1]
    assert not Path("course").exists()


def test_sealing_leaves_the_current_folder_alone(pack):
    Path("model.json").write_text("my own")
    course = Catalog.load()
    assert len(sealed_files([course.find("saved_model")])) == 3
    assert Path("model.json").read_text() == "my own"


def test_checks_that_do_not_compile_are_named(pack, run):
    (pack / "01_spread_checks.py").write_text("CHECKS = [")
    assert "01_spread_checks.py: SyntaxError" in run("init", "course", "--pack", pack)[1]
