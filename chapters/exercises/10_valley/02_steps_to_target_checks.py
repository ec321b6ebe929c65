from itertools import chain, islice

from hypothesis import strategies as st

from fromscratch import Matrix, MeanSquaredError, Vector, descend
from fromscratch.course import Check, Mistake
from fromscratch.course.strategies import tall_systems


def costs(X: Matrix, y: Vector, learning_rate: float, steps: int) -> list[float]:
    error, start = MeanSquaredError(X, y), Vector.zeros(X.shape[1])
    path = chain([start], descend(error.gradient, start, learning_rate))
    return [error.cost(theta) for theta in islice(path, steps + 1)]


def expected(X: Matrix, y: Vector, learning_rate: float, target: float) -> int:
    return sum(cost > target for cost in costs(X, y, learning_rate, 8))


@st.composite
def races(draw: st.DrawFn) -> tuple[Matrix, Vector, float, float]:
    """A safe rate, and a target well between two costs, so that rounding cannot matter."""
    X, y = draw(tall_systems((1, 2)))
    rate = float(f"{0.2 * len(X) / sum(row @ row for row in X):.1g}")
    *_, before, after = costs(X, y, rate, draw(st.integers(1, 6)))
    return X, y, rate, round((before + after) / 2, 5) if before - after > 1e-3 else y @ y + 1


ONES, EIGHTS = Matrix([[1], [1]]), Vector(8, 8)
CHECKS = [
    Check(
        "steps_to_target(X, y, learning_rate, target)",
        expected,
        examples=[(ONES, EIGHTS, 0.25, target) for target in (5, 100, 0.1)]
        + [(Matrix([[1, 0], [1, 1], [1, 2]]), Vector(1, -2, -3), 0.1, 2)],
        inputs=races(),
    ),
]

MISTAKES = [
    Mistake(
        "the count is one too high. The start is not a step.",
        {"steps = 0": "steps = 1"},
        id="one-too-high",
    ),
    Mistake(
        "the count is one too low. The update that reaches the target counts too.",
        {"return steps": "return max(steps - 1, 0)"},
        id="one-too-low",
    ),
    Mistake(
        "a step is taken even when the start is good enough. Test before stepping.",
        {"return steps": "return max(steps, 1)"},
        id="steps-before-testing",
    ),
    Mistake(
        "the 2 of the gradient's factor 2/N is missing.",
        {"- learning_rate": "- learning_rate / 2"},
        id="no-two",
    ),
]
