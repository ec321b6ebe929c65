import os
import subprocess
import sys

import numpy as np
import pytest


def row(output, name):
    return next(line.split()[1:] for line in output.splitlines() if line.startswith(name + " "))


def test_statistics_match_numpy(run, flats):
    result = run("describe", "t.csv", table=flats + "NA,20,100\n")
    area = np.loadtxt("flats.csv", delimiter=",", skiprows=1)[:, 0]
    expected = [10, 1, area.mean(), area.std(), *np.percentile(area, [0, 25, 50, 75, 100])]
    assert list(map(float, row(result.out, "area"))) == pytest.approx(expected, rel=1e-5)


@pytest.mark.parametrize(
    ("table", "note"),
    [
        ("a,b,y\n1,1000,1\n2,3000,2\n", "'b' spreads 2,000 times as far as 'a'"),
        ("year,b\n2001,1\n2003,3\n", "'year' (mean 2002, std 1)"),
        ("a,b,y\n-1,2,1000\n1,-1,9000\n", None),
        ("a,b\n5,5\n5,5\n", None),
    ],
)
def test_scales_are_remarked_on_only_if_they_hurt(run, table, note):
    out = run("describe", "t.csv", table=table).out
    assert note in out if note else "scales" not in out


def test_the_target_can_be_named(run):
    table = "y,a,b\n1000,-1,2\n9000,1,-1\n"
    assert "--target" in run("describe", "t.csv", table=table).out
    assert "scales" not in run("describe", "t.csv", "--target", "y").out


def test_a_column_that_is_flagged_throughout_names_the_option(run):
    assert "--drop-flags" in run("describe", "t.csv", table="x,y\n1,2 p\n2,4 p\n").out
    assert row(run("describe", "t.csv", "--drop-flags").out, "y")[2] == "3"


def test_a_typo_is_an_error_but_the_other_columns_are_described(run, flats):
    result = run("describe", "t.csv", table=flats.replace("105", "about 105"))
    assert result.status == 1
    assert "line 2, column 'price'" in result.err
    assert row(result.out, "area")[2] == "78"


def test_names_are_not_markup_or_control_codes(run):
    out = run("describe", "t.csv", table="[/b]:smile:,\x1b[31mred,city\n1,2,Rome\n").out
    assert "[/b]:smile:" in out
    assert "\x1b" not in out
    assert "city: text, such as 'Rome'" in out


@pytest.mark.parametrize(
    ("path", "message"), [(".", "error: ."), ("none.csv", "none.csv"), ("t.csv", "--delimiter")]
)
def test_what_is_no_table_gets_one_message(run, path, message):
    result = run("describe", path, table="a:b\n1:2\n")
    assert (result.status, result.out, result.err.count("\n")) == (1, "", 1)
    assert message in result.err


@pytest.mark.skipif(sys.platform == "win32", reason="there is no /dev/stdin")
def test_a_pipe_reads_and_an_ascii_console_prints():
    done = subprocess.run(
        [sys.executable, "-m", "fromscratch", "describe", "/dev/stdin"],
        input="età;prezzo\n1,5;2\n2,5;4\n".encode(),
        env=os.environ | {"PYTHONIOENCODING": "ascii"},
        capture_output=True,
        check=True,
    )
    assert row(done.stdout.decode("ascii"), "et\\xe0")[:3] == ["2", "0", "2"]
