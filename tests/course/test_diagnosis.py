"""Wrong answers as beginners write them get their cause, and no cause is named without proof."""

import ast
import re
import shutil
import textwrap
from functools import cache
from pathlib import Path

import pytest
from hypothesis import given, settings

from fromscratch import Matrix, Vector
from fromscratch.course.content.exercise import Exercise
from fromscratch.course.impostors import near_misses
from fromscratch.course.judge import syntax_slips
from fromscratch.course.judge.diagnosis import _messages, _titles
from fromscratch.course.judge.exam import known_mistakes
from fromscratch.course.judge.judge import Judge
from fromscratch.course.strategies import matrices, vector_pairs, vectors
from tests.course.answers import CATALOG, read, source_of

CORPUS = list(read(Path(__file__).with_name("wrong_answers.txt")))


@pytest.fixture(autouse=True)
def _scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@cache
def judge(name):
    return Judge(CATALOG.find(name))


def verdict(name, text):
    return judge(name).verdict(source_of(name, text))


def causes(name, text):
    return [cause.id for cause in verdict(name, text).mistakes]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "expected", "text"), CORPUS, ids=[f"{name}-{'+'.join(ids)}" for name, ids, _ in CORPUS]
)
def test_a_wrong_answer_gets_its_cause(name, expected, text):
    status, problems, found = verdict(name, text)
    assert status == "failed"
    assert [cause.id for cause in found] == expected, problems
    assert all(cause.text in "\n".join(problems) for cause in found)


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("minmax_scale", "min = min(x)\nreturn x - min", "hides the built-in function `min`"),
        ("distance", "s = (p - q) @ (p - q)\nreturn s ** 1/2", "this is `(s ** 1) / 2`"),
        ("my_scaler", "self.mean_ = X => mean_ = X", "not stored on the object"),
        ("mean", "raise NotImplementedError\nreturn sum(x) / len(x)", "Delete that line"),
        ("steps_to_target", "X.shape[1] => len(X)", "`len(X)` counts rows"),
        ("gradient_property", "/ (2 * h) => / h", "one small change to `cost(theta + nudge) -"),
        ("mean", "n = len(x)\nreturn sum(x) / (n + 1)", "line 16: return sum(x) / (n + 1)"),
    ],
)
def test_the_feedback_uses_the_learners_own_code(name, text, words):
    assert words in "\n".join(verdict(name, text).problems)


def test_a_title_is_true_of_its_whole_family_and_quotes_nothing():
    answers = ["return ada / len(x)", "return sum(x) / bo", "return math.average(x)"]
    (title,) = {cause.title for text in answers for cause in verdict("mean", text).mistakes}
    assert title == "a name is used that does not exist, or that has no value yet."


def test_every_slip_has_a_title():
    folder = Path(_titles.__file__).parent
    source = "".join(path.read_text(encoding="utf-8") for path in folder.glob("*.py"))
    named = set(re.findall(r'"((?:slip|edit|law|loop|refusal):[a-z-]+)"', source))
    crashes = (folder / "_crashes.py").read_text(encoding="utf-8")
    names = re.findall(r'(?:yield|return) \(?\s*"([a-z-]+)",', crashes)
    names += [message.name for message in _messages.CLEAR + _messages.VAGUE]
    names += [f"range-{end}" for end in ("short", "long", "shifted", "empty")]
    assert named | {f"slip:{name}" for name in names} == {*_titles._TITLES} - {"relation:container"}


@pytest.mark.parametrize(
    "edit", ["(other, -1) => (other, 1)", "(self, 1), (other, -1) => (1, self), (-1, other)"]
)
def test_the_line_that_is_quoted_is_the_learners_own(edit):
    feedback = "\n".join(verdict("local_derivatives", edit).problems)
    assert "return Number(self.data - other.data" in feedback
    assert "source.derivative" not in feedback


def test_a_division_by_zero_gets_no_advice_on_scaling():
    problems = verdict("count_transitions", "return Matrix([Matrix.zeros(n, n)[0] / 0])").problems
    assert "ZeroDivisionError" in problems[0]
    assert "Scaler" not in "".join(problems)


def test_the_librarys_advice_is_not_passed_on():
    headline = verdict("safe_z_score", "return z_score(x)").problems[0].splitlines()[0]
    assert headline.endswith("so it has no spread to divide by.")


def test_no_edit_is_named_if_another_line_can_be_blamed():
    body = "total = 0\nfor a, b in zip(v, w):\n    product = a * -b\n    total += product"
    assert causes("dot_product", body + "\nreturn total") == ["relation:sign"]  # `-=` passes too.


def test_like_repairs_are_named_together_only_if_each_is_needed():
    body = "n = round(len(x))\ntotal = round(sum(x), 1)\nreturn round(total / n, 1)"
    assert "n = round" not in "".join(verdict("mean", body).problems)


def test_a_false_law_is_not_blamed_on_rounding():
    problems = verdict("variance_property", "return variance(2 * x) == variance(x) + 1").problems
    assert "the law is false" in problems[1]
    assert "llow for" not in "".join(problems)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("mean", "for value in x:\n    return math.sin(value)"),  # Dedenting would not mend it.
        ("distance", "return math.cos(sum(p * q)) // 1"),  # Nor would @, or /.
    ],
)
def test_a_suspicious_line_is_not_blamed_if_mending_it_does_not_help(name, text):
    status, _, found = verdict(name, text)
    assert (status, found) == ("failed", ())


def test_no_repair_is_suggested_that_the_exercise_forbids():
    assert "slip:star-for-at" not in causes("dot_product", "return v * w")
    assert "import" not in verdict("variance", "return std(x, ddof) ** 2").problems[1]


@pytest.mark.parametrize(
    ("wrong", "words"),
    [
        ("3 * z", "multiplied by 3"),
        ("z + 7", "too high by 7"),
        ("z[:-1]", "one short"),
        ("z[::-1]", "reverse order"),
    ],
)
def test_without_a_repair_the_relation_to_the_right_result_is_named(wrong, words):
    """Code that calls `eval` is never repaired, so only its results can be compared."""
    body = f"z = (x - mean(x)) / math.sqrt(std(x))\nreturn eval({wrong!r})"
    status, problems, _ = verdict("pareto_scale", body)
    assert status == "failed"
    assert words in problems[1]


def test_an_opposite_or_transposed_result_is_named():
    assert causes("mean", "return eval('-sum(x) / len(x)')") == ["relation:sign"]
    edit = "return B => return eval('B.T')"
    assert causes("row_operation", edit) == ["relation:transposed"]


def test_a_repair_that_never_ends_is_given_up():
    body = (
        "i, total = 0, 2\nwhile i < len(x):\n    try:\n        i += 1\n"
        "        total = total ** (i % 2)\n    except:\n        pass\nreturn math.sin(total + x[0])"
    )
    assert verdict("mean", body).status == "failed"


def test_code_that_can_reach_files_is_run_only_as_it_was_written(tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    body = "import os\nif len(x) < 0:\n    os.remove('notes.txt')\nreturn math.sin(x[0])"
    assert verdict("mean", body).status == "failed"
    assert (tmp_path / "notes.txt").exists()


def test_a_stubs_bug_is_left_for_the_learner_to_find():
    found = judge("shared_rows").verdict(CATALOG.find("shared_rows").stub).mistakes
    assert [cause.id for cause in found] == ["shared-rows"]


@pytest.mark.parametrize(
    "guard", ["assert ddof in (0, 1)", "if ddof > 1:\n    raise ValueError('0 or 1')"]
)
def test_a_variance_may_refuse_an_unusual_ddof(guard):
    body = f"{guard}\nreturn sum((x - mean(x)) ** 2) / (len(x) - ddof)"
    assert verdict("variance", body).status == "passed"
    assert verdict("variance", body.replace("(0, 1)", "(0,)").replace("> 1", "> 0"))[0] == "failed"


def test_a_record_stands_in_for_a_solution_that_is_withheld(tmp_path):
    whole = CATALOG.find("checked_mean")
    source = tmp_path / whole.source.name
    source.write_text(f"{whole.stub}# SEALED: No solution.\n", encoding="utf-8")
    sealed = Exercise(source)
    shutil.copy(whole.checks, sealed.checks)
    sealed.checks.with_suffix(".json").write_text(judge("checked_mean").record())
    blind = Judge(sealed)
    assert sealed.solution == ""
    assert blind.verdict(whole.solution).status == "passed"
    for mistake, wrong in known_mistakes(whole):
        assert blind.verdict(wrong).mistakes[0][:2] == (mistake.id, mistake.diagnosis)


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("if x > 0\n    pass", "slip:no-colon"),
        ("if x = 0:\n    pass", "slip:assign-for-equals"),
        ("if x =< 0:\n    pass", "slip:backward-comparison"),
        ("if x:\n    pass\nelse if y:\n    pass", "slip:else-if"),
        ("if x && y:\n    pass", "slip:c-logic"),
        ("x++", "slip:increment"),
        ("return 2x", "slip:no-star"),
        ("return x \u2212 1", "slip:symbol"),
        ("lambda = 2", "slip:keyword-as-name"),
        ("return (x + 1", "slip:not-closed"),
        ("for v in x:\ny = v", "slip:not-indented"),
        ("return x +* y ?", None),
    ],
)
def test_a_syntax_error_is_explained(line, name):
    source = "def f(x, y):\n" + textwrap.indent(line, "    ") + "\n"
    with pytest.raises(SyntaxError) as caught:
        ast.parse(source)
    cause = syntax_slips.explain(caught.value, source)
    assert (cause and cause.id) == name


def test_near_misses_err_on_either_side_in_each_entry():
    errors = [f(Matrix.zeros(2, 2)) for f in near_misses("lambda A: A + error", (2, 2), by=1)]
    flat = [tuple(x for row in error for x in row) for error in errors]
    for unit in Matrix.identity(4):
        assert {tuple(unit), tuple(-unit)} <= set(flat)
    assert any(sum(error) == 0 for error in flat)


@settings(max_examples=40, derandomize=True)
@given(vectors(varied=True), vector_pairs(varied=True), matrices(varied=True))
def test_what_is_varied_is_never_constant(v, pair, A):
    for each in (v, *pair, *A.T):
        assert isinstance(each, Vector)
        assert min(each) < max(each)


def test_one_entry_cannot_vary():
    with pytest.raises(ValueError, match="at least 2 entries"):
        given(vectors(1, varied=True))(lambda v: None)()
