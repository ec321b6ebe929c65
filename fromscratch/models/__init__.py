"""Estimators, one a file. They follow scikit-learn: settings, then `fit`, then `predict`."""
