import base64
import html
import random
import re
from pathlib import Path
from xml.etree import ElementTree

import pytest


@pytest.fixture
def page(run):
    def page(table, *options):
        result = run("fit", "t.csv", "--report", "out.html", *options, table=table)
        assert result.status == 0, result.err
        return Path("out.html").read_text(encoding="utf-8")

    return page


def captions(page):
    return list(map(html.unescape, re.findall("<figcaption>(.*)</figcaption>", page)))


def images(page):
    return [ElementTree.XML(base64.b64decode(x)) for x in re.findall('base64,(.*?)"', page)]


def test_each_figure_has_sentences_about_this_data(page, flats):
    scaling, sweep, valley, predicted, residuals = captions(page(flats))
    assert "area has standard deviation 25.32 and age has 11.22" in scaling
    assert "Rate 0.48 is the first to reach the bottom (within 1%), in 3 steps" in sweep
    assert "Z-scores: the contours are nearly round" in valley
    assert "119564 before scaling" in valley
    assert "99.8% of the variance" in predicted
    assert "typical residual is 2.068" in residuals


def test_names_stay_text_and_the_page_needs_nothing_else(page, flats):
    names = ["<b>面積</b>", r"US$ and $\frac", "<script>\x01"]
    text = page(flats.replace("area,age,price", ",".join(names)), "--test-size", "0.2")
    assert "<b>" not in text
    assert "<script" not in text
    assert all(link.startswith("data:") for link in re.findall('(?:src|href)="(.*?)"', text))
    labels = {label for image in images(text) for label in image.itertext()}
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


@pytest.mark.slow
@pytest.mark.parametrize(
    ("residual", "words"),
    [
        (lambda x, noise: noise, "no clear bend"),
        (lambda x, noise: noise + (x - 5) ** 2, "they bend"),
        (lambda x, noise: noise * x, "prediction is high"),
        (lambda x, noise: noise * (10 - x), "prediction is low"),
    ],
)
def test_patterns_in_residuals_are_named(page, residual, words):
    generator = random.Random(0)
    xs = [k / 50 for k in range(500)]
    rows = "".join(f"{x},{9 * x + residual(x, generator.gauss(0, 1))}\n" for x in xs)
    assert words in captions(page("x,y\n" + rows))[-1]


def test_a_histogram_counts_whole_rows(page):
    text = page("x,year\n10000,2007\n30000,2008\n40000,2007\n90000,2009\n")
    assert "standard deviation 29470" in captions(text)[0]
    labels = [label.text for label in images(text)[0].findall(".//{*}text")]
    assert "1" in labels
    assert [label for label in labels if "." in label] == []
