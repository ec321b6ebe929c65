from fractions import Fraction as F

import pytest
from hypothesis import given

import fromscratch as fs
from fromscratch import Matrix
from fromscratch.worked.desk import (
    apply_all,
    choose,
    how_far,
    next_operation,
    purpose,
    read_operations,
    written,
)
from tests.support import any_rank, refused

A = Matrix([[1, 2], [3, 4]])


@given(any_rank())
def test_following_the_advice_retraces_explain(A):
    lines, now = [], A
    while operation := next_operation(now):
        assert "It is in reduced" not in how_far(now)
        assert purpose(operation, now).endswith(".")
        lines.append(written(operation).text)
        now = apply_all(read_operations(lines[-1], len(A)), now)
    steps = fs.explain(fs.rref, A).steps
    assert lines == [step.text.splitlines()[0] for step in steps if step.operation]
    assert (now, how_far(now)) == (fs.rref(A.exact()), "It is in reduced row echelon form.")


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("R2 <- 2 R2 - 3 R1", [[1, 2], [3, 2]]),
        ("R2 <- (R2 - R1)/2", [[1, 2], [1, 1]]),
        ("divide row 2 by -3", [[1, 2], [-1, F(-4, 3)]]),
        ("(1/2)R1", [[F(1, 2), 1], [3, 4]]),
        ("swap rows 1 and 2, then R1 *= 2", [[6, 8], [1, 2]]),
        ("R1 \N{LEFT RIGHT ARROW} R2", [[3, 4], [1, 2]]),
    ],
)
def test_operations(text, rows):
    assert apply_all(read_operations(text, 2), A) == Matrix(rows)


@pytest.mark.parametrize(
    ("text", "phrase"),
    [
        ("R2 <- R1", "lost for good"),
        ("R2 <- 0 R2", "by 0"),
        ("R3 <-> R1", "no row 3"),
        ("R0 <-> R1", "no row 0"),
        ("R1 <- R1 / 0", "not a row operation"),
        ("R1 <- R1 + 2", "not a row operation"),
        ("R1 <- R1 * R2", "not a row operation"),
        ("R1 <- 1 2 R1", "not a row operation"),
        ("", "not a row operation"),
    ],
)
def test_refusals(text, phrase):
    with refused(ValueError, phrase):
        read_operations(text, 2)


def test_reasons():
    assert purpose(next_operation(A), A) == "Clear the 3 below the pivot in column 1."
    assert "row 1 is all zeros" in how_far(Matrix([[0, 0], [1, 0]]))
    assert "the 2 above the pivot in column 2" in how_far(Matrix([[1, 2], [0, 1]]))


@pytest.mark.parametrize(
    ("rows", "bar", "end"),
    [
        ([[1, 2], [0, 5]], 1, "Row 2 says 0 = 5, so there is no solution."),
        ([[1, 0], [0, 1]], 1, "echelon form. Row 2 says 0 = 1, so there is no solution."),
        ([[0, 0, 3], [2, 1, 1]], 2, "Row 1 says 0 = 3, so there is no solution."),
        ([[1, 2, 1, 0], [0, 0, -2, 1]], 2, "the matrix there has no inverse."),
        ([[1, 2, 0, 1], [0, 0, 1, -2]], 2, "the matrix there has no inverse."),
        ([[1, 2, 3], [0, 0, 4]], 1, "row 2 says 0 = 4, so that system has no solution."),
        ([[1, 2], [0, 0]], 1, "It is in reduced row echelon form."),
        ([[1, 0], [0, 1]], None, "It is in reduced row echelon form."),
    ],
)
def test_a_dead_end_is_named_as_soon_as_it_shows(rows, bar, end):
    assert how_far(Matrix(rows), bar).endswith(end)


@pytest.mark.parametrize(
    ("parts", "phrase"),
    [
        (("swap", 0, 0, F(1)), "both rows are R1"),
        (("add", 1, 1, F(1)), "both rows are R2"),
        (("subtract", 1, 0, F(0)), "change nothing"),
        (("scale", 1, 0, F(1)), "change nothing"),
        (("scale", 1, 0, F(0)), "R2 by 0"),
    ],
)
def test_a_choice_that_is_no_step_is_refused(parts, phrase):
    with refused(ValueError, phrase):
        choose(*parts)
