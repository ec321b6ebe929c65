import os

from hypothesis import strategies as st

from fromscratch import LinearRegression, Matrix, Vector, least_squares
from fromscratch.course import Check, Mistake
from fromscratch.course.strategies import tall_systems, vectors

FORBIDDEN = [LinearRegression]

FLATS = Matrix([[40], [80]]), Vector(100, 180), Vector(100)


def expected(X: Matrix, y: Vector, row: Vector) -> float:
    return Vector(1, *row) @ least_squares(X.with_intercept(), y)


CHECKS = [
    Check(
        'save_model(X, y, "model.json")\npredict_saved("model.json", row)',
        expected,
        examples=[
            FLATS,
            (Matrix([[1, 10], [2, 40], [6, 25], [4, 5]]), Vector(3, -1, 8, 4), Vector(-5, 20)),
        ],
        inputs=st.integers(1, 3).flatmap(
            lambda n: st.builds(lambda data, row: (*data, row), tall_systems(n), vectors(n))
        ),
        relative=1e-4,  # A fit by gradient descent is welcome too.
        absolute=1e-4,
    ),
    Check(
        'save_model(X, y, "model.json")\n'
        'os.replace("model.json", "moved.json")\n'
        'save_model(3 * X, -y, "model.json")\n'
        'predict_saved("moved.json", row)',
        expected,
        examples=[FLATS],
        helpers={"os": os},
        about="The whole model must be in its file.",
        relative=1e-4,
    ),
]

SCALED = '(row - Vector.of(model["mu"])) / Vector.of(model["sigma"])'
MISTAKES = [
    Mistake(
        "the new row is not scaled, but theta was fitted on z-scores.",
        {SCALED: "row"},
        id="not-scaled",
    ),
    Mistake(
        "the new row is centred, but not divided by sigma.",
        {' / Vector.of(model["sigma"])': ""},
        id="only-centred",
    ),
    Mistake(
        "the prediction is always the mean of y. A scaler refitted on one new row turns it into "
        "zeros: use the saved mu and sigma.",
        {SCALED: "0 * row"},
        id="refitted",
    ),
    Mistake(
        "the intercept is left out of the prediction.",
        {"Vector(1).concat": "Vector(0).concat"},
        id="no-intercept",
    ),
]
