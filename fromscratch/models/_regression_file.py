"""What the file of a LinearRegression holds. docs/reference.md describes the format."""

import math
from collections.abc import Callable
from typing import Any, TypeVar

from fromscratch.scaling import unscale
from fromscratch.vector import Vector

Model = TypeVar("Model")

_SLACK = 1e-6  # QR finds the intercept and theta separately, so they agree only to many digits.
_NUMERIC_SETTINGS = ("learning_rate", "max_steps", "tolerance", "ridge")
_SETTINGS = ("method", "scaling", "fit_intercept", *_NUMERIC_SETTINGS)


def to_document(model: Any) -> dict[str, Any]:
    """A fitted model's settings, and what it has learned."""
    return {
        "settings": {name: getattr(model, name) for name in _SETTINGS},
        "target_name": model.target_name_,
        "feature_names": model.feature_names_,
        "intercept": model.intercept_,
        "coefficients": model.coef_,
        "scaler": {"shift": model.shift_, "scale": model.scale_},
        "theta": model.theta_,
        "training_range": {"min": model.feature_min_, "max": model.feature_max_},
    }


def from_document(kind: Callable[..., Model], saved: Any) -> Model:
    """The model that was saved."""
    settings = {name: saved.section("settings")[name] for name in _SETTINGS}
    for name in _NUMERIC_SETTINGS:
        if settings[name] is not None:
            settings[name] = saved.section("settings").number(name)
    model: Any = kind(**settings)
    model.coef_ = saved.vector("coefficients")
    width = len(model.coef_)
    model.intercept_ = saved.number("intercept")
    model.theta_ = saved.vector("theta", width + bool(model.fit_intercept))
    model.shift_ = saved.section("scaler").vector("shift", width)
    model.scale_ = saved.section("scaler").vector("scale", width)
    model.feature_min_ = saved.section("training_range").vector("min", width)
    model.feature_max_ = saved.section("training_range").vector("max", width)
    model.feature_names_ = saved.names("feature_names", width)
    model.target_name_ = saved.text("target_name")
    model.descent_ = model.learning_rate_ = None
    model.n_features_in_ = width
    _require_consistent(model)
    return model  # type: ignore[no-any-return]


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
