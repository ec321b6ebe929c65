import csv
import io
from pathlib import Path

import pytest

from fromscratch import LinearRegression, Matrix, Vector


def price(area, age):
    return pytest.approx(2101295 / 64467 + 14821 / 7163 * area - 25292 / 64467 * age)


def rows(result):
    assert result.status == 0, result.err
    return list(csv.reader(io.StringIO(result.out)))


@pytest.fixture
def predict(run):
    assert run("fit", "flats.csv", "--save", "model.json").status == 0
    return lambda *arguments, **table: run("predict", "model.json", *arguments, **table)


@pytest.mark.parametrize("values", [("area=85", "age=20"), ("AGE = 20,0", " Area=8.5e1")])
def test_typed_values(predict, values):
    result = predict(*values)
    name, value = result.out.split(" = ")
    assert (name, float(value), result.err) == ("price", price(85, 20), "")


@pytest.mark.parametrize(
    ("values", "message"),
    [
        ("area=85", "'age'"),
        ("aera=85 age=2", "Did you mean 'area'"),
        ("area=85 age=2 Area=3", "twice"),
        ("area=big age=2", "'big'"),
        ("area=nan age=2", "finite"),
        ("area=85ft2 age=2", "no unit"),
        ("area=1,234 age=2", "--decimal"),
        ("85 20", "NAME=VALUE"),
        ("none.csv", "none.csv"),
        ("flats.csv -o flats.csv", "overwrite"),
        ("flats.csv -o model.json", "overwrite"),
    ],
)
def test_bad_arguments_get_a_message(predict, values, message):
    result = predict(*values.split())
    assert (result.status, result.out) == (1, "")
    assert message in result.err


def test_only_values_far_outside_the_training_range_get_a_warning(predict):
    assert predict("area=125", "age=8").err == ""
    assert (
        "area = 850 is far outside the training range, 40 to 120"
        in predict("area=850", "age=20").err
    )
    assert "line 3 and 1 more" in predict("t.csv", table="area,age\n85,20\n85,900\n85,-90\n").err


def test_a_file_is_matched_by_name_and_keeps_every_row(predict):
    result = predict("t.csv", table="id;AGE;area\n007;20;85,5\n008;;60\n;;\n009;30;1.000,0\n")
    header, *body = rows(result)
    assert header == ["id", "AGE", "area", "predicted price"]
    assert [row[:3] for row in body] == [
        ["007", "20", "85.5"],
        ["008", "", "60"],
        ["", "", ""],
        ["009", "30", "1000"],
    ]
    assert [row[3] and float(row[3]) for row in body] == [price(85.5, 20), "", "", price(1000, 30)]
    assert "No prediction for 1 row" in result.err


def test_copied_text_is_no_formula_and_numbers_stay_numbers(predict):
    table = "=name,area,age,n\n=1+1,85,-2,1\n@A1,85,20,2\n-1+2,85,20,=3\n+x,-,20,4\n"
    cells = [cell for row in rows(predict("t.csv", table=table)) for cell in row]
    assert [cell for cell in cells if cell.startswith(tuple("=+-@"))] == ["-2"]
    assert {"'=name", "'=1+1", "'=3"} < set(cells)


@pytest.mark.parametrize(
    ("table", "message"),
    [("area,old\n1,2\n", "no column 'age'"), ("area,age\n1,2\n2,3\n3,new\n", "line 4, column")],
)
def test_an_unsuitable_file_gets_a_message(predict, table, message):
    result = predict("t.csv", "-o", "out.csv", table=table)
    assert message in result.err
    assert not Path("out.csv").exists()


def test_output_goes_to_a_file(predict):
    assert predict("flats.csv", "-o", "out.csv").out == ""
    assert Path("out.csv").read_text(encoding="utf-8") == predict("flats.csv").out


def test_a_model_saved_from_python_needs_no_names(run):
    LinearRegression().fit(Matrix([[1, 0], [2, 1], [3, 5]]), Vector(3, 6, 12)).save("m.json")
    assert float(run("predict", "m.json", "1=2", "2=3").out.split()[-1]) == pytest.approx(8)
    output = rows(run("predict", "m.json", "t.csv", table="a,b\n2,3\n"))
    assert float(output[1][2]) == pytest.approx(8)
    assert "exactly its 2 numeric columns" in run("predict", "m.json", "flats.csv").err


def test_a_file_that_is_no_model_gets_a_message(run):
    result = run("predict", "flats.csv", "area=1")
    assert result.status == 1
    assert "flats.csv" in result.err


@pytest.mark.parametrize("inputs", [["area=1e308", "age=1"], ["t.csv"]])
def test_a_prediction_beyond_the_floats_is_refused(run, inputs):
    run("fit", "flats.csv", "--save", "model.json")
    result = run("predict", "model.json", *inputs, table="area,age\n1e308,1\n")
    assert (result.status, result.out) == (1, "")
    assert "too large for a float" in result.err


def test_empty_first_and_last_rows_keep_their_places(run):
    run("fit", "flats.csv", "--save", "model.json")
    result = run("predict", "model.json", "t.csv", table="Flats,\n,\narea,age\n,\n85,20\n,\n\n")
    assert [row[:5] for row in result.out.splitlines()] == ["area,", ",,", "85,20", ",,"]
