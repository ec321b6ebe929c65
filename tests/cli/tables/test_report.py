import base64
import html
import random
import re
from itertools import pairwise
from pathlib import Path
from xml.etree import ElementTree

import pytest

from fromscratch import Vector, _extras, read_table
from fromscratch.tables._report_descent import descent_sections
from fromscratch.tables._report_errors import _pattern, error_sections
from fromscratch.tables._selection import select
from fromscratch.tables._study import Settings, Study


@pytest.fixture
def page(run):
    def page(table, *options):
        result = run("fit", "t.csv", "--report", "out.html", *options, table=table)
        assert result.status == 0, result.err
        return Path("out.html").read_text(encoding="utf-8")

    return page


def captions(page):
    return list(map(html.unescape, re.findall("<figcaption>(.*)</figcaption>", page)))


def test_each_figure_has_sentences_about_this_data(page, flats):
    scaling, sweep, valley, predicted, residuals = captions(page(flats))
    assert "area has standard deviation 25.32 and age has 11.22" in scaling
    assert "Rate 0.5 is the first to reach the bottom (within 1%), in 2 steps" in sweep
    assert "Z-scores: the contours are nearly round" in valley
    assert "119564 before scaling" in valley
    assert "99.8% of the variance" in predicted
    assert "typical residual is 2.068" in residuals


@pytest.mark.filterwarnings("error::UserWarning")
def test_names_stay_text_and_the_page_needs_nothing_else(page, flats):
    names = ["<b>面積</b>", r"US$ and $\frac", "<script>\x01"]
    text = page(flats.replace("area,age,price", ",".join(names)), "--test-size", "0.2")
    assert "<b>" not in text
    assert "<script" not in text
    assert all(link.startswith("data:") for link in re.findall('(?:src|href)="(.*?)"', text))
    images = [ElementTree.XML(base64.b64decode(x)) for x in re.findall('base64,(.*?)"', text)]
    labels = {label for image in images for label in image.itertext()}
    assert {names[0], names[1], r"predicted <script>\x01", "test rows"} <= labels


def test_a_perfect_fit_in_extreme_units_is_drawn_and_told_as_it_is(page):
    table = "x,y\n1e200,3e180\n2e200,5e180\n4e200,9e180\n"
    _, _, valley, predicted, residuals = captions(page(table, "--scaling", "none"))
    assert "Unscaled: the numbers are too extreme" in valley
    assert "for 100% of the variance" in predicted
    assert "only rounding" in residuals


def test_a_failed_descent_still_gets_its_page(page, flats):
    text = page(flats, "--scaling", "none", "--learning-rate", "0.01")
    assert "diverged at step 1" in text
    assert "No rate comes within 1%" in captions(text)[1]


@pytest.mark.parametrize(
    ("residual", "words"),
    [
        (lambda x, noise: noise, "no clear bend"),
        (lambda x, noise: noise + (x - 5) ** 2, "they bend"),
        (lambda x, noise: noise * x, "prediction is high"),
        (lambda x, noise: noise * (10 - x), "prediction is low"),
    ],
)
def test_patterns_in_residuals_are_named(residual, words):
    generator = random.Random(0)
    x = Vector.of(range(500)) / 50
    assert words in _pattern(x, x.map(lambda x: residual(x, generator.gauss(0, 1))), 498)


def test_long_numbers_on_an_axis_keep_apart_and_rows_are_counted_whole(tmp_path):
    path = tmp_path / "t.csv"
    path.write_text("x,year\n10000,2007\n30000,2008\n40000,2007\n90000,2009\n", encoding="utf-8")
    study = Study(select(read_table(path), None, None), Settings(), lambda *_: None)
    histograms, predicted = descent_sections(study)[0], error_sections(study)[0]
    assert "standard deviation 29470" in histograms.caption
    assert all(count == int(count) for count in histograms.figure.axes[0].get_yticks())
    predicted.figure.draw_without_rendering()
    boxes = [label.get_window_extent() for label in predicted.figure.axes[0].get_xticklabels()]
    assert all(left.x1 < right.x0 for left, right in pairwise(boxes))


def test_the_plot_extra_is_asked_for_before_any_work(run, monkeypatch):
    monkeypatch.setattr(_extras, "find_spec", lambda name: None if name == "matplotlib" else name)
    result = run("fit", "not-even-read.csv", "--report", "out.html")
    assert result.status == 1
    assert ".[plot]" in result.err
