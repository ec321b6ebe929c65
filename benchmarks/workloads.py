"""The same pieces of work, written for each contender.

The floor is bare lists with the fastest dot product that this Python has, and no checks. The
naive version uses generator expressions and makes a new object for each row.
"""

import math
import random
import statistics
import sys
from collections.abc import Callable, Iterable
from operator import add, mul, sub

import matrixa
import numpy as np
import pymatrix
from mpmath import fp

import fromscratch as fs

Contenders = dict[str, Callable[[], object]]
Rows = list[list[float]]

if sys.version_info >= (3, 12):
    sumprod = math.sumprod

    def times(rows: Iterable[list[float]], v: list[float]) -> list[float]:
        return [sumprod(row, v) for row in rows]

else:

    def sumprod(v: list[float], w: list[float]) -> float:
        return sum(map(mul, v, w))

    def times(rows: Iterable[list[float]], v: list[float]) -> list[float]:
        return [sum(map(mul, row, v)) for row in rows]


class Naive:
    """A vector as a first attempt has it."""

    def __init__(self, values: Iterable[float]) -> None:
        self.values = list(values)

    def __add__(self, other: "Naive") -> "Naive":
        return Naive(a + b for a, b in zip(self.values, other.values))

    def __rmul__(self, factor: float) -> "Naive":
        return Naive(factor * a for a in self.values)

    def __matmul__(self, other: "Naive") -> float:
        return sum(a * b for a, b in zip(self.values, other.values))


def random_rows(m: int, n: int, seed: int = 0) -> Rows:
    generator = random.Random(seed)
    return [[generator.gauss(0, 1) for _ in range(n)] for _ in range(m)]


def random_problem(rows: int) -> tuple[Rows, list[float]]:
    table = random_rows(rows, 11)
    return [row[1:] for row in table], [sum(row) for row in table]


def pairs(a: Rows, b: Rows) -> dict[str, tuple]:
    """The two matrices in the types of the peers that have one."""
    kinds = {
        "matrixa": matrixa.Matrix,
        "pymatrix": pymatrix.Matrix.from_list,
        "mpmath.fp": fp.matrix,
        "NumPy": np.array,
    }
    return {name: (kind(a), kind(b)) for name, kind in kinds.items()}


def addition() -> Contenders:
    a, b = random_rows(2, 10_000)
    operands = {
        "fromscratch": (fs.Vector.of(a), fs.Vector.of(b)),
        "naive": (Naive(a), Naive(b)),
        **pairs([a], [b]),
    }
    contenders = {name: lambda v=v, w=w: v + w for name, (v, w) in operands.items()}
    return {"floor": lambda: list(map(add, a, b)), **contenders}


def dot() -> Contenders:
    a, b = random_rows(2, 10_000)
    v, w, p, q = fs.Vector.of(a), fs.Vector.of(b), Naive(a), Naive(b)
    peers = pairs([a], [b])
    column, (x, y) = matrixa.Matrix([[entry] for entry in b]), map(np.array, (a, b))
    return {
        "fromscratch": lambda: v @ w,
        "floor": lambda: sumprod(a, b),
        "naive": lambda: p @ q,
        "matrixa": lambda: peers["matrixa"][0] @ column,
        "pymatrix": lambda: pymatrix.dot(*peers["pymatrix"]),
        "mpmath.fp": lambda: fp.fdot(a, b),
        "NumPy": lambda: x @ y,
    }


def product() -> Contenders:
    a, b = random_rows(60, 60), random_rows(60, 60, seed=1)
    A, B, peers = fs.Matrix(a), fs.Matrix(b), pairs(a, b)

    def floor() -> Rows:
        columns = list(zip(*b))
        return [times(columns, row) for row in a]

    return {
        "fromscratch": lambda: A @ B,
        "floor": floor,
        "naive": lambda: [[Naive(row) @ Naive(column) for column in zip(*b)] for row in a],
        "matrixa": lambda: peers["matrixa"][0] @ peers["matrixa"][1],
        "pymatrix": lambda: mul(*peers["pymatrix"]),
        "mpmath.fp": lambda: mul(*peers["mpmath.fp"]),
        "NumPy": lambda: np.matmul(*peers["NumPy"]),
    }


def solve() -> Contenders:
    a, (b,) = random_rows(60, 60), random_rows(1, 60, seed=1)
    A, v, peers = fs.Matrix(a), fs.Vector.of(b), pairs(a, [[entry] for entry in b])

    def floor() -> list[float]:
        rows, upper, x = [[*row, entry] for row, entry in zip(a, b)], [], []
        while rows:
            pivot, *rest = rows.pop(max(range(len(rows)), key=lambda i: abs(rows[i][0])))
            upper.append((pivot, rest))
            for i, row in enumerate(rows):
                factor = row[0] / pivot
                rows[i] = [entry - factor * p for entry, p in zip(row[1:], rest)]
        for pivot, rest in reversed(upper):
            x.insert(0, (rest[-1] - sumprod(rest[:-1], x)) / pivot)
        return x

    def naive() -> list[float]:
        rows = [Naive([*row, entry]) for row, entry in zip(a, b)]
        for k in range(len(rows)):
            rows[k:] = sorted(rows[k:], key=lambda row: -abs(row.values[k]))
            top = (1 / rows[k].values[k]) * rows[k]
            rows = [top if i == k else row + -row.values[k] * top for i, row in enumerate(rows)]
        return [row.values[-1] for row in rows]

    return {
        "fromscratch": lambda: fs.solve(A, v),
        "floor": floor,
        "naive": naive,
        "matrixa": lambda: matrixa.Matrix.solve(*peers["matrixa"]),
        "mpmath.fp": lambda: fp.lu_solve(*peers["mpmath.fp"]),
        "NumPy": lambda: np.linalg.solve(*peers["NumPy"]),
    }


def variance() -> Contenders:
    (a,) = random_rows(1, 10_000)
    v, array = fs.Vector.of(a), np.array(a)

    def floor() -> float:
        mean = sum(a) / len(a)
        deviations = [entry - mean for entry in a]
        return sumprod(deviations, deviations) / len(a)

    def naive() -> float:
        mean = sum(entry for entry in a) / len(a)
        return sum((entry - mean) ** 2 for entry in a) / len(a)

    return {
        "fromscratch": lambda: fs.variance(v),
        "floor": floor,
        "naive": naive,
        "statistics": lambda: statistics.pvariance(a),
        "NumPy": array.var,
    }


def descent(rows: Rows, y: list[float], rate: float, steps: int) -> Contenders:
    """Each contender takes the steps and keeps every cost. Ours is all of `gradient_descent`."""
    N, d = len(rows), len(rows[0])
    problem, columns = fs.MeanSquaredError(fs.Matrix(rows), fs.Vector.of(y)), list(zip(*rows))
    X, targets, start = np.array(rows), np.array(y), fs.Vector.zeros(d)

    def ours() -> list[float]:
        return fs.gradient_descent(
            problem.cost, problem.gradient, start, learning_rate=rate, max_steps=steps, tolerance=0
        ).costs[:steps]

    def floor() -> list[float]:
        theta, costs = [0.0] * d, []
        for _ in range(steps):
            residual = list(map(sub, y, times(rows, theta)))
            costs.append(sumprod(residual, residual) / N)
            theta = [t + rate * 2 / N * g for t, g in zip(theta, times(columns, residual))]
        return costs

    def naive() -> list[float]:
        theta, costs = Naive([0.0] * d), []
        for _ in range(steps):
            residual = Naive(target - Naive(row) @ theta for row, target in zip(rows, y))
            costs.append(residual @ residual / N)
            gradient = Naive(-2 / N * (Naive(column) @ residual) for column in zip(*rows))
            theta = theta + -rate * gradient
        return costs

    def numpy() -> list[float]:
        theta, costs = np.zeros(d), []
        for _ in range(steps):
            residual = targets - X @ theta
            costs.append(residual @ residual / N)
            theta = theta - rate * (-2 / N * (X.T @ residual))
        return costs

    return {"fromscratch": ours, "floor": floor, "naive": naive, "NumPy": numpy}


def flats() -> Contenders:
    data = fs.load_flats()
    return descent([[1.0, *row] for row in data.X], data.y.elements, 0.0001, 5000)


# For each piece of work: how to set it up, and how many times one call does it.
WORKLOADS: dict[str, tuple[Callable[[], Contenders], int]] = {
    "add, 10,000 entries": (addition, 1),
    "dot, 10,000 entries": (dot, 1),
    "60x60 product": (product, 1),
    "60x60 solve": (solve, 1),
    "variance, 10,000 entries": (variance, 1),
    "descent step with its cost, 1000x10": (lambda: descent(*random_problem(1000), 0.01, 100), 100),
    "descent step with its cost, the flats": (flats, 5000),
}
