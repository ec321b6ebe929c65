"""Each form of a file gives the clean file's numbers, or a message that says what to do."""

import csv
import io
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fromscratch.tables.table import read_table
from fromscratch.vector import Vector

NAMES = ["area", "età", "price"]
ROWS = [[40, 12.5, 105], [50, -45, 120.25], [55, 25, 1400], [65, 0.5, 150], [70, 10, 175]]
CLEAN = "area,età,price\n40,12.5,105\n50,-45,120.25\n55,25,1400\n65,0.5,150\n70,10,175\n"
HEADER, BODY = CLEAN.split("\n", 1)
ITALIAN = CLEAN.replace(",", ";").replace(".", ",")
SPACED = CLEAN.replace(",", "  ")


@pytest.fixture
def read(tmp_path):
    def read(content, **options):
        path = tmp_path / "table.csv"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_table(path, **options)

    return read


def numbers(table):
    return [list(row) for row in table.matrix()]


def before_each_line(text, starts):
    return "".join(start + line + "\n" for start, line in zip(starts, text.splitlines()))


SAME = {
    "clean": CLEAN,
    "semicolons": CLEAN.replace(",", ";"),
    "semicolons and decimal commas": ITALIAN,
    "bars and decimal commas": ITALIAN.replace(";", "|"),
    "codes with bars": before_each_line(CLEAN, ["code,", *["A1|B2,"] * 5]),
    "stars": CLEAN.replace("105", "105*").replace("12.5", "12.5 **").replace("70", "70†"),
    "a line of stars": CLEAN + "***\n",
    "tabs": CLEAN.replace(",", "\t"),
    "tabs and decimal commas": ITALIAN.replace(";", "\t"),
    "tabs that align": HEADER.replace(",", "\t") + "\n" + BODY.replace(",", "\t\t"),
    "one space": CLEAN.replace(",", " "),
    "runs of spaces": CLEAN.replace(",", "    ").replace("\n", "\n  "),
    "no-break spaces": CLEAN.replace(",", "\xa0\xa0"),
    "spaces and decimal commas": ITALIAN.replace(";", "  "),
    "spaces and one stray tab": CLEAN.replace(",", "  ").replace("55  ", "55\t"),
    "spaces and a tab on each line": re.sub(r",(.*),", r"  \1\t", CLEAN),
    "spaces and quoted names": '"area" "età" "price"\n' + BODY.replace(",", " "),
    "quoted decimal commas": re.sub(r"(\d+)\.(\d+)", r'"\1,\2"', CLEAN),
    "all quoted": re.sub(r"[^,\n]+", r'"\g<0>"', CLEAN),
    "a space after each comma": CLEAN.replace(",", ", "),
    "markdown": re.sub(".+", r"|\g<0>|", f"{HEADER}\n---,--:,---\n{BODY}").replace(",", "|"),
    "a code fence": f"```csv\n{CLEAN}```\n",
    "a byte-order mark": "\ufeff" + CLEAN,
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    "a sep line": "sep=;\n" + ITALIAN,
    "a title": "Flats in Rome\n\n" + CLEAN,
    "a padded title": "Flats;;\n;;\n" + ITALIAN,
    "a title with commas": "Flats, Rome, Italy\n" + CLEAN,
    "a title with many commas": "Flats, houses, lofts, villas, 2024\n" + CLEAN,
    "a title with other separators": "Flats; Rome\t2024\n" + CLEAN,
    "a title over spaces": "Flats in Rome, 2024\n" + CLEAN.replace(",", "  "),
    "metadata": "Exported,2024-01-05\nRows,5\n\n" + CLEAN,
    "comments": "# flats; 2024\n#by hand\n" + CLEAN.replace("55,", "# 1,2,3\n55,"),
    "names in a comment": "# " + CLEAN.replace(",", " "),
    "groups above the names": "Flat,,Sale\n" + CLEAN,
    "units": f"{HEADER}\nm²,years,k€\n{BODY}",
    "bracketed units": f"{HEADER}\n[sq. m],,(thousands)\n{BODY}",
    "the header again": CLEAN.replace("55,", HEADER + "\n55,"),
    "blank rows": CLEAN.replace("\n55", "\n\n  \n,,\n55") + ",,\n\n",
    "empty columns": CLEAN.replace("\n", ",,\n"),
    "a separator after the data only": HEADER + "\n" + BODY.replace("\n", ",\n"),
    "an empty first column": before_each_line(CLEAN, ",,,,,,"),
    "pandas row names": before_each_line(CLEAN, [",", "0,", "1,", "2,", "3,", "4,"]),
    "pandas row names, twice saved": before_each_line(CLEAN, ["Unnamed: 0,", *["1,"] * 5]),
    "R row names": before_each_line(CLEAN, ["", "1,", "2,", "3,", "5,", "6,"]),
    "R's write.table": before_each_line(SPACED, ["", *(f'"{i}0" ' for i in range(5))]),
    "a column called #": before_each_line(CLEAN, ["#,", "1,", "2,", "3,", "4,", "5,"]),
    "labels with #": before_each_line(CLEAN, ["id,", "#1,", "#2,", "#3,", "#4,", "#5,"]),
    "text with commas": before_each_line(ITALIAN, ["name;", *["Rossi, Ada;"] * 5]),
    "text with semicolons": before_each_line(CLEAN, ["tags,", *["lift;garden,"] * 5]),
    "text with line breaks": before_each_line(CLEAN, ["note,", *['"big,\nnew",'] * 5]),
    "dates": before_each_line(ITALIAN, ["day;", *["31.01.2024;"] * 5]),
    "times": before_each_line(CLEAN, ["day,", *["2024-01-31 12:00,"] * 5]),
    "aligned phrases": before_each_line(SPACED, ["city  ", "New York  ", *["Rome  "] * 4]),
    "remarks on some rows": CLEAN.replace("price", "price,remarks").replace("105", "105,sold"),
    "a footnote": CLEAN + "\nSource: the land registry, 2024\n",
    "a padded footnote": CLEAN + "All prices are rounded,,\n",
    "a total": CLEAN + "Total,3,1950.25\nMean,0.6,390\n",
    "a total beside labels": before_each_line(CLEAN, ["a,"] * 6) + "TOTAL:,280,3,\n",
    "an average": before_each_line(CLEAN, ["a,"] * 6) + "Average,56,0.6,390\n",
    "a total with no label": CLEAN + "280,3,1950.25\n",
    "subtotals": CLEAN.replace("55,", "Rome Total,1,2\n55,") + "Grand Total,3,4\n",
    "thousands commas": CLEAN.replace("1400", '"1,400"'),
    "thousands points": ITALIAN.replace("1400", "1.400"),
    "thousands spaces": ITALIAN.replace("1400", "1\u202f400,0"),
    "thousands apostrophes": CLEAN.replace("1400", "1'400"),
    "exponents": CLEAN.replace("1400", "1.4E+03"),
    "a typographic minus": CLEAN.replace("-", "\N{MINUS SIGN}"),
    "an accountant's minus": CLEAN.replace("-45", "(45)"),
    "a trailing minus": CLEAN.replace("-45", "45-"),
    "dollars": HEADER + "\n" + re.sub(r",([\d.]+)\n", r",$\1\n", BODY),
    "euros": re.sub(r"(\d)\n", "\\1\xa0€\n", ITALIAN),
    "percent": re.sub(r"(\d)\n", r"\1%\n", CLEAN),
}  # fmt: skip


@pytest.mark.parametrize("form", SAME)
def test_every_form_gives_the_clean_table(read, form):
    table = read(SAME[form])
    assert (table.numeric_names, numbers(table), len(table)) == (NAMES, ROWS, 5)


@pytest.mark.parametrize("title", ["Flats\n", "Survey of 2024\n", "Flats in Rome, 2024\n\n"])
@pytest.mark.parametrize("separator", [";", "\t", "    "])
@pytest.mark.parametrize("row_names", [False, True])
def test_titles_decimal_commas_and_row_names_combine(read, title, separator, row_names):
    text = "floor area;price\n40;105,5\n50;120,5\n55;140,5\n"
    if row_names:
        text = before_each_line(text, [";" * separator.startswith(" "), "0;", "1;", "2;"])
    table = read(title + text.replace(";", separator))
    assert table.numeric_names == ["floor area", "price"]
    assert numbers(table) == [[40, 105.5], [50, 120.5], [55, 140.5]]


@pytest.mark.parametrize("title", ["", "Flats\n", "# flats\n", "Flats of old Rome\n\n"])
@pytest.mark.parametrize("separator", ";\t ")
def test_without_a_header_the_first_row_is_data(read, title, separator):
    table = read(title + ITALIAN.split("\n", 1)[1].replace(";", separator))
    assert (table.names, numbers(table)) == (["1", "2", "3"], ROWS)


@pytest.mark.parametrize(
    ("content", "options", "names", "rows"),
    [
        ("12,5;105,5\n13,5;110,5\n", {}, ["1", "2"], [[12.5, 105.5], [13.5, 110.5]]),
        ("12,5 105,5\n13,5 110,5\n", {}, ["1", "2"], [[12.5, 105.5], [13.5, 110.5]]),
        ("40,105\n50,120\n", {}, ["1", "2"], [[40, 105], [50, 120]]),
        ("Flats\n40,20,105\n", {}, ["1", "2", "3"], [[40, 20, 105]]),
        ("1,2,3\n2,4,7\n", {}, ["1", "2", "3"], [[1, 2, 3], [2, 4, 7]]),
        ("NA,2\n2,4\n3,5\n", {}, ["1", "2"], [[2, 4], [3, 5]]),
        ("Ada,2,3\nBo,4,7\n", {}, ["2", "3"], [[2, 3], [4, 7]]),
        ("floor area\n40\n50.5\n", {}, ["floor area"], [[40], [50.5]]),
        ("x\n12,5\n13,5\n", {"decimal": ","}, ["x"], [[12.5], [13.5]]),
        ("x\n1 200\n950\n800\n", {}, ["x"], [[1200], [950], [800]]),
        ("floor area  y\n40  1\n50  2\n", {}, ["floor area", "y"], [[40, 1], [50, 2]]),
        ("name,x\nFlat 3,40\nFlat 4,50\n", {}, ["x"], [[40], [50]]),
        ("x,y\n1.234,5\n", {}, ["x", "y"], [[1.234, 5]]),
        ("x y\n1.234 5\n2.345 6\n", {}, ["x", "y"], [[1.234, 5], [2.345, 6]]),
        ("x;y\n1,234;5\n", {"decimal": ","}, ["x", "y"], [[1.234, 5]]),
        ("x;y\n1,234;5\n", {"decimal": "."}, ["x", "y"], [[1234, 5]]),
        ("x;y\n1,234;0,125\n", {}, ["x", "y"], [[1.234, 0.125]]),
        ('x,y\n"1,234",0.5\n', {}, ["x", "y"], [[1234, 0.5]]),
        ("x:y\n1:2\n", {"delimiter": ":"}, ["x", "y"], [[1, 2]]),
        ("x,x,X\n1,2,4\n", {}, ["x", "x (2)", "X"], [[1, 2, 4]]),
        ("x1,x2,y\n1,2,4\n", {}, ["x1", "x2", "y"], [[1, 2, 4]]),
        ("Na,Mg\n1,2\n", {}, ["Na", "Mg"], [[1, 2]]),
        ("m,s\n1,2\n", {}, ["m", "s"], [[1, 2]]),
        ("# of rooms,y\n1,2\n", {}, ["# of rooms", "y"], [[1, 2]]),
        ("land,2019,2020\nIT,1,2\nFR,3,5\n", {}, ["2019", "2020"], [[1, 2], [3, 5]]),
        ("geo,2004,2011,2012\nAA,9,10,14\n", {}, ["2004", "2011", "2012"], [[9, 10, 14]]),
        ("2012,1990,2004\n9,10,14\n", {}, ["2012", "1990", "2004"], [[9, 10, 14]]),
        ("geo,2022,2023*\nAA,9,10\n", {}, ["2022", "2023*"], [[9, 10]]),
        (
            "2050,1950,2000\n2300,2400,1800\n",
            {},
            [*"123"],
            [[2050, 1950, 2000], [2300, 2400, 1800]],
        ),
        ("x|y\n1,5|2,5\n2,5|4,5\n", {}, ["x", "y"], [[1.5, 2.5], [2.5, 4.5]]),
        ("1,5|2,5\n2,5|4,5\n", {}, ["1", "2"], [[1.5, 2.5], [2.5, 4.5]]),
        ("stars,flat,x\n3*,1 b,1\n4*,2 a,2\n", {}, ["x"], [[1], [2]]),
        ("x;y\n10 b;1,5 p\n11;2,5 p\n", {"drop_flags": True}, ["x", "y"], [[10, 1.5], [11, 2.5]]),
        ("x,y\n1,2\n3 s,4(e)\n", {"drop_flags": True}, ["x", "y"], [[1, 2], [3, 4]]),
        ("x y\n1 2\n3 4 Provisional\n", {"drop_flags": True}, ["x", "y"], [[1, 2], [3, 4]]),
        ("x,y\n1,2\n3,4\n4,6\n", {"total": True}, ["x", "y"], [[1, 2], [3, 4]]),
        ("x,y\n1,2\n3,4\nTotal,6\n", {"total": True}, ["x", "y"], [[1, 2], [3, 4]]),
        ("firm,x\nShell,1\nTotal,4\n", {"total": False}, ["x"], [[1], [4]]),
        ("x,2024\n1,2\n3,5\n", {}, ["x", "2024"], [[1, 2], [3, 5]]),
        ("from,to\n2000,2001\n2003,2004\n", {}, ["from", "to"], [[2000, 2001], [2003, 2004]]),
        ("2000,2001\n2003,2009\n", {}, ["1", "2"], [[2000, 2001], [2003, 2009]]),
        (",0,1\n0,5,6\n1,7,9\n", {}, ["0", "1"], [[5, 6], [7, 9]]),
        ("Flats;\n40;105\n50;120\n", {}, ["1", "2"], [[40, 105], [50, 120]]),
        ("x,y,\n1,5,sold\n2,7,let\n", {}, ["x", "y"], [[1, 5], [2, 7]]),
        (",0\n0,5\n1,7\n", {}, ["0"], [[5], [7]]),
        ("Old Rome, in 2024\n\n40 1,5\n50 2,5\n", {}, ["1", "2"], [[40, 1.5], [50, 2.5]]),
        ('Old Rome, 2024\n\n"1,5",2,3\n"2,5",4,7\n', {}, [*"123"], [[1.5, 2, 3], [2.5, 4, 7]]),
        ("Old Rome, 2024\n\na,2,3\na,4,7\n", {}, ["2", "3"], [[2, 3], [4, 7]]),
        ("Flats\n1,5  2,5\n3,5  4,5\n", {}, ["1", "2"], [[1.5, 2.5], [3.5, 4.5]]),
        ("Old flats\t\n1\t2\t3\n2\t4\t7\n", {}, [*"123"], [[1, 2, 3], [2, 4, 7]]),
        ("a,b\n1,2,5\n9,4,7\n", {"header": False}, [*"123"], [[1, 2, 5], [9, 4, 7]]),
        ("0,1,2\n5,6,9\n", {"header": True}, ["0", "1", "2"], [[5, 6, 9]]),
        ("3\n3\n", {"header": True}, ["3"], [[3]]),
        ("0,1,2\n5,6,9\n", {"header": False}, ["1", "2", "3"], [[0, 1, 2], [5, 6, 9]]),
        ("2019,2020\n5,6\n", {"header": False}, ["1", "2"], [[2019, 2020], [5, 6]]),
        ("state,x\nGood,1\nPoor,5\nAverage,2\n", {}, ["x"], [[1], [5], [2]]),
        ("x,y\n1,2\n2,4\n3,6\n6,12\n", {}, ["x", "y"], [[1, 2], [2, 4], [3, 6], [6, 12]]),
        ("età\n1\n".encode("cp1252"), {"encoding": "cp1252"}, ["età"], [[1]]),
        ("x\ty\r\n1\t2\r\n".encode("utf-16"), {"encoding": "utf-16"}, ["x", "y"], [[1, 2]]),
    ],
)
def test_small_tables(read, content, options, names, rows):
    table = read(content, **options)
    assert (table.numeric_names, numbers(table)) == (names, rows)


@pytest.mark.parametrize(
    "cell",
    ["", "NA", "?", "n/a", "NaN", "#N/A", "#DIV/0!", "-", ":", ": c", "...", "…", "---", "***"],
)
@pytest.mark.parametrize("row", [0, 4])
def test_missing_cells_leave_out_their_rows_only_where_used(read, cell, row):
    table = read(CLEAN.replace(f"\n{ROWS[row][0]},", f"\n{cell},"))
    assert len(table) == 5
    assert numbers(table) == ROWS[:row] + ROWS[row + 1 :]
    assert table.matrix("price").shape == (5, 1)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (CLEAN.replace("105", "about 105"), "line 2, column 'price': 'about 105'"),
        (CLEAN.replace("175", "about 175"), "line 6, column 'price'"),
        ("name,x\na,about 1\nb,2\nc,3\n", "line 2, column 'x'"),
        ("name,x,y\na,absent,absent\nb,2,1\nc,3,1\n", "line 2, column 'x'"),
        ("x\n1\n2\nabout 3\n", "line 4, column 'x'"),
        ("x,y\n1,2\n2,3\nabout 3,\n", "line 4, column 'x'"),
        ('n,x\n"a\nb",1\nc,2\nd,1O\n', "line 5, column 'x'"),
        (BODY.replace("105", "about 105"), "line 1 .*'about 105' in column 3.*--no-header"),
        (CLEAN.replace("150", "inf"), "line 5.*not a finite number"),
        (CLEAN.replace("150", "1e999"), "line 5.*too large"),
        (CLEAN.replace("150", "1_000"), "line 5.*not a number"),
        (CLEAN.replace("150", "10²"), "line 5.*not a number"),
        (CLEAN.replace("150", "15%"), "line 5.*no unit"),
        ("x,y\n1,$2\n2,$3\n3,€4\n", r"line 4.*are in \$"),
        ("x;y\n1,5;1\n2,5;1\n3.5;1\n", "line 4, column 'x'.*--decimal"),
        ('x,y\n5,6\n"1,234",5\n', "line 3, column 'x'.*1234.*1.234.*--decimal"),
        ("x;y\n1,234;5\n", "line 2, column 'x'.*--decimal"),
        ("x;y\n1.234;5\n", "line 2, column 'x'.*--decimal"),
        ("x\ty\n1.234\t5\n", "line 2, column 'x'.*--decimal"),
        ("x;y;z\n1,234;0.5;0,5\n", "--decimal"),
        ("x\n12,5\n13,5\n", "line 2.*--decimal.*--delimiter"),
        ("x,y,\n1,40,105\n2,50,120\n", "line 1 names 2 columns.*3 cells"),
        ("Table 1\n12,5\n13,5\n", "line 2.*'12,5'.*--decimal"),
        ("0,1,2\n5,6,9\n", "line 1.*--header"),
        ("0,1\n5.5,6.5\n7.5,9.1\n", "line 1.*--header"),
        ("1,2,3\n5.5,6.5,1.0\n7.5,9.1,2.0\n", "line 1.*--header"),
        ("geo,2004,2011\nAA,1500,2600\nBB,30,40\n", "line 1.*--header"),
        ("age,15,25,35\nA,100,220,310\nB,140,250,330\n", "line 1.*--header"),
        ("geo,2004\nAA,9\nBB,19\n", "line 1.*--header"),
        ("dose,10,20,50\nA,0.1,0.3,0.5\nB,0.2,0.4,0.7\n", "line 1.*--header"),
        (CLEAN.replace("150", "150 b"), "line 5, column 'price': '150 b' has 'b'.*--drop-flags"),
        ("x,y\n1,2.5 p\n2,3.5 p\n3,4\n", "line 2, column 'y'.*'p'.*--drop-flags"),
        ("x,y\n1,2\n2,3\n3 p,4 p\n", "line 4, column 'x'.*'p'.*--drop-flags"),
        (CLEAN.replace("175", "175,Provisional"), "line 6 has 'Provisional'.*--drop-flags"),
        ("x y\n1 2\n3 4 Provisional\n5 6 Provisional\n", "line 3 has 'Provisional'"),
        ("1 2\n2 3\n3 4 not final\n", "line 3 has 'not final'"),
        ("x,y\n1,2\n2,3\n3;4\n", "line 4 has 1 cell"),
        ('x,y\n"1,5",2,3\n"2,5",4,7\n', "line 1 names 2 columns.*--no-header"),
        (CLEAN.replace("55,25,", "55,"), "line 4 has 2 cells.*3 columns"),
        (CLEAN.replace("40,12.5,", "40,"), "line 2 has 2 cells"),
        (CLEAN.replace("70,10,", "70,"), "line 6 has 2 cells"),
        (CLEAN.replace("0.5", "0,5"), "line 5 has 4 cells"),
        (CLEAN.replace("55,25,", "55,").replace(",", " "), "line 4 has 2 cells"),
        ("x;y\n1,5;2,5\n3,5;4,5;\n5,5,6,5\n7,5;8,5\n", "line 4"),
        ("area,età\n" + BODY, "line 1 names 2 columns.*3 cells"),
        ("area,net," + CLEAN[5:], "line 1 names 4 columns"),
        ('x,y,n\n1,2,"a\n3,4,b\n5,6,c\n', "line 2 opens a quote"),
        ('x,y,n\n1,2,"\n3,4,"\n5,6,c\n', "line 2 opens a quote"),
        (CLEAN.encode("cp1252"), "line 1.*--encoding cp1252"),
        (CLEAN.encode("utf-16"), "--encoding utf-16"),
        (BODY.encode("utf-16-le"), "--encoding utf-16"),
        (b"PK\x03\x04\x14\x00", "save the sheet as CSV"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "save the sheet as CSV"),
        ("", "empty"),
        ("\n,,\n", "empty"),
        ("x\nx\n", "no row has numbers"),
        (HEADER, "no rows of data below line 1"),
        ("1," * 300 + "1\n", "301 columns.*pandas and scikit-learn"),
    ],
)
def test_a_doubtful_file_gets_a_message(read, content, message):
    with pytest.raises(ValueError, match=r"table\.csv: .*" + message):
        read(content).matrix()


@pytest.mark.parametrize(
    "options",
    [{"encoding": "latin-99"}, {"encoding": "hex"}, {"delimiter": ";;"}, {"decimal": ";"}],
)
def test_a_bad_option_is_named(read, options):
    with pytest.raises(ValueError, match=repr(*options.values())):
        read(CLEAN, **options)


@pytest.mark.parametrize(
    ("line", "times", "limit"),
    [
        ("1" * 99 + "\n", 610_000, "60 MB"),
        ("1,2\n", 12_000_000, "lines"),
        ("1," * 49 + "1\n", 200_000, "cells"),
    ],
    ids=["bytes", "lines", "cells"],
)
def test_a_file_past_the_stated_limits_is_refused(read, line, times, limit):
    with pytest.raises(ValueError, match=f"{limit}.*pandas and scikit-learn"):
        read(line * times)


@pytest.mark.parametrize("factor", [2, 1234.5])
def test_a_last_row_that_may_be_a_sum_by_chance_is_asked_about(read, factor):
    """The second column is a multiple of the first, so there is only one coincidence."""
    text = "x,y\n" + "".join(f"{x},{factor * x}\n" for x in (1, 2, 3, 4, 5, 15))
    with pytest.raises(ValueError, match=r"line 7.*--total.*--no-total"):
        read(text)
    assert (len(read(text, total=False)), len(read(text, total=True))) == (6, 5)


def test_data_that_doubles_has_no_total(read):
    rows = "1,1\n1,2\n" + "".join(f"{2 * 2**k},{3 * 2**k}\n" for k in range(12))
    assert len(read("x,y\n" + rows)) == 14


def test_flags_that_are_dropped_are_named(read):
    assert "'*'" in read("x,y\n2022,1\n2023*,2\n").notes[0]
    assert "'b', 'p'" in read("x,y\n1,10 b\n2,12.5 p\n", drop_flags=True).notes[0]


def test_a_typo_stops_only_its_own_column(read):
    table = read(CLEAN.replace("105", "about 105"))
    assert table.numeric_names == NAMES
    assert table.column("area") == Vector(40, 50, 55, 65, 70)


def test_what_is_skipped_or_assumed_is_noted(read):
    notes = "\n".join(read("Flats\nx;y\nm;kg\n1.200;0,5\n1.300;2\nTotal;2,5\n").notes)
    for expected in ("line 1", "line 3", "line 6", "'1.200' in column 'x' as 1200"):
        assert expected in notes
    assert read(CLEAN).notes == []


def test_names_match_loosely_and_a_miss_gets_a_suggestion(read):
    table = read(CLEAN)
    assert table.cells(" ETA\N{COMBINING GRAVE ACCENT} ") == table.cells("età")
    with pytest.raises(ValueError, match="Did you mean 'price'"):
        table.column("prise")
    assert read("x,X\n1,2\n").numbers("X") == [2]
    with pytest.raises(ValueError, match="'ab' or 'AB'"):
        read("ab,AB\n1,2\n").numbers("Ab")


@pytest.fixture(scope="module")
def scratch(tmp_path_factory):
    return tmp_path_factory.mktemp("tables") / "table.csv"


@settings(max_examples=60, deadline=None)
@given(
    rows=st.lists(
        st.lists(st.integers(-(10**6), 10**6), min_size=3, max_size=3), min_size=1, max_size=5
    ),
    delimiter=st.sampled_from(",;\t"),
    decimal=st.sampled_from(".,"),
    quoting=st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
    label=st.sampled_from(["a b", "a, b", "a;b", 'a "b"', "a\nb", "it's", "Flat 3"]),
)
def test_what_csv_writes_is_read_back(scratch, rows, delimiter, decimal, quoting, label):
    text = io.StringIO()
    writer = csv.writer(text, delimiter=delimiter, quoting=quoting)
    writer.writerow(["label", *NAMES])
    writer.writerows([label, *(str(x / 4).replace(".", decimal) for x in row)] for row in rows)
    scratch.write_bytes(text.getvalue().encode())
    assert numbers(read_table(scratch)) == [[x / 4 for x in row] for row in rows]


@settings(max_examples=150, deadline=None)
@given(st.lists(st.sampled_from([*',;\t "\n\n#.-a1\0', "12", "NA", "Total", "2020"]), max_size=25))
def test_no_text_gives_a_crash(scratch, pieces):
    scratch.write_bytes("".join(pieces).encode())
    try:
        message = repr(read_table(scratch).matrix().shape)
    except ValueError as error:
        message = str(error)
    assert message.startswith(("(", str(scratch)))


GAPS = "x,y\n1,10\n,20\n3,30\n4,40\n5,\n6,60\n"


def test_calls_that_leave_out_different_rows_name_their_lines(read):
    table = read(GAPS)
    with pytest.warns(UserWarning, match=r"in 'x': line 3\..*table.matrix\('x', 'y'\)") as caught:
        table.matrix("x")
    assert caught[0].filename == __file__
    with pytest.warns(UserWarning, match=r"1 row with a missing value in 'y': line 6\."):
        table.column("y")


@pytest.mark.filterwarnings("error")
def test_calls_that_cannot_mismatch_are_quiet(read):
    assert numbers(read(GAPS)) == [[1, 10], [3, 30], [4, 40], [6, 60]]
    table = read("x,y\n1,10\n,20\n3,30\n")  # Here a mismatch is a ShapeError.
    assert (table.column("x"), table.column("y")) == (Vector(1, 3), Vector(10, 20, 30))
