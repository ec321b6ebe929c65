"""`fit` and `predict` on classes and categories."""

import base64
import csv
import io
import json
import re
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest

import fromscratch
from fromscratch import (
    KNeighborsClassifier,
    LogisticRegression,
    Matrix,
    OneHotEncoder,
    Pipeline,
    StandardScaler,
)
from fromscratch.tables.reading import Options, read_sheet
from fromscratch.tables.studying import Classification, Settings, select

PENGUINS = str(Path(fromscratch.__file__).parent / "data" / "penguins.csv")
FEATURES = ["island", "bill_length_mm", "bill_depth_mm"]
SPECIES = ["fit", PENGUINS, "--target", "species", "--features", *FEATURES[:2]]


def as_csv(header, rows, **options):
    text = io.StringIO()
    csv.writer(text, lineterminator="\n", **options).writerows([header, *rows])
    return text.getvalue()


def pets(labels=("cat", "dog", "fox"), names=("x", "z", "home", "pet"), homes=("flat", "farm")):
    """Each class has eight rows, and x tells them apart."""
    n = len(labels)
    rows = [[10 * (i % n) + i / 50, i % 5, homes[i // n % 2], labels[i % n]] for i in range(8 * n)]
    return as_csv(names, rows)


def study_of(path, target, features, **settings):
    sheet = read_sheet(path, Options(None, None, "utf-8", None, None, False))
    return Classification(select(sheet, target, features), Settings(**settings), lambda *_: None)


@pytest.mark.slow
@pytest.mark.parametrize("target", ["species", "sex"])
def test_the_penguins_agree_with_scikit_learn(run, target):
    from sklearn import linear_model, metrics, pipeline, preprocessing

    study = study_of(PENGUINS, target, FEATURES)
    with Path(PENGUINS).open(encoding="utf-8") as file:
        rows = [r for r in csv.DictReader(file) if "NA" not in map(r.get, [target, *FEATURES])]
    islands = np.array([[r["island"]] for r in rows]) == ["Biscoe", "Dream", "Torgersen"]
    X = np.c_[islands, [[float(r[name]) for name in FEATURES[1:]] for r in rows]]
    y = np.array([r[target] for r in rows])
    train, test = study.train, study.test
    assert sorted(train + test) == list(range(len(rows)))
    theirs = pipeline.make_pipeline(
        preprocessing.StandardScaler(), linear_model.LogisticRegression(tol=1e-10, max_iter=1000)
    ).fit(X[train], y[train])
    predicted = theirs.predict(X[test])

    options = ["--target", target, "--features", *FEATURES, "--json", "--save", "m.json"]
    result = json.loads(run("fit", PENGUINS, *options).out)
    assert result["confusion"]["counts"] == metrics.confusion_matrix(y[test], predicted).tolist()
    assert result["test"] == {"rows": len(test), "accuracy": np.mean(predicted == y[test])}
    assert result["train"]["accuracy"] == theirs.score(X[train], y[train])
    commonest = max(set(y), key=list(y[train]).count)
    assert result["baseline"] == {"class": commonest, "accuracy": np.mean(y[test] == commonest)}
    for name, score in (("precision", metrics.precision_score), ("recall", metrics.recall_score)):
        assert list(result[name].values()) == list(score(y[test], predicted, average=None))

    table = list(csv.DictReader(io.StringIO(run("predict", "m.json", PENGUINS).out)))
    table = [r for r in table if r["probability"] and r[target] != "NA"]
    assert [r[f"predicted {target}"] for r in table] == list(theirs.predict(X))
    chances = [float(r["probability"]) for r in table]
    assert chances == pytest.approx(theirs.predict_proba(X).max(axis=1), abs=1e-4)


def test_save_report_and_json_together(run):
    result = run(*SPECIES, "--save", "m.json", "--report", "r.html", "--json")
    scores = json.loads(result.out)
    assert (scores["rows"], scores["dropped"]) == (342, 2)
    assert scores["classes"] == {"Adelie": 151, "Chinstrap": 68, "Gentoo": 123}
    assert list(map(sum, scores["confusion"]["counts"])) == [38, 17, 31]
    assert "lines 5, 273" in result.err
    assert Pipeline.load("m.json").predict(["Biscoe", 48]) == "Gentoo"
    page = Path("r.html").read_text(encoding="utf-8")
    assert f"test rows: {scores['test']['accuracy']:.1%}" in page
    species = [line.split(",")[0] for line in Path(PENGUINS).read_text("utf-8").splitlines()]
    mistakes = re.findall(r"<th>(\d+)</th><td>(\w+)</td>", page)
    assert len(mistakes) == round(86 * (1 - scores["test"]["accuracy"])) > 0
    assert all(species[int(line) - 1] == true for line, true in mistakes)


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("share", [0.01, 0.25, 0.99])
def test_every_class_is_fitted_and_tested_and_every_category_is_fitted(run, seed, share):
    Path("t.csv").write_text(pets() + "40,1,flat,owl\n41,1,flat,owl\n1,1,boat,cat\n", "utf-8")
    study = study_of("t.csv", "pet", ["home"], seed=seed, test_size=share, max_steps=1)
    labels, rows = study.data.labels, study.data.rows
    assert {labels[i] for i in study.train} == {labels[i] for i in study.test} == set(labels)
    assert {rows[i] for i in study.train} == set(rows)


def test_codes_are_amounts_until_they_are_named_as_categories(run):
    table = pets(labels=("-1", "1"), names=("x", "z", "home", "pet code"))
    assert 'add --categories "pet code"' in run("fit", "t.csv", table=table).out
    out = run("fit", "t.csv", "--categories", "pet code", "--save", "m.json").out
    assert "Classes: -1 (8 rows), 1 (8 rows)" in out
    rows = list(csv.DictReader(io.StringIO(run("predict", "m.json", "t.csv").out)))
    assert [row["predicted pet code"] for row in rows] == ["-1", "1"] * 8


def test_a_line_with_categories_agrees_with_numpy(run):
    rows = [[i % 3 + 1, i * i % 7, "ab"[i % 2], i * 7 % 11 + 0.5] for i in range(12)]
    options = ["--features", "origin", "x", "g", "--categories", "origin", "--save", "m.json"]
    table = as_csv(["origin", "x", "g", "y"], rows)
    result = json.loads(run("fit", "t.csv", "--json", *options, table=table).out)
    X = np.array([[1, origin == 2, origin == 3, x, g == "b"] for origin, x, g, _ in rows], float)
    theta = np.linalg.lstsq(X, [row[-1] for row in rows], rcond=None)[0]
    assert list(result["coefficients"]) == ["origin=2", "origin=3", "x", "g=b"]
    assert [result["intercept"], *result["coefficients"].values()] == pytest.approx(theta)
    far = run("predict", "m.json", "origin=3.0", "x=50", "g=b")
    assert float(far.out.split()[-1]) == pytest.approx(theta @ [1, 0, 1, 50, 1])
    assert "x = 50 is far outside the training range, 0 to 4" in far.err


def many(rows, **columns):
    """A table whose columns each go round so many categories."""
    cells = ([f"{name}{i % count}" for name, count in columns.items()] for i in range(rows))
    return as_csv(["x", *columns], ([i % 7, *row] for i, row in enumerate(cells)))


@pytest.mark.parametrize(
    ("table", "options", "message"),
    [
        (many(30, id=30, y=2), "--features id", "'id' has a new value.*out of --features"),
        (many(30, y=29), "", "'y' has a new value.*another --target"),
        (many(100, y=21), "", "21 classes, and the limit is 20"),
        (many(200, c=51, y=2), "--features c", "51 categories, and the limit is 50"),
        (many(99, **dict.fromkeys("abcdef", 45), y=2), "--features a b c d e f", "256 columns"),
        (many(3000, c=50, y=20), "--features c", "the limit.*2,941 rows"),
        (many(9, y=2) + "3,typo\n", "", r"class 'typo' has only one.*line 11.*spelling"),
        (many(9, y=2) + "3,Y1\n", "", "'Y1' and 'y1' are different"),
        (many(9, y=1) + "3,None\n", "", "constant.*'None' counts as missing"),
        (many(9, y=2), "--learning-rate 0.1", "Leave out --learning-rate"),
        (many(9, c=3, y=2), "--features c --categories x", "name it in --features too"),
        ("c,y\na,p\nb,p\na,q\nb,q\nc,q\n", "--features c --seed 1", "no row of the class"),
        ("c,y\na,p\nb,p\na,q\nb,q\n", "", "no feature.*name it in --features"),
        (many(30, c=3, d=3, y=2), "--target x --features c d", "dependent.*one of their features"),
    ],
    ids=range(14),
)
def test_what_cannot_be_learned_gets_a_message(run, table, options, message):
    result = run("fit", "t.csv", "--target", "y", "--save", "m.json", *options.split(), table=table)
    assert (result.status, result.out) == (1, "")
    assert re.search(message, result.err)
    assert not Path("m.json").exists()


def test_doubts_are_remarked_on(run):
    rows = [[i, "Dream." if i == 3 else "ab"[i % 2], "pq"[i // 12]] for i in range(24)]
    options = ["--target", "y", "--features", "id", "c", "--max-steps", "1"]
    out = run("fit", "t.csv", *options, table=as_csv(["id", "c", "y"], rows)).out
    for remark in ("If it is an ID", "'Dream.' is in only one row", "Not converged", "6 test rows"):
        assert remark in out


def test_a_class_that_is_never_predicted_has_no_precision(run):
    table = as_csv(["x", "y"], [[i % 2, "q" if i < 4 else "p"] for i in range(40)])
    result = json.loads(run("fit", "t.csv", "--target", "y", "--json", table=table).out)
    assert result["precision"] == {"p": 0.9, "q": None}
    assert "no better than that guess" in run("fit", "t.csv", "--target", "y").out


def test_a_spreadsheets_file_gives_the_same_result(run):
    options = ["fit", "t.csv", "--target", "pet", "--features", "x", "home", "--json"]
    plain = run(*options, table=pets()).out
    dressed = pets().replace(",", " ; ").replace(".", ",").replace("\n", "\r\n")
    Path("t.csv").write_bytes(("\ufeffOur pets\r\n\r\n" + dressed).encode())
    assert run(*options).out == plain != ""


def test_labels_and_names_stay_text(run):
    labels = ("<script>alert(1)</script>", "=1+1", "a\x1b[2Jb", "_$x$")
    names = ("<b>x", "@z", "<i>home", "=<u>pet")
    table = pets(labels, names, homes=("<img src=x>", ">=65"))
    options = ["--target", names[3], "--features", *names[:3], "--save", "m.json"]
    fitted = run("fit", "t.csv", *options, "--report", "r.html", table=table)
    page = Path("r.html").read_text(encoding="utf-8")
    assert not re.search("<script|<b>|<i>|<u>|<img src|\x1b", page)
    assert "&lt;script&gt;alert(1)" in page
    [image] = re.findall('base64,(.*?)"', page)
    drawn = {text.strip() for text in ElementTree.fromstring(base64.b64decode(image)).itertext()}
    assert {"<b>x", "=1+1", "a\\x1b[2Jb", "_$x$"} <= drawn

    predicted = run("predict", "m.json", "t.csv")
    header, *rows = csv.reader(io.StringIO(predicted.out))
    assert header == ["<b>x", "'@z", "<i>home", "'=<u>pet", "predicted =<u>pet", "probability"]
    assert {row[4] for row in rows} == {labels[0], "'=1+1", "a\\x1b[2Jb", "_$x$"}
    typed = run("predict", "m.json", "<b>x=20", "@z=2", "<i>home=>=65")
    assert typed.out.startswith("=<u>pet = a\\x1b[2Jb (probability 0.")
    assert "\x1b" not in fitted.out + predicted.out + typed.out


def test_a_gap_or_a_new_category_costs_only_its_own_row(run):
    options = ["--target", "pet", "--features", "home", "x", "--save", "m.json"]
    run("fit", "t.csv", *options, table=pets())
    table = "X,home\n0,flat\n0,boat\nNA,flat\n,\n0,\n2000,  farm\n"
    result = run("predict", "m.json", "t.csv", table=table)
    predicted = [row["predicted pet"] for row in csv.DictReader(io.StringIO(result.out))]
    assert predicted == ["cat", "", "", "", "", "fox"]
    assert "home = 'boat' (line 3). It knows 'farm', 'flat'" in result.err
    assert "x = 2000 (line 7) is more than 4 standard deviations" in result.err
    for home in ("boat", "NA", ""):
        typed = run("predict", "m.json", "x=1", f"home={home}")
        assert (typed.status, typed.out) == (1, "")
        assert "It knows 'farm', 'flat'" in typed.err


def test_models_saved_from_python(run):
    X = Matrix([[1], [2], [8], [9]])
    for model in (LogisticRegression(), KNeighborsClassifier(1)):
        model.fit(X, [0, 0, 1, 1]).save("m.json")
        assert run("predict", "m.json", "1=10").out.startswith("prediction = 1")
    steps = [OneHotEncoder([1], handle_unknown="ignore"), LogisticRegression()]
    Pipeline(steps).fit([[1, 5], [2, 5], [8, 6], [9, 6]], list("aabb")).save("m.json")
    result = run("predict", "m.json", "t.csv", table="p,q\n1,5\n9,7\n")
    assert [row[2] for row in csv.reader(io.StringIO(result.out))] == ["predicted", "a", "b"]
    assert "'7' (line 3)" in result.err
    StandardScaler().fit(X).save("m.json")
    assert "predicts nothing" in run("predict", "m.json", "1=10").err
