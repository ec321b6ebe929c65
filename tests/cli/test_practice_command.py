import io
import json

import pytest

from fromscratch.cli import main
from fromscratch.practice import TOPICS, problem


@pytest.fixture
def run(monkeypatch, capsys, tmp_path):
    monkeypatch.chdir(tmp_path)

    def run(arguments, *typed, status=0):
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in typed)))
        assert main(["practice", *arguments.split()]) == status
        return "".join(capsys.readouterr())

    return run


@pytest.fixture
def record(tmp_path):
    folder = tmp_path / ".fromscratch"
    folder.mkdir()
    (folder / "workspace.json").write_text('{"format": 1, "files": {}, "solutions": {}}')
    return folder / "practice.json"


def test_topics_take_turns_and_seeds_count_up(run, tmp_path):
    asked = [problem("det", 5), problem("null_space", 6), problem("det", 7)]
    out = run("det null-space --seed 5 --count 3", *(p.answer for p in asked))
    assert all(p.question in out for p in asked)
    assert "Right at the first try: 3 of 3." in out
    assert list(tmp_path.iterdir()) == []


def test_unreadable_text_costs_no_try(run):
    out = run("det --seed 1 --count 1", *["what?"] * 4, "", problem("det", 1).answer)
    assert out.count("could not be read") == 4
    assert "1 of 1." in out


def test_the_steps_come_on_request_or_after_three_tries(run):
    steps = str(problem("rref", 1).steps)
    assert steps in run("rref --seed 1 --count 1", "steps")
    assert steps in run("rref --seed 1 --count 1", "1", "2", "3")
    out = run("rref --seed 1 --count 1", "1", "2", problem("rref", 1).answer)
    assert steps not in out
    assert "0 of 1." in out


def test_a_right_answer_can_still_be_seen_worked(run):
    p = problem("det", 1)
    assert str(p.steps) in run("det --seed 1 --count 2", p.answer, "last")


def test_leaving(run):
    assert "Problem 2" not in run("det", "quit", "1")
    assert "Problem 2" not in run("det")
    assert "Problem 2 of 5" in run("", "skip")


def test_a_workspace_remembers_what_needs_another_go(run, record):
    assert "practice inverse" in run("inverse --seed 1", "1 1")  # Even if the input ends here.
    assert json.loads(record.read_bytes()) == {
        "format": 1,
        "topics": {"inverse": {"tried": 1, "right": 0, "again": True}},
    }
    assert "Problem 1 of 5 (inverse," in run("")
    assert "0 of 1 right, needs another go" in run("--list")
    assert "another go" not in run("inverse --seed 1 --count 1", problem("inverse", 1).answer)
    assert len(run("--list").splitlines()) == len(TOPICS)


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        ('{"format": 1, "top', "cannot be read"),
        ("[]", "cannot be read"),
        ('{"format": 2}', "newer"),
    ],
)
def test_a_record_that_cannot_be_read_is_left_alone(run, record, content, reason):
    record.write_text(content)
    out = run("det --seed 1 --count 1", problem("det", 1).answer)
    assert out.count(reason) == 1
    assert "1 of 1." in out
    assert record.read_text() == content


def test_mistakes(run):
    assert "Did you mean inverse?" in run("invers", status=1)
    assert "at least 1" in run("--count 0", status=1)
