"""Project: train a model, save it, and predict from the file alone.

save_model() standardizes X, adds the intercept's column, fits theta by least squares, and writes a
JSON file. predict_saved() may run on another day, in another program: all it has is that file.
Decide what the file must hold. Use anything in the library except LinearRegression;
normal_equations(X, y) does the fitting.

>>> import tempfile
>>> with tempfile.TemporaryDirectory() as folder:
...     save_model(Matrix([[40], [80]]), Vector(100, 180), f"{folder}/model.json")
...     predict_saved(f"{folder}/model.json", Vector(100))
220.0
"""

import json
from pathlib import Path

from fromscratch import Matrix, Vector, mean, normal_equations, std


def save_model(X: Matrix, y: Vector, path: str) -> None:
    """Fit a linear model with an intercept, and write it to path. No column of X is constant."""
    # BEGIN SOLUTION
    mu, sigma = X.reduce_columns(mean), X.reduce_columns(std)
    theta = normal_equations(((X - mu) / sigma).with_intercept(), y)
    model = {"mu": list(mu), "sigma": list(sigma), "theta": list(theta)}
    Path(path).write_text(json.dumps(model), encoding="utf-8")
    # END SOLUTION


def predict_saved(path: str, row: Vector) -> float:
    """The saved model's prediction for one row, given in the original units."""
    # BEGIN SOLUTION
    model = json.loads(Path(path).read_text(encoding="utf-8"))
    z = (row - Vector.of(model["mu"])) / Vector.of(model["sigma"])
    return Vector(1).concat(z) @ Vector.of(model["theta"])
    # END SOLUTION


# HINT: theta alone is not the model. It only makes sense for rows scaled as the training rows were.
# HINT: JSON knows lists and dicts, not Vectors. Write json.dumps({"mu": list(mu), ...}) with
#   Path(path).write_text, and come back with json.loads and Vector.of.
# HINT: To predict: scale the row with the saved mu and sigma, put a 1 in front, and take the dot
#   product with theta.
