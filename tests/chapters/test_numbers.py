"""The numbers in the book's text are right. docs/writing-chapters.md says how this is tested."""

import ast
import importlib
import re

import pytest
import sympy as sp

from fromscratch.course.content.passages import passages_in
from fromscratch.course.content.questions import questions_in
from fromscratch.practice.written import key_to
from tests.chapters.paper import Answer
from tests.chapters.proofreading import Reading, as_sympy
from tests.chapters.reading import ROOT, numbers_in

SCRIPTS = {path.stem: path for path in sorted(ROOT.glob("chapters/[0-9][0-9]_*.py"))}
PASSAGES = {name: passages_in(path.read_text("utf-8")) for name, path in SCRIPTS.items()}


def boxes(kind):
    return [(name, each.title) for name in SCRIPTS for each in PASSAGES[name] if each.kind == kind]


def recomputed(name, title, *arguments):
    """What the function of this title yields. A passage without numbers needs no function."""
    module = importlib.import_module(f"tests.chapters.book.test_{name}")
    function = getattr(module, function_name(title), lambda *_: ())
    return list(function(*arguments))


def function_name(title):
    return "_".join(re.findall("[a-z0-9]+", title.lower().replace("'", "")))


def proofread(text, values, printed=()):
    reading, values = Reading(text), [as_sympy(value) for value in values]
    faults = {
        "false": reading.false,
        "computed, but not in the text": reading.lacks(values),
        "in the text, but not computed": reading.unaccounted(values, printed),
    }
    if any(faults.values()):
        pytest.fail("\n".join(f"{what}: {found}" for what, found in faults.items() if found), False)


@pytest.mark.parametrize(("name", "title"), boxes("example"))
def test_example(name, title):
    [text] = [each.text for each in PASSAGES[name] if each[:2] == ("example", title)]
    proofread(text, recomputed(name, f"example {title}"))


@pytest.mark.parametrize(("name", "number"), boxes("question"))
def test_question(name, number):
    _, text, hint, solution, answer = questions_in(SCRIPTS[name])[int(number) - 1]
    yielded = recomputed(name, f"question {number}")
    found = [each for each in yielded if isinstance(each, Answer)]
    assert len(found) == bool(answer), "yield one Answer if, and only if, the question has a key"
    if answer:
        key = key_to(answer)
        assert key.fault(key.text) is None
        assert key.fault(found[0].typed()) is None, found[0].typed()
    values = [each for each in yielded if not isinstance(each, Answer)]
    proofread(f"{text}\n\n{hint}\n\n{solution}", values)


@pytest.mark.parametrize("name", SCRIPTS)
def test_running_text(name, chapter_output):
    """It includes the definitions, theorems and recipes, and the words of the figures to move."""
    texts = [each.text for each in PASSAGES[name] if each.kind not in ("example", "question")]
    for node in ast.walk(ast.parse(SCRIPTS[name].read_bytes())):
        if isinstance(node, ast.keyword) and node.arg in ("question", "answer"):
            texts.append(ast.literal_eval(node.value))
    printed = [sp.Float(x) for x in numbers_in(chapter_output(name))]
    proofread("\n\n".join(texts), recomputed(name, "running text"), printed)


@pytest.mark.parametrize("name", SCRIPTS)
def test_each_function_belongs_to_a_passage(name):
    source = (ROOT / "tests" / "chapters" / "book" / f"test_{name}.py").read_text("utf-8")
    titles = {function_name(f"{each.kind} {each.title}") for each in PASSAGES[name]}
    assert set(re.findall(r"^def ((?:example|question)_\w+)", source, re.MULTILINE)) <= titles


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("$2 · 3 + 4 = 11$", []),
        ("$[1 2; 3 4][1; 1] = [3; 8]$", []),
        ("$(1, 2) · (3, 4) = 10$", []),
        (r"$\sqrt{2} ≈ 1.42$", []),
        (r"$\det [1 2; 3 4] = 2$", []),
        (r"$$[1 2; 3 4] \xrightarrow{R_2 - 3R_1} [1 2; 0 2]$$", []),
        ("$$[1 2; 2 4] → [1 2; 0 1]$$", []),
        ("The weights are $(4, 7)$.", [(4, 8)]),
        ("The weights are $(4, 7)$.", []),
        ("It takes 12 steps.", []),
        ("$(λ - 1)(λ - 2) = λ^2 - 3λ + 3$", []),
        ("$λ^2 - 5λ + 6 = (λ - 2)(λ - 4)$", [sp.sympify("λ**2 - 5*λ + 6")]),
    ],
)
def test_a_slip_is_found(text, values):
    with pytest.raises(pytest.fail.Exception):
        proofread(text, values)
