from fromscratch import Matrix, Vector, normal_equations
from fromscratch.course import Check, Mistake


def expected(x: Vector, y: Vector, hidden_x: Vector, hidden_y: Vector, max_degree: int) -> int:
    def error(degree: int) -> float:
        X = Matrix([t**k for k in range(degree + 1)] for t in x.exact())
        theta = normal_equations(X, y.exact())
        predicted = [sum(c * t**k for k, c in enumerate(theta)) for t in hidden_x]
        return sum((p - target) ** 2 for p, target in zip(predicted, hidden_y))

    return min(range(max_degree + 1), key=error)


X, HIDDEN = Vector(-2, -1, 0, 1, 2), Vector(-2.5, -1.5, -0.5, 0.5, 2.5)
CHECKS = [
    Check(
        "choose_degree(x, y, hidden_x, hidden_y, max_degree)",
        expected,
        examples=[
            (X, Vector(-3, -3, 1, 1, 5), HIDDEN, Vector(-5, -3, -1, 1, 4), 3),
            (X, Vector(6, 2, -2, -3, -3), HIDDEN, Vector(5, 4, 3, -3, -4), 4),
            (X, Vector(5, 0, 1, 1, 4), HIDDEN, Vector(6, 2, 0, 1, 6), 4),
            (X, Vector(5, 0, 1, 1, 4), HIDDEN, Vector(6, 2, 0, 1, 6), 2),
            (X, Vector(2, 4, 2, 3, 4), HIDDEN, Vector(3, 4, 3, 2, 3), 3),
            (X, Vector(-7, -2, 0.5, 1, 8), HIDDEN, Vector(-15, -3, 0, 0, 16), 4),
            (
                X,
                Vector(5, 0, 1, 1, 4),
                Vector(-3, -0.5, 0.5, 1.5, 2.5, 3),
                Vector(9, 0, 1, 2, 6, 8),
                3,
            ),
        ],
    ),
]

FIT, JUDGE = "powers(x, degree), y)", "hidden_y - powers(hidden_x, degree)"
MISTAKES = [
    Mistake(
        "each degree is judged on the same points that it was fitted to, where more freedom always "
        "helps. Fit to x and y, and judge on the hidden points.",
        {JUDGE: "y - powers(x, degree)"},
        id="training-error",
    ),
    Mistake(
        "the hidden points are both fitted and judged, so the most freedom still wins. Fit to x "
        "and y.",
        {FIT: "powers(hidden_x, degree), hidden_y)"},
        id="fitted-to-hidden",
    ),
    Mistake(
        "the two sets have changed places. Fit to x and y, and judge on the hidden points.",
        {FIT: "powers(hidden_x, degree), hidden_y)", JUDGE: "y - powers(x, degree)"},
        id="sets-swapped",
    ),
    Mistake(
        "the hidden points help to fit, so they are no longer hidden.",
        {FIT: "powers(x.concat(hidden_x), degree), y.concat(hidden_y))"},
        id="fitted-to-both",
    ),
    Mistake(
        "you return the least error, and not the degree that has it.",
        {"errors.index(min(errors))": "min(errors)"},
        id="returns-error",
    ),
    Mistake(
        "max_degree itself is never tried.",
        {"range(max_degree + 1)": "range(max_degree)"},
        id="last-untried",
    ),
]
