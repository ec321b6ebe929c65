"""A LinearRegression as a JSON file. docs/reference.md describes the format.

Files of every released version must go on loading: a change of format needs a new VERSION and
a migration in `read`.
"""

import json
import math
import os
from collections.abc import Callable
from fractions import Fraction
from pathlib import Path
from typing import Any, TypeVar

from fromscratch._files import write_atomically
from fromscratch.scalars import as_scalar, is_finite
from fromscratch.scaling import unscale
from fromscratch.vector import Vector

Model = TypeVar("Model")

FORMAT = "fromscratch.LinearRegression"
VERSION = 1
_SLACK = 1e-6  # QR finds the intercept and theta separately, so they agree only to many digits.
_NUMERIC_SETTINGS = ("learning_rate", "max_steps", "tolerance", "ridge")
_SETTINGS = ("method", "scaling", "fit_intercept", *_NUMERIC_SETTINGS)


def write(model: Any, path: str | os.PathLike[str]) -> None:
    """Save a fitted model."""
    write_atomically(path, as_text(model))


def as_text(model: Any) -> str:
    """What a fitted model's file holds."""
    document = {
        "format": FORMAT,
        "format_version": VERSION,
        "settings": {name: getattr(model, name) for name in _SETTINGS},
        "target_name": model.target_name_,
        "feature_names": model.feature_names_,
        "intercept": model.intercept_,
        "coefficients": model.coef_,
        "scaler": {"shift": model.shift_, "scale": model.scale_},
        "theta": model.theta_,
        "training_range": {"min": model.feature_min_, "max": model.feature_max_},
    }
    text = json.dumps(document, indent=2, ensure_ascii=False, allow_nan=False, default=_plain)
    return text + "\n"


def _plain(value: object) -> object:
    """What JSON holds in place of a Vector, a Fraction or a NumPy number."""
    if isinstance(value, Vector):
        return value.elements
    return str(value) if isinstance(value, Fraction) else as_scalar(value)


def read(kind: type[Model], path: str | os.PathLike[str]) -> Model:
    """Load a model, or raise a ValueError that says what is wrong with the file."""
    try:
        document = json.loads(Path(path).read_bytes())
    except (ValueError, RecursionError) as error:
        raise ValueError(f"{path} is damaged, or not a saved model: not JSON ({error})") from None
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise ValueError(f'{path} is not a saved model: it lacks "format": "{FORMAT}"')
    version = document.get("format_version")
    if isinstance(version, int) and version > VERSION:
        raise ValueError(
            f"{path} has format version {version}, which is newer than this fromscratch can read "
            f"({VERSION}). Upgrade fromscratch."
        )
    try:
        if type(version) is not int or version != VERSION:
            raise ValueError(f"its format_version is {version!r}")
        model: Model = _build(kind, document)
        return model
    except KeyError as error:
        raise ValueError(f"{path} is damaged: {error} is missing. Fit and save it again.") from None
    except (ValueError, TypeError, ArithmeticError) as error:
        raise ValueError(f"{path} is damaged: {error}. Fit and save it again.") from None


def _build(kind: Callable[..., Any], document: dict[str, Any]) -> Any:
    settings = {name: _section(document, "settings")[name] for name in _SETTINGS}
    for name in _NUMERIC_SETTINGS:
        if settings[name] is not None:
            settings[name] = _number(settings[name], name)
    model = kind(**settings)
    model.coef_ = _vector(document, "coefficients")
    width = len(model.coef_)
    model.intercept_ = _number(document["intercept"], "intercept")
    model.theta_ = _vector(document, "theta", width + bool(model.fit_intercept))
    model.shift_ = _vector(_section(document, "scaler"), "shift", width)
    model.scale_ = _vector(_section(document, "scaler"), "scale", width)
    model.feature_min_ = _vector(_section(document, "training_range"), "min", width)
    model.feature_max_ = _vector(_section(document, "training_range"), "max", width)
    model.feature_names_ = names = document["feature_names"]
    model.target_name_ = document["target_name"]
    if names is not None and (type(names) is not list or list(map(type, names)) != [str] * width):
        raise ValueError(f"feature_names must be a list of {width} names")
    if not isinstance(model.target_name_, str | None):
        raise ValueError("target_name must be text")
    model.descent_ = model.learning_rate_ = None
    model.n_features_in_ = width
    _require_consistent(model)
    return model


def _require_consistent(model: Any) -> None:
    """The file tells the same line twice, in scaled and in the user's units. They must agree."""
    if min(model.scale_) <= 0:
        raise ValueError("every scale must be greater than 0")
    level, *slopes = model.theta_ if model.fit_intercept else (0, *model.theta_)
    intercept, coef = unscale(level, Vector.of(slopes), model.shift_, model.scale_)
    reach = abs(model.feature_min_) + abs(model.feature_max_)
    slack = _SLACK * (abs(model.intercept_) + abs(coef) @ reach) + 1e-300
    if not (
        coef.is_close(model.coef_, abs_tol=1e-300)
        and math.isclose(intercept, model.intercept_, abs_tol=slack)
    ):
        raise ValueError("theta and the scaler do not give its intercept and coefficients")


def _section(document: dict[str, Any], name: str) -> dict[str, Any]:
    section = document[name]
    if not isinstance(section, dict):
        raise ValueError(f"{name} must hold named values")
    return section


def _vector(section: dict[str, Any], name: str, length: int | None = None) -> Vector:
    values = section[name]
    if not isinstance(values, list) or not values or length not in (None, len(values)):
        raise ValueError(f"{name} must be a list of {length or 'some'} numbers")
    return Vector.of(_number(value, name) for value in values)


def _number(value: object, name: str) -> float:
    if isinstance(value, str) and value.lstrip("-").replace("/", "", 1).isdecimal():
        return Vector(Fraction(value))[0]
    if isinstance(value, bool) or not isinstance(value, int | float) or not is_finite(value):
        raise ValueError(f"{name} holds {value!r:.40}, which is not a finite number")
    return value
