import pytest

from fromscratch.display.spreadsheet import as_text


@pytest.mark.parametrize(
    "cell", ["=1+1", "+1", "-1", "@SUM(A1)", "  =1", "\t1", "\r=1", "\0=1", "\xa0-A1", "\uff1d1"]
)
def test_what_could_be_a_formula_becomes_text(cell):
    assert as_text(cell) == "'" + cell


@pytest.mark.parametrize("cell", ["", " ", "Ada", "a=b", "3.5", "età", "'=1"])
def test_other_cells_are_unchanged(cell):
    assert as_text(cell) == cell
