import json
import os
from fractions import Fraction as F
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import fromscratch as fs
from fromscratch import LinearRegression, Vector
from tests.models.test_linear_regression import FLATS, METHODS, problems
from tests.support import refused

VERSION_1 = Path(__file__).with_name("version_1.json")


def learned(model):
    return {k: v for k, v in vars(model).items() if k not in ("descent_", "learning_rate_")}


@given(problems(), st.sampled_from(METHODS), st.sampled_from([0, 2.5]), st.booleans())
def test_a_loaded_model_is_the_saved_one(tmp_path_factory, problem, method, ridge, exact):
    path, (X, y) = tmp_path_factory.getbasetemp() / "model.json", problem
    X, y = (X.exact(), y.exact()) if exact else (X, y)
    model = LinearRegression(method, ridge=ridge).fit(X, y)
    model.save(path)
    loaded = LinearRegression.load(str(path))
    assert learned(loaded) == learned(model)
    assert loaded.predict(X) == model.predict(X)


def test_settings_and_names_survive(tmp_path):
    model = LinearRegression("qr", None, F(1, 3), np.int64(5), 0.1, fit_intercept=False)
    model.fit(FLATS.X, FLATS.y, feature_names=["m²", "età"], target_name="k€").save(tmp_path / "m")
    assert learned(LinearRegression.load(tmp_path / "m")) == learned(model)
    assert '\n  "target_name": "k€",\n' in (tmp_path / "m").read_text(encoding="utf-8")


def test_a_version_1_file_loads_whole_and_is_written_back_the_same(tmp_path):
    model = LinearRegression.load(VERSION_1)
    assert round(model.predict(Vector(85, 20)), 2) == 200.62
    assert (model.feature_names_, model.target_name_) == (["area", "age"], "price")
    assert (model.descent_, model.learning_rate_) == (None, None)
    model.save(tmp_path / "again.json")
    assert (tmp_path / "again.json").read_text() == VERSION_1.read_text()


def test_a_file_resaved_by_a_windows_editor_loads(tmp_path):
    (tmp_path / "m").write_text(VERSION_1.read_text(), encoding="utf-8-sig", newline="\r\n")
    assert LinearRegression.load(tmp_path / "m").shift_ == Vector(78, 28)


@pytest.mark.parametrize(
    ("change", "phrase"),
    [
        ({"format": "other"}, "not a saved model"),
        ({"format_version": 2}, "version 2, which is newer"),
        ({"format_version": "1"}, "damaged: its format_version is '1'"),
        ({"format_version": 0}, "damaged: its format_version is 0"),
        ({"theta": [1, 2]}, "theta must be a list of 3 numbers"),
        ({"theta": "123"}, "theta must be a list"),
        ({"coefficients": []}, "coefficients must be a list of some"),
        ({"theta": [1, 2, float("nan")]}, "theta holds nan"),
        ({"theta": [1, 2, True]}, "theta holds True"),
        ({"intercept": "1e9"}, "intercept holds '1e9'"),
        ({"intercept": "1/0"}, "damaged"),
        ({"intercept": 32.6}, "do not give its intercept"),
        ({"coefficients": [2.07, -0.39]}, "do not give its intercept"),
        ({"scaler": {"shift": [78, 28], "scale": [1, 0]}}, "greater than 0"),
        ({"scaler": {"shift": [78], "scale": [1, 1]}}, "shift must be a list of 2"),
        ({"scaler": {"shift": [78, 28], "scale": [1]}}, "scale must be a list of 2"),
        ({"training_range": {"min": [1], "max": [1, 1]}}, "min must be a list of 2"),
        ({"training_range": {"min": [1, 1], "max": [1]}}, "max must be a list of 2"),
        ({"scaler": []}, "scaler must hold named values"),
        ({"settings": {}}, "'method' is missing"),
        ({"feature_names": ["a", 1]}, "list of 2 names"),
        ({"feature_names": "ab"}, "list of 2 names"),
        ({"target_name": 3}, "must be text"),
    ],
)
def test_a_damaged_or_newer_file_is_refused(tmp_path, change, phrase):
    (tmp_path / "m.json").write_text(json.dumps(json.loads(VERSION_1.read_text()) | change))
    with refused(ValueError, "m.json", phrase):
        LinearRegression.load(tmp_path / "m.json")


@pytest.mark.parametrize(
    "content", [b"", b"[]", b"\x89PNG\xff", b"[" * 100_000, b'{"format": '], ids=len
)
def test_other_files_are_refused(tmp_path, content):
    (tmp_path / "m.json").write_bytes(content)
    with refused(ValueError, "m.json", "not a saved model"):
        LinearRegression.load(tmp_path / "m.json")


@pytest.mark.parametrize("failure", [OSError(28, "No space left on device"), KeyboardInterrupt()])
def test_a_failed_save_leaves_the_old_file_and_nothing_else(tmp_path, monkeypatch, failure):
    def fail(_):
        raise failure

    (tmp_path / "m.json").write_text("old")
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(type(failure)):
        LinearRegression.load(VERSION_1).save(tmp_path / "m.json")
    assert [(p.name, p.read_text()) for p in tmp_path.iterdir()] == [("m.json", "old")]


def test_a_bad_path_is_named(tmp_path):
    model = fs.LinearRegression.load(VERSION_1)
    with refused(FileNotFoundError, "m.json"):
        model.save(tmp_path / "missing" / "m.json")
    with refused(OSError, "Not a regular file", tmp_path.name):
        model.save(tmp_path)


def test_a_line_through_the_origin_survives_the_consistency_check(tmp_path):
    model = LinearRegression("qr").fit(FLATS.X, FLATS.X @ Vector(3, 7))
    model.save(tmp_path / "m")
    assert LinearRegression.load(tmp_path / "m").intercept_ == model.intercept_ == 0
