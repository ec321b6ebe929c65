"""Answers as people type them, and the slips that get named."""

from itertools import count
from random import Random

import pytest

import fromscratch as fs
from fromscratch import Matrix, Vector
from fromscratch.practice import TOPICS, problem


def first(topic, condition=lambda p: True):
    return next(p for seed in count() if condition(p := problem(topic, seed)))


def said(p, answer):
    correct, feedback, readable = p.check(str(answer))
    assert (correct, readable) == (False, True)
    return feedback


@pytest.mark.parametrize(
    "form",
    [
        "{0} {1}",
        "{0};{1}",
        "({0},{1})",
        "[{0}, {1}]^T",
        "x = <{0}, {1}>.",
        "x1 = {0}, x2 = {1}",
        "x_2={1} and x_1={0}",
        "y = {1}; x = {0}",
        "Vector({0}.0, {1}.0)",
        "{0} | {1}",
    ],
)
def test_ways_of_typing_a_vector(form):
    p = first("solve", lambda p: p.form.columns == 2 and p.values[0][0] < 0 < p.values[0][1])
    x, y = p.values[0]
    assert p.check(form.format(x, y).replace("-", "\N{MINUS SIGN}")).correct
    assert said(p, form.format(y, x))


@pytest.mark.parametrize(
    "form",
    [
        "({a}, {b}, 0) + t({c}, {d}, 1)",
        "x = [{a}; {b}; 0] - 2*s*[{c}; {d}; 1], s in R",
        "(x, y, z) = ({c}, {d}, 1) z + ({a}, {b}, 0) for any z",
        "({a}, {b}, 0) + ({c}, {d}, 1) + \N{GREEK SMALL LETTER LAMDA} ({c}, {d}, 1)",
        "({a}, {b}, 0) + span{{({c}, {d}, 1)}}",
        "{{({a}, {b}, 0) + t ({c}, {d}, 1) : t \N{ELEMENT OF} \N{DOUBLE-STRUCK CAPITAL R}}}",
        "{a} {b} 0; {c} {d} 1",
        "{a} {b} 0 | {c} {d} 1",
        "({a} + {c}t, {b} + ({d})*t, t)",
        "x1 = {a} + {c} x3, x2 = {b} + {d} x3, x3 is free",
        "x = {a} + {c}t/2; y = {b} + {d}t/2; z = t/2",
    ],
)
def test_ways_of_typing_a_solution_set(form):
    def is_a_line(p):
        return (
            p.form.columns == 3 and len(p.values) == 2 and p.values[1][2] and min(p.values[1]) < 0
        )

    p = first("solution_set", is_a_line)
    (a, b, _), (c, d, _) = p.values
    assert p.check(form.format(a=a, b=b, c=c, d=d)).correct
    assert "is not a solution: equation" in said(p, form.format(a=a + 1, b=b, c=c, d=d))
    assert said(p, form.format(a=a, b=b, c=c + 1, d=d))
    assert "no direction" in said(p, f"{a} {b} 0; {c + 1} {d} 1")


def test_other_kinds_of_answer():
    p = first("inverse", lambda p: p.form.rows == 2 and fs.det(*p.given) == 2)
    (a, b), (c, d) = p.given[0]
    for text in (
        f"1/2 [{d} {-b}; {-c} {a}]",
        f"A^-1 = {[[float(x) for x in row] for row in p.values]}",
        f"1 0 | {d / 2} {-b / 2}; 0 1 | {-c / 2} {a / 2}",
    ):
        assert p.check(text).correct
    assert first("inverse", lambda p: not p.values).check("A is not invertible.").correct
    assert first("independence", lambda p: not p.values).check("Linearly dependent").correct
    assert first("span", lambda p: p.values).check("Yes, it is").correct
    p = first("det")
    assert p.check(f"det(A) = {p.answer}").correct
    assert p.check(f"|A| = {p.answer}").correct
    assert first("span", lambda p: p.values).check("yes it is").correct
    assert first("steady_state", lambda p: p.answer == "1/4 3/4").check("25% 75%").correct
    p = first("eigenvalues", lambda p: len(*p.values) == 3 and p.values[0][0] == p.values[0][1])
    a, _, b = p.values[0]
    for text in (
        f"{{{b}, {a}, {a}}}",
        f"\u03bb1 = {a}, \u03bb2 = {b}, \u03bb3 = {a}",
        f"{a} (twice) and {b}",
    ):
        assert p.check(text).correct
    assert "not as often as they occur" in said(p, f"{a} {b}")
    p = first("null_space", lambda p: len(p.values) == 2)
    v, w = map(Vector.of, p.values)
    for text in (f"span{{{v}, {w}}}", f"v1 = {v}^T, v2 = {w}^T", str(Matrix([v, w]).T)):
        assert p.check(text).correct
    assert p.check(f"s{v} + t{w}").correct
    assert not p.check(f"{v} + t{w}").correct
    assert "dependent" in said(p, Matrix([v, w, v + w]))
    assert "dependent" in said(p, Matrix([v, 2 * v]))
    assert "zero vector" in said(p, Matrix([v, w, 0 * v]))
    assert "does not span it" in said(p, v)


def test_named_slips():
    def is_lopsided(p):
        A, B = p.given
        return A.shape == B.shape == (2, 2) and (A @ B).T not in (A @ B, B @ A)

    p = first("product", is_lopsided)
    A, B = p.given
    assert "That is B A" in said(p, B @ A)
    assert "entry by entry" in said(p, A * B)
    assert "transposed" in said(p, (A @ B).T)
    assert "sign" in said(p, -A @ B)
    assert said(p, A @ B + Matrix([[0, 0], [100, 0]])) == "Only row 2, column 1 is wrong."
    assert "have to be 2x2, not 1x3" in said(p, "1 2 3")

    p = first("rref")
    assert "stopped at echelon form" in said(p, 2 * fs.rref(*p.given))
    p = first("column_space", lambda p: len(p.values) == 2 and all(p.given[0][-1]))
    assert "from A itself" in said(p, fs.column_space(fs.rref(*p.given)).T)
    p = first("solution_set", lambda p: len(p.values) == 3)
    assert "there are more" in said(p, Matrix(p.values[:2]))
    assert "can be solved" in said(p, "inconsistent")
    p = first("inverse", lambda p: fs.det(*p.given) == 2)
    assert "divided by the determinant" in said(p, 2 * fs.inverse(*p.given))
    p = first("variance")
    assert "N - 1" in said(p, fs.variance(*p.given, ddof=1))
    assert "standard deviation" in said(p, f"{fs.std(*p.given):.2f}")
    assert "standard deviation" in said(p, f"sqrt({p.answer})")
    p = first("z_score")
    assert "N - 1" in said(p, f"{fs.z_score(*p.given, ddof=1):.2f}")
    p = first("steady_state", lambda p: p.values[0][0].denominator == 3)
    assert "rounded" in said(p, f"{Vector(*p.values[0]):.3f}")
    p = first("eigenvalues", lambda p: sum(*p.values))
    assert "sign" in said(p, -Vector(*p.values[0]))
    p = first("descent_step")
    assert "uphill" in said(p, 2 * p.given[2] - Vector(*p.values[0]))
    p = first("projection")
    assert "what is left of v" in said(p, p.given[0] - Vector(*p.values[0]))


@pytest.mark.parametrize("topic", TOPICS)
def test_what_cannot_be_read_gets_a_message_and_is_never_run(topic, tmp_path):
    p, trace = problem(topic, 1), tmp_path / "ran"
    for text in ("", "?", "1/0", "2**3", "1e999999999", "1 " * 5000, f"open({str(trace)!r}, 'w')"):
        correct, feedback, readable = p.check(text)
        assert (correct, readable) == (False, False), text
        assert p.form.hint in feedback
    assert not trace.exists()


@pytest.mark.parametrize("topic", TOPICS)
def test_any_text_gets_a_verdict(topic):
    random = Random(topic)
    scraps = [*"0012 ;,|()[]{}=+-/*.txe\n\0", "x1", "x2=", "span", "^T", "none", "\u00b1", "\u00b2"]
    for seed in range(3):
        p = problem(topic, seed)
        for _ in range(30):
            text = list(random.choice([p.answer, p.answer, ""]))
            for _ in range(random.randint(1, 4)):
                at = random.randint(0, len(text))
                text[at : at + random.randint(0, 1)] = random.choice(scraps)
            assert p.check("".join(text)).feedback.endswith((".", "?", p.form.hint))


RIGHT, WRONG, UNREADABLE = (True, True), (False, True), (False, False)


@pytest.mark.parametrize(
    ("topic", "seed", "text", "verdict"),
    [
        ("solve", 0, "{y = 3, x = 1}", WRONG),  # The solution is x = 3, y = 1.
        ("solve", 0, "x1 = 3, x1 = 1", UNREADABLE),
        ("solve", 0, "x1 = 3, x3 = 1", UNREADABLE),
        ("solve", 0, "x = 3, z = 1", UNREADABLE),
        ("solve", 0, "(x2 = 1, x1 = 3)", RIGHT),
        ("solve", 0, "(x, y) = (3, 1)", RIGHT),
        ("solve", 0, "(y, x) = (3, 1)", WRONG),
        ("solve", 0, "y, x = 1, 3", RIGHT),
        ("solve", 0, "x2 = 1 x1 = 3", RIGHT),
        ("solve", 0, "x + y = 4", UNREADABLE),
        ("solve", 0, "3 - 1", UNREADABLE),
        ("solve", 0, "3,0; 1,0", UNREADABLE),
        ("solve", 0, "sqrt(9), -i^2", RIGHT),
        ("solve", 0, "√3 1", WRONG),
        ("solve", 4, "x3 = - 2, x2 = -1, x1 = 2", RIGHT),
        ("solve", 4, "2 (-1) (-2)", RIGHT),
        ("eigenvalues", 2, "\u03bb1 = \u03bb2 = 2", RIGHT),
        ("eigenvalues", 2, "2 +- i", WRONG),
        ("null_space", 20, "[1; 1; 0], [3; 0; 1]", RIGHT),
        ("null_space", 20, "[[1],[1],[0]], [[3],[0],[1]]", RIGHT),
        ("null_space", 20, "1/√2 (1, 1, 0), (3, 0, 1)/√10", RIGHT),
        ("eigenspace", 1, "{(1, 1)^T}", RIGHT),
        ("det", 0, "det A = 1", RIGHT),
        ("det", 0, "3 - 2", RIGHT),
        ("rank", 0, "2i", WRONG),
        ("z_score", 3, " ".join(["1e400", *problem("z_score", 3).answer.split()[1:]]), WRONG),
        ("coordinates", 0, "[v]_B = (3, 3)", RIGHT),
        ("inverse", 29, "1/(-4) [[1, -2], [-2, 0]]", RIGHT),
        ("inverse", 7, "-[[1, 2], [1, 1]]", RIGHT),
        ("inverse", 27, "non-invertible", RIGHT),
        ("solution_set", 7, "<6, 0, -1> + t<2, 1, 0>", RIGHT),
        ("solution_set", 7, "(6, 0, -1) + -t(2, 1, 0)", RIGHT),
        ("solution_set", 7, "(6, 0, -1) + lambda (2, 1, 0)", RIGHT),
        ("solution_set", 7, "(6, 0, -1) + t^2 (2, 1, 0)", UNREADABLE),
        ("solution_set", 7, "(6 +2 t; t; -1)", RIGHT),
        ("solution_set", 11, "x1 = x2 - 2, x3 = 3 (x2 free)", RIGHT),
        ("solution_set", 11, "x1 = t - 2, x3 = 3, where x2 = t", RIGHT),
    ],
)
def test_verdicts(topic, seed, text, verdict):
    correct, feedback, readable = problem(topic, seed).check(text)
    assert (correct, readable) == verdict, feedback


@pytest.mark.parametrize("topic", TOPICS)
def test_the_answer_as_it_is_shown_is_right(topic):
    for p in (problem(topic, seed) for seed in range(4)):
        if len(p.answer_line.pieces) < 3:  # Not a sentence, such as "One basis is ...".
            assert p.check(p.answer_line.text).correct
        if all(piece.latex for piece in p.answer_line.pieces):
            assert p.check(p.answer_line.latex).correct, p.answer_line.latex
