"""A fit as JSON, for other programs."""

import json
import math
from collections import Counter

from fromscratch.tables.reporting import _class_words
from fromscratch.tables.reporting._words import verdict
from fromscratch.tables.studying import Bowl, Classification, Study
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


def classifier_json(study: Classification) -> str:
    """The scores on the test rows. A precision of 0/0 is null."""
    data, matrix, descent = study.data, study.confusion, study.classifier.descent_
    result = {
        "rows": len(data.labels),
        "dropped": len(data.dropped),
        "target": data.target,
        "classes": dict(sorted(Counter(data.labels).items())),
        "features": data.columns,
        "categories": data.categories,
        "baseline": {"class": study.commonest, "accuracy": study.baseline},
        "confusion": {"labels": matrix.labels, "counts": list(map(list, matrix.counts))},
        "precision": {label: _finite(share) for label, share in matrix.precision.items()},
        "recall": matrix.recall,
        "descent": {
            "converged": descent.converged,
            "steps": descent.steps,
            "verdict": _class_words.verdict(study),
            "scaling": study.settings.scaling,
        },
        "left_out": data.left_out,
        "train": {"rows": len(study.train), "accuracy": study.train_accuracy},
        "test": {"rows": len(study.test), "accuracy": matrix.accuracy},
    }
    return json.dumps(result, indent=2, allow_nan=False)


def _finite(value: float | None) -> float | None:
    return value if value is not None and math.isfinite(value) else None
