"""What must hold for every concept. The tests find the concepts by themselves.

Values come from the shared pool. Where it seldom meets a premise, a file `draws*.py` here has
`DRAWS`, from the concept's name to a function that takes a Dice and builds such values.
"""

import importlib
from itertools import islice
from pathlib import Path

import pytest

from fromscratch import Matrix, Vector
from fromscratch.notation.reader import read_formula
from fromscratch.practice._dice import Dice
from fromscratch.practice._key_parts import shown
from fromscratch.practice.concepts import concepts
from fromscratch.practice.concepts._kinds import first_unmet
from tests.practice.concepts import pool

STATEMENTS, EXAMPLES, DEDUCTIONS = (
    [concept for _, concept in concepts(topic)] for topic in ("true_false", "example", "deduce")
)
TRUE = [each for each in STATEMENTS if each.counterexample is None]
DRAWS = {
    name: draw
    for path in sorted(Path(__file__).parent.glob("draws*.py"))
    for name, draw in importlib.import_module(f"tests.practice.concepts.{path.stem}").DRAWS.items()
}
ROOT = read_formula("sqrt(2)", "n", "root")(0)


def for_each(chosen):
    return pytest.mark.parametrize("concept", list(chosen), ids=lambda concept: concept.name)


def posed(concept, seed=0):
    return concept.pose(Dice(concept.topic, seed))


def typed(concept, values):
    return shown(concept.parts, values).text


def tries(concept, count):
    """Different values for the concept's parts, from so many draws."""
    dice, seen = Dice(concept.name, 0), set()
    for i in range(count):
        is_built = concept.name in DRAWS and i % 4
        values = DRAWS[concept.name](dice) if is_built else pool.values(dice, concept.parts)
        if (key := repr(values)) not in seen:
            seen.add(key)
            yield values


def test_names_are_unique_and_every_draw_has_its_concept():
    names = [each.name for each in STATEMENTS + EXAMPLES + DEDUCTIONS]
    assert [name for name in names if names.count(name) > 1] == []
    assert set(DRAWS) <= set(names)


@for_each(TRUE)
def test_a_true_statement_holds_wherever_its_premises_do(concept):
    fitting = (each for each in tries(concept, 1500) if not first_unmet(concept.premises, each))
    found = list(islice(fitting, 30))
    assert len(found) >= 20, "the pool seldom meets these premises: add a draw"
    for values in found:
        assert concept.conclusion.holds(values), typed(concept, values)
    assert posed(concept).check(typed(concept, found[0])).feedback.startswith("The statement holds")


@for_each(TRUE)
def test_a_true_statement_has_one_right_reason(concept):
    problem = posed(concept)
    assert problem.check("true").correct
    assert concept.reason
    assert len(concept.wrong_reasons) in (2, 3)
    verdicts = [problem.follow_up.check(x) for x in problem.follow_up.form.parts[0].choices]
    replies = ["Right.", *(reply for _, reply in concept.wrong_reasons)]
    assert sorted(verdict.feedback for verdict in verdicts) == sorted(replies)


@for_each(each for each in STATEMENTS if each.counterexample is not None)
def test_a_false_statement_accepts_its_counterexample(concept):
    problem = posed(concept)
    assert problem.check(problem.answer) == (True, "Right.", True)
    assert not problem.check("true").correct
    assert not concept.reason
    assert problem.follow_up is None


@for_each(EXAMPLES)
def test_an_example_accepts_its_answer(concept):
    problem = posed(concept)
    assert problem.check(problem.answer) == (True, "Right.", True)
    assert problem.check("none exists").correct == (concept.answer is None)
    assert concept.text.endswith("or say that none exists.")


@for_each(each for each in EXAMPLES if each.answer is None)
def test_an_impossible_example_survives_near_misses(concept):
    *first, last = concept.conditions
    near = list(islice((each for each in tries(concept, 1500) if not first_unmet(first, each)), 60))
    assert len(near) >= 10, "few tries meet all conditions but the last: add a draw"
    assert [typed(concept, values) for values in near if last.holds(values)] == []


def with_a_root(value):
    return value * ROOT if isinstance(value, Matrix | Vector) else value


@for_each(STATEMENTS + EXAMPLES)
def test_any_values_get_a_true_reply(concept):
    is_statement = concept.topic == "true_false"
    conditions = concept.premises if is_statement else concept.conditions
    problem, dice = posed(concept), Dice(concept.name, 1)
    for _ in range(12):
        values = {part.name: pool.value(dice, part, [1, 2, 3]) for part in concept.parts}
        if not first_unmet(conditions, values) and is_statement:
            assert not concept.conclusion.holds(values) or concept.conclusion.said_of(values)
    *plain, rooted = tries(concept, 5)
    for values in [*plain, {name: with_a_root(value) for name, value in rooted.items()}]:
        unmet = first_unmet(conditions, values)
        works = not unmet and not (is_statement and concept.conclusion.holds(values))
        verdict = problem.check(typed(concept, values))
        assert (verdict.correct, verdict.readable) == (works, True), typed(concept, values)
        assert (unmet or "")[1:] in verdict.feedback
        assert verdict.feedback.isascii()
        assert "$" not in verdict.feedback
        assert "Fraction" not in verdict.feedback


@for_each(DEDUCTIONS)
def test_a_deduction_accepts_its_answer_and_varies(concept):
    problems = [posed(concept, seed) for seed in range(8)]
    assert all(problem.check(problem.answer).correct for problem in problems)
    assert len({problem.question for problem in problems}) > 2


@for_each(STATEMENTS + EXAMPLES + DEDUCTIONS)
def test_texts_are_plain_and_can_be_typeset(concept):
    assert concept.level in (1, 2, 3)
    wrong = getattr(concept, "wrong_reasons", ())
    assert all(reply.isascii() and "$" not in reply for _, reply in wrong)
    if concept.topic != "deduce":
        texts = [concept.text, *concept.why, getattr(concept, "reason", ""), *dict(wrong)]
        assert [text for text in texts if text.count("$") % 2] == []
    problem = posed(concept)
    for each in filter(None, (problem, problem.follow_up)):
        for line in (*each.question_lines, *each.step_lines, each.answer_line):
            assert line.text.isascii()
            assert line.latex


@pytest.mark.parametrize(
    ("name", "text", "reply"),
    [
        ("square_matrices_commute", "A = [2], B = [3]", "both sides are [6]."),
        ("norm_of_a_multiple", "v = (0, 0), c = -1", "both sides are 0."),
        ("norm_of_a_multiple", "v = (1), c = -sqrt(2)", "Right."),
        ("part_of_a_dependent_list", "u = (1, 0), v = (1, 1e-30), w = (0, 0)", "Right."),
        ("sum_of_invertible_matrices", "A = [1 1; 1 1], B = [1 0; 0 1]", "A is not invertible"),
        ("sum_of_invertible_matrices", "A = [sqrt(2) 0; 0 1], B = [0 1; sqrt(2) 0]", "Right."),
        ("inverse_on_one_side", "A = [1 0], B = [1; 0]", "Right."),
        ("same_trace_and_determinant", "A = [1 1; 0 1], M = [1 0; 5 1]", "are similar."),
        ("every_invertible_matrix_has_an_lu", "[1 1 1; 1 1 2; 1 2 1]", "Right."),
        ("sum_of_polynomials_with_some_root", "p = (0, 0, 0), q = (1, 0, 0)", "q is not 0 at any"),
        ("one_solution_and_none", "[1 0; 0 1e-30]", "(0, 1) has a solution."),
    ],
)
def test_edge_cases_are_judged_exactly(name, text, reply):
    (concept,) = (each for each in STATEMENTS + EXAMPLES if each.name == name)
    assert reply in posed(concept).check(text).feedback
