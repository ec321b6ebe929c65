"""Answers in scikit-learn's own types. It is imported only when scikit-learn itself asks."""

from sklearn.utils import ClassifierTags, RegressorTags, Tags, TargetTags, TransformerTags


def tags(kind: str) -> object:
    """What a "classifier", a "regressor" or a "transformer" is and needs."""
    if kind == "classifier":
        return Tags(kind, TargetTags(required=True), classifier_tags=ClassifierTags())
    if kind == "regressor":
        return Tags(kind, TargetTags(required=True), regressor_tags=RegressorTags())
    return Tags(None, TargetTags(required=False), transformer_tags=TransformerTags())
