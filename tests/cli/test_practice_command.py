import io
import json
import re
from datetime import date

import pytest

from fromscratch.cli import main
from fromscratch.course.content.catalog import Catalog
from fromscratch.practice import TOPICS, problem
from fromscratch.practice.choosing import Task, concept_of, topics_in
from fromscratch.practice.exam import set_exam, worth
from fromscratch.practice.topics import read_topic

ALGEBRA = [chapter.name for chapter in Catalog.load().tracks[0].chapters]


def concept(topic, name):
    return next(task for seed in range(999) if concept_of(task := Task(topic, seed)) == name)


TRUE = problem(*concept("true_false", "det_of_an_inverse"))
FALSE = problem(*concept("true_false", "det_of_a_sum"))


def asked_in(out):
    found = re.findall(r"^Problem \d+ of \d+ \((\S+), seed (\d+)\)", out, re.MULTILINE)
    return [Task(read_topic(text)[0], int(seed), read_topic(text)[1]) for text, seed in found]


def just(posed):
    return f"{posed.topic} --seed {posed.seed} --count 1"


@pytest.fixture(autouse=True)
def today(monkeypatch):
    class Day(date):
        value = date(2027, 1, 30)
        today = classmethod(lambda cls: cls.value)

    monkeypatch.setattr("fromscratch.cli._practice_record.date", Day)
    return Day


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
    tally = {"tried": 1, "right": 0, "again": True, "level": 1, "due": "2027-01-30"}
    saved = {"format": 1, "track": "", "up_to": "", "topics": {"inverse": tally}}
    assert json.loads(record.read_bytes()) == saved
    assert "Problem 1 of 5 (inverse:1," in run("")
    assert "0 of 1 right, needs another go" in run("--list")
    assert "another go" not in run("inverse --seed 1 --count 1", problem("inverse", 1).answer)
    assert len(run("--list").splitlines()) == len(TOPICS)


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        ('{"format": 1, "top', "cannot be read"),
        ("[]", "cannot be read"),
        (
            '{"format": 1, "topics": {"det": {"tried": 1, "right": 1, "again": false, "due": 3}}}',
            "cannot be read",
        ),
        ('{"format": 2}', "newer"),
    ],
)
def test_a_record_that_cannot_be_read_is_left_alone(run, record, content, reason):
    record.write_text(content)
    out = run("det --seed 1 --count 1", problem("det", 1).answer)
    assert out.count(reason) == 1
    assert "1 of 1." in out
    assert record.read_text() == content


def test_a_level(run):
    posed = problem("det", 4, 2)
    out = run("det:2 --seed 4 --count 1", posed.answer)
    assert posed.question in out
    assert "(det:2, seed 4)" in out
    assert "1 of 1." in out


def test_a_true_statement_is_right_only_with_its_reason(run):
    why = TRUE.follow_up
    wrong = next(c for c in why.form.parts[0].choices if not why.check(c).correct)
    for reason, score in [(why.answer, 1), (wrong, 0), ("skip", 0)]:
        out = run(just(TRUE), "true", "what?", reason)
        assert why.question in out
        assert str(why.steps) in out
        assert f"first try: {score} of 1." in out
    assert "first try" not in run(just(TRUE), "true")


def test_nobody_hunts_for_a_counterexample_that_does_not_exist(run):
    attempt = "A = [1 0; 0 1], B = [0 0; 0 0]"
    out = run(just(TRUE), attempt, TRUE.follow_up.answer)
    assert "No counterexample exists" in out
    assert "0 of 1." in out
    out = run(just(FALSE), attempt, "false", FALSE.answer)
    assert "No counterexample exists" not in out
    assert str(FALSE.steps) in out
    assert f"true_false --chapter {FALSE.chapter}" in out


@pytest.mark.parametrize("name", ["21", "determinants", "chapters/21_determinants.py"])
def test_one_chapter(run, name):
    asked = asked_in(run(f"--chapter {name}", *["skip"] * 20))
    assert {(task.topic, task.chapter) for task in asked} == set(topics_in(["21_determinants"]))
    asked = asked_in(run(f"true_false --chapter {name} --count 2", "skip"))
    assert {problem(*task).chapter for task in asked} == {"21_determinants"}
    assert len(set(map(concept_of, asked))) == 2


def test_a_workspace_remembers_how_far_you_are_but_a_seed_ignores_it(run, record):
    before = [run(words, *["skip"] * 5) for words in ("--seed 3", "--exam --seed 3")]
    run("--up-to span", "quit")
    asked = asked_in(run("--count 40", *["skip"] * 40))
    assert {task.chapter for task in asked} == {chapter for _, chapter in topics_in(ALGEBRA[:4])}
    assert "--up-to 18_span" in run("--exam")
    assert [run(words, *["skip"] * 5) for words in ("--seed 3", "--exam --seed 3")] == before
    assert "--track machine-learning --up-to 09_gradient" in run("--exam --up-to 9")
    assert "--track machine-learning --up-to 06_linear_systems" in run("--exam --up-to 6")
    run("--track linear-algebra --list")
    assert "--track linear-algebra --seed" in run("--exam")


def test_a_topic_comes_back_after_some_days_at_the_next_level(run, record, today):
    run("det --seed 1 --count 1", problem("det", 1).answer)
    assert "1 of 1 right, level 2 due in 2 days" in run("--list")
    assert asked_in(run(""))[0].topic != "det"
    today.value = date(2027, 2, 1)
    assert asked_in(run(""))[0].spelt == "det:2"


def test_an_old_record_keeps_its_counts(run, record):
    old = {
        "det": {"tried": 3, "right": 2, "again": False},
        "descent_step": {"tried": 1, "right": 0, "again": True},
    }
    record.write_text(json.dumps({"format": 1, "topics": old}))
    assert [task.spelt for task in asked_in(run("", "steps"))] == ["descent_step:1", "det:1"]
    assert old["det"].items() <= json.loads(record.read_bytes())["topics"]["det"].items()


EXAM = set_exam(ALGEBRA, 7)
KEYS = [problem(*task).answer for task in EXAM]
REASONS = [why.answer for task in EXAM if (why := problem(*task).follow_up)]
TOTAL = sum(map(worth, EXAM))


def test_an_exam_gives_nothing_away_before_it_is_handed_in(run):
    out = run("--exam --seed 7", *KEYS, "finish", *REASONS)
    sitting = out.partition("To hand in")[0]
    assert not re.search("Right|right[.]|Answer:|Which of these shows|seed", sitting)
    assert f"Result: {TOTAL} of {TOTAL} points" in out
    assert "again:\n    fromscratch practice --exam --track linear-algebra --seed 7" in out
    assert "Read these" not in out


def test_an_exam_can_be_skipped_through_and_changed(run, record):
    last = len(EXAM)
    wrong = re.sub(r"\b\d+\b", "7", KEYS[-1])
    assert problem(*EXAM[-1]).check(wrong)[::2] == (False, True)
    typed = ["skip", "?!", "steps", "go 99", *KEYS[1:-1], wrong, "7"]
    typed += ["back", KEYS[-1], "go 1", KEYS[0], f"go {last}", "skip", "list", "finish", *REASONS]
    out = run("--exam --seed 7", *typed)
    assert "could not be read" in out
    assert f"Result: {TOTAL} of {TOTAL} points" in out
    assert sum(each["right"] for each in json.loads(record.read_bytes())["topics"].values()) == last


def test_the_result_names_chapters_by_title_and_leads_to_the_steps(run):
    out = run("--exam --seed 7", "skip", "finish")
    by_name = {each.name: each.title for each in Catalog.load().chapters}
    lost = [name for name in ALGEBRA if name in {task.chapter for task in EXAM}]
    listed = re.findall(r"^    (.+) \((\w+)\): \d+ points lost", out, re.MULTILINE)
    assert listed == [(by_name[name], name) for name in lost]
    commands = re.findall(r"fromscratch practice (.*--steps)", out)
    for i in (0, -1):
        assert KEYS[i] in out
        assert str(problem(*EXAM[i]).steps) in run(commands[i])


@pytest.mark.parametrize("ending", [EOFError, KeyboardInterrupt])
def test_an_exam_that_is_cut_short_gives_the_result_so_far(run, record, monkeypatch, ending):
    typed = ["skip", f"go {len(EXAM) - 1}", KEYS[-2]]

    def read(_):
        if not typed:
            raise ending
        return typed.pop(0)

    monkeypatch.setattr("builtins.input", read)
    out = run("--exam --seed 7")
    assert "Result: 9 of 14 points" in out
    assert list(json.loads(record.read_bytes())["topics"]) == [EXAM[-2].topic]


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("invers", "Did you mean inverse?"),
        ("det:4", "1, 2 or 3"),
        ("--count 0", "at least 1"),
        ("--chapter determinant", "Did you mean determinants?"),
        ("--chapter 17", "no problems in 17_numpy"),
        ("det example --chapter 17", "example has no problems in 17_numpy"),
        ("--chapter 21 --up-to 22", "leave out"),
        ("--track machine-learning --up-to 21", "has no chapter 21"),
        ("--track calculus", "no track called"),
        ("--exam det", "chooses its own"),
    ],
)
def test_mistakes(run, words, message):
    out = run(words, status=1)
    assert message in out
    assert "Problem" not in out


def test_a_written_question_hides_its_hint_and_solution_until_they_are_asked_for(run):
    out = run("--questions span:8", "what?", "1", "quit")
    assert "question 8 of" in out
    assert out.count("could not be read") == out.count("Not right. The sign is wrong") == 1
    assert "last row" not in out
    assert out.endswith("fromscratch practice --questions 18_span:8\n")
    assert "What must the last row say?" in run("--questions span:8", "hint")
    assert "Right.\n\nSolution:" in run("--questions span:8 --count 1", "h = -1")
    assert "Solution" not in run("--questions span:8 --count 2", "skip", "skip")


def test_a_question_in_words_gets_no_verdict(run):
    out = run("--questions 18:11 --count 1", "because it is zero", "solution")
    assert not re.search("[Rr]ight\\.", out)
    assert "Give the zero vector the weight 1" in out


@pytest.mark.parametrize("chapter", Catalog.load().chapters, ids=lambda chapter: chapter.name)
def test_every_solution_is_plain_text_in_a_terminal(chapter, run):
    out = run(f"--questions {chapter.name} --steps --count 99")
    assert out.count("Solution:") >= 10
    assert re.findall(r".*(?:[\\$\0-\3]|frac[{(\d]|xright|mathrm).*", out) == []


@pytest.mark.parametrize(
    ("arguments", "message"),
    [("span:99", "has questions 1 to"), ("spam", "Did you mean span?"), ("span det", "only with")],
)
def test_questions_that_cannot_be_asked(arguments, message, run):
    assert message in run(f"--questions {arguments}", status=1)
