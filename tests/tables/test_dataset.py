import pickle
from pathlib import Path

import pandas as pd
import pytest

import fromscratch as fs
from fromscratch import Matrix, Vector
from tests.support import refused


@pytest.fixture
def table(tmp_path):
    def read(text):
        (tmp_path / "t.csv").write_text(text, encoding="utf-8")
        return fs.read_table(tmp_path / "t.csv")

    return read


def test_the_penguins_match_pandas():
    features = ["island", "bill_length_mm", "sex", "year"]
    data = fs.load_penguins_table().dataset("species", features, categories=["year"])
    whole = pd.read_csv(Path(fs.__file__).parent / "data" / "penguins.csv")
    kept = whole.dropna(subset=features)
    dummies = pd.get_dummies(kept[features], columns=["island", "sex", "year"], prefix_sep="=")
    assert (whole.shape, len(kept)) == ((344, 8), 333)
    assert sorted(data.feature_names) == sorted(dummies)
    assert Matrix(dummies[data.feature_names].to_numpy(float)) == data.X
    assert data.labels == list(kept["species"])
    assert data.lines == list(kept.index + 2)
    assert list(data.left_out) == list(whole.index.difference(kept.index) + 2)
    assert pickle.loads(pickle.dumps(data)).left_out == data.left_out


def test_the_table_gives_what_load_penguins_gives():
    old = fs.load_penguins()
    new = fs.load_penguins_table().dataset(old.target_name, old.feature_names)
    assert isinstance(new, fs.Dataset)
    assert (new.X, new.y, new.labels) == (old.X, old.y, [])


def test_rows_stay_together_and_only_the_columns_in_use_cost_rows(table):
    gaps = table(
        "x,colour,y,unused\n1,red,10,\n,red,20,1\n3,NA,30,1\n4,blue,,1\n,  ,50,1\n6,blue,60,"
    )
    data = gaps.dataset("Y", ["colour", "x"])
    assert (data.X, data.y) == (Matrix([[0, 1, 1], [1, 0, 6]]), Vector(10, 60))
    assert (data.columns, data.rows) == (["colour", "x"], [["red", 1], ["blue", 6]])
    assert data.left_out == {3: ["x"], 4: ["colour"], 5: ["y"], 6: ["colour", "x"]}
    assert data.notes == [
        "Left out 4 rows (2 missing in 'x', 2 missing in 'colour', 1 missing in 'y'): "
        "lines 3, 4, 5, 6."
    ]
    assert gaps.dataset("y", ["x"]).lines == [2, 4, 7]


def test_by_default_the_features_are_the_other_numbers_and_the_codes(table):
    coded = table("name,x,origin,y\na,1 kg,2,10\nb,2 kg,2.0,3\nc,3 kg,01,10\n")
    assert coded.dataset("name").feature_names == ["x", "origin", "y"]
    data = coded.dataset("y", categories=["origin", "y"])
    assert data.feature_names == ["x", "origin=01", "origin=2"]
    assert data.feature_units == ["kg", "", ""]
    assert (data.labels, data.y) == (["10", "3", "10"], Vector(0, 1, 0))


def test_spaces_and_unicode_form_make_no_new_category(table):
    data = table('x,town\n1,São Paulo\n2," Sa\u0303o \xa0Paulo "\n3,東京\n').dataset("x", ["town"])
    assert (data.categories, data.notes) == ({"town": ["São Paulo", "東京"]}, [])


@pytest.mark.parametrize(
    ("cell", "labels", "phrase"),
    [
        ("Aa", ["aa", "Aa", "b"], "'Aa' and 'aa' are different"),
        ("none", ["aa", "b"], "'none' counts"),
    ],
)
def test_what_only_the_author_can_settle_gets_a_warning(table, cell, labels, phrase):
    with pytest.warns(UserWarning, match=phrase) as caught:
        data = table(f"x,kind\n1,aa\n2,{cell}\n3,b\n").dataset("kind")
    assert (data.labels, len(caught), caught[0].filename) == (labels, 1, __file__)
    assert phrase in data.notes[-1]


def test_bad_choices(table):
    bad = table("x,y,typo,word,late\n1,5,1,a,\n2,6,2,b,\n,7,abc,c,1\n")
    for arguments, kind, phrase in [
        (("z",), ValueError, "no column 'z'"),
        (("y", "x"), TypeError, "features=['x']"),
        (("y", ["Y"]), ValueError, "is the target"),
        (("y", []), ValueError, "no feature"),
        (("y", ["typo"]), ValueError, "line 4, column 'typo'"),
        (("y", ["x", "late"]), ValueError, "no row is complete (2 missing in 'late'"),
    ]:
        with refused(kind, phrase):
            bad.dataset(*arguments)
    with refused(ValueError, "'word' is in the categories"):
        bad.dataset("y", ["x"], categories=["word"])


def test_a_column_of_names_is_refused_before_it_fills_the_memory(table):
    names = table("name,y\n" + "".join(f"person {i}x,{i % 7}\n" for i in range(3000)))
    with refused(ValueError, "'name' has 3,000 categories"):
        names.dataset("y", ["name"])
