from fractions import Fraction as F

import pytest
from hypothesis import given

from fromscratch import Matrix
from fromscratch.worked.reading import read_matrix
from fromscratch.worked.typeset import grid
from tests.support import any_rank, refused

A = Matrix([[1, -2], [F(3, 4), F(1, 2)]])


@pytest.mark.parametrize(
    "text",
    [
        "1 -2; 3/4 0.5",
        " 1\t-2 \r\n 3 / 4   .5 ;",
        "[[1, -2], [0.75, 5e-1]]",
        "[[1,-2],[3/4,1/2]]",
        "(1, -2) (3/4, 1/2)",
        "|1 -2|\n|3/4 1/2|",
        "Matrix([[1, -2], [0.75, 0.5]])",
        "+1\N{NO-BREAK SPACE}\N{MINUS SIGN}2; \u00be \u00bd",
        "1 \N{EN DASH}2; 3\N{FRACTION SLASH}4 0.5",
        "1/4 [4 -8; 3 2]",
        "(1/4) * [[4, -8], [3, 2]]",
        "[4 -8; 3 2] / 4",
        "1, - 2; 3/4, 1/2",
        "1 -(2); 3/4 1/2",
        "-(1/4)[-4 8; -3 -2]",
        "1 4/-2; 3/4 1/2",
        "[1 3/4; -2 1/2]'",
        "[1 3/4; -2 1/2]^T",
    ],
)
def test_ways_of_typing_one_matrix(text):
    assert read_matrix(text) == (A, None)


@given(any_rank())
def test_what_is_printed_can_be_read(A):
    bar = A.shape[1] - 1 or None
    assert read_matrix(grid(A.exact(), bar).text) == (A, bar)


@pytest.mark.parametrize(
    ("text", "phrase"),
    [
        ("1,5 2", "'1,5' could be one number or two"),
        ("1,5, 2,5", "could be one number or two"),
        ("1 - 2", "'-' is not a number"),
        ("2\N{SUPERSCRIPT TWO}", "'2^2' is not a number"),
        ("1\u00bd", "one fraction"),
        ("1/00", "not a number"),
        ("nan", "not a number"),
        ("__import__('os')", "not a number"),
        ("1 | 2 3; 4 5 | 6", "the bar stands after 1 number in one row and after 2"),
        ("1 | 2 | 3", "more than one bar"),
        ("[]", "no numbers"),
        ("1e1001", "at most 1,000 digits"),
        pytest.param("9" * 5000, "at most 1,000 digits", id="a long number"),
        pytest.param("1;" * 26, "25 rows and 50 columns", id="tall"),
        pytest.param("1 " * 51, "25 rows and 50 columns", id="wide"),
        ("1e600 1; 1 1e600", "over 1,000 digits"),
    ],
)
def test_refusals(text, phrase):
    with refused(ValueError, phrase):
        read_matrix(text)
