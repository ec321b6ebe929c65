"""The keys of written questions take every right answer, and say something true of a wrong one."""

import pytest

from fromscratch.practice.written import key_to

BASIS = ["(1, 0, 2)", "(0, 1, 1)"]


@pytest.mark.parametrize(
    ("kind", "value", "typed", "fault"),
    [
        ("number", "1/sqrt(2)", "√2/2", None),
        ("number", "1/3", "0.33", "rounded"),
        ("number", "2 + i", "2 - i", "It is not"),
        ("vector", "(1, 2 + i)", "(1, i + 2)", None),
        ("vector", "(1, 2)", "1 3", "Only entry 2"),
        ("matrix", "1 2; 3 4", "1 3; 2 4", "transposed"),
        ("rounded", "0.87", "sqrt(3)/2", None),
        ("rounded", "0.87", "0.86", "close"),
        ("rounded", "0.87", "-0.87", "not the right value"),
        ("unordered", "2, 2, -1", "-1, 2, 2", None),
        ("unordered", "2, 2, -1", "-1, 2", "as many times"),
        ("unordered", "2, -1", "2", "not complete"),
        ("unordered", "2, -1", "2, 1", "1 is not one"),
        ("direction", "(1, i)", "(-i, 1)", None),
        ("direction", "(2, 1)", "(2/√5, 1/√5)", None),
        ("direction", "(2, 1)", "0 0", "not 0"),
        ("direction", "(2, 0)", "2 1", "right line"),
        ("direction", "(2, 1)", "2 1 0", "2 entries"),
        ("basis", BASIS, "(1, 1, 3), (1, -1, 1)", None),
        ("basis", BASIS, "(1, 1, 3), (2, 2, 6)", "dependent"),
        ("basis", BASIS, "(1, 1, 3)", "does not span"),
        ("basis", BASIS, "(1, 1, 3), (1, 1, 1)", "(1, 1, 1) is not in"),
        ("formula", "3*2^n - 1", "6*2^(n-1) - 1", None),
        ("formula", "x^2 - x", "x(x - 1)", None),
        ("formula", "3t/5", "a(t) = 0.6t", None),
        ("formula", "x^2 - x", "x - 1", "x = 2"),
        ("number", "120", "120°", None),
        ("choice", ["line", "plane"], "It is a line", None),
        ("choice", ["no", "yes"], "no, because row 3 is 0", None),
        ("choice", ["no", "yes"], "No.", None),
        ("choice", ["no", "yes"], "yes", "not it"),
        ("solutions", "1 2 | 3; 2 4 | 6", "(1, 1) + t(2, -1)", None),
        ("solutions", "1 2 | 3; 2 4 | 6", "(1, 1)", "there are more"),
    ],
)
def test_each_kind(kind, value, typed, fault):
    found = key_to({"a": {kind: value}}).fault(typed)
    assert fault in found if fault else found is None


def test_single_values_in_order_need_no_names():
    key = key_to({"kappa": {"number": "4"}, "side": {"choice": ["right", "left"]}})
    assert (
        key.fault("4, right") is key.fault("side = right, \N{GREEK SMALL LETTER KAPPA} = 4") is None
    )
    assert key.fault("5, right").startswith("Check kappa.")
    with pytest.raises(ValueError, match="needs its name"):
        key.fault("4,5")


def test_a_name_may_be_typed_with_its_subscript():
    key = key_to({"GW": {"matrix": "1 2; 3 4"}, "Gb": {"vector": "(1, 2)"}})
    assert key.fault("G_W = [1 2; 3 4], G_b = (1, 2)") is None


def test_the_order_of_the_choices_gives_nothing_away():
    forms = [key_to({"a": {"choice": each}}).form for each in (["no", "yes"], ["yes", "no"])]
    assert forms[0] == forms[1]


@pytest.mark.parametrize("answer", [{"a": {"numbr": "1"}}, {"a": {"number": "1", "vector": "1 2"}}])
def test_a_part_needs_one_known_kind(answer):
    with pytest.raises(ValueError, match="one of the kinds"):
        key_to(answer)


@pytest.mark.parametrize(
    ("system", "right", "wrong"),
    [
        ("1 2 | 3", "(3, 0) + t (-2, 1)", "(3, 0)"),
        ("[1 -2 | -3]", "(2t - 3, t)", "(3 - 2t, t)"),
        ("2 | 4", "2", "no solution"),
    ],
)
def test_the_solutions_of_one_equation(system, right, wrong):
    key = key_to({"x": {"solutions": system}})
    assert key.fault(right) is None
    assert key.fault(wrong)
