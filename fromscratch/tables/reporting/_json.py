"""A fit as JSON, for other programs."""

import json
import math

from fromscratch.tables.reporting._words import verdict
from fromscratch.tables.studying import Bowl, Study
from fromscratch.vector import Vector


def fit_json(study: Study) -> str:
    """The least-squares fit on top, and descent's below. What is not finite is null."""

    def named(fit: Vector | None) -> dict[str, object]:
        return {
            "intercept": _finite(fit[0]) if fit else None,
            "coefficients": dict(zip(study.data.features, map(_finite, fit[1:]))) if fit else None,
        }

    def shape(bowl: Bowl) -> dict[str, float | None]:
        return {"condition_number": _finite(bowl.condition), "max_learning_rate": bowl.max_rate}

    data, run, test = study.data, study.run, study.test
    result = {
        "rows": len(data.y),
        "dropped": len(data.dropped),
        "target": data.target,
        **named(study.fit),
        "r2": study.train.r2,
        "descent": {
            "converged": run.outcome == "agrees",
            "steps": run.steps,
            "verdict": " ".join(verdict(study)),
            "learning_rate": run.rate,
            "scaling": study.settings.scaling,
            **named(run.fit),
            "before_scaling": shape(study.before),
            "after_scaling": shape(study.after),
        },
        "left_out": data.left_out,
        "test": test and {"rows": len(test.actual), "r2": _finite(test.r2), "rmse": test.rmse},
    }
    return json.dumps(result, indent=2, allow_nan=False)


def _finite(value: float | None) -> float | None:
    return value if value is not None and math.isfinite(value) else None
