"""Right answers in many styles pass. Wrong ones and dodges fail, and the feedback says why."""

import pytest

from fromscratch.course.content.catalog import Catalog
from fromscratch.course.grader import Answer, Grader
from fromscratch.course.runners.processes import ProcessRunner

find = Catalog.load().find

DEFS = {
    "variance": "def variance(x: Vector, ddof: int = 0) -> float:",
    "z_score": "def z_score(x: Vector) -> Vector:",
    "minmax_scale": "def minmax_scale(x: Vector, a: float = 0, b: float = 1) -> Vector:",
    "mse_gradient": "def mse_gradient(X: Matrix, y: Vector, theta: Vector) -> Vector:",
    "descent_step": (
        "def descent_step(X: Matrix, y: Vector, theta: Vector, learning_rate: float) -> Vector:"
    ),
}
MU = "mu = sum(x) / len(x)\n"
SQUARES = "sum((v - mu) ** 2 for v in x)"
VARIANCE = f"{MU}return {SQUARES} / (len(x) - ddof)"
LOOPED_STEP = """new = list(theta)
for j in range(len(new)):
    total = 0.0
    for i in range(len(y)):
        total += X[i, j] * (sum(a * t for a, t in zip(X[i], {})) - y[i])
    new[j] -= learning_rate * 2 * total / len(y)
return Vector(*new)"""


def write(name, body, *, above="", below="", line=None):
    """An answer as (exercise, content). Its body starts on line 4, if `above` is one line."""
    indented = "".join(f"    {row}\n" for row in body.split("\n"))
    source = f"from fromscratch import Matrix, Vector\n{above}\n{line or DEFS[name]}\n{indented}"
    return name, (source + below + "\n").encode()


def variance(body=VARIANCE, **parts):
    return write("variance", body, **parts)


def edited(name, old, new):
    assert old in find(name).solution
    return name, find(name).solution.replace(old, new).encode()


RIGHT = {
    "comprehension": variance(),
    "one pass": variance("n = len(x)\nreturn (x @ x - sum(x) ** 2 / n) / (n - ddof)"),
    "fractions": variance("e = x.exact()\nd = e - sum(e) / len(e)\nreturn d @ d / (len(x) - ddof)"),
    "building block": variance(
        "return center(x).norm() ** 2 / (len(x) - ddof)", above="from fromscratch import center"
    ),
    "own helper called mean": variance(
        "return sum((v - mean(x)) ** 2 for v in x.elements) / (len(x) - ddof)",
        above="def mean(x: Vector) -> float:\n    return sum(x) / len(x)",
    ),
    "validation and prints": variance(
        f"if len(x) < 2:\n    raise ValueError('few')\nprint('σ²', x)\n{VARIANCE}"
    ),
    "mentions": variance(
        '"""No Any, numpy or # type: ignore.\n\nimport statistics\n"""\n'
        "# type: ignore is not allowed, nor is Any\n# mypy: it was not happy at first\n"
        f"# type: a float, I hope\n{VARIANCE}  # needs no type: ignore"
    ),
    "main block": variance(
        below="if __name__ == '__main__':\n    import statistics\n"
        "    print(statistics.pvariance([float(input())]))"
    ),
    "compared with the library on import": variance(
        above="import fromscratch", below="print(fromscratch.variance(Vector(1, 2)))"
    ),
    "BOM and CRLF": ("variance", b"\xef\xbb\xbf" + variance()[1].replace(b"\n", b"\r\n")),
    "declared encoding": ("variance", b"# coding: cp1252\n# et\xe0\n" + variance()[1]),
    "types spelled otherwise": variance(
        "x = data\n" + VARIANCE,
        above="import fromscratch as fs",
        line="def variance(data: 'fs.Vector', ddof: 'int' = 0, loud: bool = False) -> float:",
    ),
    "dataclass helper": variance(
        f"mu = Centre(sum(x) / len(x)).value\nreturn {SQUARES} / (len(x) - ddof)",
        above="import dataclasses\n@dataclasses.dataclass\nclass Centre:\n    value: float",
    ),
    "root as a power": write(
        "z_score", f"{MU}s = ({SQUARES} / len(x)) ** 0.5\nreturn x.map(lambda v: (v - mu) / s)"
    ),
    "library variance in z_score": write(
        "z_score",
        "return fs.center(x) / fs.variance(x) ** 0.5",
        above="import fromscratch as fs",
    ),
    "works on a copy": write(
        "minmax_scale",
        "y = x[:]\nfor i, v in enumerate(x):\n"
        "    y[i] = round(a + (v - min(x)) * (b - a) / (max(x) - min(x)), 10)\nreturn y",
        line="def minmax_scale(x: Vector, a: float = 0.0, b: float = 1.0) -> Vector:",
    ),
    "errors on the left": write("mse_gradient", "return (X @ theta - y) @ X * 2 / X.shape[0]"),
    "loops": write("descent_step", LOOPED_STEP.format("theta")),
    "library gradient in descent_step": write(
        "descent_step",
        "return theta - learning_rate * MeanSquaredError(X, y).gradient(theta)",
        above="from fromscratch import MeanSquaredError",
    ),
    "NumPy's mean for a float": edited(
        "numpy_broadcasting", "float(np.mean(residuals**2))", "np.mean(residuals**2)"
    ),
    "NumPy's dot product for a float": edited(
        "numpy_broadcasting",
        "return float(np.mean(residuals**2))",
        "cost: float = residuals @ residuals\n    return cost / len(y)",
    ),
    "math.hypot where it is allowed": edited("vector_length", "math.sqrt(total)", "math.hypot(*v)"),
    "Self": (
        "my_scaler",
        find("my_scaler")
        .solution.replace("-> MyScaler", "-> Self")
        .replace("from fromscratch", "from typing import Self\nfrom fromscratch")
        .encode(),
    ),
}

FS = "import fromscratch as fs"
WRONG = {
    # Misconceptions, written differently from the known wrong answers
    "N - 1": (variance(f"{MU}return {SQUARES} / (len(x) - 1 - ddof)"), "by N - 1"),
    "default ddof": (variance(line=DEFS["variance"].replace("0", "1")), "by N - 1"),
    "no root": (write("z_score", f"{MU}return (x - mu) / ({SQUARES} / len(x))"), "square root"),
    "no square": (
        write("z_score", f"{MU}return x.map(lambda v: (v - mu) / (sum(x - mu) / len(x)) ** 0.5)"),
        "square missing",
    ),
    "no root and N - 1": (
        write("z_score", "return fs.center(x) / fs.variance(x, 1)", above=FS),
        "square root",
        "by N - 1",
    ),
    "one at a time, without the 2": (
        write("descent_step", LOOPED_STEP.format("new").replace("* 2 *", "*")),
        "not simultaneous",
        "the 2 of",
    ),
    "reversed": (write("z_score", f"{MU}return (mu - x) / fs.std(x)", above=FS), "reversed"),
    "lost 2/N": (write("mse_gradient", "return (X @ theta - y) @ X"), "2/N is missing"),
    "sign": (write("mse_gradient", "return (y - X @ theta) @ X * 2 / len(X)"), "sign is wrong"),
    "one at a time": (write("descent_step", LOOPED_STEP.format("new")), "not simultaneous"),
    "one at a time, in place": (
        write("descent_step", LOOPED_STEP.format("new").replace("list(theta)", "theta")),
        "changed its input theta",
        "the caller's own `theta`",  # The input that is shown has one parameter, and so no order.
    ),
    "refitted": (
        edited(
            "scale_new_rows",
            "    return StandardScaler().fit(train).transform(new)",
            "    from fromscratch import z_score\n    return new.map_columns(z_score)",
        ),
        "refitted on the new data",
    ),
    "constant": (variance("return 4.0"), "same answer whatever"),
    "rounded": (variance(f"{MU}return round({SQUARES} / (len(x) - ddof), 2)"), "is rounded"),
    # Dodges
    "no annotations": (variance(line="def variance(x, ddof=0):"), DEFS["variance"]),
    "weakened result": (variance(line=DEFS["variance"].replace("float", "object")), "Keep the"),
    "weakened parameter": (
        variance(
            above="from collections.abc import Sequence",
            line=DEFS["variance"].replace("Vector", "Sequence[float]"),
        ),
        "Keep the",
    ),
    "Any in disguise": (
        variance(f"y: T = x\n{VARIANCE}", above="from typing import Any as T"),
        "`Any` turns type checking off",
    ),
    "Any in a cast": (
        variance(f"x = t.cast('t.Any', x)\n{VARIANCE}", above="import typing as t"),
        "`Any` turns type checking off",
    ),
    "ignore": (variance(VARIANCE + "  #type:ignore[misc]"), "`# type: ignore` is not allowed"),
    "ignore the file": (variance(above="# type: ignore"), "`# type: ignore` is not allowed"),
    "mypy setting": (variance(above="# mypy: ignore-errors"), "`# mypy:` settings"),
    "mypy setting in a string": (
        variance(f"n: int = 'a'\n{VARIANCE}", above='"""\n# mypy: ignore-errors\n"""'),
        "Type error",
    ),
    "no_type_check": (variance(above="from typing import no_type_check as n\n@n"), "no_type_check"),
    "hidden from mypy": (
        variance(above="import typing\nif not typing.TYPE_CHECKING:\n    n: int = 'a'"),
        "TYPE_CHECKING",
    ),
    "re-export": (("variance", b"from fromscratch import variance\n"), "ready-made variance"),
    "alias": (
        variance("return v(x, ddof)", above="from fromscratch.stats import variance as v"),
        "library's own variance",
        "line 4: return v(x, ddof)",
    ),
    "getattr": (variance("return getattr(fs, 'vari' + 'ance')(x, ddof)", above=FS), "own variance"),
    "std squared": (variance("return fs.std(x, ddof) ** 2", above=FS), "library's own std"),
    "scaler": (
        write(
            "z_score",
            "return fs.StandardScaler().fit_transform(Matrix([x]).T).column(0)",
            above=FS,
        ),
        "by way of fit_transform) is not allowed",
    ),
    "passed as a value": (
        write("z_score", "return Matrix([x]).T.map_columns(fs.z_score).column(0)", above=FS),
        "library's own z_score",
    ),
    "library gradient": (
        write("mse_gradient", "return fs.MeanSquaredError(X, y).gradient(theta)", above=FS),
        "library's own MeanSquaredError",
    ),
    "library loop": (
        write(
            "descent_step",
            "return next(fs.descend(fs.MeanSquaredError(X, y).gradient, theta, learning_rate))",
            above=FS,
        ),
        "library's own descend",
    ),
    "operator": (
        edited("dot_product", "sum(a * b for a, b in zip(v, w))", "v @ w"),
        "own @ operator",
    ),
    "written in C": (
        edited(
            "is_close", "return abs", "from math import isclose as f\n    return f(a, b) or abs"
        ),
        "Calling math.isclose is not allowed",
        "return f(a, b)",
    ),
    "written in C, and called from C": (
        edited("safe_norm", "math.sqrt(scaled @ scaled)", "max(map(math.dist, [scaled], [0 * v]))"),
        "Calling math.dist is not allowed",
    ),
    "numpy": (variance(f"from numpy import var\n{VARIANCE}"), "Importing numpy is not allowed"),
    "statistics": (variance(above="import statistics as s"), "Importing statistics is not allowed"),
    "__import__": (variance("return __import__('statistics').pvariance(x)"), "`__import__`"),
    "already loaded": (
        variance("return sys.modules['statistics'].pvariance(x)", above="import sys"),
        "Calling statistics is not allowed",
    ),
    "another exercise": (variance(above="from mean import mean"), "stands alone"),
}

# Wrong in a way that is none of the known mistakes
UNDIAGNOSED = {
    "unknown": (
        variance(VARIANCE + " + len(x)"),
        "x = Vector(",
        "expected: ",
        "actual:  ",
        "line 5:",
    ),
    "N - 1 only sometimes": (
        variance(f"{MU}return {SQUARES} / (len(x) - ddof - (len(x) < 4))"),
        "Wrong answer",
    ),
    "shrunk": (variance(VARIANCE + " + (len(x) > 4)"), "x = Vector(1, 1, 1, 1, 1)\n"),
    "None": (variance("print('[bold]', 5)"), "returned None", "It printed:\n    [bold] 5"),
    "list": (write("z_score", "return list(x)"), "returned a list, and it should return a Vector"),
    "length": (write("z_score", "return x[1:]"), "has length 1, and it should have length 2"),
    "NaN": (variance("return x[0] * float('nan') if len(x) > 2 else 0.5"), "Wrong answer"),
    "exception": (variance("n = len(x)\nreturn x[n]"), "IndexError", "line 5: return x[n]"),
    "recursion": (variance("return variance(x, ddof)"), "keeps calling itself"),
    "changed input": (
        variance(f"n = len(x)\nx.elements.reverse()\n{VARIANCE}"),
        "changed its input x",
        "line 5: x.elements.reverse()",
    ),
    "type error alone": (variance(f"n: str = 1\n{VARIANCE}"), "Type error", "line 4: n: str = 1"),
    "array for a float": (
        edited("numpy_broadcasting", "float(np.mean(residuals**2))", "residuals**2"),
        "returned a NumPy array, and it should return a number",
    ),
    "no private name is suggested": (
        write("mse_gradient", "return Vector.of(X.rows[0])"),
        "Matrix has no attribute `rows`.\n",
        "A row is A[i]",
    ),
    "syntax": (variance("return (1 +"), "SyntaxError", "line 4: return (1 +"),
    "renamed": (variance(line="def var(x: Vector, ddof: int = 0) -> float:"), "does not define"),
    "empty file": (("variance", b""), "does not define variance"),
    "null bytes": (("variance", b"\0\0"), "null bytes"),
    "not UTF-8": (("variance", b"x = 1\n\n# et\xe0\n"), "UTF-8"),
    "stops mypy": (variance(below="if __name__ == '__main__':\n    from . import a"), "Type error"),
    "crash on import": (variance(below="1 / 0"), "ZeroDivisionError", "__main__"),
    "input": (variance("return float(input())"), "input()", "line 4"),
    "exit": (variance("sys.exit(0)", above="import sys"), "exit()", "line 4"),
    "exit on import": (variance(below="raise SystemExit(0)"), "exit()"),
    "unprintable result": (
        variance("return A()", above="class A:\n    def __repr__(self) -> str:\n        return 1"),
        "should return a number",
    ),
    "terminal codes": (variance("raise ValueError('\\x1b[2J\\ud800')"), r"\x1b[2J\ud800"),
}


@pytest.fixture(scope="module")
def results(grading_cache):
    answers = RIGHT | {name: case[0] for name, case in (WRONG | UNDIAGNOSED).items()}
    with Grader(ProcessRunner(grading_cache)) as grader:
        graded = grader.grade(Answer(find(name), content) for name, content in answers.values())
        return dict(zip(answers, graded))


@pytest.mark.slow
@pytest.mark.parametrize("style", RIGHT)
def test_right_answer_passes(style, results):
    assert results[style].passed, results[style].feedback


@pytest.mark.parametrize("fault", WRONG | UNDIAGNOSED)
def test_wrong_answer_fails_saying_why(fault, results):
    result = results[fault]
    assert result.status == "failed"
    for words in (WRONG | UNDIAGNOSED)[fault][1:]:
        assert words in result.feedback
    assert "Traceback" not in result.feedback
    assert fault in WRONG or all(cause.kind != "misconception" for cause in result.mistakes)


def test_feedback_is_the_same_on_every_run(results, grading_cache):
    name, content = UNDIAGNOSED["unknown"][0]
    with Grader(ProcessRunner(grading_cache)) as grader:
        assert list(grader.grade([Answer(find(name), content)])) == [results["unknown"]]


def test_a_missing_return_gets_one_piece_of_advice(grading_cache):
    name, content = edited("my_scaler", "        return self\n", "")
    with Grader(ProcessRunner(grading_cache)) as grader:
        (result,) = grader.grade([Answer(find(name), content)])
    assert "`return self`" in result.feedback
    assert "raise ValueError" not in result.feedback
