"""Answers in named parts."""

import pytest

from fromscratch import Matrix, Vector
from fromscratch.practice import problem
from fromscratch.practice._key_parts import Parts
from fromscratch.practice.answers import Part
from tests.support import refused

RIGHT = {"P": Matrix([[1, 1], [0, 1]]), "v": Vector(1, -2), "lambda1": 3}
PARTS = [Part("P", "matrix", 2, 2), Part("v", "vector", columns=2), Part("lambda1", "number")]
KEY = Parts(PARTS, RIGHT, lambda **values: None if values == RIGHT else "No.", none="no such P")


@pytest.mark.parametrize(
    "text",
    [
        KEY.text,
        "λ_1 = 3 and v = <1, -2> and P = 1 1; 0 1.",
        "p=[[1,1],[0,1]]; v=[1; -2]; lambda1=6/2",
        "P^T = [[1, 0], [1, 1]]\nv = 1 -2\nλ₁ = 3",
    ],
)
def test_the_names_may_come_in_any_order_and_spelling(text):
    assert KEY.fault(text) is None


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("P = 1 0; 1 1, v = 1 -2, lambda1 = 3", "No."),
        ("P = 1 1, v = 1 -2, lambda1 = 3", "P has to have 2 rows, but yours has 1."),
        ("P = 1 1; 0 1, v = 1 2 3, lambda1 = 3", "v has to have 2 entries, and not 3."),
        ("P = 1 1; 0 1, v = 1 i, lambda1 = 3", "but your v has i in it."),
        ("No such P.", "There is one."),
    ],
)
def test_faults(text, fault):
    assert KEY.fault(text).endswith(fault)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("1 1; 0 1, 1 -2, 3", "the names are P, v and lambda1"),
        ("P = 1 1; 0 1, w = 1 -2, lambda1 = 3", "the names are"),
        ("P = 1 1; 0 1", "no value for v and lambda1"),
        ("v = 1 2, v = 2 1", "two values for v"),
    ],
)
def test_what_cannot_be_read(text, reason):
    with refused(ValueError, reason):
        KEY.fault(text)


def test_the_hint_shows_a_vector_of_the_length_that_is_asked():
    key = Parts([Part("p", "vector", columns=3), Part("v", "vector")], None, lambda p, v: None)
    assert key.form.hint == "Type each part with its name, as in p = (a, b, c), v = (a, b)."


@pytest.mark.parametrize(
    ("topic", "level", "usual", "other"),
    [
        ("basis", 3, "one-to-one", "one to one"),
        ("basis", 3, "rank", "rank(A)"),
        ("cofactors", 1, "M =", "M_23 ="),
        ("cofactors", 1, "C =", "C[2,3] ="),
        ("cofactors", 2, "det", "det A"),
        ("parameter", 3, " =", ": k ="),
        ("gradient", 1, "gradient", "∇J"),
        ("quadratic_form", 2, "u = ", "u = ±"),
    ],
)
def test_other_names_that_students_use(topic, level, usual, other):
    p = problem(topic, 0, level)
    assert usual in p.answer
    assert p.check(p.answer.replace(usual, other)).correct


def test_the_zero_vector_may_be_typed_as_0():
    p = problem("subspace", 1282, 1)
    assert p.check("subspace = no, vectors = 0").correct


def test_a_hint_does_not_reuse_the_letters_of_the_question():
    assert "a, b" not in problem("complex_eigenvalues", 0, 2).form.hint
    assert problem("cofactors", 0, 3).form.hint == "Type one number."


def test_the_steps_of_an_svd_say_which_vector_is_divided_by_its_length():
    assert "or a positive multiple of it" in str(problem("svd", 0, 1).steps)
