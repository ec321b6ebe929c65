"""What the tests of the four chapters on descent compute with: SymPy and NumPy alone."""

import numpy as np
import pytest
import sympy as sp

from tests.chapters.paper import V, beside

a, b, t = sp.symbols("a b t")

AREA = np.array([40, 50, 55, 65, 70, 80, 90, 100, 110, 120])
AGE = np.array([20, 45, 25, 40, 10, 30, 15, 35, 20, 40])
PRICE = np.array([105, 120, 140, 150, 175, 185, 210, 225, 255, 265])
RAW = np.column_stack([AREA, AGE])
Z_SCORES = (RAW - RAW.mean(axis=0)) / RAW.std(axis=0)


def Q(number):
    """The decimal that was typed."""
    return sp.Rational(str(number))


def at(value, point, letters=(a, b)):
    return value.subs(dict(zip(letters, V(*point))))


def gradient(J, letters=(a, b)):
    return V(*(J.diff(letter) for letter in letters))


def path(J, start, rate, steps):
    """The start, and the place after each step, for a cost in a and b."""
    places = [V(*start)]
    for _ in range(steps):
        places.append(places[-1] - Q(rate) * at(gradient(J), places[-1]))
    return places


def walk(J, start, rate, steps):
    """The same for a cost in t."""
    return [place[0] for place in path(J.subs(t, a), (start, 0), rate, steps)]


def line_cost(x, y):
    """The mean squared error of the line a + b x."""
    r = V(*y) - line_matrix(x) * V(a, b)
    return r.dot(r) / len(x)


def line_matrix(x):
    return beside(sp.ones(len(x), 1), V(*x))


def printed(values, decimals):
    """Equal to the values, as far as that many decimals can show."""
    return pytest.approx([float(x) for x in values], abs=0.5001 * 10**-decimals)


class Flats:
    """The flats' cost for these features. Descent from zeros has a closed form."""

    def __init__(self, features):
        self.X = np.column_stack([np.ones(len(features)), features])
        self.H = 2 * self.X.T @ self.X / len(self.X)
        self.curvatures, self.directions = np.linalg.eigh(self.H)
        self.best = np.linalg.lstsq(self.X, PRICE, rcond=None)[0]
        self.least = self.cost(self.best)
        self.limit = 2 / self.curvatures[-1]
        self.condition = self.curvatures[-1] / self.curvatures[0]

    def cost(self, theta):
        return np.mean((PRICE - theta @ self.X.T) ** 2, axis=-1)

    def after(self, steps, rate):
        parts = (self.directions.T @ self.best) * (1 - rate * self.curvatures) ** steps
        return self.best - parts @ self.directions.T

    def costs(self, rate, steps):
        return self.cost(self.after(np.arange(steps + 1)[:, None], rate))

    def steps(self, rate, most=4000):
        """Until the cost is within 1% of the least."""
        return int(np.flatnonzero(self.costs(rate, most) <= 1.01 * self.least)[0])
