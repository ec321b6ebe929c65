"""`show` and `explore`, in a terminal, in a notebook and on the site."""

import html
import io
import math
import re
import sys
from contextlib import redirect_stdout
from fractions import Fraction
from pathlib import Path
from types import SimpleNamespace

import pytest

import fromscratch
from fromscratch import Matrix, Vector, det, explain, load_flats, qr
from fromscratch.display import outlet
from fromscratch.display._explorables import FIGURES
from fromscratch.display.verbs import arrows, explore, show
from fromscratch.notation.surd import I, sqrt
from fromscratch.site.browser.cells import Notebook

A = Matrix([[1, Fraction(1, 2)], [0, -3]])


def printed(*values, encoding="utf-8", **named):
    with redirect_stdout(io.TextIOWrapper(io.BytesIO(), encoding)) as stream:
        show(*values, **named)
    stream.seek(0)
    return stream.read().removesuffix("\n")


def sent(verb, *values, **named):
    outputs = []
    with outlet.capture(outputs.append):
        verb(*values, **named)
    [output] = outputs
    return output


def test_values_come_in_order_under_their_names():
    text = printed("A sentence.", {"A⁻¹b": Vector(1, 2), "is it?": True}, 5, A=A, kind="shear")
    rows = "[1  1/2]\n[0   -3]"
    assert text == f"\nA sentence.\nA⁻¹b = (1, 2)\nis it? True\n5\nA =\n{rows}\nkind: shear"


@pytest.mark.parametrize(
    ("value", "text"),
    [
        (2 / 3, "0.67"),
        (Fraction(2, 3), "0.67"),
        (-1e-17, "0"),
        (10**30 + 1, str(10**30 + 1)),
        ((1 + sqrt(5)) / 2, "1.62"),
        (1 / 3 + 2j, "0.33 + 2i"),
        ([Vector(math.pi, 1), math.e], "((3.14, 1), 2.72)"),
        (Matrix([[sqrt(2), Fraction(1, 3)]]), "[1.41  0.33]"),
        (Vector(1 / 3, 2 + I), "(0.33, 2 + i)"),
        (math.inf, "inf"),
    ],
)
def test_decimals_round_every_kind_of_number(value, text):
    assert printed(value, decimals=2) == text


def test_exact_numbers_stay_exact():
    [block] = sent(show, x=1 / sqrt(2))["blocks"]
    assert block["value"]["latex"] == r"\frac{\sqrt{2}}{2}"


def test_the_bar_goes_into_each_matrix_that_is_wide_enough():
    assert printed(Matrix([[1, 2]]), Matrix([[1, 2, 3]]), bar=2) == "[1  2]\n[1  2  |  3]"


def test_a_table_is_aligned_by_its_names():
    rows = [{"map": "shear", "A": A, "v": Vector(1, 10)}, {"v": 2.5, "A": 1, "map": "none"}]
    assert printed(rows).splitlines() == [
        "map                 A         v",
        "shear   [1 1/2; 0 -3]   (1, 10)",
        "none                1       2.5",
    ]


def test_a_result_with_named_parts_shows_them():
    assert [block["name"] for block in sent(show, qr(A))["blocks"]] == ["Q", "R"]


def test_worked_steps_keep_words_and_formulas_apart():
    steps = explain(det, Matrix([[2, 1], [3, 4]]))
    assert printed(steps) == f"\n{steps}"
    [block] = sent(show, steps)["blocks"]
    first, *_, last = block["lines"][0]
    assert (first["latex"], last["isMatrix"], "bmatrix" in last["latex"]) == (None, True, True)
    assert len(block["lines"]) == len(steps.steps)


@pytest.mark.parametrize("encoding", ["ascii", "cp1252"])
def test_a_poor_console_gets_names_spelt_out(encoding):
    named = {"A⁻¹b": 1, "A − λ₁I": 2, "Σθ": 3, "日": 4}  # noqa: RUF001
    text = "A^-1b = 1\nA - lambda1I = 2\nSigmatheta = 3\n\\u65e5 = 4"
    assert printed(named, encoding=encoding) == text


def test_words_are_never_a_formula_or_a_control_code():
    blocks = sent(show, x="1/2", y=["a^2", 1])["blocks"]
    assert [block["value"]["latex"] for block in blocks] == [None, None]
    assert "\x1b" not in printed("\x1b[2J", {"\x1b": "\x1b"}, [{"\x1b": "\x1b"}])


def test_a_large_matrix_stays_text():
    [block] = sent(show, Matrix.identity(20))["blocks"]
    assert (block["value"]["latex"], block["value"]["text"].count("\n")) == (None, 19)


def test_a_notebook_gets_markdown_in_which_words_stay_words(monkeypatch):
    forms, words = [], r"<b>*a*</b> $1 | \(x\) $2"
    notebook = SimpleNamespace(display=lambda data, raw: forms.append(data["text/markdown"]))
    monkeypatch.setitem(sys.modules, "ipykernel", object())
    monkeypatch.setitem(sys.modules, "IPython.display", notebook)
    show(words)
    show([{"k": 1}], x=Fraction(1, 2))
    show(explain(det, Matrix([[0, 1], [1, 0]])))
    assert "$$" not in forms[2]
    bare = re.sub("</?span>", "", forms[0])
    assert (html.unescape(bare), set(bare) & set("<*$|\\")) == (words, set())
    assert forms[1] == "| k |\n| --: |\n| $1$ |\n\nx = $\\frac{1}{2}$"


def on_the_site(code):
    outputs = []
    Notebook().run(f"from fromscratch.display.verbs import *\n{code}", "cell", outputs.append)
    return outputs


def test_a_cell_keeps_the_order_of_its_outputs():
    code = "print(1, end='')\nshow(2)\ndraw('t', points((1, 2)))\nprint(3)"
    assert [output["kind"] for output in on_the_site(code)] == ["text", "shown", "figure", "text"]


@pytest.mark.parametrize("call", ["show()", "show('x' * 999)", "explore('map', A=A, question='')"])
def test_an_endless_loop_of_verbs_ends(call):
    outputs = on_the_site(f"A = [[1, 0], [0, 1]]\nwhile True: {call}")
    assert outputs[-1]["text"].endswith("never ends?")


def test_a_figure_gets_plain_numbers():
    output = sent(explore, "map", A=A, question="Why?", answer="Because.")
    assert output["figure"] == "map"
    assert output["given"] == {"A": [[1, 0.5], [0, -3]], "question": "Why?", "answer": "Because."}


def test_the_site_and_the_reference_have_every_figure():
    package = Path(fromscratch.__file__).parent
    index = (package / "site/web/src/figures/index.ts").read_text(encoding="utf-8")
    assert set(re.findall(r"^  (\w+): async", index, re.MULTILINE)) == {*FIGURES, "lesson"}
    reference = (package.parent / "docs/writing-chapters.md").read_text(encoding="utf-8")
    for name, figure in FIGURES.items():
        assert f'| `"{name}"` | `{", ".join(figure.arguments)}` |' in reference


LAMP = {"X": [[0, 0], [1, 0], [0, 1], [1, 1]], "labels": list("abba"), "biases": [(0, 0)]}


def ask(figure, **numbers):
    return lambda: explore(figure, question="?", **numbers)


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda: show([{"a": 1}, {"b": 1}]), "same names, here .'a'., but row 2"),
        (lambda: show(1, decimals=1.5), "decimals must be a whole number"),
        (lambda: show(bar=A), r'write show\({"bar": value}\)'),
        (lambda: show(arrows((1, 2))), "show cannot draw"),
        (ask("maps", A=A), "no figure 'maps'. There are: span, "),
        (ask("map", a=A), "takes A, question and answer, but got a, question"),
        (ask("map", A=A, anwser=""), "but got A, anwser"),
        (ask("map", A=Matrix.identity(3)), "A must be a 2x2 matrix"),
        (ask("map", A=A, answer=3), "answer must be a text"),
        (ask("eigenvectors", matrices=A), "matrices must be a list"),
        (ask("projection", v=(1, math.nan), u=(1, 1)), "v must be a vector of 2 real"),
        (ask("projection", v=(1, 1j), u=(1, 1)), "v must be a vector of 2 real"),
        (ask("lines", A=Matrix.zeros(2, 2), b=(1, 1)), "in each row of A"),
        (ask("residuals", x=(1, 1, 1), y=(1, 2, 3)), "not be constant"),
        (ask("descent", X=load_flats().X, y=(1, 2, 3), feature="a"), "one y for each row"),
        (ask("layers", **LAMP, weights=[A, A], activation="tanh"), "biases for each matrix"),
        (ask("layers", **LAMP, weights=[A], activation="relu"), '"ReLU" or "tanh"'),
    ],
)
def test_a_mistake_is_named(mistake, message):
    with pytest.raises((TypeError, ValueError), match=message):
        mistake()
