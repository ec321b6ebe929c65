"""What Python tells the desk."""

import pytest

from fromscratch.site.browser import paper, practice


@pytest.mark.parametrize("topic", ["rref", "solution_set", "null_space", "inverse"])
def test_following_the_desks_advice_reduces_a_problems_matrix(topic):
    matrix, operations = practice.solve([topic, 1])["matrix"], []
    while advice := (desk := paper.reduce(matrix, operations))["next"]:
        operations.append(advice["typed"])
    assert operations
    assert desk["lines"] == [matrix, *operations]
    assert desk["state"].startswith("It is in reduced row echelon form.")


def chosen(kind, factor):
    return paper.reduce("1 2\n3 4", [], {"kind": kind, "row": 1, "other": 0, "factor": factor})


@pytest.mark.parametrize(
    ("kind", "factor", "line", "row"),
    [
        ("scale", "1/-2", "R2 <- -1/2 R2", ["-3/2", "-2"]),
        ("subtract", "1/-2", "R2 <- R2 + 1/2 R1", ["7/2", "5"]),
        ("add", "- 0,5", "R2 <- R2 - 1/2 R1", ["5/2", "3"]),
        ("subtract", "1 + 2", "R2 <- R2 - 3 R1", ["0", "-2"]),
        ("add", "", "R2 <- R2 + R1", ["4", "6"]),
        ("swap", "", "R2 <-> R1", ["1", "2"]),
    ],
)
def test_the_factor_is_one_number(kind, factor, line, row):
    desk = chosen(kind, factor)
    assert desk["lines"] == ["1 2; 3 4", line]
    assert desk["steps"][0]["result"]["rows"][1] == row


@pytest.mark.parametrize("factor", ["3/", "1/0", "1 2", "1 1/2", "2 R1 + 3", "√2", "k"])
def test_a_factor_that_is_no_fraction_is_named(factor):
    assert "the factor" in chosen("add", factor)["refusal"].lower()


def test_a_stored_step_that_is_now_refused_still_opens():
    desk = paper.reduce("1,2; 3,4", ["R1 <-> R1", "R1 <- -0.5 R1", "R2 <- R2 - 1 R2 + 2 R2"])
    assert desk["steps"][-1]["result"]["rows"] == [["-1/2", "-1"], ["6", "8"]]
