"""Correct digits on NIST's Statistical Reference Datasets: python benchmarks/accuracy.py FOLDER

FOLDER holds NIST's .dat files. Every linear-regression and univariate set in it is measured.
"""

import math
import re
import sys
from collections.abc import Callable, Iterable
from fractions import Fraction
from pathlib import Path

import numpy as np
import sklearn
from sklearn.linear_model import LinearRegression

import fromscratch as fs

Convert = Callable[[str], float | Fraction]


class Certified:
    """One file: 60 header lines with the certified values, and then the data, y first."""

    def __init__(self, path: Path) -> None:
        lines = path.read_text(encoding="ascii").splitlines()
        header = "\n".join(lines[:60])
        self.rows = [line.split() for line in lines[60:] if line.strip()]
        estimates = re.findall(r"^\s*B(\d+)\s+(\S+)", header, re.MULTILINE)
        self.powers = [int(power) for power, _ in estimates]
        self.theta = [Fraction(value) for _, value in estimates]
        self.moments = [Fraction(v) for v in re.findall(r"^Sample [MS].*:\s*(\S+)", header, re.M)]

    def y(self, convert: Convert) -> fs.Vector:
        """The first column."""
        return fs.Vector.of(convert(row[0]) for row in self.rows)

    def design(self, convert: Convert) -> fs.Matrix:
        """The model's columns: powers of the one x, or else ones and the several x."""
        if len(self.rows[0]) > 2:
            return fs.Matrix(map(convert, row[1:]) for row in self.rows).with_intercept()
        return fs.Matrix([convert(row[1]) ** k for k in self.powers] for row in self.rows)


def digits(computed: Iterable[float], certified: Iterable[Fraction]) -> float:
    """-log10 of the worst relative error, from 0 to 15."""
    pairs = zip(computed, certified, strict=True)
    worst = max(abs(Fraction(value) / truth - 1) for value, truth in pairs)
    return max(0.0, -math.log10(max(worst, 1e-15)))


def regression_row(problem: Certified) -> list[str]:
    """Our three ways, NumPy and scikit-learn."""
    X, y = problem.design(float), problem.y(float)
    intercept = problem.powers[0] == 0

    def scikit_learn() -> list[float]:
        model = LinearRegression(fit_intercept=intercept).fit(np.array(X)[:, int(intercept) :], y)
        return [model.intercept_] * intercept + list(model.coef_)

    def measure(fit: Callable[[], Iterable[float]]) -> str:
        try:
            return f"{digits(fit(), problem.theta):.1f}"
        except fs.SingularMatrixError:
            return "refuses"

    return [
        measure(lambda: fs.least_squares(X, y)),
        measure(lambda: fs.least_squares(problem.design(Fraction), problem.y(Fraction))),
        measure(lambda: fs.normal_equations(X, y)),
        measure(lambda: np.linalg.lstsq(np.array(X), np.array(y), rcond=None)[0]),
        measure(scikit_learn),
    ]


def univariate_row(problem: Certified) -> list[str]:
    """The worse of the mean and the sample standard deviation."""
    x, exact = problem.y(float), problem.y(Fraction)
    answers = [(fs.mean(v), fs.std(v, ddof=1)) for v in (x, exact)]
    answers.append((np.mean(x), np.std(x, ddof=1)))
    return [f"{digits(answer, problem.moments):.1f}" for answer in answers]


def main(folder: Path) -> None:
    """Print the tables of docs/accuracy.md."""
    problems = {path.stem: Certified(path) for path in sorted(folder.glob("*.dat"))}
    print(f"Python {sys.version.split()[0]}, NumPy {np.__version__}, ", end="")
    print(f"scikit-learn {sklearn.__version__}\n")
    print("| Set | `least_squares` | In Fractions | `normal_equations` | NumPy | scikit-learn |")
    print("|---" * 6 + "|")
    for name, problem in problems.items():
        if problem.theta:
            print("|", " | ".join([name, *regression_row(problem)]), "|")
    print("\n| Set | `mean`, `std` | In Fractions | NumPy |\n" + "|---" * 4 + "|")
    for name, problem in problems.items():
        if problem.moments:
            print("|", " | ".join([name, *univariate_row(problem)]), "|")


if __name__ == "__main__":
    if len(sys.argv) != 2 or not any(Path(sys.argv[1]).glob("*.dat")):
        sys.exit("usage: python benchmarks/accuracy.py FOLDER, where FOLDER holds NIST .dat files")
    main(Path(sys.argv[1]))
